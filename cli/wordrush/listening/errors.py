"""Why the referee can't listen. Each message names the cause and the fix."""

from wordcheck import UserError


class ListeningError(UserError):
    """The extra, the model or the microphone is missing, or a recording can't be read."""
