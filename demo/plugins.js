import { loadPlugins } from '../dist/mini-games.js';

const game = document.querySelector('#example');
const buttons = [...document.querySelectorAll('#examples button')];
const snakeSwitch = document.querySelector('#text-snake');

const load = (...names) => loadPlugins(names.map((name) => `../examples/plugins/${name}.mjs`));

function show(id) {
  game.game = id;
  for (const button of buttons) button.ariaPressed = button.classList.toggle('primary', button.value === id);
}

let textSnake;
snakeSwitch.onchange = async () => {
  if (snakeSwitch.checked) {
    await (textSnake = load('text-snake'));
    show('snake');
  } else (await textSnake)?.unregister();
};

await load('code-breaker', 'bullseye', 'lights-out');
for (const button of buttons) button.onclick = () => show(button.value);
show(buttons[0].value);
