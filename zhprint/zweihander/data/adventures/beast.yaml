# Three tales, and each pair of them shares two signs. The tollman's and the dairywife's: warm breath
# and iron. The tollman's and the cairnwife's: it hunts alone and leaves meat. The dairywife's and the
# cairnwife's: it leaves money and dens uphill. The two true signs low on the mountain are of one pair,
# and the sign under the bridge misleads, so the answer lies above the snow line. The innocent whom
# it points at has no more alibi than the culprit has.
The Hindmost:
  shape: mystery
  blurb: "Something on the pass takes whoever walks last. Forty pilgrims cross at the first snow, and there is one day in which to hunt it."
  known_as: [beast]
  titles: ["The Hindmost", "Whoever Walks Last", "Forty at the Bridge"]
  truths: [tollman, dairywife, cairnwife]
  terrain: mountain

  what:
    if tollman: >-
      There is no beast. The toll-keeper, *{tollman.full}*, sees every purse opened at his pole, and
      follows the fat ones in a bearskin and iron claws. He has been cold for nine years, and is
      saving for a post in the lowlands. The pilgrims' offering chest would make up the price. When
      the snow comes he will carry the bell from {@fork} into {@sack}, and let the weather do it.
      He is *the Man in the Rug*, and comes to a *purse*. The dairywife and the cairn-keeper have
      smaller things to hide.
    if dairywife: >-
      The husband of *{dairywife.full}*, the dairywife, came home from the snow on all fours. He
      will eat only one thing, and he still knows her voice. She keeps him in {@sack}, through the
      back of her cheese cave, and walks him to the road on a chain. The road will be shut for five
      months, so when the snow comes she will move the bell from {@fork}, and lay in forty pilgrims.
      He is *the One Who Came Home*, and comes to *blood*. The toll-keeper and the cairn-keeper have
      smaller things to hide.
    if cairnwife: >-
      The cairn-keeper, *{cairnwife.full}*, died under last winter's avalanche, and nobody has told
      her. At dusk the cold gets up in her and walks behind people. Each buys her a month of feeling
      alive, and she thinks that it is a dream. Her heart is a lump of ice in a crock. When the snow
      comes she will dream that she carries the bell from {@fork} into {@sack}, and is warm all
      winter. She is *the One Who Was Dug Out*, and comes to a *hot brick*. The toll-keeper and the
      dairywife have smaller things to hide.
  so_far:
    - "Last winter an avalanche took the dairywife's husband, who was never found, and the cairn-keeper, who was dug out after nine days."
    - if tollman: "At the thaw the toll-keeper was refused a transfer, was told the price of one, and confiscated a bearskin."
      if dairywife: "Just before the thaw something scratched at the dairy door. She tried him with everything else first."
      if cairnwife: "At the thaw she dreamt that she caught up with a tinker, and woke with feeling in her feet."
    - "Seven have been taken, a month apart, at dusk, on {@mile}. Each was last in line. They are all in {sack}."
    - "The seventh was the pedlar's brother, three days ago. It has frozen ever since, and the tracks have kept."
    - "Two nights ago the culprit tried how the bell comes off its hook, and saw to the top five cairns. Yesterday the pilgrims arrived."
  running: >-
    Run it as a hunt. Give them {@tales} and the map, and let them work out *what* it is: that tells
    them who, and which bait. Each sign fits two tales. Those low on the mountain point at an innocent,
    because the one under the bridge is not the quarry's. The truth is higher, where it is colder and
    the snow comes first. That innocent has no more alibi than the culprit, so play both as
    guilty. Keep asking who is walking last. An early guess gets them the right bait, and no more:
    nothing is proved before {@stand}, at dusk. Then go on to the first flake, and end with {@whiteout}.
  short_game: >-
    The two innocents are met on the road, and give up their secrets if pressed. Skip the clock's
    second step, and Midnight. {SPOOR} leads straight to the {PROOF}, and the culprit, faced with it,
    says why and nothing more.
  opening: >-
    In the barn at {village}, forty pilgrims are drawing straws for who will walk last. An old man
    gets the short one. He thanks everybody, and starts giving away his things.


    {leader.full}, who leads them, takes you outside. It is barely light. “It's called the Hindmost.
    It has had seven off the tail of seven parties since the thaw, and not a bone found. My people are
    vowed to cross this year, and when the first flake falls in this street they will go, with me or
    without. That's tomorrow, by my knee.”


    She looks up at the pass, where the sky is the colour of a knife. “It always knows when there's a
    crossing. So somebody tells it, or it lives here. Find out what it is, and kill it, or whatever one does.”

  hooks:
    Academic:
      - "You have read of the Hindmost in three books, each copied from the one before. Nobody has yet gone and looked."
      - "Your old teacher wrote from {village} at midsummer, promising to write again from the other side. He was always a slow walker."
    Commoner:
      - "Your mother vowed this pilgrimage and died owing it. You have paid {leader} to carry her thimble over, and you mean it to arrive."
      - "Half your parish is in that barn, and you know which of them has the bad hip."
    Knave:
      - "{leader} knows of two towns that would pay to hear where you are. She has been too polite to mention it twice."
      - "You crossed in summer, and tricked a stranger into changing places with you in the line. You never learnt his name."
    Ranger:
      - "A beast kills when it is hungry and leaves what it cannot eat. Seven gone without a scrap is bad manners of another kind."
      - "You told a traveller in spring that this was the safe road. You were paid a penny for the advice, and have not been able to spend it."
    Socialite:
      - "You told a full table that the Hindmost was a tale for goatherds, and that you could prove it. Somebody wrote that down."
      - "{leader} once brought your family over a worse pass than this, and would take nothing. She has recognised you."
    Warrior:
      - "You were in a rearguard once, and know what it is to listen behind you for nine days. Those pilgrims have the look already."
      - "{leader} asked in the valley for twenty pikes. You said that you would see what could be done with fewer."
  moments:
    Academic:
      - {at: mile, text: "Under a stone {hero} finds the notebook of a naturalist, one of the seven. He heard it behind him, and went on taking notes. It gives any one sign that they have missed, and ends by asking the finder to name the creature after him. What does {hero} write?"}
      - {at: village, text: "The grandmothers ask {hero} to put down which of their three tales is the right one, for good. They have been waiting sixty years for somebody who can spell. The other two will not forgive it."}
    Commoner:
      - {at: village, text: "A lame weaver has come too late to be one of the forty, and will follow them, last by a mile. She is asleep. Her crutch leans by the fire, next to {hero}, and is very dry wood. Otherwise somebody must carry her tomorrow, at −10."}
      - {at: dairy, text: "{hero} can see that this is two people's work, done by one. If {hero} takes the churn without being asked, the dairywife sits down for the first time since winter, and answers one question truly or not at all."}
    Knave:
      - {at: bridge, text: "The runaway in the fold knows {hero} for someone who can open things, and puts out her ankle. It is a hanging matter, and takes a minute. Freed, she follows them up, and fills a box of {@whiteout}."}
      - {at: toll, text: "{hero} sees that the toll box has a false bottom, with forty shillings in it, skimmed from runaways. It could be had while the others talk. Whose is it, by rights?"}
    Ranger:
      - {at: bridge, text: "{hero} sees at once that the mark in the hollow was made a day too late, and is not the quarry's. Then {hero} notices the party's own tracks, and one set more, which stopped when they stopped. Are the others told?"}
      - {at: mile, text: "An old she-wolf is sitting on the scree, all ribs, watching {hero}. She knows where it dens, and never turns her back on that quarter. A day's food buys her company, which is as good as {HOUND}."}
    Socialite:
      - {at: village, text: "The old man with the short straw gives {hero} his hat, and asks for help with a letter to his daughter. He does not want her to know that he was frightened. Ask for the first line, and whether {hero} offers to change places."}
      - {at: fork, text: "{hero} has dined with the famous huntsman, and heard him tell how he slew things. He begs not to be recognised. If he is left his name, he will stand his ground for once, and fill a box of {@whiteout}."}
    Warrior:
      - {at: mile, text: "The path narrows to single file, and everybody finds a reason to be in front of {hero}. Halfway along, there is a footstep too many. Ask whose {hero} hopes it is. Not turning round earns +20 to walk last at dusk."}
      - {at: bridge, text: "The pedlar asks {hero} to teach him one blow, and does not want to learn a parry. Taught, he will use it on whoever is named, proved or not. What does {hero} show him?"}

  map:
    kind: region
    land: [mountains, hills]
    unit: miles
    scenery:
      - {kind: river, points: [[-5, 56], [18, 63], [36, 63], bridge, [68, 71], [84, 70], [105, 78]]}
      - {kind: road, points: [fork, [72, 11], [82, -5]]}
      - {kind: pines, points: [[8, 50], [24, 44], [50, 52], [76, 44], [94, 54], [82, 67], [52, 63], [20, 60]]}
      - {kind: mountains, points: [[-5, -5], [105, -5], [105, 42], [78, 34], [50, 42], [22, 34], [-5, 44]]}
      - {kind: hills, points: [[-5, 70], [40, 72], [105, 84], [105, 105], [-5, 105]]}
  ways:
    - {between: [village, toll], kind: road, length: 1}
    - {between: [toll, bridge], kind: road, length: 1}
    - {between: [village, bridge], kind: track, length: 2, text: "The villagers' way round the toll. It has been worn a yard deep."}
    - {between: [bridge, mile], kind: road, length: 2, land: mountains, text: "Up through the last trees. The cairns are on the left hand.", towards: mile, back: "Down into the trees, with the cairns on the right."}
    - {between: [bridge, dairy], kind: track, length: 2, land: hills}
    - {between: [bridge, hut], kind: track, length: 2, land: pines}
    - {between: [dairy, mile], kind: track, length: 1}
    - {between: [hut, mile], kind: track, length: 1}
    - between: [mile, fork]
      kind: pass
      length: 2
      land: mountains
      towards: fork
      back: "Bare stone, downhill, with the bell behind."
      text: "Bare stone, in cloud."
      finds:
        - {text: "They keep to the road by walking at the sound of the bell, and learn how completely one trusts it.", test: Navigation, difficulty: Routine, failing: "The wind drops, and they go in a ring until it rises. Tick Warmth."}
    - {between: [fork, sack], kind: track, length: 1, text: "Broad, easy and slightly downhill. It feels much more like the road than the road does.", towards: sack, back: "Uphill, and it feels all wrong."}
    - if tollman: {between: [sack, toll], kind: track, length: 4, secret: true, lock: SPOOR, text: "A goat stair, with a handrail that he has charged to repairs."}
      if dairywife: {between: [dairy, sack], kind: track, length: 1, secret: true, lock: SPOOR, text: "A cave goes right through the ridge, from behind the oldest cheeses. It is swept, and costs no Warmth."}
      if cairnwife: {between: [hut, sack], kind: track, length: 1, secret: true, lock: SPOOR, text: "The scar of the avalanche, by a stair of frozen footprints. Tick Warmth twice."}

  clock:
    name: "The Snow Line"
    public: "The snow is coming down the mountain. When it reaches the village, the pilgrims set out."
    ticks: "A step passes each time that they finish searching a place, go back down to {village}, or lose time. The first visit to the village is free, and so is passing through. Groups that split up share one step."
    steps:
      - {label: "Snow on the peaks", text: "Mid-morning. The tops go out, one by one. The pilgrims grease their boots."}
      - {label: "Snow in the Sack", text: "Noon. Ravens come down past them, all going the same way."}
      - {label: "Snow at the Stones", text: "Afternoon. They are not the only hunters out: {@hunted}."}
      - {label: "Snow on the Mile", text: "The light is going. It is time to choose a bait. If they do not, the pedlar starts up alone, to be one."}
      - {label: "Dusk", text: "Snow in the pines. This is when it feeds: {@stand}. From now on, every way above the bridge costs two boxes of Warmth."}
      - label: "Midnight"
        text:
          if tollman: "Snow at the bridge. Something claws through the barn wall, lifts one end of the offering chest, and sets it down. “What sort of animal,” says {leader}, “wants to know what a thing weighs?”"
          if dairywife: "Snow at the bridge. A howl comes over the ridge, with something in it very like a word. Then a second voice, singing the sort of thing that is sung to the sick."
          if cairnwife: "Snow at the bridge. The barn's north wall is furred with frost, where something leaned with its arms spread. “It said thank you,” a pilgrim whispers."
      - {label: "The first flake", text: "Dawn. Forty rope up, with the pedlar tied on behind. It is the last chance to give a name."}
      - {label: "White", text: "Nobody can see their own feet, and the bell is moving: {@whiteout}."}
  tracks:
    - name: "Warmth"
      boxes: 6
      text: "One track for the party. Tick a box for each way that they walk above {bridge}, and for a wetting. A fire rubs them all out: the village oven, the dairy's copper, or the wood in the refuge. {EMBER} rubs out three, once."
      empty: "Every further box is 1d10+1 Peril each, and the weakest begins to drop behind."

  words:
    EMBER: "They carry a coal of the village's first fire, in a horn."
    NAMES: "They know what the seven were called."
    SONG: "They have the tune that calls the dairy's cows home."
    HOUND: "The goatherd has lent them his dog."
    HEEL: "The pedlar can turn round, and is with them."
    SPOOR: "The Hindmost is marked, and can be followed home."
    NETS: "They have given a name, and the village has turned out with hay nets."
    PROOF:
      if tollman: "They hold a glove with four iron claws, and an account."
      if dairywife: "They hold an iron collar, padded with knitting, and a list."
      if cairnwife: "They hold a heart of ice, and a tally."
    YIELDED: "The culprit has given up, and will help."

  conclusions:
    what:
      if tollman: "It is the Man in the Rug, and so the toll-keeper."
      if dairywife: "It is the One Who Came Home, and the dairywife keeps it."
      if cairnwife: "It is the One Who Was Dug Out, and so the cairn-keeper."
    bell: "The bell will be moved, to lead all forty into {sack}."
    why:
      if tollman: "It was only ever money."
      if dairywife: "She loves him, and winter is five months long."
      if cairnwife: "She wants to be warm, and does not know that she is dead."
  clues:
    warm: {only: [tollman, dairywife], text: "Its breath is warm.", fits: [tollman, dairywife], proves: [what]}
    iron:
      text: "It has iron about it."
      fits: [tollman, dairywife]
      proves: {if cairnwife: [], else: [what]}
      misleads: {if cairnwife: true, else: false}
    alone:
      text: "It hunts alone."
      fits: [tollman, cairnwife]
      proves: {if dairywife: [], else: [what]}
      misleads: {if dairywife: true, else: false}
    meat: {only: [tollman, cairnwife], text: "It leaves meat.", fits: [tollman, cairnwife], proves: [what]}
    coin: {only: [dairywife, cairnwife], text: "It leaves money.", fits: [dairywife, cairnwife], proves: [what]}
    uphill:
      text: "It dens above the bridge."
      fits: [dairywife, cairnwife]
      proves: {if tollman: [], else: [what]}
      misleads: {if tollman: true, else: false}
    lore: {text: "There are three kinds of Hindmost, and each has its reason and its bait.", proves: [why]}
    rule: {text: "In snow, travellers walk towards the bell, wherever it is.", proves: [bell]}
    pin: {text: "The bell has been off its hook, and was heard on a still night.", proves: [bell]}
    cairns: {text: "The last cairns have been moved to the left.", proves: [bell]}
    ready: {text: "The Sack has been made ready for forty.", proves: [bell]}
    seven:
      text:
        if tollman: "The seven are unbitten, and their linings are unpicked."
        if dairywife: "What is left of the seven has been decently buried."
        if cairnwife: "The seven are unmarked, and have been hugged."
      proves: [why]
    motive:
      text:
        if tollman: "He is short by one offering chest, and means to cheat his porters."
        if dairywife: "He asked her to stop, once, in words."
        if cairnwife: "She has been counting her dreams, and has begun to wonder."
      proves: [why]

  mystery:
    suspects: [tollman, dairywife, cairnwife]
    culprit: {if tollman: tollman, if dairywife: dairywife, if cairnwife: cairnwife}
    proof: >-
      The Man in the Rug means the toll-keeper, the One Who Came Home the dairywife, and the One Who
      Was Dug Out the cairn-keeper. Tell the grandmothers two signs that fit one tale, in person or by the goatherd, and the village
      turns out with {NETS} and pulls that house apart. Before dusk even the right house gives up only its
      smaller secret, and its owner is locked in to be safe. Later, new snow shows what {SPOOR} would. A wrong one costs a step, and the village comes out a second time only for {PROOF}. The pilgrims
      need no proof, and cannot be stopped by it.
    early:
      - "Nothing is proved before {@stand}, at dusk. A trap on {@mile} helps."
      - if tollman: "What stops it must be fetched: {NAMES}, from {@village}."
        if dairywife: "What stops it must be fetched: {SONG}, from the goatherd on {@mile}."
        if cairnwife: "What stops it must be fetched: {EMBER}, from {@village}."
      - "To save the train they want {HEEL}, from {@bridge}, and a look at the bell, at {@fork}."
    wrong:
      tollman:
        if dairywife or cairnwife: "They have been walking round him for nine years, and all that they find is blankets for runaways. They tie him to his pole for the night anyway. Unless somebody shouts them down, the frost has his right hand."
      dairywife:
        if tollman or cairnwife: "They break in the cave, and out walk three mules. But the torches are lit now, and it was a long climb. Unless somebody stands before her hay and owns the mistake, she spends the winter choosing which cows to kill."
      cairnwife:
        if tollman or dairywife: "Nothing dead can cross running water, so they set her at the bridge. She walks forward with her hands out, a yard to the left of the plank. Unless somebody catches her, she breaks a hip, and keeps asking whether she passed."

  places:
    village:
      name: "Last Smoke"
      note: "the start; the oven is always lit"
      minutes: 20
      map: {symbol: village, at: [54, 91]}
      read: >-
        Nineteen roofs, weighted with stones. Every door has been chalked, and people go about in a
        clump, so that nobody is at the back. On top of the bakehouse oven, three very old women are
        disagreeing.
      features:
        - name: "The trough"
          text: "A *board* is nailed over it."
          finds:
            - {text: "Every traveller is made to learn it.", handout: notice}
        - name: "The dead-house"
          text: "Seven *bundles*, picked up on the road. The sexton sits across the door, eating a turnip off a knife. He will move for the promise of their boots."
          finds:
            - if tollman: {text: "Every pack is slashed open, and the *food* is all there, even a ham. As for purses, he says, things pass through a lot of hands.", clue: meat}
              if dairywife: {text: "The rags are streaked with *rust*, where something of iron was dragged across them. As for food and purses, he says, things pass through a lot of hands.", clue: iron}
              if cairnwife: {text: "Seven *purses*, all full, since nobody here dares touch them. As for food, he says, wiping his mouth, it would not have kept.", clue: coin}
        - name: "The chalked doors"
          text: "A name spoken is a door left open. The seven are “the fat one” and “the one with the goose”."
          finds:
            - {text: "Nobody will say a whole name, but each will say half. Ask the players to supply them.", test: Rumor, failing: "It takes all nineteen houses.", harm: time, gains: NAMES}
      later:
        "5": "Nobody will open, and business is done down the bakehouse chimney."
      leads:
        bridge: "The pedlar, and where the seventh was last counted."
        mile: "Where it feeds."

    toll:
      name: "the Penny Tower"
      note: "below the bridge"
      minutes: {if tollman: 10, else: 15}
      optional: {if tollman: false, else: true}
      map: {symbol: tower, at: [35, 79]}
      read: >-
        Three damp rooms, one above another, and a striped pole across the road. Business is done
        through a wicket, so that all you see is a chin. “A penny a head,” it says. “Purses to be
        opened on the sill.”
      features:
        - name: "The top room"
          text: "A *hoist beam* sticks out of it, with the rope still on."
          finds:
            - {text: "There are two toll books. The second lists runaway bondsmen, let through by night at half price.", test: Coordination, failing: "They get in, after the pulley runs and they meet the beam.", harm: knock}
        - name: "The discharge"
          text: "Framed on the wall, under seal: he was in the *valley gaol* all summer, explaining his sums, while four of the seven were taken."
          finds:
            - text: {if tollman or dairywife: "The seal was made with a button. It is the same on the passes that he sells.", else: "It is genuine. The passes that he sells are copied from it, with a button."}
              test: Counterfeit
              failing: "It looks like a seal. The runaway at {bridge} would know where he was."
        - name: "The woodshed"
          text: "Stacked to the roof. He never lights any, because it can be sold."
          finds:
            - "Behind the logs are blankets, a file, and eleven opened fetters."
            - if tollman: {text: "The trail ends at a flagstone that looks like the rest. Under it are a clawed glove and a sheet of sums.", needs: SPOOR, gains: PROOF, handout: paper}
      magick:
        - text: "Nothing uncanny has ever happened here. It is the most purely miserable building that the caster has met."
      later:
        "6": {if tollman: "A board says CLOSED FOR THE SEASON. Some men from the far valley are waiting, with carrying poles.", else: "He has barred the door, and is letting everyone through for nothing."}
      leads:
        bridge: "Where he goes at night, with a sack."
        bay: {if tollman: "Facing him with proof."}

    bridge:
      name: "the Counting Bridge"
      note: "where the road crosses the torrent"
      minutes: 10
      map: {symbol: plank, at: [52, 66]}
      read: >-
        One plank, above a torrent. Every party numbers itself here, aloud, and a thing that wanted to
        know who came last could do no better than to sit underneath. On the far bank are a stone
        refuge and a ruined sheepfold.
      features:
        - name: "The hollow"
          text: "Behind the spray, down twenty feet of glazed rock. Somebody has *waited* here."
          finds:
            - test: Athletics
              difficulty: Routine
              text:
                if tollman: "A scuffed trail leaves it, and goes away *uphill*."
                if dairywife: "There is one seat worn in the moss, and *one set* of blurred prints, coming and going."
                if cairnwife: "The rock is scored by a chain, and a broken *iron link* lies under it."
              failing: "They see it, after arriving hip first."
              harm: knock
              clue: {if tollman: uphill, if dairywife: alone, if cairnwife: iron}
            - {text: "That lies on top of the frost. It was left since the killing, and perhaps not by the killer.", test: Survival, failing: "They cannot date it. The runaway can."}
        - name: "The refuge"
          text: "Dry *wood*, with the kindling on top. Whoever burns it must cut more."
          finds:
            - "A fire restores their Warmth. Cutting more costs a step. Nobody would know if they did not."
      leads:
        hunted: "What waits for them."
        dairy: "Cowbells."
        hut: "The cairns."

    mile:
      name: "the Long Mile"
      note: "where all seven were taken"
      minutes: 10
      map: {symbol: scree, at: [52, 39]}
      read: >-
        A shelf of scree, one person wide, that bends so that nobody can see who is behind. Seven
        sticks have been pushed in beside it. Your footsteps have an echo. When you stop, it takes
        one more step.
      features:
        - name: "The seventh stick"
          text: "The mud was soft that evening, and has been *frozen* since."
          finds:
            - text:
                if tollman: "It slipped here, and saved itself. Four scratches cross the rock, with *bright metal* in them."
                if dairywife: "The brother's *purse* lies where it burst. Something knelt among the buttons and pennies, and took none."
                if cairnwife: "One line of dents comes up behind the brother's boots, and *one line* goes away, deeper. Nothing was with it."
              test: Survival
              difficulty: Routine
              failing: "They get it on hands and knees, by inches. Tick Warmth."
              clue: {if tollman: iron, if dairywife: coin, if cairnwife: alone}
        - name: "The upper cairns"
          text: "They are very neat, and the *moss* is on the wrong side."
          finds:
            - {text: "The last five have been moved, each a little further left. In snow, they would hand a traveller on towards {sack}.", test: Scrutinize, failing: "They can tell only that somebody has been tidying. The goatherd knows more.", clue: cairns}
        - name: "The bend"
          text: "Boulders above and a drop below. It is the place for an *ambush*, whoever is laying it."
          finds:
            - {text: "A pit, a noose or a deadfall, made by daylight, fills a box of closing the way in {@stand}.", test: Tradecraft, failing: "It works, on its maker. The second try holds.", harm: knock}
      magick:
        - text: "Seven people are still walking here, each trying to catch up with the one in front. None saw what it was. They would like to be called by name."
      later:
        "4": "Snow has covered the mud. It must be swept with a glove, at −20."
      leads:
        stand: "Lying in wait."
        trail: "Going after it."
        fork: "The bell, and a huntsman who has seen it."

    dairy:
      name: "the High Dairy"
      note: "above the bridge; there is a fire"
      minutes: {if dairywife: 10, else: 15}
      optional: {if dairywife: false, else: true}
      map: {symbol: farm, at: {if dairywife: [36, 40], else: [70, 42]}}
      read: >-
        Everyone else has brought their beasts down. Here a turf-roofed byre still smokes against the
        cliff, and behind it is a cave with a new oak door, barred on the outside. Something heavy
        shifts against the planks. “That's the cheeses,” says a voice. “They work.”
      features:
        - name: "The cheese cave"
          text: "There is the door, or an *air hole* where the grass has no frost on it."
          finds:
            - {text: "Three *mules* look round. They strayed from the taken, and their brands are half altered. Cheeses are stacked to the roof behind.", test: Stealth, difficulty: Routine, failing: "They drop in the dark on something hairy, which screams. It is one of three stolen mules.", harm: strain}
            - if dairywife: {text: "The trail goes behind the cheeses, to a slab that looks like the wall. Beyond it hang a spare collar, with a man's name knitted into it, and a list.", needs: SPOOR, gains: PROOF, handout: paper}
        - name: "The tithe tally"
          text: "Chalked on the byre door: the *evening milk*, every day since spring. She says that it shows where she was at dusk."
          finds:
            - text: {if dairywife or cairnwife: "Once a month the yield drops, as it does when cows are milked hours late. It has done so seven times.", else: "It never varies, and cows cannot be hurried or put off. She has been here every dusk."}
              test: Handle Animal
              difficulty: Routine
              failing: "It is a great many strokes of chalk. The goatherd could read it."
      later:
        "6": {if dairywife: "The cows have been turned loose, with all the hay put out. She does not expect to be back.", else: "She is sitting up with the mules, and a curd knife."}
      leads:
        bay: {if dairywife: "Facing her with proof."}
        hut: "She sends porridge there."

    hut:
      name: "the Cairn Hut"
      note: "above the bridge; there is no fire"
      minutes: {if cairnwife: 10, else: 15}
      optional: {if cairnwife: false, else: true}
      map: {symbol: hut, land: pines, at: {if dairywife: [70, 44], else: [37, 45]}}
      read: >-
        A drystone hovel among the last pines, hard to tell from the heaps around it. There is frost
        on the chimney and moss on the woodpile. Somebody is sitting just inside the open door, in the
        dark. “There's a custom,” she says. “A guest brings a stone, or a riddle.”
      features:
        - name: "Indoors"
          text: "*Strings* run from bed to door to bread crock. The blanket is scorched."
          finds:
            - "She is blind, and gave up fires after the blanket. She hides it, to keep her wage."
            - text: {if cairnwife: "The strings are furred with dust. Behind the hut is every bowl of porridge that she has been sent since spring.", if tollman: "The strings are furred with dust. Behind the hut is every bowl of porridge that she has been sent since spring. Nothing is wrong: she knows the hut by heart, and lives on pine nuts sooner than charity.", else: "The strings are black with handling, and her shins with bruises. She could not find the road, let alone follow anyone."}
              test: Awareness
              failing: "It is too dark to tell how well she manages."
        - name: "The spare grave"
          text: "They dug it while she was under the snow, and it seemed a waste to fill it in. The *planks* have been moved lately."
          finds:
            - "A niche holds threepence, for the goatherd who does her cairns."
            - if cairnwife: {text: "The trail goes under the floor of it. There is a crock, with a stick cut in cairn-marks and a fist of blue ice, which beats once.", needs: SPOOR, gains: PROOF, handout: paper}
      magick:
        - text: "The avalanche is still going on here, very slowly, for anyone who can hear it. Two people went into it, and the mountain is not sure how many it let go."
      later:
        "6": {if cairnwife: "The pines are splitting with cold, one after another, like shots.", else: "She has shut the door, and is asking who is there."}
      leads:
        bay: {if cairnwife: "Facing her with proof."}
        mile: "The boy who does her work."

    fork:
      name: "the Bell Stones"
      note: "the top of the road"
      minutes: 5
      map: {symbol: bell, at: [58, 15]}
      read: >-
        Two uprights, and an iron hook as long as a man, where the wind rings a bell. The road goes
        right, over a lip of rock. To the left is a broad, inviting valley. On top of one of the stones
        somebody has built a sort of nest, and pulled the ladder up.
      features:
        - name: "The bell"
          text: "It is as big as a bucket, and has hung here for two centuries. The *pin* ought to be solid rust."
          finds:
            - text:
                if cairnwife: "It slides out with one finger. The rust has flaked off it, as in a great frost."
                else: "It slides out with one finger. It has been worked loose, and greased."
              clue: pin
        - name: "The huntsman's bait"
          text: {if cairnwife: "A tethered *goat*, and a side of bacon on a string.", else: "A stake, a collar, and no goat."}
          finds:
            - if cairnwife: {text: "Both have been here for six weeks, and it has passed within a yard of them. The goat is putting on weight.", clue: meat}
              else: "He ate it himself, in the second week."
      later:
        "3": "Snow is falling here. Stopping to talk costs a box of Warmth."
      leads:
        sack: "The left-hand way."
        whiteout: "When the pilgrims come."

    sack:
      name: "the Sack"
      note: "a valley with no known way out"
      minutes: 15
      optional: true
      map: {symbol: valley, at: [23, 18]}
      read: >-
        The walls close in so gently that you are a long way down before you notice. It ends in a
        tongue of old ice. There is no wind, and no bird. Behind you, the way that you came already
        looks like three other ways.
      features:
        - name: "The far end"
          text: "Somebody has been at *work* here."
          finds:
            - {text: "The snow has been trodden flat, and paced out into forty places, with a pebble on each.", clue: ready}
            - text:
                if tollman: "Behind the ice, a sledge waits under a sheet, just the size of the pilgrims' chest. A row of pegs leads out, for one who knows to feel for them."
                if dairywife: "Round a corner, shelves have been cut in the ice, each about six feet long. There are forty, and a sack of salt."
                if cairnwife: "Behind the ice, forty stones have been set in a ring, close together, like seats round a fire. There is one more in the middle."
              needs: SPOOR
        - name: "The seven"
          text: "They are here, under the same snow as everything else."
          finds:
            - text:
                if tollman: "They lie in a crevasse, in order. Each was struck once from behind. Nothing has bitten them, and every lining has been unpicked."
                if dairywife: "Seven very small graves, each with a cheese-paper cross. The clothes that were left have been washed and folded."
                if cairnwife: "They stand in a row behind the ice, unmarked and smiling. Round each is a white band, where two arms went."
              test: Resolve
              failing: "They see it, and go on seeing it."
              harm: fright
              needs: SPOOR
              clue: seven
        - name: "The old ice"
          text: "A man in an antique hat has melted out as far as the *ankles*. “Have they gone on?” he says. “I only stopped to do up my shoe.”"
          finds:
            - {text: "They know the words: “They are keeping your place.” He points out the true way back, hurries three steps, and is a heap of wet rags.", test: Folklore, failing: "“Rest? I'm behind as it is.” He holds a sleeve until it freezes. Tick Warmth."}
      magick:
        - text:
            if cairnwife: "The cold here is one animal, as big as the valley. It has a finger down the mountain, in somebody, as in a glove."
            if dairywife: "The mountain bit somebody last winter, and left a tooth in him. It cannot be drawn. There is a little of the man left, round the edges."
            if tollman: "The mountain has had nothing to do with it, and resents the talk."
          needs: SPOOR
      later:
        "2": "The drifts are knee deep. Leaving costs two boxes of Warmth."

  people:
    leader:
      role: "the mistress of the pilgrim train"
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Helpful
      at: village
      look: "Short, broad and hoarse. Her lips move whenever she looks at a crowd."
      wants: "to count the same number on both sides of the mountain."
      says: "“Three people hear of every crossing. *{tollman.full}* takes the toll, and sees every purse. *{dairywife.full}* sells the road cheese, and lost her man to the snow. *{cairnwife.full}* keeps the cairns, and was nine days under it.”"
      hides: "She holds the straws, and gave the short one to the oldest."
      of_others: "“He goes out at night. She has a door barred. And the old one never lights a fire.”"
      asked:
        - {about: "The road", text: "“Over the bridge, along {mile}, and make for the bell. Left of that is {sack}, which has no other door. Whatever happens at the top happens in cloud, so go and look while you can.”"}
        - {about: "Pay", text: "“Three crowns each, out of the offering. The saint can owe it to himself.”"}
        - {about: "Crossing today", text: "“The saint went over in the first snow, so they must. I've tried shaking a pillow.”"}
      won_over: {test: Leadership, text: "She will stop dead at their shout, once, and fill a box of {@whiteout}."}
      threatened: "“Get in front of them and say it. They'll sing at you.”"
      with_proof: "“Good. Now tell me that it's all over, and look at me while you do.”"

    gran:
      role: "the middle one of three grandmothers"
      title: Granny
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: village
      look: "A nose, in a heap of quilts. Corrects the end of everything."
      wants: "her own tale to be the right one, but not very much."
      says: {text: "“There's three sorts, and we've one each. Find two things it does, and you'll know which. Then you'll know what to put in the trap.”", handout: tales}
      hides: "They knew it when it was only a story, and told it to everybody. They fear that they gave somebody the idea."
      of_others: "“Nobody's wicked up here. It's too steep.”"
      asked:
        - {about: "Raising the village", text: "“Two signs and a name, and we'll bang the oven door. They won't be gentle.”", gains: NETS}
        - {about: "The toll-keeper's summer", text: "“We go round. We've not looked in that wicket for years.”"}
        - {about: "Bait", text: "“We can find you any of the three. Walk it along {mile} at dusk, and it'll come, hungry or no.”"}
      won_over: {test: Folklore, difficulty: Routine, text: "For a winter tale, she passes down a coal from the fire that lit every hearth here.", gains: EMBER}
      threatened: "All three pretend to be dead."
      with_proof: "“I said so.” All three say it."

    pedlar:
      role: "the pedlar whose brother was the seventh"
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: bridge
      look: "Young and unslept, with a rope's end round his waist. Walks ten paces, and tries to look over his shoulder. His neck will not do it."
      wants: "to have turned round."
      says: "“We were talking about boots. I talked for a mile. I thought he was being a good listener.”"
      hides:
        text:
          if tollman: "Pressed gently: his brother's steps stopped, and *one other pair* went on, just one, keeping time. He knew, and kept talking."
          if dairywife: "Pressed gently: there was *hot breath* on his hand, where it held the rope. He knew, and kept talking."
          if cairnwife: "Pressed gently: his brother's pans, clinking away *up the mountain*, for a long time. He knew, and kept talking."
        clue: {if tollman: alone, if dairywife: warm, if cairnwife: uphill}
      of_others: "“They keep it, or they are it, or they dress up as it.”"
      asked:
        - {about: "That day", text: "“Paid the toll. Bought a cheese. Good evening to the cairn woman. He would jingle his purse, and it was mostly buttons.”"}
      won_over: {test: Guile, difficulty: Routine, text: "Someone behind him calls his brother a dawdler. He whips round to curse them, and stands amazed.", gains: HEEL}
      threatened: "“Do it from the front, then.”"
      with_proof: "He asks to be left alone with the culprit, and should not be."
      fights_as: Angry Villager

    runaway:
      role: "a runaway bondswoman, hiding in the fold"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Unfriendly
      at: bridge
      look: "Nettle-stung, with a fetter wrapped in rag. Answers from behind a wall."
      wants: "to cross behind the pilgrims, uncounted. That would make her last."
      says: "“There's nobody here.”"
      hides:
        if tollman: "She saw who was in the hollow yesterday: the dairywife, with oats, waiting for the dead man's mule."
        if dairywife: "She knows who sits in the hollow: the toll-keeper, last night, waiting to sell her bread."
        if cairnwife: "The link in the hollow is hers. She was there last night, beating her chain on the rock."
      of_others: {if tollman or dairywife: "“The toll man's dear, but reliable. He passed my sister at midsummer.”", else: "“The toll man's dear. My sister waited all summer for him, and him in gaol.”"}
      won_over: {test: Heal, difficulty: Routine, text: "Somebody dresses the ankle. She tells them everything."}
      threatened: "She tells them, and bolts uphill. She will be on {mile} at dusk."
      with_proof: "She cannot be a witness. She is property."

    tollman:
      role: "the toll-keeper"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: toll
      look: "Long, stooping and civil, in a lowland coat too thin for the place. Chews caraway, and sniffs between clauses."
      wants: "a posting where it rains."
      says: "“The beast is not the property of the road. I have written to say that it is affecting receipts.”"
      hides:
        if tollman: "“I am never out at night.” *A lie:* he passes runaways, and owns up to that with relief. “And I was in gaol all summer.” That is the lie that matters."
        if dairywife: "“I am never out at night.” *A lie:* he passes runaways. “And I was in gaol all summer.” *Another:* he forged that for the auditors, to explain a summer's tolls that he kept."
        else: "“I am never out at night.” *A lie:* he sells bread and false passes to runaways, at {bridge}. He has never turned one in."
      of_others: "“Four sacks of oats go up to that dairy weekly, for one widow. And the cairn woman signed for her wage, and missed the paper.”"
      asked:
        - {about: "The seven", text: "“I only notice purses. The last was mostly buttons.” He sniffs. “It is no way to run a business.”"}
        - {about: "The pilgrims", text: "“Forty pence, and twopence for the chest. It takes two to lift.”"}
        - {about: "Three days ago, at dusk", text: "“At my wicket. Nobody came, so nobody can dispute it.”"}
        - {only: [tollman, dairywife], about: "The seal, or the runaway's sister", text: "“I was let out for the day.” He shuts the wicket, and is heard counting."}
      won_over: {test: Bargain, text: "They hear nine years of complaints about the roof, and offer to mention it to somebody. He lets them in, and admits to the runaways."}
      threatened: "He shuts the wicket, and pushes out a form for complaints."
      with_proof: {needs: PROOF, text: {if tollman: "He checks the addition, from habit: {@bay}.", else: "He asks whether it ever paid toll."}}
      fights_as: Road Agent

    goatherd:
      role: "a goatherd, who secretly does the cairns"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: mile
      look: "Fifteen, in a coat made of former goats. Walks backwards everywhere, and is very good at it."
      wants: "to be paid for something without its being a secret."
      says: "“It can't get you if there's no behind. I'm off the hill by dusk, mind. I can run a message to the village, for a penny.”"
      hides: {text: "He does the blind woman's cairns for her. Somebody has been moving the top five to the left, and he dares not complain.", clue: cairns}
      of_others:
        if tollman: "“Dairy's never missed a milking. Old one's blind, but she always knows just where I'm stood. She says I glow.”"
        if dairywife: "“Her cows were bawling till midnight, three days back. Old one can't find her own door.”"
        if cairnwife: "“Her cows were bawling till midnight, three days back. Old one's blind, but she always knows just where I'm stood. She says I glow.”"
      asked:
        - {about: "The tune he whistles", text: "“That's how they call the cows at the dairy. Her man made it up, courting.” He will teach it.", gains: SONG}
        - {about: "The bell", text: "“Rang on a dead calm, two nights back. I put my head under a goat.”"}
      won_over: {test: Handle Animal, difficulty: Routine, text: "His dog approves of them, and may go along. She will not touch an old scent, but she can hold a fresh one.", gains: HOUND}
      threatened: "He is forty feet up the scree, still facing them."
      with_proof: "He turns round, for the first time since the thaw, and falls over."

    dairywife:
      role: "the dairywife"
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: dairy
      look: "Forearms like a smith's. Stands in doorways, knitting something yellow, so that nobody can see past."
      wants: "to get everything under her roof through the winter."
      says: "“I've cheese to sell and nothing to say. Warm yourselves if you must. Not that side.”"
      hides:
        if dairywife: "“There's nothing in there.” *A lie:* there are three stolen mules, and she confesses to them at once. They are there to explain the noise."
        else: "“There's nothing in there.” *A lie:* she catches the dead travellers' mules at {bridge}, to sell in spring. It is that or lose the herd."
      of_others: "“That toll man looks in a purse like a dog at a door. And nobody lives nine days under snow. I dug for ten.”"
      asked:
        - {about: "Her husband", text: "“The mountain kept him. I go on knitting his size, he feels the cold.” She counts stitches. “Felt.”"}
        - {about: "The oats", text: "“I like porridge.” They are for the mules."}
        - about: "Three days ago, at dusk"
          text:
            if dairywife: "“Milking.” Shown the tally, she says that she goes out after mules whenever she hears that one is loose. *A lie:* she is holding the chain."
            if cairnwife: "“Milking.” Shown the tally, she says that she goes out after mules whenever she hears that one is loose. It is true: seven tries, three mules."
            else: "“Milking. It's on the door, if you can count.”"
      won_over: {test: Toughness, text: "They churn for an hour. She begs them to be off the mountain by morning, and lends them a mule: ignore two boxes of Warmth."}
      threatened: "She takes down the long curd knife, and goes on talking about cheese."
      with_proof: {needs: PROOF, text: {if dairywife: "She asks them to keep their voices down, as it upsets him: {@bay}.", else: "“I hoped it was him,” she says. “Isn't that wicked? I hoped he was about.”"}}
      fights_as: Hill Reiver

    cairnwife:
      role: "the keeper of the cairns"
      sex: Female
      social_class: Lowborn
      alignment: order
      at: hut
      look: "Old, straight and slow, with her hands and mouth under a shawl of jackdaw feathers. Looks a little to one side of you."
      wants: "to be thought the same as she was before the avalanche."
      says: "“What lies nine days in the dark, and hears digging? No, you've to guess.”"
      hides:
        if cairnwife: "“I walk my cairns daily.” *A lie:* she is blind by day, and the goatherd does them. She will not be touched. She sleeps from dusk, and has such dreams."
        else: "“I walk my cairns daily.” *A lie:* she is blind, and the goatherd does them. She will not be touched, in case she is led."
      of_others: "“The toll man's been cold so long that it's gone to his manners. And she never did put on black, at the dairy.”"
      asked:
        - about: "The Hindmost"
          text: "“I've never heard it go by, and I hear everything. I must sleep very sound.”"
        - about: "Her breath, or her pulse"
          text:
            if cairnwife: "“Manners.” Seized, she is as cold as the doorstep, like anybody with no fire, and fights too hard for a pulse to be found."
            if tollman: "“Manners.” Seized, she is as cold as the doorstep, having no fire, and fights too hard for a pulse to be found. She has one."
            else: "“Manners.” Seized, she screams, and her breath smokes."
        - about: "The moved cairns"
          text: "“They are just as I left them.” She is frightened, and will ask the boy."
      won_over: {test: Folklore, text: {if cairnwife or tollman: "She has not heard that riddle. She admits to her eyes, and asks them to sit closer. Closer than that. It is a very cold hut: tick Warmth.", else: "She has not heard that riddle. She admits to her eyes, and gives them her hand. It is warm, and shaking."}}
      threatened: "“I've been buried, dear.”"
      with_proof: {needs: PROOF, text: {if cairnwife: "She holds it to her ear: {@bay}.", else: "She asks whether this need come to the ears of whoever pays her."}}
      fights_as: {if cairnwife: Frozen Pilgrim}

    hunter:
      role: "a famous huntsman, engaged by the valley"
      title: Master
      sex: Male
      social_class: Aristocrat
      alignment: chaos
      disposition: Friendly
      at: fork
      look: "Magnificent moustaches, looking over the edge of a nest. Calls everything “the brute”."
      wants: "to be got down without its being called a rescue."
      says: "“Patience is the whole art. I have been wearing the brute down for six weeks. Have you any bread?”"
      hides:
        text:
          if tollman: "It stood right below him two nights ago, and he shut his eyes, all but one. Its *breath smoked* in the moonlight. He has never shot anything that was not held."
          if dairywife: "He has listened to it go home after two killings, and it *never goes down* as far as the bridge. He has never shot anything that was not held."
          if cairnwife: "It stood right below him two nights ago, by the goat, and he shut his eyes. He has never shot anything that was not held."
        clue: {if tollman: warm, if dairywife: uphill}
      of_others: "“Peasants. They have all offered to fetch a ladder.”"
      asked:
        - {about: "The bell", text: "“Two nights ago there wasn't a breath of wind, and it rang. Went off to the left, ringing, and came back.”", clue: pin}
      won_over: {test: Warfare, difficulty: Routine, text: "They ask his advice on a withdrawal. He comes down, tells all, and gives them his whistling arrows: +20 to mark it in {@stand}."}
      threatened: "He tells them everything, and some things from his childhood."
      with_proof: "He had suspected as much, and will say so in his book."
      fights_as: Poacher

    husband:
      only: [dairywife]
      role: "what came home"
      kin: dairywife
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Hostile
      at: sack
      look: "Long and grey, on all fours, in a clean nightshirt and a yellow muffler. He keeps to a cleft, and is found only with the seven."
      wants: "his dinner. Underneath that, to be stopped."
      says: "Most of her name."
      hides: "He could have slipped the chain since summer. He holds it on with one hand."
      of_others: "At the word “wife” he tidies his hair."
      won_over: {test: Handle Animal, difficulty: Challenging, text: "With {SONG} there is no test. He lies down, says “Enough,” quite clearly, and is gone up the ice when the tune ends."}
      threatened: "He goes up the ice like a spider, and is behind them for the rest of the day."
      with_proof: "He lifts his chin, to have it put on."
      fights_as: Eelkin

  fights:
    hunted:
      if tollman:
        name: "The Eighth"
        at: bridge
        when: "When the snow reaches the Bell Stones, on whatever path they take next."
        minutes: 15
        likely: true
        read: >-
          A sledge slides out and blocks the path. Behind it stands a big man in a meal bag with
          eyeholes, holding a mallet. “It never takes two in one week,” he says. “So if it had one of
          you, the pilgrims would get by. It was put to a vote.” He has put a blanket on the sledge.
        foes: {foe: Press Ganger, name: "hooded neighbour", plural: "hooded neighbours", weapon: "Mallet", gives_up: "when called by name."}
        wants: "To leave one of them out on {mile}, tucked in. Anyone who would be Slain is only stunned. These are villagers: if one is killed, the village will never give {NETS}."
        ground:
          terrain: road
          underfoot: snow
          across: 21
          down: 15
          features:
            sledge: {name: "Sledge", kind: sledge, squares: J7-K9}
            rocks: {name: "Boulders", kind: rocks, squares: G4-L5 O5-P6 C4-D5}
            gully: {name: "Iced gully", kind: chasm, squares: A13-U14}
          scenery: {drift: A1-H2 P1-U3, cairns: D10 R10}
          sides: [{name: The party, middle: G8}, {name: The foe, middle: M8, secret: true}]
        features:
          sledge: "One kick sends it down the path, with whoever is on it or in front of it."
          rocks: "Cover. Nobody in a bag can see what is beside him."
          gully: "A long, harmless slide, and three rounds to climb back."
        way_out: {text: "They point out that it had the pedlar's brother three days ago, so that this week is already paid for.", test: Education, failing: "He says that he was told it starts again on Sundays."}
        twist: "In round two a bag gets turned round, and its wearer lays about him on all sides."
        won: {text: "Nobody knows whose idea it was. They were also paid a penny each to shift five cairns, by a note, “for the road”.", clue: cairns}
        lost: "They wake beside the seventh stick, under a blanket, a step later. Tick Warmth twice."
      if dairywife:
        name: "The Followers"
        at: bridge
        when: "When the snow reaches the Bell Stones, on whatever path they take next."
        minutes: 15
        likely: true
        read: >-
          A wolf is sitting on the path. It is much too small to be the Hindmost, but it has learnt
          this year that people who walk here drop things, and sometimes are things. The snow has
          driven it down, and it is too hungry to care what you are looking for. It gets up.
        foes: {foe: Wolf, name: "wolf", plural: "wolves", weapon: "Bite", gives_up: "when thrown a day's food."}
        wants: "A straggler, and it will make one if it has to. It has been watching a master."
        ground:
          terrain: road
          underfoot: snow
          across: 21
          down: 15
          features:
            scree: {name: "Loose scree", kind: rubble, squares: I6-K13}
            crag: {name: "Split boulder", kind: ledge, squares: D2-G5}
            juniper: {name: "Dead juniper", kind: brambles, squares: N11-Q13}
          scenery: {drift: M1-U2 A13-E15, rocks: P4-S5, cairns: C10 S10}
          sides: [{name: The party, middle: G8}, {name: The foe, middle: M8, secret: true}]
        features:
          scree: "A stamp sets it moving, and carries everyone on it four yards downhill."
          crag: "High ground, with room for two, and no behind."
          juniper: "It burns like a torch, and no wolf comes within three yards."
        way_out: {text: "They close up, so that nobody is last, and walk at it.", test: Intimidate, failing: "Somebody is half a pace slow."}
        twist: "In round three something calls, high up. Every wolf flattens and loses its turn, and so does any character who fails Resolve."
        won: {text: "The tracks show where it has been waiting all week, with its chin on its paws: at the mouth of {sack}, where somebody is getting ready for a great deal of meat.", clue: ready}
        lost: "It has somebody by the leg when it hears something higher up, and leaves with its tail down. They lose a step, and all their food."
      if cairnwife:
        name: "Earlier Pilgrims"
        at: bridge
        when: "When the snow reaches the Bell Stones, on whatever path they take next."
        minutes: 15
        likely: true
        read: >-
          Not every heap here marks the road. Stones slide off the nearest, and somebody sits up,
          blue and smiling, dressed for another century. “Is the train in?” it says. “We heard there
          was a train. Don't leave me at the back.” It leans on a juniper, and the bush cracks.
        foes: {foe: Frozen Pilgrim, name: "straggler", plural: "stragglers", weapon: "Iron-Shod Staff", gives_up: "when let go in front."}
        wants: "Not to be last. It has lain for a hundred years, until the cold stirred today, and took none of the seven."
        ground:
          terrain: road
          underfoot: snow
          across: 21
          down: 15
          features:
            heaps: {name: "Old cairns", kind: cairns, squares: N4-S5 O11-R12 B11-C12}
            beck: {name: "Running beck", kind: stream, squares: J1-K15}
            slab: {name: "Slab bridge", kind: plank, squares: I8-L8}
          scenery: {drift: A13-F15 O1-U2, brambles: T6-U7}
          sides: [{name: The party, middle: G8}, {name: The foe, middle: M8, secret: true}]
        features:
          heaps: "Cover, and stones to throw. One can be toppled on a foe."
          beck: "The dead cannot wade it. For the living it is a box of Warmth."
          slab: "One at a time. Two people can tip it in."
        way_out: {text: "They know the words: “They are keeping your place.”", test: Folklore, failing: "They say “Rest in peace.” “Rest? I'm behind as it is.”"}
        twist: "In round two the beck freezes, from the top down, with a noise like tearing canvas."
        won: {text: "It comes apart in clean pieces. The head says that they were all told to get up: there is to be a sitting in {sack} tomorrow, for forty.", clue: ready}
        lost: "They are dragged a long way uphill, and dropped for not keeping up. They lose a step. Tick Warmth twice."

  chases:
    trail:
      name: "The Fresh Trail"
      at: mile
      when: "Straight after {@stand}, if they go after it in the dark. With {HOUND}, nobody need take the first hazard."
      minutes: 15
      optional: true
      read: >-
        It is below you, or above: a piece of the dusk, going very fast over ground that it knows. For
        the first time in its life, it is the one in front.
      foes:
        if tollman: {foe: Road Agent, person: tollman, weapon: "Iron Claws", gives_up: "when the head comes off."}
        if dairywife: {foe: Eelkin, person: husband, weapon: "Nails", gives_up: "when held, and cries."}
        if cairnwife: {foe: Frozen Pilgrim, person: cairnwife, weapon: "Icy Grasp", gives_up: "when held, and wakes."}
      party: pursuers
      hazards:
        - {text: "Cloud comes down, and the trail doubles back through your own.", test: Survival, failing: "You hunt a friend for fifty yards.", harm: strain}
        - {text: "The whole slope begins to move.", test: Coordination, failing: "You go down it in strides ten feet long, and then not in strides.", harm: knock}
        - if tollman: {text: "It has strung a wire here, against this very day.", test: Athletics, failing: "It is at the height of the shin.", harm: knock}
          if dairywife: {text: "A herd of cows is sent across the path, by somebody whistling.", test: Handle Animal, failing: "You are leant on.", harm: knock}
          if cairnwife: {text: "It breathes out, and the air in your chest grows edges.", test: Toughness, failing: "Your eyelids freeze shut.", harm: strain}
      won:
        text:
          if tollman: "The head comes off, and the toll-keeper is underneath, with a nosebleed, asking them to be reasonable. Give them {@paper}, and go to {@bay}."
          if dairywife: "They have him by the collar, and it is padded with knitting. It comes off in their hands. “Run on, love,” says the dairywife, behind them. Give them {@paper}, and go to {@bay}."
          if cairnwife: "It dwindles in their arms to the cairn-keeper, in her nightgown, who asks what they are doing in her bedroom. She takes them, puzzled, to a crock under her grave. Give them {@paper}, and go to {@bay}."
        gains: PROOF
      lost: "It is gone, and they are a long way from a fire. Tick Warmth twice. With {SPOOR}, the trail can still be walked, at the cost of a step."

  intrigues:
    bay:
      name: "At Bay"
      at: {if tollman: toll, if dairywife: dairy, if cairnwife: hut}
      when: "After dusk, when they face the culprit with {PROOF} or three true signs. Sooner, they get only the smaller secret."
      minutes: 20
      optional: true
      person: {if tollman: tollman, if dairywife: dairywife, if cairnwife: cairnwife}
      read:
        if tollman: >-
          “Nine years I've been cold,” he says. “Have you any idea what a lowland post costs? I applied
          in the proper way. I applied eleven times.” He wipes his nose on a paw. “And the forty, I
          needn't even touch. It would go down as weather.”
        if dairywife: >-
          “He came home,” she says. “They all told me he wouldn't. It's five months till there's anyone
          on that road again, and I've only to move a bell.” She has not dropped a stitch. “What would
          you do? Let your own man starve?”
        if cairnwife: >-
          “I have a dream where I walk behind people,” she says, “and then I'm warm for a month.
          Tomorrow I'm going to dream that I move the bell.” Her head is brushing the rafters, and was
          not before. “It is a dream, isn't it?”
      stakes:
        if tollman: "Whether he writes it off. He has no remorse to work on, but he can be shown that the sum no longer comes out."
        if dairywife: "Whether she can let him go. She has answered every threat already, alone, at night. Nobody has asked her what he was like."
        if cairnwife: "Whether she can bear to know. If she is frightened or lied to, something much older looks out of her face."
      favorable: {if tollman: [Bargain, Guile], if dairywife: [Charm, Interrogation], if cairnwife: [Charm, Leadership]}
      unfavorable: {if tollman: [Charm, Leadership], if dairywife: [Intimidate, Bargain], if cairnwife: [Intimidate, Guile]}
      easier:
        - {word: NAMES, text: "They say the seven, in order. At the third, the face changes."}
        - clue: motive
          text: {if tollman: "They offer to show his porters the last line.", if dairywife: "They ask what he said on the ninth of August.", if cairnwife: "They lay her notches beside the seven dates."}
      swayed:
        if tollman: "He works it on his cuff, gets the same answer twice, and does not like it."
        if dairywife: "She drops a stitch, and does not pick it up. She tells you some small thing that he used to do."
        if cairnwife: "She comes down an inch or two, and looks straight at you. “Go on,” she says."
      stung:
        if tollman: "He sniffs, and refers you to the proper office. He has applied there himself."
        if dairywife: "The needles go faster. “You've not been married,” she says, and fills the doorway."
        if cairnwife: "Frost runs along the rafter by her ear. “Only a dream,” she says, much lower."
      won:
        text:
          if tollman: "He checks the sum, and holds out his paws. But his porters have the spare skin and their orders, and are already on the mountain."
          if dairywife: "“He used to carry beetles out of the milk,” she says, and puts down the needles. But he has watched her practise with the bell, and he is not in his place."
          if cairnwife: "She feels inside her shawl for the place. “Oh,” she says. “Those poor people.” But the cold has been promised forty, and will walk her there awake."
        gains: YIELDED
      drawn: "The culprit admits it, and is sorry for nothing, and can be locked up. The bell moves all the same."
      lost: {if tollman: "Lamp oil in the eyes, and a door slamming. He is away up the goat stair.", if dairywife: "“He wants his dinner.” She is through the cave, and the cheeses come down behind her.", if cairnwife: "It breathes on them. When their eyelids come unstuck, she is a speck on the scree. Tick Warmth twice."}

  set_pieces:
    stand:
      name: "Walking Last"
      at: mile
      when:
        if tollman: "At dusk, wherever he is locked, for runaways have taught him locks. They may carry one bait. With a *purse* they have a round more, and with any other it comes late and wary: a round fewer."
        if dairywife: "At dusk. If she is held, he comes by himself, carrying the chain. They may carry one bait. With *blood* they have a round more, and with any other it comes late and wary: a round fewer."
        if cairnwife: "At dusk, wherever she is locked. They may carry one bait. With a *hot brick* they have a round more, and with any other it comes late and wary: a round fewer."
      minutes: 20
      read: >-
        Cloud fills the path like wool in an ear. Whoever is to be last lets the gap widen: ten paces,
        twenty. There is the bell, a long way up, and the sound of one pair of boots. Then, taking
        some care to keep in time, there is something else.
      rounds: 4
      rounds_vary: [1, -1]
      need: 2
      goal: "it is marked, and runs for home"
      ground:
        terrain: field
        underfoot: stone
        across: 21
        down: 15
        features:
          drop: {name: "The drop", kind: chasm, squares: A12-U15}
          boulders: {name: "Boulders", kind: rocks, squares: I5-L6}
          shelf: {name: "Shooting ledge", kind: ledge, squares: P1-U4}
          scree: {name: "Loose scree", kind: rubble, squares: A3-E7}
          sticks: {name: "Seven sticks", kind: fence, squares: F11-J11}
        scenery: {ledge: A1-M2, rocks: M6-N7}
        sides: [{name: The party, middle: T9}, {name: The Hindmost, middle: C10, secret: true}]
      jobs:
        - name: "Draw it on"
          skills: [Resolve, Guile, Disguise]
          failing: "It is close enough to touch your hair, and does."
          harm: fright
          easier: [{word: HEEL, text: "The pedlar walks beside you, talking about boots."}]
          done: "It passes the last boulder, and is among you."
        - name: "Place it in the cloud"
          skills: [Eavesdrop, Awareness, Survival]
          failing: "You point at an echo, and step where the path is not."
          harm: strain
          easier: [{word: HOUND, text: "The dog is pointing, from behind your legs.", gives: a box}]
          done: "You get one clear look. Give any one true sign that they lack."
        - name: "Close the way behind"
          skills: [Stealth, Athletics, Tradecraft]
          size: large
          failing: "It goes over you, like a cart."
          harm: knock
          easier: [{word: NETS, text: "The village lines the scree.", gives: a box}]
          done: "It must break out uphill. In {@trail}, add 4 to each character's start."
        - name: "Mark it"
          required: true
          skills: [Simple Ranged, Martial Ranged, Simple Melee]
          failing: "You have killed a cairn."
          easier:
            - if tollman: {word: NAMES, text: "It stops at the sound of its accounts."}
              if dairywife: {word: SONG, text: "It stops, with its head on one side."}
              if cairnwife: {word: EMBER, text: "It stops, and holds out its hands."}
          done: {if tollman: "It says a short word.", if dairywife: "It yelps, and somebody else cries out.", if cairnwife: "It rings, and a chip flies off."}
      turn: {round: 3, text: "The footsteps stop. It has gone round, and somebody else is now at the back.", remedy: "Count the party aloud, and close up."}
      magick:
        - {spells: [Candlelight, "Will o' the Wisp", Gust of Wind, Wytchsight], text: "It opens the cloud, and fills a box of placing it."}
      won:
        text:
          if tollman: "It leaves a drop of blood at every yard, into the Sack and down a hidden stair, to {@toll}."
          if dairywife: "It leaves a drop of blood at every yard, and somebody has tried to wipe them up, all the way to {@dairy}."
          if cairnwife: "It leaves a splinter of ice at every yard, which does not melt, all the way to {@hut}."
        gains: SPOOR
      lost: "It has whoever was last, for a hundred yards, and drops them for struggling: 1d10+1 damage. There is no trail, but they can still give chase."

    whiteout:
      if tollman:
        name: "Closed for the Season"
        at: fork
        when: "When all is white. If the toll-keeper is held, his head porter wears the skin."
        rounds_vary: [1]
        minutes: 25
        finale: true
        read: >-
          The hook is empty. The bell is off to the left, going away at an easy walk, and a bear is
          carrying it. Forty people shuffle after the sound with their heads down, singing. Somebody
          with a carrying pole is already beside the offering chest. The tail of the rope slides past
          your boots. There are about four yards left.
        rounds: 4
        need: 2
        goal: "the train turns back to the road"
        ground: &stones
          terrain: field
          underfoot: snow
          across: 21
          down: 16
          features:
            stones: {name: "The stones and hook", kind: pillars, squares: J8 L8}
            lip: {name: "The true road", kind: ledge, squares: Q1-U7}
            drift: {name: "Drifts", kind: drift, squares: I1-M4 A14-E16}
            mouth: {name: "Mouth of the Sack", kind: rocks, squares: F1-G4 A6-D7}
          scenery: {cairns: P10 O14}
          sides: [{name: The party, middle: K14}, {name: The pilgrims, middle: F10}, {name: The bell, middle: C3, secret: true}]
        jobs:
          - name: "Hold the rope"
            required: true
            skills: [Toughness, Athletics]
            size: large
            failing: "You are towed over the rocks, on your face."
            harm: knock
            easier: [{word: NETS, text: "The village tails on.", gives: a box}, {word: HEEL, text: "The pedlar turns round, and digs in."}]
            done: "It comes taut round the stone, and forty people sit down."
          - name: "Outring the bell"
            skills: [Coordination, Tradecraft]
            failing: "The iced stone shrugs you off."
            harm: strain
            easier: [{clue: pin, text: "They brought a hammer."}, {word: SONG, text: "The cow call carries a mile.", gives: a box}]
            done: "The hook howls. “Two bells,” says a hoarse voice, “and that one's standing still.”"
          - name: "Run down the bear"
            ends_the_fight: true
            skills: [Survival, Simple Ranged, Stealth]
            failing: "The bell comes out of the snow at the height of your face."
            harm: knock
            easier: [{word: HOUND, text: "The dog knows a rug when she smells one.", gives: a box}, {word: YIELDED, text: "He told them about the pegs."}]
            done: "The head comes off in front of everyone. That is as good as {PROOF}."
          - name: "Turn the porters"
            ends_the_fight: true
            skills: [Bargain, Intimidate, Interrogation]
            failing: "Their rate covers not noticing things."
            easier: [{clue: motive, text: "They are down in his sums as a saving.", gives: a box}]
            done: "They put down the chest, and go to have a word with the bear."
        foes: {foe: Hill Reiver, name: "hired porter", plural: "hired porters", weapon: "Carrying Pole", gives_up: "when turned, or when the bear is unmasked."}
        turn: {round: 2, text: "You have come up from behind, and everybody knows what does that. The pilgrims scream “Hindmost!” and hurry.", remedy: "Get in front of one, and sing the next verse."}
        magick:
          - {spells: [Thunderclap, Haunting, Hush, Cack-handed Grasp], text: "It fills a box of outringing the bell."}
        won: "They feel their way back along the rope, one by one. Somewhere down the Sack, the ringing falters, and a voice says, “Hello?”"
        lost: "The hymn gets smaller. Each character may go in and bring out one pilgrim for every 1d10+1 Peril that they will bear."
      if dairywife:
        name: "Bringing Them In"
        at: fork
        when: "When all is white. If she is held, he has the bell in his teeth. If he is dead, she does not believe it."
        rounds_vary: [1]
        minutes: 25
        finale: true
        read: >-
          The hook is empty. Away to the left the bell is swinging, low and easy, as it would to bring
          cows in, and forty people have turned to follow. Beyond them something in a nightshirt runs
          to and fro across the valley, like a dog at a gate. It has never seen so many who were last.
        rounds: 4
        need: 2
        goal: "he goes without his dinner"
        ground: *stones
        jobs:
          - name: "Sing him down"
            skills: [Charm, Handle Animal, Folklore]
            failing: "He joins in."
            harm: fright
            easier: [{word: SONG, text: "He made it up himself.", gives: a box}, {word: YIELDED, text: "She takes the second verse."}]
            done: "He lays his head in somebody's lap, and shuts his eyes. Ask what they do."
          - name: "Get a net on him"
            skills: [Athletics, Simple Melee, Coordination]
            size: large
            failing: "He goes over you on all fours, smelling of soap."
            harm: knock
            easier: [{word: NETS, text: "The village has brought nineteen.", gives: a box}, {word: HOUND, text: "The dog heads him off."}]
            done: "He is pegged out in the snow, for all to see. That is as good as {PROOF}."
          - name: "Make the train a ring"
            skills: [Leadership, Warfare, Navigation]
            failing: "They all try to be second."
            easier: [{word: HEEL, text: "The pedlar walks the tail round to the head.", gives: a box}]
            done: "Nobody is last. He goes round and round them, whimpering, and cannot begin."
          - name: "Take the bell"
            skills: [Resolve, Interrogation, Stealth]
            failing: "“It's only till spring.” It catches you on the ear."
            harm: strain
            easier: [{clue: motive, text: "They know what he asked of her."}, {word: NAMES, text: "She never let herself learn them."}]
            done: "It is cold enough to skin your palms. You walk back to the road, and the train follows."
        turn: {round: 2, text: "He has the old man with the short straw by the coat, and is backing away.", remedy: "Cut the coat off him, and be last instead."}
        magick:
          - {spells: [Shut-eye, Sooth the Savage Heart, Tongue of Beasts], text: "It fills a box of singing him down."}
        won: "He gives up, and lies down. The bell stops, if nobody has taken it, and the train finds its way back. Somebody is doing up the top button of the nightshirt."
        lost: "The drifts close behind them. Each character may go in and bring out one pilgrim for every 1d10+1 Peril that they will bear."
      if cairnwife:
        name: "One Too Many"
        at: fork
        when: "When all is white. No lock holds her, for iron breaks in that cold."
        rounds_vary: [1]
        minutes: 25
        finale: true
        read: >-
          The hook is empty. A barefoot woman, twice as tall as she was, is carrying the bell away to
          the left with her eyes shut. The train is counting off as it follows. “Thirty-nine,” you
          hear. “Forty.” Then, from further up the rope, in a slow, contented voice: “Forty-one.”
        rounds: 4
        need: 2
        goal: "the cold goes hungry"
        ground: *stones
        jobs:
          - name: "Cut out the dead"
            ends_the_fight: true
            skills: [Scrutinize, Heal, Skulduggery]
            failing: "You feel for a pulse, and it feels for yours."
            harm: fright
            easier: [{word: NAMES, text: "They answer to them.", gives: a box}, {word: HEEL, text: "The pedlar knows his brother's back."}]
            done: "The taken walk on by themselves, and the living stop being pulled."
          - name: "Raise a fire"
            skills: [Survival, Alchemy, Tradecraft]
            failing: "The flame freezes, and breaks off."
            harm: strain
            easier: [{word: EMBER, text: "This one has never been out.", gives: a box}, {word: NETS, text: "The village has brought its doors."}]
            done: "The huntsman's nest goes up like a beacon. Everything on the mountain turns towards it."
          - name: "Keep them awake"
            skills: [Intimidate, Leadership]
            failing: "It does look comfortable. You sit down for a moment."
            harm: strain
            easier: [{word: SONG, text: "Nobody can sleep through the cow call."}]
            done: "Slapped, cursed and furious, they come back up the slope to complain."
          - name: "Hold her hands"
            ends_the_fight: true
            required: true
            skills: [Toughness, Resolve]
            size: large
            failing: "You last for eleven breaths. “Thank you,” she says."
            harm: knock
            easier: [{word: PROOF, text: "They put her heart in them.", gives: a box}, {word: YIELDED, text: "She is trying to wake."}]
            done: "Her eyes open, and she sees what she is carrying. That is as good as {YIELDED}."
        foes: {foe: Frozen Pilgrim, name: "taken traveller", plural: "taken travellers", weapon: "Icy Grasp", gives_up: "when cut from the rope, or when she wakes."}
        turn: {round: 3, text: "The wind stops, and the real cold arrives. Breath falls tinkling.", remedy: "Give somebody your coat."}
        magick:
          - {spells: [Bolt of Flame, Candlelight, Turn Undead, Last Rites], text: "It fills a box of the fire, or of the dead."}
        won: "She dwindles until she is an old woman, barefoot in the snow, and asks if somebody would take the bell."
        lost: "They sit down in a ring. Each character may go in and bring out one pilgrim for every 1d10+1 Peril that they will bear."

  handouts:
    tales:
      title: "The Three Hindmosts, as Told on the Oven"
      text: >-
        THE MAN IN THE RUG is only a neighbour, who has seen what travellers carry. His breath smokes,
        and he has iron about him. He hunts alone, and leaves good meat lying. Bait him with a fat
        purse. He is finished when his face is seen.


        THE ONE WHO CAME HOME was lost in the snow, and came back hungry, and somebody had not the
        heart. Its breath smokes, and it has iron about it. It leaves money lying, and dens above the
        bridge. Bait it with blood. It lies down for a tune that it knew.


        THE ONE WHO WAS DUG OUT died up there, and was not told. It hunts alone, and leaves good meat
        lying. It leaves money too, and dens above the bridge. Bait it with a hot brick. It cannot pass
        an old fire.


        One bait only. They are all shy of a muddle. And be sure that the beast made the mark, for
        other folk use the mountain.
      signed: "Three marks, one of them corrected"
      clue: lore
    notice:
      title: "To All Who Would Cross"
      hand: print
      text: >-
        Pay at the pole. Carry food for three days. Keep the cairns on your left hand.


        In cloud or snow, trust neither your eyes nor your feet nor your leader, but walk towards the
        bell, for the bell is where the road is.


        Do not enter the Sack. There is no way through, nothing spoils there, and we shall not come
        for you before May.


        Whoever burns the refuge wood must cut more.


        Learn this, as our children do: Count at the bridge and count at the stone. Never walk last
        and never alone. If you should number one too many, do not turn round to speak to any.
      signed: "The householders of {village}"
      clue: rule
    paper:
      if tollman:
        title: "Private Account"
        hand: ledger
        text: >-
          Price of the post at Nether Lock, where it rains: 90 crowns.


          Stout man, 9. Lady with goose, 4, and goose. Two drovers, severally, 11. Naturalist, 6.
          Clergyman, 12. Pedlar's brother, elevenpence: the purse was mostly buttons. Disappointing.


          Less claws, and mending of skin. Still wanting: 49.


          Offering chest, by the sag of the pole: 55.


          Porters, to be promised 2 each. Porters to go in first, with the chest, and I to take up the
          pegs behind me. Saving on porters: all.


          Buy umbrella.
        clue: motive
      if dairywife:
        title: "What He Will Take"
        text: >-
          Porridge, no. Eggs, no. Mutton, no. Mutton raw, no. Goat alive, no, and he was upset.
          Nineteen days, and I can count his back.


          The tinker was dead already, nearly.


          He likes his hair done. He knows the cow tune. He will not have the lamp near the looking
          glass.


          Ninth of August. Said a word, plain as plain, after the fifth one. Said it again when I did
          his collar. I have thought it over, and I believe it was “a muff”. Have knitted him one.


          November, December, January, February, March. He is eating more.
        clue: motive
      if cairnwife:
        title: "A Stick, Cut in Notches and Cairn-Marks"
        text: >-
          Dug out. All very kind. Not hungry yet.


          Dreamt of a tinker. Feet warm. Dreamt of a woman and a goose. Warm to the knees. The boy says
          there is a goose loose on the hill. That is a funny thing.


          Something came up when I coughed. Have put it in the crock.


          Dreamt five. Dreamt six. Asked the boy to hold a glass to my mouth, for a game, and tell me
          what he saw. He said it was a nice clean glass.


          Dreamt seven. Woke with a bit of rope.


          If it was so, somebody would have said.
        clue: motive

  rumours:
    - {text: "“The toll man's out every night with a sack, and it's lighter coming back.”", truth: "True. It is bread, for runaways."}
    - {text: "“Something kicks in that cheese cave, and I never knew a cheese to.”", truth: "True. There are three mules."}
    - {text: "“She climbs into her own grave, the cairn woman. Stays about as long as a prayer.”", truth: "True. She leaves the goatherd's pay there."}
    - {text: "“It never takes two in one week.”", truth: "True so far, and no protection."}
    - {text: "“The valley sent up a great huntsman. It must have had him, for he's never sent a bill.”", truth: "False. He is on top of a stone at {fork}."}
    - {text: "“I heard the bell two nights back, and there wasn't wind to lift a feather.”", truth: "True. Somebody was practising."}
  encounters:
    - {text: "Something large is following them, and stops when they stop. It is the second victim's goose.", test: Handle Animal, difficulty: Routine, failing: "It has had a hard year, and takes it out on them.", harm: strain}
    - {text: "A barefoot penitent has come up ahead of the train, in the hope of being taken. He walks behind them, sighing, and spoils every track.", test: Intimidate, failing: "He is overjoyed to be persecuted, and stays.", harm: time}
    - {text: "A slab of old snow lets go above the path, without any noise at first.", test: Athletics, failing: "They are dug out in nine minutes, and think about nine days. Tick Warmth.", harm: strain}
    - {text: "They count themselves at a bend, and get one too many. The second count is right. This has always happened here, and has nothing to do with it."}
    - {text: "One of the huntsman's traps is in the path, with a notice on it in a learned language.", test: Education, difficulty: Routine, failing: "It says, “Stand well back.” Tick Warmth while they work a boot free."}
  walk_ons:
    - {sex: Male, text: "The old man with the short straw, who is down to his shirt and a spoon."}
    - "A sexton with a turnip, who looks at people's boots."
    - "A barefoot penitent, hoping to be tempted from the path."
    - {sex: Female, text: "A lame weaver, with a notch in her crutch for each day that she has walked."}
    - "A miller who has sold a surprising number of empty bags."
    - "A pilgrim who is doing it for somebody else, at so much a mile."
  what_if:
    - {they: "try to hold the pilgrims back", then: "A vow broken is a soul lost, and they have walked three hundred miles. A barred barn holds them for one step. Told about the bell, they promise to be careful, and in the white they follow it anyway: fill one box of {@whiteout}."}
    - {they: "guard the bell, or take it", then: {if tollman: "He brings the toll bell, and the wind drops. The watch costs all their Warmth, and earns one more round in {@whiteout}.", if dairywife: "She brings a cowbell, and the wind drops. The watch costs all their Warmth, and earns one more round in {@whiteout}.", if cairnwife: "The true bell cracks with cold, and she has one of ice. The watch costs all their Warmth, and earns one more round in {@whiteout}."}}
    - {they: "join the train, and walk last", then: "It is not after one this time. They are at the tail of the rope when the head of it turns left: play {@whiteout}."}
    - {they: "ransack a house", then: "It takes a step, and the owner will not speak to them again. They find the smaller secret. After dusk, in the right house, tracks in the snow show what {SPOOR} would."}
    - {they: "watch a suspect at dusk", then: "An innocent goes about their smaller secret. The culprit goes indoors, and leaves by a way that is not on the players' map. A watcher who passes Awareness follows, and comes to {@stand} from behind, filling a box."}
    - {they: "tie up the culprit, and stand guard", then: {if tollman: "Nothing comes at dusk: skip {@stand}. At midnight his head porter calls at {toll}, and his tracks show what {SPOOR} would.", if dairywife: "She sits and knits. {@stand} happens without her, and she hears every sound of it.", if cairnwife: "At dusk the cord snaps with cold. The guard wakes with iced eyelashes, in time to run for {@stand}."}}
    - {they: "split up", then: "Every group has somebody at the back. Before dusk it only follows: give that player a footstep too many. Keep one Warmth track, for the coldest group."}
    - {they: "kill the culprit", then: {if tollman: "He is surprisingly light. His porters have been paid half, and mean to have the rest out of the chest.", if dairywife: "If she dies, nobody is holding the chain. If he does, she moves the bell for him all the same: in {@whiteout}, it is her that they must sing down and net.", if cairnwife: "She breaks, and by morning has frozen together again. Only her heart, thawed at the village oven with her consent, ends it, and that takes a day."}}
    - {they: "send to the valley for help", then: "It is two days down. The valley has already sent a huntsman, and considers the matter in hand."}
    - {they: "put the cairns back", then: "It takes a step. The bell still calls, but the leaders hesitate: fill one box of {@whiteout}."}
    - {they: "stay by a fire at dusk", then: "Skip {@stand}. The pedlar goes alone, is dragged a hundred yards, and crawls home at midnight with one true sign."}
  newcomer: {at: village, text: "{visitor} is one of the forty, under a vow that they would rather not discuss, and drew the second shortest straw. They will run any errand that keeps them in the middle of a group."}

  endings:
    - name: "Forty at the Top"
      when: "The train is saved, and they have {PROOF} or {YIELDED}."
      text:
        if tollman: "{leader} counts forty, counts again, and sits down in the snow. The toll-keeper gets to the lowlands, on a hurdle, in the skin. It is raining. The pedlar is given his brother's purse, with a label that says “Disappointing.” If the refuge was left with wood in it, a carrier lives through midwinter there, and has four children."
        if dairywife: "{leader} counts forty, counts again, and sits down in the snow. The dairywife asks to do it herself. She combs his hair, and sings until he sleeps, and it is one blow. She walks down to the magistrate ahead of her guards, in a yellow muffler. If the refuge was left with wood in it, a carrier lives through midwinter there, and has four children."
        if cairnwife: "{leader} counts forty, counts again, and sits down in the snow. The cairn-keeper asks for a fire. She sits close, nursing the crock, and by morning there is a wet coat and some feathers. The village builds her a cairn, and the pedlar, after some time, adds a stone. If the refuge was left with wood in it, a carrier lives through midwinter there, and has four children."
      points: 150
      returns: {who: pedlar, news: "{pedlar} is back on the road, and looks round so often that he is thought to be a thief.", does: "Once, he tells them that they are being followed, and by whom."}
    - name: "A Tale for the Oven"
      when: "The train is saved, but the Hindmost is never shown for what it is."
      text:
        if tollman: "All forty cross, and the huntsman's book comes out in spring. The toll-keeper puts in for a new bell pin. He is patient, and has only forty-nine crowns to go. If they left the refuge bare, a carrier is found there at the thaw, who had burnt his hat."
        if dairywife: "All forty cross, and the road closes. By midwinter he has started on the village, and by spring it is empty. They say that he comes down to the dairy at milking time, and waits by the door. If they left the refuge bare, a carrier is found there at the thaw, who had burnt his hat."
        if cairnwife: "All forty cross, and the hut is found empty. But the cold had to go somewhere. The pedlar says that he will stay on, and see to the cairns. When he shakes hands it aches to the elbow, and his breath does not smoke. If they left the refuge bare, he does not seem to mind."
      points: 100
      returns: {who: hunter, news: "{hunter} has published How I Slew the Hindmost, in which they carry his luggage.", does: "Once, for their silence, he introduces them to anybody of rank."}
    - name: "Short Count"
      when: "The train goes into the Sack, but they bring out ten or more."
      text: "The old man with the short straw is among the living, because he was last, and nearest. He cannot get over it, and has to ask for his things back. {leader} goes in along the rope again and again, until her feet are past saving. They see her afterwards on a stool by the bridge, counting other people's pilgrims up the road."
      points: 75
      returns: {who: leader, news: "{leader} lost both feet and most of a pilgrim train, and can give the names in order.", does: "Once, she tells them the safe way over any hills, and who lies about it."}
    - name: "Not Before May"
      when: "The train goes into the Sack, and stays there."
      text:
        if tollman: "The bell rings until about midnight. At the thaw they are found sitting in a ring, roped and unmarked, with every purse cut. A bearskin lies folded on a rock. Years later the party pays a toll in a warm, wet country, and the receipt smells of caraway."
        if dairywife: "The drifts close, and the cold keeps them nicely. At the thaw two figures are seen on the skyline, going over to some other road. She has let out his coat. He has wintered very well."
        if cairnwife: "When the sky clears they are sitting in a ring, each with a hand on the next. The cairn-keeper is in the middle, pink as a girl. “I had such a bad dream,” she says. Then she finds that she can see, and looks. At the bridge they can still hear her."
      points: 50
      returns: {who: goatherd, news: "{goatherd} left the mountain after what was found in May, and still walks backwards.", does: "Once, he guides them across wild country by night, and asks why they did not go higher sooner."}
