const STEPS = { upArrow: [0, -1], downArrow: [0, 1], leftArrow: [-1, 0], rightArrow: [1, 0] };

const same = (first, second) => first[0] === second[0] && first[1] === second[1];

function placeFood({ columns, rows, body }) {
  const cells = Array.from({ length: columns * rows }, (_, cell) => [
    cell % columns,
    Math.floor(cell / columns),
  ]);
  const free = cells.filter((cell) => !body.some((part) => same(part, cell)));
  return free[Math.floor(Math.random() * free.length)];
}

function newGame({ columns, rows }) {
  const body = [2, 1, 0].map((x) => [x, rows >> 1]);
  const food = placeFood({ columns, rows, body });
  return { columns, rows, body, food, heading: STEPS.rightArrow, turns: [], status: 'paused' };
}

export default {
  id: 'builtin.snake',
  name: 'Text Snake',
  icon: '🐍',
  description: { en: 'Snake, as a terminal has it', zh: '终端里的贪吃蛇', 'zh-TW': '終端機裡的貪食蛇' },

  // A cell is two characters wide, which makes it square and lets it hold an emoji.
  init: ({ terminalWidth, terminalHeight }) =>
    newGame({
      columns: Math.max(8, Math.min(20, (terminalWidth - 2) >> 1)),
      rows: Math.max(8, Math.min(15, terminalHeight - 2)),
    }),

  handleInput(state, { key }) {
    if (state.status === 'gameover' || state.status === 'won') return key.return ? newGame(state) : state;
    const step = Object.entries(STEPS).find(([name]) => key[name])?.[1];
    if (!step) return state;
    const [x, y] = state.turns.at(-1) ?? state.heading;
    const isTurn = x * step[0] + y * step[1] === 0 && state.turns.length < 2;
    return { ...state, status: 'playing', turns: isTurn ? [...state.turns, step] : state.turns };
  },

  tick(state) {
    const [heading = state.heading, ...turns] = state.turns;
    const [x, y] = state.body[0].map((value, axis) => value + heading[axis]);
    const eats = same([x, y], state.food);
    const tail = eats ? state.body : state.body.slice(0, -1);
    if (x < 0 || y < 0 || x >= state.columns || y >= state.rows || tail.some((part) => same(part, [x, y])))
      return { ...state, status: 'gameover' };
    const moved = { ...state, heading, turns, body: [[x, y], ...tail] };
    const food = eats ? placeFood(moved) : state.food;
    return food ? { ...moved, food } : { ...moved, status: 'won' };
  },

  render({ columns, rows, body, food }) {
    const draw = (cell) => {
      const index = body.findIndex((part) => same(part, cell));
      if (index >= 0) return { text: '██', color: index ? 'green' : 'yellow' };
      return same(cell, food) ? '🍎' : '  ';
    };
    const line = (y) => ['│', ...Array.from({ length: columns }, (_, x) => draw([x, y])), '│'];
    const edge = '──'.repeat(columns);
    return [`╭${edge}╮`, ...Array.from({ length: rows }, (_, y) => line(y)), `╰${edge}╯`];
  },

  getStatus: ({ status }) => status,
  getScore: ({ body }) => 10 * (body.length - 3),
  getTickInterval: ({ body }) => Math.max(70, 170 - 4 * body.length),
  getHint: ({ status }) =>
    ({ paused: 'Press an arrow to set off.', playing: 'Eat the apples and mind the walls.' })[status] ??
    'Enter plays again.',
};
