"""Checks the pictures, sounds and fonts that a pack names."""

from collections.abc import Mapping, Sequence

from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.locale import tr
from rulewright.content import Severity
from rulewright.frontend import BadMedia, Media
from rulewright.frontend.media import LARGEST_TOTAL


def checked_media(compiler: Compiler, others: Media, severity: Severity, *, read: bool) -> Media:
    """The usable files among those that a pack names. Each other one is reported, unless its base has it."""
    held, total = compiler.source.media, 0
    named = [each for each in compiler.mentions if each.verb == "media"]
    faults, names = {}, dict.fromkeys(each.name for each in named)

    def media(files: Sequence[str]) -> Media:
        return (
            Media({n: held[n] for n in files if n in held})
            if isinstance(held, Mapping)
            else Media.in_folder(held, files)
        )

    wanted = media([*names])
    for name in names:
        try:
            total += len(wanted.read(name)) if read else wanted.size(name)
        except BadMedia as error:
            faults[name] = str(error)
        if total > LARGEST_TOTAL:
            faults.setdefault(
                name, tr("a game's pictures and sounds can be {size} MB in all", size=LARGEST_TOTAL >> 20)
            )
    for _, name, _, place in named:
        if name in faults and name not in others:
            compiler.report(place, faults[name], severity)
    return media([name for name in names if name not in faults])
