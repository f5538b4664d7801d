"""The learner's compiled code. It is compiled apart, when a trained bot is first used."""
