import { expect, test, vi } from "vitest";
import { rulebookJournal } from "../scripts/build/rulebook";
import { readLanguage } from "../scripts/build/languages";
import { ruleOf, ruleUuid } from "../src/applications/shared/rule-link";
import { CONDITIONS, STATUS_IDS } from "../src/rules/model/status-ids";

const strings = await readLanguage("en");
vi.stubGlobal("game", { i18n: { localize: (key) => strings[key] } });
const journal = rulebookJournal("en");

function headingOf(status, variants) {
  const [, journalId, pageId, anchor] = /JournalEntry\.(\w+)\.JournalEntryPage\.(\w+)#(\w+)$/.exec(
    ruleUuid(ruleOf(status, variants)),
  );
  const page = journalId === journal._id && journal.pages.find(({ _id }) => _id === pageId);
  return new RegExp(`<h2 id="${anchor}">(.*?)</h2>`).exec(page?.text.content)?.[1];
}

test.each([false, true])("every status links to a heading of the rulebook (variants: %s)", (variants) => {
  expect(STATUS_IDS.filter((status) => !headingOf(status, variants))).toEqual([]);
  for (const status of CONDITIONS)
    expect(headingOf(status, variants)).toContain(strings[`SOG.Status.${status}.name`]);
});
