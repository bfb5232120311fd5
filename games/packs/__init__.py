"""Packs: a person's own words, laid out as a staircase."""
