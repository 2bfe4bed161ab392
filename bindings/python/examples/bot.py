"""Scores a bot against the engine on the same seeded games.

The bot opens every safe cell, and otherwise the cell with the lowest odds. Put your own in `choose`.
"""

import argparse
import math
import statistics

from boardmath import mines


def choose(player: mines.Player) -> list[mines.Cell]:
    if safe := player.safe_cells():
        return safe
    safest = player.odds().safest
    return [safest] if safest else []


def bot_wins(size: str, series: mines.Autoplay, number: int) -> bool:
    game = mines.Game(series.layout(number))
    player = mines.Player(size)
    cells = [series.start]
    while game.outcome is None:
        for cell in cells:
            for opened, clue in game.open(cell).items():
                player.see(opened, clue)
        cells = choose(player)
    return game.outcome == "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", default="expert")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    series = mines.Autoplay(arguments.size, arguments.seed)
    numbers = range(1, arguments.games + 1)
    bot = [bot_wins(arguments.size, series, number) for number in numbers]
    engine = [series.play(number) for number in numbers]

    # Both met the same mines, so the luck that they share cancels in each game's difference.
    differences = [ours - theirs for ours, theirs in zip(bot, engine, strict=True)]
    margin = 1.96 * statistics.stdev(differences) / math.sqrt(arguments.games)
    print(f"The bot won {sum(bot)} of {arguments.games}, and the engine {sum(engine)}.")
    print(f"The difference is {statistics.mean(differences):+.2%} ± {margin:.2%} (95% paired interval).")


if __name__ == "__main__":
    main()
