"""Lists of cards that are kept in spreadsheets: from cells to a layer of rules, and back."""
