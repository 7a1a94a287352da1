"""Rushi by notation, a line at a time."""

from contextlib import suppress

from wordcheck.errors import InputError
from wordrush.rushi.board import Board, position_of
from wordrush.rushi.cards import Colour
from wordrush.rushi.game import Game
from wordrush.rushi.lesson import EXERCISES, Exercise
from wordrush.rushi.record import write_record
from wordrush.terminal.keyboard import latin_keys
from wordrush.terminal.lines import Lines
from wordrush.terminal.rushi.current_game import CurrentGame, countdown, last_move
from wordrush.terminal.rushi.help import COMMANDS, KEY, OFFER, RULES

_QUIT = ("quit", "q", "exit")


def picture(board: Board) -> str:
    lines = ["", str(board)]
    for colour in reversed(Colour):
        camp = position_of(board).camp(colour)
        ban = ", can't swap" if camp.swapped else ""
        lines.append(f"{colour} holds a {camp.hand.noun}; {camp.locked} locked{ban}.")
    return "\n".join(lines)


def _news(board: Board) -> str:
    return f"{board.turns_played}. {board.move_stack[-1]}  {last_move(board)}"


def play(current: CurrentGame, lines: Lines) -> None:
    game = current.game
    lines.say("Rushi. " + ", ".join(f"{colour}: {game.name(colour)}" for colour in Colour) + ".")
    lines.say(f"{KEY}\nType a move such as b1c2N, or help." if game.people else KEY)
    shown = trouble = ""
    with suppress(EOFError):
        while not game.outcome():
            before = game.board.turns_played
            if game.bot_to_move:
                current.play_for_bot(current.think(game.board))
            else:
                if shown != game.board.position():
                    shown = game.board.position()
                    lines.say(picture(game.board))
                if not _take_turn(current, lines):
                    return
            if game.board.turns_played > before:
                lines.say(_news(game.board))
            if current.trouble and current.trouble != trouble:
                lines.say(trouble := current.trouble)
        lines.say(f"{picture(game.board)}\n{game.result()}")


def _take_turn(current: CurrentGame, lines: Lines) -> bool:
    """Act on one line. False if the player is leaving."""
    game, board = current.game, current.game.board
    stuck = " No move: type pass." if str(board.legal_moves[0]) == "pass" else ""
    typed = lines.ask(
        f"Turn {board.turns_played + 1}. {countdown(board)}. {board.turn} to move.{stuck}"
    )
    typed = latin_keys(typed)
    match typed.lower():
        case word if word in _QUIT:
            return False
        case "":
            pass
        case "help" | "?":
            lines.say(f"{RULES}\n\n{KEY}\n\n{COMMANDS}")
        case "moves":
            lines.say(" ".join(map(str, board.legal_moves)))
        case "board":
            lines.say(picture(board))
        case "position":
            lines.say(board.position())
        case "record":
            lines.say(write_record(game))
        case "hint":
            lines.say(f"Hint: {current.think(board).move}")
        case "undo":
            lines.say(current.undo())
        case "resign":
            current.resign(board.turn)
        case "draw":
            if board.turn.other in game.people:
                agreed = lines.confirm(f"{board.turn} offers a draw. {board.turn.other}, agree?")
            else:
                agreed = game.bot_takes_draw(current.think(board))
            lines.say(current.answer_draw(agreed))
        case _:
            try:
                current.play(typed)
            except InputError as error:
                lines.say(str(error))
    return True


def replay(game: Game) -> str:
    """Every position of a game, with the move that led to it."""
    board, pages = game.board.copy(), []
    while board.move_stack:
        pages.append(f"\n{_news(board)}{picture(board)}")
        board.pop()
    players = ", ".join(f"{colour}: {game.name(colour)}" for colour in Colour)
    ending = game.result() or "The game is unfinished."
    return "\n".join([f"Rushi. {players}.", picture(board), *reversed(pages), "", ending])


def teach(lines: Lines) -> bool:
    """Returns whether the learner wants a game."""
    lines.say(KEY)
    with suppress(EOFError):
        for number, exercise in enumerate(EXERCISES, 1):
            lines.say(f"\nLesson {number} of {len(EXERCISES)}: {exercise.title}")
            if not _set(exercise, lines):
                return False
        lines.say()
        with suppress(EOFError):
            if lines.confirm(OFFER):
                return True
        lines.say("Now try: wordrush rushi --plain --green beginner")
    return False


def _set(exercise: Exercise, lines: Lines) -> bool:
    """Ask until the exercise is done. False if the learner leaves."""
    lines.say(f"{picture(Board(exercise.position))}\n{exercise.task}")
    how = (
        "Type @ and the square, as in @a1."
        if exercise.answer.startswith("@")
        else "Type the square to pick up, the square to place on, and any aim, as in a1a2N."
    )
    while (typed := latin_keys(lines.ask(how)).lower()) not in _QUIT:
        if typed in ("hint", "help", "?"):
            lines.say(f"Hint: {exercise.answer}")
            continue
        try:
            lines.say(f"{picture(exercise.attempt(typed))}\n{exercise.praise}")
        except InputError as error:
            lines.say(f"{error} (Type hint for the answer.)")
        else:
            return True
    return False
