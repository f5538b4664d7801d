"""The keys that a variant may have, the forms of their values, and the JSON Schema."""
