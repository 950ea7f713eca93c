The Relief:
  titles: ["The Relief", "Forty Steps from the Water", "I Have the Light"]
  land: [lake, marsh]
  cast:
    carter: {role: the carrier, sex: Female}
    keeper: {role: the principal keeper, sex: Male}
    mate: {role: the assistant keeper, sex: Male, formal: false}
  places:
    tower: {names: [Scaup Holm Light, Cold Ness Light, Hagstack Light], icon: tower}
    lamp: {names: [the Lantern Room], icon: tower}
    cottage: {names: ["the Keepers' Cottage"], icon: house}
    store: {names: [the Oil Store, the Paraffin House], icon: cave}
    landing: {names: [the Forty Steps, the Seal Steps], icon: boat}
    sands: {names: [the Cockle Sands, the Mare Sands], icon: stones}
  map:
    land: [marsh]
    places:
      tower: {name: Light, symbol: lighthouse, at: [70, 50]}
      cottage: {name: Cottage, symbol: cottage, at: [62, 59]}
      store: {name: Store, symbol: shed, at: [73, 65]}
      landing: {name: Steps, symbol: stair, at: [86, 52]}
      sands: {name: Sands, symbol: posts, at: [36, 58]}
    ways:
      - {between: [tower, cottage], kind: track}
      - {between: [tower, store], kind: track}
      - {between: [tower, landing], kind: track}
      - {between: [cottage, sands], kind: causeway}
    scenery:
      - {kind: sea, points: [[16, -10], [13, 30], [12, 60], [18, 110], [120, 120], [120, -20]]}
      - {kind: sands, points: [[14, 26], [34, 33], [58, 42], [64, 56], [56, 74], [34, 82], [14, 90], [11, 60]]}
      - {kind: island, points: [[54, 52], [60, 38], [76, 34], [87, 44], [87, 58], [84, 74], [68, 78], [56, 71]]}
      - {kind: grass, points: [[54, 52], [60, 38], [76, 34], [87, 44], [87, 58], [84, 74], [68, 78], [56, 71]]}
      - {kind: reef, points: [[58, 17], [66, 12], [78, 17], [70, 21]], name: The reef}
      - {kind: causeway, points: [sands, [12, 56]]}
      - {kind: road, points: [[12, 56], [-5, 52]]}
  truths:
    ward: The light keeps it off. It gains ground only in shadow, and a full blaze undoes it.
    lure: The light calls it. It knows nothing else, and in the dark it loses its way.
  clues: [LOG, SEEN, MATE, FREED]
  hooks:
    Perception: >-
      You were the one who noticed, from the window of the inn, that last night there were three
      figures in the lighthouse yard. It seems that whoever notices a thing here has volunteered.
    Crack Shot: >-
      The village heard that you can shoot, and became very friendly. Nobody would say what there is
      to shoot at, but the station rifle has been oiled for {you}.
    Natural Philosophy: >-
      The tide gauge here has been recording a third tide every day. You wrote to point out the
      error, and were invited to come and find it.
    Charmer: >-
      You spent luncheon making yourself agreeable at the inn, and at some point agreed to this.
      You remember that they all stood up to shake your hand.
    Doctor: >-
      You were sent for to look at the assistant. Then it was found that nobody else for nine miles
      was willing to be left.
    Faith: >-
      The parish prayed this morning for someone to keep the light. You said “Amen” a little louder
      than the rest, and heads turned.
    Occultism: >-
      You have traced seven keepers of this light, and found seven headstones, but no bill for
      digging a grave. You offered your services.
    Lockpicking: >-
      The magistrate has heard how good you are with other people's locks. He mentioned a night's
      public service, and then he mentioned the alternative.
  entries:
    # Dusk: one person's help, and time for one job.
    start:
      place: tower
      when: [company]
      text: |-
        Mrs {carter} has driven {you} over {sands} to {tower}, a mile ahead of the tide. The principal keeper, Mr {keeper}, vanished last night. His assistant, {mate}, is going ashore in her cart, and has been sitting in it since before it stopped.

        “One night,” says Mrs {carter}. “The mail packet passes the reef at four. I'll bring a boat at sunrise. If anybody comes before that and says he's the Relief, he isn't.”

        She can spare {you} five minutes.
      ways:
        - {choice: "Ask {mate} what happened last night.", to: mate}
        - {choice: "Ask Mrs {carter} what a keeper has to know.", to: form}
        - {choice: "Talk to {mate} about anything but last night.", check: Charmer, to: coaxed, fails_to: mate}
        - {choice: "Examine the arm that {mate} is hiding.", check: Doctor, to: examined, fails_to: mate}
    mate:
      place: tower
      when: [company]
      text: |-
        “We had words,” says {mate}. “One of us said the light kept it down, and one said the light fetched it up. I've been trying all day to think which I was.”

        He gives {you} the key of the desk in the cottage, where the log is kept. Then he coughs, politely, behind his hand, and shows {you} what has come up. It is a live shrimp.
      tick: KEY
      shock: 1
      ways: [{to: dusk}]
    coaxed:
      place: tower
      when: [company]
      text:
        ward: |-
          You get him on to his mother's hens, and from the hens, by easy stages, to last night.

          “It had us both in the yard,” he says. “Only I'd stopped to light my pipe, and the whole box went up in my hand. Fool's trick. So then it just had Mr {keeper}.”

          He shakes your hand, and is difficult to detach.
        lure: |-
          You get him on to his mother's hens, and from the hens, by easy stages, to last night.

          “It had us both in the yard,” he says. “Only I fell over the bucket and broke my lantern. Fool's trick. Mr {keeper} held his up to see if I was hurt.”

          He shakes your hand, and is difficult to detach.
      tick: MATE
      ways: [{to: form}]
    examined:
      place: tower
      when: [company]
      text:
        ward: >-
          The left arm is white and ridged, like one that has been a month under water. So are the
          back of his neck and one ear. The right arm is perfectly sound, and so is all that side of
          him, up to an edge as sharp as a shadow's. You ask which hand he had his lantern in. He
          holds up the right.
        lure: >-
          The right arm is white and ridged, like one that has been a month under water. It is worst
          at the fingers and fades towards the shoulder. The rest of him has not been touched. You
          ask which hand he had his lantern in, before he dropped it. He holds up the right.
      tick: MATE
      ways: [{to: form}]
    form:
      place: tower
      when: [company]
      text: |-
        Mrs {carter} is a keeper's widow, and gives {you} the trade while she turns the horse. Trim the wicks. Wind the weight. Never sit in a chair with a back.

        “And there's the handing over. The new one says, ‘I have the light,’ and the old one says, ‘I stand relieved.’ Till then he's on duty, whatever's become of him.” She looks at the sea. “Nobody's said it to Mr {keeper}.”
      tick: FORM
      ways: [{to: dusk}]
    dusk:
      place: tower
      text: |-
        The cart goes off with water round its axles. You have an hour of day, and find three things wrong.

        The lamp has oil for an ordinary night and no more; the rest is across the yard, in {store}. The fog bell at {landing}, the only other warning a ship could get, has run down. And the tower door has no lock, though somebody has begun sawing a spar to fit it.
      ways:
        - {choice: Carry spare oil up the tower., check: Constitution, to: oil, fails_to: tumble}
        - {choice: Go down and wind the fog bell., to: bell}
        - {choice: Finish the bar for the door., to: bar}
        - {choice: "Make the station's machinery do two jobs at once.", check: Natural Philosophy, to: rigged, fails_to: bell}
    rigged:
      place: landing
      text: >-
        The bell is worked by a falling weight, and is set off by a wire from the top of the tower.
        A weight that goes up can be made to take something with it. You run a line over the gallery
        rail, hook on the oil cans and wind the bell, and the cans ascend like saints. You wish that
        there were somebody to show.
      tick: BELL
      ways: [{to: oil}]
    oil:
      place: lamp
      when: [height]
      text: >-
        By sunset you have twelve spare gallons at the top of ninety-six iron stairs. You stow the
        cans under the lens, and while you are down there you find a tidemark on the wall. It is
        quite fresh, with a little green weed in it. You are a hundred and ten feet above the sea.
      tick: OIL
      ways: [{to: lighting}]
    tumble:
      place: tower
      when: [height, confined]
      text: >-
        There are ninety-six iron stairs, and on the last trip your legs give out at the seventieth.
        You go down a full turn of the tower with a can on top of {you}. Lying there, you have leisure
        to notice that the underside of every stair is grown with young mussels. You get the oil up
        in the end, a step at a time.
      tick: OIL
      injury: true
      ways: [{to: lighting}]
    bell:
      place: landing
      when: [water]
      text: >-
        Forty steps go down to the water, each with its number painted on. The bell takes three
        hundred turns of a crank, after which a pull on a wire at the top of the tower will set it
        going. As you wind, you watch the swell rise and fall along the rocks. On the bottom step it
        rises, and stays.
      tick: BELL
      shock: 1
      ways: [{to: lighting}]
    bar:
      place: tower
      text: >-
        You finish the cut, and the spar drops into its brackets as if it had grown there. For good
        measure you caulk the sill with tallow. The outside of the door has been painted this year,
        but there is a patch where knocking has worn it to the wood. You have to stand on a bucket
        to touch the place.
      tick: BAR
      ways: [{to: lighting}]

    # The first watch: what it is, and what it makes of the light.
    lighting:
      place: lamp
      when: [height, fire]
      text: |-
        You light the great lamp, and a hand lantern for yourself. The weight starts down its chain, the lens begins to turn, and a spoke of light goes round the island and flickers down the stairwell.

        Two people have chalked on the wall. One has put THE LIGHT KEEPS IT DOWN. The other has put THE LIGHT BRINGS IT UP.

        At eight, when the first watch begins, something slaps on the stone at {landing}. A minute later it slaps again.
      prompt: Begin tonight's page of the log. Give the wind, the weather and your true reason for being here.
      ways:
        - {choice: "Go down to the cottage, and see what the keepers wrote.", to: cottage}
        - {choice: "Go out on the gallery, and see what is making the noise.", to: gallery}
    cottage:
      place: cottage
      when: [dark]
      text: >-
        The cottage is as neat as a ship. Two slippers stand by the fender, and two mugs hang on two
        hooks. A third hook has been screwed in beside them, seven feet from the floor. The log
        will be in the desk, which is locked, and which drips. Outside, the slapping goes on, a
        minute apart.
      echoes:
        KEY: "The key that {mate} gave {you} has rusted since this afternoon, but it should serve."
      ways:
        - {choice: Unlock the desk., needs: KEY, to: log}
        - {choice: "Prise up the lid with a knife, without tilting the desk.", unless: KEY, check: Dexterity, to: log, fails_to: pulp}
        - {choice: Pick the lock., check: Lockpicking, to: picked, fails_to: pulp}
        - {choice: "Leave the desk, and go up to look from the gallery.", to: gallery}
    picked:
      place: cottage
      text: |-
        The lock takes a moment, and the private drawer behind it another. In that are some peppermints, which you eat, and a printed card, “On Handing Over”. The new keeper is to say, “I have the light,” and the old, “I stand relieved.” Until then the old remains on duty, “in all circumstances”.

        Nobody can have said it to Mr {keeper}. You take up his log.
      tick: FORM
      calm: 1
      ways: [{to: log}]
    log:
      place: cottage
      text:
        ward: |-
          Mr {keeper} wrote a beautiful hand, and the damp has spared a page of it.

          “Monday. Clear, new wicks. The Relief gained two steps. Tuesday. Fog, beam smothered. Gained eleven. Wednesday. Clear, full moon. Lost one. Thursday. Lamp choked, out twenty minutes. Gained nineteen. It has my walk now, and is practising my cough. Friday. Mutton.”

          Friday was yesterday. Tonight the Relief has begun again from the bottom, and knows the way.
        lure: |-
          Mr {keeper} wrote a beautiful hand, and the damp has spared a page of it.

          “Monday. Clear, new wicks. The Relief gained eleven steps. Tuesday. Fog, beam smothered. Gained two. Wednesday. Lamp choked, out twenty minutes. Lost one. Thursday. Polished the lens. Gained nineteen. It has my walk now, and is practising my cough. Friday. Mutton.”

          Friday was yesterday. Tonight the Relief has begun again from the bottom, and knows the way.
      tick: LOG
      ways: [{to: ten}]
    pulp:
      place: cottage
      when: [dark, water]
      text: >-
        Your hand slips, the desk tips, and the lid comes up by itself. There is far more sea in it
        than it could hold. The log goes past your boots as a grey porridge. The water gathers on
        the floor, feels its way round the table legs and leaves under the door, uphill, like a
        servant who has been caught listening.
      shock: 2
      ways: [{to: ten}]
    gallery:
      place: lamp
      when: [height, dark]
      text: >-
        The wind pins {you} to the glass. Far below, somebody in oilskins is standing on the ninth
        of the forty steps that lead up from the sea. The beam passes, and the dark, and the beam.
        Now it is the tenth. You did not see it move, and to catch it moving you will have to look
        at it for a long time.
      ways:
        - {choice: Watch it without blinking., check: Willpower, to: seen, fails_to: stared}
        - {choice: "Watch the weed beside it, which cannot look back.", check: Perception, to: weed, fails_to: stared}
        - {choice: "Go in, and wait until it is nearer.", to: ten}
    weed:
      place: lamp
      when: [height]
      text:
        ward: >-
          Whatever is on the steps drags the weed as it goes, and you need only watch that. While
          the beam is on it, the weed hangs slack, and even slides back a little. When the beam has
          passed you hear it tear. You time this for twenty turns of the lens, and feel the better
          for having a fact.
        lure: >-
          Whatever is on the steps drags the weed as it goes, and you need only watch that. While
          the beam is on it, the weed pulls taut and tears. When the beam has passed you hear it
          slop about, any way at all. You time this for twenty turns of the lens, and feel the better
          for having a fact.
      tick: SEEN
      calm: 1
      ways: [{to: ten}]
    seen:
      place: lamp
      when: [height, dark]
      text:
        ward: >-
          Your eyes stream, but you keep them open. Each time the beam comes round, the figure has
          one arm across the place where its face should be, and is steaming slightly. Each time, it
          is a little higher than the beam left it. It is like a game that you used to play in a
          garden, with your back turned.
        lure: >-
          Your eyes stream, but you keep them open. Each time the beam comes round, it finds the
          figure facing the wrong way, patting the rock. Then the head whips about, both arms go up
          like those of someone wanting to be lifted, and it climbs for just as long as the beam
          lasts.
      tick: SEEN
      shock: 1
      ways: [{to: ten}]
    stared:
      place: lamp
      when: [height, dark]
      text: >-
        You start counting the turns of the lens. After a time you notice that the figure has taken
        hold of a rail which is not there, just as you are holding yours. You let go, and it lets
        go. You shut your eyes, and so learn nothing, except that when you wipe your nose there is a
        wet sound from below.
      shock: 2
      ways: [{to: ten}]
    ten:
      place: tower
      when: [dark]
      text: |-
        By ten it has reached the top of the steps, and you get a good look from the tower door. It is a suit of oilskins, eight feet tall and full of sea. Behind it a rope of water as thick as a horse runs back down to the tide.

        So that is the Relief. It has the yard still to cross, and it is slow. There is time for one errand.
      ways:
        - {choice: "Cross the yard to {store}, for spare oil.", unless: OIL, to: store}
        - {choice: "Edge past it, and go down to wind the fog bell.", unless: BELL, to: steps}
        - {choice: "Stand your lantern in its path, and see what it does.", unless: SEEN, to: trial}
        - {choice: "Stay indoors, and save your nerve.", to: midnight}
    store:
      place: store
      when: [dark, confined, water]
      text: >-
        You leave your lantern outside, as the notice requires, and find the cans by touch. The
        floor is dry. It is the ceiling that is wet: a foot of sea is lying along it, with the tide
        running, and a flatfish looking down. As you take hold of a can the surface sags, and begins
        to go through your hair.
      terror: {runs_to: bolted, rounds: 2}
      ways:
        - {choice: "Hold your breath, and drag two cans out.", check: Constitution, modifier: 3, to: carried, fails_to: bolted}
        - {choice: "Leave the oil, and get out.", to: midnight}
    carried:
      place: lamp
      when: [height]
      text: >-
        You come out on your knees with a can in each hand, hang the lantern from your teeth and do
        not stop until the top of the tower. There you stow the oil and look in the brass of the
        lamp. Your hair has been parted on the other side, very neatly, and combed flat.
      tick: OIL
      shock: 1
      ways: [{to: midnight}]
    steps:
      place: landing
      when: [dark, water]
      text: >-
        You go by with your back to the wall. The rope of water fills the steps, leaving {you} a
        strip as wide as a boot. Things are travelling up inside it, in no hurry: a kettle, a set of
        teeth, a number of keepers' caps. When you reach the crank of the bell, they all stop
        opposite {you}.
      terror: {runs_to: bolted, rounds: 2}
      ways:
        - {choice: "Wind the bell, and keep your elbow out of the water.", check: Dexterity, modifier: 3, to: wound, fails_to: bolted}
        - {choice: "Leave the bell, and go back to the tower.", to: midnight}
    wound:
      place: landing
      when: [dark, water]
      text: >-
        It takes three hundred turns. One pull on the wire at the top of the tower will now set it
        ringing. You count aloud for company, and it is not until you are back up the steps, and
        past the oilskins, and indoors, that you admit that the teeth were counting too.
      tick: BELL
      shock: 1
      ways: [{to: midnight}]
    trial:
      place: tower
      when: [dark, water]
      text:
        ward: >-
          You set the lantern on the flags and stand well back, in the shadow of the wall. The Relief
          stops. Then it comes on by the long way, round the very edge of the yard, along the wall,
          and a cold sleeve has gone down inside your collar before you understand. You fall towards
          the lantern. The sleeve does not follow.
        lure: >-
          You set the lantern on the flags and stand well back, in the shadow of the wall. The Relief
          leaves its course. It passes so close that its sleeve drags across your mouth, and it takes
          no notice. It kneels and folds itself round the lantern until the flame drowns. You get
          the lantern back with a rake, and dry it indoors.
      tick: SEEN
      shock: 3
      ways: [{to: midnight}]
    bolted:
      place: tower
      when: [dark, confined]
      text: >-
        The water closes over your face, and it is as warm as a mouth. The next thing you know is
        that you are inside the tower, with your back against the door and your errand not done. You
        have your lantern, somehow. You cough for a long while, and do not look at what you bring
        up, though you can hear it walking away.
      shock: 2
      ways: [{to: midnight}]

    # The middle watch: it is at the door, and then it is indoors.
    midnight:
      place: tower
      when: [dark, confined]
      text: |-
        The middle watch begins with three knocks, very high up on the door. Then there is a shuffling, as of somebody being pushed to the front, and a tired, decent voice speaks at the ordinary height.

        “{keeper} here, principal keeper. I've been delayed. Who's that in my tower? I'll need the name, for the log.”

        It is a great comfort to hear a human being. The answer is already in your mouth.
      ways:
        - {choice: "Give your name, and ask whether he is hurt.", to: named}
        - {choice: Bite on your sleeve and say nothing., check: Willpower, to: door, fails_to: named}
        - {choice: "Treat this as the rite that it is, and question him in turn.", check: Occultism, to: rite, fails_to: named}
    rite:
      place: tower
      when: [dark, dead]
      text: |-
        Three knocks and a question: you have met this in older books than the Lighthouse Regulations. Whoever answers first is bound. You knock three times yourself, and ask by what words he may be dismissed.

        “You say, ‘I have the light,’” says the voice at once. “Then I can say I stand relieved. Oh, if you would.”

        Something behind him gives him a shake.
      tick: FORM
      calm: 1
      ways: [{to: door}]
    named:
      place: tower
      when: [dark]
      text: |-
        “{name},” you say.

        “Thank you,” says Mr {keeper}. “I'm very sorry.” Above him another voice tries it over, with a noise like a bath emptying. It gets the vowels wrong. It tries again, and again, and at the sixth attempt it has it exactly as your mother used to call it up the stairs.
      tick: NAME
      shock: 2
      prompt: Who last said your name as if they were glad of it?
      ways: [{to: door}]
    door:
      place: tower
      when: [dark, dead, water]
      text: >-
        There is a pane in the door, and Mr {keeper} is put up against it. He is buttoned to the
        neck and has been dead for a day. The water is level across his eyes, on the inside, and
        tilts when he does. The Relief has one sleeve up the back of his coat. He begins trying the
        latch.
      echoes:
        BAR: "The latch lifts, and the door comes up against your spar."
        FORM: "He looks less like a man attacking a door than one who wants to go off duty."
      shock: 2
      ways:
        - {choice: "Stand to attention and say, “I have the light.”", needs: FORM, check: Willpower, modifier: 2, to: freed, fails_to: grapple}
        - {choice: Sit down on the stairs and trust the bar., needs: BAR, to: held}
        - {choice: Meet him with the coal shovel., unless: BAR, to: grapple}
        - {choice: "Run for the top of the tower, three stairs at a time.", unless: BAR, check: Dexterity, to: two, fails_to: grapple}
    freed:
      reveals: true
      place: tower
      when: [dead]
      text:
        ward: |-
          “I stand relieved,” says Mr {keeper}, and the water sinks out of his eyes. He has a breath left over. “I only turned it down for a minute,” he says. “To see.”

          He slides off the sleeve and lies on the step, an ordinary drowned man with his hands folded. The Relief stands looking at the end of its arm. You climb back to the lamp.
        lure: |-
          “I stand relieved,” says Mr {keeper}, and the water sinks out of his eyes. He has a breath left over. “Thirty years I polished that glass,” he says. “I might as well have whistled for it.”

          He slides off the sleeve and lies on the step, an ordinary drowned man with his hands folded. The Relief stands looking at the end of its arm. You climb back to the lamp.
      tick: FREED
      ways: [{to: two}]
    held:
      place: tower
      when: [confined]
      text: >-
        The spar bends, and holds. Mr {keeper} is used on the door for fifty minutes, apologising,
        and is then taken away. You have never been so proud of a piece of carpentry. You are still
        admiring it when the drain in the middle of the floor clears its throat, and you go upstairs.
      calm: 1
      ways: [{to: two}]
    grapple:
      place: tower
      when: [dark, dead, water, confined]
      text: >-
        You are a moment too slow. The Relief loses patience, and gives him a push. The door comes
        in, frame and all, and Mr {keeper} comes in over it with his toes trailing. “You'll want to
        come down and see the landing,” he says, and takes {you} by the collar. You have got hold of
        the coal shovel.
      fight:
        foe: {name: "Mr {keeper}", fighting: 10, constitution: 9, stops_after: 1, text: "He has been told to bring you alive."}
        won: emptied
        fled: two
        lost: dragged
    emptied:
      place: tower
      when: [dead, water]
      text: >-
        The shovel knocks off his top button, and that is all that was keeping it in. He runs out
        across the floor, gallons of him, until there is only a uniform with a watch going in the
        pocket. “Mind the wet,” says the puddle. The sleeve withdraws. You go up to the lamp, and
        wipe your feet on every stair.
      shock: 2
      ways: [{to: two}]
    dragged:
      place: landing
      when: [dark, dead, water]
      text: >-
        You come round at the bottom of the steps with your head under water. It is well lit down
        there. Seven keepers are sitting on a bench, and they move up to make room. Then a wave
        throws {you} back on the stone, perhaps by mistake, and you crawl all the way to the top of
        the tower, where your lantern has been hung up for {you}.
      hold: true
      ways: [{to: two}]
    two:
      place: lamp
      when: [height, water]
      text: |-
        By two the sea is inside the tower, and forty stairs up. To landward there is none at all: {sands} lie bare to the mainland, and the copper strap of the lightning conductor runs down to them.

        The lens groans and slows. The weight that drives it has gone down its chain into the water, and something is holding on. If the lens stops, the packet will take this for some other light.
      ways:
        - {choice: "Wind up the weight, with whatever is on it.", check: Constitution, to: hauled, fails_to: face}
        - {choice: "Turn the lens by hand, and pray as you walk.", check: Faith, to: prayed, fails_to: face}
        - {choice: "Desert the light, and climb down the conductor.", check: Dexterity, modifier: -5, to: sands, fails_to: dropped}
    prayed:
      place: lamp
      when: [height, fire]
      text: >-
        You put your shoulder to the brass and walk it round, one verse to the turn. You begin with
        the psalm about those who go down to the sea in ships, think better of it, and try the one
        about the hills. Somewhere in the second hour the chain comes free. Down the stairwell,
        several hoarse voices say “Amen”, and are hushed.
      calm: 3
      ways: [{to: four}]
    hauled:
      place: lamp
      when: [height]
      text: >-
        You throw yourself on the handle, and gain a link, and then another. All at once it lets go,
        and the lens sails on. When the weight comes up to the hatch you see that it is two
        hundredweight of cast iron, and that it has been sucked to a point, like a stick of barley
        sugar.
      shock: 1
      ways: [{to: tea}]
    face:
      place: tower
      when: [dark, water, confined]
      text: >-
        Nothing else will serve, so you go down, lie on the last dry stair and reach in. The weight is
        handed to {you}. Your face is an inch from the water, and you see that there is no tower
        under it, and no island: only the oilskins, going down and down, coat below coat, for miles.
        What you saw in the yard was a fingertip.
      hold: true
      ways: [{to: tea}]
    tea:
      place: lamp
      when: [height, fire]
      text: >-
        With the lens turning again, you shut the hatch on the stairs, and then there is nothing to
        be done. You find a spirit stove, a twist of tea and five ginger biscuits. It is the best meal of
        your life. You eat it facing the two lines of chalk, while underneath {you} the stairs go
        under one by one, each with a small clink.
      echoes:
        LOG: "You go over Mr {keeper}'s week again: the fog, the wicks, the twenty minutes."
        MATE: "You think about {mate}, and why he is the one who went home."
      calm: 2
      prompt: Which line of chalk do you believe? Set down your evidence, for whoever finds this.
      ways: [{to: four}]
    dropped:
      place: sands
      when: [height, dark]
      text: >-
        The strap was fixed to the tower in 1841, by the lowest bidder. It peels away with {you} on
        it, rivet after rivet, and lays {you} across the rocks from a height of fifteen feet. The
        lantern, which you had tied to your belt, is not even scratched. You get up in stages.
      injury: true
      ways: [{to: sands}]
    sands:
      place: sands
      when: [dark]
      text: >-
        You are half a mile out, with your lantern showing {you} the ruts of the cart, when you hear
        the tower empty. It takes some time. Then, behind {you}, there is a slap on the sand, and
        another. They are not a minute apart any more. There are two miles to go, and a line of
        posts that you could follow by touch.
      shock: 3
      ways:
        - {choice: "Turn the lantern up, and run.", answers: ward, check: Constitution, to: {ward: ashore, lure: taken}, fails_to: taken}
        - {choice: "Blow the lantern out, and creep from post to post.", answers: lure, check: Dexterity, to: {lure: ashore, ward: taken}, fails_to: taken}

    # The morning watch: one answer or the other.
    four:
      place: lamp
      when: [height, water]
      text: >-
        Four o'clock, and the morning watch. To the north you can see the packet's lights, one red
        and one green, which means that she is coming straight on. The hatch in the floor lifts an
        inch. A sleeve comes through, with eleven yards of arm behind it, and begins laying out the
        cleaning rags in the way that it prefers. Then it finds your foot.
      echoes:
        NAME: "“{name},” says someone under the floor, fondly. “Time you were in bed.”"
      shock: 1
      ways:
        - {choice: Slam the hatch on it with all your weight., check: Fighting, to: risen, fails_to: sleeve}
        - {choice: "Kick free, and get out on to the gallery.", check: Dexterity, to: ledge, fails_to: sleeve}
        - {choice: Shoot away the button at its cuff., check: Crack Shot, to: shot, fails_to: sleeve}
    shot:
      place: lamp
      when: [height]
      text: >-
        You have a ton of French glass behind {you} and your own foot in front. You breathe out and
        fire the station rifle. The button sings off into the night, the cuff gapes, and the whole
        arm empties down the stairs. From below comes a silence that you would call offended. It
        does {you} a world of good.
      calm: 3
      ways: [{to: risen}]
    sleeve:
      place: lamp
      when: [height, water, confined]
      text: >-
        It takes a turn round your ankle and another round your waist, with the brisk good manners
        of a tailor. The cuff rises in front of your face and opens. You can see a long way down it.
        Your hand, going along the shelf behind {you}, passes over a feather duster and closes on the
        wick shears.
      fight:
        foe: {name: the sleeve, fighting: 12, constitution: 10, stops_after: 2, text: "It is only oilskin, and can be cut."}
        won: risen
        fled: ledge
    risen:
      place: lamp
      when: [height, water, fire]
      text: |-
        The arm is gone. Then the hatch floats off, and the rest of the Relief comes up and stands stooping under the roof, in the ring of shadow below the lens. Under its hat is a smooth bulge of water, in which a face is being got ready. You know whose.

        One brass tap feeds the lamp. You can open it wide and swing back the lens, or you can shut it off.
      echoes:
        SEEN: "You have watched how it behaves towards a light."
        FREED: "You remember what Mr {keeper} did with his last breath."
      shock: 2
      terror: {runs_to: ledge, rounds: 2}
      ways: &answer
        - {choice: "Open the tap, and fill the room with light.", answers: ward, to: {ward: blaze, lure: wrong}}
        - {choice: "Shut the tap, and put out every flame.", answers: lure, to: {lure: dark, ward: wrong}}
    ledge:
      place: lamp
      when: [height, dark]
      text: |-
        You are out on the gallery, which is a yard wide and leads only to itself. Through the glass you watch the Relief, all of it, unfold in the shadow below the lens. It hangs up its hat. Where the hat was, a face is forming, and it is very nearly yours.

        There is nowhere to go but in again. Just inside the door is the brass tap that feeds the lamp, and it turns both ways.
      shock: 3
      ways: *answer
    blaze:
      place: lamp
      when: [height, fire]
      text: >-
        The flame stands up a yard high. You drag the lens open, and there is not a shadow left in
        the room. The Relief gets both sleeves over its head and backs into the hatch, boiling. It
        sinks one stair, and waits. At this rate the lamp will be dry by five, and the sun does not
        rise until seven.
      ways:
        - {choice: Feed the lamp from the spare cans., needs: OIL, to: dawn}
        - {choice: "Stand in the heat, and eke out the oil drop by drop.", unless: OIL, check: Constitution, to: dawn, fails_to: burnt}
        - {choice: Set fire to the room itself., to: burnt}
    dark:
      place: lamp
      when: [height, dark, water]
      text: >-
        The wicks go red, and go out. You hear the Relief stop. It pats the lens. It pats the wall,
        the shelf and your face, with no more interest in one than another, and makes a small, lost
        noise. Beyond the glass the red light and the green are still coming on, and now there is
        nothing to tell them about the reef.
      ways:
        - {choice: Feel for the wire of the fog bell., needs: BELL, to: dawn}
        - {choice: "Crawl between its legs, and hammer a warning on the gallery rail.", unless: BELL, check: Willpower, to: dawn, fails_to: wreck}
        - {choice: "Keep still, and let the packet take her chance.", to: wreck}
    wrong:
      reveals: true
      place: lamp
      when: [height, water]
      text:
        ward: >-
          The wicks go red, and go out, and you hear a long sigh of comfort. It had been stooping all
          this time. Now it stands up, in every direction. The water takes {you} round the knees and
          the chest, and something fits itself against your face, to check the likeness. There are
          matches on the top shelf.
        lure: >-
          The flame stands up a yard high, and all round the island the sea gets to its feet. You had
          thought that there was only one. They lean in at every pane, hat above hat, gazing. The one
          in the room fits its face against yours, to check the likeness. The tap has come off in your
          hand.
      hold: true
      ways:
        - {choice: "Twist free, and undo what you have done.", check: Dexterity, modifier: -3, to: burnt, fails_to: asked}
        - {choice: "Stand your ground, and hear what it wants.", to: asked}
    asked:
      place: lamp
      when: [height, water, confined]
      text: |-
        “I have the light,” says the Relief, in your voice, and waits.

        It is quite gentle. You have been up all night, it was never your lighthouse, and here is somebody willing to take over. There is a proper answer, three words long. You can feel it rising in your throat, with a taste of salt.
      echoes:
        NAME: "“Come along, {name},” it adds, and your feet come to attention."
      ways:
        - {choice: "Refuse, and throw yourself at the lamp.", unless: NAME, check: Willpower, to: burnt, fails_to: taken}
        - {choice: "Deny your own name, and throw yourself at the lamp.", needs: NAME, check: Willpower, modifier: -5, to: burnt, fails_to: taken}
        - {choice: Go off duty., to: taken}

    dawn:
      place: landing
      text:
        ward: |-
          You keep that flame up for three hours, and the Relief goes down before it a stair at a time. The packet passes well out, with her passengers on deck to admire the blaze. At sunrise there is a suit of oilskins on the bottom step, dry as a kipper.

          Mrs {carter} brings the boat in, and looks for some time at the place where your eyebrows were. You tell her that the station needs a bigger lamp. Before leaving, you climb up once more and rub out one line of chalk.
        lure: |-
          The clanging goes out over the water. The green light wavers and closes, and the packet turns away. You sit on in the dark while the Relief fumbles round and round the room. Towards six it notices the morning star, and goes down the stairs and out to sea after it, with its arms up.

          Mrs {carter} brings the boat in at sunrise, and says that the light was out. You tell her that the station needs a bigger bell. Before leaving, you climb up once more and rub out one line of chalk.
      echoes:
        FREED: "Mr {keeper} goes ashore with {you}, under a sail. His grave will have somebody in it."
        NAME: "You settle inland. Now and then, as a basin empties, it says your name."
        BAR: "The inspector's report finds fault with everything but your carpentry."
      prompt: Write the standing orders for the next keeper, in words that the authorities will pass.
      ending: dawn
    burnt:
      place: lamp
      text:
        ward: |-
          In the end you set light to whatever you can reach: the drip tray, the rags, the stool, the coat that you are wearing. The room goes up like a struck match, and the Relief goes down the tower all at once. The packet's master says that he never saw the light so clear.

          Mrs {carter} finds {you} on the gallery at sunrise. Your hands mend, after a fashion, and the bill for the lens comes in March. You keep nine lamps in your bedroom now, so placed that nothing has a shadow, and you are saving for a tenth.
        lure: |-
          There is no tap any more, so you put out the great lamp with your coat, and when the coat is gone, with your hands. In the dark they all stand about, like people on a platform. Then, one at a time, they lie down and are the sea. The packet has taken her bearing from that last flare, and goes clear.

          Mrs {carter} finds {you} at sunrise. Your hands mend, after a fashion. You live forty miles inland, and go to bed at dusk, and have once knocked a man down for striking a match.
      echoes:
        NAME: "Someone giving your name has been seen along that coast, asking for work."
        FREED: "Mr {keeper}'s sister sends a cake every Christmas, and cuts it up for {you} first."
      ending: scarred
    wreck:
      place: landing
      text: |-
        In the end you stay put. The packet strikes at twenty past four, with a sound like a walnut in a door, and sends up a rocket. The Relief turns its head. It goes down the stairs almost at a run. The crew fire five more, and you wish that they would stop.

        Mrs {carter} takes {you} off at sunrise, through a mile of floating letters. Of thirty aboard, nineteen reached the boats; the boat with no lantern came ashore. The inquiry asks why the light was out, and you say that you fell asleep. You have not done so since, to speak of.
      echoes:
        OIL: "The spare oil that you carried up is produced in evidence against {you}."
        FREED: "Mr {keeper}, at least, gets a grave. You visit it, and hand over your report."
      prompt: One of the floating letters stuck to your oar. What did it say?
      ending: scarred
    ashore:
      place: sands
      text:
        ward: |-
          It keeps pace with {you} for two miles, just outside the ring of the lantern, and stops at the first grass. When you turn round, the great lamp has drowned. At twenty past four you see the packet's rockets.

          Mrs {carter} gives {you} breakfast, and does not sit down to it. Eleven are lost. Nobody in the village ever says a word of blame, but each year, wherever you have moved to, the list of names comes by post.
        lure: |-
          It goes by {you} in the dark, casting about, and at last turns back towards the only light there is. You reach the grass on your hands and knees. Behind {you} the lens begins to turn again, and the packet passes safely.

          Mrs {carter} takes her boat out, and comes back without landing. She says that you waved to her from the gallery. The light has been beautifully kept ever since, and the wages are sent to {you} each quarter. You have not liked to spend them.
      echoes:
        NAME: "You go by another name now. The old one is in use."
        KEY: "You still have the key of the desk. It has never dried."
      ending: scarred
    taken:
      place: landing
      text: |-
        A sleeve settles round your shoulders. “I stand relieved,” you say, and it is true: you have never felt such relief. You are walked down into the water, where there is a bench, and the others move up.

        At sunrise Mrs {carter} is met at the steps by somebody of about your height, who reports a quiet night. She looks at the boots, and at what is running out of them. Then she goes home, and writes to the authorities that the station needs another keeper.
      echoes:
        FREED: "You have Mr {keeper}'s place. You hope that the next one will know the words."
        NAME: "It has signed the log for {you}, and the signature is better than yours."
      ending: taken
    death:
      place: tower
      text: |-
        You lie where you have fallen, and think that you will get up in a moment and see to the lamp. The water arrives first. It straightens your legs and does up your top button.

        Mrs {carter} searches the island at sunrise, and finds everything very clean. The parish puts up a stone, with your name nearly right, and is spared the cost of digging.
      echoes:
        OIL: "The spare oil has been carried down again, and put back on its shelf."
        BELL: "The fog bell rings once as she rows away, in clear weather."
      ending: death
    madness:
      place: tower
      text: |-
        All at once you see what is wanted. The tower is only stone; it is you who are the light. You stand up very straight, open your eyes as wide as they will go, and begin to turn.

        Mrs {carter} finds {you} at sunrise, still revolving, once a minute. You are given a room at the top of a quiet house, sixty miles from the coast, and no ship has ever been lost there. But the cellar has begun to take in water, and the cook says that it is salt, and that it has reached the third step.
      echoes:
        NAME: "You do not answer to your name. Something in the cellar does."
        FORM: "Any of the nurses could end it with four words, but none of them has kept a light."
      ending: madness
