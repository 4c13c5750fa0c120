"""Finding share codes in pasted text, such as a chat message or a link."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

from rulewright.duel.authoring.share_codes import LENGTH, is_code, read_code
from rulewright.duel.engine.definitions.catalogue import Catalogue

_LONGEST_WORD = 16
"""A longer run of a code's characters is taken for part of a code."""
_RUN = re.compile(r"[A-Za-z0-9+/]+")
_PIECE = re.compile(r"[A-Za-z0-9+]+|/")


def codes_in(pool: Catalogue, text: str) -> list[str]:
    """The different codes in a text. If none is sound, the one part that is most like a code, if any."""
    plain = "".join(
        sign for sign in unicodedata.normalize("NFKC", unquote(text)) if unicodedata.category(sign) != "Cf"
    )
    candidates = dict.fromkeys(_candidates(plain))
    if sound := [code for code in candidates if not read_code(pool, code)[1]]:
        return sound
    runs: list[str] = _RUN.findall(plain)
    if whole := [run for run in runs if len(run) == LENGTH]:
        return whole[:1]
    if long := [run for run in runs if len(run) > _LONGEST_WORD]:
        return ["".join(long)]
    return [plain] if is_code(plain) and len("".join(plain.split())) == LENGTH else []


def _candidates(text: str) -> Iterator[str]:
    """Each stretch of a code's length. White space in it is a line break, or a + that a link has lost."""
    for stretch in re.findall(r"[A-Za-z0-9+/\s]+", text):
        for pieces in (_PIECE.findall(stretch), _PIECE.findall(stretch.replace(" ", " + "))):
            for start in range(len(pieces)):
                code, longest = "", 0
                for piece in pieces[start : start + LENGTH]:
                    code, longest = code + piece, max(longest, len(piece))
                    if len(code) >= LENGTH:
                        break
                if len(code) == LENGTH and longest > _LONGEST_WORD:
                    yield code
