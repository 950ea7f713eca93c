Assize:
  shape: mystery
  blurb: "A village has got the wood in for a witch, and the judge is three days off."
  titles: ["Ninety Oaks", "A Stick from Every House", "The Charcoal Burner's Neighbours"]
  tags: [abuse]
  truths: [reeve, baker, clerk]
  terrain: forest

  what:
    if reeve: >-
      {@burner} is no witch. The woodreeve, {@reeve}, is killing the oaks with *brine*, and keeps people off with a
      lantern and a cow horn. Green oak belongs to the parish, but dead oak is the woodreeve's, and he sold these to a
      shipyard while they were in health. When she wondered aloud why the deer lick the roots, he planted the doll. He
      does not even dislike her much. The judge has the sentence written, and will hear nothing until the fire has
      been lit and put out. So the party needs a name, a proof, and a way to *cheat the fire*.
    if baker: >-
      {@burner} is no witch. The baker, {@baker}, is scalding the oaks with *lye*, and walks the wood in a sheet. Her
      husband beat her for twenty years, and did not run off: he lies under the oaks, where the pigs would root at
      acorn time. When the village talked of searching for a witch, she gave it one. The prisoner knows about the
      grave, and will burn before she tells. The judge has the sentence written, and will hear nothing until the fire
      has been lit and put out. So the party needs a name, a proof, and a way to *cheat the fire*.
    if clerk: >-
      {@burner} is no witch. The clerk, {@clerk}, should have died at midsummer, and buys his days from *something
      under the oldest tree*, at an oak apiece. The lights and wailing are the trees dying. They are running out, and
      it has offered thirty years for the woman who has burnt so much of its wood, so he planted the doll. The judge
      has the sentence written, and will hear nothing until the fire has been lit and put out. So the party needs a
      name, a proof, and a way to *cheat the fire*.
  so_far:
    - if reeve: "At midwinter {reeve}, deep in debt for his porch, sold ninety dead oaks that he did not have."
      if baker: >-
        At the thaw {baker} had the oven rake in her hand at the wrong moment. She gave out that her husband had left
        with the carrier. {burner} found the grave, and put stones on it.
      if clerk: >-
        In May a physician gave {clerk} until midsummer. He ordered his coffin, and then found an older remedy in the
        parish chest.
    - "At midsummer the oaks began to die, one a night. No acorns means no pigs, and a hungry winter."
    - >-
      Three weeks ago {moler}, the mole catcher, met a shape in the wood. It has grown with every dinner that he has
      been stood.
    - >-
      Twelve days ago the culprit watched {burner} go out, buried a doll under her step, and let fall a word in the
      bread queue. The other two passed it on to {constable} as their own.
    - "Ten days ago he dug it up, and arrested her. Forty-one neighbours have since remembered something."
  running: >-
    There are eight places and time for six. The doll and the swineherd's story, taken together, point at the wrong
    person, so let them be sure of themselves for a while. {@oaks} shows what to search for, and a house gives up its
    proof only to those who know. Whenever they pass the green, have {burner} be rude and the pile be bigger. By
    Thursday they should know the custom, that a fire lit and put out earns a hearing, so that they can prepare.
    Threats get no confession from the culprit: that takes {PROOF}. Friday is always {@pile}, and then {@hearing}.
  short_game: >-
    Read Wednesday for Tuesday in the opening, and tick two steps. The ghost does not walk, and a culprit who is faced
    with proof gives in.
  opening: >-
    You come into Stint on Tuesday at noon, and a woman asks where your stick is. Everyone must bring one. They are
    piled round a post on the green, each bundle labelled, so that it will be known who was stingy.


    A big man in a sash is carrying soup to the lock-up. Three neighbours spit in it. “That's the fourth bowl,” says
    {constable.full}. “It's for {burner.full}. They say she's witched ninety oaks. I found a doll under her step, and
    arrested her, and she never did it. Three people told me where to dig: {reeve.full}, the woodreeve, {baker.full},
    the baker, and {clerk.full}, the parish clerk. The judge comes on Friday, and he's not let one off yet. I can't
    ask anybody I know. You didn't spit. Would you help me?”

  hooks:
    Academic:
      - >-
        You were taught that a thing is not proved by the number of people shouting it. You have never had the chance
        to try that on a whole parish.
      - >-
        You once watched a learned man argue a woman into the fire, and admired his reasoning. You were young, and you
        took notes.
    Commoner:
      - >-
        You know how it goes: they need your work, they grudge the price, and one bad year they remember that you
        never quite belonged.
      - >-
        You grew up in a place like this, and your mother carried her stick with the rest. She never afterwards could
        sit near a hearth.
    Knave:
      - "You know a fitted-up charge by the smell. You have at least had the comfort of being guilty."
      - >-
        You had meant to be two counties away before any judge arrived. But no constable has ever asked you for
        anything so politely.
    Ranger:
      - >-
        One winter a charcoal burner found you half frozen, and shared a hut for a week without asking a question. You
        never paid for that.
      - "You have seen trees die of many things. An old woman's bad temper was never one of them."
    Socialite:
      - >-
        You know how a name is ruined, one remark at a time. You have done it yourself, though it never came to
        firewood.
      - >-
        You have dined with this judge. He told a story about a burning, with the voices, and you laughed because the
        whole table did.
    Warrior:
      - >-
        Thirty households against one old woman. You have seen some poor odds, but seldom a winning side so pleased
        with itself.
      - "You once held back a crowd at a burning, for a day's pay. You faced outward, so you only heard it."
  moments:
    Academic:
      - at: chapel
        text: >-
          {clerk} begs {hero}, as the only other educated person for miles, to look over the indictment. There is a
          slip in it that would cost the judge an hour and the clerk his post. Is it pointed out now, or saved for +20
          at the hearing?
      - at: oaks
        text: >-
          The rings of a fallen limb go back four hundred years, and show three droughts, a fire, and nothing like
          this. {hero} can tell what killed it without a test. Who taught that, and what would they say of this
          village?
    Commoner:
      - at: bakehouse
        text: >-
          The queue takes {hero} for one of its own, and a small girl offers the head of her gingerbread witch.
          Everyone waits. Eat it, and they will answer any one question truly. Say why not, and one woman takes her
          bundle home: clear a box of Temper.
      - at: kiln
        text: >-
          Everything that {burner} owns would go in one barrow, and is going. {hero} can get one thing back without a
          fuss. What is it? Brought to the lock-up, it wins her over.
    Knave:
      - at: alehouse
        text: >-
          {harbinger} knows {hero} from another assize, and is friendly about it. What was the charge? He will forget
          it, in return for hearing each night what the party has found. He believes whatever he is told.
      - at: green
        text: >-
          {constable} puts the lock-up key on the wall beside {hero}, and looks at a cloud. It could be copied in a
          moment. Through the grating, {burner} says that she will not run like a thief. What does {hero} say to that?
    Ranger:
      - at: oaks
        text: >-
          {hero} alone notices that one sapling in the middle of the blight is thriving, and that somebody used to
          carry water to it, in a charcoal scuttle. It will die by Friday unless someone takes over. Told that they
          have, {burner} is won over.
      - at: kiln
        text: >-
          A boar is in the bean rows, all shoulders and spine. The village calls it her husband, and wants its head as
          evidence. {hero} can kill it, and clear a box of Temper, or lead it over the ridge to where there are
          acorns.
    Socialite:
      - at: yard
        text: >-
          {reeve} has {hero} to dine on the porch, where the men can see, and asks how one gets taken up by good
          families. The mutton is excellent, and he gave the stake at cost. For as long as {hero} can bear to go on
          eating, the others have the run of the yard.
      - at: ford
        text: >-
          {judge} is sure that he has met {hero}, and asks for that story, the one with the voices. Told it, he is won
          over. Refused, he remembers, and listens rather harder at the hearing: +10.
    Warrior:
      - at: green
        text: >-
          {constable} has never hit anyone, and asks {hero} to show him how it is done, behind the lock-up. What is
          the one thing that he is taught? He does exactly that on Friday, and it fills a box of any job.
      - at: lane
        text: >-
          Stones come at the midwife's door, out of a hedge. They are thrown by boys of twelve, and their fathers are
          watching to see what {hero} does. Whoever sits down in the doorway and takes it has won her over.

  map:
    kind: town
    size: hamlet
    water: none

  mystery:
    suspects: [reeve, baker, clerk]
    culprit:
      if reeve: reeve
      if baker: baker
      if clerk: clerk
    proof: >-
      “The judge won't hear that she didn't,” says {constable}. “He'll only hear who did.” At {@hearing} they need the
      right name, and either {PROOF} or {CONFESSED}. A name alone is at best a draw.
    early:
      - "A name alone is a draw at best. The {PROOF} takes {CAUSE}, from {@oaks}."
      - "The fire is lit whoever is locked up. {@pile} wants {DAMP}, {SHAWL} and {SMOKE}."
      - "Nobody is heard until it is out, and {@hearing} wants {RECANTED}, or {GHOST} from a culprit left free."
    wrong:
      reeve:
        if baker or clerk: >-
          He turns to answer, at dusk, and addresses a post. He is night-blind, and could never have walked that wood.
          His sawyers steer him, with little pushes, towards the pit. Tick two boxes of Temper.
      baker:
        if reeve or clerk: >-
          They turn the shop over gladly, and find chalk. Her apprentice swears to every night. But everyone has eaten
          that chalk, and somebody says “witch”, to hear how it sounds on her. Tick two boxes of Temper.
      clerk:
        if reeve or baker: >-
          He was in a debtors' prison when the oaks began to die. The crowd finds his pamphlet, in which they are all
          simple rustics, and asks which hand he writes with. Tick two boxes of Temper.

  clock:
    name: "The judge rides nearer"
    public: "The judge comes on Friday at noon."
    ticks: >-
      A step passes for each visit, since nobody here comes to the point in under half a day. The green is free. If
      they split up, each group makes a visit in the one step, and is talked about: tick a box of Temper.
    steps:
      - label: "Tuesday night"
        text: >-
          There is a light in the forest, and a wailing. In the morning another oak is black. The village says that
          she did it through the keyhole.
      - label: "Wednesday noon"
        text: >-
          A foreign pedlar comes in with a tray of wooden dolls, and people begin to look at it. Unless somebody sees
          him out of the parish, they break his hand: tick a box of Temper.
      - label: "Wednesday night"
        text: >-
          The constable's windows are broken, and he goes home to his mother. The judge's man, {harbinger}, takes the
          chance: play {@crown}.
      - label: "Thursday noon"
        text:
          if reeve: >-
            Carts come in from three parishes. One driver passed twenty timber wagons behind the ridge, hired months
            ago, by letter, for Saturday.
          if baker: >-
            Carts come in from three parishes. A sightseer's dog comes out of the forest with a man's braces.
            {burner}, told of it, says that they are hers.
          if clerk: >-
            Carts come in from three parishes. White roots have come up through the lock-up floor, in a ring round the
            bed. “They've been measuring me,” says {burner}.
      - label: "Thursday night"
        text: >-
          {burner} gives {constable} her boots, so that they will not be wasted. A culprit who is still free goes out
          for the last time, and a watcher can follow: play {@cornered}.
      - label: "Friday noon"
        text: "The judge hears the case from the saddle, while his horse drinks. Play {@pile}."
  tracks:
    - name: Temper
      boxes: 6
      text: >-
        The village's. Tick one for a house ransacked, a neighbour struck or a spell seen. Clear one for each witness
        who takes back an oath.
      empty: >-
        Nobody will speak to them, and {@pile} has its turn for the worse from the first round. Whatever the judge
        finds, something will be burnt.
  words:
    CAUSE: "They know what is killing the oaks, and so what to search for."
    GHOST: "They brought a piece of the haunting out of the wood."
    PROOF: "They hold the thing that ties the culprit to it."
    CONFESSED: "The culprit will say it to the judge."
    PLUMS: "They know what each suspect did when caught stealing plums."
    RECANTED: "A witness has taken back an oath."
    SHAWL: "The midwife will come on Friday."
    SMOKE: "The other charcoal burners will come on Friday."
    DAMP: "The pile has been got at."

  conclusions:
    who:
      if reeve: "{reeve} planted the doll, and is the ghost."
      if baker: "{baker} planted the doll, and is the ghost."
      if clerk: "{clerk} planted the doll, and is the shape in the wood."
    blight:
      if reeve: "The oaks are being salted, for their timber."
      if baker: "The oaks are being scalded, to keep pigs from a grave."
      if clerk: "The oaks are being spent, one a day, on somebody's life."
    custom: "If the fire is lit and put out, the judge must hear the case."
  clues:
    doll:
      if reeve or baker: {text: "The doll is dressed in the carrier's sacking.", proves: [who], fits: [reeve, baker]}
      if clerk: {text: "The doll is stuffed with somebody's own sums.", proves: [who], fits: [reeve, clerk]}
    lurker:
      if reeve: {text: "Someone coughed behind her hut (after the arrest).", misleads: true, fits: [baker, clerk]}
      if baker: {text: "Someone sat writing behind her hut (after the arrest).", misleads: true, fits: [reeve, clerk]}
      if clerk: {text: "Hobnails went round her hut (after the arrest).", misleads: true, fits: [reeve, baker]}
    shape:
      if reeve: {text: "The shape in the wood wrote in a book.", proves: [who], fits: [reeve, clerk]}
      if baker or clerk: {text: "The shape in the wood had a cough.", proves: [who], fits: [baker, clerk]}
    watcher:
      if reeve: {text: "Whoever watched her hut left bits of quill.", proves: [who], fits: [reeve, clerk]}
      if baker or clerk: {text: "Whoever watched her hut was short.", proves: [who], fits: [baker, clerk]}
    traces:
      if reeve or baker: {text: "Hobnailed boots go from oak to oak.", proves: [who], fits: [reeve, baker]}
      if clerk: {text: "A quill was trimmed under the newest dead oak.", proves: [who], fits: [reeve, clerk]}
    roots:
      text:
        if reeve: "The roots have been dosed with brine."
        if baker: "The roots have been scalded with lye, in a ring round a mound."
        if clerk: "Each dead oak is unhurt, and has been ticked off."
      proves: [blight]
    remark:
      text:
        if reeve: "The deer lick the roots."
        if baker: "The prisoner does not want the wood searched."
        if clerk: "It is exactly one oak a day, like rent."
      proves: [blight]
    carried:
      text:
        if reeve: "Somebody is buying salt, in a year with no pigs."
        if baker: "The carrier took no passenger at the thaw."
        if clerk: "A coffin was sent for at midsummer, and sent back."
      proves: [blight]
    memory:
      text:
        if reeve: "Dead oak is not the parish's."
        if baker: "A man who ran off left his boots."
        if clerk: "It happened once before, when a dying man got well."
      proves: [blight]
    cheated:
      text: "The notice says that a cheated fire needs a full hearing."
      proves: [custom]
    rained:
      text: "Sixty years ago it rained, and the witch was heard and let go."
      proves: [custom]
    dry:
      text: "The harbinger is afraid of nothing but damp wood."
      proves: [custom]

  places:
    green:
      name: "the Green"
      note: "where it starts, and ends"
      minutes: 15
      map: {kind: green}
      read: >-
        Thirty houses stand round the grass, all with a view of each other. There is a pump, a horse trough, a stone
        lock-up and a new stake. Outside the tithe barn a woman with a ladle is showing a doll, at a farthing a look.
        Shutters open a crack to see which way you turn.
      features:
        - name: "The doll"
          text: >-
            A forearm long, and bristling with oak splinters. “No touching. My sister touched it, and her butter's not
            come since.”
          finds:
            - text:
                if reeve or baker: >-
                  An expert may handle it. Its dress is *sacking*, with a corner of the carrier's stencil.
                if clerk: >-
                  An expert may handle it. It is stuffed with spoiled *sums*, in the soot-ink and pen of someone who
                  writes all day.
              test: Folklore
              difficulty: Routine
              failing: "They see it while being corrected. Tick a box of Temper."
              clue: doll
        - name: "The pile"
          text: "Watched by day. A *notice* is nailed to the stake."
          finds:
            - text: "Anyone may take a copy."
              handout: notice
            - text: "By night it can be watered, or restacked with green wood inside."
              test: Stealth
              failing: "It is half done, which will serve, and they are seen. Tick a box of Temper."
              gains: DAMP
      magick:
        - text: "There is no more witchcraft in the doll, or the prisoner, than in a turnip."
      later:
        4: "A place at an upstairs window costs a shilling."
      leads:
        alehouse: "The judge's man is there, and the carrier's book."
        lane: "One house has sent no bundle."
        kiln: "Where the doll was found."
        oaks: "Nobody has been to look."
    alehouse:
      name: "the Pig in Clover"
      note: "the alehouse"
      minutes: 10
      map: {kind: inn, at: square}
      read: >-
        The hooks in the ceiling have no bacon on them. A stranger in good boots has the fire to himself, and is
        pricing a list. At the other end a man sits with a feeding bucket on his knees, and people are careful not to
        catch his eye.
      features:
        - name: "The carrier's book"
          text: "It hangs by the door on a string, for anyone to check."
          finds:
            - text: "It shows who in the village has what."
              handout: ledger
        - name: "The taproom"
          text: "They have all known her for forty years, and always felt that there was something."
          finds:
            - text: >-
                Nobody can say who first thought of her doorstep. It was going round the bread queue, with all three
                in the shop.
              test: Rumor
              difficulty: Routine
              failing: "They learn it, and twenty mild faces wonder aloud whether the pile would take two."
              harm: fright
            - text: "The grooms will dice for anything, even the job of minding the pile overnight, with a bucket."
              test: Gamble
              failing: "It takes until the next step to lose enough to be trusted."
              harm: time
              gains: DAMP
      leads:
        ford: "The judge's road is no secret."
        crown: "The stranger has heard that they are looking at things."
    lane:
      name: "Back Lane"
      note: "two cottages, behind the rest"
      minutes: 10
      map: {kind: cottages}
      read: >-
        Two cottages lean together. One has moles nailed along the fence, and a covered dish left on the step by an
        admirer. The other has had dung thrown at it. Through its door you can see a bundle of sticks, tied and
        labelled, that has not been taken anywhere.
      features:
        - name: "The mole catcher's bag"
          text: "He came home with it on the night that he met the witch, and has not opened it since."
          finds:
            - text:
                if reeve: "Among the traps is a mole, pickled as hard as a peg."
                if baker: "Among the traps is a mole with its fur burnt off, as slippery as soap."
                if clerk: "Among the traps is a mole, with a white root grown neatly through it."
              test: Skulduggery
              difficulty: Routine
              failing: "They find it, and one of the traps is set."
              harm: knock
        - name: "The wash-house"
          text: >-
            A *dairymaid* is hiding here. She swore that she saw {burner} fly, because her master said that he would
            turn her off. Now she cannot eat.
          finds:
            - text: >-
                She will take it back, once she has another place to go to. Somebody at the alehouse needs a hand with
                cheeses.
              test: Bargain
              failing: "It is the seventh farm that takes her."
              harm: time
              gains: RECANTED
      later:
        5: "Unless they have {SHAWL}, the bundle has gone to the green."
      leads:
        oaks: "The mole catcher will point out the place, from here."
    oaks:
      name: "the Aldermen"
      note: "the dead oaks, where the forest begins"
      minutes: 10
      map: {kind: grove, at: outside, side: north, wooded: true}
      read: >-
        They have died in full leaf. The leaves are black and have not fallen, and they rattle like a tray of spoons.
        Each trunk would take four men to reach round. A long way in there is still some green, and the oldest tree of
        all.
      features:
        - name: "The newest dead oak"
          text: "Some of its leaves are still soft."
          finds:
            - text:
                if reeve: >-
                  The earth is ringed with peg holes, and crusted white. It is *brine*: somebody has a great many
                  empty salt sacks.
                if baker: "The mud is slippery, and stings. It is *lye*: somebody has a pail that reeks of it."
                if clerk: >-
                  There is no wound, only a small inked *tick* on the bark. They all have one: somebody is keeping a
                  list.
              test:
                if clerk: Scrutinize
                else: Alchemy
              difficulty: Easy
              failing: "They find out by going over it with nose and tongue."
              harm: strain
              clue: roots
              gains: CAUSE
            - text:
                if reeve or baker: >-
                  A man's *hobnailed boots* have gone from tree to tree, and back to the village street.
                if clerk: "Somebody sat on a root to get their breath, and trimmed a *quill*."
              clue: traces
        - name: "The stile"
          text: >-
            Where the path comes in from the village. The carrier leaves parcels here for people who would rather not
            be seen getting them.
          finds:
            - text:
                if reeve: "Deer have licked the top step to a polish."
                if baker: "The grass is dead in a line of splashes, all the way from the village street."
                if clerk: "A long box has stood here for weeks, and been taken away again."
              test: Awareness
              difficulty: Routine
              failing: "They notice it after sitting there a good while, with the leaves rattling."
              harm: fright
        - name: "The oldest tree"
          text:
            if reeve: "Hollow, and dry inside."
            if baker: "Near it is a *mound*, six feet long, weighted with sooty stones."
            if clerk: "In fine health. The ground under it is warm, and rises and falls."
          finds:
            - text:
                if reeve: >-
                  The dead trees are all straight, and all near the track. The blight has spared whatever would not
                  make a plank.
                if baker: >-
                  The dead trees make a ring round the mound. In it is a big man, six months dead, in his stockings.
                  His face is past knowing.
                if clerk: >-
                  Spoken to, it answers through the soles of the feet. It never names a customer, but can offer them
                  the same terms.
              test:
                if clerk: Resolve
                else: Navigation
              failing:
                if clerk: "They hear it out, and for a moment it sounds reasonable."
                else: "They see it after walking the whole wood twice."
              harm:
                if clerk: shame
                else: strain
      magick:
        - text:
            if clerk: >-
              Something very large lies under the wood, and a thread runs from it to the village, paying out. It is
              lost among the houses.
            else: "Nothing here is cursed or haunted. The caster feels only ninety old things that were killed by hand."
      leads:
        vigil: "If they stay after dark, which costs no further step."
    kiln:
      name: "the Black Hearth"
      note: "her clearing"
      minutes: 15
      optional: true
      map: {kind: kiln, at: outside, side: east, wooded: true}
      read: >-
        A turf hut and a charcoal mound stand in a ring of sooty ground. The neighbours have got here first. They are
        not stealing, they explain, since she will have no use for it. One has her kettle, and two are disputing the
        door.
      features:
        - name: "The neighbours"
          text: "A fourth is raking the yard for buried money, and working towards the brambles."
          finds:
            - text: "Asked for their names, slowly, they put everything down. Clear a box of Temper."
              test: Intimidate
              difficulty: Routine
              failing: "They go, but they take the door, and they take it through whoever spoke."
              harm: knock
        - name: "The brambles"
          text: >-
            The only spot from which to watch her step unseen. A nest was trodden here before the arrest: the bindweed
            has had a fortnight to grow over it.
          finds:
            - text:
                if reeve: "Under the bindweed lie slivers of *goose quill*."
                else: >-
                  The watcher stood upright under a bough, and broke a spyhole at eye level. It was somebody *short*.
              test: Survival
              failing: "They find it by crawling the whole patch, leaving skin on every yard."
              harm: strain
              clue: watcher
        - name: "The mound"
          text: >-
            Five *charcoal burners* come down from the high woods to tend it, when the neighbours have gone. “It's one
            of us every ten years or so. We find it best not to be noticed.”
          finds:
            - text: >-
                For anyone who takes a shovel and stands a watch, they might be noticed, just the once. Nobody knows
                more about putting out a fire.
              test: Toughness
              difficulty: Routine
              failing: "The helper is dragged off, retching. They are nice about it, and will come."
              harm: ordeal
              gains: SMOKE
      magick:
        - spells: [Haunting, "Will o' the Wisp", "Hat-trick", "Gust of Wind"]
          text: >-
            A very small spell clears the yard in four heartbeats, and nobody dares to mention it. The kettle is still
            rolling.
      later:
        4: "The door has gone, and the bed. Somebody has dug up her beans."
    yard:
      name: "the Sawpits"
      note: "the woodreeve's"
      minutes: 10
      map: {kind: woodyard, side: west}
      read: >-
        Log stacks stand behind a paling, beside a counting house with a porch too grand for it. A table is laid
        there, where a person could watch men work. The watchman has hung himself with rowan and onions, and walks his
        round at a trot, singing.
      plan:
        square: 2
        rooms:
          stacks: {name: Yard, squares: A1-J7, shape: yard, furniture: [pit], scenery: {logs: B1-E1 B7-E7 G7-I7}}
          porch: {name: Porch, squares: K1-M4, scenery: {table: L1-M1}}
          counting: {name: "Counting house", squares: N1-Q4, furniture: [desk, chest]}
          store: {name: Store, squares: K5-Q7, furniture: [sacks, barrels]}
        links: [[stacks, porch, open], [porch, counting, locked], [stacks, store], [store, counting, window]]
        entrances: [stacks, stacks]
      features:
        - name: Yard
          room: stacks
          text: "The sawyers are owed a month's pay, and all kept pigs."
          finds:
            - text:
                if reeve: "They have been told to sharpen everything, and not told why."
                else: "They mutter that a boy comes for the master every dusk, and holds his sleeve."
              test: Eavesdrop
              difficulty: Routine
              failing: "They hear it after being made to shift half a stack of elm."
              harm: strain
        - name: Porch
          room: porch
          text: "Mutton, mustard and a draughts board. His coat is on the chair, with the *key* in it."
        - name: "Counting house"
          room: counting
          text: "Six years of forest surveys, and a chest of unpaid bills. Going through it is a ransacking."
          finds:
            - if reeve: "The surveys are all one survey, copied out. The joiner has written nine times about the porch."
              else: "The surveys are all one survey, copied out. Under them lie five pairs of spectacles."
            - if reeve:
                text: >-
                  Looking for salt, they find receipts for it, folded round a *bill of sale* for ninety dead oaks. It
                  is dated last midwinter.
                needs: CAUSE
                gains: PROOF
        - name: Store
          room: store
          text: "Nails and wedges, in the carrier's *sacks*. A shutter gives on the counting house."
      leads:
        cornered:
          if reeve: "If he is accused, and not talked round."
    bakehouse:
      name: "the Common Oven"
      note: "the baker's"
      minutes: 10
      map: {kind: shop, at: square}
      read: >-
        It is the one warm room in the parish. They are taking orders for Friday: gingerbread witches, a penny each,
        with currant eyes. Every customer brings in some new thing that the prisoner once said, and takes it away a
        little larger.
      plan:
        rooms:
          shop: {name: Shop, squares: A1-F8, side: west, furniture: [shelves], scenery: {counter: D1-D3 D6-D8}}
          back: {name: "Back room", squares: G1-L8, furniture: [sacks, hearth]}
          oven: {name: "Old oven", squares: M1-P3, furniture: [sacks]}
          ashes: {name: "Ash yard", squares: M4-Q8, shape: yard, furniture: [barrels]}
        links: [[shop, back, open], [back, oven, locked], [back, ashes], [ashes, oven, crawl]]
        entrances: [shop, ashes]
      features:
        - name: Shop
          room: shop
          text: "Accounts are kept on notched sticks, for she *cannot write*."
          finds:
            - text: "Word that places by the stake are being chalked out empties it, baker first."
              test: Rumor
              difficulty: Routine
              failing: "It empties, and they are remembered. Tick a box of Temper."
        - name: "Back room"
          room: back
          text: >-
            Flour in the carrier's *sacks*, and an apprentice. The door frame is dented at the height of her head, and
            has been for years.
          finds:
            - if baker: "He sleeps beautifully. She gives him a posset every night."
              else: >-
                He bursts into tears. They grind chalk from dusk to cockcrow, and when the wailing starts she hides
                under the trough.
        - name: "Old oven"
          room: oven
          text: "Cold for years, with a new padlock. It is full of bagged chalk, and shifting that is a ransacking."
          finds:
            - only: [baker]
              text: >-
                A nose that knows lye finds the pail. It is wrapped in a *flour sack*, from which somebody has cut a
                very small dress.
              needs: CAUSE
              gains: PROOF
        - name: "Ash yard"
          room: ashes
          text: "Ash tubs, and the hole by which the old oven was raked."
          finds:
            - text: "It can be entered with one arm ahead, like a swimmer."
              test: Coordination
              failing: "They stick at the hips, in an oven, with leisure to think about Friday."
              harm: fright
      leads:
        cornered:
          if baker: "If she is accused, and not talked round."
    chapel:
      name: "the Shingle Chapel"
      note: "the clerk's"
      minutes: 10
      map: {kind: chapel}
      read: >-
        There has been no priest for six years, and the registers have spread into the pews. Forty-one depositions are
        laid out along the altar rail, with an index. A woman's hens went off lay. A man dreamed of her.
      plan:
        rooms:
          nave: {name: Nave, squares: E1-R6, side: south, furniture: [pews], scenery: {altar: R3-R4}}
          vestry: {name: Vestry, squares: N7-R9, furniture: [desk, bed]}
          tower: {name: Tower, squares: A1-D5, scenery: {bell: A1-B2}}
        links: [[nave, vestry], [nave, tower, open]]
        entrances: [nave, vestry]
      features:
        - name: Nave
          room: nave
          text: "Three centuries of registers, in good order."
          finds:
            - text: >-
                The last burning here was *rained off*. The judge had to get down and hear the case, and she lived to
                be eighty.
              test: Education
              difficulty: Routine
              failing: "It is under W, for Weather, and takes some finding."
              harm: strain
              clue: rained
        - name: Vestry
          room: vestry
          text: >-
            *Quills*, cough mixture, and one pair of thin pumps. He has chained up the tower ladder. The key is among
            the burials, under K.
        - name: Tower
          room: tower
          text: >-
            Without the ladder there is thirty feet of rope, with a bell on the end. The loft is full of paper, and
            going through it is a ransacking.
          finds:
            - text: "On top are five hundred copies of *The Witch's Dying Speech*, with a woodcut."
              test: Athletics
              failing: "They get there, and it rings. Tick a box of Temper."
            - only: [clerk]
              text: >-
                Looking for a list, they find an *almanac*, under an unused shroud. Each day since midsummer has an
                oak drawn against it, ticked. Friday has a little woman.
              needs: CAUSE
              gains: PROOF
      leads:
        cornered:
          if clerk: "If he is accused, and not talked round."
    ford:
      name: "the Judge's Road"
      note: "half a day off, wherever he is dining"
      minutes: 10
      optional: true
      read: >-
        The assize is crossing the country at the pace of its kitchen. There are javelin men, a baggage mule and a
        cart with a bath in it. A table has been set up in a field, and somebody at it is doing a woman's voice, to
        laughter.
      features:
        - name: "The sentence"
          text: "It is on the mule, written out fair, with a gap for the name."
          finds:
            - text: >-
                A line can be added in the same hand, that the torch shall be carried at a slow walk. {@pile} then has
                one more round.
              test: Counterfeit
              failing: "The marshal notices that it is spelt correctly, and has them thrown in a ditch."
              harm: strain
        - name: "The kitchen cart"
          text: "He will go nowhere without it."
          finds:
            - text: >-
                With a linchpin gone or a signpost turned, he is a day late: their next two visits cost no steps. It
                works once.
              test: Tradecraft
              difficulty: Challenging
              failing: "The cook is a wheelwright's son, and has a ladle. Nothing is delayed."
              harm: knock
      leads:
        hearing: "He will hear nothing here."

  people:
    constable:
      role: "a hedger by trade"
      title: Constable
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Helpful
      at: green
      look: "Big and slow, in a sash made for a smaller man. Asks after everyone's family first."
      wants: "to undo the only arrest that he has ever made."
      says: "“Only the judge can let her out. All three have put in to carry the torch.”"
      hides: "He brought a bundle too. It is at the bottom."
      of_others: "“She called {reeve} a thief, and {baker}'s bread a doorstop. She forgets what she called {clerk}.”"
      asked:
        - about: "the three"
          text: "He points out {@yard}, {@bakehouse} and {@chapel}. “They all told me the same morning. They each want the torch, so I've said they can all have a hand on it.”"
        - about: "matching a hand, or a boot"
          text: "“Woodreeve and clerk had the one schoolmaster. And hobnails come in the one size.”"
      won_over:
        text: "He comes along, and asks after the family while they search: one ransacking costs no Temper."
        test: Leadership
      threatened: "Agrees with every word."
      with_proof: "“I can arrest them. But folk'll say she witched it there. It's the judge has to hear.”"
      fights_as: "Night Watchman"
    burner:
      role: "charcoal burner, and the prisoner"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Unfriendly
      at: green
      look: "Near seventy, smoke-cured and rude, with no eyebrows to speak of."
      wants: "to go home without having to say please."
      says:
        text:
          if reeve: "“I live off trees. Would I kill them? Ask why the *deer* lick the roots. I did, at market.”"
          if baker: "“I live off trees. Would I kill them? And you *keep out of that wood*. There's nothing in it.”"
          if clerk: "“I live off trees. Would I kill them? Blight comes in patches. This is *one a day*, like rent.”"
        clue: remark
      hides:
        if baker: "She knows who lies in the wood. “I've been finding nothing since spring. He wanted killing.”"
        else: "She is terrified. “I know what wood does. That pile's half green. It'll be slow.”"
      of_others: "“A thief, a foghorn and a wet hen. Is this all you could get, {constable}?”"
      asked:
        - about: "the doll"
          text: >-
            “I can't sew. Look at me.” She was out all day twelve days ago, selling, as anyone could have watched her
            go.
      won_over:
        text: >-
          She once caught all three up her plum tree. {reeve} offered her a share, {baker} blamed the others, and
          {clerk} asked if he would die. She never told.
        test: Charm
        gains: PLUMS
      threatened: "“With what?”"
      with_proof:
        needs: PROOF
        text:
          if baker: "“Put it back.” She relents only if the village will swear to what the dead man did."
          else: "Is quiet, and then asks their names."
    harbinger:
      role: "the judge's harbinger"
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Unfriendly
      at: alehouse
      look: "Tidy and pleasant. Rides ahead to see to the beds and the stake, and gives the price of everything."
      wants: "his crown a burning. He gets nothing for an acquittal."
      says:
        text: >-
          “Look at whatever you like, so long as the wood stays *dry*. I had one go out, nine years ago, and we were
          there nine days, listening.”
        clue: dry
      hides: "He charges the judge for oats that no horse has seen."
      of_others: "“Three volunteers for the torch. As a rule I have to pay someone.”"
      asked:
        - about: "a bribe"
          text: "For two crowns he leaves her alone at night. The burning is not his to sell."
      won_over:
        text: >-
          He takes them for auditors, and is eager to help. His grooms come to {@crown} without him, and give up at
          the first wound.
        test: Guile
        difficulty: Challenging
      threatened: "Enters it in a pocket book."
      with_proof: "“I don't mind who it is. Is it somebody who'd burn by Friday?”"
      fights_as: "Road Agent"
    swineherd:
      role: "swineherd, with no swine"
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Hostile
      at: alehouse
      look: "Red-eyed. He sold sixty pigs for the price of ten, and brings their names into everything."
      wants: "it to stop when she burns. It has got to."
      says:
        text:
          if reeve: >-
            “Planted? Well, I did hear someone behind her hut one evening, *coughing*. Like Duchess, with the husk.”
          if baker: >-
            “Planted? Well, I did see someone behind her hut one evening, *writing*. Just a back. Narrower than
            Duchess.”
          if clerk: "“Planted? Well, I did see *hobnails* all round her hut one morning. Deep as Duchess made.”"
        clue: lurker
      hides:
        if reeve or baker: >-
          *This misleads.* Asked when, he says that it was after the arrest. It was {clerk}, getting colour for a
          pamphlet.
        if clerk: >-
          *This misleads.* Asked when, he says that it was after the arrest. It was {reeve}, caught out by the dusk,
          and going round and round.
      of_others: "“They've all lost by it. Who'd do a thing like that, that had to live here?”"
      asked:
        - about: "the carrier's book"
          text:
            if reeve: "“Forty sacks of salt, and not a pig left to put it on?”"
            if baker: "“Nobody out at the thaw? But that's when her husband went. The baker's.”"
            if clerk: "“Who sends a coffin back? Nobody's died, bar pigs.”"
      won_over:
        text: >-
          Talked to about pigs, he breaks. “If it's not her, it won't stop.” He never saw her blight a sow, and will
          say so.
        test: Handle Animal
        gains: RECANTED
      threatened: "Fetches his billhook, and names a pig with every stroke."
      with_proof: "Has to be sat on, or there will be nobody left to try."
      fights_as: Poacher
    moler:
      role: "mole catcher, and chief witness"
      kin: constable
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: lane
      look: "The constable's uncle. Velvet waistcoat, bad colour. Shuts his eyes to tell it."
      wants: "never to see another dinner."
      says: "“Midnight, it was, and there she stood, nine feet tall.” *A lie:* he saw a shape, bent over, and no face."
      hides: "She sat up with his wife, at the end. He cannot face the green."
      of_others: "“The woodreeve sent mutton, the baker a pie, and the clerk put in the nine feet.”"
      asked:
        - about: "what it was doing"
          text:
            if reeve: >-
              “Stooping at a tree. Then it got out a little book, and *wrote something down*. I left that out. It
              didn't sound like her.”
            if baker: >-
              “Wailing. Only it had to stop in the middle, and *cough*. I left that out. She's never coughed in her
              life.”
            if clerk: >-
              “Talking to the ground, very civil, with a *cough*. I left that out. And I left out that the ground
              answered.”
          clue: shape
      won_over:
        text: "Asked what colour her eyes were, he whispers, “They kept giving me dinners.” He will tell the judge."
        test: Interrogation
        gains: RECANTED
      threatened: "Makes it ten feet."
      with_proof: "Is sick, and feels better."
    midwife:
      role: "the old midwife"
      title: Goody
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: lane
      look: "Ninety, with big knuckles. Knows everyone by what they weighed."
      wants: "to be brave until Friday."
      says: "“I'll take it over tomorrow. I pulled every one of them into the world, and I'm frightened of them.”"
      hides: >-
        She stitched {baker} up eleven times while the husband was at home, and said nothing. Everybody heard. They
        turned up their lamps and sang.
      of_others: "“{reeve} was ten pounds, and grabbing. The other two were little things, and chesty, and still are.”"
      asked:
        - about: "the oaks"
          text:
            if reeve: >-
              “No one may fell a green one, that's the charter. Dead's different. Dead doesn't come to the parish. I
              forget who gets it.”
            if baker: >-
              “It's been a year for things going. The acorns, the pigs. {baker}'s man at the thaw, with the carrier, and
              left his *boots*.”
            if clerk: >-
              “Twelve went that way in my gran's time, when the miller was dying. He got up and about for twelve
              days.”
          clue: memory
        - about: "sacking, or hobnails"
          text: "“Sacks go to the bakehouse and the sawpits, and so do hobnails. The clerk never wore more than a pump.”"
      won_over:
        text: >-
          If someone faces the stone-throwers with her, she puts the bundle on her own fire, and gets out her best
          shawl.
        test: Resolve
        gains: SHAWL
      threatened: "“Seven pounds,” she guesses, “and a screamer.”"
      with_proof: "“I gave that one their first slap, and I can see it wasn't enough.”"
    reeve:
      role: "the woodreeve"
      title: Master
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Friendly
      at: yard
      look: "*Tall* and cordial, in *hobnails*. Chews a *quill*, and *writes* down the price of whatever he sees."
      wants: "to be thought a man of substance until it is true."
      says: "“A sad business. I gave the stake at cost, you know. Nights? I am always in by dusk.”"
      hides:
        if reeve: "*A lie:* he goes out by the back, with the watchman singing too hard to hear."
        else: >-
          He is night-blind, and would lose his post. {burner} once led him home, and he has never forgiven her for
          knowing.
      of_others: "“The baker said witch before anyone. And the clerk had the charge written out ready.”"
      asked:
        - about: "the doorstep, and the torch"
          text: "“One hears things, buying a loaf. As for the torch, somebody of standing ought to.”"
        - about: "any sign"
          text: "“The baker has my boots and my sacks, and the clerk has my pens. I am widely copied.”"
        - about: "the carrier's book"
          text:
            if reeve: "“Salt? Somebody has been very hopeful about bacon.”"
            else: "“The spectacles are for an aunt.”"
      won_over:
        text:
          if reeve: "He owns that the porch is not paid for. Dead wood is his, he says, but who would buy it cursed?"
          else: >-
            He owns to his eyes. And the steward docks him for every oak: dead wood is his, but nobody will buy it
            cursed.
        test: Bargain
      threatened: "Asks what it would cost."
      with_proof:
        if reeve:
          text: >-
            Offered fraud confessed or murder proved, he works both sums, and asks if he might put his coat on. With
            {PLUMS} there is no test.
          needs: PROOF
          test: Bargain
          failing: "“A clerical slip.” He has not confessed: play {@cornered}."
          gains: CONFESSED
        else: "“I always had my doubts,” he says, and asks for the stake back."
      fights_as: "Road Agent"
    baker:
      role: "the baker"
      title: Mistress
      sex: Female
      social_class: Burgher
      alignment: chaos
      disposition: Unfriendly
      at: bakehouse
      look: "*Short*, loud and sleepless, with a floury *cough*. Clumps about in a man's *hobnails*."
      wants: "to keep the neighbours' eyes on someone else."
      says: >-
        “I said witch first and I'll say it last. Nights, I'm baking. My husband? Went off with the carrier, and good
        riddance.”
      hides:
        if baker: >-
          *A lie:* he never left, and her nights are spent in the wood. Pressed, she owns to chalk in the bread.
        else: >-
          She puts chalk in the bread, and {burner} told the whole market what it tasted of. He did go, and she dreads
          his coming back.
      of_others: "“Ask the woodreeve who paid for that porch. Ask the clerk what he takes up the tower.”"
      asked:
        - about: "the doorstep"
          text: "“It was said in the shop. Everything is.”"
        - about: "any sign"
          text: "“The clerk coughs! The woodreeve's got nails in his boots! Have you been at them?”"
        - only: [baker]
          about: "the carrier's book"
          text: "“Then he walked. And ash is mine to keep.”"
      won_over:
        text:
          if baker: "Asked about the door frame, she goes quiet. “Does it take long? Burning?”"
          else: "She owns to the chalk. “I never thought they'd really get the wood in.”"
        test: Scrutinize
      threatened: "Flinches, with one arm up, quicker than thought. Then screams for the neighbours."
      with_proof:
        if baker:
          text: >-
            “I hemmed it. I don't know why I hemmed it.” She comes quietly. With {PLUMS}, or a promise to speak for
            her, there is no test.
          needs: PROOF
          test: Charm
          failing: "“I've had one summer of my own. She's had seventy.” She has not confessed: play {@cornered}."
          gains: CONFESSED
        else: "Starts picking the currants out of the gingerbread."
      fights_as: Deserter
    clerk:
      role: "the parish clerk"
      title: Master
      sex: Male
      social_class: Burgher
      alignment: order
      at: chapel
      look: "*Short*, thin and courteous, with a *quill* behind his ear. *Coughs*, and apologises for it."
      wants: "not to end as one line in his own register."
      says: "“I only write down what I am told. I was at my sister's for much of the summer.”"
      hides:
        if clerk: "*A lie:* he has no sister. He hid in the tower until August, and has not missed a night in the wood. Pressed, he owns to the pamphlet."
        else: >-
          *A lie:* he was in a debtors' prison from May to August. He hopes to clear four crowns on her last words.
      of_others: >-
        “The woodreeve's figures are very round. The baker I have always thought unhappy, but there is no column for
        it.”
      asked:
        - about: "the doorstep"
          text: "“It was said at the baker's. I regret that I did not minute by whom.”"
        - about: "any sign"
          text: "“The woodreeve also writes, and the baker also coughs. I am seldom the only anything.”"
        - about: "the carrier's book"
          text:
            if clerk: "“The physician saw a dozen of us. The coffin is not in my burials.”"
            else: "“A passenger, with a bailiff? It might be anybody.”"
      won_over:
        text:
          if clerk: "Praised for his index, he glows. “One notices everything so, lately. Toast. Rain.”"
          else: "Praised for his index, he shows his discharge from prison. Fifty oaks had died before he came home."
        test: Education
      threatened: "Knows to the minute how long she will take, having looked it up, and tells them."
      with_proof:
        if clerk:
          text: >-
            Asked what he did with each day: copying, mostly. He caps his ink. He will tick one tree more, to last
            until the judge. With {PLUMS} there is no test.
          needs: PROOF
          test: Interrogation
          failing: "“I was alive. It was lovely.” He has not confessed: play {@cornered}."
          gains: CONFESSED
        else: "Asks whether the culprit is likely to make a speech."
      fights_as: Cutpurse
    judge:
      role: "judge of assize"
      title: Justice
      sex: Male
      social_class: Aristocrat
      alignment: order
      at: ford
      look: "Small, pink and good company. Has not got off his horse for a case in nine years."
      wants: "his lunch, and never to be reversed on a point of form."
      says: >-
        “Evidence? Before sentence? My dear people, that is a hearing, and nobody has shown me that she is owed one.”
      hides: "He does not believe in witches. He believes in villages, and thinks that they need one now and then."
      of_others: "“I never meet them. It only makes one partial.”"
      asked:
        - about: "the custom"
          text: "“Perfectly good law. Lit, mind you, and then out. I should have to get down.”"
      won_over:
        text: >-
          He mentions that sorcery bores him, but that he wakes at fraud, property and a well-kept record. Give them
          +10 at {@hearing}.
        test: Charm
        difficulty: Challenging
      threatened: "Has the javelin men take their names, for the next assize."
      with_proof: "Shuts his eyes until it is put away. “On Friday, if at all.”"

  fights:
    crown:
      name: "A Crown a Burning"
      at: green
      when: "Wednesday night. {constable}'s mother fetches them, wherever they are."
      minutes: 15
      likely: true
      danger: fair
      distance: 8
      read: >-
        The lock-up is open. Men in the judge's livery are walking the old woman towards the horse trough, and the
        stranger in good boots has a confession ready on a board. “It saves so much time on the day,” he says. “Do go
        back to bed.” All round the green, nobody lights a candle.
      leader:
        foe: "Road Agent"
        person: harbinger
        weapon: "Short Sword"
        beaten: "“It's only a crown.”"
      foes:
        foe: "Press Ganger"
        name: groom
        plural: grooms
        weapon: "Loaded Whip"
        gives_up: "for twopence. They get a penny."
      wants: "To hold her under until she makes her mark, which takes four rounds."
      ground:
        terrain: field
        across: 21
        down: 15
        features:
          stake: {name: "The pile", kind: pyre, squares: J7-L9}
          trough: {name: "The horse trough", kind: trough, squares: O11-Q11}
          lockup: {name: "The lock-up", kind: hut, squares: Q2-T4}
          pump: {name: "The pump", kind: pump, squares: K12-L13}
        scenery: {house: A1-D2 F1-I2 A14-D15 R14-U15, trees: B10-D12, fence: K1-O1 E15-H15, cart: E3-G4}
        sides: [{name: The party, middle: G8}, {name: The foe, middle: O8, secret: true}]
      features:
        stake: "High ground. They will not trample it, having only just had it restacked."
        trough: "Whoever is ducking her cannot Dodge or Parry."
        lockup: "The key is in the door, and it holds any number of grooms."
        pump: "Cover. The handle comes off."
      way_out:
        text: "Stand over the pile with a full bucket, and he will call off anything."
        test: Intimidate
        difficulty: Routine
        failing: "He thinks that they would not dare, and the grooms have the first blow."
      twist: >-
        In round three somebody does light a candle. If a character calls on that house by name, a man comes out with
        a flail, on their side.
      won:
        text: >-
          The trough has gone over, into the bottom of the pile, and nobody is fit to restack it. “I was winning,”
          says {burner}.
        gains: DAMP
      lost: "She makes her mark. It is a rude drawing, but it will be read out: every test at {@hearing} is at −10."
    cornered:
      name:
        if reeve: "The Last of the Salt"
        if baker: "The Sheet and the Pail"
        if clerk: "One More Day"
      at:
        if reeve: yard
        else: oaks
      when: "If the culprit is accused and gets away, or is followed on Thursday night."
      minutes: 20
      optional: true
      danger: fair
      distance: 6
      read:
        if reeve: >-
          {reeve} is behind the stacks in his shirtsleeves, burning sacks. “Green oak belongs to the parish,” he says.
          “Dead oak belongs to me. I didn't write the charter.” Then he shouts “Fire-raisers!”, and strange carters
          come in at the back gate.
        if baker: >-
          {baker} is stamping down a long mound. “One night I had the oven rake in my hand,” she says. “The pigs would
          have had him up at acorn time.” She kicks a white sheet to your feet, and screams “Witch!” as only she can.
          Torches come running.
        if clerk: >-
          {clerk} ticks a living oak with his pen, and it wails as it blackens. “That was today,” he says. “It will
          give thirty years for her. She has burnt so many of its children.” The leaf mould heaves, and puts up things
          as tall as men and as white as leeks.
      leader:
        if reeve: {foe: "Road Agent", person: reeve, weapon: "Measuring Staff", gives_up: "when the sum is shown to go against him."}
        if baker: {foe: Deserter, person: baker, weapon: "Bread Knife", gives_up: "if anyone takes her side."}
        if clerk: {foe: Cutpurse, person: clerk, weapon: Penknife, gives_up: "on bare rock."}
      foes:
        if reeve: {foe: "Press Ganger", name: hired carter, plural: hired carters, weapon: "Cant Hook", gives_up: "on learning that he cannot pay."}
        if baker: {foe: "Angry Villager", name: witch-watcher, plural: witch-watchers, weapon: Pitchfork, gives_up: "on seeing the grave."}
        if clerk: {foe: "Bog Body", name: walking root, plural: walking roots, weapon: Tendrils, gives_up: "if his pen is snapped."}
      wants:
        if reeve: "Three rounds, for the sacks to burn."
        if baker: "To keep them off the mound, and be home before the bread."
        if clerk: "To hold them until Friday is over."
      ground:
        if reeve:
          terrain: yard
          across: 21
          down: 15
          doorways: A7-A9 U11-U13
          features:
            heart: {name: "The bonfire", kind: bonfire, squares: P3-R5}
            edge: {name: "The sawpit", kind: hatch, squares: J7-K10}
            timber: {name: "A log stack", kind: logs, squares: I3-M4 D12-H13 M12-Q13 Q7-R10}
          scenery: {house: B2-E4, sacks: S2-T2 T3, table: B5-D5}
          sides: [{name: The party, middle: H9}, {name: The foe, middle: N9, secret: true}]
        if baker:
          terrain: forest
          across: 21
          down: 15
          features:
            heart: {name: "The mound", kind: mound, squares: Q6-S11}
            edge: {name: "Spilt lye", kind: mud, squares: J7-L10}
            timber: {name: "Dead oaks", kind: trees, squares: I2-N4 C4-E6 F12-H14 M12-O14}
          scenery: {log: B10-D10}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        if clerk:
          terrain: forest
          across: 21
          down: 15
          features:
            heart: {name: "The oldest tree", kind: trees, squares: Q5-T8}
            edge: {name: "Bare rock", kind: ledge, squares: H11-L14}
            timber: {name: "A fallen oak", kind: log, squares: H4-N5}
          scenery: {trees: B4-D6 C11-E13 P12-R14, brambles: K8-K9}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
      features:
        heart:
          if reeve: "A turn and a scorching rescue a sack with his name on it."
          if baker: "She will not set foot on it."
          if clerk: "Fire held to it draws off every root."
        edge:
          if reeve: "Eight feet deep."
          if baker: "Whoever falls here is blind for a round."
          if clerk: "No root can reach it."
        timber: "Cover. A good shove brings half a ton down on whoever is behind."
      way_out:
        text:
          if reeve: "Call out his own sawyers. They all kept pigs."
          if baker: "Promise to have thirty households swear to what he did. She gives up the knife, handle first."
          if clerk: >-
            Say three times that he is selling what he does not own. There is a long, legal silence underground.
        test:
          if clerk: Folklore
          else: Leadership
        failing: "It does not carry, and there is no confession."
        gains: CONFESSED
      twist:
        if reeve: "In round two he offers them a third share, and means it."
        if baker: "In round two a pitchfork goes into the mound, and sticks in something."
        if clerk: "In round two the ground offers a wounded character the same terms."
      won:
        text: "The culprit is taken, with enough about them for any judge. {burner} has to share the lock-up."
        gains: PROOF
      lost: "They wake in a ditch. Any {PROOF} that they carried is gone, and the culprit is home, with an alibi."

  intrigues:
    hearing:
      name: "A Full Hearing"
      at: green
      when: "When the fire is out."
      minutes: 15
      person: judge
      read: >-
        The judge looks at the wet sticks for some time. Then he gets down, which takes two men, and a chair is
        brought from the alehouse. “Very well,” he says. “It is not enough that she didn't. Somebody did. Who, and
        how, and what have you got?”
      stakes: >-
        Whether the fire is lit again, and for whom. They are held to the name that they gave. With {PROOF} or {CONFESSED},
        and the right name, a loss counts as a draw. With neither, a win does. The wrong name loses.
      favorable: [Interrogation, Bargain]
      unfavorable: [Intimidate, Guile]
      easier:
        - {word: RECANTED, text: "A witness stands up, and takes it back."}
        - {word: GHOST, text: "They lay the haunting on his knee."}
        - {word: CONFESSED, text: "The culprit speaks."}
      swayed: "He stops smiling, asks to hear that again, and has it written down. Somebody is sent for a cushion."
      stung: "He laughs delightedly, says that he must remember it for dinner, and looks round for his horse."
      won: >-
        She is cleared, and he is so pleased at having followed it that he asks what they think should be done with
        the culprit. He does that.
      drawn: >-
        She is let go, for want of dry wood. He deals with any culprit as the village likes, and goes in to lunch.
      lost: >-
        He thanks them, gets back on his horse, and sends for more sticks. They have until those are dry to think of
        something unlawful.

  set_pieces:
    vigil:
      name: "A Night in the Blight"
      at: oaks
      when: "If they are in the wood after dark, and the culprit is still free."
      minutes: 25
      optional: true
      read: >-
        After midnight the wind gets up, and a light wakes, far in, where the trees are still green. Then the wailing
        starts. You had expected to find it silly. Overhead, dead limbs as thick as a cow begin to let go. One comes
        down close by, and somebody under it screams for a pig called Duchess.
      rounds: 4
      need: 2
      goal: "they come out with something to show a judge"
      ground:
        terrain: forest
        across: 24
        down: 17
        features:
          living: {name: "The next oak", kind: trees, squares: U7-X10}
          limb: {name: "The fallen limb", kind: log, squares: C13-H14}
          gully: {name: "The gully", kind: chasm, squares: L1-N17}
          trunk: {name: "A trunk across it", kind: plank, squares: K11-O11}
          holly: {name: "Holly brake", kind: brambles, squares: P3-R5}
        scenery: {trees: C3-E5 T14-V16}
        sides: [{name: The party, middle: C9}]
      jobs:
        - name: "Get round behind the light"
          required: true
          skills: [Stealth, Coordination]
          size: large
          failing: "A root takes the foot, and the gully takes the rest."
          harm: knock
          done:
            if reeve: "A muffled shape drops its *cow horn*, and is off down the track."
            if baker: "A shape leaves its *sheet* in their hands, and is off by paths that it knows."
            if clerk: >-
              There is no lantern. The light is draining out of the tree, and roots close behind a stooping shape.
        - name: "Lift the limb off the swineherd"
          skills: [Athletics, Heal, Tradecraft]
          failing: "It rolls."
          harm: knock
          done: >-
            {swineherd} came to kill the ghost, and has seen that it is not her. Tick {RECANTED}. Undone, he loses the
            leg.
        - name: "Save the next oak"
          skills:
            if clerk: [Folklore, Incantation, Counterfeit]
            else: [Alchemy, Survival, Toughness]
          failing:
            if clerk: "The tick will not come off, and the tree knows."
            else: "It is a long way to the brook, with a hat."
          harm: strain
          easier:
            - {word: CAUSE, text: "They know what they are undoing."}
          done:
            if clerk: "It lives, and a sapling goes instead. The village is shaken: clear a box of Temper."
            else: "It lives. The village is shaken: clear a box of Temper."
        - name: "Stand still, and listen"
          skills: [Resolve, Eavesdrop]
          size: small
          failing: "It stops, and starts again much nearer."
          harm: fright
          done:
            if reeve: "Between wails a *pen* scratches. That is clue {#shape}."
            else: "Under the wailing, somebody *coughs*. That is clue {#shape}."
      turn:
        round: 3
        text: "The rain arrives, and puts out every light but the one. Not a drop falls on the green."
        remedy: "Get a flame going in a hollow trunk."
      magick:
        - spells: [Candlelight, "Will o' the Wisp", Rainshade]
          text: "The spell does for the remedy, and costs no round."
      won:
        text:
          if reeve: "At dawn they have a cow horn and a brine keg, with the mark burnt off."
          if baker: "At dawn they have a sheet with two eyeholes, neatly hemmed."
          if clerk: "At dawn they have a yard of white root, which goes on feeling about in the bag."
        gains: GHOST
      lost: "They are found at sunrise, coming out of the witch's wood, covered in black. Tick a box of Temper."
    pile:
      name: "The Pile"
      at: green
      when: "Friday noon. First have them give {constable} one name for the judge, which cannot be changed. A prisoner is brought out to watch. With Temper full, the wind goes round in round 1."
      minutes: 20
      finale: true
      read: >-
        The torch comes down a lane of neighbours in their holiday clothes, and everyone who put in for it has a
        hand on it. Three men are sitting on the constable.
        The bundles catch one after another, each with its label. “You've stacked it wrong,” says {burner}, and shuts
        her eyes.
      rounds: 4
      rounds_vary: [1]
      need: 2
      goal: "the fire is cheated, and the judge must get down"
      ground:
        terrain: field
        across: 21
        down: 15
        features:
          stake: {name: "The pile", kind: bonfire, squares: I6-M10}
          trough: {name: "The horse trough", kind: trough, squares: O12-Q12}
          pump: {name: "The pump", kind: pump, squares: K13-L14}
          stall: {name: "Gingerbread", kind: stall, squares: B4-G5}
          wagon: {name: {if reeve: "The timber wagon", else: "A wagon of sightseers"}, kind: cart, squares: N2-Q3}
        scenery: {house: A1-D2 F1-I2 A14-D15 R14-U15, bench: E11-H11, hut: S2-U4}
        sides: [{name: The party, middle: D8}, {name: The foe, middle: Q8, secret: true}]
      foes:
        foe: "Night Watchman"
        name: javelin man
        plural: javelin men
        weapon: "Half-Pike"
        gives_up: "the moment that the fire is out."
      jobs:
        - name: "Go up and cut her loose"
          skills: [Coordination, Athletics]
          size: large
          failing: "“Left side,” she coughs. “It's greener.”"
          harm: knock
          easier:
            - {word: DAMP, text: "It is mostly smoke.", gives: a box}
          done: "She comes down without a mark. Otherwise she will always need a stick."
        - name: "Rake the fire apart"
          ends_the_fight: true
          skills: [Toughness, Survival, Martial Melee]
          failing: "The heat is like a wall."
          harm: strain
          easier:
            - {word: SMOKE, text: "Five sooty figures come with shovels.", gives: a box}
            - {word: DAMP, text: "The heart has not caught."}
          done: "Blazing bundles roll back to the people who brought them."
        - name: "Read out the labels"
          skills: [Leadership, Rumor, Intimidate]
          failing: "They sing, so as not to hear."
          harm: strain
          easier:
            - {word: SHAWL, text: "The midwife calls each by their weight.", gives: a box}
            - {word: RECANTED, text: "One of their own goes first."}
          done: "One by one they come and pull out their own. Clear all Temper."
        - name:
            if reeve: "Turn back the timber wagon"
            if baker: "Stop a neighbour walking into the fire"
            if clerk: "Hold down the roots"
          skills:
            if reeve: [Drive, Handle Animal, Resolve]
            if baker: [Scrutinize, Charm, Resolve]
            if clerk: [Incantation, Folklore, Resolve]
          size: small
          failing:
            if reeve: "His carters have backed it against the pump, and sit tight."
            if baker: "It is the baker. She has seen the old woman not say it, and is going in after her."
            if clerk: "They are cupped under the pile, and fanning it."
          harm:
            if clerk: fright
            else: strain
          easier:
            - {word: CONFESSED, text: "The culprit has given up."}
          done:
            if reeve: "The pump is free, and a chain of buckets starts."
            if baker: "She screams for water instead, and is obeyed, as ever."
            if clerk: "They sink, and the fire drops by half."
      turn:
        round: 3
        text: "The wind goes round. Nobody can see for smoke."
        remedy: "Fling a wet rick sheet over the windward side."
      magick:
        - text: "Any spell that could help fills a box. Cast openly, here, it also fills the Temper track."
      won: "There is a hiss, and a long quiet. “Cheated!” bawls {constable}, from underneath. Go to {@hearing}."
      lost: >-
        {constable} throws off three men, walks into it, and comes out with her and most of the stake. He will not lay
        a hedge again. It counts as cheated: go to {@hearing}, where the best that they can do is draw.

  handouts:
    notice:
      title: "To All Householders"
      hand: print
      text: >-
        {burner.full}, charcoal burner, is to be tried on Friday, and burnt after. It is sworn that she has blasted
        ninety oaks; that she raises lights and wailing in the forest; that a doll was found beneath her step; that
        she lives alone and appears to like it; and that she was seen to look at a cow.


        Each house will furnish one bundle, DRY. Names will be taken. By old custom any informer may bear the
        torch, no dog shall be brought, and a fire once cheated may not be lit again without a full hearing. No stools
        on the green before dawn.
      signed: "By order of the Vestry of Stint"
      clue: cheated
    ledger:
      title: "The Carrier's Book"
      hand: ledger
      text:
        if reeve: >-
          THAW. Bakehouse, flour, 12 sacks. Sawpits, nails, 2 sacks. Out, one passenger, drunk.

          MAY. Chapel, quills and paper. Sawpits, the same. Out, one passenger, with a bailiff.

          MIDSUMMER. Bakehouse, hobnails. Sawpits, hobnails. Left at the stile, salt, 20 sacks, paid.

          AUGUST. Out, 60 pigs, being all there are. Chapel, cough mixture. Bakehouse, the same. Left at the stile,
          salt, 20 sacks, paid.

          THIS WEEK. Bakehouse, currants. Chapel, a parcel from the printer. Alehouse, one chain.
        if baker: >-
          THAW. Bakehouse, flour, 12 sacks. Sawpits, nails, 2 sacks. Out, nothing and nobody, road bad.

          MAY. Chapel, quills and paper. Sawpits, the same, and spectacles. Out, one passenger, with a bailiff.

          MIDSUMMER. Bakehouse, hobnails. Sawpits, hobnails. Out, no wood ash for the soap man, first time ever.

          AUGUST. Out, 60 pigs, being all there are. Chapel, cough mixture. Bakehouse, the same.

          THIS WEEK. Bakehouse, currants. Chapel, a parcel from the printer. Alehouse, one chain.
        if clerk: >-
          THAW. Bakehouse, flour, 12 sacks. Sawpits, nails, 2 sacks. Out, one passenger, drunk.

          MAY. Chapel, quills and paper. Sawpits, the same, and spectacles. In and out, a physician.

          MIDSUMMER. Bakehouse, hobnails. Sawpits, hobnails. Left at the stile, one coffin, plain, paid.

          AUGUST. Out, 60 pigs, being all there are. Out, one coffin, not wanted. Chapel, cough mixture. Bakehouse,
          the same.

          THIS WEEK. Bakehouse, currants. Chapel, a parcel from the printer. Alehouse, one chain.
      signed: "Errors to be pointed out at the time"
      clue: carried

  rumours:
    - text: "She turns into a boar at night, or else is married to one."
      truth: "There is a boar. It is starving, like everything else."
    - text: "The woodreeve never paid for that porch."
      truth:
        if reeve: "True. He has promised the joiner Saturday."
        else: "True, and he never will."
    - text: "There is a light in the bakehouse all night long."
      truth:
        if baker: "True. She leaves it burning when she goes out."
        else: "True. She is grinding chalk."
    - text: "The clerk was given up for dead, and look at him."
      truth:
        if clerk: "True. He has never had such a colour."
        else: "He was given up by his creditors."
    - text: "The last witch here was saved by her master below, who sent rain."
      truth: "It did rain. The rest is in the chapel registers."
    - text: "There is something under the oldest oak that will do you a turn."
      truth:
        if clerk: "True, at a price."
        else: "There is a badger."
  encounters:
    - text:
        if reeve: >-
          Children are playing at Friday, with a cat. Given a better game, they say that the baker never goes out at
          night.
        else: >-
          Children are playing at Friday, with a cat. Given a better game, they say that the woodreeve never goes out
          at night.
      test: Charm
      failing: "The cat gets away by itself, through whoever interfered."
      harm: strain
    - text: >-
        A man wants his deposition back. He only said it to be friendly. He will withdraw it if he is shown the form
        of words: clear a box of Temper.
      test: Education
      difficulty: Routine
      failing: "He loses his nerve, and adds a bit."
    - text: >-
        The cow that she looked at is on show, and really is ill. It has eaten a glove. Put right, it is one item off
        the charge: clear a box of Temper.
      test: Heal
      failing: "It dies on Thursday, and so they have looked at it too. Tick a box."
    - text: "A dozen villagers have taken to following them about. They can be led into a bog."
      test: Navigation
      failing: "They know the bog better, and come to the next place too. Nobody talks freely there."
      harm: strain
    - text: >-
        The blacksmith is forging the chain. He owes her for three years' charcoal, and can be brought to leave one
        link soft: a box of cutting her loose.
      test: Tradecraft
      failing: "He turns his face away, and makes a good job of it."
  walk_ons:
    - "The churchwarden's other half, who guards the doll with a ladle."
    - "A neighbour who was seen to bring a short bundle, and is making up for it."
    - "A sightseer from three parishes off, with a stool and a cold fowl."
    - "The owner of the cow."
    - "A child who used to be given plums, and has been told to forget it."
    - "A thatcher, who is against it, because of the sparks."
  what_if:
    - they: "break her out"
      then: >-
        It is easy, but she must be won over or carried. The village has the wood in, and by Friday it has remembered
        things about the midwife, {@midwife}, who takes her place at {@pile}. {burner} comes back when she hears.
    - they: "burn or scatter the pile beforehand"
      then: >-
        It is not cheated unless she is on it. By morning there is a bigger one, made of her hut. Tick two boxes of
        Temper.
    - they: "watch a suspect all night"
      then: >-
        It costs a step. An innocent's secret comes out. The culprit has seen them, and leaves by another way, so that
        an oak dies and the bed is found empty at dawn, or on Thursday is followed to {@cornered}.
    - they: "ransack all three houses"
      then: >-
        Each costs a box of Temper, and turns up that person's small shame. Without {CAUSE} the proof is one more
        scrap among hundreds. They may go back for it.
    - they: "look for the carrier"
      then: "He is not due until Monday. Orders for the stile are left under a stone, with the money, and he never asks."
    - they: "ride to the judge, or to the lord"
      then: "The judge is on {@ford}. The lord is abroad, and his steward has sent a bundle."
    - they: "pull rank, or draw steel on the village"
      then: >-
        Everyone agrees with them, bareheaded, and goes on collecting sticks. A killing fills the Temper track, and
        becomes item twelve of the charge against her.
    - they: "shield the culprit"
      then:
        if reeve: >-
          He pays forty crowns, and suggests blaming the pedlar. The judge would take that, on a won hearing. Each of
          them gains 6 Corruption.
        if baker: >-
          {burner} will help. The dead man can be named as the ghost, since he cannot deny it, and thirty households
          will gladly swear to his character. It counts as the right name.
        if clerk: >-
          If he stops, he dies that night, and they may blame the thing under the tree. With {GHOST}, it counts as the
          right name.
    - they: "show the village what is killing the oaks"
      then: >-
        It agrees that this must be how she does it. Only the judge can be made to look.
    - they: "seize or kill the culprit early"
      then: >-
        The village says that she witched them to it. A killing fills the Temper track. A dead culprit may still be
        named, with {PROOF}.
    - they: "lose the hearing, and run for it"
      then: >-
        One draws off the crowd with Guile, and one gets her out with Stealth. If either succeeds, use the second
        ending.
  newcomer:
    at: green
    text: "{visitor} was only passing through, and has been handed a stick, and is standing there holding it."
  endings:
    - name: "Every Label"
      when: "They win the hearing, and Temper has not run out."
      text:
        if reeve: >-
          The judge yawns through the witchcraft, but wakes at the word timber, and {reeve} leaves tied to the baggage
          mule. The oaks are sold for the parish, which eats. {burner} walks out across the green, where everyone has
          always had doubts. She carts the whole pile home, chars it, and sells it back to them at double. With
          {RECANTED}, somebody finds that they can sleep, and sends a cheese.
        if baker: >-
          {baker} rolls up her sleeves and shows the judge why. {constable} swears to twenty years of it, and is
          ashamed of every one. Whatever she gets, it is not the rope. {burner} stops beside her. “You could have
          asked me, you stupid woman,” she says, and hands over the blanket from her cell. With {RECANTED}, somebody
          finds that they can sleep, and sends a cheese.
        if clerk: >-
          {clerk} dictates his own deposition, and corrects the spelling. No tree is ticked that night, and in the
          morning he looks to have been dead since midsummer. {burner} makes every householder carry their own bundle
          home. Next spring she is seen planting acorns, and swearing at them. With {RECANTED}, somebody finds that
          they can sleep, and sends a cheese.
      points: 150
      returns:
        who: burner
        news: "{burner} was not burnt, and has put her prices up."
        does: >-
          Once, she or her kind hide them for a night, guide them through any wood, or put out any fire. She does not
          say that they are quits.
    - name: "The Wood Is Not Wasted"
      when: "The hearing is drawn, or won with the village out of Temper."
      text:
        if reeve: >-
          She is let go, but the village was promised a fire, and that night somebody burns her hut. Whatever becomes
          of {reeve}, the sale stands. They pass her on the road, near seventy, with a shovel and nowhere to take it.
          She has to step into the ditch to let the timber wagons by.
        if baker: >-
          She is let go. The village heard that man beat his wife for twenty years, but when the grave comes out, it
          remembers him as a lamb. Unless they get {baker} away that night, the pile is not wasted. {burner} goes back
          to her clearing without thanking them, and never sells in Stint again.
        if clerk: >-
          She is let go, and {clerk} does not see the week out. But there has been too much shouting of names, and the
          thing has heard hers. Roots follow her home, and lift her hearthstone. The last they hear, she is picking
          rags in a town, on a third floor, and keeps a twig in a cup.
      points: 100
      returns:
        who: constable
        news: "{constable} got his prisoner off, and could not go on living there. He is looking for hedges."
        does: "Once, he stands in a doorway for them, and is not moved. He brings soup to any of them who is locked up."
    - name: "The Second Fire"
      when: "The hearing is lost, and they do not get her away."
      text:
        if reeve: >-
          The wagons roll in next morning. Where the stumps dry they grow a white crust, and the whole village can see
          it. They also see what {reeve} is paying for a day's sawing. He builds a house with glass in every window.
          {constable} leaves his sash on the lock-up door.
        if baker: >-
          {burner} could buy her life with one sentence about a grave. She looks at {baker} through the smoke, and
          does not say it. Next autumn the pigs turn him up in an hour. The village sees how it was, and what it has
          done, and puts the earth back.
        if clerk: >-
          The fire burns green, and leaves no ash. The blight stops that day, which proves to Stint that it was right.
          {clerk} sees them off at the stile, as pink as a boy. He has thirty years, and is already wondering whom the
          village will dislike by then.
      points: 50
      returns:
        who: harbinger
        news: "{harbinger} got his crown, and has ridden ahead to the next."
        does: "He tells the local law that they are friends of witches. A crown stops him, and he gives a receipt."
