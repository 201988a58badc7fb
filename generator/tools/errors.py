"""The error that a build raises."""


class BuildError(Exception):
    """Something stopped a build. The message says what, and what to do, and is shown without a traceback."""
