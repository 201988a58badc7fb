"""The benchmark: `python run.py bench [SECTION...]`. docs/manual/speed.md gives its method and latest figures."""

# Each is a module of this package, with a docstring for its title and a `run()` that yields `Figure`s.
SECTIONS = (
    "ranking",
    "showdowns",
    "verdicts",
    "chances",
    "opponents",
    "slowest",
    "odds",
    "puzzles",
    "memory",
    "startup",
    "build",
)
