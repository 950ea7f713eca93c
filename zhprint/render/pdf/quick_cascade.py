"""A stand-in for WeasyPrint's cascade, which styles each kind of element once for all chunks."""

from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple

from weasyprint.css import StyleFor, declaration_precedence, find_style_attributes
from weasyprint.css.validation import preprocess_declarations

from zhprint.render.pdf.memo import Memo


class _Rule(NamedTuple):
    pseudo_element: str | None
    origin: str
    layer: float
    specificity: tuple[int, ...]
    declarations: Any


class _Kind(NamedTuple):
    """Elements that have the same rules, and whose parents are of one kind."""

    style: Any
    cascaded: dict[str | None, dict[str, Any]]
    """For the element itself, and for each of its pseudo-elements."""
    matched: Any
    """Held, because the kind is filed under their ids."""


_kinds: Memo[_Kind] = Memo(4000)


def forget_styles() -> None:
    """Grids, ::first-line and a few other things that only a pack uses alter their styles."""
    _kinds.clear()


def _cascaded(rules: list[_Rule]) -> dict[str | None, dict[str, Any]]:
    found: dict[str | None, dict[str, Any]] = {None: {}}
    for rule in rules:
        values = found.setdefault(rule.pseudo_element, {})
        for name, value, important in rule.declarations:
            weight = declaration_precedence(rule.origin, important), rule.layer, rule.specificity
            if name not in values or values[name][1] <= weight:
                values[name] = value, weight
    return found


class Styles(StyleFor):  # type: ignore[misc]
    """Every element has several pseudo-elements' rules, so those are styled only when asked for."""

    def __init__(self, html: Any, sheets: Any, hints: bool, font_config: Any, targets: Any) -> None:
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self.initial_page_sizes = {"box": None, "area": None}
        self._sheets, self.font_config = sheets, font_config
        self._shared = {"root": html.etree_element, "base_url": html.base_url}
        self._kind_of: dict[Any, _Kind] = {}
        own_rules: dict[Any, list[_Rule]] = {}
        for specificity, element, written, url in find_style_attributes(
            html.etree_element, hints, html.base_url
        ):
            declarations = list(preprocess_declarations(url, written))
            rule = _Rule(None, "author", inf, specificity, declarations)
            own_rules.setdefault(element, []).append(rule)
        for wrapper in html.wrapper_element.iter_subtree():
            element = wrapper.etree_element
            kind = self._kind_of[element] = self._kind(wrapper, own_rules.get(element, []))
            self._computed_styles[element, None] = kind.style
            if anchor := kind.style["anchor"]:
                targets.collect_anchor(anchor)

    def _rules(self, matched: list[Any]) -> Iterator[_Rule]:
        for (sheet, origin, fixed), selectors in zip(self._sheets, matched, strict=True):
            for specificity, _, pseudo_element, (declarations, layer) in selectors:
                order = inf if layer is None else sheet.layers.index(layer)
                yield _Rule(pseudo_element, origin, order, fixed or specificity, declarations)

    def _kind(self, wrapper: Any, own_rules: list[_Rule]) -> _Kind:
        element = wrapper.etree_element
        parent = wrapper.parent.etree_element if wrapper.parent else None
        matched = [sheet.matcher.match(wrapper) for sheet, _, _ in self._sheets]
        key = (
            self.font_config if parent is None else id(self._kind_of[parent].style),
            (element.tag, *element.items()) if own_rules else None,
            *[(order, id(rule)) for selectors in matched for _, order, _, rule in selectors],
        )
        if key in _kinds:
            return _kinds[key]
        cascaded = _cascaded([*own_rules, *self._rules(matched)])
        style = self._styled(element, None, parent, cascaded[None])
        return _kinds.keep(key, _Kind(style, cascaded, matched))

    def _styled(self, element: Any, pseudo_element: str | None, parent: Any, values: Any) -> Any:
        self._cascaded_styles[element, pseudo_element] = values
        self.set_computed_styles(element, parent, pseudo_type=pseudo_element, **self._shared)
        del self._cascaded_styles[element, pseudo_element]
        style = self._computed_styles[element, pseudo_element]
        style["anchor"]  # WeasyPrint takes a style with no values yet for no style
        return style

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        kind = self._kind_of.get(element) if pseudo_type else None
        if (
            kind
            and pseudo_type in kind.cascaded
            and (element, pseudo_type) not in self._computed_styles
        ):
            self._styled(element, pseudo_type, element, kind.cascaded[pseudo_type])
        return super().__call__(element, pseudo_type)
