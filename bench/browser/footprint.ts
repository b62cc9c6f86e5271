import type { Page } from 'puppeteer-core';
import { sleep } from '../../test/support/browser.js';

/** Compiled code grows as functions get hot, and native objects are the browser's; neither is the page's data. */
const NOT_DATA = ['code', 'native'];

/** What a page holds once its garbage has been collected: kilobytes of JavaScript data, nodes and listeners. */
export async function footprint(page: Page) {
  const session = await page.createCDPSession();
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  // A removed element is let go over several frames and collections.
  for (let pass = 0; pass < 3; pass++)
    await sleep(200).then(() => session.send('HeapProfiler.collectGarbage'));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_DATA.includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  const { Nodes, JSEventListeners } = await page.metrics();
  return { kilobytes: Math.round(bytes / 1024), nodes: Nodes!, listeners: JSEventListeners! };
}
