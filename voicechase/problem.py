"""The one error that users see."""


class Problem(Exception):
    """Something the user can mend. The message is one plain sentence, fit to be spoken."""
