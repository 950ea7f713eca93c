Quarantine:
  truths: [alderman, matron, recorder]
  aim: "Find who doses the pumps."
  scarce: time
  tracks:
    time: {name: Time, boxes: 5, text: "The town burns at dawn.", runs_out: late}
    food: {name: Food, boxes: 2, text: "Bread.", short: strain}
  clues:
    WOOL: {fits: [alderman, matron], misleads: {if recorder: true, else: false}}
    TAPE: {fits: [alderman, recorder], misleads: {if matron: true, else: false}}
    IRON: {fits: [matron, recorder], misleads: {if alderman: true, else: false}}
  legacy:
    allies: [{needs: KIND, who: nurse, was: "the night nurse of {ward}"}]
    enemies: [{needs: GRUDGE, who: captain, was: "the captain of the cordon"}]
    thing: {needs: KIND, name: "the dose glass", skills: [Awareness]}
  passages:
    start: {at: market, text: "The count is eighty-eight. {hook}", earns: 5, to: hub}
    hub:
      at: market
      text: "{clerk} looks at {you}, and you are not sure where to begin."
      echoes: {ALLY: "{ally} is holding your place in the queue."}
      ways:
        - {text: "Search the alley.", test: Awareness, to: wool, fails_to: mud, once: true, costs: time, hope: "a clue", worth: 1, helped_by: ALLY}
        - {text: "Go to the ward.", to: ward, once: true, costs: [time, food], hope: "the matron", worth: 1}
        - {text: "Pay for the rolls.", pays: 2, to: tape, once: true, hope: "a clue", worth: 1}
        - to: iron
          once: true
          own:
            - {archetype: Warrior, text: "Ask the gate, as a {profession}."}
            - {skill: [Charm, Guile, Rumor], text: "Use your {own} on the queue.", fails_to: mud}
        - {text: "Name the culprit.", to: name, right_if: proved}
    mud: {at: alley, text: "You fall in the mud.", costs: [knock, time, fright], ticks: GRUDGE, to: hub}
    wool: {at: alley, text: "Yellow wool.", ticks: WOOL, prompt: "Who knitted for you?", to: hub}
    tape: {at: tower, text: "Pink tape.", ticks: TAPE, to: hub}
    iron: {at: gate, text: "Iron pattens.", ticks: IRON, to: hub}
    ward:
      at: ward
      text: "The porter bars the door."
      diverts: [{needs: ENEMY, to: mud}, {shaded: {time: "4+"}, to: hub}]
      fight:
        foe: Press Ganger
        name: the head porter
        moves: {commits: "He swings the strap.", fights: "He circles.", falters: "He coughs."}
        ground: {text: "Tip the copper over him", test: Athletics}
        talk: {text: "Ask whose mother drinks here", test: Charm, to: nurse}
        slow: time
        won: nurse
        fled: hub
        lost: hub
    nurse: {at: ward, text: "{nurse} binds {you} up.", ticks: [KIND, IRON], gains: [mend, salts], to: hub}
    name:
      at: market
      text: "Who?"
      ways:
        - {text: "Name {alderman}.", accuses: alderman, to: {if alderman: right, else: wrong}}
        - {text: "Name {matron}.", accuses: matron, to: {if matron: right, if alderman: wrong, else: also_wrong}}
        - {text: "Name {recorder}.", accuses: recorder, to: {if recorder: right, else: also_wrong}}
    right: {text: "They go white.", reveals: true, proof: {to: saved, fails_to: doubted}}
    wrong: {text: "They are innocent.", reveals: true, to: late}
    also_wrong: {text: "They have an alibi.", reveals: true, to: late}
    saved: {text: "The town is saved.", ending: triumph}
    doubted: {text: "Nobody believes {you}.", ending: bitter}
    late: {text: "The town burns.", ending: ruin}
    death: {text: "You die.", ending: death}
