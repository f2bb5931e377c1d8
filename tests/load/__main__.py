"""Put load on a server and a database of this command's own. It fails if a goal is missed."""

import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError

from .festival import Beats, hold_festival, report_festival
from .site import running_site
from .throughput import measure_throughput, report_throughput

_TURN_SECONDS = 1
_CALLS = 4


def throughput(site, options):
    rounds = max(options.seconds // (_CALLS * _TURN_SECONDS), 1)
    return report_throughput(measure_throughput(site, rounds, _TURN_SECONDS))


def festival(site, options):
    title = f"{options.sheets} sheets and {options.games} games in play, {options.times}× stored"
    return report_festival(hold_festival(site, options.seconds, Beats()), title)


SCENARIOS = {"throughput": throughput, "festival": festival}


def read_options():
    parser = ArgumentParser("python -m tests.load", description=__doc__)
    parser.add_argument("scenario", nargs="?", choices=SCENARIOS, help="Default: both.")
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    for name, default, most, meaning in [
        ("seconds", 60, 3600, "How long each scenario is measured"),
        ("times", 1, 100, "Store this many times the sheets and games that are in play"),
        ("sheets", 200, 2000, "Sheets in play, each with a scorer and 5 viewers"),
        ("games", 50, 2000, "Games in play"),
        ("workers", 2, 64, "The server's processes"),
    ]:
        explained = f"{meaning}. Default: {default}."
        parser.add_argument(f"--{name}", type=_up_to(most), default=default, help=explained)
    return parser.parse_args()


def _up_to(most):
    def number(text):
        if text.isdecimal() and 1 <= int(text) <= most:
            return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most}")

    return number


def main():
    options = read_options()
    if sys.platform != "linux":
        sys.exit("This reads memory and CPU time from /proc, so it needs Linux.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers stop too
    sizes = {name: getattr(options, name) for name in ("workers", "sheets", "games", "times")}
    chosen = [SCENARIOS[options.scenario]] if options.scenario else SCENARIOS.values()
    print(f"Filling a {options.database} database ...", flush=True)
    try:
        with running_site(options.database, **sizes) as site:
            missed = [goal for scenario in chosen for goal in scenario(site, options)]
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
