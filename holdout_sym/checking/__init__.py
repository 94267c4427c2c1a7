"""Checking notes: from what `english` reads and `steps` decides, to steps with verdicts."""

from holdout_sym.checking.files import check, check_text
from holdout_sym.checking.results import Check, CheckedFile, Explanation, Omission, Step

__all__ = ["Check", "CheckedFile", "Explanation", "Omission", "Step", "check", "check_text"]
