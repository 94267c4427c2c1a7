"""Events about many variables, against the joint law that is listed outcome by outcome."""

import operator
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from holdout_sym.kernel.balls import fraction, value_of
from holdout_sym.kernel.budget import Budget
from holdout_sym.kernel.crowds import MANY
from holdout_sym.kernel.model import Model
from holdout_sym.logic.binding import substitute
from holdout_sym.logic.terms import NOTHING, ONE, ZERO, Symbol, make, number

MEMBERS = [Symbol(f"X{k}", random=True)() for k in range(MANY + 1)]
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def model_of(chances, sources):
    """Member k is the named coin `sources[k]`, which is one trial with its chance."""
    coins = {}

    def propose(model, use):
        source = sources[MEMBERS.index(use)]
        if source not in coins:
            parameters = [ONE, number(chances[source])]
            coins[source] = model.with_law("Binomial", parameters, is_listed=False)
        return coins[source]

    return Model(propose, Budget(1_000_000))


def worked_out(model, term):
    """With each mean that the model left to a proof summed over the values of its coins."""
    if term.op != "E":
        return term.map(lambda each: worked_out(model, each))
    coins = [each for each in model.named if each.data in term.symbols]
    total = ZERO
    for values in product((ZERO, ONE), repeat=len(coins)):
        chances = (model.named[each][-1].data for each in coins)
        weight = prod(p if x == ONE else 1 - p for p, x in zip(chances, values, strict=True))
        inside = substitute(term[0], {c.data: x for c, x in zip(coins, values, strict=True)})
        total += number(weight) * model.value(inside)
    return total


@pytest.mark.parametrize("seed", range(24))
def test_the_chance_of_an_extreme_is_that_of_the_listed_law(seed):
    picks = Random(seed)
    chances = [Fraction(picks.choice((1, 1, 2, 3)), 4) for _ in MEMBERS]
    sources = [*range(len(MEMBERS))]
    sources[-1] = 0 if seed % 4 == 0 else sources[-1]  # Then two members are not independent.
    weights = [picks.choice((1, 2, 3)) for _ in MEMBERS]
    extreme, sign, level = picks.choice(("max", "min")), picks.choice([*ORDERS]), seed % 3
    whole = make(extreme, *(number(w) * x for w, x in zip(weights, MEMBERS, strict=True)))
    sides = (whole, number(level))[:: picks.choice((1, -1))]
    model = model_of(chances, sources)
    found = worked_out(model, model.value(make("P", make(sign, *sides), NOTHING)))

    expected = Fraction(0)
    for coins in product((0, 1), repeat=len(MEMBERS)):
        value = {"max": max, "min": min}[extreme](
            w * coins[k] for w, k in zip(weights, sources, strict=True)
        )
        if ORDERS[sign](*(value if each is whole else level for each in sides)):
            expected += prod(p if x else 1 - p for p, x in zip(chances, coins, strict=True))
    assert fraction(value_of(found)) == expected


def test_a_proof_is_given_only_the_laws_of_the_variables_that_are_left():
    model = model_of([Fraction(1, 2)] * len(MEMBERS), range(len(MEMBERS)))
    value = model.value(make("P", make(">", make("max", *MEMBERS), ZERO), NOTHING))
    assert [each.op for each in model.laws_in(value)] == ["law"]
