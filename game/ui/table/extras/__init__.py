"""What mods add to the table: a strip of counters and buttons, panels, pages and shelves."""
