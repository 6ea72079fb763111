"""The library of a 150 MB package, and imports and exports of 10,000 questions."""

import statistics
import time

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from studio.editors.sigame.media import MediaTools, Thumbnails
from studio.editors.sigame.media.library import MediaLibrary
from studio.engines.sigame import Package, Question, Round, Theme
from studio.engines.sigame.exchange import export_file, import_file
from tests.support.sigame_media import clip, encoded, noise, package_using, packed, png

FRAME_MS = 16


def scrolling_ms(qtbot, package):
    """The 95th percentile of a scroll step with its repaint, while thumbnails are being made."""
    holder = QWidget()
    qtbot.addWidget(holder)
    library = MediaLibrary(MediaTools(lambda: package, Thumbnails(holder), holder), holder)
    library.set_package(package)
    library.resize(640, 520)
    holder.show()
    qtbot.wait(500)
    bar, times = library.table.verticalScrollBar(), []
    for step in range(0, bar.maximum(), 3):
        started = time.perf_counter()
        bar.setValue(step)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(FRAME_MS / 1000)
    return statistics.quantiles(times, n=20)[-1]


def test_scrolling_the_library(qtbot, figures):
    photo = encoded(noise((500, 375)).resize((1600, 1200)), "JPEG", quality=70)
    video = clip(video="libx264", size=(320, 180), noisy=True)
    heavy = [packed(f"{n}.jpg", photo) for n in range(280)]
    heavy += [packed(f"{n}0.mp4", video, "Video") for n in range(20)]
    light = [packed(f"{n}.html", png(), "Html") for n in range(300)]
    megabytes = sum(file.blob.size for file in heavy) >> 20
    figures.report(
        f"scrolling a library of 300 files, {megabytes} MB, 95th percentile",
        scrolling_ms(qtbot, package_using(*heavy)),
        "ms",
        baseline=scrolling_ms(qtbot, package_using(*light)),
        baseline_name="300 web pages",
        at_most=FRAME_MS,
    )


def package_of_size(count):
    themes = (
        Theme(
            f"Theme {t}", tuple(Question.of_text(p, f"Who is {t}.{p}?", "Tom") for p in range(10))
        )
        for t in range(count // 10)
    )
    return Package("Quiz", (Round("One", tuple(themes)),))


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xlsx"])
def test_exporting_and_importing_back(figures, tmp_path, suffix):
    def seconds(count):
        package, path = package_of_size(count), tmp_path / f"quiz{suffix}"
        return figures.median_seconds(lambda: (export_file(package, path), import_file(path)), 3)

    figures.report(
        f"10,000 questions to {suffix} and back",
        seconds(10_000),
        "s",
        baseline=seconds(1000),
        baseline_name="1,000 questions",
        ratio=12,
    )
