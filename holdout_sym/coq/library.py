"""The library's statements in Coq, printed from the terms that the kernel cites.

After changing the library, run ``python -m holdout_sym.coq.library proofs/library``.
"""

import re
import sys
import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

from holdout_sym.coq.compiler import NAMESPACE
from holdout_sym.coq.terms import Printer
from holdout_sym.library import Fact, facts

_GENERATED = """\
    Generated from the library; do not edit.  To write it again, run
    [python -m holdout_sym.coq.library proofs/library]."""

_STATED = f"""\
(** * The library's statements, as the checker's kernel cites them

{_GENERATED}

    [name_stated] is the entry [name].  The theorem [name_fact] proves it. *)

From {NAMESPACE} Require Export Meaning.
"""

_MET = f"""\
(** * The premises of each library fact can be met

{_GENERATED} *)

From {NAMESPACE} Require Import Witnesses.
"""

_PROVED = f"""\
(** * Each library fact without a citation has a proof of its very statement

{_GENERATED} *)

From {NAMESPACE} Require Export Facts.
"""


def _stem(fact: Fact) -> str:
    return fact.name.replace("-", "_")


def theorem_name(fact: Fact) -> str | None:
    """The theorem that proves it, or None if it is only cited."""
    return None if fact.citation else f"{_stem(fact)}_fact"


def _declared(binders: Mapping[str, str]) -> str:
    groups = groupby(binders, key=lambda name: binders[name])
    return " ".join(f"({' '.join(names)} : {kind})" for kind, names in groups)


def _wrapped(lines: Iterable[str]) -> str:
    """Each line, broken if need be before a relation, a sign or a bracket."""
    glued = (re.sub(r" (?![<>]?= |[-+*/] |\()", "\0", line) for line in lines)
    wrapper = textwrap.TextWrapper(98, "  ", " " * 6, break_long_words=False)
    wrapper.break_on_hyphens = False
    return "\n".join(map(wrapper.fill, glued)).replace("\0", " ")


def _statement(fact: Fact) -> str:
    printer = Printer(fact)
    binders = _declared(printer.binders([*fact.premises, fact.claim]))
    lines = [f"forall {binders},"] if binders else []
    lines += [f"{printer.premise(each)} ->" for each in fact.premises]
    claim = f"({printer.claim()})" if fact.claim.op == "iff" else printer.claim()
    return f"\nNotation {_stem(fact)}_stated := (\n{_wrapped([*lines, claim])}\n) (only parsing).\n"


def _instance(fact: Fact) -> str:
    """Each variable is bound just before its first premise, so that a search fails early."""
    printer = Printer(fact)
    lines: list[str] = []
    bound: dict[str, str] = {}
    for premise in fact.premises:
        new = {name: kind for name, kind in printer.binders([premise]).items() if name not in bound}
        bound |= new
        opening = f"exists {_declared(new)}, " if new else ""
        lines.append(f"{opening}({printer.premise(premise)}) /\\")
    lines[-1] += " True."
    return f"\nExample {_stem(fact)}_met :\n{_wrapped(lines)}\nProof. meet. Qed.\n"


def generated_sources(entries: Iterable[Fact]) -> dict[str, str]:
    """The name and the text of each Coq file that is generated from the library."""
    proved = [fact for fact in entries if theorem_name(fact)]
    uses = "".join(f"  let _ : {_stem(f)}_stated := {theorem_name(f)} in\n" for f in proved)
    return {
        "Stated.v": _STATED + "".join(map(_statement, proved)),
        "Met.v": _MET + "".join(_instance(fact) for fact in proved if fact.premises),
        "Proved.v": f"{_PROVED}\nDefinition library : True :=\n{uses}  I.\n",
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("name the folder of the proofs: python -m holdout_sym.coq.library proofs/library")
    for name, text in generated_sources(facts().values()).items():
        Path(sys.argv[1], name).write_text(text, "utf-8", newline="\n")
