import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '跳过仙人掌，躲开飞鸟，跑得越远越好。',
    jump: '跳跃',
    duck: '下蹲',
    duckOrDive: '下蹲或快速落地',
    firstJump: '跳起来，继续跑',
  },
  'zh-TW': {
    goal: '跳過仙人掌，躲開飛鳥，跑得越遠越好。',
    jump: '跳躍',
    duck: '蹲下',
    duckOrDive: '蹲下或快速落地',
    firstJump: '跳起來，繼續跑',
  },
} satisfies Chinese<typeof texts>;
