import type React from 'react';
import type { Context } from './host.js';

const TROPHY_ICON = 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8';

/** The action follows DSH's Settings button, which stands below it. */
const STYLES = `
  .mg-dsh-action {
    display: flex; align-items: center; gap: 8px; flex: auto; min-width: 0; height: 42px; margin: 4px -2px 0;
    padding: 0 10px 0 8px; border: 0; border-radius: 12px; overflow: hidden; white-space: nowrap;
    font: inherit; color: var(--dsw-alias-label-primary); background: none; cursor: pointer;
  }
  .mg-dsh-action:is(:hover, [aria-pressed='true']) { background: var(--dsw-alias-interactive-bg-hover); }
  .mg-dsh-action.rail { flex: none; justify-content: center; width: 36px; height: 36px; margin: 0; padding: 0; border-radius: 50%; }
  .mg-dsh-action svg {
    flex: none; width: 16px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
  }
  .mg-dsh-page { flex: auto; min-height: 0; height: 100%; --mg-radius: 10px; }
`;

interface Texts {
  t(key: string): string;
}

/**
 * The Game Center as a page in the middle column, and its action in the sidebar. `conversation.view` exists only in a
 * session that has begun, and `shell.overlay` would cover the sidebar, so the page stands in for `conversation`.
 */
export function addCenterPage(ctx: Context, react: typeof React, locale: string, closed: () => void) {
  const { createElement: h, useEffect, useRef, useSyncExternalStore } = react;
  const listeners = new Set<() => void>();
  let withdraw: (() => void) | undefined;
  const isOpen = () => !!withdraw;

  function setOpen(open: boolean): void {
    if (open === isOpen()) return;
    withdraw?.();
    withdraw = open ? ctx.slots.register({ name: 'conversation', priority: -1, locale }, Page) : undefined;
    for (const changed of listeners) changed();
    if (!open) closed();
  }

  function subscribe(changed: () => void) {
    listeners.add(changed);
    return () => listeners.delete(changed);
  }

  function Page({ t }: Texts) {
    const center = useRef<HTMLElement>(null);
    useEffect(() => center.current?.addEventListener('mg-exit', () => setOpen(false)), []);
    return h(
      'div',
      { className: 'mg-dsh-page' },
      h('mg-game-center', { ref: center, 'exit-label': t('back') }),
    );
  }

  function Action({ t, wide }: Texts & { wide: boolean }) {
    const open = useSyncExternalStore(subscribe, isOpen);
    return h(
      'button',
      {
        type: 'button',
        className: `mg-dsh-action ${wide ? '' : 'rail'}`,
        title: wide ? undefined : t('center'),
        'aria-pressed': open,
        onClick: () => setOpen(!open),
      },
      h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: TROPHY_ICON })),
      wide && t('center'),
    );
  }

  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: STYLES });
    document.head.append(style);
    return () => style.remove();
  });
  const name = 'sidebar.footer.action';
  ctx.slots.inject(name, () => ctx.slots.register({ name, id: 'game-center', locale }, Action));
  // Choosing another session asks for its chat.
  ctx.effect(() => {
    const { list } = ctx.sessions;
    let { current } = list.getSnapshot();
    return list.subscribe(() => {
      const before = current;
      ({ current } = list.getSnapshot());
      if (current !== before) setOpen(false);
    });
  });
  return { isOpen, close: () => setOpen(false) };
}
