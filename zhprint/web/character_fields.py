"""Which of a character's fields are on which tab."""

from typing import Literal, NamedTuple

ATTRIBUTES = ("combat", "brawn", "agility", "perception", "intelligence", "willpower", "fellowship")


class Row(NamedTuple):
    field: str
    label: str
    kind: Literal["line", "prose", "scores", "arms"] = "line"
    rolled: bool = True


TABS: dict[str, tuple[Row, ...]] = {
    "who": (
        Row("name", "Name"),
        Row("sex", "Sex"),
        Row("ancestry", "Ancestry"),
        Row("ancestral_trait", "Trait"),
        Row("profession", "Profession"),
        Row("social_class", "Class"),
        Row("upbringing", "Upbringing"),
        Row("drawback", "Drawback"),
        Row("attributes", "Attributes", "scores"),
        Row("dooming", "Dooming", "prose"),
        Row("player", "Player", rolled=False),
    ),
    "career": (Row("tier", "Tier", rolled=False),),
    "gear": (Row("coin", "Purse", rolled=False), Row("iconic_trapping", "Keepsake", "prose")),
    "looks": (
        Row("age", "Age"),
        Row("build", "Build"),
        Row("height_inches", "Height"),
        Row("weight_pounds", "Weight, lb", rolled=False),
        Row("eyes", "Eyes"),
        Row("hair", "Hair"),
        Row("complexion", "Skin"),
        Row("marks", "Marks", "prose"),
        Row("arms", "Arms", "arms"),
    ),
    "story": (
        Row("opening", "In a line", "prose"),
        Row("culture", "Culture"),
        Row("season", "Born in"),
        Row("order_alignment", "Order"),
        Row("chaos_alignment", "Chaos"),
        Row("languages", "Speaks", rolled=False),
        Row("notes", "Notes", "prose", rolled=False),
    ),
}
ROWS = {row.field: row for rows in TABS.values() for row in rows}


def parts_of(field: str) -> tuple[str, ...]:
    return ATTRIBUTES if field == "attributes" else (field,)
