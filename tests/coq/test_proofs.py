"""Every proof compiles, assumes only what is listed, and has hypotheses that can be met."""

import re
import shutil

import pytest

from holdout_sym import HoldoutError, formula
from holdout_sym.coq.audit import assumptions, unlisted
from holdout_sym.coq.compiler import PROOFS, CoqError, coqc, run_text, sources
from holdout_sym.theorems import CATALOGUE, Kind
from tests.coq.conftest import LIBRARY_MODULES, MODULES

TEXTS = {module: (PROOFS / f"{module}.v").read_text() for module in MODULES}
STATEMENTS = {
    name: statement
    for text in TEXTS.values()
    for name, statement in re.findall(r"^ *Theorem (\w+)(.*?)^ *Proof\.", text, re.M | re.S)
}


def results(module):
    names = re.findall(r"^ *(?:Theorem|Lemma|Example) ([\w']+)", TEXTS[module], re.M)
    return [f"{module}.{name}" for name in names]


def test_the_project_file_lists_every_proof():
    options, *files = (PROOFS / "_CoqProject").read_text().splitlines()
    assert options == "-Q . HoldoutSym"
    paths = sources([*MODULES, *LIBRARY_MODULES])
    assert sorted(files) == sorted(path.relative_to(PROOFS).as_posix() for path in paths)
    assert len(files) == len(MODULES) + len(LIBRARY_MODULES), "two modules have one name"


def test_the_project_declares_no_axiom():
    forbidden = r"\b(Admitted|admit|Axioms?|Parameters?|Conjectures?|Unset)\b"
    assert [path for path in PROOFS.rglob("*.v") if re.search(forbidden, path.read_text())] == []


def test_only_the_standard_library_is_allowed():
    lines = (PROOFS / "assumptions.txt").read_text().splitlines()
    assert {line.partition(".")[0] for line in lines if not line.startswith("#")} == {
        "ClassicalDedekindReals",
        "Classical_Prop",
        "FunctionalExtensionality",
        "PrimInt63",
        "Uint63",
        "Uint63Axioms",
    }


def test_every_theorem_has_an_instance():
    applied = re.findall(r"^Example \w+ :=\s+instance \((\w+)", TEXTS["Instances"], re.M)
    assert sorted(applied) == sorted(STATEMENTS)


def test_the_readme_names_every_theorem_and_file():
    quoted = set(re.findall(r"`([\w.]+)`", (PROOFS / "README.md").read_text()))
    named = {name.removesuffix("_printed") for name in STATEMENTS}
    assert {*named, *(f"{module}.v" for module in MODULES)} - quoted == set()


@pytest.mark.parametrize("entry", CATALOGUE.values(), ids=CATALOGUE)
def test_an_entry_names_a_theorem_that_is_stated_through_its_formula(entry):
    name = entry.name.replace("-", "_")
    assert entry.coq == (name if name in STATEMENTS else None)
    if entry.coq:
        assert STATEMENTS[f"{name}_printed"].split() == [":", f"{name}_statement."]
        assert re.search(rf"\b{name}_formula\b", STATEMENTS[name])
        assert entry.kind is Kind.IDENTITY or re.search(rf"\b{name}_domain\b", STATEMENTS[name])


@pytest.mark.coq
def test_every_result_assumes_only_what_is_listed(library):
    everything = [name for module in MODULES for name in results(module)]
    assert {name.partition(".")[2] for name in everything} >= set(STATEMENTS)
    assert unlisted(assumptions(everything, library)) == []


@pytest.mark.coq
def test_formula_says_where_the_proof_needs_a_bounded_variable(library):
    """An entry with a range of its own is proved for that range, and needs no such note."""
    checks = "".join(f"Check @{entry.coq}.\n" for entry in CATALOGUE.values())
    header = f"From HoldoutSym Require Import {' '.join(MODULES)}.\n"
    _, *statements = re.split(
        r"^@?\w+\n +: ", run_text("S.v", header + checks, library), flags=re.M
    )
    for name, statement in zip(CATALOGUE, statements, strict=True):
        noted = any("in Coq covers only" in note for note in formula(name).notes)
        assert noted == bool(re.search(r"\bbounded2? ", statement)), name


@pytest.mark.coq
def test_the_audit_finds_each_way_to_cheat(checker, tmp_path):
    folder = shutil.copytree(checker, tmp_path / "library")
    (folder / "Planted.v").write_text(
        """
        Lemma gap : False. Admitted.
        Theorem leaning : 0 = 1. Proof. destruct gap. Qed.
        Axiom classic : False.
        Unset Guard Checking.
        Fixpoint loop (n : nat) : False := loop n.
        Set Guard Checking.
        Theorem honest : 0 = 0. Proof. reflexivity. Qed.
        """
    )
    coqc(folder / "Planted.v", folder)

    def audit(*names):
        return unlisted(assumptions([f"Planted.{name}" for name in names], folder))

    assert audit("honest") == []
    assert audit("honest", "leaning", "classic", "loop") == [
        "Planted.classic",
        "Planted.gap",
        "Planted.loop is assumed to be guarded.",
    ]


@pytest.mark.parametrize("colon", [" : ", " :\n  ", "\n  : ", "\n: "])
def test_the_audit_reads_an_entry_wherever_its_line_is_broken(colon):
    listed = f"Axioms:\nClassical_Prop.classic{colon}forall P : Prop,\n  P \\/ ~ P\n"
    assert unlisted(listed) == []
    assert unlisted(f"{listed}Planted.gap{colon}False\n") == ["Planted.gap"]
    unguarded = "Classical_Prop.classic\n  is assumed to be guarded.\n"
    assert unlisted(listed + unguarded) == [" ".join(unguarded.split())]


@pytest.mark.parametrize("report", ["", "Segmentation fault", "Section Variables:\nx : nat"])
def test_an_unreadable_audit_is_not_a_pass(report):
    with pytest.raises(HoldoutError, match="cannot read"):
        unlisted(report)


@pytest.mark.coq
def test_an_instance_must_meet_every_hypothesis(library):
    text = """
        From Coq Require Import Reals.
        From HoldoutSym Require Import Examples Instances.
        Succeed Example met := instance (zero_error labels (eq true) 50 0.05).
        Fail Example empty := instance (zero_error labels (eq true) 0 0.05).
        Fail Example free := instance (zero_error labels (eq true) 50).
        Fail Example false_limit := instance (Limits.upper_limit_sound 100 5 10 100 1 20).
        """
    run_text("Try.v", text, library)
    with pytest.raises(CoqError):
        run_text("Try.v", text.replace("Succeed", "Fail"), library)
