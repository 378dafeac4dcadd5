"""What the terminal shows of a run, in each phase."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.columns import Columns
from rich.console import RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from components.economy import Offer
from components.progress import Receipts
from game.cli.chart import chart, with_toll
from game.cli.streams import printable
from game.cli.terminal.extras import extra_lines, price_text
from game.cli.terminal.intents import intent_lines
from game.cli.terminal.looks import look_lines
from game.cli.terminal.sides import side_lines
from game.cli.terminal.typed import cell_name
from game.cli.terminal.ventures import dare_lines, encounter_lines
from game.cli.terminal.worth import bank_text, receipt, spark_lines, usual_text
from game.run import Run
from game.view.catalog import catalog_entry
from game.view.explain import Explanation, explain
from game.view.hints import map_hints
from game.view.labels import heading_of, label_of
from game.view.plain import Json
from game.view.preview import foresee
from systems.definitions.modes import WorldDef
from systems.definitions.rules import mode_of
from systems.definitions.sides import side_label
from systems.economy.prices import shelf_of
from systems.grammar.behaviour import Definition
from systems.progress.encounters import encounter_of_dot
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr, tr_context, tr_context_later, tr_later, tr_plural
from systems.store.numbers import short_text
from systems.store.tags import joined

Shown = Iterator[RenderableType]

_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568", 7: "0234568", 8: "01235678"}
_TALLY_WORDS = {"banks": tr_later("Unused banks"), "rerolls": tr_later("Unused rerolls")}
_PLACINGS = {
    "add": tr_later("One more die."),
    "replace": tr_later("Replaces a die."),
    "either": tr_later("One more die, or replaces one."),
}
_STANDINGS = {
    # Translators: These, and "spark", go under a die and are cut to five letters.
    "void": tr_context_later("die", "void"),
    "held": tr_context_later("die", "held"),
    "locked": tr_context_later("die", "lock"),
}
_BAR_WIDTH = 24


def _list(*rows: Sequence[str]) -> Table:
    table = Table.grid(Column(style="bold yellow", no_wrap=True), Column(style="bold"), padding=(0, 2))
    for row in rows:
        table.add_row(*map(printable, row))
    return table


class Scene:
    """Things are told by their written lines or, with `exact`, by their exact rules."""

    def __init__(self, run: Run, exact: bool = False) -> None:
        self.run, self._exact = run, exact
        self.state = run.view()

    def name(self, kind: str) -> str:
        known = self.run.content.definitions.get(kind)
        return printable(
            known.name if known else tr(_TALLY_WORDS[kind]) if kind in _TALLY_WORDS else heading_of(kind)
        )

    def description(self, kind: str) -> str:
        entry = catalog_entry(self.run.content, self.run.content.get(kind, Definition))
        return str(entry["description" if self._exact else "text"])

    def _told(self, told: Explanation) -> str:
        if told.text and not self._exact:
            return told.text
        return (
            tr("{description} Drawback: {drawback}", description=told.description, drawback=told.drawback)
            if told.drawback
            else told.description
        )

    def whole(self) -> Shown:
        """The lines for all that matters now. In mid-round, that is only the dice."""
        state, phase = self.state, self.state["phase"]
        if state["rolled"]:
            yield from self.table()
            yield from extra_lines(self.run.content, state)
            return
        where = joined(
            [tr("Level {level}", level=state["level"]), self.name(state["world"]) if state["world"] else ""],
            ", ",
        )
        titles = {
            "level": tr("{where}, round {round}", where=where, round=state["round"]),
            "map": tr("The map"),
            "pick": tr("Pick one"),
            "shop": tr("The shop"),
        }
        yield Rule(Text(f"{titles.get(phase, where)}  ${short_text(state['money'])}", "bold"), align="left")
        yield from {
            "map": self._ways,
            "level": self._before_the_roll,
            "tally": self._tally,
            "pick": self._options,
            "shop": self._shop,
        }.get(phase, self._ending)()
        yield from extra_lines(self.run.content, state)

    def map(self) -> Shown:
        if self.state["map"]:
            yield chart(
                self.run.content, self.state["map"], map_hints(self.run.world), self.state["position"]
            )
        else:
            yield tr("This mode has no map.")

    def _hand_text(self, hand: str, level: int) -> str:
        return (self.run.content.describe if self._exact else self.run.content.text)(hand, level)

    def hands(self) -> Shown:
        table = Table(tr("Hand"), tr("Rank"), tr("Played"), "", box=None, header_style="dim")
        for hand in self.state["hands"]:
            text = tr("Banned now.") if hand["banned"] else self._hand_text(hand["id"], hand["level"])
            table.add_row(self.name(hand["id"]), str(hand["level"]), str(hand["played"]), printable(text))
        yield table

    def belongings(self, at: Sequence[int] | None = None) -> Shown:
        """Explain one cell, or everything that is not plain."""
        mode, rows = mode_of(self.run.world), []
        for thing in (*self.state["items"], *self.state["dice"], *self.state["slots"]):
            plain = thing["kind"] in (mode.plain_die, mode.plain_slot) and not thing["augments"]
            wanted = thing["at"] == at if at else not plain
            if wanted:
                told = explain(self.run.world, thing["id"])
                notes = [self._told(told), *(f"{part.name}: {self._told(part)}" for part in told.augments)]
                notes += [
                    tr("Upgrade: ${anvil_price}.", anvil_price=told.anvil_price) if told.anvil_price else ""
                ]
                notes += [
                    tr("Sells for ${sell_price}.", sell_price=told.sell_price) if told.sell_price else ""
                ]
                name = (
                    tr("{name}, rank {level}", name=told.name, level=told.level)
                    if told.level > 1
                    else told.name
                )
                rows.append((cell_name(thing["at"]), name, " ".join(filter(None, notes))))
        if rows:
            yield _list(*rows)
        else:
            yield tr("Nothing is there.") if at else tr("Everything that you own is plain.")

    def item_lines(self) -> Shown:
        """Items that read alike share a row."""
        told = (explain(self.run.world, item["id"]) for item in self.state["items"])
        yield _list(*dict.fromkeys(("", each.name, self._told(each)) for each in told))

    def wares(self) -> Shown:
        """Lists what is held, and what is offered in the shop or as a prize."""
        yield from side_lines(self.run.world)
        yield from self._pockets()
        yield from self._choices()
        yield self._offers()

    def _usual_round(self) -> Shown:
        try:
            usual = self.run.forecast([])
        except (Refused, SystemFailed):  # The round itself will say what a mod did.
            return
        yield Text(tr("Your usual round: {usual}", usual=usual_text(usual)), "cyan")

    def grid(self, intents: Sequence[Json] = ()) -> Table:
        state, plain_slot = self.state, mode_of(self.run.world).plain_slot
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
                cells.append(self._token(thing) if thing else Text("·" if slot else "", "dim"))
                if slot and slot["kind"] != plain_slot:
                    cells[-1].append(f" [{self.name(slot['kind'])}]", "blue")
                for intent in intents:
                    cells[-1].append(f" !{printable(intent['name'])}" * ([x, y] in intent["cells"]), "red")
            table.add_row(*cells)
        return table

    def plot(self) -> Shown:
        yield self.grid(self.state["intents"])
        yield from intent_lines(self.state, self.name)
        yield from look_lines(self.state, self.run.content)
        yield from side_lines(self.run.world)
        yield from self._pockets()

    def table(self) -> Shown:
        state, foresight = self.state, foresee(self.run.world)
        preview = foresight.preview if foresight else None
        assert preview is not None
        yield Columns([self._die(number, die) for number, die in enumerate(state["dice"], 1)])
        hands = (f"{self.name(hand.hand)} {short_text(hand.score)}" for hand in preview.hands)
        line = Text(" + ".join(hands) or tr("No hand"), "cyan")
        if state["pot"]:
            line.append(
                "   "
                + tr("pot {pot}, bar {bar}", pot=short_text(state["pot"]), bar=short_text(state["bar"])),
                "magenta",
            )
        if preview.flop:
            line.append("   " + tr("banking now is a flop"), "bold red")
        else:
            line.append(
                "   " + tr("bank for {score}", score=bank_text(self.run.world, preview)), "bold green"
            )
            if preview.ends_stage:
                line.append(", " + tr("which ends the stage"), "green")
            if preview.overkill:
                line.append(
                    ", " + tr("with ${overkill} overkill", overkill=short_text(preview.overkill)), "green"
                )
        yield line
        yield from intent_lines(state, self.name)
        yield from look_lines(state, self.run.content)
        yield from spark_lines(self.run.world, preview, self.name)
        yield from side_lines(self.run.world)
        yield from self._pockets()
        yield self._progress()

    def _token(self, thing: Json) -> Text:
        rank = " " + tr("rank {level}", level=thing["level"]) if thing["level"] > 1 else ""
        marks = "*" if thing["augments"] else ""
        marks += " " + tr("(off)") if thing["off"] else ""
        marks += {"right": " >", "down": " v", "left": " <"}.get(thing.get("facing", ""), "")
        marks += " " + tr("(doom {doom})", doom=thing["doom"]) if "doom" in thing else ""
        if "face" not in thing:
            return Text(self.name(thing["kind"]) + rank + marks, "green")
        is_plain = thing["kind"] == mode_of(self.run.world).plain_die
        number = self.state["dice"].index(thing) + 1
        called = tr("Die {number}", number=number) if is_plain else f"{self.name(thing['kind'])} {number}"
        return Text(
            called + ("" if thing["face"] is None else f" ({side_label(thing['face'])})") + rank + marks
        )

    def _die(self, number: int, die: Json) -> Panel:
        pips = ["o" if str(place) in _PIPS.get(die["face"], "") else " " for place in range(9)]
        standing = next((tr_context("die", word) for field, word in _STANDINGS.items() if die[field]), None)
        if die["kind"] != mode_of(self.run.world).plain_die:
            standing = standing or self.name(die["kind"]).split()[0]
        colour = "magenta" if die["held"] else "red" if die["locked"] else "dim" if die["void"] else ""
        sparks = not mode_of(self.run.world).grows and die["id"] in self.state["preview"]["sparking"]
        footing = standing or tr_context("die", "spark") * sparks
        place = "" if mode_of(self.run.world).grows else f" {cell_name(die['at'])}"
        return Panel(
            Text("\n".join(" ".join(pips[row : row + 3]) for row in (0, 3, 6)), "bold"),
            box=box.HEAVY if die["locked"] or die["held"] else box.ROUNDED,
            title=Text.assemble((str(number), "bold"), (place, "dim")),
            subtitle=Text(footing[:5]) if footing else None,
            border_style=colour or "yellow" * sparks,
            width=11,
            padding=(0, 2),
        )

    def _progress(self) -> Text:
        state = self.state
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

    def _numbered(self, kinds: Sequence[str], verb: str = "") -> Table:
        rows = ((f"{verb}{n}", self.name(kind), self.description(kind)) for n, kind in enumerate(kinds, 1))
        return _list(*rows)

    def _pockets(self) -> Shown:
        held = [entry["kind"] for entry in self.state["consumables"]]
        yield self._numbered(held, "use ")
        numbered = enumerate(self.state["items"], 1)
        usable = [(n, item.get("mimics", item["kind"])) for n, item in numbered if item.get("uses")]
        if usable:
            yield _list(*((f"use_item {n}", self.name(kind), self.description(kind)) for n, kind in usable))

    def _ways(self) -> Shown:
        yield from self.map()
        column, row = self.state["position"]
        here, ahead = self.state["map"][column][row], self.state["map"][column + 1]
        worlds = [ahead[onward]["world"] for onward in here["next"]]
        yield ""
        for number, (onward, kind) in enumerate(zip(here["next"], worlds, strict=True), 1):
            climate = self.run.content.get(kind, WorldDef).climate
            held = climate, encounter_of_dot(self.run.world, column + 1, onward)
            notes = (f"{self.name(each)}: {self.description(each)}" for each in held if each)
            yield _list((str(number), self.name(kind), "\n".join([self.description(kind), *notes])))

    def modifiers(self) -> Shown:
        lasting = [
            {"id": self.state[key], "source": key} for key in ("climate", "challenge") if self.state[key]
        ]
        yield _list(*map(self._modifier, self.state["modifiers"] + lasting))

    def achievement(self, kind: str) -> Text:
        return Text(
            printable(
                tr("Achievement: {name}. {text}", name=self.name(kind), text=self.run.content.text(kind))
            ),
            "bold yellow",
        )

    def unlock(self, kind: str) -> Text:
        return Text(printable(tr("Unlocked: {name}", name=self.name(kind))), "bold yellow")

    def _modifier(self, entry: Json) -> tuple[str, str, str]:
        kind, text = entry["id"], self.description(entry["id"])
        if stages := entry.get("stages"):
            stage, name = entry["stage"], stages[entry["stage"] - 1]
            text += " " + tr("Stage {stage} of {count}: {name}.", stage=stage, count=len(stages), name=name)
        return label_of(entry["source"]), self._with_toll(kind, self.state["level"]), text

    def _with_toll(self, kind: str, level: int) -> str:
        tolls = {(guard["id"], guard["level"]): guard["toll"] for guard in self.state["guards"]}
        return with_toll(self.name(kind), tolls.get((kind, level), "1"))

    def _before_the_roll(self) -> Shown:
        yield from self.modifiers()
        yield from dare_lines(self.run.world)
        yield from self._coming()
        yield from self.plot()
        if self.state["round"] == 1:
            yield from self.item_lines()
        yield from self._usual_round()
        yield self._progress()

    def _coming(self) -> Shown:
        coming = [
            tr("{name} at level {level}", name=self._with_toll(e["id"], e["level"]), level=e["level"])
            for e in self.state["upcoming"]
        ]
        if coming:
            yield Text(tr("Coming: {list}", list=", ".join(coming)), "dim")

    def _tally(self) -> Shown:
        state = self.state
        yield Text(
            tr(
                "Level won, with {score} of {target}.",
                score=short_text(state["score"]),
                target=short_text(state["target"]),
            ),
            "bold green",
        )
        yield receipt(self.run.world.one(Receipts), self.name)
        yield ""
        yield _list(
            *((f"${short_text(line['amount'])}", self.name(line["source"])) for line in state["tally"])
        )
        if state["dare"] and state["dare"]["prize"]:
            yield Text(
                tr("The dare is won, and {name} is yours.", name=self.name(state["dare"]["prize"])), "magenta"
            )

    def _options(self) -> Shown:
        yield from self.plot()
        yield from self._choices()

    def _choices(self) -> Shown:
        if self.state["encounter"]:
            yield from encounter_lines(self.run.world)
        else:
            yield self._numbered([option["kind"] for option in self.state["options"]])

    def _shop(self) -> Shown:
        yield from self._coming()
        yield from self.plot()
        yield from self._usual_round()
        yield ""
        yield self._offers()
        if self.state["refresh_price"] is not None:
            yield Text(
                tr("A refresh costs ${refresh_price}.", refresh_price=self.state["refresh_price"]), "dim"
            )
        yield from dare_lines(self.run.world)

    def _offers(self) -> Table:
        rows: list[Sequence[str]] = []
        for shelf, offers in groupby(enumerate(self.state["shop"], 1), lambda pair: pair[1]["shelf"]):
            if shelf in self.run.content.definitions:
                rows.append(("", f"-- {self.name(shelf)} --"))
            rows += [(str(number), *self._offer(offer)) for number, offer in offers]
        return _list(*rows)

    def _offer(self, offer: Json) -> tuple[str, str, str]:
        kind, text = offer["kind"], self.description(offer["kind"])
        if hand := next((hand for hand in self.state["hands"] if hand["id"] == kind), None):
            level = hand["level"] + 1
            text = tr("Upgrade to rank {rank}: {rule}", rank=level, rule=self._hand_text(kind, level))
        elif self.run.content[kind].type == "die":
            placing = shelf_of(self.run.world, Offer(kind, offer["shelf"])).placing
            text = joined([tr(_PLACINGS[placing]), text])
        name = tr("{name} (reserved)", name=self.name(kind)) if offer["reserved"] else self.name(kind)
        return name, price_text(self.run.content, offer), text

    def _ending(self) -> Shown:
        state = self.state
        if state["phase"] == "won":
            # Translators: The player types "continue" or "quit", in English.
            yield Text(tr("You have won the run. Continue to go on for ever, or quit."), "bold green")
        else:
            score, target = short_text(state["score"]), short_text(state["target"])
            yield Text(
                tr(
                    "The run is lost at level {level}, with {score} of {target}.",
                    level=state["level"],
                    score=score,
                    target=target,
                ),
                "bold red",
            )
