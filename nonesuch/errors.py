"""The one error that is the user's to fix."""


class NonesuchError(Exception):
    """Bad input. The command line prints the message, which names the cause, with no traceback."""
