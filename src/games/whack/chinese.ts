import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '30 秒内尽量多打地鼠，打空一次扣一分。',
    timeLeft: '剩余',
    whack: '敲打',
    holeKey: '洞口的按键',
    hole: '{key} 号洞',
    tally: '命中 {hits} · 打空 {misses}',
  },
  'zh-TW': {
    goal: '30 秒內盡量多打地鼠，打空一次扣一分。',
    timeLeft: '剩餘',
    whack: '敲打',
    holeKey: '洞口的按鍵',
    hole: '{key} 號洞',
    tally: '命中 {hits} · 打空 {misses}',
  },
} satisfies Chinese<typeof texts>;
