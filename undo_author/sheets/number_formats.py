"""A number as a workbook's format shows it, where a point marks decimals."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|(?i:general)|[#0][#0,]*(?:\.[#0]*)?|\.[#0]+|.', re.S
)
_DIGITS = re.compile(r"([#0,]*)(?:\.(0*)(#*))?")
_MOST_DIGITS = 700  # Enough for any number that a cell holds, under any format.


def number_as_shown(number: Decimal, code: str) -> str:
    """Format a number as Excel would. Return "" for fractions, exponents and other rare formats."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255] or "General"):
        if token == ";":
            sections.append([])
        elif re.match(r"[/Ee?]|\[[<>=]", token):
            return ""
        else:
            sections[-1].append(token)
    which = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[which if which < len(sections) else 0]
    sign = "-" if number < 0 and len(sections) == 1 else ""
    size = abs(number) * (100 if "%" in tokens else 1)
    places = [token for token in tokens if re.match(r"\.?[#0]", token)]
    if len(places) > 1 or any(token.endswith(",") for token in places):
        return ""
    return sign + "".join(_shown(token, size, token in places) for token in tokens).strip()


def _shown(token: str, size: Decimal, is_digits: bool) -> str:
    if is_digits and (digits := _DIGITS.fullmatch(token)):
        whole, fixed, free = digits.groups("")
        with localcontext(prec=_MOST_DIGITS):
            rounded = size.quantize(Decimal(10) ** -len(fixed + free), ROUND_HALF_UP)
        before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
        after = after.rstrip("0").ljust(len(fixed), "0")
        return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if after else "")
    if token.lower() in ("general", "@"):
        return f"{size:f}"
    if token.startswith("[$"):  # A currency and a country: `[$€-407]`.
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # A colour, or room to line things up.
        return ""
    return token[1:-1] if token[0] == '"' else token[-1]
