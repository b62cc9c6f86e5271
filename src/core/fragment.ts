/**
 * A value that travels in the fragment of a page's address, as a query parameter of whatever route is there already.
 * `mark` is its name and the equals sign.
 */
export function fragmentParameter(mark: string) {
  // Chat apps and routers may percent-encode any of it, and more than once.
  const pattern = new RegExp(`([?&]?)${mark.slice(0, -1)}(?:=|%(?:25)*3D)([\\w.%-]*)[^&]*(&?)`, 'i');

  /** As much of it as has arrived. */
  const read = (hash: string): string | undefined =>
    pattern
      .exec(hash)?.[2]
      .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
      // Mail breaks long lines.
      .replace(/\s/g, '');

  function remove(address: string): string {
    const url = new URL(address);
    url.hash = url.hash.slice(1).replace(pattern, (_, before, _value, after) => (after ? before : ''));
    return url.href;
  }

  function add(address: string, value: string): string {
    const url = new URL(remove(address));
    const joint = !url.hash ? '' : url.hash.includes('?') ? '&' : '?';
    url.hash += joint + mark + value;
    return url.href;
  }

  return { read, add, remove };
}

/** Both a board and a panel look for it, and neither loads the other's code. */
export const teamParameter = fragmentParameter('mg-team=');
