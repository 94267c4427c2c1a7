"""Which relations of a note are claims, and what each claim may assume.

A row is a note and the verdicts of its relations in order. The mathematics is easy enough to do
at sight, so a wrong verdict means that a relation was given the wrong role.
"""

import pytest

import holdout_sym
from holdout_sym.errors import InputError

BREAK = "\n\n"

LETTERS = [
    ("Let $x = 2$. Then $x^2 = 4$ and $x^3 = 6$.", "given proved refuted"),
    ("Let $x = 2$. Now let $x = 3$. Then $x^2 = 9$.", "given given proved"),
    (
        "Let $y = 2x$. For $x = 3$, $y = 6$. For $x = 4$, $y = 6$.",
        "given given proved given refuted",
    ),
    ("Let $y = (x+1)^2$. Then $y = x^2 + 1$.", "given refuted"),
    ("Let $y = x^2 + 1 \\ge 2x$.", "given proved"),
    ("Let $f(x) = x^2$. Here $f(2) = 5$.", "given refuted"),
    ("Let $f(x) = x^2$. Now let $f(x) = x^3$. Then $f(2) = 8$.", "given given proved"),
    ("We get $2 + 3 = 5 = c$. Then $2c = 10$.", "proved given proved"),
    ("Let $x > 3$. Now let $x > 0$. Then $x^2 > x$.", "given given refuted"),
    ("Let $x > 3$. Assume also that $x > 0$. Then $x^2 > x$.", "given given proved"),
    ("Let $x = 2$. Now let $x > 0$. Then $x + x = x^2$.", "given given refuted"),
    (
        BREAK.join(["Let $x = 2$.", "# Example", "Let $x = 3$.", "# Theory", "Then $x^2 = 4$."]),
        "given given proved",
    ),
    (
        BREAK.join(["# Exercise", "Let $x = 3$.", "# Solution", "We get $x^2 = 9$."]),
        "given proved",
    ),
    (
        BREAK.join(["Let $x = 2$. If $x = 0$, then $2x = 0$.", "Then $2x = 4$."]),
        "given given proved proved",
    ),
    ("Let $m = 50$. Since $m \\ge 30$, all is well.", "given proved"),
    ("Let $m = 20$. Since $m \\ge 30$, all is well.", "given refuted"),
    ("Taking $m = 20$ is too little, since $m \\ge 30$ is needed.", "undecided undecided"),
    ("Let $x = 2$. We have $x > 5$.", "given undecided"),
    ("Let $x = 2$. Then $x = 3$.", "given undecided"),
    ("Let $x = 2$. If we double it, then $x = 4$.", "given undecided"),
    ("Let $x = 1$. For all $x$ we have $(x+1)^2 = 3x + 1$.", "given refuted"),
    (
        "Let $x = 1$ and $y = 0$. We have $(x+y)^2 = x^2 + y^2$ for all real $x, y$.",
        "given given refuted",
    ),
    ("Let $x = 1$. For all $x$, $x^3 = x^2$.", "given refuted"),
    ("Let $x = 1$. For all $x$, $x + x = 2x$." + BREAK + "So $2x = 2$.", "given proved proved"),
]

ASSUMPTIONS = [
    ("For $x \\ge 1$ we have $x^2 \\ge x$.", "given proved"),
    ("For $x \\ge 0$ we have $x^2 \\ge x$.", "given refuted"),
    ("We have $x^2 \\ge x$ for all $x \\ge 1$.", "proved given"),
    ("We have $x^2 \\ge x$ whenever $x \\ge 0$.", "refuted given"),
    ("We have $x^3 \\le x$, where $x \\in [0, 1]$.", "proved given"),
    ("Let $x > 0$. Then $x^3 > x$. Here $x > 1$.", "given proved given"),
    ("For $x > 0$, $y > 0$, $xy > 0$.", "given given proved"),
    ("Suppose $x + y = 1$. Then $x^2 - y^2 = x - y$.", "given proved"),
    ("Suppose $2x = 6$. Then $x = 4$.", "given refuted"),
    ("Suppose $x^2 + 1 < 0$.", "given"),
    ("If $x > 0$, then $x > 1$.", "given refuted"),
    ("Let $x > 0$. Then $x > 1$. Hence $x^3 > 1$.", "given refuted refuted"),
    ("We have $2 + 2 = 5$. Hence $2 + 3 = 6$.", "refuted refuted"),
    ("If $x > 0$, $x > 1$.", "given refuted"),
    ("For $x > 0$, $x^2 > x$.", "given refuted"),
    ("For $x > 1$, $x^2 > x$.", "given proved"),
    ("For all real $x$, $x^2 \\ge x$.", "refuted"),
    ("We have $\\sigma^2 > 0$.", "given"),
    (
        "Let $p \\in [0, 1]$ and $\\sigma^2 = p(1-p)$. Then $\\sigma^2 \\le 1/5$.",
        "given given refuted",
    ),
    ("For $i = 1, \\dots, n$, $a_i > 0$.", "given given"),
    ("Let us show that $(a+b)^2 = a^2 + b^2$.", "refuted"),
    ("Let us assume that $(a+b)^2 = a^2 + b^2$. Then $ab = 0$.", "given proved"),
    ("Once again $(a+b)^2 = a^2 + b^2$.", "refuted"),
    ("If we expand the square we see $(a+b)^2 = a^2 + b^2$.", "refuted"),
    ("If we have $(a+b)^2 = a^2 + b^2$, then $ab = 0$.", "given proved"),
    ("It suffices to note that $(a+b)^2 = a^2 + b^2$.", "refuted"),
    ("Let $x > 0$. Using $x + 1/x \\ge 2$, we get $x^2 + 1 \\ge 2x$.", "given proved proved"),
    ("Using $(a+b)^2 = a^2 + b^2$, we get $2ab = 0$.", "refuted undecided"),
    ("We can write $(a+b)^2 = a^2 + b^2$.", "refuted"),
    ("Using $1 - \\delta = 0.95$, we get $2\\delta = 0.1$.", "undecided proved"),
    ("Let $E[X^2] < \\infty$.", "given"),
    ("Hence $\\sum_{k=1}^\\infty 1/k < \\infty$.", "unread"),
]

# Where a bound is tight restricts neither that bound nor what follows.
SPECIAL_CASES = [
    (r"For real $x$, $x^2 \ge x$, with equality at $x = 0$.", "refuted proved"),
    (r"For real $x$, $x^2 \ge 0$, with equality at $x = 1$.", "proved undecided"),
    (
        r"For real $x$, $e^x \ge 1 + x$, with equality iff $x = 0$. Hence $e^x \le 1 + 2x^2$.",
        "proved proved refuted",
    ),
    (
        r"For real $x$, $x^2 + 1 \ge 2x$. Equality holds when $x = 1$, and then $x^2 = x$.",
        "proved proved undecided",
    ),
    (
        r"For $p \in [0, 1]$, $p(1 - p) \le 1/8$, and the maximum is attained at $p = 0$.",
        "given refuted undecided",
    ),
    (
        r"For $p \in [0, 1]$, $p(1 - p) \le 1/4$ (worst case $p = 1/2$). So $p(1 - p) \ge 1/4$.",
        "given proved given refuted",
    ),
    (r"For all $x > 0$ we have $x^2 \ge x$ (try $x = 2$).", "given refuted given"),
    (
        r"For all $x > 0$ we have $x^2 \ge x$, e.g. at $x = 2$ we get $x^2 = 4$.",
        "given refuted given proved",
    ),
]

DERIVATIONS = [
    (r"Let $n = 10$. Checking that this meets the target: $2e^{-n} \le 10^{-5}$.", "given refuted"),
    (r"Let $\sigma, n > 0$. We want $\sigma^2/n = 2$. So $\sigma^2 = 3n$.", "given given refuted"),
    ("$2x > 4 \\implies x > 1$.", "given proved"),
    ("$2x > 4 \\implies x > 3$.", "given refuted"),
    ("$2x > 4 \\impliedby x > 3$.", "given proved"),
    ("$2x > 4 \\iff x > 2$.", "given proved"),
    ("$2x > 4 \\iff x > 1$.", "given refuted"),
    ("We need $1 - x > 3$, which is equivalent to $x < -2$.", "given proved"),
    ("We need $1 - x > 3$, which is equivalent to $x > -2$.", "given undecided"),
    ("Solve $2x + 1 = 7$. We get $x = 3$, so $x^2 = 9$.", "given proved proved"),
    ("Solve $2x + 1 = 7$. We get $x = 4$.", "given refuted"),
    ("We want $1/m \\le 0.01$. It suffices that $m \\ge 200$.", "given proved"),
    ("We want $1/m \\le 0.01$, so take $m = 50$.", "given refuted"),
]

MISTAKES = [
    ("A common mistake is to write $2 + 2 = 5$.", "given"),
    ("It is tempting to write $2 + 2 = 5$, but in fact $2 + 2 = 6$.", "given refuted"),
    ("We cannot conclude that $2 + 2 = 5$.", "given"),
    ("A common mistake:" + BREAK + "$$2 + 2 = 5$$", "given"),
    ("One gets $2 + 2 = 5$, which is false.", "given"),
    ("One gets $2 + 2 = 5$. This is wrong. We have $2 + 2 = 4$.", "given proved"),
    ("~~$2 + 2 = 5$~~ Rather, $2 + 2 = 6$.", "given refuted"),
    ("Is it true that $2 + 2 = 5$?", "undecided"),
    ("Let $x > 0$. Do not write $x > 1$. We have $x^3 > 1$.", "given given refuted"),
    ("We get $2 + 2 = 5$. The test fails with probability one half.", "refuted"),
    ("We get $2 + 2 = 5$. It is wrong to write $2 + 2 = 6$.", "refuted given"),
    ("We do not have to count: $2 + 2 = 5$.", "refuted"),
    ("We do not use independence, so $2 + 2 = 5$.", "refuted"),
    ("We cannot use $2 + 2 = 5$.", "given"),
    ("Mistakes like $2 + 2 = 5$ are common.", "given"),
    ("Avoid writing $2 + 2 = 5$.", "given"),
    ("If $2 + 2 = 5$, all is lost.", "given"),
    (
        "Suppose $x + 1 > 3$. A common mistake is $2y < 2$, which is equivalent to $y < 1$.",
        "given given undecided",
    ),
    ("~~$2 + 2 = 5$~~ $2 + 2 = 6$.", "given refuted"),
    ("Is it true that $2 + 2 = 5$? No, but $2 + 2 = 4$.", "given proved"),
    ("For $x > 0$ (we never have ties), $x^2 \\ge x$.", "given undecided"),
    ("If the bound were tight, we would have $2 < 1$.", "undecided"),
    (
        BREAK.join(["We argue by contradiction. Then $2 < 1$.", "Hence $3 < 1$."]),
        "undecided refuted",
    ),
]

# Words such as "with" and "so that" lead to assumptions, and also to claims.
LOOSE_CUES = [
    ("Let $x > 0$ and $y = 2x$, so that $y < x$.", "given given refuted"),
    ("Let $x > 0$. Choose $y$ so that $y^2 < x$.", "given given"),
    ("Let $x > 0$. We go on, with $x^2 \\ge x$ holding for every such $x$.", "given undecided"),
    ("Let $x > 0$. We go on, with $x^2 \\ge x$ in hand.", "given undecided"),
    ("Let $x > 0$. With $x^2 \\ge x$ we get $x^3 \\ge x$.", "given undecided undecided"),
    ("Let $x > 0$ and $y = x + 1$. Here $y \\ge 2$ by convexity.", "given given refuted"),
    ("Let $x > 0$. With no assumption on its size: $$x^2 \\ge x$$", "given undecided"),
    ("Let $x > 0$. Under these assumptions $x^2 \\ge x$.", "given refuted"),
    ("Let $x > 0$. No correction is needed: $x^2 \\ge x$.", "given refuted"),
    ("Let $x > 0$. We must have $(x+1)^2 = x^2 + 1$.", "given refuted"),
    ("Numbers $x, y$ satisfy $x + y = 1$, $x - y = 1$. Then $2x = 2$.", "given given proved"),
    ("Let $X \\sim Bin(2, 1/2)$. Using $P(X = 0) = 1/2$, we stop.", "given refuted"),
]

# None of these is refuted, though each has a relation that fails for some values.
NO_CLAIMS = [
    (r"We use $m$ test points. Ten passes: $Var(\bar q) = 1/(10m)$.", "undecided"),
    (r"Since $\foo = \bar$ on $n$ tosses, $\hat p$ is the fraction of heads.", "unread"),
    ("Let $w > 0$. There $2w = 8(1 - w)$, giving $w = 0.8$.", "given given proved"),
    ("Let $x, y > 0$. Case 1, $2x \\ge y$. Then $4x \\ge y$.", "given given proved"),
    ("Let $x, y > 0$. Large steps, $2x > y$: here $4x > y$.", "given undecided given"),
    ("Then $$x^2 \\ge x, \\qquad x \\ge 1.$$", "proved given"),
    ("We test $H_0\\colon \\mu = 1$ against $H_1\\colon \\mu \\ne 1$.", "given undecided"),
    ("Let $p = 2$. The density is $p(x) = 1/(1 + x^2)$.", "given given"),
    ("Note the range, $0 < p < 1$.", "given given"),
    ("Spot the mistake: $1/2 + 1/3 = 2/5$.", "given"),
    ("Were $2 + 2 = 5$, we could stop.", "undecided"),
    ("Let $x > 0$. So $x^2 \\le x$. This is only because the errors are rare.", "given undecided"),
    ("Let $x > 0$. So $x^2 \\le x$. This needs no further assumption.", "given refuted"),
    ("Let $x > 0$. So $2x$ = $x$ + $x$.", "given proved"),
    ("Let $m = 100$. For all $m$ examples we pay. So $2m = 300$.", "given refuted"),
    (
        "Let $x > 0$. So $\\a = 1$, $\\b = 2$ and $\\c = 3$. Thus $x^2 \\le x$.",
        "given unread unread unread refuted",
    ),
]

OFF = "<!-- holdout-sym: off -->"
ON = "<!-- holdout-sym: on -->"
CUBE = "For $x > 0$ we have $x^3 > x$."

COMMENTS = [
    (BREAK.join(["<!-- holdout-sym: assume x > 1 -->", "Then $x^3 > x$."]), "proved"),
    (BREAK.join(["<!-- holdout-sym: assume B > 0 -->", "Suppose that $sB < 3$."]), "given"),
    (
        BREAK.join(["Let $x > 0$. Then $x^3 > x$.", "<!-- holdout-sym: assume x > 1 -->"]),
        "given refuted",
    ),
    (BREAK.join([OFF, "$1 = 2$ and $2 = 3$.", ON, "$3 = 4$."]), "given refuted"),
    (BREAK.join(["Let $x = 2$.", OFF, "Let $x = 3$.", ON, "So $x^2 = 4$."]), "given given proved"),
    ("<!-- holdout-sym: skip -->", "unread"),
]


@pytest.fixture
def verdicts(tmp_path):
    def of(note, name="note.md", **options):
        path = tmp_path / name
        path.write_text(note + "\n", encoding="utf-8")
        (file,) = holdout_sym.check(path, **options).files
        return " ".join(step.verdict for step in file.steps)

    return of


@pytest.mark.parametrize(
    ("note", "expected"),
    LETTERS
    + ASSUMPTIONS
    + SPECIAL_CASES
    + DERIVATIONS
    + MISTAKES
    + LOOSE_CUES
    + NO_CLAIMS
    + COMMENTS,
)
def test_each_relation_gets_the_verdict_of_its_role(verdicts, note, expected):
    assert verdicts(note) == expected


def test_latex_comments_direct_the_reader_too(verdicts):
    note = "% holdout-sym: assume x > 1\nThen $x^3 > x$.\n% holdout-sym: off\nSo $1 = 2$."
    assert verdicts(note, "note.tex") == "proved given"


@pytest.mark.parametrize(
    ("assume", "expected"),
    [
        ((), "refuted"),
        ("x > 1", "proved"),
        (["$x > y$", "y \\ge 1"], "proved"),
        ("z > 1", "refuted"),
    ],
)
def test_an_assumption_from_outside_outlasts_the_ranges_of_the_text(verdicts, assume, expected):
    assert verdicts(CUBE, assume=assume) == f"given {expected}"


@pytest.mark.parametrize("assume", ["x", "x > \\frac{1}", ""])
def test_an_assumption_that_is_no_relation_is_an_error(verdicts, assume):
    with pytest.raises(InputError, match="cannot assume"):
        verdicts(CUBE, assume=assume)
