"""Names that look the same are the same."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.casino.people.names import likeness, read_name
from webapp.engine.errors import BadInput

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
SINHALA = "\u0dc1\u0dca\u200d\u0dbb\u0dd3"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
RAINBOW_FLAG = "\U0001f3f3\ufe0f\u200d\U0001f308"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *(("Alice", f"Al{mark}ice") for mark in "\u200b\xad\ufe0f\u200c\u200d\u2060\ufeff\u034f"),
        *(("Alice", f"Alice{mark}") for mark in "\u3164\u2800\u115f\u200d\U000e0041\U000e0100"),
        *(("Jo Smith", f"Jo{gap}Smith") for gap in ("  ", "\xa0", "\u3000", " \u200b ", "\u2800")),
        ("Zoë", "ZOE\u200b\u0308"),
        ("Alice", "\u0410lic\u0435"),
        ("BOB", "\u0392\u041eB"),
        ("Carl", "\u03f9ar\u04cf"),
        ("O'Neil-Li", "O\u2019Neil\u2011Li"),
        ("TMTM x", "\u2122\u200d\u2122  x"),
        ("\u2764", "\u2764\ufe0f"),
    ],
    ids=ascii,
)
def test_names_that_look_the_same(name, other):
    assert likeness(name) == likeness(other)


@pytest.mark.parametrize(
    ("name", "other"),
    [("Jo Smith", "JoSmith"), ("Zoë", "Zoe"), ("Bot 1", "Bot l"), ("\u0438", "\u0439")],
)
def test_names_that_do_not(name, other):
    assert likeness(name) != likeness(other)


@pytest.mark.parametrize("name", [FAMILY, PERSIAN, SINHALA, SCOTLAND, RAINBOW_FLAG], ids=ascii)
def test_what_joins_letters_or_emoji_is_kept_and_tells_names_apart(name):
    unjoined = "".join(character for character in name if character.isprintable())
    assert (read_name(name), likeness(name) != likeness(unjoined)) == (name, True)


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800", "\ufe0f", "\uffa0 \u200d", "\u1160"], ids=ascii
)
def test_a_blank_name_is_refused(name):
    with pytest.raises(BadInput, match="blank"):
        read_name(name)


@given(st.text(" aA\u0410\u2122\u200d\u200c\ufe0f\u3164\u0308\u094d\u0644\U0001f3b2", max_size=6))
def test_a_typed_name_looks_the_same_as_the_one_that_is_stored(typed):
    if likeness(typed):
        assert likeness(read_name(typed)) == likeness(typed)
