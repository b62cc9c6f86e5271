// Reads what a person chose as a replay. Whatever is wrong with it becomes a refusal that a page can put in their language.
import { runSliced } from '../core/scheduler.js';
import { historyFrames } from '../holdem/frames.js';
import { isOtherVariant, type HandHistory, type HistoryFault } from '../holdem/history-fields.js';
import { checked } from '../holdem/phh.js';
import type { Projection } from '../holdem/projection.js';
import { MAX_PHH_LENGTH, splitHands, type FiledHand } from '../holdem/read-phh.js';
import { demandValid, readReplayInSteps } from '../holdem/read-replay.js';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from '../holdem/replay.js';
import { CenterError, type RefusalCode } from './errors.js';
import { demandSize, formatOf } from './files.js';

const MAX_QUOTED_LENGTH = 40;
const PHH_FIELD = /\b(variant|starting_stacks|actions)\b["']?\s*=/;

const quoted = (value: unknown) =>
  typeof value === 'string' ? value.trim().slice(0, MAX_QUOTED_LENGTH) : '?';

/** Tells what refused JSON is from the text alone, since it may be cut short or too large to parse. */
function kindOfJson(text: string, error: unknown): RefusalCode {
  const [, format] = /"format"\s*:\s*"?([^",\s]*)/.exec(text) ?? [];
  if (format === formatOf('backup')) return 'is-backup';
  if (format === formatOf('agent')) return 'is-agent';
  if (/^\d+$/.test(format) && text.includes('"rulesVersion"')) return 'game-replay';
  if (error instanceof SyntaxError) return 'not-json';
  if (format !== REPLAY_FORMAT) return 'not-replay';
  const [, version] = /"version"\s*:\s*(\d+)/.exec(text) ?? [];
  return +version > REPLAY_VERSION ? 'newer' : 'broken-replay';
}

/** A Hold'em replay that has been played through the rules. */
export async function readReplayFile(text: string): Promise<Replay> {
  const replay = await runSliced(readReplayInSteps(text)).catch((error) => {
    throw new CenterError(kindOfJson(text, error));
  });
  if (!replay.hands.length) throw new CenterError('no-hands');
  await demandValid(replay).catch(() => {
    throw new CenterError('altered-replay');
  });
  return replay;
}

/** The steps of a hand from a file. */
export function framesOfHand(hand: HandHistory): Projection[] {
  try {
    return historyFrames(checked(hand));
  } catch (error) {
    const { field = 'actions', action }: HistoryFault = Object(error);
    if (!action) throw new CenterError('bad-field', { field });
    throw new CenterError('bad-action', { number: action, action: quoted(hand.actions[action - 1]) });
  }
}

function handsIn(text: string): FiledHand[] {
  if (text.includes('\0')) throw new CenterError('not-text');
  if (!text.trim()) throw new CenterError('empty-file');
  if (!PHH_FIELD.test(text)) throw new CenterError('not-replay');
  demandSize(text.length, MAX_PHH_LENGTH);
  try {
    return splitHands(text);
  } catch (error) {
    const { line }: HistoryFault = Object(error);
    throw line ? new CenterError('broken-phh', { line }) : new CenterError('no-hands');
  }
}

/** A hand of another variant, by the name of its table in the file. */
export interface PassedOver {
  name: string;
  variant: string;
}

/** The no-limit hold'em hands of a PHH file. Among several, a faulty one is refused only when it is looked at. */
export function readHistoryFile(text: string): { histories: HandHistory[]; passedOver: PassedOver[] } {
  const hands = handsIn(text);
  const histories = hands.map(({ fields }) => fields).filter((fields) => !isOtherVariant(fields));
  const passedOver = hands
    .filter(({ fields }) => isOtherVariant(fields))
    .map(({ name = '', fields }) => ({ name, variant: quoted(fields.variant) }));
  if (!histories.length) throw new CenterError('other-variant', { variant: passedOver[0].variant });
  if (hands.length === 1) framesOfHand(histories[0]);
  return { histories, passedOver };
}
