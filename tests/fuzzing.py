"""What the fuzzers share. Each takes `[CASES] [SEED] [READER]`, and runs under a cap on memory and time.

It prints each case that raised anything but a refusal, or ran out of time, and exits with 1 if there was one.
"""

import resource
import signal
import sys
import tempfile
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.drawings.pictures import BadPicture
from game.mods.problems import ModError
from game.saves.errors import SaveError
from game.testing import Refused

MOST_BYTES = 2 * 1024**3
MOST_SECONDS = 3
LONGEST_REFUSAL = 600


class Target(NamedTuple):
    """`damage(sample, chance)` gives an input and a note of what it did. `read(input, folder)` uses it."""

    read: Callable
    damage: Callable
    samples: Sequence


def _out_of_time(*_):
    raise SystemExit(f"more than {MOST_SECONDS} s")


def _fault(read, damaged):
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        with tempfile.TemporaryDirectory() as folder:
            read(damaged, Path(folder))
    except (SaveError, Refused, ModError, BadPicture) as refusal:
        return None if 0 < len(str(refusal)) < LONGEST_REFUSAL else refusal
    except (Exception, SystemExit) as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def fuzz(targets, cases="1000", seed="0", reader=""):
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, _out_of_time)
    chance, faults = Random(int(seed)), []
    chosen = [target for target in targets if reader in target.read.__name__]
    for read, damage, samples in islice(cycle(chosen), int(cases)):
        damaged, note = damage(chance.choice(samples), chance)
        if fault := _fault(read, damaged):
            faults.append(f"{read.__name__}: {note!a}: {fault!r:.200}")
    sys.exit("\n".join(faults) or None)
