"""Rules, games and figures as people read them."""
