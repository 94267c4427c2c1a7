r"""Risks, estimates and their sample, as declarations.

An estimate is the mean of losses that the text seldom names. Here they are `\mathrm{loss}_i`, with
the estimate's own index or argument if it has one. Each has the risk as its mean, given what the
model was trained on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import MOMENTS, Node, literal, node, symbol
from holdout_sym.english.names import is_name, letter, letters
from holdout_sym.language.declarations import Declaration
from holdout_sym.language.shapes import Name, name_of, names_in, ungrouped

LOSS = r"\mathrm{loss}"
MEMBER = node("sub", symbol(LOSS), symbol("i"))


@dataclass(frozen=True)
class Holdout:
    """`of_loss` holds statements about `MEMBER`. `term` is the loss as a definition wrote it."""

    risks: tuple[Node, ...] = ()
    estimates: tuple[Node, ...] = ()
    size: Node | None = None
    is_iid: bool = False
    of_loss: tuple[str, ...] = ()
    is_zero_one: bool = False
    is_classifier: bool = False
    training: tuple[Node, ...] = ()  # the training set and the seed
    models: tuple[Node, ...] = ()
    count: Node | None = None  # of models
    chosen: tuple[Node, ...] = ()  # models that depend on the sample
    sample: Node | None = None
    term: Node | None = None
    is_apart: bool = False  # whether the text says that the model does not depend on the sample
    doubt: str = ""  # why the sample may not be what it seems

    def declarations(self, step: Node, facts: Sequence[Declaration]) -> Iterator[str]:
        yield from (f"{tex(each)} random" for each in (*self.training, *self.chosen))
        if not self.estimates or self.size is None:
            yield from (f"{tex(each)} random" for each in self.estimates)
            return
        estimate = name_of(self.estimates[-1])
        assert estimate
        risk = self._risk(estimate)
        index = "k" if tex(self.size) != "k" else "l"
        scripts = f",{index}" * bool(estimate.indices)
        argument = "(h)" * bool(estimate.arguments and not self._is_trained(estimate))
        each = rf"\forall {index}: " * bool(scripts) + r"\forall h: " * bool(argument)
        if self.count and scripts:
            each = rf"\forall {index} \in \{{1, \dots, {tex(self.count)}\}}: "

        def written(name: Name) -> str:
            own = f"({', '.join(map(tex, name.arguments))})" * bool(name.arguments)
            return _indexed(name.letter, scripts[1:] * bool(name.indices)) + (argument or own)

        def loss(position: str) -> str:
            return f"{LOSS}_{{{position}{scripts}}}{argument}"

        size = tex(self.size)
        family = rf"{loss('1')}, \dots, {loss(size)}"
        mean = rf"\frac{{1}}{{{size}}} \sum_{{i=1}}^{{{size}}} {loss('i')}"
        yield f"{written(estimate)} {'=' if self._is_trained(estimate) else ':='} {mean}"
        yield f"{each}{family} random"
        for text in (*self.of_loss, *self._ranges(facts)):
            yield each + text.replace(tex(MEMBER), loss("i"))
        if self.doubt or (self.chosen and not (scripts or argument)):
            return
        known = ", ".join(map(tex, self.training))
        given, mid = (f" given {known}", rf" \mid {known}") if known else ("", "")
        if self.is_iid:
            yield f"{each}{family} iid{given}"
        if risk is None:
            return
        centre = written(risk)
        if not self._is_trained(risk) and known:
            yield f"{centre} random"
        yield f"{each}E[{loss('i')}{mid}] = {centre}"
        if self.is_zero_one or (self.is_classifier and not self.of_loss):
            yield rf"{each}{loss('i')} \in \{{0, 1\}}"
            if self._is_trained(risk) or not known:
                yield rf"{each}{loss('i')} \sim \mathrm{{Bernoulli}}({centre}){given}"
        if self.term and letter(self.term) in letters(step) and not each:
            yield from self._written_losses(size)

    def cautions(self) -> Iterator[str]:
        """A model that depends on the sample may be the one that does best on it."""
        estimate = self.estimates and name_of(self.estimates[-1])
        if estimate and estimate.arguments:
            for each in self.chosen:
                yield r"\mathrm{models} finite"
                yield rf"{tex(each)} := \arg\min_{{h \in \mathrm{{models}}}} {estimate.letter}(h)"

    def _is_trained(self, name: Name) -> bool:
        """Whether it is written as a function of the training set, as R(T) is."""
        return bool(name.arguments) and set(name.arguments) == set(self.training)

    def _risk(self, estimate: Name) -> Name | None:
        """The one that is written like the estimate, or as a function of the training set."""
        names = [name for each in reversed(self.risks) if (name := name_of(each))]
        fitting = [
            each
            for each in names
            if each.key[1:] == estimate.key[1:] or (self._is_trained(each) and not estimate.indices)
        ]
        return fitting[0] if len({each.key for each in fitting}) == 1 else None

    def _ranges(self, facts: Sequence[Declaration]) -> Iterator[str]:
        """What is said of the loss function holds of each loss."""
        own = letter(self.term) if self.term else None
        for fact in facts:
            for tree in fact.subjects if fact.kind == "holds" and not fact.tree.has(*MOMENTS) else ():
                uses = {part for part in tree.walk() if is_name(part) and letter(part) == own}
                uses = {max(uses, key=lambda each: each.size)} if uses else uses
                changed = tree.replace(dict.fromkeys(uses, MEMBER))
                if uses and all(letters(changed).isdisjoint(letters(each)) for each in uses):
                    yield tex(changed)

    def _written_losses(self, size: str) -> Iterator[str]:
        assert self.term
        yield rf"\forall i \in \{{1, \dots, {size}\}}: {tex(self.term)} = {tex(MEMBER)}"
        yield f"{tex(self.term)} random"

    # Definitions

    def with_definition(self, name: Node, body: Node, families: dict[str, Node]) -> "Holdout | None":
        """If the definition is that of a risk or of an estimate. Both need the one loss function."""
        if term := _expected_loss(body):
            known = _conditions(body)
            if self.term and letter(self.term) != letter(term):
                return None
            risks = (*self.risks, name)
            return replace(self, risks=risks, term=self.term or term, training=known or self.training)
        found = _mean_loss(body)
        if found is None or (self.term and letter(self.term) != letter(found[1])):
            return None
        size, term = found
        return replace(self, estimates=(name,), size=size, term=term)


def _indexed(name: str, index: str) -> str:
    if not index:
        return name
    return f"{name[:-1]},{index}}}" if "_{" in name else f"{name}_{{{index}}}"


def _is_loss(tree: Node) -> bool:
    name = name_of(tree)
    return bool(name and len(name.arguments) > 1 and name.letter in (r"\ell", "L", "l", LOSS))


def _expected_loss(body: Node) -> Node | None:
    mean = body[0] if body.op == "wrt" else body
    return ungrouped(mean[0]) if mean.op == "E" and _is_loss(ungrouped(mean[0])) else None


def _conditions(body: Node) -> tuple[Node, ...]:
    return body.args[1:] if body.op == "E" else ()


def _mean_loss(body: Node) -> tuple[Node, Node] | None:
    """The size and the term, with the index i, of 1/m times a sum of m losses."""
    if body.op != "mul" or len(body.args) != 2 or body[1].op != "sum":
        return None
    index, first, last, term = body[1].args
    is_mean = literal(first) == 1 and body[0] == node("div", first, last)
    indices = (each for name in names_in(term) for each in name.indices)
    if is_mean and _is_loss(term) and index in indices:
        return last, term.replace({index: symbol("i")})
    return None
