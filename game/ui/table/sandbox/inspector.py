"""Shows the components of what is pointed at."""

from game.ui.kit import Tip, theme
from game.ui.pieces import Piece
from game.ui.table.play import Play
from game.view.labels import label_of
from systems.store.language import tr


def _listed(play: Play, entity: int) -> str:
    components = sorted(play.services.session.components_of(entity).items())
    return "\n".join(
        " ".join([name, *(f"{key}={value}" for key, value in fields.items())]) for name, fields in components
    )


def components_tip(play: Play, piece: Piece) -> Tip:
    """Lists the piece's own components, with those of its slot under them."""
    slot = play.scene.slots.get(piece.at)
    notes = (
        ((tr("Slot {id}", id=str(slot.id)), "\n" + _listed(play, slot.id)),) if slot and slot != piece else ()
    )
    return Tip(
        tr("Entity {id}", id=str(piece.id)),
        tag=label_of(piece.sort),
        tag_color=theme.SLATE,
        footer=_listed(play, piece.id),
        notes=notes,
    )
