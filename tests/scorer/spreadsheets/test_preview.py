import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scorer.models import Sheet
from tests.scorer.clubs.factories import address, make_club, owed, scorer_of

from .uploads import case

pytestmark = pytest.mark.django_db


def as_shown(page, **changes):
    """What the preview's form would send."""
    form = page.text.partition("data-spreadsheet")[2]
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))
    fields["text"] = html.unescape(
        re.search(r'name="text".*?>\n(.*?)</textarea>', form, re.DOTALL)[1]
    )
    fields["players"] = re.findall(r'name="players" value="(\w+)" checked', form)
    return fields | {"confirm": 1} | changes


def test_a_spreadsheet_given_to_the_import_form_is_previewed_and_only_then_stored(client):
    file = SimpleUploadedFile("old.csv", case("pool_words.csv"))
    assert client.post("/sheets/import/", {"file": file}).status_code == 307
    file.seek(0)
    page = client.post("/spreadsheets/", {"file": file})
    assert "201 pool · After 3 hands" in page.text
    changed = client.post("/spreadsheets/", as_shown(page, format="pool", out_at=301))
    assert "reads differently" in changed.text
    assert not Sheet.objects.exists()
    dated = client.post(
        "/spreadsheets/", as_shown(page, format="pool", out_at=201, played_on="2025-01-04")
    )
    confirmed = as_shown(dated, format="pool", out_at=201, played_on="2025-01-04")
    replies = {client.post("/spreadsheets/", confirmed).url for _ in "12"}
    sheet = Sheet.objects.get()
    assert replies == {f"/sheets/{sheet.id}/"}
    assert ([p.total for p in sheet.standing.players], str(sheet.created.date())) == (
        [68, 50, 122],
        "2025-01-04",
    )


def test_pasted_results_are_mended_matched_and_imported():
    club = make_club(["Nani", "Raj"])
    scorer, url = scorer_of(club), address("past", club)
    page = scorer.post(url, {"text": "Date\tAsha\tRaj\n04/01/2025\t10\t-11"})
    assert "Row 2: What was won and lost adds up to −1" in page.text
    page = scorer.post(url, as_shown(page, text=as_shown(page)["text"].replace("-11", "-10")))
    assert "whether the day comes first" in page.text
    page = scorer.post(url, as_shown(page, day_first="yes"))
    assert "1 game · 4 Jan 2025" in page.text
    assert not club.games.exists()
    scorer.post(url, as_shown(page, day_first="yes", owed="on", **{"member-Asha": "m1"}))
    assert owed(club) == {"m1": 10_00, "m2": -10_00}
