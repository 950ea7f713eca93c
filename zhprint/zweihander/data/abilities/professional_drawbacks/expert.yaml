Warp Dissonance:
  text: "While you have 6 or more Corruption, you cannot Channel Power."
  effects:
    - {forbid: channelling, amount: 6}
Assassin's Creed:
  text: "If you kill an innocent who gave you no cause, take a Chaos Rank that you can never lose."
Enjoy the Silence:
  text: "You have lost the knack of people. Your Fellowship tests are never Critical Successes, and no Fortune Point, Magick, trait or talent helps them."
  effects:
    - {forbid: critical_success, skills: [fellowship]}
    - {forbid: help, skills: [fellowship]}
Untrustworthy:
  text: "Whenever you fail a Fellowship test, gain 1 Corruption."
  effects:
    - {add: failure_corruption, amount: 1, skills: [fellowship]}
Damned:
  text: "Your studies have left you with a Malignancy, a lasting change of the flesh. Each new Disorder brings you another."
  effects:
    - {grant: malignancy}
Callous Attitudes:
  text: "Whenever you gain Corruption, you gain 1 more."
  effects:
    - {add: corruption_gained, amount: 1}
Public Enemy:
  text: "Anywhere that someone might know you, you cannot spend Fortune Points unless you are disguised. The GM may roll your {Disguise} in secret."
  effects:
    - {forbid: fortune, when: [recognisable]}
Diabolical Mark:
  text: "You must Channel Power for every spell, though it costs 0 AP, and your Chaos Dice now bring Chaos Manifestations. Each Critical Failure at casting brands you for life and gives you a Chaos Rank."
  effects:
    - {set: mishaps, value: arcane}
    - {grant: must_channel}
    - {add: action_cost, value: Channel Power, amount: -1}
    - {add: miscast_chaos_ranks, amount: 1}
Political Rivalry:
  text: "Your rise has made you a Nemesis, besides any that you had before."
  effects:
    - {grant: drawback, value: Nemesis}
Black Hat:
  text: "Someone you outdrew has kin. You have gained a Nemesis, besides any that you had before."
  effects:
    - {grant: drawback, value: Nemesis}
Cramp My Style:
  text: "While you wear any armour but quilted, your Duelist's trait and talents do not work."
  effects:
    - {forbid: armor, value: Quilted}
    - {grant: armor_spoils_talents}
A Grim Career:
  text: "Nobody will shake your hand. You have lost 9 Fellowship for good (already counted)."
  effects:
    - {add: attribute, value: fellowship, amount: -9}
Code of Honor:
  text: "You never use a ranged weapon, strike from ambush or attack in a surprise turn."
  effects:
    - {forbid: ranged_weapons}
    - {forbid: ambush}
Guild Responsibilities:
  text: "Your guild takes one coin in every nine that you come by."
Not Long for This World:
  text: "You can hold only one Fate Point, and must sacrifice any other as soon as you gain it."
  effects:
    - {set: most_fate, amount: 1}
Death Has Come to Town:
  text: "People know what your visit means. Every Fellowship test that you fail is a Critical Failure."
  effects:
    - {grant: always_fumbles, skills: [fellowship]}
Scarred Psyche:
  text: "Every Willpower test that you fail is a Critical Failure."
  effects:
    - {grant: always_fumbles, skills: [willpower]}
Wallow In Misery:
  text: "If you fail to empower a rune, you can inscribe no more and must flip Incantation to fail: for an hour after an Apprentice rune, a day after a Journeyman's, a week after a Master's."
Intellectual Rigor:
  text: "Whenever you lie, cheat or repeat a falsehood, gain 3 Corruption."
Quality of Mercy:
  text: "Whenever you kill someone of your own ancestry, gain 3 Corruption."
  effects:
    - {add: kill_corruption, amount: 3, when: [foe_kindred]}

# Trades that change who you are.
Foolhardy:
  text: "You go through every door first. Your Alignments have become Heroism and Martyrdom."
  effects:
    - {set: order_alignment, value: Heroism}
    - {set: chaos_alignment, value: Martyrdom}
Fortune & Glory:
  text: "Nowhere is far enough. Your Alignments have become Adaptation and Mayhem."
  effects:
    - {set: order_alignment, value: Adaptation}
    - {set: chaos_alignment, value: Mayhem}
Religious Zealotry:
  text: "You have had your last doubt. Your Alignments have become Zeal and Fanaticism."
  effects:
    - {set: order_alignment, value: Zeal}
    - {set: chaos_alignment, value: Fanaticism}
The World is Mine:
  text: "You know the price of everyone. Your Alignments have become Sophistication and Indulgence."
  effects:
    - {set: order_alignment, value: Sophistication}
    - {set: chaos_alignment, value: Indulgence}
"You Can't Handle the Truth!":
  text: "Command has hardened you. Your Alignments have become Ferocity and Hatred."
  effects:
    - {set: order_alignment, value: Ferocity}
    - {set: chaos_alignment, value: Hatred}
Ever-faithful:
  text: "Your life is promised to another. Your Alignments have become Duty and Fatalism."
  effects:
    - {set: order_alignment, value: Duty}
    - {set: chaos_alignment, value: Fatalism}

# What each Arcana does to its students.
Black Temperament:
  text: "Each Critical Failure at casting gives you a Malignancy, a lasting change of the flesh."
  effects:
    - {grant: miscast_malignancy}
Blue Temperament:
  text: "Whatever you buy, from bread to blades, must be the best on offer. ◊ That is usually triple the price."
Brown Temperament:
  text: "The wild has made you Lowborn. Face to face with anyone of another social class, you fail every Fellowship test."
  effects:
    - {set: social_class, value: Lowborn}
    - {forbid: success, skills: [fellowship], when: [other_class]}
Green Temperament:
  text: "While you have 6 or more Corruption, you cannot cast spells."
  effects:
    - {forbid: casting, amount: 6}
Grey Temperament:
  text: "While you own more than you can carry, all your Magick fails."
  effects:
    - {forbid: casting, when: [overloaded]}
Purple Temperament:
  text: "The living find you chilly. Your Fellowship tests are never Critical Successes, and no Fortune Point, Magick, trait or talent helps them."
  effects:
    - {forbid: critical_success, skills: [fellowship]}
    - {forbid: help, skills: [fellowship]}
Red Temperament:
  text: "Whenever you take enough damage to mark a step, pass {Resolve} or suffer Stress: 1d10+1 mental Peril and 3 Corruption."
  effects:
    - {grant: madness_when_hurt, value: Stress}
White Temperament:
  text: "By night, you must Channel Power for every spell."
  effects:
    - {grant: must_channel, when: [by_night]}
Yellow Temperament:
  text: "While you have more Chaos Ranks than Order Ranks, you must flip to fail Fellowship tests."
  effects:
    - {flip: test, value: fail, skills: [fellowship], when: [chaos_ascendant]}

# Each god's commandments are in traditions.yaml.
The Crouching One's Commandments:
  text: "Keep the Crouching One's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Custodian's Commandments:
  text: "Keep the Custodian's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Demiurge's Commandments:
  text: "Keep the Demiurge's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The God-Emperor's Commandments:
  text: "Keep the God-Emperor's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Learner's Commandments:
  text: "Keep the Learner's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Leviathan's Commandments:
  text: "Keep the Leviathan's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Martyr's Commandments:
  text: "Keep the Martyr's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Nightfather's Commandments:
  text: "Keep the Nightfather's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Steward's Commandments:
  text: "Keep the Steward's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
The Winter King's Commandments:
  text: "Keep the Winter King's commandments (see Magick), or atone. Your Chaos Dice bring Divine Punishments."
  effects:
    - {set: mishaps, value: divine}
