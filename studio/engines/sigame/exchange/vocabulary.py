"""The words of text and table files, in English, Russian and French.

They belong to the file formats, so they follow a file's language and never the window's.
"""

import re
import unicodedata
from enum import Enum
from typing import Final

from studio.engines.sigame.scripts.type_names import LANGUAGES, TYPE_NAMES


class Field(Enum):
    """A column, or a label in a text. The value is its name in each language, then synonyms."""

    ROUND = "Round|Раунд|Manche|round name|тур|название раунда|tour"
    THEME = "Theme|Тема|Thème|topic|category|theme name|название темы|категория|catégorie|sujet"
    PRICE = (
        "Price|Цена|Prix|points|value|cost|стоимость|номинал|очки|баллы|цена вопроса|valeur|coût"
    )
    QUESTION = "Question|Вопрос|Question|question text|clue|текст вопроса|énoncé"
    ANSWER = (
        "Answer|Ответ|Réponse|right|right answer|correct answer|правильный ответ|верный ответ"
        "|ответы|bonne réponse|réponse correcte"
    )
    ACCEPT = "Accept|Зачёт|Accepter|also accept|accepted|accepté|aussi accepté"
    TYPE = "Type|Тип|Type|question type|тип вопроса|type de question"
    WRONG = (
        "Wrong|Неправильный ответ|Mauvaise réponse|wrong answer|incorrect|incorrect answer|незачёт"
        "|неверный ответ|неверные ответы|неправильные ответы|неверно|неправильно|неверный"
        "|неправильный|неверные|неправильные|faux|fausse|mauvaise|mauvaises réponses"
        "|fausse réponse|réponse fausse|réponse incorrecte"
    )
    COMMENT = "Comment|Комментарий|Commentaire|note|комментарии|примечание|remarque"
    SOURCE = "Source|Источник|Source|источники"
    AUTHOR = "Author|Автор|Auteur|авторы|авторка|авторки|редактор|редакторы|autrice"
    MEDIA = "Media|Медиа|Média|file|media file|image|файл|медиафайл|картинка|fichier"
    OPTIONS = "Options|Варианты|Choix|option|choices|вариант|варианты ответа"
    SECRET_THEME = "Secret theme|Тема секрета|Thème secret|тема кота"
    SECRET_PRICE = "Secret price|Цена секрета|Prix secret|цена кота"
    HOST_COMMENT = "For the host|Ведущему|Pour l'animateur|for the showman"
    THEME_COMMENT = "Theme comment|Комментарий к теме|Commentaire du thème"
    THEME_AUTHOR = "Theme author|Автор темы|Auteur du thème"
    ROUND_TYPE = "Round type|Тип раунда|Type de manche"
    PACKAGE = "Package|Пакет|Paquet|pack|название пакета"
    DETAILS = "Details|Подробности|Détails"

    def label(self, language: str) -> str:
        return self.value.split("|")[LANGUAGES.index(language)]


INFO_FIELDS: Final = (Field.COMMENT, Field.SOURCE, Field.AUTHOR, Field.HOST_COMMENT)

LABEL: Final = re.compile(r"([^\W\d][^:：\n]{0,40})[:：]\s*(.*)")
"""A line of a text that may begin a field: its label, and its value."""

_REMARK = re.compile(r"\([^()]*\)")
_CYRILLIC = re.compile("[А-яЁё]")
_FINAL = re.compile(r"(the|la|manche)?finale?(round)?|финал(ьныираунд)?")


def folded(words: str) -> str:
    """Without case, accents, spaces or punctuation. Ё and Й lose their marks too."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words.casefold())))


_FIELDS: Final = {folded(word): field for field in Field for word in field.value.split("|")}
_TYPES: Final = {
    folded(word): name for name, words in TYPE_NAMES.items() for word in (name, *words.split("|"))
}
_LONGEST_NAME = 60


def field_named(heading: str) -> Field | None:
    """`Réponses`, `PRICE (pts)` and `wrong_2` all name their fields."""
    if len(heading) > _LONGEST_NAME:
        return None
    word = folded(_REMARK.sub("", heading)).rstrip("0123456789")
    return _FIELDS.get(word) or _FIELDS.get(word.removesuffix("s"))


def can_be_label(words: str) -> bool:
    """Whether a parameter's label can head a column or a line, and names no field."""
    found = LABEL.fullmatch(f"{words} :")  # with the space that French puts there
    return found is not None and not found[2] and field_named(words) is None


def language_of_heading(heading: str) -> str:
    """The language of an answer column's name, which differs in all three."""
    word = folded(heading)
    return "fr" if "reponse" in word else "en" if word.isascii() else "ru"


def language_of_text(text: str) -> str:
    """Russian if most letters are Cyrillic, and otherwise English."""
    return "ru" if 2 * len(_CYRILLIC.findall(text)) > sum(map(str.isalpha, text)) else "en"


def type_named(words: str) -> str | None:
    """The built-in question type that these words mean."""
    return _TYPES.get(folded(words))


def names_a_final(round_name: str) -> bool:
    return _FINAL.fullmatch(folded(round_name)) is not None
