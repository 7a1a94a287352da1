"""What the OpenAPI spec says of requests and responses.

These models check nothing: `wordcheck.rows` does that, as it does for a batch file. A test
with Schemathesis fails if the two disagree.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema
from pydantic.config import JsonDict

from wordcheck.packs.cards import Fit
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.rows import MAX_LETTERS, MAX_SAID
from wordcheck.service.judging import MAX_BATCH_CHARACTERS, MAX_BATCH_SAID, MAX_ROWS
from wordcheck.verdict import Reason, Spelling

# The schemas of requests say "a letter" as \p{L}, and "blank" as what `str.strip` removes.
_BLANK = r"\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
LETTERS_PATTERN = rf"^[{_BLANK}]*$|\p{{L}}"
_NOT_BLANK: JsonDict = {"type": "string", "pattern": f"[^{_BLANK}]"}
_WORDING: JsonDict = {"pattern": r"[\p{L}\p{N}]", "maxLength": MAX_ANSWER}

CHECK_EXAMPLES: dict[str, Any] = {
    "accepted": {
        "summary": "A typo is forgiven",
        "value": {"answer": "jiraffe", "category": "animals", "letters": "GHK", "said": ["goat"]},
    },
    "refused": {
        "summary": "A repeat is refused, with a 200",
        "value": {"answer": "Cats", "category": "animals", "said": ["cat"]},
    },
}
BATCH_EXAMPLES: dict[str, Any] = {
    "two": {"value": {"rows": [example["value"] for example in CHECK_EXAMPLES.values()]}}
}

Letters = Annotated[
    str, Field(max_length=MAX_LETTERS, json_schema_extra={"pattern": LETTERS_PATTERN})
]
Wording = Annotated[str, Field(json_schema_extra=_WORDING)]
Warnings = Annotated[
    list[str],
    Field(
        default_factory=list,
        description="Only there if the request has unknown fields. They are named here.",
        examples=[['The field "letter" is unknown, and was ignored. Did you mean "letters"?']],
    ),
]


def described_as(model: type[BaseModel]) -> GetPydanticSchema:
    """Makes the spec show `model` for a body that the endpoint takes as plain JSON."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(model))


class Row(BaseModel):
    """One answer to judge. Other fields are ignored, and named in the reply's `warnings`."""

    model_config = ConfigDict(
        json_schema_extra={
            "anyOf": [
                {"required": ["category"], "properties": {"category": _NOT_BLANK}},
                {"required": ["card"], "properties": {"card": _WORDING | {"type": "string"}}},
            ]
        }
    )

    answer: str = Field(description=f"As typed. Over {MAX_ANSWER} characters is `too-long`.")
    category: str | None = Field(None, description="A slug, title or other name.")
    card: str | None = Field(
        None, description="Any card's wording, read if there is no `category`. It needs no pack."
    )
    letters: Letters | Annotated[list[str], Field(max_length=MAX_LETTERS)] | None = Field(
        None, description="The free letters: a text, or a list read as one. Absent, any will do."
    )
    said: Annotated[list[str], Field(max_length=MAX_SAID)] | str | None = Field(
        None, description=f"Up to {MAX_SAID:,} earlier answers as typed: a list, or joined by `|`."
    )
    spelling: Spelling | None = Field(
        None,
        description="`exact` forgives no typo; `lenient` reads by sound.",
    )
    language: Any = Field(
        None,
        description="`en` or `uk`: that of the `message`, and of a card with no pack. "
        "Any other value is ignored, and named in `warnings`.",
    )


class Batch(BaseModel):
    rows: list[Row] = Field(
        max_length=MAX_ROWS,
        description=f"In all, at most {MAX_BATCH_SAID:,} said words, "
        f"and {MAX_BATCH_CHARACTERS:,} characters of answers and said words.",
    )


class Verdict(BaseModel):
    """What `wordrush check --json` prints. More fields and reasons may come."""

    answer: str = Field(description="As it was given.", examples=["jiraffe"])
    category: str = Field(description="The pack's slug; empty with no pack.", examples=["animals"])
    accepted: bool = Field(examples=[True])
    reason: Reason | None = Field(description="Why it is refused.", examples=[None])
    entry: str | None = Field(description="The entry that it was read as.", examples=["giraffe"])
    letter: str | None = Field(description="The capital that it counts under.", examples=["G"])
    message: str = Field(description="A sentence for the player.", examples=["Read as giraffe."])
    unsure: bool = Field(description="Not accepted, but it may well belong.", examples=[False])
    warnings: Warnings


class Verdicts(BaseModel):
    verdicts: list[Verdict] = Field(description="One for each row, in order.")
    warnings: Warnings


class Category(BaseModel):
    """What `wordrush categories --json` prints of a category."""

    slug: str = Field(examples=["months"])
    title: str = Field(examples=["Months"])
    entries: int = Field(description="Those of included packs too.", examples=[12])
    well_known: int = Field(examples=[12])
    in_deck: bool = Field(description="Whether it is in the default deck.", examples=[False])
    scope: str = Field(description="What belongs in it.", examples=["The months of the year."])
    language: str = Field(examples=["en"])
    tags: list[str] = Field(examples=[["children"]])


class CategoryDetails(Category):
    names: list[str] = Field(description="Other names for it.", examples=[["months of the year"]])
    letters: dict[str, int] = Field(
        description="How many well-known answers each letter has.", examples=[{"A": 2, "D": 1}]
    )


class Answers(BaseModel):
    category: str = Field(description="The pack's slug.", examples=["animals"])
    answers: dict[str, list[str]] = Field(
        description="Entries by capital letter, the most familiar first.",
        examples=[{"C": ["cat", "cow"], "D": ["dog", "duck"]}],
    )
    warnings: Warnings


class Match(BaseModel):
    slug: str = Field(examples=["cheeses"])
    title: str = Field(examples=["Cheeses"])
    fit: Fit = Field(description="Ask before taking a `weak` one.", examples=["same"])


class Cards(BaseModel):
    taken: str | None = Field(
        description="The pack that `card` would be judged by, if any.", examples=["cheeses"]
    )
    message: str = Field(examples=['"Types of cheese" is played with the pack Cheeses.'])
    matches: list[Match] = Field(description="The best first.")


class Health(BaseModel):
    status: Literal["ok"] = Field(examples=["ok"])
    loaded: bool = Field(
        description="Whether the English packs are loaded. Until then, a reply may have to wait.",
        examples=[True],
    )


class Error(BaseModel):
    error: str = Field(
        description="The cause and the fix.",
        examples=["The batch has over 1,000 rows. Split it."],
    )


_ERRORS = {
    400: "The body is not JSON.",
    404: "There is no such category.",
    409: "The category's pack, or a ruling on it, can't be read.",
    413: "The body is over 1 MB.",
    422: "A field is missing, of the wrong type or past a limit.",
}


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The spec's entries for these statuses, or for all of them if none is given."""
    return {each: {"model": Error, "description": _ERRORS[each]} for each in statuses or _ERRORS}
