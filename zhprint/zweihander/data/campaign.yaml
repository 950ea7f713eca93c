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
  bitter:
    - "You did what you went to do. You say so, most nights, to the ceiling of one inn or another, and the ceiling has heard it before."
    - "Somebody has sent a cheese after {you}, with no note. You cannot tell whether it is thanks. You eat it anyway, over eleven miles."
    - "It might have gone worse, and a carter explains how for the whole of an afternoon. You get down a village early."
  ruin:
    - "You leave by the back road, before it is light. For a week, when people ask where you have come from, you name the place before."
    - "News travels faster than you do. At each inn they tell {you} what happened, and what sort of fool was to blame, and you agree."
    - "You walk until your boots are the chief thing wrong. It takes nine days."
# For whoever takes up the story of someone who has died, or has laid it down.
inherited:
  - "The parcel has been following {you} from inn to inn. It holds a diary, a purse that somebody has been at, and a note to say that {forebear} would have wanted it so. You met {forebear} twice. You read the diary in one night, and in the morning you are on the road."
  - "{forebear} owed {you} four shillings, and this is what the lawyer sends instead: a diary with a stain on it, and what was in the pockets. The last page is blank. It is a waste of good paper."
# The Dooming, in each book from the second.
dooming:
  - "You have not thought of your Dooming in years. It spoke of {omen}, and a child at a ford says those very words, to nobody, and goes on skipping."
  - "Your Dooming spoke of {omen}. A woman who tells fortunes takes your hand, looks, folds it shut, and gives {you} your penny back."
  - "You have dreamt of {omen} three nights running. It is not a frightening dream. It has the patience of a creditor who knows where you live."
  - "Dogs have begun to look a little to the left of {you}. Your Dooming spoke of {omen}, and you catch yourself making your bed more neatly, in case someone else has to strip it."
  - "You know, as one knows that it will snow, that your Dooming is on this road. It spoke of {omen}. There is one more piece of work between {you} and it, and you are glad of the work."

# These go before a later book's own. "start" is its first passage.
before:
  road:
    text: "{after}\n{dooming}"
    echoes:
      ALLY: "A letter has caught up with {you}, from {ally.full}, {ally.was}. It is mostly about the weather. It ends, “I am going your way as it happens.”"
      ENEMY: "The ostler says that someone has been asking which road you took, and did not tip. From the description it is {enemy.full}, {enemy.was}."
      THING: "You still have {thing}. You have been offered money for it, and were surprised to hear yourself refuse."
    diverts:
      - {needs: ORDER, to: road_good_name}
      - {needs: CHAOS, to: road_bad_name}
    to: road_fair
  road_good_name:
    text: "You have been getting a name for {order}. It is a nuisance, since people expect it. But a toll-keeper whom you have never seen lifts his bar for nothing, and says that his sister has told him all about {you}."
    gains: luck
    to: road_fair
  road_bad_name:
    text: "You have been getting a name for {chaos}. Mothers call their children in. A man with a wet cough sits down at your table without being asked, and says that he has a small errand, and was told that you would not want to know what it is."
    ways:
      - {text: "Run the errand.", to: road_errand, hope: "12 shillings"}
      - {text: "Move to another table.", to: road_fair}
  road_errand:
    text: "It is only a matter of standing at the end of a lane for ten minutes, and whistling if anyone comes. Nobody comes. Afterwards he is wiping his hands."
    earns: 12
    costs: shame
    to: road_fair
  road_fair:
    text: "There is a fair at the last town before the job: six stalls, a tooth-drawer and a pig that can count. It is the last chance that you will have to spend anything on yourself."
    ways:
      - {text: "Let the barber look at your wounds.", pays: 3, once: true, to: road_barber}
      - {text: "Take a bed with nobody else in it.", pays: 2, once: true, to: road_bed}
      - {text: "Buy a twist of smelling salts.", pays: 6, once: true, to: road_salts}
      - {text: "Buy the apothecary's brown bottle.", pays: 12, once: true, to: road_bottle}
      - {text: "Hold the tooth-drawer's patients down, for pay.", once: true, to: road_work, hope: "4 shillings"}
      - {text: "Go on.", to: start}
  road_barber:
    text: "He asks who did the last lot of stitches, and whether they were wearing mittens. He does them again, and throws in a haircut."
    gains: [mend, mend]
    to: road_fair
  road_bed:
    text: "You lie across it from corner to corner, because you can. You wake feeling that something, somewhere, might go right."
    gains: luck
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
