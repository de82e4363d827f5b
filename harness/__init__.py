"""docconform: checks array frameworks against their own documentation."""
