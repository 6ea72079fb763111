"""The kernel is compiled once for each version of its sources, wherever they lie."""

import os
import shutil
import subprocess
import sys

import pytest

from studio.engines.zwadrax.solver.kernel import cache
from studio.engines.zwadrax.solver.kernel.jit import entry_point


def double(number):
    return 2 * number


def compiles():
    """Call the function as a new process would, and return whether it had to be compiled."""
    function = entry_point(double)
    assert function(21) == 42
    return bool(function.stats.cache_misses)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    yield tmp_path / "cache"
    cache.kernel_digest.cache_clear()


def test_a_moved_kernel_shares_the_cache_and_a_changed_one_does_not(tmp_path, monkeypatch):
    assert compiles()
    moved = shutil.copytree(cache.SOURCES, tmp_path / "moved", copy_function=shutil.copyfile)
    monkeypatch.setattr(cache, "SOURCES", moved)
    cache.kernel_digest.cache_clear()
    assert not compiles()
    (moved / "physics.py").write_text("# other rules")
    cache.kernel_digest.cache_clear()
    assert compiles()


@pytest.mark.parametrize("name", ["numba.__version__", "DEADLY_FALL", "MAX_SIDE"])
def test_the_digest_covers_what_lies_outside_the_kernel(monkeypatch, name):
    before = cache.kernel_digest()
    monkeypatch.setattr(f"{cache.__name__}.{name}", "other")
    assert cache.kernel_digest.__wrapped__() != before


def test_a_damaged_file_is_replaced(folder):
    assert compiles()
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-100])
    assert compiles()
    assert not compiles()


def test_the_solver_works_where_nothing_can_be_written(folder):
    folder.write_text("a file is in the way")
    assert compiles()
    assert compiles()


def test_paths_are_short_and_do_not_follow_the_data_folder(folder, monkeypatch):
    assert compiles()
    assert len(next(folder.iterdir()).name) < 40
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    usual = cache.cache_folder()
    monkeypatch.setenv("TRIPTYCH_HOME", str(folder))
    assert cache.cache_folder() == usual


def test_code_that_an_installer_ships_is_used(tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    script = f"from {entry_point.__module__} import entry_point\n"
    script += "def double(number): return 2 * number\nentry_point(double)(1)"
    variables = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(shipped)}
    subprocess.run([sys.executable, "-c", script], check=True, env=os.environ | variables)
    monkeypatch.setattr(cache, "PRECOMPILED", shipped)
    assert not compiles()
