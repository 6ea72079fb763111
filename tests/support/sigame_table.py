"""Plays one question, decision by decision."""

from studio.engines.sigame import Decision, Do, Game, Player
from studio.engines.sigame.play import Kind
from tests.support.sigame_packages import package_of, question


class Table:
    """One question in a round priced from 100 to 900. A sum in a tuple marks who is out."""

    def __init__(self, asked, sums=(0, 0, 0), chooser=0):
        players = [Player(s[0], out=True) if isinstance(s, tuple) else Player(s) for s in sums]
        self.game = Game(
            package_of(asked, question(100), question(900)), players, (0, 0, 0), chooser
        )
        self.state, _ = self.game.start()

    def does(self, do, player=None, **details):
        self.state, events = self.game.step(self.state, Decision(Do(do), player, **details))
        assert Kind.REFUSED not in [event.kind for event in events]
        return self

    def refuses(self, do, player=None, **details):
        state, events = self.game.step(self.state, Decision(Do(do), player, **details))
        assert (state, [event.kind for event in events]) == (self.state, [Kind.REFUSED])
        return self

    @property
    def offered(self):
        return [(offer.do, offer.player) for offer in self.game.offers(self.state)]

    @property
    def result(self):
        assert self.state.play.is_finished
        return self.state.sums, self.state.chooser

    @property
    def screen(self):
        return [item.value for item in self.state.play.screen]
