"""What is public is kept for good. A change here may add to these tables, but never take away."""

import inspect
import json
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import click
import pytest

import holdout_sym as hs
from holdout_sym.cli.main import main

MANUAL = (Path(__file__).parents[1] / "docs/interface.md").read_text(encoding="utf-8")

SIGNATURES = {
    "bound": "n, k=None, *, mean=None, delta='0.05', side='upper', method=None, digits=6, "
    "models=1, loss_range=(0, 1)",
    "table": "n, k=None, *, rate=None, delta='0.05', side='upper', method='exact', digits=6, "
    "models=1",
    "tail": "n, k, p, *, above=False, digits=6",
    "sample_size": "*, radius=None, risk=None, k=None, rate=None, power=None, width=None, "
    "delta='0.05', side='upper', models=1, loss_range=(0, 1)",
    "critical": "n, risk, *, delta='0.05', side='upper', models=1",
    "coverage": "n, p, *, delta='0.05', side='upper', method='exact', digits=6",
    "formula": "name=None, *, solve_for=None, set=None, target=None, digits=6",
    "variance": "risk, m, *, epsilon=None",
    "check": "*paths, assume=(), assume_from=(), lines=None, explain=False",
    "derive": "quantity, *, assume=(), assume_from=(), solve_for=None, set=None, digits=6",
    "report": "data=None, *, loss=None, correct=None, label=None, prediction=None, model=None, "
    "id=None, run=None, runs_vary=None, loss_range=(0, 1), method=None, side='two-sided', "
    "delta='0.05', models=None, digits=6, cluster=None, where=None, unscored=None",
    "certify": "n, k, *, delta='0.05', side='upper', digits=6, models=1",
    "verify": "certificate, *, keep=None",
    "limits": "n, k, *, delta='0.05', side='two-sided', models=1",
    "check_text": "text, markup='markdown', *, assume=(), assume_from=(), lines=None, "
    "explain=False",
    "library_statements": "",
    "Model": "risk",
    "Model.from_learner": "data, rule, loss, *, n, seeds=None",
    "Model.estimate": "self, m",
    "Model.loss": "self, position",
    "Quantity.expectation": "self, *, given=None",
    "Quantity.variance": "self, *, given=None",
    "Quantity.covariance": "self, other, *, given=None",
    "Quantity.probability": "self, *, given=None",
    "Quantity.law": "self",
    "Bound.to_mpf": "self",
    "Certificate.to_json": "self",
    "Check.count": "self, verdict",
}

ATTRIBUTES = {
    "Bound": "n k mean delta side method lower upper models loss_range vacuous to_mpf",
    "Tail": "n k p lower upper above",
    "SampleSize": "n radius risk k delta side models loss_range rate power width stable_n",
    "Critical": "n k risk delta side models",
    "Coverage": "n p delta side method lower upper",
    "Formula": "name title statement hypotheses given target expression latex value count "
    "solved_for relation set notes coq",
    "LibraryStatement": "name title topic statement coq citation",
    "Variance": "m epsilon mean validation_noise seed_variation training_variation total limit "
    "miss_realized miss_seed_averaged miss_procedure",
    "Model": "from_learner estimate loss realized_risk seed_averaged_risk procedure_risk",
    "Quantity": "expectation variance covariance probability law",
    "Check": "files count",
    "CheckedFile": "path steps warnings sentences",
    "Step": "line column source read_as verdict reason assumptions counterexample notes "
    "needs repair proof to_sympy",
    "Explanation": "line sentence declarations gaps",
    "Omission": "line message",
    "Derived": "quantity notes count index",
    "Derivation": "assume assumptions check derive",
    "Result": "method relation expression latex value count solved_for steps assumptions",
    "Report": "models comparisons runs delta side loss_range models_tried columns notes unit where",
    "Risk": "model run n k mean method target delta lower upper",
    "Comparison": "first second n mean method target delta lower upper p_value better",
    "Runs": "model count radius runs_to_halve validation_noise run_variation",
    "Certificate": "n k delta side lower upper to_json",
    "Verification": "certificate accepted reason",
}

SYMPY_FUNCTIONS = {"Bin": "n, k, p", "BinInv": "n, k, delta", "KL": "q, p", "KLInv": "n, q, delta"}
ERRORS = {
    "HoldoutError": (Exception,),
    "InputError": (hs.HoldoutError, ValueError),
    "TargetError": (hs.InputError,),
}

SIDE = "--side=upper|lower|two-sided"
FLAGS = {
    "bound": f"-n -k --mean --range --method=exact|kl|hoeffding|all {SIDE} --delta --models "
    "--digits --format=text|json",
    "table": f"-n -k --delta --method=exact|kl|hoeffding|all {SIDE} --models --digits "
    "--format=text|json|csv|markdown|latex --plot --rate --columns=n|delta|method --longtable",
    "tail": "-n -k -p --above --digits --format=text|json",
    "sample-size": f"--radius --range --risk -k {SIDE} --delta --models --format=text|json "
    "--rate --power --width",
    "critical": f"-n --risk {SIDE} --delta --models --format=text|json",
    "coverage": f"-n -p --method=exact|kl|hoeffding|wald|wilson {SIDE} --delta --digits "
    "--format=text|json --plot",
    "formula": "--solve-for --set --target=realized|seed-averaged|procedure --digits "
    "--format=text|json|latex|python --library",
    "variance": "--risk -m -n --epsilon --format=text|json",
    "check": "--assume --assume-from --lines --strict --all --explain "
    "--format=text|json|html|github",
    "derive": "--assume --assume-from --solve-for --set --digits "
    "--format=text|json|latex|markdown|python",
    "report": "--loss --correct --label --prediction --range --model --id --run --cluster --where "
    "--unscored=worst|skip "
    f"--runs-vary=seed|training --method=exact|kl|tight {SIDE} --delta --models --digits "
    "--format=text|json|markdown|latex --plot",
    "certify": f"-n -k {SIDE} --delta --models --digits --format=text|json",
    "verify": "--keep --format=text|json",
}

BOUNDS = {"": "target bounds", "bounds": "n k delta side method lower upper"}
CERTIFICATE = "format n k delta side lower upper"
RUNS = "model,run,id,loss\na,1,1,0\nb,1,1,1\n"
# A command with its standard input, and the keys of each object by the path that leads to it.
JSON_KEYS = [
    ("bound -n 9 -k 1", None, BOUNDS),
    ("table -n 2", None, BOUNDS),
    ("tail -n 9 -k 1 -p 0.5", None, {"": "lower upper"}),
    ("sample-size --risk 0.1", None, {"": "n"}),
    ("sample-size --risk 0.5 --rate 0.1 --power 0.8", None, {"": "n k"}),
    ("sample-size --width 0.5 --rate 0.1", None, {"": "n"}),
    ("critical -n 9 --risk 0.5", None, {"": "k"}),
    ("coverage -n 9 -p 0.5", None, {"": "lower upper"}),
    ("formula", None, {"": "theorems", "theorems": "name title coq"}),
    ("formula markov --set mu=1", None, {"": ATTRIBUTES["Formula"], "set": "mu"}),
    (
        "formula --library",
        None,
        {"": "statements scope", "statements": ATTRIBUTES["LibraryStatement"]},
    ),
    ("variance --risk 0.5 -m 2", None, {"": ATTRIBUTES["Variance"]}),
    (
        "check -",
        "We have $1 + 1 = 2$.",
        {
            "": "files",
            "files": "path steps warnings",
            "files.steps": ATTRIBUTES["Step"].removesuffix(" to_sympy"),
        },
    ),
    (
        "report - --model model --id id --run run --runs-vary seed",
        RUNS,
        {
            "": "delta side models comparisons runs",
            "models": ATTRIBUTES["Risk"],
            "comparisons": ATTRIBUTES["Comparison"],
            "runs": ATTRIBUTES["Runs"],
        },
    ),
    ("certify -n 9 -k 1", None, {"": CERTIFICATE}),
]


def test_the_names():
    functions = [name for name in SIGNATURES if name.islower()]
    assert sorted(hs.__all__) == sorted([*functions, *ATTRIBUTES, *SYMPY_FUNCTIONS, *ERRORS])
    assert [getattr(hs, name).__name__ for name in hs.__all__] == hs.__all__
    commands = [name.replace("-", "_") for name in FLAGS]
    assert functions == [*commands, "limits", "check_text", "library_statements"]
    assert not hasattr(hs, "CATALOGUE")


def test_the_manual_lists_every_name_and_attribute():
    quoted = set(re.findall(r"`(\w+)", MANUAL))
    attributes = set(" ".join(ATTRIBUTES.values()).split()) - set(dir(tuple))
    assert {*hs.__all__, *attributes} - quoted == set()


def resolved(name):
    owner, _, member = name.rpartition(".")
    return getattr(getattr(hs, owner) if owner else hs, member)


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signatures(name):
    parameters = inspect.signature(resolved(name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == f"({SIGNATURES[name]})"


def members(cls):
    names = [*dir(cls), *(field.name for field in (fields(cls) if is_dataclass(cls) else ()))]
    return {name for name in names if not name.startswith("_")}


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_the_attributes(name):
    cls = getattr(hs, name)
    assert members(cls) == set(ATTRIBUTES[name].split())
    assert not is_dataclass(cls) or cls.__dataclass_params__.frozen


def types_in(hint):
    yield hint
    for argument in get_args(hint):
        yield from types_in(argument)


def test_whatever_is_returned_has_a_public_type():
    arrays = vars(import_module("holdout_sym.numeric.arrays"))  # `limits` names NumPy's types.
    hints = [get_type_hints(resolved(name), localns=arrays).get("return") for name in SIGNATURES]
    for name in ATTRIBUTES:
        cls = getattr(hs, name)
        hints += [hint for key, hint in get_type_hints(cls).items() if key in members(cls)]
    hints += [hs.Derived.__orig_bases__[0], hs.Derivation]
    classes = {each for hint in hints for each in types_in(hint) if inspect.isclass(each)}
    ours = {cls.__name__ for cls in classes if cls.__module__.startswith("holdout_sym")}
    assert ours == set(ATTRIBUTES)


@pytest.mark.parametrize("name", SYMPY_FUNCTIONS)
def test_the_arguments_of_the_sympy_functions(name):
    with pytest.raises(TypeError, match=f"takes the arguments {SYMPY_FUNCTIONS[name]}$"):
        getattr(hs, name)()


def test_the_errors():
    assert {name: getattr(hs, name).__bases__ for name in ERRORS} == ERRORS


def spellings(option):
    choices = f"={'|'.join(option.type.choices)}" if isinstance(option.type, click.Choice) else ""
    return [flag + choices for flag in option.opts]


def test_the_commands():
    assert list(main.commands) == list(FLAGS)


@pytest.mark.parametrize("name", FLAGS)
def test_the_flags(name):
    options = [each for each in main.commands[name].params if isinstance(each, click.Option)]
    found = [flag for option in options for flag in spellings(option)]
    assert sorted(found) == sorted([*FLAGS[name].split(), "-o", "--output"])


def objects(value, path=""):
    """The path and the keys of each object in a JSON value."""
    if isinstance(value, list):
        for item in value:
            yield from objects(item, path)
    elif isinstance(value, dict):
        yield path, frozenset(value)
        for key, item in value.items():
            yield from objects(item, f"{path}.{key}".lstrip("."))


def assert_keys(output, keys):
    expected = {(path, frozenset(names.split())) for path, names in keys.items()}
    assert set(objects(json.loads(output))) == expected


@pytest.mark.parametrize(("command", "stdin", "keys"), JSON_KEYS, ids=[x[0] for x in JSON_KEYS])
def test_the_json_keys(run, command, stdin, keys):
    assert_keys(run(*command.split(), "--format", "json", stdin=stdin).stdout, keys)


@pytest.mark.coq
def test_the_json_keys_of_verify(run, cached):
    output = run("verify", "-", "--format", "json", stdin=hs.certify(9, 1).to_json()).stdout
    assert_keys(output, {"": ATTRIBUTES["Verification"], "certificate": CERTIFICATE})


def test_the_theorem_names():
    names = """
        holdout-tail holdout-tail-above holdout-tail-below holdout-tail-unconditional
        holdout-tail-seeded holdout-radius holdout-sample-size union-bound unbiasedness
        total-variance three-way-variance test-set-bound test-set-corollary zero-error kl-bound
        procedure-tail repeated-runs repeated-runs-radius markov chebyshev hoeffding-lemma
        chernoff-above chernoff-below multiplicative-chernoff-above multiplicative-chernoff-below
        bernstein cantelli occam
    """
    assert [each.name for each in hs.formula()] == names.split()
