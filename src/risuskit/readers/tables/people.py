"""The names and trades of passers-by, in each flavour that a campaign can choose. Each list is for a d20."""

from typing import NamedTuple

from risuskit.rules.settings import Flavour


class Folk(NamedTuple):
    forenames: str
    surnames: str
    trades: str


FOLK: dict[Flavour, Folk] = {
    "village": Folk(
        """Agatha | Barnaby | Cosima | Dunstan | Effie | Fitch | Gudrun | Horace | Ines | Jory
        Kesia | Lucan | Mabel | Nando | Oona | Percival | Quill | Rashida | Tobias | Winifred""",
        """Applewhite | Brine | Cobbleigh | Drizzle | Eddowes | Fennel | Gristle | Hobnail | Inkpen | Jellicoe
        Kettle | Larkspur | Mudge | Nettlebed | Oddfellow | Pottle | Quince | Rushlight | Tansy | Wimple""",
        """Rat Catcher | Travelling Dentist | Night Watchman | Pie Seller | Tax Assessor | Ferry Pilot | Street Preacher
        Locksmith | Retired Pirate | Goose Drover | Fortune Teller | Bodyguard | Apothecary | Sign Painter
        Gravedigger | Courier | Pickpocket | Wedding Fiddler | Surveyor | Minor Noble""",
    ),
    "fantasy": Folk(
        """Aldreth | Brannoc | Cerys | Dorrik | Elowen | Faelan | Grizel | Hask | Isaude | Jorund
        Kethra | Lorcan | Maerwen | Nim | Orsolya | Peregrine | Rhiadne | Sorrel | Thrain | Ysolde""",
        """Ashmantle | Brightbarrow | Coldwater | Duskhollow | Emberwick | Farwander | Grimthistle | Halfmoon
        Ironkettle | Longstair | Mossback | Ninefingers | Owlsworth | Quickthorn | Ravensgate | Stoutoak
        Toadflax | Underbridge | Wolfsbane | Yarrow""",
        """Potion Pedlar | Failed Apprentice | Bridge Toller | Dragon Dung Merchant | Hedge Knight | Tavern Bard
        Temple Sweeper | Map Forger | Mushroom Farmer | Retired Henchman | Gate Guard | Relic Dealer | Griffin Groom
        Rune Cutter | Exiled Heir | Torchbearer | Curse Breaker | Goat Herd | Armour Mender | Minor Prophet""",
    ),
    "early-modern": Folk(
        """Abigail | Balthasar | Constance | Diederik | Ezekiel | Femke | Gaspard | Hester | Isaac | Jacomina
        Kaspar | Lettice | Mercy | Nehemiah | Obadiah | Prudence | Rutger | Susanna | Thomasin | Ursula""",
        """Ashdown | Beaumont | Crowther | Dekker | Eberhardt | Fairclough | Goodbody | Hartog | Illingworth | Jessop
        Kessler | Lovelace | Marchand | Nokes | Oldacre | Pym | Rademaker | Stubbe | Thorne | Vogel""",
        """Deserter | Pamphleteer | Tallow Chandler | Midwife | Ostler | Parish Constable | Camp Sutler | Barber Surgeon
        Poacher | Lay Preacher | Alewife | Powder Maker | Almanac Seller | Highway Robber | Wool Merchant
        Sexton | Strolling Player | Charcoal Burner | Ruined Gentleman | Drummer""",
    ),
    "modern": Folk(
        """Aisha | Ben | Carmen | Dev | Erin | Femi | Grace | Hiro | Imani | Jonas
        Kirsty | Luis | Mei | Noah | Olga | Priya | Ray | Sofia | Tariq | Yasmin""",
        """Abara | Becker | Chaudhry | Delgado | Eriksen | Flanagan | Goldberg | Haddad | Ito | Jankowski
        Kim | Lombardi | Mensah | Novak | Okafor | Pereira | Reyes | Sandhu | Tran | Whitlock""",
        """Taxi Driver | Barista | Traffic Warden | Off-Duty Nurse | Estate Agent | Dog Walker | Night Porter
        True-Crime Podcaster | Plumber | Insurance Assessor | Nightclub Bouncer | Supply Teacher | Food Courier
        Computer Repairer | Tour Guide | Personal Trainer | Wedding Planner | Lift Engineer | Busker | Town Councillor""",
    ),
    "space": Folk(
        """Axa | Brell | Cygna | Dax | Eris | Fen | Galen | Halo | Io | Juno
        Kade | Lyra | Miro | Nyx | Orrin | Pax | Rigel | Sabik | Tycho | Vesper""",
        """Anvar | Borealis | Castellan | Drayke | Eighty | Farside | Greaves | Hohmann | Ionescu | Jansky
        Kuiper | Lagrange | Meridian | Nakamori | Oort | Parsec | Quell | Roche | Solano | Zenith""",
        """Hull Scraper | Asteroid Prospector | Customs Inspector | Robot Therapist | Algae Farmer | Freighter Pilot
        Spare Clone | Airlock Attendant | Salvage Dealer | Xenobotanist | Noodle Vendor | Reactor Stoker
        Alien Interpreter | Smuggler | Colony Recruiter | Newly Thawed Tourist | Gravity Plumber | Ship's Doctor
        Holodrama Star | Deposed Planetary Governor""",
    ),
}
