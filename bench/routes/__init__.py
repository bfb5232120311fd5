"""Every route at its limits: how long it holds a worker's event loop, and the memory it takes."""
