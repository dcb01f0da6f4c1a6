"""The cache of compiled code, on a function that compiles in a moment."""

import errno

import numba
import pytest

from byzantium_core.battle._batch.compiling import entry_point


def double(number):
    return 2 * number


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))


def is_read_from_the_cache():
    function = entry_point(double)
    assert function(4) == 8
    return bool(function.stats.cache_hits)


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_file_that_was_cut_short_is_written_again(tmp_path, suffix, kept):
    assert not is_read_from_the_cache()
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert not is_read_from_the_cache()
    assert is_read_from_the_cache()


def test_a_disk_that_is_still_full_costs_only_the_cache(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert not is_read_from_the_cache()
    next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr("os.replace", full)
    assert not is_read_from_the_cache()
