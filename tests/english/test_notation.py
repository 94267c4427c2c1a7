"""Densities, masses, vectors and series, each true step with a false twin."""

import pytest

import holdout_sym as hs

POSITIVE = r"Let $X \ge 0$ have density $f$, and let $a > 0$. Then "
WHOLE = r"Let $X$ be a nonnegative integer random variable, and $k \ge 1$ an integer. Then "
SIGNS = r"Let $X_1, \dots, X_N$ be iid Rademacher, $a \in \mathbb{R}^N$ and $t > 0$. Then "
SMALL = "Let $0 < x < 1$. Then "

# The words, a step with a blank, what makes it true, and what makes it false.
AS_EXPECTATIONS = [
    (POSITIVE, r"E[X] = \int_0^\infty ? f(x) \, dx", "x", "x^2"),
    (POSITIVE, r"P(X > a) = \int_?^\infty f(x) \, dx", "a", "0"),
    (POSITIVE, r"E[X] = \int_0^a x f(x) dx ? \int_a^\infty x f(x) dx", "+", "-"),
    (POSITIVE, r"\int_a^\infty x f(x) dx ? \int_a^\infty a f(x) dx", r"\ge", r"\le"),
    (POSITIVE, r"\int_? f(x) dx \ge 0", "0^a", "a^0"),
    ("Then ", r"\int_{|x| \ge 2} x^2 p_X(x) dx \ge ? P(|X| \ge 2)", "4", "5"),
    (WHOLE, r"\sum_{i=k}^\infty k P(X = i) = k P(X ? k)", r"\ge", ">"),
    (POSITIVE, r"\sum_x x P(X = x) ? \sum_{x : x \ge a} x P(X = x)", r"\ge", r"\le"),
    (SIGNS, r"P(\sum_{i=1}^N a_i X_i \ge t) \le \exp(-\frac{t^2}{? \|a\|_2^2})", "2", ""),
]
REFUTABLE = [
    ("Then ", r"e^{-x} = 1 ? x + x^2/2! ? x^3/3! + \dots", "-", "+"),
    (SMALL, r"\ln(1 + x) = x - \frac{x^2}{2?} + \frac{x^3}{3?} - \dots", "", "!"),
    (SMALL, r"\frac{1}{1 - x} = ? x + x^2 + x^3 + \dots", "1 +", ""),
    (r"Let $a \in \mathbb{R}^n$. Then ", r"\sum_{i=1}^n a_i^2 \le \|a\|_1^?", "2", "1"),
    ("Then ", r"P(A \cap B) \le \min(P(A), P(B)?)", "", "/2"),
]


def step(words, formula):
    return hs.check_text(f"{words}${formula}$.").files[0].steps[-1]


@pytest.mark.parametrize(("words", "formula", "true", "false"), AS_EXPECTATIONS)
def test_only_the_true_step_is_proved(words, formula, true, false):
    assert step(words, formula.replace("?", true)).verdict == "proved"
    assert step(words, formula.replace("?", false)).verdict in ("undecided", "refuted")


@pytest.mark.parametrize(("words", "formula", "true", "false"), REFUTABLE)
def test_the_twin_is_refuted(words, formula, true, false):
    assert step(words, formula.replace("?", true)).verdict == "proved"
    assert step(words, formula.replace("?", false)).verdict == "refuted"


def test_a_variable_with_no_density_is_no_counterexample():
    assert step(POSITIVE, r"\int_a^\infty f(x) dx = P(X - a > 0)").verdict != "refuted"


def test_a_function_that_is_described_otherwise_is_no_density():
    found = step("Let $f$ be convex. Then ", r"E[X] = \int_{-\infty}^\infty x f(x) dx")
    assert found.verdict != "proved"


def test_a_sum_over_whole_numbers_asks_that_they_be_all_the_values():
    found = step("Then ", r"E[X] = \sum_{i=0}^\infty i P(X = i)")
    assert set(found.needs) == {"X integer", r"X \ge 0"}


def test_many_vectors_are_not_the_entries_of_one():
    words = r"Let $x \in \mathbb{R}^d$. Then "
    assert step(words, r"\sum_{i=1}^n x_i^2 \ge 0").verdict == "undecided"


@pytest.mark.parametrize("terms", ["1 + x +", "1 + x + x^3 +", "x - x^2 - x^3 +"])
def test_dots_after_terms_with_no_rule_are_unread(terms):
    assert step(SMALL, rf"1/(1 - x) = {terms} \dots").verdict == "unread"


@pytest.mark.parametrize(
    ("formula", "needs"),
    [
        (r"P(X \ge 40) \le 7/40", {r"X \ge 0", r"E[X] \le 7"}),
        (r"P(|X - 7| \ge 5) \le 3/5^2", {"E[X] = 7", r"\mathrm{Var}(X) \le 3"}),
    ],
)
def test_a_bound_in_figures_names_the_moments_that_give_it(formula, needs, monkeypatch):
    monkeypatch.undo()
    assert set(step("So ", formula).needs) == needs
