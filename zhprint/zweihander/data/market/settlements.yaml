# How much of a market each size of place has. All are the project's own.
Hamlet:
  shops: 2
  lines: 6
  dearest: 1200
  plenty: 1
  reasons: 2
  rumours: 4
  loot: 4
  living: 70
  endings: [cote, " End", " Bottom", thorpe, " Cross", " Mire", hithe, " Green", fold, " Parva"]
  sights:
    - "Eleven houses and a gibbet, and the gibbet has the new roof."
    - "Everybody is in the one street, looking at a pig. They turn, and look at you the same way."
    - "The road goes round it, by a bend that has clearly been put in on purpose."
    - "The chapel has sunk to its windows, and the congregation goes in by the belfry."
    - "A child on a gate counts you aloud, and runs off to tell someone the number."
    - "Every door has a horseshoe over it. There are no horses, and the smith looks tired."
    - "It was moved here after the flood, house by house, and put back in the wrong order."
    - "Smoke comes out of the doors, the chimneys having been taxed."
    - "The stocks have been let, as a dwelling."
    - "All of the people have the same chin, and so does the figure on the inn sign."
    - "A milestone gives the distance to three better places."
    - "The maypole is still up, in all weathers, and nobody will go near enough to take it down."
Town:
  shops: 6
  lines: 8
  dearest: 8000
  plenty: 2
  reasons: 3
  rumours: 8
  loot: 8
  living: 100
  endings: [ford, bridge, " Market", wick, bury, " Staithe", gate, stow, " Ferry", " Magna"]
  sights:
    - "The market is held round the scaffold, and the best pitches are upwind."
    - "The wall goes three quarters of the way round. The rest is a notice."
    - "Two temples face each other across the square, and have been ringing each other down since dawn."
    - "The houses lean together overhead so closely that it rains an hour late."
    - "A baker is being drawn through the streets with a short loaf round his neck, taking orders."
    - "The founder's statue has had four heads, and the spares are kept in the town hall."
    - "The stream down the high street is red on Mondays, blue on Tuesdays, and drunk all week."
    - "Geese have the right of way here, by charter, and know it."
    - "The clock has one hand and a figure of Death, who comes out when he feels like it."
    - "Bunting is up for a royal visit. It has been up for so long that there are nests in it."
    - "The toll is a penny a leg, and there is a queue of people hopping."
    - "Half of the square burnt down last year. The stalls keep to the old streets, among the ashes."
City:
  shops: 10
  lines: 8
  dearest: 99999
  plenty: 4
  reasons: 3
  rumours: 12
  loot: 20
  living: 150
  endings: [minster, haven, burg, mouth, chester, " Regis", port, caster]
  sights:
    - "You smell it at noon and reach it at dusk. The heads over the gate have labels, and a waiting list."
    - "The market fills the nave of an unfinished cathedral, and rain falls on the fish."
    - "There are shops on the bridge, shops under the bridge, and a man in a basket selling rope."
    - "It is built on six older cities, and the cellars are let to people who have not heard."
    - "Nine hundred bells strike the hour, over about twenty minutes."
    - "Before you are through the gate you have been blessed, measured, robbed and offered it back."
    - "The fog is yellow and has bits in it. Boys with torches will lead you anywhere, and leave you there."
    - "The street of the goldsmiths is swept twice a day, by people who pay to do it."
    - "A funeral, a wedding and a riot have met at the crossroads, and are selling things to each other."
    - "Chains hang ready at each corner, to shut off whichever district goes first."
