"""`formula --library`: every fact that a proof may cite, and what vouches for it."""

from dataclasses import dataclass

from holdout_sym.coq.library import theorem_name
from holdout_sym.library import Fact, facts
from holdout_sym.logic.printing import tex

# Where Coq's theorems are narrower than the library's statements.
SCOPE = (
    "Coq proves a fact about probability on every space with finitely many outcomes, and a fact "
    "about one variable with a named law from that law's masses or density. The checker uses "
    "both on any probability space, where the expectations exist; that step is not formalised."
)


@dataclass(frozen=True)
class LibraryStatement:
    """`statement` is in TeX. It has either a `coq` theorem's name or a `citation`."""

    name: str
    title: str
    topic: str
    statement: str
    coq: str | None
    citation: str | None


def library_statements() -> tuple[LibraryStatement, ...]:
    r"""The facts that `check` and `derive` may cite, by topic.

    >>> fact = next(each for each in library_statements() if each.name == "exp-above")
    >>> print(fact.statement)
    \text{if } x \le y \text{ then } \exp(x) \le \exp(y)
    >>> fact.coq
    'exp_above_fact'
    """
    return tuple(
        LibraryStatement(
            fact.name, fact.title, fact.topic, _statement(fact), theorem_name(fact), fact.citation
        )
        for fact in facts().values()
    )


def _statement(fact: Fact) -> str:
    premises, claim = "; ".join(map(tex, fact.premises)), tex(fact.claim)
    return rf"\text{{if }} {premises} \text{{ then }} {claim}" if premises else claim
