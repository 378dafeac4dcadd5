"""Records the runs and saves in tests/release_1_0 afresh, with release 1.0's own code."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from archive_release import ROOT, checkout


def main() -> None:
    with TemporaryDirectory() as folder:
        checkout("1.0").extractall(folder)
        recorder = ROOT / "tests" / "release_1_0" / "recorder.py"
        subprocess.run([sys.executable, recorder], env={**os.environ, "PYTHONPATH": folder}, check=True)


if __name__ == "__main__":
    main()
