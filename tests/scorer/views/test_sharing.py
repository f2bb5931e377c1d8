import pytest

from tests.scorer.factories import make_sheet, play

from .phones import address, now, scorer_of, send

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("page", ["undo", "rejoin", "table", "replace_link"])
def test_a_viewer_can_change_nothing(client, page):
    sheet = play(make_sheet(), p1="won", p2=5, p3=6)
    client.get(address("sheet", sheet))
    assert send(client, page, sheet, change="delete").status_code == 403
    assert now(sheet).version == sheet.version


@pytest.mark.parametrize("page", ["sheet", "poll", "share", "become_scorer", "table", "again"])
def test_a_viewer_never_receives_the_key(client, page):
    sheet = make_sheet()
    assert sheet.key.encode() not in client.get(address(page, sheet)).serialize()


def test_replacing_the_link_leaves_one_scorer():
    sheet = make_sheet()
    mine, other = scorer_of(sheet), scorer_of(sheet)
    reply = send(mine, "replace_link", sheet)
    assert f"/pen/#{now(sheet).key}" in mine.get(reply.url).text
    assert other.post(address("become_scorer", sheet), {"key": sheet.key}).context["refused"]
    assert other.get(address("table", sheet)).status_code == 403


@pytest.mark.parametrize(("host", "warned"), [("localhost:8000", True), ("testserver", False)])
def test_links_to_this_computer_come_with_a_warning(client, host, warned):
    text = client.get(address("share", make_sheet()), headers={"host": host}).text
    assert ("only on this device" in text) is warned
