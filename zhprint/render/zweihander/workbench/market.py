"""A market: its shops, its inn, what is being said and what is lying about."""

from collections.abc import Iterable
from typing import Any

from zhprint.core.text import short_name
from zhprint.render.document import Document, Part
from zhprint.render.zweihander.heraldry import charge, coat_of_arms
from zhprint.render.zweihander.workbench.npcs import STYLES
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.workbench.market_save import Market, Offer


def _note(content: Content, name: str) -> str:
    if trapping := content.trappings.get(name):
        return "" if name in content.weapons else trapping.use
    if weapon := content.weapons.get(name):
        return weapon.skill
    armor = content.armor.get(name)
    return f"armour, threshold +{armor.threshold}" if armor else ""


def _offers(content: Content, offers: Iterable[Offer]) -> list[dict[str, Any]]:
    return [
        {
            "offer": one,
            "price": coin_text(content.rules, one.price),
            "note": _note(content, one.name),
        }
        for one in offers
    ]


def market_document(content: Content, save: Market) -> Document:
    rules, inn = content.rules, save.inn
    values = {
        "market": save,
        "arms": coat_of_arms(save.blazon),
        "natives": rules.default_ancestry,
        "coins": [(coin, worth) for coin, worth in rules.coins.items() if worth > 1],
        "penny": min(rules.coins, key=rules.coins.__getitem__),
        "shops": [
            {
                "shop": shop,
                "emblem": charge(shop.emblem),
                "stock": _offers(content, shop.stock),
                "curio_price": coin_text(rules, shop.curio.price),
            }
            for shop in save.shops
        ],
        "inn_emblem": charge(inn.emblem),
        "fare": [
            (title, _offers(content, offers))
            for title, offers in (
                ("A night", inn.beds),
                ("A meal", inn.meals),
                ("A drink", inn.drinks),
            )
        ],
        "loot": [
            (row, coin_text(rules, row.worth), coin_text(rules, row.coin)) for row in save.loot
        ],
    }
    name = short_name(save.name)
    part = Part("workbench/market.html", values, f"{name} · for the GM", front=False, page="bench")
    return Document(f"Zweihänder: the market of {name}", save.seed, [part], STYLES)
