import json
import re
import subprocess
import sys

import pytest

from zhprint.core.errors import UserError
from zhprint.maps.library import Content
from zhprint.operations import maps
from zhprint.operations.session import Session
from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.render.maps import map_document, true_size_parts


def test_a_save_prints_again_the_same_without_shapely(zhprint, tmp_path):
    zhprint(
        "map", "site", "--kind", "Crypt", "--seed", "bones", "--format", "html,json", "--out", "a"
    )
    save = tmp_path / "a" / "map-site-bones.json"
    code = "import sys; sys.modules['shapely'] = None; from zhprint.cli.app import main; main()"
    again = ["render", str(save), "--format", "html", "--out", str(tmp_path / "b")]
    root = sys.modules["zhprint"].__path__[0] + "/.."
    subprocess.run([sys.executable, "-c", code, *again], check=True, cwd=root)
    (page,) = (tmp_path / "b").glob("*.html")
    assert page.read_bytes() == save.with_suffix(".html").read_bytes()
    data = json.loads(save.read_text(encoding="utf-8"))
    told = re.findall(r" to (\d+|outside)[;.]", " ".join(e["facts"] for e in data["entries"]))
    assert len(told) == sum(2 if join["between"][0] else 1 for join in data["drawing"]["joins"])


def test_only_the_gms_leaf_tells_the_secret_and_a_ground_tiles_at_an_inch():
    save = maps.ground(Session(), "ambush", terrain="road")
    parts = map_document(Content.built_in(), save).parts
    gm, players, sheets, _ = (render_part(part, Style(ink_saver=True)) for part in parts)
    secret = save.entries[-1]
    assert secret.secret
    assert [secret.name in page for page in (gm, players, sheets)] == [True, False, False]
    assert all(part.front for part in parts)
    assert set(re.findall(r"#[0-9a-f]{3,6}\b(?!;)", gm + players + sheets)) == {"#000", "#fff"}
    # A4 holds 7 inches by 9, so 21 squares by 18 take three sheets by two.
    assert re.findall(r"Sheet (\w+)<", sheets) == ["A1", "B1", "C1", "A2", "B2", "C2"]
    sizes = re.findall(r'<svg width="([\d.]+)" height="([\d.]+)"', sheets)
    assert [(round(float(w), 1), round(float(h), 1)) for w, h in sizes] == [(177.8, 228.6)] * 6


def test_bad_requests_are_refused_in_words():
    with pytest.raises(UserError, match='Did you mean "crypt"'):
        maps.site(Session(), "a", kind="cript")
    with pytest.raises(UserError, match="--places must be from 4 to 12"):
        maps.town(Session(), "a", places=40)
    with pytest.raises(UserError, match="Only a ground prints at true size"):
        true_size_parts(maps.site(Session(), "a", kind="crypt", rooms=4).drawing, "Crypt")
