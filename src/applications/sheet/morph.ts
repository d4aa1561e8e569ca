/**
 * Brings drawn markup up to date in place. Replacing it would lose the focus, the caret, the scroll,
 * whatever is half typed, and a click whose press was what ended the edit.
 */

const isInput = (element: Element): element is HTMLInputElement => element.tagName === "INPUT";
const isSelect = (element: Element): element is HTMLSelectElement => element.tagName === "SELECT";
const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

const drawnIndex = ({ options }: HTMLSelectElement) =>
  Math.max(
    0,
    [...options].findIndex(({ defaultSelected }) => defaultSelected),
  );

/** Whether a control holds something other than what was drawn. */
export function isDraft(element: Element): boolean {
  if (isSelect(element)) return element.selectedIndex !== drawnIndex(element);
  if (!isInput(element)) return false;
  return element.type === "checkbox"
    ? element.checked !== element.defaultChecked
    : element.value !== element.defaultValue;
}

export function dropDraft(element: Element): void {
  if (!isDraft(element)) return;
  if (isSelect(element)) element.selectedIndex = drawnIndex(element);
  else if (isInput(element) && element.type === "checkbox") element.checked = element.defaultChecked;
  else if (isInput(element)) element.value = element.defaultValue;
}

export const isOpenEditor = (element: Element): boolean =>
  element.tagName === "PROSE-MIRROR" && !!element.querySelector("[contenteditable=true]");

const KEYS = [
  "data-key",
  "data-item-id",
  "data-effect-id",
  "data-field",
  "name",
  "data-command",
  "data-row",
  "data-do",
];

function keyOf(node: Node): string {
  const attribute = isElement(node) && KEYS.find((name) => node.hasAttribute(name));
  return attribute ? `${node.nodeName} ${node.getAttribute(attribute)}` : node.nodeName;
}

function morphChildren(old: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of [...old.childNodes].reverse()) {
    const key = keyOf(node);
    const alike = spare.get(key);
    if (alike) alike.push(node);
    else spare.set(key, [node]);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.pop(), node] as const);
  for (const nodes of spare.values()) for (const node of nodes) node.remove();

  let next = old.firstChild;
  for (const [kept, wanted] of pairs) {
    if (kept === next) next = kept.nextSibling;
    else old.insertBefore(kept ?? wanted, next);
    if (!kept || kept.isEqualNode(wanted)) continue;
    if (isElement(kept)) morph(kept, wanted as Element);
    else kept.nodeValue = wanted.nodeValue;
  }
}

export function morph(old: Element, fresh: Element): void {
  // The editor builds its own insides.
  if (old.tagName === "PROSE-MIRROR") {
    if (!isOpenEditor(old)) old.replaceWith(fresh);
    return;
  }
  const draft = isDraft(old);
  const picked = isSelect(old) && old.value;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, fresh);
  if (draft && picked !== false) old.value = picked;
  if (!draft || (isSelect(old) && old.selectedIndex < 0)) dropDraft(old);
}
