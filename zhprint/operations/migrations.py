"""One function for each change of a save's format. Each has frozen saves in the tests.

A step is given data that nobody has checked yet. What it cannot read it leaves alone, so that
validation can name the fault.
"""

from collections.abc import Callable
from typing import Any

Migration = Callable[[dict[str, Any]], dict[str, Any]]


def to_format_2(data: dict[str, Any]) -> dict[str, Any]:
    """Arms, maps and oracle names join the save. Opening draws them as format 1 printed them."""
    return data


def horror_journal_to_format_2(data: dict[str, Any]) -> dict[str, Any]:
    """The map joins the save. Opening draws it as format 1 printed it."""
    return data | {"map": None}
