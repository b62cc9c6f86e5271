import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: { goal: '吃苹果，别咬到自己。穿过边缘会从另一侧出来。', steer: '转向', length: '长度' },
  'zh-TW': { goal: '吃蘋果，別咬到自己。穿過邊緣會從另一側出來。', steer: '轉向', length: '長度' },
} satisfies Chinese<typeof texts>;
