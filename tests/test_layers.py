import ast
import subprocess
import sys
from pathlib import Path

import zhprint

ROOT = Path(zhprint.__file__).parent
LAYERS = {"core": 0, "gamebook": 1, "zweihander": 2, "horror": 2, "skirmish": 2, "render": 3}
LAYERS |= {"convention": 4, "homebrew": 4, "cli": 5}


def test_each_package_imports_only_from_those_before_it():
    crossings = set()
    for path in ROOT.glob("*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("zhprint."):
                crossings.add((path.relative_to(ROOT).parts[0], node.module.split(".")[1]))
    assert ("render", "zweihander") in crossings
    assert [(a, b) for a, b in crossings if a != b and LAYERS[a] <= LAYERS[b]] == []


def test_help_loads_nothing_heavy():
    code = "import sys, zhprint.cli.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "typer" in loaded.stdout.split()
    assert not {"weasyprint", "faker", "pydantic", "jinja2", "yaml"} & set(loaded.stdout.split())
