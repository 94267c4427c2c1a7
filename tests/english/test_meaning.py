"""What short phrasings are taken to mean, judged by the verdict on a claim that rests on them."""

import pytest

import holdout_sym

X = "Let $X$ be a random variable"
XY = "Let $X$ and $Y$ be"
SAMPLE = r"Let $X_1, \dots, X_n$"
UNIT_LOSS = "The loss lies in $[0,1]$."
HOLDOUT = r"Let $\hat R$ be the test error on $m$ iid points and $R$ the true risk."

MARKOV = r"P(X \ge 1) \le E[X]"
FACTORS = "E[XY] = E[X]E[Y]"
ADDS = r"\mathrm{Var}(\sum_{i=1}^n X_i) = n"
SCORED = r"On $m$ i.i.d. points it has test error $\hat R(h)$, and its true error is $R(h)$."
FOR_ONE_MODEL = r"P(R(h) - \hat R(h) \ge t) \le e^{-2mt^2}"
HOEFFDING = r"P(R - \hat R > \epsilon) \le e^{-2m\epsilon^2}"
NARROW_HOEFFDING = r"P(R - \hat R > \epsilon) \le e^{-200m\epsilon^2}"

# Each claim is true, and would be false or meaningless without its setting.
FOLLOWS = [
    (f"We pick the best model $h$, and then take a separate test set. {SCORED}", FOR_ONE_MODEL),
    (r"Under $H_0$, $S \sim \mathrm{Bin}(4, 1/2)$.", r"P(S \ge 4) = 1/16"),
    (
        r"$R$ is the risk, and $\hat R$ the mean 0/1 loss on $m$ i.i.d. test points.",
        r"E[\hat R] = R",
    ),
    ("The score $S$ is 0, 1 or 2 with probs 0.2, 0.3, 0.5.", "E[S] = 1.3"),
    (
        r"Fix a classifier $h$ before drawing $m$ i.i.d. test examples. Let $\hat R(h)$ be its "
        "test error and $R(h)$ its true error.",
        FOR_ONE_MODEL,
    ),
    (f"{X} assuming only non-negative values.", MARKOV),
    (rf"{X} with $P(0 \le X \le 1) = 1$.", r"E[X^2] \le E[X]"),
    (rf"{SAMPLE} be independent with each $X_i$ in $[0, 1]$.", r"\mathrm{Var}(X_1) \le 1/4"),
    (f"{SAMPLE} be a random sample from a population with variance $1$.", ADDS),
    (f"{SAMPLE} be i.i.d. samples from $N(0, 1)$.", ADDS),
    ("Let $a$ and $b$ be five and two, respectively.", "a - b = 3"),
    (r"Let $\alpha$ be five percent.", r"20 \alpha = 1"),
    ("Let $x$ be ~~negative~~ positive.", "|x| = x"),
    # Laws
    ("Let $X = 4$ with probability $p$ and $X = 0$ with probability $1 - p$.", "E[X] = 4p"),
    (
        r"Let $X = \begin{cases} 1 & \text{with probability } p \\ 0 & \text{w.p. } 1 - p "
        r"\end{cases}$.",
        r"\mathrm{Var}(X) = p (1 - p)",
    ),
    (r"Let $X$ have a Poisson distribution with mean $3$.", "E[X^2] = 12"),
    (r"Let $X \sim Exp(2)$.", "E[X^2] = 1/2"),
    ("We flip a fair coin $n$ times and let $X$ be the number of heads.", "E[X] = n/2"),
    ("Let $X$ be the number of sixes in $n$ rolls of a fair die.", "E[X] = n/6"),
    ("Let $X$ be $0$ or $4$ with equal probability.", "E[X] = 2"),
    ("Let $X$ take the values $0$ and $4$ with probabilities $1/4$ and $3/4$.", "E[X] = 3"),
    ("Let $X$ be $8$ with probability $1/4$ and $0$ otherwise.", "E[X] = 2"),
    ("Let $X$ be binomial with parameters $10$ and $1/2$.", "E[X] = 5"),
    ("Let $X$ be a Rademacher variable.", "E[X^2] = 1"),
    (r"Let $X$ be uniform on $\{1, \dots, 6\}$.", "E[X] = 7/2"),
    (r"Let $X$ be $\mathcal{N}(0, 4)$.", "E[X^2] = 4"),
    (r"Let $X \sim \mathrm{Poisson}(3)$.", "E[X^2] = 12"),
    (r"Let $X \sim \mathrm{Exp}(2)$.", "E[X^2] = 1/2"),
    (r"Let $X \sim \mathrm{Unif}(0, 3)$.", "E[X^2] = 3"),
    ("Let $X$ be Poisson with rate $3$.", "E[X^2] = 12"),
    ("Let $X$ be exponential with mean $3$.", "E[X^2] = 18"),
    ("Let $X$ be standard normal.", "E[X^4] = 3"),
    (r"The count $N$ is $\mathrm{Binomial}(10, 1/2)$.", "E[N] = 5"),
    ("$C$ = number of errors in 50 independent trials, each with error rate 0.1.", "E[C] = 5"),
    # Sums
    # Ranges and moments
    (f"{XY} independent with variances $1$ and $4$.", r"\mathrm{Var}(X - Y) = 5"),
    (f"{X} bounded by $2$ in absolute value.", r"E[X] \ge -2"),
    (f"{X} bounded by $2$ and non-negative.", MARKOV),
    (f"{X} that is never below $3$.", r"E[X] \ge 3"),
    (f"{X} that never exceeds $3$.", r"E[X] \le 3"),
    (f"{X} with mean $0$ and standard deviation $3$.", "E[X^2] = 9"),
    (f"{X} with values in $\\{{0, 1, \\dots, 5\\}}$.", r"E[X^2] \ge E[X]"),
    (f"{X} in $[-1,1]$, not necessarily non-negative.", r"E[X] \ge -1"),
    # Dependence
    ("Let $X$ be independent of $Y$.", FACTORS),
    (f"{SAMPLE} be pairwise independent with variance $1$.", ADDS),
    (f"{SAMPLE} have variance $1$; they are independent.", ADDS),
    # Numbers
    ("Let $x$ be a negative integer.", r"2x \le -2"),
    ("Let $x$ be no more than $2$.", r"3x \le 6"),
    ("Let $a$ and $b$ be distinct real numbers.", "(a - b)^2 > 0"),
    ("All symbols are positive.", "a + b > a"),
    (r"Let $x \in \mathbb{Z}_{+}$.", r"x^2 \ge 1"),
    ("Logarithms are to base two.", r"\log 8 = 3"),
    # Notation
    ("", r"1 + 2 + \dots + 10 = 55"),
    ("", r"\sum_{1 \le i \le 4} i^2 = 30"),
    ("", r"\int_0^1 2x \, dx = 1"),
    ("", r"\Phi(0) = 1/2"),
    ("Let $f(x) = x^3$.", "f''(2) + 1 = 13"),
    (r"Let $X$ be uniform on $\{1, \dots, 6\}$.", r"E[X \mid X > 4] = 11/2"),
    (r"Let $X$ be uniform on $\{1, \dots, 6\}$.", r"P(X \notin [2, 5]) = 1/3"),
    ("Let $A$ be an event.", r"P(\bar A) = 1 - P(A)"),
    # A negation nearby that is about something else
    (f"The loss lies in $[0,1]$ and need not be zero-one. {HOLDOUT}", HOEFFDING),
    (f"We do not need the law and allow any loss in $[0,1]$. {HOLDOUT}", HOEFFDING),
    (f"{XY} independent, with $E[X] = E[Y] = 3$.", "E[XY] = 9"),
    (f"{UNIT_LOSS} {HOLDOUT} We average over the training data too.", HOEFFDING),
    (
        r"The residual $r$ is $-1$ with probability $0.75$ and $3$ with probability $0.25$.",
        "E[r] = 0",
    ),
    (f"{XY} random variables with $E[X] = 1$, $E[Y] = 2$.", "E[X + Y] = 3"),
    (
        r"The estimates $\hat a$ and $\hat b$ are independent, with variances $4$ and $9$.",
        r"Var(\hat a - \hat b) = 13",
    ),
    (rf"{XY} independent unbiased estimates of $\mu$.", r"E[XY] = \mu^2"),
    (
        r"The true error is $R$, and $\hat e$ is the test error on $m$ i.i.d. points.",
        r"P(R > \hat e + \epsilon) \le e^{-2m\epsilon^2}",
    ),
    (
        r"Let $R(T) = E[L(f_T, Z) \mid T]$ and $R(U) = E[L(f_U, Z) \mid U]$. "
        r"Let $\hat R = \frac1m \sum_{j=1}^m L(f_T, Z_j)$.",
        r"E[\hat R \mid T] = R(T)",
    ),
]

# Each claim would follow from a phrase in its setting, but the setting does not assert that.
DOES_NOT_FOLLOW = [
    # Waived or denied
    (f"{X}, not necessarily non-negative.", MARKOV),
    (f"{X} that need not lie in $[0,1]$.", r"E[X] \le 1"),
    (f"{X} that does not have mean $0$.", "E[X] = 0"),
    ("Let $X$ be a non-binary random variable.", r"E[X] \le 1"),
    (f"{XY} random variables that are not assumed independent.", FACTORS),
    (f"{XY} random variables, independent or not.", FACTORS),
    ("The random variables $X$ and $Y$ aren't independent.", FACTORS),
    (f"{SAMPLE} have variance $1$; we do not assume that they are independent.", ADDS),
    ("Let $x$ be real. We do not assume that $x$ is positive.", r"2x \ge x"),
    ("Take any non-positive $x$.", r"2x \ge x"),
    (f"The loss need not lie in $[0,1]$. {HOLDOUT}", HOEFFDING),
    (f"The loss is not the zero-one loss. {HOLDOUT}", r"\mathrm{Var}(\hat R) = R(1-R)/m"),
    (f"{UNIT_LOSS} {HOLDOUT} The points are not necessarily independent.", HOEFFDING),
    (f"{UNIT_LOSS} We pick the best of $K$ models and use no fresh data. {HOLDOUT}", HOEFFDING),
    (f"{UNIT_LOSS} The model is trained on the test set. {HOLDOUT}", HOEFFDING),
    # Taken back
    (f"{X} in $[0,1]$. Now drop the assumption that $X$ lies in $[0,1]$.", r"E[X] \le 1"),
    (f"{X} in $[0,1]$. Now suppose $X$ is unbounded.", r"E[X] \le 1"),
    (f"{XY} independent. Now suppose $X$ and $Y$ are not independent.", FACTORS),
    (f"{XY} independent. Now take arbitrary random variables $X$ and $Y$.", FACTORS),
    (f"{SAMPLE} be iid with variance $1$. Now suppose they are correlated.", ADDS),
    (f"{UNIT_LOSS} Now the loss is unbounded. {HOLDOUT}", HOEFFDING),
    # Qualified
    (f"{X} that usually lies in $[0,1]$.", r"E[X] \le 1"),
    (f"{X} that lies in $[0,1]$ with probability $0.9$.", r"E[X] \le 1"),
    (f"{X} with mean $0$ or $1$.", "E[X] = 0"),
    ("Let $x$ be positive or negative.", r"2x \ge x"),
    ("Let $X$ be independent of $Y$ given $Z$.", FACTORS),
    (f"{XY} linearly independent random variables.", FACTORS),
    # Said of something else
    (f"{X} with mean in $[0,1]$.", r"E[X^2] \le 1"),
    (f"{X} with non-negative mean.", MARKOV),
    (f"{X} whose square has mean $1$.", "E[X] = 1"),
    (f"{X} such that $X - 5$ lies in $[0,1]$.", r"E[X] \le 1"),
    (f"{X}, and let $t$ be non-negative.", r"E[X] \ge 0"),
    (f"{XY} random variables with means $0$ and $1$.", "E[Y] = 0"),
    (rf"Let $Y_1, \dots, Y_n$ be iid, and {SAMPLE.replace('Let', 'let')} have variance $1$.", ADDS),
    ("Let $S$ be the sum of $n$ independent variables. Suppose $S$ has mean $1$.", "E[S] = n"),
    ("Suppose one of $a$ and $b$ is positive.", "ab > 0"),
    ("Suppose $x$ or $y$ is positive.", r"2y \ge y"),
    ("All weights are positive.", r"2x \ge x"),
    (f"{UNIT_LOSS} The true error lies in $[0, 0.1]$. {HOLDOUT}", NARROW_HOEFFDING),
    (r"Let $0 < p < 2$, and $n \ge 1$ an integer.", "p^2 = p"),
    (r"Take integers $n \ge 1$ and $x > 0$.", r"x^2 \ge x"),
    (
        "The training set $T$ is random, and $A$ and $B$ are the model's losses on two test "
        "points. Let $A$ and $B$ be independent losses on those test points.",
        r"\mathrm{Cov}(A, B) = 0",
    ),
    (
        "Training sets $T$ and $T'$ give classifiers with error rates $R(T)$ and $R(T')$. Let "
        r"$\hat R$ be the test error of the first on $m$ iid points.",
        r"P(R(T') - \hat R > \epsilon) \le e^{-2m\epsilon^2}",
    ),
    # An index that varies
    (f"{SAMPLE} be iid with mean $0$ and variance $1$.", r"E[(\sum_{i=2}^n X_i)^2] = (n-1)^2"),
    (f"{SAMPLE} be iid.", r"E[\sum_{i=1}^n \sum_{j=1}^n X_i X_j] = n^2 E[X_1^2]"),
    ("", r"E[\prod_{i=0}^{n-1} X_i] = E[X_i^n]"),
    ("", r"\sum_{i=1}^4 \|a_i\| = 2 \sum_{i=1}^2 \|a_i\|"),
    ("", r"\sum_{i=1}^4 f_i(x) = 2 \sum_{i=1}^2 f_i(x)"),
    ("", r"\sum_{i=1}^2 E[X \mid T_i] = 2 E[X \mid T_i]"),
    ("Let $y = 2i$.", r"\sum_{i=1}^4 y = 2 \sum_{i=1}^2 y"),
    # Less than it seems
    (f"{X} bounded by $1$.", r"E[X] \ge 0"),
    (f"{X} with values in $\\{{0, 1, \\dots, 5\\}}$.", "P(X = 3) = 0"),
    (f"{X} with values in $\\{{0, 1, 2, \\dots\\}}$.", r"E[X] \le 2"),
    (f"{X} with values in $\\{{a, b\\}}$.", r"E[X] \le b"),
    ("Let $k$ be a non-negative natural number.", r"2k \ge 2"),
    (f"{XY} random variables.", r"E[Y] \ge 1"),
    (f"{UNIT_LOSS} We use the leave-one-out estimate. {HOLDOUT}", HOEFFDING),
    (f"{UNIT_LOSS} We keep testing until the error is low. {HOLDOUT}", HOEFFDING),
    (f"{UNIT_LOSS} We stop as soon as the error is low. {HOLDOUT}", HOEFFDING),
    ("Let $y = 1$ if $x > 2$, and $0$ otherwise.", "x y > 2"),
    (
        "Let $T$ be the training set and $R(T)$ the risk. "
        "Let $L_1$ and $L_2$ be the losses on two i.i.d. test points.",
        "Cov(L_1, L_2) = 0",
    ),
    (
        "A model is trained on a random sample. Let $L_1$ and $L_2$ be its zero-one losses on two "
        "i.i.d. test points. We average over training.",
        "Cov(L_1, L_2) = 0",
    ),
    (
        r"Let $T$ be the training set, $R(h)$ the risk of the fitted $h$, and $\hat R(h)$ its test "
        "error on $m$ i.i.d. points. All is taken over both $T$ and the test set.",
        r"Var(\hat R(h)) \le 1/(4m)",
    ),
    (f"The model $h$ was tuned on the test set. {SCORED}", FOR_ONE_MODEL),
    (f"We try many models and report the best, $h$. {SCORED}", FOR_ONE_MODEL),
    (f"We fit $h$ by ERM. {SCORED}", FOR_ONE_MODEL),
    (
        r"$T$ is the training set of $n$ i.i.d. points, $R(T)$ the risk, and "
        r"$\hat R_{\rm tr}$ the average zero-one loss.",
        r"E[\hat R_{\rm tr}] = E[R(T)]",
    ),
    ("The test passes iff $x > 2$.", "x^2 > 4"),
    ("Define $y$ such that $y = 1$ iff $x > 2$.", "x^2 > 4"),
    (
        r"Let $R(T) = E[L(f_T, Z) \mid T]$ and $R(U) = E[L(f_U, Z) \mid U]$. "
        r"Let $\hat R = \frac1m \sum_{j=1}^m L(f_T, Z_j)$.",
        r"E[\hat R \mid U] = R(U)",
    ),
]

# Each claim is true, for a reason that the checker cannot model.
MAY_FOLLOW = [
    (f"The loss never leaves $[0,1]$. {HOLDOUT}", HOEFFDING),
    (f"{UNIT_LOSS} The model is never trained on the test set. {HOLDOUT}", HOEFFDING),
    (f"{SCORED} Later we pick $h$ by ERM. For now take any fixed $h$.", FOR_ONE_MODEL),
    (
        r"Times are capped, so each lies in $[0, 3]$. We have $n$ i.i.d. requests, sample mean "
        r"$\bar T$, true mean $\tau$.",
        r"P(\bar T - \tau \ge 1) \le e^{-2n/9}",
    ),
    ("Let $X$ be $0$ (probability $1/4$) or $4$ (probability $3/4$).", "E[X] = 3"),
    (f"{SAMPLE} be independent, each $+1$ or $-1$ with probability $1/2$.", "E[X_1] = 0"),
    (f"{SAMPLE} be iid with mean $0$ and variance $1$.", r"E[(\sum_{i=2}^3 X_i)^2] = 2"),
    ("Let $y = x^2$.", r"\int_0^1 y \, dx = 1/3"),
    (
        f"{SAMPLE} each have variance $2$, and let any two have correlation $1/2$.",
        r"\mathrm{Var}(\sum_{i=1}^n X_i) = n^2 + n",
    ),
    ("Write $r$ for the radius $3/4 + 1/4$.", "2r = 2"),
    (f"{X} in an interval of length $2$.", r"\mathrm{Var}(X) \le 1"),
    ("Let $x$ lie in the open unit interval.", "x^2 < x"),
    (r"Let $X$ be uniform on $\{1, \dots, 6\}$.", r"P(X \in 3 \pm 1) = 1/2"),
    (f"{UNIT_LOSS} A model that has not seen them meets independent points. {HOLDOUT}", HOEFFDING),
    (f"{X} in $[0,1]$ and let $Y$ be a copy of it.", r"E[Y] \le 1"),
    (f"{X} whose negative is in $[0,1]$.", r"E[X] \le 0"),
    (f"{X} such that $X - 5$ lies in $[0,1]$.", r"E[X] \ge 5"),
    (f"{XY} random variables with means $0$ and $1$.", r"E[Y] \ge E[X]"),
    (f"{X} in $[0,1]$. The next bound fails if $X$ is unbounded.", r"E[X^2] \le 1"),
    ("Take any non-positive $x$.", r"2x \le x"),
    ("Let $y$ be either $0$ or $1$.", "y^2 = y"),
    ("Write $L$ for the loss of one point.", "E[L^2] = E[L]"),
    (f"{SAMPLE} be iid Cauchy variables.", r"P(|\bar X| > 1) = P(|X_1| > 1)"),
    ("Let $g(x) = x^2$. Now let the function $g$ be concave.", r"g(1) + g(3) \le 2g(2)"),
    (
        r"On the winner's curse. Two models have true errors $R_A$ and $R_B$, and test errors "
        r"$\hat R_A$ and $\hat R_B$ on $m$ i.i.d. points.",
        r"E[\hat R_A] = R_A",
    ),
]


@pytest.fixture
def verdict(tmp_path):
    def judge(setting, claim):
        note = tmp_path / "note.md"
        note.write_text(f"{setting} Then ${claim}$.\n")
        return holdout_sym.check(note).files[0].steps[-1].verdict

    return judge


@pytest.mark.parametrize(("setting", "claim"), FOLLOWS)
def test_what_is_said_is_used(verdict, setting, claim):
    assert verdict(setting, claim) == "proved"


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "claim"), DOES_NOT_FOLLOW)
def test_what_is_not_asserted_proves_nothing(verdict, setting, claim):
    assert verdict(setting, claim) in ("refuted", "undecided", "unread")


@pytest.mark.parametrize(("setting", "claim"), MAY_FOLLOW)
def test_what_is_not_understood_refutes_nothing(verdict, setting, claim):
    assert verdict(setting, claim) in ("proved", "undecided", "unread")


@pytest.mark.parametrize(
    "setting", [f"{X} with values in $[0, X]$.", f"{X} in $[0, Y]$. Let $Y$ be random in $[X, 1]$."]
)
def test_a_description_that_refers_to_itself_costs_only_that_step(verdict, setting):
    assert verdict(setting, "X^3 = X + 1") in ("unread", "undecided", "refuted")
