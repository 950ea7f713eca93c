Turn the Other Cheek:
  text: "People and other humanoids attack you at -20 until you use violence on them or their allies. You know the Blessed Sacrament ritual."
  effects:
    - {add: foe_attack, amount: -20, when: [peaceful, foe_humanoid]}
    - {grant: ritual, value: Blessed Sacrament}
    - {grant: trapping, value: Religious Scripture}
Sacred Mantra:
  text: "After an hour in a trance, test {Resolve}. On a success, you are sober and free of all poison."
Bookworm:
  text: "You can learn as many as {3*IB} Focuses, three times the usual limit. A Focus is a speciality in which you ignore Peril penalties."
  effects:
    - {add: focus_limit, amount: 2, per: intelligence}
Nostrum Remedium:
  text: "You may flip {Alchemy} to succeed, and every success is critical. Failing it, even critically, never causes you Peril."
  effects:
    - {flip: test, value: succeed, skills: [Alchemy]}
    - {grant: always_critical, skills: [Alchemy]}
Eldritch Signs:
  text: "You ignore Peril penalties to Incantation for astrology, hypnotism, scrying and reading cards, dreams, palms or bones. You know the Magick Circle ritual."
  effects:
    - {grant: focus, skills: [Incantation], value: "Astrology, Card Reading, Dream Interpretation, Hypnotize, Palmistry, Scapulimancy, Scrying"}
    - {grant: ritual, value: Magick Circle}
    - {grant: trapping, value: Epsom Salt}
Winds of Change:
  text: "Your Chaos Dice bring a Chaos Manifestation only if two or more show a 6. You know the Magick Circle ritual."
  effects:
    - {add: chaos_faces_needed, amount: 1}
    - {grant: ritual, value: Magick Circle}
    - {grant: trapping, value: Epsom Salt}
Eureka!:
  text: "You may flip {Tradecraft} to succeed, and every success is critical. You pass tests to find building materials without rolling."
  effects:
    - {flip: test, value: succeed, skills: [Tradecraft]}
    - {grant: always_critical, skills: [Tradecraft]}
Shadow Broker:
  text: "At any time, spend a Fortune Point (or a Reputation Point, if your game uses them) to learn a vital fact from your contacts."
True Detective:
  text: "Once a day, while drunk or drugged, test {Scrutinize}. On a success, the GM reveals a key clue that you missed."
  tags: [drugs]
  effects:
    - {grant: trapping, value: Rotgut}
Learned Devotee:
  text: "You speak, read and write every humanoid language. Whenever you gain Corruption, you gain 1 less, but always at least 1."
  effects:
    - {add: corruption_gained, amount: -1}
    - {grant: all_languages}
Fire and Brimstone:
  text: "You may flip {Leadership} to succeed. Every success is critical and sways as many as {3*FB} people, even with Inspiring Words. You know the Blessed Sacrament ritual."
  effects:
    - {flip: test, value: succeed, skills: [Leadership]}
    - {grant: always_critical, skills: [Leadership]}
    - {grant: wide_audience, amount: 3, skills: [Leadership]}
    - {grant: ritual, value: Blessed Sacrament}
    - {grant: trapping, value: Religious Scripture}
Scrivener's Speed:
  text: "Your {Education} tests take half the time. You break ciphers without rolling if you know the language."
Guild Privilege:
  text: "Whenever you buy a Tradecraft Focus (a speciality in which you ignore Peril penalties), you gain three. Only these may exceed your limit of {IB}."
  effects:
    - {grant: focus, skills: [Tradecraft], value: "three for the price of one, past your limit"}
Pliers... Scalpel... Bonesaw:
  text: "When you bind wounds with {Heal}, a success clears an extra step of Damage. You make bandages without rolling."
  effects:
    - {add: binding_steps, amount: 1}
    - {grant: trapping, value: Bandage}
Batten Down the Hatches:
  text: "You may flip {Pilot} to succeed, and every success is critical. Swimming costs you no extra AP."
  effects:
    - {flip: test, value: succeed, skills: [Pilot]}
    - {grant: always_critical, skills: [Pilot]}
Feast or Famine:
  text: "Cook for an hour and test {Survival} or {Tradecraft}. On a success, as many as {FB} of your allies ({3*FB} if critical) clear a step of Damage and all Peril, even somewhere unsafe, once a day each."
  effects:
    - {grant: trapping, value: Cooking Pot}
Grease the Wheels:
  text: "You may reroll a failed {Bargain} or {Counterfeit} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Bargain, Counterfeit]}
Four-in-hand:
  text: "You may flip {Drive} to succeed, and every success is critical. Driving costs you no extra AP."
  effects:
    - {flip: test, value: succeed, skills: [Drive]}
    - {grant: always_critical, skills: [Drive]}
Holy Roller:
  text: "While you wear no armour, you have +3 Damage Threshold (already counted)."
  effects:
    - {add: damage_threshold, amount: 3, when: [unarmored]}
Tortuous Inquisition:
  text: "You may flip {Interrogation} to succeed. Every success is critical and lets you inflict Stress (1d10+1 mental Peril), Fear (2d10+2), or a Moderate or Serious Injury of your choice."
  tags: [torture]
  effects:
    - {flip: test, value: succeed, skills: [Interrogation]}
    - {grant: always_critical, skills: [Interrogation]}
Backbreaking Labor:
  text: "Peril gives you no penalty until you reach Ignore 3 Skill Ranks."
  effects:
    - {grant: peril_tolerance, amount: 3}
"More Work?":
  text: "Resting always clears all your Peril, and you have +3 Peril Threshold (already counted)."
  effects:
    - {add: peril_threshold, amount: 3}
    - {grant: sound_sleep}
Gutterspeak:
  text: "You can talk with rats, dogs, snakes and other small animals using Fellowship skills. They keep it simple and need not oblige. You never catch Filth Fever or Grey Plague, the diseases of the gutter."
Town Gossip:
  text: "You may reroll a failed {Eavesdrop} or {Rumor} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Eavesdrop, Rumor]}
Beggar's Bowl:
  text: "You may reroll a failed {Guile} or {Intimidate} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Guile, Intimidate]}
Nimble Fingers:
  text: "No {Skulduggery} task takes you more than a minute, even picking a lock. You may flip to succeed on any test to steal."
  effects:
    - {grant: trapping, value: Lockpicks}
Confidence Trick:
  text: "You may flip {Guile} to succeed. Every success is critical and can fool as many as {3*FB} people, even with Dirty Tricks."
  effects:
    - {flip: test, value: succeed, skills: [Guile]}
    - {grant: always_critical, skills: [Guile]}
    - {grant: wide_audience, amount: 3, skills: [Guile]}
Sneak Attack:
  text: "Add a Fury Die with a Fast weapon against a foe who is surprised or outnumbered at least six to one. Sneaking costs you no extra AP."
  effects:
    - {dice: fury, amount: 1, when: [fast, foe_surprised|foe_swamped]}
Luck of the Draw:
  text: "You can buy any skill test outright. It costs one Fortune Point, paid before you roll, and counts as a Critical Success."
  effects:
    - {grant: fortune_buys_critical}
I Sell the Dead:
  text: "You resist Stress and Fear from supernatural creatures without rolling. You never catch Red Death or Tomb Rot, the diseases of the grave."
  effects:
    - {immune: madness, value: Stress, when: [foe_supernatural]}
    - {immune: madness, value: Fear, when: [foe_supernatural]}
Artful Dodger:
  text: "You have mastered every way to hide and sneak, so you ignore Peril penalties to {Stealth}."
  effects:
    - {grant: focus, skills: [Stealth], value: "every one, past your limit"}
    - {grant: ignores_peril, skills: [Stealth]}
Stand and Deliver!:
  text: "You may test {Charm} in place of Intimidate, and to Parry melee weapons."
  effects:
    - {use: skill, value: Charm, skills: [Intimidate]}
    - {use: parry_skill, value: Charm}
The Full Monty:
  text: "Each of your Charm ranks is worth +20, not +10 (already counted). Once a day, after sex, you and your partner each gain a personal Fortune Point."
  tags: [sexual]
  effects:
    - {add: rank_value, amount: 10, skills: [Charm]}
Häns Shot First:
  text: "As a fight starts, even if you are surprised, spend 3 extra AP before anyone acts, then take turns as usual. Among three or more Smugglers, the best Perception bonus goes first."
  effects:
    - {grant: opening_turn}
Aimless Drifter:
  text: "You may reroll a failed {Folklore} or {Navigation} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Folklore, Navigation]}
Mortality Work:
  text: "When your weapon causes an Injury, the foe also suffers 2d10+{WB} mental Peril."
  effects:
    - {grant: injury_peril, value: 2d10, per: willpower}
Beastmaster:
  text: "You can tame and train monstrous beasts as well as animals. You may flip {Handle Animal} to succeed, and every success is critical."
  effects:
    - {flip: test, value: succeed, skills: [Handle Animal]}
    - {grant: always_critical, skills: [Handle Animal]}
Pay the Piper:
  text: "You may reroll a failed {Bargain} or {Intimidate} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Bargain, Intimidate]}
Swagger Wagon:
  text: "You can carry 3 more load, and your Peril Threshold uses Brawn if that is better (already counted)."
  effects:
    - {add: encumbrance_limit, amount: 3}
    - {use: peril_threshold_bonus, value: brawn}
For a Few Shillings More:
  text: "Your first ranged attack in each fight hits without rolling and adds a Fury Die. It cannot be dodged, parried or resisted."
  effects:
    - {grant: sure_hit, when: [ranged, first_shot]}
    - {dice: fury, amount: 1, when: [ranged, first_shot]}
    - {forbid: foe_defence, when: [ranged, first_shot]}
Warden of the Wild:
  text: "You may reroll a failed {Awareness} or {Handle Animal} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Awareness, Handle Animal]}
Hedgewizardry:
  text: "You may mark a step of Peril to cast a Generalist spell successfully without rolling. You know the Magick Circle ritual."
  effects:
    - {grant: cast_by_peril}
    - {grant: ritual, value: Magick Circle}
    - {grant: trapping, value: Epsom Salt}
White Witchery:
  text: "You know one Generalist spell that harms nobody, and cast it as a Critical Success without rolling. You gain another at each later Tier."
  effects:
    - {grant: harmless_spells, amount: 1}
    - {grant: sure_casting}
Situational Awareness:
  text: "You may reroll a failed {Awareness} or {Stealth} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Awareness, Stealth]}
Road to Enlightenment:
  text: "When you would gain Corruption, pass a test to gain none: {Resolve+10} for 1 to 3 points, {Resolve} for 4 to 6, {Resolve-10} for 7 to 9."
  effects:
    - {grant: resist_corruption, value: Resolve}
I Am the Law!:
  text: "You may flip {Intimidate} to succeed. Every success is critical and cows as many as {3*BB} people, even with Litany of Hatred."
  effects:
    - {flip: test, value: succeed, skills: [Intimidate]}
    - {grant: always_critical, skills: [Intimidate]}
    - {grant: wide_audience, amount: 3, skills: [Intimidate]}
The Slayer's Path:
  text: "Once you defeat a non-humanoid creature, you add a Fury Die with melee weapons against all of its kind, and they cannot intimidate you or cause you Stress, Fear or Terror."
  effects:
    - {dice: fury, amount: 1, when: [melee, chosen_enemy]}
    - {immune: madness, when: [chosen_enemy]}
    - {grant: chosen_enemies}
It's a Trap!:
  text: "You notice hidden traps without rolling. When you build or disarm a trap, you may flip to succeed."
Rabble-rousing:
  text: "You may reroll a failed {Guile} or {Leadership} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Guile, Leadership]}
Machiavellian Intrigue:
  text: "You may reroll a failed {Eavesdrop} or {Scrutinize} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Eavesdrop, Scrutinize]}
Cult of Personality:
  text: "You may mark a step of Peril to cast a Generalist spell successfully without rolling. You know the Blessed Sacrament ritual."
  effects:
    - {grant: cast_by_peril}
    - {grant: ritual, value: Blessed Sacrament}
    - {grant: trapping, value: Religious Scripture}
The Show Must Go On:
  text: "Perform for an hour and test the skill that fits your art. On a success, as many as {FB} of your allies ({3*FB} if critical) have +1 Damage and Peril Threshold for 24 hours, once a day each."
Don't Kill the Messenger:
  text: "Differences in social class never make your Fellowship tests harder."
  effects:
    - {grant: classless}
Fame & Fortune:
  text: "Your Critical Failures on skill tests count as ordinary failures."
  effects:
    - {immune: critical_failure}
Banter & Jibe:
  text: "You may flip {Coordination} to succeed, and every success is critical. You pass tests of acrobatics without rolling."
  effects:
    - {flip: test, value: succeed, skills: [Coordination]}
    - {grant: always_critical, skills: [Coordination]}
Shaken Not Stirred:
  text: "You may reroll a failed {Charm} or {Eavesdrop} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Charm, Eavesdrop]}
Mastermind:
  text: "You may reroll a failed {Folklore} or {Intimidate} test, keeping the new result."
  effects:
    - {grant: reroll, skills: [Folklore, Intimidate]}
Jack of All Trades:
  text: "You have +5 in every skill in which you have no rank (already counted)."
  effects:
    - {add: test, amount: 5, when: [unranked]}
Magnificent Bastard:
  text: "In a fight, name one foe. It cannot resist your stunts. You may name another only once it is defeated."
  effects:
    - {grant: mark_foe}
    - {grant: mark_again}
    - {forbid: foe_resist, when: [marked_foe]}
Alfred Pfennigworth:
  text: "Anyone you assist rolls two extra tens dice, not one, and keeps the best. Their Critical Failure counts as an ordinary failure."
  effects:
    - {dice: assist, amount: 1}
    - {grant: steadying_assist}
Warp Spasm:
  text: "While you are Seriously or Grievously Wounded, add a Fury Die to your damage with melee weapons."
  effects:
    - {dice: fury, amount: 1, when: [melee, seriously_wounded|grievously_wounded]}
Vim & Vigor:
  text: "When you Parry a melee weapon while wielding a Finesse melee weapon, you may strike back at once for 0 AP."
  effects:
    - {grant: riposte, when: [finesse]}
Salty Dog:
  text: "After you attack with a Finesse melee weapon, you may at once shoot or throw a readied one-handed ranged weapon for 0 AP."
  effects:
    - {grant: follow_up_shot, when: [melee, finesse]}
Here Comes the Cavalry:
  text: "You may reroll a failed {Handle Animal} or {Ride} test, keeping the new result. Riding costs you no extra AP."
  effects:
    - {grant: reroll, skills: [Handle Animal, Ride]}
Issue Challenge:
  text: "In a fight, name one foe. It cannot defend against your melee attacks. You may name another only once it is defeated."
  effects:
    - {grant: mark_foe}
    - {grant: mark_again}
    - {forbid: foe_defence, when: [melee, marked_foe]}
Shield Wall:
  text: "While you hold a shield, spend 1 AP to Parry for an ally engaged with you who cannot Parry or has failed to. On a success, neither of you is hurt."
  effects:
    - {grant: parry_for_allies, when: [shield]}
Guerilla Warfare:
  text: "Nothing you do gives foes a free attack. When a foe engaged with you takes any movement action, you may attack it at once for 0 AP."
  effects:
    - {immune: opportunity_attacks}
    - {grant: punish_movement}
Blood & Sand:
  text: "Whenever you spend a Fortune Point, clear a step of Damage and a step of Peril."
  effects:
    - {grant: fortune_heals}
Mortal Combat:
  text: "Your fists and other brawling weapons can cause Bleeding and Injuries of any severity. Their damage uses the better of your Brawn and Combat bonuses (already counted)."
  effects:
    - {forbid: quality, value: Pummeling, when: [brawling]}
    - {forbid: quality, value: Weak, when: [brawling]}
    - {use: damage_bonus, value: brawn, when: [brawling]}
Dogs of War:
  text: "You never suffer Serious Injuries, though you can still suffer Moderate and Grievous ones."
  effects:
    - {immune: injury, value: Serious}
Mettle & Steel:
  text: "You may test {Warfare} in place of Resolve, and to resist any stunt."
  effects:
    - {use: skill, value: Warfare, skills: [Resolve]}
    - {use: resist_skill, value: Warfare}
Hue & Cry:
  text: "You roll 2d10 for Initiative instead of 1d10 (already counted)."
  effects:
    - {dice: initiative, amount: 1}
