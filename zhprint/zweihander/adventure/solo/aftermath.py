"""A finished game: the Corruption roll, and the character as they came out."""

from collections.abc import Sequence
from typing import cast

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.text import counted, listed
from zhprint.zweihander.advancement.spending import fill_chart
from zhprint.zweihander.adventure.solo.book import Leaf, Outcome, SoloBook, Standing
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.readers import CarefulReader
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.model import MOST_PENNIES, Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.adventures.passages import Rank
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.narration import narrate
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.strain import corruption_roll


def _with_doses(content: Content, book: SoloBook, standing: Standing) -> tuple[Item, ...]:
    """Their trappings, with as many doses of each kind as are left."""
    left, kept = dict(standing.doses), []
    for item in book.hero.trappings:
        known = content.trappings.get(item.name)
        if not (known and known.heals):
            kept.append(item)
        elif count := left.pop(known.heals, 0):
            kept.append(Item(name=item.name, quantity=count))
    for kind, count in left.items():
        plain = (one for one in content.trappings if one.heals == kind and not one.tags)
        if count and (dose := next(plain, None)):
            kept.append(Item(name=dose.name, quantity=count))
    return tuple(kept)


def _survivor(
    content: Content, book: SoloBook, standing: Standing, rank: Rank
) -> tuple[Character, list[str]]:
    before, events = book.hero, list[Event]()
    actor = Actor(Stats(profile_of(content, before)), Chooser())
    actor.corruption, actor.fate = standing.corruption, standing.fate
    dice, excluded = Dice(book.seed, "corruption"), frozenset(book.options.exclude)
    corruption_roll(Scene(dice, events.append, content=content, exclude=excluded), actor)
    earned, shilling = content.book_rules.rewards[rank], content.rules.coins["ss"]
    pennies = max(0, before.pennies + (standing.shillings - book.sheet.shillings) * shilling)
    after = before.model_copy(
        update={
            "reward_points": before.reward_points + earned,
            "order_ranks": actor.order_ranks,
            "chaos_ranks": actor.chaos_ranks - actor.profile.effects.total("add chaos_ranks"),
            "fate_change": before.fate_change + actor.fate - book.sheet.fate,
            "disorders": (*before.disorders, *actor.disorders),
            "malignancies": (*before.malignancies, *actor.malignancies),
            "injuries": (),  # they have had the whole adventure to heal
            "pennies": min(MOST_PENNIES, pennies),
            "trappings": _with_doses(content, book, standing),
            "iconic_trapping": before.iconic_trapping if standing.keepsake else "",
        }
    )
    purse = counted(after.pennies // shilling, "shilling")
    lines = [narrate(event, content) for event in events]
    return after, [*lines, f"{before.name} earns {earned} Reward Points, and has {purse}."]


def finished(
    content: Content, book: SoloBook, standing: Standing, leaves: Sequence[Leaf] = ()
) -> SoloBook:
    rank = cast(Rank, book.entry[standing.ending].kind)
    character, lines = book.hero.model_copy(update={"slain": True}), list[str]()
    if rank != "death":
        character, lines = _survivor(content, book, standing, rank)
    if rank != "death" and leaves:
        # Which profession comes next is for the player to say, or for the next book.
        before, excluded = character, frozenset(book.options.exclude)
        character = fill_chart(content, before, excluded, Dice(book.seed, "advances"))
        if bought := character.advances[len(before.advances) :]:
            lines.append(f"The points buy {listed(map(advance_text, bought))}.")
    outcome = Outcome(
        survived=rank != "death",
        ending=rank,
        path=tuple(leaf.number for leaf in leaves),
        leaves=tuple(leaves),
        standing=standing,
        afterwards=tuple(lines),
        character=character,
    )
    return book.model_copy(update={"outcome": outcome})


def played(content: Content, book: SoloBook) -> SoloBook:
    """By the engine, as a careful reader."""
    dice = Dice(book.seed, "played")
    game = Game(content, book, CarefulReader(dice.at("choices")), dice.at("dice"))
    ending = game.play()
    return finished(content, book, game.state.standing(ending.number), game.leaves)
