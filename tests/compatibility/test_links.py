"""Links that people have sent, and cookies that browsers hold, as they were given out."""

import pytest

HAND = "wild=JC&cards=5H+6H+7H+8H+2S+3S+4S+KC+KD+KS+9C+9D+4C"
NO_PURE = "wild=JC&cards=AS+AH+AD+3C+3D+3H+5S+5C+5D+7C+7D+7H+2C"
TEN = "wild=PJ&cards=2S+3S+4S+7H+7D+7C+KC+QD+5H+3D"
SHOW = "mode=show&wild=7C&cards=2S+3S+4S+%7C+4H+5H+6H+%7C+KC+KD+KS+%7C+9C+9D+9S+9H&finish=QD"


@pytest.mark.parametrize(
    ("query", "points"),
    [
        (f"{HAND}&rules=standard", 22),
        (f"{HAND}&rules=online", 22),
        (f"{HAND}&rules=home", 20),
        (f"{HAND}&rules=standard&full_count=15", 15),
        (f"{NO_PURE}&rules=standard", 77),
        (f"{NO_PURE}&rules=standard&ace_points=1", 50),
        (f"{NO_PURE}&rules=strict", 80),
        (f"{TEN}&rules=ten", 28),
    ],
)
def test_shared_count_reads_the_same_whatever_the_reader_has_chosen(client, query, points):
    client.cookies["house_rules"] = "rules%3Dstrict%26full_count%3D5"
    assert f'data-count="{points}"' in client.get(f"/check/?{query}").text


def test_shared_show_is_judged_and_given_the_same_link(client):
    page = client.get(f"/check/?{SHOW}&rules=strict&first_drop=10")
    assert page.context["result"].verdict.valid
    assert f"/check/?{SHOW}&rules=strict&first_drop=10" in page.text.replace("&amp;", "&")


@pytest.mark.parametrize(
    ("cookie", "points"),
    [
        ("rules%3Dstrict", 80),
        ("rules%3Dstandard%26ace_points%3D1%26large_sets%3Dtrue", 50),
        ("rules%3Dstandard%26without_pure%3Dmelds_safe", 2),
    ],
)
def test_house_rules_cookie_still_sets_the_rules(client, cookie, points):
    client.cookies["house_rules"] = cookie
    assert f'data-count="{points}"' in client.get(f"/check/?{NO_PURE}").text
