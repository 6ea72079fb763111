"""Real packages through every export that imports back."""

import shlex
import subprocess
import sys

import pytest

from studio.core.problems import ProblemError, has_errors
from studio.engines.sigame.exchange import export_file, import_file
from studio.engines.sigame.exchange.records import one_line, tidy
from studio.engines.sigame.siq.reading import read_package
from tests.support.command_line import TRIPTYCH


def essence(package):
    """What a player meets, apart from spaces around texts and the names of files."""

    def content(item):
        if item.media_key:
            blob = package.blob_of(item)
            return item.type, blob and blob.crc, item.placement, float(item.duration), item.wait
        return item.type, tidy(item.value), item.placement, float(item.duration), item.wait

    def question(each):
        items = sorted(map(str, (content(i) for i in each.all_items() if tidy(i.value))))
        answers = [text for text in map(one_line, each.right) if text]
        return each.price, each.type, items, answers, [step.type for step in each.script]

    return [
        (
            one_line(r.name),
            r.type,
            [(one_line(t.name), [*map(question, t.questions)]) for t in r.themes],
        )
        for r in package.rounds
    ]


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xlsx"])
def test_every_real_package_imports_back(shared, tmp_path, suffix):
    compared = 0
    for path in sorted((shared / "sigame" / "corpus" / "packages").glob("*.siq")):
        try:
            package = read_package(path).package
        except ProblemError:
            continue
        if package.rounds:
            export_file(package, tmp_path / f"{path.stem}{suffix}")
            result = import_file(tmp_path / f"{path.stem}{suffix}")
            assert not has_errors(result.problems), path.name
            assert essence(result.package) == essence(package), path.name
            compared += 1
    assert compared > 40


def test_every_layout_is_imported(shared):
    scorer = [sys.executable, shared / "sigame" / "importing.py", "--command", shlex.join(TRIPTYCH)]
    done = subprocess.run(scorer, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
