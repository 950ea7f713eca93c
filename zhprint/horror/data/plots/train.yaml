The Dawn Mail:
  titles: ["Forty Yards Behind", "Give It the Road", "The Line Is Not Clear"]
  land: [hills, river, mountains]
  cast:
    guard: {role: the guard, sex: Male}
    fireman: {role: the fireman, sex: Male}
    widow: {role: the keeper of the halt, sex: Female}
    signalman: {role: the signalman, sex: Male}
  places:
    cutting: {names: [Blea Cutting, Starve Crow Cutting], icon: camp}
    halt: {names: [Ling Halt, Cold Keld Halt], icon: house}
    moor: {names: [Hagg Moor, Wether Moor], icon: stones}
    tunnel: {names: [Rake Tunnel, Long Rigg Tunnel], icon: cave}
    viaduct: {names: [Sike Viaduct, Thrang Viaduct], icon: bridge}
    box: {names: [Scar End Box, Ulder Gate Box], icon: tower}
  map:
    land: [moor]
    places:
      cutting: {name: Cutting, symbol: train, land: hills, at: [11, 76]}
      moor: {name: Moor, symbol: posts, at: [26, 68]}
      halt: {name: Halt, symbol: halt, at: [39, 57]}
      tunnel: {name: Tunnel, symbol: tunnel, at: [52, 50]}
      viaduct: {name: Viaduct, symbol: viaduct, at: [75, 40]}
      box: {name: Box, symbol: signals, at: [89, 28]}
    ways:
      - {between: [cutting, moor], kind: railway}
      - {between: [moor, halt], kind: railway}
      - {between: [halt, tunnel], kind: railway}
      - {between: [tunnel, viaduct], kind: railway}
      - {between: [viaduct, box], kind: railway}
    scenery:
      - {kind: railway, points: [[-5, 80], cutting]}
      - {kind: railway, points: [box, [105, 20]]}
      - {kind: causeway, points: [tunnel, [53, 38], [60, 34], [66, 43]]}
      - {kind: brook, points: [[66, -5], [71, 22], viaduct, [78, 66], [74, 105]]}
      - {kind: hills, points: [[42, -5], [64, -5], [68, 40], [70, 104], [50, 104], [50, 50]]}
  truths:
    warner: >-
      The follower is the widow's husband, who died carrying a red lamp to the box eleven years
      ago. He is still trying, and must be let by.
    wrecker: >-
      The follower took his coat and lamp, and waved the mail on with a white light. It means to
      do so again, and must never reach the box.
  clues: [FLAG, TRACKS, STORY, GLIMPSE]
  hooks:
    Perception: "You noticed at the junction that forty people got in, and that somebody on the dark side of the train was walking along, counting them."
    Crack Shot: "You are travelling armed, towards a wager that you expected to win. It is a new experience to be in danger from something too large to miss."
    Natural Philosophy: "You have been passing the time by working out what two hundred tons would do to a wooden carriage. You wish that you had brought a novel."
    Charmer: "In four hours you have become the dear friend of the whole compartment. They all agree that you are just the person to go and ask."
    Doctor: "You attended a railway accident once, and have sat in the middle of the train ever since. Somebody has been shouting for anyone who understands legs."
    Faith: "At the junction you prayed, rather vaguely, to be made useful. You have never had so prompt an answer."
    Occultism: "Your books mark this moor with a small cross and no footnote. You chose the night train in the hope of seeing why, through glass."
    Lockpicking: "The Company locks its passengers in, for their safety. You let yourself out from habit, and so you are the only one who can be asked to do anything."
  entries:
    # The train
    start:
      place: cutting
      when: [dark, company]
      text: |-
        The last train ran into a drift in {cutting} at eleven, with a noise like a boot going into bran. It is now three. Forty passengers have stopped writing letters to the Company and begun to share their rugs.

        You wade back to the van. Mr {guard}, the guard, is lying among the parcels with one foot pointing the wrong way and his watch open on his chest.

        “Can you walk five miles?” he says.
      ways:
        - {to: van}
    van:
      place: cutting
      when: [company]
      text: |-
        “Wire's down,” says Mr {guard}. “It rang the bell as it fell, so the man at {box} thinks we're through, and he'll send the mail after us at half past six. She needs a red light. White means come on, and every red glass I had is smashed. I sent {fireman}, the fireman, at midnight. The driver's too scalded to stand.”

        He gives {you} a red flag, and a plain lantern too feeble to shine through it.

        “Back down the line: halt, tunnel, viaduct, box. If she comes, she'll go clean through the last two carriages.”
      prompt: "Who is expecting you at the end of this journey, and how long will they wait?"
      ways:
        - {choice: "Spend half an hour ordering everyone out of the last two carriages.", check: Willpower, to: moved, fails_to: refused}
        - {choice: "Start at once, and keep the half hour in hand.", to: brisk}
        - {choice: "Let it be known that the best people are moving to the front.", check: Charmer, modifier: 3, to: coaxed, fails_to: refused}
        - {choice: "Stay long enough to set his leg.", check: Doctor, modifier: 3, to: leg, fails_to: line}
    moved:
      place: cutting
      when: [dark, company]
      text: |-
        You bang on the windows until they come, carrying hatboxes, and you pack them into the front of the train, first class on the knees of third. Then you go back to make sure.

        Both carriages are empty. On the outside of each window, seven feet from the ground, somebody has rubbed a neat round hole in the frost, to see in by.
      tick: MOVED
      shock: 1
      ways:
        - {to: line}
    refused:
      place: cutting
      when: [dark, company]
      text: |-
        They have just got warm, and will not stir. A corn merchant explains through an inch of window that everything is in hand, since a man has already been along with a lamp.

        You ask what the man said. He did not say anything. You ask what he looked like. The corn merchant opens his mouth, thinks, and slowly pulls the window up.
      shock: 2
      ways:
        - {to: line}
    brisk:
      place: cutting
      when: [dark]
      text: |-
        You climb down and go, before you can think about it. The sleepers are set too close for one stride and too far apart for two, and it takes a furlong to learn the hobble that suits them.

        Behind {you}, in the train, they have started a hymn. You can hear it for a surprisingly long way.
      tick: EARLY
      ways:
        - {to: line}
    coaxed:
      place: cutting
      when: [company]
      text: |-
        You mention a countess, in confidence, to one person. In five minutes the last two carriages are empty and there is some pushing.

        They pass things out to {you} as you go by: mittens, a veal pie, a second pair of mittens. Forty people believe that you can do it, and it is hard not to be swayed.
      tick: MOVED
      ways:
        - {to: brisk}
    leg:
      place: cutting
      when: [company]
      text: |-
        You splint it between two of the passengers' umbrellas. When he has finished calling {you} names, his head clears, and he stares at the locker that he has been lying against.

        “Fog signals,” he says. “God forgive me.” There are three, like tins of boot polish. “No use up here, she'd never pull up on the bank. But clip them on the rail by the box, and they'll bang loud enough.”
      tick: FOG
      ways:
        - {to: line}
    line:
      place: moor
      when: [dark]
      text: |-
        A mile out on {moor}, you look back. Forty yards behind {you} is a railway hand lamp with its slide shut, so that only a thread of light leaks round the rim. Above it is a long coat.

        You call, and get no answer. You walk, and it walks. You stop, and hear it take one more step.

        The wind is throwing your own lantern about like a fish. The other hangs perfectly straight.
      shock: 1
      ways:
        - {choice: "Leave your only flag standing between the rails, and watch what it does.", to: flag}
        - {choice: "Walk back towards it, to see the ground where it has been.", to: meet}
        - {choice: "Keep your flag and your distance, and make for the halt.", to: halt}
        - {choice: "Study its walk from the next bend.", check: Perception, modifier: 3, to: gait, fails_to: halt}
    flag:
      place: moor
      when: [dark]
      text:
        warner: |-
          You push the stick into the snow, walk on, and turn. The wind has already wrapped the flag round it like a furled umbrella.

          The lamp stops there. An arm comes down, very stiffly, and does not seem to bend where it should. It unwinds the cloth. It spreads it out towards the way the mail will come, and hooks one corner on a splinter. Then it faces {you} again, and waits.
        wrecker: |-
          You push the stick into the snow, walk on, and turn. The flag stands out well in the wind.

          The lamp stops there. An arm comes down, very smoothly, without the coat having to stoop. It presses the stick into the snow with one finger until the last red corner has gone under. It pats the place level. Then it faces {you} again, and waits.
      tick: FLAG
      shock: 1
      ways:
        - {to: halt}
    meet:
      place: moor
      when: [dark, dead]
      text: |-
        You take ten steps towards it, and it takes ten back. Then it stops giving ground, and lets {you} come.

        You can see Company buttons now, and a cap pulled low. Snow is settling on the hand that holds the lamp, and lying there. Your own breath goes by in clouds. You watch the place under the cap for a long time, and no cloud comes.
      terror: {runs_to: ditch, rounds: 2}
      ways:
        - {choice: "Lower your lantern, and look at the snow.", to: tracks}
    tracks:
      place: moor
      when: [dark, dead]
      text:
        warner: |-
          Beside your own prints run those of a pair of hobnailed boots, worn down at the heel. The toes are dug in deep. At every place where you paused, the snow is trodden into a ring, such as a man makes who is kept waiting when he has a train to catch.

          You back away, and go on to the halt.
        wrecker: |-
          There is one line of prints, and it is yours. It has been stepping in them, so exactly that no edge is broken. At the bottom of each is a small round hole, such as a stilt would make. You had thought that it walked like a man, but it has only been walking like {you}.

          You back away, and go on to the halt.
      tick: TRACKS
      ways:
        - {to: halt}
    gait:
      place: moor
      when: [dark]
      text:
        warner: |-
          From the bend you have it sideways on, against the snow. It leaves hobnailed prints of its own, and leans as if it would run if it could. Every so often the free hand goes to the waistcoat, takes out nothing, and consults it. Then it looks over its shoulder, towards the train and the people in it.
        wrecker: |-
          From the bend you have it sideways on, against the snow. It leaves no prints but yours. It has your hobble, and when you rub your nose it rubs the front of its cap. It is in no hurry at all. Under the hem of the coat, for a foot or so, you can see the moor.
      tick: TRACKS
      ways:
        - {to: halt}
    ditch:
      place: moor
      when: [dark, water]
      text: |-
        You run, holding the lantern over your head, and the white ground beside the line turns out to be the lid of a stone drain.

        When you have climbed out and counted your limbs, the lamp is forty yards off again. It has had every chance to catch {you}. Evidently that is not what it wants. You squelch on to the halt.
      shock: 2
      ways:
        - {to: halt}

    # The halt
    halt:
      place: halt
      when: [dark, company]
      text: |-
        {halt} is a platform, a parcels shed, a locked store and a cottage. An iron plate names nineteen people, killed when the mail ran into a snowed-up train eleven years ago.

        Mrs {widow}, who keeps the place, is at her door in a man's boots. She looks past {you}.

        “Your fireman came through with that behind him. It can't get by, you know, unless you give it the road in so many words. Or unless you can't stand. There's tea.”
      ways:
        - {choice: "Go in to her fire.", to: kitchen}
        - {choice: "Search the shed for anything about the old accident.", to: shed}
        - {choice: "Open the store, to which she has never been sent a key.", check: Lockpicking, modifier: 3, to: store, fails_to: mouth}
    kitchen:
      place: halt
      when: [fire, company]
      text: |-
        She stands {you} on a newspaper to drip. The heat hurts beautifully. There are two cups on the dresser, and a platelayer's tea can, polished thin.

        “My husband walked this length,” she says. “He set off for the box that night with the red lamp, in that coat. I don't say it's him. I've never gone near enough. If it wasn't, I'd have to know.”

        The clock allows {you} one thing more.
      calm: 2
      ways:
        - {choice: "Ask her how her husband was found.", to: husband}
        - {choice: "Offer to carry his tea can, in case it is him.", to: can}
    husband:
      place: halt
      when: [fire, company]
      text:
        warner: |-
          “On his face, outside the gate at the box. A passenger had gone ahead of him, and took fright, and held the gate on him till he dropped.” She straightens a cup. “They had to bury him with the lamp. They couldn't get his hand open.”

          Outside, something knocks the snow off its boots against the platform, first one and then the other. She shuts her eyes.
        wrecker: |-
          “In the tunnel, in his shirt. Sat against the wall, no coat, no lamp.” She straightens a cup. “And yet the signalman swore that he came to the box at twenty past six, and went up on the gallery. The doctor said he'd been dead since four.”

          Outside, something coughs. It is your own cough, and very well done. She shuts her eyes.
      tick: STORY
      shock: 1
      ways:
        - {to: mouth}
    can:
      place: halt
      when: [fire, company]
      text: |-
        She fills it without a word, puts in three sugars, and ties a sock round it. Her hands know the whole business.

        “He went without it,” she tells the sock. “We'd had words about a hen. If it's him, say it was my fault. It wasn't, but say so.”

        You button it inside your coat, where it burns like a second stomach.
      tick: TEA
      prompt: "What quarrel have you left unmended, and what was it about?"
      ways:
        - {to: mouth}
    shed:
      place: halt
      when: [dark, confined]
      text: |-
        The shed is full of the luggage that nobody claimed: nineteen lots, labelled, many of them a curious shape. A cello case is four inches thick. On top lies the Board of Trade's report, and behind the door stands a steel shovel, which you take.

        The rest of the shelves have been cleared and dusted, and there is a new ball of string. Mrs {widow} calls across that she has not been in there for years.
      tick: SHOVEL
      shock: 2
      ways:
        - {choice: "Stay and read the report, though something is shifting on the shelves.", to: report}
        - {choice: "Get out while the door is still open.", to: mouth}
    report:
      place: halt
      when: [dark, confined]
      text:
        warner: |-
          A passenger, you read, walked to the box that night. “Perceiving a light behind him, and being of a nervous habit, he secured the gate and held it for twenty minutes. The signal being frozen, no other means of warning existed. Platelayer {widow}, who had followed with the red lamp, was afterwards found outside the gate.”

          The Inspector recommends a different latch. Behind {you}, scissors snip a length of string. You leave.
        wrecker: |-
          A passenger, you read, walked to the box that night. “Being fatigued, he stood aside for a servant of the Company, who ascended to the gallery. The driver, who had begun to brake, thereupon put on steam. Platelayer {widow} was found in the tunnel without his coat. No other servant was on the moor.”

          The Inspector recommends a register of coats. Behind {you}, scissors snip a length of string. You leave.
      tick: STORY
      shock: 1
      ways:
        - {to: mouth}
    store:
      place: halt
      when: [dark, company]
      text: |-
        The Company's padlock would not detain a goat. Inside are six gross of luggage labels, a portrait of the Chairman, and three fog signals like tins of boot polish.

        “Clip those on the rail by the box, and they'll bang fit to stop anything,” says Mrs {widow}. “Any nearer and she'd not pull up in time. Now come in, you're blue.”
      tick: FOG
      ways:
        - {to: kitchen}

    # The tunnel, or the hill
    mouth:
      place: tunnel
      when: [dark]
      text: |-
        It is past four when you reach {tunnel}. Icicles as long as oars hang across the arch. The fireman's footprints go in, very far apart.

        It is half a mile through, level and out of the wind, and something in there is breathing through its mouth. Or a line of posts climbs over the hill, in the full blast, by way of the navvies' burial ground.

        The lamp has closed to thirty yards.
      shock: 1
      ways:
        - {choice: "Go through, and trust to your nerves.", to: bore}
        - {choice: "Go over, and trust to your lungs.", to: top}
    bore:
      place: tunnel
      when: [dark, confined]
      text: |-
        Soot hangs from the roof like fur. Every fifty paces there is a niche in the wall, for men to stand in when a train goes by, and the breathing comes from the fifth.

        A shovel blade sticks out of it, trembling. “I can see your lamp,” says {fireman}, the fireman. “All the way from the train I had your lamp. You come one step nearer.”

        It occurs to {you} what you must look like.
      ways:
        - {choice: "Walk up to him slowly, talking about ordinary things.", check: Willpower, modifier: -2, to: fireman, fails_to: brawl}
        - {choice: "Cover your lantern, and creep along the far wall.", check: Dexterity, to: niches, fails_to: brawl}
        - {choice: "Make use of the marks that the navvies cut over each niche.", check: Occultism, modifier: 3, to: marks, fails_to: brawl}
    brawl:
      place: tunnel
      when: [dark, confined, company]
      text: |-
        He comes out with his eyes screwed shut, swinging from the hips, as he does four thousand times a day. The blade takes a long spark off the wall beside your ear.

        You shout that you are a passenger. It has never yet made a railwayman stop what he was doing. Back along the tunnel, the other lamp halts to see who will be going on.
      fight:
        foe: {name: the fireman, fighting: 9, constitution: 9, stops_after: 1, text: "One good blow will bring him to his senses. He does not kill."}
        won: fireman
        fled: dropped
        lost: dropped
    fireman:
      place: tunnel
      when: [dark, confined, company]
      text: |-
        He feels your sleeve, and then your face, and sits down on the rail.

        “You're warm,” he says. “I stopped, see. I couldn't pass them up ahead. And when it saw I wasn't going on, it went back for somebody who would.” He pushes the shovel at {you}. “Don't look at them. They're ever so civil, but don't.”

        Nothing will get him up. You leave him tucked in his niche.
      echoes:
        SHOVEL: "He has the shovel from the shed in exchange, for company."
      tick: SHOVEL
      shock: 1
      ways:
        - {to: niches}
    dropped:
      place: tunnel
      when: [dark, confined]
      text: |-
        You get past him somehow, on your hands and knees, but the lantern does not. You hear him killing it. He goes on for a long while after it is flat.

        You find the rail with your foot, and follow that. The only light left in the world is the thread of it behind {you}, and you catch yourself being grateful.
      tick: BLIND
      shock: 1
      ways:
        - {to: niches}
    marks:
      place: tunnel
      when: [dark, confined]
      text: |-
        It is a hand with the thumb inside: an old miners' sign, meaning that the bearer is not here. You draw it on your forehead in soot.

        The fireman looks straight through {you}. So do the people in travelling clothes who are sitting in the farther niches, nineteen of them, very still. It is wonderfully restful not to be anywhere. You are almost sorry when the snow washes it off.
      calm: 2
      ways:
        - {to: portal}
    niches:
      place: tunnel
      when: [dark, confined, dead]
      text: |-
        The next niche is occupied. So is the next. By a grey shine off the ice you make out a boot, a muff, the corner of a newspaper. They are sitting as people do who have been told that there will be a short delay. You know without counting that there are nineteen.

        “Excuse me,” says a lady's voice, from rather lower than her hat. “Is this the connection?”
      shock: 1
      ways:
        - {choice: "Fix your eyes on the rail, and walk past all nineteen.", check: Willpower, to: portal, fails_to: room}
        - {choice: "Run for the far end, over the ice.", check: Dexterity, to: portal, fails_to: icicles}
    room:
      place: tunnel
      when: [dark, confined, dead]
      text: |-
        You look. It is only manners.

        They have all been put back together by somebody who had not seen them before, and they are bearing it very well. Beyond the last of them the niches go on, forty more, freshly swept. In the nearest, a clergyman has set down your own bag, which you left on the rack. He pats the place beside it, and keeps patting until you are out of the tunnel.
      hold: true
      prompt: "What is in your bag that you would not want a stranger to unpack?"
      ways:
        - {to: portal}
    icicles:
      place: tunnel
      when: [dark, confined, dead]
      text: |-
        You do well until the far arch, where the drip has glazed the sleepers. You cross the last ten yards on your back and meet the icicles feet first, and they come down on {you} like a cartload of bottles.

        From the dark behind comes a murmur of concern. Several people ask whether they should get up. You crawl out before they decide.
      injury: true
      shock: 1
      ways:
        - {to: portal}
    top:
      place: moor
      when: [dark, dead, height]
      text: |-
        On the hill the snow goes by sideways, and you lose each post before you find the next. Here lie the men who dug the tunnel, under numbers. All the moor is waist deep, but their sixty mounds are bare, and steaming slightly.

        Straight across them is quick. Round by the wall is a quarter of a mile of drift. The lamp has started up the hill.
      shock: 1
      ways:
        - {choice: "Fight your way round by the wall.", check: Constitution, to: shaft, fails_to: drift}
        - {choice: "Walk across the graves.", to: graves}
        - {choice: "Read them the burial service that they never had.", check: Faith, modifier: 3, to: service, fails_to: graves}
    graves:
      place: moor
      when: [dark, dead]
      text: |-
        The turf is as warm as a cow. Through your soles you feel a small, regular knocking, and then more of it, in gangs. Nobody has told them that the tunnel is finished, and they have been going on with it, in whatever direction each was laid.

        Number 41 was laid facing upwards. The grass just ahead of {you} lifts a little, and drops, and lifts.
      shock: 2
      ways:
        - {choice: "Step over him.", to: shaft}
    service:
      place: moor
      when: [dark, dead]
      text: |-
        You give it from memory, with numbers for names. Under the turf is a knocking, which you had taken for your pulse. At the part about resting from their labours it stops, and you hear sixty picks laid down.

        The wind drops in a lane just wide enough for one. You walk down it to the far end of the tunnel as if going in to dinner.
      calm: 3
      ways:
        - {to: portal}
    drift:
      place: moor
      when: [dark, confined]
      text: |-
        The snow gives way and you go in over your head. The lantern goes somewhere deeper. It is quiet here, and not at all cold, and you think that you might run through the plan once more with your eyes shut.

        What rouses {you} is a thread of light on your eyelids. It is bending over the hole, waiting to see whether you can stand. You stand, and flounder down to the rails.
      tick: BLIND
      shock: 3
      ways:
        - {to: portal}
    shaft:
      place: moor
      when: [dark, dead, height]
      text: |-
        On the summit stands the tunnel's air shaft, a brick drum as high as your chin. You lean on it to get your breath.

        Voices are coming up it, well-bred and patient. They are discussing how to make room for forty more. A lady thinks that it can be managed if the new people are in small pieces. A gentleman hopes that there will be someone who plays whist.
      shock: 1
      ways:
        - {to: portal}
    portal:
      place: tunnel
      when: [dark]
      text: |-
        Beyond the hill the sky has cleared, and there is a moon like a tin lid. Your watch says twenty past five. A platelayers' hut stands by the line, with a stove in it, for anyone who has time to spare.

        You have gone some way before the lamp comes in sight again. It is well behind {you} for once, with a sheet of clean, moonlit snow to cross.
      ways:
        - {choice: "Spend your half hour at the stove.", needs: EARLY, to: hut}
        - {choice: "Watch it cross, though you may not like what you see.", unless: TRACKS, to: crossing}
        - {choice: "Keep your back to it, and press on.", to: viaduct}
        - {choice: "Shoot the slide of its lamp, to see the colour behind.", check: Crack Shot, modifier: 3, to: shot, fails_to: viaduct}
    hut:
      place: tunnel
      when: [fire, confined]
      text: |-
        The stove lights at the first match. There is a bench, a heel of cheese, and a seedsman's catalogue in which somebody has ticked all the sweet peas. You read it from cover to cover with your boots on the fender.

        A thread of light lies under the door the whole time. You put a sack over it, and tick a few sweet peas yourself.
      calm: 3
      prompt: "What will you do next summer, if you are let?"
      ways:
        - {to: viaduct}
    crossing:
      place: tunnel
      when: [dark, dead]
      text:
        warner: |-
          It is frozen through. Each knee has to be broken afresh for each step, and you can hear it done. It leaves deep, hobnailed prints, well to the side of yours, cutting the corner.

          Halfway over it trips on a wire and goes down like a plank. It makes no attempt to save its face. Both hands hold the lamp up, clear of the snow.
        wrecker: |-
          It puts its feet in your prints and nowhere else. Where you stumbled, it stumbles. Where the wind has wiped out a yard of your trail it stops, and something long and thin comes out from between the buttons and feels about for the next.

          In passing, it reaches up to the fallen telegraph wire, and nips off another length, like a gardener.
      tick: TRACKS
      shock: 2
      ways:
        - {to: viaduct}
    shot:
      place: tunnel
      when: [dark]
      text:
        warner: |-
          It is a knob the size of a shirt button, by moonlight, with numb hands. The slide jumps open, and for a second the whole hillside is the colour of port wine.

          A hand claps it shut, and stays cupped there, as you might shelter your last match. It was a lovely shot, and you feel more like yourself.
        wrecker: |-
          It is a knob the size of a shirt button, by moonlight, with numb hands. The slide jumps open, and for a second the whole hillside is as white as a plate.

          A sleeve slides it shut, and then puts it behind the coat, like a card. It was a lovely shot, and you feel more like yourself.
      tick: GLIMPSE
      calm: 2
      ways:
        - {to: viaduct}

    # The viaduct, or the beck
    viaduct:
      place: viaduct
      when: [dark, height]
      text: |-
        {viaduct} has fourteen arches and a parapet that comes up to your shin. The wind arrives down the valley in separate loads, and each one sweeps the deck as clean as a table. At the far end is a small, lit window.

        A path also drops to the beck, ninety feet below, where there is no wind and no bridge. Things have been tipped down there, and some have wheels.
      ways:
        - {choice: "Cross on your feet, quickly, between gusts.", check: Dexterity, to: crown, fails_to: blown}
        - {choice: "Crawl across, gripping the frozen rail.", check: Constitution, to: crown, fails_to: blown}
        - {choice: "Climb down, and take your chance with the beck.", to: beck}
        - {choice: "Time the gusts, and find the rule in them.", check: Natural Philosophy, modifier: 3, to: gusts, fails_to: blown}
    gusts:
      place: viaduct
      when: [dark, height]
      text: |-
        The valley is an organ pipe, stopped at one end. It blows for nine seconds and rests for thirty-one. You cross in five instalments, lying down between them, and are not so much as ruffled.

        You could kiss the arithmetic. At the far end you notice that the signal wires are cased in ice, and pick up a ganger's shovel to deal with them.
      echoes:
        SHOVEL: "It has a better edge than the one that you leave in its place."
      tick: SHOVEL
      calm: 2
      ways:
        - {to: box}
    blown:
      place: viaduct
      when: [dark, height]
      text: |-
        You begin to hurry, which is the mistake. Over the ninth arch a gust picks {you} off the rails, quite gently, and throws {you} at the parapet. You finish with your legs on the railway and the rest of {you} looking at the beck. A pencil slides out of your pocket, and you have leisure to watch it all the way down.

        You work backwards, an inch at a time, and do the other five arches on your stomach.
      injury: true
      shock: 1
      ways:
        - {to: box}
    crown:
      place: viaduct
      when: [dark, height, dead]
      text: |-
        In the very middle the wind stops, and you get your back straight. You glance down to see how far behind the light is.

        It is on your heels. It is on the backs of your hands. You can smell colza oil and wet serge, and something is touching your collar that can only be the peak of a cap. Nobody moves.
      terror: {runs_to: blown, rounds: 2}
      ways:
        - {choice: "Turn round and learn what it is, whatever that does to {you}.", to: face}
        - {choice: "Walk on, and do not turn your head.", to: box}
    face:
      reveals: true
      place: viaduct
      when: [dark, height, dead]
      text:
        warner: |-
          It has been a man, and eleven winters have been at it. The eyes are two plugs of ice. They are not looking at {you} at all, but over your shoulder, at the lit window, and the tears have built up under them like candle wax.

          The jaw creaks, on and on. It is trying to say something short. You think that it begins with a P, and that you were taught to say it as a child.
        wrecker: |-
          There is a cap, and a collar, and between them somebody has packed snow and pushed in two holes with a thumb. While you watch, a third hole opens. It tries one or two shapes, and settles on your own smile.

          It is not looking at {you} at all. It is listening, a long way off, for the mail, and the front of the coat is wet through with dribble.
      tick: GLIMPSE
      hold: true
      ways:
        - {to: box}
    beck:
      place: viaduct
      when: [dark, water, dead]
      text: |-
        This is where the Company tipped the old wreck. A carriage lies across the beck on its side, making a sort of bridge, with black water running through the compartments. You start over it on the door panels.

        The blinds are all down. As you pass above each window, its blind goes up. Behind {you}, the lamp has reached the bottom of the path.
      shock: 2
      ways:
        - {choice: "Jump from the last door to the bank.", check: Dexterity, to: box, fails_to: soaked}
        - {choice: "Lower yourself off the end, and wade.", check: Constitution, to: box, fails_to: soaked}
    soaked:
      place: viaduct
      when: [dark, water, dead]
      text: |-
        The beck takes your legs and posts {you} in at a window. You go through a second-class compartment under water, striking most of the fittings, and somebody draws in their knees to let {you} by.

        You come out on the far bank. By the time you have climbed to the rails, your clothes have set, and you clank.
      injury: true
      shock: 1
      ways:
        - {to: box}

    # The box
    box:
      place: box
      when: [dark, company]
      text: |-
        {box} stands on legs, with a gallery, a stair and a wicket gate at the bottom. You get inside the gate and shout your news. It is twenty past six.

        Mr {signalman}, the signalman, throws himself on a lever. Nothing happens. Down the line, his signal goes on shining white.

        “Frozen!” he calls. “And my red lamp's away being mended. A driver will take a hand lamp on this gallery before any signal, red or white. What colour's your mate's?”
      ways:
        - {to: gate}
    gate:
      place: box
      when: [dark, dead]
      text: |-
        It has come up to the other side of the wicket. The cap is bowed, and the thumb is on the slide of the lamp. There is room on the stair for one.

        Far down the valley, no louder than a kettle in another house, the mail whistles. The coat shivers all over at the sound. It lays its free hand on the top bar, next to yours, and waits to be told.
      echoes:
        FLAG: "It is the hand that attended to your flag."
        TRACKS: "You think of how it walks."
        STORY: "You go over what happened here eleven years ago."
        GLIMPSE: "You have seen something that it keeps covered."
        FOG: "You still have the fog signals, but the rails are on its side of the gate."
      shock: 1
      prompt: "What do you believe is in the coat, and why?"
      ways:
        - {choice: "Open the gate, and give it the road.", answers: warner, to: {warner: passes, wrecker: white}}
        - {choice: "Latch the gate, and refuse it the road.", answers: wrecker, to: barred}
    passes:
      place: box
      when: [dark, dead]
      text: |-
        It goes by {you} like a door opening on a cellar. It is a man, or was, and he gets one boot on the bottom stair. Then he stops. In eleven years he has never been farther than the gate, and his knees will not do it.

        He topples against the handrail, holding the lamp up. A little of the light spills on the snow, and it is red. There are sixteen stairs.
      shock: 2
      ways:
        - {choice: "Give him the tea, and say that it was her fault about the hen.", needs: TEA, to: gallery}
        - {choice: "Take him on your back, and climb.", unless: TEA, check: Constitution, modifier: -2, to: gallery, fails_to: doused}
        - {choice: "Grip the lamp with him and lend him your warmth, at the risk of never letting go.", unless: TEA, check: Willpower, to: gallery, fails_to: taken}
    gallery:
      place: box
      when: [dark, dead, height]
      text: |-
        Stair by stair, you bring him up to the gallery. Mr {signalman} gets behind his stove. The thumb moves. The slide goes back.

        It is far more light than a lamp can hold. The snow is red to the top of the hills, and the smoke of the mail is red as she comes round the curve. He swings it slowly from side to side, exactly as laid down in the rule book. You hear the brakes go on.
      echoes:
        TEA: "He has the can in his other hand. “It was my hen,” he says."
      ways:
        - {to: dawn}
    white:
      place: box
      when: [dark, dead]
      text: |-
        “Thank you,” it says, in your voice, and goes up the outside of the stair without using the steps. The coat rides up. You see what has been wearing it, and how much of that is still arriving from the direction of the viaduct.

        On the gallery it opens the slide. The light is a beautiful, steady, reassuring white. Even you feel, for a moment, that everything must be all right.
      shock: 4
      ways:
        - {choice: "Go up after it, and drag it down.", to: grapple}
        - {choice: "Run down the line, to get between that light and the mail.", to: last}
    barred:
      place: box
      when: [dark, dead]
      text:
        warner: |-
          It makes a noise like a pump sucking dry. Then it begins to push, with its chest, clumsily, holding the lamp out to one side where it will not be knocked.

          The cold comes through the bars and into your wrists. The screws of the latch are turning in the wood. Overhead, Mr {signalman} is beating at his lever with the poker.
        wrecker: |-
          “Oh, do let me by,” it says, in your voice. It tries the guard's. It tries the voice of someone who used to put {you} to bed.

          Then it leans. The coat comes through the bars in several places, and the screws of the latch begin turning in the wood. Overhead, Mr {signalman} is beating at his lever with the poker.
      terror: {runs_to: quit, rounds: 1, modifier: 2}
      ways:
        - {choice: "Wedge the gate with the shovel.", needs: SHOVEL, to: {warner: doused, wrecker: lever}}
        - {choice: "Hold the gate, and go on saying no.", unless: SHOVEL, check: Willpower, to: {warner: doused, wrecker: lever}, fails_to: grapple}
    grapple:
      place: box
      when: [dark, dead]
      text: |-
        Woodwork splinters, and you have it by the lapels. The serge is as hard as slate. You go round together in the snow at the foot of the stair, like a couple who have not been introduced.

        It fights with one arm, keeping the lamp out of your reach. It has no need to kill {you}. It only needs {you} to be unable to stand.
      fight:
        foe: {name: the lamp-bearer, fighting: 13, constitution: 10, stops_after: 2, text: "It keeps whoever falls."}
        won: {warner: doused, wrecker: lever}
        fled: quit
        lost: taken
    quit:
      place: box
      when: [dark, dead]
      text: |-
        You are fifty yards down the line before you hear what you are screaming. It is “Go on, then, go on!”

        You look round. It has got on to the stair, but the struggle has cracked something, and the lamp drips fire, gutters and goes out. The coat stays where it is, on all fours. Ahead of {you} the signal is still white.
      shock: 2
      ways:
        - {to: last}
    doused:
      place: box
      when: [dark, dead]
      text: |-
        It is too much for those frozen knees. He goes down all at once, a dead man in a Company coat, and the lamp rolls out of his hand. The slide falls open. For a moment the snow, the stair and your own two hands are a deep, clear red that could be seen for miles.

        Then the oil runs out of it. He is still reaching for the stair. You leave him, and run down the line towards the signal.
      shock: 4
      ways:
        - {to: last}
    lever:
      place: box
      when: [dark, dead]
      text: |-
        Something gives. The coat drops in a heap, and what was in it goes off over the snow in several directions, on a great many points. The lamp rolls over, shows white, and dies.

        At once the eaves begin to drip. “She's shifting!” shouts Mr {signalman}. “It's the wheel, at the bottom!” The signal wire runs round a pulley by your foot, in a lump of ice the size of a ham. The rails have started to tick.
      shock: 2
      ways:
        - {choice: "Split the ice with the shovel, and spare the wire.", needs: SHOVEL, check: Dexterity, modifier: 3, to: dawn, fails_to: last}
        - {choice: "Wrap the wire round your hands, and heave.", unless: SHOVEL, check: Constitution, modifier: -2, to: dawn, fails_to: last}
        - {choice: "Break the ice with your heel.", unless: SHOVEL, check: Fighting, modifier: -2, to: dawn, fails_to: last}
    last:
      place: box
      when: [dark, height]
      text: |-
        There is no more time to do it properly. You reach the foot of the signal, thirty feet of iced ladder with a white lamp at the top, just as the mail comes round the hill. Her fire lights the underside of her smoke. She is doing fifty, and looks as though she is enjoying it.

        Behind {you} are five miles of line and forty people.
      echoes:
        BLIND: "You would give a good deal for that lantern now."
      ways:
        - {choice: "Clip the fog signals to the rail, and cover your ears.", needs: FOG, to: dawn}
        - {choice: "Climb, and hold your red flag over the signal lamp.", unless: FLAG, check: Constitution, modifier: 2, to: hands, fails_to: smash}
        - {choice: "Stand between the rails, and throw your lantern at the cab.", unless: BLIND, check: Dexterity, to: hands, fails_to: death}
        - {choice: "Climb, and smother the lamp with your bare hands.", check: Willpower, modifier: -3, to: hands, fails_to: smash}

    # Endings
    dawn:
      place: box
      text:
        warner: |-
          The mail stops with her buffers over the first arch of the viaduct. The driver climbs down to ask who is responsible, and the sun comes up while he is swearing.

          Later they find a Company coat by the box, with some bones in it. Now that the mail is stopped they lie easily, like a man after his dinner. Mr {signalman} enters him in the register as having arrived at 6.29.

          All forty passengers are dug out by noon. The Company writes to thank {you}, and points out that walking on the line carries a penalty of forty shillings, which on this occasion it will halve.
        wrecker: |-
          The mail stops with her buffers over the first arch of the viaduct. The driver climbs down to ask who is responsible, and the sun comes up while he is swearing.

          Later they find a Company coat by the box, worn to a shine on the inside, and a lamp from which the red glass has been neatly picked. Mr {signalman} puts both in his stove and sits on the lid.

          All forty passengers are dug out by noon. The Company writes to thank {you}, and points out that walking on the line carries a penalty of forty shillings, which on this occasion it will halve.
      echoes:
        TEA:
          warner: "You take Mrs {widow} the can, and tell her that it was him. She looks into it for some time, and then puts away the second cup."
          wrecker: "You take Mrs {widow} the can, full, and tell her that it was never him. “No,” she says. “He'd have come in.”"
        MOVED: "Several passengers complain of having been moved for nothing."
        FOG: "You keep the lid of a fog signal, for pins."
      ending: dawn
    hands:
      place: box
      text: |-
        The driver sees that something is wrong, and does not stay to think what. The mail slides the whole length of the viaduct with her wheels locked, and stands. Nobody aboard either train is so much as bruised.

        It is an hour before anyone comes to look for {you}, and you have spent it lying in the snow without your gloves. You keep seven fingers.

        What you cannot get rid of is the feeling of being in front. You stop in the street to let people pass, and then at the last moment you cannot let them. On winter evenings there is a thread of light under your door, and you no longer ask who has left a lamp on the landing.
      echoes:
        SHOVEL: "The Company sends {you} a bill for one shovel."
        EARLY: "You are half an hour early for everything now."
      ending: scarred
    smash:
      place: cutting
      text: |-
        A yard below the lamp your fingers open, without consulting {you}. You lie on the wires and watch the mail go by. It takes her seven minutes, and the sound is quite small, like a drawer of cutlery being shut.

        They carry {you} up to {cutting} on the relief train. The last two carriages would go into a coal scuttle. At the inquiry you give your evidence clearly, and the Inspector leaves out the lamp.

        You live a long time, in a flat county, eleven miles from a station. When it snows you put on your boots and sit in the hall until half past six.
      echoes:
        MOVED: "But those two carriages were empty, because you emptied them. Forty people send {you} a card every Christmas, and some years you can open them."
      ending: scarred
    taken:
      place: moor
      text: |-
        The cold goes up your arm and puts out everything it meets. When you can take an interest again it is dark, and snowing, and you are wearing a long coat. There is a lamp in your hand. You try to set it down, and it is like trying to set down your elbow.

        You cannot remember what colour it is. You will know when you get there.

        A train is standing in {cutting}, of a pattern that you have never seen. Somebody climbs down from it and sets off along the line, very slowly, stopping all the time to look round. You fall in forty yards behind.
      echoes:
        TEA: "There is a can inside the coat. It is still warm, and you cannot think who it was for."
        GLIMPSE: "You hope that they will not look too closely."
      ending: taken
    death:
      place: moor
      text: |-
        It hurts a good deal, and then it is like hearing of somebody else's being hurt. You are lying on your side. Snow lands on your open eye, and you wait with interest for it to melt.

        They find {you} on Thursday, when the plough comes through. The Board of Trade's report gives {you} a paragraph, as “a passenger, {name}, who had left the train”. It notes that your ticket was in order, and that somebody had already clipped it, with a hole of a shape that the Company does not use.
      echoes:
        MOVED: "The people whom you moved to the front of the train subscribe for a stone. It is a large one."
      ending: death
    madness:
      place: moor
      text: |-
        All at once you see the mistake. You have been supposing that the lamp is following {you}, when plainly you are pulling it. You are the engine. It is such a relief that you whistle.

        Shepherds find {you} two days later on {moor}, keeping excellent time. You are taken to a quiet house with a long corridor, where you run a service every twenty minutes, calling at the linen cupboard. The staff are kind, and stand well back from the edge.

        They have only one complaint. The night nurse says that when you have gone by her door, she counts forty, and something else goes by.
      echoes:
        BLIND: "You run without lights, and have reported it."
      ending: madness
