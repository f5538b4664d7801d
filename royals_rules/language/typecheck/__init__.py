"""From the layered document to typed rules."""
