Divine Magick:
  text: "Your faith grants you three Generalist spells (see Magick). You can never take up Arcane Magick."
  effects:
    - {grant: spells, amount: 3, value: divine}
Arcane Magick:
  text: "You have learned three Generalist spells (see Magick). You can never take up Divine Magick."
  effects:
    - {grant: spells, amount: 3, value: arcane}
