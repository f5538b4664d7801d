"""Work that takes too long for the thread that answers the browser."""
