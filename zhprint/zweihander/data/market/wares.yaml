# Goods whose prices move together. `goods` are priced by the gear lists; `sundries` are the
# project's own, in brass pennies.
Tools:
  goods: [Hammer & Nails, Grappling Hook, Iron Manacles, Trade Tools, Woodsman's Axe, Splitting Maul, Threshing Flail]
  sundries:
    - {text: Crowbar, price: 48}
    - {text: Spade, price: 30}
    - {text: Padlock and key, price: 96}
    - {text: Shoeing a horse, price: 16}
    - {text: "Chain, a yard", price: 20}
Blades:
  goods: [Dirk, Shiv, Stiletto, Rapier, Court Sword, Sabre, Mortuary Sword, Estoc, Main Gauche, Misericorde, Zweihänder, Throwing Knife]
Heavy Arms:
  goods: [Battle Axe, Flanged Mace, Morgenstern, War Hammer, Pike, Pole Cleaver, Military Lance, Fire-Hardened Spear, Francisca]
Armour:
  goods: [Quilted, Leather, Brigandine, Mail, Munitions Plate, Full Plate, Buckler, Metal Shield, Wooden Shield]
Bows:
  goods: [Hunting Bow, Longbow, Composite Bow, Light Crossbow, Arbalest Crossbow, Shepherd's Sling, Javelin, Quiver]
  sundries:
    - {text: "Arrows, a dozen", price: 18}
    - {text: "Bolts, a dozen", price: 24}
Powder:
  goods: [Flintlock Pistol, Duelling Pistol, Dragon Pistol, Three-Barrel Pistol, Arquebus, Musket, Blunderbus, Bottle Bomb, Bandolier]
  sundries:
    - {text: "Powder and shot, for six", price: 72}
Cloth:
  goods: [Simple Attire, Sturdy Traveling Clothes, Warm Vest, Wilderness Cloak, Dark Clothing, Loose Robes, Mantle]
  sundries:
    - {text: Blanket, price: 28}
Finery:
  goods: [Fine Clothing, Fashionable Clothing, Foppish Hat, Fancy Shoes, Garish Attire, Walking Cane, Military Attire]
  sundries:
    - {text: "Wig, recently vacated", price: 300}
Leather:
  goods: [Backpack, Rucksack, Shoulder Bag, Coin Purse, Waterskin, Heavy Boots, Soft Shoes, Leather Sandals, Fur or Hide, Bullwhip]
Lights:
  goods: [Candle, Torch, Lamp, Lantern, Oil Pot, Box of Matches]
Rope:
  goods: [Length of Rope, Climbing Rope, Gaff Bag, Bolas, Survival Kit]
  sundries:
    - {text: Fishing net, price: 40}
    - {text: "Tent, for two", price: 200}
Physic:
  goods: [Bandage, Bottle of Leeches, Epsom Salt, Healing Draught, Laudanum, Smelling Salts, Tincture, Antivenom, Quicksilver, Royal Water]
  sundries:
    - {text: Drawing a tooth, price: 6}
Herbs:
  goods: [Wolfsbane, Mandrake Root, Red Cap Mushroom, Graveroot, Animalbane, Folkbane, Black Lotus]
  sundries:
    - {text: Fleabane, price: 3}
    - {text: Plague posy, price: 8}
Holy Things:
  goods: [Holy Symbol, Holy Water, Religious Scripture]
  sundries:
    - {text: Pilgrim's badge, price: 5}
    - {text: "Pardon, sin left blank", price: 120}
    - {text: Shroud, price: 36}
Paper:
  goods: [Writing Kit, Provincial Map]
  sundries:
    - {text: "Almanac, last year's", price: 6}
    - {text: A letter written, price: 4}
    - {text: Sealing wax, price: 10}
    - {text: Blank book, price: 150}
Oddments:
  goods: [Second-Hand Attire, Tattered Rags, Gaming Dice, Signal Whistle, Lockpicks, Knuckleduster, Blackjack, Cudgel, Garrote, Staff]
Food:
  goods: [Preserved Rations]
  sundries:
    - {text: "Cheese, hard enough to travel", price: 14}
    - {text: Flitch of bacon, price: 40}
    - {text: "Salt, a pound", price: 9}
    - {text: "Oats, a sack", price: 12}
    - {text: Live hen, price: 5}
Drink:
  goods: [Rotgut]
  sundries:
    - {text: "Small beer, a keg", price: 22}
    - {text: "Vinegar, a flask", price: 4}
Beasts:
  sundries:
    - {text: Goat, price: 90}
    - {text: Yard dog, price: 60}
    - {text: Mule, price: 960}
    - {text: Handcart, price: 280}
    - {text: Riding horse, price: 4800}
    - {text: Saddle and bridle, price: 720}
Beds: {}
