"""Request and reply bodies. The OpenAPI document is made from these."""
