"""The first run's lessons: one line each, shown when its subject first comes up."""

from collections.abc import Callable
from typing import NamedTuple

from game.commands import (
    Bank,
    Buy,
    Choose,
    Command,
    Continue,
    Merge,
    MoveCommand,
    Push,
    Reroll,
    Roll,
    Upgrade,
    Use,
)
from game.ui.kit import Action, Rect, Spot, Ui, highlight, theme, widgets
from game.ui.table.looks import filled_in
from game.ui.table.play import Play
from systems.store.language import language_in_use, tr, tr_later


class Lesson(NamedTuple):
    id: str
    text: str
    """It may name the key of an action, as in {roll}."""
    due: Callable[[Play], object]
    subject: Callable[[Play], Rect]
    learnt_by: tuple[type[Command], ...]
    """The commands that end it."""


def _can(command: Command) -> Callable[[Play], object]:
    return lambda play: not play.queries.why_not(command)


def _has_shapes(play: Play) -> bool:
    return not play.scene.rolled and any(piece.targets for piece in play.scene.pieces.values())


def _sparks_pay(play: Play) -> bool:
    preview = play.scene.state.preview
    return bool(preview and preview.sparks)


def _push_is_a_fair_bet(play: Play) -> bool:
    """A push needs rerolls to succeed, and a first one should not be a long shot."""
    return play.scene.state.rerolls >= 2 and not play.queries.why_not(Push())


def _sells_a_listener(play: Play) -> bool:
    state = play.scene.state
    return any(state.can_pay(offer) and play.art.hears_sparks(offer.kind) for offer in state.shop)


def _button(index: int) -> Callable[[Play], Rect]:
    return lambda play: play.layout.actions.rows(play.buttons, 8)[index]


_THROWS = Reroll, Push, Bank
LESSONS = (
    Lesson(
        "wild",
        tr_later(
            "A Wild can show any face, but does not turn by itself. Press the purple button on it to choose."
        ),
        lambda play: play.queries.any_legal(Choose),
        lambda play: play.layout.lower,
        (Choose, Bank),
    ),
    Lesson(
        "flop",
        tr_later(
            "These hands do not beat the <bar>bar</bar>, so a bank would <flop>flop</flop> and "
            "lose the <pot>pot</pot>. Reroll if you can."
        ),
        lambda play: play.scene.state.bar and play.scene.bank_flops,
        lambda play: play.layout.lower,
        _THROWS,
    ),
    Lesson(
        "roll",
        tr_later(
            "Score the target before your banks run out: each round uses one. "
            "Start by rolling the dice ({roll})."
        ),
        _can(Roll()),
        _button(0),
        (Roll,),
    ),
    Lesson(
        "lock",
        tr_later("Pick the dice that you want to keep, and they lock. Then reroll the others ({roll})."),
        _can(Reroll()),
        lambda play: play.layout.lower,
        _THROWS,
    ),
    Lesson(
        "sparks",
        tr_later(
            "The glowing dice are your best hand. When you bank, each <spark>sparks</spark> the "
            "items beside it on the plot."
        ),
        _sparks_pay,
        lambda play: play.layout.plot,
        _THROWS,
    ),
    Lesson(
        "spark_pay",
        tr_later(
            "A tag shows what an item pays now. A die in the tray wears a bolt for each item "
            "that it can <spark>spark</spark>."
        ),
        lambda play: play.scene.state.level > 1 and _sparks_pay(play),
        lambda play: play.layout.plot,
        _THROWS,
    ),
    Lesson(
        "power",
        tr_later(
            "Better hands have more <power>power</power>, which also multiplies the <points>points</points> "
            "of each <spark>spark</spark>."
        ),
        lambda play: play.scene.state.level > 1 and _sparks_pay(play),
        lambda play: play.layout.side,
        _THROWS,
    ),
    Lesson(
        "bank",
        tr_later("When you like your hands, bank them ({bank}). That scores them and ends the round."),
        lambda play: play.scene.rolled and not play.scene.bank_flops,
        _button(-1),
        (Bank,),
    ),
    Lesson(
        "hands",
        tr_later(
            "Pairs, straights and the like are hands; the best are found for you. For a hint, press {hint}."
        ),
        _can(Reroll()),
        lambda play: play.layout.side,
        _THROWS,
    ),
    Lesson(
        "push",
        tr_later(
            "Feeling lucky? <push>Push</push> ({push}) saves these hands in a <pot>pot</pot> and "
            "throws again. Beat them, or you <flop>flop</flop> and lose it."
        ),
        _push_is_a_fair_bet,
        _button(1),
        (Push, Bank),
    ),
    Lesson(
        "plot",
        tr_later(
            "Before you roll, you may rearrange your plot. Pick something up to see what each slot is worth."
        ),
        lambda play: _can(Roll())(play) and play.scene.state.map,
        lambda play: play.layout.plot,
        (Roll, MoveCommand),
    ),
    Lesson(
        "spark_shop",
        tr_later(
            "Buy an item that answers a <spark>spark</spark>, and put it beside dice. More dice "
            "give it more <spark>sparks</spark>."
        ),
        _sells_a_listener,
        lambda play: play.layout.lower,
        (Buy,),
    ),
    Lesson(
        "shop",
        tr_later(
            "Spend your money, or save some for <interest>interest</interest>. Select something "
            "on your plot to upgrade it."
        ),
        lambda play: play.scene.phase == "shop",
        lambda play: play.layout.lower,
        (Upgrade, Continue),
    ),
    Lesson(
        "shapes",
        tr_later(
            "Point at an item to light up the cells that it reaches. Put it where that does the most good."
        ),
        lambda play: _has_shapes(play) and play.scene.phase in ("level", "shop") and play.scene.state.map,
        lambda play: play.layout.plot,
        (Roll, MoveCommand, Continue),
    ),
    Lesson(
        "merge",
        tr_later(
            "You have two of a kind. Drop one on the other to <merge>merge</merge> them: their "
            "<rank>ranks</rank> add, and a slot is freed."
        ),
        lambda play: play.scene.phase == "shop" and play.queries.any_legal(Merge),
        lambda play: play.layout.plot,
        (Merge, Continue),
    ),
    Lesson(
        "consumables",
        tr_later("You carry a consumable. Choose it whenever it would help; it works once."),
        lambda play: play.scene.rolled and play.queries.any_legal(Use),
        lambda play: play.layout.pouch,
        (Use, *_THROWS),
    ),
)


def lesson_due(play: Play) -> Lesson | None:
    settings = play.services.settings
    if not settings.tutorial or play.services.session.outline.sandbox or play.services.runs.replay:
        return None
    lessons = (*_lessons_of_looks(play), *LESSONS)
    return next((each for each in lessons if each.id not in settings.lessons_seen and each.due(play)), None)


def _lessons_of_looks(play: Play) -> list[Lesson]:
    """Returns what mods have to teach about the things on the plot."""
    worn = {look.id: look for looks in play.looks.dressed(play.scene.look_fields).values() for look in looks}
    return [
        Lesson(look.id, look.lesson, _can(Roll()), lambda play: play.layout.plot, (Roll,))
        for look in worn.values()
        if look.lesson
    ]


def learn(play: Play, lesson: Lesson) -> None:
    play.services.stack.change(lessons_seen=(*play.services.settings.lessons_seen, lesson.id))


def draw_spotlight(ui: Ui, play: Play, lesson: Lesson) -> None:
    """The spotlight goes behind the panels, so that it crosses none of the tabs on their edges."""
    ui.box(lesson.subject(play).inset(-4), theme.ring(theme.CYAN, 22, 4, 10))


def lesson_card(play: Play) -> Rect:
    """A lesson is a strip over the plot, or a note in the corner where that would hide a slot."""
    plot, camera = play.layout.plot, play.camera
    strip = Rect(plot.x, plot.y - 8, plot.w, 58)
    hidden = (camera.rect(cell).overlap(camera.view).overlap(strip) for cell in play.scene.slots)
    return play.layout.corner if any(part.w and part.h for part in hidden) else strip


def draw_lesson(ui: Ui, play: Play, lesson: Lesson) -> None:
    card = lesson_card(play)
    ui.spot(Spot("lesson", card, focusable=False))
    if card.h < 100:
        mark, room = card.inset(10, 5).cut_left(34, 8)
        buttons, words = room.cut_right(136, 8)
    else:
        foot, words = card.inset(10, 7).cut_bottom(30, 2)
        buttons, mark = foot.cut_right(180)
    with ui.moved(dy=ui.ease(("lesson", lesson.id), 0, 14, start=-70)):
        ui.box(card, theme.PAPER)
        ui.token("lightbulb-on", mark.center, 30, theme.GOLD)
        keys = {action.value: ui.key_label(action) for action in Action}
        text = filled_in(language_in_use().message(lesson.text), keys)
        ui.text(highlight(text, on_paper=True), words, 16, theme.PLUM, wrap=True)
        done, skip = buttons.centered(buttons.w, min(buttons.h, 34)).columns(2, 6)
        # Translators: This button and the next are very narrow.
        widgets.button(ui, done, tr("Got it"), lambda: learn(play, lesson), theme.BLUE)
        widgets.button(ui, skip, tr("Skip all"), lambda: play.services.stack.change(tutorial=False))
