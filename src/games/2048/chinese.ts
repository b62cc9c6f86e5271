import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '滑动方块，相同的数字会合并。你能合出 2048 吗？',
    slide: '移动方块',
    reached: '合出 2048 了！',
    goOn: '继续挑战',
    finish: '结束',
    merged: '合出 {values}。',
    spawned: '第{row}行第{column}列出现 {value}。',
  },
  'zh-TW': {
    goal: '滑動方塊，相同的數字會合併。你能合出 2048 嗎？',
    slide: '移動方塊',
    reached: '合出 2048 了！',
    goOn: '繼續挑戰',
    finish: '結束',
    merged: '合出 {values}。',
    spawned: '第{row}列第{column}欄出現 {value}。',
  },
} satisfies Chinese<typeof texts>;
