import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pypong.combat.notation import FORMS, parse_fighter


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("10/20", "Hero:10/20"),
        (" Cave Troll : 10 / 20 / 12 / Aggressive\r\n", "Cave Troll:10/20/12/aggressive"),
        ("Cave\u00a0Troll\t10/20/12", "Cave Troll:10/20/12/optimal"),
        ("Lady Luck: 10/20", "Lady Luck:10/20"),
        ("GOBLIN SKILL 5 STAMINA 6", "GOBLIN:5/6"),
        ("\ufeffFirst ORC\u00a0\u00a0Skill:\u202f5,\r\nstamina: 6.\u200b\n", "First ORC:5/6"),
        ("ORC 2: skill5stamina6", "ORC 2:5/6"),
        ("Lady Luck (SKILL 5, STAMINA 6, LUCK 7)", "Lady Luck:5/6/7"),
        ("Alex - stamina: 6; skill: 18; luck: 11; Strategy: Defensive", "Alex:18/6/11/defensive"),
        ("SKILL 5 / STAMINA 6", "Hero:5/6"),
    ],
)
def test_pasted_text_reads_as_clean_text_does(text, clean):
    assert vars(parse_fighter(text)) == vars(parse_fighter(clean))


def test_the_fields_land_in_their_places():
    fighter = parse_fighter("Żmij\x1b[2J:10/20/12/average")
    assert str(fighter) == "Żmij?[2J - Average Fighter - skill: 10; stamina: 20; luck: 12"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a known form"),
        ("10", "not a known form"),
        ("10 20/12", "not a known form"),
        ("Hero:10 20/12", "not a known form"),
        ("1/2/3/average/5", "not a known form"),
        ("GOBLIN SKILL 5", "not a known form"),
        ("10/", "stamina must be a whole number from 1 to 999, not ''"),
        ("1.5/20", "skill must be a whole number from 1 to 99, not '1.5'"),
        ("10/20/100", "luck must be from 0 to 99, not 100"),
        ("10/20/12/agressive", "or optimal, not 'agressive'"),
        ("ORC SKILL -5 STAMINA 6", "skill must be from 1 to 99, not -5"),
        ("ORC SKILL 5 STAMINA 6 LUK 7", "'LUK 7' is not a stat"),
        ("ORC SKILL 5 STAMINA 6 IMP SKILL 4 STAMINA 4", "given twice"),
        ("1/" + "9" * 5000, "over 500 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_beside_a_right_form(text, message):
    with pytest.raises(ValueError, match=message) as caught:
        parse_fighter(text)
    assert FORMS in str(caught.value)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.lists(st.sampled_from(["skill", "STAMINA", "luck", "average", "7/9", *"70/: ,-²٣\x1b\n"])).map("".join)
)
def test_any_text_gives_a_fighter_or_one_printable_line(text):
    try:
        shown = str(parse_fighter(text))
    except ValueError as error:
        shown = str(error)
    assert shown.isprintable()
