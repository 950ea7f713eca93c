Arcane Mastery:
  text: "You have learned a Greater spell of your Arcana (see Magick). With three ranks in Incantation, you can cast it and study the others."
  effects:
    - {grant: mastery}
Divine Mastery:
  text: "You have learned a Greater spell from your god's Prayers (see Magick). With three ranks in Incantation, you can cast it and study the others."
  effects:
    - {grant: mastery}
Arcana of Animism:
  text: "You have learned a Petty and a Lesser spell of Animism (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Animism}
Arcana of Astromancy:
  text: "You have learned a Petty and a Lesser spell of Astromancy (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Astromancy}
Arcana of Elementalism:
  text: "You have learned a Petty and a Lesser spell of Elementalism (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Elementalism}
Arcana of Luminescence:
  text: "You have learned a Petty and a Lesser spell of Luminescence (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Luminescence}
Arcana of Morticism:
  text: "You have learned a Petty and a Lesser spell of Morticism (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Morticism}
Arcana of Necromancy:
  text: "You have learned a Petty and a Lesser spell of Necromancy (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Necromancy}
Arcana of Pyromancy:
  text: "You have learned a Petty and a Lesser spell of Pyromancy (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Pyromancy}
Arcana of Shadowmancy:
  text: "You have learned a Petty and a Lesser spell of Shadowmancy (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Shadowmancy}
Arcana of Sorcery:
  text: "You have learned a Petty and a Lesser spell of Sorcery (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Sorcery}
Arcana of Transmutation:
  text: "You have learned a Petty and a Lesser spell of Transmutation (see Magick), and may study more. Every other Arcana is closed to you."
  effects:
    - {grant: tradition, value: Transmutation}
Prayers of the Crouching One:
  text: "The Crouching One has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Crouching One}
Prayers of the Custodian:
  text: "The Custodian has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Custodian}
Prayers of the Demiurge:
  text: "The Demiurge has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Demiurge}
Prayers of the God-Emperor:
  text: "The God-Emperor has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: God-Emperor}
Prayers of the Learner:
  text: "The Learner has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Learner}
Prayers of the Leviathan:
  text: "The Leviathan has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Leviathan}
Prayers of the Martyr:
  text: "The Martyr has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Martyr}
Prayers of the Nightfather:
  text: "The Nightfather has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Nightfather}
Prayers of the Steward:
  text: "The Steward has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Steward}
Prayers of the Winter King:
  text: "The Winter King has granted you a Petty and a Lesser spell (see Magick), and you may study more. No other god will hear your Prayers."
  effects:
    - {grant: tradition, value: Winter King}
