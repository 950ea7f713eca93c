"""The HTML files, in a real browser."""

import json
import re
import shutil
from html import escape
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from frozen import SAVES
from PIL import Image
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, zhprint):
    """Opens a save's HTML on a phone, and fails on any console error or request."""
    heard, contexts = [], []

    def open_page(save, *options, scripts=True, quiet=True):
        command = ("render", SAVES[save]) if save in SAVES else save.split()
        run = zhprint(*command, "--format", "html,json", *options)
        address = run.file(".html").resolve().as_uri()
        size = {"width": 390, "height": 800}
        contexts.append(
            browser.new_context(viewport=size, java_script_enabled=scripts, offline=True)
        )
        page = contexts[-1].new_page()
        if quiet:
            page.on("console", lambda message: heard.append(message.text))
            page.on(
                "request", lambda r: r.url.startswith((address, "data:")) or heard.append(r.url)
            )
        page.on("pageerror", lambda error: heard.append(str(error)))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert heard == []


def tap(thing):
    """A second after the last tap, by the page's clock."""
    thing.page.evaluate(
        "() => { const now = performance.now() + 1000; performance.now = () => now }"
    )
    thing.click()


def spills(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def faults(page):
    """Whatever is too small to tap, has no name, cannot be ticked or links to nothing."""
    return page.evaluate("""() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const side = ({ width, height }) => Math.min(width, height);
        const controls = all("main input, main textarea");
        const small = [...controls, ...all(".ticked")]
            .filter((one) => [...one.getClientRects()].some((box) => side(box) < 23.9));
        const unnamed = controls.filter((one) => !/[\\p{L}\\p{N}]/u.test(one.ariaLabel ?? ""));
        const dead = all('a[href^="#"]').filter((a) => !document.getElementById(a.hash.slice(1)));
        const bare = all(".part").slice(0, 30).filter((part) => /☐|___/.test(part.textContent));
        return [...small, ...unnamed, ...dead, ...bare].map((one) => one.outerHTML.slice(0, 120));
    }""")


def turn_to(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(requestAnimationFrame)")


# The rest are left to a thorough run.
WIDEST = ("oneshot", "journal", "diary", "batch", "horror-party", "horror-cards", "skirmish-map")


@pytest.mark.parametrize(
    "save",
    [name if name in WIDEST else pytest.param(name, marks=pytest.mark.thorough) for name in SAVES],
)
def test_every_page_fits_a_phone_and_a_desktop_and_can_be_tapped(visit, save):
    page = visit(save)
    page.evaluate(
        "document.querySelectorAll('*').forEach(e => e.classList.remove('unread', 'away'))"
    )
    for size in (390, 800), (844, 390), (1200, 800):
        turn_to(page, *size)
        assert spills(page) <= 0 and faults(page) == []


def test_a_kit_has_contents_in_reach_and_words_to_tick(visit):
    page = visit("oneshot")
    contents = page.get_by_role("navigation", name="Contents")
    for place in (-1, 1):
        contents.get_by_role("button").click()
        assert contents.locator("> ul > li").count() >= page.locator(".part").count()
        link = contents.get_by_role("link").nth(place)
        target, words = page.locator(link.get_attribute("href")), link.inner_text()
        link.click()
        assert 0 <= target.bounding_box()["y"] < 800 and not contents.get_by_role("link").count()
        assert target.text_content().split()[0].strip("◊") in words
    page.get_by_role("checkbox", name="STAIN", exact=True).check()


def test_a_sheet_on_a_phone(visit):
    page = visit("character")
    pennies = page.get_by_role("textbox", name="bp", exact=True)
    assert pennies.input_value().isdigit()
    pennies.fill("77")
    page.get_by_text("Lightly Wounded", exact=True).click()
    page.reload()
    assert pennies.input_value() == "77"
    assert page.get_by_role("checkbox", name="Lightly Wounded").is_checked()

    overlaps = """lines => lines.map((p) => p.getBoundingClientRect()).some((a, n, all) =>
        all.slice(0, n).some((b) =>
            Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1))
    """
    chart = page.locator(".chart p")
    assert not chart.evaluate_all(overlaps)
    assert chart.evaluate_all("lines => lines.every((p) => p.scrollWidth <= p.clientWidth + 1)")

    turn_to(page, 844, 390)
    notes = page.locator(".jottings textarea")
    notes.fill("The miller lied about the weight of the sacks. " * 20)
    turn_to(page, 390, 844)
    assert notes.evaluate("box => box.scrollHeight <= box.clientHeight")


def test_everything_on_a_tracker_can_be_marked(visit):
    page = visit("tracker combat chase intrigue --seed s", "--party", SAVES["party"])
    name = json.loads(SAVES["party"].read_bytes())["characters"][0]["name"]
    typed = {
        "Row 9, Name, conditions": "Wolf",
        f"{name}, Round 10, Fatigue": "61",
        "At stake": "The ferry",
    }
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    ticked = ("Row 9, Prone", f"{name}, Round 2, 3 of 3", f"Ring {name}, Guile")
    for label in ticked:
        page.get_by_role("checkbox", name=label).check()
    page.reload()
    assert {label: page.get_by_label(label, exact=True).input_value() for label in typed} == typed
    assert all(page.get_by_role("checkbox", name=label).is_checked() for label in ticked)
    assert faults(page) == []


def test_tables_keep_their_headings_on_a_phone(visit):
    page = visit("cheatsheet combat chase --tables --seed s")
    assert page.get_by_role("columnheader", name="Marsh").is_visible()
    assert page.locator("thead:visible").count() == page.locator("thead").count()
    page = visit("encounters")
    place = page.locator(".index tbody td").nth(1)
    assert "Where" in place.evaluate("cell => getComputedStyle(cell, '::before').content")


@pytest.mark.parametrize("save", ["character", "journal"])
def test_a_page_works_in_a_frame_that_may_keep_nothing(visit, save):
    page = visit(save)
    html = Path(url2pathname(urlparse(page.url).path)).read_text(encoding="utf-8")
    page.goto("about:blank")
    page.set_content(
        f'<iframe sandbox="allow-scripts" height=700 srcdoc="{escape(html)}"></iframe>'
    )
    frame = page.frame_locator("iframe")
    if save == "journal":
        frame.get_by_role("button", name="Begin").click()
        assert frame.locator(".entry:visible").get_attribute("id") == "entry-1"
        assert not frame.get_by_role("navigation", name="Contents").count()
        frame.get_by_role("button", name="Record", exact=True).click()
    else:
        frame.get_by_role("button", name="Contents").click()
        frame.get_by_role("link", name="Corruption").click()
        assert 0 <= frame.get_by_role("heading", name="Corruption").bounding_box()["y"] < 50
    box = frame.locator("input[type=checkbox]:visible").first
    box.check()
    assert "will not keep" in frame.get_by_role("status").inner_text()
    frame.get_by_role("button", name="Clear").click()
    frame.get_by_role("button", name="Yes, lose it").click()
    assert not frame.locator("#record, .track").first.locator("input:checked").count()


@pytest.mark.parametrize("save", ["party", "journal", "horror-party"])
def test_ticks_and_notes_outlast_a_reload(visit, save):
    page = visit(save)
    if save == "journal":
        page.get_by_role("button", name="Record").click()
    boxes, notes = page.locator("input[type=checkbox]:visible"), page.locator("textarea:visible")
    before = page.locator("input:checked").count()
    boxes.nth(2).check()
    notes.last.fill("The <b>miller</b> lied.")
    page.reload()
    if save == "journal":
        page.get_by_role("button", name="Record").click()
    assert boxes.nth(2).is_checked() and page.locator("input:checked").count() == before + 1
    assert notes.last.input_value() == "The <b>miller</b> lied." and notes.first.input_value() == ""
    page.get_by_role("button", name="Clear").click()
    assert boxes.nth(2).is_checked()
    page.get_by_role("button", name="Yes, lose it").click()
    for _ in range(2):
        assert page.evaluate("[...document.querySelectorAll('textarea')].every(t => !t.value)")
        assert page.locator("input:checked").count() == before
        page.reload()


@pytest.mark.parametrize("save", ["journal", "horror-journal"])
def test_a_journal_shows_one_entry_at_a_time_and_keeps_its_place(visit, save):
    page = visit(save)
    shown = page.locator(".entry:visible")
    tap(page.get_by_role("button", name="Begin"))
    assert shown.get_attribute("id") == "entry-1"
    target = shown.locator("a.turn").last.get_attribute("href")
    tap(shown.locator("a.turn").last)
    page.wait_for_selector(target)
    page.get_by_role("button", name="Record", exact=True).click()
    page.reload()
    assert f"#{shown.get_attribute('id')}" == target
    page.emulate_media(media="print")
    assert shown.count() == page.locator(".entry").count() > 40


def test_a_book_is_played_to_its_end_on_a_phone(visit, zhprint):
    page = visit("journal --seed phone --shape journey")
    entries = {
        e["number"]: e
        for e in json.loads(Path("output/journal-phone.json").read_bytes())["entries"]
    }
    address, shown = page.url, page.locator(".entry:visible")

    def here():
        return int(page.locator(".entry:visible").get_attribute("id").removeprefix("entry-"))

    def onward():
        links = page.locator('.entry:visible a[href^="#entry-"]')
        numbers = [int(one.get_attribute("href").removeprefix("#entry-")) for one in links.all()]
        return links.nth(min(range(len(numbers)), key=lambda n: trail.count(numbers[n])))

    tap(page.get_by_role("button", name="Begin"))
    trail = [1]
    for _ in range(3):
        tap(onward())
        trail.append(here())
    onward().click()  # the second of a double tap
    assert here() == trail[-1]
    tap(page.get_by_role("button", name="Back"))
    assert here() == trail[-2] and trail.pop()

    stale, page = page, page.context.new_page()
    page.goto(address + "#entry-1")
    assert here() == trail[-1]
    tap(onward())
    trail.append(here())
    stale.wait_for_selector(f"#entry-{trail[-1]}")
    assert shown.get_attribute("id") == f"entry-{trail[-1]}"
    stale.close()

    page.get_by_role("button", name="Sheet").click()
    page.locator("[data-holds=damage] input").first.check()
    page.locator("[data-holds=corruption] input").fill("4")
    page.get_by_role("button", name="Dice").click()
    page.get_by_role("button", name="d100").click()
    assert re.match(r"d100: \d+", page.inner_text("output"))
    page.get_by_role("button", name="Entry").click()
    while not entries[here()]["ending"]:
        assert spills(page) <= 0 and len(trail) < 300
        tap(onward())
        trail.append(here())

    line = re.search('--ending "(.*)"', page.inner_text(".next-line"))[1]
    after = ("--after", "output/journal-phone.json", "--ending", line, "--format", "json")
    assert zhprint("journal", *after).save["memory"]["last_ending"] == entries[here()]["kind"]
    assert line.split()[1] == "1" and " 4 " in line
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my notes").click()
    assert ", ".join(map(str, trail)) in Path(download.value.path()).read_text(encoding="utf-8")


def test_a_blank_journal_hides_nothing(visit):
    page = visit("blank-journal")
    assert not page.locator(".reading, .unread, .away").count()


@pytest.mark.parametrize("save", ["journal", "party"])
def test_without_scripts_everything_can_be_read(visit, save):
    page = visit(save, scripts=False)
    assert page.locator(".entry:visible").count() == page.locator(".entry").count()
    assert "☐" in page.inner_text("main") and not page.locator("input").count()


def test_a_packs_page_loads_and_runs_nothing(visit, tmp_path):
    (tmp_path / "pack/templates/zweihander").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    html = """<img src="../outside.png" onerror="document.title = 'ran'">"""
    (tmp_path / "pack/templates/zweihander/sheet.html").write_text(html)
    page = visit("character", "--pack", "pack", quiet=False)
    assert page.evaluate("document.images[0].naturalWidth") == 0 and page.title() != "ran"
