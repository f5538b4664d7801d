"""All that knows Numba and LLVM. Nothing here knows the game."""
