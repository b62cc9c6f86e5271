// Compiled inside the React example. Each expected error shows that a type is more than `any`.
import { createRef } from 'react';
import type { GameElement, PanelElement, SnakeElement } from 'mini-games-panel';
import { GameCenter, Panel, Snake, Stats, type SnakeProps } from 'mini-games-panel/react';

declare global {
  interface HTMLElementTagNameMap {
    'my-lights-out': GameElement;
  }
}

const props: SnakeProps = { keymap: { up: ['KeyI'] }, noStorage: true, className: 'game', lang: 'zh' };

export const right = [
  <Snake {...props} ref={createRef<SnakeElement>()} onEnd={({ detail }) => detail.timeMs.toFixed()} />,
  <Panel ref={createRef<PanelElement>()} games={['snake']} onScore={({ detail }) => detail.best.toFixed()} />,
  <Snake options={{ difficulty: 'hard' }} lock="options" onMove={({ detail }) => detail.by.length} />,
  <my-lights-out ref={createRef<GameElement>()} difficulty="easy" no-storage />,
  <Stats games={['snake']} storageKey="docs" />,
  <GameCenter exitLabel="Back" onExit={() => {}} />,
  <mini-games-panel ref={createRef<PanelElement>()} key="panel" class="panel" side="left" no-launcher />,
];

export const wrong = [
  // @ts-expect-error not a difficulty
  <Snake difficulty="impossible" />,
  // @ts-expect-error read-only
  <Snake score={3} />,
  // @ts-expect-error only mg-end has an outcome
  <Snake onScore={({ detail }) => detail.outcome} />,
  // @ts-expect-error another element's ref
  <Snake ref={createRef<PanelElement>()} />,
  // @ts-expect-error not a theme
  <mg-snake theme="blue" />,
  // @ts-expect-error a plugin's tag is checked too
  <my-lights-out difficulty="impossible" />,
  // @ts-expect-error not a tag
  <mg-chess />,
];
