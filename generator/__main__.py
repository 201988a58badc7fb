"""`python -m generator` is the `pokerrules` command."""

from generator.cli import main

main()
