def missing(released, today, path=""):
    """Where `today` lacks or changes something of `released`. It may have more fields."""
    if isinstance(released, dict) and isinstance(today, dict):
        return [
            fault
            for name, value in released.items()
            for fault in (
                missing(value, today[name], f"{path}/{name}")
                if name in today
                else [f"{path}/{name} is gone"]
            )
        ]
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        return missing(dict(enumerate(released)), dict(enumerate(today)), path)
    return [] if released == today else [f"{path} is {today!r}, not {released!r}"]
