"""Plain text to Foundry's HTML, and back."""

import html
import re
import unicodedata
from html.parser import HTMLParser

_INLINE = frozenset("a b code em font i mark s small span strong sub sup u".split())
_UNSEEN = ("script", "style")
_LINK = re.compile(r"(?:@\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}")
_ROLL = re.compile(r"\[\[(?:/\w{1,20} )?([^\[\]]*)\]\]")


def paragraphs(*lines: str | tuple[str, str]) -> str:
    """A pair is a label and its text. Empty ones are left out."""
    pairs = (("", line) if isinstance(line, str) else line for line in lines)
    return "".join(
        f"<p>{f'<strong>{html.escape(label)}.</strong> ' if label else ''}{html.escape(text)}</p>"
        for label, text in pairs
        if text
    )


def in_english(*lines: str | tuple[str, str]) -> dict[str, str]:
    return {"@en": paragraphs(*lines)}


def one_line(text: str) -> str:
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).split())


def without_slots(text: str) -> str:
    """A pack would take braces for a slot."""
    return text.replace("{", "(").replace("}", ")")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._hidden = tag in _UNSEEN

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag not in _INLINE:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.pieces.append(data)


def plain_text(markup: str) -> str:
    """What a reader would see, with Foundry's links and rolls as their labels."""
    words = _Words()
    words.feed(markup.replace("<![", "&lt;!["))  # the parser would stop at a broken one
    words.close()
    return one_line(_ROLL.sub(r"\1", _LINK.sub(r"\1", "".join(words.pieces))))
