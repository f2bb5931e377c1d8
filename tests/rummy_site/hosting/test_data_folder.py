from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy_site.hosting.data_folder import DataFolderError, secret_key


def test_starts_at_the_same_moment_agree_on_one_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(secret_key, [tmp_path / "new"] * 8))
    assert keys == {secret_key(tmp_path / "new")}


def test_each_folder_gets_its_own_long_private_key(tmp_path):
    assert secret_key(tmp_path / "one") != secret_key(tmp_path / "two")
    assert len(secret_key(tmp_path / "one")) >= 50
    assert (tmp_path / "one" / "secret_key").stat().st_mode & 0o077 == 0


def test_an_empty_key_file_is_filled(tmp_path):
    (tmp_path / "secret_key").write_text("\n")
    assert len(secret_key(tmp_path)) >= 50


def test_a_file_in_place_of_the_folder_is_named_as_the_cause(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(DataFolderError, match="it is a file"):
        secret_key(tmp_path / "data")
