"""Reading back what was printed."""

import io
import re
import unicodedata
from collections import Counter
from html.parser import HTMLParser

import pypdfium2
import pytest
from pypdf import PdfReader

from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.render.pdf.pipeline import render_pdf
from zhprint.render.zweihander.sheet import sheet
from zhprint.zweihander.character.party import Party

PAPERS = ["a4", pytest.param("letter", marks=pytest.mark.thorough)]
"""Every run prints on A4, the default."""


def printed(document, style):
    result = render_pdf(document, [render_part(part, style) for part in document.parts], style)
    assert result.complaints == []
    return result


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    # PDFium marks a hyphen at the end of a line with U+FFFE.
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=1.5).to_pil().tobytes() for page in document]


def bookmarks(pdf):
    """The titles at the top level."""
    return [item.title for item in PdfReader(io.BytesIO(pdf)).outline if not isinstance(item, list)]


def links(pdf):
    """Each link's page and its target's, counted from 0."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(pages)}
    return [
        (number, numbers[link.get_object()["/Dest"][0].idnum])
        for number, page in enumerate(pages)
        for link in page.get("/Annots", [])
    ]


class _Text(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces = []

    def handle_data(self, data):
        self.pieces.append(data)


def html_text(html):
    parser = _Text()
    parser.feed(str(html))
    return " ".join(" ".join(parser.pieces).split())


def words(text):
    return Counter(re.findall(r"\w+", unicodedata.normalize("NFKC", text).lower()))


def lost_words(part, style, texts):
    """Words of the part's HTML that the PDF pages lack."""
    html = str(render_part(part, style))
    if style.large_print:  # a table that stacks has labels in place of its headings
        html = re.sub(r'(?s)( stacks">(?:(?!</table>).)*?)<thead>.*?</thead>', r"\1", html)
    return words(html_text(html)) - words(" ".join(texts))


def type_faults(pdf, least_pt=8):
    """Text that is too small, too near the edge, or in a font that is not ours."""
    import pdfplumber

    edge = 5 * 72 / 25.4
    faults = set()
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            for char in (c for c in page.chars if c["text"].strip() and c["upright"]):
                gaps = (
                    char["x0"],
                    char["top"],
                    page.width - char["x1"],
                    page.height - char["bottom"],
                )
                if (
                    char["size"] < least_pt - 0.05
                    or min(gaps) < edge
                    or "Zhprint" not in char["fontname"]
                ):
                    faults.add(
                        (page.page_number, char["text"], round(char["size"], 1), char["fontname"])
                    )
    return faults


def sheet_text(content, character):
    party = Party(kind="character", seed="test", characters=[character])
    return html_text(render_part(sheet(content, party, character), Style()))
