import { escapeHTML, type Data } from "../shared/objects";

const page = (base: string, head: string, body: string) => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Season of Gates</title><link rel="icon" href="data:,">
<style>@layer core, system, modules;</style><link rel="stylesheet" href="${base}/host/client.css">${head}</head>${body}</html>`;

export const gamePage = (base: string, userId: string): string =>
  page(
    base,
    `<script type="module" src="${base}/host/client.js"></script>`,
    `<body class="vtt game" data-user-id="${userId}" data-base="${base}"></body>`,
  );

export const joinPage = (base: string, users: Data[]): string =>
  page(
    base,
    "",
    `<body class="join theme-dark"><main><form action="${base}/game">
<h1>Season of Gates · Сезон врат</h1>
<p>A demo table on a stand-in for Foundry VTT. Nothing is saved. Open another tab to join as a second user.</p>
<p lang="ru">Демонстрационный стол на замене Foundry VTT. Ничего не сохраняется. Чтобы войти за другого участника, откройте ещё одну вкладку.</p>
<label>User · Участник <select name="userid">${users.map((user) => `<option value="${escapeHTML(user._id)}">${escapeHTML(user.name)}</option>`).join("")}</select></label>
<button name="join">Join · Войти</button></form></main></body>`,
  );

/** Foundry's own artwork is absent; every `icons/svg/…` path gets this outline. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="6" fill="#55525f"/><circle cx="32" cy="24" r="11" fill="#d8d4c8"/><path d="M11 58a21 19 0 0 1 42 0z" fill="#d8d4c8"/></svg>`;
