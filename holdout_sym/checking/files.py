"""Checking whole files."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from holdout_sym.checking import declaring, passes
from holdout_sym.checking.cases import Case
from holdout_sym.checking.declaring import Declarations, Scoped
from holdout_sym.checking.findings import Finding
from holdout_sym.checking.results import Check, CheckedFile, Excerpt, Explanation, Omission, Step
from holdout_sym.checking.sharing import shared
from holdout_sym.claims.printing import tex
from holdout_sym.english.reader import read
from holdout_sym.english.readings import Account, Reading
from holdout_sym.errors import InputError
from holdout_sym.library import facts
from holdout_sym.notes.markup.documents import Document, document, find_notes, load
from holdout_sym.notes.markup.text import Library

_MAX_SOURCE = 500  # characters of a step that are quoted
_MARKUPS = {"markdown": "<text>.md", "latex": "<text>.tex"}

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Request:
    """`progress` is told the steps done, and how many there are."""

    declared: Sequence[Scoped] = ()
    lines: range | None = None
    workers: int = 0
    explain: bool = False
    progress: Callable[[int, int], object] = lambda done, total: None


def check(
    *paths: PathLike,
    assume: Iterable[str] | str = (),
    assume_from: Iterable[PathLike] | PathLike = (),
    lines: str | tuple[int, int] | None = None,
    explain: bool = False,
) -> Check:
    """Give every relation in the notes a verdict.

    Each path is a Markdown, text, LaTeX or notebook file, a folder of them, or "-" for standard
    input. `assume` holds declarations, such as ``r"m \\ge 1"``, and `assume_from` names files of
    them. `lines`, such as ``"40-120"``, checks only those steps. With `explain`, each file's
    `sentences` say what was read from its prose.
    """
    if not paths or not all(isinstance(path, (str, os.PathLike)) for path in paths):
        raise InputError("check takes one or more paths, each as an argument of its own")
    return check_files(paths, request(assume, assume_from, lines, explain))


def check_text(
    text: str,
    markup: str = "markdown",
    *,
    assume: Iterable[str] | str = (),
    assume_from: Iterable[PathLike] | PathLike = (),
    lines: str | tuple[int, int] | None = None,
    explain: bool = False,
) -> Check:
    """As `check`, for notes in a string. `markup` is "markdown" or "latex"."""
    if not isinstance(text, str) or markup not in _MARKUPS:
        raise InputError('check_text takes a string, and markup="markdown" or "latex"')
    asked = request(assume, assume_from, lines, explain)
    return Check(tuple(checked([document(_MARKUPS[markup], text)], asked)))


def request(
    assume: Iterable[str] | str,
    assume_from: Iterable[PathLike] | PathLike,
    lines: str | tuple[int, int] | None,
    explain: bool = False,
) -> Request:
    declared = declaring.from_options([assume] if isinstance(assume, str) else assume)
    for path in [assume_from] if isinstance(assume_from, (str, os.PathLike)) else assume_from:
        declared += declaring.from_file(path)
    text = "-".join(map(str, lines)) if isinstance(lines, tuple) else lines
    wanted = None if text is None else declaring.line_range(str(text))
    return Request(declared, wanted, explain=explain)


def check_files(paths: Iterable[PathLike], asked: Request) -> Check:
    documents = [load(path) for path in find_notes([os.fspath(path) for path in paths])]
    included = {file for each in documents for file in each.included}
    own = [each for each in documents if Path(each.path).resolve() not in included] or documents
    names = [*(each.path for each in documents), *map(str, included)]
    for scoped in asked.declared:
        if scoped.path and not any(map(scoped.names, names)):
            raise InputError(
                f"{scoped.declared.origin}: {scoped.path} is not among the files checked"
            )
    return Check(tuple(checked(own, asked)))


def checked(documents: Sequence[Document], asked: Request) -> Iterator[CheckedFile]:
    """Each document's own file, then those that it includes."""
    found = [read(each, Declarations(each.path, list(asked.declared))) for each in documents]
    cases = [_cases(each, own.readings, asked) for each, own in zip(documents, found, strict=True)]
    tasks = [(number, batch) for number, own in enumerate(cases) for batch in passes.batches(own)]

    def steps(task: tuple[int, range]) -> list[tuple[str, Step]]:
        library = documents[task[0]].library
        return [
            (library.place(case.reading.offset).path, _step(case.reading, finding, library))
            for case, finding in passes.findings(cases[task[0]][task[1].start : task[1].stop])
        ]

    workers = asked.workers * (len(tasks) > 1)
    if workers:
        facts()  # Once, and not in each worker.
    files: list[dict[str, list[Step]]] = [{each.path: []} for each in documents]
    done = 0
    for (number, batch), own_steps in zip(tasks, shared(steps, tasks, workers), strict=True):
        for path, step in own_steps:
            files[number].setdefault(path, []).append(step)
        done += len(batch)
        asked.progress(done, sum(map(len, cases)))
    for each, own_files, own in zip(documents, files, found, strict=True):
        yield from _files(each, own_files, own.accounts if asked.explain else [], asked)


def _is_wanted(notes: Document, offset: int, asked: Request) -> bool:
    place = notes.library.place(offset)
    return asked.lines is None or (place.path == notes.path and place.line in asked.lines)


def _cases(notes: Document, readings: list[Reading], asked: Request) -> list[Case]:
    wanted = [_is_wanted(notes, each.offset, asked) for each in readings]
    claims = sum(own and each.status == "claim" for each, own in zip(readings, wanted, strict=True))
    return [
        Case(
            each,
            notes.library.place(each.offset).line,
            own,
            passes.work_for_each(claims),
        )
        for each, own in zip(readings, wanted, strict=True)
    ]


def _files(
    notes: Document, steps: dict[str, list[Step]], accounts: list[Account], asked: Request
) -> Iterator[CheckedFile]:
    library = notes.library
    warnings: dict[str, list[Omission]] = {}
    for each in notes.warnings:
        place = library.place(each.offset)
        warnings.setdefault(place.path, []).append(Omission(place.line, each.message))
    told: dict[str, list[Explanation]] = {}
    for each in (each for each in accounts if _is_wanted(notes, each.start, asked)):
        place = library.place(each.start)
        text = " ".join(library.between(each.start, each.end).split())[:_MAX_SOURCE]
        said = Explanation(place.line, text, tuple(each.declarations), tuple(each.gaps))
        told.setdefault(place.path, []).append(said)
    for path in {**steps, **warnings, **told}:
        own = notes if path == notes.path else None
        found = (tuple(steps.get(path, ())), tuple(warnings.get(path, ())))
        yield CheckedFile(path, *found, own, tuple(told.get(path, ())))


def _step(reading: Reading, finding: Finding, library: Library) -> Step:
    reading, finding = _at_fault(reading, finding, library)
    place = library.place(reading.offset)
    offsets = (reading.start, reading.offset, reading.end)
    source = library.between(min(offsets), max(offsets))
    if finding.status == "unread":
        source = place.row
    return Step(
        place.line,
        place.column,
        " ".join(source.split())[:_MAX_SOURCE],
        finding.read_as or (tex(reading.tree) if reading.tree else ""),
        finding.status,
        finding.reason,
        finding.assumptions,
        finding.counterexample,
        finding.notes,
        finding.needs,
        finding.repair,
        finding.proof,
        _excerpt(reading, place.row, place.column),
    )


def _at_fault(reading: Reading, finding: Finding, library: Library) -> tuple[Reading, Finding]:
    """An unread step points at the token, but never leaves the line of its relation sign."""
    if reading.fault is None:
        return reading, finding
    own, fault = library.place(reading.offset), library.place(reading.fault)
    if (own.path, own.line) == (fault.path, fault.line):
        return replace(reading, offset=reading.fault), finding
    return reading, replace(finding, reason=f"{finding.reason} (line {fault.line})")


def _excerpt(reading: Reading, row: str, column: int) -> Excerpt:
    """A side that begins or ends on another line is underlined to the edge of this one."""
    row_start = reading.offset - column
    first, last = sorted((reading.start - row_start, reading.end - row_start))
    if not 1 <= first <= len(row):
        first = min(column, len(row) - len(row.lstrip()) + 1)
    if not 1 <= last <= len(row):
        last = len(row.rstrip())
    return Excerpt(row, first, max(first, last), reading.offset)
