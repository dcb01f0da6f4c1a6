// The public HTTP API. Addresses are relative, so the page works under a path prefix.

const TIMEOUT_MS = 60_000;

/** A failure whose message is written for the player. */
export class UserError extends Error {}

/** No answer came, or a proxy answered for a server that is down. Worth another try. */
export class Unreachable extends UserError {}

/** The server's refusal. Its message begins with the field at fault, if there is one. */
export class Refused extends UserError {
  constructor({ code, detail, field }) {
    super(detail);
    this.code = code;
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

/** POST `body` to one of a game's routes. Gives JSON, or the text of a drawing. */
export function call(game, route, body = {}) {
  return post(`v1/${game.id}/${route}`, "application/json", JSON.stringify(body));
}

/** Send a file's bytes as they are. Gives its `kind`, `game`, `content` and `mistakes`. */
export function checkFile(bytes) {
  return post("v1/check", "application/octet-stream", bytes);
}

async function post(path, mediaType, body) {
  let response, text;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { "content-type": mediaType },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw new Unreachable("The server cannot be reached.");
  }
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && type.includes("svg")) return text;
  if (response.ok && type.includes("json")) return JSON.parse(text);
  if (!type.includes("problem+json")) {
    throw new Unreachable(`The server is not answering as it should (HTTP ${response.status}).`);
  }
  const problem = JSON.parse(text);
  throw response.status >= 500 ? new Unreachable(problem.detail) : new Refused(problem);
}
