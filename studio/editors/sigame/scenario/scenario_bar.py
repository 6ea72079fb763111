"""Says whose scenario is shown, and has the commands that pick, name and keep scenarios."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError
from studio.editors.sigame.common.titles import type_title
from studio.editors.sigame.forms.rows import menu_button
from studio.editors.sigame.scenario import user_scenarios
from studio.editors.sigame.scenario.selected_question import SelectedQuestion
from studio.engines.sigame import Package, Question, Storage
from studio.engines.sigame.official import Fidelity, Verdict, fidelity_of
from studio.engines.sigame.scripts import (
    Scenario,
    builtin_aliases,
    builtin_types,
    example_scenarios,
    named_scenarios,
    read_scenarios,
    write_scenarios,
)
from studio.shell import dialogs
from studio.shell.actions import make_action, tool_button
from studio.shell.document import CHANGED_MEANWHILE
from studio.shell.file_types import FileType
from studio.shell.i18n import describe, translate
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_tooltip, without_mnemonic

SCENARIO_FILES = FileType(QT_TRANSLATE_NOOP("Scenario", "SIGame scenarios"), (".json",))


class ScenarioBar(QWidget):
    edited = Signal(object, str)

    def __init__(self, subject: SelectedQuestion) -> None:
        super().__init__()
        self._subject = subject
        self.status = Caption()
        self.fidelity = Caption(muted=True)
        verdict = QWidget()
        row(verdict, self.fidelity).setContentsMargins(8, 0, 4, 2)
        self.banner = Banner()
        self.start = menu_button("sigame-scenario", self.tr("Start from"), self._fill_start_menu)
        self.start.setText(self.tr("Start from"))
        self.start.setToolTip(self.tr("Give the question a built-in type or a named scenario"))
        self.start.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        tip = self.tr("A name makes the scenario a type that other questions can use")
        self.name_action = make_action(self, self.tr("Name…"), self._name, icon="edit", tip=tip)
        self.more = menu_button(
            "more", self.tr("Save and exchange scenarios"), self._fill_more_menu
        )
        self.parameters_action = make_action(
            self,
            self.tr("Parameters"),
            icon="list",
            tip=self.tr("What each question of this scenario fills in"),
            checkable=True,
        )
        line = QWidget()
        buttons: list[QToolButton] = [
            self.start,
            tool_button(self.parameters_action, with_text=True),
            tool_button(self.name_action, with_text=True),
            self.more,
        ]
        layout = row(line, self.status, *buttons, spacing=2)
        layout.setContentsMargins(8, 3, 4, 3)
        layout.setStretch(0, 1)
        column(self, line, verdict, self.banner)

    def show_subject(self, subject: SelectedQuestion) -> None:
        self._subject, title = subject, type_title(subject.type_name)
        if subject.name:
            text = self.tr("“{name}”, used by %n question(s)", "", subject.users).format(name=title)
            tip = self.tr("An edit here changes every question of this scenario.")
        elif subject.question.script:
            text, tip = (
                self.tr("This question’s own steps"),
                self.tr("Name them to use them again."),
            )
        elif subject.script:
            text = self.tr("Built-in type: {name}").format(name=title)
            tip = self.tr("An edit here gives this question its own copy of the steps.")
        else:
            text, tip = self.tr("Unknown type: {name}").format(name=title), ""
        self.status.set_text(text)
        self.status.setToolTip(plain_tooltip(f"{text}\n{tip}".strip()))
        self.name_action.setText(self.tr("Rename…") if subject.name else self.tr("Name…"))
        self.name_action.setEnabled(bool(subject.script))
        self._show_fidelity(
            fidelity_of(subject.question, subject.package.rounds[subject.address[0]])
        )

    def _show_fidelity(self, fidelity: Fidelity) -> None:
        if fidelity.verdict is Verdict.SAME:
            verdict = self.tr("SIGame plays it the same.")
        elif fidelity.verdict is Verdict.NOT_AT_ALL:
            verdict = self.tr("SIGame cannot play it.")
        elif fidelity.type:
            verdict = self.tr("SIGame plays it as “{type}”.").format(type=type_title(fidelity.type))
        else:
            verdict = self.tr("SIGame plays it otherwise.")
        text = " ".join([verdict, *map(translate, fidelity.remarks)])
        self.fidelity.set_text(text)
        self.fidelity.setToolTip(plain_tooltip(text))

    def _write_as_script(self, is_script: bool) -> None:
        subject, title = self._subject, self.tr("Save as a script")
        question = self.tr("Save these steps as a script?")
        detail = self.tr(
            "SIGame will then play those that it knows. But a save in SIQuester will cut off the "
            "rest of the package, and the web editor will drop the script."
        )
        if not is_script or dialogs.confirm(self, question, detail, title):
            storage = Storage.SCRIPT if is_script else Storage.NEAREST_TYPE
            self._propose(subject, subject.with_storage(storage), title)

    def _fill_start_menu(self, menu: QMenu) -> None:
        for name in builtin_types():
            menu.addAction(type_title(name), partial(self._set_type, name))
        own = [Scenario(*each) for each in named_scenarios(self._subject.package).items()]
        self._add_scenarios(menu, self.tr("Of this package"), own)
        self._add_scenarios(menu, self.tr("Other contests"), example_scenarios())
        with self._reporting():
            self._add_scenarios(menu, self.tr("Saved scenarios"), user_scenarios.saved_scenarios())

    def _add_scenarios(self, menu: QMenu, title: str, scenarios: Sequence[Scenario]) -> None:
        if scenarios:
            menu.addSeparator()
            menu.addAction(title).setEnabled(False)  # a styled menu hides a section's title
        for scenario in scenarios:
            menu.addAction(
                without_mnemonic(type_title(scenario.name)), partial(self._use, scenario)
            )

    def _fill_more_menu(self, menu: QMenu) -> None:
        for text, slot in (
            (self.tr("Save for other packages"), self._keep),
            (self.tr("Export to a file…"), self._export),
            (self.tr("Detach this question from the scenario"), self._detach),
        ):
            menu.addAction(text, slot).setEnabled(bool(self._subject.name))
        question = self._subject.question
        as_script = menu.addAction(self.tr("Save as a script"))
        as_script.setCheckable(True)
        as_script.setChecked(question.storage is Storage.SCRIPT and bool(question.script))
        as_script.setEnabled(bool(question.script))
        as_script.triggered.connect(self._write_as_script)
        menu.addSeparator()
        menu.addAction(self.tr("Import from a file…"), self._import)
        forget = menu.addMenu(self.tr("Delete a saved scenario"))
        with self._reporting():
            for name, _, _ in user_scenarios.saved_scenarios():
                forget.addAction(without_mnemonic(name), partial(self._forget, name))
        forget.setEnabled(not forget.isEmpty())

    def _set_type(self, name: str) -> None:
        self.edited.emit(self._subject.with_type(name), self.tr("Change the scenario"))

    def _use(self, scenario: Scenario) -> None:
        subject = self._subject
        present = named_scenarios(subject.package).get(scenario.name, scenario.script)
        if present != scenario.script:
            question = self.tr("This package has other steps under the name “{name}”.")
            answers = {
                self.tr("Use the package’s"): present,
                self.tr("Replace them"): scenario.script,
            }
            script = dialogs.ask(self, question.format(name=scenario.name), "", answers)
            if script is None:
                return
            scenario = scenario._replace(script=script)
        self._propose(subject, subject.with_scenario(scenario), self.tr("Change the scenario"))

    def _propose(self, before: SelectedQuestion, package: Package, text: str) -> None:
        """Make an edit that was asked about in a dialog, during which a reload may have come."""
        if self._subject.package is before.package and self.isVisible():
            self.edited.emit(package, text)
        else:
            self.banner.show_message(describe(CHANGED_MEANWHILE.at()), Tone.ERROR)

    def _name(self) -> None:
        subject, title = self._subject, self.tr("Name the scenario")
        name = dialogs.ask_name(self, title, subject.name)
        if name is None or name == subject.name:
            return
        if name in builtin_aliases() or name in named_scenarios(subject.package):
            taken = self.tr("There already is a type named “{name}”.").format(name=name)
            self.banner.show_message(taken, Tone.WARNING)
        else:
            self.banner.clear()
            self._propose(subject, subject.named(name), title)

    def _detach(self) -> None:
        self.edited.emit(self._subject.detached(), self.tr("Detach from the scenario"))

    def _keep(self) -> None:
        with self._reporting():
            user_scenarios.save([Scenario(self._subject.name, self._subject.script)])
            self._confirm(self.tr("Saved. Every package now offers it under “Start from”."))

    def _export(self) -> None:
        subject = self._subject
        suggestion = Path(re.sub(r"[^\w -]", "_", subject.name)[:80] + ".json")
        title = self.tr("Export the scenario")
        if path := dialogs.ask_save_path(self, title, [SCENARIO_FILES], suggestion):
            with self._reporting():
                write_scenarios([Scenario(subject.name, subject.script)], path)
                self._confirm(self.tr("Exported to {file}.").format(file=path.name))

    def _import(self) -> None:
        if path := dialogs.ask_open_path(self, self.tr("Import scenarios"), [SCENARIO_FILES]):
            with self._reporting():
                scenarios = [s for s in read_scenarios(path) if s.name not in builtin_aliases()]
                kept = {each.name: each.script for each in user_scenarios.saved_scenarios()}
                clashes = [s.name for s in scenarios if kept.get(s.name, s.script) != s.script]
                question = self.tr("Replace the saved scenarios of the same names?")
                if clashes and not dialogs.confirm(
                    self, question, ", ".join(clashes), self.tr("Replace")
                ):
                    return
                user_scenarios.save(scenarios)
                text = self.tr("%n scenario(s) added under “Start from”.", "", len(scenarios))
                self.banner.show_message(text, Tone.SUCCESS)

    def _forget(self, name: str) -> None:
        question = self.tr("Delete the scenario “{name}”?").format(name=name)
        detail = self.tr("Packages that use it keep their own copy.")
        if dialogs.confirm(self, question, detail, self.tr("Delete")):
            with self._reporting():
                user_scenarios.delete(name)

    def _confirm(self, text: str) -> None:
        if any(item.media_key for item in Question(script=self._subject.script).all_items()):
            warning = self.tr("The media files that its steps name stay in this package.")
            self.banner.show_message(f"{text} {warning}", Tone.WARNING)
        else:
            self.banner.show_message(text, Tone.SUCCESS)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            self.banner.show_message(describe(error.problem), Tone.ERROR)
