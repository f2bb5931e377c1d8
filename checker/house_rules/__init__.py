"""House rules on a page: choosing them, linking to them, remembering them and naming them.

A view makes `HouseRulesForm.from_request(request)`, takes `resolve()` from it if it is valid, and
ends with `remember(request, response)`. Inside its own <form>, the page has
`{% include "checker/house_rules.html" with form=... %}`.
"""

from .description import RulesDescription, describe_rules
from .forms import HouseRulesForm, rules_from_request
from .links import rules_query
