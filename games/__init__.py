"""Pure rules. They are handed the time and the random source, and do no input or output."""

__all__: list[str] = []
