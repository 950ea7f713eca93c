The Saint's Foot:
  shape: journey
  blurb: "A holy foot has eight days to get home, and somebody in the company has brought a ham."
  known_as: [relic]
  titles:
    - "The Left Foot of Saint Wimble"
    - "A Ham of Great Sanctity"
    - "The Saint Is Afoot"
  truths: [pedlar, beggar, cobbler]
  terrain: road

  what:
    if pedlar: >-
      The Foot is real, walks after dark, and pines if it is shut up. {@pedlar} has sold it to the rival town of
      {@sallow} for four hundred crowns: after thirty years of mutton bones she wants to retire on one genuine
      article. Her swap failed, so she will steer the company down the *turnpike*, where the mayor's bailiffs are
      waiting. The hills and the marsh are safe from all but weather. If she is unmasked and they go round, the bailiffs come
      after it on the last mile. The mayor has never seen it close to, and would not know it from a ham.
    if beggar: >-
      The Foot is real, walks after dark, and pines if it is shut up. {@beggar} wants it for his wife, who is dying at
      {@cottage}. He knows that every cure was paid for, having been most of them, and he has nothing else to try. His
      swap failed, so he will steer the company over the *hills*, where his pupils, young beggars learning the trade,
      will hold the Foot until it works. It never will. The turnpike and the marsh are safe from all but tolls and
      weather. If he is unmasked and they go round, the pupils come after it on the last mile. Nobody has asked the wife.
    if cobbler: >-
      The Foot is real, walks after dark, and pines if it is shut up. The town's founders cut it off to make the saint
      stay, and the rest of him has been three hundred years coming back. He has called on {@cobbler} and ordered a
      pair: he will have his own foot, or hers. Her swap failed, so she will steer the company through the *marsh*,
      where he waits at {@chapel}. The turnpike and the hills are safe from all but tolls and weather. If she
      is unmasked and they go round, he follows. He would settle for a wooden one and an apology.
  so_far:
    - >-
      Three hundred years ago Saint Wimble tried to leave {town}. The founders caught him in the marsh, with an axe.
      The charter lasts as long as the Foot taps.
    - if pedlar: >-
        Five weeks ago the company took the Foot up to be assayed. Passing through {sallow}, {pedlar} signed a bill of
        sale.
      if beggar: >-
        Five weeks ago the company took the Foot up to be assayed. That morning {beggar} had heard that his wife's
        doctor had stopped charging.
      if cobbler: >-
        Five weeks ago the company took the Foot up to be assayed. The night before, a tall customer had put his one
        foot on {cobbler}'s stool.
    - "On the way up, the thief bought a ham at {priory}, after dark, and has been carving it since."
    - >-
      Last night the thief swapped it for what lay in the case, bumped into {@examiner}, the Examiner of Miracles, in
      the street, and unwrapped a plaster cast. It is now in the river.
    - >-
      Somebody was already waiting down the road to take delivery. At dawn the thief sent them word by the post-boy.
      {pedlar} and {beggar} went on with the cart to {inn}, and the Examiner rode for the ferry, where the flood has
      stopped him.
  running: >-
    Give out the map, and let them plan. The road forks twice. The first half, to {@ferry}, is for learning who the
    thief is, which road is the trap, and what ails the Foot. There each companion urges a different way home. Luck will not get them round the trap: until the thief is {NAMED}, any other road loses them the hatbox.
    After that they may go round and be chased, or walk in with a remedy and end the matter. Play the
    first five things under When They Halt before the ferry, two a night if need be, and keep the companions talking.
    They take no part in fights or jobs. The thief owns up only to two clues, what was left at the case and what a witness
    noticed, or to the other two's alibis: never to a threat. Everyone is promised
    ten crowns, in pennies.
  short_game: >-
    Go from {@inn} to {@ferry} in two days, told in a sentence. The river is low and the Examiner waves them on. Of the
    trap, play only its way out: at the bridge of {town}, if they go round.
  opening: >-
    You have been hired to see a foot home. It is Friday noon at {office}, where the Left Foot of Saint Wimble has had
    its hundred-year assay. Its keeper has just unlocked the travelling case when her cat walks off with one of the
    toes.


    The thing on the cushion has almonds for nails. “Ham,” says {keeper.full}. She pats her hatbox. “I had the real
    one in here. Somebody's got a plaster cast. Three people have had the loan of my key, and they're all coming with
    us: {cobbler.full}, who makes its slipper, {pedlar.full}, who owns the cart, and {beggar.full}, whom we cure every
    year. Three hundred years it's tapped three times at noon on fair day, and the year it doesn't, {town} loses its
    charter and we all starve. That's eight days off. Pick up that end.”

  hooks:
    Academic:
      - >-
        You mean to write the pamphlet that explains the tapping. The printer has been paid, and will not accept a
        ham.
      - >-
        Your old teacher saw the Foot tap, went home, and burnt forty years of notes. You would like eight days alone
        with it.
    Commoner:
      - >-
        You have sunk a year's earnings into six hundred gingerbread feet, sent ahead to the fair. They will keep
        until about the Sunday.
      - >-
        Your mother made you swear to touch her stocking to the Foot, for her bad knee. She can smell a lie or a ham
        at forty paces.
    Knave:
      - >-
        You had been meaning to steal it yourself, some day. Somebody has got in first, and done it with pork, and you
        take that personally.
      - "Whoever escorts a relic cannot be arrested until it is home. You asked the clerk to say that twice."
    Ranger:
      - "Saint Wimble looks after all who sleep in ditches. Once, lost in snow, you promised him a favour."
      - >-
        You have brought every sort of beast over that country. The keeper says that one foot should be a quarter of
        the trouble of a cow.
    Socialite:
      - >-
        You have wagered far more than you own that the Foot will tap. It seemed the safest bet ever made, until you
        heard that it was out of town.
      - >-
        You have told everyone who matters that you once kissed the Foot and felt a great peace. If the word ham gets
        about, you will never dine out again.
    Warrior:
      - >-
        Your surgeon has ordered a week of quiet. Guarding something that has been dead for three centuries sounded
        about right.
      - >-
        A comrade died owing the saint a candle, and you have carried it ninety miles. You refuse to light it in front
        of somebody's lunch.
  moments:
    Academic:
      - at: ferry
        text: >-
          {examiner} has heard of {hero}, and asks for a colleague's signed opinion of the Foot. What does it say? If
          it admits to not knowing, he is won over without a test.
      - at: priory
        text: >-
          The librarian shows {hero} the founders' bill: “To one axe, and holding down.” She offers to lose it. Read
          out in {town}, it would shame the aldermen into anything. Does it go in the stove or the pocket?
    Commoner:
      - at: inn
        text: >-
          The potboy takes {hero} for the only sensible one. His mother has borrowed against fair week, and he wants
          to know whether she should sell the bed now. Whatever he is told, he shows them the post-boy's hat.
      - at: town
        text: >-
          The baker has kept {hero} a place at the front, and asks quietly whether it is really the Foot. She has
          twins, and will believe the answer. What is it?
    Knave:
      - at: inn
        text: >-
          A man with a ruler offers {hero} ten crowns to leave the yard door off the latch. One toe, and who counts?
          Take it or not, {hero} knows that they are coming, and may lay a trap for them.
      - at: sallow
        text: >-
          The mayor's clerk knows {hero} from another town, under another name. What was the job? For old times' sake
          he will lose one paper, or leave one door unlocked.
    Ranger:
      - at: ferry
        text: >-
          The mule has been down to the water, and will take no step for anyone but {hero}. Where was the worst
          crossing of {hero}'s life, and what was lost there? Whoever listens has +10 on the first round of this one.
      - at: pillar
        text: >-
          At dawn {hero} finds a hare in somebody's wire, alive, under the saint's own waymark. Eaten, it clears a box
          of Food. Let go, it clears a box of the Foot, which has been listening.
    Socialite:
      - at: office
        text: >-
          A canon's wife who dines everywhere stops {hero} on the stairs, sniffs, and asks what the cat is eating.
          Whatever she is told will reach every place on the road a day before the company.
      - at: town
        text: >-
          The aldermen have a speech ready for the Foot's arrival, and another for its loss, blaming the deaf night
          porter. They ask {hero} to deliver whichever is needed. What gets changed?
    Warrior:
      - at: office
        text: >-
          {keeper} ties the hatbox to {hero} with her own apron string, and asks for an oath. What is it sworn on? The
          Foot leans that way ever after, and once, when a blow is coming from behind, it kicks a warning.
      - at: priory
        text: >-
          The new recruit has put nails in his scourge, and begs {hero} to say what real pain is like. Told the truth,
          he takes them out. Told a fine story, he follows the cart, and is in front when the next blow falls.

  map:
    kind: region
    land: [fields]
    unit: days
    scenery:
      - {kind: river, points: [[57, -5], [53, 20], [52, 38], ferry, [50, 68], [46, 85], [48, 105]]}
      - {kind: brook, points: [[105, 28], [92, 36], [86, 42], town, [87, 59], [93, 65], [105, 70]]}
      - {kind: houses, points: [[89, 49], [98, 48], [98, 56], [89, 56]]}
      - {kind: forest, points: [[35, 24], [44, 16], [50, 28], [49, 44], [41, 47], [35, 38]]}
      - {kind: moor, points: [[22, 64], [30, 48], [46, 54], [46, 76], [40, 104], [20, 100]]}
      - {kind: marsh, points: [[56, 50], [64, 42], [81, 45], [80, 59], [62, 62]]}
      - {kind: hills, points: [[55, 70], [70, 66], [86, 66], [104, 78], [100, 104], [54, 104]]}
  ways:
    - between: [office, inn]
      kind: road
      length: 1
      land: fields
      heard: "Paved, and full of pilgrims."
      towards: inn
      text: "They are singing the one about the blister. A line of thoughtful dogs falls in behind the ham."
    - between: [inn, priory]
      kind: road
      length: 1
      land: fields
      heard: "The long way, with a free dinner."
      text: "Orchards, and gently groaning pickers."
    - between: [inn, pillar]
      kind: track
      length: 1
      land: moor
      heard: "A day quicker, all ruts, and nothing to eat."
      back: "The ruts, and a day further from home."
      text: "The jolting costs a box of the Foot."
    - between: [priory, pillar]
      kind: track
      length: 1
      land: moor
      heard: "The path by which the hermit's dinners do not come. As quick to the ferry as the woods, and rougher."
      back: "A day sideways, to a free dinner. The hermit cannot think who has worn it so deep."
      text: "It is worn a foot deep, and littered with pie crust. The jolting costs a box of the Foot."
    - between: [priory, ferry]
      kind: road
      length: 2
      land: forest
      heard: "Slow and soft, through beech woods. Kind to relics."
      text: >-
        Charcoal burners kneel as the cart goes by, mostly to the ham. The Foot likes the leaves: these days cost it
        nothing.
      finds:
        - text: "Mushrooms and a slow pheasant: clear a box of Food."
          test: Survival
          difficulty: Routine
          failing: "They were the other mushrooms, and clear nothing but the eater."
          harm: strain
    - between: [pillar, ferry]
      kind: track
      length: 1
      land: moor
      heard: "Downhill, if the fog holds off."
      back: "Back up to the moor, and a day further from home."
      towards: ferry
      text: "It does not. Every waymark is a carved foot, and boys have been turning them round."
      finds:
        - text: "They keep the wind on one cheek, and come down at the river."
          test: Navigation
          difficulty: Easy
          failing: "At dusk the hermit says, “Back already?” Next day he points."
          harm: time
    - between: [ferry, sallow]
      kind: road
      length: 1
      land: fields
      heard: "The turnpike: dry, dear, and {pedlar}'s choice."
      towards: sallow
      text:
        if pedlar: "Every gate swings open unpaid, and a boy runs on ahead from each."
        else: "Four gates, at a shilling a head. The Foot is charged as a pedestrian."
    - between: [ferry, cottage]
      kind: pass
      length: 1
      land: hills
      heard: "The hills: steep, free, and {beggar}'s choice. No carts."
      towards: cottage
      text:
        if beggar: >-
          The cart stays at the ferry. The mule carries two boxes of Food: tick the rest. Crutch marks go up the path,
          a running stride apart.
        else: "The cart stays at the ferry. The mule carries {beggar} and two boxes of Food: tick the rest."
    - between: [ferry, chapel]
      kind: track
      length: 1
      land: marsh
      heard: "The marsh: short, wet, and {cobbler}'s choice."
      text:
        if cobbler: "Without {WOOL}, the damp costs two boxes of the Foot. The frogs have stopped."
        else: "Without {WOOL}, the damp costs two boxes of the Foot."
    - between: [sallow, town]
      kind: road
      length: 1
      land: fields
      heard: "Good road, jammed with fairgoers."
      towards: town
      text: "Nine hundred geese are being walked to the fair, in tar boots, at their own pace."
      finds:
        - text: "The cart gets by on the verge."
          test: Drive
          difficulty: Routine
          failing: "It gets by on its side. Tick a box of the Foot."
          harm: knock
    - between: [cottage, town]
      kind: pass
      length: 2
      land: hills
      heard: "Two days round the crag. Drovers are said to do it in one."
      towards: town
      text: "With {PATH} it is one day, down the gully where they lower the coffins. Otherwise it is two, in sleet."
    - between: [chapel, town]
      kind: causeway
      length: 1
      land: marsh
      heard: "A causeway of bundled sticks, some of which are still there."
      text: "Halfway over, the cart sinks to the axles, and goes on sinking."
      finds:
        - text: "They heave it out. Or they may leave it, with all the Food, and need no test."
          test: Athletics
          failing: "It comes out next morning, with an eel in it."
          harm: time

  journey:
    goal: town
    allowed: 8
    roads:
      - name: "The ruts"
        by: [inn, pillar, ferry]
        costs: "A box of the Foot, no dinner, and a day if they lose the way."
      - name: "The beech woods"
        by: [inn, priory, ferry]
        costs: "A day more, with a free dinner. Two of the days cost the Foot nothing."
      - name: "The pie path"
        by: [inn, priory, pillar, ferry]
        costs: "A day more, for the dinner and the hermit both. A box of the Foot, and a day if they lose the way."
      - name: "The turnpike"
        by: [ferry, sallow, town]
        costs: "Tolls, unless somebody has paid them, and nine hundred geese."
      - name: "The hills"
        by: [ferry, cottage, town]
        costs: "The cart, and all but two boxes of Food. With {PATH} it is a day less."
      - name: "The marsh"
        by: [ferry, chapel, town]
        costs: "Two boxes of the Foot without {WOOL}, and a day if the cart sinks."
    camp:
      - >-
        The hatbox starts up at dusk: pad, pad, pad, going nowhere. {keeper} talks loudly over it. Each companion
        takes a character aside to say which of the others it was.
      - >-
        {pedlar} slips off with a sack. Followed, she is found stirring a cauldron, in which a knob of bone rolls
        over. It is Sunday's mutton, on its way to being a martyr.
      - if beggar: >-
          {beggar} is crying, quite differently from how he does it at work. He is knitting one sock, and says that it
          is for a friend.
        else: >-
          {beggar} is crying, quite differently from how he does it at work. He is hiding something long under his
          blanket. It is a splint.
      - if cobbler: >-
          {cobbler} unlocks her trunk, stares into it with her hand over her mouth, and locks it. Under the slippers
          is a pair of new boots. Far off, something hops.
        else: >-
          {cobbler} unlocks her trunk, stares into it with her hand over her mouth, and locks it. It holds twenty-two
          velvet slippers, all for the right foot.
      - >-
        Unless they have {NAMED}, the thief tries the hatbox. Any watcher sees a blanket flee into the dark, and all
        three beds empty. With no watch, the Foot kicks free, and loses a box.
      - "{keeper} asks who would have her cat. She has written out her resignation, and wants the spelling checked."

  clock:
    name: "Days to the fair"
    public: "The Foot must be on its cushion at noon on the eighth day."
    ticks: >-
      A step passes for each day on a way, and each day lost. With it, tick a box of Food and a box of the Foot. Once,
      they may march all night to save a day: everyone takes 2d10+2 Peril, and the Foot loses a box.
    steps:
      - label: Saturday
        text: "Word is out that a real relic is on the road. At {@inn}, that means {@size_nine}."
      - label: Sunday
        text: >-
          Rain in the hills. Unless they have {WALKED}, the padding is slower, and {keeper} says that it was never
          this bad at home, where it had room to turn round.
      - label: Monday
        text: "The ham, if they have it, begins to sweat. There are now eleven dogs."
      - label: Tuesday
        text: >-
          A rider from the aldermen asks how it is getting on. They have quietly offered ten crowns for any left foot.
      - label: Wednesday
        text:
          if pedlar: >-
            A bill blows by: NEW ANNUAL FAIR at {sallow}, with a Marvel of the Lower Limb. It was printed a month ago.
          if beggar: >-
            {keeper} finds eleven crowns in her shoe, in very small coin, and a slip: DEAR SAINT, SORRY. THE DOCTOR
            HAS STOPPED CHARGING.
          if cobbler: >-
            At dawn a ring of prints goes round the camp. They are bare, and a yard apart, and every one is a right
            foot.
      - label: Thursday
        text: "They meet a family leaving {town} with its beds, to get ahead of the rush."
      - label: Friday
        text: "The bells of {town} can be heard, practising. This is the last day on which to arrive early."
      - label: "Fair day"
        text: >-
          If they have reached {@town} by this step, it is ten to noon: play {@sixty_steps}. If not, four thousand
          people watch a cushion.
  tracks:
    - name: Food
      boxes: 5
      text: "A box feeds the whole company for a day. Eating the {HAM} clears two, and it is gone."
      empty: "Each day everyone takes 1d10+1 Peril, and sleep clears none. Somebody suggests the mule."
    - name: "The Foot"
      boxes: 8
      text: >-
        Its spirits. Tick one for each day shut up, and for any fall or wetting. Once they have {WALKED}, days cost
        nothing.
      empty: "It lies like meat. In the finale, waking it must be one of the jobs that they finish."
  words:
    HAM: "They have the carved ham, and have not eaten it."
    WALKED: "They let the Foot out at night, on a string."
    WOOL: "The hatbox is packed in greasy fleece."
    PATH: "They know the drovers' way down from the hills."
    WARRANT: "They hold a blank warrant from the Examiner."
    BARROW: "They are bringing the old drover."
    BELL: "They took the old drover's bell."
    NAMED: "The thief has owned up."
    LAST:
      if cobbler: "They have a beechwood left foot, size nine."
    SETTLED: "Whoever was waiting for the Foot no longer wants it."
    EARLY: "They came home with a day in hand."

  either_or: [[BARROW, BELL]]

  conclusions:
    thief:
      if pedlar: "The thief is {pedlar}: only she has both cloves and red wool."
      if beggar: "The thief is {beggar}: only he has both cloves and camphor."
      if cobbler: "The thief is {cobbler}: only she has both red wool and camphor."
    trap:
      if pedlar: "The trap is on the turnpike, at {sallow}."
      if beggar: "The trap is in the hills, at {cottage}."
      if cobbler: "The trap is in the marsh, at {chapel}."
    pining: "The Foot pines in its box, and needs to be walked."
  clues:
    case:
      text:
        if pedlar: "The thief left red wool on the case."
        if beggar: "The thief left cloves by the case."
        if cobbler: "The thief left camphor on the cushion."
      proves: [thief]
    hatch:
      text:
        if pedlar: "The ham's buyer smelt of cloves, and haggled."
        if beggar: "The ham's buyer smelt of camphor, and asked about broth."
        if cobbler: "The ham's buyer wore red wool, and was afraid."
      proves: [thief]
    notebook:
      text:
        if pedlar: "The Examiner bumped into someone who smelt of cloves."
        if beggar: "The Examiner bumped into someone who smelt of camphor."
        if cobbler: "The Examiner bumped into someone who shed red wool."
      proves: [thief]
    landmarks:
      text: "The road-book puts a clock on the turnpike, a rowan in the hills and a block in the marsh."
      proves: [trap]
    meeting:
      text:
        if pedlar: "The thief's letter says “under the clock”."
        if beggar: "The thief's letter says “by the rowan”."
        if cobbler: "The thief's letter says “at the block”."
      proves: [trap]
    seen:
      text:
        if pedlar: "The hermit saw men with staves, asking after a cart."
        if beggar: "The hermit saw invalids running for the high ground."
        if cobbler: "The hermit saw someone hop by, making for low ground."
      proves: [trap]
    fares:
      text:
        if pedlar: "Someone has paid the company's tolls on the turnpike."
        if beggar: "Young invalids crossed, and took the hill path."
        if cobbler: "A passenger paid half fare, and went into the marsh."
      proves: [trap]
    sole:
      text: "It wears out a slipper a year, in a locked case."
      proves: [pining]
    window:
      text: "The saint fell sick whenever he was kept indoors."
      proves: [pining]
    cramp:
      text: "The hermit knows cramp when he hears it."
      proves: [pining]
    measure:
      text: "It shrank each day that it lay in a drawer."
      proves: [pining]

  places:
    office:
      name: "the Office of Miracles"
      note: "in the city, where it starts"
      minutes: 15
      map: {symbol: city, at: [8, 54]}
      read: >-
        Shelves of confiscated wonders go up into the dark, each with its thread wound neatly round it. Somewhere a
        statue is weeping into a bucket, and smells of onion. A clerk is waiting to lock up. The cat has started on a
        second toe.
      features:
        - name: "The case"
          text: "Unforced."
          finds:
            - text:
                if pedlar: "A wisp of *red wool* hangs from the hinge."
                if beggar: "Beside it lie five *cloves*, and not from the ham: each has been chewed flat."
                if cobbler: "A shaky handprint on the cushion reeks of *camphor*."
              clue: case
        - name: "The ham"
          text: "Nicely carved. It would pass by candlelight."
          finds:
            - text: "Nobody else wants it. Under the heel is the stamp of {@priory}."
              gains: HAM
        - name: "The hatbox"
          text: "The Foot is long, brown and slightly warm. Fair day apart, it stirs only after dark."
          finds:
            - text: "Its *slipper* is worn through at the sole, as it is every year."
              clue: sole
            - text: "The road-book is tucked in the lid."
              handout: roadbook
      magick:
        - text: "There is no spell on the Foot. It feels like somebody who has been kept waiting."
      leads:
        inn: "The cart has gone ahead."
    inn:
      name: "the Hop Inn"
      note: "the first fork"
      minutes: 20
      map: {symbol: inn, at: [22, 46]}
      read: >-
        Pilgrims are sleeping five to a bed, and there is a foot on the signboard. In the yard a long woman is selling
        the skull of Saint Orrery off a cart, and for smaller purses his skull as a young man. A man on crutches is
        being heartbreaking by the pump.
      features:
        - name: "The post-boy"
          text: "Drunk, with a *letter* in his hat."
          finds:
            - text: >-
                It came under his door with a crown, to be left at the ferry. If they keep it, the thief sends
                another.
              handout: letter
        - name: "The cart"
          text: "A mule, eleven ribs of Saint Orrery, a jar of the original darkness, and everyone's *luggage*."
          finds:
            - text:
                if pedlar: "Under the seat is an empty hamper, lined with velvet. All three use that seat."
                if beggar: >-
                  Under the seat is a hot brick in a baby's shawl, ready for something small. All three use that seat.
                if cobbler: >-
                  Under the seat is a tracing of a right foot, so thin that the pencil has gone between the bones. All
                  three use that seat.
              test: Skulduggery
              difficulty: Routine
              failing: "They find it, and the darkness falls on them, and the jar."
              harm: knock
        - name: "The larder"
          text: "Food is a crown a box."
          finds:
            - text: "Or two boxes, for the right to say “as venerated” of the ham."
              test: Bargain
              failing: "The landlord says it anyway."
      magick:
        - spells: [Warding, "Robber's Misery"]
          text: >-
            Laid on the hatbox, it foils every try by night. The thief is driven to talk, and oversells their road.
      leads:
        size_nine: "A man is measuring footprints."
    priory:
      name: "the Moderate Priory"
      note: "on the long road"
      minutes: 15
      optional: true
      map: {symbol: abbey, at: [31, 20]}
      read: >-
        The Brethren of the Moderate Lash are going round the cloister, tapping themselves with wool. A bell rings,
        not too loudly. There is a smell of oak smoke and bacon, and over the gate is carved ENOUGH IS ENOUGH.
      features:
        - name: "The smokehouse"
          text: >-
            Travellers eat free, and may fill the cart: clear all Food. The cellarer never discusses customers, and
            has sixty flitches to hang.
          finds:
            - text:
                if pedlar: >-
                  Helped, she talks. “Five weeks back, at the hatch, hooded and whispering. Wanted a size nine. Beat
                  me down by twopence, and breathed *cloves* on me doing it.”
                if beggar: >-
                  Helped, she talks. “Five weeks back, at the hatch, hooded and whispering. Wanted a size nine. Stank
                  of *camphor*. Asked what broth was good for the sick.”
                if cobbler: >-
                  Helped, she talks. “Five weeks back, at the hatch, whispering, wound to the eyes in *red wool*.
                  Wanted a size nine. Kept looking back at the road.”
              test: Athletics
              difficulty: Routine
              failing: "She tells it out of pity, while they lie wheezing in the sawdust."
              harm: strain
              clue: hatch
        - name: "The saint's window"
          text: >-
            Twelve panes of Wimble's life. In nine he is walking, and pink. In two he is indoors, and green. The last
            is boarded over.
          finds:
            - text: "He sickened under any roof, and got well on the road."
              clue: window
            - text: "The last pane, by the old accounts, showed five aldermen and an axe."
              test: Education
              failing: "They prise off the board to see, and the glass saint is looking at them."
              harm: fright
      magick:
        - text: >-
            Any spell is the most immoderate thing that the house has seen. They hand over the fleece to have it stop.
          gains: WOOL
      later:
        4: "The Brethren have left for the fair, at a stroll. Only the prior and the cellarer are in."
    pillar:
      name: "the Hermit's Pillar"
      note: "on the moor"
      minutes: 15
      optional: true
      map: {symbol: pillar, at: [35, 68]}
      read: >-
        The Unsleeping Hermit has sworn to stay on top of a pillar until he dies. Having no head for heights, he has
        chosen one four feet tall. It is still the highest thing for nine miles. He rattles a bowl at you without
        opening his eyes.
      features:
        - name: "The pillar"
          text: >-
            The corner of a goose-down *bolster* sticks out from under his hair shirt. There is a small door in the
            base.
          finds:
            - text: >-
                Inside are pies from the priory, worth two boxes of Food. They are all that he has until Sunday week.
              test: Skulduggery
              difficulty: Routine
              failing: "They get the pies, and he watches them do it, and blesses them."
              harm: shame
        - name: "The saint's ring"
          text: "A circle trodden in the turf, where Wimble used to walk in his sleep. Grass has never grown back."
          finds:
            - text: >-
                After dark the hatbox throws itself off the cart, this way. Let out, the Foot goes round until dawn.
                Clear a box of it.
              gains: WALKED
            - text:
                if cobbler: >-
                  There are new prints in the ring, all of a bare right foot, and too deep for a living man of that
                  size.
                else: "Nothing but sheep has used it for years."
              test: Survival
              failing: "They go round it on their knees until they are giddy, and then see."
              harm: strain
      magick:
        - spells: [Haunting, "Gust of Wind", "Hat-trick", "Will o' the Wisp"]
          text: >-
            In twenty years of visions, it is the first thing that he has actually witnessed. He is won over, and
            confesses to a wife.
    ferry:
      name: "Lastpenny Ferry"
      note: "where the roads meet, and part in three"
      minutes: 15
      map: {symbol: ferry, at: [51, 52]}
      read: >-
        The river is the colour of gravy, and has a hen-house in it. A flat boat strains at a rope. On the far bank a
        signpost points three ways. In the ferryman's porch a damp man in black is dissecting a bun, and an old drover
        lies asleep in a barrow.
      features:
        - name: "The ferryman"
          text: >-
            He sells eel pie at a crown for a box of Food, and remembers every fare. All three roads are open,
            whatever they have been told.
          finds:
            - text:
                if pedlar: >-
                  “You're the hatbox party? Somebody's paid your *tolls*, if you go that way. I never knew that
                  happen.”
                if beggar: "“Parcel of young *invalids*, last week. Vaulted out, and went up the hill path like goats.”"
                if cobbler: >-
                  “Tall man, by night. Paid *half fare*, and went off into the reeds. I said, was he meeting someone?
                  He said, partly.”
              clue: fares
        - name: "The old drover"
          text: >-
            His nephews have left him. He wants to see the shrine, and wears the *white bell* of the truly dying, for
            which any crowd must part.
          finds:
            - text: "Bringing him costs two boxes of Food. He knows the hills: tick {PATH} too."
              gains: BARROW
            - text: "The bell is only tied on with string. Whoever takes it gains 2 Corruption."
              gains: BELL
        - name: "The signpost"
          text: >-
            If they choose any road but the thief's without {NAMED}, ask whom they watch while unloading. They must
            agree on one.
          finds:
            - {text: "The right one is caught with the hatbox, and owns up.", gains: NAMED}
            - "Otherwise thief and hatbox are gone. They overtake both a day down the thief's road, in the trap."
      magick:
        - text: "{examiner} finds no thread on the caster, and has to sit down. He is won over."
      leads:
        two_hundred: "The man in black asks what is in the hatbox."
        crossing: "The river will be no lower this week."
    sallow:
      name: "Upper Sallow"
      note: "on the turnpike"
      minutes: 15
      map: {symbol: town, at: [68, 28]}
      read: >-
        The turnpike runs in at one arch and out at another, under a great clock. Everything between is newly painted,
        and nobody is buying it. There are six inns, with a waiter in the door of each. They all turn to look at your
        luggage.
      features:
        - name: "The weigh-house"
          text:
            if pedlar: >-
              Under the clock. Every load must stop here, and the far gate is already shut. Boots show beneath the
              wool sacks.
            else: "Under the clock. Every load must stop, and relics pay a crown an ounce. The Foot weighs forty."
          finds:
            - only: [pedlar]
              text: >-
                The mayor has never seen the Foot close to. Sold the ham, and told that it only moves on fair day, he
                pays four hundred crowns and signs for it.
              needs: HAM
              test: Guile
              difficulty: Routine
              failing: "He signs, and then asks if there is any mustard. Nothing is settled: play the fight."
              gains: SETTLED
            - only: [beggar, cobbler]
              text: "It goes through as cooked meat, for twopence."
              test: Counterfeit
              difficulty: Easy
              failing: "They pay, or show the {WARRANT}, or wait a day for the appeal."
        - name: "The new shrine"
          text:
            if pedlar: >-
              It has a cushion, a rail and a price list, with kissing at threepence. The cushion has a dent ready.
            else: "Built in hope. So far it has a potato with a look of Saint Orrery."
          finds:
            - "The town borrowed to build it, and the market is desperate. Food is a shilling a box."
      leads:
        waylaid:
          if pedlar: "The moment that the cart is on the scales."
    cottage:
      name: "Cold Comfrey"
      note: "in the hills"
      minutes: 15
      map: {symbol: cottage, at: [63, 81]}
      read: >-
        One low house stands under one rowan, with a stone on every slate. The gatepost, the bean poles and the rails
        of the sheepfold are all made of crutches. Somebody has put a lamp in the window.
      features:
        - name: "The kitchen"
          text:
            if beggar: "The bed has been brought down to the fire. A row of medicine bottles runs from dear to cheap."
            else: "Hams, cheeses, and nineteen framed notices of a miraculous cure. Guests may clear two boxes of Food."
          finds:
            - only: [beggar]
              text: >-
                It is her heart. With foxglove, rightly measured, she will see the spring. {beggar} asks to be shown
                how, twice.
              test: Heal
              failing: "They cannot help, and she thanks them for not pretending. Nothing is settled."
              gains: SETTLED
            - only: [beggar]
              text: >-
                Lent for a night and a day, the Foot lies on her quilt and taps. She laughs until she coughs, and he
                sees that it only taps. It costs a step.
              gains: SETTLED
            - only: [pedlar, cobbler]
              text: >-
                Put on the hearth, the Foot stretches its toes, and at dusk scratches at the door to go out. Clear a
                box of it.
        - name: "The sheepfold"
          text:
            if beggar: "The sheep are outside it, looking in. Some of what is inside is bandaged."
            else: "A ram called Alderman holds the only gate to the upper path."
          finds:
            - only: [beggar]
              text: "The pupils are whispering their parts. They mean to hurt nobody, and are terrified of the wife."
              test: Eavesdrop
              difficulty: Routine
              failing: "They hear that much, and are seen. The fight begins."
            - only: [pedlar, cobbler]
              text: "He is led aside, and behind him is the head of the drovers' gully."
              test: Handle Animal
              difficulty: Routine
              failing: "They find the gully by being put down it."
              harm: knock
              gains: PATH
      leads:
        waylaid:
          if beggar: "When they make to leave with the Foot."
    chapel:
      name: "Parting Chapel"
      note: "in the marsh"
      minutes: 15
      map: {symbol: ruin, at: [68, 53]}
      read: >-
        A chapel is going down into the reeds, one end first. Before the door stands an oak block, black with age,
        where the saint is said to have sat and lovingly bequeathed his foot. It has a deep notch in it. The hatbox
        has gone perfectly still.
      features:
        - name: "The block"
          text: "The notch took three strokes. That is why it taps three times."
          finds:
            - text: "The old skipping rhyme fits: five to hold him, one to hew. He never left it to anyone."
              test: Folklore
              difficulty: Routine
              failing: "Whoever touches the notch feels it, in the left ankle, and then knows."
              harm: fright
            - text: "If anyone says sorry to the Foot here, and means it, clear three boxes of it."
        - name: "The pools"
          text:
            if cobbler: >-
              The *founders* were sunk here, in their chains of office. They are standing up to their chins, waiting
              to be told.
            else: "The *founders* were buried here, and can be seen on a still day, tanned like saddles."
          finds:
            - only: [cobbler]
              text: >-
                Given the beechwood foot, and an apology from {keeper} for the town, the saint tries it up and down.
                “It'll do.” The founders lie down.
              needs: LAST
              gains: SETTLED
            - only: [cobbler]
              text: "A foot can be carved here from a pew end. It costs a step."
              test: Tradecraft
              difficulty: Routine
              failing: "It costs the step, and some skin, and {cobbler} finishes it."
              harm: knock
              gains: LAST
            - only: [pedlar, beggar]
              text: "The eels are fat, for reasons best left alone. Clear two boxes of Food."
              test: Survival
              failing: "One box, and something down there shakes hands."
              harm: fright
      magick:
        - text:
            if cobbler: >-
              The saint is not a spell and cannot be turned. The caster feels what he wants, which is less the Foot
              than for somebody to own up.
            else: >-
              Any spell brings an echo from two hundred miles off: something patient, coming this way, a yard at a
              time. It will be years yet.
      leads:
        waylaid:
          if cobbler: "If they refuse him, or try to pass."
    town:
      name: "Wimble's Halt"
      note: "home"
      minutes: 10
      map: {symbol: viaduct, at: [85, 51]}
      read: >-
        One street lies in a loop of brook, with nine inns and a foot on every signboard. Five arches, four more than
        it needs, lead over to it, behind a striped toll bar. At the far end, sixty steps go up to the shrine. Every window has somebody in it,
        looking up the road.
      features:
        - name: "The toll bar"
          text: >-
            By charter the Foot comes in on fair day, in procession, and no sooner. It is safe in the tollman's
            loft, where the days of waiting cost nothing.
          finds:
            - text: "With a day in hand, they can sleep, clear two boxes of the Foot, and walk the course."
              gains: EARLY
        - name: "The aldermen"
          text: >-
            Five of them, with a basket of left feet that they would rather not discuss. Whatever goes wrong, they
            mean to blame the deaf night porter.
          finds:
            - text: >-
                They can be got to sign an apology to the saint, a pardon for the thief, or double pay. One of the
                three.
              test: Leadership
              failing: "They form a committee, which finds that the weather was at fault."
        - name: "The shrine"
          text: >-
            A gilded case on a chain, under rafters hung with nine hundred crutches. The inside of its door is dented all over,
            at toe height.
          finds:
            - "The Examiner has had the floor up. There is no thread, and no room for an uncle."
      magick:
        - text: >-
            A spell could make anything tap, even a ham. The Examiner would know by the second tap. If he gave them
            the {WARRANT}, he looks at the ceiling, and is never happy again.
      later:
        8: "Four thousand pilgrims are wedged from wall to wall, and the clock stands at ten to noon."
      leads:
        last_mile: "In sight of the bridge, if they went round the trap."
        sixty_steps: "On fair day."

  people:
    keeper:
      role: "keeper of the shrine"
      title: Mother
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: office
      look: "Short and broad. Dusts whatever she is talking to."
      wants: "the Foot on its cushion."
      says: "“Everyone thinks I use a thread. I let them. It's better for their sleep.”"
      hides: "After thirty-four years she is terrified of it."
      of_others: "“The charter wants a slipper and a cure, and I want a cart. So they all come. And all three write in capitals.”"
      asked:
        - about: "last night"
          text: "“In cities I put a cast in the case, and tell nobody. I heard nothing, for the padding.”"
        - about: "money"
          text: "She has six crowns for the road, in a stocking."
        - about: "letting it out"
          text: "“It's never been done.” She lends her apron string, and shuts her eyes."
          gains: WALKED
      won_over:
        text: "“They say he left it to us. Then why must it be chained up?”"
        test: Leadership
      threatened: "Produces a ladle."
      with_proof: "“Oh, the fool.” She wants it mended, and nobody hanged."
    cobbler:
      role: "slipper-maker to the saint"
      sex: Female
      social_class: Burgher
      alignment: order
      at: office
      look: "Small, grey and exact, in a *red shawl* that reeks of *camphor*. Greets people's feet first."
      wants: "to finish every order on the day promised."
      says: "“Past the ferry, take the marsh. It's kindest to the heel.”"
      hides:
        if cobbler: "“Last night? At my guild's audit.” *A lie:* she has no paper to show, and her hands shake."
        else: >-
          For twenty-two years she has billed a one-footed saint for pairs. She will not say where she was last night.
      of_others: "“She has a receiver's instep. He wears his soles like a worried man.”"
      asked:
        - about: "the other roads"
          text:
            if cobbler: "“The turnpike's washed out, and there's fever in the hills.” *Lies,* as the ferryman knows."
            else: "“Cobbles, or scree. They'll get you there. I only think of the leather.”"
      won_over:
        if cobbler:
          text: "She gives them her beechwood model of the Foot. “In case anyone would take a substitute.”"
          test: Charm
          gains: LAST
        else:
          text: "Her guild was auditing her until dawn. She has the certificate."
          test: Charm
      threatened: "Brings out twenty-two years of receipts for nails."
      with_proof:
        if cobbler:
          text: >-
            “The rest of him came, after closing. He said he'd have his or mine.” She tells all, and gives up the
            model: tick {LAST}.
          gains: NAMED
        else: "Opens her trunk, and twenty-two right slippers slide out."
      fights_as: Cutpurse
    pedlar:
      role: "dealer in relics"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: inn
      look: "Long and brisk, in a *red muffler*, chewing *cloves*. Rattles when she sits."
      wants: "to be off the road by winter."
      says: "“Past the ferry, it's the turnpike, my duck. Think of my axles.”"
      hides:
        if pedlar: "“Thursday? In the lock-up.” *A lie:* she has no discharge. Her boot holds a bill of sale."
        else: "Her martyrs are mutton. She spent Thursday night in the lock-up, and calls it “with friends”."
      of_others: "“He cries at night, and she's got a trunk that nobody sees in.”"
      asked:
        - about: "the other roads"
          text:
            if pedlar: "“The causeway's gone, and there's fever in the hills.” *Lies,* as the ferryman knows."
            else: "“Passable, if you hate carts.”"
      won_over:
        text:
          if pedlar: "She asks, idly, whether a mayor could tell pork by candlelight."
          else: "Shows her discharge: dusk to dawn, for selling the same thumb twice."
        test: Bargain
      threatened: "Reaches for a martyr's thighbone."
      with_proof:
        if pedlar:
          text: "“Thirty years I've sold rubbish.” She tells all. The mayor will have a foot or her neck."
          gains: NAMED
        else: "“It's soup,” she says, and shows the discharge."
      fights_as: "Press Ganger"
    beggar:
      role: "professional invalid"
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: inn
      look: "A noble ruin in tailored rags. Chews *cloves*, and rubs in *camphor*."
      wants: "nobody to ask how he really is."
      says: "“Past the ferry, dear heart, the hills. My wife keeps a table.”"
      hides:
        if beggar: "“Thursday? At the bonesetter's.” *A lie:* both knees are perfect. His bag holds a turnip with toes."
        else: "After nineteen cures he has really gone lame. He says that he spent Thursday night “rehearsing”."
      of_others: "“One boils things, and one counts them. No feeling for an audience.”"
      asked:
        - about: "the other roads"
          text:
            if beggar: "“The turnpike is washed out, and the causeway gone.” *Lies,* as the ferryman knows."
            else: "“Perfectly open, and nobody on them worth limping for.”"
      won_over:
        text:
          if beggar: "He asks, in a small flat voice, whether any of them knows physic."
          else: "Shows the knee, and the bonesetter's bill for all Thursday night."
        test: Scrutinize
      threatened: "Falls down, superbly. A crowd forms."
      with_proof:
        if beggar:
          text: "“My wife's dying. I know it's all sham. I am the sham. But it does tap.” He tells all."
          gains: NAMED
        else: "Rolls up his rags. The knee is as big as a loaf."
      fights_as: "Night Watchman"
    prior:
      role: "head of the Moderate Brethren"
      title: Prior
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: priory
      look: "Middle-sized and lukewarm. Qualifies everything, on the whole."
      wants: "a fairly quiet life."
      says: "“You are welcome, within reason. Your friends stopped here on the way up, and were no great trouble.”"
      hides: "He boarded up the window himself. {town} buys all his bacon."
      of_others: "“All three went out for air that night, separately. It seemed rather a lot of air.”"
      asked:
        - about: "the roads"
          text: >-
            “The turnpike is somewhat dear, and the hills a little high. In the marsh, wrap up anything that you are
            fond of.”
        - about: "the ham"
          text: "“I don't, on the whole, do the hatch. Try the cellarer.”"
      won_over:
        text: >-
          For anyone who can stay calm through a whole service, he has the hatbox packed in unwashed scourges. No wet
          gets through.
        test: Resolve
        gains: WOOL
      threatened: "Offers to meet them halfway."
      with_proof: "“It was not, perhaps, entirely a gift.” He gives the fleece, to change the subject: tick {WOOL}."
    hermit:
      role: "the Unsleeping Hermit"
      title: Brother
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Unfriendly
      at: pillar
      look: "All beard and knees, with a pillow crease down one cheek. Booms, then whispers."
      wants: "alms, and eleven hours a night."
      says: "“I was rapt in the infinite, and saw nothing.” He rattles the bowl."
      hides:
        text:
          if pedlar: >-
            For a coin: “Men with *staves*, and a badge like a clock. Asked if a cart had been by. Woke me up, I mean
            down.”
          if beggar: >-
            For a coin: “A pack of *invalids*, running, with their crutches under their arms. Asked the way to the
            high ground.”
          if cobbler: >-
            For a coin: “Something tall, in the night, *hopping*. It asked if the low ground was as wet as it used to
            be.”
        clue: seen
      of_others: >-
        “The long one sold me this beard. The other two I know only by their prayers, and they're both frightened.”
      asked:
        - about: "the Foot"
          text: "“That's not holy knocking, that's *cramp*. I should know. When did it last stretch?”"
          clue: cramp
      won_over:
        text: "Outstared, he admits to having been a drover, and draws the quick way down from {@cottage}."
        test: Resolve
        gains: PATH
      threatened: "Cries out that demons are tempting him. There is nobody to hear, and he stops."
      with_proof: "“It's a penitential bolster,” he hisses, and tells everything for nothing."
    examiner:
      role: "Examiner of Miracles"
      title: Doctor
      sex: Male
      social_class: Aristocrat
      alignment: order
      at: ferry
      look: "Damp and courteous, with callipers. Once over the river he rides ahead, to judge the tapping."
      wants: "to be wrong, once, after two hundred and six frauds."
      says:
        text: >-
          “It did nothing for us, in office hours. It merely *shrank*, a hair for each day in the drawer. Can you
          smell bacon?”
        clue: measure
      hides: "“I was nine. A statue nodded at me. I went round the back to thank it, and there was my uncle.”"
      of_others: "“Such friendly people. Whenever I come near, they stop talking and smile.”"
      asked:
        - about: "Thursday night"
          text:
            if pedlar: >-
              He reads: “Collided outside the Office with a worshipper and parcel. Sex not established. Breath:
              *cloves*.”
            if beggar: >-
              He reads: “Collided outside the Office with a worshipper and parcel. Sex not established. Odour:
              *camphor*.”
            if cobbler: >-
              He reads: “Collided outside the Office with a worshipper and parcel. Sex not established. On my button,
              *red wool*.”
          clue: notebook
      won_over:
        text: "Asked whether his uncle was actually touching the statue, he goes very quiet, and signs them a warrant."
        test: Scrutinize
        gains: WARRANT
      threatened: "Writes it down, and asks how they spell their names."
      with_proof: "Shown the Foot walking, he weeps. But nothing after dusk is evidence."
    mayor:
      role: "innkeeper, and head of Upper Sallow"
      title: Mayor
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition:
        if pedlar: Unfriendly
        else: Friendly
      at: sallow
      look: "Large, short-sighted and damp in the palm. Speaks in the words of a prospectus."
      wants: "one reason for anybody to stop in his town."
      says: "“Welcome to the Gateway to Elsewhere! And what have we in the hatbox?”"
      hides:
        if pedlar: >-
          He has a bill of sale for “One Foot, left, in working order”, and bailiffs to enforce it. The money is the
          orphans' fund.
        else: >-
          He has spent the orphans' fund on the shrine. He once asked {pedlar} to get him the Foot, and she laughed.
      of_others:
        if pedlar: "“Never met the lady,” he says, before anyone has said which."
        else: "“Nine inns, they have. Nine! On one foot!”"
      asked:
        - about: "the ham"
          text:
            if pedlar: "If he is told what it is, he thinks hard. Four hundred people might kiss it before one noticed."
            else: "He would give twenty crowns for it, and ask no questions."
      won_over:
        if pedlar:
          text: >-
            He can be brought to see that every pilgrim must pass his six inns, and takes a night's halt for the Foot
            each year instead.
          test: Bargain
          difficulty: Hard
          gains: SETTLED
        else:
          text: "He lends the town's fire horses. The last day's road needs no test, and costs no Food."
          test: Bargain
      threatened: "Rings a small bell, and goes on smiling until somebody comes."
      with_proof:
        if pedlar:
          text: "At the sight of the Examiner's black seal he eats the bill of sale."
          needs: WARRANT
          gains: SETTLED
        else: "Asked about the orphans, he waives every toll."
      fights_as: "Night Watchman"
    wife:
      role: "the invalid's wife"
      kin: beggar
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: cottage
      look:
        if beggar: "Propped on three pillows, blue at the lips, and missing nothing. Four words to a breath."
        else: >-
          Built like a gatepost, with a ewe under one arm. Has never had a day's illness, and thinks it showing off.
      wants:
        if beggar: "her husband at home for what is left."
        else: "her husband to get a sitting-down job."
      says:
        if beggar: "“He's brought company. And me not dusted. What's he done?”"
        else: "“Boots off. Is that it? I thought it'd be bigger. Does it want anything?”"
      hides:
        if beggar: "She knows that she is dying, and thinks that he does not. Nobody has told her of the plan."
        else: "She has known about his knee since spring, and has sold her loom to pay the bonesetter."
      of_others:
        if pedlar: "“That long one came by last year, pricing cottages. With what?”"
        if beggar: "“Those boys in the fold. Think I can't hear.”"
        if cobbler: "“Your little shoemaker keeps counting her own feet.”"
      won_over:
        text: "She tells them of the gully where the coffins go down, which saves a day."
        test: Charm
        difficulty: Easy
        gains: PATH
      threatened: "“In my own kitchen,” she says, and waits until they are ashamed."
      with_proof:
        if beggar:
          text: "Told what he has done: “Come here, you fool. Never mind presents.” He sends the pupils home."
          needs: NAMED
          gains: SETTLED
        else: "Told of the ham, she says that he could never have done the toes."
    saint:
      only: [cobbler]
      role: "the rest of him"
      title: Saint
      name: Wimble
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: chapel
      look: "Very tall and dry, standing on one leg in the shallows like a heron. Leaves a long gap before each answer."
      wants: "to get on."
      says: "“I only stopped for a drink of water. I believe that you have something of mine.”"
      hides: >-
        He hopped away for a century and a half before he was angry enough to turn round. He has no wish to starve
        anyone.
      of_others: "“The shoemaker does good work. I was short with her.”"
      asked:
        - about: "the town"
          text: "“Nine inns. And has one of them ever said sorry?”"
      won_over:
        text: "He will lend it for one day a year, if it is asked for nicely, and collect it after the fair."
        test: Charm
        difficulty: Hard
        gains: SETTLED
      threatened: "“That was tried.” The pools begin to stir."
      with_proof: >-
        Told that the Foot has been {WALKED}, he asks how it is going on the heel. Winning him over is then Standard.
      fights_as: "Bog Body"
    sexton:
      only: [pedlar, beggar]
      role: "sexton and eel-catcher"
      title: Goody
      sex: Female
      social_class: Lowborn
      alignment: order
      at: chapel
      look: "Ninety, on stilts. Shouts, being used to talking to people a long way down."
      wants: "somebody to take over the bailing."
      says: "“Brought it back, have you? No? Just showing it the place? That's nice.”"
      hides: "She has the axe. Her family did the hewing, and she splits kindling with it."
      of_others:
        if pedlar: "“Your carter's got a new hat on order. Fur! My niece is making it.”"
        if beggar: "“How's his wife? Only the doctor's stopped going up.”"
      asked:
        - about: "the rest of the saint"
          text: "“Went off that way, hopping. He'll be back. Not this year.”"
      won_over:
        text: "After an hour's bailing she stalks ahead of them over the causeway, and the cart does not sink."
        test: Toughness
      threatened: "Walks off across nine feet of water."
      with_proof: "“Well, he would keep leaving.” She gives them the axe. Shown it, the aldermen will sign anything."

  fights:
    size_nine:
      name: "A Size Nine"
      at: inn
      when: "In the night, or as they load the cart before dawn."
      minutes: 20
      likely: true
      danger: fair
      distance: 6
      read: >-
        A man in the yard is unwrapping a saw from a clean napkin. “No offence,” he says. “Only a true toe fetches
        fifty crowns, and the churchyard's all bunions. I'd leave you the heel.” Behind him, spades come off
        shoulders. “I put the holding-down out to contract.”
      foes:
        foe: "Body Snatcher"
        name: resurrection man
        plural: resurrection men
        weapon: "Saw or Spade"
        beaten: "They are used to customers who lie still."
      wants: "The hatbox, for one minute. They supply the relic trade, and know nothing of the thief."
      ground:
        terrain: yard
        across: 21
        down: 15
        doorways: U7-U9
        features:
          cart: {name: "The relic cart", kind: cart, squares: B7-E8}
          midden: {name: "The midden", kind: mud, squares: J7-L10}
          barrels: {name: "Ale barrels", kind: barrels, squares: J2-M3}
          cellar: {name: "The cellar hatch", kind: hatch, squares: J13-K14}
        scenery: {house: B12-G14 Q2-T4, pump: F3-G4, trough: Q13-S13}
        sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
      features:
        cart: "Cover, and any number of skulls to throw."
        midden: "Hard going. Whoever charges through it falls."
        barrels: "Pull the chock, and they roll: Coordination, or be knocked down."
        cellar: "Open. Anyone shoved in is out for two rounds."
      way_out:
        text: "They will take the ham for the Foot, and it is gone. Or a mutton toe, well sold."
        test: Guile
        failing: "“That's pork,” he says sadly, and tries the saw on his thumb."
      twist: >-
        In round two the hatbox is knocked open, and the Foot sets off across the yard, plainly enjoying itself.
        Catching it takes a turn.
      won: "They leave eight crowns and the napkin. The Foot is pinker for its run."
      lost: "They take the little toe, and leave a receipt. Tick two boxes of the Foot."
    waylaid:
      name:
        if pedlar: "Terms of Sale"
        if beggar: "The Twentieth Cure"
        if cobbler: "The Customer"
      at:
        if pedlar: sallow
        if beggar: cottage
        if cobbler: chapel
      when: "Only if they come this way, and do not have {SETTLED}. The thief owns up as it starts: tick {NAMED}."
      minutes: 20
      optional: true
      danger: hard
      distance: 8
      read:
        if pedlar: >-
          The gate drops behind you. The wool sacks stand up, and have staves. “Goods sold and not delivered,” reads
          the mayor, from a safe window. “One foot.” {pedlar} has got down off the cart, and is looking at nobody.
        if beggar: >-
          {beggar} is standing in the gate, on two good legs. “Only until it works,” he says. He lets out one trained
          groan, and the sheepfold empties: young invalids, trailing bandages, with shoulders like bargemen's.
        if cobbler: >-
          {cobbler} sets a pair of new boots on the block, and covers her face. The saint nods to the pools. What
          climbs out is flat and brown, and wears chains of office. They held somebody down here once, and have been
          told to do it again.
      foes:
        if pedlar:
          foe: "Night Watchman"
          name: bailiff
          plural: bailiffs
          weapon: "Tipped Staff"
          gives_up: "if the mayor is reached, or they learn that there is no money to pay them."
        if beggar:
          foe: "Press Ganger"
          name: young invalid
          plural: young invalids
          weapon: "Crutch"
          gives_up: "at a word from the wife."
          beaten: "They have never seen real blood."
        if cobbler:
          foe: "Bog Body"
          name: founder
          plural: founders
          weapon: "Chain of Office"
          gives_up: "when anyone says aloud what they did."
      wants: "The hatbox, once its guards are down. Anyone who would be Slain is only sat on."
      ground:
        if pedlar:
          terrain: street
          across: 21
          down: 17
          features:
            high: {name: "The scales", kind: scales, effect: height, squares: I7-M9}
            window: {name: "The mayor's window", kind: window, effect: height, squares: J5-L5}
            cover: {name: "Wool sacks", kind: sacks, squares: I13-L14 P4-R5}
            risk: {name: "Far gate and winch", kind: winch, squares: R12-S13}
          scenery: {house: H1-N4, grating: B7-B11 T7-T11, tower: A4-C6 S4-U6, wall: B12-B15 T12-T15, cart: C12-E13}
          sides: [{name: The party, middle: G9}, {name: The foe, middle: O9, secret: true}]
        if beggar:
          terrain: field
          across: 21
          down: 15
          features:
            high: {name: "The peat stack", kind: mound, squares: H1-L4}
            cover: {name: "The sheepfold", kind: pen, effect: cover, squares: Q5-U10}
            risk: {name: "The sheep dip", kind: pool, effect: hazard, squares: J7-L9}
            house: {name: "The house", kind: house, squares: A5-C9}
          scenery: {trees: A1-C3, fence: D13-J13 M13-S13, gate: K13-L13, window: D6-D8}
          sides: [{name: The party, middle: G8}, {name: The foe, middle: O8, secret: true}]
        if cobbler:
          terrain: marsh
          across: 21
          down: 15
          features:
            high: {name: "The block", kind: altar, effect: height, squares: J8-L8}
            cover: {name: "Sunken graves", kind: graves, squares: G2-M3 D12-G13}
            risk: {name: "The pools", kind: pool, squares: Q5-T9 M12-R14}
          scenery: {house: A5-C10, reeds: Q1-U2 A1-C3}
          sides: [{name: The party, middle: G8}, {name: The foe, middle: O8, secret: true}]
      features:
        if pedlar:
          high: "Jump on one pan, and whoever is on the other goes up to the mayor's window."
          cover: "Cover. They burn slowly, and stink."
          window: "Twelve feet up, and open."
          risk: "Two turns of winding open the road on."
        if beggar:
          high: "High ground, and plenty to throw."
          cover: "Cover. The sheep want it back."
          risk: "Whoever goes in is blind for a round."
          house: "Nobody will strike a blow within sight of its window."
        if cobbler:
          high: "No founder will touch whoever stands on it."
          cover: "Cover, at a slant."
          risk: "Chest deep. A founder pushed in takes two rounds to rise."
      way_out:
        text:
          if pedlar: >-
            The bill says “in working order”. By daylight the Foot does nothing, and the mayor can be made to reject
            the goods.
          if beggar: "Ask him, loudly enough for the house to hear, what his wife would say. She says it."
          if cobbler: >-
            Put a bare left foot on the block, and offer it instead. He looks for a long time. “No. That is how it
            felt.” He will take a loan of his own, between fairs.
        test:
          if pedlar: Bargain
          if beggar: Leadership
          if cobbler: Resolve
        failing: "It comes out wrong, and they have the first blow. Nothing is settled."
        gains: SETTLED
      twist:
        if pedlar: >-
          In round three {pedlar} tips out a hamper of twelve left feet, as like as kippers. The real one is ticklish.
        if beggar: "In round three the wife appears at the door in her quilt, and falls. Both sides may stop."
        if cobbler: "In round three the hatbox starts dragging its bearer towards the saint, two yards a round."
      won: >-
        The road is open, and nobody is fit to chase them on the last mile. But the Foot is still wanted, and will be
        asked for at the fair.
      lost:
        if pedlar: >-
          The Foot is put on show, and kicks out of its case that night. They find it on the road: tick a step, and
          two boxes of it.
        if beggar: >-
          It lies on the quilt for a day, and cures nothing. She makes him give it back. Tick a step, and {SETTLED}.
        if cobbler: >-
          He laces it on, and finds that it has shrunk. After a day's limping he lends it back to be stretched, and
          will call for it at noon. Tick a step.

  chases:
    last_mile:
      name: "The Last Mile"
      at: town
      when: "In sight of the bridge, unless they have {SETTLED} or have fought {@waylaid}. The fair's traffic is so thick that they are on foot."
      minutes: 15
      optional: true
      party: quarry
      read:
        if pedlar: >-
          You can see the shrine when a horn blows behind you. Men with staves are spilling out of a hired wagon, and
          one is reading aloud from a bill of sale as he runs. The town's law begins at the bridge.
        if beggar: >-
          You can see the shrine when you hear a rattling behind you, like a stick along a fence. The lame and the
          halt are coming down the hill at a sprint. They would never dare be seen running beyond the bridge.
        if cobbler: >-
          You can see the shrine when every dog stops barking. Flat brown men in chains of office are climbing out of
          the ditch, and far behind them something tall is hopping. The dead of this parish may not cross the bridge.
      foes:
        if pedlar: {foe: "Night Watchman", name: bailiff, plural: bailiffs, weapon: "Tipped Staff", gives_up: "at the toll bar."}
        if beggar: {foe: "Press Ganger", name: young invalid, plural: young invalids, weapon: Crutch, gives_up: "at the toll bar."}
        if cobbler: {foe: "Bog Body", name: founder, plural: founders, weapon: Chain, gives_up: "at the toll bar."}
      hazards:
        - text: "The Moderate Brethren fill the road, and flog all comers softly from both sides."
          test: Athletics
          difficulty: Routine
          failing: "They are wound up in wool, and apologised to."
          harm: strain
        - text: "Forty stalls, each with the only genuine article. There is a way through behind them."
          test: Awareness
          failing: "They take the turning marked To The Egress, and must climb out."
          harm: strain
        - text: "The queue for the bar is solid. The parapet is clear, nine inches wide, and wet."
          test: Coordination
          failing: "They tread on something that a goose has left."
          harm: knock
      won: "They duck under the bar with the hatbox. The tollman says that will be a penny."
      lost: >-
        There is a tug of war, until the tollman's mastiff joins in and drags the box into the parish. Tick three
        boxes of the Foot.

  intrigues:
    two_hundred:
      name: "Two Hundred and Six"
      at: ferry
      when: "Before they cross. The ferryman takes no relic without the Examiner's ticket."
      minutes: 15
      optional: true
      person: examiner
      read: >-
        “It has been out of my sight, you see,” says the Examiner, laying out small knives in order of size. “It might
        be anything by now. I shall need a day, and a slice. Unless you can tell me why I should take a miracle on
        trust? People do try. I quite enjoy it.”
      stakes: >-
        Whether the Foot crosses today, and whole. He cannot be bought, and he has heard every lie, but he longs to be
        asked a hard question.
      favorable: [Interrogation, Charm]
      unfavorable: [Bargain, Guile]
      easier:
        - {word: WALKED, text: "They can show him its blister."}
        - {word: HAM, text: "They own up to the ham, and let him expose it."}
      swayed: "“Oh, that's good,” he says, and puts the largest of the knives back in its case."
      stung: "He tells you who tried that last, and in what year, and tests an edge on his thumb."
      won:
        text: >-
          He puts the knives away, largest first, and signs the ticket and a blank warrant. “I do keep hoping, you
          know.”
        gains: WARRANT
      drawn: "He will have the day or the slice, and they may choose: a step, or two boxes of the Foot."
      lost: "He has both: a step, and two boxes of the Foot. His finding is “not ham”."

  set_pieces:
    crossing:
      name: "Over the Gravy"
      at: ferry
      when: "As they cross. Waiting two days for the river to drop avoids it."
      minutes: 20
      optional: true
      read: >-
        The ferry takes the cart, the mule and all of you, with an inch to spare. In midstream the rope begins to hum,
        and then to come apart, a strand at a time. The ferryman says that it has never done that before, and steps
        off on to a passing tree.
      rounds: 4
      need: 2
      goal: "the ferry grounds on the far bank. Whatever job is left undone is paid for"
      ground:
        terrain: field
        across: 20
        down: 14
        square: 5
        features:
          river: {name: "The river", kind: stream, squares: F1-O14}
          boat: {name: "The ferry, on its rope", kind: ferry, squares: E8-P8}
          winch: {name: "The rope winch", kind: winch, squares: C8-D9}
          snag: {name: "Flood timber", kind: log, squares: H2-H5 M1-M3}
          rocks: {name: "The landing", kind: platform, squares: P6-R8}
        scenery: {house: A2-C3, post: S11}
        sides: [{name: The party, middle: K8}]
      jobs:
        - name: "Haul on what is left"
          skills: [Athletics, Toughness, Tradecraft]
          size: large
          failing: "The rope takes the skin off."
          harm: strain
          done: "Nobody swims. Undone, everyone takes 1d10+1 Peril."
        - name: "Fend off the timber"
          skills: [Pilot, Awareness, Simple Melee]
          failing: "The pole comes back, end first."
          harm: knock
          easier:
            - {word: BARROW, text: "The drover has swum cattle here, and calls the eddies."}
          done: "The stores stay aboard. Undone, tick two boxes of Food."
        - name: "Reason with the mule"
          skills: [Handle Animal, Drive, Charm]
          failing: "It states its own view."
          harm: knock
          done: >-
            It stands. Undone, it kicks the stock into the river, skull by skull, and lames itself: there can be no
            night march.
        - name: "Keep the hatbox dry"
          skills: [Coordination, Resolve]
          size: small
          failing: "Through the lid, the toes take hold of a thumb."
          harm: fright
          easier:
            - {word: WOOL, text: "The fleece sheds water.", gives: a box}
            - {word: WALKED, text: "It trusts them, and keeps still."}
          done: "Not a drop. Undone, tick two boxes of the Foot."
      turn:
        round: 3
        text:
          if pedlar: >-
            The hen-house comes aboard, with hens. {pedlar} lets her whole stock slide, and grabs the hatbox, like
            someone with money on it.
          if beggar: >-
            The hen-house comes aboard, with hens. {beggar} crosses the deck in one bound to shield the hatbox, and
            then remembers to limp.
          if cobbler: >-
            The hen-house comes aboard, with hens. {cobbler} does not notice. She is staring at a heron on the far
            bank, and whimpering.
        remedy: "Heave the hen-house over the side."
      magick:
        - spells: ["Gust of Wind", "Shut-eye", "Sooth the Savage Heart", "Primordial Tongue"]
          text: "A wind behind fills a box of the hauling. A spell on the mule fills a box of that."
      won: "They land where they meant to. The ferryman walks back up the bank, and asks for the fare."
      lost: "They land six miles down, on the right side, in a withy bed. Getting back to the signpost costs a step."
    sixty_steps:
      name: "Sixty Steps"
      at: town
      when: >-
        Ten to noon on fair day. Without {SETTLED}, whoever wanted the Foot has come for it. If its last box is
        ticked, waking it must be one of the three jobs.
      minutes: 25
      finale: true
      read: >-
        Four thousand pilgrims stand between you and the shrine, and all of them have come a long way to touch what
        you are carrying. At the top of the steps the Examiner takes out his watch. The bell-ringer spits on his
        hands.
      rounds: 5
      need: 3
      goal: "the Foot is on its cushion at noon, and taps"
      ground:
        terrain: street
        across: 24
        down: 16
        features:
          steps: {name: "The sixty steps", kind: steps, squares: O6-V9}
          cushion: {name: "The cushion", kind: altar, squares: W7-W8}
          stalls: {name: "Gingerbread stalls", kind: stall, squares: B4-J5}
          belfry: {name: "The belfry", kind: tower, squares: V12-X14}
          geese: {name: "The goose pens", kind: pen, squares: F12-H14 C12-E14}
        scenery: {cart: K11-M12}
        sides: [{name: The party, middle: C8}]
      jobs:
        - name: "Part the crowd"
          skills: [Intimidate, Leadership, Warfare]
          failing: "It closes over them, singing."
          harm: strain
          easier:
            - {word: BARROW, text: "Hats come off for the drover.", gives: a box}
            - {word: BELL, text: "They ring the white bell."}
          done: "A lane opens, and nobody is trampled."
        - name: "Run it up the steps"
          skills: [Athletics, Coordination]
          failing: "Nine hundred crutches come down."
          harm: knock
          easier:
            - {word: EARLY, text: "They know which steps are loose."}
          done: "It arrives by hand. Otherwise it has to be thrown."
        - name: "Put off noon"
          skills: [Skulduggery, Guile, Gamble]
          size: small
          failing: "They are in the belfry for the quarter chime."
          harm: strain
          easier:
            - {word: WARRANT, text: "The bell is seized for examination."}
          done: "Noon is late this year, and {keeper} gets there to see it."
        - name: "Wake the Foot"
          skills: [Heal, Incantation, Folklore]
          failing: "They feel how tired it is."
          harm: fright
          easier:
            - {word: WALKED, text: "It knows their voices.", gives: a box}
          done: "It taps so that the back row hears."
        - name:
            if pedlar: "Answer the mayor's writ"
            if beggar: "Talk down the invalids"
            if cobbler: "Meet the saint at the bridge"
          skills:
            if pedlar: [Bargain, Education, Scrutinize]
            if beggar: [Charm, Interrogation, Scrutinize]
            if cobbler: [Resolve, Charm, Scrutinize]
          difficulty: Challenging
          failing:
            if pedlar: "He reads out another clause."
            if beggar: "They groan, in parts."
            if cobbler: "He looks at their left foot."
          harm:
            if cobbler: fright
            else: strain
          easier:
            - {word: NAMED, text: "The thief stands with them."}
            - {word: SETTLED, text: "It was seen to on the road.", gives: the job}
          done:
            if pedlar: >-
              He takes a share of the pilgrims instead: tick {SETTLED}.
            if beggar: >-
              They take the worn slipper to her instead: tick {SETTLED}.
            if cobbler: >-
              He takes an apology and a wooden foot, from the aldermen's basket if need be: tick {SETTLED}.
      turn:
        round: 3
        text: "Every dog that has followed the ham since the city arrives at once, by way of the goose pens."
        remedy: "Lead them off. Throwing the {HAM} does it at once."
      won: "The twelfth stroke dies away. Tap. Tap. A long wait, for it has its pride. Tap."
      lost: "It gets there at four minutes past, or lies there like meat. The Examiner gives it a full hour."

  handouts:
    roadbook:
      title: "The Pilgrim's Road-Book"
      hand: print
      text: >-
        On FAIR DAY at NOON the LEFT FOOT of SAINT WIMBLE, who so loved {town} that he could not wholly leave it, will
        TAP THREE TIMES.


        From {inn}, the devout go by the Moor (two days, no dinners) and the stout by the Priory (three). Beyond the
        Ferry are three ways.


        THE TURNPIKE, two days. Shops. Admire the clock at {sallow}, there being nothing else.


        THE HILLS, three days. No carts. Milk may be had at the house with the rowan.


        THE MARSH, two days. Ruinous to leather. See the block on which the saint sat to say farewell.


        Wimble walked thirty miles a day, and was never known to sit down otherwise. Pilgrims are asked not to tickle
        the relic, nor to enquire after the rest of him.
      signed: "Price one penny"
      clue: landmarks
    letter:
      title: "A Letter in Capitals"
      hand: letter
      text:
        if pedlar: >-
          TO BE LEFT AT THE FERRY TILL CALLED FOR.


          IT WAS PLASTER. NOT MY FAULT. SHE SLEEPS WITH THE REAL ONE AND NOW SHE HAS HIRED PEOPLE.


          I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT UNDER THE CLOCK AND HAVE HELP. NOBODY IS TO BE
          HURT. ALL ELSE AS AGREED.
        if beggar: >-
          TO BE LEFT AT THE FERRY TILL CALLED FOR.


          IT WAS PLASTER. NOT MY FAULT. SHE SLEEPS WITH THE REAL ONE AND NOW SHE HAS HIRED PEOPLE.


          I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT BY THE ROWAN AND KEEP QUIET. NOBODY IS TO BE
          HURT. THERE IS STILL TIME. THERE MUST BE.
        if cobbler: >-
          TO BE LEFT AT THE FERRY TILL CALLED FOR.


          IT WAS PLASTER. NOT MY FAULT. SHE SLEEPS WITH THE REAL ONE AND NOW SHE HAS HIRED PEOPLE.


          I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT AT THE BLOCK. PLEASE DO NOT COME TO ME. NOBODY
          NEED BE HURT. I AM DOING MY BEST.
      signed: "YOU KNOW WHO"
      clue: meeting

  rumours:
    - text: "The keeper works it with a thread."
      truth: "False. She has looked for one herself."
    - text: "{sallow} has built a shrine, and has nothing to put in it."
      truth:
        if pedlar: "True, and it expects delivery this week."
        else: "True, and harmless."
    - text: "Somebody has been heard hopping on the moor."
      truth:
        if cobbler: "True. It is the rest of the saint."
        else: "It was a pilgrim with a blister."
    - text: "The young invalids have all missed their classes."
      truth:
        if beggar: "True. They are in a sheepfold in the hills."
        else: "True. They have gone early to the fair, to get the good gutters."
    - text: "It once cured a duchess of the dropsy."
      truth: "The duchess was {beggar}. It has never cured so much as a sneeze."
    - text: "Drovers come down from the hills in a day, and so do the dead."
      truth: "True. The hermit, the old drover and the invalid's wife know the way."
  encounters:
    - text: >-
        A woman has carried her son nine miles to touch the hatbox, and offers her dinner. Told kindly that it only
        taps, she takes him to a doctor.
      test: Charm
      failing: "She goes home sure that he is cured, and throws away his medicine."
      harm: shame
    - text: >-
        Another party is escorting the Left Foot of Saint Wimble. Theirs is marzipan, and they would dice for it: it
        is worth a box of Food.
      test: Gamble
      failing: "It is the company that loses a box."
    - text: >-
        A mastiff, trained to let no provisions leave its parish, sits down in the road. Handled well, it finds them
        within the allowance.
      test: Handle Animal
      failing: "It confiscates the ham, or else a sleeve and some of the arm."
      harm: knock
    - text: >-
        A wheel comes off. The only thing of the right size for a linchpin is the finger of Saint Orrery, and it
        holds.
      test: Tradecraft
      difficulty: Routine
      failing: "It holds for a mile. Tick a box of the Foot."
    - text: >-
        A bishop's coach wants the whole road. Passed off as a fever cart, the company is given it, and a hamper
        thrown from a distance: clear a box of Food.
      test: Disguise
      failing: "They go in the ditch, and are blessed in passing."
      harm: strain
  walk_ons:
    - "A pilgrim with peas in both shoes, boiled."
    - "A corn-cutter, who regards the Foot as the top of the profession."
    - "A blind beggar on holiday, admiring the view."
    - "A goose-drover who has named all nine hundred, and dreads the fair."
    - "A ballad-seller in need of a rhyme for Wimble, and sick of thimble."
    - "A child who asks, every few minutes, where the rest of him is."
  what_if:
    - they: "search everyone's luggage"
      then: >-
        They find mutton bones, liniment and a trunk of right slippers. The thief has a story for anything else, until
        faced with clue {#case} and either {#hatch} or {#notebook}, or with the other two's alibis. That is proof.
    - they: "tie up a companion, or leave one behind"
      then: >-
        The trap is laid already, and waits all the same. Anyone left gets a lift, and is at the next place first,
        hurt. An innocent who is ill used tells them nothing more.
    - they: "accuse the wrong one"
      then: >-
        Out comes a small shame, and an alibi for Thursday night. The thief is very kind to the victim. The company
        walks in silence, and the Foot, which hates an atmosphere, loses a box.
    - they: "send someone ahead with the Foot"
      then: >-
        {keeper} goes where it goes, on the mule, so it is no faster. Whoever is waiting follows the hatbox: an empty
        one, sent the other way, adds 4 to each character's start in {@last_mile}.
    - they: "see the trap, and turn back"
      then: >-
        They are seen, and the thief owns up: tick {NAMED}. It is a day back to {ferry}, and any other road ends in
        {@last_mile}.
    - they: "hire horses or a boat"
      then: >-
        Every horse went to the fair a week ago, and none will carry the Foot after dark. The river runs the wrong
        way, and has no bridge. Ten crowns buys fresh mules, which make the night march cost no Peril.
    - they: "go to the law"
      then: >-
        The only law that touches relics is the Examiner, {@examiner}. Told of the ham, he is delighted, and will act
        once he is won over.
    - they: "let the Foot out"
      then: >-
        By day it lies there. After dark it walks in rings on the end of a string, and comes back muddy and content.
        Tick {WALKED}. Without a string, finding it costs a step.
    - they: "sell it, keep it or give it away"
      then: >-
        The mayor of {@sallow} would pay four hundred crowns, and it kicks any other owner all night. {keeper} follows
        it on foot. Go to the last ending.
    - they: "unmask the thief early, or kill them"
      then: >-
        Whoever is waiting cannot be called off from a distance, and comes regardless. A thief with {NAMED} will go
        along and plead, and says what might settle it.
    - they: "forge a letter, or watch for who collects it"
      then: >-
        It is fetched from {ferry} unseen, on the night that they cross. Hard Counterfeit sends a lookout to the
        wrong road, and adds 4 to each character's start in {@last_mile}. The trap itself stays manned.
  newcomer:
    at: inn
    text: "{visitor} is fifth in a bed here, on the way to the fair, and has money on the Foot."
  endings:
    - name: "Three Taps"
      when: "The Foot taps, and they have {SETTLED}."
      text:
        if pedlar: >-
          The Examiner passes his hand above it, below it and all round, then sits on the floor and asks if someone
          would write to his mother. {pedlar} is sentenced to mind the shrine's stall, indoors, for life, and is seen
          to buy a cushion. {keeper} pays in pennies, still warm, and takes the Foot out every evening on a string.
          With {BARROW}, the drover dies on Sunday at the top of the steps, facing the hills, and leaves them his hat.
        if beggar: >-
          The Examiner weeps on his callipers. {keeper} slips off the worn slipper and puts it in the thief's hand,
          and the town's other frauds club together for a horse. His wife sees the spring. She says that it was the
          laughing that did it. The pay is in pennies, still warm. With {BARROW}, the drover dies on Sunday at the top
          of the steps, facing the hills, and leaves them his hat.
        if cobbler: >-
          The Examiner is a happy man. Only the company hears, far up the road, something tap back. {cobbler} finds an
          antique penny on her bench, and a note that they were a good fit. {keeper} has the chain taken off, and pays
          in pennies, still warm. With {BARROW}, the drover dies on Sunday at the top of the steps, facing the hills,
          and leaves them his hat.
      points: 150
      returns:
        who: examiner
        news: "{examiner} has certified a miracle, and goes about looking ten years younger and slightly drunk."
        does: "Once, he examines a thing for them and says truly what it is, or lends his black seal to open a door."
    - name: "The Fair Is Saved"
      when: "The Foot taps, but somebody still wants it."
      text:
        if pedlar: >-
          The charter stands. {sallow} cannot have the Foot, so it has {pedlar}, for debt, and burns her cart with a
          smell of Sunday dinner. She slept in it, too. With {BELL}, the ferryman buries the drover. The bell has been
          thrown away twice, and is still in somebody's pack.
        if beggar: >-
          The charter stands, and the aldermen give {beggar} ninety days. He goes on his knees. They have seen him do
          it nineteen times, and some of them clap. The letter comes in the seventh week, and somebody has to read it
          to him through the grating. With {BELL}, the ferryman buries the drover, and the bell will not stay thrown
          away.
        if cobbler: >-
          It taps so hard that it cracks the case, and in the rejoicing nobody sits up with {cobbler}. On Sunday her
          left stocking has nothing in it. There is no wound. The prints going up the high road are a large right and
          a small, neat left. With {BELL}, the ferryman buries the drover, and the bell will not stay thrown away.
      points: 100
      returns:
        who: keeper
        news: "{keeper} has her Foot back and her fair, and does not sleep any better."
        does: "Once, she feeds and beds them all, and tells them who in the place is lying. She is usually right."
    - name: "Four Thousand People Watch a Cushion"
      when: "They are late, or it does not tap."
      text: >-
        The Examiner tears the charter across, and looks as if it were his own. By winter eight of the nine inns are
        shut, and the night porter has been blamed. That evening, with nobody there but the company and the cat, the
        Foot taps three times. {keeper} opens the case, and then the door, and holds it.
      points: 50
      returns:
        who: keeper
        news: "{keeper} sweeps other people's yards now, since the fair was abolished."
        does: >-
          She tells whoever they most need to impress exactly how late they were. Helped with her broom, she stops.
    - name: "The Saint Is Afoot"
      when: "They give the Foot up, or sell it."
      text:
        if pedlar: >-
          It taps beautifully for its new owners. {pedlar} has a house with a porch, and grass grows in the street of
          {town}. A year later an old woman sweeping round the Foot asks them to lift their feet. It is {keeper}, who
          followed it there on her own two.
        if beggar: >-
          The fair is abolished. If {beggar} gets the Foot, he lays it on the quilt, and it taps, and she smiles, and
          dies on the Thursday. He buries it with her, and will not say where. “I've seen it work,” he keeps saying.
          “Nineteen times. I was there.”
        if cobbler: >-
          The fair is abolished, and wherever the Foot goes, its owner calls for it. The prints run left and right for
          a mile. There they stamp a little, as one does in new boots, and go on. None of the company ever has a
          blister again.
      points: 50
      returns:
        who: pedlar
        news: "{pedlar} is selling the other foot of Saint Wimble, and has three in stock."
        does: >-
          Once, she makes them a copy of any small thing overnight, in mutton. She tells whoever asks, for a shilling.
