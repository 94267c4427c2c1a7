"""How a display is cut into chains of relations."""

import pytest

from tests.notes.syntax import chains, items, printed

CHAINS = {
    r"a &= b \\ &\le c": ["a = b <= c"],
    r"a &=& b \nonumber \\[2mm] &\le& c \\* && + d": ["a = b <= c + d"],
    r"a = b = \\ = c": ["a = b = c"],
    r"a = b \\ + c = d": ["a = b + c = d"],
    r"a = b \\ -c = d": ["a = b", "-c = d"],
    r"a &= b \quad\text{(linearity)} \\ &\quad + c": ["a = b + c"],
    r"a &= \left( b \right. \\ &\left. + c \right)": ["a = (b + c)"],
    r"a &= b \\ \intertext{and as $x > 0$,} &\le c": ["a = b <= c", "x > 0"],
    r"\begin{aligned}[t] a &= 1 \\ &= b \end{aligned}": ["a = 1 = b"],
    r"\begin{array}{rcl} a &=& b \\ &\le& c \end{array}": ["a = b <= c"],
    r"\left\{\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}\right.": ["a = 1", "b = 2"],
    r"\begin{cases} a = 1 \\ b = 2 \end{cases}": ["a = 1", "b = 2"],
    # What stands beside a statement is no factor of it.
    r"a &= b & c &= d": ["a = b", "c = d"],
    r"a &\le b & (x > 0)": ["a <= b", "x > 0"],
    r"a \le b \;\; x > 0": ["a <= b", "x > 0"],
    r"a \le b \qquad -1 < x": ["a <= b", "-1 < x"],
    r"a \le b \ and\ x > 0": ["a <= b", "x > 0"],
    r"a \le b \wedge x > 0": ["a <= b", "x > 0"],
    r"a \le b \text{ w.p. } \ge 1 - \delta": ["a <= b"],
    r"a \le b 其中 x > 0": ["a <= b", "x > 0"],
    r"a \le 2 \ \ \ \ \ (3)": ["a <= 2"],
    r"a \le 2 \eqno(3)": ["a <= 2"],
    r"a \le 2 \tag*{(3)} \label{eq:a}": ["a <= 2"],
    r"a \le b \; (\text{Markov})": ["a <= b"],
    r"n \ge 738\,\text{samples}": ["n >= 738"],
    # A gap inside a statement only pads it.
    r"a \quad\le\quad b \quad - c": ["a <= b - c"],
    r"a = \frac1n \quad \ln b": [r"a = \frac{1}{n} \cdot \ln(b)"],
    r"\max_x \quad x \le 1": [r"\max_{x} x <= 1"],
    r"a = b\text{ }c \kern-2pt + \mspace{3mu} 1": [r"a = b \cdot c + 1"],
    # Commas
    "a = 1, b = 2": ["a = 1", "b = 2"],
    "0 < p, q < 1": ["0 < p, q < 1"],
    "a = 3,69": ["a = 3.69"],
    r"k = 0,1,\dots,n": [r"k = 0, 1, \dots, n"],
    "k = 1..n": [r"k = 1, \dots, n"],
    r"p \in [1,100]": ["p in [1, 100]"],
    r"p \in \left]0, 1\right[": ["p in (0, 1)"],
    # Relations
    r"a \stackrel{(i)}{\le} b \overset{\text{by def.}}{=} c": ["a <= b = c"],
    r"a \underbrace{\le}_{\text{Markov}} b \leq^{(2)} c": ["a <= b <= c"],
    r"a {}={} b {\le} c": ["a = b <= c"],
    r"a \stackrel{\text{def}}{=} b": ["a := b"],
    r"a \vcentcolon= b": ["a := b"],
    r"a \overset{?}{\le} b": ["a wanted<= b"],
    r"X \overset{d}{=} Y": ["X vague Y"],
    r"a \xrightarrow[n\to\infty]{P} b": ["a limit b"],
    r"a \not\le b \not= c": ["a not<= b != c"],
    "a != b": ["a != b"],
    "5!=120": ["5! = 120"],
    r"a = 2.99\ldots": ["a approx 2.99"],
    r"{\color{red} a = b}": ["a = b"],
    r"\Aboxed{a &= b}": ["a = b"],
    r"\text{test error} = 0.1": [r"\text{test error} = 0.1"],
    r"95\%\text{ limit} = 0.1": [r"\text{95\% limit} = 0.1"],
    r"P(X = 1) \le \sum_{i=1}^n p": [r"P(X = 1) <= \sum_{i=1}^{n} p"],
    # A side that is unread hides no relation, and costs no other side.
    r"a = \foo = c": ["a = ? = c"],
    r"(a = b \le c": ["? = b <= c"],
    r"\foo{a = b}": ["? = ?"],
}


@pytest.mark.parametrize(("source", "expected"), CHAINS.items())
def test_chains(source, expected):
    assert [printed(chain) for chain in chains(source) if chain.relations] == expected


def test_arrows_belong_to_the_chain_after_them():
    found = chains(r"a \le b &\iff c = d \\ &\Rightarrow e = f ==> g = h")
    assert [chain.arrow for chain in found] == ["", "iff", "implies", "implies"]


def test_a_remark_beside_a_row_is_marked():
    chain, remark = chains(r"a &= b && \text{since } x > 0 \\ &\le c")
    assert (chain.annotation, remark.annotation) == (False, True)


def test_words_come_out_in_order():
    found = items(r"a \le b \quad \forall x, \text{ where $x > 0$ holds}")
    words = " ".join(each if isinstance(each, str) else printed(each) for each in found)
    assert " ".join(words.split()) == "a <= b & for all x , where x > 0 holds"
