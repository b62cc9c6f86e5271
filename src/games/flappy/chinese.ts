import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: { goal: '拍动翅膀穿过缝隙，别碰到管道、地面和顶端。', flap: '拍翅', firstFlap: '拍拍翅膀起飞' },
  'zh-TW': { goal: '拍動翅膀穿過縫隙，別碰到水管、地面和頂端。', flap: '拍翅', firstFlap: '拍拍翅膀起飛' },
} satisfies Chinese<typeof texts>;
