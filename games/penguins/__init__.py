"""Penguins: place a stack on a hex board, then split it to hold the most cells."""
