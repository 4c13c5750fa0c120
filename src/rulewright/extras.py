"""How to install the optional parts."""

import sys
from importlib.metadata import requires


def how_to_install(extra: str) -> str:
    """A command that installs an extra's packages beside this one, wherever this one came from."""
    declared = (each.partition(";") for each in requires("rulewright") or ())
    # Double quotes are the ones that every shell takes.
    packages = [f'"{package.strip()}"' for package, _, marker in declared if extra in marker]
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return " ".join([python, "-m pip install", *packages])
