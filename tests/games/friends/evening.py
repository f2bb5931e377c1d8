"""Calls to the API, each made on the model too, and the reply held against the model."""

from datetime import datetime
from itertools import count

from games.lab.audit.transcript import Played
from games.models import WATCHER, Game

from .factories import call, open_table, refusal
from .model import Chair, Model


class Evening:
    """A method for a call expects the refusal that the model gives, or else the change."""

    def __init__(self, reached, time, format, people, computers, clock, **options):  # noqa: A002
        self.reached, self.time, self.numbers = reached, time, count()
        self.game = open_table(format, people, computers, clock=clock, **options)
        self.hints = options["hints"]
        free = [Chair() for _ in range(people - 1)]
        chairs = [Chair(self.game.key), *free, *(Chair(level=level) for level in computers)]
        self.model = Model(self.game.id, chairs, clock, reached)

    def join(self):
        body = {"invite": self.game.company.invite, "name": f"Friend {next(self.numbers)}"}
        free = [chair for chair in self.model.chairs if chair.is_free]
        refused = None if free and self.model.is_gathering else (409, "table_full")
        if reply := self.send(Chair(), "post", "seats/", body, refused):
            free[0].key = reply["key"]
            self.check(reply, free[0])

    def set_seat(self, chair, target, level):
        chairs, body = (
            self.model.chairs,
            {"version": self.game.version, "player": level or "person"},
        )
        is_fixed = not 0 < target < len(chairs) or chairs[target] is chair
        refused = self._may_not_arrange(chair) or (is_fixed and (400, "no_such_seat"))
        if reply := self.send(chair, "put", f"seats/{target}/", body, refused):
            chairs[target] = Chair(level=level)
            self.check(reply, chair)

    def replace_invite(self, chair):
        old = {"invite": self.game.company.invite, "name": "Late"}
        if reply := self.send(chair, "post", "invite/", None, self._may_not_arrange(chair)):
            self.check(reply, chair)
            self.send(Chair(), "post", "seats/", old, (403, "wrong_invite"))

    def start(self, chair):
        chairs, seed = self.model.chairs, f"start {next(self.numbers)}"
        came = [each for each in chairs if each.level or each.is_here or each is chair]
        refused = self._may_not_arrange(chair) or (len(came) < 2 and (400, "too_few_players"))
        if reply := self.send(chair, "post", "start/", {"seed": seed}, refused):
            chair.seed, chair.away, first = seed, False, came.index(chair)
            self.model.chairs = came[first:] + came[:first]
            self.reached["start that takes seats away"] += len(came) < len(chairs)
            self.check(reply, chair)

    def ready(self, chair):
        body = {"version": 0, "move": "deal", "seed": f"seed {next(self.numbers)}"}
        if reply := self.send(chair, "post", "moves/", body, self._not_while("waiting")):
            if not chair.out:
                self.reached["return"] += chair.away and not self.model.is_gathering
                chair.seed, chair.away = body["seed"], False
            self.check(reply, chair)

    def move(self, chair, act, card=None, groups=(), *, illegal=None):
        body = {"version": self.game.version, "move": act}
        body |= {"finish": card, "groups": groups} if groups else {"card": card}
        refused = self._not_in_turn(chair) or (illegal and (400, illegal))
        if reply := self.send(chair, "post", "moves/", body, refused):
            self.model.move(Played(act, card, groups, None))
            self.check(reply, chair)

    def move_from_the_past(self, chair):
        body = {"version": self.game.version - 1, "move": "miss"}
        self.send(chair, "post", "moves/", body, (409, "stale_version"))

    def pass_the_deadline(self, late_by, *, then_move):
        """Whichever request comes next enforces it, be that a watcher's or the move itself."""
        self.time.now, mover = self.model.deadline, self.model.mover
        self.time.passes(late_by)
        if then_move and mover:
            body = {"version": self.game.version, "move": "draw_closed"}
            assert refusal(call(self.game, mover.key, "post", "moves/", body))[0] == 409
            self.reached["move after its deadline"] += 1
        reply = call(self.game, WATCHER, "get", "watch/").json()
        assert reply["version"] == self.game.version + 1
        self.model.time_is_up()
        self.check(reply, None)

    def leave(self, chair):
        reply = self.send(chair, "post", "leave/")
        self.reached["leaving in mid-hand"] += self.model.status == "playing"
        self.model.leave(chair)
        self.check(reply, chair)

    def come_back(self, chair):
        reply = self.send(chair, "post", "back/")
        self.reached["return"] += chair.away and self.model.status != "finished"
        self.reached["return to a stopped table"] += bool(
            self.model.mover and self.model.mover.away
        )
        chair.away = False
        self.check(reply, chair)

    def replace_key(self, chair):
        old, reply = Chair(chair.key), self.send(chair, "post", "key/")
        chair.key = reply["key"]
        self.check(reply, chair)
        self.send(old, "post", "leave/", None, (403, "wrong_key"))

    def react(self, chair, reaction):
        refused = not self.model.hands_dealt and (400, "deal_first")
        if reply := self.send(chair, "post", "gestures/", {"reaction": reaction}, refused):
            assert reply["version"] == self.game.version
            chair.reaction = reaction
            self.check(reply, chair)

    def hint(self, chair):
        refused = self._not_in_turn(chair) if self.hints else (403, "hints_off")
        if self.send(chair, "get", "hint/", None, refused):
            chair.hinted = True
            self.reached["hint"] += 1
            self.check(self.send(chair, "get", ""), chair)

    def end(self, chair):
        is_over = self.model.status == "finished"
        refused = self._not_the_host(chair) or (is_over and (400, "match_over"))
        if reply := self.send(chair, "post", "finish/", {"version": self.game.version}, refused):
            self.model.finish()
            self.check(reply, chair)

    def rematch(self, chair):
        refused = self.model.status != "finished" and (400, "match_not_over")
        if reply := self.send(chair, "post", "rematch/", None, refused):
            old = self.model
            chairs = [
                Chair(each.key, each.level, away=bool(each.key) and each is not chair)
                for each in old.chairs
            ]
            chairs += [Chair() for _unused in range(old.size - len(chairs))]
            self.model = Model(reply["id"], chairs, old.clock, self.reached)
            assert (self.model.rules, self.model.format) == (old.rules, old.format)
            self.reached["rematch"] += 1
            self.check(reply, chairs[old.chairs.index(chair)])

    def _not_the_host(self, chair):
        return not self.model.may_host(chair) and (403, "host_only")

    def _may_not_arrange(self, chair):
        started = not self.model.is_gathering and (409, "already_started")
        return self._not_the_host(chair) or started

    def _not_while(self, wanted):
        codes = {"waiting": "deal_first", "playing": "hand_in_play", "finished": "match_over"}
        return self.model.status != wanted and (400, codes[self.model.status])

    def _not_in_turn(self, chair):
        return self._not_while("playing") or (
            chair is not self.model.mover and (400, "not_your_turn")
        )

    def send(self, chair, verb, path, body=None, refused=None):
        """The reply; or None after the expected refusal, which must have changed nothing."""
        self.time.passes(1)
        reply = call(self.game, chair.key, verb, path, body)
        self.reached["calls"] += 1
        if not refused:
            assert reply.status_code in (200, 201), reply.content
            return reply.json()
        assert refusal(reply) == refused
        assert Game.find(self.game.id).stamp == self.game.stamp
        self.reached[refused[1]] += 1
        return None

    def check(self, reply, reader):
        model = self.model
        model.settle()
        self.game = Game.find(model.id)
        seat = model.chairs.index(reader) if reader in model.chairs else None
        deadline = reply["deadline"] and datetime.fromisoformat(reply["deadline"])
        assert (reply["status"], reply["turn"], deadline) == (
            model.status,
            model.turn,
            model.deadline,
        )
        assert (reply["seat"], reply["host"]) == (seat, model.chairs.index(model.host))
        assert ("invite" in reply) == model.may_host(reader)
        fields = ("free", "level", "away", "ready", "hinted", "reaction")
        assert [tuple(each[name] for name in fields) for each in reply["seats"]] == [
            (each.is_free, each.level, each.away, each.seed is not None, each.hinted, each.reaction)
            for each in model.chairs
        ]
        if model.status == "playing":
            assert sorted(reply["hand"]["cards"]) == sorted(model.cards_of(seat))
            assert bool(reply["legal"]) == (seat == model.turn)
        else:
            is_awaited = seat is not None and not reader.out and reader.seed is None
            assert reply["legal"] == (["deal"] if model.status == "waiting" and is_awaited else [])
