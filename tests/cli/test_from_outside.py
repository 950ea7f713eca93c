"""What a stranger meets: old saves, odd machines, the help and the manual."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from pypdf import PdfReader

from zhprint import __version__
from zhprint.cli.app import app
from zhprint.operations.kinds import KINDS
from zhprint.render.pdf.layout import print_html

ROOT = Path(__file__).parents[2]
SAVES = sorted((ROOT / "tests" / "saves").glob("*.json"))
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def lost(old, new, path=""):
    """Where the old save has something that the new one lacks."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = old.keys() - {"format", "derived", "handouts", "files", "pages", "sheets"}
        return [at for key in kept for at in lost(old[key], new.get(key), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [at for n, item in enumerate(old) for at in lost(item, new[n], f"{path}/{n}")]
    return [] if old == new else [path]


def test_a_save_of_every_kind_is_frozen():
    frozen = [json.loads(path.read_bytes()) for path in SAVES]
    assert {save["kind"] for save in frozen if save["format"] == 1} == set(KINDS)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_frozen_save_opens_whole(zhprint, path):
    run = zhprint("render", path, "--format", "html,json")
    assert run.code == 0 and "Warning" not in run.err
    assert lost(json.loads(path.read_bytes()), run.save) == []


def run_apart(folder, *arguments, **environment):
    command = [sys.executable, "-m", "zhprint", *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)


def test_an_ascii_locale_and_a_folder_with_spaces_and_accents(tmp_path):
    (folder := tmp_path / "mes créations à moi").mkdir()
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_apart(folder, "pack", "new", "mön de", **plain).returncode == 0
    options = ("--name", "Zoë Ярослава", "--seed", "été", "--out", "für später", "--pack", "mön de")
    done = run_apart(folder, "character", *options, **plain)
    assert done.returncode == 0, done.stderr
    made = folder / "für später" / "character-été"
    assert made.with_suffix(".pdf").is_file()
    assert "Zoë Ярослава" in made.with_suffix(".json").read_text(encoding="utf-8")
    assert run_apart(folder, "--help", **plain).returncode == 0


def commands(command, words=()):
    yield words, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*words, name))


def test_every_commands_help_has_an_example_of_itself(zhprint):
    found = list(commands(typer.main.get_command(app)))
    assert len(found) > 30
    for words, command in found:
        example = re.search(r"Example: (zhprint .*)", command.help)[1]
        assert shlex.split(example)[1:][: len(words)] == list(words)
        options = {name for _, inner in commands(command) for p in inner.params for name in p.opts}
        assert set(re.findall(r"--[\w-]+", example)) <= options
    assert "Example:" in zhprint("horror", "cards", "--help").out


def test_the_version_and_shell_completion(zhprint, tmp_path):
    assert zhprint("--version").out == f"zhprint {__version__}\n"
    asking = {
        "_ZHPRINT_COMPLETE": "complete_bash",
        "COMP_WORDS": "zhprint horror ca",
        "COMP_CWORD": "2",
    }
    assert run_apart(tmp_path, **asking).stdout.split() == [b"cards"]


def tags(pdf):
    def below(node):
        node = node and node.get_object()
        if isinstance(node, list):
            return {tag for child in node for tag in below(child)}
        return {str(node.get("/S")), *below(node.get("/K"))} if isinstance(node, dict) else set()

    return below(pdf.root_object.get("/StructTreeRoot"))


def test_an_accessible_pdf_is_tagged(zhprint):
    plain, tagged = (
        zhprint("character", "--format", "pdf", *more) for more in ((), ["--accessible"])
    )
    with PdfReader(plain.file(".pdf")) as without, PdfReader(tagged.file(".pdf")) as pdf:
        assert not tags(without) and {"/H1", "/H2", "/Table", "/TH", "/P"} <= tags(pdf)
        root = pdf.root_object
        assert root["/MarkInfo"]["/Marked"].value and root["/Lang"] == "en" and len(pdf.pages) == 2
    assert "limit is 50" in zhprint("character", "--count", 51, "--accessible").err


def test_an_accessible_event_has_a_tagged_pdf_for_each_person(zhprint):
    Path("e.yaml").write_text("packet: [cover, name tent]")
    run = zhprint("batch", "--tables", 1, "--seats", 1, "--event", "e.yaml", "--accessible")
    for ending in ("accessible-table-1-seat-1.pdf", "accessible-table-1-gm.pdf"):
        with PdfReader(run.file(ending)) as pdf:
            assert "/P" in tags(pdf)


def shown(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
    lines = [line.replace("python3 start.py", "zhprint") for b in blocks for line in b.splitlines()]
    return [
        shlex.split(line, comments=True) for line in lines if not line.startswith("zhprint test")
    ]


@pytest.mark.parametrize(
    "page", [page for page in MANUAL if shown(page)], ids=lambda page: page.name
)
def test_the_manuals_commands_run(zhprint, monkeypatch, few_trials, page):
    # Laying out PDFs is most of the time, and other tests do it for every kind of page.
    one_page = print_html("")
    monkeypatch.setattr("zhprint.render.pdf.layout.print_html", lambda *_: one_page)
    shutil.copytree(ROOT / "samples", "samples", ignore=shutil.ignore_patterns("*.pdf"))
    for program, *arguments in shown(page):
        run = zhprint(*arguments, *["--format", "json"] * (arguments[0] == "batch"))
        assert program == "zhprint" and run.code == 0, (arguments, run.err)


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_manuals_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    exec(code, {})
    assert "Stealth" in capsys.readouterr().out
