"""Finding the speech model: from its hub on first use, or in a folder that the user names."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from wordcheck.messages import Message
from wordrush.listening.errors import ListeningError

NAME = "openai/whisper-base"
FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
VARIABLE = "WORDRUSH_SPEECH_MODEL"
FORMAT = 1
"""Part of a converted model's folder name, so that a change of format converts it again."""

Tell = Callable[[Message], None]


def model_folder(cache: Path, tell: Tell) -> Path:
    """A folder that CTranslate2 can load. Only the first use of the hub's model goes online."""
    named = os.environ.get(VARIABLE)
    source = Path(named).expanduser() if named else None
    if source and all((source / name).is_file() for name in ("model.bin", "tokenizer.json")):
        return source
    target = cache / f"speech-{FORMAT}-{_fingerprint(source) if source else 'whisper-base'}"
    if target.is_dir():
        return target
    from filelock import FileLock

    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "speech.lock"):
            if not target.is_dir():
                _convert(source or _download(tell), target, tell)
    except OSError as error:
        raise ListeningError(
            Message(
                "The speech model can't be kept in {folder}: {cause}. It needs 80 MB there.",
                folder=cache,
                cause=error.strerror or error,
            )
        ) from error
    return target


def _fingerprint(source: Path) -> str:
    if missing := [name for name in FILES if not (source / name).is_file()]:
        raise ListeningError(
            Message(
                "{variable} names {folder}, which lacks {files}. Copy them there from {model}, "
                "or unset {variable} to download the model.",
                variable=VARIABLE,
                folder=source,
                files=", ".join(missing),
                model=NAME,
            )
        )
    weights = (source / "model.safetensors").stat()
    facts = (source.resolve(), weights.st_size, weights.st_mtime_ns)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _download(tell: Tell) -> Path:
    import huggingface_hub

    tell(Message("Fetching the speech model {model} (290 MB), once.", model=NAME))
    try:
        paths = [huggingface_hub.hf_hub_download(NAME, name) for name in FILES]
    except Exception as error:  # The hub's client lets its HTTP library's errors through.
        raise ListeningError(
            Message(
                "The speech model could not be downloaded ({cause}). Check the connection and "
                "try again, or set {variable} to a folder that holds {files} from {model}.",
                cause=_first_sentence(error),
                variable=VARIABLE,
                files=", ".join(FILES),
                model=NAME,
            )
        ) from error
    return Path(paths[-1]).parent


def _convert(source: Path, target: Path, tell: Tell) -> None:
    from wordrush.listening.conversion import convert

    tell(Message("Preparing the speech model, once."))
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        made = Path(scratch, "model")
        made.mkdir()
        try:
            convert(source, made)
        except OSError:
            raise
        except Exception as error:  # Its readers raise plain Exceptions for a damaged file.
            raise unusable(source, error) from error
        made.rename(target)


def unusable(folder: Path, error: Exception) -> ListeningError:
    return ListeningError(
        Message(
            "{folder} holds no usable Whisper model ({cause}). "
            "Remove it, or set {variable} to a whole copy of {model}.",
            folder=folder,
            cause=_first_sentence(error),
            variable=VARIABLE,
            model=NAME,
        )
    )


def _first_sentence(error: Exception) -> str:
    return str(error).partition("\n")[0].partition(". ")[0][:160] or type(error).__name__
