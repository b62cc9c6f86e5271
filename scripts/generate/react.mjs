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

const FOLDER = 'src/hosts/react';
const ROOT = '../../..';

/** `SnakeElement` gives `Snake`. */
export const componentName = ({ name }) => name.replace(/Element$/, '');

export const eventProp = ({ name }) => `on${capitalised(name)}`;

/** A module for each component, free of side effects, so that a bundler drops an unused one with its game. */
function component(element) {
  const name = componentName(element);
  const events = Object.fromEntries(element.events.map((event) => [eventProp(event), event.name]));
  return `${HEADER}'use client';
import { ${element.name} } from '${ROOT}/${element.module}';
import { wrap } from '../wrap-for-react.js';

export const ${name} = wrap('${name}', '${element.tagName}', ${element.name}, ${JSON.stringify(events)});
`;
}

function componentType(element) {
  const name = componentName(element);
  const events = element.events.map((event) => field(eventProp(event), listener(event), event.description));
  const type = `HTMLElementTagNameMap['${element.tagName}']`;
  return `
export type ${name}Props = ElementProps<${type}, {
${settingFields(element, (setting) => setting.name)}${events.join('')}}>;
${comment(element.description)}
export declare const ${name}: ForwardRefExoticComponent<${name}Props & RefAttributes<${type}>>;
`;
}

const tagType = (element) => `
${comment(element.description)}
'${element.tagName}': TagProps<HTMLElementTagNameMap['${element.tagName}'], {
${settingFields(element, markupName)}}>;
`;

const declarations = (
  elements,
) => `${HEADER}import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import type { ElementProps, TagProps } from '../wrap-for-react.js';
${elementImports(elements, ROOT)}${elements.map(componentType).join('')}
${ownTags(elements, `import('react').JSX.IntrinsicElements['mg-game']`)}
declare module 'react' {
namespace JSX {
interface IntrinsicElements extends OwnTags {${elements.map(tagType).join('')}}
}
}
`;

export function reactFiles(elements) {
  const fileOf = ({ tagName }) => `${tagName}.js`;
  const exports = elements.map(
    (element) => `export { ${componentName(element)} } from './${fileOf(element)}';\n`,
  );
  return {
    ...Object.fromEntries(
      elements.map((element) => [`lib/${FOLDER}/${fileOf(element)}`, component(element)]),
    ),
    [`lib/${FOLDER}/index.js`]: HEADER + exports.join(''),
    [`types/${FOLDER}/index.d.ts`]: declarations(elements),
  };
}
