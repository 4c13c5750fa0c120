"""Reads YAML from the parser's events, so that limits apply before anything deep or large is built."""

import math
import re
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from rulewright.content.outline import MAX_DEPTH, Outline, too_deep
from rulewright.translation import tr, translatable

MAX_ALIASED = 500_000  # values that aliases may repeat; 16 characters of text count as one

_WORDS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(
    r"(?P<int>[-+]?[0-9]+)|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)|[-+]?(?:\.[0-9]+|[0-9]+\.?[0-9]*)(?:[eE][-+]?[0-9]+)?"
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_TIGHT_COMMENT = re.compile(r" #[^\s#]")
_VALUE = r"^\s*+(?:- ++)*+(?:[^\s:\"'{\[][^:]*+: ++)?+"
_ODD_INDENT = translatable("indent with ordinary spaces, not no-break or full-width ones")
_ODD_GAP = re.compile(r" *+(?:-|(?:- ++)?[\w.-]++:)[\xa0\u3000]")
_ODD_GAP_MEND = translatable("put an ordinary space after ':' or '-', not a no-break or full-width one")
# What writers get wrong, as a pattern of the line and its mend.
_BAD_KEYS = (
    (r"^[^:#]*：", translatable("write a half-width colon and a space after a key")),
    (r"^\s*+(?:- )?[\w.-]++:\S", translatable("put a space after the colon")),
)
_MISTAKES = (
    (r"^\s*```", translatable("remove the ``` lines around the text")),
    (r"^ *\t", translatable("indent with spaces, not tabs")),
    (r"^ *[\xa0\u3000]", _ODD_INDENT),
    (
        _VALUE + r"(?:[!*&%@`]|[|>][-+0-9]*+ *+[^\s#])",
        translatable("put quotes around text that starts with ! * & % @ ` | or >"),
    ),
    (
        _VALUE + r"(?:\{[^{}]*+\}|\[[^\[\]]*+\]) *+[^\s#,\]}]",
        translatable("put quotes around text that starts with { or ["),
    ),
    (
        _VALUE + r"""(?:"[^"]*+"|'(?:[^']|'')*+') *+[^\s#:,\]}]""",
        translatable("put the other kind of quotes around the whole text"),
    ),
    (r"^[^#{\[]*+[{\[][^#]*?， ?[\w-]++:", translatable("write a half-width comma between entries")),
    (r"^[^:#]*+: ++[^\s\"'{\[][^#]*?:(?: |$)", translatable("put quotes around text that has a colon in it")),
    *_BAD_KEYS,
)
PARSER_PROBLEMS = (
    translatable("did not find expected key"),
    translatable("did not find expected node content"),
    translatable("did not find expected '-' indicator"),
    translatable("did not find expected ',' or '}'"),
    translatable("did not find expected ',' or ']'"),
    translatable("did not find expected <document start>"),
    translatable("mapping values are not allowed in this context"),
    translatable("mapping keys are not allowed in this context"),
    translatable("block sequence entries are not allowed in this context"),
    translatable("found character that cannot start any token"),
)
"""The messages of libyaml that a writer can meet, listed so that the catalogues hold them."""


class _Anchored(NamedTuple):
    """The value of an `&anchor`, with what an alias of it counts towards the limits."""

    value: Any
    spelling: str | None
    size: int
    height: int


class _Open(NamedTuple):
    """A list or mapping that has begun and not yet ended."""

    anchor: str | None
    size_before: int
    deepest_before: int
    flow: bool


def read_yaml(text: str, file: str | None) -> Outline:
    reader = _Reader(text, file)
    if bad := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, bad.start()) + 1
        raise reader.outline.refusal(
            tr("the control character {character!r} is not allowed; save as UTF-8 text", character=bad[0]),
            line,
        )
    try:
        reader.read()
    except yaml.MarkedYAMLError as error:
        raise reader.outline.refusal(*reader.diagnosis(error)) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise reader.outline.refusal(_not_yaml(error), None) from None
    return reader.outline


def _not_yaml(mend: object) -> str:
    return tr("not valid YAML: {mend}", mend=mend)


def _resolve(text: str) -> object:
    """A bare scalar under YAML 1.2's core schema. What JSON cannot hold, such as `.inf`, stays text."""
    if text in _WORDS:
        return _WORDS[text]
    if len(text) > 100 or not (number := _NUMBER.fullmatch(text)):
        return text
    if number.lastgroup:
        return int(text, 10 if number.lastgroup == "int" else 0)
    return float(text) if math.isfinite(float(text)) else text


class _Reader:
    """The reading of one YAML text into an Outline."""

    def __init__(self, text: str, file: str | None) -> None:
        self.text, self.outline = text, Outline(file)
        self.anchors: dict[str, _Anchored] = {}
        self.open: list[_Open] = []
        self.size = self.aliased = self.deepest = 0
        self.key_end: Any = None
        self.merging: set[int] = set()  # the mappings that have a bare `<<` key
        self.tight_comments = bool(_TIGHT_COMMENT.search(text))

    @cached_property
    def lines(self) -> list[str]:
        return [*_LINE_BREAK.split(self.text), ""]

    def read(self) -> None:
        handlers: dict[type, Any] = {
            yaml.ScalarEvent: self.scalar,
            yaml.AliasEvent: self.alias,
            **dict.fromkeys((yaml.MappingStartEvent, yaml.SequenceStartEvent), self.start),
            **dict.fromkeys((yaml.MappingEndEvent, yaml.SequenceEndEvent), self.end),
        }
        # A browser has no C loader.
        loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(self.text)
        for event in iter(loader.get_event, None):
            if handler := handlers.get(type(event)):
                handler(event, event.start_mark.line + 1)
            elif type(event) is yaml.DocumentEndEvent:
                break
        for event in iter(loader.get_event, None):
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                message = tr("this is in a second document, after '---', but a file holds only one")
                raise self.outline.refusal(message, event.start_mark.line + 1)  # type: ignore[union-attr]

    def scalar(self, event: Any, line: int) -> None:
        outline, text = self.outline, event.value
        size = 1 + (len(text) >> 4)
        self.size += size
        bare = not event.style and event.tag is None
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.tagged(line)
        value = _resolve(text) if bare and (event.anchor or not outline.wants_key) else text
        spelling = None if value is text else text
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, spelling, size, 0)
        if outline.wants_key:
            outline.add_key(text, line)
            self.key_end = event.end_mark
            if bare and text == "<<":
                self.merging.add(id(outline.holder))
            elif bare and text[:1].isspace():
                outline.problems.append(outline.problem(tr(_ODD_INDENT), line))
            return
        if bare and outline.key is None and not text.isascii() and _ODD_GAP.match(text):
            outline.problems.append(outline.problem(tr(_ODD_GAP_MEND), line))
        if bare and (self.tight_comments or not text):
            self.check_cut_short(event, line)
        outline.add(value, line, spelling)

    def check_cut_short(self, event: Any, line: int) -> None:
        """Reports the ways in which valid YAML silently loses a value or the end of a text."""
        outline = self.outline
        if event.value:
            if _TIGHT_COMMENT.match(self.lines[event.end_mark.line], event.end_mark.column):
                message = tr(
                    "the text ends before ' #'; put quotes around it, or a space after # for a comment"
                )
                outline.problems.append(outline.problem(message, line, "warning"))
        elif outline.key is not None and self.open[-1].flow and re.fullmatch(r"[\w-]+:\S+", outline.key):
            outline.problems.append(outline.problem(tr("put a space after the colon"), self.key_end.line + 1))
        elif outline.key is not None and outline.holder and self.open[-1].flow:
            column = self.key_end.column
            if not self.lines[self.key_end.line][column : column + 40].lstrip().startswith(":"):
                message = tr("this has no value; inside { }, put quotes around text that has a comma in it")
                outline.problems.append(outline.problem(message, self.key_end.line + 1))

    def tagged(self, line: int) -> None:
        message = tr("put quotes around text that starts with ! (YAML tags are not supported)")
        self.outline.problems.append(self.outline.problem(message, line))

    def start(self, event: Any, line: int) -> None:
        if self.outline.wants_key:
            raise self.outline.refusal(
                tr("a key must be text; put quotes around text that starts with { or ["), line
            )
        if event.tag not in (None, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq"):
            self.tagged(line)
        self.anchors.pop(event.anchor, None)
        self.open.append(_Open(event.anchor, self.size, self.deepest, bool(event.flow_style)))
        self.size += 1
        self.deepest = len(self.open)
        self.outline.open({} if type(event) is yaml.MappingStartEvent else [], line)

    def end(self, event: Any, line: int) -> None:
        anchor, size_before, deepest_before, _ = self.open.pop()
        holder = self.outline.holder
        if id(holder) in self.merging:
            self.merge(holder)
        if anchor:
            self.anchors[anchor] = _Anchored(
                holder, None, self.size - size_before, self.deepest - len(self.open)
            )
        self.deepest = max(self.deepest, deepest_before)
        self.outline.close()

    def merge(self, holder: dict[str, Any]) -> None:
        marks = self.outline.marks(holder)
        below = list(holder)[list(holder).index("<<") + 1 :]
        merged, line = holder.pop("<<"), marks.lines.pop("<<")
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, dict):
                raise self.outline.refusal(tr("'<<' takes a mapping, or a list of them"), line)
            theirs = self.outline.marks(source)
            for key in [key for key in source if key not in holder]:
                holder[key], marks.lines[key] = source[key], theirs.lines[key]
                if key in theirs.spellings:
                    marks.spellings[key] = theirs.spellings[key]
        # The merged keys stand where the `<<` stood.
        for key in below:
            holder[key] = holder.pop(key)

    def alias(self, event: Any, line: int) -> None:
        outline = self.outline
        if event.anchor not in self.anchors:
            message = tr(
                "no &{anchor} is complete before this; put quotes around text that starts with *",
                anchor=event.anchor,
            )
            raise outline.refusal(message, line)
        value, spelling, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        self.deepest = max(self.deepest, len(self.open) + height)
        if self.aliased > MAX_ALIASED:
            raise outline.refusal(tr("aliases repeat more than {most:,} values", most=MAX_ALIASED), line)
        if self.deepest > MAX_DEPTH:
            raise outline.refusal(too_deep(), line)
        if not outline.wants_key:
            outline.add(value, line, spelling)
        elif height:
            raise outline.refusal(tr("a key must be text"), line)
        else:
            outline.add_key(value if spelling is None else spelling, line)
            self.key_end = event.end_mark

    def diagnosis(self, error: Any) -> tuple[str, int]:
        """A syntax error in a writer's terms, and its line."""
        context, found = error.context or "", error.problem_mark.line
        began = error.context_mark.line if error.context_mark else found
        if "nesting depth" in error.problem:  # the parser looks ahead, and may meet its own limit first
            return too_deep(), found + 1
        if "quoted scalar" in context:
            escape = "escape" in error.problem or "hexdecimal" in error.problem
            mend = (
                tr('inside "...", write \\\\ for a backslash') if escape else tr("the quote is never closed")
            )
            return _not_yaml(mend), (found if escape else began) + 1
        line = began if "simple key" in context else found
        for near in (max(line - 1, 0), line):
            if _ODD_GAP.match(self.lines[min(near, len(self.lines) - 1)]):
                return _not_yaml(tr(_ODD_GAP_MEND)), near + 1
        for pattern, mend in _MISTAKES:
            if re.search(pattern, self.lines[min(line, len(self.lines) - 1)][:2000]):
                return _not_yaml(tr(mend)), line + 1
        if line and "mapping values" in error.problem:
            # A first key with a bad colon is read as text, which runs on into the next line.
            for pattern, mend in _BAD_KEYS:
                if re.search(pattern, self.lines[line - 1][:2000]):
                    return _not_yaml(tr(mend)), line
        if "simple key" in context:
            mend = tr("a key needs a colon after it; if this is more of the text above, indent it further")
            return _not_yaml(mend), line + 1
        if "flow" in context and began != found:
            return tr(
                "not valid YAML: {problem}; is the bracket on this line closed?", problem=tr(error.problem)
            ), began + 1
        hint = tr("; check the indentation here and on the line before") if "flow" not in context else ""
        return _not_yaml(tr(error.problem)) + hint, line + 1
