Assize:
  titles: ["Ninety Oaks", "A Stick from Every House", "The Charcoal Burner's Neighbours"]
  tags: [abuse]
  terrain: forest
  land: [forest, hills]
  clock: "The judge rides nearer."
  timeline:
    - "Every household brings its bundle to the stake. The short ones are remarked on."
    - "Another oak is found black. The village says that {burner} did it through the keyhole."
    - "The constable's windows are broken, because he took the prisoner a blanket."
    - "Carts come in from three parishes. A place at an upstairs window costs a shilling."
    - "The judge arrives and hears the case from the saddle. {culprit} swears the last oath, and is handed the torch."
    - "{culprit} lights the pile, and {burner} burns."
  cast:
    constable:
      role: "the constable"
      sex: Male
      social_class: Lowborn
      look: "A big, slow hedger in a sash of office made for a smaller man."
      wants: "To undo the only arrest he has ever made."
    reeve:
      role: "the woodreeve"
      sex: Male
      social_class: Burgher
      look: "Sleek and cordial. He chews quill toothpicks, carries a measuring staff, and nicks off the inches on any wood in reach."
      wants: "To be thought a man of substance until it is true."
    baker:
      role: "the baker"
      sex: Female
      social_class: Burgher
      look: "Loud and sleepless. She goes out in the boots her husband left behind, hobnailed in a heart. She plaits any string to hand, in four strands."
      wants: "To keep the neighbours' eyes on someone else."
    clerk:
      role: "the parish clerk"
      sex: Male
      social_class: Burgher
      look: "Thin and courteous, in a muffler. He makes his own violet ink, and rolls sealing wax into little beads."
      wants: "Not to end as one line in his own register."
    burner:
      role: "the charcoal burner"
      sex: Female
      social_class: Lowborn
      look: "Near seventy, smoke-cured and rude, with no eyebrows to speak of."
      wants: "To go home, without having to say please."
  places:
    village:
      names: ["Nether Pannage", "Stint"]
      icon: village
      look: "Thirty houses, all with a view of each other. On the green are a stone lock-up and a new stake."
    kiln:
      names: ["the Black Hearth", "Collier's Clearing"]
      icon: camp
      look: "A turf hut and a cold charcoal mound, in a ring of sooty ground."
    oaks:
      names: ["the Aldermen", "the Hundred Oaks"]
      icon: stones
      look: "The oldest part of the forest, dead in full leaf. The leaves are black and have not fallen."
    yard:
      names: ["the Sawpits", "the Timber Yard"]
      icon: mill
      look: "Log stacks, a paling, and a counting house with a porch too grand for it."
    bakehouse:
      names: ["the Bakehouse", "the Common Oven"]
      icon: house
      look: "The one warm room in the parish, where reputations are made while the bread is."
    chapel:
      names: ["the Shingle Chapel", "the Woodmen's Chapel"]
      icon: chapel
      look: "No priest for six years. The clerk lives in the vestry, among the registers."
  openings:
    - >-
      At {village} a woman stops {you} in the road and asks where your stick is. Everyone must bring
      one. They are piled round a post on the green, each bundle labelled, so that it will be known
      who was stingy.


      The constable, {constable.full}, draws {you} behind the lock-up. “It's for {burner.full}, that
      burns our charcoal. They say she's witched the forest. I arrested her, and she never did it. The
      judge comes in three days, and he's not let one off yet. I can't ask anybody I know.”
    - >-
      You reach {village} in time to see a big man in a sash carry a bowl of soup across the green.
      Three neighbours spit in it as he passes. He goes home, fills another, and starts again.


      He is {constable.full}, the constable. The soup is for {burner.full}, a charcoal burner, who will
      be burnt as a witch when the judge rides in, three days from now. “That's the fourth bowl,” he
      tells {you}. “She's done nothing but be disliked. You didn't spit. Would you help me?”
  hooks:
    Academic:
      - "You were taught that a thing is not proved by the number of people shouting it. A {profession} seldom gets to try that lesson on a whole parish."
      - "You once watched a learned man argue a woman into the fire, and admired his reasoning. You were young, and you took notes."
    Commoner:
      - "Every {profession} knows how it goes: they need your work, they grudge the price, and one bad year they remember that you never quite belonged."
      - "You grew up in a place like this, and your mother carried her stick with the rest. She never afterwards could sit near a hearth."
    Knave:
      - "A {profession} knows a fitted-up charge by the smell. You have at least had the comfort of being guilty."
      - "You had meant to be two counties away before any judge arrived. But no constable has ever asked {you} for anything so politely."
    Ranger:
      - "One winter a charcoal burner found a half-frozen {profession} in the snow, and shared a hut for a week without asking a question. You never paid for that."
      - "You have slept in forests all your life and seen trees die of many things. An old woman's bad temper was never one of them."
    Socialite:
      - "A {profession} knows how a name is ruined, one remark at a time. You have done it yourself, though it never came to firewood."
      - "You have dined with this judge. He told a story about a burning, with the voices, and you laughed because the whole table did."
    Warrior:
      - "Thirty households against one old woman. You have seen some poor odds as a {profession}, but seldom a winning side so pleased with itself."
      - "You once held back a crowd at a burning, for a day's pay. You faced outward, so you only heard it."
  briefings:
    - >-
      {constable} counts it off on his fingers. Ninety trees dead since spring, at {oaks}. Lights there
      by night, and a wailing. No acorns, so no pigs, so a hungry winter. Then a doll stuck with oak
      splinters turned up under {burner}'s doorstep.


      “Three people told me to look there. {reeve.full}, the woodreeve, who's wanted her out of the
      forest for years. {baker.full}, the baker, who said witch before anyone. And {clerk.full}, the
      parish clerk, who had the charge written out ready. Each says they'd heard it somewhere. Whoever
      swears the last oath gets to carry the torch, and all three have put in for it.”
    - >-
      {burner} talks through the grating. “Ninety trees gone black at {oaks}, and lights, and howling,
      and a doll full of splinters under my step. I live off trees. Would I kill them?”


      Three people brought the charge. “{reeve.full}, the woodreeve. I called him a thief. {baker.full},
      the baker. I called her bread a doorstop. {clerk.full}, the parish clerk. I forget what I called
      him. One of them planted that doll, for they all knew where to dig. It's custom that the last to
      swear against me lights the fire, and I hear there's competition.” She looks {you} over. “Is this
      all you could get, {constable}?”
  crossroads:
    - "The pile on the green has grown again. Three people want to light it: the woodreeve, the baker and the clerk. Shutters open a crack to see which way you turn."
    - "{constable} keeps looking down the judge's road. “Woodreeve, baker, clerk,” he says. “I've known them all my life. I can't knock on those doors. You'll have to.”"
  reckonings:
    - "{constable} has brushed his sash. “The judge won't hear that she didn't,” he says. “He'll only hear who did. Give me a name, and be sure. They've got the wood in now, and they're not particular who it's for.”"
    - "{burner} has given {constable} her boots, so that they will not be wasted. He stands holding them and waits for {you} to speak. You go over it once more: what was left behind, and who could have left it."
  accusations:
    reeve: "Name {reeve}, the woodreeve."
    baker: "Name {baker}, the baker."
    clerk: "Name {clerk}, the parish clerk."
  deaths:
    - >-
      Your Dooming spoke of {omen}, and you had thought there would be more warning. {village} agrees
      that the witch did it, and your death is added to the charge as item twelve. {constable} digs the
      grave alone. When he tells {burner}, she is quiet for a long time, and then asks him what your name
      was.
    - >-
      You lie with your cheek on the ground. All those years of keeping clear of {omen}, and it comes to
      this.
      Somewhere a hatchet is splitting kindling, steadily, in no hurry at all. By evening the neighbours
      have fallen out over your belongings. {constable} carries the soup across the green, and cannot
      think how to tell her that nobody else is coming.
  handout:
    title: "To All Householders"
    text: >-
      {burner.full}, charcoal burner, is to be tried at the coming assize, and burnt after. It is sworn
      that she has blasted ninety oaks; that she raises lights and wailing in the forest; that a doll was
      found beneath her step; that she lives alone and appears to like it; and that she was seen to look
      at a cow.


      Each house will furnish one bundle, DRY. Names will be taken. By old custom the last to swear shall
      bear the torch, and a fire once cheated may not be lit again without a full hearing. No stools on
      the green before dawn.
    signed: "By order of the Vestry of {village}"
  truths:
    reeve:
      what: "{reeve} is killing the oaks with brine, and keeps people away with lanterns and a cow horn. He planted the doll."
      why: "The charter forbids felling a green oak, but dead ones are the woodreeve's. He sold them to a shipyard in advance, and {burner} had begun to wonder aloud why the deer lick the roots."
      turn: >-
        {constable} comes running with news from the ridge. Twenty timber wagons are drawn up behind it,
        out of sight of the village, with sawyers asleep underneath. They were hired by an unsigned letter,
        months ago, and a second letter bids them start the morning after the fire. One of them asked him
        why the deer here stand licking the roots. “{burner} asked that,” he says. “At market, out loud,
        the week before the doll.”
      late: >-
        A horn sounds. The judge is early, and you run for the green at {village}. Behind the lock-up,
        {reeve} is taking a purse from a shipwright. “Ninety, all dead, as promised,” he says. “Salt never
        fails. And by noon there'll be no one to ask about it.” He strolls out ahead of {you}, takes off
        his hat to the judge, and swears the last oath.
      endings:
        triumph: >-
          The judge yawns through the witchcraft, but wakes at the word timber. {reeve} salted ninety oaks
          because dead wood was his to sell, played the ghost with a cow horn, and buried a doll to silence
          the one person who had noticed. He leaves tied to the baggage mule.


          {burner} walks out across the green, where everyone has always had doubts. She reads the labels on
          the bundles, aloud, every one. Then she carts the whole pile home, chars it, and sells it back to
          them at double.
        bitter: >-
          It comes out before the judge: the brine, the cow horn, the oaks sold to a shipyard while they
          were still green. {reeve} goes away in irons, and {burner} is cleared. But tempers have been raised,
          and the village was promised a fire. That night somebody burns her hut.


          The court rules that the sale stands. You pass her on the road, near seventy, with a shovel and
          nowhere to take it. She has to step into the ditch to let the timber wagons by.
        ruin: >-
          {burner} tells them that they have stacked it wrong. It burns anyway.


          The wagons roll in next morning. {reeve} has every dead oak down in a fortnight, and where the
          stumps dry they grow a white crust of the salt he killed them with. The whole village can see it.
          They also see what he is paying for a day's sawing. He builds a house with glass in every window,
          and {constable} leaves his sash on the lock-up door and walks out of the parish beside {you}.
    baker:
      what: "{baker} is scalding the oaks' roots with lye from her oven ash, and walks the wood wailing in a sheet. She planted the doll."
      why: "Her husband beat her for twenty years, and did not run off at the thaw. She killed him and buried him under the oaks, where the pigs would root at acorn time. When the village talked of searching the forest for a witch, she gave it one."
      turn: >-
        At dusk, at the edge of the dead trees, you find a fox digging. The mound is six feet long, and
        somebody has been weighting it with stones. When you tell {burner}, she grips the bars. “You
        found nothing. I've been finding nothing since spring, and those are my stones. He wanted
        killing.” She will not say who he was. “Somebody's keeping pigs and people out of that wood. I'd
        have kept my mouth shut for nothing, if they'd asked.”
      late: >-
        The bell rings for the judge, and you run for the green at {village}. In the lane {baker} is
        scrubbing lye from her arms, and talking to a pair of man's boots. “Ninety trees I killed, to
        keep the pigs off your grave,” she says. “One old woman more, and I'm done with you, husband.”
        Before you can reach her she is through the crowd, swearing the last oath.
      endings:
        triumph: >-
          {baker} tells the judge herself: the lye on the roots, the sheet, the doll, all to keep the
          pigs from the grave of the husband she killed. Then she rolls up her sleeves and shows him
          why. {constable} swears to twenty years of it, and is ashamed of every one. She gets seven
          years instead of the rope.


          {burner} is let out to a green full of people studying their feet. She stops at the prison cart.
          “You could have asked me, you stupid woman,” she says, and hands up the blanket from her cell.
        bitter: >-
          The judge hears how {baker} scalded the oaks and wailed in a sheet to keep people from the
          grave of the husband she killed, and buried a doll to stop a search. He frees {burner}. The
          village heard that man beat his wife for twenty years, but it is in an ugly mood by now, and
          remembers him as a lamb.


          So the pile is not wasted. {burner} had known since spring, and held her tongue. She goes back
          to her clearing without thanking {you}, and never sells in {village} again.
        ruin: >-
          {burner} could buy her life with one sentence about a grave. She looks at {baker} through the
          smoke, and does not say it.


          The wailing stops, and next autumn the pigs are let back into the forest. In an hour they have
          turned up the baker's husband, whom she killed, and poisoned ninety oaks to keep hidden. The
          village sees how it was, and what it has done, and puts the earth back. {baker} lights her
          oven every morning as usual. You pass through once, and leave hungry.
    clerk:
      what: "{clerk} signs over one oak a day to something that lives under the oldest tree. The lights and wailing are the trees dying. He planted the doll."
      why: "He was dying in the spring, and each oak buys him a day. The oaks are running out, and the thing has offered thirty years for the woman who has burnt so much of its wood."
      turn: >-
        {burner} shouts for {constable} in the night, and he fetches {you}. Roots have come up through the
        floor of the lock-up, white as fingers, half a mile from any oak. They lie in a neat ring round her
        bed. “They've been measuring me,” she says. In the morning you find more of them on the green,
        cupped under the woodpile. Somebody has promised her to something, and it has come to see the goods.
      late: >-
        Hooves on the road: the judge has come. You reach the green at {village} and see {clerk} kneeling
        by the woodpile as if to buckle a shoe. A white root has risen and wound about his wrist. “Thirty
        years for her,” he whispers to it, “and no more oaks. As agreed.” Then he dusts his knees, steps up
        to the judge's stirrup and swears the last oath.
      endings:
        triumph: >-
          {clerk} dictates his own deposition, and corrects the spelling. He was dying in the spring. Something
          under the forest sold him his days at an oak apiece, then offered thirty years for {burner}. No tree
          is signed away that night, and in the morning he is dead, and looks to have been so for months.


          The judge, cheated of a fire, fines the parish for wasting his time. {burner} makes every householder
          carry their own bundle home. Next spring she is seen at {oaks}, planting acorns and swearing at them.
        bitter: >-
          {clerk} dies in front of the judge, halfway through explaining how he bought his days from the thing
          under the forest, an oak at a time, and promised it {burner} for thirty years more. She is freed.


          But there has been too much shouting of names, and it has heard hers. Roots follow her home and lift
          her hearthstone. She has to go and live in a town, on a third floor, among strangers. The last you
          hear, she is picking rags, and keeps a twig in a cup.
        ruin: >-
          The fire burns green, and leaves no ash at all. The ground has drunk it.


          The blight stops that day, which proves to {village} that it was right. {clerk} enters the death in
          the register with a steady hand. He had been buying his life from the thing under the forest at an
          oak a day, and {burner} has fetched him thirty years. He admits as much to {you} at the stile, pink
          as a boy, since nobody will believe it. He is already wondering whom they will dislike by then.
  scenes:
    - name: The Doll
      kind: first
      place: village
      lead: "Examine the doll that is to burn her."
      word: SPLINTER
      text: >-
        The doll is on show in the tithe barn at a farthing a look. It is a forearm long, in a sacking dress,
        and bristles with oak splinters. Beside it stands the tub of earth it was dug from, lifted whole,
        doorstep and all. The churchwarden's wife guards both with a ladle. “No touching,” she says. “My
        sister touched it, and her butter's not come since.”
      prompt: "The queue is full of people who have known her for forty years. What do you overhear that you will not forgive?"
      approaches:
        - choice: "Recall enough witch-lore to pass as an expert."
          test: Folklore
          difficulty: Routine
          success:
            text: "You ask whether it was buried head north, and suck your teeth at the answer. She hands it over at once, and goes to stand outside."
          failure:
            text: "You get the rhyme wrong. She corrects {you}, with examples from both sides of her family, and it is evening before she leaves for her supper."
            costs: [time]
        - choice: "Slip behind the tub while she is making change."
          test: Stealth
          success:
            text: "Somebody offers a bent farthing. Under cover of the quarrel you have the doll off its cushion, and five quiet minutes behind the tub."
          failure:
            text: "The ladle is an iron one, and lays your head open above the ear. While she runs for her husband you do your looking, with one eye full of blood."
            costs: [hurt]
        - choice: "Try the doll for a curse, with a spell under your breath."
          spells: [Wytchsight, Dispel Magick, Bewitched]
          success:
            text: "The spell meets nothing. There is no more witchcraft in this doll than in a turnip. When the ladle is turned elsewhere, you look for plainer things."
      finds:
        reeve:
          text: "The doll's head is pinned on with a goose-quill toothpick, well chewed. Its backbone is a hazel twig, and whoever cut it could not leave it plain: there is a row of little nicks down one side. You try them against your thumb joint. They are exactly an inch apart."
          note: "A chewed quill toothpick in the doll, and a twig nicked off in inches."
        baker:
          text: "The doll's girdle is common string, but plaited in four strands, tight and even, by fingers that did it without thinking. In the tub, the clay beside the doorstep has kept the print of a man's boot, with the hobnails set in a heart. It was worn by a much smaller foot."
          note: "A four-strand plait on the doll, and a boot print with a heart in it."
        clerk:
          text: "Under the soot the doll has a face, and when you wet your thumb and rub, the eyes run violet. You work a finger into the stuffing, and out roll half a dozen black beads. They are sealing wax, worked round and smooth between a finger and thumb."
          note: "The doll's eyes run violet, and it is stuffed with beads of sealing wax."
    - name: The Neighbours Call
      kind: first
      place: kiln
      lead: "Search the ground round her hut."
      word: TURF
      text: >-
        The neighbours have reached {kiln} before {you}. They are not stealing, they explain, since she will
        have no use for it. One has her kettle, and two are disputing the door. A fourth has started raking
        the yard for buried money, and is working towards the bramble patch behind the hut, the only spot from
        which a person could have watched for her to go out.
      prompt: "Everything she owns would go in one barrow. Which thing do you put back where it belongs?"
      approaches:
        - choice: "Order them off, with a hand on your weapon."
          test: Intimidate
          difficulty: Routine
          success:
            text: "You ask each of them for a name, and repeat it slowly. The kettle is set down. They leave in a body, remarking that some people have no respect."
          failure:
            text: "They go, but they take the door, and they take it through {you}. It is two inches of oak, with the nails out. You are some time getting up from the ash pit."
            costs: [hurt]
        - choice: "Read the ground quickly, ahead of the rake."
          test: Survival
          success:
            text: "One bramble has been bent back and hooked on another, weeks ago. You duck in under it while the man with the rake is biting a button."
          failure:
            text: "You pick the wrong end of the patch, and must crawl the whole length of it on your elbows, in the heat, leaving skin on every yard."
            costs: [strain]
        - choice: "Give them, by a spell, the witchcraft they believe in."
          spells: [Haunting, "Will o' the Wisp", Hat-trick, Gust of Wind]
          success:
            text: "It is a very small spell, and it clears the yard in four heartbeats. The kettle is still rolling when you walk round to the brambles."
      finds:
        reeve:
          text: "Someone waited a long while in the brambles, with a view of her step. The ground is littered with slivers of goose quill, pointed at one end and chewed at the other. The watcher had a knife, too, and has idly nicked a sapling from root to fork. Every nick is exactly an inch from the last."
          note: "A watcher chewed quill toothpicks, and nicked a sapling off in inches."
        baker:
          text: "Inside the brambles is a trodden place that looks straight at her step. It is stamped all over by big boots taking small steps, with the hobnails set in a heart. The watcher's hands could not keep still: every tuft of long grass within reach has been plaited, in four strands."
          note: "A watcher left hobnail hearts, and plaited the grass in fours."
        clerk:
          text: "A watcher has sat among the brambles, facing her step, and passed the time rolling sealing wax into beads. They lie among the leaves like rabbit droppings. Something small was upset on a flat stone, and the stain has outlasted the rain. It is bright violet."
          note: "A watcher left beads of sealing wax and a violet stain."
    - name: A Night in the Blight
      kind: first
      place: oaks
      lead: "Sit up among the dead trees and wait for the ghost."
      word: VIGIL
      text: >-
        The leaves at {oaks} have died without falling, and they rattle like a tray of spoons. You settle
        against a trunk in a thin, cold rain. Some time after midnight a light wakes, far in, where the
        trees are still green. Then the wailing starts. You had expected to find it silly. It goes on for
        longer than a breath should last.
      prompt: "The wailing sounds like someone you once knew. Who?"
      approaches:
        - choice: "Hold your nerve, and mark the spot until dawn."
          test: Resolve
          difficulty: Routine
          success:
            text: "You lay a stick on the ground, pointing at the light, and count your breaths until the birds begin. Then you walk where it points."
          failure:
            text: "The wail stops, and starts again much nearer. You spend the rest of the night under a log with your sleeve in your mouth, and creep out at sunrise to look."
            costs: [fright]
        - choice: "Run at the light through the dark."
          test: Coordination
          success:
            text: "You take the roots like stairs. The light goes out and something hurries away, but you have the very tree, and you stay by it until you can see."
          failure:
            text: "A root takes your foot and a gully takes the rest. The light is long gone when you climb out, and finding the place uses up the morning."
            costs: [time]
        - choice: "Make the long watch bearable with a spell."
          spells: [Rainshade, Indomitable Spirit, Candlelight]
          success:
            text: "The spell is a small comfort, and enough. You watch the light from its first glimmer to its last, and go straight to the place at daybreak."
      finds:
        reeve:
          text: "One more oak is beginning to wilt. The earth at its foot is wet, and ringed with holes, made to let something soak down. The peg that made them has been left behind, nicked off in inches to get the depth right. A lantern has hung from a low bough. Under it lies a chewed quill toothpick."
          note: "By a dying oak, a peg nicked off in inches and a quill toothpick."
        baker:
          text: "One more oak is beginning to wilt. The mud at its foot is slippery and stings your fingers. Someone carried a heavy pail here, in boots too big for them, with the hobnails set in a heart. From a low bough hangs the cord that held a lantern, neatly plaited in four strands."
          note: "Hobnail hearts by a dying oak, and a four-strand cord."
        clerk:
          text: "One more oak has turned black, in a night. You can find no wound on it, and no sign that any lantern was here. There is only a small tick on the bark, in violet, such as marks off an item in a list. Somebody sat down afterwards to rest, and lined up five beads of sealing wax on a root."
          note: "A violet tick on a dead oak, and beads of sealing wax."
    - name: The Man Who Saw
      kind: first
      place: village
      lead: "Find the mole catcher who swore he met the witch."
      word: VELVET
      text: >-
        The mole catcher swore that he met {burner} at {oaks} one midnight, nine feet tall. He has
        had free dinners on it ever since. Today he sits outside his cottage at {village}, looking
        ill, and will not face the green. {constable}, who is his nephew, says that he came home
        that night with something in his bag, and has not opened the bag since.
      approaches:
        - choice: "Coax {constable} into shaming his uncle."
          talk: Charm
          to: constable
          difficulty: Routine
          success:
            text: "{constable} sits down on the bench. “She sat up with Aunt, at the end,” he says, and nothing more. After a minute the old man pushes the bag across."
          failure:
            text: "{constable} cannot do it without asking after the whole family first. You hear about eleven cousins, and the sun is low before the bag comes out."
            costs: [time]
        - choice: "Watch the old man tell it, and pounce on the lie."
          test: Scrutinize
          success:
            text: "He shuts his eyes whenever he comes to her face. You ask if he saw one. “They kept giving me dinners,” he whispers, and fetches the bag."
          failure:
            text: "He swears to every word, and tells {you} to take the bag and be cursed. You reach inside. It is where he keeps his traps, and one is set. The sight of your fingers shames the truth out of him."
            costs: [hurt]
      finds:
        reeve:
          text: "He saw only a shape, which dropped a glove. Here it is, stiff with damp, with a chewed quill toothpick down one finger. “It stood a good while at the stile,” he admits. “I went back and looked, and it had nicked the rail all along. Every inch, exact. What's a witch want with inches?”"
          note: "The shape dropped a glove with a quill toothpick in it, and nicked a rail off in inches."
        baker:
          text: "He saw only a shape, which dropped the handle of a pail. Here it is, made of string, plaited in four strands. “It slopped as it went, like its boots were too big,” he admits. “I looked at the track after. Hobnails, set in a heart. Courting boots, those were.”"
          note: "The shape dropped a four-strand plait, and left hobnail hearts."
        clerk:
          text: "He saw only a shape, stooping at a tree, and picked up what it dropped. It is a little cork, stained violet at one end, with a bead of sealing wax stuck to it. “It was talking to the ground,” he admits. “Very civil. And the ground was answering.”"
          note: "The shape dropped a violet-stained cork and a bead of sealing wax."
    - name: The Swineherd
      kind: danger
      place: oaks
      text: >-
        You take the path that skirts {oaks}, thinking over what you have found, and a man steps out with a
        billhook. He had sixty pigs in the spring. With no acorns coming he has sold them all for the price
        of ten. “You're the witch's friend,” he says. “It stops when she burns. It's got to.” He has been
        crying. You were told as a child to beware of {omen}. Nobody thought to mention an honest man
        with nothing left.
      prompt: "He has lost everything, and been told whom to blame. When did you last believe something because you needed to?"
      approaches:
        - choice: "Stand and take the billhook off him."
          fight: Poacher
          foe_name: "The swineherd"
          weapon: Billhook
          text: "He swings as if he were laying a hedge, low and from the shoulder, and names a pig with every stroke."
          allies:
            foe: Hill Reiver
            name: ruined drover
            plural: ruined drovers
            weapon: Pig Goad
            text: "Other people lived off those sixty pigs. He gives the old feeding call, and it brings {allies} out of the bracken, with a winter to get through."
          success:
            text: "He sits down in the path with his hands hanging. “If it's not her,” he says, “then it won't stop.” You leave him working that out."
          failure:
            text: "He stands in the path, appalled at himself, then flings the billhook into the bracken and runs home. You make the same journey much more slowly."
        - choice: "Run, and lose him among the dead trees."
          chase: Poacher
          foe_name: "The swineherd"
          text: "He has spent thirty years heading off pigs in this forest, and knows every gap you are about to think of."
          success:
            text: "Where the leaves turn black he stops as if at a cliff. He shouts after {you} for a while, but will not set a foot under them."
          failure:
            text: "You burst through a holly brake into one of his own empty pens. He comes in after {you} and latches the gate."
            then_fight: true
        - choice: "Loosen his grip with a spell."
          spells: [Cack-handed Grasp, Magick Missile, Pinprick, Shut-eye]
          success:
            text: "The spell takes him in mid-stride, and the billhook drops in the ferns. You kick it down a badger's hole and go, knowing what he will call {you} tomorrow."
    - name: The Starved Boar
      kind: danger
      place: kiln
      text: >-
        Evening finds {you} at {kiln}, with nobody about and a good deal to think over. The blight has
        emptied the
        forest of food, and something has come down to root in {burner}'s bean rows. It is a boar, all
        shoulders and spine, black to the eyes with charcoal dust. In the village they call it her husband.
        You tell yourself that your Dooming spoke of {omen}, and that this is only a pig in a garden. It
        lifts its head.
      approaches:
        - choice: "Put your back to the mound and meet the charge."
          fight: Wild Boar
          foe_name: "The starved boar"
          weapon: Tusks
          text: "It comes through the bean poles without troubling to go round, trailing strings and red flowers."
          allies:
            foe: Mastiff
            name: starved sow
            plural: starved sows
            weapon: Teeth
            text: "He has brought the family. The wall of the hut bursts, and lets out {allies}, thin as a gate and still chewing the old woman's mattress."
          success:
            text: "It drops among the beans at last. Close to, it is only a hungry pig. Whoever killed the oaks has this to answer for as well."
          failure:
            text: "The boar loses interest in {you} and returns to the beans. You drag yourself out of the clearing, to the sound of steady chewing."
        - choice: "Sprint for the brook and its steep far bank."
          chase: Wild Boar
          foe_name: "The starved boar"
          text: "The way lies over old kiln floors, ankle deep in cinders. You can hear exactly how fast it is gaining."
          success:
            text: "You go up the bank by the ivy. The boar tries it twice, slides back, and stands in the water with its ribs heaving."
          failure:
            text: "It catches {you} at the edge and helps {you} across. You land on the far side, on stones, with your calf laid open."
            costs: [hurt]
        - choice: "Trust a spell to get {you} across the brook."
          spells: [Hasten Speed, Trackless Step, Ægis]
          success:
            text: "With the spell on {you}, you go through the hazels and over the water with a whole skin. The boar is left savaging a bean pole."
    - name: The Judge's Harbinger
      kind: danger
      place: village
      text: >-
        On your way across the green at {village}, a stranger in good boots beckons {you} behind the woodpile.
        He rides ahead of the judge, to see to the beds and the stake. “I get a crown a burning,” he says,
        “and nothing for an acquittal. I hear you've been looking at things.” His grooms are within call. He
        draws a short sword, without heat. You tell him that you are Doomed already, and mention {omen}.
        “They all have something,” he says.
      prompt: "A crown a burning. What is the worst thing you ever did for a fixed fee?"
      approaches:
        - choice: "Draw, and make him earn his crown."
          fight: Road Agent
          foe_name: "The judge's harbinger"
          weapon: Short Sword
          text: "He fights tidily, keeping clear of the bundles, which he has only just had restacked."
          allies:
            foe: Press Ganger
            name: groom
            plural: grooms
            weapon: Loaded Whip
            text: "He clicks his tongue, as for a horse, and fetches {allies} round the woodpile. There is a penny in it for anyone who holds your arms."
          success:
            text: "He goes over backwards into the kindling and holds up a palm. “It's only a crown,” he says. He limps off to inspect the beds."
          failure:
            text: "He wipes his sword on the grass and enters something in a pocket book. A dozen people saw it happen. Not one comes over to help {you} up."
        - choice: "Persuade him that the judge sent {you} to audit his expenses."
          test: Guile
          success:
            text: "You ask what he has been charging for oats. The sword goes away so fast that he nicks his belt, and he hopes you will remember how helpful he was."
          failure:
            text: "“Then you'll know his lordship's name,” he says. He gives {you} a fair while to think of it, and then lunges."
            then_fight: true
        - choice: "Cast a spell before he can set his grooms on {you}."
          spells: [Hush, Shut-eye, Sanctuary]
          success:
            text: "He draws breath for the order, and the spell sees to it that no order comes. You walk round the woodpile and out among the neighbours, where he cannot very well follow."
    - name: The Counting House
      kind: suspect
      suspect: reeve
      place: yard
      lead: "Get into the woodreeve's counting house after dark."
      word: SAWDUST
      text: >-
        {reeve} keeps his papers at {yard}, behind a paling, and has lately taken on a watchman. The watchman
        is terrified of the witch. He has hung himself with rowan and onions, and walks his round at a trot,
        singing. The counting house has a new lock on the door and an old shutter under the eaves, about
        level with the top of a stack of logs.
      approaches:
        - choice: "Climb the log stack to the shutter."
          test: Athletics
          success:
            text: "You go up during the verse and in during the chorus. Below {you} are a desk, a candle end, and a chest that nobody has thought to lock."
          failure:
            text: "The top log turns, and brings half the stack down on your leg. The watchman flees, shrieking a prayer. You hobble in with the key he dropped."
            costs: [hurt]
        - choice: "Listen until you have the pattern of his round."
          test: Eavesdrop
          difficulty: Routine
          success:
            text: "At the ninth verse he always unlocks the counting house, looks behind the door, and hurries off to the privy. You give him a moment and walk in."
          failure:
            text: "Fear makes him irregular. You lie in wet sawdust until nearly dawn, when he drops off at last and you can borrow his key."
            costs: [time]
        - choice: "Offer the watchman a spell against the dark, for his key."
          spells: [Warding, "Robber's Misery", Anoint Weapon, Invoke Fury]
          success:
            text: "He is all for burning witches, but he knows a bargain. You work the spell where he can watch, and he hands over the key and goes to sit in his hut."
      finds:
        reeve:
          text: "The floor is strewn with chewed quill toothpicks, and he has nicked the edge of the desk off in inches. In the chest, under receipts for a great deal of salt, is a bill of sale for ninety dead oaks. You pocket it. It is dated last midwinter."
          note: "Quill toothpicks, wood nicked off in inches, and a bill of sale for the dead oaks dated midwinter (proof)."
        baker:
          text: "His forest surveys are the same survey, copied out for six years. An oculist's letter explains why: {reeve} is stone blind after sunset and half blind under trees, and would lose his post if it were known. He could no more walk that wood at night than fly over it."
          note: "He fakes his surveys because he is night-blind. He cannot be the ghost."
        clerk:
          text: "The chest holds six years of invented surveys, and a bill from a boy who is paid to lead {reeve} home each dusk and tell no one. The woodreeve is night-blind. The boy has put him to bed every evening since spring, and charges extra for the stairs."
          note: "He is night-blind, hides it, and is led home to bed every dusk."
    - name: The Woodreeve's Table
      kind: suspect
      suspect: reeve
      place: yard
      lead: "Call on the woodreeve, and accept his dinner."
      word: GRAVY
      text: >-
        {reeve} has a table laid on his porch at {yard}, where he can watch men work. He carves for {you}
        himself. “A sad business. I gave the stake at cost, you know.” He thinks that the poor are happiest
        when something has been explained to them. His coat hangs on the chair, fat with papers, and a
        draughts board is set out beside the mustard.
      prompt: "The mutton is excellent, and he gave the stake at cost. Do you eat?"
      approaches:
        - choice: "Pose as a buyer, and haggle until he fetches samples."
          talk: Bargain
          to: reeve
          success:
            text: "You are rude about his elm. Stung, he goes off down the yard to find a plank that will silence {you}, and leaves the coat behind."
          failure:
            text: "He insists that you feel the quality, and has {you} shift half a stack of green beams to get at it. Only when he goes to wash do you totter back to the coat."
            costs: [strain]
        - choice: "Play him at draughts until he forgets all else."
          test: Gamble
          difficulty: Routine
          success:
            text: "You leave him one move from winning and unable to see it. He bends until his nose nearly touches the board. The coat is at your elbow."
          failure:
            text: "He beats {you} in nine moves, and enjoys it so much that you must lose eleven more games before he nods off and you can reach the coat."
            costs: [time]
      finds:
        reeve:
          text: "One pocket is full of quill toothpicks, like the one he has been chewing between courses. The arm of his chair is nicked off in inches, and so is the table. From the other pocket you take a bill of sale for ninety dead oaks, signed at midwinter, when all were in health."
          note: "Quill toothpicks, wood nicked off in inches, and a bill of sale for the dead oaks dated midwinter (proof)."
        baker:
          text: "The papers are oculists' bills. His housekeeper sees {you} reading them. “Night-blind,” she murmurs. “Can't find the pot after sundown. I lock him in for his own good. That old woman found him lost once and led him home, and he's never forgiven her for knowing.”"
          note: "He is night-blind and locked in at dusk. He hates the burner for knowing it."
        clerk:
          text: "The pockets hold five pairs of spectacles and a letter from the lord's steward, docking his pay for every oak that dies. Later, as the sun sets, he gropes for the mustard and picks up the candle. He has been hiding it for years: in the dark, {reeve} cannot see at all."
          note: "He loses pay for each dead oak, and conceals that he is blind after dark."
    - name: The Morning Queue
      kind: suspect
      suspect: baker
      place: bakehouse
      lead: "Join the queue at the baker's, and get behind her counter."
      word: CRUST
      text: >-
        {baker} holds court at {bakehouse}, with her arms floured to the elbow. She is taking orders for the
        burning: gingerbread witches, a penny each, with currant eyes. Every customer brings her some new
        thing that {burner} once said, and she hands it on a little larger. Whenever anyone drifts towards the
        curtain of the back room, she finds a reason to be standing in front of it.
      prompt: "A small girl offers you the head of her gingerbread witch. What do you say to her?"
      approaches:
        - choice: "Start a better rumour, and empty the shop."
          test: Rumor
          difficulty: Routine
          success:
            text: "You mention that places by the stake are being chalked out this minute. The queue leaves like starlings, with {baker} in front. You lift the curtain."
          failure:
            text: "The talk turns to {you}. Twenty mild faces wonder aloud whether the pile would take two. They follow {baker} out to pace it off, and you duck behind the curtain, shaking."
            costs: [fright]
        - choice: "Shoulder her flour delivery and carry it through."
          test: Toughness
          success:
            text: "Nobody looks at a person under a sack. You take in six of them, and on the last trip you stay there and look about."
          failure:
            text: "There are nineteen sacks, and she counts. When at last she turns to a customer, you sink down in the back room with your spine on fire."
            costs: [strain]
      finds:
        reeve:
          text: "Behind the curtain is a barrel of ground chalk, with the flour scoop in it. {burner} once told the whole market what the bread tasted of. But the oven book shows a batch drawn every hour of every night since spring, each signed for by the carrier. The baker never leaves."
          note: "She puts chalk in the bread. The oven book keeps her indoors every night."
        baker:
          text: "The boots that her husband left behind stand by the back door, hobnailed in a heart and caked with fresh leaf mould. Every string in the room has been plaited in four, like her loaves. Pushed behind the ash bin is a flour sack with a piece cut out, in the shape of a doll's dress. You take it."
          note: "Heart-nailed boots, four-strand plaits, and the sack the doll's dress was cut from (proof)."
        clerk:
          text: "Her apprentice is in there, grinding chalk into the flour, and bursts into tears. He does it every night, he says, with the mistress standing over him from dusk to cockcrow. They hear the wailing together, and she hides under the trough. She truly thinks it is coming for her."
          note: "She chalks the flour all night with her apprentice, and is terrified of the wailing."
    - name: The Cold Oven
      kind: suspect
      suspect: baker
      place: bakehouse
      lead: "Catch the baker alone, in the dead of the afternoon."
      word: LEAVEN
      text: >-
        Between bakings, {bakehouse} is shuttered. You find {baker} sitting on the step with nobody to shout
        to, grey with tiredness, looking at the forest. She said witch first, and she says it again now, but
        it wants an audience. Behind her stands the old second oven, which has not been lit for years. It has
        a new padlock.
      approaches:
        - choice: "Tell her the judge's men will search every oven."
          talk: Guile
          to: baker
          success:
            text: "She is indoors before you have finished. You hear the padlock, then her feet going upstairs to look for a better hiding place. She has left it open."
          failure:
            text: "“Let them,” she says, and lays {you} flat with the edge of the bread peel. Her second swing takes the hasp clean off the oven. She goes out to scream for the constable."
            costs: [hurt]
        - choice: "Go round the back and wriggle in by the ash hole."
          test: Coordination
          success:
            text: "You go in with one arm ahead, like a swimmer, and come up inside the oven. Enough daylight falls down the flue to see what she keeps there."
          failure:
            text: "You stick at the hips, in a brick oven, in the dark, and have leisure to think about what is planned for {burner}. Panic gets {you} through."
            costs: [fright]
      finds:
        reeve:
          text: "The oven is full of chalk, bagged like flour. There is also a slate of what she pays two neighbours to help her sift it and hold their tongues: every night since spring, dusk to dawn, all three present. She has been cheating the village far too hard to haunt it."
          note: "She spends every night sifting chalk into flour, with two paid witnesses."
        baker:
          text: "Inside are a pail that reeks of lye, its handle plaited in four strands, and a pair of man's boots, stuffed at the toes and hobnailed in a heart. They are wrapped in a flour sack. You shake it out, and keep it. Someone has cut a very small dress from the middle."
          note: "Heart-nailed boots, a four-strand plait, and the sack the doll's dress was cut from (proof)."
        clerk:
          text: "She is hiding chalk, a hundredweight of it, for stretching the flour. On top lie notes from the pound keeper, who found out in the spring. His price is a stool by her fire and hot rolls until dawn. He has not missed a night, and complains that she never once leaves him alone with the butter."
          note: "She hides chalk for the flour. A blackmailer has sat with her every night since spring."
    - name: The Depositions
      kind: suspect
      suspect: clerk
      place: chapel
      lead: "Ask the clerk to show {you} the depositions."
      word: MARGIN
      text: >-
        {clerk} receives {you} in the vestry of {chapel}, and apologises for the chair. He has forty-one
        depositions against {burner}, and is proud of the index. A woman's hens went off lay. A man dreamed
        of her. “I only write down what I am told,” he says. All the while he keeps one forearm on a separate
        heap of papers, as if it might get up.
      prompt: "Forty-one neighbours each remembered one small thing. What would forty-one people remember about you?"
      approaches:
        - choice: "Find a flaw in his index, and send him hunting."
          test: Scrutinize
          success:
            text: "The hens are entered under both H and P. He turns quite white, and goes up the ladder for the rough copy. You draw the other heap towards {you}."
          failure:
            text: "There is no flaw. He reads {you} all forty-one to prove it, and does not leave the desk until he has to ring the evening bell."
            costs: [time]
        - choice: "Lean over the desk and ask how he sleeps."
          talk: Intimidate
          to: clerk
          success:
            text: "You read him the one about the dream, very softly, and ask how long it takes a person to burn. He needs some air. The heap is left unguarded."
          failure:
            text: "He knows to the minute how long she will take to die, having looked it up, and he tells {you}. Then he goes to make tea. Your hands are unsteady on his papers."
            costs: [fright]
        - choice: "Make him scatter his papers with a spell."
          spells: [Gust of Wind, Haunting, Cack-handed Grasp]
          success:
            text: "One touch of the spell, and he is on his feet with paper flying everywhere. He chases the depositions down the aisle. You kindly gather up the rest."
      finds:
        reeve:
          text: "It is a pamphlet: The Last Words of the Witch, Taken Down at the Stake. He has finished it already, and sold it. The printer's receipts show that he has spent four nights a week in town since midsummer, correcting proofs of other trash. The forest wailed on all of them."
          note: "He has sold her last words in advance, and was in town on nights of wailing."
        baker:
          text: "He has been writing her confession, in verse, to sell at the burning. Beneath it is his discharge from the debtors' prison in town, where he lay from the thaw until midsummer while the parish thought him at his sister's. Fifty oaks had died before he came home."
          note: "He is selling her confession in verse. He was in a debtors' prison when the blight began."
        clerk:
          text: "The heap is written in his home-made violet ink, and out of it roll the beads of sealing wax that he is always fiddling with. Here is the bill for his own coffin, ordered for April and never collected. Under it is an almanac, which you slip inside your clothes. Every day since April has a tree drawn against it, ticked. So has tomorrow, unticked."
          note: "Wax beads, violet ink, and an almanac with an oak against each day (proof)."
    - name: The Bell Loft
      kind: suspect
      suspect: clerk
      place: chapel
      lead: "Find out what the clerk keeps in the bell loft."
      word: JACKDAW
      text: >-
        The gravedigger says that {clerk} goes up the tower of {chapel} with a satchel and comes down without
        it. You wait until he is called out to witness a will. He has taken the ladder away and chained it to
        the bier. That leaves the bell rope, thirty feet of it, with a bell on the end that would bring the
        whole parish running.
      approaches:
        - choice: "Climb the rope, too smoothly to sound the bell."
          test: Athletics
          success:
            text: "You ease the bell over until it rests, and go up hand over hand. It gives one low hum, like a cow thinking. You roll in through the trap."
          failure:
            text: "Halfway up, it rings. You hang in the dark of the tower with your arms cracking while the village gathers below, blames the witch and goes home. Then you finish the climb."
            costs: [strain]
        - choice: "Work out where a tidy man would hide the key."
          test: Awareness
          difficulty: Routine
          success:
            text: "One register stands a finger's width proud of the rest. The key is inside, among the burials, under K. You unchain the ladder and go up."
          failure:
            text: "You try the font, the poor box and two hundred hassocks. The key is on a nail behind the door, and the light is going when you get up the ladder."
            costs: [time]
      finds:
        reeve:
          text: "Five hundred copies of The Witch's Dying Speech are stacked under the bell, with a woodcut. He stands to make four crowns. His diary lies on top, and is all self-pity: he was in the debtors' prison from the thaw to midsummer, and had to learn of the blight by letter."
          note: "He has printed her dying speech. He was gaoled for debt when the blight began."
        baker:
          text: "The loft is full of pamphlets describing the burning, in the past tense. With them are the carrier's tickets for his trips to the printer, stamped and dated, four nights in every week since midsummer. You check them against the wailings listed in his own pamphlet. He missed nearly all of them."
          note: "He has printed an account of the burning. Stamped tickets put him in town on the haunted nights."
        clerk:
          text: "A stool faces the forest. Beads of sealing wax lie scattered round its legs, beside a bottle of his violet ink and a shroud, bought in April and never used. You take the almanac from the sill. He has drawn an oak for each day since then, and ticked them off."
          note: "Wax beads, violet ink, and an almanac with an oak against each day (proof)."
    - name: The Other Burners
      kind: aid
      place: kiln
      text: >-
        There is smoke over {kiln}, and you go to see why. Five charcoal burners have come down from the high
        woods and built up {burner}'s mound, so that she will have something to sell. They will not go near
        the village. “It's one of us every ten years or so,” says the eldest. “We find it best not to be
        noticed.” The wind is rising, and they are a hand short for the night.
      prompt: "They have survived by never standing up for each other in public. Can you tell them they are wrong?"
      approaches:
        - choice: "Take a shovel and stand the night watch with them."
          test: Toughness
          difficulty: Routine
          success:
            text: "You turf every flare until dawn. They grease {you} with something out of a horn, good for flesh and boots alike, and the eldest says that they might be noticed, just the once."
            costs: [mend]
            word: SMOKE
            payoff: &smoke "Five sooty figures have come up quietly behind {you}, and lean on their shovels. They will do no more than that. It is the first time in living memory that they have stood where they could be counted."
          failure:
            text: "You breathe at the wrong moment, and {are} dragged off the mound, retching. They are nice about it. In the morning they have gone back up the hill."
            costs: [strain]
        - choice: "Bury your keepsake in the mound, as a pledge."
          keepsake: true
          success:
            text: "It is how they swear among themselves, and no outsider has ever offered. They watch your keepsake go under the turf. “Well, now we'll have to come,” says the eldest."
            word: SMOKE
            payoff: *smoke
    - name: Through the Grating
      kind: aid
      place: village
      text: >-
        You go to the lock-up at {village} while the street is at supper. {burner} has run out of insults. She
        sits under the grating with her knees drawn up. “I know what wood does,” she says. “That's the trouble.
        I've been looking at that pile, and it's half green. It'll be slow.” She has told the court nothing,
        out of pride, and nobody has asked her anything kindly.
      prompt: "She asks whether you really think you can stop it. What do you answer?"
      approaches:
        - choice: "Sit down by the wall and get her talking."
          talk: Charm
          to: burner
          success:
            text: "She talks until moonset, about all three of them as children, and what each did when caught stealing her plums. Then you sleep against the wall, which has kept the day's sun."
            costs: [rest]
            word: PLUMS
            payoff: &plums "“{burner} says you cried about the plums,” you remark, “and she never told your father.” It goes in under forty years of dignity. For a moment you are facing a frightened child."
          failure:
            text: "You say that it will be all right. She tells {you} precisely what green wood does, from the feet up, and you cannot get it out of your head."
            costs: [fright]
        - choice: "Pass your keepsake through the bars, for her to hold."
          keepsake: true
          success:
            text: "“What's this rubbish?” she says, and does not let go of it. By and by she tells {you} how she once caught all three of them, as children, up her plum tree."
            word: PLUMS
            payoff: *plums
    - name: The House Without a Bundle
      kind: aid
      place: village
      text: >-
        Reading the labels on the pile, you notice that one house in {village} has sent nothing. It belongs to
        the old midwife. Dung has been thrown at her door, and her bundle stands ready just inside it, tied.
        “I'll take it over tomorrow,” she says. “I'm ninety, and I have to live here. I pulled every one of
        them into the world, and I'm frightened of them.”
      approaches:
        - choice: "Sit in her doorway tonight and face whoever comes."
          test: Resolve
          success:
            text: "They come, and you look at them until they remember errands. She has watched through the hinge. She goes over {you} with goose grease, asked or not, and puts the bundle on her own fire."
            costs: [mend]
            word: SHAWL
            payoff: &shawl "A stick taps behind {you}. The midwife has followed, all this way, in her best shawl. “I gave you your first slap,” she tells your quarry, “and I can see it wasn't enough.”"
          failure:
            text: "They come with stones, out of the dark, and one of them drops {you} in the road. In the morning you can barely stand, and there is one more bundle on the pile."
            costs: [hurt]
        - choice: "Leave her your keepsake, and say what it has seen {you} through."
          keepsake: true
          success:
            text: "She turns your keepsake over in her big knuckles, and hears the whole story. “And you were how old?” she says. Then she unties the bundle, and asks where you will be."
            word: SHAWL
            payoff: *shawl
    - name: The Pedlar
      kind: temptation
      place: village
      text: >-
        A dozen villagers have taken to following {you} about, and you can do nothing while they do.
        At the edge of {village} you pass a foreign pedlar, asleep under the hedge with a tray of
        wooden dolls. One word would turn them all on him, and leave {you} free. They have begun to
        notice the tray by themselves. He would probably live. Elsewhere you are known for your
        {order}, and on bad days for your {chaos}. Here you are not known at all.
      prompt: "You know exactly which word would do it. Where did you learn?"
      approaches:
        - choice: "Wake him, and walk him safe to the parish boundary."
          success:
            text: "It is four miles, with the dozen behind {you} all the way, throwing clods. He never understands what the matter is. You trudge back with the afternoon gone."
            costs: [time]
            word: MILESTONE
            payoff: "Months later, at a fair, a pedlar seizes your hand and tells his wife something long in their own language. She gives {you} a wooden doll, and will take no money."
        - choice: "Wonder aloud where he gets his dolls, and slip away."
          success:
            text: "You hardly have to raise your voice. Nobody is following {you} now. From two fields off you can hear the tray being broken, and it takes a long time."
            costs: [shame]
            word: HEDGE
            payoff: "On the road out you find a small wooden head in the ditch, nicely painted. The pedlar lived, you hear later. He carved with his right hand, and is learning the left."
    - name: The Dairymaid's Oath
      kind: temptation
      place: bakehouse
      text: >-
        Behind {bakehouse} a dairymaid catches your sleeve. She swore that she saw {burner} fly,
        because her master said he would turn her off if she did not. Now she cannot eat. She will
        take it back, once she has another place to go to. Or you could cry her a perjurer at the
        pump this minute, and have the village too busy to hinder {you}. She has heard about your
        {order}. Nobody has told her of the days when it is plain {chaos}.
      approaches:
        - choice: "Tramp the outlying farms until someone will hire her."
          success:
            text: "The seventh farm needs a hand with cheeses and has no opinion on witches. She makes her mark on a retraction, one oath out of dozens. It has taken half a day."
            costs: [time]
            word: CHEESE
            payoff: "At midwinter a cheese finds {you}, after three carriers. The dairymaid cannot write, but she sends word that she sleeps at night, and has since called her old master a liar in the street."
        - choice: "Cry her lie at the pump, and use the uproar."
          success:
            text: "They do not mind that she lied, but they cannot forgive her for admitting it. While they are dragging her box into the road, you go wherever you like."
            costs: [shame]
            word: PUMP
            payoff: "The dairymaid is last seen at a hiring fair, at the end of the row, in the rain. She had been sorry for a week before she dared tell anyone, and she picked {you} for your kind face."
    - name: The Woodreeve Accused
      kind: wrong
      suspect: reeve
      place: yard
      text: >-
        You say it at {yard}, at dusk, in front of his sawyers. {reeve} turns to answer and addresses a post.
        Then he walks into the sawhorse. The man is blind after sundown, and has hidden it for years; he could
        never have crossed that forest by night. But the sawyers have old grudges about short pay, and they
        have begun steering him, with little pushes, towards the pit.
      approaches:
        - choice: "Get between them, and roar that you were wrong."
          test: Intimidate
          success:
            text: "You plant yourself on the brink and call yourself a fool so fiercely that they step back. {reeve} holds your sleeve as far as his door, and shuts it in your face."
          failure:
            text: "They call out helpful directions until he steps over the edge. It is eight feet. He will walk with two sticks now, and the steward will have to be told why."
            costs: [shame]
    - name: The Baker Accused
      kind: wrong
      suspect: baker
      place: bakehouse
      text: >-
        You say it at {bakehouse}, with the shop full. They turn the place over for {you}, gladly, and find no
        witchcraft, only chalk for stretching the flour. Her apprentice sobs that she has not been near the
        forest all year, and three neighbours bear him out. It is plainly true. But everyone here has eaten
        that chalk, and somebody has said the word witch, to see how it sounds on {baker}.
      approaches:
        - choice: "Take it back, and haggle them down to a refund."
          test: Bargain
          success:
            text: "You own your mistake, and propose a free loaf a week for every house. They fall to arguing about the size. {baker} sits down on the floor, with her hand at her throat."
          failure:
            text: "Nobody wants a loaf. They pull down her oven, brick by brick, and chalk the word on her back. She stands in the lane, perfectly quiet, looking at {you}."
            costs: [shame]
    - name: The Clerk Accused
      kind: wrong
      suspect: clerk
      place: chapel
      text: >-
        You say it on the steps of {chapel}. {clerk} goes in, and comes back with a paper that he had hoped
        never to show: he was in the debtors' prison when the oaks began to die. The crowd pushes past him
        anyway, and finds the pamphlets he has written to sell at the burning. They are all in it, by name,
        as simple rustics. Someone fetches a hammer and asks which hand he writes with.
      approaches:
        - choice: "Admit your error, and cite the old curse on harming a clerk."
          test: Folklore
          success:
            text: "You remind them of the parish that struck its clerk, and had no lawful weddings for thirty years. The hammer goes behind a back. {clerk} thanks {you}, icily, for the correction."
          failure:
            text: "They have never heard of it, and they shut the door with {you} outside. From that day the register of {village} is kept in a large, wandering, left-handed scrawl."
            costs: [shame]
    - name: The Last of the Salt
      kind: confrontation
      suspect: reeve
      place: yard
      text: >-
        You go to {yard} at first light. {reeve} is behind the stacks in his shirtsleeves, burning empty salt
        sacks. A cow horn and a lantern lie ready to go on next. “Green oak belongs to the parish,” he says.
        “Dead oak belongs to me. I didn't write the charter. She would keep asking about the deer.” His horse
        is saddled for meeting the judge. He picks up his iron-shod staff.
      prompt: "He does not even dislike her much. Does that make it better or worse?"
      approaches:
        - choice: "Show him the bill of sale, and read out the date."
          talk: Bargain
          to: reeve
          needs_proof: true
          difficulty: Routine
          success:
            text: "You offer him terms: fraud, confessed, or murder, proved. He works both sums, moving his lips. Then he asks whether he might put his coat on before {constable} comes."
          failure:
            text: "“A clerical slip,” he says, and twitches it out of your fingers into the flames. The staff takes {you} in the ribs. He rides off towards the green to swear."
            costs: [hurt]
        - choice: "Snatch the sacks from the fire and show his sawyers."
          test: Coordination
          difficulty: Challenging
          success:
            text: "You hook out three, with his name stencilled on them, just as the sawyers come in at the gate. They all kept pigs. One of them takes hold of the horse."
          failure:
            text: "He tips {you} into the blaze with the end of his staff, and you roll out with your sleeves burning. {reeve} kicks the horn into the flames, mounts, and trots away to the green, where the judge's trumpet is sounding."
            costs: [hurt]
        - choice: "Keep him from his horse by force."
          fight: Road Agent
          to: reeve
          weapon: Measuring Staff
          text: "He has six feet of ash wood, marked off from end to end, and knows to the inch how far it reaches."
          allies:
            foe: Press Ganger
            name: hired carter
            plural: hired carters
            weapon: Cant Hook
            text: "“Fire-raisers!” he shouts, pointing at his own fire. It brings {allies} in at the back gate, down from the wagons on the ridge and not to be paid until the oaks are felled."
          success:
            text: "The staff snaps at the four-foot mark. You tie him with his own reins and stamp out the fire, saving enough sacks for any judge."
          failure:
            text: "He stays to see the last sack burnt, and rides out. By the time you can follow, the bell is ringing for the judge and the whole village is on the green."
    - name: The Sheet and the Pail
      kind: confrontation
      suspect: baker
      place: oaks
      text: >-
        Before dawn you follow {baker} out to {oaks}. She carries a pail of lye and a folded sheet, and
        stops to stamp down a long mound. Then she sees {you}. “My husband never ran off. Twenty years
        he knocked me about, and one night I had the oven rake in my hand. The pigs would have had him
        up at
        acorn time, and then they talked of searching.” She unhooks a bread knife from her belt. “I've
        had one summer of my own. She's had seventy.”
      prompt: "The whole village heard, for twenty years. What have you heard through a wall, and let be?"
      approaches:
        - choice: "Hold up the cut sack, and ask what she thought while sewing."
          talk: Charm
          to: baker
          needs_proof: true
          difficulty: Routine
          success:
            text: "She looks at the little dress-shaped hole. “I hemmed it,” she says. “I don't know why I hemmed it.” The knife slides into the leaves, and she lets {you} lead her back."
          failure:
            text: "“I thought of the rope,” she says, and flings the lye. While you scrub your blistering arms with wet moss she is away to the green, to swear the last oath."
            costs: [hurt]
        - choice: "Promise to make the village swear to what he did, and order her home."
          test: Leadership
          difficulty: Challenging
          success:
            text: "You say that thirty households heard it, and that you will have every one of them on oath. Nobody has ever offered to take her side. She gives {you} the knife, handle first."
          failure:
            text: "“They turned up their lamps and sang,” says {baker}, and is off by paths she knows in the dark. You blunder after her through the thorns, towards the sound of the judge's horn."
            costs: [strain]
        - choice: "Bar the path, and take the knife from her."
          fight: Deserter
          to: baker
          weapon: Bread Knife
          text: "She has kneaded dough for thirty years and has arms like a bargeman's. She keeps herself between {you} and the mound."
          allies:
            foe: Night Watchman
            name: witch-watcher
            plural: witch-watchers
            weapon: Pitchfork
            text: "She kicks the sheet to your feet and screams “Witch!” as only she can. It fetches {allies} from the edge of the wood, after a long night on cider and rowan berries."
          success:
            text: "You get her wrist behind her at last, and bind it with the ghost's sheet. All the way back she begs {you} to say that it was only a molehill."
          failure:
            text: "She wipes the knife on her apron and goes to meet the judge. You come out of the forest well behind her, and see the crowd already gathered on the green."
    - name: One More Day
      kind: confrontation
      suspect: clerk
      place: oaks
      text: >-
        You track {clerk} to the oldest tree at {oaks}. He has just ticked a living oak with his pen, and it
        is wailing as it blackens. Pale light drains down into the ground, where something swallows. “That was
        today,” he says. “I should have died in April. It takes a tree a day, but it will give thirty years
        for her. She has burnt so many of its children.” White roots stir about his shoes.
      prompt: "He only wants to go on living. What would you sign away for one more day?"
      approaches:
        - choice: "Open his almanac, and make him account for the days."
          talk: Scrutinize
          to: clerk
          needs_proof: true
          difficulty: Routine
          success:
            text: "You read out the dates, and ask what he did with each. Copying, mostly. An oak four centuries old went on a wet day's indexing. He caps his ink and comes with {you}."
          failure:
            text: "“I was alive,” he says. “It was lovely.” The ground opens an eye at {you}. When you can move again, he is far down the path to the green."
            costs: [fright]
        - choice: "Speak the old words that dispute a bargain."
          test: Folklore
          difficulty: Challenging
          success:
            text: "You say three times, to the roots, that he is selling what he does not own. There is a long, legal silence underground. They let go of him, and he drops to his knees."
          failure:
            text: "You have the words in the wrong order. Roots pin {you} by the ankles while he bows and goes to meet the judge, and you must tear yourself loose to follow."
            costs: [strain]
        - choice: "Drag him out from among the roots."
          fight: Bog Body
          to: clerk
          weapon: Penknife
          text: "He has only a penknife, but there is the strength of ninety oaks in the arm, and your first blow rings as if on timber."
          allies:
            foe: Bog Body
            name: walking root
            plural: walking roots
            weapon: White Tendrils
            text: "The thing below looks after its customers. The leaf mould heaves and puts up {allies}, man-high, blind and white as a leek."
          success:
            text: "You heave him on to bare rock, where nothing can reach up to him, and he is a sick man in a muffler. He weighs very little on the way back."
          failure:
            text: "He begs your pardon and sets off to swear his oath. You find your feet at last, and reach the green as the judge is finishing."
    - name: The Pile
      kind: last chance
      place: village
      text: >-
        The trial has taken as long as the judge's horse took to drink. {burner} is roped to the stake, and
        {culprit} has put the torch to the windward side. Three men are sitting on {constable}. “A fire once
        cheated!” he bawls at {you}. “Get her off it and he has to hear the case!” The bundles catch one after
        another, each with its label.
      approaches:
        - choice: "Go up the burning pile and cut her loose."
          test: Athletics
          success:
            text: "“Left side, it's greener,” she coughs. You go up the left side, saw through the rope, and fall off the back with her. The judge sighs, dismounts, and has {culprit} held."
          failure:
            text: "The pile slides under {you} and rolls {you} out on the grass with your sleeves alight. Neighbours beat out the flames, and then keep hold of {you} until it is too late."
            costs: [hurt]
        - choice: "Fight through the judge's guard and rake the fire apart."
          fight: Mercenary
          foe_name: "The judge's halberdier"
          weapon: Halberd
          text: "The judge's halberdier stands between {you} and the flames. He has attended many of these, and has brought a peg for his nose."
          allies:
            foe: Night Watchman
            name: javelin man
            plural: javelin men
            weapon: Half-Pike
            text: "The judge lifts one finger from the reins, and spares {allies} from his escort. He would like this over before the wind changes."
          success:
            text: "You take his halberd and drag the blazing bundles out among the people who brought them. {burner} is singed and swearing. The judge calls for a chair, and for {culprit}."
          failure:
            text: "The halberd sweeps {you} back among the onlookers, who close up in front so as not to lose their view. The smoke thickens, and goes straight up."
    - name: The Torch
      kind: last chance
      place: village
      text: >-
        Sentence has been passed, and the judge is asking about lunch. {culprit} walks towards the stake with
        the torch, down a lane of neighbours in their holiday clothes. {burner} has shut her eyes. {constable}
        grips your arm. “If that torch goes out, the fire's cheated, and there has to be a proper hearing. It's
        custom.” There are twenty paces left, and a horse trough at the fifteenth.
      approaches:
        - choice: "Dive through the crowd and knock the torch into the trough."
          test: Coordination
          success:
            text: "You go under one elbow and over a stool, and hit the torch with both hands. It hisses. In the hush you tell the judge what {culprit} has done, and he is obliged to listen."
          failure:
            text: "Somebody puts out a foot. You never learn who. Your head meets the stone trough at a full run, and when you can see again, everything is lit orange."
            costs: [hurt]
        - choice: "Fight past the blacksmith, who is keeping the lane clear."
          fight: Press Ganger
          foe_name: "The blacksmith"
          weapon: Forge Hammer
          text: "He has bought her charcoal for twenty years, and owes her for the last three. He brings up his hammer."
          allies:
            foe: Angry Villager
            name: sightseer
            plural: sightseers
            weapon: Milking Stool
            text: "People have walked from three parishes for this. The lane closes, and you are facing {allies} in holiday clothes, with a place at the front to lose."
          success:
            text: "The smith goes down, and you tread the torch out in the mud a yard from the kindling. {constable} lays a hand on {culprit}, and demands a hearing in a voice that cracks."
          failure:
            text: "The smith bundles {you} out of the lane and holds {you} there, his own face turned away. Behind him something begins to crackle."
