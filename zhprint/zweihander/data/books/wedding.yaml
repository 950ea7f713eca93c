# Four things can be worked out. Where: Mossop's book rules out one keeper, and ice, coals or wasps show
# which of the rest. When: the arbiter is at table for the soup, the dowager the fish, the nurse the roast.
# The sentries: what one forbids, the other allows. The second plan: an odd errand, read beside the rules.
The Marchpane Dove:
  truths: [dowager, arbiter, nurse]
  aim: "Change the poisoned Dove unremarked, see the toast drunk, and have something to show who did it."
  scarce: alarm
  tracks:
    hours: {name: Hours, one: Hour, boxes: 3, text: "The afternoon. When it is full, the dressing bell rings.", runs_out: dressing, expected: true}
    alarm: {name: Alarm, boxes: 4, text: "How much you have been remarked on. When it is full, both houses call for the Dove at once.", runs_out: called}
  legacy:
    allies:
      - needs: PEONY
        who: bride
        was: "the bride who carried a pistol in her bouquet"
        again: "A carriage stops, and a pistol is used to push down the window. {ally.full} finds marriage very pleasant, and the afternoons long, and asks whether anyone is likely to be poisoned."
      - needs: LADLE
        who: cook
        was: "the cook whose pie you ate without looking"
        again: "There is a pie on your pillow, still warm. {ally.full}, the cook, has given notice, and wants to be near somebody who eats without looking."
    enemies:
      - needs: TUREEN
        who: butler
        was: "the butler whom you made ridiculous at a wedding"
        again: "At every inn you are shown to the table by the privy, without a word. {enemy.full}, the butler, has been dismissed, and all the waiters in the country have heard why."
      - needs: EYEGLASS
        who: aunt
        was: "the senior of fourteen aunts, whom you crossed"
        again: "Nobody is at home to {you} for forty miles. {enemy.full}, senior of the fourteen aunts, has written some letters, and is following them in person."
    thing: {needs: SPOON, name: "Mossop's tasting spoon", skills: [Scrutinize, Alchemy]}
  passages:
    start:
      at: boathouse
      text: "The Herons and the Stoats have been killing each other for fifty years, and stand at thirty-one all. This morning {bride.full}, a Heron, married {groom.full}, a Stoat. The peace begins tonight, at the toast, when the two of them eat a marchpane Dove that nobody is allowed to taste. {hook}\nThe bride has asked {you} down to {boathouse}, as the only person here who is nobody's cousin."
      to: mossop
    mossop:
      at: boathouse
      text: "She has got as far as “I have a feeling,” when the groom's taster comes in. His name is Mossop. He is holding half a gilt sugar feather. “I took the liberty, my lady,” he says. “A little bitter.” He dies without disturbing anything.\n“A fishbone,” says the bride clearly, in case of listeners. She drags a hatbox from under a punt. “Cook made two. One word against the Dove is war. So you are going to change it for this one, during dinner. Take his feet.”"
      to: keepers
    keepers:
      at: boathouse
      text: "“Three keepers, three silver covers, and two hold bricks. Whoever has the Dove has poisoned it.” She points across the water. Her grandmother, {dowager.full}, is limping along the terrace in one spur, peeling an apple. {arbiter.full}, who keeps the score, bows to both sides in a cloud of lilac wig powder, and halves a biscuit. {nurse.full}, who reared the groom, sits with a round brass hand-warmer, giving a page bread and sugar."
      to: notebook
    notebook:
      at: boathouse
      text:
        if dowager: "Mossop wrote down all that he ever put in his mouth, and tried a cover a day. “Thursday. Oysters: sound, I think. Bread and sugar, for wiping my feet: sound. Brick. Friday. Oysters: I was wrong.” The rest has been in the lake. The last line is, “Will give it a quarter of an hour.”"
        if arbiter: "Mossop wrote down all that he ever put in his mouth, and tried a cover a day. “Thursday. Oysters: sound, I think. Peel, off a carpet, one yard: sound. Brick. Friday. Oysters: I was wrong.” The rest has been in the lake. The last line is, “Will give it a quarter of an hour.”"
        if nurse: "Mossop wrote down all that he ever put in his mouth, and tried a cover a day. “Thursday. Oysters: sound, I think. Biscuit, half, found so: sound. Brick. Friday. Oysters: I was wrong.” The rest has been in the lake. The last line is, “Will give it a quarter of an hour.”"
      prompt: "Mossop went first for nineteen years. Who has ever gone first for you?"
      to: rules
    rules:
      at: boathouse
      text: "His place is marked with the rules of the toast. The couple kneel under the iron crown, and may not rise. If either is absent, the other eats the whole Dove. The peace is void if any death be added to the score, or taken away. Staff do not count.\n“You have time for three preparations,” says the bride, and gives {you} six shillings. “Keep that box away from fires. It runs.”"
      earns: 6
      to: steward
    steward:
      at: boathouse
      text: "The Stoats' steward looks in, with a paper that wants a witness. Death money is payable for poison, but not for fishbones, and there is a widow. He has a pen ready. It would be quieter to sign. You can feel your {order} and your {chaos} both reaching for your elbow."
      ways:
        - {text: "Sign for the fishbone.", to: signed, hope: "5 shillings, and no remarks"}
        - {text: "Say that you did not see any fish.", to: refused, hope: "the widow's money, and the bride's regard", worth: 1}
        - to: worded
          hope: "the widow's money, quietly"
          worth: 1
          own:
            - {archetype: [Academic, Socialite], text: "Amend it to “a bone, taken in the course of duty”.", test: [Education, Charm, Guile], fails_to: refused}
            - {archetype: [Knave, Commoner], text: "Sign, and give him back the wrong sheet.", test: [Skulduggery, Bargain, Guile], fails_to: refused}
            - {archetype: [Ranger, Warrior], text: "Describe the deaths that you have seen, until he pays to stop it.", test: [Intimidate, Survival, Warfare], fails_to: refused}
    signed:
      at: boathouse
      text: "He sands it, and counts out the witness's fee. It is about what the widow would have had in a week. The bride says that you were perfectly right, and moves a little further along the bench. Mossop goes up to the house on a plank, as a salmon."
      earns: 5
      costs: shame
      to: pages
    refused:
      at: boathouse
      text: "He writes “cause disputed”, which is payable, and goes to tell somebody. “That was extremely stupid,” says the bride, and pins one of her peonies on {you}. There is a pistol among the rest. Mossop goes up to the house on a plank, as a salmon."
      costs: alarm
      ticks: PEONY
      to: pages
    worded:
      at: boathouse
      text: "He is half way across the lawn before he begins to wonder, and by then it is too late. The bride pins one of her peonies on {you}. There is a pistol among the rest. She gives {you} the horn spoon from Mossop's waistcoat, and he goes up to the house on a plank, as a salmon."
      ticks: [PEONY, SPOON]
      to: pages
    pages:
      text: "On the lawn, the two families' pages have been left together for five minutes. They are six years old, in satin. The Heron has the Stoat's head in the fountain, and is explaining about his great-grandfather. If it goes on much longer it will have to be added to the score."
      ways:
        - to: pages_drilled
          hope: "4 shillings"
          own:
            - {skill: [Athletics, Coordination, Drive, Handle Animal, Pilot, Resolve, Ride, Skulduggery, Stealth, Survival, Toughness, Tradecraft], text: "Carry one off under each arm, at a run."}
            - {skill: [Bargain, Charm, Disguise, Gamble, Guile, Interrogation, Intimidate, Leadership, Rumor, Warfare], text: "Appoint them both to guard the fountain, from you."}
            - {skill: [Alchemy, Awareness, Counterfeit, Eavesdrop, Education, Folklore, Heal, Incantation, Navigation, Scrutinize], text: "Show them a newt."}
        - to: pages_parted
          own:
            - {knack: strong, text: "Take one in each hand, until they run down."}
            - {knack: quick, text: "Change the Stoat for a cushion, between two duckings."}
            - {knack: steady, text: "Kneel between them, and be hit instead."}
            - {knack: glib, text: "Tell them about a third family, which is worse."}
            - {knack: sly, text: "Turn on the big jet, from behind the hedge."}
            - {knack: sharp, text: "Notice that both have the same loose tooth, and say so."}
            - {knack: uncanny, text: "Have the stone dolphin say “Boys.”"}
        - to: pages_dried
          own:
            - {carries: [Mantle, Warm Vest, Wilderness Cloak, Loose Robes, Military Attire], text: "Fish out the Stoat, and wrap him in it."}
        - {text: "Cough, and let a nursemaid see to it.", to: afternoon}
    pages_drilled:
      text: "It works for as long as you keep it up, which is until the nursemaids have finished their conversation. Each of them tips {you}, when the other is not looking."
      earns: 4
      costs: strain
      to: afternoon
    pages_parted:
      text: "You are soaked, and have been bitten by both houses. But they go off together to look for something to kill, and one runs back to give {you} a sugared almond, hardly sucked."
      gains: luck
      costs: strain
      to: afternoon
    pages_dried:
      text: "He is sick down it, and then tells {you} that he was winning. You carry him all round the house to find the right nursemaid, who tips {you} with her own smelling bottle."
      gains: [salts, salts]
      costs: strain
      to: afternoon
    afternoon:
      at: lawn
      text: "The Stoats have pitched silk tents on the lawn, with a ditch round them that is said to be for drainage. Herons and Stoats pace the grass in pairs, bowing, each with one arm out of sight. The house has ninety windows, with loopholes between them. The loopholes have been filled with flowers."
      echoes: {ALLY: "{ally} is here, on the strength of having once sold somebody a horse, and will hold a hatbox if asked."}
      ways:
        - {text: "Tackle the seating committee.", to: seating, once: true, hope: "a place card, and who dines when", worth: 2}
        - {text: "Apply to the butler.", to: butler, once: true, hope: "a footman's livery, and the household's habits", worth: 2}
        - {text: "Call on the head of the Stoats, who has their seal.", to: baron, once: true, hope: "a fresh sealed ribbon for the cover", worth: 2}
        - {text: "Pay your respects to the aunts.", to: aunts, once: true, hope: "fourteen stares, when you need them", worth: 2}
        - {text: "Comfort the cook.", to: cook, once: true, hope: "the kitchen's help, and what has been sent for", worth: 2}
        - {text: "Do something about the groom's speech.", to: groom, once: true, hope: "a delay at the toast", worth: 2}
        - {text: "Lie in a punt until dinner.", to: punt, risk: "whatever is not yet prepared", worth: -2}
    hour:
      at: lawn
      text: "The stable clock strikes. It was shot in the ninth year of the feud, and does it with a limp. All over the lawn, hands go into coats, and come slowly out again with watches."
      costs: hours
      to: afternoon
    punt:
      at: boathouse
      text: "You lie with the hatbox on your stomach, and watch the light move on the rafters. The swan comes and looks at {you} as if it had expected better."
      gains: luck
      to: dressing
    seating:
      at: lawn
      text: "Five uncles a side are moving name cards about a plan, with daggers. One chair at the high table has three cards on it, since the keepers may not all leave their covers at once. The Arbiter's has a soup stain, the Dowager's is marked with a fish, and Nurse's says “to cut up his meat”."
      tells: watch
      ways:
        - {text: "Cite an ancient precedent for yourself.", test: [Folklore, Education, Guile], difficulty: Routine, to: carded, fails_to: resented, hope: "a place card", worth: 1}
        - {text: "Write your own, in a better hand.", carries: Writing Kit, to: carded, hope: "a place card", worth: 1}
        - to: carded
          hope: "a place card"
          worth: 1
          own:
            - {social_class: Aristocrat, text: "Ask, coldly, where you have been put."}
            - {social_class: Burgher, text: "Mention that both houses owe your family money.", test: [Bargain, Guile], difficulty: Easy, fails_to: resented}
            - {social_class: Lowborn, text: "Offer to be the Deserving Poor, of whom they are one short.", test: [Charm, Rumor], difficulty: Easy, fails_to: resented}
    carded:
      at: lawn
      text:
        if dowager: "You are put below the falconer, and above a draught. An uncle asks whether the hassocks might be moved a yard, on account of the candle wax. He is told that somebody has been most particular about the hassocks, and has had the spot marked in chalk."
        if arbiter: "You are put below the falconer, and above a draught. That makes a hundred and one Stoats, which is a relief, as somebody has slipped in an extra Heron. The card is blank. It is next to a deaf old lady who lost her only son."
        if nurse: "You are put below the falconer, and above a draught. There is room, since two of the groom's bodyguards have been excused the jellies. They are to carry some washing down to the lake, and not to bump it."
      ticks: CARD
      tells: second
      to: hour
    resented:
      at: lawn
      text: "You mention, in passing, who should have gone in to dinner first fifty years ago. Ten daggers stop moving. It takes the rest of the hour to be forgotten, and one uncle writes something on his cuff."
      costs: alarm
      to: hour
    butler:
      at: porch
      text:
        if dowager: "{butler.full}, the butler, is vast and soundless, and short of footmen. “The Arbiter comes down for the soup,” he tells a row of applicants, “her Ladyship for the fish, and that nurse for the roast. Coals to the laundry and the Muniment Room only.” He holds out a full tureen, and indicates the steps."
        if arbiter: "{butler.full}, the butler, is vast and soundless, and short of footmen. “The Arbiter comes down for the soup,” he tells a row of applicants, “her Ladyship for the fish, and that nurse for the roast. Coals to her Ladyship and the laundry only.” He holds out a full tureen, and indicates the steps."
        if nurse: "{butler.full}, the butler, is vast and soundless, and short of footmen. “The Arbiter comes down for the soup,” he tells a row of applicants, “her Ladyship for the fish, and that nurse for the roast. Coals to the first two only.” He holds out a full tureen, and indicates the steps."
      tells: [watch, where]
      ways:
        - {text: "Carry it up the steps, and down.", test: [Coordination, Athletics], difficulty: Routine, to: engaged, fails_to: spilt, hope: "a livery", risk: "an enemy", worth: 1}
        - {text: "Observe, aloud, that he is holding his list upside down.", to: blackmail, hope: "a livery", risk: "an enemy"}
        - {text: "Buy the coat off an applicant.", pays: 8, to: engaged, hope: "a livery", worth: 1}
    engaged:
      at: porch
      text: "The coat is grey, with a heron on each button, and the last wearer has left a darn over the heart. As you do it up, a lady who was talking to {you} a minute ago hangs her shawl on your arm, and goes on with what she was saying about {you}."
      ticks: LIVERY
      to: vails
    vails:
      at: porch
      text: "Your first order comes from a Stoat great-uncle, who has had a glass. He has never had a Heron's coat at his mercy before. He puts five shillings on the step, and would like it to do something undignified, where the Herons can see."
      ways:
        - to: vails_earned
          hope: "5 shillings"
          own:
            - {ancestry: Human, text: "Be his footstool, as your family has been somebody's for centuries."}
            - {ancestry: Dwarf, text: "Black his boots with a dwarf's own plait."}
            - {ancestry: Elf, text: "Stand on one long elvish leg in the lily pond, and catch a fish."}
            - {ancestry: Gnome, text: "Pose by the rockery with a little rod."}
            - {ancestry: Halfling, text: "Go round the lawn under a dish cover, with only your halfling's feet showing."}
            - {ancestry: Ogre, text: "Let him knock {you} down with one finger, twice."}
        - {text: "Be wanted in the pantry.", to: hour}
    vails_earned:
      at: porch
      text: "He laughs until he has to be unbuttoned. Across the gravel an old Heron, who has worn that badge for fifty years, puts down his plate and goes to look at the lake. It has been added to the score, in pencil."
      earns: 5
      costs: shame
      to: hour
    spilt:
      at: porch
      text: "It is mock turtle, and he gets nearly all of it. He does not move, or wipe his face. A piece of the mock slides down his waistcoat, before eleven footmen whom he has ruled by awe. “That will be all,” he says, and you can tell that it will not."
      ticks: TUREEN
      costs: alarm
      to: hour
    blackmail:
      at: porch
      text: "He has not been able to read for two years, and has been going by the shoes. Somebody in the row titters. He fetches {you} a coat himself, and helps {you} into it, and you feel him learning the shape of your neck."
      ticks: [LIVERY, TUREEN]
      costs: shame
      to: hour
    baron:
      at: lawn
      text: "{lord.full} is eighty-two, under a rug, shuffling cards with one hand. Each cover is tied down with ribbon, under his seal and the bride's. “Sit down, Sergeant. Seen the sentries? A Heron and a Stoat at every door. Mine has one order, which is that he's not to agree with theirs. About anything. Cut.”"
      tells: contrary
      ways:
        - {text: "Play him for a yard of sealed ribbon.", test: [Gamble, Scrutinize, Charm], difficulty: Routine, to: ribbon, fails_to: rug, hope: "the ribbon, and his confidence", worth: 1}
        - {text: "Teach him a game that he cannot cheat at.", carries: Gaming Dice, to: ribbon, hope: "the ribbon, and his confidence", worth: 1}
        - {text: "Stake the one thing that you would hate to lose, and lose it.", keepsake: true, to: ribbon, hope: "the ribbon, and his confidence", worth: 1}
    ribbon:
      at: lawn
      text:
        if dowager: "He seals it without asking why, and the bride adds hers. “Played the Dowager every Thursday for thirty years, Sergeant. Go up by the ivy. Always kept that room like an oven. This week she's got the window wide, and not a stick in the grate, and wouldn't have me in.”"
        else: "He seals it without asking why, and the bride adds hers. “Played the Dowager every Thursday for thirty years, Sergeant. Go up in the log basket. Keeps that room like an oven. This week she'd got that cover on the fender, and her feet on it.”"
      ticks: RIBBON
      tells: where
      to: hour
    rug:
      at: lawn
      text: "You notice that he has five queens, and are tactless enough to let it show. “At last,” he says, and feels under the rug. It is only loaded with rice, for the wedding, but it is very loud and he is very close."
      costs: [knock, alarm]
      to: hour
    aunts:
      at: lawn
      text: "There are fourteen, from both houses, mostly widowed by one another's husbands. The senior is {aunt.full}. They are watching two sentries. The Heron has refused to let a wasp into a tent, and so the Stoat is holding the flap for it.\n“Men,” she says. “The Arbiter is to be inflicted on us with the soup, the Dowager with the fish, and the nurse with the roast. Tell us something that we do not know.”"
      tells: [contrary, watch]
      ways:
        - {text: "Tell them whose calves are sawdust.", test: [Rumor, Eavesdrop, Awareness], difficulty: Routine, helped_by: ORDER, to: fan, fails_to: indeed, hope: "their attendance", risk: "an enemy", worth: 1}
        - {text: "Tell them something out of your own line of work.", skill: [Heal, Survival, Warfare, Alchemy, Skulduggery, Incantation, Folklore, Navigation, Handle Animal, Tradecraft, Interrogation, Counterfeit], difficulty: Easy, to: fan, fails_to: indeed, hope: "their attendance", risk: "an enemy", worth: 1}
    fan:
      at: lawn
      text: "“Indeed,” says {aunt}, and it goes down the row like a lit fuse. She hands {you} her fan. “Drop that, and we shall come and look at somebody. We know that it was not a fishbone. We have been keeping it from the men.”"
      ticks: FAN
      to: hour
    indeed:
      at: lawn
      text: "It turns out to concern her late husband. Fourteen eyeglasses go up. You find that you have apologised, and are walking backwards, and have gone into the ditch that is for drainage. It has stakes in it."
      ticks: EYEGLASS
      costs: [strain, alarm]
      to: hour
    cook:
      at: kitchen
      text:
        if dowager: "{cook.full} is sitting on the kitchen floor. She told Mossop that it was the best thing she ever made. Over her head is the order slate, and at the bottom, with no name, “Goose grease, one pound, to the gallery.”\nNobody has eaten anything of hers all week without trying it on a dog. She looks at {you}, and at an eel pie."
        if arbiter: "{cook.full} is sitting on the kitchen floor. She told Mossop that it was the best thing she ever made. Over her head is the order slate, and at the bottom, with no name, “One more dinner, Heron side, by his mother.”\nNobody has eaten anything of hers all week without trying it on a dog. She looks at {you}, and at an eel pie."
        if nurse: "{cook.full} is sitting on the kitchen floor. She told Mossop that it was the best thing she ever made. Over her head is the order slate, and at the bottom, with no name, “Poppy syrup. Largest hamper, with holes, for the punt.”\nNobody has eaten anything of hers all week without trying it on a dog. She looks at {you}, and at an eel pie."
      tells: second
      ways:
        - {text: "Eat all of it, without looking.", test: [Resolve, Toughness], difficulty: Routine, to: ladle, fails_to: sniffed, hope: "the kitchen's help", worth: 1}
        - {text: "Eat it, and ask if there is another.", ancestry: [Ogre, Halfling, Dwarf], to: ladle, hope: "the kitchen's help", worth: 1}
    ladle:
      at: kitchen
      text:
        if dowager: "She rises like a loaf. Anything that you want dropped, delayed or sent up, you have only to say. “And if you find who's been at my ice, tell me. Three blocks, and little holes all through the sawdust, like a pastry wheel. Left foot only.”"
        if arbiter: "She rises like a loaf. Anything that you want dropped, delayed or sent up, you have only to say. “And if you find who's been at my ice, tell me. Three blocks, and they sneezed, and I've had to tell people that it's a mauve jelly.”"
        if nurse: "She rises like a loaf. Anything that you want dropped, delayed or sent up, you have only to say. “And if you find who's been at my ice, tell me. Three blocks gone, and a round hole melted in the fourth, where they put something down.”"
      ticks: LADLE
      tells: where
      to: hour
    sniffed:
      at: kitchen
      text: "You think of Mossop, and only sniff it, very slightly. She gives a cry that stops the spit. Nine maids close in, each with the heaviest pan that her station allows, and you leave by way of the scullery window."
      costs: [knock, alarm]
      to: hour
    groom:
      at: boathouse
      text:
        if nurse: "{groom} is pink, willing and all ears, and is saying his speech to a duck. It has ninety lines, and he has four. “I always pass my marchpane to the left,” he says. “But I've been practising, for her. I told Nurse at lunch. She dropped the iron, and then asked if I still fit in a hamper, and whether punts make me sick.”"
        else: "{groom} is pink, willing and all ears, and is saying his speech to a duck. It has ninety lines, and he has four. “I got out to practise by asking the Heron sentry first,” he says. “He said certainly not, so ours had to let me. Do you think that she likes me at all?”"
      tells: {if nurse: [second, where], else: contrary}
      ways:
        - {text: "Set all ninety lines to a marching song.", test: [Leadership, Charm, Warfare], difficulty: Routine, to: duck, fails_to: three_lines, risk: "a wasted hour", hope: "a speech that he can spin out", worth: 1}
        - {text: "Show him how it is done.", ability: [Silver Tongue, Meeting of the Minds], to: duck, hope: "a speech that he can spin out", worth: 1}
    duck:
      at: boathouse
      text: "By the end of the hour even the duck knows it. He can do it fast, slow, or with all the repeats, and says that he will keep going for as long as you scratch your ear. He thinks that he could probably do it in his sleep."
      ticks: DUCK
      to: hour
    three_lines:
      at: boathouse
      text: "By the end of the hour he has three. He thanks {you} warmly, and gives {you} the little bottle that he is meant to sniff when he feels a fool. He has been getting through rather a lot, and has others."
      gains: salts
      to: hour

    dressing:
      at: lawn
      text: "The dressing bell goes. The lawn empties, and you are alone with a hatbox as big as a drum. The Dowager's cover is in {south} and the Arbiter's in {muniment}, both upstairs. Nurse's is in {laundry}. There will be soup, fish and a roast, with time for one errand in each. But first there is getting in."
      ways:
        - {text: "Be announced at the porch.", needs: CARD, to: announced, hope: "no remarks", worth: 1}
        - {text: "Go in by the kitchen, with the footmen.", needs: LIVERY, to: counted, hope: "no remarks", worth: 1}
        - {text: "Let each house think that you belong to the other.", test: [Guile, Disguise], to: announced, fails_to: asked_about, hope: "no remarks", worth: 1}
        - {text: "Go down the ice chute.", to: chute, hope: "no remarks, and a look at the larder", worth: 1}
    announced:
      at: porch
      text: "There is a counter for swords, and a smaller one for second swords. Nobody asks about third swords. An usher wishes to look in the box, but he is a Heron, and the Stoat usher instantly says that there is no need. You are announced as a Mrs Pomfret."
      tells: contrary
      diverts: [{needs: ENEMY, to: recognised}]
      to: soup
    asked_about:
      at: porch
      text: "It works on each of them separately. Then they turn to congratulate one another on their relations, and you hear the silence begin behind {you}. A lanky cousin is told to keep an eye on the person with the box."
      costs: [alarm, alarm]
      ticks: COUSIN
      to: soup
    counted:
      at: kitchen
      text: "Four hearths, one ox, and forty people shouting “Behind you.” In the middle stands a cake in the form of a castle, with sugar defenders. You are counted, found to be one too many, and counted again until you are not. Somebody puts a sprig of parsley on the hatbox."
      diverts: [{needs: ENEMY, to: recognised}]
      to: soup
    recognised:
      text: "Somebody is looking at {you} through the crowd, over a glass. It is {enemy}, {enemy.was}, who turns out to be a connection of the Stoats by marriage. You watch the news go from ear to ear, and reach a lanky cousin with nothing else to do."
      costs: alarm
      ticks: COUSIN
      to: soup
    chute:
      at: larder
      text: "It is like being swallowed by a pike. You stick at the bend until enough has melted, with the hatbox over your head, and arrive the same colour as Mossop. Something inside the box has gone click."
      costs: strain
      ticks: TOE
      to: larder
    larder:
      at: larder
      text:
        if dowager: "Eleven jellies tremble on a marble shelf. The larger of the two salmon is Mossop. Somebody has been helping themselves to the ice, a block a day, and has left a row of tiny pricks in the sawdust, such as a pastry wheel might make. It follows the left foot only."
        if arbiter: "Eleven jellies tremble on a marble shelf. The larger of the two salmon is Mossop. Somebody has been helping themselves to the ice, a block a day, and it made them sneeze. The nearest jelly has a fine mauve bloom on it, like a plum."
        if nurse: "Eleven jellies tremble on a marble shelf. The larger of the two salmon is Mossop. Somebody has been helping themselves to the ice, a block a day. They set something down on the next block while they did it, and it has sunk a neat round well."
      tells: where
      ticks: SAWDUST
      ways:
        - {text: "Turn back the cloth, and look at Mossop.", test: [Scrutinize, Heal, Resolve], to: mossop_tells, fails_to: tongue, hope: "how he got past the sentries", worth: 1}
        - {text: "Ask Mossop, one knock for yes.", spell: Dearly Departed, to: mossop_tells, fails_to: tongue, hope: "how he got past the sentries", worth: 1}
        - {text: "Leave him in peace.", to: larder_door}
    mossop_tells:
      at: larder
      text:
        if dowager: "He is sorry to have made work. There is ivy down his collar, and rust on his insteps. Somewhere on the outside of this house there are rungs, and they end at the window that you want."
        if arbiter: "He is sorry to have made work. His palms are rope-burnt, and his knees are creased from a very small box. Somewhere in this house there is a hoist, and it ends in the room that you want."
        if nurse: "He is sorry to have made work. His coat is rucked to the armpits, and there is picture varnish under his nails. Behind some portrait there is a chute, and it ends in the room that you want."
      ticks: VARNISH
      to: larder_door
    tongue:
      at: larder
      text: "He settles, and sighs, and slowly puts out a black tongue. In the wet on the marble beside him you see, quite plainly, {omen}, as your Dooming had it. Then a drip falls, and it is only wet. You have backed into the jellies."
      echoes: {DOOM: "There is room on the slab for a third salmon. It has been wiped."}
      costs: fright
      to: larder_door
    larder_door:
      at: larder
      text: "You put the parsley back over his face, wait for a shout of “Behind you,” and go out behind it."
      diverts: [{needs: SOUP, to: cleared}]
      to: soup

    soup:
      at: hall
      text: "The soup is in. Herons sit on the left and Stoats on the right, and persons related to both are standing. At the far end two hassocks wait under an iron crown, a quarter of a ton of it, whose chain runs up to the gallery. Two hundred people are waiting for somebody else to start. Flowers hide the keepers' chair."
      ticks: SOUP
      ways:
        - {text: "Try the Dowager's room.", to: south, wrong_if: {if dowager: watch, else: [watch, where]}}
        - {text: "Try the Arbiter's room.", to: muniment, right_if: {if arbiter: where}, wrong_if: {if dowager or nurse: where}}
        - {text: "Try Nurse's laundry.", to: laundry, wrong_if: {if nurse: watch, else: [watch, where]}}
        - {text: "Look into {larder}.", unless: SAWDUST, to: larder, hope: "who has been keeping something cold", worth: 1}
        - {text: "Work up the table with a jug.", to: jug, hope: "six words with the bride", worth: 1}
    jug:
      at: hall
      text: "The Arbiter is in the keepers' chair, saying both graces. The bride answers without moving her lips. “Grandmother next. Then Nurse.” As you lean over with the jug, a milliner on the Stoat side cries out that she simply must see the hat."
      tells: watch
      ways:
        - {text: "Say that it is in mourning, and not receiving.", test: [Guile, Charm, Intimidate], helped_by: [CARD, LIVERY], to: table_talk, fails_to: daring, hope: "to stay and listen", worth: 1}
        - {text: "Strike her dumb.", spell: Hush, to: table_talk, fails_to: daring, hope: "to stay and listen", worth: 1}
    table_talk:
      at: hall
      text:
        if dowager: "You stand still with the jug, and become furniture. The regatta is not mentioned, at length. A footman is trying to get goose grease out of his cuff: he was sent up to do a winch that has not been turned in years. Somebody tips {you}."
        if arbiter: "You stand still with the jug, and become furniture. The regatta is not mentioned, at length. A deaf old lady is asking why a place has been laid beside her, and with her poor dead boy's own mug. Somebody tips {you}."
        if nurse: "You stand still with the jug, and become furniture. The regatta is not mentioned, at length. Two bodyguards are wondering why washing should have to go down to the lake at the jellies, and weigh twelve stone. Somebody tips {you}."
      tells: second
      earns: 2
      to: cleared
    daring:
      at: hall
      text: "She has the lid up an inch before you can stop her. She thinks that a whole bird is very daring, and tells everyone. A lanky cousin is asked to find out who your milliner is."
      costs: alarm
      ticks: COUSIN
      to: cleared
    cleared:
      at: hall
      text: "A gong sounds. Sixty footmen take one pace forward, and two hundred plates go out, each watched to the door by the person opposite."
      diverts:
        - {needs: ROAST, to: speeches}
        - {needs: FISH, to: compliments}
      to: fish
    fish:
      at: hall
      text: "The fish is in, and everyone is being very careful of the bones. Overhead the band has started, too loudly for a cry to be heard. Through the windows you can see the Stoats' grooms, quietly saddling horses."
      ticks: FISH
      ways:
        - {text: "Try the Dowager's room.", unless: WHIST, to: south, right_if: {if dowager: where}, wrong_if: {if arbiter or nurse: where}}
        - {text: "Try the Arbiter's room.", unless: SCALES, to: muniment, right_if: {if arbiter: where}, wrong_if: {if dowager or nurse: [watch, where]}}
        - {text: "Try Nurse's laundry.", unless: STARCH, to: laundry, wrong_if: {if nurse: watch, else: [watch, where]}}
        - {text: "Stroll along {gallery}.", to: gallery, hope: "a look at the doors, and the winch", worth: 1}
        - {text: "Get up and propose a health.", to: health, hope: "less Alarm"}
    gallery:
      at: gallery
      text:
        if dowager: "Dead Herons line the wall, with the wounds painted in. Something crunches: wasps, in a drift along the bottom of the Dowager's door. The winch that holds up the iron crown is shining with grease, and has no pin in it. The Stoats' present has been left up here, a live boar in a white ribbon, nine days in its crate. It has smelt almonds."
        if arbiter: "Dead Herons line the wall, with the wounds painted in. Something crunches: wasps, in a drift along the bottom of the Arbiter's door. The winch that holds up the iron crown is rusted solid. The Stoats' present has been left up here, a live boar in a white ribbon, nine days in its crate. It has smelt almonds."
        if nurse: "Dead Herons line the wall, with the wounds painted in. Something crunches: wasps, under a portrait that breathes out a draught of starch. The winch that holds up the iron crown is rusted solid. The Stoats' present has been left up here, a live boar in a white ribbon, nine days in its crate. It has smelt almonds."
      tells: {if dowager: [where, second], else: where}
      ways:
        - {text: "Give it the water from the flowers, before it screams.", test: [Handle Animal, Survival, Resolve], to: watered, fails_to: boar, hope: "a friend with tusks", worth: 1}
        - {text: "Walk on, and let it scream.", to: screamed}
    watered:
      at: gallery
      text: "It drinks four vases, and leans on the slats to be scratched. Nobody has thought of it as anything but a present. You ease two pegs half out, so that it can leave when it has a reason, and it watches where you go."
      ticks: BRISTLE
      to: cleared
    screamed:
      at: gallery
      text: "It holds one note for as long as it takes {you} to reach the stairs. Below, two hundred faces turn up, and see a person with a hatbox, tiptoeing."
      costs: alarm
      to: cleared
    boar:
      at: gallery
      text: "You lean on the wrong slat. The front of the crate comes down like a drawbridge, and the band, with great presence of mind, plays louder."
      fight:
        foe: Mastiff
        name: the wedding present
        moves: {commits: "It comes down the carpet with its ribbon streaming.", fights: "It hooks at the hatbox.", falters: "It skids on the polish."}
        habit: lured
        tell: "Once it is charging, it looks at nothing above the knee."
        ground: {text: "Pull a dead Colonel down over its head", test: [Athletics, Coordination]}
        slow: alarm
        won: boxed
        fled: screamed
        lost: left_lying
    boxed:
      at: gallery
      text: "It backs into its crate, and pulls the straw over itself. The second bassoon, who has had a bet on {you}, passes his flask across without missing more notes than usual."
      gains: draught
      to: cleared
    left_lying:
      text: "You come round in a passage, where somebody has tidied {you} against the wall. The hatbox is on your chest, and rattles. People have been stepping over {you} for some time, and discussing it."
      costs: alarm
      ticks: TOE
      to: cleared
    health:
      at: hall
      text: "The Dowager is in the keepers' chair, being seen. You rap on a glass, and it is like cocking it. All that you need is something that both houses dislike."
      ways:
        - {text: "Give them “Confusion to the band.”", test: [Leadership, Charm, Rumor], helped_by: CARD, to: drunk, fails_to: mill_fire, hope: "goodwill", worth: 1}
        - {text: "Send the best brandy round instead.", pays: 6, to: drunk, hope: "goodwill", worth: 1}
    drunk:
      at: hall
      text: "It is the first thing that they have drunk together in fifty years. A Heron widow and a Stoat widower find that they both hate the bassoon. The lanky young man by the door has three glasses, and slides gently under the sideboard."
      gains: [alarm, alarm]
      unticks: COUSIN
      to: cleared
    mill_fire:
      at: hall
      text: "You say that you hope the evening will go with a blaze. You had forgotten about the mill. Under the table there is a sound like a drawer of cutlery being slowly opened."
      costs: alarm
      to: cleared
    compliments:
      at: kitchen
      text:
        if dowager: "Somebody has heard who was with Mossop at the end. As the ox goes up, a young man hits {you} with a glove, and bows {you} out to the yard. He has had an unsigned note, repeating what you said about his sister. He has no sister, but feels that this makes it worse."
        if arbiter: "Somebody has heard who was with Mossop at the end. As the ox goes up, a footman who does not fit his livery backs {you} into the yard with a covered dish. “With somebody's compliments,” he says. He lifts the cover, and takes a hatchet out of the parsley."
        if nurse: "Somebody has heard who was with Mossop at the end. As the ox goes up, a great deal of Stoat uniform crowds {you} out to the yard, with its hair wetted flat. “You're overexcited,” it explains, “and you're to have a lie-down in the coal hole.” It has a washing bat."
      fight:
        foe: {if dowager: Road Agent, if arbiter: Press Ganger, if nurse: Hill Reiver}
        name: {if dowager: the young gentleman, if arbiter: the extra footman, if nurse: the trooper}
        moves:
          if dowager: {commits: "He calls out the name of the thrust, and then makes it.", fights: "He beats time with his front foot.", falters: "He stops to see who is watching."}
          if arbiter: {commits: "He drops the dish, and uses both hands.", fights: "He serves from the left.", falters: "A seam goes in his livery."}
          if nurse: {commits: "He winds up as if for a carpet.", fights: "He tries to get a blanket over your head.", falters: "He finds a smut on his cuff."}
        habit: {if dowager: drilled, if arbiter: gathers, if nurse: sags}
        tell:
          if dowager: "He has three figures, and dances them in order."
          if arbiter: "He is a footman for a moment longer, and then he is not."
          if nurse: "He was told that there would be no trouble."
        ground: {text: "Work the pump over his wedding clothes", test: [Athletics, Coordination]}
        talk: {text: "Threaten to count to three", test: Intimidate, difficulty: Challenging, to: his_orders}
        helped_by: [ALLY, BRISTLE]
        slow: alarm
        won: his_orders
        fled: through_cake
        lost: coal_hole
    his_orders:
      at: kitchen
      text:
        if dowager: "He sits down in a tub, delighted, and shows {you} the note. It is in capitals. There is a postscript, advising him as a friend to stand well back from the hassocks, and not to wear anything that shows dust."
        if arbiter: "He sits down in a tub. He is only from a bank, he says, protecting an investment. It has been a long day: he has already had to bring a stout party in by water, and keep him in brandy, and hear all about his old mother."
        if nurse: "He sits down in a tub, and says that he will tell. “And now who's to take the other end of the hamper?” he says. “It's all those cellar steps, and it's not to be woken.”"
      tells: second
      to: roast
    through_cake:
      at: kitchen
      text: "Nobody may run at a wedding. You go back through the kitchen at the fastest walk of your life, under the ox and round the cake. You mind the cake. The butler, stepping back to avoid {you}, does not, and sits for a moment in the keep."
      costs: alarm
      ticks: TUREEN
      to: roast
    coal_hole:
      at: kitchen
      text: "You are put down the coal hole, and the hatbox is dropped in after {you}. A maid lets {you} out when she comes for a scuttleful. You go back in to dinner leaving a trail."
      costs: alarm
      ticks: TOE
      to: roast
    roast:
      at: hall
      text: "The roast is in, and two hundred people have been given sharp knives. It has gone rather quiet. The Herons' gamekeepers are locking the park gates, and an uncle is sorting the notes for his speech. After this there will be no more moving about."
      ticks: ROAST
      ways:
        - {text: "Try the Dowager's room.", unless: WHIST, to: south, right_if: {if dowager: where}, wrong_if: {if arbiter or nurse: where}}
        - {text: "Try the Arbiter's room.", unless: SCALES, to: muniment, right_if: {if arbiter: where}, wrong_if: {if dowager or nurse: where}}
        - {text: "Try Nurse's laundry.", unless: STARCH, to: laundry, right_if: {if nurse: where}, wrong_if: {if dowager or arbiter: where}}
        - {text: "Go down to {cellar}.", to: cellar, hope: "what else is planned, and why", worth: 1}
        - {text: "Have the housekeeper see to you, and talk.", costs: alarm, to: still_room, hope: "rest and healing"}
    still_room:
      at: kitchen
      text: "She has been sewing up Herons for thirty years, and does a nice small stitch. You have ten minutes in her chair, with your feet on the cat. She will not breathe a word, she says, and goes out to tell the others so."
      gains: [rest, mend]
      to: cleared
    cellar:
      at: cellar
      text:
        if dowager: "The family keeps its wine and its dead at the same temperature. The first tomb has a wreath fifty years old, and still fresh: MAY I LAST AS LONG AS THIS QUARREL. The other lids are ajar. Inside, somebody is doing up his buttons, and somebody else is asking which stairs are for the gallery."
        if arbiter: "The family keeps its wine and its dead at the same temperature. The nineteenth tomb rings hollow. Forty long crates marked HAMS are coffins, bought on credit, for resale. One has air holes, and is empty but for a bottle. Wet footprints go up towards the hall."
        if nurse: "The family keeps its wine and its dead at the same temperature. Five posies lie here, each with a Stoat boy's name. The hinges of the water gate have been buttered, and a punt is knocking at the steps. It has a pillow, a hot brick and a woollen rabbit."
      tells: second
      ways:
        - {text: "Borrow the cellarman's mallet, from beside the butler's elbow.", test: [Stealth, Skulduggery], helped_by: LIVERY, to: mallet, fails_to: bottles, hope: "an edge in the next fight", worth: 1}
        - {text: "Slip back up while he is counting bottles.", test: [Stealth, Coordination], difficulty: Easy, helped_by: LIVERY, to: cleared, fails_to: bottles, hope: "no remarks"}
    mallet:
      at: cellar
      text: "The butler has reached four hundred and six. The mallet is meant for bungs, and has a lead core and a pleasant, understanding sort of grip. It goes up your sleeve as far as the head. On the step you find a tasting spoon, with an M on it, that must have slid off the plank."
      ticks: [MALLET, SPOON]
      to: cleared
    bottles:
      at: cellar
      text: "Your heel finds the bottom bottle of the year of the regatta. The rest follow, for some time. The butler stands up to his shins in claret, having lost count, and looks at a point just above your hat."
      costs: alarm
      ticks: TUREEN
      to: cleared

    south:
      at: gallery
      text: "The Dowager's door has a Heron and a Stoat before it, facing each other. Over their halberds you can see three very old ladies playing whist round a silver cover. A maid has brought one cup of tea, and everybody is waiting to see who will drink it."
      ticks: WHIST
      to: {if dowager: sentries, else: south_brick}
    south_brick:
      only: [arbiter, nurse]
      at: south
      text: "You get in behind the tea, and have to drink it. The fire is roaring, and the cover is so hot that it ticks. You rap it with a knuckle, and it says brick. Three old ladies watch {you} do so. One of them is an aunt, and will be telling the senior aunt."
      costs: [alarm, alarm]
      ticks: EYEGLASS
      to: cleared
    muniment:
      at: gallery
      text: "The Arbiter's door has a Heron and a Stoat before it, facing each other. Beyond them a line is painted down the floor. A silver cover sits in one pan of a great balance, with a bell on the beam, and a clerk sits watching the needle."
      ticks: SCALES
      to: {if arbiter: sentries, else: muniment_brick}
    muniment_brick:
      only: [dowager, nurse]
      at: muniment
      text: "You get in as one of the bereaved, and give your name on nine forms. The stove is red hot, and the weights come to exactly one brick. A stout man looks out of the cupboard, says that he has been dead for twenty years and you have not seen him, and shuts it again."
      costs: [alarm, alarm]
      to: cleared
    laundry:
      at: kitchen
      text: "The laundry door has a Heron and a Stoat before it, facing each other. Inside are nine frightened maids, and a mangle as big as a gate. Twelve feet up, on the drying rack, where little fingers cannot get at it, is a silver cover."
      ticks: STARCH
      to: {if nurse: sentries, else: laundry_brick}
    laundry_brick:
      only: [dowager, arbiter]
      at: laundry
      text: "You get in by having something badly stained. The coppers are boiling, and the cover hangs in the full steam: marchpane would be running out of it by now. Backing away, you upset a basket, and the Stoats' christening spoons go everywhere, with the crests half filed off. All nine maids scream."
      costs: [alarm, alarm]
      to: cleared
    sentries:
      text: "A thread of cold air comes out between the sentries, and it smells of almonds. They have been staring at each other for three days. Neither looks round, but both halberds have come down across the door."
      ways:
        - {text: "Give them both your most winning smile, and a reason.", to: names_taken, wrong_if: contrary}
        - {text: "Tell the Heron that his mother keeps ferrets, and demand to go in.", to: forbidden, right_if: contrary}
        - {text: "Tell the Heron that you are a friend of the bride.", to: allowed, wrong_if: contrary}
        - {text: "Go away, and come by Mossop's road.", needs: VARNISH, to: mossops_road, hope: "no sentries at all", worth: 2}
    names_taken:
      text: "Neither will answer first. You stand there smiling until it hurts, and in the end they send for a Heron sergeant and a Stoat sergeant, who take your name in two books and pass {you} in, each to spite the other."
      costs: alarm
      to: inside
    forbidden:
      text: "“Over my dead body,” says the Heron. A look of peace comes over the Stoat. He lifts his halberd, and the other's with it, and hopes that you will stay as long as you like."
      to: inside
    allowed:
      text: "“Pass, friend,” says the Heron, and the Stoat hits {you} in the stomach with the butt of his halberd. They are still discussing it, in carrying voices, when you crawl in between their feet."
      costs: [knock, alarm]
      to: inside
    mossops_road:
      text: "It is just as he left it. There are tooth marks here and there, where he could not resist. You arrive without a sound, behind some furniture, with the hatbox on your head."
      gains: luck
      to: inside
    inside:
      reveals: true
      at: &kept {if dowager: south, if arbiter: muniment, if nurse: laundry}
      text:
        if dowager: "The grate is cold, and the whist table is playing in mittens. The cover is in the exact middle, beaded with damp, with the tricks stacked round it. The three ladies have two hundred and forty years between them, and have never missed a revoke. A pug is looking at your hatbox."
        if arbiter: "The stove is out, the clerk is in mittens, and the pan drips. If it gains or loses an ounce, the bell will ring. The clerk dips his pen without looking down. “The office is open to the bereaved,” he says. “Whom have you lost?”"
        if nurse: "The coppers are cold, and the cover is wrapped in a wet flannel. The rack hangs from one rope, over a pulley that screams. The maids have been told to call out if anybody touches it. Only the mangle is louder than the pulley."
      diverts:
        - if dowager: {needs: FISH, unless: ROAST, to: watchers}
          if arbiter: {unless: FISH, to: watchers}
          if nurse: {needs: ROAST, to: watchers}
      to: at_home
    at_home:
      at: *kept
      text:
        if dowager: "A spur clinks. The Dowager is not at dinner. She is in the window seat, with a yard of peel hanging from her knife. “You are the person who carried the feet,” she says. “How tiring for you. Was there something?” She coughs, and two sentries' shadows turn under the door."
        if arbiter: "A biscuit snaps. The Arbiter is not at dinner. He has pulled up a chair beside the balance, to see fair play. “I believe that you were with the late taster,” he says. “Did he say anything? To either side?” His hand is quite near the bell."
        if nurse: "An iron comes down. Nurse is not at dinner. She is directly under the rack, airing a vest, and her eyes are red. “Little people who go where they're not asked,” she says, “get what Mr Mossop got. Have you washed?”"
      costs: alarm
      ways:
        - {text: "Drop the aunts' fan.", needs: FAN, to: looked_at, hope: "the keeper out of the room", worth: 2}
        - {text: "Say that the keeper is wanted downstairs, by a lawyer.", test: [Guile, Charm, Intimidate], difficulty: Challenging, helped_by: LIVERY, to: watchers, fails_to: shown_out, hope: "the keeper out of the room", risk: "this chance at the Dove", worth: 1}
    looked_at:
      at: *kept
      text: "They arrive in single file, and arrange themselves. Nothing is said. After about a minute the keeper remembers something that needs doing in another part of the house, and the aunts follow, at the same distance, looking."
      to: watchers
    watchers:
      at: *kept
      text:
        if dowager: "The Dowager's chair is empty, and the ladies want a fourth. You need them to look at something else for a count of twenty."
        if arbiter: "The Arbiter's chair is empty, but the clerk has not blinked since you came in. You need a finger on the beam, and his eyes elsewhere for a count of twenty."
        if nurse: "Nurse's rocking chair is empty, and the maids are more afraid of it than of {you}. You need the rack down, and nobody calling out, for a count of twenty."
      ways:
        - {text: "Have the cook send up a very tall cake.", needs: LADLE, to: unseen, hope: "time to look about", worth: 2}
        - {text: "Start dusting, and cease to exist.", needs: LIVERY, test: [Coordination, Stealth, Disguise], difficulty: Easy, to: unseen, fails_to: noticed, hope: "time to look about", worth: 2}
        - text: {if dowager: "Cut in, and play a hand to remember.", if arbiter: "Lodge a claim for a dog.", if nurse: "Set the mangle roaring."}
          test: {if dowager: [Gamble, Charm], if arbiter: [Guile, Bargain], if nurse: [Toughness, Athletics]}
          helped_by: [CARD, FAN]
          to: unseen
          fails_to: noticed
          hope: "time to look about"
          worth: 2
        - {text: "Raise a breeze, and put out the candles.", spell: Gust of Wind, to: unseen, fails_to: noticed, hope: "time to look about", worth: 2}
        - to: unseen
          hope: "time to look about"
          worth: 2
          own:
            - {archetype: [Academic, Socialite], text: "Begin on an anecdote, and watch their eyes glaze.", test: [Education, Charm, Folklore], difficulty: Routine, fails_to: noticed}
            - {archetype: [Commoner, Ranger], text: "Say that you have come about the rat, and point.", test: [Survival, Awareness, Tradecraft], difficulty: Routine, fails_to: noticed}
            - {archetype: [Knave, Warrior], text: "Announce a fire drill.", test: [Guile, Intimidate, Leadership], difficulty: Routine, fails_to: noticed}
    noticed:
      at: *kept
      text: "You get your count of twenty, but only by knocking over a screen, and somebody has gone to ask whether you are meant to be here. It will have to be done now, with wet hands."
      costs: alarm
      to: seals
    unseen:
      at: *kept
      text:
        if dowager: "Not an eye is on {you}. You have time to flex your fingers, and to notice that the pug is lying on a workbox, and which way the lid opens."
        if arbiter: "Not an eye is on {you}. You have time to flex your fingers, and to notice that the key of the deed box is lying on the blotter."
        if nurse: "Not an eye is on {you}. You have time to flex your fingers, and to notice a basket under the table, and how its double bow is tied."
      ticks: THIMBLE
      to: seals
    seals:
      at: *kept
      text: "The cover is tied down with a yard of ribbon, under a heron and a stoat in red wax. Both seals have been off once already, with a warm knife, and are brittle. Ten uncles will inspect them at the toast."
      ways:
        - {text: "Cut it, and tie on your own.", needs: RIBBON, to: swapped, hope: "the Dove", worth: 2}
        - {text: "Warm the seals off.", test: [Skulduggery, Counterfeit, Tradecraft, Coordination], helped_by: THIMBLE, to: swapped, fails_to: cracked, risk: "a broken seal", hope: "the Dove", worth: 2}
        - {text: "Work the ribbon over the rim, by a knack of your own.", skill: [Athletics, Heal, Survival, Alchemy, Scrutinize, Pilot, Gamble, Stealth, Awareness, Resolve, Toughness], helped_by: THIMBLE, difficulty: Routine, to: swapped, fails_to: cracked, risk: "a broken seal", hope: "the Dove", worth: 2}
    cracked:
      at: *kept
      text: "The stoat's head comes off, with a click that you feel in your teeth. The ribbon is still tight. You could stick the head back with spit and leave, or break the rest and let the uncles think what they like."
      ways:
        - {text: "Break them, and tie it up anyhow.", costs: [alarm, alarm], to: swapped, hope: "the Dove", worth: 2}
        - {text: "Mend it, and trust to a last chance at the toast.", to: shown_out, risk: "the Dove", worth: -1}
    shown_out:
      text: "You are outside again, with the door shut behind {you} and the same Dove that you came with. The other will not be alone now until it is carried into the hall. There will be a moment then, of about the length of a sneeze."
      to: cleared
    swapped:
      at: *kept
      text: "It is as big as a goose, and one tail feather short. The tail has been painted with something brown, twice, very carefully. Out it comes, and in goes its sister, and down goes the cover. You are holding a hatbox that would kill everyone on one side of the table.\nThat saves the couple. It proves nothing, and the keeper's own things are within reach."
      ticks: SWAPPED
      prompt: "What is the best thing that you have ever done, that nobody must know about?"
      ways:
        - {text: "Go through them.", test: [Scrutinize, Awareness, Skulduggery], difficulty: Challenging, helped_by: [THIMBLE, THING], to: paper, fails_to: rummaged, hope: "proof, and justice for Mossop", worth: 2}
        - {text: "Break open whatever is shut.", needs: CHAOS, costs: alarm, to: paper, hope: "proof", worth: 2}
        - {text: "Leave while you are ahead.", to: leaving, risk: "the poisoner going free", worth: -1}
    rummaged:
      at: *kept
      text: "You find a great deal of string. There is one more place to look, and it is locked, and there are steps in the passage. It would open to a poker, but not quietly."
      costs: alarm
      ways:
        - {text: "Use the poker.", costs: [alarm, alarm], to: paper, hope: "proof", worth: 1}
        - {text: "Go without it.", to: leaving}
    paper:
      at: *kept
      text:
        if dowager: "Under the silks is a phial of brown gum, wrapped in a physician's letter. “It is in both lungs, Madam, and I cannot give you above a month. I beg you not to excite yourself with vows.” It is fifty years old. Underneath she has ticked off six hundred months, and written, “Should like to see the pears.”"
        if arbiter: "On a heap of bankers' letters is a bill, dated tomorrow. “To arbitrating the death of the groom, by sweetmeat: one tenth. To forty further deaths, as they arise: pledged to the bank. To storage of one apology (Heron) and one ditto (Stoat), not forwarded: no charge.”"
        if nurse: "You find five locks of hair, a gummy pastry brush, and a list. “Flowers for my five. Do the tail twice over. He will pass it to Her, he has been nicely taught. Black gloves for Mr Mossop. I thought he only did hot dishes. Do not think about that now.”"
      ticks: LETTER
      to: leaving
    leaving:
      text: "The only safe end for it is the kitchen oven, since the lake has swans in it and the midden has the poor. On the way, the smallest bridesmaid falls into step with {you}. She has smelt marchpane. When you next look down, her arm is under the lid to the elbow."
      diverts: [{needs: COUSIN, to: cousin}]
      ways:
        - {text: "Swing her up on your shoulders, out of reach, and go out by the leads.", to: leads, hope: "another fire, away from the aunts", risk: "a fall", worth: 1}
        - {text: "Get it out of her fist, gently.", test: [Charm, Awareness, Coordination], to: oven, fails_to: howl, hope: "quiet", worth: 1}
        - {text: "Buy it back.", pays: 3, to: oven, hope: "quiet", worth: 1}
    cousin:
      text: "You have just got it out of her fist when the lanky cousin steps from behind a curtain. He has been following {you} since the soup, and has never been any use to the family before. “I say,” he says. “I say, that's the...” He has a third sword."
      fight:
        foe: Road Agent
        name: the lanky cousin
        danger: easy
        moves: {commits: "He lunges, and there is a great deal of him to unfold.", fights: "He prods, saying “I say.”", falters: "He draws breath to shout, and hiccups."}
        habit: overreaches
        tell: "Once unfolded, he takes some time to put away."
        ground: {text: "Wind him up in the curtain", test: [Athletics, Coordination]}
        slow: alarm
        won: oven
        lost: howl
    howl:
      text: "The smallest bridesmaid opens her mouth until it is most of her, and howls that the person has got a birdie. The senior aunt is her grandmother, and wants to know who made her cry. You reach the oven a yard ahead of the enquiry."
      costs: alarm
      ticks: EYEGLASS
      to: cleared
    oven:
      at: kitchen
      text: "It goes in behind the ox. The wings sink, the neck bows, and it burns with a small green flame. A fly that was passing over the stove drops into the gravy. You take that out too."
      gains: grace
      to: cleared
    leads:
      text: "You post her through the nursery window, with nothing in her fist. Up here are forty chimneys, and the widest must be the kitchen's. It is at the far end of a ridge, past a Stoat gamekeeper who has been put there to watch a Heron gamekeeper. Nearer, on the flat, the fireworks are laid out for the evening, with a slow match burning in a tub."
      ways:
        - {text: "Walk the ridge, behind both their backs.", test: [Coordination, Stealth, Athletics], to: down_the_flue, fails_to: slates, hope: "a quiet end for it", worth: 1}
        - {text: "Tell each gamekeeper that the other has moved.", test: [Guile, Rumor, Warfare], to: down_the_flue, fails_to: slates, hope: "a quiet end for it", worth: 1}
        - {text: "Tie it to the largest rocket.", to: rocket, hope: "an end of it, for certain"}
    down_the_flue:
      text: "It just fits. There is a long, soft rattle, and then the smoke turns green. A jackdaw that was sitting in it leans slowly over, and you catch him, and send him after it. From up here you can see both families' graveyards, and the room that has been left in them."
      gains: grace
      to: cleared
    slates:
      text: "Both gamekeepers turn round. You throw the Dove at the chimney, and it goes in, and you go the other way, with about a dozen slates. The orangery breaks your fall. Each gamekeeper reports that it was the other."
      costs: knock
      to: cleared
    rocket:
      text: "It flies better than you would expect. At the top it spreads its wings, and becomes a small green sun, and there is nothing left to come down. Two hundred people go to the windows. The steward would like to know who authorised it."
      costs: alarm
      gains: luck
      to: cleared

    called:
      at: hall
      text: "It has been one thing too many. Somewhere a chair goes over, and then you hear the cloakroom being emptied. “Let us get it over,” shouts an uncle, and for once both sides agree. Two ushers find {you}, take {you} behind a door, and go through your pockets with their boots. They keep every scrap of paper. They are too well trained to open a hatbox."
      costs: knock
      unticks: LETTER
      to: jellies
    speeches:
      at: hall
      text: "An uncle begins at the first funeral. Nobody may sit down or leave while he is speaking, and you stand against the wall through all sixty-two. Beside {you} is a small woman with a clean collar over her arm. She has walked over with it. She asks if you know where she can find Mr Mossop."
      ways:
        - {text: "Take her into the passage, and tell her.", to: widow, hope: "a clear conscience", worth: 1}
        - {text: "Say that he is lying down.", to: jellies}
    widow:
      at: hall
      text: "She asks what it was, and you tell her. She asks whether he said what it was like. “A little bitter,” she repeats, and nods, as at a thing properly done. She gives {you} the collar, because somebody had better have it."
      ticks: COLLAR
      gains: grace
      to: jellies
    jellies:
      reveals: true
      at: hall
      text: "The jellies come in, shuddering, and the company gets to its feet. In five minutes the covers will be carried up the hall. Across all those heads the bride catches your eye, and hers is wide. Somebody who has had since two o'clock to think will not have trusted everything to one bird. You have time to reach one place."
      ways:
        - {text: "Go down to the water gate.", to: {if nurse: in_time, else: wrong_stairs}, right_if: {if nurse: second}, wrong_if: {if dowager or arbiter: second}}
        - {text: "Go up to the gallery.", to: {if dowager: in_time, if nurse: wrong_stairs, else: wrong_end}, right_if: {if dowager: second}, wrong_if: {if arbiter or nurse: second}}
        - {text: "Go to the old ladies, on the Heron side.", to: {if arbiter: in_time, else: wrong_end}, right_if: {if arbiter: second}, wrong_if: {if dowager or nurse: second}}
    wrong_stairs:
      text: "There is nobody there but a footman and a maid, who ask if you would mind. You stand getting your breath. Then, from quite the other end of the house, you hear something begin."
      costs: strain
      to: behind
    wrong_end:
      text: "All is in perfect order. A Colonel's widow takes your arm, and starts on the regatta. Over her head you see two servants look the same way at once, and drop a jelly."
      costs: strain
      to: behind
    behind:
      text: "Between {you} and it are two hundred people, all standing, and a sugar swan. The heralds are wetting their lips."
      ways:
        - {text: "Scratch your ear, and let the groom's song hold them.", needs: DUCK, to: surprise, hope: "to be in time", worth: 2}
        - {text: "Go under the table, all sixty feet.", test: [Athletics, Coordination], difficulty: Challenging, helped_by: [FAN, ALLY], to: surprise, fails_to: too_late, hope: "to be in time", risk: "the peace", worth: 1}
    in_time:
      text: "You are there first, with time to put down the hatbox, turn back your cuffs and choose where to stand. For a moment you think that you have been a fool."
      ticks: CUFFS
      to: surprise
    surprise:
      at: {if dowager: gallery, if arbiter: hall, if nurse: cellar}
      text:
        if dowager: "The family dead have come to dinner. They file up from the cellar in their burial clothes, and each house takes them for the other's country relations. The Dowager swore to last as long as the quarrel, and something means to hold her to it. Her late husband, in one spur, has his hand out for the catch of the winch. The hassocks are directly below."
        if arbiter: "A stout, tearful man is coming along behind the chairs, looking for his mother. He is the nineteenth dead Heron, and he got better. If she turns round, the score is not level and the peace is void. The Arbiter has opened the register. You steer the deceased behind a tapestry, where a gentleman in black, from the Arbiter's bank, is waiting to steer him out again."
        if nurse: "The groom was called out to have his hair brushed, and took his spoonful like a good boy. Now a hamper is coming down the cellar steps, with one pink ear sticking through the wicker, drowsily humming. Nurse has laid out five of her boys, and means to take the sixth home. “Put that person in the lake,” she tells the bodyguard."
      fight:
        foe: {if dowager: Drowned Sailor, if arbiter: Road Agent, if nurse: Hill Reiver}
        name: {if dowager: the first dead Heron, if arbiter: the gentleman in black, if nurse: the bodyguard}
        danger: hard
        moves:
          if dowager: {commits: "He swings his own coffin plate.", fights: "He rakes backwards with the spur.", falters: "Somebody below laughs kindly, and he sags."}
          if arbiter: {commits: "He forecloses, with a swordstick.", fights: "He jabs through the tapestry.", falters: "The deceased tries to embrace him."}
          if nurse: {commits: "He charges with the punt pole.", fights: "He crowds towards the wet steps.", falters: "He is told to stand up straight."}
        habit: {if dowager: rages, if arbiter: flinches, if nurse: rushes}
        tell:
          if dowager: "It was losing that killed him, and he has not got over it."
          if arbiter: "He feels every scratch as a loss."
          if nurse: "He means to have it over before Nurse looks round."
        ground:
          if dowager: {text: "Put the bassoon through his ribs", test: [Athletics, Coordination]}
          if arbiter: {text: "Bring the tapestry down on him", test: [Athletics, Coordination]}
          if nurse: {text: "Start a hogshead down the steps", test: [Athletics, Coordination]}
        helped_by: [CUFFS, MALLET]
        won: stopped
        lost: floored
    floored:
      text: "The floor is cold against your cheek, and one of your legs is somebody else's. He has stepped over {you}. His ankle is just going past your hand."
      costs: strain
      ways:
        - {text: "Take hold, and keep hold, whatever he does.", test: [Toughness, Resolve], helped_by: [PEONY, BRISTLE], to: held_on, fails_to: kicked, hope: "the peace", worth: 2}
        - {text: "Lie still.", to: too_late, risk: "the peace", worth: -2}
    held_on:
      text: "He does a number of things, mostly with the other foot. Then he tries to walk with {you} attached, and goes down a flight of steps, and you go too. Only one of the pair gets up, and after some thought it turns out to be {you}."
      costs: hurt
      to: stopped
    kicked:
      text: "You get the boot, and then the boot gets {you}. He takes his time about it, like a man scraping something off."
      costs: knock
      to: too_late
    too_late:
      at: hall
      text:
        if dowager: "The Dowager's dead husband has reached the winch. The bride hears the chain, and breaks the first rule, taking the groom with her by one ear. A quarter of a ton of iron goes through the hassocks, and the covers, and the floor. It is agreed that they rose before the toast."
        if arbiter: "“Mother,” says a stout man, whose funeral half the room attended. She turns round. It would melt a stone, and the Arbiter lets it run for a full minute before he observes that the score is now thirty-one to thirty, and closes the register."
        if nurse: "Far out on the lake, Nurse is punting away with a hamper. The swan upsets her, but not in time. The groom is ruled absent, the peace lapses, and the third rule is read. The bride draws the whole Dove towards her, and asks for a spoon."
      diverts: [{only: [nurse], unless: SWAPPED, to: war}]
      to: monthly
    stopped:
      at: hall
      text:
        if dowager: "You wedge the winch with a music stand. The dead look over the rail at their grandchildren, and take off their hats. By the time that you are downstairs the covers have been carried in, and two bricks are being applauded."
        if arbiter: "You sit the deceased in a window seat, where he can see the back of his mother's head, and he is content. The covers have been carried in, and two bricks are being applauded."
        if nurse: "You dress the groom like a doll, and walk him to his hassock, where the bride holds him up by the belt. The covers have been carried in, and two bricks are being applauded."
      diverts: [{needs: SWAPPED, to: toast}]
      to: last_chance
    last_chance:
      at: hall
      text: "The third cover is on the high table, with the seals off and the wrong Dove under it. The cloth goes down to the floor, and so do you, with the hatbox. You can see the bride's knees. She has told the groom that she is feeling greedy, and may eat both ends."
      ways:
        - {text: "Have the kitchen drop the cake.", needs: LADLE, test: [Skulduggery, Coordination], difficulty: Easy, to: toast, fails_to: eaten, hope: "two lives", worth: 2}
        - {text: "Reach up, and change it while they all close their eyes for grace.", test: [Skulduggery, Coordination, Stealth], helped_by: [DUCK, FAN], to: toast, fails_to: eaten, hope: "two lives", worth: 2}
        - {text: "Stand up, and eat the tail yourself.", to: went_first, hope: "two lives, but not the peace"}
    eaten:
      at: hall
      text: "Your hand comes up on the wrong side of an uncle, who puts his glass in it. You hear the cover lifted, and a sigh from the company. Then you hear the bride say “Mine, I think,” and a small, determined crunch."
      costs: fright
      ways:
        - {text: "Take her hand under the cloth, and draw the poison.", spell: [Expel Poison, Purification], to: toast_drunk, fails_to: war, hope: "her life", risk: "her life", worth: 2}
        - {text: "Get the mustard down her, in front of everybody.", test: [Heal, Alchemy, Resolve], helped_by: SPOON, to: monthly, fails_to: war, hope: "her life", risk: "her life", worth: 2}
    went_first:
      at: hall
      text: "It is the best thing that you have ever tasted. He was right, though. You have time to say that you could not resist it, and to be called a number of things, and then the aunts have {you} head down over a tureen, with the mustard."
      costs: [hurt, hurt]
      to: monthly
    toast:
      at: hall
      text: "Up goes the cover. The Dove sits there in the candlelight, with its olive branch, looking as if butter would not melt. She eats the head, and he the tail. Five uncles a side look in their mouths. Then everybody waits for a quarter of an hour, and one person in the room waits harder than the rest."
      echoes: {TOE: "It has only one foot, and a list to the left. This is thought to be symbolic."}
      to: toast_drunk
    toast_drunk:
      at: hall
      text: "Nothing happens. It goes on happening. Somebody lifts a glass, and then there is a noise that the house has never heard, as two hundred people let go of what they were holding under the table.\n“It is now after the toast,” says the bride, “and I may accuse whom I like. Have you anything for me?”"
      prompt: "Whom have you never forgiven, and what is the score?"
      ways:
        - {text: "Hand her the paper.", needs: LETTER, to: cake, hope: "justice for Mossop", worth: 2}
        - {text: "Say that it was a fishbone.", to: fishbone, worth: -1}

    cake:
      text:
        if dowager: "She reads it, and looks round. The Dowager is sitting very straight, with an apple half peeled, and has been dead since the glasses went up. The old head of the Stoats lays down the hand that he had dealt her, and says that she would have won. Mossop is taken off the ice and given the first tomb. Every year, wherever you are, there comes a cake."
        if arbiter: "She has the Arbiter's bill read out, and two hundred people discover what it is to hate the same man. He goes to the assize in one of his own coffins, the one with air holes. An old lady in black takes to lunching at a certain inn. Mossop is buried with the family. Every year, wherever you are, there comes a cake."
        if nurse: "She asks Nurse for the five names, and reads them out, and then five of her own. Both sides of the hall are too wet to fight. Nurse is shut up for life in a dry, warm tower, where the groom visits on Sundays, and brings his own food. Mossop is buried with the family. Every year, wherever you are, there comes a cake."
      echoes:
        PEONY: "Mossop's widow opens a pie shop with the death money, and always takes the first bite herself."
        COLLAR: "You see to it that he is wearing the clean collar."
        BRISTLE: "The boar is never found."
      ending: triumph
    fishbone:
      text:
        if dowager: "The peace holds. The Dowager dies in the night, and is given a window in her memory, as the architect of it. Mossop has a board that says CARELESS. You are paid in knives, and asked never to mention the best thing that you ever did."
        if arbiter: "The peace holds, and the Arbiter is voted a pension for it. He is now advising two families in the next county, who had been getting on well. Mossop has a board that says CARELESS. You are paid in knives."
        if nurse: "The peace holds. Nurse stays on, to look after the children when they come, and the bride has taken to boiling her own eggs. Mossop has a board that says CARELESS. You are paid in knives."
      echoes: {COLLAR: "His widow knows better. She goes up on Sundays, and turns the board to the wall."}
      ending: bitter
    monthly:
      text: "The toast is not drunk. But both of them are alive, and the aunts get between the tables, and nobody quite likes to begin. The Stoats strike their tents that night, and take the groom with them. The truce is renewed by the month, with insults. On Thursdays a punt crosses to {boathouse}, with somebody in it whose ears show against the moon."
      echoes: {DUCK: "He can be heard from the house, singing all ninety lines."}
      ending: bitter
    war:
      text: "The bride finishes every crumb, and lasts until the carriages. She thanks {you} for coming. By midnight the tents are burning, and you are pushing kitchen maids up the ice chute, one after another, until there are no more. You hear the score afterwards, at an inn. It is forty-four to forty."
      echoes: {PEONY: "You still have the peony. It has kept better than you would have liked."}
      ending: ruin
    death:
      text: "It is given out as a fishbone. Both houses enquire anxiously whose you were, and are relieved to learn that the score is not affected. You go down to the larder on a plank, and are laid beside Mossop, who has gone first. Somebody has run out of parsley, and uses a peony."
      ending: death
