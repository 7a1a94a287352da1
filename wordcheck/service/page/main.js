// The three screens. Text reaches the page only as text nodes, never as markup.

import { counted, counts, load, newRound, save } from "./round.js";
import * as service from "./service.js";

const MISSED_PER_LETTER = 5;
const MOST_ANSWERS = 1000;

const $ = (id) => document.getElementById(id);
let round = load();
let categories = null;
let found = [];
let asking = Promise.resolve();

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

function say(id, text) {
  $(id).textContent = text;
  $(id).hidden = !text;
}

async function reporting(action) {
  say("problem", "");
  try {
    await action();
  } catch (error) {
    say("problem", error.message);
  }
}

function update(changes) {
  Object.assign(round, changes);
  save(round);
  if (round.screen === "play") drawRound();
}

function show(screen) {
  update({ screen });
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== screen;
  scrollTo(0, 0);
  return reporting({ choose: openChooser, play: openRound, recap: openRecap }[screen]);
}

// Choosing a category

async function openChooser() {
  $("search").value = "";
  say("keep", round.category ? `Back to ${round.category.title}` : "");
  if (categories) search();
  categories = await service.categories();
  categories.sort((one, other) => one.title.localeCompare(other.title));
  await search();
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matching(query) {
  const words = plain(query).split(/\s+/);
  const has = (text) => words.every((word) => plain(text).includes(word));
  const tests = [
    (each) => plain(each.title).startsWith(plain(query)),
    (each) => has(each.title),
    (each) => has([each.title, each.slug, ...each.tags, each.scope].join(" ")),
  ];
  return tests.flatMap((test) => categories.filter(test));
}

async function search() {
  const query = $("search").value.trim();
  const matches = categories ? matching(query) : [];
  const byTitle = matches.length && plain(matches[0].title).startsWith(plain(query));
  if (categories) drawFound(matches, "");
  if (byTitle || !query) return;
  // The server knows other names for a category: colors for Colours.
  const named = await service.category(query).catch(() => null);
  if (query !== $("search").value.trim()) return;
  const none = categories ? `No category matches "${query}".` : "Loading the categories…";
  drawFound(named?.slug ? [named, ...(categories ? matching(query) : [])] : matches, none);
}

function drawFound(matches, ifNone) {
  found = [...new Map(matches.map((each) => [each.slug, each])).values()];
  say("search-note", found.length ? "" : ifNone);
  const item = (each) =>
    button("", () => pick(each), element("strong", "", each.title), element("span", "", each.scope));
  $("categories").replaceChildren(...found.map((each) => element("li", "", item(each))));
}

function pick({ slug, title, scope }) {
  if (round.category?.slug !== slug) {
    if (round.turns.length && !confirm(`Start a new round of ${title}, and drop this one?`)) return;
    round = { ...newRound(), category: { slug, title, scope } };
    $("answer").value = "";
  }
  show("play");
  $("answer").focus();
}

// The round

function openRound() {
  $("title").textContent = round.category.title;
  say("scope", round.category.scope);
  $("letters").value = round.letters;
}

const mark = (turn) => (counts(turn) ? "✓" : "✕");
const tone = (turn) => (counts(turn) ? "good" : "bad");

function outcome(turn) {
  if (turn.overruled) return counts(turn) ? "Allowed by the table" : "Refused by the table";
  return counts(turn) ? "Accepted" : "Refused";
}

function tally() {
  const { length } = counted(round);
  return length === 1 ? "1 word counts" : `${length || "No"} words count`;
}

function drawRound() {
  const turn = round.turns[round.shown];
  $("verdict").hidden = !turn;
  $("waiting").hidden = Boolean(turn);
  if (turn) drawVerdict(turn);
  $("count").textContent = round.turns.length ? tally() : "No words yet";
  $("words").replaceChildren(...round.turns.map(chip).reverse());
}

function drawVerdict(turn) {
  $("verdict").className = `verdict ${tone(turn)}${turn.overruled ? " overruled" : ""}`;
  $("outcome").textContent = `${mark(turn)} ${outcome(turn)}`;
  $("word").textContent = turn.answer;
  $("message").textContent = turn.overruled ? `The referee said: ${turn.message}` : turn.message;
  const overrule = `Overrule: ${turn.accepted ? "refuse" : "allow"} it`;
  $("overrule").textContent = turn.overruled ? "Undo the overruling" : overrule;
}

function chip(turn, shown) {
  const open = () => {
    update({ shown });
    $("verdict").scrollIntoView({ block: "nearest" });
  };
  const made = button(tone(turn), open, `${mark(turn)} `, element("bdi", "", turn.answer));
  made.setAttribute("aria-label", `${turn.answer}: ${outcome(turn)}`);
  made.setAttribute("aria-current", shown === round.shown);
  return element("li", "", made);
}

async function judge(asked, answer) {
  const said = counted(asked).map((turn) => turn.answer);
  const row = { answer, category: asked.category.slug, letters: asked.letters, said };
  const verdict = await service.check(row);
  const allowed = counted(asked).filter((turn) => turn.overruled);
  if (!verdict.accepted && allowed.length) {
    const again = await service.repeat({ ...row, said: allowed.map((turn) => turn.answer) });
    verdict.message = again ?? verdict.message;
  }
  asked.shown = asked.turns.push({ ...verdict, overruled: false }) - 1;
  update({});
  $("verdict").scrollIntoView({ block: "nearest" });
}

function submit() {
  const [asked, answer] = [round, $("answer").value.trim()];
  if (!answer) return;
  $("answer").value = "";
  // One at a time, so that a word typed before the last verdict came is judged against it.
  asking = asking.then(() =>
    reporting(() =>
      judge(asked, answer).catch((error) => {
        $("answer").value ||= answer;
        throw error;
      }),
    ),
  );
}

// The round's end

async function openRecap() {
  const { category, letters } = round;
  $("recap-title").textContent = category.title;
  $("missed").replaceChildren();
  await asking;
  const turns = counted(round);
  const words = turns.map((turn) => turn.answer).join(", ");
  $("recap-words").textContent = words ? `${tally()}: ${words}` : `${tally()}.`;
  const limit = Math.min(MISSED_PER_LETTER + round.turns.length, MOST_ANSWERS);
  const answers = await service.answers(category.slug, letters, limit);
  // What the table threw out is no more missed than what it took.
  const used = round.turns.filter((turn) => turn.accepted || turn.overruled);
  const entries = new Set(used.map((turn) => turn.entry));
  const rows = Object.entries(answers).flatMap(([letter, known]) => {
    const missed = known.filter((entry) => !entries.has(entry)).slice(0, MISSED_PER_LETTER);
    const none = known.length ? "You said all the well-known ones." : "Nothing well known.";
    const text = missed.length ? element("dd", "", missed.join(", ")) : element("dd", "note", none);
    return [element("dt", "", letter), text];
  });
  if (!rows.length) rows.push(element("dd", "note all", "This pack has no well-known answers."));
  $("missed").replaceChildren(...rows);
}

function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

onSubmit("find", async () => {
  if (!$("search").value.trim()) return;
  await search();
  if (found.length) pick(found[0]);
});
onSubmit("ask", submit);
$("search").oninput = search;
$("letters").oninput = () => update({ letters: $("letters").value });
$("letters").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  $("answer").focus();
};
$("overrule").onclick = () => {
  const turn = round.turns[round.shown];
  turn.overruled = !turn.overruled;
  update({});
};
$("change").onclick = () => show("choose");
$("keep").onclick = $("resume").onclick = () => show("play");
$("end").onclick = () => show("recap");
$("next").onclick = () => {
  round = newRound();
  show("choose");
};
// A second tab shares the round; without this, each would overwrite the other's words.
addEventListener("storage", () => {
  round = load();
  show(round.screen);
});
show(round.screen);
