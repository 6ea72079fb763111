import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from studio.core import files
from studio.core.problems import ProblemError
from studio.core.progress import CancelledError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")

NOBODY = 65534
SAVE_FOR_EVER = """
import itertools, pathlib, sys
from studio.core.files import save
print(flush=True)
for letter in itertools.cycle(b"ABC"):
    save(pathlib.Path(sys.argv[1]), bytes([letter]) * (letter * 4000))
"""


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "work.txt"
    path.write_bytes(b"old")
    return path


def refusal(path, contents=b"new"):
    with pytest.raises(ProblemError) as raised:
        files.save(path, contents)
    return str(raised.value)


def folder_of(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def test_a_kill_at_any_moment_leaves_a_whole_file(tmp_path):
    path, moments, seen = tmp_path / "work.txt", random.Random(7), set()
    path.write_bytes(b"A" * (ord("A") * 4000))
    for _ in range(100):
        command = [sys.executable, "-c", SAVE_FOR_EVER, path]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(moments.uniform(0, 0.03))
            saver.kill()
        data = path.read_bytes()
        assert data == data[:1] * (data[0] * 4000)
        seen.add(data[0])
    assert len(seen) > 1, "no save ever ended, so nothing was tried"


@posix_only
def test_a_save_keeps_permissions_and_follows_a_link(old):
    old.chmod(0o640)
    link = old.with_name("link.txt")
    link.symlink_to(old.name)
    files.save(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o640)


def test_the_longest_name_can_be_saved(tmp_path):
    path = tmp_path / ("я" * 125 + ".siq")
    files.save(path, b"new")
    assert folder_of(path) == {path.name: b"new"}


@pytest.mark.parametrize(
    ("step", "number", "cause"),
    [
        ("fsync", errno.ENOSPC, "the disk is full"),
        ("replace", errno.EROFS, "the disk is read-only"),
        ("replace", errno.EBUSY, "another program has locked it"),
        ("replace", errno.EACCES, "the permissions of the file or its folder forbid it"),
    ],
)
def test_a_refusal_is_explained_and_leaves_the_old_file(old, monkeypatch, step, number, cause):
    def refuse(*arguments):
        raise OSError(number, "")

    monkeypatch.setattr(os, step, refuse)
    # Windows has a second way to replace a file, which the system would refuse too.
    monkeypatch.setattr("studio.core.file_system._replace_open_file", lambda *paths: False)
    assert refusal(old) == f"{old}: error: Cannot write the file: {cause}."
    assert folder_of(old) == {old.name: b"old"}


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write any file
    assert "permissions" in refusal(old)


@posix_only
def test_a_read_only_folder_is_explained():
    user = os.geteuid()
    with TemporaryDirectory() as folder:
        old = Path(folder, "work.txt")
        old.write_bytes(b"old")
        old.parent.chmod(0o555)
        os.seteuid(user or NOBODY)  # permissions do not bind root
        try:
            assert old.read_bytes() == b"old"
            assert "the permissions of the file or its folder forbid it" in refusal(old)
        finally:
            os.seteuid(user)
        assert folder_of(old) == {old.name: b"old"}


def test_what_does_not_read_back_is_dropped(old):
    class Lossy(files.Bytes):
        def write(self, stream, progress):
            stream.write(self.data[:-1])

    assert "does not read back" in refusal(old, Lossy(b"new"))
    assert folder_of(old) == {old.name: b"old"}


def test_a_cancelled_save_leaves_nothing(old):
    class Cancelled(files.Bytes):
        def write(self, stream, progress):
            raise CancelledError

    with pytest.raises(CancelledError):
        files.save(old, Cancelled(b"new"))
    assert folder_of(old) == {old.name: b"old"}


def test_originals_never_replace_each_other(old):
    files.keep_original(old)
    old.write_bytes(b"later")
    files.keep_original(old)
    assert folder_of(old) == {
        "work.txt": b"later",
        "work.original.txt": b"old",
        "work.original-2.txt": b"later",
    }


def test_a_file_over_the_limit_is_refused(old):
    assert files.read_bytes(old, 3) == b"old"
    with pytest.raises(ProblemError, match="larger than the limit"):
        files.read_bytes(old, 2)


@posix_only
def test_a_pipe_is_refused_without_a_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ProblemError, match="not an ordinary file"):
        files.read_bytes(tmp_path / "pipe", 10)
    assert "not an ordinary file" in refusal(tmp_path / "pipe")


@posix_only
def test_neither_dots_nor_links_lead_out_of_a_folder(tmp_path):
    (tmp_path / "out").symlink_to(tmp_path.parent)
    assert files.is_inside(tmp_path / "a" / ".." / "b", tmp_path)
    assert not any(files.is_inside(tmp_path / name, tmp_path) for name in ("../b", "out/b"))
