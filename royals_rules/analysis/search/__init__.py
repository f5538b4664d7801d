"""What remedies, `improve` and `tune` share: screening, the order of trials, and the study."""
