"""Instructions that the player sees or hears."""

from studio.engines.donjon.runtime import events, tags
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.texts import render_plain, show
from studio.engines.donjon.runtime.values import thing_of
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound.operands import Reference
from studio.engines.donjon.world.story import Gauge

__all__ = ["tags"]  # Imported for the tags that it registers.

_LONGEST_WAIT = 10


@executes(bound.Say)
def _say(context: StepContext, say: bound.Say) -> None:
    show(context, say.text)


@executes(bound.Wait)
def _wait(context: StepContext, wait: bound.Wait) -> None:
    seconds = wait.seconds and min(wait.seconds, _LONGEST_WAIT)
    prompt = render_plain(context, wait.prompt) if wait.prompt else ""
    context.show(events.Waited(wait.span, seconds if context.story.settings.waits else 0, prompt))


@executes(bound.PlayAudio)
def _play(context: StepContext, play: bound.PlayAudio) -> None:
    if context.story.settings.audio:
        context.events.append(events.AudioPlayed(play.span, play.music, play.file, play.times))


@executes(bound.StopAudio)
def _stop(context: StepContext, stop: bound.StopAudio) -> None:
    context.events.append(events.AudioStopped(stop.span, stop.music, stop.fade))


@executes(bound.ShowImage)
def _show_image(context: StepContext, image: bound.ShowImage) -> None:
    context.show(events.ImageShown(image.span, image.file))


@executes(bound.ShowScreen)
def _show_screen(context: StepContext, screen: bound.ShowScreen) -> None:
    context.show(events.ScreenShown(screen.span, screen.screen))


@executes(bound.ClearScreen)
def _clear_screen(context: StepContext, clear: bound.ClearScreen) -> None:
    context.show(events.ScreenCleared(clear.span))


@executes(bound.SetTheme)
def _set_theme(context: StepContext, theme: bound.SetTheme) -> None:
    context.events.append(events.ThemeChanged(theme.span, theme.file))


@executes(bound.ShowGauge)
def _show_gauge(context: StepContext, show: bound.ShowGauge) -> None:
    shown, gauges = _family(context, show.subject), {g.element: g for g in context.state.gauges}
    owned = gauges[shown].owned if shown in gauges else True
    gauges[shown] = Gauge(shown, show.top, show.left, show.with_title, show.with_unit, owned)
    context.state = context.state._replace(gauges=tuple(gauges.values()))


@executes(bound.HideGauge)
def _hide_gauge(context: StepContext, hide: bound.HideGauge) -> None:
    hidden = _family(context, hide.subject)
    gauges = tuple(gauge for gauge in context.state.gauges if gauge.element != hidden)
    context.state = context.state._replace(gauges=gauges)


def _family(context: StepContext, subject: Reference | None) -> int | None:
    return thing_of(context, subject).element.family if subject else None
