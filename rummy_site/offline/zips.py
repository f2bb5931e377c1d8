"""Archives whose bytes depend on their files alone. The wheel's build uses it, so: no Django."""

from zipfile import ZipInfo

_UNIX = 3


def zip_member(name: str) -> ZipInfo:
    """With a fixed date and system, so that every server of a release has one pack version."""
    member = ZipInfo(name)
    member.create_system = _UNIX
    return member
