// Small helpers for English.

/** In a record's tags, a seat that a person plays. */
export const HUMAN = "human";
/** The actor of dice and draws in table mode. */
export const CHANCE = "chance";

/** "Person", or a bot such as "Greedy bot". */
export const playerKind = (who) => (who === HUMAN ? "Person" : `${spoken(who)} bot`);

/** `capital_points` as "Capital points". */
export function spoken(id) {
  return id[0].toUpperCase() + id.slice(1).replaceAll("_", " ");
}

export function counted(number, one, many = `${one}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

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
