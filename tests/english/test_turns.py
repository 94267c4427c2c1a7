"""A verdict does not rest on a fact that unread words may have changed."""

import pytest

import holdout_sym as hs

SIGN = r"Assume $u > 0$, so $|u| = u$. ", r"$\sqrt{u^2} = u$"
PAIR = r"Let $U$ and $V$ be independent, so $E[UV] = E[U] E[V]$. ", r"$\mathrm{Cov}(U, V) = 0$"
SIZE = r"Let $m = 25$, so $2m = 50$. ", r"$\sqrt{m} = 5$"

# The verbs of these are not in the lexicon.
TURNS = [
    (SIGN, "Jettison the premise. Then {}."),
    (SIGN, "That premise has outlived its purpose. Then {}."),
    (SIGN, "Mirror it about the origin, and {}."),
    (SIGN, "We outgrow this, so {}."),
    (SIGN, "On the shadowy half of the axis, {}."),
    (SIGN, "Then {}, whichever half of the axis we wander in."),
    (SIGN, "Below, $u$ is a wanderer. Then {}."),
    (PAIR, "Their seeds coalesce. Then {}."),
    (PAIR, "They become entangled, so {}."),
    (PAIR, "Both are welded together, so {}."),
    (SIZE, "Half of the examples evaporate. Then {}."),
    (SIZE, "With 900 examples, {}."),
]
COMMENTS = [
    (SIGN, "The square root undoes the square, so {}."),
    (SIGN, "A root undoes a square. Then {}."),
    (SIGN, "By a folklore argument, {}."),
    (PAIR, "We expand the product. Then {}."),
    (PAIR, "Independence factorises the expectation: {}."),
    (SIZE, "The model makes 3 errors. Then {}."),
    (SIZE, "With 25 examples, {}."),
]


def last_step(text):
    return hs.check_text(text).files[0].steps[-1]


@pytest.mark.parametrize(("setting", "words"), TURNS)
def test_a_turn_stops_a_proof_from_the_facts_before_it(setting, words):
    step = last_step(setting[0] + words.format(setting[1]))
    assert step.verdict == "undecided"
    assert "may change that" in step.reason


@pytest.mark.parametrize(("setting", "words"), COMMENTS)
def test_a_comment_does_not(setting, words):
    assert last_step(setting[0] + words.format(setting[1])).verdict == "proved"


def test_the_step_names_the_fact_and_declaring_it_settles_the_step():
    text = SIGN[0] + f"\nJettison the premise.\nThen {SIGN[1]}."
    step = last_step(text)
    assert "u > 0 (line 1)" in step.reason and "line 2" in step.reason
    assert hs.check_text(text, assume=step.needs).files[0].steps[-1].verdict == "proved"


def test_a_step_that_does_without_the_fact_is_still_proved():
    assert last_step(SIGN[0] + "Jettison the premise. Then $u^2 + 1 > u$.").verdict == "proved"


def test_nor_does_a_proof_rest_on_a_lemma_from_before_the_turn():
    text = r"Let $u > 2$. Then $u^3 > 4u$. Jettison the premise. Then $u^3 > 4u$."
    assert last_step(text).verdict == "undecided"


def test_a_fact_that_is_stated_after_the_turn_stands():
    assert last_step("Jettison the premise. " + SIGN[0] + f"Then {SIGN[1]}.").verdict == "proved"


@pytest.mark.parametrize(
    "text",
    [
        SIGN[0] + r"Mirror it about the origin. Then $|u| = -u$.",
        SIZE[0] + r"In the sequel to our study, $\sqrt{m} = 30$.",
        r"For $u \ge 1$ we have $u^2 \ge u$, but on the other stretch $u^2 \le u$.",
    ],
)
def test_a_counterexample_does_not_rest_on_a_fact_that_was_plainly_changed(text):
    assert last_step(text).verdict == "undecided"


def test_a_slip_in_an_identity_is_refuted_across_a_turn():
    text = SIGN[0] + "Mirror it about the origin. Then $(u + 1)^2 = u^2 + u + 1$."
    assert last_step(text).verdict == "refuted"
