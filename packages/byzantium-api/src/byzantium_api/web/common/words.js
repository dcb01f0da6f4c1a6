// Small helpers for English.

/** In a record's tags, a seat that a person plays. */
export const HUMAN = "human";
/** The actor of dice and draws in table mode. */
export const CHANCE = "chance";

/** The built-in bots by how hard they are to beat, and how each plays. */
export const BOTS = new Map([
  ["random", { level: "Very easy", about: "Plays any legal move." }],
  [
    "novice",
    { level: "Easy", about: "Plays sensibly, but makes mistakes. Good for a first game." },
  ],
  ["greedy", { level: "Hard", about: "Always plays the move that looks best now." }],
  ["search", { level: "Very hard", about: "Looks ahead before it moves, and so takes longer." }],
]);

/** "Person", or a bot such as "Easy bot". */
export const playerKind = (who) =>
  who === HUMAN ? "Person" : `${BOTS.get(who)?.level ?? spoken(who)} bot`;

/** `capital_points` as "Capital points". */
export function spoken(id) {
  return id[0].toUpperCase() + id.slice(1).replaceAll("_", " ");
}

export function counted(number, one, many = `${one}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** The parts that apply, as one text. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** The sum of a count per kind. */
export function total(counts) {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** 0% and 100% mean certain, so a chance that only rounds to one of them is "<1%" or ">99%". */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** With a real minus sign, and a plus if `sign` is "exceptZero". */
export const signed = (number, sign = "auto") =>
  number.toLocaleString("en", { signDisplay: sign }).replace("-", "−");
