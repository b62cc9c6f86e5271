// The time to lay a Minesweeper board, and a check by independent logic that boards need no guess.
// The argument is the number of boards for each difficulty.
import { nextInt, seedRandom, shuffle } from '../src/core/index.js';
import { FIELDS, layMines } from '../src/games/minesweeper/engine.js';
import { range } from '../src/games/shared/numbers.js';
import { isClearable, touching } from '../test/games/minesweeper-logic.js';
import { cpuMs } from './stone-match.js';

const BOARDS = Number(process.argv[2] ?? 2000);
const CHECKED = Math.min(BOARDS, 300);

for (const [difficulty, field] of Object.entries(FIELDS).reverse()) {
  const size = field.width * field.height;
  const boards = range(BOARDS).map((seed) => {
    const first = nextInt(seedRandom(`first ${seed}`), size);
    const before = performance.now();
    const cpuBefore = cpuMs();
    const layout = layMines({ seed, difficulty, first });
    // Wall time also counts other programs, and CPU time the compiler's threads: the smaller is nearer the truth.
    return { first, layout, ms: Math.min(performance.now() - before, cpuMs() - cpuBefore) };
  });
  const checked = boards.slice(0, CHECKED);
  const fair = checked.filter(({ layout, first }) => isClearable(layout, first)).length;
  const fairByChance = checked.filter(({ layout, first }, seed) => {
    const allowed = range(size).filter((cell) => cell !== first && !touching(layout, first).includes(cell));
    return isClearable(
      { ...layout, mines: shuffle(seedRandom(`${seed}`), allowed).slice(0, field.mineCount) },
      first,
    );
  }).length;

  const times = boards.map(({ ms }) => ms).sort((one, other) => one - other);
  const at = (share: number) => times[Math.floor(share * (BOARDS - 1))].toFixed(2);
  console.log(
    `${difficulty}: first ${boards[0].ms.toFixed(2)} ms, median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)};`,
    `${fair} of ${CHECKED} need no guess (${fairByChance} when mines are scattered at random)`,
  );
  if (fair < CHECKED) process.exitCode = 1;
}
