"""Finding, reading and checking mods."""
