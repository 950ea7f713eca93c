# All are the project's own.
The Hanged Man's Hat: {emblem: skull, scene: "The cart stops here on its way to the gallows, and the best chair is kept for the passenger.", rule: "Nobody says see you later."}
The Second Best Bed: {emblem: crescent, scene: "A king once refused to sleep here, and his remarks are framed.", rule: "No more than five to a bed, and no spurs."}
The Eel and Compass: {emblem: fish, scene: "The cellar floods at each full moon, and the barrels are fetched by boat.", rule: "What swims in is the landlord's."}
The Widow's Relief: {emblem: heart, scene: "Four husbands' tankards hang over the bar, with a fifth hook.", rule: "Single men pay in advance."}
The Stopped Clock: {emblem: hourglass, scene: "It has been five minutes to closing since the old king's time.", rule: "Whoever asks the hour buys the round."}
The Honest Lawyer: {emblem: book, scene: "It stands across a parish boundary, and debtors drink at the far end.", rule: "No writ may be served past the chalk line."}
The Three Thumbs: {emblem: axe, scene: "Woodcutters' house. They are in a jar, and still argued over.", rule: "Axes go in the beam, by the door, now."}
The Pilgrim's Excuse: {emblem: bell, scene: "The shrine is nine miles on, but the badges can be bought here.", rule: "Nobody has ever seen anybody."}
The Leaning Tower: {emblem: tower, scene: "The floor slopes so that drunks collect in one corner, by a hatch.", rule: "Hold on to your own dinner."}
The Ship Aground: {emblem: anchor, scene: "A whole barge, forty miles from deep water. Nobody will discuss it.", rule: "The landlord is addressed as captain, and can marry you."}
The Blind Watchman: {emblem: eye, scene: "Every table has its own curtain, and its own way out.", rule: "No names, and no looking up when the door opens."}
The Last Trump: {emblem: die, scene: "The inn has changed hands at cards six times this year. The potboy is a former owner.", rule: "Sleeves are rolled at the door."}
The Cold Shoulder: {emblem: leaf, scene: "The fire is a painting of a fire, and the regulars sit round it.", rule: "That is somebody's seat. They all are."}
The Abbot's Other Cell: {emblem: chalice, scene: "A passage runs from the cellar to the abbey, and is worn into a groove.", rule: "All talk stops for the bell, and so does all payment."}
The Crown and Cushion: {emblem: crown, scene: "The sign has a different claimant on each side, and is turned as news comes in.", rule: "The toast is to the rightful one, and no further."}
The Wolf at the Door: {emblem: fir, scene: "It is stuffed, and on wheels, and holds the coats.", rule: "The door is barred at dusk, and not opened to any voice."}
The Lost Key: {emblem: key, scene: "It was the town gaol. The rooms are very quiet, and lock from the outside.", rule: "Guests are counted at ten."}
The Broken Wheel: {emblem: wheel, scene: "There is a deep rut just outside, which the ostler waters.", rule: "The wheelwright is the landlord's brother, and is away until Tuesday."}
The Player King: {emblem: mask, scene: "A troupe is working off its bill, and the soup is brought by a ghost and two murderers.", rule: "Do not encourage them."}
The Burnt Candle: {emblem: candle, scene: "It has burnt down three times, and is now built mostly of doors.", rule: "Each guest is issued with a bucket."}
The Seven Stars: {emblem: star, scene: "They can be counted from the best bedroom.", rule: "Rain is not a ground for complaint."}
The Sheathed Sword: {emblem: sword, scene: "Old soldiers from both sides refight one battle nightly, with the crusts.", rule: "The mustard is the ford. Do not move it."}
