"""The batch loop, and the facts that it records. Both run as compiled code."""
