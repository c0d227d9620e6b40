"""`serve`: the course in a browser, for a class or for one person."""

import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from course import paths
from course.cli.inputs import input_path
from course.cli.output import console, is_terminal, notice, print_json
from course.errors import UserError
from course.i18n import t
from course.text.display import visible
from course.text.numbers import parse_count

if TYPE_CHECKING:
    from course.web.room import Room
    from course.web.site import Site

DEFAULT_PORT = 8000


def configure_serve(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", nargs="?", metavar=t("serve.cli.name"), help=t("serve.cli.assignment"))
    add("--lan", action="store_true", help=t("serve.cli.lan"))
    add("--port", metavar="N", default=str(DEFAULT_PORT), help=t("serve.cli.port", n=DEFAULT_PORT))
    add("--data", metavar="DIR", help=t("serve.cli.data"))
    add("--group", metavar=t("cli.name"), help=t("serve.cli.group"))
    add("--roster", metavar=t("cli.file_name"), help=t("board.roster.cli"))
    add("--url", metavar="URL", help=t("serve.cli.url"))
    add("--json", action="store_true", help=t("serve.cli.json"))
    parser.set_defaults(handler=_serve)


def _serve(arguments: Namespace) -> None:
    from course.classroom.assignment_file import assignment_path, read_assignment
    from course.classroom.groups import opened_alone
    from course.classroom.roster import read_roster
    from course.classroom.starting import start
    from course.content.course import Course
    from course.tokens.installed import InstalledTokenizers
    from course.web import server
    from course.web.site import Site

    port, public = parse_count(arguments.port, most=65535), _public_url(arguments.url)
    course = Course(
        InstalledTokenizers(disk=False), arguments.course and paths.typed_path(arguments.course)
    )
    assignment = None
    if arguments.assignment:
        assignment = read_assignment(assignment_path(arguments.assignment), course)
    roster = None if arguments.roster is None else read_roster(input_path(arguments.roster))
    path = paths.typed_path(arguments.data) if arguments.data else paths.home() / "classes"
    with server.listen(port, lan=arguments.lan) as listening, opened_alone(path) as folder:
        is_first = not folder.groups
        served = start(folder, course, assignment, arguments.group, roster)
        port = listening.getsockname()[1]
        own_url = f"http://{server.LOOPBACK}:{port}/"
        site = Site(course, folder, public or own_url, lan=arguments.lan)
        site.warn, site.offline = notice, arguments.offline
        site.offered = None if served else assignment
        if arguments.lan and not public:
            site.offer_addresses(server.own_addresses())
        for message in (*site.problems, *(roster.notices if roster else ())):
            notice(message)
        room = site.rooms.get(served.id) if served else None
        if arguments.json:
            code = room and room.served.code
            print_json({"url": site.url, "code": code, "teacher_url": site.teacher_url(room)})
        # With nothing named, this may be another group's lesson, who must not get the last code.
        shown = room if assignment or arguments.group or is_first else None
        _announce(site, shown, own_url, with_qr=not arguments.json)
        if site.is_local:
            print(t("serve.no_network" if arguments.lan else "serve.only_here"))
        sys.stdout.flush()
        if not arguments.json:
            _open_console(
                site.teacher_url(shown if assignment or arguments.group else None, own_url)
            )
        server.serve(site, listening, proxied=bool(public))
    notice(t("serve.stopped", folder=path.absolute()))


def _public_url(typed: str | None) -> str:
    if not typed:
        return ""
    try:
        parts = urlsplit(typed.strip().lower())
        is_bare = parts.hostname and not (parts.path.strip("/") or parts.query or parts.username)
        if parts.scheme in ("http", "https") and is_bare and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}/"
    except ValueError:
        pass
    raise UserError("serve.bad_url", url=typed[:100])


def _announce(site: "Site", room: "Room | None", own_url: str, *, with_qr: bool) -> None:
    """Students may see this screen, so the teacher's secret is never on it with the QR code."""
    if room:
        print(t("serve.serving", title=room.name, url=site.url, code=room.served.code), end="\n\n")
        if with_qr:
            _print_qr(room.join_url)
    else:
        names = (f"  {visible(each.name)}" for each in site.by_name())
        print(t("serve.choose_group", url=site.url), *names, sep="\n")
    print(f"\n{t('serve.console', url=f'{own_url}teacher')}")
    print(t("serve.kept_in", path=site.folder.path.absolute()))


def _open_console(url: str) -> None:
    import webbrowser

    def open_it() -> None:
        # With no desktop, a browser for the terminal would take this screen and show the secret.
        can_show = sys.platform != "linux" or {*os.environ} & {
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "BROWSER",
        }
        if not (can_show and webbrowser.open(url)):
            notice(t("serve.no_browser"))

    threading.Thread(target=open_it, daemon=True).start()


def _print_qr(url: str) -> None:
    import io

    import segno

    drawn = io.StringIO()
    segno.make(url, error="l").terminal(drawn, compact=True, border=2)
    if is_terminal():
        # Its blocks are the light squares, whatever the terminal's own colours.
        console().print(drawn.getvalue().rstrip("\n"), style="#ffffff on #000000")
    else:
        print(drawn.getvalue(), end="")
