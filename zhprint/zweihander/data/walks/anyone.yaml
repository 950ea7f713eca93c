# Lines that could be true of anyone, or of anyone of a class. All are the project's own.
Anyone:
  traits: [Quick to Strike, Dirty Fighter, Smells Blood]
  flees:
    - "points behind you, and is gone when you have finished not looking"
    - "leaves by the nearest window, open or not"
    - "runs, shouting that {he} is going for help"
    - "throws {his} purse one way and {himself} the other"
  yields:
    - "sits down and asks who is in charge"
    - "names three people who are more to blame"
    - "holds up one hand and counts {his} teeth with the other"
    - "asks for a priest, and failing that a drink"
  looks:
    - "Wears a dead relation's coat, with the relation's shape still in it."
    - "Dressed for weather that is expected by nobody else."
  voices:
    - "Finishes your sentences, wrongly."
    - "Whispers the harmless parts and says the rest aloud."
    - "Quotes a dead mother on every subject."
    - "Agrees warmly, then begins again from the start."
    - "Leaves a pause before names, as if choosing one."
    - "Asks a question and answers it before you can."
    - "Laughs a little ahead of bad news."
    - "Addresses everything to the tallest person present."
  sayings:
    - "I'm not one to talk. Sit down."
    - "You didn't get it from me, and you haven't paid for it yet."
    - "We had some like you through in the spring. Lovely funeral."
    - "I said at the time. Not aloud."
    - "If it's about the goat, that's been settled."
    - "You'll be wanting to leave before dark. I always have."
  stories:
    - {want: "To be elsewhere on Friday, with witnesses.", secret: "Has paid to have {his} landlord's house burnt on Friday, and cannot find the man to call it off."}
    - {want: "To have a letter carried to the coast, unread.", secret: "It reports {his} own death, to a spouse who is saving up to visit."}
    - {want: "To buy back a clock that was sold with {his} mother's things.", secret: "The true will is behind the dial, and leaves {him} nothing."}
    - {want: "A stranger to dine at {his} house and be called Cousin Otto.", secret: "Has been drawing Otto's pension for six years. The inspector comes tomorrow."}
    - {want: "To stop the parish from draining the pond.", secret: "Does not know what is in it. Was paid, nine years ago, to hold the horse."}
    - {want: "To learn who leaves a loaf on {his} step each morning.", secret: "Gave evidence that hanged a baker, and has not dared to eat one."}
    - {classes: [Lowborn], want: "Eleven shillings by quarter day, by any means that can be done at night.", secret: "Has sold {his} corpse to three different surgeons, and they have met."}
    - {classes: [Lowborn], want: "To have a paper read aloud by someone who is leaving town.", secret: "Took it from a dead courier. {His} own name is the only word on it that {he} knows."}
    - {classes: [Lowborn], want: "To stay in town, unnoticed, for nineteen more days.", secret: "Is a runaway serf, free after a year and a day. The steward has taken a room at the inn."}
    - {classes: [Lowborn], want: "A look at the heir to the manor, from close to.", secret: "Is the child's true parent. The real heir died at nurse, and something had to be handed back.", tags: [child-harm]}
    - {classes: [Burgher], want: "A seat on the council, for which one more councillor must retire.", secret: "The house is furnished only in the rooms that can be seen from the street."}
    - {classes: [Burgher], want: "To marry a nephew to a title before the next ship is due.", secret: "The ship sank in March. {He} is paying its only survivor to stay in bed."}
    - {classes: [Burgher], want: "To have {his} own strongbox stolen, noisily.", secret: "It should hold the burial club's savings. It holds a brick."}
    - {classes: [Burgher], want: "The pew in front of {his} neighbour's.", secret: "Has denounced the neighbour as a witch to get it, and did not think they would send anyone."}
    - {classes: [Aristocrat], want: "To have an elder brother found, or better, found dead.", secret: "Has already sold the estate, twice."}
    - {classes: [Aristocrat], want: "A portrait removed from a rival's gallery before the ball.", secret: "It shows the old count's groom, who has {his} nose, chin and ears."}
    - {classes: [Aristocrat], want: "Someone strong and incurious to repair a door in the east wing.", secret: "Grandfather was not buried. There was nothing wrong with him that would allow it."}
    - {classes: [Aristocrat], want: "To be asked to dinner, by anyone, today.", secret: "Has lived since winter on the ornamental carp."}
  knows:
    - "The east gate is barred at dusk, but the hinges are on the outside."
    - "The magistrate is deaf in the left ear, and rules for whoever stands on the right."
    - "Smoke comes from the plague house on Sundays, and it smells of roast pork."
    - "The new priest held the book upside down for the whole of his first wedding."
    - "Somebody has bought up every yard of rope in the parish."
    - "The dogs will not cross the new bridge, and the mason has gone to live abroad."
    - {classes: [Lowborn], text: "Which kitchen doors give scraps, and that the judge's now feeds one more than lives there."}
    - {classes: [Burgher], text: "Three aldermen have sold their houses this month, quietly, and all on the low side of town."}
    - {classes: [Aristocrat], text: "The duke has not been seen since autumn except at a window, waving, always the same wave."}
