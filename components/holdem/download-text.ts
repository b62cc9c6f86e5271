import { runSliced } from '../../src/core/scheduler.js';
import type { Task } from '../../src/core/task.js';
import { download } from '../shared/download.js';

/** Characters that take about a millisecond to encode. */
const PIECE_LENGTH = 200_000;

/** Cuts only after a comma, and so never through a character. */
function* encode(text: string): Task<Blob> {
  const pieces: Blob[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf(',', start + PIECE_LENGTH) + 1 || text.length;
    pieces.push(new Blob([text.slice(start, end)]));
    yield;
  }
  return new Blob(pieces);
}

/** `download` for JSON or TOML that may run to megabytes. */
export const downloadText = async (fileName: string, text: string, type?: string): Promise<void> =>
  download(fileName, await runSliced(encode(text)), type);
