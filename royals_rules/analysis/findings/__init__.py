"""What is wrong with a variant, and what mends it."""
