import json
import ntpath
from types import SimpleNamespace

import pytest
from django.core.files.storage import FileSystemStorage

from rummy_site.hosting.static_files import collect_static_files


@pytest.fixture(params=["posix", "windows"])
def either_system(request, monkeypatch):
    """On Windows, Django joins names with backslashes, and the disk takes either separator."""
    if request.param == "windows":
        windows, on_disk = SimpleNamespace(sep="\\", path=ntpath), FileSystemStorage.path
        for module in ("utils", "storage"):
            monkeypatch.setattr(f"django.contrib.staticfiles.{module}.os", windows)
        monkeypatch.setattr(
            FileSystemStorage, "path", lambda self, name: on_disk(self, name.replace("\\", "/"))
        )


@pytest.fixture
def collect(settings, tmp_path, either_system):
    """Collects the given modules, and returns the hashed path of each."""
    source = tmp_path / "source" / "checker"
    source.mkdir(parents=True)
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [source.parent]
    settings.STATIC_ROOT = root = tmp_path / "collected"
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "rummy_site.hosting.static_files.HashedStorage"}
    }

    def collect(**modules):
        for name, text in modules.items():
            (source / f"{name}.js").write_text(text)
        collect_static_files()
        paths = json.loads((root / "staticfiles.json").read_text())["paths"]
        return {name: root / paths[f"checker/{name}.js"] for name in modules}

    return collect


@pytest.mark.parametrize(
    "statement",
    [
        'import { deal } from "./deck.js";',
        "import {\n  deal,\n} from './deck.js'",
        'import * as deck from "../checker/deck.js";',
        'import "./deck.js";',
        'export { deal } from "./deck.js";',
        'await import("./deck.js");',
    ],
)
def test_imports_point_at_hashed_names(collect, statement):
    files = collect(page=statement, deck="export const deal = 1;")
    expected = statement.replace("deck.js", files["deck"].name).replace("'", '"')
    assert files["deck"].name != "deck.js"
    assert files["page"].read_text() == expected


def test_a_change_renames_every_module_that_leads_to_it(collect):
    importers = {"page": 'import "./hand.js";', "hand": 'import "./deck.js";'}
    before = collect(**importers, deck="// 52")
    after = collect(**importers, deck="// 53")
    assert set(before.values()).isdisjoint(after.values())
    assert after["hand"].name in after["page"].read_text()
