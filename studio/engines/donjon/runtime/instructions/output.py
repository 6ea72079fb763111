"""Instructions that the player sees or hears."""

from studio.engines.donjon.runtime import events, tags
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.session import Session
from studio.engines.donjon.runtime.texts import render, render_plain
from studio.engines.donjon.runtime.values import thing_of
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.world.story import Gauge

__all__ = ["tags"]  # Imported for the tags that it registers.

_LONGEST_WAIT = 10


@executes(tree.Say)
def _say(session: Session, say: tree.Say) -> None:
    session.show(*render(session, say.text, session.count(say)))


@executes(tree.Wait)
def _wait(session: Session, wait: tree.Wait) -> None:
    seconds = wait.seconds and min(wait.seconds, _LONGEST_WAIT)
    prompt = render_plain(session, wait.prompt) if wait.prompt else ""
    session.show(events.Waited(wait.span, seconds if session.story.settings.waits else 0, prompt))


@executes(tree.PlayAudio)
def _play(session: Session, play: tree.PlayAudio) -> None:
    if session.story.settings.audio:
        session.events.append(events.AudioPlayed(play.span, play.music, play.file.text, play.times))


@executes(tree.StopAudio)
def _stop(session: Session, stop: tree.StopAudio) -> None:
    session.events.append(events.AudioStopped(stop.span, stop.music, stop.fade))


@executes(tree.ShowImage)
def _show_image(session: Session, image: tree.ShowImage) -> None:
    session.show(events.ImageShown(image.span, image.file.text))


@executes(tree.ShowScreen)
def _show_screen(session: Session, screen: tree.ShowScreen) -> None:
    session.show(events.ScreenShown(screen.span, screen.screen))


@executes(tree.ClearScreen)
def _clear_screen(session: Session, clear: tree.ClearScreen) -> None:
    session.show(events.ScreenCleared(clear.span))


@executes(tree.SetTheme)
def _set_theme(session: Session, theme: tree.SetTheme) -> None:
    file = theme.file.text if theme.file else None
    session.events.append(events.ThemeChanged(theme.span, file))


@executes(tree.SetDisplay)
def _set_display(session: Session, display: tree.SetDisplay) -> None:
    subject, where = display.subject, display.placement
    shown = None if subject.key == "lieu" else thing_of(session, subject).element.family
    gauges = {gauge.element: gauge for gauge in session.state.gauges}
    if where is None:
        gauges.pop(shown, None)
    else:
        owned = gauges[shown].owned if shown in gauges else True
        left = where.left or shown is None
        gauges[shown] = Gauge(shown, where.top, left, where.with_title, where.with_unit, owned)
    session.state = session.state._replace(gauges=tuple(gauges.values()))
