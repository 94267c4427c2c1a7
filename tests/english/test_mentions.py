"""What the text only speaks of, or has left behind, proves nothing and refutes nothing."""

import pytest

import holdout_sym as hs

SQUARE = r" Then $u^2 \ge u$."
MARKOV = r" Then $P(U \ge 2) \le E[U]/2$."
PRODUCT = r" Then $E[UV] = E[U] E[V]$."
NORMAL = r"Let $U \sim N(0, 1)$. "
SCORED = r"Let $\hat R$ be the test error on $m$ iid test points and $R$ the risk. "
SAMPLE = r"Let $X_1, \dots, X_n$ be iid with mean $\mu$, and let $\bar X$ be their "

# Words that do not assume, words that do, and the claim that follows either.
PAIRS = [
    (r"Let $u$ be real. The graphs touch at $u = 1$.", r"Let $u$ be real. Put $u = 1$.", SQUARE),
    (r"Let $u$ be real. The point $u = 1$ is special.", r"The point is $u = 1$.", SQUARE),
    (r"Let $u$ be real, e.g. $u = 2$.", r"For example, let $u = 2$.", SQUARE),
    (r"A typical size is $u = 30$.", r"Our panel has $u = 30$ raters.", SQUARE),
    (r"We doubt that $u > 1$.", r"We are told that $u > 1$.", SQUARE),
    (r"Let $u > 0$, including $u \ge 1$.", r"Let $u > 0$, meaning $u \ge 1$.", SQUARE),
    (r"Let $u > 0$, ideally with $u \ge 1$.", r"Let $u > 0$, with $u \ge 1$.", SQUARE),
    (r"Let $u > 0$; the case $u \ge 1$ is easy.", r"Fix a stride $u \ge 1$.", SQUARE),
    (r"The rule is usually quoted for $U \ge 0$.", r"The claim holds for $U \ge 0$.", MARKOV),
    (r"Let $q$ be the chance of $U \ge 0$.", r"Let $U \ge 0$ have a density.", MARKOV),
    (r"Consider the event $U \ge 0$.", r"Consider a delay $U \ge 0$.", MARKOV),
    ("Some books assume that $U, V$ are independent.", "Assume $U, V$ are independent.", PRODUCT),
    ("Let $U, V$ be uncorrelated with $W$.", "Let $U, V$ be uncorrelated.", PRODUCT),
    ("The dimension is $p$.", "The failure rate is $p$.", r" Then $p^2 \le p$."),
    (r"The shift is $\delta$.", r"The level is $\delta$.", r" Then $\delta^2 \le \delta$."),
    (r"The mode of $X$ is $\mu$.", "Let $X$ be random.", r" Then $E[X - \mu] = 0$."),
    (SAMPLE + "median.", SAMPLE + "average.", r" Then $E[\bar X] = \mu$."),
    (SCORED + "Hard examples were filtered out.", SCORED, r" Then $E[\hat R] = R$."),
    (
        "Let $U$ be uniformly bounded in $[1, 3]$.",
        "Let $U$ be uniform on $[1, 3]$.",
        " So $E[U] = 2$.",
    ),
    (NORMAL + "Given $U > 0$,", NORMAL + "Then", " $E[U] = 0$."),
    (
        r"Let $U \sim N(0, 1)$. Truncation gives",
        r"Let $U \sim N(0, 1)$. This gives",
        " $E[U] = 0$.",
    ),
]
USED = r"Assume $u \ge 1$. Then $u^3 \ge 1$."
PASSING = r"For $u \ge 1$, $u^3 \ge 1$. "
PAIRS += [
    (USED + r" Suppose instead that $|u| \le 2$.", USED + r" Let also $u \le 2$.", SQUARE),
    (USED + r" Assume merely $u \le 5$.", USED, SQUARE),
    (f"1. {USED}\n2. Assume $u \\le 3$.", f"1. {USED}\n2. Let $v > 0$.", SQUARE),
    (f"# Large strides\n{USED}\n\n# Tiny strides\n", f"# Setting\n{USED}\n\n# Strides\n", SQUARE),
    (
        r"For $u \ge 1$, $u^3 \ge 1$. More broadly,",
        r"For $u \ge 1$, $u^3 \ge 1$. Also,",
        SQUARE[5:],
    ),
]


def last_verdict(text):
    return hs.check_text(text).files[0].steps[-1].verdict


@pytest.mark.parametrize(("mention", "assumption", "claim"), PAIRS)
def test_only_an_assumption_proves_the_claim(mention, assumption, claim):
    assert last_verdict(mention + claim) in ("undecided", "refuted")
    assert last_verdict(assumption + claim) == "proved"


@pytest.mark.parametrize(
    "text",
    [
        r"Let $d$ be a distance at most $1$. Then $d^2 \le d$.",
        r"Suppose $\delta < 1/2$. Then $\delta^2 < \delta$.",
        r"Let $n$ be a sample size at most $10$. Then $n^2 \le 100$.",
        r"Let $U \in \{-1, 1\}$ be balanced. Then $E[U] = 0$.",
        r"Let $f$ be a convex affine function. Then $2 f(1) = f(0) + f(2)$.",
        r"Let $u$ be real. Then $u^2 \ge u$, outside the unit interval.",
        r"Let $u$ be real. Marks are lost for $u^2 \ge u$.",
        r"Balancing the two terms gives $2u = u^2$.",
        r"Let $a, b \ge 0$. When the two coincide, $2 \sqrt{ab} = a + b$.",
        r"$P(A) = 0.4$, $P(B) = 0.5$.",
    ],
)
def test_words_that_may_narrow_a_claim_raise_no_alarm(text):
    assert all(each.verdict != "refuted" for each in hs.check_text(text).files[0].steps)


def test_an_upper_bound_on_a_plain_letter_leaves_its_sign_open():
    assert last_verdict(r"Suppose $u < 1/2$. Then $u^2 < u$.") == "refuted"


@pytest.mark.parametrize(
    "text",
    [
        r"Let $0 \le q \le 1$. The plan calls for $k q (1 - q) > 8$.",
        r"Let $k = 50$, so $1/k = 0.02$. A panel twenty times as big has $1/k = 0.001$.",
        r"Let $U, V$ be independent with variance $2$, so $Var(U + V) = 4$. "
        r"Clones have $Var(U + V) = 8$.",
        r"Let $U$ and $V$ have standard deviations $2$ and $3$ respectively. Then $Var(V) = 9$.",
        r"Let the error $e$ lie between $0$ and $1$. Then $e^2 \le e$.",
    ],
)
def test_a_criterion_or_a_new_setting_raises_no_alarm(text):
    assert all(each.verdict != "refuted" for each in hs.check_text(text).files[0].steps)


@pytest.mark.parametrize(
    "text",
    [
        r"Suppose $u^2 > 4$, that is, $u > 2$.",
        r"Suppose $3u < 6$, or $u < 1$.",
        r"Let $u$ be real, and clearly $u^2 \ge u$.",
        r"Let $k = 25$ and $r = 1/\sqrt k$. We finish with $r = 0.5$.",
        r"Let $U \ge 0$. We are left with $P(U \ge 3) \le E[U]/9$.",
        r"Pick a positive $u$, so that $u^2 > u$.",
        r"Let $U \ge 0$. Then $E[U] \ge 0$. Now let $U \sim N(0, 1)$. Then $P(U \ge 0) = 1$.",
    ],
)
def test_a_false_result_among_hypotheses_is_not_passed(text):
    assert last_verdict(text) in ("undecided", "refuted")
