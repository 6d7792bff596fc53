"""People for an Ironsides campaign to start with.

The named ones are from the examples in Dylan Craig's text. Where it gives no Calling, number or kit, they are ours.
"""

BESTIARY = """
Dragoon: Soldier (3), Horseman (2), LP 15
Gear: Sword, Musket, Helmet, Leather jerkin

Cutpurse: Cutpurse (3), Knife Fighter (3), Whiner (1), LP 12
Gear: Stiletto (melee), Leather jerkin

Highlander: Highland Warrior (4), Cattle Thief (2), LP 17
Gear: Claymore, Shield

Priest: Religion (3), Preacher (3), Old Soldier (1), LP 12
Gear: Staff (melee), Leather jerkin

Witch: Witchcraft (4), Herb Wife (3), Scold (2), LP 12
Gear: Envenomed poniard, Sheepskin cloak (Soft 1)

Sorcerer: Sorcery (4), Astrologer (3), Fencer (2), LP 12
Gear: Fine rapier, Quilted gown (Soft 1)

Assassin: Knifeman (4), Climber (3), LP 15
Gear: Envenomed poniard, Leather jerkin

Werner: Highwayman (3), Swordsman (2), LP 15
Gear: Sword, Pistol, Leather jerkin

Captain de Luche: Old Soldier (4), Castellan (2), LP 16
Gear: Spear, Helmet, Breastplate

Gurney Hollenbeck: Silver-Tongued Courtier (4), Bookworm [2], Astronomer (2), LP 12
Gear: Sword, Padded doublet (Soft 1)

Siegfried Hollenbeck: Tavern Brawler (3), Musketeer (3), Unstoppable (3), Athlete (1), LP 22
Gear: Sword, Musket, Leather jerkin

Holm Durrant: Thief-Taker (4), Brawler (3), LP 17
Gear: Weighted baton, Leather jerkin

Lady Caroline: Feisty Old Battleaxe (3), Mistress of the House (4), LP 12
Gear: Half-pike, Whalebone stays (Soft 1)

Steward: Old Retainer (3), Fowler (3), LP 12
Gear: Blunderbuss, Leather jerkin

Thatcher: Soldier (4), Forager (2), LP 17
Gear: Sword, Helmet, Breastplate, Gauntlets

Freida: Poet (4), Object of Adoration (3), LP 12
Gear: Bodkin (melee), Riding coat (Soft 1)

Svensen: Streetwise Gutter Artist (5), LP 12
Gear: Palette knife (melee), Canvas smock (Soft 1)

Father Laslo: Religion (4), Parish Priest (3), LP 12
Gear: Staff (melee), Thick cassock (Soft 1)
"""

CLICHES = """
Cavalry Officer | Pikeman | Musketeer | Sword for Hire | Highwayman | Poacher | Smuggler | Sea Dog | Cutpurse | Duellist
Barber-Surgeon | Apothecary | Midwife | Country Parson | Hedge Preacher | Pamphleteer | Lawyer's Clerk | Ruined Cavalier
Lady of Quality | Court Intriguer | Spy for Both Sides | Strolling Player | Ballad Singer | Card Sharp | Innkeeper
Blacksmith | Gunner | Drover | Horse Dealer | Fen Guide | Thief-Taker | Latin Scholar | Astrologer | Wrestler | Gravedigger
Camp Follower | Deserter | Wool Merchant | Gamekeeper | Tavern Brawler
"""
