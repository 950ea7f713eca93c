"""How far a voice carries."""

from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.play import Action


def hearers(profile: Profile, speech: Action) -> int | None:
    """How many people Inspiring Words or a Litany of Hatred reaches. None is all in earshot."""
    effects, skill = profile.effects, profile.content.skills[speech.skills[0]]
    usual = profile.bonuses["fellowship"]
    if effects.has("forbid help", profile.standing, skill):
        return usual
    if effects.has("grant whole_audience", profile.standing, skill):
        return None
    wider = effects.find("grant wide_audience", profile.standing, skill)
    return max([usual, *(effect.amount * profile.bonuses[skill.attribute] for effect in wider)])
