"""Each rule refuses the inference that its side condition is there to stop."""

from dataclasses import replace

import pytest

from holdout_sym.kernel import theorem as rules
from holdout_sym.kernel.arithmetic import Solver, by_evaluation, follows
from holdout_sym.kernel.budget import Budget
from holdout_sym.kernel.independence import of_members, of_parts
from holdout_sym.kernel.normal import Guide, Normaliser
from holdout_sym.kernel.theorem import RuleError, Theorem, assume
from holdout_sym.library import facts
from holdout_sym.logic.binding import abstract, bound
from holdout_sym.logic.terms import (
    FALSE,
    HALF,
    INFINITY,
    NOTHING,
    ONE,
    REALS,
    TRUE,
    TWO,
    ZERO,
    Symbol,
    Term,
    at_most,
    make,
    number,
)
from tests.kernel.random_terms import S, T, X, Y, Z, i, j, mean, n, over, x, y

GIVEN_T = make("given", T)


def refused(reason):
    return pytest.raises(RuleError, match=reason)


def cite(name, given=NOTHING, **values):
    return rules.cite(
        name, {each: values[each.name[1:]] for each in facts()[name].variables}, given
    )


def positive(term):
    return make("<", ZERO, term)


class TestLogic:
    def test_a_theorem_is_not_made_by_hand(self):
        with refused("only the kernel"):
            Theorem(FALSE, frozenset(), ())
        with refused("only the kernel"):
            replace(assume(FALSE), hypotheses=frozenset())

    def test_a_lookalike_is_no_premise(self):
        class Lookalike:
            statement, hypotheses, citations = FALSE, frozenset(), ()

        with refused("no theorem"):
            rules.join(Lookalike())

    @pytest.mark.parametrize("statement", [x, positive(bound(0))])
    def test_only_a_closed_proposition_is_a_statement(self, statement):
        with refused("no statement"):
            assume(statement)

    def test_detaching_needs_every_conjunct_and_keeps_the_hypotheses(self):
        rule = assume(make("implies", make("and", positive(x), positive(y)), FALSE))
        with refused("missing"):
            rules.detach(rule, assume(positive(x)))
        found = rules.detach(rule, assume(positive(x)), assume(positive(y)))
        assert found.hypotheses == {rule.statement, positive(x), positive(y)}

    def test_only_equations_are_flipped_and_chained(self):
        with refused("no equation"):
            rules.flip(assume(make("implies", FALSE, TRUE)))
        with refused("do not meet"):
            rules.chain(assume(make("=", x, y)), assume(make("=", n, x)))

    def test_a_variable_is_generalised_over_its_own_domain_only(self):
        member = assume(make("in", i, S))
        assert not rules.generalise(i, S, member).hypotheses
        with refused("not arbitrary"):
            rules.generalise(i, REALS, member)

    def test_a_variable_is_not_in_its_own_domain(self):
        domain = make("range", ONE, i)
        with refused("not arbitrary"):
            rules.generalise(i, domain, assume(make("in", i, domain)))

    @pytest.mark.parametrize("variable", [X, Symbol("a", indices=1)(ONE), x + y])
    def test_only_a_plain_fixed_symbol_is_generalised(self, variable):
        with refused("no variable"):
            rules.generalise(variable, REALS, rules.join())

    def test_what_holds_at_one_outcome_does_not_hold_at_all(self):
        with refused("random"):
            rules.everywhere(assume(positive(X)))
        sure = make("surely", positive(X))
        assert rules.everywhere(rules.here(assume(sure))).statement == sure

    def test_a_random_value_is_not_captured_by_an_expectation(self):
        bounded = over("forall", REALS, i, at_most(mean(Z(i)), ONE))
        risk = make("at", abstract(i, mean(Z(i))), X)
        assert rules.specialise(assume(bounded), X).statement[1] == at_most(risk, ONE)

    @pytest.mark.parametrize("value", [INFINITY, -INFINITY, over("each", S, i, Z(i))])
    def test_what_holds_of_every_number_is_not_said_of_other_things(self, value):
        all_finite = over("forall", REALS, n, make("finite", make("range", ONE, n)))
        with refused("no number"):
            rules.specialise(assume(all_finite), value)


class TestCiting:
    def test_a_fixed_variable_takes_only_what_is_known(self):
        with refused("must be fixed"):
            cite("jensen-exponential", X=X, c=T)
        with refused("must be fixed"):
            cite("jensen-exponential", GIVEN_T, X=X, c=Y)
        claim = cite("jensen-exponential", GIVEN_T, X=X, c=T).statement[1]
        assert claim[1] == mean(make("exp", T * X), T)

    def test_a_value_keeps_its_own_conditioning(self):
        claim = cite("triangle-mean", GIVEN_T, X=X - mean(X)).statement[1]
        assert claim[0] == make("abs", mean(X - mean(X), T))

    def test_a_conditional_fact_is_not_conditioned_again(self):
        with refused("conditional already"):
            cite("irrelevant-condition", make("given", Y), X=X, T=T)

    def test_the_conditioning_is_closed_and_apart_from_the_fact(self):
        with refused("no conditioning"):
            cite("triangle-mean", make("given", Z(bound(0))), X=X)
        [own] = facts()["triangle-mean"].variables
        with refused("a variable of the fact"):
            cite("triangle-mean", make("given", own()), X=X)

    def test_every_variable_gets_a_value(self):
        with refused("no value"):
            rules.cite("triangle-mean", {})

    def test_infinity_is_no_value(self):
        with refused("no number"):
            cite("integral-of-exp", a=-INFINITY, c=ONE)


def independent(*blocks, given=NOTHING):
    return assume(make("independent", given, *blocks))


def family(member, domain=S):
    return over("each", domain, i, member)


class TestIndependence:
    def test_functions_of_different_variables_are_independent(self):
        found = of_parts(independent(X, Y, T), [X * T, make("exp", Y) + mean(X)])
        assert found.statement[0] == TRUE

    @pytest.mark.parametrize(
        ("parts", "reason"),
        [
            ([X, X + Y], "share"),
            ([X, Y + T], "something else"),
            ([X, mean(Y, T)], "something else"),
            ([X, family(Y)], "a family"),
        ],
    )
    def test_parts_that_may_depend_on_each_other(self, parts, reason):
        with refused(reason):
            of_parts(independent(X, Y), parts)

    def test_what_is_given_may_be_shared(self):
        found = of_parts(independent(X, Y, given=GIVEN_T), [X * T, Y * T])
        assert found.statement[1][0] == GIVEN_T

    def test_members_must_be_in_the_family_and_differ(self):
        conditions = of_parts(independent(family(Z(i))), [Z(x), Z(y)]).statement[0]
        assert set(conditions.args) == {make("in", x, S), make("in", y, S), make("!=", y, x)}

    def test_a_sum_uses_all_its_members(self):
        rule = of_parts(independent(family(Z(i))), [Z(x), over("sum", S, j, Z(j))])
        assert over("forall", S, j, make("!=", j, x)) in rule.statement[0].args

    def test_a_member_at_a_random_index_is_not_one_member(self):
        with refused("something else"):
            of_parts(independent(family(Z(i)), X), [Z(X), Z(ONE)])

    @pytest.mark.parametrize("member", [Z(i) + Z(ONE), Z(i + ONE), Z(i) * X])
    def test_each_member_depends_on_its_own_alone(self, member):
        with refused("something else"):
            of_members(independent(family(Z(i)), X), family(member))

    def test_the_new_family_lies_within_the_old(self):
        indices = make("range", ONE, n)
        found = of_members(independent(family(Z(i))), family(Z(i) ** TWO, indices))
        assert found.statement[0] == over("forall", indices, i, make("in", i, S))

    def test_copies_of_one_member_are_not_independent(self):
        with refused("a member is a family"):
            of_members(independent(family(Z(i))), family(over("each", S, j, Z(i))))

    def test_a_family_whose_indices_are_random_gives_nothing_about_all_outcomes(self):
        source = independent(family(Z(i), make("range", ONE, T)), given=GIVEN_T)
        with refused("indices are random"):
            of_parts(source, [Z(ONE), Z(TWO)])
        with refused("indices are random"):
            of_members(source, family(Z(i)))


class Careless(Guide):
    """It offers its equations everywhere, and one variable for every binder."""

    budget = property(lambda _: Budget(1000))

    def __init__(self, *equations, variable=j):
        self.normaliser = Normaliser(self)
        self.equations = {each[0]: assume(each) for each in equations}
        self.variable = variable

    def side_condition(self, condition):
        return rules.join()

    def rewriting(self, term):
        return self.equations.get(term)

    def enter(self, domain, hint):
        return self.variable, self

    def home(self, term):
        return self

    def for_all_outcomes(self):
        return self


class TestNormaliser:
    @pytest.mark.parametrize("term", [x / x, (x**TWO) ** HALF, make("exp", make("ln", x))])
    def test_a_theorem_of_something_else_is_no_side_condition(self, term):
        assert Careless().normaliser.equation(term).statement[1] not in (ONE, x)

    def test_a_random_hypothesis_is_not_used_under_an_expectation(self):
        with refused("random hypothesis"):
            Careless(make("=", X, ZERO)).normaliser.equation(mean(X))

    def test_the_variable_of_a_binder_is_new(self):
        with refused("not new"):
            Careless(variable=x).normaliser.equation(over("sum", S, i, i * x))

    def test_nothing_else_is_assumed_of_the_variable_of_a_binder(self):
        with refused("not arbitrary"):
            Careless(make("=", j, ZERO)).normaliser.equation(over("sum", S, i, i))

    def test_a_series_is_not_split_into_two_that_diverge(self):
        series = over("sum", make("range", ONE, INFINITY), i, ONE / i - ONE / (i + ONE))
        assert Careless().normaliser.equation(series).statement[1].op == "sum"

    def test_a_finite_range_is_not_rewritten_to_an_endless_one(self):
        with refused("no number"):
            guide = Careless(make("=", n, INFINITY))
            guide.normaliser.equation(over("sum", make("range", ONE, n), i, i))


class TestArithmetic:
    def follows(self, goal, *premises):
        return follows(goal, [*map(assume, premises)], Solver(Budget(10_000)))

    def test_a_first_power_is_no_reciprocal(self):
        assert not self.follows(make("=", x**ONE, HALF), make("=", x, TWO))
        assert self.follows(make("=", x**ONE, TWO), make("=", x, TWO))

    def test_the_premises_that_were_needed_are_kept(self):
        found = self.follows(positive(x * y), positive(n), positive(x), positive(y))
        assert found.hypotheses == {positive(x), positive(y)}

    @pytest.mark.parametrize(
        "goal",
        [
            make("=", x / x, ONE),
            at_most(ZERO, x**HALF),
            make("=", (x**HALF) ** TWO, x),
            at_most(make("ln", x), x),
            Term("!=", (number(0) ** y, ONE)),
        ],
    )
    def test_nothing_follows_outside_a_domain(self, goal):
        assert not self.follows(goal)

    def test_infinity_is_not_taken_for_a_number(self):
        with refused("no number"):
            self.follows(positive(make("exp", -INFINITY)))
        assert Careless().normaliser.equation(INFINITY - INFINITY).statement[1] != ZERO

    def test_evaluation_does_not_take_a_near_tie_for_a_tie(self):
        tiny = make("exp", number(-5000))
        assert not by_evaluation(make("=", ONE + tiny, ONE))
        assert by_evaluation(positive(tiny))


def test_z3_is_not_given_a_huge_coefficient():
    def core(digits):
        script = f"(declare-const x Real)(assert (! (< (* x x) (- {'9' * digits}.0)) :named p0))"
        return Solver(Budget(10_000)).core(script, integers=False)

    assert (core(400), core(600)) == ([0], None)
