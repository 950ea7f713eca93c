Cavesight:
  text: "Underground, you see in the dark as if by daylight, so long as you can hear."
Children of the Earth:
  text: "You are built like a boulder. No foe, force of nature or Magick can knock you off your feet."
  effects:
    - {immune: prone}
    - {set: build, value: Corpulent}
Consume Alcohol:
  text: "Drink never dulls you. ◊ Anyone else who is drunk has -10 to Agility and Perception tests for an hour."
  tags: [drugs]
Dwarven Warfare:
  text: "With a two-handed melee weapon in both hands, your Parry always succeeds. It still costs AP."
  effects:
    - {grant: sure_parry, when: [two_handed]}
Grudgebearer:
  text: "When you roll weapon damage, your Fury Dice explode on a 5 or 6: roll again and add."
  effects:
    - {grant: explode_on, amount: 5}
Ironclad:
  text: "Armour that you wear adds nothing to your load (already counted)."
  effects:
    - {grant: weightless_armor}
Oathkeeper:
  text: "Weapons, shields and armour that you make with {Tradecraft} are Castle-forged, so they can never be ruined."
Physical Prowess:
  text: "Your Movement uses Brawn if that is better (already counted). You may Dodge ranged weapons with {Athletics}."
  effects:
    - {use: movement_bonus, value: brawn}
    - {use: dodge_skill, value: Athletics}
    - {set: build, value: Husky}
Rune-Marked Glory:
  text: "When Magick deals you Damage or Peril, spend a Fortune Point to ignore it all. Its other effects still apply."
  effects:
    - {grant: fortune_cancels_harm, when: [magick]}
Stentorian Voice:
  text: "Your Fellowship skills use your Brawn if that is higher (already counted)."
  effects:
    - {use: attribute, value: brawn, skills: [fellowship]}
Stoneheaded:
  text: "Magick cannot control your mind, and illusions never fool you."
Strength of the Mountain:
  text: "Each of your ranks in a Brawn skill is worth +15 instead of +10 (already counted)."
  effects:
    - {add: rank_value, amount: 5, skills: [brawn]}
Bewitching:
  text: "Foes who can see and hear you must flip to fail when they resist your Charm or mind-controlling Magick."
Beyond the Veil:
  text: "When you fail an Incantation test, even critically, spend a Fortune Point to make it a Critical Success."
  effects:
    - {grant: fortune_mends_failure, skills: [Incantation]}
Deadly Aim:
  text: "Foes must flip to fail when they Dodge, Parry or resist an attack or stunt you make with a ranged weapon."
  effects:
    - {flip: foe_defence, value: fail, when: [ranged]}
Enduring Mortality:
  text: "Disease, sickness and old age never weaken you, even when Magick is the cause."
Fey Treachery:
  text: "The first time you hit each foe, add a Fury Die to the damage."
  effects:
    - {dice: fury, amount: 1, when: [first_hit]}
Firstborn:
  text: "When you learn new Magick, you pass the Incantation test without rolling and pay no Reward Points."
  effects:
    - {grant: free_spells}
Kindred Warband:
  text: "While another Elf fights beside you, your attacks and stunts are at +10."
  effects:
    - {add: attack, amount: 10, when: [beside_elf]}
Lament of the Ages:
  text: "As a fight starts, name one foe. If it can see and hear you clearly, take {FB} off any damage it deals you."
  effects:
    - {grant: mark_foe}
    - {add: damage_taken, amount: -1, per: fellowship, when: [marked_foe]}
Meditative Healing:
  text: "After a good night's sleep, clear a step of Damage. Any Injuries remain."
  effects:
    - {add: sleep_healing, amount: 1}
Nature's Own:
  text: "Above ground or in the countryside, your trail can be found only by Magick or a Critical Success at Awareness."
Nighteyes:
  text: "Above ground, you see by moonlight or starlight as if it were day."
Warrior's Tattoo:
  text: "You deal +1 damage with Martial weapons (already counted). Attacking with one, spend 1 more AP to add a Fury Die."
  effects:
    - {add: damage, amount: 1, when: [martial]}
    - {grant: quality, value: Punishing, when: [martial]}
Clockworks of War:
  text: "With tools, you can rebuild a two-handed weapon to be one-handed, with a load of 1. Only you can wield it. If you start with one, it is already rebuilt."
  effects:
    - {grant: rebuilt_weapon}
    - {grant: trapping, value: Trade Tools}
Crag Fighting:
  text: "After any melee attack, you may Maneuver (step safely 1 yard away) for 0 AP."
  effects:
    - {add: action_cost, value: Maneuver, amount: -2, when: [after_melee]}
Denizen of Stone:
  text: "Whenever you would be helpless, your skin turns to stone instead, so nobody can simply finish you off."
  effects:
    - {immune: helpless}
Dungeons Deep:
  text: "In caves or underground, your trail can be found only by Magick or a Critical Success at Awareness."
Escape Artist:
  text: "Chokeholds do not work on you. To slip bonds or anything else that holds you, you may flip {Coordination} to succeed."
  effects:
    - {immune: choked}
Goldbergian:
  text: "Each of your ranks in Alchemy, Counterfeit, Skulduggery or Tradecraft is worth +15 instead of +10 (already counted)."
  effects:
    - {add: rank_value, amount: 5, skills: [Alchemy, Counterfeit, Skulduggery, Tradecraft]}
Hocus Pocus:
  text: "When a foe fails to resist your Magick, it counts as a Critical Failure. ◊ It also marks a step of Peril."
Metrognome:
  text: "Anything you craft, except weapons, shields and armour, is of the finest quality and sells for triple the price."
Thieving Stunties:
  text: "You are tiny, so ranged attacks and stunts against you flip to fail. You cannot use shields or two-handed weapons, and have -3 Movement (already counted)."
  effects:
    - {flip: foe_attack, value: fail, when: [ranged]}
    - {add: movement, amount: -3}
    - {forbid: shields}
    - {forbid: two_handed_weapons}
    - {set: build, value: Frail}
    - {set: height_roll, amount: 1}
Tunnel Vision:
  text: "Underground, you see in the dark as if by daylight, so long as you can use your hands freely."
Underfoot:
  text: "You are quick off the mark and have +3 Initiative (already counted)."
  effects:
    - {add: initiative, amount: 3}
Wretched Prankster:
  text: "You may Dodge or Parry with {Guile} in place of the usual skill."
  effects:
    - {use: dodge_skill, value: Guile}
    - {use: parry_skill, value: Guile}
Beguiler:
  text: "Your Damage Threshold uses Fellowship if that is better (already counted). You may Parry with {Guile}."
  effects:
    - {use: damage_threshold_bonus, value: fellowship}
    - {use: parry_skill, value: Guile}
Cat-like Reflexes:
  text: "When you fall, spend a Fortune Point to land on your feet unhurt."
Craven:
  text: "When you Parry a melee weapon with a Combat skill, you may flip to succeed."
  effects:
    - {flip: parry, value: succeed, when: [melee]}
Farsight:
  text: "When you look for tiny details, you pass the Awareness test without rolling."
Fettered Chaos:
  text: "Whenever you gain Corruption, you gain 3 less, but always at least 1."
  effects:
    - {add: corruption_gained, amount: -3}
Fieldwarden:
  text: "Ranged weapons are never Weak in your hands, so even those that usually are can cause Grievous Injuries."
  effects:
    - {forbid: quality, value: Weak, when: [ranged]}
Fleet-Footed:
  text: "When you Charge or Run, you have 6 more yards of Movement."
  effects:
    - {add: dash, amount: 6}
Hijinks:
  text: "When a melee weapon damages you, spend a Fortune Point to ignore all of that damage."
  effects:
    - {grant: fortune_cancels_harm, when: [melee]}
Kleptomania:
  text: "In a tight spot, spend a Fortune Point to find the one small object you need in your pocket. A coin counts as one."
Low Blow:
  text: "When your melee attack hits a foe engaged with you, it must resist with Toughness or be stunned, losing 1 AP a turn until it resists."
  effects:
    - {grant: free_stunt, value: Stunning Blow, when: [melee]}
Memento:
  text: "While you carry your keepsake, spend a Fortune Point to quiet your Disorder (a lasting affliction) for 24 hours. Rarely, the GM may let you pass it on."
  effects:
    - {grant: trapping, value: Memento}
Pintsized:
  text: "You are tiny, so ranged attacks and stunts against you flip to fail. You cannot use shields or two-handed weapons, and have -3 Movement (already counted)."
  effects:
    - {flip: foe_attack, value: fail, when: [ranged]}
    - {add: movement, amount: -3}
    - {forbid: shields}
    - {forbid: two_handed_weapons}
    - {set: build, value: Frail}
    - {set: height_roll, amount: 1}
Blessing in Disguise:
  text: "To escape death or a crippling Injury, you may take a permanent Chaos Rank instead of spending a Fate Point."
  effects:
    - {grant: chaos_for_fate}
Danger Sense:
  text: "When you are surprised, spend a Fortune Point to shrug it off and take your turn as usual."
  effects:
    - {grant: fortune_cancels_surprise}
Dauntless:
  text: "You cannot be stunned, knocked out or intimidated."
  effects:
    - {immune: stunned}
    - {immune: knocked_out}
    - {immune: intimidation}
Esoteric Memory:
  text: "When you try to recall a fact or detail, you pass the Scrutinize test without rolling."
Fortune's Wheel:
  text: "Whenever you roll a Critical Failure, add a Fortune Point to the party's pool."
  effects:
    - {grant: fortune_from_fumbles}
Grim Resolve:
  text: "When a weapon damages you, spend a Fortune Point to ignore the damage and any Injury, even after a failed Dodge or Parry."
  effects:
    - {grant: fortune_cancels_harm, when: [melee|ranged]}
Manifest Destiny:
  text: "You have +5 in every skill in which you have no rank (already counted)."
  effects:
    - {add: test, amount: 5, when: [unranked]}
Mixed Bloodline:
  text: "One of your forebears was not human. You have inherited the next trait from them."
  effects:
    - {grant: bloodline}
Mountain Amongst Men:
  text: "You are huge. You wield two-handed melee weapons in one hand, and need only one for an Adaptable weapon's +1 damage (already counted)."
  effects:
    - {grant: one_handed_grip}
    - {set: build, value: Husky}
    - {set: height_roll, amount: 100}
Natural Selection:
  text: "You were born gifted, and one of your attributes starts at 55 (already counted)."
  effects:
    - {set: attribute, amount: 55}
Noble Savage:
  text: "Failing a Toughness test never causes you physical Peril."
  effects:
    - {immune: toughness_peril}
Seventh Sense:
  text: "When you track someone by scent, you pass the Survival test without rolling."
Broad-Bellied:
  text: "Carrying too much slows you only once the excess is more than twice your Initiative or Movement (already counted)."
  effects:
    - {grant: overage_tolerance, amount: 2}
Cast Iron Stomach:
  text: "You can eat anything, food or not, so you never starve."
Cruisin' For A Bruisin':
  text: "Your melee weapons, even thrown, use the better of your Brawn and Combat bonuses for damage (already counted)."
  effects:
    - {use: damage_bonus, value: brawn, when: [melee|throwing]}
    - {use: damage_bonus, value: combat, when: [melee|throwing]}
Frightening Bellow:
  text: "When you succeed at {Intimidate}, your targets must pass Resolve or suffer Stress (1d10+1 mental Peril), or Fear (2d10+2) if it was critical."
  effects:
    - {grant: frightening_intimidation}
Gut-Plate:
  text: "While you wear no armour, your mighty belly gives you +2 Damage Threshold and +10 to Dodge (already counted)."
  effects:
    - {add: damage_threshold, amount: 2, when: [unarmored]}
Hunger Pangs:
  text: "When you pass a Resolve test forced on you, a ravenous vigour takes you. ◊ You have +1 Damage Threshold for {BB} minutes, or +3 after a Critical Success."
  tags: [drugs]
Mighty Thews:
  text: "You wield two-handed melee weapons in one hand. Adaptable weapons give you +2 damage, not +1, even in one hand (already counted)."
  effects:
    - {grant: one_handed_grip}
    - {add: damage, amount: 1, when: [adaptable]}
Odd Couple:
  text: "While a Halfling ally fights beside you, your attacks and stunts are at +10."
  effects:
    - {add: attack, amount: 10, when: [beside_halfling]}
Rotgut Spray:
  text: "Down a bottle of rotgut to breathe fire: on a {Simple Ranged} hit, a foe and one beside it pass Coordination or burn (1d10+1 a turn). Then pass {Toughness} or be drunk."
  tags: [drugs]
  effects:
    - {grant: trapping, value: Rotgut}
Slamdance:
  text: "When your Stunning Blow succeeds with a Pummeling or Weak weapon, the foe must also resist with Coordination or fall prone."
  effects:
    - {grant: stun_topples, when: [pummeling|weak]}
Thick Lining:
  text: "No poison of any kind can affect you."
  effects:
    - {immune: poison}
Wendigo:
  text: "Cold never harms you, and you pass Toughness tests against the weather's chill without rolling."
