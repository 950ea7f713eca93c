"""Step 9 of casting: Chaos Manifestations and Divine Punishment."""

from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.casters import mishap_kind
from zhprint.zweihander.engine.harm import befall
from zhprint.zweihander.engine.scene import Scene


def tempt_chaos(scene: Scene, caster: Actor, spell: Spell, count: int) -> bool:
    """Whether something came of it."""
    if not count or caster.effects.has("immune manifestation", caster.when | scene.when):
        return False
    faces, bad = scene.chaos_dice(caster, count), figures.mishap_faces(caster.profile)
    struck = sum(face in bad for face in faces) >= figures.mishap_dice_needed(caster.profile)
    magick = mishap_kind(caster.profile)
    kind = "Divine Punishment" if magick == "divine" else "Chaos Manifestation"
    scene.tell(
        "chaos_dice", caster, None, faces, verdict=f"a {kind}" if struck else "and all is well"
    )
    if struck:
        table = scene.content.manifestations[magick][spell.principle]
        roll = table.throw(scene.dice)
        mishap = table.row(roll)
        scene.tell(
            "manifestation", caster, None, (roll,), kind=kind, name=mishap.name, text=mishap.text
        )
        befall(scene, mishap.consequences, mishap.name, caster, caster, WHEN["magick"])
    return struck
