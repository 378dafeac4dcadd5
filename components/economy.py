"""Money, consumables, and what is on offer."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Wallet:
    money: int = 0


@dataclass(frozen=True, slots=True)
class Consumable:
    pass


@dataclass(frozen=True, slots=True)
class Offer:
    """Something for sale. `shelf` names the mode's shelf that it came from."""

    kind: str
    shelf: str
    reserved: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    """One choice of a pick. A prize may be declined; a `forced` option may not."""

    kind: str
    forced: bool = False


@dataclass(frozen=True, slots=True)
class ShopVisit:
    refreshes: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    """Each line is a source and an amount."""

    lines: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Paid:
    """The player paid this for the thing, so it sells for no more, but for value that it gains."""

    amount: int = 0


@dataclass(frozen=True, slots=True)
class LastUsed:
    """This is the kind of the last consumable that the player used."""

    kind: str | None = None


@dataclass(frozen=True, slots=True)
class Purse:
    """It has each currency's id with how much is held, once that has changed."""

    balances: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Presses:
    """These buttons, which have limits, were pressed at this point of the run."""

    level: int = 0
    stage: str = ""
    round: int = 0
    buttons: tuple[str, ...] = ()
