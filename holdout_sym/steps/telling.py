"""Proofs and counterexamples in words."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from holdout_sym.kernel.balls import NoValueError, Value, value_of
from holdout_sym.kernel.budget import Budget, OutOfBudgetError
from holdout_sym.kernel.laws import Law, folded
from holdout_sym.kernel.model import Model
from holdout_sym.kernel.theorem import Theorem, assume
from holdout_sym.kernel.witness import Refutation
from holdout_sym.library import facts
from holdout_sym.logic.binding import apply
from holdout_sym.logic.printing import tex
from holdout_sym.logic.terms import (
    COMPARISONS,
    FALSE,
    ONE,
    ZERO,
    Symbol,
    Term,
    TermError,
    make,
    number,
)
from holdout_sym.steps.deciding import SIDE_PROOF, Proof
from holdout_sym.tactics.attempts import Attempts

MAX_LINES = 20
MAX_OUTCOMES = 8  # of a joint law that is spelled out
MAX_LISTED = 8  # variables
_ROUTINE = ("logic",)  # topics whose facts go without saying


def cited(theorem: Theorem) -> Iterator[tuple[str, Term | None]]:
    """The title and the instance of each fact that is worth naming."""
    for name, instance in theorem.citations:
        fact = facts().get(name)
        if fact is None:
            yield name, None
        elif fact.topic not in _ROUTINE:
            yield fact.title + " (cited, not proved in Coq)" * bool(fact.citation), instance


def reason(proof: Proof) -> str:
    titles = list(dict.fromkeys(title for title, instance in cited(proof.theorem) if instance))
    oracles = list(dict.fromkeys(title for title, _ in cited(proof.theorem)))
    return "by " + "; ".join(titles or oracles or ["exact algebra"])


def proof_lines(proof: Proof) -> tuple[str, ...]:
    """What it starts from, each fact as it was applied, and what closes the gap."""
    lines = []
    for each in proof.hypotheses:
        if each.source and each.source.kind == "define":
            lines.append(f"By definition: {each.text}")
        elif each.rests_on is not None:
            lines.append(f"As {each.origin}: {each.text}")
    applied = [(title, instance) for title, instance in cited(proof.theorem) if instance]
    lines += [f"{title[0].upper()}{title[1:]}: {tex(tidied(claim))}" for title, claim in applied]
    lines = list(dict.fromkeys(lines))
    if len(lines) > MAX_LINES:
        lines[MAX_LINES // 2 : -MAX_LINES // 2] = [f"({len(lines) - MAX_LINES} more steps)"]
    oracles = {title for title, instance in cited(proof.theorem) if not instance}
    linear = proof.theorem.statement.has("E", "Var", "Cov", "sum")
    means = ["linearity"] * linear + sorted(
        oracles & {"real arithmetic", "certified evaluation"} or {"algebra"}
    )
    return (*lines, f"By {' and '.join(means)}: {tex(proof.theorem.statement)}")


def tidied(term: Term) -> Term:
    """Without the zeros, ones and double signs that putting in values leaves."""
    term = term.map(tidied)
    if term.op in ("add", "mul"):
        neutral = ZERO if term.op == "add" else ONE
        parts = [part for arg in term.args for part in (arg.args if arg.op == term.op else [arg])]
        if term.op == "mul" and ZERO in parts:
            return ZERO
        kept = [part for part in parts if part != neutral] or [neutral]
        term = kept[0] if len(kept) == 1 else term if term.hint else make(term.op, *kept)
    elif term.op in ("div", "pow") and term[1] == ONE:
        return term[0]
    elif term.op == "neg" and term[0].op == "mul" and term[0][0].op == "num":
        return tidied(make("mul", number(-term[0][0].data), *term[0].args[1:]))
    if term.op in ("add", "mul", "neg", "div", "pow") and all(arg.op == "num" for arg in term.args):
        with suppress(NoValueError):
            return folded(term)
    return term


def numbers(refutation: Refutation) -> dict[str, Value]:
    """The fixed symbols' values. Call it inside `working_precision`."""
    found: dict[Term, Value] = {}
    for use, value in refutation.model.values.items():
        if not use.random and use.sort == "r" and not value.symbols:
            with suppress(NoValueError):
                found[use] = value_of(value)
    families: dict[object, list[Term]] = {}
    for use in found:
        families.setdefault((use.data, refutation.model.values[use]), []).append(use)
    named = ((own, [*map(tex, own)]) for own in families.values())
    return {
        name: found[own[0]]
        for own, names in named
        for name in (names if len(own) <= MAX_LISTED else [_listed(names).replace(", ", " = ")])
    }


def story(refutation: Refutation, defined: frozenset[Symbol]) -> list[str]:
    """The sets, the functions and the law of what is random."""
    model = refutation.model
    model.budget.left += 100 * SIDE_PROOF
    lines = [f"{tex(use)} = {tex(value)}" for use, value in model.values.items() if use.sort == "s"]
    for symbol, body in model.functions.items():
        if symbol not in defined:
            variables = [Symbol(name)() for name in "xyz"[: symbol.arity]]
            for variable in variables:
                body = apply(body, variable)
            lines.append(f"{tex(symbol(*variables))} = {tex(body)}")
    random = {
        use: value for use, value in model.values.items() if use.random and use.data not in defined
    }
    lines += _named_laws(model, random)
    discrete = {
        make("indicator", use) if use.sort == "p" else use: make("indicator", value)
        if use.sort == "p"
        else value
        for use, value in random.items()
        if value not in model.named
    }
    return lines + (_joint_law(model, discrete) if discrete else [])


def _named_laws(model: Model, variables: dict[Term, Term]) -> list[str]:
    stated = {
        use: tex(law.with_args((use, *law.args[1:])))
        for use, value in variables.items()
        if (law := model.named.get(value))
    }
    if len(stated) <= MAX_LISTED or len({variables[each] for each in stated}) < len(stated):
        return list(stated.values())
    groups: dict[str, list[str]] = {}
    for use, text in stated.items():
        groups.setdefault(text.removeprefix(tex(use)), []).append(tex(use))
    return [*(_listed(own) + law for law, own in groups.items()), "they are independent"]


def _joint_law(model: Model, variables: dict[Term, Term]) -> list[str]:
    named = [(tex(use), model.value(value)) for use, value in variables.items()]
    if len(named) > MAX_LISTED:
        equal: dict[Term, list[str]] = {}
        for name, value in named:
            equal.setdefault(value, []).append(name)
        named = [(_listed(own).replace(", ", " = "), value) for value, own in equal.items()]
    names, values = [name for name, _ in named], [value for _, value in named]
    coins = [model.coins.within(each) for each in values]
    if len(names) > 1 and all(one.isdisjoint(other) for one, other in combinations(coins, 2)):
        groups: dict[str, list[str]] = {}
        for name, value in zip(names, values, strict=True):
            groups.setdefault(_law_text(model.coins.law(value)), []).append(name)
        lines = [
            f"{'each of ' * (len(own) > 1)}{_listed(own)} is {law}" for law, own in groups.items()
        ]
        return [*lines, "they are independent"]
    if len(names) <= MAX_LISTED and len(frozenset().union(*coins)) <= MAX_LISTED:
        law = model.coins.law(make("vector", *values) if len(names) > 1 else values[0])
        if len(law) <= MAX_OUTCOMES:
            whole = f"({', '.join(names)})" if len(names) > 1 else names[0]
            return [f"{whole} is {_law_text(law)}"]
    # Too many outcomes to list: each variable as a formula in independent coins.
    used = sorted(frozenset().union(*coins), key=lambda coin: (len(coin.name), coin.name))
    lines = [f"{name} = {tex(tidied(value))}" for name, value in zip(names, values, strict=True)]
    lines += [f"{coin.name} is {_law_text(model.coins.law(coin()))}" for coin in used]
    return [line.replace("#", r"\omega_") for line in (*lines, "the coins #k are independent")]


def _listed(names: list[str]) -> str:
    return ", ".join(names if len(names) <= MAX_LISTED else [*names[:2], "...", names[-1]])


def _plain(value: Term) -> str:
    if value.op == "vector":
        return f"({', '.join(map(_plain, value.args))})"
    return str(value.data) if value.op == "num" else tex(value)


def _law_text(law: Law) -> str:
    if len(law) == 1:
        return f"always {_plain(next(iter(law)))}"
    return ", ".join(f"{_plain(value)} with probability {chance}" for value, chance in law.items())


def sides(refutation: Refutation, attempts: Attempts) -> tuple[Value, Value] | None:
    """Both sides where the claim fails. Call it inside `working_precision`."""
    claim, model = refutation.claim, refutation.model
    if claim.op not in COMPARISONS:
        return None
    model.budget.left += 100 * SIDE_PROOF
    with suppress(NoValueError, OutOfBudgetError, TermError):
        for pair in model.coins.law(model.value(make("vector", *claim.args))):
            if folded(make("not", folded(claim.with_args(pair.args)))) != FALSE:
                laws = model.laws_in(pair)
                closed = pair.args
                if pair.symbols or pair.has("lam"):
                    known, budget = [*map(assume, laws)], Budget(SIDE_PROOF)
                    prover = attempts.prover(known, claim, budget, counts_out=True)
                    closed = tuple(map(prover.normal, closed))
                return value_of(closed[0]), value_of(closed[1])
    return None
