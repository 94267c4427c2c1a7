"""Second derivatives, against those of sympy."""

import pytest
import sympy

import holdout_sym as hs

u = sympy.Symbol("u")


def verdict(function, claim):
    text = f"Let $g(u) = {function}$. Then ${claim}$."
    return hs.check_text(text).files[0].steps[-1].verdict


@pytest.mark.parametrize(
    "function", [u * sympy.log(u), sympy.log(1 + u**2) / u, sympy.sqrt(u) * sympy.exp(-u)]
)
def test_a_second_derivative_has_its_value_and_no_other(function):
    value = sympy.diff(function, u, 2).subs(u, sympy.Rational(1, 4))
    assert verdict(sympy.latex(function), f"g''(1/4) = {sympy.latex(value)}") == "proved"
    assert verdict(sympy.latex(function), f"g''(1/4) = {sympy.latex(2 * value)}") == "refuted"


@pytest.mark.parametrize("function", [r"u \sqrt{u^2}", r"u |u|", r"u^2 \ln u"])
def test_there_is_none_at_a_kink_or_outside_the_domain(function):
    assert verdict(function, "g''(0) = 0") != "proved"
