"""Is a rule any good? Metrics, findings, comparison and tuning."""
