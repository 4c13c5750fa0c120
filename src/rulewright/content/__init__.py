"""What any rule set needs for content written as data: files, problems, registries and versions.

See docs/content.md.
"""

from rulewright.content.problems import ContentError, DataPath, Problem, Severity, errors_in
from rulewright.content.reading import Document, Shaped, read_bytes, read_file
from rulewright.content.registries import (
    BadReference,
    Registry,
    evaluate_conditions,
    fail_closed,
    run_effects,
)
from rulewright.content.versions import PackTracker

__all__ = [
    "BadReference",
    "ContentError",
    "DataPath",
    "Document",
    "PackTracker",
    "Problem",
    "Registry",
    "Severity",
    "Shaped",
    "errors_in",
    "evaluate_conditions",
    "fail_closed",
    "read_bytes",
    "read_file",
    "run_effects",
]
