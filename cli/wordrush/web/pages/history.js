// What the page asks of the server outside a room. Own packs and history need the owner's key.

import { CategorySearch } from "../parts/category-search.js";
import { call, Remote } from "../parts/http.js";
import { ownersKey } from "./memory.js";

/** @import { PlayerStats } from "./views.js" */

export const categories = new CategorySearch(ownersKey);

/** @type {Remote<PlayerStats[]>} Whoever played last comes first. */
export const stats = new Remote(async () => (await call("v1/stats", { key: ownersKey() })).players);

/** @type {Remote<{ language: string | null }>} */
export const party = new Remote(() => call("v1/party"));

export function loadStats() {
  stats.load();
  if (!categories.all.value) categories.all.load();
}

/** @param {string} slug */
export const titleOf = (slug) => categories.titleOf(slug);
