import { finish } from '../core/task.js';
import { playDuplicate, type DuplicateOptions } from '../holdem/duplicate.js';

addEventListener('message', ({ data }: MessageEvent<DuplicateOptions>) =>
  postMessage(finish(playDuplicate(data))),
);
