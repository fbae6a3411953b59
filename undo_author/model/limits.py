"""The limits of format 1. Past any of them a file gets `limit-exceeded`."""

FORMAT = 1
BYTES = 2 * 1024 * 1024
TRANSLATION_BYTES = 16 * 1024 * 1024
DEPTH = 32
NODES = 200_000
REPEATED_CHARACTERS = 20_000_000
STORIES = 500
PEOPLE = 500
FACTS = 5_000
STOCK = 1_000
POINTS = 1_000
LABEL_LENGTH = 8
DIGITS = 9

# Of each file that a case names. Past these it is not used.
FILE_BYTES = 30 * 1024 * 1024
PIXELS = 52_000_000
SVG_BYTES = 5 * 1024 * 1024
SVG_ELEMENTS = 50_000
SVG_DEPTH = 100
SVG_SECONDS = 10  # Of the processor, to draw it once.
SVG_MEMORY = 500 * 1024 * 1024
SVG_PIECES = 2_000_000  # Dashes and markers, where the drawing cannot be tried.
