"""The language's reference: a list of entries beside the one that is chosen."""

from __future__ import annotations

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from studio.editors.donjon.debugger.diff_text import report_browser
from studio.editors.donjon.inspector.row_tree import RowTree
from studio.editors.donjon.inspector.rows import Row
from studio.engines.donjon.analysis import Article, Chapter, articles
from studio.engines.donjon.world import Story
from studio.shell.actions import make_action, tool_button
from studio.shell.widgets.layouts import column, row


class ReferenceView(QWidget):
    story_requested = Signal(str)
    """The source of a recipe, to open as a new story."""

    def __init__(self) -> None:
        super().__init__()
        self.article: Article | None = None
        self._articles: dict[Row, Article] = {}
        self.tree = RowTree(self.tr("Reference"))
        self.search = self.tree.filter_field(self.tr("Search the reference"))
        self.text = report_browser(self.tr("Entry of the reference"))
        self.try_action = make_action(self, self.tr("Open as a story"), self._try, icon="new")
        header, splitter = (
            QWidget(),
            QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False),
        )
        row(header, self.search, tool_button(self.try_action, with_text=True), spacing=2)
        splitter.addWidget(self.tree)
        splitter.addWidget(self.text)
        splitter.setSizes([3500, 6500])
        column(self, header, splitter, margin=2, spacing=2).setStretch(1, 1)
        self.setFocusProxy(self.search)
        self.tree.selectionModel().currentChanged.connect(self._show_current)
        self.try_action.setEnabled(False)

    def set_story(self, story: Story | None) -> None:
        titles = {
            Chapter.RECIPES: self.tr("Recipes"),
            Chapter.DECLARATIONS: self.tr("Declarations"),
            Chapter.BLOCKS: self.tr("Blocks"),
            Chapter.INSTRUCTIONS: self.tr("Instructions"),
            Chapter.CONDITIONS: self.tr("Conditions and values"),
            Chapter.TAGS: self.tr("Tags in texts"),
            Chapter.VERBS: self.tr("Verbs"),
        }
        self._articles = {
            Row(each.title, each.summary + each.form): each for each in articles(story)
        }
        self.tree.set_rows(
            [
                Row(
                    title,
                    children=tuple(r for r, a in self._articles.items() if a.chapter is chapter),
                )
                for chapter, title in titles.items()
            ]
        )

    def show_article(self, article: Article) -> None:
        self.article = article
        parts = [f"<h3>{escape(article.title)}</h3><p>{escape(article.summary)}</p>"]
        sections = {
            self.tr("Form"): article.form,
            self.tr("Example"): article.example,
            self.tr("Commands to try"): " · ".join(article.commands),
        }
        for title, code in sections.items():
            shown = f"<pre style='white-space: pre-wrap'>{escape(code)}</pre>"
            parts += [f"<p><b>{escape(title)}</b></p>{shown}"] if code else []
        self.text.setHtml("".join(parts))
        self.try_action.setEnabled(article.chapter is Chapter.RECIPES)

    def _show_current(self) -> None:
        current = self.tree.current_row()
        if current is not None and not current.children:
            self.show_article(self._articles[current])

    def _try(self) -> None:
        if self.article is not None:
            self.story_requested.emit(self.article.example)
