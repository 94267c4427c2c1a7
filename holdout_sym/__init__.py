"""Exact formulas, certified tables and a derivation checker for holdout bounds.

The names in ``__all__`` are the public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from holdout_sym.errors import HoldoutError, InputError, TargetError

if TYPE_CHECKING:
    from holdout_sym.checking import (
        Check,
        CheckedFile,
        Explanation,
        Omission,
        Step,
        check,
        check_text,
    )
    from holdout_sym.coq import Certificate, Verification, certify, verify
    from holdout_sym.coq.listing import LibraryStatement, library_statements
    from holdout_sym.deriving import Derivation, Derived, Result, derive
    from holdout_sym.models import Model, Quantity, Variance, variance
    from holdout_sym.numeric import (
        Bound,
        Coverage,
        Critical,
        SampleSize,
        Tail,
        bound,
        coverage,
        critical,
        limits,
        sample_size,
        table,
        tail,
    )
    from holdout_sym.results import Comparison, Report, Risk, Runs, report
    from holdout_sym.theorems import KL, Bin, BinInv, Formula, KLInv, formula

__all__ = [
    "KL",
    "Bin",
    "BinInv",
    "Bound",
    "Certificate",
    "Check",
    "CheckedFile",
    "Comparison",
    "Coverage",
    "Critical",
    "Derivation",
    "Derived",
    "Explanation",
    "Formula",
    "HoldoutError",
    "InputError",
    "KLInv",
    "LibraryStatement",
    "Model",
    "Omission",
    "Quantity",
    "Report",
    "Result",
    "Risk",
    "Runs",
    "SampleSize",
    "Step",
    "Tail",
    "TargetError",
    "Variance",
    "Verification",
    "bound",
    "certify",
    "check",
    "check_text",
    "coverage",
    "critical",
    "derive",
    "formula",
    "library_statements",
    "limits",
    "report",
    "sample_size",
    "table",
    "tail",
    "variance",
    "verify",
]

# Loaded on first use, so that a numeric bound does not pay for importing sympy.
_NAMES_BY_HOME = {
    "checking": "check check_text Check CheckedFile Explanation Omission Step",
    "coq": "certify verify Certificate Verification",
    "coq.listing": "library_statements LibraryStatement",
    "deriving": "derive Derivation Derived Result",
    "models": "variance Model Quantity Variance",
    "numeric": "bound table tail sample_size critical coverage limits "
    "Bound Tail SampleSize Critical Coverage",
    "results": "report Report Risk Comparison Runs",
    "theorems": "formula Formula Bin BinInv KL KLInv",
}


def __getattr__(name: str) -> object:
    for home, names in _NAMES_BY_HOME.items():
        if name in names.split():
            value = globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
