"""The chain game for several players at once."""
