"""Which module may import which. Every import counts: in a function, or only for a type."""

import ast
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import zhprint

ROOT = Path(zhprint.__file__).parent

# Each imports only from those before it. Those that share a place know nothing of each other.
PACKAGES = [
    "core",
    "files",
    "packs",
    "maps",
    "gamebook",
    "zweihander horror skirmish",
    "render",
    "convention homebrew foundry",
    "operations",
    "web",
    "api cli",
    "__main__",
]
ZWEIHANDER_ROOMS = [
    "content",
    "character",
    "creation",
    "advancement",
    "engine",
    "simulation",
    "aids",
    "tables",
    "workbench",
    "adventure",
    "saves",
]
CORE_FOR_PARSING = ("core.catalog", "core.errors", "core.seeds", "core.tags", "core.text")
NOT_EVEN_A_TYPE = re.compile(r"packs|render\.(?!document)|.*\.(content|library|engine|creation)\b")


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {
    module_name(path): path
    for path in ROOT.rglob("*.py")
    if path != ROOT / "__init__.py"  # it holds only the version
}


def imports(code, package=""):
    """Each of our modules that the code imports, with the name that it takes, if any."""
    for node in ast.walk(code):
        if isinstance(node, ast.Import):
            found = [(alias.name, "") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = ["zhprint", *filter(None, package.split("."))]
            start = above[: len(above) + 1 - node.level] if node.level else []
            source = ".".join([*start, *filter(None, [node.module])])
            found = [(source, alias.name) for alias in node.names]
        else:
            continue
        for source, name in found:
            inner = f"{source}.{name}".removeprefix("zhprint.")
            if source.split(".")[0] == "zhprint" and inner in SOURCES:
                yield inner, ""
            elif source.startswith("zhprint."):
                yield source.removeprefix("zhprint."), name


def parsed(module):
    path = SOURCES[module]
    return ast.parse(path.read_text(encoding="utf-8")), ".".join(path.relative_to(ROOT).parts[:-1])


@pytest.fixture(scope="module")
def graph():
    return {module: {source for source, _ in imports(*parsed(module))} for module in SOURCES}


def out_of_order(graph, order, within=""):
    place = {name: number for number, names in enumerate(order) for name in names.split()}

    def room(module):
        return module.removeprefix(within).split(".")[0] if module.startswith(within) else None

    assert {room(module) for module in graph} - {None} <= set(place), "Give it a place above."
    return sorted(
        f"{module} imports {source}"
        for module, sources in graph.items()
        for source in sources
        if room(module) and room(source) and room(module) != room(source)
        if place[room(source)] >= place[room(module)]
    )


@pytest.mark.parametrize(
    "code",
    [
        "import zhprint.render.html",
        "import os, zhprint.render.html as html",
        "from zhprint.render import html",
        "from zhprint.render.html import render_part",
        "from ..render.html import render_part",
        "def later():\n from zhprint.render import html",
        "if TYPE_CHECKING:\n from zhprint.render import html",
    ],
)
def test_every_way_to_import_is_seen(code):
    assert [source for source, _ in imports(ast.parse(code), "core")] == ["render.html"]


def test_each_package_imports_only_from_those_before_it(graph):
    assert "zweihander.content.library" in graph["render.zweihander.sheet"]
    assert out_of_order(graph, PACKAGES) == []


def test_each_room_of_zweihander_imports_only_from_those_before_it(graph):
    assert out_of_order(graph, ZWEIHANDER_ROOMS, within="zweihander.") == []


def test_no_imports_go_round_in_a_circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_the_front_ends_get_their_work_done_only_by_operations():
    """From anywhere else it takes no function and no content: only types, to ask and show with."""

    def is_allowed(source, name):
        if source.startswith(("cli", "web", "operations", *CORE_FOR_PARSING)):
            return True
        is_a_type = name[:1].isupper() and not NOT_EVEN_A_TYPE.match(source)
        return is_a_type or source == "core.workers"

    fronts = [module for module in SOURCES if module.startswith(("cli", "web"))]
    taken = [(module, *one) for module in fronts for one in imports(*parsed(module))]
    assert ("cli.batch", "operations.events", "") in taken
    assert [one for one in taken if not is_allowed(*one[1:])] == []


def test_help_loads_nothing_heavy():
    code = "import sys, zhprint.cli.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "typer" in loaded.stdout.split()
    assert not {"weasyprint", "faker", "pydantic", "jinja2", "yaml"} & set(loaded.stdout.split())
