"""Win rates against the bounds that a designer aims for."""

from fractions import Fraction

from undo_author.model.cards import Target


def share_bounds(target: Target) -> tuple[Fraction, Fraction]:
    low, high = target.min or 0, 100 if target.max is None else target.max
    return Fraction(low) / 100, Fraction(high) / 100


def miss(share: Fraction, target: Target | None) -> Fraction:
    """How far the share lies outside the target. 0 where it is inside, or there is no target."""
    low, high = share_bounds(target or Target())
    return max(low - share, share - high, Fraction(0))
