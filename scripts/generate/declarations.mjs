// Pieces of TypeScript that the React and Vue declarations share.
import { oneLine } from './manifest.mjs';

export const HEADER = '// Generated from custom-elements.json.\n';

export const comment = (description) => (description ? `/** ${oneLine(description)} */ ` : '');

export const field = (name, type, description) => `  ${comment(description)}'${name}'?: ${type};\n`;

/** `mg-score` gives `Score`. */
export const capitalised = (eventName) => eventName.replace(/^mg-(.)/, (_, first) => first.toUpperCase());

export const listener = ({ name }) => `(event: HTMLElementEventMap['${name}']) => void`;

/** A field for each property that can be set, under the name that `nameOf` gives it. */
export const settingFields = ({ tagName, settings }, nameOf) =>
  settings
    .map((setting) =>
      field(nameOf(setting), `HTMLElementTagNameMap['${tagName}']['${setting.name}']`, setting.description),
    )
    .join('');

/** In markup a setting goes by its attribute, if it has one. */
export const markupName = ({ attribute, name }) => attribute ?? name;

/** A type with an entry of type `entry` for each game tag that the host has added to `HTMLElementTagNameMap`. */
export const ownTags = (elements, entry) => `
type OtherTag = Exclude<keyof HTMLElementTagNameMap, ${elements.map(({ tagName }) => `'${tagName}'`).join(' | ')}>;
type OwnTags = { [Name in OtherTag as HTMLElementTagNameMap[Name] extends HTMLElementTagNameMap['mg-game'] ? Name : never]: ${entry} };
`;

/** Brings in the elements' entries in the DOM's own maps. */
export const elementImports = (elements, root) =>
  [...new Set(elements.map(({ module }) => `import type {} from '${root}/${module}';\n`))].join('');
