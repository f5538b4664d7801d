"""One module for each screen, and the frame that they share."""
