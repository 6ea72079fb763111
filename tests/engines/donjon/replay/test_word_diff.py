from hypothesis import given
from hypothesis import strategies as st

from studio.engines.donjon.replay.outputs import readable
from studio.engines.donjon.replay.word_diff import DiffKind, marked, word_diff


def test_neighbouring_words_change_as_one_run():
    words = word_diff("Le vieux coffre est fermé.", "Le petit sac est fermé !")
    assert marked(words) == "Le [-vieux coffre-]{+petit sac+} est fermé[-.-]{+ !+}"


def test_typography_counts_only_when_exact():
    assert marked(word_diff("l'eau", "l’eau", exact=False)) == "l’eau"
    assert marked(word_diff("l'eau", "l’eau")) == "l[-'-]{+’+}eau"


@given(st.text("ab .\n", max_size=20), st.text("ab .\n", max_size=20))
def test_a_diff_holds_both_texts(old, new):
    words = word_diff(old, new)
    assert "".join(run.text for run in words if run.edit is not DiffKind.ADDED) == old
    assert "".join(run.text for run in words if run.edit is not DiffKind.REMOVED) == new


def test_a_raw_output_reads_as_plain_lines():
    raw = '{_{*Cave*}_}{n}Un {E}rat@@lien:3@@{E}.{N}{U}Alors ?<ul><li>a − "oui"</li></ul>'
    assert readable(raw) == "Cave\nUn rat.\nAlors ?\na − oui"
