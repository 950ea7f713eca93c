"""What a party can bring to a set piece, and what that does to its jobs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from zhprint.zweihander.adventure.table.set_pieces import Task
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.adventures.scenes import SetPiece


def _possible(facts: Facts, words: frozenset[str]) -> bool:
    if facts.heist and len(words.intersection(facts.heist.preparations)) > facts.heist.time_for:
        return False
    return all(len(words.intersection(some)) < 2 for some in facts.either_or)


def holdings(facts: Facts, piece: SetPiece) -> list[frozenset[str]]:
    """Each fullest set of the words that help here which one party can hold."""
    helping = {one.word for job in piece.jobs for one in job.easier}
    words = sorted(word for word in helping | {job.unless for job in piece.jobs} if word)
    found: list[frozenset[str]] = []
    for size in range(len(words), -1, -1):
        for some in map(frozenset, combinations(words, size)):
            if _possible(facts, some) and not any(some < fuller for fuller in found):
                found.append(some)
    return found


def helped(task: Task, words: frozenset[str], bonus: int) -> Task:
    """With those words and every clue. A job keeps one box, and bonuses do not add up."""
    gifts = [one.gives for one in task.job.easier if not one.word or one.word in words]
    return Task(
        task.job,
        0 if "the job" in gifts else max(1, task.boxes - gifts.count("a box")),
        bonus if "a bonus" in gifts else 0,
        waived=task.job.unless in words,
    )


def with_a_box_filled(tasks: Sequence[Task], aims: Sequence[int]) -> list[Task]:
    """Of the longest job that they mean to do."""
    longest = max(aims, key=lambda place: tasks[place].boxes)
    return [
        replace(task, boxes=task.boxes - 1) if place == longest and task.boxes > 1 else task
        for place, task in enumerate(tasks)
    ]
