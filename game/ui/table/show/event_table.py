"""A table from the class of an event to the function that handles it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from components.events import Event

Subject = TypeVar("Subject")
E = TypeVar("E", bound=Event)


class EventTable(Generic[Subject]):
    """A handler is given the event, and the subject that it works on. An event may have none."""

    def __init__(self) -> None:
        self._handlers: dict[type[Event], Callable[[Subject, Any], None]] = {}

    def add(self, event_type: type[E], handler: Callable[[Subject, E], None]) -> None:
        if event_type in self._handlers:
            raise ValueError(f"{event_type.__name__} already has a handler.")
        self._handlers[event_type] = handler

    def __contains__(self, event_type: type[Event]) -> bool:
        return event_type in self._handlers

    def handle(self, subject: Subject, event: Event) -> None:
        if handler := self._handlers.get(type(event)):
            handler(subject, event)
