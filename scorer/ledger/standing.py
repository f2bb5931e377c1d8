"""Where everyone stands. Its size depends on the players, never on the number of hands."""

from dataclasses import dataclass, replace

from checker.hands import Rules, RulesError, check_table_size

from .entries import Format, Payment, Split, Terms
from .errors import LedgerError, Refusal
from .limits import MOST_PLAYERS


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    total: int = 0  # in deals, chips
    entries: int = 1  # how many times the entry was paid
    out: bool = False  # also after leaving
    left: bool = False
    in_last_hand: bool = False
    lasted: int = 0  # the table's hands, up to the latest that they played
    just_came_in: bool = False  # since the last hand
    hands: int = 0
    wins: int = 0
    drops: int = 0
    points: int = 0  # scored against them, in all hands

    @property
    def average(self) -> float:
        return self.points / self.hands if self.hands else 0.0

    @property
    def cancelled(self) -> bool:
        """A latecomer whose entry a correction struck out. They are off the table, as if `left`."""
        return not self.entries

    @property
    def just_went_out(self) -> bool:
        return self.out and self.in_last_hand and not self.left


@dataclass(frozen=True)
class Standing:
    terms: Terms
    rules: Rules
    players: tuple[Player, ...]  # in the order of play
    dealer: str  # of the next hand
    passed_over: tuple[str, ...] = ()  # who would deal before them, but went out in this break
    hand_count: int = 0
    hands_played: int = 0  # without those that a correction struck whole
    split: Split | None = None
    stopped: bool = False
    payments: tuple[Payment, ...] = ()
    entry_count: int = 1
    undoable: int = 0
    redoable: int = 0
    # Numbers and ids are never used again, even after an undo.
    last_number: int = 0
    last_id: int = 0

    def player(self, player_id: str, field: str = "player") -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise LedgerError(Refusal.UNKNOWN_PLAYER, field)

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.players if not player.out]

    @property
    def decided(self) -> bool:
        """Whether play itself has ended the sheet."""
        return self.terms.format is not Format.POINTS and len(self.still_in) <= 1

    @property
    def finished(self) -> bool:
        return self.stopped or self.split is not None or self.decided

    @property
    def in_play_off(self) -> bool:
        """Whether the deals are over, and those still in are tied for the lead."""
        deals = self.terms.deals
        return deals is not None and self.hands_played >= deals and not self.finished

    @property
    def break_id(self) -> str:
        """Names this break between hands. A saved, undone or deleted hand starts another."""
        return f"{self.last_number}.{self.hand_count}"

    @property
    def can_undo(self) -> bool:
        return self.undoable > 0

    @property
    def can_redo(self) -> bool:
        return self.redoable > 0

    @property
    def is_full(self) -> bool:
        return len(self.still_in) >= MOST_PLAYERS

    @property
    def short_of_cards(self) -> bool:
        """Whether those who came in have made the table too large for its decks."""
        try:
            check_table_size(len(self.still_in), self.rules)
        except RulesError:
            return not self.finished
        return False

    @property
    def winners(self) -> list[Player]:
        if not self.finished:
            return []
        if self.split:
            # With no stakes every share is 0, and all who agreed to split have won.
            shares = self.split.shares
            paid = [player for player in shares if shares[player]] or shares
            return [player for player in self.players if player.id in paid]
        field = self.players if self.terms.format is Format.POINTS else self._finalists
        best = min(map(self._behind, field))
        return [player for player in field if self._behind(player) == best]

    @property
    def ranking(self) -> list[Player]:
        """Best first. In a pool or deals, those who are out follow, the last to go first."""
        return sorted(self.players, key=self._mark)

    @property
    def ranked(self) -> list[tuple[int, Player]]:
        """The ranking with each player's rank, from 1. Equals share one."""
        ranking = self.ranking
        marks = list(map(self._mark, ranking))
        return [(marks.index(self._mark(player)) + 1, player) for player in ranking]

    @property
    def starter(self) -> str:
        return self.next_in_after(self.dealer)

    def seats_after(self, player_id: str) -> tuple[Player, ...]:
        """Once round the table, ending with this player."""
        seat = [player.id for player in self.players].index(player_id) + 1
        return self.players[seat:] + self.players[:seat]

    def next_in_after(self, player_id: str) -> str:
        return next((each.id for each in self.seats_after(player_id) if not each.out), player_id)

    def drops_left(self, player: Player) -> int | None:
        if self.terms.out_at is None or not self.rules.drops:
            return None
        room = 0 if player.out else self.terms.out_at - 1 - player.total
        return room // self.rules.first_drop

    def must_play(self, player: Player) -> bool:
        return not player.out and self.drops_left(player) == 0

    def may_rejoin(self, player: Player) -> bool:
        if not player.out or self.start_for_newcomer is None:
            return False
        return self.terms.format is Format.POINTS or player.just_went_out

    @property
    def highest_total_for_joining(self) -> int:
        """A pool is open to newcomers while each would start with a drop in hand."""
        return (self.terms.out_at or 0) - self.rules.first_drop - 2

    @property
    def start_for_newcomer(self) -> int | None:
        """The total on which anyone who comes in now starts; None when nobody may."""
        if self.finished or self.is_full or self.terms.format is Format.DEALS:
            return None
        if self.terms.format is Format.POINTS or not self.hands_played:
            return 0
        # Those who came in during this break stand one above the survivor whom they followed.
        highest = max(player.total - player.just_came_in for player in self.still_in)
        if highest > self.highest_total_for_joining:
            return None
        return next((each.total for each in self.still_in if each.just_came_in), highest + 1)

    def with_player(self, changed: Player) -> "Standing":
        players = (changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=tuple(players))

    @property
    def _finalists(self) -> list[Player]:
        """Who is left; or, when one hand put everyone out, those who played it."""
        stayed = [player for player in self.players if not player.left]
        last = [player for player in stayed if player.in_last_hand]
        return self.still_in or last or stayed or list(self.players)

    def _mark(self, player: Player) -> tuple[bool, int, int]:
        gone = player.out and self.terms.format is not Format.POINTS
        return gone, -player.lasted if gone else 0, self._behind(player)

    def _behind(self, player: Player) -> int:
        return player.total if self.terms.format is Format.POOL else -player.total
