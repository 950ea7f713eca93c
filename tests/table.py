"""A table with scripted dice, and actors who do as they are told.

An actor has 40 in everything unless told otherwise: CB 5, BB 4, AB 3, PB 5, IB 5, WB 3, FB 3.
So the Damage Threshold is 4, the Peril Threshold 6, Initiative 8 and Movement 6.
"""

from making import profile

from zhprint.api import Actor, Chooser, Move, Scene, ScriptedDice, narrate
from zhprint.zweihander.engine.moves import perform
from zhprint.zweihander.engine.stats import Stats


class Told(Chooser):
    """Plays the given turns, each a list of moves, and says yes only to what is listed."""

    def __init__(self, *turns, accepts=("parry", "dodge", "capture"), fortune=(), fate=()):
        self.moves = [move for turn in turns for move in (*turn, None)]
        self.offers, self.fortune, self.fate = accepts, fortune, fate

    def move(self, scene, actor):
        return self.moves.pop(0) if self.moves else None

    def accepts(self, scene, actor, offer):
        return offer in self.offers

    def spends_fortune(self, scene, actor, use):
        return use in self.fortune

    def spends_fate(self, scene, actor, against):
        return against in self.fate


def actor(chooser=None, content=None, **facts):
    return Actor(Stats(profile(content, **facts)), chooser or Told())


class Table(Scene):
    """Every event is narrated as it comes, so one that cannot be told fails its test."""

    def __init__(self, *faces, **options):
        self.events = []
        super().__init__(ScriptedDice(*faces), self._note, **options)

    def _note(self, event):
        assert narrate(event, self.content)
        self.events.append(event)

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def facts(self, kind, key):
        return [event.facts[key] for event in self.told(kind)]

    @property
    def spent(self):
        """Whether every scripted die was rolled."""
        return not self.dice.left


def strike(attacker, target, *faces, action="Melee Attack", yards=1, ap=0, fortune=0, **move):
    """One move, against a target with `ap` in hand. Every scripted die must be used."""
    table = Table(*faces, fortune=fortune)
    table.actors = [attacker, target]
    attacker.ap, attacker.attacks, attacker.stunts = 3, 0, 0
    target.npc, target.ap, target.position = not attacker.npc, ap, attacker.position + yards
    perform(table, attacker, Move(action, target, **move))
    assert table.spent
    return table
