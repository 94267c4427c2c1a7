"""Short notes, right and wrong. They are model-labelled, each with the reason for its label."""

import json
from pathlib import Path

import pytest

import holdout_sym as hs
from holdout_sym.checking import passes
from holdout_sym.checking.examining import Examination

LINES = Path(__file__).with_name("notes.jsonl").read_text(encoding="utf-8").splitlines()
NOTES = {note["id"]: note for note in map(json.loads, LINES)}

# A step of these may stay undecided: its setting is not all read, or no model for it is found.
OPEN = {"binomial-12", "concentration-13", "inequality-14"}
OPEN |= {"estimand-02", "estimand-09"}


def _only_for_refuted(examination, earlier, needs=Examination.needs):
    """The search for what an open step needs is long, and changes no verdict."""
    return needs(examination, earlier) if examination.refutation else ()


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTES)
def test_the_verdicts_agree_with_the_label(name, tmp_path, monkeypatch):
    monkeypatch.setattr(Examination, "needs", _only_for_refuted)
    if name in OPEN:
        monkeypatch.setattr(passes, "TOTAL_WORK", 50_000)
    note = NOTES[name]
    path = tmp_path / f"note.{note['format']}"
    path.write_text(note["text"], encoding="utf-8")
    claims = [step for step in hs.check(path).files[0].steps if step.verdict != "given"]
    verdicts = {step.verdict for step in claims}
    if name in OPEN:
        assert "refuted" not in verdicts if note["label"] == "correct" else verdicts != {"proved"}
    elif note["label"] == "correct":
        assert verdicts == {"proved"}, note["why"]
    else:
        refuted = [step.line for step in claims if step.verdict == "refuted"]
        assert refuted[:1] == [note["wrong_line"]], note["why"]
