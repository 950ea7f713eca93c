"""A settlement's shops and inn, with prices that have reasons."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.core.schema import chosen
from zhprint.core.tags import Tag
from zhprint.core.text import fill
from zhprint.zweihander.character.heraldry import roll_blazon
from zhprint.zweihander.content.gear import Gear, Trapping
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.markets import Priced, Reason, Rumour, Settlement, Shop
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.workbench.drawing import Hat
from zhprint.zweihander.workbench.market_save import (
    Keeper,
    Lodging,
    Loot,
    Market,
    News,
    Offer,
    Stall,
)

_ONE_IN_IS_A_STRANGER = 6
_BARGAINS = range(35, 66, 5)
_AT_THE_INN = 3
_MOST_OF_A_THING = ((24, 6), (240, 3), (1200, 2))
"""What a hamlet may have of a thing up to each price. Of anything dearer, a shop has one or two."""
_PURSE = 30


def spoken(rules: Rules, exact: float) -> int:
    """As a shopkeeper would say it: nobody counts pennies beside crowns."""
    coins = sorted(rules.coins.values())
    coin = coins[1] if len(coins) > 2 and exact >= coins[2] else coins[0]
    return max(coin, round(exact / coin) * coin)


def gear_named(content: Content, name: str) -> Gear | Trapping:
    found = content.trappings.get(name) or content.weapons.get(name) or content.armor.get(name)
    return found or content.shields[name]


class _Place:
    def __init__(self, content: Content, size: Settlement, hat: Hat, dice: Dice) -> None:
        self.content, self.size, self.hat, self.dice = content, size, hat, dice
        self.lines = content.market_lines
        self.culture = dice.at("culture").pick(content.local_cultures or list(content.cultures))
        self.names: list[str] = []
        self.stocked: set[str] = set()
        self.trades = self._trades()
        self.reasons = self._reasons()
        self.percent = {one.dear: one.rise for one in self.reasons}
        self.percent |= {one.cheap: one.fall for one in self.reasons}

    def _trades(self) -> list[Shop]:
        here = [s for s in self.hat.suitable(self.content.shops) if self.size.name in s.found_in]
        trades = sorted(self.dice.at("trades").shuffled(here), key=lambda shop: not shop.staple)
        return trades[: self.size.shops]

    def _reasons(self) -> list[Reason]:
        """Only such as show in the prices here, and never two about one ware."""
        sold = {ware for shop in self.trades for ware in shop.wares if self._goods(ware)}
        sold |= set(self.lines.inn_wares.values())
        reasons = []
        for one in self.dice.at("reasons").shuffled(self.hat.suitable(self.content.market_reasons)):
            if {one.dear, one.cheap} <= sold:
                reasons.append(one)
                sold -= {one.dear, one.cheap}
        return reasons[: self.size.reasons]

    def _goods(self, name: str) -> list[tuple[str, int, bool]]:
        """Each with its usual price, and whether that is our own."""
        ware = self.content.wares[name]
        gear = self.hat.suitable(gear_named(self.content, one) for one in ware.goods)
        goods = [(one.name, one.price, False) for one in gear]
        sundries = self.hat.suitable(ware.sundries)
        goods += [(one.text, spoken(self.content.rules, one.price), True) for one in sundries]
        return [one for one in goods if 0 < one[1] <= self.size.dearest]

    def _price(self, usual: int, ware: str) -> int:
        if ware not in self.percent:
            return usual
        return spoken(self.content.rules, usual * self.percent[ware] / 100)

    def _count(self, usual: int, price: int, dice: Dice) -> int:
        most = next((n * self.size.plenty for top, n in _MOST_OF_A_THING if usual <= top), 0)
        count = dice.die(most or min(2, self.size.plenty))
        if price == usual:
            return count
        return max(1, count // 2) if price > usual else 2 * count

    def _stock(self, shop: Shop, dice: Dice) -> tuple[Offer, ...]:
        """From each ware in turn, the first twice, and by preference what no other shop has."""
        shelves = {
            ware: sorted(dice.shuffled(self._goods(ware)), key=lambda one: one[0] in self.stocked)
            for ware in shop.wares
        }
        stock: dict[str, Offer] = {}
        while len(stock) < self.size.lines and any(shelves.values()):
            for ware in (shop.wares[0], *shop.wares):
                if shelves[ware] and len(stock) < self.size.lines:
                    name, usual, own = shelves[ware].pop(0)
                    price = self._price(usual, ware)
                    count = self._count(usual, price, dice)
                    stock[name] = Offer(name=name, price=price, usual=usual, count=count, own=own)
        self.stocked |= stock.keys()
        return tuple(sorted(stock.values(), key=lambda offer: offer.price))

    def _keeper(self, dice: Dice) -> Keeper:
        content, culture, touches = self.content, self.culture, self.content.npc_touches
        if dice.die(_ONE_IN_IS_A_STRANGER) == 1:
            culture = dice.pick(list(content.cultures))
        self.names.append(roll_name(culture, "", dice.at("name"), self.names))
        return Keeper(
            name=self.names[-1],
            ancestry=culture.ancestry,
            look=self.hat.draw("look", dice, touches.looks).text,
            manner=self.hat.draw("manner", dice, touches.manners).text,
            haggle=self.hat.draw("way to haggle", dice, self.lines.haggles).text,
            bargain=dice.pick(_BARGAINS),
        )

    def stall(self, shop: Shop) -> Stall:
        dice = self.dice.at("shop", shop.id)
        curio = self.hat.draw("curio", dice.at("curio"), shop.curios)
        return Stall(
            trade=shop.name,
            emblem=shop.emblem,
            scene=self.hat.draw("scene", dice, shop.scenes).text,
            keeper=self._keeper(dice.at("keeper")),
            stock=self._stock(shop, dice.at("stock")),
            curio=curio.model_copy(update={"price": spoken(self.content.rules, curio.price)}),
        )

    def _fare(self, kind: str, lines: Sequence[Priced]) -> tuple[Offer, ...]:
        """A poor one, a fair one and a good one."""
        dice, ranked = self.dice.at(kind), sorted(self.hat.suitable(lines), key=lambda x: x.price)
        ends = [len(ranked) * n // _AT_THE_INN for n in range(_AT_THE_INN + 1)]
        offers = []
        for band in filter(None, (ranked[low:high] for low, high in pairwise(ends))):
            line = dice.pick(band)
            usual = spoken(self.content.rules, line.price * self.size.living / 100)
            price = self._price(usual, self.lines.inn_wares.get(kind, ""))
            offers.append(Offer(name=line.text, price=price, usual=usual, own=True))
        return tuple(offers)

    def inn(self) -> Lodging:
        dice, lines = self.dice.at("inn"), self.lines
        inn = chosen(self.content.inns, None, self.hat.excluded, dice)
        return Lodging(
            name=inn.name,
            emblem=inn.emblem,
            scene=inn.scene,
            rule=inn.rule,
            keeper=self._keeper(dice.at("keeper")),
            guests=tuple(self.hat.draw("guest", dice, lines.guests).text for _ in range(2)),
            beds=self._fare("beds", lines.beds),
            meals=self._fare("meals", lines.meals),
            drinks=self._fare("drinks", lines.drinks),
        )

    def rumours(self, place: str, stalls: Sequence[Stall], inn: Lodging) -> Iterator[Rumour]:
        """What lies behind each price, and then gossip about each keeper in turn."""
        dice = self.dice.at("rumours")
        rumours = self.hat.suitable(
            one.rumour.model_copy(update={"about": one.name}) for one in self.reasons
        )
        rumours += dice.shuffled(self.hat.suitable(self.lines.rumours))
        stalls = dice.shuffled(stalls)
        for number, rumour in enumerate(dice.shuffled(rumours[: self.size.rumours])):
            stall = stalls[number % len(stalls)]
            others = [one.keeper for one in stalls if one is not stall] or [inn.keeper]
            slots = {
                "place": place,
                "inn": inn.name.replace("The ", "the ", 1),
                "keeper": stall.keeper.name,
                "other": dice.pick(others).name,
                "shop": f"the {stall.trade.lower()}’s",
            }
            says, truth = fill(rumour.says, **slots), fill(rumour.truth, **slots)
            yield Rumour(says=says, truth=truth, about=rumour.about)

    def loot(self, stalls: Sequence[Stall]) -> Iterator[Loot]:
        """The higher the roll, the richer."""
        dice = self.dice.at("loot")
        fitting = [
            t for t in self.hat.suitable(self.lines.trinkets) if t.price <= self.size.dearest
        ]
        trinkets = sorted(dice.shuffled(fitting)[: self.size.loot], key=lambda one: one.price)
        gear = self.hat.suitable(g for g in self.content.trappings if g.use and g.price)
        for number, trinket in enumerate(trinkets, 1):
            buyers = [
                stall.trade
                for stall, shop in zip(stalls, self.trades, strict=True)
                if trinket.ware in shop.wares
            ]
            lesser = [one for one in gear if one.price <= trinket.price]
            found = self.hat.draw("gear", dice, lesser).name if lesser and dice.die(3) > 1 else ""
            yield Loot(
                text=trinket.text,
                worth=spoken(self.content.rules, self._price(trinket.price, trinket.ware)),
                coin=dice.die(_PURSE) * self.size.plenty * (1 + number // 3),
                gear=found,
                buyer=dice.pick(buyers) if buyers else "",
            )


def roll_market(
    content: Content, seed: str, size: Settlement, name: str | None, excluded: frozenset[Tag]
) -> Market:
    dice = Dice(seed, "market", size.id)
    place = _Place(content, size, Hat(excluded), dice)
    naming = dice.at("name")
    name = name or naming.pick(place.lines.beginnings) + naming.pick(size.endings)
    stalls, inn = [place.stall(shop) for shop in place.trades], place.inn()
    emblems = [inn.emblem, *(stall.emblem for stall in stalls)]
    return Market(
        kind="market",
        seed=seed,
        name=name,
        size=size.name,
        sight=place.hat.draw("sight", dice.at("sight"), size.sights).text,
        blazon=roll_blazon(dice.at("arms").die(1_000_000), emblems),
        reasons=tuple(
            News(title=one.name, text=one.text, dear=one.dear, cheap=one.cheap)
            for one in place.reasons
        ),
        shops=tuple(stalls),
        inn=inn,
        rumours=tuple(place.rumours(name, stalls, inn)),
        loot=tuple(place.loot(stalls)),
    )
