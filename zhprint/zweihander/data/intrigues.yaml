# Social Intrigues in and around one market town. The NPC is rolled, so each must hold for anybody.
# Slots: {name} {he} {him} {his} {himself} {He} {His}.
The Far Bank:
  exchange: simple
  social_class: Lowborn
  role: "ferry hand"
  scene: "The light is going, the river is rising and you must cross tonight. {name} has chained up the ferry and is sitting on it, eating an eel. There is no bridge for nine miles."
  want: "{He} wants strong arms on the rope, and someone to call the stroke."
  secret: "{He} sold the ferry's good cable at midsummer. This one is two bell ropes, spliced and tarred."
  stakes: "Cross now and sleep in beds, or lie out in the reeds and lose half of tomorrow."
  favorable: [Bargain, Leadership]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} hauls you over free, and teaches you the whistle that will fetch {him} at any hour."
    success: "“Packs in the middle, everybody pulls, and nobody looks at the rope.”"
    failure: "{He} will take people at double fare, but beasts and baggage wait on this bank until morning."
    critical_failure: "{He} takes the fare, sets you down on an island in the dusk and is gone before you find the other side."
Third from the Yew:
  exchange: simple
  social_class: Lowborn
  role: "gravedigger"
  scene: "A pauper was buried last week with your bill of exchange sewn in his coat. There are eleven fresh mounds and no markers. {name}, chest deep in the twelfth, buried them all."
  want: "{He} wants the loan of a young back. Two more graves are due by dark."
  secret: "The parish pays {him} for a new coffin every time. {He} owns just the one, with a hinged bottom."
  stakes: "One mound is an hour's work. Eleven is a whole night's, and the beadle walks through at ten."
  favorable: [Interrogation]
  unfavorable: [Leadership]
  answers:
    critical_success: "“No need to dig.” {He} is wearing the coat. You get your bill, and a key from the other hem."
    success: "{He} paces it out twice, sticks the spade in the third mound from the yew and goes to dinner."
    failure: "{He} can narrow it to three, and will say which three when you have finished this hole for {him}."
    critical_failure: "{He} points with great confidence. The widow of the man you uncover arrives with flowers."
Nothing but a Towel:
  exchange: simple
  social_class: Lowborn
  role: "bathhouse attendant"
  scene: "You come out of the steam to find your pegs empty and your brass tokens gone. {name} is folding towels in front of a locked press. Through its slats you can see your boots."
  want: "{He} wants you out quietly before the owner comes down to count the takings."
  secret: "The missing tokens are in {his} left shoe, which clinks. Unclaimed clothes are {his} to sell at dusk."
  stakes: "Leave with your clothes, arms and purses, or cross the market square in a towel."
  favorable: [Intimidate, Interrogation]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} unlocks the press and looks at the wall. Also in it is a watch sergeant's coat, unclaimed."
    success: "“Oh, those boots.” It is all there, and only the pockets have been aired."
    failure: "Clothes, yes. Weapons stay in the press until a householder comes to vouch for you."
    critical_failure: "{He} shrieks that there are thieves in the bath, and takes back the towels as house property."
Damage by Mule:
  exchange: simple
  social_class: Lowborn
  role: "keeper of the pound"
  scene: "The mule you hired is in the town pound with your baggage still on it. {name} leans on the gate and reads out the charges: forty cabbages, one hedge and part of a curate."
  want: "{He} wants the brute gone before it eats the gate, but not without something to show for it."
  secret: "The cabbages are {his} own. {He} leaves that plot unfenced and has lived on the fines for six years."
  stakes: "Get the mule out by noon, or it is auctioned as it stands, baggage and all."
  favorable: [Bargain]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} tears up the charges and throws in a goat nobody has claimed, which the mule has grown fond of."
    success: "“Call it four cabbages. The curate was asking for it.” {He} opens the gate from behind it."
    failure: "You may unload what you can carry in one trip. The mule stays until you replant the hedge."
    critical_failure: "{He} rings the auction bell early, and starts by holding up the most private thing in your packs."
A Late Curfew:
  exchange: simple
  social_class: Lowborn
  role: "bell ringer"
  scene: "The gates shut on the last stroke of curfew, and your cart is still down the road with a bad wheel. You have run ahead and up the tower. {name} is spitting on {his} hands and reaching for the rope."
  want: "{He} wants someone to notice how well {he} rings. In all these years, nobody has."
  secret: "The bells have left {him} nearly deaf. {He} reads lips, and would lose the post if the vestry knew."
  stakes: "A quarter of an hour brings the cart in. Otherwise it spends the night with whatever lives in the ditch."
  favorable: [Charm, Guile]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} rings the long festival peal, for you. It lasts an hour, and the gate guards wander off to look."
    success: "{He} finds a kink in the rope, and examines it until you see the cart pass under the arch."
    failure: "{He} rings on time, but slowly. Your people can get in if they leave the cart and run."
    critical_failure: "{He} rings the alarm instead. The gates slam, and the militia turns out to shoot at your cart."
The Laundry Mark:
  exchange: simple
  social_class: Lowborn
  role: "launderer"
  scene: "Whoever came at you in the alley left a sleeve in your fist, marked with three red stitches. At the washing steps, {name} is beating a shirt with the same mark, among a dozen friends with paddles."
  want: "{He} wants a good piece of gossip, fresh, that nobody else on the steps has heard."
  secret: "{He} hires out the customers' linen between wash and delivery. That shirt was let for the night."
  stakes: "Learn who attacked you while he is still in bed with his bruises, or wait for him to try again."
  favorable: [Charm]
  unfavorable: [Interrogation, Leadership]
  answers:
    critical_success: "“The cooper's lodger.” {He} hands you the man's clean washing, so that he will open the door to you."
    success: "“That's the notary's shirt, but it was the cooper's lodger inside it. You never had it from me.”"
    failure: "{He} will say only that it went to Barrel Lane, and wants the price of a sleeve for that."
    critical_failure: "{He} names the wrong man, a large one, and sends a child to tell the right one where you sleep."
The Way Under:
  exchange: simple
  social_class: Lowborn
  role: "rat catcher"
  scene: "The tithe barn is guarded on all four sides, and your confiscated goods are in it. {name}, sorting tails into dozens on an upturned bucket, is said to know a drain that comes up through its floor."
  want: "{He} wants armed company. Something down there took {his} terrier, and {he} dare not look."
  secret: "The town pays a penny a tail. One in three of {his} is a bootlace dipped in tallow."
  stakes: "The drain gets you in and out unseen. The other way is past six guards and a goose."
  favorable: [Leadership]
  unfavorable: [Guile]
  answers:
    critical_success: "{He} guides you there {himself}, and shows you a dry side passage that comes out beyond the town wall."
    success: "{He} chalks the turnings on your sleeve. “If you hear barking, call out Bishop. If it answers, run.”"
    failure: "{He} shows you the grating but keeps the turnings to {himself} until you bring back the dog's collar."
    critical_failure: "{He} sends you up the wrong drain, a few minutes before the tannery empties its pits."
  tags: [animal-harm]
Where the Ground Is:
  exchange: simple
  social_class: Lowborn
  role: "leech gatherer"
  scene: "Fog has swallowed the causeway and the water is over your ankles. {name} stands thigh deep in a pool, perfectly still, with a jar. You can hear the town bells, but not from which side."
  want: "{He} wants fresh legs to fish with. The leeches have lost interest in {his} own."
  secret: "{He} pulls up the causeway's marker stakes for firewood. Two carters have drowned since the frost."
  stakes: "With a guide you are in town for supper. Without one, the tide is here in an hour."
  favorable: [Bargain]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} leads you in by a smugglers' path that passes no gate, and gives you a jar of {his} best."
    success: "“Step where I step. Not where I stepped, it moves.” You are on the road in twenty minutes."
    failure: "{He} will go when the jar is full. One of you must stand bare-legged in the pool until it is."
    critical_failure: "{He} wades off into the fog. The stooping shape that you follow for an hour turns out to be a heron."
Stuffing:
  exchange: simple
  social_class: Lowborn
  role: "rag picker"
  scene: "The inn's maid threw out a foul old quilt, not knowing that your savings were stitched inside. You have tracked it to {name}'s handcart. {He} is sitting on it, and has noticed that you ran here."
  want: "{He} wants something warm for the winter, and has no idea yet that this is anything more."
  secret: "Half the load came from a fever house by night. The law says burn it, and brand the seller."
  stakes: "Get the quilt back for a few pence, or teach {him} what it is worth by asking too hard."
  favorable: [Guile]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} hands it over with real pity, and adds a priest's gown with only one hole in it."
    success: "“Tuppence, and don't smell it.” {He} remarks on the weight, and puts it down to damp."
    failure: "{He} cannot see why you want it, so it must be good. {He} will swap it for your best cloak and boots."
    critical_failure: "{He} tugs, you tug, and the seam goes. Your savings roll across the street on market day."
Spoken For:
  exchange: simple
  social_class: Lowborn
  role: "ostler"
  scene: "The man who robbed you rode out ten minutes ago. The only fresh horses at the posting inn are kept for the duke's couriers, and {name} is standing in front of them with a hay fork."
  want: "{He} wants an order from somebody who sounds important, so that the blame has somewhere to go."
  secret: "{He} races the duke's horses on the common at night. The grey has won {him} more than {his} wages."
  stakes: "Ride now and catch the thief before the forest. On foot you will be in time to find his campfire."
  favorable: [Intimidate, Leadership]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} saddles them at a run. “He's on our bay. Whistle twice and she stops dead. He won't.”"
    success: "{He} leads them out, and asks you to hit {him} once, somewhere it will show."
    failure: "You can have the brewer's two dray horses, if you leave a sword in pledge. They stop at every tavern."
    critical_failure: "{He} gives way and leaves the girths slack. A ducal courier rides in while you are lying in the yard."
Smoked and Passed:
  exchange: simple
  social_class: Lowborn
  role: "warden of the fever gate"
  scene: "There is fever downriver, and strangers without a bill of health wait forty days in a shed. {name} takes papers with tongs and smokes them over a brazier. You have none, and are next."
  want: "{He} wants the queue moving, and nobody standing close enough to get a good look at {him}."
  secret: "{He} cannot read, and judges papers by the size of the seal. {He} has also had a rash since yesterday."
  stakes: "Walk into town now, or share the shed with nine people, one of whom really has it."
  favorable: [Guile, Intimidate]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} passes you, and drops the stamp in the straw as {he} does it. {He} does not see where it rolls."
    success: "{He} has you each hop and put out your tongue, then chalks a ring on your hats. “Next.”"
    failure: "One of you may go in, soaked in vinegar, to find a physician who will sign for the rest."
    critical_failure: "{He} hears a cough and rings the handbell. Men in waxed hoods come to burn your baggage."
A Foot of Rope:
  exchange: complex
  social_class: Lowborn
  role: "town executioner"
  scene: "Your old guide hangs at dawn for a sheep. You find {name} greasing the rope at a tavern table with an empty table on every side. {He} could tie a knot that a careful man might survive."
  want: "{He} wants to be drunk with, in public, out of the same jug. Nobody has in eleven years."
  secret: "{He} has done it before. The baker's new journeyman, who always wears a scarf, was hanged last spring."
  stakes: "Your friend is cut down breathing, or is not. If the trick is seen, the gallows has room for you all."
  favorable: [Charm, Bargain]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} shows you a harness, signs for the body {himself} and lends you the dead cart to get it out of town."
    success: "“Claim him inside ten minutes, and bring brandy. Tell him to kick a bit. They like that.”"
    failure: "{He} will tie it, but one of you must wear the assistant's hood and take the weight unseen."
    critical_failure: "{He} tells the sheriff, who brings the hanging forward to midnight and posts pikemen."
Cause of Death:
  exchange: complex
  social_class: Lowborn
  role: "searcher of the dead"
  scene: "A pedlar has died in the night at your lodging. {name} is lifting his arm with a white stick. If {he} says plague, the carpenter waiting on the stairs nails the door shut with you inside."
  want: "{He} wants somebody else to name a cause, and to stand by it if the council asks."
  secret: "{He} smelt wolfsbane on the cup at once. The landlord, the pedlar's debtor, paid {him} not to mention it."
  stakes: "One word frees the house. Another shuts in you and fourteen others for six weeks."
  favorable: [Interrogation, Leadership]
  unfavorable: [Guile]
  answers:
    critical_success: "“Poison,” {he} says, pointing the stick at the landlord. The pedlar's pack is yours for your trouble."
    success: "{He} writes down “surfeit”, and tells the carpenter to take his nails home."
    failure: "{He} will look again at sunset. You have until then, indoors, to find {him} a better cause."
    critical_failure: "{He} cries plague from the window, and adds that it came in with the strangers."
The Price of a Loaf:
  exchange: complex
  social_class: Lowborn
  role: "leader of a bread riot"
  scene: "Two hundred hungry people have stopped the wagon you were hired to guard. {name} is standing on the shaft with a baker's peel, and they are all waiting to hear what {he} says. You need the street."
  want: "{He} wants something to give this crowd before it notices that {he} has no plan."
  secret: "{He} only climbed up to see what was going on. Somebody handed {him} the peel."
  stakes: "Deliver the flour and be paid. If the crowd breaks, the dragoons in the next street have their excuse."
  favorable: [Leadership]
  unfavorable: [Bargain, Intimidate]
  answers:
    critical_success: "{He} climbs down and gives you the peel. The crowd will go wherever you point it, once."
    success: "{He} takes two sacks, holds them up like severed heads and walks the wagon through."
    failure: "The wagon may go when half the load has been sold here, at last year's price, by you."
    critical_failure: "“They've chalk in it!” {he} shouts. The wagon goes over, and you hear the dragoons start to trot."
What the Poacher Saw:
  exchange: complex
  social_class: Lowborn
  role: "poacher"
  scene: "A shepherd is on trial tomorrow for killing the gamekeeper, and his mother has hired you. {name}, who is pegging out a suspiciously large rabbit skin, was up a tree that night and saw it done."
  want: "{He} wants a way to speak without losing a hand for being in that wood."
  secret: "The killer was the squire's son. He dropped a crested flask, which {name} has been drinking from since."
  stakes: "{His} word clears the shepherd. Without it an innocent hangs, and the killer inherits the bench."
  favorable: [Leadership, Charm]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} will swear to it all, and brings the killer's flask and two more poachers from the next tree."
    success: "“It was the squire's boy. I'll say so once, if you have a horse waiting behind the court.”"
    failure: "{He} will not come, but tells you which pond the knife went into. It is on the squire's lawn."
    critical_failure: "{He} runs for the county border, and leaves a dead deer in your lodgings to keep you busy."
The Evening Performance:
  exchange: complex
  social_class: Lowborn
  role: "puppeteer"
  scene: "The new puppets at the fair have your faces, and they burn down the almshouse twice daily. People have begun to spit. Behind the booth, {name} is repainting one of your noses, larger."
  want: "{He} wants a better story. This is the first show that has paid for {his} supper in a year."
  secret: "The script came with a purse, from the almshouse's treasurer. It is dated two days before the fire."
  stakes: "Change the play before the evening crowd, which will be drunk, or be tried by it afterwards."
  favorable: [Bargain, Intimidate]
  unfavorable: [Leadership]
  answers:
    critical_success: "Tonight your puppets put the fire out, and the villain has the treasurer's wig. You drink free all week."
    success: "{He} sighs, unscrews your heads and gives them to you in a bag. The wolf will have to do it."
    failure: "{He} will drop it after tonight's show, or sooner if you buy every seat."
    critical_failure: "Mid-show, a puppet turns, points over the crowd and squeaks, “Why, there they are!”"
Winter Quarters:
  exchange: complex
  social_class: Lowborn
  role: "deserter from the guns"
  scene: "Nine deserters have dragged a cannon to the top of Windmill Hill and sent the town a list of groceries. The council has sent you to make them leave. {name} sits on the barrel with a lit match."
  want: "{He} wants boots, a pardon and, though {he} would deny it, somebody to give the orders again."
  secret: "They have powder for one shot and no ball. The pile beside the gun is turnips, rolled in soot."
  stakes: "Clear the hill and the council pays twenty crowns. Fail, and it will say you were in league with them."
  favorable: [Leadership]
  unfavorable: [Intimidate, Guile]
  answers:
    critical_success: "{He} calls the nine to attention and asks where you want the gun. They are yours until pay day."
    success: "{He} pinches out the match. They will march at dawn, for a cheese and a day's start."
    failure: "They will go for a pardon under the town seal. One of you stays on the hill until it comes."
    critical_failure: "{He} fires. Nobody is hurt, but the town saw you standing beside the gun and pointing."
A Heavy Meal:
  exchange: complex
  social_class: Lowborn
  role: "sin eater"
  scene: "The old moneylender whispered his sins into a loaf and died. {name} is about to eat it off his chest, and was the only one near enough to hear. One sin is where he hid your client's wife."
  want: "{He} wants to be asked so hard that telling is not {his} fault. This one will not stay down."
  secret: "{He} palms the bread and feeds it to the ducks, so nobody has been absolved in years. The ducks have changed."
  stakes: "Learn where she is before the loaf is gone. After that {he} is sworn to have forgotten."
  favorable: [Interrogation]
  unfavorable: [Bargain]
  answers:
    critical_success: "“Alive, bonded to the lace works as Number Nine.” {He} adds which stair the bond is hidden under."
    success: "{He} says it with {his} mouth full, which does not count: “Lace works. Under another name.”"
    failure: "{He} breaks the loaf in two. Whoever eats half may hear that half, and will dream it."
    critical_failure: "{He} swallows the last crust, and tells the six sons that you came to stop their father resting."
Visiting Hours:
  exchange: complex
  social_class: Lowborn
  role: "debtors' turnkey"
  scene: "The one pilot who knows the upper river is in the debtors' prison, and your barge leaves tonight. {name} is stirring soup with a key. A board on the wall lists the charges for straw, air and visits."
  want: "{He} wants any arrangement that keeps the head count right and the fees coming in."
  secret: "{He} lets the prisoners out at night to burgle, for a third. Two have not come back, and the audit is due."
  stakes: "Sail with the pilot, or try the rapids with a drawing. Bungle it and the prison gains your custom."
  favorable: [Guile, Bargain]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} enters the pilot as dead, which cancels the debt, and returns her charts from under the pot."
    success: "“Back in a fortnight, mind.” {He} puts a bolster in the pilot's bed and marks it present."
    failure: "The pilot may go if somebody takes the cell. {He} is not particular who, or whether they are sober."
    critical_failure: "{He} shows you in, locks the door and starts a slate. You now owe for the air, and cannot leave owing."
The Ninth Stack:
  exchange: complex
  social_class: Lowborn
  role: "charcoal burner"
  scene: "A tax assessor walked into these woods, and you are paid to bring back him or his ledger. {name} is patting turf on to a smoking stack. The other burners have stopped work and are holding their rakes."
  want: "{He} wants the camp left off the tax roll, and you out of it before the midday meal."
  secret: "The sooty one raking the far stack is the assessor, who has fallen in love and begged them all to lie."
  stakes: "The ledger earns you ten crowns. Go back with a guess and the sheriff hangs every tenth burner."
  favorable: [Interrogation, Intimidate]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} brings the ledger, and the assessor, alive and happy, who will sign you any receipt you like."
    success: "{He} fetches the ledger, less one page. “He's gone to a better place. That's all I'll say.”"
    failure: "You may have the ledger once you have sworn to the sheriff that you saw wolves eat its owner."
    critical_failure: "{He} kicks a hole in the stack and throws the ledger in. The rakes close round you in the smoke."
The Bear's Share:
  exchange: complex
  social_class: Lowborn
  role: "bear ward"
  scene: "Your employer's signet ring went into a dancing bear, along with the bun he was holding. He has sent you and a butcher. {name} stands in front of the animal, arms spread, covering little of it."
  want: "{He} wants the bear unharmed, and would believe almost anyone who seemed to like it."
  secret: "The bear is trained to it. There is a sieve in the wagon, and a stocking with thirteen rings in it."
  stakes: "The ring must seal a contract by noon tomorrow. If the butcher tries for it, bet on the bear."
  favorable: [Guile, Charm]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} tickles its throat and it coughs up the ring, then a pearl earring. “Keep that. She likes you.”"
    success: "{He} doses it with rhubarb, and hands you the ring at dawn on the end of a stick."
    failure: "You may walk behind the bear until nature obliges. It is booked in three villages."
    critical_failure: "{He} slips the chain and says one word. The bear leaves through the pottery stalls, with the ring."
  tags: [animal-harm]
First Bite:
  exchange: complex
  social_class: Lowborn
  role: "food taster"
  scene: "Someone is slowly poisoning the old provost, and his niece is paying you to learn how. Every dish goes past {name}, whom you find in the pantry, in excellent health. Supper is in an hour."
  want: "{He} wants a place in some other house, and is more afraid of being blamed than of dying."
  secret: "{He} has not swallowed since spring, when the chaplain advised {him} to leave the custards alone."
  stakes: "Name the dish and the hand tonight. The provost has about three suppers left in him."
  favorable: [Intimidate, Interrogation]
  unfavorable: [Leadership]
  answers:
    critical_success: "{He} names the chaplain, and at supper, before the whole table, offers that holy man the custard."
    success: "“It's the custard. The chaplain takes it aside to bless it, and he blesses nothing else.”"
    failure: "{He} takes to {his} bed and says that one of you may taste tonight. “Go lightly on the pudding.”"
    critical_failure: "{He} falls down foaming, very well, and gasps that you gave {him} a sweet."
One Field or the Other:
  exchange: complex
  social_class: Lowborn
  role: "sluice keeper"
  scene: "It has rained for nine days. One turn of the wheel sends the flood over the count's vineyard instead of Tanners' Row, where you lodge. {name} has locked {himself} to the wheel and is awaiting orders."
  want: "{He} wants it to be somebody else's decision, aloud, in front of witnesses."
  secret: "The order to open came at noon. The count's steward bought it from {him}, and the coins are in {his} hat."
  stakes: "Sixty households or one vintage goes under within the hour, and the loser will want a name."
  favorable: [Leadership, Interrogation]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} spins the wheel, and gives you the steward's bribe to show the count when the complaints begin."
    success: "{He} spits out the key. “You turn it. I'm going to be looking at that heron.”"
    failure: "{He} opens it halfway. That buys Tanners' Row two hours, if someone goes and empties it."
    critical_failure: "{He} throws the key in the race. The wheel cannot turn with {him} on it, and the bank is going."
A Pitch by the Steps:
  exchange: complex
  social_class: Lowborn
  role: "elder of the beggars"
  scene: "The one witness who can clear you is hiding in town, and only the beggars watch every door. {name} holds court under the fish market, hearing a dispute about a crutch. You are next on the list."
  want: "{He} wants the temple steps back from a new beadle, and to be addressed as a person of rank."
  secret: "{He} owns four houses under another name, and has evicted some of those who now kneel to {him}."
  stakes: "Eighty pairs of eyes find your man by morning, or follow you about and sell what they see."
  favorable: [Bargain, Charm]
  unfavorable: [Guile]
  answers:
    critical_success: "{He} claps, and your man is rolled in, in a barrel. You also get a tin badge that beggars honour."
    success: "“Over the chandler's, in a wig. He gave one of mine a button, so you may hurt him.”"
    failure: "{He} will tell you when the beadle has been made ridiculous in front of the whole congregation."
    critical_failure: "{He} fines you your shoes for contempt, and sells your man the news that you are looking."
After Hours:
  exchange: simple
  social_class: Burgher
  role: "apothecary"
  scene: "Your porter has been bitten by something in a cellar, and the arm is going black. It is two in the morning. {name} looks out through a hatch in the shop door, in a nightcap, and says to come back at eight."
  want: "{He} wants to know exactly what you saw in that cellar, and whether you have told anyone."
  secret: "The thing is {his}. {He} kept it for its venom until it outgrew the jar, and has the remedy ready mixed."
  stakes: "The right bottle now saves the arm. By eight you will be wanting a carpenter."
  favorable: [Interrogation, Intimidate]
  unfavorable: [Guile]
  answers:
    critical_success: "{He} has the dose poured before you finish, adds two spare and mentions that it cannot abide vinegar."
    success: "A blue bottle comes through the hatch. “Half on the bite, half in the patient. You were never here.”"
    failure: "{He} sells you enough to hold it for a day. The rest is yours when you bring the creature in, alive."
    critical_failure: "{He} slams the hatch and goes out the back to let the thing into the drains. Your porter stops talking."
One Day Over:
  exchange: simple
  social_class: Burgher
  role: "pawnbroker"
  scene: "You have the ticket and the money to redeem a good sword, and you are one day late. It is already in the window at five times the loan. {name} is behind the grille, weighing somebody's teeth."
  want: "{He} wants rid of a certain music box, and will lose money to anyone who takes it away."
  secret: "{He} shuts the shop on the day good pledges fall due. The neighbours could swear that {he} did so yesterday."
  stakes: "Have the sword back for what you borrowed, or see it sold at three to a boy who wants it for a portrait."
  favorable: [Bargain, Interrogation]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} takes the bare loan, and lets you pick one thing from the shelf of those who never came back."
    success: "{He} breathes on the ledger, rubs with {his} thumb, and finds that it is still yesterday."
    failure: "Double the loan, or the old price if you take the music box too. It plays when someone is about to die."
    critical_failure: "{He} looks harder at the sword, then at a list of stolen goods, and pulls the cord that bolts the door."
Inside Seats:
  exchange: simple
  social_class: Burgher
  role: "coach agent"
  scene: "You have good reason to be on the noon coach, and it is full. {name} has the waybill under {his} elbow. All six inside seats are booked to one gentleman, who has been loaded already, in a long box."
  want: "{He} wants an excuse to unload that box, from anyone official or alarming enough to blame."
  secret: "{He} has sold the same six seats to a party of nuns, who are due at five to twelve."
  stakes: "Leave at noon behind drawn blinds, or stay three more days in a town that is looking for you."
  favorable: [Guile, Intimidate]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} has the box put on the roof, and enters you on the waybill as six nuns."
    success: "“You can ride with him. Feet off the lid, and if he knocks, it's only the road.”"
    failure: "There is the luggage basket, at full fare, in plain view of everyone as far as the gate."
    critical_failure: "{He} calls your names and descriptions across the yard, twice, to ask if anyone will give up a seat."
Born in the Parish:
  exchange: simple
  social_class: Burgher
  role: "clerk of the rolls"
  scene: "Strangers are to be whipped out of town on Friday, and you need until Monday. One line in the register of births would make you natives. {name} is up a ladder with it, and the office shuts at four."
  want: "{He} wants a reader for {his} history of the town's drains, which is in nine volumes."
  secret: "{He} has invented a whole street of people to keep {him} company, and they have begun to be taxed."
  stakes: "Be born here and stay as long as you like, or leave on Friday at the tail of a cart."
  favorable: [Charm]
  unfavorable: [Interrogation, Bargain]
  answers:
    critical_success: "{He} writes you into a good family, with a pew, a vote and an aunt who will not like to say she forgets."
    success: "{He} mixes soot into the ink to age it. “You are cousins. You were sickly, and kept indoors.”"
    failure: "There is room on the page for one. The rest must be servants, and behave so in the street."
    critical_failure: "{He} enters you, smiling, as the children of a bankrupt. The creditors have been waiting twenty years."
Proof of the Barrel:
  exchange: simple
  social_class: Burgher
  role: "gunsmith"
  scene: "The pistol {name} sold you burst at the first shot, and you want the money back. You have the pieces in a hat. {He} is showing its twin to a captain of militia, who is thinking of ordering sixty."
  want: "{He} wants you silent and elsewhere for the next ten minutes."
  secret: "The proof marks are struck with a punch {he} cut {himself}. It has the town's lion facing the wrong way."
  stakes: "Get a refund or a sound gun now. Once the captain has signed, {he} can afford to laugh at you."
  favorable: [Intimidate]
  unfavorable: [Guile, Charm]
  answers:
    critical_success: "{He} greets you as old friends come for their order, and hands over {his} own pistol, which is superb."
    success: "The money slides across under a rag, while {he} says loudly, “And my love to your mother.”"
    failure: "“Overcharged.” {He} will allow half the price against another from the same rack."
    critical_failure: "{He} tells the captain that a rival sent you. The captain invites you to fire the twin and settle it."
The Room Over the Arch:
  exchange: simple
  social_class: Burgher
  role: "innkeeper"
  scene: "The man you are following has taken a room at the Three Herrings, and you need the one next to it. {name} hangs that key back on its nail and says that the room is being aired. There is dust on the key."
  want: "{He} wants some confident person to spend a night in there and announce that it is not haunted."
  secret: "The groaning is {his} father, who was declared dead for the inheritance and lives behind the panelling."
  stakes: "From that room you will hear whom your man meets at midnight. From the hayloft you will hear horses."
  favorable: [Leadership, Guile]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} gives you the room free, and shows you which knot in the wall comes out."
    success: "{He} hands over the key. “If anything asks you for soup, say it has had its soup.”"
    failure: "That room stays shut. One of you may put on an apron and take the gentleman his supper."
    critical_failure: "{He} asks your man, across the taproom, whether he would like these friends of his put next door."
Lot Fourteen:
  exchange: complex
  social_class: Burgher
  role: "anatomist"
  scene: "Your comrade died on Tuesday and was dug up on Wednesday. Now he is under a sheet in {name}'s theatre, and forty students are stamping on the benches. You promised him a grave."
  want: "{He} wants a remarkable specimen, and would swap this dull one for the promise of a better."
  secret: "{He} faints at blood. The porter does all the cutting, behind {his} gown, and has begun asking for more money."
  stakes: "Take your friend away whole before the clock strikes, or collect him over the coming week in jars."
  favorable: [Guile, Bargain]
  unfavorable: [Leadership]
  answers:
    critical_success: "{He} gives up the body, pays for a locked coffin and hands you the key that was found in its throat."
    success: "{He} announces that today's lecture is on the pig, and has your friend wheeled to the back door."
    failure: "You may have him if one of you signs over your own body, for delivery when convenient."
    critical_failure: "{He} whips off the sheet and introduces you as the suppliers. The sexton is in the front row."
  tags: [gore]
Still Wet:
  exchange: complex
  social_class: Burgher
  role: "printer"
  scene: "Five hundred handbills are drying over {name}'s head, each offering thirty crowns for you, dead or alive. The woodcuts are good. The bill stickers come for them at dawn."
  want: "{He} wants to be paid. The magistrate has ordered eleven jobs and settled for none."
  secret: "The bills are printed on the backs of spoiled sheets from a pamphlet that calls the duke a bastard."
  stakes: "Stop or spoil the edition and you can walk the roads. Otherwise every ploughboy will know your chin."
  favorable: [Bargain, Intimidate]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} runs them again with the faces of your choice, and prints you a safe conduct while the ink is out."
    success: "{He} swaps your woodcuts for some old saints, and drops the nought from the reward."
    failure: "The bills must go out, but {he} can lose the key of the shop for one day, at a crown an hour."
    critical_failure: "{He} asks you to hold still, corrects a nose, and nods to the apprentice, who is already running."
The Pricking:
  exchange: complex
  social_class: Burgher
  role: "witch finder"
  scene: "The herb wife who once nursed you through a fever is to be tested at noon. {name} is breakfasting at the best inn, at the town's expense, with a case of long needles open beside the mustard."
  want: "{He} wants a conviction, being paid by the head, but does not mind whose or of what species."
  secret: "The needle slides back into its handle. {He} met one real witch, years ago, and still sleeps with a candle."
  stakes: "She walks free or she burns, and those who speak for witches are generally tested next."
  favorable: [Interrogation, Guile]
  unfavorable: [Charm, Leadership]
  answers:
    critical_success: "{He} clears her in writing, and finds the mark on the neighbour who accused her and wanted her orchard."
    success: "{He} pricks her with an honest needle, she swears, and {he} convicts a cockerel instead."
    failure: "{He} puts it off for a day. Find what really dried up the cows, or {he} goes with what {he} has."
    critical_failure: "“That is an interesting mole,” {he} says, wiping {his} knife, and sends the potboy for the constables."
  tags: [torture]
The Quiet Wing:
  exchange: complex
  social_class: Burgher
  role: "keeper of the madhouse"
  scene: "A sane woman has thrown you a note from the madhouse window, wrapped round a ruby. {name} receives you in a parlour with a thick door, and explains that her husband pays by the quarter."
  want: "{He} wants no trouble with inspectors, and obeys anyone who talks like a physician."
  secret: "{He} is a patient. The real keeper has been in cell six since the spring, and the house is much better run."
  stakes: "Bring her out and there are nine more rubies. Fail, and the husband moves her somewhere without windows."
  favorable: [Guile, Leadership]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} signs her out as cured, with the husband's letters, and asks if you would like him collected."
    success: "{He} rings for her cloak, and will go on sending the husband bills so that he suspects nothing."
    failure: "She may walk in the garden with you for an hour. The wall is twelve feet high, and {he} keeps your coats."
    critical_failure: "“And how long have you been getting these notes?” Two large attendants have come in behind you."
The Duke's Shilling:
  exchange: complex
  social_class: Burgher
  role: "army contractor"
  scene: "You thought that you were signing for a parcel. {name} has your marks on a muster roll, and is issuing boots from a wagon. The regiment marches tomorrow for a siege that has used up two others."
  want: "{He} wants a full roll, and does not care what the names are attached to."
  secret: "A third of the roll is copied from the churchyard. The paymaster, who counts heads, arrives tonight."
  stakes: "Be struck off today, or choose between seven years with a pike and being hunted as deserters."
  favorable: [Bargain]
  unfavorable: [Leadership, Charm]
  answers:
    critical_success: "{He} lists you as killed in action, pays you your own burial money and lets you keep the boots."
    success: "{He} scrapes off your marks with a penknife, and writes in some names from a passing hearse."
    failure: "{He} will release you after tonight's muster, at which you must each answer to five names, in five hats."
    critical_failure: "{He} writes “keen” beside your marks, and has a corporal move you to the ladder party."
The Second Will:
  exchange: complex
  social_class: Burgher
  role: "notary"
  scene: "A dying wool merchant left you his house for pulling him out of a ditch, and you watched {name} write it down. Now {he} is about to read the nephews a different will. You have caught {him} on the stairs."
  want: "{He} wants to get through the day without telling a direct lie. It would be {his} first."
  secret: "The true will is in {his} hat. The nephews hold {his} gambling notes, and {he} swore only not to produce it."
  stakes: "You gain a roof and a cellar, or nothing. If the other will is read out and sealed, no court will reopen it."
  favorable: [Interrogation]
  unfavorable: [Intimidate, Guile]
  answers:
    critical_success: "{He} marches in and reads the true will, with a clause you missed that leaves you the warehouse too."
    success: "“I cannot give it to you. I am going to put my hat on this step and look out of the window.”"
    failure: "{He} mislays {his} spectacles for a day. “The nephews hold some notes of mine. Fetch them.”"
    critical_failure: "{He} asks you, before the family, how the deceased came to be in that ditch."
Objections to the Match:
  exchange: complex
  social_class: Burgher
  role: "marriage broker"
  scene: "The glover's daughter has paid you her savings to stop her wedding to a man with three dead wives. {name} arranged all four matches, and is tasting the cake. Only {he} can void the contract."
  want: "{He} wants {his} fee, and to go on being thought of as someone who makes people happy."
  secret: "{He} has already drawn up the man's fifth contract, dated next spring, and has not slept well since."
  stakes: "Free the bride without a scandal. If she simply runs, her father forfeits the shop."
  favorable: [Charm, Interrogation]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} tears it up, and gives you three letters that the three wives wrote to {him} near the end."
    success: "{He} discovers that the couple are cousins, and sits down to draw the family tree that proves it."
    failure: "{He} will let her go for another bride by Saturday. It need only be someone who can take care of herself."
    critical_failure: "{He} tells the groom, who moves the wedding to tonight and invites you out to see his lime pit."
Short Weight:
  exchange: complex
  social_class: Burgher
  role: "miller"
  scene: "Thirty people have been dancing in the square since Sunday and cannot stop. They all eat {name}'s rye. You must shout over the millstones to ask {him} to halt them, with the carts half loaded for market."
  want: "{He} wants to be told what to do, by someone who will keep the mob off {him} afterwards."
  secret: "{He} bought the blighted grain knowingly, at a quarter price. {His} own household has eaten wheat all month."
  stakes: "Stop the carts and it ends with thirty. Let them go and the whole town is dancing by the fair."
  favorable: [Intimidate, Leadership]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} burns the rye, opens {his} wheat to the town and names the dealer, who has six barges more."
    success: "{He} drops the sluice. In the quiet {he} says, “Tell them it was the damp. Please.”"
    failure: "{He} stops the stones, but two carts left at dawn. You must catch those yourselves, and pay for the load."
    critical_failure: "{He} whips up the carts, and tells the carters that the dancing began the day you came."
Sanctuary:
  exchange: complex
  social_class: Burgher
  role: "dean of the temple"
  scene: "You reached the temple a few yards ahead of a dead man's brothers. Sanctuary must be granted aloud, and {name} has not said it yet. {He} is looking at the mud on the floor. The door is being kicked."
  want: "{He} wants to be brave once, and needs to be talked into it."
  secret: "{He} gave up the last fugitive for the price of a new roof, and cannot bear the sound of rain on it."
  stakes: "The word gives you forty days' safety. Without it there are seven brothers, and no other door."
  favorable: [Charm, Leadership]
  unfavorable: [Bargain, Guile]
  answers:
    critical_success: "{He} opens the door {himself} and curses the brothers down the steps. Two kneel, and the rest go home."
    success: "{He} says the word, on the second attempt. “You sleep in the crypt, and you sing on feast days.”"
    failure: "You may stay until the altar candle burns out. {He} glances, once, at the stair to the roof."
    critical_failure: "{He} has you lay your weapons on the altar, as the rite requires, and then draws the bolt."
No Plate, No Water:
  exchange: complex
  social_class: Burgher
  role: "chief of the fire guild"
  scene: "Your lodging is alight, with all you own upstairs. {name} has drawn up a splendid red engine and twelve men, who are watching. The house does not display the guild's brass plate."
  want: "{He} wants to be seen being heroic, ideally by someone who paints or writes ballads."
  secret: "{He} has never put out a fire. The engine has no pump in it, and is where {he} keeps the subscriptions."
  stakes: "The stairs will last ten minutes. After that go your goods, your landlady's living and perhaps the street."
  favorable: [Charm, Guile]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} runs in under a wet blanket and comes out with your packs, and a strongbox that nobody claims."
    success: "“Ladders and buckets, lads. No need to dirty the engine.” They save everything but the roof."
    failure: "{He} lends you a ladder and one bucket, on deposit. The men are busy wetting a subscriber's house."
    critical_failure: "{He} has the house pulled down with hooks, to save the street, and asks loudly who left a candle lit."
Right of Way:
  exchange: simple
  social_class: Aristocrat
  role: "noble in a hurry"
  scene: "Your cart and a gilded coach have met in a sunken lane, and you have a wounded man in the back. {name} has let down the window to say that {his} family has not reversed in three hundred years."
  want: "{He} wants a way out of this lane that cannot be described afterwards as giving way."
  secret: "The plate is under the seat and the bailiffs are a mile behind. {He} cannot afford to be noticed."
  stakes: "The surgeon is ten minutes ahead. Backing out and going round takes two hours, and your man has one."
  favorable: [Leadership, Intimidate]
  unfavorable: [Bargain]
  answers:
    critical_success: "{He} has the coach dragged out, puts your man on the cushions and sends him to {his} own physician."
    success: "{He} recalls a fine view some way back, and orders the coachman to take {him} to it, backwards."
    failure: "The coach stays. You may carry your man through it, in one door and out of the other, in your stockings."
    critical_failure: "“Drive on.” The wheels lock, both axles go, and {he} asks your names for the bill."
The Cabinet:
  exchange: simple
  social_class: Aristocrat
  role: "collector of marvels"
  scene: "A village has sent you to get back its saint's finger, without which the well has turned. It is in {name}'s cabinet, between a mermaid and a two-headed lark. {He} is showing you round, drawer by drawer."
  want: "{He} wants something nobody else has, and the story matters far more than the object."
  secret: "{He} has bought fourteen fingers of the same saint, and hides the rest for fear of being laughed at."
  stakes: "Carry the finger home, or the village drinks from the ditch for another summer."
  favorable: [Guile, Charm]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} hands over the relic and a spare, and offers a crown for anything horrible you meet and pickle."
    success: "“Take it. It points at me in the night.” {He} wraps it in a page of the catalogue."
    failure: "{He} will trade it for a curiosity, and has been looking for some time at one of your ears."
    critical_failure: "{He} misses a toadstone, lost years ago, and has the footmen strip you on the lawn to look for it."
Not on the List:
  exchange: simple
  social_class: Aristocrat
  role: "host of the masque"
  scene: "The judge you must speak to tonight is somewhere in that ballroom, dressed as a swan. {name}, dressed as Famine, is greeting guests at the top of the steps and has just asked what you have come as."
  want: "{He} wants something to happen. It is ten o'clock and guests are asking for their coaches."
  secret: "Half the guests are hired actors. The real nobility all declined, and {he} would die if that got about."
  stakes: "Get in and you have the judge alone, and tipsy. Tomorrow she goes on circuit for three months."
  favorable: [Charm, Guile]
  unfavorable: [Leadership]
  answers:
    critical_success: "{He} gives you first prize, a silver comfit box, and commands the swan to dance with you."
    success: "“Vagabonds! And you have even done the smell.” {He} has you announced."
    failure: "You may come in as the entertainment. You are on after the jugglers, and had better think of something."
    critical_failure: "{He} declares a hunt, hands you a set of antlers and starts counting to a hundred."
Pistols at Six:
  exchange: complex
  social_class: Aristocrat
  role: "duellist"
  scene: "A young grocer laughed at the wrong moment and must meet {name} at dawn. His mother has sent you. You find {him} in the long gallery, putting out candles with a pistol. {He} has not missed yet."
  want: "{He} wants to be told, by someone who sounds like a judge of honour, that nobody need die."
  secret: "{His} sight is going. {He} knows where the candles stand, but outdoors {he} will have to aim at the voice."
  stakes: "The grocer lives and honour is served, or he is shot. Offend {him} and there is time for you at half past."
  favorable: [Charm, Leadership]
  unfavorable: [Intimidate]
  answers:
    critical_success: "{He} sends the grocer an apology, and offers to stand as your champion once, against anyone."
    success: "“I shall kill his hat. Tell him to wear a tall one, and not to bob about.”"
    failure: "{He} will accept a substitute, and swords, and first blood. {He} waits to hear which of you."
    critical_failure: "{He} takes out a little book, and asks whether you would rather go before the grocer or after."
The Old Law:
  exchange: complex
  social_class: Aristocrat
  role: "justice of the assize"
  scene: "Your packhorse kicked an alderman, and under an old statute its owners share its sentence. {name} hears the case after dinner. You have been allowed in with the cheese, to ask {him} to throw it out."
  want: "{He} wants a nice point of law to chew on, and would give a lot for news of {his} last case."
  secret: "{He} slept through the last assize, and has been trying to find out discreetly whom {he} hanged."
  stakes: "Leave with horse and good name, or stand beside it in the pillory and forfeit all that it carries."
  favorable: [Interrogation, Bargain]
  unfavorable: [Charm]
  answers:
    critical_success: "{He} finds that the horse acted in self-defence, and awards it costs. The alderman owes it six crowns."
    success: "{He} rules that a horse must be tried by twelve of its peers, and adjourns until they volunteer."
    failure: "{He} grants bail to you but not the horse. Bring a witness to its good character by morning."
    critical_failure: "{He} looks the statute up to oblige you, and finds a second page. It mentions ears."
The Deer Park:
  exchange: complex
  social_class: Aristocrat
  role: "owner of the manor"
  scene: "The hamlet that sheltered you all winter spoils {name}'s view, and comes down on quarter day. {He} is on the terrace with a model of the new park, picking off the cottages and dropping them in a bowl."
  want: "{He} wants to outdo a cousin who has a lake, and to spend less than the cousin did."
  secret: "The family only leased the land, and the lease ran out last year. The deed is in the hamlet's parish chest."
  stakes: "Nineteen families keep their roofs, or take to the road in the frost with your promises to warm them."
  favorable: [Bargain, Intimidate]
  unfavorable: [Leadership]
  answers:
    critical_success: "{He} puts the cottages back, and decides to pay the tenants a wage for standing about looking rustic."
    success: "“Oh, plant some trees in front of it, then.” {He} signs a ten-year lease on the back of the plan."
    failure: "It may stand if {his} cousin's lake should happen to drain before the garden party."
    critical_failure: "{He} tips the bowl over the balustrade and tells the steward to begin today, with the thatch."
Mutton for the Baron:
  exchange: complex
  social_class: Aristocrat
  role: "regent of the barony"
  scene: "The baron has not been seen for a year, and his bride arrives tomorrow. Her family has paid you to set eyes on him. {name} meets you at the foot of the tower stair, carrying down a dented dish."
  want: "{He} wants one night's sleep, and is close to telling anyone who asks the right question."
  secret: "The baron came back changed from the family crypt. {name} has sold {his} own lands to keep him in mutton."
  stakes: "See him tonight and learn the truth. Tomorrow that door is opened anyway, before two hundred guests."
  favorable: [Interrogation, Intimidate]
  unfavorable: [Bargain, Guile]
  answers:
    critical_success: "{He} tells you everything, and gives you the keys, the lullaby that calms him and a free hand."
    success: "{He} takes you up and slides back the shutter. “Don't let him see the lamp. Now tell me what to do.”"
    failure: "You may speak to him through the door, for a minute. The voice is charming, and comes from the ceiling."
    critical_failure: "“By all means.” {He} hands you the dish, shows you in, and you hear the bar drop."
A Seat at the Table:
  exchange: complex
  social_class: Aristocrat
  role: "titled gambler"
  scene: "Your employer's son has lost the family warehouse at cards, and you are to get the deed back. {name} is using it as a mat for {his} glass. It is four in the morning, and {he} pushes out a chair."
  want: "{He} wants a stake that {he} has never played for. Money has stopped working."
  secret: "The footman behind the loser's chair signals with the snuffers, and has not been paid since harvest."
  stakes: "Win back the deed and a tenth of it is yours. At nine it goes to the notary, and forty porters lose their work."
  favorable: [Guile, Bargain]
  unfavorable: [Interrogation]
  answers:
    critical_success: "{He} laughs until {he} coughs, and pushes over the deed and somebody's racehorse."
    success: "{He} peels the deed off the glass. “Tell the boy he hums when he has trumps.”"
    failure: "{He} will cut you for it, once. Your stake is a year in {his} livery, answering to the dog's name."
    critical_failure: "{He} reaches over, draws a queen out of your cuff and holds it up for the room to see."
