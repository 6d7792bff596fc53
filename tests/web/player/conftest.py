import pytest
from tapping import PHONE

CAST = (
    'add "Ann: Knight (4), Cook (2), Lucky Shots 3" --hero',
    'add "Bo: Thief (3), Poet (1)" --hero',
    'add "Ogre (9)" --npc',
)


@pytest.fixture
def party(game):
    for line in CAST:
        game.run(line)
    return game


@pytest.fixture
def served(party, share):
    return share(party)


@pytest.fixture
def phone_of(party, served, visit):
    """Seats a player with a hero, and opens their phone."""

    def open_phone(name, hero):
        seat = party.join(name)
        party.run(f'seat {name} --give "{hero}"')
        return visit(served, served.link_for(seat), **PHONE)

    return open_phone
