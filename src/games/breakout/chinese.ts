import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: { goal: '打碎砖墙。球会染上砖块的颜色，再击中同色砖块得三倍分。', serve: '发球' },
  'zh-TW': { goal: '打碎磚牆。球會染上磚塊的顏色，再擊中同色磚塊得三倍分。', serve: '發球' },
} satisfies Chinese<typeof texts>;
