"""A whole number for each game, kept as one mask of games for each binary digit."""


class Tally:
    def __init__(self, everyone: int, start: int, bound: int) -> None:
        """Start every game at `start`. No number may ever be further from 0 than `bound`."""
        places = range(bound.bit_length() + 1)  # The last digit is the sign, in two's complement.
        self._everyone = everyone
        self._digits = [everyone if start >> place & 1 else 0 for place in places]

    def add(self, games: int, amount: int) -> None:
        if not games or not amount:
            return
        carry = 0
        for place, digit in enumerate(self._digits):
            if amount >> place & 1:
                self._digits[place] = digit ^ games ^ carry
                carry |= digit & games
            elif carry:
                self._digits[place] = digit ^ carry
                carry &= digit

    def floor_at_zero(self) -> int:
        """Raise the negative numbers to 0, and give the games that are above it."""
        if negative := self._digits[-1]:
            self._digits = [digit ^ digit & negative for digit in self._digits]
        above = 0
        for digit in self._digits:
            above |= digit
        return above

    def totals(self, size: int, groups: int) -> list[int]:
        """Add up the numbers within each of some groups of games, which are `size` bytes long."""
        totals = [0] * groups
        for place, digit in enumerate(self._digits):
            row = digit.to_bytes(size * groups, "little")
            for group in range(groups):
                games = int.from_bytes(row[group * size : (group + 1) * size], "little")
                totals[group] += games.bit_count() * self._worth(place)
        return totals

    def _worth(self, place: int) -> int:
        return -(1 << place) if place == len(self._digits) - 1 else 1 << place

    def counts(self) -> dict[int, int]:
        """Return how many games have each number, by rising number."""
        groups = {0: self._everyone}
        for place, digit in enumerate(self._digits):
            worth = self._worth(place)
            for number, games in list(groups.items()):
                if ones := games & digit:
                    groups[number + worth] = ones
                    groups[number] = games ^ ones
                    if ones == games:
                        del groups[number]
        return {number: groups[number].bit_count() for number in sorted(groups)}
