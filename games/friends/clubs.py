"""A club's table gives the club its result. Only a server imports this."""

from games.models import Game
from scorer.clubs.online import enter_result


def enter_in_club(game: Game, **_signal: object) -> None:
    company, standing = game.company, game.standing
    if company.club:
        seated = zip(standing.players, company.seats, strict=True)
        members = {player.id: seat.member for player, seat in seated if seat.member}
        enter_result(company.club, standing, members, game.created)
