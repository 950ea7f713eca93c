# The claimant's own door is the belfry (snow), the stable (wolves) or the cellar (peak). The Unfound
# try a side post: the stable, the cellar or the belfry. The third of these is never troubled.
Three Nights' Grace:
  truths: [snow, wolves, peak]
  aim: "Keep the chimney smoking for three nights, learn who is owed, and pay in other coin."
  scarce: wood
  tracks:
    wood: {name: Wood, boxes: 10, text: "What has been burnt. Each night takes three boxes, and a lost post takes more. The last box is the last log.", runs_out: cold}
  legacy:
    allies:
      - needs: KEYS
        who: warden
        was: "the nun of the Gullet, whom you told that she did right"
        again: "{ally.full}, the nun of the Gullet, comes down the road with a begging bowl the size of a font. She is collecting for firewood, and thinks that people give more when you are standing by."
      - needs: SWEEPS
        who: sweep
        was: "the captain of the sweeps, whom you paid a grown man's rate"
        again: "Soot falls into the inn's grate, and after it {ally.full}, captain of the sweeps, who has heard that you pay a grown man's rate and has come to see if it is still true."
    enemies:
      - needs: ROUGE
        who: countess
        was: "the countess whose arithmetic you spoiled"
        again: "A closed chair goes by, and the blind lifts an inch. {enemy.full}, the countess, has done the sum again, and you are still what is left over."
    thing: {needs: SATCHEL, name: "the dead carrier's bag", skills: [Navigation, Rumor]}
  passages:
    # The first evening
    start:
      at: porch
      text: "It is midwinter eve, on the pass called the Gullet. {hook}\nFor the last hour you have been following a dog. It leads {you} to a door in the snow, between two peaks, the Elder and the Younger, and a nun counts {you} in. “Thirty-six,” says {warden.full}. “That's the road shut. Soup's at six.”\nShe has just dropped the bar when somebody knocks."
      to: notice
    notice:
      at: porch
      text:
        if snow: "It is a letter-carrier. Snow lies on his eyes, and does not melt. “To the Occupier,” he recites. “You are harbouring one person who is owed to my client, and who has been your guest before. My client has been patient since the year that you lost your bell. Kindly put the same outside, or my client will knock on the first night, call on the second and come on the third.”\nIn the hall, every single person has stopped eating."
        if wolves: "It is a letter-carrier. Snow lies on his eyes, and does not melt. “To the Occupier,” he recites. “You are harbouring one person who is owed to my client, and who has been your guest before. My client has been patient since the year that you lost your roof. Kindly put the same outside, or my client will knock on the first night, call on the second and come on the third.”\nIn the hall, every single person has stopped eating."
        if peak: "It is a letter-carrier. Snow lies on his eyes, and does not melt. “To the Occupier,” he recites. “You are harbouring one person who is owed to my client, and who has been your guest before. My client has been patient since the year that you lost your bees. Kindly put the same outside, or my client will knock on the first night, call on the second and come on the third.”\nIn the hall, every single person has stopped eating."
      to: rule
    rule:
      at: hall
      text: "“We get one every twenty years,” says the nun. “You look handy. You had better be in charge.” She points her ladle at the Rule, over the mantel.\n“While the chimney smokes, this is a house. When it does not, it is weather. A claimant's servants may try any door, and keep what they take. Itself shall come by the way that is natural to it. On the third night it must hear an offer from the debtor's own mouth: let that be what was wanted, and not what was owed. No boots in the beds.”"
      to: hall
    hall:
      at: hall
      text: "Three guests take their soup elsewhere. {factor.full}, a vast pink cheesemonger with a folded ear, goes down to the cellar. {poet.full}, the poet, climbs to the belfry. {surveyor.full}, the Duke's surveyor, slings a hammock well clear of the walls.\nYou have five posts to hold, with a nun, a dog and some pedlars. There are excisemen in the stable, and some very small chimney sweeps in the kitchen."
      echoes:
        ALLY: "{ally} got in an hour before {you}, and has kept {you} a place on the bench."
      ways:
        - {text: "Try the stable.", to: stable, hope: "a strong company, hard to win", worth: 1}
        - {text: "Try the kitchen.", to: kitchen, hope: "a small company that understands fires", worth: 1}
    stable:
      at: stable
      text:
        if snow: "Seven mules have left their hay, and are all looking straight up. Under them {sergeant.full} of the Excise has made a tidy camp. He retires in nine days, and has never made an arrest.\n“I am proceeding after a coffin,” he says. “I cannot spare men for the supernatural, which is not dutiable.”"
        if wolves: "Seven mules have left their hay, and stand with their heels to the cart door. Among them {sergeant.full} of the Excise has made a tidy camp. He retires in nine days, and has never made an arrest.\n“I am proceeding after a coffin,” he says. “I cannot spare men for the supernatural, which is not dutiable.”"
        if peak: "Seven mules are lifting their feet, one at a time, as if the floor were hot. Among them {sergeant.full} of the Excise has made a tidy camp. He retires in nine days, and has never made an arrest.\n“I am proceeding after a coffin,” he says. “I cannot spare men for the supernatural, which is not dutiable.”"
      tells: door
      ways:
        - {text: "Point out that it is crossing a frontier with nothing declared.", test: [Guile, Education, Bargain], to: excise, fails_to: cautioned, hope: "the excisemen", risk: "his notebook", worth: 1}
        - {text: "Promise his men a brazier of their own.", costs: wood, to: excise, hope: "the excisemen"}
        - to: excise
          hope: "the excisemen"
          worth: 1
          own:
            - {archetype: [Warrior, Ranger], text: "Inspect his sentry, and turn him to face outwards.", test: [Warfare, Leadership, Awareness], difficulty: Easy, fails_to: cautioned, risk: "his notebook"}
            - {archetype: [Academic, Socialite], text: "Cite him a duty on imported ice.", test: [Education, Charm, Folklore], difficulty: Easy, fails_to: cautioned, risk: "his notebook"}
            - {archetype: [Knave, Commoner], text: "Offer to be arrested afterwards, if he has nobody better.", test: [Guile, Bargain, Charm], difficulty: Easy, fails_to: cautioned, risk: "his notebook"}
    excise:
      at: stable
      text: "He goes down the tariff with a wet finger, and a look of peace comes over him. The men fall in, with carbines, and rods for poking hay.\n“Eighteen years I have followed that widow in the chapel,” he says. “I would not wish her disturbed. If she heard that I had undertaken not to search the deceased, she would do anything.”"
      ticks: EXCISE
      to: supper
    cautioned:
      at: stable
      text: "He takes it all down, reads it back, and cautions {you} for attempting to divert an officer. It is the nearest that he has come in years, and his hand shakes. He does the caution so loudly that they hear it in the chapel, where somebody says, “Well, there's one honest criminal in the house.”"
      ticks: NOTEBOOK
      to: supper
    kitchen:
      at: kitchen
      text:
        if snow: "A heap of sacks behind the cabbage tub opens seven pairs of eyes. They are chimney sweeps, and their captain, {sweep.full}, is twelve.\n“There's humming in your flues,” she says. “Right up top, above the pots. Sends the little ones straight off.” She spits on her hand. “That's free. We don't do nothing else for nothing.”"
        if wolves: "A heap of sacks behind the cabbage tub opens seven pairs of eyes. They are chimney sweeps, and their captain, {sweep.full}, is twelve.\n“There's breathing in your flues,” she says. “Not up, not down. Along, out past the hay.” She spits on her hand. “That's free. We don't do nothing else for nothing.”"
        if peak: "A heap of sacks behind the cabbage tub opens seven pairs of eyes. They are chimney sweeps, and their captain, {sweep.full}, is twelve.\n“There's grinding in your flues,” she says. “Right down under, like a big tooth coming through.” She spits on her hand. “That's free. We don't do nothing else for nothing.”"
      tells: door
      ways:
        - {text: "Haggle with her as with a grown man.", test: [Bargain, Charm, Tradecraft], difficulty: Routine, to: sweeps, fails_to: soot, hope: "the sweeps", risk: "their mockery", worth: 1}
        - {text: "Pay a grown man's rate, in advance.", pays: 7, to: sweeps, hope: "the sweeps", worth: 1}
        - {text: "Hand round your rations.", carries: [Preserved Rations, Survival Kit], to: sweeps, hope: "the sweeps", worth: 1}
    sweeps:
      at: kitchen
      text: "She shakes on it. It does not wash off. “You're burning it all wrong, and all,” she says. “I'll see to that when it's cooler.” As a bonus she gives {you} the gossip. “Cheese man don't feel the cold. Poet's scared of the dog. And her in the hammock's gone and put a rock on our cabbage.”"
      ticks: SWEEPS
      to: supper
    soot:
      at: kitchen
      text: "You call her “little girl”. All seven go up the chimney, and things begin to drop into the soup. For the rest of the evening, wherever you stand, a voice in the wall repeats what you have just said. It reaches the countess in her sedan chair, and she is seen to smile."
      ticks: SMUT
      to: supper
    supper:
      at: hall
      text: "The hall's fireplace would stable a horse, and the fire in it would fit in a hat. You put a hand on the great woodpile, and it rocks. It is one log thick. {warden} sees {you} see it.\n“The village burnt down in autumn,” she says, very low. “I sent it all to them. I trusted to providence, and I suppose that this is the answer.”"
      prompt: "What did you once give away that was not yours to give?"
      ways:
        - {text: "Find the words to tell her that she did right.", test: [Scrutinize, Charm, Resolve], difficulty: Routine, helped_by: ORDER, to: surety, fails_to: overheard, hope: "the house's backing, when it comes to an offer", risk: "the hall's hearing of it", worth: 2}
        - {text: "Tell the hall, and ask for everyone's luggage.", to: overheard, hope: "the countess's respect"}
    surety:
      at: hall
      text: "She blows her nose on her apron. Then she unhooks the keys of the house, and hangs them on your belt. “If it comes to an offer, put those down with it. They know that we've never broken our word.” She thinks. “They ask for a person because they can't think how else to put it. Find out what it's missing.”"
      ticks: KEYS
      to: book
    overheard:
      at: hall
      text: "It is all round the hall in a moment, and the nun goes away and scrubs something. The window of a sedan chair comes down. “At last, a figure,” says {countess.full}, who is tiny, rouged and upright. “One from thirty-six leaves thirty-five. I should be glad to hear other arithmetic.” She looks at {you} as at a promising footman."
      ticks: SMUT
      to: book
    book:
      at: hall
      text: "The Book of Guests never complains, and gives no names. Three pages have been thumbed since supper.\n“An infant, brought in by the dog. Fat. One ear folded. Called the brethren by beating a saucepan, as we now do for everything.”\n“A young man, fetched down from the larch. Asked for paper before soup. We all admired the stars from our beds.”\n“A woman with brass tubes and two kegs. Porridge plain, and tallow on the altar, from now on.”"
      tells: [debtor]
      to: shutter
    shutter:
      at: hall
      text: "A shutter has come open in the roof, thirty feet up, and the heat of the house is going out of it like a congregation. Snow is falling on the soup. Everybody has moved their bench a little, and is saying that somebody ought to."
      ways:
        - to: shutter_shut
          own:
            - {knack: strong, text: "Stand the long table on end, and climb it."}
            - {knack: quick, text: "Go up by the hams."}
            - {knack: steady, text: "Go round by the outside, in that wind."}
            - {knack: glib, text: "Get the chairmen to toss {you} up in a tablecloth."}
            - {knack: sly, text: "Find the way that the novices use, over the rafters."}
            - {knack: sharp, text: "See where the old pulley was, and throw a line over it."}
            - {knack: uncanny, text: "Go up the ladder that was there in the old abbot's time."}
        - to: shutter_stuffed
          own:
            - {carries: [Mantle, Warm Vest, Wilderness Cloak, Loose Robes, Military Attire], text: "Push it into the gap, on the bread shovel, until a bar can be found."}
        - {text: "Move your bench.", to: dusk_one}
    shutter_shut:
      at: hall
      text: "For a moment your head is out in the dusk, and the whole mountain is looking at it. Then the bar drops. When you are down the dog leans on {you}, which the nun says that he does only to those who are going to be found."
      gains: luck
      costs: strain
      to: dusk_one
    shutter_stuffed:
      at: hall
      text: "You hold it there for a quarter of an hour, on a stool, on a table. It comes down as stiff as a kipper. The nun gives {you} a pinch of what she uses on those who are brought in."
      gains: [salts, salts]
      costs: strain
      to: dusk_one
    dusk_one:
      at: porch
      text: "The logs go on. Through the wicket you can see people standing along the road, very still, in the clothes of three centuries. They all face the house's front. “The Unfound,” says the nun. “Died on the pass, and never brought in. It pays them in warmth.”\n“You'll want a strength of five for them, walls and all,” says the carrier. “And three for a small something that my client is sending round by its own way.” Wherever you stand, you may count for two."
      costs: [wood, wood, wood]
      tells: front
      deploy: 1
      ways:
        - {text: "Stand in the belfry.", stands: belfry, to: {if snow: knocked, if wolves: idle_one, if peak: idle_two}, wrong_if: {if snow: [], else: door}}
        - {text: "Stand in the porch.", stands: porch, to: unfound}
        - {text: "Stand in the cellar.", stands: cellar, to: {if snow: idle_one, if wolves: idle_two, if peak: knocked}, wrong_if: {if peak: [], else: door}}
        - {text: "Stand in the stable.", stands: stable, to: {if snow: idle_two, if wolves: knocked, if peak: idle_one}, wrong_if: {if wolves: [], else: door}}

    # The first night
    unfound:
      at: porch
      text: "There are three knocks, and the bar grows a white fur and snaps. They come in stamping their feet, as anybody would. They have packs, and sticks, and smiles that have been there a long time. “Just for a minute,” says the first, holding out her hands. “Just until we can feel them.”"
      fight:
        foe: Frozen Pilgrim
        name: the first of the Unfound
        danger: fair
        moves: {commits: "She opens her arms, for the warmth.", fights: "She feels for a gap between collar and neck.", falters: "She notices the lamp, and forgets everything."}
        habit: gathers
        tell: "She is stiff with cold, and the house is thawing her."
        ground: {text: "Swing the boot bench across the passage", test: [Athletics, Coordination]}
        helped_by: ALLY
        won: spliced
        fled: porch_one
        lost: porch_one
    spliced:
      at: porch
      text: "She goes over backwards, begging your pardon, and takes the next three down the step with her. You splice the bar with a bootlace. She has left her pack behind, and in it are a pair of child's mittens, never worn, and some money with a forgotten king on it."
      ticks: BOOTLACE
      earns: 6
      to: porch_one
    knocked:
      text:
        if snow: "Towards two, something soft begins to feel along the louvres. You put your back against them. It pats {you} over, through the slats, finds that you are the wrong one, and does up your top button."
        if wolves: "Towards two, something heavy tries each plank of the cart door in turn. You put your back against it, and swear, and begin to explain what you will do to it. It goes quiet. When you stop, it whines for the rest."
        if peak: "Towards two, something slow leans on the far wall, and the shelves bend like bows. You get up on a barrel to brace them. The floor rises, a very little, until it is sure that it is taller."
      ticks: LANTERN
      tells: want
      to: porch_one
    idle_one:
      text: "Nothing comes. You listen to it not coming for nine hours, with a poker across your knees, and have leisure to hear exactly where in the house the shouting is."
      costs: strain
      to: porch_one
    idle_two:
      text: "Nothing comes but one of the Unfound, who taps, and has a clock on his back. He only wants the right time. He looks over the wall while you tell him, in the manner of a man who may be back with friends."
      costs: fright
      to: porch_one
    porch_one:
      at: porch
      text: "The rest of the Unfound come up to the front door, and lean. They are very polite about it. Those behind keep asking those in front whether it is lovely."
      assault: {night: 1, post: porch, strength: 5, plus: {BOOTLACE: 2}, foreseen_by: front, held: door_one, lost: porch_lost}
    porch_lost:
      at: porch
      text: "The dog drags the last defender into the hall, and you bar the inner door. The Unfound fill the passage, not quite warm, saying thank you. They will keep it. From now on a draught comes under that door like a blade, and the fire eats to keep up."
      ticks: DRAUGHT
      costs: wood
      to: door_one
    door_one:
      text:
        if snow: "In the small hours the belfry shutters begin to lift, one after another, as if somebody were looking under the blankets."
        if wolves: "In the small hours a long grey nose comes under the stable door, and then a shoulder."
        if peak: "In the small hours a stone drops out of the cellar wall, and something behind it pushes the next."
      tells: door
      assault: {night: 1, post: {if snow: belfry, if wolves: stable, if peak: cellar}, strength: 3, plus: {LANTERN: 2}, foreseen_by: door, held: morning, lost: door_lost}
    door_lost:
      text:
        if snow: "The belfry fills with snow, gently, to the rafters. You get the poet down the ladder by one leg. There will be no ringing for help now, and the cold comes down the rope."
        if wolves: "The stable is lost. The mules are got into the kitchen, and the hay is not. Afterwards there is a wet draught along the floor, and a sound of something turning round three times."
        if peak: "The cellar closes like a fist. You get the cheesemonger up the steps, but not the food, and hungry people need a bigger fire."
      ticks: SPLINTER
      costs: wood
      to: morning

    # The second day
    morning:
      at: hall
      text: "The day is bright and still. The Unfound stand about like washing. Eleven guests take {you} aside, one by one, to say that it has obviously come for them: a boundary stone, a second wife, a cat.\nThere is a fallen snow gallery half a mile up the road, all tarred larch. Upstairs is a library. Either would take the morning."
      echoes:
        SWEEPS: "The sweeps' captain has been up the chimney with some bricks, and wants {you} to come and admire it."
      diverts: [{needs: SWEEPS, to: throat}]
      to: forenoon
    throat:
      at: kitchen
      text: "She has narrowed the flue to the width of a hat, and the fire, which used to roar, now mutters. “Master showed us,” she says. “He's following on. He's been held up.” It comes out that he is held up in a bishop's chimney, and that they left him a pie."
      gains: wood
      to: forenoon
    forenoon:
      at: porch
      text: "The carrier is still on the step, with a full bag. His name is {carrier}. He sat down for one minute, sixty years ago, in sight of this door, and has been too ashamed to come in. “Any reply?” he says."
      ways:
        - {text: "Take the sledge up to the gallery.", to: gallery, hope: "much Wood, at some risk to your neck", worth: 1}
        - {text: "Go up to the library.", to: library, hope: "a little Wood, and how such claims were settled", worth: 1}
        - {text: "Give the morning to the carrier.", to: carrier, hope: "what his client is like", worth: 1}
        - {text: "Have the nun heat water, and dress your wounds.", costs: wood, to: dressed}
    dressed:
      at: kitchen
      text: "She stitches {you} on the kitchen table, between the bread and the onions, and speaks of each injury as of a stain. Afterwards the dog is told to lie on {you}. He weighs twelve stone, and it is like being forgiven."
      gains: [mend, mend, rest]
      to: noon
    gallery:
      at: gallery
      text:
        if snow: "Here is more firewood than you have seen in your life. Beyond it, under the last tree, somebody has made a cradle out of ice. It is two feet long, and has been made and remade a great many times. The trunk beside it is notched for a child's height, and there is only one notch."
        if wolves: "Here is more firewood than you have seen in your life. Beyond it stands the last tree, a larch, and the snow round it is dented where a great many animals have sat. The dents are in rows, with an aisle, and the small ones are at the front."
        if peak: "Here is more firewood than you have seen in your life. Beyond it the cairns that mark the road have left their places, and are standing on one another's heads. The topmost is leaning a little, towards the Younger, like a boy being measured against his brother."
      tells: want
      ways:
        - {text: "Load the sledge high, and ride it down.", test: [Drive, Coordination, Athletics], difficulty: Routine, to: laden, fails_to: spilt, hope: "three boxes of Wood", worth: 1}
        - {text: "Carry down what you can on your back.", to: armful}
        - {text: "Pull out the props that hold up the slope as well.", to: props, hope: "three boxes of Wood, and let spring look after itself"}
        - {skill: [Survival, Tradecraft, Handle Animal, Navigation, Toughness, Ride, Pilot, Awareness, Drive, Athletics], text: "Make a proper job of it, with a drag behind.", difficulty: Easy, to: laden, fails_to: spilt, hope: "three boxes of Wood", worth: 1}
    laden:
      at: porch
      text: "The sledge is meant for bringing in the dead, who do not need a brake. You pass the Unfound at about the speed of a swallow, and several take off their hats. The drift by the kitchen stops {you}, and the whole house comes out and carries the load in, and then {you}."
      gains: [wood, wood, wood]
      ticks: TAR
      to: noon
    spilt:
      at: gallery
      text: "At the second bend you and the timber part company, and at the third you meet again. Most of it goes on down to the valley. You come home on all fours, pushing one beam."
      costs: hurt
      gains: wood
      to: noon
    armful:
      at: gallery
      text: "You make the half mile with one beam across your shoulders, breaking through the crust at every step. One of the Unfound walks beside {you} all the way, looking at the beam as a dog looks at a chop."
      gains: wood
      to: noon
    props:
      at: gallery
      text: "You have a name for {order}, and it lasts until you see how dry they are. After that it is all {chaos}. They come out like teeth, and slide home by themselves. Overhead the slope settles, and decides to wait for the first party of spring."
      gains: [wood, wood, wood]
      costs: [shame, fright]
      to: noon
    library:
      at: library
      text: "Every traveller who found a book too heavy has left it here. They are nearly all first volumes. {copyist.full}, the poet's copyist, is thawing ink under her arm. “Ten lines a night for thirty years,” she says, “and he won't say why. His heroine's been hanging off a cliff since the ninth notebook.”\nSomewhere on these shelves are the house's own Cases. The rest would burn."
      ways:
        - {text: "Sort the sermons from the Cases.", test: [Education, Scrutinize, Folklore], difficulty: Routine, to: cases, fails_to: curled, hope: "two boxes of Wood, and the precedents", risk: "the nun's trust", worth: 1}
        - {text: "Pay the copyist to sort them. She has read them all.", pays: 3, to: cases, hope: "two boxes of Wood, and the precedents", worth: 1}
        - {text: "Throw it all down the stairs.", to: curled, hope: "two boxes of Wood, whatever the nun thinks"}
    cases:
      at: library
      text:
        if snow: "There are two cartloads of sermons, and nobody will miss them. The Cases are one thin book. The Lake demanded a miller, and took the removal of a weir. The Echo demanded a bride, and took being spoken to first. The White Nurse, who brings the snow, has nine times demanded a foundling. “Each time offered another child, and was insulted. Asks how they turned out.”"
        if wolves: "There are two cartloads of sermons, and nobody will miss them. The Cases are one thin book. The Lake demanded a miller, and took the removal of a weir. The Echo demanded a bride, and took being spoken to first. The wolves once demanded a shepherd. “Left the mutton. It appears that he had broken off in the middle of a joke.”"
        if peak: "There are two cartloads of sermons, and nobody will miss them. The Cases are one thin book. The Lake demanded a miller, and took the removal of a weir. The Echo demanded a bride, and took being spoken to first. The Elder once demanded a painter. “Cared nothing for apologies. Took being put in the middle of the picture, and larger.”"
      tells: want
      ticks: PRECEDENT
      gains: [wood, wood]
      to: noon
    curled:
      at: hall
      text: "It burns very well. {warden} comes in as a thin book with the house's own stamp is curling at the corners. She learnt to read in that room. She says that it cannot be helped, and that from now on she will look after the keys herself."
      gains: [wood, wood]
      unticks: KEYS
      to: noon
    carrier:
      at: porch
      text:
        if snow: "“I only bring them,” he says. “I couldn't say who from. Not angry. Keeps asking me whether the party is eating properly, and has it got all its teeth.” He shifts the strap. There is a groove in his shoulder an inch deep. “Two hundred and six items. I expect that they've been wondering.”"
        if wolves: "“I only bring them,” he says. “I couldn't say who from. Not so hungry as you'd think. Whatever I report, it's ‘And then?’” He shifts the strap. There is a groove in his shoulder an inch deep. “Two hundred and six items. I expect that they've been wondering.”"
        if peak: "“I only bring them,” he says. “I couldn't say who from. Very old family. Has been looked down on lately, by a relation.” He shifts the strap. There is a groove in his shoulder an inch deep. “Two hundred and six items. I expect that they've been wondering.”"
      tells: want
      ways:
        - {text: "Promise to finish his round.", test: [Charm, Navigation, Rumor], difficulty: Easy, to: satchel, fails_to: own_letter, hope: "a friend on the other side", worth: 1}
        - {text: "Leave him your keepsake, as a receipt for the bag.", keepsake: true, to: satchel, hope: "a friend on the other side", worth: 1}
    satchel:
      at: porch
      text: "It takes four hands to get the strap out of the groove. He stands up straight, with a noise like a pond cracking. “That drift where I sat down,” he says. “It's a stack of marker poles, underneath. You might as well have them.”"
      ticks: SATCHEL
      gains: [wood, wood]
      to: noon
    own_letter:
      at: porch
      text: "He could not possibly, it is against regulations. But he looks hard at {you}, and goes through the bag, and holds one up to the light. Your Dooming spoke of {omen}, and somebody has drawn it on the cover, for a stamp. “No,” he says. “That's not due yet.”"
      echoes:
        DOOM: "He does not put it back at the bottom. He puts it in his hat."
      costs: fright
      to: noon
    noon:
      at: hall
      text: "Two companies are sitting idle. In the chapel a widow and six very broad mourners are kneeling round a coffin, which gurgles. By the fire four chairmen, who have carried a countess up a mountain, look as if they would like to hit something. There is daylight enough to ask one lot."
      ways:
        - {text: "Go to the chapel.", to: chapel, hope: "the mourners, who like a gamble", worth: 1}
        - {text: "Knock on the sedan chair.", to: chair, hope: "the chairmen, whose mistress likes figures", worth: 1}
    chapel:
      at: chapel
      text:
        if snow: "The walls are hung with the offerings of the rescued: boots, mostly, and some toes. One ticket, FOR AN INFANT RESTORED, is pinned to a tiny shawl of hoar frost.\nThe mourners begin sobbing, on a count of three. “We can't fight, dear, we're prostrate,” says {widow.full}, who has an onion in her handkerchief. She is shuffling a pack of cards."
        else: "The walls are hung with the offerings of the rescued: boots, mostly, and some toes. One ticket, FOR AN INFANT RESTORED, is tied to a bell, with thanks to the goat.\nThe mourners begin sobbing, on a count of three. “We can't fight, dear, we're prostrate,” says {widow.full}, who has an onion in her handkerchief. She is shuffling a pack of cards."
      ways:
        - {text: "Cut the cards: her men against your boots.", test: [Gamble, Skulduggery, Guile], difficulty: Routine, helped_by: [NOTEBOOK, CHAOS], to: mourners, fails_to: barefoot, hope: "the mourners", worth: 1}
        - {text: "Give her the sergeant's word that the coffin will not be searched.", needs: EXCISE, to: mourners, hope: "the mourners", worth: 1}
        - {text: "Buy a gallon of the deceased.", pays: 10, to: mourners, hope: "the mourners", worth: 1}
        - {text: "Suggest your own dice instead.", carries: Gaming Dice, to: mourners, hope: "the mourners", worth: 1}
    mourners:
      at: chapel
      text: "The sobbing stops, and six blunderbusses come out from under the pall. “I've buried him two hundred times,” says the widow, patting the lid, “and he's never been under proof. I did think that it might be Death, come about the paperwork.” She draws {you} a thimbleful from a tap near the feet."
      ticks: MOURNERS
      gains: rest
      to: signs_two
    barefoot:
      at: chapel
      text: "You cut the four of clubs. She cuts a king, with a corner of onion skin stuck to it. She is very nice about it, and lets {you} choose any two of the boots on the wall. They are both left ones, and one is not quite empty."
      costs: strain
      to: signs_two
    chair:
      at: hall
      text: "The window comes down. “When I was nine,” says {countess.full}, “I was snowed in with twenty people who were too nice to choose. Two lived. I had my brother's blanket. I shall lend my men to a plan with numbers in it, and not to a hope.”"
      ways:
        - {text: "Give her the numbers, log by log.", test: [Leadership, Warfare, Education], difficulty: Challenging, helped_by: SMUT, to: chairmen, fails_to: window, hope: "the chairmen, and the chair", risk: "her enmity", worth: 1}
        - to: chairmen
          hope: "the chairmen, and the chair"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Establish that you are cousins.", test: [Charm, Folklore, Rumor], difficulty: Challenging, fails_to: window, risk: "her enmity"}
            - {social_class: Burgher, text: "Lay it out for her in double entry.", test: [Bargain, Education], difficulty: Challenging, fails_to: window, risk: "her enmity"}
            - {social_class: Lowborn, text: "Tell her how your family got through a winter on less.", test: [Survival, Toughness, Resolve], difficulty: Challenging, fails_to: window, risk: "her enmity"}
    chairmen:
      at: hall
      text: "She checks it, and finds it out by one log, in your favour. Then she does what nobody living has seen her do, and gets out. She is about as tall as the fire-irons. “That is walnut,” she says of the chair. “It should last until ten.”"
      ticks: CHAIRMEN
      gains: wood
      to: signs_two
    window:
      at: hall
      text: "You have got as far as “with any luck” when the window goes up. Through the glass you see her take out a small gold pencil, and write down what you are fairly sure is your name."
      ticks: ROUGE
      to: signs_two
    signs_two:
      at: belfry
      text:
        if snow: "At sunset you go round the outside. Somebody has swept a path, neatly, to the little north door by which coffins leave. The rafters are creaking worse than last night. And a few of the Unfound have found the one wall that is warm, and are huddled against it, listening to something munch.\nNobody is on the road at all."
        if wolves: "At sunset you go round the outside. Somebody has swept a path, neatly, to the little north door by which coffins leave. There are twice as many tracks as last night, in the same place. And a few of the Unfound are on their knees by the kitchen wall, digging towards a smell of cheese.\nNobody is on the road at all."
        if peak: "At sunset you go round the outside. Somebody has swept a path, neatly, to the little north door by which coffins leave. The grinding is worse than last night, and no door fits its frame. And a few of the Unfound are climbing the great drift, on one another's shoulders.\nNobody is on the road at all."
      tells: [swept, side, door]
      to: alibi
    alibi:
      at: hall
      text: "A wine merchant stops {you} at the door. He is certain that it has come for him, on account of something that he did to a vintage. But it is looking for a wine merchant. He has five shillings, and until dark to be taught to be one of your relations."
      ways:
        - to: alibi_learnt
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Make him your cousin Wat, and drill him in the aunts."}
            - {ancestry: Dwarf, text: "Plait him a beard from the mule's tail, and enrol him in your clan."}
            - {ancestry: Elf, text: "Pinch up his ears with pegs, and teach him an elf's way of not listening."}
            - {ancestry: Gnome, text: "Put him on his knees, in your spare cap, as a gnome of good family."}
            - {ancestry: Halfling, text: "Rehearse him in the names of all seven halfling meals."}
            - {ancestry: Ogre, text: "Roll him in four mattresses, and introduce your little brother."}
        - {text: "Send him in to his soup.", to: dusk_two}
    alibi_learnt:
      at: hall
      text: "He is word perfect, and sleeps for the first time since he came. It would not deceive the dog. You hear him telling the nun that he need not help with the doors tonight, as he is no longer concerned."
      earns: 5
      costs: shame
      to: dusk_two
    dusk_two:
      at: hall
      text: "“Tonight my client calls,” says the carrier through the keyhole. “That's a four, by its own way. Then there's a three and a two, elsewhere. I shouldn't be telling you.”\nThe logs go on. People have begun to watch each one as it is lifted, and to follow it with their heads."
      costs: [wood, wood, wood]
      deploy: 2
      ways:
        - {text: "Stand in the stable.", stands: stable, unless: {if wolves: SPLINTER}, to: {if snow: huddle, if wolves: servants, if peak: idle_three}, wrong_if: {if peak: side, else: []}}
        - {text: "Stand in the cellar.", stands: cellar, unless: {if peak: SPLINTER}, to: {if snow: idle_three, if wolves: huddle, if peak: servants}, wrong_if: {if snow: side, else: []}}
        - {text: "Stand in the chapel.", stands: chapel, to: calling}
        - {text: "Stand in the belfry.", stands: belfry, unless: {if snow: SPLINTER}, to: {if snow: servants, if wolves: idle_three, if peak: huddle}, wrong_if: {if wolves: side, else: []}}

    # The second night
    servants:
      text:
        if snow: "The snow on the sills opens its eyes. White owls are coming through the louvres, without a sound, and each has something in its claws: a bootee, a rattle of icicles, a very small spoon."
        if wolves: "The straw by the cart door heaves, and a grey head comes up through it. It is young, and all legs. It looks straight past the mules, like somebody who has been sent ahead to keep the seats."
        if peak: "A stone drops out of the wall, and another lands on top of it. They go on until they are a little taller than {you}, with a flat one for a head. You passed it on the way up."
      tells: want
      fight:
        foe: {if snow: Crow Flock, if wolves: Wolf, if peak: Shambling Corpse}
        name: {if snow: the flurry of owls, if wolves: the yearling, if peak: the cairn}
        danger: hard
        moves:
          if snow: {commits: "They come down all together, like a quilt.", fights: "They go for the face, with a flannel.", falters: "One drops the spoon, and they all go back for it."}
          if wolves: {commits: "It springs, as it has seen its aunts do.", fights: "It snaps at the backs of the knees.", falters: "It hears a voice upstairs, and pricks its ears."}
          if peak: {commits: "It topples forward, on purpose.", fights: "It swings a stone from its own middle.", falters: "It stops to put its head on higher."}
        habit: {if snow: flinches, if wolves: rushes, if peak: overreaches}
        tell:
          if snow: "They scatter at a touch."
          if wolves: "It has one good rush in it, and no idea what comes after."
          if peak: "Whatever topples and misses has to be built again."
        ground: {text: {if snow: "Swing the bell among them", if wolves: "Back it into the eldest mule", if peak: "Bowl a cheese at its bottom stone"}, test: [Athletics, Coordination]}
        won: routed
        lost: chapel_two
    routed:
      text: "It is over, and the others who were behind think better of coming in that way just yet. You stuff the hole with a pilgrim's mattress, and sit against it, and find that you have been shouting the same word for some time."
      ticks: MATTRESS
      to: chapel_two
    calling:
      at: chapel
      text: "At midnight something outside says, quite softly, “Come along.” It says it to everybody. The guests come down the aisle in their shirts, fast asleep, each with a confession in one hand, and the first has begun to draw the bolts of the corpse door. Your own feet have started too."
      ways:
        - {text: "Put your back to the door, and stay awake.", test: [Resolve, Toughness], to: woken, fails_to: walked, hope: "to count for two here", worth: 1}
        - {skill: [Leadership, Intimidate, Charm, Heal, Interrogation, Guile, Rumor, Incantation, Folklore, Bargain, Scrutinize, Alchemy], text: "Wake them by whatever you do best, and loudly.", difficulty: Routine, to: woken, fails_to: walked, hope: "to count for two here", worth: 1}
        - {spell: Haunting, text: "Conjure the sound of the soup gong.", to: woken, fails_to: walked, hope: "to count for two here", worth: 1}
        - {ability: Light Sleeper, text: "Wake at the first syllable, and trip the leader.", to: woken, hope: "to count for two here", worth: 1}
    woken:
      at: chapel
      text: "They wake in a heap, and each hides a piece of paper. One sleeper has not come with the rest. Somewhere in the flues, you cannot tell whose, a voice is saying, “Yes, I know. I'm sorry. Not yet.”"
      ticks: BOLT
      to: chapel_two
    walked:
      at: chapel
      text: "It is such a reasonable voice. You wake forty yards out, barefoot, with the dog's teeth in your shirt. Something very large has bent down, and looked at {you}, and said, “No.” You will be surprised for years at how much that hurt."
      costs: [fright, knock]
      to: chapel_two
    huddle:
      text: "They have made a hole about the size of a face, and are taking turns at it. You hold a lantern to your side of it. They queue for that, quite quietly, a minute each, and those who have had their minute go round to the back again."
      ticks: QUEUE
      to: chapel_two
    idle_three:
      text: "Nothing troubles this post. At midnight a soft voice outside says, “Come along,” and you hear the whole house get out of bed, a long way off, where you are no use to it."
      costs: strain
      to: chapel_two
    chapel_two:
      at: chapel
      text: "The voice goes on calling until four. Whoever is in the chapel must keep thirty sleepwalkers from the corpse door, while something outside helpfully works the latch."
      assault: {night: 2, post: chapel, strength: 3, plus: {BOLT: 2}, foreseen_by: swept, held: side_two, lost: chapel_lost}
    chapel_lost:
      at: chapel
      text: "The door swings out. The dog fetches the sleepers back, one at a time, and it takes a great fire to bring them round. The chapel belongs to the other side now, with its pews and its boots. Through the keyhole you can see the Unfound sitting in rows, waiting for it to begin."
      ticks: CANDLE
      costs: wood
      to: side_two
    side_two:
      text:
        if snow: "The Unfound who were huddled against the stable have begun to take out the stones. They only want to hold the mules."
        if wolves: "The Unfound who were digging have reached the cellar's air hole, and are coming down it head first, apologising."
        if peak: "The Unfound on the drift have reached the belfry. The top one is a child, and has been told to ask nicely."
      assault: {night: 2, post: {if snow: stable, if wolves: cellar, if peak: belfry}, strength: 2, plus: {QUEUE: 2}, foreseen_by: side, held: door_two, lost: side_lost}
    side_lost:
      text:
        if snow: "The stable is theirs. In the morning seven mules are standing in it, white all over, each with several people's arms round its neck. That wall was warm, and now it is not."
        if wolves: "The cellar is theirs, and the food with it. The cheesemonger is got out backwards. Cold comes up the kitchen steps like water up a well."
        if peak: "The belfry is theirs. The poet comes down the rope. They sit up there round the bell, with the trapdoor open, warming their hands at the whole house."
      ticks: RIME
      costs: wood
      to: door_two
    door_two:
      text:
        if snow: "Then the owls come to the belfry in earnest, like a pillow bursting."
        if wolves: "Then the yearlings come to the stable in earnest, and the earth flies."
        if peak: "Then the cairns come to the cellar in earnest, one stone at a time."
      diverts: [{needs: SPLINTER, to: kept}]
      assault: {night: 2, post: {if snow: belfry, if wolves: stable, if peak: cellar}, strength: 4, plus: {MATTRESS: 2}, foreseen_by: door, held: straws, lost: door_falls}
    kept:
      text: "They have had the place since yesterday, and there is nobody to stop them. You listen to them making it ready for somebody, and feed the fire against what comes through the boards."
      costs: wood
      to: straws
    door_falls:
      text: "There are too many. Your people come out backwards, and you nail up the way behind them with a table that you had been meaning to burn. On the other side there is a sound of tidying. The place is being got ready for somebody."
      ticks: SPLINTER
      costs: wood
      to: straws

    # The third day
    straws:
      at: hall
      text: "On the last morning the ink has frozen. The countess has had the broom cut into thirty-six lengths, one of them short. “I do not say that it will be the right one,” she says. “I say that we might keep trying.” The smallest sweep has been given the first draw, as a treat."
      echoes:
        DRAUGHT: "The Unfound in the porch have put their ears to the inner door."
        CANDLE: "A hymn has started in the chapel, very slow."
      diverts: [{needs: ENEMY, to: nominated}]
      ways:
        - {text: "Knock the straws into the fire.", to: bearer, hope: "an end of it"}
        - {text: "Shame the hall out of it.", test: [Leadership, Intimidate, Charm], difficulty: Hard, helped_by: [CHAIRMEN, TAR], to: shamed, fails_to: bearer, hope: "their trunks for the fire", worth: 1}
        - {text: "Let them draw.", to: drawn}
    nominated:
      at: hall
      text: "“Why trouble with straws?” says a muffled pedlar, and unwinds. It is {enemy}, {enemy.was}, who has been here all along, and now gives the hall a short account of your life. It is agreed that if anybody is owed to something, it is {you}. Somebody throws a boot."
      costs: knock
      to: bearer
    bearer:
      at: hall
      text: "A drover gets up from the back. He has not been near the fire for two days, and has lost three toes, and thinks that somebody is going out of that door. He has the spit in his hands. He is crying, and it freezes."
      fight:
        foe: Press Ganger
        name: the frostbitten drover
        danger: hard
        moves: {commits: "He runs in with the spit levelled.", fights: "He herds, with wide arms, towards the door.", falters: "He puts his weight on the bad foot."}
        habit: sags
        tell: "He is running on fright, and the first cut will let it out."
        ground: {text: "Swing the soup cauldron out on its crane", test: [Coordination, Athletics]}
        talk: {text: "Offer him your place by the fire", test: Charm, to: seated}
        won: seated
        lost: drawn
    seated:
      at: hall
      text: "He sits down on the hearth, and somebody takes off his boots for him. Nobody can remember who wanted straws. They go on the fire, and the countess watches them burn, and then turns on {you} a look that she will keep in a drawer."
      ticks: ROUGE
      to: who
    shamed:
      at: hall
      text: "You ask who will hold the door, and who will tell the mother. A pilgrim begins, silently, to unstrap his wooden leg. After that they cannot get their trunks to the hearth fast enough, and he is made to put it on again. The countess gives a hatbox, as if it had been her idea."
      gains: wood
      to: who
    drawn:
      at: porch
      text: "It is a seller of barometers. He goes out quite quietly, with one under his arm, set to Fair. At noon he is on the step again, blue to the elbows, with NOT KNOWN chalked on his hat. He takes a lot of thawing, and he does not look at anyone but {you}."
      costs: [shame, wood]
      to: who
    who:
      at: porch
      text: "After dinner you find three people at the front of the house, each creeping out to be given up, and each thinking the other two very vain. The cheesemonger was lost here as a baby. The poet once made a bargain up a tree. The surveyor did something to a mountain. There is time to get only one of them ready."
      prompt: "If something knocked for you, what would it be about?"
      ways:
        - {text: "Take the poet aside.", to: {if wolves: debtor, else: not_poet}, right_if: {if wolves: debtor, else: []}, wrong_if: {if wolves: [], else: debtor}}
        - {text: "Take the surveyor aside.", to: {if peak: debtor, else: not_surveyor}, right_if: {if peak: debtor, else: []}, wrong_if: {if peak: [], else: debtor}}
        - {text: "Take the cheesemonger aside.", to: {if snow: debtor, else: not_factor}, right_if: {if snow: debtor, else: []}, wrong_if: {if snow: [], else: debtor}}
    not_poet:
      only: [snow, peak]
      text: "The wolves agreed not to eat him until his poem was finished. It takes him until dusk to tell {you}, with extracts. Then you look in his notebook, and it stops at “Whereupon she”. He has kept his bargain. He falls asleep for the first time in thirty years, and you have nobody."
      reveals: true
      ticks: NIGHTSHIRT
      to: fuel
    not_surveyor:
      only: [snow, wolves]
      text: "She blew the top off the Elder, in a fog, and has not looked up since. At dusk you get her to a window. The Elder has a perfect point, and a scorched knob a long way down one side. She is mortified, and then hungry, and you have nobody."
      reveals: true
      ticks: NIGHTSHIRT
      to: fuel
    not_factor:
      only: [wolves, peak]
      text: "His aunt always said that the White Nurse had suckled him, and would want him back. You spend the afternoon on it. At dusk the nun mentions that it was a goat, called Buttercup. He shivers for the first time in his life, and you have nobody."
      reveals: true
      ticks: NIGHTSHIRT
      to: fuel
    debtor:
      text:
        if snow: "“November to May,” says {factor}. “I remember a white lap, and a tune.” It was the White Nurse, who brings the snow, and she had him until the dog stole him. He has a wife and five daughters, on a folding miniature. “She made me a shawl. They hung it in the chapel. I haven't liked to look.”"
        if wolves: "“They were to wait until it was finished,” says {poet}, “and so I have never, and furthermore...” He turns the page of his notebook. Overleaf, in his copyist's neat hand, the heroine falls, and it says THE END. She only wanted him to sleep. He has not a line left in him, but she is said to keep something in her stocking."
        if peak: "“The Duke would only pay if his mountain were the higher,” says {surveyor}. “I could not write a false figure. So I made it true.” She blew six feet off the Elder, which is now five feet short. “And I am five foot two. I kept the top. I put it on the cabbage, and it has got away up the kitchen chimney.”"
      reveals: true
      ways:
        - {text: {if snow: "Fish for the shawl through the chapel's fanlight, without breathing on it.", if wolves: "Coax the copyist's own canto out of her.", if peak: "Go up the chimney after the summit."}, test: {if snow: [Coordination, Stealth, Skulduggery], if wolves: [Charm, Scrutinize, Rumor], if peak: [Athletics, Coordination, Awareness]}, helped_by: SWEEPS, to: coin, fails_to: no_coin, hope: "something to offer", worth: 1}
        - {text: "Build up the fire, and rehearse until the words come.", costs: wood, to: rehearsed, hope: "a steady voice tonight", worth: 1}
    coin:
      text:
        if snow: "It is knitted out of hoar frost, and has not melted in fifty years. Somebody dropped a stitch, and went back for it. He holds it against his waistcoat, where it covers one button. “Oh dear,” he says."
        if wolves: "It is Canto Sixty-One, and still warm. “Well, obviously there's a ledge,” she says. It has a wolf in it, who is misunderstood. The old man reads it twice, and says in a small voice that it is rather good."
        if peak: "It is grey, pointed and the size of a loaf, and has been struck by lightning a great deal. It has got itself on to the highest ledge in the flue. You bring it down on your head, which is the only way that it will come."
      ticks: BUNDLE
      to: fuel
    no_coin:
      text:
        if snow: "You have it on the end of a pole when you sneeze. It comes down as a very small, very beautiful fall of snow, and where it lands on your wrist it burns like a brand."
        if wolves: "You begin by explaining what she has done. She is sick in a corner, and then she puts a paper from her stocking into the fire, and you put your hand in after it for nothing."
        if peak: "Whenever you reach its ledge it is on the next. At the chimney pot it looks at the Elder, and loses its nerve, and drops. You go down together, and only you arrive."
      costs: knock
      to: fuel
    rehearsed:
      at: kitchen
      text: "You play the claimant, in a tablecloth. The first nine attempts end under the table. At the tenth your debtor gets to the end of a sentence, standing up, and the dog thumps his tail."
      ticks: BUNDLE
      to: fuel
    fuel:
      at: hall
      text: "The wind drops. Most of the Unfound have gone back to the road, and are pulling up the signpost. The rest are where they huddled, dug or climbed last night. Nobody has swept any path.\nYou count the logs, and count again. Tonight will take three boxes, and any post that falls will take another. People are trying not to look at the furniture."
      tells: ram
      ways:
        - {text: "Make do with what there is.", shaded: {wood: "0-5"}, to: dusk_three, hope: "everybody's strength for tonight", worth: 1}
        - {text: "Break up the beds.", test: [Athletics, Tradecraft, Toughness], difficulty: Routine, to: beds, fails_to: oak, hope: "two boxes of Wood", worth: 1}
        - {text: "Buy the cheesemonger's two hundred boxes.", pays: 5, unless: {if wolves: RIME, if peak: SPLINTER}, to: boxes}
        - {text: "Strip the blankets from the dead in the ice-hole.", to: blankets}
        - to: beds
          hope: "two boxes of Wood"
          worth: 1
          own:
            - {archetype: [Commoner, Warrior, Ranger], text: "Find the pegs that hold the beds together, and knock them out.", test: [Tradecraft, Athletics, Survival], difficulty: Easy, fails_to: oak}
            - {archetype: [Academic, Socialite, Knave], text: "Put it about that the beds have fleas, and let the guests break them up.", test: [Rumor, Guile, Heal], difficulty: Easy, fails_to: oak}
    beds:
      at: dormitory
      text: "There are twelve, each meant for three, and every pillow has a letter on it marked To Be Opened Afterwards. You burn those too. Several people look ten years younger."
      gains: [wood, wood]
      to: dusk_three
    oak:
      at: dormitory
      text: "They were built by monks, for eternity. You break the only axe on the first, and the head goes by your ear and out through the shutter. One more hole is just what the house needed."
      costs: strain
      to: dusk_three
    boxes:
      text: "He would have given them, he says, only the cheeses are on commission. They are thin deal, and go up like a sneeze, and the whole house smells of toast."
      gains: wood
      to: dusk_three
    blankets:
      text: "These are the Found, who came in too late. Each has a number and a blanket, and has never given any trouble. They hold on a little. The wool burns slowly, with a smell of wet sheep and old prayers."
      gains: wood
      costs: shame
      to: dusk_three
    dusk_three:
      at: hall
      text: "“You will want four at one place, and two at another,” says the carrier. “Then my client, in person, which is five. It's been a pleasure.”\nThe last night's logs go on. {warden} counts everybody, and gets thirty-six, and goes round again for the comfort of it. You will be wanted by the claimant's own way, at the end, and can stand nowhere else."
      costs: [wood, wood, wood]
      deploy: 3
      to: porch_three

    # The third night
    porch_three:
      at: porch
      text: "They bring the signpost to the front of the house, twelve to a side, with the arm that says HOSPICE ¼ MILE pointing the way."
      diverts: [{needs: DRAUGHT, to: rammed}]
      assault: {night: 3, post: porch, strength: 4, foreseen_by: ram, held: side_three, lost: rammed}
    rammed:
      at: hall
      text: "They have the porch, and now the signpost comes through the inner door, and sticks. You hang a blanket on it. Hands come in all round the edge, not grasping, only held out, and the fire leans towards them and shrinks."
      ticks: DRAUGHT
      costs: wood
      to: side_three
    side_three:
      text:
        if snow: "At the stable they are taking off the thatch, and passing it down, and stacking it."
        if wolves: "At the cellar they have widened the air hole, and put in a handrail."
        if peak: "At the belfry they have made a stair of snow, with a landing for the elderly."
      diverts: [{needs: RIME, to: seeps}]
      assault: {night: 3, post: {if snow: stable, if wolves: cellar, if peak: belfry}, strength: 2, foreseen_by: side, held: comes, lost: seeps}
    seeps:
      text: "There is nobody there to stop them now. Frost comes through that side of the house, and walks across the hall floor at about the pace of a beetle. The sweeps black a line in front of it, and you put on another log."
      ticks: RIME
      costs: wood
      to: comes
    comes:
      text:
        if snow: "An hour before dawn somebody lifts the roof off the belfry, as one lifts the cloth from a cradle. It is the White Nurse. Her face goes up a long way, and is tired, and kind, and would stop your heart if it came any nearer."
        if wolves: "An hour before dawn the wolves come to the stable, by seniority. There are six generations. The eldest is blind, and is led to the front, and has had the first sixty cantos from her grandmother."
        if peak: "An hour before dawn the floor of the cellar splits, and the Elder puts up a finger. It is granite, and has a small tree on it. It feels about for something five feet high."
      reveals: true
      diverts: [{needs: SPLINTER, to: inner_door}]
      assault: {night: 3, post: {if snow: belfry, if wolves: stable, if peak: cellar}, strength: 5, plus: {KEYS: 1, SATCHEL: 1}, foreseen_by: door, held: hearing, lost: inner_door}
    inner_door:
      at: hall
      text: "There is no holding it there. It comes on through the house, room by room, with the nails squealing out of the boards, and the smoke in the chimney wavers. It must hear an offer, but the Rule does not say that it must stand still. Somebody has to stop it at the hall door."
      ways:
        - {text: "Stand in the doorway.", test: [Resolve, Toughness], difficulty: Routine, helped_by: [ALLY, THING], to: hearing, fails_to: trodden, hope: "a hearing", worth: 1}
        - {text: "Quote it the Rule, with the cases.", needs: PRECEDENT, to: hearing, hope: "a hearing", worth: 1}
        - {text: "Stand aside, and point.", to: thirty_five, worth: -2}
    trodden:
      at: hall
      text: "It does not strike {you}. It only goes on as if you were a curtain. You hear several things give way that you had always relied on, and then you are looking up at the underside of it, with one arm still round the doorpost."
      costs: [hurt, knock]
      ways:
        - {text: "Hang on until dawn.", test: [Toughness, Athletics], difficulty: Routine, to: sanctuary, fails_to: crushed, hope: "the house, at least", worth: 1}
        - {text: "Let go.", to: thirty_five, worth: -1}
    crushed:
      at: hall
      text: "You hang on. The doorpost does not, and the lintel, which has been up for three hundred years, comes down."
      costs: [hurt, hurt]
      to: thirty_five
    hearing:
      text:
        if snow: "It stops. The carrier clears his throat, and asks whether there is any offer. {factor}, the cheesemonger, is pushed to the front, all eighteen stone of him. She looks round him, and behind him, for the baby. He whispers to ask what he should say."
        if wolves: "They stop, and sit. The carrier clears his throat, and asks whether there is any offer. {poet}, whose poem they agreed to wait for, is pushed to the front. It has been ended, and they are owed one poet. He whispers to ask what he should say."
        if peak: "It stops. The carrier clears his throat, and asks whether there is any offer. {surveyor}, who took six feet off it, is pushed to the front. It means to stand her on top for ever, to make up the difference. She whispers to ask what she should say."
      diverts: [{needs: NIGHTSHIRT, to: unready}]
      ways:
        - {only: [snow], text: "Have him promise to find her another foundling.", to: refused, wrong_if: want}
        - {only: [snow], text: "Have him stand up straight, and tell her what he weighs.", to: offer, right_if: want}
        - {only: [wolves], text: "Have him say that it was not the end after all.", to: offer, right_if: want}
        - {only: [wolves], text: "Have him promise a flock of sheep, every winter.", to: refused, wrong_if: want}
        - {text: "Have the debtor kneel, and beg its pardon.", to: pardon, wrong_if: want}
        - {only: [peak], text: "Have her promise that nobody shall ever climb it again.", to: refused, wrong_if: want}
        - {only: [peak], text: "Have her promise a correction, in print.", to: offer, right_if: want}
    unready:
      text: "You spent the day on the wrong one. This one has been fetched out of bed, in a nightshirt, with nothing prepared, and can only make a noise like a hinge. It will have to be done by {you}, a word at a time, in the ear."
      ways:
        - {text: "Prompt, and hope.", test: [Charm, Bargain], difficulty: Hard, to: offer, fails_to: refused, hope: "a hearing after all", worth: 1}
        - {text: "Give up the offer, and play for dawn.", to: smoke}
    refused:
      text: "It hears this to the end, as it is bound to. It is what anybody would have offered. Then it brushes the offer aside, and {you} with it, into the wall. “No substitutes,” says the carrier, sadly."
      costs: hurt
      to: smoke
    pardon:
      text: "It is a good apology, and there is not a dry eye on your side. But nothing out there was ever angry. It takes the kneeling to mean that the goods are ready for collection, and you have to throw yourself in between."
      costs: hurt
      to: smoke
    offer:
      text:
        if snow: "“Eighteen stone, Nurse,” he says. “And I have all my teeth.” The snow stops in the air. “That is a man,” she says. “Mine was a baby.” But she has bent a little closer, and he has run out of words, and looks at {you}."
        if wolves: "“She did not fall,” he says. “That was a misprint.” Two hundred ears go up. But they have been put off before, and somebody at the back yawns, showing everything. He dries, and looks at {you}."
        if peak: "“The Elder,” she says, “is the higher by one foot, and I shall publish it.” The grinding stops. “AND. TWO. INCHES,” says the floor. It is not true, and she cannot say it, and she looks at {you}."
      ways:
        - {text: "Speak up for the bargain.", test: [Charm, Bargain, Leadership], difficulty: Challenging, helped_by: [BUNDLE, KEYS], to: paid, fails_to: smoke, hope: "the debt paid", risk: "the offer", worth: 1}
        - {text: "Hold it to the letter of the Rule.", test: [Folklore, Education, Interrogation], difficulty: Challenging, helped_by: [BUNDLE, PRECEDENT], to: paid, fails_to: smoke, hope: "the debt paid", risk: "the offer", worth: 1}
        - {text: "Have the carrier put in a word.", needs: SATCHEL, test: [Rumor, Charm, Resolve], helped_by: BUNDLE, to: paid, fails_to: smoke, hope: "the debt paid", risk: "the offer", worth: 1}
    smoke:
      at: hall
      text: "There will be no bargain. But if there is smoke at dawn it may trouble the house no more, and dawn is ten minutes off. It knows that too. Something lies down on top of the chimney, and the fire turns blue and begins to go out from the edges."
      ways:
        - {text: "Get into the hearth, and blow.", test: [Toughness, Survival, Alchemy], difficulty: Routine, helped_by: [SWEEPS, TAR], to: sanctuary, fails_to: scorched, hope: "the house, at least", worth: 1}
        - {text: "Put your keepsake on the last coal.", keepsake: true, to: sanctuary, hope: "the house, at least", worth: 1}
        - {spell: Gust of Wind, text: "Send a wind up the flue.", to: sanctuary, fails_to: scorched, hope: "the house, at least", worth: 1}
        - {spell: Bolt of Flame, text: "Set the mantelpiece alight.", to: sanctuary, fails_to: scorched, hope: "the house, at least", worth: 1}
    scorched:
      at: hall
      text: "The chimney blows back. When you can see again your sleeves are alight, and nothing else is. Behind {you} a quiet voice is asking somebody to hold the door."
      costs: hurt
      to: thirty_five

    # Endings
    cold:
      at: hall
      text: "That was the last log. You burn the ladle, the Book and the board with the Rule on it, and they last a quarter of an hour. Then the smoke thins, and comes apart from the chimney. The carrier has taken off his cap. He says that his client would still accept delivery."
      prompt: "Who is sitting next to you when the fire goes out, and what do they say?"
      ways:
        - {text: "Rope everyone to the dog, and try for the valley.", test: [Survival, Navigation, Toughness], to: weather, fails_to: drifted, hope: "most of their lives", worth: 1}
        - {text: "Open the door, and let it choose.", to: thirty_five, worth: -1}
    drifted:
      text: "You go last, to see that nobody drops off the rope, and so there is nobody to see when you do. It is a long way to the bottom of the gully. Some time on the second day you feel teeth in your collar."
      costs: [hurt, hurt, ordeal]
      to: weather
    paid:
      text:
        if snow: "She finds the folded ear. “Oh,” she says. “Haven't you got big.” She goes through the miniature of his daughters twice, and says that the youngest has her chin. He is to come up every midwinter, and bring the girls.\nThe sky goes pink, with a thread of smoke standing in it. {warden} counts thirty-six out."
        if wolves: "The old wolf lies down, and crosses her paws. “And then?” she says. The reading lasts until sunrise. The copyist is named heir to the poem, at one canto each midwinter, and {poet} sleeps in a heap of the audience.\nThere is a thread of smoke in the sky. {warden} counts thirty-six out."
        if peak: "It settles for the foot, and asks to hear it again. By sunrise the Elder has a point. {surveyor} prints the true figure, is dismissed, and stays on as a guide, and no stone ever turns under her.\nThere is a thread of smoke in the sky. {warden} counts thirty-six out."
      echoes:
        SATCHEL: "The carrier comes in at last, sits down by the fire, and is a puddle and some buttons. Most of his addresses are graves, but one old woman says, “I knew he'd write.”"
        EXCISE: "The sergeant gives the coffin a day's start."
        BOOTLACE: "You leave the mittens on the milestone, and in the morning they are gone."
      ending: triumph
    sanctuary:
      text:
        if snow: "There is smoke at dawn, about as much as from a pipe. The house is safe, and so is {factor}, for as long as he never leaves it. His family moves up in the spring. Every night something tries the belfry, very softly, so as not to wake him."
        if wolves: "There is smoke at dawn, about as much as from a pipe. The house is safe, and so is {poet}, for as long as he never leaves it. He does the Book now, in couplets. Every night there is a ring of dents in the snow, facing his window."
        if peak: "There is smoke at dawn, about as much as from a pipe. The house is safe, and so is {surveyor}, for as long as she never leaves it. She measures the cellar every morning. It is losing an inch a year, and she has worked out the date."
      echoes:
        DRAUGHT: "The Unfound keep the porch. Guests come in by the kitchen."
        CANDLE: "The chapel is always full now."
      ending: bitter
    thirty_five:
      text:
        if snow: "It is {factor}, the cheesemonger, who goes. The White Nurse is very gentle, and she makes him fit the cradle. The road opens by noon. Somebody has to take two hundred cheeses and a folding miniature down to his wife, and you are in charge."
        if wolves: "It is {poet} who goes. He walks out to the wolves reciting, and is heard for longer than anyone expected. The road opens by noon. The poem sells very well, now that it has an end, and you are sent a copy."
        if peak: "It is {surveyor} who goes, and she takes her own level with her. The road opens by noon. On a clear day you can see her from both valleys, standing very straight. The Elder is the higher by two inches."
      echoes:
        ROUGE: "The countess was right, and does not forgive {you} for it."
      reveals: true
      ending: ruin
    weather:
      text: "The walls are only some stones that the snow is going through. The dog brings people down to the valley, one at a time, over two days, and nobody sees which of them is taken. {warden} will not be fetched. Travellers say that there is a new one among the Unfound, who counts them as they pass."
      echoes:
        SWEEPS: "All seven sweeps get home. They send {you} a bill."
      ending: ruin
    death:
      text: "It stops being cold. That is the first thing, and you mention it to somebody, who does not hear.\nThe dog will not have {you} left. You are stood in a dry place under the house, with a blanket and a number, and in the Book it says: “One {profession}, who was handy. We have had to put somebody else in charge.”"
      ending: death
