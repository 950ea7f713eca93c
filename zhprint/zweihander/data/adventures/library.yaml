# The Librarian looks the same under every truth, and the Rules hold the way past all three of her.
# Ghost: the key is in the clock, and the writ in Theology. Worm: the key is in Theology, and the
# sequel in the abbess's cell. Puppet: the key is in the bindery, and the seal in the parlour.
The Rule of Saint Tace:
  shape: delve
  blurb: "Three hundred people will be property by morning, unless somebody fetches one book from under a ruined abbey. The library was bricked up sixty years ago. It is still open."
  known_as: [library]
  titles: ["Not to Be Taken Away", "The Rule of Saint Tace", "Sixty Years Overdue"]
  truths: [ghost, worm, puppet]
  terrain: underground

  what:
    if ghost: >-
      The Register that frees Mumby lies in {@chains}. The Librarian is *dead, and has not been told
      that the abbey is dissolved*. She was ordered to carry on until further notice, and is very
      tired. The notice came: {reader} handed it in, and it was shelved unread in {@damp}. Served
      with that writ, she can stop. Otherwise the book must be borrowed in due form, or cut loose.
      She never disturbs anyone who is reading. The key to the short way home is in {@works}.
      {lawyer} means to get there first, and burn the book.
    if worm: >-
      The Register that frees Mumby has been *eaten*. The Librarian died long ago, and what wears her
      habit is a bookworm that began on the Rule, and believes whatever it swallows. It has every
      name by heart. It must be got upstairs to testify, or made to dictate. It has eaten two
      volumes of a romance, and would follow the third anywhere: that is in {@cell}. Any written
      order that it is fed, it obeys for a while. The key to the short way home is in {@damp}.
      {lawyer} has not yet guessed, and is hunting a book.
    if puppet: >-
      The Register that frees Mumby lies in {@chains}, and its last page gives the price: twelve
      young people, bound to the library with their issue, for ever. They are still here. The
      Librarian is *wicker, and runs on a rail*, and {binder.full} works her to keep the book from
      ever being read in court. It would free the village that sold them, and hand forty of them to
      the alum works. They have never yet been able to harm a book. The abbey's seal could write them in: {lawyer} has it, in {@parlour}. The key
      to the short way home is in {@bindery}.
  so_far:
    - "Sixty-one years ago the abbey freed its bondfolk, and wrote them in the Register. Mumby drew lots, and sent twelve young people to serve in the library."
    - "A month later the Crown dissolved the house, and bricked up the stair. Those below were under a rule of silence, and did not call out."
    - if ghost: "Forty years ago the Librarian died, between two shelves, and finished the row."
      if worm: "Forty years ago the Librarian died. Something small was already at work in her copy of the Rule. Last spring it reached the Register."
      if puppet: "Forty years ago the Librarian died. The twelve read the last page, thought it over, and took her measurements."
    - "This year an alum-boiler bought the abbey lands, with all livestock, and has been advised that this includes Mumby."
    - "Yesterday his attorney, {lawyer}, broke through the bricks with a party of bailiffs and some torches. They have not come up."
  running: >-
    Hand over {@rules}, and whisper from then on. Every dark room asks the same question: search it
    by the Jar, or by feel and be heard? Let them meet the Librarian early, while the fine is small.
    {@timetable} lets them plan round her. {@chains} is four steps in and four steps out, unless they
    find the {KEY}, so keep the bells where they can see them. {SLOW} buys one more. Play {@scuffle} on the way, and
    {@closing} when they touch the book. After that, nothing is a mark.
  short_game:
    if ghost: "Start at two bells. The stair to {@damp} is flooded, and the writ is in {@stacks}, under Fiction. Nobody knows of {@cell}. A full Slate or a fine refused costs a step, and falling skulls are two marks."
    if worm: "Start at two bells. The stair to {@damp} is flooded, and the cast habit lies in {@stacks}, with the key. {reader} is sitting on the third volume. A full Slate or a fine refused costs a step, and falling skulls are two marks."
    if puppet: "Start at two bells. The stair to {@damp} is flooded, and nobody knows of {@cell}. {lawyer} gives up the seal for an escort to the stair. A full Slate or a fine refused costs a step, and falling skulls are two marks."
  opening: >-
    You stop for the night at Mumby, and find everyone in {barn}, being counted. A clerk is going
    along the rows, looking at their teeth.


    “We've been bought,” says {widow.full}. “With the abbey land, under Livestock. We're for the alum
    pits in the morning. The nuns freed us, I saw it written, but the justice wants the book, and
    the book's in the library, and the library's under there.” Somewhere beneath your feet, a bell
    rings. “We can't go. It'd be straying. The other side's attorney went down yesterday, with
    torches.” She hands you a jar of glow-worms. “I'd not take torches.”

  hooks:
    Academic:
      - "Every footnote that you ever failed to run down ended “Saint Tace's, now lost.” You would have gone for nothing, and are trying not to look pleased."
      - "You have had a book out of a certain library for twelve years. You feel that this might count as a sort of penance."
    Commoner:
      - "Your own grandfather had a paper saying that he was nobody's. It was kept in the flour, and you were shown it on feast days."
      - "The clerk looked at your teeth too, before anyone could explain. He wrote down a figure, and you saw it."
    Knave:
      - "You have taken things out of all sorts of buildings, and never before with a judge holding the door."
      - "You have been weighed, numbered and chained to a stranger. It is the one thing that you never make a story of."
    Ranger:
      - "You once passed the alum pits, downwind. Nothing lived in the stream, and the people were the same colour as the stream."
      - "You can cross a wood without waking a pigeon. It has not occurred to you until now that this might be wanted indoors."
    Socialite:
      - "You have dined with the alum-boiler, and laughed at his story. You would like to have that back."
      - "You have never in your life been silent for a whole night. Somebody said so, in company, and now there is money on it."
    Warrior:
      - "You once escorted a column like the one that will leave here tomorrow. It was easy work, and you have never taken it again."
      - "The young men of Mumby have hidden some scythes, and you have seen the escort. You would rather fetch a book than watch that."
  moments:
    Academic:
      - {at: desk, text: "The wrong book that came for {reader} is the one that {hero} has sought for years. It may be read here, for a step, or taken away, for two marks. What is it called?"}
      - {at: stacks, text: "{hero} finds a shelf of books that have not been written yet, and knows one of the authors very well. It is thin. Is it opened?"}
    Commoner:
      - {at: barn, text: "A woman asks {hero} to look out for her mother's name, never having seen it written. If it is remembered at {chains}, that steadies the hand: +20 on one job. What is the name?"}
      - {at: bindery, text: "A child shows {hero} the family's picture of a cow, worked up from descriptions. It is badly wrong, and they are all watching. Is it put right?"}
    Knave:
      - {at: desk, text: "{hero} sees that the Slate is only a slate, and has a sleeve. Once tonight, two marks can be wiped off it. They will turn up against {reader}, who has never had one."}
      - {at: parlour, text: "{lawyer} knows {hero} from a certain sessions, and could lose the papers. It would only take one dropped spark, in the right room. He will say no more about it, either way."}
    Ranger:
      - {at: desk, text: "{hero} can feel the draught, and name each room that it has been through: bones, soup, pond. For the rest of the night, tell this player whenever the Librarian is one room off."}
      - {at: damp, text: "A swift has come down some crack, and is beating against the vault. {hero} could take it, and carry it up in a shirt. It will scream once, at the worst time."}
    Socialite:
      - {at: barn, text: "{justice} invites {hero} to share a cold fowl, and asks for the news from town. A really good story will make her late for court: rub out a step, once. What is it, and whom does it ruin?"}
      - {at: parlour, text: "{hero} recognises the scratches on the wall as sixty years of gossip, in three hands. One feud is a misunderstanding, and could be ended with a sentence. Ended, it is worth {HANDS}."}
    Warrior:
      - {at: chains, text: "The Librarian's post has been held for sixty years, with no relief and no orders. {hero} knows the words for standing a sentry down. Said with meaning, they give +20 on one job. Who last said them to {hero}?"}
      - {at: ossuary, text: "{sergeant} once stood next to {hero} in a bad place, and now works for whoever pays. She asks whether that was so very different. What is the answer?"}
  newcomer: {at: barn, text: "{visitor} stopped here to have a boot mended, has been counted in with the rest, and is valued at nine crowns."}

  clock:
    name: "The Bells"
    public: "A bell rings under the ground, all night. The court sits at the tenth."
    ticks: "A step passes whenever they take a way that is not marked as free, or rest. While its bell is ringing, one loud deed earns no mark."
    steps:
      - {label: "One bell", text: "Dust sifts from every shelf, and settles back where it was."}
      - {label: "Two bells", text: "The glow-worms are flagging: tick the Jar. Far off, a stamp comes down on a pad."}
      - {label: "Three bells", text: "Somebody is trying to sneeze quietly. The bailiffs have found their trail: {@scuffle}, when they are next in or beside {stacks}."}
      - {label: "Four bells", text: "Tick the Jar. Overhead, wagons are arriving, and a smith has begun on the collars."}
      - label: "Five bells"
        text:
          if ghost: "A sigh goes through every room, at the height of the top shelf. It has been going on for some years."
          if worm: "A wet voice, rooms away, recites: “Abbot, Joan, spinster, free. Abbot, Piers, carter, free.” Then it says, “But did she marry the count?”"
          if puppet: "There is a smell of mushroom soup. Somewhere a spoon is dropped, and somebody is smacked."
      - {label: "Six bells", text: "Tick the Jar. If they have no {TRUCE}, {lawyer} sets out with his tinderbox, and will be at {@closing}."}
      - {label: "Seven bells", text: "A slip of paper lies in their path: THE LIBRARY WILL CLOSE IN THREE BELLS."}
      - {label: "Eight bells", text: "Tick the Jar. Mumby has begun singing, to show them which way is up. It is a mark, and is put down to the party."}
      - {label: "Nine bells", text: "Cockcrow comes down the bread chute. {justice} has called for her other wig."}
      - {label: "Ten bells", text: "The court sits, and rises four minutes later. Whatever is not in {@barn} is not evidence."}
  tracks:
    - name: "The Jar"
      boxes: 7
      text: "Tick one to search a *dark* room by its light, and when the clock says. They may search by feel instead, or by a flame or a spell, and that is a mark on the Slate. There is more light at {@ossuary}."
      empty: "The last glow-worm turns over. Every dark room is now a mark just to cross, and nobody can read."
    - name: "The Slate"
      boxes: 6
      text: "Tick a *mark* for any flame, crash, shout or damaged book, and for each round of a fight. At the table, anyone who speaks in character above a whisper earns one too, except in {@parlour}. They hear each mark made: a squeak of chalk, a long way off. {CARD} rubs out two, once."
      empty: "She comes at once, wherever they are, and it is past paying: {@shelving}."

  words:
    LOAF: "They carry {widow}'s loaf, and her message."
    CARD: "They hold a reader's ticket. Once, it rubs out two marks."
    SKULL: "{index} is with them. Once in each room, she answers a question about it, for a mark."
    HANDS: "The people of the bindery will help."
    LEAVE: "They have the abbess's leave, in writing."
    TRUCE: "{lawyer} will not burn anything."
    SLOW: "The clock is losing. Rub out a step, once."
    KEY: "They can open the wicket between {desk} and {chains}."
    WRIT: {if ghost: "They hold the writ that dissolves the abbey."}
    SEQUEL: {if worm: "They hold the third volume of The Count's Dilemma."}
    SEAL: {if puppet: "They hold the abbey's seal."}

  conclusions:
    nature:
      if ghost: "The Librarian is dead, and waiting for permission to stop."
      if worm: "The Librarian is a bookworm, and is what it eats."
      if puppet: "The Librarian is a puppet, worked by the bindery."
    trick:
      if ghost: "She passes over anyone who is reading."
      if worm: "It obeys any written order that it swallows."
      if puppet: "She cannot reach anyone who lies flat, or leave her rail."
    out:
      if ghost: "Serve her with the writ, and the book is free."
      if worm: "The worm is the Register now, and will follow the third volume."
      if puppet: "The twelve must be written in, under seal, before the book is shown."
  clues:
    hours:
      proves: [nature]
      text:
        if ghost: "The timetable: she stopped coughing forty years ago."
        if worm: "The timetable: she grows, and sheds."
        if puppet: "The timetable: she stops for dinner, and had a cold."
    spoor:
      proves: [nature]
      text:
        if ghost: "She dusts everything, and leaves no footprints."
        if worm: "The books are hollow, and the trail is silver."
        if puppet: "A greased rail runs along the vault."
    niche:
      proves: [nature]
      text:
        if ghost: "The Librarian's skull has never been handed in."
        else: "The Librarian's skull has been on its shelf for forty years."
    touch:
      proves: [nature]
      text:
        if ghost: "{sergeant} put a fist through her, and it was dust."
        if worm: "{sergeant} was carried by a great many small hands."
        if puppet: "{sergeant} hit her, and she creaked, and said ow."
    rule:
      proves: [trick]
      text:
        if ghost: "The fourth Rule: a reader is not to be disturbed."
        if worm: "The sixth Rule: suggestions will be digested."
        if puppet: "The fifth Rule: the Librarian does not stoop."
    spared:
      proves: [trick]
      text:
        if ghost: "{reader} always has a book open, and has never been fined."
        if worm: "It ate {reader}'s laundry list, and did his shirts."
        if puppet: "{reader} has never been fined while lying down."
    game:
      proves: [trick]
      text:
        if ghost: "The children's game: you are safe with your hands open like a book."
        if worm: "The children's game: whoever is It must do what the note says."
        if puppet: "The children's game: It must keep to the chalk line, and not bend."
    law:
      proves: [out]
      text:
        if ghost: "The writ of dissolution was never served."
        if worm: "The court will take the Register in any binding."
        if puppet: "An entry under the abbey's seal is good, whatever its date."
    shelfmark:
      proves: [out]
      text:
        if ghost: "The writ is shelved in {damp}."
        if worm: "The Register is “with the Librarian”, and the abbess has a novel out."
        if puppet: "The Register is consulted daily, always at the last page."
    leaf:
      proves: [out]
      text:
        if ghost: "Her daybook: she is waiting for further notice."
        if worm: "It has licked the last page of volume two nearly through."
        if puppet: "The price of Mumby's freedom, and room left underneath."
    counsel:
      proves: [out]
      text:
        if ghost: "The abbess: only the Crown can give her notice now."
        if worm: "The abbess: it waits outside whenever she reads aloud."
        if puppet: "The abbess: she would have freed them, but the seal was taken."

  map: {kind: site, style: crypt}
  ways:
    - {between: [desk], kind: stair, text: "Fifty steps, up through broken bricks to {@barn}. It is free."}
    - between: [desk, chains]
      kind: locked
      lock: KEY
      heard: "A wicket of iron bars. The passage behind it has a mirror at every bend, and in the last a great book lies on a lectern."
      back: "The wicket passage. It is free."
      text: "It is free. The lock has nine wards and no mercy. Forcing it fills the Slate, and fails."
    - {between: [desk, stacks], kind: open, heard: "An arch, and a smell of old glue.", back: "An arch, and a little daylight."}
    - {between: [desk, parlour], kind: door, heard: "A door, padded with quilts. There is candlelight under it.", back: "Quilted, like the walls."}
    - {between: [parlour, ossuary], kind: door, heard: "Another padded door, with a green glimmer under it.", back: "A padded door, with candlelight under it."}
    - {between: [stacks, ossuary], kind: open, heard: "A murmur, like a hive in winter.", back: "A smell of old glue."}
    - between: [stacks, bindery]
      kind: door
      heard: "PRIVATE. The handle is warm."
      back: "A row of felt slippers."
    - between: [stacks, damp]
      kind: stair
      heard: "Steps going down, and a drip."
      back: "Steps going up, and dry."
    - between: [damp, works]
      kind: open
      heard: "A channel, along which the water goes to turn something."
      back: "The channel that feeds the drip."
      finds:
        - {test: Toughness, difficulty: Routine, text: "It is chest deep, and they get through without gasping.", failing: "Somebody says what they think of it. A mark.", harm: strain}
    - {between: [bindery, works], kind: door, text: "A passage hung with very small washing. With {HANDS} it is free."}
    - between: [works, chains]
      kind: door
      heard: "A long gallery, with a floor of loose boards. Each is tuned to a different note."
      back: "The gallery of tuned boards."
      finds:
        - {test: Stealth, text: "The first across finds the dumb boards, and the rest follow.", failing: "It is a hymn. They play the first line of it: two marks."}
    - {between: [ossuary, cell], kind: door, secret: true, text: "The Abbesses' bay swings out in one piece. It is free."}
    - {between: [cell, chains], kind: shaft, secret: true, text: "The abbess's squint. It lets one person through at a time, without armour, and no large book."}

  delve:
    goal: chains
    prowler:
      if ghost: "*The Librarian:* nine feet of grey habit, with one finger where the lips would be. From the next room she is a cold draught, and the sound of spines being straightened. If she shares a room with them, she holds out the Slate. For each mark she takes *a word* from one player, who may not say it again until daylight: yes, no, run, a friend's name. Then rub those marks out. With a clean Slate she only bows. If they refuse, or use a lost word to her face, play {@shelving}. She passes over anyone who has a book open and light to read it by: tick the Jar."
      if worm: "*The Librarian:* nine feet of grey habit, with one finger where the lips would be. From the next room she is a steady, papery munching. If she shares a room with them, she holds out the Slate. For each mark she takes *something written* into her hood: their map, a handout, a letter, a tattoo. Take it off the table, and rub those marks out. With a clean Slate she only bows. If they refuse, or have nothing left, play {@shelving}. Fed an order of up to six words, she obeys it until the next bell, unless it breaks the Rules. Writing one needs light: tick the Jar."
      if puppet: "*The Librarian:* nine feet of grey habit, with one finger where the lips would be. From the next room she is a faint, regular squeak. If she shares a room with them, she holds out the Slate. For each mark a hook comes out of her sleeve and takes *something useful:* boots first, then knives, then food. Rub those marks out. It all turns up in {@bindery}. With a clean Slate she only bows. If they refuse, play {@shelving}. Her hem is a foot off the floor, and she cannot touch anyone who lies flat. She never enters a room that is not on her round: her helpers do."
    prowl:
      if ghost: [stacks, ossuary, stacks, damp, works, chains, desk]
      if worm: [damp, stacks, ossuary, stacks, bindery, works]
      if puppet: [works, chains, desk, stacks, bindery]
    leaving: "Up in {@barn} the children have been out after glow-worms: rub out three boxes of the Jar, once. Going down again takes a step. If they come up for good without the Register, one living witness from below wins an adjournment: {reader}, {binder} or {abbess}. None of them is easy to shift."

  places:
    barn:
      name: "the Tithe Barn"
      note: "on the surface, among the ruins"
      minutes: 10
      read: >-
        It is the only part of the abbey that still has a roof. Three hundred people sit on the
        floor with numbers chalked on their backs, and a lady in a travelling wig is eating her
        supper off the bench. Outside, among the nettles, a hole has been knocked in a brick wall.
        Some burnt-out torches have been put back through it, neatly, tied in a bundle.
      features:
        - name: "The hole"
          text: "A painted *board* hangs beside it. Mumby has always taught its children their letters from it, and they are a quiet people."
          finds:
            - {text: "Any child can write it out for them. The oldest man draws them a plan, from having once delivered ink.", handout: rules}
        - name: "The slot"
          text: "It is in a buttress, and is marked RETURNS. The nettles have been *trodden* into a path, and there are crumbs."
          finds:
            - {test: Eavesdrop, difficulty: Routine, text: "A long way down, somebody is rocking a cradle.", failing: "They hear only their own ear, and are stung."}
        - name: "The inventory"
          text: "The clerk has reached the letter M. He has put the blacksmith under Plant."
          finds:
            - {test: Bargain, text: "He will lend chalk, paper and felt overshoes, against a receipt. The shoes save the first mark.", failing: "He lends them, and adds the borrower to the list, in pencil."}
      later:
        4: "Twenty wagons are drawn up. The scythes have gone from the wall."
      leads:
        desk: "Through the hole."

    desk:
      name: "the Issue Desk"
      note: "a little light comes down the stair"
      minutes: 12
      map: {size: large, furniture: [counter, bench]}
      read: >-
        The silence closes over your heads like water. There is a counter as high as your chins, with
        no dust on it, and a slate on which your names have already been written. On a bench sits a
        very old man in a very young man's suit. He is holding a wooden tag with a 2 on it, and he
        moves up to make room.
      features:
        - name: "The counter"
          text: "A *handbell*, with no clapper. A card says NOW SERVING 1. The *date stamp* is set to today."
          finds:
            - {test: Counterfeit, text: "There are blank tickets in the drawer, and a passable hand will do.", failing: "It passes, but the stamp comes down like a gunshot. A mark.", gains: CARD}
        - name: "The cloakroom"
          text: "Flames are to be left here. Yesterday's *lanterns* stand in a row, each with a ticket, beside one bailiff's *boots*."
          finds:
            - {text: "One lantern has a shutter. It is a mark to light, like any flame, but will then search two rooms."}
        - name: "The bench"
          text: "It has been worn to the old man's shape. Under it is a *notebook*."
          finds:
            - {text: "He is delighted to be asked.", handout: timetable}
      magick:
        - text:
            if ghost: "The quiet is somebody's will, spread very thin over nine rooms, like the last of the butter."
            if worm: "There is no ghost here. Every word in the place is leaning one way, like grass in a stream."
            if puppet: "There is old magick further in, among the bones. The Slate has none. There is a hole behind it, about the size of an arm."
      later:
        7: "The old man has put on his hat, in case."
      leads:
        shelving: "What happens when the Slate is full."

    parlour:
      name: "the Parlour"
      note: "lit; the one room where talk is allowed"
      minutes: 10
      map: {size: small, furniture: [hearth, table]}
      read: >-
        Walls, floor and ceiling are quilted. A text over the fireplace says SPEAK IF YOU MUST. The
        sisters had a quarter of an hour here every year, and the arms of the chairs have been
        gripped to splinters. A man in a good black coat is sitting behind the table, which he has
        turned on its side.
      features:
        - name: "The chairs"
          text: "Nothing done here is a mark, and the Librarian never comes in. A *rest* takes a step, and clears a step of Peril."
          finds:
            - {test: Scrutinize, difficulty: Routine, text: "The cushions are warm. People still come here, one at a time, to say a thing and go away. One quilt is damp at the height of a mouth.", failing: "They find only that the cushions are stuffed with hair."}
        - name: "The attorney's bag"
          text: "He keeps a foot on it. It holds a *tinderbox*, a flask of oil, the deed of sale, and a sandwich."
          finds:
            - test: Skulduggery
              text:
                if puppet: "Also the abbey's *seal*, which came with the land. He uses it to crack nuts."
                else: "Also a bill of sale for one boy, aged nine, quick at figures. It has his own name on it, and is not yet marked paid."
              failing: "They get it, and he sees. He will not now be won over."
              gains: {if puppet: SEAL}
      later:
        6: "Without {TRUCE}, he has gone, and has left the sandwich."
      leads:
        terms: {if puppet: "It is the only place where {binder} will talk aloud.", else: "Arguing with {lawyer}."}

    stacks:
      name: "the Long Stacks"
      note: "dark"
      minutes: 8
      map: {size: huge, shape: long, furniture: [stacks, ladder]}
      read: >-
        The shelves go up out of sight and on out of hearing. They stand on iron wheels, so that
        only one aisle need be open at a time, and each has a crank at the end. The aisle that is
        open is just the width of your shoulders. There is a hat in the next one, quite flat.
      features:
        - name: "The aisles"
          text: "Agriculture, Alum, Anger. The hat's owner got out. *Something* comes this way several times a night."
          finds:
            - test: Survival
              difficulty: Routine
              text:
                if ghost: "Every book has been dusted today, to the top shelf. The floor has not, and has no footprints but the bailiffs'."
                if worm: "A silver smear runs down the aisle, a yard wide. From A to R, all but the Law, the books are as light as blown eggs."
                if puppet: "Drops of mutton fat make a line down the middle of the floor. Above them, along the vault, runs a rail."
              failing: "They find it by climbing, and bring down Anger. A mark."
              clue: spoor
        - name: "The trolley"
          text: "It has one bad wheel, and holds things to be put back. On top is a loose *leaf*."
          finds:
            - {text: "It has been handled until it is as soft as cloth.", handout: paper}
            - {test: Drive, text: "Oiled and steered, it will carry anything, or anyone, in silence. Sent off by itself, it draws the Librarian past them, once.", failing: "Eek, it says, eek, eek, all the way to Zoology. A mark."}
        - name: "Law"
          text: "Thirty bays, with a *ladder*. Somebody has been along it lately, tearing out one page from each copy of the same book, and has missed the top shelf."
          finds:
            - {test: Education, text: "A case in point: an attorney who destroys a record is struck off, and a master who orders it loses all claim on him. This gives +20 on winning {lawyer} over.", failing: "They find it, after three cases the other way. Tick the Jar."}
        - name: "Travel"
          text: "The bailiffs have made a *camp* of atlases, and have begun to go strange. One is a third of the way through a voyage to the south, and resents being asked to keep watch."
          finds:
            - {test: Stealth, text: "The crank can be turned while they sleep. It shuts them in, unhurt, until step 6. Then they are out, and cross.", failing: "The crank has a ratchet. Play {@scuffle} now."}
            - {test: Disguise, text: "Shown somebody on a stool, under a dust sheet, with a finger raised, the bailiffs hand over their cudgels and go to stand in a corner. That wins {@scuffle} without a blow.", failing: "The sheet sneezes. Play {@scuffle} now."}
      magick:
        - {text: "Magick is under M, in a locked press, and can be felt through the wood like a stove. It may be asked one question about any spell. It answers aloud: a mark."}
      later:
        5: "A different aisle is open."
      leads:
        scuffle: "The bailiffs are living in Travel."

    ossuary:
      name: "the Catalogue"
      note: "dark, but for the bones"
      minutes: 12
      map: {size: large, furniture: [ladder, shelves, bones]}
      read: >-
        Four thousand skulls are stacked to the vault, in alphabetical order, and a faint green shine
        lies on them like dew. Each has a shelf number on her forehead. All of them are murmuring.
        Along the bottom runs a row of long drawers, marked Recent Acquisitions, and from one of
        those a pair of stockinged feet sticks out.
      features:
        - name: "The sisters"
          text: "Each learnt one shelf by heart, titles and first lines, and was kept. Consulting them in a whisper is no mark. The *shine* comes off on a finger."
          finds:
            - {test: Alchemy, text: "Scraped into the Jar, it rubs out three boxes, once.", failing: "It does, but they have pulled out someone who was bearing weight: {@slide}."}
            - text:
                if ghost: "Under L, the last Librarian's place is empty. A slip says “Still in use.”"
                if worm: "Under L is the last Librarian, forty years dead. “I left the Rule open on my desk,” she says. “I have often worried about it.”"
                if puppet: "Under L is the last Librarian, forty years dead. “Somebody has my good habit,” she says, “and has let it down.”"
              clue: niche
        - name: "The Abbesses"
          text: "They have a bay to themselves, in order of date. The *last place* is empty, and the wall there is stuffed with wool."
          finds:
            - {test: Awareness, text: "Behind it, very faintly, somebody is bellowing. The bay is a door, to {@cell}. {index} knows it too.", failing: "They find the door by leaning on it, and so do the neighbours: {@slide}."}
      magick:
        - {text: "They are not haunting anything. They were asked to remember, and nobody has said when to stop. A caster who thanks them can take the shine with no test."}
      leads:
        slide: "One skull too many is moved, or anyone runs."

    damp:
      name: "Theology"
      note: "dark, and flooded"
      minutes: 12
      optional: true
      map: {size: large, shape: cross, water: flooded, furniture: [shelves]}
      read: >-
        The lowest room has been given to the deepest subject, and the water has got in. It is waist
        high, and perfectly clear. The books have swollen until the shelves are bursting, and white
        carp go in and out of the Proofs. Somebody has moored a raft here, made of sermons.
      features:
        - name: "The raft"
          text: "The bindery fishes from it. Sermons are very dry, and it will take them all."
          finds:
            - {test: Pilot, difficulty: Routine, text: "They pole about without a ripple, and need not wade to {works}.", failing: "It comes apart at Seventhly. A mark.", harm: strain}
        - name: "Last Things"
          text:
            if ghost: "The far bay. Between Endings and Eternity, just above the water, is a roll with a great *red seal*. The shelf is held up only by the swelling."
            if worm: "The far bay. Hollow *shapes* hang from the shelves, like nuns made of fingernail, each bigger than the last. They have a great many sleeves. Something glints on the bottom, under the smallest."
            if puppet: "The far bay. Withies are soaking here in bundles, and a spare *head* is drying on a pole. It has a hinge for the finger."
          finds:
            - if ghost: {test: Coordination, text: "It is eased out, and a carp put in its place. It has never been opened.", failing: "They have it, and sixteen volumes on Patience have them. A mark.", harm: knock, gains: WRIT}
              if worm: {test: Athletics, text: "One dive brings up a girdle, burst, with a key on it.", failing: "It takes three, and the diver comes up inside a cast skin. A mark.", harm: fright, gains: KEY}
              if puppet: {test: Tradecraft, difficulty: Routine, text: "It is beautiful work, and it all hangs from one small wheel, which is grooved to run on a rail.", clue: spoor, failing: "They see how it works when the finger comes down on theirs. A mark."}
        - name: "The carp"
          text: "They have eaten nothing but doctrine for sixty years, and swim in two *shoals*, which do not mix. The oldest is as long as a bench."
          finds:
            - {test: Handle Animal, text: "Tickled, it brings up a crust of the widow's bread, a bailiff's whistle, and somebody's reader's ticket.", failing: "It gives up the ticket, and smacks the water like a wet sheet. A mark.", gains: CARD}
        - name: "Heresy"
          text: "It is kept in a *cage*, on the ceiling, and is the only dry thing here."
          finds:
            - {test: Folklore, text: "One small book holds that Saint Tace was merely shy. It shines with conviction, and is worth two boxes of the Jar.", failing: "They find it, after opening one that is right.", harm: fright}
      magick:
        - {spells: [Walk Upon Water, Part the Ways], text: "The caster fetches whatever is in the far bay, with no test."}

    bindery:
      name: "the Bindery"
      note: "lit, by shelves of toadstools"
      minutes: 12
      map: {size: large, furniture: [beds, vats, table]}
      read: >-
        It is warm. Some forty people look up from their work, white as paper, with enormous eyes.
        They are dressed in vellum, and you can read parts of them. Nobody makes a sound, not even
        the baby. Then all their hands begin to move at once. An old woman puts down her knife,
        picks up a slate, and writes WIPE FEET.
      features:
        - name: "The table"
          text: "Carp and toadstools, stewed in a hot spring. In the place of honour, under a *chute*, is one loaf, ruled into forty."
          finds:
            - {text: "It comes every day. They think that it is a fine, which someone up there is still paying. They are not far wrong. Nothing wider than a loaf will pass, but a whisper goes up it to {widow}."}
            - {needs: LOAF, text: "Given a second loaf by hand, and the message, {binder} sits down on the floor. Her sign for it is “late”.", gains: {if ghost or worm: HANDS}}
        - name: "The children"
          text: "They are playing *Librarians*, in total silence, and would like more people."
          finds:
            - text:
                if ghost: "One stalks about on a stool. Whoever opens their hands like a book, and looks into them, cannot be caught."
                if worm: "Several get under one blanket. Whoever pushes a note in can make them do what it says, until somebody says Dong."
                if puppet: "One is carried along a chalk line, and may not leave it, or bend. The rest throw themselves flat. An aunt stops the game rather quickly."
              clue: game
        - name: "The back wall"
          text:
            if puppet: "A *curtain* hides a treadwheel, a great many ropes, a row of listening horns, and everything that has been taken in fines."
            else: "Twelve *names* are cut in it, and nine are crossed through. Under them is a drawing of the sun, with a handle."
          finds:
            - if puppet: {test: Stealth, text: "On a nail there is the wicket key. Half a dozen people are pretending not to be standing in front of it.", failing: "They get it, and are all looked at. Two marks.", gains: KEY}
              else: "They know that the stair is open. They are waiting to be told that they may."
      later:
        5: {if puppet: "For this one bell the Librarian hangs from a hook by the table, with her back open, while two people get out and have their soup."}
        8: {if puppet: "It is empty but for the baby, and a child to mind it.", else: "With {HANDS}, they are packing."}
      leads:
        terms: {if puppet: "{binder} will go to {parlour}, for no step, if they show that they know."}

    works:
      name: "the Clock Room"
      note: "dark"
      minutes: 8
      map: {shape: round, furniture: [wheel, vats]}
      read: >-
        Water drips into a copper bowl, the bowl tips, and a wheel as tall as a house moves by one
        tooth. Every tooth has been given a little felt sock. Overhead hangs the bell. Somebody is
        sitting up inside it, with their legs dangling, and is looking at your shoes.
      features:
        - name: "The drip"
          text: "The whole valley keeps time by this clock, and so does the court. A brass *screw* sets the pace."
          finds:
            - {test: Navigation, text: "A quarter turn stretches the night, by too little for anyone to swear to.", failing: "Too far, and then too far back. It works, but the bell gives a cough: a mark.", gains: SLOW}
        - name: "The pendulum"
          text:
            if ghost: "Its bob fell off long ago, and she has made do with the wicket *key*. It weighs as much as a full purse."
            else: "Its bob is a bound volume of the abbey's accounts, and it swings across the way at the height of a head."
          finds:
            - if ghost: {test: Skulduggery, text: "Something of the same weight is hung on, between one swing and the next. It stays here.", failing: "They have the key, and the clock gallops.", harm: time, gains: KEY}
              else: {text: "Whoever has been warned by {winder}, or has a light, ducks. Anyone else is a mark."}
        - name: "The bell rope"
          text: "The Librarian goes by the bell. A *false stroke* is two marks, and sends her on to her next room, where she stays for the next step too."
      magick:
        - {spells: [Hush, Haunting], text: "The false stroke can be made, or covered, with no mark."}

    cell:
      name: "the Abbess's Cell"
      note: "secret; lit, and nothing here is heard"
      minutes: 12
      optional: true
      map: {size: small, furniture: [bed, chest], secret: true}
      read: >-
        The walls are a yard thick with wool. In a bed in the middle, by the light of one toadstool,
        sits the smallest and oldest person that you have ever seen. She looks at you with great
        sweetness. “WHO ARE YOU?” she says, and dust jumps off the blanket. “SPEAK UP. I AM SUPPOSED
        TO BE DEAD.”
      features:
        - name: "The bed"
          text: "Under the pillow is something in a cover marked *Meditations*."
          finds:
            - if worm: {text: "It is the third volume of The Count's Dilemma. She has been making it last, and has nine pages to go. She gives it up to anyone who stays to shout them to her, or who wins her over.", gains: SEQUEL}
              else: "It is a novel. She has read it four hundred times, and still has hopes of the count."
        - name: "The hatch"
          text: "The bindery passes in soup, and a clean *toadstool* daily."
          finds:
            - "She can spare yesterday's. It rubs out two boxes of the Jar, once."
        - name: "The chest"
          text: "It holds the abbey's *plate*, which the Crown never found: sixty crowns' worth."
          finds:
            - {test: Resolve, difficulty: Routine, text: "It is meant as back wages, for the twelve. They can leave it, or deliver it, which is worth {HANDS}.", failing: "A spoon comes away with somebody. It clinks, once, in every dark room."}
      magick:
        - {text: "There is nothing keeping her alive at all. She has simply not been able to hear herself called."}

    chains:
      name: "the Chained Room"
      note: "dark"
      minutes: 8
      map: {size: large, shape: round, furniture: [book, chain]}
      read: >-
        Chains hang from the dome in hundreds, each with a book on the end, turning a little. It is
        like a larder. One is as thick as a wrist, and comes down to a lectern in the middle of the
        floor. The book there is the size of a paving stone. Its cover says LEAVINGS, and under
        that, NOT TO BE TAKEN AWAY.
      features:
        - name: "The Register"
          text: "It can be looked at all round. When anyone *opens* it or lifts it, she comes, wherever she was: {@closing}."
          finds:
            - if ghost: "Every family in Mumby is there, freed with its issue for ever. So are the twelve, “when the Librarian can spare them.”"
              if worm: "It is very light. There is a round hole in the back board, and between the covers is a tablespoon of grey flour."
              if puppet: "It falls open at the last page, which is worn thin with thumbs. The chain goes up to a pulley, and has been oiled."
        - name: "The lectern"
          text: "It has an inkwell, a pen, and a rack of *slips* headed Application to Borrow."
          finds:
            - {test: Scrutinize, text: "They study the room before they touch anything. Show them the jobs of {@closing}, and let them go back for what would help.", failing: "They back into Sumptuary Law, which swings into the rest. A mark."}
        - name: "The ways out"
          text: "Say plainly, before they touch anything, how far it is home. The mirrors in the *wicket* passage show the old man on his bench, waving. Without the {KEY} it is four steps, by the gallery."
          finds:
            - {test: Awareness, text: "Behind the hanging books is a hole, edged with wool: the squint, to {@cell}. A single leaf could be passed through the wicket, but not the book.", failing: "They find the squint when it shouts “WHO IS THAT?” A mark."}
        - name: "The other books"
          text: "Everything that the abbey thought too useful to be read: who really owns the river, what is in the bishop's pies. Each is worth twenty crowns to somebody, and is two marks to cut down."
      magick:
        - text:
            if ghost: "Every chain runs up into the dome, and down again, and ends at her. She has been carrying them all."
            if worm: "The book on the lectern is dead. Three hundred names are alive somewhere near, and moving."
            if puppet: "Nothing here is enchanted. There are heartbeats in the dome."
      leads:
        closing: "Touching the book."

  people:
    widow:
      role: "the oldest woman in Mumby"
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Helpful
      at: barn
      look: "Seventy-seven, floury, with NIL chalked on her back. Never raises her voice, and never repeats herself."
      wants: "her grandchildren to die somewhere with grass."
      says: "“Big brown book, called Leavings. We all put our thumbs to it. Be back by the tenth bell, and don't cough.”"
      hides: "“It cost us nothing.” *A lie:* it cost twelve, by lot. She drew the short straw, and changed it with her sister's. She has put a loaf down the slot every day since."
      of_others: "“The justice is honest, worse luck. That attorney's got a bondman's way of standing near doors.”"
      asked:
        - {about: "The Librarian", text: "“Tall. She fined me once for a hiccup. She'd be a hundred and thirty now, so I dare say she's mellowed.”"}
      won_over: {test: Charm, difficulty: Routine, text: "Asked about the crumbs, she gives them tomorrow's loaf. “If our {binder} is down there, say it was my straw.”", gains: LOAF}
      threatened: "“You'll have to ask the owner,” she says."
      with_proof: {if puppet: "Told about the last page, she is quiet. “Then leave it down there,” she says. “It's my turn.” She has not asked the other three hundred.", else: "Told that anyone is alive below, she takes off her apron, folds it, and goes to stand by the hole."}

    justice:
      role: "the justice on circuit"
      title: Justice
      sex: Female
      social_class: Aristocrat
      alignment: order
      at: barn
      look: "Dry and quick, with a napkin tucked into her bands. Answers exactly what was asked."
      wants: "to be given no choice but to do right."
      says: "“The buyer has a deed. These people have a recollection. I sit at the tenth bell, and I am due elsewhere at noon.”"
      hides: "She has written both judgements. One has a blot on it, where she had to stop."
      of_others: "“{lawyer} tells me that he has gone to safeguard the record. He took a good deal of oil.”"
      asked:
        - about: "The law"
          text:
            if ghost: "“A house stands until the writ is read to its last officer. Oddly, the clerk who was sent with this one never filed his return.”"
            if worm: "“I need the contents. The statute says ‘in whatever binding’. I once admitted a will that was on a sailor.”"
            if puppet: "“I read the whole of a book, and enforce the whole. Any entry under the abbey's seal is good. I do not ask when the ink dried.”"
          clue: law
        - {about: "More time", text: "“On what evidence? Bring me the book, or somebody living who has had charge of it.”"}
      won_over: {test: Education, text: "They cite something that she had forgotten. If they are one step short at the tenth bell, she will still be looking for her spectacles."}
      threatened: "She has an escort of thirty, and notes the remark."
      with_proof: "She reads every name aloud, and has each one stand up."

    reader:
      role: "the Crown's junior clerk"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: desk
      look: "Eighty, with his wrists a long way out of his cuffs. Whispers so well that it is like having a thought."
      wants: "not to lose his place."
      says: "“I only came to hand in a writ, and I was asked to wait for a receipt. I'm next. Is it still raining?”"
      hides: "There is no number 1. He found that tag in his first week, and hid it. He was to be married on the Saturday, and was not sure."
      of_others: "“The bindery people bring me soup. The legal gentleman pushed in.”"
      asked:
        - about: "Getting by her"
          text:
            if ghost: "“I've never been fined, and I snore. But then I always drop off with my book open.”"
            if worm: "“She took my laundry list once. It said ‘Wash two shirts.’ It was quite frightening, but they came up beautifully.”"
            if puppet: "“I'm fined now and then, sitting up. Never when I'm having my lie-down. She just hangs about.”"
          clue: spared
        - about: "The writ"
          text:
            if ghost: "“To dissolve the abbey. She took it away with her, towards the wet end. I don't believe she opened it.”"
            else: "“To dissolve the abbey. The abbess read it, and said something. It's only the receipt that I'm short of.”"
        - {about: "The wicket", text: "“There's a key somewhere. The skulls would know: through the Parlour, and don't let her start.”"}
      won_over: {test: Guile, difficulty: Routine, text: "They promise to keep his place, or mention that she married someone else. He gives them his ticket, and might even go upstairs.", gains: CARD}
      threatened: "He points to the Slate, in real concern for them."
      with_proof: "“Oh, well done. Did you get a receipt?”"

    lawyer:
      role: "the buyer's attorney"
      sex: Male
      social_class: Burgher
      alignment: chaos
      disposition: Unfriendly
      at: parlour
      look:
        if ghost: "Neat, grey and unshaven. She has had his “I”, his “yes” and his “client”, and he steps round the holes."
        if worm: "Neat, grey and unshaven. She has had his notes, and without them he keeps starting again."
        if puppet: "Neat, grey and unshaven. She has had his boots and his braces, and he does not stand up."
      wants: "one page burnt, and to be out of debt."
      says: "“Merely here to see the record kept safe. Perhaps we might pool our resources? You could go in front.”"
      hides: "*A lie:* he means to burn it. He was born the alum-boiler's property, and is buying himself by instalments. Mumby is the last one. If he fails, he goes back to the pits."
      of_others: "“The bailiffs ran into the shelves, and have stopped answering to their names. The sergeant has been filed.”"
      asked:
        - {only: [puppet], about: "The seal", text: "“A fixture. It might be lent, to persons who had agreed to see a man safely to the stairs.” It is a step, there and back.", gains: SEAL}
        - {about: "Why he is still here", text: "“I got as far as the skulls, and one of them asked after my mother. I am reviewing the position.” He will follow anyone who seems to know the way."}
      won_over: {test: Bargain, difficulty: Challenging, text: "He owes forty crowns. Shown any way to find that, or to void the debt, he hands over the tinderbox.", gains: TRUCE}
      threatened: "He has been threatened by experts, from the age of four. He agrees to everything, and means none of it."
      with_proof: "He looks through the names, from habit, for anyone called what his mother was."
      fights_as: Cutpurse

    index:
      role: "the skull that knows where the others are"
      title: Sister
      sex: Female
      social_class: Burgher
      alignment: chaos
      disposition: Helpful
      at: ossuary
      look: "On a cushion by the door. She kept silence for seventy years, and considers that the vow was until death."
      wants: "to be taken somewhere, anywhere, and told what everyone is wearing."
      says: "“Visitors! See also Guests, Intruders, Meat. What are you looking for? No, let me guess. No, tell me.”"
      hides: "She has never known what is in Q, and makes it up."
      of_others: "“Reverend Mother is behind the Abbesses. Not dead, just loud. See also Wool.”"
      asked:
        - about: "The Register"
          text:
            if ghost: "“Chained Room, not to be lent while the house stands. See also Writ, one, unopened, in Theology, under Last Things. The wicket key? See Pendulum.”"
            if worm: "“It's down as ‘with the Librarian’. So is nearly everything, up to R. She keeps asking for a novel, but Reverend Mother has it out. The wicket key? Dropped in Theology.”"
            if puppet: "“Chained Room. Consulted daily, always the last page, by people who come away crying. The wicket key? See Bindery, curtain in.”"
          clue: shelfmark
      won_over: {test: Rumor, difficulty: Routine, text: "One piece of real gossip, however stale, and she will come. She fits under an arm.", gains: SKULL}
      threatened: "She screams, and is a mark. She has always wanted to."
      with_proof: "“Is that all it is? I'd imagined pictures.”"

    sergeant:
      role: "the bailiffs' sergeant, shelved"
      sex: Female
      social_class: Lowborn
      alignment: order
      at: ossuary
      look: "In a drawer, with a number on her forehead. Has had time to think."
      wants: "to be taken out."
      says:
        text:
          if ghost: "“I hit her. Went in to the shoulder, and it was all dust. She said sorry. She sounded worn out.”"
          if worm: "“She picked me up. I counted fourteen hands, all little. She read my tattoo, and now I haven't got it.”"
          if puppet: "“I hit her, and she creaked like a basket. And somebody about level with her stomach said ow.”"
        clue: touch
      hides: "It is the best rest that she has had in years."
      of_others: "“My lot will be in Travel. They get a crown a head for anyone else who comes after that book.”"
      asked:
        - {about: "The attorney", text: "“Oil, he brought, to a library. I did ask. He said it was for his chest.”"}
      won_over: {test: Athletics, difficulty: Routine, text: "The drawer is eased out without a squeal. She will call off her bailiffs after one round of {@scuffle}."}
      threatened: "“Shut the drawer, then.”"
      with_proof: "“I only get paid to the tenth bell.”"
      fights_as: Mercenary

    binder:
      role: "the eldest of the twelve"
      kin: widow
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: {if puppet: Unfriendly, else: Neutral}
      at: bindery
      look: "Seventy-five, with forearms like a smith's. Writes in capitals, and underlines by looking at you."
      wants: {if puppet: "her forty never to be read out in any court.", else: "someone in authority to say that the work is finished."}
      says: {if puppet: "NO SUCH BOOK. EATEN BY DAMP. GO HOME BEFORE SHE COMES. *A lie,* and the chalk breaks.", else: "WE WERE TOLD TO GET ON WITH THE BINDING. HAVE DONE IT ALL THREE TIMES."}
      hides: "She saw her sister change the straws, and let her. She was fourteen, and liked books."
      of_others:
        if ghost: "LIBRARIAN DIED ON A TUESDAY. DID NOT LIKE TO MENTION IT."
        if worm: "LIBRARIAN NOT HERSELF THESE FORTY YEARS. WE BIND BLANKS FOR HER. SHE KNOWS."
        if puppet: "LIBRARIAN IS TERRIBLE. CANNOT BE KILLED. DO NOT LOOK UP."
      asked:
        - {about: "Mumby", text: {if puppet: "THEY HAD SIXTY YEARS. WE PAID. NOW THEM.", else: "IS THE PEAR TREE STILL THERE."}}
        - {about: "The key", text: {if puppet: "WHAT KEY. She does not look at the curtain, very hard.", if ghost: "TRY THE CLOCK. MIND HEAD.", if worm: "DROPPED IN THEOLOGY. NOT BY ME."}}
        - {about: "Coming up", text: {if puppet: "TO WHOM.", else: "NOT TILL LIBRARY CLOSED. WHO WOULD DO THE PASTE."}}
      won_over:
        if puppet: {test: Tradecraft, text: "They admire the wickerwork, and she is too proud of it to look blank. She will talk: {@terms}."}
        else: {test: Tradecraft, difficulty: Routine, text: "Someone sews a straight seam, or admires hers. She writes WHAT DO YOU NEED.", gains: HANDS}
      threatened: "Forty people pick up forty very sharp little knives, without a sound."
      with_proof: {if puppet: "Shown the seal, she writes WHO WOULD DARE, and rubs it out, and writes HOW.", else: "She looks at the spine, and writes ONE OF MINE."}
      fights_as: Body Snatcher

    winder:
      role: "the boy who minds the clock"
      kin: widow
      sex: Male
      social_class: Lowborn
      alignment: chaos
      disposition: Friendly
      at: works
      look: "Sixteen. He has taught himself to speak, inside the bell, out of books, and has never heard most of the words."
      wants: "to see a horse, and to be rained on."
      says: "“Hail, strangers. Mind the pendulum. Is it true about the sky? It seems so un-lick-ly.”"
      hides:
        if puppet: "On Thursdays he is the Librarian's left arm. He has been dropping the fines where their owners will find them."
        else: "He has been up to the hole twice since it was made, and could not get his legs to go through."
      of_others: "“Grandmother is formy-dable. She keeps a straw in a box.”"
      asked:
        - {about: "The gallery", text: "“It is a hymn. Tread only on the rests.” He will show them, and there is no test."}
        - {about: "The Librarian", text: {if puppet: "“A fiend in human shape,” he says, and rubs his left shoulder.", if ghost: "“She is fatty-gewed. She asks the clock if there is any post.”", if worm: "“Do not let her see you with a book. She had my diary, and now she sighs at me.”"}}
      won_over: {test: Leadership, difficulty: Routine, text: {if puppet: "Promised a horse, he tells them about the rail and the last page, and fetches the key.", else: "Promised a horse, he turns the screw for them himself."}, gains: {if puppet: KEY, else: SLOW}}
      threatened: "“Varlets,” he says, thrilled."
      with_proof: "He asks whether he is in it."

    abbess:
      role: "the last abbess"
      title: Mother
      sex: Female
      social_class: Aristocrat
      alignment: order
      disposition: Friendly
      at: cell
      look: "A hundred and four, and stone deaf. She had herself walled up, out of consideration."
      wants: "to be told that it did some good."
      says: "“I FREED THEM TO SPITE THE KING. IT TURNED OUT TO BE RIGHT AS WELL. ONE IS SO SELDOM LUCKY.”"
      hides: "She heard the bricklayers, for she could hear then. She might have released everyone from silence, and thought that it would look like panic."
      of_others: "“I ASKED FOR TWELVE BECAUSE THE ACCOUNTS HAD TO SHOW A PRICE. I MEANT TO SEND THEM HOME AT HARVEST.”"
      asked:
        - about: "The Librarian"
          text:
            if ghost: "“I TOLD HER TO CARRY ON UNTIL FURTHER NOTICE. I HAVE TRIED GIVING IT, AND SHE ONLY FINES ME. IT MUST COME FROM THE CROWN.”"
            if worm: "“THAT IS NOT SISTER. IT HAS EATEN YOUR REGISTER, AND CAN SAY IT BACKWARDS. IT PUTS ITS FACE TO MY DOOR WHEN I READ ALOUD.”"
            if puppet: "“IT IS THE CHILDREN, IN A BASKET. I WOULD HAVE WRITTEN THEM FREE, BUT THE KING'S MEN TOOK MY SEAL.”"
          clue: counsel
      won_over: {test: Intimidate, difficulty: Routine, text: "Somebody is loud enough. It is the first voice that she has heard in thirty years, and she will sign anything.", gains: LEAVE}
      threatened: "“THANK YOU, I HAVE HAD SOME.”"
      with_proof: "She asks how many there are now, and has them write the figure larger."

  fights:
    scuffle:
      name: "A Quiet Word"
      at: stacks
      when: "From step 3, when they are in the stacks or next to them."
      minutes: 15
      likely: true
      read: >-
        A shelf rolls aside on a bailiff, with his boots round his neck and
        a sock over his cudgel. He puts a finger to his lips, points at you,
        points at the way out, and draws the finger across his throat. Then he comes at you, on
        tiptoe.
      foes: {foe: Press Ganger, name: "bailiff", plural: "bailiffs", weapon: "Muffled Cudgel", gives_up: "when anyone draws breath to shout.", beaten: "He bites on a sleeve."}
      wants: "The Jar, and a crown a head. They fear the Slate, and will catch anyone who falls."
      ground:
        terrain: hall
        across: 21
        down: 15
        doorways: A7-A9 U7-U9 B1-C1 F15-G15
        features:
          north: {name: "Rolling shelf", kind: shelves, squares: E6-K6 N6-R6}
          south: {name: "Rolling shelf, with crank", kind: shelves, squares: E10-Q10}
          steps: {name: "Library steps", kind: ladder, squares: S3-S5}
          trolley: {name: "Trolley", kind: cart, squares: J7-L9}
          heap: {name: "Atlases", kind: rubble, squares: B11-D14}
        scenery: {shelves: D2-Q2 H14-S14, winch: R10}
        sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
      features:
        north: "Cover. A fat book from it is a shield, for one blow and one mark."
        south: "A turn at the crank shuts the aisle. Whoever is in it passes Coordination, or is held like a pressed flower."
        steps: "High ground, on castors."
        trolley: "Shoved, it knocks one person down. Somebody had better stop it before the wall."
        heap: "Hard going, but soft. A fall here makes no noise."
      way_out: {text: "One of them takes a deep breath, holds up a tray of inkwells, and raises an eyebrow.", test: Intimidate, failing: "The bluff is called. Is it a bluff? That would be two marks."}
      twist: "A round earns no mark if everyone who was hit passes Toughness, and takes it in silence. In round three a globe rolls towards the stairs: two marks, unless somebody spends a turn on it."
      won:
        text:
          if ghost: "They mime surrender, having no word left for it. One shows them that she goes past, if you keep your nose in a book."
          if worm: "They mime surrender. One shows them a stub of pencil, and acts it out: he wrote GO AWAY on his cuff, and she ate the cuff, and went."
          if puppet: "They mime surrender. One acts out his discovery: he fainted, and she went over him like a cloud."
        clue: spared
      lost: "They are put in Travel, and the shelf is wound shut. It takes a step to get out. Tick the Jar twice."

    shelving:
      name: "To Be Put Away"
      at: desk
      when: "Wherever they are, when the Slate is full or a fine is refused. If that is off her round, her helpers herd them to the nearest room on it, for no step. Afterwards, wipe the Slate."
      minutes: 15
      optional: true
      read: >-
        The finger comes down from the hood. She looks at the Slate, and at you, and draws a line
        under it. Then she takes out a tape, and sights along it at each of you: height, width and
        thickness. Behind her, something is pulling out a long drawer.
      leader:
        if ghost: {foe: Barrow Warden, name: "the Librarian", weapon: "Date Stamp", beaten: "She falls to dust until the next bell."}
        if worm: {foe: Bull Leech, name: "the Librarian", weapon: "Rasping Mouth", beaten: "It pours itself away between two shelves."}
        if puppet: {foe: Scarecrow, name: "the Librarian", weapon: "Book Hook", beaten: "It is hauled away. There is a spare."}
      foes:
        if ghost: {foe: Gibbet Walker, name: "headless sister", plural: "headless sisters", weapon: "Ruler", beaten: "She goes to look for her head."}
        if worm: {foe: Rat Swarm, name: "spill of silverfish", plural: "spills of silverfish", weapon: "Little Teeth", gives_up: "when thrown a book."}
        if puppet: {foe: Cutpurse, name: "cowled shelver", plural: "cowled shelvers", weapon: "Bone Folder", beaten: "There is a very human squeak."}
      wants: "To put them away, one to a drawer. Anyone who would be Slain is only filed."
      ground:
        terrain: hall
        across: 21
        down: 15
        doorways: A7-A9 U7-U9 L15-M15
        features:
          shelves: {name: "Shelves", kind: shelves, squares: C2-S2 C14-K14 F3-F4 Q3-Q4}
          table: {name: "Reading table", kind: table, squares: J6-K10}
          drawer: {name: "Open drawer", kind: coffins, effect: hazard, squares: P12-P13}
        scenery: {shelves: N14-S14, bench: C12-F12, counter: R6-R10, grating: U3-U4}
        sides: [{name: The party, middle: H8}, {name: The foe, middle: N8, secret: true}]
      features:
        shelves: "If books are swept off, she spends her next turn putting them back."
        table: {if ghost: "Whoever sits here and reads cannot be attacked.", if worm: "Cover. There is a pencil on a string.", if puppet: "She cannot reach anyone who is under it."}
        drawer: "Whoever is knocked down beside it is shut in, until a friend spends a turn."
      way_out: {text: "They hold up a written apology, and stand with their heads bowed. It costs a step.", test: Education, failing: "She corrects the spelling, and goes on."}
      twist: "Nothing is a mark while this lasts. Tell the players that they may shout."
      won:
        text:
          if ghost: "The habit settles, with nothing in it but dust. “Is it notice?” says the dust, hopefully."
          if worm: "The hood falls back on something blunt and silver. “Abbot, Joan,” it whimpers. “Spinster. Free.”"
          if puppet: "A sleeve comes off in someone's hand. It is basketwork, and beautifully made."
        clue: touch
      lost: "They wake in Recent Acquisitions, in {@ossuary}, with numbers on their foreheads. A step has passed. The drawers open from inside, if one is not too proud to wriggle."

  intrigues:
    terms:
      name: "A Quarter of an Hour"
      at: parlour
      when: {if puppet: "When {binder} knows that they know, and comes to the parlour. It takes no step.", else: "When they try to talk {lawyer} out of it, knowing what he hides."}
      minutes: 15
      optional: true
      person: {if puppet: binder, else: lawyer}
      read: >-
        There is a sandglass on the mantelpiece, and by the custom of the room it is turned. Your own
        voices sound enormous. Whatever is going to be said here must be said before the sand runs
        out, and then not referred to for a year.
      stakes:
        if puppet: "Whether she lets the book go up. Her voice is a fourteen-year-old's, never having been used. “They drew straws for us. Now it's three hundred or forty, and you want me to do the sum. I've done it. I don't care how it comes out.”"
        else: "Whether he leaves the book unburnt. “Three hundred strangers, or the undersigned. One has seen the pits from inside, and you have not. Kindly name the figure at which you would go back.”"
      favorable: {if puppet: [Bargain, Interrogation], else: [Bargain, Leadership]}
      unfavorable: {if puppet: [Guile, Intimidate], else: [Intimidate, Charm]}
      easier:
        - {only: [puppet], word: LOAF, text: "“It was my straw,” they tell her. “I know,” she says."}
        - {only: [puppet], word: SEAL, text: "They put it on the table."}
        - {only: [ghost, worm], word: LEAVE, text: "The abbess has signed a blank sheet, and he could be anyone's freedman."}
        - {only: [ghost, worm], clue: law, text: "They point out that the justice has noticed the oil."}
      swayed:
        if puppet: "She starts to write NO, and gets as far as the N. “Say the rest,” she says."
        else: "He asks for that in writing. Then he sits down, and says that it need not be."
      stung:
        if puppet: "She underlines you with a look, and taps the glass to hurry the sand."
        else: "“Noted,” he says, and feels in his pocket to be sure of the tinder."
      won:
        if puppet: {text: "She will let them try. But her sons have not heard her, and would not know her voice. They will still be in the dome, at {@closing}.", gains: HANDS}
        else: {text: "He gives up the tinderbox, and begins drafting for the other side. He is very good.", gains: TRUCE}
      drawn: {if puppet: "She will neither help nor hinder. She keeps the slate turned to her chest.", else: "He will wait here until the eighth bell, and promises nothing after."}
      lost: {if puppet: "She writes TIME, and goes. The Slate has two more marks on it.", else: "He thanks them, opens the door, drops the fire irons through it, and shuts it again. Two marks."}

  set_pieces:
    slide:
      name: "See Also"
      at: ossuary
      when: "When the wrong skull is moved. Otherwise the next bell does it, as they are leaving."
      minutes: 20
      optional: true
      read: >-
        There is a small, dry click. “Oh dear,” says somebody in the M's. The whole wall has begun
        to lean, and one skull hops out from the top, and falls for a long time, drawing breath.
        Each of them, if she is dropped, will recite her entire shelf. Another follows. Then five.
      rounds: 4
      need: 2
      goal: "the Catalogue settles, with no more than a mutter"
      ground:
        terrain: hall
        across: 21
        down: 14
        doorways: A7-A8 Q14-R14
        features:
          wall: {name: "The leaning wall", kind: jars, squares: C2-S3}
          fallen: {name: "Fallen sisters", kind: rubble, squares: I5-N8}
          drawers: {name: "Drawers", kind: coffins, squares: H12-O13}
          ladder: {name: "Ladder", kind: ladder, squares: Q4-Q6}
          cushion: {name: "The cushion", kind: altar, squares: D11-E11}
        scenery: {jars: T4-T12}
        sides: [{name: The party, middle: D7}]
      jobs:
        - name: "Catch them"
          skills: [Coordination, Simple Ranged]
          size: large
          failing: "One gets you on the ear, and says that it is Drains, volumes one to nine."
          harm: knock
          done: "Your arms, hat and shirt are full, and you are covered in shine. Rub out two boxes of the Jar."
        - name: "Hold up the wall"
          skills: [Athletics, Toughness]
          failing: "Several of them bite, to get a purchase."
          harm: strain
          easier: [{word: HANDS, text: "People come running, without a sound, with a plank.", gives: a box}]
          done: "It grinds back. The bay of Abbesses swings open, and shows the way to {@cell}."
        - name: "Put them in order"
          skills: [Education, Awareness]
          failing: "You have put Lust next to Lutes, and they have history."
          easier: [{word: SKULL, text: "{index} calls the places."}]
          done: "They lock together like a dry wall. In gratitude, they will say where any one thing in the library is."
        - name: "Hush the fallen"
          skills: [Charm, Resolve, Heal]
          size: small
          failing: "She has just found out that she is dead, and wants to talk about it."
          harm: fright
          done: "One by one they drop off. Rub out a mark."
      turn: {round: 2, text: "Somebody says “See also,” and they all begin referring to one another.", remedy: "Ask for something in Q. There is an embarrassed pause."}
      magick:
        - {spells: [Hush, Shut-eye, Last Rites], text: "It fills a box of hushing the fallen."}
      won: "The last one rolls to somebody's foot, and whispers, “Zymurgy. Thank you.”"
      lost: "Four thousand women say everything that they know. It is three marks, and takes a step to dig out of."

    closing:
      if ghost:
        name: "Further Notice"
        at: chains
        when: "When they touch the Register. If {lawyer} has set out, he is splashing oil about, and his tinder is damp."
        minutes: 25
        finale: true
        read: >-
          Every chain in the room draws tight. She is on the other side of the lectern, and has been
          for some time, with one grey hand flat on the book. Along the walls the shelves begin to
          roll inward. The rest of the sisters are coming down from the dome, hand over hand, without
          their heads.
        rounds: 5
        need: 2
        goal: "the Register leaves the room"
        ground: &dome
          terrain: hall
          across: 21
          down: 18
          shape: round
          features:
            lectern: {name: "Lectern", kind: book, effect: cover, squares: J9-L10}
            books: {name: "Hanging books", kind: chain, squares: G6 I7 N7 O5 H12 N12 K6}
            gallery: {name: "Readers' balcony", kind: gallery, squares: H3-N3}
            shelves: {name: "Rolling shelves", kind: shelves, squares: H16-N16 D7-D8 D11-D12 R7-R8 R11-R12}
            winch: {name: "Chain winch", kind: winch, squares: O14-P14}
          sides: [{name: The party, middle: F9}, {name: The foe, middle: P9, secret: true}]
        jobs:
          - name: "Give her notice"
            ends_the_fight: true
            skills: [Leadership, Resolve]
            size: large
            failing: "It must be said aloud, to her face. She takes the word out of your mouth."
            harm: fright
            easier: [{word: WRIT, text: "It is all written down, with a seal.", gives: a box}, {word: LEAVE, text: "The abbess concurs."}]
            done: "With {WRIT}, she says, “Oh, thank goodness,” and is a heap of dust. *The library is closed.* Without it, she goes to look in the tray."
          - name: "Apply to borrow"
            ends_the_fight: true
            skills: [Counterfeit, Education, Scrutinize]
            failing: "The slip comes back. You have written in the space for office use."
            easier: [{word: CARD, text: "They are readers."}, {word: TRUCE, text: "{lawyer} was born for this.", gives: a box}]
            done: "She stamps it. It is due back in a fortnight, and she will come for it."
          - name: "Cut the chain"
            required: true
            skills: [Athletics, Skulduggery, Tradecraft]
            failing: "It is part of her, and flinches."
            harm: knock
            easier: [{word: SKULL, text: "{index} knows which link was mended."}]
            done: "It parts, and she stands an inch taller."
          - name: "Keep the way open"
            skills: [Toughness, Coordination]
            failing: "You are shelved, briefly, between two folios."
            harm: knock
            easier: [{word: HANDS, text: "The bindery brings wedges.", gives: a box}, {word: KEY, text: "They need only the wicket passage, which is narrow."}]
            done: "The shelves jam, a book's width apart."
        foes: {foe: Gibbet Walker, name: "headless sister", plural: "headless sisters", weapon: "Ruler", gives_up: "when notice is given, or the slip stamped."}
        turn: {round: 3, text: "She says “Sh.” Every light goes out, and every sound.", remedy: "Make the loudest noise of your life."}
        magick:
          - {spells: [Corrosion, Reshape Metal, Open Sesame], text: "It fills a box of cutting the chain."}
        won: "It takes two to carry. Now count the steps back to {@barn}."
        lost: "The shelves put them out into the gallery, like a pip. They have one torn leaf, with ninety names on it."
      if worm:
        name: "In Whatever Binding"
        at: chains
        when: "When they touch the Register. If {lawyer} has set out, he is splashing oil about, and his tinder is damp."
        minutes: 25
        finale: true
        read: >-
          The covers fall open on nothing. Above you, the habit is coming down a chain, head first,
          and there is a great deal more of it than nine feet. “That item is in use,” it says.
          “Abbot, Joan, spinster, free.” It stops to sniff at a fat volume of Forest Law. Its young
          are pattering down all round you.
        rounds: 5
        need: 2
        goal: "the names can be brought to court"
        ground: *dome
        jobs:
          - name: "Lead it with a story"
            skills: [Charm, Guile, Folklore]
            size: large
            failing: "“The count would never say that,” it says, and tastes your sleeve."
            harm: fright
            easier: [{word: SEQUEL, text: "They have the real one, a page at a time.", gives: a box}, {word: SKULL, text: "{index} knows the first line of everything."}]
            done: "It will follow the teller anywhere, at a walk, saying “And then?” *The library is closed.*"
          - name: "Take down the names"
            skills: [Eavesdrop, Counterfeit]
            failing: "It has eaten your first sheet, and is now saying those twice."
            easier: [{word: HANDS, text: "The bindery has forty pens.", gives: a box}, {word: TRUCE, text: "{lawyer} has shorthand."}]
            done: "They have a fair copy, in case."
          - name: "Keep it off the Law"
            skills: [Athletics, Coordination, Simple Ranged]
            failing: "It gets a mouthful, and sentences you to lose a thumb."
            harm: knock
            done: "The books are swung out of reach. Otherwise it testifies with digressions on deer."
          - name: "Amend the Rule"
            ends_the_fight: true
            skills: [Education, Tradecraft, Resolve]
            size: small
            failing: "It spits out your draft, with a note on the comma."
            easier: [{word: LEAVE, text: "The abbess's signature is delicious.", gives: a box}, {word: CARD, text: "Readers may make suggestions."}]
            done: "It swallows THE LIBRARIAN MAY BE BORROWED, and stamps itself. *The library is closed.*"
        foes: {foe: Rat Swarm, name: "spill of silverfish", plural: "spills of silverfish", weapon: "Little Teeth", gives_up: "when the Rule is amended."}
        turn: {round: 3, text: "It begins to shed, and is blind, frightened and everywhere.", remedy: "Take hold of the old skin, and pull."}
        magick:
          - {spells: [King of Beasts, Primordial Tongue, Sooth the Savage Heart, Haunting], text: "It fills a box of leading it."}
        won: "Now count the steps back to {@barn}."
        lost: "It goes up into the dome with Forest Law, and will not come down. They have ninety names, on a cuff."
      if puppet:
        name: "The Last Page"
        at: chains
        when: "When they touch the Register. If {lawyer} has set out, he is splashing oil about, and his tinder is damp."
        minutes: 25
        finale: true
        read: >-
          The book jumps out of your hands, and goes up on its chain. The Librarian comes round the
          wall of the dome, faster than you have ever seen her, with both hooks out. Up there in the
          dark somebody has struck a light, for the first time in sixty years, and is not very good
          at it.
        rounds: 5
        need: 2
        goal: "the Register comes down unburnt"
        ground: *dome
        jobs:
          - name: "Write in the twelve"
            ends_the_fight: true
            skills: [Counterfeit, Education]
            size: large
            failing: "You are doing it on a chain, upside down, and have freed a blot."
            harm: strain
            easier: [{word: SEAL, text: "It makes anything true.", gives: a box}, {word: LEAVE, text: "The abbess has signed."}]
            done: "With {SEAL}, now or before court, it is good law, and *the library is closed.* Without, it is a kind thought."
          - name: "Climb to the book"
            required: true
            skills: [Athletics, Coordination]
            failing: "That chain was not fastened to anything."
            harm: knock
            easier: [{word: KEY, text: "It fits the winch too."}, {word: TRUCE, text: "No lamp oil has been splashed on the chains.", gives: a box}]
            done: "You are sitting on it, forty feet up, between it and the flame."
          - name: "Talk down the dome"
            ends_the_fight: true
            skills: [Charm, Interrogation, Bargain]
            failing: "A slate comes down, edge first. It says WHY SHOULD WE."
            easier: [{word: HANDS, text: "{binder} shouts. They have never heard her.", gives: a box}, {word: LOAF, text: "They say who has been sending the bread."}]
            done: "The flame is pinched out. Somebody up there is crying, with no noise at all."
          - name: "Derail the Librarian"
            skills: [Tradecraft, Awareness, Simple Ranged]
            size: small
            failing: "Nine feet of basket, at the speed of a horse."
            harm: knock
            easier: [{clue: spoor, text: "They know where the rail has a joint."}]
            done: "She sails off, with her finger to her lips, and bursts. {winder} climbs out."
        foes: {foe: Cutpurse, name: "cowled shelver", plural: "cowled shelvers", weapon: "Bone Folder", gives_up: "when talked down, or written in."}
        turn: {round: 3, text: "The flame gets into somebody's vellum shirt. None of them knows what to do about fire.", remedy: "Roll him in your coat."}
        magick:
          - {spells: [Gust of Wind, Cack-handed Grasp, Heavenly Wings], text: "It fills a box of climbing to the book."}
        won: "If the twelve are not yet written in, it takes {SEAL} and a step. With the last page torn out instead, the book wins only an adjournment. Now count the steps back to {@barn}."
        lost: "It burns from the back. They save one leaf, with ninety names on it."

  handouts:
    rules:
      title: "Rules of the Library"
      hand: print
      text: >-
        First. Silence.


        Second. No flame.


        Third. Nothing is to be taken away while the house stands.


        Fourth. A reader at her book is not to be disturbed, by anyone, on any account.


        Fifth. Fines are to be handed up. The Librarian does not stoop.


        Sixth. Suggestions may be made in writing, and will be digested.


        Seventh. Readers who cannot pay will be kept until they can.


        Eighth. What must be said may be said in the Parlour. It is surprising how little this is.
      signed: "By Order of the Chapter of Saint Tace"
      clue: rule
    timetable:
      title: "Her Movements, by One Who Is Next"
      hand: ledger
      text:
        if ghost: >-
          One bell, Stacks. Two, Catalogue. Three, Stacks. Four, Theology. Five, Clock. Six, Chained
          Room. Seven, here, but not to serve. Then round again.


          Year 3. Nearly caught her eye.


          Year 20. Her cough is very bad.


          Year 21. Her cough has stopped. So pleased.


          Year 22. She has given up opening the doors.


          Year 50. She looks in the letter tray every night, and then stands for a bit.
        if worm: >-
          One bell, Theology. Two, Stacks. Three, Catalogue. Four, Stacks. Five, Bindery. Six, Clock.
          Then round again. Comes here only if provoked.


          Year 21. Not seen for some months.


          Year 23. Back, but very short. Did not like to stare.


          Year 35. Quite her old height. Has been in Agriculture, and tried to worm me.


          Year 50. Taller. Leaves her complexion on the floor every spring.


          Year 60. Has got to R. Keeps telling me that people are free.
        if puppet: >-
          One bell, Clock. Two, Chained Room. Three, here, but not to serve. Four, Stacks. Five,
          Bindery, for as long as soup takes. Then round again, by just the same line.


          Year 21. Not seen for some months. Hammering.


          Year 22. Back, and taller. A great improvement in her carriage.


          Year 40. Left-handed on Thursdays.


          Year 58. A bad cold is going round the Bindery. She sneezed twice, at the same time.
      clue: hours
    paper:
      if ghost:
        title: "From the Librarian's Daybook"
        hand: ledger
        text: >-
          Monday. Noise of bricks. Rev. Mother says carry on until further notice. A young man handed
          in a roll, with a red seal, beginning “The End of”. Shelved it by subject. No time to read.


          Tuesday. Dusted. No notice.


          Tuesday. Dusted. Pain in arm. No notice.


          Tuesday. Pain gone. Arm gone. Dusted.


          Tuesday. I should so like to sit down.


          Tuesday. No notice.
        clue: leaf
      if worm:
        title: "The Count's Dilemma, Page the Last"
        hand: print
        text: >-
          “Then you must choose,” cried Araminta, as the ice gave way beneath the sleigh, “for one of
          us is your sister!” The Count drew from his bosom the fatal locket. He opened it. He grew
          pale. “Great heavens,” he said, “it is


          END OF THE SECOND VOLUME


          (The rest of the book has been eaten. This leaf has only been licked, a great many times.
          On the back, in silver slime: VOL. 3? VOL. 3? WOULD GO ANYWHERE. And under that, in ink:
          Out to Rev. Mother.)
        clue: leaf
      if puppet:
        title: "Copy of a Last Page"
        text: >-
          And the price of all the foregoing is twelve persons, young and quiet, chosen by lot, who
          with their issue shall belong to the library, and go with the building, for ever.


          Unless it be otherwise written below, under the seal of the house.


          (Below there is a space of about four inches. Someone has ruled it, very lightly, into forty
          lines. In the margin, in capitals: IF THEY GET THE BOOK THEY GET US.)
        clue: leaf

  rumours:
    - {text: "“That bell's rung every night for sixty years. Somebody must be winding it.”", truth: "True. At present it is {winder}."}
    - {text: "“Old {widow} bakes two loaves a day, and lives alone, and look how thin she is.”", truth: "True. One goes down the slot."}
    - {text: "“They never buried a nun. They kept them, for reference.”", truth: "True, from the neck up."}
    - {text: "“On still nights, if you lie in the nettles, you can hear somebody shouting about a count.”", truth: "True. It is the abbess, reading to herself under a crack in the roof."}
    - {text: "“The abbey plate's down there, guarded by a dragon.”", truth: "The plate is. She was never called that to her face."}
    - {text: "“Twelve went off to good places in the city, the year we were freed. They never write.”", truth: "False. It is what the children were told."}
  encounters:
    - {text: "A bailiff is standing in a corner with his face to the wall, where he was put yesterday. He asks with his eyebrows whether he may come out."}
    - {text: "Somebody is going to sneeze. Ask who, and give the others a slow count of five to do something.", test: Toughness, failing: "It goes through nine rooms, and comes back. A mark."}
    - {text: "The library cat, ninth of her line, is white, blind, and has never mewed. She is pushing an inkwell towards the edge of a shelf.", test: Handle Animal, failing: "She waits until they have nearly reached it. A mark."}
    - {text: "A very small child in a page of Astronomy has followed them, to look at their colours. It offers a toadstool, worth a box of the Jar, for one button."}
    - {text: "A skull has been left on a shelf by some reader, and has been too polite to call out. She is Cookery, F to H, and would be grateful for a lift. Put back, she rubs out a mark."}
  walk_ons:
    - "A valuer's clerk, who hums while looking at teeth."
    - "A smith, making collars as slowly as it can be done."
    - "A hothead of Mumby, walking stiffly because of a hidden scythe."
    - "A bailiff with hiccups, whom the others have gagged."
    - "A paste-boiler from the bindery, who signs with a stammer."
    - "A carter, hired for the morning, who was told that it was sheep."
  what_if:
    - {they: "set fire to the place", then: "It fills the Slate. Sixty years of damp make it slow, and the bindery forms a bucket chain from Theology. They lose {HANDS} for good, and a step."}
    - {they: "forge a Register", then: "It needs the bindery's vellum, two steps and Hard Counterfeit. {justice} knows, and looks at it for a long time. It is worth an adjournment."}
    - {they: "ask the skulls to recite it", then: "They have only titles and first lines. That frees Joan Abbot, who died at the turn of the year, and, on a generous reading, her nine grandchildren."}
    - {they: "lead Mumby away by night, or fight the escort", then: "There are thirty lances, and Mumby has babies. The young men would get clear, and be outlaws. {widow} asks them to try the book first."}
    - {they: "bring the justice down", then: "She will come as far as {@desk}, if won over, and take a ticket. The court then sits there, which saves nothing but the stairs. She is number 3."}
    - {they: "bring out the hidden number 1", then: "It is in {reader}'s shoe. Laid on the counter, it brings the Librarian at the next bell, to serve. She answers one question truthfully, in writing. Then it is his turn, and he is terrified."}
    - they: "destroy the Librarian"
      then:
        if ghost: "She is back at the next bell, a little thinner, and has to do that room again."
        if worm: "It can be done, in {@shelving}, by people who ignore what it is saying. It dies reciting. Whoever listens gets ninety names."
        if puppet: "There is a boy inside, and he is hurt. They lose {HANDS}. The spare is on the rail in two bells."
    - {only: [ghost], they: "argue that the abbey was never dissolved", then: "Then it was never the Crown's to sell. {justice} enjoys this very much, but must send to the capital. With the unopened writ, or {reader} to swear, it is worth an adjournment."}
    - {only: [worm, puppet], they: "open a book and plead the fourth Rule", then: {if worm: "It waits until they turn the page, and eats the one that they have finished. The fine stands.", else: "She waits, creaking, until somebody inside gets cramp. The fine stands."}}
    - {they: "split up", then: "There is one Jar, and one Slate. The others go by feel, and each dark room that they search is a mark."}
    - {they: "bribe the justice, or buy Mumby", then: "She writes the sum down, and asks them to sign it. The buyer is three days off, and wants nine hundred crowns."}
    - {they: "tie up or kill {lawyer}, or rob him of the deed", then: "Without him or his tinderbox nothing is burnt on the buyer's account: tick {TRUCE}. Killing him is 6 Corruption. The justice has a copy of the deed, and the bailiffs have not been told."}
    - {they: "stop the clock", then: "The bindery has it going within the step, and it is three marks. A silent bell would not stop the sun. Only the screw is slight enough to work."}

  endings:
    - name: "Leavings"
      when: "The names reach the court in time, and the library is closed."
      text:
        if ghost: "{justice} reads out every name, and it takes until noon. Then forty more come up through the nettles, with cloths over their eyes. {widow} and {binder} look at one another, and go off to see about the pear tree. In the dust by the lectern somebody finds a receipt, made out to {reader}. With {TRUCE}, Mumby has a whip-round, and buys an attorney, and lets him go."
        if worm: "It is sworn on a book, which it eats. It gives every name, and the twelve besides, and {justice} has it marked Exhibit A. The bindery comes up behind it, with cloths over their eyes. It now keeps the parish records, and is read to on Sundays. The count marries the wrong one. With {TRUCE}, Mumby has a whip-round, and buys an attorney, and lets him go."
        if puppet: "{justice} comes to the last page, and gets some of it on her thumb. “Remarkable, how these old inks keep,” she says, and reads out forty more. They come up with cloths over their eyes. {binder} hands her sister a straw. It is raining, and {winder} has to be fetched in. With {TRUCE}, Mumby has a whip-round, and buys an attorney, and lets him go."
      points: 150
      returns: {who: winder, news: "{winder} has seen a horse, and was not disappointed. He is now walking to the sea.", does: "Once, he has read the very book that they need, and tells them what it says, mispronounced."}
    - name: "Due Back in a Fortnight"
      when: "The names reach the court in time, but the library goes on."
      text:
        if ghost: "Mumby is free, and washes the numbers off its backs. The bricks go up again. The bindery stays, since the Librarian cannot spare them, and {widow} goes on baking. A fortnight later, wherever the party is sleeping, someone very tall is standing at the foot of the bed with a slate."
        if worm: "{justice} accepts it, with remarks, and Mumby is free. The bricks go up again, with the bindery behind them, still binding blanks. The worm has started on S. In a year or two it will reach Sieges, and then Tunnelling."
        if puppet: "{justice} reads to the end, and asks if there is any more. Mumby is free. Four of the wagons are needed after all. The people who are led up to them make no sound, and {widow} walks behind with a loaf, as far as she can."
      points: 100
      returns: {who: index, news: "{index} was carried out of a library under somebody's arm, and has been passed from hand to hand ever since, talking.", does: "Once, she knows where something is kept. She also tells everyone else."}
    - name: "Adjourned"
      when: "They bring only a leaf, a living witness, or a book that will not bear counting."
      text: "{justice} frees whoever is named, and adjourns the rest for a year and a day. The alum-boiler may not move them, and need not mend their roofs. If there is a leaf, it runs from Abbot to Gedge, and there is a rush of weddings to people early in the alphabet."
      points: 75
      returns: {who: reader, news: "{reader} gave up his place at last, and goes about looking at weather.", does: "Once, he waits in a queue or an anteroom for them, and is mysteriously next."}
    - name: "Livestock"
      when: "The tenth bell rings, and they have nothing."
      text: "{justice} reads the judgement with the blot on it. The wagons take until noon to load. {widow} is not wanted, being past work, and is left with the empty village. When the party comes up, she is at the slot, with the loaf. She asks them to keep their voices down."
      points: 50
      returns: {who: lawyer, news: "{lawyer} made his last payment, and owns himself. He does not seem to get much use out of it.", does: "Once, he finds the flaw in any paper for them, unasked and unpaid, and leaves before he can be thanked."}
