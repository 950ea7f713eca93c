# Each truth moves the prize and leaves one way in unwatched. Purser: the water gate, by the hoist.
# Governor: her bath, by the water gate. Informer: the wet store, by the front door.
Mount of Piety:
  shape: heist
  blurb: "In the drought, the river poor pawned the only thing that they were not using. Now it is raining, and the sale is at dawn."
  known_as: [pledge]
  titles: ["Lot Ninety", "The Hand Under the Chin", "Sink or Redeem"]
  truths: [purser, governor, informer]
  terrain: town

  what:
    if purser: >-
      The people of {stilts} have pawned their *swimming*: two hundred and twelve jars, forfeit, and
      to be sold at dawn, when the flood comes. Tipped into the river, each will go home, but only if
      it has been struck out of the Great Book in {@office}. The auction is a sham. The Mount is
      broke, and rather than call in nine thousand blankets *{governor.full}* has sold the lot
      privately to the Navy. The jars in {@vault} hold elvers. The real ones lie crated on a barge
      in {@watergate}, under guard. Nobody is watching the hoist.
    if governor: >-
      The people of {stilts} have pawned their *swimming*: two hundred and twelve jars, forfeit, and
      to be sold at dawn, when the flood comes. Tipped into the river, each will go home, but only if
      it has been struck out of the Great Book in {@office}. The jars are empty. *{governor.full}*,
      whom nobody ever held, has poured them all into her bath in {@rooms}, and lies in it every
      night with two hundred hands under her chin. At dawn she will write the lot off as spoilt, and
      keep it. Her porters are upstairs, and nobody is watching {@watergate}.
    if informer: >-
      The people of {stilts} have pawned their *swimming*: two hundred and twelve jars, forfeit, and
      to be sold at dawn, when the flood comes. Tipped into the river, each will go home, but only if
      it has been struck out of the Great Book in {@office}. The jars are in {@vault}, as everyone
      says. But *{ferryman.full}* does not believe that the theft can work, and has sold it for the
      promise of one jar, his daughter's. The porters are hiding in barrels, wherever he sends the
      party. Nobody is watching the front door, and the river is going to be early.
  so_far:
    - "The Mount of Piety is the town's own pawnshop, and lends on anything: spoons, dogs, a temper, a night's sleep. What is pledged cannot be used, or learnt again."
    - "In summer the river shrank to a ditch, and the eels failed. The divers of {stilts} pawned their swimming at a shilling a head. The memory of being taught went with it."
    - "{appraiser}, who drew it out of them, asked for the term to be extended, and was dismissed. It ran out yesterday."
    - if purser: "Last night the jars were crated and changed for dummies. By statute an auction's profit goes to the pledgers, and {governor} cannot spare it."
      if governor: "A month ago {governor} cracked a jar, and put her hand in to save it. She had emptied them all within the week."
      if informer: "Last night {eelwife} said that she would find some thieves. Her son waited until she slept, and went to the Mount."
    - "It has rained in the hills for six days. Every year the flood covers {stilts}, and every year they have swum for it, with the babies on their backs."
  running: >-
    The first hour is daylight. Looking and asking are free at {@stilts}, {@tavern}, {@garret} and
    {@counter}, and there is time for three preparations. Put the players' map on the table, let
    them plan for ten minutes, and then ask which way in. They have two things to do inside, in
    either order: alter the Book, which is {@book}, and get the jars to the river, which is {@last}. If they have not learnt that the Book matters, let
    {appraiser} catch them up in the lane. The watches say who is in each room. Passing anyone
    unseen takes Stealth, and a failure raises the alarm. So does each step of the clock that passes
    while they are indoors at night, until the warder, who pawned his sleep, has it back. By day it cannot
    rise past its second step, and the night begins where the day left it.
  short_game: >-
    {appraiser} drinks at {tavern}, whose attic serves for the {LINE}. The yard is bricked up, and
    the view is a noise behind a door. Allow two preparations, and start the night at eleven o'clock.
  opening: >-
    The old woman asks you to watch. She ties a rope round her son, who has dived for eels in this
    river for thirty years, and he steps off the landing into five feet of water. He goes down like
    a flatiron. It takes four neighbours to haul him out.


    “We pawned our swimming,” says {eelwife.full}. “All of us. There was no river in the summer, and
    it seemed a thing we could spare. It's up at the Mount of Piety in two hundred and twelve jars,
    and they sell it at dawn.” She nods at the hills, which are black. “That gets here about the same
    time. You needn't carry it home. Only get it to the river. It knows the way.”

  hooks:
    Academic:
      - "You have argued in public that a skill cannot be parted from its owner. You have now been shown the ticket."
      - "You pawned your Greek, or something like it, to pay for your last year of study. You would like to see where such things are kept."
    Commoner:
      - "Your mother's blanket went to the Mount every spring and came home every autumn, until the autumn when it did not."
      - "{eelwife} fed you for a week once, and never asked your name. She has now asked it."
    Knave:
      - "You have sold a great many things to the Mount of Piety, at a third of their worth. It would be pleasant to go the other way."
      - "Nobody has ever robbed the Mount and kept the goods, and nobody in the trade will tell you why."
    Ranger:
      - "You came down from the hills ahead of the water, and saw what it did to a stone bridge. These houses are made of wicker."
      - "A diver from {stilts} once pulled you out from under a weir. Today you saw her afraid to cross a plank."
    Socialite:
      - "You once gave ten crowns to the Mount of Piety, and your name is on a board there. You had not asked what it did."
      - "There is a jar at the Mount with your family's name on it. Nobody at home will say what it is that you have all been doing without."
    Warrior:
      - "You have seen a company try to ford a river in spate. You can still give the roll, in the order that they went."
      - "{eelwife} has offered you a ninth share in next year's eels. It is the worst pay that you ever took, and she counted it out as if it were there."
  moments:
    Academic:
      - {at: stilts, text: "The schoolmistress has worked out the height of the flood, and asks {hero} to check her sum. It is right, and a yard above the roofs. The class is watching. What does {hero} say?"}
      - {at: stacks, text: "Here is a dead scholar's whole knowledge of law, unredeemed. Drunk, it gives {hero} +20 to Education until dawn, and all his opinions. His widow is still paying the interest."}
    Commoner:
      - {at: stilts, text: "{ferryman}'s daughter knows that her dead mother taught her to swim, but not what it was like. She asks who taught {hero} anything, and where they put their hands. The answer gives +10, once, tonight."}
      - {at: counter, text: "The woman ahead of {hero} is about to pawn her singing voice for ninepence, and is having a last go of it. Has {hero} ninepence? She would sing under any window, at any hour."}
    Knave:
      - at: &goal {if purser: watergate, if governor: rooms, if informer: vault}
        text: "One swimming has strayed into a tin mug, where only {hero} sees it. It is the best diver's on the river, and would fetch thirty crowns from someone who asked no questions. Nobody has counted."
      - {at: stacks, text: "{hero} knows the writing on one label: an old partner's nerve, pawned the week before the job that went wrong. So that was why. Take it, break it or leave it?"}
    Ranger:
      - {at: stilts, text: "The rats are leaving by the mooring ropes, and {hero} can read the river to the hour. Once tonight, {hero} may say that a surge hits the piers just now, and drown any one noise: no alarm."}
      - {at: yard, text: "In the last cage is a pawned otter, which has worn its nose raw. It looks at {hero}. Freed, it raises the alarm by one, and turns up at the end to fill any box."}
    Socialite:
      - {at: stilts, text: "The divers have got up a purse of elevenpence and a comb, and present it to {hero} with a speech. To refuse would shame them, and it is all that they have. How is it done?"}
      - {at: saleroom, text: "An old acquaintance hails {hero} across the room, in a pawned and borrowed wig. Each could ruin the other. Kindly handled, the acquaintance will faint on request."}
    Warrior:
      - at: *goal
        text: "The youngest guard here is from {stilts}, and took the job to redeem his own jar. He stands in front of {hero} with his cudgel shaking. He needs an order, or a bruise to show. Which?"
      - {at: stacks, text: "A shelf of soldiers' courage, pawned at the peace. One jar is from a fight that {hero} was in. Ask whose. Drunk, it passes one Resolve test, and he will never get it back."}

  map: {kind: site, style: building, square: 2, garden: false}
  ways:
    - between: [counter]
      kind: locked
      heard: "The front door, on the street. It has a famous lock."
      text: "From the {CASE}, this or any other way in can be opened with no test."
      finds:
        - {text: "The lock is famous for its size, and a hand fits inside.", test: Skulduggery, difficulty: Routine, failing: "It opens with a noise like a dropped anvil.", harm: alarm}
    - between: [yard]
      kind: barred
      heard: "The yard gate, on the back lane. There are dogs."
      finds:
        - {text: "One climbs over, and lifts the bar.", test: Athletics, difficulty: Routine, failing: "The top is set with unredeemed forks.", harm: knock}
    - between: [office]
      kind: window
      heard: "The hoist door, high above the lane."
      text: "It is thirty feet up. With the {LINE} it needs no test."
      finds:
        - {text: "Up the wet wall, by the statues of the Virtues.", test: Athletics, difficulty: Challenging, failing: "Charity comes away. The climber gets in at the second try.", harm: hurt}
    - between: [watergate]
      kind: barred
      heard: "The water gate, under the house. It wants a boat."
      text: "A portcullis on the river, with a gap at one side. With the {PUNT} it needs no test."
      finds:
        - {text: "Hand over hand along the piers, in the current.", test: Toughness, difficulty: Challenging, failing: "They arrive, with a good deal of the river inside them.", harm: ordeal}
    - {between: [counter, saleroom], kind: door}
    - {between: [counter, stacks], kind: door, text: "A flap in the counter, and a baize door."}
    - between: [counter, office]
      kind: shaft
      back: "The spout: a lift for parcels."
      text: "The spout: a lift for parcels, worked by a rope."
      finds:
        - {text: "It takes one person, folded.", test: Coordination, failing: "It rings a little bell on arrival.", harm: alarm}
    - {between: [yard, stacks], kind: door}
    - {between: [yard, saleroom], kind: door}
    - {between: [stacks, office], kind: stair}
    - {between: [saleroom, rooms], kind: stair, text: "A carpeted stair, marked Private."}
    - between: [office, rooms]
      kind: locked
      back: "It opens to the {KEYS}."
      text: "The Governor's door. It opens to the {KEYS}."
      finds:
        - {text: "Or to a bent pen.", test: Skulduggery, failing: "The pen stays in the lock, to be found.", harm: alarm}
    - {between: [stacks, vault], kind: stair, text: "Wet steps."}
    - between: [vault, watergate]
      kind: locked
      back: "The river door. It opens to the {KEYS}."
      text: "The river door. It opens to the {KEYS}."
      finds:
        - {text: "Or its hinges can be drawn.", test: Tradecraft, failing: "It falls flat, with a boom.", harm: alarm}
    - between: [rooms, watergate]
      kind: shaft
      secret: true
      text: "The laundry chute, with a panel at the top. It has rungs, and anyone who follows the sheets finds it."

  clock:
    name: "The River"
    public: "The sale is at dawn, and so is the flood."
    ticks: "By day, with each preparation. By night, with every third room that they enter, and after {@book}. And whenever they lose time."
    steps:
      - {label: "Two o'clock", text: "The river turns brown. A hen coop goes by, with the hen on top."}
      - {label: "Four o'clock", text: "The rain arrives. The town shuts its gate to anyone from {stilts}, as it does every year. The party may pass."}
      - {label: "Six o'clock", text: "The Mount closes. There is no time for more preparations."}
      - {label: "Nine o'clock", text: "Carriages, for the private view. The night begins here, or later if they choose to wait."}
      - {label: "Eleven o'clock", text: "The water is over the landing at {stilts}. They are carrying the old people up to the roofs."}
      - {label: "One o'clock", text: "The guests have gone. From any window, {stilts} is a row of small lights, with river between them."}
      - label: "Three o'clock"
        text:
          if purser: "The barge's crew is roused, and begins to single up the ropes."
          if governor: "Water drips through the saleroom ceiling. It is warm."
          if informer: "A weir bursts upstream. The river is in {watergate}, and climbing the steps."
      - label: "Five o'clock"
        text:
          if purser: "The portcullis starts to rise. It is {@last} now, or never."
          if governor: "{governor} sends for the Book's red ink, and gets in for one more minute. It is {@last} now, or never."
          if informer: "The whole house hums. It is {@last} now, or never."
      - {label: "Dawn", text: "Lot Ninety is disposed of, and the flood comes round the bend. Anyone still inside must run: {@run}."}

  words:
    PUNT: "They have caulked the last boat."
    NAMES: "They have been door to door, and know who owns every jar and every dog."
    TICKET: "They have the ticket for the warder's sleep."
    CARD: "They are on the list for the private view."
    KNACK: "They have learnt the hum that a swimming will follow."
    LINE: "They have rigged a rope across the lane to the hoist."
    CASE: "One of them has been pawned, inside a clock."
    ASLEEP: "The warder is asleep, for the first time in eleven years."
    KEYS: "They have a ring of the house's keys."
    STRUCK: "Lot Ninety is struck out of the Great Book."
    MERCY: "The Governor will not stand in their way."

  conclusions:
    lien: "A pledge goes to whoever the Great Book says, so the Book must be altered."
    weak:
      if purser: "The hoist is the way in. The water gate is crawling with sailors."
      if governor: "The water gate is the way in. The porters are all upstairs."
      if informer: "The front door is the way in. The yard and the water gate are traps."
    twist:
      if purser: "The real jars are on a barge in {watergate}."
      if governor: "The swimming is in the Governor's bath."
      if informer: "They are expected, and {ferryman} has sold them."
  clues:
    print: {text: "The ticket says that the pledge follows the Book.", proves: [lien]}
    laugh: {text: "A stolen laugh comes back to the Mount every time.", proves: [lien]}
    stamp: {text: "Only the stamp in the Book lets a pledge go.", proves: [lien]}
    pies:
      text: {if purser: "No supper goes to the hoist, and a great many go down.", if governor: "No supper goes below stairs.", if informer: "No supper goes to the front, and the others must fit through a bunghole."}
      proves: [weak]
    window:
      text: {if purser: "The hoist door is swinging loose.", if governor: "There is a porter at the hoist, and no lamp at the water gate.", if informer: "Barrels have been set out at the back, and one sneezed."}
      proves: [weak]
    gossip:
      text: {if purser: "The upstairs porter has been lent to the Navy.", if governor: "The cellar porter has been moved to the Governor's door.", if informer: "The door porter has been given other duties."}
      proves: [weak]
    dream:
      text: {if purser: "The divers dream of straw, tar and rocking.", if governor: "The divers dream of being warm, and all together.", if informer: "The divers dream of men whispering, and one jar moved."}
      proves: [twist]
    buyer:
      text: {if purser: "The buyer has paid his bill, and will be gone before the sale.", if governor: "The buyer has not been allowed to see the goods.", if informer: "The buyer has been told to expect a disturbance."}
      proves: [twist]
    bill:
      text: {if purser: "The Mount has bought a second set of jars, and elvers.", if governor: "The Governor's floor has had to be propped.", if informer: "Jar 140 is promised to someone, for advice."}
      proves: [twist]
    sample:
      text: {if purser: "The jar on show holds an elver.", if governor: "The jar on show is empty, and smells of lavender.", if informer: "The catalogue has been altered to two hundred and eleven."}
      proves: [twist]
    foundling: {text: "The Governor was pawned as a baby, and never redeemed."}

  heist:
    goal: *goal
    preparations: [PUNT, NAMES, TICKET, CARD, KNACK, LINE, CASE]
    offers:
      PUNT: "Find a boat that floats."
      NAMES: "Go from door to door, and learn who pawned what."
      TICKET: "Find out who keeps watch at night, and what he wants."
      CARD: "Get on the list for the private view."
      KNACK: "Learn how a swimming is called."
      LINE: "Rig a way in from above."
      CASE: "Get one of you inside beforehand."
    time_for: 3
    watches:
      - name: "The private view (from nine)"
        posts:
          counter: {if informer: "Nobody. Guests are asked to knock.", else: "A porter, with the list."}
          yard: {if informer: "The dogs, {grandad}, and porters in barrels.", else: "The dogs, {grandad}, and coachmen."}
          saleroom: "{governor}, {purser} and forty bidders."
          stacks: "{warder}, walking."
          office: {if governor: "{bookkeeper}, and a porter at the hoist.", else: "{bookkeeper}."}
          rooms: {if governor: "Porters, outside both doors.", else: "Nobody."}
          vault: {if purser: "One porter, not trying.", if governor: "Nobody.", if informer: "Porters, in barrels."}
          watergate: {if purser: "Sailors, wide awake.", if governor: "Nobody.", if informer: "Porters, in barrels."}
      - name: "Dead of night (from one)"
        posts:
          counter: {if informer: "{teller}, asleep under the counter.", else: "A porter, and {teller} asleep."}
          yard: {if informer: "The dogs, loose, and porters with cramp.", else: "The dogs, loose."}
          saleroom: {if governor: "A porter, on the private stair.", else: "Nobody."}
          stacks: "{warder}, walking."
          office: {if governor: "{bookkeeper}, dozing, and a porter at the hoist.", else: "{bookkeeper}, dozing."}
          rooms: {if governor: "{governor}, in the bath.", else: "{governor}, awake over the accounts."}
          vault: {if purser: "One porter, asleep.", if governor: "Nobody.", if informer: "Porters, in barrels."}
          watergate: {if purser: "Sailors, at dice.", if governor: "Nobody.", if informer: "Porters, with wet feet."}
      - name: "Before the sale (from five)"
        posts:
          counter: "{teller}, sweeping."
          yard: "{grandad}, feeding the dogs."
          saleroom: "Porters, setting out chairs."
          stacks: "{warder}, walking."
          office: "{bookkeeper}, mixing ink."
          rooms: {if governor: "{governor}, in the bath.", else: "Nobody."}
          vault: {if informer: "{governor} and porters, and the river.", else: "Nobody."}
          watergate: {if purser: "{purser}, {governor} and all hands.", if governor: "Nobody.", if informer: "The river."}
    alarm:
      - {label: "Rats, probably", text: "Somebody looks up, and a dog asks a question."}
      - {label: "Lanterns", text: "The lamps are turned up, and {warder} leaves his round to look at the last place where they were."}
      - {label: "Rattles", text: "The guard turns out and finds them: {@shelves}."}
      - {label: "Bolts", text: "The way that they came in is shut and manned. {governor} comes to see for herself: {@audience}."}
      - {label: "The bell", text: "The town watch is coming. There is time for one more set piece, and then {@run}."}
    surprise:
      if purser: "The first jar opened in {vault} holds an ordinary elver, and so do the rest. Through the river door comes the sound of a crate being nailed. Unless they had guessed, the search costs a step and the alarm goes to Rattles."
      if governor: "Every jar in {vault} is sealed, labelled and empty. Small wet footprints, a month's worth, go up the steps. Unless they had guessed, the search costs a step and the alarm goes to Rattles."
      if informer: "In the yard, the water gate or the wet store, whichever they reach first, the barrels stand up. The alarm goes to Rattles. If they had guessed, they can sit on the lids instead, and it only rises by one."

  places:
    stilts:
      name: "the Stilts"
      note: "the start; on the mud, outside the town"
      minutes: 15
      read: >-
        Sixty wicker houses stand on poles over the river, joined by planks. People who used to run
        along those planks are crossing them on hands and knees. Every child is tied to something.
        Upstream, with its feet in the water, is a tall stone house with three gilt balls.
      features:
        - name: "The tickets"
          text: "Everyone has one, kept dry under their hat. Few can read them."
          finds:
            - {text: "{ferryman} lends his daughter's, and wants it back.", handout: ticket}
        - name: "The neighbours"
          text: "They have all been having the same *dream*. The Mount has their *dogs*, too."
          finds:
            - text:
                if purser: "It used to be of a cold shelf. Last night it was straw, tar and a gentle rocking."
                if governor: "It used to be of a cold shelf. For a month they have been warm, and all together, and holding up somebody who is crying."
                if informer: "It is of a cold shelf. Last night there was a lantern, and whispering. {ferryman}'s girl dreamt that she was lifted down and put by herself."
              clue: dream
            - {text: "*A preparation:* go door to door, and learn every name, and who taught whom.", test: Rumor, difficulty: Easy, failing: "They get the names, and eel tea at every house.", harm: strain, gains: NAMES}
        - name: "The last punt"
          text: "The other boats were sold. This one has been a hen house."
          finds:
            - {text: "*A preparation:* caulk it. It will carry them all, quietly.", test: Tradecraft, difficulty: Routine, failing: "It floats, if someone bails.", harm: strain, gains: PUNT}
      magick:
        - {text: "Everyone here has a hole in them, the shape of a fish. From each a thread runs to the Mount: not to the cellar, but to something flat and heavy on the upper floor.", clue: stamp}
      later:
        "5": "Everyone is on the roofs, counting each other."
      leads:
        tavern: "The porters' suppers come from there, and the Navy's buyer lodges there."
        garret: "The man who took it out of them."
        counter: "Open to anyone until six."

    tavern:
      name: "the Unredeemed"
      note: "an inn, across the street from the Mount"
      minutes: 10
      read: >-
        No two chairs match, and the spoons have other people's initials. This is where the town
        comes to drink what it has just been lent. A landlady is packing pies into baskets. In the
        corner a man in a blue coat has moved his table as far as it will go from the window and the
        river.
      features:
        - name: "The baskets"
          text: "They go over to the Mount at dusk. A *list* is stuck on the pie knife."
          finds:
            - {text: "Anyone who helps to pack can keep it.", handout: suppers}
        - name: "The man who never laughs"
          text: "A retired *burglar*, who will talk for a pint."
          finds:
            - {text: "“Pawned my laugh, and stole it back three times. Got it right down me, once. Come morning it was on their step again, waiting to be let in. It's that Book.”", clue: laugh}
        - name: "The blue coat's cards"
          text: "He has a spare *invitation* to the private view, for a bidder and household."
          finds:
            - {text: "*A preparation:* win it from him, and borrow clothes to match.", test: Gamble, failing: "He gives it to them out of pity, and will remember their faces.", harm: alarm, gains: CARD}
      later:
        "4": "The landlady sits at the window, watching one lantern go to and fro in the Mount."
      leads:
        counter: "Across the street."
        garret: "The appraiser owes for a month's dinners."

    garret:
      name: "the Appraiser's Garret"
      note: "across the back lane"
      minutes: 15
      optional: true
      read: >-
        Five flights up, an old man is sitting on the floor of an empty room. There are pale shapes
        on the walls where things used to hang. He has kept a basin, a tuning fork and the view,
        which is of the back of the Mount of Piety, near enough to spit on. Somebody has been.
      features:
        - name: "The window"
          text: "It overlooks the *yard* and the mouth of the *water gate*, and is level with the *hoist*."
          finds:
            - text:
                if purser: "The hoist door is swinging in the wind, and nobody comes to shut it. Pipe smoke is drifting out of the water gate."
                if governor: "A porter has been given a chair at the hoist door. The lamp at the water gate has a nest in it."
                if informer: "Empty barrels are being set out in the yard, and rolled down to the water gate. One of them sneezes."
              clue: window
            - {text: "*A preparation:* put a line over the hoist beam, and rig a chair.", test: Simple Ranged, difficulty: Routine, failing: "The first shot goes through a window.", harm: alarm, gains: LINE}
        - name: "The basin"
          text: "He keeps his own swimming in it, for company. It is a *flicker*, like an elver made of nothing."
          finds:
            - {text: "*A preparation:* learn the hum that it follows. It is the noise that people make to a child in the water.", test: Resolve, difficulty: Routine, failing: "They learn it, after their own has twice come up into their mouth.", harm: fright, gains: KNACK}
      magick:
        - {text: "What he does is a small, true spell, though he thinks that it is book-keeping. A caster has the {KNACK} in ten minutes, without spending a step."}
      leads:
        office: "Through the hoist door."
        yard: "Straight down."

    counter:
      name: "the Pledge Hall"
      note: "open to the public until six"
      minutes: 10
      map: {squares: A8-J12, side: south, furniture: [statue, bench], scenery: {counter: A10-D10 F10-H10}}
      read: >-
        A long counter is divided into stalls, so that nobody need see a neighbour. The wood has been
        worn into hollows by people putting things down and not quite letting go. Over it a plaster
        Piety holds out one hand to give, and has the other behind her back.
      features:
        - name: "The counter"
          text: "It lends a third of the worth of anything. Large goods go straight to {stacks}, unopened."
          finds:
            - {text: "*A preparation:* borrow a long-case clock, and pawn it with someone inside. It strikes, and opens, at whatever hour they choose.", test: Bargain, difficulty: Routine, failing: "It is stored upside down.", harm: strain, gains: CASE}
        - name: "The spike"
          text: "The week's *bills and orders* are stuck on it, just within reach."
          finds:
            - {text: "One mentions Lot Ninety.", test: Skulduggery, difficulty: Routine, failing: "They get it, and the spike falls over.", harm: alarm, handout: paper}
        - name: "The cat flap"
          text: "It is too small for a cat, and is labelled *Returns*."
          finds:
            - {text: "A stolen sense of rhythm is tapping to be let in. “They all come back,” says the teller, “until they're stamped.”", clue: stamp}
      later:
        "4": "The stalls are full of bidders' wet cloaks, which would fit anyone."
      leads:
        saleroom: "The private view, at nine."
        office: "Every ticket goes up the spout."

    yard:
      name: "the Beast Yard"
      note: "pledges that eat"
      minutes: 15
      optional: true
      map: {squares: K1-Q4, shape: yard, side: north, furniture: [barrels], scenery: {pen: P1-Q2 P3-Q4}}
      read: >-
        Everything here has a ticket round its neck: two cows, a dancing bear with nothing to dance
        about, and a great many thin, web-footed dogs. In the end stall, on a kitchen chair, sits an
        old man. He has a ticket too.
      features:
        - name: "The dogs"
          text: "Eel-hounds from {stilts}. They are working off their keep as *guards*, and hate it."
          finds:
            - {text: "Called by name, they fall silent and lean on people. They will follow, and hold off one foe in any fight.", needs: NAMES}
            - {text: "Otherwise they must be talked to.", test: Handle Animal, failing: "They are so glad of company that they sing.", harm: alarm}
        - name: "The barrels"
          text: {if informer: "A row of them, new, with the *bungs* out.", else: "Dog meal, and a *porter's apron* drying on top."}
          finds:
            - if informer: {text: "One is breathing. The lids can be wedged, or the row rolled into the lane.", test: Awareness, failing: "They find out by leaning on one: play the surprise."}
              else: {text: "With the apron and something to carry, one of them can pass any post but the warder's.", test: Disguise, difficulty: Routine, failing: "It works once, and then its owner wants it.", harm: alarm}
      later:
        "7": "The animals are all facing upstream."
      leads:
        stacks: "The goods door."
        run: "The back lane is the quickest way out."

    saleroom:
      name: "the Saleroom"
      note: "the private view is from nine until one"
      minutes: 15
      optional: true
      map: {squares: K5-Q12, furniture: [desk, pews], scenery: {table: L12-P12}}
      read: >-
        Gilt chairs face a rostrum. Along one wall tomorrow's lots are set out on green baize, each
        with a card: a head for heights, a way with horses, forty years of patience (some wear).
        In the place of honour, under a glass dome, stands one stone jar.
      features:
        - name: "The dome"
          text: "“Lot Ninety: *Swimming*, a quantity. Would suit navy.”"
          finds:
            - text:
                if purser: "The thing in the jar casts a shadow, and has a face. It is an elver."
                if governor: "Nothing moves in the jar. Its seal has been lifted and stuck down with lavender soap."
                if informer: "It is the real thing. But the card's 212 has been changed to 211, in this morning's ink."
              test: Scrutinize
              difficulty: Routine
              failing: "They have to lift the dome to be sure, and it rings."
              harm: alarm
              clue: sample
        - name: "The company"
          text: "During the view, bidders *sip the lots* from thimbles. Afterwards there are only the thimbles."
          finds:
            - {text: "Bidders may wander anywhere on this floor, and are only ever thought to be lost.", needs: CARD}
            - {text: "While she is here, the Governor's keys lie on the rostrum, holding down her speech.", test: Stealth, failing: "They get the keys, and the speech blows about.", harm: alarm, gains: KEYS}
        - name: "The lots"
          text: "Each is in a jar small enough to *palm*. Whoever drinks one has it until dawn, when it goes back to the Book."
          finds:
            - "*A head for heights* passes any climb. It was a steeplejack's, who now lives in a cellar."
            - "*A way with horses* works on dogs, and on porters: +20 to quiet either."
            - "*Forty years of patience* lets one failed test be tried again. Its owner has since told her husband a few things."
      later:
        "7": {if governor: "A bucket stands under a drip from the ceiling. Something in the bucket is doing lengths."}
      leads:
        rooms: "The private stair."
        audience: "Asking the Governor for a word."

    stacks:
      name: "the Stacks"
      note: "the middle of the house"
      minutes: 10
      map: {squares: A1-J7, furniture: [ladder, crates], scenery: {jars: C3-H3 C5-H5, shelves: F1-I1}}
      read: >-
        Shelves go up into the dark. First come the blankets, thousands of them, then flatirons,
        then wedding rings on a pole. Then the jars begin. Some hum, some are warm, and one is
        quietly losing its temper. A path has been worn in the flagstones by a single pair of feet.
      features:
        - name: "The jars"
          text: "They are shelved by *number*, and there are forty thousand. Whoever drinks one has the use of it until dawn: +20 to a skill, and a stranger's memory."
          finds:
            - {text: "The ticket leads straight to a small, heavy, grey one. Uncorked near the warder, it has him for the night.", needs: TICKET, gains: ASLEEP}
            - {text: "Without the number, it can be found by its snoring.", test: Eavesdrop, difficulty: Hard, failing: "They open somebody's hiccups.", harm: alarm}
        - name: "The blankets"
          text: "Nine thousand, lent back to their owners each winter at a loss. They muffle anything."
          finds:
            - {text: "Feet wrapped in them have +10 to Stealth. Behind them hangs the spare ring of keys, itself pawned by a former porter.", test: Awareness, failing: "They find it when the pile falls over.", harm: time, gains: KEYS}
      magick:
        - {text: "It is like standing in a crowd. A caster can pick out the warder's sleep at once, or any other jar that they can describe.", gains: ASLEEP}
        - {spells: [Shut-eye], text: "It does nothing to the warder, who thanks them for trying."}
      leads:
        vault: "A painted hand points down, to Wet Goods."
        office: "Another points up, to the Book."
        shelves: "If the alarm reaches Rattles."

    office:
      name: "the Book Room"
      note: "upstairs, by the hoist"
      minutes: 5
      map: {squares: D1-J8, floor: 1, side: north, furniture: [desk, winch, shelves], scenery: {book: F4-H5}}
      read: >-
        The Great Book is the size of a barn door, and the room was built round it. Its pages are
        turned with a windlass. A stamp hangs over it on a chain, like a ham. Every line of writing
        is very slightly taut, as if something were pulling at the other end.
      features:
        - name: "The Great Book"
          text: "Whatever it says is owned, is owned. Lot Ninety has a *line* for every jar."
          finds:
            - {text: "Each line must be stamped REDEEMED, or else cut clean out. Blotting only makes it cross.", clue: stamp}
        - name: "Page one"
          text: "It holds the oldest pledge still on the books."
          finds:
            - {text: "“One infant, female, against four shillings. Mother will call Thursday.” It is fifty-eight years old, and the interest has been entered every week, lately in the Governor's own hand.", clue: foundling}
        - name: "The cash book"
          text: "An ordinary one, hidden under a cushion."
          finds:
            - text:
                if purser: "The Mount was nine hundred crowns short until yesterday, when it had exactly that from “N., on delivery at the water gate”."
                if governor: "Tomorrow's entry is already pencilled: “Lot Ninety, spoilt. To the Governor, for disposal.”"
                if informer: "“To porters, for one night in barrels, double pay. To the diver with the daughter, nothing until it is over.”"
              test: Education
              difficulty: Routine
              failing: "It takes a long while to find the place."
              harm: time
      magick:
        - {spells: [Dispel Magick], text: "One page goes slack. It fills a box of any job in {@book}."}
      leads:
        book: "Altering it."
        rooms: "The Governor's door."

    rooms:
      name: "the Governor's Rooms"
      note: "upstairs, and private"
      minutes: 5
      map: {squares: K5-Q10, floor: 1, scenery: {bath: N7-P8, screen: M6-M9, bed: K10}}
      read: >-
        The Governor of the fullest house in town sleeps on a shelf, under a blanket with a ticket on
        it. There are no pictures. Most of the room is hidden by a long oilcloth curtain, behind
        which some earlier governor put in a bath as big as a threshing floor.
      features:
        - name: "The bath"
          text: {if governor: "It is *full*, and warm, and the whole surface is flickering.", else: "It is dry, and full of *begging letters*, all answered."}
          finds:
            - if governor: "A hand put in is taken, gently, from underneath. The waste pipe runs to the laundry copper, which is always on the boil, but it passes close to the chute."
              else: "Every answer says no, and has a penny of her own pinned to it."
        - name: "The shelf"
          text: "It has a *number*, like all the others in the house."
          finds:
            - {text: "Under the pillow is the Mount's half of a ticket, for one infant. Nobody has brought the other half. Every Thursday is marked in her almanac.", clue: foundling}
            - {text: "Four shillings left here, with a note, will be found before dawn. It does not cover the interest. She looks at it for a long time."}
            - {text: "Her second set of keys is in her other shoes.", gains: KEYS}
      leads:
        audience: "If she is here, she does not scream. She asks for their tickets."
        last: {if governor: "Getting it out of the bath."}

    vault:
      name: "the Wet Store"
      note: "the cellar, where Lot Ninety is said to be"
      minutes: 5
      map: {squares: A1-I7, floor: -1, furniture: [barrels], scenery: {jars: E1-H1 E7-H7, pillars: C3 C5 G3 G5}}
      read: >-
        The walls sweat. Here the Mount keeps whatever must not dry out: oysters, leeches, a widow's
        ability to cry. At the far end, on slate shelves, stand row upon row of stone jars. Each has
        a lead seal, and a label with two names on it, the swimmer's and the teacher's.
      features:
        - name: "Lot Ninety"
          text: "Each jar holds a quart. Together they weigh as much as a *horse*, and clink."
          finds:
            - if purser: "The jars are new, and the labels are all in one ink. If they open one, play the surprise."
              if governor: "They are lighter than they should be. If they lift one, play the surprise."
              if informer: "They are all nudging towards the river side of the shelf. Number 140 has been put by itself, with a ribbon on."
        - name: "The floor"
          text: "Wet slate, which keeps a *mark*."
          finds:
            - text:
                if purser: "Straw, and the track of a sack barrow, going out by the river door."
                if governor: "One woman in slippers has carried something upstairs, slopping, about a hundred times."
                if informer: "Big boots go up to each barrel, and do not come away."
              test: Survival
              difficulty: Routine
              failing: "They have already walked all over it."
        - name: "The other wet goods"
          text: "Tubs and crocks, under a *grating* through which the river can be seen, at eye level. Its bars are a hand apart, and it is too high to pour through."
          finds:
            - "The widow's crying is in a pickle jar. Whoever gets it in the face can do nothing else for a quarter of an hour, and feels much better."
            - "A crock marked *Sea Legs* gives +20 to anything done in a boat, or in moving water."
      magick:
        - text:
            if purser: "There is no more magick on those shelves than on a fishmonger's slab. It is all on the other side of the river door."
            if governor: "The jars are like a street after a fair. Whatever was here is two floors up, and happy."
            if informer: "The jars are singing to the river, and it is answering. The barrels are thinking about their knees."
      later:
        "7": {if informer: "Water is spurting round the river door.", else: "The river can be heard, above the level of their heads."}
      leads:
        watergate: "The river door."
        last: {if informer: "Getting the jars to the river."}

    watergate:
      name: "the Water Gate"
      note: "a dock, under the house"
      minutes: 5
      map: {squares: J1-Q8, floor: -1, side: north, water: dock, furniture: [crane, winch, crates, vats]}
      read: >-
        The river comes in under the back lane, by a low arch, and slaps about in the dark. There is a stone quay, a
        crane, and a windlass for the portcullis. Old floods are marked up the wall, with their
        dates. Somebody has been along with a ladder, and left room for another.
      features:
        - name: "The quay"
          text:
            if purser: "A Navy *barge* lies behind the crane, showing no light. Her crates are stencilled Pickles."
            if governor: "Deserted. The porter's *stool* has grown a mushroom."
            if informer: "A row of new *barrels* stands where anyone landing must pass."
          finds:
            - if purser: {text: "The pickles are nudging their crates towards the water. Every sailor is wearing corks.", test: Awareness, difficulty: Routine, failing: "They see it from so close that a sailor sees them.", harm: alarm}
              if governor: "Warm water drips from the laundry chute, and each drop sets off across the dock against the current."
              if informer: {text: "A pie is being eaten in one. They can be tipped in the dock, where they float, shouting faintly.", test: Eavesdrop, failing: "The barrels hear them first: play the surprise."}
        - name: "The laundry"
          text: "A *copper*, always on the boil, and a heap of the Governor's *sheets* under a hole in the roof."
          finds:
            - {text: "The hole has rungs, and goes up to {rooms}."}
            - {only: [governor], text: "There are a great many towels, for one woman."}
        - name: "The windlass"
          text: "It raises the *portcullis*, and can be heard all over the house."
          finds:
            - {text: "Laundry soap on the chain keeps it quiet, and leaves a way out for a boat.", test: Tradecraft, difficulty: Routine, failing: "It goes up, shrieking.", harm: alarm}
            - {only: [purser], text: "The sailors have never met the porters. Anyone with an apron and a pie may walk on to the barge, once."}
      magick:
        - {text: "The river is feeling along the wall for something that it has lost. A caster who speaks to it kindly may ask for one wave, at a moment of their choosing: it fills a box of {@last}."}
      later:
        "7": "The quay is awash, and there is a yard of air under the arch."
      leads:
        last: {if purser: "Getting the crates off the barge."}
        run: "Leaving by water."

  people:
    eelwife:
      role: "the oldest diver of the Stilts"
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Helpful
      at: stilts
      look: "Brown and folded, like something smoked. Holds her breath while other people talk."
      wants: "every jar home, and her own last."
      says: "“It's in the cellar, they say. There's a front door, a yard, a hoist and a water gate, and a warder who never sleeps. You've time to get about three things ready.”"
      hides: "It was her idea. She went first, to show that it did not hurt."
      of_others:
        if purser: "“They've no shame up there. Sent down on Monday for a bucket of elvers, and wanted them counted.”"
        else: "“That Governor stood on the bridge all one summer, as a girl, watching us. We used to wave.”"
      asked:
        - {about: "What it is like", text: "“Somebody held my chin up, once. I know it as you'd know a date. That goes in the jar too. They don't tell you.”"}
      won_over: {test: Charm, difficulty: Easy, text: "She owns up, and promises to teach anyone anything, if that is ever of use."}
      threatened: "“Tomorrow, dear. Join the queue.”"
      with_proof: {if informer: "She does not look at her son. “Fetch his as well,” she says.", else: "“Poor soul,” she says, of the Governor. “Rob her anyway.”"}

    ferryman:
      role: "the old diver's son, a widower"
      kin: eelwife
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: stilts
      look: "Still dripping. Keeps one hand on his daughter's rope."
      wants: "jar 140, which is all that his girl has of her mother."
      says:
        if informer: "“Go by the water gate, or else the yard. Never the front.” *A lie:* that is where he has told the porters to wait."
        else: "“I'd go by the yard. But then I thought the eels would come back.”"
      hides:
        if informer: "He was at the Mount last night, and says that it was to beg. It was to bargain."
        else: "He was at the Mount last night, and will not say why. He offered his eyesight for jar 140. They had plenty."
      of_others: "“Mother thinks that people are good. It's been a great trial to us.”"
      won_over: {test: Scrutinize, text: "They see what he is ashamed of, and he tells it. He will pole the punt, or carry any tale to the Mount."}
      threatened: "He asks them to do it where she cannot see."
      with_proof: {if informer: "“One for certain, or all of them perhaps. What would you do?” Forgiven, he sends the porters to any room that they name.", else: "He asks only whether 140 is all right."}
      fights_as: Angry Villager

    landlady:
      role: "the landlady, and the warder's wife"
      kin: warder
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: tavern
      look: "Floury and quick. Speaks low, from the habit of hoping that someone is asleep."
      wants: "to see her husband with his eyes shut."
      says: "“He pawned his sleep to buy me this place. Eleven years. Then they gave him the night job, so of course they'll never let it go.”"
      hides: "She has twice saved the money, and twice been told that the jar is mislaid."
      of_others: "“The Governor has one egg a day. Whatever she's in it for, it isn't that.”"
      asked:
        - {about: "The ticket", text: "*A preparation:* it is somewhere in eleven years of receipts, and they may look. “Put something under his head.”", gains: TICKET}
        - about: "The supper list"
          text:
            if purser: "“Fourteen pies! They've not got fourteen porters. And who drinks rum?”"
            if governor: "“It all goes upstairs now. I don't know who's minding the cellar.”"
            if informer: "“Through a bunghole, they said. I don't ask. I made them long and thin.”"
      won_over: {test: Charm, text: "She lets one of them carry in the suppers, and not come out."}
      threatened: "She has a pie knife, and forty customers with nothing to lose."
      with_proof: "She puts something in the porters' beer. The first rise of the alarm does not count."

    purser:
      role: "the Navy's buyer"
      title: Purser
      sex: Male
      social_class: Burgher
      alignment: order
      at: tavern
      look: "Neat and grey, with a cork waistcoat under his coat. Gives every figure twice."
      wants: "no more boys drowned within ten yards of a quay."
      says: "“Sixty-one last year. Sixty-one, in harbour. I write to the mothers. I can go to nine hundred crowns, and I shall.”"
      hides:
        text:
          if purser: "“I shall bid like anyone else.” *A lie:* he has paid his bill, and his trunk has gone already."
          if governor: "He has asked three times to see the jars, and been told that they are resting."
          if informer: "He has been told to ignore any shouting tonight, as it is all arranged."
        clue: buyer
      of_others: "“I understand that the owners had no further use for it.” He has taken care not to look."
      won_over: {test: Bargain, difficulty: Challenging, text: "It has not struck him that the divers could be hired to teach. He cannot withdraw, but he will not be sorry: fill a box of {@last}."}
      threatened: "He mentions that the Navy is also short of men."
      with_proof: "Shown {stilts}, he is sick over the side of a plank. Winning him is then Easy."
      fights_as: Deserter

    appraiser:
      role: "the Mount's appraiser, dismissed"
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Friendly
      at: garret
      look: "Long, mild and unshaven. Cannot meet anyone without murmuring a price."
      wants: "to have been worse at his job."
      says: {text: "“Spill them by all means. They'll go to whoever the Book says. You must stamp the Book, you know, or you're only taking them for a walk.”", clue: stamp}
      hides: "He knew that the memory would come away too. He could have cut finer, but there were two hundred waiting, and it was hot."
      of_others: {text: "“The Governor came in over the counter, at three weeks old. Four shillings. I'd have said five.”", clue: foundling}
      asked:
        - {about: "The house", text: "He goes over their map with them, and adds the laundry chute, from {rooms} down to {watergate}."}
        - {about: "Drinking one", text: "“You'd swim like an otter, and miss somebody else's father. Spit it in the river when you've done.”"}
        - about: "The Mount's bills"
          text:
            if purser: "“Elvers, in new jars. That's for show. And you only grease the portcullis for a boat.”"
            if governor: "“Props? There's nothing heavy up there but the old bath.”"
            if informer: "“For advice? Then whoever wants 140 has been talking. Whose is it?”"
      won_over: {test: Leadership, text: "Told that he is needed, he shaves. He will come, and fills one box of {@book}."}
      threatened: "“Two and six,” he says, of the weapon."
      with_proof: "“That is not in the statutes,” he says, and is angry for the first time in his life."

    teller:
      role: "the junior teller"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: counter
      look: "All wrists. Says “I'm afraid” before everything, and is."
      wants: "one day on which nobody cries at him."
      says: "“I'm afraid Lot Ninety is forfeit. I'm afraid it can't be redeemed at any price. I'm afraid you could bid.”"
      hides: "He sleeps under the counter, having pawned his way home."
      of_others:
        text:
          if purser: "“I'm afraid we're short-handed. The upstairs porter has been lent to some sailors.”"
          if governor: "“I'm afraid the cellar porter's been moved to the Governor's door. They all have.”"
          if informer: "“I'm afraid there's nobody on this door tonight. They've all been measured for something.”"
        clue: gossip
      asked:
        - {about: "Seeing the Governor", text: "“I'm afraid she's at the view from nine, and in her rooms from one. Until then I'm afraid she's counting blankets.”"}
      won_over: {test: Guile, difficulty: Routine, text: "Given any story that he could repeat, he will sleep through anything."}
      threatened: "He gives them the till, which holds nine shillings and a tooth."
      with_proof: "“I'm afraid I'm glad,” he says."

    grandad:
      role: "a grandfather, in pawn"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: yard
      look: "Clean, dusted weekly, and pleased to see anyone. Refers to himself as “the goods”."
      wants: "not to be rescued."
      says: "“Seven shillings they got for me. It's two meals a day, and I've never been so valued.”"
      hides: "His family came with the money at midsummer, and he hid."
      of_others:
        if purser: "“Hammering in the cellar all last night, and language. Salt-water language.”"
        if governor: "“Herself has taken to singing, upstairs, about two in the morning. Sort of gargly.”"
        if informer: "“Evening,” he says to each of the barrels, by name."
      won_over: {test: Folklore, difficulty: Routine, text: "They know the second verse of his song. He will let out the bear when asked: the alarm falls by one, since that explains everything."}
      threatened: "“Damage the goods and you pay for them.”"
      with_proof: "He thinks that somebody should give the Governor a nice sit-down."

    warder:
      role: "the night warder"
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: stacks
      look: "Eyes like two burns in a sheet. Speaks very slowly, and misses nothing."
      wants: "it to be tomorrow. For him it has been the same day for eleven years."
      says: "“You are not stock,” he says, and reaches for his rattle."
      hides: "He has passed his own jar every night, and knows exactly where. He has never touched it, because it is not his."
      of_others:
        if purser: "“I am not to look in the water gate. I have not been told not to listen.”"
        if governor: "“She goes up and down at night with a jug. It is not my place.”"
        if informer: "“I was told that you would be coming by the back.”"
      asked:
        - {about: "A bribe", text: "“What would I buy?” They may think of something."}
      won_over: {test: Interrogation, difficulty: Challenging, text: "Pressed on where a thief had better not look, he tells them the shelf, and lies down ready.", gains: ASLEEP}
      threatened: "“Would it be like sleeping?” he asks, with interest, and springs the rattle."
      with_proof: "He will report it in the morning. Until then he walks more slowly."
      fights_as: Night Watchman

    bookkeeper:
      role: "the Keeper of the Book"
      sex: Female
      social_class: Burgher
      alignment: order
      at: office
      look: "Tiny and inky, in a harness, from which she is lowered on to the page. Shouts, being deaf."
      wants: "the Book to be right. She has no view on whether it is good."
      says: "“IS IT A CORRECTION?”"
      hides: "Once a year she stamps a pledge that was never paid for, and is ill for a week."
      of_others: "“THE GOVERNOR HAS NEVER MADE AN ERROR. I WORRY ABOUT HER.”"
      asked:
        - {about: "Stamping it for them", text: "“NOT WITHOUT A RECEIPT. OR AN ERROR.” She hears nothing that is done behind her."}
      won_over: {test: Education, text: "They point out that the tickets say swimming, and that memories were taken too. It is an error. She fills a box of {@book}."}
      threatened: "She hauls herself up to the ceiling, where the bell rope is. The alarm rises."
      with_proof: "“THAT IS IRREGULAR.” She turns her face to the wall until they have finished."

    governor:
      role: "the Governor of the Mount"
      title: Governor
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: rooms
      look: "Straight, grey and dry. Stands a little out of reach, and never shakes hands."
      wants:
        if purser: "the Mount still to be there in the winter."
        if governor: "one more night of being held up."
        if informer: "no exceptions. None was made for her."
      says: "“If I forgive one loan, it is a kindness. If I forgive two hundred, there is no Mount, and they will go to men who take fingers.”"
      hides:
        if purser: "“It will be sold fairly, at dawn.” *A lie:* it is sold already, and the profit that was due to the divers has gone on blankets."
        if governor: "“The jars are in the cellar.” *True,* and she is rather proud of it. Her fingertips are wrinkled."
        if informer: "She means to give {ferryman} his jar. It will be the first thing that she ever gave anyone, and she has bought a ribbon."
      of_others: "“My appraiser grew fond of the customers. It made him no use to them.”"
      asked:
        - {about: "The flood", text: "“It was not a condition of the loan.” She knows the height of it to the inch."}
      won_over: {test: Charm, difficulty: Hard, text: "She admits that she cannot swim. Nobody was responsible for it. She will hear them: {@audience}."}
      threatened: "“I am the property of the Mount,” she says, and pulls the bell. The alarm rises."
      with_proof: "She sits down on her shelf, and says that they may have five minutes: {@audience}."

  fights:
    shelves:
      name: "Breakages"
      at: stacks
      when: "When the alarm reaches Rattles. Every room has such shelves, so use this ground wherever they are."
      minutes: 15
      likely: true
      read: >-
        A rattle goes, and there is a lantern at each end of the aisle. On both sides of you, from
        floor to ceiling, stand jars of whatever the town could best do without. “Mind the stock,”
        says a voice. “It comes out of our wages.”
      foes:
        if purser: {foe: Press Ganger, name: "sailor", plural: "sailors", weapon: "Rope's End", gives_up: "when threatened with water."}
        else: {foe: Press Ganger, name: "porter", plural: "porters", weapon: "Parcel Hook", gives_up: "when the breakages pass a week's pay."}
      wants: "To put tickets on them, and shelve them until morning. Anyone who would be Slain is only stunned."
      ground:
        terrain: hall
        across: 21
        down: 15
        doorways: A7-A9 U7-U9
        features:
          jars: {name: "Shelves of jars", kind: jars, squares: E10-R10 E6-R6 J14-S14 L2-S2}
          blankets: {name: "Blankets", kind: mound, squares: B2-E4}
          irons: {name: "Flatirons", kind: crates, squares: B13-C14}
          ladder: {name: "Rolling ladder", kind: ladder, squares: P7-R7}
        scenery: {lamp: C8 S8}
        sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
      features:
        jars: "A miss breaks one over the attacker. Roll 1d6: 1–2, a temper (they must attack whoever is nearest); 3–4, a grief (they lose a turn); 5–6, a first love (they will not strike this foe again)."
        blankets: "Nothing that falls here is hurt, or heard."
        irons: "Cover, and something to throw."
        ladder: "One push carries a rider the length of the aisle."
      way_out: {text: "They hold up a jar marked Fragile, Forty Crowns, and are allowed to walk away with it.", test: Intimidate, failing: "It is somebody's sense of proportion, and everyone rushes them."}
      twist: "In round two a whole bay starts to lean. Unless someone from each side holds it up, it falls, and the alarm rises."
      won: {text: "The losers would rather be tied up than do the inventory. One has a ring of keys. No more guards come until the bell.", gains: KEYS}
      lost: "They are ticketed and shelved, and a step passes. Then {teller} comes by with a knife, and is afraid that he has dropped it."

  chases:
    run:
      name: "Ahead of the Water"
      at: watergate
      when: "As they leave, if the alarm has reached Bolts or it is dawn. With the {PUNT} to push, they pass the first two hazards."
      minutes: 15
      optional: true
      read: >-
        The town watch comes round the corner with its trousers rolled. Behind it, filling the street
        from side to side and carrying a pigsty, comes the river.
      foes: {foe: Night Watchman, name: "watchman", plural: "watchmen", weapon: "Lantern Pole", gives_up: "when the water reaches the belt."}
      party: quarry
      hazards:
        - {text: "Fish Street is waist deep, and every cellar flap is open under the water.", test: Navigation, failing: "You find one.", harm: strain}
        - {text: "The cooper's whole stock is coming down the hill, afloat.", test: Coordination, failing: "You are run over by a hogshead.", harm: knock}
        - {text: "A watchman has gone under, in his breastplate. He has hold of an ankle, and will speak up for whoever fishes him out.", test: Athletics, failing: "You get him up, and he arrests you, weeping.", harm: strain}
        - {text: "The town wall, and a long jump into the flood.", test: Resolve, failing: "You are pushed, by the river.", harm: fright}
      won: "If the swimming got home, hands come up out of the water and take them under the chin. If not, there is a passing door."
      lost: "They spend the flood in the lock-up, on the top bunk. No charge is brought, since the evidence has swum away or been sold."

  intrigues:
    audience:
      name: "Five Minutes"
      at: rooms
      when: "When they get the Governor alone, or the alarm reaches Bolts."
      minutes: 20
      optional: true
      person: governor
      read: >-
        She takes a sand glass from her pocket, checks its ticket, and turns it over. “I have been
        begged by experts,” she says. “Tell me what you are offering, and what it is worth.”
      stakes:
        if purser: "Whether she breaks her bargain with the Navy. She needs nine hundred crowns, or some other way to keep the blankets going. Divers' wages as teachers would do."
        if governor: "Whether she gives it up. She knows whose hands they are, and that none of them means her. An offer to teach her is worth more than any argument."
        if informer: "Whether she makes an exception. If it can be done for them, then it could have been done for her, and she has built her life on its being impossible."
      favorable: {if purser: [Bargain, Interrogation], if governor: [Charm, Leadership], if informer: [Interrogation, Leadership]}
      unfavorable: {if purser: [Charm, Intimidate], if governor: [Bargain, Intimidate], if informer: [Guile, Intimidate]}
      easier:
        - {clue: foundling, text: "Somebody offers to pay the four shillings."}
        - {word: NAMES, text: "They tell her who taught whom, until the sand runs out."}
      swayed: "She lays the sand glass on its side, and comes half a step nearer than she has come to anyone."
      stung: "She names what that would fetch, to the farthing, and looks at the sand."
      won:
        if purser: {text: "She goes and stamps the Book herself: tick {STRUCK}. But the bargemen do not answer to her, so {@last} is still to play.", gains: MERCY}
        if governor: {text: "She goes and stamps the Book herself: tick {STRUCK}. Then she gets into the bath, only to say goodbye, and loses her nerve: {@last} is still to play.", gains: MERCY}
        if informer: {text: "She goes and stamps the Book herself: tick {STRUCK}. But the river does not answer to her, so {@last} is still to play.", gains: MERCY}
      drawn: "She will not help. But she turns the glass again, and watches it: the alarm falls by one."
      lost: "“No,” she says, pins a penny to it, and rings. The alarm rises."

  set_pieces:
    book:
      name: "A Correction"
      at: office
      when: "When they set about the Great Book."
      minutes: 20
      read: >-
        The Book is open at today, and you want the summer. That is ninety pages back, each as heavy
        as a wet sail. The stamp swings on its chain. As you lay hands on the windlass, every line on
        the page draws tight, and all through the house forty thousand jars begin to tinkle.
      rounds: 4
      need: 2
      goal: "Lot Ninety belongs to its owners again"
      ground:
        terrain: hall
        across: 16
        down: 14
        doorways: A7-A8
        features:
          book: {name: "The Great Book", kind: book, squares: F6-K9}
          windlass: {name: "Windlass", kind: winch, squares: H4-I5}
          desk: {name: "Keeper's desk", kind: desk, squares: N6-O7}
          spout: {name: "The spout", kind: hatch, squares: N12-O13}
        scenery: {shelves: B2-E2 L2-O2 B13-H13, chain: L5, door: H1-I1 P9-P10}
        sides: [{name: The party, middle: C8}]
      jobs:
        - name: "Wind back the pages"
          skills: [Athletics, Toughness, Drive]
          failing: "The pawl slips, and August falls on you."
          harm: knock
          done: "The summer lies open. Otherwise someone must crawl in between the leaves, and comes out printed."
        - name: "Find every line"
          skills: [Scrutinize, Education, Awareness]
          failing: "You read a line too closely, and for a moment it owns you."
          harm: fright
          easier: [{word: NAMES, text: "They know whom to look for.", gives: a box}]
          done: "Nobody is missed. Otherwise {eelwife} is, and somebody will have to carry her."
        - name: "Swing the stamp"
          skills: [Coordination, Counterfeit, Simple Melee]
          failing: "You redeem a stranger's sackbut."
          easier: [{clue: stamp, text: "They know what it has to say, and where."}]
          done: "The lines go slack, and there is time for one more: the warder's sleep, or page one. Otherwise they are cut out, and the theft is plain."
        - name: "Quiet the house"
          skills: [Guile, Stealth, Incantation]
          size: small
          failing: "“All well up there?” calls somebody, and you answer in the wrong voice."
          harm: strain
          easier: [{word: ASLEEP, text: "The one man who would know that sound is snoring.", gives: a box}, {word: KNACK, text: "The hum settles the jars."}]
          done: "It is put down to the weather. Otherwise the alarm rises."
      turn: {round: 3, text: "The Book begins to close, slowly, like a cow lying down.", remedy: "Prop it with the Keeper's desk."}
      magick:
        - {spells: [Gust of Wind], text: "The pages fly over by themselves: fill a box of winding."}
        - {spells: [Hush, Haunting], text: "It fills a box of quieting the house."}
      won: {text: "Far off, under the rain, a good many people sit up and do not know why.", gains: STRUCK}
      lost: "The Book shuts. They have got as far as the letter M, and the alarm rises. Only the Governor can open it again."

    last:
      if purser:
        name: "Pickles"
        at: watergate
        head_starts: ["If they came down the chute, or by the {PUNT}"]
        when: "When they go for the barge, or at five o'clock."
        minutes: 25
        finale: true
        read: >-
          The barge is low in the water, and her crates are knocking from inside. Somebody has begun
          to wind up the portcullis. Beyond it the river is going by like a wall laid on its side.
          “Cast off,” says a neat grey voice. “Cast off, I say.”
        rounds: 4
        need: 2
        goal: "the swimming goes into the river"
        ground:
          terrain: hall
          across: 21
          down: 16
          doorways: A8-A9
          features:
            dock: {name: "The dock", kind: stream, squares: I1-M13}
            plank: {name: "Barge and gangplank", kind: boat, squares: K5-M11}
            portcullis: {name: "Portcullis", kind: grating, squares: I1-M1}
            crates: {name: "Crates", kind: crates, squares: Q3-S4 S12-T13}
            windlass: {name: "Windlass", kind: winch, squares: F2-G3}
            crane: {name: "Crane", kind: crane, squares: F11-J12}
          scenery: {plank: M8-O8, barrels: B14-C15}
          sides: [{name: The party, middle: D8}, {name: The foe, middle: R8, secret: true}]
        jobs:
          - name: "Swing the crates overboard"
            skills: [Athletics, Drive, Simple Melee]
            size: large
            failing: "The crane's hook comes back for you."
            harm: knock
            done: "They burst on the quay's edge, and the dock boils with silver."
          - name: "Wreck the barge"
            skills: [Pilot, Skulduggery, Tradecraft]
            failing: "You are between the barge and the wall."
            harm: knock
            easier: [{word: KEYS, text: "One of them locks the windlass half way."}]
            done: "She jams under the portcullis, and fills. The sailors are fished out by their corks."
          - name: "Call them out"
            skills: [Folklore, Handle Animal, Resolve]
            failing: "One comes, and goes up your nose. You miss somebody's uncle."
            harm: fright
            easier: [{word: KNACK, text: "They have the hum.", gives: a box}, {word: NAMES, text: "Each comes to its teacher's name."}]
            done: "They push out their own corks, and pour through the slats."
          - name: "Talk the purser round"
            ends_the_fight: true
            skills: [Bargain, Leadership, Scrutinize]
            failing: "He gives you the names of the sixty-one."
            easier: [{word: MERCY, text: "The Governor offers him his money back.", gives: a box}]
            done: "He hires the divers as teachers, and enters the cargo as lost at sea."
        foes: {foe: Press Ganger, name: "bargeman", plural: "bargemen", weapon: "Boathook", gives_up: "when the purser is talked round."}
        turn: {round: 2, text: "The first surge comes under the arch, and the barge rears like a horse.", remedy: "Get a rope round a bollard."}
        magick:
          - {spells: [Open Sesame, Cack-handed Grasp], text: "A crate opens, or the windlass runs back: fill a box of either job."}
        won: &home "It goes out like a thrown handful of needles. With {STRUCK} it turns downstream, for home. Without, it circles under the arch, and there is until dawn to reach the Book."
        lost: "The barge shoots the arch. They are left with one crate, which holds thirty jars."
      if governor:
        name: "Bath Night"
        at: rooms
        when: "When they go for the bath, or at five o'clock. If she was elsewhere, she runs in and throws herself in, dressed."
        minutes: 25
        finale: true
        read: >-
          Behind the curtain a grey woman lies on the water in all her petticoats, with her chin
          tipped up. Nothing is holding her, very carefully, from all sides. The floor creaks.
          “Five more minutes,” she says, in a voice about six years old, and then, in her own,
          “Porters!”
        rounds: 4
        need: 2
        goal: "the swimming goes down to the river"
        ground:
          terrain: hall
          across: 16
          down: 13
          doorways: A6-A7 P10-P11
          features:
            bath: {name: "The bath", kind: bath, squares: G4-L7}
            pipe: {name: "Waste pipe", kind: winch, squares: I8-J8}
            chute: {name: "Laundry chute", kind: hatch, squares: C11-D12}
            shelf: {name: "Her shelf", kind: bench, squares: B2-D2}
          scenery: {screen: F2-F9}
          sides: [{name: The party, middle: C7}, {name: The foe, middle: N11, secret: true}]
        jobs:
          - name: "Heave the bath over"
            skills: [Athletics, Toughness]
            size: large
            failing: "It is lead, and so is your foot."
            harm: knock
            done: "A wave crosses the floor, and most of it finds the chute."
          - name: "Turn the waste pipe"
            skills: [Tradecraft, Skulduggery, Awareness]
            failing: "Steam comes up it from the copper."
            harm: strain
            easier: [{word: KEYS, text: "The smallest fits the stopcock.", gives: a box}]
            done: "It runs to the river, and not to the boiler. The plug can be pulled."
          - name: "Call them out"
            skills: [Folklore, Handle Animal, Resolve]
            failing: "They will not leave someone who might sink. You feel why."
            harm: fright
            easier: [{word: KNACK, text: "They have the hum.", gives: a box}, {word: NAMES, text: "Each comes to its teacher's name."}]
            done: "They come over the side in a rope, and follow you to the chute."
          - name: "Hold her chin"
            ends_the_fight: true
            skills: [Charm, Heal, Leadership]
            failing: "She panics, and takes you under with her."
            harm: strain
            easier: [{word: MERCY, text: "She is trying to let go.", gives: a box}, {clue: foundling, text: "They tell her that it is Thursday."}]
            done: "One real hand is enough, and the others are free to go. She kicks, a little."
        foes: {foe: Angry Villager, name: "bath porter", plural: "bath porters", weapon: "Wet Towel", gives_up: "once her chin is held, and they see her face."}
        turn: {round: 3, text: "A prop gives way downstairs, and the floor tilts away from the chute.", remedy: "Dam the door with her bedding."}
        magick:
          - {spells: [Walk Upon Water, Compassionate Words, Dreamweaver], text: "It fills a box of holding her chin."}
        won: *home
        lost: "The floor goes, and the bath lands in {saleroom}. They save about thirty, in hats. The rest is mopped up and wrung into one tub, for sale."
      if informer:
        name: "High Water"
        at: vault
        when: "When they lay hands on the jars, or at five o'clock. The river has come early."
        minutes: 25
        finale: true
        read: >-
          The grating bursts, and the river walks in. The jars lift off their shelves, still sealed,
          and begin to knock together. A barrel floats by with someone screaming in it. Then a long
          green back rolls over in the lantern light, and there is a crunch, and one jar fewer.
        rounds: 4
        need: 2
        goal: "the swimming gets out to the river"
        ground:
          terrain: hall
          across: 21
          down: 16
          flooded: true
          doorways: A8-A9
          features:
            flood: {name: "Deep water", kind: pool, squares: I6-M10}
            jars: {name: "Slate shelves", kind: jars, effect: height, squares: L2-S2 O15-S15 Q4-S4}
            barrels: {name: "Barrels", kind: barrels, squares: I14-K14 J13}
            door: {name: "River door", kind: door, squares: U8-U9}
            pillars: {name: "Pillars", kind: pillars, squares: F12 F5 O12 O5}
          scenery: {steps: A8-B9, grating: E1-G1}
          sides: [{name: The party, middle: E9}, {name: The foe, middle: Q9, secret: true}]
        jobs:
          - name: "Break the seals"
            skills: [Coordination, Skulduggery, Simple Ranged]
            size: large
            failing: "You step off the edge of something."
            harm: strain
            done: "Loose, they are far too quick for any pike, and find the grating for themselves."
          - name: "Force the river door"
            ends_the_fight: true
            skills: [Athletics, Tradecraft]
            failing: "It opens a foot, and shuts on you."
            harm: knock
            easier: [{word: KEYS, text: "It is at least unlocked.", gives: a box}]
            done: "The whole shoal of jars goes bobbing out, to crack on the piers."
          - name: "Call them out"
            skills: [Folklore, Handle Animal, Resolve]
            failing: "One comes, and goes up your nose. You miss somebody's uncle."
            harm: fright
            easier: [{word: KNACK, text: "They have the hum.", gives: a box}, {word: NAMES, text: "Each comes to its teacher's name."}]
            done: "They push out their own corks. Number 140 is first."
          - name: "Get the porters out"
            skills: [Leadership, Heal, Awareness]
            failing: "That barrel was oysters."
            easier: [{word: MERCY, text: "The Governor wades in, and calls the roll.", gives: a box}]
            done: "None can swim until he is given a jar to drink. Then they all set to, and spit it in the river afterwards. Otherwise one drowns."
        foes: {foe: Feral Dog, name: "flood pike", plural: "flood pike", weapon: "Hooked Jaws", gives_up: "when the river door is open."}
        turn: {round: 2, text: "The water closes over your chins.", remedy: "Hand round a jar, and swim on a stranger's childhood."}
        magick:
          - {spells: [Open Sesame, Walk Upon Water], text: "It fills a box of the door, or of the seals."}
        won: *home
        lost: "They reach the steps with thirty jars, in their shirts. The rest are under twelve feet of water, sealed, and will be sold when it goes down."

  handouts:
    ticket:
      title: "Mount of Piety: No. 140"
      hand: print
      text: >-
        RECEIVED of a girl, aged nine, by her father: SWIMMING, one, small, in good order. Breast,
        back and under. Taught by the mother (deceased), off the landing, in June.


        LENT: one shilling.


        CONDITIONS. The Mount is not liable for moth, rust or anything found to have been attached.
        The customer may not use the pledge, or learn another. The pledge follows the Book, and not
        the jar, the bearer or this ticket. Pledges that stray need not be reported, as they will be
        back. After ninety days it is forfeit, and will be sold.


        It is more blessed to lend.
      signed: "{appraiser.full}, Appraiser"
      clue: print
    suppers:
      title: "Suppers for the Mount, Tonight"
      hand: ledger
      text:
        if purser: >-
          Front door: one pie, as usual.


          Yard: bones, and a soft one for Grandad.


          Stacks: coffee, a gallon. Tell him I asked after him.


          Book Room: the Keeper has her own biscuit. Nothing for the hoist, this week.


          Governor: an egg.


          Cellar: one pie, and no hurry.


          Leave at the bottom of the cellar steps, knock, and go away: fourteen pies, and rum.
        if governor: >-
          Front door: one pie, as usual.


          Yard: bones, and a soft one for Grandad.


          Stacks: coffee, a gallon. Tell him I asked after him.


          Book Room: the Keeper has her own biscuit. Two pies for the hoist.


          Governor: an egg. Leave it with the men outside her door (six pies), and do not listen.


          Cellar and water gate: stop sending. They came back green.
        if informer: >-
          Front door: none tonight.


          Yard: bones, and a soft one for Grandad. Also five sausages, the thin kind, no wider than a
          bung.


          Stacks: coffee, a gallon. Tell him I asked after him.


          Book Room: the Keeper has her own biscuit. One pie for the hoist, if he is back from the
          cooper's.


          Governor: an egg.


          Cellar and water gate: ten more sausages, the same. Nothing with onions, or that crackles.
      signed: "{landlady}"
      clue: pies
    paper:
      title: "Sundries, to Be Charged to Lot Ninety"
      hand: ledger
      text:
        if purser: >-
          Catalogues, 100, with gilt edge: 9s.


          Jars, stone, quart, as before, 212: 35s.


          Labels, copying of: 2s.


          Live bait, small, 212, and a few over for deaths: 1s.


          Crates, 7, and straw: 14s.


          Stencil, one word, seven letters: 3d.


          Grease, for portcullis, so as not to wake the street: 6d.


          Sherry, for the view, the second best: 11s.
        if governor: >-
          Catalogues, 100, with gilt edge: 9s.


          Jug, large: 8d.


          Slippers, to replace wet ones, three pairs: 3s.


          Coals, to the upper floor, nightly, to blood heat and no more: 12s.


          Props, oak, for the saleroom ceiling, which has begun to bulge: 20s.


          Towels: 6s.


          Towels: 6s.


          Ink, red, for writing off: 2d.
        if informer: >-
          Catalogues, 100, with gilt edge: 9s.


          Altering the same, by one: 1s.


          Hire of barrels, large, dry inside, one night: 15s.


          Cushions, 15: 5s.


          Cord, for wrists: 8d.


          To a caller, for advice: no money, but No. 140, if the advice proves good.


          Ribbon, blue, one foot: the Governor will pay for this herself.
      signed: "Passed, {governor.full}"
      clue: bill

  rumours:
    - {text: "“Nobody's ever robbed the Mount. Plenty have taken things out of it.”", truth: "True. It all comes back, unless the Book is altered."}
    - {text: "“The warder sleeps with his eyes open.”", truth: "False. He does not sleep."}
    - {text: "“The Governor stands at the front door every Thursday, with her hat on.”", truth: "True. Her mother said that she would call."}
    - {text: "“Those dogs would tear your throat out.”", truth: "False. They would like to go home."}
    - {text: "“The mayor's never had a conscience. It's on the third shelf, and his wife pays the interest.”", truth: "True. Uncorked near him, it would open the town gate to the divers."}
    - if purser: {text: "“A barge came up on Monday night with muffled oars, and it never came down.”", truth: "True. It is under the Mount."}
      if governor: {text: "“The Governor smiled last week. The teller had to go and lie down.”", truth: "True. She had just had a bath."}
      if informer: {text: "“The cooper's let out every barrel he has, and been asked to sand the insides.”", truth: "True. They are for porters."}
  encounters:
    - {text: "A diver has gone off a plank into three feet of water, and is drowning in it. She has forgotten that one can stand up.", test: Athletics, difficulty: Easy, failing: "She is saved, and so, eventually, is the rescuer.", harm: strain}
    - {text: "A man is selling the divers bladders, at a shilling each. He will take a ticket in payment.", test: Scrutinize, difficulty: Routine, failing: "Nobody notices until tonight that they have been darned."}
    - {text: "A young gentleman, who bought a docker's swearing at the last sale, cannot get it to stop. He would lend his coat and carriage to anyone who knows how it is taken out."}
    - {text: "Indoors: a bidder has sipped somebody's homesickness, and is wandering the passages in tears, looking for a farm.", test: Charm, difficulty: Routine, failing: "He follows them, calling them Mother.", harm: alarm}
    - {text: "Indoors: a pawned parrot says “Who's there?” in the warder's voice. It can be taught “Only me.”", test: Handle Animal, failing: "It learns their names instead.", harm: alarm}
  walk_ons:
    - {sex: Male, text: "A porter who has pawned his sense of smell, and is given all the worst jobs."}
    - {sex: Female, text: "A dowager who collects other people's first dances."}
    - "A sailor in a cork waistcoat, who will not stand near the soup."
    - "A diver who still takes a deep breath before going through a door."
    - {sex: Male, text: "An auctioneer, saving his voice, who communicates by eyebrow."}
    - {sex: Female, text: "A widow who brings the same flatiron in on Monday and out on Saturday, for the company."}
  what_if:
    - {they: "offer to pay, or to bid", then: "The term is up, and the Navy will go to nine hundred crowns. A party that has so much, or can forge it with Hard Counterfeit, gets {@audience} at once, and learns that the sale is not so simple."}
    - {they: "build rafts, or hire boats", then: "The boats were sold downriver, and wicker does not float for long. A preparation spent on rafts saves the children, whatever happens. The flood breaks up anything bigger."}
    - {they: "move the divers to high ground", then: "The town will not admit them, and the next hill is nine miles off. It takes all three preparations. Nobody then drowns, whatever happens, but they have still lost their living and their teachers."}
    - {they: "split up to prepare", then: "They can make one more preparation in all. So many strangers asking questions are noticed, and the alarm starts one step higher."}
    - {they: "burn the Book, or the house", then: "The Book is too damp to do more than smoulder, and the alarm goes to the bell. If they persist, tick {STRUCK}: forty thousand pledges go home at once, and the town has no blankets this winter."}
    - {they: "go to the mayor, or the watch", then: "The Mount belongs to the town, and it is all quite legal. With proof of anything irregular they are promised an inquiry, in the spring, and are sent to {@audience}."}
    - {they: "drink it, and walk out", then: "One person can hold about ten, and cannot then cross a floor without doing the breaststroke. Each ten spat in the river is ten saved, if the Book is {STRUCK}."}
    - {they: "pawn something of their own", then: "The teller gives five shillings for a skill, which is then at −30 until it is stamped. They are taken to {office} to see it entered, and so get a look at the way there."}
    - {they: "go in by daylight", then: "Every room has clerks in it, and every test to go unnoticed is Hard. Use the first watch, without the guests. The swimming is where it will be tonight."}
    - {they: "seize or kill the Governor, or the warder", then: "The alarm goes to Bolts. Dragged to the Book, she says that she is the property of the Mount, and shuts her eyes. Dead, she cannot reopen it."}
    - {they: "give the mayor his conscience", then: "It is in {stacks}, third shelf. Carrying it to him costs a step. He opens the town gate in his nightshirt, and nobody drowns, whatever else is lost."}
  newcomer: {at: stilts, text: "{visitor} lodged here in the summer, went up to the Mount with everyone else to be sociable, and is now tied to a post. They can describe {counter} and {office}, and would like jar 77."}

  endings:
    - name: "Thursday"
      when: "The swimming is in the river, the Book is {STRUCK}, and someone has been kind to the Governor."
      text: "The flood takes the roofs at dawn, and two hundred heads come up, laughing and howling, each calling out to somebody long dead. {ferryman}'s girl says, “She had a cold thumb.” If page one was stamped, or four shillings paid, the Governor walks out of her own front door. Next summer a straight grey woman is seen off the landing, in the shallows, with {eelwife}'s hand under her chin. The party is paid in eels, for life."
      points: 150
      returns: {who: governor, news: "{governor} has learnt to swim, badly, and now lends at a loss on purpose.", does: "Once, she lends them whatever they need, against nothing, and gives them a ticket for it."}
    - name: "Wet Goods"
      when: "The swimming is in the river, and the Book is {STRUCK}."
      text: "Everybody swims. They come ashore a mile down, with the babies on their backs, and stand about in a field remembering things. The Mount posts a reward, and stops lending to anyone from the river. It is a hard winter. If his line was stamped, {warder} sleeps through all of it, and his wife leaves the door ajar so that customers can look."
      points: 125
      returns: {who: eelwife, news: "{eelwife} is diving again, and tells everyone who it was that robbed the Mount.", does: "Once, her people carry them over, along or under any water."}
    - name: "As Far as M"
      when: "Only some of it gets home: the Book was half stamped, or they saved an armful."
      text: "Those who can swim take those who cannot, two and three at a time, and go back. It is very nearly enough. Ask the players whose jar they made sure of. Eleven are lost, all of them old, all of whom said that they would wait for the next trip. {eelwife} was last in the line."
      points: 90
      returns: {who: ferryman, news: "{ferryman} made nineteen trips on the morning of the flood, and counts the one that he did not.", does: "Once, he goes back for someone whom they have had to leave."}
    - name: "Sold"
      when: "The swimming is still the Mount's at dawn."
      text:
        if governor: "The lot is written off. The children are floated off in washtubs, and the party has an hour for the rest: ask how they use it. Afterwards there is clean mud where {stilts} stood. The Governor has her bath that night as usual, and finds that a good many of the hands have gone cold. She stays in."
        else: "The hammer falls. The children are floated off in washtubs, and the party has an hour for the rest: ask how they use it. Afterwards there is clean mud where {stilts} stood. Next year no boys drown in the harbour. One of them, a big lad from inland, wakes every night crying for a woman with a cold thumb."
      points: 50
      returns: {who: appraiser, news: "{appraiser} goes from port to port with a basin, buying back one swimming at a time.", does: "Once, he draws a fear or a memory out of somebody, and keeps it safe."}
