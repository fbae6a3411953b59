"""The text of a CSV file. One that is not Unicode does not say its encoding, so that is guessed."""

import re

from undo_author.format.encoding import WINDOWS, decode
from undo_author.format.refusal import Refusal
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted

_PUNCTUATION = "\xa0‘’‚“”„«»–—…€£°§·×½¡¿№•"
_WESTERN = ("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúñü", "àèéìòù", "áàâãçéêíóôõú", "åäöæøé", "áðéíóúýþæö")
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў",)
# Each encoding, with the extra letters of the languages that use it. The first wins a tie.
_CANDIDATES = {
    WINDOWS: _WESTERN,
    "mac-roman": _WESTERN,
    "windows-1251": _CYRILLIC,
    "windows-1250": _CENTRAL,
    "cp850": _WESTERN,
}
_WORD = re.compile(r'[^\t-\r ,;|"]+')
_UNLIKELY = re.compile(
    r"[A-Za-z](?=[Ѐ-ӿ])|[Ѐ-ӿ](?=[A-Za-z])"  # Two scripts in a word.
    r"|[À-ɏ](?=[À-ɏ]{2})"
    r"|[^\W\d][‚„«»€£°§·×½¡¿№•“”](?=[^\W\d])"
    r"|[a-zа-я](?=[À-ÞŠŒŽŸА-Я])"
)
_SAMPLED_WORDS = 2000


def refuse_unknown(encoding: str) -> None:
    try:
        b"a".decode(encoding, "ignore")
    except (LookupError, ValueError):
        raise UndoAuthorError(
            f"there is no encoding {quoted(encoding)}; name one such as windows-1252, "
            "windows-1251, mac-roman or shift-jis"
        ) from None


def text_of(name: str, data: bytes, encoding: str | None) -> tuple[str, str]:
    """Decode a CSV file. Also return a note for the user if its encoding had to be guessed."""
    try:
        decoded = decode(data)
    except Refusal:
        raise UndoAuthorError(f"{name} is not text; save the sheet as CSV (UTF-8)") from None
    if decoded.encoding != WINDOWS:
        return decoded.text, ""
    body = data[len(decoded.mark) :]
    if encoding is not None:
        try:
            return body.decode(encoding), ""
        except UnicodeError:
            raise UndoAuthorError(
                f"{name} is not in {encoding}; {how('name another encoding')}, "
                "or save it as CSV (UTF-8)"
            ) from None
    guess = min(_CANDIDATES, key=lambda candidate: _oddities(body, candidate))
    text = decoded.text if guess == WINDOWS else body.decode(guess, "replace")
    samples = ", ".join(quoted(word, 20) for word in list(dict.fromkeys(_odd_words(text)))[:3])
    return text, (
        f"This is not UTF-8, so its encoding was guessed: {guess}, which gives {samples}. "
        f"If that is wrong, save it as CSV (UTF-8), or {how('name the encoding')}."
    )


def _odd_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not word.isascii()][:_SAMPLED_WORDS]


def _oddities(data: bytes, encoding: str) -> int:
    """Count what looks wrong in the text under this encoding. The lowest count wins."""
    text = " ".join(_odd_words(data.decode(encoding, "replace")))
    signs = [sign for sign in text.lower() if not sign.isascii() and sign not in _PUNCTUATION]
    foreign = min(sum(sign not in letters for sign in signs) for letters in _CANDIDATES[encoding])
    # A name from another language is less odd than a sign that is no letter of any.
    unknown = sum(sign not in "".join(_CANDIDATES[encoding]) for sign in signs)
    return foreign + 2 * unknown + 3 * len(_UNLIKELY.findall(text))
