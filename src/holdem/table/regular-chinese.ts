import type { Chinese } from '../../runtime/language.js';

export default {
  zh: {
    'regular.ines.name': '伊内丝·考尔德',
    'regular.ines.style': '眼观六路的全能手',
    'regular.ines.background':
      '她做了二十年港口引航员，看牌桌就像看潮水。同一个习惯让她见到两次，第三次你就得付出代价。',
    'regular.otto.name': '奥托·布兰沃',
    'regular.otto.style': '沉得住气的磐石',
    'regular.otto.background':
      '他以修塔钟为生，从不觉得有什么可急的。他能连弃一个钟头的牌，所以他一推筹码，你最好再看看自己的底牌。',
    'regular.zuri.name': '祖莉·奥科罗',
    'regular.zuri.style': '步步紧逼的加注狂',
    'regular.zuri.background':
      '她是鼓手，演出间隙打牌，节奏一点不减。加注早，下注重，至于是真是假，留给你自己琢磨。',
    'regular.mei.name': '梅兰亭',
    'regular.mei.style': '不动声色的设伏者',
    'regular.mei.background':
      '她养的兰花七年才开一次。拿到最好的牌，她会客气地笑着过牌，让你替她把底池做大。',
    'regular.bruno.name': '布鲁诺·塔瓦雷斯',
    'regular.bruno.style': '好奇的跟注者',
    'regular.bruno.background':
      '他的面包房凌晨四点开门，索性就不睡了。每个翻牌他都想看，河牌也很少错过：想诈他，后果自负。',
    'regular.felix.name': '菲利克斯·马洛',
    'regular.felix.style': '小注魔术师',
    'regular.felix.background':
      '他在码头尽头的剧场变魔术。每个底池他都要用小注试探一下，其中大约一半，袖子里什么也没有。',
  },
  'zh-TW': {
    'regular.ines.name': '伊內絲·考爾德',
    'regular.ines.style': '眼觀六路的全能手',
    'regular.ines.background':
      '她做了二十年港口引水人，看牌桌就像看潮水。同一個習慣讓她見到兩次，第三次你就得付出代價。',
    'regular.otto.name': '奧托·布蘭沃',
    'regular.otto.style': '沉得住氣的磐石',
    'regular.otto.background':
      '他以修塔鐘為生，從不覺得有什麼好急的。他能連棄一個鐘頭的牌，所以他一推籌碼，你最好再看看自己的底牌。',
    'regular.zuri.name': '祖莉·奧科羅',
    'regular.zuri.style': '步步進逼的加注狂',
    'regular.zuri.background':
      '她是鼓手，演出空檔打牌，節奏一點不減。加注早，下注重，至於是真是假，留給你自己琢磨。',
    'regular.mei.name': '梅蘭亭',
    'regular.mei.style': '不動聲色的設伏者',
    'regular.mei.background':
      '她養的蘭花七年才開一次。拿到最好的牌，她會客氣地笑著過牌，讓你替她把底池做大。',
    'regular.bruno.name': '布魯諾·塔瓦雷斯',
    'regular.bruno.style': '好奇的跟注者',
    'regular.bruno.background':
      '他的麵包店凌晨四點開門，索性就不睡了。每個翻牌他都想看，河牌也很少錯過：想詐他，後果自負。',
    'regular.felix.name': '菲利克斯·馬洛',
    'regular.felix.style': '小注魔術師',
    'regular.felix.background':
      '他在碼頭盡頭的劇場變魔術。每個底池他都要用小注試探一下，其中大約一半，袖子裡什麼也沒有。',
  },
} satisfies Chinese;
