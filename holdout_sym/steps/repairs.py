"""The nearest proved relation to a false one."""

import math
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from holdout_sym.claims.tree import UnreadError
from holdout_sym.errors import InputError
from holdout_sym.kernel.balls import NoValueError
from holdout_sym.kernel.budget import OutOfBudgetError
from holdout_sym.kernel.witness import Refutation
from holdout_sym.language.declarations import declaration
from holdout_sym.logic.printing import tex
from holdout_sym.logic.terms import (
    COMPARISONS,
    FALSE,
    ONE,
    ZERO,
    Term,
    TermError,
    at_most,
    make,
    number,
)
from holdout_sym.steps.deciding import FULL_PROOF, QUICK_PROOF, QUICK_SEARCH, Deciding
from holdout_sym.steps.edits import WELL_KNOWN, Edit, edits
from holdout_sym.steps.problems import Problem
from holdout_sym.steps.telling import tidied
from holdout_sym.tactics import sampling

MAX_EDITS = 500
_FAULTS = (NoValueError, TermError, OutOfBudgetError, ArithmeticError, ValueError, KeyError)


class Repair(NamedTuple):
    latex: str
    edit: str  # in words, with the mistake's name
    mistake: str
    is_likely: bool


def repair(deciding: Deciding, refutation: Refutation | None, work: int) -> Repair | None:
    """Edits that a counterexample breaks are dropped, and the rest are tried from the tightest."""
    goal, attempts = deciding.problem.goal, deciding.attempts
    if goal.op not in COMPARISONS:
        return None
    limit = attempts.total + work
    nearby = list(islice(edits(goal, _counts(deciding), _widths(deciding)), MAX_EDITS))
    pending = list({each.relation: each for each in reversed(nearby)}.values())[::-1]
    slack = dict.fromkeys(pending, 0.0)
    unused = [refutation] if refutation else []
    while pending and attempts.total < limit:
        for each in unused:
            found = {edit: _slack(edit.relation, each) for edit in pending}
            pending = [edit for edit in pending if found[edit] >= 0]
            slack = {edit: slack[edit] + found[edit] for edit in pending}
            pending.sort(
                key=lambda edit: (_rank(edit, goal), round(slack[edit], 6), edit.relation.size)
            )
        unused = []
        if not pending or (edited := _reread(deciding, edit := pending.pop(0))) is None:
            continue
        if refutation and (other := edited.refutation(QUICK_SEARCH // 3)):
            unused = [other]
        elif edited.proof(min(max(work // 6, QUICK_PROOF), FULL_PROOF // 2)) and not _is_trivial(
            edited
        ):
            return Repair(tex(edit.relation), _described(edit, goal), edit.mistake, edit.is_likely)
    return None


def _counts(deciding: Deciding) -> list[Term]:
    statements = (deciding.problem.goal, *(each.statement for each in deciding.hypotheses))
    parts = [part for each in statements for part in each.walk() if not part.loose]
    sizes = [part[1] for part in parts if part.op == "range" and part[1].op == "sym"]
    sizes += [make("size", part[0]) for part in parts if part.op == "finite"]
    sizes += [
        part for part in parts if part.op == "sym" and part.data.name in "nmN" and not part.args
    ]
    return list(dict.fromkeys(sizes))[:3]


def _widths(deciding: Deciding) -> list[Term]:
    """That of the first range of a random variable, unless it is 1."""
    parts = (part for each in deciding.hypotheses for part in each.statement.walk())
    orders = [part for part in parts if part.op == "<="]
    lows = [x[0] for x in orders if x[1].random and not (x[0].random or x[0].loose)]
    highs = [x[1] for x in orders if x[0].random and not (x[1].random or x[1].loose)]
    if not (lows and highs):
        return []
    low, high = lows[0], highs[0]
    width = high if low == ZERO else high - low
    width = number(high.data - low.data) if low.op == high.op == "num" else width
    return [width] * (width != ONE)


def _rank(edit: Edit, goal: Term) -> int:
    """An equation is best mended as one, and a reversed inequality by turning it round."""
    if edit.old is not None:
        return 0 if edit.mistake in WELL_KNOWN and edit.is_likely else 1 if edit.is_likely else 3
    return 2 if goal.op == "=" else 0


def _slack(relation: Term, refutation: Refutation) -> float:
    """How far from tight it is in the model: negative if it fails there, and 0 if that is not
    known."""
    model = refutation.model
    model.budget.left = QUICK_SEARCH
    try:
        if FALSE in model.coins.law(model.value(relation)):
            return -1
    except NoValueError:
        return -1
    except _FAULTS:
        return 0
    with suppress(*_FAULTS):
        left, right = (sampling.value(model.value(side), {}) for side in relation.args)
        return math.atan(abs(left - right) / (min(abs(left), abs(right)) + 1e-3))
    return 0


def _reread(deciding: Deciding, edit: Edit) -> Deciding | None:
    """The edited step as it will be read when it is pasted in."""
    deciding.attempts.total += 100
    try:
        tree = declaration(tex(edit.relation), "repair").subjects[0]
        return Deciding(Problem(tree, deciding.problem.own), deciding.attempts)
    except (InputError, UnreadError, TermError):
        return None


def _is_trivial(edited: Deciding) -> bool:
    """Whether its sides are the same, or it bounds a probability by 1 or a size by 0."""
    goal = edited.problem.goal
    if tidied(goal[0]) == tidied(goal[1]):
        return True
    low, high = goal.args[::-1] if goal.op[0] == ">" else goal.args
    idle = [[at_most(ONE, high)]] if low.op == "P" else []
    idle += (
        [[at_most(low, ZERO), at_most(ZERO, high)]]
        if ZERO not in goal.args and goal.op != "="
        else []
    )
    return any(edited.settles(each) for each in idle)


def _described(edit: Edit, goal: Term) -> str:
    if edit.old is None or edit.new is None:
        old, new = (tex(make(each.op, ZERO, ZERO))[2:-2] for each in (goal, edit.relation))
    else:
        old, new = _changed(goal, edit)
    return f"{edit.mistake}: write {new} for {old}"


def _changed(goal: Term, edit: Edit) -> tuple[str, str]:
    """The least part that differs and can be shown alone."""
    old, new = goal, edit.relation
    while old.op == new.op and len(old.args) == len(new.args):
        pairs = [pair for pair in zip(old.args, new.args, strict=True) if pair[0] != pair[1]]
        if len(pairs) != 1 or pairs[0][0].sort not in "rp" or pairs[0][0].op == "num":
            break
        old, new = pairs[0]
    return tex(old), tex(new)
