"""Converting, checking, opening and saving large SIGame packages."""

import shutil
import statistics
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from studio.core.limits import MEGABYTE
from studio.engines.sigame import (
    Blob,
    Checker,
    Info,
    MediaFile,
    Package,
    Question,
    Round,
    Theme,
    node_at,
    replace_at,
    write_package,
)
from tests.support.command_line import TRIPTYCH

BARE_CONVERT = """
import sys, zipfile
from lxml import etree
with zipfile.ZipFile(sys.argv[1]) as source:
    root = etree.fromstring(source.read("content.xml"))
with zipfile.ZipFile(sys.argv[2], "w", zipfile.ZIP_DEFLATED) as target:
    target.writestr("content.xml", etree.tostring(root, encoding="utf-8"))
"""
COPY_AND_SYNC = """
import os, shutil, sys, time
started = time.perf_counter()
with open(shutil.copyfile(sys.argv[1], sys.argv[2]), "r+b") as file:
    os.fsync(file.fileno())
print(time.perf_counter() - started)
"""
EDIT_AND_SAVE = """
import dataclasses, re, sys, time
from studio.core.files import set_backup_policy
from studio.core.versions.inbox import Inbox, Reason
from studio.engines.sigame import read_package, write_package
set_backup_policy(Inbox(Reason.SAVE, lambda failure: failure and sys.exit(str(failure))).begin)
started = time.perf_counter()
package = read_package(sys.argv[1]).package
opened = time.perf_counter()
write_package(dataclasses.replace(package, name="Edited"), sys.argv[1])
saved = time.perf_counter()
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(opened - started, saved - opened, int(peak) / 1024)
"""


def synthetic(questions):
    """Rounds of 20 themes by 10 questions, each about 400 bytes of XML."""
    random = Random(1)
    words = [
        "".join(random.choices("абвгдеклмнопрсту", k=random.randint(3, 8))) for _ in range(3000)
    ]

    def text(count):
        return " ".join(random.choices(words, k=count))

    def question(number):
        made = Question.of_text(100 * number + 100, text(14), text(2))
        return replace(made, info=Info(sources=(text(3),))) if number % 2 else made

    def round_():
        return Round(
            text(1), tuple(Theme(text(2), tuple(map(question, range(10)))) for _ in range(20))
        )

    return Package("Synthetic", tuple(round_() for _ in range(questions // 200)))


def run(*command):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True
    ).stdout


def test_convert(figures, tmp_path):
    target, seconds = tmp_path / "out.siq", {}
    for count, repeats in ((10_000, 5), (100_000, 1)):
        write_package(synthetic(count), source := tmp_path / f"{count}.siq")
        seconds[count] = figures.median_seconds(
            lambda: run(*TRIPTYCH, "sigame", "convert", source, target), repeats
        )
    bare = figures.median_seconds(
        lambda: run(sys.executable, "-c", BARE_CONVERT, tmp_path / "10000.siq", target)
    )
    name = "SIGame: convert 10,000 questions"
    figures.report(
        name, seconds[10_000], "s", baseline=bare, baseline_name="lxml and zip", ratio=2.5
    )
    name = "SIGame: convert 100,000 questions"
    figures.report(
        name, seconds[100_000], "s", baseline=seconds[10_000], baseline_name="10,000", ratio=12
    )


def test_check_after_an_edit(figures):
    package, checker = synthetic(10_000), Checker()
    first = figures.median_seconds(lambda: checker.check(package), 1)

    def edit_and_check():
        checker.check(replace_at(package, (7, 7, 7), replace(node_at(package, (7, 7, 7)))))

    again = figures.median_seconds(edit_and_check, 21)
    name = "SIGame: check 10,000 questions after an edit"
    figures.report(
        name, again * 1000, "ms", baseline=first * 1000, baseline_name="the first check", at_most=16
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the peak memory is read from /proc")
def test_save_500_megabytes(figures, tmp_path, studio_home):
    path, copy = tmp_path / "large.siq", tmp_path / "copy.siq"
    clip = Blob.from_bytes(Random(1).randbytes(5 * MEGABYTE))
    media = tuple(MediaFile("Video", f"{number}.mp4", clip) for number in range(100))
    write_package(replace(synthetic(200), media=media), path)

    copies, runs = [], []
    # In turns, and each in a new process and into a new file, so that both meet the same cache.
    for _ in range(5):
        copies.append(float(run(sys.executable, "-c", COPY_AND_SYNC, path, copy)))
        copy.unlink()
        runs.append(list(map(float, run(sys.executable, "-c", EDIT_AND_SAVE, path).split())))
        shutil.rmtree(studio_home / "versions")
    path.unlink()
    opening, saving, peak = map(statistics.median, zip(*runs, strict=True))
    baseline = {"baseline": statistics.median(copies), "baseline_name": "copy with fsync"}
    figures.report("SIGame: open 500 MB", opening, "s", **baseline)
    figures.report("SIGame: save 500 MB after an edit", saving, "s", **baseline, ratio=1.5)
    size = {"baseline": 500, "baseline_name": "the package"}
    figures.report("SIGame: peak memory of that save", peak, "MB", **size, at_most=150)
