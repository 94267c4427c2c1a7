"""A bound for one model, taken as one for the worst or the chosen of many."""

import math

import pytest

import holdout_sym as hs

pytestmark = pytest.mark.slow

MODELS = (
    r"Let $h_1, \dots, h_{40}$ be classifiers that were fixed before the $m = 150$ i.i.d. test "
    r"points were drawn. Let $R_k$ and $\hat R_k$ be the true and the test error of $h_k$. Then "
)
WORST = r"$P(\max_{1 \le k \le 40} (R_k - \hat R_k) \ge 0.1) \le %s e^{-3}$."


def last_step(text):
    return hs.check_text(text).files[0].steps[-1]


def test_a_missing_union_factor_is_refuted_by_independent_fair_coins():
    step = last_step(MODELS + WORST % "")
    one = sum(math.comb(150, k) for k in range(61)) / 2**150
    assert step.verdict == "refuted"
    assert float(step.counterexample["left"]) == pytest.approx(1 - (1 - one) ** 40, abs=1e-6)


def test_with_the_factor_it_is_proved():
    assert last_step(MODELS + WORST % "40").verdict == "proved"


def test_a_model_that_was_fitted_on_its_sample_may_have_memorised_it():
    step = last_step(
        r"Draw $n$ i.i.d. points and fit a classifier $f$ to them. Let $\hat R(f)$ be its error "
        r"rate on these points and $R(f)$ its risk. "
        r"Then $P(|R(f) - \hat R(f)| \ge t) \le 2 e^{-2 n t^2}$."
    )
    assert step.verdict == "refuted"
    assert any("selection on the holdout" in each for each in step.notes)
