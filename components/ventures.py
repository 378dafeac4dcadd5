"""The risks that the player chooses between levels: dares and encounters."""

from dataclasses import dataclass

from components.events import Event


@dataclass(frozen=True, slots=True)
class Dare:
    """The shop's dare, if it has one. Once `taken`, it stays until its level is left."""

    kind: str | None = None
    prize: str | None = None
    taken: bool = False


@dataclass(frozen=True, slots=True)
class DareTaken(Event):
    type = "dare_taken"
    dare: str


@dataclass(frozen=True, slots=True)
class DareWon(Event):
    type = "dare_won"
    dare: str
    prize: str | None


@dataclass(frozen=True, slots=True)
class EncounterEnded(Event):
    """`face` and `won` tell of the choice's throw, if it had one. The tuples hold kinds.

    `burdens` are the modifiers that came as its price.
    """

    type = "encounter_ended"
    encounter: str
    choice: int
    text: str
    face: int | None
    won: bool | None
    money: int
    lost: tuple[str, ...]
    burdens: tuple[str, ...]
    gained: tuple[str, ...]
    changed: tuple[str, ...]
