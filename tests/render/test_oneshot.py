import pytest
from frozen import SAVES
from paper import PAPERS, bookmarks, page_texts, type_faults


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.thorough
def test_a_classic_kit_has_everything_and_no_secret_backs_a_players_page(zhprint, paper):
    run = zhprint("render", SAVES["oneshot"], "--paper", paper)
    save, data = run.save, run.file(".pdf").read_bytes()
    assert run.code == 0 and "Warning" not in run.err and type_faults(data) == set()
    pages, story = page_texts(data), save["adventure"]
    for_gm = ["GM" in page[-120:] or "tables" in page[-120:] for page in pages]
    for_players = [
        any(label in page[-120:] for label in ("character sheet", "player aid", "the players"))
        for page in pages
    ]
    assert sum(for_players) == 2 * len(save["characters"]) + 2
    for front in range(0, len(pages) - 1, 2):
        assert not (any(for_gm[front : front + 2]) and any(for_players[front : front + 2]))
    theirs = " ".join(page for page, is_theirs in zip(pages, for_players, strict=True) if is_theirs)
    assert "The truth" in pages[0] and "The truth" not in theirs
    assert all(site["name"].lower() in theirs.lower() for site in story["places"].values())
    assert len(save["fights"]) == 3 and len(set(story["hooks"])) == len(save["characters"])
    marks = bookmarks(data)
    wanted = [
        story["title"],
        "The party",
        "Encounters",
        "Intrigues",
        "Combat tracker",
        "Combat",
        "How to play",
    ]
    assert {*wanted, *(pc["name"] for pc in save["characters"])} <= set(marks)
    again = zhprint("render", run.file(".json"), "--format", "html", "--paper", paper)
    assert again.file(".html").read_bytes() == run.file(".html").read_bytes()
    assert zhprint("tracker", "combat", "--party", run.file(".json"), "--format", "html").code == 0
