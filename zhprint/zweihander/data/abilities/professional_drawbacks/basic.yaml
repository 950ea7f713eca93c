Lure of Power:
  text: "A 6 on your Chaos Dice brings a Magickal mishap, unless a trait says otherwise."
  effects:
    - {grant: manifest_on, amount: 6}
The End is Nigh:
  text: "You never heal beyond Lightly Wounded, so you cannot clear your last step of Damage."
  effects:
    - {set: least_damage, amount: 1}
Salt of the Earth:
  text: "Whatever your birth, your life on the land makes you Lowborn."
  effects:
    - {set: social_class, value: Lowborn}
When the Dealin's Done:
  text: "Each time you spend a Fortune Point on Luck of the Draw, mark a step of Peril."
  effects:
    - {add: luck_peril, amount: 1}
Alter Ego:
  text: "You live under an alias. You cannot spend Fate Points anywhere that someone might know you by another name."
Cruel Tutelage:
  text: "Any 1 or 6 on a Chaos Die you roll brings a Magickal mishap."
  effects:
    - {grant: manifest_on, amount: 1}
Abstain From Violence:
  text: "If you deliberately harm a person of any ancestry, or any other humanoid, you lose White Witchery for 3 days."
Death Wish:
  text: "You must not wear armour. While you do, none of your professional traits work."
  effects:
    - {forbid: armor}
    - {grant: armor_spoils_every_trait}
Notorious Moocher:
  text: "You must flip to fail Fellowship tests with anyone you already know."
Washed Up:
  text: "Whatever your birth, you have come down in the world and are Lowborn."
  effects:
    - {set: social_class, value: Lowborn}
Crestfallen:
  text: "Whenever you gain Corruption, you gain 1 more."
  effects:
    - {add: corruption_gained, amount: 1}
