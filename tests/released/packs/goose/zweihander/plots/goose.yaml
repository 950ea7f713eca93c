The Parish Goose:
  titles: [The Parish Goose]
  terrain: town
  land: [river, fields]
  clock: The bishop's dinner draws nearer.
  timeline:
    - The pen at {green} is found open.
    - Feathers turn up in the font.
    - A tinker is blamed, and ducked.
    - Somebody buys all the sage in {town}.
    - "{culprit} lights an oven."
    - The bishop is served turnip, and doubles the tithe.
  cast:
    girl: {role: the goose girl, sex: Female, social_class: Lowborn, look: Pecked., wants: Her goose.}
    reeve: {role: the reeve, sex: Male, social_class: Burgher, look: Greasy at the cuffs., wants: His rent.}
    baker: {role: the baker, sex: Female, social_class: Burgher, look: Floured., wants: A full oven.}
    sexton: {role: the sexton, sex: Male, social_class: Lowborn, look: Deaf., wants: An early night.}
  places:
    town: {names: [Gander End], icon: village, look: Twelve roofs and a pond.}
    green: {names: [the Green], icon: stones}
    hall: {names: [the Tithe Barn], icon: hall}
    mill: {names: [the Bakehouse], icon: mill}
    church: {names: [the Lych Gate], icon: graves}
  openings:
    - "{girl.full} shows {you} an empty pen. The goose was all that {town} had to give the bishop."
  hooks:
    Academic: [You have read what this bishop did to the last parish.]
    Commoner: [You paid for a wing.]
    Knave: ["They always hang the nearest {profession}."]
    Ranger: [The tracks stop where no goose could have flown.]
    Socialite: [You are invited to the dinner.]
    Warrior: ["That goose once beat {you} fairly."]
  briefings:
    - "{sexton.full} has seen two people with a sack: {reeve.full} and {baker.full}."
  crossroads: ["All {town} is sniffing at its neighbours' chimneys."]
  reckonings: ["The bishop's mule is on the bridge. {girl} wants a name."]
  accusations: {reeve: "Name {reeve}.", baker: "Name {baker}."}
  deaths: [You die for a goose. The stone leaves that out.]
  handout: {title: Lost, text: "One goose, grey. Do not approach her.", signed: "{girl.full}"}
  truths:
    reeve:
      what: "{reeve} has the goose in a corn bin."
      why: He means to sell her back to the parish.
      turn: A honk is heard, and then a man screaming.
      late: "{reeve} names his price, through bandages."
      endings:
        triumph: The goose walks out of the bin, and the reeve is put into it.
        bitter: The parish gets its goose, less one leg.
        ruin: The reeve dines alone, and the tithe is doubled.
    baker:
      what: "{baker} has the goose in a flour sack."
      why: The goose ate her wedding ring.
      turn: Somebody is heard whetting a small knife.
      late: "{baker} rolls up her sleeves."
      endings:
        triumph: The ring turns up by itself, in the usual way.
        bitter: The baker gets her ring, and the bishop a pie.
        ruin: There was no ring in it after all.
  scenes:
    - name: The Pen
      kind: first
      place: green
      lead: Search the pen.
      text: The latch was lifted from outside.
      word: LATCH
      finds:
        reeve: {text: Barley leads away from it., note: Barley by the pen.}
        baker: {text: Crumbs lead away from it., note: Crumbs by the pen.}
      approaches:
        - choice: Go over the mud on your knees.
          test: Awareness
          difficulty: Easy
          success: {text: You find the edge of a footprint.}
          failure: {text: It is not all mud., costs: [time]}
    - name: The Witness
      kind: first
      place: church
      lead: Question the sexton.
      text: "{sexton} cups his ear."
      word: SACK
      finds:
        reeve: {text: The sack had a tithe mark., note: A tithe sack.}
        baker: {text: The sack was white., note: A floury sack.}
      approaches:
        - choice: Shout politely.
          talk: Charm
          to: sexton
          success: {text: "He hears {you} the third time."}
          failure: {text: "He directs {you} to a noose.", costs: [time]}
    - name: The Widower
      kind: danger
      place: green
      text: The gander's owner thinks that you did it, and has brought a dog.
      prompt: What were you last blamed for?
      approaches:
        - choice: Stand your ground.
          fight: Cutpurse
          foe_name: the gander's owner
          weapon: Billhook
          allies: {foe: Cutpurse, name: cousin, plural: cousins, weapon: Flail, text: "He whistles up {allies}."}
          text: He spits on his hands.
          success: {text: He allows that it may have been a fox.}
          failure: {text: You wake in the pond.}
        - choice: Run.
          chase: Mastiff
          text: The dog is let go.
          success: {text: The dog stops at the parish bounds.}
          failure: {text: "The dog keeps some of {you}.", costs: [hurt]}
        - choice: Glare at him.
          test: Intimidate
          success: {text: He remembers an errand.}
          failure: {text: He glares better., then_fight: true}
        - choice: Put him to sleep.
          spells: [Shut-eye]
          success: {text: He lies down on the dog.}
    - name: The Barn
      kind: suspect
      suspect: reeve
      place: hall
      lead: Call on the reeve.
      text: "{reeve} is sitting on a corn bin, and does not get up."
      word: BIN
      finds:
        reeve: {text: The bin hisses., note: The bin hisses.}
        baker: {text: The bin holds only stolen corn., note: No goose in the bin.}
      approaches:
        - choice: Wait until he has to go out.
          success: {text: It takes two hours and a jug of cider.}
    - name: The Oven
      kind: suspect
      suspect: baker
      place: mill
      lead: Call on the baker.
      text: "{baker} keeps her left hand in the dough."
      word: DOUGH
      finds:
        reeve: {text: Her sacks lie still., note: No goose in the flour.}
        baker: {text: One of her sacks walks past., note: A sack walks.}
      approaches:
        - choice: Slip round the back.
          test: Stealth
          success: {text: The door is on the latch.}
          failure: {text: "She hands {you} a paddle and sets {you} to work.", costs: [strain]}
    - name: The Goose Call
      kind: aid
      place: town
      text: "{girl} has a whistle that she lends to nobody."
      approaches:
        - choice: Leave your keepsake as a pledge.
          keepsake: true
          success: {text: She wipes the whistle first., costs: [rest], word: REED, payoff: The whistle gets an answer.}
        - choice: Do without.
          success: {text: You practise honking.}
    - name: Any Goose
      kind: temptation
      place: church
      text: A blind widow has a goose much like it. {order} says no, and {chaos} says that it is only a loan.
      approaches:
        - choice: Take it.
          success: {text: It gets away at the stile., costs: [shame]}
        - choice: Leave it.
          success: {text: "It bites {you} anyway."}
    - name: The Reeve Wronged
      kind: wrong
      suspect: reeve
      place: hall
      text: "{reeve} opens every bin, slowly."
      approaches:
        - {choice: Apologise., success: {text: He writes your name down.}}
    - name: The Baker Wronged
      kind: wrong
      suspect: baker
      place: mill
      text: "{baker} empties every sack over {you}."
      approaches:
        - {choice: Sweep up., success: {text: She finds a bit that you missed.}}
    - name: Off the Bin
      kind: confrontation
      suspect: reeve
      place: hall
      text: "{reeve} folds his arms on the lid."
      approaches:
        - choice: Kick the bin.
          needs_proof: true
          success: {text: The goose does the rest.}
        - choice: Throw him off.
          fight: Cutpurse
          to: reeve
          text: He draws his tally knife.
          success: {text: He gives up the lid.}
          failure: {text: "He has {you} carried out."}
    - name: The Small Knife
      kind: confrontation
      suspect: baker
      place: mill
      text: "{baker} has the goose by the neck, and the goose has her by the ear."
      approaches:
        - choice: Counsel patience.
          talk: Bargain
          to: baker
          success: {text: Both let go.}
          failure: {text: "Both turn on {you}.", costs: [fright]}
    - name: Grace
      kind: last chance
      place: town
      text: The bishop tucks in his napkin. {culprit} is edging towards the door.
      approaches:
        - choice: Dive for the sack.
          test: Athletics
          success: {text: You come up with feathers.}
          failure: {text: You come up with the tablecloth., costs: [hurt]}
