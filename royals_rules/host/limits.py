"""What a host takes. Past any of these it refuses, and the games go on."""

TABLES = 64
GUESTS = 1_000  # who are remembered; one with no seat gives way to a new one
CONNECTIONS = 400
CONNECTIONS_OF_A_GUEST = 4  # a further one closes their oldest
STRANGERS = 40  # connections that have shown no key yet; likewise
SECONDS_TO_SHOW_A_KEY = 10
MESSAGE_BYTES = 8_192
MESSAGES_PER_SECOND = 10  # on one connection
MESSAGES_AT_ONCE = 40
FRAMES_UNSENT = 100  # to a connection that does not read them
NAME_CHARACTERS = 24
NOTE_CHARACTERS = 1_000
ART_BYTES = 3_000_000  # of all the cards' pictures, once they are made small
