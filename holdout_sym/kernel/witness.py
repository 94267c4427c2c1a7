"""Refutations, and the check that makes them.

The step as written, and every statement in force, is evaluated in a model. What stays open, such
as a statement about all reals, must be proved with the model put in.
"""

from collections.abc import Callable, Sequence
from dataclasses import InitVar, dataclass

from holdout_sym.kernel.model import Model
from holdout_sym.kernel.theorem import Theorem, require
from holdout_sym.logic.terms import FALSE, TRUE, Term, make

_SEAL = object()

Prove = Callable[[Term, Sequence[Term]], Theorem | None]


@dataclass(frozen=True, eq=False)
class Refutation:
    """Every hypothesis holds in the model, and the claim fails with positive probability."""

    claim: Term
    hypotheses: tuple[Term, ...]
    model: Model
    seal: InitVar[object] = None

    def __post_init__(self, seal: object) -> None:
        require(seal is _SEAL, "only the witness checker makes a refutation")


def refute(
    claim: Term, hypotheses: Sequence[Term], model: Model, prove: Prove
) -> Refutation | None:
    """`prove` gives a theorem from the assumptions that it is passed, if it can."""
    require(type(model) is Model and not any(each.random for each in hypotheses), "no model")
    failures = [case for case in model.coins.law(model.value(make("not", claim))) if case != FALSE]
    if not failures:
        return None
    pending = []
    for hypothesis in hypotheses:
        pending.append(model.value(hypothesis))
        if pending[-1] == FALSE:
            return None

    def is_true(statement: Term) -> bool:
        if statement == TRUE:
            return True
        laws = model.laws_in(statement)
        theorem = prove(statement, laws)
        return (
            type(theorem) is Theorem
            and theorem.statement == statement
            and theorem.hypotheses <= set(laws)
        )

    simplest = sorted(failures, key=lambda case: case.size)[:2]
    if any(map(is_true, simplest)) and all(map(is_true, pending)):
        return Refutation(claim, tuple(hypotheses), model, _SEAL)
    return None
