"""Half-size pages imposed two to a side, to be folded and stapled."""

import io
import math

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, IndirectObject, NameObject, StreamObject

from zhprint.render.pdf.collation import label
from zhprint.render.pdf.printer import Sides

_PAGES_TO_A_SHEET = 4


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """Left and right for each side, counted from 0. Numbers past the last page are blanks."""
    padded = math.ceil(pages / _PAGES_TO_A_SHEET) * _PAGES_TO_A_SHEET
    last = padded - 1
    return [
        (last - side, side) if side % 2 == 0 else (side, last - side) for side in range(padded // 2)
    ]


def _stream(writer: PdfWriter, content: bytes, entries: DictionaryObject) -> IndirectObject:
    stream = StreamObject()
    stream.set_data(content)
    stream.update(entries)
    return writer._add_object(stream.flate_encode())


def _as_drawing(writer: PdfWriter, page: PageObject) -> IndirectObject:
    """A form XObject. Unlike `merge_page`, this moves the page's hatching and shading with it."""
    entries = {
        "/Type": NameObject("/XObject"),
        "/Subtype": NameObject("/Form"),
        "/BBox": page.mediabox,
        "/Resources": page.raw_get("/Resources").clone(writer),
    }
    contents = page.get_contents()
    return _stream(
        writer,
        b"" if contents is None else contents.get_data(),
        DictionaryObject({NameObject(key): value for key, value in entries.items()}),
    )


def impose(pdf: bytes) -> bytes:
    source, booklet = PdfReader(io.BytesIO(pdf)), PdfWriter()
    width, height = source.pages[0].mediabox.upper_right
    for pair in booklet_order(len(source.pages)):
        drawings, commands = DictionaryObject(), []
        for name, left, number in zip(("/Left", "/Right"), (0, width), pair, strict=True):
            if number < len(source.pages):
                drawings[NameObject(name)] = _as_drawing(booklet, source.pages[number])
                commands.append(f"q 1 0 0 1 {left:.3f} 0 cm {name} Do Q")
        side = booklet.add_blank_page(2 * width, height)
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): drawings})
        side[NameObject("/Contents")] = _stream(
            booklet, "\n".join(commands).encode(), DictionaryObject()
        )
    title = source.metadata.title if source.metadata else ""
    label(booklet, f"{title} (booklet)", Sides.SHORT_EDGE)
    booklet.pdf_header = source.pdf_header
    data = io.BytesIO()
    booklet.write(data)
    return data.getvalue()
