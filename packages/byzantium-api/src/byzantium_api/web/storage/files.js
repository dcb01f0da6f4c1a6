// The player's files: uploads, which the server reads, and downloads.

import { Refused, checkFile } from "../common/api.js";
import { element } from "../common/dom.js";

const MAX_BYTES = 2 * 1024 * 1024;

export function refuse(detail) {
  throw new Refused({ code: "invalid_data", detail });
}

/** A button that calls `use({ kind, game, content }, name)`. Errors get the file's name. */
export function filePicker(text, run, use) {
  const input = element("input.unseen", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be picked again, once it is corrected.
    if (!file) return;
    run(async () => {
      try {
        await use(await read(file), file.name);
      } catch (error) {
        if (error instanceof Refused) refuse(`${file.name}: ${error.message.replace(/\.?$/, ".")}`);
        throw error;
      }
    });
  });
  return element("label.button", {}, input, text);
}

async function read(file) {
  // The server hangs up on a larger upload, which a browser may report as a lost connection.
  if (file.size > MAX_BYTES) refuse("too large; the limit is 2 MiB");
  const checked = await checkFile(await file.arrayBuffer());
  if (checked.mistakes.length) refuse(checked.mistakes.map(describe).join("; "));
  return checked;
}

const describe = ({ field, message }) => (field ? `${field}: ${message}` : message);

export function download(name, data, indent = 0) {
  const blob = new Blob([JSON.stringify(data, null, indent), "\n"], { type: "application/json" });
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
