"""Messages in the player's language. The English text is its own key."""

import os
import re
import sys
from collections.abc import Iterable, Mapping

from rulewright import DefinitionError, Verdict
from rulewright.frontend.messages_zh import MESSAGES

Catalogs = Mapping[str, Mapping[str, str]]
"""Translations by language, then by English text."""


def default_language() -> str:
    """The language of the user's locale, such as "en" or "zh"."""
    names = ("RULEWRIGHT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None)
    if setting is None and sys.platform == "win32":
        import ctypes
        import locale

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return language_tag(re.split("[:.@]", setting or "en")[0])


def language_tag(name: str) -> str:
    """`zh_CN` and `ZH-cn` as `zh-cn`."""
    tag = name.strip().lower().replace("_", "-")
    return "en" if tag in ("c", "posix") else tag


def nearest(wanted: str, known: Iterable[str]) -> list[str]:
    """Those of `known` that serve a reader: the language and then its region, or else another region."""
    tag = language_tag(wanted)
    base = tag.partition("-")[0]
    kin = [name for name in known if language_tag(name).partition("-")[0] == base]
    return [name for each in dict.fromkeys((base, tag)) for name in kin if language_tag(name) == each] or kin[
        :1
    ]


class Words:
    """Translates: `say("Round {n}", n=3)`. Text with no translation stays as it is."""

    def __init__(self, language: str = "en", *catalogs: Catalogs) -> None:
        self.language = language_tag(language)
        self._texts: dict[str, str] = {}
        for catalog in ({"zh": MESSAGES}, *catalogs):
            for name in nearest(language, catalog):
                self._texts |= catalog[name]

    def __call__(self, text: str, /, **values: object) -> str:
        translated = self._texts.get(text, text)
        try:
            return translated.format_map(values) if values else translated
        except (LookupError, ValueError, AttributeError) as error:
            whose = "" if translated == text else f", the {self.language!r} translation of {text!r},"
            blanks = ", ".join(f"{{{name}}}" for name in values)
            cause = f"there is no {{{error.args[0]}}}" if isinstance(error, KeyError) else error
            raise DefinitionError(
                f"{translated!r}{whose} cannot be filled in with {blanks}: {cause}"
            ) from None

    def reason(self, verdict: Verdict) -> str:
        return self(verdict.template, **verdict.values or {})
