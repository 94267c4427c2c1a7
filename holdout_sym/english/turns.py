"""Unread words that may have changed what was just said, and the facts that they unsettle.

No list has all the ways to withdraw a fact, so a turn is told by its grammar. Any sentence without
a formula is one, unless it is inert or reports on the argument. Beside a formula most clauses are
comments. There a turn gives an order, says what "we" or "they" do, or says where the formula holds.
"""

from collections.abc import Iterable

from holdout_sym.english.clauses import Clause, mentioned
from holdout_sym.english.cues import Mood
from holdout_sym.english.inert import is_inert
from holdout_sym.english.lexicon import found, has, phrase
from holdout_sym.english.names import identity, is_range
from holdout_sym.english.roles import statement
from holdout_sym.english.scope import Fact, Scope, Turn
from holdout_sym.english.sentences import Sentence

REACH = 5  # sentences and paragraph breaks: back to a fact that is not named, and on to a claim

_ADVERBIAL = phrase(
    "(in | on | under | over | for | with | without | after | at | given | conditional"
    " | conditionally | PARTICIPLE ?PREPOSITION) !(this | that | these | such)"
)
_ORDER = phrase("[please] verb:ODD (A | ITS | it | them | this | that | these | <v> | one | to)")
_REPORT = phrase("(we | i) (can | may | will | shall | also | first | then | still)* REPORTING")
_OF_HYPOTHESES = "assumptions? | conditions? | restrictions? | constraints? | signs? | BE not _ $"
_OF_VALUES = "(values? | cases?) of <v> | EVERY _* <v> $"
_ANEW = "now | instead | from here | new"
_SORTS = ("random", "event", "function", "real", "fixed")


def note(clause: Clause, sentence: Sentence, scope: Scope, origin: str) -> None:
    if turn := of_clause(clause, sentence, scope, origin):
        scope.turn(turn)


def of_clause(clause: Clause, sentence: Sentence, scope: Scope, origin: str) -> Turn | None:
    words = clause.unread
    if is_inert(words):
        return None
    is_placing = places(clause) or bool(found(words, f"TURNING | {_OF_VALUES}"))
    if not (is_placing or _is_of_hypotheses(clause) or _acts(clause, sentence)):
        return None
    is_marked = _is_an_order(clause) or _is_of_hypotheses(clause) or has(sentence.text, _ANEW)
    named = frozenset(map(identity, mentioned(words, sentence)[0]))
    return Turn(origin, scope.sentence, named, is_marked, is_placing)


def places(clause: Clause) -> bool:
    """Whether its words say where a claim holds, as "in the paired design" does."""
    words = "for " * bool(clause.cue and clause.mood in (Mood.FOR, Mood.ALL)) + clause.before
    tree = statement(clause.relation)
    is_leading = clause.before and _ADVERBIAL.match(words) and not (tree and is_range(tree))
    return bool(is_leading or (_ADVERBIAL.match(clause.after) and not is_inert(clause.after)))


def _acts(clause: Clause, sentence: Sentence) -> bool:
    words = clause.comment
    is_unreal = sentence.is_question or has(sentence.text, "would | absurd | contradiction")
    if clause.relation or is_unreal or _REPORT.match(words):
        return False
    is_assumed = clause.cue and clause.mood in (Mood.LET, Mood.SUPPOSE)
    if not has(sentence.text, "<dr>") or (is_assumed and not phrase("the ODD $").match(words)):
        return True
    done = found(words, "(BE | been | gets?) [_] verb:PARTICIPLE")
    is_done = done and not is_inert(done["verb"])
    is_denial = has(words, "NEGATION") and has(words, "POINTING")
    return bool(
        _is_an_order(clause) or is_done or is_denial or phrase("we | i | they").match(words)
    )


def _is_of_hypotheses(clause: Clause) -> bool:
    words = clause.comment
    return bool(found(words, _OF_HYPOTHESES)) and not phrase("by | using | under").match(words)


def _is_an_order(clause: Clause) -> bool:
    order = _ORDER.match(clause.comment) if not clause.cue else None
    return bool(
        order and not order["verb"].endswith(("ing ", "s ")) and not is_inert(order["verb"])
    )


def unsettled(in_force: list[Fact], turns: Iterable[Turn], sentence: int) -> dict[Fact, Turn]:
    """A definition by a formula is not among them, since it restricts nothing."""
    near = [
        each._replace(is_marked=each.is_marked or (each.is_placing and each.sentence == sentence))
        for each in turns
        if sentence - each.sentence <= REACH
    ]
    return {
        fact: turn
        for fact in in_force
        if not fact.is_caution and fact.declared.kind not in _SORTS
        if fact.declared.kind != "define" or fact.is_value
        for turn in sorted(near, key=lambda each: each.is_marked)
        if _follows(turn, fact)
        if fact.is_about(turn.names) or turn.sentence - fact.sentence <= REACH
    }


def _follows(turn: Turn, fact: Fact) -> bool:
    """Within a sentence, the words beside a plain hypothesis only go on with it."""
    if fact.sentence != turn.sentence:
        return fact.sentence < turn.sentence
    return fact.turns <= turn.number and (fact.is_unsure or fact.claims < turn.claims)
