Ambidexterity:
  text: "You use weapons and tools in either hand without penalty, even if an Injury disables your main hand."
  effects:
    - {grant: ambidextrous}
Appalling Mien:
  text: "When you succeed at {Intimidate} against one foe, it must pass Resolve to attack you. This ends if you or an ally harms it."
Arbalest's Speed:
  text: "When you load a weapon, test {Coordination}. On a success, loading costs 0 AP."
  effects:
    - {grant: quick_load, value: Coordination}
Azimuth:
  text: "When you can see the stars, you have {Navigation+20}. Above ground, you always know which way is north."
Bad Axx!:
  text: "With a one-handed melee weapon in each hand, you may reroll a failed melee test, keeping the new result. The reroll flips to fail unless you have Ambidexterity."
  effects:
    - {grant: reroll_attack, when: [melee, paired_weapons]}
Battle Magick:
  text: "Foes resist your Magick at -10, and it costs them 1 extra AP to Counterspell it."
  effects:
    - {add: foe_resist, amount: -10, when: [magick]}
Beatdown:
  text: "When you aim and then hit in melee with a brawling or crushing weapon, the foe must resist with Coordination or fall prone."
  effects:
    - {grant: free_stunt, value: Takedown, when: [melee, aimed, brawling|crushing]}
Blood Magick:
  text: "Once a day, sacrifice an innocent (a pet for Petty spells, livestock for Lesser, a person for Greater). Within 24 hours, one foe you choose fails to resist one spell. ◊ Gain 3, 6 or 9 Corruption."
  tags: [gore, animal-harm]
Carousing:
  text: "Each time you get drunk, choose to be friendly, with {Charm+10}, or mean, with {Intimidate+10}, until you are sober."
  tags: [drugs]
  effects:
    - {grant: trapping, value: Rotgut}
Cheap Shot:
  text: "When a foe parries your melee attack, you may attack it bare-handed at once for 0 AP."
  effects:
    - {grant: strike_when_parried, value: Bare-Handed}
Clinch Fighter:
  text: "Foes resist your Chokehold and Dirty Tricks at -10. Your Chokehold (1 AP, {Athletics} against theirs) deals 2d10+{BB} physical Peril each turn, not 1d10+{BB}."
  effects:
    - {add: foe_resist, amount: -10, value: Chokehold}
    - {add: foe_resist, amount: -10, value: Dirty Tricks}
    - {dice: choke, amount: 1}
Determination:
  text: "When you take your time over a long task that needs several tests, you have an extra +10."
Die Hard:
  text: "You never suffer Bleeding, and your Injuries mend 3 days sooner, though they always take at least a day."
  effects:
    - {immune: bleeding}
    - {add: recuperation, amount: -3}
Doppelganger:
  text: "When posing as someone of another social class, you have {Disguise+20}."
  effects:
    - {add: test, amount: 20, skills: [Disguise], when: [other_class]}
Eagle Eyes:
  text: "With ranged weapons, you shoot at medium distance as easily as at short."
  effects:
    - {grant: medium_is_short}
Fencer's Panache:
  text: "When you aim and then hit in melee with a Fast or Finesse weapon, the foe must resist with Coordination or be disarmed."
  effects:
    - {grant: free_stunt, value: Disarm, when: [melee, aimed, fast|finesse]}
Forked Tongue:
  text: "When deceiving someone of another social class, you have {Guile+20}."
  effects:
    - {add: test, amount: 20, skills: [Guile], when: [other_class]}
Gallows Humor:
  text: "You may test {Guile} in place of Resolve."
  effects:
    - {use: skill, value: Guile, skills: [Resolve]}
Gangster Grip:
  text: "When you attack a foe within 1 yard with a gunpowder weapon, add a Fury Die to the damage."
  effects:
    - {dice: fury, amount: 1, when: [gunpowder, engaged]}
Gatecrasher:
  text: "When you aim and then hit with a melee attack, you deal +3 damage."
  effects:
    - {add: damage, amount: 3, when: [melee, aimed]}
Ground & Pound:
  text: "When a foe resists your Chokehold (1 AP, {Athletics} against theirs, for 1d10+{BB} Peril each turn), you may attack it bare-handed at once for 0 AP."
  effects:
    - {grant: strike_when_resisted, value: Chokehold}
Gruesome Shot:
  text: "When you aim and then hit with a ranged attack, you deal +3 damage."
  effects:
    - {add: damage, amount: 3, when: [ranged, aimed]}
Handspring:
  text: "Getting up costs you 0 AP."
  effects:
    - {add: action_cost, value: Get Up, amount: -2}
Hard to Kill:
  text: "While you are Grievously Wounded, you have +3 Damage Threshold."
  effects:
    - {add: damage_threshold, amount: 3, when: [grievously_wounded]}
Higher Mysteries:
  text: "When you Channel Power, you may remove as many Chaos Dice as you like, gaining 3 Corruption for each."
Holdout:
  text: "When you hide something no bigger than a knife on your person, you pass the Skulduggery test without rolling."
Housebreaker:
  text: "When picking a lock, you have {Skulduggery+20}."
  effects:
    - {grant: trapping, value: Lockpicks}
Impenetrable Wall:
  text: "Foes gain no bonus to hit or to damage from flanking, outnumbering or surrounding you."
  effects:
    - {immune: outnumbering}
Impervious Mind:
  text: "Whenever you suffer mental Peril, mark one step fewer."
  effects:
    - {add: peril_steps, amount: -1, when: [mental]}
Incredible Numeration:
  text: "You have +10 on any test to count or to cheat."
Indifference:
  text: "At the sight of a grisly death, you pass the Resolve test without rolling and gain no Corruption."
Instincts:
  text: "You see through smoke, fog and mist without penalty."
Kidney Shot:
  text: "Foes resist your Stunning Blow at -10, and it takes 2 AP from them instead of 1."
  effects:
    - {add: foe_resist, amount: -10, value: Stunning Blow}
    - {add: stun_cost, amount: 1}
Knifework:
  text: "When you damage a foe with a Fast melee weapon, it must resist with Toughness or start Bleeding. ◊ Unless bandaged, it collapses within minutes."
  effects:
    - {grant: draws_blood, when: [melee, fast]}
Larceny:
  text: "When fencing contraband or seeking illicit information, you have {Bargain+20}."
Left-handed Path:
  text: "When you Channel Power, you gain no Corruption unless your Chaos Dice bring a Chaos Manifestation."
  effects:
    - {grant: clean_channel}
Light Sleeper:
  text: "Being asleep never leaves you helpless, and you cannot be surprised while you sleep."
Lightning Reaction:
  text: "You have 1 extra AP that you can spend only to Dodge or Parry. You regain it as your turn starts."
  effects:
    - {add: reaction_ap, amount: 1}
Long-winded:
  text: "Whenever you suffer physical Peril, mark one step fewer."
  effects:
    - {add: peril_steps, amount: -1, when: [physical]}
Mariner:
  text: "When handling a boat within sight of shore, you have {Pilot+20}."
Meeting of the Minds:
  text: "You have +10 on any test to broker a compromise between two bitterly opposed sides."
Menacing Demeanor:
  text: "When you succeed at {Intimidate}, you also inflict 1d10+1 mental Peril."
  effects:
    - {grant: menacing_intimidation, value: 1d10+1}
Military Formation:
  text: "When your Inspiring Words succeed in a fight, you and each ally you inspire gain +3 Initiative."
  effects:
    - {add: inspired_initiative, amount: 3}
Mine Craft:
  text: "Underground, you have {Navigation+20} and always know which way is north, even in the dark."
  effects:
    - {add: test, amount: 20, skills: [Navigation], when: [underground]}
Mounted Defense:
  text: "On a mount or vehicle, you may Dodge or Parry with {Ride} or {Drive}. If your animal is hurt, you keep control without rolling."
  effects:
    - {use: dodge_skill, value: Ride, when: [mounted]}
    - {use: parry_skill, value: Ride, when: [mounted]}
    - {use: dodge_skill, value: Drive, when: [mounted]}
    - {use: parry_skill, value: Drive, when: [mounted]}
Multilingual:
  text: "With words and gestures, you can get simple ideas across to other ancestries, even with no language in common."
Nerves of Steel:
  text: "Resting clears all your Peril, even somewhere unsafe."
  effects:
    - {grant: sound_sleep}
No Mercy:
  text: "When you cause an Injury with a melee weapon, the foe suffers two Injuries instead of one."
  effects:
    - {add: injuries_dealt, amount: 1, when: [melee]}
Overwhelming Force:
  text: "On a critical hit with a two-handed melee weapon, you ruin the foe's weapon (-3 damage), shield or armour (useless), unless it is Castle-forged."
  effects:
    - {grant: critical_ruins, when: [melee, two_handed]}
Run Amok:
  text: "When you Charge, your melee attacks and stunts are at +20."
  effects:
    - {add: attack, amount: 20, when: [melee, charging]}
Rural Sensibility:
  text: "When hiding in the countryside, you have {Stealth+20}."
  effects:
    - {add: test, amount: 20, skills: [Stealth], when: [in_country]}
Saddle-born:
  text: "When you fight from horseback or a vehicle, your melee and ranged weapon attacks are at +10."
  effects:
    - {add: attack, amount: 10, when: [mounted]}
Second Skin:
  text: "You can Dodge even in heavy armour."
  effects:
    - {grant: dodge_in_heavy_armor}
Secret Signs:
  text: "You have +10 on any test to understand other people's secret symbols, gestures or warning marks."
Shield Slam:
  text: "While you hold a shield, a foe you hit with your main melee weapon must resist with Toughness or be shoved away."
  effects:
    - {grant: quality, value: Powerful, when: [melee, shield]}
Shoot From the Hip:
  text: "When you get a free attack, as on a foe who leaves your side, you may draw a one-handed gunpowder weapon and fire it."
  effects:
    - {grant: opportunity_shot}
Siegecraft:
  text: "When aiming or firing a siege engine, you have {Warfare+20}."
Silver Tongue:
  text: "When persuading someone of another social class, you have {Charm+20}."
  effects:
    - {add: test, amount: 20, skills: [Charm], when: [other_class]}
Spirited Charge:
  text: "While you ride or drive, you have +3 Movement."
  effects:
    - {add: movement, amount: 3, when: [mounted]}
Sprint:
  text: "After you Charge or Run, ranged weapons cannot hit you until your next turn."
  effects:
    - {immune: ranged_attacks, when: [charging|running]}
Strangler's Union:
  text: "Foes cannot Dodge or Parry your attacks with a garrote, blackjack or bullwhip."
  effects:
    - {forbid: foe_defence, when: [strangling]}
Streetwise:
  text: "When hiding in a town, you have {Stealth+20}."
  effects:
    - {add: test, amount: 20, skills: [Stealth], when: [in_town]}
Strong Jaw:
  text: "You have +20 to resist stunts, such as being choked, disarmed or knocked down."
  effects:
    - {add: resist, amount: 20}
Supernatural Paranoia:
  text: "While you have more Chaos Ranks than Order Ranks, you have +3 Initiative (already counted if you start that way)."
  effects:
    - {add: initiative, amount: 3, when: [chaos_ascendant]}
Sword & Board:
  text: "When a foe parries your melee attack, you may at once strike with your shield, as an improvised weapon, for 0 AP."
  effects:
    - {grant: strike_when_parried, value: Improvised Hand Weapon, when: [shield]}
Take 'em Down:
  text: "With a loaded ranged weapon, you may test {Simple Ranged} or {Martial Ranged} to disarm, stun or knock down a foe from afar. This deals no damage."
There Will Be Blood:
  text: "When you roll to see whether you injure a foe, roll an extra 1d6."
  effects:
    - {dice: injury, amount: 1}
Tough as Nails:
  text: "You ignore any Moderate Injury that you would suffer."
  effects:
    - {immune: injury, value: Moderate}
True Grit:
  text: "The Stunning Blow and Knockout! stunts have no effect on you."
  effects:
    - {immune: stunned}
    - {immune: knocked_out}
Winds of Change:
  text: "When your Magick covers an area, you may shape it to strike only foes and spare your allies."
  effects:
    - {grant: shaped_spells}
Worldly:
  text: "When gossiping or telling tales, you have {Rumor+20}."
Æthereal Alignment:
  text: "If you know Dispel Magick, you may spend 1 AP to Counterspell, stopping a spell as it is cast. You do so with {Incantation+20}."
  effects:
    - {add: counterspell, amount: 20}
