"""The list of commands, and how their errors end."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from rulewright import did_you_mean, explain
from rulewright.cli import trusting
from rulewright.cli.arguments import INTERRUPTED
from rulewright.cli.logs import log_briefly
from rulewright.frontend import UsageError, discovery
from rulewright.frontend.rendering import decoded, printable
from rulewright.frontend.trust import deciding
from rulewright.storage.journals.address import without_passwords
from rulewright.translation import default_language, in_language

COMMANDS = (
    "play",
    "serve",
    "export",
    "replay",
    "verify",
    "backup",
    "new",
    "check",
    "pack",
    "schema",
    "graph",
    "translate",
    "playtest",
    "simulate",
    "tournament",
)
"""Each is a module of `commands` with a `command`. Only the one that is called is imported."""
_LOADING_NO_GAME = ("backup", "new", "schema")
_STAND_INS = dict(zip("━┄█✓★☆→×·–—…‘’“”", "=-#x*o>x---.''\"\"", strict=True))
"""For a terminal whose encoding lacks them. Each is as wide as the sign, so columns stay in line."""


class _Commands(click.Group):
    """The group of commands: ours, then those of each installed rule set."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *(name for name, each in discovery.plugins().items() if each.commands())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"rulewright.cli.commands.{cmd_name}").command
            return command if cmd_name in _LOADING_NO_GAME else _with_trust(command)
        if cmd_name not in discovery.installed():
            ctx.fail(f"No such command {cmd_name!r}{did_you_mean(cmd_name, self.list_commands(ctx))}.")
        if (own := discovery.plugin(cmd_name).commands()) is None:
            raise UsageError(f"{cmd_name} has no commands of its own; to play it: rulewright play {cmd_name}")
        for each in own.commands.values():
            _with_trust(each)
        return own

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with deciding(trusting.ask):
                return super().invoke(ctx)
        except click.UsageError as error:
            if (shown := without_passwords(error.format_message())) != error.format_message():
                raise click.UsageError(shown, error.ctx) from None
            raise
        except KeyboardInterrupt:
            # Click would exit with 1, which means a failed check.
            sys.exit(INTERRUPTED)


def _with_trust(command: click.Command) -> click.Command:
    if not any("--trust" in each.opts for each in command.params):
        command.params.append(trusting.OPTION)
    return command


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="rulewright", message="%(prog)s %(version)s")
def _rulewright() -> None:
    """Play, write and check turn-based games."""


def run(arguments: Sequence[str] | None) -> None:
    """Runs the command that the arguments name, and turns an error into its message and exit code."""
    codecs.register_error("stand-in", _stand_in)
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.encoding if stream.isatty() else encoding
            stream.reconfigure(
                encoding=own, errors="replace" if stream is sys.stdin else "stand-in", newline=None
            )
    log_briefly()
    try:
        with in_language(default_language()):
            _rulewright.main(arguments, prog_name="rulewright")
    except Exception as error:
        if os.environ.get("RULEWRIGHT_TRACEBACK"):
            raise
        _drop_click_frames(error)
        print(printable(without_passwords(_message(error))), file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(each, "?") for each in error.object[error.start : error.end]), error.end


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, UnicodeEncodeError) and decoded(error.object) != error.object:
        return (
            f"{error.object:.200}: this is not text in the locale's encoding, {sys.getfilesystemencoding()}"
        )
    return explain(error)


def _drop_click_frames(error: Exception) -> None:
    """Keeps `explain` from blaming the library that only called the command."""
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_globals.get("__name__", "").startswith("click."):
            error.__traceback__ = trace.tb_next
        trace = trace.tb_next
