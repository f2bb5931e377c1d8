import gettext

import polib

from rummy_site.hosting.catalogues import compile_catalogues


def test_the_compiled_catalogue_follows_its_source(tmp_path):
    source = tmp_path / "hi" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    for hindi in ("पपलू", "जोकर"):
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.append(polib.POEntry(msgid="Joker", msgstr=hindi))
        catalogue.save(source)
        compile_catalogues(tmp_path)
        with source.with_suffix(".mo").open("rb") as compiled:
            assert gettext.GNUTranslations(compiled).gettext("Joker") == hindi
