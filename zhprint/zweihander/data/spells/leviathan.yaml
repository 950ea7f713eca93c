Bon Voyage:
  tradition: Leviathan
  principle: Petty
  distance: "touch, one boat"
  duration: "one voyage"
  reagent: "a bottle of wine, broken on the hull"
  expended: true
  text: "Name two ports. From one to the other, so long as you stay aboard, all hands have +10 on Navigation."
  critical_success: "The bonus is +20."
  critical_failure: "If you sail on this boat, all Navigation aboard flips to fail."
  on_success: [{who: allies, effects: [{add: test, amount: 10, skills: [Navigation]}]}]
  on_critical: [{who: allies, effects: [{add: test, amount: 10, skills: [Navigation]}]}]
  on_backfire: [{who: allies, effects: [{flip: test, value: fail, skills: [Navigation]}]}]
Breath of the Æther:
  tradition: Leviathan
  principle: Petty
  distance: "touch, one person"
  duration: "instant"
  reagent: "a woman's kiss"
  expended: true
  text: "Once, the person you touch can hold their breath for {WB} minutes, plus their own Brawn Bonus."
  critical_success: "They also have +10 on Athletics to swim."
  critical_failure: "When they next hold their breath they pass out, and someone must breathe for them."
Fisher's Intuition:
  tradition: Leviathan
  principle: Petty
  distance: "self"
  duration: "instant"
  reagent: "a fishing lure"
  expended: true
  text: "Name a sea creature. If one lives in the water you can see, you know which way it lies until you find it."
  critical_success: "You are sure to catch it."
  critical_failure: "Whoever fishes for it hooks something from much further down."
Saltwater Blast:
  tradition: Leviathan
  principle: Lesser
  distance: "self"
  duration: "instant"
  reagent: "a sprig of coral"
  expended: true
  harmful: true
  text: "A wave hits everyone in a cone 9 yards◊ long for 2d10+{WB} damage. It puts out anyone Burning, and any fire up to a bonfire◊."
  critical_success: "Your foes also fall prone."
  critical_failure: "You take 2d10+{WB} damage and fall prone."
  cone: 9
  on_success: [{damage: 2d10, plus: willpower, cures: [burning]}]
  on_critical: [{inflicts: prone}]
  on_backfire: [{damage: 2d10, plus: willpower, inflicts: prone}]
Seasickness:
  tradition: Leviathan
  principle: Lesser
  distance: "sight, one person"
  duration: "{6+WB} minutes"
  reagent: "a splinter from a wreck"
  expended: true
  harmful: true
  text: "Now and on each of its turns, a foe must resist with Coordination, or fall prone and have -20 on every test for that turn."
  critical_success: "The foe cannot resist."
  critical_failure: "While it lasts you fall prone each turn, and have -20 on every test."
  critical_instead: true
  on_success: [{unless: Coordination, inflicts: prone}, {each_turn: [{unless: Coordination, inflicts: prone, effects: [{add: test, amount: -20}], turns: 0}]}]
  on_critical: [&sick {inflicts: prone, effects: [{add: test, amount: -20}], each_turn: [{inflicts: prone}]}]
  on_backfire: [*sick]
Walk Upon Water:
  tradition: Leviathan
  principle: Lesser
  distance: "self"
  duration: "{6+WB} minutes"
  reagent: "a pond skater, eaten"
  expended: true
  text: "Water and mire bear you like a paved road."
  critical_success: "It lasts three times as long."
  critical_failure: "While it lasts, you fall prone whenever you stand."
  on_backfire: [{inflicts: prone, effects: [{forbid: action, value: Get Up}]}]
Becalm Squall:
  tradition: Leviathan
  principle: Greater
  distance: "touch, one boat"
  duration: "{9+WB} hours"
  reagent: "a whalebone dagger, stuck in the mast"
  expended: true
  text: "In any storm, the boat you touch has calm water for {WB} yards around, and a mild, fair wind."
  critical_success: "It lasts three times as long."
  critical_failure: "The storm worsens. Roll a Chaos Die: on a 6, lightning fells the mast."
Blessed Albatross:
  tradition: Leviathan
  principle: Greater
  distance: "touch, one boat"
  duration: "forever"
  reagent: "three albatrosses, set free"
  expended: true
  text: "The boat you touch cannot sink while all three birds live."
  critical_success: "Nobody aboard can go over the side, either."
  critical_failure: "When the GM likes, a bird dies each day for 3 days, and each time all aboard suffer 3d10+3 mental Peril. Then she sinks."
Kraken's Curse:
  tradition: Leviathan
  principle: Greater
  distance: "sight, several people"
  duration: "instant"
  reagent: "a rod of sea-monster bone"
  harmful: true
  text: "As many as {WB} foes each take a Grievous Injury."
  critical_success: "They also start Bleeding."
  critical_failure: "The rod splinters. You take a Grievous Injury and start Bleeding."
  as_many_as: willpower
  on_success: [{injury: Grievous}]
  on_critical: [{inflicts: bleeding}]
  on_backfire: [{injury: Grievous, inflicts: bleeding}]
