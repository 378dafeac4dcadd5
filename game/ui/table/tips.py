"""What the tooltips say."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from components.core import Cell
from components.plot import Earned
from game.commands import MoveCommand, between
from game.ui.guards import toll_of
from game.ui.kit import Rect, Tip, Ui, numbers, theme
from game.ui.pieces import Piece
from game.ui.table.breakdown import Gain, gains_of
from game.ui.table.cells import pointed_cell
from game.ui.table.figures import RANK_COLORS, as_decimal, gain_label, gain_tag
from game.ui.table.looks import color_of, filled_in
from game.ui.table.play import Play
from game.ui.table.sandbox.inspector import components_tip
from game.ui.table.scene import LookFields
from game.ui.wording import how_bent
from game.view.explain import Explanation
from game.view.labels import heading_of, label_of
from game.view.looks import cells_of
from game.view.state import HandView
from systems.definitions.hands import HandDef
from systems.definitions.pieces import ConsumableDef, ItemDef, MaterialDef
from systems.definitions.sides import side_label
from systems.store.language import tr
from systems.store.tags import joined

_TYPE_COLORS = {"die": theme.CREAM, "hand": theme.BLUE, "consumable": theme.PURPLE, "modifier": theme.RED}
_TYPE_NAMES = {"hand": "upgrade", "mark": "side mark"}


def tag_of(play: Play, kind: str) -> tuple[str, str]:
    """Returns a few words for the sort of thing that it is, and their colour."""
    found, sort = play.art.definition(kind), play.art.type(kind)
    if isinstance(found, ItemDef):
        return label_of(found.rarity), theme.RARITIES[found.rarity]
    if isinstance(found, ConsumableDef) and found.instant:
        return label_of("bonus"), theme.ORANGE
    return label_of(_TYPE_NAMES.get(sort, sort)), _TYPE_COLORS.get(sort, theme.PINK)


def of_kind(play: Play, kind: str, tag: str = "", color: str = "", footer: str = "") -> Tip:
    return play.queries.cached(
        ("tip", kind, tag, color, footer), lambda: _of_kind(play, kind, tag, color, footer)
    )


def _of_kind(play: Play, kind: str, tag: str, color: str, footer: str) -> Tip:
    art, found = play.art, play.art.definition(kind)
    if isinstance(found, ItemDef) and not tag:
        traits = [art.name(trait) for trait in found.traits]
        tag, color = (traits[0], art.color(found.traits[0])) if traits else (label_of("item"), theme.SLATE)
        footer = _joined(
            [heading_of(found.rarity), *traits[1:], tr("Unique") if found.unique else "", footer]
        )
    if isinstance(found, MaterialDef):
        footer = _joined([tr("Goes on a die, in place of any other"), footer])
    body, drawback, notes = art.text(kind), art.drawback(kind), _mentioned(play, kind)
    tag, reach = tag or tag_of(play, kind)[0], art.reach(kind)
    tip = Tip(art.name(kind), body, tag, color or theme.PURPLE, drawback, footer, notes, reach)
    return replace(
        tip, exact=art.exact(kind), flavour=art.flavour(kind), figure=_net(play, art.new_die(kind))
    )


def _net(play: Play, die: Piece | None) -> Callable[[Rect], None] | None:
    return partial(play.art.draw_net, play.services.ui, die) if die and die.sort == "die" else None


def _mentioned(play: Play, kind: str) -> tuple[tuple[str, str], ...]:
    """Returns the other content that a line names without explaining it, each with its own line."""
    art = play.art
    named = dict.fromkeys([*art.granted_by(kind), *art.named_by(kind)[:2]])
    return tuple(
        (art.name(other), art.text(other)) for other in named if art.text(other) not in art.text(kind)
    )


def level_ahead(play: Play, level: int) -> str:
    target = play.scene.figures.target if level == play.scene.state.level else play.queries.target_of(level)
    return _joined(
        [tr("Level {level}", level=numbers.short(level)), tr("Target {target}", target=numbers.short(target))]
    )


def announced_toll(play: Play, level: int, kind: str) -> str:
    """A guard that came some other way, as by a summons, takes no toll."""
    announced = any((guard.level, guard.id) == (level, kind) for guard in play.scene.state.guards)
    return toll_of(play.services, kind, level) if announced else ""


def of_guard(play: Play, level: int, kind: str, rank: str) -> Tip:
    """With no `rank`, it is something else that is announced for that level."""
    toll = announced_toll(play, level, kind)
    ahead = level_ahead(play, level)
    footer = tr("{target}, with its toll of {toll}", target=ahead, toll=toll) if toll else ahead
    return of_kind(play, kind, label_of(rank or "coming"), RANK_COLORS.get(rank, theme.RED), footer)


def of_level(play: Play, level: int, guard: tuple[str, str] | None, won: bool) -> Tip:
    """`guard` is its kind and its rank."""
    if won:
        return Tip(tr("Level {level}", level=numbers.short(level)), tr("Won."))
    return of_guard(play, level, *guard) if guard else Tip(tr("No guard"), footer=level_ahead(play, level))


def interest(play: Play) -> str:
    terms = play.queries.terms
    step, cap = numbers.money(terms.interest_step), numbers.money(terms.interest_cap)
    return (
        tr("$1 for each {step} held, up to {cap}", step=step, cap=cap)
        if terms.interest_cap
        else tr("none at present")
    )


def of_offer(play: Play, kind: str) -> Tip:
    """A hand is described as it would be after the upgrade."""
    tip = of_kind(play, kind)
    for hand in play.scene.state.hands:
        if hand.id == kind:
            now = tr("Now rank {level}, and played {played} this run", level=hand.level, played=hand.played)
            return replace(tip, body=play.art.text(kind, hand.level + 1), footer=now)
    return tip


def upgraded_hand(play: Play, kind: str) -> str:
    """Names the hand that a bonus would upgrade, if there is just one."""
    found = play.art.definition(kind)
    is_bonus = isinstance(found, ConsumableDef) and found.instant
    upgrades = play.queries.hands_upgraded_by(kind) if is_bonus else []
    if len(upgrades) != 1:
        return ""
    return tr("{hand} goes to rank {level}.", hand=play.art.name(upgrades[0].hand), level=upgrades[0].level)


def of_hand(play: Play, hand: HandView) -> Tip:
    bent = how_bent(play.services.content.get(hand.id, HandDef), play.scene.state.bends)
    body = joined([play.art.text(hand.id, hand.level), bent])
    footer = tr("Rank {level}  ·  played {played}", level=hand.level, played=hand.played)
    warning = tr("Not allowed now.") if hand.banned else ""
    return Tip(play.art.name(hand.id), body, warning=warning, footer=footer)


def _is_material(play: Play, kind: str) -> bool:
    return isinstance(play.art.definition(kind), MaterialDef)


def lost_material(play: Play, cell: Cell | None) -> str:
    """Returns a warning, if the material in hand would take the place of one on this cell's die."""
    aim, die = play.grip.aim, play.scene.occupant(cell) if cell else None
    if not aim or not die or cell not in aim.cells or not _is_material(play, aim.kind):
        return ""
    old = next((kind for kind in die.augments if _is_material(play, kind)), None)
    if old is None:
        return ""
    return tr("{new} replaces this die's {old}", new=play.art.name(aim.kind), old=play.art.name(old))


def sold_item(play: Play, cell: Cell | None) -> str:
    """Returns a warning, if this cell's item would be sold to make room for the one in hand."""
    aim, item = play.grip.aim, play.scene.occupant(cell) if cell else None
    if not aim or not item or cell not in aim.sales or not (explained := play.queries.explain(item.id)):
        return ""
    return tr(
        "Sell {old} for {money} to make room for {new}",
        old=play.art.name(item.kind),
        money=numbers.money(explained.sell_price or 0),
        new=play.art.name(aim.kind),
    )


def of_cell(play: Play, cell: Cell) -> Tip | None:
    """A cell says little or nothing while something is being placed, so that the plot can be seen."""
    slot, piece = play.scene.slots.get(cell), play.scene.occupant(cell)
    if (held := play.grip.piece) and piece and piece != held and play.services.ui.device == "mouse":
        can_swap = not play.queries.why_not(between(MoveCommand, held.at, cell))
        if can_swap and not play.grip.would_merge(held, cell):
            return Tip("", tr("To swap two things, drag one onto the other."))
    if play.grip.aim and _is_material(play, play.grip.aim.kind):
        warning = lost_material(play, cell)
        return Tip(tr("One material for each die"), warning=warning) if warning else None
    if not slot or (play.grip.aim and not piece) or held:
        return None
    tip = of_piece(play, piece or slot)
    marking = [intent for intent in play.scene.intents if cell in intent.cells]
    threats = tuple((intent.name, intent.text) for intent in marking)
    threats += _posted_at(play, cell)
    if marking and not piece and not play.art.has_emblem(slot.kind):
        first = marking[0]
        return Tip(first.name, first.text, play.art.name(first.kind), first.colour, notes=threats[1:])
    if threats and not piece and not play.art.has_emblem(slot.kind):
        return Tip(*threats[0], notes=threats[1:])
    return tip and replace(tip, notes=threats + tip.notes)


def _posted_at(play: Play, cell: Cell) -> tuple[tuple[str, str], ...]:
    """Returns what the looks that ask for a die on this cell say."""
    fields = play.scene.look_fields
    worn = ((look, fields[id]) for id, looks in play.looks.dressed(fields).items() for look in looks)
    said = ((look.name, filled_in(look.label, own)) for look, own in worn if cell in cells_of(look, own))
    return tuple(dict.fromkeys(said))


def of_piece(play: Play, piece: Piece) -> Tip | None:
    fields = play.scene.look_fields.get(piece.id)
    explained = play.queries.explain(piece.id)
    if fields is None or explained is None:
        return None
    if play.inspecting:
        return components_tip(play, piece)
    price = None if "sell" in play.mode.without else explained.sell_price
    facts = [tr("Rank {level}", level=numbers.short(piece.level)) if piece.level > 1 else ""]
    facts.append(
        tr("Acts at rank {level}", level=numbers.short(explained.level))
        if explained.level != piece.level
        else ""
    )
    facts.append("" if price is None else tr("Sells for {money}", money=numbers.money(price)))
    tip = of_kind(play, piece.kind, *_foreign_tag(play, fields, explained), footer=_joined(facts))
    earned = earnings(explained.earned)
    footer = "\n".join(
        filter(None, [tip.footer, _chances(play, piece), earned and tr("This run: {earned}", earned=earned)])
    )
    warning = joined(["" if explained.text else explained.drawback, *_troubles(piece)])
    art, notes = play.art, tuple(dict.fromkeys(_notes(play, piece, fields) + tip.notes))
    innate = ((art.name(kind), art.text(kind)) for kind in piece.augments if kind in art.innate(piece.kind))
    return replace(
        tip,
        body=explained.text or explained.description,
        exact=explained.text and joined([explained.description, explained.drawback]),
        warning=warning,
        footer=footer,
        reach=frozenset(),
        figure=_net(play, piece),
        notes=notes,
        terms=tuple(term for term in innate if term not in notes),
    )


def _foreign_tag(play: Play, fields: LookFields, explained: Explanation) -> tuple[str, str]:
    """What is not the player's has no rarity to speak of, and is tagged with its look."""
    looks = [look for look in play.looks.worn_by(fields) if look.name] if explained.foreign else []
    return (looks[0].name, color_of(looks[0])) if looks else ("", "")


def _joined(parts: Iterable[str]) -> str:
    return "  ·  ".join(filter(None, parts))


def _chances(play: Play, piece: Piece) -> str:
    weights = [
        as_decimal(weight) for die in play.scene.state.dice if die.id == piece.id for weight in die.weights
    ]
    return chances_of_faces(piece, weights) if len(set(weights) - {0}) > 1 else ""


def chances_of_faces(die: Piece, weights: Sequence[Decimal]) -> str:
    """Sides that show the same are added up, and faces that are as likely are named together."""
    chances: defaultdict[str, Decimal] = defaultdict(Decimal)
    for side, (value, weight) in enumerate(zip(die.values, weights, strict=True), 1):
        chances[side_label(value, side in die.wild_sides)] += weight
    alike: defaultdict[Decimal, list[str]] = defaultdict(list)
    for face in sorted(filter(chances.get, chances)):
        alike[chances[face]].append(face)
    lines = []
    for weight, faces in sorted(alike.items(), reverse=True):
        told = {"faces": ", ".join(faces), "chance": f"{weight / sum(weights):.0%}"}
        lines.append(
            tr("{faces}: {chance} each", **told) if faces[1:] else "{faces}: {chance}".format(**told)
        )
    return tr("Lands on {chances}", chances=_joined(lines))


def earnings(earned: Earned) -> str:
    gains = gains_of("", earned) + [Gain("", "money", as_decimal(earned.money))] * bool(earned.money)
    labels = [
        tr("<points>{amount} points</points>", amount=gain_tag(gain.figure, gain.amount))
        if gain.figure == "points"
        else gain_label(gain.figure, gain.amount)
        for gain in gains
    ]
    return joined(labels, ", ")


def _troubles(piece: Piece) -> list[str]:
    worn = ", ".join(map(str, sorted(piece.worn)))
    troubles = {
        tr("Switched off."): piece.off,
        tr("<void>Void</void>."): piece.void,
        tr("<held>Held</held>."): piece.held,
        tr("<void>Void</void> sides: {worn}.", worn=worn): bool(worn),
        # Translators: It counts the rounds that are left.
        tr("<doomed>Doomed</doomed>: {doom} left.", doom=piece.doom): piece.doom is not None,
    }
    return [words for words, applies in troubles.items() if applies]


def _notes(play: Play, piece: Piece, fields: LookFields) -> tuple[tuple[str, str], ...]:
    """Returns what rides on it, what it stands on, and what mods say of it."""
    art, slot = play.art, play.scene.slots.get(piece.at)
    marks = [
        (tr("Side {face}: {name}", face=face, name=art.name(mark)), art.text(mark))
        for face, mark in enumerate(piece.marks, 1)
        if mark
    ]
    kinds = [kind for kind in piece.augments if kind not in (*piece.marks, *art.innate(piece.kind))]
    if slot and slot != piece:
        kinds += [slot.kind, *slot.augments] if art.has_emblem(slot.kind) else slot.augments
    looks = [look for look in play.looks.worn_by(fields) if look.name]
    said = [(look.name, filled_in(look.label or look.flavour, fields)) for look in looks]
    return (*said, *((art.name(kind), art.text(kind)) for kind in kinds), *marks)


def linked_cells(play: Play, focus: Hashable) -> list[Cell]:
    """Returns the cells that the thing pointed at, elsewhere on screen, speaks of."""
    pieces = play.scene.pieces
    match focus:
        case ("die", int(die)):
            return [pieces[die].at] if die in pieces else []
        case ("hand", tuple(dice)):
            return [pieces[die].at for die in dice if die in pieces]
        case ("source", str(kind), _):
            return [piece.at for piece in pieces.values() if kind == piece.kind or kind in piece.augments]
    return []


def spare_spoken_cells(ui: Ui, play: Play) -> None:
    """Tells the tooltip which cells it speaks of, so that it hides none of them."""
    scene, cells = play.scene, linked_cells(play, ui.focus)
    if cell := pointed_cell(ui):
        x, y = cell
        piece, preview = scene.occupant(cell), scene.state.preview
        beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] if play.hears_sparks else []
        beside += [end for start, end in preview.sparks if start == cell] if preview else []
        cells += [cell, *piece.targets, *beside] if piece else [cell]
        cells += play.grip.aim.sales if play.grip.aim else ()
    ui.spoken_of += [
        play.camera.rect(each).overlap(play.camera.view) for each in cells if each in scene.slots
    ]
