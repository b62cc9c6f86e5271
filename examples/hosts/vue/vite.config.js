import vue from '@vitejs/plugin-vue';
import { isCustomElement } from 'mini-games-panel/vue';

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
};
