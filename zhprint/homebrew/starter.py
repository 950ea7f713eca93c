"""The pack that `pack new` writes."""

import json
from pathlib import Path

from zhprint.core.errors import UserError
from zhprint.files.writing import atomically, make_folder
from zhprint.homebrew.schemas import write_schemas

_STARTER = Path(__file__).with_name("starter_pack")
_SCHEMAS = ".schemas"
_LONGEST_NAME = 40


def write_starter(folder: Path) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is already there, and is kept. Choose a new or empty folder.")
    name = folder.resolve().name[:_LONGEST_NAME].encode(errors="replace").decode()
    paths = []
    for source in sorted(path for path in _STARTER.rglob("*") if path.is_file()):
        place, text = source.relative_to(_STARTER), source.read_text(encoding="utf-8")
        if place.suffix == ".yaml":
            schema = Path(*[".."] * (len(place.parts) - 1), _SCHEMAS, place.with_suffix(".json"))
            text = f"# yaml-language-server: $schema={schema.as_posix()}\n{text}"
        make_folder((folder / place).parent)
        with atomically(folder / place) as draft:
            named = text.replace("name: My pack", f"name: {json.dumps(name, ensure_ascii=False)}")
            draft.write_text(named, encoding="utf-8")
        paths.append(folder / place)
    write_schemas(folder / _SCHEMAS)
    return paths
