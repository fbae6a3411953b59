"""A story's `when` in English or German, where it can be read for certain."""

import re
from typing import NamedTuple

Moment = tuple[int, int, int, int]  # Year, month, day, and the minute of the day.

_MONTH_NAMES = (
    "january jan januar jänner",
    "february feb februar feber",
    "march mar märz maerz mär mrz",
    "april apr",
    "may mai",
    "june jun juni",
    "july jul juli",
    "august aug",
    "september sep sept",
    "october oct oktober okt",
    "november nov",
    "december dec dezember dez",
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>[12][0-9]{3})"
_SEASONS = "spring|summer|autumn|fall|frühling|frühjahr|sommer|herbst"  # A winter has two years.
_SEASON = rf"(?:(?:in|im|the|year|jahre?|of|{_SEASONS}),? ){{0,6}}"
# Each is compiled only once those before it have failed, which spares `check` most of them.
_FORMS = [
    rf"(?<![\w.:/–-]){form}(?![\w'’/–-]|[.:][0-9])"
    for form in (
        rf"{_DAY} ?(?:of )?{_MONTH},? {_YEAR}",
        rf"{_MONTH} (?:the )?{_DAY},? {_YEAR}",
        rf"{_YEAR}-(?P<month>[0-9]{{2}})-(?P<day>[0-9]{{2}})",
        rf"(?P<day>[0-9]{{1,2}})\. ?(?P<month>[0-9]{{1,2}})\. ?{_YEAR}",
        rf"{_MONTH},? (?:of )?{_YEAR}",
        rf"(?P<one>[0-9]{{1,2}})/(?P<other>[0-9]{{1,2}})/{_YEAR}",
        rf"(?:^|(?<=, )){_SEASON}{_YEAR}(?=$|,)",
    )
]
_TIME = re.compile(r"(?<![\w.:])([0-9]{1,2})(?:[:.]([0-5][0-9]))? ?(?:([ap])\.?m\b\.?|(uhr)\b)?")
# With one of these the date may be only a point of reference, or one of several.
_HEDGE = re.compile(
    r"\?|\b(?:after|before|since|until|till|later|earlier|ago|about|around|circa|ca?|or|to|from|and"
    r"|between|eve|bce?|b\.c|nach|vor|seit|bis|später|früher|zuvor|danach|etwa|gegen|oder|und"
    r"|zwischen|vorabend|chr)\b"
)


class Period(NamedTuple):
    earliest: Moment
    latest: Moment

    def is_before(self, other: "Period") -> bool:
        return self.latest < other.earliest


def period_of(when: str) -> Period | None:
    """Return the span of time that a `when` allows, or None if it names no year for certain."""
    text = " ".join(when.replace("*", "").lower().split())
    date = next(filter(None, (re.search(form, text) for form in _FORMS)), None)
    if date is None:
        return None
    before, rest = text[: date.start()], f"{text[: date.start()]} , {text[date.end() :]}"
    is_hedged = _HEDGE.search(rest) or re.search("[0-9]{4}", rest) or re.search("[-–/] ?$", before)
    if is_hedged or not _MONTHS.keys().isdisjoint(re.findall(r"\w+", rest)):
        return None
    parts = date.groupdict()
    year = int(parts["year"])
    if "one" in parts:  # 2/5 is in May or in February, and 13/5 only in May.
        one, other = int(parts["one"]), int(parts["other"])
        days = [(m, d) for m, d in sorted([(one, other), (other, one)]) if 1 <= m <= 12 and d <= 31]
        return Period((year, *days[0], 0), (year, *days[-1], 1440)) if days else None
    if "month" not in parts:
        return Period((year, 1, 1, 0), (year, 12, 31, 1440))
    month, day = _MONTHS.get(parts["month"]) or int(parts["month"]), int(parts.get("day", 0))
    if not 1 <= month <= 12 or day > 31:
        return None
    minute = _minute(rest) if day else None
    first, last = (0, 1440) if minute is None else (minute, minute)
    return Period((year, month, day or 1, first), (year, month, day or 31, last))


def life_date(text: str) -> Period | None:
    """Reads the date of a birth or a death, which may also be a year before 1000."""
    if re.fullmatch(r"\s*[0-9]{1,4}\s*", text):
        return Period((int(text), 1, 1, 0), (int(text), 12, 31, 1440))
    return period_of(text)


def _minute(text: str) -> int | None:
    """Return the minute of the day that a text names, or None if in doubt, as with `9:30`."""
    times = _TIME.findall(text)
    if len(times) != 1:
        return None
    hour, minutes, half, is_german = times[0]
    clock = int(hour) * 60 + int(minutes or 0)
    if half:
        return clock + 720 * (half == "p") if 0 < int(hour) < 12 else None
    is_plain = hour.startswith("0") or 12 < int(hour) < 24
    return clock if is_plain and (minutes or is_german) else None
