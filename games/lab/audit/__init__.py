"""A second opinion on played hands, worked out from the written rules. No Django.

Only `selfplay` touches the table, the ledger or the engine. The rest take plain card codes and the
values of the house rules, so a mistake in the game's code can't hide itself here.
"""
