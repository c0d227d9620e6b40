"""The commands. Each has a module here, imported only when it is the one asked for."""

import gc
import sys
from collections.abc import Sequence
from typing import NoReturn

from course.cli.output import notice, output_failed, prepare_streams
from course.errors import UserError

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run() -> NoReturn:
    # Imports and paints make objects by the thousand, and few of them are garbage in a cycle.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_streams()
    status = main()
    _leave_memory_to_the_system()
    sys.exit(status)


def _leave_memory_to_the_system() -> None:
    """Python would spend a tenth of a second freeing a vocabulary, one token at a time."""
    everything = gc.get_objects()
    everything.append(everything)  # A cycle, which only the collector could free.
    gc.freeze()


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 on success, 1 on a problem that was explained, and 2 on wrong usage."""
    from course.cli.parser import parse

    try:
        try:
            arguments = parse(list(sys.argv[1:] if argv is None else argv))
            status: int | None = arguments.handler(arguments)
        except SystemExit as stop:
            status = stop.code if isinstance(stop.code, int) else 0
        sys.stdout.flush()
    except UserError as error:
        notice(error)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        return output_failed(error)
    return status or 0
