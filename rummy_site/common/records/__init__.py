"""What sheets, clubs and games share: ids and keys, owners, versions, and idempotent writes."""

from .commits import (
    Attempt,
    PendingWrite,
    already_applied,
    create_once,
    delete,
    locked,
    replace_key,
    replace_keys,
    touch,
    update,
    update_latest,
)
from .models import KeyReused, Record, RecordGone, StaleVersion
from .owners import (
    can_write,
    copy_owners,
    forget,
    keep_key,
    key_held,
    lists_are_missing,
    owned_by,
    remember,
    tolerates_outage,
)
from .stamps import Stamp
