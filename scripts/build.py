"""Builds dist/tumbleplot/, a folder that runs without Python, for the system that this runs on.

pip install -e ".[build]"
python scripts/build.py
"""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(__file__).resolve().parent.parent
WORK, FOLDER = ROOT / "build", ROOT / "dist" / "tumbleplot"

# A worker of `simulate` starts this same program again, and freeze_support turns it into that worker.
START = """\
import multiprocessing

from game.cli import main

multiprocessing.freeze_support()
raise SystemExit(main())
"""
FONTS = ("font_fredoka_one", "fonticon_mdi7", "fontpkg_lilita_one", "fontpkg_noto_sans", "fontpkg_nunito")
LEFT_OUT = (
    *("antigravity", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "test", "this", "venv"),
    *("readline", "tkinter", "turtle", "turtledemo"),
    *("hypothesis", "mypy", "pkg_resources", "pytest"),
)
# The graphics driver is loaded into our process, and needs the copies that its own system has.
SYSTEM_LIBRARIES = (
    "libstdc++.so*",
    "libgcc_s.so*",
    "libX11.so*",
    "libxcb.so*",
    "libfontconfig.so*",
    "libmvec.so*",
)


def standard_library() -> list[str]:
    """Every module of the standard library, since a player's mod may import any of it."""
    names = [name for name in sys.stdlib_module_names if not name.startswith("_") and name not in LEFT_OUT]
    modules = ["__future__"]
    for spec in filter(None, map(find_spec, sorted(names))):
        modules.append(spec.name)
        for folder in map(Path, spec.submodule_search_locations or ()):
            paths = (file.relative_to(folder.parent).with_suffix("") for file in folder.rglob("[a-z]*.py"))
            modules += [".".join(path.parts) for path in paths if "test" not in path.parts]
    return modules


def pyglet_modules() -> list[str]:
    """pyglet imports its parts by name as it runs. Listing them by importing would need a display."""
    folder = Path(find_spec("pyglet").origin).parent
    paths = (file.relative_to(folder.parent).with_suffix("") for file in folder.rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def main() -> None:
    WORK.mkdir(exist_ok=True)
    (WORK / "start.py").write_text(START, "utf-8")
    hidden = [*standard_library(), *pyglet_modules(), *collect_submodules("rich")]
    hidden += ["game.api", "game.testing", "matplotlib.backends.backend_svg"]
    hidden += [f"game.cli.{file.stem}" for file in (ROOT / "game/cli").glob("[a-z]*.py")]
    PyInstaller.__main__.run(
        [
            str(WORK / "start.py"),
            *("--name=tumbleplot", "--noconfirm", "--log-level=WARN", "--recursive-copy-metadata=tumbleplot"),
            *(f"--paths={ROOT}", f"--workpath={WORK}", f"--specpath={WORK}", f"--distpath={FOLDER.parent}"),
            *(["--hide-console=hide-early"] if sys.platform == "win32" else []),
            *(f"--hidden-import={name}" for name in hidden),
            *(f"--collect-all={name}" for name in FONTS),
            *(f"--exclude-module={name}" for name in LEFT_OUT),
        ]
    )
    inside = FOLDER / "_internal"
    for name in ("data", "assets"):
        shutil.copytree(ROOT / name, inside / "game" / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "docs", FOLDER / "docs")
    for pattern in SYSTEM_LIBRARIES:
        for library in inside.glob(pattern):
            library.unlink()
    mend_arcade_version(inside / "arcade" / "VERSION")
    print(f"Built {FOLDER}")


def mend_arcade_version(path: Path) -> None:
    """Arcade's own hook makes a folder of this file, and Arcade then complains at each start."""
    if path.is_dir():
        text = (path / path.name).read_bytes()
        shutil.rmtree(path)
        path.write_bytes(text)


if __name__ == "__main__":
    main()
