r"""A series that is written by its first terms, as `1 + x + x^2/2! + \dots` is."""

from itertools import pairwise

from holdout_sym.claims.tree import ONE, ZERO, Node, joined, literal, node, number
from holdout_sym.language.shapes import INDEX, ungrouped

MIN_SHOWN = 3  # terms that must follow one rule


def series_of(tree: Node) -> Node | None:
    """Its terms before the rule sets in, and a sum. The index is a numeral of the last term."""
    if tree.op != "add" or _signed(tree[-1])[1].op != "dots":
        return None
    terms = [_signed(each) for each in tree.args[:-1]]
    last = terms[-1][1]
    for numeral in dict.fromkeys(x for x in last.walk() if x.op == "num" and x.text.isdigit()):
        member, end = last.replace({numeral: INDEX}), int(numeral.text)
        count = _fitting([body for _, body in terms], member, end)
        signs = [sign for sign, _ in terms[-count:]]
        if count >= MIN_SHOWN and (signed := _with_signs(member, signs, end)):
            rest = node("sum", INDEX, number(end - count + 1), node("inf"), signed)
            return joined("add", [*tree.args[: len(terms) - count], rest])
    return None


def _signed(term: Node) -> tuple[int, Node]:
    """A minus sign binds to the first factor of a product or a quotient."""
    if term.op == "neg":
        sign, body = _signed(term[0])
        return -sign, body
    if term.op in ("mul", "div"):
        sign, first = _signed(term[0])
        return sign, node(term.op, first, *term.args[1:])
    return 1, term


def _fitting(bodies: list[Node], member: Node, end: int) -> int:
    """How many of the last terms are the member at consecutive indices, up to `end`."""
    count = 0
    for index, body in zip(range(end, -1, -1), reversed(bodies), strict=False):
        if _plain(member.replace({INDEX: number(index)})) != _plain(body):
            break
        count += 1
    return count


def _plain(tree: Node) -> Node:
    """Without the ones that nobody writes."""
    tree = ungrouped(tree.map(_plain))
    if tree.op in ("pow", "div") and tree[1] == ONE:
        return tree[0]
    if (tree.op == "pow" and tree[1] == ZERO) or (
        tree.op == "factorial" and tree[0] in (ZERO, ONE)
    ):
        return ONE
    if tree.op == "factorial" and literal(tree[0]) == 2:
        return tree[0]
    if tree.op == "mul":
        factors = (x for each in tree.args for x in (each.args if each.op == "mul" else [each]))
        return joined("mul", [each for each in factors if each != ONE] or [ONE])
    return tree


def _with_signs(member: Node, signs: list[int], end: int) -> Node | None:
    """If they are all the same, or alternate."""
    if len(set(signs)) == 1:
        return member if signs[0] > 0 else node("neg", member)
    if any(one == other for one, other in pairwise(signs)):
        return None
    is_even = (signs[-1] > 0) == (end % 2 == 0)
    exponent = INDEX if is_even else node("add", INDEX, ONE)
    return node("mul", node("pow", node("group", number(-1)), exponent), member)
