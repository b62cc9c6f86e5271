import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLocales } from '../../scripts/generate/texts.mjs';
import { explain } from '../../src/core/faults.js';
import { readChoice } from '../../src/core/options.js';
import { fetchTexts, registerLanguage, translator } from '../../src/runtime/language.js';

const { en, ...others }: Record<string, Record<string, string>> = readLocales();
const PLURAL = /{(\w+), plural,((?: \w+ {[^{}]*})+)}/g;
/** A language may need a plural where another does not. */
const marksOf = (text: string) => [...new Set(text.replace(PLURAL, '{$1}').match(/{\w+}/g))].sort();

for (const [tag, texts] of Object.entries(others)) {
  test(`${tag} has every text that English has and no other, with the same values in it`, () => {
    assert.deepEqual(Object.keys(texts).sort(), Object.keys(en).sort());
    for (const key in en) assert.deepEqual(marksOf(texts[key]), marksOf(en[key]), key);
  });
}

for (const [tag, texts] of Object.entries({ en, ...others })) {
  test(`every brace in ${tag} marks a value, or a plural in the language's own categories`, () => {
    const known: string[] = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
    for (const [key, text] of Object.entries(texts)) {
      assert.doesNotMatch(text.replace(PLURAL, '').replace(/{\w+}/g, ''), /[{}]/, key);
      for (const [, , branches] of text.matchAll(PLURAL)) {
        const named = Array.from(branches.matchAll(/(\w+) {[^{}]*}/g), ([, category]) => category);
        assert.ok(named.includes('other'), `${key} lacks "other"`);
        assert.deepEqual(named.toSorted(), known.filter((category) => named.includes(category)).sort(), key);
      }
    }
  });
}

const SEATS = '{count, plural, one {# seat is} other {# seats are}} free';

test('a plural follows the rules of the language that its text is in', () => {
  const translations = {
    fr: { seats: '{count, plural, one {# place libre} other {# places libres}}' },
    pl: { seats: '{count, plural, one {# miejsce} few {# miejsca} other {# miejsc}}' },
  };
  const bundle = { texts: { seats: SEATS, untranslated: SEATS }, translations };
  const say = (tag: string, key: string, counts: number[]) =>
    counts.map((count) => translator(tag, [bundle])(key, { count }));
  assert.deepEqual(say('en', 'seats', [0, 1, 1200]), [
    '0 seats are free',
    '1 seat is free',
    '1,200 seats are free',
  ]);
  assert.deepEqual(say('fr', 'seats', [0, 2]), ['0 place libre', '2 places libres']);
  assert.deepEqual(say('fr', 'untranslated', [0, 1.5]), ['0 seats are free', '1,5 seats are free']);
  assert.deepEqual(say('pl', 'seats', [1, 22, 5]), ['1 miejsce', '22 miejsca', '5 miejsc']);
  assert.deepEqual(say('not a tag!', 'seats', [1, 1200]), ['1 seat is free', '1,200 seats are free']);
});

test('a value stays text, and a mark that has no value stays as it is', () => {
  const t = translator('en', [{ texts: { seats: SEATS, line: `{name}: ${SEATS}` } }]);
  assert.equal(t('line', { name: `#$& ${SEATS}`, count: 1 }), `#$& ${SEATS}: 1 seat is free`);
  assert.equal(t('seats'), SEATS);
});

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
      assert.equal(explain(error, t), 'difficulty 不能是“evil”，可选值：easy、hard');
      return true;
    },
  );
  assert.equal(explain(new Error('a {plugin} broke'), t), 'a {plugin} broke');
});
