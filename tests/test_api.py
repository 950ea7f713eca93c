import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from frozen import RELEASED, SAVES
from paper import page_texts

from zhprint import api


def test_a_pdf_is_made_with_a_pack(tmp_path):
    packs = api.load_packs(RELEASED / "packs" / "salt-road")
    party = api.roll_party("salt", 1, pins={"profession": "Salt Carter"}, packs=packs)
    pdf, save = api.publish(party, tmp_path, formats=["pdf", "json"], packs=packs)
    text = " ".join(page_texts(pdf.read_bytes()))
    assert party[0].name in text and "Salt Carter" in text and "every 5 points" in text
    assert api.load_characters(save, packs=packs) == party
    with pytest.raises(api.UserError, match="The Salt Road"):
        api.load_characters(save)


def test_a_save_is_printed_by_its_path(tmp_path):
    (page,) = api.publish(SAVES["horror-party"], tmp_path, formats="html", paper="Letter")
    assert "size: 215.9mm 279.4mm" in page.read_text(encoding="utf-8")


@pytest.fixture
def hasty_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    yield
    sys.setswitchinterval(usual)


def test_threads_with_different_packs_do_not_affect_each_other(
    pack, content, tmp_path, hasty_threads
):
    steps = {"Ash": 5, "Birch": 7, None: 6}

    def packs_of(word):
        names = f"{{male: [{word}], female: [{word}], family: [{word}son], family_female: []}}"
        files = {
            "zweihander/rules.yaml": f"  damage_steps: {[n * steps[word] for n in range(4)]}",
            "zweihander/cultures.yaml": "\n".join(f"{c}: {names}" for c in content.cultures.names),
            "templates/zweihander/sheet.html": f"Sheet of {word} for {{{{ pc.name }}}}.",
        }
        return api.load_packs(pack(files, word))

    def evening(word, out, wait=lambda: None):
        packs, made = word and packs_of(word), []
        for seed in "abc":
            wait()
            party = api.roll_party(seed, 3, packs=packs)
            wait()
            files = api.publish(party, out / str(word), formats=["html", "json"], packs=packs)
            made.append([path.read_text(encoding="utf-8") for path in files])
        return made

    together = Barrier(len(steps), timeout=120)
    with ThreadPoolExecutor(len(steps)) as pool:
        at_once = list(pool.map(lambda w: evening(w, tmp_path / "at once", together.wait), steps))
    for word, made in zip(steps, at_once, strict=True):
        assert made == evening(word, tmp_path / "alone")
        for html, save in made:
            assert [w for w in ("Ash", "Birch") if f"Sheet of {w}" in html] == (
                [word] if word else []
            )
            for pc in json.loads(save)["characters"]:
                first, second, *_ = pc["derived"]["damage_threshold"]
                assert second - first == steps[word]
                assert (pc["name"] == f"{word} {word}son") == bool(word)
