"""The sample spreadsheets, other ways to save them, and sending one to the API."""

import csv
import io
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from openpyxl import Workbook

CASES = Path(__file__).parents[2] / "cases" / "spreadsheets"


def case(name):
    return (CASES / name).read_bytes()


def rows_of(name):
    separator = {"pool_marks.csv": ";", "points_signed.tsv": "\t"}.get(name, ",")
    return list(csv.reader(io.StringIO(case(name).decode("utf-8-sig")), delimiter=separator))


def as_text(rows, separator=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(*tabs):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append([_typed(cell) for cell in row])
    book.save(file)
    return file.getvalue()


def _typed(cell):
    return int(cell) if isinstance(cell, str) and cell.lstrip("-").isdecimal() else cell or None


SAVED_AS = {
    "commas": lambda rows: as_text(rows).encode(),
    "semicolons": lambda rows: as_text(rows, ";").encode("utf-8-sig"),
    "unicode text": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL, lineterminator="\r").encode(),
    "a title": lambda rows: as_text([["Rummy, 2025"], ["Saved", "1 May"], [], *rows]).encode(),
    "empty rows": lambda rows: as_text([x for row in rows for x in (row, [""] * 5)]).encode(),
    "capitals": lambda rows: as_text([[f" {c.upper()} " for c in row] for row in rows]).encode(),
    "backwards": lambda rows: as_text([row[::-1] for row in rows]).encode(),
    "a workbook": lambda rows: as_workbook([["About us"]], rows),
}


def _file(data):
    return SimpleUploadedFile("scores", data.encode() if isinstance(data, str) else data)


def sheet_from(data, **fields):
    fields = {"file": _file(data), "format": "pool", "out_at": 201} | fields
    if fields["format"] != "pool":
        del fields["out_at"]
    return Client().post("/api/v1/sheets/import/", fields)


def results_into(club, data, **fields):
    key = {"Authorization": f"Bearer {club.key}"}
    return Client().post(
        f"/api/v1/clubs/{club.id}/import/", {"file": _file(data), **fields}, headers=key
    )


def totals(reply):
    assert reply.status_code == 201, reply.content.decode()
    return {player["name"]: player["total"] for player in reply.json()["players"]}


def fault(reply):
    [error] = reply.json()["errors"]
    return error["code"], error["attr"], error["detail"]
