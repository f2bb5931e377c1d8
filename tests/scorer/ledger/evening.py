"""A sheet kept in memory, written to by name as people would say it."""

from checker.hands import resolve_rules
from scorer.ledger import actions
from scorer.ledger.corrections import propose_correction
from scorer.ledger.entries import Correction, Format, Result, Reversal
from scorer.ledger.opening import make_terms, start_sheet
from scorer.ledger.replay import append, replay
from scorer.ledger.scores import Claim


def claim(said):
    if isinstance(said, Claim):
        return said
    return Claim(Result.LOST, said) if isinstance(said, int) else Claim(Result(said))


class Evening:
    def __init__(self, names, format_="pool", chosen=None, **terms):
        terms = make_terms(Format(format_), **terms)
        self.entries = [start_sheet(names.split(), terms, chosen=chosen)]
        self.standing = replay(self.entries).standing

    @property
    def lines(self):
        return replay(self.entries).lines

    @property
    def totals(self):
        return {player.name: player.total for player in self.standing.players}

    def player(self, name):
        return next(player for player in self.standing.players if player.name == name)

    def write(self, entry):
        self.entries.append(entry)
        if isinstance(entry, Correction | Reversal):
            self.standing = replay(self.entries).standing
        else:
            self.standing = append(self.standing, entry)[0]
        return self

    def do(self, action, *arguments, **options):
        return self.write(action(self.standing, *arguments, **options))

    def hand(self, *said):
        """One result for each player still in, in seat order."""
        ids = [player.id for player in self.standing.still_in]
        return self.do(actions.add_hand, dict(zip(ids, map(claim, said), strict=True)))

    def rejoin(self, name):
        return self.do(actions.rejoin, self.player(name).id)

    def change_rules(self, **chosen):
        return self.do(actions.change_rules, resolve_rules(chosen=chosen))

    def propose(self, number, **said):
        hand = next(line.event for line in self.lines if getattr(line.event, "number", 0) == number)
        claims = {player: Claim(**vars(score)) for player, score in hand.scores.items()}
        claims |= {self.player(name).id: claim(each) for name, each in said.items()}
        return propose_correction(self.entries, number, claims)

    def correct(self, number, choice, **said):
        return self.write(getattr(self.propose(number, **said), choice).entry)


def pool_evening():
    evening = Evening("Nani Raj Meena Amit Priya Sunil Kavya", out_at=201, entry=100_00)
    evening.hand("won", 80, 25, 80, 25, 42, 50)
    evening.hand(25, 80, "won", 80, 25, 63, 25)
    evening.hand(25, 80, 25, 50, "won", 25, 18)
    evening.rejoin("Raj").rejoin("Amit").do(actions.arrive, "Dev")
    evening.hand(25, "won", 25, 25, 50, 25, 34, 25)
    return evening.hand("won", 25, 25, 25, 25, 12, 74, 25)
