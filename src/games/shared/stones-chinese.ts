import type { Chinese } from '../../runtime/language.js';
import type { STONE_TEXTS } from './stones.js';

export default {
  zh: {
    side: '执子',
    'side.black': '执黑',
    'side.white': '执白',
    'side.friend': '双人对战',
    vacant: '空位',
    black: '黑棋',
    white: '白棋',
    place: '落子',
    lastMove: '{colour}，最后一手',
    yourTurn: '轮到你了（{colour}）',
    toPlay: '轮到{colour}',
    thinking: '{colour}思考中…',
  },
  'zh-TW': {
    side: '執子',
    'side.black': '執黑',
    'side.white': '執白',
    'side.friend': '雙人對戰',
    vacant: '空位',
    black: '黑棋',
    white: '白棋',
    place: '落子',
    lastMove: '{colour}，最後一手',
    yourTurn: '輪到你了（{colour}）',
    toPlay: '輪到{colour}',
    thinking: '{colour}思考中…',
  },
} satisfies Chinese<typeof STONE_TEXTS>;
