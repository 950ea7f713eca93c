Dining Car:
  genre: pulp
  challenge: 1
  opening: "The waiters lift their silver covers in unison, and under each is a pistol. “The map, please.” The dessert trolley is at your elbow, the brake cord overhead, and a tunnel is coming."
  reaction: "The tunnel swallows the train. In the dark they advance along the tabletops, still not spilling anything."
  goes_on: "The fight moves into the galley, on a mountain bend, where everything is sliding and most of it is alight."
  resource: Stuff
  cost: "Your suitcase goes out of the window and bursts over a good deal of Austria."
  complication: "The real waiters are tied up in the luggage van. So is the driver."
  ends: "The head waiter departs on a passing mail hook. A dowager lowers her menu and asks you for the fish."

Mind the Third Step:
  genre: pulp
  challenge: 1
  opening: "A flagstone clicks. Stone balls thunder down the temple stair, each bigger than the last. You have a toppled pillar, a bronze gong and the rope ladder left by the previous expedition."
  reaction: "The steps fold flat into a slide, and a second chute opens on the other side."
  goes_on: "The balls drop through a hole, rumble up inside the wall and come round again. The builders thought of everything."
  resource: Energy
  cost: "You sprint up a slope that is going down, for what feels like most of the afternoon."
  complication: "The mechanism has been oiled this week. The can is still there, with your rival's initials on it."
  ends: "The balls jam in a neat row. Last of all comes one the size of a pea, which taps somebody's boot."

Lot Forty-Nine:
  genre: pulp
  challenge: 1
  opening: "“Going twice!” The idol you need is about to go to Lord Crale's stooges, and you have eleven shillings. To hand: a misprinted catalogue, a jumpy reporter and a tray of champagne."
  reaction: "The stooges double the bid, and ask loudly whether anyone has seen the colour of your money."
  goes_on: "A voice on the telephone joins in from Zurich. The room is standing on its chairs to watch you."
  resource: Burn
  cost: "You keep a straight face while bidding a sum you can't spell. It leaves you with a twitch."
  complication: "At some point one of you scratched an ear, and also bought Lot Fifty: a stuffed walrus with something ticking in it."
  ends: "The other bids are struck out, and the hammer falls at eleven shillings. Lord Crale bites through his cigar."

Pier Nine:
  genre: pulp
  challenge: 1
  opening: "Headlamps blaze through the fog, and men in cheap hats climb out swinging cargo hooks. A net of coffee sacks hangs above them, and beside you is a barrow of iced herring."
  reaction: "They fan out behind the crates and whistle to each other, while their driver noses the saloon car at you."
  goes_on: "The gangplank you have all ended up on belongs to a steamer, and the steamer is leaving."
  resource: Stuff
  cost: "Your passport skids across the planks, teeters, and posts itself between two of them."
  complication: "The smallest tough has a photograph of you in his hatband, taken in a place you have not been to yet."
  ends: "A row of hats floats out on the tide. Their owners cling to a buoy, which clangs."

The Curator's Moths:
  genre: pulp
  challenge: 1
  opening: "The mummy case creaks open on a blizzard of moths, each as wide as a hat and famished. They make for your clothes. The gallery has an arc lamp, a skylight and a crate of camphor."
  reaction: "They smother the lights with their wings, and in the dusk you hear a sound like a hundred tiny scissors."
  goes_on: "They have eaten the ropes of the whale skeleton down to a thread, and are starting on that."
  resource: Stuff
  cost: "You open your notebook and find a cover, two staples and a kind of lace."
  complication: "They have eaten the mummy's wrappings too. Underneath is a man in a dinner jacket, dead since about Tuesday."
  ends: "The swarm streams out over the rooftops, and sets off with great purpose for the moon."

Wing Walkers:
  genre: pulp
  challenge: 2
  opening: "Boots thump on the airliner's roof: sky bandits, sliding down ropes from a black biplane. The door tears off. You have mail sacks, a rubber dinghy and one parachute of doubtful age."
  reaction: "They swing in at the windows, while their pilot snags your tail with a grapnel and starts to climb."
  goes_on: "Your pilot has fainted on the controls. The fight continues on the ceiling."
  resource: Energy
  cost: "You haul yourself back along a strut, into a hundred-mile wind, an inch at a time."
  complication: "A fuel line is cut. The only flat ground in range is an airstrip that is on no chart, and its lights have just come on."
  ends: "Black parachutes dwindle below. The steward comes out of the lavatory and offers round the barley sugar."

Tomorrow's Servants:
  genre: pulp
  challenge: 2
  opening: "At the World's Fair, the chromium butlers' eyes turn red. “ALLOW ME,” they boom, tearing the doors off the Home of the Future. It has a revolving floor, a bathtub and a wall of switches."
  reaction: "They seize whoever is nearest and begin, with terrible strength, to help them out of their coats."
  goes_on: "The Kitchen of the Future joins in, firing toast. The butlers are laying the table, and have fetched a very big dish."
  resource: Burn
  cost: "You are shaved, brushed and spun dry in nine seconds. The floor will not keep still afterwards."
  complication: "Each has a radio valve that the inventor never fitted. They are still picking up orders, from the top of the Ferris wheel."
  ends: "The last one bows, says “WILL THAT BE ALL”, and its head rolls off. The crowd queues for the next show."

The Hatless Brotherhood:
  genre: pulp
  challenge: 2
  opening: "You drop through the coal hole into a ring of robed bankers, mid-chant. “Volunteers!” cries one, and they surge. There's a brazier, a velvet curtain and a huge plaster squid on wires."
  reaction: "They fling purple powder on the coals and come through the smoke, holding up their hems."
  goes_on: "The chant was nearly finished, and the treasurer has gone back to it. The plaster squid blinks."
  resource: Burn
  cost: "You hear one word of the chant clearly, and it goes round and round where your ideas should be."
  complication: "One hood comes off. It is the man who is paying for your expedition, and he knows you saw."
  ends: "They flee up the area steps and hail a line of taxis. The secretary stays to minute the apologies."

Hairpin Convoy:
  genre: pulp
  challenge: 3
  opening: "Your lorry tops the pass with no brakes, and the Colonel's motorcycle troop swarms out behind. Nineteen bends to go. In the back are oil drums, tent poles and a crated marble Venus."
  reaction: "Sidecars draw level on both sides and the passengers jump for the canvas, sabres first."
  goes_on: "An armoured car joins the chase. The road runs out at bend twelve, and you are all now on the bobsleigh course."
  resource: Stuff
  cost: "Your field glasses, and the bag they were in, take the short way down the mountain."
  complication: "You have crossed a frontier, through the customs shed. The guard on the bonnet would like to see your papers."
  ends: "The lorry rolls to rest in a village square and falls apart. One motorcycle wheel trundles past."

The Ants Are Coming:
  genre: pulp
  challenge: 3
  opening: "The jungle goes quiet, then starts to rustle. Ants, a mile wide, are pouring into camp. The launch is across the creek, and you have a drum of treacle, tin baths and a surveyor's cable."
  reaction: "They link legs into living ropes and let themselves down from the trees behind you."
  goes_on: "The camp is eaten. You are on the roof of the stores hut, and the ants are carrying it away."
  resource: Energy
  cost: "You cross the whole camp by leaping from tent pole to tent pole, and your legs turn to string."
  complication: "The ants were running away. The puddles begin to shiver, about once every three seconds."
  ends: "The launch coughs into life. On the bank, the expedition's gramophone passes by, still playing."

Zeppelin Ablaze:
  genre: pulp
  challenge: 4
  opening: "The Baroness's whole crew swarms along the airship's catwalks at you, with spanners, as nobody dares fire. Around you are ballast levers, bracing wires and gasbags as big as churches."
  reaction: "The helmsman stands the ship on her tail. Riggers come sliding down the keel at you, hooked on and grinning."
  goes_on: "You are out on top of the envelope, in a thunderstorm, with the second watch climbing both sides."
  resource: Energy
  cost: "You climb six hundred rungs in thin air, with a mechanic hanging from your belt."
  complication: "The Baroness has left in the ship's aeroplane, taking the steering wheel. The coast ahead is the wrong one."
  ends: "The crew slide down the mooring ropes into a lake. The ship sails on, all yours, sighing slightly."

The Island Goes Down:
  genre: pulp
  challenge: 5
  opening: "The volcano clears its throat, and the Doctor's private army stampedes for your boat. Lava cuts the road. Between you and the jetty are a cable car, a stone aqueduct and a wobbling colossus."
  reaction: "The soldiers fire the bridge behind them and dig in on the steps, as the whole island tilts ten degrees."
  goes_on: "The jetty is under water. It's a race across the rooftops of a sinking city, with steam bursting up between them."
  resource: Burn
  cost: "You breathe so much ash that your voice is a croak, and nobody could be charmed by it."
  complication: "The Doctor is under the tarpaulin in your boat, seasick, with the only chart and no intention of sharing it."
  ends: "The peak goes under with a hiss like a dropped iron. A wave lifts your boat and carries it towards the sunset."
