The Saint's Foot:
  titles:
    - "The Left Foot of Saint Wimble"
    - "A Ham of Great Sanctity"
    - "The Saint Is Afoot"
  terrain: road
  land: [fields, river, hills]
  clock: "Fair day draws nearer."
  timeline:
    - "Tuesday. The shrine is shut “for dusting”. By supper the whole town knows about the ham, except {examiner}."
    - "Wednesday. Pilgrims pour in over {bridge}. The aldermen quietly offer ten crowns for any left foot."
    - "Thursday. The ham has begun to sweat. {examiner} asks why so many dogs attend the shrine."
    - "Friday noon. {culprit} buys a seat on the night wagon, through a go-between, and starts to pack."
    - "Friday dusk. The Foot begins to tap in its hiding place. {keeper} writes out her resignation."
    - >-
      Friday midnight. The bar lifts, and {culprit} takes the Foot up the high road. At noon the ham does nothing,
      and the fair is abolished.
  cast:
    keeper:
      role: "the keeper of the shrine"
      sex: Female
      social_class: Burgher
      look: "Short and broad, with a duster in her belt and cat hair on her vestments."
      wants: "The Foot back on its cushion, and never again to be alone with it after dark."
    pedlar:
      role: "the dealer in relics"
      sex: Female
      social_class: Lowborn
      look: "A long, brisk woman who rattles faintly when she sits down."
      wants: "To get off the road before another winter, and to keep her supplier secret."
    beggar:
      role: "the professional invalid"
      sex: Male
      social_class: Lowborn
      look: "A noble, ravaged face above beautifully tailored rags."
      wants: "To give one more great performance, and to have nobody ask how he really is."
    cobbler:
      role: "the slipper-maker to the saint"
      sex: Female
      social_class: Burgher
      look: "Small, grey and exact. She greets people's feet first."
      wants: "To finish every order on the day promised, and to keep her books shut."
    examiner:
      role: "the Examiner of Miracles"
      sex: Male
      social_class: Aristocrat
      look: "A damp, courteous man in black, with callipers in a case."
      wants: "After two hundred and six frauds, to be wrong once."
  places:
    town:
      names: ["Wimble's Halt", "Nether Tarry"]
      icon: village
      look: "One street in a loop of river, with nine inns and a foot on every signboard."
    shrine:
      names: ["the Foot House", "the High Shrine"]
      icon: chapel
      look: "Sixty steps up to a gilded case, under rafters hung with crutches."
    camp:
      names: ["Pedlars' Acre", "Cheapjack Green"]
      icon: camp
      look: "Forty carts in the mud, every one with the only genuine article."
    inn:
      names: ["the Hop Inn", "the Blessed Bunion"]
      icon: hall
      look: "Pilgrims five to a bed, and a back parlour reserved for the trade."
    lane:
      names: ["Slipper Lane", "Awl Alley"]
      icon: house
      look: "A crooked row of shut shops, and one with a light in it."
    bridge:
      names: ["Farewell Bridge", "Lastpenny Bridge"]
      icon: bridge
      look: "Five arches, a striped toll bar, and the high road climbing away beyond."
  openings:
    - >-
      You have queued two hours in {town} to see the Left Foot of Saint Wimble when the shrine cat walks by with one
      of its toes.


      The keeper, {keeper.full}, hauls {you} behind the altar and shuts the doors. The thing on the cushion has
      almonds for toenails. “Ham,” she says. “Three hundred years it's tapped three times at noon on fair day, and
      the year it doesn't, we lose the charter. The fair's on Saturday. This is Tuesday, and that is a ham.”
    - >-
      On Tuesday, in {town}, a pilgrim kisses the Left Foot of Saint Wimble, thinks for a moment, and asks if there
      is any mustard. You are next in line. The keeper, {keeper.full}, clears the shrine with a broom and keeps
      {you} back by the collar.


      It is a ham, nicely carved, with almonds for nails. “The real one taps,” she says. “Three times, at noon on
      fair day, or the fair's abolished and we all starve. That's Saturday. You've an honest face, or you're
      nearest.”
  hooks:
    Academic:
      - >-
        You came to write the pamphlet that would explain the tapping and make your name as a learned {profession}.
        The printer has been paid, and will not accept a ham.
      - >-
        Your old teacher saw the Foot tap, went home, and burnt forty years of notes. You have walked a long way to
        find out why.
    Commoner:
      - >-
        You have sunk a year's earnings as an honest {profession} into six hundred gingerbread feet. They will keep
        until about Sunday.
      - >-
        Your mother made {you} swear to touch her stocking to the Foot, for her bad knee. She will ask whether you
        did, and she can smell a lie or a ham at forty paces.
    Knave:
      - >-
        When a thing goes missing, towns look round for the nearest {profession}. {keeper} mentions this kindly,
        while showing {you} the view of the gallows.
      - >-
        You had been meaning to steal it yourself, on Thursday. Somebody has wasted a month of your planning, and
        done it with pork.
    Ranger:
      - >-
        Saint Wimble looks after all who sleep in ditches. Once, lost in snow, you promised him a favour, and a
        travelling {profession} cannot afford that kind of debt.
      - >-
        You have followed every sort of track there is. {keeper} says that one foot should be a quarter of the
        trouble of a deer, and offers a quarter of the rate.
    Socialite:
      - >-
        You have wagered far more than you own that the Foot will tap. It seemed the safest bet a clever
        {profession} ever made.
      - >-
        You have told everyone who matters that you once kissed the Foot and felt a great peace. If the word ham
        gets about, you will never dine out again.
    Warrior:
      - >-
        Yesterday you signed on to guard the shrine for fair week, the softest work a weary {profession} ever found,
        and you came today only for a look. {keeper} points out that your duties began last night.
      - >-
        A comrade died owing the saint a candle, and you have carried it ninety miles. You refuse to light it in
        front of somebody's lunch.
  briefings:
    - >-
      “It went on Monday night. Three people have had the loan of my key. {pedlar.full}, who sells relics.
      {beggar.full}, whom we cure every year. {cobbler.full}, who makes its slipper. They're all still here:
      nobody's let out over {bridge} until midnight on Friday, so they'll spend. And not a word to {examiner.full}.
      He's the Examiner of Miracles, come to catch us out.”


      You ask why she cannot work the ham with a thread.


      “Everyone thinks I use a thread,” says {keeper}. “I let them. It's better for their sleep.”
    - >-
      It was a foot at dusk on Monday, and three people could have copied the key: {pedlar.full} the relic dealer,
      {cobbler.full} the saint's slipper-maker, and {beggar.full}, who has been miraculously cured here nineteen
      years running. The toll bar on {bridge} lets nobody out until midnight on Friday. Meanwhile {examiner.full},
      Examiner of Miracles, is in town hunting for threads, and must not hear of this.


      “He'd find no thread on the real one,” says {keeper}. “I've looked. It gets a new slipper every year, you
      know. We keep it chained in a locked case, and it wears out the sole.”
  crossroads:
    - >-
      By now all {town} knows about the ham, in the strictest confidence. Shopkeepers wink at {you} and fall silent
      as the Examiner passes. Somewhere behind these shutters is a foot.
    - >-
      More pilgrims are coming in over {bridge}, singing the one about the blister. Above the roofs, a line of
      thoughtful dogs is climbing the steps to {shrine}.
  reckonings:
    - >-
      It is Friday, and they are greasing the hinge of the toll bar. {keeper} has turned the ham to show its better
      side. “The dealer, the invalid or the cobbler,” she says. “Give me a name. I've run out of almonds.”
    - >-
      On Friday you sit on the steps of {shrine} and go through it again. Three people had the key. One of them has
      already been careless, and will be over the river by morning.
  accusations:
    pedlar: "Accuse {pedlar}, the dealer in relics."
    beggar: "Accuse {beggar}, the man they cure every year."
    cobbler: "Accuse {cobbler}, who makes the saint's slipper."
  deaths:
    - >-
      Your Dooming spoke of {omen}, and you had always pictured something more dignified. They bury {you} on the
      edge of {town}, with a short service and a collection. By next summer your finger bones are on sale at three
      different stalls, thirty-one of them in all, and are said to be good for warts.
    - >-
      You lie looking along the ground, thinking how plainly your Dooming spoke of {omen}. People's feet gather
      round. You count them, for something to do, and get an odd number. The one at the back is bare, and very
      dusty, and it is tapping, like the foot of someone who has been kept waiting.
  handout:
    title: "Notice to Pilgrims"
    text: >-
      On SATURDAY at NOON the LEFT FOOT of SAINT WIMBLE, who so loved {town} that he could not wholly leave it, will
      TAP THREE TIMES.


      Viewing, one penny. Kissing, twopence. Persons wishing to be cured must apply in advance. Crutches thrown away
      become the property of the shrine. For the convenience of visitors, nobody may leave by {bridge} from Monday
      noon until Friday midnight.


      Pilgrims are asked not to tickle the relic, nor to enquire after the rest of the saint. If it should tap at
      any other time, do not answer.
    signed: "{keeper.full}, Keeper"
  truths:
    pedlar:
      what: >-
        {pedlar} swapped the Foot and has hidden it in a hamper of her own fakes. She has sold it to the rival
        shrine at Upper Sallow for four hundred crowns.
      why: >-
        Greed, and professional pride. After thirty years of selling mutton bones she wants to retire on one genuine
        article.
      turn: >-
        A bill comes in on Friday morning, wrapped round a pilgrim's cheese. The town of Upper Sallow, forty miles
        up the high road, announces a NEW ANNUAL FAIR, with a Marvel of the Lower Limb, lately acquired at great
        expense. It was printed a fortnight ago. {keeper} reads it twice. “Sold,” she says. “Sold before it was even
        stolen. And they've put kissing up to threepence.”
      late: >-
        Friday night overtakes {you} with the thing unfinished. Then a potboy mentions that somebody's luggage is
        knocking, and you run for {bridge}. In the lantern light stands {pedlar}, with a hamper labelled for Upper
        Sallow and a new fur hat bought on expectations. She has left her whole stock behind in the mud. Something
        in the hamper kicks.
      endings:
        triumph: >-
          {pedlar} confesses in the market place, while the Examiner is being shown a well. She had sold the Foot to
          Upper Sallow for four hundred crowns. The aldermen sentence her to deliver the ham there in person.


          At noon on Saturday the Foot taps three times. {examiner} passes his hand above it, below it and all
          round, then sits down on the floor and asks if someone would write to his mother. {keeper} pays {you} in
          pennies, two sacks of them, still warm from the pilgrims.
        bitter: >-
          The Foot taps on Saturday, but there has been too much shouting, and {examiner} has heard it all: how
          {pedlar} sold the relic to Upper Sallow for four hundred crowns, and how the faithful were left praying to
          pork. He certifies the miracle with tears in his eyes. Then he dismisses {keeper} for concealing the ham.


          She hands over her duster after thirty-four years. When you leave she is standing in the queue with her
          penny, and the cat is pretending not to know her.
        ruin: >-
          At noon on Saturday four thousand people watch a ham. {examiner} gives it a full hour, then tears the
          charter across. By winter eight of the nine inns are shut.


          {pedlar} has her four hundred crowns from Upper Sallow, and a house with a porch. You pass that way a year
          later and pay to see the Foot. It taps beautifully. Afterwards an old woman sweeping the yard asks {you}
          to lift your feet, and it is {keeper}, who followed it there on her own two.
    beggar:
      what: >-
        {beggar} swapped the Foot and has it wrapped in his bedroll. He means to carry it over the hills to his
        wife, who is truly dying and cannot be moved.
      why: >-
        Love. He knows that every cure at the shrine was paid for, having been most of them, and he has nothing else
        to try.
      turn: >-
        On Friday morning {keeper} opens the petition box. Among the warts and lawsuits is a slip in disguised
        capitals, wrapped round eleven crowns in very small coin. “DEAR SAINT, SORRY ABOUT THE JOURNEY. IT IS ONLY
        SIX DAYS AND I WILL KEEP YOU DRY. THE DOCTOR HAS STOPPED CHARGING.”


        “Oh, the fool,” she says. “It only taps. It's never cured so much as a sneeze.”
      late: >-
        It is nearly midnight on Friday when you hear that a pair of crutches has been found, neatly stacked, with
        nobody there to applaud. You get to {bridge} at a run. {beggar} is striding to the front of the queue on two
        sound legs, cradling a bedroll. “She's called Annis,” he is telling it. “You'll like her. Just do what you
        can.”
      endings:
        triumph: >-
          {beggar} tells the whole town, in a small flat voice that nobody has heard before. His wife is dying, six
          days off, and he took the Foot because he had run out of doctors. Nobody throws anything.


          At noon on Saturday it taps three times, and {examiner} weeps on his callipers. Then {keeper} slips off
          its worn slipper and puts it in the thief's hand, and the town's other frauds club together for a horse.
          You hear later that his wife saw the spring. She said it was the laughing that did it.
        bitter: >-
          The Foot taps, and the fair is saved. But the week has left {town} in an ugly temper, and the aldermen
          give {beggar} ninety days. He explains that he took it for his wife, who is dying over the hills. He goes
          on his knees. They have seen him do it nineteen times, and some of them clap.


          The letter comes in the seventh week. He cannot read it for the dark in the cell, so you stand outside the
          grating and read it to him.
        ruin: >-
          The ham does nothing at noon, and {examiner} abolishes the fair. Grass is growing in the street by the
          time you trace {beggar} to a cottage over the hills.


          He took the Foot to cure his dying wife. He laid it on her quilt, and it tapped three times, and she
          smiled, and died on the Thursday. He buried it with her and will not say where. “I've seen it work,” he
          keeps telling {you}. “Nineteen times. I was there.”
    cobbler:
      what: >-
        {cobbler} swapped the Foot and has fitted it with a walking boot. She is to deliver it beyond {bridge} to a
        one-legged customer who called after dark and ordered a pair.
      why: >-
        Terror. The town's founders kept the Foot by force, and the rest of Saint Wimble has been three hundred
        years coming back. He will have his own foot, or hers.
      turn: >-
        At dawn on Friday the tollman takes {you} to the bar and points across the river. A line of prints comes
        down the high road in the frost. They are bare, and a yard apart, and every one is a right foot. At the far
        end of the bridge they stop, and there the ground is trodden hard and deep.


        “Every night this week,” he says. “I called out, was he waiting for someone. He said, partly.”
      late: >-
        Late on Friday every dog in {town} stops barking at once. You follow the silence down to {bridge}. {cobbler}
        is there in her apron, grey as lard, holding a pair of new boots. One hangs empty. The other is laced, and
        flexing. Across the water something tall stands on one leg at the roadside, perfectly steady, like a heron.
      endings:
        triumph: >-
          {cobbler} tells the aldermen everything: how the rest of Saint Wimble came to her shop by night and
          ordered a pair, and how he remembers their forefathers, and the axe. They go very quiet. You suggest her
          best beechwood last, laced into the left boot, with a written apology. The pair is set out beyond the
          bridge, and by dawn it has gone.


          The Foot taps at noon, and {examiner} is a happy man. Only {keeper} and you hear, far up the road,
          something wooden tap back.
        bitter: >-
          The Foot is chained down again and taps at noon, so hard that it cracks the case. The fair is saved.
          {cobbler} had stolen it for its owner, who came to her shop by night on one leg, and in all the uproar
          nobody thinks to sit up with her.


          On Sunday she wakes with a left stocking that has nothing in it. There is no wound, and the skin is quite
          smooth. The prints going up the high road are a large right and a small, neat left.
        ruin: >-
          The ham lies still, and {examiner} abolishes the fair. You find {cobbler} sitting by the high road with an
          antique penny in her lap. The customer was Saint Wimble, she says, come for what the town cut off him to
          make him stay. He said they were a good fit.


          You follow the prints, left and right, for a mile. There they stop, and stamp a little, as one does in new
          boots. Then they turn round and go back towards {town}.
  scenes:

    - name: "The Gilded Case"
      kind: first
      place: shrine
      lead: "Examine the case where the Foot was kept."
      text: >-
        The case stands in a niche behind the altar, black with three centuries of candle smoke. The lock is
        unforced and the little silver ankle chain is gone. Whoever did it must have worked from the crawlway at the
        back, where the shrine stores its surplus of thrown-away crutches. There are about nine hundred, stacked by
        somebody in a hurry.
      prompt: >-
        Pilgrims leave here whatever they no longer need to lean on. What would you hang from these rafters?
      approaches:
        - choice: "Wriggle in under the crutches."
          test: Coordination
          difficulty: Routine
          success:
            text: >-
              You go through like an eel through a basket. One crutch sways, considers it, and stays put. Behind the
              case is a clear patch where somebody knelt.
          failure:
            text: >-
              You are nearly through when your heel catches. Nine hundred testimonies to the saint's healing power
              come down on your back, and you crawl out behind the case, bleeding.
            costs: [hurt]
        - choice: "Study the dust for the way the thief took."
          test: Awareness
          difficulty: Routine
          success:
            text: >-
              A clean streak runs along the wall, behind a banner and in at the side. You stroll down it to the spot
              where somebody knelt.
          failure:
            text: >-
              You follow a promising trail twice round the altar and up a curtain before admitting that it is the
              cat's. The candles are stubs when you find where the thief knelt.
            costs: [time]
        - choice: "Search the dark niche with a spell."
          spells: [Candlelight, "Will o' the Wisp", Wytchsight]
          success:
            text: >-
              The spell picks out a gap behind the case, and the place where somebody knelt. It also shows {you} the
              inside of the little door, dented all over at toe height.
      word: CUSHION
      finds:
        pedlar:
          text: >-
            The thief was here some time, fiddling with the chain. In a crack of the floor lie five cloves, and you
            take them for part of the ham until you see that each has been chewed flat. A wisp of red wool hangs
            from the hinge.
          note: "The thief chews cloves and wears red wool."
        beggar:
          text: >-
            The thief sat here a good while, getting up the nerve. Along the ledge stand six hazelnuts in a row. You
            pick one up and it falls in two: each has been slit, emptied, and fitted carefully together again.
            The cushion has been plumped.
          note: "The thief eats hazelnuts and fits the shells back together."
        cobbler:
          text: >-
            The thief leaned on the cushion to unhook the chain, and left a greasy handprint. You sniff it, and your
            eyes run: camphor, strong enough to floor a moth. The print is smeared, as though the hand had been
            shaking badly.
          note: "The thief reeks of camphor, and was frightened."

    - name: "The Provenance of the Ham"
      kind: first
      place: town
      lead: "Trace the ham to whoever sold it."
      text: >-
        Under the ham's heel is half of a tradesman's stamp. It leads {you} to the smokehouse of a widow with
        forearms like bolsters, who has already heard, and is torn between horror and pride. “Four hundred people
        kissed it,” she says, “and only the one noticed.” But she never discusses customers. Besides, she has had
        thieves herself, and has sixty flitches to hang before dark.
      prompt: "Four hundred people kissed a ham and felt better for it. What false thing once did you real good?"
      approaches:
        - choice: "Hang her bacon for her while she talks."
          test: Athletics
          difficulty: Routine
          success:
            text: >-
              You go up and down the ladder like a sailor. By the thirtieth flitch she is calling {you} her duck,
              and by the fortieth she has remembered Sunday's last customer.
          failure:
            text: >-
              The smoke gets into your chest and the sixtieth flitch weighs as much as the pig. She tells {you}
              about Sunday out of pity, while you lie wheezing in the sawdust.
            costs: [strain]
        - choice: "Offer her the right to say “as venerated” on her sign."
          test: Bargain
          difficulty: Standard
          success:
            text: >-
              She tries it over under her breath. She holds out for “by thousands”, you give way, and she leans
              across the counter to tell {you} about Sunday.
          failure:
            text: >-
              She wants it in writing, with a seal. You spend the afternoon hunting down a notary, and then a sign
              painter, before she will say one word about Sunday.
            costs: [time]
        - choice: "Lay a spell against thieves on her smokehouse."
          spells: [Warding, "Robber's Misery", Bewitched]
          success:
            text: >-
              You put the spell on her padlock and explain what the next pilferer is in for. She has {you} explain
              it again, slower, and then she is ready to discuss Sunday.
      word: RIND
      finds:
        pedlar:
          text: >-
            “After dark, at the hatch, whispering. Wanted one about a size nine. I saw no face, for it was wound to
            the eyes in a red muffler.” She sniffs. “Beat me down by twopence, too, and breathed cloves all over
            me doing it.”
          note: "The ham's buyer wore a red muffler and smelt of cloves."
        beggar:
          text: >-
            “After dark, at the hatch, in a hood, whispering. Only it's no use whispering with wooden teeth. Clack,
            clack, after every word. It was like serving a loom.” She frowns. “Asked if I'd any broth
            that was good for the sick.”
          note: "The ham's buyer has wooden teeth that clack."
        cobbler:
          text: >-
            “After dark, at the hatch, all hooded up. My lamp caught a pair of spectacles, and one glass was plain
            and the other green.” She rubs her arms. “Kept looking back at the road. Paid with a crown and never
            stopped for the change.”
          note: "The ham's buyer wore spectacles with one green lens."

    - name: "The Unsleeping Hermit"
      kind: first
      place: town
      lead: "Question the hermit who watches the shrine steps."
      text: >-
        Facing the shrine steps lives the Unsleeping Hermit, who has sworn to stay on top of a pillar until he dies.
        Having no head for heights, he has chosen one four feet tall. He must have seen whoever passed on Monday
        night. “I was rapt in the infinite,” he says, and rattles his bowl. The corner of a goose-down bolster is
        sticking out from under his hair shirt.
      prompt: "What have you sworn to do for ever, and how far have you since lowered the pillar?"
      approaches:
        - choice: "Wonder aloud, in a carrying voice, about the bolster."
          test: Intimidate
          difficulty: Easy
          success:
            text: >-
              “It's a penitential bolster,” he hisses. You draw breath to ask the pilgrims their opinion, and the
              infinite releases him at once. Something did wake him on Monday.
          failure:
            text: >-
              He cries out that a demon is tempting him, and eleven pilgrims defend him with their staves.
              Afterwards, feeling that it went rather far, he leans down and whispers.
            costs: [hurt]
        - choice: "Challenge him to stay awake longer than you can."
          test: Resolve
          difficulty: Routine
          success:
            text: >-
              You fix your eyes on his. He lasts a quarter of an hour. When you wake him he is ready to trade
              anything he knows for your silence.
          failure:
            text: >-
              He has learnt to sleep with his eyes open. You stare at him, cramped and freezing, until a snore gives
              it away, and can hardly stand to hear his confession.
            costs: [strain]
        - choice: "Send him a sign from above with a spell."
          spells: [Haunting, "Gust of Wind", "Hat-trick", "Will o' the Wisp"]
          success:
            text: >-
              In twenty years of visions, the spell is the first thing he has actually witnessed. He clings to his
              pillar and confesses to the bolster, a wife, and what woke him on Monday.
      word: PILLAR
      finds:
        pedlar:
          text: >-
            “Two in the morning. Somebody came down the steps with a bundle, humming, and spat in my bowl. I thought
            it was alms.” He has kept it, as he keeps everything. It is a well-chewed clove, with a thread of red
            wool stuck to it.
          note: "The thief spat out a clove, and sheds red wool."
        beggar:
          text: >-
            “Two in the morning. Somebody ran down the steps, whispering to a bundle. Sorry, saint, so sorry, saint,
            with a clack like wooden teeth. And left me this.” It is a hazelnut. It has been eaten, and the two halves of
            the shell put back together.
          note: "The thief has clacking teeth and leaves empty hazelnuts."
        cobbler:
          text: >-
            “Two in the morning. A stink of camphor woke me. Somebody in a cloak was coming down the steps, holding
            a bundle out at arm's length.” He picks at his shirt. “I'd have said it was a rabbit in there. The way
            it kicked.”
          note: "The thief smelt of camphor, and the bundle kicked."

    - name: "The Examiner's Notebook"
      kind: first
      place: inn
      lead: "Learn what the Examiner saw on his midnight walk."
      text: >-
        {examiner} sleeps badly, and on Monday night he was seen walking near the shrine. You find him at {inn},
        dissecting a bun. He has exposed two hundred and six miracles, and writes down everything that happens to
        him in the notebook by his plate. “Such a friendly town,” he says. “Whenever I enter a room, everyone stops
        talking and smiles. Can you smell bacon?”
      approaches:
        - choice: "Pose as a fellow doubter and compare notes."
          talk: Guile
          to: examiner
          difficulty: Routine
          success:
            text: >-
              You remark that weeping statues are mostly onion. He grips your hand. Nobody has talked shop with him
              in years, and he shows {you} his whole week, page by page.
          failure:
            text: >-
              He is so pleased that he begins at the first miracle. You hear all two hundred and six, with diagrams,
              before he turns the page to Monday.
            costs: [time]
        - choice: "Read the notebook from behind the settle."
          test: Stealth
          difficulty: Standard
          success:
            text: >-
              You rise behind him by inches, like damp. He writes a large clear hand, and is a long time over the
              bun, checking it for threads.
          failure:
            text: >-
              You have just found the place when he tips the settle back to think. Your hand is under it, and two
              fingers break. You read Monday's entry in perfect silence, with tears running down your face.
            costs: [hurt]
      word: BUN
      finds:
        pedlar:
          text: >-
            “Monday, two at night. Collided in the dark with a worshipper carrying a parcel. Age and sex not
            established. Breath: cloves. Was told to mind the goods. Found afterwards on my coat button a quantity
            of red wool. How devout these people are.”
          note: "The Examiner bumped into cloves and red wool."
        beggar:
          text: >-
            “Monday, two at night. Was passed in the dark by a worshipper with a parcel, running, and I think
            crying. Age and sex not established. Whispered ‘Excuse us, sir’, with a marked clacking of wooden teeth.
            Query:
            why us? How devout these people are.”
          note: "The Examiner met a runner with clacking wooden teeth."
        cobbler:
          text: >-
            “Monday, two at night. Met a cloaked worshipper with a parcel. Saw only the moon on a pair of
            spectacles, one lens green. Was asked in a whisper whether I had passed anybody hopping. Said no. On
            reflection, I did hear something of the kind.”
          note: "The Examiner met someone with one green lens, afraid of hopping."

    - name: "The Moderate Brethren"
      kind: danger
      place: town
      text: >-
        You are crossing the market when the Brethren of the Moderate Lash come by, tapping themselves with wool. At
        the back is a new recruit, to whom nobody has explained things. His scourge has nails in it. He has heard
        that you were alone with the relic, and that it has been blasphemed, and he steps out of line with shining
        eyes. Your Dooming spoke of {omen}. It would be like fate to send an amateur.
      approaches:
        - choice: "Stand and correct his theology."
          fight: Flagellant
          foe_name: "The new recruit"
          weapon: "Nailed Scourge"
          allies:
            foe: Flagellant
            name: convert
            plural: converts
            weapon: "Knotted Rope"
            text: >-
              It is the first real zeal the town has seen in years. It draws {allies} out of the crowd, stripped to
              the waist and eager to begin on somebody else.
          text: >-
            The Brethren form a ring and call out that he is overdoing it. He whirls the scourge round his head,
            taking down a string of bunting and part of a pie stall.
          success:
            text: >-
              He sits down among the pies, radiant, and thanks {you}. It is the first proper suffering he has had
              since he joined. The Brethren lead him off for a warm bath.
          failure:
            text: >-
              It ends when six Brethren get a blanket over him. You are found behind the pie stall some hours later,
              with a printed apology tucked into your collar.
            costs: [time]
        - choice: "Run for it through the procession."
          chase: Flagellant
          foe_name: "The new recruit"
          text: >-
            You plunge in among the Brethren, and {are} softly flogged from both sides. Behind {you} comes the sound
            of real nails striking sparks from the cobbles.
          success:
            text: >-
              You duck under a banner, pick up a skein of wool and shuffle along, moaning moderately. He pelts
              straight past and is last seen chastising a pump.
          failure:
            text: >-
              You take a turning marked To The Egress, and it is a yard with a wall round it. He stands in the
              gateway, rolling up his sleeves.
            then_fight: true
        - choice: "Fortify yourself with a spell and await him calmly."
          spells: [Ægis, Sanctuary, "Indomitable Spirit"]
          success:
            text: >-
              With the spell upon {you}, you fold your arms and look bored. He falters. Plainly you are far advanced
              in the discipline, and he kneels and asks whether you take pupils.

    - name: "The Odour of Sanctity"
      kind: danger
      place: bridge
      text: >-
        You walk down to {bridge} to make sure of the bar. It is down and padlocked, and the tollman is at his
        dinner. His deputy is a mastiff the size of a font, trained to let no provisions leave the town. It lifts
        its nose. You have spent much of today near the ham, and your sleeves are glossy with it. Its chain, you
        notice, is not attached to anything.
      prompt: "Your Dooming spoke of {omen}. If you die smelling of ham instead, who will laugh longest?"
      approaches:
        - choice: "Set your back to the bar and fend it off."
          fight: Mastiff
          foe_name: "The tollman's mastiff"
          weapon: "Jaws"
          allies:
            foe: Mastiff
            name: butcher's dog
            plural: butchers' dogs
            weapon: "Teeth"
            text: >-
              The wind carries news of your sleeves up the street, and fetches {allies} down from the shrine steps
              at a gallop.
          text: >-
            It comes on without malice, like an official who has found something in your luggage. Ropes of drool
            swing from its jaws. It means to start with the left sleeve.
          success:
            text: >-
              The mastiff backs off, sneezes, and decides that you are within the allowance. It retires under the
              toll house with one of your cuffs, to make its report.
          failure:
            text: >-
              It gets the sleeve in the end. When the tollman comes back he finds {you} in no state to argue, and
              impounds {you} until evening as undeclared pork.
            costs: [time]
        - choice: "Bolt back up the street."
          chase: Mastiff
          foe_name: "The tollman's mastiff"
          text: >-
            You run against the stream of pilgrims with the mastiff behind. Other dogs fall in from the side
            streets. Several of the devout, seeing a procession, join it.
          success:
            text: >-
              You vault a horse trough, double back, and lie in it until the whole congregation has gone by. You
              climb out cold and smelling only of horse.
          failure:
            text: >-
              It brings {you} down outside the chandler's, removes both sleeves and some of the arm, and trots home.
              A pilgrim asks whether that was the miracle.
            costs: [hurt]
        - choice: "Give it the slip with a spell."
          spells: ["Hasten Speed", "Trackless Step", "Hat-trick"]
          success:
            text: >-
              You get the spell out and dodge round the toll house. When the mastiff next gives its mind to the
              matter you are three streets off, scrubbing your cuffs with sand.

    - name: "A Size Nine"
      kind: danger
      place: lane
      text: >-
        At dusk you cut through {lane}, and notice a man keeping pace, bent double. He is holding a ruler against
        your footprints. “No offence,” he says. “Only the aldermen are offering ten crowns for a left foot, no
        questions, and the churchyard's all bunions. I'd leave you the right.” He unwraps a saw from a clean napkin.
        Your Dooming spoke of {omen}, and never mentioned going in instalments.
      prompt: "Where has your left foot taken you that the rest of you knew better than to go?"
      approaches:
        - choice: "Defend your foot."
          fight: "Body Snatcher"
          foe_name: "The man with the saw"
          weapon: "Bone Saw"
          allies:
            foe: Press Ganger
            name: gravedigger
            plural: gravediggers
            weapon: "Spade"
            text: >-
              “I put the holding-down out to contract,” he says, and nods to {allies} in the doorway behind {you},
              clay to the knees.
          text: >-
            He is used to customers who lie still, and keeps asking {you} to. He comes in low, with his hat on the
            back of his head and his eye on your ankle.
          success:
            text: >-
              You put the foot where he can appreciate it. He picks himself out of the gutter, says that it was too
              broad in any case, and limps off without his napkin.
          failure:
            text: >-
              He has got as far as chalking the line when he sees that he is facing the wrong way and it is your
              right. A door opens, and he flees. The chalk will not wash off.
            costs: [fright]
        - choice: "Persuade him that your foot would never pass."
          test: Guile
          difficulty: Standard
          success:
            text: >-
              You describe a condition that runs in your family, and how it spreads by touch. He wipes the ruler on
              the wall, recommends a poultice, and leaves at a brisk walk.
          failure:
            text: >-
              “They all say that,” he says sadly, “or they would.” He hangs his coat on a railing and tries the
              saw's teeth with his thumb.
            then_fight: true
        - choice: "Strike first with a spell."
          spells: ["Cack-handed Grasp", "Magick Missile", Pinprick, "Shut-eye"]
          success:
            text: >-
              The spell catches him in the middle of a bow, and the saw rings on the cobbles. You post it down a
              drain and {are} round the corner before he has collected himself.

    - name: "The Only Genuine Stall"
      kind: suspect
      place: camp
      suspect: pedlar
      lead: "Visit {pedlar} at her relic stall."
      text: >-
        {pedlar} is working a crowd from the tail of her cart in {camp}. She has the skull of Saint Orrery, and for
        smaller purses his skull as a young man. She has a jar of the original darkness. Everything is for sale
        except a tin box under the seat, and when you glance at that she moves her foot on to the lid without
        dropping a syllable.
      prompt: "Which piece of you would sell best after your death, and what would it be said to cure?"
      approaches:
        - choice: "Play the eager customer and have everything brought down."
          test: Bargain
          difficulty: Routine
          success:
            text: >-
              You ask if she has the darkness in a larger size. She climbs right into the cart to look, and you have
              the tin box open on your knee.
          failure:
            text: >-
              You get at the box while she is wrapping your purchases. It then takes until evening to make her
              accept that you have no means of paying for eleven ribs.
            costs: [time]
        - choice: "Crawl under the cart and reach up for the box."
          test: Stealth
          difficulty: Standard
          success:
            text: >-
              You lie in the mud beneath the patter and wait for the bit with the skull. While every eye is on it,
              you lift down the box.
          failure:
            text: >-
              You have the box when the crowd surges and the cart rolls back over your ankle, with a crunch. You
              bite on a holy rag and raise the lid.
            costs: [hurt]
        - choice: "Spoil her patter with a spell."
          spells: [Hush, "Cack-handed Grasp", "Gust of Wind"]
          success:
            text: >-
              The spell wrecks her best passage, and the crowd begins to drift. She jumps down to herd them back by
              the elbows, leaving the tin box all alone.
      word: TIN
      finds:
        pedlar:
          text: >-
            Inside are a pound of cloves and the wool for darning her red muffler. Beneath them lies a bill of
            sale, dated last month: “One Foot, left, in working order, four hundred crowns on delivery.” Nothing
            else she sells is promised to work. You pocket the bill.
          note: "Cloves, a red muffler, and proof: a bill of sale for the Foot."
        beggar:
          text: >-
            Inside are her cloves, and a contract with the inn for its mutton bones: there go all her martyrs.
            Pinned to it is a gaoler's receipt. She spent Monday night, dusk to dawn, in the lock-up for giving
            short weight in holy dust.
          note: "Her relics are mutton. She was in the lock-up all Monday night."
        cobbler:
          text: >-
            Inside, wrapped in a red muffler, is a cook's chart of a sheep, with a saint's name on every bone.
            Under that is a bill for one night's straw at the town lock-up, Monday. She has scribbled on it: “No
            sleep. Some fool across the river, hopping.”
          note: "Her saints are sheep. She spent Monday night locked up."

    - name: "The Midnight Cauldron"
      kind: suspect
      place: camp
      suspect: pedlar
      lead: "Follow {pedlar} when she leaves her cart at night."
      text: >-
        After dark {pedlar} leaves her cart and slips down to the willows behind {camp}, with a sack on her back and
        her writing case under her arm. Soon there is a fire, and a cauldron, and something knocking about in it as
        it boils. She stirs, looking over her shoulder. A pale knob of bone rolls to the top and goes under again.
      approaches:
        - choice: "Walk up and ask what is in the pot."
          talk: Charm
          to: pedlar
          difficulty: Standard
          success:
            text: >-
              You admire her simmer, and say that most people rush it. She thaws, hands {you} the spoon and goes for
              more wood, leaving the writing case on a stump.
          failure:
            text: >-
              “Soup,” she says, and watches while you drink a pint of it, tea, varnish and all. When she goes off to
              laugh you crawl, heaving, to the writing case.
            costs: [strain]
        - choice: "Wait in the river reeds until she nods off."
          test: Toughness
          difficulty: Routine
          success:
            text: >-
              You stand in the shallows until your knees belong to somebody else. At last her chin sinks, and you
              wade ashore to the pot and the writing case.
          failure:
            text: >-
              She has the stamina of an owl. The sky is grey and a moorhen has accepted {you} as scenery before she
              sleeps, and you can get at the writing case.
            costs: [time]
        - choice: "Offer to put a real spell on her stock."
          spells: ["Anoint Weapon", Bewitched, Warding]
          success:
            text: >-
              You cast the spell on the Dagger of Saint Orrery, one of six. She carries it off into the willows to
              think about the price, forgetting both pot and writing case.
      word: BROTH
      finds:
        pedlar:
          text: >-
            The pot holds only mutton. Chewed cloves lie all round it, and her red muffler is drying on a branch.
            In the case is a bill of sale for “the Wimble item, genuine, I mean it, four hundred crowns”, signed
            before the theft. You fold the bill into your boot.
          note: "Chewed cloves, a red muffler, and proof: a bill of sale."
        beggar:
          text: >-
            She is browning the inn's mutton bones into martyrs. The case holds their labels, and a furious petition
            about being held in the lock-up all Monday night, with the gaoler's countersignature. She adds that from
            the window she saw someone running, who ran like a person out of practice.
          note: "She boils mutton into relics. The gaoler had her all Monday night."
        cobbler:
          text: >-
            The martyrs in the pot were Sunday's mutton, which is why she cooks by night. In the case, under her bag
            of cloves, is a stamped discharge from the lock-up: in at dusk on Monday, out at dawn, for selling the
            same thumb twice. She was never near the shrine.
          note: "Her martyrs are mutton. A stamped discharge covers Monday night."

    - name: "The Dress Rehearsal"
      kind: suspect
      place: inn
      suspect: beggar
      lead: "Watch {beggar} rehearse his cure."
      text: >-
        In the back parlour of {inn}, {beggar} is taking a class of young invalids through the Approach to the
        Altar. “Less groaning. Let them come to you.” He demonstrates the limp, and it is heartbreaking. But when
        they beg to see the famous Leap, with the crutches flung wide, he snaps that he is saving it. His bag hangs
        behind the screen, and he keeps himself between it and the door.
      prompt: "When did you last pretend to be worse off than you were, and who believed it?"
      approaches:
        - choice: "Join the class and collapse behind the screen."
          test: Coordination
          difficulty: Routine
          success:
            text: >-
              You totter, spin and go down behind the screen like washing off a line. “There!” he cries. “Stay just
              so, and let them all think about it.” You open the bag.
          failure:
            text: >-
              You split your head on the fender, and really cannot get up. “Unconvincing,” he says, and has {you}
              dragged behind the screen, where you bleed quietly beside the bag.
            costs: [hurt]
        - choice: "Beg him to recount his greatest cures."
          talk: Charm
          to: beggar
          difficulty: Routine
          success:
            text: >-
              He shuts his eyes to do justice to the Dropsy of the wet year. They stay shut for ten minutes, and you
              murmur “Marvellous” now and then from inside his bag.
          failure:
            text: >-
              He gives {you} all nineteen, with the reviews. The fire is out and the class has gone to bed before he
              dozes off and you can reach the bag.
            costs: [time]
        - choice: "Lay hands on him with a bracing spell."
          spells: ["Hasten Speed", "Indomitable Spirit", "Invoke Fury"]
          success:
            text: >-
              The spell goes through him like hot tea. Hands have been laid on him by experts, and nothing ever
              happened before. He goes out to the yard to be alone, without his bag.
      word: SCREEN
      finds:
        pedlar:
          text: >-
            Under his hazelnuts is a real knee splint. The poor man has gone lame, and dares not tell a soul. A
            bonesetter's bill shows that he lay strapped to a table all Monday night. He could no more climb the
            shrine's sixty steps than sell them.
          note: "He is hiding real lameness. The bonesetter had him all Monday night."
        beggar:
          text: >-
            The bag is full of hazelnut shells, emptied and fitted together again. At the bottom is a turnip carved
            into a left foot, with almond toenails: somebody's practice piece. You take the turnip. You can hear him
            muttering about Saturday, and his wooden teeth clacking.
          note: "Refitted hazelnuts, wooden teeth, and proof: a turnip practice foot."
        cobbler:
          text: >-
            The bag holds liniment, and a bonesetter's note: “Monday, dusk to dawn, one knee, no improvement. The
            patient must on no account attempt steps.” After nineteen years of shamming he is truly lame, and has no
            idea how he will get cured on Saturday.
          note: "His knee has really failed. He was under treatment on Monday night."

    - name: "The Invalid's Garret"
      kind: suspect
      place: inn
      suspect: beggar
      lead: "Get into the room where {beggar} lodges."
      text: >-
        {beggar} has the top room at {inn}, as befits the leading man. The chambermaid says that since Monday he has
        let nobody in to do the bed, and that she has heard him crying, quite differently from how he does it at
        work. The door is bolted. There is a skylight, over a long wet slope of slates, and there is a keyhole.
      approaches:
        - choice: "Climb over the slates to the skylight."
          test: Athletics
          difficulty: Standard
          success:
            text: >-
              You go up by the stable roof and lie beside the skylight, looking down on his bald spot. When he is
              called to supper, you let yourself in.
          failure:
            text: >-
              You slide, and hang from the gutter over the yard until your arms crack. By the time you have hauled
              yourself up he has gone to supper, and you drop in, trembling.
            costs: [strain]
        - choice: "Listen at the keyhole and wait for your chance."
          test: Eavesdrop
          difficulty: Routine
          success:
            text: >-
              You hear a bed creak, a long sigh, and at last the crutches being gathered up. You are in the linen
              press when he passes, and in his room before the door swings to.
          failure:
            text: >-
              Your ear is still at the keyhole when he draws the bolt. You reel back, the door flies open, and you
              go over the banister. He is at supper when you crawl up again and find it unlocked.
            costs: [hurt]
      word: SLATE
      finds:
        pedlar:
          text: >-
            The bed is full of poultices. His knee has really gone, and he has been hiding it from the management.
            The bonesetter's account lies on the pillow: all Monday night, with two assistants sitting on him. He
            has been paying the potboy to carry him upstairs.
          note: "He is secretly lame in earnest, and has three witnesses for Monday."
        beggar:
          text: >-
            Hazelnuts line the sill, all empty, each shell fitted shut. In the bed is a turnip carved like a left
            foot, with almonds for nails and a second try at the heel. You take the turnip. His voice floats up the
            stairs, declining the crackling with a clack of wooden teeth.
          note: "Empty hazelnuts, wooden teeth, and proof: a turnip practice foot."
        cobbler:
          text: >-
            Among the nutshells lies a letter to a rival shrine, asking if they have any sitting-down parts. He has
            gone lame in earnest. “I passed all Monday night at the bonesetter's, as he will attest, and am carried
            up to bed by the potboy.” The shrine has sixty steps.
          note: "Truly lame, he is seeking other work. The bonesetter can swear to Monday."

    - name: "The Fitting"
      kind: suspect
      place: lane
      suspect: cobbler
      lead: "Call on {cobbler} at her shop."
      text: >-
        The shop in {lane} has a board over the door: Slipper-Maker to the Saint, By Appointment. {cobbler} looks at
        your feet and tells {you} where you were born and that you have been running. When you mention the shrine,
        she shuts her order book in the bench drawer and leans on it. “I only talk to customers,” she says.
        “Customers sit there and take their boots off.”
      prompt: "She can read a life from a pair of soles. What do you hope she has missed in yours?"
      approaches:
        - choice: "Submit to a fitting in her tightest pair."
          test: Toughness
          difficulty: Routine
          success:
            text: >-
              She winds the screw until you can feel your pulse in your toenails, and you say that they are roomy.
              Stung, she goes down to the cellar for smaller. You open the drawer.
          failure:
            text: >-
              She gives the screw one turn too many, and a bone in your instep snaps. She hurries out for goose
              grease and a lever, and you cross to the drawer on your hands and knees.
            costs: [hurt]
        - choice: "Announce that you have come to inspect her accounts."
          talk: Interrogation
          to: cobbler
          difficulty: Routine
          success:
            text: >-
              She turns the colour of tallow, says that she needs a little air, and goes to stand in the yard. The
              drawer is not even locked.
          failure:
            text: >-
              “Certainly,” she says, and brings out twenty-two years of receipts for nails. You are deep in the
              ninth year when she steps out to the privy and you can try the drawer.
            costs: [time]
      word: LAST
      finds:
        pedlar:
          text: >-
            The book, which reeks of camphor, shows that for twenty-two years she has charged a one-footed saint for
            pairs. Tucked inside is a certificate from her guild, whose three wardens sat here counting her leather
            from Monday dusk to Tuesday breakfast, and never let her out of their sight.
          note: "She bills the shrine for pairs. Guild wardens watched her all Monday night."
        beggar:
          text: >-
            Under her spectacles lies the shameful entry, repeated every year: “To the saint, slippers, two.” Beside
            it is the guild's stamp. Its wardens audited her all Monday night, with the door locked. One has noted
            that somebody ran past at two, sobbing, and made him lose his place.
          note: "She charges one foot for two slippers. She was being audited on Monday night."
        cobbler:
          text: >-
            The drawer holds a pot of camphor and her spectacles, one lens plain and one green. The last order has
            no name: “Walking boots, one pair. Right measured here. Left to be fetched.” Marking the page is a
            little silver ankle chain, stamped with the shrine's seal. You take the chain.
          note: "Camphor, one green lens, and proof: the Foot's silver chain."

    - name: "The Locked Cupboard"
      kind: suspect
      place: lane
      suspect: cobbler
      lead: "Find out what keeps {cobbler} up so late."
      text: >-
        Long after {lane} is abed, {cobbler} is still hammering. Through the shutter you watch her stop, unlock a
        tall cupboard, stare into it with her hand over her mouth, and lock it again. At last she takes her candle
        upstairs. The workshop window is loose. On shelves all round the room stand the wooden feet of everyone in
        town, living and dead, with their names on the heels.
      prompt: >-
        If the wooden feet of your own dead stood on these shelves, whose would you know without reading the heel?
      approaches:
        - choice: "Slip in and pick the cupboard lock."
          test: Skulduggery
          difficulty: Easy
          success:
            text: >-
              You borrow one of her own awls, and the lock gives with a small polite cough. Overhead the bed creaks
              once and is quiet.
          failure:
            text: >-
              You work at it in the dark until it opens. Then you turn round, and could swear that when you came in,
              all those wooden feet were pointing the other way.
            costs: [fright]
        - choice: "Work out where a cobbler would hide a key."
          test: Folklore
          difficulty: Routine
          success:
            text: >-
              Cobblers keep luck in the left shoe and money in the right, and the key under the oldest customer. You
              lift a wormy foot marked Great-Granny, and there it is.
          failure:
            text: >-
              You look under four hundred wooden feet, on tiptoe, holding your breath and putting each one back.
              Your arms are shaking when you find the key, in the lock.
            costs: [strain]
      word: AWL
      finds:
        pedlar:
          text: >-
            Twenty-two velvet right slippers slide out. She has been billing the shrine for pairs, and cannot bear to
            burn good work. On top lies a guild paper: three wardens took stock with her all Monday night, never let
            her leave the room, and somehow missed this cupboard.
          note: "She hoards the right slippers she billed for. Wardens were with her on Monday."
        beggar:
          text: >-
            It is stacked with velvet slippers, all right feet, each ticketed as paid for by the shrine. So that is
            her crime. Her green-lensed spectacles lie on a sealed report from the guild wardens, who kept her at
            her bench from Monday dusk until sunrise, counting hides.
          note: "Her fraud is unneeded right slippers. The guild vouches for Monday night."
        cobbler:
          text: >-
            Camphor rolls out. Her spectacles, one lens green, lie on a fresh tracing of a right foot, very long,
            and so thin that the pencil has gone between the bones. From a nail hangs a silver ankle chain with the
            shrine's seal. You take the chain.
          note: "Camphor, a green lens, a dreadful tracing, and proof: the silver chain."

    - name: "The Keeper's Kitchen"
      kind: aid
      place: shrine
      text: >-
        You find {keeper} in her kitchen behind {shrine}, making pea soup with trimmings from the ham. She has
        stopped dusting. “I'll tell you something,” she says. “I've slept better this week than in thirty-four
        years. You can hear it from my bed, as a rule. Pad, pad, pad, all night, going nowhere. I'm not sure I want
        it back.”
      prompt: "What sound have you lived with so long that you would miss it?"
      approaches:
        - choice: "Remind her who eats because of that Foot."
          talk: Leadership
          to: keeper
          difficulty: Easy
          success:
            text: >-
              You go down the street house by house, naming them. At the baker's twins she blows her nose. She looks
              {you} over for anything that needs holy oil, and says to shout when she is wanted.
            costs: [mend]
            word: LADLE
            payoff: >-
              There is a puffing behind {you}. {keeper} has come, ladle in fist, wearing the look that has
              kept order among thirty-four years of pilgrims. The thief cannot meet it.
          failure:
            text: >-
              She hears {you} out, then shows {you} her bedroom wall, the one that backs on the case. The plaster
              bulges inward in five small places, side by side. She will not be coming.
            costs: [fright]
        - choice: "Give her your keepsake to hold on bad nights."
          keepsake: true
          success:
            text: >-
              She turns your keepsake over and puts it in her apron. People only ever leave things for the saint,
              she says. You get two bowls of soup and a promise.
            costs: [rest]
            word: LADLE
            payoff: >-
              There is a puffing behind {you}. {keeper} has come, ladle in fist, wearing the look that has
              kept order among thirty-four years of pilgrims. The thief cannot meet it.

    - name: "The Formerly Afflicted"
      kind: aid
      place: inn
      text: >-
        The Worshipful Company of the Formerly Afflicted is holding its annual dinner at {inn}: thirty people who
        have been cured, between them, of eleven hundred ailments. The blind are playing darts. If the fair goes
        they are all out of work, and they could watch every door in town for {you}. But they help only members, and
        there is an examination, or else a fee.
      approaches:
        - choice: "Sit the examination in imaginary diseases."
          test: Folklore
          difficulty: Routine
          success:
            text: >-
              You name the five stages of the Wandering Staggers, and which side to fall on. They elect {you} with a
              cheer, and the best bandagers in the country check {you} over for anything real.
            costs: [mend]
            word: CHORUS
            payoff: >-
              Thirty invalids arrive at a sprint, lie down where the thief must look at them, and begin groaning in
              parts. The Formerly Afflicted look after their own.
          failure:
            text: >-
              The practical paper requires {you} to hold a fit for twenty minutes. You are failed for lack of
              sincerity, and crawl away with cramp in places that had none.
            costs: [strain]
        - choice: "Pay the fee with your keepsake."
          keepsake: true
          success:
            text: >-
              The treasurer enters your keepsake as having been coughed up by a duchess. You are given the password,
              which is “Ow”, and an hour on the Company's best stretcher.
            costs: [rest]
            word: CHORUS
            payoff: >-
              Thirty invalids arrive at a sprint, lie down where the thief must look at them, and begin groaning in
              parts. The Formerly Afflicted look after their own.

    - name: "Two Hundred and Six"
      kind: aid
      place: bridge
      text: >-
        {examiner} is leaning on the parapet of {bridge}, dropping confiscated threads into the river. “I was nine,”
        he says. “A statue nodded at me. I went round the back to thank it, and there was my uncle.” He sighs. “I do
        keep hoping, you know.” From his pocket pokes a pad of blank warrants, the sight of which can turn any fraud
        in the country to jelly.
      prompt: "What did you believe in until you went round the back?"
      approaches:
        - choice: "Work out what he needs to hear, and say it."
          test: Scrutinize
          difficulty: Routine
          success:
            text: >-
              You ask whether his uncle had actually been touching the statue. He thinks back, and a strange look
              comes over him. He signs {you} a warrant without asking what for.
            word: WARRANT
            payoff: >-
              You let a corner of the Examiner's black warrant show from your sleeve. Nobody who lives off a shrine
              can see that seal and keep a steady hand.
          failure:
            text: >-
              You say that there is an uncle behind everything. He agrees, and begins to cry, and you dare not leave
              him to wander near the shrine. It takes hours.
            costs: [time]
        - choice: "Offer your keepsake for him to examine."
          keepsake: true
          success:
            text: >-
              He goes over your keepsake with the callipers. “It is exactly what it appears to be,” he whispers.
              “May I keep it?” He presses a signed warrant on {you} in exchange.
            word: WARRANT
            payoff: >-
              You let a corner of the Examiner's black warrant show from your sleeve. Nobody who lives off a shrine
              can see that seal and keep a steady hand.

    - name: "The Right of Way"
      kind: temptation
      place: town
      text: >-
        The street is jammed solid with pilgrims, and you need to be at the other end. Beside {you} an old drover
        has fallen asleep in a barrow, abandoned by his nephews. Round his neck hangs the white bell of the truly
        dying, for which any crowd must part. Without it he will never reach the shrine. What you call {order} has
        been called {chaos}, on days like this. The bell is only tied on with string.
      prompt: "Who would push your barrow, and how far?"
      approaches:
        - choice: "Wheel him to the shrine, however long it takes."
          success:
            text: >-
              You push him through the town and bump him up all sixty steps. The doors are shut, but he only wanted
              the view. He points out every field he ever slept in.
            costs: [time]
            word: BARROW
            payoff: >-
              The old drover dies on Sunday at the top of the steps, facing the hills. He leaves {you} his hat, and
              a message for his nephews, which you enjoy delivering.
        - choice: "Take the bell and ring your way through."
          success:
            text: >-
              The crowd opens like a gate. Men uncover their heads, and a woman presses a boiled egg into your hand.
              Behind {you} the street closes over the barrow.
            costs: [shame]
            word: BELL
            payoff: >-
              The sweepers find the old drover on Sunday, forty yards from the steps. You have stuffed his bell with
              rag, and thrown it away twice, and it is still in your pack.

    - name: "The Porter's Fault"
      kind: temptation
      place: shrine
      text: >-
        Five aldermen corner {you} in the porch of {shrine}. Whatever happens, somebody must have been to blame, and
        they have chosen the deaf old night porter. Here is a statement that you saw him leave the door open. If you
        sign, you may go. Otherwise there will have to be a committee, with yourself as witness. The porter beams
        and holds the ink. You have a name for {order}, and in one or two towns for {chaos}. The aldermen only want
        it legible.
      approaches:
        - choice: "Refuse to sign, and face the committee."
          success:
            text: >-
              It elects a chairman, adjourns for pie, and divides on the meaning of “door”. Hours later it finds
              that the weather was at fault. The porter asks if it was a nice party.
            costs: [time]
            word: MINUTES
            payoff: >-
              The night porter keeps his cottage and never learns that it was in question. He sends {you} a marrow,
              having formed the idea that you are unwell.
        - choice: "Sign, and get on with the hunt."
          success:
            text: >-
              It takes a moment. The porter blots it for {you}, carefully, with his own cuff, and says that he
              always admires a person who can write.
            costs: [shame]
            word: BLOT
            payoff: >-
              The night porter is put out of his cottage on your word. You pass him on the road with his chair on
              his back, and he sets it down to wave.

    - name: "Slander on the Goods"
      kind: wrong
      place: camp
      suspect: pedlar
      text: >-
        You name {pedlar} in the middle of {camp}, and a crowd has her cart on two wheels before she can get her
        breath. Skulls bowl away across the grass. There is no Foot. “Monday?” she shrieks. “I was in the lock-up!
        Ask him!” The gaoler, who is holding one of the wheels, goes red and nods. But somebody has already fetched
        a torch.
      approaches:
        - choice: "Get in front of the torch and own your mistake."
          test: Resolve
          difficulty: Standard
          success:
            text: >-
              You stand there and call yourself a fool until they get bored. {pedlar} gathers up her skulls, and by
              evening is selling them as Miraculously Preserved From The Mob.
          failure:
            text: >-
              Your voice comes out very small. The cart burns with a smell of Sunday dinner, and {pedlar} stands
              watching thirty years go up. She slept in it, too.
            costs: [shame]

    - name: "Take Up Thy Crutch"
      kind: wrong
      place: inn
      suspect: beggar
      text: >-
        You denounce {beggar} in the yard of {inn}, and someone kicks away his crutches to make him run for it. He
        drops like a sack. It is nothing like his usual fall. The knee, when they roll up his rags, is as big as a
        loaf, and the bonesetter calls out that he had it strapped to a table all Monday night. An alderman asks
        what use an invalid is who cannot be cured.
      approaches:
        - choice: "Pass the whole thing off as a rehearsal."
          test: Guile
          difficulty: Standard
          success:
            text: >-
              You start clapping. The knee is wax, you tell them, and did they ever see such a fall? {beggar}, white
              to the lips, takes a bow from the ground and keeps his post.
          failure:
            text: >-
              Nobody joins in your applause. His part is given to a younger man, and that night you see {beggar} at
              the gate with a bowl, in real pain, taking nothing.
            costs: [shame]

    - name: "Twenty-Two Right Slippers"
      kind: wrong
      place: lane
      suspect: cobbler
      text: >-
        You bring half the town to {lane} and accuse {cobbler} on her own step. They break open her cupboard, and
        out pour twenty-two right slippers, all charged to a saint with no right foot. That is the whole of her
        crime. A guild warden swears that he was counting her leather with her all Monday night. Still, the crowd
        has come a long way, and a ladder is going up to her signboard.
      approaches:
        - choice: "Cite a holy precedent for the spare slippers."
          test: Folklore
          difficulty: Standard
          success:
            text: >-
              You explain that it is ancient custom to keep the other slipper ready, in case the saint should call.
              People nod, and claim to have known. {cobbler} shuts her door on {you}, gently.
          failure:
            text: >-
              You get the wrong saint. Down comes the board, By Appointment and all, and the warden snaps her awl
              across his knee. {cobbler} begins picking up slippers and dusting each one.
            costs: [shame]

    - name: "Terms of Sale"
      kind: confrontation
      place: camp
      suspect: pedlar
      text: >-
        You reach {camp} at dusk, and find {pedlar} strapping up a hamper labelled for Upper Sallow. She sees your
        face, and tips it out on the tailboard: twelve left feet, brown and wrinkled, as like as kippers. “Thirty
        years I've sold rubbish,” she says, “and I'm retiring on the one real thing. Go on, then. Pick it out.” Her
        hand has closed on a martyr's thighbone.
      approaches:
        - choice: "Show her the bill of sale, and its small print."
          talk: Bargain
          to: pedlar
          difficulty: Routine
          needs_proof: true
          success:
            text: >-
              You point out that the bill says nothing of who pays if it stops tapping, and that Upper Sallow hangs
              people. She reads it through, says a short word, and hands {you} the seventh foot.
          failure:
            text: >-
              “That's only my copy,” she says, and eats it. Then she shouts that you are giving away free samples.
              When the crowd gets off {you}, she and the hamper are halfway to {bridge}.
            costs: [strain]
        - choice: "Watch all twelve feet for the one that moves."
          test: Scrutinize
          difficulty: Challenging
          success:
            text: >-
              You draw a straw lightly down the row. The seventh curls its toes. You have it inside your coat before
              she can swing, and every pedlar on the field has seen.
          failure:
            text: >-
              You snatch the likeliest, and your thumb goes into it. Marzipan. The thighbone catches {you} behind
              the ear, and through the ringing you hear the hamper creaking away towards {bridge}.
            costs: [hurt]
        - choice: "Take the whole hamper by force."
          fight: "Press Ganger"
          to: pedlar
          weapon: "Martyr's Thighbone"
          allies:
            foe: Press Ganger
            name: stallholder
            plural: stallholders
            weapon: "Tent Mallet"
            text: >-
              “Refund!” she screams. “This one wants a refund!” The word brings {allies} over the nearest cart,
              white with fury.
          text: >-
            She has defended a pitch at every fair in the country, and she comes off the tailboard swinging. “This,”
            she pants, “is the actual leg of Saint Orrery, and I can do you a price.”
          success:
            text: >-
              She goes over backwards into her own stock and stays there, swearing. Of the twelve feet scattered on
              the grass, one is making for the road by its toes. You pick it up.
          failure:
            text: >-
              The thighbone is beef, and very solid. By the time you can take an interest again, the feet are back
              in the hamper and the hamper is on its way to {bridge}.

    - name: "The Twentieth Cure"
      kind: confrontation
      place: inn
      suspect: beggar
      text: >-
        You catch {beggar} in the hayloft of {inn}, standing on two good legs, with a third foot poking from his
        bedroll. He has knitted it a sock. “My wife's dying,” he says. “I know it's all sham. I am the sham. But the
        thing does tap, doesn't it? Nobody knows why it taps.” He backs towards the loading door, with a crutch held
        like a pike.
      approaches:
        - choice: "Set down the turnip, and ask what his wife would say."
          talk: Charm
          to: beggar
          difficulty: Routine
          needs_proof: true
          success:
            text: >-
              He looks at his turnip for a long time. “She'd say I'd got the toes wrong,” he says. “She'd say, come
              home, you fool, and never mind presents.” He holds out the bedroll.
          failure:
            text: >-
              “She'd say hurry,” he says. His crutch takes {you} across the temple and off the edge of the loft. He
              is down the hoist rope and off towards {bridge} before you can sit up.
            costs: [hurt]
        - choice: "Get to the hoist rope before he does."
          test: Athletics
          difficulty: Challenging
          success:
            text: >-
              He makes the famous Leap, and you meet him at the top of it. You land on him in the hay, with the
              bedroll under your arm, and he does not try to get up.
          failure:
            text: >-
              He makes the famous Leap, and it is everything people say. You make a lesser one, into the yard. Lying
              winded, you hear him running for {bridge}.
            costs: [strain]
        - choice: "Close with him and wrest the bedroll away."
          fight: "Night Watchman"
          to: beggar
          weapon: "Crutch"
          allies:
            foe: Night Watchman
            name: young invalid
            plural: young invalids
            weapon: "Crutch"
            text: >-
              He lets out one trained groan. It brings {allies} up the ladder three rungs at a time, trailing
              bandages, to save the master.
          text: >-
            Nineteen years on crutches have given him shoulders like a bargeman's. He apologises before each blow,
            and turns his body to keep the bedroll out of harm's way.
          success:
            text: >-
              The crutch breaks. He sinks down, and you wait for the groan and the rolling eyes, but he only sits
              there. You lift the bedroll off his knees.
          failure:
            text: >-
              He has the best of it, and hates to. He leaves a clean bandage where you will find it, slides down the
              hoist rope, and sets off for {bridge}.

    - name: "The Customer"
      kind: confrontation
      place: lane
      suspect: cobbler
      text: >-
        The door in {lane} is ajar. {cobbler} is lacing a new boot, and the boot is helping. Its fellow stands empty
        on the bench.


        “The rest of him came a month ago, after closing,” she says. “He put his one foot up on that stool and
        ordered a pair. He never left it to us, you know. They held him down.” She picks up her paring knife. “He
        said he'd have his or mine, and he wasn't particular.”
      approaches:
        - choice: "Lay down the silver chain, and promise to stand by her."
          talk: Charm
          to: cobbler
          difficulty: Routine
          needs_proof: true
          success:
            text: >-
              You say that the chain was the town's doing, so the debt is the town's, and she need not carry it
              alone. She starts to shake. Then she undoes the laces.
          failure:
            text: >-
              “You haven't seen him,” she says, and tells {you} what he looks like. You are still standing
              there, with the chain in your hand, when her steps have faded towards {bridge}.
            costs: [fright]
        - choice: "Pick up the moving boot, and keep hold of it."
          test: Resolve
          difficulty: Challenging
          success:
            text: >-
              It is warm. It treads against your chest, steadily, mile after mile, and you can feel how tired it is.
              You hold on until it slows, and {cobbler} lets the knife fall.
          failure:
            text: >-
              Through the leather, the toes take hold of your thumb like a baby's hand. You scream and let go. She
              catches the boot, snatches its fellow, and runs for {bridge}.
            costs: [fright]
        - choice: "Bar the door and disarm her."
          fight: Cutpurse
          to: cobbler
          weapon: "Paring Knife"
          allies:
            foe: Bog Body
            name: walking hide
            plural: walking hides
            weapon: "Waxed Thread"
            text: >-
              The stamping wakes the stock. Out of the back shop it calls {allies}, stiff from the tanner's and
              stumping along on borrowed wooden feet.
          text: >-
            She is small and sixty, and has cut hide every day of her life. She is far more afraid of something else
            than of {you}. On the bench the boot begins to stamp.
          success:
            text: >-
              The knife skitters under the bench. She sits down on the customer's stool, jumps off it as if scalded,
              and sits on the floor. You put a bucket over the boot, and the shop is still.
          failure:
            text: >-
              She gets past {you}, weeping, with a boot in each hand. One of them pulls ahead like a dog on a lead,
              all the way down to {bridge}.

    - name: "The Night Wagon"
      kind: "last chance"
      place: bridge
      text: >-
        You lose the thief in the crush at {bridge}. Then midnight strikes, and the bar swings up. The night wagon
        is first away, with {culprit} on the tailboard, hugging the luggage. Between it and {you} stands everyone
        who has been trying to leave town since Monday, wedged from wall to wall with their geese. The parapet is
        clear. It is nine inches wide, and wet, and the town's law ends at the fifth arch.
      approaches:
        - choice: "Run along the parapet and jump for the wagon."
          test: Coordination
          difficulty: Standard
          success:
            text: >-
              You pass over three arches and a number of hats, and land full length on the tailboard. {culprit}
              grabs, too late. You roll off with the Foot in your arms, a yard inside the parish.
          failure:
            text: >-
              At the fourth arch you tread on something a goose has left. The river is shallow and mostly rocks.
              From among them you watch the wagon's lantern climb the high road.
            costs: [hurt]
        - choice: "Force a way through and seize the lead horse."
          fight: "Road Agent"
          foe_name: "The wagon's guard"
          weapon: "Coach Whip"
          allies:
            foe: Press Ganger
            name: passenger
            plural: passengers
            weapon: "Pilgrim's Staff"
            text: >-
              He appeals to the wagon and gets {allies}, ready to do murder sooner than pay for one more night in
              {town}.
          text: >-
            You come out of the crush with feathers in your mouth and catch the bridle. The wagon's guard climbs
            down with his whip. He used to rob this route, and has a convert's feelings about it.
          success:
            text: >-
              The guard sits down against the wheel, and the wagon stays where it is. {culprit} has nowhere to go
              but the river. You reach into the luggage, and something kicks your hand. You have seldom been so
              glad.
          failure:
            text: >-
              The guard climbs back up, and the wheels go by, one pair and then the other. Long after {culprit} is
              lost in the dark you can hear a small, steady tapping, going away.

    - name: "Anything to Declare"
      kind: "last chance"
      place: bridge
      text: >-
        The crowd at the toll bar hides the thief until midnight. When the bar goes up, {culprit} is first out on
        {bridge}, walking fast, with the Foot beating time in its wrappings. You shout. The tollman, who has been
        paid to be deaf, steps into your way with his staff. Above him is the great windlass, pinned with an iron
        peg, that holds up the flood gate at the far end. It has not been dropped in forty years.
      approaches:
        - choice: "Wrench out the peg and drop the far gate."
          test: Athletics
          difficulty: Standard
          success:
            text: >-
              The peg screams out, and half a ton of oak comes down a pace in front of {culprit}. The bundle drops,
              bounces, and lands sole downward. You get there before it can take a step.
          failure:
            text: >-
              The peg comes out, and the windlass handle comes round, breaks a rib, and throws {you} across the
              road. The gate drops a foot and sticks. {culprit} hardly has to stoop.
            costs: [hurt]
        - choice: "Go through the tollman."
          fight: "Night Watchman"
          foe_name: "The tollman"
          weapon: "Toll Staff"
          allies:
            foe: Night Watchman
            name: toll collector
            plural: toll collectors
            weapon: "Chained Cash Box"
            text: >-
              He kicks the toll house door and turns out {allies}, still chewing. Evaders are paid for by the head.
          text: >-
            “Penny to cross,” he says, “and we're out of change, and it's my break.” He spits on his hands. Over his
            shoulder you can see {culprit} passing the second arch.
          success:
            text: >-
              You leave him draped over his own bar and run. At the last arch you get a fist in the wrappings, and
              {culprit} pulls one way, and you sit down hard with the Foot in your lap.
          failure:
            text: >-
              The tollman has been stopping people for twenty years, and he stops {you}. When you next look along
              the bridge there is only moonlight on it. He says that will be a penny.
