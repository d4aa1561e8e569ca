import shared from "../../../styles/window.scss?inline";
import { adoptStyles } from "./templates";

/** Gives an on-demand window the shared look, and then its own styles. Import it from lazy chunks only. */
export function dressWindow(element: HTMLElement, css = ""): void {
  adoptStyles(element, shared + css);
}
