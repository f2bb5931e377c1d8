"""Stored sheets for tests, made through the same writes as real ones."""

from rummy_site.common.records import Attempt
from scorer import writes
from scorer.ledger import actions
from scorer.ledger.entries import Correction, Format, Result
from scorer.ledger.opening import make_terms, start_sheet
from scorer.ledger.scores import Claim

NAMES = ("Asha", "Bala", "Chitra", "Dev", "Esha", "Farid", "Gita", "Hari", "Indu", "Jai")


def make_opening(format="pool", players=3, preset="standard", rules=None, **terms):  # noqa: A002
    """`players` is a count or the names. Amounts in `terms` are hundredths."""
    names = NAMES[:players] if isinstance(players, int) else players
    return start_sheet(names, make_terms(Format(format), **terms), preset, rules)


def make_sheet(*arguments, **options):
    return writes.create_sheet(make_opening(*arguments, **options))


def claims(**results):
    """Each result is a count, the name of a result, or a Claim: `claims(p1="won", p2=25)`."""
    return {player: _claim(result) for player, result in results.items()}


def act(sheet, action, *arguments, **options):
    """`act(sheet, actions.rejoin, "p2")` gives the sheet after that."""
    attempt = Attempt(sheet.version)
    return writes.write(sheet, attempt, lambda standing: action(standing, *arguments, **options))


def play(sheet, wild=None, **results):
    return act(sheet, actions.add_hand, claims(**results), wild)


def play_many(sheet, hands):
    """Everyone wins in turn. Meant for a points sheet, where nobody goes out."""
    for _ in range(hands):
        ids = [player.id for player in sheet.standing.still_in]
        turn = sheet.standing.hand_count
        counts = {player: 2 + (7 * turn + 11 * seat) % 59 for seat, player in enumerate(ids)}
        sheet = play(sheet, **{**counts, ids[turn % len(ids)]: "won"})
    return sheet


def store(entries):
    """The sheet that results from writing these entries one by one."""
    sheet = writes.create_sheet(entries[0])
    for entry in entries[1:]:
        if isinstance(entry, Correction):
            scores = entry.scores and {p: Claim(**vars(s)) for p, s in entry.scores.items()}
            correction = entry.number, scores, entry.wild, entry.on_conflict
            sheet = writes.correct_hand(sheet, Attempt(sheet.version), *correction)
        else:
            sheet = act(sheet, lambda _, written: written, entry)
    return sheet


def _claim(result):
    if isinstance(result, Claim):
        return result
    return Claim(Result.LOST, result) if isinstance(result, int) else Claim(Result(result))
