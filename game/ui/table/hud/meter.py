"""The strips of the tray: the pot and the meter of hands above the dice, and what sparks below them."""

from game.commands import Choose
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table.bolts import SPARK_COLOR
from game.ui.table.figures import FIGURE_COLORS
from game.ui.table.play import Play
from systems.store.language import all_of, tr, tr_plural

_HEADROOM = 5, 4
"""The meter's scale is a quarter longer than the most that it has to show."""
_MOST_NAMES = 3


def draw_pot(ui: Ui, play: Play) -> None:
    rect = play.layout.pot
    play.anchors["pot"] = rect.center
    if pot := play.rolling("pot", play.scene.figures.pot):
        with play.flourishes.swelling(ui, "pot", rect.center):
            widgets.pill(ui, rect, tr("Pot {pot}", pot=numbers.short(pot)), FIGURE_COLORS["pot"], 18)
        tip = Tip(tr("Pot"), tr("Bank hands that beat the <bar>bar</bar> to score it."))
        ui.spot(Spot("pot", rect, tip=tip, focusable=False))


def draw_meter(ui: Ui, play: Play) -> None:
    """Before the dice have settled, it shows only what they must reach."""
    rect, state, bar = play.layout.meter, play.scene.state, play.scene.figures.bar
    hands = 0 if play.showing else sum(hand.score for hand in play.scene.hands)
    least = state.push_minimum if state.push_minimum and state.push_minimum > bar else 0
    whole = max(1, hands, bar, least) * _HEADROOM[0] // _HEADROOM[1]
    color = theme.RED if bar and hands <= bar else theme.GREEN
    own, track = rect.cut_left(96, 6)
    marks, track = track.cut_right(118, 6)
    ui.box(rect, theme.flat(theme.faded(theme.INK, 0.8), 99))
    track = track.inset(0, 6)
    ui.box(track, theme.flat(theme.PLUM, 99))
    with ui.above():
        widgets.bar(ui, track, round(ui.ease("meter", numbers.share(hands, whole)), 2), color)
        for mark, ink in ((least, theme.ORANGE), (bar, theme.CREAM)):
            if mark:
                x = track.x + track.w * numbers.share(mark, whole)
                ui.box(Rect(x - 2, rect.y - 1, 4, rect.h + 2), theme.flat(ink, 2))
    words = tr("Hands") if play.showing else tr("Hands {hands}", hands=numbers.short(hands))
    ui.text(words, own.cut_left(11)[1], 16, color, face="head")
    if bar:
        ui.text(
            tr("Bar {bar}", bar=numbers.short(bar)), marks.cut_right(11)[1], 16, align="right", face="head"
        )
    elif least:
        words = tr("Push from {least}", least=numbers.short(least))
        ui.text(words, marks.cut_right(11)[1], 16, theme.ORANGE, "right", face="head")
    meaning = (
        tr("Your hands must beat the <bar>bar</bar>, or a bank is a <flop>flop</flop>.")
        if bar
        else tr("What your dice score by themselves.")
    )
    footer = tr("The least that can be pushed is {least}.", least=numbers.short(least)) if least else ""
    ui.spot(Spot("meter", rect, tip=Tip(tr("Hands"), meaning, footer=footer), focusable=False))


def draw_caption(ui: Ui, play: Play) -> None:
    """Says which dice spark, and warns of what a bank would destroy."""
    preview, rect = play.scene.state.preview, play.layout.caption
    if preview is None or not ui.settings.show_preview:
        return
    if losses := list(dict.fromkeys(play.art.name(each.kind) for each in preview.losses)):
        more = [tr("{count} more", count=len(losses) - _MOST_NAMES)] * (len(losses) > _MOST_NAMES)
        words = tr("A bank destroys {things}", things=all_of([*losses[:_MOST_NAMES], *more]))
        width = min(rect.w * 0.55, ui.measure(words, 15, face="head")[0] + 20)
        warning, rect = rect.cut_right(width, 8)
        ui.box(warning, theme.solid("#c22745"))
        ui.text(words, warning.inset(6, 1), 15, align="center", face="head", elide=True)
    if preview.flop and play.queries.any_legal(Choose):
        ui.text(tr("You can still turn a Wild, for free"), rect, 18, align="center", face="head", elide=True)
    elif play.hears_sparks and not preview.flop:
        ui.text(_sparking(play), rect, 18, SPARK_COLOR, "center", face="head", elide=True)


def _sparking(play: Play) -> str:
    preview = play.scene.state.preview
    if not preview or not preview.sparking:
        return tr("Nothing sparks without a hand of two or more dice")
    names = (play.art.hand_name(hand) for hand in preview.hands if set(hand.dice) & set(preview.sparking))
    count = len(preview.sparking)
    if preview.sparks:
        sparking = tr_plural("{count} die sparks", "{count} dice spark", count)
    else:
        sparking = tr_plural(
            "{count} die sparks, but no item answers", "{count} dice spark, but no item answers", count
        )
    return "  ·  ".join(filter(None, [", ".join(dict.fromkeys(names)), sparking]))
