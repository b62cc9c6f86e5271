import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: {
    goal: '按住蓄力，松开起跳。落在中心有额外加分。',
    hold: '按住',
    charge: '按住蓄力',
    jump: '蓄力，松开起跳',
    firstHop: '按住蓄力，松开起跳',
    hops: '跳数',
    bullseyes: '{hops} 跳中有 {bullseyes} 次正中靶心',
  },
  'zh-TW': {
    goal: '按住蓄力，放開起跳。落在中心有額外加分。',
    hold: '按住',
    charge: '按住蓄力',
    jump: '蓄力，放開起跳',
    firstHop: '按住蓄力，放開起跳',
    hops: '跳數',
    bullseyes: '{hops} 跳中有 {bullseyes} 次正中靶心',
  },
} satisfies Chinese<typeof texts>;
