"""`hands/read/`, with a stand-in for the reader."""

import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from checker.api import examples, photos
from checker.api.uploads import MOST_PHOTO_BYTES
from checker.hands import Card
from checker.photos import pictures
from checker.photos.seen import SeenCard
from tests.checker.api.conftest import detail, refusal
from tests.checker.photos.files import (
    FORMATS,
    file_of,
    jpeg_in_scans,
    marked,
    png_claiming,
)
from tests.servers import environment_for

READ = "/api/v1/hands/read/"
PHOTO = file_of(marked())
NAME = "nani-at-home.jpg"


@pytest.fixture
def reader(monkeypatch):
    """It finds its `cards` in every picture, and keeps the `pictures`."""

    def read_cards(picture):
        reader.pictures.append(picture)
        return reader.cards

    reader = SimpleNamespace(read_cards=read_cards, cards=[], pictures=[])
    monkeypatch.setitem(sys.modules, "checker.photos.reader", reader)
    return reader


def read(data=PHOTO, **headers):
    form = {"photo": SimpleUploadedFile(NAME, data, "image/jpeg")}
    return Client(raise_request_exception=False).post(READ, form, headers=headers)


def test_the_cards_come_back_as_in_the_documented_example(reader):
    reader.cards = [
        SeenCard(Card("6C"), True, (), (0.35, 0.24, 0.04, 0.09), 0),
        SeenCard(Card("7C"), False, (Card("7S"),), (0.410004, 0.219999, 0.04, 0.09), 0),
    ]
    response = read(origin="https://elsewhere.example")
    assert response.json() == examples.READ[0].value
    assert response["Cache-Control"] == "no-store"
    assert response["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("kind", FORMATS)
def test_the_reader_gets_the_upright_picture_whatever_the_file_is_called(reader, kind):
    data = file_of(marked(), kind, orientation=6)
    assert read(data).json() == {"cards": []}
    [picture] = reader.pictures
    assert (picture.mode, picture.size) == ("RGB", (64, 96))
    assert picture.tobytes() == pictures.open_picture(data).tobytes()


@pytest.mark.parametrize(
    ("data", "status", "code", "said"),
    [
        (b"", 400, "not_a_picture", "JPEG, PNG, WebP or HEIC"),
        (PHOTO[:-40], 400, "not_a_picture", "JPEG, PNG, WebP or HEIC"),
        (png_claiming(5000, 5000), 400, "too_many_pixels", "13 megapixels"),
    ],
    ids=range(3),
)
def test_a_refusal_says_what_would_do(reader, data, status, code, said):
    response = read(data)
    assert refusal(response) == (status, code, "photo")
    assert said in detail(response)
    assert response["Cache-Control"] == "no-store"


@pytest.mark.parametrize("over", [1, 1_000_000])
def test_too_many_bytes_are_refused_with_the_limit(over):
    response = read(PHOTO.ljust(MOST_PHOTO_BYTES + over))
    assert refusal(response) == (413, "too_large", None)
    assert "15 MB" in detail(response)


def test_the_photo_must_be_a_file_in_its_field(client):
    assert refusal(client.post(READ, {})) == (400, "required", "photo")
    assert refusal(client.post(READ, {"photo": "text"})) == (400, "invalid", "photo")
    misnamed = {"file": SimpleUploadedFile(NAME, PHOTO)}
    assert refusal(client.post(READ, misnamed)) == (400, "unknown_field", "file")
    assert client.post(READ, PHOTO, "image/jpeg").status_code == 415


def test_the_largest_photo_never_touches_the_disk(reader, settings, monkeypatch, tmp_path):
    settings.FILE_UPLOAD_TEMP_DIR = str(tmp_path / "missing")
    monkeypatch.setattr(tempfile, "tempdir", settings.FILE_UPLOAD_TEMP_DIR)
    assert read(PHOTO.ljust(MOST_PHOTO_BYTES)).status_code == 200


def test_a_fault_is_reported_without_the_files_name(reader, caplog):
    reader.read_cards = lambda picture: 1 / 0
    response = read()
    assert response.status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert NAME not in caplog.text + repr(response.wsgi_request.FILES)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the memory.")
def test_a_file_that_needs_too_much_memory_is_refused(reader):
    assert read(jpeg_in_scans(800, 650)).status_code == 200
    assert refusal(read(jpeg_in_scans(8000, 6500))) == (400, "not_a_picture", "photo")


@pytest.mark.parametrize(
    ("program", "status"),
    [
        ("import time; time.sleep(60)", 400),
        ("import os; os.kill(os.getpid(), 9)", 400),
        ("raise MemoryError", 400),
        ("import no_such_decoder", 500),
    ],
)
def test_a_decoder_that_hangs_or_dies_blames_the_file_and_a_missing_one_does_not(
    reader, monkeypatch, tmp_path, program, status
):
    (tmp_path / "decoder.py").write_text(program)
    monkeypatch.setattr(pictures, "__file__", str(tmp_path / "decoder.py"))
    if "sleep" in program:
        monkeypatch.setattr(photos, "SECONDS_TO_OPEN", 0.05)
    assert read().status_code == status


def test_under_wsgi_a_few_photos_wait_their_turn_and_the_next_is_turned_away(reader):
    go_on, threads = threading.Event(), set()

    def read_cards(picture):
        threads.add(threading.get_ident())
        assert go_on.wait(60)
        return []

    reader.read_cards = read_cards
    with ThreadPoolExecutor(photos.MOST_THREADS_HELD + 1) as phones:
        sent = [phones.submit(read) for _ in range(photos.MOST_THREADS_HELD + 1)]
        replies = (each.result() for each in as_completed(sent))
        first = next(replies)
        go_on.set()
        assert (refusal(first), first["Retry-After"]) == ((503, "too_many_photos", None), "3")
        assert {reply.status_code for reply in replies} == {200}
    assert len(threads) == 1


def test_a_server_without_onnxruntime_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    response = read()
    assert refusal(response) == (501, "photos_unavailable", None)
    assert "Retry-After" not in response


START_A_WORKER = """
import os, sys, rummy_site.asgi, django.urls
django.urls.reverse("api:read")
print(*{"PIL", "numpy", "onnxruntime", "pillow_heif"} & set(sys.modules))
print(os.environ["ORT_DISABLE_TELEMETRY"])
"""


def test_a_worker_starts_without_the_readers_libraries_and_with_their_telemetry_off(tmp_path):
    environment = environment_for(tmp_path) | {"ORT_DISABLE_TELEMETRY": "0"}
    command = [sys.executable, "-c", START_A_WORKER]
    assert subprocess.check_output(command, env=environment, text=True).split() == ["1"]
