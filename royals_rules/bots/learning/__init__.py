"""The `trained` bot: players who have learnt a variant by playing it against themselves."""
