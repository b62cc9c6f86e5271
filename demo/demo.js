import { addLine, element, find, keepForm } from './page.js';

find('#open').onclick = () => find('mini-games-panel').show();

keepForm(find('#page'), (chosen) => {
  document.documentElement.style.colorScheme = chosen.get('theme');
  // The prose stays English, so the language is set on the games and not on the page.
  const language = chosen.get('language') || navigator.language;
  for (const part of document.querySelectorAll('body *:not(#stage *)')) {
    if (/^(mg-|mini-games-)/.test(part.localName) || part.id === 'stage') part.lang = language;
  }
});

for (const name of 'ready start pause resume score end error open close select action'.split(' ')) {
  document.addEventListener(`mg-${name}`, ({ type, detail }) => {
    const { game, replay, ...rest } = detail;
    const fields = Object.entries(rest).map(([key, value]) => `${key}=${value}`);
    addLine(find('#log'), [type.padEnd(9), game, ...fields, replay ? 'replay={…}' : ''].join(' '));
  });
}

for (const snippet of document.querySelectorAll('pre')) {
  const button = element('button', { type: 'button' }, 'Copy');
  button.onclick = async () => {
    await navigator.clipboard.writeText(snippet.querySelector('code').textContent);
    button.textContent = 'Copied';
  };
  button.onblur = () => (button.textContent = 'Copy');
  snippet.append(button);
}

// A browser is one player for each address of a server. With an address of its own, a window can play against another.
sessionStorage['demo.window'] ??= Math.random().toString(36).slice(2);
for (const element of document.querySelectorAll('#friends, [contest], mg-leaderboard, mini-games-panel'))
  element.server = `/games?window=${sessionStorage['demo.window']}`;
