"""Record the runs and saves in tests/release_1_0 afresh, from release 1.0's own code."""

import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
COMMIT = "9939dfd"


def main() -> None:
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        recorder = ROOT / "tests" / "release_1_0" / "recorder.py"
        subprocess.run([sys.executable, recorder], env={**os.environ, "PYTHONPATH": folder}, check=True)


if __name__ == "__main__":
    main()
