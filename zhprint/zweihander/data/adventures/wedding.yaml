# Three keepers have a cover each, and whoever has the Dove has poisoned it. Under every truth the
# dowager peels apples whole and wears a spur, the arbiter halves biscuits and sheds lilac powder, and
# the nurse gives bread and sugar and scorches rings. Each is at table for one course.
The Marchpane Dove:
  shape: heist
  blurb: "A wedding is to end fifty years of murder. Something on the menu must be changed before the toast, and two hundred armed relations must not notice."
  known_as: [wedding]
  titles: ["Thirty-One All", "The Marchpane Dove", "A Little Bitter"]
  truths: [dowager, arbiter, nurse]
  terrain: forest

  what:
    if dowager: >-
      A feud ends at tonight's toast, when bride and groom eat a marchpane Dove. Three keepers each guard
      a sealed dish cover, and two of those hide bricks. The party must find the Dove, and swap in the Double.
      *{dowager.full}* has it, in {@south}, and has poisoned it. Fifty years ago, dying, she swore to
      last as long as the quarrel, and something was listening. Her *second plan* is to drop the
      hall's iron crown on the groom at the toast, with the family dead to help.
    if arbiter: >-
      A feud ends at tonight's toast, when bride and groom eat a marchpane Dove. Three keepers each guard
      a sealed dish cover, and two of those hide bricks. The party must find the Dove, and swap in the Double.
      *{arbiter.full}* has it, in {@muniment}, and has poisoned it. He takes a tenth of every
      blood-price, and has borrowed against the next forty. His *second plan* is {innkeeper}, a dead
      Heron who got better. If he is recognised before the toast, the score is not level and the
      peace is void.
    if nurse: >-
      A feud ends at tonight's toast, when bride and groom eat a marchpane Dove. Three keepers each guard
      a sealed dish cover, and two of those hide bricks. The party must find the Dove, and swap in the Double.
      *{nurse.full}* has it, in {@laundry}, and has poisoned it for the bride, to whom the groom always
      passes his marchpane. She has laid out five of his brothers. Now that he means to eat his
      share, her *second plan* is to drug him and steal him in a hamper, so that the bride eats it all.
  so_far:
    - if dowager: "A month ago the bride's Herons and the groom's Stoats signed a treaty, and the Dowager began to cough."
      if arbiter: "A month ago the bride's Herons and the groom's Stoats signed a treaty. The Arbiter's bankers wrote the same day, and he ordered forty coffins, for resale."
      if nurse: "A month ago the bride's Herons and the groom's Stoats signed a treaty. Nurse was told while she was darning the fifth boy's shirt."
    - "On Wednesday the cook shuffled the covers. The Dowager, the Arbiter and Nurse each took one, and peeped. The two with bricks have small secrets, which make them look guilty."
    - "On Thursday the one with the Dove warmed off the seals, and painted its tail with wolfsbane."
    - if dowager: "Mossop, the groom's taster, could not bear to be forbidden it, and tried a cover a day. Today he reached the third, by the ivy."
      if arbiter: "Mossop, the groom's taster, could not bear to be forbidden it, and tried a cover a day. Today he reached the third, by the deed hoist."
      if nurse: "Mossop, the groom's taster, could not bear to be forbidden it, and tried a cover a day. Today he reached the third, by the linen chute."
  running:
    if dowager: >-
      *Before dinner,* give them {@book} and {@notice}, from Mossop's pocket. The party has three favours,
      each worth one of the preparations on their map's back. Only {@lawn}, {@porch} and {@kitchen} are open.
      *Dinner* is soup, fish, roast, speeches and jellies, a course to every two rooms. Guests and footmen
      pass any door but a keeper's. Being remarked on raises the alarm, which at six brings on the toast.
      Marchpane melts, so the right keeper is the one with no fire, who is away at table for the fish. The swap is {@lift}. The roast
      brings {@compliments}, and the jellies the second plan, whatever they have done. End with {@toast},
      where a missed swap has one last chance.
    if arbiter: >-
      *Before dinner,* give them {@book} and {@notice}, from Mossop's pocket. The party has three favours,
      each worth one of the preparations on their map's back. Only {@lawn}, {@porch} and {@kitchen} are open.
      *Dinner* is soup, fish, roast, speeches and jellies, a course to every two rooms. Guests and footmen
      pass any door but a keeper's. Being remarked on raises the alarm, which at six brings on the toast.
      Marchpane melts, so the right keeper is the one with no fire, who is away at table for the soup. The swap is {@lift}. The roast
      brings {@compliments}, and the jellies the second plan, whatever they have done. End with {@toast},
      where a missed swap has one last chance.
    if nurse: >-
      *Before dinner,* give them {@book} and {@notice}, from Mossop's pocket. The party has three favours,
      each worth one of the preparations on their map's back. Only {@lawn}, {@porch} and {@kitchen} are open.
      *Dinner* is soup, fish, roast, speeches and jellies, a course to every two rooms. Guests and footmen
      pass any door but a keeper's. Being remarked on raises the alarm, which at six brings on the toast.
      Marchpane melts, so the right keeper is the one with no fire, who is away at table for the roast. The swap is {@lift}. The roast
      brings {@compliments}, and the jellies the second plan, whatever they have done. End with {@toast},
      where a missed swap has one last chance.
  short_game: >-
    Spend all three favours in one scene, without tests, and skip the speeches. The cook knows what is to be
    seen in {larder}. A wrong keeper's door is ajar, and shows a brick. Faced with {PROOF}, the
    poisoner says why, and nothing more.
  opening: >-
    The Herons and the Stoats have been killing each other for fifty years, and stand at thirty-one
    all. This morning {bride.full} married {groom.full} to end it. The peace begins tonight, at the
    toast, when the two of them eat a marchpane Dove that nobody is allowed to taste.


    She has asked you down to {boathouse}, as the only people here who are nobody's cousin, and has
    got as far as “I have a feeling,” when the groom's taster comes in. His name is Mossop. He is
    holding half a gilt sugar feather. “I took the liberty, my lady,” he says. “A little bitter.” He
    dies without disturbing anything.


    “A fishbone,” says the bride clearly, in case of listeners. Then she drags a hatbox from under a
    punt. “Cook made two. This is the Double. The other is under one of three guarded covers, and I do
    not know which. If we refuse it, or lose it, or say one word against it, that is war. So you are
    going to find it and change it, during dinner. Take his feet.”

  hooks:
    Academic:
      - "You were engaged to compose the wedding ode. The fee is payable after the toast, and only if both parties are breathing."
      - "You have spent three years on a history of the feud, and have already written the last chapter. You will not have it spoiled by events."
    Commoner:
      - "Your village lies between the two houses, and has been burnt by each to annoy the other. Nobody keeps that score, but you can count."
      - "You came with a load of eggs for the wedding. Mossop was the only one who asked your name, and he saved you a chop."
    Knave:
      - "The bride found you among the wedding presents with a sack. She says that she can use you, and that so can the hangman."
      - "You have bet everything you own, and some things you do not, that this marriage will last until Sunday. The odds seemed generous."
    Ranger:
      - "Whoever works these woods finds what the feud leaves in them. You have carried out four young men so far, two of each sort."
      - "You guided the groom's party through the forest, and swore that they would all go home again."
    Socialite:
      - "Each house believes that the other invited you. The bride has checked the lists, and thinks that such a gift should not be wasted."
      - "You first suggested this match, as a joke, at somebody else's party. You have been taking the credit for a year."
    Warrior:
      - "The bride wanted somebody armed on the premises who had no opinion about the regatta."
      - "You have fought for each house in turn, and one of the sixty-two is your work. His mother is here, and has smiled at you."
  moments:
    Academic:
      - {at: &kept {if dowager: south, if arbiter: muniment, if nurse: laundry}, text: "Two uncles have come to inspect the seals, and ask {hero} which house began it. It was a footman, who muddled two place cards. Told so, they sit down on the floor, and inspect nothing tonight: +20 to see to the Dove. Does {hero} tell two men what their sons died of?"}
      - {at: hall, text: "The poet is drunk, and {hero} is pushed up to give the ode. Ask for two lines. If they flatter both houses equally, ignore the alarm's next rise. If they run on, a friend may cross the hall unseen."}
    Commoner:
      - {at: boathouse, text: "The Stoats' steward looks in, and picks {hero} to witness a paper. Death money is payable for poison, but not for fishbones. To refuse raises the alarm, and to sign beggars Mossop's widow. He has a pen ready."}
      - {at: kitchen, text: "A charcoal burner is at the door for scraps, and is being helped into Mossop's coat. He asks {hero} what the last man left for. If he is warned off, {hero} must taste the groom's dinner, and so has a place at the high table."}
    Knave:
      - {at: *kept, text: "{hero} knows the bishop who is loitering here. Last year he was a horse coper, and he is after the silver. He will faint to order, which fills a box of {@lift}, if {hero} carries out eleven forks for him. They clink."}
      - {at: porch, text: "The cloakroom boy is asleep, and {hero} is alone with two hundred ticketed swords. There is time to steal one worth a farm, or to swap all the tickets, which cancels the alarm's Second swords. Which?"}
    Ranger:
      - {at: boathouse, text: "{hero} knows the smell of wolfsbane, and a weed on the bank that fights it. There is enough to keep one eater alive, though not upright. Who is to carry it, the bride or the groom?"}
      - {at: lawn, text: "The Stoats' present, a live boar in a white ribbon, has been nine days in its crate. It looks at {hero}. Watered and let go, it will draw off any one pair of sentries, and be hunted for it. Does {hero} draw the pegs?"}
    Socialite:
      - {at: boathouse, text: "The groom draws {hero} aside, and asks whether she likes him at all. She does, and would die sooner than say so. If {hero} tells him, they have {DUCK} for nothing, and she knows who told."}
      - {at: hall, text: "A Heron widow and a Stoat widower each ask {hero}, privately, what the other has just said. It was unforgivable. What does {hero} report? For anything handsome, ignore the alarm's next rise. They are engaged by the jellies."}
    Warrior:
      - {at: *kept, text: "The Stoat sentry is seventeen, and is to kill the Heron one if anything goes wrong. He asks {hero} what it is like. If he is told the truth, he leaves his post to be sick, and later fills a box of {@toast}."}
      - {at: porch, text: "The porter, an old soldier, asks {hero} for a word of honour instead of a search. Given, it passes the whole party, hatbox and all. He will lose his place if {hero} draws steel. Is it given?"}

  map: {kind: site, style: building, square: 2}
  ways:
    - between: [porch]
      kind: door
      text: "For guests, who are announced and searched."
      finds:
        - {text: "They are announced. The hatbox is a present.", needs: CARD}
        - {text: "Without a card, each house can be led to think that they belong to the other.", test: Guile, difficulty: Challenging, failing: "They are let in, and both houses ask about them.", harm: alarm}
    - between: [kitchen]
      kind: door
      text: "For servants, who are counted."
      finds:
        - {text: "They are given something to carry.", needs: LIVERY}
        - {text: "An apron and a cross look will do, below stairs.", test: Disguise, failing: "The count comes out wrong, and is reported.", harm: alarm}
    - between: [larder]
      kind: crawl
      text: "The ice chute. Nobody watches it."
      finds:
        - {text: "It is like being swallowed by a pike. Tick the Double.", test: Toughness, difficulty: Routine, failing: "They stick until enough has melted, and arrive the same colour as Mossop.", harm: strain}
    - if dowager: {between: [cellar], kind: barred, text: "The water gate, from the lake. It is barred within, and something dry is leaning on the bar. It opens only from inside."}
      if arbiter: {between: [cellar], kind: door, text: "The water gate, from the lake. Long crates marked HAMS are being punted in until the fish. Nobody looks inside, and each would hold a person."}
      if nurse: {between: [cellar], kind: barred, text: "The water gate, from the lake. It is barred until the roast. After that it is on the latch, and the hinges have been buttered."}
    - {between: [porch, hall], kind: door}
    - {between: [hall, kitchen], kind: door}
    - {between: [kitchen, larder], kind: door}
    - {between: [kitchen, cellar], kind: stair}
    - {between: [porch, gallery], kind: stair, heard: "The great stairs, for guests. Anyone else raises the alarm.", back: "The great stairs, for guests."}
    - {between: [kitchen, gallery], kind: stair, heard: "The back stairs, for anyone with a dish. Anyone else raises the alarm.", back: "The back stairs, for dishes."}
    - between: [laundry, kitchen]
      kind: door
      towards: laundry
      text: "A pair of sentries, as in {@gallery}."
      back: "It has two sentries."
      finds:
        - {text: "The sentries pass anyone with clean hands and something badly stained.", test: Guile, difficulty: Routine, failing: "They are passed, and their names taken.", harm: alarm}
    - between: [south, gallery]
      kind: door
      towards: south
      finds:
        - {text: "The sentries pass callers of good family, and trays.", test: Charm, failing: "They are passed, and looked up in the peerage.", harm: alarm}
    - between: [muniment, gallery]
      kind: door
      towards: muniment
      finds:
        - {text: "The sentries pass anyone with a grievance in writing.", test: Counterfeit, difficulty: Routine, failing: "They are passed, and the grievance is believed.", harm: alarm}
    - only: [dowager]
      between: [south]
      kind: window
      secret: true
      text: "Mossop's way. Rungs are hidden in the ivy, put there for an elderly card player."
      finds:
        - {text: "They arrive behind the curtains, and fill one box of {@lift}.", test: Athletics, difficulty: Routine, failing: "They arrive, after sliding back to exactly the height of the swan.", harm: knock}
    - only: [arbiter]
      between: [cellar, muniment]
      kind: shaft
      secret: true
      towards: muniment
      back: "A deed hoist, inside a press."
      text: "Mossop's way: a deed hoist, behind the crates."
      finds:
        - {text: "They arrive inside a press, and fill one box of {@lift}.", test: Athletics, difficulty: Routine, failing: "They arrive, with no skin on their palms.", harm: knock}
    - only: [nurse]
      between: [gallery, laundry]
      kind: shaft
      secret: true
      towards: laundry
      back: "A linen chute, too smooth to climb."
      text: "Mossop's way: a linen chute, behind the late Colonel's portrait."
      finds:
        - {text: "They land in the sheets, and fill one box of {@lift}.", test: Coordination, difficulty: Routine, failing: "They land, and the basket has been moved.", harm: knock}

  clock:
    name: "The Bill of Fare"
    public: "Three hours to dress, then soup, fish, roast, speeches and jellies. The toast comes last."
    ticks: "Before dinner, a step passes with each favour, spent or wasted. At dinner, one passes after every two rooms that they stop in, after {@lift}, or when they lose time. Groups that split up share their steps."
    steps:
      - {label: "Three o'clock", text: "Mossop goes up to {larder} on a plank, as a salmon. The presents are unpacked. Each house has given the other knives."}
      - label: "Four o'clock"
        text:
          if dowager: "Two cousins shake hands on the lawn. From an upper window comes a fit of coughing."
          if arbiter: "A boy is sent off at a gallop, with a note for an inn."
          if nurse: "The groom confides that he has kept down a whole marchpane mouse. “I told Nurse at lunch. She was so pleased that she dropped the iron.”"
      - {label: "The dressing bell", text: "The couple are fetched. The house opens, and they may go in with the soup."}
      - {label: "The soup", text: "Two hundred people wait for somebody else to start."}
      - {label: "The fish", text: "Everyone is very careful of the bones. The Stoats quietly saddle their horses."}
      - {label: "The roast", text: "The poisoner has heard who was with Mossop at the end, and sends them {@compliments}."}
      - {label: "The speeches", text: "An uncle begins at the first funeral. The Herons quietly lock the park gates."}
      - {label: "The jellies", text: "The surprise. This is the last chance for {@lift}."}
      - {label: "The toast", text: "All three covers are carried into {hall}, and two bricks are applauded. Play {@toast}."}
  tracks:
    - name: "The Double"
      boxes: 4
      text: "The spare Dove, as big as a goose. Tick a box when its bearer is hit, or fails a test of Brawn or Agility. It loses a toe, a wing tip, the olive branch, the head. The cook can mend one box, once."
      empty: "It is a heap. Rebuilding it takes a step, and it will look like a hen: every test to do with the Dove is at −10."

  words:
    CARD: "They have place cards, and may go wherever guests do."
    LIVERY: "They are hired footmen, and may go wherever a dish does."
    RIBBON: "They have a fresh ribbon for a cover, with both houses' seals."
    FAN: "Fourteen aunts will come and look at somebody: ignore two rises of the alarm."
    LADLE: "The kitchen will drop, delay or send up whatever they ask."
    DUCK: "The groom has his speech by heart, and can spin it out: ignore one step at dinner."
    SWAPPED: "The harmless Dove is under the cover."
    PROOF:
      if dowager: "They hold a phial of brown gum, and a physician's letter."
      if arbiter: "They hold a bill for the groom's death, dated tomorrow."
      if nurse: "They hold a gummy pastry brush, and a list."
    YIELDED: "The poisoner has given up, too late to stop what was begun."

  conclusions:
    where:
      if dowager: "The Dowager has the Dove, in {south}."
      if arbiter: "The Arbiter has the Dove, in {muniment}."
      if nurse: "Nurse has the Dove, in {laundry}."
    second:
      if dowager: "If the Dove fails, the iron crown will fall."
      if arbiter: "If the Dove fails, a dead Heron will turn up alive."
      if nurse: "The groom is going to be stolen."
    why:
      if dowager: "She will live exactly as long as the feud."
      if arbiter: "He has borrowed against the next forty deaths."
      if nurse: "It is meant for the bride, because of five dead boys."
  clues:
    tasted:
      text:
        if dowager: "Mossop tasted ivy, then apple peel, then the Dove."
        if arbiter: "Mossop tasted rope, then half a biscuit, then the Dove."
        if nurse: "Mossop tasted a stocking, then bread and sugar, then the Dove."
      proves: [where]
    chimney: {text: "Marchpane melts, and one keeper has let the fire go out.", proves: [where]}
    ice:
      text:
        if dowager: "Somebody with one spur has been fetching ice."
        if arbiter: "Somebody who sheds lilac powder has been fetching ice."
        if nurse: "Somebody with a hand-warmer has been fetching ice."
      proves: [where]
    wasps: {text: "The wasps have found one door, and are dying there.", proves: [where]}
    furtive:
      text: {if arbiter: "The Dowager bolts her door, and talks to somebody.", else: "The Arbiter bolts his door, and talks to a cupboard."}
      misleads: true
    article:
      text:
        if dowager: "The couple must kneel under the crown, and stay there."
        if arbiter: "The peace is void if the score is not level."
        if nurse: "If either is absent, the other eats the whole Dove."
      proves: [second]
    errand:
      text:
        if dowager: "Goose grease has gone up to the winch."
        if arbiter: "One more place has been laid than there are living guests."
        if nurse: "Poppy syrup and the largest hamper have been sent for."
      proves: [second]
    below:
      text:
        if dowager: "The family dead are getting up."
        if arbiter: "One coffin has air holes, and a tenant."
        if nurse: "A punt is ready, made up like a cot."
      proves: [second]
    past:
      text:
        if dowager: "She was dying once, and has not had a cold since."
        if arbiter: "His bankers have come to the wedding."
        if nurse: "She laid out five, and knows that the sixth passes his marchpane to the left."
      proves: [why]
    token:
      text:
        if dowager: "The first widow's wreath withers at a kind word."
        if arbiter: "Forty coffins, bought on credit, for resale."
        if nurse: "Five posies in double bows, and a sixth for a bride."
      proves: [why]
    motive:
      text:
        if dowager: "A physician gave her a month, fifty years ago."
        if arbiter: "He has billed for tomorrow, and mislaid two apologies."
        if nurse: "She thought that Mossop only did hot dishes, and is sorry."
      proves: [why]

  heist:
    goal: *kept
    preparations: [CARD, LIVERY, RIBBON, FAN, LADLE, DUCK]
    offers:
      CARD: "Get places at dinner, as guests."
      LIVERY: "Get hired as footmen."
      RIBBON: "Come by a spare ribbon, with both houses' seals."
      FAN: "Make friends among the aunts."
      LADLE: "Win over the kitchen."
      DUCK: "Take the groom through his speech."
    time_for: 3
    watches:
      - name: "The soup"
        posts:
          porch: "The butler, and ushers with the list."
          hall: "The company, and the Arbiter, saying both graces."
          kitchen: "The cook, counting footmen."
          gallery: "The band, tuning."
          south: "Two sentries. The Dowager, at cards."
          muniment: "Two sentries. Only the clerk."
          laundry: "Two sentries. Nurse, ironing."
      - name: "The fish"
        posts:
          porch: "The porter."
          hall: "The company, the butler, and the Dowager, being seen."
          kitchen: "Uproar. Nobody is counted."
          gallery: "The band, playing too loudly for a cry to be heard."
          south: "Two sentries. Only the card table."
          muniment: "Two sentries. The Arbiter, at his first dinner."
          laundry: "Two sentries. Nurse, airing a vest."
      - name: "The roast and speeches"
        posts:
          porch: "Young men, visiting their swords."
          hall: "The company. Nurse cuts up the groom's meat, and leaves at the speeches."
          kitchen: "The cook, lying down. Scullions."
          cellar: "The butler, counting bottles."
          gallery: "The aunts, with a view of both doors."
          south: "Two sentries. The Dowager, winning."
          muniment: "Two sentries. The Arbiter, at his second dinner."
          laundry: "Two sentries. Only the maids, until the speeches."
      - name: "The jellies"
        posts:
          porch: "Ushers. Nobody may leave."
          hall: "The company, getting to its feet."
          kitchen: "The cook, guarding the cake."
          larder: "Every maid in the house."
          cellar: {if dowager: "Open tombs.", if arbiter: "An empty bottle.", if nurse: "A bodyguard, holding a punt."}
          gallery: {if dowager: "The Dowager, admiring the winch.", else: "Bearers, practising the slow march."}
          south: {if dowager: "Four sentries, and the card table.", else: "Four sentries, and the Dowager."}
          muniment: {if arbiter: "Four sentries, and the clerk. The Arbiter is in the hall, with the register.", else: "Four sentries, and the Arbiter."}
          laundry: {if nurse: "Four sentries, and the maids. Nurse is on her way to the water gate.", else: "Four sentries, and Nurse."}
    alarm:
      - {label: "Eyebrows", text: "Somebody asks who those people are. Nothing else, yet."}
      - {label: "Remarks", text: "Ushers stand at both stairs, and look into boxes. The Double needs a disguise, or another road."}
      - {label: "A cousin", text: "A lanky Heron is told to keep them company, and does, until he is lost, bribed or made drunk."}
      - {label: "Hands under the table", text: "Each house suspects the other of something. Tests of Fellowship are at −10."}
      - {label: "Second swords", text: "The cloakroom is emptied. {CARD} and {LIVERY} no longer pass a door without a test."}
      - {label: "Let us get it over", text: "Both houses call for the Dove at once. Finish the scene, spring the surprise, and play {@toast}."}
    surprise:
      if dowager: >-
        The dead come to dinner. They file up from {cellar} in their burial clothes, and each house
        takes them for the other's country relations. They are making for the winch, where the Dowager
        has her hand on the catch. It has been such a friendly evening that she can hardly stand.
      if arbiter: >-
        A stout, tearful man has wandered into {hall} and is looking for his mother. It is
        {innkeeper}, whose funeral half the room attended. The Arbiter has opened the register, and is
        waiting for somebody to scream. They now have a second thing to steal, and it wants to sing.
      if nurse: >-
        The groom's chair is empty. He was called out to have his hair brushed, and took his spoonful
        like a good boy. Somebody else has been planning a robbery, and a hamper is leaving by way of
        {kitchen}, snoring: {@getaway}. In a short game it sticks in the door.

  places:
    boathouse:
      name: "the Old Boathouse"
      note: "the start; across the lake from the house"
      minutes: 15
      read: >-
        A rotting pavilion on stilts, with punts below and a swan in charge. Across the water stands
        the house: ninety windows, with loopholes between them. The loopholes have been filled with
        flowers.
      features:
        - name: "Mossop"
          text: "He ate first for nineteen years. There is a *notebook* in his waistcoat, and an *invitation* marks the place."
          finds:
            - {text: "He wrote down everything that he ever put in his mouth.", handout: book}
            - {text: "It has the rules on the back.", handout: notice}
        - name: "Three favours"
          text: "White rosettes, each good for one request in the bride's name. A preparation costs a favour and an hour, however they split up. If its test fails they still have it, and the alarm rises. Questions are free."
          finds:
            - "She suggests *place cards*, the *seals* or the *aunts*, all on {@lawn}; *livery*, at {@porch}; the *cook*, in {@kitchen}; or doing something about her husband's *speech*. The rest of the house is locked until dinner."
      later:
        "3": "Only the swan. The couple are at the high table, and can be whispered to."
      leads:
        lawn: "Both families, taking the air."
        kitchen: "The woman who made the Dove."

    lawn:
      name: "the Guest Lawn"
      note: "open all day"
      minutes: 15
      read: >-
        The Stoats have pitched striped silk tents, with a ditch round them that is said to be for
        drainage. Herons and Stoats pace the grass in pairs, bowing, each with one arm out of sight.
        Behind them the house smokes from a great many chimneys.
      features:
        - name: "The seating committee"
          text: "Five uncles a side are moving *name cards* about a plan, with daggers."
          finds:
            - {text: "For a favour and an ancient precedent, they are put below the falconer.", test: Folklore, difficulty: Routine, failing: "They are seated, and it is resented.", harm: alarm, gains: CARD}
        - name: "The chimneys"
          text: "Any gardener can say which is whose."
          finds:
            - text:
                if dowager: "The Arbiter's and the laundry's are smoking. The Dowager's is not, and her window is open, above some trampled *ivy*."
                if arbiter: "The Dowager's and the laundry's are smoking. The Arbiter's is not, though he feels the cold in both feet equally."
                if nurse: "The Dowager's and the Arbiter's are smoking. The laundry's is not, with two hundred napkins to boil."
              clue: chimney
        - name: "The border"
          text: "There is a hole in it, where the *wolfsbane* was."
          finds:
            - "It went on Thursday, and the bed was raked after. All three keepers take the air here, and the gardener is paid not to look at them."
      later:
        "4": "Coachmen, dicing. The aunts and the old lord have gone in."
      leads:
        porch: "The front door."
        larder: "A hatch in the bank, where the ice goes in."
        cellar: "An arch at the waterline."
        south: {if dowager: "Up the ivy."}

    porch:
      name: "the Great Porch"
      note: "the guests' way in; open all day"
      minutes: 5
      map: {squares: A2-F7, side: west, furniture: [table], scenery: {statue: A3 A6, counter: C2-E2}}
      read: >-
        Two stone herons hold up the roof, and somebody has tactfully put a stuffed stoat between
        them. There is a counter for swords, a smaller one for second swords, and a table of wedding
        presents, each with a guard.
      features:
        - name: "The cloakroom"
          text: "Anything longer than a forearm is given a *ticket*. Nobody asks about third swords."
          finds:
            - {text: "A weapon goes in as a present, a crutch or a bassoon.", test: Skulduggery, difficulty: Routine, failing: "It goes in, and is noticed later.", harm: alarm}
        - name: "The presents"
          text: "They are carried to any room that the *label* says, unopened, by real footmen."
          finds:
            - "A label will take the hatbox wherever they like, a step later. It is not carried gently: tick the Double."
      leads:
        hall: "The noise."
        gallery: "Two of the three keepers."

    hall:
      name: "the Great Hall"
      note: "where the Dove must end up"
      minutes: 5
      map: {squares: G1-P7, scenery: {table: I3-M3 I5-M5 P2-P6, bench: O4, hearth: K1-L1}}
      read: >-
        Herons sit on the left and Stoats on the right, and persons related to both are standing.
        There is sixty feet of table, with a knife in every boot beneath it. At the far end two
        hassocks wait under an iron crown: a hundred candles, on a quarter of a ton of metal.
      features:
        - name: "The high table"
          text: "The bride has the groom on her right, and a *bouquet* with a pistol in it. Three spaces have been left for the covers."
          finds:
            - "Anyone pouring wine can have six words with her. She answers without moving her lips."
            - {text: "The table has a cloth to the floor. The Double could wait under it, for a last try at {@toast}.", test: Stealth, failing: "It gets there. So does a private kick, meant for a Heron.", harm: knock}
        - name: "The lower tables"
          text: "Give a rumour to anyone who sits down, or stands still with a jug."
          finds:
            - text:
                if dowager: "A footman was sent up to the crown's winch with goose grease, at three o'clock. It has not been lowered in years."
                if arbiter: "There are a hundred Stoats' places and a hundred and one Herons'. The odd card is blank, and next to a deaf old lady in mourning."
                if nurse: "The groom's bodyguards have been told to carry down some washing, at the jellies, and not to bump it."
              test: Eavesdrop
              difficulty: Routine
              failing: "They hear it, after the whole story of the regatta."
              harm: time
              clue: errand
        - name: "The floor"
          text: "Anybody may propose a *health*."
          finds:
            - {text: "They find something that both houses dislike, such as the band. Ignore the alarm's next rise. It works once.", test: Leadership, failing: "They have mentioned the mill fire.", harm: alarm}
            - {text: "In any room, the aunts look at whoever was about to make a remark. That is how two rises of the alarm are ignored.", needs: FAN}
        - name: "The iron crown"
          text: "Its *chain* runs over a pulley to {gallery}. It drips wax on both houses alike."
      magick:
        - text:
            if dowager: "Every hard word in the room gives off a thread, and the threads all run to one old woman. They are getting very thin."
            if arbiter: "Sixty-one ghosts stand behind the chairs, waiting to be let off. The caster may count them twice."
            if nurse: "Five young men with the groom's ears stand behind his chair. They keep pointing at his medicine spoon."
      later:
        "7": "Nobody may sit down or leave while an uncle is speaking, except servants and the faint."
      leads:
        toast: "The end of dinner."

    kitchen:
      name: "the Great Kitchen"
      note: "the servants' way in; open all day"
      minutes: 10
      map: {squares: G8-P14, side: south, furniture: [table, sacks], scenery: {hearth: P10-P11 P12-P13 H14-I14 M14-N14}}
      read: >-
        Four hearths, one ox, and a stricter order of rank than upstairs. Forty people are shouting
        “Behind you.” In the middle of the floor, where everyone has to go round it, stands a cake in
        the form of a castle, with sugar defenders.
      features:
        - name: "The tray slate"
          text: "What each keeper has *sent down for* is chalked by the back stairs."
          finds:
            - "The Dowager: apples, and a sharp knife. The Arbiter: biscuits, of which half of each comes back. Nurse: bread, sugar, and coals for her hand-warmer."
            - text:
                if dowager: "Added since two o'clock, with no name: goose grease, one pound, to the gallery."
                if arbiter: "Added since two o'clock, with no name: one more dinner, Heron side. Brandy to the cellar."
                if nurse: "Added since two o'clock, with no name: syrup of poppies, and the largest hamper, with holes."
              clue: errand
        - name: "The dishes"
          text: "Each course goes up under *covers*, very like the Dove's."
          finds:
            - {text: "The Double travels as a dish, wherever they say. Or the next course is held back: ignore one step, once.", needs: LADLE}
        - name: "The ovens"
          text: "The only safe end for a poisoned Dove. The lake has swans in it, and the midden has the poor."
      later:
        "6": "The ox has gone up. There is room to swing things."
      leads:
        larder: "Where the ice is."
        laundry: "Nurse."
        compliments: "Trouble, at the roast."
        getaway: {if nurse: "A hamper, at the jellies.", else: "Leaving in a hurry."}

    larder:
      name: "the Cold Larder"
      note: "at the foot of the ice chute"
      minutes: 10
      optional: true
      map: {squares: A12-F14, side: west, furniture: [shelves, crates]}
      read: >-
        Your breath smokes. Blocks of lake ice lie in sawdust, and eleven jellies stand along a
        marble shelf. They all begin to tremble as you come in.
      features:
        - name: "The ice"
          text: "Three blocks have been *chipped*, one for each day since Wednesday. No servant was asked."
          finds:
            - text:
                if dowager: "A row of tiny pricks runs through the sawdust, such as a pastry wheel might make. It follows the left foot only."
                if arbiter: "Whoever did it sneezed, and shook a fine lilac powder over the nearest jelly."
                if nurse: "Something small, round and hot was set down on the next block, and has sunk a neat well."
              clue: ice
        - name: "The salmon"
          text: "The larger of the two is *Mossop*. He settles, now and then, and sighs."
          finds:
            - text:
                if dowager: "There is ivy down his collar, and rust on his insteps, from rungs. He climbed the outside of the house."
                if arbiter: "His palms are rope-burnt, and his knees are creased from a very small box. He smells of the cellar."
                if nurse: "His coat is rucked up to the armpits, and there is picture varnish on his nails. He slid down from behind a painting."
              test: Scrutinize
              difficulty: Routine
              failing: "They see it, just as he slowly puts out a black tongue."
              harm: fright
            - {text: "It was wolfsbane, and one feather took a quarter of an hour. Mustard and water would save an eater who was got out of the room at once.", test: Heal, failing: "They are sure only that it was not a fishbone."}
      magick:
        - {spells: [Last Rites, Dearly Departed, Beyond the Pale], text: "Mossop is sorry to have made work. He answers three questions, entirely in flavours."}
        - {text: "Only the tail of the Dove was painted. The caster can taste it from here, and has a numb lip until the toast."}
      later:
        "8": "The jellies go up. So, unless somebody checks, does the wrong salmon: raise the alarm."

    cellar:
      name: "the Undercroft"
      note: "wine on one side, Herons on the other"
      minutes: 5
      map: {squares: J1-P11, floor: -1, side: north, furniture: [crates], scenery: {barrels: J2-J7, tomb: O2-P2 O3-P3 O4-P4 O5-P5 O6-P6 O7-P7}}
      read: >-
        The family keeps its wine and its dead at the same temperature. Both are laid down by year.
        Lake water slaps at a gate at the far end, and overhead you can hear two hundred chairs.
      features:
        - name: "The tombs"
          text: {if arbiter: "Thirty-one, behind a stack of long crates marked *HAMS*. The nineteenth tomb rings hollow.", else: "Thirty-one. The nineteenth rings hollow. There are fresh *flowers*."}
          finds:
            - text:
                if dowager: "The wreath on the first is fifty years old. Its ribbon reads MAY I LAST AS LONG AS THIS QUARREL. Any kind word turns the roses brown, and an insult fills them out again."
                if arbiter: "The hams are coffins, forty of them, half with herons on the lid and half with stoats. The ticket says: on credit, trade price, for resale."
                if nurse: "Five posies have been left in defiance, each with a Stoat boy's name and a double bow. A sixth, of orange blossom, lies on the next empty shelf."
              clue: token
        - name: "The far end"
          text: "It is dark, and there is a small *noise*."
          finds:
            - text:
                if dowager: "The lids are ajar. Inside, somebody is doing up his buttons. They will not come out before the jellies, and no weight keeps them in."
                if arbiter: "One coffin has air holes, and is humming."
                if nurse: "A punt is knocking at the steps. It has a pillow, a hot brick, and a woollen rabbit."
              test: Awareness
              difficulty: Routine
              failing: "They find out by putting a hand on it."
              harm: {if dowager: fright, else: strain}
              clue: below
      magick:
        - text:
            if dowager: "Something under the first tomb once accepted a promise, and has lived on it ever since. It can be starved with forgiveness."
            else: "Thirty of the dead are longing for the toast, so that they can turn over. The nineteenth is a sack of turnips."

    gallery:
      name: "the Long Gallery"
      note: "upstairs, open to the hall on one side"
      minutes: 5
      map: {squares: C7-P9, floor: 1, overlooks: hall, scenery: {winch: N7-O7, statue: L7}}
      read: >-
        Dead Herons line one wall, with the wounds painted in. Over the rail is the top of everybody's
        head. The band has been given a corner, next to a winch, and keeps breaking down at the same
        bar. There are two doors, and at each a Heron and a Stoat stand guard, facing each other.
      features:
        - name: "The sentries"
          text: "Every keeper has a pair. Neither will look away from the other, or agree with him."
          finds:
            - "They are there to stop the other house, and come into a room only for a bell or a scream."
            - "Whatever one forbids, the other allows. Anybody who thinks to get a refusal first needs no test at that door."
            - "A bribe offered to one is reported by the other: raise the alarm. The same coin to each is a custom."
            - text: {if arbiter: "The Dowager's pair have heard her bolt the door and laugh, and a man's cough.", else: "The Arbiter's pair have heard him bolt the door, and plead with the furniture."}
              clue: furtive
        - name: "The floor"
          text: "Something crunches."
          finds:
            - text:
                if dowager: "Dead *wasps*, in a drift along the bottom of the Dowager's door."
                if arbiter: "Dead *wasps*, in a drift along the bottom of the Arbiter's door."
                if nurse: "Dead *wasps*, under the late Colonel's portrait. A draught comes from behind it, smelling of starch and almonds."
              clue: wasps
        - name: "The winch"
          text: "One *catch* holds up the iron crown."
          finds:
            - if dowager: {text: "It is thick with goose grease, and the safety pin is gone. A wedge would buy a little time: one box of holding the chain.", test: Tradecraft, difficulty: Routine, failing: "The crown drops an inch, and wax patters on the company.", harm: alarm, clue: errand}
              else: "It is rusted solid. A kick shakes hot wax on the company, and everyone below looks up for a slow count of five."
      leads:
        south: "The Dowager."
        muniment: "The Arbiter."

    south:
      name: "the South Room"
      note: "the Dowager keeps a cover here"
      minutes: {if dowager: 5, else: 10}
      optional: {if dowager: false, else: true}
      map: {squares: E10-J14, floor: 1, side: south, furniture: [table, hearth, screen]}
      read: >-
        Three very old ladies are playing whist round a silver cover, which is tied down with ribbon
        and two seals. They deal round it. There is a fourth chair, with a workbox beside it, and a
        low one for visitors. A maid brings a single cup of tea, and everyone watches to see who will
        drink it.
      features:
        - name: "The cover"
          text: {if dowager: "The grate is cold, and the silver is *beaded with damp*.", else: "It stands near a roaring fire, and somebody is warming her feet on it."}
          finds:
            - if dowager: "It smells of almonds. Changing it is {@lift}."
              else: "A knuckle on the side says brick."
        - name: "The workbox"
          text: "It has just been shut."
          finds:
            - if dowager: {text: "Under the silks is a phial of brown gum, wrapped in a letter.", test: Skulduggery, failing: "They have it, and the whist table saw.", harm: alarm, handout: paper, gains: PROOF}
              else: {text: "Thirty years of card scores, against the head of the Stoats. He has added, “After Saturday, by the stairs!”", test: Skulduggery, failing: "They read it, and the whist table saw.", harm: alarm}
      leads:
        lift: {if dowager: "The cover."}
        word: {if dowager: "Facing her with proof."}

    muniment:
      name: "the Muniment Room"
      note: "the Arbiter keeps a cover here"
      minutes: {if arbiter: 5, else: 10}
      optional: {if arbiter: false, else: true}
      map: {squares: K10-P14, floor: 1, furniture: [scales, desk, shelves, hearth]}
      read: >-
        A line is painted down the middle of the floor, and the desk stands on it. The tariff on the
        wall runs from an heir down to a dog. A silver cover sits in one pan of a great balance,
        with a bell on the beam, and a clerk sits watching the needle.
      features:
        - name: "The cover"
          text: {if arbiter: "The stove is out, the clerk is in mittens, and the pan *drips*.", else: "The stove beside it is red hot."}
          finds:
            - if arbiter: "It smells of almonds. Changing it is {@lift}."
              else: "The weights come to exactly one brick."
        - name: "The deed box"
          text: "It is open to nobody. The clerk has not had a rise in eleven years."
          finds:
            - if arbiter: {text: "He leaves the key on the blotter. On top of a heap of bankers' letters is a bill.", test: Bargain, failing: "He does it, and then has a conscience.", harm: alarm, handout: paper, gains: PROOF}
              else: {text: "Receipts from a dead man, and the deed of the Arbiter's own house, sold to pay him.", test: Bargain, failing: "He shows them, and then has a conscience.", harm: alarm}
      leads:
        lift: {if arbiter: "The cover."}
        word: {if arbiter: "Facing him with proof."}

    laundry:
      name: "the Laundry"
      note: "Nurse keeps a cover here"
      minutes: {if nurse: 5, else: 10}
      optional: {if nurse: false, else: true}
      map: {squares: A8-F11, furniture: [washing, vats, winch]}
      read: >-
        The Heron maids stand along the wall with their hands out for inspection. Wet sheets hang in
        ranks, and there is a mangle as big as a gate. Twelve feet up, on the drying rack, where
        little fingers cannot get at it, is a silver cover.
      features:
        - name: "The cover"
          text: {if nurse: "The coppers are cold, and it is wrapped in a *wet flannel*.", else: "It hangs in the full steam of the coppers."}
          finds:
            - if nurse: "It smells of almonds. Changing it is {@lift}."
              else: "Marchpane would be running out of it by now. It is a brick."
        - name: "Her basket"
          text: "Under the table, with a cloth tied over it in a *double bow*."
          finds:
            - if nurse: {text: "Five locks of hair, a gummy pastry brush, and a list.", test: Stealth, failing: "They have it, but cannot do the bow again.", harm: alarm, handout: paper, gains: PROOF}
              else: {text: "The Stoats' christening spoons, with the crests half filed off, and a picture of a cottage.", test: Stealth, failing: "They see it, and the spoons go everywhere.", harm: alarm}
      leads:
        lift: {if nurse: "The cover."}
        word: {if nurse: "Facing her with proof."}

  people:
    bride:
      role: "the bride, a Heron"
      title: Lady
      sex: Female
      social_class: Aristocrat
      alignment: order
      disposition: Helpful
      at: boathouse
      look: "Tall, dry, and sewn into her first frock that is not black. Speaks as if dictating."
      wants: "one year without a funeral. She also likes the groom, which was not in the plan."
      says: "“There are three covers, and two hold bricks. My grandmother, *{dowager.full}*, has one in {south}. *{arbiter.full}*, who keeps the score, has one in {muniment}. *{nurse.full}* has one in {laundry}, because a guard argued with her once. Only they know which. Mossop might have said.”"
      hides: "If they fail, she means to be greedy and eat both ends, and try to last until the carriages."
      of_others: "“All three are above suspicion, by statute. After the toast I can accuse whom I like. Before it, not a syllable.”"
      asked:
        - {about: "Putting it off", text: "“The truce runs out at midnight. And I cannot simply invite you: the lists are agreed head for head.”"}
        - {about: "Mossop's book", text: "“He names no names. Cook will know who eats what.”"}
        - {about: "Pay", text: "“Your pick of the presents.”"}
        - {about: "When the keepers are away", text: "“Each must sit through one course. The Arbiter has the soup, Grandmother the fish, and Nurse the roast.”"}
      won_over: {test: Scrutinize, text: "Somebody notices that her hands are shaking. She admits what she means to do, and finds a fourth favour in her hair. It takes no hour."}
      threatened: "“Do join the queue.”"
      with_proof: "“Keep it until we have swallowed. Or go and have a quiet word.”"

    groom:
      role: "the groom, a Stoat"
      title: Lord
      sex: Male
      social_class: Aristocrat
      alignment: order
      disposition: Friendly
      at: boathouse
      look: "Pink, willing and all ears. The youngest of six brothers, and lately the eldest. He is outside, saying his speech to a duck."
      wants: "to be no trouble."
      says: "“Poor Mossop. He'd only just got over the oysters.”"
      hides: "He cannot bear marchpane, and has always passed it to his left. He has been practising, as a surprise for her."
      of_others: "“Her grandmother wears a spur. The Arbiter's wig comes off on one, all lilac. And Nurse is just Nurse.”"
      asked:
        - {about: "The Dove", text: "“Why, is something wrong?” Told, he turns white, and promises to eat it nicely."}
      won_over: {test: Leadership, difficulty: Routine, text: "For a favour, they set all ninety lines to a marching song. Even the duck knows it.", gains: DUCK}
      threatened: "He apologises."
      with_proof: {if nurse: "“Oh, not Nurse.” He will still take whatever she holds out on a spoon.", else: "“I expect I did something.”"}

    lord:
      role: "the head of the Stoats"
      title: Baron
      kin: groom
      sex: Male
      social_class: Aristocrat
      alignment: chaos
      at: lawn
      look: "Eighty-two, under a rug. Shuffles a pack of cards one-handed, and calls everyone “Sergeant”."
      wants: "to go calling by the stairs, like other people."
      says: "“Never trust a Heron, Sergeant. Charming girl. Never trust her.”"
      hides:
        if dowager: "He has played cards with the Dowager every Thursday for thirty years, by way of rungs in the ivy. This week she would not have him in."
        else: "He has played cards with the Dowager in secret for thirty years, and is carried up in a log basket. He was there this week, and she had a brick."
      of_others:
        text:
          if dowager: "“The old woman was dying, you know, when we got her husband. Never had a cold since. Until last month.”"
          if arbiter: "“Who asked those fellows in black? They're from the Arbiter's bank. One of them measured me.”"
          if nurse: "“Nurse washed all five of my grandsons when they came home on gates. Wouldn't be helped. Knows that boy's every habit.”"
        clue: past
      won_over: {test: Gamble, text: "For a favour and a good game, he seals a yard of ribbon without asking why, and tells his secret. The bride adds her own seal.", gains: RIBBON}
      threatened: "“At last,” he says, feeling under the rug. Raise the alarm."
      with_proof: {if dowager: "“She always did cheat.” He asks to be taken somewhere quiet.", else: "He can be got to wait for the toast, but only just."}

    aunt:
      role: "the senior of fourteen aunts"
      title: Aunt
      sex: Female
      social_class: Aristocrat
      alignment: order
      disposition: Unfriendly
      at: lawn
      look: "An eyeglass on a stick. Says “Indeed” as others draw a sword."
      wants: "to be told something that she does not know."
      says: "“We were mostly widowed by one another's husbands. We find that we disapprove of the same things.”"
      hides: "The aunts know that it was no fishbone, and have been stopping the men from finding out."
      of_others: "“The Dowager peels an apple in one piece, to show that she can. The Arbiter halves his biscuits. The nurse scorches rings on everything.”"
      asked:
        - {about: "The law", text: "“The Arbiter is the law. There was a magistrate, but he attended the regatta.”"}
      won_over: {test: Rumor, difficulty: Routine, text: "For a favour, and the name of whose calves are sawdust, they will attend.", gains: FAN}
      threatened: "Fourteen eyeglasses go up. Test Resolve, or apologise."
      with_proof: "“Indeed.” The poisoner is not asked anywhere again."

    butler:
      role: "the Herons' butler"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: porch
      look: "Vast and soundless. Addresses a point just above your hat."
      wants: "six more footmen, of matching height."
      says: "“The occurrence was a fishbone. It was not one of our fish.”"
      hides: "He cannot read the list any longer, and goes by the shoes."
      of_others: "“The Dowager is a trial, the Arbiter is an expense, and the nurse is not one of ours.”"
      asked:
        - about: "Fires, or anything odd"
          text:
            if dowager: "“The Dowager has declined coals since Wednesday. She has never been known to decline anything that was another's trouble.”"
            if arbiter: "“The Arbiter has declined coals since Wednesday, and has had some hams delivered by water. I was not consulted.”"
            if nurse: "“The Stoats' nurse has let out the laundry fires since Wednesday. We are drying the napkins on the dogs.”"
          clue: chimney
      won_over: {test: Coordination, difficulty: Routine, text: "For a favour, and one turn of the steps with a full tureen, they are all engaged.", gains: LIVERY}
      threatened: "He has been threatened by dukes. Raise the alarm."
      with_proof: "He will see that the person's carriage is called, and that it locks from outside."
      fights_as: Night Watchman

    cook:
      role: "the cook, who made both Doves"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: kitchen
      look: "Floury and tragic. Sits down on the floor when spoken to sharply."
      wants: "somebody to eat something without looking at it first."
      says: "“It left here wholesome. And whoever's got it had better be keeping it cold. One good fire and it's a marchpane puddle.”"
      hides: "She told Mossop that it was the best thing she ever made, and a shame that he could not try it. She thinks that she killed him."
      of_others: "“I shuffled those covers till I didn't know myself. But they'll all have peeped. Wouldn't you?”"
      asked:
        - about: "Mossop's last errand"
          text:
            if dowager: "“Two of them let him walk in. For the third, he asked if ivy would bear him.”"
            if arbiter: "“Two of them let him walk in. For the third, he went down to the cellar, and that's two floors the wrong way.”"
            if nurse: "“Two of them let him walk in. For the third, he went up to look at the Colonel's picture, and he'd no feeling for art.”"
        - {about: "A third Dove", text: "“Nine days' work, and there's not an almond left in the county. I made two in case I dropped one.”"}
        - {about: "Scraping it clean", text: "“It drinks like a sponge. You'd have to lose the whole end, and they'd notice a Dove with one end.”"}
        - about: "The slate's last line"
          text: "“It came down on a tray, unsigned. They all send down on trays. I don't ask, I just cry.”"
      won_over: {test: Resolve, difficulty: Routine, text: "For a favour, and a whole eel pie eaten untasted, she rises like a loaf.", gains: LADLE}
      threatened: "Nine maids close in, each with the heaviest pan that her station allows."
      with_proof: "She asks which plate is that person's. It would be as well not to say."

    dowager:
      role: "the bride's grandmother, and the feud's first widow"
      title: Dowager
      kin: bride
      sex: Female
      social_class: Aristocrat
      alignment: chaos
      disposition: Unfriendly
      at: south
      look: "Eighty, and straight as a pike. Wears one of her late husband's spurs, and peels apples in a single ribbon."
      wants: {if dowager: "another morning. She has got used to them.", else: "nobody to learn whom she plays cards with."}
      says: "“You are the people who are asking questions. How tiring for your families.”"
      hides:
        if dowager: "“I have the brick.” *A lie.* She coughs whenever anyone is civil, and a good insult takes years off her."
        else: "“I am not permitted to say what I have.” It is a brick. She bolts her door for the old Baron, who cheats nearly as well as she does."
      of_others: "“The Arbiter has done very well out of us. The nurse once told me to sit up.”"
      asked:
        - {about: "Mossop", text: {if dowager: "“One does not know tasters.” The knife slips. “Had he a family?”", else: "“He came about the tea, licked something, and went away disappointed. I thought it showed feeling.”"}}
        - {about: "The feud", text: "“Somebody went in to dinner before me. My husband mentioned it, and was shot. I have had fifty years to think of a better reason.”"}
        - {only: [dowager], about: "Her cold grate", text: "“I am never cold.” Her lips are blue. Of the winch: “One likes things to work.”"}
      won_over:
        test: Resolve
        text:
          if dowager: "They drink the tea, and look her in the eye. She deals them in, and asks whether they would care to know the day of their death."
          else: "They drink the tea. “Nobody has done that all week.” She tilts her cover to show the brick, and will be rude to any one person for them."
      threatened: {if dowager: "“Oh, do go on,” she says, with colour in her cheeks.", else: "She rings, and has them shown the stairs. Raise the alarm."}
      with_proof: {if dowager: "She sends the whist table to look at the view: {@word}.", else: "“If this sends that man back into the log basket, I shall skin somebody.”"}
      fights_as: Duellist

    arbiter:
      role: "the keeper of the score"
      title: Arbiter
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: muniment
      look: "Seventy and silky, in a wig that sheds lilac powder. Snaps every biscuit exactly in two, and leaves half."
      wants: {if arbiter: "to die solvent, and somebody else to go first.", else: "to retire, and eat one lunch."}
      says: "“There is much to be said on both sides. I have dined with each, daily, for fifty years.”"
      hides:
        if arbiter: "“I long for the peace.” *A lie:* he has no other income. The gentlemen in black are not his nephews."
        else: "The cupboard sneezes. “That is the wind.” *A lie:* it is {innkeeper}, a dead Heron. The score is really thirty-one to thirty, and he has beggared himself to hide it."
      of_others: "“The Dowager is a remarkable woman. So, to be fair, is the nurse.”"
      asked:
        - {about: "Mossop", text: {if arbiter: "“Staff, happily, so the score is unaffected. Did he say anything? To either side?”", else: "“He called about my biscuits, and I turned my back for a moment. I heard a tooth click on something.”"}}
        - {about: "His fee", text: "“A tenth of each blood-price. It ceases at the toast.” He sighs, and it is hard to tell which way."}
        - {only: [arbiter], about: "His cold stove", text: "“Heat affects the balance.” Of the hams: “A gift, for both houses, in due course.”"}
      won_over:
        test: Education
        text:
          if arbiter: "Flattered by a question on the treaty, he explains the fourth rule twice, and looks at his watch."
          else: "They show him that a man who has had a funeral is legally dead. He weeps, shows his brick, and will overrule the alarm's next rise."
      threatened: "He looks up what they would fetch, and tells them."
      with_proof: {if arbiter: "“Might we settle?” Play {@word}.", else: "“It cannot be heard until Monday. I shall see to that.”"}
      fights_as: Road Agent

    nurse:
      role: "the groom's old nurse"
      title: Nurse
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: laundry
      look: "Square and starched. Ties everything in a double bow, rewards the good with bread and sugar, and carries a brass hand-warmer."
      wants: {if nurse: "to take one of her six home alive.", else: "her pension, which starts at the toast, and never to see another child."}
      says: "“Little people who ask questions get told no stories. Have you washed?”"
      hides:
        if nurse: "“I'm sure I hope they'll be very happy.” *A lie,* and she has never told one before. She scorches the shirt."
        else: "Her basket clinks. “Darning.” *A lie:* she has been selling the family's christening spoons, to buy a cottage."
      of_others: "“That old lady wants a dose of something. And he plays with his food.”"
      asked:
        - {about: "Mossop", text: {if nurse: "“People who go where they're not asked, and put things in their mouths.” Her eyes are red.", else: "“He wiped his feet, and had his bread and sugar. Then I found him up the steps, licking. At his age.”"}}
        - {about: "The bride", text: {if nurse: "“She has her uncles' hands.”", else: "“Too thin. But she makes him wear his vest, and she's welcome to him.”"}}
        - {only: [nurse], about: "The cold coppers", text: "“Steam is weakening.” Of the poppy and the hamper: “One is for my chest, and the other is for washing.”"}
      won_over:
        test: Toughness
        text:
          if nurse: "They mangle forty sheets without answering back. She tells them five names, and what each was frightened of."
          else: "They mangle forty sheets without answering back. She lets down her brick, and will stand any one sentry in the corner."
      threatened: "“Somebody is overtired.” Test Resolve, or face the wall until the next step."
      with_proof: {if nurse: "She sits down in the rocking chair: {@word}.", else: "“I'll give that person something to cry about.”"}
      fights_as: Night Watchman

    innkeeper:
      role: "the nineteenth dead Heron"
      kin: bride
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Friendly
      at: {if arbiter: cellar, else: muniment}
      look: {if arbiter: "Stout and moist, in a coffin, with brandy. Whispers at the top of his voice.", else: "Stout and moist, in the cupboard. Whispers at the top of his voice."}
      wants: "one look at his mother."
      says: "“I got better. But they'd had the funeral, and everyone had been so nice. I keep an inn now.”"
      hides:
        if arbiter: "The Arbiter has paid him for twenty years to stay dead. Today a note came, saying that all is forgiven and he is to be a surprise."
        else: "He has been charging the Arbiter by the quarter to stay dead, and is ashamed of it."
      of_others:
        if arbiter: {text: "“He's been so good, and him with the bank after him. He says it will all come right on Sunday.”", clue: past}
        else: "“It's only a brick he's got. We've been cracking nuts on it.”"
      asked:
        - {about: "His mother", text: "“In black, halfway down the hall. She's deaf, but she'd know me anywhere. She'd scream.”"}
      won_over: {test: Charm, difficulty: Routine, text: {if arbiter: "They promise to take her a message. He swears to stay put, and means it until the band plays her song.", else: "They promise to take her a message. He lends them his old signet, which passes any Heron sentry."}}
      threatened: "“You can't. It's been done.”"
      with_proof: "He offers to haunt somebody."

  fights:
    compliments:
      if dowager:
        name: "A Matter of Honour"
        at: kitchen
        when: "At the roast, when they next pass the kitchen or either stair. They are bowed out of the kitchen door."
        minutes: 15
        likely: true
        read: >-
          A young man hits one of you with a glove. He has had an unsigned note, repeating what you
          all said about his sister. He has no sister, but feels that this makes it worse. Being
          forbidden to kill Stoats, he has had a wretched month, and you are not covered by the truce.
        foes: {foe: Road Agent, name: "young gentleman", plural: "young gentlemen", weapon: "Smallsword", beaten: "He is delighted, and hopes that it will scar."}
        wants: "Satisfaction. He calls out the name of each stroke slightly before he makes it. Duels are normal, and raise no alarm unless a Heron dies."
        ground:
          terrain: yard
          across: 21
          down: 15
          doorways: U7-U9
          features:
            door: {name: "Kitchen door", kind: door, squares: A7-A9}
            ices: {name: "Trestle of ices", kind: table, squares: J6-K10}
            pump: {name: "Yard pump", kind: pump, squares: N2-O3}
            slops: {name: "Slops", kind: mud, squares: I12-N14}
          scenery: {barrels: B2-E2 B3-C3, crates: R13-T14, cart: C12-F13, trough: Q2-S2}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features:
          door: "The way back in. Nobody duels indoors."
          ices: "Cover, and a safe place for a hatbox. Anyone unarmed finds a spit here."
          pump: "A soaking ruins wedding clothes, and their wearer loses a turn."
          slops: "Nobody in dancing shoes will follow them in."
        way_out: {text: "They find a flaw in the challenge. He goes to the library to make sure.", test: Education, failing: "He takes it as a remark about his other sister."}
        twist: "In round two somebody picks up the hatbox, to use as a shield."
        won: {text: "He sits down in a tub, and shows the note. It smells of apples, and tells him to be well away from the hassocks at the toast.", clue: errand}
        lost: "He pronounces his sister avenged, and goes in to change. Tick the Double, and a step passes."
      if arbiter:
        name: "The Extra Footman"
        at: kitchen
        when: "At the roast, when they next pass the kitchen or either stair."
        minutes: 15
        likely: true
        read: >-
          Sixty footmen have been hired for the week, and the one in your way does not fit his livery.
          He has a dish under a silver cover. “With somebody's compliments,” he says. “Couldn't say
          whose.” He lifts the cover, and takes a hatchet out of the parsley.
        foes: {foe: Press Ganger, name: "false waiter", plural: "false waiters", weapon: "Hatchet", gives_up: "on hearing that the client cannot pay."}
        wants: "To protect the bank's investment, quietly. If it lasts beyond round four, raise the alarm."
        ground:
          terrain: hall
          across: 21
          down: 15
          doorways: A7-A8 A11-A12 U10-U11 N15-O15
          features:
            cake: {name: "The cake", kind: table, squares: J7-L9}
            range: {name: "Roasting hearth", kind: hearth, squares: H2-J2 C2-E2 L2-N2 P2-R2}
            stairs: {name: "Back stairs", kind: steps, squares: T3-T7}
            suds: {name: "Soaped floor", kind: ice, squares: H11-M13}
          scenery: {table: B13-F14 P13-T14, trough: J14-L14, barrels: B4-B5}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features:
          cake: "Cover. Whoever damages it is set upon by the cook and six maids, and is out of the fight."
          range: "Spits and pans for the unarmed, and a ladle of hot fat."
          stairs: "High ground, one person wide."
          suds: "Anyone who runs across ends up under the sink."
        way_out: {text: "They point out that the client has pledged the same forty deaths to two banks.", test: Guile, failing: "He knows. He is from the other one."}
        twist: "In round two everybody has to stop and stand against the wall, to let the gravy go up. Anyone may change places."
        won: {text: "The butler steps over the body and docks it a day's pay. In its pocket is a bank's note of the Arbiter's debts, secured on “forty future events”.", clue: past}
        lost: "A bell rings for all hands. They are left half done, in the vegetable bins. Tick the Double, and a step passes."
      if nurse:
        name: "Somebody Is Being Rough"
        at: kitchen
        when: "At the roast, when they next pass the kitchen or either stair. They are crowded out by the kitchen door, and it is fought in the yard."
        minutes: 15
        likely: true
        read: >-
          A great deal of Stoat uniform blocks the way, with its hair wetted flat. “Nurse says you're
          overexcited,” it explains, “and you're to have a lie-down in the coal hole.” She has wiped
          every nose in the regiment. Somebody has brought a blanket.
        foes: {foe: Deserter, name: "trooper", plural: "troopers", weapon: "Washing Bat", beaten: "He says that he will tell."}
        wants: "To put them to bed without spoiling the uniform. Anyone who would be Slain is only tucked in. Nobody shouts, in case she hears. A dead Stoat raises the alarm by two."
        ground:
          terrain: yard
          across: 21
          down: 15
          doorways: U7-U9
          features:
            door: {name: "Kitchen door", kind: door, squares: A7-A9}
            sheets: {name: "Lines of sheets", kind: washing, squares: K4-K11 D5-I5 M11-S11 D11-I11}
            coal: {name: "Coal hole", kind: hatch, squares: M13-N14}
            tubs: {name: "Blue tubs", kind: vats, squares: N2-S3}
          scenery: {basket: C13 E14}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features:
          door: "The way back in, past the boot scraper. Every trooper stops to use it."
          sheets: "Cover. No trooper dares to dirty one, or strike anyone who is wearing one."
          coal: "A soft drop of six feet, with a bolt on the lid."
          tubs: "Props and bats for the unarmed. Whoever goes in is blue for a week."
        way_out: {text: "They say, in the right voice, that they are going to count to three.", test: Intimidate, failing: "He has been counted at by an expert."}
        twist: "In round two the wind gets up, and nobody can see more than one sheet ahead."
        won: {text: "“Now who's to carry the hamper?” he says. “It's twelve stone, and it's to go down to the punt at the jellies.” Others will be found.", clue: errand}
        lost: "They are tucked in, among the coal. Tick the Double, and a step passes before a maid lifts the lid."

  chases:
    getaway:
      if nurse:
        name: "The Washing"
        at: kitchen
        when: "At the surprise. If Nurse has given up or is held, a bodyguard is pushing, with her numbers."
        minutes: 15
        optional: true
        read: >-
          A laundry hamper is going away from you on a trolley, at a brisk walk that turns into a
          run. One pink ear sticks out through the wicker. Forty people see you start after it, and
          all of them shout to mind the cake.
        foes: {foe: Night Watchman, person: nurse, weapon: "Flat Iron", gives_up: "when a hand falls on the hamper, and goes for her muffler."}
        party: pursuers
        hazards:
          - {text: "Eleven jellies are coming the other way, in single file.", test: Coordination, failing: "You wear the raspberry.", harm: strain}
          - {text: "The trolley takes the cellar stairs, and so must you.", test: Athletics, failing: "You take them all at once.", harm: knock}
          - {text: "A voice says, “We do not run indoors.”", test: Resolve, failing: "You are four years old, and walking.", harm: strain}
        won: "He is in his nightshirt, with his wedding clothes folded on top, and nothing will wake him. There is just time to dress him for {@toast}."
        lost: "The punt gets ten yards before the swan upsets it. He is landed like a pike, still asleep, and {@toast} has one round fewer."
      else:
        name: "Mind the Cake"
        at: kitchen
        when: "When they leave {@lift} with the alarm at two or more, or are caught with either Dove."
        minutes: 15
        optional: true
        read: >-
          “One moment,” says an usher. “What is in the box?” Nobody may run at a wedding. You set off
          at the fastest walk of your lives, bowing to left and right, and behind you the white gloves
          do the same.
        foes: {foe: Night Watchman, name: "usher", plural: "ushers", weapon: "White Staff", gives_up: "if he is seen to hurry."}
        party: quarry
        hazards:
          - {text: "A deaf Colonel's widow takes your arm, and asks who your people are.", test: Charm, failing: "She comes too.", harm: strain}
          - {text: "Six footmen are bringing a sugar swan up the stairs that you are going down.", test: Coordination, failing: "It is true what they say about the wings.", harm: knock}
          - {text: "The smallest bridesmaid has smelt marchpane, and has a hand under the lid.", test: Awareness, failing: "You get it out of her fist an inch from her mouth.", harm: strain}
          - {text: "The way lies under the ox and round the cake.", test: Athletics, failing: "You mind the cake, but not the ox.", harm: knock}
        won: "They mind the cake. The usher does not, quite, and the cook and six maids close over him. The oven door is open, and whatever they wish to be rid of can go in."
        lost: "The usher looks in the box. He is bound to think it a model, since the alternative is war, but he mentions it: raise the alarm by two."

  intrigues:
    word:
      name: "A Quiet Word"
      at: *kept
      when: "When they face the poisoner in private, with {PROOF} or with the reason."
      minutes: 20
      optional: true
      person: {if dowager: dowager, if arbiter: arbiter, if nurse: nurse}
      read:
        if dowager: >-
          “I was dying when they killed my husband,” she says. “I swore to last as long as the
          quarrel, and I have not had so much as a cold. Now these children want to make it up.” The
          peel breaks. She looks at it. “I find that I am not ready.”
        if arbiter: >-
          “I have nothing against the young man,” he says. “But I get a tenth of each death, and I
          have borrowed on the next forty. Nobody consulted me about a peace.” He snaps a biscuit, and
          offers you half. “I could let you have two per cent.”
        if nurse: >-
          “It was for her,” she says. “He'd have passed it along, he's been nicely taught. Six boys I
          had, and the Herons sent five home on gates. Now he's to shut his eyes every night next to
          one.” The chair goes on rocking. “Well? Speak up.”
      stakes:
        if dowager: "Whether she consents to die tonight. Anger feeds her. What she cannot bear is to have cadged her last few days from a servant."
        if arbiter: "Whether he prefers a judge to both families and the lake. He will consider it from each side."
        if nurse: "Whether she can let him grow up. Ask her who nursed Mossop, or the bride, or what she means to tell him afterwards."
      favorable: {if dowager: [Charm, Guile], if arbiter: [Bargain, Intimidate], if nurse: [Charm, Interrogation]}
      unfavorable: {if dowager: [Intimidate, Interrogation], if arbiter: [Charm, Leadership], if nurse: [Guile, Intimidate]}
      easier:
        - clue: motive
          text: {if dowager: "One month, it says, and she has had six hundred.", if arbiter: "They offer to read out the part about the apologies.", if nurse: "She has already put Mossop on her list."}
        - {word: FAN, text: "The aunts sit down, and look."}
      swayed:
        if dowager: "She looks her age, and then somewhat more. She lays down the fruit knife."
        if arbiter: "He allows that there is something on both sides, and rather more on yours. Powder falls."
        if nurse: "The chair stops. She reties a bow that did not need it, and asks if he has his vest on."
      stung:
        if dowager: "Colour comes into her cheeks. “Do go on,” she says. “I feel ten years younger.”"
        if arbiter: "He takes it under advisement, and goes up to two and a half per cent."
        if nurse: "“Somebody is showing off,” she says, and the bread and sugar is put away."
      won:
        text:
          if dowager: "“Vulgar,” she says at length, and gives up the Dove: tick {SWAPPED}. But what heard her oath has not been consulted, and the dead can work a winch."
          if arbiter: "He finds against himself, and gives up the Dove: tick {SWAPPED}. But {innkeeper} has finished the brandy, and is not where he was left."
          if nurse: "She unties her bonnet, and gives up the Dove: tick {SWAPPED}. But the poppy is in the boy's own flask, and the bodyguards have their orders."
        gains: YIELDED
      drawn: "Nobody can call for help without explaining why. They have one more round for {@lift}, or fill a box of {@toast}."
      lost: "The poisoner opens the door, and remarks that these people seem to be lost. Raise the alarm."

  set_pieces:
    lift:
      if dowager:
        name: "The Dowager Is At Home"
        at: south
        rounds_vary: [1, -1]
        when: "When they try for her cover. During the fish they have one more round, and she is away until the third."
        minutes: 20
        read: >-
          The cover is in the exact middle of the card table, with the tricks stacked round it. The
          ladies have two hundred and forty years between them, and have never missed a revoke. A pug
          is looking at your hatbox. “Do sit,” says somebody. “We play for a shilling a point.”
        rounds: 4
        need: 2
        goal: "the Dove is changed between two tricks"
        ground:
          terrain: hall
          across: 14
          down: 12
          doorways: A6-A7
          features:
            cards: {name: "Card table", kind: table, squares: G6-I8}
            screen: {name: "Leather screen", kind: screen, squares: F3-J3}
            window: {name: "Window seat", kind: bench, squares: F11-I11}
            basket: {name: "Pug's basket", kind: basket, squares: L7}
          scenery: {hearth: M2-M4, shelves: B2-D2, window: F12-I12}
          sides: [{name: The party, middle: C7}]
        jobs:
          - name: "Play a hand to remember"
            skills: [Gamble, Charm]
            failing: "You have trumped your partner, and are told about it."
            easier: [{word: CARD, text: "A guest may cut in."}, {word: FAN, text: "The aunts come to advise.", gives: a box}]
            done: "No eye leaves the cards. You are owed nine shillings."
          - name: "Serve tea across the view"
            skills: [Coordination, Toughness]
            failing: "The urn is very hot, and you may not say so."
            harm: strain
            easier: [{word: LIVERY, text: "Nobody sees a footman."}, {word: LADLE, text: "A tall cake is sent up.", gives: a box}]
            done: "There is a wall of china round the cover, and a trolley to leave on."
          - name: "Lift the seals"
            skills: [Skulduggery, Counterfeit, Tradecraft]
            size: large
            failing: "The wax squeaks, and you have to cough."
            easier: [{word: RIBBON, text: "They can simply cut it.", gives: a box}]
            done: "It looks untouched. Otherwise it is tied up anyhow, and the alarm rises when it is seen."
          - name: "Square the pug"
            skills: [Handle Animal, Awareness]
            size: small
            failing: "It has one tooth, and finds a use for it."
            harm: strain
            done: "It does not get the crumbs, and lives. It drags the workbox open: tick {PROOF}."
        turn: {round: 3, text: "A spur clinks. The Dowager has begun to take an interest.", remedy: "Insult her. She shuts her eyes to enjoy it."}
        magick:
          - {spells: [Shut-eye, Hat-trick, Luck of the Draw, My Lucky Day], text: "It fills a box of the hand."}
        won: {text: "They have a poisoned Dove in a hatbox, and are asked to call again.", gains: SWAPPED}
        lost: "“Somebody is fidgeting.” They are shown out with the Double, and the alarm rises. The last chance is at {@toast}."
      if arbiter:
        name: "Weights and Measures"
        at: muniment
        rounds_vary: [1, -1]
        when: "When they try for his cover. During the soup they have one more round, and he is away until the third."
        minutes: 20
        read: >-
          The needle stands at nought. If the pan gains or loses an ounce, the bell will ring, and
          both sentries will come in and blame each other. The clerk dips his pen without looking
          down. “The office is open to the bereaved,” he says. “Whom have you lost?”
        rounds: 4
        need: 2
        goal: "the Dove is changed in office hours"
        ground:
          terrain: hall
          across: 14
          down: 12
          doorways: A6-A7
          features:
            balance: {name: "The balance", kind: scales, squares: F6-I7}
            desk: {name: "Clerk's desk", kind: desk, squares: G2-H3}
            presses: {name: "Deed presses", kind: shelves, squares: M2-M11}
            ladder: {name: "Library steps", kind: ladder, squares: J10-L10}
          scenery: {bench: B11-E11, hearth: J2-K2}
          sides: [{name: The party, middle: C7}]
        jobs:
          - name: "Lodge a claim"
            skills: [Guile, Education, Bargain]
            failing: "There are nine forms, each to be sworn on both sides of the line."
            easier: [{word: CARD, text: "Guests are presumed bereaved."}, {word: FAN, text: "Fourteen widows have a query.", gives: a box}]
            done: "The clerk is behind the register, which would hide a calf. He opens the deed box for a stamp: tick {PROOF}."
          - name: "Hold the beam level"
            required: true
            skills: [Athletics, Resolve]
            failing: "At arm's length, from the top step, while looking sad."
            harm: strain
            easier: [{word: LIVERY, text: "A footman may dust it."}]
            done: "The needle never stirs."
          - name: "Make the weight"
            skills: [Scrutinize, Alchemy]
            size: small
            failing: "The bell draws breath, and you put your thumb in it."
            easier: [{clue: tasted, text: "The true Dove is one feather light."}, {word: LADLE, text: "Cook sends up the recipe.", gives: a box}]
            done: "They agree to a grain, and will pass any weighing."
          - name: "Lift the seals"
            skills: [Skulduggery, Counterfeit, Tradecraft]
            size: large
            failing: "The wax squeaks, and you have to sob."
            easier: [{word: RIBBON, text: "They can simply cut it.", gives: a box}]
            done: "It looks untouched. Otherwise it is tied up anyhow, and the alarm rises when it is seen."
        turn: {round: 3, text: "The Arbiter pulls up a chair, to see fair play.", remedy: "Ask him which house began it."}
        magick:
          - {spells: [Hush, Gust of Wind, Reshape Metal], text: "It fills a box of the beam."}
        won: {text: "They have a poisoned Dove in a hatbox, and fourpence for a dog.", gains: SWAPPED}
        lost: "Ting. They are shown out with the Double, and the alarm rises. The last chance is at {@toast}."
      if nurse:
        name: "Wash Day"
        at: laundry
        rounds_vary: [1, -1]
        when: "When they try for her cover. During the roast they have one more round, and she is away until the third. At the jellies the head maid speaks for her, in her voice."
        minutes: 20
        read: >-
          The rack hangs from one rope, over a pulley that screams. Nine maids have been told to call
          out if anybody touches it, and are more afraid of Nurse than of you. Only the mangle is
          louder than the pulley. There are forty sheets to go through it.
        rounds: 4
        need: 2
        goal: "the Dove comes down with the washing"
        ground:
          terrain: hall
          across: 14
          down: 12
          doorways: A6-A7
          features:
            rack: {name: "Drying rack", kind: gallery, squares: F6-J6}
            mangle: {name: "Great mangle", kind: winch, squares: F2-H3}
            coppers: {name: "Cold coppers", kind: vats, squares: L5-M8}
            sheets: {name: "Wet sheets", kind: washing, squares: E10-J11}
          scenery: {basket: B2 M11}
          sides: [{name: The party, middle: C7}]
        jobs:
          - name: "Keep the mangle roaring"
            skills: [Toughness, Athletics]
            failing: "Nineteen sheets, and the room goes grey."
            harm: strain
            easier: [{word: LIVERY, text: "Staff are expected to."}]
            done: "You could murder a bagpipe in here."
          - name: "Raise a mutiny"
            skills: [Leadership, Rumor, Interrogation]
            failing: "“She'll know,” they whisper. “She always knows.”"
            easier: [{word: LADLE, text: "Cook says that they may.", gives: a box}, {word: FAN, text: "The aunts outrank her."}]
            done: "The maids study the ceiling, and one kicks over the basket: tick {PROOF}."
          - name: "Go up behind the sheets"
            required: true
            skills: [Coordination, Stealth]
            failing: "The rack tilts, and you come down in a bolster case."
            harm: knock
            done: "You are lying beside it, twelve feet up, with the Double on your chest."
          - name: "Copy the seals and bows"
            skills: [Counterfeit, Tradecraft, Scrutinize]
            size: large
            failing: "It is a granny knot."
            easier: [{word: RIBBON, text: "They can simply cut it.", gives: a box}]
            done: "It looks untouched. Otherwise it is tied up anyhow, and the alarm rises when it is seen."
        turn: {round: 3, text: "“It has gone very quiet,” says Nurse, “and I don't like it.”", remedy: "Own up to something else, and be stood in the corner."}
        magick:
          - {spells: [Hush, Gust of Wind, Heavenly Wings], text: "It fills a box of going up."}
        won: {text: "They have a poisoned Dove in a hatbox, and a piece of bread and sugar each.", gains: SWAPPED}
        lost: "They are put out by the ear, with the Double, and the alarm rises. The last chance is at {@toast}."

    toast:
      if dowager:
        name: "The Iron Crown"
        at: hall
        when: "At the end of dinner. The poison is eaten unless they have {SWAPPED}, or see to the Dove now."
        minutes: 25
        finale: true
        read: >-
          The covers come off: brick, brick, Dove. Bride and groom kneel, and two hundred glasses
          rise. Wax is pattering on the groom's ears, because the iron crown has begun to tremble.
          The Dowager is up by the winch, and some very dry relations are climbing to join her. You shout, and the band, thinking it a
          cue, comes in louder.
        rounds: 4
        need: 2
        goal: "both of them get up again"
        ground: &hall
          terrain: hall
          across: 21
          down: 17
          doorways: A8-A10 A15-A16 K17-L17
          features:
            high: {name: "High table", kind: platform, squares: S5-T13}
            hassocks:
              if dowager: {name: "The couple, under the crown", kind: bench, effect: hazard, squares: P8-P10}
              else: {name: "The couple", kind: bench, effect: obstacle, squares: P8-P10}
            herons: {name: "Herons", kind: table, squares: E5-N6}
            stoats: {name: "Stoats", kind: table, squares: E11-N12}
            rail: {name: {if dowager: "Gallery and winch", else: "Gallery"}, kind: gallery, squares: D15-R16}
          scenery: {steps: B15-C16, winch: S15-T16, hearth: J2-M2}
          sides:
            if dowager: [{name: The party, middle: C9}, {name: The foe, middle: Q15, secret: true}]
            if arbiter: [{name: The party, middle: C9}, {name: Stout man, middle: J9}]
            if nurse: [{name: The party, middle: Q3}, {name: Nurse, middle: C9}]
        jobs:
          - name: "Hold the chain"
            skills: [Athletics, Toughness, Tradecraft]
            size: large
            failing: "A yard of it goes through your hands."
            harm: knock
            easier: [{clue: errand, text: "They have brought sand for the grease."}, {word: LADLE, text: "The kitchen tails on.", gives: a box}]
            done: "It is made fast round a marble Colonel."
          - name: "Shift the hassocks"
            skills: [Guile, Stealth, Leadership]
            failing: "An uncle moves them back."
            easier: [{word: DUCK, text: "He can shuffle and recite at once.", gives: a box}]
            done: "Inch by inch, on their knees, they are out from under."
          - name: "Forgive her"
            ends_the_fight: true
            skills: [Resolve, Charm, Folklore]
            failing: "She finds the one remark that you cannot forgive, and her wrinkles run out like water."
            harm: fright
            easier: [{word: YIELDED, text: "She is trying to help.", gives: a box}, {clue: token, text: "They saw what kindness did to the roses."}]
            done: "With nothing to quarrel on, the dead sit down. She asks crossly for a chair."
          - &dove
            name: "See to the Dove"
            required: true
            unless: SWAPPED
            skills: [Skulduggery, Counterfeit, Awareness]
            failing: "Ten uncles lean closer."
            easier: [{word: SWAPPED, text: "It need only pass inspection.", gives: a box}, {word: LIVERY, text: "Somebody has to hand it."}]
            done: "What reaches the plate is harmless, and nobody will ever doubt it."
        foes: {foe: Gibbet Walker, name: "dead cousin", plural: "dead cousins", weapon: "Burial Sword", gives_up: "when she is forgiven, or the toast is drunk."}
        turn: {round: 2, text: "A dead Heron treads on a live Stoat, and hands slide under the table.", remedy: "Apologise for him. He has come a long way."}
        magick:
          - {spells: [Turn Undead, Last Rites, Gird of Iron], text: "It fills a box of the chain."}
        won: "He chews, and swallows. The dead lie down wherever they are, and are taken for drunk."
        lost: "Unless one of the first three jobs was done, the chain runs, and the groom is killed. A character may dive, and take 2d10+2 damage in his place. The toast is spilt."
      if arbiter:
        name: "The Nineteenth Heron"
        at: hall
        when: "At the end of dinner. The poison is eaten unless they have {SWAPPED}, or see to the Dove now."
        minutes: 25
        finale: true
        read: >-
          The covers come off: brick, brick, Dove. Bride and groom kneel. Before the toast, the
          Arbiter will just call the roll of the dead, as a formality. “One,” he says. Halfway down
          the hall a stout man is working his way towards an old lady in black, with his arms out.
          “Two.”
        rounds: 4
        need: 2
        goal: "the score is still level when the glasses are empty"
        ground: *hall
        jobs:
          - name: "Get him under the table"
            skills: [Athletics, Stealth]
            size: large
            failing: "He is seventeen stone, and hugs."
            harm: strain
            easier: [{word: LADLE, text: "The ox's dish is going back empty.", gives: a box}, {clue: below, text: "They have been introduced."}]
            done: "He leaves between two rows of boots, and pats his mother's foot in passing."
          - name: "Make him somebody else"
            skills: [Disguise, Rumor, Folklore]
            failing: "“He has poor Cousin's nose,” says someone."
            easier: [{word: FAN, text: "The aunts have never seen him before.", gives: a box}]
            done: "He is a bishop, a conjuror or a ghost. His mother, who knows perfectly well, agrees."
          - name: "Rule the Arbiter out of order"
            skills: [Education, Interrogation, Intimidate]
            failing: "The objection is referred to the Arbiter."
            easier: [{word: YIELDED, text: "He is reading as slowly as he can.", gives: a box}, {word: DUCK, text: "The groom talks over him."}]
            done: "The roll is taken as read, at eighteen."
          - *dove
        turn: {round: 2, text: "He starts on the song that he always used to sing at weddings.", remedy: "Get the whole hall to join in."}
        magick:
          - {spells: [Haunting, Imposter, Hush, Death Mask], text: "It fills a box of making him somebody else."}
        won: "The groom chews, and swallows. The Arbiter closes the register, and for the first time in his life eats both halves of a biscuit."
        lost: "“Nineteen.” “Here!” You can see lips moving as both houses do the sum. The glasses are put down full."
      if nurse:
        name: "The Groom Replies"
        at: hall
        when: "At the end of dinner. If Nurse is dead or held, the bonnet is her deputy's. The poison is eaten unless they have {SWAPPED}, or see to the Dove now."
        minutes: 25
        finale: true
        read: >-
          The covers come off: brick, brick, Dove. The groom has been got as far as his hassock, and
          is thought to be overcome. He has now to kneel upright, reply for the Stoats, and eat. He
          blows a small bubble. At the back of the hall, somebody in a bonnet has started up the
          aisle, carrying a muffler.
        rounds: 4
        rounds_vary: [-1]
        need: 2
        goal: "he is held to have been present"
        ground: *hall
        jobs:
          - name: "Work him from behind"
            skills: [Coordination, Athletics]
            size: large
            failing: "He salutes the bride with the wrong arm, and then with yours."
            harm: strain
            easier: [{word: CARD, text: "A groomsman may stand close."}]
            done: "He kneels, bows and lifts his glass. It is thought the best that he has ever looked."
          - name: "Do his voice"
            skills: [Disguise, Guile, Education]
            failing: "You sound decisive, and his family grow suspicious."
            easier: [{word: DUCK, text: "He can say it in his sleep.", gives: a box}]
            done: "All ninety lines. Ask what is added at the end, for the bride."
          - name: "Get past Nurse, and wake him"
            skills: [Resolve, Heal, Alchemy]
            failing: "“Put that down,” she says, and you have."
            harm: strain
            easier: [{word: YIELDED, text: "She tells them where he is ticklish.", gives: a box}, {clue: errand, text: "They know that it is poppy."}]
            done: "He opens his eyes, and says, “No thank you, Nurse.” He has never said it before."
          - *dove
        turn: {round: 2, text: "He begins to snore.", remedy: "Have a coughing fit, in time with him."}
        magick:
          - {spells: [Expel Poison, Purification, Pinprick, Sleepwalker], text: "It fills a box of waking him."}
        won: "The tail goes in. Awake or not, he needs the bride to work his jaw, with one finger, tenderly. He swallows."
        lost: "He slides off the hassock. He is ruled absent, the bride eats both ends, and the glasses are put down full."

  handouts:
    book:
      title: "Things Tasted, Volume Nineteen"
      hand: ledger
      text:
        if dowager: >-
          THURSDAY. Oysters: sound, I think. Bread and sugar, given me for wiping my feet: sound.
          Brick.


          FRIDAY. Oysters: I was wrong. Biscuit, half, found so: sound. Brick.


          SATURDAY. His egg: sound. His shaving water: sound. They say I am not to, but nobody else
          has ever gone first for him, and he would not know what to look out for.


          Was refused at the door. Ivy, a mouthful, not intended. Peel, off a carpet, one yard, all
          in a piece: sound. It, one feather, from underneath.


          Will give it a quarter of an hour.
        if arbiter: >-
          THURSDAY. Oysters: sound, I think. Peel, off a carpet, one yard, all in a piece: sound.
          Brick.


          FRIDAY. Oysters: I was wrong. Bread and sugar, given me for wiping my feet: sound. Brick.


          SATURDAY. His egg: sound. His shaving water: sound. They say I am not to, but nobody else
          has ever gone first for him, and he would not know what to look out for.


          Was refused at the door. Claret, in passing. Rope, held in the teeth, going up. Biscuit,
          half, found so: sound. It, one feather, from underneath.


          Will give it a quarter of an hour.
        if nurse: >-
          THURSDAY. Oysters: sound, I think. Biscuit, half, found so: sound. Brick.


          FRIDAY. Oysters: I was wrong. Peel, off a carpet, one yard, all in a piece: sound. Brick.


          SATURDAY. His egg: sound. His shaving water: sound. They say I am not to, but nobody else
          has ever gone first for him, and he would not know what to look out for.


          Was refused at the door. Varnish, off a Colonel. Somebody's stocking, on the way down.
          Crust, with sugar on: sound. It, one feather, from underneath.


          Will give it a quarter of an hour.
      signed: "Mossop"
      clue: tasted
    notice:
      title: "Notice to Guests"
      hand: print
      text: >-
        Swords are to be left in the porch. The following are not to be mentioned: the mill fire, the
        regatta, and who should have gone in to dinner first fifty years ago. Guests who recognise a
        family possession are asked to admire it.


        At the toast, by treaty:


        First: the couple kneel beneath the iron crown, and do not rise until it is drunk.


        Second: she eats the head of the Dove, and he the tail. To taste, doubt, drop or mislay it
        is war.


        Third: should either be absent, the other eats both ends, and the peace lapses.


        Fourth: the peace rests on a level score, and is void if any death be added or taken away.
        Staff do not count.


        Rice only is to be thrown.
      signed: "By order of both houses"
      clue: article
    paper:
      if dowager:
        title: "A Letter, Worn Through at the Folds"
        text: >-
          Madam. You asked me to be plain. It is in both lungs, and I cannot give you above a month.
          I am the more sorry to write so on the day of your husband's funeral.


          I must beg you not to sit up all night in the vault again, and not to excite yourself with
          vows. The sexton says that he heard two voices.


          Underneath, in another hand, is a column of figures, one for each month, each struck out.
          The last is 600. Beside it: “Pears nearly ripe. Should like to see the pears.”
        signed: "Your obedient physician"
        clue: motive
      if arbiter:
        title: "Account Rendered"
        hand: ledger
        text: >-
          SUNDAY. To arbitrating the death of {groom.full}, by sweetmeat: one tenth.


          Or, failing that, to correcting an error in the score (No. 19), with carriage and brandy:
          one tenth of what follows.


          To forty further deaths, as they arise: pledged to the bank.


          To forty coffins, at a fair advance on cost.


          To storage of one apology (Heron, ninth year) and one ditto (Stoat, thirtieth year), not
          forwarded: no charge.


          Less one taster, broken in error. I did not intend that. Something to the widow, if it can
          be done on both sides.
        signed: "{arbiter.full}"
        clue: motive
      if nurse:
        title: "Things to Do"
        text: >-
          Air his vest. Flowers for my five.


          Do the tail twice over. He will pass it to Her, he always does, he has been nicely taught.


          Tell cook about the gristle.


          He says he is going to EAT it. For Her. After all I have said about sweets.


          Poppy, two spoons. Big hamper. Punt. Hot brick. Rabbit.


          Black gloves for Mr Mossop. I thought he only did hot dishes. Somebody will have nursed him.
          Find out who, and write.


          Do not think about that now.
        clue: motive

  rumours:
    - {text: "“The Dowager has a man in on Thursdays. At her age! One hears shuffling.”", truth: "True. It is the old Baron, and cards."}
    - {text: "“I saw poor Cousin, number nineteen, as plain as day. Death has put weight on him.”", truth: "True. He keeps an inn two miles off."}
    - {text: "“The Stoats' christening spoons are turning up in pawnshops.”", truth: {if nurse: "True. They paid for a punt.", else: "True. Nurse is buying a cottage."}}
    - {text: "“The bride has a pistol in her bouquet.”", truth: "True. Lilies are useless, so she changed to peonies."}
    - {text: "“It's the cook. She was seen putting something in the food.”", truth: "False. It was salt."}
    - if dowager: {text: "“The old lady looked ninety at the vows. Then somebody called somebody a liar, and she went upstairs two at a time.”", truth: "True."}
      if arbiter: {text: "“Forty hams, and not a slice on the table. Six feet long, too.”", truth: "True. They are in {cellar}."}
      if nurse: {text: "“She still has six little chairs in her wagon. Five are turned to the wall.”", truth: "True of Nurse, who says good night to all of them."}
  encounters:
    - {text: "Two cousins are about to fight over a chair, and ask them to hold the coats.", test: Intimidate, difficulty: Routine, failing: "Both miss, but it is heard.", harm: alarm}
    - {text: "A milliner begs to see the hat.", test: Guile, difficulty: Routine, failing: "She sees it, thinks it daring, and tells everyone.", harm: alarm}
    - {text: "A dance sweeps up whoever has the hatbox. It is the kind in which things are passed down the line.", test: Coordination, failing: "It comes back at last, rattling. Tick the Double."}
    - {text: "Mossop's widow has walked over with his clean collar, and asks where she can find him. Nobody has told her."}
    - {text: "A boarhound in a white ribbon has smelt almonds, and follows them everywhere, pointing.", test: Handle Animal, difficulty: Routine, failing: "Its owner comes to see what it has found.", harm: alarm}
  walk_ons:
    - {sex: Male, text: "A Heron sentry, who has stared at the same Stoat for three days and is starting to like him."}
    - {sex: Male, text: "A Stoat sentry, who has been searched and has only three knives left."}
    - {sex: Female, text: "A Colonel's widow, stone deaf, who keeps mentioning the regatta."}
    - {sex: Male, text: "A gentleman in black, who looks at the guests as if they were ripening."}
    - {sex: Female, text: "The smallest bridesmaid, who sees everything and takes payment in sugar."}
    - "A second bassoon, who knows why the band breaks down and is not going to own up."
  what_if:
    - {they: "tell everyone that it is poisoned", then: "The first time, the bride laughs loudly and says that they are the comedians: raise the alarm by two. The second time, it is at its last step."}
    - {they: "smash or steal the Dove", then: "Whoever loses it has broken the treaty, so its keeper will accept the Double in silence. It works, with the alarm up by three. Tick {SWAPPED}."}
    - {they: "try the wrong cover", then: "There is no set piece. They find a brick, and the keeper's smaller secret. An innocent keeper who is told the truth in private is appalled, and keeps it."}
    - {they: "break in, or send for a keeper, before dinner", then: "Every door is locked, no keeper will leave a cover or answer a note, and both houses are searching the passages. Mossop's way works, but {@lift} has one round fewer."}
    - {they: "see the surprise coming", then: {if dowager: "A wedge, a bolted vault or a locked-up Dowager only delays the dead. Let it finish one job of {@toast} beforehand, other than the Dove.", if arbiter: "He grew up here, and can get back in from anywhere. Let their trouble finish one job of {@toast} beforehand, other than the Dove.", if nurse: "She has dosed his flask, his spoon and his practice mice. A guard on him prevents {@getaway}, and finishes one job of {@toast}, other than the Dove."}}
    - {they: "have the couple only pretend to eat", then: "Five uncles a side look in their mouths afterwards. An antidote is a better thought: it saves a life, but not in time to keep up appearances. See the third ending."}
    - {they: "ask why the poisoner does not denounce them", then: "Nobody can say that the Dove has been changed without saying how they know. The poisoner must smile and pour tea, as they must."}
    - {they: "start a fire", then: "Each house bars the doors to stop the other escaping. The keepers carry their covers out to {gallery}, and only the poisoner keeps well back from the heat. Raise the alarm by two."}
    - {they: "kill or lock up a keeper", then: "A dead Dowager makes it thirty-two, and must be passed off as asleep. The other two are staff. Raise the alarm by two, and let a deputy do the keeper's part. The surprise is already on its way, and a guilty Dowager gets up for it."}
    - {they: "upset the score", then: "A cousin killed, or {innkeeper} recognised, voids the peace only if it is known before the toast. Hushing it up takes a step, and raises the alarm by two."}
    - {they: "leave, or elope with the couple", then: "Bride and groom will not: it would be war. The party may, until the speeches, and sees the glow from the road."}
  newcomer: {at: *kept, text: "{visitor} turns out to be related to both houses, and has therefore been standing since Thursday, lately outside this door. They know who has gone in, and would hold a hatbox for anyone who found them a stool."}

  endings:
    - name: "Cake Every Year"
      when: "The toast is drunk, nobody is poisoned, and they have {PROOF} or {YIELDED}."
      text:
        if dowager: "When they look round, the Dowager is sitting very straight, with an apple half peeled. The old Baron lays down the hand that he had dealt her, and says that she would have won. Nobody likes to leave the room before her, and in the end they all go together. If anyone stood up for Mossop, his widow opens a pie shop, and always takes the first bite herself."
        if arbiter: "The bride has the Arbiter's bill read out, and two hundred people discover what it is to hate the same man. He goes to the assize in the coffin with the air holes. An old lady in black takes to lunching at a certain inn. If anyone stood up for Mossop, his widow opens a pie shop, and always takes the first bite herself."
        if nurse: "The bride asks Nurse for the five names, and reads them out, and then five of her own. Both sides of the hall are too wet to fight. Nurse is shut up for life in a dry, warm tower. The groom visits on Sundays, and brings his own food. If anyone stood up for Mossop, his widow opens a pie shop, and always takes the first bite herself."
      points: 150
      returns: {who: bride, news: "{bride} has gone a whole year without a funeral, and sends cake.", does: "Once, she gets them invited anywhere, with a box that nobody may open."}
    - name: "A Fishbone"
      when: "The toast is drunk, and nobody is poisoned, but nothing can be proved."
      text:
        if dowager: "The peace holds. The Dowager dies in the night, and is given a window in her memory, as the architect of it. Mossop has a board that says CARELESS. The party is paid in knives, and asked never to mention the best thing that it ever did."
        if arbiter: "The peace holds, and the Arbiter is voted a pension for it. He is now advising two families in the next county, who had been getting on well. Mossop has a board that says CARELESS. The party is paid in knives."
        if nurse: "The peace holds. Nurse stays on, to look after the children when they come, and the bride has taken to boiling her own eggs. Mossop has a board that says CARELESS. The party is paid in knives."
      points: 100
      returns: {who: cook, news: "{cook} left service after a certain wedding, and will not have almonds in the house.", does: "Once, she gets them in by the kitchen door of any great house."}
    - name: "Renewed by the Month"
      when: "The toast is not drunk, but bride and groom both live."
      text: "The aunts get between the tables, and nobody quite likes to begin. The Stoats strike their tents that night, and take the groom with them. The truce is renewed by the month, with insults. On Thursdays a punt crosses to {boathouse}, with somebody in it whose ears show against the moon. Ask who carries the letters."
      points: 75
      returns: {who: groom, news: "{groom} is married on Thursdays, and has learnt to row.", does: "Once, he lends them two bodyguards and a boat, and apologises for the boat."}
    - name: "Forty-Four to Forty"
      when: "The poisoned Dove is eaten, or either of the couple is killed."
      text:
        if dowager: "By midnight the tents are burning. Ask each player whom they get out by the ice chute. They pass the Dowager on the terrace, eating an enormous supper, with brown coming into her hair. “I am sorry about the taster,” she says. She cocks an ear to the shots across the water, and asks whether any of them dances."
        if arbiter: "By midnight the tents are burning. Ask each player whom they get out by the ice chute. By Monday the Arbiter has sold his coffins, and taken a tenth on each occupant. Their complaint is referred, under the statute, to the Arbiter. He finds no case to answer, and sends a bill for the hearing."
        if nurse: "The bride finishes every crumb, and lasts until the carriages. By midnight the tents are burning. Ask each player whom they get out by the ice chute. The groom has woken, and looked at Nurse as though she were a stranger, and gone to meet the bride's brothers. At dawn they see her on the lawn with a basin, washing his face."
      points: 50
      returns: {who: aunt, news: "{aunt} has been to twenty-two more funerals, and knows who was carrying the hatbox.", does: "Once, she looks at them in company, and nobody there will help them afterwards."}
