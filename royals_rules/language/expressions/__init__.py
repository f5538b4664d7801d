"""The expression language: its syntax, its typed tree, and what is known of it before play."""
