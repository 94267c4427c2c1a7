"""Each result stated once, as data, and the formulas that follow from it."""

from holdout_sym.theorems.catalogue import CATALOGUE
from holdout_sym.theorems.formulas import Formula, formula
from holdout_sym.theorems.functions import KL, Bin, BinInv, KLInv
from holdout_sym.theorems.record import Kind, Target, Theorem

__all__ = [
    "CATALOGUE",
    "KL",
    "Bin",
    "BinInv",
    "Formula",
    "KLInv",
    "Kind",
    "Target",
    "Theorem",
    "formula",
]
