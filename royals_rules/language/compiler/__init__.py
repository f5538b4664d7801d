"""From typed rules to a program for one number of players."""
