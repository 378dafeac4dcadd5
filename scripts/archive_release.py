"""Writes the mods of each past release to data/releases, from that release's commit.

The same commit always gives the same bytes: nothing is compressed, and no date or owner is stored.
"""

import subprocess
import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parent.parent
COMMITS = {"1.0": "9939dfd"}
UNIX = 3


def checkout(release: str) -> ZipFile:
    """All the project's files as they were released."""
    command = ["git", "-c", "core.autocrlf=false", "archive", "--format=zip", COMMITS[release]]
    return ZipFile(BytesIO(subprocess.check_output(command, cwd=ROOT)))


def archives(release: str) -> dict[str, bytes]:
    """The release's mods as zips, by the names of their files."""
    project, made = checkout(release), {}
    files = sorted(name for name in project.namelist() if name.startswith("data/") and name[-1] != "/")
    for folder in (name.removesuffix("mod.toml") for name in files if name.endswith("/mod.toml")):
        manifest, data = tomllib.loads(project.read(f"{folder}mod.toml").decode()), BytesIO()
        with ZipFile(data, "w") as archive:
            for name in (name for name in files if name.startswith(folder)):
                member = ZipInfo(name.removeprefix(folder))
                member.create_system = UNIX
                archive.writestr(member, project.read(name))
        made[f"{manifest['id']}-{manifest['version']}.zip"] = data.getvalue()
    return made


def main() -> None:
    for release in COMMITS:
        folder = ROOT / "data" / "releases" / release
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in archives(release).items():
            (folder / name).write_bytes(data)
            print(folder / name)


if __name__ == "__main__":
    main()
