import runpy
import subprocess
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "start.py"


@pytest.fixture
def start(tmp_path):
    """start.py's names, with its environment moved aside."""
    names = runpy.run_path(str(START))["main"].__globals__
    names.update(VENV=tmp_path, PYTHON=tmp_path / "python", make_environment=lambda: None)
    return names


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("oneshot", True),
        ("party --format html --format PDF", True),
        ("party --format=html,json", False),
        ("party --help", False),
        ("list races", False),
    ],
)
def test_pango_is_sought_only_for_a_pdf(start, line, expected):
    assert start["may_make_a_pdf"](line.split()) is expected


def test_pango_is_sought_until_it_is_found_and_never_again(start):
    outcomes = [False, True, True]
    start["works"] = lambda *command, **options: outcomes.pop(0)
    for _ in range(3):
        start["find_pango"]()
    assert outcomes == [True]


def test_only_dependencies_are_installed_and_pips_own_words_are_given(start, tmp_path):
    asked = []

    def pip(*command, **options):
        asked.extend(command)
        return subprocess.CompletedProcess(command, 1, "", "ERROR: No space left on device")

    start["run"] = pip
    with pytest.raises(SystemExit, match="pip said:\nERROR: No space left"):
        start["install_packages"](for_tests=False)
    assert "weasyprint" in " ".join(map(str, asked)) and not {"-e", ".", "pytest"} & {*asked}
    assert list(tmp_path.iterdir()) == []
