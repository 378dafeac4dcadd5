"""`tumbleplot mod`. The modders' tools are imported only when one is asked for."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import Common, with_common_flags
from game.cli.streams import BadInput, console, print_json, printable, reader_may_leave
from game.mods.choosing import switched
from game.mods.finding import Found, find_mods, read_mod
from game.mods.loader import Loaded, ModStatus, load_mods, survey_mods
from game.mods.packages import LOCALE
from game.mods.problems import Problem
from game.paths import home
from game.saves.files import write_whole
from game.saves.profile import change_settings, peek_settings
from systems.grammar.english import counted
from systems.store.names import unknown
from systems.world.content import BaseDefinition, Content

mod_app = typer.Typer(help="Make, check, share and list mods.")
_STATES = {
    "on": ("on", "green"),
    "off": ("off", "dim"),
    "untrusted": (
        "off: it has Python; allow it on the Mods screen, or with `tumbleplot mod allow`",
        "yellow",
    ),
    "broken": ("broken", "red"),
}


def _survey(common: Common, named: Sequence[Path]) -> Loaded:
    choices = peek_settings(home()).mods
    return survey_mods(named, common.without or (), home=home(), choices=choices, release=common.release)


def _survey_with(common: Common, path: Path) -> tuple[Loaded, ModStatus, Found]:
    """Loads the mod at `path` among the others, in place of any other copy of it."""
    if not path.exists():
        raise BadInput(f"{path}: there is no such folder or zip file.")
    found = read_mod(path, "named")
    others = [other for other in common.mods or () if read_mod(other, "named").id != found.id]
    loaded = _survey(common, [path, *others])
    mod = next(mod for mod in loaded.mods if mod.path == path)
    if mod.state == "off":
        raise BadInput(f"--without {mod.id} leaves out the mod that is to be checked.")
    return loaded, mod, found


def _problems(loaded: Loaded, mod: ModStatus, found: Found) -> list[Problem]:
    from game.languages.checking import catalogue_problems
    from game.mods.advice import advice
    from game.mods.sheets import sheet_problems
    from game.mods.trial import trial_problems
    from game.mods.updating import renaming_problems

    problems = [*mod.problems, *advice(found, loaded.content), *renaming_problems(found, loaded.content)]
    problems += catalogue_problems(loaded, mod, found)
    if mod.state == "on":
        problems += [*trial_problems(loaded, mod.id), *sheet_problems(loaded, mod.id)]
    return problems


def _without_the_players_mods(common: Common) -> Content:
    return load_mods(common.mods or (), common.without or (), release=common.release).content


def _count(loaded: Loaded, mod: ModStatus) -> int:
    return sum(name.startswith(f"{mod.id}:") for name in loaded.content.definitions) * (mod.state == "on")


@mod_app.command()
@with_common_flags
def new(common: Common, folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")]) -> None:
    """Make a working mod, with an item, a component, a system and a test. Its id comes from DIR."""
    from game.mods.scaffold import id_for, make_mod

    if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise BadInput(f"{folder} is in use; choose a new or empty folder.")
    identifier = id_for(folder)
    if identifier in load_mods(release=common.release).content.mods:
        raise BadInput(f'The game has a mod called "{identifier}"; choose another name.')
    files = make_mod(folder, identifier)
    if common.json:
        print_json({"id": identifier, "path": str(folder), "files": [file.name for file in files]})
        return
    path = f'"{folder}"' if " " in str(folder) else folder
    print(f'Made the mod "{identifier}": {", ".join(file.name for file in files)}.')
    print(f"Check it:  tumbleplot mod check {path}\nTest it:   pytest {path}")
    print(f"Read it:   tumbleplot catalog --mod {path} --from {identifier}")
    print(f"Play it:   tumbleplot --mod {path} --sandbox --mode journey")
    print(f"           then press ` and type: give {identifier}:music_box")


@mod_app.command()
@with_common_flags
def check(
    common: Common, path: Annotated[Path, typer.Argument(metavar="DIR", help="A folder or a zip.")]
) -> None:
    """List every error in a mod, then play a round with each piece of it. This runs the mod's Python."""
    loaded, mod, checked = _survey_with(common, path)
    problems = _problems(loaded, mod, checked)
    errors, count = sum(not problem.warning for problem in problems), _count(loaded, mod)
    with reader_may_leave():
        if common.json:
            listed = [asdict(problem) | {"text": str(problem)} for problem in problems]
            print_json({"ok": not errors, "id": mod.id, "definitions": count, "problems": listed})
        else:
            verdict = counted(errors, "error") if errors else f"no errors in {counted(count, 'definition')}"
            print(*problems, f"{printable(mod.id)}: {verdict}.", sep="\n")
    if errors:
        raise typer.Exit(1)


@mod_app.command()
@with_common_flags
def pack(
    common: Common,
    path: Annotated[Path, typer.Argument(metavar="DIR", help="The mod's folder.")],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE.zip", help="ID-VERSION.zip, here, unless given.")
    ] = None,
) -> None:
    """Check a mod, and make the zip that players install. This runs the mod's Python."""
    from game.mods import sharing

    if output and output.suffix.lower() != ".zip":
        raise BadInput(f"{output}: its name must end in .zip.")
    loaded, mod, found = _survey_with(common, path)
    if errors := [problem for problem in _problems(loaded, mod, found) if not problem.warning]:
        raise BadInput(f"{errors[0]}\nNothing was packed; `tumbleplot mod check` lists every error.")
    file = output or Path(sharing.zip_name(found))
    sharing.pack(found, file)
    if common.json:
        print_json({"id": mod.id, "version": mod.version, "path": str(file.absolute())})
    else:
        print(f"Packed {file}")


@mod_app.command()
@with_common_flags
def install(common: Common, file: Annotated[Path, typer.Argument(metavar="FILE", help="A zip.")]) -> None:
    """Check a mod's zip, and put it among your mods. Any Python in it stays off until you allow it."""
    from game.mods import sharing

    mod = sharing.install(file, home(), choices := peek_settings(home()).mods)
    if mod.id in choices:
        _change_choices(partial(sharing.choices_after, mod))
    if common.json:
        print_json({"id": mod.id, "version": mod.version, "path": str(mod.path), "python": mod.has_python})
        return
    print(printable(f"Installed {mod.name} {mod.version} as {mod.path}"))
    if mod.has_python:
        print("It holds Python, which can do anything on this computer that you can, so it is off.")
        print(f"If you trust whoever made it: tumbleplot mod allow {mod.id}")


@mod_app.command()
@with_common_flags
def allow(common: Common, identifier: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Switch a mod on, and let its Python run. That can do anything on this computer that you can."""
    mods = [mod for mod in find_mods((), home(), common.release, None) if mod.readable]
    if not (versions := [mod for mod in mods if mod.id == identifier]):
        raise BadInput(unknown("mod", identifier, dict.fromkeys(mod.id for mod in mods)))
    has_python = any(mod.has_python for mod in versions)
    _change_choices(lambda choices: switched(choices, identifier, True, has_python))
    status = next(mod for mod in _survey(common, ()).mods if mod.id == identifier)
    if common.json:
        print_json({"id": identifier, "state": status.state, "errors": status.errors})
    else:
        print(f"{identifier} is allowed{', but broken:' if status.errors else '.'}", *status.errors, sep="\n")


def _change_choices(edit: Callable[[dict[str, bool]], dict[str, bool]]) -> None:
    change_settings(home(), lambda old: old.model_copy(update={"mods": edit(old.mods)}))


@mod_app.command()
@with_common_flags
def extract(
    common: Common,
    path: Annotated[Path, typer.Argument(metavar="DIR", help="The mod's folder.")],
    everything: Annotated[
        bool, typer.Option("--all", metavar="", help="Add the game's own messages, and those of every mod.")
    ] = False,
) -> None:
    """Write locale/ID.pot, the template for translating a mod. This runs the mod's Python."""
    from game.languages import templates

    loaded, mod, found = _survey_with(common, path)
    if mod.state != "on" or not path.is_dir() or found.package is None:
        raise BadInput(f"{path} must be the folder of a mod that loads; `tumbleplot mod check` lists errors.")
    template = templates.new_template(mod.id)
    if everything:
        templates.add_others(template, loaded, mod)
    templates.add_mod(template, mod, found, loaded.content)
    file = found.package.folder / LOCALE / f"{mod.id}.pot"
    write_whole(file, templates.as_bytes(template))
    if common.json:
        print_json({"path": str(file), "messages": len(template)})
    else:
        print(f"Wrote {counted(len(template), 'message')} to {file}")


@mod_app.command()
@with_common_flags
def sheet(
    common: Common,
    path: Annotated[Path, typer.Argument(metavar="DIR", help="A folder or a zip.")],
    file: Annotated[Path, typer.Argument(metavar="FILE.png", help="The picture to write.")],
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Draw this id or this type only. Repeatable.")
    ] = None,
) -> None:
    """Draw a mod's art on one sheet, large and at 40 pixels. This runs the mod's Python."""
    from game.drawings.sheet import contact_sheet

    if file.suffix.lower() != ".png":
        raise BadInput(f"{file}: the sheet is a PNG, so its name must end in .png.")
    loaded, mod, found = _survey_with(common, path)
    if mod.state != "on":
        raise BadInput(f"{printable(mod.id)} does not load; `tumbleplot mod check` lists its errors.")
    drawn = _drawn_by(found, loaded.content)
    names = {each.id: {each.id, each.id.partition(":")[2], each.type} for each in drawn}
    known = set[str]().union(*names.values())
    if missing := [name for name in only or () if name not in known]:
        raise BadInput(unknown("drawing or type", missing[0], known))
    if not drawn:
        raise BadInput(f"{printable(mod.id)} has no drawings; save one as art/ID.svg.")
    chosen = [each for each in drawn if not only or names[each.id].intersection(only)]
    picture = contact_sheet([(each.name, each.art) for each in chosen if each.art])
    try:
        picture.save(file, "PNG")
    except OSError as error:
        raise BadInput(f"{file} cannot be written: {error.strerror}.") from None
    if common.json:
        print_json({"path": str(file), "ids": [each.id for each in chosen]})
    else:
        print(f"Drew {counted(len(chosen), 'drawing')} on {file}.")


def _drawn_by(mod: Found, content: Content) -> list[BaseDefinition]:
    """Gives the definitions whose drawing is in this mod, which may have patched them."""
    return [
        each
        for each in content.definitions.values()
        if each.art and mod.package and Path(each.art).is_relative_to(mod.package.folder)
    ]


@mod_app.command("list")
@with_common_flags
def list_mods(common: Common) -> None:
    """Show each mod in load order, with its state and its errors."""
    loaded = _survey(common, common.mods or ())
    entries = [
        {
            **{key: getattr(mod, key) for key in ("id", "name", "version", "description", "state")},
            "other_versions": mod.other_versions,
            "path": str(mod.path),
            "python": mod.has_python,
            "definitions": _count(loaded, mod),
            "errors": mod.errors,
            "warnings": mod.warnings,
        }
        for mod in loaded.mods
    ]
    if common.json:
        print_json(entries)
    else:
        _print_list(entries)


def _print_list(entries: Sequence[dict[str, Any]]) -> None:
    from rich.table import Table
    from rich.text import Text

    table = Table("id", "name", "version", "state", "also present", box=None, header_style="bold yellow")
    for entry in entries:
        names = (printable(entry[key]) for key in ("id", "name", "version"))
        table.add_row(*names, Text(*_STATES[entry["state"]]), printable(", ".join(entry["other_versions"])))
    console().print(table)
    for entry in entries:
        for line in (*entry["errors"], *entry["warnings"]):
            print(line)
    print(f"Mods go in {home() / 'mods'}")


def _write(text: str) -> None:
    """Print UTF-8 whatever the terminal, since the text is meant for a file."""
    sys.stdout.buffer.write(text.encode())


@mod_app.command()
@with_common_flags
def schema(common: Common) -> None:
    """Print the JSON Schema of a content file. With --mod it has that mod's words too."""
    from game.mods.scaffold import schema_text

    _write(schema_text(_without_the_players_mods(common).vocabulary))


@mod_app.command()
@with_common_flags
def reference(common: Common) -> None:
    """Print the reference of triggers, effects, filters, figures and phases, as Markdown."""
    from game.mods.reference import reference_page

    _write(reference_page(_without_the_players_mods(common).vocabulary))
