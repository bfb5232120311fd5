"""Use cases: load, apply a rule, save."""

__all__: list[str] = []
