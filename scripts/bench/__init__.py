"""The parts of scripts/benchmark. The tests share its voices, its sound card and its sentences."""
