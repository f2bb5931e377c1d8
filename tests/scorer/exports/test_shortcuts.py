"""Exports skip most decoding, so they are held against the obvious way."""

import gzip
import json

import pytest
from django.core.management import call_command

from rummy_site.common.codec import encode
from scorer import reads
from scorer.exports import export_csv, export_json, spreadsheet
from scorer.models import Sheet
from tests.compatibility.checks import RELEASES
from tests.compatibility.keeping import DATABASE
from tests.other_sites import database_of, using
from tests.scorer.factories import make_sheet, play

LOOKALIKES = ('a,"cards":["2S"]', '"scores":{}}', '"value_points":')


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_stored_sheets_export_as_if_decoded(release, tmp_path, django_db_blocker, monkeypatch):
    (tmp_path / "rummy.sqlite3").write_bytes(gzip.decompress((release / DATABASE).read_bytes()))
    with django_db_blocker.unblock(), using(database_of(tmp_path)):
        call_command("migrate", verbosity=0)
        play(make_sheet("deals", LOOKALIKES), p1="won", p2=25, p3=2)
        sheets = list(Sheet.objects.all())
        for sheet in sheets:
            dated = [{"time": at.isoformat(), **encode(each)} for each, at in reads.history(sheet)]
            lines = ",\n".join(f"    {json.dumps(each, ensure_ascii=False)}" for each in dated)
            assert export_json(sheet).decode().endswith(f'"entries": [\n{lines}\n  ]\n}}\n')
        quick = list(map(export_csv, sheets))
        monkeypatch.setattr(spreadsheet, "lines_of_figures", reads.all_lines)
        assert quick == list(map(export_csv, sheets))
