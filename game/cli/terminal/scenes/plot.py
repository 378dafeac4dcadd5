"""The plot, what stands on it and what the player holds."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.intents import intent_lines
from game.cli.terminal.looks import look_lines
from game.cli.terminal.scenes.scene import Scene, Shown, listing
from game.cli.terminal.sides import side_lines
from game.cli.terminal.typed import cell_name
from game.cli.terminal.worth import usual_text
from game.view.explain import explain
from game.view.plain import Json
from systems.definitions.rules import mode_of
from systems.definitions.sides import side_label
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr


def plot_grid(scene: Scene, intents: Sequence[Json] = ()) -> Table:
    state, plain_slot = scene.state, mode_of(scene.run.world).plain_slot
    slots = {tuple(slot["at"]): slot for slot in state["slots"]}
    things = {tuple(thing["at"]): thing for thing in (*state["items"], *state["dice"])}
    across, down = (sorted(set(axis)) for axis in zip(*slots, strict=True))
    table = Table(
        "",
        *(cell_name((x, 0))[0] for x in across),
        box=box.SIMPLE_HEAD,
        header_style="dim",
        show_edge=False,
    )
    for y in down:
        cells = [Text(str(y + 1), "dim")]
        for x in across:
            slot, thing = slots.get((x, y)), things.get((x, y))
            cells.append(_token(scene, thing) if thing else Text("·" if slot else "", "dim"))
            if slot and slot["kind"] != plain_slot:
                cells[-1].append(f" [{scene.name(slot['kind'])}]", "blue")
            for intent in intents:
                cells[-1].append(f" !{printable(intent['name'])}" * ([x, y] in intent["cells"]), "red")
        table.add_row(*cells)
    return table


def _token(scene: Scene, thing: Json) -> Text:
    rank = " " + tr("rank {level}", level=thing["level"]) if thing["level"] > 1 else ""
    marks = "*" if thing["augments"] else ""
    marks += " " + tr("(off)") if thing["off"] else ""
    marks += {"right": " >", "down": " v", "left": " <"}.get(thing.get("facing", ""), "")
    marks += " " + tr("(doom {doom})", doom=thing["doom"]) if "doom" in thing else ""
    if "face" not in thing:
        return Text(scene.name(thing["kind"]) + rank + marks, "green")
    is_plain = thing["kind"] == mode_of(scene.run.world).plain_die
    number = scene.state["dice"].index(thing) + 1
    called = tr("Die {number}", number=number) if is_plain else f"{scene.name(thing['kind'])} {number}"
    return Text(called + ("" if thing["face"] is None else f" ({side_label(thing['face'])})") + rank + marks)


def plot_lines(scene: Scene) -> Shown:
    yield plot_grid(scene, scene.state["intents"])
    yield from intent_lines(scene.state, scene.name)
    yield from look_lines(scene.state, scene.run.content)
    yield from side_lines(scene.run.world)
    yield from pocket_lines(scene)


def pocket_lines(scene: Scene) -> Shown:
    held = [entry["kind"] for entry in scene.state["consumables"]]
    yield scene.numbered(held, "use ")
    numbered = enumerate(scene.state["items"], 1)
    usable = [(n, item.get("mimics", item["kind"])) for n, item in numbered if item.get("uses")]
    if usable:
        yield listing(*((f"use_item {n}", scene.name(kind), scene.description(kind)) for n, kind in usable))


def belongings(scene: Scene, at: Sequence[int] | None = None) -> Shown:
    """Explain one cell, or everything that is not plain."""
    mode, rows = mode_of(scene.run.world), []
    for thing in (*scene.state["items"], *scene.state["dice"], *scene.state["slots"]):
        plain = thing["kind"] in (mode.plain_die, mode.plain_slot) and not thing["augments"]
        wanted = thing["at"] == at if at else not plain
        if wanted:
            told = explain(scene.run.world, thing["id"])
            notes = [scene.told(told), *(f"{part.name}: {scene.told(part)}" for part in told.augments)]
            notes += [
                tr("Upgrade: ${anvil_price}.", anvil_price=told.anvil_price) if told.anvil_price else ""
            ]
            notes += [tr("Sells for ${sell_price}.", sell_price=told.sell_price) if told.sell_price else ""]
            name = (
                tr("{name}, rank {level}", name=told.name, level=told.level) if told.level > 1 else told.name
            )
            rows.append((cell_name(thing["at"]), name, " ".join(filter(None, notes))))
    if rows:
        yield listing(*rows)
    else:
        yield tr("Nothing is there.") if at else tr("Everything that you own is plain.")


def item_lines(scene: Scene) -> Shown:
    """Items that read alike share a row."""
    told = (explain(scene.run.world, item["id"]) for item in scene.state["items"])
    yield listing(*dict.fromkeys(("", each.name, scene.told(each)) for each in told))


def usual_round(scene: Scene) -> Shown:
    try:
        usual = scene.run.forecast([])
    except (Refused, SystemFailed):  # The round itself will say what a mod did.
        return
    yield Text(tr("Your usual round: {usual}", usual=usual_text(usual)), "cyan")
