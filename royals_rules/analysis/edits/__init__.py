"""Small changes to a variant's rules, for remedies and searches to try."""
