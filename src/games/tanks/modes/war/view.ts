import { starsText } from '../../../../runtime/levels.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { lerp } from '../../../shared/numbers.js';
import { drawSprite } from '../../../shared/sprite.js';
import { HEIGHT, paintGround, WIDTH } from '../../art.js';
import { CELL, centreOf } from '../../field.js';
import { battleScene, view as classic, drawField } from '../../view.js';
import { MODELS, paintBase, paintDepot, paintOffer, paintPips } from './art.js';
import { BASE } from './maps.js';
import type { WarEffect, WarState } from './state.js';
import { baseHits, TOP_RANKS } from './upgrades.js';

function drawGround(frame: Frame<WarState>): void {
  const { state, theme, t } = frame;
  const { wave, offers, base, ranks } = state;
  drawField(frame, offers.length ? -wave : wave, (ink) => {
    paintGround(ink, theme, wave);
    if (offers.length) paintDepot(ink, theme, t('war.choose'));
  });
  for (const { x, y, upgrade } of offers)
    drawSprite(frame, `offer ${upgrade} ${ranks[upgrade]}`, x, y, 4 * CELL, (ink) =>
      paintOffer(ink, theme, upgrade, t(`war.${upgrade}`), ranks[upgrade] + 1, TOP_RANKS[upgrade]),
    );
  if (base === null || offers.length) return;
  const { x, y } = centreOf(BASE);
  drawSprite(frame, `base ${base} ${ranks.fort}`, x, y, CELL, (ink) =>
    paintBase(ink, theme, base, baseHits(state)),
  );
}

function drawPlates(frame: Frame<WarState>): void {
  const { player, plates, ranks } = frame.state;
  if (!player || !ranks.plating) return;
  const x = lerp(player.fromX, player.x, frame.alpha);
  const y = Math.max(4, lerp(player.fromY, player.y, frame.alpha) - 21);
  drawSprite(frame, `plates ${plates} ${ranks.plating}`, x, y, 22, (ink) =>
    paintPips(ink, plates, ranks.plating, '#fff', 6),
  );
}

export const view: View<WarState, WarEffect> = {
  ...classic,
  createScene() {
    const battle = battleScene(MODELS);
    return {
      effect(effect, frame) {
        const { sparks, theme, state, t } = frame;
        const { x, y } = effect;
        const banner = (text: string) => sparks.float(text, WIDTH / 2, HEIGHT / 2, theme.yellow);
        switch (effect.type) {
          case 'alarm':
            battle.effect({ type: 'death', x, y }, frame);
            return sparks.float(t('war.alarm'), x, y - 48);
          case 'upgrade':
            sparks.float(t(`war.${effect.upgrade}`), x, y - 24);
            return banner(`${t(state.base === null ? 'wave' : 'level')} ${state.wave}`);
          // Over the map that earned them: in the depot they would seem to rate an offer.
          case 'cleared':
            return banner(starsText(state.stars[state.wave]));
          case 'depot':
            return;
          default:
            battle.effect(effect, frame);
        }
      },
      draw(frame) {
        drawGround(frame);
        const isBusy = battle.draw(frame, frame.state.kinds);
        drawPlates(frame);
        return isBusy;
      },
    };
  },
};
