import { h, type Child } from '../shared/dom.js';
import { schemeOf } from '../shared/themed-element.js';
import type { GameHost } from './game-host.js';
import { renderHud } from './hud.js';
import { renderLegend } from './legend.js';
import { renderOverlay } from './overlay.js';

const loadBanners = () => import('./banners.js');
const loadPad = () => import('./pad.js');

function renderFooter(host: GameHost): Child {
  const { runner, input, status } = host;
  if (!runner || !input) return;
  const { module, session, playback, result } = runner;
  const { message, advice, prompt } = session;
  const pad = module.controls?.pad;
  const hasBanner = playback || (result && !module.ownEnd) || (prompt && status === 'playing');
  const banner = hasBanner && host.parts.get(loadBanners)?.renderBanner(host, runner);
  if (banner || module.ownLegend) return banner && h('div.footer', {}, banner);
  return h(
    'div.footer',
    {},
    pad && (pad.always || host.touch) && host.parts.get(loadPad)?.renderPad(host, input, pad),
    h(
      'div',
      { class: advice && 'advising' },
      message !== undefined && h('p.message', { 'aria-live': 'polite' }, advice ?? message),
      renderLegend(host, input),
    ),
  );
}

export function renderFrame(host: GameHost): Child {
  const { element, runner, status } = host;
  // On click, not on press: changing the layout under a finger would move what it is about to touch.
  const notePointer = ({ pointerType }: PointerEvent) => {
    const touch = pointerType === 'touch';
    if (touch === host.touch || !pointerType || (status === 'playing' && !touch)) return;
    host.touch = touch;
    element.requestUpdate();
  };
  return h(
    'div',
    {
      part: 'frame',
      class: `themed frame ${status} ${element.drawer ? 'docked' : ''}`,
      lang: host.language,
      tabindex: -1,
      style: `${schemeOf(element)}--own-accent:var(--${runner?.setup.entry.accent ?? 'blue'})`,
      onclick: notePointer,
    },
    renderHud(host),
    h('div.room', {}, host.stage, h('slot'), renderOverlay(host)),
    renderFooter(host),
    h('p.unseen', { role: 'status' }, host.announcement),
  );
}
