"""Reading a run and its content out as plain JSON: the state, events, explanations and the catalog."""
