import struct
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.staticfiles import finders


@pytest.mark.parametrize(("language", "name"), [("en", "Rummy"), ("hi", "रमी")])
def test_the_manifest_is_a_standalone_app_in_the_chosen_language(client, language, name):
    client.cookies["django_language"] = language
    response = client.get("/manifest.webmanifest")
    app = response.json()
    assert response["Content-Type"] == "application/manifest+json"
    assert (app["display"], app["start_url"], app["short_name"]) == ("standalone", "/", name)


def test_each_icon_is_a_small_picture_of_the_size_that_it_claims(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        picture = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        width, height = struct.unpack(">II", picture[16:24])
        assert icon["sizes"] == f"{width}x{height}"
        assert len(picture) < 10_000


@pytest.mark.django_db
@pytest.mark.parametrize("address", ["/", "/play/"])
def test_the_button_states_the_size_and_is_absent_without_a_pack(
    client, settings, monkeypatch, address
):
    settings.OFFLINE_BUILD = None
    assert "save-offline" not in client.get(address).text
    settings.OFFLINE_BUILD = Path("pack.zip")
    pack = SimpleNamespace(bytes=6_800_000)
    monkeypatch.setattr("rummy_site.offline.pack.current_pack", lambda: pack)
    page = client.get(address).text
    assert 'id="save-offline"' in page
    assert "(7 MB)" in page
