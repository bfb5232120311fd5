"""Making packs, playing them, and setting them as homework."""
