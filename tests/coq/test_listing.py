"""`formula --library`, and how a fact that is only cited is marked."""

import json
from dataclasses import asdict, replace

import pytest

import holdout_sym as hs
from holdout_sym.library import facts

NAME = "reciprocal-squares"
STEP = r"$\sum_{i=1}^n \frac{1}{i^2} \le \frac{\pi^2}{6}$"


@pytest.fixture
def one_is_cited(monkeypatch):
    changed = {**facts(), NAME: replace(facts()[NAME], citation="Euler, 1735")}
    for module in ("coq.listing", "steps.telling"):
        monkeypatch.setattr(f"holdout_sym.{module}.facts", lambda: changed)


def test_json_and_python_list_every_fact(run):
    rows = json.loads(run("formula", "--library", "--format", "json").stdout)["statements"]
    assert [row["name"] for row in rows] == list(facts())
    assert rows == [asdict(each) for each in hs.library_statements()]
    assert all((row["coq"] is None) != (row["citation"] is None) for row in rows)


def test_the_text_says_once_where_coq_is_narrower(run):
    text = " ".join(run("formula", "--library").stdout.split())
    assert text.count("finitely many outcomes") == 1
    assert r"\text{if } x \le y; 0 < x \text{ then } \ln(x) \le \ln(y) Coq: ln_above_fact" in text


def test_a_cited_fact_is_listed_with_its_citation(run, one_is_cited):
    (cited,) = (each for each in hs.library_statements() if each.name == NAME)
    assert (cited.coq, cited.citation) == (None, "Euler, 1735")
    text = run("formula", "--library").stdout
    assert "Only cited: Euler, 1735" in text
    assert f"{text.count('Coq: ')} proved in Coq, {text.count('Only cited: ')} only" in text


def proof():
    (step,) = hs.check_text(STEP, assume=["n integer", r"n \ge 1"]).files[0].steps
    assert step.verdict == "proved"
    return "\n".join(step.proof)


def test_a_proof_marks_a_fact_that_is_only_cited(one_is_cited):
    assert "reciprocal squares (cited, not proved in Coq): " in proof()


def test_a_proof_does_not_mark_a_proved_fact():
    assert "reciprocal squares: " in proof()


@pytest.mark.parametrize(
    "more", [["markov"], ["--set", "m=1"], ["--target", "realized"], ["--format", "latex"]]
)
def test_the_listing_takes_no_other_option(run, more):
    result = run("formula", "--library", *more)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--library" in result.stderr
