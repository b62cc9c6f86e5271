import { THEME_COLOURS, type Theme } from '../view.js';

/**
 * Resolves the colour tokens for a canvas. Each is the colour of a hidden element with a 1 ms transition,
 * so any change, from whatever rule or media query of the host, arrives as an event and nothing has to poll.
 */
export function probeTheme(parent: HTMLElement, changed: () => void): () => Theme {
  const holder = parent.appendChild(document.createElement('div'));
  holder.className = 'probes';
  holder.ontransitionend = changed;
  const probes = [...THEME_COLOURS, 'scheme'].map((name) => {
    const probe = holder.appendChild(document.createElement('i'));
    probe.style.color = name === 'scheme' ? 'light-dark(#fff, #000)' : `var(--${name})`;
    return probe;
  });
  return () => {
    const colours = probes.map((probe) => getComputedStyle(probe).color);
    const named = Object.fromEntries(THEME_COLOURS.map((name, index) => [name, colours[index]]));
    // Built from the very list that defines the type.
    return { ...named, dark: colours.at(-1) === 'rgb(0, 0, 0)' } as Theme;
  };
}
