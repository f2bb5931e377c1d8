"""Checks that the groups which the engine shows bear out its count."""

from checker.hands import judge, points_of

from . import exhaustive


def assert_layout_is_true(best, cards, wild, rules):
    groups = [group.cards for group in best.groups]
    laid = [*(card for group in groups for card in group), *best.loose]
    assert sorted([*laid, best.discard] if best.discard else laid) == sorted(cards)
    assert sum(points_of(card, wild, rules) for card in best.counted_cards) == best.raw_points
    if best.declarable:
        assert judge(best.as_shown, wild, rules, best.discard).valid
    if best.special_show:
        assert _is_special_show(best.special_show, groups, exhaustive.jokers(wild, rules))
        return
    for group in best.groups:
        assert group.kind == exhaustive.reading(group.cards, wild, rules) != "invalid"
    assert exhaustive.cost_of(groups, best.loose, wild, rules) == best.raw_points


def _is_special_show(name, groups, wilds):
    alike = [len(group) for group in groups if len(set(group)) == 1]
    return {
        "three_tunnelas": alike.count(3) >= 3,
        "eight_dublees": alike.count(2) >= 8,
        "eight_jokers": any(len(group) >= 8 and wilds.issuperset(group) for group in groups),
    }[name]
