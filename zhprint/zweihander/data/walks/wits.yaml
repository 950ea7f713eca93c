# Walks of life for those who live by their wits or their fists. All are the project's own.
The Gutter:
  professions: [Beggar, Guttersnipe, Rat Catcher, Bonepicker, Graverobber, Dungeoneer]
  classes: [Lowborn]
  traits: [Filthy, Dirty Fighter, Flitting]
  stunts: [Dirty Tricks, Takedown]
  targets: weakest
  flees: ["goes down a hole that you had taken for a shadow"]
  yields: ["curls up in the way of someone who has been kicked by experts"]
  looks:
    - "Rags, tied on with other rags, and one beautiful glove."
    - "Arrives a little after {his} smell, and leaves well before it."
    - "Watches the ground, and pockets some of it."
    - "Wears a shirt of very good linen that does up at the back."
    - "Grey all over, but for a clean ring round the mouth."
  voices:
    - "Promotes you as the talk goes on: captain, your honour, your grace."
    - "Talks while chewing something that is never finished."
    - "Drops the whine when it is business, and has a banker's voice."
  sayings:
    - "You done with that? What about when you're dead?"
    - "I know everyone in this town by the ankles."
    - "It's all the same stuff, further down."
    - "Nobody saw it. I'm nobody."
  stories:
    - {want: "To put a ring back where {he} found it.", secret: "It was on a hand, in the midden behind the judge's house. The judge's wife is said to be visiting her sister."}
    - {want: "Someone respectable to buy a house on {his} behalf.", secret: "Has four hundred crowns in pennies, and it is the house whose step {he} is kicked off each morning."}
    - {want: "To learn where the other rough sleepers are going.", secret: "Gets a shilling for each that {he} sends to the kind lady's soup kitchen, and has begun to count."}
    - {want: "A wheel of cheese a week, left at the Tallow Street grating.", secret: "Has come to terms with the rats. They have kept their side, and have now asked for a map."}
    - {want: "A bath, a coat, and one hour of being called by a different name.", secret: "{His} daughter is marrying a notary, and believes that {he} is a sea captain."}
    - {want: "A safe bed for an old gentleman who is not feeling himself.", secret: "Opened a tomb for the rings, and the owner thanked {him}. The heirs have already moved in."}
  knows:
    - "The drain under the counting house is dry, and a yard wide, and has fresh chisel marks."
    - "Who went into the alley on the night of the stabbing, by their shoes."
    - "The temple throws out more wine bottles than the barracks."
    - "Six of this year's graves have nobody in them, and were filled in from below."
    - "A house in Silver Street has put out no ash or peelings for a month, and is lit every night."
Thieving:
  professions: [Burglar, Footpad, Racketeer, Crime Boss, Assassin, Grey Guilder]
  archetypes: [Knave]
  classes: [Lowborn, Burgher]
  traits: [Ambusher, Dirty Fighter, Opens Veins]
  stunts: [Dirty Tricks, Chokehold, Stunning Blow]
  targets: weakest
  flees: ["leaves by a way that {he} picked out on coming in"]
  yields: ["offers you the name of {his} employer, and then a better one"]
  looks:
    - "Dressed in no colour that a witness could name."
    - "Soft shoes, and a coat that hangs heavier on the left."
    - "A fringe, worn low, over most of a letter T."
    - "Rings on every finger, no two sized for the same hand."
    - "Looks at the window catch as other people look at the view."
  voices:
    - "Hardly moves {his} lips, from chapel in prison."
    - "Puts every threat as concern for your health."
    - "Speaks only of a friend, to whom all this happened."
  sayings:
    - "Nice place. Very dry. It'd go up like anything."
    - "I was at my aunt's. When did you say?"
    - "I found it. I had to go up two floors to find it."
    - "You dropped this. You were about to."
  stories:
    - {want: "To have a small black book put back in the bishop's desk.", secret: "Read it. Has not slept in the same place twice since."}
    - {want: "Outsiders for one easy job, with equal shares.", secret: "Owes the watch four arrests a year, and it is nearly quarter day."}
    - {want: "To keep a widow's chandlery from going under.", secret: "Made her a widow, for six shillings, and has been buying candles ever since. Has a room full."}
    - {want: "To find out who is doing jobs in {his} style, and better.", secret: "Wakes tired, with roof moss on {his} knees."}
    - {want: "A funeral, with a closed coffin and plenty of talk.", secret: "Has been skimming from the Uncle for years, and has just been asked to dinner."}
    - {want: "To get a boy into the grammar school, under another name.", secret: "He was asleep in a laundry basket that {he} stole eight years ago. The reward is still posted."}
  knows:
    - "The locksmith keeps a third key to everything, and rents them by the night."
    - "There is a price on a visitor's head, and two people have already taken the advance."
    - "The famous ruby at the manor is paste. It has been stolen and put back in disgust four times."
    - "One house on the square is never robbed, and nobody who tried will say why, or anything."
    - "Stolen goods leave town in the plague cart, on Wednesdays."
Show and Sharping:
  professions: [Charlatan, Gambler, Entertainer, Jester, Raconteur, Prostitute]
  classes: [Lowborn, Burgher]
  traits: [Flitting, Quick to Strike, Dirty Fighter]
  stunts: [Dirty Tricks, Disarm]
  flees: ["dies beautifully, and is not there when you look again"]
  yields: ["spreads {his} hands, and several things fall out of the sleeves"]
  looks:
    - "Magnificent from ten feet away."
    - "Yesterday's paint, with today's on top."
    - "Velvet in front and darns behind, so {he} leaves rooms backwards."
    - "Finds the best light in any room, and stands in it."
    - "A smile that is put on like a hat, and hung up as quickly."
  voices:
    - "Has a foreign accent, which goes when {he} stubs a toe."
    - "Leaves gaps for applause."
    - "Uses your name in every sentence, once {he} has it."
  sayings:
    - "You have a lucky face. Has nobody told you?"
    - "I have appeared before crowned heads, and two magistrates."
    - "I never do this for strangers, so tell me your name."
    - "It's all true, apart from what happens."
  stories:
    - {want: "To lose a large sum, convincingly, to a certain colonel.", secret: "Won it from him with a fifth queen, and has since seen him shoot."}
    - {want: "To learn who first told the story of the miller and the well.", secret: "Thought that {he} had made it up. A miller has come to every telling, and sits nearer each time."}
    - {want: "To keep two admirers from meeting at Saturday's fair.", secret: "Is engaged to both, as different people, and they are brother and sister."}
    - {want: "Someone to ask for {him} at the castle gate if {he} is not out by ten.", secret: "Does the old duke's voice so well that the council has had {him} behind the bed curtains since he died."}
    - {want: "To get back a partner who has found religion.", secret: "The partner is working up to a public confession, in order of date, and has reached last spring."}
    - {want: "To be examined by a priest, in private.", secret: "Has faked messages from the dead for years. Last week one of them corrected {him}."}
  knows:
    - "Which alderman talks when he is happy, and what he said about the granary."
    - "The heir has lost the whole estate at cards, to someone who has not yet called."
    - "The count's foreign bride was a rope dancer called Peg, and a good one."
    - "The players at the inn have no play. They have been measuring the street."
    - "A tune that makes the chancellor leave any room, white as lard."
The Court:
  professions: [Courtier, Envoy, Fop, Rake]
  archetypes: [Socialite]
  classes: [Aristocrat]
  traits: [Riposte, Quick to Strike, Dirty Fighter]
  stunts: [Disarm, Dirty Tricks]
  flees: ["recalls another engagement, and has it at a run"]
  yields: ["states {his} ransom, and is hurt if you would take less"]
  looks:
    - "A ruff so wide that {he} is fed with a special spoon."
    - "Dressed in next month's fashion and last year's debts."
    - "Holds an orange stuck with cloves between {himself} and you."
    - "White with lead, and careful not to crack it by feeling anything."
    - "Heels that have never been out of doors without being carried."
  voices:
    - "Drawls as though each word had to be sent for."
    - "Pays compliments that go off about an hour later."
    - "Looks over your shoulder for someone better."
  sayings:
    - "How brave of you to wear that."
    - "I adore the poor. One never has to remember which."
    - "It isn't treason until Thursday."
    - "Do I owe you money? Then how have we met?"
  stories:
    - {want: "Nine letters back from a former friend.", secret: "They are not love letters, as {he} lets it be thought. They give the depth of the moat."}
    - {want: "To have a dawn appointment prevented, by arrest if need be.", secret: "{His} name as a deadly blade rests on one opponent, who had a stroke."}
    - {want: "To be seen about with dangerous people.", secret: "Has reported for two years on a ring of spies that {he} invented, and has been asked to produce them."}
    - {want: "To delay the signing of a treaty by a week.", secret: "Left the only copy in a hired chair, and has written it out again from memory."}
    - {want: "A rich marriage by midsummer, to anyone at all.", secret: "The coach, the clothes and the aunt are all hired by the day."}
    - {want: "To be dropped by the most select club in town.", secret: "They dine once a year on something that is drawn by lot, and {he} has been told to eat more chestnuts.", tags: [gore]}
  knows:
    - "Who is to be disgraced on Friday. The victim is giving the party."
    - "The way to the prince is through the woman who does his feet."
    - "The ambassador has sent his children and his pictures home."
    - "The royal seal was lost in spring, and they have been using a carved turnip."
    - "Which footman is the spymaster."
Sedition:
  professions: [Anarchist, Provocateur, Demagogue, Informer]
  traits: [Pack Hunter, Zealous, Ambusher]
  stunts: [Dirty Tricks, Stunning Blow]
  targets: strongest
  flees: ["shouts that they cannot kill us all, and goes to be among the rest"]
  yields: ["asks for a pen, and how many names you would like"]
  looks:
    - "A workman's cap, on a head that has never been under a load."
    - "Paste on the cuffs, and crackles with handbills when {he} sits."
    - "Wears a ribbon inside the collar, and another colour inside that."
    - "Wears a hat pulled so low that {he} knows people by their belts."
  voices:
    - "Addresses one person as though they were four hundred."
    - "Says something rash about the duke, and watches who nods."
    - "Hoarse, and spells out the dangerous words."
  sayings:
    - "Who built that wall? And who's it keeping out?"
    - "Go on. What did he say then? How is that spelt?"
    - "After the day, there'll be a list. I could leave you off it."
    - "I'm with the people. Not those ones."
  stories:
    - {want: "To unmask the spy in {his} circle of seven.", secret: "Is one, for the bishop. So are five of the others, for other people."}
    - {want: "To have Saturday's rising put off.", secret: "Promised them four hundred muskets from friends abroad. There are no friends, and it began as a figure of speech."}
    - {want: "To get a printer out of prison before he is questioned.", secret: "Put him there, for two crowns, forgetting whose handwriting is on the copy."}
    - {want: "A martyr, of good appearance and with no family.", secret: "The committee has voted for {him}, and allowed a week to find a substitute."}
    - {want: "To keep the mob away from one house in Linden Walk.", secret: "Was born there, and goes home on Sundays with {his} washing."}
    - {want: "To find a barrel marked herring that has been delivered to the wrong address.", secret: "It has a clock in it, and it is an eight-day clock."}
  knows:
    - "The press is under the fishmonger's, and runs when he chops."
    - "The bread riot was paid for in new coin, by a man in the chancellor's gloves."
    - "Which companies of the garrison will not fire on a crowd."
    - "The watch keeps a list of two hundred to be taken up on the duke's death, and who is first."
    - "Every letter that leaves town spends a night at the apothecary's, near a kettle."
The Ring:
  professions: [Berserker, Bravo, Pit Fighter, Pugilist, Duelist, War Dervish]
  traits: [Cornered Fury, Smells Blood, Riposte]
  stunts: [Stunning Blow, Takedown, Chokehold, Disarm]
  targets: strongest
  breaks_at: 3
  flees: ["demands a rematch, over {his} shoulder"]
  yields: ["slaps the ground twice, and asks who taught you that"]
  looks:
    - "Knuckles like a bag of walnuts."
    - "Stitched by so many hands that {he} could serve as a sampler."
    - "Stands side-on to everyone, even at table."
    - "Bare-armed in all weathers, with the wins notched on one."
    - "Moves through a crowd very gently, as if carrying soup."
  voices:
    - "Speaks of {himself} by name, as the posters do."
    - "Has a tiny, courteous voice, from a blow to the throat."
    - "Loses the thread, and finds it again when a bell rings."
  sayings:
    - "Nothing personal. It's extra for personal."
    - "You drop your left. Just so you know."
    - "I've never killed anyone who didn't get a share of the gate."
    - "Say it again. I want to be sure, because of last time."
  stories:
    - {want: "To have Saturday's bout stopped before the fifth round.", secret: "Has been paid to fall in it, and so has the other one."}
    - {want: "To send money to a family in the hills, from nobody.", secret: "Their son had signalled that he was done. {He} saw, and the crowd was so loud and so pleased."}
    - {want: "One honest opponent, in private.", secret: "Has found {his} patron's account book. All thirty-one victories are in it, with prices."}
    - {want: "Someone to walk on {his} left, and cough when anything comes.", secret: "Has seen nothing on that side since the spring fair."}
    - {want: "To be told where {he} was on Tuesday night.", secret: "Came to in a lane with sore hands and somebody's spectacles."}
    - {want: "To be released from a contract to cripple a schoolmaster.", secret: "Went to look him over, stayed for the lesson, and has got as far as the letter M."}
  knows:
    - "Who will win on Saturday, and in which round."
    - "The masked amateur at the pits is somebody's heir, and likes it too much."
    - "The judge's champion cannot lift his arm above the shoulder before noon."
    - "Someone is hiring every bruiser in town for the same night, and only to stand in one street."
    - "The losers at the cellar behind the shambles are not carried out by any door."
