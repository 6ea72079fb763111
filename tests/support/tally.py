"""A fourth game, as small as one can be, on which the shell is tested.

A `.tally` file holds a number. Each input adds to it; an input of 13 breaks the engine.
"""

from dataclasses import dataclass

from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QLineEdit

from studio.core.fixes import FixTarget
from studio.core.messages import Message, Text
from studio.core.problems import Edit, Fix, ProblemKind, Severity, TextPlace
from studio.core.text import read_text
from studio.shell.document import Document, bytes_writer
from studio.shell.file_types import FileType
from studio.shell.playback import Playback
from studio.shell.plugin import Command, Editor, FilePreference, Plugin
from studio.shell.tab import EditorTab
from studio.shell.widgets.document_undo import use_document_undo
from tests.support.tally_plays import CODEC, TallyPreview

TALLY = FileType(Text("tally", "Tally"), (".tally",))
NOTE = FileType(Text("tally", "Note"), (".note",))
NOT_A_NUMBER = ProblemKind(Severity.ERROR, "nan", Text("tally", "“{text}” is not a number."))


@dataclass(frozen=True)
class ToZero(Edit):
    def __call__(self, text):
        return "0"


def check(text):
    fix = Fix(Message(Text("tally", "Make it 0")), ToZero())
    return [] if text.isdecimal() else [NOT_A_NUMBER.at(TextPlace(1), text=text, fixes=[fix])]


@dataclass(frozen=True)
class Adder:
    first: int = 0

    def start(self):
        return self.first, ["start"]

    def step(self, state, given):
        if given == 13:
            raise ValueError("unlucky")
        return min(state + given, 1_000_000), [given]

    def outcome(self, state, events):
        return state >= 100


class SetText(QUndoCommand):
    def __init__(self, document, text):
        super().__init__("Type")
        self.document, self.before, self.after = document, document.text, text

    def redo(self):
        self.document.reset(self.after)

    def undo(self):
        self.document.reset(self.before)


class TallyDocument(Document):
    FILE_TYPE = TALLY

    def __init__(self, content, path=None):
        super().__init__(content, path)
        self.text = content
        self._is_old = content.startswith("00")

    @classmethod
    def read(cls, path):
        return read_text(path, 1000).text

    def reset(self, content):
        self.text = content
        self.changed.emit()

    def snapshot(self):
        return self.text

    def writer(self, target):
        return bytes_writer(target, self.text.encode())

    def mark_saved(self, path):
        self._is_old = False
        super().mark_saved(path)

    @property
    def keeps_original(self):
        return self._is_old

    def edit(self, text):
        self.undo_stack.push(SetText(self, text))


class NoteDocument(TallyDocument):
    FILE_TYPE = NOTE


class TallyTab(EditorTab):
    def __init__(self, document, workspace):
        super().__init__(document, workspace)
        self.document = document
        self.field, self.note_field = QLineEdit(), QLineEdit()
        self.playback = Playback(self)
        self.plays = TallyPreview(self.playback, document.path)
        self.total = self.plays.total
        self.set_panes(self.field, self.plays, self.playback)
        self.layout().addWidget(self.note_field)
        use_document_undo(self.field, self.note_field)
        self.field.textEdited.connect(document.edit)
        target = FixTarget(
            ToZero, lambda: document.text, check, lambda text, _: document.edit(text)
        )
        self.fixer.add_target(target)
        document.changed.connect(self._build)
        self._build()

    def wants(self, document):
        return isinstance(document, NoteDocument)

    def attach(self, document):
        super().attach(document)
        self.bind_view(self.note_field, document)
        self.note_field.textEdited.connect(document.edit)

    def reveal(self, problem):
        self.field.selectAll()

    def view_state(self):
        return {"plays": self.playback.saved_state(CODEC)}

    def restore_view_state(self, state):
        if not self.playback.restore_state(state.get("plays"), CODEC):
            self.playback.start_branch(state["inputs"])  # as the first release stored it

    def _build(self):
        text = self.document.text
        self.field.setText(text)
        if text.isdecimal():
            self.plays.set_engine(Adder(int(text)))
        self.set_problems(check(text))
        self.preview.set_stale(not text.isdecimal())


class TallyEditor(Editor):
    DOCUMENT_TYPES = (TallyDocument, NoteDocument)

    def make_tab(self, document):
        return TallyTab(document, self.workspace)

    def new(self):
        self.workspace.add(TallyDocument("0"))


PLUGIN = Plugin(
    name="add",
    title="Tally",
    summary=Text("tally", "Counts."),
    editor=f"{__name__}:TallyEditor",
    file_types=(TALLY, NOTE),
    new_documents=(Command(Text("tally", "New tally"), "new", "add"),),
    samples=(),
    preferences=(FilePreference("tally/note", Text("t", "Note:"), Text("t", "Any."), NOTE),),
)
