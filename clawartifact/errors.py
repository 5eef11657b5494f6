"""The one exception that users are meant to see."""


class InputError(Exception):
    """Bad usage or input. The message names the file, the field and the remedy; commands exit with 2."""
