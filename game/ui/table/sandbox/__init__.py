"""Tools for modders, offered in a sandbox run."""
