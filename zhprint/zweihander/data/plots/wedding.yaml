The Marchpane Dove:
  titles: ["Thirty-One All", "The Marchpane Dove", "Any Just Impediment"]
  terrain: forest
  land: [lake, forest, hills]
  clock: "The vows draw nearer."
  timeline:
    - "A new taster is advertised for. The Stoats send back their breakfast, and start boiling their own eggs."
    - "Two cousins fight over a seat at the rehearsal. Both miss, and the peace survives."
    - "The wedding presents are unpacked. Each house has given the other knives."
    - "The Stoats quietly saddle their horses. The Herons quietly lock the park gates."
    - "Saturday, dusk. As the guests fill {chapel}, {culprit} climbs to the loft, where the winch holds up an iron crown of candles."
    - "Bride and groom must each kneel alone under the crown. {culprit} lets it fall on one of them, and the feud resumes in the aisle."
  cast:
    bride:
      role: "the bride, a Heron"
      sex: Female
      social_class: Aristocrat
      look: "Tall, dry and twenty-four, and generally stuck full of dressmaker's pins. This is the first frock she has had that is not black."
      wants: "To get through one year without a funeral. She also likes the groom, which was not in the plan."
    groom:
      role: "the groom, a Stoat"
      sex: Male
      social_class: Aristocrat
      look: "Pink, willing and all ears. The youngest of six brothers, and lately the eldest."
      wants: "To remember his vows, and to be no trouble."
    dowager:
      role: "the bride's grandmother"
      sex: Female
      social_class: Aristocrat
      look: "Eighty, and straight as a pike. Wears one of her late husband's spurs, and peels apples in a single ribbon."
      wants: "Nobody to learn that she plays cards every Thursday with the head of the Stoats."
    arbiter:
      role: "the Arbiter of the feud"
      sex: Male
      social_class: Burgher
      look: "Seventy and silky, in a wig that sheds lilac powder. Snaps every biscuit exactly in two, and leaves half."
      wants: "To conceal that one of the official dead is alive, and the score is not level."
    nurse:
      role: "the groom's old nurse"
      sex: Female
      social_class: Lowborn
      look: "Square and starched. Ties everything in a double bow, and carries a brass hand-warmer that scorches rings on the furniture."
      wants: "To keep it quiet that she has been selling the family's christening spoons."
  places:
    hall: {names: ["Stillwater House", "Heronshaw Hall"], icon: hall, look: "Ninety windows on the lake, with loopholes between them. The loopholes have been filled with flowers."}
    kitchens: {names: ["the Great Kitchen", "the Kitchen Court"], icon: house, look: "Four hearths, a cold larder, a laundry, and a stricter order of rank than upstairs."}
    camp: {names: ["the Stoats' Camp", "the Guest Lawn"], icon: camp, look: "Striped silk tents, with a ditch round them that is said to be for drainage."}
    boathouse: {names: ["the Old Boathouse", "the Swan House"], icon: boat, look: "A rotting pavilion on stilts, with punts below and a shuttered room above."}
    lodge: {names: ["the Forest Lodge", "the Beech Gate"], icon: tower, look: "A gatehouse deep in the trees, exactly on the boundary. The Arbiter has his office in it."}
    chapel: {names: ["the Lake Chapel", "the Reed Chapel"], icon: chapel, look: "At the end of a causeway. Tombs line both walls, and an iron crown of candles hangs from the loft."}
  openings:
    - >-
      At Thursday's dinner in {hall}, a marchpane dove is waiting at the bridegroom's place. His taster, Mossop, bites off
      the head, says “A little bitter, my lord,” and dies without disturbing the cloth.


      Two hundred hands slide under the table. The Herons and the Stoats have been killing each other for fifty years,
      and stand at thirty-one all. On Saturday at dusk, {groom.full} of the Stoats is to marry Lady {bride.full} and end it.


      “A fishbone,” says the bride clearly. Then, behind her fan, to {you}: “Somebody will try again. Find out who.”
    - >-
      “Take his feet,” says Lady {bride.full}, so you do. His name is Mossop. Until the end of Thursday's dinner he was taster to
      {groom.full}, at whose place somebody had left a marchpane dove.


      You back down the service stairs of {hall}. “We are Herons and they are Stoats,” she says. “It's from the badges. Fifty
      years of murder, and for once it's level, thirty-one all. If I can marry that man on Saturday at dusk, it stops. Whoever did
      this has two days to improve on it, and I have fittings. Mind the corner.”
  hooks:
    Academic:
      - "You were engaged to compose the wedding ode, on the theory that a {profession} can spell. The fee is payable after the vows, and only if both parties are breathing."
      - "You have spent three years on a history of the feud, and have already written the last chapter. You will not have it spoiled by events."
    Commoner:
      - "Your village lies between the two houses, and has been burnt by each to annoy the other. Nobody keeps that score, but a {profession} can count."
      - "You were taken on for the week as an extra pair of hands. Mossop was the only one who asked your name, and he saved {you} a chop."
    Knave:
      - "{bride} found {you} among the wedding presents with a sack. She says that she can use a {profession}, and that so can the hangman."
      - "You have bet everything you own, and some things you do not, that this wedding will take place. The odds seemed generous at the time."
    Ranger:
      - "A {profession} who works these woods finds what the feud leaves in them. You have carried out four young men so far, two of each sort."
      - "You guided the groom's party through the forest, and swore that they would all go home again. You are already one short."
    Socialite:
      - "Both houses believe that the other invited {you}. {bride} has checked the lists, and thinks a {profession} with such a gift should earn the dinner."
      - "You first suggested this match, as a joke, at somebody else's party. You have been taking the credit for a year."
    Warrior:
      - "{bride} wanted one armed person on the premises who was nobody's cousin. You are the only {profession} who applied."
      - "You have fought for each house in turn, and one of the sixty-two is your work. His mother sat opposite {you} at dinner, and smiled."
  briefings:
    - >-
      {bride} explains while being pinned into her gown. “The dove was put there at the dressing bell. Anyone going near the table
      early is searched, except three. My grandmother, the Dowager {dowager.full}, because she was the feud's first widow.
      {arbiter.full}, the Arbiter, who keeps the score and is above suspicion by statute. And {groom}'s old nurse, {nurse.full},
      because a guard tried it once.”


      She breathes in for the tape. “None will say where they were. All three date from the first funeral, and I can't insult more than one without a
      war. Nor can I postpone: the truce runs out on Saturday night. Ow.”
    - >-
      {groom} receives {you} behind a mattress, where {bride} has put him. “Poor Mossop,” he says. “He'd only just got over the oysters.”


      “The dove appeared at the dressing bell,” says {bride}, “and only three people could go in early unsearched. The Dowager
      {dowager.full}, my grandmother, whose husband was the first to fall. The Arbiter, {arbiter.full}, who has priced every corpse since.
      And {nurse.full}.”


      “Oh, not Nurse,” says {groom}.


      “Each has lied to me about that hour. The truce expires on Saturday night, so we can't put it off. Bring me one name. If I
      lock up three, both families will take it personally.”
  crossroads:
    - "Somewhere a gong goes for another meal that nobody will touch. Herons and Stoats pace the terrace in pairs, bowing, each with one arm out of sight. You have calls to pay."
    - "Six footmen go by under a sugar castle. Across the lake the musicians start the wedding march again, and break down at the same bar. The grandmother, the Arbiter, the nurse."
  reckonings:
    - "Saturday's sun is in the treetops. {bride} has been sewn into her gown and cannot sit down. She sends out the maids, and addresses {you} in the mirror. “I have one unforgivable remark left in me,” she says. “Whom is it about?”"
    - "They are lighting the lanterns along the causeway to {chapel}. {bride} is trying whether a pistol will go into a bouquet. “Lilies are useless,” she says. “Well? I am told that it is nearly the happiest hour of my life.”"
  accusations:
    dowager: "Name {dowager}, the bride's grandmother."
    arbiter: "Name {arbiter}, the Arbiter."
    nurse: "Name {nurse}, the groom's old nurse."
  deaths:
    - >-
      You had been warned about {omen}, and nobody said that there would be music. Two footmen carry {you} in by the back way and
      lay {you} next to Mossop. Upstairs there is some discussion of which side you should be scored to. It is decided that you
      were staff, and the places at dinner are moved up by one.
    - >-
      Your Dooming spoke of {omen}, and the words come back now, like the name of a guest who has just left. It is given out that you
      swallowed a fishbone. {bride} sends a wreath, made up from the table decorations, and stands by it for longer than her
      dressmaker can spare. Then she goes in, and starts looking for somebody else.
  handout:
    title: "Notice to Guests"
    text: >-
      The vows will be taken on Saturday at dusk. Herons will sit on the left and Stoats on the right. Persons related to both will stand.
      Swords are to be left in the porch, and second swords with the verger. The following are not to be mentioned: the mill fire, the
      regatta, either of the late Colonels, and who should have gone in to dinner first fifty years ago. Guests who recognise
      a family possession are asked to admire it. Rice only is to be thrown. Thursday's occurrence was a fishbone.
      A vacancy exists for a person with a good appetite and no dependants.
    signed: "By order of Lady {bride.full}"
  truths:
    dowager:
      what: "{dowager} poisoned the dove, and will drop the chapel's iron crown on the groom so that the feud goes on."
      why: "Fifty years ago, with a month to live, she swore on her husband's tomb to last as long as the quarrel. The oath took, and the peace will kill her."
      turn: >-
        At the rehearsal, the verger shows {you} the feud's first tomb. Its wreath has stayed fresh for fifty years. The ribbon, unsigned,
        reads MAY I LAST AS LONG AS THIS QUARREL. Behind {you}, a Heron shakes hands with a Stoat, and every rose turns brown. Somewhere in the crowd
        there is a cough. Then one cousin calls another a liar, and you watch the petals fill out again.
      late: >-
        Bells: it is Saturday dusk already. You run the causeway to {chapel} and squeeze in at the back. {dowager}'s pew is empty. She is up in the loft,
        beside the winch that holds the iron crown of candles, coughing into a handkerchief. Each friendly word below seems to take a pound off her.
        She looks at the groom as if he were medicine.
      endings:
        triumph: >-
          {dowager} tells both houses herself, standing. Given a month to live, she swore to last as long as the quarrel, and was taken at her word.
          She poisoned the dove because she had got used to mornings. Then she asks for her usual pew.


          {groom} gets through his vows with one prompt. When you look round, the roses on the oldest tomb are dust and the Dowager is sitting very straight,
          with an apple half peeled. Nobody likes to go in to dinner before her. In the end they all go together.
        bitter: >-
          {groom} lives, but too much has been said and seen. The Stoats strike their tents that night and take him home unmarried. The truce is renewed by the
          month, with insults.


          That is quarrel enough for {dowager}. She had sworn to last as long as the feud, and poisoned the dove to keep them both going. They lock her in an attic,
          where she thrives. {bride} carries up the tray. Years later you see them at the window, and cannot at first tell which is the grandmother.
        ruin: >-
          The crown kills {groom} on his knees. By midnight it is forty-four to forty, and the tents are burning.


          You find {dowager} on the terrace, eating an enormous supper. There is brown coming into her hair. “I swore to last as long as the quarrel,” she says,
          “and something was listening. One didn't like to waste it. I am sorry about the taster.” Indoors, {bride} is dyeing her gown. The old woman cocks an
          ear to the shots across the water, and asks whether you dance.
    arbiter:
      what: "{arbiter} poisoned the dove, and will drop the chapel's iron crown on the groom so that the feud goes on."
      why: "He takes a tenth of every blood-price, and has borrowed against the next forty. Peace will bankrupt him."
      turn: >-
        Three wagons come out of the forest and are sent round to the back with the other deliveries. The cook pulls off a sheet, expecting hams. They are coffins,
        forty of them, half with herons on the lid and half with stoats. The carter is early, and sorry. He never met the customer. They
        were ordered a month ago, on credit, at the trade price, for resale.
      late: >-
        The wedding march begins, and you have run out of Saturday. You reach {chapel} as the doors are closing. {arbiter} should be at the front with the treaty.
        You find him by looking up: he is in the loft, beside the winch that holds the iron crown of candles, turning back his cuffs. He counts the
        congregation, and writes down a sum.
      endings:
        triumph: >-
          {bride} has {arbiter}'s accounts read from the pulpit in place of the sermon. He took a tenth on every death, had borrowed against forty more, and poisoned the dove
          to meet the interest. It emerges that he also mislaid two apologies, in the ninth year and the thirtieth.


          You watch two hundred people discover what it is to hate the same man. They are still arm in arm when the vows are over. He goes to the assize in one of
          his own coffins, with air holes, and the couple send {you} cake every year.
        bitter: >-
          They are married, late, with the doors barred. {arbiter} had borrowed against his tenth of forty future deaths, and poisoned the dove to bring them on. But in the
          uproar of that evening he finds a moment to put his register to a candle, and with it every receipt for fifty years of blood.


          He hangs. Each house then recalls that it was never paid. There is no more killing, only law, and it takes the forest, the lake and the roof.
          You last see {bride} in two rented rooms, reading a writ from her husband's aunt.
        ruin: >-
          {groom} has just got the first line right when the crown lands. The verger is trampled in the rush for the swords.


          By Monday {arbiter} has sold forty coffins and taken his tenth on each occupant, which clears the debts that he poisoned the dove to pay. You tell
          everyone what he did. The complaint is referred, under the statute, to the Arbiter. He hears {you} with great patience, finds no case to answer,
          and sends a bill for the hearing after {you} down the forest road.
    nurse:
      what: "{nurse} poisoned the dove for the bride, knowing that the groom always passes his marchpane to the left. She will drop the chapel's iron crown on her."
      why: "She reared six Stoat boys, and has laid out five whom the Herons killed. She will not leave the last asleep beside one."
      turn: >-
        A scream from the sewing room. Someone has worked a needle into the bridal veil, point inward, with a brown gum on the tip. It snagged on a
        thimble. “But that's not my veil,” says {groom}, puzzled. “It's all so badly aimed. I can't even bear marchpane. I always pass it to whoever's
        on my left.” {bride}, who sat on his left, asks for a chair.
      late: >-
        Dusk catches {you} with nothing settled, and you follow the last guests into {chapel}. {nurse}'s stool is empty. High in the loft you make out a starched cap,
        beside the winch that holds the iron crown of candles. She gives {groom} a little wave, and signs to him to stand further back.
        Then she fixes her eyes on the bride.
      endings:
        triumph: >-
          {nurse} says it in front of everyone, with her hands folded. The dove was for the bride. She reared six boys and washed five for burial, and she would not
          leave the last asleep beside a Heron. She had thought that Mossop only did hot dishes.


          {bride} asks for the five names, and has them read before the vows, and then five of her own. Both sides of the aisle are too wet to fight.
          {nurse} is shut up for life in a dry, warm tower. {groom} visits on Sundays, and brings his own food.
        bitter: >-
          The vows are said, but by then the Herons are past managing. They learn that the dove was meant for {bride}, and that {nurse} made it to save the last of her six
          boys from a Heron's bed. During the dancing, some of them take her out on the lake. The boat comes back lighter.


          She was staff, so the score is unaffected and the peace holds. {groom} never asks who rowed. He lives forty years at the far end of his wife's house,
          and is always perfectly polite.
        ruin: >-
          The crown falls on {bride}, as the dove was meant to. {nurse} comes down the loft stair with a muffler over her arm. She has lost five boys to the Herons, and now
          the sixth need not marry one. “There,” she says. “Home we go.”


          {groom} looks at her as though she were a stranger. He is still looking when the bride's brothers reach him. You get out by the vestry window.
          From the trees, at dawn, you see her on the causeway with a basin, washing his face.
  scenes:
    - name: Behind the Screen
      kind: first
      place: hall
      lead: "Search the dining room where the dove was left."
      word: DAMASK
      text: >-
        Whoever left the dove had to wait until the footmen were gone, and the dining room of {hall} has one hiding place: a leather screen, behind the sideboard.
        Unluckily the seating committee is now in session there. Five Heron uncles and five Stoat uncles are moving name cards about a plan of the wedding breakfast,
        with daggers, and have sworn to admit nobody until it is settled.
      prompt: "There is a card with your name on it, below the falconer. Where do you think you belong?"
      approaches:
        - choice: "Settle the seating for them, by ancient precedent."
          test: Folklore
          difficulty: Routine
          success: {text: "You recall a king who had the same trouble, and got a round table. The uncles go off in a body to bully the carpenter, and leave {you} the room."}
          failure: {text: "Your precedent reminds them of another. You are made secretary, and take minutes through four candles before they adjourn and you can get at the screen.", costs: [time]}
        - choice: "Crawl the length of the room under the table."
          test: Stealth
          success: {text: "It is sixty feet, between two rows of boots. Every one has a knife in it. You come out behind the screen with nothing worse than crumbs in your knees."}
          failure: {text: "A Stoat aims a private kick at a Heron, and it cracks one of your ribs. The Heron returns it, with spurs. You reach the screen having carried the whole exchange.", costs: [hurt]}
        - choice: "Break up the meeting with a spell."
          spells: [Gust of Wind, Hat-trick, Haunting, Bewitched]
          success: {text: "The spell makes only a little mischief, but each side knows whom to blame for it. They withdraw by separate doors to draft protests, and you stroll over to the screen."}
      finds:
        dowager:
          text: "Somebody stood here a good while, and was not nervous. An apple peel lies on the boards, taken off in one ribbon a yard long. Beside it a row of tiny pricks runs through the floor wax, such as a pastry wheel might make. It follows the left foot only."
          note: "An unbroken apple peel behind the screen, and a dotted track beside one foot."
        arbiter:
          text: "There is a crack to peep through, and the leather above it is smudged with pale purple dust where a head has leant. The watcher took three biscuits from the sideboard to pass the time. Half of each is still here, snapped so truly that you could rule lines with them."
          note: "Lilac dust behind the screen, and three exact halves of biscuit."
        nurse:
          text: "Something hot has been stood on the floor here, and has scorched a ring the size of a jam-pot lid into the boards. One of the tapes that hinge the screen had worked loose. The poisoner, with murder to do, stopped and retied it in a firm double bow."
          note: "A small scorched ring behind the screen, and a tape retied in a double bow."
    - name: Mossop Among the Jellies
      kind: first
      place: kitchens
      lead: "View the dead taster, in the cold larder."
      word: ASPIC
      text: >-
        They have put Mossop in the cold larder of {kitchens}, on the marble, between a salmon and eleven jellies. He died with the rest of the dove in his fist. Now the fist
        is open and empty, so he has had a caller since. The door has been padlocked by the butler, who considers the whole affair a slur on the pantry. There remains the ice chute.
      prompt: "Mossop ate first for nineteen years, and was never once thanked. Who has taken a risk that was properly yours?"
      approaches:
        - choice: "Slide down the ice chute."
          test: Toughness
          difficulty: Routine
          success: {text: "It is like being swallowed by a pike. You shoot out on the flags, beat some feeling into your hands, and wait for the jellies to stop shaking."}
          failure: {text: "You stick halfway, and have to wait until you have melted enough of the chute to move. You arrive much the same colour as Mossop.", costs: [strain]}
        - choice: "Tell the butler that you have come to measure the deceased."
          test: Guile
          success: {text: "You look the butler up and down too, as if from habit, and murmur a figure. He cannot get the padlock off fast enough."}
          failure: {text: "He shows {you} in, and locks the door behind {you} until he can check. In the chill, Mossop settles, sighs, and slowly puts out a black tongue.", costs: [fright]}
        - choice: "Get the key from the butler by magick."
          spells: [Cack-handed Grasp, Shut-eye, Pinprick]
          success: {text: "The spell catches him in mid-refusal, and the key rings on the flags. You put your foot on it. He goes off to sit in the boot room until he feels more himself."}
      finds:
        dowager:
          text: "His fingers were prised up with a fruit knife. The caller then stayed for an apple from the rack, and left the peel coiled on his waistcoat, all in one piece. Something on a heel has caught the hem of his sheet and run along it, leaving a line of little holes."
          note: "A whole apple peel on the corpse, and a line of holes made by something on a heel."
        arbiter:
          text: "Whoever bent over him sneezed in the cold, and shook a fine lilac powder over the nearest jelly. On the shelf is a plate of ratafia biscuits, counted for Saturday. One has been broken precisely across the middle, and one half put back."
          note: "Lilac powder beside the corpse, and exactly half a biscuit."
        nurse:
          text: "The caller took the dove and then could not leave him untidy. His jaw has been bound up, and his shoes laced, all with double bows. On the block of ice at his elbow, something small, round and hot was set down, and has sunk a neat well."
          note: "The corpse is tidied with double bows. Something small and hot has melted the ice."
    - name: The Blue Bank
      kind: first
      place: lodge
      lead: "Trace the poison to where it grows in the forest."
      word: BRACKEN
      text: >-
        The gardener takes one sniff at Mossop's napkin and says wolfsbane. It grows in a single place, a blue bank under the beeches beyond {lodge}, by a woodman's bench.
        He would show {you}, only that stretch was much disputed in his father's day, and both houses sowed it with mantraps. Each has promised to lift its own
        as soon as the other does.
      approaches:
        - choice: "Follow the deer, who know where the traps are."
          test: Survival
          difficulty: Routine
          success: {text: "Their path wanders like a bad signature, and you keep to every loop of it. Rusty jaws grin from the bracken on either hand, all the way to the bench."}
          failure: {text: "You cut one corner that the deer did not. The trap is too rusty to take the leg off, and you limp on to the bench with a heron stamped in your calf.", costs: [hurt]}
        - choice: "Cross by the fallen trunks, without touching the ground."
          test: Coordination
          success: {text: "You go from beech to beech like a child playing at floods. A piece of bark drops off the last one, and something below bites it in two."}
          failure: {text: "A trunk rolls, and leaves {you} standing in deep leaves. You do the last fifty yards on your knees, prodding with a stick, while the shadows swing round.", costs: [time]}
      finds:
        dowager:
          text: "Three roots have been dug, by somebody who knew the safe way of old. The boot prints are narrow, and behind each left heel a little spiked wheel has rolled in the clay. Wasps are busy on the bench. They have an apple peel, pared from stalk to tail without a break."
          note: "At the wolfsbane, the print of one spiked wheel and an apple peel pared whole."
        arbiter:
          text: "The digger took three roots, and ducked under a holly to do it. The leaves are dusted with something lilac and scented that is certainly not pollen. There was a rest afterwards, on the bench, where the ants are removing half a biscuit with one perfectly straight edge."
          note: "At the wolfsbane, scented lilac dust and a straight-edged half biscuit."
        nurse:
          text: "Three roots are gone. A bramble hung across the way at the height of someone's eye, and has been tied back with tape, in a double bow. It must have been a cold morning, for the bench has a fresh round burn on it, no wider than an egg cup."
          note: "At the wolfsbane, a bramble tied in a double bow and a small round burn."
    - name: The Night Visitor
      kind: first
      place: camp
      lead: "Ask {groom} whether anything else odd has happened."
      word: CANVAS
      text: >-
        “It's nothing really,” says {groom}, “only somebody got in while I was asleep, and read my order of service. Where we each stand, and when.” He has told no one, in case
        of a fuss. His valet has since tidied, and everything out of place is now in one of thirty trunks, somewhere in {camp}. The Stoats do not care to have their trunks looked into.
      prompt: "He asks whether you think she likes him. What do you say?"
      approaches:
        - choice: "Persuade {groom} to make a fuss for once."
          talk: Charm
          to: groom
          difficulty: Routine
          success: {text: "He clears his throat and says that he would rather like something. His family are so astonished that they bring the right trunk at once."}
          failure: {text: "He sets off to insist, and is next seen holding wool for an aunt. It is hours before he sidles back, dragging the trunk himself.", costs: [time]}
        - choice: "Pick out the one trunk that was packed today."
          test: Awareness
          success: {text: "Twenty-nine have dew on their straps. You have the thirtieth open while the sentry is still deciding whether you are somebody's relation."}
          failure: {text: "It is at the bottom of the stack, and you shift all the others to learn that. They are marked LINEN, and clank, and each weighs as much as a pony.", costs: [strain]}
      finds:
        dowager:
          text: "The valet has kept everything. Here is the bedside rug, with a dotted line punched across it, as though the visitor had a cog on one boot. Here is the order of service. The place has been marked, at the kneeling, with one long unbroken curl of apple peel."
          note: "A dotted line across the groom's rug, and apple peel for a bookmark."
        arbiter:
          text: "The order of service falls open at the kneeling, and the fold is full of lilac powder. Under it is the groom's bedside biscuit tin. There were four in it, he says. There are now four halves, as alike as if they had been weighed."
          note: "Lilac powder in the order of service. Each of the groom's biscuits has been halved."
        nurse:
          text: "The order of service has a brown ring scorched on it, where something hot held it open at the kneeling. Its ribbon has been done up again in a double bow. So have the strings of the nightcap that {groom} was wearing at the time."
          note: "A scorched ring on the order of service, and double bows on everything."
    - name: A Matter of Honour
      kind: danger
      place: hall
      text: >-
        You are crossing the terrace of {hall} when a young man hits {you} with a glove. He has had an unsigned note, repeating what you said about his sister. He has no sister, but
        feels that this makes it worse. Being forbidden to kill Stoats, he has had a wretched month, and you are not covered by the truce. You explain that you are Doomed to die of something to do with {omen}. He promises to have it put on the stone, and offers {you} the side with the sun in it.
      prompt: "He asks whom he should write to, afterwards. What address do you give?"
      approaches:
        - choice: "Give the young man his satisfaction."
          fight: Duellist
          foe_name: "The bride's cousin"
          weapon: "Smallsword"
          allies:
            foe: Road Agent
            name: young gentleman
            plural: young gentlemen
            weapon: "Smallsword"
            text: >-
              The code allows him seconds, and it has been a wretched month for everyone. He beckons {allies} over
              the balustrade, already in shirtsleeves.
          text: "Guests bring their chairs to the balustrade. He has had the best masters, and calls out the name of each stroke slightly before he makes it."
          success: {text: "You do something that has no name, and he sits down in an urn. He lets {you} see the note. It is in capitals, and somebody knew just where you would be."}
          failure: {text: "He pronounces his sister avenged, and goes in to change. There is a patter of applause. A footman asks if you would mind lying a little further from the steps."}
        - choice: "Decline, and run for the yew maze."
          chase: Duellist
          foe_name: "The bride's cousin"
          text: "He grew up with this maze, but he is wearing his wedding shoes. At intervals a blade comes through the hedge, followed by an apology to whoever it was."
          success: {text: "You leave by a gap the gardeners use. He is still in there at dinner, calling {you} a coward in a voice that comes from a different side each time."}
          failure: {text: "Left, left and right brings {you} to a sundial and no exit. He arrives, gets his breath, and salutes.", then_fight: true}
        - choice: "Make the duel a waste of his time, by magick."
          spells: [Sanctuary, Ægis, Cack-handed Grasp, Magick Missile]
          success: {text: "The spell spoils his first lunge entirely. He says that nothing in the code covers this, and goes to the library to make sure."}
    - name: The Wedding Present
      kind: danger
      place: lodge
      text: >-
        A message calls {you} to the trees behind {lodge}, to hear something to your advantage. Nobody is there but a crate. It held the Stoats' present to the Herons, a live boar for Sunday's
        hunt, and the pegs have been drawn from its door. You are just reflecting that a person warned against {omen} might have been warned against unsigned messages, when the bracken parts. The beast has been nine days on a cart, and still has the white ribbon round his neck.
      approaches:
        - choice: "Set your back to a beech and meet the charge."
          fight: Wild Boar
          foe_name: "The wedding present"
          weapon: "Tusks"
          allies:
            foe: Mastiff
            name: boarhound
            plural: boarhounds
            weapon: "Teeth"
            text: >-
              The present was a set. A second crate falls open and tips out {allies} in matching ribbon, too long on
              the road to care what gets hunted.
          text: "He comes in low, with the gift label streaming. It says WITH EVERY GOOD WISH, and you get several chances to read it."
          success: {text: "The boar thinks better of it, and crashes off towards the next county. The pegs are lying side by side on top of the crate. No boar did that."}
          failure: {text: "He tosses {you} into a holly, and loses interest on finding some acorns. Whoever sent the message has not even stayed to watch."}
        - choice: "Stand before the open crate, and jump at the last moment."
          test: Athletics
          success: {text: "You catch a branch, and he goes under your heels and into the crate like a cork. You have the pegs in before he can turn round."}
          failure: {text: "The branch is rotten. You come down on his back, facing the tail, and {are} scraped off against the crate. He wheels for another go.", then_fight: true}
        - choice: "Lose him among the trees with a spell."
          spells: [Trackless Step, Hasten Speed, Will o' the Wisp, Haunting]
          success: {text: "Thanks to the spell he is soon charging a part of the forest where you are not. Presently you hear him find the musicians' tent."}
    - name: The Extra Footman
      kind: danger
      place: kitchens
      text: >-
        You are on the back stairs, just above {kitchens}. Sixty footmen have been hired for the week, and the one coming up does not fit his livery. He has a dish under a silver cover.
        “{name}?” he says. “With somebody's compliments. Couldn't say whose, the money was under a flowerpot.” He lifts the cover, and takes a hatchet out of the parsley.
        Your Dooming spoke of {omen}, and left out the garnish.
      approaches:
        - choice: "Fight him on the stairs."
          fight: Road Agent
          foe_name: "The extra footman"
          weapon: "Hatchet"
          allies:
            foe: Press Ganger
            name: false waiter
            plural: false waiters
            weapon: "Carving Knife"
            text: >-
              It was a large flowerpot. The money has stretched to {allies} as well, coming down from the landing
              with the carving things.
          text: "He uses the dish cover as a buckler. Twice the fight has to stop and stand against the wall, to let the soup go up."
          success: {text: "He goes down two flights, with the cover ringing after him. The butler steps over the body, observes that it is breathing, and docks it a day's pay."}
          failure: {text: "A bell rings, and the butler roars for all hands. The man has to leave {you} half done, in a linen basket, and go and pass sauces."}
        - choice: "Dive past him and flee through the kitchens."
          chase: Road Agent
          foe_name: "The extra footman"
          text: "You go through the bakehouse, under an ox and over the pastry table. Forty people see a man after {you} with a hatchet, and all of them shout to mind the cake."
          success: {text: "You mind the cake. He does not, quite, and the cook and six maids close over him. You never see him again."}
          failure: {text: "The scullery floor has just been soaped. You fetch up under the sink among the pots, and hear him shut the door behind him.", then_fight: true}
    - name: The Dowager Is At Home
      kind: suspect
      suspect: dowager
      place: hall
      lead: "Pay a call on {dowager}, the bride's grandmother."
      word: TEACUP
      text: >-
        {dowager} receives in the south room of {hall}, under a portrait of her husband with the wound painted in. She has given {you} the low chair. “You are the person who is asking
        questions,” she says. “How tiring for your family.” Her workbox stands at her elbow, and she has just shut it. A maid brings one cup of tea, and the Dowager watches with interest to see if you will drink it.
      prompt: "She asks who your people are. How much of the answer is true?"
      approaches:
        - choice: "Drink the tea, and look her in the eye."
          test: Resolve
          difficulty: Routine
          success: {text: "It is only tea. “Nobody has done that since Thursday,” she says, and goes out to order a better sort. You have a minute alone with the workbox."}
          failure: {text: "It is bitter, and your tongue seems to be going numb. She leaves the room to laugh. You go through her workbox with one finger on your own pulse.", costs: [fright]}
        - choice: "Flatter her into fetching the family miniatures."
          talk: Charm
          to: dowager
          success: {text: "You admire the wound. She thaws by a degree, and goes to look for a picture of the man who made it. You lift the workbox lid."}
          failure: {text: "She has them by her, all thirty-one, and tells {you} how each was done. The fire has been made up twice before she dozes and you can reach the workbox.", costs: [time]}
      finds:
        dowager:
          text: "Under the silks is a phial of brown gum, wrapped in a physician's letter. It gives the patient one month, and is fifty years old. You pocket both. Later, as she shows {you} out, she is paring an apple in one long ribbon, and a spur clinks under her left hem."
          note: "She peels apples whole and wears one spur. Proof: a phial, in a physician's letter fifty years old."
        arbiter:
          text: "It holds thirty years of card scores. Every Thursday she has played in the boathouse with old Lord Stoat, her mortal enemy. Both signed this week's sheet, five o'clock to seven, right across the dressing bell. He has added: “After Saturday, indoors!” She could not have left the dove."
          note: "Cleared: she was at cards with old Lord Stoat, as on every Thursday."
        nurse:
          text: "The box is full of notes from old Lord Stoat, whom she publicly wishes dead. They meet for cards. The latest thanks her for Thursday, regrets that they played straight through the dressing bell, and rejoices that after the wedding he need not come by punt. She was never near the dining room."
          note: "Cleared: a note from old Lord Stoat shows that they played cards through the dressing bell."
    - name: The Room Over the Water
      kind: suspect
      suspect: dowager
      place: boathouse
      lead: "Follow {dowager} on her walk to {boathouse}."
      word: LANTERN
      text: >-
        {dowager} has told everyone that she is lying down. You watch her leave by the garden door in a coachman's cloak, and cross the park in the rain at a pace that gives {you} a stitch. She lets herself
        into {boathouse} and bolts it. A light appears upstairs. The only window is on the lake side, above twelve feet of slimy piling, and a swan has the landing stage.
      approaches:
        - choice: "Climb the piling to the window."
          test: Athletics
          success: {text: "Old mooring rings make a ladder of sorts. You hook an elbow over the sill, well above the swan, and put your eye to the shutter."}
          failure: {text: "You slide back to exactly the height of the swan. It is true what they say about the wings, and you hear the bone go. On the second try you reach the shutter, using your other arm.", costs: [hurt]}
        - choice: "Wade in underneath, and find a gap in the floor."
          test: Eavesdrop
          difficulty: Routine
          success: {text: "You follow the creak of her chair to a trapdoor, stand up in a punt, and raise the flap an inch with your head."}
          failure: {text: "The rain drowns every sound. You wade from post to post, chest deep, until your teeth are rattling, before you find a knothole with a view.", costs: [strain]}
        - choice: "Rout the swan by magick, and use the outside steps."
          spells: [Magick Missile, Pinprick, Hat-trick, Shut-eye]
          success: {text: "Nothing like the spell has ever happened to the swan, which takes no further part. Behind it are some boatman's steps, leading to a gap in the boards."}
      finds:
        dowager:
          text: "She is alone, coughing, with one spurred boot on a stool. She peels an apple without breaking the skin, and then cannot eat it. When she has gone you get in, and lift the board she stared at. Beneath is a phial, wrapped in a physician's letter fifty years old. It gives her a month. You take both."
          note: "One spur, and an apple peeled whole. Proof: a phial, in a physician's letter fifty years old."
        arbiter:
          text: "She is dealing cards to old Lord Stoat, head of the enemy house, who has a rug over his knees. “You cheated on Thursday,” he says. “From five until the dinner gong.” She says that she has cheated for thirty years, and that if anyone spoils this wedding and sends her back to draughty sheds, she will skin them."
          note: "Cleared: she was cheating old Lord Stoat at cards until the dinner gong."
        nurse:
          text: "Old Lord Stoat is there, her sworn foe, shuffling a pack. They have evidently done this for decades. “We might clear ourselves in a moment,” he says, “by saying we were both here at the dressing bell.” She would sooner hang. “Odd, though,” he adds. “The boy never touches sweets.”"
          note: "Cleared: she was at cards with old Lord Stoat, who says the groom never touches sweets."
    - name: The Register
      kind: suspect
      suspect: arbiter
      place: lodge
      lead: "Look into the books that {arbiter} keeps at {lodge}."
      word: VELLUM
      text: >-
        The boundary runs through {lodge}, and is painted across the floor of {arbiter}'s office. He sits on it. Here every death has been entered and priced, with a tenth to the Arbiter for his trouble.
        He is out just now. His clerk says that the register is open to any member of the public who has been bereaved, and that the black deed box is open to nobody.
      prompt: "The tariff on the wall runs from an heir down to a dog. What would you fetch?"
      approaches:
        - choice: "Find the price of the clerk's going to lunch."
          test: Bargain
          difficulty: Routine
          success: {text: "He has not had a rise in eleven years. For the promise of a word with the bride, he leaves the key of the deed box on the blotter and takes his hat."}
          failure: {text: "He is incorruptible, but there is a form. There are in fact nine, each to be sworn on both sides of the line. At last, stunned that anyone has finished, he unlocks the box.", costs: [time]}
        - choice: "Ask for the register, and pick the box behind it."
          test: Skulduggery
          success: {text: "The register, stood on end, would hide a calf. You sob from time to time to cover the noise of the wards."}
          failure: {text: "The box has a spring blade under the hasp. It opens, and so does your hand, from thumb to wrist. The clerk, who is used to cries from the bereaved, does not look up.", costs: [hurt]}
        - choice: "Pose as an inspector of magickal seals, and prove it."
          spells: [Wytchsight, Dispel Magick, Warding, Robber's Misery]
          success: {text: "You work the spell with a good deal of tutting, and say that the contents may be unsafe. The clerk opens the box at arm's length and waits outside."}
      finds:
        dowager:
          text: "Receipts, from an innkeeper who is listed in the register as the nineteenth dead Heron. He recovered. The score is not level, and {arbiter} has been beggaring himself to hide it and save the peace. The last was signed here on Thursday at the dressing bell, by both men and the clerk, two miles from the dove."
          note: "Cleared: he was at the lodge, paying a dead Heron to stay dead."
        arbiter:
          text: "On top of a heap of moneylenders' letters lies a bill for arbitrating the death of {groom}. It is dated this Sunday. You slip it into your sleeve. On the path you meet {arbiter}, who bows, shedding lilac powder from his wig, and snaps a biscuit to offer {you} exactly half."
          note: "Lilac wig powder and a halved biscuit. Proof: a bill for the groom's death, dated Sunday."
        nurse:
          text: "One of the thirty-one dead Herons is alive and keeping an inn. {arbiter} found out too late, and pays him to stay buried, so that the wedding can go ahead. Here is the fellow's receipt, witnessed in this room on Thursday as the dressing bell rang. No one could have been here and in the dining room too."
          note: "Cleared: a witnessed receipt puts him at the lodge, hushing up an error in the score."
    - name: Both Sides of the Question
      kind: suspect
      suspect: arbiter
      place: camp
      lead: "Sit next to {arbiter} at the Stoats' picnic."
      word: NAPKIN
      text: >-
        {arbiter} dined with the Herons, so he must picnic with the Stoats. He has eaten two of every meal for fifty years, in the interests of fairness. You find him on a rug at {camp}, agreeing
        with everyone. Asked where he was at the dressing bell, he says that there is much to be said on both sides. He keeps one hand on his satchel, and his eye on the forest road.
      approaches:
        - choice: "Tell him softly that you know everything."
          talk: Intimidate
          to: arbiter
          success: {text: "He starts so violently that the satchel empties itself down the bank. You are most helpful in gathering up the papers, and read quickly."}
          failure: {text: "He appeals to the company, and two large Stoats show {you} the ditch. The satchel is kicked in during the scuffle, and you go through it down there, spitting blood.", costs: [hurt]}
        - choice: "Get up a game of forfeits, and play for the satchel."
          test: Gamble
          difficulty: Routine
          success: {text: "He is too polite to refuse and too impartial to win. While he stands blindfold, being a tree, you have charge of his belongings."}
          failure: {text: "You lose six rounds, and have to carry a Stoat uncle three times round the tents. When the Arbiter's turn comes, you can hardly lift the flap of his satchel.", costs: [strain]}
      finds:
        dowager:
          text: "A blackmailer's note: “I am still not dead, so it's thirty-one to thirty. Thanks for Thursday's money, and for sitting with me at the lodge until the dinner gong.” When you hand it back, {arbiter} sees your face. “I miscounted,” he whispers. “Let them marry. I do so want to retire, and eat one lunch.”"
          note: "Cleared: he spent Thursday evening with a blackmailer who is officially dead."
        arbiter:
          text: "Everything in it is gritty with lilac powder from his wig, and there is a bag of biscuits, all halves. Between two final demands from a bank you find a bill, fairly copied: “To arbitrating the death of {groom}, one tenth.” It bears next Sunday's date. You keep it."
          note: "Lilac wig powder and a bag of half biscuits. Proof: a bill for the groom's death, dated Sunday."
        nurse:
          text: "A letter shows that one of the official dead got better, and wants paying to keep quiet. {arbiter} has sold his own house to keep the score looking level. Pinned to it is the gatekeeper's chit: the two were shut in the lodge on Thursday from five until seven, well past the dressing bell."
          note: "Cleared: the gatekeeper's chit puts him at the lodge. He has sold his house to save the peace."
    - name: The Laundry
      kind: suspect
      suspect: nurse
      place: kitchens
      lead: "Find {nurse} at the ironing, below stairs."
      word: STARCH
      text: >-
        {nurse} does not trust Herons to air a shirt. She has taken the laundry of {kitchens} by storm, and its maids stand along the wall with their hands out for inspection. Her covered basket
        is under the table. “Little people who ask questions,” she says, not turning round, “get told no stories. Have you washed?” You have faced armed men with less trouble from your knees.
      prompt: "Who last spoke to you in that voice, and what had you done?"
      approaches:
        - choice: "Earn her trust by turning the great mangle."
          test: Toughness
          difficulty: Routine
          success: {text: "You do forty sheets without answering back. She says that somebody has been a help, and goes to find {you} a piece of bread and sugar. You lift the cloth off the basket."}
          failure: {text: "You do nineteen sheets, and the room goes grey. She puts {you} under the table with your head between your knees. It is at least next to the basket.", costs: [strain]}
        - choice: "Tell her that the groom is outdoors without a vest."
          talk: Guile
          to: nurse
          success: {text: "“In this wind?” She is across the yard before the iron has stopped rocking. The maids study the ceiling while you see to the basket."}
          failure: {text: "She knows a fib when she hears one. You are stood in the corner, and somehow you stay there until she goes to her tea and leaves the basket behind.", costs: [time]}
        - choice: "Make yourself useful about the laundry with a spell."
          spells: [Candlelight, Rainshade, Gust of Wind, Indomitable Spirit]
          success: {text: "She does not hold with the spell, but it gets the washing done sooner. She carries off a pile of shirts, and leaves {you} in charge of the basket."}
      finds:
        dowager:
          text: "Pawn tickets, for the Stoats' christening spoons. She has been buying a cottage with them, a long way from any children. The newest was stamped at the village on Thursday, at the hour of the dressing bell. Her pension paper is here too. It starts on the day {groom} marries, and not otherwise."
          note: "Cleared: she was pawning spoons in the village, and her pension depends on the wedding."
        arbiter:
          text: "Under the darning are four christening spoons, and a pawnbroker's receipt for eight more. He has noted that the seller haggled from five on Thursday until he shut at seven, so she missed the dressing bell by three miles. On the back she has been counting off the days to the wedding, and her pension."
          note: "Cleared: she was haggling over stolen spoons, three miles off."
        nurse:
          text: "Five locks of hair, each tied in a double bow, and a sixth tape with nothing in it. Below them is a boxwood mould in the shape of a dove, sticky in the creases. You take it. Her brass hand-warmer stands on the table, quietly adding one more brown ring to the wood."
          note: "Double bows, and a hand-warmer that scorches rings. Proof: the mould for the dove."
    - name: The Travelling Nursery
      kind: suspect
      suspect: nurse
      place: camp
      lead: "Search the wagon where {nurse} sleeps."
      word: CRADLE
      text: >-
        {nurse} has brought the nursery with her, in a wagon at the back of {camp}, although the baby is twenty-six. Through the flap you see six small chairs, five of them turned to the wall, and a toy chest
        that rides oddly low. She is asleep across the doorway with her apron over her face. They say that she can hear a child think about jam through two floors.
      approaches:
        - choice: "Step over her, and cross the floor without a creak."
          test: Stealth
          success: {text: "You miss a drum, a wheeled duck and some two hundred lead soldiers. The lid of the toy chest comes up without a sound."}
          failure: {text: "You step on the wheeled duck, and come down full length on a regiment of lead pikemen. You scream in perfect silence, and bleed the rest of the way to the chest.", costs: [hurt]}
        - choice: "Study her breathing, and move only on the snores."
          test: Scrutinize
          difficulty: Routine
          success: {text: "There are three short and one long. Eleven long ones take {you} to the toy chest, and the twelfth covers the hinge."}
          failure: {text: "The snoring stops. She sits up, apron and all, and says good night to five dead men by name. One of the chairs creaks. She lies down again, and you open the chest with wet hands.", costs: [fright]}
        - choice: "Make sure of her with a spell."
          spells: [Shut-eye, Hush, Haunting]
          success: {text: "With the spell at work, there is not a word from under the apron. You walk in past her and kneel at the toy chest."}
      finds:
        dowager:
          text: "It is full of the family's silver, ticketed for sale. A carrier's note says that he took the first load from her own hands at the crossroads, on Thursday, as the dressing bell rang across the lake. There is also a half-written letter: “Dear sister, once he is safely married I am free. I never liked children.”"
          note: "Cleared: she was selling the family silver at the crossroads, and longs for the wedding."
        arbiter:
          text: "Christening spoons, dozens of them, with the crests half filed off. She has been robbing the Stoats to furnish her old age. Her account book has her at the village pawnshop all Thursday evening, over the broker's signature, and ends: “Pension from Saturday, IF he is wed. Keep him alive.”"
          note: "Cleared: she was at the pawnshop, and has no pension unless he marries."
        nurse:
          text: "The lid is branded all over with little rings, from the brass hand-warmer now glowing in her lap. Inside are five men's shirts, each with a hole neatly darned, each parcelled with a double bow. Tucked among them is a boxwood mould that smells of almonds. It makes doves. You bring it away."
          note: "Scorched rings and double bows. Proof: the mould for the dove."
    - name: The Vows by Heart
      kind: aid
      place: boathouse
      text: >-
        You come on {groom} behind {boathouse}, saying his vows to a duck. There are ninety lines, drafted by lawyers, and he sticks at the fourth. “I don't so much mind the murdering,” he says.
        “It's that she'll be looking at me.” His two bodyguards sit on the bank with their fingers in their ears. He would lend them to anyone who could help.
      prompt: "What is the longest promise you ever made, and how much of it can you still recite?"
      approaches:
        - choice: "Drill him until he has it."
          talk: Leadership
          to: groom
          difficulty: Easy
          success:
            text: "You set it to a marching song, and by the tenth time round even the duck knows it. He shares his hard-boiled eggs with {you}, and tells the bodyguards that they are yours."
            costs: [rest]
            word: DUCK
            payoff: &duck "The groom's two bodyguards loom up behind {you}, as promised, and fill most of the way out. One of them is mouthing the vows, which he now has by heart."
          failure: {text: "By the time the duck leaves he has lost the first three lines as well. He thinks that he had better keep the bodyguards, to prompt him.", costs: [time]}
        - choice: "Give him your keepsake to hold, for luck."
          keepsake: true
          success:
            text: "You tell him that nobody holding it has ever forgotten a word. He grips it and sails through to the end. “Take the chaps,” he says. “I shan't need them now.”"
            word: DUCK
            payoff: *duck
    - name: The Cook's Crisis
      kind: aid
      place: kitchens
      text: >-
        Since Thursday every dish has come back to {kitchens} untouched, and the cook is sitting on the floor. Thirty years, and now they think that she cannot tell a bay leaf from a bane. Her people
        go through every door on the estate without being seen, and they would do anything for whoever got her up again. An eel pie is going cold on the table.
      approaches:
        - choice: "Eat the whole pie, untasted, in front of everyone."
          test: Resolve
          difficulty: Routine
          success:
            text: "You scrape the dish, wait a minute, and ask if there is any more. The cook rises like a loaf. She rubs {you} with butter, her cure for whatever you may have, and says that you have only to shout."
            costs: [mend]
            word: LADLE
            payoff: &ladle "You shout for the kitchen. The cook arrives with nine maids in order of rank, each carrying the heaviest pan that her station allows, and they spread out in silence."
          failure: {text: "At the third mouthful you think of Mossop's face, and your throat shuts. You are sure that your lips are tingling. The cook puts a pudding cloth over her head.", costs: [fright]}
        - choice: "Present your keepsake to her, as a prize for cookery."
          keepsake: true
          success:
            text: "You say that it is awarded once in a generation, by a committee. She has it hung above the range, blows her nose, and tells {you} to shout if anyone gives {you} trouble."
            word: LADLE
            payoff: *ladle
    - name: The Aunts
      kind: aid
      place: hall
      text: >-
        In the long gallery of {hall}, the aunts of both houses have found that they disapprove of the same things. There are fourteen, mostly widowed by one another's husbands. No one on the estate
        can hold up under their gaze. They beckon {you} over with a single finger, and make room on a sofa. They are prepared to take an interest, but they expect to be told something first.
      approaches:
        - choice: "Serve up the best scandal you have gathered below stairs."
          test: Rumor
          difficulty: Routine
          success:
            text: "You tell them whose calves are sawdust. Fourteen fans stop dead. You are given a cushion and a cup of broth, and informed that when the time comes they will attend."
            costs: [rest]
            word: FAN
            payoff: &fan "There is a rustle. Fourteen aunts have followed {you}, with a footman to carry the chairs. They sit, raise their eyeglasses, and look. Nobody ever kept a steady nerve under that."
          failure: {text: "They knew that before it happened. They turn to your own history instead, and take it apart in relays. You leave the sofa feeling like a boned fowl.", costs: [strain]}
        - choice: "Hand round your keepsake, and tell them its whole story."
          keepsake: true
          success:
            text: "It goes down the row and does not come back. They agree that it is the saddest, commonest thing they ever heard, and that you are not to face anybody without them."
            word: FAN
            payoff: *fan
    - name: The Vacancy
      kind: temptation
      place: camp
      text: >-
        The Stoats will ride home at once unless {groom} has a new taster, and the finding of one has been left to {you}. At the edge of {camp} stands a charcoal burner, just out of the forest,
        who has heard no news for a month and is asking for scraps. Otherwise you must buy, carry and cook every mouthful yourself. Friends speak of your {order}, and former friends of your {chaos}. He has met neither.
      prompt: "He asks what the last man left for. What is the first answer that comes to you?"
      approaches:
        - choice: "Warn the man off, and do the groom's cooking yourself."
          success:
            text: "He backs away into the trees. You walk to a farm, watch a hen lay, and carry the result two miles in your hand. Then it is time to start on the next meal."
            costs: [time]
            word: EGG
            payoff: "That winter a sack of charcoal is left where you are lodging, with no message. Another comes the next year. You never learn how he finds {you}."
        - choice: "Tell him that there is a job going, with meals."
          success:
            text: "He cannot believe his luck. They put him into Mossop's coat, and he goes in to the soup with tears in his eyes, blessing your name."
            costs: [shame]
            word: COAT
            payoff: "Somebody told the charcoal burner, in the end, whose coat it was. He took no harm, but he has not been able to swallow in company since, and is growing very thin."
    - name: Death Money
      kind: temptation
      place: lodge
      text: >-
        Mossop's widow has walked to {lodge} for his death money. The Stoats' steward draws {you} aside. It is payable for poison, he says, but not for fishbones, and he needs one witness to the fishbone.
        Sign, and you can be on your way. Refuse, and it goes to a sworn hearing, in the village, with a queue. She is standing in the road in borrowed shoes. One day you too will be settled in a word. You hope for {order}, and have had days of {chaos}.
      approaches:
        - choice: "Go with her to the village, and swear to the poison."
          success:
            text: "You wait behind a boundary dispute and a case about a goose. When it is over she counts the money twice, and asks if he said anything. You tell her that he was accurate to the last."
            costs: [time]
            word: PENNY
            payoff: "Mossop's widow opens a pie shop with the death money. His spoon hangs over the counter. Whenever you pass that way she cuts {you} a slice, and takes the first bite herself."
        - choice: "Sign for the fishbone, and get back to work."
          success:
            text: "The steward reads it out to her. “But he was so careful with fish,” she says. She takes off the shoes, to save them, and starts for home."
            costs: [shame]
            word: FISHBONE
            payoff: "Mossop lies in the paupers' corner, under a board that says CARELESS. The steward never would reopen the claim, having your signature. The widow was last seen picking stones."
    - name: An Insult to the Family
      kind: wrong
      suspect: dowager
      place: hall
      text: >-
        You say it on the great staircase of {hall}. {dowager} merely looks at {you}. It is old Lord Stoat, head of the enemy house, who totters forward, and says that the lady was playing cards with him
        at the dressing bell, as she has every Thursday for thirty years. He has the score sheet. In the hush, her own sons turn to stare at her, and somebody says “Traitor.”
      approaches:
        - choice: "Announce that the card games were secret peace talks."
          test: Guile
          success: {text: "You beg her pardon for the ruse, and call for three cheers for thirty years of diplomacy. She inclines her head. “Adequate,” she murmurs, in passing, and treads on your foot."}
          failure: {text: "Nobody believes it. Her sons take her keys from her there on the stairs, and order a closed carriage. The old man is left holding the cards, asking which day it will be now.", costs: [shame]}
    - name: A Recount
      kind: wrong
      suspect: arbiter
      place: lodge
      text: >-
        They drag {arbiter} out of {lodge} by his gown. At that a stout innkeeper steps from the cupboard, and says that he cannot let it go on: the Arbiter was with him at the dressing bell, paying him to stay dead.
        Several Herons recognise a cousin whom they buried. You can see lips moving as both houses do the sum. Thirty-one to thirty. The poor man cooked the books to make peace.
      approaches:
        - choice: "Argue that a man who has had a funeral is legally dead."
          test: Education
          difficulty: Routine
          success: {text: "You point out that they have all spent his legacies. There is a thoughtful pause. The innkeeper is declared deceased by a show of hands, and {arbiter} is dusted off and given a chair."}
          failure: {text: "They agree to keep the score as it is, and to take the difference out of the Arbiter. He goes through his own window, and you hear the hip break. He was to have retired on Monday.", costs: [shame]}
    - name: The Spoons
      kind: wrong
      suspect: nurse
      place: camp
      text: >-
        The guards turn out {nurse}'s apron in the middle of {camp}. There is no poison. There are five christening spoons, and a receipt for others, which proves that she was miles away selling them when the dove
        was laid. It is only theft. The Stoats' steward remarks that theft by a servant is a branding matter, and sends for the farrier. {groom} is looking at his shoes.
      approaches:
        - choice: "Shame {groom} into saying that he gave her the spoons."
          talk: Intimidate
          to: groom
          difficulty: Routine
          success: {text: "“They were a present,” he says, crimson. “All of them. And any others.” She tells him not to mumble, and has to sit down rather suddenly on a drum."}
          failure: {text: "He opens his mouth, and an uncle looks at him. They let her off the iron, and turn her out on the forest road with no pension and no shawl. She tells {you} to stand up straight.", costs: [shame]}
    - name: As Long as the Quarrel
      kind: confrontation
      suspect: dowager
      place: hall
      text: >-
        The household has left for the chapel when you find {dowager} in the armoury of {hall}, choosing a sword. She has aged ten years since breakfast. “I was dying when they killed my husband,” she says. “I swore
        to last as long as the quarrel, and I have not had so much as a cold. Now these children want to make it up.” She tries the edge. “I find that I am not ready.”
      prompt: "If a grudge could keep you alive, which of yours would you trust to last?"
      approaches:
        - choice: "Show her the phial and the letter, and mention Mossop."
          talk: Charm
          to: dowager
          needs_proof: true
          difficulty: Easy
          success: {text: "One month, it says, and she has had six hundred. You ask how it will look, to have cadged the last few from a servant. “Vulgar,” she says at length, and gives {you} the hilt."}
          failure: {text: "“Physicians,” she says, and runs the letter through, along with part of your hand. By the time you have bound it she is halfway along the causeway.", costs: [hurt]}
        - choice: "Stand in the door, and forgive her until she weakens."
          test: Resolve
          difficulty: Challenging
          success: {text: "She says unpardonable things, and you pardon them. With nothing to quarrel on, her arm begins to tremble. The point sinks to the floor, and she asks crossly for a chair."}
          failure: {text: "She finds the one remark that you cannot forgive. As your temper rises, the wrinkles run out of her face like water. She lifts {you} aside and sets off for the chapel.", costs: [fright]}
        - choice: "Take down a blade and cross it with hers."
          fight: Duellist
          to: dowager
          weapon: "Heirloom Sword"
          allies:
            foe: Gibbet Walker
            name: dead cousin
            plural: dead cousins
            weapon: "Burial Sword"
            text: >-
              Whatever heard her oath has a stake in the quarrel. It sends {allies} in from the family tombs, dry as
              kindling and still in a temper.
          text: "It is a mistake to think of her as eighty. Every blow struck in anger does her good, and by the third exchange she is humming."
          success: {text: "You beat the sword out of her hand, and decline to hit her again. Without that, she dwindles quickly. She accepts your arm, as from a footman."}
          failure: {text: "“Thank you,” she says. “That has quite set me up.” You hear her spur go clinking down the stairs, two at a time, towards the lake."}
    - name: The Final Account
      kind: confrontation
      suspect: arbiter
      place: boathouse
      text: >-
        You run {arbiter} to earth at {boathouse}, untying a skiff that will take him to the back door of the chapel. “I have nothing against the young man,” he says. “But I get a tenth of each death, and I have borrowed on the next forty.
        Nobody consulted me about a peace.” He draws a slim sword out of the treaty case. “Might we settle? I could let you have two per cent.”
      prompt: "You have worked out two per cent before you can stop yourself. What would it have bought?"
      approaches:
        - choice: "Produce his bill for the groom's death, and offer terms."
          talk: Bargain
          to: arbiter
          needs_proof: true
          difficulty: Easy
          success: {text: "With that paper about, no death will earn him a penny. You offer him a judge, as against both families and the lake. He considers it from each side, and accepts."}
          failure: {text: "“A draft,” he says, “and unsigned.” He breaks an oar across your ribs, regrets it, and pulls away for the chapel with a neat, economical stroke.", costs: [hurt]}
        - choice: "Leap for the skiff and overturn it."
          test: Coordination
          difficulty: Challenging
          success: {text: "You land on the gunwale with both feet. It is the first time that he has ever come down on one side. You fish him out by the gown, and let the wig go."}
          failure: {text: "He moves the skiff by a foot. You come up wearing a lily pad, and must flounder ashore and run the whole causeway in wet clothes.", costs: [strain]}
        - choice: "Refuse the offer, and fight him on the landing stage."
          fight: Road Agent
          to: arbiter
          weapon: "Slim Sword"
          allies:
            foe: Press Ganger
            name: debt collector
            plural: debt collectors
            weapon: "Cudgel"
            text: >-
              His creditors like to keep him in sight. He explains to {allies}, among the punts, that you are all
              that stands between the bank and its money.
          text: "He has umpired forty duels, and knows every foul that he ever disallowed. He begins with a handful of wig powder in your eyes."
          success: {text: "You back him to the last plank. He looks at the water, and at your weapon, and rules that the match is over."}
          failure: {text: "He finds against {you}, with costs, and steps into the skiff. From where you lie you can watch its lantern all the way to the chapel."}
    - name: Nurse Knows Best
      kind: confrontation
      suspect: nurse
      place: kitchens
      text: >-
        Everyone has gone to see the bride, and you walk through {kitchens} until you hear a rocking chair. {nurse} has her bonnet on. “The dove was for her,” she says. “He'd have passed it along, he's been nicely taught. Six boys I had,
        and the Herons sent five home on gates. Now he's to shut his eyes every night next to one.” She gets up, and takes a flat iron off the stove.
      prompt: "Has anyone ever loved you as much as this? Would you have wanted them to?"
      approaches:
        - choice: "Set down the dove mould, and ask what she will tell him."
          talk: Charm
          to: nurse
          needs_proof: true
          difficulty: Easy
          success: {text: "He will know that mould. It made the sweets for all his brothers' birthdays. She has never told him a fib, and finds that she cannot think of one. She unties her bonnet."}
          failure: {text: "“He'll cry, and then he'll have his supper,” she says, and drops the mould in the stove. You go in after it to the elbow. She shuts the stove door on your arm, and is away to the chapel.", costs: [hurt]}
        - choice: "Watch her face for the doubt, and press on it."
          test: Scrutinize
          difficulty: Challenging
          success: {text: "She keeps glancing at the larder, where Mossop is. You ask who nursed him, and who nursed the bride. “Somebody,” she says. “Somebody will have.” She puts the iron back."}
          failure: {text: "There is no doubt in it anywhere. She tells {you} to face the wall, in such a voice that you are four years old. When you dare turn round, the chair is rocking by itself.", costs: [fright]}
        - choice: "Get between her and the door, and take the iron."
          fight: Night Watchman
          to: nurse
          weapon: "Flat Iron"
          allies:
            foe: Hill Reiver
            name: trooper
            plural: troopers
            weapon: "Boar Spear"
            text: >-
              “Somebody is being rough,” she calls, and gets {allies} in from the yard at a run. She has wiped every
              nose in the Stoats' service.
          text: "She has separated six boys at once, in a bath. She goes for your ear with one hand, and swings the iron with the other."
          success: {text: "You get a tablecloth round her, and knot it. She stops struggling, and asks whether somebody will at least see that he takes his muffler."}
          failure: {text: "“Now look what you've made me do,” she says. She puts a cold spoon on the place, and trots off towards the sound of the bells."}
    - name: The Iron Crown
      kind: last chance
      place: chapel
      text: >-
        In {chapel}, bride and groom must each kneel alone beneath a hanging crown: a hundred candles on a quarter ton of iron. The kneeling has begun. Up in the loft, {culprit} has a hand on the catch of the winch. You shout,
        and the choir, thinking it a cue, comes in louder. Between {you} and the hassock are twenty yards of aisle, packed with hats.
      approaches:
        - choice: "Run along the pew backs and dive for the hassock."
          test: Athletics
          success: {text: "You tread on the best of both families, and hit a quantity of white satin at full stretch. The crown buries itself in the floor behind your heels. Every face turns up to {culprit}."}
          failure: {text: "An uncle takes {you} for an assassin, and puts out his stick. You are a yard short when the chain runs, and the rim of the crown breaks your collarbone in passing.", costs: [hurt]}
        - choice: "Fight your way up the loft stair."
          fight: Road Agent
          foe_name: "The head usher"
          weapon: "Dress Sword"
          allies:
            foe: Night Watchman
            name: groomsman
            plural: groomsmen
            weapon: "Long Candle Snuffer"
            text: >-
              He lifts one white glove, and summons {allies} from the side aisle, murderous and on tiptoe.
          text: "{culprit} has told the head usher that a lunatic may try the stair. He asks whether you are with the bride or the groom, and draws without waiting to hear."
          success: {text: "You go over him, and jam his staff of office through the winch as the catch lifts. The crown drops a foot, and sways. {culprit} is still tugging at the handle when the cousins arrive."}
          failure: {text: "He sits on {you} at the turn of the stair, and begs {you} to show some respect for the occasion. Overhead there is a click, and a long rattle of chain."}
    - name: Speak Now
      kind: last chance
      place: chapel
      text: >-
        The priest of {chapel} is asking whether anyone knows of an impediment. Next, the couple will kneel in turn under the great iron crown of candles, and it is trembling, because {culprit} is in the loft and has started on the winch.
        Two hundred people are glaring round to see who would dare. The chain runs down the wall by the font, where a Stoat sergeant has been told to let nobody near it.
      approaches:
        - choice: "Stand up, object, and make them all look at the roof."
          test: Intimidate
          success: {text: "You use a voice that you did not know you had. Bride and groom both step back to see, and the crown comes down on an empty cushion. {culprit} is left in plain view, holding the handle."}
          failure: {text: "You get as far as “I.” Herons and Stoats fall on {you} together, their first joint undertaking, and the priest hurries on. From under the heap, with a boot on your neck and your ribs going, you hear the hassock creak.", costs: [hurt]}
        - choice: "Cut your way to the chain and make it fast."
          fight: Deserter
          foe_name: "The Stoat sergeant"
          weapon: "Three Knives"
          allies:
            foe: Hill Reiver
            name: wedding guest
            plural: wedding guests
            weapon: "Third Sword"
            text: >-
              The scuffle draws {allies} out of the back pew. Swords were left in the porch, and second swords with
              the verger, but nobody asked about thirds.
          text: "He was searched at the door like everyone else, and has only three knives left. You fight round the font in whispers."
          success: {text: "You ram his best knife through a link and into the wall bracket. The chain snaps taut, and holds. Hot wax patters on the congregation, who look up and see {culprit}."}
          failure: {text: "He holds {you} down behind the font, with a hand over your mouth. You have an excellent view of the chain as it begins to move."}
