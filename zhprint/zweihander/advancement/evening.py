"""An evening's results, written onto a character."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zhprint.core.catalog import match_name, name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted, require_between
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.zweihander.advancement import buying
from zhprint.zweihander.advancement.entering import enter, free_spells
from zhprint.zweihander.advancement.fortunes import with_disorder, with_fate
from zhprint.zweihander.advancement.pins import MOST_POINTS, read_item
from zhprint.zweihander.advancement.spending import fill_chart, spend
from zhprint.zweihander.character.coin import coin_text, parse_coins
from zhprint.zweihander.character.describe import item_text
from zhprint.zweihander.character.model import LONGEST_LIST, MOST_PENNIES, Character
from zhprint.zweihander.character.profile import injury_named, profile_of
from zhprint.zweihander.character.ranks import reckon_ranks
from zhprint.zweihander.content.gear import MOST_OF_AN_ITEM, Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.kit import Outfit


@dataclass(frozen=True)
class Evening:
    """Names are as a user types them."""

    points: int = 0
    order_ranks: int = 0
    chaos_ranks: int = 0
    fate: int = 0
    injuries: Sequence[str] = ()
    disorders: Sequence[str] = ()
    healed: Sequence[str] = ()
    """Injuries or Disorders, or "all" for every Injury."""
    coin: Sequence[str] = ()
    """Such as "2gc 5ss" gained, or "-3ss" spent."""
    gained: Sequence[str] = ()
    lost: Sequence[str] = ()
    slain: bool = False


@dataclass(frozen=True)
class Spending:
    refund: Sequence[str] = ()
    buy: Sequence[str] = ()
    enter: str = ""
    choose: Sequence[str] = ()
    """The free spells, or the seasons, that entering lets them choose."""
    auto: bool = False


def _more(items: tuple[Item, ...], new: Item) -> tuple[Item, ...]:
    held = sum(item.quantity for item in items if name_key(item.name) == name_key(new.name))
    require_between(f"The number of {new.name}", held + new.quantity, 1, MOST_OF_AN_ITEM)
    require_between("The length of a list of gear", len(items) + 1, 1, LONGEST_LIST)
    others = (item for item in items if name_key(item.name) != name_key(new.name))
    return (*others, Item(name=new.name, quantity=held + new.quantity))


def _fewer(items: tuple[Item, ...], gone: Item) -> tuple[Item, ...] | None:
    """None if there are not that many."""
    for place, item in enumerate(items):
        if name_key(item.name) == name_key(gone.name) and item.quantity >= gone.quantity:
            left = item.quantity - gone.quantity
            kept = (Item(name=item.name, quantity=left),) if left else ()
            return (*items[:place], *kept, *items[place + 1 :])
    return None


def _gain(content: Content, outfit: Outfit, item: Item) -> Outfit:
    """A new suit or shield is worn, and the old one is left at their lodgings."""
    if item.name in content.trappings:
        return replace(outfit, trappings=_more(outfit.trappings, item))
    if item.name in content.weapons:
        return replace(outfit, weapons=_more(outfit.weapons, item))
    if item.name not in content.armor and item.name not in content.shields:
        return replace(outfit, trappings=_more(outfit.trappings, item))
    old = outfit.armor if item.name in content.armor else outfit.shield
    stowed = _more(outfit.stowed, Item(name=old)) if old else outfit.stowed
    if item.quantity > 1:
        stowed = _more(stowed, Item(name=item.name, quantity=item.quantity - 1))
    if item.name in content.armor:
        return replace(outfit, armor=item.name, stowed=stowed)
    return replace(outfit, shield=item.name, stowed=stowed)


def _lose(content: Content, outfit: Outfit, item: Item, owner: str) -> Outfit:
    if item == Item(name=outfit.armor or ""):
        return replace(outfit, armor=None)
    if item == Item(name=outfit.shield or ""):
        return replace(outfit, shield=None)
    if (left := _fewer(outfit.weapons, item)) is not None:
        return replace(outfit, weapons=left)
    if (left := _fewer(outfit.trappings, item)) is not None:
        return replace(outfit, trappings=left)
    if (left := _fewer(outfit.stowed, item)) is not None:
        return replace(outfit, stowed=left)
    owned = {name_key(i.name): i for i in (*outfit.weapons, *outfit.trappings, *outfit.stowed)}
    if held := owned.get(name_key(item.name)):
        raise UserError(f"{owner} has only {item_text(content, held)}.")
    names = [*(one.name for one in owned.values()), *filter(None, (outfit.armor, outfit.shield))]
    theirs = f"They have {listed(names)}." if names else "They own nothing."
    raise UserError(f"{owner} has no such thing as {quoted(item.name)}. {theirs}")


def _with_gear(content: Content, character: Character, evening: Evening) -> Character:
    outfit, rules = Outfit.of(character), content.rules
    for typed in evening.gained:
        outfit = _gain(content, outfit, read_item(content, typed))
    for typed in evening.lost:
        if name_key(typed) in ("iconic", "iconictrapping"):
            character = character.model_copy(update={"iconic_trapping": ""})
        else:
            outfit = _lose(content, outfit, read_item(content, typed), character.name)
    pennies = outfit.pennies
    for typed in map(str.strip, evening.coin):
        amount = parse_coins(rules, typed.lstrip("+-−"))
        pennies += -amount if typed.startswith(("-", "−")) else amount
    if pennies < 0:
        raise UserError(
            f"{character.name} has {coin_text(rules, outfit.pennies)}, and is "
            f"{coin_text(rules, -pennies)} short."
        )
    require_between("A purse, in pennies,", pennies, 0, MOST_PENNIES)
    return character.model_copy(update=vars(replace(outfit, pennies=pennies)))


def _with_hurts(content: Content, character: Character, evening: Evening) -> Character:
    injuries, disorders = list(character.injuries), list(character.disorders)
    for typed in evening.healed:
        if typed.strip().lower() == "all":
            injuries.clear()
        elif not injuries and not disorders:
            raise UserError(f"{character.name} has nothing to heal.")
        else:
            name = match_name("Injury or Disorder of theirs", typed, [*injuries, *disorders])
            (injuries if name in injuries else disorders).remove(name)
    injuries += [injury_named(content, typed).name for typed in evening.injuries]
    update = {"injuries": tuple(dict.fromkeys(injuries)), "disorders": tuple(disorders)}
    return character.model_copy(update=update)


def _with_ranks(
    content: Content, character: Character, evening: Evening, excluded: frozenset[Tag], dice: Dice
) -> Character:
    most, profile = content.rules.alignment_ranks, profile_of(content, character)
    permanent = profile.chaos_ranks - character.chaos_ranks
    order = require_between("Order Ranks gained", evening.order_ranks, -character.order_ranks, most)
    chaos = require_between("Chaos Ranks gained", evening.chaos_ranks, -character.chaos_ranks, most)
    if not order and not chaos:
        return character
    reckoning = reckon_ranks(profile, profile.order_ranks + order, profile.chaos_ranks + chaos)
    ranks = {"order_ranks": reckoning.order_ranks, "chaos_ranks": reckoning.chaos_ranks - permanent}
    character = with_fate(content, character.model_copy(update=ranks), reckoning.fate_points)
    if reckoning.disorder and not evening.disorders:  # the GM may have chosen it
        return with_disorder(content, character, excluded, dice)
    return character


def after_evening(
    content: Content, character: Character, evening: Evening, excluded: frozenset[Tag], dice: Dice
) -> Character:
    require_between("Reward Points", evening.points, 0, MOST_POINTS)
    require_between("Fate Points", evening.fate, -20, 20)
    character = _with_hurts(content, _with_gear(content, character, evening), evening)
    character = _with_ranks(content, character, evening, excluded, dice.at("ranks"))
    for name in evening.disorders:
        character = with_disorder(content, character, excluded, dice.at(name), name)
    if evening.fate:
        character = with_fate(content, character, evening.fate)
    points = character.reward_points + evening.points
    require_between("Reward Points in hand", points, 0, MOST_PENNIES)
    return character.model_copy(update={"reward_points": points, "slain": evening.slain})


def _entered(
    content: Content,
    character: Character,
    spending: Spending,
    waiting: Sequence[str],
    excluded: frozenset[Tag],
    dice: Dice,
) -> Character:
    if spending.auto:
        character = fill_chart(content, character, excluded, dice.at("last"))
    profession = content.all_professions[spending.enter]
    chosen = [*spending.choose, *waiting]
    after = enter(content, character, profession, excluded, dice.at("entry"), chosen)
    new = [name for name in after.spells if name not in character.spells]
    taken = {name_key(name) for name in (*new, *(p for ps in after.picks.values() for p in ps))}
    if stray := [typed for typed in spending.choose if name_key(typed) not in taken]:
        offered = {name: None for one in free_spells(content, after.path) for name in one.options}
        choices = f" Its spells are {listed(offered)}." if offered else ""
        raise UserError(
            f"Entering the {profession.name} profession does not offer {stray[0]}.{choices}"
        )
    for typed in waiting:
        if name_key(typed) not in map(name_key, new):
            after = buying.buy(content, after, typed, excluded)
    return after


def after_spending(
    content: Content, character: Character, spending: Spending, excluded: frozenset[Tag], dice: Dice
) -> Character:
    """What is named is bought first. What only the new profession offers waits for it."""
    if spending.choose and not spending.enter:
        raise UserError("--choose is for what a new profession offers, so it needs --enter.")
    for typed in spending.refund:
        character = buying.refund(content, character, typed)
    waiting = []
    for typed in spending.buy:
        try:
            character = buying.buy(content, character, typed, excluded)
        except buying.NotOnTheChart:
            if not spending.enter:
                raise
            waiting.append(typed)
    if spending.enter:
        character = _entered(content, character, spending, waiting, excluded, dice)
    return spend(content, character, excluded, dice) if spending.auto else character
