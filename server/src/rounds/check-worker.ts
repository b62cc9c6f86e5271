// The entry point of a verifying thread.
import type { Engine } from 'mini-games-panel/core';
import { loadEngine } from '../games.js';
import { checkerOf, type Job } from './check.js';
import { tryInSlices, type Tried } from './slices.js';

export interface Batch {
  jobs: { module: string; job: Job; stepSeconds?: number }[];
  budgetMs?: number;
}

const engines = new Map<string, Engine>();

export default async function checkBatch({ jobs, budgetMs }: Batch): Promise<Tried[]> {
  const works = [];
  for (const { module, job, stepSeconds } of jobs) {
    if (!engines.has(module)) engines.set(module, await loadEngine(module));
    works.push({ checker: await checkerOf(engines.get(module)!, job), job, stepSeconds });
  }
  return tryInSlices(works, budgetMs);
}
