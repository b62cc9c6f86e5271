import {
  capitalised,
  comment,
  elementImports,
  field,
  HEADER,
  listener,
  markupName,
  ownTags,
  settingFields,
} from './declarations.mjs';

// Vue's checker looks `storage-key` up as `storageKey`, and `@mg-score` as `onMgScore`.
const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());

function tagType(element) {
  const events = element.events.map((event) =>
    field(`onMg${capitalised(event.name)}`, listener(event), event.description),
  );
  return `
${comment(element.description)}
'${element.tagName}': VueTag<HTMLElementTagNameMap['${element.tagName}'], {
${settingFields(element, (setting) => camelCase(markupName(setting)))}${events.join('')}}>;
`;
}

export const vueFiles = (elements) => ({
  'types/src/hosts/vue-tags.d.ts': `${HEADER}import type { HTMLAttributes, PublicProps } from 'vue';
${elementImports(elements, '../..')}
export * from './vue.js';

type VueTag<E, Own> = new () => E & { $props: Omit<HTMLAttributes, keyof Own> & Own & PublicProps };

${ownTags(elements, `import('vue').GlobalComponents['mg-game']`)}
declare module 'vue' {
interface GlobalComponents extends OwnTags {${elements.map(tagType).join('')}}
}
`,
});
