"""Which of the facts from long ago a claim still calls on."""

from holdout_sym.claims.tree import Node
from holdout_sym.english import names
from holdout_sym.english.scope import PASSING_AGE, Fact, Scope
from holdout_sym.language.signature import complemented


def called_on(in_force: list[Fact], claim: Node, row: Node | None, scope: Scope) -> list[Fact]:
    """An old fact that shares only a count or an index with the claim is about something else.

    `row` is the statement that the claim may be drawn from.
    """
    old = [each for each in in_force if scope.sentence - each.sentence > PASSING_AGE]
    if not old:
        return in_force
    reached = _roots(names.letters(claim) | (names.letters(row) if row else frozenset()))
    reached |= scope.holdout.names
    pending = {each: _calling(each, each in old) for each in in_force}
    while found := [each for each, own in pending.items() if not reached.isdisjoint(own)]:
        for each in found:
            reached |= _roots(names.letters(each.declared.tree))
            del pending[each]
    return [each for each in in_force if each not in pending or each not in old]


def _calling(fact: Fact, is_old: bool) -> set[str]:
    """The letters that bring it into play."""
    declared = fact.declared
    if declared.kind == "define":
        return _roots(frozenset([names.letter(declared.subjects[0])]))
    own = _roots(names.letters(declared.tree))
    return (own - names.COUNTS or own) if is_old else own


def _roots(letters: frozenset[str]) -> set[str]:
    return {complemented(each).replace("'", "") for each in letters}
