"""What `mod check` says of a mod's catalogues."""

from collections.abc import Iterator

from game.languages import templates
from game.languages.catalogues import read_catalogue
from game.languages.choosing import CODE, sources_in
from game.mods.finding import Found, read_mod
from game.mods.loader import Loaded, ModStatus
from game.mods.problems import Problem
from systems.store.language import Key

_MISNAMED = 'its name must be the code of its language, as in "locale/de.po"'


def _unused(keys: set[Key], loaded: Loaded, mod: ModStatus, found: Found) -> set[Key]:
    """A line is spared if it is for a mod that is not on, or for words that another mod may have patched."""
    if not keys or mod.state != "on":
        return set()
    template, content = templates.new_template(mod.id), loaded.content
    templates.add_mod(template, mod, found, content)
    if keys - templates.keys_of(template):  # Reading the game's own source takes a second or two.
        templates.add_others(template, loaded, mod)
    mods = {each.id: each for each in loaded.mods if each.state == "on"}
    others = (read_mod(each.path, "shipped") for each in mods.values() if each is not mod)
    patched = {name for other in others for name in templates.patched_by(other, content)}
    return {
        (context, english)
        for context, english in keys - templates.keys_of(template)
        if context not in patched and (":" not in context or context.partition(":")[0] in mods)
    }


def catalogue_problems(loaded: Loaded, mod: ModStatus, found: Found) -> Iterator[Problem]:
    catalogues = {source: read_catalogue(source.data, source.code) for source in sources_in(mod.path)}
    unused = _unused({key for each in catalogues.values() for key in each.messages}, loaded, mod, found)
    for source, catalogue in catalogues.items():
        faults = catalogue.faults + [
            (line, f'nothing says "{key[1]:.60}" any more, so its translation is never shown')
            for key, line in catalogue.lines.items()
            if key in unused
        ]
        for line, fault in faults if CODE.fullmatch(source.code) else [(None, _MISNAMED)]:
            yield Problem(mod.id, source.name, line, fault, warning=True)
