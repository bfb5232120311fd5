"""One blueprint a resource. A route parses, calls a use case and returns."""
