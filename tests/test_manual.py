"""The manual's commands, links and example."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer
from paper import page_texts

from zhprint import api
from zhprint.cli.app import app
from zhprint.render.pdf.layout import print_html

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))
MANUAL = [ROOT / "README.md", *PAGES]
COMMAND = typer.main.get_command(app)


def commands(lines):
    """Each line's arguments."""
    typed = [shlex.split(line, comments=True) for line in lines]
    assert all(words[0] == "zhprint" for words in typed), lines
    return [words[1:] for words in typed]


def shown(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
    return [line for block in blocks for line in block.splitlines()]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


# The README's one-shot is left to the GM's page, which begins with the same command.
@pytest.mark.parametrize("page", [page for page in PAGES if shown(page)], ids=lambda p: p.name)
def test_the_manuals_commands_run(zhprint, monkeypatch, few_trials, page):
    one_page = print_html("")._replace(own_fonts=False)  # so that it is never cached
    shutil.copytree(ROOT / "samples", "samples", ignore=shutil.ignore_patterns("*.pdf"))
    for place, arguments in enumerate(commands(shown(page))):
        # Laying out is most of the time, and other tests do it for every kind of page.
        is_real = (page.name, place) == ("gm.md", 0)
        if not is_real:
            monkeypatch.setattr("zhprint.render.pdf.layout.print_html", lambda *_: one_page)
        if arguments[0] in ("batch", "oneshot") and not is_real:
            arguments += ["--format", "json"]
        run = zhprint(*arguments)
        assert run.code == 0, (arguments, run.err)
        if is_real:
            assert arguments[0] == "oneshot" and "Warning" not in run.err
            assert len(" ".join(page_texts(run.file(".pdf").read_bytes())).split()) > 200


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_commands_that_are_only_mentioned_exist_with_those_options(page):
    text = page.read_text(encoding="utf-8").replace("python3 start.py", "zhprint")
    blocks = re.findall(r"```.*?```", text, re.S)
    mentioned = re.findall(r"`(zhprint [^`]+)`", text)
    mentioned += re.findall(r"^zhprint .*", "\n".join(blocks), re.M)
    for arguments in commands(mentioned):
        if arguments[0] == "test" or "..." in arguments:  # start.py's own, or only a pattern
            continue
        command = COMMAND
        while hasattr(command, "commands") and arguments and arguments[0].isalpha():
            command = command.commands[arguments.pop(0)]
        known = {"--help", *(name for option in command.params for name in option.opts)}
        assert {word for word in arguments if word.startswith("--")} <= known


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_manuals_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), (file, anchor)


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
