"""The two trained networks, and what their outputs mean."""

from functools import cache
from pathlib import Path

import onnxruntime

from .poses import Floats, Pixels

WEIGHTS = Path(__file__).parent / "weights"

# The detector answers for each cell of so many pixels, in a picture whose sides are whole blocks.
CELL, BLOCK = 4, 16
USUAL_LENGTH = 32  # It is trained on indices of about so many pixels.
SHORTEST, LONGEST = 19, 50
# Its channels. Each pair is a complex number.
HEAT, OFFSET, LOG_LENGTH, HEADING, REACH, SIDE = 0, slice(1, 3), 3, slice(4, 6), slice(6, 8), 8
DETECTOR_OUTPUTS = 9

# The classifier's outputs. The two kinds after the 13 ranks are a joker, and no index at all.
KIND, SUIT = slice(0, 15), slice(15, 19)
SHIFT, CHANGE, CROP_SIDE = slice(19, 21), slice(21, 23), 23
JOKER, NOTHING = 13, 14
CLASSIFIER_OUTPUTS = 24


class Network:
    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        # One thread leaves the other cores to scores and games. An arena would keep its memory.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            file.read_bytes(), options, ["CPUExecutionProvider"]
        )

    def __call__(self, pictures: Pixels) -> Floats:
        outputs: Floats = self._session.run(None, {"pictures": pictures})[0]
        return outputs


class Networks:
    def __init__(self, folder: Path) -> None:
        self.detector = Network(folder / "detector.onnx")
        self.classifier = Network(folder / "classifier.onnx")


@cache
def shipped() -> Networks:
    return Networks(WEIGHTS)
