"""Putting the hypotheses and the conditions of one sentence in force."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import repeat

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import (
    MOMENTS,
    ORDERS,
    Node,
    UnreadError,
    conjuncts,
    joined,
    literal,
    node,
)
from holdout_sym.english import facts, names, tails
from holdout_sym.english.clauses import formulas_in
from holdout_sym.english.cues import Mood
from holdout_sym.english.describing import Describer, grouped
from holdout_sym.english.descriptions import Description, statements
from holdout_sym.english.lexicon import has, phrase
from holdout_sym.english.readings import Account, Reading
from holdout_sym.english.roles import DENIED as _DENIED
from holdout_sym.english.roles import Part, Role, is_definition
from holdout_sym.english.scope import Fact, Life, Scope
from holdout_sym.english.traits import NOUNS
from holdout_sym.language.declarations import Declaration
from holdout_sym.notes.parsing.formulas import Formula, Link

AsClaim = Callable[[Part, Formula, Link], object]

ASSUMPTION, DEFINITION = "an assumption", "a definition"
_WAIVED_KINDS = {"independent": ("iid", "independent", "pairwise"), "identically": ("iid", "alike")}
_WAIVED_KINDS |= dict.fromkeys(
    ("dependent", "correlated", "iid", "independence"), _WAIVED_KINDS["independent"]
)
_IDLE = frozenset(["subject", "anew", "count", "label", "gathered", "binary", "fitted"])
_CONVENTIONAL = ("m", "n", "N", "K", "M", "p", "q", r"\delta", r"\alpha", r"\eta", r"\pi", "e")
_AS_USUAL = (
    "probability | rate | chance | accuracy | confidence | level | tolerance | parameter | error"
)


@dataclass(frozen=True)
class Surroundings:
    line: Callable[[int], str]
    declared: Callable[[int], tuple[Declaration, ...]]  # by the user, at an offset
    hedge: str
    gap: str
    before: str  # the sentence before
    is_spoken: bool  # whether there are any words, besides those that lead on


def reading_of(link: Link, reason: str) -> Reading:
    """Of a link that is no claim, or that could not be parsed."""
    place = link.relation.offset, link.left.start, link.right.end
    if error := link.left.error or link.right.error:
        offset = place[0] if error.offset is None else error.offset
        return Reading(offset, place[1], place[2], "unread", reason=str(error))
    return Reading(*place, "given", link.tree, reason)


@dataclass
class Hypotheses:
    parts: list[Part]
    scope: Scope
    around: Surroundings
    origin: str
    account: Account
    readings: list[Reading] = field(default_factory=list)
    local: dict[Part, list[Fact]] = field(default_factory=dict)  # of each condition
    of_all: dict[Part, list[str]] = field(default_factory=dict)
    given: list[Node] = field(default_factory=list)
    branch: list[Node] = field(default_factory=list)  # the case that this sentence opens

    def __post_init__(self) -> None:
        self.described = grouped(self.parts, self.scope)
        self.old = set(self.scope.seen)  # the letters from before this sentence
        self.old_uncounted = set(self.scope.uncounted)
        self.fresh: set[str] = set()  # letters that only a condition here has introduced

    # Words that act at once

    def act(self, part: Part, branch: list[Node]) -> None:
        scope, cue = self.scope, part.clause.cue
        assert cue
        said = Description(part.sentence, traits={k: v for k, v in cue.groupdict().items() if v})
        if part.mood is Mood.GIVEN:
            self.given = said.values("on") or said.values("named") or list(scope.holdout.training)
            self._add(
                [
                    Fact(each, frozenset())
                    for x in self.given
                    if (each := facts.spelt(f"{tex(x)} random", self.origin))
                ],
                "kept",
            )
        elif part.mood is Mood.BASE:
            scope.log_base = said.value("base") or node("sym", text="e")
        elif part.mood is Mood.GENERAL:
            scope.end_cases()
            if "general" in cue[0]:
                scope.drop(lambda each: each.is_value or each.life in ("supposed", "quantified"))
        elif part.mood is Mood.OTHERWISE:
            cases = {*branch, *self.branch}
            scope.drop(lambda each: each.life == "case" or set(each.declared.subjects) & cases)
            other = node("not", joined("and", self.branch or branch)) if cases else None
            if other and not other.has(*MOMENTS):
                about = frozenset(names.letters(other))
                self._add([Fact(facts.holding(other, self.origin), about)], "case")
            else:
                scope.doubt(["*"], f"the other case on {self.origin} was not understood", True)

    def subjects_before(self, part: Part) -> set[str]:
        position = self.parts.index(part)
        own = (each for at, each in self.described if position and at is self.parts[position - 1])
        return {names.letter(name) for each in own for name in each.names}

    def waive(self, part: Part) -> None:
        tree, relation = part.statement, part.clause.relation
        assert relation
        self.readings += [
            reading_of(each, "a condition that is not assumed") for each in relation.links
        ]
        own = set(conjuncts(facts.usual(tree))) if tree else set()
        if not self.scope.drop(lambda each: own.intersection(each.declared.subjects)):
            related = [each for each in self.scope.facts if each.is_about(relation.letters)]
            upper = any(each.op in ("<", "<=") for each in own)
            self.scope.lapse(
                lambda each: each in related and not _is_other_side(each, upper),
                f"{self.origin} withdraws something about it",
            )

    # Hypotheses

    def take(self, part: Part, as_claim: AsClaim) -> None:
        found: list[Fact] = []
        subjects: list[Node] = []
        is_denied = part.role not in (Role.HYPOTHESIS, Role.CONDITION)
        for described in reversed(
            [each for own, each in self.described if own is part and "gathered" in each.traits]
        ):
            found += self._described(described, part, subjects, is_denied)
        for described in (
            each for own, each in self.described if own is part and "gathered" not in each.traits
        ):
            found += self._described(described, part, subjects, is_denied)
        for formula in formulas_in(part.clause.words, part.sentence):
            if formula.relations and not self._is_event(formula):
                found += self._related(formula, part, as_claim)
        if part.role is Role.CONDITION:
            self._condition(part, found, subjects)
            return
        is_piecewise = part.conditions and has(part.sentence.text, "otherwise | else | elsewhere")
        if is_piecewise or any(each.mood is Mood.IF for each in part.conditions):
            self.scope.doubt(_letters(found), f"the cases on {self.origin} were not understood")
            self.scope.labelled |= _letters(found)
            return
        found = self._quantified(found, part)
        found = self._unless_defined_twice(part, found)
        own = [x for each in found for x in each.about]
        is_added = part.mood is Mood.SUPPOSE and any(
            each.is_about(own) and each.sentence < self.scope.sentence for each in self.scope.facts
        )
        is_added |= (
            part.mood is Mood.SUPPOSE
            and bool(self.scope.claims)
            and has(part.sentence.text, "first | now | further | also | moment")
        )
        self._renew(part, found, subjects)
        if (
            any(
                each.role is Role.LOOSE or each.mood is Mood.IF
                for each in self.parts[: self.parts.index(part)]
            )
            and part.mood is Mood.NEUTRAL
        ):
            scope_doubt = f"{self.origin} says it under a condition"
            self.scope.doubt(_letters(found), scope_doubt)
            return
        self._add(found, "supposed" if is_added else "kept")
        self.scope.introduced |= _letters(found) | set(map(names.letter, subjects))
        if part.mood is Mood.SUPPOSE and (tree := part.statement):
            self.branch = conjuncts(facts.usual(tree))

    def _unless_defined_twice(self, part: Part, found: list[Fact]) -> list[Fact]:
        """Two definitions with no claim between them are cases, or of two look-alike names."""
        scope = self.scope
        own = [x for each in found if each.declared.kind == "define" for x in each.about]
        is_new = has(part.sentence.text, "now | instead")
        twins = scope.drop(
            lambda each: (
                each.declared.kind == "define"
                and each.is_about(own)
                and each.life != "case"
                and not is_new
                and each.claims == scope.claims
                and each.sentence >= scope.sentence - 1
                and each.declared.text not in [x.declared.text for x in found]
                and not (each.is_value and each.sentence < scope.sentence)
            )
        )
        lost = {names.letter(each.declared.subjects[0]) for each in twins}
        scope.doubt(lost, f"it has two definitions near {self.origin}", is_firm=True)
        scope.labelled |= lost
        return [] if twins else found

    def _is_event(self, formula: Formula) -> bool:
        marks = (
            each.traits.get(key, "")
            for _, each in self.described
            for key in ("means_event", "indicates", "happens")
        )
        return formula in formulas_in("".join(marks), self.parts[0].sentence)

    def _described(
        self, described: Description, part: Part, subjects: list[Node], is_denied: bool
    ) -> list[Fact]:
        scope, traits = self.scope, described.traits
        own = {names.letter(each) for each in described.names}
        is_new = own.isdisjoint(self.old) if own else "loss" in traits and not scope.holdout.of_loss
        is_reason = (
            part.mood in (Mood.SINCE, Mood.STATE)
            and not own <= scope.introduced - scope.gaps.keys()
        )
        is_implied = "again" in traits and any(
            each.declared.kind.endswith("law")
            and each.is_about(own)
            and each.sentence < scope.sentence
            for each in scope.facts
        )
        if is_implied or (is_denied and not (part.role is Role.CLAIM and (is_new or is_reason))):
            if part.role is Role.WAIVED:
                self._waive_traits(described, " ".join(traits))
            elif traits.keys() - {"subject", "again", "label"} and part.mood is not Mood.THEN:
                scope.doubt(
                    own or ["chance"], f"what {self.origin} says of it in words is not checked"
                )
            return []
        if word := traits.get("waived"):
            self._waive_traits(described, word)
            scope.doubt(
                own if part.role is Role.CONDITION else (),
                f"{self.origin} may withdraw something",
                True,
            )
        found = Describer(scope, self.given, self.origin).facts(described)
        if not described.subjects and traits.keys() & {
            "sign",
            "real",
            "whole",
            "natural",
            "arbitrary",
        }:
            self._of_all(described, part)
        elif (
            not described.subjects
            and traits.keys() - _IDLE
            and not traits.keys() & {*NOUNS, "on_sample"}
        ):
            near = (names.letter(x) for _, each in self.described for x in each.names)
            scope.doubt(["chance", *near], f"{self.origin} does not say which symbols it describes")
        if "label" in traits and any(
            each.op == "sub"
            and names.letter(each) in scope.families
            and not names.letters(each) - own
            for each in described.subjects
        ):
            scope.uncounted |= own  # "Let X_{(1)} be the least" is no member of the family.
        if own & {r"\pi", "e"} and "placed" not in traits:
            found += [
                Fact(each, frozenset([x]))
                for x in own
                if (each := facts.spelt(f"{x} real", self.origin))
            ]
        if "again" not in traits and "subject" in traits:
            subjects += described.names
        if (
            "label" in traits
            and "placed" not in traits
            and not traits.keys() & {"whole", "counting"}
            and not has(traits["label"], "size | length | count")
        ):
            usual = [
                each
                for each in described.names
                if names.letter(each) in _CONVENTIONAL and not has(traits["label"], _AS_USUAL)
            ]
            found += [
                Fact(each, frozenset([names.identity(x)]))
                for x in usual
                if (each := facts.spelt(f"{tex(x)} real", self.origin))
            ]
        return found

    def _waive_traits(self, described: Description, words: str) -> None:
        kinds = [kind for word in words.split() for kind in _WAIVED_KINDS.get(word, ("holds",))]
        own = [names.identity(each) for each in described.names]
        self.scope.drop(
            lambda each: (
                each.declared.kind in kinds
                and (not own or each.is_about(own))
                and each.sentence < self.scope.sentence
            )
        )
        if not own:
            self.scope.holdout = replace(self.scope.holdout, is_iid=False, of_loss=())

    def _of_all(self, described: Description, part: Part) -> None:
        """ "For all positive integers" speaks of each symbol in the claim."""
        if described.traits.keys() - {
            "subject",
            "sign",
            "real",
            "whole",
            "natural",
            "arbitrary",
            "number",
        }:
            self.scope.doubt(["*"], f"{self.origin} does not say which symbols it describes")
            return
        mark = node("sym", text="@")
        said = replace(described, subjects=[mark])
        texts = [each.replace("@", "{}") for each in statements(said, self.scope, [])] or [
            "{} real"
        ]
        life: Life = "case" if part.role is Role.CONDITION else "kept"
        self.scope.of_all += tuple(zip(texts, repeat(life)))

    def _related(
        self, formula: Formula, part: Part, as_claim: AsClaim
    ) -> list[Fact]:
        found: list[Fact] = []
        origin = self.around.line(formula.relations[0].offset)
        links = formula.links
        is_plain = part.role in (Role.HYPOTHESIS, Role.CONDITION)
        assumed = []
        for position, link in enumerate(links):
            tree = link.tree
            is_defining = (
                position == 0 and is_definition(formula) and not self._is_fixed(link, part)
            )
            if tree and (
                (not is_plain and not names.is_range(tree))
                or self._is_settled(tree, position, formula, part, is_defining)
            ):
                as_claim(part, formula, link)
                continue
            self.readings.append(reading_of(link, DEFINITION if is_defining else ASSUMPTION))
            if tree is None:
                self.scope.doubt(formula.letters, f"a hypothesis on {origin} was not read")
            elif is_defining:
                found += self.definition(tree, origin)
            else:
                assumed.append(node("=", *tree.args) if tree.op == ":=" else tree)
        if part.clause.after and phrase(_DENIED).match(part.clause.after):
            assumed = [node("not", joined("and", assumed))] if assumed else []
        given = f" given {', '.join(map(tex, self.given))}" * bool(self.given)
        try:
            if assumed:
                for fact in facts.of_relation(joined("and", assumed), self.scope, origin, given):
                    found.append(fact)
        except UnreadError:
            own = [each for tree in assumed for each in names.subjects(tree)]
            self.scope.doubt(
                map(names.letter, own) if own else formula.letters,
                f"a hypothesis on {origin} was not understood",
            )
        for subject in (x for tree in assumed for x in tree.args if names.family(x)):
            self.scope.families[names.letter(subject[0])] = subject
        return found

    def _is_fixed(self, link: Link, part: Part) -> bool:
        """Whether `X = a` is about a name that stands for something already."""
        name = link.left.tree
        assert name
        is_case = part.role is Role.CONDITION or part.mood is Mood.SUPPOSE
        old = self.scope.definition(name)
        if (
            old
            and (name.op == "apply" or (part.is_concluded and not old.is_value))
            and part.mood is not Mood.LET
        ):
            return True
        return (self.scope.is_random(name) and (is_case or part.mood is Mood.WHERE)) or bool(
            is_case and old and not old.is_value
        )

    def _is_settled(
        self, tree: Node, position: int, formula: Formula, part: Part, is_defining: bool
    ) -> bool:
        """A later equation of a definition is a claim, as is what leaves nothing to assume."""
        if position and tree.op in ("=", "approx") and is_definition(formula):
            return True
        if not is_defining and part.mood is Mood.WHERE and self.scope.definition(tree[0]):
            return tree.op == "="
        if part.clause.cue and part.clause.cue[0] == "here " and not is_defining:
            return names.letters(tree) <= self.scope.introduced and not any(
                each.role is Role.CLAIM for each in self.parts
            )
        if part.role is Role.CONDITION and part.is_trailing and part.clause.mood is not part.mood:
            defined = (self.scope.definition(each) for each in names.subjects(tree))
            if any(each and not each.is_value for each in defined):
                return True  # A range beside a row, of a name that is defined
        if (
            is_defining
            or part.role is Role.CONDITION
            or tree.has(*MOMENTS)
            or tree.op not in ("=", "approx", *ORDERS)
        ):
            return False
        if part.mood is Mood.LET and names.is_range(tree):
            return False
        values = {
            names.letter(each.declared.subjects[0])
            for each in self.scope.in_force()
            if each.is_value
        }
        return names.letters(tree) <= values

    def definition(self, tree: Node, origin: str) -> list[Fact]:
        name, body = facts.with_limits(facts.usual(tree), self.scope).args
        scope = self.scope
        if holdout := scope.holdout.with_definition(name, body, scope.families):
            scope.holdout = holdout
            scope.introduced |= names.letters(tree)
            scope.labelled.add(names.letter(name))
            return []
        about = frozenset([names.identity(name)])
        if body.op in ("interval", "group") and (body.op == "interval" or body[0].op == "list"):
            scope.labelled.add(names.letter(name))  # A tuple or an interval is no number.
            return []
        if (body := tails.as_standard(name, body, scope)) is None:
            return []
        if body.op == "list":
            return list(facts.of_relation(node("=", name, body), scope, origin))
        return [Fact(facts.defining(name, body, origin), about, hides="values")]

    def _quantified(self, found: list[Fact], part: Part) -> list[Fact]:
        for condition in reversed(part.conditions):
            bound, domains = self.bound(condition)
            is_some = condition.mood is Mood.SOME
            changed = []
            for fact in found:
                own = bound & names.letters(fact.declared.tree)
                if (
                    is_some and not any(names.is_index(each, fact.declared.tree) for each in own)
                ) or (not is_some and fact.declared.kind == "define"):
                    own = set()
                is_free = not domains and all(
                    names.is_index(each, fact.declared.tree) for each in own
                )
                if own and (is_some or not is_free):
                    variables = domains or [node("sym", text=each) for each in sorted(own)]
                    fact = facts.quantified(fact, "exists" if is_some else "forall", variables)
                changed.append(fact)
            witnessed = self.local.get(condition, []) if is_some and changed == found else []
            found = [*changed, *(each._replace(life="kept", hides="nothing") for each in witnessed)]
            if not is_some and not condition.is_trailing and part.mood is Mood.SUPPOSE:
                self.scope.drop(lambda each, own=bound: each.life == "case" and each.is_about(own))
        return found

    def bound(self, condition: Part) -> tuple[set[str], list[Node]]:
        """The letters that a condition quantifies, and the relations that it puts on them."""
        own = self.local.get(condition, [])
        trees = [
            x
            for each in own
            if each.declared.kind == "holds" and not each.is_caution
            for x in each.declared.subjects
        ]
        named = {
            names.letter(x)
            for part, each in self.described
            if part is condition
            for x in each.names
        }
        placed = {each for fact in own for each in fact.about if "_" not in each}
        if any(each.op == "!=" for each in trees):
            placed |= {x for each in trees for x in names.letters(each)}
        return named | placed, trees

    def _renew(self, part: Part, found: list[Fact], subjects: list[Node]) -> None:
        """ "Let" starts a letter afresh, unless it is still being set up."""
        scope = self.scope
        defined = [x for each in found if each.declared.kind == "define" for x in each.about]
        laws = [x for each in found if each.declared.kind.endswith("law") for x in each.about]
        scope.drop(
            lambda each: (
                each.is_about(defined)
                and each.sentence < scope.sentence
                and (each.declared.kind == "define" or each.claims < scope.claims)
            )
        )
        scope.drop(
            lambda each: (
                each.declared.kind.endswith("law")
                and each.is_about(laws)
                and each.sentence < scope.sentence
            )
        )
        is_new = has(part.sentence.text, "now | instead | arbitrary")
        renewed: list[str] = []
        if (
            part.mood is Mood.LET
            or (is_new and part.mood is not Mood.SUPPOSE)
            or has(part.clause.words, "arbitrary")
        ):
            is_random = any(
                scope.is_random(x)
                for each in found
                for x in names.subjects(each.declared.subjects[0])
            )
            ranged = [
                x
                for each in found
                if each.declared.kind == "holds"
                and not each.declared.tree.has(*MOMENTS)
                and not is_random
                for x in each.about
            ]
            renewed = [*map(names.identity, subjects), *ranged]
        elif part.mood is Mood.SUPPOSE:  # A new case ends the last.
            own = [x for each in found for x in each.about]
            scope.lapse(
                lambda each: (
                    each.life in ("supposed", "case")
                    and each.is_about(own)
                    and each.claims < scope.claims
                    and not has(
                        part.sentence.text, "also | further | moreover | addition | additionally"
                    )
                ),
                "an earlier assumption may still be meant",
            )
            scope.drop(
                lambda each: each.is_value and each.is_about(own) and each.claims < scope.claims
            )

        def is_old(fact: Fact) -> bool:
            is_before = fact.sentence < scope.sentence and (
                is_new
                or fact.claims < scope.claims
                or fact.is_value
                or fact.section < scope.section
            )
            return is_before and fact.is_about(renewed)

        cleared = {each.partition("_")[0].removesuffix("()") for each in (*renewed, *defined)}
        for each in cleared:
            if (gap := scope.gaps.get(each)) and self.origin not in gap.reason:
                del scope.gaps[each]
        scope.uncounted -= (
            cleared & self.old_uncounted if not has(part.clause.words, "UNCOUNTED") else set()
        )
        if is_new or any(each.section < scope.section for each in scope.facts if is_old(each)):
            scope.drop(is_old)
        else:
            scope.lapse(is_old, "what was said of it before may still be meant")

    def _add(self, found: list[Fact], life: Life) -> None:
        for fact in found:
            self.scope.add(
                fact._replace(
                    life=life if fact.declared.kind != "define" or life == "case" else "kept"
                )
            )
            self.account.declarations += [fact.declared.text] * (not fact.is_caution)

    # Conditions

    def _condition(self, part: Part, found: list[Fact], subjects: list[Node]) -> None:
        scope = self.scope
        described = {x for each in found for x in each.about}
        bare = [each for each in subjects if names.identity(each) not in described]
        is_free = part.mood in (Mood.ALL, Mood.SOME) or has(part.clause.words, "arbitrary | real")
        for name in bare if part.mood is not Mood.IF else ():
            anything = facts.holding(node("=", name, name), self.origin)
            found.append(Fact(anything, frozenset([names.identity(name)]), is_caution=True))
        if bare and is_free:
            hidden = [each for each in scope.facts if each.is_about(map(names.identity, bare))]
            if any(
                each.declared.kind == "holds" and not each.is_caution and each.life != "quantified"
                for each in hidden
            ):
                is_free = False  # "For every x" may well mean the x of before.
        is_random = any(map(scope.is_random, subjects)) and part.mood is Mood.IF
        hides = (
            "all"
            if is_free
            else "values"
            if part.mood is not Mood.IF and not is_random
            else "nothing"
        )
        stamp = {"sentence": scope.sentence, "section": scope.section, "claims": scope.claims}
        found = [
            each._replace(
                life="case",
                hides=hides if each.hides == "nothing" or is_free else each.hides,
                **stamp,
            )
            for each in found
        ]
        self.local[part] = found
        self.fresh |= (_letters(found) | set(map(names.letter, subjects))) - scope.introduced
        if is_free:
            for each in _letters(found):
                scope.gaps.pop(each, None) if any(
                    x.is_about([each]) for x in found
                ) and each not in scope.labelled else None
        if part.is_trailing:
            is_quantifier = any(
                part in each.conditions and each.role is Role.HYPOTHESIS for each in self.parts
            )
            found = [] if is_quantifier else found
            self.account.declarations += [
                each.declared.text for each in found if not each.is_caution
            ]
            return
        own = [x for each in found for x in each.about]
        if not has(
            part.clause.cue[0] if part.clause.cue else "", "moreover | also | addition | further"
        ):
            scope.drop(
                lambda each: (
                    each.life == "case"
                    and each.is_about(own)
                    and (each.claims, each.sentence) < (scope.claims, scope.sentence)
                    and each.claims < scope.claims
                )
            )
        self._add(found, "case")
        if part.mood is Mood.IF and (tree := part.statement):
            self.branch += conjuncts(facts.usual(tree))

    def finish(self) -> None:
        """A symbol that only "for" has introduced keeps its range after the sentence."""
        scope = self.scope
        has_claim = any(each.role is Role.CLAIM and each.clause.relation for each in self.parts)
        for part, found in self.local.items():
            is_titled = bool(part.clause.cue and "case" in part.clause.cue[0])
            is_outcome = any(
                each.declared.kind in ("holds", "define")
                and not each.declared.tree.has(*MOMENTS)
                and any(map(names.looks_random, each.declared.subjects[0].walk()))
                for each in found
            )
            if part.mood is Mood.IF and not is_titled and (not has_claim or is_outcome):
                scope.drop(lambda each, own=found: each.declared in [x.declared for x in own])
                scope.doubt(_letters(found), f"the case on {self.origin} may still be meant")
            is_bound = any(
                part in each.conditions
                for each in self.parts
                if each.role is Role.HYPOTHESIS and each.mood is not Mood.LET
            )
            if part.mood in (Mood.FOR, Mood.ALL) and not is_bound:
                kept = [
                    each
                    for each in found
                    if each.is_about(self.fresh) or each.declared.kind not in ("holds", "define")
                ]
                scope.drop(
                    lambda each, kept=kept: (
                        each.life == "case" and each.declared in [x.declared for x in kept]
                    )
                )
                scope.drop(
                    lambda each, kept=kept: (
                        each.life == "quantified"
                        and each.sentence < scope.sentence
                        and any(each.is_about(x.about) for x in kept)
                    )
                )
                for each in kept:
                    scope.add(each._replace(life="quantified", hides="nothing"))
                scope.introduced |= _letters(kept) & self.fresh


def _letters(found: list[Fact]) -> set[str]:
    return {each for fact in found for each in names.letters(fact.declared.tree)}


def _is_other_side(fact: Fact, upper: bool) -> bool:
    """Whether it bounds its subject from the side that is not withdrawn."""
    tree = fact.declared.subjects[0]
    return tree.op in ORDERS and literal(tree[1]) is not None and (tree.op[0] == ">") == upper
