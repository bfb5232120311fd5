"""Word lists, and what the word games need to know about them."""
