import type { Runner } from '../../src/runtime/runner.js';
import { h } from '../shared/dom.js';
import type { GameHost } from './game-host.js';

/** A game's sliders, for its start and pause screens. */
export function renderSettings({ t }: GameHost, { module, preferences }: Runner) {
  return Object.entries(module.controls?.settings ?? {}).map(([name, { min, max, step }]) => {
    const adjust = ({ target }: { target: HTMLInputElement }) =>
      preferences.adjust(name, target.valueAsNumber);
    return h(
      'label.row',
      {},
      t(name),
      h('input', { type: 'range', min, max, step, '.value': preferences.settings[name], oninput: adjust }),
    );
  });
}
