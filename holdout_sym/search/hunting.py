"""Trying many models, simple ones first."""

from collections.abc import Sequence
from contextlib import suppress

from holdout_sym.kernel.balls import NoValueError
from holdout_sym.kernel.budget import Budget, OutOfBudgetError
from holdout_sym.kernel.model import Model
from holdout_sym.kernel.witness import Prove, Refutation, refute
from holdout_sym.logic.terms import Symbol, Term, TermError
from holdout_sym.search.choices import Choices, Plan
from holdout_sym.search.descent import descended
from holdout_sym.search.hints import Hints
from holdout_sym.search.proposals import Proposal

WORK_FOR_ONE = 3000
WORK_FOR_MEMBER = 100  # of a large sample
WORK_FOR_PLAN = 60_000
WARMING = 40  # trials after which all values are in reach
_FAULTS = (NoValueError, TermError, OutOfBudgetError, RecursionError, ZeroDivisionError)


def counterexample(
    claim: Term,
    hypotheses: Sequence[Term],
    defined: frozenset[Symbol],
    prove: Prove,
    work: Budget,
    trials: range,
) -> Refutation | None:
    hints = Hints(claim, hypotheses, defined)
    # Those that are quick to evaluate come first.
    ordered = sorted(hypotheses, key=lambda each: each.size)
    is_long = work.left > 3 * WORK_FOR_ONE
    is_closed = not any(each.symbols for each in (claim, *hypotheses))
    each = WORK_FOR_ONE + 20 * len(hypotheses) + WORK_FOR_MEMBER * hints.large_size * is_long
    plans: list[Plan] = ["crowd"] if hints.has_extreme else []
    if hints.choices:
        plans.extend(("memory", "memory", "memory"))
    for seed, plan in enumerate(plans if is_long else ()):  # A short search tried the simple ones.
        with suppress(*_FAULTS):
            model = Model(Proposal(Choices(hints, seed, 0, plan)), Budget(WORK_FOR_PLAN))
            if found := refute(claim, ordered, model, prove):
                return found
    for trial in trials[:1] if is_closed else trials:
        budget = Budget(work.left if is_closed or work.left < WORK_FOR_ONE // 3 else each)
        allowed = budget.left
        model = Model(Proposal(Choices(hints, trial, min(1, (trial + 4) / WARMING))), budget)
        with suppress(*_FAULTS):
            if found := refute(claim, ordered, model, prove):
                return found
        work.left -= allowed - budget.left + 10
        if work.left < 0:
            break
    for point in descended(claim, hypotheses) if is_long and not is_closed else ():
        others = Proposal(Choices(hints, 0, 0))
        model = Model(
            lambda own, use, at=point, rest=others: at.get(use) or rest(own, use),
            Budget(WORK_FOR_ONE),
        )
        with suppress(*_FAULTS):
            if found := refute(claim, ordered, model, prove):
                return found
    return None
