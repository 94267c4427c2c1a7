"""Integrals against a density, and sums against the masses of a law, as expectations.

The integral of g(x) f(x) from a on is E[g(X) 1[X ≥ a]], if f is the density of X. That is all that
a step is told of f, so a counterexample may have no density, and does not count.
"""

import re
from dataclasses import dataclass

from holdout_sym.claims.tree import MOMENTS, ONE, ORDERS, Node, joined, minus, node, symbol
from holdout_sym.english import names
from holdout_sym.english.clauses import mentioned
from holdout_sym.english.lexicon import has
from holdout_sym.english.scope import Scope
from holdout_sym.english.sentences import Sentence
from holdout_sym.language.shapes import names_in, ungrouped

HEDGE = "a sum or an integral was read as an expectation"
_CALLED = "density | densities | pdf | pmf | mass function"
_LETTERS = ("f", "p", r"\rho")
_CAPITAL = re.compile("[S-Z]")
_INTEGERS = symbol(r"\mathbb{Z}")


def note(sentence: Sentence, scope: Scope) -> None:
    """A sentence that speaks of one density says whose it is, or leaves that to the step."""
    if has(sentence.text, _CALLED) and not has(sentence.text, "joint | conditional | NEGATION"):
        own = mentioned(sentence.text, sentence)[1]
        functions, variables = own.intersection(_LETTERS), [*filter(_CAPITAL.fullmatch, own)]
        if len(functions) == 1 and len(variables) < 2:
            scope.densities[functions.pop()] = symbol(variables[0]) if variables else None


def as_expectations(tree: Node, scope: Scope) -> Node:
    step = _Step(tree, scope, set())
    changed = step.changed(tree)
    return step.without_edges(changed) if step.continuous else changed


@dataclass
class _Step:
    whole: Node
    scope: Scope
    continuous: set[Node]  # the variables that were found to have a density

    def changed(self, tree: Node) -> Node:
        return self._expectation(tree) or tree.map(self.changed)

    def _expectation(self, tree: Node) -> Node | None:
        is_sum = tree.op == "sum" or tree.text == "sum"
        x, body = _opened(tree)
        for rest, weight in _factorings(body) if x and body else ():
            assert x
            variable = self._whose(weight, x, is_sum)
            is_bound = any(x in each.walk() for each in rest.walk() if each.op in MOMENTS)
            if variable is None or is_bound or weight in rest.walk():
                continue
            if is_sum and self._is_listed(tree, variable):
                return None
            self.continuous |= set() if is_sum else {variable}
            factors = [node("group", rest)] * (rest != ONE) + _region(tree, x)
            return node("E", joined("mul", factors or [ONE]).replace({x: variable}))
        return None

    def _whose(self, weight: Node, x: Node, is_sum: bool) -> Node | None:
        """The variable that has this mass or density at x."""
        if weight.op == "P" and len(weight.args) == 1 and weight[0].op == "=":
            is_mass = is_sum and weight[0][1] == x and x not in weight[0][0].walk()
            return weight[0][0] if is_mass and names.is_name(weight[0][0]) else None
        if weight.op != "apply" or weight.args[1:] != (x,) or self.scope.definition(weight):
            return None
        head = weight[0]
        if head.op == "sub" and len(head.args) == 2 and head[0].text in _LETTERS:
            return head[1] if _CAPITAL.fullmatch(head[1].text) else None
        return self._by_habit(head.text, x) if head.text in _LETTERS else None

    def _by_habit(self, letter: str, x: Node) -> Node | None:
        """Beside a moment of X, an f(x) that the text has not described is the density of X."""
        scope = self.scope
        moments = (each for each in self.whole.walk() if each.op in MOMENTS)
        averaged = {name.letter for each in moments for name in names_in(each[0])}
        own = next((symbol(y) for y in (x.text.upper(), x.text) if y in averaged), None)
        is_described = letter in scope.introduced | scope.labelled or letter in scope.gaps
        if (
            own
            and not scope.densities.get(letter)
            and (letter in scope.densities or not is_described)
        ):
            scope.densities[letter] = own
        return scope.densities.get(letter)

    def _is_listed(self, total: Node, variable: Node) -> bool:
        """Whether the sum can be worked out as it stands, term by term or from a named law."""
        has_law = any(
            x.is_a_law and x.is_about([names.identity(variable)]) for x in self.scope.facts
        )
        return total.op == "sum" and (
            has_law or not (total[2].op == "inf" or names.letters(total[2]))
        )

    def without_edges(self, tree: Node) -> Node:
        """A variable with a density equals no given number, so > and ≤ are as good as ≥ and <."""
        tree = tree.map(self.without_edges)
        if tree.op in (">", "<=") and tree[0] in self.continuous:
            is_fixed = not any(map(names.looks_random, (x for x in _outside_moments(tree[1]))))
            if is_fixed and tree[0] not in _outside_moments(tree[1]):
                return node(">=" if tree.op == ">" else "<", *tree.args)
        return tree


def _outside_moments(tree: Node) -> list[Node]:
    if tree.op in MOMENTS or tree.op == "sym":
        return [tree] * (tree.op == "sym")
    return [each for arg in tree.args for each in _outside_moments(arg)]


def _opened(tree: Node) -> tuple[Node | None, Node | None]:
    """The variable and the body of a sum or an integral over numbers."""
    x = body = None
    if tree.op in ("integral", "sum"):
        x, body = tree[0], tree[3]
    elif tree.text == r"\int" and all(each.op in ORDERS for each in tree.args[2:]):
        x, body = tree[1], tree[0]
    elif tree.op == "over" and tree.text == "sum":
        x, body = tree[0][0] if tree[0].op in ORDERS else tree[0], tree[1]
    return (x, body) if x and x.op == "sym" else (None, None)


def _factorings(body: Node) -> list[tuple[Node, Node]]:
    """Each factor of the body, after what is left without it."""
    body = ungrouped(body)
    if body.op == "div":
        return [(node("div", rest, body[1]), each) for rest, each in _factorings(body[0])]
    if body.op != "mul":
        return [(ONE, body)]
    return [
        (joined("mul", [*body.args[:n], *[rest] * (rest != ONE), *body.args[n + 1 :]]), each)
        for n, factor in enumerate(body.args)
        for rest, each in _factorings(factor)
    ]


def _region(tree: Node, x: Node) -> list[Node]:
    """The factors that keep x to the range. An integral's limits may be in either order."""
    if tree.op == "integral":
        low, high = (_from(end, x) for end in tree.args[1:3])
        is_endless = tree[2].op == "inf"
        return [low] * (low != ONE) if is_endless else [node("group", minus(low, high))]
    if tree.op == "sum":
        ends = [node(">=", x, tree[1]), *[node("<=", x, tree[2])] * (tree[2].op != "inf")]
        return [node("indicator", each) for each in (node("in", x, _INTEGERS), *ends)]
    conditions = tree.args[2:] if tree.op == "opaque" else tree.args[:1]
    return [node("indicator", each) for each in conditions if each.op in ORDERS]


def _from(end: Node, x: Node) -> Node:
    return ONE if end == node("neg", node("inf")) else node("indicator", node(">=", x, end))
