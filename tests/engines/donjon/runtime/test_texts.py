"""What tags print, and how the output is set."""

from zoneinfo import ZoneInfo

import pytest

from studio.engines.donjon import Step, StepKind
from studio.engines.donjon.runtime import rng
from studio.engines.donjon.runtime.events import ClockRead, ImageShown, Printed, Run, Style, Waited
from tests.support.donjon_play import HALL, Game, after

THINGS = """La lampe est un objet ici. Son prix vaut 12. Sa couleur est "verte".
L’écu est un objet ici. Les bottes (f) sont des objets ici. Ada (f) est une personne ici.
La soupe est un objet indénombrable ici. Le banc est un support ici. Le pion est un objet dessus.
L’or est une ressource exprimée en onces (f). Il y a 3 onces d’or ici.
Le score est un compteur initialisé à 2. Les notes sont une liste. Elle contient "do", "ré" et "mi".
"""


def shown(text, name):
    action = f'action citer ceci:\n dire "{text}".\nfin action'
    game = Game(HALL + THINGS + action)
    said = game.type(f"citer {name}")
    assert not game.failures
    return said


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lampe", "La lampe/une lampe/elle/la/e/l’/elle/C’est"),
        ("écu", "L’écu/un écu/il/le//l’/lui/C’est"),
        ("bottes", "Les bottes/des bottes/elles/les/es/les /elles/Ce sont"),
        ("Ada", "Ada/Ada/elle/la/e/l’/elle/C’est"),
        ("soupe", "De la soupe/de la soupe/elle/la/e/l’/elle/C’est"),
        ("or", "3 onces d’or/3 onces d’or/il/le//l’/lui/Ce sont"),
    ],
)
def test_names_articles_and_agreement(name, expected):
    tags = (
        "[Intitulé ceci]/[ceci]/[pronom ceci]/[le ceci]/[es ceci]/[l’ ceci]/[lui ceci]/[Cest ceci]"
    )
    assert shown(tags, name) == expected


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("[v être ipr pas ceci], [v s’user ipr ceci]", "bottes", "ne sont pas, s’usent"),
        ("[singulier ceci]", "bottes", "une botte"),
        ("[pluriel ceci]", "lampe", "les lampes"),
        ("[intitulé quantitéCeci] pris[es quantitéCeci]", "2 onces", "2 onces d’or prises"),
        ("[prix ceci] [p prix ceci] [prix de la lampe]", "lampe", "12 12 12"),
        ("[couleur ceci] [quantité ceci]", "lampe", "verte 1"),
        ("[c score] point[s score], [c taille des notes]", "lampe", "2 points, 3"),
        ("[décrire notes] [énumérer les notes]", "lampe", '"do", "ré" et "mi". "do", "ré" et "mi"'),
        ("[lister notes]", "lampe", '• "do"\n • "ré"\n • "mi"'),
        ("[énumérer objets sur ceci], [nombre d’objets sur le banc]", "banc", "un pion, 1"),
        ("[infinitif action] [préposition ceci][intitulé cela?]", "sous le banc", "citer sous"),
        ("[si aucun prix pour ceci]rien[sinon]cher[fin si]", "écu", "rien"),
        ("\\[a\\] << Oui ! >>...", "écu", "[a] « Oui ! »…"),
    ],
)
def test_tags(text, name, expected):
    assert shown(text, name) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[1ère fois]a[3e fois]b[puis]c[fin]-", ["a-", "-", "b-", "c-"]),
        ("[2e fois]a[sinon]b[fin]", ["b", "a", "b", "b"]),
        ("[en boucle]a[puis]b[puis]c[fin]", ["a", "b", "c", "a"]),
        (
            "[si le hall est obscur]x[sinonsi le hall est visité][en boucle]a[puis]b[fin][fin]",
            "abab",
        ),
    ],
)
def test_passages_count_their_showings(text, expected):
    game = Game(f'{HALL}action citer:\n dire "{text}".\nfin action')
    assert [game.type("citer") for _ in range(4)] == list(expected)


def test_initialement_lasts_until_the_thing_is_handled():
    game = Game(
        HALL + 'Le pion est un objet ici. Son aperçu est "[initialement]Neuf.[puis]Usé.[fin]".'
    )
    assert "Neuf." in game.opening
    assert "Usé." in game.type("toucher pion", "regarder")


def test_the_generator_is_the_official_one():
    state, rolls = rng.seeded("é"), []
    for _ in range(6):
        state, draw = rng.draw(state)
        rolls.append(1 + int(draw * 6))
    assert rolls == [6, 1, 6, 2, 5, 5]


def test_a_passage_that_is_not_shown_still_draws():
    hidden = after("", 'dire "[si le hall est obscur][au hasard]a[ou]b[fin][fin]".')
    assert hidden.state.random == rng.draw(rng.seeded("1"))[0]


def test_a_text_takes_one_clock_reading_in_the_given_zone():
    text = "[jour] [date] [mois] [année], [horloge] ([0minute])"
    source = f'{HALL}action dater:\n dire "{text}".\nfin action'
    game = Game(source, timezone=ZoneInfo("Europe/Paris"))
    said = game.take(Step(StepKind.COMMAND, "dater", (1_000_000_000_000, 5)))
    assert said == "dimanche 9 septembre 2001, 03:46 (46)"
    assert [event.reading for event in game.of_kind(ClockRead)] == [1_000_000_000_000]
    assert game.type("dater") == said


def test_styles_and_line_breaks():
    game = after("", 'dire "Un {*mot {/fort/}*}.". dire "Suite". dire "{e}et fin{p}Après{n}".')
    assert game.said == "Un mot fort.\nSuite et fin\n\nAprès"
    assert Run("fort", Style.BOLD | Style.ITALIC) in game.of_kind(Printed)[0].runs


def test_each_piece_knows_its_source_and_whether_it_is_the_authors():
    game = after(
        "Le score est un compteur.", 'dire "Score [c score][image a.png]@@attendre touche@@".'
    )
    prose, number, image, wait = game.events
    assert (prose.span.text, prose.authored) == ("Score ", True)
    assert (number.span.text, number.authored) == ("[c score]", False)
    assert (type(image), image.file, type(wait)) == (ImageShown, "a.png", Waited)
    game.type("attendre")
    assert not any(event.authored for event in game.events)


def test_a_description_lists_in_order_and_leaves_out_what_it_should():
    game = Game(
        HALL
        + """"Un hall[@tapis].".
        La grille est une porte fermée au nord du hall. Le tapis est un objet ici.
        Le seau est un objet ici. Le banc est un support ici. Le pion est un objet dessus.
        La cloche est un objet ici. Son aperçu est "Une cloche pend.".
        Le clou est un objet discret ici. La vis est un objet caché ici.
        Le lierre est un objet décoratif ici. L’ombre est un objet ici. Son aperçu est "-".
        La cour est un lieu au nord du hall."""
    )
    assert game.opening.splitlines() == [
        "Le hall",
        "Un hall.",
        "Une cloche pend.",
        "Vous voyez un seau et un banc.",
        "Sur le banc, vous voyez un pion.",
        "La grille est fermée.",
        "",
        "Issues :",
        " - nord : ? (obstrué)",
    ]
