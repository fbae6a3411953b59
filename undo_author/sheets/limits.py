"""The limits of a workbook. The largest case that format 1 allows stays well inside them."""

BYTES = 50 * 1024 * 1024  # The limit holds for the file, and for its unpacked content.
TAGS = 600_000  # XML tags in all its parts. Time and memory grow with these, not with bytes.
STYLE_TAGS = 60_000  # These are ten times as slow to read.
SHEETS = 100
ROWS = 20_000  # Filled rows of one sheet.
COLUMNS = 16_384  # Excel's own limit.
CELLS = 2_000_000  # In one sheet, counting the empty cells to the left of a filled one.
CHARACTERS = 4_000_000  # In all the cells of one sheet.
CELL_LENGTH = 32_767  # Excel's own limit.
