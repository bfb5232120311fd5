"""What a puzzle file may ask of us. Real ones stay far below all of these."""

MEGABYTE = 1024 * 1024
MAX_PUZZLE_BYTES = 5 * MEGABYTE
MAX_SIDE = 255
MAX_ENTRIES = 20_000
MAX_ANSWER_CELLS = 2 * MAX_SIDE
MAX_CLUED_CELLS = 300_000  # over all the answers; the largest full grid has 130,050
MAX_CELL_LETTERS = 100
MAX_XML_DEPTH = 50
MAX_LOCKED_LETTERS = 2_500
MAX_FITTING_KEYS = 100
