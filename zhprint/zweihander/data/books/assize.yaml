Assize:
  truths: [reeve, baker, clerk]
  aim: "Find who planted the doll, and how the oaks die. Then make the judge listen."
  scarce: time
  tracks:
    time: {name: Time, boxes: 6, text: "Half a day each. The last brings the judge. Whoever is still asking at the fifth will be noticed.", runs_out: unready}
    temper: {name: Temper, boxes: 5, text: "The village's. With four shaded, something will be burnt, whatever the judge finds."}
  clues:
    DOLL: {fits: {if clerk: [reeve, clerk], else: [reeve, baker]}}
    OAK: {fits: {if clerk: [reeve, clerk], else: [reeve, baker]}}
    PURSE: {fits: {if baker: [reeve, baker], else: [reeve, clerk]}}
    MOLE: {fits: {if reeve: [reeve, clerk], else: [baker, clerk]}}
    BRAMBLE: {fits: {if reeve: [reeve, clerk], else: [baker, clerk]}}
    MIDNIGHT: {fits: {if reeve: [reeve, baker], else: [baker, clerk]}}
    PIG:
      fits: {if reeve: [baker, clerk], if baker: [reeve, clerk], if clerk: [reeve, baker]}
      misleads: true
      exposed_by: duchess
    STEP:
      fits: {if reeve: [baker, clerk], if baker: [reeve, clerk], if clerk: [reeve, baker]}
      misleads: true
      exposed_by: rain
  legacy:
    allies:
      - needs: SOOT
        who: burner
        was: "the charcoal burner who was not burnt"
        again: "You smell {ally.full} before you hear the cart. She has brought plums. “I can't stop at home,” she says. “They keep being nice to me.”"
      - needs: SASH
        who: constable
        was: "the constable of Stint, who carried the soup"
        again: "{ally.full} overtakes {you} at a trot, carrying a covered bowl. He has handed in his sash, and has found that he does not know how to go anywhere without soup."
    enemies:
      - needs: RECEIPT
        who: harbinger
        was: "the judge's man, whom you cost a crown"
        again: "A bill is waiting for {you} at the inn, in the thrifty hand of {enemy.full}, the judge's man: one crown, with interest, and boots. It says that he will call."
    thing: {needs: FLINT, name: "the charcoal burner's tinderbox", skills: [Survival, Awareness]}
  passages:
    # Tuesday
    start:
      at: green
      text: "You come into Stint on Tuesday at noon, and a woman asks where your stick is. Everyone must bring one. They are piled round a post on the green, each bundle labelled, so that it will be known who was stingy.\nA big man in a sash is carrying soup to the lock-up. Three neighbours spit in it. “That's the fourth bowl,” he says. “You didn't spit. Would you help me?” {hook}"
      to: constable
    constable:
      at: green
      text: "He is {constable.full}, and the soup is for {burner.full}, the charcoal burner. “They say she's witched ninety oaks. No acorns, no pigs. Ten days back I dug a doll out from under her step, and arrested her, and she never did it. Three people told me where to dig. The judge comes Friday, and he's not let one off yet.”\nHe gives {you} his savings, in a sock. “That's them, there. They've all put in to carry the torch.”"
      earns: 6
      to: three
    three:
      at: green
      text: "{reeve.full}, the woodreeve, stoops under the alehouse sign, strikes a spark from the cobbles with his heel, and notes the height of the pile in a little book, with a chewed quill.\n{baker.full}, the baker, comes up to his breast pocket. She clumps after him in a man's hobnails, coughing flour, and cuts a notch in a stick for each bundle, since she has no letters. Both have brought their wood in the carrier's stencilled sacks."
      to: notice
    notice:
      at: green
      text: "The third is {clerk.full}, the parish clerk, whose twigs are tied with tape. He has a quill behind his ear, and must go up on the toes of his thin pumps to nail a notice to the stake. He coughs, and apologises.\n“Each house will furnish one bundle, DRY. By old custom no dog shall be brought, and a fire once lit and cheated may not be lit again without a full hearing. No stools on the green before dawn.”"
      tells: custom
      to: bundle
    bundle:
      at: green
      text: "The woman who asked about your stick is back. Strangers' wood burns hottest, she has heard, and her own bundle is the smallest in the row. She will give five shillings for something foreign to put in it, so long as the label stays in her name."
      ways:
        - to: bundle_sold
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Part with a clothes peg from the next county."}
            - {ancestry: Dwarf, text: "Dig out the wedge of pit prop that every dwarf is given at birth."}
            - {ancestry: Elf, text: "Cut her a switch, and say over it what elves say to kindling."}
            - {ancestry: Gnome, text: "Give up your folding rule, which is gnomish boxwood."}
            - {ancestry: Halfling, text: "Surrender the stool that a halfling carries for talking to people."}
            - {ancestry: Ogre, text: "Hand over your toothpick, which was a fence rail."}
        - {text: "Tell her that you have not come for the fire.", to: lockup}
    bundle_sold:
      at: green
      text: "She ties it in at the front, where the neighbours will see. It is well seasoned. Across the green there is a face at the grating of the lock-up, and it has watched {you} count the money."
      earns: 5
      costs: shame
      to: lockup
    lockup:
      at: green
      text:
        if reeve: "The prisoner is near seventy, smoke-cured, with no eyebrows to speak of. “Is this all you could get?” she says through the grating. “I live off trees. Would I kill them? And I can't sew. I was walked here through the only rain since midsummer, a cloudburst, and I've not been dry since. Ask why the deer lick the roots. I did, at market.”"
        if baker: "The prisoner is near seventy, smoke-cured, with no eyebrows to speak of. “Is this all you could get?” she says through the grating. “I live off trees. Would I kill them? And I can't sew. I was walked here through the only rain since midsummer, a cloudburst, and I've not been dry since. And you keep out of that wood. There's nothing in it.”"
        if clerk: "The prisoner is near seventy, smoke-cured, with no eyebrows to speak of. “Is this all you could get?” she says through the grating. “I live off trees. Would I kill them? And I can't sew. I was walked here through the only rain since midsummer, a cloudburst, and I've not been dry since. Blight comes in patches. This is one a day, like rent.”"
      tells: {if baker: rain, else: [rain, cause]}
      ways:
        - {text: "Ask her nicely what she knows of the three.", test: [Charm, Scrutinize], talk_to: burner, to: plums, fails_to: snubbed, hope: "their weak places", risk: "the neighbours hear", worth: 1}
        - {text: "Pass what you carry for luck through the bars.", keepsake: true, to: plums, hope: "her trust", worth: 1}
        - to: plums
          hope: "their weak places"
          worth: 1
          difficulty: Routine
          fails_to: snubbed
          own:
            - {social_class: Lowborn, test: [Rumor, Resolve, Intimidate], text: "Be every bit as rude back."}
            - {social_class: Burgher, test: [Bargain, Rumor], text: "Order ten sacks of charcoal, for delivery next week."}
            - {social_class: Aristocrat, test: [Charm, Leadership], text: "Taste her soup, in front of the whole green."}
        - {text: "Leave her in peace.", to: green}
    plums:
      at: green
      text: "It gets a noise out of her, which may be a laugh. “I had all three up my plum tree once. The woodreeve worked out what he'd get for owning up, and what for not, and owned up. The baker screamed it was the others, till I asked who'd given her that ear. The clerk wouldn't come down, till I asked if he'd even enjoyed them. Folk don't change. They only get harder to lift.”"
      tells: plums
      ticks: STONE
      to: green
    snubbed:
      at: green
      text: "“A thief, a foghorn and a wet hen,” she says, at the top of her voice, and goes on to the rest of the parish, house by house. All round the green the shutters open a crack. It is noted who set her off."
      costs: temper
      to: green
    green:
      at: green
      text: "Thirty houses stand round the grass, all with a view of each other. The pile is a little bigger than when you last looked. Nobody here comes to the point in under half a day, and {constable} says that the judge will want a name, and two things that between them can mean nobody else."
      diverts:
        - {shaded: {time: "2+"}, unless: TRAY, to: pedlar}
        - {shaded: {time: "3+"}, unless: TROUGH, to: trough}
        - {shaded: {time: "5+"}, unless: HURDLE, to: followed}
      ways:
        - {text: "Go and see the doll, in the tithe barn.", once: true, costs: time, to: barn, hope: "who made it", worth: 1}
        - {text: "Try {alehouse}.", once: true, costs: time, to: alehouse, hope: "talk, and the carrier's book", worth: 1}
        - {text: "Call on the chief witness, in {lane}.", once: true, costs: time, to: lane, hope: "what he really saw", worth: 1}
        - {text: "Walk out to the dead oaks.", once: true, costs: time, to: oaks, hope: "what kills them, and who", worth: 1}
        - {text: "Search the prisoner's clearing.", once: true, costs: time, to: kiln, hope: "who came to her step", worth: 1}
        - {text: "Call on one of the three.", once: true, costs: time, to: calls, hope: "a secret"}
        - {text: "Go down the road, and delay the judge.", once: true, costs: time, to: ford, hope: "a whole day more"}
        - {text: "Let the constable's mother put {you} to bed.", once: true, costs: time, to: mother}
        - {text: "Stop asking, and get ready for Friday.", to: eve, right_if: proved}
    mother:
      text: "She is four feet tall, and has him by the ear for bringing company. You are put into a goose-feather bed with a bread poultice on everything. Through the floor you hear her tell him that his father never arrested anybody in his life, and was respected."
      gains: [mend, mend, rest]
      to: green

    # What happens meanwhile
    pedlar:
      at: green
      text: "A foreign pedlar has come in with a tray of wooden dolls. He has about nine words of the language, and is smiling, because he has never drawn such a crowd. Somebody has gone for a mallet.\nIf they had him to be going on with, they might be easier about everything else. You feel your {chaos} notice this, and your {order} notice it noticing."
      ticks: TRAY
      ways:
        - {text: "Walk him out of the parish, through the middle of them.", test: [Resolve, Intimidate, Leadership], helped_by: [ORDER, ALLY], to: pedlar_safe, fails_to: mallet, hope: "his hands, and his thanks", worth: 1}
        - {text: "Buy the whole tray, and drop it down the well.", pays: 5, to: pedlar_safe, hope: "his hands, and his thanks", worth: 1}
        - {text: "Look at the pump until it is over.", to: looked_away}
    pedlar_safe:
      text: "At the boundary stone he at last understands, and sits down in the road. When he can stand he gives {you} a little bottle from his own pocket, and acts out drinking it and being kicked by a horse and not minding. Behind {you} the constable has taken off his hat."
      gains: draught
      ticks: SASH
      to: pigs
    pigs:
      at: green
      text: "You come back from the boundary to find that the next parish's pigs have taken the street. They came over for Stint's acorns, as they do every year, and have begun to look at people in a new way. They have got the sexton's wife up the pump, with her shopping, and the biggest is eating the steps."
      ways:
        - to: pigs_led
          own:
            - {knack: strong, text: "Take the biggest by the ears, and steer."}
            - {knack: quick, text: "Run across their backs, with her cabbage."}
            - {knack: steady, text: "Walk through them, and be chewed."}
            - {knack: glib, text: "Address them, on the subject of turnips."}
            - {knack: sly, text: "Creep round, and rattle a bucket behind the chapel."}
            - {knack: sharp, text: "Pick out the sow that the rest are watching, and turn her."}
            - {knack: uncanny, text: "Let the biggest see what you keep behind your eyes."}
        - to: pigs_fed
          own:
            - {carries: [Black Lotus, Graveroot, Folkbane, Wolfsbane, Mandrake Root, Red Cap Mushroom], text: "Let the biggest have a sniff of it."}
        - {text: "Go round by the wall.", to: green}
    pigs_led:
      at: green
      text: "It takes three circuits of the green, but they go. She climbs down, and looks for something to give {you}, and it is the last acorn in Stint. She had been keeping it to show her grandchildren."
      gains: luck
      costs: strain
      to: green
    pigs_fed:
      at: green
      text: "He sneezes, sees something that is not there, and leaves by way of your legs. The rest follow. She gives {you} the bottle that she had bought for her husband's back."
      gains: draught
      costs: knock
      to: green
    mallet:
      text: "You get him as far as the pump. Then the mallet comes back, and since you are in the way, it is used on {you}. He runs, shedding dolls. The village feels that it has been made to look bad in front of a foreigner, and knows whose fault that is."
      costs: [knock, temper]
      ticks: BRUISE
      to: green
    looked_away:
      text: "It is an iron pump, with a lion's face and the maker's name. They only do the one hand. Afterwards everybody is quiet and gentle, as after a good dinner, and a woman gives {you} a seed cake."
      costs: shame
      gains: temper
      prompt: "When did you last look at a pump?"
      to: green
    trough:
      at: green
      text: "That night the lock-up is open, and grooms in the judge's livery are walking the old woman to the horse trough. A tidy man in good boots has a confession ready on a board. He is {harbinger.full}, who rides ahead of the judge, and gets a crown a burning.\n“It saves so much time on the day,” he says. “Mind the wood, lads, don't splash. Do go back to bed.” Nobody lights a candle."
      ticks: TROUGH
      diverts: [{needs: ENEMY, to: informed}]
      ways:
        - {text: "Go for him.", to: harbinger, hope: "to stop it", worth: 2}
        - {text: "Fill a bucket, and stand over the pile with it.", test: [Intimidate, Guile], difficulty: Hard, helped_by: CHAOS, to: bucket, fails_to: harbinger, hope: "to stop it without a blow", worth: 1}
        - {text: "Go back to bed.", to: her_mark, worth: -1}
    informed:
      at: green
      text: "“I was told to expect you,” he adds. “It cost me a shilling.” The person holding his lantern is {enemy}, {enemy.was}, and the groom whom {enemy} advised him to post behind the pump now steps out, and uses the handle."
      costs: knock
      to: harbinger
    harbinger:
      at: green
      text: "He hands the board to a groom, and draws a short sword with the price still on the scabbard. Behind him they have got her head under. You can hear her swearing, in bubbles."
      fight:
        foe: Road Agent
        name: the judge's man
        danger: hard
        moves: {commits: "He lunges, to save time.", fights: "He fences thriftily, from the wrist.", falters: "He looks to see what the mud is doing to his boots."}
        habit: drilled
        tell: "He learned it from a book, and has never seen the need for a second page."
        ground: {text: "Heave the trough over at his legs", test: [Athletics, Toughness]}
        helped_by: [SASH, ALLY]
        slow: time
        won: harbinger_down
        fled: her_mark
        lost: her_mark
    harbinger_down:
      at: green
      text: "He sits down against the trough, holding his arm, and it goes over with him. Forty gallons soak away under the bottom of the pile, where it does not show. You lift the prisoner out of the mud.\n“I was winning,” she says. He was to have had a crown for ducking her, and is feeling for a pencil."
      ticks: [PUDDLE, SASH]
      ways:
        - {text: "Show him how to claim more than that, for the arm.", test: [Bargain, Education, Guile], difficulty: Challenging, to: expenses, fails_to: trough_won, hope: "no grudge", risk: "an enemy"}
        - {text: "Spell your name for him.", to: trough_won, risk: "an enemy", worth: -1}
    expenses:
      at: green
      text: "With the boots, the shirt and the shock it comes to a crown and fourpence. He goes over it twice. He asks, a little shyly, whether you would be willing to do the other arm in the spring."
      to: green
    trough_won:
      at: green
      text: "“It's only a crown,” he says, and writes your name on his cuff, with the wrong hand. He rules a line under it, and leaves room for interest."
      ticks: RECEIPT
      to: green
    bucket:
      at: green
      text: "He goes quite grey. “I had one go out, nine years ago,” he says. “Well alight, and then a shower. We were there nine days, listening.” He has her put back, and dried. When he has gone you find that you have been holding the bucket at a slant for some time."
      ticks: [PUDDLE, SASH]
      to: green
    her_mark:
      at: green
      text: "It takes them until nearly dawn. In the end she makes her mark, and though it is a rude drawing, it will be read out. By breakfast everyone knows that she has confessed, and those who had been having doubts are the angriest. No door opens to {you} until noon."
      costs: [temper, time]
      ticks: BOARD
      to: green

    followed:
      at: green
      text: "It is very near the day, and you are still about. A dozen men have been walking behind {you} since dinner, at the same pace, carrying a sheep hurdle and some cord. They mean no harm. They only think that you would be more comfortable in somebody's root cellar until it is all over."
      ticks: HURDLE
      ways:
        - {text: "Lead them into the bog.", test: [Navigation, Survival, Athletics], to: shaken_off, fails_to: cellar, hope: "to be free on Friday", worth: 1}
        - {text: "Turn round, and ask which of them is first.", test: [Intimidate, Resolve, Warfare], helped_by: CHAOS, to: shaken_off, fails_to: cellar, hope: "to be free on Friday", worth: 1}
        - {text: "Pick up a stick, and say that you have come round.", test: [Guile, Disguise, Charm], to: shaken_off, fails_to: cellar, hope: "to be free on Friday", worth: 1}
    shaken_off:
      text: "It takes the heart out of them. They go home in ones and twos, by the back lanes, and each tells his wife that it was somebody else's idea. The hurdle is left in a ditch. You put it on your shoulder and return it to its owner, in front of his children."
      gains: temper
      to: green
    cellar:
      text: "They are very gentle, and one of them brings a cushion. You spend the night among turnips, sawing at the cord with the edge of a crock, and the morning getting your shoulder through the door."
      costs: time
      to: green

    # The doll
    barn:
      at: green
      text: "The churchwarden's wife shows it at a farthing a look, and guards it with a ladle. It is a forearm long, and bristles with oak splinters. From behind the rope you can see nothing else. “No touching,” she says. “My sister touched it, and her butter's not come since. It's only to be handled by experts.”"
      ways:
        - {text: "Be an expert.", test: [Folklore, Guile, Education], to: doll, fails_to: corrected, hope: "a close look", worth: 1}
        - {text: "Pay for a private view.", pays: 4, to: doll, hope: "a close look", worth: 1}
        - to: doll
          hope: "a close look"
          worth: 1
          difficulty: Routine
          fails_to: corrected
          own:
            - {archetype: [Academic, Socialite], test: [Education, Charm, Folklore], text: "Tell her that you have seen a better one at the next village."}
            - {archetype: [Knave, Ranger], test: [Skulduggery, Stealth], text: "Come at it from behind, through the hay."}
            - {archetype: [Commoner, Warrior], test: [Resolve, Toughness], text: "Offer to mind it while she has her dinner."}
        - {spell: Wytchsight, text: "Look for the magick in it, and tell her that it is leaking.", to: doll, fails_to: corrected, hope: "a close look", worth: 1}
    doll:
      at: green
      text:
        if clerk: "There is no more witchcraft in it than in a turnip. You work a finger into the seam, and draw out some of the stuffing. It is paper, torn small: columns of spoiled sums, in a quick, practised pen. You put a pinch of it in your pocket, and tell the woman that her sister's butter should come on Monday."
        else: "There is no more witchcraft in it than in a turnip. You turn up its skirt. The dress has been cut from coarse sacking, and on the inside of the hem is a black corner of a letter, put on through a stencil. You tear off the scrap, and tell the woman that her sister's butter should come on Monday."
      ticks: DOLL
      to: green
    corrected:
      at: green
      text: "She has been showing it for ten days, and is now the leading authority. She corrects {you} in front of the queue, with the ladle. But the barn is only latched at night, and the doll sleeps in a bread crock."
      costs: temper
      ways:
        - {text: "Wait, and come back when she has gone home.", costs: time, to: doll, hope: "a close look", worth: 1}
        - {text: "Give it up.", to: green}

    # The alehouse
    alehouse:
      at: alehouse
      text:
        if reeve: "The hooks in the ceiling have no bacon on them. The carrier's book hangs by the door, for anyone to check.\n“MIDSUMMER. Left at the stile, salt, 20 sacks, paid. AUGUST. Out, 59 pigs. Chapel, cough mixture. Bakehouse, the same. Sawpits, hobnails. Left at the stile, salt, 20 sacks, paid. SATURDAY LAST. Out, one sow, answers to Duchess.”"
        if baker: "The hooks in the ceiling have no bacon on them. The carrier's book hangs by the door, for anyone to check.\n“MIDSUMMER. Out, no wood ash for the soap man, first time ever. AUGUST. Out, 59 pigs. Chapel, cough mixture. Bakehouse, the same. Sawpits, hobnails. No ash again. SATURDAY LAST. Out, one sow, answers to Duchess.”"
        if clerk: "The hooks in the ceiling have no bacon on them. The carrier's book hangs by the door, for anyone to check.\n“MIDSUMMER. Left at the stile, one coffin, plain, paid. AUGUST. Out, 59 pigs. Out, one coffin, not wanted yet. Chapel, cough mixture. Bakehouse, the same. Sawpits, hobnails. SATURDAY LAST. Out, one sow, answers to Duchess.”"
      tells: [duchess, cause]
      to: swineherd
    swineherd:
      at: alehouse
      text:
        if reeve: "{swineherd} sits with a feeding bucket on his knees. He sold sixty pigs for the price of ten. “Planted?” he says. “Well, I did hear someone behind her hut, creeping about. Coughing, they were. It was the evening Duchess went, I'd gone out to be by myself.” His hand has closed on a billhook. “But it's got to be her. If it's not her, it won't stop.”"
        if baker: "{swineherd} sits with a feeding bucket on his knees. He sold sixty pigs for the price of ten. “Planted?” he says. “Well, I did see someone behind her hut, writing. Just a back. It was the evening Duchess went, I'd gone out to be by myself.” His hand has closed on a billhook. “But it's got to be her. If it's not her, it won't stop.”"
        if clerk: "{swineherd} sits with a feeding bucket on his knees. He sold sixty pigs for the price of ten. “Planted?” he says. “Well, I did hear someone going round her hut, in nailed boots. It was the evening Duchess went, I'd gone out to be by myself.” His hand has closed on a billhook. “But it's got to be her. If it's not her, it won't stop.”"
      ticks: PIG
      ways:
        - {text: "Ask him what she was like, Duchess.", test: [Handle Animal, Charm, Scrutinize], to: duchess, fails_to: billhook, hope: "one oath taken back", worth: 1}
        - {text: "Leave him, and dice with the judge's grooms.", test: [Gamble, Skulduggery, Rumor], to: purse, fails_to: cleaned_out, hope: "who has been hurrying their master", worth: 2}
        - {text: "Leave him, and stand the judge's grooms a gallon.", pays: 6, to: purse, hope: "who has been hurrying their master", worth: 2}
        - {ability: Carousing, text: "Drink the judge's grooms under the settle.", to: purse, hope: "who has been hurrying their master", worth: 2}
        - {text: "Drink up, and go.", to: green}
    duchess:
      at: alehouse
      text: "She could open gates. She liked to be read to. It takes two hours, and at the end he puts his face in the bucket. He never saw the old woman blight a sow, he says. She used to bring them windfalls. He will say so on Friday."
      ticks: OATH
      gains: temper
      to: green
    billhook:
      at: alehouse
      text: "You use the word “bacon”. You did not mean anything by it. He gets up slowly, and the taproom takes its drinks outside."
      fight:
        foe: Poacher
        name: the swineherd
        danger: fair
        opening: false
        moves: {commits: "“This is for Duchess!”", fights: "He names a pig with every stroke.", falters: "He cannot see for crying."}
        habit: rushes
        tell: "Grief has carried him this far, and it is not good for more than a minute."
        ground: {text: "Get the bucket over his head", test: [Coordination, Athletics]}
        talk: {text: "Condole with him on the pigs", test: [Charm, Handle Animal], to: duchess}
        won: sat_on
        fled: green
        lost: sat_on
    sat_on:
      at: alehouse
      text: "It ends with everybody on the floor, and the landlord sitting on whichever is uppermost. The village has been careful of that man for a month, and a stranger has come and knocked his bucket over."
      costs: temper
      to: green
    purse:
      at: alehouse
      text:
        if baker: "They grow confiding. Their master got a present on his first night, left on the sill, to see that things went briskly. He kept the crown and threw away the wrapping, and one of them has been using it for a handkerchief. It is a square of sacking, with part of a black stencilled letter. The groom is too far gone to miss it, or the shillings knotted in the corner."
        else: "They grow confiding. Their master got a present on his first night, left on the sill, to see that things went briskly. He kept the crown and threw away the wrapping, and one of them has been saving it for his pipe. It says “For despatch, with compliments”, in a fluent hand. The groom is too far gone to miss it, or the shillings folded inside."
      ticks: PURSE
      earns: 3
      to: green
    cleaned_out:
      at: alehouse
      text: "They have been dicing in alehouses from one end of the circuit to the other, and they do not talk while they work. You lose a sum that you do not have, and are set to muck out the judge's horses until it is paid."
      costs: [time, strain]
      to: green

    # Back Lane
    lane:
      at: lane
      text: "Two cottages lean together. One has moles nailed along the fence, and covered dishes on the step from admirers. Inside, {moler}, the mole catcher, is facing a mutton pie with a bad colour. He shuts his eyes to tell it. “Midnight, it was, in the oaks, and there she stood, nine feet tall.” At the first dinner it was five."
      ways:
        - {text: "Ask what colour her eyes were.", test: [Interrogation, Scrutinize, Intimidate], to: recants, fails_to: ten_feet, hope: "the truth, and an oath taken back", worth: 2}
        - {text: "Eat the pie for him.", test: [Toughness, Resolve], difficulty: Routine, to: shape, fails_to: pie, hope: "what he left out", worth: 1}
        - to: recants
          hope: "the truth, and an oath taken back"
          worth: 2
          difficulty: Routine
          fails_to: ten_feet
          own:
            - {skill: [Heal, Alchemy], text: "Look at his tongue, and tell him what lying does to the liver."}
            - {skill: [Survival, Stealth, Awareness, Navigation, Handle Animal, Tradecraft, Athletics], text: "Talk moles, as one outdoor worker to another, and work round to it."}
            - {skill: [Charm, Guile, Rumor, Bargain, Gamble, Folklore, Leadership, Education], text: "Tell it back to him so well that he has to correct {you}."}
    recants:
      at: lane
      text: "His lip goes. “They kept giving me dinners,” he whispers. “It was only a shape, bent over. She sat up with my wife, at the end, and I've said she had a tail.” He will tell the judge, if someone stands next to him."
      ticks: OATH
      gains: temper
      to: shape
    shape:
      at: lane
      text:
        if reeve: "You ask what it was doing. “Stooping at a tree, with a keg. Then it got out a little book, and wrote something down. I left that out. It didn't sound like her.”\nAs you leave, a stone goes past your ear, and hits the door of the other cottage."
        if baker: "You ask what it was doing. “Wailing, and slopping a pail about. Only it had to stop in the middle, and cough. I left that out. She's never coughed in her life.”\nAs you leave, a stone goes past your ear, and hits the door of the other cottage."
        if clerk: "You ask what it was doing. “Talking to the ground, very civil, with a cough. I left that out. And I left out that the ground answered.”\nAs you leave, a stone goes past your ear, and hits the door of the other cottage."
      ticks: MOLE
      to: midwife
    ten_feet:
      at: lane
      text: "He smells a trap, and digs in. “She had red eyes,” he says. “And it was ten feet.” He says it again at the window, for the lane. By the time that you are shown out she has acquired horns, and it is your doing, and it takes half a day to talk her back down to one. Stones are coming out of the hedge, at the door of the other cottage."
      costs: [temper, time]
      to: midwife
    pie:
      at: lane
      text: "It has been on the step since Sunday. You get to the bottom crust, and he is just leaning forward to tell {you} something, out of gratitude, when you have to go and lie in his bean rows. It is half a day before you can attend."
      costs: [time, strain]
      ticks: BRUISE
      to: shape
    midwife:
      at: lane
      text: "It is the only house that has sent no bundle. {midwife}, the old midwife, has one ready, tied and labelled, and is sitting looking at it. “I'll take it over tomorrow,” she says. “I pulled every one of them into the world, and I'm frightened of them.” The stones are thrown by boys of twelve. Their fathers are leaning on the gate."
      ways:
        - {text: "Sit down in her doorway, and take it.", test: [Resolve, Toughness], difficulty: Routine, to: shawl, fails_to: stoned, hope: "a friend on Friday", worth: 1}
        - {carries: [Wooden Shield, Bullwhip], text: "Stand at her gate with your {own}, and send a few back.", to: shawl, hope: "a friend on Friday", worth: 1}
        - {text: "Leave by the back.", to: green}
    shawl:
      at: lane
      text:
        if reeve: "In time the fathers grow ashamed, and cuff the boys. She puts her bundle on her own fire, and gets out her best shawl to air. “It's a wicked waste,” she says. “Green oak's the parish's, and dead's not. I forget who gets it. And the ground under them all white, like the rim of a pickle tub.”"
        if baker: "In time the fathers grow ashamed, and cuff the boys. She puts her bundle on her own fire, and gets out her best shawl to air. “It's been a year for things going,” she says. “The baker's man, at the thaw, and I stitched her eleven times. Then the oaks. My cat came back from there with its paws raw, like a washerwoman's.”"
        if clerk: "In time the fathers grow ashamed, and cuff the boys. She puts her bundle on her own fire, and gets out her best shawl to air. “Twelve oaks went that way in my gran's time,” she says, “when the miller was dying. He got up and about for twelve days. They found them all chalked up behind his door.”"
      tells: cause
      ticks: SHAWL
      to: green
    stoned:
      at: lane
      text: "You last until one of the fathers shows his boy how to do it properly. When you can see again, the midwife has sewn up your eyebrow with four beautiful stitches, and has gone to the green with her bundle, crying."
      costs: knock
      ticks: BRUISE
      to: green

    # The oaks
    oaks:
      at: oaks
      text: "They have died in full leaf. The leaves are black and have not fallen, and they rattle like a tray of spoons. Each trunk would take four men to reach round. Nobody from the village has been to look, because of the lights and the wailing. You find the newest, whose leaves are still soft."
      ways:
        - {text: "Go over the ground on your knees.", test: [Survival, Awareness, Scrutinize], helped_by: THING, to: traces, fails_to: astray, hope: "who has been here", worth: 1}
        - {text: "Go over the whole wood, tree by tree.", costs: time, to: traces, hope: "who has been here", worth: 1}
        - {spell: Primordial Tongue, text: "Ask a jay where the person stands.", to: traces, fails_to: astray, hope: "who has been here", worth: 1}
    traces:
      at: oaks
      text:
        if reeve: "The earth is ringed with peg holes, and has a white crust that the deer have been at. The dead trees are all straight ones, near the track. From each to the next, and back towards the village, go the prints of one pair of boots, studded all over like a church door."
        if baker: "The mud round the roots is slippery, and takes the skin off your fingers. The dead trees make a ring, and in the middle is a long mound that no pig will now come near. From each to the next, and back towards the village, go the prints of one pair of boots, studded all over like a church door."
        if clerk: "There is no wound on it anywhere, only a small inked tick on the bark. The next has one too. Somebody sat on this root to do it, and first trimmed a goose quill, and swept the shavings into a tidy heap. The ground is warm, and rises and falls."
      tells: cause
      ticks: OAK
      to: dusk
    astray:
      at: oaks
      text: "You follow a very promising track for half a day, and it is your own. It brings {you} to the oldest tree of all. The bark has healed over some old wound in a shape, and you walk round it twice before you will admit what the shape is. It is {omen}, as in your Dooming."
      echoes:
        DOOM: "The sap is still wet on it."
      costs: [fright, time]
      to: dusk
    dusk:
      at: oaks
      text: "The light is going. A long way in there is still some green, and whatever happens to an oak here happens at night. The wind is getting up, and overhead, dead limbs as thick as a cow have begun to creak. It would cost no more time to stay, only sleep."
      ways:
        - {text: "Sit up under a living tree.", to: vigil, hope: "a sight of the ghost", worth: 1}
        - {text: "Go back while you can see.", to: green}
    vigil:
      at: oaks
      text: "After midnight a light wakes, forty yards off, across a gully. Then the wailing starts. You had expected to find it silly. Something pale and shapeless is busy at the foot of a tree, and the only bridge is a fallen trunk, greasy with moss."
      costs: strain
      ways:
        - {text: "Creep over, and get behind it.", test: [Stealth, Coordination], to: ghost, fails_to: gully, hope: "a close look", worth: 1}
        - {carries: [Lantern, Torch], text: "Cross by the light of your {own}, and rush it.", test: [Athletics, Resolve], difficulty: Routine, to: ghost, fails_to: gully, hope: "a close look", worth: 1}
        - {text: "Keep still until morning.", to: green}
    ghost:
      at: oaks
      text:
        if reeve: "You get a hand to its ankle as it scrambles up the bank, and it stamps on {you} and is gone, dropping a cow horn. You try the horn, and it wails. In the morning the back of your hand is printed with small square bruises, in rows, and you get the constable to witness them."
        if baker: "It hears {you}, and runs, and leaves a sheet in your hands, with two eyeholes, neatly hemmed. It goes straight under a bough without ducking. You do not, and when you have got up again you measure the bough against yourself. It would just about clear a five-foot post."
        if clerk: "There is no lantern. The light is draining out of the tree, and it is the tree that wails. A cloaked shape hears {you}, and goes straight under a bough without ducking, and roots close behind it. You measure the bough afterwards. It would just about clear a five-foot post."
      ticks: MIDNIGHT
      prompt: "What did you think that it was, for one moment?"
      to: green
    gully:
      at: oaks
      text: "The moss comes off the trunk in one piece, with {you} on it, and a dead limb follows {you} down. It is noon before you have climbed out. You are seen coming from the witch's wood, black all over."
      costs: [hurt, time]
      to: green

    # The clearing
    kiln:
      at: kiln
      text:
        if reeve: "A turf hut and a charcoal mound stand in a ring of sooty ground. The hole under the step is still open to the sky. Right beside it, on the bare earth, lies the paper from a horehound lozenge, such as people take for the chest. It is crisp and clean, and you can read the apothecary's name."
        if baker: "A turf hut and a charcoal mound stand in a ring of sooty ground. The hole under the step is still open to the sky. Right beside it, on the bare earth, lies a leaf from a pocket book, with “step, one, sinister” on it in a quick hand. The ink is as sharp as print."
        if clerk: "A turf hut and a charcoal mound stand in a ring of sooty ground. The hole under the step is still open to the sky. Right beside it, in the fine loose ash, is the print of a nailed boot. It is so sharp that you can count the nails."
      ticks: STEP
      to: looters
    looters:
      at: kiln
      text: "The neighbours are here too. They are not stealing, they explain, since she will have no use for it. One has her kettle, and two are disputing the door. A fourth is raking for buried money, and working towards the brambles, which are the only place from which the step could be watched."
      ways:
        - {text: "Ask for their names, slowly.", test: [Intimidate, Leadership, Interrogation], difficulty: Routine, to: put_down, fails_to: door, hope: "the brambles undisturbed", worth: 1}
        - {text: "Dive into the brambles ahead of the rake.", test: [Athletics, Survival, Toughness], difficulty: Routine, to: thorns, fails_to: door, hope: "a look, at some cost in skin", worth: 1}
        - {spell: [Haunting, "Will o' the Wisp", Gust of Wind], text: "Give them a very small sign that she is at home.", to: put_down, fails_to: door, hope: "the brambles undisturbed", worth: 1}
    put_down:
      at: kiln
      text: "They put everything down, and remember things that they have left on the fire. One comes back, red in the face, and hangs the door on its pins again. The kettle is still rolling when you get down on your elbows at the edge of the thicket."
      gains: temper
      to: nest
    thorns:
      at: kiln
      text: "They are the old kind, as thick as a thumb, with hooks. The man with the rake concludes that you know where the money is, and comes in after {you}, and has to be kicked."
      costs: [strain, temper]
      to: nest
    door:
      at: kiln
      text: "The two with the door settle their difference, and take it away, and they take it through {you}. When you sit up, the man with the rake has been through the brambles from end to end, and there is nothing left there but a man with a rake. It has been hours."
      costs: [knock, time]
      to: burners
    nest:
      at: kiln
      text:
        if reeve: "Somebody has trodden a nest in here, facing the step, and the bindweed has had a good fortnight to grow across it. You lift the bindweed. Underneath, beaten into the mud, are slivers of goose quill. They had a long wait for her to go out, and kept their hands busy."
        else: "Somebody has trodden a nest in here, facing the step, and the bindweed has had a good fortnight to grow across it. They stood bolt upright, heels together, and broke a spyhole at the level of their eyes. A tall man would have had to kneel to use it."
      ticks: BRAMBLE
      to: burners
    burners:
      at: kiln
      text: "When the yard is empty, five sooty figures come down from the high woods to tend her mound. “It's one of us every ten years or so,” says the eldest. “We find it best not to be noticed.” As he talks, a flame gets out at the top, and he kills it with one shovelful, without looking."
      ways:
        - {text: "Take a shovel, and stand a watch in the smoke.", test: [Toughness, Tradecraft, Survival], to: shovels, fails_to: smoked, hope: "five shovels on Friday", worth: 1}
        - {text: "Wish them good day.", to: green}
    shovels:
      at: kiln
      text: "Nobody speaks for four hours. At the end of it the eldest looks at your eyebrows, of which there is less than there was, and gives {you} half an onion. They might be noticed, he supposes, just the once. “Never fight the flame. Take away its dinner.”"
      ticks: SHOVEL
      to: green
    smoked:
      at: kiln
      text: "You step on the wrong part of the mound, and it lets {you} in to the knee. They drag {you} out and lay {you} in the brook, and are nice about it. When you wake up it is a different time of day, and they have gone back to not being noticed."
      costs: [time, strain]
      to: green

    # The three at home
    calls:
      at: green
      text: "“Go gently,” says {constable}. “She called the woodreeve a thief, and the baker's bread a doorstop. She forgets what she called the clerk.” There is a porch too grand for its house, a shop with a queue, and a chapel with the registers spreading into the pews. Whichever you call at, the other two will hear, and be out."
      ways:
        - {text: "Dine with the woodreeve.", test: [Bargain, Eavesdrop, Charm], to: sawpits, fails_to: shown_out, hope: "how he spends his nights"}
        - {text: "Get round the baker's apprentice.", test: [Rumor, Guile, Scrutinize], to: bakehouse, fails_to: shown_out, hope: "how she spends her nights"}
        - {text: "Admire the clerk's index.", test: [Education, Folklore, Awareness], to: chapel, fails_to: shown_out, hope: "how he spent his summer"}
    sawpits:
      at: yard
      text:
        if reeve: "The mutton is excellent, and the porch is not paid for. “I am always in by dusk,” he says. “I gave the stake at cost, you know.” Below, the sawyers are sharpening everything that they own, and have not been told why. He presses some shillings on {you}, as a friend, and hopes that you will not be staying."
        else: "The mutton is excellent, and the porch is not paid for. “I am always in by dusk,” he says. As the light goes he helps himself to mustard from the candlestick, and a boy comes and takes hold of his sleeve. He sees that you have seen, and presses some shillings on {you}, as a friend."
      earns: 8
      to: green
    bakehouse:
      at: bakehouse
      text:
        if baker: "They are taking orders for gingerbread witches. In the back room the door frame is dented at the height of her head, and has been for years; her husband went off with the carrier at the thaw. The apprentice could not say about nights. He sleeps beautifully. She gives him a posset. He slips {you} a witch, and some salts."
        else: "They are taking orders for gingerbread witches. In the back room the apprentice bursts into tears. They grind chalk for the bread, he says, the two of them, from dusk to cockcrow, and when the wailing starts she gets under the trough. He gives {you} the salts that he keeps for bringing her out."
      gains: salts
      to: green
    chapel:
      at: chapel
      text:
        if clerk: "He glows. He was at his sister's for much of the summer, he says, and one notices everything so, lately. Toast. Rain. While he fetches the depositions you look up his family in the baptisms, where he is an only child. Under W, for Weather, you find that the last burning here was put out by a storm, and the witch lived to be eighty."
        else: "He glows, and shows {you} how everything is filed, even his own discharge from a debtors' prison, in August, when fifty oaks were dead already. He hopes to clear four crowns on a pamphlet of her last words. Under W, for Weather, you find that the last burning here was put out by a storm, and the witch lived to be eighty."
      gains: luck
      ticks: QUARTO
      to: green
    shown_out:
      text: "You ask one question too many, and it is repeated, loudly, at the open door. By evening it is all round the green that the witch has a friend who goes into decent people's houses and looks at things. Somebody has counted your fingers, and makes it eleven."
      costs: temper
      to: green

    # The judge's road
    ford:
      at: ford
      text: "The assize is crossing the country at the pace of its kitchen. There are javelin men, and a cart with a bath in it. {judge.full} is at table in a field, small and pink, doing a woman's voice, to laughter. “Evidence?” he says. “Before sentence? My dear creature, that is a hearing, and nobody has shown me that she is owed one.” He will go nowhere without the kitchen cart."
      ways:
        - {text: "Draw the linchpin of the kitchen cart.", test: [Tradecraft, Skulduggery, Drive], to: linchpin, fails_to: cook, hope: "a day's delay", worth: 1}
        - {text: "Stay to lunch, and be amusing.", test: [Charm, Rumor], talk_to: judge, to: lunch, fails_to: cook, hope: "his ear on Friday"}
    linchpin:
      at: ford
      text: "It goes over at the first ford, with a sound like a belfry falling downstairs. The judge says that he will not be hurried into a cold luncheon, and that Friday shall be held on Saturday, and called Friday."
      gains: [time, time]
      to: green
    lunch:
      at: ford
      text: "You laugh at the story about the burning, with the voices. Over the cheese he confides that he does not believe in witches. He believes in villages, and thinks that they need one now and then. What he cannot bear is to be reversed on a point of form."
      costs: shame
      ticks: QUARTO
      to: green
    cook:
      at: ford
      text: "You are found where you should not be, by the cook, who is a wheelwright's son and has a ladle like an oar. The javelin men take your name for the next assize, and put {you} in the ditch to be going on with."
      costs: knock
      to: green

    # Thursday night, and Friday
    eve:
      at: green
      text: "On the last night, carts come in from three parishes. The prisoner passes her boots out through the grating to {constable}, so that they will not be wasted. When he has gone off to cry, she speaks without looking at {you}.\n“I know what wood does. That pile's half green. It'll be slow.” Her hands are jumping on the bars. There are five hours of dark left."
      prompt: "What do you say to her?"
      ways:
        - {text: "Restack the heart of the pile with wet turf.", unless: PUDDLE, test: [Stealth, Survival, Tradecraft], to: restacked, fails_to: seen, hope: "a poor fire", worth: 2}
        - {text: "Go from door to door, and ask each house for its oath back.", test: [Leadership, Charm, Rumor], helped_by: [OATH, BRUISE], to: doors, fails_to: seen, hope: "a cooler village", worth: 1}
        - {text: "Have a word with the smith, who is forging the chain.", pays: 4, to: smith, hope: "one soft link", worth: 1}
        - {text: "Sit by the grating until she sleeps.", to: sat_up}
        - {carries: Lockpicks, text: "Open the lock-up, and point at the hills.", to: will_not_run, hope: "to end it now"}
    restacked:
      at: green
      text: "You work from inside, on your back, passing out good dry ash and taking in sods. Near the bottom you come on a bundle labelled, in big slow letters, with the constable's name. You leave it where it is, and wet it particularly."
      ticks: PUDDLE
      to: friday
    seen:
      at: green
      text: "A shutter opens, and then twenty. Nobody shouts. They come out in their nightshirts and stand round {you}, with mild, familiar faces, and one of them wonders aloud whether the pile would take two. They sit up with it for the rest of the night."
      costs: [temper, fright]
      to: friday
    doors:
      at: green
      text: "Most do not open. But at the ninth a man says, through the wood, that he only swore to be friendly, and at the twentieth a woman says that the cow had eaten a glove. Towards morning you see two figures at the pile, each pretending not to see the other, each taking something home."
      gains: [temper, temper]
      ticks: OATH
      to: friday
    smith:
      at: green
      text: "He owes her for three years' charcoal, and has been making a very good job of the chain so as not to think about it. He looks at your money, and then takes one link out of the fire early. “Third from the staple,” he says. “Anyone might have a bad day.”"
      ticks: LINK
      to: friday
    sat_up:
      at: green
      text: "She tells {you} how to build a mound, from the first stake to the last turf, and makes {you} say it back. It has never been written down. Some time before dawn the instructions stop, and you sleep too, against the wall, with a sooty hand on your hair."
      gains: [rest, mend]
      to: friday
    will_not_run:
      at: green
      text: "It takes eleven seconds. She looks at the open door for a good deal longer. “They've got the wood in,” she says. “They'd have the midwife.” She pulls it shut herself. But she lets {you} show her the trick of a padlock, and keeps one pick, in her hair."
      ticks: LINK
      to: friday
    unready:
      text: "A trumpet sounds, a long way off, in the direction of the green. It is noon, and it is the day, and you have got nothing ready. You run. There are carts across every lane, and you go over them, and the people on them. The judge is on his horse. The pile has been rebuilt with dry wood, she is chained on top of it, three men are sitting on the constable, and it is already alight."
      costs: [strain, temper]
      unticks: PUDDLE
      to: javelin
    friday:
      at: green
      text: "The judge hears the case from the saddle, while his horse drinks. It takes as long as the horse does. They chain her to the stake, and three men sit on the constable, and the torch comes down a lane of neighbours in their holiday clothes, with all three volunteers holding it.\n“You've stacked it wrong,” says {burner}, and shuts her eyes. The torch is a yard from the wood, and passing right by {you}."
      echoes:
        ALLY: "{ally} has worked round to the pump, and is watching for your nod."
      ways:
        - {text: "Knock the torch out of their hands.", to: too_soon, wrong_if: custom}
        - {text: "Stand still, and let them light it.", to: lit, right_if: custom}
        - {text: "Seize the judge's bridle, and shout out your evidence.", to: bridle, wrong_if: custom}
    too_soon:
      at: green
      text: "It goes out with a hiss. “Was the fire lit?” asks the judge. “No? Then nothing has happened.” Another torch is sent for. You are held face down by the front row while they pour lamp oil on the pile, to make up for lost time, and when they let {you} up it is roaring."
      costs: [temper, knock]
      unticks: PUDDLE
      to: javelin
    bridle:
      at: green
      text: "The judge puts his fingers in his ears, and hums, until a javelin man has removed {you} with the butt. “That was very nearly a hearing,” he says, shaken. You have cost the village its good view of the lighting, and it will not forget that."
      costs: [temper, temper, knock]
      to: javelin
    lit:
      at: green
      text: "It is the hardest thing that you have ever done. The bundles catch one after another, each with its label. She opens her eyes, and finds {you} standing there with your hands at your sides, and you see her think that you have given up. You wait until the judge has looked, and nodded, and taken out his napkin. Then you go."
      gains: luck
      to: javelin
    javelin:
      at: green
      text: "The sergeant of the javelin men is between {you} and the fire, with his half-pike held crosswise. He has done forty of these, and there is always one."
      ways:
        - {text: "Go through him.", to: sergeant, hope: "to reach the fire", worth: 1}
        - {text: "Shout for the midwife.", needs: SHAWL, to: weights, hope: "to reach the fire", worth: 1}
        - to: fire
          hope: "to get past without a fight"
          worth: 1
          difficulty: Hard
          fails_to: sergeant
          own:
            - {archetype: [Warrior, Socialite], test: [Leadership, Warfare, Intimidate], text: "Bark at him to look to the judge's horse."}
            - {archetype: [Knave, Ranger], test: [Coordination, Athletics], text: "Go under the pike on your knees."}
            - {archetype: [Academic, Commoner], test: [Guile, Disguise, Education], text: "Pick up a bundle, and be somebody who is late with it."}
    weights:
      at: green
      text: "She comes through the crowd in her best shawl, calling each of them by what they weighed. “Six pounds two, let go of that constable. Nine pounds, and blue, I breathed into you myself.” The sergeant is not from here, but he has a grandmother, and his pike comes up by itself."
      gains: temper
      to: fire
    sergeant:
      at: green
      text: "“Stand back, please,” he says. “Everyone can see.” Behind him the smoke has turned from white to yellow, and she has begun to cough."
      fight:
        foe: Night Watchman
        name: the sergeant
        danger: hard
        moves: {commits: "He shortens his grip, and uses the point.", fights: "He shoves with the shaft, by numbers.", falters: "The smoke comes round on him."}
        habit: overreaches
        tell: "Even half a pike is too long for a fairground, and he puts his whole weight behind it."
        ground: {text: "Back him into the gingerbread stall", test: [Athletics, Warfare]}
        helped_by: [OATH, ALLY]
        won: fire
        lost: constable_burns
    fire:
      at: green
      text: "The heat is like a wall. You can see her through it, wavering, with her chin tucked down out of the smoke as she would at her own mound. “Left side,” she says. “It's greener.” It has to be put right out, and there is time to try one thing."
      echoes:
        PUDDLE: "The heart of the pile is only steaming."
        SHOVEL: "Five sooty figures have been noticed, at the back, and are coming through."
      ways:
        - {text: "Rake the fire out from under her.", test: [Toughness, Survival, Athletics], difficulty: Hard, helped_by: [PUDDLE, SHOVEL], to: cheated, fails_to: scorched, hope: "the fire cheated", worth: 1}
        - {text: "Go up, and bring her down.", test: [Coordination, Athletics], difficulty: Hard, helped_by: [PUDDLE, LINK], to: cheated, fails_to: scorched, hope: "the fire cheated", worth: 1}
        - to: cheated
          hope: "the fire cheated"
          worth: 1
          difficulty: Hard
          helped_by: [OATH, PUDDLE]
          fails_to: scorched
          own:
            - {skill: [Leadership, Intimidate, Charm, Rumor, Education, Interrogation, Guile, Bargain, Folklore, Scrutinize], text: "Read out the labels, until each comes for their own."}
            - {skill: [Tradecraft, Drive, Handle Animal, Ride, Awareness, Navigation, Stealth, Skulduggery, Resolve, Heal, Warfare, Survival], text: "Drag a wet rick sheet off a wagon, and get it over the windward side."}
    scorched:
      at: green
      text: "The wind goes round. You smell your own hair, and then you are on your back on the grass with your sleeves alight, and a child is looking at {you} over a gingerbread witch. It is half out. The other half has reached her skirt."
      costs: hurt
      ways:
        - {text: "Go in again.", test: [Resolve, Toughness], helped_by: LINK, to: cheated, fails_to: burnt_twice, hope: "the fire cheated", worth: 2}
        - {text: "Scream for the constable.", to: constable_burns}
    burnt_twice:
      at: green
      text: "You get as far as the chain, and take hold of it. It has been in the fire for some time. You do not remember letting go, and are told afterwards that you did not, and that it was the pile that gave way."
      costs: hurt
      to: constable_burns
    constable_burns:
      at: green
      text: "{constable} stands up, with three men on him. He walks into the fire as if it were a hedge, and kicks it to pieces, and comes out with her and most of the stake. His sash has gone, and his hands will not lay a hedge again. “Cheated,” he says, and falls down. The village has seen one of its own hurt, and looks round for whom to blame."
      ticks: BELLOWS
      to: hearing
    cheated:
      at: green
      text: "Blazing bundles roll away across the grass, towards the people who brought them. There is a hiss, and a long quiet. She stands in the steam with her hem smoking, and not a mark on her.\n“Cheated!” bawls {constable}, from underneath. “Lit and cheated! It's on the notice!”"
      to: hearing
    hearing:
      at: green
      text: "The judge looks at the wet sticks for some time. Then he gets down, which takes two men, and a chair is brought from the alehouse.\n“Very well,” he says. “It is not enough that she didn't. Somebody did. Who?” The three are standing together, where the torch was dropped."
      echoes:
        BOARD: "Her confession is handed up. He turns it the other way, and hands it back quickly."
      ways:
        - {text: "Name {reeve}, the woodreeve.", accuses: reeve, to: {if reeve: named, else: not_reeve}}
        - {text: "Name {baker}, the baker.", accuses: baker, to: {if baker: named, else: not_baker}}
        - {text: "Name {clerk}, the clerk.", accuses: clerk, to: {if clerk: named, else: not_clerk}}
    not_reeve:
      only: [baker, clerk]
      reveals: true
      text: "His own sawyers start to laugh. It comes out, with the woodreeve begging them to stop, that he is stone blind after dusk, and has to be led home by a boy. He could no more walk that wood at night than fly over it. You have lost him his post, and that is all that you have done."
      to: more_sticks
    not_baker:
      only: [reeve, clerk]
      reveals: true
      text: "They turn the shop over gladly, and find chalk. Her apprentice swears to every night since midsummer, for they spent them grinding it. It is no crime against oaks. But everyone has eaten that chalk, and somebody says “witch”, to hear how it sounds on her."
      to: more_sticks
    not_clerk:
      only: [reeve, baker]
      reveals: true
      text: "He apologises, and produces a paper. He was in a debtors' prison until August, when fifty oaks were already dead. He did go poking round her hut, last Saturday, but only for colour. He is writing a pamphlet. The crowd would like to know which hand he writes with."
      to: more_sticks
    more_sticks:
      text: "The judge thanks {you}, and is put back on his horse, and sends for more sticks. They have to come from the next parish. For a quarter of an hour everybody is looking at the road, and she is sitting on the grass in a loose chain, ten yards from the baggage mule."
      ways:
        - {text: "Throw her over the mule, and go.", test: [Ride, Stealth, Athletics], difficulty: Challenging, helped_by: [SHOVEL, SASH], to: got_away, fails_to: second_fire, hope: "her life, if not her name", risk: "the second fire", worth: 1}
        - {text: "Plead for mercy.", test: [Charm, Education], difficulty: Hard, helped_by: [QUARTO, OATH], to: let_go, fails_to: second_fire, hope: "her life, if not her name", risk: "the second fire", worth: 1}
    named:
      reveals: true
      text:
        if reeve: "{reeve} smiles, and shakes his head, and bites clean through his quill.\n“A man of substance,” says the judge. “I hope that you have something better than a feeling. I will hear two things, and they had better not fit anybody else.”"
        if baker: "{baker} flinches, with one arm up, quicker than thought. “No,” says the prisoner. “Not her. Leave it.”\n“How interesting,” says the judge. “I will hear two things, and they had better not fit anybody else.”"
        if clerk: "{clerk}, who is taking the minutes, writes down his own name, and blots it.\n“An officer of the court,” says the judge. “Dear me. I will hear two things, and they had better not fit anybody else.”"
      proof: {to: how, fails_to: more_sticks}
    how:
      text: "He puts the two together, and looks along the three, and you see him arrive. He is rather pleased with himself.\n“That is a doll,” he says, “and a walk in a wood. I still have ninety oaks, and if it was not witchcraft I must be shown what. My men will search that house for as long as it takes me to eat an egg. What are they looking for?”"
      ways:
        - {text: "Tell them to look for a list.", to: {if clerk: found, else: no_list}, right_if: {if clerk: cause}, wrong_if: {if reeve or baker: cause}}
        - {text: "Tell them to look for a pail of lye.", to: {if baker: found, else: no_lye}, right_if: {if baker: cause}, wrong_if: {if reeve or clerk: cause}}
        - {text: "Tell them to look for salt.", to: {if reeve: found, else: no_salt}, right_if: {if reeve: cause}, wrong_if: {if baker or clerk: cause}}
    no_list:
      only: [reeve, baker]
      text: "They come back with a laundry list that was stopping a hole in a window. The judge reads it through, in case the stockings are a cipher, and turns his eggshell over, and breaks the bottom."
      to: let_go
    no_lye:
      only: [reeve, clerk]
      text: "They come back with a pail. It has been used for what most pails under beds are used for, and the judge is shown this. He says that he has gone off his egg, and off the case."
      to: let_go
    no_salt:
      only: [baker, clerk]
      text: "They come back with a salt cellar, about half full. The judge looks from it to the forest. Then he has some on his egg, and says that it was kind of {you} to think of it."
      to: let_go
    found:
      text:
        if reeve: "They bring forty empty salt sacks, and a bill of sale to a shipyard for ninety dead oaks. It is dated last midwinter, when they were in excellent health.\n“Green oak belongs to the parish,” says {reeve}. “Dead oak belongs to me. I didn't write the charter. But I know nothing of any doll.” He is edging towards a stack of stakes, and has picked up his measuring staff."
        if baker: "They bring a pail that has eaten its own rope, wrapped in a sack from which somebody has cut a very small dress. One of them has been out to the ring of dead trees, where no pig would root, and has found the braces of her husband, who is supposed to have left her.\n{baker} has backed against the gingerbread stall, and has the bread knife. “It was the others,” she screams. “It was her!”"
        if clerk: "They bring an almanac, from under an unused shroud. Each day since midsummer has an oak drawn against it, ticked. Today has a little woman, and “30 yrs”.\n“The physician gave me until June,” says {clerk}. “There is something under the oldest tree that gives better terms.” He has shut his eyes, and is holding on to his stool. All round it the turf has begun to heave."
      ways:
        - {text: "Ask, quietly, whether it has been any pleasure.", to: {if clerk: wavers, else: deaf_pleasure}, right_if: {if clerk: plums}, wrong_if: {if reeve or baker: plums}}
        - {text: "Set out the penalty for confessing, and the penalty for not.", to: {if reeve: wavers, else: deaf_sums}, right_if: {if reeve: plums}, wrong_if: {if baker or clerk: plums}}
        - {text: "Ask whose hand it was, before all this, that did the hurting.", to: {if baker: wavers, else: deaf_hurt}, right_if: {if baker: plums}, wrong_if: {if reeve or clerk: plums}}
    wavers:
      text:
        if reeve: "The staff stops in the air. He has never been able to hear a figure without checking it. But the timber road is forty yards off, and he is costing that too, and you will have to be quicker at it than he is."
        if baker: "It goes in like a pin. She looks round at thirty households, who turned up their lamps and sang, and her mouth works. The knife is still out, and the wrong word now will get it."
        if clerk: "He frowns, as at an entry that he cannot find. Something white has come up through the grass and is leaning against his shin, like a cat. It is talking to him too, and it has known him longer."
      ways:
        - text: "Walk up with your hands open, and go on talking."
          test: {if reeve: [Bargain, Education, Gamble], if baker: [Charm, Scrutinize, Heal], if clerk: [Interrogation, Resolve, Folklore]}
          difficulty: Challenging
          helped_by: QUARTO
          to: confesses
          fails_to: too_near
          hope: "a confession, and no more blood"
          risk: "a fight"
          worth: 2
        - {text: "Use the moment to get your weapon out.", to: cornered, hope: "to take the culprit by force", risk: "blood will rouse the crowd"}
    too_near:
      text:
        if reeve: "You drop a shilling in the carrying, and he sees it, and loses all respect for your argument. The brass end of the staff comes round from a long way off."
        if baker: "You reach out to take her arm. It is how it always used to start, and the knife has been in and out before she knows anything about it."
        if clerk: "“Perhaps not much,” he says. “But I was going to start.” The ground opens under your left foot, and shuts again."
      costs: hurt
      to: cornered
    deaf_pleasure:
      only: [reeve, baker]
      text: "“Pleasure!” It is the one thing that has never come into it, and the word is like a slap. You have walked up close to say it, with your hands open, and that was a mistake."
      costs: knock
      to: cornered
    deaf_sums:
      only: [baker, clerk]
      text: "It is a clear statement, and the judge nods along. But both columns end in a death, and you are talking to somebody who has been looking at that sum every night for months. You do not see the blow coming."
      costs: knock
      to: cornered
    deaf_hurt:
      only: [reeve, clerk]
      text: "He looks honestly puzzled. Nobody has hurt him. He has simply needed something, and she was there, and nobody liked her. While you are thinking what to say to that, you are knocked off your feet."
      costs: knock
      to: cornered
    cornered:
      text:
        if reeve: "He is going for the timber road, and you are on it. He offers {you} a third share as he swings, and means it."
        if baker: "She was hit for twenty years by an expert, and has picked up a good deal. The javelin men all find that it is somebody else's turn."
        if clerk: "What has come up through the turf is as tall as a man and as white as a leek. It has been promised an old woman, and it is wading towards her."
      fight:
        foe: {if reeve: Road Agent, if baker: Deserter, if clerk: Bog Body}
        name: {if reeve: the woodreeve, if baker: the baker, if clerk: the walking root}
        danger: hard
        opening: false
        moves:
          if reeve: {commits: "He brings down all six feet of the staff.", fights: "He keeps a measured distance.", falters: "He raises his offer."}
          if baker: {commits: "She comes in low, with the knife held for a loaf.", fights: "She slashes, screaming for the neighbours.", falters: "Her cough doubles her up."}
          if clerk: {commits: "It goes under, and comes up underfoot.", fights: "It feels about for a way in.", falters: "The clerk coughs, and it sags."}
        habit: {if reeve: flinches, if baker: rages, if clerk: gathers}
        tell:
          if reeve: "He cannot bear to lose anything, blood included."
          if baker: "She has never been so dangerous as when she is in the wrong and losing."
          if clerk: "It is slow to start, like anything that grows."
        ground: {text: "Kick the hot embers over", test: [Athletics, Coordination]}
        helped_by: [SASH, STONE]
        won: taken
        lost: let_go
    taken:
      text:
        if reeve: "He ends on his back in the wet ash, still naming figures. The judge has yawned through the witchcraft, but he woke at the word timber, and now he has the whole story out of him in four questions."
        if baker: "You get the knife away. She puts her arm up, and waits, and when nothing happens she begins to talk. Her husband hit her for twenty years, and at the thaw she had the oven rake in her hand. He is under the oaks, and the pigs would have had him up at acorn time."
        if clerk: "It goes back into the ground like a tongue. {clerk} looks at the place. “It would have given thirty years for her,” he says. “She has burnt so many of its children.” He asks for a fresh sheet."
      costs: [temper, temper]
      to: verdict
    confesses:
      text:
        if reeve: "Fraud confessed, or murder proved. His lips move. He works both sums, checks them, and lays down the staff. She had wondered aloud about the deer, he says, and so he made the doll. He did not even dislike her much. He asks if he might put his coat on."
        if baker: "She gives up the knife, handle first. Nobody has ever asked. She rolls up her sleeves, and shows the judge twenty years of her husband; and then one night at the thaw she had the oven rake in her hand. He is under the oaks, and the pigs would have had him up at acorn time. “They were going to search the wood for a witch. So I gave them one. I hemmed it. I don't know why I hemmed it.”"
        if clerk: "He opens his eyes. You ask what he did with them, the ninety days. “Copying, mostly,” he says. He thinks for a while. “There was some toast.” The turf sinks, and lies flat. He caps his ink, and says that he made the doll, and would like it minuted that she was never anything but rude to him, and that it was no reason."
      prompt: "What would you have done, in that place, that night?"
      to: verdict
    verdict:
      at: green
      text: "The judge finds that there is no witch, and seems as surprised as anyone. He has the chain struck off. Then he turns round in his chair, to see how it is being taken by three parishes, who have been standing since dawn and were promised a fire."
      diverts:
        - {needs: BELLOWS, to: not_wasted}
        - {shaded: {temper: "4+"}, to: not_wasted}
      to: every_label

    # Endings
    every_label:
      text:
        if reeve: "Everyone has always had doubts. {reeve} leaves tied to the baggage mule, and the oaks are sold for the parish, which eats. {burner} carts the whole pile home, chars it, and sells it back to them at double.\nShe does not thank {you}. A mile down the road you find her tinderbox in your pack, with a plum."
        if baker: "{constable} swears to twenty years of what the whole village heard, and is ashamed of every one. Whatever the baker gets, it is not the rope. {burner} found that grave in April, and put stones on it. “You could have asked me, you stupid woman,” she says, and hands over her blanket.\nShe does not thank {you}. A mile down the road you find her tinderbox in your pack, with a plum."
        if clerk: "No tree is ticked that night, and in the morning {clerk} looks to have been dead since midsummer. {burner} makes every householder carry their own bundle home. Next spring she is seen planting acorns, and swearing at them.\nShe does not thank {you}. A mile down the road you find her tinderbox in your pack, with a plum."
      echoes:
        OATH: "Somebody who took back an oath finds that they can sleep, and sends a cheese."
        SHAWL: "The midwife's door is washed, by boys."
        STEP: "What you found by the step was left there days after the arrest, by one of the other two, come to gawp."
      ticks: [SOOT, FLINT]
      ending: triumph
    not_wasted:
      text:
        if reeve: "Badly. She is cleared, and {reeve} goes off in irons, but that night somebody burns her hut. You pass her on the road, near seventy, with a shovel and nowhere to take it. She has to step into the ditch to let the timber wagons by. “Here,” she says, and gives {you} her tinderbox. “I've gone off it.”"
        if baker: "Badly. The village heard that man beat his wife for twenty years, but now that he is dug up it remembers him as a lamb. The judge leaves at three, and the baker is left in the lock-up, and the wood is not wasted. {burner} throws her tinderbox at your head. “I told you to leave it,” she says."
        if clerk: "Badly. They do not wait for {clerk} to run out. But there has been too much shouting of names, and the thing under the tree has heard hers. Roots follow her home, and lift her hearthstone. She leaves {you} her tinderbox. The last you hear, she is picking rags in a town, on a third floor, and keeps a twig in a cup."
      echoes:
        BELLOWS: "The constable's mother feeds him with a spoon. He asks after your family."
      ticks: FLINT
      ending: bitter
    let_go:
      text: "The judge finds that there is a doubt, and that there is no more dry wood, and goes in to lunch. Nobody is punished and nobody is cleared. {burner} is let out at the back of the lock-up, after dark, in her stockings. She will be the witch of Stint for as long as she lives, and there will be another bad year."
      echoes:
        SASH: "{constable} runs after her with the boots. He does not come back either."
      ending: bitter
    got_away:
      text: "She is sick twice, and criticises your riding for nineteen miles. In the high woods some sooty people take her in without a word, and you are proclaimed in three parishes as her familiar, with a tail.\nStint has the wood in. You try, for some years, not to hear whom they found instead."
      echoes:
        SHAWL: "It was somebody in a best shawl."
      ticks: [SOOT, RECEIPT]
      ending: bitter
    second_fire:
      text:
        if reeve: "The second lot of sticks is dry. You are held where you can see.\nThe wagons roll in next morning. Where the stumps dry they grow a white crust, and the whole village can see it. They also see what {reeve} is paying for a day's sawing. He builds a house with glass in every window. {constable} leaves what remains of his sash on the lock-up door."
        if baker: "The second lot of sticks is dry. {burner} could buy her life with one sentence about a grave. She looks at {baker} through the smoke, and does not say it.\nNext autumn somebody's new pigs turn up the baker's husband in an hour. The village sees how it was, and what it has done, and puts the earth back."
        if clerk: "The second fire burns green, and leaves no ash. The blight stops that day, which proves to Stint that it was right.\n{clerk} sees {you} off at the stile, as pink as a boy, without a trace of a cough. He has thirty years, and is already wondering whom the village will dislike by then."
      ending: ruin
    death:
      text: "It becomes item twelve of the charge against her, that she drew a stranger to the parish and caused them to die. The clerk enters {you} in the register, in a beautiful hand, under S.\nThere is some discussion of who is to pay for the burial. In the end it is noticed that there is a good deal of wood."
      echoes:
        SASH: "{constable} brings a bowl of soup to the place, and stands there with it."
      ending: death
