"""Cards and rulebooks, as PDF and other documents."""
