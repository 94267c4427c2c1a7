"""Textbook steps under declarations, each with a false twin."""

from pathlib import Path

import pytest

from holdout_sym.language.declarations import declaration
from holdout_sym.steps.deciding import QUICK_SEARCH, Deciding
from holdout_sym.steps.in_force import checked
from holdout_sym.steps.problems import Problem

ROWS = (Path(__file__).parent / "steps.txt").read_text(encoding="utf-8").splitlines()[1:]


def deciding(formula, declarations):
    declared = tuple(checked(each, "test") for each in declarations.split(";") if each.strip())
    return Deciding(Problem(declaration(formula, "test").subjects[0], declared))


@pytest.mark.parametrize("row", ROWS, ids=range(2, len(ROWS) + 2))
def test_the_true_step_is_proved_and_its_twin_refuted(row):
    declarations, formulas = row.split("|-")
    true, *twins = formulas.split("#")
    assert deciding(true, declarations).proof()
    assert deciding(true, declarations).refutation(QUICK_SEARCH // 4) is None
    for false in twins:
        assert deciding(false, declarations).refutation()
        assert deciding(false, declarations).quick_proof() is None


def test_for_some_is_not_for_all(step):
    assert step(r"f(0) \le 1", r"\forall x: f(x) \le 1").verdict == "proved"
    assert step(r"f(0) \le 1", r"\exists x: f(x) \le 1").verdict == "refuted"


def test_runs_that_share_a_holdout_do_not_average_like_independent_ones(step):
    mean = r"\mathrm{Var}(\frac1K \sum_{k=1}^K Y_k) = \frac{\mathrm{Var}(Y_1)}{K}"
    assert step(mean, r"Y_1, \dots, Y_K iid").verdict == "proved"
    shared = step(mean, "S random", r"Y_1, \dots, Y_K iid given S")
    assert shared.verdict == "refuted"
    assert "S" in shared.counterexample["model"]


def test_a_bracket_after_a_random_letter_is_a_product(step):
    found = step(r"E[R(1-R)] = E[R] - E[R^2]", "R random")
    assert found.verdict == "proved"
    assert r"R \cdot (1 - R)" in found.read_as


def test_a_bound_on_the_index_leaves_a_declaration_about_every_member(step):
    found = step(
        r"\sum_{i=1}^n E[X_i] = n\mu", r"X_1, \dots, X_n random", r"E[X_i] = \mu", r"i \le n"
    )
    assert found.verdict == "proved"


@pytest.mark.parametrize(
    "declarations",
    [("x > 1", "x < 0"), ("x random", r"0 \le x \le 1", "E[x] = 2"), ("x integer", "0 < x < 1")],
)
def test_contradictory_declarations_prove_nothing_and_are_named(step, declarations):
    found = step("E[x] > 5" if len(declarations) == 3 else "x > 5", *declarations)
    assert found.verdict == "undecided"
    assert all(each in found.reason for each in declarations[-2:])


def test_a_step_that_may_have_no_value_is_not_proved(step):
    assert step(r"e^{\ln x} = x", "-1 < x < 1").verdict == "undecided"
    assert "so that it is defined" in str(step(r"\frac{x}{x} = 1", "-1 < x < 1").assumptions)
    assert step(r"\frac{x}{x} = 1", "0 < x < 1").verdict == "proved"


def test_a_rounded_figure_is_judged_under_declarations(step):
    law = r"X \sim \mathrm{Poisson}(2)"
    assert step(r"P(X = 0) \approx 0.135", law).verdict == "proved"
    assert step(r"P(X = 0) \approx 0.153", law).verdict == "refuted"
