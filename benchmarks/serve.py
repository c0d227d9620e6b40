"""A served class under load, against a bare Starlette page under the same load, on loopback.

python -m benchmarks.serve [--seconds N] [STUDENTS...]

The students are in five groups, each with an assignment. Each student keeps an event stream open
and acts every 3 s: turning a page, typing in a lab or answering a question. An action's time
includes any redirect. Halfway, the teacher opens a vote in every group, which
has reached a student once their stream has brought its banner.
"""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import time
from contextlib import closing

from markupsafe import escape

from benchmarks.groups import make_groups, sign_in
from benchmarks.measure import corpus, report, scratch_home
from benchmarks.students import Running, Student, running, serve_command
from course.content.course import Course
from course.study.projection import slides_of
from course.tokens.installed import InstalledTokenizers

EVERY_SECONDS = 3
GROUPS = 5
_BANNER = rb"<a class=\"vote\""
_TEXT = corpus(5000)


def bare_server() -> None:
    import uvicorn
    from starlette.applications import Starlette
    from starlette.responses import HTMLResponse, StreamingResponse
    from starlette.routing import Route

    from course.web.server import listen

    async def page(request):
        await request.body()
        return HTMLResponse("<p>A bare page.</p>" * 200)

    async def events(request):
        async def lines():
            yield "retry: 2000\n\n"
            await asyncio.Event().wait()

        return StreamingResponse(lines())

    listening = listen(0, lan=False)
    url = f"http://127.0.0.1:{listening.getsockname()[1]}/"
    print(json.dumps({"url": url, "code": "", "teacher_url": ""}), flush=True)
    routes = [Route("/events", events), Route("/{any:path}", page, methods=["GET", "POST"])]
    config = uvicorn.Config(Starlette(routes=routes), log_level="error", timeout_keep_alive=30)
    uvicorn.Server(config).run([listening])


def visits(student: Student, chance: random.Random, course: Course):
    """Paths and forms without end. Each student starts somewhere else in the course."""
    while True:
        lesson = course.lesson(chance.choice(course.lesson_ids))
        if chance.random() < 0.5:
            yield f"/quiz/{lesson.id}", None
            while move := student.next_move():
                yield student.path, move
            yield "/", None
        for page in lesson.pages[chance.randrange(len(lesson.pages)) :]:
            yield (path := f"/lesson/{lesson.id}/{page.id}"), None
            if move := page.guess and student.next_move():
                yield path, move
            for _ in range(3 if 'name="set.text"' in student.page else 0):
                start = chance.randrange(len(_TEXT) - 80)
                yield path, {"set.text": _TEXT[start : start + 80]}


async def load(server: Running, students: int, seconds: float) -> tuple[list[float], int, float]:
    """Each action's seconds, the errors, and the seconds that a vote took to reach everyone."""
    course, times, errors = Course(InstalledTokenizers()), [], []
    everyone, streams = [Student(server.port) for _ in range(students)], []
    teacher = await sign_in(server)
    groups = await make_groups(teacher, GROUPS) if server.teacher_url else {}
    for board in groups:
        assert await teacher.ask(f"{board}assign", {"ready": "tokens-90", "seed": 1}) == 200
    codes = [*groups.values()] or [""]
    for number, student in enumerate(everyone):
        await student.ask("/", {"code": codes[number % len(codes)], "name": f"Student {number}"})
        streams.append(await asyncio.open_connection("127.0.0.1", server.port))
        streams[-1][1].write(student.head("GET", "/events"))
        await streams[-1][0].readuntil(b"retry")
    # As in a lesson that is under way, what is read once has been read.
    for name in course.lesson_ids:
        for page in course.lesson(name).pages:
            await everyone[0].ask(f"/lesson/{name}/{page.id}")
        await everyone[-1].ask(f"/quiz/{name}")
    end = time.monotonic() + seconds

    async def act(number: int, student: Student) -> None:
        chance = random.Random(number)
        due = time.monotonic() + chance.random() * EVERY_SECONDS
        for path, form in visits(student, chance, course):
            if max(due, time.monotonic()) > end:
                return
            await asyncio.sleep(due - time.monotonic())
            start = time.monotonic()
            try:
                is_typing = "set.text" in (form or ())
                if (status := await student.ask(path, form, fragment=is_typing)) != 200:
                    errors.append(f"{status} {path}")
                elif is_typing and escape(form["set.text"]) not in student.page:
                    errors.append(f"typing did nothing at {path}")
            except (OSError, asyncio.IncompleteReadError) as error:
                errors.append(repr(error))
                student.close()
            times.append(time.monotonic() - start)
            due += EVERY_SECONDS

    async def vote() -> float:
        with closing(teacher):
            # The last slide of a lesson is a question of its quiz.
            topic = course.quiz_ids[0]
            last = len(slides_of(course, topic, 0)) - 1
            for board in groups:
                await teacher.ask(f"{board}move", {"show": f"slides/{topic}/{last}"})
            await asyncio.sleep(seconds / 2)
            start = time.monotonic()
            for board in groups:
                await teacher.ask(f"{board}move", {"do": "open"}, follow=False)
            await asyncio.gather(*(news.readuntil(_BANNER) for news, _ in streams if groups))
            reached = time.monotonic() - start
            while time.monotonic() < end:  # Each board is open, and redraws as in a browser.
                for board in groups:
                    if (status := await teacher.ask(board)) != 200:
                        errors.append(f"{status} {board}")
                await asyncio.sleep(1)
            return reached

    async with asyncio.timeout(seconds + 120):
        reached, *_ = await asyncio.gather(vote(), *map(act, range(students), everyone))
    for student, (_, writer) in zip(everyone, streams, strict=True):
        student.close()
        writer.close()
    for error in sorted(set(errors))[:5]:
        print(f"  error: {error}")
    return times, len(errors), reached


def megabytes(process: subprocess.Popen) -> float:
    resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])
    return int(resident) / 1024


def p95(times: list[float]) -> float:
    return 1000 * statistics.quantiles(times, n=20)[-1]


def main() -> None:
    from course.web.server import allow_many_connections

    parser = argparse.ArgumentParser()
    parser.add_argument("students", nargs="*", type=int, default=[200, 1000])
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    allow_many_connections()
    slowest = {}
    with scratch_home() as home:
        for students in arguments.students:
            with running(["-c", "from benchmarks.serve import *; bare_server()"]) as server:
                bare, _, _ = asyncio.run(load(server, students, arguments.seconds / 3))
            with running(serve_command(home / str(students))) as server:
                ours, errors, reached = asyncio.run(load(server, students, arguments.seconds))
                memory = megabytes(server.process)
            slowest[students] = p95(ours)
            print(f"{students} students: {len(ours)} actions, {errors} errors")
            detail = f"median {1000 * statistics.median(ours):.1f} ms; bare p95 {p95(bare):.1f} ms"
            if students > 200:
                print(f"  p95 {p95(ours):.0f} ms; {detail}; {memory:.0f} MB; vote {reached:.2f} s")
                continue
            report("  p95 in ms", p95(ours), detail, at_most=100)
            report("  memory in MB", memory, "resident at the end", at_most=250)
            report("  seconds for a vote to reach all", reached, "under that load", at_most=1)
    if {200, 1000} <= slowest.keys():
        ratio = slowest[1000] / slowest[200]
        report("1,000 students' p95 over 200 students'", ratio, "in this run", at_most=10)


if __name__ == "__main__":
    main()
