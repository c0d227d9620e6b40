import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from course import i18n
from course.i18n import language, set_language, speaking, t


def test_four_threads_at_once_each_keep_their_language():
    together = threading.Barrier(4)

    def speak(code):
        with speaking(code):
            together.wait()
            said = language(), t("study.minutes", n=1250.5)
            together.wait()
        return said

    with ThreadPoolExecutor(4) as pool:
        said = list(pool.map(speak, ["en", "es", "en", "es"]))
    assert [code for code, _ in said] == ["en", "es", "en", "es"]
    assert said[0] == said[2] != said[1] == said[3]
    assert language() == "en"


async def test_tasks_keep_their_language_and_hand_it_to_their_threads():
    async def speak(code):
        with speaking(code):
            await asyncio.sleep(0)
            return language(), await asyncio.to_thread(language)

    assert await asyncio.gather(speak("es"), speak("en")) == [("es", "es"), ("en", "en")]


async def test_a_switch_reaches_the_tasks_of_the_same_learner_and_no_others():
    async def switch():
        set_language(i18n.next_language())

    with speaking("en"):
        await asyncio.create_task(switch())
        assert language() == "es"
    assert language() == "en"
