const LENGTH = 4;
const TRIES = 8;
const COLOURS = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];

const newGame = () => ({
  code: Array.from({ length: LENGTH }, () => 1 + Math.floor(Math.random() * COLOURS.length)),
  guesses: [],
  typed: [],
});

/** How many digits are in the right place, and how many more are in the code at all. */
function mark(code, guess) {
  const count = (digits, digit) => digits.filter((other) => other === digit).length;
  const placed = guess.filter((digit, index) => digit === code[index]).length;
  const shared = [...new Set(guess)].reduce(
    (sum, digit) => sum + Math.min(count(code, digit), count(guess, digit)),
    0,
  );
  return '●'.repeat(placed) + '○'.repeat(shared - placed);
}

function getStatus({ code, guesses }) {
  if (`${guesses.at(-1)}` === `${code}`) return 'won';
  return guesses.length === TRIES ? 'gameover' : 'playing';
}

const row = (digits, note) => [
  '│',
  ...digits.map((digit) => ({ text: ` ${digit} `, color: COLOURS[digit - 1], bold: true })),
  { text: ' · '.repeat(LENGTH - digits.length), dim: true },
  `│ ${note.padEnd(LENGTH)} │`,
];

/** @type {import('mini-games-panel').TextPlugin<{ code: number[], guesses: number[][], typed: number[] }>} */
export default {
  id: 'example.code-breaker',
  name: 'Code Breaker',
  description: {
    en: 'Find four digits in eight tries',
    zh: '八次之内猜出四位数',
    'zh-TW': '八次之內猜出四位數',
  },

  init: newGame,
  tick: () => null,
  getStatus,

  handleInput(state, { input, key }) {
    const { guesses, typed } = state;
    if (getStatus(state) !== 'playing') return key.return ? newGame() : state;
    if (key.backspace) return { ...state, typed: typed.slice(0, -1) };
    if (typed.length < LENGTH) return /^[1-6]$/.test(input) ? { ...state, typed: [...typed, +input] } : state;
    return key.return ? { ...state, guesses: [...guesses, typed], typed: [] } : state;
  },

  render(state) {
    const { code, guesses, typed } = state;
    const rows = guesses.map((guess) => row(guess, mark(code, guess)));
    const isOver = getStatus(state) !== 'playing';
    if (!isOver) rows.push(row(typed, '<'));
    while (rows.length < TRIES) rows.push(row([], ''));
    return [
      '╭────────────┬──────╮',
      ...rows,
      '├────────────┼──────┤',
      row(isOver ? code : [], 'code'),
      '╰────────────┴──────╯',
    ];
  },

  getHint: (state) =>
    getStatus(state) === 'playing'
      ? 'Type four digits from 1 to 6, then Enter.\n● right place, ○ wrong place'
      : 'Enter plays again.',
  getScore: (state) => (getStatus(state) === 'won' ? 10 * (TRIES + 1 - state.guesses.length) : 0),
};
