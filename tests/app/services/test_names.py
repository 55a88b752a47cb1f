import pytest

from app.errors import UnusableError
from app.services.names import clean_name, skeleton

USABLE = [
    "Jo",
    "x" * 20,
    "O'Brien-Smith Jr.",
    "D’Arcy & Co",
    "Zoë 42",
    "Nguyễn Thị",
    "花園",
    "佐々木・花子",
    "정원",
    "Сад Ивана",
    "حديقة الورد",
    "گل\u200cها",
    "ශ්\u200dරී ලංකා",
    "गुलाब बाग़",
    "สวนกุหลาบ",
    "Hawaiʻi",
]


@pytest.mark.parametrize("name", USABLE)
def test_names_in_any_script_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Rose \u00a0\u3000Arbour\n", "Rose Arbour"), ("Zoe\u0308", "Zoë"), ("e\u0301" * 20, "é" * 20)],
)
def test_names_are_tidied(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "at least 2"),
        (" x ", "at least 2"),
        ("e\u0301", "at least 2"),
        ("x" * 21, "at most 20"),
        ("...", "a letter or a digit"),
        ("<b>Rose", "cannot contain <"),
        ("Rose 🌹", "cannot contain 🌹"),
        ("Ro\0se", r"U\+0000"),
        ("Ro\nse", r"U\+000A"),
        ("Ro\u200bse", r"U\+200B"),
        ("\u202eRose", r"U\+202E"),
        ("Ro\u00adse", r"U\+00AD"),
        ("\u3164\u3164", "invisible"),
        ("Rose\u200d", r"U\+200D"),
        ("Ro \u200cse", r"U\+200C"),
        ("Ro\ud800se", r"U\+D800"),
        ("\u0301Rose", "accent"),
        ("Rx" + "\u0316" * 6, "accent"),
    ],
)
def test_an_unusable_name_is_told_why(typed, reason):
    with pytest.raises(UnusableError, match=reason):
        clean_name(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Rose Arbour", "ROSEARBOUR"),
        ("Rose", "Ｒｏｓｅ"),
        ("Rose", "Rоsе"),
        ("Rose", "R0se"),
        ("Rose", "Ro\u200dse"),
        ("Lily", "Li1y"),
        ("Fern", "Fem"),
        ("Straße", "STRASSE"),
        ("Zoë", "Zoe\u0308"),
        ("O'Brien", "O’Brien"),
    ],
)
def test_look_alikes_are_one_name(one, other):
    assert skeleton(one) == skeleton(other)


def test_different_names_are_different():
    names = [*USABLE, "Rose", "Rosé", "Roses"]
    assert len({skeleton(name) for name in names}) == len(names)
