"""Checking notes: from what the reader finds and the prover decides, to steps with verdicts."""

from holdout_sym.checking.files import check, check_text
from holdout_sym.checking.results import Check, CheckedFile, Explanation, Omission, Step

__all__ = ["Check", "CheckedFile", "Explanation", "Omission", "Step", "check", "check_text"]
