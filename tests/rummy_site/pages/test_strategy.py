import pytest

from checker.hands import PRESETS, parse_cards, parse_wild, points_of
from games.coach.drop_chart import Row, drop_charts
from rummy_site.pages import examples
from rummy_site.pages.strategy import EXAMPLES, strategy_context


def test_the_page_draws_a_bar_for_every_kind_of_deal_at_both_tables(client):
    page = client.get("/rules/").text
    assert [(chart.seats, len(chart.rows)) for chart in drop_charts()] == [(2, 6), (6, 6)]
    assert page.count('<line class="interval"') == 12
    for row in (row for chart in drop_charts() for row in chart.rows):
        assert f"{abs(row.mean)}</b> ± {row.margin}" in page


def test_bars_and_the_price_of_a_drop_share_one_scale():
    def percent(text):
        return float(text.removesuffix("%"))

    for chart in strategy_context(first_drop=20)["drop_charts"]:
        zero = percent(chart["zero"])
        per_point = (zero - percent(chart["drop"])) / 20
        for bar in chart["bars"]:
            ends = [percent(bar["start"]), percent(bar["start"]) + percent(bar["width"])]
            assert ends == pytest.approx(sorted([zero, zero + per_point * bar["row"].mean]), abs=1)
            assert 0 < percent(bar["low"]) < percent(bar["high"]) < 100


@pytest.mark.parametrize(
    ("mean", "call"), [(-26, "drop"), (-24, "close"), (-16, "close"), (-14, "play")]
)
def test_a_call_is_close_while_the_interval_holds_the_price(mean, call):
    assert Row(pure=False, jokers=0, deals=100, mean=mean, margin=5).call(20) == call


def test_the_jokers_save_what_their_captions_say():
    wild = parse_wild(examples.WILD)
    for caption, cards in EXAMPLES["jokers"]:
        saved = sum(points_of(card, wild, PRESETS["standard"]) for card in parse_cards(cards))
        assert str(saved) in caption.split()
