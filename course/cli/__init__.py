"""The commands. Each has a module here, imported only when it is the one asked for."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from course.cli.output import notice, prepare_streams
from course.errors import UserError


def run() -> NoReturn:
    prepare_streams()
    sys.exit(main())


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
    except BrokenPipeError:
        # The reader has what it wanted. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status or 0
