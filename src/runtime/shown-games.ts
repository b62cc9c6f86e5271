import { sharedState } from '../core/shared-state.js';
import type { Runner } from './runner.js';

/** The games in this page, so that an import can spare the rounds in play and show its result in the others. */
export const shownGames = sharedState('shown', () => new Set<{ runner?: Runner; update(): void }>());
