"""Brings back the tabs that were open at the last exit."""

from studio.shell.storage import read_setting, write_setting
from studio.shell.tab import EditorTab
from studio.shell.window.records import DocumentRecord, TabRecord
from studio.shell.window.workbench import Workbench

_TABS = "session/tabs"
_CURRENT = "session/current"


def save_session(workbench: Workbench) -> None:
    tabs = [tab for tab in workbench.tabs.editor_tabs if tab.documents[0].path]
    current = workbench.tabs.current_tab
    write_setting(_TABS, [_record_of(tab).to_json() for tab in tabs])
    write_setting(_CURRENT, current.windowFilePath() if current else "")


def restore_session(workbench: Workbench) -> None:
    """Files that have gone since are passed over in silence."""
    current = read_setting(_CURRENT, str)
    for record in map(TabRecord.from_json, read_setting(_TABS, list)):
        if record is not None:
            with workbench.reporting(record.documents[0].path):
                _reopen(workbench, record)
    for tab in workbench.tabs.editor_tabs:
        if tab.windowFilePath() == current:
            workbench.show_page(tab)


def reopen_companion(workbench: Workbench, tab: EditorTab, record: DocumentRecord) -> None:
    path = record.path
    if path and path.exists() and not workbench.find(path) and (document := workbench.load(path)):
        tab.attach(document)


def _record_of(tab: EditorTab) -> TabRecord:
    stored = (DocumentRecord(each.title, each.path) for each in tab.documents if each.path)
    return TabRecord(tuple(stored), tab.view_state())


def _reopen(workbench: Workbench, record: TabRecord) -> None:
    path = record.documents[0].path
    if path is None or not path.exists() or workbench.find(path):
        return
    document = workbench.load(path)
    tab = None if document is None else workbench.add_tab(document)
    if tab is not None:
        for companion in record.documents[1:]:
            reopen_companion(workbench, tab, companion)
        tab.restore_view_state(record.view)
