"""Decides whether an SPDX licence expression leaves a permissive choice."""

import re

# Licences that ask for a notice at most, best first: Apache's text needs no copyright line.
PERMISSIVE = (
    "Apache-2.0",
    "MIT",
    "Apache-2.0 WITH LLVM-exception",
    "0BSD",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
)


def permissive_choice(expression: str) -> list[str] | None:
    """Permissive licences that together satisfy it, or None if there are none or it is garbled."""
    # Older crates write "MIT/Apache-2.0" for OR.
    tokens = re.findall(r"[()]|[^\s()]+(?: WITH [^\s()]+)?", expression.replace("/", " OR "))
    try:
        choices = _any_of(tokens)
    except ValueError:
        return None
    allowed = [choice for choice in choices if set(choice) <= set(PERMISSIVE)]
    if tokens or not allowed:
        return None
    return min(allowed, key=lambda choice: [PERMISSIVE.index(name) for name in choice])


# Each rule consumes its tokens, and returns every list of licences that would satisfy them.


def _any_of(tokens: list[str]) -> list[list[str]]:
    choices = _all_of(tokens)
    while _take(tokens, "OR"):
        choices += _all_of(tokens)
    return choices


def _all_of(tokens: list[str]) -> list[list[str]]:
    choices = _operand(tokens)
    while _take(tokens, "AND"):
        others = _operand(tokens)
        choices = [left + right for left in choices for right in others]
    return choices


def _operand(tokens: list[str]) -> list[list[str]]:
    if _take(tokens, "("):
        choices = _any_of(tokens)
        if not _take(tokens, ")"):
            raise ValueError("unclosed bracket")
        return choices
    if not tokens:
        raise ValueError("missing licence")
    return [[tokens.pop(0)]]


def _take(tokens: list[str], word: str) -> bool:
    found = tokens[:1] == [word]
    if found:
        del tokens[0]
    return found
