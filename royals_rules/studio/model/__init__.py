"""What the studio knows and does, with no word of how a page shows it."""
