"""What the built-in question types are called, in the window and in texts and tables."""

from typing import Final

LANGUAGES: Final = ("en", "ru", "fr")

TYPE_NAMES: Final = {
    "simple": "On the button|На кнопке|Au bouton"
    "|classic|обычный|classique|normal|standard|простой|классический",
    "withButton": "With a button|С кнопкой|Avec bouton",
    "stake": "With a stake|Со ставкой|Aux enchères|avec mise|auction|аукцион|ставка|enchère|mise",
    "stakeAll": "Hidden stakes|Скрытые ставки|Mises cachées"
    "|для всех со ставкой|final|финал|финальный|finale",
    "secret": "With a secret|С секретом|Avec un secret"
    "|avec secret|cat|bagcat|кот|кот в мешке|секрет",
    "secretPublicPrice": "Secret, price known|Секрет, цена известна|Secret, prix connu"
    "|с секретом и известной ценой",
    "secretNoQuestion": "Secret, no question|Секрет без вопроса|Secret, sans question"
    "|с секретом без вопроса",
    "noRisk": "No risk|Без риска|Sans risque|sponsored|от спонсора",
    "forYourself": "For yourself|Для себя|Pour soi",
    "forAll": "For everybody|Для всех|Pour tous|for all",
}
"""Each type's name in each of `LANGUAGES`, then the other words that an import understands."""


def type_label(name: str, language: str) -> str:
    """Return a type's name for people. An author's own type keeps its name."""
    if name not in TYPE_NAMES:
        return name
    return TYPE_NAMES[name].split("|")[LANGUAGES.index(language) if language in LANGUAGES else 0]
