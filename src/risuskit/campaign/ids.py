"""Ids that say nothing of how many things there are, or of which came first.

Each thing that is made has a rank: 1, 2, 3 and so on. Its id is that rank, enciphered with a key that only the
campaign holds. So no id comes twice, and the campaign can put things in order though nobody else can. The cipher is
Speck32/64, since its blocks are as small as an id must be, and it needs no import that would slow a roll's start.
"""

from functools import lru_cache

from risuskit import limits

FIRST = 2 * limits.NUMBER
"""Any id below this is its own rank, as in a campaign from before there were keys."""
ALL = range(FIRST, FIRST + 2**32)
"""They have ten digits, which JavaScript's numbers hold exactly."""
KEY_BYTES = 8
_WORD = 0xFFFF
_ROUNDS = 22
_REMEMBERED = 2**16


def id_at(rank: int, key: bytes) -> int:
    """Returns the id for a rank, enciphered with the key. With no key, it is the rank itself."""
    if not key:
        return rank
    x, y = divmod(rank, _WORD + 1)
    for round_key in _round_keys(key):
        x, y = _round(x, y, round_key)
    return FIRST + (x << 16 | y)


@lru_cache(maxsize=_REMEMBERED)
def rank_of(id: int, key: bytes) -> int:
    if not (key and id in ALL):
        return id
    x, y = divmod(id - FIRST, _WORD + 1)
    for round_key in reversed(_round_keys(key)):
        y ^= x
        y = (y >> 2 | y << 14) & _WORD
        x = ((x ^ round_key) - y) & _WORD
        x = (x << 7 | x >> 9) & _WORD
    return x << 16 | y


def _round(x: int, y: int, round_key: int) -> tuple[int, int]:
    x = ((x >> 7 | x << 9) + y) & _WORD ^ round_key
    return x, (y << 2 | y >> 14) & _WORD ^ x


@lru_cache(maxsize=256)
def _round_keys(key: bytes) -> tuple[int, ...]:
    first, *words = (int.from_bytes(key[at : at + 2], "big") for at in (6, 4, 2, 0))
    keys = [first]
    for number in range(_ROUNDS - 1):
        word, following = _round(words[number], keys[number], number)
        words.append(word)
        keys.append(following)
    return tuple(keys)
