"""The sight and sound of each event. A cue runs just before the scene takes the event in."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from components.core import Cell
from game.ui.audio import rising
from game.ui.kit import Point, Ui, motion, numbers, theme
from game.ui.table import particles
from game.ui.table.figures import FIGURE_COLORS, RANK_COLORS, gain_color, gain_label, harms, level_name
from game.ui.table.looks import color_of, filled_in
from game.ui.table.play import Play
from game.ui.table.plot.cells import draw_piece, tile_of
from game.ui.table.scene import Record, cell_of
from game.ui.table.show import splashes
from game.ui.table.show.flourishes import Style
from systems.vocabulary.looks import LookDef

MOST_BEAMS = 10

# For an event that needs no more than this: the piece's motion, the sound, and the burst with its colour.
_SIMPLE: dict[str, tuple[Style | None, str, str, str]] = {
    "created": ("pop", "create", "sparks", theme.GREEN),
    "transformed": ("pop", "transform", "smoke", theme.PINK),
    "rotated": ("spin", "rotate", "", ""),
    "levelled": ("hop", "upgrade", "sparks", theme.GOLD),
    "grew": ("hop", "augment", "", ""),
    "mutated": ("shudder", "transform", "sparks", theme.PURPLE),
    "augmented": ("hop", "augment", "sparks", theme.PURPLE),
    "slot_made": (None, "slot", "sparks", theme.CYAN),
    "slot_destroyed": (None, "destroy", "shards", theme.SLATE),
    "prevented": ("shudder", "blocked", "", ""),
    "used": (None, "use", "bubbles", theme.PURPLE),
    "turned": ("hop", "turn", "", ""),
    "destroyed": (None, "destroy", "smoke", theme.DIM),
    "sold": (None, "sell", "coins", theme.GOLD),
    "merged": (None, "merge", "", ""),
    "undone": (None, "undo", "", ""),
    "hand_upgraded": (None, "upgrade", "", ""),
    "shattered": ("shudder", "shatter", "shards", "#bfeaff"),
}
_VERB_SOUNDS = {"buy": "buy", "pick": "prize", "refresh": "refresh", "reserve": "reserve", "wait": "clock"}


class Cues:
    def __init__(self, play: Play, command: Record) -> None:
        self._play = play
        self._app, self._fx = play.app, play.flourishes
        self._verb = command.get("do")
        self._actor: Cell | None = None
        self._step = 0
        self._settled = False
        if self._verb in _VERB_SOUNDS:
            self._app.sound(_VERB_SOUNDS[self._verb])

    def play(self, event: Record) -> None:
        kind = event["type"]
        if kind in _SIMPLE:
            self._simple(event, *_SIMPLE[kind])
        if words := self._caption(event):
            self._fx.number(words, theme.SLATE, self._place(event), size=17)
        cue: Callable[[Record], None] | None = getattr(self, f"_on_{kind}", None)
        if cue:
            cue(event)
        for look in self._play.looks.of_event(kind):
            self._from_look(look, event)

    def _place(self, event: Record) -> Point:
        at = event.get("at")
        return self._play.camera.point(cell_of(at)) if at else self._play.layout.lower.at(0.5, 0.2)

    def _simple(self, event: Record, style: Style | None, sound: str, burst: str, color: str) -> None:
        self._app.sound(sound)
        if style:
            self._fx.move(event["entity"], style)
        if burst:
            particles.burst(self._app.effects, burst, self._place(event), color)

    def _caption(self, event: Record) -> str:
        name = self._play.art.name
        match event["type"]:
            case "noted":
                return str(event["text"])
            case "levelled":
                return f"Level {numbers.short(event['level'])}"
            case "grew":
                return f"Grows to {numbers.fraction(event['total'])}"
            case "mutated":
                return f"New {event['part']}: {event['value'].replace('_', ' ')}"
            case "augmented":
                return f"{'+' if event['added'] else '−'} {name(event['augment'])}"
            case "hand_upgraded":
                return f"{name(event['hand'])} level {event['level']}"
            case "prevented":
                return str(event["reason"])
        return ""

    def _from_look(self, look: LookDef, event: Record) -> None:
        at, color = self._place(event), color_of(look)
        if look.particles:
            particles.burst(self._app.effects, look.particles, at, color)
        if look.sound:
            self._app.sound(look.sound)
        if look.label and not event.get("at"):
            self._app.effects.toast(filled_in(look.label, event), look.emblem or look.icon, color)
        elif look.label:
            self._fx.number(filled_in(look.label, event), color, at)
        if look.ring and event.get("at"):
            self._fx.glow(tile_of(self._play.camera.rect(cell_of(event["at"]))), look.ring)
        if look.shake:
            self._app.effects.shake(0.45)
        if "entity" in event:
            self._fx.move(event["entity"], "shudder")

    def _climb(self, sound: str) -> None:
        self._app.sound(sound, rising(self._step))
        self._step += 1

    def _on_activated(self, event: Record) -> None:
        play = self._play
        self._actor = cell_of(event["at"]) if event["at"] else None
        if self._actor is None:
            self._fx.bump(event["kind"])
            return
        self._fx.glow(tile_of(play.camera.rect(self._actor)), theme.WHITE)
        if piece := play.scene.occupant(self._actor):
            self._fx.move(piece.id, "hop")
            play.tray.hop(piece.id)
        if event["cause"] and cell_of(event["cause"]) != self._actor:
            self._fx.beam(play.camera.point(cell_of(event["cause"])), self._place(event), theme.GOLD)
        self._app.sound("activate", rising(self._step), 0.5)

    def _on_targeted(self, event: Record) -> None:
        camera = self._play.camera
        for cell in map(cell_of, event["cells"][:MOST_BEAMS]):
            if self._actor and cell != self._actor and camera.view.holds(camera.rect(cell).center):
                self._fx.beam(camera.point(self._actor), camera.point(cell), theme.CYAN)
                self._fx.glow(tile_of(camera.rect(cell)), theme.CYAN)

    def _on_gained(self, event: Record) -> None:
        figure, amount = event["figure"], Decimal(event["amount"])
        harmful = harms(figure, amount)
        label, goal = gain_label(figure, amount), self._play.anchor(figure)
        if event["at"]:
            self._fx.number(label, gain_color(figure, amount), self._place(event), goal)
        elif figure == "money" and self._settled:
            return
        else:
            self._fx.number(label, FIGURE_COLORS[figure], goal)
        self._fx.bump(figure)
        if figure == "money":
            self._app.sound("pay" if harmful else "coin")
        else:
            self._climb("debuff" if harmful else figure)

    def _on_thrown(self, event: Record) -> None:
        play = self._play
        final = play.app.session.state
        play.scene.figures["rerolls"] = final["rerolls"]
        faces = dict(zip(event["dice"], event["faces"], strict=True))
        for die, face in faces.items():
            play.scene.change(die, face=face, locked=False, void=False)
        dice = play.dice_out()
        play.tray.throw(dice, [die.id for die in dice if die.id in faces], play.perches())
        self._app.sound("throw")
        if self._app.settings.reduced_motion:
            play.tray.finish()

    def _on_lock_changed(self, event: Record) -> None:
        self._app.sound("lock" if event["locked"] else "unlock")

    def _on_hand(self, hand: Record) -> None:
        play = self._play
        poses = [pose for die in hand["dice"] if (pose := play.tray.pose_of(die))]
        for die in hand["dice"]:
            play.tray.hop(die, flash=0.8)
        start = (sum(pose.x for pose in poses) / len(poses), poses[0].y - 30) if poses else self._place(hand)
        figure = "pot" if self._verb == "push" else "points"
        label = f"{play.art.hand_name(hand)}  +{numbers.short(hand['score'])}"
        self._fx.number(label, FIGURE_COLORS[figure], start, play.anchor(figure))
        self._fx.bump(figure)
        self._climb("hand")

    def _on_pushed(self, event: Record) -> None:
        self._app.sound("push")
        self._app.effects.shake(0.3)
        self._fx.bump("pot")
        self._fx.number(
            f"×{numbers.fraction(event['xmult'])}", FIGURE_COLORS["xmult"], self._play.anchor("xmult")
        )

    def _on_banked(self, event: Record) -> None:
        play = self._play
        self._settled = True
        self._fx.bump("total")
        self._fx.bump("banks")
        self._app.sound("count")
        weight = numbers.share(event["total"], 2 * play.scene.figures["target"])
        self._app.effects.shake(0.15 + 0.85 * weight)
        particles.burst(self._app.effects, "sparks", play.anchor("total"), theme.GOLD, round(6 + 30 * weight))
        if weight >= 0.5:
            self._app.sound("big_score")
        label = numbers.signed(event["total"])
        self._fx.number(label, theme.GOLD, play.layout.plot.center, play.anchor("score"), size=64)

    def _on_scored(self, event: Record) -> None:
        play = self._play
        self._fx.bump("score")
        won = play.app.session.state["phase"] not in ("level", "lost")
        self._app.sound("level_won" if won else "bank")
        particles.burst(self._app.effects, "sparks", play.anchor("score"), theme.GOLD, 36 if won else 8)

    def _on_flopped(self, event: Record) -> None:
        play = self._play
        lost = (
            f"The pot of {numbers.short(event['pot'])} is lost"
            if event["pot"]
            else "This round scores nothing"
        )
        self._fx.add(1.5, partial(splashes.draw_flop, lost, play.layout.plot.center))
        for die in play.scene.dice:
            play.scene.change(die.id, void=True)
        play.fill_tray()
        particles.burst(self._app.effects, "shards", play.anchor("pot"), theme.ORANGE, 30)
        self._app.effects.shake(1)
        self._app.sound("flop")

    def _on_target_changed(self, event: Record) -> None:
        self._fx.bump("target")
        self._fx.number(numbers.signed(event["amount"]), theme.RED, self._play.anchor("target"))

    def _on_level_started(self, event: Record) -> None:
        state = self._app.session.state
        if not any(modifier["source"] in RANK_COLORS for modifier in state["modifiers"]):
            words = level_name(state), f"Score {numbers.short(event['target'])} to win"
            self._fx.add(
                1.5, partial(splashes.draw_title, *words, theme.GOLD, self._app.ui.stage.at(0.5, 0.42))
            )
            self._app.sound("level_start")

    def _on_entrance(self, event: Record) -> None:
        art, kind, rank = self._play.art, event["kind"], event["source"]
        look = art.name(kind), art.description(kind), art.icon(kind), RANK_COLORS[rank]
        self._fx.add(2.2, partial(splashes.draw_entrance, rank, *look))
        self._app.effects.shake(0.9 if rank == "boss" else 0.5)
        self._app.sound(rank)

    def _on_moved(self, event: Record) -> None:
        self._fx.move(event["entity"], "slide", self._place(event))
        self._app.sound("drop")

    def _on_shattered(self, event: Record) -> None:
        self._app.effects.shake(0.45)
        if pose := self._play.tray.pose_of(event["entity"]):
            particles.burst(self._app.effects, "shards", (pose.x, pose.y), "#bfeaff", 28)
            self._fx.number("Shattered!", theme.BLUE, (pose.x, pose.y - 20))
            pose.alpha = 0

    def _on_destroyed(self, event: Record) -> None:
        """The piece shrinks away, towards its twin if it is merging."""
        play = self._play
        if not (piece := play.scene.pieces.get(event["entity"])):
            return
        tile = tile_of(play.camera.rect(piece.at))
        x, y = play.camera.point(cell_of(event.get("to", piece.at)))

        def vanish(ui: Ui, progress: float) -> None:
            gone = 0 if ui.settings.reduced_motion else motion.ease_in_out(progress)
            shift = (x - tile.center[0]) * gone, (y - tile.center[1]) * gone
            with ui.moved(
                *shift, zoom=1 - 0.8 * gone, angle=2 * gone, alpha=2 - 2 * progress, about=tile.center
            ):
                draw_piece(ui, play.art, piece, tile)

        self._fx.add(0.3, vanish)

    _on_sold = _on_merged = _on_destroyed

    def _on_chain_cut(self, event: Record) -> None:
        self._app.effects.toast(event["message"], "link-variant-off", theme.ORANGE)
