import { registerDecider } from '/dist/mini-games.js';
import { askServer } from './decider.js';

registerDecider(askServer('/decide'));
