"""Each library fact is proved as the kernel cites it, or carries a citation."""

import re
import shutil
import tomllib
from importlib.resources import files

import pytest

from holdout_sym.coq.audit import assumptions, unlisted
from holdout_sym.coq.compiler import LIBRARY_PROOFS, CoqError, coqc, run_text, sources
from holdout_sym.coq.library import generated_sources, theorem_name
from holdout_sym.library import fact, facts
from tests.coq.conftest import LIBRARY_MODULES

FACTS = facts()
TEXTS = {module: (LIBRARY_PROOFS / f"{module}.v").read_text() for module in LIBRARY_MODULES}
# The module that holds each theorem.
HOMES = {
    name: module
    for module, text in TEXTS.items()
    for name in re.findall(r"^Theorem (\w+)", text, re.M)
}


def edited(name, old, new):
    """The fact whose entry has `new` for `old`. With None, the premise `old` is dropped."""
    topic = FACTS[name].topic
    text = files("holdout_sym.library").joinpath(f"{topic}.toml").read_text(encoding="utf-8")
    entry = tomllib.loads(text)[name]
    if new is None:
        entry["assume"].remove(old)
    else:
        assert old in entry["claim"]
        entry["claim"] = entry["claim"].replace(old, new)
    return fact(name, entry, topic)


def test_the_statements_are_up_to_date():
    for name, text in generated_sources(FACTS.values()).items():
        assert (LIBRARY_PROOFS / name).read_text() == text, (
            "run: python -m holdout_sym.coq.library proofs/library"
        )


def test_every_fact_has_either_a_proof_or_a_citation():
    assert set(HOMES) == {theorem_name(each) for each in FACTS.values() if not each.citation}


def test_most_facts_are_proved():
    assert len(HOMES) >= 0.85 * len(FACTS)


def test_a_cited_fact_needs_no_coq():
    entry = {"title": "Euler's reflection formula", "claim": r"\Gamma(1/2)^2 = \pi"}
    cited = fact("reflection", entry | {"citation": "a textbook"})
    assert generated_sources([*FACTS.values(), cited]) == generated_sources(FACTS.values())


def test_the_readme_names_every_file():
    quoted = set(re.findall(r"`(\w+)\.v`", (LIBRARY_PROOFS / "README.md").read_text()))
    assert set(LIBRARY_MODULES) - quoted == set()


def test_verify_compiles_none_of_it():
    assert not any(path.parent == LIBRARY_PROOFS for path in sources(["Limits"]))


@pytest.mark.coq
def test_every_proof_and_instance_assumes_only_what_is_listed(fact_proofs):
    examples = [
        f"{module}.{name}"
        for module, text in TEXTS.items()
        for name in re.findall(r"^Example (\w+)", text, re.M)
    ]
    with_premises = [each for each in FACTS.values() if each.premises and not each.citation]
    assert sum(name.startswith("Met.") for name in examples) == len(with_premises)
    assert unlisted(assumptions(["Proved.library", *examples], fact_proofs)) == []


@pytest.mark.coq
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cosh-by-exp", "x^2/2", "x^2/3"),
        ("ln-above", "0 < x", None),
        ("variance-by-range", "{4}", "{5}"),
    ],
)
def test_another_constant_or_a_dropped_premise_breaks_the_build(
    fact_proofs, tmp_path, name, old, new
):
    folder = shutil.copytree(fact_proofs, tmp_path / "proofs")
    wrong = {**FACTS, name: edited(name, old, new)}
    (folder / "Stated.v").write_text(generated_sources(wrong.values())["Stated.v"])
    home = HOMES[theorem_name(FACTS[name])]
    *before, last = [folder / path.name for path in sources([home]) if path.stem in TEXTS]
    for path in before:
        coqc(path, folder)
    with pytest.raises(CoqError) as refusal:
        coqc(last, folder)
    line = int(re.search(r"lines? (\d+)", refusal.value.output)[1])
    opened = re.findall(r"^Theorem (\w+)", "\n".join(TEXTS[home].splitlines()[:line]), re.M)
    assert opened[-1] == theorem_name(FACTS[name])


@pytest.mark.coq
def test_a_proof_of_another_statement_is_refused(fact_proofs):
    """Even if the theorem did not name its generated statement."""

    def tie(entry):
        made = generated_sources([entry])
        *_, definition = made["Proved.v"].partition("Definition")
        text = f"From HoldoutSym Require Import Facts.\n{made['Stated.v']}Definition{definition}"
        return run_text("Tie.v", text, fact_proofs)

    tie(FACTS["hoeffding"])
    with pytest.raises(CoqError, match="hoeffding_fact"):
        tie(edited("hoeffding", r"(X_i)_{i \in S} independent", None))


@pytest.mark.coq
def test_premises_that_contradict_each_other_are_refused(fact_proofs):
    def meet(*premises):
        entry = fact("any", {"title": "any", "assume": premises, "claim": "E[X] = 7"})
        return run_text("Try.v", generated_sources([entry])["Met.v"], fact_proofs)

    meet("X random", r"1 \le X", "E[X] < 2")
    with pytest.raises(CoqError):
        meet("X random", r"1 \le X", "E[X] < 1")
