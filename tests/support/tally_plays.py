"""The fourth game's preview, with a tree of plays and a search.

A play is won at 100. A `.sums` file beside the document holds a play, as its numbers.
"""

from pathlib import Path

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from studio.core import files
from studio.core.messages import Text
from studio.core.play_tree import Badge
from studio.core.play_tree_json import InputCodec
from studio.shell.dialogs import ask_save_path
from studio.shell.file_types import FileType
from studio.shell.jobs import SlicedJob
from studio.shell.playback import BranchHooks
from studio.shell.search import SearchController, SearchQueue
from studio.shell.verdict_bar import Summary, VerdictBar
from studio.shell.widgets.layouts import column

SUMS = FileType(Text("tally", "Sums"), (".sums",))
CODEC = InputCodec(encode=int, decode=int)
GOAL = 100
FOUND = "search"
STEPS_PER_EFFORT = 4


def find_a_win(engine, most_steps):
    """Add tens until the play is won. It returns the play, or () once the budget is spent."""
    state, _ = engine.start()
    for count in range(1, most_steps + 1):
        state, _ = engine.step(state, 10)
        if state >= GOAL:
            return (10,) * count
        yield count / most_steps
    return ()


class TallyPreview(QWidget):
    def __init__(self, playback, path):
        super().__init__()
        self.playback, self._path = playback, path or Path("tally")
        self.total, self.entry = QLabel(), QLineEdit()
        self._job = SlicedJob(self)
        queue = SearchQueue(self._job, self)
        self.search = SearchController(queue, self._start_search, self, is_conclusive=bool)
        self.search.set_automatic(False)
        self.verdict = VerdictBar(self.search, self._summarize, watch=self._watch)
        column(self, self.verdict, self.total, self.entry).setStretchFactor(self.total, 1)
        self.setFocusProxy(self.entry)
        playback.hooks = BranchHooks("{:+}".format, self._save, self._why_not_saveable)
        self.entry.returnPressed.connect(self._play)
        self.search.finished.connect(self._add_finding)
        playback.moved.connect(lambda: self.total.setNum(playback.frame.state))
        for file in sorted(path.parent.glob("*.sums")) if path else ():
            self._mirror(file)

    def set_engine(self, engine):
        self.playback.set_engine(engine)
        self.playback.withdraw(FOUND)
        self.search.set_question(engine)
        for branch in self.playback.tree.branches:
            self._verify(branch)

    def _play(self):
        if self.entry.text().removeprefix("-").isdecimal():
            self.playback.play(int(self.entry.text()))
        self.entry.clear()

    def _mirror(self, file):
        inputs = map(int, file.read_text().split())
        return self.playback.mirror(f"file:{file}", inputs, file.name)

    def _verify(self, branch):
        if branch.is_file:
            wins = self.search.question.first + sum(branch.inputs) >= GOAL
            badge = Badge("Wins", "success") if wins else Badge("Falls short", "error")
            self.playback.set_badge(branch, badge)

    def _why_not_saveable(self, branch):
        return "A player cannot subtract." if min(branch.inputs, default=0) < 0 else ""

    def _save(self, branch):
        if file := ask_save_path(self, "Save the play", [SUMS], self._path.with_suffix(".sums")):
            files.save(file, " ".join(map(str, branch.inputs)).encode())
            self._verify(saved := self._mirror(file))
            if branch is self.playback.branch:
                self.playback.switch_to(saved, self.playback.cursor.step)

    def _start_search(self, engine, effort):
        self._job.start(find_a_win(engine, STEPS_PER_EFFORT * effort))

    def _summarize(self):
        if self.search.is_running:
            return Summary("busy", "Searching…")
        if play := self.search.answer:
            return Summary("success", f"Won in {len(play)}", has_play=True)
        return Summary("idle", "Not searched") if play is None else Summary("warning", "Undecided")

    def _add_finding(self):
        play = self.search.answer
        return self.playback.add_branch(play, "Found", FOUND) if play else None

    def _watch(self):
        self.playback.switch_to(self._add_finding(), 0)
        self.playback.run()
