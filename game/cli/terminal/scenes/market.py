"""The shop, the prizes and the encounters."""

from collections.abc import Sequence
from itertools import groupby

from rich.table import Table
from rich.text import Text

from components.economy import Offer
from game.cli.terminal.extras import price_text
from game.cli.terminal.scenes.plot import plot_lines, pocket_lines, usual_round
from game.cli.terminal.scenes.rules import coming_lines
from game.cli.terminal.scenes.scene import Scene, Shown, listing
from game.cli.terminal.sides import side_lines
from game.cli.terminal.ventures import dare_lines, encounter_lines
from game.view.plain import Json
from systems.economy.prices import shelf_of
from systems.store.language import tr, tr_later
from systems.store.tags import joined

_PLACINGS = {
    "add": tr_later("One more die."),
    "replace": tr_later("Replaces a die."),
    "either": tr_later("One more die, or replaces one."),
}


def shop(scene: Scene) -> Shown:
    yield from coming_lines(scene)
    yield from plot_lines(scene)
    yield from usual_round(scene)
    yield ""
    yield _offers(scene)
    if scene.state["refresh_price"] is not None:
        yield Text(tr("A refresh costs ${refresh_price}.", refresh_price=scene.state["refresh_price"]), "dim")
    yield from dare_lines(scene.run.world)


def pick(scene: Scene) -> Shown:
    yield from plot_lines(scene)
    yield from _choices(scene)


def wares(scene: Scene) -> Shown:
    """Lists what is held, and what is offered in the shop or as a prize."""
    yield from side_lines(scene.run.world)
    yield from pocket_lines(scene)
    yield from _choices(scene)
    yield _offers(scene)


def _choices(scene: Scene) -> Shown:
    if scene.state["encounter"]:
        yield from encounter_lines(scene.run.world)
    else:
        yield scene.numbered([option["kind"] for option in scene.state["options"]])


def _offers(scene: Scene) -> Table:
    rows: list[Sequence[str]] = []
    for shelf, offers in groupby(enumerate(scene.state["shop"], 1), lambda pair: pair[1]["shelf"]):
        if shelf in scene.run.content.definitions:
            rows.append(("", f"-- {scene.name(shelf)} --"))
        rows += [(str(number), *_offer(scene, offer)) for number, offer in offers]
    return listing(*rows)


def _offer(scene: Scene, offer: Json) -> tuple[str, str, str]:
    kind, text = offer["kind"], scene.description(offer["kind"])
    if hand := next((hand for hand in scene.state["hands"] if hand["id"] == kind), None):
        level = hand["level"] + 1
        text = tr("Upgrade to rank {rank}: {rule}", rank=level, rule=scene.hand_text(kind, level))
    elif scene.run.content[kind].type == "die":
        placing = shelf_of(scene.run.world, Offer(kind, offer["shelf"])).placing
        text = joined([tr(_PLACINGS[placing]), text])
    name = tr("{name} (reserved)", name=scene.name(kind)) if offer["reserved"] else scene.name(kind)
    return name, price_text(scene.run.content, offer), text
