Bargain Bin:
  tradition: Nightfather
  principle: Petty
  distance: "self"
  duration: "instant"
  reagent: "a brass penny, tossed in water"
  expended: true
  text: "Name something for sale. You learn who in this town has it cheapest, usually at 25% off, or that nobody has it."
  critical_success: "The price is 50% off."
  critical_failure: "No merchant here will serve you until you get this prayer right."
My Lucky Day:
  tradition: Nightfather
  principle: Petty
  distance: "self"
  duration: "instant"
  reagent: "a silver shilling"
  expended: true
  text: "The party gets back a Fortune Point that it has spent. Roll a Chaos Die for Divine Punishment."
  critical_success: "You roll no Chaos Die."
  critical_failure: "A Fortune Point turns to Misfortune. If there is none, you suffer Divine Punishment."
  critical_instead: true
  on_success: [{fortune: 1, tempts_chaos: 1}]
  on_critical: [{fortune: 1}]
  on_backfire: [{fortune: -1}]
Open Sesame:
  tradition: Nightfather
  principle: Petty
  distance: "sight, one door or lock"
  duration: "instant"
  reagent: "a sesame seed, eaten"
  expended: true
  text: "You open one lock or door. A Magickal seal on it lapses for 1 minute."
  critical_success: "The lock breaks, and any seal is gone for good."
  critical_failure: "It jams for ever, sealed by Magick, and you will never open it."
Flimflam:
  tradition: Nightfather
  principle: Lesser
  distance: "sight, one person"
  duration: "instant"
  reagent: "a scrap of wool"
  expended: true
  harmful: true
  text: "Someone obeys one order without noticing, then forgets it. It may take 2 minutes at most, and must do them no damage."
  critical_success: "It may take 3 minutes."
  critical_failure: "For as long as 3 minutes you are helpless, and do whatever they say."
  # The order is to walk away.
  only: [foe_humanoid]
  on_success: [{removes: true}]
  on_backfire: [{inflicts: helpless}]
Fortune Favors the Bold:
  tradition: Nightfather
  principle: Lesser
  distance: "sight, several people"
  duration: "{6+WB} hours"
  reagent: "two silver dice"
  text: "As many as {WB} allies may each make one test a Critical Success, without rolling."
  critical_success: "Each may do so three times."
  critical_failure: "While it lasts, the GM turns three of one ally's tests into Critical Failures."
  as_many_as: willpower
  critical_instead: true
  on_success: [{effects: [{grant: sure_critical}], uses: 1}]
  on_critical: [{effects: [{grant: sure_critical}], uses: 3}]
  on_backfire: [{most: 1, effects: [{grant: sure_fumble}], uses: 3}]
Pussyfoot Around:
  tradition: Nightfather
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a silver shilling"
  expended: true
  text: "When you are spotted, you may roll {Stealth} again, and that roll stands. Succeed, and the spotters forget and ignore you while this lasts."
  critical_success: "It lasts three times as long."
  critical_failure: "Give up a gold coin, or gain 6 Corruption."
  on_success: [{effects: [{grant: reroll, skills: [Stealth]}]}]
Eyes Without a Face:
  tradition: Nightfather
  principle: Greater
  distance: "self"
  duration: "{9+WB} hours"
  reagent: "a costly mask of ivory and gold"
  expended: true
  text: "You invent someone to be. All but those you choose see and remember only that person, whose bad name never touches yours."
  critical_success: "You keep the mask."
  critical_failure: "You vanish while it lasts, and do things you will not recall. Then you suffer 3d10+3 mental Peril."
  on_backfire: [{peril: 3d10+3, mental: true, removes: true}]
Luck of the Draw:
  tradition: Nightfather
  principle: Greater
  distance: "self"
  duration: "instant"
  reagent: "3 gold crowns for each point gained"
  expended: true
  text: "Roll a Chaos Die, and the party gains that many Fortune Points. Then roll 3 Chaos Dice for Divine Punishment."
  critical_success: "Each point costs only 1 gold crown."
  critical_failure: "You gain 3d6 Corruption."
  on_success: [{chaos_die: {1: [{fortune: 1}], 2: [{fortune: 2}], 3: [{fortune: 3}], 4: [{fortune: 4}], 5: [{fortune: 5}], 6: [{fortune: 6}]}}, {tempts_chaos: 3}]
Riches to Rags:
  tradition: Nightfather
  principle: Greater
  distance: "sight, several people or objects"
  duration: "{6+WB} minutes"
  reagent: "a silk purse, inside out"
  text: "Choose as many as {WB} allies or things. An ally's valuables are tucked outside the world, and a thing looks like junk, until this ends."
  critical_success: "It lasts three times as long."
  critical_failure: "Three of the things, of the GM's choosing, are lost for good."
