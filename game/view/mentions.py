"""Which other content a definition's rule speaks of, known by id so that it holds in any language."""

from dataclasses import dataclass, field

from systems.grammar.behaviour import Behaviour, Definition
from systems.grammar.context import Words
from systems.world.content import Content


@dataclass(frozen=True)
class _NotingWords(Words):
    noted: set[str] = field(default_factory=set)

    def name(self, identifier: str) -> str:
        self.noted.add(identifier)
        return super().name(identifier)


def mentioned_by(definition: Definition, content: Content) -> set[str]:
    words = _NotingWords(**vars(definition.words(content)))
    definition.describe(words)
    if isinstance(definition, Behaviour):
        definition.describe_drawback(words)
    return words.noted - {definition.id}
