"""From bytes to values that know their place in the file, and back to YAML."""
