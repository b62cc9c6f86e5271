import type { RefusalCode } from '../../src/center/errors.js';
import type { Chinese } from '../../src/runtime/language.js';
import agents from './chinese/agents.js';
import arena from './chinese/arena.js';
import lobby from './chinese/lobby.js';
import refusals from './chinese/refusals.js';
import tables from './chinese/tables.js';
import type { texts } from './texts.js';

const join = (script: keyof Chinese) => ({
  ...lobby[script],
  ...agents[script],
  ...arena[script],
  ...tables[script],
  ...refusals[script],
});

export default { zh: join('zh'), 'zh-TW': join('zh-TW') } satisfies Chinese<
  typeof texts & Record<`refusal.${RefusalCode}`, string>
>;
