"""Everything in the game, with a search. What has not been met yet is a silhouette."""

from game.saves.discoveries import known_of
from game.ui.kit import Rect, Span, Spot, Ui, forms, highlight, keywords, numbers, theme, widgets
from game.ui.medals import draw_marks
from game.ui.screens.page import Page, nothing_here
from game.ui.screens.portraits import draw_world_title
from game.ui.services import Services
from game.ui.table.extras.prices import price_text
from game.view.collection import SECTIONS, Collection
from game.view.labels import label_of, type_label
from systems.definitions.extras import ShelfDef
from systems.definitions.openings import DifficultyDef
from systems.definitions.pieces import ItemDef
from systems.definitions.worlds import WorldDef
from systems.grammar.behaviour import Definition
from systems.store.language import tr, tr_later

_COLUMNS, _ROWS = 8, 5
_INDEXED_A_FRAME = 5
_FILLED_A_FRAME = 3
"""A tile's name and picture are baked when first shown, and a page of them at once would stall the window."""


class CollectionPage(Page):
    title, icon, color = tr_later("Collection"), "cards", theme.PURPLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.search = forms.TextField("search", services.clipboard, 40)
        self.tab = 0
        known = None if services.all_is_open else known_of(services.discoveries, services.content)
        self._collection = Collection(services.content, known)
        self.unmet = self._collection.unmet
        self._pages = forms.Pages(_COLUMNS * _ROWS)
        self._found: dict[tuple[int, str], list[Definition]] = {}
        self._inspected = ""
        self._filled_tiles: set[str] = set()

    @property
    def found(self) -> list[Definition]:
        """A search looks through all that has been met, in every tab."""
        key = self.tab, self.search.text
        if key not in self._found:
            section = self._collection.sections[list(SECTIONS)[self.tab]]
            found = self._collection.search(self.search.text) if self.search.text.strip() else section
            self._found, self._pages.number = {key: found}, 0
        return self._found[key]

    def _open_tab(self, tab: int) -> None:
        self.tab, self.search.text = tab, ""

    def key(self, name: str) -> bool:
        return self.search.key(name)

    def typed(self, text: str) -> None:
        self.search.typed(text)

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        tabs, body = body.cut_top(44, 10)
        detail, listing = body.cut_right(340, 12)
        footer, grid = widgets.panel(ui, listing).cut_bottom(38, 8)
        shown = self._pages.of(self.found)
        inspected = next((each for each in shown if each.id == self._inspected), shown[0] if shown else None)
        for each, cell in zip(shown, grid.grid(_COLUMNS, _ROWS, 7), strict=False):
            self._draw_tile(ui, each, cell, each is inspected)
        pager, count = footer.cut_right(250)
        met = sum(each.id not in self.unmet for each in self.found)
        ui.text(tr("{count} of {all} met", count=met, all=len(self.found)), count.inset(6, 0), 15, theme.DIM)
        self._pages.draw(ui, pager)
        forms.tabs(ui, tabs, [tr(tab) for tab in SECTIONS], self.tab, self._open_tab)
        self.search.draw(ui, header, "magnify", tr("Search names, traits and descriptions"))
        detail = widgets.panel(ui, detail)
        if inspected and inspected.id in self.unmet:
            self._draw_unmet(ui, inspected, detail)
        elif inspected:
            self._draw_detail(ui, inspected, detail)
        else:
            nothing_here(ui, grid, "magnify-close", tr("Nothing that you have met matches."))

    def update(self, dt: float) -> None:
        waiting = [each.id for each in self._pages.of(self.found) if each.id not in self._filled_tiles]
        self._filled_tiles.update(waiting[:_FILLED_A_FRAME])
        if not waiting:
            self._collection.index(_INDEXED_A_FRAME)
        if isinstance(focus := self.services.ui.focus, str) and focus in self.services.content.definitions:
            self._inspected = focus

    def _draw_tile(self, ui: Ui, definition: Definition, cell: Rect, inspected: bool) -> None:
        forms.card(ui, Spot(definition.id, cell), self.services.art.color(definition.id), inspected)
        if definition.id not in self._filled_tiles:
            return
        if definition.id in self.unmet:
            self.services.art.silhouette(ui, definition.id, cell.inset(10))
            return
        if self.services.discoveries.won_with(definition.id) and self._collection.can_be_owned(definition):
            ui.icon("trophy", (cell.right - 13, cell.y + 13), 15, theme.GOLD)
        if isinstance(definition, ItemDef):
            for star in range(list(theme.RARITIES).index(definition.rarity)):
                ui.icon("star", (cell.x + 12, cell.y + 12 + 12 * star), 13, theme.RARITIES[definition.rarity])
        name, picture = cell.inset(4, 6).cut_bottom(26)
        self.services.art.drawing(ui, definition.id, picture.inset(-4), alive=inspected)
        ui.text(definition.name, name, 13, align="center", wrap=True, elide=True)

    def _draw_unmet(self, ui: Ui, definition: Definition, rect: Rect) -> None:
        picture, rest = rect.cut_top(156, 8)
        ui.box(picture, theme.TILE)
        self.services.art.silhouette(ui, definition.id, picture.inset(4))
        name, rest = rest.inset(6, 0).cut_top(34, 4)
        ui.heading(tr("Not met yet"), name, 28, theme.DIM)
        ui.text(
            tr("It shows here once you have seen it in a run."), rest, 17, theme.DIM, wrap=True, valign="top"
        )

    def _draw_best(self, ui: Ui, kind: str, rect: Rect) -> None:
        ui.box(rect, theme.HOLLOW)
        discoveries = self.services.discoveries
        best = discoveries.bests.get(kind)
        if best is None:
            ui.text(tr("You have not owned it yet."), rect.inset(10), 15, theme.DIM, "center")
            return
        marks, words = rect.inset(10, 7).cut_right(124, 6)
        label, figures = words.cut_top(16)
        ui.text(tr("Your best with it").upper(), label, 12, theme.DIM)
        if best.bank:
            told = tr("Level {level}, bank {score}", level=best.level, score=numbers.short(best.bank))
        else:
            told = tr("Level {level}", level=best.level)
        ui.text(told, figures, 17, theme.GOLD, elide=True)
        ladder = [each.id for each in self.services.content.all(DifficultyDef)]
        draw_marks(self.services.art, ui, marks.centered(marks.w, 24), ladder, discoveries.won_with(kind))

    def _currency_of(self, ware: Definition) -> str | None:
        """What is in a pool may be sold anywhere, and so is priced in money."""
        shelves = () if ware.pools else self.services.content.all(ShelfDef)
        return next((shelf.currency for shelf in shelves if ware.id in shelf.stock.kinds), None)

    def _tags(self, definition: Definition) -> list[tuple[str, str]]:
        content = self.services.content
        tags = [(type_label(definition.type), theme.SLATE)]
        if definition.price:
            tags += [
                (label_of(definition.rarity), theme.RARITIES[definition.rarity]),
                (price_text(self.services.art, definition.price, self._currency_of(definition)), theme.GOLD),
            ]
        traits = definition.traits if isinstance(definition, ItemDef) else ()
        return tags + [(content[trait].name, self.services.art.color(trait)) for trait in traits]

    def _draw_detail(self, ui: Ui, definition: Definition, rect: Rect) -> None:
        art = self.services.art
        if self._collection.can_be_owned(definition):
            best, rect = rect.cut_bottom(54, 6)
            self._draw_best(ui, definition.id, best)
        picture, rest = rect.cut_top(156, 8)
        self._draw_picture(ui, definition, picture)
        name, rest = rest.inset(6, 0).cut_top(34, 4)
        ui.heading(definition.name, name, 28)
        rest = _draw_tags(ui, rest, self._tags(definition))
        told, drawback = art.text(definition.id), art.drawback(definition.id)
        spans = [*highlight(told), Span(drawback and f"\n{drawback}", theme.RED)]
        if definition.flavour not in told:
            spans.append(Span(f"\n{definition.flavour}", theme.DIM))
        rest = rest.cut_top(ui.text(tuple(spans), rest, 17, wrap=True, valign="top").h, 14)[1]
        for word, meaning in self._notes(definition, told):
            note = Span(f"{word}  ", theme.CREAM), Span(meaning)
            row, rest = rest.cut_top(ui.measure(note, 13, rest.w - 20)[1] + 16, 6)
            if rest.h > -6:
                ui.box(row, theme.HOLLOW)
                ui.text(note, row.inset(10, 7), 13, theme.DIM, wrap=True)

    def _notes(self, definition: Definition, told: str) -> list[tuple[str, str]]:
        """Returns its exact rule, what a rank adds, the other content that it names, and its keywords."""
        art = self.services.art
        exact, better = art.exact(definition.id), art.text(definition.id, 2)
        ranked = better != told and definition.type in ("item", "die", "hand")
        named = [(art.name(kind), art.text(kind)) for kind in art.named_by(definition.id)]
        own = [*[(tr("Exactly"), exact)] * bool(exact), *[(tr("At rank 2"), better)] * ranked]
        return [*own, *named[:2], *((tr(word.name), tr(word.meaning)) for word in keywords.keywords_in(told))]

    def _draw_picture(self, ui: Ui, definition: Definition, rect: Rect) -> None:
        content = self.services.content
        if isinstance(definition, WorldDef):
            draw_world_title(ui, rect, definition, content[definition.category].name)
            return
        ui.box(rect, theme.tinted(self.services.art.color(definition.id)))
        if die := self.services.art.new_die(definition.id):
            rect, net = rect.shares((2, 3))
            self.services.art.draw_net(ui, die, net.inset(10))
        elif offsets := self.services.art.reach(definition.id):
            rect, reach = rect.columns(2)
            widgets.reach(ui, reach.centered(124), offsets)
        ui.halo(rect.center, 76, self.services.art.color(definition.id), 0.5)
        self.services.art.drawing(ui, definition.id, rect.inset(4))


def _draw_tags(ui: Ui, rect: Rect, tags: list[tuple[str, str]]) -> Rect:
    """Returns the room that is left below the tags."""
    x, y = rect.x, rect.y
    for label, color in tags:
        width = min(rect.w, ui.measure(label.upper(), 13, face="head")[0] + 16)
        if x + width > rect.right:
            x, y = rect.x, y + 27
        widgets.pill(ui, Rect(x, y, width, 22), label.upper(), theme.darker(color, 0.3), 13)
        x += width + 5
    return rect.cut_top(y - rect.y + 22, 12)[1]
