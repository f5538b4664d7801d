"""Bots that run inside the compiled code. `answering` imports each, which registers it."""
