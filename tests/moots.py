"""What the tests of events share."""

import json
from pathlib import Path

TENTS = "packet: [name tent]"


def sign_up(rows, event=TENTS, header="table,player"):
    Path("r.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    Path("e.yaml").write_text(event, encoding="utf-8")


def batch(formats="json"):
    return ("batch", "r.csv", "--event", "e.yaml", "--seed", "s", "--format", formats)


def manifest(folder="output"):
    return json.loads(Path(folder, "manifest.json").read_bytes())


def cast(folder="output"):
    """Each named seat's character, but for what says where it sits and who plays it."""
    return {
        (seat["slot"], seat["player"]): seat["character"] | {"id": 0, "player": ""}
        for seat in manifest(folder)["seats"]
        if seat["player"]
    }


def plots():
    return {(one["slot"], one["table"]): one["plot"] for one in manifest()["adventures"]}


def files(folder="output"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}
