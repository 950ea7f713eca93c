# Charts are the game's. Roles, advice, opening lines and iconic trappings are the project's own.
Artisan:
  trait: Guild Privilege
  skills: [Athletics, Bargain, Coordination, Counterfeit, Folklore, Resolve, Rumor, Simple Melee, Tradecraft, Warfare]
  bonuses: [agility, brawn, brawn, fellowship, intelligence, willpower, willpower]
  talents: [Determination, Long-winded, Strong Jaw]
  key_skills: [Tradecraft, Bargain, Counterfeit, Resolve]
  role: "the mender of everything"
  advice: "Turn things over to see who made them, and call on the local guild for gossip and a workbench. In a brawl, bar the door, stand beside a better fighter and hit whatever they hit."
  iconic_trappings:
    - "your apprentice piece, a puzzle box that has so far defeated two bailiffs"
    - "a maker's stamp belonging to a dead master whose work still sells remarkably well"
  openings:
    - "The chair the guild failed you for stands in the palace with the guildmaster's mark on it. Only you know about the back leg, and the coronation is in a month."
    - "A long box with six bolts, all on the inside, paid for in very old gold: it was the best joinery to leave your bench. The customer has ordered forty more."
    - "You put your maker's mark on everything, even that odd little job with the spring and the needle. They have just found it in the late treasurer's snuffbox."
Barber Surgeon:
  trait: Pliers... Scalpel... Bonesaw
  skills: [Awareness, Bargain, Coordination, Education, Folklore, Handle Animal, Heal, Rumor, Scrutinize, Simple Melee]
  bonuses: [agility, fellowship, fellowship, intelligence, intelligence, perception, perception]
  talents: [Determination, Indifference, Knifework]
  key_skills: [Heal, Scrutinize, Education, Rumor]
  role: "the party's needle and thread"
  advice: "Enquire after the teeth of anyone you want talking, and ask to examine every corpse. Stay out of the front rank, get to the fallen quickly and bind every wound before the party moves on."
  iconic_trappings:
    - "a pair of tooth pliers that have also drawn nails, corks and one arrowhead"
    - {text: "a pickling jar holding a thumb whose owner still asks after it", tags: [gore]}
  openings:
    - {text: "You can have a leg off in ninety seconds, and the colonel's was your best time yet. He maintains, through his lawyers and his sons, that it was the other one.", tags: [gore]}
    - "People will say anything under a hot towel. A regular murmured his way through three murders while you did his chin, then opened his eyes and booked again."
    - "Four times you have pulled the same tooth from the same shepherd, and it is back by each full moon, longer. On the last visit he nipped your finger."
Boatman:
  trait: Batten Down the Hatches
  skills: [Athletics, Bargain, Coordination, Folklore, Gamble, Navigation, Pilot, Resolve, Rumor, Simple Melee]
  bonuses: [agility, agility, brawn, brawn, fellowship, intelligence, willpower]
  talents: [Azimuth, Carousing, Mariner]
  key_skills: [Pilot, Navigation, Athletics, Bargain]
  role: "the party's way across"
  advice: "Ask where the water goes, take the tiller of anything that floats and get your news on the quay. Draw a fight towards a deck or a bank, where a good shove does more than a blade."
  iconic_trappings:
    - "a sounding line with a red rag tied at the depth where something once tugged"
    - "a tin foghorn that belonged to the only ferryman ever to undercut you"
  openings:
    - "The river had a coin from you at every crossing, as it has from every ferry before yours. You skipped one. Since then even the puddles run towards you."
    - "Your barge lies under the weir with a cargo the owner described as turnips. He has hired six divers and a priest, and wants you to show them the spot."
    - "The night the town burned you rowed until dawn, taking first those who could pay. It turns out that someone you left on the quay could swim."
Camp Follower:
  trait: Feast or Famine
  skills: [Bargain, Handle Animal, Heal, Martial Ranged, Resolve, Rumor, Simple Ranged, Survival, Toughness, Tradecraft]
  bonuses: [brawn, brawn, fellowship, fellowship, perception, willpower, willpower]
  talents: [Carousing, Sprint, Strong Jaw]
  key_skills: [Survival, Tradecraft, Heal, Bargain]
  role: "the keeper of the cookpot"
  advice: "Scrounge as you go and insist on an hour for a hot meal, because your cooking puts people back on their feet. In battle, stay at the edge, harry stragglers and drag the hurt clear."
  iconic_trappings:
    - "a small black cookpot that has been captured by three armies and washed by none"
    - "a string of regimental badges, enough to be on the right side of most wars"
  openings:
    - "You cooked and scrubbed for a regiment that marched into a wood and never marched out. Eight hundred soldiers owe you money, and you intend to find them."
    - {text: "Your stew brought a whole garrison through the siege, long after the last horse. The survivors are holding a reunion, and some of them have been doing sums.", tags: [gore]}
    - "In the rout you drove off with what you took for your laundry wagon. Under the shirts lay the army's pay, and both sides have stopped fighting to look for it."
Cheapjack:
  trait: Grease the Wheels
  skills: [Bargain, Counterfeit, Drive, Folklore, Gamble, Guile, Rumor, Scrutinize, Simple Melee, Tradecraft]
  bonuses: [fellowship, fellowship, intelligence, perception, perception, willpower, willpower]
  talents: [Forked Tongue, Incredible Numeration, Larceny]
  key_skills: [Bargain, Counterfeit, Guile, Drive]
  role: "the party's haggler"
  advice: "Do all the party's buying, and get through shut doors by having something to sell. When tempers snap, make the nearest thug a better offer and keep something solid between you."
  iconic_trappings:
    - "a roll of gilt paper seals that make anything by appointment to the crown"
    - "the one good pair of scissors, which you demonstrate with and never sell"
  openings:
    - "Your pans leak, your needles bend and you never work the same fair twice. You have reached the coast, and the only road back goes through all of them."
    - "You sold a hill village sixty tin charms against wolves, guaranteed. They were so pleased that they burned the palisade for firewood, and the snow is early."
    - "One brass mirror sells at every market and is back in your pack by morning. It was a steady living until you noticed the customers were still in it."
Coachman:
  trait: Four-in-hand
  skills: [Awareness, Drive, Folklore, Handle Animal, Martial Ranged, Navigation, Ride, Rumor, Simple Ranged, Survival]
  bonuses: [agility, brawn, brawn, combat, fellowship, perception, perception]
  talents: [Azimuth, Mounted Defense, Saddle-born]
  key_skills: [Drive, Handle Animal, Awareness, Navigation]
  role: "the party's getaway"
  advice: "Get hold of something with wheels, leave it pointing at the exit and pump the ostlers for news. In a fight, get up high or keep moving, and be the one who shouts when it is time to go."
  iconic_trappings:
    - "a dented post horn that still gets toll gates opened in the dead of night"
    - "a hatbox left on your coach, addressed to a town that is on no route"
  openings:
    - "The night mail was never late with you at the reins, because you stopped for nothing. One of the things you did not stop for had brothers."
    - "The gentleman in the corner seat paid to the end of the line and died around the second stage. You drove him there regardless, and were shot at for three days."
    - "No horse of yours would pass the ninth milestone on the moor, so the company gave the route to a bolder driver. You can have it back if you find the coach."
Doomsayer:
  trait: Holy Roller
  drawback: The End is Nigh
  skills: [Folklore, Heal, Interrogation, Leadership, Navigation, Resolve, Simple Melee, Simple Ranged, Survival, Toughness]
  bonuses: [brawn, brawn, intelligence, intelligence, perception, willpower, willpower]
  talents: [Hard to Kill, Impervious Mind, Run Amok]
  key_skills: [Resolve, Toughness, Leadership, Folklore]
  role: "the bringer of bad news"
  advice: "Find an omen in everything and announce it until somebody guilty goes pale. Leave armour to the doubters, go in howling and take the blows meant for those who expect to live."
  iconic_trappings:
    - "a folding placard on which the date of the end has been painted over twice"
    - "a bag of ashes from the last town that laughed at you, thrown by the handful"
  openings:
    - "On your word that the world would end at midsummer, a whole village ate its seed corn and told each other the truth. It is autumn, and they are close behind you."
    - "Flood, you cried, then flies, then bells ringing by themselves, and the market pelted you with cabbage. That is three out of three, and your list goes up to seven."
    - "You have been shown the last day of the world, down to the faces of those standing beside you. You were bearing up well until you met these people."
Jailer:
  trait: Tortuous Inquisition
  tags: [torture]
  skills: [Folklore, Guile, Heal, Interrogation, Intimidate, Resolve, Scrutinize, Simple Melee, Simple Ranged, Toughness]
  bonuses: [brawn, brawn, fellowship, intelligence, perception, willpower, willpower]
  talents: [Appalling Mien, Menacing Demeanor, No Mercy]
  key_skills: [Interrogation, Intimidate, Scrutinize, Toughness]
  role: "the one who gets answers"
  advice: "Take charge of any captive, ask your question once and let the silence work. When trouble starts, fill the doorway, pick the one who looks likeliest to talk and take them alive."
  iconic_trappings:
    - "a ring of keys to a prison that is too mean to have changed its locks"
    - "a chess set modelled from bread by a prisoner who left one move from winning"
  openings:
    - "The prisoner in the bottom cell never ate, and your only order was never to chat. But the nights were long and he was so reasonable. You need to get him back."
    - "There has been a change of government, and most of the new one used to be on your corridor. You are trying to remember who got a blanket."
    - {text: "People will say anything on the rack, and you slept well enough by believing none of it. Then three strangers, months apart, gave you the same message from home.", tags: [torture]}
Laborer:
  trait: Backbreaking Labor
  skills: [Athletics, Drive, Folklore, Gamble, Handle Animal, Pilot, Resolve, Rumor, Simple Melee, Toughness]
  bonuses: [agility, brawn, brawn, fellowship, intelligence, willpower, willpower]
  talents: [Carousing, Nerves of Steel, Strong Jaw]
  key_skills: [Athletics, Toughness, Resolve, Drive]
  role: "the party's strong back"
  advice: "Take the digging, hauling and night marches, and get in anywhere by carrying something heavy. You keep going when others flag, so grab the worst foe and hang on until help comes."
  iconic_trappings:
    - "a notched tally stick proving that a great man owes you ninety days' pay"
    - "an iron wedge you knocked out of a scaffold on the day you were dismissed"
  openings:
    - "You hauled stone for the new temple from footings to spire and have yet to see a penny. It opens on the feast day, and you know which block holds up the rest."
    - "Twelve feet down the new canal, your spade rang on roof tiles. The foreman paid double to have it all covered by dark, with two of your mates still inside."
    - "When the quarry owner asked who was unhappy with the pay, everyone stepped back and you were too tired to move. There is a price on your head as the ringleader."
Peasant:
  trait: "More Work?"
  drawback: Salt of the Earth
  skills: [Athletics, Bargain, Drive, Folklore, Handle Animal, Rumor, Simple Melee, Stealth, Survival, Toughness]
  bonuses: [agility, brawn, brawn, fellowship, fellowship, perception, perception]
  talents: [Rural Sensibility, Secret Signs, Supernatural Paranoia]
  key_skills: [Survival, Handle Animal, Toughness, Folklore]
  role: "the party's common sense"
  advice: "Let your betters think you simple while you ask the locals what is wrong with the beasts and the crops. Never fight alone: gang up, knock them in the mud and outlast them."
  iconic_trappings:
    - "a sock full of seed barley, all there is of next year's harvest"
    - "a cowbell, which is the part of the cow the tax collector left you"
  openings:
    - "The lord took a third, the temple a tenth and the raiders the rest. As the only one who has been past the mill, you have been sent to hire an army with ninepence."
    - "Your village always left the last strip of barley for whatever lives in the wood. You were hungry and you cut it. Wherever you sleep, you wake covered in chaff."
    - {text: "The bailiff came for your sow and slipped in the sty, and a sow will eat anything. She took first prize at the fair. The new bailiff is asking what you feed her.", tags: [gore]}
Rat Catcher:
  trait: Gutterspeak
  skills: [Awareness, Coordination, Folklore, Guile, Handle Animal, Rumor, Simple Melee, Stealth, Survival, Toughness]
  bonuses: [agility, agility, brawn, fellowship, perception, perception, willpower]
  talents: [Gallows Humor, Instincts, Streetwise]
  key_skills: [Handle Animal, Awareness, Stealth, Guile]
  role: "the party's eyes and ears"
  advice: "Ask the rats and stray dogs what they saw, with food in your hand, and look for the way in underneath. In a fight, slip round through the dark and go for whoever is cornered."
  iconic_trappings:
    - "a rind of very old cheese, for which the rats of any town will tell you anything"
    - "a map of the drains inked on a rag, showing one more tunnel than the city built"
  openings:
    - "The parish pays by the tail, so you and the rats came to an arrangement. This spring they asked to renegotiate, on behalf of someone further down."
    - "Paid by the tail, you came to terms with the rats: you got their dead, and they got warning of the ferrets. They are under new leadership and wish to renegotiate."
    - "The town gave you a medal for clearing every cellar in one night. You never set a trap. The rats just left, and the last one out advised you to do the same."
Servant:
  trait: Town Gossip
  skills: [Awareness, Bargain, Charm, Drive, Eavesdrop, Folklore, Gamble, Rumor, Simple Melee, Stealth]
  bonuses: [agility, brawn, fellowship, fellowship, intelligence, perception, perception]
  talents: [Carousing, Silver Tongue, Worldly]
  key_skills: [Eavesdrop, Rumor, Stealth, Charm]
  role: "the ear at every keyhole"
  advice: "Pick up a tray, use the back stairs and ask the kitchen what the family is hiding. When violence breaks out, look like furniture until somebody turns their back on you."
  iconic_trappings:
    - "a glowing reference, dictated by you the night you looked in the wrong wardrobe"
    - "a pair of felt slippers in which you have never once been heard coming"
  openings:
    - "You got the stain out of the master's cuffs, the carpet and the back stairs, and asked no questions. He has started thanking you by name. He never knew it before."
    - "Nobody lowers their voice for the person holding the soup. You heard a treason planned over five courses, and by the cheese they had agreed to blame the staff."
    - "The old countess left everything to whoever had been emptying her chamber pot. You need only live until the lawyers finish, and she had nine nephews."
