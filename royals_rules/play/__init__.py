"""Games with people in them."""
