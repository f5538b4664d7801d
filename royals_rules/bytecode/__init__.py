"""What the compiler and the machine agree on: opcodes, registers, signals and the program."""
