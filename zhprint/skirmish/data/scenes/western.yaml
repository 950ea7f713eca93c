Five Aces:
  genre: western
  challenge: 1
  opening: "A fifth ace flutters to the floor, and the Pruitt cousins all agree that it's yours. Chairs scrape. You have the card table, a brimming spittoon and a pianola on castors."
  reaction: "They come down both sides of the bar with pool cues, while Ma Pruitt rakes the pot into her bonnet."
  goes_on: "The balcony collapses, delivering more cousins. The pianola has jammed on a waltz."
  resource: Stuff
  cost: "Your watch was on the table when it went over, and now it is somewhere in the Pruitt family."
  complication: "The fifth ace has a bank's floor plan drawn on the back, with tomorrow's date."
  ends: "The last cousin goes out through the one unbroken window. The barman sighs, and turns over the Closed sign."

Bath Night:
  genre: western
  challenge: 1
  opening: "Bounty hunters kick in the bathhouse door, waving a poster that looks nothing like you. Your things are on a far peg. In reach: a bar of lye soap, a long brush and the boiler's valve."
  reaction: "They get between you and the towels, and start throwing lassos at anything that moves in the steam."
  goes_on: "The front wall falls flat. The fight is now in full view of Main Street, as church comes out."
  resource: Burn
  cost: "The whole town sees you in nothing but a hat. It is hard to be commanding after that."
  complication: "The face on the poster belongs to the man in the end tub, who has just left in your clothes."
  ends: "They sit wedged in the tubs, cleaner than they have been in years, and admit that the nose is different."

Doctor Amity's Tonic:
  genre: western
  challenge: 1
  opening: "“There stand the doubters!” cries the tonic seller, and the crowd turns on you. Win them round, fast. His wagon has a loose flap, his cured invalid looks familiar, and here's a horse trough."
  reaction: "He weeps, mentions his mother, and has the invalid throw away a second pair of crutches."
  goes_on: "He brings out a banjo and halves the price. Somebody at the back has gone for tar."
  resource: Burn
  cost: "You shout down a brass lung for ten minutes, and have only a whisper left to argue with."
  complication: "A spilt bottle eats through the boardwalk. He sold a dozen this morning, for the judge's birthday punch."
  ends: "The crowd queues for its money back. The invalid outruns the wagon on the way out of town."

Tumbleweed Drift:
  genre: western
  challenge: 1
  opening: "The wind gets up, and a wall of tumbleweed as tall as a barn bounds down the street at you. The forge is open and glowing. There's a roll of fence wire, a wagon sheet and a windpump."
  reaction: "The weeds pile up against whatever is in their way, and the ones behind use the pile as a ramp."
  goes_on: "One has been through the forge. It is bowling about, blazing, introducing itself to the others."
  resource: Energy
  cost: "You pitch weed over your shoulder like the last day of haymaking, until you can't raise your arms."
  complication: "Snagged in one is a scrap of petticoat, lettered in charcoal: HELD AT DRY FORK. FOLLOW THE WIND BACK."
  ends: "The wind drops. One last weed rolls down the empty street, since somebody has to."

Claim Jumpers:
  genre: western
  challenge: 1
  opening: "“Git off our creek!” Prospectors rise from the gravel, all beard and shovel, and one is lighting a fuse. You stand between a sluice box, a stack of gold pans and a water cannon."
  reaction: "They lob damp dynamite, which mostly fizzles, and charge under cover of the suspense."
  goes_on: "One stick was dry. The creek has changed course, and everyone is fighting up to the thighs in yellow mud."
  resource: Stuff
  cost: "The mud takes one of your boots, along with what you kept hidden in it."
  complication: "The scuffle has laid bare a seam of real gold, and a man on the ridge is already galloping for town."
  ends: "They throw down their shovels, consult a map, and discover that their creek is the next one over."

The 4.10 to Mercy:
  genre: western
  challenge: 2
  opening: "Masked riders swing aboard and come at you along the carriage roofs. A water spout hangs over the track ahead, a brake wheel is at your feet, and the next wagon is full of pianos."
  reaction: "They drop flat for a low bridge without telling you, while one climbs down to the coupling."
  goes_on: "The pin is out. Your half of the train slows, stops, and starts rolling back down the grade."
  resource: Energy
  cost: "You fall off the last carriage, and have to run down a train."
  complication: "They ignored the safe. What they wanted is the coffin in the baggage car, which has air holes."
  ends: "The gang are left along a mile of embankment, at regular intervals. The conductor asks to see your tickets."

The Jailhouse Wall:
  genre: western
  challenge: 2
  opening: "You are minding the jail when a chain tightens on the bars and the back wall leaves. In come the prisoner's friends. You have a pot-bellied stove, a cot and a box of handcuffs."
  reaction: "Half of them keep you busy with flying adobe. The rest pick up the prisoner, who says he would rather stay."
  goes_on: "They have pulled down two more walls. The roof now rests on the front door and a hat stand."
  resource: Stuff
  cost: "Your bedroll snags on the chain, and is last seen heading for the border behind six mules."
  complication: "The prisoner wasn't being rescued. He knows where the money is, and will tell you if you get him out of town tonight."
  ends: "The gang sit in the one cell still standing. The sheriff returns with his pie, and looks for somewhere to put it."

Last Spike by Sundown:
  genre: western
  challenge: 2
  opening: "The company's gang is laying track at the widow's well, and the first rail there takes the land. She hands you her hammers. You have a handcar, a pile of sleepers and a downhill slope. Go!"
  reaction: "Their foreman strikes up a faster song, and sends a boy round to borrow all your spikes."
  goes_on: "Both lines reach the same gulch, with the sun on the rim. They have a steam crane; you have the widow's barn."
  resource: Energy
  cost: "You drive two hundred spikes without stopping, and your arms go on swinging by themselves."
  complication: "The widow now legally owns a railway. Its first train is due in an hour, with the company's president on it."
  ends: "Your rail clangs down a yard ahead. The other gang cheer in spite of themselves, and are all sacked."

Longhorn Thunder:
  genre: western
  challenge: 3
  opening: "Lightning cracks, and two thousand longhorns come over the rise, straight for you and the schoolhouse. Turn them! You have the chuck wagon, a dinner triangle and a line of wet washing."
  reaction: "The herd splits round you and joins again, behind a one-horned old steer who has never changed his mind."
  goes_on: "You are being carried along in the thick of it, on backs and wagon boards, with the bluff half a mile off."
  resource: Burn
  cost: "The drumming gets into your skull. For hours, everyone seems to be talking from under a mattress."
  complication: "The herd now belongs, in its own opinion, to you. Every brand on it has been freshly altered."
  ends: "The leaders wheel into their own tail, and the herd winds down like a clock. The old steer eats a shirt."

Gully Washer:
  genre: western
  challenge: 3
  opening: "There isn't a cloud in the sky, but the canyon is roaring. Round the bend comes a brown wall of water with a shed in it. You have a leaning cottonwood, a miner's bucket line and a wagon bed."
  reaction: "The water undercuts whatever you have climbed, and follows up with fence posts, end on."
  goes_on: "You are afloat, at the speed of a train, and the canyon ahead narrows to the width of a door."
  resource: Stuff
  cost: "Your saddlebags go under, and come up with the flour, powder and coffee all one substance."
  complication: "It hasn't rained for a month. Among the wreckage is a piece of the town dam, with drill holes in it."
  ends: "The flood spreads out and sets you on a sandbar. The shed grounds beside you, and a dry hen walks out."

Every Window in Town:
  genre: western
  challenge: 4
  opening: "The clock strikes noon, and a rifle pokes from every window on Main Street. The cattle baron has hired the lot. You have a water tower, a glass-sided hearse and shopfronts held up by props."
  reaction: "They shoot everything near you to splinters, and roll a burning hay wagon down from the livery stable."
  goes_on: "It goes house to house, through the walls. They have dragged the town's memorial cannon on to the hotel roof."
  resource: Burn
  cost: "A bullet parts your hair, and another parts it back. Your hands will not stop shaking."
  complication: "The hired guns were paid in notes with the ink still wet. They'd like to come along and take it up with the baron."
  ends: "Long johns wave from a broom at the hotel window. The undertaker, who had high hopes, puts away his tape."

The Iron Prospector:
  genre: western
  challenge: 5
  opening: "The mine's steam digger bursts out of the hill, four storeys tall, with company guards on every deck, and makes for town. In its path: you, a powder store, an ore tramway and a trestle."
  reaction: "It bites away the ground you were counting on, and the guards turn the steam hoses on anyone climbing."
  goes_on: "You are aboard, three decks below the cab. The driver has tied down the safety valve, and rivets are popping."
  resource: Energy
  cost: "You go through the boiler room the long way, and sweat out everything you have drunk since spring."
  complication: "Its tunnel runs straight back into the hill, under the bank, and on into a cave with someone's lamps burning in it."
  ends: "It sinks to its axles with a long, falling whistle. The bucket comes to rest, and just rings the church bell."
