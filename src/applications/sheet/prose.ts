interface Written {
  readonly uuid: string;
  readonly isOwner: boolean;
}

const enriched = new WeakMap<Written, { key: string; html: string }>();

/** What `templates/sheet/prose.hbs` draws. The text is enriched once, not on each redraw. */
export async function proseView(document: Written, name: string, value: string) {
  const { uuid, isOwner: secrets } = document;
  const key = `${secrets} ${value}`;
  let known = enriched.get(document);
  if (known?.key !== key) {
    const options = { secrets, relativeTo: document as Actor.Implementation };
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
    enriched.set(document, (known = { key, html }));
  }
  return { name, value, uuid, html: known.html };
}
