"""A word search, taken in turns."""
