"""The map: choosing the next world, or looking ahead in mid-run."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from components.events import Event
from game.commands import Command, Travel
from game.ui.backdrops import draw_banner
from game.ui.kit import Action, Point, Rect, Spot, Ui, motion, numbers, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.screens.portraits import draw_boss_card, draw_rule_card, draw_world_title
from game.ui.screens.prospects import draw_climate, draw_encounter_card
from game.ui.screens.star_chart import Place, StarChart, along, paint_night_sky, shortened
from game.ui.services import RunScreen, Services
from game.view.labels import label_of
from systems.definitions.worlds import ClimateDef, WorldDef
from systems.store.language import tr, tr_later

_DOT, _DOT_AND_NAME = 60, 94
_FLIGHT_SECONDS = 0.7
_LESSON = tr_later(
    "Each dot is a world of five levels. Point at one to see what it holds, then choose a ringed one."
)


class MapScreen(RunScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        state = services.session.state
        self.choosing = state.phase == "map"
        self.here: Place = state.position
        self.chart = StarChart(state.map, self.here, state.seed)
        self.choices = self.chart.onward(self.here) if self.choosing else []
        self.inspected = self.choices[0] if self.choices else self.here
        self._trail = self._find_trail(
            {(each.level - 1) // state.cycle + 1: each.world for each in state.results}
        )
        self._bosses = services.session.map_bosses()
        worlds = (place for place in self.chart.places if place[0])
        self._encounters = {place: services.session.encounter_of(*place) for place in worlds}
        self._flight: tuple[Place, Sequence[Event]] | None = None
        self._flown = 0.0

    def _find_trail(self, worlds: Mapping[int, str | None]) -> list[Place]:
        past = (place for place in self.chart.places if place[0] < self.here[0])
        return [
            *(place for place in past if self.chart.dot(place).world == worlds.get(place[0])),
            self.here,
        ]

    @property
    def music(self) -> str | None:
        return "voyage" if self.choosing else None

    @property
    def busy(self) -> bool:
        return self._flight is not None

    def skip(self) -> None:
        if self._flight:
            (_, events), self._flight = self._flight, None
            self.services.runs.show(events)

    def perform(self, command: Command) -> None:
        events = self.services.runs.send(command)
        if events is not None and isinstance(command, Travel):
            self._learn()
            self.inspected = self.here[0] + 1, command.to
            self._flight = self.inspected, events

    def _learn(self) -> None:
        if "map" not in (seen := self.services.settings.lessons_seen) and not self.services.runs.replay:
            self.services.stack.change(lessons_seen=(*seen, "map"))

    def update(self, dt: float) -> None:
        if self.services.ui.focus in self.chart.places and not self._flight:
            self.inspected = next(place for place in self.chart.places if place == self.services.ui.focus)
        if self._flight:
            self._flown += dt * self.services.settings.speed / _FLIGHT_SECONDS
            if self._flown >= 1 or self.services.settings.reduced_motion:
                self.skip()

    def act(self, action: Action) -> bool:
        if action is Action.MAP and not self.choosing:
            self.services.navigation.back()
        return action is Action.MAP or super().act(action)

    def draw(self, ui: Ui) -> None:
        ui.picture("night sky", ui.area, paint_night_sky)
        header, rest = ui.stage.inset(24, 16).cut_top(50, 4)
        details, field = rest.cut_bottom(164, 22)
        self._draw_header(ui, header)
        lit, open_to_us = self.chart.reach(self.inspected), self.chart.reach(self.here)
        self._draw_paths(ui, field, lit, open_to_us)
        bright = {*open_to_us, *lit, *self._trail}
        for place in sorted(self.chart.places, key=lambda place: place == self.inspected):
            size = min(1, self.chart.room(place) * field.h / _DOT_AND_NAME)
            self._draw_dot(ui, place, self.chart.point(place, field), size, place in bright)
        self._draw_traveller(ui, field)
        self._draw_details(ui, details)

    def _draw_header(self, ui: Ui, row: Rect) -> None:
        mark, row = row.cut_left(50, 10)
        ui.token("compass-rose", mark.center, 46, theme.GOLD)
        title, row = row.cut_left(270, 10)
        ui.heading(tr("Where to next?") if self.choosing else tr("The map"), title, 38)
        corner, row = row.cut_right(132, 12)
        label, leave = (
            (tr("Menu"), partial(self.services.navigation.open, "pause"))
            if self.choosing
            else (tr("Back"), self.services.navigation.back)
        )
        widgets.button(ui, corner.inset(0, 2), label, leave, action=Action.BACK)
        purse, row = row.cut_right(120, 12)
        ui.box(purse.inset(0, 3), theme.tinted(theme.GOLD))
        ui.heading(
            numbers.money(self.services.session.state.money), purse.inset(10, 6), 26, theme.GOLD, "center"
        )
        if self.choosing and ui.settings.tutorial and "map" not in ui.settings.lessons_seen:
            ui.box(row.inset(0, 2), theme.PAPER)
            ui.text(tr(_LESSON), row.inset(14, 6), 15, theme.PLUM, wrap=True)

    def _draw_paths(self, ui: Ui, field: Rect, lit: set[Place], open_to_us: set[Place]) -> None:
        travelled = set(pairwise(self._trail))
        for path in self.chart.paths():
            start, end = shortened(
                self.chart.point(path[0], field), self.chart.point(path[1], field), _DOT * 0.68
            )
            if path in travelled or (path == (self.here, self.inspected)):
                ui.line(start, end, theme.GOLD, 4)
            elif path[0] in lit:
                ui.line(start, end, theme.CYAN, 8, 0.13)
                ui.line(start, end, theme.CYAN, 2.5, 0.9)
            else:
                beads = max(2, round(math.dist(start, end) / 12))
                for bead in range(beads + 1):
                    faint = 0.75 if path[0] in open_to_us else 0.22
                    ui.icon("circle", along(start, end, bead / beads), 5, theme.DIM, faint)

    def _draw_dot(self, ui: Ui, place: Place, at: Point, size: float, bright: bool) -> None:
        """`size` is under 1 in a crowded column."""
        content, identifier = self.services.content, self.chart.dot(place).world
        world = content.get(identifier, WorldDef) if identifier else None
        color = self.services.art.color(world.category) if world else "#8b87a3"
        disc = Rect.around(at, _DOT)
        ui.spot(self._spot(place, disc))
        grown = ui.ease(("dot", place), size * (1.12 if place == self.inspected else 1))
        grown *= motion.overshoot(ui.entrance(0.05 * self.chart.shown.index(place[0])))
        with ui.moved(zoom=grown, about=at):
            if bright:
                ui.halo(at, _DOT * 1.15, color, 0.55)
            self._draw_globe(ui, disc, world, color, bright)
            if boss := self._bosses.get(place):
                lair = Rect.around(disc.at(-0.1, 0.56), 48)
                beaten = place in self._trail and (self.choosing or place != self.here)
                self.services.art.drawing(
                    ui, boss, lair, grey=beaten or not bright, alive=place == self.inspected
                )
            if world and world.climate and (trait := content.get(world.climate, ClimateDef).favours):
                badge = Rect.around(disc.at(1.3, 0.72), 28)
                self.services.art.drawing(ui, trait, badge, grey=not bright, alive=False)
            if world:
                label = Rect.around(
                    (at[0], disc.bottom + 14), min(150, ui.measure(world.name, 14)[0] + 16), 20
                )
                ui.box(label, theme.flat(theme.faded(theme.INK, 0.8), 99))
                ink = theme.CREAM if bright else theme.FAINT
                ui.text(world.name, label.inset(6, 1), 14, ink, "center", elide=True)
        if place in self.choices and not self._flight:
            with ui.above():
                with ui.moved(zoom=grown + 0.03 * ui.wave(), about=at):
                    ui.box(disc.inset(-5), theme.ring(theme.GOLD, 99, 2.5, 8))
                if key := ui.key_label(LOCKS[self.choices.index(place)]):
                    widgets.keycap(ui, (disc.right + 16, disc.y + 12), key, 24)

    def _draw_globe(self, ui: Ui, disc: Rect, world: WorldDef | None, color: str, bright: bool) -> None:
        """Draws a glimpse of the world, in its category's colour and with its category's symbol."""
        shade = color if bright else theme.mix(theme.WELL, color, 0.4)
        ui.box(disc, theme.Box(shade, theme.darker(shade, 0.4), theme.lighter(shade, 0.3), 1.5, 99))
        if not world:
            ui.token("home", disc.center, 32)
            return
        with ui.moved(alpha=1 if bright else 0.35):
            draw_banner(ui, disc.inset(4), world, radius=_DOT)
        badge = Rect.around(disc.at(0.9, 0.72), 26)
        ui.box(badge, theme.Box(shade, theme.darker(shade, 0.2), theme.INK, 2, 99))
        ui.icon(self.services.content[world.category].icon, badge.center, 16, theme.INK)

    def _spot(self, place: Place, disc: Rect) -> Spot:
        if place not in self.choices:
            refuse = partial(
                self.services.effects.toast, tr("No path leads there from here."), "cancel", theme.RED
            )
            return Spot(place, disc.inset(-4), refuse if self.choosing else None, radius=99, sound="error")
        travel = partial(self.perform, Travel(to=place[1]))
        default = place == (self.inspected if self.inspected in self.choices else self.choices[0])
        action = LOCKS[self.choices.index(place)]
        return Spot(place, disc.inset(-8), travel, action=action, default=default, radius=99, sound="travel")

    def _draw_traveller(self, ui: Ui, field: Rect) -> None:
        x, y = self.chart.point(self.here, field)
        if self._flight:
            x, y = along((x, y), self.chart.point(self._flight[0], field), motion.ease_in_out(self._flown))
        with ui.above():
            spin = self._flown * math.tau - 0.25
            ui.token("dice-5", (x - 28, y - 31 + 3 * ui.wave(2)), 34, theme.GOLD, angle=spin)

    def _draw_details(self, ui: Ui, rect: Rect) -> None:
        content, dot = self.services.content, self.chart.dot(self.inspected)
        inner = widgets.panel(ui, rect)
        if not dot.world:
            ui.heading(tr("Where every journey starts"), inner, 26, theme.DIM, "center")
            return
        world = content.get(dot.world, WorldDef)
        meeting = self._encounters[self.inspected]
        banner, *cards, boss_card = inner.shares((4.4, 3.7, 3.7, *[2.1] * bool(meeting), 6.2), 8)
        if meeting:
            draw_encounter_card(self.services, cards.pop(), meeting)
        if world.climate:
            traits, banner = banner.cut_bottom(60, 4)
            draw_climate(self.services, traits, content.get(world.climate, ClimateDef))
        under = tr(
            "World {number} · {category}", number=self.inspected[0], category=content[world.category].name
        )
        draw_world_title(ui, banner, world, under)
        if boss := self._bosses.get(self.inspected):
            level = self.inspected[0] * self.services.session.state.cycle
            draw_boss_card(self.services, boss_card, boss, level)
        rules = (world.boon, label_of("boon"), theme.GREEN), (world.burden, label_of("burden"), theme.ORANGE)
        for (identifier, role, color), card in zip(rules, cards, strict=True):
            if identifier:
                draw_rule_card(self.services, card, identifier, role, color)
