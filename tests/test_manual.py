"""The manual's commands, links and example."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest
from paper import page_texts

from zhprint import api
from zhprint.render.pdf.layout import print_html

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
    one_page = print_html("")._replace(own_fonts=False)  # so that it is never cached
    shutil.copytree(ROOT / "samples", "samples", ignore=shutil.ignore_patterns("*.pdf"))
    for place, (program, *arguments) in enumerate(shown(page)):
        # Laying out is most of the time, and other tests do it for every kind of page.
        is_real = (page.name, place) == ("README.md", 0)
        if not is_real:
            monkeypatch.setattr("zhprint.render.pdf.layout.print_html", lambda *_: one_page)
        if arguments[0] == "batch" and not is_real:
            arguments += ["--format", "json"]
        run = zhprint(*arguments)
        assert program == "zhprint" and run.code == 0, (arguments, run.err)
        if is_real and "Seed:" in run.out:
            assert "Warning" not in run.err, arguments
            assert len(" ".join(page_texts(run.file(".pdf").read_bytes())).split()) > 200, arguments


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_manuals_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    exec(code, {})
    assert "Stealth" in capsys.readouterr().out


def test_the_python_pages_signatures_are_true():
    text = (ROOT / "docs/python.md").read_text("utf-8")
    written = dict(re.findall(r"`(\w+)(\([^`\"]*\))`", text))
    functions = {name for name in api.__all__ if inspect.isfunction(getattr(api, name))}
    assert functions <= written.keys()
    for name, listed in written.items():
        real = inspect.signature(getattr(api, name)).parameters
        for said in inspect.signature(eval(f"lambda {listed[1:-1]}: 0")).parameters.values():
            assert said == real[said.name].replace(annotation=said.empty), name
