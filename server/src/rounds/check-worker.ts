// The entry point of a verifying thread.
import { loadEngine } from '../games.js';
import { checkerOf, type Checker, type Job } from './check.js';
import { tryInSlices, type Tried } from './slices.js';

export interface Batch {
  jobs: { module: string; job: Job }[];
  budgetMs?: number;
}

const checkers = new Map<string, Checker>();

export default async function checkBatch({ jobs, budgetMs }: Batch): Promise<Tried[]> {
  for (const { module } of jobs)
    if (!checkers.has(module)) checkers.set(module, await checkerOf(await loadEngine(module)));
  return tryInSlices(
    jobs.map(({ module, job }) => ({ checker: checkers.get(module)!, job })),
    budgetMs,
  );
}
