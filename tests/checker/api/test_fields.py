from checker.api.fields import RulesField


def test_format_defaults_come_between_standard_and_what_was_named():
    choice = RulesField().run_validation({"preset": "online", "first_drop": 10})
    rules = choice.resolve({"first_drop": 25, "middle_drop": 50, "drops": False})
    assert (rules.first_drop, rules.middle_drop, rules.drops) == (10, 50, True)


def test_format_defaults_apply_when_no_rules_are_sent():
    assert RulesField().run_validation().resolve({"first_drop": 25}).first_drop == 25
