"""A pack's templates and pages, bounded as a whole."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from zhprint.core.errors import Faults
from zhprint.core.workers import in_own_process
from zhprint.packs.folder import read_pack
from zhprint.render import sandbox
from zhprint.render.document import Document, Part, Style
from zhprint.render.html import check_template, render_html, render_part
from zhprint.render.pdf.pipeline import render_pdf
from zhprint.render.watched import Limits

ENDLESS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


def printed(packs, template="mine.html", **values):
    return str(render_part(Part(template, values, "label"), Style(), packs))


@pytest.fixture
def packs_with(pack, monkeypatch):
    monkeypatch.setattr(sandbox, "TEMPLATE_LIMITS", Limits(seconds=2, megabytes=200))
    return lambda files: [read_pack(pack({f"templates/{n}": t for n, t in files.items()}))]


@pytest.mark.parametrize(
    ("template", "why"),
    [
        ("{{ [1]|slice(10**9)|list|length }}", "200 MB|2 seconds"),
        ('{{ "{:>3000000000}".format("a")|length }}', "200 MB|more memory"),
        (ENDLESS, "2 seconds"),
        ('{{ "x" * n }}', "20,000,000 characters"),
    ],
)
def test_a_greedy_template_is_named_and_the_next_one_runs(packs_with, template, why):
    packs = packs_with({"greedy.html": template, "mine.html": "{% include name %}", "b.html": "B"})
    with pytest.raises(Faults, match=rf"greedy\.html.*({why})") as refusal:
        printed(packs, name="greedy.html", n=21_000_000)
    assert "b.html" not in str(refusal.value)
    assert "B" in printed(packs, name="b.html")


def test_compiling_is_bounded_too(packs_with):
    with pytest.raises(Faults, match=r"mine\.html.*200 MB"):
        check_template(packs_with({"mine.html": '{{ "a"|center(900000000) }}'}), "mine.html")


def test_a_long_document_is_bounded(packs_with, monkeypatch):
    monkeypatch.setattr(sandbox, "MOST_IN_A_DOCUMENT", 2500)
    document = Document("Title", "seed", [Part("mine.html", {}, "label")] * 3)
    with pytest.raises(Faults, match=r"mine\.html.*2,500 characters"):
        render_html(document, Style(), packs_with({"mine.html": "x" * 1000}))


def test_a_stylesheet_cannot_make_layout_run_away(packs_with, monkeypatch):
    monkeypatch.setattr(sandbox, "LAYOUT_LIMITS", Limits(seconds=3, megabytes=300))
    style = '@counter-style x { system: cyclic; symbols: "a"; pad: 900000000 "a " }'
    packs = packs_with({"styles/pack.css": style + "p::before { content: counter(n, x) }"})
    document = Document("Title", "seed", [Part("", {}, "label")])
    with pytest.raises(Faults, match=r"pack\.css: Laying out the pages .* which is the limit"):
        render_pdf(document, ["<p>Text</p>"], Style(), packs=packs)


def test_threads_get_their_own_answers_and_processes_are_kept(packs_with, monkeypatch):
    packs, started, start = packs_with({"mine.html": "[{{ n * 2 }}]"}), [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(a) or start(*a, **k))
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(lambda n: printed(packs, n=n), range(40)))
    assert all(f"[{n + n}]" in page for n, page in enumerate(pages))
    assert 1 <= len(started) <= 2


def test_a_worker_can_print_them(packs_with):
    assert "Mine" in in_own_process(printed, packs_with({"mine.html": "Mine"}))


def test_a_pack_without_templates_starts_no_process(pack):
    packs = [read_pack(pack({"zweihander/marks.csv": "1-100,a limp"}))]
    before = psutil.Process().children()
    assert "<title>Title" in render_html(Document("Title", "seed", []), Style(), packs)
    assert psutil.Process().children() == before
