import type { Chinese } from '../../runtime/language.js';
import stones from '../shared/stones-chinese.js';
import type { texts } from './texts.js';

export default {
  zh: {
    ...stones.zh,
    goal: '夹住对方的棋子就能把它翻过来，终局子多者胜。',
    playable: '可落子，翻转 {count} 子',
    mustFlip: '请下在有圆点的格子上：每一手都要翻子。',
    played: '{colour}下在 {square}，翻转 {count} 子。黑 {black}，白 {white}。',
    passes: '{colour}无处可下',
    afterPass: '{colour}无处可下，跳过一手。{turn}',
    winner: '{colour}以 {most} 比 {least} 获胜。',
    tie: '双方各 {most} 子。',
    'hint.only': '只有 {square} 可以下。',
    'hint.corner': '占住 {square}：角上的棋子不会被翻。',
    'hint.squeeze': '试试 {square}：留给对方的选择最少。',
    'hint.best': '试试 {square}：长远来看最有利。',
  },
  'zh-TW': {
    ...stones['zh-TW'],
    goal: '夾住對方的棋子就能把它翻過來，終局子多者勝。',
    playable: '可落子，翻轉 {count} 子',
    mustFlip: '請下在有圓點的格子上：每一手都要翻子。',
    played: '{colour}下在 {square}，翻轉 {count} 子。黑 {black}，白 {white}。',
    passes: '{colour}無處可下',
    afterPass: '{colour}無處可下，跳過一手。{turn}',
    winner: '{colour}以 {most} 比 {least} 獲勝。',
    tie: '雙方各 {most} 子。',
    'hint.only': '只有 {square} 可以下。',
    'hint.corner': '佔住 {square}：角上的棋子不會被翻。',
    'hint.squeeze': '試試 {square}：留給對方的選擇最少。',
    'hint.best': '試試 {square}：長遠來看最有利。',
  },
} satisfies Chinese<typeof texts>;
