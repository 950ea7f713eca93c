Mastery of the High Arts:
  text: "You have perfected one spell of each principle ({picks}). While you are an Archmage, every success at casting them is critical."
  picks: spells
  effects:
    - {grant: critical_spell, value: "{pick}"}
Art of Invisibility:
  text: "Given a distraction, you may test {Stealth} to vanish even while watched. You melt into a crowd without rolling, unless you run or show a weapon."
Shades of the Past:
  text: "Touch a corpse and test {Incantation}. On a success, the GM tells you three things that mattered in its life. Each corpse allows one try."
Leaf on the Wind:
  text: "You always find enough to eat and drink. Going without food or sleep never harms you."
Pound of Flesh:
  text: "You may flip {Intimidate} to succeed, and it uses your Fellowship if that is higher (already counted). Every success is critical and inflicts 1d10+{WB} mental Peril."
  effects:
    - {flip: test, value: succeed, skills: [Intimidate]}
    - {grant: always_critical, skills: [Intimidate]}
    - {grant: menacing_intimidation, value: 1d10, per: willpower}
    - {use: attribute, value: fellowship, skills: [Intimidate]}
Mastery of the Void:
  text: "When you Channel Power, every success at the casting is critical."
  effects:
    - {grant: always_critical, skills: [Incantation], when: [channelling]}
Exsanguinator:
  text: "Whenever you kill a person or other humanoid, clear a step of Damage and gain 3 Corruption."
  effects:
    - {add: kill_healing, amount: 1, when: [foe_humanoid]}
    - {add: kill_corruption, amount: 3, when: [foe_humanoid]}
Master's Whip:
  text: "Your fists and other brawling weapons are never Ineffective or Pummeling: they all deal damage, and can cause Bleeding and any Injury (already counted)."
  effects:
    - {forbid: quality, value: Ineffective, when: [brawling]}
    - {forbid: quality, value: Pummeling, when: [brawling]}
Skin O' My Teeth:
  text: "After you spend a Fate Point, test {Resolve}. On a success, you get it back."
  effects:
    - {grant: fate_returns, value: Resolve}
Faustian Bargain:
  text: "Each Critical Success at {Incantation} leaves a shard of Wytchstone, the raw stuff of rituals, in your hand. Your old god's commandments no longer bind you."
Distinguished Speaker:
  text: "Your Fellowship tests, even Inspiring Words, sway everyone who can clearly see and hear you. Your fame has made you an Aristocrat."
  effects:
    - {grant: whole_audience, skills: [fellowship]}
    - {set: social_class, value: Aristocrat}
Thrice-drowned:
  text: "You can hold your breath for {BB} minutes and then {WB} more. Water never drowns you, and if you pass out in it, you float."
Old Faith's Chosen:
  text: "Wild animals leave you be until you harm them or theirs. A small spirit animal follows you: it is clever, cannot be hurt, sees in the dark and shares its moods within a mile. You can talk with it and through it, and cast from where it stands while you can see it."
Masters of Defense:
  text: "While you wield a Finesse weapon, roll 1d6 before you Parry a melee hit. On a 6, you Parry it for 0 AP with no test."
  effects:
    - {grant: lucky_parry, when: [melee, finesse]}
Gygaxian Naturalism:
  text: "Spend a Fortune Point to escape a trap, or to shrug off surprise. Whenever you roll exactly 20 on a skill test, it is a Critical Success."
  effects:
    - {grant: fortune_cancels_surprise}
    - {grant: critical_on, amount: 20}
Seasons to Pass:
  text: "Two seasons favour you ({picks}). When you Channel Power, roll one Chaos Die fewer in the first, and two fewer in the second."
  picks: seasons
  effects:
    - {grant: kind_season, value: "{pick}"}
Coup De Grâce:
  text: "Every Injury that you cause with a melee weapon is Grievous, unless the weapon is Weak or Pummeling."
  effects:
    - {set: injury_dealt, value: Grievous, when: [melee]}
Pulp Hero:
  text: "You may reroll a failed {Awareness} or {Coordination} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Awareness, Coordination]}
Spirit Sight:
  text: "Test {Awareness} to see ghosts and other Æthereal creatures. Your Magick works on them whether or not they have taken form."
Armor of God:
  text: "No armour, however heavy, stops or hinders your spells and rituals (already counted)."
  effects:
    - {grant: armored_casting}
Blessing of Avalon:
  text: "When your Order Ranks earn you a Fate Point, you gain two."
  effects:
    - {add: order_fate, amount: 1}
'"X" Marks the Spot':
  text: "Before you spend a Fortune Point, roll 1d6. On a 6, you get the benefit and the point stays in the pool."
  effects:
    - {grant: lucky_fortune}
Maker's Mark:
  text: "What you make with a {Tradecraft} Focus bears your mark. A weapon has +5 to hit, armour weighs 2 less (at least 1), a shield adds 1 to Damage Threshold, and anything else gives +5 to the skill it serves."
Alchemical Thaumaturgy:
  text: "When you brew an elixir with {Alchemy}, roll three times and keep the roll you like. A Critical Failure at brewing counts as an ordinary failure."
Light the Darkest Hour:
  text: "By day, your Chaos Dice never bring a Chaos Manifestation."
  effects:
    - {immune: manifestation, when: [by_day]}
Living Avatar:
  text: "For each Fate Point that you sacrifice, add 6 to an attribute of your choice, for good."
  effects:
    - {grant: fate_sacrifice, amount: 6}
Face In the Crowd:
  text: "Even a friend needs a Critical Success at Scrutinize to recognise you. You pass Disguise tests to hide who you are without rolling."
Witch Hunter's Insight:
  text: "You have Wytchsight whenever you want it: you see the glow of Magick on people, places and things, along with all that others see."
Shield of the Blazing Sun:
  text: "While you hold a shield, roll 1d6 before you Dodge or Parry a ranged hit. On a 6, you Parry it for 0 AP with no test."
  effects:
    - {grant: lucky_parry, when: [ranged, shield]}
What's Yours is Mine:
  text: "Each of your Critical Failures on a skill test becomes a Critical Success, and gives you 3 Corruption."
  effects:
    - {grant: fumbles_succeed, amount: 3}
Call of Duty:
  text: "You may reroll a failed {Martial Melee} or {Martial Ranged} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Martial Melee, Martial Ranged]}
Rise From Your Grave:
  text: "To raise or command a supernatural creature, you may flip {Incantation} to succeed, and a ritual that binds one takes you a minute. You know the Awaken the Dead ritual."
  effects:
    - {grant: ritual, value: Awaken the Dead}
    - {grant: trapping, value: Epsom Salt}
Gunslinger:
  text: "You load gunpowder weapons for 0 AP, and they never jam or burst in your hands (already counted)."
  effects:
    - {set: load, amount: 0, when: [gunpowder]}
    - {forbid: quality, value: Volatile, when: [gunpowder]}
Blight-Born Immunity:
  text: "You pass Heal tests to treat disease without rolling. Resist a disease with a Critical Success, and you can never catch it again."
The Enforcer:
  text: "When an ally engaged with you does not stop an attack, stunt or spell, you may test {Coordination} for 0 AP. On a success, you shove them a yard clear and take it yourself, with no defence."
  effects:
    - {grant: takes_blows, value: Coordination}
The Fiery Heart:
  text: "Ordinary fire cannot hurt you or your gear, so you are never set Burning."
  effects:
    - {immune: burning}
Sisters of Mercy:
  text: "People and other humanoids deal you {FB} less damage until you use violence on them or their allies."
  effects:
    - {add: damage_taken, amount: -1, per: fellowship, when: [peaceful, foe_humanoid]}
Elder Futhark:
  text: "You know the Inscribe Magick Rune ritual. You may flip its tests to succeed, even with no rank in Incantation. ◊ You have the Runesmith Focus that it needs."
  effects:
    - {grant: ritual, value: Inscribe Magick Rune}
    - {grant: focus, skills: [Incantation], value: Runesmith}
    - {grant: trapping, value: Writing Kit}
Historical Method:
  text: "Your Intelligence skills never flip to fail for want of a rank (already counted)."
  effects:
    - {grant: common_skills, skills: [intelligence]}
Friend of the Wildlands:
  text: "Your skills and Magick treat monstrous beasts as ordinary animals. You may reroll a failed {Handle Animal} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Handle Animal]}
The Final Portent:
  text: "Once a day, read a companion's future with {Incantation}. On a success, one Fortune Point that they spend within 24 hours returns to the pool. Nobody can be read twice in a day."
Ogham of Truth:
  text: "While you have more Order Ranks than Chaos Ranks, your Chaos Dice never bring a Divine Punishment. Channel Power still gives you Corruption."
  effects:
    - {immune: manifestation, when: [order_ascendant]}
I've Seen Worse:
  text: "You resist Stress and Fear without rolling, and cannot be intimidated."
  effects:
    - {immune: madness, value: Stress}
    - {immune: madness, value: Fear}
    - {immune: intimidation}
The Dance of War:
  text: "Each time you hit, Parry or Dodge, add 1 to your Initiative for the rest of the fight."
  effects:
    - {add: initiative_earned, amount: 1}
Infernal Contract:
  text: "You may flip {Bargain} to succeed with a demon that you have summoned. You know the Call Demonic Servant ritual, and the true name of one lower demon."
  effects:
    - {grant: ritual, value: Call Demonic Servant}
    - {grant: trapping, value: Writing Kit}
Ulv-skinn:
  text: "While you wear a wolf's pelt, cold cannot harm you, and you can talk with wolves and dogs using Fellowship skills. They keep it simple and need not oblige."
  effects:
    - {grant: trapping, value: Wolf Pelt}
