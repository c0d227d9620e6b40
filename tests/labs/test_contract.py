"""What a front end may count on, whatever the lab."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import fields, replace

import pytest

from course.content.course import Course
from course.errors import UserError
from course.i18n import speaking
from course.keys import LAB_KEYS, Key
from course.labs.bpe import BpeLab
from course.labs.cost import CostLab
from course.labs.files import FilesLab
from course.labs.lab import LAB_KINDS, lab_class
from course.labs.result_cache import LEARNER, Recent, size_caches_for
from course.tokens.installed import MINI_FILE, InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from tests.support.labs import a_chooser, entered, said

# What only an author sets, because it is the exercise itself and not a move in it.
AUTHORS_OWN = {
    "playground": {"presets"},
    "bpe": {"stage", "watch"},
    "trained": {"presets"},
    "agent": {"instructions", "brief", "reply", "summary", "price_in", "price_out"},
    "pipeline": {"known", "ids_of", "model"},
    "embeddings": {"presets"},
    "next": {"presets", "picks", "rolls"},
    "compare": {"texts", "languages", "tokenizers", "ask"},
    "context": {"real_models", "output_cap", "instruction"},
    "chat": {"messages", "opening", "watch"},
    "cost": {"models", "real_prices", "views", "ask_guess"},
    "files": {"needs"},
}
# Between them, a lab's sample and these states show all of its controls.
OTHER_STATES = {
    "bpe": {"mode": "encode"},
    "trained": {"corpus": "own"},
    "vocabulary": {"corpus": "own"},
    "compare": {"tab": "texts"},
    "next": {"mode": "pair"},
    "pipeline": {"mode": "decode"},
}
# What a move sets, and the box of a third mode.
OTHERWISE_SET = {
    "bpe": {"step"},
    "compare": {"pick"},
    "next": {"guess_first", "token"},
    "pipeline": {"special", "query"},
}


def refusal(work, *arguments):
    with pytest.raises(UserError) as raised:
        work(*arguments)
    return raised.value.message.key


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_every_setting_has_a_control(kind):
    lab = lab_class(kind).sample()
    states = lab, replace(lab, **OTHER_STATES.get(kind, {}))
    controlled = {control.field for state in states for control in state.all_controls(a_chooser())}
    settings = {field.name for field in fields(lab) if field.metadata.get("yaml", True)}
    controlled |= OTHERWISE_SET.get(kind, set())
    assert settings - controlled - {"adjust", "show"} == AUTHORS_OWN.get(kind, set())


def test_every_solution_is_reached_through_controls_and_actions():
    course = Course(InstalledTokenizers())
    pages = [page for name in course.lesson_ids for page in course.lesson(name).pages]
    activities = [page.activity for page in pages if page.activity]
    assert activities
    for activity in activities:
        start, solution = activity.start, activity.solution
        changed = {
            f.name for f in fields(start) if getattr(start, f.name) != getattr(solution, f.name)
        }
        offered = {
            c.field for lab in (start, solution) for c in lab.controls(a_chooser(disk=False))
        }
        if getattr(solution, "preset", 0):
            offered |= {"text", "other"}
        view = start.view(TokenizerChooser(course.installed, course.recording))
        if all(action.is_setting for action in view.actions.values()):
            assert changed - AUTHORS_OWN.get(start.kind, set()) <= offered


def test_a_control_works_only_where_the_lesson_allows():
    lab = CostLab(adjust=("turns",))
    assert entered(lab, "turns", "12").turns == 12
    assert entered(lab, "view", "savings").tab == "savings"
    assert refusal(lab.act, "output", a_chooser(), 5) == "lab.locked"
    assert refusal(lab.act, "adjust", a_chooser(), ()) == "lab.no_action"


def test_a_page_gets_the_blocks_that_it_names_and_no_extras_otherwise():
    def names(**fields):
        view = replace(CostLab.sample(), **fields).view(a_chooser())
        return [one.name for one in view.blocks if one.name]

    assert names() == ["prices", "bill", "best", "growth"]
    assert names(on_page=True) == ["prices", "bill"]
    assert names(on_page=True, show=("best",)) == ["best"]


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_a_lab_declares_its_names_and_gives_each_key_one_meaning(kind):
    view = lab_class(kind).sample().view(a_chooser())
    assert {one.name for one in view.blocks} - {""} <= set(view.lab.showable)
    keys = [action.key for action in view.actions.values() if action.key]
    assert len(keys) == len(set(keys))
    assert set(keys) <= {*LAB_KEYS, Key.LEFT, Key.RIGHT, Key.PICK}


def test_a_state_that_makes_no_sense_keeps_its_controls():
    view = BpeLab(text="hola", mode="encode", tokenizer="gpt2").view(a_chooser())
    assert view.problem
    assert {"mode", "text", "tokenizer"} <= set(view.actions)


def test_merges_are_predicted_through_actions():
    lab, chooser = BpeLab(text="que quiere queso", predict=True), a_chooser()
    pairs = list(lab.view(chooser).blocks[-1].choices().values())
    lab = lab.act("guess", chooser, pairs.index("[q] + [u]"))
    assert lab.score().right == 1
    assert "3 times" in "".join(said(lab))
    assert refusal(lab.act, "guess", chooser, 0) == "lab.no_action"
    assert lab.act("forward", chooser).step == 1


def test_without_the_disk_no_path_is_read(tmp_path):
    chooser = a_chooser(disk=False)
    (tmp_path / "notes.txt").write_text("private")
    assert "project" in FilesLab().view(a_chooser()).actions
    assert refusal(FilesLab().act, "project", chooser, (tmp_path,)) == "lab.locked"
    opened = FilesLab().act("project", a_chooser(), (tmp_path,))
    assert opened.view(chooser).problem.message.key == "lab.no_disk"
    assert InstalledTokenizers().load(str(MINI_FILE)).size == chooser.installed.load("mini").size
    assert refusal(chooser.installed.load, str(MINI_FILE)) == "tokens.no_file"


@pytest.mark.parametrize("kind", LAB_KINDS)
def test_learners_in_two_languages_share_the_caches_and_keep_their_words(kind):
    lab = lab_class(kind).sample()

    def report(code):
        with speaking(code):
            return said(replace(lab), a_chooser(disk=False))

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(report, ["en", "es"] * 2))
    assert together == [report("en"), report("es")] * 2
    assert together[0] != together[1]


def test_a_cache_drops_what_was_used_longest_ago_and_grows_for_a_class():
    cache = Recent(2)
    for key in "abac":
        cache.get(key, key.upper)
    assert [cache.find(key) for key in "abc"] == ["A", None, "C"]
    size_caches_for(30)
    try:
        for number in range(60):
            cache.keep(number, number)
        assert cache.find(0) == 0
    finally:
        size_caches_for(1)


def test_a_learner_pushes_out_only_their_own_results(request):
    cache = Recent(2)

    def use(learner, keys):
        LEARNER.set(learner)
        for key in keys:
            cache.get(key, key.upper)

    size_caches_for(30)
    request.addfinalizer(lambda: size_caches_for(1))
    for learner, keys in (("Ana", "s"), ("Bob", "sb"), ("Ana", "wxyz")):
        copy_context().run(use, learner, keys)
    assert [key for key in "sbwxyz" if cache.find(key)] == list("sbyz")


@pytest.mark.parametrize("kind", ["playground", "trained", "next", "embeddings"])
def test_a_lab_takes_the_examples_of_another_language(kind):
    with speaking("es"):
        spanish = lab_class(kind).sample()
    english = lab_class(kind).sample()
    assert english.reworded(spanish).presets == spanish.presets != english.presets
