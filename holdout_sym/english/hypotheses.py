"""Putting the hypotheses of one sentence in force."""

from dataclasses import replace

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import (
    MOMENTS,
    ORDERS,
    Node,
    UnreadError,
    conjuncts,
    joined,
    node,
    symbol,
)
from holdout_sym.english import acts, conditions, facts, framing, names, renewing, tails
from holdout_sym.english.clauses import formulas_in
from holdout_sym.english.context import Context
from holdout_sym.english.cues import Mood
from holdout_sym.english.describing import Describer
from holdout_sym.english.descriptions import Description
from holdout_sym.english.lexicon import has, phrase
from holdout_sym.english.readings import ASSUMPTION, DEFINITION, reading_of
from holdout_sym.english.roles import DENIED, Part, Role, is_definition
from holdout_sym.english.scope import CHANCE, EVERYTHING, Fact, letters_of
from holdout_sym.english.traits import NOUNS
from holdout_sym.notes.parsing.formulas import Formula, Link

_IDLE = frozenset(["subject", "anew", "count", "label", "gathered", "binary", "fitted"])
_CONVENTIONAL = ("m", "n", "N", "K", "M", "p", "q", r"\delta", r"\alpha", r"\eta", r"\pi", "e")
_AS_USUAL = (
    "probability | rate | chance | accuracy | confidence | level | tolerance | parameter | error"
)


def take(here: Context, part: Part) -> None:
    found: list[Fact] = []
    subjects: list[Node] = []
    is_denied = part.role not in (Role.HYPOTHESIS, Role.CONDITION)
    for described in reversed(
        [each for own, each in here.described if own is part and "gathered" in each.traits]
    ):
        found += _described(here, described, part, subjects, is_denied)
    for described in (
        each for own, each in here.described if own is part and "gathered" not in each.traits
    ):
        found += _described(here, described, part, subjects, is_denied)
    for formula in formulas_in(part.clause.words, part.sentence):
        if formula.relations and not _is_event(here, formula):
            found += _related(here, formula, part)
    if part.role is Role.CONDITION:
        conditions.take(here, part, found, subjects)
        return
    is_piecewise = part.conditions and has(part.sentence.text, "otherwise | else | elsewhere")
    if is_piecewise or any(each.mood is Mood.IF for each in part.conditions):
        here.scope.doubt(letters_of(found), f"the cases on {here.origin} were not understood")
        here.scope.labelled |= letters_of(found)
        return
    found = conditions.quantified(here, found, part)
    found = renewing.unless_defined_twice(here, part, found)
    own = [x for each in found for x in each.about]
    is_added = part.mood is Mood.SUPPOSE and any(
        each.is_about(own) and each.sentence < here.scope.sentence for each in here.scope.facts
    )
    is_added |= (
        part.mood is Mood.SUPPOSE
        and bool(here.scope.claims)
        and has(part.sentence.text, "first | now | further | also | moment")
    )
    renewing.renew(here, part, found, subjects)
    if any(each.role is Role.LOOSE or each.mood is Mood.IF for each in here.before(part)) and (
        part.mood is Mood.NEUTRAL or part.sentence.is_question
    ):
        scope_doubt = f"{here.origin} says it under a condition"
        here.scope.doubt(letters_of(found), scope_doubt)
        return
    here.add(found, "supposed" if is_added else "kept")
    here.scope.introduced |= letters_of(found) | set(map(names.letter, subjects))
    if part.mood is Mood.SUPPOSE and (tree := part.statement):
        here.branch = conjuncts(facts.usual(tree))


def _is_event(here: Context, formula: Formula) -> bool:
    marks = (
        each.traits.get(key, "")
        for _, each in here.described
        for key in ("means_event", "indicates", "happens", "flag", "when", "unflagged")
    )
    return formula in formulas_in("".join(marks), here.parts[0].sentence)


def _described(
    here: Context, described: Description, part: Part, subjects: list[Node], is_denied: bool
) -> list[Fact]:
    scope, traits = here.scope, described.traits
    own = {names.letter(each) for each in described.names}
    is_new = own.isdisjoint(here.old) if own else "loss" in traits and not scope.holdout.of_loss
    is_reason = (
        part.mood in (Mood.SINCE, Mood.STATE) and not own <= scope.introduced - scope.gaps.keys()
    )
    is_implied = "again" in traits and any(
        each.declared.kind.endswith("law") and each.is_about(own) and each.sentence < scope.sentence
        for each in scope.facts
    )
    if is_implied or (is_denied and not (part.role is Role.CLAIM and (is_new or is_reason))):
        if part.role is Role.WAIVED:
            acts.waive_traits(here, described, " ".join(traits))
        elif traits.keys() - {"subject", "again", "label"} and part.mood is not Mood.THEN:
            scope.doubt(own or [CHANCE], f"what {here.origin} says of it in words is not checked")
        return []
    if word := traits.get("waived"):
        acts.waive_traits(here, described, word)
        scope.doubt(
            own if part.role is Role.CONDITION else (),
            f"{here.origin} may withdraw something",
            True,
        )
    found = Describer(scope, here.given, here.origin).facts(described)
    is_nameless = not described.subjects and not traits.keys() & {*NOUNS, "on_sample"}
    is_of_all = not described.subjects and traits.keys() & {"sign", "real", "whole", "natural"}
    if is_of_all or (is_nameless and "arbitrary" in traits):
        conditions.of_all(here, described, part)
    elif is_nameless and traits.keys() - _IDLE:
        near = [names.letter(x) for _, each in here.described for x in each.names] or [EVERYTHING]
        scope.doubt([CHANCE, *near], f"{here.origin} does not say which symbols it describes")
    if "label" in traits and any(
        each.op == "sub" and names.letter(each) in scope.families and not names.letters(each) - own
        for each in described.subjects
    ):
        scope.uncounted |= own  # "Let X_{(1)} be the least" is no member of the family.
    if {symbol(r"\pi"), symbol("e")} & {*described.names} and "valued" not in traits:
        found += [
            Fact(each, frozenset([x]))
            for x in own
            if (each := facts.spelt(f"{x} real", here.origin))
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
            if (each := facts.spelt(f"{tex(x)} real", here.origin))
        ]
    return found


def _related(here: Context, formula: Formula, part: Part) -> list[Fact]:
    found: list[Fact] = []
    origin = here.around.line(formula.relations[0].offset)
    links = formula.links
    is_plain = part.role in (Role.HYPOTHESIS, Role.CONDITION)
    assumed = []
    is_claimed = False  # The rest of a chain that starts with a claim is claimed too.
    for position, link in enumerate(links):
        tree = link.tree
        is_defining = position == 0 and is_definition(formula) and not _is_fixed(here, link, part)
        if moment := position == 0 and tree and _known_moment(here, formula, part):
            said = replace(link, left=replace(link.left, tree=moment))
            framing.as_claim(here, part, formula, said)
        if tree and (
            (is_defining and _is_inverted(here, tree))
            or (is_claimed and tree.op in ("=", "approx"))
            or (not is_plain and not names.is_range(tree))
            or _is_of_the_known(here, tree, part)
            or _is_of_any(tree, part)
            or _is_settled(here, tree, position, formula, part, is_defining)
        ):
            framing.as_claim(here, part, formula, link)
            is_claimed = True
            continue
        if tree and position and is_definition(formula) and _may_be_remarked(tree, part):
            framing.as_claim(here, part, formula, link).hedge = "it may be a hypothesis"
        else:
            here.readings.append(reading_of(link, DEFINITION if is_defining else ASSUMPTION))
        if tree is None:
            here.scope.doubt(formula.letters, f"a hypothesis on {origin} was not read")
        elif is_defining:
            found += definition(here, tree, origin)
        elif part.mood is Mood.LET and len(links) == 1 and _ends_in_a_new_name(here, tree):
            found += definition(here, node("=", tree[1], tree[0]), origin)
        else:
            assumed.append(node("=", *tree.args) if tree.op == ":=" else tree)
    if part.clause.after and phrase(DENIED).match(part.clause.after):
        assumed = [node("not", joined("and", assumed))] if assumed else []
    given = f" given {', '.join(map(tex, here.given))}" * bool(here.given)
    try:
        if assumed:
            for fact in facts.of_relation(joined("and", assumed), here.scope, origin, given):
                found.append(fact)
    except UnreadError:
        own = [each for tree in assumed for each in names.subjects(tree)]
        here.scope.doubt(
            map(names.letter, own) if own else formula.letters,
            f"a hypothesis on {origin} was not understood",
        )
    for subject in (x for tree in assumed for x in tree.args if names.family(x)):
        here.scope.families[names.letter(subject[0])] = subject
    return found


def _is_inverted(here: Context, tree: Node) -> bool:
    """Whether it solves a definition of this sentence for another letter."""
    others = (here.scope.definition(symbol(each)) for each in names.letters(tree[1]))
    bodies = (x.declared.subjects[1] for x in others if x and x.sentence == here.scope.sentence)
    return any(names.letter(tree[0]) in names.letters(each) for each in bodies)


def _known_moment(here: Context, formula: Formula, part: Part) -> Node | None:
    """The E[X] of "its mean is μ = 4", if X has a law already that leaves no choice."""
    laws = (each.declared.subjects for each in here.scope.facts if each.declared.kind == "law")
    known = {name for name, *_, law in laws if not any(map(here.free, law.args[1:]))}
    for own, described in here.described if part.mood not in (Mood.LET, Mood.SUPPOSE) else ():
        for trait, moment in (("mean", "E"), ("variance", "Var")):
            is_it = formula in formulas_in(described.traits.get(trait, ""), own.sentence)
            meant = described.names or [*known] * own.clause.words.startswith(("it ", "its "))
            if is_it and len(meant) == 1 and meant[0] in known:
                return node(moment, meant[0])
    return None


def _may_be_remarked(tree: Node, part: Part) -> bool:
    """The end of "let y = x² ≥ 0" may be assumed, or be a remark on the formula."""
    is_formula = not (names.is_name(tree[0]) or tree.has(*MOMENTS, "inf"))
    return tree.op in ORDERS and is_formula and part.mood in (Mood.LET, Mood.TAKING)


def _is_determined(here: Context, tree: Node) -> bool:
    """Whether this sentence has left nothing open about its variables or its functions."""
    stated = [*here.scope.facts, *(x for each in here.local.values() for x in each)]
    heads = {
        names.letter(subjects[0])
        for each in stated
        if each.sentence == here.scope.sentence
        for kind, subjects in [(each.declared.kind, each.declared.subjects)]
        if (kind == "law" and not any(map(here.free, subjects[-1].args[1:])))
        or (kind == "define" and subjects[0].op == "apply")
    }
    own = names.letters(tree)
    is_closed = len(own) == 1 and own <= heads and tree[0].op in (*MOMENTS, "apply")
    return is_closed and tree.op in ("=", "approx", *ORDERS)


def _is_of_any(tree: Node, part: Part) -> bool:
    """Whether "two numbers a and b satisfy" may as well speak of any two."""
    cue = part.clause.cue
    is_verb = cue and cue[0].startswith(("satisf", "obeys"))
    is_indefinite = phrase("an? | <n>").match(part.sentence.text)
    is_plain = names.is_range(tree) or (tree[0].op in MOMENTS and not tree[1].has(*MOMENTS))
    return bool(is_verb and is_indefinite and not is_plain)


def _ends_in_a_new_name(here: Context, tree: Node) -> bool:
    """As "let ln(1 + t) = g(t)" does."""
    is_call = tree.op == "=" and tree[1].op == "apply" and names.is_name(tree[1])
    return is_call and names.letter(tree[1]) not in here.old | names.letters(tree[0])


def _is_of_the_known(here: Context, tree: Node, part: Part) -> bool:
    """Whether "has" or "satisfies" alone leads to a moment of what is described already."""
    cues = (each.clause.mood for each in here.before(part) if each.clause.cue)
    if part.mood is not Mood.WHERE or any(each not in (Mood.WHERE, Mood.THEN) for each in cues):
        return False
    scope = here.scope
    own = {x for each in tree.walk() if each.op in MOMENTS for x in names.letters(each[0])}
    settled = (each for each in scope.facts if each.declared.kind in ("law", "iid law", "define"))
    known = {names.letter(each.declared.subjects[0]) for each in settled if not each.is_value}
    if any("iid" in each.traits for at, each in here.described if at in here.before(part)):
        return not own.isdisjoint(known)  # As "iid with mean 2" does, it gives their common law.
    known |= {name for name, gap in scope.gaps.items() if here.origin in gap.reason}
    if here.sets_up(part, own):
        return False
    if own and phrase("their | its").match(part.sentence.text):  # It is made of what is known.
        return not is_definition(part.clause.relation)
    is_definite = is_definition(part.clause.relation) or tree[-1].op == "sym"
    return not is_definite and not own.isdisjoint(known | scope.holdout.names | scope.labelled)


def _is_fixed(here: Context, link: Link, part: Part) -> bool:
    """Whether `X = a` is about a name that stands for something already."""
    name = link.left.tree
    assert name
    if part.mood in (Mood.FOR, Mood.WHERE) and link.right.tree and _gathers(link.right.tree):
        return False
    is_case = part.role is Role.CONDITION or part.mood is Mood.SUPPOSE
    old = here.scope.definition(name)
    if name.op == "apply" and name[0].text.endswith("'"):  # The derivative of what is defined
        primitive = node("apply", symbol(name[0].text.rstrip("'")), *name.args[1:])
        known = here.scope.definition(primitive)
        if known and (part.mood is not Mood.LET or known.sentence == here.scope.sentence):
            return True
    if (
        old
        and (name.op == "apply" or (part.is_concluded and not old.is_value))
        and part.mood is not Mood.LET
    ):
        return True
    return (here.scope.is_random(name) and (is_case or part.mood is Mood.WHERE)) or bool(
        is_case and old and not old.is_value
    )


def _gathers(body: Node) -> bool:
    """Whether it is the sum or the mean of a family of variables."""
    members = (each for each in body.walk() if each.op == "sub" and names.looks_random(each))
    return body.has("sum", "dots") and any(members) and not body.has(*MOMENTS)


def _is_settled(
    here: Context, tree: Node, position: int, formula: Formula, part: Part, is_defining: bool
) -> bool:
    """A later equation of a definition is a claim, as is what leaves nothing to assume."""
    if position and tree.op in ("=", "approx") and is_definition(formula):
        return True
    if _is_said_here(here, tree, part) or (not is_defining and _is_determined(here, tree)):
        return True
    every = (conditions.bound(here, each)[0] for each in part.conditions if each.mood is Mood.ALL)
    if names.letters(tree) and names.letters(tree) <= set().union(*every) and not is_defining:
        return not tree.has(*MOMENTS)  # It is true or false, whatever is assumed.
    if not is_defining and tree.op == "=" and names.letter(tree[0]).endswith("'"):
        return is_definition(formula)
    if not is_defining and part.mood is Mood.WHERE and here.scope.definition(tree[0]):
        return tree.op == "="
    if part.clause.cue and part.clause.cue[0] == "here " and not is_defining:
        return names.letters(tree) <= here.scope.introduced and not any(
            each.role is Role.CLAIM for each in here.parts
        )
    if part.role is Role.CONDITION and part.is_trailing and part.clause.mood is not part.mood:
        defined = (here.scope.definition(each) for each in names.subjects(tree))
        if any(each and not each.is_value for each in defined):
            return True  # A range beside a row, of a name that is defined
    is_quantifier = part.mood is Mood.FOR and not names.is_range(tree)  # "It asks for 1/δ = 20."
    if (
        is_defining
        or (part.role is Role.CONDITION and not is_quantifier)
        or tree.has(*MOMENTS)
        or tree.op not in ("=", "approx", *ORDERS)
    ):
        return False
    if part.mood is Mood.LET and names.is_range(tree):
        return False
    values = {
        names.letter(each.declared.subjects[0]) for each in here.scope.in_force() if each.is_value
    }
    return names.letters(tree) <= values


def _is_said_here(here: Context, tree: Node, part: Part) -> bool:
    """ "Here b = p", of a b that this section has defined by a formula, says what it comes to."""
    is_alone = part.clause.cue and part.clause.cue[0] == "here " and len(here.parts) == 1
    old = here.scope.definition(tree[0]) if is_alone and tree[0].op == "sym" else None
    return bool(old and not old.is_value and old.section == here.scope.section)


def definition(here: Context, tree: Node, origin: str) -> list[Fact]:
    name, body = facts.with_limits(facts.usual(tree), here.scope).args
    scope = here.scope
    if holdout := scope.holdout.with_definition(name, body, scope.families):
        scope.holdout = holdout
        scope.introduced |= names.letters(tree)
        scope.labelled.add(names.letter(name))
        return []
    about = frozenset([names.identity(name)])
    if body.op in ("interval", "group") and (body.op == "interval" or body[0].op == "list"):
        scope.labelled.add(names.letter(name))  # A tuple or an interval is no number.
        return []
    if facts.is_inexact(tree, scope):
        scope.doubt([names.letter(name)], f"{origin} gives it no exact value")
        return []
    if (body := tails.as_standard(name, body, scope)) is None:
        return []
    if body.op == "list":
        return list(facts.of_relation(node("=", name, body), scope, origin))
    return [Fact(facts.defining(name, body, origin), about, hides="values")]
