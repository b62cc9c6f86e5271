import wording from '../../../../../generated/texts/2048.sizes.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { gameOn } from '../../index.js';
import engines, { BOARDS } from './engine.js';

export default engines.map((engine) => engineGame({ ...gameOn(BOARDS[engine.mode]), ...wording, engine }));
