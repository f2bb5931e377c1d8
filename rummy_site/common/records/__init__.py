"""What sheets and games share: ids and keys, owners, versions, and idempotent writes."""

from .commits import (
    Attempt,
    PendingWrite,
    already_applied,
    create_once,
    delete,
    replace_key,
    update,
)
from .models import KeyReused, Record, RecordGone, StaleVersion
from .owners import (
    can_write,
    lists_are_missing,
    owned_by,
    remember,
    tolerates_outage,
)
