# Ties between two party members: first and second go on their sheets, summary to the GM. Slots are given names.
The Plague House:
  first: "You were nailed into a plague house with {other} for forty days. You talked in your fever, and dread what you said."
  second: "You nursed {other} through forty days in a plague house, and heard a name cried out nightly. You mean to find its owner."
  summary: "{second} nursed {first} in a sealed plague house."
Half a Map:
  first: "You hold the half of a map that shows the road. {other} has the half with the cross, and you are being very pleasant."
  second: "You hold the half of a map with the cross, and {other} the half with the road. Yours got wet, and you redrew it by guess."
  summary: "{first} and {second} each hold half of one map."
The Shallow Grave:
  first: "You and {other} buried a bailiff by night. You struck the blow, and sleep best where you can see your only witness."
  second: "You helped {other} bury a bailiff. Going back for the spade, you found the grave empty, and are waiting for a time to say."
  summary: "{first} and {second} buried a bailiff, perhaps alive."
One Mule:
  first: "You own the front half of a mule, now stolen, and {other} the back. Your half did the eating, so you claim damages."
  second: "You and {other} are hunting the thief of a mule you owned by halves. You are the one who left the gate open."
  summary: "{first} and {second} seek the mule they owned by halves."
Dead on Paper:
  first: "You swore in court that {other} was dead, and took a fee for it. Keep the corpse out of trouble or hang for perjury."
  second: "{other} swore you were dead, which ended your debts. You keep wanting to visit your grave and see who leaves flowers."
  summary: "{first} swore in court that {second} was dead."
The Same Hour:
  first: "A fortune teller said you would outlive {other} by one hour. You have become a great nag about wet feet."
  second: "{other} believes a fortune teller who tied your two lives together. You paid for that prophecy, and enjoy the care."
  summary: "{first} expects to die an hour after {second}."
A Good Investment:
  first: "{other} owes you more than you will ever see again. You cannot afford to let such a debtor come to harm."
  second: "You owe {other} a ruinous sum. Whenever you could pay some back you spend it, for fear of travelling alone."
  summary: "{second} owes {first} too much to be allowed to die."
The Last Boat:
  first: "You pulled {other} into the last boat out of a burning town. There was room for one, and you reached for someone else."
  second: "{other} chose you from a whole crowd for the last boat out of a burning town. You are trying to deserve it."
  summary: "{first} pulled {second} from a burning town by mistake."
The Deathbed Promise:
  first: "You promised a dying friend to look after {other}, who must never know. You are running out of coincidences."
  second: "You promised a dying friend to look after {other}. It is easy work, as the poor soul turns up wherever you go."
  summary: "{first} and {second} each swore to guard the other."
The Stocks:
  first: "You spent three days in the stocks beside {other}, who made you laugh. You have sworn to repay every turnip."
  second: "You sat three days in the stocks beside {other}, for a thing you did alone. You buy the dinners and do not say why."
  summary: "{first} shared the stocks for what {second} did."
Kitchen Surgery:
  first: "You dug a pistol ball out of {other} with a spoon. You did not get all of it, and watch closely for signs."
  second: "{other} dug a pistol ball out of you with a spoon. You wear it on a string and will let nobody else near your wounds."
  summary: "{first} dug most of a pistol ball out of {second}."
  tags: [gore]
The Postponed Duel:
  first: "You are to duel {other} as soon as you are both rested and well. Until then, nobody else may have the pleasure."
  second: "You owe {other} a duel. You have forgotten the insult and grown fond, so you keep discovering small ailments."
  summary: "{first} and {second} keep putting off a duel."
The Paid Eye:
  first: "A stranger pays you for monthly news of {other}. You have begun leaving things out, and the last purse held a tooth."
  second: "You know {other} is paid to report on you. You stay close and act mysteriously, hoping to draw out the paymaster."
  summary: "{first} is paid to watch {second}, who knows."
The Empty Village:
  first: "You and {other} woke in a village where everyone else had gone in the night. You recite the names at every inn."
  second: "You and {other} were the only two left when a village vanished. You heard the call too, and need someone to hold you back."
  summary: "{first} and {second} were left when a village vanished."
The False Miracle:
  first: "You rose from a litter, cured by {other}, in eleven market squares. You still have not had your half of the takings."
  second: "You faked curing {other} at eleven markets. At the last, a blind onlooker was healed. You must know which of you did it."
  summary: "{first} and {second} faked cures, and one worked."
The Name Not Given:
  first: "You went under the screws and did not name {other}. You would have, but nobody asked the right question."
  second: "{other} went under the screws and never gave your name. You carry the heavy bags now, and hear no word against your hero."
  summary: "{first} was tortured and did not name {second}."
  tags: [torture]
One Handbill:
  first: "You share a wanted poster with {other}, who is worth twice as much. You intend to correct this."
  second: "You share a wanted poster with {other}. Your higher price is for a deed you never did, and only {other} can swear to that."
  summary: "{first} and {second} are wanted on the same poster."
The Night Walker:
  first: "You walk in your sleep, always north. {other} fetches you back, and you are ashamed to ask how far you got."
  second: "You fetch {other} back from sleepwalking, always northward. The sleeper talks, and has started giving you directions."
  summary: "{first} sleepwalks north; {second} does the fetching."
The Pledge:
  first: "You gave {other} your purse and swore off drink. You have a fine new reason each evening to need a penny."
  second: "You hold the purse so that {other} cannot drink it. It has worked so well that you have borrowed a little."
  summary: "{second} holds the purse to keep {first} sober."
  tags: [drugs]
Lock and Key:
  first: "A dead notary left you a strongbox in a distant vault, and {other} the key. You never even met the man."
  second: "A notary left you a key, and {other} the box it opens in a distant vault. You know why it had to be a stranger."
  summary: "A notary left {first} a box and {second} its key."
The Siege Dinner:
  first: "You fed {other} through a siege on what you said was goat. You change the subject whenever food comes up."
  second: "{other} kept you alive through a siege on goat stew. You tell everyone, and beg for the recipe."
  summary: "{first} fed {second} through a siege. It was not goat."
  tags: [gore]
The Wrong Champion:
  first: "You once felled a brigand with a lucky roof tile, and {other} got the glory. It is safer to stand behind a legend."
  second: "You are famed for felling a brigand, but {other} threw the tile. The dead man's kin are coming, and you need that aim."
  summary: "{second} is famed for a brigand that {first} felled."
Opposite Banks:
  first: "You and {other} traded insults across a river for a whole war, from opposite sides. Nobody living knows you better."
  second: "In the war you had a clear shot at {other} across a river, and held it. You feel that life is partly yours now."
  summary: "{first} and {second} were on opposite sides of a war."
The Shared Dream:
  first: "You dream of a cellar door, and {other} is always there holding the lamp. You want to find it and get it open."
  second: "You and {other} dream of the same cellar door. You hold the lamp, so only you have seen what is written above it."
  summary: "{first} and {second} dream of the same cellar door."
Surety:
  first: "You stood surety for {other} for a year and a day. Any crime is now yours too, and you count the days aloud."
  second: "{other} stood surety for your conduct for a year and a day. Nobody ever trusted you before, and it itches."
  summary: "{first} answers in law for {second}'s conduct."
The Ashes:
  first: "You carry a friend's ashes to the sea with {other}. You keep finding reasons to go the long way."
  second: "You and {other} are taking a friend's ashes to the sea. You spilt them a month ago, and topped up the jar from a hearth."
  summary: "{first} and {second} carry a friend's ashes to the sea."
The Swindler:
  first: "The charmer who left you at the altar also robbed {other}. You have joined the hunt, and still hope it is a mistake."
  second: "The swindler who jilted {other} also took your savings. You hunt together, but only you have bought a spade."
  summary: "{first} and {second} hunt the same swindler."
Through the Wall:
  first: "For a year you knew {other} only as a tapping in the next cell. You still knock on the table when words fail."
  second: "You tapped through a gaol wall to {other} for a year. Most of the life you described was invented, and you must keep it up."
  summary: "{first} and {second} had neighbouring cells."
The Lucky Charm:
  first: "Nothing has gone badly wrong since you met {other}. You touch that sleeve before every risk."
  second: "{other} thinks you are lucky. You have been quietly arranging the luck for months, and are very tired."
  summary: "{first} thinks {second} is lucky; {second} arranges it."
The Ballad:
  first: "You are making a ballad of the life of {other}. It needs a better ending, so you speak up for the bolder plan."
  second: "{other} is making a ballad of your life. You pretend to hate it, and behave better when it might rhyme."
  summary: "{first} is making a ballad about {second}."
The Jury:
  first: "You and {other} sat on a jury that hanged the wrong man. You argued loudest, and now must find the right one."
  second: "You doubted, but let {other} talk the jury into a hanging. You hunt the true killer together, and now you always object."
  summary: "{first} and {second} were jurors who hanged an innocent."
The Crossroads:
  first: "You sold your luck to a stranger at a crossroads, for a joke. {other} saw the face, which you cannot recall."
  second: "You saw {other} sell something to a stranger at a crossroads. You have seen that face in three crowds since, and keep watch."
  summary: "{second} saw who bought {first}'s luck at a crossroads."
Boots:
  first: "You took the boots off {other} on a battlefield, and the corpse objected. You have been making amends ever since."
  second: "You would have died on a battlefield had {other} not tried to steal your boots. You call it a rescue, loudly, in company."
  summary: "{first} saved {second} while trying to loot the body."
The Fire:
  first: "You dropped the candle that burnt {other} out of house and home. You offered your help, and have not yet offered the truth."
  second: "When your home burnt, only {other} stood by you. You have sworn to find who did it, and share every clue."
  summary: "{first} caused the fire that {second} is avenging."
The Antidote:
  first: "You and {other} were poisoned at one table. You alone know the weekly remedy's recipe, and fear it is why you are liked."
  second: "You and {other} survived one poisoned dinner, and share a weekly remedy. You skipped yours, felt fine, and stayed anyway."
  summary: "{first} brews a remedy that {second} no longer needs."
The Foundling:
  first: "You and {other} left a foundling with nuns, and pay for its keep together. You are already choosing it a trade."
  second: "You and {other} pay nuns to keep a baby you found. You knew the crest on its blanket, and burnt the blanket."
  summary: "{first} and {second} pay for a foundling's keep."
The Last Two:
  first: "Nine of you put money in a pot for the last alive. Only you and {other} remain, and you do not believe in seven accidents."
  second: "You and {other} are the last of nine in a survivor's wager. Someone killed the rest, so you insist on sharing a room."
  summary: "{first} and {second} are the last of nine in a tontine."
Borrowed Papers:
  first: "You travel on papers that belonged to a dead friend of {other}, who coaches you in the part. You are starting to prefer it."
  second: "You gave {other} a dead friend's papers, and teach the part. Some evenings you forget that it is a part."
  summary: "{first} lives as {second}'s dead friend."
The Parapet:
  first: "{other} talked you down from a bridge by asking for help with one errand. You have noticed the errands never end."
  second: "You talked {other} off a bridge by inventing an errand. You always keep the next one ready, and have come to need the help."
  summary: "{second} talked {first} down from a bridge."
  tags: [suicide]
The Witch's Mile:
  first: "A hedge witch cursed you to sicken a mile from {other}. You have paced it out, and resent every yard."
  second: "{other} sickens a mile from you, by a witch's curse. It was you who stole the witch's hen, so you seek the cure."
  summary: "A curse keeps {first} within a mile of {second}."
