// Any game with any attributes. The snippet is the element's own HTML, so it cannot differ from what is on show.
import { getGames } from '../dist/mini-games.js';
import { element, find, keepForm, restore } from './page.js';

const FIRST_GAME = 'gomoku';
const form = find('#setup');
const games = getGames().filter(({ plugin }) => !plugin);
let optionsAreOf;

for (const { id, title } of games) {
  const radio = element('input', { type: 'radio', name: 'game', value: id, checked: id === FIRST_GAME });
  find('#games').append(element('label', {}, radio, title));
}

async function offerOptionsOf(id) {
  const { difficulties = [], choices } = (await games.find((game) => game.id === id).load()).default;
  if (id !== form.elements.game.value) return;
  const fields = Object.entries({ difficulty: difficulties, ...choices })
    .filter(([, values]) => values.length)
    .map(([name, values]) => {
      const options = [new Option('Default', ''), ...values.map((value) => new Option(value))];
      return element('label', {}, name, element('select', { name: `option.${name}` }, ...options));
    });
  find('#options').replaceChildren(find('#options legend'), ...fields);
  restore(form, find('#options').elements);
  optionsAreOf = id;
}

function attributesOf(chosen) {
  const options = [...chosen]
    .filter(([name, value]) => name.startsWith('option.') && value)
    .map(([name, value]) => `${name.slice('option.'.length)}=${value}`);
  const accent = chosen.get('accent') && `--mg-accent: ${chosen.get('accent')}`;
  const texts = {
    options: options.join(' '),
    lock: chosen.getAll('lock').join(' '),
    seed: chosen.get('seed'),
    label: chosen.get('label'),
    style: [chosen.get('box'), accent].filter(Boolean).join('; '),
  };
  return [
    ...Object.entries(texts).filter(([, text]) => text),
    ...chosen.getAll('switch').map((name) => [name, '']),
  ];
}

keepForm(form, async () => {
  const id = form.elements.game.value;
  if (id !== optionsAreOf) await offerOptionsOf(id);
  if (id !== form.elements.game.value) return;
  const game = document.createElement(`mg-${id}`);
  for (const [name, value] of attributesOf(new FormData(form))) game.setAttribute(name, value);
  const tag = game.outerHTML.replaceAll('=""', '');
  find('#snippet').textContent = `<script type="module" src="dist/games/${id}.js"></script>\n${tag}`;
  find('#stage').replaceChildren(game);
});
