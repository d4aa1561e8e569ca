import { deepClone, isPlain, type Data } from "../../shared/objects";
import type { FormDataExtended } from "./ux";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}
export interface HeaderControl {
  ownership?: string | number;
  action?: string;
  icon?: string;
  label: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}
type ActionHandler = (event: Event, target: HTMLElement) => unknown;
export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}
export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  position: Position;
  form?: FormConfig;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon?: string;
    resizable?: boolean;
    controls: HeaderControl[];
    contentTag?: string;
    contentClasses?: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
}
export type RenderOptions = Data & {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  tab?: string | Record<string, string>;
};
export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Objects merge and arrays concatenate. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value))
      target[key] = [...(current as unknown[]), ...(value as unknown[])];
    else target[key] = isPlain(current) && isPlain(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return target;
}
