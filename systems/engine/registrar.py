"""What a topic's `register` is handed. A mod's `Mod` adds its checks to the same calls."""

from collections.abc import Callable
from typing import Any, TypeVar

from components.events import Event
from systems.engine.command import COMMANDS, Command
from systems.grammar.behaviour import TYPES, Definition
from systems.grammar.changes import PREVENTABLE
from systems.grammar.components import COMPONENTS, ComponentKind
from systems.grammar.context import Words
from systems.grammar.counts import COUNTERS, Counter
from systems.grammar.effect import EFFECTS, Effect
from systems.grammar.filters import CRITERIA, Criterion, Noun
from systems.grammar.triggers import TRIGGERS, Period, TriggerKind
from systems.shapes import ShapeKind
from systems.world.figures import FIGURES, Figure
from systems.world.hooks import EVENTS
from systems.world.model import SHAPES
from systems.world.vocabulary import Registry, Vocabulary

V = TypeVar("V")


class Registrar:
    """Every name is written out, so renaming a class changes neither a save nor a content file."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def add(self, registry: Registry[str, V], name: str, word: V) -> None:
        if name in self.vocabulary[registry]:
            raise ValueError(f'"{name}" is registered already')
        self.vocabulary[registry][name] = word

    def component(self, name: str, cls: type[V], text: str | Callable[[V, Words], str] | None = None) -> None:
        """Saves know the component by `name`. With a `text`, content may attach it."""
        self.add(COMPONENTS, name, ComponentKind(name, cls, text))

    def figure(self, *figures: Figure[Any]) -> None:
        for figure in figures:
            self.add(FIGURES, figure.name, figure)

    def event(self, *classes: type[Event]) -> None:
        for cls in classes:
            self.add(EVENTS, cls.type, cls)

    def command(self, *classes: type[Command]) -> None:
        """`legal` lists commands in the order in which they are registered."""
        for cls in classes:
            self.add(COMMANDS, cls.verb, cls)

    def definition(self, *classes: type[Definition]) -> None:
        for cls in classes:
            self.add(TYPES, cls.type, cls)

    def preventable(self, name: str, harm: str) -> None:
        """Let `prevents` name a proposal or a command. `harm` reads like "being moved"."""
        self.add(PREVENTABLE, name, harm)

    def trigger(
        self,
        name: str,
        text: str,
        doc: str,
        subject: Noun | None = None,
        *,
        once_a: Period | None = None,
        label: str = "",
    ) -> None:
        self.add(TRIGGERS, name, TriggerKind(name, text, doc, subject, once_a, label))

    def effect(self, name: str, cls: type[Effect]) -> None:
        self.add(EFFECTS, name, cls)

    def filter(self, *criteria: Criterion) -> None:
        for criterion in criteria:
            self.add(CRITERIA, criterion.name, criterion)

    def counter(self, *counters: Counter) -> None:
        for counter in counters:
            self.add(COUNTERS, counter.name, counter)

    def shape(self, *kinds: ShapeKind) -> None:
        for kind in kinds:
            self.add(SHAPES, kind.name, kind)
