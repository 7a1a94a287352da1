"""What a round with no letters shows: its task, and the recap of a drill of meanings."""

from wordcheck.messages import Message
from wordrush.live.round_view import section
from wordrush.live.view import Section, TaskView, Viewer
from wordrush.rush.meaning_drill import MeaningRound
from wordrush.rush.practice import SoloRound
from wordrush.rush.whole_list import ListRound


def task(round_: SoloRound, viewer: Viewer, *, hidden: bool) -> TaskView | None:
    if not isinstance(round_, ListRound):
        return None
    lead: Message | str = Message("No letters")
    text: Message | str = Message("Name any word on the list.")
    if isinstance(round_, MeaningRound):
        lead, text = Message("What is the word for"), "" if hidden else round_.clue
    progress: Message | str = ""
    if counts := round_.progress:
        progress = Message("{done} of {total}", done=counts[0], total=counts[1])
    return {"lead": viewer.say(lead), "text": viewer.say(text), "progress": viewer.say(progress)}


def drill_headline(round_: MeaningRound) -> Message:
    asked = round_.score + len(round_.missed_questions)
    return Message("{score} of {asked} right first time", score=round_.score, asked=asked)


def drill_sections(round_: MeaningRound, viewer: Viewer) -> list[Section]:
    meanings = round_.deal.vocabulary.meanings
    missed = [
        f"{' / '.join(map(round_.in_full, entries))}: {meaning}"
        for meaning, entries in round_.missed_questions
    ]
    known = [f"{round_.in_full(each.word)}: {meanings[each.word]}" for each in round_.scoring_words]
    return [
        section("to-learn", Message("To learn"), missed, viewer),
        section("known", Message("Known"), known, viewer),
    ]
