Quarantine:
  titles: ["One Hundred and One", "The Pewter Sickness", "Order Nineteen"]
  terrain: town
  land: [fields, river]
  clock: "The count climbs towards a hundred."
  timeline:
    - "Two hosiers are found asleep at their frames. The count is ninety."
    - "The cordon stacks brushwood against the walls, and sends the town a bill for it."
    - "The count is ninety-four. Families begin hiding their sleepers in cupboards."
    - "The count is ninety-seven. The captain holds a rehearsal with unlit torches."
    - "The count is one hundred exactly. {culprit} trundles a keg towards {conduit}."
    - "The keg goes into the cistern. Three hundred are grey by breakfast, and the town is fired at noon."
  cast:
    clerk:
      role: "the Clerk of the Count"
      sex: Female
      social_class: Burgher
      look: "Chalk to the elbows. Counts things under her breath, including stairs and people."
      wants: "A cause she can write down, and never to need a third digit."
    alderman:
      role: "the chairman of the Board of Health"
      sex: Male
      social_class: Aristocrat
      look: "Stout and cordial. Sucks aniseed comfits, and leans on a cane with three brass feet."
      wants: "Nobody to learn that the Board has fled, and that he holds its meetings with six hats."
    matron:
      role: "the matron of the pest-house"
      sex: Female
      social_class: Lowborn
      look: "Gaunt and brisk, in yellow mittens and pattens that stand on iron rings."
      wants: "Nobody to lift the nightcaps. She sells her patients' hair to buy their broth."
    recorder:
      role: "the keeper of the town's records"
      sex: Male
      social_class: Burgher
      look: "Stooped and exact. Whistles on every S, and laces his boots with pink document tape."
      wants: "Nobody to check the shelves. He trades old rolls to the cordon for sausages."
    captain:
      role: "the captain of the margrave's cordon"
      sex: Male
      social_class: Aristocrat
      look: "Young, courteous and sleepless. Converses through a speaking trumpet at twenty paces."
      wants: "A lawful reason not to do it. Failing that, a dry day."
  places:
    market:
      names: ["the Butter Market", "the Goose Market"]
      icon: village
      look: "Shuttered stalls, a padlocked pump, and a blackboard with the count on it."
    hall:
      names: ["the Guildhall", "the Moot Hall"]
      icon: hall
      look: "A portico furred with notices. One upstairs window is lit all night."
    ward:
      names: ["the Pest-House", "the Wool Hall Ward"]
      icon: house
      look: "Rows of grey sleepers in nightcaps, each with a number tied to one toe."
    tower:
      names: ["the Muniment Tower", "the Rolls Tower"]
      icon: tower
      look: "Five floors of parchment over a cellar that is never dry."
    gate:
      names: ["the Drovers' Gate", "the Toll Gate"]
      icon: camp
      look: "A whitewashed line across the road. Beyond it are tents, muskets and barrels of pitch."
    conduit:
      names: ["the Conduit House", "the Great Cistern"]
      icon: chapel
      look: "A stone vault over the spring that feeds every pump, with one plank walk across the water."
  openings:
    - >-
      The man ahead of {you} in the bread queue turns grey, yawns, and lies down on the cobbles.
      When his hand falls, it clinks. The queue moves up.


      They call it the pewter. A woman crosses {market} to the blackboard, rubs out 87 and chalks 88.
      She is {clerk.full}, Clerk of the Count, and she notices that you stopped to feel for his
      breath. “Asleep,” she says. “They all are. When that number passes a hundred, the margrave's
      cordon burns the town with us in it. I make it two days. Are you busy?”
    - >-
      Getting into town cost a penny. Getting out, says the musketeer on the road, is suspended.
      Behind him, soldiers are unloading pitch.


      You take your complaint to {market}, where {clerk.full}, Clerk of the Count, is chalking 88
      on a blackboard. A handcart goes by with a cooper on it, fast asleep and as grey as a spoon.
      “The pewter,” she says. “Once that number passes a hundred, the margrave has us burnt,
      visitors included. Complaints take three weeks and we have two days. You might do better to
      help me.”
  hooks:
    Academic:
      - "No sickness you ever heard of keeps to one side of a street. It offends {you}, as a thinking {profession} and as something that will burn."
      - "{clerk} has had four learned opinions, and all four gentlemen are now asleep. She asks whether a passing {profession} would care to give a fifth."
    Commoner:
      - "You came for one market day, and the maltster who owes {you} a season's pay is number eighty-six. You need him awake."
      - "You know who gets left inside when a gate is shut. No order was ever written with an exception for a poor {profession}."
    Knave:
      - "You have tried the wall, the drain and a bribe. For the first time in your life as a {profession}, the only way out is public service."
      - "{clerk} has a bill on her desk with a fair likeness of {you} on it. She mentions how easily things get misfiled."
    Ranger:
      - "You have slept under hedges all year and never sneezed. One visit to a town, and there is a ring of muskets between {you} and the road."
      - "A working {profession} sees enough of the country to know how a murrain runs through a flock. This one is picking its way."
    Socialite:
      - "You wrote to the margrave explaining that so distinguished a visiting {profession} could not possibly be included. The letter came back smoked and unopened."
      - "People tell {you} things, and they have stopped telling {clerk} anything, in case she counts it."
    Warrior:
      - "You once passed through a town that had been cleansed by order. It was a year before you could sit near a cooking fire."
      - "Half the watch is asleep and the rest are hiding. {clerk} swears {you} in on a rent book, having no one nearer to a constable than a stray {profession}."
  briefings:
    - >-
      “The nurses never catch it,” says {clerk}. “It takes the customers of one pump, then another.
      Somebody is dosing them by night, and we have nothing else to drink.”


      The pumps are padlocked at dusk, and three officers hold keys. Alderman {alderman.full} chairs
      the Board of Health, which has resolved that the water is wholesome. Matron {matron.full} runs
      {ward} and is paid by the head. {recorder.full} keeps the town's records, and has begun
      bolting his door.


      “Captain {captain.full} commands the cordon. He must burn a plague, but a crime he has only
      to report. Get me a name before I need a hundred and one.”
    - >-
      {clerk} shows {you} a map stuck with pins. They cluster round the pumps, a different pump each
      night. “Plague isn't this tidy. I told Captain {captain.full}, out at the cordon. He'd be
      delighted to call it poisoning and go home, provided the count holds, but his form has a box
      for the poisoner.”


      Only three keys fit the padlocks on the pumps. One is with Alderman {alderman.full}, whose
      Board of Health meets in secret. One is with Matron {matron.full} of {ward}, who has banned
      visitors. The third belongs to {recorder.full}, keeper of the records, who is out at all hours
      and gaining weight on quarter rations.
  crossroads:
    - "Three officers, three keys. Across {market} you can hear {clerk} at the blackboard, and you have learnt to dread the squeak of the rag."
    - "The crier goes by, reminding householders that it is an offence to be on fire without notifying the Board. There are still doors you could knock at."
  reckonings:
    - "{clerk} lays a charge sheet for the captain on a barrel and uncorks her ink. It has eleven boxes, and she has filled in ten. “Alderman, matron or recorder,” she says. “Do be sure. A fresh sheet is sixpence.”"
    - "The wind has gone round, and the whole town smells of warm pitch. You sit on the rim of a horse trough, thirsty, and go over what you have seen. {clerk} waits with the warrant, the name left blank."
  accusations:
    alderman: "Name {alderman}, chairman of the Board of Health."
    matron: "Name {matron}, matron of the sick."
    recorder: "Name {recorder}, keeper of the records."
  deaths:
    - >-
      Your Dooming spoke of {omen}, and at the very last you see how it was meant. {clerk} comes with
      the handcart. She looks {you} over carefully for any trace of grey, finds none, and is ashamed
      of her relief. You are entered under Other Causes, and do not count towards the hundred.
    - >-
      You lie listening to a pump drip somewhere, and recall that your Dooming spoke of {omen}. So
      that was all it came to. Your body is carried to the white line, where {captain} regrets that it
      cannot leave town without a certificate of good health. The application is made in your name,
      and is thought to have a fair chance.
  handout:
    title: "Order Nineteen, for the Comfort of the Town"
    text: >-
      The Margrave, grieving for his people, directs as follows. First: nobody is to leave. Second:
      the sick are to be counted daily, and are not to be hidden, propped up, or described as resting.
      Third: should their number pass ONE HUNDRED, the town will be cleansed by fire at the
      following noon. Residents are asked to remain indoors and open their windows to assist the
      draught. Fourth: this Order concerns natural pestilence only, and lapses if a malefactor be
      produced before that number is passed. Fifth: market tolls remain payable.
    signed: "{captain.full}, Captain, for the Margrave"
  truths:
    alderman:
      what: "{alderman} doses the pumps with greystone, a miners' poison. His signs are aniseed comfits and a cane with three feet."
      why: "The margrave pays twelve crowns for every roof he burns. {alderman} has bought up four hundred at a shilling each, and holds the only pass through the cordon."
      turn: >-
        The count jumps to ninety-seven. {clerk} finds {you} in the street, with a page of the
        margrave's order that somebody had pasted face down. He pays twelve crowns for every roof he
        burns, to the owner. “People have been selling their houses for a shilling, to buy bread,” she
        says. “All to one agent. And tonight a keg was signed out of the town store.”
      late: >-
        The blackboard says 100. {clerk} runs up without her hat: there is a light in {conduit},
        where all the pumps draw from. You get there with a stitch. The door is unlocked, and
        {alderman} is inside in a travelling coat, rolling a keg towards the water with his foot.
        A bundle of house deeds sticks out of his pocket. “This building is closed to the public,”
        he says.
      endings:
        triumph: >-
          {alderman} is handed over the white line with his keg of miners' poison and the deeds to
          four hundred houses, bought at a shilling and worth twelve crowns apiece as ash. {captain}
          fills in the last box and has to sit down on a drum.


          The pumps are flushed. On the third day the sleepers wake, pink and furious, and find that
          the sales have been voided. {clerk} washes the blackboard. The town votes {you} its freedom,
          which entitles {you} to graze one goose.
        bitter: >-
          The torches go back in their crates. {alderman} admits to buying up houses and poisoning the
          pumps, since the margrave pays twelve crowns a burnt roof. He is taken away to consult his
          lawyers. They are very good. He hangs, but the purchases stand, and four hundred households
          now pay rent to his nephew.


          Nineteen of the sleepers have had too large a dose, and never wake. {clerk} keeps their
          number in a corner of the blackboard. When you leave she stamps your pass without looking up.
        ruin: >-
          Three hundred are grey by breakfast. {captain} reads his orders through twice, in case they
          have changed, and fires the town at noon. You crawl out by the tannery drain, with your hair
          alight and nobody behind {you}.


          {alderman} had left at dawn on the only pass. He poisoned the pumps for twelve crowns a burnt
          roof, he owned four hundred, and the treasury pays within the month. You write to tell them
          so. They reply that no such town appears on the current list.
    matron:
      what: "{matron} doses the pumps with a sleeping draught of tomb lichen. Her signs are yellow mittens and ring-shod pattens."
      why: "Her grown son lies in the town gaol for a killing. She began it to keep the judge away, and now only a burning, which pardons prisoners to dig the graves, can save him."
      turn: >-
        Ninety-seven. Then a trumpet at {gate}: the assize judge, tired of waiting for the town to get
        well, will try its one prisoner tomorrow by shouting. “It's a hanging matter,” says {clerk}.
        “The sickness began the night before he was first due in court. And look at this. If we
        burn, prisoners are marched out beforehand and pardoned, to do the digging. Who would love a
        man that much?”
      late: >-
        A bell tolls for the hundredth case, and {clerk} shouts that someone has opened {conduit},
        which feeds every pump in town. You run. Inside, {matron} is dragging a keg towards the water,
        a few inches at a time. “They let the prisoners out before they burn it,” she says. “My son's
        in that gaol. I've been through it every way, and this is how it comes out.”
      endings:
        triumph: >-
          {matron} tells {captain} everything: the lichen, the pumps, the son in gaol whom she meant to
          keep from the judge for only a week. Then she dictates the cure, and corrects his spelling.
          Every sleeper is up by market day.


          The pitch goes home. The judge, faced with two of one family, is put off his dinner and
          sends both to the salt works, on the same cart. {clerk} enters a nought in her book and asks
          {you} to witness it.
        bitter: >-
          The cordon is lifted, and the first man through the gate is the judge. {matron} drugged a
          town to keep her son from him, and would have burnt it to get the lad a pardon. He deals with
          both before lunch.


          Nobody thinks to ask her how the sleepers were kept fed. Most wake by themselves, but the
          earliest twenty slip away under the care of a committee. You help {clerk} untie the numbers
          from their toes, since the labels are town property.
        ruin: >-
          The count is abandoned at three hundred. Before noon, as the margrave's order provides, one
          prisoner is marched out and pardoned. {matron} watches her son cross the white line, which
          is all she ever dosed the pumps for, and goes back in to sit with her patients.


          You last out the fire in a flooded cellar. Two days later a young man with a spade lifts the
          trap and helps {you} up. He asks whether you happened to know his mother.
    recorder:
      what: "{recorder} doses the pumps with silt from beneath the spring, which delivers the drinker's sleep to the thing that owns it. His signs are pink tape bootlaces and a whistling S."
      why: "He found the town's lease. The rent for the water is one sleeper a year, it is centuries in arrears, and the Landlord has written."
      turn: >-
        At ninety-seven the sleepers begin to talk. You stand in {ward} with {clerk} while they say it
        all together, in one wet, patient voice: “Received with thanks. Balance outstanding.” Water runs
        out from under the beds and away up the street. {clerk} has gone white. “That's the old legal
        form,” she says. “Somebody has been paying it, and is about to settle in full.”
      late: >-
        As the count reaches a hundred, every pump in town groans. You follow the noise along the pipes
        to {conduit}. {recorder} stands at the water's edge with a keg of grey silt, reading aloud from
        a mouldy lease. Something very large is listening under the surface. “We only rent the spring,”
        he tells {you}. “One sleeper a year, and nobody has paid for three centuries.”
      endings:
        triumph: >-
          {recorder} confesses in numbered paragraphs. The spring is leased from something beneath it, at
          one sleeper a year, and he was paying off the arrears through the pumps. {captain} writes
          “poisoner” and strikes his tents.


          {clerk} sits up with the lease and finds that it binds the Landlord to maintain the pipes. You
          drop her bill for three centuries of plumbing into the cistern. There is a long silence. Next
          morning all the sleepers are returned, without a covering note.
        bitter: >-
          The town is spared, and {recorder} goes off in irons, still explaining. He dosed the pumps to
          pay the thing that owns the spring its rent of sleepers, three centuries overdue. The captain's
          report leaves that part out.


          The Landlord keeps what it has had on account. None of the grey ever wakes. The council takes
          legal advice and agrees to one a year in future, chosen by lot, and {clerk} asks {you}, as a
          disinterested stranger, to draw the first name.
        ruin: >-
          By breakfast the arrears are paid. {recorder} has given the thing beneath the spring three
          hundred sleepers for three hundred years of water, and he is ruling off the account when the
          torches come over the wall.


          You survive in the cistern, up to your chin, while the roof glows. Something brushes past your
          legs and takes no interest. When you climb out there is no town, and a wet slate lies on the
          step, advertising a vacant site with good water.
  scenes:
    - name: Last Night's Pump
      kind: first
      place: market
      lead: "Examine the pump that was dosed last night."
      text: >-
        The pump in Tripe Alley, behind {market}, has been roped off as a precaution, with a gap left
        so that people can get to it. A beadle guards the mud around it. Inspections, he says, need
        a permit from the Inspector of Pumps, who may be found in {ward}, bed forty. There is a low
        slaughterhouse roof just behind him.
      prompt: "You have not had a drink since you heard about the pumps. How long do you mean to keep that up?"
      word: PADLOCK
      approaches:
        - choice: "Claim to be the Acting Inspector of Pumps."
          test: Guile
          difficulty: Routine
          success: {text: "You ask for his name and how he spells it. He lifts the rope, dusts the handle, and hopes that the state of his buttons need not come into it."}
          failure: {text: "He is overjoyed. There are nine other pumps awaiting inspection, and he marches {you} round every one before you get back to this.", costs: [time]}
        - choice: "Climb over the slaughterhouse and drop behind him."
          test: Athletics
          success: {text: "You land softly inside the rope. The beadle's orders concern people coming from the street, and after some thought he goes on facing it."}
          failure: {text: "The gutter comes away, and you fall twelve feet on to the pump handle. A rib goes. The beadle rules that you are debris, and outside his duties.", costs: [hurt]}
        - choice: "Cast a spell to draw the beadle up the alley."
          spells: [Hat-trick, Haunting, Will o' the Wisp, Candlelight]
          success: {text: "The spell produces something at the alley's mouth that is certainly against a by-law. He goes to find out which, and you step over the rope."}
      finds:
        alderman:
          text: "The padlock was opened with a key, and there is grey sludge under the lid. In the mud beside it are three small dents, set like a clover leaf, and the same three again at every second step. Someone has spat out a sweet. It smells of aniseed."
          note: "At the pump: dents in threes, and an aniseed sweet."
        matron:
          text: "No one forced the padlock. The grey sludge under the lid was put there with a spoon, and levelled. A wisp of yellow wool has caught in the hasp, and the mud is printed with neat rings, each about as wide as a cup, going away left, right, left."
          note: "At the pump: yellow wool, and ring-shaped footprints."
        recorder:
          text: "The padlock is unscratched. Under the lid is a grey sludge so cold that it aches, and it leans towards your finger. Whoever brought it trod on a bootlace and snapped it. You tease the end out of the mud, and find it is a flat pink tape."
          note: "At the pump: uncanny silt, and a bootlace of pink tape."
    - name: The Resting Aunt
      kind: first
      place: market
      lead: "Call on the household that overlooks the latest pump."
      text: >-
        The glover's window looks straight down on a pump. He assures {you} that nobody here is ill
        and nobody saw anything. His aunt sits at the table in a great deal of rouge, with a hand of
        cards wired to her fingers. “She's thinking,” he says. A fly walks across her eyelid. If she
        is counted, the handcart will come for her and his door will be nailed up.
      prompt: "Whom would you prop at a table and swear was well?"
      word: ROUGE
      approaches:
        - choice: "Sit down and play a hand against the aunt."
          test: Gamble
          difficulty: Routine
          success: {text: "It takes real skill to lose to her, but you manage it and pay up. The glover's chin trembles. He admits that he was at the window all night."}
          failure: {text: "You win by accident, and reach for her stake. She topples on to {you}, cold as a churn, still breathing in your ear. The glover talks to stop your shouting.", costs: [fright]}
        - choice: "Threaten to fetch the handcart unless he talks."
          test: Intimidate
          difficulty: Routine
          success: {text: "You get as far as the word “handcart”. He shuts the door, turns his aunt to face the wall, and tells it in a whisper."}
          failure: {text: "He goes for {you} with the glove stretchers and lays your brow open to the bone. Then he bursts into tears, finds a rag, and tells {you} anyway.", costs: [hurt]}
      finds:
        alderman:
          text: "“Past two, it was. Too dark for faces. Someone with a stick, only it came down with a sort of triple click, like a stool walking. They unlocked the pump and stood there crunching something. When I opened the window after, the whole street smelled of aniseed.”"
          note: "The glover heard a stick with a triple click, and smelled aniseed."
        matron:
          text: "“I heard it before I saw it. Clink, clink, iron on the cobbles, like a very small horse on two legs. All cloaked up. But the lantern was set on the pump, so I saw the hands. Yellow, they were. Woolly. They wiped the spout afterwards.”"
          note: "The glover heard iron footsteps, and saw yellow woolly hands."
        recorder:
          text: "“Somebody in a hood, talking down the pump. Apologising. Six more, sir, as soon as possible, and every S whistled like a kettle.” The glover rubs his arms. “I could have stood that. But they kept stopping, you see, to let the pump answer.”"
          note: "The glover heard a whistling S, and the pump answering."
    - name: The Complaints Box
      kind: first
      place: hall
      lead: "Search the town's complaints for anything odd at night."
      text: >-
        This is a town that informs on its neighbours, and since the cordon it has had little else
        to do. The complaints box at {hall} has overflowed into a room. An usher explains that they
        are dealt with in order of receipt, and that he has reached the spring before last. The recent
        ones are at the top of a heap higher than the door.
      word: GRIEVANCE
      approaches:
        - choice: "Sift the heap for the handwriting of the sleepless."
          test: Scrutinize
          difficulty: Routine
          success: {text: "Letters written at three in the morning have candle grease on them and press very hard. You pull out a dozen, and one concerns a pump."}
          failure: {text: "You learn a great deal about a disputed pear tree. The window has gone dark before you turn up anything about a pump.", costs: [time]}
        - choice: "Climb to the top, where this week's must be."
          test: Coordination
          success: {text: "You go up on all fours, spreading your weight as if on ice. The newest bundle is still tied, and the second letter is the one."}
          failure: {text: "Two years of ill feeling come down on top of {you}. You dig yourself out half smothered, with the letter you wanted stuck to your neck.", costs: [strain]}
      finds:
        alderman:
          text: "“Sirs. For the third night some person has been at our pump, and has leaned so hard on my new step as to leave three brass scratches in it, in a triangle. The same person drops aniseed comfits, which bring ants. I am feeling very tired, and will continue tomorrow.”"
          note: "A complaint: three-footed marks and aniseed comfits at a pump."
        matron:
          text: "“Sirs. Who goes to the pump at three in the morning in iron pattens? I have rings all over my whitened step. I enclose a thread of yellow wool from my railings, and expect an arrest. Excuse the writing, as my fingers have gone a funny colour.”"
          note: "A complaint: iron pattens and yellow wool at a pump."
        recorder:
          text: "“Sirs. I am kept awake by a person reciting sums to the pump, who whistles on every six and seven. I threw a shoe, and saw only their boots, which were done up with pink tape. Also our bucket has begun to fill by itself. Is this chargeable?”"
          note: "A complaint: a whistling voice and pink laces at a pump."
    - name: Number Sixty-Two
      kind: first
      place: ward
      lead: "Visit the watchman who fell sick while guarding a pump."
      text: >-
        A watchman was once set to guard a pump all night. It was thirsty work. He is now number
        sixty-two, and lies in the overflow shed behind {ward}, stacked on a shelf with his boots on.
        {clerk} says that he grabbed at someone as he fell, and nobody has been able to open his fist.
        An orderly sits by, eating the patients' dinners.
      word: KNUCKLE
      approaches:
        - choice: "Warm the hand and ease the tendons loose."
          test: Heal
          difficulty: Easy
          success: {text: "You wrap the fist in a hot dishcloth and press inside the wrist. The fingers open one at a time, creaking like a gate."}
          failure: {text: "The hand opens, takes hold of your wrist, and draws {you} close. His eyes are moving fast under the lids. It is a long minute before he lets go.", costs: [fright]}
        - choice: "Prise the fingers open by main force."
          test: Toughness
          success: {text: "The cold of him burns like a winter latch, but you keep pulling until the fist gives. The orderly applauds with his mouth full."}
          failure: {text: "You get two fingers inside, and the fist closes on them. Something of yours cracks. The orderly finally levers it open with his spoon.", costs: [hurt]}
        - choice: "Try a spell on the sleeper."
          spells: [Dispel Magick, Wytchsight, Indomitable Spirit]
          success: {text: "The spell does not wake him, but the orderly has never seen anyone take such trouble. He wipes his hands and shows {you} a trick with goose grease that slackens the fist."}
      finds:
        alderman:
          text: "He got his hand into somebody's pocket. In his palm is a scrap of lining with five aniseed comfits stuck to it. On the back of the same hand, where he was beaten off with the butt of something, are three round bruises in a triangle."
          note: "In the watchman's fist: aniseed comfits. On it: three round bruises."
        matron:
          text: "He is holding the thumb of a yellow mitten. His sleeve was trodden on as he lay, and bears a rusty ring the size of a cup. The orderly remembers that he was found on his side, with his collar loosened and his hat under his head."
          note: "In the watchman's fist: a yellow mitten's thumb. On his sleeve: an iron ring's print."
        recorder:
          text: "He must have caught at a boot, for he has a length of pink tape, still tied in a bow. As you take it his lips part, and a little spring water runs out. “So sorry, sir,” he says, in a voice he has borrowed, whistling on each S."
          note: "In the watchman's fist: a pink tape bootlace. He mimics a whistling S."

    - name: Piecework
      kind: danger
      place: market
      text: >-
        You are cutting back through {market} when a handcart pulls across the way. The bearer is paid
        fourpence for each case he brings in, and trade has been slow since lunch. “You look peaky,”
        he says. He has a pot of grey paint and a mallet. Your Dooming spoke of {omen}, but he does
        not look like a man who would let that cost him fourpence.
      prompt: "If you were wheeled in under a number tonight, who would come asking for you by name?"
      approaches:
        - choice: "Show him how healthy you are."
          fight: Body Snatcher
          foe_name: "The bearer"
          weapon: "Mallet"
          allies:
            foe: Press Ganger
            name: stretcher-bearer
            plural: stretcher-bearers
            weapon: "Carrying Pole"
            text: >-
              He rings his bell and fetches {allies} out of the next street, on a promise of a penny in the
              fourpence.
          text: "He sets the paint down where it will not get spilt. “Hold still,” he says, “and it's just a nice lie-down.”"
          success: {text: "He ends up in his own cart with his feet in the air. On reflection, he says, your colour is much improved."}
          failure: {text: "You come to yourself in a gutter with one grey ear. It has taken {clerk} hours to get your name struck out of the book.", costs: [time]}
        - choice: "Run for it between the stalls."
          chase: Body Snatcher
          foe_name: "The bearer"
          text: "He comes after {you} with the cart, ringing his bell and calling on the public to stop a delirious patient."
          success: {text: "You take a flight of steps, and the cart tries to. From the top you watch grey paint spread slowly over the bottom three."}
          failure: {text: "The public, anxious to help, trips {you} with a broom. The bell stops just behind your head.", then_fight: true}
        - choice: "Cast a spell before he can swing."
          spells: [Cack-handed Grasp, Shut-eye, Magick Missile, Pinprick]
          success: {text: "The spell takes him with his arm raised, and the mallet drops into the pot. He is now the greyest man in the street. Another bearer is already slowing down."}
    - name: Lot Fourteen
      kind: danger
      place: market
      text: >-
        Your way lies through the pens behind {market}, where the beasts from the last fair day are
        still awaiting a ruling. Someone has watched {you} go in, for the gate bangs shut and you hear
        a bolt drawn on the far side of the yard. Lot Fourteen walks out. He is a prize boar, still in
        his ribbons, and has had three weeks to think about it. Your Dooming spoke of {omen}. It never
        mentioned a rosette.
      approaches:
        - choice: "Stand your ground against the boar."
          fight: Wild Boar
          foe_name: "Lot Fourteen"
          weapon: "Tusks"
          allies:
            foe: Mastiff
            name: starved sow
            plural: starved sows
            weapon: "Teeth"
            text: >-
              On his way he takes the side out of the next pen, and lets loose {allies}. There has been no ruling on
              who should feed Lot Fifteen.
          text: "You put a water trough at your back. He scrapes the cobbles, and you can see why the judges liked his shoulders."
          success: {text: "The champion goes down against the trough and stays there. Whoever drew the bolt has gone, and the neighbours are already forming a queue, with dishes."}
          failure: {text: "You finish under the auctioneer's rostrum, and there you must stay until he has eaten a hurdle and gone to sleep.", costs: [time]}
        - choice: "Race him across the pens to the wall."
          chase: Wild Boar
          foe_name: "Lot Fourteen"
          text: "There are nine hurdles between {you} and the street. You go over them, and he goes through."
          success: {text: "You are astride the wall when he hits it. Down the lane a cloak whisks round a corner, too far off to tell whose."}
          failure: {text: "He helps {you} over the last wall with a tusk. You land in the street with your calf laid open, beside a notice about worrying livestock.", costs: [hurt]}
        - choice: "Trust to a spell and make for the wall."
          spells: [Ægis, Hasten Speed, Indomitable Spirit]
          success: {text: "With the spell on {you}, the yard is just short enough. He gets a mouthful of your hem, and you get the top of the wall and some breath to spare."}
    - name: Shut Up by Order
      kind: danger
      place: hall
      text: >-
        A note, unsigned, offers information in an empty house behind {hall}. You are hardly inside
        when the hammering starts. The town's nailer has a docket to seal these premises for forty
        days, occupant included, and he does not know who left it in his tray. Two planks are up
        already. Your Dooming spoke of {omen}, and you are about to have leisure to work out why.
      prompt: "The last family scratched their heights on this doorpost. What would you scratch, given forty days?"
      approaches:
        - choice: "Go out between the planks, weapon first."
          fight: Press Ganger
          foe_name: "The town nailer"
          weapon: "Claw Hammer"
          allies:
            foe: Press Ganger
            name: joiner
            plural: joiners
            weapon: "Plank"
            text: >-
              He calls {allies} over from the timber cart. Nobody gets paid for a house with the occupant outside
              it.
          text: "“You can't come out,” he says, round a mouthful of nails. “I've put you down as done.” He turns the hammer claw outwards."
          success: {text: "He sits down in the road and spits out his nails. Since you insist, he amends the docket to say that the house was empty."}
          failure: {text: "He puts {you} back inside and finishes the job. It is hours before {clerk} hears where you are and brings a crowbar.", costs: [time]}
        - choice: "Hunt for another way out before the light goes."
          test: Awareness
          success: {text: "A draught is stirring the soot behind the dresser. The last tenants dug through to next door, and you stroll out past the nailer, who nods."}
          failure: {text: "You try a cupboard, a chimney and the same cupboard. That leaves the door, where one gap remains, with the nailer's face in it.", then_fight: true}
        - choice: "Work a spell where he can see it through the gap."
          spells: [Anoint Weapon, Invoke Fury, Sanctuary, Hush]
          success: {text: "He watches {you} make the spell, and the hammer sinks. Sorcerers are a different department. He draws his nails, straightens each one, and leaves."}

    - name: The Board Is Sitting
      kind: suspect
      suspect: alderman
      place: hall
      lead: "Get into the alderman's all-night meeting of the Board."
      text: >-
        The Board of Health sits from dusk to dawn in an upper room of {hall}. From the street you
        can count seven hats against the blind. No member but {alderman} has been seen in weeks,
        owing to pressure of business. An old doorkeeper sits across the stairs with the key round his
        neck, and a ledge runs under the window.
      prompt: "What did a committee once decide about you, without having you in the room?"
      word: QUORUM
      approaches:
        - choice: "Edge along the ledge to the window."
          test: Coordination
          success: {text: "You pass behind the statues of Prudence and Thrift, using their noses. The casement is off the latch, and you slide in under the blind."}
          failure: {text: "Thrift turns out to be plaster. You swing from her arm, go in through the window shoulder first, and lie on the carpet drawing a hand's length of glass out of your arm.", costs: [hurt]}
        - choice: "Persuade the doorkeeper that you are on the agenda."
          test: Charm
          difficulty: Routine
          success: {text: "Nobody has asked after his knees in thirty years. He tells {you} about both, decides that you must be Any Other Business, and unlocks the door."}
          failure: {text: "He puts {you} down as item thirty-one and points to a bench. It is nearly morning when he nods off and you can borrow the key.", costs: [time]}
        - choice: "Offer the doorkeeper a spell to guard his own cupboard."
          spells: [Warding, Robber's Misery, Bewitched]
          success: {text: "Somebody has been at his cheese. You lay the spell and describe how the thief will be thwarted, and he is so gratified that he shows {you} up himself."}
      finds:
        alderman:
          text: "Six hats sit on mops. The seventh hangs on a chair, and a back stair stands open. By it are a jar of aniseed comfits and a spare cane with three brass feet. Under the minutes lies a compensation claim for four hundred burnt houses, signed, and dated next week. You take it."
          note: "He slips out at night. Aniseed, a three-footed cane. Proof: a claim for houses not yet burnt."
        matron:
          text: "{alderman} is seconding himself in a high voice. The other six are hats on mops. Their owners fled in the first week, and without a quorum the bread ration lapses. The room has one door, and the doorkeeper has locked him in every night since. “I do hear someone clinking by, about three,” he says."
          note: "Cleared: he fakes the Board with hats to keep the ration going, locked in every night."
        recorder:
          text: "You find {alderman} losing a vote to six hats. His colleagues ran away, and he has been passing the bread ration without them. The doorkeeper's book has him locked in from dusk to dawn ever since, while pump after pump was dosed. He asks whether your water jug ever mutters."
          note: "Cleared: the Board is six hats, and the doorkeeper's book has him locked in every night."
    - name: Hours of Audience
      kind: suspect
      suspect: alderman
      place: market
      lead: "Call on the alderman at home, among the petitioners."
      text: >-
        {alderman} has the tallest house on {market}, and receives the public in bed each afternoon at
        three. The line goes down the stairs. He is deeply concerned by everything, and each petitioner
        leaves with a warm handshake and the name of someone else to ask. Off the landing is a dressing
        room, which the maid is not allowed to dust.
      word: PETITION
      approaches:
        - choice: "Offer him your silence, without saying what about."
          talk: Bargain
          to: alderman
          success: {text: "It works on most public men. He goes the colour of lard and asks {you} to wait in the dressing room, forgetting in his alarm what is in there."}
          failure: {text: "He thanks {you} for raising it and rings. Two footmen throw {you} down three flights to the street. You limp back in with the coals and try the dressing room.", costs: [hurt]}
        - choice: "Slip into the dressing room while he shakes hands."
          test: Stealth
          difficulty: Routine
          success: {text: "A widow begins on the history of her drains. Under cover of it you cross the landing and close the door without a click."}
          failure: {text: "A footman turns, and you dive into the dressing room's linen press. He leans on it for an hour. You unfold at last, half stifled, and look about.", costs: [strain]}
      finds:
        alderman:
          text: "His trunks are packed. The travelling coat reeks of aniseed, and his cane stands by it, all three brass feet caked with grey mud. In the top trunk is a claim on the margrave for four hundred houses lost by fire, complete but for the weather. You pocket it."
          note: "Packed to leave. Aniseed, a three-footed cane. Proof: a claim for houses not yet burnt."
        matron:
          text: "Six empty hatboxes, and sheets of six practised signatures. {alderman} comes in and confesses: the Board has fled, and he plays all its members to keep the bread ration legal. His doorkeeper's chits show him locked in {hall} every night. His pump key is still sealed in the packet it came in."
          note: "Cleared: he forges the runaway Board's signatures. His key has never been unsealed."
        recorder:
          text: "You find resignations from all six of his colleagues, and a script giving each a few remarks. He has been acting the whole Board so that the bread ration will pass. His pump key is here too, still in its packet, under the unbroken seal of a mayor ten years dead."
          note: "Cleared: he acts the whole Board himself. His key is under a ten-year-old seal."
    - name: No Visitors
      kind: suspect
      suspect: matron
      place: ward
      lead: "Get into the matron's ward, and see what she is hiding."
      text: >-
        The sleepers in {ward} lie in rows, in nightcaps tied under the chin, all breathing in time.
        {matron} turns them every four hours and gets broth into them with a funnel. She has not lost
        one. Relations are kept behind a chain at the door, and on no account may anyone touch a cap.
        Her own cubicle is at the far end, behind a blanket.
      prompt: "One of these grey faces is very like someone you left behind. Whose is it?"
      word: NIGHTCAP
      approaches:
        - choice: "Volunteer to help turn the sleepers."
          test: Toughness
          difficulty: Routine
          success: {text: "Each weighs as much as a font. You do two rows without complaint, and {are} sent behind the blanket to fetch yourself a cup of something."}
          failure: {text: "At number thirty your back goes. You are dragged behind the blanket to be out of the way, and get a long look at her cubicle from the floor.", costs: [strain]}
        - choice: "Lie among the sick until she leaves her cubicle."
          test: Resolve
          success: {text: "You tie a label to your toe and breathe with the rest. The cold comes through from both sides. When she goes to the kitchen, you get up."}
          failure: {text: "Your breath falls in with theirs, and then you cannot get it out again. You wrench yourself off the cot, heart banging, and blunder through the blanket.", costs: [fright]}
      finds:
        alderman:
          text: "Under her bed are sacks of hair. {matron} finds {you} looking. She crops the sleepers and sells it for broth, since her fees are paid in promises. Her pump key went first: she shows a pawn ticket older than the sickness. “And somebody's been round buying my patients' houses. Ask about that.”"
          note: "Cleared: she sells the sleepers' hair for broth. Her key was pawned before the sickness."
        matron:
          text: "Iron-ringed pattens stand under the bed, wet. Yellow mittens, much the worse for wear, are drying over a pot of grey lichen. In the pillow you find a dose book, and keep it. It lists streets, with spoonfuls against each, and every street is dated the day before it fell sick."
          note: "Ringed pattens, yellow mittens. Proof: a dose book dated ahead of each outbreak."
        recorder:
          text: "The cubicle is hung with plaits, priced. So that is what the nightcaps hide, and her accounts show every penny going on broth. Pinned to them is a pawn ticket for one pump key, two months old and unredeemed. She has also noted that the sleepers' feet are always wet."
          note: "Cleared: she sells hair to feed the sick. Her key has been in pawn for two months."
    - name: The Covered Basket
      kind: suspect
      suspect: matron
      place: market
      lead: "Follow the matron when she slips out with her basket."
      text: >-
        At dusk, in a thin rain, {matron} leaves her patients and goes out hooded, with a covered
        basket. She takes three sides of {market} to avoid crossing it, passes the gaol, and turns
        in among the wigmakers and pawnshops of Needle Court.
        People who see her coming hold their
        breath and face the wall, so she has the street to herself.
      word: WICKER
      approaches:
        - choice: "Shadow her until she puts the basket down."
          test: Stealth
          success: {text: "Whenever she looks round, you face the wall like everyone else. At last she leaves the basket on a step and goes to knock at a shutter."}
          failure: {text: "You back into a doorway that is a coal hole, and land ten feet down across the edge of a shovel. When you crawl out, bleeding, she has gone in somewhere and left the basket on a step.", costs: [hurt]}
        - choice: "Ask the neighbours where she leaves it."
          test: Rumor
          difficulty: Routine
          success: {text: "A woman with her nose to the bricks gives {you} the step, the hour and her own theory. You arrive to find the basket unattended."}
          failure: {text: "Nobody will speak without a vinegar rag over their mouth, and you mishear. You try Beadle Court and Treadle Court before finding the basket on its step.", costs: [time]}
        - choice: "Use a spell to get there unnoticed through the wet."
          spells: [Trackless Step, Rainshade, Hasten Speed]
          success: {text: "The spell makes light work of the flooded back lanes, where she never thinks to look. You are behind a water butt when she sets the basket on a step."}
      finds:
        alderman:
          text: "It is full of human hair. The pawnbroker comes out for it and explains: she crops her patients, and spends the money on soup bones. He has her pump key too, pledged before the first case and furred with dust. “Everyone's selling. Houses, even. Somebody has faith in this town.”"
          note: "Cleared: she sells hair for soup bones. The pawnbroker has had her key throughout."
        matron:
          text: "Under the cloth are a pie labelled for the gaol, a pair of yellow mittens stiff with grey paste, and a dose book. It gives so many spoonfuls to each street, and includes tomorrow's. You have it inside your coat when she comes clinking back on her iron-ringed pattens."
          note: "Yellow mittens, ringed pattens, a pie for the gaol. Proof: a dose book that includes tomorrow."
        recorder:
          text: "You lift the cloth on a dozen plaits. {matron} comes back and dares {you} to report it: they are asleep, it grows, and broth costs money. As for her pump key, she points at the pawnshop window. It hangs there with a ticket dated a month before anyone turned grey."
          note: "Cleared: she sells her patients' hair. Her key hangs in a pawnshop window."
    - name: Closed for Indexing
      kind: suspect
      suspect: recorder
      place: tower
      lead: "Find out what the recorder keeps to himself in {tower}."
      text: >-
        A card on the door of {tower} says Closed for Indexing. {recorder} has kept the town's papers
        for thirty years, and once had a mayor's funeral stopped over a comma. Now he pushes a slip
        through the hatch, saying that readers must state the exact document required. Damp has climbed
        the wall as high as your chest, and rotted the frame of the cellar grating.
      prompt: "Somewhere there is a paper with your name on it that you would like to see lost. What does it say?"
      word: VELLUM
      approaches:
        - choice: "Demand the ancient right of townsfolk to view the charter."
          test: Folklore
          success: {text: "You remember the form of words, including the part about the eel. The bolts slide back. He goes up to look for the charter, leaving {you} by his desk."}
          failure: {text: "Your slip comes back with a correction. So do the next fourteen. At last he opens up and goes to fetch a grammar, leaving his desk unguarded.", costs: [time]}
        - choice: "Wrench out the grating and go up through the cellar."
          test: Athletics
          difficulty: Routine
          success: {text: "It comes out like a bad tooth. You wade between floating tax rolls, find the stairs, and come up behind his desk while he is busy overhead."}
          failure: {text: "You drop into black water, and something long and soft wraps your face. It is probably a tax roll. You reach the room above on your knees.", costs: [fright]}
      finds:
        alderman:
          text: "Half the shelves are bare, and the desk is full of sausages. {recorder} comes down and weeps. He sells old rolls to the cordon for cartridge paper, and spends every night queuing at the wall; he has the sentry's hourly stamps. “I never touched the deeds. They've been in such demand.”"
          note: "Cleared: he trades records for sausages, and the sentry stamps him at the wall all night."
        matron:
          text: "The index is a list of what he has eaten. Two centuries of records have gone over the wall as cartridge paper, at a sausage the pound. The quartermaster's chits, timed and countersigned, put him there from dusk to dawn on every night a pump was dosed. Only the gaol register has been borrowed lately."
          note: "Cleared: he sells records to the cordon. Timed chits cover every night."
        recorder:
          text: "His boots are drying by the desk, laced with pink tape. Upstairs he is muttering “sixty-six, sixty-seven”, whistling on each S. On the blotter lies a slate receipt that streams with water and never dries: Of the Tenant, by its Recorder, eighty-eight sleepers on account. You wrap it up and take it."
          note: "Pink tape laces, a whistling S. Proof: a wet slate receipt for sleepers."
    - name: The Man on the Wall
      kind: suspect
      suspect: recorder
      place: gate
      lead: "Catch the recorder on his evening walk along the wall."
      text: >-
        Each evening {recorder} climbs the wall beside {gate} with a satchel so heavy that he leans.
        He says it is for the air. The air is mostly pitch smoke, and the cordon's musketeers have
        orders to fire at anything that looks like leaving. You find him crouched behind a battlement
        with a coil of cord, and the satchel a yard from his hand.
      word: SATCHEL
      approaches:
        - choice: "Tell him there is to be an audit."
          talk: Intimidate
          to: recorder
          success: {text: "You have seen men take a pike in the stomach better. He backs against the parapet with his eyes shut, and the satchel is yours to open."}
          failure: {text: "He leaps up to ask on whose authority, and draws a volley. One ball ploughs along your ribs. While he lies with his arms over his head, you open the satchel.", costs: [hurt]}
        - choice: "Hook the satchel while he looks over the edge."
          test: Skulduggery
          difficulty: Routine
          success: {text: "You draw it towards {you} with one foot, and have both buckles undone while he is still peering down into the dusk."}
          failure: {text: "You nudge it off the walkway on the town side. It takes an age of searching among bean rows, with him fretting above, before you get it open.", costs: [time]}
        - choice: "Startle him away from the satchel with a spell."
          spells: [Gust of Wind, Haunting, Hat-trick, Will o' the Wisp]
          success: {text: "His nerves are in no state for the spell. He scuttles twenty yards along the wall on his hands and knees, leaving the satchel behind."}
      finds:
        alderman:
          text: "It holds the town's oldest minute books. A voice below calls, “Same as usual, grandad?” and up comes a string of sausages. They make cartridges of the paper. The sentry tells {you} cheerfully that the old man sits here dusk to dawn, every night, reading each page before he lets it go."
          note: "Cleared: he swaps records for sausages. A sentry sees him on the wall all night."
        matron:
          text: "Charters, and a pot of mustard. {recorder} admits that he lowers the one to the cordon, for cartridges, in return for something to put under the other. The sentry below swears he never leaves before cockcrow. Both of them have noticed a lantern that stops at the gaol window, most nights."
          note: "Cleared: he trades charters for food, and the sentry vouches for his nights."
        recorder:
          text: "Under some waste paper are jars of grey silt and a slate, running with water that comes from nowhere. It is a receipt, made out to him, for eighty-eight sleepers. “Those are sensitive sources,” he says, whistling on every S, and flees, tripping on his pink tape laces. You keep the slate."
          note: "A whistling S, pink tape laces. Proof: a wet slate receipt for sleepers."

    - name: Twenty Paces
      kind: aid
      place: gate
      text: >-
        You go to {gate} and put your toes on the white line. {captain} comes out to the regulation
        twenty paces. He has not slept. “I did a village last spring,” he says through his trumpet, as
        quietly as it allows. He could deputise someone inside to arrest in the margrave's name, but
        the regulations require either good cause or a deposit.
      prompt: "He asks you to tell him one thing about the town that is not a number. What do you choose?"
      approaches:
        - choice: "Shout your case to him, point by point."
          talk: Leadership
          difficulty: Routine
          to: captain
          success:
            text: "By your third point the musketeers are nodding. A brass badge comes over the line on the end of a pike, dripping with vinegar."
            word: BRASS
            payoff: &brass "You pin on the captain's badge, which still smells of vinegar. A lifetime in public office does its work: your quarry sees the margrave's arms, and for a moment stands to attention."
          failure: {text: "The wind is against {you}. You bawl until you see spots, and he answers that he is very sorry about your goat.", costs: [strain]}
        - choice: "Leave your keepsake with him as the deposit."
          keepsake: true
          success:
            text: "He takes your keepsake in tongs and drops it in the fumigating stove, where it does not do well. Mortified, he throws {you} a brass badge and his own supper."
            costs: [rest]
            word: BRASS
            payoff: *brass
    - name: The Fire Company
      kind: aid
      place: market
      text: >-
        The town's volunteer fire company is drawn up in {market} with eleven buckets. They have been
        served notice that putting out the margrave's fire will be treason, so they are practising
        standing still. Their captain, a laundress, is taking it hard. They would turn out for
        anything at all, she says, but the rules allow only fires and paid-up subscribers.
      approaches:
        - choice: "Argue that a fire due at noon is already a fire."
          test: Education
          difficulty: Easy
          success:
            text: "The motion is carried by ten to one. They rub {you} with the company's liniment, needed or not, and swear to keep within a shout of {you} until it is over."
            costs: [mend]
            word: BUCKET
            payoff: &bucket "You give one shout. Eleven volunteers arrive at the double and form a chain across the main way out, where they pass buckets to each other with terrible purpose."
          failure: {text: "Someone moves an amendment on the meaning of “already”. You are called as a witness, and cannot get away until it has been lost.", costs: [time]}
        - choice: "Pay your subscription with your keepsake."
          keepsake: true
          success:
            text: "Your keepsake goes into the company chest, and a lead fire mark is hung round your neck. You are now premises. If you call, they are bound to attend."
            word: BUCKET
            payoff: *bucket
    - name: The Clerk's Arithmetic
      kind: aid
      place: hall
      text: >-
        Later you find {clerk} under the stairs at {hall}, adding the same column over and over in the
        hope of a mistake. Number ninety-five is her sister. She wrote the label herself, and it was
        perfectly legible. “I could have put her down as a lodger who had left,” she says. “It never
        crossed my mind. What sort of person doesn't think of it?”
      prompt: "What rule did you keep, once, when you should have broken it?"
      approaches:
        - choice: "Tell her why an honest count matters, and ask her along."
          talk: Charm
          difficulty: Routine
          to: clerk
          success:
            text: "She blows her nose on a blank certificate. You share her heel of bread in the dark, and she says that when you go, she is coming with the book."
            costs: [rest]
            word: COLUMN
            payoff: &column "{clerk} steps in behind {you}, opens her book, and begins reading out the sick by name. By the twelfth, the one you came for is finding it hard to think."
          failure: {text: "She answers by telling {you} exactly how long a town this size takes to burn, and in what order. She has worked out your street. You cannot stop hearing it.", costs: [fright]}
        - choice: "Give her your keepsake to put in her sister's hand."
          keepsake: true
          success:
            text: "She starts to write a receipt for your keepsake, and stops. When she comes back from the ward her face is washed. “Send for me when you know,” she says."
            word: COLUMN
            payoff: *column

    - name: The Bread Ticket
      kind: temptation
      place: market
      text: >-
        A lane off {market} has been barred, and the only way through is the bread queue, four hundred
        long. Near its head an old porter has fainted from plain hunger. His ticket lies on the
        cobbles, and would pass {you} straight through the barrier. The men who cart off the sick are
        coming, and will not look closely at his colour. You are known for {order}, and on bad days
        for {chaos}. Nobody here knows {you} at all.
      prompt: "When were you last hungry enough to fall down, and who stopped?"
      approaches:
        - choice: "Keep the cart away from him, and see him fed."
          success:
            text: "You stand over him and argue until he comes round, then hold him upright all the way to the hatch. He eats as though it might be recalled."
            costs: [time]
            word: CRUST
            payoff: "You keep finding crumbs in your pocket. The old porter slipped half his ration in there while you held him up, and never told {you} his name."
        - choice: "Take his ticket and go through."
          success:
            text: "The barrier lifts at once. Behind {you} a thin voice is explaining that it is quite well, and had a ticket just a moment ago."
            costs: [shame]
            word: TICKET
            payoff: "Months later the bread ticket turns up in your boot. It is good for one loaf, and says Not Transferable. You have tried twice to throw it away."
    - name: Persons Omitted
      kind: temptation
      place: hall
      text: >-
        At {hall} you need a stamp to be out after curfew, and the under-clerk's line is hours long.
        He beckons {you} to a side hatch. Informers are served first. He only wants an address where
        someone is hiding a sleeper, and on your way here you heard snoring over a cobbler's shop. The
        family would be nailed in for forty days. His form has a box for your character. You would put
        {order}; those who have seen your worst would put {chaos}.
      approaches:
        - choice: "Say you have heard nothing, and join the line."
          success:
            text: "The line advances one flagstone to the quarter hour. When you reach the front he shuts the hatch for his supper, and eats it where you can see."
            costs: [time]
            word: COBBLER
            payoff: "You still have the curfew pass, with its honest, smudged stamp. Whatever else was done to the cobbler's family, nobody nailed their door shut on your word."
        - choice: "Give him the cobbler's address."
          success:
            text: "The stamp comes down before you have finished speaking. As you pass the shop they are already unloading planks, and the cobbler, not yet understanding, is holding the ladder."
            costs: [shame]
            word: PLANK
            payoff: "An informer's fee of twopence follows {you} from town to town, and at last catches up. The docket gives the cobbler's address. It was only the grandfather, having his nap."

    - name: A Vote of No Confidence
      kind: wrong
      suspect: alderman
      place: hall
      text: >-
        You name {alderman} on the steps of {hall}, and the crowd goes up and breaks in on the Board of
        Health. It is six hats on mops. He has been faking a quorum to keep their bread coming, locked in
        every night, and his pump key has never left its packet. You see the unbroken seal. The people
        behind {you} see only the hats, and someone has opened the window.
      approaches:
        - choice: "Get on the table and tell them you were mistaken."
          test: Leadership
          difficulty: Routine
          success: {text: "You ask who else means to sign for tomorrow's bread. There is a pause. They set him down, and six of them are co-opted before they can leave."}
          failure: {text: "He goes out of the window, followed by the Board. He will live, but he will not walk, and there is nobody left to pass the bread ration.", costs: [shame]}
    - name: Nightcaps Off
      kind: wrong
      suspect: matron
      place: ward
      text: >-
        You name {matron}, and the relations storm {ward}. A nightcap comes off, then a row of them.
        Every sleeper has been cropped bald. She sold the hair for broth, she shouts, and pawned her
        pump key before any of this began. The pawnbroker is in the crowd, and mutters to {you} that
        it is so. A husband has picked up her shears.
      approaches:
        - choice: "Put yourself between her and the husband, and own the error."
          test: Resolve
          success: {text: "You say it four times, with the points against your coat. Then the hour strikes for turning the patients, and she hands him the nearest pair of ankles."}
          failure: {text: "You step aside. They crop her to the scalp and run her out into the street. Nobody turns the sleepers that night, and by morning two have stopped breathing.", costs: [shame]}
    - name: Weeding the Files
      kind: wrong
      suspect: recorder
      place: tower
      text: >-
        You name {recorder}, and they have the door of {tower} down in a minute. Behind it are empty
        shelves and forty pounds of sausage. He has been selling the archives to the cordon, and the
        sentry's chits prove that he spent every night on the wall. He is no poisoner. But these people
        have been on quarter rations for weeks, and they can smell the garlic.
      approaches:
        - choice: "Strike a deal: the sausages for the man."
          test: Bargain
          difficulty: Routine
          success: {text: "You withdraw the charge and announce an inch a head, in alphabetical order. {recorder} is the only one who can do the list, so they have to let go of him."}
          failure: {text: "They take the sausages, and trample him on the stairs. He will not hold a pen again. He asks {you} to see that it is minuted.", costs: [shame]}

    - name: Any Other Business
      kind: confrontation
      suspect: alderman
      place: hall
      text: >-
        You find {alderman} in the yard of {hall}, in a travelling coat, strapping a keg to a porter's
        barrow. He offers {you} an aniseed comfit. “I have served this town for twenty years,” he
        says, “and do you know, it's worth more as ash? I had it valued.” The keg is for {conduit},
        which feeds every pump in town. He twists the head of his cane, and an inch of steel shows.
      prompt: "He asks, quite seriously, what your figure would be. What is the sum you do not say?"
      approaches:
        - choice: "Produce his claim, and point out that early filing voids it."
          talk: Guile
          to: alderman
          needs_proof: true
          success: {text: "You say that the treasury has a copy, dated before the fire. He does the sum. With nothing to be made from the town's death, he loses interest and sits down on the keg."}
          failure: {text: "“I drafted that clause,” he says, and puts the blade through your thigh. When you can stand, the barrow is rattling away towards {conduit}.", costs: [hurt]}
        - choice: "Kick the linchpin out of the barrow as he passes."
          test: Coordination
          difficulty: Challenging
          success: {text: "The wheel goes one way and the chairman another. The keg rolls gently to your feet, and house deeds blow all over the yard, where the public starts reading them."}
          failure: {text: "You miss, and he wheels a hundredweight of poison over your foot. You hear the bones go. He raises his hat and turns uphill for {conduit}.", costs: [hurt]}
        - choice: "Draw, and bar the yard gate."
          fight: Road Agent
          to: alderman
          weapon: "Sword Cane"
          allies:
            foe: Night Watchman
            name: footman
            plural: footmen
            weapon: "Carriage Pole"
            text: >-
              He raps on the coach-house door for {allies}, kept loyal with the promise of a place on his pass. The
              pass is for one.
          text: "The blade comes out of the cane. He has had lessons, at the ratepayers' expense, and he attended them."
          success: {text: "His sword skitters under a cart. Flat on his back, he declares an interest and withdraws from the discussion. You tie him up with the barrow strap."}
          failure: {text: "He wipes the blade, takes it that there are no further objections, and wheels the keg off towards {conduit}. You go after him, holding on to walls."}
    - name: The Last Round
      kind: confrontation
      suspect: matron
      place: ward
      text: >-
        At {ward} every sleeper has been washed and tucked in. {matron} is by the back door in her
        yellow mittens, with a keg on a bed trolley. “My son's in the gaol, and he'll hang,” she says.
        “Unless we burn. They pardon prisoners then, to dig. I've nothing against the rest of you.”
        The keg is for {conduit}, which feeds every pump in town. She picks up the long shears.
      prompt: "For whom would you have got as far as the back door?"
      approaches:
        - choice: "Open her dose book, and ask what her son will be told."
          talk: Scrutinize
          to: matron
          needs_proof: true
          success: {text: "You have noticed how small she kept the doses, and you say so. He will be the one burying these people. She looks along the beds, and puts down the shears."}
          failure: {text: "“That he's alive,” she says, and flings a spoonful in your face. By the time your legs work again, the trolley is far up the hill to {conduit}.", costs: [strain]}
        - choice: "Seize the trolley and hold it against her."
          test: Athletics
          difficulty: Challenging
          success: {text: "She lifts grown men all day, and it is close. Then her pattens slide on the scrubbed floor, and she goes down and does not try to get up."}
          failure: {text: "She gives way suddenly, as one does with a difficult patient, and you go headlong on to an iron cot. When you have wiped the blood from your eyes, she has gone to {conduit}.", costs: [hurt]}
        - choice: "Take the shears from her by force."
          fight: Poacher
          to: matron
          weapon: "Long Shears"
          allies:
            foe: Press Ganger
            name: ward porter
            plural: ward porters
            weapon: "Bed Strap"
            text: >-
              Her handbell brings {allies} up from the wash-house, too late to have heard any of that. “Delirious,”
              she says, pointing at {you}. “Use the straps.”
          text: "She knows where everything is in a body. You fight up and down between the beds, and even now she keeps her voice down."
          success: {text: "The shears slide away under number twelve. She lets {you} bind her wrists with a bandage, and says that the left-hand row is due for turning."}
          failure: {text: "She leaves a clean pad where you can reach it and tells {you} to press hard. You hear the trolley squeak away towards {conduit}, and drag yourself after."}
    - name: Final Demand
      kind: confrontation
      suspect: recorder
      place: tower
      text: >-
        Water is running up the steps of {tower}. You follow it to {recorder}, who is sealing a keg
        with pink tape. “The spring was never ours,” he says, whistling on the S. “We rent it from
        what lives underneath. One sleeper a year, and three centuries unpaid. The Landlord has been
        most reasonable.” Tonight he will settle the balance at {conduit}, which feeds every pump in
        town. You mention the fire. He says that is a separate matter, and the puddle round his feet
        turns to look at {you}.
      approaches:
        - choice: "Show him the wet slate, and query the receipt."
          talk: Guile
          to: recorder
          needs_proof: true
          success: {text: "It has no witness, you point out, and no date. He snatches it and reads it twice. He has been paying on an irregular instrument. He asks to be taken into custody."}
          failure: {text: "“It is witnessed on the back,” he says. You turn it over, and the witness blinks. When you can move again he has left for {conduit} with the keg.", costs: [fright]}
        - choice: "Recall the old words for disputing a debt, and say them."
          test: Folklore
          difficulty: Challenging
          success: {text: "“Not owed till shown, not shown till day.” The water drops flat. No payment may be made on a contested account, and {recorder}, who knows it, takes his hands off the keg."}
          failure: {text: "You get the second line wrong. The puddle climbs {you} and sits in your throat until he has rolled the keg out, bound for {conduit}.", costs: [strain]}
        - choice: "Wade in and stop him with your weapon."
          fight: Cult Acolyte
          to: recorder
          weapon: "Filing Spike"
          allies:
            foe: Drowned Sailor
            name: drowned bailiff
            plural: drowned bailiffs
            weapon: "Dripping Tipstaff"
            text: >-
              The Landlord has an interest to protect. Up through four inches of water it sends {allies}, centuries
              dead and still dressed for court.
          text: "He takes up the iron spike on which he files things. Wherever he steps, the water moves to hold his ankles steady, and to drag at yours."
          success: {text: "He falls against the shelves, and the letter R comes down on him. The water waits a little, then drains away between the boards, leaving {you} the keg."}
          failure: {text: "You go under in four inches of water. When it lets {you} up, he and the keg are gone, and a wet track leads towards {conduit}."}

    - name: The Plank Walk
      kind: last chance
      place: conduit
      text: >-
        Inside {conduit}, one slimy plank runs out over the town's whole supply. {culprit} has got the
        keg to the end of it and is working at the bung. Beyond the walls, the cordon's drummer is
        practising. The town's water bailiff, who has been shown a valid key and considers that the end
        of the matter, stands at the near end with a boathook.
      prompt: "A notice here forbids spitting, on pain of a penny. What do you want to have said, if this is the last thing you do?"
      approaches:
        - choice: "Leap past him and catch the keg."
          test: Athletics
          success: {text: "You land along the plank with both arms round the keg and your thumb in the bunghole. You stay so until {clerk} arrives with men enough to take {culprit}."}
          failure: {text: "The boathook takes {you} under the ribs in mid-air, and your fingers just brush a hoop. The keg goes in with a modest plop, and a grey cloud opens towards the pipes.", costs: [hurt]}
        - choice: "Fight your way past the water bailiff."
          fight: Night Watchman
          foe_name: "The water bailiff"
          weapon: "Boathook"
          allies:
            foe: Night Watchman
            name: turncock
            plural: turncocks
            weapon: "Iron Valve Key"
            text: >-
              He blows his whistle and turns out {allies} from the pipe room. It is the first trespass in eleven
              years, and nobody means to miss it.
          text: "“Keyholders only,” he says, and lowers the hook. Behind him the bung squeaks round another quarter turn."
          success: {text: "He goes off the side, and you borrow his boathook. It takes {culprit} by the collar with the bung still in, and you draw both gently to the bank."}
          failure: {text: "He is still telling {you} the opening hours when the keg empties behind him. It glugs for a surprisingly long time."}
    - name: The Main Cock
      kind: last chance
      place: conduit
      text: >-
        You are three strides into {conduit} when {culprit} tips the keg. A grey stain spreads through
        the water, making for the mouth of the town main. There is an iron wheel that shuts it, which
        a plate says is to be greased yearly, by order. There is also a sluice to dump the lot in the
        ditch, but the conduit's mastiff is chained to the lever.
      approaches:
        - choice: "Throw your whole weight on the wheel."
          test: Toughness
          success: {text: "Forty years of rust let go with a scream. The gate drops a hand's breadth ahead of the stain, and the noise brings half the street, who sit on {culprit}."}
          failure: {text: "The wheel shears off, and its whole weight comes down on your leg. You lie under it while the grey water slides into the main. Somewhere a pump starts up.", costs: [hurt]}
        - choice: "Fight past the mastiff to the sluice."
          fight: Mastiff
          foe_name: "The conduit mastiff"
          weapon: "Jaws"
          allies:
            foe: Mastiff
            name: under-dog
            plural: under-dogs
            weapon: "Teeth"
            text: >-
              The post carries a staff. One bark brings {allies} out of the overflow pipe, unchained, unpaid and
              hoping to be noticed.
          text: "The dog is on the town payroll, and is the one officer who has never left his post. He meets {you} at the end of his chain."
          success: {text: "You fall on the lever. The whole cistern roars out into the ditch, poison and all, and {culprit} is still staring at the wet floor when {clerk} brings the watch."}
          failure: {text: "You lie just beyond the chain, a yard from the lever, and watch the stain go down the pipe. Outside, early risers are lining up with their jugs."}
