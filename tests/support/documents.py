"""Makes small PDF files, Word files and notebooks."""

import io
import json

import docx
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject


def _entries(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def pdf(*pages, password=None, algorithm="RC4-128"):
    """An empty page stands for a scanned one."""
    writer, out = PdfWriter(), io.BytesIO()
    names = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}
    names["Encoding"] = "/WinAnsiEncoding"
    font = _entries(**{key: NameObject(name) for key, name in names.items()})
    for text in pages:
        page, content = writer.add_blank_page(400, 400), StreamObject()
        content.set_data(f"BT /F 12 Tf 20 300 Td ({text}) Tj ET".encode("cp1252"))
        page[NameObject("/Resources")] = _entries(Font=_entries(F=font))
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, owner_password="owner", algorithm=algorithm)
    writer.write(out)
    return out.getvalue()


def word(*paragraphs, edit=lambda document: None):
    document, out = docx.Document(), io.BytesIO()
    for text in paragraphs:
        document.add_paragraph(text)
    edit(document)
    document.save(out)
    return out.getvalue()


def notebook(source, output=""):
    outputs = [{"output_type": "stream", "text": [output]}] if output else []
    cells = [{"cell_type": "code", "source": source.splitlines(True), "outputs": outputs}]
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1)
