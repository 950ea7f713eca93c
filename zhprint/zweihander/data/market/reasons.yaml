# Why one ware is dear and another cheap, and what lies behind it. All are the project's own.
# `rise` and `fall` are percentages of the usual price: 150 and 70 unless given.
The Muster:
  text: "The levy marched on Monday with all that would cut. Its beds are empty."
  dear: Blades
  cheap: Beds
  rumour: {says: "The levy never reached the fort.", truth: "It is camped in the next valley, and has elected a king."}
The Battle Upriver:
  text: "Armour comes down on every barge, hardly marked. So do the wounded."
  dear: Physic
  cheap: Armour
  rise: 200
  rumour: {says: "Some of that armour gets up at night.", truth: "A deserter is living in the stock, a suit at a time."}
The Murrain:
  text: "The herds have been killed by order. There are hides to the rafters, and no meat."
  dear: Food
  cheap: Leather
  fall: 50
  tags: [animal-harm]
  rumour: {says: "One farm has not lost a single cow.", truth: "It belongs to the inspector who condemns them."}
The Long Dark:
  text: "Something is trying the shutters. Everyone burns a light all night, and travellers do not stop."
  dear: Lights
  cheap: Beds
  rise: 200
  rumour: {says: "It only comes to houses with a spare bed.", truth: "It is the last innkeeper, buried in haste and looking for his own."}
The Whale:
  text: "One came up the river and died. There is oil for years, and nothing that does not taste of it."
  dear: Food
  cheap: Lights
  fall: 50
  rumour: {says: "There was a door in its side.", truth: "There was a harpoon, from a ship that sank ninety years ago. The line was new."}
The Assize:
  text: "The judge is coming, with forty cases. Witnesses fill every bed, and the prisoners' things are being sold early."
  dear: Beds
  cheap: Oddments
  rise: 200
  rumour: {says: "The judge has sent ahead for forty-four ropes.", truth: "He likes to allow for strangers."}
The Hanging Judge:
  text: "The court has bought up the rope. Nobody has the stomach for dinner."
  dear: Rope
  cheap: Food
  rumour: {says: "One of them would not die, and has been let off.", truth: "He did die. He is lodging at {inn}."}
The Miracle:
  text: "A turnip has been dug up with a saint's face. The sick are throwing away their medicine."
  dear: Holy Things
  cheap: Physic
  rise: 200
  rumour: {says: "It has begun to sprout, and the face is changing.", truth: "It grows more like {keeper} every day."}
The Wet Harvest:
  text: "The barley sprouted in the ear, so it has all been brewed."
  dear: Food
  cheap: Drink
  fall: 50
  rumour: {says: "Those who drink the new beer all dream of the same field.", truth: "It is a real field, and something in it is ripe."}
The Temperance Preacher:
  text: "The casks have been stove in, and the converts are spending their evenings at table."
  dear: Drink
  cheap: Food
  rise: 300
  rumour: {says: "Those casks were full of water.", truth: "The preacher has the rest in a barn, and a partner in {keeper}."}
The Wreck:
  text: "A ship has come ashore, and her rigging with it. Her crew have all the beds."
  dear: Beds
  cheap: Rope
  fall: 50
  rumour: {says: "Twelve were saved, and she carried eleven.", truth: "The crew have counted too, and will not sleep."}
The Wolves:
  text: "There is a bounty on tails. Farmers are selling their stock before it is eaten."
  dear: Bows
  cheap: Beasts
  rumour: {says: "The same tail has been paid for thirty times.", truth: "The clerk drops it out of the back window, to {keeper}."}
The Silver Strike:
  text: "A shepherd found a nugget. Everyone wants a spade, and has sold their bed to get one."
  dear: Tools
  cheap: Beds
  rise: 200
  rumour: {says: "The nugget had part of a word on it.", truth: "It was a spoon, melted by someone with spades to sell."}
The Flooded Mine:
  text: "The widows are selling the tools. The search has used every candle."
  dear: Lights
  cheap: Tools
  rumour: {says: "You can still hear knocking, on the third level.", truth: "Four are alive. The owner has worked out what pumping would cost."}
The Mourning:
  text: "The old countess is dead, and black is compulsory. Colours cannot be given away."
  dear: Cloth
  cheap: Finery
  fall: 50
  rumour: {says: "She has been seen at her window since.", truth: "She wanted to know who would come, and is making a list."}
The Ball:
  text: "The heir is choosing a bride. Fathers are selling their horses to dress their daughters."
  dear: Finery
  cheap: Beasts
  rise: 200
  rumour: {says: "It is his fourth such ball.", truth: "The other three brides are in good health, and hiding together at {shop}."}
The Peace:
  text: "The war has ended without warning. Soldiers are selling their arms, and drinking the money."
  dear: Drink
  cheap: Heavy Arms
  fall: 50
  rumour: {says: "One buyer is taking all the pikes.", truth: "The other side. It was their idea to have a peace."}
The Fever:
  text: "Nine houses are shut. What their people wore is going very reasonably."
  dear: Herbs
  cheap: Cloth
  rise: 200
  fall: 50
  rumour: {says: "There is no fever in the ninth house.", truth: "The heirs painted the cross, and grandfather is shouting through the door."}
The Damp Magazine:
  text: "The garrison's powder is porridge. It is buying more, and selling its stores to pay."
  dear: Powder
  cheap: Food
  rumour: {says: "That roof never leaked before.", truth: "It was done with a watering can, for forty foreign crowns."}
The Witch Finder:
  text: "He has taken a room. Everyone wants to look devout, and nobody wants to own a herb."
  dear: Holy Things
  cheap: Herbs
  fall: 50
  rumour: {says: "His pricking needle slides into its handle.", truth: "{keeper} mended it for him, and has not slept since."}
The Broken Bridge:
  text: "Nobody can leave. The drovers are killing what they cannot feed."
  dear: Beds
  cheap: Food
  fall: 50
  rumour: {says: "The piers were sawn.", truth: "There is sawdust in the cellar at {inn}."}
The Tallow Tax:
  text: "Light is now taxed by the inch. People go to bed at dusk, and the taprooms are empty."
  dear: Lights
  cheap: Drink
  rumour: {says: "The capital has never heard of this tax.", truth: "The collector is an actor, and the run is ending."}
The Tanners' Strike:
  text: "The tanners have downed hides. The air is so sweet that the hens are laying twice."
  dear: Leather
  cheap: Food
  rumour: {says: "It isn't about wages. It's what they found in the third pit.", truth: "A skin, nicely cured, with a map tattooed on it."}
The Bankrupt Carrier:
  text: "His harness is being sold off. The lamp oil that he was to bring is in a ditch somewhere."
  dear: Lights
  cheap: Leather
  rumour: {says: "He left one wagon out of the list.", truth: "It is under the hay behind {shop}, and has the army's seal."}
The Bell-Raising:
  text: "Every rope is wanted for the new bell. Those who haul drink free, and the price has collapsed."
  dear: Rope
  cheap: Drink
  rumour: {says: "The founder's apprentice has not been seen since the casting.", truth: "It has a lovely tone, and says a name."}
The Duelling Craze:
  text: "The young gentry have discovered honour. Their wardrobes come up for sale most mornings."
  dear: Blades
  cheap: Finery
  rumour: {says: "The same second has acted in all nine.", truth: "He was tenth in line for a title."}
The Censor:
  text: "All paper must be stamped. The old stock is being burnt, and there is light to spare."
  dear: Paper
  cheap: Lights
  rise: 300
  rumour: {says: "It is all to catch one rhyme.", truth: "It is four lines long, is true, and is by {keeper}."}
The Pilgrim Ship:
  text: "Three hundred pilgrims have been put ashore at the wrong shrine, barefoot, with badges to sell."
  dear: Leather
  cheap: Holy Things
  rumour: {says: "They have decided that this must be the place.", truth: "They have started digging under {shop}."}
The Hemp Year:
  text: "The lord had every field sown with hemp, on a tip. One cannot eat it."
  dear: Food
  cheap: Rope
  fall: 50
  rumour: {says: "He was told that there would soon be a great call for rope.", truth: "By his tenants."}
The Horse Fair:
  text: "Dealers have come from three counties, and are sleeping in the troughs."
  dear: Beds
  cheap: Beasts
  rumour: {says: "The duke's stolen racer is here, dyed.", truth: "It is pulling the dung cart, and it looks like rain."}
The Wake:
  text: "The miller left money for it to last until he is missed. It is in its third week, and nobody has gone to bed."
  dear: Drink
  cheap: Beds
  rumour: {says: "There is nothing in that coffin but ice.", truth: "He is under the table in a bonnet, listening."}
The Eel Run:
  text: "They are coming up the ditches in such numbers that every net and line is out."
  dear: Rope
  cheap: Food
  fall: 50
  rumour: {says: "They aren't running to anything. They're running from.", truth: "It is about a day behind them."}
The Billeting:
  text: "Sixty dragoons are quartered here. They pay for nothing, and sell their harness for dice money."
  dear: Beds
  cheap: Leather
  rumour: {says: "They have had no orders since spring.", truth: "{keeper} takes in the post, and is doing too well out of them."}
The Lost Child:
  text: "The whole parish is out on the moor each night with lanterns, and no one is cooking."
  dear: Lights
  cheap: Food
  tags: [child-harm]
  rumour: {says: "Two of him have been found so far.", truth: "The mother has kept both, and is watching which eats."}
The Bad Well:
  text: "Nobody will touch the water. Visitors have been leaving early, or being carried."
  dear: Drink
  cheap: Beds
  rise: 200
  rumour: {says: "Somebody fell down it.", truth: "A dead sheep was lowered, carefully, by the brewer."}
The Fast:
  text: "The priest has ordered forty days of it, with vigils, on account of something that he will not name."
  dear: Lights
  cheap: Food
  rumour: {says: "He is getting fatter.", truth: "He is not eating. It is something else."}
The Mud:
  text: "The road has swallowed eleven pairs of boots and a brewer's dray, which is being drunk where it lies."
  dear: Leather
  cheap: Drink
  rumour: {says: "The drayman is still on the box.", truth: "He is a yard down, with the quarter's rents in his coat."}
The Rat Year:
  text: "They have had the flour and the bacon. The candle-maker has found a new source of tallow."
  dear: Food
  cheap: Lights
  rumour: {says: "They leave one house alone.", truth: "{keeper} pays them."}
