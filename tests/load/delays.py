"""How long after its commit each hand reached each viewer, as an event and as a board."""

from datetime import datetime
from itertools import count

from .connection import Browser, Connection

EVENT, BOARD = "Commit to event", "Commit to new board"


async def add_delays(site, viewers, night):
    commits = await _commit_times(site)
    for viewer in viewers:
        committed = commits[viewer.sheet["id"]]
        versions = range(viewer.first_version, viewer.sheet["version"] + 1)
        if [version for version, _ in viewer.events] != list(versions):
            night.errors["A viewer's events were not one for each version"] += 1
        for kind, arrivals in ((EVENT, viewer.events), (BOARD, viewer.boards)):
            for version in versions[1:]:
                if when := next((when for seen, when in arrivals if seen >= version), None):
                    night.times[kind].append(when - committed[version])
                else:
                    night.errors[f"{kind}: it never came"] += 1


async def _commit_times(site):
    """By sheet and version. An entry's time is taken just before its transaction begins."""
    connection, commits = Connection(site.port), {}
    for sheet in site.sheets:
        times = commits[sheet["id"]] = {}
        for number in count(1):
            address = f"/api/v1/sheets/{sheet['id']}/history/?page={number}"
            page = (await connection.send(Browser().get(address))).json()
            for change in page["results"]:
                times[change["position"] + 1] = datetime.fromisoformat(change["time"]).timestamp()
            if not page["next"]:
                break
    connection.close()
    return commits
