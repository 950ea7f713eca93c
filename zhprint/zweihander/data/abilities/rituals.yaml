Magick Circle:
  text: "Spend a minute and some epsom salt drawing a circle, then test {Incantation+20}. For {WB} hours, you may reroll Chaos Dice that show a 6 when you Channel Power inside it. It breaks if you leave or anyone else enters."
Blessed Sacrament:
  text: "Pray an hour with scripture and 3 worshippers, then test {Incantation+10} to bless a vial of water, an object (held, it saves 1 Corruption when you Channel Power), a door (it bars demons for {WB} weeks) or a willing person (rerolls against demonic control for {WB} days)."
