# The features of a ground that is drawn alone.
Salt cart: {kind: cart, terrains: [road, street, yard, shore], text: "One kick at the chock, and it rolls three squares through whoever is there."}
Hay wain: {kind: cart, terrains: [field, road, yard], text: "Stops arrows, hides two, and burns in a round."}
Dead-cart: {kind: cart, terrains: [street, road], text: "Nobody will follow you over it. One of the load is only drunk."}
Ore tub: {kind: cart, terrains: [cave], text: "Holds one, crouching. It has no brake."}
Old oaks: {kind: trees, terrains: [field, forest, road], text: "The low boughs will bear one climber without armour."}
Rookery: {kind: trees, terrains: [field, forest, road, marsh], text: "The first shot brings down a din of birds, and no order can be heard."}
Willows: {kind: trees, terrains: [marsh, shore], text: "Whoever stands inside can see out, and cannot be seen."}
Boulders: {kind: rocks, terrains: [field, forest, road, shore, cave], text: "The top one rocks. Two people could send it over."}
Weed rocks: {kind: rocks, terrains: [shore, marsh], text: "Safe to crouch behind, and like soap to stand on."}
Fallen roof: {kind: rubble, terrains: [cave, hall], text: "Crossing at a run starts another fall."}
Builder's heap: {kind: rubble, terrains: [street, yard], text: "Half-bricks for everyone, and a tub of quicklime."}
Scree: {kind: rubble, terrains: [field, road, cave, shore], text: "Nobody crosses it quietly, or stops where they meant to."}
Sheep wall: {kind: wall, terrains: [field, road], text: "Chest high and unmortared. A shoulder puts it on whoever is behind."}
Barricade: {kind: wall, terrains: [street, hall, yard], text: "Mostly pews. It faces the wrong way for one side."}
Sea wall: {kind: wall, terrains: [shore, marsh], text: "The top is a foot wide, and the only dry footing."}
Hurdles: {kind: fence, terrains: [field, road, yard, marsh], text: "Pull one up and it is a shield for two."}
Altar rail: {kind: fence, terrains: [hall], text: "Knee high, and forgotten by anyone who is backing away."}
Blackthorn: {kind: brambles, terrains: [field, forest, road], text: "Easy to be thrown into. Getting out takes a round and your cloak."}
Gorse: {kind: brambles, terrains: [field, shore, marsh], text: "Dry as tinder, and the wind is towards the party."}
Sucking mud: {kind: mud, terrains: [marsh, shore, field, forest], text: "Keeps a boot from anyone who hurries."}
Midden: {kind: mud, terrains: [street, yard], text: "Soft to fall in. Any cut taken here will go bad."}
Spilt lamp oil: {kind: mud, terrains: [hall, cave], text: "Slippery now, and worse once somebody drops a light."}
Mill leat: {kind: stream, terrains: [field, road, street], text: "Waist deep and quick. It carries the fallen two squares a round."}
Peat beck: {kind: stream, terrains: [forest, marsh, field, road], text: "Looks ankle deep, and is over your head in the middle."}
Black race: {kind: stream, terrains: [cave], text: "So cold that a hand which has been in it cannot grip for a round."}
The Gash: {kind: chasm, terrains: [cave, forest, field], text: "Three yards across, and looks like two. There is a ledge, some way down."}
Fallen floor: {kind: chasm, terrains: [hall], text: "The cellar is four yards below, and something in it has woken."}
Plank bridge: {kind: bridge, terrains: [field, forest, road, marsh, shore, street, yard, cave, hall], text: "Bears two. It gives one creak of warning to the third."}
Tarred bridge: {kind: bridge, terrains: [field, forest, road, marsh, shore, street, yard, cave, hall], text: "Held by four pegs, which a mallet would draw in a round each."}
Duck pond: {kind: pool, terrains: [field, yard, road], text: "Knee deep. The swan attacks whoever is nearest, on either side."}
Bog eye: {kind: pool, terrains: [marsh, forest], text: "Green, level and very like a lawn. Armour goes straight down."}
Rock pool: {kind: pool, terrains: [shore, cave], text: "Chest deep, with a conger in it."}
Barrow: {kind: mound, terrains: [field, forest, marsh], text: "Commands the whole ground. The top is thinner than it looks."}
Dune: {kind: mound, terrains: [shore], text: "Two steps up and one back. From the top, sand can be kicked in faces."}
Rock shelf: {kind: ledge, terrains: [cave, forest, shore, road], text: "Head high. Climbing it takes both hands, and fingers can be stamped on."}
Scaffold: {kind: platform, terrains: [street, yard], text: "The trap works, and the lever is at the foot of the steps."}
Dais: {kind: platform, terrains: [hall], text: "Its carpet runs down the steps, and can be pulled."}
Shepherd's hut: {kind: hut, terrains: [field, marsh, forest], text: "One door, and walls that a spear goes through in either direction."}
Toll booth: {kind: hut, terrains: [road, street], text: "The keeper is under the bed with a blunderbuss, and will fire at whoever opens the door."}
Net shed: {kind: hut, terrains: [shore], text: "Hung with nets, any of which will hold a man for two rounds."}
Cook fire: {kind: fire, terrains: [field, forest, road, marsh, shore, cave], text: "A gallon of pottage is on the boil, and has a handle."}
Brazier: {kind: fire, terrains: [street, yard, hall], text: "The only light. Whoever tips it over chooses when it gets dark."}
Officer's tent: {kind: tent, terrains: [field, forest, road], text: "Cut two ropes and it comes down on all inside."}
Fallen elm: {kind: log, terrains: [forest, field, road, marsh], text: "There are wasps in it. The second blow that lands on it lets them know."}
Wrecked mast: {kind: log, terrains: [shore], text: "Its rigging lies under the sand, and can be hauled taut."}
Upturned skiff: {kind: boat, terrains: [shore, marsh], text: "Two can walk it forward like a tortoise."}
Herring barrels: {kind: barrels, terrains: [shore, street, yard], text: "They roll straight, and leave the ground slick where they burst."}
Powder kegs: {kind: barrels, terrains: [cave, hall, yard], text: "Excellent cover, until somebody reads the side."}
Crated hens: {kind: crates, terrains: [street, yard, road], text: "A broken crate fills its square with hens for a round."}
Stacked cargo: {kind: crates, terrains: [hall, cave, shore], text: "The bottom one is rotten, and the top one is anvils."}
Pie stall: {kind: stall, terrains: [street], text: "The owner defends it with a ladle, against all comers."}
Cutler's stall: {kind: stall, terrains: [street, yard], text: "Nobody within reach of it is ever disarmed for long."}
Parish well: {kind: well, terrains: [street, yard, field], text: "The bucket swings two squares on its chain. The wall is at the back of the knee."}
The Old Duke: {kind: statue, terrains: [street, yard, hall], text: "Held up by one rusty pin, and pointing at where he will fall."}
Cracked columns: {kind: pillars, terrains: [hall, cave], text: "Each will take one heavy blow. The roof needs three of them."}
High table: {kind: table, terrains: [hall], text: "Oak, and stops a pistol ball once it is on its side."}
Stained altar: {kind: altar, terrains: [hall, cave, forest], text: "The foe will not strike anyone who is touching it."}
Dye vats: {kind: vats, terrains: [yard, hall], text: "One is cold and blue. The other is boiling."}
Treadwheel: {kind: wheel, terrains: [yard, hall, cave], text: "Still turning. It takes cloaks first."}
New graves: {kind: graves, terrains: [field, yard], text: "One is open, under a cloth of turf."}
Wolf pit: {kind: pit, secret: true, terrains: [field, forest, road, marsh], text: "Under bracken, with stakes. The foe knows where, and will stand just beyond it."}
Rotten trap: {kind: pit, secret: true, terrains: [street, yard, hall], text: "A cellar flap, which bears a child or a running man, but nobody who stops."}
Blowhole: {kind: pit, secret: true, terrains: [shore, cave], text: "Under a crust. Every third round the water comes up it."}
Tripwire: {kind: fence, secret: true, terrains: [field, forest, road, street, yard, hall, cave], text: "Strung at the shin, between pegs. The foe will give ground towards it, and step high."}
Quicksand: {kind: mud, secret: true, terrains: [shore, marsh], text: "A shade darker than the rest. To the knee in one round, and the waist in three."}
Buried powder: {kind: barrels, secret: true, effect: hazard, terrains: [road, yard, cave, street, shore], text: "Under a few inches of dirt, with a fuse that runs to where the foe starts. It takes two rounds to burn."}
Smothered fire: {kind: fire, secret: true, terrains: [field, forest, marsh], text: "A charcoal stack, turfed over and still alight. The crust bears nobody."}
Loose flags: {kind: rubble, secret: true, terrains: [hall, yard, cave], text: "They tip under a foot, and trap it. The foe walks round them without looking."}
