"""The class game: everyone answers the same row at once, at the pace of a host."""
