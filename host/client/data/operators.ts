import { isPlain, type Data } from "../../shared/objects";
import { isV14, requireGeneration } from "../core/session";

// v14 types: common/data/operators.
export class ForcedDeletion {
  static create() {
    return new ForcedDeletion();
  }
  readonly operator = "ForcedDeletion";
}
export class ForcedReplacement {
  static create(value: unknown) {
    return new ForcedReplacement(value);
  }
  constructor(readonly value: unknown) {}
}

/** Turns the played generation's operators into the host's spelling, and refuses the other's. */
export function readOperators(changes: Data): Data {
  const read: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) requireGeneration(13, `The update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null`);
    if (value instanceof ForcedDeletion) read[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) read[`==${key}`] = value.value;
    else read[key] = isPlain(value) ? readOperators(value) : value;
  }
  return read;
}

/** The reverse, for the changes that hooks are shown. */
export function showOperators(changes: Data): Data {
  if (!isV14()) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) =>
      key.startsWith("-=")
        ? [key.slice(2), new ForcedDeletion()]
        : [key.replace(/^==/, ""), isPlain(value) ? showOperators(value) : value],
    ),
  );
}
