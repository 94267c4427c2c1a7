r"""The notation in which the grammar is written. A rule matches whole words and markers.

    a b        one, then the other      [a]     optional         a* a+    repeated
    (a | b)    either                   NAME    a rule of `lexicon`
    <vd>       a marker of either shape  key:a  what `a` matched, kept under `key`
    !a  ?a     not followed, or followed, by `a`, which is not consumed

Within a word, `s?` makes a letter optional. Round brackets in the text are `-lrb-` and `-rrb-`.

>>> rule("[with] mean value:<nv>").match("with mean <v0> and ")["value"]
'<v0> '
"""

import re
from collections.abc import Mapping

_TOKEN = re.compile(r"[a-z_]+:(?=\S)|[][()|*+]|[!?](?=\S)|<[a-z]+>|[^][()|*+\s]+")
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}


def rule(text: str, named: Mapping[str, str] = {}) -> re.Pattern[str]:
    return re.compile(_translated(text, named))


def _translated(text: str, named: Mapping[str, str]) -> str:
    parts: list[str] = []
    prefixes: list[list[str]] = [[]]  # for each open bracket, the marks that await an item's end
    for token in _TOKEN.findall(text):
        if token in "!?" or (token.endswith(":") and token != ":"):
            parts.append({"!": "(?!", "?": "(?="}.get(token) or f"(?P<{token[:-1]}>")
            prefixes[-1].append(token)
        elif token in "*+|":
            parts.append(token)
        elif token in "([":
            parts.append(_SIGNS[token])
            prefixes.append([])
        else:
            parts.append(_SIGNS.get(token) or _item(token, named))
            del prefixes[len(prefixes) - (token in ")]") :]
            parts.append(")" * len(prefixes[-1]))
            prefixes[-1].clear()
    return "".join(parts)


def _item(token: str, named: Mapping[str, str]) -> str:
    if token.isupper():
        return f"(?:{_translated(named[token], named)})"
    if token == "_":
        return r"(?:[^\W\d]\w* )"
    if token == "$":
        return "(?:$)"
    return rf"(?:<[{token[1:-1]}]\d+> )" if token[0] == "<" else f"(?:{token} )"
