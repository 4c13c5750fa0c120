"""`rulewright graph`: a game's structure as diagrams."""

from pathlib import Path

import click

from rulewright.cli import arguments
from rulewright.frontend.discovery import format_of
from rulewright.frontend.rendering import printable


@click.command()
@click.argument("path", type=arguments.EXISTING)
def command(*, path: Path) -> None:
    """Draw the map, dialogues and quest chains. They are Mermaid diagrams, in Markdown."""
    for title, diagram in format_of(path).graph(path).items():
        print(printable(f"## {' '.join(title.split())}\n\n```mermaid\n{diagram.strip()}\n```\n"))
