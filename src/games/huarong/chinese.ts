import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

const SIZES = { 'difficulty.easy': '3×3', 'difficulty.normal': '4×4', 'difficulty.hard': '5×5' };

export default {
  zh: {
    goal: '滑动方块，按顺序排好，空格留在最后。越快得分越高。',
    push: '推动',
    slide: '移动方块',
    inPlace: '{tile}，已归位',
    progress: '已归位 {count} / {total}',
    solved: '用了 {moves} 步完成',
    pushed: '移动了 {tiles}。空格在第{row}行第{column}列。',
    hintPush: '推动 {tile}，让 {group} 归位。',
    ...SIZES,
  },
  'zh-TW': {
    goal: '滑動方塊，依序排好，空格留在最後。越快得分越高。',
    push: '推動',
    slide: '移動方塊',
    inPlace: '{tile}，已歸位',
    progress: '已歸位 {count} / {total}',
    solved: '用了 {moves} 步完成',
    pushed: '移動了 {tiles}。空格在第{row}列第{column}欄。',
    hintPush: '推動 {tile}，讓 {group} 歸位。',
    ...SIZES,
  },
} satisfies Chinese<typeof texts>;
