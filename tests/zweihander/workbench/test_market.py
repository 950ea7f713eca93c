import re

import pytest

from zhprint.core.tags import TAGS
from zhprint.render.zweihander.heraldry import charge
from zhprint.zweihander.workbench.market import gear_named, roll_market, spoken

QUICK = ("--format", "html,json")


def markets(content, size, count, excluded=()):
    size = content.settlements[size]
    return [roll_market(content, str(n), size, None, frozenset(excluded)) for n in range(count)]


@pytest.mark.parametrize("size", ["hamlet", "town", "city"])
def test_prices_are_the_gear_lists_unless_there_is_a_reason(content, size):
    for market in markets(content, size, 8):
        assert market.reasons
        assert not re.search(r"\{\w+\}", market.model_dump_json())
        trends = {one.dear: "dear" for one in market.reasons}
        trends |= {one.cheap: "cheap" for one in market.reasons}
        for offer in (offer for shop in market.shops for offer in shop.stock if not offer.own):
            (ware,) = [ware.name for ware in content.wares if offer.name in ware.goods]
            assert offer.usual == gear_named(content, offer.name).price
            assert offer.usual <= content.settlements[size].dearest
            assert offer.count > 0
            # A penny cannot be made cheaper.
            assert offer.trend == trends.get(ware, "") or offer.usual == 1


def test_a_price_is_said_in_two_coins_at_most(content):
    assert [spoken(content.rules, n) for n in (0.4, 17.6, 239, 245, 247)] == [1, 18, 239, 240, 252]


def test_ten_towns_differ(content):
    towns = markets(content, "town", 10)
    assert len({(town.name, town.inn.name) for town in towns}) == 10
    assert len({one.title for town in towns for one in town.reasons}) >= 12
    assert len({shop.curio.text for town in towns for shop in town.shops}) >= 30


def test_excluded_goods_are_not_sold(content):
    for city in markets(content, "city", 3, TAGS):
        stock = [offer.name for shop in city.shops for offer in shop.stock if not offer.own]
        stock += [row.gear for row in city.loot if row.gear]
        assert not any(gear_named(content, name).tags for name in stock)


def test_every_sign_can_be_drawn(content):
    assert all(charge(one.emblem) for one in (*content.shops, *content.inns))


def test_a_pack_adds_a_shop_and_the_save_prints_again(zhprint, pack):
    shop = """Eel Wife:
  {found_in: [Hamlet], staple: true, emblem: fish, wares: [Food], scenes: [Wet.],
   curios: [{text: An old eel, price: 3, catch: It remembers.}]}
"""
    packed = ("--pack", pack({"zweihander/market/shops.yaml": shop}), *QUICK)
    run = zhprint("market", "--size", "hamlet", "--name", "Mud & <Co>", *packed)
    assert "Eel Wife" in [shop["trade"] for shop in run.save["shops"]]
    assert "Mud &amp; &lt;Co&gt;" in run.html
    again = zhprint("render", run.file(".json"), "--out", "again", *packed)
    assert (again.html, again.save) == (run.html, run.save)


def test_an_unknown_size_lists_the_choices(zhprint):
    run = zhprint("market", "--size", "empire", *QUICK)
    assert run.code == 2
    assert "Hamlet, Town, City" in run.err
