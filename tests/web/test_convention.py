"""An event's page, short of printing it."""

import io
from pathlib import Path

from browsing import mistakes, version_on
from paper import html_text

EVENT = "/convention/moot"


def sheet(text):
    return io.BytesIO(text.encode()), "sheet.csv"


def change(site, **form):
    version = version_on(site.get(EVENT))
    return site.post(EVENT, version=version, title="Moot", paper="a4", packet="cover", **form)


def test_advice_names_the_pages_controls_and_a_column_can_go(site):
    page = site.post(
        "/convention", title="Moot", roster=sheet("Mug,Board,Boss\nAnn,1,Gus\nBo,any,")
    )
    assert "no column for player. Choose “Player” beside one." in html_text(page.text)
    assert ">Moot</a>" in page.text
    headings = ["Mug", "Board", "Boss"]
    text = html_text(change(site, heading=headings, field=["player", "", "gm"]).text)
    assert "To have the players dealt out, fill in “Seats a table” or “Tables”." in text
    pointed = {"heading": headings, "field": ["player", "table", "gm"]}
    assert "“Seats a table” and “Tables” say how" in html_text(change(site, **pointed).text)
    page = change(site, roster=sheet("Mug,Board\nCy,2"), **pointed)
    assert not mistakes(page) and "Table 2 Cy" in html_text(page.text)


def test_the_page_shows_what_a_command_left_the_event_to_remember(site, zhprint):
    Path("r.csv").write_text("player\nAnn")
    zhprint("batch", "r.csv", "--seats", 3, "--out", site.folder / "moot", "--format", "json")
    assert 'placeholder="3, as last time"' in site.get(EVENT).text
