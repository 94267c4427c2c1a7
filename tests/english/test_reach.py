"""How far a fact or a doubt reaches, and what earlier steps lend to later ones."""

import pytest

import holdout_sym as hs

FILLER = "\n\n".join(["We go on."] * 60)


def steps(note, markup="markdown"):
    return hs.check_text(note, markup).files[0].steps


def test_an_old_fact_about_other_letters_is_left_out():
    step = steps(rf"Suppose $n \ge 3/w$. {FILLER} Let $n \ge 2$. So $n^2 \ge 2n$.")[-1]
    assert step.verdict == "proved"
    assert not any("w" in each for each in step.assumptions)


def test_an_old_fact_about_the_step_is_kept():
    assert steps(rf"Throughout, let $w > 3$. {FILLER} So $w^2 > 9$.")[-1].verdict == "proved"


def test_the_total_that_a_theorem_names_keeps_its_name():
    note = r"""Let $Y_1, \dots, Y_n$ be independent with $E[Y_i] = 2$.
\begin{theorem} Let $T = \sum_{i=1}^n Y_i$. Then $E[T] \ge 0$. \end{theorem}
In fact $E[T] = 2n$."""
    assert steps(note, "latex")[-1].verdict == "proved"


def test_a_step_that_rests_on_an_open_value_says_so():
    note = r"""Let $Y$ be a random variable. We find $$E[Y] = 3$$ and also $$E[Y^2] = 10.$$
Hence $$\mathrm{Var}(Y) = 1.$$"""
    *earlier, last = steps(note)
    assert all(each.verdict != "proved" for each in earlier)
    assert last.verdict == "proved"
    assert "is not proved" in " ".join(last.notes) or "are not proved" in " ".join(last.notes)


@pytest.mark.parametrize(
    ("note", "lines"),
    [
        ("$$\n\\foo x\n= 1\n= 2 - 1\n$$", [3, 4]),
        ("$$\n1 = 1\n= \\foo x\n= 2\n$$", [2, 3, 4]),
        ("$$\n1 =\n\\foo x\n$$", [2]),
    ],
)
def test_an_unread_step_stays_on_the_line_of_its_relation(note, lines):
    found = steps(note)
    assert [each.line for each in found] == lines
    assert any("(line " in each.reason for each in found if each.verdict == "unread")
