"""Results as blocks of text and tables."""
