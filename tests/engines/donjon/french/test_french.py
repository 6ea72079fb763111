import pytest

from studio.engines.donjon.french.conjugation import conjugate
from studio.engines.donjon.french.phrases import parse_phrase
from studio.engines.donjon.french.spelling import is_typo, nearest
from studio.engines.donjon.french.words import feminine, fold, keywords, plural, singular


def test_folding_drops_case_accents_and_ligatures():
    assert fold("L’Œil Doré") == "l'oeil dore"
    assert keywords("la Clé-à-molette d’Éric") == ("cle", "molette", "eric")


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("clé", "clés"),
        ("cheval", "chevaux"),
        ("seau", "seaux"),
        ("bijou", "bijoux"),
        ("pneu", "pneus"),
        ("tuyau", "tuyaux"),
        ("vitrail", "vitraux"),
        ("souris", "souris"),
    ],
)
def test_number_goes_both_ways(one, several):
    assert (plural(one), singular(several)) == (several, one)


def test_feminines():
    words = ["ouvert", "secret", "muet", "gazeux", "côtier", "neuf", "sec", "rouge"]
    expected = ["ouverte", "secrète", "muette", "gazeuse", "côtière", "neuve", "sèche", "rouge"]
    assert list(map(feminine, words)) == expected


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("le grand sac de toile bleu", ("le", "grand", "sac", "de toile", "bleu")),
        ("l’écu rouge, vert et or", ("l’", "", "écu", "", "rouge, vert et or")),
        ("3 pièces d’or", ("3", "", "pièces", "d’or", "")),
        ("le bas", ("le", "", "bas", "", "")),
        ("de la soupe", ("de la", "", "soupe", "", "")),
    ],
)
def test_a_phrase_is_taken_apart_and_put_back(text, parts):
    assert tuple(parse_phrase(text)) == parts
    assert str(parse_phrase(text)) == text


@pytest.mark.parametrize("text", ["", "le", "la tour du nord de la ville", "le sac bleu troué"])
def test_more_than_a_name_is_no_phrase(text):
    assert parse_phrase(text) is None


@pytest.mark.parametrize(
    ("verb", "tense", "one", "several"),
    [
        ("être", "ipr", "est", "sont"),
        ("avoir", "spr", "ait", "aient"),
        ("manger", "iimp", "mangeait", "mangeaient"),
        ("lancer", "ipas", "lança", "lancèrent"),
        ("finir", "ifus", "finira", "finiront"),
        ("lever", "cpr", "lèverait", "lèveraient"),
        ("tenir", "simp", "tînt", "tinssent"),
        ("prendre", "spr", "prenne", "prennent"),
        ("ouvrir", "ipac", "a ouvert", "ont ouvert"),
        ("partir", "ipqp", "était parti", "étaient partis"),
        ("éteindre", "ipr", "éteint", "éteignent"),
        ("protéger", "ipr", "protège", "protègent"),
        ("sécher", "ipr", "sèche", "sèchent"),
        ("cueillir", "ifus", "cueillera", "cueilleront"),
        ("s'habiller", "ipr", "s’habille", "s’habillent"),
        ("se hâter", "ipr", "se hâte", "se hâtent"),
        ("se fermer", "ipac", "s’est fermé", "se sont fermés"),
    ],
)
def test_conjugation(verb, tense, one, several):
    assert (conjugate(verb, tense), conjugate(verb, tense, plural=True)) == (one, several)


def test_negation_wraps_the_auxiliary_and_elides():
    assert conjugate("s'ouvrir", "ipr", negation="pas") == "ne s’ouvre pas"
    assert conjugate("tomber", "ipac", feminine=True, negation="plus") == "n’est plus tombée"


@pytest.mark.parametrize("typed", ["lantrne", "lanterene", "lanturne", "lantenre", "lanternes"])
def test_one_slip_is_a_typo(typed):
    assert is_typo(typed, "lanterne")


def test_two_slips_and_short_words_are_not():
    assert not is_typo("lantrn", "lanterne")
    assert not is_typo("lanterne", "lanterne")
    assert not is_typo("sac", "lac")


def test_nearest_gives_up_on_what_is_far():
    assert nearest("cofre", ["coffre", "clé"]) == "coffre"
    assert nearest("licorne", ["coffre", "clé"]) is None
