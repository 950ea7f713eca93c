# What joins one solo book to the next. All of it is the project's own.

# The steps of Damage that heal between books.
heals: 1
# From this book of a hero's life, DOOM begins ticked. The last may close their story.
doom_is_near: 4
last_book: 6

# The first words of a later book, by how the one before ended.
after:
  triumph:
    - "They have made a ballad of it, and you hear it at an inn forty miles off. You are taller in it, and say more. You stand the singer a drink and do not tell him."
    - "For three weeks nobody lets {you} pay for anything. In the fourth a landlord looks {you} in the eye and names a sum, and you know that it is time to go."
    - "You leave before they can put up a plaque. It is a good road, and for a day or two you think that you may have the knack of this."
    - "A baby has been named after {you}, and then a pig. You are asked to stay and see how they turn out, and slip away during the second christening."
    - "They send {you} off with a band. It sees {you} to the parish boundary, and then, since it has been paid until four, some way beyond."
    - "You keep waking before dawn, ready for it all to go wrong, and it has not. After a fortnight of this you cannot stand it, and pack."
  bitter:
    - "You did what you went to do. You say so, most nights, to the ceiling of one inn or another, and the ceiling has heard it before."
    - "Somebody has sent a cheese after {you}, with no note. You cannot tell whether it is thanks. You eat it anyway, over eleven miles."
    - "It might have gone worse, and a carter explains how for the whole of an afternoon. You get down a village early."
    - "You have thought of what you should have said. It comes to {you} on a bridge, six days late, and you say it to a duck."
    - "They thanked {you} at the door, and did not ask {you} in. You have been walking since at the pace of somebody who might still be called back."
    - "You add it up on the road, so many saved and so many not, and it comes out in your favour. You add it up again at the next milestone."
  ruin:
    - "You leave by the back road, before it is light. For a week, when people ask where you have come from, you name the place before."
    - "News travels faster than you do. At each inn they tell {you} what happened, and what sort of fool was to blame, and you agree."
    - "You walk until your boots are the chief thing wrong. It takes nine days."
    - "You take work lifting turnips, under another name. Nobody asks anything of a turnip-lifter that cannot be done. Then the turnips run out."
    - "You have begun a letter to them four times. The inn charges for paper, and in the end that decides it."
    - "There is a puppet show of it already. Your puppet has a squeak, and is hit with a sausage. You stay to the end, in case it comes out differently."
# For whoever takes up the story of someone who has died, or has laid it down.
inherited:
  - "The parcel has been following {you} from inn to inn. It holds a diary, a purse that somebody has been at, and a note to say that {forebear} would have wanted it so. You met {forebear} twice. You read the diary in one night, and in the morning you are on the road."
  - "{forebear} owed {you} four shillings, and this is what the lawyer sends instead: a diary with a stain on it, and what was in the pockets. The last page is blank. It is a waste of good paper."
  - "You buy a coat off a barrow, and there is a diary in the lining. By the time that you have read what {forebear} did in it, three people have called {you} by that name, and one has asked for help."
  - "{forebear} left everything to whoever was next through the door, and you had only come about the drains. It is a diary, half a purse, and a list of people to look out for, in both senses."
  - "The carrier will not take the box back. It is addressed to “Any Relation of {forebear}”, and you once shared a wet-nurse. Under the diary is a pair of boots, which are already pointing at the door."
  - "You are hired to copy out the diary of {forebear}, at a penny a page. It stops in the middle of a line. You sit for some time with the pen wet, and then go and see about a horse."
# The Dooming, in each book from the second.
dooming:
  - "You have not thought of your Dooming in years. It spoke of {omen}, and a child at a ford says those very words, to nobody, and goes on skipping."
  - "Your Dooming spoke of {omen}. A woman who tells fortunes takes your hand, looks, folds it shut, and gives {you} your penny back."
  - "You have dreamt of {omen} three nights running. It is not a frightening dream. It has the patience of a creditor who knows where you live."
  - "Dogs have begun to look a little to the left of {you}. Your Dooming spoke of {omen}, and you catch yourself making your bed more neatly, in case someone else has to strip it."
  - "You know, as one knows that it will snow, that your Dooming is on this road. It spoke of {omen}. There is one more piece of work between {you} and it, and you are glad of the work."
# A new ally or enemy first comes back as their own book says. These are for later, and for an heir.
ally_stays:
  - "A letter has caught up with {you}, from {ally.full}, {ally.was}. It is mostly about the weather. It ends, “I am going your way as it happens,” and the writer is a mile behind it."
  - "{ally.full}, {ally.was}, has said goodbye at three crossroads, and is still here."
  - "Your bill has been paid, and disputed, and a shilling got back. {ally.full}, {ally.was}, has taken over the accounts."
  - "{ally.full}, {ally.was}, went home for a week, and found that they had let the room. There are two bundles by the door in the morning."
  - "You and {ally.full}, {ally.was}, have not spoken since Tuesday, because of a map. It makes no difference to who carries the kettle."
  - "{ally.full}, {ally.was}, has started finishing your stories for {you}, and gets them wrong in your favour."
enemy_stays:
  - "The ostler says that someone has been asking which road you took, and did not tip. From the description it is {enemy.full}, {enemy.was}."
  - "Your name is in the inn's book already, crossed out. The line above is signed by {enemy.full}, {enemy.was}."
  - "There has been one other fire on the moor, each night, a little nearer. {enemy.full}, {enemy.was}, has sold the house to go on with this."
  - "A mason asks how you spell your name. It is for a stone, ordered by {enemy.full}, {enemy.was}, who has left the date blank and paid for speed."
  - "You pass {enemy.full}, {enemy.was}, asleep under a hedge, much thinner, with your likeness in one fist. You go by on the grass. It will not gain {you} more than a day."
  - "A card comes on your birthday. Nobody else has remembered it but {enemy.full}, {enemy.was}. It says “Soon”."
thing_stays:
  - "You still have {thing}. You have been offered money for it, and were surprised to hear yourself refuse."
  - "You leave {thing} at an inn, and walk back nine miles."
  - "A thief goes through your pack in the night, and takes the cheese, and leaves {thing}. You are offended."
  - "A child asks about {thing}, and you tell the whole story. The child had wanted to know if it could be eaten."
  - "You have had to move {thing} to the top of the pack, since you look for it so often."
  - "A pedlar is selling {thing}, the very one, with a certificate. He has a dozen. Yours is the least convincing."
# What an ally says of the work ahead, by its shape, and by how many of that shape have gone before.
advice:
  mystery:
    - "“If anyone has done anything,” says {ally}, “look at their boots.”"
    - "“This time,” says {ally}, “let them finish talking before you point.”"
    - "{ally} has bought a notebook, and already suspects the landlord."
  journey:
    - "“It's never the distance,” says {ally}. “It's what people will bring.”"
    - "{ally} has heard that there is more walking in it, and has greased both pairs of boots."
    - "“No short cuts,” says {ally}, and makes {you} say it back."
  delve:
    - "“If it's underground,” says {ally}, “count the candles, and then halve it.”"
    - "{ally} has a ball of string this time, and will not be laughed at."
    - "“Why is it never upstairs?” says {ally}."
  heist:
    - "“I shan't ask whose it is,” says {ally}. “I shall only ask about the dog.”"
    - "{ally} has been practising an innocent look, and wants your opinion."
    - "“One more,” says {ally}, “and then we buy things, like other people.”"
  siege:
    - "“If they shut a door behind us,” says {ally}, “find out who has the other key.”"
    - "{ally} is eating like somebody who remembers the last time that you were shut in."
    - "{ally} looks at every wall that you pass, and says how many it would take."

# These go before a later book's own. "start" is its first passage. The two partings are skipped
# unless a new ally or enemy has taken an old one's place.
before:
  road:
    text: "{after}\n{dooming}"
    diverts:
      - {needs: ORDER, to: road_good_name}
      - {needs: CHAOS, to: road_bad_name}
    to: road_old_ally
# The rest of the road, a book at a time.
roads:
  - road_good_name:
      text: "You have been getting a name for {order}. It is a nuisance, since people expect it. But a toll-keeper whom you have never seen lifts his bar for nothing, and says that his sister has told him all about {you}."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "You have been getting a name for {chaos}. Mothers call their children in. A man with a wet cough sits down at your table without being asked, and says that he has a small errand, and was told that you would not want to know what it is."
      ways:
        - {text: "Run the errand.", to: road_errand, hope: "12 shillings"}
        - {text: "Move to another table.", to: road_old_ally}
    road_errand:
      text: "It is only a matter of standing at the end of a lane for ten minutes, and whistling if anyone comes. Nobody comes. Afterwards he is wiping his hands."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, has been left a share in a windmill, and must go and quarrel about it. You are given a bottle, a list of your faults, and an address where there will always be a bed."
      gains: draught
      to: road_old_enemy
    road_old_enemy:
      text: "{old_enemy.full}, {old_enemy.was}, is in the stocks at the next village, for loitering after {you}. A boy is selling turnips to throw. You are looked at, over the board, by somebody who has heard that you have a new enemy now."
      ways:
        - {text: "Stand in front, until sunset.", test: [Toughness, Resolve], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Pay the fine.", pays: 5, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "You take eleven turnips and a cat. When the board is lifted {old_enemy} picks a leaf off your shoulder, and says that it is no good, it has all gone, and walks home."
      gains: grace
      to: road_fair
    road_scarred:
      text: "You duck, once, without meaning to. {old_enemy} gets it in the eye, and you get the next. But it is hard to go on hunting somebody after that, and you part at the pump."
      costs: strain
      to: road_fair
    road_paid:
      text: "{old_enemy} is let out, and is now in your debt, and cannot bear it. You hear later of a passage booked to the colonies."
      to: road_fair
    road_fair:
      text: "There is a fair at the last town before the job: six stalls, a tooth-drawer and a pig that can count. It is the last chance that you will have to spend anything on yourself. The pig's owner offers two to one against all comers."
      ways:
        - {text: "Stake three shillings, and do sums against the pig.", pays: 3, test: [Gamble, Education, Scrutinize], difficulty: Challenging, once: true, to: road_won, fails_to: road_lost, hope: "9 shillings"}
        - {text: "Let the barber look at your wounds.", pays: 3, once: true, to: road_barber}
        - {text: "Buy a twist of smelling salts.", pays: 6, once: true, to: road_salts}
        - {text: "Buy the apothecary's brown bottle.", pays: 12, once: true, to: road_bottle}
        - {text: "Hold the tooth-drawer's patients down, for pay.", once: true, to: road_work, hope: "4 shillings"}
        - {text: "Leave before the pig is asked your age.", to: start}
    road_won:
      text: "You notice that it stops tapping when its owner sniffs, and lend him a handkerchief. Seven and five come to a hundred and six."
      earns: 9
      to: road_fair
    road_lost:
      text: "It is long division. The pig has finished, and is looking at your slate with its head on one side, and a child explains where you went wrong."
      to: road_fair
    road_barber:
      text: "He asks who did the last lot of stitches, and whether they were wearing mittens. He does them again, and throws in a haircut."
      gains: [mend, mend]
      to: road_fair
    road_salts:
      text: "The woman offers {you} a trial sniff. When you can see again she has wrapped it."
      gains: salts
      to: road_fair
    road_bottle:
      text: "“One spoonful,” he says. “It mends nothing. It only persuades you that the leg is somebody else's.”"
      gains: draught
      to: road_fair
    road_work:
      text: "There are nineteen of them, and the blacksmith is last. You are paid in the evening, in coins that have been in people's mouths."
      earns: 4
      costs: strain
      to: road_fair
  - road_good_name:
      text: "Two farmers stop {you} on the road, having heard of your {order}, and ask {you} to say whose ditch it is. You say that it looks like both of theirs. They go off arm in arm, marvelling."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "A widow has heard of your {chaos}, and has walked a long way. She wants a witness to a will. It is a very fair will, and her husband would certainly have made it."
      ways:
        - {text: "Witness it.", to: road_errand, hope: "12 shillings"}
        - {text: "Say that you cannot write.", to: road_old_ally}
    road_errand:
      text: "He has been propped at the table, with the pen tied on. You sign to say that he seemed cheerful. In the passage you pass three children of the first marriage."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, watches how well you get on with {ally}, and says that three is a bad number for an inn bed. It is said kindly. In the morning there is a twist of paper in your boot, marked “For when you are being brave”."
      gains: salts
      to: road_old_enemy
    road_old_enemy:
      text: "Half way over a plank bridge you meet {old_enemy.full}, {old_enemy.was}. There is no room to pass, and it has been a long time coming. “I hear there's somebody else,” says {old_enemy}. “I was first.”"
      ways:
        - {text: "Have it out, here, with your hats off.", test: [Athletics, Coordination, Intimidate], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Ask what it would come to, in money.", pays: 8, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "You both go in, and you are the one who can stand up. You hold {old_enemy} by the collar as far as the bank. There does not seem to be anything left to do, and you share a fire, and are not followed again."
      gains: grace
      to: road_fair
    road_scarred:
      text: "You go in, and meet the bottom. {old_enemy} looks down for a good while, and finds that it was all that was wanted, and goes away whistling."
      costs: strain
      to: road_fair
    road_paid:
      text: "It has been worked out already, on a worn piece of paper. {old_enemy} gives {you} a receipt, and then stands there, with no plans for the rest of the year."
      to: road_fair
    road_fair:
      text: "A barge is tied up where the road meets the river, with a shop in it. The family has not been ashore for two generations, and sells whatever has floated by. Their best bottle has gone over the side, with the drowned surgeon's bag that it was in, and is anybody's who will fetch it."
      ways:
        - {text: "Go down the anchor chain for the bag.", test: [Athletics, Toughness, Survival], difficulty: Challenging, once: true, to: road_dived, fails_to: road_keel, hope: "the bottle, for nothing"}
        - {text: "Let the grandmother caulk your wounds.", pays: 3, once: true, to: road_barber}
        - {text: "Hire the hammock for a night.", pays: 2, once: true, to: road_bed}
        - {text: "Buy a phial of the bilge.", pays: 6, once: true, to: road_salts}
        - {text: "Step ashore.", to: start}
    road_dived:
      text: "The surgeon has gone down after it too, and has to be argued with. The label has washed off, but they have tried it on the dog, who walked through a fire."
      gains: draught
      costs: strain
      to: road_fair
    road_keel:
      text: "You come up under the barge, twice. They land {you} with a boathook, and the youngest has chalked a price on {you} before it is explained."
      costs: knock
      to: road_fair
    road_barber:
      text: "She uses oakum and hot pitch, and slaps the place. She says that you will be good for ten years, in fresh water."
      gains: [mend, mend]
      to: road_fair
    road_bed:
      text: "The river goes by an inch from your ear. You dream that somebody else is seeing to everything."
      gains: luck
      to: road_fair
    road_salts:
      text: "It is drawn from the lowest part, and has been known to bring round a man who was found on the third day."
      gains: salts
      to: road_fair
  - road_good_name:
      text: "You shelter in a church, and the sermon is on {order}, and you are the example. You are said to be dead. It is so well put that you come out determined to live up to it."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "A corn-factor has heard of your {chaos}, and stands {you} a dinner. He would like it said in a few taverns, by somebody who looks as if they would know, that his rival's flour has a dead man in it."
      ways:
        - {text: "Say it in a few taverns.", to: road_errand, hope: "12 shillings"}
        - {text: "Finish the dinner, and leave.", to: road_old_ally}
    road_errand:
      text: "By the third tavern it is two dead men, and you are being told it. The mill has stopped when you go by. The miller is on the step, sieving it all, to show people."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, is getting married, to somebody met while waiting for {you} outside a shop. You hold the ring. Afterwards you are made to take the sixpence out of the cake, and told to be careful, since there will be nobody to see that you are."
      gains: luck
      to: road_old_enemy
    road_old_enemy:
      text: "The landlady asks if you would look in on the lodger, who has a fever and keeps saying your name. It is {old_enemy.full}, {old_enemy.was}, who has been sleeping in ditches on your account. There is a knife under the pillow, and no strength to lift it."
      ways:
        - {text: "Sit up with the fever.", test: [Heal, Resolve, Survival], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Send for a doctor, and go.", pays: 6, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "It breaks on the second night. {old_enemy} asks for an egg, and sees who has boiled it, and turns to the wall. The knife is used for the toast."
      gains: grace
      to: road_fair
    road_scarred:
      text: "You nod off, and there turns out to be just enough strength. It is not deep. {old_enemy} is so ashamed of it that the feud is never mentioned again."
      costs: strain
      to: road_fair
    road_paid:
      text: "The doctor orders a year by the sea, and no hatred. {old_enemy} is carried to the coach, protesting feebly."
      to: road_fair
    road_fair:
      text: "They are selling up a bankrupt physician, on his own lawn. He goes about among the lots in a dressing gown, telling people how to work them. The bailiffs have soaked off the labels, and his wife is looking for somebody to run up the bidding."
      ways:
        - {text: "Bid for one pick from the poison cupboard, by smell.", pays: 9, test: [Alchemy, Heal, Awareness], once: true, to: road_bottle, fails_to: road_salts, hope: "what he kept for himself"}
        - {text: "Bid against the curate for the crocodile, and drop out in time.", once: true, to: road_puffed, hope: "6 shillings"}
        - {text: "Bid for his last consultation.", pays: 3, once: true, to: road_barber}
        - {text: "Bid for the caul in the glass case.", pays: 2, once: true, to: road_bed}
        - {text: "Go, before you nod at anything else.", to: start}
    road_bottle:
      text: "It was behind the sermons. He watches it go, and tells {you} the dose, and then the dose that he took."
      gains: draught
      to: road_fair
    road_salts:
      text: "You take out the wrong stopper, and the front row sits down. It is knocked down to {you} by a man with streaming eyes."
      gains: salts
      to: road_fair
    road_puffed:
      text: "He has wanted one since he was a boy, and goes to a year's stipend. The wife pays {you} behind the laurels. You pass him later, carrying it home to six children."
      earns: 6
      costs: shame
      to: road_fair
    road_barber:
      text: "He takes a great deal of trouble, having nowhere to go afterwards. It is the first time that he has cured anyone, he says, and just his luck."
      gains: [mend, mend]
      to: road_fair
    road_bed:
      text: "Its owner can never be drowned. He says that he has had it thirty years, and has to admit that he has not been."
      gains: luck
      to: road_fair
  - road_good_name:
      text: "A highwayman stops {you}, and lifts his lantern, and begs your pardon. He was brought up on stories of your {order}. He sees {you} through the wood, and warns off two colleagues."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "The hangman has a cold, and somebody has told the sheriff about your {chaos}. It is only one, and quite a small one, and very likely guilty."
      ways:
        - {text: "Oblige the sheriff.", to: road_errand, hope: "12 shillings"}
        - {text: "Catch the hangman's cold.", to: road_old_ally}
    road_errand:
      text: "He tells {you} that the knot goes on the left, and thanks {you} for your trouble. You are given the boots as well, but they would fit nobody that you know."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, has a knee that has been getting worse since the spring, and has been hiding it. You find a cottage with a bench. It takes all day to say nothing in particular, and at the gate you are handed the money that was being kept for your funeral."
      earns: 8
      to: road_old_enemy
    road_old_enemy:
      text: "You are arrested at breakfast, at the suit of {old_enemy.full}, {old_enemy.was}, who has given up ambushes and gone to law. The magistrate has a goose in the oven, and can spare ten minutes."
      ways:
        - {text: "Conduct your own defence.", test: [Education, Guile, Charm], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Settle on the steps.", pays: 10, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "You simply tell him what happened. He has to be thumped on the back. {old_enemy} is bound over to keep forty miles from {you}, and looks, on the whole, relieved."
      gains: grace
      to: road_fair
    road_scarred:
      text: "You get a night in the cage, with a drunk who sings. {old_enemy} has the judgement framed, and wants nothing more from life."
      costs: strain
      to: road_fair
    road_paid:
      text: "The lawyers take all but fourpence. {old_enemy} looks at it, and at {you}, and for a moment you are on the same side."
      to: road_fair
    road_fair:
      text: "The last roof before the job is a convent, where the sisters may not speak, and do business through a hatch. The prices are worked on a sampler. Beside the hatch is a smaller one, at the height of a kneeling person, with an ear in it. That is free."
      ways:
        - {text: "Kneel, and tell the ear everything.", once: true, to: road_shriven, hope: "a cleaner conscience"}
        - {text: "Put your wounds through the hatch.", pays: 3, once: true, to: road_barber}
        - {text: "Have yourself prayed for.", pays: 2, once: true, to: road_bed}
        - {text: "Buy the abbess's cordial.", pays: 12, once: true, to: road_bottle}
        - {text: "Bow to the hatch, and walk on.", to: start}
    road_shriven:
      text: "It takes all night, on flints. Twice the ear is changed for a fresh one. At dawn a slip comes through, on which somebody has written “We have had worse”, and then crossed out “worse” and put “similar”."
      gains: grace
      costs: strain
      to: road_fair
    road_barber:
      text: "It has to be done a limb at a time. When you get them back they have been darned, and one has a small flower on it."
      gains: [mend, mend]
      to: road_fair
    road_bed:
      text: "A ticket comes through, with a number. At about four in the morning you wake, feeling distinctly mentioned."
      gains: luck
      to: road_fair
    road_bottle:
      text: "It is made of ninety herbs, of which eighty-nine are to hide the other."
      gains: draught
      to: road_fair
  - road_good_name:
      text: "An old woman gets up to give {you} her place by the fire, because of what she has heard of your {order}. You make her sit down again. She tells the room that that is just what she had heard."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "Some boys are playing at being {you}, and the one who does your {chaos} is very good. Their father would pay to have them frightened out of it, properly, so that it lasts."
      ways:
        - {text: "Frighten them properly.", to: road_errand, hope: "12 shillings"}
        - {text: "Correct the boy's walk, and go on.", to: road_old_ally}
    road_errand:
      text: "It takes about a minute, and you do not raise your voice. The smallest has not spoken since. The father pays, at arm's length."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, has been asked for help by a village, in person, and not as somebody who knows {you}. You say that it is sure to be a trap. You help with the packing, and are given back your own good bottle, which you thought that you had lost."
      gains: draught
      to: road_old_enemy
    road_old_enemy:
      text: "Somebody is calling from the bottom of a pit in the road. It is well made, with stakes, and was meant for {you}. It was dug by {old_enemy.full}, {old_enemy.was}, who stepped back to admire it."
      ways:
        - {text: "Go down on a rope.", test: [Athletics, Tradecraft, Survival], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Hire a man with a ladder.", pays: 4, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "You come up together, face to face, turning slowly. At the top {old_enemy} says that it was a good pit, though, and you agree. It takes two to fill it in."
      gains: grace
      to: road_fair
    road_scarred:
      text: "The rope is as good as the pit, but the knot is yours. {old_enemy} has the satisfaction of seeing it work, and when a carter has got both out, declares honour satisfied."
      costs: strain
      to: road_fair
    road_paid:
      text: "He turns out to be the owner of the road. When you look back, {old_enemy} is being shown where the other holes are, and handed a shovel."
      to: road_fair
    road_fair:
      text: "An army has been by, and what follows an army is resting in a field. They have lost it, and will sell to anybody. A recruiting sergeant has been left behind with the bounty money, and only one eye to watch his recruits with."
      ways:
        - {text: "Take the bounty, and desert after supper.", test: [Stealth, Disguise, Guile], once: true, to: road_bounty, fails_to: road_flogged, hope: "10 shillings"}
        - {text: "Buy what the forlorn hope left, two pinches or none.", pays: 10, once: true, to: road_salts}
        - {text: "See the farrier.", pays: 3, once: true, to: road_barber}
        - {text: "Buy a dead man's lucky button.", pays: 2, once: true, to: road_bed}
        - {text: "Buy the surgeon's flask.", pays: 12, once: true, to: road_bottle}
        - {text: "Point them after their army, and go the other way.", to: start}
    road_bounty:
      text: "You are a soldier for three hours, and leave on his blind side. He has to make up the number, and from the hill you see him measuring the drummer's little brother."
      earns: 10
      costs: shame
      to: road_fair
    road_flogged:
      text: "It is the other eye. He takes back the money, and has {you} tied to a wheel for a dozen, and then discharges {you} as unfit, on account of your back."
      costs: knock
      to: road_fair
    road_salts:
      text: "It is mostly gunpowder and mustard. You feel that you could go up a ladder."
      gains: [salts, salts]
      to: road_fair
    road_barber:
      text: "He picks up your foot, from habit. But he has sewn up better than {you} under fire, and he gives {you} an apple afterwards."
      gains: [mend, mend]
      to: road_fair
    road_bed:
      text: "It never failed him, the woman says. He had taken that coat off."
      gains: luck
      to: road_fair
    road_bottle:
      text: "It has tooth marks round the neck, of several sizes."
      gains: draught
      to: road_fair
  - road_good_name:
      text: "There is an inn called after {you} now, with your {order} on the sign, as a large woman holding a lamp. The landlord does not know {you}, and says that you might learn something from it. It does {you} good."
      gains: luck
      to: road_old_ally
    road_bad_name:
      text: "A young person of good family has run away to be like {you}, and has a list of your acts of {chaos}, with ticks. There is a purse, too, for lessons."
      ways:
        - {text: "Give one lesson.", to: road_errand, hope: "12 shillings"}
        - {text: "Point the way home.", to: road_old_ally}
    road_errand:
      text: "You have never had so quick a pupil. You read about it a week later, on a wall, and recognise your own advice."
      earns: 12
      costs: shame
      to: road_old_ally
    road_old_ally:
      text: "{old_ally.full}, {old_ally.was}, does not come down to breakfast. There is a note under the salt. “I only ever meant to see you as far as the next town. You have {ally} now. Wear the vest.” Wrapped in the vest is a twist of something strong."
      gains: salts
      to: road_old_enemy
    road_old_enemy:
      text: "There is one chair left at the inn, and across the table is {old_enemy.full}, {old_enemy.was}. You have both got older. A pack of cards is put down. “One hand,” says {old_enemy}, “and whoever loses was in the wrong.”"
      ways:
        - {text: "Pick up the cards.", test: [Gamble, Scrutinize, Skulduggery], difficulty: Routine, helped_by: ALLY, to: road_quits, fails_to: road_scarred, hope: "an end of it"}
        - {text: "Say that you were in the wrong, and order supper.", pays: 5, to: road_paid, hope: "an end of it"}
    road_quits:
      text: "You have the knave, and see the face opposite, and throw it away. {old_enemy} saw it too. It is left that nobody was in the wrong, and the weather was bad that year."
      gains: grace
      to: road_fair
    road_scarred:
      text: "You lose, and have to say so, standing on the table, with particulars. It takes until two. {old_enemy} sleeps like a child, and goes home on the early coach."
      costs: strain
      to: road_fair
    road_paid:
      text: "{old_enemy} had a speech ready, and has to eat mutton instead. By the pudding you are being shown a picture of a niece."
      to: road_fair
    road_fair:
      text: "There is a spa on the way, out of season. The band is down to one, and the attendants follow {you} about with towels. The proprietress has not had a cure since the bishop, and would give his drops for one in writing."
      ways:
        - {text: "Sign a testimonial that you arrived in a basket.", once: true, to: road_sworn, hope: "the bishop's drops"}
        - {text: "Stay in the cold plunge while the band plays a waltz.", test: [Toughness, Resolve], difficulty: Routine, once: true, to: road_plunged, fails_to: road_blue, hope: "the luck of the house"}
        - {text: "Be packed in the mud.", pays: 3, once: true, to: road_barber}
        - {text: "Have a bottle filled at the strong spring.", pays: 6, once: true, to: road_salts}
        - {text: "Be the patient, for a new attendant to learn on.", once: true, to: road_work, hope: "4 shillings"}
        - {text: "Hand in your towel.", to: start}
    road_sworn:
      text: "It is in the newspaper by Friday, with a woodcut. On the road you meet the first of them coming, on crutches and in barrows, and one has sold his cow."
      gains: draught
      costs: shame
      to: road_fair
    road_plunged:
      text: "He takes all the repeats. You are lifted out in a sitting position, and your name goes up in gold under two others, and you feel that the worst must now be behind {you}."
      gains: luck
      to: road_fair
    road_blue:
      text: "You last eleven bars. The attendants, who have waited since September, all get to {you} with the towels at once."
      costs: strain
      to: road_fair
    road_barber:
      text: "They forget {you} until the next day. When you are dug out, the wounds have stayed in the mud."
      gains: [mend, mend]
      to: road_fair
    road_salts:
      text: "The cork has to be wired on. The attendant does it by feel, facing the other way."
      gains: salts
      to: road_fair
    road_work:
      text: "You are hosed, rolled, beaten with twigs and stood in a barrel. She is told to do it again with more sympathy."
      earns: 4
      costs: strain
      to: road_fair

# These follow every ending of the last book but death. `ending: triumph` stands for that ending's rank.
closing:
  doom:
    text: "That should be the end of it. But on the third evening afterwards, on an empty road, you come round a bend and there it is: {omen}, exactly as it was told over your head when you were ten years old.\nSomeone is sitting on the milestone with a list. They have the face of the one who told it, and have not aged, and they move up to make room."
    echoes:
      ALLY: "There are footsteps behind {you}, a little out of breath. {ally} had a feeling, and has brought sandwiches."
      ENEMY: "Your name is on the list in two hands. The second is {enemy}'s, who has been pressing for an earlier date."
    prompt: "What did you mean to do with your life, when you were ten?"
    ways:
      - {text: "Sit down, and ask to see the list.", test: [Resolve, Scrutinize], helped_by: [ORDER, ALLY], to: doom_faced, fails_to: doom_taken, hope: "an old age", risk: "your life", worth: 1}
      - {text: "Suggest another name.", needs: CHAOS, to: doom_cheated, hope: "an old age, of a kind"}
      - {text: "Offer what you have carried all this way.", keepsake: true, test: [Bargain, Charm], difficulty: Easy, helped_by: THING, to: doom_bought, fails_to: doom_taken, hope: "an old age", risk: "your life", worth: 1}
      - {text: "Turn round, and take the other road.", to: doom_put_off, hope: "more adventures"}
  doom_faced:
    text: "It is a long list, and you know some of them. Beside your own name is everything that was foretold, and it has all come true, to the letter. You point out that it does not say when you are to die of it. There is a silence. “It is understood,” says the one on the milestone. You say that it is not understood by {you}.\nThey go through it twice with a finger. Then they lick the pencil and write, “Called; was out.”\nYou take a cottage with a pear tree. People come a long way to ask {you} about the things in this book, and you tell them about the pears."
    tells: closed
    ending: triumph
  doom_cheated:
    text: "They are not shocked. It only has to add up. You say a name, and are surprised by how ready you had it, and somewhere a long way off a person whom you used to know puts down a spoon.\nYou live to be ninety-one. You have a large house, and keep all the lamps lit, and never go round a bend in any road without sending the groom first."
    tells: closed
    ending: triumph
  doom_bought:
    text: "They turn it over. It is worth nothing, and it has been in your hand at every bad moment of your life, and they can tell. “There's more of you in this than there is in you,” they say, and write your name on a label, and tie it on.\nYou watch it go down the road under their arm. You feel light, and a little stupid, and there is a village ahead that wants someone to ring the bell and wind the clock. You do it for thirty years."
    tells: closed
    ending: triumph
  doom_taken:
    text: "You had a good argument, and it goes out of your head. It does not seem to matter. The stone is still warm from the day, and your feet have stopped hurting for the first time since you can remember.\n“You did a fair amount,” they say, looking at the list. “More than was down for you.” A carter finds {you} in the morning, and says that he has seen people look worse at their own weddings."
    tells: closed
    ending: death
  doom_put_off:
    text: "“I can wait,” they call after {you}. It is eleven miles further by the other road, and it comes on to rain. At the end of it there is an inn, and in the inn there is somebody with a difficulty."
    ending: triumph
