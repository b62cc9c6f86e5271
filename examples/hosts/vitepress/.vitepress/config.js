import { isCustomElement } from 'mini-games-panel/vue';

export default {
  vue: { template: { compilerOptions: { isCustomElement } } },
  themeConfig: { nav: [{ text: 'Guide', link: '/guide' }], search: { provider: 'local' } },
};
