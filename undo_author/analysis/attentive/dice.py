"""Chance for many games at once. A roll is one mask of games for each face of the die.

Where all the ways that the dice can fall are few, each is one game and the figures are exact.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from random import Random
from typing import NamedTuple

# Enough for a 95% interval of under 1 percentage point to either side.
SAMPLE_SIZE = 10_000
_MOST_EXACT_GAMES = 200_000
_DIGITS = 20


class Die(NamedTuple):
    turn: int
    purpose: str
    faces: int


class Dice(NamedTuple):
    games: int
    enumerated: tuple[Die, ...] | None  # None in a sample.
    copies: int = 1  # A sample may hold the same games several times, each a whole number of bytes.

    @property
    def everyone(self) -> int:
        return (1 << self.games) - 1

    def coins(self, source: Random) -> int:
        """Toss a coin for each game, the same in every copy."""
        games = self.games // self.copies
        coins = source.getrandbits(games)
        if self.copies == 1:
            return coins
        return int.from_bytes(coins.to_bytes(games // 8, "little") * self.copies, "little")

    def roll(self, die: Die) -> list[int]:
        if die.faces == 1:
            return [self.everyone]
        if self.enumerated is None:
            return _sampled_roll(self, die)
        first, run = _first_faces(self, die, 1)
        return [first << face * run for face in range(die.faces)]

    def chance(self, turn: int, purpose: str, share: Fraction) -> int:
        """Return the games in which something happens that happens so often."""
        if share.denominator == 1:
            return self.everyone * share.numerator
        if self.enumerated is not None:
            return _first_faces(self, Die(turn, purpose, share.denominator), share.numerator)[0]
        # Each game draws a number below 1, digit by digit. So a higher share only adds games.
        source, bound, below = Random(f"{turn} {purpose}"), round(share * 2**_DIGITS), 0
        for place in range(_DIGITS):
            zeros = self.coins(source)
            below = below | zeros if bound >> place & 1 else below & zeros
        return self.everyone if bound >> _DIGITS else below

    def pick_one(self, offered: Sequence[int], turn: int, purpose: str) -> list[int]:
        """Pick for each game one of the masks that hold it, each as likely as any other."""
        # The Nth offer that a game meets replaces its earlier pick with a chance of 1 in N.
        met = [self.everyone]  # The games by the number of offers that they have met.
        takes = []
        for offer in offered:
            take = 0
            for count in range(len(met) - 1, -1, -1):
                if games := met[count] & offer:
                    take |= games & _first_face(self, Die(turn, purpose, count + 1))
                    met[count] ^= games
                    if count + 1 == len(met):
                        met.append(0)
                    met[count + 1] |= games
            takes.append(take)
        settled = 0
        for index in range(len(takes) - 1, -1, -1):
            takes[index], settled = takes[index] ^ takes[index] & settled, settled | takes[index]
        return takes


def dice_for(needed: Iterable[Die]) -> Dice:
    games, dice = 1, []
    for die in needed:
        games *= die.faces
        dice.append(die)
        if games > _MOST_EXACT_GAMES:
            return Dice(SAMPLE_SIZE, None)
    return Dice(games, tuple(dice))


@lru_cache(maxsize=32)
def shuffled(dice: Dice, cards: int, turns: int) -> list[list[int]]:
    """Return the card that each game draws on each turn, as binary digits for `split`."""
    places = range(max(1, (cards - 1).bit_length()))
    everyone = dice.everyone
    deck = [[everyone if card >> place & 1 else 0 for place in places] for card in range(cards)]
    drawn = []
    for turn in range(turns):
        faces = dice.roll(Die(turn, "story", len(deck)))
        top = deck.pop()
        card = top.copy()
        for digits, games in zip(deck, faces, strict=False):
            for place in places:
                swapped = (digits[place] ^ top[place]) & games
                digits[place] ^= swapped
                card[place] ^= swapped
        drawn.append(card)
    return drawn


def split(games: int, digits: Sequence[int], values: int) -> list[int]:
    """Group the games by the number, below `values`, that their binary digits spell."""
    parts = [games]
    for digit in digits:
        ones = [part & digit for part in parts]
        parts = [part ^ one for part, one in zip(parts, ones, strict=True)] + ones
    return parts[:values]


@lru_cache(maxsize=4096)
def _first_face(dice: Dice, die: Die) -> int:
    return dice.roll(die)[0]


def _first_faces(dice: Dice, die: Die, count: int) -> tuple[int, int]:
    """The enumerated games in which the die shows one of these, and how many in a row show one."""
    assert dice.enumerated is not None
    run = prod(earlier.faces for earlier in dice.enumerated[: dice.enumerated.index(die)])
    first, length = (1 << run * count) - 1, run * die.faces
    while length < dice.games:
        first |= first << length
        length *= 2
    return first & dice.everyone, run


def _sampled_roll(dice: Dice, die: Die) -> list[int]:
    # Each die has its own seed, so two versions of a case meet the same luck.
    source = Random(f"{die.turn} {die.purpose} {die.faces}")
    highest = die.faces - 1
    digits = [0] * highest.bit_length()
    waiting = dice.everyone
    while waiting:
        drawn = [dice.coins(source) & waiting for _ in digits]
        waiting = 0  # The games that drew too high a number draw again.
        for place, digit in enumerate(drawn):
            waiting = waiting & digit if highest >> place & 1 else waiting | digit
        digits = [old | new ^ new & waiting for old, new in zip(digits, drawn, strict=True)]
    return split(dice.everyone, digits, die.faces)
