import pytest

from scorer.ledger import actions
from scorer.models import Sheet
from tests.scorer.factories import NAMES, act, make_sheet

from .phones import address

pytestmark = pytest.mark.django_db


def start(client, names=NAMES[:3], **fields):
    seats = {f"name{seat}": name for seat, name in enumerate(names, 1)}
    usual = {"format": "pool", "rules": "standard", "idempotency_key": "k" * 40}
    return client.post("/sheets/", usual | seats | fields)


def test_a_sheet_starts_with_its_formats_prices_and_its_scorer(client):
    reply = start(client, ["Asha", "", "नानी"], out_at="२०१", entry="12.50", deals="junk")
    standing = Sheet.objects.get().standing
    assert [player.name for player in standing.players] == ["Asha", "नानी"]
    assert (standing.terms.entry, standing.rules.first_drop) == (1250, 25)
    assert "Add hand" in client.get(reply.url).text


def test_a_double_tap_makes_one_sheet_and_a_changed_form_another(client):
    assert start(client).url == start(client).url != start(client, format="points").url
    assert Sheet.objects.count() == 2


@pytest.mark.parametrize(
    ("names", "fields", "at_fault"),
    [
        (["Raj", "", "raj "], {}, "name3"),
        (["Raj"], {}, "__all__"),
        (["Raj", "Dev"], {"out_at": "1"}, "out_at"),
        (["Raj", "Dev"], {"entry": "1.234"}, "entry"),
        (["Raj", "Dev"], {"entry": "1e999999999"}, "entry"),
        (["Raj", "Dev"], {"kitty": "101"}, "kitty"),
        (["Raj", "Dev"], {"format": "poker"}, "format"),
    ],
)
def test_bad_input_is_refused_at_its_field_and_kept(client, names, fields, at_fault):
    reply = start(client, names, **fields)
    assert list(reply.context["form"].errors) == [at_fault]
    assert 'value="Raj"' in reply.text
    assert not Sheet.objects.exists()


@pytest.mark.parametrize(("players", "ticked", "decks"), [(6, "on", 2), (7, "on", 3), (7, "", 2)])
def test_three_decks_are_suggested_from_seven_players(client, players, ticked, decks):
    start(client, NAMES[:players], three_decks=ticked)
    assert Sheet.objects.get().standing.rules.decks == decks


def test_too_few_decks_are_refused_in_the_house_rules(client):
    assert list(start(client, NAMES, decks="2").context["house_rules"].errors) == ["decks"]


@pytest.mark.parametrize(
    "table",
    [
        {"players": 7, "out_at": 201, "entry": 1050, "kitty": 500, "rules": {"first_drop": 20}},
        {"format": "deals", "deals": 6, "preset": "online"},
        {"format": "points", "point_value": 25, "rules": {"decks": 3, "printed_jokers": 2}},
    ],
)
def test_play_again_reuses_the_table_rules_and_stakes(client, table):
    old = act(make_sheet(**table), actions.rename, "p1", "Nani")
    page = client.get(address("again", old)).context
    fields = {field.name: field.value() or "" for field in [*page["form"], *page["house_rules"]]}
    client.post("/sheets/", fields)
    new = Sheet.objects.exclude(pk=old.id).get().standing
    assert (new.terms, new.rules) == (old.standing.terms, old.standing.rules)
    assert new.players == old.standing.players


@pytest.mark.parametrize("page", ["/", "/sheets/"])
def test_only_this_browsers_sheets_are_listed(client, page):
    mine, watched, other = start(client).url, make_sheet(), make_sheet()
    client.get(address("sheet", watched))
    text = client.get(page).text
    assert (mine in text, watched.id in text, other.id in text) == (True, True, False)


def test_the_rules_page_gives_each_pools_drop_prices(client):
    assert "<b>25</b> and <b>50</b> in a 201 pool" in client.get("/rules/").text
