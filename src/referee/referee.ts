import { DATA_VERSION } from "../constants";
import { cardOf } from "../data/action-model";
import { everyActor, setting } from "../data/settings";
import { isByRules } from "./commit";
import { ledgerJournal, pages, prune } from "./ledger";
import { forgetProvisional } from "./provisional";
import { heldMessages, track, waitingMessages } from "./queue";
import { announceAnswer, resultOf } from "./result";
import { claimSeat, isReferee, noteDisconnection, Unseated } from "./seat";
import { finish, settle } from "./settle";
import { dueAmong, keepUp } from "./upkeep";

type Message = ChatMessage.Implementation;

/** How long a request may wait with no sign of progress before another tab takes over. */
const TAKEOVER_MS = 5000;

let running = false;
let wanted = false;
let takeover = 0;
let keepingUp = false;
/** Actors whose effects may have run out; all of them, after the clock has moved. */
let unkept: Set<Actor.Implementation> | "all" = "all";

function dueMessages(): Message[] {
  const held = new Set(heldMessages());
  return waitingMessages().filter((message) => !held.has(message));
}

/** Narrows `unkept` to the actors who really need upkeep. */
function dueActors(): Actor.Implementation[] {
  const due = unkept === "all" || unkept.size ? dueAmong(unkept === "all" ? everyActor() : unkept) : [];
  unkept = new Set(due);
  return due;
}

function startUpkeep(): void {
  const actors = keepingUp ? [] : dueActors();
  if (!actors.length) return;
  unkept = new Set();
  keepingUp = true;
  // Not awaited: its request has to pass through this same queue.
  void keepUp(actors)
    .catch(console.warn)
    .finally(() => {
      keepingUp = false;
      wake();
    });
}

async function drain(): Promise<void> {
  if (!ledgerJournal()) await claimSeat();
  for (const page of pages()) if (page.state === "open") await finish(page);
  // Each is tried once per pass, so one that cannot be answered does not spin.
  const tried = new Set<Message>();
  for (let next; (next = dueMessages().find((message) => !tried.has(message)));) {
    tried.add(next);
    await settle(next);
  }
  await prune();
  startUpkeep();
}

async function run(): Promise<void> {
  running = true;
  try {
    while (wanted && isReferee()) {
      wanted = false;
      await drain();
    }
  } catch (error) {
    if (!(error instanceof Unseated)) console.error(error);
  }
  running = false;
  watch();
}

/** A tab that is not the referee takes over if work has waited too long. */
function watch(): void {
  clearTimeout(takeover);
  if (!game.user.isActiveGM || isReferee()) return;
  const hasWork = () => dueMessages().length > 0 || pages().some(({ state }) => state === "open");
  takeover = window.setTimeout(() => {
    if (hasWork() || dueActors().length) void takeSeat();
  }, TAKEOVER_MS);
}

function wake(): void {
  wanted = true;
  if (!isReferee()) watch();
  else if (!running) void run();
}

async function takeSeat(): Promise<void> {
  await claimSeat().catch(console.warn);
  wake();
}

function onQueueChange(): void {
  forgetProvisional();
  Hooks.callAll("season-of-gates.queue");
}

function onMessage(message: Message, statusChanged: boolean, deleted = false): void {
  const status = cardOf(message)?.status;
  if (!status) return;
  if (track(message, deleted)) {
    onQueueChange();
    wake();
  }
  if (deleted || status !== "waiting") announceAnswer(message.id);
  if (!statusChanged || !cardOf(message)?.request) return;
  if (status === "undone") Hooks.callAll("season-of-gates.undone", message.id ?? "", message);
  if (status === "settled" || status === "local")
    Hooks.callAll("season-of-gates.settled", resultOf(message), message);
}

function needsUpkeep(actor: unknown): void {
  if (actor === "all") unkept = actor;
  else if (unkept !== "all" && actor instanceof Actor) unkept.add(actor as Actor.Implementation);
  if (isReferee() || actor === "all") wake();
}

function watchTheWorld(): void {
  const on = Hooks.on.bind(Hooks) as (
    hook: string,
    listener: (document: { parent?: unknown }, ...rest: object[]) => void,
  ) => void;
  const onChange = () => {
    if (waitingMessages().length) onQueueChange();
  };
  for (const type of [
    "Actor",
    "Item",
    "ActiveEffect",
    "Token",
    "Combat",
    "Combatant",
    "JournalEntryPage",
    "Setting",
  ]) {
    for (const change of ["create", "update", "delete"]) on(change + type, onChange);
  }
  // A hand edit can meet an effect's ending, as when the GM types in the HP that wake somebody.
  on("updateActor", (actor, _, options = {}) => {
    if (!isByRules(options)) needsUpkeep(actor);
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"]) {
    on(hook, (_, options = {}) => {
      if (!isByRules(options)) needsUpkeep("all");
    });
  }
  for (const hook of ["updateWorldTime", "deleteCombat", "deleteCombatant", "season-of-gates.settings"]) {
    on(hook, () => {
      needsUpkeep("all");
    });
  }
}

/** Starts following the queue on every client, and refereeing on one. Call it when the game is ready. */
export function startReferee(): void {
  if (setting("dataVersion") > DATA_VERSION) return;
  for (const message of game.messages) track(message);
  Hooks.on("createChatMessage", (message) => {
    onMessage(message, true);
  });
  Hooks.on("updateChatMessage", (message, changes) => {
    onMessage(message, foundry.utils.hasProperty(changes, "system.status"));
  });
  Hooks.on("deleteChatMessage", (message) => {
    onMessage(message, false, true);
  });
  let activeGm = game.users.activeGM;
  Hooks.on("userConnected", () => {
    onQueueChange();
    const previous = activeGm;
    activeGm = game.users.activeGM;
    if (activeGm !== previous) void takeSeat();
  });
  game.socket.on("disconnect", noteDisconnection);
  game.socket.on("connect", wake);
  watchTheWorld();
  onQueueChange();
  void takeSeat();
}
