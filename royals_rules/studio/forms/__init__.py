"""Forms that are made from the records of the language's keys and verbs."""
