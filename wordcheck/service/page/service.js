// Calls to the server, which holds every rule. Paths are relative, so a proxy may add a prefix.

const PATIENCE_MS = 30000;

async function call(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, reply;
  try {
    response = await fetch(path, { ...post, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw new Error("The referee doesn't answer. Check that it is still running, and try again.");
  }
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

const pathOf = (name) => `v1/categories/${encodeURIComponent(name)}`;

export const categories = () => call("v1/categories");

export const category = (name) => call(pathOf(name));

export async function answers(slug, letters, limit) {
  return (await call(`${pathOf(slug)}/answers?${new URLSearchParams({ letters, limit })}`)).answers;
}

export const check = (row) => call("v1/check", row);

/** The sentence for a word that is among `row.said` though the pack doesn't take it, or null. */
export async function repeat(row) {
  return (await call("page/repeat", row)).message;
}
