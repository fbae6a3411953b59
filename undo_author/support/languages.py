"""Language tags, and how each language forms its plurals."""

import re

SPOKEN = ("en", "de")  # Those with a catalogue.
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"

_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8}){0,3}")
_MODIFIER = re.compile(r"@[A-Za-z]{2,12}\Z")  # As in gettext's `sr@latin`.
_SUBTAGS = {"latin": "Latn", "cyrillic": "Cyrl", "arabic": "Arab", "devanagari": "Deva"}
_ALSO_WORDS = {"be", "da", "he", "hi", "id", "is", "ja", "ms", "nb", "no"}
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_ONE = "n%10==1 && n%100!=11"
# As the header of a PO file states them.
_PLURALS = {
    language: rule
    for rule, languages in {
        USUAL_PLURALS: "af bg ca da de el en eo es et eu fi fo fy gl he hu it ka lb nb nl nn no "
        "pt-pt sq sv sw ta tr ur",
        "nplurals=2; plural=(n > 1);": "bn fa fr hi hy oc pt",
        "nplurals=1; plural=0;": "id ja ko ms th vi zh",
        f"nplurals=2; plural=({_ONE} ? 0 : 1);": "is mk",
        "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);": "cs sk",
        f"nplurals=3; plural=(n==1 ? 0 : {_FEW} ? 1 : 2);": "pl",
        f"nplurals=3; plural=({_ONE} ? 0 : {_FEW} ? 1 : 2);": "be bs hr ru sr uk",
        f"nplurals=3; plural=({_ONE} ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);": "lt",
        f"nplurals=3; plural=({_ONE} ? 0 : n != 0 ? 1 : 2);": "lv",
        "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);": "ro",
        "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);": "sl",
        "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
        "n%100>=11 ? 4 : 5);": "ar",
    }.items()
    for language in languages.split()
}


def is_tag(text: str) -> bool:
    return _TAG.fullmatch(text) is not None


def is_locale(text: str) -> bool:
    """Whether it may name a translation: a tag, perhaps with a modifier, as in `sr@latin`."""
    return is_tag(_MODIFIER.sub("", text))


def standard(locale: str) -> str:
    """The tag as browsers know it: `pt-BR` for `pt_BR`, and `sr-Latn-RS` for `sr_RS@latin`."""
    tag, _, modifier = locale.replace("_", "-").partition("@")
    language, *rest = tag.split("-")
    if script := _SUBTAGS.get(modifier.lower()):
        return "-".join([language, script, *rest])
    return f"{tag}-{modifier[:8]}" if modifier else tag


def normal(tag: str) -> str:
    """The same for `pt_BR` and `pt-br`."""
    return standard(tag).lower()


def base(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return normal(tag).split("-")[0]


def plurals_of(tag: str) -> str | None:
    return _PLURALS.get(normal(tag)) or _PLURALS.get(base(tag))


def are_languages(keys: list[str]) -> bool:
    """Some tags, such as `no` and `id`, are words too, and prove nothing by themselves."""
    known = [key for key in keys if is_tag(key) and plurals_of(key)]
    is_sure = len(known) > 1 or bool({*map(base, known)} - _ALSO_WORDS)
    return is_sure and all(is_tag(key) and len(base(key)) == 2 for key in keys)
