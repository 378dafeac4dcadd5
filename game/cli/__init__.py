"""The `tumbleplot` command."""

import gc
import os
import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and give the exit status. Imports wait until here, so that Ctrl-C is quiet."""
    status = 0
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would search every installed package.
    try:
        gc.disable()  # Imports make little garbage, and looking for it takes a fifth of their time.
        from game.caches.methods import cached_methods

        with cached_methods("cli"):
            from game.cli.app import run

        if arguments is None:
            gc.freeze()  # What is imported lives as long as the process, so no collection need walk it.
        gc.enable()
        status = run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        if arguments is None:
            gc.freeze()  # Python would otherwise take the content apart before it exits.
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        from game.cli.streams import is_closed_pipe

        if not is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # The flush at exit would complain.
    return status
