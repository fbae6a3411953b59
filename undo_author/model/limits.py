"""The limits of format 1. Past any of them a file gets `limit-exceeded`."""

FORMAT = 1
BYTES = 2 * 1024 * 1024
DEPTH = 32
NODES = 200_000
REPEATED_CHARACTERS = 20_000_000
STORIES = 500
FACTS = 5_000
STOCK = 1_000
POINTS = 1_000
LABEL_LENGTH = 8
DIGITS = 9
