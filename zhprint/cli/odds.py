"""`odds`: exact chances, on the terminal."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.commands import App
from zhprint.cli.options import Homebrew, with_options

app = App(
    help="Exact odds of a test, or of a blow.\n\nExample: zhprint odds test --chance 45",
)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]

_BAR = 40


def _show(odds: Mapping[str, Fraction], labels: Mapping[str, str], as_json: bool) -> None:
    if as_json:
        console.say(json.dumps({key: float(chance) for key, chance in odds.items()}))
        return
    for key, chance in odds.items():
        console.say(
            f"{labels[key]:<18}{float(chance):>7.2%}  {'#' * round(chance * _BAR)}".rstrip()
        )


@app.command()
@with_options
def test(
    homebrew: Homebrew,
    chance: Annotated[int, typer.Option(help="The total chance of success. Held to 1-99.")],
    flip: Annotated[str | None, typer.Option(help="fail or succeed.")] = None,
    assist: Annotated[bool, typer.Option("--assist", help="Roll an Assist Die.")] = False,
    as_json: AsJson = False,
) -> None:
    """The odds of each outcome of a skill test.

    Example: zhprint odds test --chance 45 --flip fail
    """
    from zhprint.operations.odds import of_a_test

    odds = of_a_test(homebrew.session, chance, flip, assist)
    _show(odds, {key: key.replace("_", " ").title() for key in odds}, as_json)
    if not as_json:
        console.say(f"Any success: {float(odds['success'] + odds['critical_success']):.2%}")


@app.command()
@with_options
def damage(
    homebrew: Homebrew,
    bonus: Annotated[int, typer.Option(help="Added to the Fury Dice: usually the Combat Bonus.")],
    threshold: Annotated[int, typer.Option(help="The victim's Damage Threshold.")],
    fury: Annotated[int, typer.Option(help="How many Fury Dice.")] = 1,
    explodes_on: Annotated[
        list[int] | None, typer.Option(help="Another face that explodes, such as 1 for Gunpowder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """The odds of each number of steps that one hit deals.

    Example: zhprint odds damage --bonus 4 --threshold 6
    """
    from zhprint.operations.odds import of_a_hit

    odds = of_a_hit(homebrew.session, bonus, threshold, fury, explodes_on or ())
    labels = {key: f"{key.title()} steps" for key in odds}
    _show(odds, labels | {"none": "No harm", "one": "One step", "slain": "Slain"}, as_json)
