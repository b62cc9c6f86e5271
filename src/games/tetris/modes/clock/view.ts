import { TICKS_PER_SECOND } from '../../../../core/engine.js';
import { formatDecimal, formatExactTime, formatNumber, formatTime } from '../../../../runtime/formats.js';
import type { Translate } from '../../../../runtime/language.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { box, mix, tile, write, writeWithin } from '../../../shared/paint.js';
import { glassOf, HOLD_BOX, NEXT_X, WIDTH } from '../../art.js';
import { view as usual } from '../../view.js';
import { splitMark, SPLITS, type ClockEffect, type ClockState } from './engine.js';

type ClockFrame = Frame<ClockState>;

const { width: SIDE_WIDTH } = HOLD_BOX;
const COUNTER = { y: 260, height: 58, urgentFrom: 0.1 };
const SPLIT = { y: 196, height: 50, pitch: 54 };
const HUNDREDTHS_A_MINUTE = 6000;
const INK = '#1c2033';

export const clockOf = (seconds: number): string => formatTime(1000 * seconds);

/** How a mode's goal and splits read. */
export interface Measure {
  /** The key of the counter's heading. */
  heading: string;
  ofGoal(amount: number): string;
  /** A split in the units that are shown, so that a gap is the difference of the two figures on show. */
  figureOf(split: number): number;
  ofSplit(t: Translate, figure: number): string;
  isBetter(gain: number): boolean;
}

export const LINES_IN_TIME: Measure = {
  heading: 'clock.left',
  ofGoal: (lines) => `${lines}`,
  // Hundredths are cut off, as in the round's time, which the last split must equal.
  figureOf: (ticks) => Math.floor((100 * ticks) / TICKS_PER_SECOND),
  ofSplit: (t, hundredths) =>
    hundredths < HUNDREDTHS_A_MINUTE
      ? formatDecimal(t, hundredths / 100, 2)
      : formatExactTime(t, 10 * hundredths),
  isBetter: (gain) => gain <= 0,
};

export const POINTS_IN_TIME: Measure = {
  heading: 'time',
  ofGoal: clockOf,
  figureOf: (score) => score,
  ofSplit: formatNumber,
  isBetter: (gain) => gain >= 0,
};

/** Against the best round, if there is one. */
function gapAt({ state, bestSplits, t }: ClockFrame, measure: Measure, index: number) {
  const gain = measure.figureOf(state.splits[index]) - measure.figureOf(bestSplits[index]);
  if (Number.isNaN(gain)) return;
  return {
    text: (gain < 0 ? '−' : '+') + measure.ofSplit(t, Math.abs(gain)),
    isAhead: measure.isBetter(gain),
  };
}

function drawCounter({ state: { left, goal }, stamp, theme, t }: ClockFrame, measure: Measure): void {
  stamp(`left ${left} ${goal}`, NEXT_X, COUNTER.y, SIDE_WIDTH, COUNTER.height, (ink) => {
    const isUrgent = left <= goal * COUNTER.urgentFrom;
    box(ink, 0, 0, SIDE_WIDTH, COUNTER.height, 10, glassOf(theme));
    writeWithin(SIDE_WIDTH - 8, ink, t(measure.heading), SIDE_WIDTH / 2, 13, 12, theme.muted);
    write(
      ink,
      measure.ofGoal(left),
      SIDE_WIDTH / 2,
      33,
      22,
      isUrgent ? mix(theme.red, theme.text, 0.2) : theme.text,
      800,
    );
    box(ink, 8, 48, SIDE_WIDTH - 16, 4, 2, '#8888bb44');
    box(ink, 8, 48, ((SIDE_WIDTH - 16) * left) / goal, 4, 2, isUrgent ? theme.red : theme.teal);
  });
}

/** One that is still to come shows the figure to beat. */
function drawSplit(frame: ClockFrame, measure: Measure, index: number): void {
  const { state, bestSplits, stamp, theme, t } = frame;
  const [own, best] = [state.splits.at(index), bestSplits.at(index)];
  const mark = splitMark(state, index);
  stamp(
    `split ${mark} ${own} ${best}`,
    HOLD_BOX.x,
    SPLIT.y + index * SPLIT.pitch,
    SIDE_WIDTH,
    SPLIT.height,
    (ink) => {
      const gap = gapAt(frame, measure, index);
      const figure = own ?? best;
      const middle = SIDE_WIDTH / 2;
      if (gap)
        tile(
          ink,
          0,
          0,
          SIDE_WIDTH,
          SPLIT.height,
          10,
          mix(gap.isAhead ? theme.green : theme.red, '#fff', 0.3),
        );
      else box(ink, 0, 0, SIDE_WIDTH, SPLIT.height, 10, glassOf(theme));
      const note = gap?.text ?? (own === undefined && best !== undefined ? t('best') : '');
      const colour = gap ? INK : own === undefined ? theme.muted : theme.text;
      write(ink, measure.ofGoal(mark), middle, note ? 9 : 14, 11, gap ? INK : theme.muted);
      writeWithin(
        SIDE_WIDTH - 6,
        ink,
        figure === undefined ? '–' : measure.ofSplit(t, measure.figureOf(figure)),
        middle,
        note ? 23 : 32,
        14,
        colour,
        800,
      );
      writeWithin(SIDE_WIDTH - 8, ink, note, middle, 38, 11, colour);
    },
  );
}

export const viewOf = (measure: Measure): View<ClockState, ClockEffect> => ({
  ...usual,
  createScene() {
    const scene = usual.createScene();
    return {
      effect(effect, frame) {
        const { state, sparks, theme } = frame;
        if (effect.type === 'countdown') return sparks.float(`${state.left}`, WIDTH / 2, 100, theme.yellow);
        if (effect.type !== 'split') return scene.effect!(effect, frame);
        const gap = gapAt(frame, measure, state.splits.length - 1);
        if (gap) sparks.float(gap.text, WIDTH / 2, 100, gap.isAhead ? theme.green : theme.red);
      },
      draw(frame) {
        const goesOn = scene.draw(frame);
        drawCounter(frame, measure);
        for (let index = 0; index < SPLITS; index++) drawSplit(frame, measure, index);
        return goesOn;
      },
      signature: (frame) => `${scene.signature!(frame)} ${frame.state.left} ${frame.bestSplits}`,
    };
  },
});
