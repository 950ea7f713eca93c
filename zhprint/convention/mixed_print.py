"""Large print for some parts of an HTML file whose other parts are ordinary."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2

_PART = '<article class="part'
_STYLESHEET = re.compile(r"<style>(.*?)</style>", re.S)
# The id matches nothing. It is there to outrank every ordinary rule.
_ROOT = ":is(#large-print, [data-large-print])"
_WITHIN = ":is(#large-print, [data-large-print], [data-large-print] *)"
# A drawing's own attributes would be undone too, so drawings are left alone.
_UNDO = f"{_ROOT} :where(:not(svg, svg *)) {{ all: revert }}"


def marked_large(markup: str) -> str:
    return markup.replace(_PART, '<article data-large-print class="part')


def _selectors(prelude: list[Any]) -> Iterator[str]:
    groups: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    for group in groups:
        element, colons, pseudo = tinycss2.serialize(group).strip().partition("::")
        yield _ROOT if element == "html" else f"{element}{_WITHIN}{colons}{pseudo}"


def _confined(rules: Iterable[Any]) -> Iterator[str]:
    """Fonts and page margins are the whole file's, so their rules are dropped."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield f"{', '.join(_selectors(rule.prelude))} {{{tinycss2.serialize(rule.content)}}}"
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            inner = "\n".join(_confined(tinycss2.parse_rule_list(rule.content or ())))
            yield f"@media{tinycss2.serialize(rule.prelude)}{{\n{inner}\n}}"


def with_large_print(head: str, large_head: str) -> str:
    """An ordinary file's head, with the rules of a large-print one for the parts so marked."""
    rules = tinycss2.parse_stylesheet("\n".join(_STYLESHEET.findall(large_head)))
    # Writing a string out again undoes its escapes, and one might then end the element.
    css = "\n".join([_UNDO, *_confined(rules)]).replace("</", r"<\/")
    return head.replace("</head>", f"<style>\n{css}\n</style>\n</head>", 1)
