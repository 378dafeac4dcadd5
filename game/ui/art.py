"""How content looks and what it is called, read from its definition."""

from dataclasses import replace
from pathlib import Path

from pydantic.alias_generators import to_snake

from components.hands import Hand
from components.plot import Doomed
from game.drawings.borrowing import art_of
from game.drawings.render import MARGIN, Look
from game.ui import cast
from game.ui.cast import Pose, Rim
from game.ui.dice.flat import draw_flat_die, draw_side
from game.ui.dice.look import IVORY, DieLook, SideLook, rgb
from game.ui.dice.net import unfold
from game.ui.kit import Point, Rect, Ui, theme
from game.ui.pieces import RESTING_FACE, Piece, new_die
from game.ui.stickers import Sticker, Stickers, size_for
from game.view.labels import heading_of
from game.view.mentions import mentioned_by
from game.view.state import RunState
from systems.definitions.hands import HandDef
from systems.definitions.looks import LookDef
from systems.definitions.pieces import DieDef, ItemDef, MaterialDef, ModifierDef, TraitDef
from systems.definitions.worlds import WorldDef
from systems.grammar.behaviour import Behaviour, Definition
from systems.shapes import Shape
from systems.store.language import tr, tr_later
from systems.store.tags import joined
from systems.world.content import Content

PLAIN_SLOT = "base:plain"
_COLORS = {"slot": "#3d346f", "hand": theme.BLUE, "item": theme.CREAM}
_TIER_COLORS = {"mini": theme.ORANGE, "boss": theme.RED}
_GRANTED = ("augment", "material", "mark", "slot")
_PLAIN = {PLAIN_SLOT, "base:normal"}
_NAMEABLE = (*_GRANTED, "die", "item")
_CARRIED = {
    "pot": ("pot-mix", tr_later("The hands that you have <push>pushed</push> in this round.")),
    "hands": ("dice-multiple", tr_later("What the dice scored by themselves.")),
    "pushes": ("chevron-triple-up", tr_later("Each <push>push</push> of the round multiplies its total.")),
}
_ANY_NUMBER_ALIKE = "base:x_of_a_kind"
_ALIKE = {
    3: tr_later("Three of a Kind"),
    4: tr_later("Four of a Kind"),
    5: tr_later("Five of a Kind"),
    6: tr_later("Six of a Kind"),
    7: tr_later("Seven of a Kind"),
    8: tr_later("Eight of a Kind"),
    9: tr_later("Nine of a Kind"),
    10: tr_later("Ten of a Kind"),
}


def _carried(word: str) -> tuple[str, str]:
    return _CARRIED.get(word, ("star-four-points", ""))


class Art:
    """Each method also takes a word that is no id, such as a tally's `interest`."""

    def __init__(self, content: Content, live: Content, stickers: Stickers) -> None:
        self._content, self._live, self._stickers = content, live, stickers
        self._rims: dict[str, Rim] = {}
        self._looks: dict[tuple[object, ...], DieLook] = {}
        self._texts: dict[tuple[str, int], str] = {}
        self._drawbacks: dict[str, str] = {}
        self._named: dict[str, list[str]] = {}

    def definition(self, kind: str) -> Definition | None:
        return self._content.get(kind, Definition) if kind in self._content.definitions else None

    def world(self, state: RunState) -> WorldDef | None:
        return self._content.get(state.world, WorldDef) if state.world else None

    def name(self, kind: str) -> str:
        return found.name if (found := self.definition(kind)) else heading_of(kind)

    def hand_name(self, hand: Hand) -> str:
        """A hand of any number alike is named for the number that made it."""
        definition, size = self._content.get(hand.hand, HandDef), len(hand.faces)
        if definition.id != _ANY_NUMBER_ALIKE:
            return definition.name
        return tr(_ALIKE[size]) if size in _ALIKE else tr("{count} of a Kind", count=size)

    def type(self, kind: str) -> str:
        return found.type if (found := self.definition(kind)) else ""

    def text(self, kind: str, level: int = 1) -> str:
        """Returns its written line, or its exact rule if it has none."""
        if (kind, level) not in self._texts:
            found, content = self.definition(kind), self._content
            if found is None:
                return tr(_carried(kind)[1])
            self._texts[kind, level] = (
                content.text(kind, level) if found.has_line else content.describe(kind, level)
            )
        return self._texts[kind, level]

    def drawback(self, kind: str) -> str:
        """A written line tells its own catch."""
        if kind not in self._drawbacks:
            found = self.definition(kind)
            self._drawbacks[kind] = self._content.drawback(kind) if found and not found.has_line else ""
        return self._drawbacks[kind]

    def exact(self, kind: str, level: int = 1) -> str:
        """Returns the exact rule, if a written line stands in its place."""
        found, content = self.definition(kind), self._content
        return (
            joined([content.describe(kind, level), content.drawback(kind)])
            if found and found.has_line
            else ""
        )

    def flavour(self, kind: str) -> str:
        """Returns nothing where the flavour already stands in for a rule."""
        found = self.definition(kind)
        return found.flavour if found and found.flavour not in self.text(kind) else ""

    def named_by(self, kind: str) -> list[str]:
        """Returns the augments, slots, dice and items that its rule speaks of."""
        if kind not in self._named:
            found = self.definition(kind)
            spoken_of = mentioned_by(found, self._content) - _PLAIN if found else set()
            others = (each.id for each in self._content.all(Behaviour) if each.type in _NAMEABLE)
            self._named[kind] = [other for other in others if other in spoken_of]
        return self._named[kind]

    def granted_by(self, kind: str) -> list[str]:
        """Returns what it gives to others, unless its own line explains that already."""
        granted = (other for other in self.named_by(kind) if self.type(other) in _GRANTED)
        return [other for other in granted if self.text(other) not in self.text(kind)]

    def hears_sparks(self, kind: str) -> bool:
        found = self.definition(kind)
        return isinstance(found, Behaviour) and any(each.trigger == "spark" for each in found.abilities)

    def innate(self, kind: str) -> list[str]:
        """Returns the augments that its traits give it."""
        found = self.definition(kind)
        traits = found.traits if isinstance(found, ItemDef) else ()
        return [augment for trait in traits for augment in self._content.get(trait, TraitDef).augments]

    def badges(self, piece: Piece) -> list[str]:
        """Returns its augments, but for a material, doom and what its traits give, which show otherwise."""
        innate = self.innate(piece.kind)
        augments = (self._content.get(kind, Behaviour) for kind in piece.augments if kind not in innate)
        return [
            augment.id
            for augment in augments
            if augment.type != "material" and not any(isinstance(part, Doomed) for part in augment.components)
        ]

    def icon(self, kind: str) -> str:
        return found.icon if (found := self.definition(kind)) else _carried(kind)[0]

    def has_emblem(self, slot_kind: str) -> bool:
        """A slot that does nothing is left bare."""
        slot = self._content.get(slot_kind, Behaviour)
        return bool(slot.hooks or slot.components or slot.colour not in (None, self.color(PLAIN_SLOT)))

    def color(self, kind: str) -> str:
        """An item with no colour of its own takes its first trait's."""
        found = self.definition(kind)
        if found and found.colour:
            return found.colour
        if isinstance(found, ItemDef) and found.traits:
            return self.color(found.traits[0])
        if isinstance(found, ModifierDef) and found.tier in _TIER_COLORS:
            return _TIER_COLORS[found.tier]
        return _COLORS.get(self.type(kind), theme.PURPLE)

    def shape(self, kind: str) -> Shape | None:
        """Returns a shape only if it is worth a picture."""
        found = self.definition(kind)
        shaped = isinstance(found, ItemDef | DieDef) and not found.shape.is_self and not found.shape.is_all
        return self._content.get(kind, Behaviour).shape if shaped else None

    def reach(self, kind: str) -> frozenset[tuple[int, int]]:
        return frozenset(shape.offsets() if (shape := self.shape(kind)) else ())

    def aims(self, kind: str) -> bool:
        """Tells whether turning it changes what it reaches."""
        shape = self.shape(kind)
        return shape is not None and shape.offsets("up") != shape.offsets("right")

    def die_look(self, die: Piece) -> DieLook:
        """Returns it with the value of each side, whatever face it has been turned to."""
        key = die.kind, die.augments, die.marks, die.worn, die.values, die.wild_sides, die.pictures
        if key not in self._looks:
            kind = self._content.get(die.kind, DieDef)
            sides = tuple(self._side_look(die, side) for side in range(1, len(die.values) + 1))
            look = DieLook(
                rgb(kind.colour) if kind.colour else IVORY, rgb(kind.pips), kind.finish, sides=sides
            )
            for augment in map(self.definition, die.augments):
                if isinstance(augment, MaterialDef):
                    look = look.made_of(self.color(augment.id), augment.finish)
            self._looks[key] = look
        return self._looks[key]

    def _side_look(self, die: Piece, side: int) -> SideLook:
        mark, picture = die.mark_on(side), dict(enumerate(die.pictures, 1)).get(side)
        stain = rgb(self.color(mark)) if mark else None
        return SideLook(die.values[side - 1], side in die.wild_sides, stain, side in die.worn, picture)

    def look_as_it_lies(self, die: Piece) -> DieLook:
        look = self.die_look(die)
        return look if die.face is None else look.showing(die.top_side, die.face)

    def new_die(self, kind: str) -> Piece | None:
        return new_die(found) if isinstance(found := self.definition(kind), DieDef) else None

    def draw_die(self, ui: Ui, look: DieLook, side: int, rect: Rect, alpha: float = 1) -> None:
        draw_flat_die(ui, self._stickers, look, side, rect, alpha)

    def draw_net(self, ui: Ui, die: Piece, room: Rect) -> None:
        """Unfolds the die. A side that it never lands on is faint."""
        look, flaps = self.die_look(die), unfold(len(die.values), room)
        for side, rect, outline in flaps:
            draw_side(
                ui, self._stickers, look, side, rect.inset(1), outline, 0.3 if side in die.never_up else 1
            )
        for flap in flaps:
            if mark := die.mark_on(flap.side):
                self.draw_kind(ui, mark, flap.core.at(0.12, 0.84), flap.rect.h * 0.4)

    def path(self, kind: str | Path) -> str | None:
        """Returns the file of its drawing, if it has one."""
        return str(kind) if isinstance(kind, Path) else art_of(kind, self._content, self._live)

    def rim(self, kind: str | Path) -> Rim:
        """The rim tells rarity, unless one of the thing's components has a look that throbs."""
        if isinstance(kind, Path) or not isinstance(found := self.definition(kind), Behaviour):
            return Rim()
        if kind not in self._rims:
            parts = {to_snake(type(part).__name__) for part in found.components}
            rings = (look.ring for look in self._content.all(LookDef) if look.throb and look.field in parts)
            usual = Rim() if found.rarity == "common" else Rim(theme.RARITIES[found.rarity])
            self._rims[kind] = next((Rim(ring, throbs=True) for ring in rings if ring), usual)
        return self._rims[kind]

    def drawing(
        self,
        ui: Ui,
        kind: str | Path,
        rect: Rect,
        *,
        grey: bool = False,
        alive: bool = True,
        alpha: float = 1,
        eyes_shut: bool = False,
        name: str = "",
    ) -> None:
        """Paints its drawing in the largest square that fits, or its die or icon if it has none.

        What is `alive` bobs and blinks, and a `name` puts it out of step with others of its kind.
        """
        pose = cast.pose_of(ui, f"{kind}{name}") if alive and not (grey or eyes_shut) else Pose(0, eyes_shut)
        self.posed(ui, kind, rect, pose, grey, alpha)

    def posed(
        self, ui: Ui, kind: str | Path, rect: Rect, pose: Pose, grey: bool = False, alpha: float = 1
    ) -> None:
        """Equal arguments paint the same picture at any time, so this can be remembered."""
        square, path, rim = rect.centered(min(rect.w, rect.h)), self.path(kind), self.rim(kind)
        square = square.moved(0, -pose.lift * round(cast.BOB_HEIGHT * square.h * ui.scale) / ui.scale)
        if path is None:
            self._draw_undrawn(ui, str(kind), square, grey, alpha)
        else:
            usual = cast.sticker_of(ui, path, square.w, rim, grey)
            cast.paint(ui, self._stickers, cast.posed(ui, self._stickers, usual, rim, pose), square, alpha)

    def silhouette(self, ui: Ui, kind: str, rect: Rect) -> None:
        square = rect.centered(min(rect.w, rect.h))
        if path := self.path(kind):
            look = Look(theme.SLATE, shadow=False, silhouette=True)
            cast.paint(ui, self._stickers, Sticker(path, size_for(square.w * ui.scale), look), square, 1)
        else:
            ui.icon(self.icon(kind), square.center, square.w * 0.8, theme.INK)

    def ground(self, ui: Ui, kind: str | Path, tile: Rect, waiting: theme.Box) -> None:
        """Fills the tile with a drawing that has no rim. `waiting` stands in until it is rendered."""
        square = tile.centered(round(tile.w / (1 - 2 * MARGIN)))
        flat = Sticker(self.path(kind) or "", size_for(square.w * ui.scale), Look(None, shadow=False))
        if not cast.paint_if_ready(ui, self._stickers, flat, square):
            ui.box(tile, waiting)

    def _draw_undrawn(self, ui: Ui, kind: str, square: Rect, grey: bool, alpha: float) -> None:
        match self.definition(kind):
            case DieDef() as found:
                look, side = self.die_look(die := new_die(found)), die.top_side
            case MaterialDef(finish=finish):
                look, side = replace(DieLook().made_of(self.color(kind), finish), trim=None), RESTING_FACE
            case _:
                color = theme.FAINT if grey else self.color(kind)
                ui.token(self.icon(kind), square.center, square.w * 0.8, color, alpha)
                return
        self.draw_die(ui, look, side, square.centered(square.w * 0.94), alpha * (0.4 if grey else 1))

    def draw_kind(self, ui: Ui, kind: str, center: Point, size: float) -> None:
        """Paints it at rest, with the figure itself about `size` across."""
        self.drawing(ui, kind, Rect.around(center, size * 1.2), alive=False)
