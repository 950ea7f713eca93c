# Three guests have a past on the mountain, and each lodges as far as possible from what they fear.
# Only one debt is real. Snow: the factor, by the belfry. Wolves: the poet, by the stable. Peak: the
# surveyor, by the cellar. The notice names a loss, and the Book shows who came in that year.
Three Nights' Grace:
  shape: siege
  blurb: "Thirty-six travellers are snowed in on a pass, with wood for two nights. Something outside has come for one of them, and every one of them thinks that they know who."
  known_as: [hospice]
  titles: ["Three Nights' Grace", "To the Occupier", "While the Chimney Smokes"]
  truths: [snow, wolves, peak]
  terrain: mountain

  what:
    if snow: >-
      The claimant is the *White Nurse*, who brings the snow. Fifty years ago she found a baby in a drift and suckled
      him all winter, until the hospice dog stole him. He is now {@factor}, who deals in cheese. She does not know that
      children grow, and will tuck him into a cradle of ice two feet long. She comes from above, by {@belfry}. All
      that she wants is to know that he *thrived*: he must bring her the shawl that she made, and let her look at him.
      {poet} and {surveyor} are each sure that it has come for them, and are wrong.
    if wolves: >-
      The claimants are the *wolves*. Thirty years ago they had a poet, {@poet}, up a tree, and he recited to them, and they
      agreed not to eat him until the poem was finished. He has been adding to it ever since. Last week his copyist,
      {@copyist}, wrote THE END, as a kindness. They come on the level, by {@stable}. They have handed the story down
      for six generations, and want less to dine than to know *what happens next*: he must give them a new canto, and
      an heir to go on with it. {factor} and {surveyor} are each sure that it has come for them, and are wrong.
    if peak: >-
      The claimant is the *Elder*, the mountain overhead. Two summers ago a surveyor, {@surveyor}, blew six feet off it, so that
      her Duke's mountain, the Younger, should be the highest. It is now the lower by five feet. She is five foot two,
      and it means to stand her on top for ever. It comes from beneath, by {@cellar}. What it wants is its
      *precedence*: she must hand back its summit, which she kept, and publish the true height. {factor} and {poet}
      are each sure that it has come for them, and are wrong.
  so_far:
    - "The hospice has a treaty with everything on the mountain, called the Rule. It is painted up in the hall, and has never been broken by the other side."
    - if snow: "Fifty years ago a baby fell off a sledge in November, and was brought in fat in May. He has never since crossed the pass in winter."
      if wolves: "Thirty years ago a young poet spent a night in a larch, and came down with an agreement. Last Tuesday, at an inn, his copyist ended the poem while he slept."
      if peak: "Two summers ago a surveyor went up the Elder with two kegs of powder. A mountain is slow to notice things. She is now taking her map to the printer."
    - "In autumn the village below burnt down, and {warden} sent it the winter's wood. She stacked what was left to look like more."
    - "Today the snow shut both sides of the pass. It will not open until the claim is dealt with."
    - "The claimant has hired the *Unfound*, who died on the pass and were never brought in. They will do anything to be near a fire."
  running: >-
    By day they go from room to room, winning companies, finding things to burn, and hearing confessions: everybody
    thinks that it has come for them. By night they place their people, and you read out what comes. They should know
    the debtor by the second night, and spend the last day on what to offer. Give out the notice and the Rule at once.
    Those who lose a post fall back alive, and its lodgers move to the hall.
  short_game: >-
    Settle the second night by the numbers alone. An old fence turns up under the snow: three boxes of
    Wood. {copyist} is with her master in {@belfry}.
  opening: >-
    You have been climbing since dawn, and for the last hour you have been following a dog. It leads you to a door in
    the snow. This is the hospice on the Gullet, between the two peaks called the Elder and the Younger, and it is
    midwinter eve. A nun counts you in. “Thirty-six,” she says. “That's the road shut. Soup's at six.”


    She has just dropped the bar when somebody knocks. It is a letter-carrier, in a uniform that went out before you
    were born. Snow lies on his eyes, and does not melt. “For the Occupier,” he says, and recites it. One guest is
    owed, and will be called for. He is not at liberty to say which.


    Behind you, in the hall, every single person has stopped eating.

  hooks:
    Academic:
      - "You are crossing to give a lecture, which proves that nothing lives above the tree line. It has been advertised."
      - "The hospice has the only copy of a book that you have been quoting for years. You thought it time that you read it."
    Commoner:
      - "You promised to be home for midwinter, with the money. You have half of the money, and were hoping to be delayed."
      - "Your grandfather set out over this pass with a clock on his back, and never came down. The family would still like the clock."
    Knave:
      - "You chose the pass in winter because nobody would be fool enough to follow. Then came a knock, and talk of a debt."
      - "The hospice gives three nights' board and asks no names. You have been living on such houses since harvest."
    Ranger:
      - "You told everyone at the bottom that the weather would hold. You have never been wrong before, and this snow came against the wind."
      - "The hospice dog's mother once dug you out of a drift. Every winter since, you have carried up a bone."
    Socialite:
      - "You are expected at a ball on the other side, where a certain person will wait until midnight and then accept somebody else."
      - "You left town an hour ahead of a story about you. It is travelling by the low road, and you had hoped to gain on it."
    Warrior:
      - "You once gave up a place that could have been held one night longer. Nobody has ever mentioned it, and you wish that they would."
      - "You are taking a dead friend's boots home to his mother. They are much better than yours, and it has been a long, cold way."
  moments:
    Academic:
      - {at: porch, text: "{carrier} asks {hero} to read him an address that he has puzzled over for sixty years. It is his own, in his wife's hand. Is he told, and is it opened? It says to wear his scarf."}
      - {at: library, text: "{warden} asks {hero} to choose which shelf burns first, as she cannot. Which book does {hero} slip out of the pile, and why that one?"}
    Commoner:
      - {at: hall, text: "{hero} has stacked wood before, and sees at a glance that this pile is hollow. {warden} sees it seen. If it is kept quiet, she is won over. If it is told, {countess} is."}
      - {at: kitchen, text: "The smallest sweep asks what {hero}'s family does at midwinter. Whatever it is, the house does it that evening, and everyone who joins in recovers from all Peril."}
    Knave:
      - {at: porch, text: "{carrier} looks hard at {hero}, and goes through his bag. “No. Yours is next year.” Who is it from? He could lose it, for the loan of something warm that he will not return."}
      - {at: chapel, text: "{widow} knows {hero} for a colleague, and offers a tenth share to have the excisemen posted where it will be worst. Agreeing wins her over. Does {hero} mean it?"}
    Ranger:
      - {at: porch, text: "Deacon, the dog, brings {hero} his harness: somebody is still out there. Following takes an hour and 1d10+1 Peril, and finds a tinker, alive, with a barrow worth a box of Wood. Does {hero} go?"}
      - {at: gallery, text: "{hero} can see which posts hold the slope up. Taking those too brings two more boxes of Wood, and buries the road for whoever comes in spring. Are they taken?"}
    Socialite:
      - {at: hall, text: "There are twelve places near the fire, and {warden} asks {hero} to do the seating. Who is put by the door? One company's leader is at +20 to win over, and another's at -20."}
      - {at: dormitory, text: "A guest takes {hero} aside, to rehearse some last words. They are dreadful. What would {hero}'s own be? The guest steals them, and is brave all night."}
    Warrior:
      - {at: hall, text: "A chairman who has never been in a fight asks {hero} what to do about his knees. What did {hero} do, the first time? Told the truth, he adds 1 to any one post, once."}
      - {at: stable, text: "{sergeant} asks {hero}, privately, when it is right to fall back. He does just as he is told: his post either holds with 1 too few and he dies there, or is lost as usual."}

  map: {kind: site, style: building, square: 2, garden: false}
  ways:
    - {between: [porch], kind: barred, text: "The front door. By day, anyone may go out and come back."}
    - {between: [stable], kind: barred, lock: SLEDGE, text: "The cart door, drifted to the lintel until it is dug out."}
    - {between: [chapel], kind: barred, lock: SLEDGE, text: "The corpse door, on the north side. It too needs digging out, until step 4."}
    - {between: [porch, hall], kind: door}
    - {between: [hall, kitchen], kind: door}
    - {between: [hall, chapel], kind: door}
    - {between: [kitchen, stable], kind: door}
    - {between: [hall, dormitory], kind: stair}
    - {between: [dormitory, library], kind: door}
    - {between: [dormitory, belfry], kind: stair, text: "A ladder, with a trapdoor at the top. It is bolted, but opens to anyone who knocks like a person."}
    - {between: [kitchen, cellar], kind: stair, text: "Twenty steps, cut in the rock."}
    - {between: [chapel, belfry], kind: shaft, text: "The bell rope. A shout carries up it, and a person can slide down."}

  siege:
    falls: 3
    posts:
      porch: {strength: 2, lost: "The draught gets in. The hearth burns one more box each night."}
      stable: {strength: 1, lost: "The mules and the sledge are gone, and there is no more fetching wood."}
      chapel: {strength: 1, lost: "Its pews and offerings are gone, and so is the brandy. The mourners are worth 1."}
      belfry: {strength: 1, lost: "No alarm can be rung. The characters can no longer share themselves between posts."}
      cellar: {strength: 1, lost: "The food is gone. Everyone takes 1d10+1 Peril each morning."}
    companies:
      - {name: "the nun and the dog", strength: 1, text: "She has a snow shovel, and he weighs twelve stone."}
      - {name: "the odd guests", strength: 1, text: "Pedlars and pilgrims, with warming pans."}
      - {name: "the sweeps", strength: 1, needs: SWEEPS, text: "They run the flues, and may be placed after the assaults are read."}
      - {name: "the excisemen", strength: 2, needs: EXCISE, text: "Carbines, and rods for poking hay."}
      - {name: "the mourners", strength: 2, needs: MOURNERS, text: "Very well armed, for a funeral. They will not share a post with the excisemen."}
      - {name: "the chairmen", strength: 2, needs: CHAIRMEN, text: "They have carried a countess up a mountain, and would like to hit something."}
    nights:
      - name: "The first night: it knocks"
        signs:
          if snow: "People are standing along the road, very still, facing the front door. Somewhere a slate slides."
          if wolves: "People are standing along the road, very still, facing the front door. Somewhere a mule coughs."
          if peak: "People are standing along the road, very still, facing the front door. Rings tremble in the soup."
        assaults:
          - {post: porch, strength: 5, scene: unfound, text: "The Unfound ask to come in and get warm."}
          - if snow: {post: belfry, strength: 2, text: "Something soft feels along the louvres."}
            if wolves: {post: stable, strength: 2, text: "Something heavy tries each plank in turn."}
            if peak: {post: cellar, strength: 2, text: "Something slow leans on the far wall."}
      - name: "The second night: it calls"
        signs:
          if snow: "A path has been swept to the corpse door. The rafters creak. The Unfound are huddling against the warm wall, where the mules are."
          if wolves: "A path has been swept to the corpse door. The mules will not eat. The Unfound are digging down beside the kitchen wall."
          if peak: "A path has been swept to the corpse door. No door fits its frame. The Unfound are climbing the drift, towards the roof."
        assaults:
          - {post: chapel, strength: 4, scene: calling, text: "The house walks in its sleep. If this post falls, the dog drags them back."}
          - if snow: {post: belfry, strength: 4, scene: servants, text: "White owls pour through the louvres."}
            if wolves: {post: stable, strength: 4, scene: servants, text: "The yearlings dig under the door."}
            if peak: {post: cellar, strength: 4, scene: servants, text: "The cairns come in through the wall."}
          - if snow: {post: stable, strength: 3, text: "The Unfound want to hold the mules."}
            if wolves: {post: cellar, strength: 3, text: "The Unfound come down the air hole."}
            if peak: {post: belfry, strength: 3, text: "The Unfound climb on each other."}
      - name: "The third night: it comes"
        signs: "The wind drops. The Unfound divide in three: most face the front, and some the chapel. The rest go back to where they climbed, dug or huddled yesterday."
        assaults:
          - {post: porch, strength: 5, text: "They have brought the signpost, as a ram."}
          - {post: chapel, strength: 3, text: "They come in by the window, through a saint."}
          - if snow: {post: stable, strength: 3, text: "They take off the thatch."}
            if wolves: {post: cellar, strength: 3, text: "They have widened the air hole."}
            if peak: {post: belfry, strength: 3, text: "They have made a stair of snow."}
          - if snow: {post: belfry, strength: 7, scene: reckoning, text: "The White Nurse lifts the roof."}
            if wolves: {post: stable, strength: 7, scene: reckoning, text: "The whole pack comes, by seniority."}
            if peak: {post: cellar, strength: 7, scene: reckoning, text: "The Elder puts up a finger."}

  clock:
    name: "The three nights"
    public: "The chimney must still be smoking at the third dawn."
    ticks: >-
      Each waking step has time for two rooms, however they split up, besides the porch and the hall. Fetching wood
      takes a whole step.
    steps:
      - {label: "First evening", text: "{factor} takes his soup down to the cellar, {poet} takes his up to the belfry, and {surveyor} goes to bed."}
      - {label: "First night", text: "Burn the Wood, and place everyone. At the porch, play {@unfound}."}
      - {label: "Morning", text: "Bright and still. Somebody leans on the woodpile, and it falls in."}
      - {label: "Afternoon", text: "Anyone who has not yet confessed takes a character aside, and starts to. At dusk {carrier} asks if there is any reply."}
      - {label: "Second night", text: "Play {@calling} or {@servants}, wherever most of them stand."}
      - {label: "Last morning", text: "The ink has frozen. {countess} has the broom cut into lengths: play {@straws}."}
      - {label: "Last afternoon", text: "Unless they have {OWNED}, {factor}, {poet} and {surveyor} meet in the porch, each creeping out to give themselves up. Each thinks the others very vain. They can be talked back in."}
      - {label: "Third night", text: "Settle the other posts first. Then play {@reckoning}."}
      - {label: "Dawn", text: "{carrier} looks up at the chimney, and writes down what he sees."}
  tracks:
    - name: Wood
      boxes: 6
      text: >-
        The hearth burns three boxes a night. One more makes a watch-fire, which adds 1 to one post for that night.
        Spend whatever else they find to burn before these. An assault on a post already lost costs a box.
      empty: "Nothing is left but the doors. For each box that they are short at night, one post of their choice has walls of 0 for good, and everyone takes 1d10+1 Peril."
  words:
    SWEEPS: "The sweeps will stand a watch."
    EXCISE: "The excisemen will take orders."
    MOURNERS: "The mourners will fight."
    CHAIRMEN: "The countess has lent her men."
    SLEDGE: "They have the sledge and spades."
    LETTERS: "They have promised to deliver the dead man's bag."
    SURETY: "The house will stand surety."
    OWNED: "The real debtor is ready to speak."
    COIN:
      if snow: "They have the shawl."
      if wolves: "They have a new canto."
      if peak: "They have the summit."

  conclusions:
    debtor:
      if snow: "The White Nurse has come for {factor}."
      if wolves: "The wolves have come for {poet}."
      if peak: "The Elder has come for {surveyor}."
    door:
      if snow: "She will come by the belfry."
      if wolves: "They will come by the stable."
      if peak: "It will come by the cellar."
    offer:
      if snow: "She would settle for seeing that he thrived."
      if wolves: "They would settle for more of the story."
      if peak: "It would settle for being the highest again."
  clues:
    year:
      text:
        if snow: "The debt dates from the loss of the bell."
        if wolves: "The debt dates from the loss of the roof."
        if peak: "The debt dates from the loss of the bees."
      proves: [debtor]
    entries: {text: "No bell, the infant. No roof, the young man. No bees, the woman with kegs.", proves: [debtor]}
    offering:
      text:
        if snow: "The foundling's shawl is made of frost."
        else: "The foundling was suckled by a goat."
      proves: [debtor]
    page:
      text:
        if wolves: "The poem has been ended."
        else: "The poem is not finished."
      proves: [debtor]
    skyline:
      text:
        if peak: "The Elder has lost its top."
        else: "The Elder is whole."
      proves: [debtor]
    called: {text: "One sleeper answered the call.", proves: [debtor]}
    natural: {text: "It comes by its natural way, and must hear an offer of what it wanted.", proves: [door, offer]}
    flues:
      text:
        if snow: "The sweeps hear humming, high up."
        if wolves: "The sweeps hear breathing, at ground level."
        if peak: "The sweeps hear grinding, low down."
      proves: [door]
    mules:
      text:
        if snow: "The mules keep looking up."
        if wolves: "The mules keep their heels to the door."
        if peak: "The mules keep lifting their feet."
      proves: [door]
    cases: {text: "Old cases show each claimant's door, and that none wanted what it asked for.", proves: [door, offer]}
    client:
      text:
        if snow: "The claimant asks if the debtor is eating."
        if wolves: "The claimant keeps asking “And then?”"
        if peak: "The claimant is being looked down on."
      proves: [offer]
    traces:
      text:
        if snow: "It has made a cradle, two feet long."
        if wolves: "They sit in rows, like an audience."
        if peak: "The cairns are standing on each other."
      proves: [debtor, offer]

  places:
    porch:
      name: "the Porch"
      note: "a post, with walls of 2"
      minutes: 10
      map: {squares: A3-F5, side: west, furniture: [bench, crates]}
      read: >-
        A stone passage, with a door at each end and a row of boots down the side. The outer door is four inches
        thick, and has been mended from within a good many times. Through its wicket you can see the letter-carrier,
        standing on the step with his back to the weather, waiting for a reply.
      features:
        - name: "The notice"
          text: "It is written on birch bark, in the carrier's own round hand. His client cannot hold a pen."
          finds:
            - {text: "{warden} has left her spectacles somewhere, and passes it to them.", handout: notice}
        - name: "The door"
          text: "The bar is sound. The hinges are older than the bar."
          finds:
            - text: "Rehung and wedged, it has walls of 3 from now on."
              test: Tradecraft
              failing: "It is no worse, and it has been on somebody's foot."
              harm: knock
        - name: "The road"
          text: "A line of poles goes off each way. Figures stand among them, in the clothes of three centuries. By day they do nothing."
          finds:
            - text: "These are the *Unfound*. They bear no grudge, and are paid in warmth. A fire dies when they get round it."
              test: Folklore
              difficulty: Routine
              failing: "They learn it by going up to one, who takes their hand and is slow to give it back."
              harm: fright
      magick:
        - text: "The Rule runs round the house like a hoop round a barrel, and hangs from the smoke. A caster who sits up all night feeding it adds 1 to any post, and takes 2d10+2 Peril."
        - spells: [Warding, Sanctuary, "Grave Ward", "Turn Undead", "Last Rites"]
          text: "Cast on a threshold at dusk, it does the work of a watch-fire, and burns no Wood."
      later:
        6: "The Unfound have come up to the step. {carrier} has asked them to form a queue."
      leads:
        unfound: "“It is usual to try the front door first.”"
        gallery: "A timber roof shows, half a mile up the road."
    hall:
      name: "the Hall"
      note: "the hearth, which must not go out"
      minutes: 15
      map: {squares: G1-M7, furniture: [table, bench], scenery: {hearth: H7-J7, logs: G7}}
      read: >-
        The fireplace would stable a horse, and the fire in it would fit in a hat. Travellers sit round it in order of
        rank, steaming. An old lady has had her sedan chair carried to the front, and is still in it. Nobody is
        looking at anybody else. A painted board hangs over the mantel, and a fat book on a chain.
      features:
        - name: "The board"
          text: "It is the *Rule*. Everything outside keeps to the letter of it."
          finds:
            - {text: "Guests are asked to read it.", handout: rule}
        - name: "The Book"
          text: "Every guest for three hundred years, and no names."
          finds:
            - {text: "Five pages have been thumbed since supper, by different thumbs.", handout: book}
        - name: "The woodpile"
          text: "It is one log thick. Show them the Wood, and let them start looking at the furniture."
      leads:
        straws: "The countess is counting heads."
    kitchen:
      name: "the Kitchen"
      note: "behind the great chimney"
      minutes: 10
      map: {squares: G8-M12, furniture: [table, vats], scenery: {hearth: H8-J8}}
      read: >-
        The soup has been on since the house was founded, and is topped up on Fridays. There is a tub of pickled
        cabbage with a stone on the lid. What you took for a heap of sacks against the chimney opens several pairs of
        eyes, and one of them asks what you are looking at.
      features:
        - name: "The cabbage tub"
          text: "The *stone* on its lid is grey, pointed, and the size of a loaf. It was not there yesterday."
          finds:
            - if peak:
                text: "It has been struck by lightning many times, and is always the highest thing on any shelf: the rest sink a little. It is the top of the Elder. {surveyor} hid it here. Thrown outside, it is ignored."
                gains: COIN
              else: "{surveyor} hid it here, and believes that it is the top of the Elder. It has a sheep's tooth stuck in it, and has never been near a summit."
        - name: "The soup"
          text: "There is food for a month, so long as the cellar holds."
          finds:
            - text: "With pepper, lard and something from the back of the cupboard, it would rouse the dead. One company is worth 1 more tonight. There is enough to do it once."
              test: Alchemy
              difficulty: Routine
              failing: "The cook has to taste it."
              harm: strain
        - name: "The flues"
          text: "They run through every wall, and bring every sound in the house."
          finds:
            - text: "In the chapel, the bereaved are arguing about the price of brandy. In the stable, a man is practising an arrest, and then an apology."
              test: Eavesdrop
              difficulty: Routine
              failing: "They hear that much, and then the soot comes down."
              harm: strain
      magick:
        - spells: [Candlelight, "Bolt of Flame", "Shimmering Crown", "Flaming Sword", "Will o' the Wisp"]
          text: "It gives no smoke, so the Rule does not count it. But it keeps the soup hot, and saves one box of Wood in all."
      later:
        6: "The sweeps have blacked a line on the floor, and the frost has not crossed it. They are charging a penny to stand inside."
    stable:
      name: "the Stable"
      note: "a post, with walls of 1"
      minutes: 10
      map: {squares: N7-U12, side: east, furniture: [sledge, sacks], scenery: {pen: O7-P8 Q7-R8 S7-T8}}
      read: >-
        It is the warmest room in the house, and smells it. Seven mules stand in oak stalls. Some men in the green
        coats of the Excise have made a small, tidy camp in the hay, with a sentry, who is facing indoors.
      features:
        - name: "The mules"
          text: "They are sweating, and have not touched their hay."
          finds:
            - text:
                if snow: "Once calmed, all seven go back to what they were doing, which is *looking up*."
                if wolves: "Once calmed, all seven go back to standing with their *heels to the cart door*."
                if peak: "Once calmed, all seven go back to *lifting their feet*, one at a time, as if the floor were hot."
              test: Handle Animal
              difficulty: Routine
              failing: "They notice it from the far wall, where they have been put."
              harm: knock
              clue: mules
        - name: "The sledge"
          text: "It is for bringing in the dead, and has spades strapped to it, and no brake."
          finds:
            - {text: "It would carry four boxes of Wood down from {@gallery}.", gains: SLEDGE}
        - name: "The stalls"
          text: "They are two boxes of Wood. They also hold up the cart door: without them this post has walls of 0."
        - name: "The cart door"
          text:
            if wolves: "The drift against it is yellow in a great many places, at regular intervals, like a boundary."
            else: "Old planks, and a ton of snow. There are scratches on it, all many years old."
      magick:
        - spells: ["Tongue of Beasts", "Primordial Tongue", "Sooth the Savage Heart"]
          text:
            if snow: "The eldest mule says that somebody's mother is on the roof."
            if wolves: "The eldest mule says that it is the usual people, and that for once they have not come about mules."
            if peak: "The eldest mule says that the ground is cross."
      leads:
        servants: {if wolves: "On the second night."}
        reckoning: {if wolves: "On the third."}
    chapel:
      name: "the Chapel"
      note: "a post, with walls of 1"
      minutes: 10
      map: {squares: N1-U6, side: north, furniture: [pews], scenery: {altar: U3-U4, coffins: S1-T1}}
      read: >-
        The walls are hung with the thank-offerings of the rescued: boots, mostly, and some toes. A coffin lies on
        trestles, by the little north door that is kept for such things. Round it kneel a widow and some very broad
        mourners, who begin sobbing as you come in, on a count of three.
      features:
        - name: "The offerings"
          text: "One ticket, fifty years old, reads FOR AN INFANT RESTORED."
          finds:
            - if snow:
                text: "It is pinned to a baby's *shawl*, finer than any lace. It is knitted out of hoar frost, and has never melted. Somebody dropped a stitch, and went back for it."
                clue: offering
                gains: COIN
              else:
                text: "It is tied to a *goat's bell*, and goes on: “and for Buttercup, who kept him alive two nights in a hay hut.” Nothing else ever nursed him."
                clue: offering
        - name: "The coffin"
          text: "It gurgles."
          finds:
            - text: "Thirty gallons of brandy. With {MOURNERS}, it makes two watch-fires. Taken without leave, it does the same, and they will never fight."
              test: Skulduggery
              difficulty: Routine
              failing: "They find that out, and the lid comes down on their fingers with a mourner sitting on it."
              harm: knock
        - name: "The pews"
          text: "They are two boxes of Wood, and all that there is to pile against the door. Without them this post has walls of 0."
      magick:
        - text: "A spell cast here shows every debt in the house, as a thread. Everyone has dozens, the caster too. Just one runs out through the wall, and it leads to somebody who is not on the ground floor."
      later:
        4: "The drift has been cleared from the corpse door, neatly, from outside."
      leads:
        calling: "On the second night."
    dormitory:
      name: "the Dormitory"
      note: "upstairs"
      minutes: 10
      map: {squares: G5-S8, floor: 1, furniture: [chest], scenery: {beds: G7-G8 H7-H8 I7-I8 J7-J8 K7-K8 L7-L8 M7-M8 N7-N8 O7-O8 P7-P8 Q7-Q8 R7-R8}}
      read: >-
        Twelve box beds, each meant for three. Most of the pillows have a letter on them, marked To Be Opened
        Afterwards. At the far end somebody has slung a hammock from the rafters, as high as it will go, and well
        clear of the stone walls. A pair of nailed boots sticks out of it.
      features:
        - name: "The letters"
          text: "Nearly every guest has written a confession."
          finds:
            - text: "A moved boundary stone, a second wife, a cat. Three say only “I have been here before”: those of {factor}, {poet} and {surveyor}."
              test: Stealth
              difficulty: Routine
              failing: "They read that much, and look up to find the notary with the cat watching them."
              harm: shame
        - name: "The instrument case"
          text: "Brass tubes, a loaf-shaped gap in the straw, and a *map* for the printer."
          finds:
            - text: "The Elder's height has been scraped out, and written in again six feet less. That makes the Duke's mountain, the Younger, the higher by five."
              test: Counterfeit
              difficulty: Routine
              failing: "It takes so long to spot that there is no time for another room."
        - name: "The beds"
          text: "They are two boxes of Wood. On the floor, nobody recovers from Peril by sleeping."
      later:
        6: "The letters have all been taken back, and made longer."
    library:
      name: "the Library"
      note: "upstairs, over the chapel"
      minutes: 15
      optional: true
      map: {squares: N1-S4, floor: 1, furniture: [shelves, desk, chest]}
      read: >-
        Every traveller who ever found a book too heavy has left it here. They go up to the ceiling, nearly all of
        them first volumes. A young woman in mittens is sitting on a trunk, thawing a bottle of ink under her arm.
      features:
        - name: "The Cases"
          text: "One shelf is the house's own record of claims."
          finds:
            - text: "What *falls* has always come by the belfry, what *runs* by the stable, and what *lies still* by the cellar. The Lake demanded a miller, and took an apology and the removal of a weir. The Echo demanded a bride, and took being spoken to first. “None yet wanted what it asked for.”"
              test: Education
              difficulty: Routine
              failing: "They find it by reading until their eyes freeze."
              harm: strain
              clue: cases
        - name: "The trunk"
          text: "It holds sixty notebooks: the fair copy of *The Miller's Youngest*. The heroine has been hanging from a cliff since the ninth."
          finds:
            - "It is a box of Wood. The copyist has it by heart, and would strike the flint herself."
        - name: "The shelves"
          text: "They are three boxes of Wood. {warden} learnt to read here."
          finds:
            - text: "Sorted with care, two boxes are sermons and nobody minds. To burn the third as well costs them {SURETY}, until she is won again."
              test: Scrutinize
              failing: "The Cases go in with the sermons, and she sees the spines curl. They have all three boxes, and that cost."
      magick:
        - text: "One first volume is a grimoire, and is warm. Read, it gives +20 to one casting. Burnt, it is two boxes of Wood, and screams."
    belfry:
      name: "the Belfry"
      note: "a post, with walls of 1"
      minutes: 10
      map: {squares: P3-U7, floor: 2, furniture: [bell]}
      read: >-
        Snow sifts through the louvres on all four sides. The bell is a good deal newer than its frame. From here you
        can see both peaks, when the cloud allows, and a long way down. An old man in a laurel wreath and three
        blankets shoots the trapdoor's bolt behind you, and sits on it.
      features:
        - name: "The view"
          text: "The cloud lifts for a moment at a time, even by moonlight."
          finds:
            - text:
                if peak: "The Younger comes to a point. The Elder is *flat on top*, like a boiled egg, and is nearer than it was."
                else: "Both peaks come to a *point*. Low on the Elder's shoulder is a scorched knob, which anyone might take for the top in a fog."
              test: Awareness
              difficulty: Routine
              failing: "They see it, after so long that an eyelid has to be thawed."
              harm: strain
              clue: skyline
        - name: "The louvres"
          text:
            if snow: "The snow on the sills has been smoothed, and turned down at one corner."
            else: "The snow on the sills is only snow. It has a jackdaw's footprints in it."
        - name: "The bell frame"
          text: "It is two boxes of Wood. The shutters hang from it: without them this post has walls of 0."
          finds:
            - text: "From up here a soldier's eye can read the tracks of the Unfound. Tell them the strength of one of tonight's assaults, and where it falls. It works once a day."
              test: Warfare
              failing: "They count the same snowman twice. Tell them a post, and add 2 to the strength."
      magick:
        - spells: [Augury, "Night's Secrets", Wytchsight, "Quoth the Raven"]
          text: "The caster sees where each of tonight's assaults will fall, though not how hard."
      leads:
        servants: {if snow: "On the second night."}
        reckoning: {if snow: "On the third."}
    cellar:
      name: "the Cellar"
      note: "a post, with walls of 1"
      minutes: 10
      map: {squares: G7-N12, floor: -1, furniture: [barrels], scenery: {shelves: H7-M7, statue: H12 I12 J12 K12 L12}}
      read: >-
        It is cut out of the mountain, with one air hole, and so cold that it rings. The stores are on the left. On
        the right, along the wall, stand the travellers who were found too late and never claimed. Between them, as
        far from the sky as he can get, a stout man in his shirtsleeves is turning cheeses.
      features:
        - name: "The Found"
          text: "They keep for ever up here, and give no trouble. Each has a number, and a *blanket*."
          finds:
            - "The blankets would save a box of Wood, and taking them costs 2 Corruption. Asked first, aloud, the dead let them slip, and it costs nothing."
        - name: "The far wall"
          text:
            if peak: "Bare rock. The shelves on it were cut to fit, and are now bent like bows."
            else: "Bare rock, with the mason's marks on it. It is just where he left it."
          finds:
            - text: "Barrels of frozen cider, stacked against it and under the air hole, give this post walls of 2."
              test: Athletics
              failing: "One gets away, and bursts. Nothing else is heavy enough."
              harm: knock
        - name: "The cheeses"
          text: "Two hundred, each in a deal box. The boxes are one box of Wood, if their owner is won over."
      magick:
        - text: "The Found will answer a caster one question, with a nod or a shake, all together. They know everything that is outside, and nothing that is in."
      leads:
        servants: {if peak: "On the second night."}
        reckoning: {if peak: "On the third."}
    gallery:
      name: "the Snow Gallery"
      note: "outside, half a mile up the road"
      minutes: 15
      optional: true
      read: >-
        Here the road runs under a roof of tarred larch, built to carry avalanches over it. One end has fallen in, and
        there lies more firewood than you have seen in your life. The sun is on the snow. Beyond the last post stands
        the last tree, and something has been busy round it.
      features:
        - name: "The fallen end"
          text: "With the {SLEDGE} they can bring four boxes of Wood, and without it two. There is only enough for one trip."
          finds:
            - text: "The beams come free in good time, and they have +20 on the first hazard going home."
              test: Toughness
              failing: "They come free at last, with a run of snow down the neck."
              harm: strain
        - name: "The last tree"
          text: "A larch, with one stout branch. Whatever has the claim waits here by day, out of sight."
          finds:
            - text:
                if snow: "From the branch hangs a *cradle* of clear ice, two feet long, and rocking. Round it lie fifty more, one for each winter, all the same size."
                if wolves: "The snow is dented where a great many things have sat. They sat *in rows*, facing the branch, with the small ones at the front."
                if peak: "Every cairn on the pass has come here. They have been *standing on each other*, and a mark is scratched on the trunk, at five feet."
              clue: traces
            - text:
                if snow: "No tracks lead to it or away. Whatever it is comes straight down."
                if wolves: "The tracks go down in single file, and round to the back of the house, where the dung heap is."
                if peak: "A long hump, like a mole's, runs from here to beneath the kitchen."
              test: Survival
              failing: "They work it out, and feel something lean over to see what they are looking at."
              harm: fright
      magick:
        - text:
            if snow: "Any spell is answered by a huge, mild attention. It wants to know if the caster has a vest on."
            if wolves: "Any spell is answered by a hush, such as comes before a curtain rises."
            if peak: "Any spell is answered by a feeling of having been seated below a younger sister."
      leads:
        downhill: "The sun goes behind the Younger much sooner than they expect."

  people:
    carrier:
      role: "the dead letter-carrier"
      sex: Male
      social_class: Lowborn
      alignment: order
      at: porch
      look: "Blue, civil and sixty years late. Creaks when he salutes. Never lies, and says “I only bring them.”"
      wants: "to finish his round."
      says: "“Three nights, dusk to dawn. It is usual to try the front door first. My client attends in person on the third, and not by the front.”"
      hides: "His bag is still full. He sat down for one minute, in sight of this door, and is too ashamed to come in."
      of_others: "“I can't say who, nor from whom. I've had four people at this wicket already, asking if it's them.”"
      asked:
        - about: "what his client is like"
          text:
            if snow: "“I couldn't say. Not angry. Keeps asking me whether the party is *eating properly*.”"
            if wolves: "“I couldn't say. Not so hungry as you'd think. Whatever I report, it's *‘And then?’*”"
            if peak: "“I couldn't say. Very old family. Has been *looked down on* lately, by a relation.”"
          clue: client
        - about: "how he gets on with the Unfound"
          text: "“We nod. They'd be no trouble if they were brought in and given a number, but they'd put the fire out first.”"
        - about: "sending out somebody else"
          text: "“They'd be returned. Not always in the condition sent.”"
        - {about: "whether it is one of the party", text: "“I can't say who it is. I can say that you needn't pack.”"}
      won_over:
        text: "Promised that his letters will be delivered, he passes the bag through. Each dusk after that he lets fall one post that will not be troubled."
        test: Charm
        gains: LETTERS
      threatened: "“It's been done,” he says, and shows the hole. Broken up, he is back by dusk, tied with string."
      with_proof: "Told the right name, he says that he couldn't possibly say, and winks. It takes some time, and makes a noise."
      fights_as: "Frozen Pilgrim"
    warden:
      role: "the last of the hospice's order"
      title: Sister
      sex: Female
      social_class: Lowborn
      alignment: order
      disposition: Friendly
      at: hall
      look: "Seventy, and chapped all over. Speaks of horrors as of the laundry."
      wants: "to count thirty-six out again."
      says: "“We get one every twenty years or so. Nobody has been put out yet. You look handy: you had better be in charge.”"
      hides: "She gave the winter's wood to a burnt village, trusting to providence. She thinks that this is the answer."
      of_others: "“I don't ask. But four of them knew where the privy was.”"
      asked:
        - about: "the bell, the roof or the bees"
          text: "“To tell you the year would be to name a guest, and I've sworn not to. Anyone may read the Book. We never complain in it, so you must read between.”"
        - about: "other coin"
          text: "“They ask for a person because they can't think how else to put it. Find out what it's missing. The postman talks to it, and it leaves things lying about up the road.”"
        - {about: "sending for help", text: "“The nearest magistrate is under that snow, since my first winter.”"}
      won_over:
        text: "Told that she did right, she blows her nose. She will pledge the house itself for any honest offer."
        test: Scrutinize
        gains: SURETY
      threatened: "The dog, Deacon, stands up. He goes on standing up for some time."
      with_proof: "“Then don't tell the countess. Now, what does the poor thing outside really want?”"
    countess:
      role: "a great lady, in a sedan chair"
      title: Countess
      sex: Female
      social_class: Aristocrat
      alignment: order
      disposition: Unfriendly
      at: hall
      look: "Tiny, upright and rouged. Lets down her window to speak, and puts it up to end the matter."
      wants: "somebody chosen, while there is wood for the rest."
      says: "“One from thirty-six leaves thirty-five. I should be glad to hear other arithmetic.”"
      hides: "At nine she was snowed in with twenty people who were too nice to choose. Two lived. She had her brother's blanket."
      of_others: "“That widow has been through my estate four times this year, with the same husband.”"
      asked:
        - about: "whether it has come for her"
          text: "“I hoped so. I went and asked. It seems that nobody holds it against me but myself.”"
      won_over:
        text: "Shown a plan with numbers in it, she lends her men, and gets out. The chair is two boxes of Wood."
        test: Leadership
        difficulty: Challenging
        gains: CHAIRMEN
      threatened: "“I have been frightened by experts.” Her men put down their soup."
      with_proof: "Given a name, she has that guest carried to the door. Play {@straws} at once, without the straws."
    sweep:
      role: "captain of the chimney sweeps, aged twelve"
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: kitchen
      look: "Black to the eyelids, in a top hat cut down. Spits on her hand before any statement of fact."
      wants: "to get six smaller sweeps home over the pass, with their wages."
      says: "“We don't do nothing for nothing. Our master's following on. He's been held up.”"
      hides: "He is held up in a bishop's chimney, where he went to show them how. They took the cash box and left him a pie. She thinks that he has died, and come for her."
      of_others: "“Cheese man don't feel the cold. Poet's scared of the dog. Her in the hammock won't touch the walls, and she's been at our cabbage.”"
      asked:
        - about: "what she hears in the flues"
          text:
            if snow: "“*Humming.* Right up top, above the pots. The little ones go straight off to sleep.”"
            if wolves: "“*Breathing.* Not up, not down. Along. It stops when anybody's telling a story.”"
            if peak: "“*Grinding.* Right down under, like a big tooth coming through.”"
          clue: flues
        - about: "keeping the fire in"
          text: "“You're burning it all wrong.” Once won over, she narrows the throat of the chimney, which saves one box of Wood in all."
      won_over:
        text: "Offered a grown man's rate, in writing, she shakes on it. It does not wash off."
        test: Bargain
        gains: SWEEPS
      threatened: "All seven go up the chimney, and things begin to drop into the soup."
      with_proof:
        text: "{sergeant} saw the master pulled out alive, with a crowd cheering. Told so, she cries two clean stripes, and works for nothing."
        gains: SWEEPS
    sergeant:
      role: "an officer of the Excise"
      title: Sergeant
      sex: Male
      social_class: Burgher
      alignment: order
      at: stable
      look: "Long, damp and buttoned to the chin. Talks as if reading from his notebook, and often is."
      wants: "to make one arrest before he retires, in nine days."
      says: "“I am proceeding after a coffin. I cannot spare men for the supernatural, which is not dutiable.”"
      hides: "He has followed {widow} for eighteen years, and could have caught her in any of them. He does not know what he will do with his days. He thinks that the notice is for neglect of duty."
      of_others: "“The surveyor declared two kegs of powder, two summers back, and came down with none. Those children's master was drawn out of a chimney on Monday, alive. I held his hat.”"
      asked:
        - about: "shooting it"
          text: "“We have discharged one round at the postman. He signed for it.”"
        - about: "the dog"
          text: "“Eighth of that name. They bring in anything that they find lying in the snow, whether or not it belongs to somebody.”"
      won_over:
        text: "Persuaded that whatever is outside is crossing a frontier with nothing declared, he has the men fall in."
        test: Guile
        gains: EXCISE
      threatened: "Cautions them, with real gratitude, and cannot find the handcuffs."
      with_proof:
        text: "Shown the brandy, he goes white, and begs them to put the lid back. He will do anything not to have seen it."
        gains: EXCISE
      fights_as: "Night Watchman"
    widow:
      role: "a smuggler, in deep mourning"
      title: Widow
      sex: Female
      social_class: Lowborn
      alignment: chaos
      at: chapel
      look: "Handsome, veiled, and clinking. Has an onion in her handkerchief, and drops the sob when talking money."
      wants: "to get the deceased to market."
      says: "“We can't fight, dear, we're prostrate. And I'll not turn my back with that sergeant in the house.”"
      hides: "She has never been married. She has buried the same husband two hundred times, and thinks that Death has come about the paperwork."
      of_others: "“I know every way off this hill, and they're all shut. The cheese, the poet and the hammock have been here before. You can tell: they didn't look at the view.”"
      asked:
        - about: "what lives on the mountain"
          text: "“There's the White Nurse, who picks up what's dropped. There's the wolves, who never forget a promise. And there's the Elder itself, that's vain. I leave a bottle for each.”"
        - about: "the sergeant"
          text: "“I had to wait two days for him once, when he had his chest.” If the two are got to talk, their companies will share a post."
      won_over:
        text: "She will cut cards for it: her men against their boots. Win or lose, she likes a sport, but only a win gets the men today."
        test: Gamble
        gains: MOURNERS
      threatened: "The mourners stop sobbing, all at once, and it is very quiet."
      with_proof:
        text: "Promised that the coffin will not be searched, she hands out the blunderbusses."
        needs: EXCISE
        gains: MOURNERS
      fights_as: "Road Agent"
    surveyor:
      role: "the Duke's surveyor"
      sex: Female
      social_class: Burgher
      alignment: order
      disposition: Unfriendly
      at: dormitory
      look: "Five foot two, and weathered like a gate. Corrects every figure that anybody mentions."
      wants: "to be able to look at her own map."
      says: "“I always sleep like this. No, I have never been here.” *A lie:* she is in the Book, with her kegs."
      hides: "The Duke would pay for the survey only if his mountain were the highest. She had twelve chainmen owed a year's wages, and could not write a false figure. So she went up in a fog, and made it true."
      of_others: "“The poet claims to have been forty feet up a tree. There is one tree, and it is nineteen.”"
      asked:
        - about: "the stone"
          text:
            if peak: "“A specimen.” Later: “It kept getting on top of things. I would wake with it on my head.”"
            else: "“A specimen.” Later: “I never checked. I have not been able to look up since.”"
        - {about: "the kegs", text: "“For signalling.” To whom? “It was foggy.”"}
      won_over:
        if peak:
          text: "Asked for the true height, she gives it to the inch, and then all the rest. She will say it to the mountain, and print it, and be ruined."
          test: Interrogation
          gains: OWNED
        else:
          text: "Asked for the true height, she tells all. She lends her telescope, with which the view from {@belfry} needs no test."
          test: Interrogation
      threatened: "Says that it is nine feet to the floor, and that she has a plumb bob."
      with_proof:
        if peak:
          text: "Shown the stone or the skyline, she climbs down. “Five feet short. And I am five foot two. I had noticed.”"
          gains: OWNED
        else: "Told that she blew up the wrong knob, she is mortified, and then hungry. She shores up any one post: add 1 to its walls."
    copyist:
      role: "the poet's copyist"
      sex: Female
      social_class: Burgher
      alignment: chaos
      disposition: Friendly
      at: library
      look: "Twenty-five, inky and tired. Finishes other people's sentences, and improves them."
      wants: "the old man to get one night's sleep."
      says: "“He writes ten lines every night, however ill he is, and won't say why. It's killing him. It isn't even as if they were good.”"
      hides:
        if wolves: "Last Tuesday she let the heroine fall, and wrote THE END in his notebook, so that he could rest. He has not turned the page. She knows nothing of any wolves."
        else: "For six years she has been mending his verses as she copies them. She thinks that the Muse has come about it."
      of_others: "“The cheese man asked me how one begins a letter to a mother. The countess talks in her sleep, to somebody called Bobo.”"
      asked:
        - about: "what happens next"
          text: "“Well, obviously there's a ledge.” She talks for ten minutes, and the sweeps come out of the wall to listen."
      won_over:
        if wolves:
          text: "Asked whether she has ever written anything herself, she takes Canto Sixty-One out of her stocking. It has a wolf in it, who is misunderstood."
          test: Charm
          difficulty: Routine
          gains: COIN
        else:
          text: "Asked for something of her own, she reads it in the hall. The odd guests are worth 2 that night, since they mean to hear the rest."
          test: Charm
          difficulty: Routine
      threatened: "Supplies the word that they were looking for."
      with_proof:
        if wolves:
          text: "Told of the bargain, she is sick in a corner. Then she asks for a candle, and has a new canto by dusk."
          gains: COIN
        else: "Told of the bargain, she says, “Thirty years, and he never once asked for help,” and takes him up a hot brick."
    poet:
      role: "a poet, going to be crowned"
      title: Master
      sex: Male
      social_class: Burgher
      alignment: chaos
      at: belfry
      look: "Grey, grand and sleepless. Ends every remark on a rising note, as if there were more."
      wants: "never to come to the end of anything."
      says: "“I am here for the air, and the prospect, and furthermore...” *A lie:* he is here because wolves cannot climb ladders."
      hides: "Thirty years ago he was treed by wolves, and recited to them. They agreed to wait until the poem was finished. He ran out of story in the second year."
      of_others: "“The cheesemonger goes hatless in a blizzard. The countess has no ear. My copyist is a treasure, and yet...”"
      asked:
        - about: "his notebook"
          text:
            if wolves: "Since Tuesday he has been too cold to unpack it, and has done his lines on his cuffs. Overleaf from his last line the heroine falls, in a neater hand than his, and under that is written *THE END*."
            else: "He has been too frightened to open it. It stops at “*Whereupon she*”, in the middle of a line. Nobody could call that finished."
          clue: page
        - {about: "the larch, or the Book", text: "“Many young men have lost a boot, and moreover...” He sits on the foot."}
      won_over:
        if wolves:
          text: "He admits that they were the best audience he ever had. He would face them, if he had anything to read. {@copyist} might."
          test: Charm
          gains: OWNED
        else:
          text: "Praised for one particular line, he tells all. He will recite at any post, and nobody there can fall asleep: it has 1 more, for one night."
          test: Charm
      threatened: "Begins at Canto One."
      with_proof:
        if wolves:
          text: "Shown the last page, he reads it twice. “It's rather good,” he says, and comes down the ladder."
          gains: OWNED
        else: "Shown that the bargain holds, he sleeps for fourteen hours. They may burn the fair copy, with his blessing."
    factor:
      role: "a dealer in cheese"
      sex: Male
      social_class: Burgher
      alignment: order
      disposition: Friendly
      at: cellar
      look: "Fifty, pink and eighteen stone, with one folded ear. Apologises to things that he bumps into."
      wants: "to get home to his wife and five daughters."
      says: "“Just keeping an eye on the stock. Cold? Is it? I'm afraid I never notice.”"
      hides:
        if snow: "He was lost here as a baby, from November to May. He remembers a white lap, and a tune, and has never been so happy since. That is what frightens him."
        else: "He was lost here as a baby. His aunt always said that the White Nurse had suckled him, and would want him back. He is merely well covered."
      of_others: "“That poor lady in the hammock asked if I had ever felt that a hill was looking at me.”"
      asked:
        - about: "how he was found"
          text: "“The dog brought me in. I believe they hung something up in the chapel. I haven't liked to look.”"
        - about: "his family"
          text: "He has all six on a folding miniature, and will go through them twice."
        - {about: "the notice", text: "“Some poor soul. Would it say if they'd been very young at the time?”"}
      won_over:
        if snow:
          text: "Asked to hum the tune, he does, and it snows a little indoors. “I never wrote,” he says. “One ought to have written.” He will go up and see her."
          test: Scrutinize
          gains: OWNED
        else:
          text: "He tells all, and gives up his boxes. Offered a goat's cheese, he weeps, and cannot say why."
          test: Scrutinize
      threatened: "Agrees with them entirely, and asks if he might finish turning the row."
      with_proof:
        if snow:
          text: "Shown the shawl, he holds it against his waistcoat, where it covers one button. “Oh dear. She'll think I'm still this size.”"
          gains: OWNED
        else: "Told about Buttercup, he shivers for the first time in his life. He stands any watch in the open: add 1 to one post each night."

  fights:
    unfound:
      name: "Just for a Minute"
      at: porch
      when: "On the first night, if most of them stand at the porch."
      minutes: 15
      likely: true
      danger: fair
      distance: 6
      read: >-
        There are three knocks, and then the bar grows a white fur and snaps. They come in stamping their feet, as
        anybody would. They have packs, and sticks, and smiles that have been there for a long time. “Just for a
        minute,” says the first, holding out her hands. “Just until we can feel them.”
      foes: {foe: "Frozen Pilgrim", name: "lost traveller", plural: "lost travellers", weapon: "Icy Grasp", gives_up: "when handed anything warm, and stands holding it until dawn."}
      wants: "To reach the hearth, and put it out by crowding. They take hold of the living only because the living are warm."
      ground:
        terrain: hall
        across: 18
        down: 12
        shape: narrow
        doorways: false
        features:
          bench: {name: "The boot bench", kind: bench, squares: D9-G9}
          lamp: {name: "The lamp", kind: lamp, squares: C4}
          ice: {name: "Melted snow, frozen", kind: ice, squares: O5-Q8}
          packs: {name: "Luggage", kind: crates, squares: I4-K4 J5}
        scenery: {door: A6-A7 R6-R7}
        sides: [{name: The party, middle: F6}, {name: The foe, middle: L6, secret: true}]
      features:
        bench: "Cover. Turned across the passage, it stops them for a round."
        lamp: "They go to it first. Carried, it leads them."
        ice: "Whoever runs on it falls. The dead are used to it."
        packs: "Cover. One trunk has a fur coat in it."
      way_out:
        text: "Build them a fire of their own, out on the road, for a box of Wood. They must be made to believe that it is for them."
        test: Leadership
        failing: "They say that they would not like to be any trouble, and keep coming."
      twist: "In round two a pedlar in the hall knows one of them for his father, and runs to bring him in. Somebody must stop him, or both."
      won: "The porch holds, and the bar can be spliced. They leave their walking sticks, which are a box of Wood."
      lost: "The porch is lost. The dog drags the fallen into the hall. The Unfound stand in the passage, not quite warm, saying thank you."
    servants:
      name:
        if snow: "Nursemaids"
        if wolves: "The Cheap Seats"
        if peak: "Foothills"
      at: {if snow: belfry, if wolves: stable, if peak: cellar}
      when: "On the second night, if most of them stand at this post."
      minutes: 20
      optional: true
      danger: fair
      distance: 8
      read:
        if snow: "The snow on the sills opens its eyes. White owls are coming through the louvres, without a sound, and each has something in its claws: a bootee, a rattle of icicles, a very small spoon."
        if wolves: "The straw by the cart door heaves, and a grey head comes up through it, and another. They are young, and all legs. They look straight past the mules, at the door to the house."
        if peak: "A stone drops out of the wall, and another lands on top of it. They go on until they are as high as your chest, with a flat one for a head. You passed it on the way up. It has brought the others."
      foes:
        if snow: {foe: "Crow Flock", name: "flurry of owls", plural: "flurries of owls", weapon: Talons, gives_up: "if the bell is rung three times."}
        if wolves: {foe: Wolf, name: yearling, plural: yearlings, weapon: Bite, gives_up: "when called off by an elder."}
        if peak: {foe: "Shambling Corpse", name: cairn, plural: cairns, weapon: "Stone", gives_up: "when its top stone is knocked off."}
      wants:
        if snow: "To get into the house, and look in every bed for a baby."
        if wolves: "To get into the house, and see the author."
        if peak: "To get into the house, and measure everybody."
      ground:
        if snow:
          terrain: hall
          across: 15
          down: 12
          doorways: false
          features:
            big: {name: "The bell", kind: bell, effect: hazard, squares: G4-I6}
            hole: {name: "The rope hole", kind: hatch, squares: H9-I10}
            cover: {name: "The frame", kind: pillars, squares: F3 J3 F7 J7}
          scenery: {grating: D1-F1 J1-L1 D12-F12 J12-L12 A5-A7 O5-O7, drift: L10-N11 B2-C3, hatch: B10-C11}
          sides: [{name: The party, middle: D6}, {name: The foe, middle: L6, secret: true}]
        if wolves:
          terrain: hall
          across: 18
          down: 13
          doorways: false
          features:
            big: {name: "The mules", kind: pen, squares: B2-D4 E2-G4 H2-J4 K2-M4}
            hole: {name: "Their tunnel", kind: pit, squares: P10-Q11}
            cover: {name: "The sledge", kind: sledge, squares: H8-J9}
          scenery: {door: A7-A8 R5-R8, sacks: B12-E12, mound: J11-M12}
          sides: [{name: The party, middle: E8}, {name: The foe, middle: M8, secret: true}]
        if peak:
          terrain: cave
          across: 19
          down: 14
          doorways: A7-A8
          features:
            big: {name: "The cheeses", kind: barrels, squares: G2-L2}
            hole: {name: "A new crack", kind: chasm, squares: J6-J10}
            cover: {name: "The Found", kind: statue, squares: E13-P13}
          scenery: {crates: C3-D3, cairns: Q5-R6}
          sides: [{name: The party, middle: F8}, {name: The foe, middle: N8, secret: true}]
      features:
        if snow: {big: "It takes a turn to swing, and fells whoever is beside it.", hole: "It drops to the chapel. There is the rope to catch.", cover: "Cover, and no room for wings."}
        if wolves: {big: "Whoever is pushed behind them is kicked, for 1d10+1.", hole: "One at a time. A sack of oats stops it.", cover: "Cover. Shoved, it knocks down all in a line."}
        if peak: {big: "Bowled, a cheese knocks a cairn down.", hole: "A yard wide. A cairn cannot jump.", cover: "Cover. Cairns stop to point them the way."}
      way_out:
        text:
          if snow: "Hush them, and say that he has only just gone off. They leave on tiptoe."
          if wolves: "Start any story, and stop at the exciting part. They sit, until their mothers fetch them."
          if peak: "Address them as envoys of the highest mountain in the land. They bow, and fall to bits."
        test: {if snow: Guile, if wolves: Rumor, if peak: Charm}
        failing: "It very nearly works, and they have the first blow."
      twist:
        if snow: "In round three they begin to swaddle the smallest character, who loses a turn unless cut free."
        if wolves: "In round three the mules break loose, and everyone must Dodge or fall."
        if peak: "In round three the floor tilts. All that is round rolls to the far wall."
      won:
        text:
          if snow: "The post holds. One owl has dropped a bonnet, with a tuck in it for a folded ear."
          if wolves: "The post holds. They have dropped a very old, chewed boot, with a verse written on the lining."
          if peak: "The post holds. One cairn has dropped a surveyor's chain, with a knot at five foot two."
      lost: "The post is lost. They are put out of it, into the house, and the door freezes shut behind them."

  chases:
    downhill:
      name: "No Brake"
      at: gallery
      when: "As they start home with the wood. Without the sledge, they ride a beam."
      minutes: 15
      optional: true
      party: quarry
      mount: Coach
      vehicle: "the load"
      read: >-
        The shadow of the Younger comes across the snow like a lid. It cannot be later than two, but it is dark, and
        the Rule says nothing about clocks. All down the road, heads are turning towards your firewood. Half a mile
        below there is a thread of smoke, and it is downhill all the way.
      foes:
        if wolves: {foe: Wolf, name: "grey shape", plural: "grey shapes", weapon: Bite, gives_up: "at the doorstep."}
        else: {foe: "Frozen Pilgrim", name: "lost traveller", plural: "lost travellers", weapon: "Icy Grasp", gives_up: "at the doorstep. They come on their backs, like otters."}
      hazards:
        - {text: "The load has frozen to the road, and must be run until it goes by itself.", test: Athletics, difficulty: Routine, failing: "It goes, and they are towed.", harm: strain}
        - {text: "The road bends left, round a great deal of nothing. Somebody must call the lean.", test: Leadership, failing: "They lean the other way, and see the valley between their feet.", harm: fright}
        - {text: "A dead wedding party is strung across the road, holding hands.", test: Coordination, failing: "They do not duck, and collect the bride.", harm: knock}
        - {text: "The house is a white lump among white lumps.", test: Navigation, difficulty: Routine, failing: "They pick the dung heap.", harm: strain}
      won: "They come in by the front door, and stop in the hall, with all the Wood. Any one guest who saw it is won over."
      lost: "They get in by throwing logs to what is behind them, and have half of the Wood left."

  intrigues:
    straws:
      name: "Thirty-Six Straws"
      at: hall
      when: "On the last morning, or as soon as the countess learns a name."
      minutes: 15
      optional: true
      person: countess
      read: >-
        The countess has both hands full of straws. “If we know who it is, out they go,” she says. “If not, we draw,
        and go on drawing until it is satisfied. I shall draw first. I have seen the other way tried, by much nicer
        people than I am, and I helped to stack them.” Nobody is telling her to stop.
      stakes: "Whether the house stands together for one more night. She is not cruel, and is longing to be out-argued. Kind words only remind her of last time."
      favorable: [Bargain, Leadership]
      unfavorable: [Charm, Intimidate]
      easier:
        - {word: COIN, text: "They have something to offer instead."}
        - {clue: entries, text: "They know who the girl with two blankets was, and say that she was nine."}
      swayed: "The window comes down another inch. “Continue,” she says, and a straw slips out of her hand."
      stung: "“That is what the curate said. We put him at the bottom.” The window goes up."
      won:
        text: "She puts the straws on the fire. “There. That is my contribution.” Her men are theirs, and so is her chair."
        gains: CHAIRMEN
      drawn: "She will wait until midnight, by the front door, with her hand on the bar. Her men stand at the porch, and nowhere else."
      lost: >-
        When it comes to it she cannot put out anybody else, and goes herself. The carrier brings her back at dusk, marked NOT KNOWN, alive and less
        three toes. Her men will not leave her bed, and are worth nothing that night.

  set_pieces:
    calling:
      name: "Nightshirts"
      at: chapel
      when: "On the second night, if most of them stand at the chapel."
      minutes: 20
      optional: true
      read:
        if snow: "It begins as a hum in the roof, four notes, over and over. You were sung it once, before you knew words. Behind you there is a shuffling. Everyone who was not on watch is coming up the aisle, fast asleep, with bare feet. The corpse door has begun to open."
        if wolves: "It begins far off, many voices, rising and falling. After a while you notice that it scans. Behind you there is a shuffling. Everyone who was not on watch is coming up the aisle, fast asleep, with bare feet. The corpse door has begun to open."
        if peak: "It begins too low to hear, and comes up through your shins. It is like being sent for by a grandparent. Behind you there is a shuffling. Everyone who was not on watch is coming up the aisle, fast asleep, with bare feet. The corpse door has begun to open."
      rounds: 4
      need: 2
      goal: "the chapel holds, with everybody inside it"
      ground:
        terrain: hall
        across: 20
        down: 13
        doorways: A6-A8
        features:
          door: {name: "The corpse door", kind: door, squares: L1-M1}
          pews: {name: "The pews", kind: pews, squares: E9-I12 E2-I5}
          coffin: {name: "The coffin", kind: coffins, squares: O2-P2}
          altar: {name: "The altar", kind: altar, squares: S7-S9}
          rope: {name: "The bell rope", kind: post, effect: obstacle, squares: R12}
        sides: [{name: The party, middle: M7}, {name: The sleepers, middle: C7}]
      jobs:
        - name: "Hold the door"
          skills: [Athletics, Toughness]
          size: large
          failing: "They are walked on, gently, by a great many people."
          harm: knock
          easier: [{word: MOURNERS, text: "The coffin goes across it.", gives: a box}]
          done: "It shuts. Undone, the cold costs a box of Wood."
        - name: "Tie nightshirts together"
          skills: [Skulduggery, Coordination]
          failing: "They are knotted in, and towed."
          harm: strain
          easier: [{word: SWEEPS, text: "Small hands work under the pews."}]
          done: "The sleepers go round in a ring. Undone, the odd guests are frostbitten, and worth nothing."
        - name: "Drown it out"
          skills: [Leadership, Incantation, Resolve]
          failing: "They hear what they themselves owe."
          harm: fright
          easier: [{word: EXCISE, text: "The Excise has a bugle."}]
          done: "The house wakes up singing, and is proud of itself: +20 to win anyone over tomorrow."
        - name: "See who answers"
          skills: [Awareness, Scrutinize, Eavesdrop]
          size: small
          failing: "They listen to a long confession about a cat."
          harm: strain
          done:
            if snow: "The rest mutter “Sorry.” {factor} has his arms up, to be lifted. That is clue {#called}."
            if wolves: "The rest mutter “Sorry.” {poet} is taking a bow. That is clue {#called}."
            if peak: "The rest mutter “Sorry.” {surveyor} is on tiptoe, at attention. That is clue {#called}."
      turn:
        round: 3
        text: "The dog, who has been taught to help people through doors, starts helping."
        remedy: "Lie down, and be rescued."
      magick:
        - spells: [Hush, Dreamweaver, Thunderclap, "Indomitable Spirit"]
          text: "It fills two boxes of drowning it out."
      won:
        text: "The call stops. Everyone wakes, and says that they came down for a glass of water. The last to wake is the debtor."
        clue: called
      lost: "The chapel is lost. The dog fetches them back from the snow one at a time, until dawn. Everyone takes 1d10+1 Peril."
    reckoning:
      name: "Other Coin"
      at: {if snow: belfry, if wolves: stable, if peak: cellar}
      when: "On the third night. Do not settle this post by its sum: the party is fetched to it, or to its inner door if it is lost. Ask first what they will offer, and for whom."
      minutes: 25
      finale: true
      read:
        if snow: "The roof comes off, like the lid of a jar. The face that looks in is as wide as a field, and very tired, and kind. “There's been a mistake,” it says, and your breath falls tinkling on the floor. “Somebody has taken the baby.” An arm comes in, and starts feeling about."
        if wolves: "The cart door falls flat. Behind it the wolves go back, row upon row, to the edge of the sky. The one in front is white with age, and has learnt to speak for this occasion. “We hear it is finished,” she says. “We did not care for the ending. Send him out.”"
        if peak: "The far wall takes a step forward. The floor rises under you, barrels and all, and the ceiling stays where it is. A voice arrives through the bones of your feet, one word at a time, with gravel in between. “FIVE,” it says. “FEET.”"
      rounds: 5
      need: 3
      goal: "the chimney is smoking at dawn. If the offer is one of them, the debt is paid"
      ground:
        if snow:
          terrain: hall
          across: 15
          down: 12
          doorways: false
          features:
            bell: {name: "The bell", kind: bell, effect: hazard, squares: G5-I7}
            arm: {name: "Her arm", kind: mound, squares: J1-L4 K3-M6}
            trap: {name: "The trapdoor", kind: hatch, squares: H10-I11}
            flue: {name: "The chimney", kind: hearth, effect: cover, squares: B2-D2}
          scenery: {grating: D12-F12 J12-L12 A5-A7 O7-O9, pillars: F4 F8 J8}
          sides: [{name: The party, middle: C9}]
        if wolves:
          terrain: hall
          across: 18
          down: 13
          doorways: A7-A8 R6-R9
          features:
            door: {name: "The fallen door", kind: bridge, effect: obstacle, squares: N7-Q8}
            mules: {name: "The mules", kind: pen, squares: B2-D4 E2-G4 H2-J4 K2-M4}
            sledge: {name: "The sledge", kind: sledge, squares: I8-K9}
            flue: {name: "The kitchen wall", kind: hearth, effect: cover, squares: B10-B12}
          scenery: {sacks: O2-Q2, mound: I11-L12}
          sides: [{name: The party, middle: D7}]
        if peak:
          terrain: cave
          across: 19
          down: 14
          doorways: A7-A8
          features:
            rock: {name: "The rising rock", kind: ledge, squares: O3-R11}
            barrels: {name: "Barrels", kind: barrels, squares: G2-L2}
            found: {name: "The Found", kind: statue, squares: D13-M13}
            flue: {name: "The chimney's foot", kind: post, squares: J7}
          scenery: {crates: D3-E3, rubble: M6-N9}
          sides: [{name: The party, middle: D8}]
      jobs:
        - name: {if snow: "Fend off her hand", if wolves: "Hold the doorway", if peak: "Prop the ceiling"}
          skills:
            if snow: [Simple Melee, Athletics, Simple Ranged]
            if wolves: [Martial Melee, Simple Melee, Intimidate]
            if peak: [Athletics, Toughness, Tradecraft]
          failing: {if snow: "They are patted.", if wolves: "The front row is restless.", if peak: "The prop becomes kindling."}
          harm: knock
          easier: [{word: CHAIRMEN, text: "They have chair poles."}]
          done: "This post is still there in the morning."
        - name: "Keep the smoke rising"
          required: true
          skills: [Survival, Coordination, Alchemy]
          failing:
            if snow: "She breathes down the chimney."
            if wolves: "They are kicking snow down the flue."
            if peak: "The flue cracks, in their face."
          harm: strain
          easier: [{word: SWEEPS, text: "The sweeps are inside it.", gives: a box}]
          done: "Nobody loses so much as a toe."
        - name: "Keep the debtor upright"
          skills: [Resolve, Leadership, Heal]
          size: small
          failing: "They see what the debtor sees."
          harm: fright
          easier: [{word: OWNED, text: "The debtor came unasked.", gives: a box}]
          done: "It is said clearly, and the whole house hears."
        - name: "Hold it to the Rule"
          skills: [Education, Folklore, Interrogation]
          failing: "It knows the Rule better."
          harm: strain
          easier:
            - {word: LETTERS, text: "The carrier prompts them."}
            - {word: SURETY, text: "The nun lays down the keys.", gives: a box}
          done: "It gives back every post that it took, and the Unfound may come in and be numbered."
        - name: "Make the offer"
          skills:
            if snow: [Charm, Scrutinize, Bargain]
            if wolves: [Charm, Handle Animal, Bargain]
            if peak: [Bargain, Navigation, Charm]
          difficulty: Challenging
          failing:
            if snow: "“That is a *man*,” she says."
            if wolves: "Somebody yawns, showing everything."
            if peak: "“AND. TWO. INCHES.”"
          harm: fright
          easier:
            - word: COIN
              text: {if snow: "She knows her own knitting.", if wolves: "There is a ledge.", if peak: "It knows its own top."}
          done:
            if snow: "She finds the folded ear. “Oh,” she says. “Haven't you got *big*.”"
            if wolves: "The old wolf lies down, and crosses her paws. “And then?”"
            if peak: "The true height is read out. It asks to hear it again."
      turn:
        round: 3
        text: "The other two who thought that it was for them arrive, and nobly give themselves up, in everybody's way."
        remedy: "Tell them that it is not about them."
      magick:
        - text: "Any spell, spent on the smoke, makes it stand up like a pillar: fill a box of that."
      won: "The sky goes grey, and then pink. A thread of smoke is standing in it."
      lost: "Dawn is too long coming. The smoke falters, however it was nursed, and nothing binds that is agreed in weather. The debtor looks at the last coal, and at the sweeps, and asks somebody to hold the door."

  handouts:
    notice:
      title: "A Notice, on Birch Bark"
      hand: letter
      text:
        if snow: >-
          TO THE OCCUPIER. Take notice that you are harbouring one person who is owed to my client, and who has been
          your guest before.


          My client has been patient since the year that you lost your bell, and does not wish to be unpleasant.


          Kindly put the same outside. Failing that, my client will knock on the first night, call on the second, and
          come on the third, as by the Rule provided.


          No substitutes. Please do not tip the carrier.
        if wolves: >-
          TO THE OCCUPIER. Take notice that you are harbouring one person who is owed to my client, and who has been
          your guest before.


          My client has been patient since the year that you lost your roof, and has kept its side to the letter.


          Kindly put the same outside. Failing that, my client will knock on the first night, call on the second, and
          come on the third, as by the Rule provided.


          No substitutes. Please do not tip the carrier.
        if peak: >-
          TO THE OCCUPIER. Take notice that you are harbouring one person who is owed to my client, and who has been
          your guest before.


          My client has been patient since the year that you lost your bees, and is not used to having to ask.


          Kindly put the same outside. Failing that, my client will knock on the first night, call on the second, and
          come on the third, as by the Rule provided.


          No substitutes. Please do not tip the carrier.
      signed: "Taken down from dictation"
      clue: year
    rule:
      title: "The Rule of the Pass"
      hand: print
      text: >-
        I. Whoever knocks alive shall have soup, a bed and no questions.


        II. While the chimney smokes, this is a house. When it does not, it is weather.


        III. Whatever has a claim on a guest shall give notice, and have three nights, and come only in the dark.


        IV. Its servants may try any door, and keep what they take. Itself shall come by the way that is natural to it.


        V. On the third night it must hear an offer of other coin, from the debtor's own mouth. Let that be what was
        wanted, and not what was owed.


        VI. If there is smoke at the third dawn, it shall trouble the house no more. The road is another matter.


        VII. No boots in the beds.
      signed: "Agreed by all parties"
      clue: natural
    book:
      title: "From the Book of Guests"
      hand: ledger
      text: >-
        A girl of nine, dug out of the Lower Inn, with two blankets. Will not speak. We gave her the last of the
        milk, and shall have no more.


        An infant, brought in by the dog. Fat. One ear folded. Called the brethren to see it by beating a saucepan,
        as we now do for everything.


        A bishop, in a temper. Left a first volume. The well being what it is, we melted snow for his bath.


        A young man, fetched down from the larch without his voice or one boot. Asked for paper before soup. We all
        lay and admired the stars from our beds.


        A woman with brass tubes and two kegs, not of drink. Went up in fog, came down, would not meet our eye.
        Porridge plain, and tallow on the altar, from now on.
      signed: "Five pages, the oldest first"
      clue: entries

  rumours:
    - {text: "It only wants one, and any one will do.", truth: "False. It sends the wrong ones back."}
    - {text: "The nun has a winter's wood hidden somewhere.", truth: "False. It is holding up the roofs of the village below."}
    - text: "The cheese man has never been known to wear a coat."
      truth: {if snow: "True. It was in the milk.", else: "True. He has no need of one, at that size."}
    - text: "The poet once spent a night with wolves, and was let go."
      truth: {if wolves: "True, on terms, and the terms are up.", else: "True, on terms, and he has kept them."}
    - text: "There was thunder on the Elder two summers ago, out of a fog."
      truth: {if peak: "It was two kegs of powder, on the summit.", else: "It was two kegs of powder, a long way below the summit."}
    - {text: "That corpse in the chapel was heard to slosh.", truth: "True. He is thirty gallons, and over proof."}
  encounters:
    - text: "A pilgrim is found burning his own wooden leg, a slice at a time, for the sweeps. Talked out of it, he shames the rest into giving up their trunks: a box of Wood."
      test: Leadership
      failing: "He carries on. By the last night he is standing at a slant."
    - text: "A tooth-drawer has gone to sleep against the outside wall, and has stopped shivering. Warmed slowly, he lives, and offers them any tooth free."
      test: Heal
      difficulty: Routine
      failing: "He lives, after a night in which somebody has to share his shirt."
      harm: strain
    - text: "Two pedlars have dressed a bolster in the poet's spare wreath, the cheese man's hat and the surveyor's boots. Well made, it draws off 1 from an assault, once."
      test: Disguise
      failing: "It is returned in the morning, with a penny to pay."
    - text: "A bridegroom on his way to his wedding is sure that it has come for him, and seems rather hopeful. Got to say why, he cheers up, and carries wood for everybody."
      test: Interrogation
      failing: "He is fetched in off the doorstep twice, in his shirt."
      harm: strain
    - text: "One of the Unfound is tapping at a shutter, by day, with a clock on his back. He only wants the right time. Told it without a scream, he sets the clock and goes home, and tonight's weakest assault is 1 less."
      test: Resolve
      failing: "It strikes, and he looks so pleased."
      harm: fright
  walk_ons:
    - "A seller of barometers, all of which say Fair."
    - "A pilgrim with a wooden leg, who has noticed people looking at it."
    - "A notary who once did something to a cat, and must tell somebody."
    - "A teacher of dancing, who keeps warm by teaching the excisemen the gavotte."
    - "A children's nurse between places, who has seen worse nights with twins."
    - "The rear bearer, who has crossed nine passes and seen only the back of a chair."
  what_if:
    - they: "put somebody out"
      then: "The debtor is taken, and the road opens: go to the third ending. Anyone else is brought back at the next dusk or dawn, frostbitten, and marked NOT KNOWN. Whoever did it gains 3 Corruption, and they lose {SURETY}."
    - they: "offer themselves instead"
      then: "{carrier} is touched, and says no substitutes. Word of it gets round: the next guest whom they try is won over without a test."
    - they: "make a run for it"
      then: "By day anyone may try. Both ways end in a wall of snow, two hours off, and getting back costs a step and 2d10+2 Peril. If they take the debtor, the sun goes in at once: play {@downhill}."
    - they: "go out to parley, or to kill it"
      then: "By day there is nothing to meet but its traces, at {@gallery}. It hears no offer before the third night. By night they meet the Unfound, a long way from a fire. Killing those gains nothing, as there are three centuries more."
    - they: "burn a room, or give one up"
      then: "A post that is pulled down for fuel is four boxes of Wood, and counts as lost. Set alight, it stops that night's assault, and counts as lost."
    - they: "lose three posts"
      then: "The cold reaches the hall, and the claimant need wait no longer. Play {@reckoning} at once, at the inner door. Only the offer can save the house now: without it, go to the last ending."
    - they: "call everyone together and ask who it is"
      then: "After a long silence, nineteen people stand up. {factor}, {poet} and {surveyor} are not among them, having stayed where they are."
    - they: "bring the wrong debtor"
      then: "The claimant looks them over, and asks who this is. Then the right one is fetched, in a nightshirt, with no help from {OWNED}."
    - they: "offer something else"
      then: "Anything that gives it what it wanted will do, though without the help of {COIN}. Gold, mules and prayers are heard politely, and it asks what else they have. Say so before anybody rolls."
    - {they: "kill the debtor, or hide the debtor", then: "A dead debtor is collected, with a receipt: go to the third ending, and the killer gains 9 Corruption. A hidden one changes nothing. It knows which room."}
    - {they: "tell the house who it is", then: "Everyone else is so relieved that they turn nasty. Play {@straws} at once, without the straws, unless they have {CHAIRMEN}."}
  newcomer:
    at: hall
    text: "{visitor} is here too, wedged among the pedlars, and takes the party aside to say that it has obviously come for them, and why."
  endings:
    - name: "Paid in Other Coin"
      when: "They win the finale, and the offer is among the jobs done."
      text:
        if snow: "She goes through the miniature twice, and says that the youngest has her chin. {factor} is to come up every midwinter, and bring the girls. It never again snows on his side of the street. With {LETTERS}, the carrier comes in at last, sits down by the fire, and is a puddle and some buttons. Most of the addresses are graves, but one old woman says “I knew he'd write.”"
        if wolves: "The reading lasts until sunrise. {copyist} is named heir to the poem, at one canto each midwinter, and {poet} sleeps in a heap of the audience. No traveller on the Gullet is ever troubled by wolves again, except for news. With {LETTERS}, the carrier comes in at last, sits down by the fire, and is a puddle and some buttons. Most of the addresses are graves, but one old woman says “I knew he'd write.”"
        if peak: "By sunrise the Elder has a point, and is a foot the higher. {surveyor} prints the true figure, is dismissed, and stays on as a guide. No stone ever turns under her foot. With {LETTERS}, the carrier comes in at last, sits down by the fire, and is a puddle and some buttons. Most of the addresses are graves, but one old woman says “I knew he'd write.”"
      points: 150
      returns:
        who: warden
        news: "{warden} counted thirty-six out, and has had wood sent up by people who will not give their names."
        does: "Once, her dog finds them, wherever they are lost, with a flask and a note that soup is at six."
    - name: "The Road Is Another Matter"
      when: "They win the finale without the offer, and the house stands."
      text:
        if snow: "The house is safe, and so is {factor}, for as long as he never leaves it. His family moves up in the spring. Every night something tries the belfry, very softly, so as not to wake him."
        if wolves: "The house is safe, and so is {poet}, for as long as he never leaves it. He does the Book now, in couplets. Every night there is a ring of dents in the snow, facing his window."
        if peak: "The house is safe, and so is {surveyor}, for as long as she never leaves it. She measures the cellar every morning. It is losing an inch a year, and she has worked out the date."
      points: 100
      returns:
        who: widow
        news: "{widow} has buried her husband for the last time, and married an exciseman. They still go over the pass, a day apart."
        does: "Once, she takes anything or anyone across any border, in the coffin."
    - name: "Thirty-Five"
      when: "The debtor is put out, or they lose the finale with the house still standing."
      text:
        if snow: "She is very gentle, and she makes him fit. The road opens by noon. Somebody has to take two hundred cheeses and a folding miniature down to his wife."
        if wolves: "He goes out reciting, and is heard for longer than anyone expected. The road opens by noon. The poem sells very well, now that it has an end."
        if peak: "She takes her own level with her. The road opens by noon, and on a clear day she can be seen from both valleys. The Elder is the higher by two inches."
      points: 50
      returns:
        who: countess
        news: "{countess} was proved right on the Gullet, and has not forgiven anyone for it."
        does: "Once, she pays for whatever they need to save somebody, and leaves before she can be thanked."
    - name: "Weather"
      when: "Three posts are lost, and the debt is not paid."
      text: >-
        The smoke stops, and the walls are only some stones that the snow is going through. The debtor is not seen to
        go. The dog brings the rest down to the valley, one at a time, over two days. {warden} will not be fetched.
        Travellers say that there is a new one among the Unfound, who counts them as they pass.
      points: 50
      returns:
        who: sweep
        news: "{sweep} got all six home from the Gullet, and will not sleep in a room without a fire."
        does: "Once, she gets into any house by the chimney, and unbars the door. She wants a grown man's rate."
