# Names by culture. Where family_female is given, it matches family entry for entry.

# German flavour.
Eschmarker:
  ancestry: Human
  male: [
    "Achatz", "Anselm", "Balthasar", "Bartel", "Burkhard", "Caspar", "Clemens", "Cunz", "Diebold", "Dietrich",
    "Eberhard", "Endres", "Eitel", "Florian", "Fritz", "Gallus", "Gangolf", "Gregor", "Hans", "Hartmann", "Heinz",
    "Jobst", "Jörg", "Kilian", "Lenhart", "Lorenz", "Lutz", "Matthis", "Melchior", "Nickel", "Oswald", "Ottmar",
    "Pankraz", "Quirin", "Reinhard", "Ruprecht", "Sebald", "Sixt", "Thoman", "Tilman", "Ulrich", "Utz", "Veit",
    "Wendel", "Wolf", "Zacharias"
  ]
  female: [
    "Adelheid", "Afra", "Agnes", "Apollonia", "Barbara", "Benigna", "Brigitta", "Christina", "Cordula", "Dorothea",
    "Elsbeth", "Ennelin", "Eva", "Felicitas", "Fronika", "Gela", "Gertraud", "Gretlin", "Guta", "Hedwig", "Helena",
    "Ilsabe", "Irmel", "Jacobe", "Jutta", "Katharina", "Kunigunde", "Liese", "Lucia", "Magdalena", "Margret",
    "Mechthild", "Notburga", "Ottilia", "Petronella", "Regina", "Rosina", "Sabina", "Salome", "Sibylla", "Trine",
    "Ursel", "Veronika", "Walburga"
  ]
  family: [
    "Aichinger", "Amsler", "Bader", "Beutler", "Bierwirth", "Brenneisen", "Dachsner", "Dornhofer", "Drescher",
    "Eberlin", "Eisenhut", "Essig", "Fassbinder", "Finkel", "Frühauf", "Gerber", "Gressel", "Grünwald", "Haberkorn",
    "Hasenfuss", "Hebenstreit", "Holzapfel", "Imhof", "Jungnickel", "Kessler", "Knoblauch", "Köhler", "Krautwurm",
    "Lederer", "Leinweber", "Maurer", "Morgenrot", "Nadler", "Nussbaum", "Ochsner", "Pfister", "Plattner", "Quandt",
    "Rebstock", "Rothaupt", "Sauerbier", "Seiler", "Spengler", "Stauber", "Tischler", "Trautwein", "Unruh",
    "Vogler", "Wagenknecht", "Weissgerber", "Zangl", "Ziegler", "Zollner"
  ]

# Dutch flavour.
Sluyslander:
  ancestry: Human
  male: [
    "Adriaen", "Aert", "Arent", "Barent", "Bastiaen", "Claes", "Coenraet", "Cornelis", "Dirck", "Douwe", "Egbert",
    "Evert", "Floris", "Frans", "Gerrit", "Gillis", "Govert", "Harmen", "Hendrick", "Huybert", "Isbrand", "Jacob",
    "Jan", "Joost", "Joris", "Karel", "Lambert", "Lieven", "Lubbert", "Maerten", "Michiel", "Nanning", "Okke",
    "Otto", "Pauwel", "Pieter", "Reynier", "Roelof", "Rutger", "Sybrand", "Teunis", "Thijs", "Volkert", "Wessel",
    "Willem", "Wouter"
  ]
  female: [
    "Aeltje", "Agniet", "Aleid", "Anneke", "Baertje", "Beatrix", "Betje", "Catelijne", "Claertje", "Cornelia",
    "Digna", "Dirkje", "Elsje", "Engeltje", "Femke", "Fijtje", "Geertruy", "Geesje", "Griet", "Heyltje",
    "Hillegond", "Ida", "Imme", "Jacomina", "Janneke", "Josina", "Katrijn", "Lijsbet", "Lysken", "Machteld",
    "Maeyken", "Marritje", "Neeltje", "Oda", "Pietertje", "Reynske", "Roelofje", "Sanne", "Sara", "Tanneke",
    "Trijn", "Ursula", "Volkje", "Wendela", "Willemijn"
  ]
  family: [
    "Aelbrecht", "Appelman", "Baerselman", "Beukel", "Blauvelt", "Bleeker", "Boomgaert", "Bontekraai", "Cloet",
    "Coster", "Cuyper", "Dekker", "Doncker", "Droogh", "Duyck", "Elsinga", "Fabry", "Goethals", "Groenewegen",
    "Haring", "Hoogland", "Houtkoper", "Ingels", "Jonckheer", "Keersmaker", "Kistemaker", "Koekebacker", "Korthals",
    "Lantsman", "Leertouwer", "Molenaer", "Mostaert", "Naeldeman", "Nagel", "Olieslager", "Oosterling",
    "Pekelharing", "Pottebacker", "Quast", "Roggeman", "Ruys", "Schouten", "Slooter", "Snoeck", "Spiering",
    "Terpstra", "Timmerman", "Verbeeck", "Verhulst", "Vinck", "Wantenaer", "Witvoet", "Zeeman"
  ]

# English flavour.
Aldshirer:
  ancestry: Human
  male: [
    "Abel", "Ambrose", "Anthony", "Barnaby", "Bennet", "Christopher", "Clement", "Cuthbert", "Davy", "Digory",
    "Edmund", "Ellis", "Fulke", "Francis", "Gabriel", "Gervase", "Giles", "Hamon", "Hugh", "Humphrey", "Isaac",
    "Jasper", "Jenkin", "Josias", "Kenelm", "Lancelot", "Lawrence", "Martin", "Miles", "Nathaniel", "Nicholas",
    "Oliver", "Osmund", "Peter", "Piers", "Ralph", "Roger", "Rowland", "Sampson", "Simon", "Thomas", "Tobias",
    "Valentine", "Walter", "Wat", "Zachary"
  ]
  female: [
    "Alice", "Amy", "Annis", "Audrey", "Avice", "Bess", "Blanche", "Bridget", "Cecily", "Charity", "Constance",
    "Dorcas", "Dorothy", "Edith", "Ellen", "Emmot", "Faith", "Frideswide", "Gillian", "Grace", "Grissel", "Hester",
    "Honor", "Isabel", "Jennet", "Joan", "Joyce", "Judith", "Kate", "Lettice", "Mabel", "Margery", "Maud", "Nan",
    "Nell", "Olive", "Parnell", "Prudence", "Rachel", "Rose", "Sybil", "Tabitha", "Thomasin", "Ursula", "Winifred"
  ]
  family: [
    "Applegarth", "Arrowsmith", "Ashby", "Barlow", "Blackett", "Bullock", "Catchpole", "Chandler", "Cobbold",
    "Crouch", "Culpin", "Dimmock", "Drinkwater", "Dunnock", "Eastcott", "Elphick", "Fairweather", "Farthing",
    "Furze", "Gathercole", "Goodbody", "Gotobed", "Grubb", "Hackett", "Hayward", "Hogben", "Inchbald", "Ingram",
    "Jessop", "Kettle", "Knapp", "Larkin", "Lightfoot", "Lovegrove", "Maltby", "Mudge", "Nettleton", "Nokes",
    "Oddy", "Orchard", "Pennyfather", "Pinnock", "Quarles", "Rudge", "Sallow", "Scattergood", "Sparrow",
    "Thackwray", "Tranter", "Umpleby", "Vowles", "Wainwright", "Wormald", "Yelland"
  ]

# French flavour.
Vaurennois:
  ancestry: Human
  male: [
    "Aignan", "Amaury", "Antoine", "Aubin", "Barthélemy", "Bastien", "Bertrand", "Blaise", "Colas", "Crespin",
    "Denis", "Didier", "Eloi", "Estienne", "Eustache", "Fiacre", "Firmin", "Gaspard", "Gilles", "Guillaume",
    "Guyon", "Hilaire", "Hugues", "Imbert", "Jacquet", "Jehan", "Julien", "Laurent", "Léger", "Loys", "Macé",
    "Mathurin", "Michau", "Nicaise", "Noël", "Odet", "Olivier", "Pasquier", "Perrin", "Quentin", "Raoul", "Remy",
    "Sulpice", "Thibault", "Toussaint", "Urbain", "Vincent", "Yves"
  ]
  female: [
    "Agathe", "Alix", "Anthoinette", "Barbe", "Bastienne", "Benoîte", "Catherine", "Claudine", "Colette", "Denise",
    "Diane", "Edmée", "Estiennette", "Fleurie", "Françoise", "Geneviève", "Gillette", "Guillemette", "Hélène",
    "Huguette", "Isabeau", "Jacquette", "Jehanne", "Julienne", "Léonarde", "Louise", "Madeleine", "Mahaut",
    "Margot", "Marion", "Mathurine", "Michelle", "Nicole", "Noëlle", "Odette", "Pernelle", "Perrine", "Radegonde",
    "Renée", "Simone", "Suzanne", "Thomasse", "Tiphaine", "Yolande"
  ]
  family: [
    "Arnoult", "Aubry", "Bachelier", "Barbier", "Beaufils", "Boileve", "Bonnefoy", "Boucher", "Carpentier",
    "Chaudron", "Chauvel", "Corbeau", "Courtois", "Delorme", "Desmarais", "Doucet", "Dufour", "Escoffier", "Fauvel",
    "Ferrand", "Fournier", "Gagnepain", "Gaudin", "Grosbois", "Hamelin", "Hardouin", "Huchet", "Isambert",
    "Jolivet", "Jourdain", "Lachaux", "Lebègue", "Leloup", "Loiseau", "Maillard", "Malherbe", "Mauduit", "Meunier",
    "Navet", "Noiret", "Ogier", "Paillard", "Pelletier", "Poirier", "Quesnel", "Rabot", "Rossignol", "Sabatier",
    "Sauvage", "Taillefer", "Tavernier", "Vasseur", "Vigneron"
  ]

# Italian flavour.
Orsellan:
  ancestry: Human
  male: [
    "Agnolo", "Alvise", "Ambrogio", "Baccio", "Bartolo", "Battista", "Benedetto", "Cecco", "Cosimo", "Cristofano",
    "Domenico", "Donato", "Ercole", "Ettore", "Fabrizio", "Federigo", "Filippo", "Gasparo", "Gentile", "Girolamo",
    "Guido", "Iacopo", "Ippolito", "Lapo", "Lazzaro", "Lodovico", "Maso", "Matteo", "Meo", "Nanni", "Nofri",
    "Orazio", "Ottavio", "Pandolfo", "Piero", "Ridolfo", "Rinaldo", "Salvestro", "Sandro", "Taddeo", "Tommaso",
    "Ugolino", "Vettor", "Vieri", "Zanobi"
  ]
  female: [
    "Agnola", "Alessandra", "Antonia", "Bartolomea", "Betta", "Bianca", "Camilla", "Cassandra", "Caterina",
    "Costanza", "Diamante", "Dianora", "Elena", "Emilia", "Faustina", "Fiammetta", "Fiora", "Gemma", "Ginevra",
    "Giulia", "Imperia", "Isotta", "Laudomia", "Lavinia", "Lisabetta", "Livia", "Lucrezia", "Maddalena", "Marietta",
    "Menica", "Nanna", "Nencia", "Oretta", "Orsola", "Paola", "Piera", "Porzia", "Rosa", "Selvaggia", "Smeralda",
    "Tessa", "Tita", "Vanna", "Violante", "Zanetta"
  ]
  family: [
    "Agnelli", "Albani", "Baldovini", "Barbieri", "Bellagamba", "Bevilacqua", "Boccalini", "Bonaiuti", "Calzolari",
    "Capponi", "Cavalli", "Cipolla", "Corbinelli", "Donati", "Durante", "Fabbri", "Falconi", "Ferrante", "Finocchi",
    "Fornari", "Galletti", "Gamba", "Grassi", "Guarnieri", "Innocenti", "Lanfredini", "Lupi", "Magnani",
    "Malaspada", "Mancini", "Mazzanti", "Molinari", "Nardi", "Nuti", "Olivieri", "Orlandini", "Pagani", "Passerini",
    "Pelagatti", "Quaranta", "Rovai", "Rondinelli", "Salvetti", "Scarpa", "Speziali", "Tagliaferro", "Tintori",
    "Tosi", "Ubaldi", "Vanni", "Volpe", "Zanetti", "Zoppi"
  ]

# Polish and Czech flavour.
Vrelavian:
  ancestry: Human
  male: [
    "Adam", "Ambrož", "Bartosz", "Benesz", "Bohuslav", "Borek", "Ctibor", "Cyprian", "Dobeš", "Dominik", "Erazm",
    "Fabian", "Filip", "Florian", "Grzegorz", "Havel", "Hynek", "Imram", "Jakub", "Janek", "Jarosz", "Jindra",
    "Kacper", "Kliment", "Kryštof", "Łukasz", "Maciej", "Marcin", "Matouš", "Mikuláš", "Nikodem", "Oldřich",
    "Ondra", "Pavel", "Prokop", "Radim", "Rafał", "Stach", "Szymon", "Tomasz", "Urban", "Václav", "Vavřinec",
    "Vilém", "Wojtek", "Zbyněk", "Zdeněk"
  ]
  female: [
    "Agnieszka", "Alena", "Anna", "Apolena", "Barbora", "Beata", "Benigna", "Cecylia", "Dobra", "Dorota", "Eliška",
    "Estera", "Ewa", "Felicja", "Gertruda", "Halszka", "Hanka", "Hedvika", "Izabela", "Jadwiga", "Jagna", "Johanka",
    "Judyta", "Kachna", "Katarzyna", "Krystyna", "Kunka", "Lidmila", "Łucja", "Magda", "Mandalena", "Markéta",
    "Maruše", "Marta", "Nastka", "Ofka", "Otylia", "Petronela", "Regina", "Rozyna", "Salomena", "Tekla", "Urszula",
    "Voršila", "Zofia", "Zuzanna"
  ]
  family: [
    "Bednář", "Bielski", "Borowski", "Brodský", "Černý", "Chmelík", "Cichocki", "Dolski", "Doubek", "Drozd",
    "Falski", "Fiala", "Gajewski", "Górski", "Grabski", "Holub", "Horák", "Hrubý", "Janda", "Jaworski", "Jelen",
    "Kalina", "Kolář", "Kopecký", "Koval", "Krupski", "Lipski", "Liška", "Malý", "Mlynář", "Moravec", "Mroczek",
    "Nowicki", "Olszewski", "Orlik", "Pekař", "Pokorný", "Rudnicki", "Rybak", "Sadowski", "Skala", "Smolik", "Sova",
    "Suchý", "Tichý", "Turski", "Veselý", "Vrana", "Wilk", "Wolski", "Zaleski", "Zeman"
  ]
  family_female: [
    "Bednářová", "Bielska", "Borowska", "Brodská", "Černá", "Chmelíková", "Cichocka", "Dolska", "Doubková",
    "Drozdová", "Falska", "Fialová", "Gajewska", "Górska", "Grabska", "Holubová", "Horáková", "Hrubá", "Jandová",
    "Jaworska", "Jelenová", "Kalinová", "Kolářová", "Kopecká", "Kovalová", "Krupska", "Lipska", "Lišková", "Malá",
    "Mlynářová", "Moravcová", "Mroczkowa", "Nowicka", "Olszewska", "Orlikowa", "Pekařová", "Pokorná", "Rudnicka",
    "Rybakowa", "Sadowska", "Skalová", "Smolikowa", "Sovová", "Suchá", "Tichá", "Turska", "Veselá", "Vranová",
    "Wilkowa", "Wolska", "Zaleska", "Zemanová"
  ]

# Scandinavian flavour.
Skarvinger:
  ancestry: Human
  male: [
    "Amund", "Anders", "Arne", "Aslak", "Bengt", "Bjørn", "Bo", "Christen", "Didrik", "Eilif", "Erik", "Esben",
    "Eskil", "Finn", "Folke", "Gudmund", "Gunnar", "Halvor", "Henning", "Holger", "Ingvar", "Iver", "Jens", "Jeppe",
    "Jon", "Kjeld", "Knud", "Lasse", "Laurits", "Mads", "Mogens", "Niels", "Oluf", "Orm", "Ove", "Palle", "Peder",
    "Rasmus", "Reidar", "Sigurd", "Sten", "Svend", "Tormod", "Troels", "Ulf", "Villum"
  ]
  female: [
    "Aase", "Anne", "Astrid", "Bente", "Berit", "Birgitte", "Bodil", "Cecilie", "Dorte", "Ebba", "Edel", "Elin",
    "Else", "Gjertrud", "Gudrun", "Gunhild", "Guri", "Gyde", "Helvig", "Herborg", "Ingeborg", "Inger", "Johanne",
    "Jorunn", "Karen", "Kirsten", "Lene", "Lisbet", "Malin", "Maren", "Mette", "Nille", "Olaug", "Pernille",
    "Ragnhild", "Rannveig", "Sidsel", "Signe", "Sigrid", "Synnøve", "Thora", "Torborg", "Unn", "Vibeke"
  ]
  family: [
    "Amundsen", "Arvidsen", "Aslaksen", "Bengtsen", "Bertelsen", "Bjørnsen", "Eilifsen", "Eriksen", "Esbensen",
    "Eskilsen", "Finnsen", "Gudmundsen", "Gunnarsen", "Haakonsen", "Halvorsen", "Henningsen", "Ingvarsen",
    "Iversen", "Jensen", "Jonsen", "Ketilsen", "Kjeldsen", "Knudsen", "Larsen", "Madsen", "Mattisen", "Mogensen",
    "Mortensen", "Nielsen", "Olufsen", "Ormsen", "Pedersen", "Poulsen", "Rasmusen", "Reidarsen", "Sigurdsen",
    "Stensen", "Svendsen", "Tormodsen", "Torstensen", "Troelsen", "Ulfsen", "Villumsen", "Brun", "Bagge", "Drage",
    "Due", "Falk", "Galt", "Krabbe", "Krog", "Munk", "Skade", "Trolle"
  ]
  family_female: [
    "Amundsdatter", "Arvidsdatter", "Aslaksdatter", "Bengtsdatter", "Bertelsdatter", "Bjørnsdatter", "Eilifsdatter",
    "Eriksdatter", "Esbensdatter", "Eskilsdatter", "Finnsdatter", "Gudmundsdatter", "Gunnarsdatter",
    "Haakonsdatter", "Halvorsdatter", "Henningsdatter", "Ingvarsdatter", "Iversdatter", "Jensdatter", "Jonsdatter",
    "Ketilsdatter", "Kjeldsdatter", "Knudsdatter", "Larsdatter", "Madsdatter", "Mattisdatter", "Mogensdatter",
    "Mortensdatter", "Nielsdatter", "Olufsdatter", "Ormsdatter", "Pedersdatter", "Poulsdatter", "Rasmusdatter",
    "Reidarsdatter", "Sigurdsdatter", "Stensdatter", "Svendsdatter", "Tormodsdatter", "Torstensdatter",
    "Troelsdatter", "Ulfsdatter", "Villumsdatter", "Brun", "Bagge", "Drage", "Due", "Falk", "Galt", "Krabbe",
    "Krog", "Munk", "Skade", "Trolle"
  ]

# Moorish flavour.
Zahrafi:
  ancestry: Human
  male: [
    "Abdallah", "Ahmad", "Ali", "Amir", "Ayyub", "Bakr", "Bashir", "Daud", "Faraj", "Fadl", "Ghalib", "Habib",
    "Hamet", "Hasan", "Husayn", "Ibrahim", "Idris", "Isa", "Ismail", "Jabir", "Jafar", "Khalaf", "Khalid", "Lubb",
    "Malik", "Mansur", "Mubarak", "Mufarrij", "Musa", "Nasr", "Qasim", "Rashid", "Ridwan", "Saad", "Salim",
    "Sulayman", "Tahir", "Talha", "Umar", "Uthman", "Walid", "Yahya", "Yunus", "Yusuf", "Zakariya", "Zayyan"
  ]
  female: [
    "Aisha", "Aliya", "Amina", "Asma", "Aziza", "Baraka", "Bushra", "Dunya", "Fatima", "Fatush", "Farha", "Ghaliya",
    "Habiba", "Hafsa", "Halima", "Hasna", "Izza", "Jamila", "Jawhara", "Karima", "Khadija", "Latifa", "Layla",
    "Lubna", "Malika", "Maryam", "Maymuna", "Munya", "Najma", "Nuzha", "Qamar", "Rahma", "Rayhana", "Ruqayya",
    "Safiya", "Salma", "Shamsi", "Sukayna", "Tahira", "Thurayya", "Warda", "Yamina", "Zahra", "Zaynab", "Zuhra"
  ]
  family: [
    "Abenamir", "Abendaud", "Abenzayd", "Alamin", "Albanna", "Albaytar", "Alfaqui", "Alhaddad", "Alhakim", "Alatar",
    "Almandari", "Almalaqi", "Alnajjar", "Alqaysi", "Ansari", "Baqqal", "Barradi", "Basti", "Benhamet", "Benamar",
    "Benfaraj", "Bennasar", "Bensalem", "Benyahya", "Cordobi", "Dabbagh", "Daraji", "Fakhar", "Fihri", "Gharnati",
    "Ghafiqi", "Hajjam", "Hamdun", "Harrar", "Ishbili", "Jayyani", "Jazzar", "Kattani", "Khayyat", "Lakhmi",
    "Lawshi", "Marini", "Mursi", "Nayar", "Qabbani", "Qastali", "Ramimi", "Rundi", "Sabbagh", "Sarraj", "Shatibi",
    "Tahhan", "Tamimi", "Warraq", "Zarwali", "Zayyat"
  ]

# Deep holds; blunt, shut syllables.
Dunnakar:
  ancestry: Dwarf
  male: [
    "Abrund", "Bodrak", "Brogmar", "Dakkun", "Dovrek", "Edrok", "Fodrum", "Gavrok", "Gundrek", "Hadmok", "Hurvad",
    "Ivrod", "Jodrun", "Kadmur", "Korvak", "Lodrek", "Mogdan", "Murrok", "Nadrum", "Odvak", "Orduk", "Pardok",
    "Rukmar", "Rodvum", "Skodd", "Stavrok", "Tolgun", "Trumbak", "Udrek", "Vodmar", "Wurrad", "Zadrum"
  ]
  female: [
    "Adruna", "Bodka", "Brunneth", "Dagruth", "Dovra", "Edrukka", "Fodda", "Gavra", "Gurneth", "Hadruth", "Hulvra",
    "Ivrukka", "Jodra", "Kadruth", "Korveth", "Lodda", "Mogra", "Murneth", "Nadka", "Odveth", "Orruna", "Pardeth",
    "Rukka", "Rodneth", "Skodra", "Stavna", "Tolgeth", "Trudka", "Udra", "Vodruth", "Wurna", "Zadka"
  ]
  family: [
    "Adderlode", "Backshift", "Blackdamp", "Blindseam", "Coldadit", "Crosscut", "Deadlamp", "Dripshaft",
    "Eightfathom", "Fellprop", "Firedamp", "Gravelgut", "Greyspoil", "Halfwinze", "Hardwedge", "Inchdeeper",
    "Knockwall", "Lastrung", "Leadvein", "Longsump", "Mattock", "Nethergate", "Oldspoil", "Pitprop", "Quoinsetter",
    "Roofholder", "Slagborn", "Sourlode", "Tallystone", "Tinmarrow", "Underlintel", "Wetseam"
  ]

# Salt mines; sharp z and ts sounds.
Ketzvari:
  ancestry: Dwarf
  male: [
    "Azhek", "Batzor", "Bezhan", "Chezmir", "Datzo", "Dezhmar", "Etzrik", "Fezko", "Gatzen", "Gizhmar", "Hatzek",
    "Iztvar", "Jezdek", "Katzor", "Kezhim", "Lazhko", "Metzim", "Mirzek", "Natzo", "Oztrik", "Petzar", "Razhmek",
    "Ritzko", "Shatzek", "Suzdar", "Tzavik", "Tezhmo", "Uzhek", "Vatzim", "Vezdar", "Yatzko", "Zemtar"
  ]
  female: [
    "Azhka", "Batzeli", "Bezhi", "Chezka", "Datzia", "Dezhira", "Etzeli", "Fitzka", "Gatzi", "Gizhara", "Hatzira",
    "Izhka", "Jezdi", "Katzeli", "Kezhra", "Lazhi", "Metzka", "Mirzeli", "Nezhka", "Oztia", "Petzeli", "Razhka",
    "Ritzeli", "Shatzi", "Suzhka", "Tzavi", "Tezhira", "Uzheli", "Vatzka", "Vezhi", "Yatzeli", "Zemka"
  ]
  family: [
    "Arzhadze", "Batzkuri", "Berzhuli", "Chakvadze", "Dartzuli", "Dezhkuri", "Ertzani", "Fezhadze", "Gortzeli",
    "Guzhani", "Hatzkuri", "Izhdani", "Jatzuli", "Kavtzani", "Kurzhadze", "Lertzuli", "Matzkani", "Mozhuri",
    "Nartzeli", "Ozhkadze", "Pertzuli", "Rotzkani", "Ruzhadze", "Shavtzeli", "Sotzuri", "Tarzhani", "Tzikuri",
    "Urtzadze", "Vazhkuri", "Vortzani", "Yezhuli", "Zartzeli"
  ]

# Fallen courts; long, soft and sibilant.
Ilvessan:
  ancestry: Elf
  male: [
    "Aussiel", "Avessar", "Bressian", "Caivess", "Cyrrahel", "Dessaul", "Essarion", "Evrais", "Faussian",
    "Hessaval", "Iovess", "Issarel", "Jessaul", "Lauvian", "Lyssaver", "Maussiel", "Mevrais", "Nessaul", "Nuvian",
    "Oressar", "Ouvrel", "Phaessor", "Quessial", "Raussian", "Revaiss", "Sauvrel", "Sessair", "Thessaul", "Tuvian",
    "Ulessar", "Vaissel", "Yssaver"
  ]
  female: [
    "Aussara", "Avresse", "Bellisaye", "Caivenne", "Cyssaly", "Dauvesse", "Essavie", "Evraia", "Fauvienne",
    "Hessaly", "Iovanthe", "Issaure", "Jessavie", "Lauvesse", "Lyrrisaye", "Maussane", "Mevria", "Nessavie",
    "Nuvesse", "Orissaye", "Ouvrenne", "Phaessaly", "Quissane", "Raissaly", "Revesse", "Sauvienne", "Sessaly",
    "Thessaure", "Tuvesse", "Ulissane", "Vaissa", "Ysvenne"
  ]
  family: [
    "Ansevaille", "Aurrevant", "Belissaur", "Cendrevay", "Corressant", "Dauvessant", "Eauvallis", "Essenvay",
    "Fallissar", "Gressavaille", "Hauvessin", "Illevrais", "Issomere", "Jauressin", "Lessavant", "Lorrevaille",
    "Maurissant", "Mellevais", "Nauvessar", "Ollissant", "Orrevais", "Pallessin", "Quessavay", "Rauvallis",
    "Sarrevant", "Sollevais", "Tessamere", "Thauvessin", "Ussavaille", "Vellissaur", "Verrevais", "Yssevant"
  ]

# Wood and fen; quick, like bird calls.
Tyrrowen:
  ancestry: Elf
  male: [
    "Arrik", "Awek", "Bryk", "Chirrin", "Curlo", "Dwyr", "Eekan", "Ewik", "Fyrro", "Gwill", "Hewik", "Hoolin",
    "Irrit", "Jyrro", "Keerin", "Kwill", "Lirrik", "Merlo", "Mewin", "Nyrrik", "Oolin", "Peerik", "Pyrro",
    "Quirrin", "Rillik", "Skeer", "Swirrin", "Teerik", "Twyll", "Veerin", "Whirro", "Yeerik"
  ]
  female: [
    "Ailee", "Awi", "Brillee", "Chirra", "Curlee", "Dwyla", "Eewa", "Ennik", "Fyrree", "Gwirri", "Hewi", "Hyrree",
    "Irree", "Jilwi", "Keewa", "Kirree", "Lirri", "Merwi", "Myrree", "Nyrra", "Ooli", "Pyrwi", "Pirree", "Quilla",
    "Rirri", "Seewa", "Skirri", "Teela", "Twirri", "Veeli", "Whillee", "Yeewa"
  ]
  family: [
    "Alderhush", "Ashenwake", "Bitternwade", "Brackenlie", "Coldnest", "Crakecall", "Dewtrack", "Duskwader",
    "Eelwater", "Fernasleep", "Frostcovert", "Gallbough", "Hazelblind", "Heronstill", "Ivychoke", "Juniperdark",
    "Kitewatch", "Lastleaf", "Mirelight", "Mothhour", "Nightcrake", "Owlquiet", "Ploverfled", "Rainbefore",
    "Reedlisten", "Sedgewalk", "Sloebitter", "Snipeflush", "Thornroost", "Underyew", "Willowdrown", "Wrenhide"
  ]

# Town cellars; clipped and ticking.
Nimmeric:
  ancestry: Gnome
  male: [
    "Abbix", "Bintick", "Brennick", "Cobbix", "Crickel", "Dibbick", "Dottrin", "Ettick", "Fennix", "Fibbet",
    "Gattick", "Gribbet", "Hobnix", "Ibbick", "Jennick", "Jottle", "Kibbet", "Klimmet", "Lottick", "Mibbin",
    "Nackett", "Nimmick", "Obbet", "Pettrix", "Plimmet", "Quibbick", "Rattick", "Snerrick", "Tackrin", "Tivvick",
    "Vennet", "Wittick", "Zibbet"
  ]
  female: [
    "Attika", "Bettrix", "Binnet", "Clemmit", "Crissik", "Dimmity", "Dottix", "Ettrin", "Fettika", "Flissit",
    "Gimmet", "Gressit", "Hettix", "Innika", "Jinnet", "Jottika", "Kettix", "Klissa", "Linnix", "Mettika", "Minnet",
    "Nettix", "Ottrin", "Pennit", "Plissa", "Quinnet", "Rittika", "Sissit", "Tettrin", "Tivvet", "Vittix", "Winnit",
    "Zennika"
  ]
  family: [
    "Addlelatch", "Backratchet", "Bentpin", "Clipfarthing", "Cranktwice", "Dropstitch", "Dullspindle", "Evenweight",
    "Falsebottom", "Filewell", "Gaugewright", "Grudgetally", "Halfminute", "Hingepick", "Inkthumb", "Jotmargin",
    "Keyswallow", "Latetick", "Locksulk", "Mainspring", "Nicktally", "Oddscrew", "Pawlcatch", "Pinchwick",
    "Quarterchime", "Rivetcount", "Shortmeasure", "Slipcog", "Thimblerig", "Tockwell", "Underdial", "Wickerscale"
  ]

# Barrow hills; round and humming.
Oumbrel:
  ancestry: Gnome
  male: [
    "Aumbo", "Bolloum", "Boodwin", "Coumal", "Doolum", "Drombo", "Elmoon", "Foumal", "Gloam", "Goolan", "Houm",
    "Humbrel", "Ilmoo", "Joolum", "Koumo", "Loomal", "Lumbo", "Moolan", "Mumbrel", "Noum", "Oolum", "Ombro",
    "Poumal", "Roolum", "Roumbo", "Soomal", "Toumbo", "Tulloom", "Umbal", "Voolum", "Woum", "Yombo"
  ]
  female: [
    "Aumela", "Boumela", "Bolumi", "Coumi", "Doolma", "Drouma", "Elumba", "Foumi", "Glouma", "Goumi", "Houmela",
    "Hummeli", "Ilouma", "Joumi", "Koolma", "Loumi", "Lumbela", "Mooma", "Moumi", "Noolma", "Oumi", "Ombela",
    "Poolumi", "Roumela", "Rummeli", "Soumi", "Toolma", "Toumela", "Ulumi", "Vouma", "Woolumi", "Youma"
  ]
  family: [
    "Ammerdown", "Barrowmumble", "Bonemould", "Cairnmurmur", "Chalkhollow", "Dimburrow", "Dolmenby", "Elderloam",
    "Fumblemoss", "Gloamhollow", "Gravemould", "Hollowhum", "Hummock", "Inbarrow", "Kistwarden", "Loamsleeper",
    "Longmound", "Molemurmur", "Mouldwarp", "Nethermoss", "Oldurn", "Overbones", "Puffball", "Quernhollow",
    "Rootmumble", "Slumberlow", "Tombmoss", "Tumulow", "Turfcoomb", "Underhowe", "Wormcast", "Yewcoomb"
  ]

# Farms and larders; plump and homely.
Pottledaler:
  ancestry: Halfling
  male: [
    "Alby", "Bartle", "Bunce", "Cobby", "Corm", "Dabney", "Dunstable", "Ebbet", "Fubb", "Fennel", "Gammon",
    "Gubbin", "Hobday", "Huckle", "Ibbot", "Jubb", "Jowett", "Kemble", "Lubbin", "Mungle", "Muffet", "Nobbet",
    "Oddle", "Pudsey", "Pomfret", "Quennel", "Rumbold", "Sudbury", "Tolly", "Tubbin", "Umble", "Wimbold", "Yarrup"
  ]
  female: [
    "Addy", "Bunty", "Burdie", "Cissop", "Comfrey", "Dabbet", "Dimple", "Effet", "Fubsy", "Gilly", "Goosie",
    "Hatty", "Hennet", "Ibby", "Jessamy", "Junket", "Kibby", "Lovage", "Medlar", "Mopsy", "Nubby", "Nettle",
    "Orrie", "Posset", "Pomma", "Quince", "Rennet", "Sukey", "Tansy", "Tibbet", "Ullie", "Wimple", "Yetty"
  ]
  family: [
    "Applescrump", "Baconrind", "Barleymow", "Butterpat", "Coldmutton", "Crackling", "Curdwell", "Dripping",
    "Dumpling", "Eggwhistle", "Fatharvest", "Flitchley", "Gooselard", "Gravysop", "Hamhock", "Honeycrock",
    "Inglenook", "Jugwarm", "Kettleboil", "Lardwell", "Lastcrust", "Marrowfat", "Neverfast", "Oatcake", "Onionbed",
    "Peasecod", "Picklecrock", "Quartpot", "Rindnibble", "Suetly", "Thirdhelping", "Turnipseed", "Wheyface"
  ]

# River barges; bright, shouted across water.
Wherrickan:
  ancestry: Halfling
  male: [
    "Arlio", "Bandy", "Bosko", "Cappo", "Corrio", "Dando", "Davvo", "Enno", "Fallo", "Ferrio", "Gallo", "Garrio",
    "Hallio", "Hoy", "Inko", "Jasko", "Jorrio", "Kello", "Larro", "Lanko", "Marro", "Mello", "Narro", "Ollo",
    "Parrio", "Pello", "Rallo", "Rinko", "Sallo", "Skerro", "Tarro", "Vanno", "Wello"
  ]
  female: [
    "Annalay", "Bellay", "Brinna", "Callay", "Corralee", "Dallie", "Dorralay", "Ennay", "Fallay", "Ferralee",
    "Gallie", "Hallay", "Hennalee", "Issay", "Jollay", "Jennalay", "Kessay", "Larrie", "Lollay", "Marralee",
    "Mollay", "Nannay", "Orralay", "Pollay", "Pennalee", "Rillay", "Rossalee", "Sallay", "Tarralee", "Tillay",
    "Vannay", "Willalay"
  ]
  family: [
    "Aground", "Backwater", "Bailfast", "Bilgewell", "Bowhauler", "Castoff", "Coalbarge", "Deadslow", "Downstream",
    "Duckweed", "Eeltrap", "Fendoff", "Floodmark", "Gudgeon", "Halfhitch", "Highwater", "Idlewake", "Jettyman",
    "Keelscrape", "Lockdodger", "Lowbridge", "Mudlark", "Nightmooring", "Oarlock", "Otterbait", "Puntpole",
    "Quantwell", "Ropewalk", "Slackwater", "Tollslip", "Towpath", "Weirjumper"
  ]

# High passes; low and throaty.
Hrummoch:
  ancestry: Ogre
  male: [
    "Aughor", "Brauch", "Bulloch", "Chorrum", "Drauch", "Dhumm", "Erroch", "Fraum", "Ghaur", "Grommoch", "Hauld",
    "Hroch", "Ighor", "Jorruch", "Khaum", "Krummach", "Lauch", "Lurrom", "Mauhr", "Murgoch", "Naugh", "Orroch",
    "Paurrum", "Raum", "Rhugh", "Slauch", "Sturroch", "Thraum", "Tulloch", "Ulgaur", "Vrauch", "Worroch"
  ]
  female: [
    "Aulga", "Brauma", "Burrach", "Chauna", "Drumma", "Dhorra", "Erraugh", "Frauga", "Ghorra", "Grauna", "Haulga",
    "Hrumma", "Ighra", "Jaurra", "Khorra", "Krauga", "Laurach", "Lumma", "Maughra", "Murrach", "Naurra", "Orrauga",
    "Paulga", "Rauga", "Rhumma", "Slauna", "Sturra", "Thorrach", "Tauga", "Ulmaugh", "Vrauna", "Wulgra"
  ]
  family: [
    "Avalanche", "Boulderback", "Bridgebender", "Cairntopple", "Cragsitter", "Doorstooper", "Driftwader",
    "Eavesknock", "Fordstander", "Goatcarrier", "Gorgeshout", "Hailchewer", "Highpass", "Icewader", "Jawgrind",
    "Kneedeep", "Lintelbrow", "Milestone", "Mulelifter", "Neverwarm", "Oxshoulder", "Passblocker", "Quarryback",
    "Rockfall", "Screeslider", "Snowbelly", "Thundercough", "Tolltaker", "Uphill", "Valleyfill", "Winterfat",
    "Yokesnap"
  ]

# Camp followers and cooks; big, rolling names.
Bombardol:
  ancestry: Ogre
  male: [
    "Ambolo", "Bamboldo", "Borgoldo", "Cabollo", "Dagoldo", "Dorbaldo", "Ermoldo", "Fandolgo", "Gallumbo",
    "Gorbaldo", "Hambolo", "Hurlobo", "Igombald", "Jarbaldo", "Karbaldo", "Lombargo", "Lugobaldo", "Magoldo",
    "Morbaldo", "Nabollo", "Obaldo", "Orlombo", "Pandolgo", "Porbello", "Rambaldo", "Rogaldo", "Sabollo",
    "Tambargo", "Trombaldo", "Umbargo", "Vandolgo", "Zabaldo"
  ]
  female: [
    "Ambalda", "Barbolga", "Bombarda", "Carambola", "Dagolda", "Dorbalda", "Embolga", "Fandolga", "Gallumba",
    "Gorbella", "Hambalda", "Hurlona", "Imbolga", "Jambalda", "Karolga", "Lombolda", "Lugobella", "Magolda",
    "Morbella", "Nabolga", "Obalda", "Orlomba", "Pandolga", "Porbella", "Rambolga", "Rogalda", "Sabolga",
    "Tambolda", "Trombella", "Umbalda", "Vandolga", "Zabolga"
  ]
  family: [
    "Allthepie", "Bonebroth", "Brisket", "Cauldron", "Chinewrack", "Drumstick", "Eatsfirst", "Fullplatter",
    "Gizzard", "Greasepot", "Halfanox", "Haunch", "Ironspit", "Jowlful", "Kettledrum", "Knucklesoup", "Lickskillet",
    "Marrowspoon", "Morestew", "Noscraps", "Offalmonger", "Oxroast", "Potscraper", "Quarterhog", "Ribcracker",
    "Saltbarrel", "Spitwinder", "Tenloaves", "Tripewasher", "Umblepie", "Vatstirrer", "Wholegoose"
  ]
