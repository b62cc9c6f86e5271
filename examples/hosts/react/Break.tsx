import { useRef, useState } from 'react';
import type { GameElement } from 'mini-games-panel';
import { Game2048 } from 'mini-games-panel/react';

export function Break() {
  const game = useRef<GameElement>(null);
  const [score, setScore] = useState(0);
  return (
    <>
      <Game2048 ref={game} seed="lunch" onScore={(event) => setScore(event.detail.score)} />
      <output>{score}</output>
      <button onClick={() => game.current?.restart()}>New round</button>
    </>
  );
}
