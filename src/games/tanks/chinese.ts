import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '击退三波坦克。砖墙可以打碎，钢墙不行，补给箱里有道具。',
    fire: '开火',
    hold: '按住',
    moveOrFire: '行驶或连续开火',
    wave: '波次',
    shield: '护盾',
    rapid: '速射',
    freeze: '冰冻',
    life: '生命 +1',
  },
  'zh-TW': {
    goal: '擊退三波坦克。磚牆可以打碎，鋼牆不行，補給箱裡有道具。',
    fire: '開火',
    hold: '按住',
    moveOrFire: '行駛或連續開火',
    wave: '波次',
    shield: '護盾',
    rapid: '速射',
    freeze: '冰凍',
    life: '生命 +1',
  },
} satisfies Chinese<typeof texts>;
