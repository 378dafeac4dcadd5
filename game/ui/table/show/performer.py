"""The gestures that cues are made of, and what one cue of a show remembers for the next."""

from components.core import Cell
from components.events import Event, Happened
from game.commands import Command
from game.ui.audio import rising
from game.ui.kit import Point, theme
from game.ui.table import particles
from game.ui.table.cells import tile_of
from game.ui.table.flourishes import Style
from game.ui.table.looks import color_of, filled_in
from game.ui.table.play import Play
from game.view.plain import event_json


class Performer:
    """`command` is the one whose events are being shown, if the table sent it."""

    def __init__(self, play: Play, command: Command | None) -> None:
        self.play, self.command = play, command
        self.flourishes, self.effects = play.flourishes, play.services.effects
        self.sound = play.services.feedback.sound
        self.actor: Cell | None = None
        """Where the thing stands that is acting."""
        self.step = 0
        """How many notes the rising sounds have climbed."""
        self.banked = False

    def place(self, at: Cell | None) -> Point:
        return self.play.camera.point(at) if at else self.play.layout.lower.at(0.5, 0.2)

    def burst(self, style: str, at: Point, color: str, count: int = 10) -> None:
        particles.burst(self.effects, style, at, color, count)

    def glow(self, cell: Cell, color: str) -> None:
        self.flourishes.glow(tile_of(self.play.camera.rect(cell)), color)

    def caption(self, words: str, at: Cell | None) -> None:
        if words:
            self.flourishes.number(words, theme.SLATE, self.place(at), size=17)

    def climb(self, sound: str) -> None:
        self.sound(sound, rising(self.step))
        self.step += 1

    def react(
        self, event: Happened, sound: str, motion: Style | None = None, burst: tuple[str, str] | None = None
    ) -> None:
        """Plays a sound, moves the event's piece, and bursts particles of a style and a colour from it."""
        self.sound(sound)
        if motion:
            self.flourishes.move(event.entity, motion)
        if burst:
            self.burst(burst[0], self.place(event.at), burst[1])

    def show_looks(self, event: Event) -> None:
        """Plays the looks that mods give the event. Looks know its fields only by name."""
        for look in self.play.looks.of_event(event.type):
            fields, color = event_json(event), color_of(look)
            cell = (at[0], at[1]) if (at := fields.get("at")) else None
            if look.particles:
                self.burst(look.particles, self.place(cell), color)
            if look.sound:
                self.sound(look.sound)
            if look.label and not cell:
                self.effects.toast(filled_in(look.label, fields), look.emblem or look.icon, color)
            elif look.label:
                self.flourishes.number(filled_in(look.label, fields), color, self.place(cell))
            if look.ring and cell:
                self.glow(cell, look.ring)
            if look.shake:
                self.effects.shake(0.45)
            if entity := fields.get("entity"):
                self.flourishes.move(entity, "shudder")
