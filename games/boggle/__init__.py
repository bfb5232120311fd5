"""Boggle: words through neighbouring tiles."""
