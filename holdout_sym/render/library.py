"""The library's statements as text and as JSON."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby

from holdout_sym.coq.listing import SCOPE, LibraryStatement

_WIDTH = 80


def listing(statements: Sequence[LibraryStatement], style: str) -> Iterator[str]:
    if style == "json":
        record = {"statements": [asdict(each) for each in statements], "scope": SCOPE}
        yield json.dumps(record, indent=2) + "\n"
        return
    proved = sum(each.coq is not None for each in statements)
    cited = len(statements) - proved
    yield f"{len(statements)} facts: {proved} proved in Coq, {cited} only cited.\n\n"
    yield _wrapped(SCOPE, "", "")
    for topic, members in groupby(statements, key=lambda each: each.topic):
        yield f"\n# {topic}\n"
        for each in members:
            yield "\n" + _wrapped(f"{each.name}: {each.title}", "", "    ")
            yield _wrapped(each.statement, "  ", "      ")
            source = f"Coq: {each.coq}" if each.coq else f"Only cited: {each.citation}"
            yield _wrapped(source, "  ", "      ")


def _wrapped(text: str, first: str, rest: str) -> str:
    wrapper = textwrap.TextWrapper(
        _WIDTH, first, rest, break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(text) + "\n"
