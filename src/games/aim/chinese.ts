import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '限时 30 秒。准星跟住靶子每秒得 10 分，每次命中再加 20 分。',
    look: '瞄准',
    fire: '射击',
    capture: '锁定鼠标、射击',
    sensitivity: '灵敏度',
    accuracy: '命中率',
    summary: '命中率 {accuracy}%（{shots} 发中 {hits} 发）',
  },
  'zh-TW': {
    goal: '限時 30 秒。準星跟住靶子每秒得 10 分，每次命中再加 20 分。',
    look: '瞄準',
    fire: '射擊',
    capture: '鎖定滑鼠、射擊',
    sensitivity: '靈敏度',
    accuracy: '命中率',
    summary: '命中率 {accuracy}%（{shots} 發中 {hits} 發）',
  },
} satisfies Chinese<typeof texts>;
