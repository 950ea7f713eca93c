# `text` is printed, with the character's own numbers in its slots: {Awareness}, {PB} or {3+PB}.
# `effects` are what the rules apply. Without any, an ability is printed and left to the GM.
Finders Keepers:
  text: "You may flip {Awareness} to succeed, and can carry 2 more than others (counted)."
  effects:
    - {flip: test, value: succeed, skills: [Awareness]}
    - {add: encumbrance_limit, amount: 2}
