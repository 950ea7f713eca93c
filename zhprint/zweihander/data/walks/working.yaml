# Walks of life for those who make, carry, serve and keep order. All are the project's own.
The Law:
  professions: [Investigator, Jailer, Bailiff, Reeve, Watchman, Bounty Hunter, Executioner, Inquisitor, Vigilante]
  classes: [Lowborn, Burgher]
  traits: [Pack Hunter, Smells Blood, Holds the Ring]
  stunts: [Takedown, Chokehold, Disarm]
  breaks_at: 2
  flees: ["lets you off with a warning, from a growing distance"]
  yields: ["observes that {he} went off duty some minutes ago"]
  looks:
    - "Walks at the pace of someone who is paid by the hour."
    - "Carries so many keys that {he} has never surprised anyone."
    - "Looks at your neck, then your hands, and last your face."
    - "A badge polished nightly, on a coat that has never been washed."
    - "Old warrants stuffed in both boots, against the damp."
  voices:
    - "Repeats your last three words and waits."
    - "Never goes anywhere, but proceeds."
    - "Is friendliest just before the bad part."
  sayings:
    - "Everybody's done something. It saves time."
    - "I've seen your face. It was a poor drawing."
    - "There's a fine for that, or there's a smaller fine."
    - "I only bring them in. What happens then is carpentry."
  stories:
    - {want: "To have the new strangler caught by somebody else, and quietly.", secret: "Got a man hanged for the first three, and a medal. The knot is the same."}
    - {want: "Someone of middling height to sit in a cell during Friday's inspection.", secret: "The prisoner left in spring, and {he} has been drawing the rations."}
    - {want: "To see a notorious housebreaker safely on to a ship.", secret: "It is {his} mother, and {he} is running out of ways to arrive late."}
    - {want: "One witness who will live until the assize.", secret: "Has told only one person where each of the others was hidden, and is married to that person."}
    - {want: "A loan of nine crowns until the audit is over.", secret: "Has been paying poor people's fines out of rich people's, and has lost track."}
    - {want: "To serve a writ at a farm from which two officers have not returned.", secret: "Went with the second, and ran. Has been saying that {he} had a cold that day."}
    - {only: [Executioner, Jailer], want: "To have Monday's hanging put off by any means.", secret: "Sold the condemned a trick collar, and has since tried it on a sack."}
  knows:
    - "Between two and three in the morning the whole watch is in one bakery."
    - "The prisoner in the end cell is on no list, and his meals come from the palace."
    - "What each magistrate costs, and which one stays bought."
    - "A warrant is being drawn up for some strangers. The descriptions are unkind but close."
    - "The evidence room's back wall is also a pawnshop's."
Trade:
  professions: [Artisan, Cheapjack, Guildmaster, Merchant Lord, Chattel Slaver]
  classes: [Burgher]
  traits: [Dirty Fighter, Pack Hunter, Quick to Strike]
  stunts: [Disarm, Stunning Blow]
  flees: ["cuts {his} losses, and a tent rope, and goes"]
  yields: ["opens at ten crowns for {his} life, and can be got up to thirty"]
  looks:
    - "Fur on the collar, where it shows, and sacking for a lining."
    - "Feels the cloth of your sleeve while shaking hands."
    - "One thumb is broader than the other, from resting on scales."
    - "Wears {his} purse in front, like an expected child."
    - "Carries {his} own scales, in a case lined with velvet."
  voices:
    - "Prices things aloud without noticing."
    - "Calls you friend, then my friend, then sir as the price falls."
    - "Winces at every number, including the time."
  sayings:
    - "I'm robbing myself, and I resent the competition."
    - "It's meant to do that."
    - "Credit died here. You can see the stain."
    - "One owner, and he hardly bled on it."
  stories:
    - {want: "A fire in {his} own warehouse, on a night when {he} is dining with the judge.", secret: "The bales are straw. The wool was pledged to three lenders, and sold to a fourth."}
    - {want: "To buy back a batch of buckles from the garrison, at any price.", secret: "They are painted lead, they hold the saddles on, and there is a parade on Sunday."}
    - {want: "To learn how a rival can sell so cheaply.", secret: "Has already sent two apprentices to find out. The rival's output has gone up by two."}
    - {want: "To keep a journeyman from leaving for the city.", secret: "The masterpiece that got {him} into the guild was the journeyman's, at fourteen."}
    - {want: "A crate taken to the border and left in a field.", secret: "{His} partner is in it, alive and in on the plan. {He} has not drilled the holes."}
    - {want: "To pass forty crowns to someone who is leaving the country.", secret: "They were paid by a tall customer at dusk, and every morning they are back in the till, and warm."}
  knows:
    - "The town's standard pound is an ounce light, and who has the ounce."
    - "The castle has ordered black cloth for sixty, and nobody there is ill yet."
    - "Which great house has not paid a bill since spring, and has begun to send out the spoons."
    - "Grain is being bought through five agents for one buyer, who must know something about the harvest."
    - "A third of the shillings in town come from one cellar, and are better silver than the mint's."
Toil:
  professions: [Laborer, Peasant, Camp Follower]
  archetypes: [Commoner]
  classes: [Lowborn]
  traits: [Pack Hunter, Cornered Fury, Drags Down]
  stunts: [Takedown, Stunning Blow]
  flees: ["decides that {he} is not paid for this, and knocks off"]
  yields: ["takes off {his} cap and waits, as for any other weather"]
  looks:
    - "Bent to the shape of a load that {he} is not carrying."
    - "Wears a sack with holes cut in it, and a better sack for holy days."
    - "Mud to the thigh, in the colours of three parishes."
    - "Hands like roots, with a pipe lost somewhere in one."
    - "One boot of a soldier's and one of a bishop's."
  voices:
    - "Thinks for so long that you start again, and then answers."
    - "Plays stupid to anyone in a hat."
    - "Dates everything by disasters."
  sayings:
    - "Could be worse. Will be."
    - "I just dig where the string is."
    - "We had a lord once who was no trouble. He was four."
    - "That's not a road, that's where we put the ones from the battle."
  stories:
    - {want: "To learn, in a general way, what a gold helmet might be worth.", secret: "Dug one up, with the head in it. The head has opinions on where it is sold."}
    - {want: "Nine weeks' wages from a foreman who has stopped coming.", secret: "Knows where the foreman is, having poured that footing {himself}."}
    - {want: "To keep the family's cow from the tithe collector.", secret: "The cow died at the thaw. What is in the byre under the hide is {his} deserter son."}
    - {want: "News of a pikeman who marched south two summers ago.", secret: "Has married again, twice, and needs to know how worried to be."}
    - {want: "Someone who can write, to put the village's grievances politely.", secret: "Two hundred scythes have been straightened. The letter is so that they can say they asked."}
    - {want: "To be let off the gang that is clearing the old cellars.", secret: "Broke through a wall on Tuesday, saw a table laid for dinner, and was waved to."}
  knows:
    - "The new town wall is rubble and straw for ten yards, just left of the tannery."
    - "Carts go up to the manor full at night, and come down lower on their springs."
    - "One strip of the common never takes frost, and it is the shape of a door."
    - "Which barn the outlaws sleep in, because somebody has to muck it out."
    - "The army is going north. It has been told east, but the bread has gone north."
Service:
  professions: [Servant, Valet, Squire]
  classes: [Lowborn, Burgher]
  traits: [Quick to Strike, Pack Hunter, Dirty Fighter]
  stunts: [Disarm, Dirty Tricks]
  flees: ["asks whether that will be all, and withdraws"]
  yields: ["gives notice, and asks whether you have a vacancy"]
  looks:
    - "Livery let out for a predecessor and taken in with pins."
    - "Stands against walls, and is the colour of most of them."
    - "Wears the master's cast-offs, and wears them better."
    - "Red in one eye, from the draught at keyholes."
  voices:
    - "Says very good in eleven ways, one of which means it."
    - "Coughs instead of disagreeing."
    - "Says we of the household, and they of the family."
  sayings:
    - "The master is not at home. He told me so himself."
    - "I couldn't say. Not for that."
    - "One gets it out with salt and cold water."
    - "Will the gentlefolk be bleeding long?"
  stories:
    - {want: "A good deal of ice, and no callers.", secret: "The master died nine days ago, and the wages are paid on the thirtieth."}
    - {want: "To get a necklace back into a locked drawer.", secret: "Borrowed it to be somebody else at a masked ball, and has had a proposal from a baron."}
    - {want: "A letter of character, in any convincing hand.", secret: "{His} last three employers all fell down stairs. Only the second was {his} doing."}
    - {want: "To have the young master talked out of a duel.", secret: "Fought the last four for him, in his helmet, and has hurt a wrist."}
    - {want: "To know what is eating the tray that {he} leaves at the attic door.", secret: "Has been passing it notes for a year, and is a little in love."}
    - {want: "To be dismissed, without blame, before the feast.", secret: "Was placed in the house by its enemies, has been sent the powder, and has grown fond of them all."}
  knows:
    - "Who sleeps where at the big house, and by which stair."
    - "The strongroom key is in the tea caddy, since the master cannot find it anywhere else."
    - "Her ladyship burns one letter every Thursday, unopened, and then sieves the ash."
    - "The boots left outside the guest room were wet this morning, with salt water."
    - "The family is packing, at night, and has told the staff that it is spring cleaning."
The Road:
  professions: [Coachman, Outrider, Vagabond, Explorer, Highwayman]
  traits: [Quick to Strike, Marksman, Fleet, Ambusher]
  stunts: [Takedown, Disarm]
  breaks_at: 2
  flees: ["is over the hedge and a field away before {his} hat lands"]
  yields: ["asks only that somebody see to the horse"]
  looks:
    - "Three coats, each the ruin of a different climate."
    - "Tanned on the side that faces south on the outward trip."
    - "Sits facing the door, with {his} bundle on {his} foot."
    - "Boots resoled so often that {he} is an inch taller than at home."
    - "Dust in the eyebrows, and a map of creases round the eyes."
  voices:
    - "Gives all directions by gibbets."
    - "Shouts, from years of talking over wheels."
    - "Clicks {his} tongue at people to make them go."
  sayings:
    - "Two days, if you don't stop. Don't stop."
    - "I've been there. It's like here, with a different smell."
    - "There's a short cut. I knew a man who knew a man who came out of it."
    - "Never sleep at an inn with a fat dog and no guests."
  stories:
    - {want: "Company on the stretch past the drowned mill.", secret: "Rode someone down there in fog and did not stop. Each trip, the figure is standing a little farther out."}
    - {want: "To deliver a letter that is eleven years late.", secret: "It is a pardon. {He} stopped for a drink."}
    - {want: "A backer for a second journey to the valley that bears {his} name.", secret: "Spent the first in a rented room, with an atlas. Settlers have already set out."}
    - {want: "To be robbed on Thursday, gently, near the third milestone.", secret: "The strongbox has been empty since Monday."}
    - {want: "To find the owner of a trunk that was left at a crossroads.", secret: "Has thrown it in two rivers. It is on the step each morning, and it is getting heavier."}
    - {want: "Someone to go into a certain cottage and say how they all look.", secret: "Went out for firewood nine years ago, and passes twice a year, working up to it."}
  knows:
    - "The toll bridge can be forded a furlong upstream, where the keeper has put a sign about pike."
    - "The ostler at the Three Tuns chalks a mark on coaches that are worth stopping."
    - "No smoke has come from the next village for four days, though the washing is out."
    - "A closed carriage goes north each new moon, and comes back with scratches on the inside."
    - "Somebody has been moving the milestones, and the border with them."
The Water:
  professions: [Boatman, Smuggler, Buccaneer]
  classes: [Lowborn, Burgher]
  traits: [Dirty Fighter, Ambusher, Drags Down]
  stunts: [Dirty Tricks, Takedown]
  breaks_at: 2
  flees: ["makes for the nearest water, and does not come up where you are looking"]
  yields: ["strikes {his} colours, which are a handkerchief"]
  looks:
    - "Tarred at the seams, like the boat."
    - "Stands with feet apart, waiting for the street to move."
    - "Wears the price of a funeral in one ear."
    - "Much stouter on the way into town than on the way out."
    - "Tattooed with a list of ships, all crossed through."
  voices:
    - "Spits to leeward before any statement of fact."
    - "Calls every cargo turnips."
    - "Speaks low, as sound carries over water."
  sayings:
    - "Sit in the middle and don't look at what's in the net."
    - "Swim? And drag it out?"
    - "It fell off a barge. So did the owner."
    - "The river gives everyone back. Not always to the same family."
  stories:
    - {want: "Four strong backs for one moonless night.", secret: "Has sold the landing to the excise, and needs four people to be caught at it."}
    - {want: "To have something fetched up from six fathoms, by the weir.", secret: "Cut the cargo loose when the patrol came. The cargo had paid for its passage, and had family."}
    - {want: "To sell {his} boat to someone from inland.", secret: "Promised the river a life, in a storm, and has been given until the spring floods."}
    - {want: "The other half of a chart.", secret: "Knows the island well, having left the captain on it, and wants to be sure that nobody goes."}
    - {want: "A doctor who will come aboard blindfold.", secret: "The ship that {he} has been unloading by night is the one under the yellow flag."}
    - {want: "To get eleven kegs out of the temple crypt before the bishop's funeral.", secret: "The priest thinks that they are brandy. They are powder, and there will be a great many candles."}
  knows:
    - "The harbour chain has one wooden link, painted."
    - "Whatever goes in at the town bridge comes out at Widow's Elbow on the third day."
    - "A barge with no lamp ties up under the prison on Fridays, and leaves riding lower."
    - "Which customs man is honest, so that he can be avoided."
    - "The eels have all left the reach below the abbey, overland."
The Wilds:
  professions: [Animal Tamer, Gamekeeper, Trapper, Slayer, Badlander]
  archetypes: [Ranger]
  classes: [Lowborn, Burgher]
  traits: [Marksman, Ambusher, Smells Blood]
  stunts: [Takedown]
  targets: weakest
  breaks_at: 2
  flees: ["backs off slowly without meeting your eye, as from a bear"]
  yields: ["goes limp and plays dead, very well"]
  looks:
    - "Dressed in several animals, not all of them finished with."
    - "Stands downwind of you, which is a kindness."
    - "Eight fingers, and a story for each of the others."
    - "Burrs in {his} hair, and a ferret-shaped bulge that moves."
    - "Claw marks from ear to collar, worn like a chain of office."
  voices:
    - "Uses about forty words a day, and counts them."
    - "Soothes people as {he} would a horse."
    - "Breaks off to listen to birds, and looks worried by the news."
  sayings:
    - "It's more afraid of you. No, that's the other one."
    - "Step where I step. Not there, I was wrong about there."
    - "That's no wolf. Wolves leave the boots."
    - "Towns. I don't know how you sleep."
  stories:
    - {want: "To lead the great hunt for the beast, in the wrong direction.", secret: "Raised it from a cub. It still comes to the whistle, and brings {him} things with rings on."}
    - {want: "Help to lift forty traps before the fair-day picnic.", secret: "Set forty-one, drunk, and has lost the tally stick."}
    - {want: "A dozen live deer, by the time that his lordship comes to shoot.", secret: "Has sold the whole herd, a haunch at a time, and has been making the tracks by hand."}
    - {want: "A stout cellar to rent, three nights a month.", secret: "Killed the thing on the moor, as everyone knows. It bit first."}
    - {want: "To find out who is opening {his} snares and leaving coins.", secret: "The coins bear the head of a king who has not been crowned yet."}
    - {want: "A partner for the winter, plump for preference, as they feel the cold less.", secret: "Went up last year with a partner, was snowed in for eleven weeks, and came down looking well.", tags: [gore]}
  knows:
    - "Thirty men are camped in the high wood without a fire, and they bury their dung like soldiers."
    - "A cave behind the falls goes right through the hill, if you breathe out."
    - "The tracks that go into the old quarry are a man's, and those that come out are nearly."
    - "Everything with legs has been moving south since the new moon."
    - "The old lord's hunting accident was at a range of four feet."
Soldiering:
  professions: [Dragoon, Man-At-Arms, Militiaman, Sellsword, Military Officer, Veteran, Pistolier, Pledged Guard, Hedge Knight, Grail Knight]
  archetypes: [Warrior]
  traits: [Pack Hunter, Holds the Ring, Riposte, Marksman]
  stunts: [Splinter Shield, Takedown, Stunning Blow]
  targets: strongest
  breaks_at: 3
  flees: ["falls back in good order, to a position some miles off"]
  yields: ["offers {his} weapon hilt first, and asks what you pay"]
  looks:
    - "A coat turned so often that it has no outside."
    - "Kit spotless, and the person inside it left to rust."
    - "Eats with one arm round the bowl."
    - "Wears a belt with three other names scratched out on it."
    - "Marches even to the privy, and flinches at dropped pans."
  voices:
    - "Reports, in order: place, number, how dead."
    - "Deaf from guns, and assumes that you are."
    - "Tells terrible things as funny stories, and waits for the laugh."
  sayings:
    - "I've been on both sides, and the food's the same."
    - "Glory? Had it. Cleared up in a fortnight."
    - "Who's paying, and is he standing near the front?"
    - "We won, I heard afterwards."
  stories:
    - {want: "To bring a dead comrade's pay to the widow.", secret: "Has been living under the comrade's name, and has been writing to her for three years."}
    - {want: "To be excused from unveiling the memorial to {his} famous stand.", secret: "Held the bridge alone because {his} foot was stuck in it. One enemy saw, and is coming to the dinner."}
    - {want: "Two shovels, a mule and someone who can read a map.", secret: "Five of them buried the pay chest. Three have died this year, in order of rank."}
    - {want: "Thirty people to stand in a line on muster day.", secret: "Has been drawing pay for a company that died of flux in the autumn. It has been ordered to the front."}
    - {want: "Any post that is not on the north gate.", secret: "Has taken twenty crowns to leave it unbarred on the ninth, and spent them."}
    - {want: "To find a girl who would be about twelve now, from a village called Aspen.", secret: "Put her in a bread oven, cold, and told her not to come out. Then did what the rest were doing.", tags: [child-harm]}
    - {only: [Hedge Knight, Grail Knight], want: "The price of getting {his} armour out of pawn before the tourney.", secret: "Was knighted by a dying man who was, on reflection, reaching for the water."}
  knows:
    - "The garrison's powder is half sand, and the quartermaster has a new house."
    - "This week's password, and that it has been the same since the old king."
    - "A free company has been paid off two days' march away, and has not gone home."
    - "The general who fell so nobly was hit in the back, eleven times."
    - "The sally port behind the brewery was bricked up with one course, dry."
