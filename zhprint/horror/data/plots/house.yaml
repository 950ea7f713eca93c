The Waxworker's Inventory:
  titles: ["Forty-One", "Not on the List", "The Lady at the Window"]
  land: [forest, lake, fields]
  cast:
    maker: {role: the dead modeller in wax, sex: Male}
    sister: {role: his sister, sex: Female, formal: no}
    keeper: {role: the lodge-keeper, sex: Female}
    clerk: {role: the solicitors' clerk, sex: Male}
  places:
    house: {names: [Candlemas Hall, Marl Court, Stillingfold], icon: hall}
    lodge: {names: [the North Lodge, the Gate Lodge], icon: house}
    shed: {names: [the Casting Shed, the Melting House], icon: mill}
    ice: {names: [the Ice House, the Ice Well], icon: cave}
    vault: {names: [the Family Vault, the Mausoleum], icon: chapel}
    tower: {names: [the Belvedere, the Prospect Tower], icon: tower}
  map:
    land: [fields, forest]
    places:
      house: {name: House, symbol: manor, at: [48, 50]}
      lodge: {name: Lodge, symbol: cottage, at: [44, 14]}
      shed: {name: Shed, symbol: shed, at: [22, 42]}
      ice: {name: Ice house, symbol: cave, at: [28, 72]}
      vault: {name: Vault, symbol: vault, at: [56, 80]}
      tower: {name: Tower, symbol: tower, at: [76, 46]}
    ways:
      - {between: [lodge, house]}
      - {between: [house, shed], kind: track}
      - {between: [house, ice], kind: track}
      - {between: [house, vault], kind: track}
      - {between: [house, tower], kind: track}
    scenery:
      - {kind: wall, points: [lodge, [72, 17], [89, 36], [87, 72], [62, 92], [24, 89], [8, 62], [14, 25], [34, 15], lodge]}
      - {kind: road, points: [lodge, [42, -5]]}
      - {kind: lake, points: [[14, 58], [23, 55], [27, 62], [21, 68], [15, 67]]}
      - {kind: grass, points: [[30, 22], [70, 21], [86, 40], [80, 62], [52, 66], [18, 52]]}
      - {kind: forest, points: [[36, 78], [58, 68], [84, 66], [64, 89], [34, 88]]}
  truths:
    sitter: "To go on drawing his sister's annuity he brushed wax over her body. She wants her name and her grave, and will not be ticketed."
    copy: "To go on drawing his sister's annuity he cast a copy, and called it by her name. It wants to be somebody, and only a ticket will stop it."
  clues: [NOTED]
  hooks:
    Perception: "You were recommended as a person who notices when a spoon is missing."
    Crack Shot: "The solicitors asked whether you could count, and then, less casually, whether you could shoot."
    Natural Philosophy: "The solicitors want somebody who can tell them which of Mr {maker}'s jars will explode."
    Charmer: "You talked your way into the fee at dinner, and it took surprisingly little talking."
    Doctor: "Mr {maker} also made anatomical pieces, and the solicitors want somebody who can spell them."
    Faith: "Mr {maker} left the parish fifty pounds “for a wrong done”, and the vicar has begged {you} to learn which."
    Occultism: "Mr {maker} once outbid {you} for a book on binding images. You have wondered since why he needed it."
    Lockpicking: "Half the keys of the house are missing, and the solicitors have tactfully not asked where you learned."
  entries:
    # The count
    start:
      place: lodge
      when: [company]
      text: |-
        {maker.full}, modeller in wax, is dead, and the inventory of {house} must be sworn tomorrow. Mr {clerk}, the solicitors' clerk, had all but finished it when he disappeared yesterday, without his hat.

        Mrs {keeper}, of {lodge}, lets {you} in at dusk and locks the gate. “There's only the figures left to do,” she says. “Forty. If you make it forty the first time, I shouldn't check.”
      ways:
        - {choice: Walk up to the house., to: hall}
    hall:
      place: house
      text: |-
        On the hall table you find candles, the list and a box of tickets with strings. You pocket a few tickets. A card is pasted inside the lid of the box.

        “To my executors. Ticket whatever is wax, and it will stay where it is put. Call no wax by a Christian name, for it takes any impression, and will want the rest. The dead are another matter. They like their names. Never ticket anything that has once drawn breath.”
      ways:
        - {choice: Light a candle and begin., to: count}
    count:
      place: house
      when: [dark]
      text: |-
        The figures line the gallery: bishops, poisoners, two Gladstones. Each has a ticket at the wrist. You tick off number forty, a Lord Mayor, and there is still somebody beside him.

        It is an elderly woman in grey, with no ticket. The others were made to look remarkable. She looks as though she has been waiting a long time for a train.
      ways:
        - {choice: Hold the candle close to her face., to: candle}
        - {choice: "Turn your back, and count again from the door.", to: recount}
        - {choice: Study the floor where she stands., check: Perception, to: boards, fails_to: candle}
    candle:
      place: house
      when: [dark]
      text: "Every eyelash has been set in singly. There is a chilblain on one ear. You bring the flame nearer to admire it, until the cheek begins to shine, and the head draws back from the heat by about an inch.\n\nThe candle goes out. You did not blow it, and you use four matches."
      shock: 2
      ways: [{to: gone}]
    recount:
      place: house
      when: [dark]
      text: "You begin again, aloud, touching each on the shoulder. She is twelfth this time, between the poisoners. You go on, because you cannot think what else to do, and she is also thirtieth.\n\nAt the Lord Mayor you shut your eyes for a moment. Somebody straightens your collar."
      shock: 1
      ways: [{to: gone}]
    boards:
      place: house
      text:
        sitter: "The gallery floor is sprung for dancing. Under the Lord Mayor, who is hollow and twice her size, it lies quite level. Under her it dips, as it does under {you}. You set your pencil down, and it rolls to her hem.\n\nYou make a note of that, with another pencil."
        copy: "The gallery floor is sprung for dancing, and dips wherever you tread. Under the Lord Mayor, who is hollow, it lies quite level. So it does under her. When a draught comes along the skirting she rocks a little, like an empty jug.\n\nYou bend over the list to make a note of that."
      tick: NOTED
      ways: [{to: gone}]
    gone:
      place: house
      text: |-
        When you look again there are forty.

        Pinned behind the list is a letter from an assurance office. It paid an annuity to the deceased's sister, Miss {sister} {maker}, for as long as its agent could see her each quarter-day, in grey, at the window of {tower}. It now learns that her funeral was nine years ago, and would be glad of an explanation.

        Across the lawn, a lamp is lit in {tower}.
      prompt: "Describe the woman in grey as the inventory would. What have you had to leave out?"
      ways: [{to: hub}]
    hub:
      place: house
      text: "You consult the plan of the estate that hangs in the hall. The study is down the passage. Out in the park are {lodge}, {shed}, {ice} and {vault}.\n\nThe lamp burns on in {tower}. Before morning you must go up there and put her down as something, and you will have only one try."
      ways:
        - {choice: Search the study for his accounts., to: study, unless: STUDY}
        - {choice: "Call on Mrs {keeper}, who has a fire and knew them both.", to: lodge, unless: KETTLE}
        - {choice: "Learn why the chimney of {shed} is smoking.", to: shed, unless: SMOKE}
        - {choice: "Investigate a scrap of red on the moonlit path to {ice}.", to: ice, unless: FROST}
        - {choice: "Pay your respects at {vault}, and take a screwdriver.", to: vault, unless: SCREWS}
        - {choice: "Leave off searching, and go out to {tower}.", to: lawn}

    # The study
    study:
      place: house
      text: "Mr {maker} kept his glass eyes in the study, in shallow trays, graded like eggs. The desk is locked. His daybooks run along the top shelf, twelve feet up, above a set of library steps that the list describes as “wormed”.\n\nThere is also a deep sofa with a rug on it, and you have been travelling since five."
      tick: STUDY
      ways:
        - {choice: Climb for the daybook of nine years ago., check: Dexterity, to: daybook, fails_to: steps}
        - {choice: "Lie down for ten minutes, although the door has no bolt.", to: sofa}
        - {choice: Pick the lock of the desk., check: Lockpicking, to: desk, fails_to: pick}
    steps:
      place: house
      when: [height]
      text: "You have a finger on the right volume when the top step turns to snuff. You come down by way of the trays. For a long time afterwards eyes are rolling away over the boards, and when they have all come to rest, a surprising number are facing {you}.\n\nThe daybook has come down too."
      injury: yes
      ways: [{to: daybook}]
    daybook:
      place: house
      text:
        sitter: "Every figure costs him the same: thirty pounds of wax, an iron frame, a wig, two eyes. You find the week of the funeral.\n\n“Wax, six pounds. Eyes, grey, one pair. Salt, one hundredweight. Camphor. Soft brushes.” You turn the page for the frame and the wig, but there is only camphor, monthly, for nine years, and once, in the margin, “She is not speaking to me.”"
        copy: "Every figure costs him the same: thirty pounds of wax, an iron frame, a wig, two eyes. You find the week of the funeral.\n\n“Wax, thirty pounds. Frame. Wig, grey. Eyes.” Years later the margins begin. “Wished it good morning by her name, from habit.” Then, “Must stop.” The last pages are filled with his sister's signature, hundreds of times over, getting better."
      tick: NOTED
      shock: 2
      ways: [{to: hub}]
    sofa:
      place: house
      text: "The rug smells of peppermint. You dream that you are at home, ill with nothing much, and that somebody with cool hands is smoothing cream over your forehead, and telling {you} by little taps to keep still. It is the best sleep you have had for a year."
      calm: 3
      ways:
        - {choice: Make yourself wake., check: Willpower, to: roused, fails_to: cast}
        - {choice: "Keep still, as you are asked.", to: cast}
    roused:
      place: house
      text: "You sit up. The door is just closing. Your eyebrows have been greased, and on the carpet stands a basin of wet plaster, with two clean straws laid across it.\n\nYou watch until the plaster has set hard in the basin. Then you add the basin to the list, and feel better for it."
      ways: [{to: hub}]
    cast:
      place: house
      when: [dark, confined]
      text: "You wake in warm blackness with a straw up each nostril. Something is rocked gently from side to side, and comes away from your face with a kiss. By the time you have got your eyelids unstuck the room is empty.\n\nThere are crumbs of plaster in your ears. The rug has been tucked in."
      tick: FACE
      shock: 2
      ways: [{to: hub}]
    desk:
      place: house
      text:
        sitter: "The lock takes a minute. Inside are some excellent brandy and a letter he never posted. “Dear Vicar, Supposing that the burial service had been read over a quantity of books, would it need to be read again? I ask for a lady.”\n\nYou copy that out, and enter the brandy as half full, and later as a quarter."
        copy: "The lock takes a minute. Inside are some excellent brandy and a letter he never posted. “Dear Vicar, My sister is at peace, as you and I both saw. Can a thing be christened by accident, a little every day? I ask for a colleague.”\n\nYou copy that out, and enter the brandy as half full, and later as a quarter."
      tick: NOTED
      calm: 2
      ways: [{to: hub}]
    pick:
      place: house
      text: "The pick sinks in and sticks. Every ward of the lock has been filled with wax, and it is still soft. You clean your tools on the curtain, with your back to the wall. That leaves the top shelf, if you want it."
      ways:
        - {choice: Climb for the daybook after all., check: Dexterity, to: daybook, fails_to: steps}
        - {choice: Go back to the hall., to: hub}

    # The lodge
    lodge:
      place: lodge
      when: [fire, company]
      text: "“You checked,” says Mrs {keeper}, and fills the kettle. She lights the place with oil, and has not had a candle indoors for years. There is seed cake. A storm lantern hangs behind the door.\n\nShe dusted for Mr {maker} until the end, and talks about it readily, all but one room. You judge that she is good for one favour."
      tick: KETTLE
      calm: 1
      ways:
        - {choice: "Ask about {tower}, and outlast her silence.", check: Willpower, to: confession, fails_to: drive}
        - {choice: Ask for the loan of the lantern., to: lantern}
        - {choice: "Praise the cake, and ask for nothing.", check: Charmer, to: cake, fails_to: drive}
        - {choice: "Sign for forty, and have her unlock the gate.", to: forty}
    cake:
      place: lodge
      when: [fire, company]
      text: "You have a second slice, and guess wrongly at the secret of it, which is mace. Nobody has asked her a question about herself since the Jubilee. By the third cup she has pressed the lantern on {you}, and is turning her wedding ring round and round.\n\n“I'll tell you something,” she says, “since you haven't asked.”"
      tick: LANTERN
      calm: 2
      ways: [{to: confession}]
    confession:
      place: lodge
      when: [fire, company]
      text:
        sitter: "“He wouldn't have me in to lay her out. Did it all himself, four days, with the blinds down. Then he says, here's a new figure, help me up the tower with it. I can take any of those forty under one arm. That one, we had to rest on every landing.”\n\nShe looks into her cup. “He said mind her head. He never said that of the Queen.”"
        copy: "“I laid her out myself, and saw the lid go on. A month after, he says, here's a new figure, and I took it up the tower under one arm. It had no look of her, to speak of. But he would call it by her name.”\n\nShe looks into her cup. “It's very like her now. It's got her cough. Last week it had a try at mine.”"
      tick: NOTED
      shock: 1
      ways: [{to: hub}]
    lantern:
      place: lodge
      when: [company]
      text: "She fills it, trims it and turns it up until you can feel it on your knuckles. “They don't care for the heat,” she says. “It spoils their looks. I want it back, mind. Leave it on the step if you're not yourself.”\n\nYou walk up the drive in a room of yellow light."
      tick: LANTERN
      ways: [{to: hub}]
    drive:
      place: lodge
      when: [dark]
      text: "You say one word too many, and find yourself on the step with the bolts going home. In the flower bed under her window are two small bare patches, side by side, where something has stood most evenings for years. On the pane above them, at the height of a nose, is a spot of wax."
      shock: 2
      ways: [{to: hub}]

    # The casting shed
    shed:
      place: shed
      when: [fire]
      text: "Somebody has lit the fire under the copper. This is where he threw his failures, and they are going round in it slowly, an ear, a chin, most of an archdeacon. Now and then a hand comes up and feels along the rim.\n\nA notice says that the moulds are in the loft. The ladder is behind the copper."
      tick: SMOKE
      shock: 1
      ways:
        - {choice: "Crawl to the fire, and rake it out.", check: Constitution, to: loft, fails_to: scald}
        - {choice: "Take up the iron paddle, and walk straight past.", to: failures}
        - {choice: Work out the flues and the cooling pipe., check: Natural Philosophy, to: flues, fails_to: scald}
        - {choice: Shut the door on it and go back., to: hub}
    flues:
      place: shed
      text: "Beeswax sets at a hundred and forty-five degrees, whatever its opinions. You shut the damper, trace the pipe from the rain tank and open the cock. The copper dulls over like a pond in January, with three fingers standing out of it.\n\nIt is a great comfort to have something behave as it does in the book."
      calm: 2
      ways: [{to: loft}]
    scald:
      place: shed
      when: [fire]
      text: "You are crouched under the copper with your eyes streaming when it leans over, quite deliberately, and pours. You roll clear of most of it, and hit the wall hard. The rest puts the fire out, runs a yard after {you} over the bricks, and sets. Nothing now is between {you} and the ladder."
      injury: yes
      ways: [{to: loft}]
    failures:
      place: shed
      when: [fire]
      text: "They climb out together, having no other way to do it. There are five arms, no two from the same person, and several faces sliding slowly down the front. All of them wear the pleasant expression that he was known for. They have been told that they are not good enough, and they would like a second opinion."
      terror: {runs_to: trough}
      fight:
        foe: {name: the failures, fighting: 10, constitution: 8, stops_after: 1, text: "Soft, scalding and anxious to please."}
        won: loft
        fled: trough
    trough:
      place: shed
      when: [dark]
      text: "You get out by the wrong door, into the yard, and go full length with your face in a trough of modelling clay. You are half-way to the house before you look back.\n\nSomebody in grey is stooping over the trough. She lifts out the piece that you fell in, and carries it off level, like a pie."
      tick: FACE
      shock: 1
      ways: [{to: hub}]
    loft:
      place: shed
      when: [height, confined]
      text:
        sitter: "The moulds lie along the loft in halves, like opened oysters. He never made so much as a thumb without one. You count forty, and then, having learned nothing, check. Forty.\n\nAt the end, behind a curtain, is a kitchen chair with a strap at the height of the neck. Wax has dripped all round it, leaving the clean shapes of two small shoes."
        copy: "The moulds lie along the loft in halves, like opened oysters. You count forty-one. The last is an elderly woman's, head to foot, and it is warm.\n\nBehind it is a laundry basket full of her faces, each a little better than the one beneath. The lowest is his work. The rest have been trimmed by somebody working backwards, in a mirror."
      tick: NOTED
      shock: 2
      ways: [{to: hub}]

    # The ice house
    ice:
      place: ice
      when: [dark, confined]
      text: "The scrap is a length of solicitors' red tape. There is another farther on, and a third at the mouth of the tunnel. Inside, a brick pit goes down twenty feet, to where the best pieces were kept in hot weather. The rungs are glazed with ice. A rope hangs from a pulley.\n\nAt the bottom something under a dust sheet is shivering."
      tick: FROST
      ways:
        - {choice: Go down by the rungs., check: Dexterity, to: clerk, fails_to: pit}
        - {choice: Let yourself down the frozen rope., check: Constitution, to: clerk, fails_to: pit}
    pit:
      place: ice
      when: [dark, water, confined]
      text: "Half-way down, your hands stop sending word. You watch them open. You land on last winter's ice, go through it into a foot of black water, and lie there holding your matches in the air.\n\nWhen you have a light again, the dust sheet has shuffled round to face {you}. It has boots on."
      injury: yes
      ways: [{to: clerk}]
    clerk:
      place: ice
      when: [dark, confined, company]
      text:
        sitter: "Under the sheet is Mr {clerk}, alive, and waxed to the chin. One hand sticks out, with a ticket tied on so hard that the fingers are blue. It says “41. Old woman, shabby”, in his own writing.\n\n“I only put it on her,” he whispers. “She read it. I have never seen anybody so offended. My aunt looked like that when they sent her to the workhouse.”"
        copy: "Under the sheet is Mr {clerk}, alive, and waxed to the chin. His mouth works, and nothing comes. You free one hand and give him the pencil.\n\n“I said Good evening Miss {sister},” he writes. “Only manners. It said Good evening back and that was my voice. It has my mother's name too, and the way home. It was empty, I heard them drop in.”"
      tick: NOTED
      shock: 2
      ways:
        - {choice: "Break him out, and get him up the rungs on your back.", check: Constitution, modifier: -2, to: saved, fails_to: left}
        - {choice: "Leave him your coat, and promise to send help.", to: left}
        - {choice: "Cut him out properly, and bring back the circulation.", check: Doctor, to: treated, fails_to: left}
    treated:
      place: ice
      when: [company]
      text: "You take the wax off as you would a splint, and work on each limb until he kicks. It has kept the warmth in, and very likely saved him. For a quarter of an hour you have a patient with an ordinary complaint, and know exactly what to do. He climbs the rungs himself."
      calm: 3
      ways: [{to: saved}]
    saved:
      place: house
      when: [company]
      text: "You get him across the park and into the cloakroom, where he is reunited with his hat. He holds it for some time. Then he points at {you}, at {tower} and at himself, and nods, looking as if he may be sick.\n\nHe will follow when you go. He has never yet left an inventory unfinished."
      tick: CLERK
      prompt: "Who would come down a pit for you? When did you last write to them?"
      ways: [{to: hub}]
    left:
      place: ice
      when: [dark, confined]
      text: "Wherever you crack the wax, the edges creep together and heal. You button your coat round it and say that it will only be until morning. He nods politely.\n\nFrom the top you look down once. The dust sheet, which you left on the floor, is over him again, and the corners have been squared."
      shock: 1
      ways: [{to: hub}]

    # The vault
    vault:
      place: vault
      when: [dark, dead, confined]
      text: "The gate has been oiled. Brother and sister lie on facing shelves, he in new oak and she in cheap elm. Her lid is held by eight rusty screws, and whatever is under it has had nine years.\n\nHis is held by none. They have been taken out and stood in a row, in order of size."
      tick: SCREWS
      ways:
        - {choice: "Unscrew her lid, and be certain.", to: hers}
        - {choice: "Lift his, and see what has been done to him.", to: his}
        - {choice: "Pray for her by name, and listen.", check: Faith, to: prayer, fails_to: outside}
        - {choice: Let them both be., to: outside}
    prayer:
      place: vault
      when: [dead]
      text:
        sitter: "You have prayed beside enough coffins to know when there is somebody to pray for. This is like talking to a wardrobe. You go on to the end regardless, and commend {sister} {maker} to her rest.\n\nFar off across the park, from high up, a dry, tired voice says, “Amen.”"
        copy: "You have prayed beside enough coffins to know when there is somebody to pray for. She is here, and long past needing it, and the quiet of her steadies {you}.\n\nFar off across the park, from high up, something is repeating the prayer a word behind, with your cough in the same place."
      tick: NOTED
      calm: 2
      ways: [{to: hub}]
    hers:
      reveals: true
      place: vault
      when: [dark, dead, confined]
      text:
        sitter: "The last screw squeals out. On the pillow lies a volume of Punch. Eleven more are packed below it, wedged with stockings so as not to slide.\n\nA note has been pushed in under the lid, not long ago, in a spinster's upright hand. “This is my place. I paid for it myself.” Behind {you}, very near, somebody is waiting for {you} to finish reading."
        copy: "The last screw squeals out. She is there, small and brown and finished, with her hands crossed.\n\nA hole has been bored through the far side of the coffin, level with her face, and its rim is polished with wax, where something has come night after night to study her. You stoop to look. It is stopped with a grey glass eye. Then it is not."
      tick: NOTED
      hold: yes
      ways: [{to: hub}]
    his:
      place: vault
      when: [dark, dead, confined]
      text: "The doctor put down heart. The doctor cannot have looked up the nose, which has been neatly stopped, or between the lips. Since then somebody has been coming in to work on him. He has been given rosy cheeks and a broad, delighted smile.\n\nThe warmth of your light reaches the eyelids, and they slide open."
      terror: {runs_to: outside, rounds: 1}
      ways:
        - {choice: Take the paper that is crumpled in his fist., to: fist}
        - {choice: Drop the lid and go., to: outside}
    fist:
      place: vault
      when: [dark, dead]
      text:
        sitter: "You have to undo the fingers one at a time. It is a page from his pocket book, written in bed.\n\n“On the stairs again. I could stop any of the others with a penny ticket. I only wanted the three hundred a year, and it was a very thin coat. She always did hate being kept indoors.”"
        copy: "You have to undo the fingers one at a time. It is a ticket, numbered 41, with the string ready looped. He must have had it under the bedclothes.\n\nOn the back he has written, “Should have done this the day I poured it. Tonight without fail. It will say that it is her. It says so very nicely.”"
      tick: NOTED
      shock: 1
      ways: [{to: hub}]
    outside:
      place: vault
      when: [dark]
      text: "You find yourself outside, some way off, holding on to a yew tree. You had meant to leave with more dignity. Back in the vault, where you saw nobody on their feet, a lid is being set straight. Then, one after another, with a rest between each, you hear his screws going in."
      shock: 1
      ways: [{to: hub}]

    # The tower
    lawn:
      place: tower
      when: [dark]
      text: "The forty have been carried out on to the lawn. They stand in two rows, face to face, all the way to the door of {tower}, with just room to pass between. Their tickets flutter. Some of the strings have been picked almost through.\n\nAt the window above, a grey figure has one hand raised, as if to a man on the road."
      echoes:
        FACE: "There is a new figure at the end of one row, in a borrowed coat. You have never seen its face except in mirrors, and the parting looks wrong."
        CLERK: "Mr {clerk} comes out of the house behind {you}, keeping well back, with his hat on."
      shock: 2
      ways:
        - {choice: "Walk between the rows, looking straight ahead.", check: Willpower, to: stair, fails_to: rows}
        - {choice: Run for the door without brushing a single string., check: Dexterity, to: stair, fails_to: rows}
        - {choice: "Turn up the lantern, and make them feel it.", needs: LANTERN, to: heat}
        - {choice: "Shoot a finger off that hand, and see what it is made of.", check: Crack Shot, to: finger, fails_to: rows}
        - {choice: "Read the knots, and tie them as they should be tied.", check: Occultism, to: knots, fails_to: rows}
    finger:
      place: tower
      text:
        sitter: "Forty yards, upwards, by lamplight. The shot sets all the figures rocking, and you are through them before they settle. The finger lies on the doorstep among the glass.\n\nThe wax is no thicker than an eggshell. What is inside is dry and brown, and has a joint in it, and a dent from a thimble."
        copy: "Forty yards, upwards, by lamplight. The shot sets all the figures rocking, and you are through them before they settle. The finger lies on the doorstep among the glass.\n\nIt is the same clean white all through, with an inch of wire in the middle. It is beckoning, but you put your heel on it."
      tick: NOTED
      calm: 1
      ways: [{to: stair}]
    knots:
      place: tower
      text:
        sitter: "It is the old knot for binding an image, and you go down the rows making each one good. It holds only what never had a soul. To be thorough you tie one in the air, towards the window.\n\nThe string falls open in your fingers. You try twice more, and you do not tie it wrongly."
        copy: "It is the old knot for binding an image, and you go down the rows making each one good. It holds only what never had a soul. To be thorough you tie one in the air, towards the window.\n\nThe string snaps tight and hums, like a line with a pike on it. Up there the hand is snatched back."
      tick: NOTED
      calm: 2
      ways: [{to: stair}]
    heat:
      place: tower
      when: [fire]
      text: "You hold it out at the level of their faces, and the rows bend away on either side like barley. A bishop's nose lengthens. Both Gladstones break into a sweat. It is the first time tonight that anything has been afraid of {you}, and you take the last few yards slowly, to enjoy it."
      ways: [{to: stair}]
    rows:
      place: tower
      when: [dark, confined]
      text: "You misjudge it badly, and blunder in among the figures. A string catches on your cuff, and parts. The Lord Mayor lays his head on your shoulder. Then they all lean in, as far as their tickets let them, cold cheek after cold cheek, and each takes a little of your warmth and softens with it. You reach the door on your hands and knees."
      shock: 3
      ways: [{to: stair}]
    stair:
      place: tower
      when: [dark, height, confined]
      text: "There are sixty steps, and the handrail is slick all the way up. On the last landing you rest the list against the wall. It has two columns left blank, one headed “Further Effects” and the other “Persons Found on the Premises”.\n\nYou fill in a ticket, in case. You try her name over silently, in case."
      echoes:
        NOTED: "You read through the night's notes once more. It is all there, if you have understood it."
      prompt: "What do you believe is upstairs, and what is your evidence?"
      ways:
        - {choice: Knock and go in., to: room}
    room:
      place: tower
      when: [height, company]
      text: "She is in a basket chair, with the lamp beside her. She gets up in several separate movements. The face cannot change, and so it is with that same patient look that she crosses the floor, much too quickly, and stops with her toes against yours.\n\nShe holds out her bare wrist. It might be a demand, or a dare, or she might be offering to shake hands."
      echoes:
        STUDY: "You know those eyes. There was a gap for them in the third tray."
        SMOKE: "There is soot on her cuff, from lighting the copper."
      shock: 1
      terror: {runs_to: bolt, rounds: 2, modifier: -2}
      ways:
        - {choice: "Tie the ticket on, and enter her as an effect.", answers: copy, to: {copy: ticketed, sitter: offended}}
        - {choice: "Take her hand, and call her by her name.", answers: sitter, to: {sitter: named, copy: christened}}
        - {choice: Snatch up the poker and settle it that way., to: fight}
        - {choice: "Offer her the figure with your face, and ask to be let go.", needs: FACE, to: bargain}
    bolt:
      place: tower
      when: [dark, confined]
      text: "You take the sixty steps in about nine. At the bottom the doorway is packed with figures, leaning in, and there is only a gap between a bishop's knees. You lie where you landed and listen to her coming down, one step at a time, with both feet.\n\nShe stops beside {you}, and holds out the wrist again."
      shock: 2
      ways:
        - {choice: "Get up, tie the ticket on and enter her as an effect.", answers: copy, to: {copy: ticketed, sitter: offended}}
        - {choice: "Get up, take her hand and call her by her name.", answers: sitter, to: {sitter: named, copy: christened}}
        - {choice: Crawl for the gap., check: Dexterity, to: fled, fails_to: taken}
    named:
      place: tower
      when: [dead, company]
      text: "“Miss {sister} {maker},” you say, “I believe.”\n\nThe hand closes. A crack runs from the corner of her mouth, and a breath comes out of it that has been held for nine years. She lifts your fingers to the edge of the crack. She cannot do it herself, and she will not be buried in it."
      shock: 2
      ways:
        - {choice: Lift the wax from her face without looking away., check: Willpower, to: unmasked, fails_to: flinch}
        - {choice: Ease it off by touch with your eyes shut., check: Dexterity, modifier: -1, to: unmasked, fails_to: flinch}
        - {choice: "Call Mr {clerk} to witness, and do it together.", needs: CLERK, to: unmasked}
    flinch:
      place: tower
      when: [dead, company]
      text: "Half of it comes away, and you make a noise. It is only a small one, but she was always thought plain, and she knows that noise. Her hand slides up to your throat and rests there, taking the size.\n\nThe other half is still to do."
      shock: 3
      ways:
        - {choice: "Beg her pardon, and finish with what breath she leaves {you}.", check: Constitution, modifier: -2, to: unmasked, fails_to: fight}
        - {choice: "Knock her arm away, and fight her.", to: fight}
    unmasked:
      place: vault
      when: [dead]
      text: "It comes off like the shell from an egg. What is beneath is nobody's business, and you offer it your arm. The figures have fallen flat on the lawn. She walks with {you} across the park to {vault}, slowly, stopping once to feel the wind.\n\nYou turn some volumes of Punch out of her coffin, and hand her in."
      ways: [{to: dawn}]
    ticketed:
      place: tower
      when: [company]
      text: "You get the loop over its hand, and it begins to talk. It says that it is {sister}, and cold, in an old woman's voice. It says in a young man's that there has been a clerical error. Then it says please, in yours, exactly as you said it once and hoped that nobody had heard.\n\nThe wrist is growing thinner, to slip the string."
      shock: 2
      prompt: "When did you say please like that, and to whom?"
      ways:
        - {choice: Tie the knot before it can slip., check: Dexterity, to: entered, fails_to: slipped}
        - {choice: "Hold on, and read the ticket aloud over its voice.", check: Willpower, modifier: -1, to: entered, fails_to: slipped}
        - {choice: "Call Mr {clerk} to put his finger on the knot.", needs: CLERK, to: entered}
    slipped:
      place: tower
      when: [company]
      text: "You hesitate, and the hand pours out through the loop and spreads itself over your mouth. You feel it go in between your teeth, taking the shape of each. An inch away, the old woman's nose is turning into one that you know.\n\nYou still have the string, and it has another wrist."
      shock: 3
      ways:
        - {choice: "Do without air, and tie it to that one.", check: Constitution, modifier: -2, to: entered, fails_to: fight}
        - {choice: "Bite down, tear yourself loose and fight.", to: fight}
    entered:
      place: tower
      text: "The knot goes home. “Forty-one,” you say. “Female figure, wax, on iron frame. Subject unknown.”\n\nThe voices run out of it like bathwater, your own last. What is left is not even very like anybody. You can see the seam behind the ear. You carry it back to the gallery under one arm, and then, since nobody else will, the other forty."
      ways: [{to: dawn}]
    offended:
      place: tower
      when: [dead, company]
      text: "She turns the ticket over and reads it. Under the wax something creaks, and you understand that it is a jaw, and that she has been kept as a piece of furniture for nine years, and had thought that you might be different.\n\nShe unpicks the knot. She ties it round your wrist, and your feet stop being any concern of yours."
      hold: yes
      ways:
        - {choice: "Remember who you are, and break the string.", check: Willpower, to: fight, fails_to: taken}
        - {choice: Wrench your legs into motion., check: Constitution, to: fight, fails_to: taken}
        - {choice: "Cry out to Mr {clerk} to drag {you} away.", needs: CLERK, to: fled}
    christened:
      place: tower
      when: [company]
      text: "You say the name, and hear it drop a long way inside, like a penny in a missionary box. The hand has no bones. It flows round yours.\n\n“Yes,” it says. “And what else?” It takes your birthday. It takes the smell of your first schoolroom and the use of your knees. It is getting quite a colour."
      hold: yes
      ways:
        - {choice: "Remember who you are, and keep it.", check: Willpower, to: fight, fails_to: taken}
        - {choice: Wrench your hand out of it., check: Constitution, to: fight, fails_to: taken}
        - {choice: "Cry out to Mr {clerk} to drag {you} away.", needs: CLERK, to: fled}
    fight:
      place: tower
      when: [confined]
      text: "You get a yard of room, and some iron in your hand. There will be no more paperwork. She pushes back her cuffs, first one and then the other, like somebody about to make pastry, and comes at {you} with her thumbs out. She does not mean to damage {you} more than she can help. She has a place in mind."
      shock: 2
      fight:
        foe: {name: the woman in grey, fighting: 13, constitution: 10, stops_after: 2, text: "She neither tires nor changes her expression."}
        won: broken
        fled: fled
        lost: taken

    # Endings
    dawn:
      place: lodge
      text:
        sitter: "At sunrise you rule off the list. Figures, forty. Persons found on the premises, one, since gone home. The solicitors query this, and you decline to amend it.\n\nMrs {keeper} unlocks the gate, and looks past {you} at the window of {tower}, where there is nobody at all. “She'd have liked to be asked sooner,” she says. You walk to the station, and the wind on your bare face is so pleasant that you miss the train."
        copy: "At sunrise you rule off the list. Figures, forty-one. Persons found on the premises, none. Mrs {keeper} unlocks the gate, and pinches your cheek hard, and watches the colour come back before she stands aside.\n\nAt the sale the last lot fails to reach its reserve, and you get it for eleven shillings. You take it to a chandler, with the ticket on, and stay to watch. It makes a hundred and eighty candles, and they are just like any others."
      echoes:
        FROST: "Mr {clerk} thaws completely, and applies for a post in Ceylon."
        CLERK: "Every year he sends {you} a calendar, with the days checked."
        LANTERN: "You remember to give back the lantern."
        FACE: "The figure with your face is never found, and you have decided not to count it."
      prompt: "Write the note that you send in with the inventory."
      ending: dawn
    broken:
      place: tower
      text:
        sitter: "She breaks all at once, and it is not only wax that breaks. You stand for some time looking at a small brown collarbone. One hand is still held out.\n\nYou sweep her into a hatbox and swear to forty. The coroner is never troubled. But she had waited nine years for somebody to come up those stairs, and you know it. You cannot shake hands now, with anyone. People think {you} proud."
        copy: "It breaks all at once, and there is nothing in it but wire. You stamp on the pieces until they stop saying things, and swear to forty.\n\nThe sweepings are sold by weight, with no ticket on them. You learn that too late. They go for sealing wax, and now and then a letter comes, from the bank or from a friend, with a small, patient face in the seal. You have a good many unopened."
      echoes:
        SCREWS: "You keep the screwdriver under your pillow, and have left instructions about your own lid."
        FROST: "Mr {clerk} recovers. You pass once in Chancery Lane, and both cross the road."
      ending: scarred
    fled:
      place: lodge
      text: "You come out of {tower} on all fours, through a thicket of wax legs, and do not remember the park at all. At six Mrs {keeper} finds {you} on top of the gate, and talks {you} down.\n\nThe inventory is never sworn. The estate goes into Chancery, where it remains, and the agent of the assurance office, passing from habit, reports that Miss {maker} is looking well. You live in furnished rooms now, with very little furniture. You count it every night. So far it has only once come out wrong."
      echoes:
        FROST: "Mr {clerk} is got away alive. He does not answer letters."
        FACE: "Lately the agent has reported two at the window."
        KETTLE: "At Christmas a seed cake arrives, with no message."
      ending: scarred
    forty:
      place: lodge
      text: "You write “forty”, and sign. Mrs {keeper} unlocks the gate without a word of reproach, which you could have done with.\n\nThe sale goes off well. The lots are scattered to piers and fairgrounds all over the kingdom, and the house is pulled down. It is the following winter before you notice the window opposite your own, in a house that is to let. She is there on quarter-days only. She lifts one hand. You have moved twice, and she has never missed a quarter."
      echoes:
        STUDY: "You know to a shade which tray the eyes came from."
        FROST: "You did at least send men for Mr {clerk}. He has not thanked {you}."
      prompt: "It is the eve of quarter-day. How do you spend it?"
      ending: scarred
    bargain:
      place: tower
      text: "She goes to the window and looks down for a long time at the figure with your face. Then she stands away from the door. You pass it on the stairs, coming up.\n\nYou swear to forty, and go home, and {are} perfectly free. But you feel the cold of that room in the small hours, and somebody dusting {you} on Fridays. In hot weather your friends ask whether you are quite well. They say that your face seems to have slipped."
      echoes:
        FROST: "Mr {clerk} is brought away alive. He will not sit in a room with {you}."
      ending: scarred
    taken:
      place: house
      text: "It is done with a soft brush, from the feet up, and it is not even very hot. She takes great pains over the eyelashes.\n\nOn Monday the solicitors send somebody else. You hear the pencil coming down the gallery, bishop by bishop, and then a face looks into yours with real admiration. You put everything you have into moving one finger. A string goes round your wrist, and after that you do not want to. “One {occupation},” says the ticket. “Some wear.”"
      echoes:
        FACE: "The other one with your face caught the early train, and is said to be much improved."
        KETTLE: "Mrs {keeper} dusts {you} on Fridays. “I did say,” she says."
      ending: taken
    death:
      place: house
      text: "You find that you cannot get up, and presently that it does not matter. Small steps come and stand by your head. Cool fingers close your eyes, consider the effect, and open them again.\n\nThe solicitors' next man finds {you} in the hall of {house}, sitting up nicely, with a better colour than you ever had. He has written out half a ticket before he thinks to fetch a doctor."
      echoes:
        LANTERN: "The lantern has been left on Mrs {keeper}'s step."
        FACE: "Three people see {you} at the funeral, standing at the back."
      ending: death
    madness:
      place: house
      text: "All at once you see where the error lies, and laugh with relief. You have been leaving yourself out.\n\nThey find {you} next morning in the gallery of {house}, at the end of the row, with a ticket on your wrist in your own best writing. You are no trouble. You stay where you are put. You ask only, without moving your lips, to be kept away from the fire, and you are a little hurt at the valuation."
      echoes:
        CLERK: "Mr {clerk} visits on Sundays, and is kind enough to dust {you}."
        SMOKE: "You dread being thought a failure, having seen where they go."
      ending: madness
