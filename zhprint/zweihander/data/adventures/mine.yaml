Eleven Tallies:
  shape: delve
  blurb: "Eleven miners are shut in behind a fall, and the water is rising. The only other way to them is through workings that nobody has entered for forty years."
  known_as: [mine]
  titles: ["Eleven Tallies", "The Twelfth Candle", "What the Pipe Said"]
  terrain: underground
  truths: [silver, soldier, relief]

  what:
    if silver: >-
      {steward.full}, the steward, has been robbing the old workings of the Crown's silver for two
      years, by a shaft under a thorn tree. Today the shift broke in and saw the ore, so he pulled
      the roof down behind them. The last way to them is a hole in the floor of {@thorn}, held open
      by one prop. He will knock it out at dawn, when his hired carriers have cleared the hoard.
      They walk the old workings with their ears stopped. {@door} would let the flood away, and
      the silver with it.
    if soldier: >-
      {chandler.full}, the chandler, has hidden her son, a deserter, in the old workings for three
      years. Today the shift broke in and saw him, so she pulled the roof down behind them. She
      wanted one night's start, and never thought of the water. Now he is too ill to walk. The last
      way to the men is a hole in the floor of {@thorn}, held open by one prop, and at dawn she will
      knock it out. Blind things, flooded from their nests, hunt the passages by ear. {@door} would
      let the water away, over her son's bed.
    if relief: >-
      Forty years ago tonight {timberman.full}, the timberman, ran from a flood and shut a door on
      eleven mates. They are still at work, and knock under his bed to ask when their shift ends.
      He has pulled the roof down on eleven more, to relieve them. The last way to the men is a hole
      in the floor of {@thorn}, held open by one prop, which he will draw at the morning bell. The
      old shift is out, looking for anyone with a tally. The water is theirs, and would go with
      them if they were rung off at {@door}.
  so_far:
    - "Forty years ago water broke into {deep}. {timberman} alone got out, and shut the door behind him. The old workings have been forbidden since."
    - if silver: "Two years ago {steward} found silver there. He bought a refiner out of a debtors' prison, and has kept her below."
      if soldier: "Three years ago {chandler}'s son came home by night. She began putting clay in her candles, to feed him."
      if relief: "Last winter {timberman} went back, and promised them a relief. They passed him out their tallies."
    - if silver: "As {level} crept nearer, he spent three nights sawing its props, and hid a chain in the drain."
      if soldier: "As {level} crept nearer, she spent three nights sawing its props, and hid a chain in the drain."
      if relief: "He spent three nights sawing the props of {level}, and hid a chain in the drain."
    - "At noon today the shift broke into {stall}. At the six o'clock bell the chain was pulled from their side, and whoever pulled it climbed out through the roof and drew up the ladder."
  running: >-
    Let them meet the three suspects, the steward, the chandler and the timberman, and talk to the
    trapped men by knocking on the air pipe. Then it is a crawl against
    water and candle. {@thorn} is only three steps off, but those who run straight there bring
    nothing with them. Each room on the way holds a help: the ladder, the key, the proof, the ebb.
    Show the water and the candles after every step, and ask: one more room?
  short_game:
    if silver: "The slot in {@level} is a dead end, and {@cabin} and {@door} are under water. The carriers turn back at {@gin}. Start with three steps and three candles gone."
    if soldier: "The slot in {@level} is a dead end, and {@cabin} and {@door} are under water. The ladder is in {thief}'s sack, and the burrowers keep to {@gin} and {@stope}. Start with three steps and three candles gone."
    if relief: "The slot in {@level} is a dead end, and {@cabin} and {@door} are under water. Key and ladder lie on the ledge in {@deep}. Reading the old tallies aloud there gives {EBB}. Start with three steps and three candles gone."
  opening: >-
    You are sheltering from the rain at {pithead} when a woman takes the nearest of you by the
    collar, and puts your ear to an iron pipe. Far down, someone knocks eleven times. “That's my
    brother, counting heads,” says {pumper.full}, the pump-keeper. “Roof came in behind them at the
    six o'clock bell, and it was helped. The props were sawn.” She cuts a notch in a wet lath.
    “Three days' digging. They drown at dawn. Whoever did it got out through the old workings, so
    there's a way in. No miner may set foot there, and everyone here is somebody's cousin. I need
    strangers.” She goes back down to her pump.

  hooks:
    Academic:
      - "You check the notches on her lath twice, hoping to find that she cannot reckon. She has been generous by a quarter of an hour."
      - "You have read that drowning is peaceful, and once repeated it in company. It would be a poor time to say so to {pumper}."
    Commoner:
      - "You know what it is to be sent somewhere unsafe by someone with dry feet. Those eleven went down for ninepence."
      - "Your own people once waited all night at a gate for news, and nobody came out to them. You have already put down your bundle."
    Knave:
      - "You have been locked in the dark yourself. You remember listening for feet."
      - "By morning this town will hang somebody, and you have no cousins in it. It would be prudent to find them a better candidate."
    Ranger:
      - "You know that a burrow has two mouths. You have only ever used the knowledge against the occupants."
      - "You came over the tops today and saw every beck running brown and full. All of that is on its way down to them."
    Socialite:
      - "People tell you things that they keep from their neighbours. Until tonight you have used the gift chiefly to get dinner."
      - "{pumper} has left a black handprint on your only good collar. She never asked who your family were, and you find that you want her good opinion."
    Warrior:
      - "You once had to leave people behind who were still calling out. It was the right thing to do, and you have been told so often."
      - "{pumper} gives her orders like the best sergeant you ever knew. You have said yes before it occurs to you to mention pay."
  moments:
    Academic:
      - {at: pithead, text: "{reeve} asks {hero} to check the sum that says dawn. It is right. The women are listening, and would bear the night better for a lie. What are they told?"}
      - {at: cabin, text: "The old shift chalked a riddle on the wall, and never came back to write the answer. {hero} knows it. What is it, and does it get written?"}
    Commoner:
      - {at: pithead, text: "A woman gives {hero} her husband's supper, in a cloth, to take down. It will want one hand all night. If it arrives, he is first up and hauls like two."}
      - {at: gin, text: "The horse's name is still over its stall, and its collar was patched by someone who cared about the rubbing. What beast did {hero} once work beside?"}
    Knave:
      - {at: thorn, text: "{hero} knows a bolt-hole on sight: the shaft overhead is an easy climb, and nobody is looking. What happened the last time there was such a chance?"}
      - {at: gin, text: "{thief} knows {hero} for one of the trade, and offers halves. Agree, and he is won over, and will name his partner if he is ever caught."}
    Ranger:
      - {at: thorn, text: "{hero} can smell a cloudburst coming, down the shaft. Climbing up to turn the runnel means missing the first round of {@last_prop}, and wins everyone else one more. Up, or stay?"}
      - {at: stope, text: "{hero} finds a thorn leaf on the floor, still green, and feels the draught that brought it across the gulf. What did {hero} last follow this far, and was it alive?"}
    Socialite:
      - {at: stall, text: "The youngest will not leave the wall. He asks {hero}, who talks like someone who would know, whether a certain girl is at the pithead. She was not. What is he told?"}
      - {at: row, text: "{steward} takes {hero} for a person of sense, and asks for help with the wording of the letter to the widows. He has already had eleven copies ruled. What goes in it?"}
    Warrior:
      - {at: thorn, text: "A voice below asks who is in charge up there, and everyone looks at {hero}. It wants an order of going: the hurt first, or the fathers, or the short? Remember the answer."}
      - {at: door, text: "{hero} can read the marks: this was barred by one man, in a hurry, while others pushed. Has {hero} ever given that order, or obeyed it?"}
  newcomer: {at: pithead, text: "{visitor} is in the bucket chain, soaked to the armpits, having only stopped to ask the way."}

  clock:
    name: The water
    public: "The water is climbing, and reaches the roof at dawn."
    ticks: "A step passes whenever they take a way (unless it says otherwise), go back to the surface, or rest, which clears a step of Peril. The air pipe runs through every working, so they hear the men knock at each step."
    steps:
      - {label: Shins, text: "The men knock their number, and put out every candle but one."}
      - {label: Knees, text: "A second fall undoes all the digging in {@level}. WHAT WAS THAT, asks the pipe."}
      - {label: Thighs, text: "Rats go by in a body, uphill. The pipe is dictating a will. It concerns a ferret."}
      - label: Belts
        text:
          if silver: "Unless he is held, {steward} leads a pony up the hill, and climbs down to {@thorn} with a maul."
          if soldier: "Unless she is held, {chandler} goes up the hill with a loaf and a maul, and climbs down to {@thorn}."
          if relief: "Unless he is held, {timberman} puts on a clean shirt, goes up the hill, and climbs down to {@thorn} with a maul."
      - label: Ribs
        text:
          if silver: "The pipe confesses. FOUND SILVER AT NOON. NEW PICK MARKS. MEANT TO KEEP IT. SORRY."
          if soldier: "The pipe confesses. SAW MAN AT NOON. SOLDIER COAT. JOKED ABOUT THE BOUNTY. ONLY JOKED."
          if relief: "The men knock eleven, and something lower down knocks eleven too. THEY ASK ARE WE THE RELIEF."
      - {label: Chests, text: "The men's last candle goes. {reeve}'s mason begins mixing mortar."}
      - {label: Armpits, text: "If they have not yet met what moves, it comes to find them: {@meeting}."}
      - {label: Shoulders, text: "The tall are holding up the short. From now on {@last_prop} has one round fewer."}
      - {label: Chins, text: "The pipe knocks seven: the four shortest have drowned. With {HAMMER} it is still eleven."}
      - {label: The roof, text: "Dawn. The prop in {@thorn} goes, by maul or by water. The pipe gives four knocks, and then it runs."}
  tracks:
    - name: Candles
      boxes: 8
      text: "Tick one at every step, and one more for each group that goes its own way. The fourth is clay from halfway down, and so are the rest: from then on tick two, unless they have {WAX}. Lights of their own, or conjured, save two ticks in all. The air is too poor for more."
      empty: "They go by the pipe, hand over hand. Every way takes two steps, every test that wants eyes is at −20, and nothing is found by looking. There is light at {@wheel}, {@cabin} and {@thorn}."
  words:
    WAX: "They carry honest candles."
    LADLE: "The women of the town stand behind them."
    RUNGS: "They gave up time for a hurt digger."
    PUMP: "The pump is drawing, and {pumper} can leave it."
    HAMMER: "The men have been given a reason to stay awake."
    KEY: "They can open the gate on the Horse Road, and let the town in."
    LADDER: "They have the chain ladder. Numb men cannot climb a rope."
    PROOF: "They hold a thing that the guilty one cannot explain."
    EBB: "The water has dropped. Rub out two steps, once. What has happened stays so."
    MAUL: "Nobody is going to strike the last prop."
    BORNE: {if soldier: "{son} has been carried out of {deep}."}

  conclusions:
    culprit:
      if silver: "{steward} pulled the props."
      if soldier: "{chandler} pulled the props."
      if relief: "{timberman} pulled the props."
    rule:
      if silver: "The carriers hear nothing. Put out the lights, and they go by."
      if soldier: "The burrowers see nothing. Keep still and silent, and they go by."
      if relief: "The old shift sees only those who wear a tally."
    water:
      if silver: "It is dry behind {door}. Opening it will lower the water."
      if soldier: "Opening {door} will lower the water, but someone lives behind it."
      if relief: "The water belongs to the dead, and will go if their shift is ended."
  clues:
    untallied: {text: "Only the steward, the chandler and the timberman go below without a tally.", proves: [culprit]}
    slot:
      proves: [culprit]
      text:
        if silver: "The sawyer leans on a stick, as {steward} and {timberman} do."
        if soldier: "The sawyer smells of cloves, as {steward} and {chandler} do."
        if relief: "The sawyer wears blue wool, as {chandler} and {timberman} do."
    passer:
      proves: [culprit]
      text:
        if silver: "The sawyer smells of cloves, as {steward} and {chandler} do."
        if soldier: "The sawyer wears blue wool, as {chandler} and {timberman} do."
        if relief: "The sawyer leans on a stick, as {steward} and {timberman} do."
    faints: {only: [soldier, relief], text: "{steward} has never dared go below.", proves: [culprit]}
    childbed: {only: [silver, relief], text: "{chandler} was at a childbed at six.", proves: [culprit]}
    blind: {only: [silver, soldier], text: "{timberman} is all but blind.", proves: [culprit]}
    motive:
      proves: [culprit]
      text:
        if silver: "Somebody is stealing silver, and the shift had found it."
        if soldier: "Somebody does a deserter's washing, and the shift had seen him."
        if relief: "Somebody has promised the dead a relief."
    code:
      proves: [rule]
      text:
        if silver: "The slate's last line spells THEY ARE DEAF."
        if soldier: "The slate's last line spells IT HUNTS NOISE."
        if relief: "The slate's last line spells HIDE TALLIES."
    spared:
      proves: [rule]
      text:
        if silver: "{thief} sneezed in the dark, a yard from them, and lived."
        if soldier: "{thief} sat still with his lamp lit, and it walked by."
        if relief: "{thief} never had a tally, and they walked through him."
    leavings:
      proves: [rule]
      text:
        if silver: "The carriers have plugged their ears, and go by sight."
        if soldier: "The burrowers tear up what makes a noise, and ignore a lamp."
        if relief: "The old shift turns aside for anything like a tally."
    sough:
      proves: [water]
      text:
        if silver: "The pump book: {deep} drained itself nine years ago."
        if soldier: "The pump book: {deep} has drained, and soap comes out of it."
        if relief: "The pump book: the water falls whenever the shift bell rings."
    sounding:
      proves: [water]
      text:
        if silver: "The door rings hollow, and sucks at a flame."
        if soldier: "The door rings hollow, and somebody coughs behind it."
        if relief: "The door is full, and knocks to ask the time."
    beyond:
      proves: [water]
      text:
        if relief: "The dead cannot leave until they are rung off by name."
        else: "{deep} runs downhill to an open drain."

  map: {kind: site, style: cave}
  ways:
    - {between: [wheel], kind: shaft, text: "Sixteen ladders, up to {@pithead}. Coming down takes no step."}
    - {between: [level, wheel], kind: open, text: "Rails, and a chain of buckets. It takes no step."}
    - between: [wheel, gin]
      kind: barred
      heard: "An arch, boarded over. Two boards swing on one nail."
      back: "The back of some boards."
    - between: [wheel, thorn]
      kind: locked
      lock: KEY
      heard: "An iron gate, on a dry, level road. Through it, very faintly, come men's voices."
      back: "The Horse Road: no step."
      text: "The Horse Road. It takes no step. The lock is cased in plate; the smith would need five steps."
    - between: [level, cabin]
      kind: crawl
      heard: "The slot breathes."
      back: "A slot, with candlelight in it."
      finds:
        - {test: Coordination, difficulty: Routine, text: "The first one in slides under the slab, and chocks it for the rest.", failing: "It settles on an ankle first.", harm: knock}
    - {between: [gin, cabin], kind: open, text: "A barrow run, worn into two ruts."}
    - {between: [gin, stope], kind: open, heard: "A ramp, going up. Sounds come back from it late.", back: "A ramp, going down."}
    - {between: [cabin, door], kind: stair, heard: "Forty steps down. The last five are under water.", back: "Forty steps up, out of the water."}
    - between: [stope, thorn]
      kind: gulf
      heard: "It is five yards wide. The men's voices come from beyond it."
      back: "It is five yards wide."
      finds:
        - {only: [silver], test: Athletics, difficulty: Challenging, text: "The plank has been drawn to the far side. One good leap fetches it.", failing: "The leaper gets there by way of a ledge, twenty feet down.", harm: hurt}
        - {only: [soldier], test: Stealth, text: "The plank is sound, and has a washing line for a rail. It can be crossed without a creak.", failing: "It booms like a drum. The burrowers come: {@meeting}."}
        - {only: [relief], test: Tradecraft, text: "Two beams cross it. The ugly one has been lately wedged, and bears.", failing: "The first to cross trusts the handsome one, and is caught by the belt. Tick a candle.", harm: knock}
    - between: [door, thorn]
      kind: crawl
      heard: "A rising drain, whose first six yards are under water. With {EBB} it is only mud."
      back: "A drain, ending under water."
      finds:
        - {test: Toughness, text: "One takes a line through, and the rest follow. Tick a candle for the wetting.", failing: "The swimmer is drawn back twice by the heels before it is done. Tick two.", harm: ordeal}
    - {between: [stope, deep], kind: crawl, secret: true, text: "A steep slope, hidden at the top by stacked waste. It takes no step."}
    - {between: [door, deep], kind: barred, text: "The door itself. Once open, it takes no step."}
    - {between: [thorn, stall], kind: shaft, text: "A hole, twenty feet deep. It takes no step."}
    - {between: [thorn], kind: shaft, secret: true, text: "Ninety feet of pegs, to a thorn tree among two hundred shafts, all alike."}

  delve:
    goal: stall
    prowler:
      if silver: "*The carriers*, hired over the border to shift silver and keep off claim jumpers. They have stopped their ears with tallow, so as not to hear the men. From the next place, they are a swinging lantern and voices much too loud. If they share a place with the party, or cross on a way, any light brings {@meeting}. In the dark they walk by. Relighting costs a candle."
      if soldier: "*The burrowers*, white and eyeless, flooded out of their nests with their young. From the next place, they are a clicking of tongues. If they share a place with the party, or cross on a way, any word brings {@meeting}: go by what the players say aloud for a slow count of twenty. Light is nothing to them. Thrown bread draws them off."
      if relief: "*The old shift*, forty years drowned, looking for their relief. From the next place, they are a green light, and puddles shivering in time. If they share a place with the party, or cross on a way, anyone who wears a tally brings {@meeting}. The untallied they walk through, like a cold wet sheet. Doors are nothing to them. With {EBB} they are gone."
    prowl:
      if silver: [deep, stope, gin, cabin, gin, stope]
      if soldier: [door, cabin, gin, stope, gin, cabin]
      if relief: [deep, stope, gin, cabin, door]
    leaving: "At {@wheel} they can get fresh candles once: rub out four. {@pithead} has broth and bandages, and {@reeve}, who can act on a name. Nobody blames them for coming up, and nobody speaks. If they stay up, the clock runs out."

  places:
    pithead:
      name: Goodspeed Pithead
      note: on the surface
      minutes: 10
      read: >-
        A windlass, some sheds, and women standing in the rain. They all face the same way, towards
        a board of brass tallies with eleven bare nails. Behind the yard rises a hill so full of old
        shafts that it looks as if it had been left to the moths.
      features:
        - name: the tally board
          text: "Each of them is given a *visitor's tally* to wear, and the party a bundle of *candles*, a rope, and a plan of the old workings."
          finds:
            - {text: "The Customs are nailed beside it. Every other tally was on its nail at six.", handout: customs}
        - name: the trestle
          text: "Broth, bandages and eleven folded *sheets*: the women prepare for both outcomes. The eldest bars the way with a ladle. “You've nobody down there. Why should we stand behind you?”"
          finds:
            - {text: "Anyone who hangs something dear on the board, as a pledge, belongs to the pit.", gains: LADLE}
            - {test: Charm, text: "A plain answer does as well.", gains: LADLE, failing: "It comes out as a speech. They are not believed, and are handed buckets.", harm: strain}
        - name: the company store
          text: "There is a long clean *stripe* on a dusty wall. “There's been no theft,” says the storeman, crying steadily. It would come out of his wages."
          finds:
            - {test: Counterfeit, difficulty: Easy, text: "With the book put right, he admits to a saw and forty feet of chain, gone last week. All three of the untallied have keys. He slips them his own lamp: it saves one tick of the candles.", failing: "He admits it, but the blot will cost him his place."}
      later:
        6: "A mason has come, and is keeping behind the sheds with his hod."
      leads:
        row: "Two of the untallied are at home. A call before they go down takes no step."
        wheel: "The shaft."

    row:
      name: Clinker Row
      note: on the surface, behind the yard
      minutes: 12
      read: >-
        Forty low cottages, and nothing growing in the gardens. Every door stands open tonight but
        two. At one end the counting house chimney is throwing sparks. At the other is a candle
        shop, where somebody is pushing candles out through the cat hole and taking no money.
      features:
        - name: the counting house
          text: "{steward} is feeding the *stove* from a deed box. “Old laundry lists.”"
          finds:
            - test: Skulduggery
              text:
                if silver: "A filched handful: bills for far more charcoal than a lead mine needs."
                else: "A filched handful: nine years of inspections, all copied from one book."
              failing: "They come out of the stove, alight."
              harm: knock
        - name: the candle shop
          text: "{chandler} talks through the door, until someone sits down on the step."
          finds:
            - {text: "Snap a pit candle: the bottom half is *clay*. Shown it, she gives up her own.", gains: WAX}
        - name: the last cottage
          text: "It is {timberman}'s, and as bare as a box. He is below, in {@level}."
          finds:
            - if relief: "The bed is slung from the rafters, clear of the floor. A clean shirt is airing."
              else: "Every pot stands in its own chalked ring, and a string runs from the bed to the door."
      later:
        4:
          if silver: "The counting house is empty, and the pony gone."
          if soldier: "The shop is empty, and the bread crock too."
          if relief: "The clean shirt has gone from the last cottage."

    wheel:
      name: the Wheel Chamber
      note: at the foot of the shaft
      minutes: 6
      map: {size: large, shape: round, furniture: [wheel, hearth]}
      read: >-
        A waterwheel thirty feet high turns in the dark, a yard from your faces, like a wall falling
        for ever. Rods as thick as trees go down through the floor. Beyond it are a tunnel full of
        lights, a boarded arch and an iron gate.
      features:
        - name: the forge
          text: "A stool, half a pie, and a *book* that props the bellows."
          finds:
            - {text: "It was {pumper}'s father's.", handout: pump_book}
        - name: the bucket
          text: "A *digger* with a crushed foot lies by it, fainted. Nobody can be spared to wind him up."
          finds:
            - {text: "Doing it takes a step, and saves the foot.", gains: RUNGS}
      leads:
        broken_rod: "As they first turn to leave."

    level:
      name: the Long Level
      note: the near side of the fall
      minutes: 10
      map: {size: medium, shape: long, furniture: [rails, rubble]}
      read: >-
        The level is five feet high, and ends in broken rock and a stub of iron pipe. Diggers are
        passing stones backwards between their legs. A lad with split knuckles sits by the pipe,
        with a hammer and a slate. Along one wall, the candles all lean the same way.
      features:
        - name: the pipe
          text: "Through it they can question {@brother}. The lad knows his letters, but the last message came too fast."
          finds:
            - {text: "He gives them the slate. Let the players work it out.", handout: slate}
        - name: the slot
          text: "The flames lean towards a crack under a hanging *slab*. Inside are sawdust, and a ledge where someone hid from the watchman."
          finds:
            - clue: slot
              text:
                if silver: "The clay is pricked all over by the tip of a *stick*."
                if soldier: "Everything else here smells of wet stone and men. This corner smells of *cloves*."
                if relief: "The rock has combed out a tuft of *blue wool*."
      later:
        2: "The fall has come down again. The diggers start over, without a word."
        4: {if relief: "{timberman} has gone, and left his axe."}

    gin:
      name: the Horse Gin
      note: the old workings
      minutes: 10
      map: {size: medium, shape: round, furniture: [wheel, sacks, bones]}
      read: >-
        A great wooden drum stands on end in a round chamber, furred with white mould. The horse
        that turned it is still in the traces, in order, on the floor. Every bolt and bearing has
        left a bright new scar. Somewhere, somebody is trying not to clink.
      features:
        - name: the drum
          text: "It is hollow. {thief} has lived in it for a week, while he strips the brass."
        - name: the sack
          text: "Forty pounds of bearings, which he keeps hold of."
          finds:
            - {only: [silver], text: "On top is a *chain ladder*. The carriers dumped it here this evening.", gains: LADDER}
            - {only: [soldier], text: "On top is half a *loaf*, new. He finds one in {@stope} most nights, and thought that it was an offering."}
            - {only: [relief], text: "On top are eleven green *tallies*, with their old names. On the back of each, one of tonight's has been cut with a timber scribe. He found them laid out on the stair.", gains: PROOF, clue: motive}
            - {text: "Under it all are the pump's spare bearings. Carried back to {@wheel}, they set it drawing, whatever went before.", gains: PUMP}
        - name: the horse
          text: "Nobody came back to unharness it."
          finds:
            - {test: Survival, difficulty: Routine, text: "Its grease pot and a strip of harness make a stinking lamp. Rub out one candle.", failing: "It works, but the smoke is like being sat on.", harm: strain}
      leads:
        brass: "If {thief} is threatened, or the sack is snatched at."
        meeting: "Here or anywhere, if they meet what moves."

    cabin:
      name: the Bait Cabin
      note: the old workings
      minutes: 10
      optional: true
      map: {size: small, shape: hewn, furniture: [table, bench, statue]}
      read: >-
        A room cut square, with benches. Eleven dinner tins stand along the table, and a twelfth
        lies on the floor. A game of draughts is waiting for black to move. In a niche stands a
        little saint made of lead, up to her waist in candle ends.
      features:
        - name: the benches
          text: "One place has been wiped, and sat in lately. The sawyer rested here."
          finds:
            - clue: passer
              text:
                if silver: "A bitten plug of rag lies under it, and smells of *cloves*."
                if soldier: "A splinter has drawn a long thread of *blue wool*."
                if relief: "Whoever it was needed a *stick* to get up. It has dented the floor."
            - {only: [soldier], text: "Under the bench is a *chain ladder*, folded in three like a sheet.", gains: LADDER}
        - name: the saint
          text: "Each *candle end* was left for a man's safe return. They are good old tallow, and would rub out three."
          finds:
            - {test: Folklore, difficulty: Routine, text: "She lends, if asked in the right words and promised double.", failing: "The words will not come. To take them anyway is plain robbery.", harm: shame}
            - {only: [relief], text: "Round her neck hangs an iron *key*, worn bright by one thumb.", gains: KEY}
        - name: the tins
          text: "Each lid has a pit name: Ganger, Whistler, Parson, Long Shanks, Toad, Young Toad, Sunday, Onion, Duchess, Half Pint, Late. The one on the floor is {timberman}'s."
          finds:
            - if silver: "The others have been opened for anything worth having, by someone in foreign boots."
              if soldier: "The others have been unrolled like pastry, by claws. One has been lined with moss, for a cradle."
              if relief: "The others are wet, and have been put down on fresh rings. The draughts move whenever nobody is looking. Black is losing."
        - name: the chalked wall
          text: "Scores, a riddle, and a drawing of the steward of the day as a pig."
          finds:
            - {test: Navigation, text: "Under the pig is a plan. It shows a crawl from behind the waste in {@stope} down to {@deep}.", failing: "They make out the crawl, but only after holding a candle to every inch. Tick one."}
      magick:
        - text:
            if relief: "Any spell cast here burns green, and a voice at the caster's shoulder asks whether that was the bell."
            else: "The saint has had forty years to think about one prayer. A caster who touches her hears it: “Somebody open the door.”"
        - {spells: [Candlelight, "Will o' the Wisp"], text: "A conjured light, left in her niche, is fair exchange for the candle ends."}

    stope:
      name: the Bright Stope
      note: the old workings
      minutes: 10
      map: {size: huge, shape: cave, furniture: [rubble, pillars], secret_furniture: {if silver: [hearth], if soldier: [washing], else: []}}
      read: >-
        The roof goes up out of reach of your light, and comes back as sparks: the whole cavern is
        crusted with spar. Waste rock is stacked along one side, as neatly as a library. On the
        other, the floor stops.
      features:
        - name: the floor
          text: "Soft clay, which keeps a record."
          finds:
            - clue: leavings
              text:
                if silver: "Nailed boots, going to and fro, and little lumps of *tallow*. Each is a perfect cast of the inside of an ear."
                if soldier: "Someone has laid a path of *rags*, to walk on. A bucket that stood under a drip has been torn to staves. A lamp beside it is untouched."
                if relief: "Eleven pairs of wet clogs, in file. They turn aside to a dropped brass *button*, stand round it, and go on."
        - name: the stacked waste
          text: "One column has no dust on it."
          finds:
            - {test: Awareness, difficulty: Routine, text: "It is a wicker hurdle, plastered with stones. Behind it a crawl goes down to {@deep}.", failing: "They find the hurdle, and the crawl to {@deep}, by pulling down the columns on either side.", harm: time}
        - only: [silver]
          name: the furnace
          text: "It glows behind a pillar, under a vein that is half gone. {refiner} sleeps against it."
          finds:
            - {text: "The vein is *silver*. Not an ounce has ever been declared.", clue: motive}
            - {text: "She rakes the coals with a big iron *key*, and will swap it for any poker.", gains: KEY}
        - only: [soldier]
          name: the washing line
          text: "It runs between two pillars, in the draught. On it are a man's *stockings*, and a soldier's coat with the badges picked off."
          finds:
            - {text: "Somebody has darned them, and darned the darns.", clue: motive}
            - {text: "Behind a pillar is a company *saw*, rolled in a shirt. The shirt is spotted with tallow, and has a name tape: the chandler's family name.", gains: PROOF}
            - "A basket hangs out of the rats' reach, with two *loaves* in it."
        - only: [relief]
          name: the new work
          text: "A vein has been followed for sixty yards beyond where the plan ends. The ore is stacked ready, forty years of it, and is running with water."
          finds:
            - {test: Education, text: "It is beautiful work, and worth about nine thousand crowns in wages. Whoever can say that figure to {@ganger} has won him over.", failing: "The sum comes out, but so does the thought of doing it: no Sundays, and no sleep.", harm: fright}
      magick:
        - {text: "The spar takes up any spell cast here, and glows for an hour. No candle is ticked at the next step."}

    door:
      name: the Flood Door
      note: the lowest of the old workings
      minutes: 10
      optional: true
      map: {size: medium, water: flooded}
      read: >-
        You wade in to the waist. Ahead is a door of black oak, a foot thick, with a bar across it
        and a little shutter at the top. A bell hangs beside it, green as a pear. Between the door
        and its post, at about the height of a latch, are two small bones.
      features:
        - name: the door
          text:
            if relief: "It bulges, and sweats at every joint. All the water in the mine is coming from under it."
            else: "All the water in the mine is leaning on it. It opens away from them, if the bar can be got up."
          finds:
            - clue: sounding
              text:
                if silver: "Rapped, it rings *hollow*. A flame held to the shutter is sucked in."
                if soldier: "Rapped, it rings *hollow*. After a while somebody behind it stops trying not to cough."
                if relief: "Rapped, it is as dull as a full cask. Then it raps back, in the pipe's code: WHAT TIME IS IT."
            - {only: [relief], text: "A *chain ladder* has been lashed across it, to help the bar. Undoing it starts {@knocking_off}.", gains: LADDER}
        - name: the shutter
          text:
            if silver: "It would pass a loaf. Through it they see {@deep}, quite dry, and a stack of something that shines."
            if soldier: "It would pass a loaf. Through it they can talk to {@son}, who will tell them of the crawl from {@stope}. He cannot get out of the water's way by himself."
            if relief: "It would pass a loaf. The water stands upright in the opening, like a pane, and {@ganger} comes and puts his face to it."
        - name: the bones
          text: "Two fingers of a right hand."
          finds:
            - {test: Heal, difficulty: Routine, text: "They were not caught by accident. He kept pushing after they were in the way.", failing: "They can tell as much, and for a moment they can feel it.", harm: fright}
        - name: the bell
          text: "It rang the end of the shift. The clapper is tied up with a neckerchief."
          finds:
            - if relief: "One stroke, and every pick in the hill stops. They are waiting to hear their names."
              if soldier: "One stroke brings the burrowers here at the next step, wherever they were."
              if silver: "One stroke, and the pipe asks WHO RANG. The carriers do not turn their heads."
      magick:
        - text:
            if relief: "A caster feels eleven people on the other side, as one feels a queue. They are not angry. They are very tired."
            else: "A caster feels nobody dead on the other side. Whoever drowned here has long since gone home."
      later:
        6: "It is chest deep. Tick a candle for anyone shorter than the rest."
      leads:
        drawing_the_bar: {if silver or soldier: "If they set about opening it."}
        knocking_off: {if relief: "If they call the roll, or meddle with the door."}

    deep:
      name: the Deep Level
      note: behind the door
      minutes: 10
      map:
        size: large
        shape: long
        secret_furniture: {if silver: [bones, crates], if soldier: [bed, bones, shelves], if relief: [pool, bones]}
      read:
        if relief: >-
          You come out on a ledge, just under the roof. Below it the level is full of water, as
          clear as gin, and lit from the bottom by green candles. There are tubs down there, and
          tools, and none of them is rusty.
        else: >-
          A long gallery, sloping away, with a tidemark on the roof. Old clogs lie along one wall, in
          pairs, with what was in them. The air is fresh, and from far down the slope comes the sound
          of a river.
      features:
        - only: [silver, soldier]
          name: the slope
          text: "At the top is the back of {@door}, spitting at the seams. The bar is on the other side."
          finds:
            - {text: "At the bottom is a *drain*, a foot high and open to the river. It would take all the water in the mine, and everything on this floor.", clue: beyond}
        - only: [silver]
          name: the hoard
          text: "The last sixty cakes of unstamped *silver*, worth ten crowns each and a hanging. Anyone can carry two. Shifting the rest takes two steps."
          finds:
            - {text: "The newest is wrapped in today's *shift list*, in the steward's writing. All eleven names are struck through.", gains: PROOF}
            - {test: Alchemy, text: "The grey cakes beside them are litharge. With lamp oil it makes a cement that sets wet: fill a box of the roof in {@last_prop}.", failing: "They get the cement, and a lungful of lead.", harm: strain}
        - only: [silver]
          name: the carriers' camp
          text: "Blankets, dice, and a *contract* that pays half in advance."
          finds:
            - "Lamp oil: rub out two candles."
            - {test: Education, difficulty: Routine, text: "It promises the other half at an inn that burnt down last year. Shown this, the carriers give up.", failing: "They see the cheat, after a long bout with the handwriting.", harm: time}
        - only: [soldier]
          name: the bed
          text: "It is made of ore tubs, and has a *quilt*. There is a shelf, a washtub, and a thousand days scratched on the wall."
          finds:
            - "Good candles: rub out two."
            - {text: "Carrying {son} up to {@stope} takes a step. He weighs about as much as the quilt.", gains: BORNE}
            - {test: Heal, text: "It is the damp, and no worse yet. A month of daylight would cure him, and another month here will not. His mother would believe someone who knew.", failing: "They can tell only that he is dying of this place."}
        - only: [relief]
          name: the water
          text: "{ganger} stands in it, with his cap just breaking the surface, holding a watch that has stopped."
          finds:
            - {test: Resolve, text: "Whoever puts their face in can see the whole level, and eleven *names* chalked over eleven places. That is the roll.", failing: "They read the roll. Under it, space has been ruled for theirs.", harm: fright}
        - only: [relief]
          name: the ledge
          text: "It has been worn into a seat. Someone has come here often, and brought eleven pipes of tobacco."
          finds:
            - {text: "Scratched by the seat, over and over, is the same line from the Customs: no man leaves his place until relieved, or rung off by name.", clue: beyond}
            - "The green candles burn as well in air. Rub out two, and everyone looks drowned."

    thorn:
      name: the Thorn Shaft
      note: over the men's heads
      minutes: 5
      map: {size: medium, shape: cave, furniture: [rubble]}
      read: >-
        Rain falls here, in a thin column, from a long way up, and a lantern hangs on a peg. To one
        side forty tons of old waste are stacked over a crawl, on one prop. At the end of the crawl
        is a hole in the floor, and out of the hole come voices.
      features:
        - name: the prop
          text: "Its foot stands on a flat *stone*, and the rain is washing the clay from under it. It will not bear people crawling past for long."
          finds:
            - {test: Tradecraft, text: "They can see how it will go, and where a second would stand. Fill a box of the roof in {@last_prop}.", failing: "They find out by leaning on it. A stone comes down.", harm: knock}
        - name: the hole
          text: "Two bright *hooks* show where a ladder hung. {@brother} is directly below, and asks politely whether anyone is there."
        - name: the Horse Road
          text: "It runs level to the gate in {@wheel}. With {KEY}, a runner has the town here in minutes, with timber and blankets."
      magick:
        - {spells: [Open Sesame, Corrosion, Reshape Metal], text: "From this side the gate's lock is bare, and the spell opens it.", gains: KEY}
      later:
        4:
          if silver: "Unless he is held, {steward} sits by the prop on his folded coat, with a maul and a watch."
          if soldier: "Unless she is held, {chandler} kneels by the prop with a maul. She has been about to do it for some time."
          if relief: "Unless he is held, {timberman} sits by the prop with a maul, waiting for the morning bell."
      leads:
        one_prop: "If the guilty one is free. However early they come, word of them has come first, and the maul is here."
        last_prop: "When they go for the men."

    stall:
      name: the Old Stall
      note: the far side of the fall
      minutes: 5
      map: {size: medium, shape: cave, water: flooded, furniture: [rubble]}
      read: >-
        Black water, and a row of faces along the wall, tipped back like plates on a dresser. The
        men have tied themselves together by their belts. One of them has a hammer, and his other
        arm through a bracket of the air pipe. They all shut their eyes against your light.
      features:
        - name: the men
          text: "{brother}; two cousins who are not speaking; a lay preacher; a grandfather; the ferret's owner; four short brothers; and a youth on his first week."
          finds:
            - {test: Heal, text: "The grandfather has stopped shivering, which is bad. Sent up first, he lives.", failing: "Nobody notices until he slips under, and has to be dived for.", harm: strain}
        - name: the chain
          text: "It runs along the drain from the fall to the spot under the hole."
          finds:
            - "Whoever pulled it stood ten yards from them, in the dark, and could hear them talking about supper."
        - name: the breach
          text: "The gap that they made at noon, where the new level meets the old."
          finds:
            - clue: motive
              text:
                if silver: "Ore has spilled here from above. Every man's pockets are full of *silver*, and he will not climb well until he empties them."
                if soldier: "A mug and a book lie where somebody dropped them and ran. The book is an army *paybook*."
                if relief: "Under the water, eleven *picks* have been laid out in a row, handles towards the men."
      leads:
        last_prop: "Getting them out."

  people:
    reeve:
      role: of the mine court
      title: Reeve
      sex: Female
      social_class: Burgher
      alignment: order
      at: pithead
      look: "Small and dry, with a chain of office made of lead. Speaks as if dictating."
      wants: "eleven men, and one name before the town picks its own."
      says: "“Three go below untallied. {steward}, who is burning papers. {chandler}, who has barred her door. {timberman}, who sits at the fall and will not dig. Don't say a name loudly till you're certain.”"
      hides: "She has sent for a mason. At dawn she caps the shaft, whoever is down it, or the crowd will drown itself trying."
      of_others: "“{pumper} has never been wrong about water. I have often wished it.”"
      asked:
        - {about: the old workings, text: "“Shut since the flood. A miner who goes in loses his living, and his sons' too. Also they are frightened.”"}
        - {about: the gate below, text: "“The key was lost with the old shift. It is minuted.”"}
        - {about: pay, text: "“A crown a man, delivered breathing.”"}
      won_over: {test: Bargain, text: "She owns to the mason, and will hold him back for anyone whose tally is still out."}
      threatened: "“That is a fine of fourpence.” She writes it down."
      with_proof: {text: "For clues that leave only one of the three, she holds that one, if still to be found. A hunch will not do. If it is the right one:", gains: MAUL}
    steward:
      role: the company's steward
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Unfriendly
      at: row
      look: "A good black coat, a *stick*, and a swollen jaw packed with oil of *cloves*. Talks thickly."
      wants: "to be out of this valley before the owners read his books."
      says: "“The company feels this keenly. There will be a ham for each family. At six I was at my desk.”"
      hides:
        if silver: "*A lie:* he was pulling the chain. To have found silver and kept it is a hanging matter."
        else: "*A lie:* he was five miles off, begging a rival for a post. Ladders make him faint, and he has never inspected anything."
      of_others: "“Ask the old man who else came out of the flood. Ask the widow what she puts in her candles.”"
      asked:
        - about: the old workings
          text:
            if silver: "“Worked out, and most unsafe. I could not possibly insure you.”"
            else: "“I understand them to be in good order. It says so in my reports.”"
        - {about: his stick, text: "“Gout. It is the only thing that the company has ever given me.”"}
        - {about: the cloves, text: "“A tooth. I have them from the widow, who eats them like a horse.”"}
      won_over:
        if silver: {test: Guile, text: "He advises them, as a friend, to carry plenty of light and hold it high."}
        else: {test: Guile, text: "Taken for auditors, they get all of it, and a toll ticket stamped at six.", clue: faints}
      threatened:
        if silver: "He offers ten crowns each to go home. It is a great deal, for a steward."
        else: {text: "Marched towards the shaft, he makes a noise like a hare. Nobody could act it.", clue: faints}
      with_proof:
        if silver: {needs: PROOF, text: "He checks the figures, and finds them correct. “The thorn tree,” he says.", gains: MAUL}
        else: "Shown his reports, he weeps, and offers them the company's spoons."
      fights_as: Road Agent
    chandler:
      role: the chandler
      title: Widow
      sex: Female
      social_class: Burgher
      alignment: order
      at: row
      look: "Broad and sleepless, in a *blue wool* shawl. Chews *cloves* against the tallow. Answers with questions."
      wants: "her door left shut."
      says: "“How long have they got light for? Has anybody said? I was here all evening, where else?”"
      hides:
        if soldier: "*A lie:* she was pulling the chain. Her son, whom the town thinks dead at the wars, is in {@deep}."
        else: "*A lie:* she was at an unwed girl's childbed, and swore not to tell. It is the clay that she cannot face."
      of_others: "“Who do you think buys eleven candles, this night every year? I knitted him those knees.”"
      asked:
        - about: her son
          text:
            if soldier: "“Didn't they tell you he was killed?” She has looked at the bread crock."
            else: "“Would you like to see the letter?” He was killed, and it is worn through at the folds."
        - about: the clay
          text: {if soldier: "“Do you know what bread costs?”", else: "“Do you know what a headstone costs?”"}
        - {about: blue wool, text: "“Who else dyes it? There's my shawl, and the old man's knees. Is it a crime?”"}
      won_over:
        if soldier: {test: Charm, text: "She gives them good candles, and a loaf. “Go quietly. And you won't open any doors?”", gains: WAX}
        else: {test: Charm, text: "She gives them good candles, and fetches the midwife to speak for her.", gains: WAX, clue: childbed}
      threatened: "She confesses at once, on her knees, to the clay."
      with_proof:
        if soldier: {needs: PROOF, text: "She folds the shirt, sleeves in. “He was at school with four of them.” She will show them the shaft.", gains: MAUL}
        else: {text: "Accused of the props, she names the girl, who bears her out.", clue: childbed}
      fights_as: Angry Villager
    pumper:
      role: the pump-keeper
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: wheel
      look: "Greased to the elbows, with a notched lath. Shouts, in very few words."
      wants: "her brother and his ten men out, and no sympathy until then."
      says: "“Gate's the quick way. No key. So it's the arch, or there's a draught in the level. Follow the pipe.”"
      hides: "She cannot read, and has never known what is in her father's book."
      of_others:
        if silver: "“Steward wears out a lot of boots. Widow buys two loaves a day. Old man's not slept since winter.” The loaves go to a girl in trouble, and the old man frets about his eyes."
        if soldier: "“Steward wears out a lot of boots. Widow buys two loaves a day. Old man's not slept since winter.” The boots go in looking for other work, and the old man frets about his eyes."
        if relief: "“Steward wears out a lot of boots. Widow buys two loaves a day. Old man's not slept since winter.” The boots go in looking for other work, and the loaves to a girl in trouble."
      asked:
        - {about: what to take, text: "“Light. Something to climb, their hands'll be dead. And if you find that key, I can send you sixty people.”"}
        - {about: who went by at six, text: "“Nobody. Nor came back. So there's another hole.”"}
        - {about: her brother, text: "“Swapped on to that shift. So I could have Sunday.” She cuts a notch."}
        - {about: the sawn props, text: "“Diggers pulled out a stump. Cut three parts through, and the cut hid with clay.”"}
      won_over:
        test: Tradecraft
        clue: sough
        text:
          if relief: "She asks to have the book read to her. “Water doesn't keep hours. Men do.”"
          else: "She asks to have the book read to her. “Then it's empty behind the old door. Open it.”"
      threatened: "“After.”"
      with_proof: "“I don't need why. Tell the reeve.”"
    timberman:
      role: the old timberman
      sex: Male
      social_class: Lowborn
      alignment: order
      at: level
      look: "Bent to the height of the levels, over a *stick*. Eight fingers, and *blue wool* round his knees. Very gentle."
      wants: "to owe nothing to anybody when he goes."
      says: "“Fifty years, and I never lost a roof. It's the axe. Somebody's overlooked it. At six I was looking over the timber.”"
      hides:
        if relief: "*A lie:* he was pulling the chain. “They're so tired,” he may say, of nobody. “These lads are young.”"
        else: "*A lie:* he was having his eyes bathed. He is all but blind, passes props by feel, and thinks that he missed a rotten one."
      of_others:
        if silver: "“There's a pony goes up that hill, nights. Comes down heavier.”"
        if soldier: "“There's been a cough in the old workings three winters.”"
        if relief: "“Leave them two be. They've done nothing.” He is quite sure."
      asked:
        - {about: the flood, text: "“I was nearest the door.” He puts his right hand in his pocket."}
        - about: the gate's key
          text:
            if relief: "“I gave it to a lady, to mind.” He means the saint in {@cabin}."
            else: "“It was on the ganger's belt, behind the door. Unless somebody's been and had it.”"
        - {about: the way, text: "“Arch to the gin, and up to the stope. Or the cabin, and down to the door. There was a shaft beyond both, with a thorn over it. I couldn't tell you which, from on top.”"}
        - {about: wool or a stick, text: "“The widow knits, and the steward limps. I've the bad luck to be cold and lame both.”"}
        - about: the slate
          text:
            if relief: "“They shouldn't have told you that.” It is not clear whom he means."
            else: "“Read it me. I've come out without my spectacles.” He has never owned any."
      won_over:
        if relief: {test: Folklore, text: "With the ill luck lifted from his axe, he grows fond of them. “Leave your tallies with me. You don't want to be counted.”"}
        else: {test: Folklore, text: "With the ill luck lifted from his axe, he owns to his eyes. He could no more cross that hill than fly.", clue: blind}
      threatened:
        if relief: "He watches the fist all the way, and seems to hope for it."
        else: {text: "He does not flinch from the fist. He has not seen it.", clue: blind}
      with_proof:
        if relief: {needs: PROOF, text: "Asked who will relieve the relief, he turns the tallies over. “I never thought past the bell.” He will show them the shaft.", gains: MAUL}
        else: "He agrees that it is all his fault, whatever it is."
      fights_as: Claim Jumper
    thief:
      role: a brass thief
      sex: Male
      social_class: Lowborn
      alignment: chaos
      at: gin
      look: "Long, damp and reasonable, with a spanner on a string."
      wants: "to get forty pounds of brass past sixty angry miners."
      says: {text: "“Pit's finished. It'd only go to waste. And I'm not the only one down here, so don't look at me.”"}
      hides: "He heard the sawing, three nights running, and told nobody. He would have had to say where he was."
      of_others:
        clue: passer
        text:
          if silver: "“Somebody came through, nights, with a saw. I kept my head in. Smelt like a baked ham: *cloves*.”"
          if soldier: "“Somebody came through, nights, with a saw. I'd only a knothole. Something *blue*, and knitted.”"
          if relief: "“Somebody came through, nights, with a saw. I kept my head in. Step, step, *tap*.”"
      asked:
        - about: what else is here
          clue: spared
          text:
            if silver: "“Big lads, with a lantern. I sneezed, a yard off, in the dark. Never turned round.”"
            if soldier: "“White things. I'd my lamp lit, and was too scared to breathe. One walked over my foot.”"
            if relief: "“A shift. Stopped and felt my neck, where the tally would go. Then they went through me.”"
        - {about: how he got in, text: "“The arch, on a Sunday. If I knew another way out, would I be here?”"}
      won_over: {test: Bargain, text: "For a promise to call him a rescuer, he opens the sack, and will carry one thing or message anywhere, at no cost in steps."}
      threatened: "He bolts with the sack: {@brass}."
      with_proof: "Told what the sawing was, he is sick. They can have anything that he has."
      fights_as: Claim Jumper
    refiner:
      only: [silver]
      role: the refiner
      sex: Female
      social_class: Burgher
      alignment: order
      at: stope
      look: "White as a root, with blue gums and no eyebrows. Has lost the knack of conversation."
      wants: "to work off forty crowns. She has been told that it stands at fifty."
      says: "“Is it Tuesday? You're not the usual ones. What's all that knocking?”"
      hides: "She has kept back a bead from every cake, and so has a count of them all."
      of_others: "“The master comes in a sack with eyeholes, and writes what he wants. The big ones used to be nice, before they did their ears.”"
      asked:
        - {about: the silver, text: "“It's kept behind the old door, where it's dry. They're taking it all up tonight. Nobody's said about me.”", clue: beyond}
        - {about: the big ones, text: "“I bank the fire when I want to be left alone. They go straight past.”", clue: leavings}
      won_over: {test: Charm, text: "She shows them the crawl to {@deep}, and a spare plank for the gulf. She would like to see some weather."}
      threatened: "She goes back to work, faster."
      with_proof: "Shown the shift list, she knows the writing, and will swear to it."
    son:
      only: [soldier]
      role: the deserter
      kin: chandler
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: deep
      look: "Twenty-three, in a very clean shirt. Whispers, from habit, between coughs."
      wants: "to know what the knocking is. His mother says that it is the pump."
      says: "“You've come for the thirty crowns. It's all right. Only don't let her see.”"
      hides: "He has guessed. She came at seven with rust on her hands, and tried to get him up the pegs."
      of_others: "“The white ones are all right if you're quiet. I give them my crusts.”"
      asked:
        - {about: who looks after him, text: "He has said too much, and shuts his mouth. He has her chin."}
        - {about: why he ran, text: "“They told us to burn a village, and it looked like this one.”"}
      won_over: {test: Leadership, text: "He gives them a *key* that he found among the clogs, and has kept for the day he felt brave. He asks to be taken to her.", gains: KEY}
      threatened: {text: "He holds out his wrists. There is a *key* on a string round one of them.", gains: KEY}
      with_proof: "“Open the door,” he says. “Don't wait to shift me.” He means it."
    ganger:
      only: [relief]
      role: ganger of the old shift
      sex: Male
      social_class: Lowborn
      alignment: order
      at: deep
      look: "A cap forty years out of fashion, and a face like soap. His words arrive in bubbles."
      wants: "to get his men home to their suppers."
      says: {text: "“Are you the relief? We were promised one. It's been a long shift.”", clue: motive}
      hides: "He knows that they are dead. He has kept it from the men."
      of_others: "“The lad did right to shut it. I was shouting at him to. I don't think he heard.”"
      asked:
        - {about: who promised, text: "“I don't give names to the office.”"}
        - {about: the men above, text: "“They'll be down when the water's ready for them. We only take what's got a tally.”", clue: leavings}
        - {about: taking their places, text: "“It's eleven or none. I'll not choose who goes home.”"}
      won_over: {test: Leadership, text: "He would as soon be rung off as relieved. It must be done at {@door}, with the bell, by name.", clue: beyond}
      threatened: "“What with?”"
      with_proof: "Shown the new names, he finds his own family's among them. He will hold his men back from the party."
      fights_as: Dead Miner
    brother:
      role: leader of the shift
      kin: pumper
      sex: Male
      social_class: Lowborn
      alignment: order
      disposition: Helpful
      at: stall
      look: "Until the end he is only a knocking, heard from {@level} onwards. Rap the table, and use no word that can be spared."
      wants: "to be the last one out."
      says: "ALL ALIVE. WET. WHO ARE YOU."
      hides:
        if silver: "They found silver at noon, and agreed to tell nobody. He thinks that this is a judgement."
        if soldier: "They saw a deserter at noon, and joked about the bounty, loudly. He thinks that they were overheard."
        if relief: "There are lights under the water, and men in old caps. He does not want the wives to know."
      of_others: "TELL SISTER EAT SOMETHING."
      asked:
        - {about: who did it, text: "SAW CANDLE. SAW BOOTS. WOULD KNOW CANDLE AGAIN."}
        - {about: the slate, text: "CANNOT REPEAT. ARM. LAD HAS IT."}
        - {about: the way in, text: "HOLE IN ROOF. TWENTY FEET. RAIN SMELL. BRING LADDER. HANDS NO GOOD."}
        - {about: what they found at noon, text: "OLD STALL. NOTHING IN IT. The knocking is slower than it was."}
      won_over: {test: Resolve, text: "MEN WANT TO LIE DOWN. GIVE ME A REASON. Whoever keeps at it has them quarrelling about breakfast, and is told what he hides.", gains: HAMMER, clue: motive}
      threatened: "COME AND SAY THAT."
      with_proof: "A long pause. DO NOT TELL MEN YET."

  fights:
    meeting:
      name: {if silver: The Carriers, if soldier: Flooded Out, if relief: The Old Shift}
      at: gin
      when:
        if silver: "They show a light where the carriers are. Any of the old workings will do for the ground."
        if soldier: "They make a noise where the burrowers are. Any of the old workings will do for the ground."
        if relief: "They wear a tally where the old shift is. Any of the old workings will do for the ground."
      minutes: 20
      likely: true
      distance: 8
      read:
        if silver: "A lantern swings round the corner, and stops. Behind it is a great deal of wet leather. “THAT'S A LIGHT,” someone remarks, at the top of his voice. A pannier is lowered to the floor, carefully, and steel comes out."
        if soldier: "What comes into your light is white, and has skin where its eyes should be. It wears the rags of a belt. It clicks its tongue, and listens, and the long ears come round until they are pointing at you."
        if relief: "Your flames turn green. Out of the wall, in file, come caps of an old pattern, streaming water. A cold finger lifts the tally on the nearest chest, and turns it to the light. “Here they are, lads,” says a voice. “You're late.”"
      foes:
        if silver: {foe: Deserter, name: carrier, plural: carriers, weapon: Hanger, gives_up: "when made to hear the men."}
        if soldier: {foe: Blind Delver, name: burrower, plural: burrowers, weapon: Digging Claws, gives_up: "when given a clear way uphill."}
        if relief: {foe: Dead Miner, name: drowned miner, plural: drowned miners, weapon: Rusted Pick, gives_up: "when handed a tally, which it carries off."}
      wants:
        if silver: "No witnesses, and the other half of their pay."
        if soldier: "To get their young above the water, through whatever is making that noise."
        if relief: "To show the relief to its place, which is under water."
      ground:
        terrain: cave
        across: 20
        down: 15
        doorways: A7-A9 T7-T9 F14-G15
        solid: A1-C3 R1-T3 A13-C15 R13-T15
        features:
          tub: {name: "Ore tub", kind: cart, squares: B7-D9}
          winze: {name: "Open winze", kind: pit, squares: I10-J11}
          props: {name: "Rotten props", kind: pillars, squares: H5 K5 E5 L13}
          flood: {name: "Floodwater", kind: pool, squares: N11-Q13}
        scenery: {rails: A8-T8, wheel: N2-Q5}
        sides: [{name: The party, middle: F8}, {name: The foe, middle: N8, secret: true}]
      features:
        tub: "Cover. Shoved along its rails, it knocks down the first foe that it meets, and makes a fearful noise."
        winze: "A shaft, ten feet deep to the water. Climbing out takes a turn."
        props: "Kick one out, and everyone within 2 yards passes Coordination or takes 1d10+1 damage."
        flood: "Knee deep: half speed. Whoever falls in it loses the party a candle."
      way_out:
        if silver: {test: Coordination, text: "Flick the tallow out of one ear. Its owner listens to the pipe, and goes grey, and unstops the others.", failing: "He takes it for a blow at his head, and answers it.", harm: knock}
        if soldier: {test: Stealth, text: "Throw something that clatters, and all stand still. They pour after it.", failing: "Somebody's stomach, which has had no supper, speaks."}
        if relief: {test: Folklore, text: "No man can be put on a shift that he has not signed for. They know the custom, and draw off to discuss it.", failing: "It is misquoted, and they all correct it together.", harm: fright}
      twist:
        if silver: "In the second round one stamps on the party's light, and another shutters the lantern. Everyone is at −20 until somebody strikes a flame."
        if soldier: "In the second round something small drops from a white back into the floodwater, and cannot swim. If it is fished out, the fight is over."
        if relief: "In the second round the floodwater gets up and moves, three yards a round, towards whoever has most tallies."
      won:
        if silver: "They make for the border, and prowl no more. They never saw their master's face. Their lantern rubs out two candles."
        if soldier: "They go away upwards, through a crack that nobody had noticed, and prowl no more."
        if relief: "They run away into the floor, apologising, and are on their round again in two steps. A green candle is left: rub out one."
      lost:
        if silver: "The party wakes tied up beside the furnace in {@stope}, a step later and two candles poorer. {refiner} unties anyone who asks."
        if soldier: "They go over the party like a plough, and eat two candles. A step passes before anyone can stand."
        if relief: "The party wakes on the ledge in {@deep}, a step later, each holding a pick. {ganger} is explaining the work."

  chases:
    brass:
      name: Forty Pounds of Brass
      at: gin
      when: "{thief} is frightened, and still has his sack."
      minutes: 15
      optional: true
      read: "“Look, there's no need for that,” he says, and throws his lamp at you. By the time it lands he is through a hole behind the drum, and going away into the hill with a noise like a kitchen falling downstairs."
      foes: {foe: Claim Jumper, person: thief, weapon: Pickaxe, gives_up: "as soon as a hand is on the sack."}
      party: pursuers
      hazards:
        - {test: Coordination, text: "The roof drops to three feet, without notice.", failing: "It is found with the forehead.", harm: knock}
        - {test: Eavesdrop, text: "The burrow forks, and the clinking comes from both sides.", failing: "They follow the echo, into a wall."}
        - {test: Toughness, text: "A dip full of dead air, where the flames shrink to beads.", failing: "They cross it on hands and knees, seeing stars.", harm: strain}
        - {test: Athletics, text: "A ladder, which he is kicking to pieces as he climbs.", failing: "They bring the rung down with them.", harm: knock}
      won: "He has to choose between the sack and his neck. The burrow has come round to {@gin} again, and no step has passed. He answers anything, from the floor."
      lost: "The burrow comes round to {@gin} again, a step later, without him. He has shed the top of the sack to run faster, and they find that. The bearings and his story are gone."

  intrigues:
    one_prop:
      name: One Prop
      at: thorn
      when: "They reach the prop, and nobody has been held for it. A rush counts as losing, unless a shot or spell drops the maul at once."
      minutes: 15
      optional: true
      person: {if silver: steward, if soldier: chandler, if relief: timberman}
      read:
        if silver: "{steward} rests the maul against the foot of the prop, like a man addressing a ball. “Do you know what a miner clears in his life? Ninety crowns. I could pay every widow double, and never feel it. They would be better off. So might you be.”"
        if soldier: "{chandler} has the maul drawn back, and her arms are shaking with it. “They saw my boy. I only wanted a night to get him away. I never thought of the water, and now he's too ill to walk. It's one more prop. What would you do?”"
        if relief: "{timberman} has chalked a cross on the prop, where the blow should go. “I shut the door on them. Forty years they've knocked under my bed, asking when the relief's coming, and they're so tired. These lads are young. They'll stand it better.”"
      stakes:
        if silver: "Whether he strikes. He needs to see a way to live: exile, or a word to the judge. He offers a hundred crowns each, as a note of hand."
        if soldier: "Whether she strikes. She needs to believe that eleven men can keep a secret. They can be asked, down the hole, and will swear."
        if relief: "Whether he strikes. He needs another way to keep his promise, or to hear what {ganger} was shouting."
      favorable: {if silver: [Bargain], if soldier: [Charm], if relief: [Leadership]}
      unfavorable: {if silver: [Charm], if soldier: [Intimidate], if relief: [Bargain]}
      easier:
        - word: PROOF
          text:
            if silver: "The shift list hangs him already, witnesses or no."
            if soldier: "They hand her the shirt, and ask whether he knows."
            if relief: "They hold up the tallies, and ask who will relieve the relief."
        - if silver: {word: EBB, text: "His silver is in the river."}
          if soldier: {word: BORNE, text: "Her son says, “Mother, don't.”"}
          if relief: {word: EBB, text: "The knocking has stopped, and he has just noticed."}
      swayed:
        if silver: "The head of the maul sinks to the floor. He asks, thickly, how far it is to the border."
        if soldier: "Her arms come down a little. “Would they?” she says. “All eleven?”"
        if relief: "He rubs out one arm of the cross with his thumb, and listens to the rock."
      stung:
        if silver: "He raises his offer by ten crowns, and takes a practice swing."
        if soldier: "“Have you any children?” She shifts her grip. Dust trickles from the roof."
        if relief: "“You never heard them,” he says, very gently, and taps the prop for the sound."
      won: {text: "The maul is laid down, quite tidily. Its owner knows this crawl better than anyone, and asks to be given something to hold. Go to {@last_prop}.", gains: MAUL}
      drawn: "One blow, without much heart in it, and the maul is dropped. Go to {@last_prop}."
      lost: "One good blow, and a scramble for the pegs. Go to {@last_prop}, where the turn for the worse comes in the first round."

  set_pieces:
    broken_rod:
      name: The Broken Rod
      at: wheel
      when: "They are about to leave the wheel for the first time."
      minutes: 20
      optional: true
      read: "There is a crack like a cannon, and the wheel, with nothing to lift, begins to race. {pumper} is lying under a parted rod with both arms round it. “Pin's sheared,” she says, quite calmly. “I'd see to it, but I seem to have started shaking.”"
      rounds: 4
      need: 3
      goal: "the pump draws again"
      ground:
        terrain: cave
        across: 18
        down: 14
        doorways: A7-A8 R9-R10 N13-O14
        features:
          wheel: {name: "The wheel", kind: wheel, squares: H5-L9}
          race: {name: "The tailrace", kind: stream, squares: I9-K14}
          sluice: {name: "The sluice", kind: gallery, squares: N4-N7}
          forge: {name: "The forge", kind: hearth, squares: C2-E2}
          rod: {name: "The rod", kind: log, squares: G3-L3}
        scenery: {stream: M5-R6, barrels: C12-D12}
        sides: [{name: The party, middle: D8}]
      jobs:
        - {name: Take the rod's weight, required: true, skills: [Athletics, Toughness], failing: "It comes down across a collarbone.", harm: knock, done: "{pumper} crawls out, with her ribs whole."}
        - name: Through the spokes to the sluice
          skills: [Coordination, Awareness]
          failing: "A spoke posts them into the tailrace."
          harm: strain
          done: "The wheel slows, and can be heard over."
        - {name: Forge a pin, required: true, skills: [Tradecraft, Alchemy, Education], size: small, failing: "It is burnt, and snaps like a carrot.", done: "It will outlast the mine. Any steel of their own, given up, fills a box."}
        - name: Get the buckets moving
          skills: [Leadership, Intimidate, Charm]
          failing: "The chain breaks up to stare."
          easier: [{word: LADLE, text: "The women come down the ladders.", gives: a box}]
          done: "The town learns to do as the party says."
      turn: {round: 3, text: "The wheel throws a sheet of water over the forge and the lamps.", remedy: "Carry fire back from {level}, in a hat."}
      magick:
        - {text: "A spell of force, fire or strength fills a box of the job that it suits. “Don't show the apprentices that.”"}
      won: {text: "The first stroke groans, and the second lifts water. {pumper} gives them the half pie. “Shout when you need me.”", gains: PUMP}
      lost: "She whittles a bearing from a pick handle, and must stand over it all night. A step passes. “I had spares. Somebody's had them.”"
    drawing_the_bar:
      only: [silver, soldier]
      name: Drawing the Bar
      at: door
      when: "They set about opening the door."
      minutes: 20
      optional: true
      read: "The bar has swollen into its brackets, and the whole flood is leaning on the door behind it. When it goes, everything in this room will go too, and you are in this room. Somebody had better think about that first."
      rounds: 4
      need: 3
      goal: "the door opens with everyone on this side of it"
      ground: &doorway
        terrain: cave
        across: 18
        down: 12
        flooded: true
        doorways: A6-A7 M11-M12
        solid: P1-R4 P9-R12
        features:
          door: {name: "The door", kind: door, squares: P5-P8}
          water: {name: "Deep water", kind: pool, squares: K5-N8}
          stair: {name: "The stair", kind: steps, squares: A6-D7}
          bell: {name: "The bell post", kind: post, squares: N3}
        scenery: {pillars: G3 G10 K10}
        sides: [{name: The party, middle: G7}]
      jobs:
        - {name: Drive up the bar, required: true, skills: [Athletics, Simple Melee], size: large, failing: "The blow glances on to a knee.", harm: knock, done: "It can be tripped from the stair, with a cord."}
        - name: Dive and clear the sill
          skills: [Toughness, Coordination]
          failing: "Forty years of silt, in the mouth."
          harm: strain
          done: "The door will swing wide. Undone, the water is slow to go: tick a candle."
        - name: Rig a lifeline
          required: true
          skills: [Survival, Pilot, Tradecraft]
          size: small
          failing: "The knot was for some other purpose."
          easier: [{word: LADDER, text: "It reaches from post to stair.", gives: a box}]
          done: "Nobody is swept away, whatever happens."
        - name: Warn the men to hold on
          skills: [Education, Leadership]
          size: small
          failing: "They are told to HOLD NO."
          easier: [{clue: code, text: "They have the knack of the code."}]
          done: "Nobody in {stall} is pulled off his feet. Undone, the hammer is dropped: rub out {HAMMER}."
      turn: {round: 3, text: "A plank starts, and the suck of it drags at every leg.", remedy: "Stuff the gap with a coat, for good."}
      magick:
        - {text: "A spell that shifts, rots or opens things fills two boxes of the bar."}
      won:
        gains: EBB
        text:
          if silver: "The flood goes down {deep} like a cart down a stair, and takes the hoard with it. Children will be finding silver in the river for years. GOING DOWN, says the pipe."
          if soldier: "The flood goes down {deep} like a cart down a stair. Without {BORNE}, it takes {son}, who does not call out. GOING DOWN, says the pipe."
      lost: "The door opens a hand's breadth, and jams for good. A step passes, and two candles go through the gap. Without a lifeline, everyone is beaten against the oak for 1d10+1 damage."
    knocking_off:
      only: [relief]
      name: Knocking Off
      at: door
      when: "They begin the roll, or take the ladder off the door."
      minutes: 20
      optional: true
      read: "All through the hill, the picks stop. Then the door creaks, as it would if a number of people had come and stood close behind it. Green light runs round the edges. The bar has begun to bend."
      rounds: 4
      need: 3
      goal: "the old shift goes home"
      ground: *doorway
      jobs:
        - {name: Hold the door till all are called, skills: [Athletics, Toughness], failing: "It bucks like a horse.", harm: knock, done: "They come out one at a time. Undone, they come all together, through the party: tick a candle."}
        - name: Call the roll
          required: true
          skills: [Leadership, Folklore, Incantation]
          size: large
          failing: "Something answers to the wrong name."
          harm: fright
          easier: [{word: PROOF, text: "The names are on the tallies.", gives: a box}, {clue: beyond, text: "They know the form of words."}]
          done: "Each says “Here,” and sounds younger."
        - {name: Climb up and ring the bell, skills: [Coordination, Simple Ranged], size: small, failing: "The post is as slick as an eel.", harm: strain, done: "It is heard at the pithead, and hats come off."}
        - {name: Tell them what year it is, skills: [Resolve, Charm], size: small, failing: "One asks after his baby.", harm: fright, done: "They leave a message for {timberman}: he did right."}
      turn: {round: 3, text: "The last man will not leave his place unfinished, and the water climbs to their chins.", remedy: "Take his pick, and promise to see to it."}
      magick:
        - {text: "Any spell or prayer for the dead fills two boxes of the roll."}
      won: {text: "Wet footprints go up the stair, in no hurry, and the flood follows them like a dog. GOING DOWN, says the pipe.", gains: EBB}
      lost: "“False alarm, lads.” The picks begin again, slower. The bar holds, just. A step passes, two candles are drowned, and the dead will not be fooled twice."
    last_prop:
      name: The Last Prop
      at: thorn
      when: "They go into the crawl for the men. From step 8 there is one round fewer."
      minutes: 25
      finale: true
      read: "The prop has shifted on its stone, and is ticking like a cooling stove. Grit runs from the stack in threads. Down the hole somebody starts a hymn, to keep the chins up, and the rest come in on the wrong note."
      rounds: 5
      rounds_vary: [-1]
      need: 3
      goal: "the men are out before the hill sits down"
      ground:
        terrain: cave
        across: 18
        down: 14
        doorways: A7-A8 G1-H2 C13-D14
        solid: L8-R14
        features:
          prop: {name: "The prop", kind: post, squares: K6}
          stack: {name: "The stack", kind: rubble, squares: J2-N4}
          hole: {name: "The hole", kind: pit, squares: O4-Q6}
          rain: {name: "Rain from the shaft", kind: pool, squares: E10-H12}
        scenery: {lamp: C4, rocks: E2-F3}
        sides: [{name: The party, middle: D7}]
      jobs:
        - name: Pack the roof
          adds_a_round: true
          skills: [Tradecraft, Awareness, Warfare]
          failing: "A stone finds a hand."
          harm: knock
          easier: [{word: MAUL, text: "The prop is unstruck."}, {word: PUMP, text: "{pumper} brings a jack.", gives: a box}]
          done: "The hill takes its weight off the prop, a little."
        - name: Haul them up
          required: true
          skills: [Athletics, Drive]
          size: large
          failing: "The rope runs back, with some skin."
          harm: strain
          easier: [{word: LADDER, text: "They can hook an elbow in."}, {word: KEY, text: "The town takes the rope.", gives: a box}]
          done: "Seven are up, come what may."
        - name: Go down for the weakest
          required: true
          skills: [Coordination, Toughness]
          failing: "The cold shuts on the skull."
          harm: strain
          easier: [{word: EBB, text: "There is room to breathe."}]
          done: "The four shortest are up, come what may, even if they have drowned."
        - name: Keep them in order
          skills: [Leadership, Charm, Heal]
          size: small
          failing: "Two grab at once."
          easier: [{word: HAMMER, text: "They know that voice.", gives: a box}, {word: LADLE, text: "Word from their wives."}]
          done: "{brother} agrees not to be last."
      turn:
        if silver: {round: 3, text: "The men will not empty their pockets, and each weighs a stone too much.", remedy: "Shame them, or promise to say nothing."}
        if soldier: {round: 3, text: "The hymn has been heard by a nest that nobody has met. Claws begin digging in the stack.", remedy: "Run off down the passage, making more noise."}
        if relief: {round: 3, text: "The men begin picking up tools, and walking down into the water.", remedy: "Get their tallies off them."}
      magick:
        - {text: "A spell of strength, light or courage fills a box."}
      won: "Every living man, counted twice. The last boot is hardly clear when the prop bursts."
      lost: "The roof comes down in one piece, and blows out the lights. Count who is up. At best it is ten, for {brother} would be last."

  handouts:
    customs:
      title: Customs of the Mine
      hand: print
      clue: untallied
      text: |
        Every man shall take his tally from the board going down, and wear it, and hang it again coming up. By his tally he is known to be of the shift.
        None shall go below untallied save the steward, the chandler and the timberman.
        No man shall leave his place until he is relieved, or rung off by name.
        Candles are stopped from wages. Silver is the Crown's. No whistling.
        If shut in, go to the air pipe and knock your number, and thereafter one knock for A, two for B, and be brief. A man shut in is paid until the end of his shift.
        A level drowned to the roof is a grave, and shall be capped.
      signed: "{reeve.full}"
    slate:
      title: The pipe lad's slate
      hand: ledger
      clue: code
      text:
        if silver: |
          ELEVEN. NONE DEAD. PROPS CHAINED. PULLED FROM OUR SIDE.
          SAW CANDLE GO UP IN ROOF. LADDER DRAWN AFTER.
          LANTERNS PASS OVERHEAD. WE SHOUT AND SHOUT.
          20 8 5 25 / 1 18 5 / 4 5 1 6
        if soldier: |
          ELEVEN. NONE DEAD. PROPS CHAINED. PULLED FROM OUR SIDE.
          SAW CANDLE GO UP IN ROOF. LADDER DRAWN AFTER.
          SOMETHING WHITE CAME TO THE HOLE. TELL WHOEVER COMES.
          9 20 / 8 21 14 20 19 / 14 15 9 19 5
        if relief: |
          ELEVEN. NONE DEAD. PROPS CHAINED. PULLED FROM OUR SIDE.
          SAW CANDLE GO UP IN ROOF. LADDER DRAWN AFTER.
          WE HAVE BEEN COUNTED. NOT BY US. TELL WHOEVER COMES.
          8 9 4 5 / 20 1 12 12 9 5 19
    pump_book:
      title: From the pump book
      hand: ledger
      clue: sough
      text:
        if silver: |
          Year 1. Water broke into the Deep Level. Door shut. One man out. Its drain to the river is choked, so there it will stay.
          Year 12. New rods. A daughter.
          Year 31. Bank slipped below the bridge. A hole there ran black for three weeks, and brought down a clog. Then it stopped.
          Year 33. All our water stands against the old door, and I lift it ninety feet. Seems a pity.
          Year 38. Wind blows in at the hole by the bridge. Chest bad.
        if soldier: |
          Year 1. Water broke into the Deep Level. Door shut. One man out. Its drain to the river is choked, so there it will stay.
          Year 12. New rods. A daughter.
          Year 31. Bank slipped below the bridge. A hole there ran black for three weeks, and brought down a clog. Then it stopped.
          Year 33. All our water stands against the old door, and I lift it ninety feet. Seems a pity.
          Year 38. Soapsuds at the hole by the bridge. Mondays. Chest bad.
        if relief: |
          Year 1. Water broke into the Deep Level, ten minutes before the bell. Door shut. One man out. Bell not rung.
          Year 12. New rods. A daughter.
          Year 20. Dry summer, wet mine. It does not come from the sky.
          Year 31. It drops a foot whenever our bell goes, as if it had looked up. Then it comes back.
          Year 38. Tried ringing twice. Two feet. Wrong bell, I think. Chest bad.

  rumours:
    - text: "“There's a pony on the hill at night, with sacking on its feet.”"
      truth: {if silver: "True. It carries silver.", else: "True. {steward} is practising his departure."}
    - text: "“The widow's boy was never killed at the wars. She'd have had a stone cut.”"
      truth: {if soldier: "True.", else: "False. She cannot afford the stone."}
    - text: "“It's forty years tonight since the big flood. That was eleven, too.”"
      truth: {if relief: "True, and no accident.", else: "True, and chance. A shift has always been eleven."}
    - {text: "“There's things down there that were miners once, and went on digging.”", truth: {if silver: "Not in this hill.", if soldier: "True. They are white, and have families.", if relief: "True, and they would like to stop."}}
    - {text: "“A six-hour candle used to last six hours.”", truth: "True. {chandler} fills them with clay."}
    - {text: "“The company did it, to save the wages.”", truth: "False. It would have waited until Friday."}
  encounters:
    - {text: "The flames shrink to blue beads: a dip full of dead air. It can be crossed on one breath.", test: Toughness, difficulty: Routine, failing: "Someone has to be dragged out by the collar.", harm: strain}
    - {text: "A ferret, in a small harness, going the other way. It has come from {stall}, and can be coaxed to lead them back: their next way takes no step.", test: Handle Animal, failing: "It bites, and goes on up to its supper."}
    - {text: "The floor sounds like a drum. It is planks, under an inch of mud, over nothing, and there is a way round the edge.", test: Survival, failing: "A leg goes through to the hip.", harm: knock}
    - {text: "A digger has followed them in, against the Customs, because his father is one of the eleven. Sent back kindly, he leaves his candle: rub out one.", test: Leadership, difficulty: Routine, failing: "He comes along, and must be lit and looked after. Tick one."}
    - {text: "The pipe has parted at a joint, and the men are knocking to nobody. It can be bound up.", test: Tradecraft, difficulty: Easy, failing: "It is done at the third try.", harm: time}
  walk_ons:
    - {sex: Female, text: "The eldest of the women, who has lost a father and two husbands down this shaft, and kept the ladle."}
    - {sex: Male, text: "The storeman, who has not lost a nail in nineteen years. His son-in-law is one of the eleven."}
    - {sex: Male, text: "The pipe lad, who moves his lips when other people talk."}
    - {sex: Female, text: "The midwife, who knows where everyone was, and thinks it none of their business."}
    - "The mason, who has brought the small trowel, so as not to look eager."
    - "A neighbour, shelling peas for a supper that nobody is coming to."
  what_if:
    - only: [soldier]
      they: "Sell {son} for the bounty"
      then: "It is thirty crowns, at a garrison two days off, and 6 Corruption. Said in his mother's hearing, it undoes {MAUL} unless she is held."
    - they: search the hill for the shaft
      then: "There are two hundred, in the rain. Each try takes two steps and a Hard Survival test. Success brings them down the pegs into {@thorn}, with whatever they already have."
    - they: watch the three, and follow whoever moves
      then: "It works, at the step called Belts. The climb takes two more, and they reach {@thorn} just behind the maul."
    - they: name the wrong one aloud
      then: "The crowd stands {steward} in the bucket, or takes a torch to the candle shop, or marches {timberman} among the shafts. Stopping it takes a step. Not stopping it is 3 Corruption each."
    - they: beat the way out of the right one
      then: "Without {PROOF} they are told a shaft, and it is the wrong one. Two steps, and 2 Corruption."
    - they: dig, or blast the fall
      then: "The roof runs like sugar. The company's one keg is damp; dried and fired, it brings down as much as it lifts, and a step passes. The gate's arch would come down with the gate."
    - they: split up
      then: "Steps pass for both groups at once, which is the gain. Each burns its own candles, and meets what moves alone. They can talk by the pipe, and so can everyone else."
    - they: ask the miners to come
      then: "None will pass the arch or the slot. The Horse Road is different: it was never forbidden, only locked."
    - they: fetch a ladder from the town
      then: "The town's are twenty feet of larch, and will not go round the first bend. Only the Horse Road is straight enough: with {KEY}, tick {LADDER} too."
    - they: kill the guilty one
      then: "Tick {MAUL}. The prop is going anyway, and the reeve will want it all in writing. For the wrong one it is 6 Corruption, and a cell in the morning."
    - they: take one of the three along
      then: "The innocent are a dead weight: tick a candle. The guilty one slips away in the dark at the step called Belts, unless roped. Roped, tick {MAUL}."
    - they: pick the gate's lock, or buy more light
      then: "The wards are one lump of rust, and only the key's own weight will shift them. Every candle in town is {chandler}'s, and the lamps are with the diggers."
    - they: send things down the pipe
      then: "It is as wide as a wrist, and has a cord through it. A keepsake, or brandy, gives {HAMMER}. WILL KEEP IT DRY."

  endings:
    - name: Eleven on the Board
      when: "All eleven come up."
      points: 150
      text:
        if silver: "{brother} comes up the shaft last, whatever he agreed. His sister looks him over as she would a valve, and then her legs go. {steward} leaves for the assize in an ore cart, or is fetched back from the pass for it. {refiner} stands in the yard with her mouth open, being rained on. The party is asked to hang the last tally. With {RUNGS}, a digger walks nine miles, weeks later, to bring them pickled eggs."
        if soldier: "The court asks each of the eleven about a soldier, and each says that it was very dark. {chandler} goes with the reeve quietly. If her son lives, {pumper} is seen carrying broth up the hill, and tells the party to mind its business. They are asked to hang the last tally. With {RUNGS}, a digger walks nine miles, weeks later, to bring them pickled eggs."
        if relief: "Eleven men come up, none of them looking down. {timberman} tells it all to the reeve. If the old shift is still below, it is {pumper} who thinks of going down to ring them off. Wet footprints cross the yard, going home, and by breakfast her pump is sucking air. With {RUNGS}, a digger walks nine miles, weeks later, to bring the party pickled eggs."
      returns: {who: pumper, news: "Her brother has gone into bees. She travels now, putting other people's pumps right.", does: "She mends, stops or opens any one machine, lock or sluice, and will not be thanked."}
    - name: The Tall Ones
      when: "Some come up."
      points: 100
      text:
        if silver: "Those who did not were held up for as long as anyone had arms. {steward} is taken by noon, explaining that the shift need never have dug that way. The Crown seizes the mine, and shuts it. {pumper} greases a stopped pump every morning. With {LADLE}, the women give the party one of the sheets that was not needed."
        if soldier: "That morning nobody is inclined to have seen nothing. If her son lives, he and {chandler} go to the assize in one cart, and she spends the journey keeping the rain off him. {pumper} pays what she has. With {LADLE}, the women give the party one of the sheets that was not needed."
        if relief: "The rest had picked up their tools, the survivors say, as if they had been called by name. {timberman} sits in the lock-up, apologising to the floor. No shift here is ever again made up to eleven. With {LADLE}, the women give the party one of the sheets that was not needed."
      returns: {who: brother, news: "He was pushed up the rope by men who then stayed behind. He will not sleep on a ground floor.", does: "He goes first into any dark place, and knocks to say what is there."}
    - name: The Pipe Runs Water
      when: "Nobody comes up."
      points: 50
      text:
        if silver: "{pumper} keeps the pump going until the following night, and nobody likes to tell her. Unless he was held, {steward} is over the pass, and in spring they hear that he has bought a house with a fountain. The company stops the cost of eleven tallies from the widows."
        if soldier: "{chandler} has kept her secret, and has nobody to keep it for within the month. She walks into the reeve's kitchen and tells all of it, and asks whether he may be buried with the others. They hear what {pumper} answered, two valleys away."
        if relief: "At dawn eleven men walk down off the hill in old caps, streaming water, and lie down in the burial ground. {timberman} is dead by noon, looking rested. The knocking in the pipe has only slowed to a working pace. {pumper} knows her brother's stroke, and has started counting the men who go by."
      returns: {who: thief, news: "He got out with the brass, and tells in every inn how the rescue was bungled, and by whom.", does: "He knows them at the worst moment, loudly, and wants paying to have been mistaken."}
