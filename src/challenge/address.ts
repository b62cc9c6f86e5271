import { fragmentParameter } from '../core/fragment.js';

export const { read: codeIn, add: withCode, remove: withoutCode } = fragmentParameter('mg-challenge=');
