"""Saves the positions in which the engine had to guess, with their exact odds, as an .npz file."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardmath import mines


class Sample(NamedTuple):
    game: int
    board: NDArray[np.int8]
    """0 to 8 for a clue, and 10 for covered."""
    odds: NDArray[np.float64]
    """Each cell's chance of a mine, with nan on a clue."""
    guess: mines.Cell


def samples(series: mines.Autoplay, games: range) -> list[Sample]:
    guesses = (guess for game in games for guess in series.guesses(game))
    return [Sample(one.game, one.odds.position.to_array(), one.odds.chances, one.cell) for one in guesses]


def save(path: Path, found: list[Sample]) -> None:
    np.savez_compressed(
        path,
        games=[sample.game for sample in found],
        boards=[sample.board for sample in found],
        odds=[sample.odds for sample in found],
        guesses=[sample.guess for sample in found],
    )
    print(f"Saved {len(found)} positions in {path}.")


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("output", type=Path)
    parser.add_argument("--size", default="expert")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    return parser


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    save(arguments.output, samples(mines.Autoplay(arguments.size, arguments.seed), range(1, arguments.games + 1)))
