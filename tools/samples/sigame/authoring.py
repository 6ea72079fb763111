"""A short way to write a package in Python."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from PIL import Image

from studio.engines.sigame import Storage
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.media.formats import KINDS
from studio.engines.sigame.media.intake import classify_file
from studio.engines.sigame.model import (
    Content,
    Group,
    Info,
    Item,
    MediaFile,
    NumberSet,
    Package,
    Param,
    Question,
    Round,
    Theme,
)
from studio.engines.sigame.scripts import parameters_of
from studio.engines.sigame.scripts.library import example_scenarios
from tools.samples.sigame import drawings, music
from tools.samples.sigame.canvas import HEIGHT, WIDTH, Point, encoded

AUTHOR = "Triptych"


class Shelf:
    """Collects the files of one package, and gives an item for each."""

    def __init__(self) -> None:
        self._files: list[MediaFile] = []

    def file(self, name: str, data: bytes) -> Item:
        file = classify_file(name, Blob.from_bytes(data))
        self._files.append(file)
        return Item.of_media(KINDS[file.folder], file.name)

    def image(self, name: str, image: Image.Image) -> Item:
        extension = name.rpartition(".")[2]
        return self.file(name, encoded(image, extension.replace("jpg", "jpeg"), quality=85))

    def sound(self, name: str, samples: music.Samples) -> Item:
        return self.file(name, music.recorded(samples, name.rpartition(".")[2]))

    def package(self, details: Package, comment: str, *rounds: Round) -> Package:
        logo = self.image("logo.png", drawings.logo())
        return replace(
            details,
            rounds=rounds,
            logo=f"@{logo.value}",
            publisher=AUTHOR,
            difficulty=4,
            quality_control=True,
            info=Info(authors=(AUTHOR,), comments=comment),
            media=tuple(self._files),
        )


def ask(
    text: str,
    answer: str,
    *media: Item,
    also: Sequence[str] = (),
    wrong: Sequence[str] = (),
    note: str = "",
    kind: str = "",
) -> Question:
    """A question whose text stays on screen while its media play."""
    items = (Item(text, wait=not media), *media)
    question = Question(
        type=kind, right=(answer, *also), wrong=tuple(wrong), info=Info(comments=note)
    )
    return question.with_items("question", items)


def said(text: str) -> Item:
    """A line for the showman, spoken over what follows."""
    return Item(text, placement="replic", wait=False)


def with_reveal(question: Question, *items: Item) -> Question:
    return question.with_items("answer", items)


def with_options(question: Question, *options: str | Item) -> Question:
    """The question's answer is the label of the right one."""
    items = (Item(option) if isinstance(option, str) else option for option in options)
    group = Group(
        tuple(
            Param(label, Content((item,)))
            for label, item in zip(ascii_uppercase, items, strict=False)
        )
    )
    return question.with_param("answerType", "select").with_param("answerOptions", group)


def as_number(question: Question, deviation: int = 0) -> Question:
    question = question.with_param("answerType", "number")
    return question.with_param("answerDeviation", str(deviation) if deviation else None)


def point_at(text: str, image: Item, point: Point, note: str) -> Question:
    answer = f"{point[0] / WIDTH:.3f},{point[1] / HEIGHT:.3f},{WIDTH / HEIGHT:g}"
    question = ask(text, answer, image, note=note).with_param("answerType", "point")
    return question.with_param("answerDeviation", "0.07")


def secret(question: Question, theme: str, prices: NumberSet, kind: str = "secret") -> Question:
    question = replace(question, type=kind).with_param("theme", theme or None)
    return question.with_param("price", prices).with_param("selectionMode", "exceptCurrent")


def by_scenario(question: Question, example: str, name: str = "", **texts: str) -> Question:
    """Plays one of the shipped scenarios, under `name`, with the texts that it refers to."""
    script = next(each.script for each in example_scenarios() if each.name == example)
    kinds = {each.name: each.kind for each in parameters_of(script)}
    for parameter, text in texts.items():
        value = Content((Item(text),)) if kinds[parameter] == "content" else text
        question = question.with_param(parameter, value)
    return replace(question, type=name or example, script=script, storage=Storage.ACCEPTED_TYPE)


def gift(price: int) -> Question:
    """Points for whoever the chooser names, with no question asked."""
    return secret(Question(), "", NumberSet(price, price), "secretNoQuestion")


def theme(name: str, *questions: Question, note: str = "") -> Theme:
    return Theme(name, questions, Info(comments=note))


def table(name: str, step: int, *themes: Theme) -> Round:
    """A round whose prices rise by `step`."""

    def priced(questions: Sequence[Question]) -> tuple[Question, ...]:
        return tuple(replace(each, price=step * n) for n, each in enumerate(questions, 1))

    return Round(name, tuple(replace(each, questions=priced(each.questions)) for each in themes))


def final(name: str, *themes: Theme) -> Round:
    return Round(name, themes, "final")
