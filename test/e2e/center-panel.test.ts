import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, untilListRests, useSite } from '../support/browser.js';
import { Person } from './center-support.js';

const site = useSite();
const PANEL = '<mini-games-panel open game="center"></mini-games-panel>';

test('Escape steps out one layer at a time, and the focus stays in the panel', async () => {
  const person = await Person.arrive(site, PANEL);
  const escapeTo = async (selector: string, closed = 'nothing') => {
    await person.page.keyboard.press('Escape');
    await until(person.page, `find('${selector}') && !find('${closed}') && find('.drawer:focus-within')`);
  };
  await person.press('Deal me in', 'Coach');
  await escapeTo('mg-holdem-table', '.coach');
  await escapeTo('.setup');
  await person.press('Snake');
  await until(person.page, `find('mg-game:focus-within')?.status === 'ready'`);
  await escapeTo('.setup');
  await person.press('Arena');
  await person.choose('Hands', '1,000');
  await person.press('Run the Arena');
  await person.see('.report');
  await escapeTo('.entrants');
  await person.press('My Agents', 'Clone', 'Publish');
  await escapeTo('.laboratory', '[role=alertdialog]');
  await escapeTo('.dossier');
  await escapeTo('[data-game=center]');
});

test('Escape that ends a composition or clears a search goes no further', async () => {
  const person = await Person.arrive(site, PANEL);
  await person.useClient(
    {},
    `async (client) => { for (const name of 'abcd') await client.agents.clone('ines@1', { name }); return client }`,
  );
  await person.press('My Agents');
  await (await person.see('[type=search]')).type('otto');
  await person.page.keyboard.press('Escape');
  await person.press('Zuri', 'Clone');
  await (
    await person.field('Name')
  ).evaluate((field) =>
    field.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true, composed: true }),
    ),
  );
  assert.equal(await person.sees('.laboratory'), true);
});

test('an Arena run waits while the panel shows its list, and is on show again afterwards', async () => {
  const person = await Person.arrive(site, PANEL);
  const { page } = person;
  await person.press('Arena', 'Felix');
  await person.choose('Hands', '1,000,000');
  await person.press('Run the Arena');
  const played = await until(page, `find('progress')?.value`);
  await (await person.see('.bar button')).click();
  await person.see('[data-game=center]');
  await untilListRests(page);
  await person.press('Game Center');
  await until(page, `find('progress')?.value > ${played}`);
  await person.see('[aria-pressed=true]', 'Felix');
  await person.press('Cancel');
  await person.see('[role=status]', 'cancelled');
});

test('the way to the table is in sight without scrolling, on a phone and in the panel', async () => {
  for (const [width, height] of [
    [360, 560],
    [1280, 640],
  ]) {
    const person = await Person.arrive(site, PANEL, { viewport: { width, height } });
    const box = (await (await person.see('button', 'Deal me in')).boundingBox())!;
    assert.ok(box.y + box.height <= height, `${width}×${height}`);
  }
});
