"""Rules and events as sentences, in each language that has a catalogue."""
