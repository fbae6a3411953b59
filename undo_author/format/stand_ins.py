"""Characters that a parser would misread travel through it as private-use ones, one for one."""

import re

# YAML 1.1 took these for line breaks or a byte-order mark. To us they are text.
LINE_BREAKS = re.compile("[\x85\u2028\u2029\ufeff]")
# Inside brackets the C parser also stumbles over `Why? Because` and `23:59`. The Python parser
# reads those, but takes twenty times as long.
INNER_SIGNS = re.compile(LINE_BREAKS.pattern + r"|(?<=[^\s,\[{:])\?|(?<=\w):(?=\w)")


def swapped_in(text: str, misread: re.Pattern[str]) -> tuple[str, dict[int, str]]:
    """Replaces characters that the parser mishandles. Returns that text and the way back."""
    found = sorted(set(misread.findall(text)))
    if not found:
        return text, {}
    used = set(text)
    spare = (chr(code) for code in range(0x10F000, 0xF0000, -1) if chr(code) not in used)
    stand_ins = dict(zip(found, spare, strict=False))
    back = {ord(stand_in): character for character, stand_in in stand_ins.items()}
    return misread.sub(lambda match: stand_ins.get(match[0], match[0]), text), back
