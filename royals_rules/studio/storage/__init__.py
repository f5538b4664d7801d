"""All that the studio reads from and writes to its folder."""
