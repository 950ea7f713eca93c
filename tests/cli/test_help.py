import os
import re
import shlex
import subprocess
import sys

import typer

from zhprint import __version__
from zhprint.cli.app import app


def run_apart(folder, *arguments, **environment):
    command = [sys.executable, "-m", "zhprint", *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)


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


def test_no_help_shows_a_python_type(zhprint):
    for words, _ in commands(typer.main.get_command(app)):
        run = zhprint(*words, "--help")
        assert run.code == 0 and "--help" in run.out
        assert re.findall(r"<(?:bool|str|int|float|path|list)\b.*?>", run.out, re.I) == [], words
