"""Solo books for tests: a small one whose every path is known, and the built-in ones."""

from functools import cache
from pathlib import Path

import yaml

from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.solo.binding import bind
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.adventures.book import Book
from zhprint.zweihander.content.library import built_in_content

SMALL = Path(__file__).with_name("small_book.yaml")


def small_data():
    return yaml.safe_load(SMALL.read_text(encoding="utf-8"))["Quarantine"]


def written(data=None):
    return Book.model_validate({"name": "Quarantine"} | (data or small_data()))


@cache
def adventure(plot, truth):
    content = built_in_content()
    return begin(content, "test", content.adventures[plot], truth=truth)


def bound(hero, book=None, truth=None, memory=None, seed="test"):
    book = book or written()
    truth = truth or next(iter(book.truths))
    told = adventure(book.name, truth), book.truths[truth]
    return bind(built_in_content(), seed, *told, hero, memory or Memory(), Options())


def passage(book, key):
    return next(entry for entry in book.entries if entry.key == key)
