// The browser half of the DSH plugin. It is built into a classic script, which DSH may run again while the page lives.
import type React from 'react';
import en from '../../../generated/texts/dsh.js';
import zh from '../../../generated/translations/zh/dsh.js';
import { addCenterPage } from './center-page.js';
import type { Context, ModuleLoader } from './host.js';
import { watchTurns, type TurnEnd } from './turns.js';

declare const __ModuleLoader__: ModuleLoader;

const ID = 'dsh-mini-games-panel';
const LIBRARY = '/mini-games-panel/mini-games.js';

function apply(ctx: Context, react: typeof React): void {
  ctx.effect(() => ctx.locale.register(ID, { en, zh }));
  const t = ctx.locale.bind(ID);
  const page = addCenterPage(ctx, react, ID, () => noticed && void panel.notify(''));
  // Not awaited here: a failure inside `apply` would block the whole of DSH's interface.
  const library = import(LIBRARY).then(
    () => true,
    (error) => console.error(error),
  );
  const panel = document.createElement('mini-games-panel');
  panel.toggleAttribute('dock');
  /** The session that the latest notice is about. */
  let noticed: string | undefined;

  async function follow(id: string, turn: Promise<TurnEnd>): Promise<void> {
    if (!(await library)) return;
    if (id === noticed) void panel.notify('');
    // The notice is ours to give: its words depend on how the turn ends, and the Game Center's page needs one too.
    const end = await panel.during(turn, { offer: page.isOpen() ? '' : undefined, done: '' });
    if (end === 'gone' || !(panel.open || page.isOpen())) return;
    noticed = id;
    await panel.notify(t(end), { action: t('back') });
  }

  panel.addEventListener('mg-action', () => {
    page.close();
    if (noticed && noticed in ctx.sessions.list.getSnapshot().byId) ctx.sessions.open(noticed);
  });
  ctx.effect(() => {
    document.body.append(panel);
    return () => panel.remove();
  });
  ctx.effect(() => watchTurns(ctx.sessions.list, (id, turn) => void follow(id, turn)));
}

__ModuleLoader__.load({
  id: ID,
  factory: (require) => ({
    inject: ['slots', 'sessions', 'locale'],
    apply: (ctx) => apply(ctx, require('react')),
  }),
});
