"""The one machine that plays every variant. It never sees YAML."""
