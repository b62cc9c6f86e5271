import type { Chinese } from '../../runtime/language.js';
import stones from '../shared/stones-chinese.js';
import type { texts } from './texts.js';

export default {
  zh: {
    ...stones.zh,
    goal: '横、竖、斜任一方向，先连成五子者胜。',
    played: '{colour}下在第{row}行第{column}列。',
    winner: '{colour}连成 {count} 子获胜。',
    tie: '棋盘已下满。',
    'hint.five': '下这里就连成五子。',
    'hint.blockFive': '快挡住，否则对方下一手就连五。',
    'hint.fours': '从这手冲四开始，可以一路取胜。',
    'hint.blockThree': '先挡这里，再晚就挡不住了。',
    'hint.attack': '从这里进攻，对方必须应。',
    'hint.build': '这里看来是最好的点。',
  },
  'zh-TW': {
    ...stones['zh-TW'],
    goal: '橫、直、斜任一方向，先連成五子者勝。',
    played: '{colour}下在第{row}列第{column}欄。',
    winner: '{colour}連成 {count} 子獲勝。',
    tie: '棋盤已下滿。',
    'hint.five': '下這裡就連成五子。',
    'hint.blockFive': '快擋住，否則對方下一手就連五。',
    'hint.fours': '從這手衝四開始，可以一路取勝。',
    'hint.blockThree': '先擋這裡，再晚就擋不住了。',
    'hint.attack': '從這裡進攻，對方必須應。',
    'hint.build': '這裡看來是最好的點。',
  },
} satisfies Chinese<typeof texts>;
