"""Word lists, as people save, export and paste them."""
