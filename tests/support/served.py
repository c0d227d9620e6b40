"""A class served on loopback from a thread, and visitors to it: by plain HTTP, or in Chromium."""

import asyncio
import re
import shutil
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from html import unescape

import httpx

from course import i18n
from course.classroom.assignment_file import assignment_path, read_assignment
from course.classroom.groups import GroupFolder
from course.classroom.starting import start
from course.content.course import Course
from course.tokens.installed import InstalledTokenizers
from course.web import server
from course.web.site import Site

PHONE, LAPTOP = {"width": 390, "height": 780}, {"width": 1280, "height": 720}
# For the small course.
ASSIGNMENT = """\
format: tokentutor-assignment
version: 1
id: week
course: small
seed: 7
lessons: [one]
quizzes: [one]
"""
# For the real one: a lesson, its quiz, and an activity of another lesson.
FIRST_ASSIGNMENT = """\
format: tokentutor-assignment
version: 2
id: week
course: tokentutor
seed: 7
edition: 2
lessons: [what-is-a-token]
quizzes: [what-is-a-token]
activities: [context-window/make-room]
"""


def words(response):
    """What a page says, without its markup."""
    text = re.sub(r"</?(?:p|div|li|h\d|br|label|button|a|td|th|small)\b[^>]*>", " ", response.text)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", text)).split())


def hidden(response, name):
    return unescape(re.search(rf'name="{re.escape(name)}" value="([^"]*)"', response.text)[1])


def answer_fields(drawn, response=None):
    """The values of the `answer` fields that give `response`, or else the right answer."""
    response = drawn.right_response if response is None else response
    ids = [option.id for option in drawn.options]
    if drawn.rules.picks == "ordered":
        return [str(response.index(name) + 1) for name in ids]
    if drawn.rules.picks:
        return [str(ids.index(name) + 1) for name in response]
    if drawn.rules.view == "number":  # Three decimals could be read as thousands.
        return [response[0] + "0" * (len(response[0].partition(".")[2]) == 3)]
    return list(response)


class _QuickServer(server.Server):
    """uvicorn sleeps a tenth of a second at a time as it stops, which is longer than most tests."""

    async def main_loop(self):
        await asyncio.wrap_future(self.stop)

    async def shutdown(self, sockets=None):
        stopping = asyncio.ensure_future(super().shutdown(sockets))
        await asyncio.sleep(0)  # It has now closed the sockets, and asked each connection to end.
        while (self.server_state.connections or self.server_state.tasks) and not stopping.done():
            await asyncio.sleep(0.001)
        stopping.cancel()


class Served:
    """`folder` is a course's, or None for the real one. `assignment` is a file or a ready one."""

    def __init__(self, data, folder=None, assignment=None):
        self.data, self._folder, self._assignment = data, folder, assignment
        self._clients = []
        self._start(0)

    def _start(self, port):
        course = Course(InstalledTokenizers(disk=False), self._folder)
        assignment = self._assignment and read_assignment(
            assignment_path(str(self._assignment)), course
        )
        listening = server.listen(port, lan=False)
        self.port = listening.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data.mkdir(parents=True, exist_ok=True)
        folder = GroupFolder(self.data)
        served = start(folder, course, assignment) or folder.groups[0]
        self.site = Site(course, folder, f"{self.url}/")
        self.room = self.site.rooms[served.id]
        self._server = _QuickServer(self.site)
        self._server.stop = Future()
        self._thread = threading.Thread(target=self._server.run, args=[[listening]], daemon=True)
        self._thread.start()

    def _stop(self):
        if not self._server.stop.done():
            self._server.stop.set_result(None)
        self._thread.join()
        self.site.folder.close()

    @property
    def teacher_url(self):
        return self.site.teacher_url(self.room)

    def restart(self):
        """On the same port and file, with nothing kept in memory."""
        self._stop()
        self._start(self.port)

    def close(self):
        for client in self._clients:
            client.close()
        self._stop()

    def visitor(self, language=None):
        headers = {"Accept-Language": language or i18n.language()}
        self._clients.append(
            httpx.Client(
                base_url=self.url,
                headers=headers,
                follow_redirects=True,
                trust_env=False,
                verify=False,  # Plain HTTP: loading the certificates would only take time.
                timeout=60,
            )
        )
        return self._clients[-1]

    def student(self, name="Ana", language=None, room=None):
        client, code = self.visitor(language), (room or self.room).served.code
        client.post("/", data={"code": code, "name": name}).raise_for_status()
        return client

    def teacher(self, language=None, room=None):
        """Its paths are the group's: `/` is the board, and `/projector` the projector."""
        client, room = self.visitor(language), room or self.room
        client.get(self.site.teacher_url(room)).raise_for_status()
        client.base_url = self.url + room.path
        return client

    def student_state(self, name="Ana"):
        return self.room.student_state(
            next(m for m in self.room.served.members.all() if m.name == name)
        )

    def sitting(self, url, name="Ana"):
        """The round that is open at `url`, which is how a test knows the key."""
        return self.student_state(name).opened("round", str(url).rpartition("/")[2], None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    found = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    assert found, "These tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found)
        yield browser
        browser.close()


def join(page, served, name="Ana"):
    page.goto(served.room.join_url)
    page.fill("[name=name]", name)
    page.press("[name=name]", "Enter")
    page.wait_for_selector("#continue")
    return page


def serious_findings(page, with_axe=True):
    """What axe finds serious or critical on the page, and any sideways scroll."""
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"] if with_axe else []
    found = [
        (page.url, each["id"], each["nodes"][0]["html"][:150])
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append((page.url, "wider than the screen"))
    return found
