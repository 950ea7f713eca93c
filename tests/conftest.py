import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from zhprint.cli.app import main
from zhprint.zweihander.content.library import built_in


@pytest.fixture(scope="session")
def content():
    return built_in()


@dataclass
class Run:
    code: int
    out: str
    err: str

    def file(self, ending):
        return next(Path(line) for line in self.out.splitlines() if line.endswith(ending))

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
