import { svg } from 'lit';

let letters: Intl.Segmenter | undefined;

function initialsOf(name: string): string {
  const words = name.trim().split(/\s+/).slice(0, 2);
  const firstLetter = (word: string) =>
    (letters ??= new Intl.Segmenter()).segment(word).containing(0)?.segment ?? '';
  return words.map(firstLetter).join('').toUpperCase();
}

/** A plain bust with initials, in a colour that follows from the name. */
export function badge(name: string) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return svg`
    <path d="M30 240c2-44 34-62 90-62s88 18 90 62z" fill="hsl(${hue} 32% 27%)" />
    <circle cx="120" cy="106" r="66" fill="hsl(${hue} 38% 33%)" stroke="hsl(${hue} 45% 68%)" stroke-width="5" />
    <text x="120" y="126" text-anchor="middle" font-size="56" font-weight="700" fill="#fff">${initialsOf(name)}</text>
  `;
}
