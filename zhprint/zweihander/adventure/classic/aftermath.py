"""A finished game: the dice as a diary's margin shows them, and the character as they came out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.text import listed
from zhprint.zweihander.advancement.fortunes import with_fate
from zhprint.zweihander.advancement.spending import fill_chart
from zhprint.zweihander.adventure.classic.entries import Ending
from zhprint.zweihander.adventure.classic.journal import Journal, JournalEnd
from zhprint.zweihander.adventure.classic.playing import KEEPSAKE_GIVEN, Game
from zhprint.zweihander.adventure.classic.readers import SensibleReader
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.narration import narrate
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import corruption_roll

_TOLD_WHOLE = ("fate", "chaos_for_fate", "chase_ends")


def _jotted(content: Content, event: Event, hero: str) -> str:
    facts, mine = event.facts, event.actor == hero
    if event.kind == "test" and mine:
        return f"{facts['skill']} {facts['chance']}: rolled {facts['rolled']}, {facts['outcome']}."
    if event.kind == "test_waived" and mine:
        return f"{facts['skill']}: {facts['outcome']}, with no roll."
    if event.kind in ("damage", "peril") and mine:
        return f"Took {facts['amount']} {'damage' if event.kind == 'damage' else 'Peril'}."
    if event.kind == "injury" and mine:
        return f"{facts['severity']} Injury: {facts['name']}."
    if event.kind == "fortune":
        return "Spent Fortune."
    if event.kind == "dose":
        return f"Took {facts['name']}."
    if event.kind == "cast":
        return f"Cast {facts['spell']}."
    return narrate(event, content) if event.kind in _TOLD_WHOLE else ""


def _blows(events: Sequence[Event], hero: str) -> Iterator[str]:
    """A fight in a line for each round that drew blood."""
    for number in (*sorted({event.round for event in events if event.kind == "attack"} - {0}), 0):
        hits = [e for e in events if e.round == number and e.kind == "damage"]
        told = [f"I {'took' if e.actor == hero else 'dealt'} {e.facts['amount']}" for e in hits]
        if told:
            yield f"{f'Round {number}' if number else 'Running'}: {', '.join(told)}."


def margin(content: Content, events: Sequence[Event], hero: str) -> list[str]:
    if not any(event.kind == "fight_ends" for event in events):
        return [line for event in events if (line := _jotted(content, event, hero))]
    start = next(n for n, event in enumerate(events) if event.kind == "initiative")
    notable = [
        event for event in events[start:] if event.kind not in ("test", "test_waived", "damage")
    ]
    lines = [_jotted(content, event, hero) for event in events[:start]] + list(_blows(events, hero))
    return [
        line for line in (*lines, *(_jotted(content, event, hero) for event in notable)) if line
    ]


def _survivor(game: Game, ending: str, dice: Dice, options: Options) -> tuple[Character, list[str]]:
    content, hero, before = game.content, game.hero, game.journal.hero
    events: list[Event] = []
    scene = Scene(dice.at("corruption"), events.append, content=content, exclude=options.exclude)
    corruption_roll(scene, hero)
    earned = content.solo.rewards[ending]
    richer = before.model_copy(update={"reward_points": before.reward_points + earned})
    # Which profession comes next is for the player to say, with `zhprint advance`.
    grown = fill_chart(content, richer, frozenset(options.exclude), dice.at("advances"))
    bought = grown.advances[len(before.advances) :]
    left = Counter({item.name: item.quantity for item in before.trappings}) - Counter(hero.used)
    after = grown.model_copy(
        update={
            "order_ranks": hero.order_ranks,
            "chaos_ranks": hero.chaos_ranks
            - hero.own_stats.profile.effects.total("add chaos_ranks"),
            "disorders": (*before.disorders, *hero.disorders),
            "malignancies": (*before.malignancies, *hero.malignancies),
            # Those that they started with have had the whole adventure to heal.
            "injuries": tuple(dict.fromkeys(name for _, name in hero.injuries)),
            "trappings": tuple(Item(name=name, quantity=count) for name, count in left.items()),
            "iconic_trapping": "" if hero.used.get(KEEPSAKE_GIVEN) else before.iconic_trapping,
        }
    )
    fate = hero.fate + hero.fate_sacrificed - hero.own_stats.profile.fate_points
    after = with_fate(content, after, fate)
    spent = f", and buys {listed(map(advance_text, bought))}" if bought else ""
    lines = [
        *(narrate(event, content) for event in events),
        f"{hero.name} earns {earned} Reward Points{spent}.",
    ]
    if after.injuries:
        lines.append(f"Still healing: {listed(after.injuries)}.")
    return after, lines


def finished(game: Game, dice: Dice, options: Options) -> Journal:
    """The journal with its outcome: the Corruption roll made, and Reward Points spent."""
    journal = game.journal
    ending, progress = cast(Ending, journal.entry[game.number].kind), game.progress
    character = journal.hero.model_copy(update={"slain": True})
    lines: list[str] = []
    if ending != "death":
        character, lines = _survivor(game, ending, dice, options)
    outcome = JournalEnd(
        survived=ending != "death",
        ending=ending,
        path=tuple(leaf.number for leaf in game.leaves),
        afterwards=tuple(lines),
        character=character,
    )
    return journal.model_copy(update={"progress": progress, "outcome": outcome})


def played(content: Content, journal: Journal, options: Options) -> Journal:
    dice = Dice(journal.seed, "played")
    game = Game(content, journal, SensibleReader(dice.at("choices")), margin=margin)
    game.play_out(dice)
    return finished(game, dice, options)
