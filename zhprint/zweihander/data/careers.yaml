# How each profession sits in a longer life. All of it is the project's own.
# A veteran's story is one profession's `left` and then the next one's `became`, so each line must
# read well beside any other. An expert that needs two ranks in a skill gets one of them from the
# chart that leads to it, and the other from an earlier career.
Adherent:
  leads_to: [Revered Mother, Augur, Druid, Truthsayer, Drowned One, Iron Abbot, White Wolf, Plague Doktor]
  left:
    - "Your order put you out for giving the poor its alms, then its candlesticks, then the lead off its roof."
    - "Years of turning the other cheek for your god ended one market day, when you ran out of cheeks."
  became:
    - "Nursed through a fever by people who asked for nothing, you became an adherent of their god to find the catch."
    - "A vow made in a sinking boat was overheard, and the temple held you to a life of good works."
Anchorite:
  leads_to: [Badlander, Plague Doktor, Pilgrim, Doomsayer, Adherent, Old Believer, Inquisitor]
  left:
    - "So many came to admire your holy solitude that somebody opened a pie stall, and you climbed out by night."
    - "The wall of your anchorite's cell fell down in a frost, and you took it as an answer."
  became:
    - "Having heard enough from everybody, you had yourself walled into a shrine with a slot for bread."
    - "You sheltered from rain in a dead hermit's cave, and the villagers, noticing no difference, went on leaving food."
Antiquarian:
  leads_to: [Explorer, Scholar, Dungeoneer, Graverobber, Diabolist, Charlatan, Merchant Lord]
  left:
    - "The ancient urn that made your name as an antiquarian was recognised, in public, by its potter."
    - "Your collection of antiquities was reclaimed in a single night by its original owners, who left mud on the stairs."
  became:
    - "A coin in your change bore a king nobody had heard of, and antiquities had you from that hour."
    - "Paid a debt in old pots, you studied them in order to sell, and ended an antiquarian who could not bear to."
Apothecary:
  leads_to: [Badlander, Old Believer, Guildmaster, Hedgewise, Astrologer, Charlatan, Barber Surgeon]
  left:
    - "Your apothecary's shop went up one night in a green flame that was admired three parishes away."
    - "When the coroner noticed how many of the town's heirs had bought physic from you, you shut the shop."
  became:
    - "Being poisoned gave you an interest in the subject, and in time an apothecary's counter."
    - "An apothecary hired you to try the mixtures, and as the only one to last, you inherited the shop."
Astrologer:
  leads_to: [Soothsayer, Hierophant, Hermetic, Illusionist, Funerary Mage, Elementalist, Shaman, Explorer]
  left:
    - "You cast the duke a horoscope promising forty more years, and he was dead before the invoice."
    - "A whole winter of cloud forced you to make the horoscopes up, and your pride never survived their being better."
  became:
    - "Lying in a ditch one clear night, you noticed that the stars had seen it coming, and took up astrology."
    - "An astrologer going blind hired you to describe the sky, and could not help explaining it."
Diabolist:
  leads_to: [Warlock, Necromancer, Pyromancer, Illusionist, Hermetic, Funerary Mage, Hierophant, Scholar]
  left:
    - "Your landlady mopped up the chalk circle while it was occupied, and you gave up devils along with the lodgings."
    - "The small devils you called up began sending their apologies, and you understood that something larger had reserved you."
  became:
    - "You read aloud from a book bought for its binding, and something under the floor corrected your accent and offered lessons."
    - "When prayer got no reply you tried the other direction, with chalk and candles, and were answered by return."
Engineer:
  leads_to: [Dungeoneer, Badlander, Guildmaster, Artisan, Burglar, Sellsword, Veteran]
  left:
    - "The siege engine you designed threw its stone a record height, and perfectly straight up."
    - "Your dam held beautifully, but the river went round, by way of the town that had paid for it."
  became:
    - "You said loudly that a bridge would fall, and when it did they made you engineer of the next."
    - "Shut in a besieged town, you built a pump out of organ pipes and were an engineer ever after."
Informer:
  leads_to: [Assassin, Provocateur, Racketeer, Investigator, Scribe, Merchant Lord]
  left:
    - "By spring you had informed on the whole street, and there was nobody left to earn from."
    - "A thrifty clerk pinned up the list of paid informers, so that they could check their wages, and yours came first."
  became:
    - "The watch offered you a flogging or a shilling a name, and you turned out to know a great many people."
    - "You mentioned a neighbour to a constable, only in passing, and found an informer's wage under your door every Friday after."
Investigator:
  leads_to: [Inquisitor, Scholar, Executioner, Vigilante, Bounty Hunter, Reeve, Informer]
  left:
    - "Your last case led, clue by clue, to the man who paid your wages, and he closed it."
    - "You gathered the suspects to name the murderer, learned too late that it was all of them, and never took another case."
  became:
    - "Accused of a murder, you solved it from the cell, and the magistrate kept you on to investigate the rest."
    - "When a friend's death was put down to falling on a knife six times, you set up as an investigator."
Monk:
  leads_to: [Scholar, Explorer, Rune Thane, Preacher, Adherent, Anchorite, Inquisitor, Guildmaster]
  left:
    - "You broke the cloister's silence to mention that the roof was on fire, and were expelled for it."
    - "The crown dissolved your monastery, and gave each of you a shilling and directions to the road."
  became:
    - "You claimed sanctuary in a monastery, and as the men outside would not leave, eventually took vows."
    - "The cloister offered two meals a day and no conversation, and you took the habit for the second."
Preacher:
  leads_to: [Godsworn, Iron Abbot, White Wolf, Truthsayer, Revered Mother, Grey Guilder, Bloodmonger, Demagogue]
  left:
    - "You preached against adultery with examples, and lost the pulpit before you had finished the front pew."
    - "Your congregation took a sermon on forsaking all things to heart, and began with you."
  became:
    - "You stood on a cart to complain about something, and a god got into it, and you were a preacher by dusk."
    - "Lightning killed the people on either side of you, and you went about preaching on why."
Scribe:
  leads_to: [Scholar, Rune Thane, Guildmaster, Charlatan, Astrologer, Diabolist, Envoy]
  left:
    - "You left one 'not' out of a treaty you were copying, and your desk was cleared before the war began."
    - "A printing press opened across the street, and did your year's copying on its first morning."
  became:
    - "A winter laid up with a broken leg and a pen left you with a hand good enough to hire out."
    - "The chancery needed a scribe who would not understand the letters, and you gave a convincing interview."
Artisan:
  leads_to: [Guildmaster, Rune Thane, Engineer, Cheapjack, Burglar, Laborer, Merchant Lord]
  left:
    - "Everything from your workshop lasted a lifetime, so that in the end you ran out of customers."
    - "The guild found you working by candlelight, against the rules, and broke your bench in the street."
  became:
    - "You mended a stranger's wheel so well that a queue formed, and a workshop grew up round you."
    - "Wanting to make one thing that would stay made, you bound yourself to a joiner and learned the craft."
Barber Surgeon:
  leads_to: [Plague Doktor, Duelist, Apothecary, Graverobber, Investigator, Jailer, Camp Follower]
  left:
    - "You sneezed while shaving an alderman, and took down your striped pole the same afternoon."
    - "A patient who came in for a haircut woke without a leg, and the Company of Barbers asked for its basin back."
  became:
    - "You were holding a leg for the barber surgeon when he fainted, so you finished the job and kept the practice."
    - "Having pulled your own tooth with some style, you bought a razor and a basin and took on the public."
Boatman:
  leads_to: [Duelist, Dungeoneer, Smuggler, Buccaneer, Cultist, Merchant Lord, Pilgrim]
  left:
    - "They built a bridge beside your ferry, and invited you to the opening."
    - "Your barge went over the weir without you, carrying all you owned and a bishop."
  became:
    - "A ferryman asked you to hold the pole a moment, jumped ashore and ran, and the crossing was yours."
    - "You won a leaking barge at cards, and learned the river by hitting each part of it in turn."
Camp Follower:
  leads_to: [Plague Doktor, Badlander, Rune Thane, Sellsword, Bonepicker, Barber Surgeon, Merchant Lord]
  left:
    - "Peace broke out, and the army you had cooked and scrubbed for went home owing you for all of it."
    - "The regiment you followed stole away one night to surprise the enemy, and left you with nine hundred wet shirts and no trade."
  became:
    - "An army ate everything for thirty miles, so you followed the food, with a kettle and a washboard."
    - "You trailed after a regiment to collect a small debt, and somehow ended up doing its cooking."
Cheapjack:
  leads_to: [Barrister, Merchant Lord, Charlatan, Smuggler, Guildmaster, Gambler, Raconteur]
  left:
    - "Misreading a signpost, you brought your pedlar's cart to the same village twice, and left without it."
    - "Your whole stock of everlasting pans was left out in a shower, and dissolved."
  became:
    - "Cheated into buying four hundred bad needles, you took to the fairs to pass the misfortune on."
    - "A pedlar died in the next bed at an inn, and you left early with the pack and the patter."
Coachman:
  leads_to: [Highwayman, Badlander, Outrider, Dragoon, Smuggler, Animal Tamer, Bounty Hunter]
  left:
    - "You brought the mail coach in dead on time, but without the back half, and never drove for the line again."
    - "Held up nine times in a season, always at the same oak, you were asked to hand in your whip."
  became:
    - "The driver was shot off the box beside you, and the coach line, seeing you arrive early, gave you the route."
    - "Needing to leave a great many places quickly, you got a seat on a coachman's box and were paid for it."
Doomsayer:
  leads_to: [Demagogue, Preacher, Cultist, Badlander, Plague Doktor, Executioner, Inquisitor]
  left:
    - "The day you had named for the end of the world was the loveliest in memory, and you burned your placard."
    - "You cried doom on a town for years, and when it came you felt too awkward to go on."
  became:
    - "A bad eel showed you the last day of the world in detail, and you took to the streets with a bell."
    - "You added up everything you had seen so far, and began telling market crowds that the end was near."
Jailer:
  leads_to: [Executioner, Chattel Slaver, Inquisitor, Plague Doktor, Watchman, Bounty Hunter, Bailiff]
  left:
    - "An amnesty emptied your cells, and with everyone you had locked up loose in town, you did not stay."
    - "One morning your count of the prisoners came to none, and the gaol saw no reason to keep you either."
  became:
    - "Locked up over a misunderstanding, you made yourself so useful about the gaol that they gave you the keys."
    - "The gaol wanted a turnkey who slept soundly through noise, and you needed somewhere with thick walls."
Laborer:
  leads_to: [Pledged Guard, Dungeoneer, Pugilist, Artisan, Anarchist, Boatman, Footpad]
  left:
    - "After years of digging a canal, you learned that it was to be filled in, and put down the shovel."
    - "You asked the foreman when the hod carriers would be paid, and no site in the county would have you."
  became:
    - "With nothing left to sell but your back, you stood in the hiring square and were handed a shovel."
    - "You stopped to watch some people dig a hole, and the foreman, miscounting, put you on the wages."
Peasant:
  leads_to: [Militiaman, Badlander, Pledged Guard, Anarchist, Vagabond, Hedgewise, Gamekeeper]
  left:
    - "The lord worked out that sheep ate less than you did, and your strip of barley went under grass."
    - "Two armies chose your turnip field for their battle, and nothing you cared to eat came up afterwards."
  became:
    - "Sick of people, you took three stony acres and a sow, and learned what the landlord's share was."
    - "You slept a year and a day in the wrong barn, and found that in law you came with the land."
Rat Catcher:
  leads_to: [Dungeoneer, Badlander, Trapper, Burglar, Animal Tamer, Assassin, Slayer]
  left:
    - "The parish, which paid you by the tail, found the shed where you bred the rats, and ended the arrangement."
    - "Far down the sewers you came upon a trap, nicely made, baited with a pie, and gave up ratting."
  became:
    - "A small, vicious dog attached itself to you, and you went into rat catching as its junior partner."
    - "The rats in your lodgings ate your last pair of boots, and what began as revenge became a trade."
Servant:
  leads_to: [Valet, Informer, Burglar, Courtier, Assassin, Coachman, Prostitute]
  left:
    - "A spoon went missing, and you were turned out of service the day before it was found in the jam."
    - "After years of answering bells, you let one ring, to see what would happen, and kept walking."
  became:
    - "You knocked at a kitchen door to ask the way, and were handed a coal scuttle and told you were late."
    - "Needing to go unnoticed for a time, you went into service, where nobody looked at you for years."
Beggar:
  leads_to: [Informer, Crime Boss, Assassin, Doomsayer, Charlatan, Pilgrim, Guttersnipe]
  left:
    - "The city swept up its beggars for a royal visit, and the cart put you down two provinces away."
    - "Your begging days ended when you ran after a coin on your withered leg, in front of all your regulars."
  became:
    - "You sat down on the temple steps with your hat off, ruined, and the first penny dropped in it made you a beggar."
    - "A lawsuit left you one wooden bowl, and you found a corner to beg on where it did rather well."
Burglar:
  leads_to: [Dungeoneer, Assassin, Crime Boss, Barrister, Smuggler, Antiquarian, Vigilante]
  left:
    - "You spent two days stuck in a chimney with the family silver, and lost your taste for burglary."
    - "The last house you burgled held nothing but your own belongings, neatly arranged, and you never climbed another drainpipe."
  became:
    - "Your first burglary was only to take back what was yours, but it seemed wasteful to stop there."
    - "Locked out one night, you got in so easily that you tried next door, and so on up the hill."
Charlatan:
  leads_to: [Inquisitor, Cultist, Courtier, Provocateur, Apothecary, Astrologer, Raconteur, Gambler]
  left:
    - "Two towns to which you had sold the same bridge met on it, and you retired from fraud at a run."
    - "One of your sham remedies cured somebody, and you were too shaken to sell another bottle."
  became:
    - "Mistaken at an inn for a famous physician, you were too polite to object, and went on to a career of false names."
    - "A swindler took all you had, and you regarded it as a fee and set up in the same line."
Footpad:
  leads_to: [Assassin, Pledged Guard, Highwayman, Racketeer, Watchman, Pugilist, Bailiff]
  left:
    - "Street lamps put you out of business, and the alley where you had robbed people for years became a nice walk."
    - "You coshed a stranger for his purse, found your own name and price inside, and gave up the alleys."
  became:
    - "You asked a man in a dark lane for the time, and he gave you his purse, which started you as a footpad."
    - "One hungry winter you filled a sock with sand and began meeting people on their way home."
Gambler:
  leads_to: [Barrister, Merchant Lord, Crime Boss, Rake, Bravo, Charlatan, Astrologer]
  left:
    - "Your ace fell out of your sleeve on to another just like it, and every card room in town closed to you."
    - "In the end you bet that you could give up gambling, and the stake was too large to lose."
  became:
    - "A penny put on a lame dog came back with forty friends, and you lived by wagers from then on."
    - "Snowed in all winter with a card sharp, you came out in spring with no coat and a profession."
Graverobber:
  leads_to: [Dungeoneer, Barrister, Antiquarian, Barber Surgeon, Diabolist, Crime Boss, Bonepicker]
  left:
    - "You prised up a coffin lid and it was pulled shut again, and you left the spade and the trade where they stood."
    - "The anatomist who bought the corpses you dug up unwrapped his own aunt, and the trade dried up."
  became:
    - "A man was buried owing you money, and having dug down for it you saw how much else was going to waste."
    - "The medical school was paying four crowns a body and asking nothing, and you happened to lodge by a churchyard."
Guttersnipe:
  leads_to: [Assassin, Crime Boss, Burglar, Informer, Badlander, Servant, Dungeoneer]
  left:
    - "The slum whose every gutter you had slept in was pulled down to improve a bishop's view."
    - "Your street gang was rounded up while you were off stealing its breakfast, and the gutter was no fun alone."
  became:
    - "Robbed of everything at the city gate, you learned to live in the gutters from a gang of urchins."
    - "You went to ground in the back alleys for a week, living on errands and peelings, and the week stretched."
Highwayman:
  leads_to: [Dragoon, Bounty Hunter, Coachman, Rake, Outrider, Provocateur, Vigilante]
  left:
    - "They moved the turnpike, and you sat masked on the old road for a month before anyone told you."
    - "The last coach you ever held up contained twelve constables on their way to a dinner."
  became:
    - "With a borrowed horse and your best manners, you went out on the heath and began stopping coaches."
    - "You hailed a coach for a lift, muffled against the cold, and when the passengers threw out their jewels you turned highwayman."
Prostitute:
  leads_to: [Duelist, Courtier, Informer, Provocateur, Racketeer, Merchant Lord, Grail Knight]
  left:
    - "The magistrate who closed the bawdy house where you worked still owed you for Thursday."
    - "A regular left you enough in his will to sleep alone, and you gave up the bawdy house that night."
  became:
    - "The rent fell due, and the house with the red lamp was the only one in town that paid on the night."
    - "Since every trade you knew meant flattering fools, you moved to a bawdy house and charged by the hour."
Smuggler:
  leads_to: [Merchant Lord, Buccaneer, Boatman, Racketeer, Assassin, Cheapjack, Informer]
  left:
    - "The crown ruined you by abolishing the duty on brandy, without a thought for those who smuggled it."
    - "Your false-bottomed cart gave way at the customs post, one keg at a time, and that was the end of smuggling."
  became:
    - "You carried a parcel over the border as a favour, and smuggled the next hundred for money."
    - "A treaty ran the frontier through your lodgings, and you were a smuggler every time you fetched the salt."
Vagabond:
  leads_to: [Badlander, Guttersnipe, Pledged Guard, Pilgrim, Cheapjack, Entertainer, Outrider]
  left:
    - "After years on the tramp you came to the sea, and there was no more road."
    - "Whipped out of every parish in the province as a vagrant, you found that you had finished the set."
  became:
    - "You went out for a walk to think things over, and slept under hedges for the next several years."
    - "No parish would admit to you, so each moved you on to the next, until the road was your address."
Vigilante:
  leads_to: [Assassin, War Dervish, Duelist, Inquisitor, Watchman, Investigator, Bounty Hunter]
  left:
    - "You crossed the last name off your list, and the mask just lay there looking silly."
    - "One night's masked justice fell on the wrong brother, and you could not think whom to punish for it."
  became:
    - "The court fined a friend's killer two shillings, so you cut eyeholes in a sack and began holding your own assizes."
    - "After reporting the same gang to the watch eleven times, you put on a mask and saved them the trouble."
Berserker:
  leads_to: [War Dervish, Pledged Guard, Veteran, Slayer, Pit Fighter, Anchorite, Grail Knight]
  left:
    - "You came out of a battle fury to find both sides hiding from you, and swore off it."
    - "One morning you bit your shield as usual and no rage came, only a splinter, and the warband let you go."
  became:
    - "A lifetime's patience gave out all at once, and a passing warband, having watched, asked you to be its berserker."
    - "Some northerners gave you mushroom soup before a fight, and told you afterwards that you had a gift."
Bravo:
  leads_to: [Duelist, War Dervish, Grail Knight, Rake, Highwayman, Sellsword, Gambler]
  left:
    - "Hired to pick a quarrel with a mild little man, you learned who had taught the city's fencing masters, and stopped swaggering."
    - "Slashed sleeves and street fights went out of fashion together, and nobody would pay you to be insulted."
  became:
    - "You won a tavern quarrel with a borrowed rapier, and three people asked what you would charge for theirs."
    - "Having bought a hat that people laughed at, you fought so often that you were soon hired out as a bravo."
Buccaneer:
  leads_to: [Dungeoneer, Smuggler, Boatman, Raconteur, Gambler, Sellsword, Cultist]
  left:
    - "Your pirate crew put it to a vote, and left you on a sandbar with a biscuit."
    - "The treasure galleon you had chased for a year was carrying slates, and you went ashore for good."
  became:
    - "Pirates took the ship you were on and offered you the articles or the plank, and held out a pen."
    - "You fell asleep in a harbour tavern and woke forty miles out, under a black flag, with a share."
Dragoon:
  leads_to: [Pistolier, Grail Knight, Duelist, Veteran, Highwayman, Outrider, Hedge Knight]
  left:
    - "Your dragoons were disbanded when the army sold their horses to pay for the new saddles."
    - "Your horse deserted in the middle of a charge, and as you were on it, you were struck off too."
  became:
    - "Caught with a cavalry horse, you said that you had come to enlist, and were a dragoon by supper."
    - "You joined the dragoons on the understanding that it was the kind of war one did sitting down."
Hedge Knight:
  leads_to: [Grail Knight, Pledged Guard, War Dervish, Veteran, Highwayman, Pilgrim, Sellsword]
  left:
    - "You pawned your knightly harness a piece at a time, until you were just somebody standing near a horse."
    - "A tourney herald looked up your knighthood and read out what he found, and you left without your spurs."
  became:
    - "A lord you pulled from a bog knighted you on the spot, as it was cheaper than a reward."
    - "You found a dead knight under a hedge, and the armour fitted, and in time so did the vows."
Man-At-Arms:
  leads_to: [Military Officer, Veteran, Grail Knight, War Dervish, Hedge Knight, Watchman, Demagogue]
  left:
    - "The lord whose gate you guarded lost the castle at cards, and the winner had his own garrison."
    - "Your shield wall stood firm all day, but the battle had been elsewhere, and you were paid off with the losers."
  became:
    - "A baron was offering boots and a dry bed to anyone who would carry a shield, and it was raining."
    - "You were inside a castle when the siege began, and by the end of it you were on the garrison's books."
Militiaman:
  leads_to: [Badlander, Duelist, Veteran, Man-At-Arms, Gamekeeper, Anarchist, Peasant]
  left:
    - "The militia was stood down after its only victory, which was over a neighbouring militia."
    - "Real soldiers arrived to relieve your village levy, and left it nothing to defend."
  became:
    - "The parish drew lots for the militia while you were out of the room, and you came back to a pike."
    - "Raiders burned the next village, so you tied a knife to a pole and drilled on the green with the rest."
Pit Fighter:
  leads_to: [War Dervish, Pledged Guard, Duelist, Grail Knight, Slayer, Berserker, Animal Tamer]
  left:
    - "You won so reliably that nobody would bet, and the pit let you go for the good of the sport."
    - "The stands fell into the fighting pit one feast day, and you walked out among the survivors."
  became:
    - "Your debts were bought by a man who owned a pit, and he explained how you would be paying."
    - "Leaning too far over the rail at a pit fight, you fell in, won, and were booked for the season."
Pugilist:
  leads_to: [Pledged Guard, Duelist, Pit Fighter, Footpad, Racketeer, Bailiff, Laborer]
  left:
    - "You left the prize ring when you began hearing the bell between bouts."
    - "Both you and your opponent had been paid to lose, and after ninety rounds the ring barred you for life."
  became:
    - "You knocked down a man at a fair who proved to be the champion, and had to take over his engagements."
    - "A promoter saw how long it took four bailiffs to put you down, and offered you a purse to do it weekly."
Sellsword:
  leads_to: [Military Officer, Veteran, Pledged Guard, War Dervish, Grail Knight, Bounty Hunter, Hedge Knight]
  left:
    - "Your free company was hired by both sides, and marched off to fight itself without you."
    - "Three employers running lost their wars before pay day, and you stopped hiring out your sword."
  became:
    - "Having been made to fight several times for nothing, you were interested to hear of companies that paid."
    - "A mercenary captain stood you a drink, and at the bottom of it was a coin and a five-year contract."
Squire:
  leads_to: [Grail Knight, Hedge Knight, War Dervish, Dragoon, Courtier, Valet, Scholar]
  left:
    - "The knight you served rode into a river in full armour, and you waited a decent interval with the towel."
    - "Promised your spurs every spring, you at last left your knight half buckled and went out."
  became:
    - "You helped a fallen knight to stand up, and as he could not do it alone, he kept you as squire."
    - "A knight whose squires kept dying had stopped being particular, and handed you the polish."
Watchman:
  leads_to: [Demagogue, War Dervish, Inquisitor, Investigator, Reeve, Jailer, Vigilante]
  left:
    - "You arrested a drunk who really was the Lord Mayor, and handed in your lantern."
    - "The city gate was stolen while you were on watch, and it was felt that you should go too."
  became:
    - "Since you could not sleep anyway, you joined the night watch and told everyone else the time."
    - "The magistrate offered you six months in the cells or a year in the watch, and you chose badly."
Animal Tamer:
  leads_to: [Badlander, Peasant, Entertainer, Hedgewise, Gamekeeper, Slayer, Coachman]
  left:
    - "The bear you had trained learned to take the hat round, and saw no further need for you."
    - "You forgot one latch, and by morning your whole performing menagerie was one animal, very full."
  became:
    - "A showman paid his debt to you with a covered cage, and you learned taming by the quickest method."
    - "You said 'sit' to an escaped lion, from sheer fright, and the circus hired you where you stood."
Bailiff:
  leads_to: [Executioner, Chattel Slaver, Reeve, Bounty Hunter, Racketeer, Grail Knight, Merchant Lord]
  left:
    - "The last writ of eviction in your bag had your own address on it, and you served it properly."
    - "You seized so much for arrears that the estate had no tenants left, and no use for a bailiff."
  became:
    - "You held a door against the bailiffs so ably that the landlord asked you to join them."
    - "Owing the manor more than you could pay, you were allowed to work it off as its bailiff."
Bonepicker:
  leads_to: [Barrister, Graverobber, Cheapjack, Antiquarian, Rat Catcher, Merchant Lord, Camp Follower]
  left:
    - "Something in your rag-and-bone barrow started a plague, and the town burned barrow, stock and licence."
    - "The midden you had picked over for years was granted, by royal charter, to somebody's nephew."
  became:
    - "Searching a rubbish heap for something you had lost, you found three better things, and bought a barrow."
    - "You crossed a battlefield the morning after, hungry, and came off the far side in the rag-and-bone trade."
Bounty Hunter:
  leads_to: [Badlander, Reeve, Investigator, Slayer, Highwayman, Vigilante, Merchant Lord]
  left:
    - "You brought a fugitive four hundred miles for the bounty, and arrived on the day he was made chancellor."
    - "The face on the newest reward bill was a poor likeness, but you knew the hat, and stopped calling for work."
  became:
    - "Having tracked down a man who owed you a shilling, you found that the crown would give fifty, and took up hunting bounties."
    - "A stranger sharing your room matched the bill on the door, and the reward set you up as a bounty hunter."
Gamekeeper:
  leads_to: [Badlander, Dungeoneer, Trapper, Outrider, Slayer, Hedgewise, Assassin]
  left:
    - "You caught his lordship in your own mantrap, and he did not keep you on to hear how well it worked."
    - "Something ate every deer in the park you kept, and you gave notice before it looked round for more."
  became:
    - "Taken with a pheasant under your coat, you showed the squire how it was done, and he made you gamekeeper."
    - "The keeper's cottage stood six miles from the nearest person, and you took the job without asking the wage."
Hedgewise:
  leads_to: [Shaman, Elementalist, Pyromancer, Necromancer, Warlock, Soothsayer, Hermetic, Badlander]
  left:
    - "A cow died in the village where you sold charms, and you left while they were still gathering wood."
    - "Two of your love charms went to the wrong doors, and there was no more hedge magick for you in that county."
  became:
    - "An old woman took your hand as she died, and by morning you knew what every weed was for."
    - "You told a wart to go away and it went, and people began coming to your back door with eggs."
Old Believer:
  leads_to: [Plague Doktor, Badlander, Rune Thane, Hedgewise, Adherent, Anchorite, Guildmaster]
  left:
    - "The standing stones where you kept the old rites were broken up to mend the turnpike."
    - "The last other follower of your old gods died, and the rite took two."
  became:
    - "Lost on a moor, you left your supper on a stone, were shown the way, and kept the old faith afterwards."
    - "The new gods having let you down, you went into the woods and asked after the previous ones."
Outrider:
  leads_to: [Badlander, Dungeoneer, Dragoon, Highwayman, Bounty Hunter, Coachman, Assassin]
  left:
    - "You scouted so far ahead of the column that you never found it again."
    - "Back from scouting, you reported an ambush, were told not to be silly, and had nobody to report to by evening."
  became:
    - "A caravan that could not stand your company paid you to ride a day ahead, and called it scouting."
    - "Your horse bolted through the enemy's camp and back, and the general, impressed by your report, made you an outrider."
Pilgrim:
  leads_to: [Badlander, Plague Doktor, Adherent, Preacher, Anchorite, Doomsayer, Old Believer]
  left:
    - "Your pilgrimage ended after nine hundred miles, at a shrine that was closed for repairs."
    - "At the holy well you could no longer remember what you had come to be forgiven, and hung up your staff."
  became:
    - "A priest heard your confession, sat quiet for a while, and sent you on pilgrimage to the furthest shrine he knew."
    - "A rich man paid you to walk his pilgrimage for him, and somewhere on the road it became yours."
Reeve:
  leads_to: [Demagogue, Executioner, Inquisitor, Chattel Slaver, Investigator, Bounty Hunter, Vigilante]
  left:
    - "As reeve you applied the law to everybody alike, and the parish united to be rid of you."
    - "The village you kept in order slid into the river, taking your jurisdiction with it."
  became:
    - "Being the only one in the parish not related to either side, you were made reeve."
    - "You picked a chain of office out of the mud, and the parish called you reeve and brought you its quarrels."
Slayer:
  leads_to: [War Dervish, Grail Knight, Dungeoneer, Pledged Guard, Badlander, Inquisitor, Berserker]
  left:
    - "When you had slain the last monster in the district, the district began to look at you, and you took the hint."
    - "Having sought a glorious death from every beast in the hills, you were nearly finished by a cold, and lost heart."
  became:
    - "A monster ate somebody you were fond of, so you went into the marsh and slew it, and then its relations."
    - "A troll choked on your pack, and your name as a slayer of monsters spread too fast to correct."
Trapper:
  leads_to: [Badlander, Dungeoneer, Duelist, Gamekeeper, Bounty Hunter, Burglar, Assassin]
  left:
    - "Beaver hats went out of fashion while you were in the hills with three years' pelts."
    - "Snow covered your trap line and the marks you found it by, and you dared not walk in that wood again."
  became:
    - "Snowed into a dead man's cabin with forty traps, you learned the use of them or went without dinner."
    - "On hearing what a lady had paid for her fur collar, you went north with a sack of snares."
Anarchist:
  leads_to: [Demagogue, Executioner, Inquisitor, Provocateur, Vigilante, Racketeer, Doomsayer]
  left:
    - "Your revolutionary cell split over the wording of a pamphlet, and both halves sentenced you to death."
    - "The tyrant you had plotted against for years died of a peach, and you had no other plans."
  became:
    - "Fined for standing where a duke wished to look, you resolved to bring down every government there was."
    - "You went to a meeting for the warmth, and came out an anarchist with a parcel to deliver."
Courtier:
  leads_to: [Envoy, Provocateur, Assassin, Fop, Astrologer, Anarchist, Jester]
  left:
    - "One yawn, while the king was being amusing, undid all your years at court."
    - "The favourite on whom you had spent years of flattery fell, and your place at court was directly underneath."
  became:
    - "You came to the palace with a petition, and waited so long that you were given a title and a peg."
    - "The queen laughed at something you said to a horse, and had you brought to court to say more."
Cultist:
  leads_to: [Bloodmonger, Grey Guilder, Drowned One, Augur, Druid, Godsworn, White Wolf, Explorer]
  left:
    - "The inner mystery of your cult, when you reached it, was a request for more money, and you handed in your robe."
    - "Your cult's great summoning worked, on the one night you were home with a cold, and left you the only member."
  became:
    - "Some very friendly people asked you to supper in a cellar, and you were fond of them before the robes came out."
    - "A voice in a dry well knew your name, and you found eleven others who met there on Thursdays to worship it."
Entertainer:
  leads_to: [Duelist, Jester, Charlatan, Raconteur, Bravo, Guildmaster, Provocateur]
  left:
    - "Your comic song about the margrave reached the margrave, and no stage would have you afterwards."
    - "Your stage career closed when the troupe left with the takings, while you were lying dead in the last act."
  became:
    - "You fell down some steps in a market and were thrown pennies, and worked it up into an act."
    - "Strolling players needed a corpse at short notice, and by harvest you had lines and a lute."
Envoy:
  leads_to: [Scholar, Inquisitor, Merchant Lord, Courtier, Provocateur, Chattel Slaver, Scribe]
  left:
    - "Sent abroad to arrange a royal wedding, you came home with a war, and were never an envoy again."
    - "The country you spoke for was abolished while you were at dinner with its neighbours."
  became:
    - "The prince needed a message taken to people who killed messengers, and named you envoy with great warmth."
    - "You talked two drunks out of a fight, and one, who was a chancellor, made you an envoy to try it on nations."
Fop:
  leads_to: [Courtier, Rake, Bravo, Gambler, Highwayman, Beggar, Prostitute]
  left:
    - "Your life of fashion ended when your tailor, hatter and glover met by chance and compared bills."
    - "After years of leading the fashion, you wore puce a week too early and society dropped you."
  became:
    - "A small legacy would have kept you for life, but you saw a coat, and then had to live up to it."
    - "A trunk of beautiful clothes was delivered to you in error, and you went into society and lived on credit."
Jester:
  leads_to: [Duelist, Entertainer, Courtier, Anarchist, Crime Boss, Doomsayer, Burglar]
  left:
    - "The old king's heir had been the subject of your best jokes, and you left your bells on the bed."
    - "You made the duke laugh at a funeral, and he had your motley burned with you very nearly in it."
  became:
    - "You gave a count your honest opinion, and he could only spare your life by making you his fool."
    - "Your serious proposal to the council went down so well that you were issued with a cap and bells."
Provocateur:
  leads_to: [Executioner, Anarchist, Informer, Courtier, Investigator, Envoy, Charlatan]
  left:
    - "The plot you were paid to stir up succeeded, and there was nobody left to send your expenses to."
    - "For a month you and a stranger urged treason on each other, then met in the spymaster's pay queue, and you resigned."
  became:
    - "The spymaster noticed that riots started wherever you drank, and offered to choose the taverns."
    - "Arrested among plotters, you saved your neck by agreeing to go out and provoke more plots for the crown."
Racketeer:
  leads_to: [Demagogue, Scholar, Inquisitor, Bailiff, Smuggler, Gambler, Courtier]
  left:
    - "The street that paid you for protection did its sums, and found it cheaper to have you run out of town."
    - "The city took over your protection racket, doubled the rates and called it a tax."
  became:
    - "You remarked to a shopkeeper that his place looked very flammable, meaning it kindly, and he began paying you weekly."
    - "Two large friends of yours were out of work, so you went round the shops selling protection from them."
Raconteur:
  leads_to: [Barrister, Dungeoneer, Charlatan, Entertainer, Antiquarian, Envoy, Merchant Lord]
  left:
    - "You told your best story to the man it had happened to, and the dinner invitations stopped."
    - "One winter a quinsy stopped your stories, and your hosts began to notice how much you ate."
  became:
    - "Your account of your misfortunes earned you a supper, and with improvements it fed you for years."
    - "Storm-bound at an inn, you told tales until the landlord tore up your bill, and saw a living in it."
Rake:
  leads_to: [Barrister, Pledged Guard, Gambler, Bravo, Highwayman, Monk, Diabolist]
  left:
    - "Debauchery used up your money, your credit and your friends, and one day you woke sober for lack of means."
    - "A physician listed the pleasures that would kill you within the year, and as they filled your whole week, you reformed."
  became:
    - "Told wrongly that you had six months to live, you took up every vice in town and proved good at them."
    - "A windfall came your way, and you set about wasting it with a thoroughness that made your name as a rake."
Valet:
  leads_to: [Courtier, Assassin, Informer, Fop, Envoy, Squire, Merchant Lord]
  left:
    - "People began mistaking you for the master and him for the valet, and one of you had to go."
    - "You told the gentleman you dressed that either the waistcoat went or you did, and he kept the waistcoat."
  became:
    - "You straightened a stranger's collar, unable to bear it, and he engaged you as valet on the spot."
    - "A young lord needed somebody to dress him and do his thinking, and you came cheaper than two people."
Archmage:
  leads_to: [Scholar, Dungeoneer, Antiquarian, Astrologer, Anchorite]
  left:
    - "You reached the summit of the high arts, looked round, and gave the tower to a cousin."
    - "The college that had named you archmage found your last experiment where its east wing used to be."
  became:
    - "The nine wizards senior to you fell out over a footnote, and when the smoke cleared you were archmage."
    - "The last secret of the high arts cost you a death you had been saving, and the college stood when you came in."
Black Magister:
  leads_to: [Barrister, Chattel Slaver, Executioner, Diabolist, Charlatan]
  left:
    - "The powers that had made you a black magister found somebody younger, and stopped answering."
    - "Heroes burned your black tower while you were out, and you let them think that they had finished the job."
  became:
    - "You read the book that the other forbidden books warn against, and came out a black magister, with something extra under your robe."
    - "Every spell you knew had a locked door at the back, and one night you opened them all and turned black magister."
Elementalist:
  leads_to: [Archmage, Black Magister, Badlander, Dungeoneer, Boatman, Engineer]
  left:
    - "You raised a small hill for a client, and the earth stopped speaking to you over where you had got it."
    - "Blamed as the local elementalist for every wet washday, you let the weather go back to pleasing itself."
  became:
    - "A landslide went politely round you, and you stayed in the mountains until stone and river had taught you their terms."
    - "An elementalist buried you to the neck for a spring, and you came up on speaking terms with the ground."
Funerary Mage:
  leads_to: [Archmage, Black Magister, Plague Doktor, Scholar, Investigator, Graverobber]
  left:
    - "Having laid every ghost in the province, you had no work and nobody left to talk to."
    - "A mourner at one of your layings-to-rest tried to put you in the coffin, and you saw it was time for a change."
  became:
    - "The dead kept stopping you to ask the way, so you studied as a funerary mage in order to tell them."
    - "You were dead for four minutes one winter, and the funerary mages, who had noticed, sent someone round with a robe."
Hermetic:
  leads_to: [Archmage, Black Magister, Guildmaster, Duelist, Apothecary, Badlander, Charlatan]
  left:
    - "Your great transmutation turned a patron's whole fortune into excellent lead, and he had the laboratory bricked up."
    - "You at last brewed the solvent that dissolves everything, and it left by way of the bench, the floor and your livelihood."
  became:
    - "A spoon you were holding turned briefly to gold, and you joined the hermetics to find out what you had done."
    - "A hermetic took you on to work the bellows, and you learned transmutation from the explosions."
Hierophant:
  leads_to: [Archmage, Black Magister, Scholar, Inquisitor, Monk, Investigator]
  left:
    - "You shone your order's pure light on its own accounts, and were asked to return the white robe."
    - "After years as a hierophant you had begun to glow at night, and gave it up to get some sleep."
  became:
    - "Having seen what lives in the dark, you went to the hierophants and asked for the brightest thing they had."
    - "You stared at an eclipse when told not to, and the light that got in made a hierophant of you."
Illusionist:
  leads_to: [Archmage, Black Magister, Assassin, Grail Knight, Charlatan, Provocateur, Badlander]
  left:
    - "You leaned on a wall that you had conjured yourself, four floors up, and lost faith in illusion."
    - "Your illusions hid you so well that no client could be sure whom to pay, and you were starved into the open."
  became:
    - "People had always tended to overlook you, and a grey stranger showed you how illusionists did it on purpose."
    - "Your shadow went off one evening, and you followed it to a school of illusion that was not there by day."
Necromancer:
  leads_to: [Black Magister, Archmage, Plague Doktor, Scholar, Graverobber, Barber Surgeon]
  left:
    - "The dead you had raised were seen doing your shopping, and the town came up the hill with torches."
    - "At last you raised the one you had learned it for, who asked to be put back, and you shut the book."
  became:
    - "Somebody died in the middle of telling you something important, and you took up necromancy to hear the end."
    - "You wept over a dead cat until it got up, and after that the churchyard seemed full of possibilities."
Pyromancer:
  leads_to: [Archmage, Black Magister, War Dervish, Grail Knight, Inquisitor, Berserker]
  left:
    - "No town would let a pyromancer through the gate after the business at the corn exchange."
    - "Your fire spells took the one thing you had meant to keep, and you would not light so much as a candle afterwards."
  became:
    - "You walked out of a burning house without a blister, and the fire followed you, wanting to be taught."
    - "One very cold night you lost your temper with some wet kindling, and the pyromancers traced you by the glow."
Shaman:
  leads_to: [Archmage, Black Magister, Badlander, Dungeoneer, Animal Tamer, Slayer]
  left:
    - "The beasts found out what their shaman's boots were made of, and withdrew their confidence."
    - "You wore a wolf's shape a month too long, and put away the drum while you still remembered cutlery."
  became:
    - "A bear dragged you off to its cave and, instead of the expected, trained you as a shaman."
    - "After a fever you understood the crows, and went into the wild to learn a shaman's answers."
Soothsayer:
  leads_to: [Archmage, Black Magister, Merchant Lord, Gambler, Courtier, Doomsayer, Dungeoneer]
  left:
    - "You foresaw that you would give up soothsaying on a Tuesday, and did not like to argue."
    - "The prince asked his soothsayer who would succeed him, and one glance at the groom cost you the post."
  became:
    - "A falling star came through your roof, and from then on you knew things a day early, and charged for them."
    - "The soothsayers' college sent to accept your application, a year before you thought of making it."
Warlock:
  leads_to: [Black Magister, Archmage, Barrister, Scholar, Crime Boss, Racketeer]
  left:
    - "You found a flaw in your infernal contract, and got out through it with most of your soul."
    - "The demon you had bound was promoted, and its replacement had no need of a warlock."
  became:
    - "A well-spoken stranger at a crossroads offered you a warlock's powers, with nothing to pay until later."
    - "You overheard a demon's true name, and it proposed a partnership before you could repeat it."
Augur:
  leads_to: [High Lector, Dark Disciple, Scholar, Inquisitor, Investigator, Graverobber]
  left:
    - "You asked a corpse for its three truths at the funeral, aloud, and the family had you unfrocked."
    - "The Custodian's dreams stopped coming, and without them you were only somebody who hung about graves."
  became:
    - "You buried a plague village because nobody else would, and the Custodian took you on as augur."
    - "A raven followed you for a year, until you gave in and went to keep the Custodian's graves."
Bloodmonger:
  leads_to: [Dark Disciple, High Lector, Assassin, Inquisitor, Barber Surgeon, Vigilante]
  left:
    - "The Crouching One asked you for somebody you liked, and you rinsed the bowl and left it on the altar."
    - "Your murderous congregation worked its way through the town and then itself, until there was only you."
  became:
    - "You killed in self-defence and felt wonderfully well, and the Crouching One's people called next day with a bowl."
    - "Laid on the Crouching One's altar, you got hold of the knife, and the congregation accepted the change of priest."
Dark Disciple:
  leads_to: [Demagogue, Plague Doktor, Assassin, Charlatan, Doomsayer]
  left:
    - "Your collar slipped during a blessing, and the whole temple saw whose disciple you really were."
    - "The thing you had secretly served was eaten by a larger one, which had its own staff."
  became:
    - "Something else began answering your prayers, promptly, and you became its disciple without troubling to tell the temple."
    - "Passed over for high office, you turned your god's picture to the wall and took the dark offer on the back."
Drowned One:
  leads_to: [High Lector, Dark Disciple, Duelist, Merchant Lord, Buccaneer, Boatman]
  left:
    - "The harbour where you served the Leviathan silted up, and your god went out with the last tide."
    - "At your yearly drowning the sea held on rather longer than was friendly, and you moved inland."
  became:
    - "You went down with a ship and walked ashore three days later, in the Leviathan's holy orders."
    - "The Leviathan's priests held you under three times, and as you kept coming up, they had to ordain you."
Druid:
  leads_to: [High Lector, Dark Disciple, Badlander, Plague Doktor, Gamekeeper, Animal Tamer]
  left:
    - "The grove you tended as druid was felled in a week, and became a very fine staircase."
    - "You ruled for the wolves in a matter of sheep, and the valley decided to manage without a druid."
  became:
    - "You slept under an oak and woke with moss on you, a talking hare, and the duties of a druid."
    - "Finding more of the divine in a hedge than under any roof, you went to the druids and were handed a sickle."
Godsworn:
  leads_to: [High Lector, Dark Disciple, Inquisitor, Grail Knight, War Dervish, Veteran]
  left:
    - "The God-Emperor's temple made peace with the people you were smiting, and asked for the armour back."
    - "You won a holy war, had a look at what you had won, and left your oath on the altar."
  became:
    - "A book of the God-Emperor's scripture stopped a bolt meant for you, and you swore him your arm in return."
    - "When praying for the village did not stop the raiders, you tried it in armour, and were numbered among the godsworn."
Grey Guilder:
  leads_to: [High Lector, Dark Disciple, Barrister, Merchant Lord, Assassin, Gambler]
  left:
    - "You skimmed the Nightfather's tithe, which was expected, and got caught, which was blasphemy."
    - "Thieves stole your whole hidden temple, down to the hinges, and you felt you had nothing more to teach."
  became:
    - "You robbed a poor box and found a note inside, welcoming you to the Nightfather's clergy."
    - "A coin that kept returning to your pocket led you to a cellar, where the Grey Guild had your vestments ready."
High Lector:
  leads_to: [Demagogue, Scholar, Plague Doktor, Anchorite, Pilgrim]
  left:
    - "You overheard the temple pricing your bones, and resigned as high lector while you still had them."
    - "From the high seat you told the faithful what the god really thought, and were retired for your health."
  became:
    - "Two factions each preferred you to the other's candidate, and you were high lector before either saw the mistake."
    - "The god spoke through you at a crowded festival, at some length, and the temple had to make you high lector."
Iron Abbot:
  leads_to: [High Lector, Dark Disciple, Military Officer, Veteran, Grail Knight, War Dervish]
  left:
    - "Your fortress abbey fell to a trick that was not in any of the Steward's books."
    - "You gave a beaten enemy the honours of war, as the Steward required, and your own side took away your abbey."
  became:
    - "You held a convent for nine days with its gardeners, and the Steward's order made you an iron abbot."
    - "Your prayers kept coming out as plans of battle, so you were sent to the Steward's abbey and given a shield."
Revered Mother:
  leads_to: [High Lector, Dark Disciple, Plague Doktor, Scholar, Barber Surgeon, Pilgrim]
  left:
    - "After years of the Martyr's mercy you hit one patient with a bedpan, and found that you were not sorry."
    - "The city wanted the site of your hospice, and declared everybody in it cured."
  became:
    - "You stayed in a fever ward when its nurses fled, and the dying called you Revered Mother until it was official."
    - "The Martyr's hospice needed a Revered Mother, and the title went to whoever could lift the patients."
Truthsayer:
  leads_to: [High Lector, Dark Disciple, Scholar, Inquisitor, Investigator, Duelist]
  left:
    - "The court that kept you as truthsayer asked you to be reasonable, just once, and then asked you to leave."
    - "You heard every lie in the city for years, and gave up the Learner's gift so as to have a friend."
  became:
    - "Your testimony sank your own side's case, and the Learner's priests came round afterwards to offer you a post."
    - "You asked the Learner for the truth about one small matter, got all of it, and were fit only for a truthsayer."
White Wolf:
  leads_to: [High Lector, Dark Disciple, Badlander, Grail Knight, Slayer, Berserker]
  left:
    - "The Winter King's lodge found out about your hot brick, and stripped you of the pelt."
    - "Three mild winters running emptied the Winter King's shrine, and it grew too warm for your pelt."
  became:
    - "Left in the snow to die, you came back wearing the wolf, and the Winter King's lodge made room."
    - "You followed a white wolf through a blizzard, and it led you to the Winter King's altar and a vacancy."
Assassin:
  leads_to: [Duelist, Grail Knight, Courtier, Valet, Apothecary, Monk]
  left:
    - "Your finest assassination removed the only man who knew that you were to be paid, and you quit in disgust."
    - "A target you had stalked for a month gave you half his lunch, and you never killed for money again."
  became:
    - "A man you had quarrelled with fell off a roof, and a purse arrived with a second name, and so you turned assassin."
    - "A quiet person in gloves admired how you left a room, and apprenticed you to the assassins."
Badlander:
  leads_to: [Dungeoneer, Assassin, Outrider, Bounty Hunter, Anchorite, Slayer]
  left:
    - "Settlers came to your stretch of the badlands, and one morning you could see smoke in two directions."
    - "After years alone in the waste you lost an argument with your hat, and came in."
  became:
    - "Left in the badlands for dead, you kept finding things to eat, and by the second year preferred it."
    - "Banished from everywhere with a name, you learned to live in the waste between."
Barrister:
  leads_to: [Merchant Lord, Inquisitor, Scholar, Executioner, Chattel Slaver, Courtier, Racketeer]
  left:
    - "You proved in open court that the judge had done it, and were disbarred by the judge."
    - "An innocent client came your way at last, and you had no idea what to do, and hung up your wig."
  became:
    - "You conducted your own defence so savagely that the bar thought it safer to have you inside."
    - "A lawsuit dragged on until you knew more law than your counsel, and you took his wig in lieu of costs."
Chattel Slaver:
  leads_to: [Crime Boss, Merchant Lord, Executioner, Inquisitor, Pilgrim, Bounty Hunter]
  left:
    - "The people you were driving to market got the key, and were more merciful than you had been, slightly."
    - "One of those you had sold asked you to remember her name, and you could not stop, or go on selling."
  became:
    - "You took a debtor in place of a debt, sold him on, and told yourself the same thing every time after."
    - "A slaver's caravan needed somebody to keep the count, and you found that you could think of it as numbers."
Crime Boss:
  leads_to: [Demagogue, Executioner, Chattel Slaver, Courtier, Monk]
  left:
    - "Your lieutenants gave a dinner in your honour, and you left the underworld by the privy window."
    - "The city could prove none of your murders, but broke your whole empire over an unpaid window tax."
  became:
    - "Everyone above you in the underworld attended the same wedding, and you had supplied the oysters."
    - "You settled a quarrel between two gangs, and both began bringing you a share and calling you boss."
Demagogue:
  leads_to: [Inquisitor, Executioner, Scholar, Courtier, Anarchist, Preacher]
  left:
    - "The mob you had raised ran out of other people's houses to burn, and remembered where you lived."
    - "You were in the middle of your greatest speech when a dog with a string of sausages took the crowd for good."
  became:
    - "Something you shouted in a bread queue caught on, and by nightfall you had ten thousand followers and the use of a mansion."
    - "Finding that crowds believed what no single person would, you got up on a barrel and became the voice of the people."
Duelist:
  leads_to: [War Dervish, Grail Knight, Pledged Guard, Bravo, Rake, Anchorite]
  left:
    - "Your fortieth duel was over a remark that neither of you could recall, and you left the sword in him."
    - "A beginner who shut his eyes and lunged put you in bed for a year, and out of duelling."
  became:
    - "Challenged over a spilled drink, you won so prettily that every duellist in the province wanted a turn, and you obliged."
    - "A fencing master with a cough and no heir taught you everything, and left you his appointments at dawn."
Dungeoneer:
  leads_to: [Crime Boss, Inquisitor, War Dervish, Pistolier, Grail Knight, Antiquarian, Slayer]
  left:
    - "You came up from your last dungeon with one copper cup and none of your friends, and stayed up."
    - "You gave up delving when the chest in the deepest vault held only a note from somebody quicker."
  became:
    - "The floor of an inn gave way, and you climbed out nine days later with a gold mask and a taste for dungeons."
    - "A hooded stranger in a tavern had a map of a tomb, and you spent the next years underground with a pole."
Executioner:
  leads_to: [Inquisitor, War Dervish, Grail Knight, Duelist, Barber Surgeon, Pilgrim]
  left:
    - "The government changed so often that you were handed your own name, and left the axe in the block."
    - "One morning you knew the neck on the block, and took off your hood in front of everybody."
  became:
    - "Condemned with five others, you were offered your life for turning executioner, starting with them."
    - "The headsman was drunk and the prisoner had waited long enough, so you stepped up, and were given the hood."
Explorer:
  leads_to: [Scholar, Demagogue, Badlander, Dungeoneer, Inquisitor, Raconteur, Antiquarian]
  left:
    - "The unknown shore you reached after two years' voyage had an inn, where they knew your cousin, and you explored no more."
    - "Your patron read what you had named after him, and paid for no more expeditions."
  became:
    - "You got so thoroughly lost that, on your return, a learned society gave you a medal and a ship."
    - "The blank corner of a map kept you awake, and you raised an expedition to go and spoil it."
Grail Knight:
  leads_to: [Veteran, Pledged Guard, War Dervish, Inquisitor, Badlander, Pilgrim]
  left:
    - "You found the grail being used for pens, and your quest ended with the owner declining to sell."
    - "To save a friend you struck one blow from behind, and the lady of the lake sent for her sword."
  became:
    - "An arm rose from a millpond and pointed at you, and you were sworn to the grail before you could look behind."
    - "You saw a shining cup above a battlefield, and took a knight's vows so as to go and ask about it."
Guildmaster:
  leads_to: [Merchant Lord, Demagogue, Rune Thane, Scholar, Courtier, Engineer]
  left:
    - "The journeymen struck, the masters needed somebody to blame, and you were the one wearing the chain."
    - "Your guild's charter lapsed because the mice had eaten the part that mattered."
  became:
    - "Your masterpiece was so good that the guild made you its master, to keep you from making any more."
    - "You missed one meeting of the guild, and were elected to run it."
Inquisitor:
  leads_to: [Executioner, Chattel Slaver, War Dervish, Grail Knight, Anchorite, Investigator]
  left:
    - "Your hunt for heresy was so thorough that it turned up you, and the evidence was sound."
    - "You burned a witch and the murrain went on, and another, and it went on, and you handed in the hat."
  became:
    - "You saw a green shimmer on a respected alderman and said so, and the Inquisition came for him and kept you."
    - "Three days of the Inquisition's questions failed to shake you, and on the fourth it offered you a desk."
Merchant Lord:
  leads_to: [Guildmaster, Demagogue, Rune Thane, Courtier, Rake, Beggar]
  left:
    - "Your whole merchant fleet went down in one gale, insured with a house that you turned out to own."
    - "Your trading house lent a king the price of his war, and he repaid you with a very civil banishment."
  became:
    - "You bought a wreck unseen, it came into port by itself, and within five years you owned the port."
    - "A clerk's error left you holding all the pepper in the country, and a merchant lord's chair came with it."
Military Officer:
  leads_to: [Veteran, Demagogue, Inquisitor, War Dervish, Grail Knight, Courtier]
  left:
    - "For winning a battle against orders, you were cashiered by the general who got the statue."
    - "The army needed an officer to have lost the war, and you were the one on leave."
  became:
    - "Everyone senior to you was standing by the same powder wagon, and your commission was dated that afternoon."
    - "You won a captaincy at cards, and the company, having known the loser, cheered."
Pistolier:
  leads_to: [Veteran, Duelist, War Dervish, Inquisitor, Highwayman, Bounty Hunter]
  left:
    - "You spun round and shot a noise, as you had trained yourself to, and sold the pistols after the funeral."
    - "Somebody quicker came to town, and let you off with a hole in each sleeve and an early coach."
  became:
    - "A dying gunsmith left you a matched pair of pistols, and the people who had shot him gave you practice."
    - "You put out a candle at thirty paces, by accident, and had to become the pistolier everyone took you for."
Plague Doktor:
  leads_to: [Inquisitor, Scholar, Executioner, Duelist, Apothecary, Doomsayer]
  left:
    - "The plague ended, and the town, which could not bear the sight of your beak, paid you off with stones."
    - "You told the council that the sickness came from its own wells, and it found a doktor who blamed the moon."
  became:
    - "You caught the plague and got better, which was the only qualification the town required of its doktor."
    - "The plague doktor died on your doorstep, and people saw you holding the mask and began describing their swellings."
Pledged Guard:
  leads_to: [Grail Knight, War Dervish, Duelist, Man-At-Arms, Vigilante, Hedge Knight]
  left:
    - "The one you were sworn to guard died in bed at ninety, and left you standing outside the door."
    - "You looked away from your sworn charge for the length of a sneeze, and then had no one to guard."
  became:
    - "You tripped in front of a crossbow, and the countess behind you had you sworn as her guard before you came round."
    - "A stranger paid your ransom, and having nothing else to give, you pledged your body as his shield."
Rune Thane:
  leads_to: [Guildmaster, Scholar, War Dervish, Grail Knight, Inquisitor, Engineer]
  left:
    - "Your chisel slipped on a rune of binding, and the forge was never seen again."
    - "You cut a rune of victory for each of two brothers, and put down the graver when you heard."
  became:
    - "A mark you scratched idly on a kettle kept it hot for a year, and the rune thanes came to have a word."
    - "An old rune thane let you sweep the forge for seven winters, and in the eighth showed you the first stroke."
Scholar:
  leads_to: [Explorer, Inquisitor, Merchant Lord, Badlander, Dungeoneer, Diabolist, Antiquarian]
  left:
    - "Years of your scholarship were disproved by a student, in one question, on the way to lunch."
    - "The university asked you to find that its benefactor descended from kings, and took your gown for what you did find."
  became:
    - "You went into a library to settle a bet, and came out years later with a gown and a stoop."
    - "Your letter correcting a professor ran to four hundred pages, and the university gave you his chair."
Veteran:
  leads_to: [Military Officer, Demagogue, Grail Knight, War Dervish, Watchman, Peasant]
  left:
    - "They called the old soldiers back for one more war, and you saw who was in charge and stayed in bed."
    - "The last comrade who remembered your campaigns died, and you stopped being a veteran of anything."
  became:
    - "You went to one more war, and one more, until the recruits were touching your sleeve for luck."
    - "Four thousand marched into the eastern campaign and sixty marched out, and you were a veteran at last."
War Dervish:
  leads_to: [Veteran, Inquisitor, Grail Knight, Duelist, Pledged Guard, Anchorite]
  left:
    - "In the middle of the sword dance you wondered which foot came next, and never got it back."
    - "You whirled through one battle too many, and when you stopped, the world went on turning for a month."
  became:
    - "An old war dervish danced through nine spearmen before your eyes, and you followed him until he taught you the steps."
    - "The war dervishes found you fighting in a rage, and made you turn on the spot until only the fighting was left."
