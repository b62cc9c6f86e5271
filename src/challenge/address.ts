// A challenge travels in the fragment of a page's address, as a query parameter of whatever route is there already.

const MARK = 'mg-challenge';

/** Chat apps and routers may percent-encode any of it, and more than once. */
const PARAMETER = new RegExp(`([?&]?)${MARK}(?:=|%(?:25)*3D)([\\w.%-]*)[^&]*(&?)`, 'i');

/** The code in a fragment, as much of it as has arrived. */
export const codeIn = (hash: string): string | undefined =>
  PARAMETER.exec(hash)?.[2]
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    // Mail breaks long lines.
    .replace(/\s/g, '');

export function withoutCode(address: string): string {
  const url = new URL(address);
  url.hash = url.hash.slice(1).replace(PARAMETER, (_, before, _code, after) => (after ? before : ''));
  return url.href;
}

export function withCode(address: string, code: string): string {
  const url = new URL(withoutCode(address));
  const joint = !url.hash ? '' : url.hash.includes('?') ? '&' : '?';
  url.hash += `${joint}${MARK}=${code}`;
  return url.href;
}
