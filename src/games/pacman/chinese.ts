import type { Chinese } from '../../runtime/language.js';
import type { texts } from './texts.js';

export default {
  zh: { goal: '吃光所有豆子，躲开幽灵。吃下能量豆就能反过来吃掉它们。' },
  'zh-TW': { goal: '吃光所有豆子，躲開幽靈。吃下能量豆就能反過來吃掉它們。' },
} satisfies Chinese<typeof texts>;
