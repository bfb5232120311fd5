"""What the host does, from the page or by a command."""
