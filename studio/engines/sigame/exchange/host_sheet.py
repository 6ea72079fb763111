"""The host's sheet: every question with its answer, as one page that needs no other file.

It keeps to the part of HTML that Qt's text engine lays out too, so the PDF is the same page.
"""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from io import BytesIO

from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.credits import Credits
from studio.engines.sigame.editing import answers
from studio.engines.sigame.exchange.prices import range_text
from studio.engines.sigame.exchange.questions import info_values
from studio.engines.sigame.exchange.records import tidy
from studio.engines.sigame.exchange.vocabulary import Field
from studio.engines.sigame.model import (
    Content,
    Group,
    Info,
    Item,
    NumberSet,
    Package,
    Param,
    Question,
    Theme,
    Value,
    items_in,
)
from studio.engines.sigame.runtime.answers import Point
from studio.engines.sigame.scripts.parameters import OFFICIAL_PARAMS, parameter_label, parameters_of
from studio.engines.sigame.scripts.type_names import LANGUAGES, type_label
from studio.engines.sigame.steps.asking import RIGHT_ANSWER
from studio.engines.sigame.steps.declarations import steps_of, with_defaults
from studio.engines.sigame.steps.step_type import answers_in

_STYLE = """
body { font-family: sans-serif; font-size: 10pt; color: #1e222a; background: white; }
h2 { margin-top: 26px; margin-bottom: 0; color: #2f62d4; }
h3 { margin-top: 16px; margin-bottom: 4px; }
p { margin-top: 0; margin-bottom: 3px; }
table { border-collapse: collapse; margin-top: 3px; }
td { vertical-align: top; padding: 5px; border-top: 1px solid #c4c9d3; }
.answer { background-color: #f2f3f6; }
.note { color: #565e6d; font-size: 8.5pt; }
"""
_BROWSER_STYLE = """
body { max-width: 60em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
tr { break-inside: avoid; } h2, h3 { break-after: avoid; }
"""
"""Qt skips these rules, as it does any under a media query of widths."""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_KIND_WORDS = {
    "image": ("Image", "Изображение", "Image"),
    "audio": ("Audio", "Звук", "Son"),
    "video": ("Video", "Видео", "Vidéo"),
    "html": ("Web page", "Веб-страница", "Page web"),
}
_IMAGE_SIDE, _OPTION_SIDE = 190, 62
_SHARPNESS = 2  # pixels for each one shown, for print


def render_host_sheet(package: Package, language: str, progress: Progress) -> str:
    return "\n".join(_Sheet(package, language).parts(progress))


class _Sheet:
    def __init__(self, package: Package, language: str) -> None:
        self._package, self._language = package, language
        self._credits = Credits(package)
        self._blobs = {file.key: file.blob for file in package.media}

    def parts(self, progress: Progress) -> Iterator[str]:
        package = self._package
        yield f'<!doctype html>\n<html lang="{self._language}"><head><meta charset="utf-8">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        yield f"<title>{escape(tidy(package.name))}</title>"
        yield f"<style>{_STYLE}</style><style>@media (min-width: 1px) {{{_BROWSER_STYLE}}}</style>"
        yield f"</head><body><h1>{_text(package.name)}</h1>"
        yield from self._notes(package.info)
        total, done = sum(len(round_.themes) for round_ in package.rounds), 0
        for round_ in package.rounds:
            yield f"<h2>{_text(round_.name)}</h2>"
            yield from self._notes(round_.info)
            for theme in round_.themes:
                progress(done / total)
                done += 1
                yield from self._theme(theme)
        yield "</body></html>\n"

    def _theme(self, theme: Theme) -> Iterator[str]:
        yield f"<h3>{_text(theme.name)}</h3>"
        yield from self._notes(theme.info)
        yield '<table width="100%" cellspacing="0">'
        for question in theme.questions:
            if not question.is_empty_cell:
                yield f'<tr><td width="8%"><b>{question.price or ""}</b></td>'
                yield f'<td width="56%">{"".join(self._asked(question))}</td>'
                answered = "".join(self._answered(question))
                yield f'<td width="36%" class="answer">{answered}</td></tr>'
        yield "</table>"

    def _asked(self, question: Question) -> Iterator[str]:
        prices = question.param("price")
        facts = (
            type_label(question.type, self._language) if question.type != "simple" else "",
            question.text_param("theme"),
            range_text(prices) if isinstance(prices, NumberSet) else "",
        )
        if any(facts):
            yield f'<p class="note"><b>{_text(" · ".join(filter(None, facts)))}</b></p>'
        yield from self._content(question.items(), _marked_point(question))
        yield from self._options(answers.options_of(question))
        for label, value in self._parameters(question, are_answers=False):
            if isinstance(value, Content):
                yield f'<p class="note">{_text(label)}</p>'
                yield from self._content(value.items)
            elif isinstance(value, Group):
                yield f'<p class="note">{_text(label)}</p>'
                yield from self._options(value.params)
            else:
                shown = range_text(value) if isinstance(value, NumberSet) else str(value)
                yield f'<p class="note">{self._labelled(label, shown)}</p>'
        steps = steps_of(question.script)
        yield from self._content(item for step in steps for item in items_in(step.params))

    def _parameters(self, question: Question, *, are_answers: bool) -> Iterator[tuple[str, Value]]:
        """The scenario's parameters as they are played, then any content that it leaves unused."""
        script = question.script
        kinds = {each.name: each.kind for each in parameters_of(script)}
        for param in question.params:
            if isinstance(param.value, Content):
                kinds.setdefault(param.name, "content")
        filled = with_defaults(question, script)
        for name, kind in kinds.items():
            value = None if name in OFFICIAL_PARAMS else filled.param(name)
            if value is not None and (kind == "answer") == are_answers:
                yield parameter_label(name, script).in_language(self._language), value

    def _options(self, params: Iterable[Param]) -> Iterator[str]:
        """Words take a line each; pictures stand side by side."""
        options = [(each.name, answers.option_item(each)) for each in params]
        shown = [
            f"<b>{_text(label)}.</b>&nbsp;{self._item(item, _OPTION_SIDE, None)}"
            for label, item in options
        ]
        if shown:
            are_pictures = all(item.type == "image" for _, item in options)
            yield f"<p>{(' &nbsp; ' if are_pictures else '<br>').join(shown)}</p>"

    def _answered(self, question: Question) -> Iterator[str]:
        is_option = question.answer in (each.name for each in answers.options_of(question))
        worded = not is_option or all(
            item.type == "text" for item in items_in(answers.options_of(question))
        )
        answer = answers.shown_answer(question) if worded else question.answer
        deviation = question.text_param(answers.DEVIATION)
        yield f"<p><b>{_text(answer)}</b>{f' ± {_text(deviation)}' if deviation else ''}</p>"
        yield from self._note(Field.ACCEPT, "; ".join(question.right[1:]))
        yield from self._note(Field.WRONG, "; ".join(question.wrong))
        yield from self._content(question.items("answer"))
        for label, value in self._parameters(question, are_answers=True):
            yield f'<p class="note">{_text(label)}</p>'
            yield f"<p><b>{_text('; '.join(answers_in(value)))}</b></p>"
        for step in steps_of(question.script):
            if written := answers_in(step.param(RIGHT_ANSWER.name)):
                yield f"<p><b>{_text('; '.join(written))}</b></p>"
        yield from self._notes(question.info)

    def _content(self, items: Iterable[Item], point: Point | None = None) -> Iterator[str]:
        return (f"<p>{self._item(item, _IMAGE_SIDE, point)}</p>" for item in items if item.value)

    def _item(self, item: Item, side: int, point: Point | None) -> str:
        if item.type not in _KIND_WORDS:
            return (
                f"<i>{_text(item.value)}</i>" if item.placement == "replic" else _text(item.value)
            )
        blob = self._blobs.get(item.media_key) if item.media_key else None
        if blob and item.type == "image" and (image := _image(blob, side, point)):
            return f'<img alt="{escape(tidy(item.value))}" {image}>'
        kind = _KIND_WORDS[item.type][LANGUAGES.index(self._language)]
        return f'<span class="note">[{self._labelled(kind, item.value)}]</span>'

    def _notes(self, info: Info) -> Iterator[str]:
        for field, value in info_values(self._credits.spelled_out(info)).items():
            yield from self._note(field, value)

    def _note(self, field: Field, value: str) -> Iterator[str]:
        if value:
            yield f'<p class="note">{self._labelled(field.label(self._language), value)}</p>'

    def _labelled(self, label: str, value: str) -> str:
        return f"{_text(label)}{'&nbsp;' * (self._language == 'fr')}: {_text(value)}"


def _text(text: str) -> str:
    return escape(tidy(text)).replace("\n", "<br>")


def _marked_point(question: Question) -> Point | None:
    is_point = answers.kind_of(question) is answers.AnswerKind.POINT
    return Point.parse(question.answer) if is_point else None


def _image(blob: Blob, side: int, point: Point | None) -> str:
    """The attributes of a small copy, with a ring around the point; empty if it is unreadable."""
    from PIL import Image, ImageDraw

    from studio.engines.sigame.media.images import pictures

    try:
        with blob.open() as stream:
            picture = next(pictures(stream, side * _SHARPNESS))
    except (ProblemError, OSError):
        return ""
    size = width, height = picture.width, picture.height
    pixels = Image.frombytes("RGBA", size, picture.rgba)
    image = Image.alpha_composite(Image.new("RGBA", size, "white"), pixels).convert("RGB")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, width - 1, height - 1), outline="#c4c9d3")
    if point is not None and 0 <= point.x <= 1 and 0 <= point.y <= 1:
        for radius, colour in ((17, "white"), (14, "#e0202a")):
            draw.circle((point.x * width, point.y * height), radius, outline=colour, width=3)
    output = BytesIO()
    image.save(output, "JPEG", quality=80)
    scale = min(1, side / max(size))
    shown = f'width="{round(width * scale)}" height="{round(height * scale)}"'
    return f'{shown} src="data:image/jpeg;base64,{b64encode(output.getvalue()).decode()}"'
