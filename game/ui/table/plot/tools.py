"""The strip over the plot: its title, or what can be done with the thing in hand."""

from functools import partial
from typing import NamedTuple

from game.commands import Command, RotateCommand, Sell, Undo, Upgrade
from game.ui.kit import Action, Rect, Tip, Ui, numbers, theme, widgets
from game.ui.pieces import Piece
from game.ui.table.grip import Aim
from game.ui.table.play import Play
from systems.grammar.english import counted

_PROMPTS = {"item": "Choose a slot for {}", "die": "Put {} on a slot, or in place of a die"}
_PROMPTS_WITH_NO_ROOM = {"item": "Sell an item to make room for {}", "die": "Choose the die that {} replaces"}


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
        _draw_title(ui, play, _draw_view_buttons(ui, play, strip))


def _draw_title(ui: Ui, play: Play, strip: Rect) -> None:
    scene = play.scene
    mark, strip = strip.cut_left(32, 2)
    ui.token("sprout", mark.center, 24, theme.GREEN)
    title = ui.heading("Your Plot", strip.cut_left(130)[0], 21)
    dice = sum(piece.sort == "die" for piece in scene.pieces.values())
    items, free = len(scene.pieces) - dice, len(scene.slots) - len(scene.pieces)
    words = f"{counted(items, 'item')}  ·  {counted(dice, 'die', 'dice')}  ·  {free} free"
    ui.text(words, strip.cut_left(title.w, 14)[1], 14, theme.lighter(theme.DIM, 0.4), edge="shadow")


def _draw_view_buttons(ui: Ui, play: Play, strip: Rect) -> Rect:
    """Returns the room that is left."""
    camera = play.camera
    whole = "" if camera.zoomed else "The whole plot is in view."
    buttons = [
        (
            "magnify-plus",
            partial(camera.zoom, 1),
            Tip("Zoom in", "Or turn the wheel. Drag to look around."),
            "",
        ),
        ("magnify-minus", partial(camera.zoom, -1), Tip("Zoom out"), whole),
    ]
    for icon, press, tip, off in buttons:
        rect, strip = strip.cut_right(38, 5)
        widgets.button(ui, rect, "", press, icon=icon, off=off, tip=tip, repeat=True)
    undo = Undo()
    if not play.queries.why_not(undo):
        rect, strip = strip.cut_right(136, 5)
        widgets.button(
            ui, rect, "Undo", partial(play.perform, undo), action=Action.UNDO, repeat=True, sound=""
        )
    return strip


def _draw_prompt(ui: Ui, play: Play, strip: Rect, aim: Aim) -> None:
    cancel, strip = strip.cut_right(130, 8)
    widgets.button(ui, cancel, "Cancel", play.grip.let_go, action=Action.BACK, sound="back")
    mark, strip = strip.cut_left(34, 6)
    play.art.draw_kind(ui, aim.kind, mark.center, 26)
    prompt = _PROMPTS.get(play.art.type(aim.kind), "Choose where to use {}")
    if play.art.type(aim.kind) == "item" and play.art.hears_sparks(aim.kind):
        prompt = "Put {} where dice can spark it"
    if aim.cells == aim.twins:
        prompt = "Merge {} with its twin"
    elif aim.cells <= play.scene.occupants().keys():
        prompt = _PROMPTS_WITH_NO_ROOM.get(play.art.type(aim.kind), prompt)
    ui.text(prompt.format(play.art.name(aim.kind)), strip, 20, theme.GREEN, face="head", elide=True)


def _draw_piece_tools(ui: Ui, play: Play, strip: Rect, piece: Piece) -> None:
    tools = _tools_for(play, piece)
    width = min(134, (strip.w - 90) / max(1, len(tools)) - 6)
    for tool in reversed(tools):
        rect, strip = strip.cut_right(width, 6)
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
            key=("tool", tool.command.verb),
            sound="",
        )
    ui.text(play.art.name(piece.kind), strip.inset(6, 0), 20, theme.GOLD, face="head", elide=True)


def _tools_for(play: Play, piece: Piece) -> list[_Tool]:
    explained, at = play.queries.explain(piece.id), piece.at
    if explained is None:
        return []

    tools = []
    if piece.sort == "item":
        tools.append(
            _Tool(RotateCommand(at=at), "Rotate", theme.BLUE, "A right click does it too.", Action.ROTATE)
        )
    if play.scene.phase == "shop":
        explanation = (
            f"At rank {numbers.short(explained.level + 1)}: {explained.next_text or explained.next_level}"
        )
        tools.append(
            _Tool(
                Upgrade(at=at),
                f"Upgrade {numbers.money(explained.anvil_price or 0)}",
                theme.PURPLE,
                explanation,
            )
        )
    tools.append(
        _Tool(
            Sell(at=at),
            f"Sell {numbers.money(explained.sell_price or 0)}",
            theme.RED,
            "Or drag it here.",
            Action.SELL,
        )
    )
    for command in play.queries.mod_commands_on(at):
        label = command.verb.partition(":")[2].replace("_", " ").capitalize()
        tools.append(_Tool(command, label, theme.ORANGE, ""))
    return [tool for tool in tools if tool.command.verb not in play.mode.without]
