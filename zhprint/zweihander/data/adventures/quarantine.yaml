# Each pair of suspects shares two signs, under every truth. The alderman and the matron: aniseed and
# yellow wool. The matron and the recorder: pattens and pink tape. The recorder and the alderman: a
# whistle and green candles. The sign in the mud was left after the rain, and misleads. The innocent
# whom it points at has no more alibi than the culprit has.
Quarantine:
  shape: mystery
  blurb: "A walled town is falling asleep, a few at a time. At a hundred and one cases the army burns it, visitors included."
  titles: ["One Hundred and One", "The Pewter Sickness", "Order Nineteen"]
  truths: [alderman, matron, recorder]
  terrain: town

  what:
    if alderman: >-
      There is no plague. *{alderman.full}* doses the pumps with greystone, a miners' poison. The
      margrave pays twelve crowns for every roof he burns, and {alderman} has bought four hundred at
      a shilling each. It began as a way to repay the orphans' fund, which he had borrowed, and then
      he did the sum. He holds the only pass through the cordon. Before dawn he will tip a keg into
      {@cistern} and leave by the drain. His footmen think that they are coming too. {matron} and
      {recorder} both lie about their nights, for smaller reasons.
    if matron: >-
      There is no plague. *{matron.full}* doses the pumps with a sleeping draught of tomb lichen.
      Her son {son} lies in gaol for a killing, and no judge will enter a sick town. She meant it to
      last a week. Now the judge will try him from outside the wall, and only a burning, which
      pardons prisoners to dig the graves, can save him. Before dawn she will take a keg to
      {@cistern}. She does not know that the one witness who could clear him is asleep in her own
      bed forty. {alderman} and {recorder} both lie about their nights, for smaller reasons.
    if recorder: >-
      There is no plague. *{recorder.full}* has found the town's lease. The spring belongs to
      something that lives under it, the rent is one sleeper a year, and nobody has paid for three
      centuries. The Landlord has written, and may take every child in town instead. So {recorder}
      pays by instalments, dosing the pumps with silt that delivers the drinker's sleep. Before dawn
      the balance falls due at {@cistern}. He has been too frightened to notice that the lease binds
      the Landlord too. {alderman} and {matron} both lie about their nights, for smaller reasons.
  so_far:
    - if alderman: "Two months ago {alderman} helped to draft the margrave's plague orders, and had the town valued."
      if matron: "A month ago {son} killed a drover who had drawn a knife on him. The assize was set for a Monday."
      if recorder: "A month ago {recorder} indexed the bottom shelf, and read the lease aloud. Next morning there was a wet slate on his pillow."
    - "Three weeks ago, on a Monday, the first sleeper fell. The cordon came, and six of the Board of Health ran away."
    - "Each night since, one pump has been dosed. Only the morning's first buckets carry it, and it takes hours to work."
    - "Two days ago the culprit drew two kegs from the town store. One is hidden at {@cistern}, and one in an empty house."
    - "Last night it rained from midnight until four. At two the culprit gave the pump in {@alley} a triple dose. Most of those who drank it are still on their feet."
  running: >-
    Hand over {@order}, let {clerk} name the three keyholders, and ask where they go first. Each
    sign fits two suspects, so describe all three with care. The two signs at the pump point
    together at an innocent, because the one in the mud was left after the rain. That innocent has
    no more alibi than the culprit, so play both as guilty. Expect four or five visits, with the
    fight and the fire breaking in, and then a name for the {WARRANT}. Won over or threatened, the
    culprit owns up only to the smaller secret: the pumps take {PROOF}. An early name is half the
    work, for the captain takes prisoners only at dawn. End with {@last}.
  short_game:
    if recorder: >-
      Skip Ninety-two and Ninety-seven on the clock. {clerk} knows whatever would have been learnt at
      {gate} or {gaol}, if she is asked the right question. Faced with {PROOF}, the culprit says why,
      and nothing more.
    else: >-
      Skip Ninety-two and Ninety-seven on the clock. {clerk} knows whatever would have been learnt at
      {gate} or {gaol}, if she is asked the right question. All post goes through her, so she has
      {@paper}. Faced with {PROOF}, the culprit says why, and nothing more.
  opening: >-
    Getting into town cost a penny. Getting out is suspended. This morning the man ahead of you in
    the bread queue turns grey, yawns, and lies down on the cobbles. When his hand falls, it clinks.
    The queue moves up.


    They call it the pewter. A woman crosses {market} to the blackboard, rubs out 87 and chalks 88.
    She is {clerk.full}, Clerk of the Count, and she has noticed that you stopped to feel for his
    breath. “Asleep,” she says. “They all are. When that number passes a hundred, the margrave's
    cordon burns the town with us in it. I make it tomorrow. But plague isn't this tidy, and I think
    that somebody is doing it. Are you busy?”

  hooks:
    Academic:
      - "No sickness you ever heard of keeps to one side of a street. It offends you, as a thinker and as something that will burn."
      - "{clerk} has had four learned opinions, and all four gentlemen are now asleep. She wonders whether you would care to give a fifth."
    Commoner:
      - "You came for one market day, and the maltster who owes you for a whole season is number eighty-six. You need him awake."
      - "You know who gets left inside when a gate is shut. No order was ever written with an exception for your family."
    Knave:
      - "You have tried the wall, the drain and a bribe. For the first time in your life, the only way out is public service."
      - "{clerk} has a bill on her desk with a fair likeness of you on it. She mentions how easily things get misfiled."
    Ranger:
      - "You have slept under hedges all year and never sneezed. One visit to a town, and there is a ring of muskets between you and the road."
      - "You have seen how a murrain runs through a flock. This one is picking its way."
    Socialite:
      - "You wrote to the margrave explaining that you could not possibly be included. The letter came back smoked and unopened."
      - "People tell you things, and they have stopped telling {clerk} anything, in case she counts it."
    Warrior:
      - "You once marched through a town that had been cleansed by order. It was a year before you could sit near a cooking fire."
      - "Half the watch is asleep and the rest are hiding. {clerk} means to swear you in on a rent book."
  moments:
    Academic:
      - {at: ward, text: "Bed twelve is a physician who once called {hero} a fool in print. His notes stop one line short of the answer: with them, the {REMEDY} takes no step to find. Whose name goes on it?"}
      - {at: tower, text: "Next on the pile for the cordon is the only copy of a book that {hero} has sought for years. It is worth two sausages, and {recorder} has promised those to a child."}
    Commoner:
      - {at: alley, text: "The tripe-dresser takes {hero} for someone who can be trusted. Her husband is asleep in the copper, uncounted. Will {hero} help to shift him before the handcart calls? If so, the whole alley talks freely."}
      - {at: market, text: "An old porter faints from plain hunger, and drops his bread ticket at the feet of {hero}. The bearers are coming, and will not look closely at his colour. Who speaks for him?"}
    Knave:
      - {at: ward, text: "Bed fifty is a fence who owes {hero} eleven shillings. His coat is under the bed, with a picklock that gives +20 on any town box. Ask what else is in it, and whether it goes back."}
      - {at: hall, text: "The under-clerk knows an informer when he sees one, and beckons {hero}. It is twopence for the address of a hidden sleeper, and five minutes alone with the Board's stamp."}
    Ranger:
      - {at: alley, text: "{hero} sees at once that the sparrows under this pump are asleep, and that the mud was marked after the rain. A grey dog lies in the gutter, breathing. Does anyone carry it?"}
      - {at: gate, text: "{hero} can see a way out: a ditch, a dozing picket, and cover for exactly one. The wind says that tomorrow will be dry. Does {hero} tell the others?"}
    Socialite:
      - {at: hall, text: "{alderman} offers {hero} a seat on the Board, with a hat. A member may question any officer at +10, and is named in the margrave's report if the town burns. Yes or no?"}
      - {at: market, text: "The mayor's widow is giving a last supper, and asks {hero} for the toast. All three keyholders will look in for a minute. What is the toast, and whose face does {hero} watch?"}
    Warrior:
      - {at: market, text: "Some apprentices mean to rush the muskets with roasting spits, and ask {hero} to lead. They will do whatever {hero} says, once. Sent home kindly, they will hold one door tonight."}
      - {at: gate, text: "The sergeant stacking brushwood once shared a blanket with {hero}, and calls across to ask which street to leave until last. Ask where they served, and what is answered."}

  map: {kind: town, size: town, walled: true, water: none, besieged: tents}

  clock:
    name: "The Count"
    public: "If the count passes a hundred, the town burns at the next noon."
    ticks: "Each time that they finish at a place other than {market}, or lose time. Groups that split up share one step."
    steps:
      - {label: "Ninety", text: "Mid-morning. Two hosiers are found asleep at their frames."}
      - {label: "Ninety-two", text: "Noon. The cordon stacks brushwood against the walls, and sends the town a bill for it."}
      - {label: "Ninety-four", text: "Afternoon. The culprit has heard who is asking questions, and fills in a form: {@ambush}."}
      - label: "Ninety-five"
        text:
          if alderman: "Teatime. It is {clerk}'s sister. The price of a house falls to ninepence, and then the buying stops."
          if matron: "Teatime. It is {clerk}'s sister. A trumpet announces that the judge will try the town's one prisoner tomorrow, by shouting."
          if recorder: "Teatime. It is {clerk}'s sister. Every sleeper says, in one wet voice, “Received with thanks. Balance outstanding.”"
      - {label: "Ninety-seven", text: "Dusk. The cordon practises with unlit torches, all but one: {@rehearsal}."}
      - {label: "Ninety-nine", text: "Past midnight. A culprit who is still free goes for the second keg, and anyone out of doors may glimpse {@cloak}."}
      - {label: "One hundred", text: "The last hour of night. {clerk} runs up without her hat: there is a light in {cistern}. Go to {@last}."}
      - {label: "The morning count", text: "Dawn. The captain comes to the line for a prisoner or a number. If nobody stopped the keg, it is three hundred."}

  words:
    WARRANT: "{clerk} has written a name on a warrant. It opens that officer's town box."
    PROOF:
      if alderman: "They hold a claim for four hundred burnt houses, signed, and dated next week."
      if matron: "They hold the dose book, filled in up to tomorrow."
      if recorder: "They hold the Landlord's receipt, made out by name."
    REMEDY:
      if alderman: "They know that charcoal in sour milk wakes a sleeper in three days."
      if matron: "They know that mustard and willow bark wake a sleeper in three days."
      if recorder: "They know that salt on the tongue keeps a sleeper from being taken for good."
    CHALK: "{clerk} will count slowly for them, once."
    BADGE: "The captain has deputised them."
    BUCKET: "The Fire Company will come at a shout."
    CONFESSED: "The culprit has given up, and told them everything."

  conclusions:
    dosed:
      if alderman: "The sleepers are poisoned with greystone, and can be woken."
      if matron: "The sleepers are drugged with tomb lichen, and can be woken."
      if recorder: "The sleepers are not ill. Something in the spring is holding them."
    who:
      if alderman: "{alderman} doses the pumps."
      if matron: "{matron} doses the pumps."
      if recorder: "{recorder} doses the pumps."
    why:
      if alderman: "The town is worth more to its owner as ash."
      if matron: "It is all to keep one prisoner from the judge."
      if recorder: "It is rent, and the debt can be disputed."
    where: "The last dose will go into {cistern}, tonight."
  clues:
    pins: {text: "The dosed pumps climb the main, night by night.", proves: [where]}
    clause:
      text:
        if alderman: "Order Nineteen pays twelve crowns a roof, to the owner."
        if matron: "Order Nineteen pardons prisoners, to dig."
        if recorder: "Order Nineteen tells the town's creditors to collect before the fire."
      proves: [why]
    sludge: {text: "Grey sludge, under a lid that was opened with a key.", proves: [dosed]}
    aniseed:
      text: "Aniseed comfits."
      fits: [alderman, matron]
      proves: {if recorder: [], else: [who]}
      misleads: {if recorder: true, else: false}
    rings:
      text: "Pattens with iron rings."
      fits: [matron, recorder]
      proves: {if alderman: [], else: [who]}
      misleads: {if alderman: true, else: false}
    wax:
      text: "Green candle wax."
      fits: [alderman, recorder]
      proves: {if matron: [], else: [who]}
      misleads: {if matron: true, else: false}
    wool: {only: [alderman, matron], text: "Yellow wool.", fits: [alderman, matron], proves: [who]}
    tape: {only: [matron, recorder], text: "Pink tape.", fits: [matron, recorder], proves: [who]}
    whistle: {only: [alderman, recorder], text: "A whistle on every S.", fits: [alderman, recorder], proves: [who]}
    chart: {text: "No fever, and no nurse has caught it.", proves: [dosed]}
    kegs: {text: "Two kegs have left the town store, marked for uphill.", proves: [where]}
    papers:
      text:
        if alderman: "Four hundred houses have been sold to one buyer."
        if matron: "The sickness began on the day set for the assize."
        if recorder: "Three centuries of accounts leave the water rent blank."
      proves: [why]
    flaw:
      text:
        if alderman: "Somebody has a pass for tomorrow, and it is for one."
        if matron: "The Inspector of Pumps, in bed forty, could clear the prisoner."
        if recorder: "The lease binds the Landlord to mend the pipes."
      proves: [why]
    leaks: {only: [recorder], text: "The spring is let, and the town has paid for every repair.", proves: [why]}
    keg: {text: "A keg of the same sludge waits beside the town's water.", proves: [dosed, where]}

  mystery:
    suspects: [alderman, matron, recorder]
    culprit: {if alderman: alderman, if matron: matron, if recorder: recorder}
    proof: >-
      {clerk} writes a {WARRANT} for anyone whom two signs fit, even if they fit another too, and a crowd follows it. The
      culprit's town box holds the {PROOF}. A wrong name costs a step, and sixpence for a fresh sheet.
      At dawn {captain} needs a prisoner, with {PROOF} or {CONFESSED} or caught at the keg, and a
      count of no more than a hundred.
    early:
      - "The crowd has a rope. Somebody must guard the prisoner until dawn, unless they get {BADGE} or {BUCKET} at {@gate}."
      - "Only clue {#flaw} breaks the culprit, at {@charge}."
      - "The sleepers need the {REMEDY}, from {@ward}."
      - "A keg is still going to {@cistern}."
    wrong:
      alderman:
        if matron or recorder: "The crowd finds the six hats, and someone opens the window. Unless they ask who else will sign for tomorrow's bread, he goes out of it, followed by the Board."
      matron:
        if alderman or recorder: "A nightcap comes off, then a row of them, and a husband picks up her shears. Unless someone stands in front of her she is run out, nobody turns the sleepers, and two stop breathing."
      recorder:
        if alderman or matron: "The crowd smells garlic. Unless somebody shares out the sausage, he is trampled on his own stairs and never holds a pen again. He asks for it to be minuted."

  places:
    market:
      name: "the Butter Market"
      note: "the start; coming back costs no time"
      minutes: 15
      map: {kind: square}
      read: >-
        The stalls are shuttered, and the bread queue goes twice round them. Everybody in it is
        facing the blackboard. Under the market cross stands a barrel with an inkwell on it, and a
        street map stuck full of pins.
      features:
        - name: "The blackboard"
          text: "The margrave's *order* is pasted on the back."
          finds:
            - {text: "Anyone may take a copy. They are being used to wrap bread.", handout: order}
        - name: "The map"
          text: "One *pin* for each sleeper. They cluster round the pumps, a different pump each day. Last night's was in {alley}."
          finds:
            - {text: "Put in order of date, the clusters climb the water main. There are no pumps left above {alley}: only {cistern}.", test: Navigation, difficulty: Routine, failing: "They see it after walking the route.", harm: time, clue: pins}
        - name: "The bread queue"
          text: "Four hundred long, and it knows everything. Give a rumour to anyone who joins it."
          finds:
            - {text: "All three keyholders have something to hide at night. The Board is never seen, the matron goes out with a basket, and the recorder is gaining weight.", test: Rumor, difficulty: Routine, failing: "They hear only one of the three, and somebody coughs on them."}
      later:
        "4": "{clerk} is under the barrel's awning, adding one column over and over. She wrote her sister's label herself, and it was perfectly legible."
        "6": "The queue has stayed on in the dark, with its bedding."
      leads:
        alley: "Last night's pump."
        hall: "The alderman, and the town's complaints."
        ward: "The matron, and a watchman who touched the poisoner."
        tower: "The recorder."
        gate: "The captain."

    alley:
      name: "Tripe Alley"
      note: "last night's pump"
      minutes: 15
      map: {kind: pump, near: cistern}
      read: >-
        The gutters are still dripping from last night's rain. The pump has been roped off as a
        precaution, with a gap left so that people can get to it. A beadle guards the mud. At the
        glover's window overhead, an old lady in a great deal of rouge is studying a hand of cards.
      features:
        - name: "The beadle"
          text: "He came on at five, an hour after the rain stopped. Inspections need a permit from the *Inspector of Pumps*, who is in {ward}, bed forty. Any confident claim to be acting for him will do."
          finds:
            - if alderman: "Asked who has been inside the rope: only the night nurse, at six, in her pattens, to collect a sleeper."
              if matron: "Asked about candles, he blushes. He pockets the ends from {hall}, and lit one here to tie the rope by."
              if recorder: "Asked about sweets, he shows a pocketful. The alderman tips in them, and the pocket has a hole."
        - name: "The mud"
          text: "Smooth as a plate, but for one thing."
          finds:
            - if alderman: {text: "Crisp *rings*, each as wide as a cup, going left, right, left.", clue: rings}
              if matron: {text: "Drops of *green wax*, lying clean on top.", clue: wax}
              if recorder: {text: "An *aniseed comfit*, with its sugar still crisp.", clue: aniseed}
            - {text: "Rain would have spoilt that. It was left after four, and so not by anyone who came at two.", test: Survival, difficulty: Routine, failing: "They can still work it out from the beadle and the glover."}
        - name: "The pump"
          text: "The *padlock* on the lid is unscratched. The lid lifts an inch, which is enough."
          finds:
            - text:
                if alderman: "Inside is a gritty grey *sludge* that glitters."
                if matron: "Inside is a grey *sludge* that smells of churchyards. It was put there with a spoon, and levelled."
                if recorder: "Inside is a grey *sludge*, so cold that it aches. It leans towards a finger."
              clue: sludge
            - if alderman: {text: "*Green wax* has dripped inside, where only an open lid would let it.", clue: wax}
              if matron: {text: "A wisp of *yellow wool* is locked into the hasp.", clue: wool}
              if recorder: {text: "A snapped end of *pink tape* is locked into the hasp.", clue: tape}
      magick:
        - text:
            if recorder: "The sludge is one end of something. A thread of cold runs from it up the pipe, and is being gently reeled in."
            else: "There is no curse here at all. Somebody made this in a saucepan."
      later:
        "3": "Half the doors in the alley have been nailed up."
      leads:
        ward: "Where the alley's sleepers went."
        cistern: "The pipe runs uphill."

    ward:
      name: "the Pest-House"
      note: "once the wool hall"
      minutes: 20
      map: {kind: hospital}
      read: >-
        Grey people lie in rows, in nightcaps, each with a number tied to one toe with pink tape.
        They are all breathing in time. Somebody is going down the ward with a wet sponge, saying
        good day to every bed.
      plan:
        rooms:
          porch: {name: "Porch", squares: A3-C6, side: west, furniture: [desk]}
          beds: {name: "Ward", squares: D1-U8, scenery: {beds: D1-U2 F4-K5 N4-S5 D7-I8}}
          cubicle: {name: "Matron's room", squares: J9-N11, furniture: [bed, chest]}
          wash: {name: "Wash-house", squares: O9-U11, furniture: [vats, sacks]}
        links: [[porch, beds], [beds, cubicle], [beds, wash]]
        entrances: [porch, wash]
      features:
        - name: "Porch"
          room: porch
          text: "Rushlights, a *visitors' book*, and a jar of *aniseed comfits* that the Board sent instead of wages."
          finds:
            - if alderman: "“A Friend” calls on the relations of each new case, with a deed ready to sign."
              if matron: "Nine extra beds were delivered on the Saturday before the first case. The order is unsigned."
              if recorder: "Whenever the porch is empty, somebody writes PAID against each new case."
        - name: "Ward"
          room: beds
          text: "The *fever chart* has no fever on it. *Sixty-two*, a watchman, grabbed at the poisoner as he fell."
          finds:
            - text: {if recorder: "No nurse has caught it. The sleepers are not ill, and their feet are always wet.", if matron: "No nurse has caught it. They are drugged, and nobody has had too much.", else: "No nurse has caught it. They are poisoned, by someone who guessed at the dose."}
              clue: chart
            - text: {if recorder: "With sludge from a pump, and a step to work in, they find that salt loosens its hold.", else: "With sludge from a pump, and a step to work in, they find the antidote."}
              test: Heal
              failing: "They find it by tasting, and one arm is grey until morning."
              harm: strain
              gains: REMEDY
            - if alderman: {text: "Warm water opens his fist. It holds *yellow wool*.", clue: wool}
              if matron: {text: "Warm water opens his fist. It holds a jar's lid, tied with *pink tape*.", clue: tape}
              if recorder: {text: "His fist is empty, but he talks in his sleep, and does both voices. The other *whistles* on every S.", clue: whistle}
        - name: "Matron's room"
          room: cubicle
          text: "A *pie* with a gaol ticket, and her iron *town box*."
          finds:
            - if matron: {text: "Her key, wet, and a dose book that includes tomorrow.", needs: WARRANT, gains: PROOF}
              else: {text: "A pawn ticket for her key. It has hung in the shop window for two months, gathering dust.", needs: WARRANT}
        - {name: "Wash-house", room: wash, text: "Porters, who would do anything for her, and sacks of *hair*."}
      magick:
        - spells: [Expel Poison, Purification]
          text: {if recorder: "The sleeper says, “This account is not yours,” and sleeps on.", else: "A sleeper wakes: rub out a step, once. Sixty-two saw only a cloak."}
      later:
        "4": "Beds fill the porch. Visitors are handed a sponge."
      leads:
        gaol: "The pie, and the night nurse."
        charge: {if matron: "Facing her with proof."}

    hall:
      name: "the Guildhall"
      note: "on the market"
      minutes: 15
      map: {kind: hall, at: square}
      read: >-
        The portico is furred with notices. Inside, by the light of the Corporation's green candles,
        the complaints box has overflowed into a room. An old doorkeeper sits across the stairs. The
        Board of Health is in session: from the street you counted seven hats against the blind.
      features:
        - name: "The complaints"
          text: "They are dealt with in order, and the usher has reached the spring before last. This week's are on top of a *heap* higher than the door."
          finds:
            - {text: "One concerns a pump. Its writer is now asleep.", test: Coordination, difficulty: Routine, failing: "Two years of ill feeling come down on them. The letter is stuck to someone's neck.", harm: strain, handout: complaint}
        - name: "The store book"
          text: "It hangs on a string, and any officer may write in it."
          finds:
            - {text: "Two days ago, in capitals, unsigned: “2 KEGS, EMPTY. 1 BARROW, WITH BRAKE.” The town has only one hill, and {cistern} is on it.", clue: kegs}
        - name: "The doorkeeper"
          text: "Nobody has asked after his *knees* in thirty years. Whoever does may go up."
          finds:
            - if alderman or matron: "He locks the Board in from dusk to dawn. They argue all night, except from one until three, when he supposes that they are reading."
              else: "He locks the Board in from dusk to dawn. Last night they argued about bread without a break, and at two the chairman sang."
        - name: "The boardroom"
          text: "Six of the members are *hats on mops*. The chairman sits on his iron *town box*."
          finds:
            - text: {if alderman or matron: "Behind the mayor's portrait is a back stair, with fresh mud on it.", else: "There is no other way out, and the window is painted shut."}
              test: Awareness
              failing: "They are sure of it only after moving all the furniture."
              harm: time
            - if alderman: {text: "In the box are his key, a bundle of deeds, and a claim for four hundred burnt houses, complete but for the weather.", needs: WARRANT, gains: PROOF}
              else: {text: "In the box are six resignations, and his key, in a packet sealed by a mayor ten years dead.", needs: WARRANT}
      later:
        "7": {if alderman: "There are seven mops.", else: "The Board votes itself thanks, and stands for a minute's silence."}
      leads:
        cistern: "The barrow with a brake."
        tower: "Where deeds and old accounts are sent."
        charge: {if alderman: "Facing him with proof."}

    tower:
      name: "the Rolls Tower"
      note: "in the town wall"
      minutes: 15
      map: {kind: tower, at: wall}
      read: >-
        A card on the door says Closed for Indexing. Damp has climbed the stone as high as your
        chest. Through a hatch you can see a green candle, a great many shelves and an inch of water
        on the floor. A slip is pushed out: readers must state the exact document required.
      features:
        - name: "The hatch"
          text: "A *correct slip* opens the door. So does a shoulder, or the rotten cellar grating."
          finds:
            - {text: "They remember the form of words, including the part about the eel, and he will fetch whatever they like.", test: Education, difficulty: Routine, failing: "It comes back with a correction. So do the next fourteen.", harm: time}
        - name: "The shelves"
          text: "Half are *bare*, and there is a smell of garlic. One *register* has been out so lately that it has no mould."
          finds:
            - text:
                if alderman: "Deeds. Four hundred houses have been sold in three weeks, at a shilling each, to “A Friend of the Town”."
                if matron: "The court calendar. An assize was set for the very Monday that the first sleeper fell. It had one case."
                if recorder: "The town's accounts. Every year for three centuries has a line for “Water, rent of”, and it is blank. This year's says DEMANDED, and the ink will not dry."
              clue: papers
            - {only: [recorder], text: "Its place is marked with a sheet of something that is not quite parchment.", handout: paper}
        - name: "The desk"
          text: "The drawers are full of *sausage*. Underneath are a coil of cord and his iron *town box*."
          finds:
            - if recorder: {text: "His key, and a slate that streams with water and never dries: “Of the Tenant, by {recorder.full}, sleepers on account.”", needs: WARRANT, gains: PROOF}
              else: {text: "His key, rusted to its ring, and a list of every roll that he has sold, with what it said, from memory.", needs: WARRANT}
      magick:
        - text:
            if recorder: "The water on the floor is paying attention. It has read everything on the bottom shelf."
            else: "The bare shelves ache like drawn teeth. The missing rolls are just outside the wall, in hundreds of small pieces, wrapped round gunpowder."
      later:
        "5": "He is out on the wall by {gate}, with a satchel. The door is on the latch."
      leads:
        gate: "The sausages are army issue."
        gaol: {if matron: "The one case."}
        charge: {if recorder: "Facing him with proof."}

    gate:
      name: "the Drovers' Gate"
      note: "the only place to parley"
      minutes: 15
      optional: true
      map: {kind: gate}
      read: >-
        A whitewashed line crosses the road. Beyond it are tents, muskets and barrels of pitch. On
        this side, under the thatch of the almshouse, the town's Fire Company is drawn up with eleven
        buckets. They have been told that putting out the margrave's fire will be treason, and are
        practising standing still.
      features:
        - name: "The white line"
          text: "Whoever crosses it gets one warning. Papers go over in *tongs*, and prisoners only at dawn."
          finds:
            - {only: [alderman], text: "Asked if anyone may leave, the captain passes over a copy of the one pass. It was ordered under the Board's stamp, which any officer can borrow.", handout: paper}
            - {only: [matron], text: "An old man in a wig is pacing out the distance to the wall, and gargling. He is the judge."}
            - {only: [recorder], text: "The cordon's own well has gone dry. A slate came up in the bucket: “Tenants only.”"}
        - name: "The wall walk"
          text: "A cord has worn a groove in the parapet. A *sentry* below calls, “That you, grandad?”"
          finds:
            - text:
                if recorder or alderman: "{recorder} trades him old rolls for sausages, every night. Last night he left at one, saying that somebody was waiting."
                else: "{recorder} trades him old rolls for sausages, and sat there all last night in the rain, reading each page before he let it go."
              test: Guile
              difficulty: Routine
              failing: "He tells them, after firing once for the look of the thing."
              harm: strain
      later:
        "6": "The pitch is being warmed."
      leads:
        rehearsal: "The brushwood touches the almshouse eaves."
        tower: "Where grandad lives."

    gaol:
      name: "the Gaol"
      note: "one cell, one prisoner"
      minutes: 15
      optional: true
      map: {kind: gaol}
      read: >-
        The gaoler is number nine, so visits are made at a grating in the street. A large young man
        looks out of it at the level of your boots. A girl in a nurse's apron is sitting on the kerb
        beside him, asleep in the ordinary way. There is a stack of clean pie dishes.
      features:
        - name: "The charge sheet"
          text: "Nailed to the door: for killing a drover with a stool. The prisoner has the same *family name* as the matron."
          finds:
            - {text: "It is a hanging matter, unless a witness swears that the drover drew first. None is listed.", test: Education, difficulty: Easy, failing: "They think that it is a hanging matter whatever happens. So does his mother."}
        - name: "The kerb"
          text: "It is sheltered by the arch, and rusty with the *rings* of pattens."
          finds:
            - text:
                if matron or recorder: "Last night's visitor stood for a few minutes, and went on uphill."
                else: "Last night's visitor sat through the worst of the rain, and did a great deal of knitting."
              test: Scrutinize
              failing: "Too many nurses have stood here to tell."
      later:
        "5": "The nurse has gone on duty. A new spade has been delivered, with a label."
      leads:
        ward: "His mother, and bed forty."

    cistern:
      name: "the Great Cistern"
      note: "at the top of the hill"
      minutes: 5
      map: {kind: cistern, side: north}
      read: >-
        A stone vault covers the spring that feeds every pump in town. Through the hatch in its door
        you can see one plank walk across a great deal of black water. Then you can see a bailiff.
        Somewhere behind him a chain drags, and something large sighs.
      features:
        - name: "The works"
          text: "A rusty *wheel* shuts the town main. A *sluice* dumps everything in the ditch, but the mastiff is chained to its lever. He is on the payroll."
          finds:
            - {only: [recorder], text: "Every pipe leaks, and has been patched at the town's expense. The bailiff has three centuries of plumbers' bills. Over the spring, under the moss, is carved LET, NOT SOLD.", clue: leaks}
        - name: "The mastiff"
          text: "Twelve stone, and the one officer who has never left his post. He has not barked at night for weeks."
          finds:
            - text:
                if alderman: "Somebody has been tipping him. His breath is very fresh, and he will do anything for a sweet."
                if matron: "Somebody has taken a thorn out of his foot, and he will do anything for a kind word."
                if recorder: "He will not look at the water, and has dug himself a hole as far from it as the chain goes."
              test: Handle Animal
              difficulty: Routine
              failing: "They learn it from underneath him."
              harm: knock
        - name: "The drain"
          text: "It runs from behind the water to a *grating* in the lane, which takes the pump key. Lower down it passes under the wall, to a picket of muskets."
          finds:
            - {text: "The grating has been oiled. Just inside is a *keg* of grey sludge, and a space chalked out for another.", clue: keg}
            - text: {if recorder: "A pinch of salt makes the stuff let go of the spoon. It would do as much for a sleeper.", else: "With this much to work on, they find the antidote. It takes three days to act."}
              test: Alchemy
              failing: "They find it by tasting, and one arm is grey until morning."
              harm: strain
              gains: REMEDY
      magick:
        - text:
            if recorder: "The water is far deeper than the hill is high. Something at the bottom looks up from its accounts."
            else: "The spring is sweet, and nothing has been put in it yet. It would carry one keg to every pump within the hour."
      leads:
        last: "Waiting here for the second keg."

  people:
    clerk:
      role: "the Clerk of the Count"
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Helpful
      at: market
      look: "Chalk to the elbows. Counts things under her breath, including stairs and people."
      wants: "a cause that she can write down, and never to need a third digit."
      says: "“Somebody doses one pump a night. The lids are padlocked, and there are three keys. *{alderman.full}* chairs the Board of Health. *{matron.full}* runs {ward}. *{recorder.full}* keeps the records. The captain must burn a plague, but a crime he has only to report.”"
      hides: "She knows of hidden sleepers, and takes care never to see one. What she sees, she counts."
      of_others: "“The Board has resolved that the water is wholesome. Matron is paid by the head. The recorder has begun bolting his door.”"
      asked:
        - {about: "A warrant", text: "“Each officer has an iron box. Bring me two signs that fit one name, and I can have it opened. Do be sure. People will come and watch.”", gains: WARRANT}
        - {about: "The night watch", text: "“We set a man to guard a pump. He had drunk from the one before, and dropped just as somebody came. He is number sixty-two, and nobody can open his fist.”"}
        - {about: "Any sign", text: "“I see people as totals. Go and look at all three, from the feet up.”"}
      won_over: {test: Charm, text: "She has never written a false figure, and will not. “But I have been known to drop the chalk.”", gains: CHALK}
      threatened: "She tells them how long a town this size takes to burn, and in what order."
      with_proof: {needs: PROOF, text: "She starts on a charge sheet, and asks where the rest of the poison is."}

    glover:
      role: "a glover with a view of the pump"
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Unfriendly
      at: alley
      look: "Small and damp. Stands in front of things."
      wants: "his aunt, who brought him up, kept off the handcart."
      says: "“Nobody here is ill and nobody saw anything. Auntie is thinking.” A fly walks across her eyelid."
      hides: "The cards are wired to her fingers. He sits up with her every night, at the window. If she is reported, a step passes."
      of_others:
        if alderman: "“A man with his beard on crooked offered me a shilling for the house. Next door took it.”"
        else: "“Matron's is the last place I'd send her. They go in with hair, you know.”"
      asked:
        - if alderman: {about: "Last night", text: "Once they promise silence: “Two o'clock, pouring. Somebody in a cloak, counting the houses. Sixty-six, sixty-seven, and every S *whistled* like a kettle.”", clue: whistle}
          if matron: {about: "Last night", text: "Once they promise silence: “Two o'clock, pouring. Somebody in a cloak sheltered under this sill, sucking something. Auntie's curtains still smell of *aniseed*. They wiped the spout afterwards.”", clue: aniseed}
          if recorder: {about: "Last night", text: "Once they promise silence: “Two o'clock, pouring. Somebody in a cloak. *Clink, clink*, iron on the cobbles, like a very small horse on two legs. It bowed to the pump, and waited, as if for change.”", clue: rings}
        - {about: "The cloak", text: "“Middling. Man or woman, I couldn't say. It had a key, and it went off uphill.”"}
      won_over: {test: Gamble, difficulty: Routine, text: "It takes real skill to lose a hand to the aunt. His chin trembles, and he tells them everything."}
      threatened: "At the word “handcart” he turns his aunt to the wall, and tells it in a whisper."
      with_proof: "He will swear to all of it, if it can be done from the window."

    matron:
      role: "the matron of the pest-house"
      title: Matron
      sex: Female
      social_class: Lowborn
      alignment: order
      at: ward
      look: "Gaunt and brisk, in yellow mittens and iron-ringed pattens. Takes your pulse, sucking a comfit."
      wants: "her son to outlive the assize."
      says: "“Nobody has died. Write that down. And leave their caps alone.”"
      hides:
        if matron: "“On the ward all night.” *A lie:* from one until three she was at the gaol, then the pump. She will say that it was an unlit hatch, where she sells the sleepers' hair for broth."
        if recorder: "“On the ward all night.” *A lie:* from one until three she was at the gaol, then an unlit hatch, selling the sleepers' hair for broth."
        else: "“On the ward all night.” *A lie:* from one until three she sat at the gaol. She also sells the sleepers' hair, for broth."
      of_others: "“I knitted the alderman a muffler, and still no wages. The recorder has my old pattens.”"
      asked:
        - {about: "Any sign", text: "“I'm not the only one. Tongue out.”"}
      won_over: {test: Toughness, text: "They turn a whole row for her. She admits to the hair, and the son."}
      threatened: "She rings for the porters. “Delirious,” she says."
      with_proof:
        needs: PROOF
        text:
          if matron: "She asks who will turn the sleepers if she hangs: {@charge}."
          else: "“Bring me that person,” she says, folding a towel very small."
      fights_as: Body Snatcher

    alderman:
      role: "the chairman of the Board of Health"
      title: Alderman
      sex: Male
      social_class: Aristocrat
      alignment: chaos
      disposition: Friendly
      at: hall
      look: "Stout and cordial, in a yellow muffler. Offers aniseed comfits. His new teeth whistle on every S."
      wants: {if alderman: "one more quiet day, and a dry one after it.", else: "the bread ration to pass, one day at a time."}
      says: "“The Board is seriously concerned. Have you tried asking somebody else?”"
      hides:
        if alderman: "“In session all night, with six colleagues.” *A lie:* they fled, and he does their voices, or the bread ration would lapse. He owns up to that gladly. From one until three he was out, “taking the air”. Pressed, he says that he was seeing to the flour."
        if matron: "“In session all night, with six colleagues.” *A lie:* they fled, and he does their voices, or the bread ration would lapse. From one until three he was out, “taking the air”. Pressed, he says that he was seeing to the flour. He was, and there is two days' worth."
        else: "“In session all night, with six colleagues.” *A lie:* they fled. He does all their voices, because without a quorum the bread ration lapses."
      of_others: "“Matron gets fourpence a head, you know. And how does a recorder grow stout on quarter rations?”"
      asked:
        - {about: "Comfits, wool, wax or teeth", text: "“I give comfits to everybody, Matron knits for everybody, and everybody steals our candles. The teeth are my own. I have the receipt.”"}
        - {only: [alderman], about: "The shilling houses", text: "“Somebody believes in this town. I call that heartening.”"}
        - {about: "His key", text: "“In my town box, which opens to a warrant. All three of us will say so. It is a by-law.”"}
      won_over:
        test: Bargain
        text: "If they keep the secret of the hats, he will pass any motion that they like. Last night he lost a vote."
      threatened: "He goes the colour of lard, and calls for his footmen."
      with_proof:
        needs: PROOF
        text:
          if alderman: "“Twenty years I have served this town, and it's worth more as ash. I had it valued.” Play {@charge}."
          else: "He weeps, and so, from habit, do two of the hats."
      fights_as: Road Agent

    recorder:
      role: "the keeper of the town's records"
      title: Recorder
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: tower
      look: "Stooped and exact. Whistles on every S. Wears iron-ringed pattens against the damp, tied on with pink tape."
      wants: {if recorder: "the account settled before the children are taken.", else: "nobody to check the shelves."}
      says: "“Sickness is not a class of document. I once stopped a mayor's funeral over a comma, and I can stop you.”"
      hides:
        if recorder: "“Indexing, all night.” *A lie:* he sells old rolls to the cordon for sausages, and leaves most of those at the orphanage. Last night he left the wall at one, for the pump. He will say that it was for the orphanage."
        if alderman: "“Indexing, all night.” *A lie:* he sells old rolls to the cordon for sausages. Last night he left the wall at one, to post them through the orphanage window. Nobody saw him."
        else: "“Indexing, all night.” *A lie:* he was on the wall until dawn, selling old rolls to the cordon for sausages. He leaves most of those at the orphanage."
      of_others: "“The Board's six signatures have grown very alike. Matron has had nine reels of my tape, and a son in {gaol}.”"
      asked:
        - about: "The water"
          text: "“We have always had the use of it. I had the charter until Tuesday.” He belches."
        - about: "The register"
          text:
            if alderman: "“A Friend is a lawful name, if the fee is paid. It comes in a beard. I do not index beards.”"
            if matron: "“No judge will enter a sick town. Matron asked me that, a month ago. So did the alderman, about auditors.”"
            if recorder: "“Any officer may consult the accounts. The alderman looks for surpluses, and Matron for her wages.”"
        - {about: "Wax, tape, pattens or whistling", text: "“The alderman has the same candles and the same S. Matron has the same tape and the same feet. Are you alleging a document?”"}
      won_over:
        test: Folklore
        text: "Glad of another antiquary, he confesses to the sausages, and says which sentry pays them."
      threatened: "He shuts his eyes and asks them to spell their names."
      with_proof:
        needs: PROOF
        text:
          if recorder: "“The Landlord has been most reasonable.” The puddle turns to look at them. Play {@charge}."
          else: "He finds two errors in the warrant, and mends them so that it will stand."
      fights_as: Cult Acolyte

    captain:
      role: "the captain of the cordon"
      title: Captain
      sex: Male
      social_class: Aristocrat
      alignment: order
      at: gate
      look: "Young, courteous and sleepless. Converses through a speaking trumpet, at twenty paces."
      wants: "a lawful reason not to do it. Failing that, a dry day."
      says: "“I should be delighted to call it poisoning. But my form has a box for the poisoner.”"
      hides: "“I did a village last spring,” he says, as quietly as the trumpet allows. It turned out to be measles."
      of_others: "“I take the clerk's figure as gospel. Until she chalks it, it has not happened.”"
      asked:
        - {about: "Sludge, or a bribe", text: "It comes back in the tongs. “It isn't a person, you see.”"}
      won_over: {test: Warfare, text: "They cite the regulation on deputies. A brass badge comes over on a pike, dripping vinegar.", gains: BADGE}
      threatened: "He quite understands, and so do sixty muskets."
      with_proof: {needs: PROOF, text: "“Dawn, with the prisoner. For pity's sake keep the number down.”"}
      fights_as: Duellist

    laundress:
      role: "the captain of the Fire Company"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: gate
      look: "A laundress in a brass helmet. Says everything as if from a roof."
      wants: "to be allowed to put something out."
      says: "“We attend fires and subscribers! Are you either?”"
      hides: "The almshouse loft holds three uncounted sleepers. One is her father."
      of_others: "“Green wax on the alderman's cuffs, and the recorder's! Never on Matron's! I do all their washing!”"
      won_over: {test: Leadership, text: "Carried, ten to one. A lead fire mark is hung on them. They are now premises.", gains: BUCKET}
      threatened: "Eleven buckets, one after another."
      with_proof: "She offers the drying room as a cell."

    son:
      role: "the town's one prisoner"
      kin: matron
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: gaol
      look: "Huge, slow and apologetic. Thinks before every answer, including his name."
      wants: "his mother to stop looking like that."
      says: "“I did hit him. Lucky about the sickness, really. I was to be tried the day it started.”"
      hides: "The Inspector of Pumps saw the drover draw first, and is now asleep. {son} has not told his mother, in case she hopes."
      of_others:
        if matron or recorder: "“Mam was here from one until three.” *A lie,* and his first: she left the pie and went. He goes red to the ears."
        else: "“Mam was here from one until three. She always is. She did most of a sock.”"
      asked:
        - {only: [matron], about: "His mother", text: "He has written to her, in case, and asks them to look over the spelling.", handout: paper}
      won_over: {test: Interrogation, difficulty: Routine, text: "Taken through it slowly, he tells them about the witness, and the truth about last night."}
      threatened: "“They're hanging me already,” he says, sorry not to be more help."
      with_proof:
        needs: PROOF
        text:
          if matron: "“Tell her I won't dig.” Brought to {cistern}, he fills a box of talking her down."
          else: "He sees that the judge will now get in, and wishes them luck anyway."

    nurse:
      role: "the night nurse"
      title: Sister
      sex: Female
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: gaol
      look: "Nineteen, and asleep on her feet. Finishes about half of her sentences."
      wants: "to marry {son}, who has not noticed."
      says:
        text: "“None of us ever catches it. We drink from the rain butt, it's nearer than the...”"
        clue: chart
      hides:
        if matron: "She keeps the ward alone from one until three, and has guessed why. If {matron} is taken, she will wheel the keg herself."
        else: "She keeps the ward alone from one until three, and swears that she does not."
      of_others: "“The recorder comes and counts the beds. The alderman has never once...”"
      won_over: {test: Heal, difficulty: Routine, text: "Someone sees to her blisters. She tells them about the two hours, and the hair."}
      threatened: "She cries, and falls asleep doing it."
      with_proof: {needs: PROOF, text: {if matron: "“Then who's going to save him?” She slips away.", else: "She asks whether bed forty can be woken first."}}

    bailiff:
      role: "the water bailiff"
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Unfriendly
      at: cistern
      look: "Mossy, short-sighted and complete in himself. Carries a boathook."
      wants: "to see a valid key."
      says: "“Keyholders only.” A warrant or a badge will do, held very close."
      hides: "He sleeps from midnight until dawn, with wool in his ears, because of the dripping."
      of_others: "“One of them came two days back, and asked how fast the main runs. I don't look at faces. It was a valid key.”"
      asked:
        - {about: "The keg", text: "“That's drains. I'm water.” They may take it, but there is a second."}
        - {about: "Shutting the main", text: "“Not without a resolution.” If they do it anyway, or open the sluice, he has put it all back by midnight, and the spring has refilled."}
      won_over: {test: Tradecraft, difficulty: Routine, text: "They admire the valves. He shows them everything, and introduces the dog."}
      threatened: "He shuts the hatch. The lane and the drain are still there."
      with_proof: "“But it was a valid key,” he says, and has to sit down."
      fights_as: Night Watchman

  fights:
    ambush:
      if alderman:
        name: "Piecework"
        at: market
        when: "At Ninety-four, as soon as they are together in the street. If the culprit is already held, the form went off first."
        minutes: 15
        likely: true
        read: >-
          A handcart pulls across the way, and there are footsteps behind you. The man between the
          shafts has a mallet and a pot of grey paint. “You look peaky,” he says, and sets the paint
          down where it will not get spilt. “Hold still, and it's just a nice lie-down.”
        foes: {foe: Body Snatcher, name: "bearer", plural: "bearers", weapon: "Mallet", gives_up: "when painted."}
        wants: "To bring them in as cases. The rate is fourpence, but today a docket offers a crown a head for strangers. Anyone who would be Slain is only stunned."
        ground:
          terrain: street
          across: 21
          down: 17
          features:
            cart: {name: "Handcart", kind: cart, squares: J8-K10}
            stalls: {name: "Shuttered stalls", kind: stall, squares: E4-P5 B13-G14}
            steps: {name: "Market cross", kind: platform, squares: M12-P14}
          scenery: {barrels: L13 S5-T5}
          sides: [{name: The party, middle: G9}, {name: The foe, middle: M9, secret: true}]
        features:
          cart: "A shove sends it four yards, and knocks down whoever it meets. There is a sleeper in it."
          stalls: "Cover. The shutters come off, and serve as shields."
          steps: "High ground, in full view of the bread queue."
        way_out: {text: "They point out what a few more cases will do to the count, and who else lives here.", test: Intimidate, failing: "The bearers have been promised a ride out of town."}
        twist: "In round two the paint goes over somebody. From then on the public tries to help the bearers."
        won: {text: "The docket is unsigned, on a form that all three officers use. It came under their door, as did one two days ago, to cart a keg to the lane behind {cistern}.", clue: kegs}
        lost: "They wake in {ward} with grey ears and numbers on their toes. It takes {clerk} a step to strike them out."
      if matron:
        name: "Shut Up by Order"
        at: market
        when: "At Ninety-four, as soon as they are together in the street. If the culprit is already held, the form went off first."
        minutes: 15
        likely: true
        read: >-
          A child hands you a note, offering information in the yard behind the butter scales. The
          yard holds a loaf, some blankets and nobody. Then the hammering starts. “You can't come
          out,” says someone at the gate, round a mouthful of nails. “I've put you down as done.”
        foes: {foe: Press Ganger, name: "nailer", plural: "nailers", weapon: "Claw Hammer", beaten: "He amends the docket to say that the yard was empty."}
        wants: "To seal the yard for forty days, occupants included. Nobody is paid for premises with the occupant outside."
        ground:
          terrain: yard
          across: 18
          down: 14
          doorways: false
          features:
            planks: {name: "Half-nailed gate", kind: door, squares: R7-R9}
            tubs: {name: "Butter tubs", kind: barrels, squares: J7-K9 C12-F13}
            roof: {name: "Dairy roof", kind: house, effect: height, squares: G2-L4}
          scenery: {crates: B2-C3, scales: N12-P13}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features:
          planks: "A turn to climb through, or Athletics to burst. It is harder by 10 each round."
          tubs: "Cover. Tipped over, they leave three yards on which nobody can stand."
          roof: "High ground, and a way out for one at a time."
        way_out: {text: "They alter the docket to the yard next door.", test: Counterfeit, failing: "It now says eighty days."}
        twist: "In round two somebody's coat is nailed to the gatepost, with them in it."
        won: {text: "The docket is unsigned, on a form that all three officers use, and adds “See that they have blankets.” A second says to leave the lane behind {cistern} clear tonight, for a keg.", clue: kegs}
        lost: "The job is finished. It is a step before {clerk} brings a crowbar. The loaf is quite good."
      if recorder:
        name: "Lot Fourteen"
        at: market
        when: "At Ninety-four, as soon as they are together in the street. If the culprit is already held, the form went off first."
        minutes: 15
        likely: true
        read: >-
          Your way lies through the pens, where the pigs from the last fair are still awaiting a
          ruling. The gate bangs shut behind you, and a drover reads something off a form and draws
          a bolt. Lot Fourteen is prize pork, still in ribbons, and has had three weeks to think
          about it.
        foes: {foe: Mastiff, name: "prize boar", plural: "prize boars", weapon: "Tusks", gives_up: "when fed."}
        wants: "Dinner, and the gate that the party is standing in front of."
        ground:
          terrain: yard
          across: 21
          down: 15
          doorways: false
          features:
            hurdles: {name: "Hurdles", kind: fence, squares: K6-K10 O5-T5 O11-T11 E11-H11}
            rostrum: {name: "Auctioneer's rostrum", kind: platform, squares: H2-K4}
            wallow: {name: "Wallow", kind: mud, squares: I12-M14}
          scenery: {door: A7-A9, pen: Q2-T4 Q12-T14 B2-E4, trough: S7-S9}
          sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
        features:
          hurdles: "People go over them. A boar goes through, and loses its charge."
          rostrum: "Out of reach, until it has been hit twice."
          wallow: "A boar that is led into it lies down for a round, in spite of itself."
        way_out: {text: "A scratch behind the ear, and anything to eat. Sausage is in poor taste, but works.", test: Handle Animal, failing: "It takes the food, and the sleeve."}
        twist: "In round two the bread queue arrives along the fence, with dishes, and starts betting on both outcomes."
        won: {text: "The order to release is unsigned, damp, and on a form that all three officers use. On the back is a sum: 300, less those paid, equals two kegs, at {cistern}.", clue: kegs}
        lost: "They lie under the rostrum until Lot Fourteen has eaten a hurdle and gone to sleep. A step passes."

  chases:
    cloak:
      name: "The Cloak in the Lane"
      at: alley
      when: "At Ninety-nine, if they watch the streets or follow the right suspect. Or when the culprit bolts."
      minutes: 15
      optional: true
      read: >-
        Somebody in a long cloak is trying the door of a house that has been nailed up for a week.
        The hood turns towards you. The lantern goes out, and you hear running.
      foes:
        if alderman: {foe: Road Agent, person: alderman, weapon: "Sword Cane", gives_up: "when a hand falls on the cloak."}
        if matron: {foe: Body Snatcher, person: matron, weapon: "Long Shears", gives_up: "when a hand falls on the cloak."}
        if recorder: {foe: Cult Acolyte, person: recorder, weapon: "Filing Spike", gives_up: "when a hand falls on the cloak."}
      party: pursuers
      hazards:
        - {text: "Sleepers have been left out along the kerb for the morning cart.", test: Coordination, failing: "It is like kicking a font.", harm: knock}
        - {text: "The way lies through the slaughterhouse, in the dark, among the tripes.", test: Awareness, failing: "Something cold wraps itself round your face.", harm: strain}
        - if alderman: {text: "The cloak scatters silver behind it, and every door in the street opens.", test: Intimidate, failing: "You go down under the ratepayers.", harm: strain}
          if matron: {text: "The cloak rings a handbell, and the public turns out to stop the delirious patients.", test: Guile, failing: "You are tripped with a broom, and given broth.", harm: strain}
          if recorder: {text: "The gutter runs uphill, and takes hold of your ankles.", test: Resolve, failing: "It knows your name, and what you have drunk.", harm: fright}
      won: {text: "The hood comes off. The culprit has emptied the town box, and is carrying it all. The keg has already left the house. Go to {@charge}, unless it has been played.", gains: PROOF}
      lost: "The cloak is gone, uphill. In the house is a clean ring in the dust, where a keg stood."

  intrigues:
    charge:
      name: "The Eleventh Box"
      at: market
      when: "When they face the culprit with {PROOF}, or three true signs. By by-law, an officer need not answer before Ninety-five. Without clue {#flaw}, read Won as Drawn, odds and all."
      minutes: 20
      optional: true
      person: {if alderman: alderman, if matron: matron, if recorder: recorder}
      read: >-
        {clerk} lays the charge sheet on the nearest flat thing, and uncorks her ink. It has eleven
        boxes, and she has filled in ten. “There is a space underneath for remarks,” she says.
        “People generally feel better.”
      stakes:
        if alderman: "Whether he gives up the scheme. He offers them forty houses, then eighty. He fears poverty, and has never thought about the rope."
        if matron: "Whether she gives up her son. “I've been through it every way, and this is how it comes out. I've nothing against the rest of you.”"
        if recorder: "Whether he dares to default. “Three hundred asleep, or every child outright. I should be glad to be shown an error.” He regards the fire as a separate matter."
      favorable: {if alderman: [Bargain, Intimidate], if matron: [Charm, Leadership], if recorder: [Interrogation, Guile]}
      unfavorable: {if alderman: [Charm, Leadership], if matron: [Intimidate, Bargain], if recorder: [Intimidate, Charm]}
      easier:
        - {word: BADGE, text: "A lifetime in public service stands to attention."}
        - clue: flaw
          text: {if alderman: "They offer to read his pass to the footmen.", if matron: "They tell her who is in bed forty.", if recorder: "They show him the fourth clause."}
      swayed:
        if alderman: "He loosens the muffler, as if it were something else. The comfits go back in his pocket."
        if matron: "She takes her own pulse, and does not care for it. She asks if he has been fed."
        if recorder: "He finds the clause, and reads it with a ruler. “That is arguable,” he whistles."
      stung:
        if alderman: "He offers you a comfit and ten more houses, on the sunny side."
        if matron: "She looks at your tongue, and tells you that you are overtired."
        if recorder: "He corrects your grammar, and then your arithmetic. It still comes to three hundred."
      won:
        text:
          if alderman: "He declares an interest, and gives the antidote. But his butler has the keg and the pass, and has read it. Nobody knows where he is until {@last}."
          if matron: "She dictates the antidote, and corrects the spelling. But {nurse} has gone, and so has the keg. Nobody finds her until {@last}."
          if recorder: "He confesses in numbered paragraphs, and tells them about salt. But the Landlord will now collect in person, at {@last}."
        gains: CONFESSED
      drawn: "The culprit admits what they can prove, and is locked up. The keg goes to {cistern} by other means."
      lost: "The culprit asks for a moment alone indoors, and uses the window. Play {@cloak}. If they already have, the culprit is next seen at {@last}."

  set_pieces:
    rehearsal:
      name: "The Rehearsal"
      at: gate
      when: "At Ninety-seven. The bell can be heard all over town, and coming costs no time."
      minutes: 25
      optional: true
      read: >-
        The cordon has been practising with unlit torches, and one recruit has misunderstood. The
        brushwood is roaring, and the almshouse thatch has caught. The Fire Company stands before it
        at attention, in tears. “Is it the margrave's?” shouts their captain. “Will somebody tell me
        if it's the margrave's!” She keeps looking at the loft.
      rounds: 4
      need: 2
      goal: "the fire stops at the almshouse"
      ground:
        terrain: street
        across: 21
        down: 17
        features:
          brush: {name: "Burning brushwood", kind: bonfire, squares: P6-R8}
          alms: {name: "Almshouse", kind: house, squares: L3-R5}
          walk: {name: "Wall walk", kind: gallery, squares: T11-U15 T3-U7}
          pump: {name: "Pump", kind: pump, squares: G6-H7}
          wagon: {name: "Laundry cart", kind: cart, squares: B13-E14}
        scenery: {door: U8-U10, barrels: J15-N15}
        sides: [{name: The party, middle: C8}, {name: The Fire Company, middle: L10}]
      jobs:
        - name: "Get a ruling"
          skills: [Leadership, Education, Warfare]
          size: small
          failing: "The wind is against you. The captain is very sorry about your goat."
          easier: [{word: BADGE, text: "A deputy may be heard at ten paces."}]
          done: "It is declared a private fire. Eleven buckets go in like cavalry."
        - name: "Pull down the thatch"
          skills: [Athletics, Simple Melee, Tradecraft]
          size: large
          failing: "An armful comes down alight."
          harm: knock
          easier: [{word: BUCKET, text: "Subscribers may borrow the long hook.", gives: a box}]
          done: "There is a gap that the fire cannot jump."
        - name: "Empty the loft"
          skills: [Coordination, Toughness, Awareness]
          failing: "Smoke, and a sleeper as heavy as a font."
          harm: strain
          done: "Three hidden sleepers are brought out, and the straw that they lay in. Otherwise they die, and do not count."
        - name: "Clear the street"
          skills: [Guile, Drive, Intimidate]
          size: small
          failing: "More people arrive, and are trodden on."
          done: "Water can get through, and whatever comes out of the loft leaves unseen, as laundry. Otherwise, if the loft is emptied, {clerk} sees, and a step passes."
      turn: {round: 2, text: "The musketeers see people on the wall, and fire at whatever looks like leaving.", remedy: "Stand up in plain view, with a white shirt."}
      magick:
        - {spells: [Gust of Wind, Hoarfrost, Bubbling Geyser, Saltwater Blast], text: "It holds the flames off the roof, and fills a box of the thatch."}
      won: {text: "The captain sends over an apology, and a bill for the brushwood. {laundress} swears to keep within a shout of them. If the loft was not emptied, she says it in an ordinary voice.", gains: BUCKET}
      lost: "The street burns, and the buckets with it. Rub out {BUCKET}. The homeless go to {market}, where they are easier to count: a step passes."

    last:
      if alderman:
        name: "Any Other Business"
        at: cistern
        head_starts: ["If they lay in wait, took the first keg or warned the town"]
        when: "At One hundred. If {alderman} is held, his butler wears the coat."
        minutes: 25
        finale: true
        read: >-
          A keg bobs in the town's water with its bung out, and a grey stain is feeling its way
          towards the main. Across the plank, someone in a travelling coat is unlocking the drain.
          Livery stands in your way, with its luggage. “This building,” says the coat, “is closed to
          the public.”
        rounds: 4
        need: 2
        goal: "the stain never reaches a jug"
        ground: &cistern
          terrain: hall
          across: 21
          down: 16
          doorways: A8-A9
          features:
            water: {name: "Twelve feet of water", kind: stream, squares: G2-O15}
            plank: {name: "Plank walk", kind: plank, squares: F9-P9}
            wheel: {name: "Wheel of the main", kind: wheel, squares: D2-F4}
            sluice: {name: "Sluice and kennel", kind: hut, squares: B13-E15}
            lime: {name: "Lime and salt", kind: barrels, squares: R2-T2 T3}
            keg: {name: "The keg", kind: barrels, effect: hazard, squares: {if alderman: K6, if matron: P8, if recorder: K9}}
            drain: {name: "Drain", kind: hatch, squares: S14-T15}
          sides: [{name: The party, middle: C9}, {name: The foe, middle: R9, secret: true}]
        jobs:
          - name: "Shut the main"
            skills: [Athletics, Tradecraft]
            size: large
            failing: "Forty years of rust, and the wheel kicks."
            harm: strain
            easier: [{word: BUCKET, text: "The Fire Company tails on.", gives: a box}]
            done: "The gate drops, a hand's breadth ahead of the worst."
          - name: "Open the sluice"
            skills: [Handle Animal, Stealth]
            failing: "The mastiff meets you at the end of his chain."
            harm: knock
            done: "The cistern roars out into the ditch, and through the cordon's tents."
          - name: "Kill the poison"
            skills: [Alchemy, Heal, Awareness]
            failing: "Wrong barrel. The fumes make your teeth ring."
            harm: strain
            easier: [{word: REMEDY, text: "They know what greystone hates."}, {word: CONFESSED, text: "He told them the dose.", gives: a box}]
            done: "Lime curdles it, and it sinks."
          - name: "Turn the footmen"
            ends_the_fight: true
            skills: [Guile, Intimidate, Interrogation]
            failing: "They have been promised seats on the roof of the coach."
            easier: [{clue: flaw, text: "The pass is for one.", gives: a box}, {word: BADGE, text: "They know the margrave's arms."}]
            done: "They stop fighting, sit on the coat, and fish out the keg half full. Otherwise the coat reaches the picket, who hold it until dawn for fumigation."
        foes: {foe: Press Ganger, name: "footman", plural: "footmen", weapon: "Carriage Pole", gives_up: "when turned."}
        turn: {round: 2, text: "The bailiff wakes, is shown a valid key, and goes for the party with his boathook.", remedy: "Show him any paper, very close."}
        magick:
          - {spells: [Cack-handed Grasp, "Robber's Misery"], text: "The drain stays locked, and the footmen get a look at the pass: fill a box of turning them."}
        won: "House deeds float all over the floor. Outside, early risers are lining up with their jugs, and are annoyed to be kept waiting."
        lost: "Whatever else was done, enough of the grey slides into the main. Somewhere a pump starts up. Only {CHALK} can get a prisoner to the line before the number does."
      if matron:
        name: "The Last Round"
        at: cistern
        head_starts: ["If they lay in wait, took the first keg or warned the town"]
        when: "At One hundred. If {matron} is held, it is {nurse} in her cloak."
        minutes: 25
        finale: true
        read: >-
          One plank walk crosses the whole town's water. At the far end a woman has a keg on a bed
          trolley, and is working at the bung. Somebody in a porter's apron is unrolling a strap.
          “It is a very gentle dose,” she calls. “They won't feel the fire. I have allowed for the
          children.”
        rounds: 4
        need: 2
        goal: "the town's water stays sweet"
        ground: *cistern
        jobs:
          - name: "Shut the main"
            skills: [Athletics, Tradecraft]
            size: large
            failing: "Forty years of rust, and the wheel kicks."
            harm: strain
            easier: [{word: BUCKET, text: "The Fire Company tails on.", gives: a box}]
            done: "Whatever is spilt stays in the cistern."
          - name: "Reach the keg"
            skills: [Coordination, Stealth]
            failing: "You are in the water, and it is very cold."
            harm: strain
            done: "You have both arms round it, and a thumb in the bunghole."
          - name: "Talk her down"
            ends_the_fight: true
            skills: [Charm, Leadership, Interrogation]
            failing: "“That he's alive,” she says, and gives the bung another turn."
            easier: [{clue: flaw, text: "Bed forty can clear him, unless bed forty burns.", gives: a box}, {word: CONFESSED, text: "Matron has sent word to stop."}]
            done: "The hour strikes, and she says that the left-hand row is due for turning. She gives them the {REMEDY}."
          - name: "Spoil the dose"
            skills: [Alchemy, Heal, Awareness]
            failing: "A splash gets in your mouth, and your knees go."
            harm: strain
            easier: [{word: REMEDY, text: "They know what the lichen hates."}]
            done: "With lime in the water, the town will only yawn."
        foes: {foe: Press Ganger, name: "ward porter", plural: "ward porters", weapon: "Bed Strap", gives_up: "when she is talked down."}
        turn: {round: 2, text: "The lantern goes in the water.", remedy: "Make a light."}
        magick:
          - {spells: [Walk Upon Water, Cack-handed Grasp, Shut-eye], text: "It fills a box of reaching the keg."}
        won: "She lets them bind her wrists with a bandage, and shows them a better knot."
        lost: "Somebody slips, and the keg goes over. It glugs for a surprisingly long time, and enough gets by. Only {CHALK} can get a prisoner to the line before the number does."
      if recorder:
        name: "Final Demand"
        at: cistern
        head_starts: ["If they lay in wait, took the first keg or warned the town"]
        when: "At One hundred. No lock holds {recorder} tonight, for the water opens it."
        minutes: 25
        finale: true
        read: >-
          Every pump in town groans. In the vault a keg is rolling along the plank by itself, while
          a stooped figure reads aloud from a lease. Something very large is listening under the
          surface. Its legal advice is climbing out of the water, centuries dead and still dressed
          for court.
        rounds: 4
        need: 2
        goal: "quarter day passes with nothing collected"
        ground: *cistern
        jobs:
          - name: "Dispute the account"
            ends_the_fight: true
            skills: [Education, Bargain, Folklore]
            failing: "“It is witnessed on the back.” You turn it over, and the witness blinks."
            harm: fright
            easier: [{clue: flaw, text: "The Landlord has never mended a pipe.", gives: a box}, {word: CONFESSED, text: "{recorder} is on their side, with precedents."}]
            done: "Nothing may be taken on a contested account, and what was taken must be returned. That is as good as the {REMEDY}."
          - name: "Hold back the keg"
            skills: [Athletics, Coordination]
            size: large
            failing: "It rolls over your foot, without malice."
            harm: knock
            easier: [{word: BUCKET, text: "The Fire Company gets a rope on it.", gives: a box}]
            done: "It is out in the lane, on its end, trembling."
          - name: "Survey the leaks"
            skills: [Tradecraft, Awareness, Scrutinize]
            failing: "You put your arm down a pipe, and something shakes hands."
            harm: fright
            easier: [{clue: leaks, text: "They have the plumbers' bills."}]
            done: "Each one is called out and chalked. The water drops an inch with every item."
          - name: "Salt the brink"
            ends_the_fight: true
            skills: [Resolve, Incantation, Survival]
            failing: "The water climbs you, and sits in your throat."
            harm: strain
            easier: [{word: REMEDY, text: "They have seen what salt does."}]
            done: "Nothing more can come out, and the dead go back for instructions. It is a breach of the lease, but the Landlord started it."
        foes: {foe: Drowned Sailor, name: "drowned attorney", plural: "drowned attorneys", weapon: "Filing Spike", gives_up: "when the brink is salted or the account disputed."}
        turn: {round: 3, text: "The Landlord opens an eye. It is the whole floor of the cistern.", remedy: "Look into it, and ask it to wait its turn."}
        magick:
          - {spells: [Saltwater Blast, Dispel Magick, Turn Undead], text: "It fills a box of salting the brink."}
        won: "There is a long silence. A small slate floats up, and says “Without prejudice.”"
        lost: "Wherever the keg was put, it comes back, and goes in with a modest plop. Only {CHALK} can get a prisoner to the line before the number does."

  handouts:
    order:
      title: "Order Nineteen, for the Comfort of the Town"
      hand: print
      text: >-
        The Margrave, grieving for his people, directs as follows.


        First: nobody is to leave. The sick are to be counted, and are not to be hidden, propped up,
        or described as resting.


        Second: should their number pass ONE HUNDRED, the town will be cleansed by fire at the
        following noon. Residents are asked to open their windows, to assist the draught.


        Third: twelve crowns will be paid for each roof, to its owner, if living.


        Fourth: prisoners will be marched out beforehand and pardoned, to dig.


        Fifth: the town's debts die with it. Creditors should collect in good time.


        Sixth: this Order concerns natural pestilence only, and lapses if a malefactor be produced
        at dawn, before that number is passed.


        Seventh: market tolls remain payable.
      signed: "{captain.full}, for the Margrave"
      clue: clause
    complaint:
      title: "To the Board of Health"
      text:
        if alderman: >-
          Sirs. I write again about next door's pear tree. Also, some person was at our pump at two
          on Tuesday morning, rattling the lid, and stood so long looking up at my roof that I felt
          undressed. Also we have ants. They come for the little white sweets which that person
          dropped on my step, and which make the whole passage smell like a cough. Also a man has
          offered me a shilling for the house, and I want him spoken to. I am feeling very tired,
          and will continue tomorr
        if matron: >-
          Sirs. I write again about next door's pear tree. Also, some person was at our pump at two
          on Tuesday morning, rattling the lid, and had the impudence to take in my cat out of the
          wet. In doing so they stood on my whitened step, and have left it all over rust, in circles, as if
          I had had the whole street to tea. Also, when is that murderer
          to be tried? I had taken a window. Excuse the writing, as my fingers have gone a funny
          colo
        if recorder: >-
          Sirs. I write again about next door's pear tree. Also, some person was at our pump at two
          on Tuesday morning, reciting sums to it. I threw a shoe. They had stood their light on my
          whitened step, and it has left a mess like a trodden caterpillar, which will not come off
          without a hot knife. I know that colour, and I know that my rates pay for it. Also our
          bucket has begun to fill by itself. Is this chargeable? I am feeling very tired, and will
          continue tomorr
      signed: "A Ratepayer"
      clue: {if alderman: aniseed, if matron: rings, if recorder: wax}
    paper:
      if alderman:
        title: "Pass Number One (Copy)"
        hand: print
        text: >-
          Permit the bearer, being an officer of the town and certified healthy by the same, to pass
          the cordon at the drain picket, at dawn on the day of any cleansing.


          With: one trunk, one travelling coat, and papers to the weight of nine pounds.


          The applicant's request concerning persons who have been useful has been noted, and withdrawn by the
          applicant. No other person, servant or animal.


          Applied for on the first of the month. Sickness first reported on the fourth.
        signed: "{captain.full}"
        clue: flaw
      if matron:
        title: "For Mam, After"
        text: >-
          Dear Mam. Thank you for the pies. You are not to fret. It was him or me, he had the knife
          out before I had the stool, but there was only one man in the taproom to see it, that
          little one who goes round looking at the pumps and writing permits. He said he would come
          and tell the judge, and then I suppose something kept him. I did not say, in case you got
          your hopes up.


          You look so tired. You said it will all be over by Friday and I am to be sure and wear
          gloves for the digging. What digging?
        signed: "Your loving son, {son}"
        clue: flaw
      if recorder:
        title: "Lease of a Spring"
        text: >-
          Between the Town, called the Tenant, and That Which Was Here, called the Landlord.


          One. The Tenant shall have the water.


          Two. The rent is one sleeper a year, payable on demand. In default the Landlord may
          distrain upon all persons under four feet in height.


          Three. The Tenant shall not salt, foul or bless the premises.


          Four. The Landlord shall have quiet enjoyment of the deep, and shall keep all pipes,
          spouts and conduits in good repair, and shall not be looked at.


          Five. Nothing is owed by either party while the other is in breach.
        signed: "The Mayor, his mark. A wet patch."
        clue: flaw

  rumours:
    - {text: "“The Board of Health hasn't sent out for a dinner in three weeks. Only the one chop.”", truth: "True. Six of them are hats."}
    - {text: "“Matron goes out at night with a covered basket, and it's got hair in it.”", truth: "True. It goes to a wigmaker's hatch, and comes back as soup bones."}
    - {text: "“The recorder's breath smells of garlic. Where does a man get garlic?”", truth: "From the cordon, in sausages."}
    - {text: "“Drunkards never catch it.”", truth: "True. They do not touch the water."}
    - {text: "“It's the clerk. Who else has got a job out of it?”", truth: "False. She has no key, and has not been paid."}
    - if alderman: {text: "“There's a gentleman will give you a shilling for your house. Somebody has faith in this town.”", truth: "True. The gentleman is {alderman}'s butler, in a false beard."}
      if matron: {text: "“Somebody's been scraping the tombs. Grandfather has never looked so clean.”", truth: "True. That is where the lichen grows."}
      if recorder: {text: "“My gran never drew water without saying ‘Put it on the slate.’ We all say it.”", truth: "True, and each time it was put on the slate."}
  encounters:
    - {text: "The crier reminds householders that it is an offence to be on fire without notifying the Board. He will cry anything for a penny."}
    - {text: "A man is selling bottled pump water as a cure. He fills up early, and has one crate from {alley}.", test: Scrutinize, failing: "They miss the crate, and a customer drinks.", harm: time}
    - {text: "A small girl is towing her grey father home on a tray, and asks them to say that he is drunk.", test: Guile, difficulty: Routine, failing: "A bearer gets his fourpence.", harm: time}
    - {text: "A nailer is sealing a cobbler's shop, because of snoring. The cobbler, not yet understanding, holds the ladder. It is only the grandfather, having his nap.", test: Heal, difficulty: Easy, failing: "The old man sleeps through everything, and the door is nailed."}
    - {text: "A couple ask them to witness a wedding, a will and a suit for divorce. They want to have done everything."}
  walk_ons:
    - {sex: Male, text: "A beadle, anxious about the state of his buttons."}
    - {sex: Male, text: "A butler with a rash where a false beard might go."}
    - "A wigmaker who has never had such stock, or so few customers."
    - "A bearer, paid fourpence a case, who looks at everyone's colour."
    - "A pawnbroker who is lending on anything that will not burn."
    - "A drunk in perfect health, who thinks that it is a judgement on the others."
  what_if:
    - {they: "warn the town off the water", then: "Today's sleepers have already drunk. The Board posts a denial, the rain butts are dry by dusk, and at dawn everyone goes to the pumps. It earns them one box in {@last}."}
    - {they: "break into a town box", then: "It takes Hard Skulduggery, or a smith and a step. They find what a {WARRANT} would, and {clerk} asks not to be told how."}
    - {they: "check an alibi", then: "The orphans, the wigmaker and the miller all sleep at night. Sausages, hair and a thumb mark in the flour turn up most mornings, and nobody can say at what hour."}
    - {they: "lock up all three", then: "{clerk} will not sign for it, but cannot stop them. The bread ration lapses, nobody turns the sleepers, and the keg still comes to {@last}."}
    - {they: "hunt for the second keg", then: "Two hundred houses are nailed up, and it is in one of them. Each step spent searching lets them try Hard Awareness. Success finds a ring in the dust and a barrow track, going uphill."}
    - {they: "hide sleepers, or rub out the number", then: "{clerk} keeps it in her head. Hiding new cases before she sees them holds the clock for one step, once. Killing a sleeper lowers nothing: there is a column for that."}
    - {they: "try to leave", then: "Every ditch and drain ends at a picket. One character might get through with Arduous Stealth. A crowd would be shot, and {captain} would hate it."}
    - {they: "drink the sludge", then: {if recorder: "The drinker spends a step in a wet waiting room, with all the other sleepers, holding a number. Salt brings them back, since they are not a ratepayer.", else: "A taste numbs an arm. A spoonful needs Toughness, or the drinker is carried about for a step, grey, with {clerk} looking the other way."}}
    - {they: "offer the captain one of themselves", then: "He knows that it is false, and will take it gratefully, if the count holds. See the third ending."}
    - {they: "kill the culprit", then: {if recorder: "The form does not say alive, so the body and the {PROOF} will do. In {@last} it gets up and reads, dripping.", else: "The form does not say alive, so the body and the {PROOF} will do. Play {@last} as if the culprit were held."}}
    - {they: "lie in wait at the cistern", then: "Tick the clock on, reading out each step. They may leave one watcher and still answer the fire bell."}
    - {only: [alderman], they: "offer the Friend a house", then: "A man comes, in a beard. Followed, he loses them in the bread queue. Seized, he says “an officer”, and faints."}
  newcomer: {at: market, text: "{visitor} came for one night, three weeks ago, and is ninth in the bread queue. They have noticed that the drunkards never catch it, and are taking precautions."}

  endings:
    - name: "One Goose"
      when: "The water is saved, the culprit is handed over, and they have the {REMEDY} or {CONFESSED}."
      text:
        if alderman: "{captain} fills in the last box, and has to sit down on a drum. On the third day the sleepers wake, pink and furious, to find the sales voided. Bed forty clears {son}. If the glover's aunt was never reported, she wakes and plays the queen. The town votes the party its freedom, which entitles them to graze one goose."
        if matron: "Every sleeper is up by market day. If anyone thought to ask bed forty, {son} goes free, and visits his mother at the salt works with a pie. If not, they are sent there on the same cart. A glover's aunt who was never reported wakes, and plays the queen. The town votes the party its freedom, which entitles them to graze one goose."
        if recorder: "{captain} writes “poisoner”, and strikes his tents. {clerk} drops a bill for three centuries of plumbing into the cistern, and next morning the sleepers are returned, without a covering note. Bed forty clears {son}. A glover's aunt who was never reported plays the queen. The town votes the party its freedom, which entitles them to graze one goose."
      points: 150
      returns: {who: clerk, news: "{clerk} washed the blackboard, entered a nought, and now audits other towns.", does: "Once, she finds them any fact that has ever been written in a register."}
    - name: "A Corner of the Blackboard"
      when: "The culprit is handed over, but with no remedy, or only because {CHALK} held back the number."
      text:
        if alderman: "The torches go back in their crates. {alderman} hangs, but his lawyers are very good, and four hundred households pay rent to his nephew. Nineteen sleepers never wake. {clerk} keeps their number in a corner of the blackboard, and stamps the party's passes without looking up."
        if matron: "The cordon is lifted, and the first man through the gate is the judge. He deals with mother and son before lunch. Nobody has asked her how the sleepers were fed, and nineteen slip away under the care of a committee. The labels are town property, and must be untied."
        if recorder: "{recorder} goes off in irons, still explaining. The Landlord keeps nineteen, on account. The council takes advice and agrees to one a year in future, by lot, and {clerk} asks the party, as disinterested strangers, to draw the first name."
      points: 100
      returns: {who: captain, news: "{captain} resigned his commission, and still speaks rather loudly.", does: "Once, he talks a sentry or an officer into letting them by."}
    - name: "A Name in the Box"
      when: "The count holds, but the captain is given somebody who did not do it."
      text: "The form is satisfied, and the pitch goes home. The prisoner is marched off to the margrave, with nine days on the road in which to be rescued. The one who did it comes to see the party off, and cannot think what to say. Without the {REMEDY}, the sleepers lie where they are, and are dusted."
      points: 75
      returns: {who: laundress, news: "{laundress} knows whose name should have been on a certain form, and says so from roofs.", does: "Once, she tells everyone what they did, just when they need to be believed."}
    - name: "Cleansed by Order"
      when: "The count passes a hundred, or dawn brings no prisoner."
      text:
        if alderman: "{captain} reads his orders twice, in case they have changed. The party has until noon to get whom it can into the cistern: ask each player for one name. The treasury pays the claim within the month. When they write to object, it replies that no such town appears on the current list."
        if matron: "One prisoner is marched out and pardoned. {matron} watches him cross the line, and goes back in to sit with her patients. The party has until noon to get whom it can into the cistern: ask each player for one name. Two days later a young man with a spade lifts the trap, and asks whether they knew his mother."
        if recorder: "{recorder} is ruling off the account when the torches come over the wall. The party lasts it out in the cistern: ask each player whom they bring. Something brushes their legs, and takes no interest. When they climb out, a wet slate lies on the step, advertising a vacant site with good water."
      points: 50
      returns: {who: son, news: "{son} was pardoned to dig the graves of a whole town, and has kept the spade.", does: "Once, he digs them into or out of anywhere, and asks them again how it happened."}
