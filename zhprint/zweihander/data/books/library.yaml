# A glow-worm dies at each bell, so the Light is also the clock by which the Librarian makes her round.
# RIBBON is what closes the library: the writ in Theology, the novel in the cell, or the attorney's seal.
The Rule of Saint Tace:
  truths: [ghost, worm, puppet]
  aim: "Bring the names of Mumby up from the Chained Room before the tenth bell, and leave nobody below who need stay."
  scarce: light
  tracks:
    light: {name: Light, boxes: 10, text: "One glow-worm dies at each bell. The gallery beyond the clock takes two, and the long way home wants three left alive.", runs_out: dark}
    slate: {name: Slate, boxes: 4, text: "A mark for each noise. When it is full she comes, wherever you are.", runs_out: shelving}
  legacy:
    allies:
      - needs: HORSE
        who: winder
        was: "the clock-minder to whom you promised a horse"
        again: "{ally.full}, who minded the abbey's clock, is at the crossroads with a bridle. Nothing is said about the horse. It is not said several times a day."
      - needs: DRAWER
        who: sergeant
        was: "the sergeant whom you took out of a drawer"
        again: "{ally.full}, the sergeant whom you took out of a drawer, reports for duty, in a whisper. There is a label that will not come off, and a dislike of sleeping indoors."
    enemies:
      - needs: OIL
        who: lawyer
        was: "the attorney whom you crossed under the abbey"
        again: "You are served with a writ at breakfast. It smells of lamp oil. {enemy.full}, the attorney, has added what you cost him to the price of himself, and means to recover it."
    thing: {needs: FELT, name: "the felt overshoes of Saint Tace", skills: [Stealth, Eavesdrop]}
  passages:
    # Above ground
    start:
      at: barn
      text: "You stop for the night at Mumby, and find all three hundred of it in the tithe barn, with numbers chalked on their backs. A clerk is going along the rows, looking at teeth.\n“We've been bought,” says a floury old woman marked NIL. “With the abbey land, under Livestock. We're for the alum pits in the morning.” {hook}"
      to: widow
    widow:
      at: barn
      text: "She is {widow.full}. “The nuns freed us, sixty years back. It's in the Register, in the Chained Room, under there, and the justice sits at the tenth bell. The buyer's attorney went down yesterday with bailiffs and oil. Good coat, but he stands by doors like we do, and he's yellow to the wrists.”\nShe gives {you} the village's savings, and ten glow-worms in a jar. “That bell kills one every time.”"
      earns: 8
      tells: bond
      to: barn
    barn:
      at: barn
      text: "The justice is eating a cold fowl off the bench. The old woman has slipped out with a loaf under her apron, along a path trodden through the nettles. A carter from the pits is letting down his tailboard, with hands the colour of mustard. There is time for one word with somebody."
      ways:
        - {text: "Ask the justice exactly what she needs.", test: [Education, Charm, Interrogation], talk_to: justice, difficulty: Routine, to: justice, fails_to: inventoried, hope: "the law", worth: 1}
        - {text: "Follow the loaf.", test: [Stealth, Scrutinize, Rumor], difficulty: Routine, to: slot, fails_to: inventoried, hope: "what Mumby is not saying", worth: 1}
        - to: overshoes
          hope: "something for your feet"
          worth: 1
          difficulty: Routine
          fails_to: inventoried
          own:
            - {social_class: Lowborn, test: [Guile, Resolve], text: "Tell the clerk that you have been sent to carry things."}
            - {social_class: Burgher, test: [Bargain, Education], text: "Offer the clerk a receipt for some of the abbey's effects."}
            - {social_class: Aristocrat, test: [Leadership, Charm], text: "Ask the clerk for slippers, as if he kept an inn."}
    justice:
      at: barn
      text:
        if ghost: "“The book,” says the justice. “Failing that, a living witness from below would let me adjourn.” She wipes her fingers. “It is a curious sale. A house stands until the writ is read to its last officer, and the clerk who was sent with this one never filed his return.” She lends {you} her own overshoes."
        if worm: "“The names,” says the justice. “Failing those, a living witness from below would let me adjourn.” She wipes her fingers. “I do not insist on covers. The statute says ‘in whatever binding’. I once admitted a will that was on a sailor.” She lends {you} her own overshoes."
        if puppet: "“The book,” says the justice. “Failing that, a living witness from below would let me adjourn.” She wipes her fingers. “I read the whole, and enforce the whole. Any entry under the abbey's seal is good. I do not ask when the ink dried.” She lends {you} her own overshoes."
      tells: out
      ticks: FELT
      to: board
    slot:
      at: barn
      text: "She is posting it through a slot in a buttress, marked RETURNS. “It had a price,” she says, not turning round. “Twelve of us, by lot, to serve the library. Then the king's men bricked it up. I drew short, and changed straws with my sister.” She takes tomorrow's loaf out of her apron. “If there's a {binder} down there, say it was my straw.”"
      ticks: LOAF
      prompt: "Who once went in your place?"
      to: board
    overshoes:
      at: barn
      text: "He has reached the letter M, and has put the blacksmith under Plant. Without looking up he points his pen at Lot 90: forty pairs of overshoes, felt, for visitors. You put on the least eaten. It is like having your feet go deaf."
      ticks: FELT
      to: board
    inventoried:
      at: barn
      text: "You are stopped by a thumb in your mouth. The clerk has found {you} wandering among the stock, and by the time that it is explained you have been valued at nine crowns. You say what you think of the figure. A long way under your feet, there is a squeak of chalk."
      costs: slate
      ticks: CHALK
      to: board
    board:
      at: barn
      text: "A board hangs by the hole in the bricks.\n“First. Silence. Second. No flame. Third. Nothing is to be taken away while the house stands. Fourth. A reader at her book is not to be disturbed. Fifth. Fines are to be handed up. The Librarian does not stoop. Sixth. Suggestions may be made in writing, and will be digested. Seventh. Readers who cannot pay will be kept until they can.”"
      diverts: [{needs: FELT, to: counter}]
      to: stair
    stair:
      text: "There are fifty steps, and you take forty-nine of them like a cat. On the last, someone has left yesterday's torches, burnt out and tied neatly in a bundle. They go a surprisingly long way across the floor."
      costs: [slate, slate]
      to: counter

    # The Issue Desk
    counter:
      at: desk
      text: "The silence closes over your head like water. On a counter as high as your chin stands a slate, with your name already on it. Through an iron wicket, forty yards off, you can see a great book on a lectern. The lock has nine wards.\nA very old man in a very young man's suit moves up on the bench. He is holding a tag with a 2 on it."
      to: reader
    reader:
      at: desk
      text:
        if ghost: "“{reader.full},” he breathes. “I only came to hand in a writ, and I'm waiting for the receipt. I'm next. I've never been fined, you know, and I snore. But then I always drop off in the middle of a chapter.”\nHe shows {you} his notebook. “HER MOVEMENTS. Stacks at one bell and three, Clock at five, and round again every seven. Year 21: her cough has stopped. Year 22: she has given up opening the doors.”"
        if worm: "“{reader.full},” he breathes. “I only came to hand in a writ, and I'm waiting for the receipt. I'm next. She took my laundry list once. It was quite frightening, but the shirts came up beautifully.”\nHe shows {you} his notebook. “HER MOVEMENTS. Stacks at two bells and four, Clock at six, and round again every six. Year 23: back, but very short. Year 50: taller. Leaves her complexion on the floor.”"
        if puppet: "“{reader.full},” he breathes. “I only came to hand in a writ, and I'm waiting for the receipt. I'm next. I'm fined now and then, but never during my nap. She just hangs about.”\nHe shows {you} his notebook. “HER MOVEMENTS. Clock at one bell, Stacks at four, and round again every five. Year 21: not seen. Hammering. Year 40: left-handed on Thursdays. Year 58: she sneezed twice, at the same time.”"
      tells: trick
      to: lost_property
    lost_property:
      at: desk
      text: "Under the bench is a box marked LOST PROPERTY, with a chain round it. Six hundred years of it have been rammed in. On top, just inside the lid, somebody's spectacles have still got somebody's ears. The hinge looks as if it would shriek."
      ways:
        - to: property_eased
          own:
            - {knack: strong, text: "Open a link of the chain, very slowly, with your thumbs."}
            - {knack: quick, text: "Whip the lid up faster than it can squeak."}
            - {knack: steady, text: "Raise the lid by a hair at a time."}
            - {knack: glib, text: "Get the old man to snore when you nod."}
            - {knack: sly, text: "Take the pin out of the hinge."}
            - {knack: sharp, text: "Find the one board that is not nailed."}
            - {knack: uncanny, text: "Draw the shriek out of the hinge beforehand, and pocket it."}
        - to: property_muffled
          own:
            - {carries: [Mantle, Warm Vest, Wilderness Cloak, Loose Robes, Military Attire], text: "Wrap it round the hinge."}
        - {text: "Let it stay lost.", to: desk}
    property_eased:
      at: desk
      text: "You do not breathe for so long that you see colours. There are ninety gloves, a trumpet with a nail through it, and a bookmark worked with the words NEARLY THERE. You feel better for having it."
      gains: luck
      costs: strain
      to: desk
    property_muffled:
      at: desk
      text: "It makes no more noise than a moth. Your hand closes on a bottle, and something in among the gloves closes on your hand. You get both back, without a sound, and bite through your lip."
      gains: draught
      costs: knock
      to: desk
    desk:
      at: desk
      text: "A little grey comes down the stair. The card on the counter says NOW SERVING 1, and the old man keeps an eye on it. An arch smells of glue. A door is padded with quilts, and has candlelight under it."
      ways:
        - {text: "Open the quilted door, to {parlour}.", costs: light, to: parlour, hope: "whoever has the candle", worth: 1}
        - {text: "Go through the arch, to {stacks}.", costs: light, to: to_stacks, hope: "the short way in"}
        - {text: "Unlock the wicket.", needs: KEY, to: chains, hope: "the Register", worth: 2}
        - {text: "Ask the old man who has number 1.", once: true, test: [Scrutinize, Interrogation, Guile], to: tag, fails_to: next, hope: "a witness, if all else fails", worth: 1}
        - {text: "Climb the stair, and have done.", to: empty_handed, worth: -2}
    tag:
      at: desk
      text: "He looks at his left shoe for some time. “I found it in my first week,” he says. “I was to be married on the Saturday, and I wasn't sure.” You tell him that it has very likely blown over. He thinks that he might come up, if it were really needed, and meanwhile he wets his cuff and does something to the slate."
      ticks: TAG
      gains: slate
      to: desk
    next:
      at: desk
      text: "“Are you trying to push in?” It is the first time that he has used his whole voice since he was twenty, and it comes out like a gate. He claps both hands over it. Since he has never had a mark, it is put down to {you}."
      costs: slate
      to: desk

    # The Parlour
    parlour:
      at: parlour
      text: "Walls, floor and ceiling are quilted, and a text says SPEAK IF YOU MUST. The sisters had a quarter of an hour here every year, and the arms of the chairs have been gripped to splinters. There is a padded door at each end, and under the far one a green glimmer."
      diverts: [{unless: SAND, to: lawyer}]
      ways:
        - {text: "Follow the glimmer, to {ossuary}.", costs: light, to: ossuary, hope: "where things are kept", worth: 1}
        - {text: "Sleep in a chair, for one bell.", once: true, costs: light, to: nap, worth: -1}
        - {text: "Go to {desk}.", costs: light, to: desk, worth: -1}
    nap:
      at: parlour
      text: "The cushion is warm, and one quilt is damp at the height of a mouth. You say a few things into it yourself. Then you sleep as you have not since you were carried in from a cart."
      gains: [rest, mend]
      to: parlour
    lawyer:
      at: parlour
      text:
        if puppet: "A grey man in a good coat is sitting behind the overturned table, with no boots on, cracking nuts with a brass seal on a ribbon. “{lawyer.full}, for the purchaser. A fixture; it came with the land. I am merely here to see the record kept safe.” His bag smells of lamp oil. When you shift your feet he is up, and by the door, with his hands behind him."
        else: "A grey man in a good coat is sitting behind the overturned table, working out a sum in instalments. It has one line to go. “{lawyer.full}, for the purchaser. Merely here to see the record kept safe.” His bag smells of lamp oil. When you shift your feet he is up, and by the door, with his hands behind him."
      ticks: SAND
      ways:
        - {text: "Tell him what you will do to him if it burns.", to: threatened, wrong_if: bond}
        - {text: "Ask how much he still owes for himself.", to: instalment, right_if: bond}
        - {text: "Describe the alum pits to him.", to: lectured, wrong_if: bond}
    threatened:
      at: parlour
      text: "He has been threatened by experts, from the age of four. He agrees to everything, and thanks {you} for putting it so clearly. Then he opens the door, drops the fire irons through it, and goes off the other way with his bag."
      ticks: OIL
      costs: slate
      to: parlour
    lectured:
      at: parlour
      text: "He hears {you} out. “The children are not put in the vats until six,” he says. “And you have omitted the teeth.” He picks up his bag, bows, and is careful to slam the door."
      ticks: OIL
      costs: slate
      to: parlour
    instalment:
      at: parlour
      text: "He brings his hands out, and looks at them. “Forty crowns. I was born on the premises, and have been buying myself for thirty years. Mumby is the last payment.” He turns the sandglass on the mantelpiece. “Three hundred strangers, or the undersigned. Kindly name the figure at which you would go back.”"
      ways:
        - {text: "Argue that three hundred free people could find forty crowns.", test: [Bargain, Leadership], difficulty: Challenging, helped_by: [ORDER, ALLY], to: truce, fails_to: no_terms, hope: "his tinderbox, and his help", worth: 2}
        - {text: "Put down the first shillings yourself.", pays: 30, test: [Bargain, Leadership, Charm], difficulty: Trivial, to: truce, fails_to: no_terms, hope: "his tinderbox, and his help", worth: 2}
        - to: truce
          hope: "his tinderbox, and his help"
          worth: 2
          difficulty: Challenging
          fails_to: no_terms
          own:
            - {archetype: [Academic, Socialite], test: [Education, Charm], text: "Point out that a master who orders a crime loses all claim on the servant."}
            - {archetype: [Knave, Ranger], test: [Guile, Survival], text: "Explain how far a man can get in three days, and by which roads."}
            - {archetype: [Commoner, Warrior], test: [Resolve, Toughness], text: "Tell him what you once did under orders, and how you sleep."}
        - {only: [puppet], text: "Take the seal off him, and never mind the rest.", to: wrenched, hope: "the seal", worth: 1}
    truce:
      at: parlour
      text:
        if puppet: "The sand runs out. He lays his tinderbox on the table, and then the seal beside it, and blows the nutshell out of the abbey's arms. “Anything under that is good law,” he says. “I shall be upstairs, drafting for the other side. I am very good.” He makes {you} wait for a receipt."
        else: "The sand runs out. He lays his tinderbox on the table, squares it with the edge, and takes his hand away. “I should have looked through it first,” he says, “for anyone called what my mother was. I shall be upstairs, drafting for the other side. I am very good.”"
      ticks: {if puppet: [TINDER, RIBBON], else: TINDER}
      costs: {if puppet: light}
      to: parlour
    no_terms:
      at: parlour
      text: "“It is a handsome offer,” he says, “and unsecured.” The sand runs out. He takes up his bag and goes, and you see that he will not forgive {you} for having made him hope."
      ticks: OIL
      costs: strain
      to: parlour
    wrenched:
      only: [puppet]
      at: parlour
      text: "It is easy. At the first twist of the wrist he goes limp, from training. You hang the seal round your neck, and when you look up he has gone, and so has the oil."
      ticks: [OIL, RIBBON]
      costs: [shame, slate]
      to: parlour

    # The Catalogue
    ossuary:
      at: ossuary
      text: "Four thousand skulls are stacked to the vault, in alphabetical order, with a green shine on them. Each learnt one shelf by heart, and was kept, and is murmuring it. Along the bottom runs a row of long drawers, marked Recent Acquisitions. The Abbesses have a bay to themselves, caulked with wool."
      diverts: [{unless: CUSHION, to: index}]
      ways:
        - {text: "Ease out the drawer that is breathing.", once: true, test: [Athletics, Tradecraft, Coordination], difficulty: Routine, to: sergeant, fails_to: squeal, hope: "a friend among the bailiffs", worth: 1}
        - {text: "Find how the Abbesses open.", once: true, test: [Awareness, Eavesdrop, Skulduggery], helped_by: SKULL, to: cell, fails_to: slide, risk: "the wall comes down", hope: "whoever is behind them", right_if: {if worm: shelf}}
        - {text: "Go on to {stacks}.", costs: light, to: to_stacks, hope: "the way in"}
        - {text: "Go to {parlour}.", costs: light, to: parlour, worth: -2}
    index:
      at: ossuary
      text:
        if ghost: "“Visitors!” says a skull on a cushion. “See also Guests, Intruders, Meat. I'm {index}, I know where everything is. Register: not to be lent while the house stands. Writ, one, unopened: Theology, under Last Things. Wicket key: see Pendulum. Librarian, skull of: still in use. Reverend Mother: not dead, just loud. Now, what is everybody wearing?”"
        if worm: "“Visitors!” says a skull on a cushion. “See also Guests, Intruders, Meat. I'm {index}, I know where everything is. Register: with the Librarian. So is nearly everything, up to R. She keeps asking for a novel, but Reverend Mother has it out, behind the Abbesses. Wicket key: dropped in Theology. Now, what is everybody wearing?”"
        if puppet: "“Visitors!” says a skull on a cushion. “See also Guests, Intruders, Meat. I'm {index}, I know where everything is. Register: consulted daily, always the last page, by people who come away crying. Wicket key: see Bindery, curtain in. Librarian: third row up, these forty years. Now, what is everybody wearing?”"
      ticks: CUSHION
      tells: shelf
      ways:
        - {text: "Tell her some real gossip.", test: [Rumor, Folklore, Charm], to: carried, fails_to: screams, hope: "a guide", worth: 1}
        - {ability: [Worldly, Silver Tongue], text: "Take her through sixty years of sleeves.", to: carried, hope: "a guide", worth: 1}
        - {text: "Say that you had not noticed.", to: ossuary}
    carried:
      at: ossuary
      text: "“No!” she says. “With the bishop?” She kept silence for seventy years, and considers that the vow was until death, and she is coming with {you}. She fits under an arm. She confides that she has never known what is in Q, and makes it up."
      ticks: SKULL
      to: ossuary
    screams:
      at: ossuary
      text: "She has heard it. It was going round in her novitiate, about different people. You turn to go, and she screams, not in anger but because she has always wanted to."
      costs: slate
      to: ossuary
    sergeant:
      at: ossuary
      text:
        if ghost: "Inside is {sergeant.full}, the bailiffs' sergeant, with a number on her forehead. It is the best rest that she has had in years. “I hit her,” she whispers. “Went in to the shoulder, all dust. She said sorry. She sounded worn out.” She gives {you} her flask. “My last man's in Travel. He drops his left.”"
        if worm: "Inside is {sergeant.full}, the bailiffs' sergeant, with a number on her forehead. It is the best rest that she has had in years. “She picked me up,” she whispers. “Fourteen hands, all little. She read my tattoo, and now I haven't got it.” She gives {you} her flask. “My last man's in Travel. He drops his left.”"
        if puppet: "Inside is {sergeant.full}, the bailiffs' sergeant, with a number on her forehead. It is the best rest that she has had in years. “I hit her,” she whispers. “She creaked, and somebody in her stomach said ow.” She gives {you} her flask. “My last man's in Travel. He drops his left.”"
      ticks: DRAWER
      gains: draught
      to: ossuary
    squeal:
      at: ossuary
      text: "It comes three inches, with a noise like a pig at Martinmas, and sticks. An eye looks at {you} through the gap, and then at the ceiling, where the noise is still going about. A finger comes out, and pulls the drawer shut."
      costs: slate
      to: ossuary
    slide:
      at: ossuary
      text: "You find the door by leaning on it. There is a small, dry click. “Oh dear,” says somebody in the M's, and the whole wall begins to lean. One skull hops out from the top, and falls for a long time, drawing breath. Each of them, if she is dropped, will recite her entire shelf."
      ways:
        - {text: "Catch them.", test: [Coordination, Simple Ranged, Athletics], to: cell, fails_to: drains, hope: "the door, in silence", worth: 1}
        - {text: "Hold up the wall, and put them back one by one.", costs: light, to: cell, hope: "the door, in silence", worth: 1}
    drains:
      at: ossuary
      text: "You catch eleven. The twelfth gets {you} on the ear, and says that she is Drains, volumes one to nine. Somebody says “See also”, and they all begin referring to one another. When it is over, the Abbesses are buried to the eyebrows."
      costs: [knock, slate]
      ways:
        - {text: "Dig the door out.", costs: light, to: cell, hope: "whoever is behind it", right_if: {if worm: shelf}}
        - {text: "Leave it buried.", to: ossuary}

    # The Abbess's Cell
    cell:
      at: cell
      text:
        if ghost: "The walls are a yard thick with wool. In bed sits the smallest and oldest person that you have ever seen. “I AM THE ABBESS,” she says, and dust jumps off the blanket. “I AM DEAF, AND HAD MYSELF WALLED UP, OUT OF CONSIDERATION. I TOLD THE LIBRARIAN TO CARRY ON UNTIL FURTHER NOTICE. I HAVE TRIED GIVING IT, AND SHE ONLY FINES ME.”"
        if worm: "The walls are a yard thick with wool. In bed sits the smallest and oldest person that you have ever seen. “I AM THE ABBESS,” she says, and dust jumps off the blanket. “I AM DEAF, AND HAD MYSELF WALLED UP. THAT IS NOT SISTER, YOU KNOW. IT PUTS ITS FACE TO MY DOOR WHEN I READ ALOUD.” She is holding the third volume of The Count's Dilemma."
        if puppet: "The walls are a yard thick with wool. In bed sits the smallest and oldest person that you have ever seen. “I AM THE ABBESS,” she says, and dust jumps off the blanket. “I AM DEAF, AND HAD MYSELF WALLED UP. I TOOK TWELVE BECAUSE THE ACCOUNTS HAD TO SHOW A PRICE. I LEFT ROOM TO PUT IT RIGHT, BUT THE KING'S MEN TOOK MY SEAL.”"
      tells: out
      ways:
        - {text: "Tell her, loudly enough, that freeing Mumby did some good.", test: [Intimidate, Leadership, Toughness], difficulty: Routine, to: heard, fails_to: unheard, hope: "whatever she can give", worth: 2}
        - {carries: Writing Kit, text: "Write it down for her, large.", to: heard, hope: "whatever she can give", worth: 2}
        - {text: "Spell it on her palm, a letter at a time.", costs: light, to: heard, hope: "whatever she can give", worth: 1}
    heard:
      at: cell
      text:
        if worm: "“THREE HUNDRED? I DID IT TO SPITE THE KING. ONE IS SO SELDOM LUCKY.” She signs a blank sheet for {you}. Then she looks at the novel, which she has been making last for sixty years, with the ribbon nine pages from the end, and holds it out. “I EXPECT HE MARRIES THE WRONG ONE.”"
        else: "“THREE HUNDRED? I DID IT TO SPITE THE KING. ONE IS SO SELDOM LUCKY.” She has {you} show her the figure on your fingers, and then again. She signs a blank sheet, to be filled in as you think best, and lies back with her eyes shut, smiling like a cannon cooling."
      ticks: {if worm: [INK, RIBBON], else: INK}
      to: plate
    unheard:
      at: cell
      text: "You shout until you see spots. “THANK YOU,” she says, “I HAVE HAD SOME.” She pats your hand, and goes to sleep on top of her book."
      costs: strain
      ways:
        - {text: "Wait for her to wake, and try it in signs.", costs: light, to: heard, hope: "whatever she can give", right_if: {if worm: shelf}}
        - {text: "Let her sleep.", to: plate}
    plate:
      at: cell
      text: "The chest at the foot of the bed is open. It holds the abbey's plate, and a label: BACK WAGES, FOR THE TWELVE. Nobody has counted the spoons in sixty years. Your {chaos} has counted them already, and your {order} has read the label.\nBeside it is a squint, edged with wool, through which she used to watch the Chained Room. You might get through it, but no large book would come back."
      ways:
        - {text: "Take the spoons, and go back to the skulls.", to: spoons, hope: "15 shillings"}
        - {text: "Go back to the skulls with clean hands.", to: ossuary, hope: "the rest of the library", worth: 1}
        - {text: "Wriggle through the squint.", costs: [light, light, light], to: squint, hope: "the Register, with no key to leave by", worth: -1}
    squint:
      text: "It is sixty feet long, and you do it with your arms in front, pushing the jar with your nose. Half way along, the wool gets stickier. Something has been living here on the moths, and has grown to fit."
      fight:
        foe: Cave Spider
        name: the thing in the wool
        danger: hard
        opening: false
        moves: {commits: "It fills the hole, and comes on like a sweep's brush.", fights: "It feels about with one long leg.", falters: "It is dazzled by the jar."}
        habit: flinches
        tell: "It has never been touched, and snatches back the leg."
        ground: {text: "Ram it with a bale of wool", test: [Athletics, Toughness]}
        won: chains
        lost: ossuary
    spoons:
      text: "There are twelve, with an apostle on each, and they go down your boot as if it had been made for them. One of them clinks. It will go on doing so."
      earns: 15
      ticks: SPOON
      costs: [shame, slate]
      to: ossuary

    # The Long Stacks
    to_stacks:
      at: stacks
      text: "The shelves go up out of sight and on out of hearing. They stand on iron wheels, so that only one aisle need be open at a time, and that is just the width of your shoulders. There is a hat in the next one, quite flat. The bell is still humming in the iron."
      diverts:
        - {shaded: {light: {if ghost: [1, 3, 8], if worm: [2, 4, 8], if puppet: [4, 9]}}, to: her}
      to: stacks
    stacks:
      at: stacks
      text: "Agriculture, Alum, Anger. Four ways meet at a trolley of things to be put back. Steps go down to a drip. A door says PRIVATE, and its handle is warm. One arch murmurs, and the other shows a little grey."
      diverts: [{unless: ATLAS, to: bailiff}]
      ways:
        - {text: "Sort through the trolley by the jar.", once: true, costs: light, to: leaf, hope: "what the Librarian wants", worth: 1}
        - {text: "Go down the steps, to {damp}.", costs: light, to: damp, hope: "a wet way to the clock", right_if: {if ghost: shelf}}
        - {text: "Try the warm door, to {bindery}.", costs: light, to: bindery, hope: "a dry way to the clock"}
        - {text: "Follow the murmur, to {ossuary}.", costs: light, to: ossuary, worth: -1}
        - {text: "Make for the grey, and {desk}.", costs: light, to: desk, worth: -1}
    leaf:
      at: stacks
      text:
        if ghost: "Near the bottom is a leaf of a daybook.\n“Monday. Noise of bricks. A young man handed in a roll with a red seal, beginning ‘The End of’. Shelved it by subject. Tuesday. Dusted. No notice. Tuesday. Pain in arm. Tuesday. Pain gone. Arm gone. Dusted. Tuesday. I should so like to sit down.”"
        if worm: "Near the bottom is the last leaf of a novel. The rest has been eaten, but this has only been licked.\n“The Count opened the fatal locket. ‘Great heavens,’ he said, ‘it is END OF THE SECOND VOLUME.” On the back, in silver slime: “VOL. 3? VOL. 3? WOULD GO ANYWHERE.”"
        if puppet: "Near the bottom is a copy of a last page, handled as soft as cloth.\n“And the price is twelve persons, who with their issue shall go with the building, for ever, unless it be otherwise written below, under the seal of the house.” The space below has been ruled, very lightly, into forty lines."
      tells: out
      ticks: PAGE
      to: stacks
    bailiff:
      at: stacks
      text: "Travel rolls aside on a bailiff, with his boots round his neck and a sock over his cudgel. He has been living among the atlases since yesterday, and has begun to go strange. He puts a finger to his lips, points at your jar, points at himself, and draws the finger across his throat. Then he comes at {you}, on tiptoe."
      ticks: ATLAS
      diverts: [{needs: ENEMY, to: briefed}]
      ways:
        - {text: "Meet him, as quietly as you can.", to: scuffle}
        - {spell: Hush, text: "Take his voice, and let him think who else does that.", to: mimed, fails_to: scuffle, hope: "what he has learnt", worth: 1}
        - {text: "Let him shake two glow-worms into his hat.", costs: [light, light], to: stacks, worth: -1}
    briefed:
      at: stacks
      text: "He has a likeness of {you} pinned to his cuff, with your weak side marked. You know the handwriting. It is {enemy}'s, {enemy.was}, and it is perfectly accurate."
      costs: knock
      to: scuffle
    scuffle:
      at: stacks
      text: "It is the politest fight of your life. When he knocks a book off the shelf he dives to catch it, and so do you. Whoever is hit bites a sleeve, and the other waits until it has passed."
      costs: slate
      fight:
        foe: Press Ganger
        name: the bailiff
        danger: fair
        moves: {commits: "He runs up, on the points of his toes.", fights: "He jabs, and mouths an oath.", falters: "He is going to sneeze."}
        habit: overreaches
        tell: "He is in his stockings, and the floor has been waxed for six hundred years."
        ground: {text: "Crank the aisle shut on him", test: [Athletics, Tradecraft]}
        helped_by: [DRAWER, ALLY]
        slow: light
        won: mimed
        lost: pressed
    mimed:
      at: stacks
      text:
        if ghost: "He mimes surrender, and turns out his pockets. Then, since you are the first company that he has had, he acts out his day: something tall came, and he was so frightened that he hid his face in an atlas. He is a third of the way to the south seas."
        if worm: "He mimes surrender, and turns out his pockets. Then, since you are the first company that he has had, he acts out his day: something tall came, and ate his cuff. He had been writing to his wife on it, and had got as far as “Go away”."
        if puppet: "He mimes surrender, and turns out his pockets. Then, since you are the first company that he has had, he acts out his day: something tall came, and he fainted. It went over him like a cloud."
      earns: 4
      to: specimen
    specimen:
      at: stacks
      text: "At the end of Travel is Peoples, where one volume lies open on a stand, with a pen. The page is headed with the name of your own kind, and is otherwise blank. A card says CONTRIBUTORS ARE PAID FOR MATTER NOT KNOWN TO OUTSIDERS."
      ways:
        - to: specimen_given
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Set down what humans say about the others, once they have left the room."}
            - {ancestry: Dwarf, text: "Draw the knock that opens any dwarf's back door."}
            - {ancestry: Elf, text: "Write out how old the elves really are."}
            - {ancestry: Gnome, text: "Confess which of the gnomish inventions were bought in."}
            - {ancestry: Halfling, text: "List where halflings keep the second larder."}
            - {ancestry: Ogre, text: "Print, in capitals, the thing that ogres are afraid of."}
        - {text: "Leave the page as you found it.", to: stacks}
    specimen_given:
      at: stacks
      text: "A drawer slides out, lined with felt, and the coins in it have each been sewn into a little bag. The ink is already dry. Your grandmother was told that on her wedding night, and swore on the hearth, and now it has a shelf mark."
      earns: 5
      costs: shame
      to: stacks
    pressed:
      at: stacks
      text: "He files {you} between two volumes of the Indies, and winds the shelf shut. You get out by breathing in instalments. He has left the jar, having found that he does not like what it shows him."
      costs: [light, knock]
      to: stacks

    # The Librarian
    her:
      text:
        if ghost: "There is a cold draught, and a sound of spines being straightened. Then nine feet of grey habit is standing in the way, with one finger where the lips would be. The dust on the floor behind her has no marks in it. She takes out the slate, and looks down it for your name."
        if worm: "There is a steady, papery munching. Then nine feet of grey habit is standing in the way, with one finger where the lips would be. The floor behind her shines. She takes out the slate, and looks down it for your name."
        if puppet: "There is a faint, regular squeak. Then nine feet of grey habit is standing in the way, with one finger where the lips would be. A drop of mutton fat falls on your hand. She takes out the slate, and looks down it for your name."
      diverts: [{shaded: {slate: "0-0"}, to: passes}]
      ways:
        - {text: "Throw yourself flat.", to: {if puppet: spared, else: stooped}, right_if: {if puppet: trick}, wrong_if: {if ghost or worm: trick}}
        - {text: "Snatch up a book, and read.", to: {if ghost: spared, else: disturbed}, right_if: {if ghost: trick}, wrong_if: {if worm or puppet: trick}}
        - {text: "Scribble LET ME OFF, and hand it up.", to: {if worm: spared, else: declined}, right_if: {if worm: trick}, wrong_if: {if ghost or puppet: trick}}
    spared:
      text:
        if ghost: "It is about the diseases of bees. You read one sentence eleven times, with the cold on the back of your neck. A grey hand comes over your shoulder, and moves the jar a little, so that you will not strain your eyes."
        if worm: "It goes into the hood, and there is a thoughtful crunching. “Let,” says a wet voice. “Off.” Something like a tongue goes once across the slate."
        if puppet: "A hook comes out of her sleeve, and sweeps to and fro a foot above your back. Somewhere inside her there is a whispered disagreement. The sleeve smears the slate as it goes in again."
      gains: slate
      to: passes
    stooped:
      only: [ghost, worm]
      text: "She does not stoop. She simply gets longer, until the hood is lying on the floor beside your face. The fine is taken in kind, and it is some time before you can remember your mother's name."
      costs: [fright, light]
      to: passes
    disturbed:
      only: [worm, puppet]
      text: "She takes the book out of your hands, turns it the right way up, and hits {you} with it. By the time that you have found the jar, the bell has gone again."
      costs: [knock, light]
      to: passes
    declined:
      only: [ghost, puppet]
      text: "She holds it at arm's length, corrects the punctuation, and stamps it, and then {you}. You are stood in a corner until the next bell."
      costs: [knock, light]
      to: passes
    passes:
      text: "She puts the slate away, and bows very slightly, as one does to a reader. Then she goes on with her round. It takes her a long time to finish going past."
      diverts: [{needs: COG, to: works}]
      to: stacks
    shelving:
      text: "The chalk squeaks once more, and draws a line. You are taken by the collar, and rooms go by. In the Long Stacks the Librarian, all nine feet of her, sets {you} down and takes out a tape: height, width and thickness. Behind her, something is pulling out a long drawer. It occurs to {you} that you may as well shout."
      unticks: COG
      fight:
        foe: {if ghost: Gibbet Walker, if worm: Bull Leech, if puppet: Scarecrow}
        name: the Librarian
        danger: hard
        opening: false
        moves: {commits: "The date stamp goes up into the dark.", fights: "She tries an arm against the drawer, for size.", falters: "She has seen a book out of order."}
        habit: drilled
        tell: "She does everything in the proper order."
        ground: {text: "Sweep a shelf on to the floor", test: [Athletics, Awareness]}
        talk: {text: "Hold up an apology, correctly spelt", test: [Education, Counterfeit], to: wiped}
        won: wiped
        lost: filed
    wiped:
      at: stacks
      text:
        if ghost: "The habit settles, with nothing in it but dust. “Is it notice?” says the dust, hopefully. You say nothing, and after a while it sighs, and gathers itself, and goes to do that shelf again. The slate has been wiped."
        if worm: "The hood falls back on something blunt and silver. “Abbot, Joan,” it whimpers. “Spinster. Free. But did she marry the count?” It pours itself away between two shelves. The slate has been wiped."
        if puppet: "She is hauled off backwards, leaving a sleeve in your hand. It is basketwork, and beautifully made. “They'll get the last page,” sobs somebody overhead, and is smacked. The slate has been wiped."
      tells: out
      gains: [slate, slate, slate]
      to: stacks
    filed:
      text: "You wake in a drawer, among murmuring skulls, with a number on your forehead. It opens from inside, if one is not too proud to wriggle. The jar has been filed with {you}, under J."
      costs: light
      to: ossuary

    # Theology
    damp:
      at: damp
      text: "The lowest room has been given to the deepest subject, and the water has got in. It is waist high, and perfectly clear. White carp go in and out of the Proofs, in two shoals, which do not mix. A channel leads off, to turn something. The far bay is Last Things."
      ways:
        - {text: "Wade out to Last Things.", once: true, to: last_things, hope: "what is shelved there", worth: 1, right_if: {if ghost or worm: shelf}}
        - {text: "Follow the channel, to {works}.", costs: light, to: to_works, hope: "the way in", worth: 1}
        - {text: "Climb to {stacks}.", costs: light, to: to_stacks, worth: -1}
    last_things:
      at: damp
      text:
        if ghost: "Between Endings and Eternity, just above the water, is a roll with a red seal and a ribbon. The shelf is held up only by the swelling of the books. The oldest carp has come to see what you will do. It is as long as a bench, and has eaten nothing but doctrine."
        if worm: "Hollow shapes hang from the shelves, like nuns made of fingernail, each bigger than the last. Under the smallest, something glints on the bottom. The oldest carp is lying over it. It is as long as a bench, and has eaten nothing but doctrine."
        if puppet: "Withies are soaking here in bundles, and a spare head is drying on a pole, with a hinge for the finger. Something hangs round its neck. The oldest carp patrols below. It is as long as a bench, and has eaten nothing but doctrine."
      ways:
        - {text: "Reach for it, very gently.", test: [Coordination, Skulduggery], difficulty: Challenging, to: fished, fails_to: carp, hope: "the prize", worth: 1}
        - {text: "Build a raft of sermons, which are very dry.", costs: [light, light], to: fished, hope: "the prize"}
        - {spell: Walk Upon Water, text: "Stroll across, feeling that this is the room for it.", to: fished, fails_to: carp, hope: "the prize", worth: 1}
        - to: fished
          hope: "the prize"
          worth: 1
          fails_to: carp
          own:
            - {skill: [Handle Animal, Survival, Stealth, Pilot], text: "Tickle the carp until it has doubts."}
            - {skill: [Athletics, Toughness, Tradecraft, Awareness, Navigation], text: "Go round by the tops of the shelves."}
            - {skill: [Folklore, Education, Incantation, Guile], text: "Drop in a page of heresy, and let the shoals settle it."}
    carp:
      at: damp
      text: "Sixteen volumes on Patience slide off the shelf, and land on the carp. It has been sure of everything for sixty years, and it is sure that this was {you}."
      fight:
        foe: Old Pike
        name: the oldest carp
        danger: fair
        opening: false
        moves: {commits: "It comes straight on, without a doubt in its head.", fights: "It circles, opening and shutting its mouth.", falters: "It stops to swallow a footnote."}
        habit: lured
        tell: "Once it has made up its mind, it cannot turn."
        ground: {text: "Bring down the Early Fathers on it", test: [Athletics, Coordination]}
        slow: light
        won: fished
        fled: damp
        lost: damp
    fished:
      at: damp
      text:
        if ghost: "It has never been opened. You can read the first line by squinting down the tube: “The End of the House of Saint Tace, and the discharge of all its officers.” You carry it back on your head."
        if worm: "It is a nun's girdle, burst from inside, with an iron key on it. You count nine wards. You wade back with it in your teeth, not looking at how many sleeves the shapes have."
        if puppet: "It is the basket-maker's spare key, with nine wards, and a label in capitals: WICKET. PUT BACK. THIS MEANS YOU. You wade off with it in your teeth."
      ticks: {if ghost: RIBBON, else: KEY}
      to: damp

    # The Bindery
    bindery:
      at: bindery
      text: "It is warm, and lit by toadstools. Some forty people live here, white as paper, dressed in vellum; you can read parts of them. Every one, down to the toddlers, has a rub of red ochre on one shoulder. Nobody makes a sound. Under a chute stands one loaf, ruled into forty. A passage hung with very small washing leads towards a tick."
      tells: ochre
      diverts: [{unless: MAT, to: binder}]
      ways:
        - {text: "Be led through the washing, to {works}.", needs: PASTE, to: to_works, hope: "the way in", worth: 1}
        - {text: "Find your own way to {works}.", unless: PASTE, costs: light, to: to_works, hope: "the way in", worth: 1}
        - {text: "Let them sew {you} up.", once: true, costs: light, to: rebound, worth: -1}
        - {text: "Go out to {stacks}.", costs: light, to: to_stacks, worth: -1}
    binder:
      at: bindery
      text:
        if puppet: "An old woman with a smith's forearms picks up a slate. Her apron is lettered {binder}. WIPE FEET, she writes. AM ELDEST. TWELVE OF US CAME. NO SUCH BOOK. GO HOME BEFORE SHE COMES. The chalk breaks. Half a dozen people are pretending not to be standing in front of a curtain, and one of them has a nail in his hand with a key on it."
        else: "An old woman with a smith's forearms picks up a slate. Her apron is lettered {binder}. WIPE FEET, she writes. AM ELDEST. TWELVE OF US CAME. WERE TOLD TO GET ON WITH THE BINDING. HAVE DONE IT ALL THREE TIMES. CANNOT LEAVE WHILE THERE IS A LIBRARIAN. On the wall behind her is a drawing of the sun, with a handle."
      ticks: MAT
      ways:
        - {text: "Give her the loaf, and say whose straw it was.", needs: LOAF, to: hands, hope: "forty friends", worth: 2}
        - {text: "Admire the stitching, and mean it.", test: [Tradecraft, Scrutinize, Charm], to: hands, fails_to: knives, hope: "forty friends", worth: 1}
        - {text: "Give the children what you carry for luck.", keepsake: true, to: hands, hope: "forty friends", worth: 1}
        - {carries: [Preserved Rations, Survival Kit], text: "Put some food on the table that is not a toadstool.", to: hands, hope: "forty friends", worth: 1}
    hands:
      at: bindery
      text:
        if puppet: "She sits down on the floor. Presently she writes, very small, IF THEY GET THE BOOK THEY GET US. LAST PAGE. She looks at that, and at the baby, and holds out her hand behind her until the key is put in it. MY SONS ARE IN THE DOME. THEY WILL NOT LISTEN. NEVER HAVE HAD TO."
        else: "She sits down on the floor. All round the room the hands have stopped moving. Presently she writes IS THE PEAR TREE STILL THERE, and you nod, on no evidence. She rubs it out with her forearm, and writes WHAT DO YOU NEED. She will even come upstairs and be looked at, if it comes to that."
      ticks: {if puppet: [PASTE, KEY, TAG], else: [PASTE, TAG]}
      tells: {if puppet: out}
      prompt: "How would you describe the sun to them?"
      to: bindery
    knives:
      at: bindery
      text: "You pick up a book to admire it, and crack the spine. Forty people pick up forty very sharp little knives. You are made to sit and sew it again, under the eye of a child of six, until it is right."
      costs: light
      to: bindery
    rebound:
      at: bindery
      text: "They do it in linen thread, with a kettle stitch at each end, and put {you} under a weight until the paste is dry. You have never been so sound. Somebody has to be stopped from lettering your back."
      gains: [mend, mend, rest]
      to: bindery

    # The Clock Room
    to_works:
      at: works
      text: "Water drips into a copper bowl, the bowl tips, and a wheel as tall as a house moves by one tooth. Every tooth has been given a little felt sock. You stand still inside the door, and listen for anything that is not the clock."
      ticks: COG
      diverts:
        - {shaded: {light: {if ghost: [5], if worm: [6], if puppet: [1, 6]}}, to: her}
      to: works
    works:
      at: works
      text: "The pendulum crosses the room at the height of a head. Beyond it a long gallery runs to the Chained Room, and you can hear the chains. Behind {you} are the wet way and the warm way, and a long walk to the stair. You hold up the jar, and count."
      unticks: COG
      diverts: [{unless: BELL, to: winder}]
      ways:
        - {only: [ghost], text: "Change the key on the pendulum for your purse.", once: true, test: [Skulduggery, Coordination, Gamble], helped_by: HORSE, to: bob, fails_to: gallops, hope: "a short way home", worth: 2}
        - {text: "Go on, by the gallery.", costs: [light, light], to: gallery, hope: "the Register", worth: 1}
        - {text: "Take the wet way, to {damp}.", costs: light, to: damp, worth: -1}
        - {text: "Take the warm way, to {bindery}.", costs: light, to: bindery, worth: -1}
        - {text: "Turn back for the stair, while you can see it.", costs: [light, light], to: empty_handed, worth: -2}
    winder:
      at: works
      text: "A pair of legs is dangling out of the bell. “Hail, stranger,” says a boy of sixteen, dropping down. He has taught himself to speak in there, out of books. “I am {winder}. I have just been along to the Chained Room, and none heard me. Is it true about horses? They seem so un-lick-ly.” He is white all over, but for one red shoulder."
      ticks: BELL
      tells: ochre
      ways:
        - {text: "Promise him a horse.", test: [Leadership, Charm, Guile], difficulty: Routine, to: horse, fails_to: neigh, hope: "a friend", worth: 1}
        - to: horse
          hope: "a friend"
          worth: 1
          difficulty: Easy
          fails_to: neigh
          own:
            - {skill: [Ride, Drive, Handle Animal, Warfare, Survival, Athletics], text: "Go through a horse for him, from the front."}
            - {skill: [Folklore, Rumor, Education, Bargain, Gamble, Resolve, Scrutinize], text: "Tell him about the worst horse that you ever lost money on."}
        - {text: "Tell him that you are busy.", to: works}
    horse:
      at: works
      text:
        if ghost: "He listens with his mouth open. “I shall be of your party,” he says. “Have a care of her, she is fatty-gued. Every night she looks in the letter tray, and then stands for a bit.” He gives {you} a twist of something that he uses for staying awake."
        if worm: "He listens with his mouth open. “I shall be of your party,” he says. “Have a care of her. She followed me all round Zoology once, because I had said ‘Meanwhile’.” He gives {you} a twist of something that he uses for staying awake."
        if puppet: "He listens with his mouth open. “I shall be of your party,” he says. “On Thursdays I am her left arm. We are all on the last page, you see, as fixtures, and there is such a lot of room underneath.” He gives {you} a twist of something that he uses for staying awake."
      ticks: HORSE
      tells: out
      gains: salts
      to: works
    neigh:
      at: works
      text: "He asks what noise they make, and before you have thought, you have told him. It goes up into the bell, and comes out greatly improved. One of the glow-worms takes it for the hour. He climbs back inside, and pulls up his legs."
      costs: [slate, light]
      to: works
    bob:
      only: [ghost]
      at: works
      text: "The bob fell off long ago, and she has made do with the wicket key. You walk beside it for three swings, like someone about to ask for a dance. On the fourth, you have it, and the clock has not noticed. You keep the money; the purse is full of gravel."
      ticks: KEY
      to: works
    gallops:
      only: [ghost]
      at: works
      text: "You get the wicket key, but the purse flies off into the wheel. With nothing to hold it back, the clock gallops, and before you can hang a boot on it the bell has struck."
      ticks: KEY
      costs: light
      to: works
    gallery:
      text: "The gallery is floored with loose boards, and the first that you touch sings a clear A. The whole length is tuned, to give warning of thieves. One wall is whitewashed, and the other is done in red ochre. Down the middle somebody has kindly laid a strip of matting."
      ways:
        - {text: "Keep to the matting.", to: hymn, wrong_if: ochre}
        - {text: "Hug the white wall.", to: descant, wrong_if: ochre}
        - {text: "Hug the red wall.", to: rests, right_if: ochre}
    hymn:
      text: "It is a hymn. You play the first two lines at a walk and the rest at a run, and the Amen with your face. All over the library, things lift their heads."
      ticks: HYMN
      costs: knock
      to: chains
    descant:
      text: "This side has the descant. You try going on tiptoe, which adds a trill. The last board is not nailed at all, and comes up to meet {you}, on a high C."
      ticks: HYMN
      costs: knock
      to: chains
    rests:
      text: "On this side the boards lie on a beam, and are dumb. You go the whole way with your shoulder to the plaster, in a groove worn by sixty years of other shoulders. It is the first time tonight that you have felt like a local."
      gains: luck
      to: chains

    # The Chained Room
    chains:
      at: chains
      text: "Chains hang from the dome in hundreds, each with a book on the end, turning a little. It is like a larder. One has come open at eye level, at a woodcut of {omen}, just as your Dooming had it. You turn it to the wall.\nThe book on the lectern is the size of a paving stone. Through the wicket, the old man waves."
      echoes:
        DOOM: "There is a date stamped under the woodcut. It is quite soon."
        SKULL: "“Oh,” says {index}, under your arm. “I'd imagined pictures.”"
      diverts: [{needs: OIL, to: oil}, {unless: SAND, to: oil}]
      to: lectern
    oil:
      at: chains
      text: "The buyer's attorney is here before {you}, in his stockings, going round the lectern with a flask like a man watering seedlings. “Nothing personal to any of the three hundred,” he whispers, and gets out his tinderbox. His yellow hands are shaking so that it takes him three tries."
      ticks: OIL
      ways:
        - {text: "Throw yourself on the spark.", to: burnt, hope: "the book unharmed", worth: 1}
        - {text: "Knock it out of his hand from here.", test: [Simple Ranged, Coordination, Martial Ranged], helped_by: THING, to: snuffed, fails_to: one_leaf, risk: "the book", hope: "the book unharmed", worth: 1}
        - {spell: Gust of Wind, text: "Blow it out.", to: snuffed, fails_to: burnt, hope: "the book unharmed", worth: 1}
    burnt:
      at: chains
      text: "You land in the oil just as it catches, and put it out with your chest and forearms, not making a sound. He watches {you} do it. Then he goes away down the gallery, playing something slow."
      costs: knock
      to: lectern
    snuffed:
      at: chains
      text: "The spark goes out, and the tinderbox skates away under Sumptuary Law. He stands with his thumb still moving. “That was thirty years,” he says, and looks at {you} so as to know {you} again."
      to: lectern
    lectern:
      at: chains
      text:
        if ghost: "The cover says LEAVINGS, and under that, NOT TO BE TAKEN AWAY. You put one finger on it, and every chain in the room draws tight. A sister is coming down from the dome, hand over hand. Her head is in the Catalogue, but she has kept her ruler."
        if worm: "The cover says LEAVINGS, and under that, NOT TO BE TAKEN AWAY. It is very light. Between the boards is a tablespoon of grey flour. While you are looking at this, something patters on your shoulder, and then it comes on to rain silverfish."
        if puppet: "The cover says LEAVINGS, and under that, NOT TO BE TAKEN AWAY. You put one finger on it, and it jumps a yard up its chain. A cowled figure slides down another, and lands between {you} and the book, with a bone knife made for folding paper."
      diverts: [{needs: HYMN, to: keeper_ready}]
      to: keeper
    keeper_ready:
      at: chains
      text: "They have had the whole of a hymn in which to get ready. The collected statutes of the realm have been drawn back to the wall on their chain, and now they are let go."
      costs: knock
      to: keeper
    keeper:
      at: chains
      text: "You put the jar down where it will not be trodden on. The hanging books have begun to swing, and their shadows go round the walls like a fair."
      fight:
        foe: {if ghost: Gibbet Walker, if worm: Rat Swarm, if puppet: Cutpurse}
        name: {if ghost: the headless sister, if worm: the spill of silverfish, if puppet: the cowled shelver}
        danger: hard
        moves:
          if ghost: {commits: "The ruler goes up, edge on.", fights: "She raps for knuckles, by feel.", falters: "She tries to put on her spectacles."}
          if worm: {commits: "They heap up, and topple.", fights: "They go for the seams and the labels.", falters: "They have found a bookmark."}
          if puppet: {commits: "He swings in on a chain, knife first.", fights: "He cuts neatly, with the grain.", falters: "He has never hurt anyone, and it shows."}
        habit: {if ghost: gathers, if worm: sags, if puppet: flinches}
        tell:
          if ghost: "She is finding the range by ear."
          if worm: "They hold together only until the first of them is squashed."
          if puppet: "He apologises whenever he is hit, and it takes both hands."
        ground: {text: "Swing a chained folio", test: [Athletics, Coordination]}
        helped_by: [PASTE, HORSE]
        won: librarian
        lost: crushed
    crushed:
      at: chains
      text: "You go down between two shelves, and they are on wheels. Somebody, without any malice, begins to turn the crank."
      costs: hurt
      to: one_leaf
    librarian:
      at: chains
      text:
        if ghost: "The Librarian is on the other side of the lectern, and has been for some time, with one grey hand flat on the book. Along the walls the shelves begin to roll inward. She waits to hear what you want. There will be time to say one thing."
        if worm: "The Librarian comes down a chain, head first, and there is a great deal more of her than nine feet. “That item is in use,” she says. “Abbot, Joan, spinster, free.” She sniffs at Forest Law. There will be time to try one thing."
        if puppet: "The book drops back on the lectern. The Librarian comes round the wall of the dome, faster than you have ever seen anything move, with a hook out of each sleeve. Up in the dark a number of people are breathing. There will be time to try one thing."
      ways:
        - {text: "Begin telling her a story.", to: {if worm: closing, else: no_story}, right_if: {if worm: out}, wrong_if: {if ghost or puppet: out}}
        - {text: "Tell her that she is dismissed.", to: {if ghost: closing, else: no_notice}, right_if: {if ghost: out}, wrong_if: {if worm or puppet: out}}
        - {text: "Turn to the end, and take up the pen.", to: {if puppet: closing, else: no_pen}, right_if: {if puppet: out}, wrong_if: {if ghost or worm: out}}
    no_story:
      only: [ghost, puppet]
      text: "You get as far as “Once”. It is talking, in a library, and she deals with it as such. When you can see again you are under the lectern, beside a rack of slips headed Application to Borrow."
      costs: knock
      to: borrow
    no_notice:
      only: [worm, puppet]
      text: "She has never been employed. There is a noise inside the habit that might be a giggle, and then you are swept off your feet, and fetch up beside a rack of slips headed Application to Borrow."
      costs: knock
      to: borrow
    no_pen:
      only: [ghost, worm]
      text: "You are about to write in a library book. You had not known that anything so tall could be so quick. You come down some way off, still holding the pen, beside a rack of slips headed Application to Borrow."
      costs: knock
      to: borrow
    closing:
      at: chains
      reveals: true
      text:
        if ghost: "The shelves stop. The finger comes down from the hood. She died forty years ago, between two shelves, and finished the row, and she has wanted to hear this for so long that she dares not believe it. “On whose authority?” says the dust."
        if worm: "The hood swings round. What is in it began on the Rule forty years ago, a quarter of an inch long, and has eaten the Register, and has every name by heart. “Is it about the count?” it says. “I shall know.”"
        if puppet: "There it is: twelve persons and their issue, to go with the building. The wicker Librarian stops dead on her rail, and eyes look out through the weave. They have frightened the world off this page for forty years. “It wants the seal,” says somebody's stomach."
      ways:
        - {text: {if ghost: "Untie the writ, and read it to her.", if worm: "Open the third volume, and do the voices.", if puppet: "Write in all forty, and seal it."}, needs: RIBBON, test: {if ghost: [Resolve, Leadership, Education], if worm: [Charm, Folklore, Resolve], if puppet: [Counterfeit, Education, Coordination]}, difficulty: Easy, helped_by: [INK, PAGE], to: closed, fails_to: borrow, risk: "the library goes on", hope: "to close the library", worth: 2}
        - {text: {if ghost: "Say that you are the Crown.", if worm: "Make up the third volume.", if puppet: "Write in all forty, and carve a seal from a toadstool."}, test: [Guile, Counterfeit], difficulty: Hard, helped_by: [INK, CHAOS], to: closed, fails_to: borrow, risk: "the library goes on", hope: "to close the library", worth: 2}
    closed:
      at: chains
      text:
        if ghost: "“Oh, thank goodness,” she says. She looks round for a chair, and gets about half way down into it, and is a heap of dust with a date stamp on top. All over the dome the chains let go. You pick the Register out of the drift."
        if worm: "“‘Great heavens,’ he said, ‘it is my aunt.’” The whole length of it shivers. You take a step backwards, and it takes fourteen. “And then?” it says. “And then?” The Register of Mumby will follow {you} anywhere, at a walk."
        if puppet: "The names are passed down to {you} on slates, with the spellings. The last is the baby's. You lean on the wax with both hands, and the Librarian comes open down the back, and two young men climb out and help {you} lift the book."
      ticks: DUST
      to: home
    borrow:
      at: chains
      text:
        if worm: "The moment has gone, and she will be Librarian tomorrow as she was today. But a reader may still apply for a copy, to be taken down from dictation. The slip has nineteen boxes, and she is reading over your shoulder."
        else: "The moment has gone, and she will be Librarian tomorrow as she was today. But a reader may still apply to borrow, and a form is a form. The slip has nineteen boxes, and she is reading over your shoulder."
      ways:
        - {text: "Fill it in.", test: [Education, Counterfeit, Scrutinize], helped_by: [TINDER, INK], to: home, fails_to: office_use, hope: "all the names", worth: 1}
        - {text: "Pay the deposit.", pays: 10, to: home, hope: "all the names", worth: 1}
    office_use:
      at: chains
      text: "You have written in the space for office use. The stamp comes down on the slip, and the hand that is holding it, and the lectern, which splits."
      costs: hurt
      to: one_leaf
    one_leaf:
      text: "You remember it afterwards in pieces: shelves closing, a smell of scorching, being put out of somewhere like a pip. Somebody small leads {you} through the dark by one finger. At the foot of the stair you unclench your fist, and there is one leaf in it, with ninety names, from Abbot to Gedge."
      ticks: LEAF
      to: adjourned
    home:
      text: "You have three hundred people's names, and they weigh about as much as a calf. It is forty yards to the stair by the wicket. By the gallery, the clock and the stacks, it is three bells."
      diverts: [{needs: KEY, to: wicket}, {shaded: {light: "0-7"}, to: long_way}]
      ways:
        - {text: "Run it blind, from memory.", test: [Navigation, Athletics, Awareness], helped_by: [HORSE, SKULL], to: long_way, fails_to: too_late, risk: "the court rises", hope: "to be in time", worth: 1}
        - {carries: Lockpicks, text: "Try the nine wards.", test: Skulduggery, difficulty: Routine, to: wicket, fails_to: too_late, risk: "the court rises", hope: "to be in time", worth: 1}
        - {text: "Pass one page of names through the wicket, and be sure of that.", to: page_through}
    page_through:
      text: "The old man looks at the page, and at the card on the counter, and at his place on the bench. Then he puts down his tag and takes the stairs two at a time. It runs from Abbot to Gedge."
      ticks: LEAF
      to: adjourned
    wicket:
      at: desk
      text: "All nine wards go over, one after another, like a sleeper turning. The old man holds the gate for {you}. “Oh, well done,” he says. “Did you get a receipt?”"
      to: court
    long_way:
      text: "Gallery, clock, stacks, and never mind the noise. You play the hymn backwards. You take the skin off both shoulders in Agriculture, and go up the fifty steps on your knees, towards a grey hole with nettles in it."
      costs: knock
      to: court
    court:
      at: barn
      text: "Twenty wagons are drawn up, and a smith is making collars as slowly as it can be done. The justice has two judgements in front of her, and has dipped her pen. She looks at what you have brought, and then at the state of {you}.\n“I was just going to look for my spectacles,” she says."
      prompt: "What is the first thing that you say aloud?"
      diverts: [{needs: DUST, to: leavings}]
      to: fortnight

    # Turning back
    dark:
      text: "The bell strikes ten, and the last glow-worm turns over. You had thought that it was dark before. Somewhere overhead a court is being asked to rise, and it will sit for four minutes. Somewhere nearer, a long drawer is being pulled out."
      ways:
        - {text: "Follow the draught.", test: [Navigation, Survival, Awareness], helped_by: [SKULL, HORSE], to: empty_handed, fails_to: groping, hope: "the stair", worth: 1}
        - {carries: [Lantern, Torch, Candle, Box of Matches], text: "Strike a flame, and outrun the consequences.", to: empty_handed, hope: "the stair", worth: 1}
        - {spell: [Candlelight, "Will o' the Wisp"], text: "Make a light of your own.", to: empty_handed, fails_to: groping, hope: "the stair", worth: 1}
    groping:
      text: "The draught is coming from an aisle that is being wound shut. You find this out when it touches both your shoulders. It is nearly noon when what is left of {you} finds the bottom step."
      costs: hurt
      to: livestock
    empty_handed:
      at: barn
      text: "You come up through the nettles with a jar and no book. Three hundred faces look at your hands.\n“The buyer has a deed,” says the justice, “and these people have a recollection. Is there nobody down there who saw it written?”"
      diverts: [{needs: TAG, to: adjourned}, {needs: INK, to: adjourned}]
      to: livestock
    too_late:
      text: "You take a wrong turn in the dark, and know it by the smell of Zoology. The tenth bell rings while you are feeling along the spines. When you come up, with every name in Mumby, the justice's coach is a dot."
      to: livestock

    # Endings
    leavings:
      text:
        if ghost: "She reads out every name, and it takes until noon. Then forty more come up through the nettles, with cloths over their eyes. Two old sisters look at one another, and go off to see about a pear tree. In the dust by the lectern somebody finds a receipt, made out to {reader}."
        if worm: "It is sworn on a book, which it eats. It gives every name, and is marked Exhibit A, and forty pale people come up behind it with cloths over their eyes. It now keeps the parish records, and is read to on Sundays. The count marries the wrong one."
        if puppet: "She comes to the last page, and gets some of it on her thumb. “Remarkable, how these old inks keep,” she says, and reads out forty more. They come up through the nettles with cloths over their eyes. The eldest walks over to {widow}, and hands her a straw."
      echoes:
        TINDER: "Mumby has a whip-round, and buys an attorney, and lets him go."
        HORSE: "{winder} is shown a horse. He walks all round it, and says that it will do."
        SPOON: "The back wages are found to be twelve spoons short. They suppose that they miscounted, and apologise."
        ALLY: "{ally} has been holding the justice's horses all night, and losing the harness."
        CHALK: "You are freed with the rest, and given a paper to say so."
      ending: triumph
    fortnight:
      text:
        if ghost: "Mumby is free, and washes the numbers off its backs. The bricks go up again, with forty people behind them whom the Librarian cannot spare, and {widow} goes on baking. A fortnight later, in an inn sixty miles off, someone very tall is standing at the foot of your bed with a slate."
        if worm: "She accepts the copy, with remarks, and Mumby is free. The bricks go up again, with forty people behind them, still binding blanks. The Librarian has started on S. In a year or two she will reach Sieges, and then Tunnelling."
        if puppet: "She reads to the end, and Mumby is free. But the last page gives the price: twelve persons and their issue, to go with the building. Four of the wagons are needed after all. The people who are led up to them make no sound, and {widow} walks behind with a loaf, as far as she can."
      echoes:
        HORSE: "{winder} gets out through the hole, at least. He sees his horse, and does not say anything."
        TINDER: "The attorney has already begun on an appeal."
      ending: bitter
    adjourned:
      text: "It is not the Register, but it is something, and the justice falls on it like a hawk. The case is adjourned for a year and a day. The buyer may not move Mumby, and need not mend its roofs. The wagons go away empty, and the carters leave the collars in the barn, to save bringing them again."
      echoes:
        LEAF: "Those who are on the leaf are freed outright. There is a rush of weddings to people early in the alphabet."
        TAG: "Your witness from below stands a long time in the yard, being rained on."
        INK: "The abbess's signature is passed round the court. Even that is loud."
      ending: bitter
    livestock:
      text: "The justice has read the judgement with the blot on it, where she had to stop. The wagons take until evening to load. {widow} is not wanted, being past work, and is left with the empty village. You find her at a slot in the abbey wall, posting a loaf. She asks {you} to keep your voice down."
      echoes:
        CHALK: "You are two miles off before you remember to brush your back."
        LOAF: "She does not ask whether you gave the message."
      ending: ruin
    death:
      text: "It is very quiet. After a time you are measured, and a number is written on your forehead, and you are put between two sisters who move up to make room. The wagons leave at noon. You are given a shelf to learn, and it is Q, and you find that there was something in it after all."
      ending: death
