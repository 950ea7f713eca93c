Eleven Tallies:
  titles: ["Eleven Tallies", "The Twelfth Candle", "What the Pipe Said"]
  terrain: underground
  land: [hills, mountains]
  clock: "The water climbs."
  timeline:
    - "The water is at the men's knees. They put out every candle but one."
    - "A second fall undoes all the digging. The water is at their belts."
    - "The pump throws a rod, and the town forms a bucket chain. {culprit} hears that the men are still knocking."
    - "The water is at their chests. {reeve} sends for a mason to cap the shaft."
    - "{culprit} carries a maul up to {holes}, and climbs down the one shaft that goes through."
    - "At dawn {culprit} knocks out the prop that holds the other way open. The water reaches the roof, and the knocking stops."
  cast:
    pumper:
      role: "the pump-keeper"
      sex: Female
      social_class: Lowborn
      look: "Greased to the elbows, with a notched lath that she reads the water by."
      wants: "Her brother and his ten men out, and no sympathy until then."
    steward:
      role: "the company's steward"
      sex: Male
      social_class: Burgher
      look: "A good black coat and a swollen jaw. Packs his tooth with brandied lint, and leans on a stick with a three-cornered ferrule."
      wants: "To be out of this valley before the owners read his books."
    chandler:
      role: "the chandler"
      sex: Female
      social_class: Burgher
      look: "A broad, sleepless widow in a blue shawl. She sheds copper hairpins, and drowns the smell of tallow in lavender water."
      wants: "Her door left shut."
    timberman:
      role: "the old timberman"
      sex: Male
      social_class: Lowborn
      look: "Bent to the height of the levels. Two fingers gone from his right hand, and eelskins tied round his knees for the ache."
      wants: "To owe nothing to anybody when he goes."
    reeve:
      role: "the reeve of the mine court"
      sex: Female
      social_class: Burgher
      look: "Small and dry, with a chain of office made of lead."
      wants: "One name, sworn to, before the town picks its own."
  places:
    pithead:
      names: ["Goodspeed Pithead", "Thin Hope Pithead"]
      icon: tower
      look: "A windlass, a tally board and some sheds, and women standing in the rain."
    level:
      names: ["the Long Level", "the Low Drift"]
      icon: cave
      look: "A lead working five feet high, which now ends in broken rock and a stub of air pipe."
    wheel:
      names: ["the Wheel Chamber", "the Pump Gallery"]
      icon: mill
      look: "A cavern halfway down the shaft, nearly filled by a groaning waterwheel."
    office:
      names: ["the Counting House", "the Assay House"]
      icon: hall
      look: "The only slate roof in the valley, with a barred hatch for paying wages through."
    row:
      names: ["Clinker Row", "Slag Lane"]
      icon: village
      look: "Forty low cottages and a candle shop. Nothing grows in the gardens."
    holes:
      names: ["the Colander", "the Pocks"]
      icon: stones
      look: "A hillside riddled with two hundred forgotten shafts, all alike."
  openings:
    - >-
      At the six o'clock bell the ground jumps, and the shaft at {pithead} coughs dust over the
      whole yard. Eleven brass tallies are still out from the board.


      An hour later {pumper.full}, the pump-keeper, shows {you} the end of a pit prop. It has been
      sawn. Her brother leads that shift. “They're knocking on the air pipe. Three days to dig
      through.” She holds up the notched lath that she measures the water by. “They've got till
      dawn. Everyone here is somebody's cousin, so I need a stranger.”
    - >-
      You are sheltering from the rain at {pithead} when a woman takes {you} by the collar and
      puts your ear to an iron pipe. Far down, someone knocks eleven times.


      “That's my brother, counting heads,” says {pumper.full}, the pump-keeper. “Eleven tallies
      off the board. Roof came in
      behind them at the six o'clock bell, and it was helped. The props were sawn.” She cuts a
      notch in a wet lath, a thumb above the last. “Three days' digging. They drown at dawn. I
      can't leave my pump, so you'll do the asking.”
  hooks:
    Academic:
      - "You check the notches on her lath twice, as any {profession} would, hoping to find that she cannot reckon. She has been generous by a quarter of an hour."
      - "You have read that drowning is peaceful, and once repeated it in company. It would be a poor time to say so to {pumper}."
    Commoner:
      - "A {profession} knows what it is to be sent somewhere unsafe by someone with dry feet. Those eleven went down for ninepence."
      - "Your own people once waited all night at a gate for news, and nobody came out to them. You have already put down your bundle."
    Knave:
      - "You have been locked in the dark yourself, which is a hazard of being a {profession}. You remember listening for feet."
      - "By morning this town will hang somebody, and you are the only one here without a cousin. It would be prudent to find them a better candidate."
    Ranger:
      - "Any {profession} knows that a burrow has two mouths. You have only ever used the knowledge against the occupants."
      - "You came over the tops today and saw every beck running brown and full. All of that is on its way down to them, and {pumper} knows it."
    Socialite:
      - "People will tell a {profession} things that they keep from their neighbours. Until tonight you have used the gift chiefly to get dinner."
      - "{pumper} has left a black handprint on your only good collar. She never asked who your family were, and you find that you want her good opinion."
    Warrior:
      - "You once had to leave people behind who were still calling out. It was the right thing for a {profession} to do, and you have been told so often."
      - "{pumper} gives her orders like the best sergeant you ever knew. You have said yes before it occurs to {you} to mention pay."
  briefings:
    - >-
      {reeve.full}, reeve of the mine court, lays it out. The props were dragged inward, with a
      chain. Whoever pulled it stood on the men's side, and left by some other way. That must come
      up in {holes}, among two hundred old shafts.


      “Three may go below without a tally. {steward.full}, the steward, who's burning papers.
      {chandler.full}, the chandler, who's barred her door. And old {timberman.full}, who passed
      those props as sound and hasn't lifted a spade. Get me the one who knows which hole. Be
      sure, because I can't hold this crowd.”
    - >-
      The men have knocked out a message, and {reeve.full}, the mine reeve, has it on a slate:
      PROPS CHAINED. PULLED FROM OUR SIDE. SAW CANDLE GO UP IN ROOF. LADDER DRAWN AFTER.


      “So there's another way, from {holes}. Two hundred shafts up there, and one soul knows
      which.” Only three people go below untallied. The steward, {steward.full}, has lit a fire
      of his own papers. The widow {chandler.full} has shuttered her candle shop. The timberman,
      {timberman.full}, who swore to those props, will not dig. “Bring me a name,” she says, “and
      don't say it loudly till you're certain.”
  crossroads:
    - "Word comes up the shaft from {pumper}: another notch. Through the soles of your feet you can feel the pump labouring. Every door you knock at is paid for in inches."
    - "A digger is carried past, asleep, and another takes his spade. The women by the tally board turn their heads together to see which way you will go."
  reckonings:
    - "{reeve} takes {you} behind the windlass and opens the court book under her cloak. Sixty people with pick handles are pretending not to listen. “One name,” she says. “I can't unsay it for you.”"
    - "{pumper} has climbed ninety rungs to show {you} the lath. There is a hand's length of clean wood left. Behind her stands {reeve}, with the irons. “I don't need why,” says {pumper}. “Who?”"
  accusations:
    steward: "Name {steward.full}, the steward."
    chandler: "Name {chandler.full}, the chandler."
    timberman: "Name {timberman.full}, the timberman."
  deaths:
    - >-
      Your cheek is against wet stone, and through it you can hear them knocking. You think of all
      the care you took to keep clear of {omen}. You get one knuckle to the rock and
      answer twice. In the morning the smith is told to stamp a twelfth tally, and has to ask round
      the yard what you were called.
    - >-
      The light has rolled somewhere out of reach. Your Dooming spoke of {omen}, and you had always
      pictured more sky. Water finds your hand, then your sleeve, in no hurry. Somewhere {pumper}
      cuts another notch, and asks whether anyone has seen that stranger, and is told that
      strangers generally do move on.
  handout:
    title: "Customs of the Mine"
    text: >-
      Every man shall take his tally from the board going down, and hang it again coming up. None
      shall go below untallied save the steward, the chandler and the timberman. Candles are
      stopped from wages. No whistling. No person shall enter the old shafts upon {holes}, nor
      graze a beast there. If shut in, go to the air pipe and knock your number, and thereafter
      one knock for A, two for B, and be brief. A man shut in is paid until the end of his shift.
      A level drowned to the roof is a grave, and shall be capped.
    signed: "{reeve.full}, Reeve"
  truths:
    steward:
      what: "{steward} found silver in the old workings, and has been taking it out by a forgotten shaft for two years. He sawed the props as the shift dug nearer, and pulled them the day it broke through."
      why: "Greed. Silver belongs to the Crown, stealing it is a hanging matter, and the men would have reported it on coming up."
      turn: >-
        The pipe starts up, and the news is all over the valley before it has finished. BROKE INTO
        OLD STOPE AT NOON. SILVER. HALF GONE. NEW PICK MARKS. There has never been an ounce of
        silver declared from this mine. Then, after a rest: TWO CANDLES LEFT. The diggers cheered
        at the first word of treasure, from habit, and now cannot look at one another. Whoever has
        been robbing that stope will have heard as well.
      late: >-
        A shout goes up: there is a light on {holes}. You run the whole way. A laden pony stands
        tethered by a thorn tree, with silver showing at the mouth of one pannier. Beside it
        {steward} folds his good coat, lays his stick on top, and picks up a maul. He lets himself
        down between the roots like a man using his own stairs.
      endings:
        triumph: >-
          The shaft is under a thorn tree. You let down the ladder, and eleven men climb it, past
          the hollow where {steward} dug the Crown's silver for two years and would have drowned
          them for finding it. {pumper}'s brother comes last, with the water at his chin. She looks
          him over as she would a valve, and then her legs go.


          The steward leaves for the assize in an ore cart. Eleven tallies are hung on the board,
          and you are asked to hang the last.
        bitter: >-
          Seven come up the ladder. The other four were the shortest, and were held up for as long
          as anyone had arms. An hour sooner would have done it, and you know where you spent the
          hour.


          {steward} is in irons by noon, explaining that the silver he stole was doing nobody any
          good, and that the shift need never have dug that way. The Crown seizes the mine and
          shuts it. {pumper} has her brother, and greases a stopped pump every morning.
        ruin: >-
          The knocking stops a little after dawn. {pumper} keeps the pump going until the following
          night, and nobody likes to tell her.


          {steward} is over the pass by then, with two years of stolen silver, and the only men who
          saw where he dug it are under ninety feet of water. You tell {reeve}, who writes it down.
          In spring you hear that he has bought a house with a fountain. The company stops the cost
          of eleven tallies from the widows.
    chandler:
      what: "{chandler} has hidden her son, a deserter, in the old workings for three years. She sawed the props as the shift dug nearer, and pulled them the day the men broke through and saw him."
      why: "Love. She meant to hold them one night while he got away, and never thought of the water. He is too ill to move, and she has chosen."
      turn: >-
        A long message comes up the pipe, and is passed from mouth to mouth until it reaches {you}.
        BROKE INTO OLD STOPE AT NOON. MAN LIVING THERE. SOLDIER COAT. BAD COUGH. CLEAN SHIRT.
        GONE NOW. There is thirty crowns on any deserter, and a rope for him. WE JOKED ABOUT THE
        MONEY, says the pipe. ONLY JOKED. The women at the board have fastened on one thing, and
        keep repeating it. Somebody has been doing his washing.
      late: >-
        Someone has seen a candle on {holes}, and you climb towards it on hands and knees. Under a
        thorn tree a young man in a soldier's coat lies coughing, too weak to stand. “Mother,
        don't,” he says. “They'd not tell.” {chandler} tucks her blue shawl round him. Then she takes
        up a maul, and goes down backwards into a hole among the roots.
      endings:
        triumph: >-
          {chandler} leads the way to the thorn tree herself, and holds the light while eleven men
          climb out. They all know by then why she shut them in: the deserter they stumbled on is
          her son, three years hidden, and she feared they would sell him.


          She goes with {reeve} quietly. The court asks each of the eleven about a soldier, and each
          says that it was very dark. {pumper} is seen afterwards carrying broth up the hill, and
          tells {you} to mind your business.
        bitter: >-
          The ladder goes down late, and eight men have the strength to climb it. {pumper}'s brother
          had stayed at the bottom to steady it.


          They find {chandler}'s son close by, the deserter she hid for three years and walled up a
          shift to keep hidden. That morning nobody is inclined to have seen nothing. Mother and son
          go to the assize in one cart, and she spends the journey keeping the rain off him.
          {pumper} pays {you} what she has, and asks {you} not to come back.
        ruin: >-
          At dawn the pipe gives nine knocks, then four, and then it runs water.


          {chandler} has kept her secret. Nobody is left who saw her son, the deserter, in his hole
          under the hill, and she has dragged him off to some other. The cough kills him within the
          month. She walks into {reeve}'s kitchen the same day and tells all of it, and asks whether
          he may be buried with the others. You hear what {pumper} answered, two valleys away.
    timberman:
      what: "Forty years ago {timberman} ran from a flood and shut a door on eleven mates. They are still at work down there, and he has walled up eleven more to relieve them."
      why: "The dead have knocked under his bed every night since, asking when their shift ends. He promised."
      turn: >-
        The news comes up from the pipe in a whisper. The men knocked their number, eleven, and
        then something lower down knocked eleven too. Now they are spelling, very fast. LIGHTS
        UNDER THE WATER. MEN IN OLD STYLE CAPS. THEY ASK ARE WE THE RELIEF. A grandmother at the
        board sits down in the mud. There was a flood forty years ago, she says, and that shift was
        never got out. Somebody has promised them something.
      late: >-
        Every puddle in the valley begins to shiver, in time, as if to picks. It is strongest
        towards {holes}, and you follow it up. {timberman} is kneeling by a thorn tree with a maul
        on his shoulder, talking down a hole. “Forty years, lads, I know. Your relief's here. I've
        only to shut the door.” He swings his legs in, and drops from sight.
      endings:
        triumph: >-
          Eleven men come up the shaft by the thorn tree, none of them looking down. Below are the
          green lights of the shift that {timberman} left to drown forty years ago, and tried
          tonight to relieve with living men.


          He tells it all to {reeve}. It is {pumper} who thinks of hanging the old shift's tallies
          on the board, and ringing the bell for the end of work. Wet footprints cross the yard,
          going home. By breakfast her pump is sucking air.
        bitter: >-
          You count six up the ladder. The other five had already picked up their tools, the
          survivors say, and walked down into the water as if they had been called by name.


          So {timberman} has relieved five of the mates he left to drown forty years ago. He sits
          in {reeve}'s lock-up, apologising to the floor for the rest. {pumper}'s brother lives, but
          will not sleep on a ground floor again. No shift in that mine is ever afterwards made up
          to eleven.
        ruin: >-
          At dawn eleven men walk down off the hill in caps forty years out of fashion, streaming
          water. They nod to {timberman}, who once shut a door on them and has now found them their
          relief. They go into the burial ground and lie down. He is dead by noon, looking rested.


          The knocking in the pipe never stops. It has only slowed to a working pace. {pumper} knows
          her brother's stroke, and you notice that she has started counting the men who go by.
  scenes:
    - name: The Near Side
      kind: first
      place: level
      lead: "Go below and look at where the props were sawn."
      text: >-
        Sixteen ladders down, the diggers are passing rock backwards between their legs. The
        sawing must have taken several nights, and whoever did it needed somewhere to hide when the
        watchman came by. There is such a place: a slot in the wall, half under the fall, with a
        slab hanging over it by one corner. Candles go out in the draught there. The ganger says
        he can spare nobody to shore it.
      prompt: "The diggers have each told someone what to do with their boots. Who would you want told, and what?"
      word: SLAB
      approaches:
        - choice: "Slide in under the slab without touching it."
          test: Coordination
          difficulty: Routine
          success: {text: "You breathe out and go in on your back, with the slab passing your nose like a lid. Inside there is room to crouch, and to nurse a flame."}
          failure: {text: "Your heel catches. The slab settles on your ankle until something cracks, and you drag the leg in after {you}. Someone passes in a lantern.", costs: [hurt]}
        - choice: "Lever the slab aside with a crowbar."
          test: Athletics
          success: {text: "It walks over on its corner and lies down. The ganger grunts, lends {you} his lantern, and says there is work here if you live."}
          failure: {text: "It comes a finger's width at a heave. By the time the gap will admit your head and a lantern, your arms are jumping and you can taste pennies.", costs: [strain]}
        - choice: "Send a conjured light in ahead."
          spells: [Candlelight, "Will o' the Wisp", Hat-trick]
          success: {text: "The spell gives {you} something small that glows, and you coax it in under the slab. Lying flat, you can see the whole hiding place. The diggers take care not to notice."}
      finds:
        steward:
          text: "Sawdust, and a ledge where someone sat. The clay beside it is pricked all over with small three-cornered dents, as if by a person tapping something while they waited. Among them lie what you take for grubs. They are little plugs of lint, bitten flat, and they smell of good brandy."
          note: "Three-cornered dents in the clay, and bitten plugs of brandied lint."
        chandler:
          text: "Someone swept the sawdust into a tidy heap. The roof is low, and has raked something out of their hair: a bent pin, of copper. Everything else down here smells of wet stone and men. This one corner smells of lavender."
          note: "A copper hairpin, and a smell of lavender."
        timberman:
          text: "Whoever hid here pushed off from the clay to stand, and left a handprint: a thumb, two fingers, and then smooth clay. In the sawdust lies a strip of something like black ribbon, still knotted in a loop. It is greasy, and smells faintly of river."
          note: "A handprint short of two fingers, and a loop of eelskin."
    - name: The Choked Pump
      kind: first
      place: wheel
      lead: "Find out why the pump has been drawing badly since the fall."
      text: >-
        The wheel is thirty feet high and turns in the dark a yard from your face. {pumper} shouts
        that the sluice behind it was wedged half shut this afternoon, to draw her away from the
        ladders while somebody went by. She has been working round it ever since. To stop the wheel
        would cost the men a foot of air. The only way to the sluice is through the spokes.
      word: SPOKE
      approaches:
        - choice: "Learn the beat of the spokes, and step through."
          test: Awareness
          difficulty: Routine
          success: {text: "One spoke is missing, and the wheel knocks just before the gap comes round. You walk through on the knock, and kick the wedge out of the sluice."}
          failure: {text: "You go on the wrong beat. A spoke takes {you} under the ribs and posts {you} through to the far ledge, where you lie until you can pull out the wedge.", costs: [hurt]}
        - choice: "Duck under the wheel, through the tailrace."
          test: Toughness
          success: {text: "The cold shuts on your skull. Four paddles go over, and you come up on the far side beside the sluice, and work the wedge loose."}
          failure: {text: "The race throws {you} back three times. After the third, {pumper} has to go and find a rope, and much of an hour has gone before the wedge is out.", costs: [time]}
        - choice: "Put a spell on yourself and jump."
          spells: ["Ægis", Indomitable Spirit, Hasten Speed]
          success: {text: "With the spell humming in your bones you go through the wheel, and arrive none the worse. “Don't show the apprentices that,” bawls {pumper}, as you draw the wedge."}
      finds:
        steward:
          text: "The wedge was rammed home with the tip of something, which has stamped a neat triangle in the wood a dozen times. On the dry end of the ledge somebody has spat out a plug of lint, with the print of a back tooth in it. You sniff it, against advice. Brandy."
          note: "A wedge stamped with triangles, and a spat-out plug of brandied lint."
        chandler:
          text: "To keep it from slipping, the wedge was wrapped in a rag, and the rag was fastened with a twist of copper wire. You straighten it out, and it is a hairpin. The dry end of the rag still smells of lavender."
          note: "A wedge bound with a copper hairpin, in a rag that smells of lavender."
        timberman:
          text: "The sluice post is thick with grease, and someone has gripped it hard. You lay your own right hand over the mark, and have two fingers left over. A nail at knee height has torn off a thong of dried skin, too thin for leather, with a trace of fin."
          note: "A grip short of two fingers, and eelskin caught at knee height."
    - name: Forty Feet of Chain
      kind: first
      place: pithead
      lead: "Ask at the company store who took a saw and a chain."
      text: >-
        The storeman has not lost so much as a nail in nineteen years, and says so twice, standing
        in front of the door. Behind him you can see a long clean stripe on a dusty wall. Anything
        missing comes out of his wages, and a chain is a year's worth. “There's been no theft,” he
        says. His son-in-law is one of the eleven, and he is crying steadily as he says it.
      prompt: "The storeman cannot afford to tell the truth. What is the largest thing you have kept quiet about for money?"
      word: STRIPE
      approaches:
        - choice: "Offer to swear the chain was drawn for the rescue."
          test: Bargain
          difficulty: Routine
          success: {text: "He writes it in the book, blots it, and becomes a different man. It went last week, with a saw, by the back window. He has touched nothing since."}
          failure: {text: "He wants it in writing, and then witnessed, and then thinks that the witness may talk. It is a long while before he shows {you} the back window.", costs: [time]}
        - choice: "Tell him to move, or be moved."
          test: Intimidate
          success: {text: "He seems grateful to have it taken out of his hands. He even holds the lantern, and points out the back window, where the thief came in."}
          failure: {text: "He will be moved, then. He clings to the doorpost like a calf, and you are blown and shaking by the time you have hauled him off and found the forced window.", costs: [strain]}
        - choice: "Offer him a charm against the next thief."
          spells: [Warding, "Robber's Misery", Bewitched]
          success: {text: "You work the spell on his key, and explain what it will do. He has wanted such a thing all his life, and takes {you} straight to the forced window."}
      finds:
        steward:
          text: "The shutter was prised open with a metal point that left a three-sided hole. The same holes cross the mud outside, one to every second step. The thief tied a handkerchief round the chain to quiet it, and lost it on the sill. It reeks of brandy, and has a bitten plug of lint in its folds."
          note: "Three-sided holes at every second step, and a plug of brandied lint."
        chandler:
          text: "The catch was lifted from outside with a copper hairpin, which is still jammed in it. The thief was broad, and the window is not, and the sacking round the frame has had a good wipe of them. Among the tar and rope, it smells distinctly of lavender."
          note: "A copper hairpin in the window catch, and a smell of lavender."
        timberman:
          text: "The thief found the sill hard going, and knelt on it, leaving an oily smear that the store cat is still licking. It smells of eel. Two hands took hold of the dusty frame. You count the marks, thumbs and all, and make it eight both times."
          note: "A knee-smear of eel oil, and the marks of only eight fingers."
    - name: Two Hundred Holes
      kind: first
      place: holes
      lead: "Search the hillside of old shafts for the culprit's trail."
      text: >-
        By lantern the hill looks like something that has been left to the moths. Some shafts have
        a wall round them, and some have only longer grass. There is no trying them all. But
        somebody came down from here after the bell, in a hurry, and must have crossed the boundary
        wall. It is a mile long. Below your feet, now and then, a stone lets go and falls for a
        good while.
      word: STILE
      approaches:
        - choice: "Cast along the sheep tracks for fresh marks."
          test: Survival
          difficulty: Routine
          success: {text: "Sheep know what will bear them, and so did your quarry. The rain has had the upper trail, but the lower end leads to a stile under a holly."}
          failure: {text: "The turf opens. You hang by your armpits over nothing, listening for the clods to land, and they never do. Crawling away, you blunder into a sheltered stile.", costs: [fright]}
        - choice: "Recall the shepherds' rhyme for crossing such ground."
          test: Folklore
          success: {text: "“Rush and nettle, stand and settle. Where it's green, you'll not be seen.” You keep to the nettles, and they bring {you} to a stile, dry under a holly."}
          failure: {text: "You have the rhyme backwards, and it leads {you} on to an island among pits. Getting off again is slow work. The stile, when you find it, is close to where you began.", costs: [time]}
      finds:
        steward:
          text: "Somebody has used this stile for years, and always with a prop: the step is pitted with tiny triangles, old and new. They rested here, too. A crack in the wall is stuffed with bitten plugs of lint, hundreds of them. The newest smells of better brandy than a miner ever tasted."
          note: "A stile pitted with triangles, and years of brandied lint."
        chandler:
          text: "Somebody crosses here daily, ducking under the holly, and it has taken its toll. You pick five copper hairpins out of the twigs, four of them green with age. Where the climber rested, out of the rain, the moss smells of lavender."
          note: "Years of copper hairpins in the holly, and a smell of lavender."
        timberman:
          text: "Somebody with bad knees sat here to tie something on afresh, and threw away the old one: a flat, dry eelskin, creased from knotting. The moss on the post has been worn off by years of the same grip, in the shape of a thumb and just two fingers."
          note: "A cast-off eelskin garter, and a grip of a thumb and two fingers."

    - name: The Brasses
      kind: danger
      place: wheel
      text: >-
        You are on your way to {reeve} when the beat of the pump goes lame, and you make for {wheel}.
        {pumper} is away down the rods, hunting the cause. The cause is on the gantry with a
        spanner, putting the bearings in a sack. He has come over from the next valley on hearing
        the news. “Pit's finished,” he says reasonably. “It'd only go to waste.”
      prompt: "Your Dooming spoke of {omen}. On a wet plank above a turning wheel, why does that come back to you now?"
      approaches:
        - choice: "Fight him for the bearings, here on the gantry."
          fight: Claim Jumper
          foe_name: "The brass thief"
          weapon: Spanner
          text: "He sets the sack down where it will be safe, and shifts his grip. The gantry is two planks wide, and the wheel goes by on your left like a wall falling for ever."
          allies:
            foe: Claim Jumper
            name: wrecker
            plural: wreckers
            weapon: Crowbar
            text: "A whole pump is too much for one man to steal. He bangs on the rail, and fetches {allies} up from under the gantry, hung about with the company's piping."
          success: {text: "He ends up on the planks with no more opinions. {pumper} steps over him, counts the brasses, and has them back in before you have your breath."}
          failure: {text: "He leaves {you} on the planks and takes the sack. {pumper} has to whittle new bearings out of a pick handle, and all that while the pump stands still.", costs: [time]}
        - choice: "Raise a shout, and run him down when he bolts."
          chase: Claim Jumper
          foe_name: "The brass thief"
          pursuing: true
          text: "He takes to the ladders with forty pounds of brass on his back. You climb after him, with the grit from his boots falling in your eyes."
          success: {text: "At the fifth landing you get a hand on the sack, and he has to choose between it and the ladder. You carry it back down to {pumper}."}
          failure: {text: "He draws ahead, and would be clear if he had not taken a blind turning. He comes back down the ladders faster than he went up, and corners {you} on the gantry.", then_fight: true}
        - choice: "Make him let go of the sack by magick."
          spells: [Cack-handed Grasp, Magick Missile, Pinprick, Shut-eye]
          success: {text: "The spell takes him in the middle of a sentence, and the sack hits the planks. When he is able to leave, he does. {pumper} has the pump running true in minutes."}
    - name: Off the Chain
      kind: danger
      place: pithead
      text: >-
        You cut back through the ore shed at {pithead}, and somebody drops the bar across the door
        behind {you}. By the time you have your eye to the crack they have gone. So your questions
        have been noticed. The company keeps a mastiff in here to discourage pilfering, and you can
        see its collar, lying unbuckled in the lamplight. You have always been careful about
        {omen}, as your Dooming advised, and it now seems too narrow a precaution. Between the
        bins, claws click on the flags.
      approaches:
        - choice: "Put your back to the door and meet the dog."
          fight: Mastiff
          foe_name: "The company's mastiff"
          weapon: Jaws
          text: "It is grey all over with lead dust, and does not bark. It has been taught to go for the arm that carries things."
          allies:
            foe: Mastiff
            name: yard dog
            plural: yard dogs
            weapon: Jaws
            text: "Whoever unbuckled that collar opened the kennels too. The lamp picks out {allies} on top of the bins. Nobody has thought about feeding time since the bell."
          success: {text: "The dog has had enough of the company's business. You knock the pins out of the hinges and step into the yard, where everyone is looking the other way, at the shaft."}
          failure: {text: "It drags {you} behind the bins and stands guard, as it would over any stolen goods. A long time passes before a carter comes in for sacks and calls it off.", costs: [time]}
        - choice: "Run for the ore chute at the far end."
          chase: Mastiff
          foe_name: "The company's mastiff"
          text: "The shed is sixty yards long and heaped with crushed ore, which slides back a step for every two. The dog knows where the floor is."
          success: {text: "You go down the chute head first, and land in a cart. Above {you} a great grey face fills the hatch, and drips."}
          failure: {text: "The hatch of the chute is padlocked. You give it one more pull, in case you were mistaken, and turn round.", then_fight: true}
        - choice: "Throw the dog off your scent with a spell."
          spells: [Haunting, Hat-trick, Trackless Step]
          success: {text: "The spell leaves the dog quite sure that its business lies at the other end of the shed. While it searches there, you climb the bins and get out through the louvres."}
    - name: Flooded Out
      kind: danger
      place: level
      text: >-
        A digger comes to fetch {you}. He has heard someone moving in a side passage off {level}, and
        hopes it is one of the eleven. You crawl in alone. The water is driving out everything
        that lives below, and what comes to meet {you} is white, and has skin where its eyes should
        be. It clicks its tongue, and listens. The passage is too tight to turn in.
      prompt: "Your Dooming spoke of {omen}. With rock touching both your shoulders, do you find that a comfort?"
      approaches:
        - choice: "Fight it on your elbows."
          fight: Blind Delver
          foe_name: "The thing from below"
          weapon: Digging Claws
          text: "There is no room to swing, for either party. It has spent its life digging with those hands, and it proposes to get past {you} by the same method."
          allies:
            foe: Blind Delver
            name: blind burrower
            plural: blind burrowers
            weapon: Digging Claws
            text: "It clicks twice, and is answered. The side of the crawl falls away, and you are sharing the dark with {allies}, wet to the neck and wanting the same way out."
          success: {text: "You back out over the wet stones, a knee at a time. “Was it one of ours?” asks the digger. You see that it wore the rags of a belt, and say no."}
          failure: {text: "It goes over {you} like a plough, and away. You are pulled out by the ankles, and for some time cannot make them understand that you want more candles lit.", costs: [fright]}
        - choice: "Press into a crack and let it go by."
          test: Stealth
          success: {text: "It clicks at your knee, and decides that you are rock. The whole cold length of it slides past. It is carrying a smaller one, and keeping its head above the water."}
          failure: {text: "Your stomach, which has had no supper, speaks. The white head swings round until its ear is lying against your chest.", then_fight: true}
        - choice: "Baffle its hearing with a spell."
          spells: [Hush, Sanctuary, Haunting, Shut-eye]
          success: {text: "Under the spell it loses all notion of {you}, and lies with its long ears drooping. You go out backwards, and have the digger roll a tub across the hole."}

    - name: The Stove
      kind: suspect
      suspect: steward
      place: office
      lead: "Call on {steward} while he still has papers to burn."
      text: >-
        The stove in {office} is red to the second joint of its pipe. {steward} sits before it in
        his shirtsleeves, with his back to {you}, feeding it from a deed box a few sheets at a
        time. “Old laundry lists,” he says thickly. “The company feels this keenly. There will be
        a ham for each family.” There is about an inch of paper left, and something under it.
      prompt: "The steward prices a miner at one ham. What is the lowest price that has ever been put on you?"
      word: HAM
      approaches:
        - choice: "Claim to come from the owners, and demand the box."
          talk: Guile
          to: steward
          success: {text: "You mention an audit. He gets up so fast that the box slides off his knees, and stands at attention while you go through it."}
          failure: {text: "He asks which owner, and after the health of each. It takes a weary while to run out of lies, and only when he goes to shout for a clerk can you get at the box.", costs: [time]}
        - choice: "Snatch the box from under his hand."
          test: Coordination
          difficulty: Routine
          success: {text: "You hook it away with a foot as he reaches, and he puts a handful of nothing into the stove. You retire behind the desk to look."}
          failure: {text: "He shoves the whole box into the stove, and you go in after it to the wrist. You tip it out on the floor, with the skin already rising.", costs: [hurt]}
        - choice: "Upset his tidy burning with a spell."
          spells: [Gust of Wind, Cack-handed Grasp, Haunting]
          success: {text: "At the spell he starts violently, and papers go all over the room. While he crawls after the ones under the desk, you attend to the rest."}
      finds:
        steward:
          text: "From the bottom comes a cake of unstamped silver, wrapped in today's shift list. All eleven names are struck through. You pocket it. “Samples,” he says, on a gust of brandy, and packs fresh lint against his bad tooth. His stick, as he shows {you} out, leaves little triangles in the floorboards."
          note: "Brandied lint, and a three-cornered ferrule. Proof: unstamped silver, wrapped in a struck-out shift list."
        chandler:
          text: "Weekly inspections, nine years of them, all invented. He is terrified of the pit and has never been past the first ladder. At six he was five miles off, begging a rival firm for a post, and here is their refusal, dated and timed. “Ask who buys so much cough mixture,” he says spitefully."
          note: "He forged his inspections, and was five miles away at six. Somebody buys a lot of cough mixture."
        timberman:
          text: "They are his reports on the workings, copied from a book: ladders make him faint, and he has never been down. A toll ticket shows that he was on the far side of the pass at six, looking for another post. One older paper he has spared. It records a flood, and a single survivor."
          note: "He has never dared go below, and a toll ticket clears him. An old flood had one survivor."
    - name: The Pony
      kind: suspect
      suspect: steward
      place: office
      lead: "See what {steward} is loading in the stable yard."
      text: >-
        Behind {office} a pony stands ready in the rain, with sacking tied round its hooves. Its
        panniers are strapped. The steward's clerk, who is sixty, has been told to hold its head
        and see nothing, and is doing both. Through the window you can make out {steward} going
        from drawer to drawer. He will be a few minutes yet, and the pony has already put its ears
        back.
      word: PANNIER
      approaches:
        - choice: "Creep up on the off side and unstrap a pannier."
          test: Stealth
          difficulty: Routine
          success: {text: "The rain covers the noise of the buckle. You are in to the elbow before the clerk notices, and he only sighs and looks at the sky."}
          failure: {text: "The pony waits until you have the strap undone, and then kicks {you} across the yard. The pannier comes too. “He does that,” says the clerk.", costs: [hurt]}
        - choice: "Ask the clerk whether he is being taken along."
          test: Charm
          success: {text: "It had not occurred to him that there is only one pony. He thinks about thirty-one years of service, and undoes the straps for {you} himself."}
          failure: {text: "He will look away only if you take over all his duties. You have carried two trunks and a clock down from the attic before he remembers to drop the pannier.", costs: [strain]}
      finds:
        steward:
          text: "Under the shirts are a brandy flask and a roll of lint, and under those a cake of unstamped silver. Its wrapper is today's shift list, with every name crossed out. You have it in your coat when {steward} comes out, holding his jaw, and stabbing three-cornered holes in the mud with his stick."
          note: "Lint and brandy, and a stick that leaves triangles. Proof: unstamped silver in a crossed-out shift list."
        chandler:
          text: "Shirts, and the company's spoons. He is running because he signed for inspections that he never made. “Can't go down, sir can't,” says the clerk. “Screams. And at six I was holding his head for the tooth-drawer at the crossroads inn, with the whole taproom watching.”"
          note: "He is fleeing over faked inspections. At six a whole inn saw him with the tooth-drawer."
        timberman:
          text: "Linen, and a letter of resignation confessing that he has been too frightened to inspect the mine for nine years. The clerk was with him at six, on the coach road, with a carrier and a broken axle. “It's forty years tonight since the big flood,” he adds. “Funny, that.”"
          note: "He never dared inspect the mine, and was on the coach road at six. Tonight is the anniversary of a flood."
    - name: Shut Shop
      kind: suspect
      suspect: chandler
      place: row
      lead: "Get {chandler} to unbar her door."
      text: >-
        Every door in {row} stands open tonight but one. The diggers have sent twice for candles,
        and {chandler} has pushed them out through the cat hole and taken no money, which has
        frightened people more than the fall did. You can hear her breathing on the other side of
        the planks. “How long have they got light for?” she asks. “Has anybody said?” Round the
        side, a hatch leads down to the rendering cellar.
      prompt: "She asks how long their light will last. What is the longest you have spent in the dark, and how did you pass it?"
      word: WICK
      approaches:
        - choice: "Sit down on the step and talk to her gently."
          talk: Charm
          to: chandler
          success: {text: "You tell her what you know of the men, without blaming anyone. After a time the bar scrapes. She lets {you} in among the vats, and goes to see to a kettle."}
          failure: {text: "She weeps, and stops, and asks it all over again. Your legs have gone dead on the step before she lets {you} in, and then only because the neighbours are looking.", costs: [time]}
        - choice: "Hold your breath and go in through the rendering cellar."
          test: Toughness
          difficulty: Routine
          success: {text: "Twenty years of mutton fat have soaked into those walls. You get across on one breath, and come up through the shop floor. She has not the spirit to scream."}
          failure: {text: "You have to breathe halfway. You arrive in the shop on all fours, emptied and grey, and she looks down at {you} and goes to fetch a cloth.", costs: [strain]}
      finds:
        chandler:
          text: "She has drenched herself in lavender water against the tallow, and her hair is coming down, one copper pin at a time. While her back is turned you lift a bundle from behind the vat. It is a company saw, wrapped in a young man's shirt. She lives alone. You take it."
          note: "Lavender water, and copper hairpins. Proof: a company saw, wrapped in a man's shirt."
        steward:
          text: "She snaps a candle to show {you}. The bottom third is clay. She has cheated them for years, and now they will be in the dark by midnight. At six she was holding the light at a birth next door, before five women. “I did wonder who wanted so much charcoal,” she says. “You'd think they were smelting.”"
          note: "Her candles are part clay. She was at a birth at six. Somebody has been smelting."
        timberman:
          text: "Her pit candles are plugged with clay, and burn four hours instead of six. She cannot face the wives. From three until seven she was at a lying-in, and the midwife, fetched to the window, confirms it. “Someone leaves eleven of mine burning on the hill every year,” she says. “I never knew who for.”"
          note: "She sells short candles, and the midwife clears her. Somebody lights eleven on the hill each year."
    - name: The Candle Store
      kind: suspect
      suspect: chandler
      place: level
      lead: "Follow {chandler}, who has slipped out with a basket."
      text: >-
        She leaves by her back door with an empty basket, and to your surprise she goes down the
        mine. You keep two ladders above her. Near the mouth of {level} she has a store cut in the
        rock, with an iron gate, and the water is already over its sill. She locks herself in, and
        shades her light. You hear boxes being dragged about, and a low voice going on and on.
      word: BASKET
      approaches:
        - choice: "Wade up to the gate in the dark, and listen."
          test: Eavesdrop
          difficulty: Routine
          success: {text: "It is the eleven names, over and over, with “I'm sorry” for an amen. When at last she opens the gate, you are standing in it, and she backs away among the boxes."}
          failure: {text: "You edge closer, and step off into the drain. The black water closes over your head, and something soft bumps your face. She has to unlock the gate to fish {you} out.", costs: [fright]}
        - choice: "Rattle the gate and question her in the reeve's name."
          talk: Interrogation
          to: chandler
          difficulty: Easy
          success: {text: "You ask what sort of person does her stocktaking tonight. You ask it three times, in the same voice. The key turns, and she stands aside."}
          failure: {text: "She blows out her light and keeps still. You stand thigh deep in the flood, repeating yourself, and can no longer feel your legs when at last she gives in.", costs: [strain]}
      finds:
        chandler:
          text: "She has dropped something behind the boxes, and you get it under your arm unseen: a company saw, rolled in a man's darned shirt. “Only stock,” she says, pushing a copper pin back into her hair. It falls straight out again. You can smell her lavender water all the way up the ladders."
          note: "Copper hairpins, and lavender water. Proof: a company saw, rolled in a man's shirt."
        steward:
          text: "She came to take away her stock before the diggers use it. The candles are clay inside, and the shift has half the light it paid for. At six she was delivering the ganger's daughter of twins. You shout along the level, and the ganger shouts back that it is so."
          note: "She is hiding clay-cored candles. The ganger swears she was delivering his grandchildren at six."
        timberman:
          text: "The basket is full of candles, and a broken one shows a core of clay. That is what she sold the eleven. But she was at a childbed all afternoon, and a passing digger, the father, swears to it. “I hate this store,” she says. “There's picks going under the floor, on holidays too.”"
          note: "She sold the shift bad candles, but was at a childbed at six. She hears picks below the lowest level."
    - name: The Axe
      kind: suspect
      suspect: timberman
      place: pithead
      lead: "Ask {timberman} why he is not digging."
      text: >-
        He is sitting in the dark behind the prop stacks, with a sack over his lap and his axe on
        the ground in front of him. The rescue is crying out for timber, and apprentices are
        cutting it wrong within his hearing. “Fifty years, and I never lost a roof,” says
        {timberman}, without looking round. “It's the axe. Somebody's overlooked it. I'll not touch
        it again.”
      prompt: "The old man blames his axe. What have you blamed, when you could not bear it to be you?"
      word: AXE
      approaches:
        - choice: "Lift the ill luck from his axe in the old way."
          test: Folklore
          difficulty: Routine
          success: {text: "Salt, spit, and three times under the left leg. He listens closely, and allows that it was properly done. He throws off the sack, and makes room for {you}."}
          failure: {text: "You go the wrong way about, and he makes {you} begin again with fresh salt, from across the town. Only after that will he put the sack aside and talk.", costs: [time]}
        - choice: "Cut a prop so badly that he has to interfere."
          test: Athletics
          success: {text: "He bears it for nine strokes. Then the sack goes flying, and he is beside {you}, calling {you} a butcher. After that he can hardly refuse to talk."}
          failure: {text: "You do it worse than you meant to, and the axe glances into your shin. That fetches him. He sits {you} down on his own coat, and binds it with the sack.", costs: [hurt]}
        - choice: "Go over the axe with real magick."
          spells: [Anoint Weapon, Dispel Magick, Wytchsight]
          success: {text: "You work the spell, and can tell him honestly that there is no curse on it now. He does not seem much comforted, but he pushes the sack away and talks."}
      finds:
        timberman:
          text: "He rubs his knees, which are tied up in eelskins, with a right hand that stops at the middle finger. Something has slid from his coat, and you put your foot on it. It is a string of eleven tallies, green with age. On the back of each, freshly scratched, is a name from tonight's shift."
          note: "Eelskin garters, and two fingers gone. Proof: eleven old tallies, scratched with tonight's names."
        steward:
          text: "He talks to a spot beside your head. Both his eyes are clouded: he has been passing props by feel for a year, and thinks he missed a rotten one. At six a pedlar oculist had him bandaged in the market, before a crowd. “There's a pony goes up that hill nights,” he says. “Comes down heavier.”"
          note: "He is nearly blind, and was with an oculist at six. He has heard a laden pony on the hill."
        chandler:
          text: "You hold up the lantern, and he does not blink. He is all but blind, and has hidden it to keep his cottage. The apprentice who leads him about was with him in this yard at six, and so were three sawyers. “I've good ears, though. There's been a cough in the old workings three winters.”"
          note: "He hides his blindness, and four people had him in sight at six. He has heard coughing in the old workings."
    - name: The Propped House
      kind: suspect
      suspect: timberman
      place: row
      lead: "Search {timberman}'s cottage before he comes home."
      text: >-
        His is the last house in {row}, and he has timbered it like a level. Props stand every
        yard between the floor and the ceiling, with cords strung from one to the next. The bed is
        slung from the rafters. Next door a woman sits on her step, shelling peas for a supper
        that nobody is coming to, because her hands need something. She has lived there thirty
        years.
      word: PEAS
      approaches:
        - choice: "Work through the house, prop by prop."
          test: Scrutinize
          difficulty: Routine
          success: {text: "One prop carries no weight, and is worn smooth at shoulder height. It lifts out, and there is a tin behind it. You have the lid off when you hear him at the gate."}
          failure: {text: "You trip a cord, and the light goes out. Wherever you turn there is a post, and you are sobbing for air when you knock down a tin. Then the gate creaks.", costs: [fright]}
        - choice: "Help the neighbour with her peas, and gossip."
          test: Rumor
          success: {text: "By the bottom of the bowl you know that he was the only one to come out of the old flood, and where he keeps his tin. You fetch it just as he turns in at the gate."}
          failure: {text: "Her man is one of the eleven, and you have to hear how they met. It is a long story. She mentions the old man's tin at last, and you barely reach it before he does.", costs: [time]}
      finds:
        timberman:
          text: "In the tin are eleven tallies on a string, forty years green, each with a living man's name newly scratched on the back. You take them, and pass him on the path. Eelskins are knotted below his knees. He touches his cap to {you} with a thumb and the two fingers he has."
          note: "Eelskins at the knee, and a maimed hand. Proof: eleven old tallies, bearing living men's names."
        steward:
          text: "The tin is full of eye salves. He comes in hand over hand along the cords, and walks straight into {you}. He is going blind, and dreads that he passed a bad prop. He could no more cross that hillside than fly, and at six, the neighbour calls, she was cutting up his dinner."
          note: "He is too blind to cross the hill, and was with his neighbour at six."
        chandler:
          text: "Eye drops, six kinds. The cords are how he finds his bed, and he begs {you} not to tell the company. The neighbour had him at her table when the bell rang. “I smell new bread going by to the hill, every night,” he says. “Who'd take bread up there?”"
          note: "He is secretly blind, and was next door at six. Somebody carries bread to the hill each night."

    - name: The Pipe
      kind: aid
      place: level
      text: >-
        Soon after that message the men stop answering. You go down to {level}, where the lad who
        minds the pipe has knocked until his knuckles split. At last something comes back, slowly,
        from {pumper}'s brother. MEN WANT TO LIE DOWN. GIVE ME A REASON. The pipe is as wide as a
        wrist, and he has just got a cord through it that will draw something small. The lad holds out the
        hammer.
      prompt: "Every letter has to be knocked out by hand. What is the shortest reason you know for staying alive?"
      approaches:
        - choice: "Take the hammer and keep them answering."
          test: Resolve
          success:
            text: "You ask each man what he wants for breakfast, and will not leave off until he says. By the eleventh they are quarrelling about kidneys. It is as good as a night's sleep to hear them."
            costs: [rest]
            word: HAMMER
            payoff: &hammer "Then it comes up through the ground, from men who had nearly given up: eleven picks striking the rock together. The face in front of {you} flinches at every stroke."
          failure: {text: "Halfway through a word, you understand that the man answering is dictating his will. You take it all down. It concerns a ferret and a pair of boots, and your hand will not keep still.", costs: [fright]}
        - choice: "Send your keepsake through, and say you are coming for it."
          keepsake: true
          success:
            text: "You tie on your keepsake, or as much of it as will fit, and the cord takes it. There is a long pause. WHAT IS IT, they ask, and then: WILL KEEP IT DRY."
            word: HAMMER
            payoff: *hammer
    - name: The Wives
      kind: aid
      place: pithead
      text: >-
        The news leaves the women at {pithead} very quiet. They have set up a trestle with broth,
        bandages and eleven folded sheets, being people who prepare for both outcomes. The eldest
        has lost a father and two husbands down this shaft. She stops {you} with a ladle. “You've
        nobody down there,” she says. “You can walk off whenever you like. Why should we stand
        behind you?”
      prompt: "One of the eleven sheets has a wedding monogram on it. Who would bring a sheet for you?"
      approaches:
        - choice: "Tell her plainly what you have done tonight, and why."
          test: Charm
          difficulty: Routine
          success:
            text: "She hears {you} out, and lowers the ladle. Then you are pushed down on a bench, and three women who have waited all night to nurse somebody make do with {you}."
            costs: [mend]
            word: LADLE
            payoff: &ladle "There is a shuffle of clogs behind {you}. The women have followed from the tally board, and they stand in a row, each with a folded sheet over her arm, saying nothing."
          failure: {text: "It comes out sounding like a speech. She says that if you want to help, there is water to carry, and you have carried twenty buckets before you can decently stop.", costs: [strain]}
        - choice: "Hang your keepsake on the tally board as a pledge."
          keepsake: true
          success:
            text: "You hang your keepsake on a spare nail, under the eleven empty ones. What goes on that board belongs to the pit. She nods, and goes over {you} with the liniment, as she would one of their own."
            costs: [mend]
            word: LADLE
            payoff: *ladle
    - name: The Broken Rod
      kind: aid
      place: wheel
      text: >-
        On top of that news comes a crack from the shaft, and silence where the pump was. You find
        {pumper} in {wheel}, lying under a parted rod with both arms round it. The pin has sheared
        and gone down the sump. “I want something to jam in this, or someone to hold it while I
        forge one,” she says, quite calmly. “I'd do both, but I seem to have started shaking.”
      approaches:
        - choice: "Take the weight of the rod while she makes a pin."
          test: Toughness
          success:
            text: "You hold it for two hundred hammer strokes. When the pump draws again she gives {you} her own stool by the forge, and half a cold pie. “Shout when you need me.”"
            costs: [rest]
            word: PIN
            payoff: &pin "{pumper} has left her pump to an apprentice for the first time in nine years. She arrives at your elbow, and holds out the wet lath where its notches can be counted."
          failure: {text: "Your grip goes, and the rod comes down across your collarbone. She gets it pinned in the end, with two diggers, and has no attention left to spare for {you}.", costs: [hurt]}
        - choice: "Give her your keepsake to pack the joint."
          keepsake: true
          success:
            text: "She binds your keepsake into the joint with a nail and a fathom of wire. The first stroke crushes it, and the second lifts water. “That was something to you,” she says. “I'll remember.”"
            word: PIN
            payoff: *pin

    - name: The Kibble
      kind: temptation
      place: level
      text: >-
        You are at the foot of the shaft, after a last look at the water, and {reeve} is waiting at
        the top. The hoisting bucket holds one. A digger with a crushed foot has just been propped
        beside it, and has fainted. If he goes first, you have sixteen ladders to climb. The
        hooker-on says it is your business that matters, and looks at the wall. Your friends speak
        of your {order}, and your enemies call the same thing {chaos}. The bucket will hold either.
      prompt: "Eleven lives against one foot is easy arithmetic. When did you last do a sum like it, and was the answer right?"
      approaches:
        - choice: "Put the digger in the bucket, and climb."
          success:
            text: "He goes up past {you} at the second ladder, turning slowly. There are fourteen more, and you can hear the water ticking on the rungs below the whole way."
            costs: [time]
            word: RUNGS
            payoff: "The digger who rode the bucket keeps his foot. He walks nine miles on it, weeks later, to bring {you} a jar of pickled eggs, and cannot think of anything to say."
        - choice: "Step over him and ride up."
          success:
            text: "It takes three minutes. He comes round as you lift off, and watches {you} rise. At the top the bucket is wanted for timber, and you do not mention him."
            costs: [shame]
            word: BUCKET
            payoff: "The digger you stepped over lay two hours at the shaft foot, and lost the leg. He whittles pegs for a living now, and has taught his family your name."
    - name: The Sluice
      kind: temptation
      place: row
      text: >-
        On your way to {reeve} you pass the leat above {row}. It is brimming, and leaking into the
        mine, and one pull on the spill gate would turn it away and buy the men some inches. It
        would go through the six lowest cottages instead. Their people are all at the pithead, with
        their winter's meal on the floor at home. To carry it clear first is slow work. On good days
        you are proud of your {order}, and on the rest you know it for {chaos}. It is past midnight,
        and too soon to say which this is.
      prompt: "Through the nearest window you can see everything one family owns. What does it put you in mind of?"
      approaches:
        - choice: "Carry their stores uphill before you open the gate."
          success:
            text: "Nineteen sacks, a loom and a furious goose. All the while the leat goes on pouring into the hill, and you are sick with listening to it before you pull the lever."
            costs: [time]
            word: GOOSE
            payoff: "Six households in {row} have wet floors and dry meal that winter. They never learn who moved it, and have settled among themselves that it was the pit fairies."
        - choice: "Pull the lever now, and walk on."
          success:
            text: "It makes less noise than you expected. A door bursts, and a long white stain of flour goes away down the street. You wipe the rust from your palm before anyone sees."
            costs: [shame]
            word: FLOUR
            payoff: "By midwinter the six lowest cottages are empty, and their people are begging on the coach road. The leat-keeper was dismissed for leaving his gate unlocked."

    - name: The Steward in the Bucket
      kind: wrong
      suspect: steward
      place: pithead
      text: >-
        They fetch {steward} in his shirt, and stand him in the bucket over the shaft, to be
        lowered until he remembers the way in. At the first lurch he makes a noise like a hare. He
        has never been below in his life, he screams, he made up every report, he cannot even go
        down cellars. You look at his face, and believe it. The men on the windlass have waited
        years for this.
      approaches:
        - choice: "Order them to wind him back, and own your mistake."
          test: Intimidate
          success: {text: "You put your hand on the brake and say that you were wrong, loudly, to the largest of them. They swing him in. He lies on the planks, holding on to them."}
          failure: {text: "They let him down all the way, and leave him there without a candle. He has nothing to tell them. When he is wound up he does not know his own name.", costs: [shame]}
    - name: The Widow's Door
      kind: wrong
      suspect: chandler
      place: row
      text: >-
        The crowd reaches {row} before you do, and has {chandler}'s door off. She confesses at
        once, on her knees, but it is to putting clay in the candles. Of another way in she plainly
        knows nothing. Then the midwife fights through, shouting that the widow was beside her at
        six, with both hands full. Few can hear. Somebody has brought a torch, and the shop is
        stacked to the rafters with tallow.
      approaches:
        - choice: "Tell them that the diggers need every candle in there."
          test: Bargain
          success: {text: "They are practical people, even now. The torch goes into the gutter, and the stock goes to the pit. You tell {chandler} that you were mistaken, and she nods, and looks for her door."}
          failure: {text: "It burns so brightly that they can read the tally board by it. {chandler} stands in the street in what she has on. No neighbour takes her in, since you said what you said.", costs: [shame]}
    - name: Blind Man's Hill
      kind: wrong
      suspect: timberman
      place: holes
      text: >-
        They march {timberman} up to {holes} and tell him to lead on. He says yes, it is his fault,
        he must have missed a rotten prop. Then he sets off with his hands a little way out before
        him, and walks through the lantern light without turning his head. He is as good as blind.
        He could never have found one shaft here, except in the way that he is about to.
      approaches:
        - choice: "Run across the rotten ground and catch him."
          test: Athletics
          success: {text: "You get him by the belt with his foot over the edge. You show them his eyes, and take back what you said. Two of the men carry him down, very gently."}
          failure: {text: "It is only twenty feet deep, but he is seventy. They bring him up with his hip broken, apologising for the trouble. He will not stand again, and it was you who named him.", costs: [shame]}

    - name: Closing the Books
      kind: confrontation
      suspect: steward
      place: office
      text: >-
        You run ahead of {reeve} to {office}, and find {steward} in the stable yard, tying a maul
        on a loaded pony. He shifts the lint in his cheek. “There is one prop holding that way
        open,” he says. “Do you know what a miner clears in his life? Ninety crowns. I could pay
        every widow double, and never feel it. They would be better off.” He twists the head of
        his stick, and it comes loose.
      approaches:
        - choice: "Show him his silver, and the list it was wrapped in."
          talk: Bargain
          to: steward
          needs_proof: true
          difficulty: Routine
          success: {text: "With this he is convicted already, you point out, and the only thing left to buy is a word in his favour. He checks the figures, and finds them correct. “The thorn tree,” he says."}
          failure: {text: "“That is evidence only while there are witnesses,” he says, and rides the pony over {you}. You pick yourself up and follow the hoofbeats towards {holes}.", costs: [hurt]}
        - choice: "Slip the pony's girth while he talks."
          test: Coordination
          difficulty: Challenging
          success: {text: "He mounts, and the whole load rolls under the pony with him. Pinned beneath his own silver, with sixty pick handles coming up the lane, he offers to show {you} the shaft if you will keep them off."}
          failure: {text: "The buckle is stiff, and your wrist is in the strap when the pony starts. You are dragged to the foot of {holes} before it tears free, and see his lantern go up ahead.", costs: [strain]}
        - choice: "Stand in the gateway and fight him."
          fight: Road Agent
          to: steward
          weapon: Sword Stick
          text: "There is two feet of steel in the stick. He has had lessons, and charged them to the company."
          allies:
            foe: Deserter
            name: hired guard
            plural: hired guards
            weapon: Hanger
            text: "Nobody takes silver over the pass without an escort. A cough brings {allies} out of the stable, engaged in another valley and paid half in advance."
          success: {text: "He looks at his own blood as if it were an unexpected bill. You take him by the swollen side of his face, and he tells {you} which shaft before you have asked."}
          failure: {text: "He leads the pony round {you} and shuts the gate after him. When you can stand, the hoofprints are filling with rain, and they point to {holes}."}
    - name: One Night's Start
      kind: confrontation
      suspect: chandler
      place: row
      text: >-
        You go round by the back of {row}, and meet {chandler} coming out with a loaf under one
        arm and a maul under the other. “They saw my boy,” she says. “Three years I've kept him
        from the army, down there. I only wanted a night to get him away. I never thought of the
        water. And now he's too ill to walk.” She sets the loaf on the wall. “It's one more prop.
        Let me by.”
      prompt: "She has weighed one life against eleven. Is there anyone for whom you would get the same answer?"
      approaches:
        - choice: "Unwrap the saw, and ask whether her son knows."
          talk: Charm
          to: chandler
          needs_proof: true
          difficulty: Routine
          success: {text: "She takes the shirt from {you} and folds it, sleeves in. “He was at school with four of them,” she says. “He keeps asking what the knocking is.” She lets the maul fall."}
          failure: {text: "“He can hate me,” she says. “He'll be alive to do it.” The maul takes {you} on the hip, and you have to limp after her all the way to {holes}.", costs: [hurt]}
        - choice: "Hold the gate, and recite the eleven names to her."
          test: Resolve
          difficulty: Challenging
          success: {text: "She raises the maul, and you go on. She has sold each of them his first candle. At the eighth name her arms come down, and she says that you will need a rope."}
          failure: {text: "You look into her face, and the names go clean out of your head. She moves {you} aside like a curtain. She is halfway to {holes} before your legs will follow.", costs: [fright]}
        - choice: "Take the maul from her by force."
          fight: Poacher
          to: chandler
          weapon: Maul
          text: "She knots her shawl behind her. She has been lifting vats for twenty years, and she does not care at all what happens to her."
          allies:
            foe: Claim Jumper
            name: digger
            plural: diggers
            weapon: Pick Handle
            text: "She shuts her eyes, and screams that it was the stranger who sawed the props. That fetches {allies} over the garden wall, straight from the fall and longing for something softer than rock to hit."
          success: {text: "She goes down among the cabbage stalks. You tell her that if she is locked up and silent, nobody will feed him. That is what does it. She will show {you} the shaft."}
          failure: {text: "She says that she is sorry, picks up the loaf, and goes. You get to the wall in time to see a blue shawl climbing towards {holes}, and drag yourself after it."}
    - name: The Relief
      kind: confrontation
      suspect: timberman
      place: pithead
      text: >-
        You find {timberman} behind the sheds at {pithead}, in a clean shirt, choosing a maul. The
        puddles round his boots are trembling. “I shut the flood door on them,” he says. “Eleven.
        Left two fingers in it. Forty years they've knocked under my bed, asking when the relief's
        coming, and they're so tired. These lads are young, they'll stand it better. I've just the
        one prop to draw, up top.”
      approaches:
        - choice: "Hold up the old tallies, and ask who will relieve the relief."
          talk: Scrutinize
          to: timberman
          needs_proof: true
          difficulty: Routine
          success: {text: "You watch him come to it: eleven more, knocking under some other bed. He turns the tallies over, one by one. “I never thought past the bell,” he says, and tells {you} the way."}
          failure: {text: "“That'll be for someone else to see to.” The tallies turn so cold that they stick to your palm, and every one is tapping. By the time you shake them off he is away to {holes}.", costs: [fright]}
        - choice: "Put the pit's own customs to him, loud enough to be heard below."
          test: Folklore
          difficulty: Challenging
          success: {text: "No man can be put on a shift that he has not agreed to, and the dead know the custom as well as he does. The puddles go still. He lays down the maul, and names the shaft."}
          failure: {text: "You get the words wrong, and something under the yard takes offence. The mud has {you} to the thighs. You fight free by inches while he plods off towards {holes}.", costs: [strain]}
        - choice: "Knock the old man down before he can leave."
          fight: Claim Jumper
          to: timberman
          weapon: Maul
          text: "He has swung a maul in the dark for fifty years, and never needed a second blow. Under your feet, picks keep time for him."
          allies:
            foe: Dead Miner
            name: drowned miner
            plural: drowned miners
            weapon: Rusted Pick
            text: "The old shift will not be done out of its relief now. The puddles open and let up {allies}, capped in the old style and lit by green tallow."
          success: {text: "He lies with his ear to the ground. “They say I've made a mess of it again,” he whispers. Then he tells {you} about the thorn tree, and what is under it."}
          failure: {text: "He puts a sack under your head, as he would for any hurt man, and shoulders the maul. You come after him as soon as you can, up the track to {holes}."}

    - name: The Last Prop
      kind: last chance
      place: holes
      text: >-
        The right shaft opens among the roots of a thorn tree, high on {holes}. You climb down
        until it becomes a crawl. Forty tons of old
        waste are stacked over it, on one prop. Beyond lie a ladder and a hole, and out of the hole
        come voices, very close to the roof. {culprit} is kneeling at the prop, and has already
        driven its foot halfway off the stone. The maul goes back for another blow.
      prompt: "You can hear them now without any pipe, and they are singing to keep their chins up. What is the song?"
      approaches:
        - choice: "Dive past the maul and hold the prop with your shoulder."
          test: Athletics
          success: {text: "The blow goes wide, and the maul flies off down the hole. You heave until the prop groans back on its stone. {culprit} has crawled away. You get a foot to the ladder, and shove."}
          failure: {text: "You are a hand short. The prop kicks out and catches {you} in the chest, throwing {you} back up the crawl, and the hill sits down where the voices were. {culprit} scrambles out over {you}.", costs: [hurt]}
        - choice: "Fight through to the prop, whatever is in the way."
          fight: Dead Miner
          foe_name: "The man in the stack"
          weapon: Rusted Pick
          text: "The hammering has shaken something out of the waste: a miner, some centuries flat, who wants his roof left alone and cannot tell who is to blame. You are the nearest."
          allies:
            foe: Dead Miner
            name: flattened miner
            plural: flattened miners
            weapon: Wooden Shovel
            text: "He never worked that stall alone. The next blow of the maul shakes loose {allies}, thin as slate and of the same opinion."
          success: {text: "He comes apart, and {culprit} has fled from the sight of him. You wedge the prop with his pick, and run the ladder down the hole until a hand takes the other end."}
          failure: {text: "From where he has flung {you}, you hear the maul fall twice more. Then comes a long slither of stone, and {culprit}'s feet going by in the dust. The crawl is gone."}
    - name: The Ladder
      kind: last chance
      place: holes
      text: >-
        You reach the bottom of the right shaft at last, deep under {holes}, as {culprit} strikes
        the prop and bolts up a side passage. It has split without quite falling. Stones are
        dribbling from the stack above. On the far side is a hole with a ladder beside it, and wet
        faces looking up. A sound prop lies in a puddle within reach, but something long and pale
        is coiled round it, driven up by the flood.
      approaches:
        - choice: "Leave the prop, and pack the roof with fallen stone."
          test: Awareness
          success: {text: "You watch where the dust runs, and build there, flat on flat, faster than you have ever done anything. The split prop goes, and your pillar holds. You crawl through and drop the ladder."}
          failure: {text: "You build a foot too far to the left. The stack comes down on your arm and on everything beyond it, and by the time you have dug yourself out there is no hole to dig for.", costs: [hurt]}
        - choice: "Fight the creature for the sound prop."
          fight: Eelkin
          foe_name: "The thing from the sump"
          weapon: Coiling Arms
          text: "It unwinds, and turns out to have arms, which wind as well. Behind it the split prop ticks like a cooling stove, and a man's voice asks politely whether anyone is there."
          allies:
            foe: Eelkin
            name: sump crawler
            plural: sump crawlers
            weapon: Needle Teeth
            text: "The flood has turned out the whole nest. A crack in the floor squeezes out {allies}, a yard at a time."
          success: {text: "You drag the timber out from under it, stand it up and kick it tight, just as the old one bursts. “Ladder coming down,” you call, and have to say it twice."}
          failure: {text: "It drives {you} back to the foot of the shaft, which saves your life. The roof comes down all in one piece, and blows out your light."}
