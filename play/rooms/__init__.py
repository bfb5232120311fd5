"""Rooms: load one, apply a rule, and save it if its version has not moved."""
