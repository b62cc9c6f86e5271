const NEEDS_CONVERTING = 'it is written for Node; `npx mini-games-panel DIR` converts such files';

/** How Chromium, Firefox and Safari say that a module, or one that it imports, did not arrive. */
const NOT_FETCHED = /dynamically imported module|module script failed/i;
const NODE_GLOBAL = /\b(module|exports|require|process|global|Buffer)\b/;
const NODE_IMPORT = /\b(?:from|import)\s*['"](node:[\w/]+)/;

/** Why an import failed, in words that say what to mend. A browser's own message is the same for many causes. */
export async function explainFailure(url: string, { name, message }: Error): Promise<string> {
  if (name === 'SyntaxError') return `syntax error: ${message}`;
  if (name === 'ReferenceError' && NODE_GLOBAL.test(message)) return `${message}: ${NEEDS_CONVERTING}`;
  if (!NOT_FETCHED.test(message)) return message;
  try {
    const response = await fetch(url);
    const type = response.headers.get('content-type') ?? 'no type';
    if (!response.ok)
      return `${response.status === 404 ? 'not found' : 'not served'} (HTTP ${response.status})`;
    if (!/script/i.test(type)) return `it is served as ${type}, not as JavaScript`;
    const nodeModule = NODE_IMPORT.exec(await response.text())?.[1];
    return nodeModule
      ? `it imports the Node module "${nodeModule}", which a browser does not have`
      : "a module that it imports could not be fetched, or the page's security policy forbids it";
  } catch {
    return "it could not be fetched: check the address, CORS and the page's security policy";
  }
}
