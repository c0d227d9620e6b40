"""The chunking and files labs, as a lesson and plain mode use them."""

from dataclasses import fields, replace

import pytest

from course.budget.cost_words import money
from course.errors import UserError
from course.i18n import t
from course.labs.blocks import as_text
from course.labs.chunking import DOCUMENTS, ChunkingLab
from course.labs.chunking_blocks import CHUNKS_SHOWN
from course.labs.context import ContextLab
from course.labs.files import FilesLab
from course.labs.files_project import MOST_UPLOADS
from course.plain.blocks import block_lines
from course.text.files import Decoded
from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from tests.support.documents import notebook, pdf
from tests.support.folders import write_files
from tests.support.labs import a_chooser, block, entered, said

NEEDS = ("shop/shipping.py", "tests/test_shipping.py", "docs/shipping.md")


@pytest.fixture(params=["o200k_base", "cl100k_base", "gpt2", "mini"])
def chooser(request, installed):
    return TokenizerChooser(installed, wanted=request.param)


def test_the_samples_show_the_damage_with_any_tokenizer(chooser):
    chinese = ChunkingLab(document="chinese")
    assert chinese.facts(chooser)["too_big"] > 0
    assert entered(chinese, "method", "raw tokens").facts(chooser)["broken_characters"] > 0
    for document in DOCUMENTS:
        facts = ChunkingLab(document=document, method="boundaries", size=100).facts(chooser)
        harms = ("too_big", "cut_words", "broken_characters", "split_sentences")
        assert [facts[harm] for harm in harms] == [0, 0, 0, 0]


def test_overlap_saves_sentences_at_a_price(chooser):
    lab = ChunkingLab(method="tokens", size=100)
    without, with_it = lab.facts(chooser), entered(lab, "overlap", "60").facts(chooser)
    assert without["split_sentences"] > 0 == with_it["split_sentences"]
    assert with_it["extra_percent"] > 50


def test_the_sample_project_needs_a_choice_with_any_tokenizer(chooser):
    lab = FilesLab(window=8000, needs=NEEDS)
    assert not lab.facts(chooser)["fits"]
    assert entered(lab, "send", "!data, !logs !*.lock").facts(chooser)["fits"]
    facts = entered(lab, "send", "*shipping*").facts(chooser)
    assert (facts["sent"], facts["missing"], facts["unneeded"]) == (3, 0, 0)
    assert lab.facts(chooser)["error"] > 20
    assert replace(lab, ratio=0).played(chooser).facts(chooser)["error"] < 1


@pytest.mark.parametrize("lab", [ChunkingLab(), FilesLab(), FilesLab(send="", model="gpt-4o")])
def test_with_no_vocabulary_the_report_names_the_stand_in(lab, language):
    lines = said(lab, TokenizerChooser(InstalledTokenizers(), wanted="o200k_base"))
    assert any("mini" in line and "o200k_base" in line for line in lines)


def test_a_course_file_cannot_name_a_path():
    closed = {field.name for field in fields(FilesLab) if not field.metadata.get("yaml", True)}
    assert closed == {
        "project",
        "flipped",
        "text_only",
        "toggled",
        "before",
        "tokenizer",
        "on_page",
    }


def test_the_learner_opens_a_folder_and_saves_its_budget(installed, tmp_path):
    folder = write_files(tmp_path / "mine", {"my notes.txt": "hello world", "b.txt": "hola"})
    chooser = TokenizerChooser(installed)
    lab = entered(entered(FilesLab(), "project", f"'{folder}'"), "send", '"my notes.txt"')
    assert "  [x] my notes.txt: 2, 5.5" in said(lab, chooser)
    assert "2 tokens in 1 file" in lab.act("saved", chooser).text
    assert lab.facts(chooser)["own"]
    with pytest.raises(UserError):
        entered(lab, "project", str(tmp_path / "nope"))


def test_the_labs_read_documents_and_say_what_they_did(installed, tmp_path):
    chooser = TokenizerChooser(installed, wanted="o200k_base")
    write_files(tmp_path, {"a.pdf": pdf("two words"), "n.ipynb": notebook("x", "b2 " * 200)})
    lab = entered(FilesLab(), "project", str(tmp_path), chooser)
    report = "\n".join(said(lab, chooser))
    assert all(words in report for words in ("extracted from the PDF", "Notebook outputs"))
    assert entered(lab, "text_only", "yes", chooser).facts(chooser)["total"] == 3
    assert lab.project.text_of("a.pdf") == "two words"
    assert entered(ContextLab(), "files", str(tmp_path / "a.pdf")).files[0].text == "two words"


def test_the_labs_read_percentages_as_shares(installed):
    chooser = TokenizerChooser(installed, wanted="mbert")
    lab = entered(ChunkingLab(size=512), "overlap", "25%", chooser)
    assert (lab.overlap, "leaves 510" in "".join(said(lab, chooser))) == (128, True)
    assert entered(FilesLab(window=8000), "reply", "25%", chooser).reply == 2000
    assert entered(ContextLab(window=8000), "reply", "25%", chooser).reply == 2000
    with pytest.raises(UserError):
        entered(lab, "size", "10%", chooser)


def test_the_chunks_open_on_the_first_damage_and_are_paged(installed):
    lab, chooser = (
        ChunkingLab(document="chinese", method="tokens", size=10),
        TokenizerChooser(installed),
    )
    chunks = block(lab, "chunks", chooser).passages
    assert len(chunks) == CHUNKS_SHOWN < lab.facts(chooser)["chunks"]
    assert "✗" in as_text(chunks[0].aside)
    assert chunks[0].words[-1].marked
    assert block(lab.act("later", chooser), "chunks", chooser).passages[0] == chunks[1]
    first = lab.act("jump", chooser, 1).act("earlier", chooser)
    assert as_text(block(first, "chunks", chooser).passages[0].heading).startswith("1/")
    assert list(block(lab, "damage", chooser).choices()) == ["characters", "tokens", "boundaries"]


def test_the_overlap_is_underlined_and_a_bad_one_can_be_mended(installed):
    lab, chooser = ChunkingLab(method="tokens", size=10, overlap=5), TokenizerChooser(installed)
    before, after = block(lab, "chunks", chooser).passages[:2]
    repeated = "".join(span.text for span in after.words if span.underlined)
    assert repeated
    assert as_text(before.words).endswith(repeated)
    bad = entered(lab, "overlap", "10", chooser)
    assert "The overlap (10) must be smaller" in said(bad, chooser)[-1]
    assert not entered(bad, "overlap", "5", chooser).view(chooser).problem


def test_a_document_of_ones_own_is_shown_safely_and_survives_the_samples(installed):
    text, chooser = "[/INST] \x1b " + "🦙" * 3000, TokenizerChooser(installed)
    lab = ChunkingLab(text=text, method="tokens", size=8)
    assert t("chunking.fault.character") in "".join(said(lab, chooser))
    assert "[/INST] ‹ESC›" in "".join(said(lab.act("jump", chooser, 1), chooser))
    lab = lab.act("document", chooser, "spanish")
    assert lab.facts(chooser)["document"] == "spanish"
    assert lab.act("document", chooser, "own").content == text


def test_a_tokenizer_that_alters_text_still_cuts_two_ways(installed):
    lab, chooser = ChunkingLab(tokenizer="mbert", method="tokens"), TokenizerChooser(installed)
    assert t("chunking.alters_text", name="mbert") in said(lab, chooser)
    assert lab.act("method", chooser, "boundaries").facts(chooser)["too_big"] == 0


def test_my_files_opens_on_its_monthly_cost_with_no_error(language):
    lab = FilesLab.sample()
    assert said(lab)[0].startswith(
        t("cost.total.month", amount=money(lab.facts(a_chooser())["monthly"]))
    )
    assert "✗" not in "".join(said(lab))


def test_files_and_folders_are_ticked_until_they_fit(installed):
    lab, chooser = (
        FilesLab(window=8000, adjust=("send",), show=("window",)),
        TokenizerChooser(installed),
    )
    assert list(lab.view(chooser).actions) == ["tick"]
    assert "✗" in said(lab, chooser)[0]
    lab = lab.act("tick", chooser, "data/orders.csv").act("tick", chooser, "requirements.lock")
    assert (lab.facts(chooser)["sent"], "✓" in said(lab, chooser)[0]) == (21, True)
    none = lab.act("tick", chooser, "").act("tick", chooser, "")
    assert none.act("tick", chooser, "shop/").facts(chooser)["sent"] == 7


def test_a_file_can_be_read_and_a_folder_closed():
    lab, chooser = FilesLab(), a_chooser()
    assert "lib0==1.0" in "".join(block_lines(lab.act("look", chooser, "requirements.lock").blocks))
    assert "cart.py" in "".join(said(lab))
    assert " tax.py" not in "".join(said(lab.act("look", chooser, "shop/")))


def test_several_paths_are_counted_and_what_is_skipped_is_said(installed, tmp_path):
    files = {
        "docs/[b]\u202e.md": "hello world",
        "docs/p.png": b"\x89PNG\r\n\x1a\n",
        "x.txt": "hola",
    }
    write_files(tmp_path, files | {"y.txt": "gato"})
    chooser = TokenizerChooser(installed)
    lab = FilesLab().act("project", chooser, (tmp_path / "docs", tmp_path / "x.txt"))
    assert lab.waiting_view(chooser).lab == FilesLab()
    words = "\n".join(said(lab := entered(lab, "model", "2", chooser), chooser))
    for part in (
        "[b]‹U+202E›.md: 2",
        "p.png: skipped",
        "Sending 2 files: 3 tokens",
        "prices of 20",
    ):
        assert part in words
    assert "PNG" in "".join(block_lines(lab.act("report", chooser).blocks))
    assert lab.model in lab.act("saved", chooser).text
    assert not lab.act("sample", chooser).project.is_own


@pytest.mark.parametrize("lab", [FilesLab(window=3000), FilesLab(model="nope"), FilesLab(send="")])
def test_the_files_stay_when_there_is_no_budget(lab):
    assert "requirements.lock" in "".join(said(lab))


def test_uploads_add_up_within_a_limit_and_the_page_says_where_they_go():
    chooser, lab = a_chooser(disk=False), FilesLab()
    assert t("budget.uploads_go") in said(lab, chooser)
    assert t("budget.uploads_go") not in said(lab)
    for _ in range(2):
        lab = lab.act("upload", chooser, {"a.txt": Decoded("hola")})
    lab = lab.act("paste", chooser, "adiós")
    assert list(lab.project.uploads) == ["a.txt", "a (2).txt", "pasted.txt"]
    assert lab.view(chooser).actions["sample"].confirm
    with pytest.raises(UserError, match="too_much"):
        lab.act("upload", chooser, {str(n): Decoded("a") for n in range(MOST_UPLOADS)})


def test_too_many_names_are_refused_and_none_is_dropped():
    view = FilesLab(send="x " * 200 + "*").view(a_chooser())
    assert (view.problem.message.key, "send" in view.actions) == ("budget.too_many_patterns", True)
