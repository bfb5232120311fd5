"""Use cases for leagues."""
