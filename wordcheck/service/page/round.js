// The round so far, kept in the browser so that it survives a reload.

const KEY = "wordrush-round";
const VERSION = 1;

/** `turns` holds each verdict with `overruled`; `shown` is the place of the one on show. */
export function newRound() {
  return { version: VERSION, screen: "choose", category: null, letters: "", turns: [], shown: -1 };
}

export const counts = (turn) => turn.accepted !== turn.overruled;

export const counted = (round) => round.turns.filter(counts);

function isRound(round) {
  return (
    round.version === VERSION &&
    (round.screen === "choose" || (["play", "recap"].includes(round.screen) && round.category.slug)) &&
    typeof round.letters === "string" &&
    round.turns.every((turn) => typeof turn.answer === "string")
  );
}

export function load() {
  try {
    const round = JSON.parse(localStorage.getItem(KEY));
    return isRound(round) ? round : newRound();
  } catch {
    return newRound();
  }
}

export function save(round) {
  try {
    localStorage.setItem(KEY, JSON.stringify(round));
  } catch {
    // Storage is full or switched off. The round goes on, and only a reload would lose it.
  }
}
