"""What the importer would take from an upload, which is read in a process of its own."""
