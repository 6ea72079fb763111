"""Instructions that the player sees or hears."""

from studio.engines.donjon.runtime import events, tags
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.texts import render, render_plain
from studio.engines.donjon.runtime.values import thing_of
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.world.story import Gauge

__all__ = ["tags"]  # Imported for the tags that it registers.

_LONGEST_WAIT = 10


@executes(tree.Say)
def _say(context: StepContext, say: tree.Say) -> None:
    context.show(*render(context, say.text, context.count(say)))


@executes(tree.Wait)
def _wait(context: StepContext, wait: tree.Wait) -> None:
    seconds = wait.seconds and min(wait.seconds, _LONGEST_WAIT)
    prompt = render_plain(context, wait.prompt) if wait.prompt else ""
    context.show(events.Waited(wait.span, seconds if context.story.settings.waits else 0, prompt))


@executes(tree.PlayAudio)
def _play(context: StepContext, play: tree.PlayAudio) -> None:
    if context.story.settings.audio:
        context.events.append(events.AudioPlayed(play.span, play.music, play.file.text, play.times))


@executes(tree.StopAudio)
def _stop(context: StepContext, stop: tree.StopAudio) -> None:
    context.events.append(events.AudioStopped(stop.span, stop.music, stop.fade))


@executes(tree.ShowImage)
def _show_image(context: StepContext, image: tree.ShowImage) -> None:
    context.show(events.ImageShown(image.span, image.file.text))


@executes(tree.ShowScreen)
def _show_screen(context: StepContext, screen: tree.ShowScreen) -> None:
    context.show(events.ScreenShown(screen.span, screen.screen))


@executes(tree.ClearScreen)
def _clear_screen(context: StepContext, clear: tree.ClearScreen) -> None:
    context.show(events.ScreenCleared(clear.span))


@executes(tree.SetTheme)
def _set_theme(context: StepContext, theme: tree.SetTheme) -> None:
    file = theme.file.text if theme.file else None
    context.events.append(events.ThemeChanged(theme.span, file))


@executes(tree.SetDisplay)
def _set_display(context: StepContext, display: tree.SetDisplay) -> None:
    subject, where = display.subject, display.placement
    shown = None if subject.key == "lieu" else thing_of(context, subject).element.family
    gauges = {gauge.element: gauge for gauge in context.state.gauges}
    if where is None:
        gauges.pop(shown, None)
    else:
        owned = gauges[shown].owned if shown in gauges else True
        left = where.left or shown is None
        gauges[shown] = Gauge(shown, where.top, left, where.with_title, where.with_unit, owned)
    context.state = context.state._replace(gauges=tuple(gauges.values()))
