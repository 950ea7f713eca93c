"""What makes a set piece unfit to run."""

from collections.abc import Iterator

from zhprint.zweihander.content.adventures.parts import Harm
from zhprint.zweihander.content.adventures.scenes import SetPiece
from zhprint.zweihander.content.library import Content

# Only a deed that risks the body can hurt it.
_BODILY = ("combat", "brawn", "agility")
_ALSO_BODILY = ("Alchemy", "Handle Animal", "Survival", "Tradecraft")


def harm_fits(content: Content, skills: tuple[str, ...], harm: Harm | None) -> bool:
    bodily = (content.skills[s].attribute in _BODILY or s in _ALSO_BODILY for s in skills)
    return harm not in ("knock", "hurt") or any(bodily)


def set_piece_faults(content: Content, key: str, piece: SetPiece) -> Iterator[str]:
    attributes = {content.skills[s].attribute for job in piece.jobs for s in job.skills}
    if len(attributes) < 5:
        yield f'The jobs of "{key}" must use five attributes, so that everyone has one.'
    if piece.need >= len(piece.jobs) or piece.turn.round > piece.rounds:
        yield f'"{key}" must not need every job, and its turn must come within its rounds.'
    if sum(job.required for job in piece.jobs) > piece.need:
        yield f'"{key}" has more `required` jobs than it needs.'
    if piece.foes and piece.foes.gives_up and not any(job.ends_the_fight for job in piece.jobs):
        yield f'The foes of "{key}" have `gives_up`, so one of its jobs needs `ends_the_fight`.'
    for job in piece.jobs:
        if not harm_fits(content, job.skills, job.harm):
            yield f'Failing "{job.name}" would not hurt the body.'
        if job.unless and not job.required:
            yield f'"{job.name}" has `unless`, and is not `required`.'
        if job.ends_the_fight and not piece.foes:
            yield f'"{job.name}" ends the fight, and "{key}" has no foes.'
