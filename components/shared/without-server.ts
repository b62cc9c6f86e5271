// In the file of a single game, this stands in for all that plays online, which would double its size.

export function watch(): void {}

export default function refuse(): never {
  throw new Error('The file of a single game has no online play. With "server", load mini-games.js instead.');
}
