"""`royals studio`: the library in a browser. It needs the `studio` extra."""
