"""Ordinary ways to tie a condition to a claim, each tried with more than one pair of relations."""

import pytest

import holdout_sym as hs

POSITIVE = "Let $u > 0$. "
# A setting, a condition, and a claim that needs it.
PAIRS = [
    (POSITIVE, r"$u \le 1$", r"$u^3 \le u$"),
    ("Let $U$ be a random variable. ", "$E[U] = 0$", "$Var(U) = E[U^2]$"),
]


def verdicts(text):
    return [each.verdict for each in hs.check_text(text).files[0].steps]


@pytest.mark.parametrize(("setting", "condition", "claim"), PAIRS)
@pytest.mark.parametrize(
    "form",
    [
        "Then {claim}, assuming {condition}.",
        "Then {claim}, given that {condition}.",
        "Then {claim} under {condition}.",
        "Then {claim} on condition that {condition}.",
        "If one has {condition}, then {claim}.",
        "Supposing {condition}, we get {claim}.",
        "Suppose it holds that {condition}. Then {claim}.",
        "It is given that {condition}. Then {claim}.",
        "{condition} implies {claim}.",
        "Assume {condition}. In general, {claim}.",
        "If\n\n1. {condition}, and\n2. $v > 0$,\n\nthen {claim}.",
    ],
)
def test_the_condition_proves_the_claim(form, setting, condition, claim):
    found = verdicts(setting + form.format(condition=condition, claim=claim))
    assert set(found) == {"given", "proved"}


@pytest.mark.parametrize(
    "text",
    [
        r"Then $u^3 \le u$ ($u \le 1$).",
        r"Then $u^3 \le u$ up to $u = 1$.",
        r"Then $u^3 \le u$, where we assume $u \le 1$.",
        r"Then $u^3 \le u$, hence $u^4 \le u^2$, provided $u \le 1$.",
        r"Then $u^3 \le u$. The last step uses $u \le 1$.",
        r"Then $u + 1 > 1$, given $u \le 1$ we get $u^3 \le u$.",
        r"Then $u^3 \le u$ for all $u \le 1$.",
        r"Then $u^3 \le u$ if and only if $u \le 1$.",
        r"So $u^3 \le u$ forces $u \le 1$.",
        r"So $u^3 \le u$ follows from $u \le 1$.",
        r"Then $$u \le 1 \implies u^3 \le u.$$",
        r"Should it turn out that $u^3 \le u$, then $u \le 1$.",
        r"We know that $u \le 1$. Then $u^3 \le u$.",
        "We require $u \\le 1$.\n\n## Result\n\nWe have $u^3 \\le u$.",
        r"The following are equivalent: $$u^3 \le u$$ $$u \le 1$$",
        r"Someone sent me $u^3 \le u$. Well, sorry, that's not so.",
        r"The slope is $3 - 6u$; set it to zero: $3 = 6u$.",
        r"We want $1/u \le 0.1$. Take $u \ge 10$. Then $2/u \le 0.2$.",
        r"Let $g(u) = u^2$. Then $g(3) = 9$. With $g(u) = u^3$, $g(3) = 27$.",
        r"Let $k = 10$, so $1/k = 0.1$. We get $1/k = 0.02$ using $k = 50$.",
        r"Let $V \sim Bin(8, 1/2)$. The experiment gives $V = 6$.",
        r"Let $V \sim Bin(8, q)$. This gives the estimate $q = V/8$.",
        r"Then $e^u = 1 + u e^v$, where $0 < v < u$.",
        r"Then $u^3 \le C e^u$, where $C > 0$ is a constant.",
        r"For $k \ge k_0$ we have $k^4 \le 2^k$.",
        r"As $k \to \infty$, we have $k^4 \le 2^k$.",
        r"Assume the opposite, so that $u + 1/u < 2$.",
        r"Because $0 < v \le 1/3$, we have $3v \le 1$.",
        r"Then $1 - e^{-u\,dt} = u\,dt$.",
        r"One sees $u^3 \le u$ and $u^3 \ge u$. Both are wrong.",
        r"Then $u^3 \le u$. This rule is wrong.",
        "Which holds?\n\n(a) $u^3 \\le u$ (b) $u^2 > 0$",
    ],
)
def test_what_may_be_a_condition_raises_no_alarm(text):
    assert "refuted" not in verdicts(POSITIVE + text)


@pytest.mark.parametrize(
    "text",
    [
        r"For a whole number $u$ we have $u \ge u^3$.",
        r"If $u$ is positive one has $u \ge 2$.",
        r"As $u$ is positive, $u \ge 2$.",
        r"Assuming $0 < q < 1$, $q \le 1/3$.",
        "If $U$ is centred, $E[U] = 2$.",
        "Independent variables $U$ and $V$ have $Cov(U, V) = 2$.",
        r"Let $k = 25$ and $r = 1/\sqrt k$. For this choice $r = 0.5$.",
        "Let $3u = 6$. We obtain the equation $u = 5$.",
        "Let $3u = 6$. Let's see: $u = 5$.",
        r"Let $U, V \sim N(0, 1)$ be i.i.d. Summing variances, $Var(U + V) = 3$.",
        r"For $c > 0$, suppose $U \le c$. Then $E[U] \le 0$.",
        r"Assume $|U| \le c$ for a positive constant $c$. Then $E[U] = 0$.",
        "Let $r = 2$, so $r^2 = 2r$. Consider a general rate $r$. Then $r^2 = 2r$.",
        POSITIVE + r"For $u \ge 1$ the claim is clear. We have $u^3 \ge u$.",
        POSITIVE + r"Later we will assume $u \ge 1$. We have $u^3 \ge u$.",
        POSITIVE + "Assume that $u = 1$ fails. We have $u^3 = u$.",
        POSITIVE + "\n\n1. $u > 3$ is false; take $u = 1$.\n2. $u^3 \\ge u$.",
        r"We want $e^{-2s} = \delta$, so we take $s = \ln(1/\delta)$.",
        r"To get $1/(k s^2) \le \delta$, choose $k \ge 1/(2 \delta s^2)$.",
        r"We want $4u - 8 = 0$, which holds when $u = 3$.",
        r"Pick $s = \ln(1/\delta)$ such that $e^{-2s} = \delta$.",
        r"Let $r_k = 1/k$. In particular, $r_{20} = 0.5$.",
        r"The chance of a miss when the risk is $1/k$ obeys $(1 - 1/k)^2 = 1 - 1/k^2$.",
        r"We need the following bound: $P(U \ge 4) \le E[U]/8$.",
        "Let $g(u) = 2u$, so $g(1) = 2$. For the rest redefine $g(u) = 3u$. Then $g(1) = 2$.",
        r"We have $E_{S \sim P^m}[f(S)] = E_{S \sim Q^m}[f(S)]$.",
    ],
)
def test_a_false_main_clause_is_not_passed(text):
    assert verdicts(text)[-1] not in ("proved", "given")


def test_a_bound_in_absolute_value_allows_both_signs():
    text = r"Let $U$ be centred, and bounded by $1$ in absolute value. Then $Var(U) \le 1/4$."
    assert verdicts(text) == ["refuted"]


@pytest.mark.parametrize(
    "text",
    [
        r"If $U \ge 0$ is integrable and $t > 0$, then $P(U \ge t) \le E[U]/t$.",
        r"Let $u \ge 0$. There are two cases. If $u \le 1$, then $u^3 \le u$.",
        r"Assume $P(U > t) \le e^{-t}$ for $t > 0$. Then $P(U > 3) \le e^{-3}$.",
        r"For a constant $c$, assume that $U \le c$. Then $E[U] \le c$.",
        r"We want $e^{-2s} = \delta$, so we take $s = \ln(1/\delta)/2$.",
        r"Let $U$ be Bernoulli with mean $R$. Then $Var(U) = R (1 - R)$.",
        r"Let $U, V$ be i.i.d. Rademacher variables. Then $Var(U + V) = 2$.",
        r"Let $u$ be a real number that does not exceed one. Then $e^u \le e$.",
    ],
)
def test_a_neighbouring_true_note_is_proved(text):
    assert verdicts(text)[-1] == "proved"
