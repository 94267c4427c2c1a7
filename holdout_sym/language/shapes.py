"""Questions about a formula as it was written."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import Node, UnreadError, literal, node, symbol

INDEX = symbol("#")  # stands for the running index of a dotted list

_LABEL = re.compile(r"\\(?:mathrm|text|math)\w*\{.*|\\Pr|[A-JLO-Z]")
_INDEX_LETTERS = re.compile(r"[a-z]|\\ell")


class Name(NamedTuple):
    r"""`X_i(h)`. A subscript that is a label, as in `R_{\mathrm{val}}`, is part of the letter."""

    letter: str
    indices: tuple[Node, ...]
    arguments: tuple[Node, ...]

    @property
    def key(self) -> "Key":
        return self.letter, len(self.indices), len(self.arguments)


Key = tuple[str, int, int]


def name_of(tree: Node) -> Name | None:
    if tree.op == "sym":
        return Name(tree.text, (), ())
    if tree.op == "apply" and (head := name_of(tree[0])):
        return head._replace(arguments=tree.args[1:])
    if tree.op != "sub" or tree[0].op != "sym":
        return None
    scripts = [ungrouped(part) for script in tree.args[1:] for part in _subscripts(script)]
    labels = [each for each in scripts if each.op == "sym" and _LABEL.fullmatch(each.text)]
    letter = tree[0].text + (f"_{{{','.join(map(tex, labels))}}}" if labels else "")
    return Name(letter, tuple(each for each in scripts if each not in labels), ())


def _subscripts(script: Node) -> tuple[Node, ...]:
    """x_{ij} and x_{1j} have two."""
    first, others = script.args[:1], script.args[1:]
    is_first = all(each.text in ("1", "#") or _INDEX_LETTERS.fullmatch(each.text) for each in first)
    letters = is_first and all(x.op == "sym" and _INDEX_LETTERS.fullmatch(x.text) for x in others)
    return script.args if script.op == "mul" and letters else (script,)


def names_in(tree: Node) -> Iterator[Name]:
    """Each name, and then those in its subscripts and arguments."""
    name = name_of(tree)
    if name:
        yield name
    for part in (*name.indices, *name.arguments) if name else tree.args:
        yield from names_in(part)


def letters(tree: Node) -> set[str]:
    return {name.letter for name in names_in(tree)}


def ungrouped(tree: Node) -> Node:
    return ungrouped(tree[0]) if tree.op == "group" else tree


def listed(tree: Node) -> tuple[Node, ...]:
    return tree.args if tree.op in ("list", "interval") else (tree,)


class Run(NamedTuple):
    r"""`X_1, \dots, X_n`: the `member` is written with INDEX. `last` is None if it has no end."""

    member: Node
    first: Node
    last: Node | None


def run_of(items: Sequence[Node]) -> Run | None:
    """What a list with dots stands for; None if it has no dots."""
    dots = [position for position, item in enumerate(items) if _is_dots(item)]
    if not dots:
        return None
    before, after = items[: dots[0]], items[dots[0] + 1 :]
    if before and len(dots) == 1 and len(before) + len(after) > 1:
        ends: set[tuple[Node, Node]] = set()
        member = _common(before[0], after[-1] if after else before[1], ends)
        if len(ends) == 1:
            first, last = ends.pop()
            start = literal(first)
            if (
                all(
                    start is not None and _is_at(item, member, start + n)
                    for n, item in enumerate(before[1:], start=1)
                )
                and all(_precedes(item, member, last) for item in after[-2:-1])
                and len(after) < 3
            ):
                return Run(member, first, last if after else None)
    raise UnreadError("the dots do not show which terms they stand for")


def _is_dots(item: Node) -> bool:
    return _is_dots(item[0]) if item.op in ("group", "neg") else item.op == "dots"


def _common(first: Node, last: Node, ends: set[tuple[Node, Node]]) -> Node:
    """What two members share, with INDEX where they differ."""
    if first == last:
        return first
    alike = (first.op, first.text, len(first.args)) == (last.op, last.text, len(last.args))
    if not alike or not first.args:
        ends.add((first, last))
        return INDEX
    parts = (_common(*pair, ends) for pair in zip(first.args, last.args, strict=True))
    return Node(first.op, tuple(parts), first.text)


def _is_at(item: Node, member: Node, index: object) -> bool:
    return item == member.replace({INDEX: node("num", text=str(index))})


def _precedes(item: Node, member: Node, last: Node) -> bool:
    return item == member.replace({INDEX: node("add", last, node("neg", node("num", text="1")))})
