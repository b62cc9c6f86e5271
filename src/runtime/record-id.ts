/** What scores, history and settings are kept under. Each mode has its own, and so may each of its levels. */
export const recordId = (game: string, mode?: string, level?: string): string =>
  mode ? `${game}?mode=${mode}${level ? `&level=${level}` : ''}` : game;

export function readRecordId(id: string): { game: string; mode?: string; level?: string } {
  const [, game = id, mode, level] = /^(.+)\?mode=([\w-]+)(?:&level=(\d+))?$/.exec(id) ?? [];
  return { game, ...(mode && { mode }), ...(level && { level }) };
}
