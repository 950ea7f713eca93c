"""Kinds of sensitive content that a table can leave out."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal, cast, get_args

from zhprint.core.catalog import match_name
from zhprint.core.text import split_commas

Tag = Literal["sexual", "drugs", "torture", "gore", "suicide", "child-harm", "animal-harm", "abuse"]
TAGS: tuple[Tag, ...] = get_args(Tag)


def tags_in_order(*tags: Iterable[Tag]) -> tuple[Tag, ...]:
    """Each once, in the order in which saves and pages list them."""
    return tuple(sorted(set(chain(*tags)), key=TAGS.index))


def parse_tags(typed: Iterable[str]) -> frozenset[Tag]:
    """Tags as typed, each of which may be a list with commas."""
    words = split_commas(typed)
    return frozenset(cast(Tag, match_name("content tag", word, TAGS)) for word in words)
