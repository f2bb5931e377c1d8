"""Photos through a real server with one worker: their time, its memory, and scores meanwhile.

It reads /proc, so it needs Linux.
"""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from time import sleep

import requests
from PIL import Image, ImageChops

from checker.hands import CARDS
from tests.checker.photos import drawn, files
from tests.checker.photos.files import file_of
from tests.load.processes import children
from tests.servers import serving

from .timing import duration, percentile, report, seconds

SECONDS_GOAL, MEGABYTES_GOAL, SCORE_GOAL = 1.0, 300, 0.1
TWELVE = (4032, 3024)
MOST_BYTES = 15 * 1024 * 1024
ROUNDS, SCORES, PHONES = 3, 100, 5


def scene(size=TWELVE, grain=3, picture=None):
    """A fan of 13, with a sensor's grain, so that the files are as heavy as a phone's."""
    picture = picture or drawn.fan("AS 2S 3S 4H 5H 6H 7C 8C 9C 10D JD QD KS")
    noise = Image.effect_noise(size, grain).convert("RGB")
    return ImageChops.add(picture.resize(size), noise, offset=-128)


def crowded():
    """The most indices that a hand can show."""
    placed = [(c, (200 + n % 8 * 290, 400 + n // 8 * 480), 0) for n, c in enumerate(CARDS[:44:2])]
    return drawn.table(placed, corners=4, size=(2400, 1800))


def ordinary_files():
    photo = scene()
    return {
        "JPEG": file_of(photo, "JPEG", 6, quality=92),
        "JPEG, 22 whole cards with four indices": file_of(scene(picture=crowded()), quality=92),
        "Progressive JPEG": file_of(photo, "JPEG", 6, quality=92, progressive=True),
        "PNG": file_of(scene(grain=1), "PNG", 6),
        "WebP": file_of(photo, "WEBP", 6, quality=85),
        "HEIC": file_of(photo, "HEIF", 6, quality=50, tile_size=512),
    }


def largest_files():
    clear = scene((3605, 3605), grain=0).convert("RGBA")
    clear.putpixel((0, 0), (0, 0, 0, 0))
    progressive = scene((5000, 5000))
    made = {
        "JPEG, 52 MP": file_of(scene((8320, 6240)), quality=90),
        "Progressive JPEG, 25 MP, 4:4:4": file_of(progressive, progressive=True, subsampling=0),
        "PNG, 13 MP, alpha": file_of(clear, "PNG"),
        "WebP, 13 MP, alpha": file_of(clear, "WEBP", method=0),
        "HEIC, 24 MP": file_of(scene((5712, 4284)), "HEIF", 6, quality=50, tile_size=512),
    }
    return made | {"JPEG, 12 MP in 15 MB": file_of(scene()).ljust(MOST_BYTES, b"\0")}


def refused_files():
    return {
        "15 MB of zeros": bytes(MOST_BYTES),
        "PNG that claims 80 MP": files.png_claiming(10_000, 8000),
        "JPEG of 52 MP in separate scans": files.jpeg_in_scans(8000, 6500),
        "JPEG with 3,900,000 markers": files.jpeg_with_markers(3_900_000),
    }


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024e-6


class Worker:
    def __init__(self, server, port):
        self.api = f"http://127.0.0.1:{port}/api/v1/"
        self.pid = max(children(server.pid), key=peak_megabytes)

    def read(self, data):
        with requests.Session() as session:
            session.trust_env = False
            return session.post(f"{self.api}hands/read/", files={"photo": data}).status_code

    def cpu_seconds(self):
        """Its own, and that of the decoders that have ended."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    def cpu_to_read(self, data):
        before = self.cpu_seconds()
        self.read(data)
        return self.cpu_seconds() - before

    def read_watching(self, data):
        """The status, and the decoder's peak memory."""
        peak = 0
        with ThreadPoolExecutor(1) as phone:
            reply = phone.submit(self.read, data)
            while not reply.done():
                for pid in children(self.pid):
                    with suppress(OSError, TypeError):  # It has just ended.
                        if b"pictures.py" in Path(f"/proc/{pid}/cmdline").read_bytes():
                            peak = max(peak, peak_megabytes(pid))
                sleep(0.005)
        return reply.result(), peak

    def score_seconds(self):
        with requests.Session() as session:
            session.trust_env = False
            players = {"format": "points", "players": ["Asha", "Raj"]}
            sheet = session.post(f"{self.api}sheets/", json=players).json()
            session.headers["Authorization"] = f"Bearer {sheet['key']}"
            results = {"p1": {"result": "won"}, "p2": {"result": "lost", "points": 42}}

            def save(version):
                hand = {"version": version, "results": results}
                session.post(f"{self.api}sheets/{sheet['id']}/hands/", json=hand).raise_for_status()

            return [sleep(0.03) or seconds(save, version + 1) for version in range(SCORES)]


def measure_files(worker, title, named, status):
    figures = {
        name: (
            *worker.read_watching(data),
            min(worker.cpu_to_read(data) for _ in range(ROUNDS)),
            peak_megabytes(worker.pid),
        )
        for name, data in named.items()
    }
    report(
        title,
        ["File", "MB", "Status", "CPU time", "Decoder's peak MB", "Worker's peak MB so far"],
        [
            (name, f"{len(named[name]) / 1e6:.1f}", got, duration(cpu), round(apart), round(own))
            for name, (got, apart, cpu, own) in figures.items()
        ],
    )
    assert {got for got, *_ in figures.values()} == {status}
    return [cpu for _, _, cpu, _ in figures.values()]


def scores_while_reading(worker, data, phones):
    """How long each score took to save, and the photos' statuses."""
    stop, statuses = Event(), []

    def keep_sending():
        while not stop.is_set():
            statuses.append(status := worker.read(data))
            if status != 200:
                stop.wait(1)

    with ThreadPoolExecutor(phones + 1) as threads:
        for _ in range(phones):
            threads.submit(keep_sending)
        try:
            times = worker.score_seconds()
        finally:
            stop.set()
    return times, statuses


def measure_scores(worker, crowds):
    figures = {name: scores_while_reading(worker, *crowd) for name, crowd in crowds.items()}
    report(
        f"Saving a score (goal: 95% within {duration(SCORE_GOAL)})",
        ["Meanwhile", "Median", "95%", "Worst", "Photos read", "Turned away"],
        [
            (
                name,
                *map(duration, (median(times), percentile(times, 0.95), max(times))),
                statuses.count(200),
                statuses.count(503),
            )
            for name, (times, statuses) in figures.items()
        ],
    )
    return max(percentile(times, 0.95) for times, _ in figures.values())


def main():
    if sys.platform != "linux":
        raise SystemExit("This benchmark needs Linux.")
    ordinary, largest = ordinary_files(), largest_files()
    crowds = {
        "Nothing": (b"", 0),
        f"{PHONES} phones send 12-MP JPEGs": (ordinary["JPEG"], PHONES),
        "12 phones send 15 MB each": (largest["JPEG, 12 MP in 15 MB"], 12),
    }
    with TemporaryDirectory() as folder, serving(folder, "--workers", 1) as (server, port):
        worker = Worker(server, port)
        before, first = peak_megabytes(worker.pid), worker.cpu_to_read(ordinary["JPEG"])
        print(f"The worker starts with {before:.0f} MB. Its first photo takes {duration(first)}.")
        times = measure_files(worker, "12 megapixels (goal: 1 s)", ordinary, 200)
        measure_files(worker, "The largest that are allowed", largest, 200)
        measure_files(worker, "Refused", refused_files(), 400)
        score = measure_scores(worker, crowds)
        peak = peak_megabytes(worker.pid)
    print(f"The worker's peak was {peak:.0f} MB (goal: {MEGABYTES_GOAL}).")
    if max(times) > SECONDS_GOAL or peak > MEGABYTES_GOAL or score > SCORE_GOAL:
        raise SystemExit("Some figure is above its goal.")


if __name__ == "__main__":
    main()
