// What the server sends. `wordrush/live/view.py` explains the fields of `Live`.

import type { Everyone } from "./everyone/views.js";

export interface Player {
  name: string;
  label: string;
  bot: string | null;
  handicap: number;
  losses: number;
  space: string;
  out: boolean;
  sits_out: boolean;
}

export interface Glass {
  capacity: number;
  sand: number;
  rate: number;
  seconds_left: number | null;
  running: boolean;
  handover: number;
}

export interface Answer {
  number: number;
  seat: number;
  text: string;
  word: string;
  letter: string | null;
  status: string;
  counts: boolean;
  unsure: boolean;
  heard: string;
  flagged: boolean;
  seconds: number;
  message: string;
}

export interface Round {
  category: { slug: string; title: string; scope: string };
  cards: number;
  letters: string[] | null;
  covered: number | null;
  turn: number;
  glass: Glass;
  answers: Answer[];
  said: string[];
  warning: string;
  missed: Record<string, string[]> | null;
}

export interface Dispute {
  answer: number;
  challenger: number;
  text: string;
  claim: string;
  free: boolean;
}

export interface Vote {
  dispute: Dispute;
  facts: string[];
  word_prompt: string | null;
  waiting: { seat: number; prompt: string }[];
  own_vote: boolean | null;
  on_honour: boolean;
  meanings: string[];
  meant: string | null;
}

export interface Section {
  name: string;
  title: string;
  lines: string[];
  by_letter: boolean;
}

export interface Game {
  scoring_title: string;
  number: number;
  starter: number;
  tied: number[];
  next_up: string[];
  ends_next: boolean;
  result: { loss: string; why: string; pawn_move: string; sections: Section[] } | null;
  winner: number | null;
  summary: { headline: string; standings: number[]; sections: Section[] } | null;
}

export interface Task {
  lead: string;
  text: string;
  progress: string;
}

export interface Practice {
  mode: string;
  task: Task | null;
  title: string;
  is_daily: boolean;
  untimed: boolean;
  score: number;
  best: number | null;
  beats_best: boolean;
  par: number | null;
  bring_back: Record<string, boolean>;
  addable: string[];
  share: string[];
  recap: {
    why: string;
    headline: string;
    best: string;
    is_best: boolean;
    sections: Section[];
  } | null;
}

export interface Live {
  phase: "ready" | "round" | "paused" | "vote" | "result" | "over";
  seat: number | null;
  spoken: boolean;
  players: Player[];
  round: Round | null;
  disputes: Dispute[];
  vote: Vote | null;
  ruling: { answer: number; lines: string[]; remember_prompt: string | null } | null;
  keep: { prompt: string; words: string[] } | null;
  remark: string;
  trouble: string;
  game: Game | null;
  practice: Practice | null;
}

export interface Member {
  name: string;
  bot: string | null;
  handicap: number;
  spelling: string | null;
  child: boolean;
  connected: boolean;
  seated: boolean;
  host: boolean;
  stand_in: boolean;
}

export interface Settings {
  mode: string;
  rounds: number;
  whole_list: boolean;
  scoring: string;
  glass: number;
  spoken: boolean;
  spelling: string;
  fair_deals: boolean;
  new_seats: boolean;
  own_packs: boolean;
  categories: string[];
  themes: string[];
  cards: string[];
  unsure: string;
  language: string;
}

export interface View {
  phase: string;
  code: string;
  mode: string;
  you: string | null;
  is_host: boolean;
  host: string | null;
  locked: boolean;
  has_owner: boolean;
  can: string[];
  members: Member[];
  settings: Settings;
  titles: Record<string, string>;
  waiting_for: { name: string; seconds_left: number } | null;
  vote_seconds_left: number | null;
  notice: string;
  live: Live | null;
  everyone?: Everyone;
}

export interface PlayerStats {
  name: string;
  rounds: number;
  different_words: number;
  daily_streak: number;
  games: number;
  wins: number;
  recent_scores: number[];
  categories: { category: string; best: number | null; average: number | null }[];
  letters: { letter: string; named: number; expected: number }[];
}
