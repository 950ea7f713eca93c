# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Anarchist:
  trait: Rabble-rousing
  skills: [Eavesdrop, Folklore, Guile, Interrogation, Intimidate, Leadership, Resolve, Rumor, Scrutinize, Simple Ranged]
  bonuses: [brawn, fellowship, fellowship, perception, perception, willpower, willpower]
  talents: [Forked Tongue, Impervious Mind, Long-winded]
  key_skills: [Leadership, Guile, Rumor, Resolve]
  role: "the spark in the hayloft"
  advice: "Find out who is underpaid here, get up on a barrel and tell them whose fault it is. In a fight, rally your friends and ask the enemy's hirelings if the wage is worth dying for."
  iconic_trappings:
    - "a bundle of pamphlets denouncing the tyrant, with a gap for the tyrant's name"
    - "a brass rivet from the duke's statue, and a diagram of the other five"
  openings:
    - "Your cell had seven members, and at the trial six turned out to be informers. Somebody still sent you the signal to begin."
    - "All you said was that bread cost too much. By morning the customs house was ash, and people you have never met are hanging bakers in your name."
    - "The rising succeeded, and for eleven days nobody ruled the town. On the twelfth your dearest comrade moved into the palace and drew up a list."
Courtier:
  trait: Machiavellian Intrigue
  skills: [Charm, Eavesdrop, Education, Folklore, Gamble, Guile, Rumor, Scrutinize, Simple Melee, Stealth]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Forked Tongue, Holdout, Silver Tongue]
  key_skills: [Scrutinize, Eavesdrop, Charm, Guile]
  role: "the one who reads the room"
  advice: "Work out who really decides things, flatter them and linger near doors. When blades come out, stand behind someone large and offer the enemy's second-in-command a promotion."
  iconic_trappings:
    - "a seating plan for a royal banquet, with three names pricked through by a pin"
    - "a fan with a sliver of mirror in the hinge, for watching who leaves with whom"
  openings:
    - "You laughed at the prince's joke a moment before he reached the end. He had told it to no one but his diary, and he has stopped smiling at you."
    - "As Keeper of the Royal Nightcap you are one of four who know that the king died at midwinter. The other three have asked you to supper."
    - "With two heirs and one throne, it seemed prudent to swear secret loyalty to both. They have been reconciled, and are comparing correspondence."
Cultist:
  trait: Cult of Personality
  special_trait: Divine Magick
  drawback: Cruel Tutelage
  skills: [Eavesdrop, Education, Folklore, Guile, Incantation, Navigation, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, intelligence, intelligence, perception, perception, willpower, willpower]
  talents: [Blood Magick, Forked Tongue, Secret Signs]
  key_skills: [Incantation, Guile, Resolve, Folklore]
  role: "the voice of a doubtful god"
  advice: "Seek out the lonely and the grieving, and tell them they were expected. In a fight, keep the faithful between you and harm, and pray aloud only when it is worth the risk."
  iconic_trappings:
    - "a plain wax mask that gets you into a certain cellar in most large towns"
    - "a calendar that stops this autumn, with the earlier last days scraped off"
  openings:
    - "The world was to end on the ninth, and at your word two hundred people sold their farms. You have checked the sums, and you fear it did."
    - "You made the god up, name and all, to get through a hard winter on the collection plate. It has a few corrections to your sermons."
    - {text: "The others drank at moonrise and went to the god, while you held the jug. They speak up during your prayers to ask what is keeping you.", tags: [suicide]}
Entertainer:
  trait: The Show Must Go On
  skills: [Athletics, Charm, Coordination, Disguise, Folklore, Gamble, Rumor, Scrutinize, Simple Ranged, Tradecraft]
  bonuses: [agility, agility, fellowship, fellowship, intelligence, perception, willpower]
  talents: [Ambidexterity, Doppelganger, Silver Tongue]
  key_skills: [Charm, Tradecraft, Coordination, Disguise]
  role: "the keeper of spirits"
  advice: "Perform for your friends before a hard day, and for strangers when a back needs turning. In a fight, make yourself the spectacle and keep moving while the others do the damage."
  iconic_trappings:
    - "a pasteboard crown that passes for gold at ten paces by candlelight"
    - "a pot of stage blood, made to the recipe of an actor who no longer needs it"
  openings:
    - "Your ballad of the murdered bride was pure invention, down to the well and the green ribbon. In every town you sing it, one man leaves early. The same man."
    - "You died on stage every night, to poor notices. The one time your understudy went on, someone had changed the dagger, and he was called a genius."
    - "The baron sealed his gates against the plague and had you play on until it passed. You left when the applause stopped, and you have a slight cough."
Envoy:
  trait: Don't Kill the Messenger
  skills: [Bargain, Eavesdrop, Education, Folklore, Interrogation, Resolve, Ride, Rumor, Scrutinize, Simple Melee]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, willpower, willpower]
  talents: [Long-winded, Meeting of the Minds, Multilingual]
  key_skills: [Bargain, Rumor, Scrutinize, Education]
  role: "the one sent in to talk"
  advice: "Walk up to anyone, beggar or duke, and find out what they would settle for. When a fight starts, keep your hands in view and go on calling out terms until someone is hurt enough to listen."
  iconic_trappings:
    - "a white flag, darned in three places"
    - "a letter of safe conduct signed by both sides in a war, though not the same war"
  openings:
    - "You are carrying the surrender of a city that was relieved an hour after you left. Two armies are looking for you, and each has sent its fastest riders."
    - "Their word for tribute is very like their word for bride. The treaty is the triumph of your career, and somebody has to tell the archduke."
    - "Your predecessor came home from that court in four small boxes. You have been given the same message, with instructions to be firmer."
Fop:
  trait: Fame & Fortune
  skills: [Charm, Counterfeit, Eavesdrop, Folklore, Gamble, Guile, Resolve, Rumor, Scrutinize, Simple Ranged]
  bonuses: [fellowship, fellowship, intelligence, intelligence, perception, perception, willpower]
  talents: [Carousing, Silver Tongue, Worldly]
  key_skills: [Charm, Gamble, Rumor, Guile]
  role: "the best-dressed liability"
  advice: "Demand the best room, drop names and try the foolish thing, since luck spares you the worst. In a fight, get on the furniture, keep your distance and complain about your cuffs."
  iconic_trappings:
    - "a silver pomander, pawned and redeemed so often that brokers greet it by name"
    - "an invitation to a masked ball, addressed to someone of about your height"
  openings:
    - "You wore a yellow sash because it went with the gloves. It seems to have been a signal, and the conspirators are awaiting your orders."
    - "You owe your tailor so much that he cannot afford to let you die. He has hired men to protect you, and your hatter has hired others."
    - "All the town copied your white face powder, and you were adored for a season. Their teeth have started to come out. Yours are only loose."
Jester:
  trait: Banter & Jibe
  skills: [Athletics, Coordination, Disguise, Folklore, Gamble, Guile, Rumor, Scrutinize, Simple Ranged, Skulduggery]
  bonuses: [agility, agility, brawn, fellowship, fellowship, perception, perception]
  talents: [Forked Tongue, Gallows Humor, Handspring]
  key_skills: [Coordination, Guile, Scrutinize, Athletics]
  role: "the fool who tells the truth"
  advice: "Say what nobody else dares and make it a joke, then take the way in that needs a somersault. In a fight, tumble through the middle, tripping and taunting as you go."
  iconic_trappings:
    - "a cap of bells with the clappers taken out, for leaving quietly"
    - "a puppet of your late master, which can still do the voice"
  openings:
    - "The old count laughed until he died, which took about a minute. Word has got round, and people keep offering you gold to perform for their rich aunts."
    - "Nobody else dared tell the queen that the fleet was lost, so you did it with a bucket and some walnut shells. You were given an hour's start."
    - "They held their council of treason with you under the table, since a fool is furniture. You have told everyone. It gets your biggest laugh."
Provocateur:
  trait: Shaken Not Stirred
  skills: [Charm, Disguise, Eavesdrop, Education, Gamble, Interrogation, Rumor, Scrutinize, Simple Melee, Simple Ranged]
  bonuses: [combat, fellowship, fellowship, intelligence, intelligence, perception, willpower]
  talents: [Doppelganger, Holdout, Impervious Mind]
  key_skills: [Charm, Eavesdrop, Disguise, Scrutinize]
  role: "the friend on the inside"
  advice: "Give a false name, agree warmly with everyone and coax them into saying too much. When a fight starts, seem to be on the other side until you are standing behind their leader."
  iconic_trappings:
    - "a reversible coat, in the liveries of two houses that are not speaking"
    - "a torn playing card, whose other half is held by someone who must obey you"
  openings:
    - "Only one official knew that you joined the plotters on the crown's orders. You read of his funeral on the day they elected you leader."
    - "Your trade is to say the seditious thing first and note who nods. In the last tavern everyone nodded, including the spymaster who pays you."
    - "You married under a false name to get at a locked desk. The papers were worthless, your recall has come, and you have never been so happy."
Racketeer:
  trait: Mastermind
  skills: [Education, Folklore, Gamble, Guile, Intimidate, Leadership, Resolve, Rumor, Scrutinize, Simple Melee]
  bonuses: [brawn, fellowship, fellowship, intelligence, intelligence, perception, willpower]
  talents: [Incredible Numeration, Indifference, Menacing Demeanor]
  key_skills: [Intimidate, Folklore, Leadership, Guile]
  role: "the brains of the operation"
  advice: "Learn who runs the street, do them a favour and mention how easily things catch fire. In a fight, give the orders, frighten the weakest and let other people bruise their hands."
  iconic_trappings:
    - "a little book of who pays what, disguised as a laundry list"
    - "a tinderbox you have never had to strike, only to set on the counter"
  openings:
    - "All of Candle Street paid you weekly so that nothing would happen to it. Something has, and they have come in a body to ask what you mean to do about it."
    - "Three gangs each bought the sole right to the fish market from you, and met there on Monday as you intended. You had not allowed for them getting along."
    - "Every shop on the quay paid up but the toymaker's. You sent two large men to explain, and this morning there are two large new dolls in his window."
Raconteur:
  trait: Jack of All Trades
  drawback: Notorious Moocher
  skills: [Bargain, Counterfeit, Eavesdrop, Education, Folklore, Guile, Rumor, Scrutinize, Simple Ranged, Skulduggery]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Carousing, Forked Tongue, Worldly]
  key_skills: [Guile, Rumor, Folklore, Eavesdrop]
  role: "the one who has done it all"
  advice: "Claim you have done this before and have a go, but save your requests for strangers, since friends know better. In a fight, shout about reinforcements and stay near the door."
  iconic_trappings:
    - "a medal from a siege you have described so often that you dream of it"
    - "a string of spoons, one from every house that has stopped inviting you"
  openings:
    - "How often have you dined out on being sole survivor of the Constance? A quiet woman has begun attending, and she does not remember you aboard."
    - "Asked for one night, you stayed till spring and paid in tales of your valour. Your host believed every word, and in his will he has left you his feud."
    - "In all your tales of the far south there was one true thing, and you forget which. A man with a shovel and six mules is very anxious that you remember."
Rake:
  trait: Magnificent Bastard
  drawback: Washed Up
  skills: [Athletics, Bargain, Education, Folklore, Gamble, Guile, Rumor, Scrutinize, Simple Melee, Toughness]
  bonuses: [brawn, brawn, fellowship, fellowship, intelligence, intelligence, perception]
  talents: [Carousing, Forked Tongue, Lightning Reaction]
  key_skills: [Guile, Gamble, Athletics, Rumor]
  role: "the bad influence"
  advice: "Take every wager, trade on a name you have ruined and find where the respectable go at night. In a fight, pick one enemy and humiliate them with every low trick you know."
  iconic_trappings:
    - "the key to a house you lost at cards, whose new owner has not changed the locks"
    - "a locket with a swivel frame, holding four portraits to show as occasion demands"
  openings:
    - "It took you one summer to get through a fortune, and at the end you staked something you were not using. The winner has written to arrange collection."
    - "Three people expect you at dawn on Thursday: two with seconds and one with a priest. You gave them all the same field."
    - {text: "You woke in a family vault with a headache, a wedding ring and no memory of the week. The lady on the next shelf had the matching ring.", tags: [drugs]}
Valet:
  trait: Alfred Pfennigworth
  skills: [Bargain, Charm, Eavesdrop, Education, Folklore, Gamble, Rumor, Scrutinize, Simple Melee, Stealth]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Meeting of the Minds, Multilingual, Silver Tongue]
  key_skills: [Scrutinize, Charm, Eavesdrop, Bargain]
  role: "the indispensable second"
  advice: "Help with whatever a friend is attempting, and get the real story from the servants' hall. In a fight, stay at the best fighter's elbow and see that their next blow goes well."
  iconic_trappings:
    - "a cake of soap that has got blood out of lace on five separate occasions"
    - "a glowing character reference, in a hand you can still do perfectly"
  openings:
    - "You have sponged wine, ink and candle wax from your master's cuffs without remark. What he comes home with at the new moon is getting harder to shift."
    - "Her ladyship died on the road, and you saw no reason to let standards slip. You still answer her letters, and she has just accepted a proposal."
    - "No one else ever shaved the margrave, so no one else has seen what is growing under his jaw. You gave notice on the morning it looked at you."
