import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from course.errors import UserError
from course.text.documents import document_text
from tests.support.documents import notebook, pdf, word


def keys(decoded):
    return [notice.key.removeprefix("documents.") for notice in decoded.notices]


def test_a_pdf_gives_its_text_and_names_the_pages_that_have_none():
    decoded = document_text(pdf("Un año", "", "más"), name="-")
    assert (decoded.text, decoded.extracted_from) == ("Un año\n\nmás", "pdf")
    assert keys(decoded) == ["extracted.pdf", "empty_pages"]
    assert decoded.notices[1].values["pages"] == "2"


def test_a_pdf_that_only_forbids_editing_is_read():
    assert document_text(pdf("hola", password=""), name="a.pdf").text == "hola"


def test_a_word_file_gives_all_that_its_reader_sees():
    def edit(document):
        tracked = "<w:ins {}><w:r><w:t> added</w:t></w:r></w:ins>"
        removed = "<w:del {}><w:r><w:delText>gone</w:delText></w:r></w:del>"
        for xml in (tracked, removed):
            document.paragraphs[0]._p.append(parse_xml(xml.format(nsdecls("w"))))
        cells = document.add_table(1, 2).rows[0].cells
        cells[0].text, cells[1].text = "a", "b"
        document.add_paragraph("Last")
        document.sections[0].header.paragraphs[0].text = "Head"

    decoded = document_text(word("First", edit=edit), name="-")
    assert (decoded.text, decoded.extracted_from) == ("First added\na\tb\nLast\n\nHead", "docx")


@pytest.mark.parametrize(
    ("name", "data", "key"),
    [
        ("a.pdf", pdf(""), "scanned"),
        ("a.pdf", pdf("x", password="secret"), "encrypted"),
        ("a.pdf", pdf("x")[:90], "broken"),
        ("a.docx", word(), "scanned"),
        ("a.docx", word("x")[:900], "broken"),
        ("a.docx", b"\xd0\xcf\x11\xe0\0", "encrypted"),
        ("a.doc", b"\xd0\xcf\x11\xe0\0", "old_word"),
        ("a.ipynb", b'{"cells": 3}', "broken_notebook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_that_cannot_be_read_says_why(name, data, key):
    with pytest.raises(UserError) as caught:
        document_text(data, name=name, text_only=True)
    assert caught.value.message.key == f"documents.{key}"


PAGE = (
    "<!DOCTYPE html><style>p {}</style><h1>A&ntilde;o</h1>\n<p>one <b>two</b>,\n three<br>four"
    "<script>if (a < b) x()</script><![odd]><table><tr><td>a<td>b</table><pre>x\n  y</pre>"
)


@pytest.mark.parametrize(
    ("kind", "suffix", "content", "text"),
    [
        ("html", ".HTML", PAGE, "Año\n\none two, three\nfour\n\na\tb\n\nx\n  y"),
        ("notebook", ".ipynb", notebook("a = 1\na", "1"), "a = 1\na"),
    ],
)
def test_markup_is_kept_unless_only_its_text_is_asked_for(kind, suffix, content, text):
    for name in (f"a{suffix}", "-"):
        whole = document_text(content.encode(), name=name)
        assert (whole.text, keys(whole)) == (content, [f"as_it_is.{kind}"])
        only = document_text(content.encode(), name=name, text_only=True)
        assert (only.text, keys(only)) == (text, [f"extracted.{kind}"])


@pytest.mark.parametrize("algorithm", ["AES-128", "AES-256"])
def test_a_pdf_that_opens_with_no_password_is_read(algorithm):
    data = pdf("hola", password="", algorithm=algorithm)
    assert document_text(data, name="a.pdf").text == "hola"
