"""The commands on all of a package's media."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.media.host import PackageHost
from studio.editors.sigame.media.preparer import Preparer
from studio.engines.sigame import Blob, MediaFile, Package
from studio.engines.sigame.limits import packed_size
from studio.engines.sigame.media import (
    KINDS,
    Recipe,
    Task,
    merge_duplicates,
    needed_results,
    plan_refill,
    remove_media,
    unused,
    uses,
    with_located_media,
    with_results,
)
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.jobs import run_in_thread


class PackageCommands(QObject):
    """Each is one undo step, however many files it changes."""

    def __init__(self, host: PackageHost, preparer: Preparer) -> None:
        super().__init__(host)
        self._host, self._preparer = host, preparer
        owner = host.widget
        self.tidying_actions = [
            make_action(owner, self.tr("Remove unused media"), self.remove_unused),
            make_action(owner, self.tr("Merge duplicate media"), self.merge_duplicates),
            make_action(owner, self.tr("Level the loudness of all clips"), self.level_all),
            make_action(owner, self.tr("Convert what browsers cannot play"), self.convert_all),
        ]
        self.fit_action = make_action(
            owner,
            self.tr("Fit the limits…"),
            self.fit,
            icon="shrink",
            tip=self.tr("Shrink the largest files until the server takes the package"),
        )

    def remove(self, files: Sequence[MediaFile]) -> None:
        """Asks first if a question would be left without its file."""
        host = self._host
        used = uses(host.package)
        count = sum(file.key in used for file in files)
        if not count or dialogs.confirm(
            host.widget,
            self.tr("%n of these file(s) are in use. Remove them all the same?", "", count),
            self.tr("The questions that use them will be listed under Problems."),
            self.tr("Remove"),
        ):
            self._remove(files, self.tr("Remove %n file(s)", "", len(files)))

    def remove_unused(self) -> None:
        if files := unused(self._host.package):
            self._remove(files, self.tr("Remove unused media"))
        else:
            self._host.notified.emit(self.tr("Every file is in use."))

    def merge_duplicates(self) -> None:
        host, title = self._host, self.tr("Merge duplicate media")
        before = host.package
        with host.attempt(self.tr("The files could not be compared.")):
            merged = run_in_thread(host.widget, title, lambda _progress: merge_duplicates(before))
            host.require_unchanged(before)
            if merged is before:
                host.notified.emit(self.tr("No two files are the same."))
            else:
                self._propose_fewer(merged, title)

    def level_all(self) -> None:
        tasks = self._tasks(("audio", "video"), Recipe(level=True))
        self._preparer.run(tasks, self.tr("Level loudness"))

    def convert_all(self) -> None:
        tasks = self._tasks(("image", "audio", "video"), Recipe(convert=True))
        self._preparer.run(tasks, self.tr("Convert for browsers"))

    def locate_missing(self) -> None:
        host, title = self._host, self.tr("Find the missing files")
        before = host.package
        if folder := dialogs.ask_folder(host.widget, title):
            with host.attempt(self.tr("The folder could not be searched.")):
                package, left = run_in_thread(
                    host.widget, title, partial(with_located_media, before, folder)
                )
                host.require_unchanged(before)
                host.propose(package, title)
                host.show_failures(self.tr("These files are not there, or are there twice."), left)

    def fit(self) -> None:
        from studio.editors.sigame.media.fit_dialog import FitDialog

        host, title = self._host, self.tr("Fit the limits")
        before = host.package
        with host.attempt(self.tr("The files could not be compared.")):
            merged = run_in_thread(host.widget, title, lambda _progress: merge_duplicates(before))
            dialog = FitDialog(before, merged, host.widget)
            plan = dialog.plan if dialog.exec() else None
            dialog.deleteLater()
            if plan is None:
                return
            host.require_unchanged(before)

            def put(package: Package, results: Sequence[tuple[Task, Blob]]) -> Package:
                return with_results(package, needed_results(package, results, plan.limit))

            refill = partial(plan_refill, plan.package, limit=plan.limit)
            if self._preparer.run(plan.tasks, title, plan.package, put, refill):
                self._report_fit(plan.limit)

    def _report_fit(self, limit: int) -> None:
        size = packed_size(self._host.package)
        sizes = {"size": size_text(size), "limit": size_text(limit)}
        if size <= limit:
            text = self.tr("The package now takes {size} of {limit}.")
            self._host.notified.emit(text.format(**sizes))
        else:
            text = self.tr("The package still takes {size}, which is over {limit}.")
            advice = self.tr("Trim the longest clips, or remove some files.")
            dialogs.show_error(self._host.widget, text.format(**sizes), advice)

    def _tasks(self, kinds: Sequence[str], recipe: Recipe) -> list[Task]:
        files = self._host.package.media
        return [Task(file, recipe) for file in files if KINDS[file.folder] in kinds]

    def _remove(self, files: Sequence[MediaFile], title: str) -> None:
        if files:
            keys = [file.key for file in files]
            self._propose_fewer(remove_media(self._host.package, keys), title)

    def _propose_fewer(self, after: Package, title: str) -> None:
        before = self._host.package
        freed = size_text(packed_size(before) - packed_size(after))
        text = self.tr(
            "Removed %n file(s), freeing {size}.", "", len(before.media) - len(after.media)
        )
        self._host.propose(after, title)
        self._host.notified.emit(text.format(size=freed))
