"""Relations, with what is written over, under and beside them."""

import re
from dataclasses import replace

from holdout_sym.notes.parsing.scanner import Scanner

_SCRIPT = re.compile(r"\s*+[_^]")
_SIDE_REMARK = re.compile(r"\s*+[_^](?=\{\s*+(?:\(|\\text|\\mathrm\{def|def))")
_OPTION = re.compile(r"\[[^\[\]]*\]")
_MARKUP = re.compile(r"\\(?!Delta|triangle)[A-Za-z]+|\[[^\[\]]*\]|[\s{}.$\\,]")
_WORD = re.compile(r"\\?[A-Za-z]+")
_TELLING = re.compile(r"\$.*(?:[<>=]|\\[lg]eq?\b|\\in\b)|(?<![\\A-Za-z])[A-Za-z]{5}")
_BY_DEFINITION = re.compile(r"[dD]ef(?:n|inition)?|DEF|Delta|triangle")
_IN_ANOTHER_SENSE = re.compile(r"[dDL]|law|dist|st")  # in distribution, or stochastically
_PROBABILITY = re.compile(r"(?:with (?:probability|prob\.?|confidence)|w\. ?p\.?)[\s\\~]*$")
# An open end drawn as a bracket that faces outward, as in ]0, 1[.
_OUTWARD_INTERVAL = re.compile(
    r"""(?:\s|\\[,;]|\\left)*+(?P<left>[\[\]])(?P<ends>[^\[\]()]{1,40}?[,;][^\[\]()]{1,40}?)
    (?:\\right)?(?P<right>[\[\]])""",
    re.VERBOSE,
)


def relation(scanner: Scanner, meaning: str) -> None:
    """A relation that the scanner has just taken."""
    if meaning in (">=", ">") and _follows_probability(scanner):
        scanner.emit("words", "at least")
        return
    if scanner.follows(r"\not"):
        scanner.tokens.pop()
        meaning = "!=" if meaning == "=" else f"not{meaning}"
    elif scanner.follows(":") and meaning == "=":
        scanner.tokens.pop()
        meaning = ":="
    _emit(scanner, meaning, scanner.argument() if scanner.take(_SIDE_REMARK) else "")
    if meaning == "in":
        _outward_interval(scanner)


def _follows_probability(scanner: Scanner) -> bool:
    """In "with probability ≥ 0.95" the sign belongs to the words, not to the chain before them."""
    return scanner.follows_kind("words") and bool(_PROBABILITY.search(scanner.tokens[-1].text))


def _outward_interval(scanner: Scanner) -> None:
    found = _OUTWARD_INTERVAL.match(scanner.string, scanner.cursor)
    if found and (found["left"] == "]" or found["right"] == "["):
        scanner.cursor = found.end()
        left, right = found["left"].replace("]", "("), found["right"].replace("[", ")")
        scanner.inline(left + found["ends"] + right)


def _emit(scanner: Scanner, meaning: str, remark: str) -> None:
    scanner.emit("relation", _remarked(meaning, remark))
    words = "".join(f"{each.lower()} " for each in _WORD.findall(remark) if each[0] != "\\")
    inside = scanner.tokens_of(remark) if remark else []
    is_condition = any(each.kind == "relation" for each in inside)
    scanner.tokens[-1] = replace(scanner.tokens[-1], remark="if " * is_condition + words)


def tag(scanner: Scanner, content: str) -> None:
    """One that is more than a number is a remark beside its row."""
    if _TELLING.search(content):
        scanner.inline(rf"\quad \text{{({content})}}")


def _remarked(meaning: str, remark: str) -> str:
    """Most remarks give a reason and change nothing. A few say what kind of relation it is."""
    said = _MARKUP.sub("", remark)
    if said in ("?", "!", "want"):
        return f"wanted{meaning}"
    if meaning == "=" and _BY_DEFINITION.fullmatch(said):
        return ":="
    return (
        "vague" if meaning in ("=", "<=", ">=") and _IN_ANOTHER_SENSE.fullmatch(said) else meaning
    )


def stacked(scanner: Scanner, command: str) -> None:
    r"""`\overset` and its like. What stands under an operator is its subscript."""
    remark, base = scanner.argument(), scanner.argument()
    found = scanner.tokens_of(base)
    kinds = [token.kind for token in found]
    if kinds == ["relation"]:
        _emit(scanner, found[0].text, remark)
    elif kinds == ["arrow"] or base.lstrip().startswith((r"\underbrace", r"\overbrace")):
        scanner.emit_all(found)
    elif command == r"\underset" and found:
        scanner.emit_all(found)
        scanner.inline(f"_{{{remark}}}")
    else:
        scanner.emit("sign", command)


def extensible(scanner: Scanner, sign: str) -> None:
    r"""`\xrightarrow[below]{above}` and its like, as the plain sign."""
    scanner.take(_OPTION)
    scanner.argument()
    scanner.inline(sign)


def drop_caption(scanner: Scanner) -> None:
    """An underbrace is a group like any other, once its caption is passed over."""
    if not (braced := scanner.text.argument(scanner.cursor)):
        return
    script = _SCRIPT.match(scanner.string, braced[1])
    if not script or not (caption := scanner.text.argument(script.end())):
        return
    end = caption[1]
    takes_argument = scanner.string.startswith((r"\text", r"\math", r"\mbox"), script.end())
    if takes_argument and (words := scanner.text.argument(end)):
        end = words[1]
    scanner.skips[braced[1]] = end
