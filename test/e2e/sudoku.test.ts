import { test } from 'node:test';
import { useSite } from '../support/browser.js';
import { Person } from './center-support.js';

const site = useSite();

test("a puzzle that cannot be read says why in the player's language", async () => {
  const person = await Person.arrive(site, '<mg-sudoku lang="zh-TW" puzzle="123"></mg-sudoku>');
  await person.see('[role=alert]', '題目有 3 格');
});
