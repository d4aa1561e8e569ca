import { cardOf } from "../data/action-model";
import { everyActor, setting } from "../data/settings";
import { GatesActor } from "../documents/actor";
import { isByRules } from "./commit";
import { mendLateWrites, noteLateWrite } from "./late-writes";
import { ledgerJournal, pages, prune } from "./ledger";
import { give } from "./orders";
import { forgetProvisional } from "./provisional";
import { heldMessages, track, waitingMessages } from "./queue";
import { finish } from "./record";
import { announceAnswer, resultOf } from "./result";
import { claimSeat, isReferee, lostSeat, noteDisconnection, tab, Unseated } from "./seat";
import { settle } from "./settle";
import { dueAmong, keepUp } from "./upkeep";

type Message = ChatMessage.Implementation;

/** How long a request may wait with no sign of progress before another tab takes over. */
const TAKEOVER_MS = 5000;

let running = false;
let wanted = false;
let takeover = 0;
let watched: string | null | undefined;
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
  for (const page of pages("open")) if (page.state === "open") await finish(page);
  // Each is tried once per pass, so one that cannot be answered does not spin.
  const tried = new Set<Message>();
  for (;;) {
    await mendLateWrites();
    const due = dueMessages().filter((message) => !tried.has(message));
    const next = due.find((message) => cardOf(message)?.order?.do === "mend") ?? due[0];
    if (!next) break;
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

const oldestWork = () => pages("open")[0]?.id ?? dueMessages()[0]?.id;

/** A tab that is not the referee takes over if the same work is still waiting when its timer runs out. */
function watch(): void {
  if (!game.user.isActiveGM || isReferee()) return;
  const work = oldestWork();
  // Newer requests must not put the takeover off.
  if (takeover && work && work === watched) return;
  clearTimeout(takeover);
  watched = work;
  takeover = window.setTimeout(() => {
    takeover = 0;
    if (isReferee()) return;
    if (lostSeat() || (work && work === oldestWork()) || dueActors().length) void takeSeat();
    else if (oldestWork()) watch();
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
  else if (unkept !== "all" && actor instanceof GatesActor) unkept.add(actor as Actor.Implementation);
  else return;
  wake();
}

interface Changed {
  uuid: string;
  parent: Changed | null;
}

function onWrite(owner: string, options: object, byHand?: () => void): void {
  if (!isByRules(options)) {
    byHand?.();
    return;
  }
  const { page, tab: writer } = options.byRules;
  if (!page || writer === setting("referee").tab) return;
  if (isReferee()) noteLateWrite([page, owner]);
  // The next referee may still be loading, so the tab that wrote late leaves word for it.
  else if (writer === tab) give({ do: "mend", ids: [page, owner] }).catch(console.warn);
  wake();
}

function watchTheWorld(): void {
  const on = Hooks.on.bind(Hooks) as (
    hook: string,
    listener: (document: Changed, ...rest: object[]) => void,
  ) => void;
  const keepUpAll = () => {
    needsUpkeep("all");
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
    for (const change of ["create", "update", "delete"]) {
      on(change + type, (document, ...rest) => {
        if (waitingMessages().length) onQueueChange();
        const owner = type === "Item" || type === "ActiveEffect" ? document.parent : document;
        // A hand edit can meet an effect's ending, as when the GM types in the HP that wake somebody.
        const byHand = type === "ActiveEffect" ? keepUpAll : needsUpkeep.bind(null, owner);
        if (type !== "Setting" && type !== "Token") onWrite(owner?.uuid ?? "", rest.at(-2) ?? {}, byHand);
      });
    }
  }
  on("updateWorldTime", (_, __, options = {}) => {
    onWrite("", options);
  });
  for (const hook of ["updateWorldTime", "deleteCombat", "deleteCombatant", "season-of-gates.settings"])
    on(hook, keepUpAll);
}

/** Starts following the queue on every client, and refereeing on one. Call it when the game is ready. */
export function startReferee(): void {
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
