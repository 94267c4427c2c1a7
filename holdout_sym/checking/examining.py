"""The finding on one exact statement: by a theorem of the kernel, or by a checked model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from holdout_sym.checking.findings import Finding, undecided
from holdout_sym.checking.wording import counterexample_fields, counterexample_text
from holdout_sym.claims.tree import Node
from holdout_sym.kernel.witness import Refutation
from holdout_sym.logic.printing import tex
from holdout_sym.numeric.precision import working_precision
from holdout_sym.steps import obstacles, telling
from holdout_sym.steps.conventions import CONVENTION, written
from holdout_sym.steps.deciding import FULL_PROOF, FULL_SEARCH, QUICK_SEARCH, Deciding, Proof
from holdout_sym.steps.in_force import Declared
from holdout_sym.steps.needs import needs
from holdout_sym.steps.problems import Hypothesis, Problem
from holdout_sym.steps.repairs import Repair, repair
from holdout_sym.tactics.attempts import Attempts

HELP = 250_000  # the work for `needs`, and for `repair`


@dataclass
class Examination:
    """It raises `UnreadError` or `TermError` if the statement has no meaning in the logic.

    Only a counterexample must meet the `cautions`. `effort` is the share of the usual work.
    """

    tree: Node
    declared: Declared
    cautions: Declared = ()
    lemmas: Sequence[Hypothesis] = ()
    barred: frozenset[str] = frozenset()
    effort: float = 1
    refutation: Refutation | None = field(default=None, init=False)
    proof: Proof | None = field(default=None, init=False)

    @cached_property
    def deciding(self) -> Deciding:
        return Deciding(
            Problem(self.tree, self.declared), Attempts(barred=self.barred), self.lemmas
        )

    @cached_property
    def cautious(self) -> Deciding:
        if not self.cautions:
            return self.deciding
        problem = Problem(self.tree, (*self.declared, *self.cautions))
        return Deciding(problem, self.deciding.attempts)

    @cached_property
    def quickly(self) -> Finding | None:
        """If a short search proves it."""
        proof = self.deciding.quick_proof()
        return proof and self._proved(proof)

    @cached_property
    def finding(self) -> Finding:
        deciding = self.deciding
        if self.quickly:
            return self.quickly
        if not deciding.contradiction:
            self.refutation = self.cautious.refutation(QUICK_SEARCH)
            if not self.refutation and (proof := deciding.proof(int(FULL_PROOF * self.effort))):
                return self._proved(proof)
            if FULL_SEARCH * self.effort > 2 * QUICK_SEARCH:
                work = int(FULL_SEARCH * self.effort)
                self.refutation = self.refutation or self.cautious.refutation(work)
        if self.refutation:
            return self._refuted(self.refutation)
        deciding.contradiction = deciding.contradiction or deciding.contradicting(
            deciding.hypotheses
        )
        return self._read(undecided(obstacles.obstacle(deciding)), deciding.hypotheses)

    def _proved(self, proof: Proof) -> Finding:
        self.proof = proof
        finding = Finding(proof.theorem, telling.reason(proof), proof=telling.proof_lines(proof))
        return self._read(finding, proof.hypotheses)

    def _refuted(self, refutation: Refutation) -> Finding:
        attempts = self.deciding.attempts
        with working_precision(128):
            sides = telling.sides(refutation, attempts)
            story = telling.story(refutation, attempts.defined)
            fields = counterexample_fields(telling.numbers(refutation), story, sides)
        finding = Finding(refutation, counterexample_text(fields), counterexample=fields, sides=sides)
        return self._read(finding, self.deciding.hypotheses)

    def _read(self, finding: Finding, hypotheses: Sequence[Hypothesis]) -> Finding:
        problem = self.deciding.problem
        random = [f"{written(key)} random ({CONVENTION})" for key in problem.taken_as_random]
        listed = tuple(dict.fromkeys([*map(str, hypotheses), *random]))
        return replace(finding, read_as=tex(problem.goal), assumptions=listed)

    @property
    def _can_be_helped(self) -> bool:
        return not (self.deciding.contradiction or self.deciding.problem.unread)

    @cached_property
    def repair(self) -> Repair | None:
        work = int(HELP * max(self.effort, 0.1))
        return repair(self.deciding, self.refutation, work) if self._can_be_helped else None

    def needs(self, is_mended: bool = False) -> tuple[str, ...]:
        """Where one edit mends the step, a rescue that leaves nothing random is no help."""
        work = int(HELP * self.effort / (1 + is_mended))
        if not self._can_be_helped:
            return ()
        return needs(self.deciding, self.refutation, work, may_be_constant=not is_mended)
