from datetime import date, datetime

import pytest

from scorer.clubs import past, standings
from scorer.clubs.evenings import Span
from scorer.spreadsheets.values import dates_in
from tests.scorer.clubs.factories import change, make_club, now, owed

from .uploads import SAVED_AS, as_workbook, case, fault, results_into, rows_of

pytestmark = pytest.mark.django_db
NAME, HEAD = "club_results.csv", "Date,Asha,Raj\n"
RIGHT = {
    "ASHA": (3, 2, 1700_00),
    "RAJ": (3, 1, -400_00),
    "MEENA": (3, 0, -700_00),
    "DEV": (2, 0, -600_00),
}


def table(club, *span):
    everyone = standings.figures(now(club), Span(*span))
    return {each.member.name.upper(): (each.played, each.wins, each.net) for each in everyone}


@pytest.mark.parametrize("saved_as", [None, *SAVED_AS])
def test_past_results_count_in_the_standings_and_are_taken_as_settled(saved_as):
    club = make_club(["Asha", "Raj"])
    reply = results_into(club, SAVED_AS[saved_as](rows_of(NAME)) if saved_as else case(NAME))
    assert len(reply.json()["members"]) == 4
    assert (table(club), owed(club)) == (RIGHT, {})
    assert table(club, date(2025, 1, 4), date(2025, 1, 4))["ASHA"] == (2, 1, 200_00)


def test_results_can_still_be_owed_and_be_matched_to_other_names():
    club = make_club(["Nani"])
    results_into(club, HEAD + "18/01/2025,10,-10", settled="false", members='{"Asha": "m1"}')
    assert owed(club) == {"m1": 10_00, "m2": -10_00}


def test_a_file_that_has_grown_adds_only_its_new_rows_and_an_import_can_be_taken_back():
    club, row = make_club(0), "18/01/2025,10,-10\n"
    for rows in (2, 2, 3):
        results_into(club, HEAD + row * rows)
    assert table(club)["ASHA"] == (3, 3, 30_00)
    change(club, past.remove, past.imports(club)[0].batch)
    assert table(club)["ASHA"] == (2, 2, 20_00)


@pytest.mark.parametrize("label", ["Overall", "Total net", "Jan total", ""])
def test_totals_under_any_label_are_no_games(label):
    club = make_club(0)
    month = "18/0{0}/2025,1,300,-300\n,2,-100,100\n,{1},200,-200\n"
    results_into(club, "Date,Game,Asha,Raj\n" + month.format(1, label) + month.format(2, label))
    assert table(club)["ASHA"] == (4, 2, 400_00)


def test_a_dated_game_that_happens_to_equal_the_sum_above_is_a_game():
    club = make_club(0)
    results_into(club, HEAD + "18/01/2025,10,-10\n19/01/2025,10,-10\n20/01/2025,20,-20")
    assert table(club)["ASHA"] == (3, 3, 40_00)


def test_what_would_give_wrong_balances_is_refused():
    club, row = make_club(0), "18/01/2025,-100,-200,300\n"
    assert fault(results_into(club, "Date,Asha,Raj,Kitty\n" + row))[1] == "players"
    paid = "Date,Game,Asha,Raj\n18/01/2025,1,5,-5\n19/01/2025,Paid,-5,5"
    assert "about payments" in fault(results_into(club, paid, settled="false"))[2]
    assert fault(results_into(club, paid, members='{"asha": "m1"}'))[1] == "members"
    assert not club.games.exists()


def test_a_workbooks_own_dates_and_sums_need_no_question():
    club = make_club(0)
    day = datetime.fromisoformat("2025-01-04")
    results_into(club, as_workbook([["Date", "Asha", "Raj"], [day, 0.1 + 0.2, -0.3]]))
    assert table(club, day.date(), day.date())["ASHA"] == (1, 1, 30)


@pytest.mark.parametrize(
    ("rows", "code", "attr"),
    [
        ("04/01/2025,10,-10", "needs_answer", "day_first"),
        (",10,-10", "needs_answer", "played_on"),
        ("18/01/2025,10,-10\n01/19/2025,10,-10", "unreadable_date", "file"),
        ("18 January,10,-10", "unreadable_date", "file"),
        ("18/01/2925,10,-10", "unreadable_date", "file"),
        ("18/01/2025,10,-20", "does_not_add_up", "file"),
        ("18/01/2025,10,-10\n19/01/2025,1.500,-1.500", "unreadable_cell", "file"),
        ("18/01/2025,10,-10\nTotal,10,-11", "total_differs", "file"),
    ],
)
def test_a_doubt_or_a_slip_stores_nothing(rows, code, attr):
    club = make_club(0)
    assert fault(results_into(club, HEAD + rows))[:2] == (code, attr)
    assert (now(club).version, club.games.count()) == (1, 0)


@pytest.mark.parametrize(
    ("day_first", "day"), [("true", date(2025, 1, 4)), ("false", date(2025, 4, 1))]
)
def test_the_answer_settles_which_comes_first(day_first, day):
    club = make_club(0)
    results_into(club, HEAD + "04/01/2025,10,-10\n,5,-5", day_first=day_first)
    assert [game.evening for game in club.games.all()] == [day, day]


@pytest.mark.parametrize(
    "text",
    [
        "2025-01-18", "2025-01-18T21:30:00", "18.1.25", "1/18/2025 9:30 PM", "18-Jan-25", "45675",
        "Sat, 18th January 2025", "Jan 18, 2025", "१८ जनवरी २०२५", "20250118",
    ],
)  # fmt: skip
def test_a_date_is_read_as_people_spell_it(text):
    assert set(dates_in(text)) - {None} == {date(2025, 1, 18)}
