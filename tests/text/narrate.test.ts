import { marked } from "marked";
import { beforeEach, describe, expect, test } from "vitest";
import { STATUS_IDS } from "../../src/rules/model/status-ids";
import { forumPost } from "../../src/text/forum";
import { narrate } from "../../src/text/narrate";
import { plainContent } from "../../src/text/plain-content";
import { STRANGER } from "../../src/text/secrets";
import { Game, item, seededDice } from "../rules/kit";
import { speak } from "./speak";

const GM = { gm: true, owns: () => true, showDefence: true };
const playerOf = (own) => ({ gm: false, owns: (id) => id === own, showDefence: true });
const BOB = playerOf("bob");

const table = (settings = {}) =>
  new Game(
    {
      bob: {
        attributes: { st: 12, dx: 12, ht: 13 },
        skills: { swords: 4 },
        items: [item("weapon", "sword", { name: "Sword" })],
      },
      goblin: {
        type: "npc",
        attributes: { st: 11 },
        skills: { polearms: 2 },
        items: [item("weapon", "spear", { name: "Spear", skill: "polearms" }), item("armour", "hide")],
      },
    },
    settings,
  );
const castOf = (goblin = {}, bob = {}) => [
  { id: "bob", name: "Bob", img: "", npc: false, hidden: false, ...bob },
  { id: "goblin", name: "Goblin", img: "", npc: true, hidden: false, ...goblin },
];
const told = ({ events }, viewer, cast = castOf(), format = "text") =>
  forumPost([{ sections: narrate(events, cast, viewer), remarks: [] }], format);
const SWING = { type: "attack", weapon: "sword", target: "goblin" };
const swing = () => table().act("bob", SWING, [[4, 4, 3], 4]);

beforeEach(() => speak("en"));

describe("an action is told", () => {
  test("promise 8: with every number and its parts, in either language", () => {
    expect(told(swing(), GM).split("\n")).toEqual([
      "Bob — Attack: Sword → Goblin",
      "• Swords: (4 4 3) 11 vs 16, margin +5 — Success (Dexterity 12, Swords +4)",
      "• Goblin: Defence 2 — Hit (Base 1, Parry +1)",
      "• Goblin — Damage (slashing): (4) 1d6 — 5 (Damage 4, Strength Bonus +2, DR −1)",
      "• HP: 11 → 6 — −5",
    ]);
    speak("ru");
    expect(told(swing(), GM)).toContain(
      "Мечи: (4 4 3) 11 против 16, величина +5 — Успех (Ловкость 12, Мечи +4)",
    );
  });

  test.each([
    ["advantage", "(6 6 5, dropped) (1 1 2) 4 vs 12, margin +8 — Critical success"],
    ["disadvantage", "(6 6 5) (1 1 2, dropped) 17 vs 12, margin −5 — Critical failure"],
  ])("X1: %s shows the set that was dropped", (edge, text) => {
    expect(told(table().act("bob", { type: "check", of: "st", edge }, [[6, 6, 5, 1, 1, 2]]), BOB)).toContain(
      text,
    );
  });

  test("W2: a roll is called owed only while it is", () => {
    const wound = { type: "damage", amount: "13" };
    const game = table();
    expect(told(game.act("bob", wound), GM)).toContain("Owed: HT check to stay conscious");
    expect(told(game.act("bob", { type: "owed" }, [9]), GM)).toMatch(/^Bob — HT check to stay conscious\n/);
    const rolled = told(table().act("goblin", wound, [9]), GM);
    expect(rolled).toContain("Staying conscious (Health)");
    expect(rolled).not.toContain("Owed");
  });

  test.each(["en", "ru"])("for every status, with no gap in the %s text", (language) => {
    speak(language);
    STATUS_IDS.forEach((status, seed) => {
      const game = table().fight();
      const gained = game.act("bob", { type: "condition", status }, seededDice(seed));
      const phases = [1, 2].map(() => game.act(null, { type: "phase", rollOwed: true }, seededDice(seed)));
      const text = [gained, ...phases].map((result) => told(result, GM)).join("\n");
      expect(text).toMatch(/Bob — .+\n• /);
      expect(text).not.toMatch(/undefined|NaN|\(\)|Someone|Некто/);
    });
  });
});

describe("promise 6: a player is not told", () => {
  test("an NPC's HP, though the damage is", () => {
    expect(told(swing(), BOB)).toContain("(4) 1d6 — 5");
    expect(told(swing(), BOB)).not.toContain("HP");
    expect(told(swing(), playerOf("goblin"))).toContain("HP: 11 → 6");
  });

  test("an NPC's Defence, unless the world shows it", () => {
    expect(told(swing(), BOB)).toContain("Defence 2");
    expect(told(swing(), { ...BOB, showDefence: false })).toContain("• Goblin: Hit\n");
    const stab = table().act("goblin", { type: "attack", weapon: "spear", target: "bob" }, [12]);
    expect(told(stab, STRANGER)).toContain("Defence 4");
  });

  test.each([
    ["trauma roll", { woundModel: "trauma" }, { type: "damage", amount: "15" }, [2], "1d20+3"],
    ["sanity", {}, { type: "sanity", loss: "0/1" }, [77], "vs 50"],
    [
      "wound at 20 horror",
      { madnessHorror: 99 },
      { type: "horror", amount: "20" },
      [12, 1, 4],
      "Damage (Horror): 5",
    ],
  ])("an NPC's %s, which gives a pool away", (_, settings, action, dice, secret) => {
    const result = table(settings).act("goblin", action, dice);
    expect(told(result, GM)).toContain(secret);
    expect(told(result, BOB)).not.toContain(secret);
  });

  test("of a hidden attacker, but of the wound", () => {
    const stab = table().act("goblin", { type: "attack", weapon: "spear", target: "bob" }, [5, 3]);
    expect(told(stab, BOB, castOf({ hidden: true }))).toBe("• Bob — Damage (slashing): 4\n• HP: 12 → 8 — −4");
    expect(told(swing(), BOB, castOf({ hidden: true }))).not.toMatch(/Goblin|Defence|DR/);
  });

  test("H10: of another's paranoia", () => {
    const result = table().act("bob", { type: "horror", amount: "5" }, [3, 2]);
    expect(told(result, BOB)).toContain("Paranoia: 2 hours");
    expect(told(result, playerOf("astrid"))).toBe("Bob — Horror: 5\n• Horror: 0 → 5 — +5");
    const game = table();
    const given = game.act("bob", { type: "condition", status: "paranoia" }, [1]);
    const { id } = given.events.at(-1).effect;
    for (const byHand of [given, game.act("bob", { type: "cure", effect: id })]) {
      expect(told(byHand, BOB)).toContain("Paranoia");
      expect(told(byHand, STRANGER)).toBe("");
    }
  });

  test("promise 8: anything secret by a message's plain content", () => {
    const content = plainContent(swing().events, castOf());
    expect(content).toContain("<p>Goblin: <strong>Hit</strong></p>");
    expect(content).not.toMatch(/HP|Defence/);
  });
});

describe("scenario 21: a name stays text", () => {
  const NAMES = [
    `Д'Арк "Тень" <b>`,
    "[b]x[/b] [[1d6]] @UUID[a]",
    "**a** _b_ `c` [d](e) &amp; \\",
    "1. One",
    "- Two",
  ];
  const escaped = (name) =>
    name.replace(
      /[&<>"']/g,
      (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" })[sign],
    );

  test.each(NAMES)("%s", (name) => {
    const cast = castOf({ name }, { name });
    const html = marked.parse(told(swing(), GM, cast, "markdown"));
    expect(html).toContain(`<strong>${escaped(name)}</strong>`);
    expect(html).toContain(`<li>${escaped(name)}: Defence 2`);

    const bbcode = told(swing(), GM, cast, "bbcode");
    expect(bbcode.replaceAll("\u200B", "")).toContain(`[b]${name}[/b]`);
    expect(bbcode.match(/\[[^\u200B]/g)).toEqual(told(swing(), GM, castOf(), "bbcode").match(/\[./g));

    expect(told(swing(), GM, cast)).toContain(`${name} — Attack`);
    expect(plainContent(swing().events, cast).replace(/<\/?(p|strong)>/g, "")).not.toMatch(/[<>]|\[\[|@UUID/);
  });
});
