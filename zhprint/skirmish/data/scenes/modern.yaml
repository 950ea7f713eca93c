Kitchen Exit:
  genre: modern
  challenge: 1
  opening: "Hotel security bursts into the kitchen behind you, in the middle of service. The back door is past a flaming pan, a rack of trays and a five-tier wedding cake on wheels."
  reaction: "They split up along the aisles, vaulting the counters, and one gets on the radio to lock the loading bay."
  goes_on: "The pastry chef has seen what happened to her cake, and enters the fight against both sides."
  resource: Stuff
  cost: "Your earpiece drops into forty litres of bisque, where it goes on giving advice."
  complication: "The only clear door leads into the wedding. A spotlight finds you, and someone hands over the microphone."
  ends: "The cold room clicks shut on the last guard. The head chef, who has not once looked up, calls, “Service!”"

Friends of the Groom:
  genre: modern
  challenge: 1
  opening: "“And how do you know the groom?” His aunts have you surrounded, and the chief of security is listening. You can see a seating plan, some family photos and the dance floor."
  reaction: "They are thrilled, since they were there too. They separate you, and start comparing your answers."
  goes_on: "They have sent for Cousin Anton, whom you apparently know so well. He is crossing the room."
  resource: Burn
  cost: "You have invented three careers and a late spouse, and can no longer recall your own cover name."
  complication: "They like you so much that you are moved to the top table, next to the person you came to rob."
  ends: "The eldest pats your hand, says that her own cover in Vienna was far worse, and lets you through."

Express Wash:
  genre: modern
  challenge: 1
  opening: "The men who were tailing you follow you into the car wash on foot, and somebody hits Deluxe. Here they come through the foam, past a pressure hose, the spinning brushes and a convertible."
  reaction: "They link arms against the spray, and shove the convertible down the track at you."
  goes_on: "Everyone has reached the hot wax. Nobody can stand up or keep hold of anybody."
  resource: Stuff
  cost: "Your forged pass gets the full treatment, and comes out gleaming and perfectly blank."
  complication: "One drops his phone. The last message gives your exact route, and was sent from your own safe house."
  ends: "The dryers blow them out on to the forecourt one at a time, with a lasting shine."

Twelve Floors:
  genre: modern
  challenge: 1
  opening: "The goods lift closes, and all the other passengers put down identical briefcases and crack their knuckles. You have a handrail, a ceiling hatch and a window cleaner's bucket."
  reaction: "With no room to swing, they use elbows and neckties. One leans on every button on the panel."
  goes_on: "The lift opens on Accounts. Everyone stands nicely until they close, then carries on, with more joining."
  resource: Energy
  cost: "You hold the doors shut against Floor Nine with your whole body, and wilt."
  complication: "You leave with one of the briefcases by mistake. It starts ringing, and the caller asks if it's done."
  ends: "Ping. You step out over a heap of grey suits, and the lift takes them down to Parking."

Good Dogs:
  genre: modern
  challenge: 1
  opening: "The garden lights snap on, and the villa's guard dogs come skidding round the pool, young and overjoyed. You have a cooling barbecue, a tennis ball machine and an inflatable swan."
  reaction: "They decide that it's a game, grab whatever dangles, and bark for their friends to come and see."
  goes_on: "One has got the swan stuck on his head and is setting off the motion sensors, one after another."
  resource: Stuff
  cost: "Your lock picks are carried off in triumph and buried, somewhere in four acres."
  complication: "The biggest has chosen you, and is coming on the rest of the job. His collar opens doors, and reports where he is."
  ends: "They all roll over to have their bellies rubbed. Upstairs, a voice shouts at them to shut up, and a light goes out."

Special Delivery:
  genre: modern
  challenge: 2
  opening: "Couriers on mopeds pour into the flower market, visors down, and the first one snatches at your bag. All round you are buckets of roses, awning ropes and a trolley of wet compost."
  reaction: "They circle the stalls in opposite directions, tossing the prize from one delivery box to the next."
  goes_on: "The chase goes down two hundred steps and into the metro, in a blizzard of petals."
  resource: Energy
  cost: "You keep up with a moped for six streets on foot, and then meet the hill."
  complication: "They are ordinary riders, who took the job from an app. You are still on it, and the price has just surged."
  ends: "A last wheel spins in the tulips. Every rider's phone chirps at once with a one-star review."

Moving Exhibit:
  genre: modern
  challenge: 2
  opening: "The gallery's lasers come on early and start sweeping towards you. One broken beam drops the shutters. You have a mirrored sculpture, a hanging mobile and a cleaner's cart."
  reaction: "The pattern changes just as you have learnt it, and the floor sensors wake up, a row at a time."
  goes_on: "You are frozen in mid-stride among the statues when the night guard wanders in and unwraps a sandwich."
  resource: Burn
  cost: "You hold one absurd pose for four minutes, and your legs are no longer taking instructions."
  complication: "There is another burglar on the ceiling, going the other way. She nods. She has what you came for."
  ends: "The beams wink out behind you. The only trace is one sculpture, now upside down, and much improved."

Paper Trail:
  genre: modern
  challenge: 2
  opening: "You open the office door on a clean-up crew, feeding the files you need into shredders. They reach for their staple guns. There are wheeled chairs, a glass partition and a big desk fan."
  reaction: "Half of them barricade the aisle with the photocopier. The rest shred faster, and one starts eating."
  goes_on: "A bin fire sets off the sprinklers. The last folder is going from hand to hand towards the window."
  resource: Stuff
  cost: "Your jacket catches in a shredder, and you get out of it just ahead of your wallet."
  complication: "The one page you save is a list of people to be tidied next. Your handler is on it, already ticked."
  ends: "The shredders whine to a stop. The one who was eating gives up, and hands over the rest of page six."

Same-Day Dispatch:
  genre: modern
  challenge: 3
  opening: "The warehouse scanners flash: you have been ordered. Hundreds of picking robots swivel and race at you. You have towering shelves, a spiral chute and a car-sized roll of bubble wrap."
  reaction: "They slide whole aisles about to box you in, while the overhead arms come down with the tape."
  goes_on: "You are on the sorting belts, three storeys up, and being routed to different continents."
  resource: Energy
  cost: "You run the wrong way up a conveyor for five minutes, and it marks you as below target."
  complication: "The order slip gives a delivery address, and a gift message: “Looking forward to meeting you at last.”"
  ends: "The system marks you Out of Stock. The robots lose interest, and one goes off with a garden gnome as a substitute."

Full Time:
  genre: modern
  challenge: 3
  opening: "The final whistle goes, and forty thousand fans pour out between you and your contact's yellow hat. Don't lose it! There's a scarf stall, a steward's megaphone and a giant mascot costume."
  reaction: "The crowd links arms and bounces, carrying you sideways. Somebody starts handing out yellow hats."
  goes_on: "The team bus arrives with the cup. The hat is now crowd-surfing towards the station, not by choice."
  resource: Burn
  cost: "A man plays a horn into your ear for three hundred metres. You could not now hear a bank blow up."
  complication: "You were on the big screen, in close-up, for six seconds. Two governments had thought you were dead."
  ends: "The crowd squeezes you out into a quiet side street, beside your contact, who asks if you caught the score."

Black Run:
  genre: modern
  challenge: 4
  opening: "The clinic's entire guard force comes over the ridge on skis and snowmobiles, and the only way is down. Beside you are a rescue sledge, a rack of snowboards and the avalanche cannon."
  reaction: "They fan out through the pines to cut you off, while a helicopter blows the snow up into a whiteout."
  goes_on: "You have all gone through a restaurant terrace and on to the glacier. Behind the guards, the mountainside lets go."
  resource: Energy
  cost: "You take two vertical kilometres in a crouch, and have to be unfolded at the bottom."
  complication: "You cross a finishing line in record time. Officials and cameras close in, wanting a name and a sample."
  ends: "The snow settles on a slope of waving ski tips. You glide up to the station as the little red train pulls in."

Cleared for Take-Off:
  genre: modern
  challenge: 5
  opening: "The cargo jet is rolling, ramp down, with the evidence aboard and a convoy of mercenaries around it. You have a baggage train, a set of motorised stairs and a foam tender. Catch it!"
  reaction: "Jeeps peel off to ram you, the crew roll pallets down the ramp, and the pilot turns the jet blast your way."
  goes_on: "The wheels leave the ground. You are in the hold with the second squad and an armoured car that has slipped its chains."
  resource: Burn
  cost: "You dangle from a cargo strap over the airport's tiny lights, and leave your nerve out there."
  complication: "The autopilot is locked on to somewhere with no name, and two fighters have just drawn alongside."
  ends: "The last mercenaries go off the ramp on a pallet, under three parachutes. They have left you their packed lunches."
