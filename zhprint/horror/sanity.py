"""Losing Sanity: shocks, terror, the Hold on Sanity and the Effort of Will."""

from zhprint.horror.night import Night, Person, When, check
from zhprint.horror.shapes import Rules


def marks_crossed(rules: Rules, before: int, after: int) -> list[int]:
    """A mark is crossed by falling below it."""
    return [mark for mark in rules.marks if after < mark <= before]


def sanity_track(rules: Rules, sanity: int) -> list[tuple[bool, list[int]]]:
    """Sanity counted down in runs, and whether entering each draws a card. 0 stands alone."""
    runs = [(False, [sanity])]
    for left in reversed(range(sanity)):
        draws = bool(marks_crossed(rules, left + 1, left))
        if draws or left == 0:
            runs.append((draws, []))
        runs[-1][1].append(left)
    return runs


def lose_sanity(night: Night, who: Person, amount: int) -> None:
    """One loss can pass several marks. A mark draws its card only the first time."""
    before = who.sanity
    if who.mad or amount <= 0:
        return
    who.stats["Sanity"] = max(0, before - amount)
    night.tell("loses_sanity", who, lost=amount, left=who.sanity)
    for mark in marks_crossed(night.rules, before, who.sanity):
        if mark not in who.marks_passed:
            who.marks_passed.add(mark)
            who.signs.append(night.signs.draw(night.dice, who.signs))
            night.tell("sign", who, mark=mark, card=who.signs[-1].name)
    if who.mad:
        who.out = True
        night.tell("mad", who)


def calm(night: Night, who: Person, amount: int, most: int) -> None:
    """A journal's own rule. Madness is past it, and no card is given back."""
    if not who.mad and who.sanity < most:
        who.stats["Sanity"] = min(most, who.sanity + amount)
        night.tell("calms", who, left=who.sanity)


def shock(night: Night, who: Person, amount: int, when: When = ()) -> None:
    """A loss that the GM sets, which some cards make worse."""
    lose_sanity(night, who, amount + sum(effect.loss for effect in who.effects(when)))


def hold_on_sanity(night: Night, who: Person, when: When = ()) -> bool:
    held = check(night, who, "Willpower", when=when)
    lose_sanity(night, who, night.rules.hold_loss_resisted if held else night.rules.hold_loss)
    return held


def effort_of_will(night: Night, who: Person, when: When = ()) -> bool:
    """The cards still weigh on this check. It is the next roll that ignores them."""
    who.resolute = check(night, who, "Willpower", when=when)
    if who.resolute:
        night.tell("effort", who)
    else:
        lose_sanity(night, who, night.rules.effort_cost)
    return who.resolute


def nerve(who: Person, when: When = ()) -> str:
    """Willpower, or Faith if they have it and it is better."""
    stats = [stat for stat in ("Willpower", "Faith") if stat in who.stats]
    return max(stats, key=lambda stat: who.number(stat, 0, {*when, "terror"}))


def _keeps_nerve(night: Night, who: Person, modifier: int, when: When) -> bool:
    return check(night, who, nerve(who, when), modifier, {*when, "terror"})


def face_terror(night: Night, who: Person, modifier: int = 0, when: When = ()) -> bool:
    """Whether they are still master of themselves."""
    if not who.terrified and not _keeps_nerve(night, who, modifier, when):
        who.terrified = True
        night.tell("terrified", who)
        lose_sanity(night, who, night.rules.terror_loss)
    return not who.terrified


def terror_round(night: Night, who: Person, modifier: int = 0, when: When = ()) -> None:
    """The loss goes on while they run, until they reach safety."""
    if who.terrified:
        lose_sanity(night, who, night.rules.terror_round_loss)
        if not (who.running or who.mad or _keeps_nerve(night, who, modifier, when)):
            run_away(night, who)


def run_away(night: Night, who: Person) -> None:
    who.running = True
    night.tell("runs", who)


def reach_safety(night: Night, who: Person) -> None:
    who.terrified = who.running = False
    night.tell("safe", who)
