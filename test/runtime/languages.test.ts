import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLocales } from '../../scripts/generate/texts.mjs';
import { explain } from '../../src/core/faults.js';
import { readChoice } from '../../src/core/options.js';
import { fetchTexts, registerLanguage, translator } from '../../src/runtime/language.js';

const { en, ...others }: Record<string, Record<string, string>> = readLocales();
const marksOf = (text: string) => [...new Set(text.match(/{\w+}/g))].sort();

for (const [tag, texts] of Object.entries(others)) {
  test(`${tag} has every text that English has, with the same values in it`, () => {
    assert.deepEqual(Object.keys(texts).sort(), Object.keys(en).sort());
    for (const key in en) assert.deepEqual(marksOf(texts[key]), marksOf(en[key]), key);
  });
}

test('only the nearest translation is fetched, and only once', async () => {
  const asked: string[] = [];
  const lazily = (tag: string) => async () => (asked.push(tag), { default: { hello: tag } });
  const bundle = { texts: { hello: 'en' }, translations: { pt: lazily('pt'), 'pt-BR': lazily('pt-BR') } };
  assert.equal(translator('pt-br', [bundle])('hello'), 'en');
  for (const language of ['pt-br', 'pt-br', 'en', 'de']) await fetchTexts(language, [bundle]);
  assert.deepEqual(asked, ['pt-BR']);
  assert.equal(translator('pt-br', [bundle])('hello'), 'pt-BR');
  await fetchTexts('pt-pt', [bundle]);
  assert.equal(translator('pt-pt', [bundle])('hello'), 'pt');
});

test("a registered key for one game outranks a plain one, and both outrank the game's own", () => {
  const bundle = { texts: { steer: 'Steer', goal: 'Eat' } };
  registerLanguage('fr', { steer: 'Diriger', goal: 'Jouez', 'snake.goal': 'Mangez' });
  const t = translator('fr-ca', [bundle], 'snake');
  assert.deepEqual([t('steer'), t('goal')], ['Diriger', 'Mangez']);
});

test("an error is English to the program, and in the page's language to the player", () => {
  const t = translator('zh', [{ translations: others }]);
  assert.throws(
    () => readChoice('difficulty', 'evil', ['easy', 'hard']),
    (error: Error) => {
      assert.equal(error.message, 'difficulty "evil" is not one of: easy, hard');
      assert.equal(explain(error, t), 'difficulty 不能是“evil”，可选值：easy, hard');
      return true;
    },
  );
  assert.equal(explain(new Error('a {plugin} broke'), t), 'a {plugin} broke');
});
