The Water Gate:
  titles: ["The Dark of the Moon", "Three Keys to the Water Gate", "A Lamp for the Margrave"]
  terrain: river
  land: [river, marsh, fields]
  clock: "The moon wears thinner."
  timeline:
    - "The lamp signals again, from a different roof. The bread ration falls to three ounces."
    - "Hammering is heard from the Margrave's bank, where forty boats are having their oars muffled."
    - "The garrison learns that it has a traitor. A lamp-trimmer is nearly hanged by his own company."
    - "The Margrave's guns widen the breach on the landward side. {captain} strips the river wall to man it."
    - "The last night falls. Under cover of a false assault, {culprit} comes down to {gate} and knocks {corporal} senseless."
    - "{culprit} lets the counterweight fall and the gate rises. The fortress is taken six hours before its relief."
  cast:
    captain:
      role: "the captain commanding"
      sex: Female
      social_class: Aristocrat
      look: "Twenty-six, in a dead colonel's breastplate padded out with a tablecloth."
      wants: "To hand the fortress to somebody senior, and then to sleep."
    quartermaster:
      role: "the quartermaster"
      sex: Male
      social_class: Burgher
      look: "Stooped and exact. Sucks cherry stones against the hunger, and wears rope-soled slippers, having boiled his boots."
      wants: "To keep anyone from learning that the reserve flour is sand."
    gunner:
      role: "the master gunner"
      sex: Female
      social_class: Burgher
      look: "Broad, loud and a little deaf. Wears unravelling green mittens, and chews juniper berries for a bad tooth."
      wants: "To keep the regimental goat, officially eaten, out of the pot."
    chaplain:
      role: "the chaplain"
      sex: Male
      social_class: Lowborn
      look: "Long and hoarse. Reeks of the turpentine on his chest, and folds any scrap of paper into a boat."
      wants: "To go on drawing dead men's bread for the sick."
    corporal:
      role: "the corporal of the water gate"
      sex: Male
      social_class: Lowborn
      look: "Sixty, one-eared, and never far from a fishing line. This is his fourth siege, and he ranks them."
      wants: "To catch one fish."
  places:
    keep: {names: ["the Old Keep", "the Toll Keep"], icon: hall, look: "A square tower and a parade yard. The furniture has been burnt and the ivy eaten."}
    gate: {names: ["the Water Gate", "the Barge Gate"], icon: bridge, look: "An iron grating across a barge tunnel, worked by a windlass and a two-ton counterweight."}
    tower: {names: ["the Widow Tower", "the Broken Tooth"], icon: tower, look: "A shot-riddled turret over the river, with half a stair and a flooded cellar."}
    stores: {names: ["the Long Granary", "the Bread House"], icon: house, look: "Three floors of swept boards, a pair of scales and a queue."}
    battery: {names: ["the River Battery", "the Otter Bastion"], icon: camp, look: "Six bronze guns behind baskets of earth, over a brick magazine."}
    chapel: {names: ["the Ferry Chapel", "the Pilots' Chapel"], icon: chapel, look: "Now the hospital. A slipway behind the altar gives the dead to the river."}
  openings:
    - >-
      On the hundred and eleventh day of the siege they serve the colonel's saddle. You are still chewing
      when Captain {captain.full}, who commands because everyone above her is dead, takes {you} up to the roof of {keep}.


      Low on your own river wall, a lamp blinks. Among the Margrave's fires on the far bank, another answers.


      “We've broken their cipher,” she says. “That was WATER GATE, DARK OF MOON. Three nights off. Our relief
      barges are due the morning after.” Her stomach growls. “Find me the hand on that lamp.”
    - >-
      The Margrave has sat round this river fortress since harvest, and there is not a cat left in it. So when
      an arrow drops into the yard of {keep} with something tied to it, nine soldiers fight for it, hoping for sausage.


      It is a note. Captain {captain.full}, the last officer of the line, shows it to {you} behind a shut door. “YOUR LAMP READ. WATER GATE, DARK OF
      MOON, AS AGREED.”


      “It fell short of somebody,” she says. “We have three nights. The relief barges need four.”
  hooks:
    Academic:
      - "You broke the Margrave's cipher for {captain}, to take your mind off food. She now believes that a {profession} can work out anything."
      - "You came to consult one book, and have since eaten its binding. The Margrave burns scholars of your opinions, and he has a list."
    Commoner:
      - "Nobody lowers their voice for a {profession}. {captain} has noticed this, and has offered {you} an extra ounce of bread a day."
      - "You were in a town the Margrave took, six years ago, under a floor. You heard all three days of it."
    Knave:
      - "You were caught eating a garrison candle, which is a hanging matter. {captain} would sooner have the use of a live {profession}."
      - "You have tried every way out of this fortress, and there is none. If it falls, it falls with {you} inside."
    Ranger:
      - "It took a {profession} to bring word of the relief through the Margrave's pickets. You told these people to hold on, and they have lost forty since."
      - "You guided twelve families in here ahead of the army, and told them it was the safe place. They still nod to {you} in the bread queue."
    Socialite:
      - "A {profession} knows a false face, {captain} says. Besides, the Margrave has heard what you said about his chin."
      - "You came for one dinner and the gates shut during the fish. Fourteen sat down to it. Twelve are dead, and the thirteenth is {captain}."
    Warrior:
      - "{captain} needs a {profession} with no cousins in the garrison. You have held her breach twice, and will not have it sold behind your back."
      - "Your friend died on the river wall in the ninth week and left {you} a crust, saved for the day of the relief. You mean to eat it then."
  briefings:
    - >-
      Corporal {corporal.full}, who is on his fourth siege and guards {gate} alone, explains it over his fishing line. “One pin out, weight
      drops, gate goes up. Three people have keys and the run of the walls at night.”


      Quartermaster {quartermaster.full} lets nobody into his cellar. Master Gunner {gunner.full} has been heard
      whispering in her magazine. Chaplain {chaplain.full}, who gives the dead to the river, has taken to hiding his books.


      “It's no use taking their keys, for the traitor will have a copy,” says {captain}, “and if I lock up all three I lose bread, guns and hospital,
      and have a mutiny by noon. Every pike is needed at the breach. One name, please.”
    - >-
      {captain} sets three musket balls on a drumhead, one for each key to {gate}. “Quartermaster {quartermaster.full}.
      Won't be audited. Master Gunner {gunner.full}. Goes off alone at dusk with a sack. Chaplain {chaplain.full}. Puts our dead
      in the river, and can't look at me.”


      “Knock out one pin and the weight lifts the gate,” says Corporal {corporal.full}, who is all the guard she can spare
      it from the breach. “We lost my second siege that way. Nice place.”


      “The lock can't be changed, and the garrison will rise if I arrest the lot,” she says. “Be sure.” She counts the balls back into her pouch.
  crossroads:
    - "A gun thuds across the water, and grit sifts down your collar. You take your belt in another hole. Three people hold keys, and every one has a reason to be busy."
    - "The drum beats for the changing of the watch, and fewer answer it than last time. Bread, guns, hospital: you stand in the yard until the giddiness passes, and choose."
  reckonings:
    - "{captain} has the warrant written out, all but one line. She has had to thin the ink, because somebody has been drinking it. “There'll be no moon tonight,” she says, and dips the pen. “Who?”"
    - "The last afternoon is going. On the far bank they are carrying boats down to the water, quite openly. {captain} shuts her spyglass. “All three were kind to me when I was an ensign. Say it quickly.”"
  accusations:
    quartermaster: "Name {quartermaster}, the quartermaster."
    gunner: "Name {gunner}, the master gunner."
    chaplain: "Name {chaplain}, the chaplain."
  deaths:
    - >-
      The stones are cold, and you notice that you have stopped being hungry. Your Dooming spoke of {omen}, and you had thought that a siege would at
      least keep out that sort of thing. They sew {you} into sacking with a round shot at your feet. By an oversight your name stays on the ration
      roll until evening, and somebody is very glad of it.
    - >-
      Your Dooming spoke of {omen}, and at the last you see how it was meant. {captain} writes {you} into the day book between a
      cracked gun and the weather. {corporal} sees {you} down to the river, bareheaded, and tells the current that he has known worse
      soldiers. Then he goes back to his gate and baits his hook with nothing.
  handout:
    title: "Orders of the Day"
    text: >-
      Bread is four ounces. Harness, drumskins and candles are rations, and will be handed in. Rats belong to the company on whose
      ground they fall. No light is to be shown on the river wall, on pain of the rope. A sentry found sleeping will be hanged.
      The sixty persons put out on the eyot in the sixth week, as useless mouths, are not to be waved to. The dead go to the river at dusk,
      without their boots. Relief is certain. Anyone heard saying otherwise will be made to say why.
    signed: "{captain.full}, Captain, commanding"
  truths:
    quartermaster:
      what: "{quartermaster} has been signalling to the Margrave, and will raise the water gate in return for one safe-conduct."
      why: "He drew up the list of sixty useless mouths who were put out to starve on the eyot between the armies. He did it honestly, and his wife came fifty-ninth."
      turn: >-
        A shout brings everyone to the river wall. In the sixth week sixty useless mouths were put out of the fortress, and the Margrave
        has kept them on the eyot in midstream ever since, eating willow. Now his boat is landing there. An officer walks along the row,
        asking names, and gives one grey woman a blanket and a loaf. He turns to your wall and lifts his hat. Somebody has had a payment on account.
      late: >-
        The moonless night has come, and you are out of time. Trumpets call every pike to the breach. You run the other way, down
        to {gate}, where {corporal} lies stunned. {quartermaster} has already knocked out the pin. “I put my wife out of this gate to starve,” he
        says. “It was correct. I checked it twice. He says I can have her back.”
      endings:
        triumph: >-
          {quartermaster} dictates his confession in columns. He listed sixty useless mouths for the eyot, his lame wife among them, and sold the
          gate to buy her back. He also gives up the lamp code. You signal NOT TONIGHT, and while the Margrave's boats wait, {corporal} slips
          out in the ration barge and takes off everyone still living.


          The relief comes at dawn. {quartermaster} will have twenty years in a cell. She visits on the first day, and they weigh out her bread together.
        bitter: >-
          The gate is down at dawn, when the relief barges come. But the hunt was long and loud, and the Margrave knows he has been cheated. Before he
          marches he opens the weir upstream. The eyot in midstream goes under, with all the useless mouths whom the fortress had put out there to
          starve.


          {quartermaster} sold the fortress to get his wife off that island. He watches from a cell window, then asks for his ledger and rules a
          line through her name. They hang him on Friday. There is white bread that day, and you cannot get it down.
        ruin: >-
          Forty boats come in under the gate. {captain} dies on the keep stairs, and the relief, seeing the wrong flag, rows home.


          The Margrave keeps his word. From the prisoners' pen you watch {quartermaster} collect what he sold nine hundred people for:
          his wife, whom his own list had sent to starve on the eyot. She looks at the smoke and asks him what he paid. He has never given a
          false figure. She hears it, hands back the blanket, and walks over to sit in the pen with {you}.
    gunner:
      what: "{gunner} has sold the water gate for four thousand crowns, and means to spike the river guns before she opens it."
      why: "She is fifty-five and owed fourteen months' pay, and wants a house with an orchard. She has sold two fortresses before."
      turn: >-
        The Margrave's herald rows out to offer terms, and eats a chicken while he waits. {corporal} is looking past him, at an iron-bound chest
        that two clerks are setting down on the far landing. “I've seen that box,” he says slowly. “Outside my second siege, the day before it
        fell. Outside my third, too.” That night the enemy's boats drill within easy shot of the wall, as carelessly as ducks.
      late: >-
        The hours have run out, and there is no moon. While the Margrave's drums draw everyone to the breach, you hear a chain move in {gate}, and
        take the steps three at a time. {corporal} is down. {gunner} tosses the pin into the water. “Four thousand crowns,” she says.
        “Thirty years I've been deafened for people who pay in speeches. Stand clear of the weight.”
      endings:
        triumph: >-
          {gunner} sold the gate for four thousand crowns, as she had sold two fortresses under other names. She trades the hour of the attack for her neck, and
          there is just time to put her guns in order. The Margrave's forty boats come confidently up to a shut grating, under six muzzles. Nine get home.


          The relief lands at dawn. She goes downriver in irons, still presenting her claim for arrears. {corporal}, with a mouthful of onion, tells
          {you} that of all his sieges he ranks this one first.
        bitter: >-
          The gate holds. But {gunner}, who had sold it for four thousand crowns, was left at large too long, and at dawn her crews find spikes
          in the touch-holes that no drill will shift. The relief has to run the Margrave's batteries with nothing to cover it. You stand on the wall and watch five barges
          of the eight go down.


          Three are enough to raise the siege. She is shot in the yard, criticising the firing party's dressing. For a week the river runs white with flour, and you help to pull out the bargemen.
        ruin: >-
          The boats come in unchallenged, past six spiked guns. By sunrise {captain} is dead and you are carrying the Margrave's plunder
          down to the quay, roped to {corporal}.


          {gunner} is there, on an iron-bound chest, counting four thousand crowns. It is the third fortress she has sold, and she finds the sum two short and
          makes them fetch it. Years afterwards you pass a stone house with an orchard. She is up a ladder, looking very well, and calls out to ask whether you would like a pear.
    chaplain:
      what: "{chaplain} is signalling to the garrison's own dead. They fetched up on the Margrave's boom, his conjuror has mustered them, and the boats will follow them in."
      why: "He promised three hundred dying soldiers a grave, and gave them the river. They call to him every night that they are cold, and he means to let them come home."
      turn: >-
        The river drops a foot in the night, and bares the chain that the Margrave has slung across it. Three hundred of the garrison's dead have
        floated down to that chain, and the sentries have grown used to the sight of them heaped there. It is clean. When the answering lamp next
        shows, you borrow a glass. The light is a yard under the water, and the things standing behind it are drawn up by companies.
      late: >-
        Dark comes down with no moon in it, and you have been too slow. The garrison runs to an alarm at the breach. You follow a sound of singing
        to {gate}, and step over {corporal}. {chaplain} has drawn the pin. Beyond the bars, the river is full of helmets. “They're our own dead,” he
        says. “They only want to come in.” Behind them, oars are dipping.
      endings:
        triumph: >-
          {chaplain} had promised three hundred soldiers a grave and given them the river. The Margrave's conjuror mustered them, and they begged
          him nightly for the gate. He tells {captain} all of it, and she goes down to the bars with the roll. She discharges every one by name, with
          thanks, and swears to bury them.


          The helmets turn round. You hear them reach the Margrave's boats. The relief finds nobody to fight, and you spend the spring digging, on full rations, beside a chaplain in leg irons.
        bitter: >-
          The gate stays down, and the relief comes at dawn. {chaplain} had meant to let in the garrison's own dead, whom he gave to the river and the Margrave
          enlisted. So much has gone wrong by then that nobody will hear him out. He is hanged before he can say what would quiet them.


          They are still there. Three hundred stand at the bars, a yard down, asking for friends by name. No barge will use that gate again,
          and the town dwindles. Some of them have learnt your name, too.
        ruin: >-
          They come up the barge steps in column of fours, streaming: the three hundred whom {chaplain} gave to the river, and whom the Margrave's conjuror
          enlisted. He only wanted them home. He stands with his arms out, and they march over him.


          Nobody on the wall will fire on a friend. The living enemy, rowing in behind, have little left to do. You get away on a floating door, and
          when you look back the sentries are at their old posts, very straight, dripping down the stones.
  scenes:
    - name: The Lamp Room
      kind: first
      place: tower
      lead: "Climb {tower}, where the lamp was shown."
      word: SOOT
      text: >-
        The sentries agree that the lamp was shown from {tower}, and that nobody goes up there. The Margrave's gunners use it for practice. Half the stair
        hangs over nothing, and by daylight every step can be seen from the far bank, where a man with a long musket has had breakfast. Somebody has
        managed it in the dark, at leisure, unshot.
      prompt: "From the stair you can smell the enemy's bacon. What meal have you been cooking in your head since harvest?"
      approaches:
        - choice: "Rush the stair while the marksman reloads."
          test: Athletics
          difficulty: Routine
          success: {text: "You show your sleeve, let him put a hole in it, and go. Your starved legs are good for forty steps, and there are thirty-eight."}
          failure: {text: "He has two muskets. The second ball goes through the meat of your shoulder, and you crawl into the top room on one elbow.", costs: [hurt]}
        - choice: "Creep up behind the drifting gun smoke."
          test: Stealth
          success: {text: "Each time the big guns fire, the smoke is good for five steps. You arrive at the top with streaming eyes, and nobody the wiser."}
          failure: {text: "The wind drops when you are halfway. You lie behind a stump of wall the size of a pillow until he goes to his dinner, and only then go on up.", costs: [time]}
        - choice: "Give the marksman something else to look at, by magick."
          spells: [Haunting, Hat-trick, Gust of Wind, Will o' the Wisp]
          success: {text: "The spell makes a small stir at the far end of the wall. He spends three balls on it, while you walk up with a hand on the rail."}
      finds:
        quartermaster:
          text: "There is lamp soot on the river sill. Whoever knelt here left prints in the fallen plaster, with no heel and no nails, patterned like a plait. Along the ledge lie five cherry stones, sucked white and evenly spaced. There has not been a cherry here since summer."
          note: "Plaited footprints and sucked cherry stones at the signal window."
        gunner:
          text: "A black smear on the sill shows where the lamp stood. The shutter that did the blinking has a splintered edge, and it has combed a tuft of green wool from the hand that worked it. In the corner someone has spat out a small black thing like birdshot. You sniff it. Juniper."
          note: "Green wool on the signal shutter, and a chewed juniper berry."
        chaplain:
          text: "The lamp has left its ring on the sill, oddly tilted, as if aimed down at the water. The corner out of the wind smells of turpentine. Someone sat there a long time waiting for an answer, and folded a scrap of paper into a boat no longer than your thumb."
          note: "Turpentine and a paper boat at the signal window. The lamp was aimed at the water."
    - name: The Greased Windlass
      kind: first
      place: gate
      lead: "Go over the machinery of {gate}."
      word: TALLOW
      text: >-
        The windlass of {gate} has screamed like a pig for forty years. Today you lean on it and it does not even sigh. Someone has greased it, with a pound
        of good tallow that they could have eaten. They must have climbed out along the chain beam, over the black water, to do the top pulley. {corporal}
        looks hard at his fishing line.
      approaches:
        - choice: "Walk the chain beam to the top pulley."
          test: Coordination
          success: {text: "The beam is a hand wide and slick with weed. You cross it with your arms out, and hook down a greasy rag from behind the pulley."}
          failure: {text: "You get one hand on a rag stuffed behind the pulley, and then the beam is above {you}. {corporal} gaffs {you} out of the river, blue and shuddering, still holding it.", costs: [strain]}
        - choice: "Coax {corporal} into saying when he left his post."
          talk: Charm
          to: corporal
          difficulty: Routine
          success: {text: "“Ten minutes,” he says. “I'd heard there was a nettle.” He came back to find a greasy rag on the floor, and has been saving it for soup. He hands it over."}
          failure: {text: "He takes offence, and defends his record siege by siege. It is hours before he admits to a nap, and brings out the greasy rag he found on waking.", costs: [time]}
      finds:
        quartermaster:
          text: "The rag was dropped in the tallow and trodden on. You spread it out, and the print is clear: a sole of coiled rope. Stuck in the grease is a cherry stone, worn as smooth as a bead. It must have been in somebody's mouth for weeks."
          note: "A rope sole printed on the greasing rag, and a worn cherry stone."
        gunner:
          text: "You open the rag out. It is furred all over with green fluff, from hands that were wrapped in wool. One corner has been held in the teeth during the climb, and that corner smells so strongly of juniper that you think of roast venison and have to sit down."
          note: "Green fluff on the greasing rag, and juniper where it was held in the teeth."
        chaplain:
          text: "The rag is a square of flannel, and under the tallow it stinks of turpentine. Rolled inside it is the paper that the tallow came in. Anyone else would have licked that clean. This person folded it into a little boat, with very sharp creases."
          note: "The greasing rag reeks of turpentine. The wrapper is folded into a boat."
    - name: The Prisoner
      kind: first
      place: keep
      lead: "Question the enemy boatman held under {keep}."
      word: STRAW
      text: >-
        The garrison owns one prisoner, a boatman of the Margrave's who ran aground under the wall on Sunday. He is the only plump person in {keep}, and he has
        noticed how the guards look at him. He says he was fishing. His boat had muffled oars, no net, and a long pole with a hook, such as might lift
        something off a ledge.
      prompt: "He asks, politely, why you people do not just give up. What do you tell him?"
      approaches:
        - choice: "Look him over slowly and ask what he weighs."
          test: Intimidate
          difficulty: Routine
          success: {text: "You get as far as asking the guard about salt. He had come for a packet, he says, all in a rush, and it is in the lining of his hat."}
          failure: {text: "He panics, and he has had four months of dinners. He beats your head against the wall until the guards come. When they have sat on him, his hat is on the floor with a packet sticking out of it.", costs: [hurt]}
        - choice: "Watch what his hands keep going back to."
          test: Scrutinize
          success: {text: "He talks about perch, and straightens his hat. He talks about his mother, and straightens his hat. You take it off him and find a packet in the lining."}
          failure: {text: "You unpick his coat, his breeches and both his boots, which takes until the watch changes. The packet is in his hat.", costs: [time]}
        - choice: "Show him a very small piece of magick."
          spells: [Candlelight, Hush, Bewitched, Hat-trick]
          success: {text: "You work the spell, and let him wonder what the large ones are like. He takes off his hat, draws a packet from the lining, and holds it out at arm's length."}
      finds:
        quartermaster:
          text: "It holds the hours of the sentries, in plain capitals. He never saw who left it. “Never heard them, neither. Soft shoes, like sailors wear, with the rope. Just this clicking, something going round and round against the teeth. Then they spat, and a cherry stone landed in my boat.”"
          note: "The boatman's contact wore rope soles and spat a cherry stone."
        gunner:
          text: "Inside are soundings of the barge tunnel, and the words NO CLIPPED COIN. The packet is tied with a length of green wool, crinkled from having been knitted. “Only saw a shape,” he says. “Smelt it, though, when it leaned over. Juniper. Like being breathed on by a gin shop.”"
          note: "The spy's packet is tied with green wool. The contact's breath smelt of juniper."
        chaplain:
          text: "The packet flattens out, and then springs back into the shape of a paper boat. It smells of turpentine. Written along the keel is TELL THEM NOT LONG NOW. “They don't go to the general, those,” the boatman says. “I'm to read them out. Over the side. I've asked for a transfer.”"
          note: "The spy's note is a paper boat smelling of turpentine, to be read to the river."
    - name: The Night Watch
      kind: first
      place: tower
      lead: "Lie out on the river wall and wait for the lamp."
      word: FROST
      text: >-
        You lie under a dead man's cloak on the wall below {tower}, with frost forming on your eyebrows. The moon is a nail paring. Across the river they are singing, and
        frying something. The lamp may show anywhere along three hundred yards of battlement, and on four ounces of bread a day, sleep comes over a person like
        a sack.
      approaches:
        - choice: "Keep still, and keep awake, however cold it gets."
          test: Toughness
          success: {text: "You bite your tongue for five hours. Then the lamp winks, twenty yards off, and you are up and running. Its owner drops it and is gone down a ladder."}
          failure: {text: "You see the lamp wink, leap up, and find that you have no feeling below the knees. Its owner drops it and runs. You get there on your elbows, shaking all over.", costs: [strain]}
        - choice: "Shut your eyes and listen for a lantern's shutter."
          test: Eavesdrop
          difficulty: Routine
          success: {text: "Under the singing comes a small tin clack, and another. You are almost within reach when a sentry challenges. The lamp falls, and feet hurry away into the dark."}
          failure: {text: "You hear breathing, stalk it, and lay your hand on the face of a sentry who has died standing up. At your cry, further along, somebody drops a lamp and flees.", costs: [fright]}
      finds:
        quartermaster:
          text: "The lamp is common issue, and still warm. You hold it low over the place. The frost has taken a line of footprints, each one a neat spiral, like a rope mat. Where they begin, something small and wet has been spat out in fright. It is a cherry stone."
          note: "Rope-soled prints in the frost, and a wet cherry stone."
        gunner:
          text: "You pick up the lamp. Its catch has snagged a strand of green wool, which runs off along the wall for six feet before it breaks: somebody's knitting is coming undone. The wick was blown out at the last moment, and the breath is still in the tin. It smells of juniper."
          note: "Green wool unravelled on the lamp's catch, and a breath of juniper."
        chaplain:
          text: "The air round the fallen lamp is sharp with turpentine. Its loose shutter has been wedged with a bit of paper, and when you pull that out you find it folded into a boat. Below the wall, the river is covered in spreading rings, as though many things had just gone under."
          note: "Turpentine in the air, and a paper boat wedging the lamp's shutter."

    - name: The Rumour of Cheese
      kind: danger
      place: stores
      text: >-
        Your way back lies past the queue at {stores}, and it goes quiet as you come. Somebody has chalked your likeness on the wall, and under it,
        PAID IN CHEESE. A pikeman steps out of the line with his wrists hanging from his sleeves. “We only want to look,” he says, and draws a knife.
        Thirty more are watching to see how he gets on. Your Dooming spoke of {omen}, and it seems hard to die of a cheese instead, without even
        having had it.
      prompt: "If you did have a cheese, who in this fortress would you tell?"
      approaches:
        - choice: "Face the pikeman down, steel in hand."
          fight: Deserter
          foe_name: "The starving pikeman"
          weapon: "Knife"
          allies:
            foe: Deserter
            name: starving musketeer
            plural: starving musketeers
            weapon: "Musket Butt"
            text: >-
              Somebody says that it is a whole cheese, with the rind on. That is too much for {allies}, and the
              queue closes up over the gap.
          text: "The queue makes a ring, each of them keeping one foot in their place. He was a big man at harvest, and he still fights as though he had the weight."
          success: {text: "He sits down on the cobbles and cries. You turn out your pockets for them all to see. Nobody knows who did the chalking, but it was there before the sun was."}
          failure: {text: "They go through your clothes, seam by seam, and find no cheese. One of them says sorry. Then the hatch opens, and they step over {you} to get back in line."}
        - choice: "Run for it through the empty lofts."
          chase: Deserter
          foe_name: "The starving pikeman"
          text: "It is the slowest chase of your life. You totter up one ladder and he totters after, and at the top each has to hold on to something."
          success: {text: "You ride the sack hoist down into the next lane. Far above, he has stopped hunting {you} and is picking along a crack in the floor with his knife, after one grain of barley."}
          failure: {text: "Black spots swarm in your eyes, and the next door is nailed shut. He herds {you} back down to the yard at the point of the knife.", then_fight: true}
        - choice: "Slip away under cover of a spell."
          spells: [Sanctuary, Trackless Step, Hasten Speed, Haunting]
          success: {text: "The spell is worth one corner's start, and none of them will go further than that from the bread hatch. You come back later and rub out the chalk."}
    - name: The Swimmer
      kind: danger
      place: battery
      text: >-
        You go back by the foot of {battery}, where the wall stands in the river. There are wet footprints on the steps ahead, and it has not rained.
        A man unfolds from behind a gabion, black with grease, with a knife on a cord round his neck. “You'll be {name},” he says. “We had it by lamp.
        Took ages to spell.” Your Dooming spoke of {omen}, but the Margrave's arrangements look further advanced.
      approaches:
        - choice: "Fight him on the steps."
          fight: River Pirate
          foe_name: "The Margrave's swimmer"
          weapon: "Corded Knife"
          allies:
            foe: River Pirate
            name: greased raider
            plural: greased raiders
            weapon: "Knife"
            text: >-
              He slaps the wall twice, and calls {allies} up out of the river. The Margrave can afford to send
              spares.
          text: "There is nowhere on him to take hold. He comes in low, breathing easily, with beef on his breath, and you find that you hate him for the beef."
          success: {text: "He goes backwards off the steps and the current has him. He leaves behind an oilskin pouch with one biscuit in it. You eat it at once, facing the wall."}
          failure: {text: "A sentry shouts, and he leaves the job half done and slides into the river. You lie listening to him swim home, with long, well-fed strokes."}
        - choice: "Race him to the alarm bell."
          chase: River Pirate
          foe_name: "The Margrave's swimmer"
          text: "The bell is at the far end of the rampart, past shot heaps, guy ropes and a hole where the walk used to be. Bare feet slap the stones behind {you}."
          success: {text: "You hit the bell with your whole body. Gunners stumble out in their blankets, and he dives from the parapet, forty feet, with hardly a splash."}
          failure: {text: "You reach the bell and snatch at air. Somebody has boiled the leather pull. He backs {you} down to the river steps, taking his time.", then_fight: true}
        - choice: "Meet his rush with a spell."
          spells: [Magick Missile, Pinprick, Cack-handed Grasp, Shut-eye]
          success: {text: "The spell takes him just as he closes, and the knife drops from his fingers. One push with your foot does the rest. Greased as he is, he goes down all nineteen steps."}
    - name: The Sawn Plank
      kind: danger
      place: tower
      text: >-
        An unsigned note calls {you} to the cellar of {tower}, to hear something useful. The cellar is flooded, with a plank across it, and the plank
        has been sawn. You come up chest deep in the river. By the far wall a pike turns over, and goes on turning over for some time. One creature
        has done well out of this siege, and it has lost all fear of people. Your Dooming spoke of {omen}, and never of being somebody's rations.
      prompt: "You are about to be eaten, and your mouth is watering. When did you last frighten yourself like that?"
      approaches:
        - choice: "Stand your ground and kill the great pike."
          fight: Old Pike
          foe_name: "The cellar pike"
          weapon: "Hooked Jaws"
          allies:
            foe: Old Pike
            name: jack pike
            plural: jack pike
            weapon: "Teeth"
            text: >-
              Your splash has been heard in the drains. It brings {allies} in through a broken grating, sleek from
              the same diet.
          text: "It is as long as a bench, and has a uniform button grown into its lip. You set your back against a pillar and watch the ripple come."
          success: {text: "You drag the old brute up the steps by the gills. It makes soup for two companies, who know very well what it fattened on, and ask for more."}
          failure: {text: "It lets go to get a better grip, and the surge washes {you} on to the steps. Nobody is waiting there with anything useful to say. There is only a little heap of sawdust."}
        - choice: "Wade to the steps without making a ripple."
          test: Resolve
          success: {text: "You move an inch at a time. It slides along your thigh, the whole cold length of it, and you let it. On the steps you find sawdust, still dry."}
          failure: {text: "Something nudges the back of your knee, and you thrash for the steps like a lamed duck. The ripple gets there first.", then_fight: true}

    - name: The Weighing
      kind: suspect
      suspect: quartermaster
      place: stores
      lead: "Watch {quartermaster} weigh out the bread."
      word: SCALES
      text: >-
        {quartermaster} cuts the day's bread at {stores} with a wire, into nine hundred pieces, and sweeps the crumbs on to the scale with a feather. He takes
        his own piece last. Behind him are a desk and a padlocked cellar door, and he flutters in front of both like a hen. “The reserve is forty barrels,” he says.
        You had not asked.
      prompt: "One piece on the board is plainly bigger than the rest. How long have you been looking at it?"
      approaches:
        - choice: "Offer a day's counting for a look round."
          talk: Bargain
          to: quartermaster
          success: {text: "His clerk died on Tuesday, and he is desperate. He gives {you} a stool behind the counter, next to his keys, and when the queue surges he has to turn his back."}
          failure: {text: "He accepts, and then has {you} count all nine hundred pieces again, and the sacks, and the nails. It is evening before he goes to shut the hatch and leaves his keys behind.", costs: [time]}
        - choice: "Spot where he hides his keys."
          test: Awareness
          difficulty: Routine
          success: {text: "He never uses the seven-pound weight, and it has no dust on it. It is hollow. When he goes to the hatch, you help yourself."}
          failure: {text: "You lean over the counter to see, and the queue thinks you are pushing in. Twenty pairs of boots kick {you} right underneath it. You spit out a tooth, and there the keys are, on a nail.", costs: [hurt]}
        - choice: "Offer to guard his bread bin with magick."
          spells: [Warding, Robber's Misery, Bewitched]
          success: {text: "He watches the spell laid against thieves, and asks if it needs a receipt. Then, for the first time in weeks, he dares to go and wash, leaving {you} with the keys."}
      finds:
        quartermaster:
          text: "In the desk is a saucer of cherry stones. Under the saucer is a safe-conduct for one woman, lame, aged fifty, with the Margrave's seal on it. You have just pocketed it when he is at your elbow. You heard nothing. He boiled his boots, he explains, and rope makes a quiet sole."
          note: "Cherry stones, rope soles, and the Margrave's safe-conduct for one woman."
        gunner:
          text: "You get the cellar open and push your arm into a barrel. Sand. All forty are sand. “They hold on because of those barrels,” he whispers from the stair. He has the guard lock him in here from dusk to dawn, to keep the secret. The guard's book bears him out, every night."
          note: "His reserve is sand. He is locked in with it every night."
        chaplain:
          text: "The cellar's forty barrels hold an inch of flour each, on top of sand. He begs {you} not to tell. Then he walks into a pillar: hunger has made him stone blind in poor light, and he could no more read a lamp than fly. “Someone passes at night, though,” he says. “Coughing.”"
          note: "His reserve is sand, and hunger has left him night-blind."
    - name: The Handcart
      kind: suspect
      suspect: quartermaster
      place: gate
      lead: "Follow {quartermaster} and his covered handcart."
      word: BARROW
      text: >-
        In the hour before dusk, when the garrison lies down to save its strength, {quartermaster} wheels a covered handcart out of {stores}. He looks both ways. He takes it by
        back lanes to the strip of river beach inside {gate}, hangs his coat on a mooring ring, and goes behind the piers. The cart was light going down. You hear a spade.
      approaches:
        - choice: "Steal along the piers to the coat and the cart."
          test: Stealth
          difficulty: Routine
          success: {text: "You move when the spade does and stop when it stops. Soon you are crouched between the cart and the coat, near enough to hear him wheeze."}
          failure: {text: "Shingle rolls under your foot. He swings the spade at the noise, with his eyes shut, and is horribly lucky. While he dithers over the blood, you look about.", costs: [hurt]}
        - choice: "Stroll up and take a turn with the spade."
          test: Athletics
          success: {text: "He is too tired to refuse, or even to lie. You dig where he points, and he sits down with his head on his knees, minding neither coat nor cart."}
          failure: {text: "Ten spadefuls, and the world goes grey. He props {you} against the mooring ring, right under his coat, and goes to fetch water in his hat.", costs: [strain]}
      finds:
        quartermaster:
          text: "The cart holds only sand. But the beach is printed all over by his rope slippers, and one trail leads to the bars, where you can see the enemy's bank. Cherry stones lie there in dozens. From his coat you draw a safe-conduct under the Margrave's seal, for one lame woman, and keep it."
          note: "Rope soles, cherry stones, and the Margrave's safe-conduct in his coat."
        gunner:
          text: "Under the cover are flour barrels, and he is filling them with sand. The reserve ran out a month ago. His coat holds a chit for every night since, signed by two sentries who lock him in the granary. “I never hid so much as a spice,” he says. “Though somebody's still got juniper.”"
          note: "He fakes the flour with sand. Two sentries lock him in each night."
        chaplain:
          text: "It is sand, going into barrels marked FLOUR, so that the garrison will think it has a reserve. As the light fails he begins to grope for the cart handles. Starvation has taken his night sight. You have to lead him home by the sleeve, past a lit lantern that he never sees."
          note: "He fakes the flour with sand, and cannot see a lantern after dusk."
    - name: The Morning Shoot
      kind: suspect
      suspect: gunner
      place: battery
      lead: "Join {gunner} at her guns."
      word: LINSTOCK
      text: >-
        {gunner} has six guns on {battery}, named after her aunts, and leave to fire one round a day. Her crew are too weak to run Aunt Maud up to the
        port. “WHAT?” she says, when you give your business. “HAUL OR GO AWAY.” Behind her stands a shot locker with a new hasp. She has her heel
        against the lid, and it stays there.
      approaches:
        - choice: "Take the rope and haul with the crew."
          test: Toughness
          success: {text: "Two tons of aunt grind forward. The gun speaks, {gunner} climbs the parapet to see where the ball went, and in the smoke you lift the lid."}
          failure: {text: "You haul until you are too faint to step clear of the recoil. They lay {you} on the shot locker to bleed, and when they go back to the gun you open it.", costs: [hurt]}
        - choice: "Bet her that she cannot hit the Margrave's bakehouse."
          test: Gamble
          difficulty: Routine
          success: {text: "You name odds that no gunner could bear. She goes off to lay the piece herself, and is a quarter of an hour about it, with her back to the locker."}
          failure: {text: "She hits it without moving her heel, and your stake was an afternoon's scouring of barrels. You are on the sixth before she leaves {you} alone with the locker.", costs: [time]}
        - choice: "Put some heart into the gun crew by magick."
          spells: [Anoint Weapon, Invoke Fury, Indomitable Spirit, Hasten Speed]
          success: {text: "You lay the spell where the loader asks, and the rest haul as though they had all had some. {gunner} has to jump for the linstock. Nobody is watching the locker."}
      finds:
        quartermaster:
          text: "The locker is full of hay. She sees your face, and lowers her voice to a shout: she has the regimental goat hidden, that was posted as eaten. As for the lamp, she has stood at this gun every time it showed, taking aim at the answering one. All five of her crew say so."
          note: "She hides the regimental goat. Her crew were with her whenever the lamp showed."
        gunner:
          text: "Under some hay lie six iron spikes, a twist of juniper berries, and half a banker's bill for four thousand crowns, cut zigzag and payable in the Margrave's capital. You slip it up your sleeve. When she comes over she is chewing on one side, and picking at a loose end of her green mitten."
          note: "Juniper, green mittens, and half a bill for four thousand crowns."
        chaplain:
          text: "Hay, and a small embroidered coat with four leg holes. She has kept the regimental goat alive in the magazine, and will brain anyone who tells. You hand her the day's orders and she holds them upside down. She has never learnt her letters; the loader has written her returns for eleven years."
          note: "She hides the regimental goat, and cannot read or spell."
    - name: The Magazine
      kind: suspect
      suspect: gunner
      place: battery
      lead: "Find out whom {gunner} visits in the magazine."
      word: FELT
      text: >-
        At dusk {gunner} takes a sack down into the magazine under {battery} and shuts the door. No iron is allowed there, and the only lamp burns
        behind a pane of horn. You follow in your stockings, along a brick passage gritty with spilt powder. From the far end comes her voice, softer
        than you would have thought it went. “Not long now, my handsome. Then we'll both be out of here.”
      prompt: "Who last spoke to you in that voice, and do they know where you are?"
      approaches:
        - choice: "Feel your way in among the kegs and wait."
          test: Coordination
          success: {text: "You thread the stacks without touching a hoop. In time she goes up to see to the watch, and you creep out to see what is in her corner."}
          failure: {text: "A keg rolls, and something strikes one long blue spark from the floor. You watch it die among the powder grains. She has bolted for the stair, and left everything behind.", costs: [fright]}
        - choice: "Call through the door that the captain wants her."
          talk: Guile
          to: gunner
          success: {text: "You have to say it three times, louder each time. She swears, shoves past {you} and stumps off up the steps, forgetting to turn the key."}
          failure: {text: "“THEN SHE CAN WAIT,” says {gunner}. You sit on cold bricks until she goes off to her guns hours later and leaves the latch up.", costs: [time]}
      finds:
        quartermaster:
          text: "Something butts your knee. It is the regimental goat, officially eaten in the tenth week, and the sack is full of moss. Her loader finds {you} there. The whole crew is in on it, he says, and they all sleep in one heap for warmth, with her at the bottom. She could not stir unnoticed."
          note: "Her secret is a goat. She sleeps under her whole crew, and cannot slip away."
        gunner:
          text: "Her handsome is a goat, and beside it stands a trunk, packed and corded. On the lid lie a spare green mitten and a toothache rag stuffed with juniper. Inside the mitten is half a bill for four thousand crowns, cut zigzag, on the Margrave's own bankers. You take it with {you}."
          note: "A packed trunk, a green mitten, juniper, and half a bill for four thousand crowns."
        chaplain:
          text: "Her handsome has yellow eyes and is eating a cartridge. She has hidden the regimental goat. On the wall her loader has chalked the hour of every enemy signal, with bearings, all taken from her own gun platform and countersigned by the watch. Beside the last is a puzzled note: ANSWER COMES FROM TOO LOW DOWN."
          note: "Her secret is a goat. The watch saw her taking bearings during each signal."
    - name: The Sick List
      kind: suspect
      suspect: chaplain
      place: chapel
      lead: "Walk the hospital rounds with {chaplain}."
      word: BLANKET
      text: >-
        The sick lie in rows on the floor of {chapel}, the pews having gone for firewood. {chaplain} goes among them on his knees with a spoon. The last six beds are
        curtained off. “Catching,” he says hoarsely. He carries a black book under his arm, and when a soldier begins to choke, he looks from the man to {you} and does not put it down.
      prompt: "A dying musketeer takes you for someone from home and asks how the plums did. What do you say?"
      approaches:
        - choice: "Help him with the choking soldier."
          test: Heal
          difficulty: Easy
          success: {text: "It is a piece of belt. You hook it out while {chaplain} holds the man, and for that he needs both arms. The book slides under the curtain, and you go after it."}
          failure: {text: "The man dies looking at {you}, with a fistful of your collar. {chaplain} lays down the book to close his eyes. You take it behind the curtain, where nobody can see your hands shake.", costs: [fright]}
        - choice: "Ask the orderlies what is behind the curtain."
          test: Rumor
          success: {text: "“Best patients we've got,” says one. “Never a murmur.” She waits until {chaplain} sets down his book to lift a man, then hands it over and steers {you} through the curtain."}
          failure: {text: "They hand {you} two buckets. You have carried forty up from the river, and can hardly stand, before he leaves the book on a sill and the curtain unwatched.", costs: [strain]}
        - choice: "Ease the ward with a little magick."
          spells: [Indomitable Spirit, Candlelight, Will o' the Wisp, Gust of Wind]
          success: {text: "The spell is a small mercy in that dark, foul place, and the choking eases. {chaplain} puts his face in his hands. You borrow the book and step behind the curtain."}
      finds:
        quartermaster:
          text: "The six beds hold bolsters. The book shows six dead men still drawing bread, and which of the living got each crumb. It also gives the hour of every deathbed, with witnesses, and he was at one whenever the lamp showed. “Somebody else walks at night,” an orderly says. “You never hear the feet.”"
          note: "He draws dead men's bread for the sick, and was at deathbeds during the signals."
        gunner:
          text: "Nobody is in the beds but straw. He has been keeping the dead on his list, and spooning their rations into the living, which is a hanging matter. The night nurse snorts at the idea of him on the walls. She ties his ankle to hers at dusk, so as to wake him for the dying."
          note: "He draws dead men's bread, and spends each night tied to the nurse."
        chaplain:
          text: "The beds hold bolsters, and a fleet of paper boats made from the book's missing pages. Everything reeks of his turpentine chest rub. Inside the cover is a muster roll of three hundred names, all dead, under the Margrave's seal. It is wringing wet, though the book is dry. You fold it away."
          note: "Paper boats, turpentine, and a wet muster roll of the dead under the Margrave's seal."
    - name: The Slipway
      kind: suspect
      suspect: chaplain
      place: chapel
      lead: "Attend the dusk burial, and watch {chaplain}."
      word: SACKING
      text: >-
        There is no earth in the fortress, so the dead leave by a slipway behind {chapel}. Tonight there are four. {chaplain} gabbles the words, and gives only three names.
        Afterwards he goes into the dead-room, where he sleeps, and comes out without his satchel. The old orderly who has the key will not go near the door. He says that it is unlucky in there.
      approaches:
        - choice: "Recite a charm against the dead, to satisfy the orderly."
          test: Folklore
          difficulty: Routine
          success: {text: "Left shoe off, spit twice, and say that you have only come about the rent. It is just how his grandmother did it. He unlocks the door."}
          failure: {text: "You get it backwards. He pushes {you} in, locks the door and flees. It is a long minute before you are sure that the row of shapes on the shelf is only sacking.", costs: [fright]}
        - choice: "Climb in by the slipway from the river side."
          test: Athletics
          success: {text: "The boards have been polished by three hundred passengers, all going the other way. You go up on fingernails and knees, and roll in through the hatch."}
          failure: {text: "Twice you reach the top, and twice you are buried with full honours. The third time you get in at the hatch, half drowned and grey with cold.", costs: [strain]}
        - choice: "Make the dead-room safe with a spell."
          spells: [Wytchsight, Dispel Magick, Warding]
          success: {text: "You work the spell at the threshold, with more gestures than it needs, and tell the orderly that you have done what can be done. He gives {you} the key and your own way."}
      finds:
        quartermaster:
          text: "His satchel holds the ration tokens of the dead he does not name, and a list of the sick who eat by them. The orderly, through the door, says that everyone knows. And him climb to a signal post? His lungs are so bad that he is carried up the chapel's own three steps."
          note: "He keeps the dead on the ration roll, and is too ill to climb."
        gunner:
          text: "In the satchel are dead men's ration tokens, each labelled for a patient. Under them is a letter from the Margrave, offering him a fat living for his key. He has written a short word across it, and {captain} has initialled it as seen. The postscript says, NO MATTER, WE HAVE A PRICE FROM ANOTHER."
          note: "He draws dead men's bread. He refused the Margrave's bribe, and reported it."
        chaplain:
          text: "His cot has been dragged close to the river hatch. A jar of turpentine stands by it, and paper boats line the sill. From the satchel you take a muster roll, sealed by the Margrave, that drips and will not stop. It has three hundred names. The last four went down the slipway tonight."
          note: "Turpentine, paper boats, and the Margrave's dripping muster roll of the dead."

    - name: The Fourth Siege
      kind: aid
      place: gate
      text: >-
        You go down to {gate} to think, and find {corporal} with his line out. In sixteen weeks he has not had a bite. He has eaten the bait, he admits, which may be part of it. He knows
        every drain and short cut in the fortress, and could be at any door in it before {you}, but he has been told to stay here, and he is a great one for orders.
      approaches:
        - choice: "Show him where the eels lie up in winter."
          test: Survival
          success:
            text: "You drop his hook behind the sluice post, and it comes up with an eel like a bootlace. He cooks it on a candle and gives {you} the bigger half. “Whistle,” he says, “and I'll come.”"
            costs: [rest]
            word: HOOK
            payoff: "You whistle. A drain cover lifts, and {corporal} looks out of it. “Five minutes, then I'm back on my gate,” he says, and plants his halberd across the nearest way out."
          failure: {text: "You sit beside him half the day, trying one hole after another, and land a gauntlet. He thanks {you}, but says he had better stop where he was put.", costs: [time]}
        - choice: "Give him your keepsake for a lure."
          keepsake: true
          success:
            text: "He ties it on and lowers it reverently. Something enormous takes it, line and all. “A bite,” he breathes. “You saw. You want anything, ever, you whistle.”"
            word: HOOK
            payoff: "You whistle. A drain cover lifts, and {corporal} looks out of it. “Five minutes, then I'm back on my gate,” he says, and plants his halberd across the nearest way out."
    - name: The Ninth Company
      kind: aid
      place: keep
      text: >-
        The Ninth Company is seven strong, and has sat down in the yard of {keep} and declined to get up. Their colours have been cut up for bandages. They say that
        without colours they are only some people, and some people cannot be ordered anywhere. {captain} has nobody to spare to shoot them. Seven pikes that are on no one's list would be worth having.
      prompt: "They ask what you are still on your feet for. What is the true answer?"
      approaches:
        - choice: "Talk {captain} into thanking them to their faces."
          talk: Leadership
          to: captain
          difficulty: Routine
          success:
            text: "She comes down, takes off her helmet, and names all ninety that they used to be. The seven get up, by stages. She attaches them to {you}."
            word: BANNER
            payoff: "Boots drag behind {you}, in step. The Ninth Company has come, all seven, holding one another upright. They ground their pikes in a half circle and do their best to look like ninety."
          failure: {text: "She sends word that they may be thanked when they stand. You try hauling them up yourself, one at a time, and each sits down as you start on the next, until you drop among them.", costs: [strain]}
        - choice: "Tie your keepsake to a pike, for new colours."
          keepsake: true
          success:
            text: "They look up at it for some time. “We've followed stupider,” says the sergeant. They fall in, and their bonesetter goes over {you} as he would any recruit."
            costs: [mend]
            word: BANNER
            payoff: "Boots drag behind {you}, in step. The Ninth Company has come, all seven, holding one another upright. They ground their pikes in a half circle and do their best to look like ninety."
    - name: The Washerwomen
      kind: aid
      place: chapel
      text: >-
        Behind {chapel} the garrison's washerwomen are boiling bandages, and skimming the pot for supper. They have followed this regiment through three wars, and have forearms like
        bargees. A mortar bomb has come through their roof and lies unburst in the linen basket, its fuse gone out or nearly. No soldier will touch it. “There's a week's wash under that,” says the eldest.
      approaches:
        - choice: "Carry the bomb down to the river."
          test: Resolve
          difficulty: Routine
          success:
            text: "It is warm, and it ticks as it cools. You walk it to the edge like a full basin. Afterwards they search {you} for anything that wants clean linen, and ask whom you want hit."
            costs: [mend]
            word: LINEN
            payoff: "Three washerwomen have followed {you}, sleeves rolled, carrying their paddles. The eldest looks the traitor up and down. “I did your shirts,” she says, and it lands like a slap."
          failure: {text: "Halfway across the yard it begins to fizz. You bowl it at the river and it bursts on the way, flaying your shoulder and bringing down every line of washing. They do not thank {you}.", costs: [hurt]}
        - choice: "Give your keepsake to the eldest, towards a new basket."
          keepsake: true
          success:
            text: "Nobody has paid her anything since harvest. She puts it in her apron, shuts the door on the bomb, and sits {you} by the copper until you are warm through. “We'll be about,” she says."
            costs: [rest]
            word: LINEN
            payoff: "Three washerwomen have followed {you}, sleeves rolled, carrying their paddles. The eldest looks the traitor up and down. “I did your shirts,” she says, and it lands like a slap."

    - name: The Sleeper
      kind: temptation
      place: keep
      text: >-
        A sentry slept on the river wall last night, and the provost has barred {keep}, with {you} inside, until he learns which. You know. You stepped over him: a grey-headed
        carter who gives half his bread away. He is in the second rank now, looking at his feet. One word would open the doors, and hang him. In peacetime you called your conduct {order}. On four ounces a day it has often looked like {chaos}.
      prompt: "The carter has seen you recognise him, and he nods, as if to say it is all right. Does that make it easier?"
      approaches:
        - choice: "Say you saw nothing, and stand the parade out."
          success:
            text: "You stand in the sleet with the rest for five hours, while the traitor goes wherever the traitor likes. At last the provost faints, and the matter is dropped."
            costs: [time]
            word: SLEET
            payoff: "The grey carter lives through it all. Long afterwards he passes {you} on a road, pulls up, and drives {you} thirty miles out of his way without mentioning why."
        - choice: "Point him out, and get on with the hunt."
          success:
            text: "The doors are open in a minute. He asks someone to hold his bread for him. You are across the yard before the drum starts, and it is not far enough."
            costs: [shame]
            word: DRUM
            payoff: "You sleep badly ever after. Whenever you begin to nod, a grey-headed carter touches your shoulder, kindly, and warns {you} that they hang people for that."
    - name: The Blind Man's Bowl
      kind: temptation
      place: stores
      text: >-
        Your legs give way outside {stores}. You must eat before you go another step, and the line for broth is six hours long. On the kerb beside {you} sits a sapper with bandaged eyes,
        who has stood those hours. He has set his bowl down to cool. Nine hundred lives hang on your staying upright, and nobody is looking. People have praised your {order} and forgiven your {chaos}, but they had all had dinner.
      prompt: "There is one whole bean in it. What do you tell yourself that you deserve?"
      approaches:
        - choice: "Crawl to the back of the line."
          success:
            text: "You nudge the bowl against his hand, so that he will not lose it, and go and wait. The light has changed by the time you are served. Yours has no bean."
            costs: [time]
            word: LADLE
            payoff: "Among the living you find the blind sapper. He knows your step. “You're the one that moved my bowl,” he says. “I heard you think about it.” He shakes your hand."
        - choice: "Drink his broth and go."
          success:
            text: "It takes four swallows, and your head clears at once. As you walk away you can hear him patting the kerb, in wider and wider circles, apologising to people's feet."
            costs: [shame]
            word: BEAN
            payoff: "The blind sapper is on the last list of the starved. He missed the end by about one meal. You have eaten well enough since, but never again a bean."

    - name: Forty Barrels
      kind: wrong
      suspect: quartermaster
      place: stores
      text: >-
        The guard drags {quartermaster} from his scales and breaks open the cellar to search it. There is no lamp there. There are forty barrels of reserve flour, and the
        first one is sand: he has been lying for a month to keep up the garrison's heart. He is in irons when word comes that the signal is showing again. It is somebody else. Upstairs, the queue has heard the barrel split.
      approaches:
        - choice: "Go up and tell the queue that the flour is sound."
          test: Guile
          success: {text: "You come up dusting your hands white, and say that it was a surprise audit, and he has passed. They want so much to believe it. The irons come off in the cellar."}
          failure: {text: "There is sand on your knees. They go past {you} down the steps, and by the time the guard gets him out, both his hands are broken. Nobody else can make the bread come out even.", costs: [shame]}
    - name: The Mascot
      kind: wrong
      suspect: gunner
      place: battery
      text: >-
        {gunner} is arrested at the magazine door, and fights like a bear to keep it shut. The guard goes in after her accomplice. They come out leading the regimental goat, which
        was posted as eaten in the tenth week. Just then the traitor's lamp blinks from a roof across the fortress. You have the wrong woman, and twenty soldiers are gazing at forty pounds of meat.
      approaches:
        - choice: "Stand in front of the goat and own your mistake."
          test: Intimidate
          success: {text: "You say that the error is yours, that the goat holds the rank of sergeant, and that you will see the first man hanged who lays a hand on a superior. They shuffle off."}
          failure: {text: "They walk round {you}. {gunner} is flogged for hoarding, and makes no sound until she smells the stew. Afterwards she sits with her back to the guns, holding the goat's little embroidered coat.", costs: [shame]}
    - name: Dead Men's Bread
      kind: wrong
      suspect: chaplain
      place: chapel
      text: >-
        They take {chaplain} in the middle of the ward, and he confesses at once, to the wrong thing. He has kept six dead men on the ration roll and fed their bread to the sick. He
        has never heard of any lamp. As he says so, a sentry cries that it is showing again. But {captain} has his book open, and the penalty for false rations is in her own orders.
      approaches:
        - choice: "Persuade {captain} that she has not read that page."
          talk: Charm
          to: captain
          success: {text: "You say that you were wrong, and that the light in here is very bad. She looks along the rows of faces. “Quite illegible,” she agrees, and hands it back."}
          failure: {text: "“The guard heard him,” she says. He goes to the cells with his cough, and the six rations are struck off. The orderlies ask {you} which patients they should tell.", costs: [shame]}

    - name: The Books Balanced
      kind: confrontation
      suspect: quartermaster
      place: stores
      text: >-
        Night has fallen, and the guard has been called to the breach, so you go to {stores} yourself. {quartermaster} has ruled off his ledger and laid a mallet beside it. “Sixty useless mouths had to be put out
        on the eyot,” he says. “I ranked everyone fairly. My wife came fifty-ninth. I can see her from the wall, you know. She waves.” He picks up the mallet. “Excuse me.”
      prompt: "Where would you have come on his list?"
      approaches:
        - choice: "Show him the safe-conduct, and ask about the other fifty-nine."
          talk: Charm
          to: quartermaster
          needs_proof: true
          difficulty: Easy
          success: {text: "One woman, it says. You ask what she will say when she is rowed away from the rest. He knows exactly what she will say. He sets the mallet on the scales and sits down."}
          failure: {text: "“She need never speak to me again,” he says. “I have allowed for that.” He pulls a rack of weights down on {you}, and is gone towards the river.", costs: [hurt]}
        - choice: "Work the sum for him: what the Margrave's word is worth."
          test: Education
          difficulty: Challenging
          success: {text: "You chalk up five towns that opened to the Margrave, and how many lived in each. He checks your addition, twice. It is right. The mallet slides out of his hand."}
          failure: {text: "He corrects a figure, pinches out the candle, and leaves without a sound. You blunder round three empty floors before you find the door and the way to the gate.", costs: [strain]}
        - choice: "Take the mallet from him by force."
          fight: Night Watchman
          to: quartermaster
          weapon: "Mallet"
          allies:
            foe: Night Watchman
            name: granary porter
            plural: granary porters
            weapon: "Grain Shovel"
            text: >-
              “Thieves,” he calls, not loudly. “At the flour.” It brings {allies} down from the lofts, ready to die
              for the reserve.
          text: "He has never hit anyone, and he goes about it methodically, weeping. He has been saving his strength for this one night, an ounce at a time."
          success: {text: "You pin him against an empty bin. He weighs about as much as his coat. “Somebody will have to tell her not to wait up,” he says."}
          failure: {text: "He puts a folded sack under your head and apologises. By the time you can stand he is across the yard, making for the water gate."}
    - name: Six Spikes
      kind: confrontation
      suspect: gunner
      place: battery
      text: >-
        The guard is wanted at the breach, so you climb to {battery} in the dark without it. {gunner} has sent her crews away. She stands among the guns with a hammer and a
        mouthful of spikes, and takes them out to talk. “Fourteen months' pay I'm owed. He's giving four thousand for the gate. There's two hundred in it for you, and a dinner.” She means the dinner kindly.
      prompt: "She says it would be goose. How long before you answer?"
      approaches:
        - choice: "Hold her half of the banker's bill over the slow match."
          talk: Bargain
          to: gunner
          needs_proof: true
          difficulty: Easy
          success: {text: "Without this half, the Margrave's half is waste paper. One corner browns. “I don't do treason for nothing,” she says, disgusted, and throws down the hammer."}
          failure: {text: "“He'll write another,” she says, and kicks a priming horn into the match tub at your feet. While you roll about, burning, she is down the ladder to the gate.", costs: [hurt]}
        - choice: "Swing the loaded swivel gun round to cover her."
          test: Coordination
          difficulty: Challenging
          success: {text: "You vault the shot heap and get there first. She loaded it herself, with nails, and knows its spread to the inch. She puts her hands on her head."}
          failure: {text: "She gets there first. You are looking straight down the barrel when the priming flashes and fails. “Damp,” she remarks, and has left for the gate before your knees will work.", costs: [fright]}
        - choice: "Refuse the dinner and go for her."
          fight: Mercenary
          to: gunner
          weapon: "Rammer"
          allies:
            foe: Deserter
            name: sapper
            plural: sappers
            weapon: "Sharpened Spade"
            text: >-
              She stamps on the magazine hatch and lets out {allies} in the Margrave's colours, hauled up the wall
              at dusk to see that he gets what he is paying for.
          text: "She sighs and takes up a rammer. She has been eating the Margrave's biscuit for a month, and it is like fighting somebody from before the siege."
          success: {text: "She goes down across a gun carriage and holds up one hand. “Quarter,” she says. “I know when a place can't be held. It's my whole trade.”"}
          failure: {text: "She rolls {you} out of the way with her foot. You hear the hammer at work, and then her boots on the steps to the water gate."}
    - name: The Roll Call
      kind: confrontation
      suspect: chaplain
      place: chapel
      text: >-
        An alarm at the breach takes the guard, and you go on to {chapel} without them. {chaplain} kneels at the river hatch in the dark, calling names. After each, from the water,
        something says, “Here.” He does not turn round. “I promised them graves, and I tipped them out like slops. The Margrave's conjuror was only the first to ask how they were. They're so cold. I'm going to let them in.”
      prompt: "One of the voices is someone you knew. What did you never give back to them?"
      approaches:
        - choice: "Unfold the wet muster roll and read him the heading."
          talk: Leadership
          to: chaplain
          needs_proof: true
          difficulty: Easy
          success: {text: "He has only ever read the names. You read him the top line, in a parade voice: STORMING PARTY, NO QUARTER. He looks round at his rows of sick, and gives {you} the key."}
          failure: {text: "You read too far, and reach a name, and its owner answers from just under the floor. When you can move again, {chaplain} has left for the gate.", costs: [fright]}
        - choice: "Kneel at the hatch and ask the dead for their orders."
          test: Resolve
          difficulty: Challenging
          success: {text: "You put your face down to theirs and ask. They are soldiers, and they tell {you}: the hospital first. {chaplain} hears it. He shuts the hatch himself, and holds out his wrists."}
          failure: {text: "Your voice fails, and a hand comes up and takes {you} companionably by the neck. You are a long time getting your head out of the water. He has gone to the gate.", costs: [strain]}
        - choice: "Drag him away from the hatch."
          fight: Flagellant
          to: chaplain
          weapon: "Iron Candlestand"
          allies:
            foe: Drowned Sailor
            name: drowned soldier
            plural: drowned soldiers
            weapon: "Sacked Round Shot"
            text: >-
              The slipway is too steep for an army. But the dead make a ladder of themselves, and hand up {allies},
              still sewn in sacking to the waist.
          text: "He comes up with the iron candlestand in both hands. He does not seem to feel anything you do to him, and three hundred voices are cheering him on, quietly."
          success: {text: "A fit of coughing folds him up, and you kick the hatch shut and sit on it. Something knocks from below, twice, politely. He lies there telling it that he is sorry."}
          failure: {text: "He blesses {you} where you lie and takes the stair to the water gate. Under the floor, a great many feet wade off in the same direction."}

    - name: The Counterweight
      kind: last chance
      place: gate
      text: >-
        At {gate}, {corporal} is out cold, the pin is drawn, and two tons of stone are sinking down the wall. The grating rises, streaming weed.
        {culprit} has eyes only for the gap. One shackle joins the weight to its cable, twelve feet up, and if its bolt were drawn the gate would
        drop. The Margrave's first swimmer is already through, and climbing out beside the axe that hangs ready for cutting it loose.
      approaches:
        - choice: "Leap on to the weight and draw the shackle bolt."
          test: Athletics
          success: {text: "You ride the stone down, wrenching with both hands. The bolt shoots out, and the grating falls like the end of the world. When the spray clears, {corporal} has woken and is sitting on {culprit}."}
          failure: {text: "A month ago you would have made the jump. You catch the stone with your ribs, and lie under the wall watching the gate go all the way up.", costs: [hurt]}
        - choice: "Fight the swimmer for the axe."
          fight: River Pirate
          foe_name: "The first man through"
          weapon: "Knife"
          allies:
            foe: River Pirate
            name: boarder
            plural: boarders
            weapon: "Boarding Hook"
            text: >-
              Every inch counts. The last three have let in {allies}, rolling under the spikes and coming up
              blowing.
          text: "He has been promised a farm for this. You meet his knife on a ledge two feet wide, and beside {you} the gap grows from a hand to an arm."
          success: {text: "He goes into the water and you go at the cable. It parts on the third stroke. The grating slams into its bed, and {culprit} sinks down beside it and does not try to run."}
          failure: {text: "He throws the axe into the river and stands on your wrist. Over your head the weight touches bottom, and he whistles two notes down the tunnel."}
    - name: The Ration Barge
      kind: last chance
      place: gate
      text: >-
        The grating of {gate} is a yard clear of the water and climbing. {corporal} is out cold, and {culprit} has thrown the pin where nobody will
        find it. The tunnel beyond is filling with shapes. The old ration barge lies at the steps, loaded with rubble and exactly as wide as the arch.
        Sunk there, it would stop the passage like a cork. One of the Margrave's sergeants has waded ahead to seize it.
      approaches:
        - choice: "Jump aboard, shove off and pull the bung."
          test: Coordination
          success: {text: "You clear the sergeant's arms and land running. The barge grinds into the arch and settles, with the whole assault behind it. You swim back to find {corporal} awake, and tying up {culprit} with fishing line."}
          failure: {text: "Your foot comes down between the barge and the steps, and four tons of barge come back on it. The hulk drifts off sideways, leaving the channel clear, while you hang from a mooring ring.", costs: [hurt]}
        - choice: "Cut down the sergeant and take the barge."
          fight: Deserter
          foe_name: "The Margrave's sergeant"
          weapon: "Short Sword"
          allies:
            foe: Deserter
            name: marine
            plural: marines
            weapon: "Half-Pike"
            text: >-
              He jerks his head, and brings {allies} wading out of the tunnel, pink, stout and smelling of gravy.
          text: "He stands thigh deep, with the painter in one fist and a short sword in the other. “Give over,” he says. “There's soup for prisoners.” It is the foulest blow anyone has aimed at {you} yet."
          success: {text: "He lets go of the rope. You stave in a plank and let the current carry her into the arch, where she sinks to the gunwales. Nothing will pass tonight. {culprit} is still staring at it when the guard comes."}
          failure: {text: "He makes the barge fast, well out of the way, with a tidy knot. Then he props {you} against the wall, where you have a good view of what comes in."}
