"""Warnings about what is valid and probably not meant."""

import re
from collections import defaultdict
from collections.abc import Sequence

from rulewright.adventure.authoring.checks.undeclared import check_undeclared_names
from rulewright.adventure.authoring.checks.unused import check_unused
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.translations import translation_problems
from rulewright.adventure.locale import tr

LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")


def lint(compiler: Compiler, bases: Sequence[Compiler]) -> None:
    """Adds the warnings to a compiled pack. Most need `bases`, the compiled packs that it requires."""
    source = compiler.source
    compiler.problems += source.warnings
    has_bases = len(bases) == len(compiler.required) and not compiler.vocabulary.partial
    others = [text for each in bases for text in each.texts] if has_bases else None
    for language, given in source.translations.items():
        compiler.problems += translation_problems(compiler.texts, others, language, given)
    if source.head.language is not None and not LANGUAGE_TAG.fullmatch(source.head.language):
        compiler.report(
            source.place("language"), tr("write the language's code, such as en-GB or zh-CN"), "warning"
        )
    if not source.native or not has_bases:
        return
    mentions = [mention for each in (*bases, compiler) for mention in each.mentions]
    named: dict[str, set[str]] = defaultdict(set)
    for mention in mentions:
        named[mention.verb].add(mention.name)
    named["emit"].update(*(each.source.head.events for each in (*bases, compiler)))
    check_undeclared_names(compiler, named)
    # An entry that could not be compiled may be what sets, starts or leads to the others.
    if all(entry.spec is not None for found in source.sections.values() for entry in found):
        check_unused(compiler, named, mentions)
