"""A panel that shows the tide, and a page that explains the pool."""

from game.ui_api import Bar, Button, ModUi, Part, Picture, Text, View, tr, tr_later, tr_plural

SEA = "#3fa9ff"


def show_tide(view: View) -> list[Part]:
    if not view.setting("tide_pool:show_panel") or "tide_pool:pearls" not in view.state["currencies"]:
        return []
    tide = view.state["tide_pool:tide"]
    worth = tr_plural("A dive now brings up {count} pearl.", "A dive now brings up {count} pearls.", tide)
    return [Bar(tr("Tide"), tide, view.setting("tide_pool:high_water"), SEA), Text(worth)]


def show_guide(view: View) -> list[Part]:
    return [
        Text(tr("These two are sold only at the Pearl Stall.")),
        Picture("tide_pool:oyster", tr("The Oyster Die finds pearls on low faces.")),
        Picture("tide_pool:hermit_crab", tr("The Hermit Crab scores for the pearls that you keep.")),
        Button(tr("Dive now"), {"do": "press", "button": "tide_pool:dive"}, tr("Turn the tide into pearls.")),
    ]


def register(ui: ModUi) -> None:
    ui.panel(tr_later("Tide pool"), show_tide, stages=("level", "tally"))
    ui.page(tr_later("Shore guide"), show_guide)
