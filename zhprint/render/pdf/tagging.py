"""What PDF/UA asks of a tagged file, and WeasyPrint leaves undone."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import SubElement

_SVG = "{http://www.w3.org/2000/svg}"
_HEADING = re.compile(r"/H([1-6])")


def _pictures(box: Any) -> Iterator[tuple[Any, Any]]:
    """Each with its parent."""
    for child in box.children:
        if hasattr(child, "replacement"):
            yield child, box
        else:
            yield from _pictures(child)


def _is_ornament(picture: Any) -> bool:
    said: dict[str, str] = picture.element.attrib
    return said.get("aria-hidden") == "true" or said.get("alt") == ""


def describe_pictures(page: Any) -> None:
    """Before it is drawn. A picture is called by its label, and an ornament is not read at all."""
    pictures, paint = list(_pictures(page._page_box)), page.paint
    for picture, _ in pictures:
        if label := picture.element.get("aria-label"):
            SubElement(picture.element, f"{_SVG}title").text = label

    def paint_ornaments_as_artifacts(stream: Any, scale: float) -> None:
        marked = stream.marked

        def mark(box: Any, tag: str) -> Any:
            return stream.artifact() if tag == "Figure" and _is_ornament(box) else marked(box, tag)

        stream.marked = mark
        paint(stream, scale)
        # The tags are made afterwards, from the same boxes.
        for picture, parent in pictures:
            if _is_ornament(picture):
                parent.children = [child for child in parent.children if child is not picture]

    page.paint = paint_ornaments_as_artifacts


def mend_structure(pdf: Any) -> None:
    """No heading skips a level, and whatever holds a link is one."""
    objects: list[Any] = [one for one in pdf.objects if isinstance(one, dict)]
    links = {one.reference for one in objects if one.get("Type") == "/OBJR"}
    level = 0
    for element in (one for one in objects if one.get("Type") == "/StructElem"):
        if heading := _HEADING.fullmatch(element["S"]):
            level = min(int(heading[1]), level + 1)
            element["S"] = f"/H{level}"
        elif any(kid in links for kid in element["K"]):
            element["S"] = "/Link"
