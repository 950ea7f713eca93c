# One cause lies behind each truth's bad road and its ending, and one load answers it.
# Adrift: high water, the Bank, the bell, the reeve. Rivals: another village, the lock, the
# grandmother, the granddaughter. Swans: a peat fire, the Moss, the geese, the gooseherd.
Seventy Head, Various:
  shape: journey
  blurb: "An evicted village has seven days to cross the fen and claim an island. It is bringing its bell, its geese, its grandmother and its dead, and cannot carry them all."
  known_as: [drove]
  titles: ["Seventy Head, Various", "The Road to Overmorrow", "Bell, Bed and Gander"]
  truths: [adrift, rivals, swans]
  terrain: marsh

  what:
    if adrift: >-
      The fen is in flood from below. It has rotted {@dyke}, which will burst under them, and has floated {@holm} off
      its bed. The island has gone wild, and wanders the mere in a fog. Like any stray, it will come to a *bell*.
      The reeve, {@reeve}, went to view it in spring, found open water, and came home and said that it was very level. He is
      breaking his own carts so that the village will be too late to find out, and will go to {@works} with its hope
      intact. The river and the Moss are safe.
    if rivals: >-
      Another evicted village, Short Commons, is some days ahead, and means to claim {@holm} under this one's name. Its
      young men are waiting at {@lock} to wreck the barge. Only the *grandmother* can prove which village is which,
      for she heard what the Queen said. But she has announced that she will see the new land and die, and she has
      never broken her word. So her granddaughter, {@nurse}, who has nursed her for nineteen years, is making sure that they never get
      there. The Bank and the Moss are safe.
    if swans: >-
      {@moss} is on fire underground, and will not bear a cart. The smoke has driven every swan in the fen to {@holm},
      and they will let nobody land. They are the Crown's, and it is death to lay a hand on one, but what *geese* do
      is between birds. The goose boy, {@gooseherd}, has overheard that his flock is to go to the poulterer on arrival, to pay the
      fee. He is ten, and he is seeing to it that they do not arrive. The Bank and the river are safe.
  so_far:
    - "Eighty years ago {village} pulled the Queen out of its pond. She granted it an island, which nobody could be bothered to go and see."
    - "In spring his lordship found that the village was in the way of his view. The vestry got out the grant, and sent {reeve} to look at the place."
    - if adrift: "He stood for two days on the shore of an empty mere. On the way home he called at {works}, and asked about roofs."
      if rivals: "He got as far as an inn. Meanwhile Short Commons was pulled down for the other end of the view, and heard about the grant from the lawyer's clerk."
      if swans: "He got as far as an inn. In August a turf-cutter knocked out his pipe on the Moss, and it has been burning downward ever since."
    - if adrift: "Last week the vestry shared out the smith's tools, and voted to go. {reeve} counted the hands twice."
      if rivals: "Last week the vestry voted to go, and {gran} said what she would do when she got there. {nurse} was holding the cup."
      if swans: "Last week the vestry voted to sell the geese at the far end. {gooseherd} was under the window, after a gosling."
    - "Paupers may not cross a parish boundary, but cattle may. So the village has taken out a drover's licence, in the party's name."
  running: >-
    There are four *loads*: the bell, the bed, the geese and the bones. Each costs Strength every day, and there is not
    enough. Put four things on the table to stand for them. Beyond {@minding} run three lanes, and a day is lost by
    changing lane. Each has a good home for one load. The players must work out which lane is deadly, which load they
    will need, and who is causing the accidents. Play one halt each night. The villagers go everywhere with them.
  short_game: >-
    All four loads are on the carts when play begins. The grandmother gets up if she is shown proof. The deadly lane
    costs a day and a load, told in a sentence.
  opening: >-
    According to the paper in your hand you are licensed drovers, in charge of seventy head, various. They are
    standing in the street of {village} with their hats on. One of them has brought you a cake.


    “His lordship wants us for a view,” says {reeve.full}. “But we've a grant, from the old Queen. An island, across
    the fen. We have only to be standing on it by sunset on quarter day, which is seven days off. We can't pay you,
    but there'd be an acre each. And we're bringing nothing but necessaries.”


    Behind him they are putting a rope on the church bell. Others are digging up the churchyard. Three hundred geese
    go by, and from an upstairs window an old voice says that it is not getting out of bed for anybody.

  hooks:
    Academic:
      - "You found the grant, while looking for something else, and told them that it was perfectly sound. You had not thought that they would go."
      - "The island is on four old maps, in three different places. You have a paper half written, and need to stand on it."
    Commoner:
      - "Your own village went for a deer park when you were small, and everyone took a different road. You still know who lived in which house."
      - "An acre. You have said the word over so often that it has stopped sounding like anything."
    Knave:
      - "You sold them the drover's licence. It was meant to get them as far as the corner, and then they put your name on it and gave you a cake."
      - "Certain people are watching every road for you. Nobody looks twice at the seventy-first head of anything."
    Ranger:
      - "You once took nine hundred bullocks over that fen and lost two. You have been told that people are easier, by somebody who had tried neither."
      - "This village once kept you for a whole winter with a broken leg, and would take nothing. You have waited years to get your own back."
    Socialite:
      - "At dinner with his lordship last spring you remarked that it would be a pretty view, but for the village. You were only making conversation."
      - "You have bet his lordship that they will get there. He has staked a horse, and you have staked something that you do not strictly own."
    Warrior:
      - "You have cleared a village, under orders, and never saw where the people went. This time you would like to see."
      - "You brought a beaten army home once, with its guns and its wounded. It is the only thing that you ever did well, and nobody gives medals for it."
  moments:
    Academic:
      - {at: strand, text: "{commissioner} needs the new parish's first by-law for her form, and the village looks at {hero}. Whatever is said is written down, and will be obeyed for three hundred years."}
      - {at: alms, text: "An inmate has spent thirty years on a map of the Moss, and begs {hero} to say that it is good. It is upside down. Put right, it saves any test of finding the way."}
    Commoner:
      - {at: village, text: "A woman cannot leave until she has swept, though the roof is coming off. She holds out the second broom to {hero}. What was left behind in {hero}'s own first home? If she is helped, she talks round the first Household that would drop out."}
      - {at: works, text: "A hand at the vats is from {hero}'s own parish, and says that it is not so bad, and coughs. Four crowns would buy out the indenture. Who at home would want to know?"}
    Knave:
      - {at: village, text: "The Improver's purse is in his coat, and his coat is on a gatepost. It holds twenty crowns, which is the {FEE}. If {hero} takes it, a wrecker's boy will be blamed, unless something is done about that too."}
      - {at: staithe, text: "A poulterer offers {hero} ten crowns, privately, to lose the geese at the next bend. He pays in advance, and cannot swim."}
    Ranger:
      - {at: minding, text: "The oldest ox lies down, and {hero} knows that it will not see the island. Killed now, it clears three boxes of Strength. Nursed, it walks to the last day, and dies in sight of grass. The owner asks {hero} to decide."}
      - {at: moss, text: "{hero} finds the road of some earlier people, under the peat, with a child's shoe on it. It goes the right way. Following it saves two boxes of Strength, and {hero} dreams of how they ended."}
    Socialite:
      - {at: strand, text: "His lordship's carriage is here: he has come to watch, with a hamper. He hails {hero} as one of his own sort. Does {hero} get in? He is good for the {FEE}, if the village is made to sound amusing in its own hearing."}
      - {at: alms, text: "The lady visitors are at tea, and take {hero} for one of themselves. Which villager's story does {hero} tell, and how much is it improved? They subscribe five crowns."}
    Warrior:
      - {at: holm, text: "The village boys have marched behind {hero} all week, with hoes, and now ask for their orders. Given something real to do, they fill a box of any job, and one is hurt. Kept back, they never quite forgive it."}
      - {at: minding, text: "One of the parish constables served with {hero}, and has five children on this wage. Where was it? He will fall down at the first blow, if it is made to look good."}

  map:
    kind: region
    land: [fields]
    unit: days
    scenery:
      - {kind: sea, points: [[76, -10], [72, 20], [73, 40], strand, dyke, [38, 84], [33, 110], [120, 120], [120, -10]]}
      - {kind: island, points: [[85, 38], [91, 35], [96, 41], [94, 49], [86, 48]]}
      - {kind: brook, points: [[20, 105], [28, 91], [36, 79], [41, 64], staithe]}
      - {kind: river, points: [strand, [77, 54]]}
      - {kind: moor, points: [[20, 30], [18, -5], [72, -5], [70, 34], [50, 36], [32, 38]]}
      - {kind: marsh, points: [[42, 44], [58, 38], [71, 42], [62, 58], [46, 58]]}
      - {kind: fields, points: [[42, 64], [58, 60], [56, 72], [40, 78]]}
  ways:
    - between: [village, minding]
      kind: road
      length: 1
      land: fields
      heard: "The only road, and his lordship is having it turfed behind them."
      towards: minding
      text: "Nobody looks back, except all of them. At noon a wheel comes off the leading cart, and is put on again."
    - between: [minding, alms]
      kind: track
      length: 1
      land: moor
      heard: "To the Moss: five days in all. Good grazing, and too soft for a bell."
      towards: alms
      text: "Heather, and larks. The children are sick of the adventure by ten."
    - between: [minding, staithe]
      kind: road
      length: 1
      land: fields
      heard: "To the river: six days in all, and three of them sitting down. A barge takes only three loads."
      towards: staithe
      text: "Stubble all the way. The geese glean it, and cost no Strength today."
    - between: [minding, works]
      kind: road
      length: 1
      land: fields
      heard: "To the Bank: five days in all. Hard and straight, and cruel to geese."
      towards: works
      text: "The hedges turn white, and then stop. Every gate has a bill on it, saying HANDS WANTED."
    - between: [alms, staithe]
      kind: track
      length: 1
      land: moor
      heard: "A day sideways, down to the river and the barges."
      back: "A day sideways, up to the Moss lane and its grazing."
      text: "A sunk lane, exactly as wide as the bed, with blackberries. Clear a box of Strength."
    - between: [staithe, works]
      kind: track
      length: 1
      land: marsh
      heard: "A day sideways, along the towpath to the Bank."
      back: "A day sideways, along the towpath to the barges."
      text: "The towpath. A string of empty alum carts has to be backed up for them."
      finds:
        - {text: "The carters take two loads for the day, which cost no Strength.", test: Rumor, difficulty: Routine, failing: "They have heard about this village, and whip up."}
    - between: [alms, moss]
      kind: track
      length: 1
      land: moor
      heard: "Over the peat, from post to post. The bell counts as two loads."
      text:
        if swans: "The ground is pleasantly warm. The children take off their shoes, and after a while put them on again."
        else: "The ground quakes like a custard, and is as cold as a frog."
      finds:
        - {text: "They keep to the posts.", test: Navigation, difficulty: Routine, failing: "One of the posts was a heron. Tick two boxes of Strength."}
    - between: [staithe, lock]
      kind: river
      length: 1
      land: marsh
      heard: "By barge, for five crowns. Loads cost no Strength afloat. A fourth must be left, or fetched at the cost of a day."
      towards: lock
      text:
        if rivals: "A boy on the bank counts them, and runs off downstream. He has no shoes, and a look of their own children."
        else: "Seventy people who have never been on water sit perfectly still, holding the sides."
    - between: [works, dyke]
      kind: bank
      length: 1
      land: marsh
      heard: "Along the top of the sea bank, on broken flint. The geese count as two loads."
      towards: dyke
      text:
        if adrift: "The water on one side is a yard higher than the steeples on the other. Moles are crossing the road, in hundreds, all one way."
        else: "The water is low, and the wind has come a long way to meet them."
      finds:
        - {text: "Walked through tar and then sand, the geese are shod, and count as one load again.", test: Tradecraft, difficulty: Routine, failing: "It is the cobbler who is tarred, and feathered.", harm: strain}
    - between: [moss, strand]
      kind: track
      length: 1
      land: moor
      heard: "Downhill, and wetter. The bell still counts as two."
      towards: strand
      text: "The peat gives out in a cliff six feet high, and everything has to be handed down it."
    - between: [lock, strand]
      kind: river
      length: 2
      land: marsh
      heard: "Two days of bends. There is no current, so loads cost Strength again, unless somebody can sail."
      text: "The same windmill is passed on the left, the right and the left."
      finds:
        - {text: "Under every sheet that the village owns, these days cost no Strength.", test: Pilot, difficulty: Routine, failing: "They tow, up to the waist."}
    - between: [dyke, strand]
      kind: bank
      length: 1
      land: marsh
      heard: "More flint, and nothing to drink."
      towards: strand
      text: "It is so straight that they can see all day where they will sleep."
    - between: [strand, holm]
      kind: causeway
      length: 1
      land: marsh
      heard: "A day's wading, knee deep, by a line of withies. No carts: everything is carried or floated."
      towards: holm
      text: "{commissioner} goes in front, on stilts, with the desk on her back. The bones float, and cost no Strength."

  journey:
    goal: holm
    allowed: 7
    roads:
      - name: "The Moss lane"
        by: [minding, alms, moss, strand]
        costs: "The bell counts as two loads for two days, and there are posts to keep to."
      - name: "The river"
        by: [minding, staithe, lock, strand]
        costs: "Five crowns, and only three loads. They cost no Strength as far as the lock."
      - name: "The Bank"
        by: [minding, works, dyke, strand]
        costs: "The geese count as two loads on the flint, and the Works wants hands."
    camp:
      - "In the night three linchpins are drawn: tick two boxes of Strength, unless a character was watching the carts. A watcher sees only that {reeve}, {nurse} and {gooseherd} all leave their blankets, and that the bed is empty too."
      - if adrift: "Unless they have {OWNED}, the oxen are let out, which costs a day or four boxes of Strength. The gate has been shut behind them, and the only one lamed is the reeve's."
        if rivals: "Unless they have {OWNED}, the oxen are let out, which costs a day or four boxes of Strength. Their bells were stuffed with flannel, so as not to wake somebody."
        if swans: "Unless they have {OWNED}, the oxen are let out, which costs a day or four boxes of Strength. Whoever did it had to stand on a bucket to reach the hasp."
      - "They lay out the new village on the ground, with spoons, and two families fall out over a boundary. Unless a character settles it, tick a Household. If the bed is with them, small bare footprints lead from it to the cake tin."
      - "Unless they have {OWNED}, the meal sacks are left out in the dew: a day to dry them, or four boxes of Strength. Anyone who lies in wait for it catches the culprit, pincers in pocket."
      - "A baby is born, under a cart. The mother wants to know what parish to put. If she is told the island, and it is said with conviction, clear two boxes of Strength."
      - "Nobody can sleep. They go through the old street aloud, house by house, and stop at each thing that was left behind. Ask each player what their character will do with an acre."

  clock:
    name: "Days to quarter day"
    public: "The village must be standing on its island at sunset on the seventh day."
    ticks: >-
      A step passes for each day on a way, and each day lost. A day's rest clears two boxes of Strength. Once, they
      may march all night, and save a day: it costs that day's Strength twice over, and 1d10+1 Peril each.
    steps:
      - {label: Monday, text: "They sing. At {@minding} the parish turns out to meet them: play {@rates}."}
      - {label: Tuesday, text: "Every family turns out to have hidden something heavy in the carts. A search throws out a mangle and a millstone, and clears a box of Strength."}
      - label: Wednesday
        text:
          if adrift: "It has not rained, but every rut is full. The wells are running over."
          if rivals: "Last night's camping place has been used before, by about as many, and picked clean."
          if swans: "The sun rises brown. All day, swans go over, heading east."
      - {label: Thursday, text: "Rain. {gran} asks to be left under a hedge, and is annoyed when somebody considers it. If she is still in bed, play {@rising}."}
      - {label: Friday, text: "A cart from {works} draws alongside, with hot pies and a pen. Tick a Household, unless they have {COUGH} or somebody makes a speech."}
      - {label: Saturday, text: "Nobody sings. The smallest children have begun to call the cart home."}
      - {label: "Quarter day", text: "If this step brings them to {@holm}, the sun is a hand above the water: play {@possession}. If not, it sets anyway."}
  tracks:
    - name: Strength
      boxes: 10
      text: "Of oxen, backs and tempers. Each day on a way, tick a box for each load: {BELL}, {BED}, {GEESE} and {BONES}. Eating the geese clears six, and abandons them. With {AFOOT}, the bed is no load."
      empty: "Each morning they must abandon a load, or rest, or carry it themselves, for 2d10+2 Peril each."
    - name: Households
      boxes: 6
      text: "There are twelve, and a parish needs seven. When a load is abandoned, rub out its word, and tick two who will not leave it. In a good home, it costs one."
      empty: "They are no parish. Each character who swears to live on the island counts as a household, and will be held to it."
  words:
    BELL: "They still have the bell."
    BED: "They still have the grandmother, in her bed."
    GEESE: "They still have the geese."
    BONES: "They still have the churchyard."
    AFOOT: "The grandmother is walking. Rub out the bed."
    OWNED: "The culprit has owned up, and stopped."
    FEE: "They have twenty crowns put by, or need not pay."
    COUGH: "The village has seen what the Works does to people."
    WITHIES: "They know the last day's wading."

  either_or: [[BED, AFOOT]]

  conclusions:
    culprit:
      if adrift: "The accidents are the work of {reeve}."
      if rivals: "The accidents are the work of {nurse}."
      if swans: "The accidents are the work of {gooseherd}."
    lane:
      if adrift: "The Bank is about to burst."
      if rivals: "There is an ambush at the lock."
      if swans: "The Moss is on fire."
    load:
      if adrift: "The island has strayed, and they will need the bell."
      if rivals: "Others are claiming it, and they will need the grandmother."
      if swans: "Swans hold it, and they will need the geese."
  clues:
    pins: {text: "The linchpins were drawn with pincers.", proves: [culprit]}
    tools:
      text:
        if adrift: "The pincers went in the parish chest."
        if rivals: "The pincers went under the bolster."
        if swans: "The pincers went with the tar pot."
      proves: [culprit]
    asking:
      text:
        if adrift: "The reeve has been making other plans."
        if rivals: "The granddaughter has been asking how to be late."
        if swans: "The boy knows about the poulterer."
      proves: [culprit]
    lapse: {text: "Somebody wrote to ask whether one day late would be enough.", proves: [culprit]}
    clauses: {text: "The grant foresees three troubles: straying, doubt and birds.", proves: [load]}
    rhyme: {text: "The rhyme gives a load for each trouble.", proves: [load]}
    news:
      text:
        if adrift: "The paper has springs at the Bank's foot, and a wood seen moving."
        if rivals: "The paper has them already gone down the river."
        if swans: "The paper has hot potatoes on the Moss, and no swans on the river."
      proves: [lane, load]
    turf:
      text:
        if swans: "The Moss people have left, with scorched clogs."
        else: "The Moss is as usual, and the trouble is elsewhere."
      proves: [lane]
    water:
      text:
        if rivals: "The last barge's young men got off at the lock."
        else: "The river is clear, and the trouble is elsewhere."
      proves: [lane]
    carts:
      text:
        if adrift: "The Works has stopped using the Bank."
        else: "The Bank is sound, and the trouble is elsewhere."
      proves: [lane]
    seen:
      text:
        if adrift: "The island is not where it was, and likes a bell."
        if rivals: "The other village has nobody over sixty."
        if swans: "The island is white, and hisses."
      proves: [load]

  places:
    village:
      name: "Long Stopping"
      note: "where it starts, and is being pulled down"
      minutes: 15
      map: {symbol: village, at: [7, 66]}
      read: >-
        Twelve cottages, a church and a pond. Each has a white cross on it, including the pond. A gentleman in a pale
        coat is looking through an empty picture frame and waving it all a little to the left, and men with hooks are
        sitting along the wall, finishing their dinner.
      features:
        - name: "The bell"
          text: "*Loud Alice* weighs as much as two oxen, and has called the cows in for four hundred years."
          finds: [{text: "She is a load.", gains: BELL}]
        - name: "The bed"
          text: "Oak, with four posts, and the grandmother in it."
          finds: [{text: "Together they are a load.", gains: BED}]
        - name: "The geese"
          text: "They are led by a gander called *Magistrate*, who once killed a fox and kept the body."
          finds: [{text: "At a mile an hour, they are a load.", gains: GEESE}]
        - name: "The churchyard"
          text: "Everybody's people, in labelled flour sacks. The Improver means to put a cascade here."
          finds: [{text: "They are a load.", gains: BONES}]
        - name: "The parish chest"
          text: "It travels with the reeve. It holds three crowns, and two papers."
          finds:
            - {text: "One has a seal like a saucer.", handout: grant}
            - {text: "The other is last week's.", handout: minutes}
      magick:
        - text: "The village's luck is in all four loads, about equally. A caster can tell at any time how a load that was left is getting on."
      leads:
        flitting: "The men have finished their dinner."
    minding:
      name: "Much Minding"
      note: "the next parish, where three lanes part"
      minutes: 15
      map: {symbol: village, at: [19, 50]}
      read: >-
        Every hedge is clipped, and every door is shut. A notice at the boundary forbids anyone to be born, fall ill
        or die beyond this point without visible means. There is a pump, with a padlock, and a green with spikes on it.
      features:
        - name: "The wheel"
          text: "It is the third to come off this week."
          finds:
            - text: "The linchpin did not break. It has the bite of the smith's *pincers* on it, which have since been hidden."
              test: Awareness
              difficulty: Routine
              failing: "They see it after the cart has come down on them."
              harm: strain
              clue: pins
        - name: "The signpost"
          text: "Three arms, all saying AWAY. A carrier under it knows what is heard of each lane, and that the almshouse, the staithe and the Works have later news."
        - name: "The reading room"
          text: "It is for ratepayers."
          finds:
            - {text: "This week's paper can be read through the window.", handout: paper}
      magick:
        - text: "Any spell suggests that the drove has something catching. The parish pays five crowns to have it gone by morning."
      leads:
        rates: "They have been seen from the tower."
        rising: "At any halt, once they know that she can walk."
    alms:
      name: "the Widows' Rest"
      note: "at the edge of the Moss"
      minutes: 15
      map: {symbol: almshouse, at: [30, 23]}
      read: >-
        A low brick almshouse stands with its back to the wind. Along the south wall, in a row of chairs, old women are
        being aired. They look your column over for anyone of their own age. There is one empty chair, with a cushion on it,
        and a smell of baking.
      features:
        - name: "The empty chair"
          text: "It is a *good home* for the grandmother, and she would rule it in a week. She says that she would not dream of being a burden, and watches to see who agrees."
          finds:
            - "If she is left, {nurse} stays too. She cannot be got to tell anyone what the Queen said: “It's not a thing that you can pass on.”"
        - name: "The old women"
          text: "They have nothing to do but look at the fen, and they miss nothing."
          finds:
            - text:
                if adrift: "“You could see Overmorrow from here, till the spring. Then it was over there. Sundays it comes in close to wherever they're *ringing*.”"
                if rivals: "“Your other half went by to the river. Same name, anyhow. We looked for somebody to talk to, and there wasn't a *grey head* among them.”"
                if swans: "“Overmorrow's gone *white*. We thought snow, but it gets up and turns round.”"
              test: Rumor
              difficulty: Routine
              failing: "They tell it, after everybody's operations."
              harm: strain
              clue: seen
        - name: "The turf stack"
          text: "The Moss people bring a load every Friday."
          finds:
            - text:
                if swans: "Not for three weeks. They came through with their bedding, and left a pair of clogs, *burnt through* from below."
                else: "The last is still wet, and their tracks go home unhurried. The Moss is as safe as it ever is."
              clue: turf
      magick:
        - spells: [Lay on Hands, Cure Malady, Compassionate Words, Expel Poison]
          text: "After a round of the chairs, the matron is won over, and two of the widows leave to get married."
    staithe:
      name: "Quill Staithe"
      note: "where the river begins to be any use"
      minutes: 15
      map: {symbol: town, at: [37, 50]}
      read: >-
        Feathers blow along the quay, and lie in drifts in the doorways. Everyone here makes pens, pillows or pies. One
        black barge is tied up, with a woman asleep on the tiller. A signboard shows a goose,
        smiling, in a crust.
      features:
        - name: "The pen-maker"
          text: "She keeps geese for their quills, on a water meadow, until they die of old age. It is a *good home*."
          finds:
            - {text: "She gives twenty crowns for the flock. {gooseherd} stays with it.", gains: FEE, needs: GEESE}
            - text: "Or ten, for one plucking. They go on bald, and angrier than ever."
              test: Bargain
              failing: "Five, and the party must hold Magistrate."
        - name: "The eel-men"
          text: "They are just up from the mere, and are drinking as if they had seen something."
          finds:
            - text:
                if adrift: "“Island went by us in the night. Trees and all. Following a *bell* buoy, like a calf.” Stood a round, they are believed by nobody."
                if rivals: "“There's a village camped on the shore, saying its own name over and over. All youngish. They buried their *old folk* on the road.”"
                if swans: "“Can't get near Overmorrow. Broke Wat's arm, and he'd hang if he hit back. It's the *hissing* that I can't forget.”"
              test: Toughness
              difficulty: Routine
              failing: "They hear it, somewhere in the ninth round."
              harm: strain
              clue: seen
        - name: "The pie shop"
          text: "Broken pies are a crown a barrow, and a barrow clears a box of Strength. There are three. Nobody tells the boy what is in them."
      magick:
        - spells: [Gust of Wind, Bon Voyage, Zephyric Squall, Becalm Squall]
          text: "With a wind of their own, the river below the lock takes one day."
    works:
      name: "the Alum Works"
      note: "where the Bank begins"
      minutes: 15
      map: {symbol: works, at: [33, 80]}
      read: >-
        Six chimneys, and a smell like a struck match in a stable. Beside them stands a row of twelve whitewashed
        cottages, with glass in the windows and nobody in them. The whole village slows down. A clean, smiling man is
        already walking towards you with a bunch of keys.
      features:
        - name: "The cottages"
          text: "They are dry, and have ovens. A Household stays here, unless the party has {COUGH}."
          finds:
            - text: "Twelve families lived here until spring. They are in the shed behind, coughing, and none is over forty. The village has only to be shown."
              test: Stealth
              difficulty: Routine
              failing: "The foreman sees them looking, and has the shed locked. The village will have to take their word: two Households stay, and no more ever will."
              gains: COUGH
        - name: "The empty bell-cote"
          text: "The shifts are called with a tray. It is a *good home* for the bell, who would be rung four times a day."
          finds:
            - {text: "The master gives twenty crowns for her.", needs: BELL, gains: FEE}
        - name: "The carters"
          text: "They take alum to the sea, and know the Bank like their own teeth."
          finds:
            - text:
                if adrift: "They have been going round by the hills since spring, at three times the cost. “She's *weeping*. Put your stick in her and it don't come back.”"
                else: "They went along it yesterday, with four tons. “Sound as a loaf.”"
              clue: carts
            - text:
                if adrift: "“Our dinner *bell* went off a boat, down there. Something with trees on came and stood over the place for a week.”"
                if rivals: "“Didn't we see you lot at the mere? No, they'd no *old 'uns*.”"
                if swans: "“Overmorrow? You'll want a hat. It's *swans*, wall to wall.”"
              clue: seen
      magick:
        - spells: [Reshape Metal, Enchant Trapping, Gird of Iron, Corrosion]
          text: "With scrap from the yard, the bell's cart is given a true axle. She costs no Strength on any road."
    moss:
      name: "Blanket Moss"
      note: "the northern lane"
      minutes: 10
      map: {symbol: huts, at: [54, 21]}
      read:
        if swans: "Brown, level and silent, to the edge of the sky. There is a ring of turf huts, with the doors open. Mist is rising from the ground, although it is not the weather for mist, and there is not a bird anywhere."
        else: "Brown, level and loud with curlews, to the edge of the sky. There is a ring of turf huts, and some small, smoked people come out of them, and look at a village going by without surprise."
      features:
        - name: "The huts"
          text:
            if swans: "Empty. The butter has melted in the crocks, and the potatoes in the garden are done."
            else: "The turf-cutters have never had a visitor, and have been saving things up."
          finds:
            - if swans: {text: "Dug and eaten, they clear two boxes of Strength. It is not too late to go round, at the cost of two days."}
              else:
                text: "Given all the news of the last ten years, they bring out a butter that was buried by their ancestors. Clear three boxes of Strength."
                test: Rumor
                difficulty: Routine
                failing: "They do not believe a word, and it is only one box."
        - name: "The old cutting"
          text: "Whatever is laid in this peat keeps for ever. It is a *good home* for the bones."
          finds:
            - text: "A brown man is lying in it already, with his eyelashes. Greeted in the old way, he is seen next morning to be pointing: it is the line of the last day's wading."
              test: Folklore
              failing: "He is seen next morning to have turned over."
              harm: fright
              gains: WITHIES
        - name: "The turf-cutters"
          only: [adrift, rivals]
          text: "They speak one at a time, eldest first, and have never heard of his lordship."
          finds:
            - if adrift: "“Water's come up in the cuttings. All the low ground's lifting. Anything not tied down will have gone off by now, and you'll have to call it.”"
              if rivals: "“Folk came by the edge, and buried an old man at the crossroads. Nobody knew the words. They'd nobody left who did.”"
        - name: "The pipe"
          only: [swans]
          text: "A clay pipe lies on a doorstep, snapped in two, on a note: SORRY ALL. GONE TO MY SISTER'S. DO NOT GO EAST WITH ANYTHING HEAVY. THE SWANS HAVE LEFT TOO."
        - name: "The long sledges"
          text: "They are for turf, and run on the wet like soap."
          finds:
            - {text: "On one of these the bell counts as one load again.", test: Drive, difficulty: Routine, failing: "She gets there first, and has to be dug up.", harm: strain}
      magick:
        - text:
            if swans: "Any spell comes out warm. The caster can feel where the crust is thick: +20 to finding it."
            else: "The turf-cutters have been needing somebody to speak to their well. One family is so impressed that it comes along: clear a Household."
      leads:
        burning: {if swans: "If they go on."}
    lock:
      name: "Marrow Lock"
      note: "the middle lane"
      minutes: 10
      map: {symbol: lock, at: [54, 45]}
      read:
        if rivals: "The river divides at a post. To the left is a lock, and to the right a long, smooth edge, with a noise coming up from behind it. The lock-keeper's shutters are closed. A good many of the reeds are wearing caps."
        else: "The river divides at a post. To the left is a lock, and to the right a long, smooth edge, with a noise coming up from behind it. The lock-keeper is coming out through his marrows, with a list of charges."
      features:
        - name: "The lock-keeper"
          text:
            if rivals: "He is in his own coal hole, with a cushion, and is brought his meals. He says that they were thin lads, and called each other by two names."
            else: "He charges a penny a head for cattle, and a shilling for passengers. He has noticed that some of the cattle are knitting."
          finds:
            - if rivals:
                text: "From his garden, the ambush can be seen from behind. Whoever plans for it fills a box of any job."
                test: Warfare
                failing: "It can see them too."
              else:
                text: "They pass as a rare breed, and he throws in his marrows. Clear two boxes of Strength."
                test: Disguise
                difficulty: Routine
                failing: "A heifer says good morning. It is three crowns, or a day's argument."
        - name: "The boatmen's chapel"
          text: "It has a dry yard, with a view of passing traffic, and room to spare. It is a *good home* for the bones."
          finds:
            - text: "A chart of the mere is painted on the ceiling, for those who lie there."
              test: Navigation
              difficulty: Routine
              failing: "They have it by heart, and a stiff neck."
              harm: strain
              gains: WITHIES
        - name: "The eel traps"
          text: "They hang under the weir, and belong to a bishop."
          finds:
            - {text: "Clear two boxes of Strength.", test: Skulduggery, failing: "One box, and the weir has a turn with whoever went.", harm: knock}
      magick:
        - spells: [Walk Upon Water, "Fisher's Intuition", Breath of the Æther]
          text: "The traps are emptied with no test, and the village talks of it for a generation."
      leads:
        weir: {if rivals: "If they take the barge past the post."}
    dyke:
      name: "the Long Bank"
      note: "the southern lane"
      minutes: 10
      map: {symbol: tower, at: [56, 78]}
      read: >-
        Halfway along the Bank stands a brick tower, with a pole beside it marked in feet. There is water on one hand
        and cabbages on the other, and the cabbages are a long way down. A sort of gallows holds a lantern, a rattle
        and a notice, saying IF IN DOUBT, RUN.
      features:
        - name: "The tower"
          text:
            if adrift: "The bank-reeve has gone, and taken his stove. His book says “Higher” on every page since spring."
            else: "The bank-reeve has had nothing to report for thirty years, and would love to be asked about levels."
          finds:
            - text:
                if adrift: "From the roof, the line of the last day's wading can be made out. It leads to nothing. It is not too late to go round, at the cost of two days."
                else: "Heard to the end, he takes them up to the roof, and points out the line of the last day's wading."
              test: {if adrift: Awareness, else: Resolve}
              difficulty: Routine
              failing: {if adrift: "They make it out, and feel the tower lean.", else: "He begins again, for anyone who missed it."}
              harm: strain
              gains: WITHIES
        - name: "The cabbages"
          text: "The farmer is short of hands, and the village has a hundred and forty."
          finds:
            - text: "An hour's cutting, well ordered, earns supper for all. Clear three boxes of Strength."
              test: Leadership
              difficulty: Routine
              failing: "They earn it, and one family likes the look of the soil. Tick a Household too."
        - name: "The drowned men's corner"
          text:
            if adrift: "A railed plot in the side of the Bank. Water is running out of the graves. Nobody will leave the bones here."
            else: "A railed plot in the side of the Bank, mown weekly at the public charge. It is a *good home* for the bones."
      magick:
        - text:
            if adrift: "Any spell makes the whole Bank hum, like a full bucket. The caster knows just where it will go: +20 to plugging it."
            else: "The bank-reeve has a form for wonders, and has never used it. There is a bounty of five crowns."
      leads:
        breach: {if adrift: "If they go on."}
    strand:
      name: "Last Dry"
      note: "on the shore, where the lanes meet"
      minutes: 15
      map: {symbol: inn, at: [72, 52]}
      read: >-
        The land does not end so much as lose interest. There is an inn on legs, and beyond it a line of withies going
        out into a great grey shine. On the last piece of grass somebody has set up a desk, and is sitting at it,
        with a sandglass and a pair of stilts.
      features:
        - name: "The landlord's spyglass"
          text: "A penny a look."
          finds:
            - text:
                if adrift: "The withies lead to open water. Far off is a patch of fog, with treetops in it, moving against the wind. It stops when the inn's *bell* rings for dinner."
                if rivals: "A village is camped at the island's edge, waiting for the Commissioner. It has a bell, and some ducks, and *nobody old*."
                if swans: "The island is *white*. One piece of it stretches its neck, and looks straight up the spyglass."
              clue: seen
        - name: "The landlord's horse"
          text: "For two crowns and a hard night, a rider could fetch one load from its good home. It must be the right one."
          finds:
            - text: "The grandmother comes pillion, or the clapper and a milk pan do for the bell, or Magistrate comes in a sack. Tick that load's word again, for the finale."
              test: Ride
              failing: "The same, but the horse comes home first."
              harm: ordeal
        - name: "The poulterer"
          text: "He is waiting in the bar, by appointment, with twenty crowns and three hundred bits of string. Unless they have the {FEE}, he gets the geese when the grant is sealed. With no geese either, the Crown takes ten years' apples."
          finds:
            - {text: "He fancies himself at skittles, and would play the money against the party's boots.", test: Gamble, failing: "They wade barefoot.", harm: strain, gains: FEE}
      magick:
        - text: "A spell cast on the water lies along the firm ground like oil, all the way out."
          gains: WITHIES
      leads:
        bolt: "On the night that they spend here, unless they have {OWNED}."
    holm:
      name: "Overmorrow"
      note: "the island"
      minutes: 10
      map: {symbol: orchard, at: [90, 43]}
      read:
        if adrift: "The last withy has a board on it, saying OVERMORROW, and beyond it is a very large quantity of water. Nobody speaks. Then the fog thins for a moment, and a quarter of a mile off you see two hundred acres of good grass, with an orchard, backing away."
        if rivals: "Two hundred acres of good grass, with an orchard, standing a yard out of the water. It is all that was promised. Drawn up in the shallows before it is a village, with its hats on, and a banner made from a sheet. The banner says LONG STOPPING."
        if swans: "Two hundred acres of good grass, with an orchard, standing a yard out of the water. You have to take the grass on trust. From shore to shore it is covered with swans, and as the first child splashes towards it, four thousand necks go up."
      features:
        - name: "The Queen's stone"
          text: "It stands at the top of the orchard, and the village must be round it when the Commissioner counts."
          finds:
            - text:
                if adrift: "At the water's edge trails a chain as thick as a leg, with a ring on it. The post that it slipped is beside the last withy."
                if rivals: "The other village has not dared to land before the count. It has already planted beans, from a boat."
                if swans: "One old cob is standing on it, with a gold ring round his neck. The rest do as he does."
              test: Awareness
              difficulty: Routine
              failing: "They find that out by wading into a hole."
              harm: strain
        - name: "The shallows"
          text: "There is a sandbank to wait on. If they have come with a day in hand, they may lose the finale once, and try again."
          finds:
            - text: "A little of everything that was left behind has been brought after all: a goose egg in a bodice, a bell rope, a knucklebone, a bedknob. Asked to show them, the village takes heart. Everyone recovers from Peril."
              test: Scrutinize
              failing: "People keep their hands in their pockets, and look ashamed."
      magick:
        - text:
            if adrift: "The island is not bewitched. It was left alone for eighty years, and is shy."
            if rivals: "Two villages' luck is standing in the water, and it is the same colour."
            if swans: "There is no malice in them, beyond what is usual in swans. Their nests have been burnt."
      leads:
        possession: "The Commissioner turns her glass."

  people:
    gran:
      role: "everybody's grandmother"
      title: Granny
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: village
      look: "Eighty-seven, in a nightcap, with a stick for reaching people. Begins everything with “Don't mind me.”"
      wants: "to be begged."
      says: "“I held the Queen's horse. I shall see this island and then I shall die, so don't mind me.”"
      hides: "She can walk, and does, at night. She went to bed nineteen years ago because of a remark about her pastry."
      of_others: "“The reeve's not smiled since spring. That boy listens at windows. And she's a good girl, but she's gone off her food.”"
      asked:
        - about: "the island"
          text: "“We'd a skipping rhyme. *Bell for the straying, and goose for the white, and the oldest tongue for who's in the right.* Nothing about bones, but you can't leave people.”"
          clue: rhyme
        - about: "what the Queen said"
          text: "“I'll say it once, to the proper person, with the children sent away.”"
      won_over:
        text: "She has been about at night, and seen who else was. She will not tell tales, but she names one of the three who is innocent."
        test: Charm
      threatened: "Dies. It lasts about ten minutes."
      with_proof: "Faced with the mud on her feet, she says that it is a miracle, and that they are not to tell. Play {@rising}."
    nurse:
      role: "her granddaughter"
      kin: gran
      sex: Female
      social_class: Lowborn
      alignment: order
      at: village
      look: "Thirty-five, with a cup in one hand. Speaks in a sickroom whisper, even in a gale."
      wants: "things to go on as they are, but drier."
      says: "“Could we go a little slower? It's the jolting. She doesn't complain.” She does."
      hides:
        if rivals: "“At night? I go for her hot brick.” *A lie:* the brick is cold. She believes every word about dying, and has no idea that the old woman can walk."
        else: "“At night? I go for her hot brick.” *A lie:* one of the wreckers is following a mile behind, with honourable intentions."
      of_others: "“The reeve never says what the island was like. And somebody should tell that child about the poulterer.”"
      asked:
        - about: "the bed"
          text: "“She won't be parted from it. We tried a chair once, and she held her breath.”"
        - {about: "the accidents", text: {if rivals: "“Dreadful. Still, it gives her a rest.”", else: "“Every bump goes straight to her back. I'd like five minutes with whoever it is.”"}}
      won_over:
        text:
          if rivals: "Asked what she will do afterwards, she says, “After what?” and drops the cup. She asks whether a grant can lapse by only a little."
          else: "She presents her wrecker. He has a strong back, and is sorry: clear two boxes of Strength."
        test: Scrutinize
      threatened: "“Hush. You'll wake her.”"
      with_proof:
        if rivals:
          text: "“She always does what she says.” She hands over the pincers. She will stop if the old woman takes it back, or is seen on her feet."
          gains: OWNED
        else: "Goes scarlet, and presents her wrecker, who was with her every time."
      fights_as: Cutpurse
    reeve:
      role: "the village's headman"
      title: Reeve
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: minding
      look: "Big, grey and careful. Counts people under his breath, and puts everything to a vote."
      wants: "seventy people under a roof by winter."
      says: "“The island? Very level. Well watered. Shall we get on?”"
      hides:
        if adrift: "He found nothing there but water, and came home to a bonfire in his honour. He could not say it. He would rather be blamed for lateness than see their faces."
        else: "He never saw it. He was taken ill with fright at the first inn, and drank the expenses. At night he goes off to practise confessing."
      of_others: "“All good people. That's what makes it so difficult.”"
      asked:
        - about: "the accidents"
          text: "“Damp. It was put to the vote.”"
        - about: "the pincers"
          text: "“It's in the minutes who had what. I don't like to go through people's things.”"
        - about: "what to leave"
          text: "“We voted on each, and kept it. That's really why we got you.”"
      won_over:
        text:
          if adrift: "He asks if the Works would be so very bad, supposing that they were late."
          else: "He confesses, at last, and is a new man. Once, he talks a Household out of leaving."
        test: Interrogation
      threatened: "Offers to resign. Nobody will second it."
      with_proof:
        if adrift:
          text: "“There's no island.” He hands over the pincers. Given any reason to hope, he will pull a cart himself."
          gains: OWNED
        else: "Shows the bill from the inn. It has been in his boot since spring."
      fights_as: "Angry Villager"
    gooseherd:
      role: "the goose boy, aged ten"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: minding
      look: "Small and pecked, with a tar pot on his belt. Says “we” for the geese and “you” for people."
      wants: "all three hundred to get there. He has named them."
      says: "“We don't like flints. We don't mind dogs. We aren't afraid of anything with feathers.”"
      hides:
        if swans: "He knows about the poulterer. He has stopped talking about the pond that he was going to dig."
        else: "He knows nothing of the poulterer. At night he goes back for the lame ones, and carries them up, two at a time."
      of_others: "“The old one walks about. She gives us cake not to say.”"
      won_over:
        text: "Once Magistrate has accepted somebody, so does he. For one day the geese cost no Strength."
        test: Handle Animal
      threatened: "Says one word, and three hundred heads turn."
      with_proof:
        if swans:
          text: "“You were going to have us *killed*.” He gives up the pincers for a promise that the fee will be found some other way."
          gains: OWNED
        else: "Shows them the lame ones. If the poulterer is mentioned, it is the first that he has heard of it."
    overseer:
      role: "Overseer of the Poor"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: minding
      look: "Thin and neat, with a ready reckoner. Prices everyone at a glance, aloud."
      wants: "nobody to become chargeable."
      says: "“That one will be confined within the week: nine shillings. That one is a funeral. Keep them moving.”"
      hides: "He keeps thirty paupers alive on a rate meant for ten, and eats with them."
      of_others: "“Your headman, your nurse and your boy have each had a word with me. Information is twopence, to friends.”"
      asked:
        - about: "leaving something here"
          text: "“Nothing that eats.” His churchyard is a *good home* for the bones."
      won_over:
        text:
          if adrift: "“Two wanted water. Your *headman* asked what we allow for seventy. Why, if he has an island?”"
          if rivals: "“Two wanted water. Your *young woman* asked which lane is the slowest.”"
          if swans: "“Two wanted water. Your *boy* asked what a poulterer is. Then he was sick.”"
        test: Bargain
        clue: asking
      threatened: "“Assault: forty shillings. Do go on.”"
      with_proof: "Shown the grant, he says that it is the first good news he has ever had from a pauper, and finds them bread. Clear a box of Strength."
    matron:
      role: "mistress of the almshouse"
      title: Dame
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: alms
      look: "Floury and soft-footed. Tucks people in while they are still standing up."
      wants: "twelve widows. She has eleven."
      says: "“Oh, the poor lamb, in all that weather. You aren't going to take her over the Moss? Let me just show her the cushion.”"
      hides: "The endowment stops if a chair is empty on quarter day, and they will all be turned out. Any widow would do, and the village has five."
      of_others:
        text:
          if adrift: "“Your *reeve* wrote in spring, to ask how many old people I could take. He said there might be a disappointment.”"
          if rivals: "“The *granddaughter* asked me if people can really die just by deciding to. I said oh yes, dear, often.”"
          if swans: "“The *little boy* asked if we'd take three hundred, if they were very quiet, and widows.”"
        clue: asking
      asked:
        - about: "the grandmother's health"
          text: "“Nineteen years in bed, with calves like those? I should look at her feet.”"
      won_over:
        text: "Found a willing widow, or helped with a night's nursing, she bakes for seventy. Clear three boxes of Strength."
        test: Heal
        difficulty: Routine
      threatened: "Eleven old women pick up eleven sticks."
      with_proof: "“I do want her for herself as well.” She offers five crowns for any widow, and is ashamed."
    bargee:
      role: "mistress of the only barge"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: staithe
      look: "Wide, tarry and apparently asleep. Answers after so long that people have started on something else."
      wants: "a bit of ground to be buried in. She has never owned any."
      says: "“Five crowns. Three loads, and I don't care which. Anything that's sick does it downwind.”"
      hides: "The barge is held together by its cargo, and this is its last trip. She has nowhere to go after it."
      of_others:
        text:
          if adrift: "“Took your *reeve* down in spring. He sat two days looking at the water, and came back up without a word.”"
          if rivals: "“Your *whispering woman* offered me a brooch to go aground.”"
          if swans: "“Your *boy* asked me how far a goose can swim, if it had to get away from somebody.”"
        clue: asking
      asked:
        - about: "the river"
          text:
            if rivals: "“Took a village down, last Thursday. Funny thing. All the big lads *got off at the lock*, with poles, and never got on again.”"
            else: "“Same as ever. Wet in the middle. It's the other two ways that I'd ask about.”"
          clue: water
      won_over:
        text: "Promised a plot on the island, she takes them free, with the fourth load in the dinghy, and stays. Clear a Household."
        test: Charm
        difficulty: Challenging
      threatened: "Takes the bung out of her pocket, and looks at it."
      with_proof: "Shown daylight through the planks, she comes down to two crowns, and hands round the bailers."
      fights_as: "River Pirate"
    master:
      role: "master of the Alum Works"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Helpful
      at: works
      look: "Scrubbed and hearty. Remembers every child's name, and feels its arm."
      wants: "seventy hands, for seven years."
      says: "“An island! Splendid. And if it should fall through, there's a roof here, and meat on Sundays. Nobody need decide today.”"
      hides: "He believes that the cough is a thing that the last lot brought with them. He has it himself, and calls it a tickle."
      of_others:
        text:
          if adrift: "“Your *reeve* picked out the end cottage in spring. The day after quarter day, he said. Was it a secret?”"
          if rivals: "“Your *young woman* wanted to know if a bed would go up these stairs. She said you'd not be getting any farther.”"
          if swans: "“Your *lad* asked if he could earn twenty crowns by Sunday. Wouldn't say what for. Thin arm.”"
        clue: asking
      asked:
        - about: "a loan"
          text: "Twenty crowns, gladly, against the indenture of any one character, to be worked off if it is not repaid in a year."
          gains: FEE
      won_over:
        text: "Brought to see that a village on the mere would buy alum, he lends six dray horses. The next day costs no Strength."
        test: Guile
      threatened: "Laughs until he has to hold on to something."
      with_proof:
        text: "Made to listen to the shed, and then to his own chest, he puts the keys away. He sends no cart after them."
        gains: COUGH
      fights_as: "Press Ganger"
    commissioner:
      role: "the Crown's Commissioner of Lapses"
      title: Commissioner
      sex: Female
      social_class: Aristocrat
      alignment: order
      at: strand
      look: "Long and grey, like something that fishes. Says “I am afraid so” and “I am afraid not”, and little else."
      wants: "to use the other stamp, once."
      says: "“Seven households, at the stone, by sunset, and twenty crowns. I count what is there. I may not help.”"
      hides: "She has attended fifty-four grants, and every one has lapsed. The stamp that says GRANTED is still in its paper."
      of_others:
        text:
          if adrift: "“One of you wrote to ask if a day late would be quite enough. It was *proposed and seconded* in the same hand.”"
          if rivals: "“One of you wrote to ask if a day late would be quite enough. It smelt of *beef tea*.”"
          if swans: "“One of you wrote to ask if a day late would be quite enough. It was in tar, and signed *We*.”"
        clue: lapse
      asked:
        - about: "what is out there"
          text:
            if adrift: "“The grant says ‘wheresoever’. I am afraid that it was carefully drafted.”"
            if rivals: "“I have had two applications from the same village. If I cannot tell, I am afraid that it lapses.”"
            if swans: "“Anyone who strikes one, I must hang. I have no instructions as to poultry.”"
      won_over:
        text: "Shown that the Queen never paid for being pulled out, she sets the one sum against the other."
        test: Education
        difficulty: Challenging
        gains: FEE
      threatened: "Gets on to her stilts."
      with_proof: "Shown that this has been a drove, she observes that droves have right of way, and takes them by the firm ground. Tick {WITHIES}."
    other:
      role:
        if adrift: "a fowler, carried off by the island"
        if rivals: "headwoman of Short Commons"
        if swans: "the Crown's swan-warden"
      sex: Female
      social_class: Lowborn
      alignment: {if swans: order, else: chaos}
      disposition: {if rivals: Unfriendly, else: Friendly}
      at: holm
      look:
        if adrift: "A far-off figure in rabbit skins, up an apple tree. Everything that she says is bellowed."
        if rivals: "Gaunt and straight, in a borrowed bonnet. Answers to the wrong name, half a second late."
        if swans: "Sits in a barrel in the shallows, in the rags of a scarlet coat, with both arms in slings."
      wants:
        if adrift: "bread, and a floor that stays put."
        if rivals: "not to bury anybody else beside a road."
        if swans: "to be relieved."
      says:
        if adrift: "“DON'T RUN AT IT! IT BOLTS! I ONLY STEPPED ON FOR A MINUTE, IN MARCH!”"
        if rivals: "“We are Long Stopping. We have always been. We had a pond.” *A lie,* and she hates it."
        if swans: "“Keep your hands behind you, and don't meet their eye. They came in August, all singed, and they've not been reasonable since.”"
      hides:
        if adrift: "She slipped its chain herself, to moor her punt."
        if rivals: "They set out with nine old people. She left her own father at a crossroads, because he was heavy."
        if swans: "She hit one, three weeks ago, with a ladle. She has been waiting ever since to arrest herself."
      of_others:
        if adrift: "“I SAW YOUR BIG MAN IN SPRING! I WAVED! HE HAD HIS HEAD IN HIS HANDS!”"
        if rivals: "She cannot take her eyes off whatever they have carried all this way."
        if swans: "“Is that a gander? They can't abide a gander. It's the vulgarity.”"
      won_over:
        text:
          if adrift: "Coaxed down, she runs the chain out to them. Fill a box of any job."
          if rivals: "Offered half of the island, she sits down in the water. Her people count as five Households, and fill a box of any job. The Commissioner must still be shown that one of the two villages is real."
          if swans: "Told that she is relieved, she explains the old cob's blind side. Fill a box of any job."
        test: {if rivals: Bargain, else: Leadership}
      threatened:
        if adrift: "“COME AND SAY THAT HERE! PLEASE!”"
        if rivals: "“With what? We've had it all.”"
        if swans: "Pulls the lid on."
      with_proof:
        if adrift: "“WELL, NOBODY WAS USING IT!”"
        if rivals: "Called by her own name, she answers at once, and then hears herself."
        if swans: "Promised that nobody saw the ladle, she is won over."

  fights:
    rates:
      name: "Not on Our Rates"
      at: minding
      when: "At dusk, as the village starts to unyoke."
      minutes: 20
      likely: true
      danger: fair
      distance: 8
      read: >-
        The ratepayers have come out in a line across the green, with staves. “Anybody who sleeps a night here, we
        have to keep,” says one. “So nobody's going to sleep.” Another has a bucket of cold water, and is looking
        for anyone who is lying down.
      foes: {foe: "Night Watchman", name: "parish constable", plural: "parish constables", weapon: Stave, gives_up: "on being told what a lamed stranger costs to keep."}
      wants: "To whip the oxen on, and keep everybody moving until the far boundary. They dare not kill, for it would be a funeral: whoever would be Slain is only senseless until morning."
      ground:
        terrain: field
        across: 21
        down: 15
        features:
          carts: {name: "The carts", kind: cart, squares: B5-D6 B8-D9 B11-D12}
          pump: {name: "The pump", kind: pump, squares: J7-K8}
          spikes: {name: "The spiked green", kind: brambles, squares: H2-N4}
          pond: {name: "The duck pond", kind: pool, squares: H11-M14}
          pound: {name: "The cattle pound", kind: pen, squares: R6-U10}
        scenery: {house: A1-D2 Q1-U2 Q14-U15}
        sides: [{name: The party, middle: G8}, {name: The foe, middle: O8, secret: true}]
      features:
        carts: "Cover. The grandmother's stick reaches two yards, and trips."
        pump: "Cover. Its chain comes off, and makes a flail."
        spikes: "Whoever is knocked down here takes 1d10+1 more."
        pond: "The geese have taken it. Nobody pushed in comes out for two rounds."
        pound: "Whatever is inside is the parish's to feed, by law. They will leave a fight to shut the gate."
      way_out:
        text: "Stand on the licence. Cattle gain no settlement by sleeping, and the village, when nudged, will moo."
        test: Guile
        failing: "Somebody moos, and then says “Was that right?”"
      twist: "In round two a constable gets to the oxen, and a cart starts for the boundary with children on it. Stopping it takes somebody's turn, or costs a box of Strength."
      won: "The village sleeps. In the morning there are eggs on the cart tails, left by people who would deny it. Clear a box of Strength."
      lost: "They are marched up and down all night, and put over the boundary at dawn. Tick three boxes of Strength. {overseer} walks beside them, and can still be talked to."

  chases:
    bolt:
      name: "The Seal Like a Saucer"
      at: strand
      when: "In the night, unless they have {OWNED}."
      minutes: 15
      optional: true
      party: pursuers
      read: >-
        The lid of the parish chest is up. Somebody in a blanket is running along the shore, towards the deep channel,
        with a square of parchment held out at arm's length. Whoever it is, they are crying so hard that you could
        follow by ear.
      foes:
        if adrift: {foe: "Angry Villager", person: reeve, weapon: "Tally Stick", gives_up: "at a hand on the shoulder."}
        if rivals: {foe: Cutpurse, person: nurse, weapon: "Fists", gives_up: "at a hand on the shoulder."}
        if swans: {foe: Cutpurse, person: gooseherd, weapon: "Goose Crook", gives_up: "at a hand on the shoulder."}
      hazards:
        - {text: "The whole village is asleep on the ground, in the dark, close together.", test: Coordination, difficulty: Routine, failing: "They tread on an aunt.", harm: strain}
        - {text: "Eel nets are hung out to dry, row behind row.", test: Awareness, failing: "They go in at the wide end.", harm: strain}
        - {text: "Then it is mud, to the thigh, for a furlong.", test: Athletics, failing: "It keeps a boot, and nearly the leg.", harm: knock}
      won:
        text:
          if adrift: "He has been standing at the edge for some time, unable to let go. “There's no island,” he says. “I looked.”"
          if rivals: "She has been standing at the edge for some time, unable to let go. “She'll die when she sees it,” she says. “She said.”"
          if swans: "He has been standing at the edge for some time, unable to let go. “The man in the bar has got string,” he says."
        gains: OWNED
      lost: "The grant goes in, and the culprit after it, already sorry. Both are got out, but one is blank. In the finale, satisfying the Commissioner must be among the jobs finished."

  intrigues:
    rising:
      name: "Nineteen Years"
      at: minding
      when: "At any halt, once they know that she can walk, or on Thursday."
      minutes: 15
      optional: true
      person: gran
      read: >-
        She has had the curtains drawn, and receives you inside, by a rushlight. “I know what you've come about,” she
        says. “It's a heavy bed. I hear the oxen of a night. But I said I'd not get up till that was taken back, about
        my pastry, and the woman who said it is in the third sack from the left.”
      stakes: "Whether she can get up without having been wrong. She cannot be ordered, and has heard all the sweet talk. She would love to be needed, or to be given a good enough lie."
      favorable: [Guile, Leadership]
      unfavorable: [Intimidate, Charm]
      easier:
        - {word: BONES, text: "The third sack can be brought, and made to apologise."}
        - {clue: rhyme, text: "By her own rhyme, she may be wanted at the other end."}
      swayed: "A foot moves under the quilt. She asks, for no reason, what became of her boots."
      stung: "“Don't mind me,” she says, and reaches you with the stick. Then she has a turn."
      won:
        text: "She comes down backwards, in front of everybody, and says that the grass wants cutting. The bed is left standing in a field, made. It costs no Household, and she is no load. As to dying, she will see how she feels."
        gains: AFOOT
      drawn: "She will stay in bed, but they may saw off the posts and the canopy. Clear three boxes of Strength."
      lost: "She has a relapse, and needs everything fetched. Tick two boxes of Strength. They may try again in two days."

  set_pieces:
    flitting:
      name: "Nothing but Necessaries"
      at: village
      when: "As soon as they have looked round. A load may be abandoned now, and its job then counts as finished."
      minutes: 20
      optional: true
      read: >-
        The gentleman in the pale coat drops his handkerchief, and the first roof comes off like a scab. The men with
        hooks are working up the street, a house at a time, towards the church. The bell is still in the tower, the
        bed is still upstairs, and somebody has left a gate open.
      rounds: 4
      need: 3
      goal: "the village leaves in good order. Each load that is not ready costs a box of Strength to drag clear"
      ground:
        terrain: field
        across: 24
        down: 16
        square: 2
        features:
          tower: {name: "The church tower", kind: tower, squares: S3-U5}
          yard: {name: "The churchyard", kind: graves, squares: S11-W14}
          house: {name: "The grandmother's", kind: house, squares: K2-N4}
          pond: {name: "The pond", kind: pool, squares: K8-N10}
          carts: {name: "The carts", kind: cart, squares: J12-L12 N12-P12}
        scenery: {house: A2-D4 F2-I4 A14-D16 F14-H16 V2-X6, rubble: A5-C5, pen: N14-P16, wall: R10-X10}
        sides: [{name: The party, middle: Q7}, {name: The wreckers, middle: C9}]
      jobs:
        - name: "Lower the bell"
          skills: [Athletics, Tradecraft]
          failing: "She comes down, and they go up."
          harm: knock
          done: "She settles on the cart, and says one word."
        - name: "Get the bed out of the window"
          skills: [Coordination, Toughness, Warfare]
          failing: "They are told how it should be done, with the stick."
          harm: strain
          done: "Not a drop of her tea is spilt. There is fresh mud on the bottom of the sheet."
        - name: "Gather the geese"
          skills: [Handle Animal, Survival, Intimidate]
          failing: "Magistrate passes sentence."
          harm: knock
          done: "They form fours."
        - name: "Label the dead"
          skills: [Education, Resolve, Heal]
          size: small
          failing: "There is a head over."
          harm: fright
          done: "Everybody is in the right sack."
        - name: "Delay the Improver"
          skills: [Charm, Guile, Scrutinize]
          size: small
          failing: "He asks them to stand further off, and be a peasant."
          harm: strain
          done: "He keeps the church as a ruin, and pays five crowns for the idea."
      turn:
        round: 3
        text: "The thatch catches, and the street fills with smoke. The Improver cries that it is perfect, and that nobody is to move."
        remedy: "Start a bucket line from the pond."
      magick:
        - text: "Any spell stops the wreckers while they discuss it: fill a box of delaying the Improver."
      won: "They go out at a walk, with the reeve last, and he shuts the gate. There is no longer a fence."
      lost: "They go out at a run, in the smoke, and one family takes the wrong road and keeps on. Tick a Household."
    breach:
      only: [adrift]
      name: "If in Doubt, Run"
      at: dyke
      when: "If they go on past the tower. Going round by the hills instead costs two days. There is no time to go back for another lane."
      minutes: 20
      optional: true
      read: >-
        A jet of water as thick as a finger comes out of the landward side of the Bank, under the third cart. By the
        time that anyone has pointed, it is as thick as a leg. Half of the village is on each side of it, and the road
        has begun to sag like a hammock.
      rounds: 4
      need: 3
      goal: "everyone is across before the Bank goes"
      ground:
        terrain: field
        across: 24
        down: 14
        square: 2
        features:
          gap: {name: "The breach", kind: stream, squares: L9-M14 A1-X4 L4-M9}
          road: {name: "What is left of the road", kind: bridge, squares: J6-O7}
          carts: {name: "The hinder carts", kind: cart, squares: A6-C7 D6-F7 G6-I7}
          clay: {name: "A heap of clay", kind: mound, squares: T5-W7}
        scenery: {ledge: A9-J10 O9-X10, tower: V12-W13, fence: A14-I14}
        sides: [{name: The party, middle: Q7}]
      jobs:
        - {name: "Plug it", skills: [Toughness, Tradecraft], failing: "They are the plug.", harm: knock, easier: [{word: BED, text: "There is a feather mattress.", gives: a box}], done: "It holds long enough. Undone, tick three boxes of Strength."}
        - {name: "Gallop the carts over", skills: [Drive, Handle Animal, Ride], failing: "A wheel goes through.", harm: knock, done: "All cross. Undone, the heaviest load is abandoned: the bell, if they have it."}
        - {name: "Throw the children across", skills: [Athletics, Coordination], failing: "They go in after one, and get it.", harm: ordeal, done: "They want to do it again. Undone, they are fished out, and a Household gives up."}
        - {name: "Warn the farms below", skills: [Leadership, Awareness, Simple Ranged], size: small, failing: "Somebody waves back.", harm: strain, easier: [{word: BELL, text: "Loud Alice speaks.", gives: a box}], done: "Nobody drowns. A farmer's family, with nothing left, comes along: clear a Household."}
      turn: {round: 3, text: "A woman turns back for her mangle, and others begin to think of things.", remedy: "Push the mangle in."}
      won: "The Bank goes behind them, with a long cough. By evening the cabbages are a lake."
      lost: "They spend a night and a day on a piece of the Bank, until eel-men take them off. Tick a step."
    weir:
      only: [rivals]
      name: "The Wrong Side of the Post"
      at: lock
      when: "If they take the barge on. Unloading, and carrying everything round by night, costs a day."
      minutes: 20
      optional: true
      read: >-
        A rope rises dripping across the mouth of the lock. The reeds stand up, and are thin young men with poles, who
        set them against the barge and push. “Sorry,” says one. The bow swings slowly to the right, towards the smooth
        edge, and the noise.
      rounds: 4
      need: 3
      head_starts: ["If they planned for it, from the lock-keeper's garden"]
      goal: "the barge goes through the lock, and not over the weir"
      ground:
        terrain: marsh
        across: 22
        down: 14
        square: 2
        features:
          river: {name: "The river", kind: stream, squares: L1-R8 G8-R14 G1-I8}
          gates: {name: "The lock gates", kind: plank, squares: F6-J6 F2-J2}
          barge: {name: "The barge", kind: boat, squares: L9-M13}
          weir: {name: "The weir", kind: weir, squares: K4-S4}
          reeds: {name: "The reeds", kind: reeds, squares: D9-F14}
        scenery: {post: J7, house: A1-D3}
        sides: [{name: The party, middle: M12}]
      jobs:
        - {name: "Bring her head round", skills: [Pilot, Athletics], failing: "The tiller sweeps the deck.", harm: knock, easier: [{word: BELL, text: "Loud Alice makes an anchor.", gives: a box}], done: "She only grazes the sill. Undone, one load goes over and is abandoned: the bed, if they have it, with its owner steering. She is found, and goes to the almshouse."}
        - {name: "Clear the bank", skills: [Simple Melee, Martial Melee, Intimidate], failing: "A pole, in the wind.", harm: knock, easier: [{word: GEESE, text: "The geese go ashore."}], done: "They run. Undone, they take the meal: tick three boxes of Strength."}
        - {name: "Jump for the gates", required: true, skills: [Coordination, Skulduggery], failing: "Nearly.", harm: strain, done: "The rope is cut, and the lock stands open."}
        - {name: "Ask who they are", skills: [Interrogation, Scrutinize, Charm], size: small, failing: "“Long Stopping,” they say, and it is horrible.", harm: fright, done: "One tells all about Short Commons, and comes along. His headwoman is at +20 to win over."}
      turn: {round: 3, text: "All seventy go to one side, to look.", remedy: "Sit them down, by families."}
      won: "The gates shut behind them. The young men stand on the bank, and one of them asks if there is anything to eat."
      lost: "They go over like a tea tray going downstairs. Nobody drowns, as it is two feet deep. Patching the barge costs a step."
    burning:
      only: [swans]
      name: "Thin Crust"
      at: moss
      when: "If they go on past the huts. Going round by the wet edge instead costs two days. There is no time to go back for another lane."
      minutes: 20
      optional: true
      read: >-
        The leading ox stops, and picks up one foot. Where it was standing there is a neat round hole, and the inside
        of the hole is red. Now that you look, there is a thread of smoke coming from every wheel rut, all the way back.
      rounds: 4
      need: 3
      goal: "they reach the wet ground on the far side"
      ground:
        terrain: marsh
        across: 24
        down: 16
        square: 2
        features:
          hole: {name: "The first hole", kind: embers, squares: M8-N9}
          more: {name: "Thin crust", kind: embers, squares: E2-M4 B12-H14 Q4-S7 P11-R12}
          carts: {name: "The carts", kind: cart, squares: I8-K9 E8-G9 A8-C9}
          wet: {name: "Wet ground", kind: pool, squares: U6-X11}
          stack: {name: "A turf stack", kind: mound, squares: K13-N15}
        scenery: {hut: U1-W2 T14-V15}
        sides: [{name: The party, middle: J6}]
      jobs:
        - {name: "Find the thick crust", skills: [Survival, Awareness, Navigation], failing: "They find the thin.", harm: knock, done: "There is a way, a yard wide. Undone, tick three boxes of Strength."}
        - {name: "Lay a road of doors", skills: [Athletics, Tradecraft], failing: "The handles are hot.", harm: strain, easier: [{word: BED, text: "It comes apart into planks.", gives: a box}], done: "Everybody had brought their door. Undone, a cart goes through, and its Household gives up."}
        - {name: "Get the geese off the ground", skills: [Handle Animal, Coordination], failing: "They are carrying six, and all six object.", harm: strain, done: "The geese ride. Undone, they fly for the first time in their lives, to the staithe, and count as abandoned. With no geese, this is the children's shoes."}
        - {name: "Keep them from running", skills: [Leadership, Resolve], size: small, failing: "They look down a hole, and it goes a long way.", harm: fright, easier: [{word: BELL, text: "They walk in time to her."}], done: "They cross at the pace of a funeral, and it is nobody's."}
      turn: {round: 3, text: "The wind drops, and the smoke lies down on them.", remedy: "Rope everyone together with the washing line."}
      won: "They stand in a bog up to their knees, and it hisses. An acre falls in behind them."
      lost: "They get on to a turf stack, and stay there until it rains. Tick a step."
    possession:
      name: "Standing on It"
      at: holm
      when: "At sunset, on the day that they arrive. If the grant was spoilt at {strand}, satisfying the Commissioner is required too."
      minutes: 25
      finale: true
      read:
        if adrift: "The Commissioner plants her desk in the water, and turns the glass. The sun is going down like a coal. Out in the fog something very large is grazing along the edge of the reeds, and when a child sneezes, all its trees flinch."
        if rivals: "The Commissioner plants her desk in the water, and turns the glass. “Long Stopping?” she asks, and a hundred and thirty people say “Here.” She looks at the sun. Both villages start for the stone, not quite running."
        if swans: "The Commissioner plants her desk in the water, turns the glass, and lays a small noose beside it. The swans come down to the edge in ranks, with their wings up. The village puts its hands behind its back."
      rounds: 5
      need: 3
      head_starts: ["If {other} was won over"]
      goal: "the grant is sealed"
      ground:
        terrain: marsh
        across: 24
        down: 16
        square: 3
        features:
          stone: {name: "The Queen's stone", kind: statue, squares: U8-V9}
          orchard: {name: "The orchard", kind: trees, squares: S1-X3 V4-X6}
          mud: {name: "Soft mud", kind: mud, squares: K5-M13}
          desk: {name: "The desk", kind: desk, squares: E3-F4}
          bank: {name: "The sandbank", kind: mound, squares: B13-E15}
        scenery: {stream: A1-J16, reeds: K1-L3 K14-M16}
        sides:
          - {name: The party, middle: C8}
          - {only: [rivals], name: The others, middle: H12}
          - {only: [swans], name: The swans, middle: P8}
      jobs:
        - if adrift:
            name: "Call the island in"
            required: true
            skills: [Handle Animal, Folklore, Toughness]
            failing: "It shies, and the wave goes over them."
            harm: strain
            easier: [{word: BELL, text: "They ring as for milking.", gives: a box}]
            done: "It comes up, a little at a time, and puts its beach in somebody's hand."
          if rivals:
            name: "Prove who they are"
            required: true
            skills: [Interrogation, Folklore, Rumor]
            failing: "The others have learnt it better."
            harm: strain
            easier:
              - {word: BED, text: "She is carried to the desk."}
              - {word: AFOOT, text: "She walks to it."}
            done: "The Commissioner opens a sealed paper. The Queen said, “Never mind the horse, you turnips.” Without the grandmother, somebody says it by accident."
          if swans:
            name: "Break the swans' line"
            required: true
            skills: [Handle Animal, Warfare, Intimidate]
            failing: "A wing, like a flung gate."
            harm: knock
            easier: [{word: GEESE, text: "Magistrate has seen the old cob.", gives: a box}]
            done: "It is short and disgraceful. The swans withdraw to the north end, and pretend that they prefer it."
        - name: {if adrift: "Make fast the chain", if rivals: "Keep the peace", if swans: "Draw them off, no hands"}
          skills:
            if adrift: [Athletics, Pilot, Tradecraft]
            if rivals: [Intimidate, Athletics, Resolve]
            if swans: [Disguise, Simple Ranged, Resolve]
          failing: {if adrift: "They are taken for a tow.", if rivals: "Both sides hit them.", if swans: "It works."}
          harm: {if swans: strain, else: knock}
          easier:
            - {only: [adrift], word: BELL, text: "Loud Alice makes an anchor."}
            - {only: [rivals], word: BED, text: "Nobody fights in front of her."}
            - {only: [rivals], word: AFOOT, text: "She gets between them, with the stick."}
            - {only: [swans], word: GEESE, text: "The flock makes a feint."}
          done:
            if adrift: "It bucks twice, and stands. It will be there in the morning. Undone, tick a Household, who will not live on a thing that moves."
            if rivals: "No blow is struck. Ashamed, the others own to their name, and can be neighbours."
            if swans: "They chase a shirt up the mere, and nobody has to be hanged."
        - name: "Get everyone ashore"
          skills: [Coordination, Leadership, Awareness]
          size: large
          failing: "They go back for a child, who is already there."
          harm: strain
          easier:
            - {word: WITHIES, text: "They know the firm ground."}
            - {word: OWNED, text: "The culprit works like three.", gives: a box}
          done:
            if adrift: "They board it as it goes by, baby and all. Undone, tick a Household."
            if rivals: "They are first at the stone, and it is written down. Undone, tick a Household."
            if swans: "They walk through the swans, and only bleed. Undone, tick a Household."
        - name: "Make it a parish"
          skills: [Survival, Tradecraft, Incantation]
          size: small
          failing: "The tinder has come through a fen."
          harm: strain
          easier: [{word: BONES, text: "They have people to bury.", gives: a box}]
          done: "A fire is lit, and a sod turned. Those who dropped out will follow in spring."
        - name: "Satisfy the Commissioner"
          skills: [Education, Bargain, Counterfeit]
          failing: "She is afraid not."
          harm: strain
          easier: [{word: FEE, text: "The money is on the desk."}]
          done: "She finds that the sun has not set until it has set on stilts."
      turn:
        round: 3
        text: "Twenty yards short, the village stops. It has come over shy, and nobody likes to be first."
        remedy: "Pick somebody up, and carry them."
      magick:
        - spells: [Candlelight, "Will o' the Wisp", Cleansing Light, Terrestrial Refraction]
          text: "It might be the sun. The Commissioner chooses to think so, for one more round."
      won: "She counts them twice. Then she takes a stamp out of its paper, and breathes on it."
      lost: "The last red goes off the water. She waits a good deal longer than she should. With a day in hand, they may try once more tomorrow."

  handouts:
    grant:
      title: "The Queen's Grant"
      hand: letter
      text: >-
        WE, being now dry, give to Our parish of Long Stopping the holm of OVERMORROW, wheresoever it shall then be,
        with its grass, its apples and its chain;


        SAVING Our birds, on which no man, woman or child shall lay a hand, on pain of the neck;


        PROVIDED that seven households or more stand at Our stone by sunset on the autumn quarter day, eighty years
        from now at the latest, and pay twenty crowns for the wax.


        AND IF there be doubt who they are, let the child who held Our horse say what We said. We have written it
        down, and are not proud of it.
      signed: "The Queen, her mark, somewhat run"
      clue: clauses
    minutes:
      title: "The Last Vestry"
      hand: ledger
      text:
        if adrift: >-
          The Reeve was asked again about the island, and said that he had nothing to add.


          Resolved, to go. Granny said that she would see it and die. Thanked.


          Resolved, that the fee be met by selling the geese on arrival, the boy not to be told.


          The smith being dead, his tools were shared out for carrying. The hammer to go under Granny's bolster, the
          rasp with the tar pot, the pincers in the parish chest, and the anvil to be thought about.


          Two wheels have come off while standing in the yard. Put down to damp.
        if rivals: >-
          The Reeve was asked again about the island, and said that he had nothing to add.


          Resolved, to go. Granny said that she would see it and die. Thanked.


          Resolved, that the fee be met by selling the geese on arrival, the boy not to be told.


          The smith being dead, his tools were shared out for carrying. The hammer to go in the parish chest, the
          pincers under Granny's bolster, the rasp with the tar pot, and the anvil to be thought about.


          Two wheels have come off while standing in the yard. Put down to damp.
        if swans: >-
          The Reeve was asked again about the island, and said that he had nothing to add.


          Resolved, to go. Granny said that she would see it and die. Thanked.


          Resolved, that the fee be met by selling the geese on arrival, the boy not to be told.


          The smith being dead, his tools were shared out for carrying. The hammer to go in the parish chest, the
          pincers with the tar pot, the rasp under Granny's bolster, and the anvil to be thought about.


          Two wheels have come off while standing in the yard. Put down to damp.
      signed: "Twelve crosses"
      clue: tools
    paper:
      title: "The Fen Intelligencer"
      hand: print
      text:
        if adrift: >-
          HIS LORDSHIP'S VIEW is expected to be the finest in the county.


          A MARROW of forty pounds has been grown at the lock.


          GOOD FORTUNE. A cabbage farmer on the southern road has found nine new springs at the foot of his land, all
          since the thaw, and slightly salt.


          THE TURF-CUTTERS held their annual silence, on the Moss. It was well attended.


          A CURATE, punting on the mere, reports being overtaken by an orchard. He has been given a rest.


          HANDS WANTED at the Alum Works, owing to vacancies.
        if rivals: >-
          HIS LORDSHIP'S VIEW is expected to be the finest in the county, now that both ends are clear.


          CABBAGES are firm, along the Bank.


          THE PEOPLE of Long Stopping took barge on Thursday, and were much pitied.


          THE TURF-CUTTERS held their annual silence, on the Moss. It was well attended.


          THE MARROW PRIZE was not awarded, the lock-keeper having failed to appear for the first time in thirty years.


          HANDS WANTED at the Alum Works, owing to vacancies.
        if swans: >-
          HIS LORDSHIP'S VIEW is expected to be the finest in the county.


          A MARROW of forty pounds has been grown at the lock.


          CABBAGES are firm, along the Bank.


          A CURIOSITY. A turf-cutter has shown us a potato, which he declares that he dug up baked.


          THE ROYAL SWAN COUNT on the upper fen was over in a morning, the total being none. It is not known where four
          thousand birds can have got to.


          HANDS WANTED at the Alum Works, owing to vacancies.
      signed: "Not to be taken from the reading room"
      clue: news

  rumours:
    - {text: "The reeve came back from the island a changed man.", truth: {if adrift: "True. It was not there.", else: "True. He had never had brandy before."}}
    - {text: "Something in a nightgown walks round the carts after dark.", truth: "It is the grandmother, looking for cake."}
    - {text: "The accidents are the dead, who did not want to be moved.", truth: "False. They have never been anywhere, and are enjoying it."}
    - {text: "The Works gives every family a house with an oven.", truth: "True. The last families had them for six years."}
    - {text: "His lordship has pulled down another village too.", truth: {if rivals: "True, and it has heard about the grant.", else: "True. It went to the Works, some years ago."}}
    - {text: "The Commissioner has never let a grant go through.", truth: "True, and it is the grief of her life."}
  encounters:
    - text: "A cattle inspector wants to see the drove's teeth. With the licence suitably amended he passes them all, and issues a day's fodder: clear a box of Strength."
      test: Counterfeit
      difficulty: Routine
      failing: "He condemns the sexton, who has to be bought back for a crown."
    - text: "The Improver's assistant rides up. The view lacks figures, and he will pay one family to go back and be picturesque. Talked round, he pays two crowns to sketch them here."
      test: Bargain
      failing: "One family goes, to live in a grotto. Tick a Household."
    - text: "The count comes to sixty-nine. A small girl has started back, to tell the cat where they have gone. Her tracks are found within the mile, and so is the cat, following."
      test: Survival
      difficulty: Routine
      failing: "It takes all night."
      harm: ordeal
    - text: "Half of the village has drunk from a ditch. Charcoal and chalk put them right by noon."
      test: Alchemy
      difficulty: Routine
      failing: "The march is made in short stages, from hedge to hedge. Tick two boxes of Strength."
    - text: "A tinker's family has been walking a little way behind for two days, hoping to be mistaken for part of it. Overheard, and asked in, they are a Household: clear one."
      test: Eavesdrop
      failing: "They are taken for thieves, and stoned off by the boys."
      harm: shame
  walk_ons:
    - "The sexton, who says good night to each sack by name."
    - "The owner of a mangle, who denies it."
    - "A cottager who has not spoken to next door in ten years, and has brought the hedge that it was about."
    - "The village fool, who has been right about everything so far."
    - "A thatcher who is carrying a front door, and will not talk until you knock."
    - "A beekeeper, walking very smoothly, with a hat that hums."
  what_if:
    - they: "search for the pincers"
      then: "They are gone from where they were packed, and are in the culprit's clothes. Searching seventy people costs a Household. Clues {#pins} and {#tools} together, or either with {#asking}, are proof enough."
    - they: "accuse the wrong one, or punish the right one"
      then: "An innocent gives up a smaller secret, and the village is cold to the party for a day. If the culprit is beaten or turned out, the accidents stop, but a Household goes too, and they do not have {OWNED}. A culprit who stays behind in a good home confesses at parting."
    - they: "ride ahead"
      then: "A lone traveller goes three times as fast as the village. A scout can see the next place on any lane and be back by morning, for 1d10+1 Peril. Nothing but seven households can claim the island."
    - they: "split the village between lanes"
      then: "Each half ticks Strength for its own loads, from the one track. The fourth load can go by land while three go by barge. Whoever has no character with them loses a Household on the way."
    - they: "pay for things themselves"
      then: "Twenty crowns, from any purses, is the {FEE}. On a day that starts at a town or the Works, three crowns hires a team to draw one load. There is nothing to hire in the fen."
    - they: "hide a load, to fetch later"
      then: "It counts as abandoned, for somebody must stay with it. If the grant is sealed, everything can be fetched in spring."
    - they: "go to law, or to his lordship"
      then: "The eviction is perfectly legal, and an appeal would be heard in two years. His lordship is sorry, and had understood that they liked travelling. It costs a day, and he gives them a crown."
    - they: "give up, and settle somewhere else"
      then: "Every parish moves them on. Only {@works} will have them: go to the last ending."
    - {they: "tie up all three suspects, or watch them all", then: "The accidents stop for as long as a character sits up, at 1d10+1 Peril a night. Nobody owns up to a rope."}
    - {they: "abandon every load, and hurry", then: "That is eight Households ticked, and no parish. Say so first: the reeve has done the sum."}
    - {they: "ask the three about their nights", then: {if adrift: "{nurse} fetches a hot brick, and {gooseherd} has “things to carry”. {reeve} counts the sleepers, and wonders if they are meant to hurry.", if rivals: "{reeve} counts the sleepers, and {gooseherd} has “things to carry”. {nurse} fetches a hot brick, and says that a halt does no harm.", if swans: "{reeve} counts the sleepers, and {nurse} fetches a hot brick. “We were asleep,” says {gooseherd}, and the geese back him up."}}
  newcomer:
    at: minding
    text: "{visitor} is being moved on by this parish too, and would gladly be entered on the licence as a bullock."
  endings:
    - name: "Granted"
      when: "The grant is sealed, they have the {FEE}, and no load was abandoned but in a good home."
      text:
        if adrift: "The island is rung in every evening, and is soon quite tame. With {OWNED}, {reeve} tells the vestry everything, and is re-elected as a punishment. {gran} looks the place over, and says that she is not dying in that. The geese have the pond. Whatever was left in a good home is sent for, and comes fatter. The party's acres are kept weeded."
        if rivals: "{gran} looks at the island, lies down, folds her hands, and after an hour asks what is for supper. {nurse} puts down the cup, and goes for a walk by herself. If Short Commons was given its half, the two villages are happily not speaking by spring. Whatever was left in a good home is sent for, and comes fatter. The party's acres are kept weeded."
        if swans: "Magistrate wears the gold ring for the rest of his life. {gooseherd} digs his pond, and is heard one day to say “I”. {gran} looks the place over, and says that she is not dying in that. Whatever was left in a good home is sent for, and comes fatter. The party's acres are kept weeded."
      points: 150
      returns:
        who: commissioner
        news: "{commissioner} has used the other stamp, and has been seen to hum."
        does: "Once, she finds that a deadline of theirs has not, strictly speaking, passed."
    - name: "Most of Long Stopping"
      when: "The grant is sealed, at a price."
      text: >-
        They have their island, and are too tired to cheer. Without the {FEE}, the poulterer takes any geese that
        night, and {gooseherd} never speaks to any of them again. Whatever was abandoned gets a field named after it.
        With {BONES}, the churchyard is laid out in the old order, and people say that it is beginning to look like
        somewhere. The party's acres are at the wet end.
      points: 100
      returns:
        who: reeve
        news: "{reeve} has got a roof on every house at Overmorrow, and still counts to seventy, and stops short."
        does: "Once, he brings a dozen people with ropes and carts to shift anything, anywhere, and asks no questions."
    - name: "I Am Afraid Not"
      when: "They reach the mere, but late, or too few, or lose the finale."
      text: >-
        The Commissioner uses the usual stamp. Then she remarks, to nobody, that the Crown has never owned the
        sandbank, and leaves her stilts behind. They build on legs, and live on eels, in sight of the apples. {gran}
        says that she cannot be expected to die until she has been on it, and is still there.
      points: 50
      returns:
        who: gooseherd
        news: "{gooseherd} has left the sandbank, and is on the road with a gander."
        does: "Once, the two of them guard a door or a camp all night, and nothing gets by unbitten."
    - name: "Hands"
      when: "The village goes to the Works."
      text: >-
        The cottages are dry, and there is meat on Sundays. Loud Alice calls the shifts. For a year or two they go on
        holding the vestry, and talk of the island as of a relation who has done well. Then the cough starts. Every
        quarter day somebody sends the party a cake, and it gets smaller.
      points: 25
      returns:
        who: nurse
        news: "{nurse} has nobody left to look after, and has walked out of the Alum Works with her cup."
        does: "Once, she nurses one of them through anything, and does not say a word about the island."
