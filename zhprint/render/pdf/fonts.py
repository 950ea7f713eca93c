"""One copy of each bundled font in a collated file, where every chunk brought its own subset.

A subset keeps the whole font's glyph numbers, so subsets are joined by filling each other's gaps.
"""

import io
import re
import struct
from itertools import accumulate, pairwise
from typing import Any

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter
from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, IndirectObject, NameObject, NumberObject

_LETTER = re.compile(rb"<([0-9a-f]{4})> <([0-9a-f]*)>")
_LETTERS_TO_A_BLOCK = 100
"""The most that a PDF allows."""

# Where a TrueType file keeps these numbers: the table, and the place in it.
_GLYPH_COUNT, _METRICS_COUNT, _LONG_OFFSETS = ("maxp", 4), ("hhea", 34), ("head", 50)


def _descendant(font: Any) -> Any:
    return font["/DescendantFonts"][0].get_object()


def _file(font: Any) -> Any:
    return _descendant(font)["/FontDescriptor"]["/FontFile2"]


def _tables(font: Any) -> dict[str, bytes]:
    reader = SFNTReader(io.BytesIO(_file(font).get_data()))
    return {tag: reader[tag] for tag in reader.tables}


def _number(tables: dict[str, bytes], where: tuple[str, int]) -> int:
    tag, place = where
    return int.from_bytes(tables[tag][place : place + 2])


def _set_number(tables: dict[str, bytes], where: tuple[str, int], number: int) -> None:
    tag, place = where
    tables[tag] = tables[tag][:place] + number.to_bytes(2) + tables[tag][place + 2 :]


def _glyphs(tables: dict[str, bytes]) -> dict[int, tuple[bytes, bytes]]:
    """The outline and the metrics of each that has an outline."""
    code, unit = (">I", 1) if _number(tables, _LONG_OFFSETS) else (">H", 2)
    offsets = [unit * offset for (offset,) in struct.iter_unpack(code, tables["loca"])]
    table, whole = tables["hmtx"], _number(tables, _METRICS_COUNT)

    def metrics(glyph: int) -> bytes:
        if glyph < whole:
            return table[4 * glyph : 4 * glyph + 4]
        # The last glyphs share an advance, and list only their bearings.
        bearing = 4 * whole + 2 * (glyph - whole)
        return table[4 * whole - 4 : 4 * whole - 2] + table[bearing : bearing + 2]

    return {
        glyph: (tables["glyf"][start:end], metrics(glyph))
        for glyph, (start, end) in enumerate(pairwise(offsets))
        if end > start
    }


class _Union:
    """Every glyph of some subsets of one font."""

    def __init__(self, first: Any) -> None:
        self._glyphs: dict[int, tuple[bytes, bytes]] = {}
        self._widths: dict[int, int] = {}
        self._letters: dict[bytes, bytes] = {}
        self.add(first)

    def add(self, font: Any) -> None:
        runs, known = _descendant(font)["/W"], len(self._widths)
        for first, widths in zip(runs[::2], runs[1::2], strict=True):
            for glyph, width in enumerate(widths, first):
                self._widths.setdefault(glyph, width)
        if len(self._widths) > known:
            self._glyphs = _glyphs(_tables(font)) | self._glyphs
        blocks = font["/ToUnicode"].get_data().partition(b"endcodespacerange")[2]
        self._letters = dict(_LETTER.findall(blocks)) | self._letters

    def _truetype(self, tables: dict[str, bytes]) -> bytes:
        count = 1 + max([*self._glyphs, *self._widths])
        glyphs = [self._glyphs.get(glyph, (b"", bytes(4))) for glyph in range(count)]
        outlines = [outline + bytes(len(outline) % 2) for outline, _ in glyphs]
        tables["glyf"] = b"".join(outlines)
        tables["loca"] = struct.pack(f">{count + 1}I", *accumulate(map(len, outlines), initial=0))
        tables["hmtx"] = b"".join(metrics for _, metrics in glyphs)
        _set_number(tables, _GLYPH_COUNT, count)
        _set_number(tables, _METRICS_COUNT, count)
        _set_number(tables, _LONG_OFFSETS, 1)
        file = io.BytesIO()
        writer = SFNTWriter(file, len(tables), "\0\1\0\0")
        for tag, table in tables.items():
            writer[tag] = table
        writer.close()
        return file.getvalue()

    def _letter_map(self, old: bytes) -> bytes:
        head, mark, _ = old.partition(b"endcodespacerange")
        rows = [b"<%s> <%s>" % row for row in sorted(self._letters.items())]
        lines = [head + mark]
        for start in range(0, len(rows), _LETTERS_TO_A_BLOCK):
            block = rows[start : start + _LETTERS_TO_A_BLOCK]
            lines += [b"%d beginbfchar" % len(block), *block, b"endbfchar"]
        return b"\n".join([*lines, old[old.rindex(b"endcmap") :]])

    def write_into(self, font: Any) -> None:
        data = self._truetype(_tables(font))
        _file(font).set_data(data)
        _file(font)[NameObject("/Length1")] = NumberObject(len(data))
        font["/ToUnicode"].set_data(self._letter_map(font["/ToUnicode"].get_data()))
        runs = ArrayObject()
        for glyph, width in sorted(self._widths.items()):
            if glyph - 1 not in self._widths:
                runs += [NumberObject(glyph), ArrayObject()]
            runs[-1].append(NumberObject(width))
        _descendant(font)[NameObject("/W")] = runs


def _bundled(page: PageObject) -> dict[NameObject, Any]:
    """A chunk's fonts, by their names in it. Any page will do, since they all have one list."""
    resources: Any = page["/Resources"]
    fonts = {name: resources["/Font"][name] for name in resources["/Font"]}
    # One that lacked a letter has an encoding of its own.
    return {
        name: font
        for name, font in fonts.items()
        if "+Zhprint" in font["/BaseFont"] and font.get("/Encoding") == "/Identity-H"
    }


def read_fonts(page: PageObject) -> None:
    """pypdf keeps what it has unpacked."""
    for font in _bundled(page).values():
        _file(font).get_data()
        font["/ToUnicode"].get_data()


class SharedFonts:
    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._copies: dict[tuple[str, bytes], IndirectObject] = {}
        self._unions: dict[tuple[str, bytes], _Union] = {}

    def share(self, page: PageObject) -> None:
        """Have this page's whole chunk use the file's fonts."""
        resources: Any = page["/Resources"]
        for name, font in _bundled(page).items():
            resources["/Font"][name] = self._copy_of(font)

    def _copy_of(self, font: Any) -> IndirectObject:
        key = font["/BaseFont"], _tables(font)["name"]
        if key not in self._copies:
            self._copies[key] = font.clone(self._writer).indirect_reference
        else:
            if key not in self._unions:
                self._unions[key] = _Union(self._copies[key].get_object())
            self._unions[key].add(font)
        return self._copies[key]

    def finish(self) -> None:
        for key, union in self._unions.items():
            union.write_into(self._copies[key].get_object())
