import { DATA_VERSION } from "../constants";
import { LIMITS } from "../rules/input/number";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
  foundry.data.fields;

export type Field = foundry.data.fields.DataField.Any;
export type Schema = Record<string, Field>;

export { LIMITS };

export const whole = (initial: number | null, min: number, max: number): Field =>
  new NumberField({ required: true, nullable: initial === null, integer: true, initial, min, max });

export const decimal = (initial: number | null, min?: number, max?: number): Field =>
  new NumberField({ required: true, nullable: initial === null, initial, min, max });

export const signed = (initial: number | null = 0): Field => whole(initial, -LIMITS.score, LIMITS.score);
export const flag = (initial = false): Field => new BooleanField({ initial });
export const text = (initial = ""): Field => new StringField({ required: true, blank: true, initial });
export const html = (): Field => new HTMLField({ required: true, blank: true, initial: "" });

export const oneOf = (ids: readonly string[], initial: string): Field =>
  new StringField({ required: true, blank: !initial, initial, choices: [...ids] });

export const group = (fields: Schema): Field => new SchemaField(fields);
export const listOf = (element: Field): Field => new ArrayField(element);

/** Plain data that the rules own. */
export const record = (): Field => new ObjectField();
export const optionalRecord = (): Field => new ObjectField({ nullable: true, initial: null });

export const eachOf = <K extends string>(ids: readonly K[], field: (id: K) => Field): Field =>
  group(Object.fromEntries(ids.map((id) => [id, field(id)])));

export const stamped = (fields: Schema): Schema => ({
  version: whole(DATA_VERSION, 0, LIMITS.amount),
  ...fields,
});
