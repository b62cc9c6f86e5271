import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catalogFiles } from '../../scripts/generate/catalog.mjs';
import { textFiles } from '../../scripts/generate/texts.mjs';

const en = {
  start: 'Start',
  games: 'Games',
  'pong.title': 'Pong',
  'pong.about': 'Bat and ball',
  'pong.goal': 'Return it',
  'pong.error.net': 'No net',
  'golf.title': 'Golf',
};
const card = { id: 'pong', folder: 'src/games/pong', summary: 'Hit a ball.', accent: 'red', icon: {} };

const valueOf = async (source: string) =>
  (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;

test('a language file is split so that a game gets its own texts alone, under their plain keys', async () => {
  const files = textFiles({ en, fr: { 'pong.goal': 'Renvoyez', 'golf.goal': 'Visez', games: 'Jeux' } }, [
    card,
    { id: 'golf' },
  ]);
  assert.deepEqual(await valueOf(files['generated/texts/pong.ts']), { title: 'Pong', goal: 'Return it' });
  assert.deepEqual(await valueOf(files['generated/errors/pong.ts']), { 'error.net': 'No net' });
  assert.deepEqual(await valueOf(files['generated/translations/fr/pong.ts']), { goal: 'Renvoyez' });
  assert.match(files['generated/translations/pong.ts'], /'fr': \(\) => import\('.\/fr\/pong.js'\)/);
  assert.equal((await valueOf(files['generated/texts/cards.ts']))['pong.about'], 'Bat and ball');
  assert.deepEqual(await valueOf(files['generated/translations/early.ts']), {
    fr: { games: 'Jeux' },
  });
});

test("a mode's English comes with its code, and its translations with the game's", async () => {
  const locales = { en: { ...en, 'pong.duel.goal': 'Win' }, fr: { 'pong.duel.goal': 'Gagnez' } };
  const files = textFiles(locales, [{ ...card, modes: { duel: 'two' } }]);
  assert.deepEqual(await valueOf(files['generated/texts/pong.two.ts']), { texts: { 'duel.goal': 'Win' } });
  assert.ok(!('duel.goal' in (await valueOf(files['generated/texts/pong.ts']))), 'the game is spared it');
  assert.deepEqual(await valueOf(files['generated/translations/fr/pong.ts']), { 'duel.goal': 'Gagnez' });
});

test('a card makes a tag and a place in the catalog, and a game without a title is refused by name', () => {
  const files = catalogFiles([card], en);
  assert.match(
    files['components/tags/pong.ts'],
    /@tag mg-pong[^]*class PongElement[^]*src\/games\/pong\/index\.js/,
  );
  assert.equal(files['components/tags/index.ts'], "export * from './pong.js';\n");
  assert.throws(() => catalogFiles([card], {}), /has no "pong.title"/);
});
