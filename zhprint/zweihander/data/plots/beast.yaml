The Hindmost:
  titles: ["The Hindmost", "Whoever Walks Last", "Forty at the Bridge"]
  terrain: mountain
  land: [mountains, forest, river]
  clock: "The snow comes lower."
  timeline:
    - "Snow whitens the peaks. The pilgrims grease their boots and quarrel over who will walk last."
    - "The village takes in its goats and chalks its doors. Nobody will open after dusk."
    - "Something walks round the pilgrims' barn in the night, and stops at every shutter."
    - "{leader} can hold them no longer. Forty are counted over {bridge}, with {pedlar} at the tail."
    - "The snow closes in. {culprit} unhooks the bell at {fork}."
    - "The train follows the bell off the road and into the Sack, and the drifts shut behind it."
  cast:
    leader:
      role: "the mistress of the pilgrim train"
      sex: Female
      social_class: Burgher
      look: "Short, broad and hoarse. Her lips move whenever she looks at a crowd."
      wants: "To count the same number on both sides of the mountain."
    tollman:
      role: "the toll-keeper"
      sex: Male
      social_class: Burgher
      look: "A long, stooping, civil man in a lowland coat too thin for the place."
      wants: "A posting where it rains, and no questions about his book."
    dairywife:
      role: "the dairywife"
      sex: Female
      social_class: Lowborn
      look: "Forearms like a smith's. Stands in doorways so that nobody can see past."
      wants: "To get everything under her roof through the winter."
    cairnwife:
      role: "the keeper of the cairns"
      sex: Female
      social_class: Lowborn
      look: "Old, straight and slow. Looks a little to one side of whoever is speaking."
      wants: "To be thought the same as she was before the avalanche."
    pedlar:
      role: "the pedlar whose brother was taken"
      sex: Male
      social_class: Lowborn
      look: "Young and unslept. Keeps his back to a wall, and a rope's end round his waist."
      wants: "To have turned round."
  places:
    village:
      names: ["Last Smoke", "Overwinter"]
      icon: village
      look: "Nineteen roofs weighted with stones, a bakehouse, a graveyard and a barn for pilgrims."
    toll:
      names: ["the Toll Tower", "the Penny Tower"]
      icon: tower
      look: "Three damp rooms, one above another, and a striped pole across the road."
    dairy:
      names: ["the High Dairy", "Whey Ledge"]
      icon: house
      look: "A turf-roofed byre built against the cliff, with a cheese cave behind it."
    hut:
      names: ["the Cairn Hut", "Stonepicker's Rest"]
      icon: camp
      look: "A drystone hovel among the last pines, hard to tell from the heaps around it."
    bridge:
      names: ["the Counting Bridge", "Tally Bridge"]
      icon: bridge
      look: "One plank wide, above a torrent. Every party numbers itself here."
    fork:
      names: ["the Bell Stones", "the Parting"]
      icon: stones
      look: "Two uprights and a wind-rung bell. The road goes right. Left is the Sack, a valley with no way out."
  openings:
    - >-
      A mule walks down into {village} at dusk with its load still corded and frost on the empty
      saddle. Nobody goes out to it. Along the street, one after another, the shutters close.


      “Seven since the thaw,” says the woman beside {you}. She is {leader.full}, and she has forty
      pilgrims in the barn, the last train of the year. “Always the one at the back. They call it the
      Hindmost. My people are vowed to cross before the snow, and they'll go with me or without.
      Somebody has to walk last.”
    - >-
      In the barn at {village}, forty pilgrims are drawing straws for who will walk last. An old man
      gets the short one. He thanks everybody, and starts giving away his things.


      {leader.full}, who leads them, takes {you} outside. “It's called the Hindmost. It has had seven
      off the tail of seven parties since the thaw, and not a bone found. They're vowed to cross before
      the snow, and I can't hold them past the first flake.” She looks up at the pass, where the sky is
      the colour of a knife. “Find it for me.”
  hooks:
    Academic:
      - "You have read of the Hindmost in three books, each copied from the one before. No {profession} has yet gone and looked."
      - "Your old teacher wrote from {village} at midsummer, promising to write again from the other side. He was always a slow walker."
    Commoner:
      - "Your mother vowed this pilgrimage and died owing it. You have paid {leader} to carry her thimble over, and you mean it to arrive."
      - "There is a winter's work for an honest {profession} beyond the pass, and none on this side. If the road stays deadly, you starve here."
    Knave:
      - "{leader} knows what kind of {profession} you are, and of two towns that would pay to hear. She has been too polite to mention it twice."
      - "You crossed in summer, and tricked a stranger into changing places with {you} in the line. You never learnt his name."
    Ranger:
      - "Any {profession} knows that a beast kills when it is hungry and leaves what it cannot eat. Seven gone without a scrap is bad manners of another kind."
      - "You told a traveller in spring that this was the safe road. You were paid a penny for the advice, and have not been able to spend it."
    Socialite:
      - "You told a full table that the Hindmost was a tale for goatherds, and that one {profession} could prove it. Somebody wrote that down."
      - "{leader} once brought your family over a worse pass than this, and would take nothing. She has recognised {you}."
    Warrior:
      - "You were in a rearguard once, and know what it is to listen behind {you} for nine days. Those pilgrims have the look already."
      - "{leader} asked in the valley for twenty pikes. What the money ran to was one {profession}."
  briefings:
    - >-
      {pedlar.full}, a pedlar, lost his brother, the seventh. “It was waiting,” he says. “Someone here
      knew we were coming. They keep it, or they are it, or they dress up as it.”


      Three people hear of every crossing. {tollman.full} takes the toll, and lets nobody see his book.
      {dairywife.full}, whose husband the mountain kept last winter, sells the road cheese.
      {cairnwife.full} tends the cairns, and lived nine days under an avalanche.


      {leader} scratches the way in the frost: over {bridge}, then up to {fork}, where the wind rings a
      bell. “In snow we walk to the sound. Miss it and we're in the Sack, a valley with no way out.”
    - >-
      {leader} gives {you} the road: over {bridge}, then make for the wind-rung bell at {fork}. To the
      left of it lies the Sack, a valley with no other door.


      “It never waits on an empty day,” says {pedlar.full}, a pedlar whose brother was the seventh.
      “So it's told, or it lives here.” He has asked who knows of each crossing, and has three names.
      {tollman.full}, the toll-keeper, who goes out at night. {dairywife.full} at the dairy, who has
      kept a door locked since her husband was lost last winter. {cairnwife.full}, keeper of the
      cairns, dug out of an avalanche after nine days and never the same.
  crossroads:
    - "The snow line has come down another field. From the trough in {village} you can see the toll-keeper's tower, the dairy roof, and the pines where the cairns begin."
    - "{leader} stands at the barn door with her palm out, feeling for the first flake. “Not yet,” she says. “Toll, dairy or cairns. Be quick.”"
  reckonings:
    - "One flake settles on {leader}'s sleeve, and every pilgrim sees it. They begin roping up. The village has come out to watch them go, hats off, as for a burial. “A name,” she says. “Say it so they all hear.”"
    - "The wind drops. Far up the mountain the bell sounds once, and the pilgrims shoulder their bundles. {pedlar} has tied himself on at the tail. He looks at {you} down the whole length of the rope, waiting to be told who."
  accusations:
    tollman: "Name {tollman}, the toll-keeper."
    dairywife: "Name {dairywife}, the dairywife."
    cairnwife: "Name {cairnwife}, the keeper of the cairns."
  deaths:
    - >-
      It stops being cold, which you know to be a bad sign. Your Dooming spoke of {omen}, and you go
      back through the day for the warning that you missed, in no hurry, as through the pockets of an
      old coat. In spring the village piles stones on the place. It makes a useful cairn. Travellers
      keep it on their left.
    - >-
      You lie with your cheek on the frozen ground, and recall that your Dooming spoke of {omen}. So
      that was what it meant. Somewhere a long line of people is walking away uphill, and you would
      call to them to wait if you had the breath. That night {leader} counts her pilgrims, gets forty,
      and cannot think who is missing.
  handout:
    title: "To All Who Would Cross"
    text: >-
      Pay at the pole. Carry food for three days. Keep the cairns on your left hand. In cloud or snow,
      walk towards the bell, which hangs where the road is. Do not enter the Sack, for there is no way
      through and we shall not come for you. Whoever burns the refuge wood must cut more. Learn this,
      as our children do:


      Count at the bridge and count at the stone. Never walk last and never alone. If you should number
      one too many, do not turn round to speak to any.
    signed: "The householders of {village}, their marks"
  truths:
    tollman:
      what: "There is no beast. {tollman} sees every purse opened at his pole, follows the fat ones in a bearskin and iron claws, and hides the dead in the Sack. He chews caraway and writes in green ink."
      why: "Greed. He is saving to buy a post in the lowlands, and the pilgrims' offerings would make up the price. He will move the bell and let the cold do the work."
      turn: >-
        A shout from the barn ends your asking. Something has come through the back wall, and four long
        gashes run down the planks. It has touched neither the mules nor the bacon. It has slit the
        canvas on the chest that holds the pilgrims' offerings, and lifted one end, and set it down
        again. “What sort of animal,” says {leader}, “wants to know what a thing weighs?”
      late: >-
        Snow, and the barn empty. You run the whole way up to {fork}, and the bell is gone from its
        hook. It is ringing off to the left, in the mouth of the Sack, and forty people are turning to
        follow. A bear is carrying it. The bear stops, pushes back its head to wipe its nose, and is
        {tollman}.
      endings:
        triumph: >-
          They prise up the floor at {toll} and find seven purses, each labelled in green ink. {tollman}
          had been saving for a post in the lowlands. He gets there, on a hurdle, in the bearskin, with
          the iron claws hung round his neck for the magistrate.


          The pilgrims cross with the bell ringing where it should. {leader} counts forty at the top,
          counts again, and sits down in the snow. {pedlar} is given his brother's purse. It holds
          elevenpence, and the label says, “Disappointing.”
        bitter: >-
          There never was a beast, only {tollman} in a bearskin, killing for purses to buy himself a
          lowland post. The village shuts him in his own tower to wait for the spring assize.


          But too many hours were lost, and the storm catches the train on the open mountain. All forty
          live. {leader} goes back along the rope for the stragglers until her feet are past saving. You
          see her afterwards on a stool by the toll pole, counting other people's pilgrims up the road.
        ruin: >-
          The bell rings in the Sack until about midnight. At the thaw they are found sitting in a ring,
          roped and unmarked, with every purse cut and the offering chest empty. A bearskin lies folded
          on a rock, iron claws on top.


          You tell everyone that it was {tollman}, and that it was only ever money. He is long gone. Years
          later you pay a bridge toll in a warm, wet country, and a clerk hands {you} a receipt that his
          master has signed in green.
    dairywife:
      what: "{dairywife}'s husband came home from the snow on all fours. She keeps him in the cheese cave, and walks him to the road when he must eat. She knits with yellow wool, and her left clog is mended with an iron staple."
      why: "Love. He still knows her voice. The road will be shut for five months, so she will move the bell and lay in forty pilgrims for the winter."
      turn: >-
        A howl ends your asking. It comes from above the village, long and hungry, with something in it
        very like a word. The pilgrims stop their ears. You do not, and so you hear what follows: a
        second voice, too far off to know, singing the sort of thing that is sung to the sick. The howl
        sinks and stops. “Five months with nobody on the road,” says {leader}. “What does it eat then?”
      late: >-
        Snow, and the train gone without {you}. You climb after it to {fork}, where the hook hangs
        empty. Away to the left {dairywife} is walking backwards into the Sack, swinging the bell as she
        would to bring cows in, and the pilgrims are turning towards it. Deep in the valley behind her,
        something in a man's nightshirt runs to and fro.
      endings:
        triumph: >-
          {dairywife} tells it to the whole village. Her husband came home from the snow on all fours,
          and would eat only one thing, and still knew her voice. Seven times she walked him to the road.
          The pilgrims were to see him through the winter.


          She asks to do it herself. She goes in, combs his hair, and sings until he sleeps. It is
          one blow. Forty cross the pass, and she walks down to the magistrate ahead of her guards, with
          his yellow muffler on.
        bitter: >-
          The pilgrims get over, all forty. {dairywife} is locked in the bakehouse, and admits it: the
          Hindmost is her husband, who came back wrong from the snow, and she fed him on travellers
          because he still knew her voice.


          But the storm is down before anyone can deal with him, and by morning he is loose. The
          village is empty by midwinter, and the road is given up. They say that he comes down to {dairy}
          at milking time, and waits by the door.
        ruin: >-
          The drifts close the Sack with forty inside, and the cold keeps them nicely. You lie fevered in
          {village} until the thaw, telling people that it is {dairywife}, that her husband came home
          from the snow and she has been feeding him. They tell {you} to rest.


          On your first day out you see the pair of them, far up on the skyline, going over to some other
          road. She has let out his coat. He has wintered very well.
    cairnwife:
      what: "{cairnwife} died under the avalanche, and got up. She takes travellers for their warmth and half believes it a dream. Her heart is a lump of ice in a crock. She lacks two fingers of her left hand, and wears jackdaw feathers."
      why: "The mountain's cold is in her, and each death buys a month of feeling alive. With winter coming, it will walk her up to move the bell and take all forty."
      turn: >-
        A silence ends your asking: the village stream has stopped. At the barn, the pilgrims who lay
        along the north wall cannot be woken until they are rubbed with snow. Outside, the planks are
        furred with frost in one tall patch, where something leaned for hours with its arms spread, as
        one leans on a baker's wall. “It said thank you,” one of them whispers. “I heard it through the
        boards.”
      late: >-
        The snow begins, and the train has not waited. You catch up at {fork}, under an empty hook.
        {cairnwife} has the bell. She is walking into the Sack with her eyes shut, barefoot, twice as
        tall as she was, and she does not sink in the drifts. Forty warm people hear the ringing and turn
        left.
      endings:
        triumph: >-
          {cairnwife} died under the avalanche, on the second day, she thinks. What was dug out had the
          mountain's cold in it, and took seven travellers for their warmth. She says so herself, before
          the whole village, and asks for a fire.


          They build it in the street. She sits close nursing the lump of ice that was her heart, and by morning there is
          a wet coat and some feathers. Forty pilgrims cross by her cairns. Each adds a stone to the last
          one, and {pedlar}, after some time, does too.
        bitter: >-
          {cairnwife} had been dead since the avalanche, and took travellers for their warmth. The pilgrims
          cross unharmed. What is left of her is carried to the bakehouse and thawed, and goes into a pail.


          But it was done too late in the day, with the snow already down, and the cold had somewhere to
          go. {pedlar} helped to carry her. He says that he will stay on and see to the cairns. When he
          shakes your hand, it aches to the elbow, and his breath does not smoke.
        ruin: >-
          You find them when the sky clears, standing in line in the Sack, each with a hand on the
          shoulder in front. They ring when the wind blows grit on them.


          {cairnwife} sits near by, pink as a girl. She has been dead since the avalanche, and now she
          has the warmth of forty people in her. “I had such a bad dream,” she says. Then she looks to
          see what you are staring at. When you get down to {bridge} you can still hear her.
  scenes:
    - name: Under the Bridge
      kind: first
      place: bridge
      lead: "Search {bridge}, where the seventh was last counted."
      word: SPRAY
      text: >-
        Every party numbers itself at {bridge}, aloud, one at a time. A thing that wanted to know who
        came last could do no better than to sit underneath and listen. You lie on the plank and hang
        your head over. There is a ledge down there, behind the spray, black as a flue, and the rock
        above it is glazed with ice.
      prompt: "Whom did you once leave to catch up, and how long did you wait?"
      approaches:
        - choice: "Climb straight down the ice to the ledge."
          test: Athletics
          difficulty: Routine
          success: {text: "You go down by toes and fingernails. Behind the spray the ledge is dry, and runs back into a hollow with room for two to crouch."}
          failure: {text: "A handhold comes away like a tooth. You fall twenty feet to the ledge, hip first, and drag yourself into the dry hollow behind it.", costs: [hurt]}
        - choice: "Hunt along the bank for the way it gets down."
          test: Survival
          success: {text: "One juniper has had its bark rubbed smooth. Behind it a goat stair leads under the bridge, to a dry hollow at the back of the ledge."}
          failure: {text: "You try five gullies, and climb back out of each. The light is going when the sixth brings {you} to the ledge, and a dry hollow behind it.", costs: [time]}
        - choice: "Conjure a light that will outlast the spray."
          spells: [Candlelight, "Will o' the Wisp", Rainshade]
          success: {text: "Thanks to the spell you have light under the bridge, and it shows old steps cut in the rock. They end at a dry hollow behind the ledge."}
      finds:
        tollman:
          text: "Something has waited here often, and it brought a plank to sit on. Coarse brown fur is caught on the rock, with a bit of tanned hide at the root. The floor is speckled with small curved seeds, chewed and spat out. You smell one. Caraway."
          note: "Tanned fur and chewed caraway in the hide under the bridge."
        dairywife:
          text: "Two have waited here. One went on hands and bare feet, and gouged the rock with its nails. The other sat close beside it, in clogs. The frozen mud has kept the left print perfectly: the sole has split, and been mended with an iron staple."
          note: "The beast has a companion, whose left clog is mended with a staple."
        cairnwife:
          text: "Whatever waited here lit no fire and melted no frost. The ice has grown thicker where it sat, in the shape of a narrow back. On the wall, where it pushed itself upright, is the white print of a left hand with a thumb and only two fingers."
          note: "A print in frost of a left hand that lacks two fingers."

    - name: The Other End of the Rope
      kind: first
      place: village
      lead: "Ask {pedlar} what he has not told anyone."
      word: KNOT
      text: >-
        {pedlar} has taken a hayloft with one door, and sits facing it. He and his brother went up roped
        together, and he still wears his end. The rest is stuffed inside his shirt. “We were talking
        about boots,” he says. “I talked for a mile. I thought he was being a good listener.” When you
        reach for the rope he picks up a hay fork.
      approaches:
        - choice: "Sit down and ask what his brother was like."
          talk: Charm
          to: pedlar
          difficulty: Routine
          success: {text: "The brother snored, cheated at cards and always took the heavier pack. Somewhere in the telling {pedlar} draws out the rope and lays it across your knees."}
          failure: {text: "He begins with the day his brother was born, and will not be hurried. Your legs have been dead for hours when he finally hands over the rope.", costs: [time]}
        - choice: "Make him walk that last mile again, step by step."
          test: Resolve
          success: {text: "You hold his eye and keep asking what came next. He gets to the end of it, is sick in the hay, and gives {you} the rope."}
          failure: {text: "He tells it too well: the second set of footsteps, keeping time. You hear them on the ladder. There is nobody there, and the rope shakes as you take it.", costs: [fright]}
        - choice: "Work a protection, so that he dares to sleep."
          spells: [Warding, "Robber's Misery", Indomitable Spirit]
          success: {text: "You cast the spell and tell him what it is for. He lowers the fork, pushes the rope towards {you}, and is asleep before you have uncoiled it."}
      finds:
        tollman:
          text: "The end is frayed, as if by teeth. You untwist it, and the heart is cut clean: somebody sliced it first and roughed it up afterwards. Where the strands were pinched for the work, a damp thumb has left a smear of green ink."
          note: "The rope was cut, then frayed by a thumb stained with green ink."
        dairywife:
          text: "It has been chewed through, by flat teeth much like your own. Wound into the bite is a long strand of wool, dyed yellow with onion skins and crimped from knitting. Neither brother owned anything yellow. Somebody has been making sure that the Hindmost wraps up warm."
          note: "Human tooth marks on the rope, and yellow knitting wool."
        cairnwife:
          text: "It has snapped like a stick of barley sugar. The last few inches are frozen hard, and days inside a man's shirt have not thawed them. Set in the ice is a jackdaw's feather, with a needle hole through the quill and a wisp of thread."
          note: "Ice that will not thaw, holding a jackdaw feather once sewn to something."

    - name: Seven Bundles
      kind: first
      place: village
      lead: "Examine what was found of the seven."
      word: LINTEL
      text: >-
        What is picked up on the road is kept in the dead-house, where the village stacks its own until
        the ground thaws. Seven bundles lie on seven shelves. The sexton sits across the doorway, eating
        a turnip off a knife. “It comes back for what's handled,” he says. “My aunt handled a hat once.”
        He does not say what became of her. Round the back, a shutter hangs by one hinge.
      approaches:
        - choice: "Haggle with the sexton over the price of his bad luck."
          test: Bargain
          difficulty: Routine
          success: {text: "He settles for your boots, should you happen to be taken. He measures them against his own, and goes to look at the view while you undo the bundles."}
          failure: {text: "His price is a grave, dug now, before the frost gets deeper. It is mostly rock. You can hardly close your hands when you come to untie the bundles.", costs: [strain]}
        - choice: "Creep round and ease the shutter off its hinge."
          test: Skulduggery
          difficulty: Routine
          success: {text: "You time each movement to a bite of the turnip. Inside, it is colder than out, and there is just enough light to go through the bundles."}
          failure: {text: "The sexton hears, shouts that it has come, and bolts {you} in. The light goes. Something settles on a shelf. You search the bundles by one chink, breathing very quietly.", costs: [fright]}
      finds:
        tollman:
          text: "Every pack is slashed with four strokes, as evenly spaced as a rake's. You find bread, sausage, a whole ham, and not one coin. In the lining of a coat, where the stitches have been unpicked to get at something, lie three chewed caraway seeds."
          note: "The beast leaves food and takes coin. Chewed caraway in a lining."
        dairywife:
          text: "The purses are all here, and full. The clothes are torn to rags, but someone has folded the rags. One shirt has been used to wipe a large mouth, and the bundle was found already tied, in a neat bow, with a length of yellow knitting wool."
          note: "Someone tidies up after the beast, and ties the rags with yellow wool."
        cairnwife:
          text: "Nothing is torn and nothing stolen. But every flask has burst, as they do in hard frost, even one dropped at midsummer. On the shoulder of a cloak the cloth is burnt white by cold, in the shape of a left hand that lacks two fingers."
          note: "Flasks frozen in summer, and the mark of a hand that lacks two fingers."

    - name: Walking Last
      kind: first
      place: fork
      lead: "Walk the road to {fork} alone, as bait."
      word: ECHO
      text: >-
        One person alone is also last. You go up through the pines and out on to the bare stone, and
        cloud comes down to meet {you}. Ahead, the wind tolls the bell at {fork}. Some way short of it
        you notice that your footsteps have an echo. You stop. The echo takes one more step.
      prompt: "Whose footsteps would you know anywhere, and do you hope that these are theirs?"
      approaches:
        - choice: "Walk on without turning, and let it come close."
          test: Resolve
          success: {text: "It closes to a spear's length. Then your hand moves to your weapon, and it thinks better of {you} and leaves the road. You go back to where it stood."}
          failure: {text: "You bear it for sixty paces and then run, blind, until you are clinging to the bell post. It is long gone when you creep back to where it stood.", costs: [fright]}
        - choice: "Listen for where it is, and rush it."
          test: Eavesdrop
          success: {text: "A pebble clicks, behind and to the left. You charge, and something big scrambles away into the cloud, too hastily to cover the place where it stood."}
          failure: {text: "You charge an echo, and the ground is not there. By the time you have climbed back, bleeding, there is only the place where it stood to watch {you} fall.", costs: [hurt]}
      finds:
        tollman:
          text: "Great paw marks, and every one of them a right foot. Between two stones lies a scrap of paper, dropped and still dry. It lists seven sums of money, added up, and a larger sum from which they are subtracted. The figures are in green ink."
          note: "Paw prints that are all right feet, and seven sums in green ink."
        dairywife:
          text: "Long bare feet, and knuckles. They strain towards the road and are dragged back, with the mark of a chain beside them. Whoever held the other end dug in hard, in clogs, and across the left sole is the print of an iron staple."
          note: "The beast is on a chain, held by someone with a stapled left clog."
        cairnwife:
          text: "There are no tracks. There is a line of puddles frozen to the bottom, one stride apart, and between them puddles that are not frozen at all. In the last stands a jackdaw's feather, with a loop of thread through the quill, as if it had been sewn on."
          note: "Footsteps that freeze puddles, and a jackdaw feather on a thread."

    - name: The Eighth
      kind: danger
      place: village
      text: >-
        You are crossing {village} after dark when a sledge slides out and blocks the lane. A big man
        in a meal bag with eyeholes stands behind it, holding a mallet and a cord. “It never takes two
        in one week,” he says. “So if it had you, the pilgrims would get by. It's nothing against
        you.” He has put a blanket on the sledge. Your Dooming spoke of {omen}, and said nothing about
        being tucked in.
      prompt: "One stranger for forty pilgrims: what is wrong with his arithmetic?"
      approaches:
        - choice: "Fight the man in the bag."
          fight: Angry Villager
          foe_name: "The man in the bag"
          weapon: Mallet
          text: "He spits on his hands, forgetting the bag. All down the lane there are eyes at the shutters, and not one bolt is drawn."
          allies:
            foe: Press Ganger
            name: hooded neighbour
            plural: hooded neighbours
            weapon: Sledge Stave
            text: "It was put to a vote. From behind a woodstack he beckons {allies}, bagged by the same miller, to help with the lifting."
          success: {text: "He goes down across his own sledge, and it carries him gently away down the lane. In the morning everyone in the village wishes {you} good day."}
          failure: {text: "It ends with {you} face down in a gully above the village, left out for the Hindmost. Nothing comes. You limp back at dawn, past people who look disappointed.", costs: [time]}
        - choice: "Run for the pilgrims' barn, over the roofs."
          chase: Angry Villager
          foe_name: "The man in the bag"
          text: "The eaves come down to your knee on the uphill side. You run over shingles and roof stones, with his boots booming behind."
          success: {text: "He puts a foot through somebody's ceiling, and a woman's voice calls him by his name and asks what he thinks he is doing. You drop down at the barn door."}
          failure: {text: "The last roof is sheet ice. You land in a goat pen with a wall on three sides, and he lets himself in by the gate.", then_fight: true}
        - choice: "Stop his mallet with a spell."
          spells: [Sanctuary, Shut-eye, Cack-handed Grasp]
          success: {text: "The spell takes him in mid-swing, and the blow never lands. You step over the sledge and go on your way, taking the blanket for your trouble."}

    - name: The Follower
      kind: danger
      place: bridge
      text: >-
        Wanting to see the road by dusk, as the seven did, you go out to the scree above {bridge}. A wolf
        is sitting on the path. She is old, and has learnt this year that people who walk alone drop
        things. She is much too small to be the Hindmost, and too hungry to care what you are looking
        for. Your Dooming spoke of {omen}, but nobody has told her that. She gets up.
      approaches:
        - choice: "Put your back to a boulder and fight."
          fight: Wolf
          foe_name: "The old she-wolf"
          weapon: Teeth
          text: "She wastes no breath on snarling. She walks round until the low sun is in your eyes, and comes in under it."
          allies:
            foe: Wolf
            name: yearling wolf
            plural: yearling wolves
            weapon: Teeth
            text: "She has been passing on what she knows. One glance up the scree fetches down {allies}, all legs and appetite."
          success: {text: "She lies still at last. Under the winter coat she is all ribs. Whatever has had seven travellers on this mountain, it has not been sharing with her."}
          failure: {text: "She has {you} by the leg when she lifts her head, hears something higher up, and leaves with her tail down. You crawl to the village without waiting to learn what.", costs: [fright]}
        - choice: "Race her down the scree to the bridge."
          chase: Wolf
          foe_name: "The old she-wolf"
          text: "The whole slope moves with {you}. You go down in strides ten feet long, and she keeps pace on the firm ground at the edge."
          success: {text: "You take the plank at a run. She will not set foot on it. She stands sniffing at the dark underneath, and then backs away, a step at a time."}
          failure: {text: "The scree buries {you} to the knees, a stone's throw short of the plank. She waits for it to stop sliding before she trots across.", then_fight: true}
        - choice: "Drop her with a spell as she springs."
          spells: [Magick Missile, Pinprick, Shut-eye]
          success: {text: "The spell tumbles her among the stones. When she finds her legs again you are over the bridge, and she goes off to look for a marmot."}

    - name: An Earlier Pilgrim
      kind: danger
      place: bridge
      text: >-
        You walk on, thinking it over, until fog turns {you} round and you come out by the tongue of
        old ice above {bridge}. It gives back what it took, after a century or so. A man in an antique
        hat has melted out as far as the ankles, and as you pass he pulls them free. “Have they gone
        on?” he says. “I only stopped to do up my shoe.” He takes hold of your sleeve. Your Dooming
        spoke of {omen}, and you wonder whether his mentioned shoes.
      prompt: "What errand of yours would keep you walking a hundred years after your death?"
      approaches:
        - choice: "Break his grip, and him with it."
          fight: Frozen Pilgrim
          foe_name: "The man from the ice"
          weapon: Iron-Shod Staff
          text: "“Don't leave me at the back,” he says, and brings round an iron-shod staff. His elbows creak like a pond in a thaw."
          allies:
            foe: Frozen Pilgrim
            name: thawed straggler
            plural: thawed stragglers
            weapon: Icy Grasp
            text: "He is not the only one who ever stopped for a moment. The ice groans and gives up {allies}, dressed for some other century and anxious not to be last."
          success: {text: "He comes apart in clean pieces. He has been in the ice until this very hour, so he is not your Hindmost. You find the shoe, and do it up."}
          failure: {text: "He drags {you} a long way uphill before he notices that you are not keeping up, and lets go. You stumble back to the village with no feeling in that arm.", costs: [strain]}
        - choice: "Recall the words that send a dead pilgrim on."
          test: Folklore
          success: {text: "“They are keeping your place,” you tell him. He lets go, and hurries three steps, and is a heap of wet rags. Whatever took the seven, he was in the ice at the time."}
          failure: {text: "You tell him to rest in peace. “Rest?” he says. “I'm behind as it is.” His fingers close until the cloth cracks.", then_fight: true}
        - choice: "Put a spell behind one good blow."
          spells: [Anoint Weapon, Invoke Fury, Magick Missile]
          success: {text: "With the spell in it, one stroke cracks him from hat to heel. He was a hundred years frozen and an hour awake, and cannot have taken anybody."}

    - name: The Toll Book
      kind: suspect
      suspect: tollman
      place: toll
      lead: "Get a look at {tollman}'s book, at {toll}."
      word: WICKET
      text: >-
        {tollman} does business through a wicket at {toll}, so that all you see of him is a chin. A penny
        a head, twopence a mule, purses to be opened on the sill. “The book is the property of the road,”
        says the chin. “So is the upstairs.” Above {you} a hoist beam sticks out from the top room, with
        the rope still on it.
      approaches:
        - choice: "Claim to be sent by the auditors of the road."
          talk: Guile
          to: tollman
          success: {text: "The chin goes white. He unbars the door, lays the book on the desk, and recalls something urgent in the cellar. You have the run of the place."}
          failure: {text: "He is delighted, and has nine years of complaints about the roof. You hear them all, with the estimates, before he goes for a ladder and leaves {you} alone.", costs: [time]}
        - choice: "Go up the hoist rope while he is busy below."
          test: Coordination
          success: {text: "You walk the beam like a cat and step in at the loft door. The book is there on the desk, and downstairs he is arguing with a goatherd."}
          failure: {text: "The pulley runs. You go up very fast, hear your collarbone crack against the beam, and fall in at the loft door. Downstairs he curses the wind and goes on counting.", costs: [hurt]}
        - choice: "Draw him out of doors with a spell."
          spells: [Haunting, Hat-trick, "Will o' the Wisp"]
          success: {text: "The spell sends something past his pole without paying. He is out and after it with his tariff board, and has left the door wide open."}
      finds:
        tollman:
          text: "The book is kept in green ink, and the gutter of every page is gritty with caraway. Beside each traveller he has noted what he saw in the purse. Seven have a small tick. Behind the desk drawer you find a glove with four iron claws, and take it."
          note: "Green ink, caraway, seven ticked purses. Proof: an iron-clawed glove."
        dairywife:
          text: "There are two books. The second lists runaway bondsmen, let through by night at half price. Pinned in it is a gaoler's bill: he was locked up in the valley over his accounts all summer, while four of the seven were taken. A margin complains of singing, uphill, after dark."
          note: "He smuggles runaways, and was in gaol during four of the takings."
        cairnwife:
          text: "The figures are false: he has been passing runaway bondsmen by night and keeping the pennies. But a sealed discharge shows him in the valley gaol, explaining his sums, during four of the seven takings. His relief has noted a hard frost on each of those nights, in high summer."
          note: "He passes runaways off the book. A sealed discharge clears him."

    - name: A Shuttered Lantern
      kind: suspect
      suspect: tollman
      place: bridge
      lead: "Watch where {tollman} goes at night."
      word: MOTH
      text: >-
        When the last light in the village is out, {tollman} leaves his tower with a sack on his back and
        a lantern shuttered to a slit. For a man who complains of his chest, he climbs well. He stops
        every fifty paces to listen. The path ends at a ruined sheepfold beside {bridge}, and there is no
        cover on it but the ditch, which is running with meltwater.
      prompt: "You are following a lone traveller up this road in the dark. What do you enjoy about it?"
      approaches:
        - choice: "Follow him, stepping only when he steps."
          test: Stealth
          success: {text: "You keep time so well that he begins to look over his shoulder and mutter a prayer. You reach the wall of the fold as he sets down the sack."}
          failure: {text: "A stone rolls. He flings a bigger one at the noise, and it splits your scalp. You bear it in silence. He goes on, and you reach the wall of the fold dripping red.", costs: [hurt]}
        - choice: "Crawl ahead of him up the ditch, and lie in wait."
          test: Toughness
          difficulty: Routine
          success: {text: "The water goes in at your collar and out at your boots. You set your teeth, and {are} lying behind the fold wall when his lantern arrives."}
          failure: {text: "You get to the fold first, and he is slow. By the time his lantern comes your clothes have frozen to the wall, and you must bite your sleeve to keep quiet.", costs: [strain]}
        - choice: "Slip ahead of him with a spell's help."
          spells: [Trackless Step, Hasten Speed, Gust of Wind]
          success: {text: "The spell lets {you} get round him in the dark, and he never knows that anyone has passed. You choose a dry corner behind the fold and wait."}
      finds:
        tollman:
          text: "He sits, takes a pinch of caraway from a tin, and chews while he works a whetstone over something in his lap. The lantern shows fingers stained with green ink. When he has gone you lift the stone he sat on, and take out a glove with four iron claws."
          note: "He chews caraway and has green fingers. Proof: an iron-clawed glove."
        dairywife:
          text: "The sack holds bread, for two runaway bondsmen hiding in the fold. He charges them for it. “Where were you all summer?” says one. “In the valley gaol,” he says, and shows the fetter scars, “while that thing had four of my customers. And somebody was calling it home.”"
          note: "He hides runaways for pay, and spent four of the takings in fetters."
        cairnwife:
          text: "A runaway bondswoman crawls out of the nettles, and he sells her a blanket and a forged pass, with a seal copied from his own gaol discharge. He reads her the original, bitterly: held in the valley all summer. That covers four of the seven. “If it turns suddenly cold,” he says, “run.”"
          note: "He sells passes to runaways, and was in gaol all summer."

    - name: The Cheese Cave
      kind: suspect
      suspect: dairywife
      place: dairy
      lead: "See what {dairywife} keeps locked up at {dairy}."
      word: RIND
      text: >-
        Everyone else has brought their beasts down for the winter, but {dairywife} stays on at {dairy}.
        She talks to {you} over the half door, and goes on turning the churn. Behind the byre is a cave
        for ripening cheeses. It has a new oak door, with two bars on the outside. Something heavy shifts
        against it. “That's the cheeses,” she says. “They work.”
      prompt: "What have you kept behind a shut door, and what did you tell visitors it was?"
      approaches:
        - choice: "Offer to churn while she fetches in the cows."
          talk: Charm
          to: dairywife
          success: {text: "Nobody has offered since last winter. She looks at {you} oddly, comes out, and goes off up the pasture. You give the churn three turns and lift the bars."}
          failure: {text: "She accepts, and sits down to watch. The butter is four hours coming, and your arms are like string when at last she goes out and you can lift the bars.", costs: [strain]}
        - choice: "Search the cliff for the cave's air hole."
          test: Awareness
          success: {text: "One tuft of grass has no frost on it. Under it is a shaft, breathing warm and rank. You let yourself down as she goes out to the cows."}
          failure: {text: "You find it by treading on it. You hang by the armpits in the dark while something snuffles at your ankle and moves off. Then you drop. Outside, she is calling the cows.", costs: [fright]}
      finds:
        dairywife:
          text: "The cave goes back a long way, and something has withdrawn to the far end. The near mud is trodden all over by her clogs, the left one stapled. On a nail hangs an iron collar, padded with yellow knitting. A man's name is worked in the wool. You take it."
          note: "Stapled clog prints and yellow wool. Proof: a padded collar with a man's name."
        tollman:
          text: "Mules. Three of them, strays from the taken, with their brands half altered. You search to the back wall and find nothing else. Their saddlebags were emptied before she got them, by someone who undid the buckles. Her milking tally shows her here at every dusk since spring, countersigned by the carrier."
          note: "She hides the victims' stray mules. The carrier's tally clears her."
        cairnwife:
          text: "Three mules look round at {you}. They belonged to the taken, and she means to sell them in spring. There is no other den, and the tithe-man's chalk on the wall puts her here, milking, at all seven dusks. One mule has a patch of white hair on its rump, like frostbite."
          note: "She keeps stolen mules. The tithe tally puts her at home for every taking."

    - name: Oats for One
      kind: suspect
      suspect: dairywife
      place: village
      lead: "Learn why {dairywife} hauls so much uphill for one."
      word: RUNNER
      text: >-
        It is baking day, and {dairywife} has brought her sledge down to {village}. She loads it with
        straw, salt and four sacks of oats, and ropes a sheet over something that was there already. She
        lives alone. The women at the bakehouse wall watch her go indoors to pay, and their silence is of
        the kind that would come off with a little warm water.
      approaches:
        - choice: "Join the women at the wall and trade gossip."
          test: Rumor
          difficulty: Routine
          success: {text: "You give them a lowland scandal with a judge in it. In return they close round the sledge, skirts out, and talk while you lift the sheet."}
          failure: {text: "They want to know who your people are, and then who theirs were. Two batches of bread go in and out before they will talk, or let {you} near the sheet.", costs: [time]}
        - choice: "Bar her way and demand to see under the sheet."
          talk: Intimidate
          to: dairywife
          success: {text: "She measures {you}, and the watching women, and goes back indoors to say that she is being robbed. You lift the sheet, and the women all begin talking at once."}
          failure: {text: "She runs the loaded sledge at {you}, and it overturns on your leg with all four sacks aboard. Something cracks. While she chases a rolling cheese you sit in the road beside the spilt load, and the women find their tongues.", costs: [hurt]}
        - choice: "Upset her load with a spell."
          spells: [Gust of Wind, Cack-handed Grasp, Hat-trick]
          success: {text: "The spell causes a small commotion, at the end of which the sheet is off and she is chasing her oats down the street. The women crowd in, talking."}
      finds:
        dairywife:
          text: "“All that yellow wool,” says one, “and never wears a stitch. And too mean to buy a clog, goes about with a staple in it.” Under the sheet is an iron collar, back from the smith, padded with knitting. A man's name is worked in it. It goes under your coat."
          note: "She knits in yellow and has a stapled clog. Proof: a padded collar with a man's name."
        tollman:
          text: "Three mule halters, with the names of the taken on them. She has been catching the strays to sell, and the oats are theirs. The women have always known. They also take turns to milk with her, every dusk since she was widowed, and she has not missed one. “Ask who's had money,” they say."
          note: "The oats feed stolen mules. Neighbours are with her every dusk."
        cairnwife:
          text: "Mule shoes, and a pot of dye for changing a mule's colour. She has three strays of the dead hidden away. “Thieving, yes,” says the eldest woman. “But my girl has milked with her every dusk since spring, and she's never once been out. Not everyone came back from last winter so sound.”"
          note: "She dyes stolen mules. A milkmaid has been with her every dusk."

    - name: No Smoke
      kind: suspect
      suspect: cairnwife
      place: hut
      lead: "Call on {cairnwife} at {hut}, where no smoke rises."
      word: THATCH
      text: >-
        A week's hoar frost stands unmelted on the chimney at {hut}. The woodpile has moss on it.
        {cairnwife} is sitting just inside the open door, in the dark, with her hands under her shawl, and
        she looks a little to one side of {you}. “There's a custom,” she says. “A guest brings a stone,
        or a riddle I haven't heard.” The only loose stones are at the bottom of the hill.
      prompt: "What is the coldest you have ever been, and what would you have done to be warm?"
      approaches:
        - choice: "Try her with a riddle from your own country."
          test: Folklore
          success: {text: "She has not heard it. She says it over twice, moves her stool aside, and sinks so deep in thought that you can look wherever you please."}
          failure: {text: "She has heard it, and the next thirty. Then she asks one about what lies nine days in the dark and hears digging, and tells the answer. She lets {you} in. You are shaking.", costs: [fright]}
        - choice: "Fetch up a stone worth having."
          test: Athletics
          difficulty: Routine
          success: {text: "You bring one the size of a calf's head. She pats it all over, pleased, and sits turning it about on the step while you go in."}
          failure: {text: "The first is too round and the second has a flaw. The third nearly breaks your back. She sits down to get to know it, and you stagger indoors.", costs: [strain]}
      finds:
        cairnwife:
          text: "There is no food in the house, nor any sign that there has been. Her shawl, from behind, is sewn with jackdaw feathers, and the hand that draws it close lacks two fingers. Under the bed is a crock, holding a fist of blue ice. As you pocket it, it beats once."
          note: "Jackdaw feathers, a maimed left hand, no food. Proof: a heart of ice."
        tollman:
          text: "Strings run from bed to door to bread crock. The blanket is scorched, which is why she has given up fires. You pass a hand before her face: she is stone blind, and hiding it to keep her wage. She could not find the road. “It clinks,” she says. “I've heard it pass.”"
          note: "She hides her blindness, and cannot reach the road. The beast clinks."
        dairywife:
          text: "She offers {you} cold porridge, and pours it beside the bowl. The avalanche took her sight. She dares not light a fire, or tell anyone, and a goatherd does her cairns. Her hand is warm and shaking. “Two go by at night,” she says. “One on two legs.”"
          note: "She is secretly blind, and warm. She hears two pass at night."

    - name: The Spare Grave
      kind: suspect
      suspect: cairnwife
      place: village
      lead: "Find out why {cairnwife} visits her own grave."
      word: SPADE
      text: >-
        They dug a grave for {cairnwife} while she was under the avalanche, and it seemed a waste to fill
        it in. It is at the top of the yard in {village}, with planks over it. At dusk she comes down
        along the wall, one hand on the stones, moves a plank, and climbs in. She stays for about as long
        as it takes to say a prayer.
      prompt: "If a grave stood ready with your name on it, would you go and look?"
      approaches:
        - choice: "Help her out, and ask kindly what she does there."
          talk: Charm
          to: cairnwife
          success: {text: "“Nobody's asked,” she says. “They cross the street.” She sits on the edge with her feet dangling, and tells {you} to go down and see."}
          failure: {text: "She starts at your voice, and the plank you are kneeling on tips. You land at the bottom on your shoulder, and the plank follows, end first. “Well, look, then,” she says from above.", costs: [hurt]}
        - choice: "Study the grave until you see what she has disturbed."
          test: Scrutinize
          success: {text: "One stone in the side is cleaner than the rest, and you have it out in a moment. When you look up she has come back, and is sitting on the edge."}
          failure: {text: "You pull out half the stones in the sides, and have to put them back. The moon is high when you come to the right one, and she is sitting above {you}.", costs: [time]}
      finds:
        cairnwife:
          text: "In a niche is a crock, and in the crock a fist of blue ice, which beats once as you pocket it. “I feel easier down there,” she says. “I can't think why.” Jackdaw feathers stir on her shawl. She reaches down a left hand that lacks two fingers. Her breath does not smoke."
          note: "Feathers, two missing fingers, no breath. Proof: a heart of ice."
        tollman:
          text: "A niche holds threepence, left for the goatherd who secretly does her cairns. “I've been blind since they dug me out,” she says. “I can get here by the wall, and no farther.” Her eyes do not follow your hand. “He tells me that beast wipes its feet.”"
          note: "She is blind, and leaves pay here for a goatherd to do her work."
        dairywife:
          text: "There is a niche with a few coins in it, and a goatherd's tally. He has been doing her cairns all year. “Snow took my eyes,” she says, weeping hot tears. “They'd stop my wage.” She gropes for the wall. “I wasn't the only one that came home last winter. I heard him.”"
          note: "Blind, she pays a stand-in. She says that someone else came home from the snow."

    - name: Turning Round
      kind: aid
      place: village
      text: >-
        You find {pedlar} behind the barn, practising. He walks ten paces, stops, and tries to look over
        his shoulder. His neck will not do it. He goes back and walks the ten paces again, and has worn a
        trench in the frost. “If I'd only turned,” he says. “I could be some use to you, if I could turn
        round.”
      approaches:
        - choice: "Walk behind him, talking, until he can look at {you}."
          talk: Charm
          to: pedlar
          difficulty: Routine
          success:
            text: "On the twentieth try you remark that his brother must have been a dawdler, and he whips round to curse {you}. He stands there amazed. Then he opens his pack and makes {you} try every salve in it, for nothing."
            costs: [mend]
            word: HEEL
            payoff: "There are footsteps behind {you}, and for once they are welcome. {pedlar} has slipped off the pilgrims' rope. He stands at your shoulder with a hay fork, and this time he is facing the right way."
          failure: {text: "You tread that trench until your feet are numb and your voice has gone. He thanks {you}, facing the other way, and goes on practising.", costs: [strain]}
        - choice: "Give him your keepsake, and say that it guards the back."
          keepsake: true
          success:
            text: "He hangs your keepsake between his shoulder blades, walks ten paces, and turns round to see if it is working. “Oh,” he says. He will not let {you} have it back."
            word: HEEL
            payoff: "There are footsteps behind {you}, and for once they are welcome. {pedlar} has slipped off the pilgrims' rope. He stands at your shoulder with a hay fork, and this time he is facing the right way."

    - name: The Grandmothers
      kind: aid
      place: village
      text: >-
        The three oldest women in {village} winter on top of the bakehouse oven, and send down for {you}.
        They knew the Hindmost when it was only a story, and preferred it. The middle one has a live coal
        in a cow's horn, from a fire that has not been out since the village was built. “Nothing on this
        mountain can look at it and lie easy,” she says. “It's not for strangers.”
      approaches:
        - choice: "Earn a place on the oven with a winter tale."
          test: Folklore
          difficulty: Routine
          success:
            text: "They correct the ending, but they move up. You doze an hour on the hot bricks, somebody's grandchild now, and wake with the horn slung round your neck."
            costs: [rest]
            word: EMBER
            payoff: "You unstop the grandmothers' horn, and the coal brightens. Every hearth in the village was lit from that fire. The one before {you} knows the smell of it, and flinches."
          failure: {text: "They know a better version, and each tells it. When the third has finished, the other two are asleep, one of them on top of the horn.", costs: [time]}
        - choice: "Feed your keepsake to their fire, and be a stranger no longer."
          keepsake: true
          success:
            text: "Your keepsake goes in at the oven door. “Now there's some of you in the bread,” says the eldest, and passes down the horn. The warmth goes right through {you}."
            costs: [rest]
            word: EMBER
            payoff: "You unstop the grandmothers' horn, and the coal brightens. Every hearth in the village was lit from that fire. The one before {you} knows the smell of it, and flinches."

    - name: The Seven Names
      kind: aid
      place: village
      text: >-
        {leader} is sitting on an upturned bucket with a slate. She wants the seven prayed for at the
        shrine, and nobody in the village will tell her what they were called. They say the fat one, the
        one with the goose. The householders know well enough, but believe that a name spoken is a door
        left open. “I can't go over with the one with the goose,” she says.
      prompt: "If you were the eighth, what would this village call you?"
      approaches:
        - choice: "Go from door to door and coax out the names."
          test: Rumor
          success:
            text: "Nobody will say a whole name, but each will say half. You bring back fourteen halves. {leader} fits them together, teaches them to {you}, and has her bonesetter look {you} over."
            costs: [mend]
            word: SLATE
            payoff: "Before anything else, you say the seven names, in the order in which they were taken. At the third, the face before {you} changes. By the seventh it is a good deal older."
          failure: {text: "At the ninth door a man begins a name, and something thumps on his roof. It is probably a cat. He stares at {you} as at a corpse, and shuts the door.", costs: [fright]}
        - choice: "Hang your keepsake in the street, to draw the bad luck."
          keepsake: true
          success:
            text: "With your keepsake nailed to the trough to take the blame, they come out one by one and whisper to it. You stand close, and get all seven by heart."
            word: SLATE
            payoff: "Before anything else, you say the seven names, in the order in which they were taken. At the third, the face before {you} changes. By the seventh it is a good deal older."

    - name: The Crutch
      kind: temptation
      place: village
      text: >-
        A lame weaver has limped in, too late to be one of the forty, and means to follow them over.
        She will be last by a mile. Only the hermit down the valley can release her from her vow,
        and someone would have to carry her there. Now she is asleep, and the crutch without which
        she can go nowhere is leaning by the fire. You have leant on your {order} for years, even on
        the days when it was only {chaos}. The crutch is very dry wood.
      approaches:
        - choice: "Carry her down to the hermit, though it takes hours."
          success:
            text: "She steers by your ears. The hermit, once woken, rules that a vow carried on another's back counts double, and hers is paid. You climb to the village again with the light going."
            costs: [time]
            word: SHUTTLE
            payoff: "Next year a parcel finds {you}, from a lame weaver. It is a scarf, with a picture woven in of someone being ridden like a donkey. You wear it every winter."
        - choice: "Push the crutch into the fire, and get on."
          success:
            text: "It burns with hardly a sound. There were notches down it, you notice, one for each day she had walked. You are out of the door before she begins feeling about for it."
            costs: [shame]
            word: NOTCH
            payoff: "The lame weaver lives, thanks to {you}, and never gets home. She begs beside a trough in the valley, and asks everyone who passes whether they have seen a crutch."

    - name: The Refuge Wood
      kind: temptation
      place: bridge
      text: >-
        Taking a last look at the road, you fall through the ice beside {bridge}, and reach the
        stone refuge there with your legs dead. You burn every stick in it to get them back. The law
        of the pass is that whoever burns it cuts more, and the nearest timber is a long way down.
        Nobody saw your smoke. What you call your {order} has been called {chaos} before now, but
        that always took a witness.
      approaches:
        - choice: "Go down for timber, and fill the refuge again."
          success:
            text: "It takes five journeys. You stack it to the roof, with the kindling on top where numb hands will find it, and come out to a much darker sky."
            costs: [time]
            word: AXE
            payoff: "Long afterwards a tinker tells {you} how he fell into the refuge by {bridge} one midwinter, dying, and found the kindling laid on top. He has four children now. You let him finish the story."
        - choice: "Leave the refuge bare, since forty lives come first."
          success:
            text: "You sweep the ashes into a corner and latch the door. From outside it looks just as it did, a stout little house where anyone would be safe."
            costs: [shame]
            word: LATCH
            payoff: "At the thaw a tinker is found in the refuge by {bridge}. He had burnt his pack, his hat and the handle of the axe. People ask what sort of person leaves no wood."

    - name: The Pole
      kind: wrong
      suspect: tollman
      place: toll
      text: >-
        The village has paid {tollman} a penny a head for nine years, and needs no second telling. They
        have him out through his own wicket and are tying him to the pole, to be left for the night. A
        paper falls from his coat. It is a discharge from the valley gaol, under seal. He was in irons
        all summer, while four of the seven were taken. The villagers cannot read it.
      approaches:
        - choice: "Hold up the paper and shout them down."
          test: Intimidate
          success: {text: "You bellow the dates until they sink in. The knots are undone, slowly, by people who had been looking forward to it. He asks who is going to pay for the wicket."}
          failure: {text: "They say that a clerk can write himself any paper. When {leader} gets him cut down, the cords and the frost have finished his right hand. He will never hold a pen again.", costs: [shame]}

    - name: Three Mules
      kind: wrong
      suspect: dairywife
      place: dairy
      text: >-
        They go up to {dairy} with torches, and break the door of the cheese cave. Out walk three mules.
        {dairywife} has been hiding the dead travellers' strays to sell, and that is all: a neighbour
        admits, rather late, to having milked beside her on every one of the seven evenings. But the
        torches are lit now, and it was a long climb, and a man is looking at her hay.
      approaches:
        - choice: "Stand before the hay, and own that the mistake was yours."
          test: Resolve
          success: {text: "You say it three times, with a torch close enough to crisp your eyebrows. At last they settle for the mules. {dairywife} picks up the pieces of her door without a word."}
          failure: {text: "The heat comes near your face and you step aside. It is only one step. The whole winter's hay goes up, and {dairywife} stands working out which cows to kill first.", costs: [shame]}

    - name: The Old Proof
      kind: wrong
      suspect: cairnwife
      place: bridge
      text: >-
        There is an old proof for such cases. They set {cairnwife} at one end of {bridge} and tell her to
        walk, since nothing unnatural can cross running water. She goes forward with her hands out and
        her breath smoking, a full yard to the left of the plank. She is blind. She must have been hiding
        it since the avalanche, and could no more stalk a traveller than fly.
      approaches:
        - choice: "Dart across the ice and catch her."
          test: Coordination
          success: {text: "You get a fistful of shawl as her foot goes out over nothing. “I knew where it was,” she says. The village, ashamed, agrees that she did."}
          failure: {text: "Your feet go from under {you}. She falls twelve feet on to rock, and they bring her up on a gate with her hip broken. She keeps asking whether she passed.", costs: [shame]}

    - name: Closed for the Season
      kind: confrontation
      suspect: tollman
      place: toll
      text: >-
        You run to {toll} as the pilgrims file away uphill. A board on the pole says that the road is
        closed for the season. Round the back {tollman} is lacing himself into a bearskin, with a wrench
        for the bell laid ready. “Forty, and the offering chest,” he says. “I needn't even touch them.
        Nine years I've been cold. Have you any idea what a lowland post costs?”
      prompt: "You came to hunt a monster. Why is a clerk in a rug worse?"
      approaches:
        - choice: "Show him the clawed glove, and say who else has seen it."
          talk: Guile
          to: tollman
          difficulty: Routine
          needs_proof: true
          success: {text: "You tell him that a drawing of it has gone down to the magistrate. You watch him do the sum, and check it. He sits down on the step and holds out his paws."}
          failure: {text: "“No carrier has gone down this week,” he says. “I'd have had his penny.” He flings lamp oil in your eyes, and is away up the short cut to {fork}.", costs: [strain]}
        - choice: "Spot how he means to escape, and get there first."
          test: Scrutinize
          difficulty: Challenging
          success: {text: "His eyes go twice to the goat gate. You reach it as he does, and slam it on a yard of bearskin. He is still trying to undo the laces when the village arrives."}
          failure: {text: "You watch the gate, and he pulls a peg. The toll pole's counterweight staves in your ribs. When you can stand, a bear is running up towards {fork}.", costs: [hurt]}
        - choice: "Fight him before he can reach the road."
          fight: Road Agent
          to: tollman
          weapon: Iron Claws
          text: "He sighs, pulls the bear's head down over his own, and spreads his iron claws. The stoop goes out of him. He has done this seven times, though never from the front."
          allies:
            foe: Hill Reiver
            name: hired porter
            plural: hired porters
            weapon: Carrying Pole
            text: "An offering chest is heavy, and he has budgeted for it. A rap on the wall brings out {allies}, engaged from the far valley at a rate that covers not noticing the bearskin."
          success: {text: "The head comes off and rolls away, and there is a thin man underneath with a nosebleed, asking {you} to be reasonable. You tie him with his own laces."}
          failure: {text: "He leaves {you} lying by the wall, pausing only to feel your pockets. You get up by stages, and follow his paw marks towards {fork}."}

    - name: Bringing Them In
      kind: confrontation
      suspect: dairywife
      place: dairy
      text: >-
        You climb to {dairy} while the pilgrims wind up the road below. {dairywife} is at the door of
        her cheese cave in her outdoor shawl, and has lifted the bars. Behind it something whimpers,
        and says most of her name. “He came home,” she says. “They all told me he wouldn't. It's five
        months till there's anyone on that road again, and I've only to move a bell. What would you
        do? Let your own man starve?”
      prompt: "Whom would you still feed, if they came home like that?"
      approaches:
        - choice: "Hold out the collar, and ask if he would have wanted this."
          talk: Charm
          to: dairywife
          difficulty: Routine
          needs_proof: true
          success: {text: "She runs her thumb over the knitted name. “He used to carry beetles out of the milk,” she says. She stands a long while. Then she sits down with her back against the door."}
          failure: {text: "“He wants his dinner,” she says, and throws the door wide. Something goes over {you} on all fours, smelling of soap. She follows it up towards {fork}.", costs: [fright]}
        - choice: "Throw your weight on the door and get the bars home."
          test: Athletics
          difficulty: Challenging
          success: {text: "It hits the planks like a bullock, twice, and then the bars drop. You wedge them past any lifting. She beats on your back until her arms tire, and slides down into the snow."}
          failure: {text: "The door comes off its pins with {you} underneath. Bare feet cross it, and then clogs. You hear her telling him to run ahead and wait beyond {fork}.", costs: [hurt]}
        - choice: "Fight her for the door."
          fight: Hill Reiver
          to: dairywife
          weapon: Curd Knife
          text: "She takes down the long curd knife. “Hush, love,” she calls over her shoulder. “It's only somebody about the cheese.”"
          allies:
            foe: Mastiff
            name: herd dog
            plural: herd dogs
            weapon: Jaws
            text: "She whistles {allies} out of the byre, very sleek for the time of year. You had wondered why no bones were ever found."
          success: {text: "The knife goes spinning into the snow, and you pin her against the cliff. She does not struggle. She asks {you} to keep your voice down, as it upsets him."}
          failure: {text: "She steps past {you} and opens the door. “Leave that,” she tells him. “There's plenty.” You drag yourself after the two sets of tracks, towards {fork}."}

    - name: Nine Days
      kind: confrontation
      suspect: cairnwife
      place: hut
      text: >-
        The pines round {hut} are splitting with cold as you come up, one after another, like shots.
        {cairnwife} stands barefoot among them, watching the pilgrims on the road. Her head brushes
        branches that you could not reach. “I have a dream where I walk behind people,” she says, “and
        then I'm warm for a month. Tonight I'm going to dream that I move the bell. It is a dream, isn't
        it?”
      prompt: "She does not know that she is dead. Would you want to be told?"
      approaches:
        - choice: "Put the heart of ice in her hands, and tell her gently."
          talk: Charm
          to: cairnwife
          difficulty: Routine
          needs_proof: true
          success: {text: "She holds it to her ear, then feels inside her shawl for the place. “Oh,” she says. “Those poor people.” She dwindles until she is an old woman, and takes your arm."}
          failure: {text: "“That's not mine,” she says, and something much older looks out of her face. It breathes on {you}. When your eyelids come unstuck she is a speck, high up towards {fork}.", costs: [fright]}
        - choice: "Take her hands, and hold on until she wakes."
          test: Toughness
          difficulty: Challenging
          success: {text: "The cold climbs to your shoulders and feels about for your heart. You hold on. Her eyes clear, she sees what she is doing, and she lets go and drops to her knees."}
          failure: {text: "You last for eleven breaths, and your hands come away black to the wrist. “Thank you,” she says, a little pinker, and strides away over the drifts towards {fork}.", costs: [hurt]}
        - choice: "Strike at the thing she has become."
          fight: Frozen Pilgrim
          to: cairnwife
          weapon: Freezing Embrace
          text: "She opens her arms as if you had come home from a long journey. The sweat freezes in your hair, and your weapon sticks to your palm."
          allies:
            foe: Frozen Pilgrim
            name: frozen traveller
            plural: frozen travellers
            weapon: Icy Grasp
            text: "Not every heap here marks the road. Stones slide and clatter, uncovering {allies}, blue, smiling and still dressed for summer."
          success: {text: "A crack runs through her from shoulder to hip, and the cold sighs out of it. What is left is small, and awake, and asks to be taken down to the village."}
          failure: {text: "She warms her hands on {you}, briefly, as at a poor fire, and goes to find a better. You follow the frost towards {fork} on legs you cannot feel."}

    - name: The Wrong Bell
      kind: last chance
      place: fork
      text: >-
        At {fork} the snow is so thick that you cannot see your own feet. The bell is somewhere off to
        the left, in {culprit}'s hands, going away into the Sack at an easy walk. The pilgrims shuffle
        after it with their heads down, singing. Above {you} hangs the empty iron hook, as long as a man,
        humming in the wind.
      approaches:
        - choice: "Climb the upright and hammer on the hook, to outring the bell."
          test: Athletics
          success: {text: "You beat the iron with a stone until it howls. The singing falters. “Two bells,” comes {leader}'s voice, “and that one's standing still.” The whole rope swings back towards {you}, and six men go in to fetch out {culprit}."}
          failure: {text: "You strike it once, and the ice shrugs {you} off. You lie at the foot of the stone with something broken, listening to the hymn get smaller.", costs: [hurt]}
        - choice: "Run {culprit} down and fight for the bell."
          fight: Hill Reiver
          foe_name: "The bell-bearer"
          weapon: Stolen Bell
          text: "You flounder past forty bowed heads and on into the white. The ringing stops. Then the bell comes out of the snow at the height of your face, with {culprit} behind it."
          allies:
            foe: Flagellant
            name: snow-blind pilgrim
            plural: snow-blind pilgrims
            weapon: Pilgrim's Staff
            text: "You have come running up from behind, and everybody knows what does that. A scream of “Hindmost!” brings {allies} off the rope, to save the bell from {you}."
          success: {text: "{culprit} goes down in the drift, and you have the bell. It is cold enough to skin your palms. You carry it back to the road, ringing, and the whole train turns and limps after {you}."}
          failure: {text: "You are on your back, with snow falling in your mouth. The ringing starts again. The pilgrims go by a few yards off, and you count them."}

    - name: The Tail of the Rope
      kind: last chance
      place: fork
      text: >-
        The train is already passing {fork}, on the wrong side. Far ahead {culprit} is tolling the stolen
        bell, and a huge barefoot penitent has taken the lead from {leader} and is hauling the rest
        towards it, roaring that he hears the shrine. The tail of the rope slides by your boots, and
        away into the mouth of the Sack. There are about four yards left.
      approaches:
        - choice: "Hitch the rope round the stone, and hold it."
          test: Toughness
          success: {text: "It comes taut, and forty people sit down in the snow. You hold on until they have felt their way back along it, one by one, to the true road. Then the strongest go in and fetch out {culprit}."}
          failure: {text: "You hold forty people for the space of a breath. Then the rope runs, and drags {you} face down over the rocks until the end flicks away into the white.", costs: [hurt]}
        - choice: "Get to the front and fell the penitent."
          fight: Flagellant
          foe_name: "The barefoot penitent"
          weapon: Pilgrim's Staff
          text: "He has walked three hundred miles in the hope of being tempted from the path, and is overjoyed to see {you}. He lifts his staff in both hands."
          allies:
            foe: Flagellant
            name: convert
            plural: converts
            weapon: Knotted Scourge
            text: "He has been preaching all the way from the coast, and some of it took. His roar of “A tempter!” brings {allies} out of the line, stripped to the waist and steaming."
          success: {text: "He topples, and the line stops. You shout in {leader}'s ear that bells on hooks do not walk. She turns them about, dragging him, and {culprit} is left ringing to nobody until the village comes up with nets."}
          failure: {text: "He forgives {you}, and strides on. The others step over {you} in turn, each with a murmured blessing, and the snow fills their footprints."}
