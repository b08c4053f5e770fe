"""Prints each measure beside a stock baseline from the same run."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bench.measures import MEASURES, measure

if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder that docs/figures.md describes")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--tuning", action="store_true", help="use the voices and names that are for tuning")
    options = parser.parse_args()
    print("| Measure | voicechase | Stock Vosk |\n|---|---|---|", flush=True)
    for chosen in options.only:
        # A process each, so that one measure's models do not count toward another's memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(measure, chosen, options.data, not options.tuning).result()
