"""Every screen but the table, one to a file."""
