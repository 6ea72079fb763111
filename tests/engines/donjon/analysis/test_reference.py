import pytest

from studio.engines.donjon.analysis import Chapter, article_at, article_for_mistake, articles
from studio.engines.donjon.analysis.reference import recipes
from tests.support.donjon_cellar import CELLAR, build_of
from tests.support.donjon_play import Game, problems_of


def test_there_are_ten_recipes_or_more():
    assert len(recipes()) >= 10


@pytest.mark.parametrize("recipe", recipes(), ids=lambda each: each.title)
def test_a_recipe_has_no_warning_and_its_commands_win_it(recipe):
    assert list(problems_of(recipe.example)) == []
    game = Game(recipe.example)
    game.type(*recipe.commands)
    assert game.world["finished"]


@pytest.mark.parametrize(
    ("words", "title"),
    [("après tirer", "règle après"), ("terminer le", "terminer le jeu"), ("Une cave voûtée", None)],
)
def test_the_keyword_under_the_cursor_has_an_entry(words, title):
    article = article_at(CELLAR, CELLAR.index(words) + 2)
    assert (article and article.title) == title


def test_any_place_in_a_story_leads_to_an_entry():
    assert article_for_mistake(CELLAR, CELLAR.index("score augmente")).title.startswith("changer")
    assert all(article_for_mistake(CELLAR, offset).form for offset in range(0, len(CELLAR), 37))


def test_the_index_has_the_story_s_own_verbs_and_the_synonyms():
    verbs = {
        each.title: each for each in articles(build_of().story) if each.chapter is Chapter.VERBS
    }
    assert verbs["parier"].form == "parier"
    assert "ramasser" in verbs["prendre"].summary
