import { oneLine, valuesOf } from './manifest.mjs';

const described = ({ name, description }) => ({ name, description: oneLine(description) });

const attribute = (item) => ({
  ...described(item),
  // The set `v` marks an attribute that takes no value.
  ...(item.type.text === 'boolean'
    ? { valueSet: 'v' }
    : { values: valuesOf(item).map((name) => ({ name })) }),
});

/** Completion for plain HTML, in the custom data format of VS Code's language server. */
export function editorFiles(elements) {
  const tags = elements.map(({ tagName, description, attributes }) => ({
    ...described({ name: tagName, description }),
    attributes: attributes.map(attribute),
  }));
  return { 'html-data.json': JSON.stringify({ version: 1.1, tags }) };
}
