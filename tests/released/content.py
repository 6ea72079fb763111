"""What the files in `fixtures/1` hold. Commit 34103e5 wrote them from these very values."""

from dataclasses import replace

from studio.engines.sigame import (
    Author,
    Blob,
    Content,
    Group,
    Info,
    Item,
    MediaFile,
    NumberSet,
    OtherEntry,
    Package,
    Param,
    Question,
    Ref,
    Round,
    Source,
    Step,
    Theme,
)

PICTURE = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636800000082008177cd72b60000000049454e44ae426082"
)
PAGE = b"<p>Added, and never saved.</p>"
NEW_LINE = "-- Une idée à ne pas perdre.\n"

SCRIPT = (
    Step("setAnswerer", (Param("mode", "current"),)),
    Step("setPrice", (Param("mode", "select"), Param("content", NumberSet(100, 500, 200)))),
    Step("showContent", (Param("content", Content((Item("Внимание !", placement="replic"),))),)),
    Step("showContent", (Param("content", Ref("question")),)),
    Step("askAnswer", (Param("mode", "direct"),)),
)


def rounds():
    """A question for each thing that only `Details` can say: layout, parameters and steps."""
    items = (
        Item("Какого цвета точка?\nСмотрите внимательно.", duration=2.5, wait=False),
        Item.of_media("image", "серая точка.png"),
        Item("Prenez votre temps.", placement="replic"),
    )
    laid_out = Question(100, params=(Param("question", Content(items)),), right=("Серого",))
    hints = Group((Param("first", "It floats."), Param("range", NumberSet(1, 9, 2))))
    hinted = Question.of_text(200, "Which gas fills a balloon?", "Helium")
    scripted = Question.of_text(300, "Où dort le homard ?", "Dans le casier")
    questions = (
        replace(laid_out, wrong=("Синего",), info=Info(("@ada",), ("@atlas",), "A comment")),
        hinted.with_param("hints", hints),
        replace(scripted, type="Тихий торг", script=SCRIPT),
    )
    final = Theme("Lights", (Question.of_text(0, "What guides a ship?", "A lighthouse"),))
    return (Round("Opening", (Theme("Всякое", questions),)), Round("Final", (final,), "final"))


def saved_package():
    return Package(
        "Quiz",
        rounds(),
        id="released-1",
        date="01.02.2026",
        publisher="Triptych",
        difficulty=3,
        language="en-US",
        tags=("sample", "small"),
        authors=(Author("ada", "Triptych"),),
        sources=(Source("atlas", "Triptych", "Samples", 2026),),
        media=(MediaFile("Images", "серая точка.png", Blob.from_bytes(PICTURE)),),
        other_entries=(OtherEntry("notes.txt", Blob.from_bytes(b"Kept as it is.")),),
    )


def edited(package):
    """The edit that was never saved: a new name, and a file that no archive holds."""
    media = (*package.media, MediaFile("Html", "new.html", Blob.from_bytes(PAGE)))
    return replace(package, name="Renamed", media=media, quality_control=True)
