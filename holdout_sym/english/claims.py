"""Framing a claim: what is in force for it, what it is derived from, and what is in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import (
    COMPARISONS,
    MOMENTS,
    ONE,
    ORDERS,
    Node,
    joined,
    literal,
    node,
    symbol,
)
from holdout_sym.english import facts, gaps, names, tails
from holdout_sym.english.cues import Mood
from holdout_sym.english.descriptions import Description
from holdout_sym.english.hypotheses import (
    DEFINITION,
    Hypotheses,
    reading_of,
)
from holdout_sym.english.lexicon import has, phrase
from holdout_sym.english.readings import Direction, Premise, Reading
from holdout_sym.english.roles import Part, Role, is_definition
from holdout_sym.english.scope import CHANCE, EVERYTHING, Fact, Scope
from holdout_sym.english.sentences import Sentence
from holdout_sym.language.declarations import CONVENTION, Declaration
from holdout_sym.language.shapes import name_of, names_in
from holdout_sym.notes.parsing.formulas import Formula, Link

MAX_RECENT = 12
MAX_THREAD_AGE = 5  # sentences and paragraph breaks
SOLVED = "a condition being solved"
_NOT_CLAIMED = {
    Role.GOAL: SOLVED,
    Role.QUOTED: "quoted as a mistake, or as a question",
    Role.ASIDE: "a special case",
}
_ARROWS: dict[str, Direction] = {"implies": "implies", "iff": "iff", "if": "suffices"}
_SCALES = {"k": "1000", "thousand": "1000", "million": "1000000", "billion": "1000000000"}
_SOLVING = (
    "solve | solves | solving | equate | equating | setting | set | asking | rearranging | invert"
)
_COMPUTED = (
    "(mean | variance | expectation | expected value | answer | result | minimum | maximum"
    " | minimiser | minimizer | optimum | solution | optimal) (_ | <vx>)* BE"
)
_RANGED = frozenset([*"mnNKMpq", r"\delta", r"\alpha", r"\epsilon", r"\eta", r"\sigma"])
_USUAL = frozenset([*"mnNKMijk", r"\epsilon", r"\delta"])  # need no introduction


@dataclass
class Thread:
    """The derivation at hand. `condition` is its latest row, if only some values meet it."""

    condition: Reading | None = None
    statement: Node | None = None
    is_sought: bool = False  # whether the text solves it, and did not merely claim it
    is_wanted: bool = False  # whether it started from an inequality that is to be met
    sentence: int = 0
    recent: tuple[Reading, ...] = ()
    links: dict[Formula, Reading] = field(default_factory=dict)  # the last of each chain
    branch: list[Node] = field(default_factory=list)  # the latest case
    kept: int = 0  # the sentence before the list at hand

    def end_branch(self, scope: Scope, sentence: Sentence) -> None:
        """A case goes on only while each sentence draws on the last."""
        ifs = set(self.branch)
        scope.lapse(
            lambda each: (
                each.life == "case" and each.claims < scope.claims and each.hides == "nothing"
            ),
            "a case before it may still be meant",
        ) if not has(
            sentence.text, "otherwise | not | remaining | other | case | general"
        ) else None
        scope.drop(
            lambda each: (
                each.life == "case"
                and each.hides != "nothing"
                and each.is_value
                and ifs.intersection(each.declared.subjects)
            )
        )


class Claims:
    def __init__(self, parts: list[Part], hypotheses: Hypotheses, thread: Thread) -> None:
        self.parts, self.hypotheses, self.thread = parts, hypotheses, thread
        self.scope, self.around = hypotheses.scope, hypotheses.around
        self.readings: list[Reading] = []

    def take(self, part: Part) -> None:
        formula = part.clause.relation
        assert formula
        if formula.struck:
            part.role = Role.QUOTED
        if part.role is Role.CLAIM and self._is_first_row(part):
            part.role = Role.GOAL
        elif self._places_a_new_name(part):
            part.role = Role.HYPOTHESIS
            self.hypotheses.take(part, self.as_claim)
            return
        premise = self._premise(part)
        stated: list[Fact] = []
        last = None
        for position, link in enumerate(formula.links):
            if (
                link.tree
                and part.role in (Role.CLAIM, Role.GOAL)
                and (naming := self._naming(part, link, position, premise))
            ):
                is_claimed = naming[1]
                stated += self.hypotheses.definition(
                    naming[0], self.around.line(link.relation.offset)
                )
                if not is_claimed:
                    self.readings.append(reading_of(link, DEFINITION))
                    self._put(stated)
                    stated = []
                    continue
            last = self.as_claim(
                part, formula, link, premise if position == 0 or formula.arrow else None
            )
        if part.role is Role.LOOSE:
            self.scope.doubt(
                formula.letters, f"a relation on {self.hypotheses.origin} may be a hypothesis"
            )
        self._put(stated)
        if last and last.status == "claim":
            self.scope.claims += 1
        self._go_on(part, last, premise)

    def is_offered(self, part: Part) -> bool:
        """ "So take m = 50" offers a value that meets the condition at hand."""
        tree = part.statement
        is_choice = part.role is Role.HYPOTHESIS and part.mood is Mood.LET and part.is_concluded
        return bool(
            is_choice
            and tree
            and names.is_range(tree)
            and self.thread.is_wanted
            and self.thread.is_sought
            and self._thread_is_on(tree)
        )

    def _put(self, stated: list[Fact]) -> None:
        scope = self.scope
        for fact in stated:
            scope.drop(
                lambda each, fact=fact: each.declared.kind == "define" and each.is_about(fact.about)
            )
            scope.add(fact)
            scope.introduced.add(names.letter(fact.declared.subjects[0]))
            self.hypotheses.account.declarations.append(fact.declared.text)

    # Relations that are no claims, though no cue says so

    def _declared_letters(self, offset: int) -> frozenset[str]:
        declared = self.around.declared(offset)
        return frozenset().union(*(names.letters(each.tree) for each in declared))

    def _places_a_new_name(self, part: Part) -> bool:
        """ "The step size satisfies 0 < η < 1", or "X ~ N(0, 1)", with nothing yet known of it."""
        tree, formula = part.statement, part.clause.relation
        if tree is None or formula is None or formula.arrow or formula.continues:
            return False
        if has(part.clause.unread, "HEDGE") or phrase("VERB").match(part.clause.after):
            return False
        if (
            any(
                each.role in (Role.LOOSE, Role.WAIVED, Role.QUOTED)
                for each in self.parts[: self.parts.index(part)]
            )
            or part.mood is Mood.SAME
        ):
            return False
        if part.role is Role.LOOSE:  # "so A and B are independent, with Var(A) = 1"
            is_new = names.letters(tree).isdisjoint(self.hypotheses.old)
            return part.mood is Mood.WHERE and is_new and not part.clause.unread
        if part.role is not Role.CLAIM or not names.is_range(tree) or is_definition(formula):
            return False
        if tree.op in ("sim", "perp"):
            return not part.is_concluded or not any(map(self.scope.is_random, names.subjects(tree)))
        own = {names.letter(each) for each in names.subjects(tree)[:1]}
        here = (
            each
            for each in self.scope.facts
            if each.section == self.scope.section and each.declared.kind != "random"
        )
        known = {
            x
            for each in here
            for x in names.letters(each.declared.tree)
            if x in own and each.is_about(map(names.identity, names.subjects(tree)))
        }
        known |= (
            self.scope.labelled
            | self.hypotheses.fresh
            | self._declared_letters(formula.relations[0].offset)
        )
        known |= self.scope.seen if formula.display or part.mood is Mood.STATE else set()
        is_stated = part.mood in (Mood.NEUTRAL, Mood.STATE) and not part.is_concluded
        is_spoken = self.around.is_spoken or not formula.display
        return (
            bool(own)
            and is_stated
            and is_spoken
            and own.isdisjoint(known)
            and not tree.has("approx")
        )

    def _naming(
        self, part: Part, link: Link, position: int, premise: Premise | None
    ) -> tuple[Node, bool] | None:
        """The definition that a link makes, and whether it is a claim as well."""
        tree, formula, scope = link.tree, part.clause.relation, self.scope
        assert tree and formula
        if tree.op == ":=" and names.is_nameable(tree[0]):
            return tree, False
        if tree.op != "=" or has(part.clause.unread, "HEDGE"):
            return None
        declared = self._declared_letters(link.relation.offset)
        is_last = position == len(formula.links) - 1
        if (
            is_last
            and (tree[0].has(*MOMENTS) or position)
            and names.is_nameable(tree[1])
            and tree[1].op != "list"
            and not names.letters(tree[1]) & (scope.seen | declared | names.letters(tree[0]))
        ):
            return node("=", tree[1], tree[0]), False
        is_square = tree[0].op == "pow" and names.is_nameable(tree[0]) and tree[1].has(*MOMENTS)
        if (
            position
            or not (is_definition(formula) or is_square)
            or names.letter(tree[0]) in declared
        ):
            return None
        name, own = tree[0], names.letter(tree[0])
        old = scope.definition(name)
        is_value = literal(tree[1]) is not None
        is_drawn = (
            part.is_concluded
            or part.mood in (Mood.THEN, Mood.SINCE, Mood.SAME, Mood.ENOUGH)
            or bool(formula.arrow)
        )
        if (
            own not in scope.seen
            and not names.letters(tree[1])
            and not has(self._words_before(part), "gives | yields | get | obtain | find")
        ):
            is_drawn = False  # "so δ = 0.05", of a name that is new
        is_drawn |= has(part.clause.before, _COMPUTED) and (
            is_value or not tree[1].has(*MOMENTS, "sum")
        )
        is_drawn |= (
            bool(part.clause.after) and not is_value and not has(part.clause.after, "for | as | to")
        )
        if old:
            is_reset = (
                old.is_value and is_value and literal(old.declared.subjects[1]) != literal(tree[1])
            )
            is_anew = (
                name.op == "apply"
                and name == old.declared.subjects[0]
                and has(part.clause.joint + self._words_before(part), "in | for | now")
                and not is_drawn
                and part.mood is Mood.NEUTRAL
            )
            return (
                (tree, part.mood is not Mood.NEUTRAL)
                if (is_reset and not is_drawn) or is_anew
                else None
            )
        if (
            own.endswith("'")
            and name.op == "apply"
            and scope.definition(node("apply", symbol(own.rstrip("'")), *name.args[1:]))
        ):
            return None
        holdout = scope.holdout
        if (scope.is_random(name) and not is_value) or (
            own in map(names.letter, (*holdout.risks, *holdout.estimates)) and not is_value
        ):
            return None
        if name.op == "apply" and not all(each.op in ("sym", "sub") for each in name.args[1:]):
            return None
        if any(each.mood is Mood.IF for each in part.conditions) or own in self.hypotheses.fresh:
            return None
        is_known = own in scope.labelled or (
            own in scope.introduced and not is_value and name.op != "apply"
        )
        is_derived = premise is not None and own in names.letters(premise.declared.tree)
        if (
            is_derived
            and premise
            and premise.direction == "may follow"
            and not is_drawn
            and not formula.display
        ):
            is_derived = False
        return tree, is_drawn or is_derived or (
            is_known and not (is_value and part.mood is Mood.NEUTRAL)
        )

    def _words_before(self, part: Part) -> str:
        return "".join(
            (each.clause.cue[0] if each.clause.cue else "") + each.clause.unread
            for each in self.parts[: self.parts.index(part) + 1]
        )

    def _is_first_row(self, part: Part) -> bool:
        """Whether it is a condition that the rows after it transform."""
        formula, tree = part.clause.relation, part.statement
        assert formula
        later = [each for each in self.parts[self.parts.index(part) + 1 :] if each.clause.relation]
        if tree is None or formula.arrow or formula.continues or not self._free(tree):
            return False
        arrow = later[0].clause.relation.arrow if later and later[0].clause.relation else ""
        if arrow == "iff" or (
            later
            and later[0].mood is Mood.SAME
            and not part.is_concluded
            and self._is_contingent(tree)
        ):
            return True
        if arrow:
            return not part.is_concluded and not (tree.has(*MOMENTS) and part.mood is Mood.STATE)
        solution = later[0].clause.relation if later else None
        unknown = solution.sides[0].tree if solution and is_definition(solution) else None
        if (
            tree.op == "="
            and unknown
            and unknown.text in self._free(tree)
            and not (tree.has(*MOMENTS) or is_definition(formula) or part.is_concluded)
        ):
            return later[0].mood is Mood.THEN
        is_solving = has(self.around.before + self._words_before(part), _SOLVING)
        return (
            is_solving
            and bool(later)
            and self._is_contingent(tree)
            and not self._thread_is_on(tree)
        )

    def _is_contingent(self, tree: Node) -> bool:
        """Whether some free letter stands on one side only, as in an equation to be solved."""
        if tree.op not in COMPARISONS or tree.has(*MOMENTS):
            return (
                tree.op == "and"
                and not tree.has(*MOMENTS)
                and self._is_contingent(node(tree[0].op, tree[0][0], tree[-1][1]))
            )
        left, right = (self._free(side) for side in tree.args)
        return left != right

    def _free(self, tree: Node) -> frozenset[str]:
        """Its letters, with those of their definitions in place of defined ones."""
        bodies = {
            names.letter(each.declared.subjects[0]): each.declared.subjects
            for each in self.scope.in_force()
            if each.declared.kind == "define"
        }
        found, pending = set(), list(names.letters(tree))
        while pending:
            if (own := pending.pop()) in bodies:
                head, body = bodies.pop(own)
                pending += names.letters(body) - names.letters(head)
                found.discard(own)
                bodies[own] = (head, ONE)
            else:
                found.add(own)
        return frozenset(found)

    # Rows

    def _thread_is_on(self, tree: Node) -> bool:
        thread = self.thread
        is_recent = self.scope.sentence - thread.sentence <= MAX_THREAD_AGE
        return bool(
            is_recent and thread.statement and names.letters(thread.statement) & names.letters(tree)
        )

    def _premise(self, part: Part) -> Premise | None:
        thread, formula, tree = self.thread, part.clause.relation, part.statement
        assert formula
        if (
            tree is None
            or part.role not in (Role.CLAIM, Role.LOOSE)
            or not thread.condition
            or not thread.statement
        ):
            return None
        if not self._thread_is_on(tree) and not formula.arrow:
            return None
        direction: Direction = "may follow"
        if formula.arrow and (thread.is_sought or not thread.statement.has(*MOMENTS)):
            direction = _ARROWS[formula.arrow]
        elif thread.statement.has(*MOMENTS) and not thread.is_sought:
            return None
        elif part.mood is Mood.SAME:
            direction = (
                "iff"
                if has(self._words_before(part), "iff | if and only | exactly | precisely")
                else "restates"
            )
        elif part.mood is Mood.ENOUGH:
            direction = "suffices"
        elif thread.is_sought and not tree.has(*MOMENTS):
            direction = "derives" if thread.is_wanted else "implies"
        origin = self.around.line(thread.condition.offset)
        return Premise(
            replace(facts.holding(facts.usual(thread.statement), origin), is_row=True),
            direction,
            thread.condition,
        )

    def _go_on(self, part: Part, last: Reading | None, premise: Premise | None) -> None:
        thread, tree = self.thread, part.statement
        if (
            last is None
            or tree is None
            or last.status != "claim"
            or part.role in (Role.QUOTED, Role.ASIDE, Role.LOOSE)
        ):
            return
        is_sought = part.role is Role.GOAL or bool(
            premise and premise.direction != "may follow" and thread.is_sought
        )
        later = self.parts[self.parts.index(part) + 1 :]
        has_arrow = any(each.clause.relation and each.clause.relation.arrow for each in later)
        exact = [
            each for each in (tree.args if tree.op == "and" else [tree]) if each.op in COMPARISONS
        ]
        is_row = tree.op == "=" or bool(part.clause.relation and part.clause.relation.display)
        if exact and (
            is_sought or has_arrow or (self._is_contingent(tree) and not last.hedge and is_row)
        ):
            if part.role is Role.GOAL:
                thread.is_wanted = tree.op != "="
            thread.condition, thread.statement = last, joined("and", exact)
            thread.is_sought, thread.sentence = is_sought, self.scope.sentence

    # Frames

    def as_claim(
        self, part: Part, formula: Formula, link: Link, premise: Premise | None = None
    ) -> Reading:
        reading = reading_of(link, "")
        self.readings.append(reading)
        tree = reading.tree
        if tree is None:
            return reading
        if tree.op == "limit" and names.is_name(tree[0]):
            reading.reason = "a remark on a limit or a map"
            return reading
        is_last = link.relation is formula.relations[-1]
        reading.status, reading.premise = "claim", premise
        reading.reason = _NOT_CLAIMED.get(part.role, "")
        reading.tree = self._as_meant(
            node("=", *tree.args) if tree.op == ":=" else tree, part, is_last
        )
        if part.role is Role.ASIDE and (tight := self._tightness(part, tree)):
            reading.tree, reading.reason, reading.hedge = tight, "", "it names a special case"
        reading.previous = self.thread.links.get(formula) or self.thread.links.get(
            formula.continues or formula
        )
        reading.earlier = self.thread.recent
        reading.rounds_outward = has(part.sentence.text, "(round | rounded | rounding) (up | down)")
        self._frame(reading, part)
        self.thread.links[formula] = reading
        self.thread.recent = (*self.thread.recent, reading)[-MAX_RECENT:]
        return reading

    def _tightness(self, part: Part, case: Node) -> Node | None:
        """ "With equality at x = 0" claims that the last inequality is an equation there."""
        orders = [
            each.tree for each in self.thread.recent[-2:] if each.tree and each.tree.op in ORDERS
        ]
        if orders and has(part.sentence.text, "equality | tight") and case.op == "=":
            return node("implies", case, node("=", *orders[-1].args))
        return None

    def _as_meant(self, tree: Node, part: Part, is_last: bool) -> Node:
        """With its unit, and with logarithms in the base that the text has set."""
        if is_last and (scale := part.clause.scale) and literal(tree[1]) is not None:
            factor = _SCALES.get(scale)
            scaled = (
                node("mul", tree[1], node("num", text=factor))
                if factor
                else node("percent", tree[1])
            )
            tree = node(tree.op, tree[0], node("either", scaled, tree[1]))
        base, tree = self.scope.log_base, facts.with_limits(tree, self.scope)
        return _in_base(tree, base) if base else tree

    def _frame(self, reading: Reading, part: Part) -> None:
        scope, tree = self.scope, reading.tree
        assert tree
        position = self.parts.index(part)
        conditions = [
            each
            for each in self.parts[:position]
            if each.role is Role.CONDITION and not each.is_trailing
        ]
        conditions += part.conditions
        local = [fact for each in part.conditions for fact in self.hypotheses.local.get(each, [])]
        local += self._of_all(tree)
        in_force = scope.in_force(local)
        in_force = self._quantify(reading, part, conditions, in_force)
        told = [each.declared for each in in_force if not each.is_caution]
        texts = [*scope.holdout.declarations(reading.chance or tree, told)]
        texts += [
            f"{each} real" for each in sorted(scope.unconventional & names.letters(tree) & _RANGED)
        ]
        setting = [facts.spelt(each, "the text") for each in texts]
        cautions = [facts.spelt(each, "the text") for each in scope.holdout.cautions(tree)]
        texts = [
            *self._usual_moments(tree, self._declared_letters(reading.offset)),
            *tails.usual_errors(tree, scope),
        ]
        usual = [facts.spelt(each, CONVENTION) for each in texts]
        reading.told = (*told, *filter(None, [*setting, *usual]))
        reading.cautions = (
            *(each.declared for each in in_force if each.is_caution),
            *filter(None, cautions),
        )
        reading.declared = self.around.declared(reading.offset)
        reading.variants = tuple(_variants(reading.told))
        reading.is_universal = (
            any(each.mood in (Mood.ALL, Mood.FOR) for each in conditions)
            or bool(scope.of_all)
            or not self.around.is_spoken
        )
        self._doubts(reading, part, in_force, conditions)

    def _usual_moments(self, tree: Node, declared: frozenset[str]) -> Iterator[str]:
        """In prose that never says what they are, μ and σ² are the mean and the variance."""
        scope = self.scope
        own = self._free(tree)
        capitals = sorted(each for each in own if each in ("X", "Y", "Z"))
        is_single = len(capitals) == 1 and not any(each.indices for each in names_in(tree))
        if not (tree.has(*MOMENTS) and self.around.is_spoken):
            return
        said = scope.introduced | scope.labelled | self.hypotheses.fresh | declared
        for x in capitals:
            for mark in (f"_{{{x}}}", *[""] * is_single):
                if rf"\mu{mark}" in own - said:
                    yield rf"E[{x}] = \mu{mark}"
                if rf"\sigma{mark}" in own - said:
                    yield rf"\mathrm{{Var}}({x}) = \sigma{mark}^2"

    def _of_all(self, tree: Node) -> list[Fact]:
        scope = self.scope
        own = dict.fromkeys(
            part for part in tree.walk() if part.op == "sym" and part.text in names.letters(tree)
        )
        return [
            Fact(
                declared,
                frozenset([name.text]),
                hides="values" if life == "case" else "nothing",
                sentence=scope.sentence,
                claims=scope.claims,
            )
            for text, life in scope.of_all
            for name in own
            if not ((old := scope.definition(name)) and not old.is_value)
            if (declared := facts.spelt(text.format(tex(name)), self.hypotheses.origin))
        ]

    def _quantify(
        self, reading: Reading, part: Part, conditions: list[Part], in_force: list[Fact]
    ) -> list[Fact]:
        """Quantifiers after "for some", or after "with probability", go into the claim itself."""
        chance = next((each for each in self.parts if each.mood is Mood.CHANCE), None)
        start = next((n for n, each in enumerate(conditions) if each.mood is Mood.SOME), None)
        whole = part.statement
        tree = reading.tree
        assert tree
        if start is not None:
            reading.hedge = "it is claimed for some values only"
            tree = facts.usual(whole) if whole else tree
            inner = conditions[start:]
        elif chance:
            inner = [
                each
                for each in conditions
                if each.mood is Mood.ALL
                and (each.is_trailing or self.parts.index(each) > self.parts.index(chance))
            ]
            inner = [
                each
                for each in inner
                if not self.hypotheses.bound(each)[0] & self._level_letters(chance)
            ]
        else:
            return in_force
        for each in reversed(inner):
            bound, domains = self.hypotheses.bound(each)
            kind = "exists" if each.mood is Mood.SOME else "forall"
            own = self.hypotheses.local.get(each, [])
            sorts = [
                node("integer", x.declared.subjects[0]) for x in own if x.declared.kind == "integer"
            ]
            domains = [x for x in domains if x[0] != x[1]]
            if len(domains) == 1 and domains[0].op == "in" and not sorts:
                tree = node("over", domains[0], tree, text=kind)
            else:
                if domains or sorts:
                    tree = node(
                        "and" if kind == "exists" else "implies",
                        joined("and", [*sorts, *domains]),
                        tree,
                    )
                for name in sorted(bound):
                    tree = node("over", symbol(name), tree, text=kind)
            in_force = (
                [fact for fact in in_force if not fact.is_about(bound)]
                if start is not None
                else in_force
            )
        if start is not None:
            reading.tree = tree
        elif chance and (level := self._level(chance)):
            reading.chance = node(">=", node("P", tree), level)
        return in_force

    def _level(self, chance: Part) -> Node | None:
        cue = chance.clause.cue
        assert cue
        said = Description(chance.sentence, traits={"level": cue["level"] or cue["flat"]})
        return said.value("level")

    def _level_letters(self, chance: Part) -> frozenset[str]:
        level = self._level(chance)
        return names.letters(level) if level else frozenset()

    def _unasserted(self, part: Part) -> str:
        """A formula among unknown words, with no cue, may be mentioned and not claimed."""
        formula = part.clause.relation
        earlier = self.parts[: self.parts.index(part) + 1]
        is_cued = part.mood is not Mood.NEUTRAL or any(
            each.role is Role.CONDITION for each in earlier
        )
        words = "".join(each.clause.unread for each in earlier)
        if (
            is_cued
            or not formula
            or formula.display
            or not words
            or phrase("by | using").match(words)
        ):
            return ""
        return "no word says that it is claimed"

    def _doubts(
        self, reading: Reading, part: Part, in_force: list[Fact], conditions: list[Part]
    ) -> None:
        scope, tree = self.scope, reading.chance or reading.tree
        assert tree
        clauses = [each.clause for each in self.parts]
        position = self.parts.index(part)
        own = self._free(tree) | names.letters(tree)
        reached = _reached(own, reading.told)
        is_random = tree.has(*MOMENTS) or any(names.looks_random(symbol(each)) for each in own)
        keys = [*sorted(reached), EVERYTHING, *([CHANCE] if is_random else [])]
        found = [scope.gaps[each] for each in keys if each in scope.gaps]
        reading.hedge = (
            reading.hedge or self.around.hedge or gaps.hedge(clauses, position, part.sentence)
        )
        if self._words_before(part).endswith(("attained at ", "achieved at ", "reached at ")):
            reading.hedge = reading.hedge or "it says where an extreme is attained"
        reading.hedge = reading.hedge or next((each.reason for each in found if each.is_firm), "")
        if part.role is Role.LOOSE or (part.role is Role.HYPOTHESIS and part.mood is Mood.SUPPOSE):
            reading.hedge = reading.hedge or "it may be a hypothesis"
        if any(each.role is Role.ASIDE for each in self.parts[:position]):
            reading.hedge = reading.hedge or "it may be about the special case before it"
        if (
            names.is_range(tree)
            and not self._free(tree)
            and part.mood is not Mood.SINCE
            and not reading.previous
            and (literal(tree[1]) is not None or tree.op == "!=")
            and any(each.is_value and each.is_about([names.identity(tree[0])]) for each in in_force)
        ):
            reading.hedge = reading.hedge or "it may give the name a new value"
        if captured := _captured(tree, reading.told, scope):
            reading.flaw = (
                f"{captured} may vary with a variable that the step binds; write it as a function"
            )
        for fact in in_force:
            is_stale = (
                fact.is_value
                and fact.section < scope.section
                and fact.is_about(own)
                and scope.numbers > fact.sentence
            )
            if is_stale or (
                fact.is_value and fact.is_about(own) and scope.sentence - fact.sentence > 25
            ):
                reading.hedge = (
                    reading.hedge
                    or f"it uses a value from {fact.declared.origin}, which may no longer be meant"
                )
        if bare := sorted(_bare_letters(tree) & scope.uncounted):
            reading.flaw = f"{bare[0]} is not a number"
        known = scope.introduced | self.hypotheses.fresh | _USUAL
        known = known.union(
            *(
                names.letters(each.tree)
                for each in (*reading.declared, *reading.told)
                if each.kind != "define"
            )
        )
        strangers = sorted(self._free(tree) - known) if self.around.is_spoken else []
        ranged = {
            x
            for each in in_force
            if each.declared.kind != "holds"
            or each.is_caution
            or len(names.letters(each.declared.tree)) == 1
            for x in names.letters(each.declared.tree)
        }
        ranged = ranged.union(*(names.letters(each.tree) for each in reading.declared))
        reading.unranged = own - ranged if self.around.is_spoken else frozenset()
        soft = [each.reason for each in found if names.letters(tree)]
        is_scored = not scope.holdout.names.isdisjoint(own) and tree.has(*MOMENTS)
        setting = (
            scope.holdout.gap(reading.told)
            if is_scored
            and (scope.holdout.estimates or len(own - scope.holdout.names - _USUAL) > 1)
            else ""
        )
        reading.hedge = reading.hedge or scope.holdout.doubt * is_scored
        reasons = [
            *soft,
            self.around.gap,
            gaps.gap(clauses, tree),
            setting,
            self._unasserted(part),
            *(f"the text does not say what {each} is" for each in strangers),
        ]
        reading.gap = next(filter(None, reasons), "")


def _reached(own: frozenset[str], told: tuple[Declaration, ...]) -> set[str]:
    """The letters that a fact ties to these."""
    reached = set(own)
    for _ in range(2):
        for each in told[-200:]:
            if not (reached - _USUAL).isdisjoint(its := names.letters(each.tree)):
                reached |= its
    return reached


def _captured(tree: Node, told: tuple[Declaration, ...], scope: Scope) -> str:
    """A name under a sum, an integral or a derivative, whose meaning has that one's variable."""
    for binder in (
        each for each in tree.walk() if each.op in ("sum", "prod", "integral", "derivative")
    ):
        variable = binder[0].text
        uses = (
            each
            for each in names_in(binder.args[-1])
            if not any(variable in names.letters(x) for x in (*each.indices, *each.arguments))
        )
        inside = {each.letter for each in uses} - {variable}
        if binder.op == "derivative" and (vague := inside & scope.varying):
            return min(vague)
        for each in (each for each in told if each.kind in ("define", "law")):
            own, head = names.letter(each.subjects[0]), names.letters(each.subjects[0])
            if own in inside and variable in names.letters(each.tree) - head:
                return own
    return ""


def _bare_letters(tree: Node) -> set[str]:
    """Those that are computed with, and not merely passed to a function."""
    if name := name_of(tree):
        return {name.letter} if not name.arguments else set()
    return set().union(*map(_bare_letters, tree.args))


def _in_base(tree: Node, base: Node) -> Node:
    tree = tree.map(lambda each: _in_base(each, base))
    if tree.op != "log":
        return tree
    return node("ln", tree[0]) if base.text == "e" else node("log_base", tree[0], base)


def _variants(told: tuple[Declaration, ...]) -> Iterator[tuple[tuple[Declaration, ...], bool]]:
    """Exp may take the mean for the rate, and a geometric law may count failures."""
    for position, each in enumerate(told):
        law = each.subjects[-1]
        if each.kind != "law" or law.op != "apply" or len(law.args) != 2:
            continue
        head, parameter = tex(law[0]), law[1]
        if "Exp" in head and "by rate" not in each.origin:
            other = node("apply", law[0], node("div", ONE, parameter))
            changed = replace(
                each,
                text=each.text.replace(tex(law), tex(other)),
                subjects=(*each.subjects[:-1], other),
            )
            yield (
                (*told[:position], changed, *told[position + 1 :]),
                tex(parameter) in (r"\theta", r"\beta", r"\mu"),
            )
        elif "Geom" in head:
            yield (*told[:position], *told[position + 1 :]), False
