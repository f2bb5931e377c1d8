"""What the rules say a table of people should do, sharing no code with `games.progress`.

The hand is the auditor's own table. From the stored game it takes only what it can't foresee:
the server's seed, what a computer chose, and whom the ledger has put out.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.lab.audit.transcript import Played
from games.models import Game, HandRow

from .auditing import audit_hand, follower, unplayed


@dataclass(eq=False)
class Chair:
    key: str = ""
    level: str | None = None
    seed: str | None = None
    away: bool = False
    out: bool = False
    hinted: bool = False
    reaction: str | None = None

    @property
    def is_free(self):
        return not self.key and not self.level

    @property
    def is_here(self):
        return bool(self.key) and not self.away


class Model:
    def __init__(self, game_id, chairs, clock, reached):
        self.id, self.chairs, self.clock, self.reached = game_id, chairs, clock, reached
        standing = Game.find(game_id).standing
        self.rules, self.format = standing.rules, standing.terms.format.value
        self.status, self.deadline, self.hands_dealt = "waiting", None, 0
        self.hand = self.starter = None
        self.size = len(chairs)

    @property
    def people(self):
        return [chair for chair in self.chairs if chair.key]

    @property
    def host(self):
        return next((chair for chair in self.chairs if chair.is_here), self.chairs[0])

    def may_host(self, chair):
        return chair in (self.chairs[0], self.host)

    @property
    def is_gathering(self):
        return self.status == "waiting" and not self.hands_dealt

    @property
    def turn(self):
        return self.dealt_in[self.hand.turn] if self.status == "playing" else None

    @property
    def mover(self):
        return self.chairs[self.turn] if self.status == "playing" else None

    def cards_of(self, seat):
        return self.hand.hands[self.dealt_in.index(seat)] if seat in self.dealt_in else []

    def leave(self, chair):
        chair.seed, seat = None, self.chairs.index(chair)
        if not self.is_gathering:
            chair.away = True
        elif self.people == [chair]:
            self.finish()
        else:
            self.chairs[seat] = Chair()
            if seat == 0:
                heir = self.people[0]
                self.chairs[self.chairs.index(heir)] = Chair()
                self.chairs[0], heir.seed = heir, None

    def finish(self):
        self.status, self.deadline = "finished", None
        for chair in self.chairs:
            chair.seed = None

    def move(self, move):
        chair, place = self.mover, self.hand.turn
        chair.away = False
        self._follow(move)
        if self.hand.misses[place] == 3:
            chair.away = True
            self.reached["away by three misses"] += 1

    def time_is_up(self):
        if self.status == "playing":
            self.reached["turn's deadline"] += 1
            self.move(Played("miss", None, (), None))
        else:
            self.reached["deal's deadline"] += 1
            for chair in self._unready():
                chair.away = True

    def settle(self):
        """All that follows from a change by itself."""
        if self.status == "waiting":
            self._deal_if_due()
        if self.status == "playing":
            self._play_on()

    def _unready(self):
        return [each for each in self.chairs if each.is_here and not each.out and each.seed is None]

    def _deal_if_due(self):
        seeds = [chair.seed for chair in self.chairs if chair.seed is not None]
        sits_out = self.format == "points"
        seats = [n for n, c in enumerate(self.chairs) if not c.out and not (c.away and sits_out)]
        # Once its clock has run out, the first deal no longer waits for everyone to come.
        is_due = self.deadline and self.deadline <= timezone.now()
        all_came = all(chair.level or chair.is_here for chair in self.chairs)
        if not seeds or (self.is_gathering and not is_due and not (all_came and self._host_is_set)):
            self.deadline = None
        elif self._unready():
            self._run_clock()
        elif len(seats) < 2:
            self.deadline = None
            self.reached["too few to deal"] += 1
        else:
            self._deal(seats, "\n".join(seeds))

    @property
    def _host_is_set(self):
        return self.host.seed is not None

    def _deal(self, seats, player_seed):
        self.hands_dealt += 1
        self.status, self.deadline, self.dealt_in = "playing", None, seats
        self.moves, self.stood_in, self.first = [], [], None
        if self.starter is not None:
            self.first = next((n for n, seat in enumerate(seats) if seat > self.starter), 0)
        server_seed = HandRow.find(self.id, self.hands_dealt).server_seed
        self.hand = follower(unplayed(self.rules, server_seed, player_seed, len(seats)), self.first)
        self.starter = self.turn
        for chair in self.chairs:
            chair.seed, chair.hinted = None, False

    def _play_on(self):
        row = HandRow.find(self.id, self.hands_dealt)
        stored = [Played(move.act.value, move.card, move.groups, None) for move in row.moves]
        anyone_here = any(chair.is_here and not chair.out for chair in self.chairs)
        while self.hand.turn is not None and (
            self.mover.level or (self.mover.away and anyone_here)
        ):
            move = stored[len(self.moves)]
            if self.mover.away:
                self._stand_in(move)
            self._follow(move)
        assert stored == self.moves
        assert list(row.attendance.stand_in_moves) == self.stood_in
        if self.hand.turn is None:
            self._score()
        elif self.mover.away:
            self.deadline = None
            self.reached["stopped"] += 1
        else:
            self._run_clock()

    def _stand_in(self, move):
        self.stood_in.append(len(self.moves))
        self.reached[f"move for someone away in {self.format}"] += 1
        if self.format == "points":
            assert move.act == ("drop" if self.rules.drops and not self.hand.drawn else "miss")
        else:
            assert move.act != "miss"

    def _follow(self, move):
        self.hand.follow(move)
        self.moves.append(move)
        if not self.hand.drawn:
            self.deadline = None

    def _run_clock(self):
        if self.clock and not self.deadline:
            self.deadline = timezone.now() + timedelta(seconds=self.clock)

    def _score(self):
        game = Game.find(self.id)
        audit_hand(game, self.hands_dealt, self.dealt_in, self.first)
        self.reached[f"hand of {self.format}"] += 1
        self.reached[f"hand with drops {'on' if self.rules.drops else 'off'}"] += 1
        if len(self.dealt_in) < len(self.chairs):
            self.reached[f"hand of {self.format} without someone"] += 1
        self.status, self.deadline = "waiting", None
        for chair, player in zip(self.chairs, game.standing.players, strict=True):
            chair.out = player.out
        if game.standing.finished or all(chair.out for chair in self.people):
            self.reached["match played out"] += 1
            self.finish()
