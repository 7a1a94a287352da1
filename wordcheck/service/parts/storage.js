// What a page keeps in the browser. Each record is an object with a `version`.

/**
 * The stored record, or null if there is none or it can't be read.
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [area]
 * @returns {any}
 */
export function readStored(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {{ version: number }} record
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function store(key, record, area = "localStorage") {
  try {
    window[area].setItem(key, JSON.stringify(record));
  } catch {
    // Storage is full or switched off. Play goes on, and only a reload would lose anything.
  }
}
