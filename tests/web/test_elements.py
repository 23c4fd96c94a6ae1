"""The screens' elements, against the library whose notation they keep."""

import htpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from overexert.screens.parts import elements as h

texts = st.text("ab <>&\"'é−", max_size=5)
values = st.none() | st.booleans() | st.integers(0, 2) | texts
attributes = st.fixed_dictionaries(
    {}, optional={"id": values, "data_left": values, "class_": st.lists(texts | st.dictionaries(texts, st.booleans()))}
)
trees = st.recursive(
    values,
    lambda inner: st.lists(inner, max_size=3) | st.tuples(st.sampled_from(["p", "li", "input"]), attributes, inner),
    max_leaves=12,
)


def made(library, tree):
    if isinstance(tree, list):
        return (made(library, each) for each in tree)
    if not isinstance(tree, tuple):
        return tree
    name, attributes, children = tree
    element = getattr(library, name)(**attributes)
    return element if name == "input" else element[made(library, children)]


@given(trees)
def test_any_tree_is_written_as_htpy_writes_it(tree):
    assert h.div[made(h, tree)] == str(htpy.div[made(htpy, tree)])


def test_values_that_are_equal_in_python_are_not_taken_for_each_other():
    written = [h.joined(h.input(value=each)) for each in (1, True, 0, False)]
    assert written == ['<input value="1">', "<input value>", '<input value="0">', "<input>"]


def test_text_that_spells_an_element_stays_text():
    assert h.p[h.b["x"], "<b>x</b>"] == "<p><b>x</b>&lt;b&gt;x&lt;/b&gt;</p>"


def test_nothing_in_text_or_an_attribute_turns_the_words_after_it():
    assert h.p(title="a\u202eb")["c\u2067d"] == '<p title="ab">cd</p>'


def test_what_is_neither_text_nor_an_element_is_an_error():
    with pytest.raises(TypeError):
        h.p[0.5]
