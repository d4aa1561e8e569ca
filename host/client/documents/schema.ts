// The fields that core's documents share (types: common/documents, common/data/fields).
import { asData, asList, randomID, type Data } from "../../shared/objects";
import { configOf } from "../core/config";
import { session } from "../core/session";
import { DataField } from "../data/field";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
  type Schema,
} from "../data/fields";
import type { DataModel } from "../data/model";
import type { Document } from "./document";
import { worldCollection } from "./registry";

const modelOf = (type: string, source?: Data) => configOf(type).dataModels[source?.type as string];

export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }
  protected override _cleanType(value: unknown, { source }: { source?: Data }) {
    return modelOf(this.documentName, source)?.cleanData(asData(value)) ?? value;
  }
  protected override _validateType(value: unknown, { path, source }: { path: string; source: Data }) {
    modelOf(this.documentName, source)?.assertValid(asData(value), path);
  }
  override initialize(value: unknown, parent?: DataModel) {
    const Model = modelOf(this.documentName, parent?._source);
    if (!Model || !parent) return super.initialize(value);
    const current: unknown = Reflect.get(parent, "system");
    const model = current instanceof Model ? current : new Model(asData(value), { parent, strict: false });
    model._source = asData(value);
    if (model === current) model._initialize();
    return model;
  }
  override toObject(value: unknown) {
    return (value as Partial<DataModel>).toObject?.(false) ?? super.toObject(value);
  }
}

export class EmbeddedField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }
  protected override _cleanType(value: unknown) {
    return asList(value).map((entry) => {
      const source = (entry as Partial<DataModel>).toObject?.() ?? entry;
      source._id ??= randomID();
      return source;
    });
  }
  override initialize(value: unknown, parent?: DataModel) {
    return (parent as Document).getEmbeddedCollection(this.documentName).sync(asList(value));
  }
  override toObject(value: unknown) {
    return Array.from(value as Document[], (document) => document.toObject(false));
  }
}

export class ForeignField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super({ getter: true, ...options });
  }
  override initialize(id: unknown) {
    return () => worldCollection(this.documentName).get(id as string) ?? null;
  }
  override toObject(value: unknown) {
    return (value as Document | null)?.id ?? null;
  }
}

export const text = (initial = "") => new StringField({ required: true, initial });
export const number = (initial: number | null = null) => new NumberField({ required: true, initial });
export const flag = (initial = false) => new BooleanField({ initial });
export const object = (initial: Data = {}) => new ObjectField({ initial });
export const image = (initial: string | null = null) => new FilePathField({ initial });
export const name = () => new StringField({ required: true, blank: false });
export const author = () => new ForeignField("User", { initial: () => session.userId });
export const common = (): Schema => ({ _id: new DocumentIdField(), flags: object(), _stats: object() });
export const filed = (): Schema => ({
  ...common(),
  name: name(),
  folder: new ForeignField("Folder"),
  sort: number(0),
  ownership: object({ default: 0 }),
});

export function subtypesOf(type: string): string[] {
  return ["base", ...Object.keys(session.manifest.documentTypes[type] ?? {})];
}
export function typed(type: string, initial?: string): Schema {
  const choices = () => subtypesOf(type).slice(initial ? 0 : 1);
  return { type: new StringField({ required: true, initial, choices }), system: new TypeDataField(type) };
}
