"""What the shipped types and parameters are called, in the window and in texts and tables."""

from typing import Final

from studio.core.messages import TranslatedText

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

PARAMETER_NAMES: Final = {
    "question": "Question|Вопрос|Question",
    "answer": "Answer shown|Показ ответа|Réponse montrée",
    "theme": "Announced theme|Своя тема|Thème annoncé",
    "price": "Played for|Играется за|Jouée pour",
    "selectionMode": "Can be given to|Можно отдать|Peut aller à",
    "answerType": "Form of the answer|Вид ответа|Forme de la réponse",
    "answerOptions": "Options|Варианты|Choix",
    "answerDeviation": "Allowed deviation|Допуск|Écart toléré",
    "answerDuration": "Time to answer|Время на ответ|Temps de réponse",
    "hint": "Hint|Подсказка|Indice",
    "bonus": "Bonus question|Бонусный вопрос|Question bonus",
    "bonusAnswer": "Bonus answer|Бонусный ответ|Réponse bonus",
    "secondClue": "Second clue|Вторая подсказка|Deuxième indice",
    "thirdClue": "Third clue|Третья подсказка|Troisième indice",
    "secondQuestion": "Second question|Второй вопрос|Deuxième question",
    "secondAnswer": "Second answer|Второй ответ|Deuxième réponse",
    "thirdQuestion": "Third question|Третий вопрос|Troisième question",
    "thirdAnswer": "Third answer|Третий ответ|Troisième réponse",
    "fourthQuestion": "Fourth question|Четвёртый вопрос|Quatrième question",
    "fourthAnswer": "Fourth answer|Четвёртый ответ|Quatrième réponse",
    "fifthQuestion": "Fifth question|Пятый вопрос|Cinquième question",
    "fifthAnswer": "Fifth answer|Пятый ответ|Cinquième réponse",
    "bonusPrice": "Price of the bonus|Цена бонуса|Prix du bonus",
    "lowestBid": "Lowest bid|Наименьшая ставка|Mise minimale",
}
"""The labels of the official parameters, and of those that the shipped scenarios have."""

SCENARIO_NAMES: Final = (
    "Falling clues|Подсказки всё дешевле|Indices dégressifs",
    "Ladder|Лесенка|Échelle",
    "Nearest number|Кто ближе|Le nombre le plus proche",
    "Sealed bid|Закрытые торги|Enchère sous pli",
    "Toss-up and bonus|Вопрос и бонус|Question et bonus",
    "Last one standing|На выбывание|Le dernier en lice",
    "Name your price|Назови цену|Fixez votre prix",
    "Auction with a hint|Аукцион с подсказкой|Enchères avec indice",
    "Pub quiz|Паб-квиз|Quiz de pub",
)

_SHIPPED: Final = {
    words.partition("|")[0]: words for words in (*SCENARIO_NAMES, *PARAMETER_NAMES.values())
}


def shipped_text(english: str) -> TranslatedText:
    """A shipped scenario's name or label in every language. An author's own words stay."""
    return _text(_SHIPPED[english]) if english in _SHIPPED else TranslatedText("", english, ())


def parameter_name(name: str) -> TranslatedText:
    return _text(PARAMETER_NAMES[name]) if name in PARAMETER_NAMES else TranslatedText("", name, ())


def type_name(name: str) -> TranslatedText:
    return _text(TYPE_NAMES[name]) if name in TYPE_NAMES else shipped_text(name)


def type_label(name: str, language: str) -> str:
    """Return a type's name for people. An author's own type keeps its name."""
    return type_name(name).in_language(language)


def _text(words: str) -> TranslatedText:
    names = words.split("|")
    return TranslatedText("", names[0], tuple(zip(LANGUAGES, names, strict=False)))
