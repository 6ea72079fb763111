"""Real packages in the real tab."""

from studio.engines.sigame.editing.changes import descend

PLACES_VISITED = 8


def test_every_real_package_opens_and_looking_changes_nothing(shared, open_window, qtbot):
    window = open_window("sigame")
    tabs = 0
    for path in sorted((shared / "sigame" / "corpus" / "packages").glob("*.siq")):
        if (tab := window.workspace.open(path)) is None:
            assert path.name in window.banner.text
            continue
        tabs += 1
        nodes = list(descend(tab.document.package))
        unusual = [
            address
            for address, node in nodes
            if len(address) == 3 and (node.type or len(node.params) > 1)
        ]
        for address in [address for address, _ in nodes[:3]] + unusual[:PLACES_VISITED]:
            tab.session.select(address)
            qtbot.wait(1)
        for page in tab.pages.view_entries:
            page.trigger()
            qtbot.wait(1)
        assert (tab.document.undo_stack.count(), tab.preview.fault_banner.text) == (0, ""), (
            path.name
        )
        assert window.workspace.close_page(tab)
    assert tabs >= 40
