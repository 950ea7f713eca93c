"""Classic plots and their scenes, as format 1 has them. Other plots are in `adventures`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError, unknown
from zhprint.core.schema import Model, Named
from zhprint.gamebook.entries import Word
from zhprint.gamebook.places import Land, Place
from zhprint.gamebook.telling import check_slots
from zhprint.zweihander.content.play import Consequence, Terrain
from zhprint.zweihander.content.references import (
    ArchetypeName,
    ClassName,
    Difficulty,
    FoeName,
    SkillName,
    SpellName,
)

Cost = Literal["time", "strain", "fright", "hurt", "shame", "rest", "mend"]
SceneKind = Literal[
    "first", "danger", "suspect", "aid", "temptation", "wrong", "confrontation", "last chance"
]

HERO_SLOTS = {"name", "profession", "omen", "order", "chaos"}

# How many scenes of each kind a plot needs: in all, or for each suspect.
_LEAST = {"first": 2, "danger": 1, "aid": 1, "temptation": 1, "last chance": 1}
_FOR_EACH_SUSPECT = ("suspect", "wrong", "confrontation")


class Branch(Model):
    text: str
    costs: tuple[Cost, ...] = ()
    then_fight: bool = False
    """Leads into the scene's fight, instead of onward."""
    word: Word | None = None
    payoff: str = ""
    """Read later in the book by whoever ticked the word."""


class Allies(Model):
    """Who sides with a lone foe when a whole party comes, in numbers to suit it."""

    foe: FoeName
    name: str
    plural: str
    weapon: str = ""
    text: str
    """Read aloud as they join in. `{allies}` is such as "a bailiff" or "three bailiffs"."""


class Approach(Model):
    """One way to meet a scene. At most one of the keys from `test` to `keepsake` is given."""

    choice: str
    test: SkillName = ""
    talk: SkillName = ""
    fight: FoeName = ""
    chase: FoeName = ""
    spells: tuple[SpellName, ...] = ()
    keepsake: bool = False
    difficulty: Difficulty = "Standard"
    to: str = ""
    """Who is talked to, or who the foe is when it is one of the cast."""
    foe_name: str = ""
    weapon: str = ""
    """What the story has the foe fight with, in place of all that it usually carries."""
    allies: Allies | None = None
    pursuing: bool = False
    needs_proof: bool = False
    text: str = ""
    """A fight or a chase has an entry of its own."""
    success: Branch
    failure: Branch | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        ways = [
            way
            for way in (self.test, self.talk, self.fight, self.chase, self.spells, self.keepsake)
            if way
        ]
        if len(ways) > 1:
            raise UserError("Give only one of test, talk, fight, chase, spells and keepsake.")
        if bool(self.test or self.talk or self.fight or self.chase) != bool(self.failure):
            raise UserError(
                "A test, talk, fight or chase needs a failure, and nothing else has one."
            )
        if bool(self.fight or self.chase) != bool(self.text):
            raise UserError("A fight or a chase needs its own text, and nothing else has one.")
        if self.talk and not self.to:
            raise UserError("A talk needs `to`: one of the cast.")
        if self.failure and not (self.failure.costs or self.failure.then_fight or self.fight):
            raise UserError("A failure needs a cost.")
        return self


class Find(Model):
    text: str
    note: str
    """The clue in a line, for the GM's list."""


class PlotScene(Named):
    kind: SceneKind
    place: str
    suspect: str = ""
    lead: str = ""
    """The choice that leads here."""
    text: str
    prompt: str = ""
    approaches: Annotated[tuple[Approach, ...], Field(min_length=1, max_length=4)]
    word: Word | None = None
    finds: dict[str, Find] = Field(default_factory=dict)
    """What is learnt here, by who the culprit is."""


class CastMember(Model):
    role: str
    sex: Literal["Male", "Female"]
    social_class: ClassName
    look: str
    wants: str


class Endings(Model):
    triumph: str
    bitter: str
    ruin: str


class Truth(Model):
    what: str
    why: str
    turn: str
    late: str
    endings: Endings


class Handout(Model):
    title: str
    text: str
    signed: str


class Plot(Named):
    titles: Annotated[tuple[str, ...], Field(min_length=1)]
    terrain: Terrain
    land: tuple[Land, ...]
    clock: str
    timeline: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]
    cast: Annotated[dict[str, CastMember], Field(min_length=4, max_length=6)]
    places: Annotated[dict[str, Place], Field(min_length=5, max_length=7)]
    openings: Annotated[tuple[str, ...], Field(min_length=1)]
    hooks: dict[ArchetypeName, Annotated[tuple[str, ...], Field(min_length=1)]]
    briefings: Annotated[tuple[str, ...], Field(min_length=1)]
    crossroads: Annotated[tuple[str, ...], Field(min_length=1)]
    reckonings: Annotated[tuple[str, ...], Field(min_length=1)]
    accusations: dict[str, str]
    deaths: Annotated[tuple[str, ...], Field(min_length=1)]
    handout: Handout
    truths: Annotated[dict[str, Truth], Field(min_length=2, max_length=3)]
    """By culprit. The culprits are the suspects."""
    scenes: tuple[PlotScene, ...]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for key in (*self.truths, *self.accusations):
            if key not in self.cast:
                raise unknown("member of the cast", key, self.cast)
        if set(self.accusations) != set(self.truths):
            raise UserError("There must be one accusation for each truth.")
        self._check_slots()
        for scene in self.scenes:
            try:
                self._check_scene(scene)
            except UserError as error:
                raise UserError(f'Scene "{scene.name}": {error}') from None
        have: list[tuple[str, str]] = [(scene.kind, scene.suspect) for scene in self.scenes]
        needed = {(kind, ""): least for kind, least in _LEAST.items()}
        needed |= {(kind, who): 1 for kind in _FOR_EACH_SUSPECT for who in self.truths}
        for (kind, who), least in needed.items():
            if have.count((kind, who)) < least:
                raise UserError(f"It needs at least {least} of the kind {kind} {who}".strip() + ".")
        words = [w for s in self.scenes for w in (s.word, *(a.success.word for a in s.approaches))]
        for scene in self.scenes:
            own = {w for w in (scene.word, *(a.success.word for a in scene.approaches)) if w}
            shared = [scene.word, *(a.success.word for a in scene.approaches)]
            if reused := [word for word in own if words.count(word) > shared.count(word)]:
                raise UserError(f"The word {reused[0]} is ticked in two scenes.")
        return self

    def _check_slots(self) -> None:
        known = {*self.cast, *(f"{key}.full" for key in self.cast), *self.places}
        check_slots(self.model_dump(), known | HERO_SLOTS | {"culprit", "allies"})
        # Every path reads one opening and one briefing, so these introduce everyone.
        for opening in self.openings:
            for briefing in self.briefings:
                for key in self.cast:
                    if f"{{{key}.full}}" not in opening + briefing:
                        raise UserError(
                            f"Each opening with each briefing must name {{{key}.full}}."
                        )

    def _check_scene(self, scene: PlotScene) -> None:
        if scene.place not in self.places:
            raise unknown("place", scene.place, self.places)
        for who in filter(None, (scene.suspect, *(approach.to for approach in scene.approaches))):
            if who not in self.cast:
                raise unknown("member of the cast", who, self.cast)
        clued = scene.kind in ("first", "suspect")
        if clued and not (set(scene.finds) == set(self.truths) and scene.word and scene.lead):
            raise UserError("It needs a lead, a word, and a find for each truth.")
        if (
            scene.kind not in ("last chance", "confrontation")
            and "{culprit}" in scene.model_dump_json()
        ):
            raise UserError("{culprit} would give the answer away here.")
        outcomes = [o for a in scene.approaches for o in (a.success, a.failure) if o]
        if any(o.then_fight for o in outcomes) and not any(a.fight for a in scene.approaches):
            raise UserError("then_fight needs a fight among the approaches.")
        if all(a.spells or a.needs_proof for a in scene.approaches):
            raise UserError("It needs an approach that is open to everyone.")


class Solo(Model):
    clock: Annotated[int, Field(ge=1, le=24)]
    aid_bonus: int
    cornered: int
    stain: Word
    second_wind: int
    rewards: dict[str, int]
    costs: dict[Cost, Consequence]
    hirelings: Allies
    likelihoods: dict[str, int]
    events: tuple[str, ...]
    deeds: tuple[str, ...]
    themes: tuple[str, ...]
