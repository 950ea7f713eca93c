"""No edit to any kind of save gives a traceback or prints nonsense."""

import json
import re
import sys
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from edits import ABSURD, GONE, edited, edits
from frozen import SAVES
from paper import html_text

from zhprint.cli.app import main
from zhprint.core.errors import UserError
from zhprint.operations import kinds
from zhprint.operations.output import Output
from zhprint.operations.printing import document_of
from zhprint.operations.reprinting import print_again
from zhprint.operations.revising import Revision, revise_save
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session
from zhprint.packs.folder import read_pack
from zhprint.render.document import Style
from zhprint.render.html import render_part

HERO, PARTY = SAVES["character"], SAVES["party"]
RELEASED = {
    name: path for name, path in SAVES.items() if not re.search("-with-|-in-a-|diary", name)
}
# Kinds that have not been released. A name among the arguments is that example's file.
COMMANDS = {
    "book": ("journal", "--played", "--character", HERO),
    "chronicle": ("chronicle", "book"),
    "free play": ("journal", "--blank", "--character", HERO),
    "kit": ("oneshot", "--party", PARTY),
    "npc": ("npc",),
    "bestiary": ("bestiary", "Wolf"),
    "cards": ("cards", HERO),
    "market": ("market",),
    "map": ("map", "site"),
}
EXAMPLES = [*RELEASED, *COMMANDS]
NONSENSE = re.compile(rf"\bNone\b|\bnan\b|\bd-\d|{ABSURD}|{ABSURD:,}|99900%|-300%")


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """The data of a save, in today's format."""
    folder = tmp_path_factory.mktemp("examples")

    @cache
    def path_of(name):
        if name in RELEASED:
            return RELEASED[name]
        command, *more = COMMANDS[name]
        words = [command, *(path_of(word) if word == "book" else word for word in more)]
        words += ["--seed", "edit", "--format", "json", "--out", folder / name]
        with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stopped:
            patch.setattr("zhprint.zweihander.simulation.sampling.MOST_TRIALS", 20)
            patch.setattr(sys, "argv", ["zhprint", *map(str, words)])
            main()
        assert not stopped.value.code
        return min((folder / name).glob("*.json"), key=lambda path: len(path.name))

    return cache(lambda name: json.loads(encoded(Session(), open_save(Session(), path_of(name)))))


def opened(data, folder, session=None):
    (folder / "save.json").write_text(json.dumps(data), encoding="utf-8")
    return open_save(session or Session(), folder / "save.json")


def printed(data, folder):
    session = Session()
    save, _ = revise_save(session, opened(data, folder, session), Revision())
    paths = print_again(session, save, Output(folder / "out", ("html",), force=True)).paths
    page = next(path for path in paths if path.suffix == ".html").read_text(encoding="utf-8")
    return html_text(page[page.index("<main") : page.rindex("</main>")])


def survive(data, folder, seed, count):
    usual = None
    for path, new in edits(data, Random(seed))[:count]:
        try:
            with suppress(UserError):
                if found := NONSENSE.findall(printed(edited(data, path, new), folder)):
                    # A page may have a word such as "None" of its own.
                    usual = usual or set(NONSENSE.findall(printed(data, folder)))
                    assert set(found) <= usual
        except Exception as error:
            error.add_note(f"After setting {path} to {new!r:.80}")
            raise


def test_every_kind_has_an_example(example):
    found = [example(name) for name in EXAMPLES]
    assert {data["kind"] for data in found} == set(kinds.KINDS)
    assert {kinds.kind_in(data).model for data in found} >= {k.model for k in kinds.KINDS.values()}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_edit_is_printed_or_refused(example, tmp_path, name):
    survive(example(name), tmp_path, name, 4)


@pytest.mark.thorough
@pytest.mark.parametrize("name", EXAMPLES)
def test_many_edits_are_printed_or_refused(example, tmp_path, name):
    survive(example(name), tmp_path, f"thorough {name}", 60)


def test_every_kind_prints_the_same_in_the_process_of_a_packs_templates(example, pack, tmp_path):
    packs = [read_pack(pack({"templates/unused.html": ""}))]
    for name in EXAMPLES:
        if name != "batch":
            parts = document_of(Session(), opened(example(name), tmp_path)).parts
            for part in {part.template: part for part in parts}.values():
                assert render_part(part, Style(), packs) == render_part(part, Style()), name


@pytest.mark.parametrize(
    ("name", "path", "new", "message"),
    [
        ("batch", ("seats",), [], 'nobody in "seats"'),
        ("journal", ("entries", 0, "exits"), [0], '0 is missing. It is in "exits" of entry 1'),
        ("journal", ("entries", 0, "ways", 0, "to"), 0, 'in "to" of entry 1'),
        ("skirmish-cheatsheet", ("heroes",), ["Ash"], "heroes: There are 1, but exchange 1 has"),
        ("skirmish-table", ("die",), -3, "die: This should be from 1 to 1,000"),
        ("skirmish-table", ("rows", 1, "roll"), [4, 2], "rows > 2 > roll: The lower"),
        ("skirmish-table", ("rows", 0, "exchanges"), float("nan"), "rows > 1 > exchanges"),
        ("encounters", ("rows", 0, "odds", "win"), 999, "rows > 1 > odds > win"),
        ("chases", ("rows", 0, "party_mount"), "pig", '"pig".* Look at rows > 1 > party_mount'),
        ("oneshot", ("adventure", "places", "tower"), GONE, '"tower".* Look at adventure'),
    ],
)
def test_a_refusal_names_the_key(example, tmp_path, name, path, new, message):
    with pytest.raises(UserError, match=message):
        printed(edited(example(name), path, new), tmp_path)


@pytest.mark.parametrize("name", ["journal", "horror-journal", "book"])
def test_two_entries_cannot_share_a_number(example, tmp_path, name):
    entries = example(name)["entries"]
    with pytest.raises(UserError, match="Two are numbered 4"):
        opened(example(name) | {"entries": [*entries, entries[3]]}, tmp_path)


def test_a_table_that_has_lost_a_row_opens_with_a_warning(example, tmp_path):
    heard, table = [], example("skirmish-table")
    opened(table, tmp_path, Session(warn=heard.append))
    assert heard == []
    opened(table | {"rows": table["rows"][1:]}, tmp_path, Session(warn=heard.append))
    assert "do not cover" in heard[0]


def test_family_friendly_names_what_a_save_still_holds(zhprint):
    def warnings(*command):
        save = zhprint(*command, "--seed", "tags", "--format", "json").file(".json")
        return zhprint("render", save, "--family-friendly", "--format", "json").err

    assert '"Jailer" (torture)' in warnings("character", "--profession", "Jailer")
    assert "(gore)" in warnings("horror", "cards")
    assert "Exclusions" not in warnings("horror", "cards", "--family-friendly")
