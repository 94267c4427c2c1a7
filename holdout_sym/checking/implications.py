"""Judging a condition that the text derives from the one before it."""

from collections.abc import Callable
from dataclasses import replace

from holdout_sym.checking.figures import figure, rounded_parts
from holdout_sym.checking.findings import Finding, undecided, worst
from holdout_sym.checking.rounding import Rounding
from holdout_sym.claims.tree import ORDERS, Node
from holdout_sym.english.readings import Direction, Premise

Implies = Callable[[Node, Node], Finding]  # the finding on the second statement, given the first


def derived(implies: Implies, before: Premise, statement: Node) -> Finding:
    premise, direction = before.declared.subjects[0], before.direction
    is_value = statement.op == "=" and figure(statement[1]) and direction == "implies"
    if is_value or statement.has("approx"):  # As in "2x = ln 3, so x ≈ 0.55".
        return Rounding(lambda each: implies(premise, each), outward=True).relation(statement)

    def necessary() -> Finding:
        return _told(implies(premise, statement), "so this one fails although the one before holds")

    def sufficient() -> Finding:
        return _told(implies(statement, premise), "so the one before fails although this one holds")

    if direction in ("implies", "suffices"):
        finding = necessary() if direction == "implies" else sufficient()
    else:
        finding = _both_ways(necessary(), sufficient(), direction)
    if finding.status == "refuted" and _is_rounded_threshold(implies, premise, statement):
        return undecided(
            "the threshold agrees with the condition before it only up to rounding",
            "round a threshold toward the safe side",
        )
    return replace(finding, read_as="")


def _told(finding: Finding, failure: str) -> Finding:
    if finding.status == "refuted":
        return replace(finding, reason=f"{finding.reason}, {failure}")
    return finding


def _both_ways(necessary: Finding, sufficient: Finding, direction: Direction) -> Finding:
    """Unless the text says "if and only if", one failed direction may not have been claimed."""
    statuses = (necessary.status, sufficient.status)
    if statuses == ("proved", "proved"):
        reason = f"equivalent to the condition before it, {necessary.reason}"
        return replace(necessary, reason=reason)
    if direction == "iff" or statuses == ("refuted", "refuted"):
        return worst([necessary, sufficient])
    if direction == "restates" and sufficient.status == "refuted":
        return sufficient
    if statuses == ("refuted", "proved"):
        enough = "it is enough for the condition before it, but is not equivalent to it"
        return sufficient.noting(enough) if direction == "derives" else undecided(enough, "write ⇐")
    if statuses == ("proved", "refuted"):
        follows = "it follows from the condition before it, but is not enough for it"
        return undecided(follows, sufficient.reason)
    return necessary if necessary.status == "undecided" else undecided(sufficient.reason)


def _is_rounded_threshold(implies: Implies, premise: Node, statement: Node) -> bool:
    """Whether the exact threshold lies within one unit of the printed one's last digit."""
    parts = rounded_parts(statement, premise)
    if statement.op not in ORDERS or not parts:
        return False
    part, printed = next(iter(parts.items()))
    ends = [statement.replace({part: end}) for end in printed.within_a_unit()]
    return any(
        implies(premise, weak).status == implies(strong, premise).status == "proved"
        for weak, strong in (ends, ends[::-1])
    )
