"""Tables that people play at from their own browsers, for `royals host` and for the studio."""
