"""A private mongod that starts with its first user and stops after its last."""
