"""Digests of the protocol's replies, which leave out whatever a later release has added to them.

A shape maps each place in a reply, such as `state.dice` or `events.banked`, to the keys that 1.0 had there.
The recorder imports this module under release 1.0, so it imports nothing of the game's.
"""

import json
from hashlib import blake2b

PARTS = ("events", "state", "legal")
TAGS = {"events": "type", "legal": "do"}


def learn(shape, value, place):
    """Add the keys that `value` has to the shape."""
    if isinstance(value, list):
        for entry in value:
            learn(shape, entry, f"{place}.{entry[TAGS[place]]}" if place in TAGS else place)
    elif isinstance(value, dict):
        shape.setdefault(place, set()).update(value)
        for key, entry in value.items():
            learn(shape, entry, f"{place}.{key}")


def project(shape, value, place):
    """`value` without the keys, the sorts of event and the commands that the shape lacks."""
    if place in TAGS:
        placed = ((entry, f"{place}.{entry[TAGS[place]]}") for entry in value)
        return [project(shape, entry, inner) for entry, inner in placed if inner in shape]
    if place not in shape:
        return value
    if isinstance(value, list):
        return [project(shape, entry, place) for entry in value]
    if isinstance(value, dict):
        return {key: project(shape, value[key], f"{place}.{key}") for key in shape[place] if key in value}
    return value


def digest(value):
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=3).hexdigest()
