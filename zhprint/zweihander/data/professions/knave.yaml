# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Beggar:
  trait: Beggar's Bowl
  skills: [Awareness, Disguise, Eavesdrop, Folklore, Guile, Intimidate, Rumor, Simple Melee, Skulduggery, Stealth]
  bonuses: [agility, agility, brawn, fellowship, fellowship, perception, perception]
  talents: [Forked Tongue, Streetwise, Supernatural Paranoia]
  key_skills: [Guile, Intimidate, Eavesdrop, Awareness]
  role: "the lookout nobody sees"
  advice: "Sit down outside any door worth watching, and if pity fails, make a scene until they pay you to leave. In a fight, cringe, plead and trip whoever steps over you."
  iconic_trappings:
    - "a wooden bowl with a false bottom, so that it always looks like a bad day"
    - "a tin of paste-on sores, good for clearing a path through any crowd"
  openings:
    - "Sit on another beggar's corner and you get another beggar's alms. Yours were a gold piece and a whisper that the duke dies at the fair, and you have spent the gold."
    - "A passing holy man cured your best limp, and with the crowd watching you had to go along with it. Your living is gone, and the temple is sending examiners."
    - "Playing blind on the courthouse steps paid well until a murder was done in front of you. The killer was stooping to put a coin in your bowl when you flinched."
Burglar:
  trait: Nimble Fingers
  skills: [Athletics, Awareness, Bargain, Counterfeit, Folklore, Guile, Rumor, Simple Ranged, Skulduggery, Stealth]
  bonuses: [agility, agility, brawn, fellowship, fellowship, intelligence, perception]
  talents: [Holdout, Housebreaker, Larceny]
  key_skills: [Skulduggery, Stealth, Athletics, Awareness]
  role: "the party's way in"
  advice: "Go ahead of the others, try the upstairs window and treat any lock as a minute's delay. A fight means the plan has failed, so get somewhere high or open a way out for everyone."
  iconic_trappings:
    - "a copy of the key to the assize strongroom, cut from a print in a piece of cheese"
    - "a pot of treacle and some brown paper, for taking out a pane without a sound"
  openings:
    - "Three locks, a greased wall and a mastiff, and nothing in the strongbox except a note. It gave a time, a place and some criticism of your footwork."
    - "You spent a night under a judge's bed with his spoons, and saw what he kneels to when he is alone. It saw you too. It has not told him yet."
    - "The easiest job you ever did was one small idol from an open attic, and you have not slept since. Twice you have tried to put it back, but they have bought locks."
Charlatan:
  trait: Confidence Trick
  skills: [Counterfeit, Disguise, Eavesdrop, Gamble, Guile, Intimidate, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, perception, perception, willpower, willpower]
  talents: [Doppelganger, Forked Tongue, Holdout]
  key_skills: [Guile, Disguise, Counterfeit, Scrutinize]
  role: "the liar on your side"
  advice: "Arrive as somebody important, give your friends parts to play and tell the big lie to the whole room. When it turns ugly, shout that the watch is here and use the moment they look."
  iconic_trappings:
    - "a splendid diploma from a university that you keep meaning to found"
    - "a glass ruby that has been your dear mother's last possession fourteen times"
  openings:
    - "You posed as the lost heir, and the family wept and took you in without one question. You have since learned what happens to the heir at midwinter."
    - "Seven violent people each own half of a worthless mine, and have your handsome deeds to prove it. It was perfectly safe until some fool struck silver."
    - "Your talks with the dead were done with a thread and a loose floorboard. At the last sitting the thread broke, the knocking went on, and it has followed you home."
Footpad:
  trait: Sneak Attack
  skills: [Athletics, Eavesdrop, Folklore, Guile, Intimidate, Resolve, Rumor, Simple Melee, Stealth, Toughness]
  bonuses: [agility, brawn, brawn, combat, combat, fellowship, perception]
  talents: [Beatdown, Cheap Shot, Kidney Shot]
  key_skills: [Stealth, Intimidate, Athletics, Eavesdrop]
  role: "the first blow in the dark"
  advice: "Follow people, learn their way home and have a quiet word where the street narrows. Start the fight yourself, from hiding and with friends, and leave if it begins to look fair."
  iconic_trappings:
    - "a lamplighter's snuffer, with which you arrange your place of work"
    - "a locket you have never fenced, because its owner begged you to deliver it"
  openings:
    - "You know half the town by the backs of their heads. The last one turned out to run every gang on the waterfront, and you are still wearing his rings."
    - "The purse you took in Candle Alley held a ransom, with a note saying where and when. Nobody else is coming for whoever it was meant to buy."
    - "One tap behind the ear and they wake up poorer: you took pride in that. The clockmaker has yet to wake, and you are working two alleys to pay for his nurse."
Gambler:
  trait: Luck of the Draw
  drawback: When the Dealin's Done
  skills: [Bargain, Counterfeit, Folklore, Gamble, Guile, Resolve, Rumor, Scrutinize, Simple Melee, Skulduggery]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Holdout, Incredible Numeration, Meeting of the Minds]
  key_skills: [Gamble, Guile, Scrutinize, Skulduggery]
  role: "the taker of long odds"
  advice: "Turn every negotiation into a wager and watch faces for the bluff. When blood is at stake, hang back and save your Fortune for the one mad stunt that has to work."
  iconic_trappings:
    - "a pair of perfectly honest dice, kept for when somebody asks to check"
    - "a marker for two hundred crowns, signed by someone who has since become a judge"
  openings:
    - "Out of coin and holding four queens, you let a quiet stranger name the stake. He wrote it down, folded it, laid out four kings and said there was no hurry."
    - "You won a manor on a single throw and wondered why the loser kissed you. It is mostly under water, and comes with a feud in which it is your turn to be killed."
    - "Somebody has bet heavily that you will be dead by the first snow. Insulted by the odds, you staked everything on the other side, and he has begun hiring."
Graverobber:
  trait: I Sell the Dead
  skills: [Athletics, Awareness, Bargain, Folklore, Guile, Resolve, Rumor, Simple Melee, Skulduggery, Stealth]
  bonuses: [agility, agility, brawn, fellowship, fellowship, perception, willpower]
  talents: [Gallows Humor, Larceny, Long-winded]
  key_skills: [Resolve, Stealth, Athletics, Bargain]
  role: "the one at ease with the dead"
  advice: "Ask who died lately and where they were put, and offer to go and check. When something unnatural gets up, step forward while the others are screaming and buy them time."
  iconic_trappings:
    - "a shuttered lantern left behind by a sexton who took you for a ghost"
    - "a little coffin bell, which you unhooked because the ringing put you off"
  openings:
    - "The anatomists pay by freshness, and your last delivery was so fresh that she sat up. She would like your help in finding out who buried her."
    - "Six coffins running, you have dug down and found them already emptied from below. It is ruining your trade, and the tunnels all slope towards the town."
    - "The doctor used to take whatever you dug up. His latest order gives names, and you passed two of them in the market this morning, looking well."
Guttersnipe:
  trait: Artful Dodger
  skills: [Counterfeit, Disguise, Eavesdrop, Folklore, Guile, Rumor, Simple Ranged, Skulduggery, Stealth, Survival]
  bonuses: [agility, agility, fellowship, fellowship, intelligence, perception, perception]
  talents: [Handspring, Sprint, Streetwise]
  key_skills: [Stealth, Skulduggery, Guile, Eavesdrop]
  role: "the party's shadow"
  advice: "Ask what there is to hide behind, then tail the suspect and see what is in their pockets. Vanish as soon as a fight begins, and make mischief from somewhere they cannot follow."
  iconic_trappings:
    - "a bag of marbles, won fairly, that has ended three pursuits on the stairs"
    - "a fish hook on black thread, which has fed you through many a kitchen window"
  openings:
    - "Nine of you slept under the fish market until a kind lady began offering baths and good positions. You were hiding that day. Her cook is wearing your friend's coat."
    - "A penny to run a parcel through the back streets, and no peeking: you have lived on such errands. This time the house blew up, and people remember who knocked."
    - "You have slept in every alley in town, so you know there was never one behind the dyeworks. It looked dry, and the rest of your gang went in on Tuesday."
Highwayman:
  trait: Stand and Deliver!
  skills: [Awareness, Charm, Disguise, Eavesdrop, Education, Martial Ranged, Ride, Rumor, Simple Melee, Simple Ranged]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Saddle-born, Silver Tongue, Take 'em Down]
  key_skills: [Charm, Ride, Awareness, Disguise]
  role: "the party's gallant menace"
  advice: "Make an entrance, and deliver every threat as if it were a compliment. Choose the spot, call for surrender before anyone is hurt and keep talking, since your charm can turn a blade."
  iconic_trappings:
    - "a black silk mask cut from the gown of a judge who was still wearing it"
    - "a printed copy of your own gallows speech, on sale somewhat early"
  openings:
    - "The ballad about you is ruining business. Coaches dawdle across the heath in hope, carrying nothing, and verse six gives fair directions to where you sleep."
    - "All four passengers were smiling when you rode off with their purses. They were found dead a mile on, and whoever did it left one of your calling cards on each."
    - "A stranger was hanged for your work on the turnpike, claimed every coach and made a lovely speech. You could retire in safety if you did not need to know why."
Prostitute:
  trait: The Full Monty
  tags: [sexual]
  skills: [Bargain, Charm, Coordination, Eavesdrop, Folklore, Gamble, Martial Melee, Rumor, Scrutinize, Simple Melee]
  bonuses: [agility, agility, fellowship, fellowship, intelligence, perception, perception]
  talents: [Ambidexterity, Holdout, Larceny]
  key_skills: [Charm, Scrutinize, Bargain, Eavesdrop]
  role: "the one everybody confides in"
  advice: "Work out what each person wants to hear, say it and name your price before you help. If the mood turns, talk one enemy into hesitating and stay close enough to make it count."
  iconic_trappings:
    - "a signet ring left as surety by a caller who dares not report it missing"
    - {text: "a little book of clients and their tastes, with a ribbon marking the judges", tags: [sexual]}
  openings:
    - "Half the council has wept on your shoulder at an hourly rate. Since you mentioned that you might write your memoirs, your lodgings have burned down twice."
    - "When you had saved enough to buy yourself out of the house with the red lamp, its keeper smiled and fetched a second ledger. You left by the window with both books."
    - {text: "The ambassador died in your bed, happy, hours before he was to sign the peace. Both sides take you for an assassin, and one has offered you more work.", tags: [sexual]}
Smuggler:
  trait: Häns Shot First
  skills: [Awareness, Bargain, Counterfeit, Disguise, Drive, Pilot, Rumor, Simple Melee, Simple Ranged, Stealth]
  bonuses: [agility, agility, fellowship, fellowship, intelligence, perception, perception]
  talents: [Larceny, Light Sleeper, Streetwise]
  key_skills: [Stealth, Bargain, Pilot, Counterfeit]
  role: "the one who gets it past guards"
  advice: "Find out who guards each gate and what they cost, and offer to carry whatever must not be found. You move before anyone else in a fight, so drop the leader or clear the way out."
  iconic_trappings:
    - "a hollow prayer book that has crossed the border more often than any pilgrim"
    - "a stamp for customs seals, which an officer mislaid at a fair price"
  openings:
    - "Forty casks went over the side when the revenue cutter showed a light. Their owner says you may repay him in coin or by the pound, and has had you weighed."
    - "Salt, lace, banned books: you never asked what was in a crate until one asked you for water. You left the lid loose, and the buyer still expects delivery."
    - "Just when you had the border properly bribed, they sent an honest captain. He has picked a disused barn for his headquarters, and all you own is under the floor."
Vagabond:
  trait: Aimless Drifter
  skills: [Athletics, Bargain, Disguise, Folklore, Navigation, Rumor, Simple Ranged, Stealth, Survival, Toughness]
  bonuses: [agility, agility, brawn, fellowship, intelligence, perception, willpower]
  talents: [Azimuth, Rural Sensibility, Worldly]
  key_skills: [Folklore, Navigation, Survival, Rumor]
  role: "the one who has been here before"
  advice: "Say you have passed this way once, then ask the GM about the short cut, the dry barn and the local grudge. In a scrap, keep moving and lead them over the worst ground you can find."
  iconic_trappings:
    - "a blanket patched with a scrap from every parish that has thrown you out"
    - "an undated pauper's pass, good for one night in any town if you are gone by dawn"
  openings:
    - "You can read every mark that tramps chalk on a gatepost: kind cook, bad dog, dry straw. The newest means run, and it is on every gate for thirty miles."
    - "One night in a hayloft and away by dawn, the same as anywhere. Nobody else in that village woke up, and the story is travelling a little faster than you can walk."
    - "Whichever way you wander, autumn brings you to the same crossroads. First there was a post, then a crossbeam, then a rope. The leaves are turning."
Vigilante:
  trait: Mortality Work
  drawback: Alter Ego
  skills: [Awareness, Coordination, Disguise, Intimidate, Martial Melee, Resolve, Rumor, Simple Melee, Simple Ranged, Stealth]
  bonuses: [agility, agility, brawn, combat, combat, perception, willpower]
  talents: [Indifference, Knifework, Strangler's Union]
  key_skills: [Intimidate, Stealth, Disguise, Awareness]
  role: "the settler of scores"
  advice: "Be forgettable by day, learn who has got away with what and call on them with your face covered. Strike from the dark at the cruellest foe, hard enough that the fight goes out of the rest."
  iconic_trappings:
    - "a hood cut from the sack in which the court sent home your friend's belongings"
    - "a page torn from the court roll, listing everyone who paid for their acquittal"
  openings:
    - "The court let five men go, so you made a mask and a list. Four are crossed off. The fifth has opened a soup kitchen and appears to mean it."
    - "Someone has copied your mask and is breaking arms over short weight and loud singing. They leave you little notes, hoping that you are proud."
    - "Your neighbours think you a harmless soul who bruises easily. They have formed a committee to catch the masked terror of the rooftops, and chosen you as the bait."
