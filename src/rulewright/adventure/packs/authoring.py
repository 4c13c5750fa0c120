"""What a new author starts from: a schema for the editor, and a small game."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec

from rulewright.adventure.specs import PackSpec

_TEMPLATE = Path(__file__).parents[1] / "template"
_SCHEMA_FILE = "schema.json"


def schema() -> dict[str, Any]:
    """It is closed to unknown keys, so that an editor underlines a misspelt one."""
    generated = msgspec.json.schema(PackSpec)
    for definition in generated["$defs"].values():
        definition["additionalProperties"] = False
    root = generated["$defs"].pop("PackSpec")
    root["properties"]["$schema"] = {"type": "string"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **root,
        "title": "Rulewright adventure",
        "$defs": generated["$defs"],
    }


def template(name: str) -> dict[str, str]:
    id = json.dumps(re.sub(r"\W+", "-", name).strip("-").lower() or "my-game", ensure_ascii=False)
    files = {
        file.relative_to(_TEMPLATE).as_posix(): file.read_text("utf-8").replace("id: my-game", f"id: {id}")
        for file in sorted(_TEMPLATE.rglob("*.yaml"))
    }
    return {**files, _SCHEMA_FILE: json.dumps(schema(), indent=2) + "\n"}
