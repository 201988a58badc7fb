"""The `pokerrules` command, which is also `python -m generator`."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from generator import cli  # in here, since loading takes long enough to meet a Ctrl-C

        cli.main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except RuntimeError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # as Python 3.11 wraps one that comes while a class is made
            sys.exit(INTERRUPTED)
        raise


if __name__ == "__main__":
    main()
