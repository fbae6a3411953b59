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


def target_in_words(target: Target) -> str:
    low, high = (None if b is None else f"{b.normalize():f}%" for b in (target.min, target.max))
    if low and high:
        return f"{low} to {high}"
    return f"at least {low}" if low else f"at most {high or '100%'}"
