# What goes wrong in a chase. The text is only the obstacle, and suits quarry or pursuer, afoot or
# mounted. Failing the test has one cost: a setback, a lost turn, or consequences.
road:
  source: own
  die: 6
  rows:
    1: {text: "The toll bar is down, and the keeper has no change.", skill: Bargain, difficulty: Routine, setback: 3}
    2: {text: "Six hundred geese are walking to market, and know their rights.", skill: Intimidate, difficulty: Standard, setback: 2}
    3: {text: "The road forks, and the signpost has gone for firewood.", skill: Navigation, difficulty: Easy, setback: 5}
    4: {text: "One of these puddles is four feet deep.", skill: Awareness, difficulty: Challenging, consequences: [{peril: 2d10+2}]}
    5: {text: "A recruiting sergeant bars the way, one short of his number.", skill: Guile, difficulty: Standard, loses_turn: true}
    6: {text: "A carter lies pinned by his load. One heave in passing might do it.", skill: Athletics, difficulty: Challenging, consequences: [{corruption: 3}]}
town:
  source: own
  die: 6
  rows:
    1: {text: "A funeral fills the lane from wall to wall.", skill: Charm, difficulty: Standard, setback: 3}
    2: {text: "A shutter opens overhead. The warning comes after the pot.", skill: Toughness, difficulty: Routine, consequences: [{peril: 1d10+1}]}
    3: {text: "Every door in the short cut has a fresh red cross on it.", skill: Resolve, difficulty: Standard, setback: 4}
    4: {text: "The watch has chained off the street and is taking names.", skill: Guile, difficulty: Challenging, loses_turn: true}
    5: {text: "Someone shouts 'Thief!' and the whole fish market picks you.", skill: Intimidate, difficulty: Hard, setback: 5}
    6: {text: "A brewer's hogshead has slipped its rope and is coming downhill.", skill: Coordination, difficulty: Routine, consequences: [{damage_steps: 1}]}
forest:
  source: own
  die: 6
  rows:
    1: {text: "Charcoal burners' smoke lies so thick that the path is a rumour.", skill: Survival, difficulty: Routine, setback: 2}
    2: {text: "Woodcutters drop an oak across the track, then shout a warning.", skill: Athletics, difficulty: Standard, setback: 3}
    3: {text: "A wild sow is asleep on the path, among all her children.", skill: Stealth, difficulty: Challenging, setback: 5}
    4: {text: "You have passed that hanged man before. He was facing the other way.", skill: Resolve, difficulty: Standard, consequences: [{peril: 2d10+2, mental: true}]}
    5: {text: "The trail runs through a ring of toadstools, and there is music.", skill: Folklore, difficulty: Standard, loses_turn: true}
    6: {text: "A poacher's tripwire crosses the path, with a crossbow at one end.", skill: Awareness, difficulty: Routine, consequences: [{damage_steps: 1}]}
marsh:
  source: own
  die: 6
  rows:
    1: {text: "Midges rise so thick that every breath needs chewing.", skill: Toughness, difficulty: Routine, consequences: [{peril: 1d10+1}]}
    2: {text: "The causeway is down to one plank, and that is green.", skill: Coordination, difficulty: Standard, setback: 3}
    3: {text: "An eel-catcher has pulled up the marker poles, and sells directions.", skill: Bargain, difficulty: Challenging, setback: 4}
    4: {text: "A kindly lantern bobs ahead, with nobody under it.", skill: Folklore, difficulty: Routine, setback: 5}
    5: {text: "A stretch of lovely smooth turf, with a hat lying in the middle.", skill: Survival, difficulty: Standard, loses_turn: true}
    6: {text: "The tussocks here are heads, tanned brown and very well kept.", skill: Resolve, difficulty: Challenging, consequences: [{peril: 2d10+2, mental: true}]}
river:
  source: own
  die: 6
  rows:
    1: {text: "Washerwomen hold bank and shallows, armed with wet sheets.", skill: Charm, difficulty: Routine, setback: 2}
    2: {text: "The river forks in the reeds, and the wider arm goes nowhere.", skill: Survival, difficulty: Standard, setback: 4}
    3: {text: "Excisemen have closed river and towpath, and want everything opened.", skill: Bargain, difficulty: Challenging, loses_turn: true}
    4: {text: "The miller lifts his sluice, and a pond comes down over the banks.", skill: Athletics, difficulty: Standard, consequences: [{peril: 2d10+2}]}
    5: {text: "A ferry rope snaps taut across water and bank, at chin height.", skill: Awareness, difficulty: Routine, consequences: [{damage_steps: 1}]}
    6: {text: "A drowning pedlar sweeps by, almost within reach.", skill: Coordination, difficulty: Challenging, consequences: [{corruption: 3}]}
mountain:
  source: own
  die: 6
  rows:
    1: {text: "The path crosses scree, and the scree is on its way down.", skill: Coordination, difficulty: Standard, setback: 3}
    2: {text: "Cloud comes down. Some cairns mark the path, and some mark graves.", skill: Survival, difficulty: Challenging, setback: 4}
    3: {text: "A mule train has the ledge, and somebody must back up.", skill: Intimidate, difficulty: Standard, loses_turn: true}
    4: {text: "Sleet comes over the pass sideways and finds every buttonhole.", skill: Toughness, difficulty: Standard, consequences: [{peril: 2d10+2}]}
    5: {text: "The plank bridge has a shrine at each end, both much used.", skill: Resolve, difficulty: Routine, setback: 5}
    6: {text: "A winter's snow hangs over the track, waiting for a cough.", skill: Stealth, difficulty: Routine, consequences: [{damage_steps: 1}]}
underground:
  source: own
  die: 6
  rows:
    1: {text: "Three tunnels, and the sound of the chase comes out of all of them.", skill: Eavesdrop, difficulty: Standard, setback: 3}
    2: {text: "The chalk arrows are fresh, and some are not meant to help.", skill: Scrutinize, difficulty: Challenging, setback: 4}
    3: {text: "Flames shrink to blue beads, and lying down seems a fine idea.", skill: Toughness, difficulty: Standard, consequences: [{peril: 2d10+2}]}
    4: {text: "A sprung gate has swung shut, built to keep in something stronger.", skill: Athletics, difficulty: Hard, loses_turn: true}
    5: {text: "A wall gives way and lets out the parish dead, by the cartload.", skill: Resolve, difficulty: Routine, consequences: [{peril: 1d10+1, mental: true}]}
    6: {text: "One of the shadows on the floor is a shaft.", skill: Awareness, difficulty: Routine, consequences: [{damage_steps: 1}]}
