"""Changes one value in the text of a variant, and leaves the rest as it was written."""
