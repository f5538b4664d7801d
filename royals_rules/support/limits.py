"""How large a variant may be. The reader, the checks and the engine's arrays share these."""

FILE_BYTES = 1_000_000
YAML_NODES = 100_000
YAML_DEPTH = 50
EXTENDS_CHAIN = 8
OPTIONAL_RULES = 32
MIN_PLAYERS = 2
PLAYERS = 8
ROUNDS = 100
REPEAT = 100
PICKS = 4  # characters that one player picks in a round
LATER = 256  # `later` steps that wait for one event
CARDS = 256
KINDS = 64
COUNTERS = 32
TAGS = 32
ZONES = 32
STEP_DEPTH = 16
STEP_DEPTH_EXPANDED = 64
STEPS = 10_000
EXPRESSION_NODES = 256
EXPRESSION_BRACKETS = 64
AGGREGATE_DEPTH = 2
NUMBER_OPTIONS = 256
STEPS_PER_GAME = 100_000
NUMBER = 1_000_000_000
