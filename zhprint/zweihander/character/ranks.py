"""What a full track of Order or Chaos Ranks brings."""

from typing import NamedTuple

from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.secondary import fate_for_order


class Reckoning(NamedTuple):
    order_ranks: int
    chaos_ranks: int
    """Permanent ones included."""
    fate_points: int = 0
    disorder: bool = False
    cleared: bool = False


def reckon_ranks(profile: Profile, order_ranks: int, chaos_ranks: int) -> Reckoning:
    """When either track fills, both clear, but for permanent Chaos Ranks."""
    full, effects = profile.content.rules.alignment_ranks, profile.effects
    if order_ranks < full and chaos_ranks < full:
        return Reckoning(order_ranks, chaos_ranks)
    fate = fate_for_order(profile) if order_ranks >= full else 0
    return Reckoning(0, effects.total("add chaos_ranks"), fate, chaos_ranks >= full, cleared=True)
