Well Preserved:
  text: "Your Damage Threshold is 1 higher (counted), and you may flip {Toughness} to succeed."
  effects:
    - {add: damage_threshold, amount: 1}
    - {flip: test, value: succeed, skills: [Toughness]}
