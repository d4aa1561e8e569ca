import { ApplicationV2 } from "./application";

/** The host's own plain views, which redraw themselves whole. */
export abstract class View extends ApplicationV2 {
  protected abstract draw(): Node[] | Promise<Node[]>;
  override async _renderHTML() {
    return this.draw();
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }
}
