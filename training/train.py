"""Trains the network that names the glyph in a cell, and writes its weights.

    python training/train.py src/mines/screenshot/glyphs/weights.bin

It needs numpy, Pillow and 3 GB of memory. `network.rs` beside the weights must agree with `LAYERS` and `features`.
"""

import math
import struct
import sys
from multiprocessing import Pool
from pathlib import Path

import cells
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Each convolution's kernel, stride and outputs.
LAYERS = [(4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 1, 80), (1, 1, len(cells.CLASSES))]
CHANNELS = 4
EXAMPLES = 500_000
EPOCHS = 10
BATCH = 100
PEAK_RATE = 0.004
WEIGHT_DECAY = 0.03
# Keeps the network from being certain of what it has never seen.
LABEL_SMOOTHING = 0.01
# A cell that is partly hidden is this much "other". The rest goes to its class, which tells what may be there.
DOUBT = 0.6
MIDDLE = slice(5, 19)
CONTRAST_FLOOR = 12
FEATURE_LIMIT = 1.5


def features(window: NDArray[np.uint8]) -> Floats:
    """How each pixel differs from the background: in all, in brightness and in two hues."""
    pixels = window.reshape(-1, 3)
    background = np.sort(pixels, axis=0, kind="stable")[len(pixels) // 2]
    red, green, blue = np.moveaxis(window.astype(np.float32) - background, -1, 0)
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    redness, blueness = 0.6 * (red - light), 0.4 * (blue - light)
    ink = np.sqrt(light**2 + redness**2 + blueness**2)
    scaled = np.stack([ink, light, redness, blueness], -1) / (ink[MIDDLE, MIDDLE].max() + CONTRAST_FLOOR)
    return np.asarray(scaled.clip(-FEATURE_LIMIT, FEATURE_LIMIT), np.float32)


class Layer:
    """A convolution, with the state that Adam keeps. The last row of `weights` is the bias."""

    def __init__(self, kernel: int, stride: int, inputs: int, outputs: int) -> None:
        self.kernel, self.stride = kernel, stride
        rows = kernel * kernel * inputs
        drawn = np.random.default_rng(rows).normal(0, math.sqrt(2 / rows), (rows + 1, outputs))
        self.weights = drawn.astype(np.float32)
        self.weights[-1] = 0
        self.mean, self.variance = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def forward(self, given: Floats) -> Floats:
        self.given = given
        count, side, _, inputs = given.shape
        runs = given.reshape(count, side, side * inputs)
        views = sliding_window_view(runs, (self.kernel, self.kernel * inputs), (1, 2))
        views = views[:, :: self.stride, :: self.stride * inputs]
        self.patches: Floats = views.reshape(-1, len(self.weights) - 1)
        sums: Floats = self.patches @ self.weights[:-1] + self.weights[-1]
        return sums.reshape(*views.shape[:3], -1)

    def backward(self, slope: Floats) -> Floats:
        """The slope of the loss before the rectifier that feeds this layer."""
        count, side, _, outputs = slope.shape
        spread = slope.reshape(-1, outputs) @ self.weights[:-1].T
        spread = spread.reshape(count, side, side, self.kernel, self.kernel, -1)
        before = np.zeros_like(self.given)
        for y in range(self.kernel):
            for x in range(self.kernel):
                rows, columns = (slice(at, at + side * self.stride, self.stride) for at in (y, x))
                before[:, rows, columns] += spread[:, :, :, y, x]
        before *= self.given > 0
        return before

    def learn(self, slope: Floats, rate: float) -> None:
        slope = slope.reshape(-1, slope.shape[-1])
        gradient = np.vstack([self.patches.T @ slope, slope.sum(0)])
        self.mean += 0.1 * (gradient - self.mean)
        self.variance += 0.01 * (gradient**2 + 1e-16 - self.variance)
        self.weights -= rate * (self.mean / np.sqrt(self.variance) + WEIGHT_DECAY * self.weights)

    def to_bytes(self) -> bytes:
        """A scale as a little-endian float, and then each weight as a signed byte."""
        scale = np.abs(self.weights).max() / 127
        return struct.pack("<f", scale) + bytes(np.round(self.weights / scale).astype(np.int8))


def step(layers: list[Layer], batch: Floats, targets: Floats, rate: float) -> float:
    """Learns from one batch, and gives the share of it that was named rightly."""
    for layer in layers[:-1]:
        batch = np.maximum(layer.forward(batch), 0)
    scores = layers[-1].forward(batch)[:, 0, 0]
    chances = np.exp(scores - scores.max(1, keepdims=True))
    slope = (chances / chances.sum(1, keepdims=True) - targets)[:, None, None] / len(targets)
    for layer in reversed(layers[1:]):
        before = layer.backward(slope)
        layer.learn(slope, rate)
        slope = before
    layers[0].learn(slope, rate)
    return float((scores.argmax(1) == targets.argmax(1)).mean())


def example(seed: int) -> tuple[Floats, Floats]:
    """A cell's features, and the chance that the network should give each class."""
    window, label, is_hidden = cells.example(seed)
    target = np.full(len(cells.CLASSES), LABEL_SMOOTHING / len(cells.CLASSES), np.float32)
    target[label] += (1 - LABEL_SMOOTHING) * (1 - DOUBT * is_hidden)
    target[cells.CLASSES.index("other")] += (1 - LABEL_SMOOTHING) * DOUBT * is_hidden
    return features(np.asarray(window)), target


def main(path: Path) -> None:
    inputs = np.empty((EXAMPLES, cells.WINDOW, cells.WINDOW, CHANNELS), np.float16)
    targets = np.empty((EXAMPLES, len(cells.CLASSES)), np.float32)
    with Pool() as pool:
        for index, drawn in enumerate(pool.imap(example, range(EXAMPLES), BATCH)):
            inputs[index], targets[index] = drawn

    widths = [CHANNELS, *(outputs for _, _, outputs in LAYERS)]
    layers = [Layer(kernel, stride, widths[at], outputs) for at, (kernel, stride, outputs) in enumerate(LAYERS)]
    for epoch in range(EPOCHS):
        batches = np.random.default_rng(epoch).permutation(EXAMPLES).reshape(-1, BATCH)
        right = 0.0
        for number, chosen in enumerate(batches):
            done = (epoch + number / len(batches)) / EPOCHS
            rate = PEAK_RATE * min(done * 30, 1 - done)
            right += step(layers, inputs[chosen].astype(np.float32), targets[chosen], rate)
        print(f"epoch {epoch + 1}: {right / len(batches):.2%} right", flush=True)
        path.write_bytes(b"".join(layer.to_bytes() for layer in layers))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
