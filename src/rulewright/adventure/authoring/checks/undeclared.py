"""Checks the names that need no declaring, such as flags and events: something must make each one."""

from collections.abc import Mapping

from rulewright.adventure.authoring.checks.links import is_extension
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.events import BUILT_IN
from rulewright.adventure.locale import tr


def check_undeclared_names(compiler: Compiler, named: Mapping[str, set[str]]) -> None:
    """`named` holds, by verb, the names that this pack and those which it requires mention."""
    defined = compiler.vocabulary.names
    flags, events = named["set"] | defined["flags"], {*BUILT_IN, *named["emit"]}
    families = tuple(flag.partition("{")[0] for flag in flags if "{" in flag)
    people = named["change_relationship"]
    keepable = flags.union(people, defined["stats"], defined["vars"], defined["items"])
    for verb, name, _, place in compiler.mentions:
        if verb == "read" and name not in flags and not name.startswith(families):
            message = tr("the flag {name!r} is read but never set", name=name)
            compiler.report(place, message + compiler.hint(name, flags), "warning")
        elif verb == "clear" and not ({"*", "{"} & set(name) or name in flags or name.startswith(families)):
            message = tr("the flag {name!r} is cleared but never set", name=name)
            compiler.report(place, message + compiler.hint(name, flags), "warning")
        elif verb == "read_relationship" and name not in people:
            message = tr("nothing changes the relationship with {name!r}", name=name)
            compiler.report(place, message + compiler.hint(name, people), "warning")
        elif verb == "listen" and name not in events:
            hint = compiler.hint(name, events) or tr("; if the host program does, list it under 'events'")
            compiler.report(place, tr("nothing emits the event {name!r}", name=name) + hint, "warning")
        elif verb == "done" and _is_never_remembered(compiler, name):
            message = tr(
                "done({name!r}) is never true: only an action with 'once: true' is remembered", name=name
            )
            compiler.report(place, message)
        elif verb == "cancel":
            compiler.exists("timers", name, named["later"], place, "warning")
        elif verb == "keep" and name not in keepable and not name.startswith(families):
            message = tr("there is no stat, variable, flag or item {name!r} to keep", name=name)
            compiler.report(place, message + compiler.hint(name, keepable))


def _is_never_remembered(compiler: Compiler, action: str) -> bool:
    entry = compiler.source.defined["actions"].get(action)
    return bool(entry and entry.spec and not entry.spec.once and not is_extension(compiler, "actions", entry))
