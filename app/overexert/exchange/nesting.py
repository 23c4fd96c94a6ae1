"""How deeply JSON nests, found without parsing it.

In the browser, the parser exhausts JavaScript's stack before Python can raise RecursionError, and that ends Python.
"""

import re
from itertools import accumulate

DEEPEST_RECORD = 50  # the app's own come to under ten
DEEPEST_FILE = 1000  # two for each container around a trait

_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def nests_deeper(text: str, most: int) -> bool:
    if text.count("[") + text.count("{") <= most:
        return False
    return most + 1 in accumulate(map(_STEPS.__getitem__, _NOT_BRACKETS.sub("", text)))
