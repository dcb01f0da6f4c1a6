// The public HTTP API. Addresses are relative, so the page works under a path prefix.

const TIMEOUT_MS = 60_000;
const SLOW_MS = 5000;

/** The optional parts of a Turn or a Room that the playing screen shows. */
export const INCLUDE = ["previews", "standings"];

/** A failure whose message is written for the player. */
export class UserError extends Error {}

/** No answer came, or a proxy answered for a server that is down or busy. Worth another try. */
export class Unreachable extends UserError {
  /** `response`, if one came, may say in `Retry-After` how long to leave the server alone. */
  constructor(message, response = null) {
    super(message);
    const asked = response?.headers.get("retry-after") ?? "";
    const ms = /^\d+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now();
    this.retryAfterMs = ms > 0 ? ms : 0;
  }
}

/** The server's refusal. Its message begins with the field at fault, if there is one. */
export class Refused extends UserError {
  constructor({ code, detail, field, mistakes = [] }) {
    super(detail);
    this.code = code;
    /** For a file with several mistakes, a sentence on each. */
    this.mistakes = mistakes;
    this.field = field ?? "";
    this.reason = detail.startsWith(`${field}: `) ? detail.slice(field.length + 2) : detail;
  }

  /** The same refusal, with the field under the name that the player's file gives it. */
  renamed(pattern, replacement) {
    const field = this.field.replace(pattern, replacement);
    const detail = field ? `${field}: ${this.reason}` : this.reason;
    return new Refused({ code: this.code, detail, field });
  }
}

/** Refuse a form or a file here, as the server would. */
export function refuse(detail, mistakes = []) {
  throw new Refused({ code: "invalid_data", detail, mistakes });
}

/** POST `body` to one of a game's routes. Gives JSON, or the text of a drawing. */
export function call(game, route, body = {}) {
  return post(`v1/${game.id}/${route}`, body);
}

/** Send a file's bytes as they are. Gives its `kind`, `game`, `content` and `mistakes`. */
export function checkFile(bytes) {
  const headers = { "content-type": "application/octet-stream" };
  return send("v1/check", { method: "POST", headers, body: bytes });
}

export function post(path, body, headers = {}) {
  return send(path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** `path`, resolved without any `user:password@` in the page's address, which `fetch` refuses. */
export const addressOf = (path) => new URL(path, location.origin + location.pathname).href;

/** `fetch` and read the answer. `waitMs` is how long the server was asked to hold it back. */
export async function send(path, { waitMs = 0, signal, ...options }) {
  const timeout = AbortSignal.timeout(waitMs + (waitMs ? 2 * SLOW_MS : TIMEOUT_MS));
  const timer = setTimeout(() => markSlow(timeout, true), waitMs + SLOW_MS);
  let response, text;
  try {
    const stop = signal ? AbortSignal.any([signal, timeout]) : timeout;
    response = await fetch(addressOf(path), { ...options, cache: "no-store", signal: stop });
    text = await response.text();
  } catch {
    throw new Unreachable("The server cannot be reached.");
  } finally {
    clearTimeout(timer);
    markSlow(timeout, false);
  }
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && type.includes("svg")) return text;
  if (response.ok && type.includes("json")) return JSON.parse(text);
  const isTemporary = response.status >= 500 || [408, 429].includes(response.status);
  if (!type.includes("problem+json")) {
    const message = `The server is not answering as it should (HTTP ${response.status}).`;
    throw new Unreachable(message, response);
  }
  const problem = JSON.parse(text);
  throw isTemporary ? new Unreachable(problem.detail, response) : new Refused(problem);
}

const slowRequests = new Set();

function markSlow(request, isSlow) {
  if (isSlow) slowRequests.add(request);
  else slowRequests.delete(request);
  const text = slowRequests.size ? "The server is slow to answer. Still waiting…" : "";
  document.getElementById("slow").textContent = text;
}
