"""The tools over or beside the plot: the zoom, or what can be done with the thing in hand."""

from functools import partial
from typing import NamedTuple

from game.commands import Command, Press, RotateCommand, Sell, Undo, Upgrade
from game.ui.kit import Action, Rect, Tip, Ui, numbers, theme, widgets
from game.ui.pieces import Piece
from game.ui.table import tips
from game.ui.table.aim import Aim
from game.ui.table.cells import pointed_cell
from game.ui.table.extras.prices import price_text
from game.ui.table.play import Play
from systems.definitions.extras import ButtonDef
from systems.store.language import tr, tr_later
from systems.store.tags import joined

_BUTTON = 34
_PLAQUE = theme.flat(theme.faded(theme.WELL, 0.9), 10)
_PROMPTS = {
    "item": tr_later("Choose a slot for {name}"),
    "die": tr_later("Put {name} on a slot, or in place of a die"),
}
_PROMPTS_WITH_NO_ROOM = {
    "item": tr_later("Sell an item to make room for {name}"),
    "die": tr_later("Choose the die that {name} replaces"),
}


class _Tool(NamedTuple):
    command: Command
    label: str
    color: str
    explanation: str
    action: Action | None = None


def draw_tools(ui: Ui, play: Play, strip: Rect) -> None:
    if (aim := play.grip.aim) and aim.cells:
        _draw_prompt(ui, play, strip, aim)
    elif piece := play.grip.piece:
        _draw_piece_tools(ui, play, strip, piece)
    else:
        _draw_view_buttons(ui, play, strip)


def _take(strip: Rect, width: float) -> tuple[Rect, Rect]:
    """Cuts a button's place from the right of a strip, or from the top of a column."""
    return strip.cut_top(_BUTTON, 6) if strip.h > _BUTTON else strip.cut_right(width, 6)


def _draw_plaque(ui: Ui, room: Rect, words: str, color: str) -> None:
    """The words have a backing, since any scenery may lie behind them."""
    column = room.h > _BUTTON
    w, h = ui.measure(words, 18, room.w - 20, "head")
    plaque = room.cut_top(min(room.h, h + 16))[0] if column else room.cut_left(min(room.w, w + 24))[0]
    ui.box(plaque, _PLAQUE)
    ui.text(words, plaque.inset(9, 2), 18, color, "center", face="head", wrap=column, elide=True)


def _draw_view_buttons(ui: Ui, play: Play, strip: Rect) -> None:
    camera = play.camera
    whole = "" if camera.zoomed else tr("The whole plot is in view.")
    buttons = [
        (
            "magnify-plus",
            partial(camera.zoom, 1),
            Tip(tr("Zoom in"), tr("Or turn the wheel. Drag to look around.")),
            "",
        ),
        ("magnify-minus", partial(camera.zoom, -1), Tip(tr("Zoom out")), whole),
    ]
    pair, strip = _take(strip, 81)
    for (icon, press, tip, off), rect in zip(
        reversed(buttons), pair.cut_right(81)[0].columns(2, 5), strict=True
    ):
        widgets.button(ui, rect, "", press, icon=icon, off=off, tip=tip, repeat=True)
    undo = Undo()
    if not play.queries.why_not(undo):
        rect, strip = _take(strip, 136)
        widgets.button(
            ui, rect, tr("Undo"), partial(play.perform, undo), action=Action.UNDO, repeat=True, sound=""
        )


def _draw_prompt(ui: Ui, play: Play, strip: Rect, aim: Aim) -> None:
    cancel, strip = _take(strip, 130)
    widgets.button(ui, cancel, tr("Cancel"), play.grip.let_go, action=Action.BACK, sound="back")
    cell = pointed_cell(ui)
    if warning := tips.lost_material(play, cell) or tips.sold_item(play, cell):
        _draw_plaque(ui, strip, warning, theme.ORANGE)
        return
    sort = play.art.type(aim.kind) if aim.places else "used"
    prompt = _PROMPTS.get(sort, tr_later("Choose where to use {name}"))
    if sort == "item" and play.art.hears_sparks(aim.kind):
        prompt = tr_later("Put {name} where dice can spark it")
    if aim.step == "to":
        prompt = tr_later("Choose the second die for {name}")
    elif aim.cells == aim.twins:
        prompt = tr_later("Merge {name} with its twin")
    elif aim.cells <= play.scene.occupants().keys():
        prompt = _PROMPTS_WITH_NO_ROOM.get(sort, prompt)
    _draw_plaque(ui, strip, tr(prompt, name=play.art.name(aim.kind)), theme.GREEN)


def _draw_piece_tools(ui: Ui, play: Play, strip: Rect, piece: Piece) -> None:
    tools = _tools_for(play, piece)
    width = min(134, (strip.w - 90) / max(1, len(tools)) - 6)
    for tool in reversed(tools):
        rect, strip = _take(strip, width)
        widgets.button(
            ui,
            rect,
            tool.label,
            partial(play.perform, tool.command),
            tool.color,
            action=tool.action if ui.device != "pad" or tool.action is Action.ROTATE else None,
            off=play.queries.why_not(tool.command),
            repeat=tool.action is Action.ROTATE,
            tip=Tip(tool.label, tool.explanation),
            key=("tool", tool.command.button if isinstance(tool.command, Press) else tool.command.verb),
            sound="",
        )
    _draw_plaque(ui, strip, play.art.name(piece.kind), theme.GOLD)


def _tools_for(play: Play, piece: Piece) -> list[_Tool]:
    explained, at = play.queries.explain(piece.id), piece.at
    if explained is None:
        return []

    tools = []
    if piece.sort == "item":
        tools.append(
            _Tool(
                RotateCommand(at=at),
                tr("Rotate"),
                theme.BLUE,
                tr("A right click does it too."),
                Action.ROTATE,
            )
        )
    if play.scene.phase == "shop":
        explanation = tr(
            "At rank {level}: {next_text}",
            level=numbers.short(explained.level + 1),
            next_text=explained.next_text or explained.next_level,
        )
        now = tr("Now: {text}", text=explained.text or explained.description)
        tools.append(
            _Tool(
                Upgrade(at=at),
                tr("Upgrade {money}", money=numbers.money(explained.anvil_price or 0)),
                theme.PURPLE,
                joined([now, explanation], "\n"),
            )
        )
    tools.append(
        _Tool(
            Sell(at=at),
            tr("Sell {money}", money=numbers.money(explained.sell_price or 0)),
            theme.RED,
            tr("Or drag it here."),
            Action.SELL,
        )
    )
    for command in play.queries.mod_commands_on(at):
        tools += _mods_tool(play, command)
    return [tool for tool in tools if tool.command.verb not in play.mode.without]


def _mods_tool(play: Play, command: Command) -> list[_Tool]:
    """A command that has a button of its own gets no second one from its verb."""
    art, content = play.art, play.services.content
    if isinstance(command, Press):
        button = content.get(command.button, ButtonDef)
        price = price_text(art, button.price, button.currency) if button.price else ""
        return [
            _Tool(
                command,
                " · ".join(filter(None, [art.name(button.id), price])),
                art.color(button.id),
                art.text(button.id),
            )
        ]
    if any(each.command == {"do": command.verb} for each in content.all(ButtonDef, play.mode.pool)):
        return []
    label = tr(command.verb.partition(":")[2].replace("_", " ").capitalize())
    if (upshot := play.queries.upshot(command)) and upshot.cost > 0:
        label += f" {numbers.money(upshot.cost)}"
    return [_Tool(command, label, theme.ORANGE, "")]
