export const env = {};
export const argv = [];
export const platform = 'browser';
export const versions = {};
/** Games write to it to ring the terminal's bell. */
export const stdout = { isTTY: false, write: () => true };
export const nextTick = (callback, ...values) => queueMicrotask(() => callback(...values));
export const uptime = () => performance.now() / 1000;

export default { env, argv, platform, versions, stdout, nextTick, uptime };
