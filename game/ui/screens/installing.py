"""Installs a mod whose zip is dropped on the window."""

from pathlib import Path

from game.mods.problems import ModError
from game.mods.sharing import choices_after, install
from game.saves.errors import SaveError
from game.ui.kit import theme
from game.ui.screens.mods import ModsPage
from game.ui.services import Services
from systems.store.language import tr


def install_dropped(services: Services, file: Path) -> None:
    """Loading the mods again would reopen a run that is on screen, so then the new mod waits."""
    try:
        mod = install(file, services.home, services.settings.mods)
    except (ModError, SaveError) as error:
        services.feedback.refuse(str(error))
        return
    choices = choices_after(mod, services.settings.mods)
    services.stack.change(mods=choices)
    if not services.navigation.is_at_the_title:
        message = tr(
            "{mod} is installed. To load it, choose Mods on the title, then Look again.", mod=mod.name
        )
        services.feedback.effects.toast(message, "puzzle-plus", theme.GREEN)
    elif services.runs.choose_mods(choices):
        services.navigation.show_title()
        services.stack.push(ModsPage(services, mod.id))
        services.feedback.effects.toast(tr("{mod} is installed.", mod=mod.name), "puzzle-plus", theme.GREEN)
