"""How to play, as illustrated cards."""

from typing import NamedTuple

from game.drawings.render import KEEPER, TROPHY
from game.ui.art import Art
from game.ui.kit import Rect, Ui, forms, highlight, theme, widgets
from game.ui.kit.keywords import SHAPES, WORDS, Keyword
from game.ui.screens.page import Page
from game.ui.services import Services
from systems.store.language import tr, tr_later
from systems.store.tags import joined
from systems.world.model import shape_named


class Rule(NamedTuple):
    """`picture` is a row of icon names, ids of content and keys of `_EXTRAS`."""

    title: str
    color: str
    picture: str
    text: str


# fmt: off
CHAPTERS = {
    tr_later("A round"): (
        Rule(tr_later("1. Roll"), theme.BLUE, "dice-2 dice-5 dice-5 dice-3 dice-6",
             tr_later("Each level sets a target, and gives you a few banks to reach it with. A round "
                      "starts when you throw all of your dice.")),
        Rule(tr_later("2. Lock and reroll"), theme.RED, "dice-5 dice-5 lock autorenew",
             tr_later("Lock the dice that you like and throw the rest again. Every round brings fresh "
                      "rerolls.")),
        Rule(tr_later("3. Make hands"), theme.PURPLE, "dice-5 dice-5 dice-5 plus dice-2 dice-2",
             tr_later("Your dice are sorted into the best-scoring hands for you. Each is worth its base "
                      "plus its faces, times its <power>power</power>.")),
        Rule(tr_later("4. Push your luck"), theme.ORANGE, "chevron-triple-up pot-mix",
             tr_later("In Journey you may <push>push</push> good hands into the <pot>pot</pot>, "
                      "<spark>spark</spark> your plot and throw afresh. Their score becomes the "
                      "<bar>bar</bar>.")),
        Rule(tr_later("5. Bank"), theme.GREEN, "bank arrow-right-bold star-four-points",
             tr_later("Your dice <spark>spark</spark>, your plot <pulse>pulses</pulse>, and you score "
                      "(<pot>pot</pot> + hands + <points>points</points>) × <mult>mult</mult>, times each "
                      "<total>×total</total>.")),
        Rule(tr_later("Mind the flop"), theme.RED, "emoticon-dead trending-up",
             tr_later("Bank hands that do not beat the <bar>bar</bar> and you <flop>flop</flop>: the "
                      "<pot>pot</pot> is lost, the round scores nothing and the target goes up.")),
    ),
    tr_later("The plot"): (
        Rule(tr_later("Sparks"), theme.GOLD, "dice-5 lightning-bolt base:strawberry lightning-bolt dice-5",
             tr_later("At a <push>push</push> or a bank, each die of your best hand <spark>sparks</spark> "
                      "the items beside it. The points that they give are multiplied by that hand's "
                      "<power>power</power>.")),
        Rule(tr_later("The pulse"), theme.CYAN,
             "base:acorn arrow-right-bold base:gear arrow-right-bold base:skull",
             tr_later("A bank <pulse>pulses</pulse> every slot, left to right and top to bottom. Whatever "
                      "one sets off finishes before the next begins, so order matters. A line that starts "
                      "with Bank acts then.")),
        Rule(tr_later("Shapes"), theme.PURPLE, "base:flytrap base:lighthouse base:mockingbird",
             tr_later("Some items reach other cells: beside, around, diagonal or ahead. Point at one to "
                      "see them light up.")),
        Rule(tr_later("Arrange for free"), theme.BLUE, "cursor-move swap-horizontal rotate-right undo",
             tr_later("In the shop and before you roll, move, swap and rotate freely. Each slot shows how "
                      "your usual round would change.")),
        Rule(tr_later("Grow"), theme.GOLD, "base:sprout plus base:sprout call-merge",
             tr_later("<merge>Merge</merge> two of a kind to add their <rank>ranks</rank> and free a slot, "
                      "or buy a <rank>rank</rank> in the shop.")),
        Rule(tr_later("Make room"), theme.PINK, "base:prospector base:blue_paint base:golden_paint",
             tr_later("No shop sells slots: items make them. Coloured slots do something extra for "
                      "whatever stands on them.")),
    ),
    tr_later("A run"): (
        Rule(tr_later("Journey"), theme.PURPLE, "base:compass base:cartographer base:spyglass",
             tr_later("Chart a route across the map. Every world is five levels long, with one boon and "
                      "one burden that last throughout.")),
        Rule(tr_later("Guards"), theme.RED, "base:no_1s base:no_straights base:miser",
             tr_later("A world's second and fourth levels have a miniboss, and its fifth a boss. Each "
                      "bends a rule, has the target for its health, and leaves a prize.")),
        Rule(tr_later("The tally"), theme.GOLD, "base:purse base:piggy_bank base:bullion",
             tr_later("A won level pays a reward, overkill for each doubling of the target, something for "
                      "what you did not use, and <interest>interest</interest>.")),
        Rule(tr_later("The shop"), theme.ORANGE, "keeper base:beehive base:tonic",
             tr_later("Spend on items, dice, consumables and better hands. In Journey you can refresh the "
                      "stock, or reserve an offer for next time.")),
        Rule(tr_later("Winning"), theme.GREEN, "trophy base:ouroboros",
             tr_later("Beat the last boss to win, then carry on for as long as you can. Run out of banks "
                      "short of a target and the run is over.")),
        Rule(tr_later("Classic"), theme.BLUE, "dice-1 dice-2 dice-3 dice-4 dice-5",
             tr_later("Five dice and one bank a level, with no pushing and no map. A boss guards every "
                      "fourth level. How far can you get?")),
    ),
}
# fmt: on
_EXTRAS = {"keeper": KEEPER, "trophy": TROPHY}
_JOINS = "plus", "arrow-right-bold"
_SHAPES_TAB = tr_later("Shapes")
TABS = (*CHAPTERS, _SHAPES_TAB, tr_later("Words"))


class RulesPage(Page):
    title, icon, color = tr_later("How to play"), "book-open-page-variant", theme.CYAN

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tab = 0

    def _open_tab(self, tab: int) -> None:
        self.tab = tab

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        forms.tabs(ui, header, [tr(tab) for tab in TABS], self.tab, self._open_tab)
        if rules := CHAPTERS.get(TABS[self.tab]):
            for rule, cell in zip(rules, body.grid(3, 2, 14), strict=True):
                _draw_rule(ui, self.services.art, rule, cell)
        elif TABS[self.tab] == _SHAPES_TAB:
            for shape, cell in zip(SHAPES, body.grid(3, -(-len(SHAPES) // 3), 10), strict=False):
                self._draw_shape(ui, shape, widgets.panel(ui, cell))
        else:
            cells = widgets.panel(ui, body).grid(4, -(-len(WORDS) // 4), 7)
            for word, cell in zip(WORDS, cells, strict=False):
                _draw_word(ui, word, cell)

    def _draw_shape(self, ui: Ui, shape: Keyword, rect: Rect) -> None:
        diagram, words = rect.cut_left(rect.h, 14)
        widgets.reach(ui, diagram, shape_named(self.services.content.vocabulary, shape.picture).offsets())
        title, words = words.cut_top(32, 4)
        example = joined([tr(shape.name), shape.picture.partition(" ")[2]])
        ui.heading(example.upper(), title, 25, theme.CYAN)
        ui.text(tr(shape.meaning), words, 17, wrap=True, valign="top")


def _draw_word(ui: Ui, word: Keyword, cell: Rect) -> None:
    ui.box(cell, theme.HOLLOW)
    mark, words = cell.inset(8, 4).cut_left(36, 8)
    ui.token(word.picture, mark.center, 34, theme.PURPLE)
    name, words = words.cut_top(23, 1)
    ui.heading(tr(word.name), name, 20, theme.GOLD)
    ui.text(tr(word.meaning), words, 15, wrap=True, valign="top")


def _draw_rule(ui: Ui, art: Art, rule: Rule, cell: Rect) -> None:
    picture, words = widgets.panel(ui, cell).cut_top(120, 12)
    ui.box(picture, theme.tinted(rule.color))
    icons = rule.picture.split()
    drawn = [name in _EXTRAS or ":" in name for name in icons]
    widths = [90 if each else 40 if name in _JOINS else 56 for name, each in zip(icons, drawn, strict=True)]
    places = picture.centered(sum(widths), 100).shares(widths)
    for name, is_drawn, place in zip(icons, drawn, places, strict=True):
        if is_drawn:
            art.drawing(ui, _EXTRAS.get(name, name), place)
        elif name in _JOINS:
            ui.token(name, place.center, 30, theme.CREAM)
        else:
            ui.token(name, place.center, 54, rule.color)
    title, words = words.inset(8, 0).cut_top(32, 6)
    ui.heading(tr(rule.title), title, 25, rule.color)
    ui.text(highlight(tr(rule.text)), words, 18, wrap=True, valign="top")
