"""A save's pages as HTML to look at. Nothing is written."""

from dataclasses import replace

from markupsafe import Markup

from zhprint.files.saves import Save
from zhprint.operations.printing import document_of
from zhprint.operations.saves import blaming_edits
from zhprint.operations.session import Session, operation
from zhprint.render import html
from zhprint.render.assets import FONTS
from zhprint.render.document import Document, Style
from zhprint.render.zweihander.sheet import arms_of, sheet
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party

FONT_FOLDER = FONTS
_READ_BESIDE_A_GAME = ("book/map.html", "book/rules.html", "journal/cover.html")


def script_hash() -> str:
    """By which a browser knows the one script that a page may run."""
    return html.script()[1]


def _still(session: Session, document: Document, style: Style) -> str:
    return html.render_html(document, style, session.packs).replace(html.script()[0], "")


@operation
def pages(session: Session, save: Save, style: Style) -> str:
    with blaming_edits(f"This {save.kind} save", lambda: save.model_dump(mode="json")):
        return html.render_html(document_of(session, save), style, session.packs)


@operation
def one_sheet(session: Session, party: Party, member: Character, style: Style) -> str:
    """With no script."""
    part = sheet(session.zweihander, party, member)
    return _still(session, Document(member.name, party.seed, [part], ("sheet",)), style)


@operation
def beside_a_game(session: Session, book: Save, style: Style) -> str:
    """The pages of a solo book that give nothing away, with no script."""
    document = document_of(session, book.model_copy(update={"outcome": None}))
    parts = [p for name in _READ_BESIDE_A_GAME for p in document.parts if p.template == name]
    return _still(session, replace(document, parts=parts), style)


@operation
def arms(session: Session, member: Character) -> Markup:
    """As SVG, always from zhprint's own template, since it is shown outside any frame."""
    return html.render_arms(arms_of(session.zweihander, member))
