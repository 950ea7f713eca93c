import io
import json
import re
import shutil
from pathlib import Path

import pytest
from frozen import RELEASED, SAVES, frozen, lost
from paper import html_text

from zhprint.operations.kinds import KINDS

PICTURES, ENDINGS = frozen("pictures"), frozen("endings")
RELEASED_KINDS = {json.loads(path.read_bytes())["kind"] for path in SAVES.values()}
# An event's record of what its own folder holds.
OF_THE_FOLDER = {"handouts", "files", "pages", "sheets"}


def test_every_kind_that_was_released_still_opens():
    assert len(RELEASED_KINDS) >= 21 and set(KINDS) >= RELEASED_KINDS


def check_pictures(html, pictures):
    for description, ordinary, hatching in pictures.get("arms", ()):
        shields = re.findall(rf"{description}\".*?</svg>", html, re.S)
        assert any(ordinary in shield and hatching in shield for shield in shields), description
    for line in (*pictures.get("roads", ()), *pictures.get("river", ())):
        assert f'"{line}"' in html
    for x, y in (*pictures.get("places", {}).values(), *pictures.get("land", ())):
        assert re.search(rf"translate\({int(x)}[.\d]*[ ,]+{int(y)}[.\d]*\)", html), (x, y)
    text = html_text(html)
    assert [name for name in pictures.get("places", ()) if name not in text] == []
    places = [text.rindex(name) for name in pictures.get("oracle_names", ())]
    assert places == sorted(places)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_the_same_numbers_and_prints_the_same_pictures(zhprint, name):
    run = zhprint("render", SAVES[name], "--format", "html,json")
    assert run.code == 0 and "Warning" not in run.err
    old = json.loads(SAVES[name].read_bytes())
    changing = {"format", *(OF_THE_FOLDER if old["kind"] == "batch" else ())}
    assert lost({key: old[key] for key in old.keys() - changing}, run.save) == []
    check_pictures(run.html, PICTURES.get(name, {}))


@pytest.mark.parametrize("name", ENDINGS)
def test_a_half_played_game_comes_to_the_same_end(zhprint, monkeypatch, name):
    shutil.copy(SAVES[name], "game.json")
    # "1" takes the first choice. At a yes-or-no question it is refused, and Enter says the default.
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n\n" * 600))
    assert zhprint("play", "game.json", "--format", "json").code == 0
    assert lost(ENDINGS[name], json.loads(Path("game.json").read_bytes())) == []


def seats(path):
    listed = json.loads(Path(path).read_bytes())["seats"]
    return {seat["player"]: {key: seat[key] for key in ("seat", "character")} for seat in listed}


@pytest.fixture
def rerun(zhprint):
    shutil.copytree(RELEASED / "event", ".", dirs_exist_ok=True)
    return lambda: zhprint(
        "batch", "roster.csv", "--event", "event.yaml", "--out", "moot", "--format", "json"
    )


def test_an_event_run_again_keeps_its_characters_and_has_nothing_new_to_print(rerun):
    before, seat_list = seats("moot/manifest.json"), Path("moot/seats.csv").read_bytes()
    for _ in range(2):
        run = rerun()
        assert "New since the last run: 0 pages" in run.out and "Warning" not in run.err
        assert lost(before, seats("moot/manifest.json")) == []
        assert Path("moot/seats.csv").read_bytes() == seat_list


def test_someone_who_left_an_event_comes_back_to_their_character(rerun):
    away = seats("moot/.zhprint-pages/departed.save")["Ann"]["character"]
    with Path("roster.csv").open("a") as roster:
        roster.write("1,Gus,Ann,,\n")
    assert "New since the last run: 0 pages" not in rerun().out
    back = seats("moot/manifest.json")["Ann"]["character"]
    # The store spelt a single item out in full, where a manifest gives only its name.
    for key in ("weapons", "trappings", "stowed"):
        away[key] = [item["name"] if item["quantity"] == 1 else item for item in away[key]]
    assert lost(away, back) == []
