import json
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from zhprint.cli.app import main
from zhprint.core.workers import collect_seldom
from zhprint.zweihander.content.library import built_in_content


def pytest_configure(config):
    collect_seldom()
    cache = tempfile.TemporaryDirectory(prefix="zhprint-cache-")
    config.add_cleanup(cache.cleanup)
    os.environ["ZHPRINT_CACHE"] = cache.name
    # The tests already use every core. Those about worker processes ask for their own.
    os.environ["ZHPRINT_JOBS"] = "1"
    # A new process runs this tree, even if another is installed.
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])


@pytest.fixture(scope="session")
def content():
    return built_in_content()


@dataclass
class Run:
    code: int
    out: str
    err: str

    def file(self, ending):
        assert self.code == 0, self.err
        return next(Path(line) for line in self.out.splitlines() if line.endswith(ending))

    @property
    def html(self):
        return self.file(".html").read_text(encoding="utf-8")

    @property
    def save(self):
        return json.loads(self.file(".json").read_text(encoding="utf-8"))


@pytest.fixture
def zhprint(tmp_path, monkeypatch, capsys):
    """The command, run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ZHPRINT_PAPER", raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["zhprint", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def few_trials(monkeypatch):
    """For tests that need a table of fights, but do not look at its odds."""
    for module, name in (
        ("simulation.sampling", "MOST_TRIALS"),
        ("tables.chases", "TRIALS"),
        ("tables.chases", "_TRIALS_TO_CHOOSE"),
    ):
        monkeypatch.setattr(f"zhprint.zweihander.{module}.{name}", 20)


@pytest.fixture
def pack(tmp_path):
    """Writes a pack's files, and gives its folder."""

    def write(files, name="mine"):
        for path, text in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write
