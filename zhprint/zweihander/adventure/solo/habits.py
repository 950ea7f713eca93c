"""A foe's habit, in the words that the page and the terminal both give."""

from collections.abc import Iterator, Sequence

from zhprint.core.text import listed
from zhprint.zweihander.adventure.solo.entries import Fight
from zhprint.zweihander.content.adventures.book import BookRules


def faces_of(moves: Sequence[str]) -> dict[str, str]:
    """The faces of the die that bring each move, such as "1–2"."""
    faces: dict[str, list[int]] = {}
    for face, move in enumerate(moves, 1):
        faces.setdefault(move, []).append(face)
    return {move: _span(some) for move, some in faces.items()}


def _span(faces: list[int]) -> str:
    unbroken = len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1
    return f"{faces[0]}–{faces[-1]}" if unbroken else ",".join(map(str, faces))


def printed_faces(rules: BookRules, fight: Fight) -> dict[str, str]:
    """Every move that it ever makes. One that its usual die never brings has no faces."""
    habit = fight.habit
    if habit.repeats and habit.rounds:
        return dict.fromkeys(habit.rounds, "")
    usual = faces_of(habit.moves or rules.moves)
    made = {*usual, *habit.rounds, *(habit.hurt or ())}
    return {move: usual.get(move, "") for move, _ in fight.moves if move in made}


def lured_number(rules: BookRules, fight: Fight) -> int:
    """For using the ground, when the foe commits."""
    number = next(one.number or 0 for one in fight.tactics if one.kind == "ground")
    return min(rules.most_number, number + fight.habit.lure)


def _sentences(rules: BookRules, fight: Fight) -> Iterator[str]:
    habit = fight.habit
    if habit.rounds:
        order = ", then ".join(habit.rounds)
        if habit.repeats:
            yield f"Do not roll for the foe: it {order}, over and over."
        else:
            yield f"The foe {order}. Roll for it only from round {len(habit.rounds) + 1}."
    if habit.hurt:
        ticked = "a box is" if habit.hurt_at == 1 else f"{habit.hurt_at} boxes are"
        moves = listed(f"{move} on {faces}" for move, faces in faces_of(habit.hurt).items())
        yield f"Once {ticked} ticked, the foe {moves}."
    if habit.flinches:
        yield "If your attack ticks a box, the foe does not strike that round."
    if habit.overreaches:
        yield "If the foe commits and you Avoid the blow, tick one of its boxes."
    if habit.lure:
        ground = next(one for one in fight.tactics if one.kind == "ground")
        first = " ".join(ground.text.split()[:3]).rstrip(",")
        yield f"When the foe commits, the Do of “{first}…” is {lured_number(rules, fight)}."


def habit_text(rules: BookRules, fight: Fight) -> str:
    return " ".join(_sentences(rules, fight))
