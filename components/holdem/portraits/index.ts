import type { SVGTemplateResult } from 'lit';

/** The regulars by id, each drawn in a 240×240 box on nothing. */
export const PORTRAITS = new Map<string, SVGTemplateResult>();
