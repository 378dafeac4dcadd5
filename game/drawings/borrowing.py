"""Chooses the drawing for content that may come from a past release."""

from systems.world.content import Content


def art_of(identifier: str, content: Content, live: Content) -> str | None:
    """Gives the path of its drawing. A past release has none, and borrows that of the same id in `live`."""
    found = (each.definitions.get(identifier) for each in (content, live))
    return next((definition.art for definition in found if definition and definition.art), None)
