"""All that one running server holds: its groups, and what they share."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar
from urllib.parse import urlsplit

from anyio import CapacityLimiter

from course.classroom.assignment import Assignment
from course.classroom.groups import GroupFolder
from course.classroom.served import ServedClass
from course.content.course import Course
from course.errors import Message, UserError
from course.i18n import language
from course.text.accents import folded
from course.web.events import Events
from course.web.limits import THREADS, Allowance, SlowLane
from course.web.room import Room

T = TypeVar("T")


class Site:
    """`url` is the address that students type. `lan` is whether other devices can reach it."""

    def __init__(self, course: Course, folder: GroupFolder, url: str, *, lan: bool = False) -> None:
        assert not course.installed.disk, "a visitor must not reach this computer's files"
        # The bundled one, or the folder that `--course` named. A group may add material to it.
        self.course = course
        self.folder, self.url, self.lan = folder, url, lan
        # Under `--lan`, each of this computer's addresses with its adapter's name.
        self.addresses: Sequence[tuple[str, str]] = ()
        self.offline = False
        # Named on the command line, and waiting for the teacher to say which group gets it.
        self.offered: Assignment | None = None
        # The language of whoever runs the server.
        self.language = language()
        # For the console's pages that are about no one group.
        self.events = Events()
        self.threads = CapacityLimiter(THREADS)
        self.slow_lane = SlowLane(self.threads)
        self.large_uploads = 0
        self.requests = Allowance(burst=400, a_second=40)
        # By address, which a whole school may share.
        self.anonymous_requests = Allowance(burst=4000, a_second=200)
        self.wrong_codes = Allowance(burst=10, a_second=0.2)
        # Tells whoever runs the server, in the terminal.
        self.warn: Callable[[str], object] = lambda _: None
        # Held while the teacher changes groups, their assignments or who is in which.
        self.changing = threading.RLock()
        self._parts: dict[Callable[..., Any], Any] = {}
        # By the group's id. It is replaced and never changed, so any thread may go through it.
        self.rooms: dict[str, Room] = {}
        self.problems = list(folder.problems)
        for served in folder.groups:
            try:
                self.open(served)
            except UserError as error:
                self.problems.append(Message("groups.shut", name=served.name, why=error.message))
        self.refresh_projectors()

    def open(self, served: ServedClass) -> Room:
        room = Room(self, served)
        self.rooms = {**self.rooms, served.id: room}
        return room

    def create(self, name: str) -> Room:
        with self.changing:
            return self.open(self.folder.create(name, str(self.course.outline.id)))

    def delete(self, room: Room) -> None:
        with self.changing:
            self.rooms = {name: each for name, each in self.rooms.items() if each is not room}
            room.events.publish("students", "vote")  # It ends their event streams.
            self.folder.delete(room.served)

    def by_name(self) -> list[Room]:
        return sorted(self.rooms.values(), key=lambda room: folded(room.name))

    @property
    def withheld(self) -> frozenset[str]:
        """The questions of every group's held tests: anyone can join another group to see them."""
        return frozenset[str]().union(*(room.tested for room in self.rooms.values()))

    def refresh_projectors(self) -> None:
        """Takes any test's questions off them, and has their pages drawn again."""
        for room in self.rooms.values():
            room.projection.hide_test_questions()
            room.events.publish("teacher", "projector")
            room.events.publish("students", "vote")
            room.events.publish("students", "feedback")  # Another group's test may hold theirs.

    def offer_addresses(self, addresses: Sequence[tuple[str, str]]) -> None:
        """Students get the one that the teacher chose, while it is there, or else the first."""
        self.addresses, known = addresses, [address for address, _ in addresses]
        chosen = self.folder.kept("address")
        if known:
            self.url = (
                f"http://{chosen if chosen in known else known[0]}:{urlsplit(self.url).port}/"
            )

    @property
    def is_local(self) -> bool:
        """Whether its address only works on this computer."""
        return urlsplit(self.url).hostname == "127.0.0.1"

    def teacher_url(self, room: Room | None = None, url: str = "") -> str:
        path = f"{room.path}/" if room else "/teacher"
        return f"{(url or self.url).rstrip('/')}{path}?secret={self.folder.secret}"

    def part(self, make: Callable[[], T]) -> T:
        """The server's one instance of some shared state, made on first use."""
        if make not in self._parts:
            self._parts.setdefault(make, make())
        found: T = self._parts[make]
        return found
