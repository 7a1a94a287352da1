// What the server sends when everyone plays at once. `wordrush/live/everyone_view.py` and
// `wordrush/rush/everyone/report.py` explain the fields.

import type { Glass } from "../views.js";

export interface OwnAnswer {
  text: string;
  word: string;
  mark: "accepted" | "unsure" | "refused";
  misspells: string | null;
  message: string;
  points: number | null;
}

export interface Board {
  scope: string;
  letters: string[] | null;
  entries: number | null;
  glass: Glass;
  warning: string;
  progress: { name: string; words: number; done: boolean }[];
}

export interface Word {
  word: string;
  meaning: string;
  players: number;
  only: string | null;
}

export interface Standing {
  place: number;
  name: string;
  seat: number;
  total: number;
  gained: number;
}

export interface Result {
  words: Word[];
  missed: Word[];
  asks_all: boolean;
  standings: Standing[];
  headline: string;
}

export interface Everyone {
  phase: "ready" | "round" | "paused" | "vote" | "result" | "over";
  seat: number | null;
  number: number;
  rounds: number;
  whole_list: boolean;
  title: string | null;
  board: Board | null;
  answers: OwnAnswer[];
  done: boolean;
  questions: { word: string; players: number; allowed: boolean }[];
  result: Result | null;
  report: string | null;
  trouble: string;
}

export type Knew = "named" | "misspelt" | "tried" | "no";

export interface Grid {
  title: string;
  language: string;
  letters: string;
  asks_all: boolean;
  pupils: string[];
  words: { word: string; meaning: string; named_by: number; knew: Knew[] }[];
}

export interface Pupil {
  name: string;
  points: number;
  words: number;
  misspellings: { text: string; word: string; counted: boolean }[];
}

export interface Listing {
  number: number;
  played_at: string;
  title: string;
  pupils: number;
  rounds: number;
}

export interface Report extends Omit<Listing, "pupils"> {
  pupils: Pupil[];
  grids: Grid[];
}
