import type { Shell } from '../shell.js';

const MAX_NAMED_HANDS = 8;

/** Shows a person's file, and says which of its hands were passed over. */
export async function openReplay(shell: Shell, file: File): Promise<void> {
  const { readRecording } = await import('../../../src/center/recording.js');
  const recording = await readRecording(file);
  await shell.showRecording(recording);
  const { passedOver = [] } = recording;
  if (!passedOver.length) return;
  const { t, whole } = shell.words;
  const named = passedOver.slice(0, MAX_NAMED_HANDS).map((hand) => t('passedOver.hand', { ...hand }));
  const hands = named.join(' · ') + (passedOver.length > named.length ? ' …' : '');
  const total = whole(recording.hands + passedOver.length);
  shell.notify(t('passedOver', { count: whole(passedOver.length), total, hands }));
}
