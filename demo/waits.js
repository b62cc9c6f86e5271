// Two pretend waits: a chat with the docked panel beside it, and a loading card with a game of its own.
import { addLine, find } from './page.js';

const THINKING_MS = 12_000;
const STEP_MS = 4000;
const STEPS = ['Installing packages…', 'Running the tests…', 'Building…', 'Uploading…'];
const ANSWERS = new Map([
  ['Plan my week', 'Monday to Thursday: meetings about Friday.\nFriday: the release.\nIn between: Tetris.'],
  ['Find the bug', 'Line 42 counts from one, and line 43 from zero. Each is sure that the other is wrong.'],
  ['Write a haiku', 'The spinner turns on.\nSomewhere a small snake grows long.\nOh, the answer came.'],
]);

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const panel = find('mini-games-panel');
const messages = find('#messages');
const showChat = () => find('#assistant').scrollIntoView({ block: 'nearest' });

async function ask(question) {
  addLine(messages, question, 'mine');
  const reply = addLine(messages, 'Thinking…', 'thinking');
  panel.notify('');
  await panel.during(sleep(THINKING_MS), { done: 'Your answer is ready', action: 'Read the answer' });
  reply.className = '';
  reply.textContent = ANSWERS.get(question) ?? 'I have thought it over, and the answer is yes.';
  messages.scrollTop = messages.scrollHeight;
}

find('#chat').onsubmit = (event) => {
  event.preventDefault();
  ask(event.target.elements.message.value);
  event.target.reset();
};
for (const button of find('#prompts').children) button.onclick = () => ask(button.textContent);

// Docking narrows the page, which may move the chat.
panel.addEventListener('mg-select', () => find('.thinking') && showChat());
panel.addEventListener('mg-action', showChat);

find('#deploy button').onclick = async ({ target: button }) => {
  const [game, status, progress] = ['mg-snake', 'b', 'progress'].map((part) => find(`#deploy ${part}`));
  button.disabled = true;
  game.start();
  for (const [index, step] of STEPS.entries()) {
    status.textContent = step;
    progress.value = (index + 0.5) / STEPS.length;
    await sleep(STEP_MS);
  }
  status.textContent = 'Deployed. Finish your round?';
  progress.value = 1;
  button.disabled = false;
  game.pause();
};
