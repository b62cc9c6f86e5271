const THINKING_MS = 5000;
const LOG_LINES = 60;

const find = (selector) => document.querySelector(selector);
const panel = find('mini-games-panel');

function addLine(list, text, className = '') {
  list.append(Object.assign(document.createElement('li'), { textContent: text, className }));
  if (list.children.length > LOG_LINES) list.firstElementChild.remove();
  list.scrollTop = list.scrollHeight;
}

find('#open').onclick = () => panel.show();

find('#theme').onchange = ({ target }) => {
  document.documentElement.style.colorScheme = target.value;
};

// The prose stays English, so the language is set on the games and not on the page.
find('#language').onchange = ({ target }) => {
  for (const element of document.querySelectorAll('*')) {
    if (/^(mg-|mini-games-)/.test(element.localName)) element.lang = target.value;
  }
};

find('#chat').onsubmit = (event) => {
  event.preventDefault();
  const { value } = event.target.elements.message;
  addLine(find('#messages'), value, 'mine');
  event.target.reset();
  setTimeout(() => {
    addLine(find('#messages'), `All ${value.length} characters arrived safely.`);
    panel.notify('Your answer is ready');
  }, THINKING_MS);
};

for (const name of [
  'ready',
  'start',
  'pause',
  'resume',
  'score',
  'end',
  'error',
  'open',
  'close',
  'select',
]) {
  document.addEventListener(`mg-${name}`, ({ type, detail }) => {
    const { game, replay, ...rest } = detail;
    const fields = Object.entries(rest).map(([key, value]) => `${key}=${value}`);
    addLine(find('#log'), [type.padEnd(9), game, ...fields, replay ? 'replay={…}' : ''].join(' '));
  });
}

for (const snippet of document.querySelectorAll('pre')) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy' });
  button.onclick = async () => {
    await navigator.clipboard.writeText(snippet.querySelector('code').textContent);
    button.textContent = 'Copied';
  };
  button.onblur = () => (button.textContent = 'Copy');
  snippet.append(button);
}
