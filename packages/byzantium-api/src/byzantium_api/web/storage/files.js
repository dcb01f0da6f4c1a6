// The player's files: uploads, which the server reads, and downloads.

import { Refused, checkFile, refuse } from "../common/api.js";
import { element } from "../common/dom.js";

const MAX_MIB = 20;

/** A button that has the player choose a file of the types in `accept`, and gives it to `use`. */
export function picker(text, accept, use) {
  const input = element("input.unseen", { type: "file", accept });
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be picked again, once it is corrected.
    if (file) use(file);
  });
  return element("label.button", {}, input, text);
}

/**
 * A button that has `run(task, name)` call `use({ kind, game, content }, name)`. Refusals get the
 * file's name. A file with mistakes is refused, unless `salvage(mistakes, file)` gives a content.
 */
export function filePicker(text, run, use, salvage) {
  return picker(text, ".json,application/json", (file) => {
    const task = async () => {
      try {
        return await use(await read(file, salvage), file.name);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refuse(`${file.name}: ${error.message.replace(/\.?$/, ".")}`, error.mistakes);
      }
    };
    run(task, file.name);
  });
}

async function read(file, salvage) {
  // The server hangs up on a larger upload, which a browser may report as a lost connection.
  if (file.size > MAX_MIB * 2 ** 20) refuse(`too large; the limit is ${MAX_MIB} MiB`);
  const checked = await checkFile(await file.arrayBuffer());
  const content = checked.content ?? (await salvage?.(checked.mistakes, file));
  if (content) return { ...checked, content };
  const mistakes = checked.mistakes.map(describe);
  if (mistakes.length > 1) refuse(`${mistakes.length} mistakes`, mistakes);
  refuse(mistakes[0]);
}

/** A mistake in the file's syntax has no field, and its message gives the line. */
function describe({ field, message, line }) {
  return field ? `${field}: ${message}${line ? ` (line ${line})` : ""}` : message;
}

export function download(name, data, indent = 0) {
  const blob = new Blob([JSON.stringify(data, null, indent), "\n"], { type: "application/json" });
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
