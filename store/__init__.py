"""MongoDB: one module a collection, migrations, and the embedded server. Only it writes queries."""

__all__: list[str] = []
