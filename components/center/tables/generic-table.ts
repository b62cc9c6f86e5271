import { html, nothing } from 'lit';
import type { TableContext } from '../../../src/center/slot-types.js';
import { formatList } from '../../../src/runtime/formats.js';
import type { Translate } from '../../../src/runtime/language.js';

/** Bounds on what is shown of a projection, which may be of any size, or even circular. */
const MAX_DEPTH = 6;
const MAX_VALUES = 1000;

const isPlain = (value: unknown) => typeof value !== 'object' || value === null;
const plainText = (value: unknown) => `${value ?? '–'}`;

function renderValue(t: Translate, value: unknown, depth: number, budget: { values: number }): unknown {
  if (isPlain(value)) return plainText(value);
  if (depth > MAX_DEPTH) return '…';
  const all = Object.entries(Object(value));
  const entries = all.slice(0, Math.max(0, budget.values));
  budget.values -= entries.length;
  const rest = entries.length < all.length ? '…' : '';
  if (Array.isArray(value) && entries.every(([, item]) => isPlain(item)))
    return (
      formatList(
        t,
        entries.map(([, item]) => plainText(item)),
      ) + rest
    );
  const renderEntry = ([name, item]: [string, unknown]) =>
    html`<dt>${Array.isArray(value) ? +name + 1 : name}</dt>
      <dd>${renderValue(t, item, depth + 1, budget)}</dd>`;
  return html`<dl>${entries.map(renderEntry)}</dl>
    ${rest}`;
}

/** Stands in for a game that has no renderer: its projection as text, and a button for each legal action. */
export const renderGenericTable = (
  { projection, legalActions, act }: Omit<TableContext, 'signal'>,
  t: Translate,
) =>
  html`<div class="generic">
    <div class="card" role="group" tabindex="0" data-first aria-label=${t('gameState')}>
      ${renderValue(t, projection, 0, { values: MAX_VALUES })}
    </div>
    <div class="row" role="group" aria-label=${t('yourMoves')}>
      ${legalActions.map(({ label, action }) => html`<button class="primary" @click=${() => act(action)}>${label}</button>`)}
      <p class="muted" role="status">${legalActions.length ? nothing : t('noMoves')}</p>
    </div>
  </div>`;
