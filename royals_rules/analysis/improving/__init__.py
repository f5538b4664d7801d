"""`improve`: the search for small changes that meet a variant's aims and mend its faults."""
