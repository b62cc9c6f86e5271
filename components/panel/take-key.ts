/** What a key means to one of the panel's controls, which then takes it from the page. Shortcuts pass. */
export function takeKey(
  event: KeyboardEvent,
  meanings: Record<string, number | undefined>,
): number | undefined {
  const meaning = meanings[event.key];
  if (!meaning || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  return meaning;
}
