"""What the map says of a world beyond its rules: its climate and its encounter."""

from game.ui.kit import Rect, Spot, theme
from game.ui.screens.portraits import tip_for
from game.ui.services import Services
from systems.definitions.worlds import ClimateDef
from systems.store.language import tr


def draw_climate(services: Services, rect: Rect, climate: ClimateDef) -> None:
    """Draws the traits that it favours and stunts, with how many of the player's items have each."""
    ui, art = services.ui, services.art
    mine = [getattr(services.content[item.kind], "traits", ()) for item in services.session.state.items]
    sides = (climate.favours, "arrow-up-bold", theme.GREEN), (climate.stunts, "arrow-down-bold", theme.ORANGE)
    for (trait, arrow, color), row in zip(sides, rect.rows(2, 3), strict=True):
        if trait is None:
            continue
        ui.box(row, theme.tinted(color, 9))
        mark, rest = row.inset(7, 1).cut_left(16, 2)
        picture, words = rest.cut_left(rest.h, 4)
        owned, name = words.cut_right(66, 2)
        ui.icon(arrow, mark.center, 19, color)
        art.drawing(ui, trait, picture, alive=False)
        ui.text(art.name(trait), name, 17, face="head", elide=True)
        count = sum(trait in traits for traits in mine)
        ui.text(
            tr("you have {count}", count=count), owned, 13, color if count else theme.DIM, "right", elide=True
        )
    ui.spot(Spot("climate", rect, tip=tip_for(art, climate.id)))


def draw_encounter_card(services: Services, rect: Rect, kind: str) -> None:
    ui, art = services.ui, services.art
    ui.box(rect, theme.tinted(theme.PURPLE))
    label, rest = rect.inset(6).cut_top(16)
    name, picture = rest.cut_bottom(34)
    ui.text(tr("On the way").upper(), label, 12, theme.lighter(theme.PURPLE, 0.3), "center")
    art.drawing(ui, kind, picture)
    ui.text(art.name(kind), name, 16, align="center", face="head", wrap=True, elide=True)
    ui.spot(Spot("encounter", rect, tip=tip_for(art, kind)))
