"""A level: before the roll, with dice on the table, and at its tally."""

from rich import box
from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from components.progress import Receipts
from game.cli.terminal.intents import intent_lines
from game.cli.terminal.looks import look_lines
from game.cli.terminal.scenes.plot import item_lines, plot_lines, pocket_lines, usual_round
from game.cli.terminal.scenes.rules import coming_lines, modifier_lines
from game.cli.terminal.scenes.scene import Scene, Shown, listing
from game.cli.terminal.sides import side_lines
from game.cli.terminal.typed import cell_name
from game.cli.terminal.ventures import dare_lines
from game.cli.terminal.worth import bank_text, receipt, spark_lines
from game.view.plain import Json
from game.view.preview import foresee
from systems.definitions.rules import mode_of
from systems.store.language import tr, tr_context, tr_context_later, tr_plural
from systems.store.numbers import short_text

_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568", 7: "0234568", 8: "01235678"}
_STANDINGS = {
    # Translators: These, and "spark", go under a die and are cut to five letters.
    "void": tr_context_later("die", "void"),
    "held": tr_context_later("die", "held"),
    "locked": tr_context_later("die", "lock"),
}
_BAR_WIDTH = 24


def before_the_roll(scene: Scene) -> Shown:
    yield from modifier_lines(scene)
    yield from dare_lines(scene.run.world)
    yield from coming_lines(scene)
    yield from plot_lines(scene)
    if scene.state["round"] == 1:
        yield from item_lines(scene)
    yield from usual_round(scene)
    yield _progress(scene)


def on_the_table(scene: Scene) -> Shown:
    state, foresight = scene.state, foresee(scene.run.world)
    preview = foresight.preview if foresight else None
    assert preview is not None
    yield Columns([_die(scene, number, die) for number, die in enumerate(state["dice"], 1)])
    hands = (f"{scene.name(hand.hand)} {short_text(hand.score)}" for hand in preview.hands)
    line = Text(" + ".join(hands) or tr("No hand"), "cyan")
    if state["pot"]:
        line.append(
            "   " + tr("pot {pot}, bar {bar}", pot=short_text(state["pot"]), bar=short_text(state["bar"])),
            "magenta",
        )
    if preview.flop:
        line.append("   " + tr("banking now is a flop"), "bold red")
    else:
        line.append("   " + tr("bank for {score}", score=bank_text(scene.run.world, preview)), "bold green")
        if preview.ends_stage:
            line.append(", " + tr("which ends the stage"), "green")
        if preview.overkill:
            line.append(
                ", " + tr("with ${overkill} overkill", overkill=short_text(preview.overkill)), "green"
            )
    yield line
    yield from intent_lines(state, scene.name)
    yield from look_lines(state, scene.run.content)
    yield from spark_lines(scene.run.world, preview, scene.name)
    yield from side_lines(scene.run.world)
    yield from pocket_lines(scene)
    yield _progress(scene)


def _die(scene: Scene, number: int, die: Json) -> Panel:
    pips = ["o" if str(place) in _PIPS.get(die["face"], "") else " " for place in range(9)]
    standing = next((tr_context("die", word) for field, word in _STANDINGS.items() if die[field]), None)
    if die["kind"] != mode_of(scene.run.world).plain_die:
        standing = standing or scene.name(die["kind"]).split()[0]
    colour = "magenta" if die["held"] else "red" if die["locked"] else "dim" if die["void"] else ""
    sparks = not mode_of(scene.run.world).grows and die["id"] in scene.state["preview"]["sparking"]
    footing = standing or tr_context("die", "spark") * sparks
    place = "" if mode_of(scene.run.world).grows else f" {cell_name(die['at'])}"
    return Panel(
        Text("\n".join(" ".join(pips[row : row + 3]) for row in (0, 3, 6)), "bold"),
        box=box.HEAVY if die["locked"] or die["held"] else box.ROUNDED,
        title=Text.assemble((str(number), "bold"), (place, "dim")),
        subtitle=Text(footing[:5]) if footing else None,
        border_style=colour or "yellow" * sparks,
        width=11,
        padding=(0, 2),
    )


def _progress(scene: Scene) -> Text:
    state = scene.state
    filled = min(_BAR_WIDTH, _BAR_WIDTH * state["score"] // max(state["target"], 1))
    return Text.assemble(
        ("█" * filled, "yellow"),
        ("░" * (_BAR_WIDTH - filled), "dim"),
        (
            " "
            + tr(
                "{score} of {target}",
                score=short_text(state["score"]),
                target=short_text(state["target"]),
            ),
            "bold",
        ),
        "   ",
        tr_plural("{count} bank", "{count} banks", state["banks"]),
        ", ",
        tr_plural("{count} reroll", "{count} rerolls", state["rerolls"]),
    )


def tally(scene: Scene) -> Shown:
    state = scene.state
    yield Text(
        tr(
            "Level won, with {score} of {target}.",
            score=short_text(state["score"]),
            target=short_text(state["target"]),
        ),
        "bold green",
    )
    yield receipt(scene.run.world.one(Receipts), scene.name)
    yield ""
    yield listing(
        *((f"${short_text(line['amount'])}", scene.name(line["source"])) for line in state["tally"])
    )
    if state["dare"] and state["dare"]["prize"]:
        yield Text(
            tr("The dare is won, and {name} is yours.", name=scene.name(state["dare"]["prize"])), "magenta"
        )
