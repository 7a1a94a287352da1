"""The speech model's two jobs: writing down a voice, and saying how well a text fits it."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from wordrush.listening.hearing import RATE
from wordrush.listening.sound import Samples

# Whisper was trained on 30 s, which takes five times as long to encode.
WINDOW_SECONDS = 10
LEAD = RATE // 4  # Samples of silence before the voice, which it then hears a little better.
BEAM = 5
LONGEST_PROMPT = 60  # Tokens.


class Whisper:
    """It computes on one thread, without Python's lock, so the game goes on meanwhile."""

    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(self._model.n_mels)
        # A second of it is enough to ask what the model expects before it hears anything.
        self.silence = np.array(self.encode(np.zeros(1, np.float32)))[:, :50].copy()

    def encode(self, voice: Samples) -> Any:
        window = np.pad(voice, (LEAD, WINDOW_SECONDS * RATE - LEAD - len(voice)))
        features = np.ascontiguousarray(self._features(window, padding=0)[None], np.float32)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def transcripts(self, encoded: Any, prompt: str, seconds: float) -> list[str]:
        """The likeliest first."""
        start = self._start(prompt)
        # In a short window the model says a word over and over, so it is cut short.
        most = 4 + math.ceil(3 * seconds)
        [result] = self._model.generate(
            encoded,
            [[*start, self._mark("<|notimestamps|>")]],
            beam_size=BEAM,
            num_hypotheses=BEAM,
            max_length=max(len(start), most) + most,  # It counts the prompt, and is halved.
        )
        return [self._tokenizer.decode(tokens).strip() for tokens in result.sequences_ids]

    def fits(self, encoded: Any, prompt: str, texts: Sequence[str]) -> list[float]:
        """For each text, the logarithm of the chance that the speech begins with it."""
        batch = np.repeat(np.asarray(encoded), len(texts), axis=0)
        results = self._model.align(
            ctranslate2.StorageView.from_array(batch),
            self._start(prompt),
            [self._tokens(text) for text in texts],
            num_frames=20,  # This bounds only the timing of the words, which is not used.
        )
        return [sum(math.log(max(p, 1e-12)) for p in each.text_token_probs) for each in results]

    def _start(self, prompt: str) -> list[int]:
        marks = ("<|startofprev|>", "<|startoftranscript|>", "<|en|>", "<|transcribe|>")
        before, *after = map(self._mark, marks)
        return [before, *self._tokens(prompt)[:LONGEST_PROMPT], *after]

    def _mark(self, name: str) -> int:
        return self._tokenizer.encode(name, add_special_tokens=False).ids[0]

    def _tokens(self, text: str) -> list[int]:
        # A pack's text must not be read as one of the model's marks.
        plain = " " + text.replace("<|", " ")
        return list(self._tokenizer.encode(plain, add_special_tokens=False).ids)
