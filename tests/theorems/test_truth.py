"""Every theorem holds, exactly, on random finite models; and wrong theorems do not.

The centre, the conditioning and the event come from the record. A deviation is tried at the
values that the model attains, since those are where a bound is nearest to failing.
"""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from sympy import Symbol, log

from holdout_sym import Model
from holdout_sym.theorems import CATALOGUE, Kind, Target
from holdout_sym.theorems.question import pose
from tests.models.worlds import laws, samples, worlds
from tests.theorems.oracles import meets, mp, numbers, real
from tests.theorems.tails import RULES, Setting, Side

SIZES = st.integers(1, 6)


def bound(theorem, **point):
    names = {variable.name for variable in theorem.variables}
    point = {name: value for name, value in point.items() if name in names}
    return Fraction(max(pose(theorem, None, point).value(30), 1e-300))


def draw_symbol(data, theorem, name):
    return data.draw(numbers(next(x for x in theorem.variables if x.name == name)), label=name)


def draw_range(data, theorem):
    a, b = sorted(draw_symbol(data, theorem, name) for name in "ab")
    return {"a": a, "b": b if b > a else a + 1}


def draw_world(data, theorem, ends):
    seeded = any("seed" in assumption or "runs" in assumption for assumption in theorem.assumptions)
    losses = (ends["a"], ends["b"], (ends["a"] + 3 * ends["b"]) / 4)
    return data.draw(worlds(losses, seeded))


def centre(model, target):
    return {
        Target.REALIZED: model.realized_risk,
        Target.SEED_AVERAGED: model.seed_averaged_risk,
        Target.PROCEDURE: model.procedure_risk,
    }[target]


def worst(event, theorem):
    """The event's probability, at the worst value of whatever the theorem is conditional on."""
    if not theorem.given:
        return Fraction(event.probability())
    return Fraction(max(event.probability(given=",".join(theorem.given)).law()))


def sided(difference, side):
    return {Side.ABOVE: difference, Side.BELOW: -difference, Side.BOTH: abs(difference)}[side]


def check_deviation(theorem, data, error, **point):
    """`error` is the quantity that the theorem bounds, by a tail, a radius or a sample size."""
    if theorem.kind is Kind.LIMIT:
        delta = draw_symbol(data, theorem, "delta")
        assert worst(error > bound(theorem, delta=delta, **point), theorem) <= delta
        return
    for size in [Fraction(value) for value in error.law() if value > 0][-3:]:
        chance = worst(error >= size, theorem)
        if theorem.kind is Kind.SAMPLE_SIZE:
            # This m does not achieve a smaller delta, so the theorem has to ask for more.
            assert (
                bound(theorem, epsilon=size, delta=chance * Fraction(99, 100), **point) > point["m"]
            )
        elif Symbol("eta") in theorem.expression.free_symbols:
            eta = size * data.draw(st.sampled_from([Fraction(i, 10) for i in (5, 1, 9)]))
            assert chance <= bound(theorem, epsilon=size - eta, eta=eta, **point)
        else:
            assert chance <= bound(theorem, epsilon=size, **point)


def check_holdout(theorem, data):
    ends, m = draw_range(data, theorem), data.draw(SIZES | st.just(30))
    model = draw_world(data, theorem, ends).model()
    side = RULES[theorem.name].side if theorem.name in RULES else Side.BOTH
    error = sided(model.estimate(m) - centre(model, theorem.targets[0]), side)
    check_deviation(theorem, data, error, m=m, v=model.realized_risk.variance(), **ends)


def check_runs(theorem, data):
    ends, m, K = draw_range(data, theorem), data.draw(st.sampled_from([12, 1])), data.draw(SIZES)
    world = draw_world(data, theorem, ends)
    target = data.draw(st.sampled_from(theorem.targets))
    trainings = enumerate(world.data) if target is Target.PROCEDURE else [(0, 1)]
    runs = {(t, s): x * y for (t, x), (s, y) in product(trainings, enumerate(world.seeds))}
    K = min(K, 2 if len(runs) > 2 else 6)
    model = Model.from_learner(
        dict(enumerate(world.data)),
        lambda _, drawn: drawn,
        lambda drawn, z: sum(world.table[t][s][z] for t, s in drawn) / K,
        n=0,
        seeds={drawn: prod(map(runs.get, drawn)) for drawn in product(runs, repeat=K)},
    )
    average = sum(chance * world.risk(*run) for run, chance in runs.items())
    check_deviation(theorem, data, abs(model.estimate(m) - average), m=m, K=K, **ends)


def check_union(theorem, data):
    ends, m = draw_range(data, theorem), data.draw(st.integers(1, 4))
    world = draw_world(data, theorem, ends)
    models = [(losses[0], world.risk(t, 0)) for t, losses in enumerate(world.table)]
    rows = [
        (max(abs(sum(losses[z] for z in sample) / m - risk) for losses, risk in models), chance)
        for sample, chance in samples(world.data, m)
    ]
    for size in {error for error, _ in rows if error}:
        chance = sum(each for error, each in rows if error >= size)
        assert chance <= bound(theorem, m=m, K=len(models), epsilon=size, **ends)


def check_identity(theorem, data):
    model = draw_world(data, theorem, {"a": -1, "b": 2}).model()
    estimate, risk = model.estimate(data.draw(SIZES)), model.realized_risk
    moments = {
        "E[Rhat]": estimate.expectation,
        "Var(Rhat)": estimate.variance,
        "E[R(T)]": risk.expectation,
        "Var(R(T))": risk.variance,
        "E[Var(Rhat | T)]": estimate.variance(given="T").expectation,
        "E[Var(Rhat | T, S)]": estimate.variance(given="T,S").expectation,
        "E[Var(R(T,S) | T)]": risk.variance(given="T").expectation,
        "Var(E[R(T,S) | T])": risk.expectation(given="T").variance,
    }
    point = {each.name: moments[each.notation.text]() for each in theorem.variables}
    assert moments[theorem.claim.text.partition(" =")[0]]() == pose(theorem, None, point).expression


def check_upper_limit(theorem, data):
    """The risk lies above the limit with probability at most delta."""
    n, delta = data.draw(SIZES), draw_symbol(data, theorem, "delta")
    names = {each.name for each in theorem.variables}
    # Just above a limit is the risk for which that limit fails most often.
    counts = range(n + 1 if names & {"k", "mean"} else 1)
    limits = [bound(theorem, n=n, k=k, mean=Fraction(k, n), delta=delta) for k in counts]
    for risk in (limit + Fraction(1, 10**9) for limit in limits if limit < 0.999):
        missed = (k for k, limit in enumerate(limits) if risk > limit)
        assert sum(comb(n, k) * risk**k * (1 - risk) ** (n - k) for k in missed) <= delta


def check_kl_limit(theorem, data):
    check_upper_limit(theorem, data)
    n, delta = data.draw(SIZES), draw_symbol(data, theorem, "delta")
    model = draw_world(data, theorem, {"a": Fraction(0), "b": Fraction(1)}).model()
    estimate = model.estimate(n)
    failure = estimate < 0
    for mean in estimate.law():
        limit = bound(theorem, n=n, mean=mean, delta=delta)
        failure |= (estimate == mean) & (model.realized_risk > limit)
    assert worst(failure, theorem) <= delta


def draw_variable(data, low, high):
    law = data.draw(laws())
    values = st.sampled_from([low, high]) | st.fractions(low, high, max_denominator=10_000)
    return [(data.draw(values), chance) for chance in law]


def check_rule(theorem, data):
    """The reading that the checker takes from `rule`, on any X of that setting."""
    rule = RULES[theorem.name]
    if rule.setting is Setting.BERNOULLI_MEAN:
        m, p = data.draw(st.integers(1, 12)), draw_symbol(data, theorem, "p")
        point = {"m": m, "p": p}
        law = [(Fraction(k, m), comb(m, k) * p**k * (1 - p) ** (m - k)) for k in range(m + 1)]
    elif rule.setting is Setting.BOUNDED_MEAN:
        point = draw_range(data, theorem) | {"m": data.draw(st.integers(1, 3))}
        terms = [draw_variable(data, point["a"], point["b"]) for _ in range(point["m"])]
        law = [
            (sum(x for x, _ in drawn) / point["m"], prod(chance for _, chance in drawn))
            for drawn in product(*terms)
        ]
    else:
        point, law = {}, draw_variable(data, 0 if rule.setting is Setting.NONNEGATIVE else -3, 3)
    mean = sum(x * chance for x, chance in law)
    point |= {"mu": mean, "v": sum((x - mean) ** 2 * chance for x, chance in law)}
    rows = [(sided(x - mean * rule.centred, rule.side), chance) for x, chance in law]
    for size in {error for error, _ in rows if error > 0}:
        if meets(theorem.relations, point | {"epsilon": size}):
            chance = sum(each for error, each in rows if error >= size)
            assert chance <= bound(theorem, epsilon=size, **point)


def check_lemma(theorem, data):
    ends, s = draw_range(data, theorem), draw_symbol(data, theorem, "s")
    assume(s)
    law = draw_variable(data, ends["a"], ends["b"])
    mean = sum(x * chance for x, chance in law)
    moment = mp.fsum(real(chance) * mp.exp(real(s * (x - mean))) for x, chance in law)
    assert moment <= real(bound(theorem, s=s, **ends))


def check_bernstein(theorem, data):
    """Up to two kinds of term, each repeated: a tail is nearest to the bound for long sums."""
    total, m, variances, reaches = {Fraction(0): Fraction(1)}, 0, [], []
    for _ in range(data.draw(st.integers(1, 2))):
        rare = Fraction(1, data.draw(st.sampled_from([50, 2, 7])))
        law = [(1, rare), (0, 1 - rare)] if data.draw(st.booleans()) else draw_variable(data, -2, 2)
        mean = sum(x * chance for x, chance in law)
        variances.append(sum((x - mean) ** 2 * chance for x, chance in law))
        reaches.append(max(abs(x - mean) for x, _ in law))
        for _ in range(data.draw(st.sampled_from([1, 3] if len(law) > 2 else [8, 1]))):
            m += 1
            longer = defaultdict(Fraction)
            for (before, chance), (x, also) in product(total.items(), law):
                longer[before + x - mean] += chance * also
            total = longer
    for size in sorted(x for x in total if x > 0)[:: len(total) // 8 + 1]:
        chance = sum(each for x, each in total.items() if x >= size)
        assert chance <= bound(theorem, m=m, v=max(variances), B=max(reaches), epsilon=size / m)


def check_occam(theorem, data):
    """Models that err independently, each at a risk just past the radius of its weight."""
    m, delta = data.draw(SIZES), draw_symbol(data, theorem, "delta")
    shares = data.draw(st.lists(st.integers(1, 9), min_size=1, max_size=12))
    all_hold = 1
    for share in shares:
        radius = bound(theorem, m=m, w=Fraction(share, sum(shares)), delta=delta)
        most = data.draw(st.integers(0, m // 2))  # The model fails with this many errors or fewer.
        risk = Fraction(most, m) + radius + Fraction(1, 10**9)
        if risk <= 1:
            all_hold *= 1 - sum(
                comb(m, k) * risk**k * (1 - risk) ** (m - k) for k in range(most + 1)
            )
    assert 1 - all_hold <= delta


CHECKS = [
    *((name, check_holdout) for name in CATALOGUE if name.startswith("holdout-")),
    *((name, check_rule) for name in RULES),
    *((name, check_identity) for name, each in CATALOGUE.items() if each.kind is Kind.IDENTITY),
    ("procedure-tail", check_holdout),
    ("union-bound", check_union),
    ("repeated-runs", check_runs),
    ("repeated-runs-radius", check_runs),
    ("test-set-bound", check_upper_limit),
    ("test-set-corollary", check_upper_limit),
    ("zero-error", check_upper_limit),
    ("kl-bound", check_kl_limit),
    ("hoeffding-lemma", check_lemma),
    ("bernstein", check_bernstein),
    ("occam", check_occam),
]


def test_every_entry_is_checked():
    assert {name for name, _ in CHECKS} == CATALOGUE.keys()


@pytest.mark.parametrize(("name", "check"), CHECKS)
@settings(max_examples=max(settings().max_examples // 2, 1))
@given(st.data())
def test_the_theorem_holds(name, check, data):
    check(CATALOGUE[name], data)


def rewritten(name, change):
    return replace(CATALOGUE[name], expression=change(CATALOGUE[name].expression))


def recentred(name, target, given):
    return replace(CATALOGUE[name], targets=(target,), given=given)


delta, epsilon = Symbol("delta"), Symbol("epsilon")

WRONG = {
    "lost factor 2": (rewritten("holdout-tail", lambda bound: bound / 2), check_holdout),
    "lost factor 2 in the rule": (rewritten("holdout-tail", lambda bound: bound / 2), check_rule),
    "wrong centre": (recentred("holdout-tail-unconditional", Target.PROCEDURE, ()), check_holdout),
    "seed averaged": (
        recentred("holdout-tail-seeded", Target.SEED_AVERAGED, ("T",)),
        check_holdout,
    ),
    "no training term": (rewritten("procedure-tail", lambda x: x.subs("v", 0)), check_holdout),
    "no seed term": (
        rewritten("three-way-variance", lambda x: x.subs("seed_variation", 0)),
        check_identity,
    ),
    "twice the delta": (
        rewritten("test-set-bound", lambda x: x.subs(delta, delta * (2 - delta))),
        check_upper_limit,
    ),
    "base 10": (
        rewritten("test-set-corollary", lambda x: x.subs(log(1 / delta), log(1 / delta) / log(10))),
        check_upper_limit,
    ),
    "markov squared": (rewritten("markov", lambda bound: bound / epsilon), check_rule),
    "lemma over 16": (rewritten("hoeffding-lemma", lambda x: x.func(x.exp / 2)), check_lemma),
    "no range term": (rewritten("bernstein", lambda x: x.subs("B", 0)), check_bernstein),
    "no variance term": (rewritten("bernstein", lambda x: x.subs("v", 0)), check_bernstein),
    "no weight": (rewritten("occam", lambda x: x.subs("w", 1)), check_occam),
    "cantelli on both sides": (
        replace(CATALOGUE["cantelli"], name="chebyshev"),
        check_rule,
    ),
}


@pytest.mark.parametrize("mistake", WRONG)
def test_a_wrong_theorem_fails_the_same_check(mistake):
    wrong, check = WRONG[mistake]

    @settings(max_examples=300, phases=[Phase.generate], report_multiple_bugs=False)
    @given(st.data())
    def run(data):
        check(wrong, data)

    with pytest.raises(AssertionError):
        run()
