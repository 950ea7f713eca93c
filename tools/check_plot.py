"""Every fault of the built-in plots, or of those in the files given, with their sizes.

.venv/bin/python tools/check_plot.py [FILE...]
"""

import sys
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from zhprint.core.validation import located
from zhprint.files.located_yaml import read_located
from zhprint.zweihander.adventure.checks import minutes, plot_faults
from zhprint.zweihander.adventure.slots import texts_in
from zhprint.zweihander.content.adventures.plot import Plot
from zhprint.zweihander.content.library import Content

FOLDER = Path(__file__).parent.parent / "zhprint" / "zweihander" / "data" / "adventures"


def words(*parts):
    return sum(
        len(text.split())
        for part in parts
        for text in texts_in(
            part.model_dump(exclude_defaults=True, exclude={"plan", "map", "ground"})
        )
    )


def report(path):
    content = Content(strict=True)
    data, faults = read_located(path.read_text(encoding="utf-8"), path.name)
    data = {name: {"name": name} | body for name, body in data.items()}
    try:
        plots = TypeAdapter(dict[str, Plot]).validate_python(data, context=content)
    except ValidationError as error:
        return [*faults, *located(error, data, path.name)]
    for plot in plots.values():
        faults += plot_faults(content, plot)
        for truth, facts in plot.truths.items():
            sizes = {
                key: words(place, *(one for one in facts.people.values() if one.at == key))
                for key, place in facts.places.items()
            }
            sizes |= {key: words(scene) for key, scene in facts.scenes.items()}
            print(f"{plot.name}, if {truth}: {minutes(facts)} minutes. Words to a page: {sizes}")
    return faults


if __name__ == "__main__":
    found = [
        f for path in map(Path, sys.argv[1:] or sorted(FOLDER.glob("*.yaml"))) for f in report(path)
    ]
    print("\n".join(map(str, found)) or "No faults.")
    sys.exit(bool(found))
