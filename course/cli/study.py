"""The commands that open a part of the course."""

from argparse import ArgumentParser, Namespace

from course.content.lab import LAB_KINDS


def configure_lab(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=LAB_KINDS)
    parser.set_defaults(handler=_lab)


def _lab(arguments: Namespace) -> int:
    from course.content.lab import lab_class
    from course.tokens.shelf import Shelf
    from course.ui.shell import LabApp

    app = LabApp(Shelf(offline=arguments.offline), lab_class(arguments.kind).sample())
    app.run()
    return app.return_code or 0
