"""`rulewright check`: every problem in a game's files."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from rulewright import RulewrightError
from rulewright.cli import arguments
from rulewright.cli.arguments import print_json
from rulewright.content import ContentError, Problem
from rulewright.frontend.discovery import format_named, format_of
from rulewright.frontend.rendering import decoded
from rulewright.translation import tr


@click.command()
@click.argument("paths", nargs=-1, required=True, type=arguments.EXISTING, metavar="PATH...")
@arguments.rule_set_of_files
@arguments.language
@arguments.as_json
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(*, paths: Sequence[Path], rules: str | None, language: str, as_json: bool, strict: bool) -> None:
    """List every problem in packs or game folders. Exit 1 if there is an error."""
    ok = _report(paths, rules, as_json=as_json, strict=strict)
    sys.exit(0 if ok else 1)


def _report(paths: Sequence[Path], rules: str | None, *, as_json: bool, strict: bool) -> bool:
    """Prints the problems, and says whether the check passes."""
    if rules is not None:
        # A wrong name is bad usage, and no problem of the files.
        format_named(rules)
    checked = [_checked(path, paths, rules) for path in paths]
    problems = [problem for _, found in checked for problem in found]
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity == "warning"]
    ok = not errors and not (strict and warnings)
    if as_json:
        print_json({"ok": ok, "errors": [*map(_record, errors)], "warnings": [*map(_record, warnings)]})
    else:
        for problem in (*warnings, *errors):
            print(f"{problem} [{tr('error') if problem.severity == 'error' else tr('warning')}]")
        used = ", ".join(dict.fromkeys(name for name, _ in checked if name))
        counts = tr(", ").join(
            [
                tr.plural("{n} error", "{n} errors", len(errors)),
                tr.plural("{n} warning", "{n} warnings", len(warnings)),
            ]
        )
        print(tr("{counts} (rule set: {names})", counts=counts, names=used) if used else counts)
    return ok


def _checked(path: Path, paths: Sequence[Path], rules: str | None) -> tuple[str | None, list[Problem]]:
    """The rule set that read a file or folder, if any did, and the problems."""
    try:
        rules, pack_format = format_of(path, rules)
        return rules, pack_format.check_among(path, paths)
    except ContentError as error:
        return rules, error.problems
    except RulewrightError as error:
        return rules, [Problem("error", str(error).removeprefix(f"{path}: "), file=str(path))]


def _record(problem: Problem) -> dict[str, Any]:
    file, message = problem.file and decoded(problem.file), decoded(problem.message)
    return {"file": file, "line": problem.line, "path": problem.where, "message": message}
