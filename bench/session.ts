import type { Browser, Page } from "@playwright/test";
import { startHost, type Host } from "../host/server";
import type { WorldData } from "../host/shared/protocol";
import { randomStream } from "../src/rules/tactics/random";
import { withShortcuts } from "../tests/browser/support/game";

/** Longer than the pause that the sheet, the tracker and the party panel wait for before they redraw. */
const QUIET_MS = 55;

function equipPage() {
  // The TypeScript loader wraps named functions in this, also those that are sent to the page.
  globalThis.__name = (target) => target;
  globalThis.stirs = 0;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => globalThis.stirs++).observe(document, everything);
}

/** A stand-in server with one world, and the tabs that are open on it. */
export class Session {
  readonly #pages = new Map<string, Page>();
  readonly #errors: string[] = [];
  readonly #fetching = new Set();

  private constructor(
    private readonly browser: Browser,
    readonly host: Host,
  ) {}

  static async run<T>(browser: Browser, world: WorldData | "demo", work: (session: Session) => Promise<T>) {
    const session = new Session(browser, await startHost({ world }));
    try {
      return await work(session);
    } finally {
      await session.leave();
      await session.host.close();
    }
  }

  /** A user's tab, with nothing loaded in it. */
  async open(user: string): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    this.#pages.set(user, page);
    page.on("pageerror", (error) => this.#errors.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && this.#errors.push(message.text()));
    page.on("request", (request) => request.resourceType() !== "image" && this.#fetching.add(request));
    page.on("requestfinished", (request) => this.#fetching.delete(request));
    page.on("requestfailed", (request) => this.#fetching.delete(request));
    await page.addInitScript(`(${equipPage})()`);
    await page.evaluate(`(${equipPage})()`);
    return withShortcuts(page);
  }

  async load(user: string): Promise<Page> {
    const page = this.#pages.get(user);
    await page.goto(`${this.host.url}/game?user=${user}`);
    await page.waitForFunction(() => globalThis.game?.ready, null, { polling: 50, timeout: 120_000 });
    await page.evaluate(`void (CONFIG.Dice.randomUniform = (${randomStream})(1, 0))`);
    await this.quiet();
    return page;
  }

  /** A user's tab, which is opened and loaded if need be. */
  async join(user: string): Promise<Page> {
    return this.#pages.get(user) ?? this.open(user).then(() => this.load(user));
  }

  /** Closes every tab but this user's. */
  async leave(except?: string): Promise<void> {
    for (const [user, page] of this.#pages) {
      if (user === except) continue;
      this.#pages.delete(user);
      await page.close();
    }
    this.#fetching.clear();
  }

  /** Waits until nothing is fetched, written or drawn. A fault or a refusal would make any figure false, so it throws. */
  async quiet(): Promise<void> {
    for (let busy = true; busy;) {
      const before = this.host.log.length;
      const fetching = this.#fetching.size;
      const stirred = await Promise.all(
        [...this.#pages.values()].map((page) =>
          page.evaluate(async (pause) => {
            const { stirs } = globalThis;
            await new Promise((resolve) => setTimeout(resolve, pause));
            const complaint = document.querySelector(".notification:is(.warning, .error)");
            if (complaint) throw new Error(complaint.textContent);
            return globalThis.stirs !== stirs;
          }, QUIET_MS),
        ),
      );
      busy = stirred.includes(true) || fetching + this.#fetching.size > 0 || this.host.log.length > before;
    }
    if (this.#errors.length) throw new Error(this.#errors.splice(0).join("\n"));
  }
}
