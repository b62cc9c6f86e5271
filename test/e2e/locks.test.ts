import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { axeViolations, eventsOf, pressKeys, until, untilStatus, useSite } from '../support/browser.js';
import { playText } from './plugins-support.js';
import { actionsOf } from './pointers-support.js';
import { playing, textIn } from './rounds-support.js';

const site = useSite();

const GAMEPAD = `pad = {mapping: 'standard', axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
  reads = 0; navigator.getGamepads = () => (reads++, [pad])`;

/** Puts another embed in the place of `game`, as on another page of the site, and gives its round's options. */
const embed = (page: Page, markup: string) =>
  page.evaluate(async (markup) => {
    document.body.innerHTML = markup.replace(' ', ' id="game" ');
    return (await game.getReplay())?.options;
  }, markup);

const buttonsOf = (page: Page) =>
  page.$$eval('>>> button', (buttons) =>
    buttons
      .filter((button) => button.checkVisibility())
      .map((button) => button.ariaLabel ?? button.innerText),
  );

test('options are read as people type them, and equal ones leave the round alone', async () => {
  const page = await playing(site, 'gomoku', 'difficulty="easy" options=" Side = FRIEND,difficulty=Hard "');
  await pressKeys(page, 'ArrowUp', 'Enter');
  await page.evaluate(`game.options = {difficulty: 'hard', side: 'friend', unset: undefined}`);
  assert.deepEqual(
    await page.evaluate('game.getReplay().then(({options, actions}) => [options, actions.length])'),
    [{ difficulty: 'hard', side: 'friend' }, 1],
  );
  assert.equal(await page.evaluate('game.status'), 'playing');
  await page.evaluate(`game.options = {side: 'white'}`);
  assert.deepEqual(await page.evaluate('game.getReplay().then(({options}) => options)'), {
    difficulty: 'easy',
    side: 'white',
  });
});

test('an unknown option, value or lock is an error that names it, until it is mended', async () => {
  const page = await site.visit('');
  for (const [markup, message] of [
    ['gomoku options="sied=white"', 'option "sied" is not one of: difficulty, side'],
    ['gomoku options="side=red"', 'side "red" is not one of: black, white, friend'],
    ['gomoku options="side"', 'side needs a value after "=", one of: black, white, friend'],
    ['holdem options="seats=3"', 'seats "3" is not one of: 2, 6, 9'],
    ['snake lock="undo hints"', 'lock "hints" is not one of: options, undo, hint, restart'],
  ]) {
    await embed(page, `<mg-${markup}>`);
    assert.equal(await textIn(page, '[role=alert]'), message);
    assert.equal((await eventsOf(page, 'error')).at(-1).error, message);
  }
  await page.evaluate(`game.lock = 'Undo, hint'`);
  await untilStatus(page, 'ready');
});

test('neither a remembered choice nor a saved round gets past locked options, and no round is lost', async () => {
  const page = await site.visit('');
  const open = '<mg-gomoku difficulty="hard">';
  await embed(page, open);
  for (const [name, index] of Object.entries({ difficulty: 0, side: 2 })) {
    await page.$$eval(`>>> [name=${name}]`, (radios, index) => radios[index].click(), index);
    await untilStatus(page, 'ready');
  }
  await page.evaluate('game.start()');
  await pressKeys(page, 'ArrowUp', 'Enter');

  const locked = await embed(page, '<mg-gomoku difficulty="hard" lock="options">');
  assert.deepEqual(locked, { difficulty: 'hard', side: 'black' });
  assert.equal(await page.$('>>> [type=radio]'), null);
  assert.match((await textIn(page, '.chosen'))!, /Difficulty: Hard.*Black/);
  assert.deepEqual(await axeViolations(page), []);

  assert.equal((await embed(page, '<mg-gomoku difficulty="hard" options="side=white">')).side, 'white');
  assert.deepEqual(await actionsOf(page), []);
  for (const same of [open, '<mg-gomoku options="difficulty=hard">']) {
    assert.deepEqual(await embed(page, same), { difficulty: 'easy', side: 'friend' });
    assert.equal((await actionsOf(page)).length, 1);
  }
});

test('locks hold for buttons, keys and gamepad, but not for the page, and lift in mid-round', async () => {
  const page = await playing(site, 'sudoku', 'lock="options undo hint restart"', { before: GAMEPAD });
  const lockable = async () =>
    (await buttonsOf(page)).filter((name) => /Undo|Hint|Restart|New game/.test(name));
  await pressKeys(page, 'a', 'u', 'h', 'r', 'd');
  for (const pressed of [true, false]) {
    await page.evaluate(
      `for (const button of [4, 5, 8]) pad.buttons[button].pressed = ${pressed}; reads = 0`,
    );
    await until(page, 'reads > 1');
  }
  assert.deepEqual(await actionsOf(page), ['noteAll']);
  assert.equal(await page.evaluate('game.status'), 'playing');
  assert.doesNotMatch((await textIn(page, '.legend'))!, /Undo|Hint|Difficulty/);
  await pressKeys(page, 'p');
  assert.deepEqual(await lockable(), []);
  assert.match((await textIn(page, '.chosen'))!, /Difficulty: \w+/);

  await page.evaluate('game.resume(); game.undo(); game.hint()');
  assert.deepEqual(await actionsOf(page), ['noteAll', 'undo', 'hint']);
  await page.evaluate(`game.lock = 'options restart'`);
  await pressKeys(page, 'a', 'u');
  assert.deepEqual((await actionsOf(page)).slice(3), ['noteAll', 'undo']);
  assert.deepEqual(await lockable(), ['Undo', 'Hint']);
  await page.evaluate('game.restart()');
  assert.deepEqual(await actionsOf(page), []);
});

test('with restart locked, only the page begins another round after the end', async () => {
  const page = await playing(site, 'flappy', 'lock="restart"');
  await pressKeys(page, 'Space');
  await untilStatus(page, 'ended');
  const endedAt = await page.evaluate('performance.now()');
  await until(page, `performance.now() > ${endedAt} + 800`);
  await pressKeys(page, 'Enter', 'r');
  assert.deepEqual(await buttonsOf(page), ['Sound', 'Replay', 'Share']);
  assert.equal((await eventsOf(page, 'start')).length, 1);
  await page.evaluate('game.start()');
  assert.equal((await eventsOf(page, 'start')).length, 2);
});

test('a text plugin cannot start itself again past the lock', async () => {
  const page = await playText(
    site,
    `init: () => 'playing', handleInput: (state) => (state === 'won' ? 'playing' : 'won'), getStatus: (state) => state, render: () => ['x']`,
  );
  await page.evaluate(`game.lock = 'restart'`);
  await pressKeys(page, 'x', 'x');
  assert.equal(await page.evaluate('game.status'), 'ended');
  assert.ok(!(await buttonsOf(page)).includes('Play again'), 'Play again is offered');
  await page.evaluate(`game.options = 'size=big'`);
  await untilStatus(page, 'error');
  assert.equal(await textIn(page, '[role=alert]'), 'This game has no options, so it cannot take "size"');
});

test('Hold’em takes options, and a locked coach opens only for the page', async () => {
  const page = await playing(site, 'holdem', 'options="seats=2 clock=off" lock="hint"');
  assert.equal((await page.$$('>>> .seat')).length, 2);
  await pressKeys(page, 'h');
  assert.ok(!(await buttonsOf(page)).includes('Coach'), 'the coach is offered');
  assert.equal(await page.$('>>> .disclosed'), null);
  await page.evaluate('game.hint()');
  await page.waitForSelector('>>> .disclosed', { visible: true });
});
