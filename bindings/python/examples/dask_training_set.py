"""Makes the file of training_set.py on a Dask cluster. A game depends only on the seed and its number."""

from distributed import Client
from training_set import __file__ as training_set_path
from training_set import argument_parser, samples, save

from boardmath import mines

GAMES_PER_TASK = 100


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--scheduler", help="its address; the workers need boardmath (default: a local cluster)")
    arguments = parser.parse_args()

    series = mines.Autoplay(arguments.size, arguments.seed)
    games = range(1, arguments.games + 1)
    shares = [games[first : first + GAMES_PER_TASK] for first in range(0, len(games), GAMES_PER_TASK)]
    with Client(arguments.scheduler) if arguments.scheduler else Client(dashboard_address=None) as client:
        client.upload_file(training_set_path)
        parts = client.gather([client.submit(samples, series, share) for share in shares])
    save(arguments.output, [sample for part in parts for sample in part])


if __name__ == "__main__":
    main()
