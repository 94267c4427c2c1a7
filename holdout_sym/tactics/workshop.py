"""What the steps of one batch share, so that the same hypotheses are not learnt twice."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from holdout_sym.kernel.arithmetic import Solver
from holdout_sym.kernel.budget import Budget, OutOfBudgetError
from holdout_sym.kernel.theorem import Theorem
from holdout_sym.logic.terms import Term, make
from holdout_sym.tactics import forms
from holdout_sym.tactics.context import Manner, Session
from holdout_sym.tactics.learning import conditionings, note_conditionings
from holdout_sym.tactics.proving import Prover

MAX_KEPT = 12  # provers


class _Kept(NamedTuple):
    prover: Prover
    atoms: tuple[Term, ...]  # of its hypotheses


class Workshop:
    def __init__(self) -> None:
        self.solver = Solver(Budget(0))
        self._kept: dict[Hashable, _Kept] = {}  # with the latest last
        self._too_little: dict[Hashable, int] = {}  # work that was not enough to learn them

    def prover(self, known: Sequence[Theorem], goal: Term, budget: Budget, how: Manner) -> Prover:
        """One that knows these theorems and no others, turned to this goal."""
        self.solver.budget = budget
        stated = tuple((each.statement, each.hypotheses) for each in known)
        key = stated, tuple(conditionings(goal)), how
        if budget.left <= self._too_little.get(key, -1):
            raise OutOfBudgetError
        if (kept := self._kept.pop(key, None)) is None:
            self._too_little[key] = budget.left
            kept = self._learnt(known, goal, Session(budget, self.solver, how, how.barred))
            del self._too_little[key]
        self._kept = {**dict([*self._kept.items()][1 - MAX_KEPT :]), key: kept}
        prover = kept.prover
        prover.session.turn_to(budget, kept.atoms)
        prover.session.atoms.update(dict.fromkeys(forms.leaves(prover.normal(goal))))
        return prover

    def _learnt(self, known: Sequence[Theorem], goal: Term, session: Session) -> _Kept:
        prover = Prover(session)
        note_conditionings(prover, goal)
        prover.learn(list(known))
        givens = session.conditionings
        givens[:] = dict.fromkeys(
            make("given", *sorted(map(prover.normal, each.args), key=lambda x: x.order))
            for each in givens
        )
        if givens:
            prover.forget()
        return _Kept(prover, tuple(session.atoms))
