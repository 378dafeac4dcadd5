"""The effects that a body can list, by what they act on."""
