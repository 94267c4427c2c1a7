"""What one expression is read as."""

from math import comb, e, exp, log, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import node, symbol
from tests.notes.syntax import side, tree, value

p, x, m, n, k, delta, epsilon = 0.3, 1.7, 11, 7, 3, 0.05, 0.2
VALUES = {"p": p, "x": x, "m": m, "n": n, "k": k, r"\delta": delta, r"\epsilon": epsilon, "e": e}
TAIL = 2 * exp(-2 * m * epsilon**2)
RADIUS = sqrt(log(2 / delta) / (2 * m))

READINGS = {
    "p(1-p)": p * (1 - p),
    "n[1-p]": n * (1 - p),
    "-x^2": -(x**2),
    r"x \cdot -p": -x * p,
    "m/n/k": m / n / k,
    r"1/2 \cdot m": m / 2,
    "e^{-x}": exp(-x),
    r"2\text{e}^{-x}": 2 * exp(-x),
    r"e^{(x)}": exp(x),
    "x^(2)": x**2,
    "2^10": 1024,
    "10^-3": 0.001,
    "x{+p}": x + p,
    r"x {\color{red} - p}": x - p,
    r"2\boxed{x+p}": 2 * (x + p),
    r"\underbrace{x+p}_{\le 2} \cdot 2": 2 * (x + p),
    r"\underbrace{x}_\text{bias} + p": x + p,
    # Numbers
    "10{,}000": 10_000,
    r"1\,000\,000": 10**6,
    "1,000,000": 10**6,
    r"10,\!000": 10_000,
    r"10\text{,}000": 10_000,
    "10_000": 10_000,
    "0{,}05": 0.05,
    "0,05": 0.05,
    r"0.000\,01": 1e-5,
    "5e-2": 0.05,
    r"5\mathrm{e}{-2}": 0.05,
    r"5\times10^{-2}": 0.05,
    r"3.7\%": 0.037,
    r"5\,\text{\%}": 0.05,
    r"\SI{5}{\percent}": 0.05,
    r"1.5\text{ million}": 1_500_000,
    r"0.1\overline{6}": 1 / 6,
    r"\left. x^2 p \right|_{x = 3}": 9 * p,
    # Commands
    r"2\parens{x + p}": 2 * (x + p),
    r"\frac12": 0.5,
    r"\frac1{2m}": 1 / (2 * m),
    r"\tfrac\delta2 x": delta / 2 * x,
    r"{x \over m+1}": x / (m + 1),
    r"\sqrt2x": sqrt(2) * x,
    r"\sqrt[3]{x}": x ** (1 / 3),
    r"\binom nk p^k(1-p)^{n-k}": comb(n, k) * p**k * (1 - p) ** (n - k),
    r"{n \choose k}": comb(n, k),
    r"\frac{n!}{k!(n-k)!}": comb(n, k),
    r"\sum_{k=0}^n \binom nk + 1": 2**n + 1,
    r"\sum_{k \ge 1}^{n} k": 28,
    r"\sum_{k=1}^10 k": 55,
    r"\Sigma_{k=1}^n k": 28,
    r"\prod\limits_{k=1}^{n} k": 5040,
    r"\log_28": 3,
    r"\log_10 x": log(x, 10),
    r"\ln^2 x": log(x) ** 2,
    r"\ln(x)^3": log(x) ** 3,
    r"n \ln\ln n": n * log(log(n)),
    r"\exp(x)(1+p)": exp(x) * (1 + p),
    r"\min\left\{1, \frac xm\right\}": x / m,
    "(p-x)_+ + (x-p)^+": x - p,
    r"\lceil x \rceil \floor*{x}": 2,
    # Bars
    "||p|-|x||": x - p,
    "2|p-x||p|": 2 * (x - p) * p,
    r"\bigl|p-x\bigr| + \abs{-1}": x - p + 1,
    r"\mid p-x \mid": x - p,
    # One bound, typeset in many ways
    r"2\,\mathrm{e}^{-2\,m\,\varepsilon^{2}}": TAIL,
    r"2\exp\!\biggl(-2m\epsilon^2\biggr)": TAIL,
    r"2\exp\left\{-2m\epsilon^2\right\}": TAIL,
    r"2\exp\mleft(-2m\epsilon^2\mright)": TAIL,
    r"2\exp\qty(-2m\epsilon^2)": TAIL,
    r"2\operatorname{exp}\mathopen{}\left[-2m\epsilon^2\right]\mathclose{}": TAIL,
    r"{\displaystyle 2\exp {\Big (}{-2m\epsilon ^{2}}{\Big )}}": TAIL,
    "2*exp(-2*m*eps**2)": TAIL,
    "2·exp(−2𝑚𝜖²)": TAIL,
    "sqrt(ln(2/delta)/(2*m))": RADIUS,
    "√(ln(2∕δ) ÷ (2m))": RADIUS,
    r"\sqrt{\dfrac{1}{2m}\,\ln\dfrac{2}{\delta}}": RADIUS,
    r"\left(\nicefrac{\ln(2/\delta)}{2m}\right)^{1/2}": RADIUS,
    # Unicode and programs
    "½xⁿ⁻¹": x ** (n - 1) / 2,
    "⌈x⌉ × ⌊x⌋": 2,
    "log2(8) + abs(p-x) + floor(x)": 4 + x - p,
    "nlogn": n * log(n),
}


@pytest.mark.parametrize(("source", "expected"), READINGS.items())
def test_a_reading_has_the_value_meant(source, expected):
    assert value(tree(source), VALUES) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("source", "usual", "other"),
    [
        ("1/2m", 1 / (2 * m), m / 2),
        (r"\ln 2m", log(2 * m), m * log(2)),
        (r"\ln 2/\delta", log(2) / delta, log(2 / delta)),
        (r"\ln 2\sqrt{m}", log(2) * sqrt(m), log(2 * sqrt(m))),
        (r"\ln(1-p)^n", n * log(1 - p), log(1 - p) ** n),
        (r"\ln(1-p)^2", log(1 - p) ** 2, 2 * log(1 - p)),
        (r"2\frac12", 1, 2.5),
    ],
)
def test_ambiguous_notation_has_both_readings(source, usual, other):
    either = tree(source)
    assert either.op == "either"
    assert [value(each, VALUES) for each in either.args] == pytest.approx([usual, other])


SPELLINGS = {
    r"P(X > t)": [
        r"\Pr[X>t]",
        r"\mathbb P\bigl\{X>t\bigr\}",
        r"{\bf P}(X>t)",
        r"{\mathbb{P}}\left(X \gt t\right)",
        r"\mathop{\bf Pr\/}[X &gt; t]",
        r"\mathrm{I\!P}(X>t)",
        r"\text{Prob}(X>t)",
        r"\mathbb P[\![X>t]\!]",
        "ℙ(X＞t)",
    ],
    r"E[X \mid Y]": [
        "E[X|Y]",
        r"\mathbb{E}\left[X\,\middle|\,Y\right]",
        r"\mathbb{E}\left[\left. X\right|Y\right]",
        r"\operatorname*{\mathbb{E}}\big[X \biggr\lvert Y\big]",
        "𝔼(X ∣ Y)",
    ],
    r"P(\lvert X \rvert > t \mid Y)": ["P(|X|>t|Y)"],
    r"E[X] \cdot E[Y]": [r"\E X\,\E Y", "EX EY"],
    r"E[e^{t \cdot X}]": ["E e^{tX}", r"\mathbb{E}\,e^{tX}"],
    r"E[\frac{1}{n} \cdot X]": [r"\E\frac1n X"],
    r"E[(X - m)^{2}]": [r"\E(X-m)^2"],
    r"E[(X - m) \cdot (Y - n)]": [r"\E(X-m)(Y-n)"],
    r"E[X]^{2}": ["E(X)^2", r"\E[X]^2"],
    r"2 \cdot \mathrm{Var}(X)": [r"2\text{Var} X", r"2\mathbb{V}[X]", r"2{\rm Var}(X)"],
    r"1.96 \cdot \mathrm{SE}": [r"1.96\,\text{SE}"],
    r"\mathbf{1}[X > t]": [r"1_{X>t}", r"\mathbbm{1}_{X>t}", r"\llbracket X>t\rrbracket"],
    r"\mathbf{1}[(X > t)]": ["1[X>t]", "I(X>t)", "𝟙(X>t)"],
    r"\mathrm{KL}(p, q)": [r"\mathrm{KL}(p\,\|\,q)", "KL(p||q)", r"\text{KL}(p\mid\mid q)"],
    r"\hat{R}_{\mathrm{val}}": [r"\widehat{R_{val}}", r"\hat R_\text{val}", r"R̂_{\rm val}"],
    r"\lambda_{\mathrm{max}}": [r"\lambda_{\max}", r"\lambda_\max", "λ_{max}"],
    r"\hat{y}_{i}": ["ŷᵢ"],
    r"\lvert \mathcal{H} \rvert": ["|ℋ|", r"|{\cal H}|"],
    r"f''(x)": [r"f^{\prime\prime}(x)", "f′′(x)"],
    r"\Phi^{-1}(p)": [r"\Phi^{-1}\left(p\right)"],
    r"n^{-1} \cdot (p)": ["n^{-1}(p)"],
    r"\sum_{i=1}^{n} X_{i}": [r"\sum_1^n X_i", r"\sum_i^n X_i", r"\sum_{\mathclap{i=1}}^n X_i"],
    r"\int_{0}^{1} x \, dx": [r"\int_0^1 x\,\mathrm{d}x", r"\int_0^1 x \dd x"],
    r"P(\exists_{h \in H} h > t)": [
        r"P(\exists h \in H \text{ s.t. } h > t)",
        r"P(\exists_{h \in H} h > t)",
        r"P(h > t \text{ for some } h \in H)",
    ],
    r"P(\{S : L > t\})": [r"\mathcal{D}^m(\{S : L > t\})"],
    r"\{-1, 1\}": [r"\{\pm 1\}"],
    r"cases(x > 0, 1, 0 = 0, 0)": [
        r"\begin{cases} 1, & \text{if $x>0$}, \\ 0, & \text{otherwise.} \end{cases}",
        r"\begin{dcases} 1 & x>0 \\[2pt] 0 & \text{o.w.} \end{dcases}",
        r"\left\{\begin{array}{ll} 1 & \mbox{if } x>0 \\ 0 & \mbox{else} \end{array}\right.",
    ],
}


@pytest.mark.parametrize(
    ("source", "expected"), [(each, key) for key, listed in SPELLINGS.items() for each in listed]
)
def test_spellings_of_one_thing(source, expected):
    # The minus keeps cases from being taken for a system of statements.
    assert tex(tree(f"-{source}")).strip("-") in (expected, f"({expected})")


@pytest.mark.parametrize(
    ("source", "reason", "column"),
    [
        (r"1 + \foo x", r"\foo is not understood", 5),
        ("(x + 1", "ends too early", 6),
        (r"2\,3", "two numbers", 4),
        ("X1 + X2", "a number follows a letter", 2),
        ("e^-2x", "needs braces", 5),
        ("x^m^n", "needs braces", 4),
        (r"\frac1.5x", "needs braces", 6),
        ("n!!", "double factorials", 3),
        (r"\ln^{-1} x", "inverse functions", 10),
        (r"\overset{\sim}{x}", r"\overset is not understood", 1),
        (r"x \wedge p", r"\land is not understood", 3),
        (r"\left(\begin{array}{c} n \\ k \end{array}\right)", "matrices", 7),
        (r"2 \text{ errors } + x", 'the words "errors"', 3),
    ],
)
def test_what_has_no_sure_reading_is_unread(source, reason, column):
    error = side(source).error
    assert reason in str(error)
    assert error.offset + 1 == column


def _compound(parts):
    several = st.lists(parts, min_size=2, max_size=3)
    unary = st.sampled_from(["neg", "exp", "ln", "floor", "ceil", "factorial", "percent", "abs"])
    binary = st.sampled_from(["div", "pow", "binom", "root", "log_base"])
    return st.one_of(
        st.builds(node, unary, parts),
        st.builds(node, binary, parts, parts),
        st.builds(
            lambda op, args: node(op, *args), st.sampled_from(["add", "mul", "min", "max"]), several
        ),
        st.builds(
            node, st.sampled_from(["sum", "prod"]), st.just(symbol("i")), parts, parts, parts
        ),
        st.builds(node, st.sampled_from(["E", "Var"]), parts),
        st.builds(node, st.just("P"), st.builds(node, st.sampled_from(["<=", ">"]), parts, parts)),
    )


_NAMES = st.sampled_from(["x", "n", "X", r"\epsilon", r"\hat{R}"]).map(symbol)
_DECIMALS = st.sampled_from(["0", "1", "2", "12", "100", "0.05", "1000"])
_NUMBERS = _DECIMALS.map(lambda digits: node("num", text=digits))
_LEAVES = _NAMES | _NUMBERS | st.builds(node, st.just("sub"), _NAMES, _NUMBERS)


def _ungrouped(parsed):
    return _ungrouped(parsed[0]) if parsed.op == "group" else parsed.map(_ungrouped)


@settings(max_examples=max(250, settings.default.max_examples))
@given(st.recursive(_LEAVES, _compound, max_leaves=8))
def test_printing_then_reading_preserves_an_expression(expression):
    assert _ungrouped(tree(tex(expression))) == expression
