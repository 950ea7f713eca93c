"""A page rewords what operations say by matching their text, so the two must be kept in step."""

import ast
import re
from pathlib import Path

import pytest

import zhprint
from zhprint.operations import rosters
from zhprint.operations.revising import warn_of_stale_odds
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session
from zhprint.web import wording

ROOT = Path(zhprint.__file__).parent
# These are put together as they are said, so the tests further down have them said.
PIECED_TOGETHER = ("zhprint oneshot", "that pack's folder", "add --column", "headings are", "“")
PATTERNS = [
    pattern
    for pattern, _ in (*wording.ON_ANY_PAGE, *wording.ON_AN_EVENTS_PAGE)
    if not any(words in pattern for words in PIECED_TOGETHER)
]


@pytest.fixture(scope="module")
def sentences():
    """Every string that names a command or an option, outside the front ends."""
    found = []
    for path in ROOT.rglob("*.py"):
        code = path.read_text(encoding="utf-8")
        if path.relative_to(ROOT).parts[0] not in ("cli", "web") and re.search("--|zhprint ", code):
            for node in ast.walk(ast.parse(code)):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    found.append(node.value)
    return found


@pytest.mark.parametrize("pattern", PATTERNS)
def test_what_is_reworded_is_still_said(sentences, pattern):
    assert any(re.search(pattern, sentence) for sentence in sentences)


@pytest.mark.parametrize(
    ("sheet", "advice"),
    [
        ("table,whom\n1,Ann", "no column for player. Choose “Player” beside one."),
        (
            "player,where\nAnn,1",
            "Choose “Table” beside one. To have the players dealt out, fill in",
        ),
        ("table,player\n1,Ann & Bo", "choose “A list of players” beside “player”"),
        ("table,player,date\n1,Ann,3 May\n1,Bo,4 May", "choose “Slot” beside “date”"),
        (
            "table,player,date,round\n1,Ann,3 May,1\n1,Bo,4 May,2",
            "choose “Slot” beside “date” and “round”",
        ),
    ],
)
def test_a_rosters_advice_names_the_pages_controls(tmp_path, sheet, advice):
    path = tmp_path / "roster.csv"
    path.write_text(sheet)
    reading = rosters.read_sign_ups(Session(), path)
    told = wording.in_event_words(reading.problem or reading.warnings[0]).replace(str(path), "")
    assert advice.casefold() in told.casefold()
    assert "--" not in told and "headings are" not in told


def test_a_missing_pack_is_chosen_under_packs():
    heard = []
    Session(warn=heard.append).compare_packs([{"name": "Salt", "digest": "0"}], Path("party.json"))
    assert wording.without_commands(heard[0]).endswith("content, choose it under Packs.")


def test_stale_odds_are_measured_again_by_a_button():
    heard = []
    session = Session(warn=heard.append)
    kit = open_save(session, Path(__file__).parent.parent / "released/saves/oneshot.json")
    disarmed = tuple(pc.model_copy(update={"weapons": ()}) for pc in kit.characters)
    warn_of_stale_odds(
        session, kit, kit.party, kit.party.model_copy(update={"characters": disarmed})
    )
    assert wording.without_commands(heard[-1]).endswith("choose “Measure its fights again”.")
