import pytest

from zhprint.core.tags import TAGS
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.sensitive import tags_held
from zhprint.zweihander.content.gear import Item


def clean(content, count, tier="basic"):
    options, pins = Options(exclude=TAGS), [("tier", tier)]
    _, made = make_characters(content, "clean", options, count, pins, {}, together=False)
    return [one.character for one in made]


@pytest.mark.parametrize(("count", "tier"), [(60, "basic"), (6, "advanced")])
def test_someone_rolled_without_tagged_content_holds_none(content, count, tier):
    assert not any(tags_held(content, pc) for pc in clean(content, count, tier))


def test_a_tag_is_found_in_a_trade_a_line_or_a_pocket(content):
    (pc,) = clean(content, 1)
    thing = next(one for one in content.trappings if one.tags)
    for update, tags in (
        ({"profession": "Jailer", "careers": ("Jailer",)}, {"torture"}),
        ({"dooming": "The rooks have already settled who gets which eye."}, {"gore"}),
        ({"marks": ("a drinker's web of veins on each cheek",)}, {"drugs"}),
        ({"stowed": (Item(name=thing.name),)}, thing.tags),
    ):
        assert tags_held(content, pc.model_copy(update=update)) == tags
