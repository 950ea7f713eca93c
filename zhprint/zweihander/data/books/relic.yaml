The Saint's Foot:
  truths: [pedlar, beggar, cobbler]
  aim: "Get the Foot home by fair day, fit to tap, and with nobody still wanting it."
  scarce: days
  tracks:
    days: {name: Days, one: Day, boxes: 9, text: "You have eight to spend. The ninth is fair day.", runs_out: late}
    food: {name: Food, boxes: 5, text: "What the company has eaten.", short: strain}
    pining: {name: Pining, boxes: 6, text: "The Foot's spirits. With two boxes shaded, it may not care to tap."}
  legacy:
    allies:
      - needs: SEAL
        who: examiner
        was: "the Examiner of Miracles, whom you gave something to hope for"
        again: "{ally.full}, the Examiner of Miracles, is in the inn yard, not dissecting a bun. He has seen one thing that he could not explain, and wonders if they tend to happen near {you}."
      - needs: LADLE
        who: keeper
        was: "the keeper of the Saint's Foot"
        again: "Somebody has dusted your boots in the night. {ally.full}, keeper of the Saint's Foot, has nothing to do until next fair day, and did not like the look of your collar."
    enemies:
      - needs: INK
        who: examiner
        was: "the Examiner of Miracles, who has a page with your name at the top"
        again: "A damp man has been asking the maid how many fingers you have, and writing it down. {enemy.full}, the Examiner of Miracles, has reached the second page."
      - needs: CRUST
        who: hermit
        was: "the hermit whose pies you ate"
        again: "The pillar at the crossroads has somebody on it, preaching against {you} by name. {enemy.full}, the hermit, has come down for the first time in years, and it is about the pies."
    thing: {needs: VELVET, name: "the saint's worn slipper", skills: [Navigation, Toughness]}
  passages:
    # The city
    start:
      at: office
      text: "You have been hired to see a foot home. {hook}\nIt is Friday at {office}, where the Left Foot of Saint Wimble has had its hundred-year assay. Its keeper has just unlocked the travelling case when her cat walks off with one of the toes.\n“Ham,” says {keeper.full}. She pats her hatbox. “I had the real one in here. Somebody came in last night and stole a plaster cast.”"
      to: terms
    terms:
      at: office
      text: "“Three people have had the loan of my key, and they're all coming with us. It taps three times at noon on fair day, and the year it doesn't, {town} loses its charter and we starve. That's eight days off.”\nShe dusts {you} while she talks, and counts out an advance in pennies. “If you find which it was, I want it mended, mind. I don't want it coming after us every year.”"
      earns: 6
      to: roadbook
    roadbook:
      at: office
      text: "A Pilgrim's Road-Book is tucked in the lid.\n“The moor is set with STONE FEET, marking the saint's very steps as he walked away from the town he loved. Beyond the Ferry are three ways. THE TURNPIKE: admire the clock, there being nothing else. THE HILLS: milk at the house with the rowan. THE MARSH: ruinous to leather; see the block. Pilgrims are asked not to tickle the relic, which cannot bear it, nor to enquire after the rest of him.”"
      tells: [heels, ticklish]
      to: office
    office:
      at: office
      text: "Shelves of confiscated wonders go up into the dark, each with its thread wound neatly round it. Somewhere a statue is weeping into a bucket, and smells of onion. A clerk stands at the door with his keys out. There is time to look at one thing, and the cat has started on a second toe."
      ways:
        - {text: "Go over the case before the cat does.", test: [Awareness, Scrutinize], difficulty: Routine, to: case, fails_to: cat, hope: "a trace of the thief", risk: "the ham", worth: 1}
        - {text: "Ask to see the real Foot.", to: slipper, hope: "to know your cargo"}
        - to: both
          hope: "time to look at everything"
          worth: 2
          own:
            - {social_class: Aristocrat, text: "Hand the clerk your gloves to hold."}
            - {social_class: Burgher, text: "Ask the clerk for a receipt, in duplicate.", test: [Bargain, Education], difficulty: Routine, fails_to: cat, risk: "the ham"}
            - {social_class: Lowborn, text: "Pick up a broom, and become invisible.", test: [Guile, Stealth], difficulty: Routine, fails_to: cat, risk: "the ham"}
    both:
      at: office
      text: "The clerk is dealt with for a quarter of an hour. {keeper} lifts the lid of the hatbox. The Foot is long, brown and slightly warm, and its velvet slipper is worn through at the sole. “One a year,” she says. “In a locked case. I don't ask.” Then you turn to what the thief has handled."
      tells: walking
      to: case
    case:
      at: office
      text:
        if pedlar: "The lock has not been forced. A wisp of red wool hangs from the hinge, where somebody leaned in too close. You get the ham away from the cat, and find that it is nicely carved, with almonds for nails. Under the heel is the stamp of {priory}. Nobody else wants it, so it comes along."
        if beggar: "The lock has not been forced. Beside it lie five cloves, and not from the ham, for each has been chewed flat. You get the ham away from the cat, and find that it is nicely carved, with almonds for nails. Under the heel is the stamp of {priory}. Nobody else wants it, so it comes along."
        if cobbler: "The lock has not been forced. There is a shaky handprint on the cushion, and it reeks of camphor. You get the ham away from the cat, and find that it is nicely carved, with almonds for nails. Under the heel is the stamp of {priory}. Nobody else wants it, so it comes along."
      ticks: [HAM, TRACE]
      to: set_out
    cat:
      at: office
      text: "By the time that you get to the case, the cat has been sick in it. It has also dragged the ham under a shelf of bleeding wafers, where no arm will reach. {keeper} apologises by giving {you} the cat's supper, which is a whole cold fowl. “She'll not be wanting it.”"
      gains: luck
      to: set_out
    slipper:
      at: office
      text: "It is long, brown and slightly warm, and its velvet slipper is worn through at the sole. “One a year,” says {keeper}. “In a locked case. I don't ask. It only stirs after dark, bar fair day.” She has had the care of it for thirty-four years, and holds the box well away from her. The clerk has wiped down the case. You take the ham, since nobody else will."
      tells: walking
      ticks: HAM
      to: set_out
    set_out:
      at: office
      text: "The first of the three is waiting on the steps with a trunk. {cobbler.full} makes the saint's slipper. She is small, grey and exact, in a red woollen shawl that reeks of camphor, and she greets your feet first.\n“Past the ferry we should take the marsh,” she tells them. “It's kindest to the heel.”"
      echoes:
        ALLY: "{ally} is there too, and has already been given one end of the trunk."
      ways:
        - {text: "Take the pilgrim road to {inn}.", costs: [days, food], to: inn}

    # The Hop Inn
    inn:
      at: inn
      text: "The other two are in the yard. {pedlar.full}, who owns the cart, is a long, brisk woman in a red woollen muffler, chewing cloves and selling the skull of Saint Orrery as a young man. “Turnpike, my duck. Think of my axles.”\n{beggar.full} is the invalid whom the Foot cures every year. He is rubbing camphor into his knee, and chews cloves for the voice. “The hills, dear heart. My wife keeps a table.”"
      to: taproom
    taproom:
      at: inn
      text: "Pilgrims are sleeping five to a bed. The post-boy is drunk by the fire, with a letter in his hatband, and says that somebody in your party pushed it under his door. The landlord wants help with a barrel. All evening the hatbox goes pad, pad, pad, and {keeper} talks loudly over it."
      costs: pining
      ways:
        - {text: "Get the letter out of the hat.", test: [Skulduggery, Gamble, Charm], to: letter, fails_to: hat, hope: "the thief's plans", risk: "word gets round", worth: 1}
        - {text: "Stand the post-boy drinks until the hat falls off.", pays: 3, to: letter, hope: "the thief's plans", worth: 1}
        - {text: "Listen to the talk of the road.", to: talk, hope: "what lies ahead", worth: 1}
        - to: earned
          hope: "5 shillings, and the talk of the road"
          worth: 1
          own:
            - {archetype: [Academic, Socialite], text: "Write the landlord a notice, to say that the Foot slept here."}
            - {archetype: [Commoner, Warrior], text: "Get the landlord's barrel up from the cellar."}
            - {archetype: [Knave, Ranger], text: "Sell the pilgrims straw that the hatbox has stood on."}
    letter:
      at: inn
      text:
        if pedlar: "It is to be left at the ferry till called for.\n“IT WAS PLASTER. NOT MY FAULT. I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT UNDER THE CLOCK AND HAVE HELP. NOBODY IS TO BE HURT. ALL ELSE AS AGREED.”\nYou put it back. Another would only be sent, and this one you have read."
        if beggar: "It is to be left at the ferry till called for.\n“IT WAS PLASTER. NOT MY FAULT. I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT BY THE ROWAN AND KEEP QUIET. THERE IS STILL TIME. THERE MUST BE.”\nYou put it back. Another would only be sent, and this one you have read."
        if cobbler: "It is to be left at the ferry till called for.\n“IT WAS PLASTER. NOT MY FAULT. I CANNOT BRING IT ALONE SO I WILL BRING THE LOT OF THEM. WAIT AT THE BLOCK. PLEASE DO NOT COME TO ME. I AM DOING MY BEST.”\nYou put it back. Another would only be sent, and this one you have read."
      tells: meeting
      ticks: CAPITALS
      to: yard
    hat:
      at: inn
      text: "He wakes with your hand on his hat, and bawls that the people with the REAL FOOT are robbing the post. The taproom goes quiet. A neat man in the corner folds his napkin, and goes out to have a word with someone. By morning the story will be at the ferry, and it will have grown."
      ticks: GOSSIP
      to: yard
    earned:
      at: inn
      text: "It is the easiest money that you have made this year. A corn-cutter, who regards the Foot as the top of the profession, asks if he may shake your hand, and makes room for {you} on the settle among the carriers."
      earns: 5
      to: talk
    talk:
      at: inn
      text: "The moor is a day quicker, they say, but all ruts, with fog and no dinners. The priory feeds all comers, and has a fleece for anything that dislikes damp. The turnpike is dear and the marsh has a hole in it. Drovers come down from the hills in one day, and the hermit was a drover. “And don't try lies on that Examiner. Ask him about his uncle. Nobody ever lets him finish.”"
      tells: uncle
      to: yard
    yard:
      at: inn
      text: "At three in the morning you find a neat man beside the cart, unwrapping a saw from a clean napkin. “No offence,” he says. “Only a true toe fetches fifty crowns, and the churchyard's all bunions. I'd leave you the heel.” {keeper} is asleep behind him with the hatbox on her stomach, rising and falling."
      echoes:
        GOSSIP: "Thanks to the post-boy, he has had time to sharpen it."
      ways:
        - {text: "Get between him and the hatbox.", to: saw, hope: "his purse", worth: 1}
        - {text: "Give him the ham, with reverence.", needs: HAM, test: [Guile, Bargain], to: fobbed, fails_to: saw, hope: "no fight, and no more ham"}
        - {text: "Let him have the little toe.", to: toe}
        - {spell: Shut-eye, text: "Touch him on the forehead, and put him to sleep.", to: sawn_off, fails_to: saw, hope: "his purse", worth: 1}
    saw:
      at: inn
      text: "He sighs, and tucks the napkin into his collar. “I generally put the holding-down out to contract,” he says."
      fight:
        foe: Body Snatcher
        name: the resurrection man
        danger: fair
        moves: {commits: "He takes hold of a wrist and looks for the joint.", fights: "He saws the air at shin height.", falters: "He waits for the customer to lie still. They usually do."}
        habit: flinches
        tell: "None of his customers has ever hit him."
        ground: {text: "Pull the chock from the ale barrels", test: [Coordination, Athletics]}
        helped_by: ALLY
        won: sawn_off
        fled: toe
        lost: toe
    sawn_off:
      at: inn
      text: "He ends up in the cellar, and his purse does not. But the hatbox has been knocked open, and you find the Foot on the far side of the yard, going round the pump. It takes three people to corner it. By lantern light it looks pinker than it did."
      earns: 5
      tells: walking
      ticks: LADLE
      to: cured
    cured:
      at: inn
      text: "By breakfast it has got about that the Foot walked in the night, and the pilgrims want to know whom it cured. The landlord has a collecting box ready, and nobody to stand beside it. He asks, in a low voice, what you might have been until yesterday."
      ways:
        - to: cured_shown
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Own to having been a werewolf, and show them how smooth you are."}
            - {ancestry: Dwarf, text: "Declare that you went to bed a garden ornament, and woke a dwarf."}
            - {ancestry: Elf, text: "Admit to ninety years of wrinkles, all gone by cockcrow."}
            - {ancestry: Gnome, text: "Testify that you were smaller still."}
            - {ancestry: Halfling, text: "Announce, through a halfling's third breakfast, that you had lost your appetite."}
            - {ancestry: Ogre, text: "Explain that you were a sickly child of six, and only touched the lid."}
        - {text: "Have been much the same.", to: fork}
    cured_shown:
      at: inn
      text: "The box comes back heavy. A woman who has carried her son from the coast asks exactly where you were standing, and puts him there. They are still waiting, in the yard, when the cart pulls out."
      earns: 5
      costs: shame
      to: fork
    fobbed:
      at: inn
      text: "He takes off his hat to receive it. “Still supple,” he whispers. “And the odour of sanctity, just as the books say. I'd no idea it was so like breakfast.” He tiptoes away down the road, and some dogs get up and go with him."
      unticks: HAM
      to: fork
    toe:
      at: inn
      text: "It takes him four strokes, and he leaves a receipt. The Foot makes no sound, having nothing to make it with. In the morning it has got as far into the corner of the hatbox as it can, and {keeper} counts to four, twice, and looks at {you}."
      costs: [pining, pining]
      to: fork
    fork:
      at: inn
      text: "The road divides at a horse trough. To the left are orchards, and a thread of smoke from {priory}; from there it is two more days to the ferry, through beech woods. To the right a track goes up on to the moor, where it is a day to the hermit and one more down to the river. The mule has already turned left."
      ways:
        - {text: "Go round by the priory.", costs: days, to: priory, hope: "full bellies, a soft road, and who bought a ham", worth: 1}
        - {text: "Cross the moor.", costs: [days, food], to: pillar, hope: "a day saved, at some jolting", worth: 1}

    # The long road
    priory:
      at: priory
      text: "The Brethren of the Moderate Lash are going round the cloister, tapping themselves with wool. Over the gate is carved ENOUGH IS ENOUGH. They fill the cart with bacon, within reason.\nYou dine under a window of Wimble's life. In nine panes he is on the road, and pink. In two he is indoors, and green. The last is boarded over. There is time for one thing before the fairly early night."
      gains: [food, food]
      tells: walking
      ways:
        - {text: "Help the cellarer to hang sixty flitches.", test: [Athletics, Toughness, Tradecraft], difficulty: Routine, to: hatch, fails_to: sawdust, hope: "who bought the ham", worth: 1}
        - {text: "Sit through a whole service with the prior.", test: [Resolve, Folklore], to: fleece, fails_to: board, hope: "a fleece for the hatbox", risk: "his displeasure", worth: 1}
        - {text: "Go to the infirmary, and stay tomorrow.", costs: days, to: infirmary}
    hatch:
      at: priory
      text:
        if pedlar: "The cellarer never discusses customers, until about the fortieth flitch. “Five weeks back, at the hatch, hooded and whispering. Wanted a size nine. Beat me down by twopence, and breathed cloves on me doing it.” She gives {you} a greasy fleece for your trouble, to keep the wet out of things."
        if beggar: "The cellarer never discusses customers, until about the fortieth flitch. “Five weeks back, at the hatch, hooded and whispering. Wanted a size nine. Stank of camphor. Asked what broth was good for the sick.” She gives {you} a greasy fleece for your trouble, to keep the wet out of things."
        if cobbler: "The cellarer never discusses customers, until about the fortieth flitch. “Five weeks back, at the hatch, whispering, wound to the eyes in red wool. Wanted a size nine. Kept looking back at the road.” She gives {you} a greasy fleece for your trouble, to keep the wet out of things."
      ticks: [FLEECE, TRACE]
      to: beeches
    sawdust:
      at: priory
      text: "The nineteenth flitch comes off its hook and lays {you} out in the sawdust. The cellarer says that she never discusses customers, and finishes the rest herself. You will smell of bacon for a week, and every dog in the county will know it."
      costs: hurt
      to: beeches
    fleece:
      at: priory
      text: "It lasts three hours, and nothing in it is put strongly. At the end the prior, {prior}, says that you have been, on the whole, an example. He has the hatbox packed in unwashed scourges, through which no wet can get. “It was not, perhaps, entirely a gift, you know. The Foot.” He will go no further."
      ticks: FLEECE
      gains: rest
      to: beeches
    board:
      at: priory
      text: "In the second hour you scream, briefly, and are asked to wait in the refectory. There you prise the board off the twelfth pane. It shows five aldermen holding a man down on a block, and a sixth with an axe. The glass saint is not looking at the axe. He is looking at {you}."
      costs: fright
      ticks: NOTCH
      to: beeches
    infirmary:
      at: priory
      text: "The infirmarian believes in a certain amount of rest and a reasonable quantity of broth. It is the best medicine that you have ever met. When you leave he says that you are as well as anyone needs to be."
      gains: [mend, mend, rest]
      to: beeches
    beeches:
      at: priory
      text: "The way to the river lies under beeches, on a foot of old leaves. The cart hardly creaks. Charcoal burners come out and kneel as it goes by, mostly to the bacon, and for once the hatbox is quiet."
      gains: pining
      ways:
        - {text: "Go on through the woods.", costs: [days, days, food, food], to: mastiff}

    # The moor
    pillar:
      at: pillar
      text: "The ruts throw the hatbox about all day. At the top is {hermit.full}, the Unsleeping Hermit, who has sworn to die on a pillar. Having no head for heights, he has chosen one four feet tall. There is a pillow crease down his cheek, and a smell of pie from a little door in the base. He rattles a bowl without opening his eyes."
      costs: pining
      ways:
        - {text: "Put something in the bowl.", pays: 2, to: seen, hope: "who has been by"}
        - {text: "Outstare him.", test: [Resolve, Intimidate, Scrutinize], to: drover_once, fails_to: blinked, hope: "a short cut, and who has been by", worth: 1}
        - {text: "Wait until he snores, and take the pies.", to: pies, hope: "two days' dinners"}
        - {ability: Light Sleeper, text: "Doze beside him, and catch him getting out his bolster.", to: drover_once, hope: "a short cut, and who has been by", worth: 1}
    drover_once:
      at: pillar
      text: "He holds out for a good while, and then yawns until his jaw cracks. “It's a penitential bolster,” he whispers. To be left alone with it, he admits that he was once a drover, and draws in the dirt the gully by which they lower coffins from the hills. It saves a day."
      ticks: GULLY
      to: seen
    seen:
      at: pillar
      text:
        if pedlar: "“Men with staves,” he booms, “and a badge like a clock. Asked if a cart had been by. Woke me up, I mean down.” Then he cocks his head at the hatbox. “That's not holy knocking. That's cramp. I should know.”"
        if beggar: "“A pack of invalids,” he booms, “running, with their crutches under their arms. Asked the way to the high ground.” Then he cocks his head at the hatbox. “That's not holy knocking. That's cramp. I should know.”"
        if cobbler: "“Something tall, in the night,” he booms. “Hopping. It asked if the low ground was as wet as it used to be.” Then he cocks his head at the hatbox. “That's not holy knocking. That's cramp. I should know.”"
      tells: [walking, meeting]
      to: fog
    blinked:
      at: pillar
      text: "He can sleep with his eyes open. You work this out at about four in the morning, by which time the frost has got into your knees. At dawn he wakes refreshed, learns from {pedlar} what you were trying to do, and curses {you} by name, at length, for a tempter."
      costs: strain
      to: fog
    pies:
      at: pillar
      text: "There are nine, mutton and leek, and they are all that he has until Sunday week. As you back out with them you find that he is leaning over the edge, watching. He blesses {you}. It is the most frightening blessing that you have ever had."
      gains: [food, food]
      costs: shame
      ticks: CRUST
      to: fog
    fog:
      at: pillar
      text: "In the morning there is no moor, only about two yards of wet heather that goes along with {you}. The track has dissolved. Then the mule walks into a stone foot, as big as a pig, lying across your way, and you can just make out another beyond each end of it. The river and the town lie one way, and the other is nine miles of bog."
      ways:
        - {text: "Go the way that the toes point.", costs: [days, food], to: bogged, wrong_if: heels}
        - {text: "Go the way that the heels point.", costs: [days, food], to: hare, right_if: heels}
    bogged:
      at: pillar
      text: "The stones lead {you} on with great confidence, as they should, for he was in a hurry to be gone. At dusk something looms out of the fog, about four feet tall. “Back already?” it says. Next day he points."
      costs: [days, food]
      to: mastiff
    hare:
      at: pillar
      text: "At noon you walk out of the underside of the fog, and there is the river. Beside the last stone a hare is sitting in somebody's wire, alive, and has pulled it as tight as it will go. {pedlar} has got out the pot. The hatbox has stopped padding, and seems to be listening."
      ways:
        - {text: "Let it run.", to: hare_runs}
        - {text: "Give it to {pedlar}.", to: hare_stew}
    hare_runs:
      text: "It goes away up the hill, favouring one leg, and then forgets to. From inside the hatbox comes a long, slow stretch, like a sigh with toes. Nobody speaks to {you} at dinner, there being none."
      gains: [pining, grace]
      to: mastiff
    hare_stew:
      text: "It is very good. {pedlar} asks everyone to pass back the bones, and by evening has most of an infant martyr. She keeps one hind foot for luck, and then looks at the hatbox, and puts it away."
      gains: [food, rest]
      to: mastiff

    # The river
    mastiff:
      text: "A mile short of the river a mastiff is sitting in the road. It wears the badge of the parish, and has been trained to let no meat leave it. It goes over the cart like a customs officer, passes the cheese, and stops at the hatbox. A string of drool reaches the ground."
      diverts: [{needs: ENEMY, to: set_on}]
      ways:
        - {text: "Take it by the collar.", to: dog, hope: "to keep your dinners", worth: 1}
        - {text: "Throw it everything eatable, and whip up the mule.", costs: [food, food, food], to: night}
        - {text: "Explain to it, kindly, that this is within the allowance.", test: [Handle Animal, Charm], difficulty: Hard, to: dog_friend, fails_to: dog, hope: "a friend"}
        - to: dog_friend
          hope: "a friend"
          worth: 1
          own:
            - {spell: [King of Beasts, Sooth the Savage Heart], text: "Lay a hand on its head, and pray.", fails_to: dog}
            - {carries: Animalbane, text: "Rub animalbane on the hatbox, and offer it a crust instead.", test: [Handle Animal, Survival], fails_to: dog}
    set_on:
      text: "Somebody has been kneeling in the hedge with a hand on its chain. It is {enemy}, {enemy.was}, who has been letting it smell one of your old stockings. “Contraband,” says {enemy}, and lets go."
      costs: knock
      to: dog
    dog:
      text: "It stands up, and goes on standing up for some time. It has never had a case like this, three hundred years old and still warm, and it means to do the thing properly."
      fight:
        foe: Mastiff
        name: the parish mastiff
        danger: hard
        moves: {commits: "It comes over the tailboard, all chest.", fights: "It worries at whatever is nearest the hatbox.", falters: "It finds a martyr's rib, and has to think."}
        habit: rages
        tell: "It is friendly enough, for a mastiff, until it is losing."
        ground: {text: "Tip the crate of holy bones over it", test: [Athletics, Handle Animal]}
        won: dog_beaten
        fled: dog_fetches
        lost: dog_fetches
    dog_beaten:
      text: "It retires to the verge to write its report. {keeper}, who has been standing over the hatbox with a ladle, lowers it and looks at {you} properly for the first time. Then she dusts your wounds."
      ticks: LADLE
      to: night
    dog_friend:
      text: "It sneezes, reconsiders, and finds everything in order. Then it takes off its badge against a gatepost and falls in behind the cart. It has always wanted to travel."
      ticks: COLLAR
      to: night
    dog_fetches:
      text: "It takes the hatbox by the string and trots off to the parish pound. The pound-keeper is at his sister's. When he has been fetched, and has found the form, a day has gone, and there are tooth marks in the lid."
      costs: [days, pining]
      to: night
    night:
      text: "You camp within sound of the water. The hatbox never stirs by daylight, except at the fair. At dusk it starts up, pad, pad, pad, but slower than at the inn, and with long gaps. The Foot has gone the colour of a candle.\n“It's never been this bad,” says {keeper}. “I've kept it shut up safe every minute. What does it want?” She is asking {you}."
      prompt: "What have you kept safe until it was no good to anyone?"
      ways:
        - {text: "Oil it, and set it by the fire.", to: basted, wrong_if: walking}
        - {text: "Put it out on the cold grass, on a string.", to: walked, right_if: walking}
        - {text: "Wrap it up snugly, and read it the Life of the saint.", to: read_to, wrong_if: walking}
    basted:
      text: "It lies there and glistens. After a time it begins to smell so good that nobody can meet anyone's eye, and {keeper} puts it back. It does not pad at all that night, and you find that you cannot sleep without it."
      costs: [pining, pining]
      to: alone
    read_to:
      text: "It bears the childhood, and the first nine hundred miles. At the chapter where the saint lovingly resolves to leave something of himself to the town, it kicks the lid so hard that you lose your place, and then lies with its sole to {you}."
      costs: [pining, pining]
      to: alone
    walked:
      text: "“It's never been done,” says {keeper}, and lends her apron string, and shuts her eyes. The Foot stands a moment in the dew. It spreads its toes. Then it sets off round {you} at a steady three miles an hour, and you turn on the spot until dawn, like someone schooling a very small horse. It comes in muddy. You do this every night from now on."
      gains: pining
      ticks: THISTLE
      to: alone
    alone:
      text:
        if pedlar: "Nobody else is sleeping either. {beggar} is crying, quite differently from how he does it at work. {cobbler} stares into her trunk. {pedlar} is stirring a pot of martyrs, and tells {you} about the trade. “Never let them try it in the shop, my duck. A man who's paid for a marvel and sat ten minutes watching it do nothing will beg you to take it back.”"
        if beggar: "Nobody else is sleeping either. {pedlar} is stirring a pot of martyrs. {cobbler} stares into her trunk. {beggar} is knitting one sock, and tells {you} about his school for young invalids. “Lions, dear heart. They'd face a bishop. The only soul they fear is my wife, and so do I. I have never in my life done a thing once she had heard of it.”"
        if cobbler: "Nobody else is sleeping either. {pedlar} is stirring a pot of martyrs. {beggar} is crying, quite differently from how he does it at work. {cobbler} is counting her feet, and tells {you} about complaints. “They come in shouting for their money. It's never the money, and it's never a new pair. They want to hear somebody say that it pinched, and whose fault it was.”"
      tells: remedy
      to: kneeler
    kneeler:
      text: "In the morning the lane is blocked by a pilgrim who has vowed to go the whole way on his knees. He set out as a young man. He has got into a rut, and may not stand up, and a mile of carts is waiting reverently behind him."
      ways:
        - to: kneeler_moved
          own:
            - {knack: strong, text: "Pick him up, still kneeling, and put him down further on."}
            - {knack: quick, text: "Whisk a plank under him, between one knee and the next."}
            - {knack: steady, text: "Get down, and do the next furlong with him."}
            - {knack: glib, text: "Persuade him that sideways counts."}
            - {knack: sly, text: "Move the milestone, so that he thinks that he has gone wrong."}
            - {knack: sharp, text: "Find the place where the rut shallows, and coax him back to it."}
            - {knack: uncanny, text: "Arrange for him to have a vision, of the verge."}
        - to: kneeler_padded
          own:
            - {carries: [Mantle, Warm Vest, Wilderness Cloak, Loose Robes, Military Attire], text: "Lay it in the rut, for a purchase."}
        - {text: "Take the cart round by the field.", to: ferry}
    kneeler_moved:
      text: "It takes it out of {you}. He blesses {you} from a long way down, with thirty years' interest, and there is a faint answering tap from the hatbox."
      gains: luck
      costs: strain
      to: ferry
    kneeler_padded:
      text: "He gets a grip, and comes out like a cork, and the first cart goes over your foot. He gives {you} the bottle that he takes for his knees. It is the ninth that week."
      gains: draught
      costs: knock
      to: ferry
    ferry:
      at: ferry
      text: "The river is the colour of gravy, and has a hen-house in it. In the ferryman's porch a damp man in black is dissecting a bun. He is {examiner.full}, the Examiner of Miracles, and no relic crosses without his ticket.\nHe has a notebook, and likes to be accurate. He reads {you} an entry from the night before you left the city."
      to: notebook
    notebook:
      at: ferry
      text:
        if pedlar: "“Collided outside the Office with a worshipper and parcel. Sex not established. Breath: cloves.” He lays out small knives in order of size. “So it might be anything by now. I shall need a day, and a slice. I have exposed two hundred and six frauds, you know. When I was nine a statue nodded at me, and I went round the back, and there was my uncle.”"
        if beggar: "“Collided outside the Office with a worshipper and parcel. Sex not established. Odour: camphor.” He lays out small knives in order of size. “So it might be anything by now. I shall need a day, and a slice. I have exposed two hundred and six frauds, you know. When I was nine a statue nodded at me, and I went round the back, and there was my uncle.”"
        if cobbler: "“Collided outside the Office with a worshipper and parcel. Sex not established. On my button: red wool.” He lays out small knives in order of size. “So it might be anything by now. I shall need a day, and a slice. I have exposed two hundred and six frauds, you know. When I was nine a statue nodded at me, and I went round the back, and there was my uncle.”"
      diverts: [{needs: GOSSIP, to: suspected}]
      ways:
        - {text: "Swear that there is nothing in the box but a hat.", test: [Guile, Disguise], difficulty: Challenging, to: ticket, fails_to: written_down, hope: "to cross today", risk: "an enemy"}
        - {text: "Ask what the uncle was doing.", test: [Scrutinize, Interrogation, Charm], helped_by: ORDER, talk_to: examiner, to: uncle, fails_to: written_down, hope: "to cross today, with his good will", risk: "an enemy", worth: 1, right_if: uncle}
        - {text: "Let him have his day and his slice.", to: sliced}
        - {text: "Say that you will think about it, and try the eel weir, upstream.", to: weir, hope: "to cross today, with no ticket and no ferry", risk: "bad company", worth: 1}
    suspected:
      at: ferry
      text: "He turns a page. “I also have it from a post-boy that you rob the mails. I am afraid that it makes one less inclined to take things on trust.” He has picked up the second smallest knife."
      ways:
        - {text: "Ask, all the same, what the uncle was doing.", test: [Scrutinize, Interrogation, Charm], difficulty: Hard, helped_by: [ORDER, THISTLE], to: uncle, fails_to: written_down, hope: "to cross today, with his good will", risk: "an enemy", worth: 1}
        - {text: "Let him have his day and his slice.", to: sliced}
    uncle:
      at: ferry
      text: "“Smoking his pipe,” says the Examiner. You ask whether he was touching the statue. There is a long silence. “He had the pipe in one hand,” he says slowly, “and the pouch in the other.”\nHe puts the knives away, largest first, and signs your ticket, and then a blank warrant with a black seal. “I do keep hoping, you know.”"
      ticks: SEAL
      to: ticket
    written_down:
      at: ferry
      text: "His face shuts like a case of instruments. He has been got round by experts, he says, and asks how you spell your name. He writes it at the top of a fresh page, and rules a line under it, and there is a great deal of page left. Then he takes until the next morning over the hatbox."
      costs: [days, food]
      ticks: INK
      to: ticket
    sliced:
      at: ferry
      text: "It is a very thin slice, from the heel. He boils it, burns it and shows it to a magnet, while you lie in the ferryman's loft with your boots off and the eel pie comes round twice. His finding is “not ham”."
      costs: [days, pining]
      gains: [rest, mend]
      to: ticket
    ticket:
      at: ferry
      text: "On the landing an old drover lies in a barrow, where his nephews have left him. He wanted to see the shrine. Round his neck is the white bell of the truly dying, for which any crowd must part, and it is only tied on with string. He is asleep.\nNobody is looking. It is the sort of moment at which your {order} and your {chaos} both clear their throats."
      ways:
        - {text: "Bring him, barrow and all.", costs: [food, food], to: barrow, hope: "a man who knows the hills, and his bell", worth: 1}
        - {text: "Take the bell.", to: bell, hope: "a way through any crowd"}
        - {text: "Buy him a bed here, and the company an eel pie.", pays: 4, to: eel_pie}
        - {text: "Leave him sleeping.", to: crossing}
    barrow:
      at: ferry
      text: "He wakes as you lift the handles, and asks if this is it. You say that it is only the ferry. He eats like a threshing gang, for a dying man, and between mouthfuls tells {you} of a gully in the hills that saves a day."
      ticks: [BARROW, GULLY, BELL]
      prompt: "Where would you want to be wheeled?"
      to: crossing
    bell:
      at: ferry
      text: "The knot comes undone at a touch. You hold the clapper. When you are ten yards off he says, without opening his eyes, “It wants a good shake. It's a bit stiff.”"
      costs: shame
      ticks: BELL
      to: crossing
    eel_pie:
      at: ferry
      text: "The ferryman's wife puts him by the window, facing the right way. He says that it is very like the shrine, probably. The pie is the size of a cartwheel, and some of it is still moving."
      gains: [food, food, grace]
      to: crossing
    crossing:
      at: ferry
      text: "The ferry takes the cart, the mule and the whole company, with an inch to spare. In midstream the rope begins to hum, and then to come apart, a strand at a time. The ferryman says that it has never done that before, and steps off on to a passing tree."
      ways:
        - {text: "Take both ends of the rope, and be the missing part.", test: [Athletics, Toughness], helped_by: ALLY, to: held, fails_to: torn, hope: "everything over, and dry", worth: 1}
        - {text: "Cut it, and steer for the far bank.", test: [Pilot, Navigation, Coordination], to: held, fails_to: swept, hope: "everything over, and dry", worth: 1}
        - {ability: Mariner, text: "Cut it, take the sweep, and let the current put her in.", to: held, hope: "everything over, and dry", worth: 1}
        - {text: "Put the hatbox on your head, and swim.", to: swum}
        - to: held
          hope: "everything over, and dry"
          worth: 1
          difficulty: Routine
          fails_to: swept
          own:
            - {skill: [Handle Animal, Drive, Ride, Survival], text: "Put the mule over the bow, and have it tow."}
            - {skill: [Leadership, Intimidate, Charm, Warfare, Guile, Bargain, Rumor], text: "Get an invalid, a pedlar and two old women hauling in time."}
            - {skill: [Tradecraft, Skulduggery, Heal, Education, Awareness, Scrutinize, Folklore, Resolve], text: "Pick the one sound strand, and bind the apron to it."}
    held:
      at: ferry
      text: "The ferry grounds with a noise like a cow sitting down. Nothing is even damp. {beggar}, who leapt ashore first with a rope in his teeth, remembers himself and falls over. The ferryman's tree puts in a little lower down, and he comes back for his fare."
      ticks: LADLE
      to: fares
    weir:
      at: ferry
      text: "The weir is a row of stakes with a plank on top, and the river going over the plank. In the eel-house are three women in waders, packing a bishop into barrels. They run relics, for people who would rather not be examined. “Carts go over in pieces,” says the eldest. “What's in the box, and what's it worth to you?”"
      ways:
        - {text: "Pay their rate for a foot.", pays: 8, to: barrelled, hope: "everything over, and dry", worth: 1}
        - {text: "Work your passage, and carry the bishop.", test: [Athletics, Coordination, Toughness], to: bishop_over, fails_to: bishop_adrift, hope: "everything over, and a carrier's share", worth: 1}
        - {text: "Let them have the loan of the Foot for an hour, to take a mould.", to: moulded, hope: "everything over, for certain"}
    barrelled:
      at: ferry
      text: "You go over in a barrel marked EELS, with the hatbox on your knees and some eels. The mule goes as a larger barrel. It is all done in twenty minutes, and they put the cart together on the other side with a piece left over. The lane brings {you} down to the far landing, where the ferryman is drying his socks."
      to: fares
    bishop_over:
      at: ferry
      text: "He is in four barrels, and you make four trips, with the river pulling at your shins. On the last, something inside says a short grace, and the water drops an inch until you are across. The women pay without being asked. The lane brings {you} down to the far landing, and the ferryman."
      earns: 4
      costs: strain
      to: fares
    bishop_adrift:
      at: ferry
      text: "The third barrel is the one with the head in, and it shifts. You go down the weir together. He is last seen making for the sea, and the women take your provisions towards the loss, and tip the rest of the company out on the far bank. The ferryman gets {you} with a boathook."
      costs: [knock, food, food]
      to: fares
    moulded:
      at: ferry
      text: "They grease it, and put it in a bucket of plaster, and it is ticklish. By spring there will be forty. You are all carried over dry, but the Foot has turned to face the back of the box, and the keeper will not look at {you} either. The lane comes out at the far landing, by the ferryman's fire."
      costs: [pining, shame]
      to: fares
    torn:
      at: ferry
      text: "For about a minute you are the only thing joining the two halves of the county. Something in your shoulder gives notice. The ferry swings in, strikes, and tips the hatbox into the shallows, and the ferryman, who has landed lower down, comes and unbends your fingers."
      costs: [hurt, pining]
      to: fares
    swept:
      at: ferry
      text: "The ferry turns round twice and sets off for the sea. You pass the hen-house. It is six miles before a willow takes an interest, and all next day to get the cart back up the bank, where the ferryman is waiting to charge for the extra distance."
      costs: [days, food]
      to: fares
    swum:
      at: ferry
      text: "It is like swimming in cold porridge with furniture in it. The hatbox fills. Relieved of your weight, the ferry drifts gently in to the landing, and they are all standing there with the ferryman when you crawl out."
      costs: [strain, pining, pining]
      to: fares
    fares:
      at: ferry
      text:
        if pedlar: "“You're the hatbox party?” he says. “Somebody's paid your tolls, if you go that way. I never knew that happen.”\nThat night you wake to see a shape bent over the hatbox, with a blanket on its head. You grab, and it is gone, and so are all three sleepers from their beds. In your fist is a tuft of red wool."
        if beggar: "“Busy week,” he says. “I had a parcel of young invalids. Vaulted out, and went off like goats.”\nThat night you wake to see a shape bent over the hatbox, with a blanket on its head. You grab, and it is gone, and so are all three sleepers from their beds. It has spat something out in its fright, and you kneel on it. It is a clove."
        if cobbler: "“Busy week,” he says. “I had a tall man, by night. Paid half fare. I said, was he meeting someone? He said, partly.”\nThat night you wake to see a shape bent over the hatbox, with a blanket on its head. You grab, and it is gone, and so are all three sleepers from their beds. The blanket is left in your hands, and the camphor makes your eyes run."
      tells: thief
      to: breakfast
    breakfast:
      at: ferry
      text: "At breakfast they have all been for a walk. {keeper} draws {you} behind the cart. “You know, don't you? Go and have it out, quietly. Only be right. It hates an atmosphere.”\nThe pedlar is greasing an axle, the invalid is putting on his sores, and the slipper-maker is looking at the river."
      ways:
        - {text: "Have it out with {cobbler}, the slipper-maker.", to: {if cobbler: faced, else: not_cobbler}, right_if: {if cobbler: thief}, wrong_if: {if pedlar or beggar: thief}}
        - {text: "Have it out with {pedlar}, the pedlar.", to: {if pedlar: faced, else: not_pedlar}, right_if: {if pedlar: thief}, wrong_if: {if cobbler or beggar: thief}}
        - {text: "Have it out with {beggar}, the invalid.", to: {if beggar: faced, else: not_beggar}, right_if: {if beggar: thief}, wrong_if: {if pedlar or cobbler: thief}}
        - {text: "Keep your thoughts to yourself.", to: signpost}
    not_cobbler:
      only: [pedlar, beggar]
      reveals: true
      text: "She goes white, and unlocks her trunk. Twenty-two velvet slippers slide out, all for the right foot. She has been billing the town for pairs. On the night of the theft her guild was auditing her until dawn, and she has the certificate. She repacks in silence, with everybody watching."
      costs: [pining, shame]
      to: signpost
    not_pedlar:
      only: [beggar, cobbler]
      reveals: true
      text: "“That night? I was with friends.” You press her, and she slaps a paper on the tailboard. It is a discharge from the city lock-up: dusk to dawn, for selling the same thumb twice. She had hoped that {keeper} need not know. Nobody sings on the cart after that."
      costs: [pining, shame]
      to: signpost
    not_beggar:
      only: [pedlar, cobbler]
      reveals: true
      text: "He rolls up his rags without a word. The knee is as big as a loaf. After nineteen miraculous cures he has really gone lame, and he spent that whole night at the bonesetter's. “It will finish me in the profession,” he says. “But you had to know, of course.”"
      costs: [pining, shame]
      to: signpost
    faced:
      reveals: true
      text:
        if pedlar: "{pedlar} goes on greasing the axle. It has had enough. “That's a nasty thing to say to a person,” she says. “I was in the lock-up that night.” You ask to see the discharge, and she looks for it in several pockets, but not in her left boot, which crackles."
        if beggar: "{beggar} gives {you} the look that made a duchess faint. “I was at the bonesetter's, dear heart.” You ask which knee, and for the first time in thirty years he has to think. A turnip rolls out of his bag. Somebody has been practising toes on it."
        if cobbler: "{cobbler} addresses your feet. “I was at my guild's audit.” You ask to see the certificate. Her hands, which can put forty stitches in an inch, cannot get the catch of her bag undone. Far off across the reeds something goes thud, and after a while thud again."
      ways:
        - {text: "Promise that nobody will hang.", test: [Charm, Scrutinize, Bargain], helped_by: [CAPITALS, TRACE], to: confessed, fails_to: clammed, hope: "the whole story", risk: "a shut mouth", worth: 1}
        - {text: "Describe what is done to people who rob shrines.", test: [Intimidate, Interrogation], helped_by: [CAPITALS, TRACE], to: confessed, fails_to: clammed, hope: "the whole story", risk: "a shut mouth", worth: 1}
        - {text: "Put what you carry for luck into that hand, as a pledge.", keepsake: true, to: confessed, hope: "the whole story", worth: 1}
    confessed:
      text:
        if pedlar: "“Thirty years I've sold rubbish. I wanted to retire on one genuine article.” She has sold it to the mayor of {sallow}, who has never seen it, and could not at a yard. The bill is in her boot: One Foot, left, in working order. “He'll have it or my neck. Go round, and he'll only come to the fair. Somebody's got to go and see him.”"
        if beggar: "“My wife is dying. The doctor has stopped charging. I know that it's all sham, I am the sham. But it does tap.” His pupils are to hold it at her bedside until it works. She knows nothing about it. “I can't call them off, they think it's an examination. Go round, and they'll only follow. Somebody has to go up there.”"
        if cobbler: "“The rest of him came, after closing. He never left it to us. The founders took it off with an axe, to make him stay. He's ordered a pair, and he says he'll have his own foot in it, or mine.” She blows her nose. “Go round, and he'll only follow. Somebody has to serve him.”"
      ticks: NEEDLE
      tells: must_face
      to: signpost
    clammed:
      text: "You have pushed a little too hard, or in the wrong place. You are told that you have a horrible mind, and that some people will be glad when this journey is over. Whatever is waiting down the road, you will get no help with it, and the hatbox has heard every word."
      costs: pining
      to: signpost
    signpost:
      at: ferry
      text: "The signpost has three arms, and they all say {town}. By the turnpike it is two days, through {sallow}. By the marsh it is two, past {chapel}. By the hills it is three, with a night at {cottage}, unless you know a better way down. “There'll be a customer waiting on one of them,” says {keeper}. “We can go round, and be followed, or go and meet him.”"
      ways:
        - {text: "Take the turnpike.", costs: [days, food], to: turnpike, hope: "a dry road, at a price", right_if: {if pedlar: [must_face, meeting]}}
        - {text: "Take the hills.", costs: [days, food], to: hills, hope: "a bed and a table", right_if: {if beggar: [must_face, meeting]}}
        - {text: "Take the marsh.", costs: [days, food], to: marsh, hope: "no tolls, and eels", right_if: {if cobbler: [must_face, meeting]}}

    # Three ways home
    turnpike:
      at: sallow
      text: "The turnpike runs in at one arch of {sallow} and out at another, under a great clock. Everything between is newly painted, and nobody is buying it. There are six inns, with a waiter in the door of each, and a new shrine with nothing in it. Every load must stop at the weigh-house."
      to: {if pedlar: trap, else: weighed}
    weighed:
      only: [beggar, cobbler]
      at: sallow
      text: "“Welcome to the Gateway to Elsewhere!” says {mayor}, peering at the mule. “And what have we in the hatbox? Relics pay a crown an ounce. Cooked meats, twopence. Appeals are heard tomorrow.”"
      ways:
        - {text: "Fill in the form for cooked meats.", test: [Counterfeit, Guile, Bargain], helped_by: [HAM, SEAL], to: geese, fails_to: appeal, hope: "to go straight on", worth: 1}
        - {text: "Make a gift to the orphans' fund.", pays: 8, to: geese, hope: "to go straight on", worth: 1}
        - {text: "Appeal.", to: appeal}
    appeal:
      only: [beggar, cobbler]
      at: sallow
      text: "You are the first guests that the town has had since spring, and all six inns put {you} up. In the morning the court finds that the Foot is a pedestrian, and charges it a penny. The waiters line the street to watch {you} go."
      costs: days
      gains: [rest, food]
      to: geese
    geese:
      at: sallow
      text: "Beyond the second arch, nine hundred geese are being walked to the fair, in tar boots, at their own pace. They fill the road from hedge to hedge. Their drover has named them all, and is in no hurry to arrive. There is a verge, of a kind, with a ditch under it."
      ways:
        - {text: "Take the cart along the verge.", costs: [days, food], test: [Drive, Handle Animal, Coordination], helped_by: COLLAR, to: in_sight, fails_to: ditched, hope: "to get by", worth: 1}
        - {text: "Walk behind the geese.", costs: [days, days, food], to: in_sight}
    ditched:
      text: "The cart gets by on its side, with {you} under it. When you have been pulled out, it is a matter of finding eleven ribs of Saint Orrery, a wheel and the hatbox, in the dark, among geese."
      costs: [hurt, pining]
      ticks: MUD
      to: in_sight
    hills:
      at: cottage
      text: "The cart is sent round by the road, and you climb all day behind the mule. At the top one low house stands under one rowan, with a stone on every slate. The gatepost, the bean poles and the rails of the sheepfold are all made of crutches. Somebody has put a lamp in the window."
      to: {if beggar: trap, else: table}
    table:
      only: [pedlar, cobbler]
      at: cottage
      text: "“Boots off,” says {wife}, the invalid's wife, who is built like a gatepost and has a ewe under one arm. “Is that it? I thought it'd be bigger.” She feeds {you} beneath nineteen framed notices of her husband's cure, and sets your bones without being asked. The Foot is put on the hearth, and stretches its toes."
      gains: [food, food, mend, pining]
      to: crag
    crag:
      at: cottage
      text: "From the sheepfold you can see the smoke of {town}, almost straight down. The path takes two days to get there, round the crag, in sleet. Somewhere along this edge is the gully where they lower the coffins, and there are a number of others that look just like it."
      ways:
        - {text: "Go down the gully that you were told of.", needs: GULLY, costs: [days, food], test: [Athletics, Survival, Coordination], difficulty: Easy, to: in_sight, fails_to: wrong_gully, hope: "a day saved", worth: 1}
        - {text: "Pick a gully.", unless: GULLY, costs: [days, food], test: [Navigation, Survival, Awareness], to: in_sight, fails_to: wrong_gully, hope: "a day saved", worth: 1}
        - {text: "Go round the crag.", costs: [days, days, food, food], to: in_sight}
    wrong_gully:
      text: "It is a way down for coffins, certainly. You do the last forty feet in the manner of one, and land in a peat hag. The others lower the mule to {you} on its own harness, and then the hatbox, which has been spinning."
      costs: [hurt, pining]
      ticks: MUD
      to: in_sight
    marsh:
      at: chapel
      text: "A chapel is going down into the reeds, one end first. Before the door stands an oak block, where the saint is said to have sat and lovingly bequeathed his foot. It has a notch in it that took three strokes. The town's founders lie in the pools all round, tanned like saddles. The hatbox has gone perfectly still."
      to: {if cobbler: trap, else: sexton}
    sexton:
      only: [pedlar, beggar]
      at: chapel
      text: "“Brought it back, have you?” shouts {sexton}, who is ninety, and on stilts. “Just showing it the place? That's nice.” She is splitting kindling with a very old axe, and gives {you} some eels. “My people did the hewing. Well, he would keep leaving.”\nYou find that you have taken off your hat to the hatbox, and said sorry. It was not your doing, but nobody else ever has."
      gains: [food, pining]
      ticks: NOTCH
      to: causeway
    causeway:
      at: chapel
      text: "The way on is a causeway of bundled sticks, some of which are still there. It comes on to rain. Halfway over, the cart sinks to the axles, and goes on sinking, with a noise like someone finishing soup."
      ways:
        - {text: "Get under the tail, and heave.", costs: [days, food], test: [Athletics, Toughness, Tradecraft], helped_by: ALLY, to: damp, fails_to: sunk, hope: "to keep your dinners", worth: 1}
        - {text: "Throw out the provisions, until it floats.", costs: [days, food, food, food], to: damp}
        - {spell: Rainshade, text: "Keep the rain off yourself and the hatbox, and walk on ahead.", costs: [days, food], to: in_sight, fails_to: sunk, hope: "a dry Foot", worth: 1}
    sunk:
      text: "You go in to the chin, and something down there shakes hands. The cart comes out at last, with an eel in the hatbox. Everything that you own is now the same colour."
      costs: [pining, fright]
      ticks: MUD
      to: damp
    damp:
      text: "The last miles of the marsh are neither land nor water, and the air is much the same. Your bread grows fur. You keep lifting the lid of the hatbox, to see how much is getting in."
      diverts: [{needs: FLEECE, to: in_sight}]
      to: sodden
    sodden:
      text: "All of it is. The road-book did say that the marsh was ruinous to leather. The Foot has swollen by two sizes, and lies in an inch of brown water like something left to soak."
      costs: pining
      to: in_sight

    # Whoever is waiting
    trap:
      reveals: true
      at: {if pedlar: sallow, if beggar: cottage, if cobbler: chapel}
      text:
        if pedlar: "At noon exactly the gate drops behind the cart. The wool sacks stand up, and have staves. “Goods sold and not delivered,” reads {mayor}, the mayor, from a safe window, with the paper against his nose. “One Foot, left, in working order.” {pedlar} has got down, and is looking at nobody. It is her name at the bottom."
        if beggar: "{beggar} is standing in the gate, on two good legs. “Only until it works,” he says. He lets out one trained groan, and the sheepfold empties: young invalids, trailing bandages, with shoulders like bargemen's. They are all on tiptoe. Behind the lamp somebody coughs, and takes a long time getting her breath back."
        if cobbler: "What you took for a heron is a very tall, dry man, standing on one leg. {cobbler} sets a pair of new boots on the block, and covers her face.\n“I only stopped for a drink of water,” says Saint Wimble. “Three hundred years. Nine inns, they have now. And not a word from any of them.” The pools begin to stir."
      ways:
        if pedlar:
          - {text: "Offer him a share of the pilgrims.", to: wrong_offer, wrong_if: remedy}
          - {text: "Tell him that the Foot was never hers to sell.", to: wrong_plea, wrong_if: remedy}
          - {text: "Hand it over at once, and invite him to try it.", to: opening, right_if: remedy}
        if beggar:
          - {text: "Raise your voice, and ask him to repeat that.", to: opening, right_if: remedy}
          - {text: "Offer, softly, to pay for a better doctor.", to: wrong_offer, wrong_if: remedy}
          - {text: "Remind him that it has never cured anyone.", to: wrong_plea, wrong_if: remedy}
        if cobbler:
          - {text: "Offer him the best wooden foot that money can buy.", to: wrong_offer, wrong_if: remedy}
          - {text: "Tell him, aloud, exactly what was done to him here.", to: opening, right_if: remedy}
          - {text: "Plead for the town, which will starve without it.", to: wrong_plea, wrong_if: remedy}
    wrong_offer:
      text:
        if pedlar: "“A share!” says the mayor. “I have had a cushion made.” He rings a small bell, and you are hit from behind by a wool sack."
        if beggar: "“There is no better doctor,” he says. “I have been examined by them all.” He turns his face away, and a crutch takes {you} behind the knee."
        if cobbler: "There is a long gap. “So that is what it comes to,” says the saint. “In beech.” He nods to the pools, and something takes hold of your ankle."
      costs: strain
      to: waylaid
    wrong_plea:
      text:
        if pedlar: "The mayor agrees that it is a very interesting point, and that the courts should reach it in about eleven years. Meanwhile he has the staves. One of them is applied to your ear."
        if beggar: "“I know,” he says. “I was there. Nineteen times.” It is the worst thing that you could have said, and his best pupil, who loves him, lets {you} know it."
        if cobbler: "“That is what they said at the time,” says the saint. “One of them had hold of my hair.” He nods to the pools, and something takes hold of yours."
      costs: strain
      to: waylaid
    opening:
      text:
        if pedlar: "It is carried up to him on a cushion. It is broad day, and it lies there. He prods it. He winds it, by the toe. “When does it start?” he says, and you see him look at the bill again, and at the sum, which is the orphans' fund. He would dearly like a way out, if somebody could find him the words."
        if beggar: "“I SAID, ONLY UNTIL IT,” he begins, from habit, and stops. The window has opened. {wife} is holding herself up by the latch, blue at the lips. “What's he. Done now?” Twelve young invalids try to get behind each other. Somebody has to tell her, and it must be done without breaking him."
        if cobbler: "You say it: five to hold him and one to hew, three strokes, and then a story about a gift. The pools go quiet. The saint has turned his whole dry face to {you}. “Yes,” he says. “That is what happened. Go on.” There is one thing more to be said, and it has to be meant."
      ways:
        - text: {if pedlar: "Help him to reject the goods.", if beggar: "Tell her yourself.", if cobbler: "Say sorry, for a town that is not yours."}
          test: {if pedlar: [Bargain, Education, Guile], if beggar: [Charm, Heal, Leadership], if cobbler: [Resolve, Charm, Folklore]}
          difficulty: Hard
          helped_by: {if pedlar: [NEEDLE, SEAL], if beggar: [NEEDLE, CAPITALS], if cobbler: [NEEDLE, NOTCH]}
          to: quits
          fails_to: waylaid
          hope: "an end of the matter"
          worth: 2
        - text: {if pedlar: "Leave it with him overnight, to be sure, and sit on the lid.", if beggar: "Lend her the Foot for a night and a day.", if cobbler: "Give him a night and a day alone with it."}
          costs: {if beggar: [days, food, pining], else: [days, food]}
          to: quits
          hope: "an end of the matter"
          worth: 1
        - {only: [pedlar], text: "Say that there has been a mix-up, and send up the ham.", needs: HAM, test: [Guile, Bargain], difficulty: Easy, to: ham_sold, fails_to: waylaid, hope: "an end of the matter, and a commission", worth: 2}
    ham_sold:
      only: [pedlar]
      text: "He holds it an inch from his eyes, and breathes in. “Ah,” he says. “Now that is more like it.” You explain that it only moves for the truly deserving. He says that he thought he felt something just then, and signs, and sends the other one back down with a tip."
      earns: 10
      unticks: HAM
      ticks: QUITS
      to: geese
    quits:
      text:
        if pedlar: "“Not as described,” says the mayor at last, with tears of relief, and eats the bill of sale. The gate goes up. {pedlar} gives him back his money, out of both boots, and walks beside the mule for a mile without speaking. “It had a porch,” she says. “The house I'd picked.”"
        if beggar: "She has the Foot put on the quilt, and at dusk it walks up and down her shins. She laughs until she coughs. “It only walks, you fool. Never mind presents. Stop at home.” He sends the pupils off, and sits down on the bed with his hat in his hands. It is the first time that you have seen him not acting."
        if cobbler: "The gap is the longest yet. “Well,” says the saint. “That is all I came about, really.” He looks into the hatbox, and asks how it is going on the heel. They may have it for the present, he says, if it is let out. Then he tries on the right boot, and tells {cobbler} that he was short with her."
      ticks: QUITS
      prompt: "To whom do you owe the same sort of visit?"
      to: {if pedlar: geese, if beggar: crag, if cobbler: causeway}
    waylaid:
      text:
        if pedlar: "It has gone past talking. The head bailiff comes on to the weigh-house scales with an iron-shod staff. He has not been paid since spring, and has been told that it is all in the hatbox."
        if beggar: "It has gone past talking. The senior pupil spits on his hands and reverses his crutch. He is six feet four, and is specialising in wasting diseases."
        if cobbler: "It has gone past talking. What climbs out of the nearest pool is flat and brown, and wears a chain of office. It held somebody down here once, and has been told to do it again."
      costs: knock
      fight:
        foe: {if pedlar: Night Watchman, if beggar: Press Ganger, if cobbler: Bog Body}
        name: {if pedlar: the head bailiff, if beggar: the senior invalid, if cobbler: the first alderman}
        danger: hard
        moves:
          if pedlar: {commits: "He brings the staff down like a seal on wax.", fights: "He jabs, and gives a formal caution.", falters: "He asks the window about overtime."}
          if beggar: {commits: "He vaults on the crutch, boots first.", fights: "He lays about him, groaning beautifully.", falters: "He glances at the lamp in the window."}
          if cobbler: {commits: "It whirls the chain of office.", fights: "It feels about for a left ankle.", falters: "It stops, as if to take a vote."}
        habit: {if pedlar: drilled, if beggar: overreaches, if cobbler: gathers}
        tell:
          if pedlar: "There is a procedure, and he follows it."
          if beggar: "Every vault is meant for the back row."
          if cobbler: "It takes a while to come to order."
        ground:
          text: {if pedlar: "Jump on the other pan of the scales", if beggar: "Back him into the sheep dip", if cobbler: "Get up on the block, where it dare not reach"}
          test: [Athletics, Coordination]
        helped_by: COLLAR
        slow: days
        won: broke_out
        fled: taken
        lost: taken
    broke_out:
      text: "The rest of them look at their champion, and find that they have things to do. The road is open. But nothing has been settled, and as you go you can feel it between your shoulders, somebody wanting the hatbox as much as ever."
      to: {if pedlar: geese, if beggar: crag, if cobbler: causeway}
    taken:
      text:
        if pedlar: "The Foot is put on show, at threepence a kiss. That night it kicks out the side of the case, and the following evening you find it in a ditch, heading the wrong way. The mayor has offered a reward."
        if beggar: "They carry it indoors, and it lies on the quilt for a day, and cures nothing. In the end {keeper} walks in with the ladle and takes it back. “It needed longer,” he calls after her. “It only needed longer.”"
        if cobbler: "The saint laces it on, and finds that it has shrunk. After a day's limping he hands it back to be stretched. He will call for it, he says, at the fair."
      costs: [days, pining]
      to: {if pedlar: geese, if beggar: crag, if cobbler: causeway}

    # Wimble's Halt
    in_sight:
      at: town
      text: "There it is: one street in a loop of brook, nine inns, and sixty steps going up to the shrine. Every window has somebody in it, looking up the road.\nA wayside painter has done the saint's trials on a row of boards. The last is new, and still wet. It shows {omen}, as in your Dooming, and a small figure with your way of standing."
      echoes:
        DOOM: "He asks if you would mind holding still. He wants to get it right, he says, while there is time."
        MUD: "He has even put in the mud."
      diverts: [{needs: QUITS, to: toll_bar}]
      to: last_mile
    last_mile:
      reveals: true
      at: town
      text:
        if pedlar: "A horn blows behind {you}. Men with staves are spilling out of a hired wagon, and the mayor of {sallow} is reading aloud from a bill of sale as he runs. It has {pedlar}'s name on it. The town's law begins at the bridge, and that is three hundred yards off."
        if beggar: "There is a rattling behind {you}, like a stick along a fence. The lame and the halt are coming down the road at a sprint. “They won't give up,” says {beggar}. “Not with my wife dying. I'm so sorry.” They would never dare be seen running beyond the bridge, and that is three hundred yards off."
        if cobbler: "Every dog stops barking. Flat brown men in chains of office are climbing out of the ditch, and behind them something tall is hopping. “He doesn't give up, the rest of the saint,” says {cobbler}. “And I did promise it for Tuesday.” The dead may not cross the bridge, and that is three hundred yards off."
      ways:
        - {text: "Run for it, along the parapet.", test: [Coordination, Athletics], to: toll_bar, fails_to: caught, hope: "the bridge"}
        - {text: "Turn round, with the thief at your side, and talk.", needs: NEEDLE, test: [Leadership, Charm, Bargain], difficulty: Hard, helped_by: SEAL, to: bridge_terms, fails_to: caught, hope: "an end of the matter", worth: 2}
        - {text: "Put down the hatbox, and walk away.", to: given_up, worth: -2}
    bridge_terms:
      at: town
      text:
        if pedlar: "{pedlar} says that she was a liar and a fool, which nobody has ever heard a relic-seller say, and in the hush you do the sum for the mayor. Let the Foot sleep one night a year in his town, and every pilgrim must too. He has six inns. You watch him get to the answer."
        if beggar: "{beggar} stands up straight, in front of the whole town, and ends his career. He tells his pupils that it does not work and never did. Then he asks if anybody is going back up the hill, because he would like to be there, and they carry him off at a run."
        if cobbler: "{cobbler} walks back down the road on both her feet, and tells the customer what the town did, and that it is sorry, or will be when she has finished with it. The saint stands a long while. “That is all I came about, really,” he says."
      ticks: QUITS
      to: toll_bar
    caught:
      at: town
      text: "You tread on something that a goose has left, and go down across the kerb with the hatbox under {you}. The fastest of them is there before you are up. The tollman leans on his bar to watch, since it is not yet his parish."
      costs: hurt
      fight:
        foe: {if pedlar: Night Watchman, if beggar: Press Ganger, if cobbler: Bog Body}
        name: {if pedlar: the fastest bailiff, if beggar: the fastest invalid, if cobbler: the fastest founder}
        danger: hard
        opening: false
        moves: {commits: "He plants a foot and hauls at the string.", fights: "He beats at the fingers on the lid.", falters: "A pilgrim asks him the way to the shrine."}
        habit: rushes
        tell: "He has run a mile to get here, and has about two blows left."
        ground: {text: "Bring down a stall of gingerbread feet", test: [Athletics, Awareness]}
        helped_by: COLLAR
        won: toll_bar
        fled: given_up
        lost: given_up
    toll_bar:
      at: town
      text: "By charter the Foot comes in on fair day and no sooner, so you wait in the tollman's loft. On the morning, five aldermen climb the ladder. They have been quietly buying left feet, in case, and have a dozen in a basket. The fattest trips. Basket and hatbox go down the ladder together, and there on the floor lie thirteen feet, as like as kippers, and one slipper. It is half past eleven, and nothing will stir by itself until noon."
      ways:
        - {text: "Choose the one that the slipper fits.", to: wrong_foot, wrong_if: ticklish}
        - {text: "Choose the one nearest the door.", to: wrong_door, wrong_if: ticklish}
        - {text: "Borrow the tollman's quill, and go along the row.", to: tickled, right_if: ticklish}
    wrong_foot:
      at: town
      text: "It fits nine of them. You are halfway across the bridge with the likeliest when {keeper} smells marzipan. By the time that you have run back, the tollman has swept the real one into the yard with the rest, and a hen is standing on it."
      costs: [pining, pining]
      to: street
    wrong_door:
      at: town
      text: "It is the one that bounced best, being cork. The real one is found by the fattest alderman, who has been standing on it while he gave advice."
      costs: [pining, pining]
      to: street
    tickled:
      at: town
      text: "Wax, wax, marzipan, somebody's aunt. The fifth doubles up, shoots across the floor and kicks an alderman on the shin. {keeper} drops the hatbox over it. It has not had such a morning in years."
      to: street
    street:
      at: town
      text: "Four thousand pilgrims are wedged from wall to wall, singing the one about the blister. Beyond them are the sixty steps. The clock stands at ten to noon, and {keeper} is too short to see it, and keeps asking."
      ways:
        - {text: "Ring the white bell.", needs: BELL, to: shrine, hope: "a lane through them", worth: 1}
        - {text: "Put your head down, and shove.", test: [Athletics, Intimidate, Toughness], helped_by: [COLLAR, THING], to: shrine, fails_to: thrown, hope: "to arrive by hand", worth: 1}
        - to: shrine
          hope: "to arrive by hand"
          worth: 1
          difficulty: Routine
          fails_to: thrown
          own:
            - {archetype: [Academic, Socialite], test: [Education, Charm, Leadership], text: "Announce, with authority, that it will tap at the other end of town."}
            - {archetype: [Knave, Ranger], test: [Coordination, Stealth, Athletics], text: "Go by the roofs of the nine inns."}
            - {archetype: [Commoner, Warrior], test: [Toughness, Intimidate, Resolve], text: "Pick up a plank, and shout “Mind your backs!”"}
        - to: shrine
          hope: "noon put off"
          worth: 1
          fails_to: thrown
          own:
            - {carries: Lockpicks, test: Skulduggery, difficulty: Easy, text: "Let yourself into the clock tower, and stop the clock."}
            - {carries: Writing Kit, test: [Counterfeit, Education, Guile], difficulty: Routine, text: "Send the bell-ringer a note that his wife has had twins."}
            - {skill: [Gamble, Guile, Rumor, Bargain, Charm, Eavesdrop, Interrogation, Scrutinize, Disguise, Folklore, Awareness, Skulduggery, Stealth, Athletics, Toughness, Survival, Resolve, Heal], text: "Bet the bell-ringer that your {own} is better than his, and take your time."}
    thrown:
      at: town
      text: "The crowd closes over {you}, singing, and a great many people who have walked a long way walk a little further. On the ninth stroke of noon you get one arm free. It is a good throw. The hatbox goes up the sixty steps end over end, and the Foot arrives on its cushion without it."
      costs: [hurt, pining]
      ticks: MUD
      to: shrine
    shrine:
      at: town
      text: "The Foot lies in its gilded case, whose door is dented all over on the inside, at toe height. The Examiner has ridden ahead and had the floor up. There is no thread, and no room for an uncle. The twelfth stroke dies away, and four thousand people stop breathing."
      diverts: [{shaded: {pining: "0-1"}, to: taps}]
      to: sulks
    sulks:
      at: town
      text: "Nothing happens. It has been boxed, bumped and wetted for a week, and it lies there like meat. Somebody coughs. The Examiner takes out the charter, and holds it by the two top corners. You are kneeling nearest, with one hand out of sight behind the case."
      ways:
        - {text: "Whisper that you will take it out tonight, as far as it likes.", shaded: {pining: "2-3"}, test: [Charm, Handle Animal, Folklore], difficulty: Challenging, helped_by: THISTLE, to: taps, fails_to: cushion, hope: "three true taps", risk: "the charter", worth: 2}
        - {text: "Rub some life into it.", test: [Heal, Resolve, Incantation], difficulty: Hard, helped_by: THISTLE, to: taps, fails_to: cushion, hope: "three true taps", risk: "the charter", worth: 2}
        - {text: "Knock three times on the back of the case.", test: [Skulduggery, Guile], helped_by: [SEAL, CHAOS], to: faked, fails_to: cushion, hope: "the charter, by fraud", risk: "the charter"}
        - {spell: Haunting, text: "Conjure the sound of three taps.", to: faked, fails_to: cushion, hope: "the charter, by fraud", risk: "the charter", worth: 1}
    taps:
      at: town
      text: "Tap.\nTap.\nThere is a long wait, for it has its pride.\nTap."
      diverts: [{needs: QUITS, to: three_taps}]
      to: fair_saved
    late:
      text: "You are still on the road when the sun comes up on fair day. From a long way off, very small, you can hear the bells of {town} practising. {keeper} has sat down on a milestone, and is asking who would have her cat. One person might just do it, running, across country, with a hatbox."
      ways:
        - {text: "Run.", test: [Athletics, Toughness, Navigation], difficulty: Challenging, helped_by: [GULLY, BELL], to: by_a_toe, fails_to: cushion, hope: "the charter, if nothing else", risk: "the charter", worth: 1}
        - {text: "Open the box, and let it go where it likes.", to: given_up, worth: -2}

    # Endings
    three_taps:
      text:
        if pedlar: "The Examiner passes his hand above it, below it and all round, then sits on the floor and asks if someone would write to his mother. {pedlar} is sentenced to mind the shrine's stall, indoors, for life, and is seen to buy a cushion.\n{keeper} pays {you} in pennies, still warm, and throws in the old slipper. That evening she has the chain taken off the case, and goes out with a length of string."
        if beggar: "The Examiner weeps on his callipers. For the first time in twenty years nobody is cured, since {beggar} is at home. His wife sees the spring, and says that it was the laughing that did it.\n{keeper} pays {you} in pennies, still warm, and throws in the old slipper. That evening she has the chain taken off the case, and goes out with a length of string."
        if cobbler: "The Examiner is a happy man. You alone hear, far up the road, something tap back. {cobbler} finds an antique penny on her bench, and a note that it was a good fit.\n{keeper} pays {you} in pennies, still warm, and throws in the old slipper. That evening she has the chain taken off the case, and goes out with a length of string."
      echoes:
        BARROW: "The drover dies on Sunday at the top of the steps, facing the hills, and leaves {you} his hat."
        NOTCH: "You have a word with the aldermen about an axe, and the road-book is reprinted."
        COLLAR: "The mastiff is made beadle."
        ALLY: "{ally} buys a gingerbread foot, and cannot bring it near a mouth."
      ticks: [VELVET, LADLE]
      ending: triumph
    fair_saved:
      text:
        if pedlar: "The charter stands. {sallow} cannot have the Foot, so it has {pedlar}, for debt, and burns her cart with a smell of Sunday dinner. She slept in it, too. {keeper} pays {you} in full, and says that she did ask for it to be mended."
        if beggar: "The charter stands, and the aldermen give {beggar} ninety days. He goes on his knees. They have seen him do it nineteen times, and some of them clap. The letter comes in the seventh week, and somebody has to read it to him through the grating."
        if cobbler: "It has cracked the case, and in the rejoicing nobody sits up with {cobbler}. On Sunday her left stocking has nothing in it. There is no wound. The prints going up the high road are a large right and a small, neat left."
      echoes:
        BARROW: "The drover saw it, at least. He says that he had thought it would be louder, and dies content."
        CRUST: "On the moor, a man is eating heather and repeating your name."
      ending: bitter
    by_a_toe:
      text: "You remember a hedge, a ford, another hedge and a bull. You do the sixty steps on your hands and knees, and tip it on to the cushion as the twelfth stroke dies. It taps out of sheer indignation.\nThe charter stands. You hear about the fair afterwards, in a loft, from the person who changes your dressings. The cart comes in on Monday with one of the company missing, and nobody will tell {you} the whole of it. {keeper} leaves the old slipper on your blanket, and has a second chain put on the case."
      echoes:
        BARROW: "The drover got as far as the bridge. They turned the barrow so that he could see the steps."
        QUITS: "You did mend one thing on the way, and at night, when the stitches pull, you go over that."
      ticks: VELVET
      ending: bitter
    faked:
      text: "The town goes mad with joy. The Examiner looks at the Foot, and at your hand, and then for a long time at the ceiling. He signs. He had been so nearly sure, this time, and he is never happy again.\n{keeper} pays {you} without dusting {you}. She will need somebody next year, she says, and every year after. She supposes that it had better be a thread."
      echoes:
        BARROW: "The drover dies believing it. You have that, and are not sure what it is worth."
      ticks: INK
      unticks: SEAL
      ending: bitter
    cushion:
      text: "Four thousand people watch a cushion. The Examiner gives it a full hour, and then tears the charter across, and looks as if it were his own. You had let him hope, and he will not forgive it. By winter eight of the nine inns are shut, and the night porter has been blamed.\nThat evening, with nobody there but {keeper} and {you}, the Foot taps three times. She opens the case, and then the door, and holds it."
      echoes:
        THISTLE: "It stops on the step, and presses your boot once with its toes, before it goes."
      ticks: INK
      unticks: SEAL
      ending: ruin
    given_up:
      text:
        if pedlar: "One way and another it ends up in {sallow}, where it taps beautifully. {pedlar} has a house with a porch, and grass grows in the street of {town}. A year later you pay your threepence, and an old woman sweeping round the case asks {you} to lift your feet. It is {keeper}, who followed it there on her own two."
        if beggar: "The fair is abolished. One way and another the Foot ends up on a quilt at {cottage}, and it taps, and {beggar}'s wife smiles, and dies on the Thursday. He buries it with her, and will not say where. “I've seen it work,” he keeps saying. “Nineteen times. I was there.”"
        if cobbler: "The fair is abolished, for the owner has called for his Foot. The prints run left and right for a mile. There they stamp a little, as one does in new boots, and go on. {town} is nettles in ten years. You never have a blister again, and it is a poor thing to be ashamed of."
      ending: ruin
    death:
      text: "It is a silly thing to die of, a foot. They put {you} by the road, and {keeper} dusts the stone, and they go on, since there is no time.\nSome weeks later {pedlar} comes back with a spade. You are now in eleven parishes, under the name of Saint Orrery, and {are} said to be very good for the knees."
      echoes:
        THISTLE: "Some mornings there is a ring trodden in the dew round the place, all of one foot."
      ending: death
