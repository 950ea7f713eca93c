Magick Circle:
  text: "Spend a minute and some epsom salt drawing a circle, then test {Incantation+20}. For {WB} hours, you may reroll Chaos Dice that show a 6 when you Channel Power inside it. It breaks if you leave or anyone else enters."
Blessed Sacrament:
  text: "Pray an hour with scripture and 3 worshippers, then test {Incantation+10} to bless a vial of water, an object (held, it saves 1 Corruption when you Channel Power), a door (it bars demons for {WB} weeks) or a willing person (rerolls against demonic control for {WB} days)."
Awaken the Dead:
  text: "Ring corpses with epsom salt and nine candles, chant an hour over a staff tipped with Wytchstone, and gain 9 Corruption. As many as {WB} rise and obey: shamblers that must stay in your sight ({Incantation+10}), guards bound to a tomb ({Incantation}, two ranks) or shades that daylight destroys ({Incantation-10}, three ranks)."
  tags: [gore]
Call Demonic Servant:
  text: "Spend a day in a Magick Circle, use up the demon's written name and some Wytchstone, and take a permanent Chaos Rank. Sacrifice a man-eating beast for a lower demon ({Incantation-20}), or one of your own ancestry for a higher ({Incantation-30}). It is held an hour, but runs free for a day if you leave the circle. Ask one service and suffer 3d10+3 mental Peril; it twists your words unless the GM passes your {Bargain} in secret."
  tags: [gore]
Inscribe Magick Rune:
  text: "With a writing kit, mark a weapon, shield or armour that you made. An Apprentice rune takes a minute and {Incantation+10}, a Journeyman's two and {Incantation}, a Master's three and {Incantation-10}. It lasts {WB} days, or for good if you spend hours for minutes, and a Wytchstone each hour. ◊ The three grades add 1, 2 or 3 to a weapon's damage or the bearer's Damage Threshold; only the best rune counts."

# The project's own, for any caster to buy.
The Drowned Candle:
  source: own
  text: "Float a lit candle for ten minutes with something that a missing person wore, then test {Incantation+10}. It drifts towards them for {WB} hours, or sinks if they are dead. On a failure, it points to someone who is looking for you."
Sin-Eater's Supper:
  source: own
  text: "Eat bread and salt off a willing companion's chest for an hour, then test {Incantation}. On a success, as much as {WB} of their Corruption becomes yours. On a failure, you each gain 1, and know what the other did."
Nail the Threshold:
  source: own
  text: "Spend ten minutes driving a coffin nail into each way into a room or camp, then test {Incantation+10}. Until dawn, it is a safe place to rest, and you wake if anything crosses. On a Critical Failure, you have shut something in."
The Last Deposition:
  source: own
  text: "Put a silver shilling under the tongue of someone dead no more than {WB} days, wait an hour, gain 3 Corruption and test {Incantation-10}. They answer three questions, as truthfully as they did in life. They keep the shilling."
Wax Understudy:
  source: own
  text: "Spend a night moulding a doll from three candles and a lock of hair, gain 2 Corruption and test {Incantation-10}. The next Moderate or Serious Injury that the hair's owner would suffer within {WB} days breaks the doll instead. You can keep one doll at a time."
The Knotted Oath:
  source: own
  text: "Tie two willing people's wrists for ten minutes while they swear, then test {Incantation}. For {WB} weeks, whoever breaks the oath suffers 3d10+3 mental Peril, and the cord falls open wherever it is. A failure looks just like a success."
