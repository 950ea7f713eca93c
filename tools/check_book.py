"""A solo book's faults, and how it plays. With no plot named, the figures for each shape.

.venv/bin/python tools/check_book.py [PLOT] [--heroes 60] [--games 5] [--tier basic] [--diary N]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from zhprint.core.catalog import name_key
from zhprint.core.validation import located
from zhprint.files.located_yaml import read_located
from zhprint.files.reading import read_yaml
from zhprint.gamebook.telling import retold
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.solo.binding import bind
from zhprint.zweihander.adventure.solo.checks import book_faults
from zhprint.zweihander.adventure.solo.figures import Figures
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.adventures.book import Book
from zhprint.zweihander.content.library import Content

FOLDER = Path(__file__).parent.parent / "zhprint" / "zweihander" / "data" / "books"
EVERYTHING_REMEMBERED = Memory(
    ally=Acquaintance(name="Ansa Friend", short="Ansa", was="the ferrywoman of the last book"),
    enemy=Acquaintance(name="Ebbe Foe", short="Ebbe", was="the bailiff of the last book"),
    things=(Thing(name="the brass whistle", skills=("Awareness",)),),
    doom_is_near=True,
)


def read_book(path):
    """As zhprint loads its own files, which have no merge keys. A pack's reader finds repeats."""
    _, faults = read_located(path.read_text(encoding="utf-8"), path.name)
    data = {name: {"name": name} | body for name, body in read_yaml(path).items()}
    try:
        (book,) = (
            TypeAdapter(dict[str, Book])
            .validate_python(data, context=Content(strict=True))
            .values()
        )
    except ValidationError as error:
        return None, [*faults, *located(error, data, path.name)]
    return book, [*faults, *book_faults(Content.built_in(), book)]


def bound_books(book, heroes, memory):
    content, truths = Content.built_in(), list(book.truths)
    plot = content.adventures[book.name]
    adventures = {truth: begin(content, "measuring", plot, truth=truth) for truth in truths}
    for number, hero in enumerate(heroes):
        truth = truths[number % len(truths)]
        seed = f"{book.name} {number}"
        yield bind(content, seed, adventures[truth], book.truths[truth], hero, memory, Options())


def print_diary(game):
    for leaf, paragraphs in zip(game.leaves, retold(game.book.entry, game.leaves), strict=True):
        print(f"[{leaf.number}]", *paragraphs, *leaf.dice, f"({leaf.state})")


def report(book, heroes, arguments):
    content, whole, by_truth = Content.built_in(), Figures(), {}
    endings, sections, words, played = Counter(), Counter(), Counter(), []
    for bound in bound_books(book, heroes, Memory()):
        games = whole.add(content, bound, arguments.games)
        for game in games:
            ending = bound.entry[game.leaves[-1].number]
            endings[f"{ending.kind}: {ending.text[:30]}"] += 1
            by_truth.setdefault(bound.adventure.truth, []).append(ending.kind == "triumph")
            words.update(game.state.words)
        sections[1 + max(entry.section for entry in bound.entries)] += 1
        played += games
    print(f"{book.name}, {whole.games} games:", whole.shares())
    print("Best ending by truth:", {t: round(100 * sum(v) / len(v)) for t, v in by_truth.items()})
    print("Endings:", dict(endings.most_common()))
    print("Words held at the end, %:", {w: round(100 * n / whole.games) for w, n in words.items()})
    print("Fewest entries read:", min(whole.read), "Sections:", dict(sections))
    later = Figures()
    for bound in bound_books(book, heroes[: len(heroes) // 3], EVERYTHING_REMEMBERED):
        later.add(content, bound, arguments.games)
    print("With an ally, an enemy, a thing and the Dooming near:", later.shares())
    if arguments.diary is not None:
        print_diary(played[arguments.diary])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plot", nargs="?", help="its file's name, without .yaml")
    parser.add_argument("--heroes", type=int, default=60)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--tier", default="basic")
    parser.add_argument("--diary", type=int, help="also print this game, counted from 0")
    arguments, content = parser.parse_args(), Content.built_in()
    pins = [("tier", arguments.tier)]
    _, made = make_characters(
        content, "heroes", Options(), arguments.heroes, pins, {}, together=False
    )
    heroes, by_shape = [one.character for one in made], {}
    for path in sorted(FOLDER.glob("*.yaml")):
        if arguments.plot and name_key(arguments.plot) != name_key(path.stem):
            continue
        book, faults = read_book(path)
        if faults:
            sys.exit("\n".join(map(str, faults)))
        if arguments.plot:
            return report(book, heroes, arguments)
        figures = by_shape.setdefault(content.adventures[book.name].shape, Figures())
        before = figures.enemies
        for bound in bound_books(book, heroes, Memory()):
            figures.add(content, bound, arguments.games)
        share = 100 * (figures.enemies - before) / (len(heroes) * arguments.games)
        print(f"{book.name} leaves an enemy in {share:.0f}% of games.", flush=True)
    if not by_shape:
        sys.exit(f"There is no {arguments.plot}.yaml in {FOLDER}.")
    for shape, figures in by_shape.items():
        print(f"{shape}, {figures.books} books, {figures.games} games:", figures.shares())


if __name__ == "__main__":
    main()
