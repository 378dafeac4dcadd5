"""Reading a run and its content: frozen views for the window, and JSON for the protocol."""
