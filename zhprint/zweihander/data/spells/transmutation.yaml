Corrosion:
  tradition: Transmutation
  principle: Petty
  distance: "touch, one object"
  duration: "instant"
  reagent: "a rusty nail"
  expended: true
  harmful: true
  text: "A metal thing no bigger than a man rusts, and is useless until it is mended."
  critical_success: "It may be as big as a carriage."
  critical_failure: "Your joints rust, halving your Movement◊ for 24 hours."
  # In a fight, the thing is a suit of mail or plate.
  only: [heavy_armor]
  on_success: [{inflicts: ruined_armor}]
Gird of Iron:
  tradition: Transmutation
  principle: Petty
  distance: "self"
  duration: "{3+WB} minutes"
  reagent: "a handful of steel balls"
  text: "You Parry and Dodge with {Incantation}."
  critical_success: "It lasts three times as long."
  critical_failure: "You suffer 1d10+1 physical Peril."
  on_success: [{effects: [{use: parry_skill, value: Incantation}, {use: dodge_skill, value: Incantation}]}]
  on_backfire: [{peril: 1d10+1}]
Law of Order:
  tradition: Transmutation
  principle: Petty
  distance: "touch, one person"
  duration: "{3+WB} minutes"
  reagent: "a written equation"
  expended: true
  text: "The person you touch may turn one failed test into a success, even a Critical Failure."
  critical_success: "It lasts three times as long."
  critical_failure: "While it lasts, the GM fails one of their tests, whatever they roll."
  on_success: [{effects: [{grant: mended_failure}], uses: 1}]
  on_backfire: [{effects: [{grant: sure_failure}], uses: 1}]
Enchant Trapping:
  tradition: Transmutation
  principle: Lesser
  distance: "touch, one object"
  duration: "{6+WB} hours"
  reagent: "a quill from a rare creature"
  expended: true
  text: "The thing you touch gives its bearer +10 in one attribute that suits it. A thing holds only one such charm, and a person may use only one."
  critical_success: "It lasts three times as long."
  critical_failure: "Every spell within 3 yards◊ of the thing ends."
  # In a fight, the thing is a weapon.
  on_success: [{effects: [{add: attribute, value: combat, amount: 10}]}]
  on_backfire: [{who: everyone, within: 3, dispels: true}]
Fool's Fortune:
  tradition: Transmutation
  principle: Lesser
  distance: "touch, one object"
  duration: "{6+WB} hours"
  reagent: "a lump of pyrite"
  expended: true
  text: "The thing you touch seems worth three times its price, and no ordinary test says otherwise."
  critical_success: "You may gild three things."
  critical_failure: "Three things glitter for a moment, then fall to pieces."
Reshape Metal:
  tradition: Transmutation
  principle: Lesser
  distance: "touch, one object"
  duration: "forever"
  reagent: "an iron hammer"
  harmful: true
  text: "You knead a metal thing, up to a man's size, into any other no bigger. If it is armour with a foe inside, the foe resists with Coordination or falls prone."
  critical_success: "The work is a master's, and nothing can ruin it."
  critical_failure: "You are deaf for 48 hours, and fail every test that needs hearing."
  resist: Coordination
  only: [heavy_armor]
  resists_criticals: true
  on_success: [{inflicts: prone}]
  on_backfire: [{inflicts: deaf}]
Dancing Arrows:
  tradition: Transmutation
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a silver arrowhead for each foe"
  expended: true
  harmful: true
  text: "As many as {WB} foes take 3d10+{WB} damage, and drop what they hold, just out of reach, unless they resist with Coordination."
  critical_success: "Nobody can resist."
  critical_failure: "You take 3d10+{WB} damage and drop what you hold, just out of reach."
  resist: Coordination
  as_many_as: willpower
  on_success: [{damage: 3d10, plus: willpower, inflicts: disarmed}]
  on_resisted: [{damage: 3d10, plus: willpower}]
  on_backfire: [{damage: 3d10, plus: willpower, inflicts: disarmed}]
Transmutate Mind:
  tradition: Transmutation
  principle: Greater
  distance: "touch, one person"
  duration: "forever"
  reagent: "a raving book, shredded"
  expended: true
  text: "The person you touch loses {WB} Chaos Ranks for good."
  critical_success: "They are also cured of one Disorder."
  critical_failure: "They gain {WB} Corruption."
Unlock Secrets:
  tradition: Transmutation
  principle: Greater
  distance: "touch, one object"
  duration: "instant"
  reagent: "a crystal of red arsenic"
  text: "You learn what a thing is made of, who made it and what it does. If it is Magickal, you also learn {WB} of its secrets, such as a power or how to wake it."
  critical_success: "You learn its whole history, and every secret."
  critical_failure: "The crystal melts. You have 1 AP fewer each turn for 72 hours."
  on_backfire: [{effects: [{add: action_points, amount: -1}], who: source}]
