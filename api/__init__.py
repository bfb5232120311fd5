"""HTTP: the app factory, one blueprint a resource, schemas, auth and errors."""

__all__: list[str] = []
