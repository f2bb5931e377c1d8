"""Put load on a server and a database of this command's own. It fails if a goal is missed."""

import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError

from .festival import FESTIVAL, LIVE, Beats, hold_festival, report_festival
from .site import running_site
from .tables import TABLES, play_tables
from .throughput import measure_throughput, report_throughput

_TURN_SECONDS = 1
_CALLS = 4
_POLL_SECONDS = 2
_IDLE_SECONDS = 50  # two heartbeats


def throughput(site, options):
    rounds = max(options.seconds // (_CALLS * _TURN_SECONDS), 1)
    return report_throughput(measure_throughput(site, rounds, _TURN_SECONDS))


def festival(site, options):
    beats = Beats(poll=_POLL_SECONDS if options.polling else None)
    night = hold_festival(site, options.seconds, beats)
    return report_festival(night, _title(site, options), FESTIVAL)


def live(site, options):
    night = hold_festival(site, options.seconds, Beats(), _IDLE_SECONDS)
    return report_festival(night, _title(site, options), LIVE)


def tables(site, options):
    night = play_tables(site, options.tables, options.seconds)
    return report_festival(night, f"{options.tables} tables of four people", TABLES)


def _title(site, options):
    viewers = sum(len(sheet["viewers"]) for sheet in site.sheets)
    in_play = f"{len(site.sheets)} sheets, {viewers:,} viewers and {len(site.games)} games"
    return f"{in_play}, {options.times}× stored"


_MIXED = {"sheets": 200, "viewers": 5, "games": 50}
# Each with the sizes of its site, unless options give others.
SCENARIOS = {
    "throughput": (throughput, _MIXED),
    "festival": (festival, _MIXED),
    "live": (live, {"sheets": 500, "viewers": 10, "games": 0}),
    "tables": (tables, {"sheets": 0, "viewers": 0, "games": 0}),
}


def read_options():
    parser = ArgumentParser("python -m tests.load", description=__doc__)
    parser.add_argument("scenario", nargs="?", choices=SCENARIOS, help="Default: all four.")
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--polling", action="store_true", help="The festival's viewers poll.")
    for name, default, most, meaning in [
        ("seconds", 60, 3600, "How long each scenario is measured"),
        ("times", 1, 100, "Store this many times the sheets and games that are in play"),
        ("sheets", None, 2000, "Sheets in play, each with a scorer"),
        ("viewers", None, 100, "Viewers of each sheet"),
        ("games", None, 2000, "Games in play"),
        ("tables", 100, 500, "Tables of four people, in the scenario of that name"),
        ("workers", 2, 64, "The server's processes"),
    ]:
        explained = f"{meaning}. Default: {default or 'as the scenario has it'}."
        parser.add_argument(f"--{name}", type=_up_to(most), default=default, help=explained)
    return parser.parse_args()


def _up_to(most):
    def number(text):
        if text.isdecimal() and 1 <= int(text) <= most:
            return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most}")

    return number


def run(scenario, usual_sizes, options):
    sizes = {name: getattr(options, name) or size for name, size in usual_sizes.items()}
    sizes |= {"workers": options.workers, "times": options.times}
    print(f"Filling a {options.database} database ...", flush=True)
    with running_site(options.database, **sizes) as site:
        return scenario(site, options)


def main():
    options = read_options()
    if sys.platform != "linux":
        sys.exit("This reads memory and CPU time from /proc, so it needs Linux.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers stop too
    chosen = [SCENARIOS[options.scenario]] if options.scenario else SCENARIOS.values()
    try:
        missed = [goal for scenario in chosen for goal in run(*scenario, options)]
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
