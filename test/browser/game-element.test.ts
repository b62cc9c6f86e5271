import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { createRound, getScores, registerLanguage, verifyReplay } from '../../components/index.js';
import game2048 from '../../src/games/2048/engine.js';
import { buttonOf, inside, listen, loadedGame, textOf, typesOf, until } from './support.js';

const press = async (...keys: string[]) => {
  for (const key of keys) await sendKeys({ press: key });
};

const SLIDES = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown'];

async function slideUntil(done: () => unknown) {
  while (!done()) await press(...SLIDES, 'ArrowUp');
}

const actionsOf = async (game) => (await game.getReplay()).actions.map(([, ...action]) => action.join(' '));

describe('a game element', () => {
  it('takes properties, listeners and calls before it is connected or loaded', async () => {
    const game = Object.assign(document.createElement('mg-snake'), {
      seed: 'early',
      difficulty: 'easy',
      noStorage: true,
    });
    const events = listen(game);
    const started = game.start();
    (await fixture('<div></div>')).append(game);
    await started;
    expect(typesOf(events)).to.eql(['ready', 'start']);
    expect(await game.getReplay()).to.deep.include({ seed: 'early', options: { difficulty: 'easy' } });
  });

  it('emits each change of status once, with the game and the score', async () => {
    const game = await loadedGame('mg-2048');
    const events = listen(game);
    for (const method of ['pause', 'start', 'start', 'pause', 'pause', 'resume', 'resume', 'restart'])
      await game[method]();
    expect(typesOf(events)).to.eql(['start', 'pause', 'resume', 'start']);
    expect(events[1]).to.eql({ type: 'pause', game: '2048', score: 0, reason: 'host' });
    expect(game.matches(':state(playing)')).to.be.true;
  });

  it('adds no attribute to itself and takes no focus, even with autostart', async () => {
    const game = await loadedGame('mg-snake', 'autostart');
    await until(() => game.status === 'playing');
    expect(game.getAttributeNames()).to.eql(['autostart', 'storage-key']);
    expect(document.activeElement).to.equal(document.body);
  });

  it('ends with the final score, a replay that verifies, and a best score', async () => {
    const game = await loadedGame('mg-2048', 'seed="end"');
    const events = listen(game);
    await game.start();
    await slideUntil(() => game.status === 'ended');
    const [lastScore, end] = events.slice(-2);
    expect(lastScore).to.include({ type: 'score', score: game.score, best: game.score });
    expect(end).to.include({ type: 'end', outcome: 'lost', score: game.score });
    expect(await verifyReplay(game2048, end.replay, { seed: 'end' })).to.include({
      valid: true,
      score: game.score,
      assisted: false,
      ranked: true,
      outcome: end.outcome,
    });
    expect(getScores(game.storageKey)[2048].normal).to.eql({
      best: game.score,
      bestTimeMs: end.timeMs,
      played: 1,
      won: 0,
    });

    await until(() => inside(game, '[part=end]'));
    const [banner, picture] = ['[part=end]', 'canvas'].map((part) =>
      inside(game, part).getBoundingClientRect(),
    );
    expect(banner.top >= picture.bottom || banner.left >= picture.right).to.be.true;
    await press(...SLIDES);
    expect(game.status).to.equal('ended');
  });

  it('sets no best score from the moment that undo is used', async () => {
    const game = await loadedGame('mg-2048', 'seed="end"');
    await game.start();
    await press(...SLIDES);
    const unaided = game.score;
    await press('u');
    await slideUntil(() => game.status === 'ended');
    expect(game.score).to.be.above(unaided);
    expect(game.best).to.equal(unaided);
    expect((await game.getReplay()).assisted).to.be.true;
  });

  it('takes no move while paused, and keeps the pause of the player through other reasons', async () => {
    const game = await loadedGame('mg-2048');
    await game.start();
    await press('p', ...SLIDES);
    game.blur();
    game.focus();
    expect(await actionsOf(game)).to.eql([]);
    expect(game.status).to.equal('paused');
    await press('P');
    expect(game.status).to.equal('playing');
  });

  it('restarts a short round at once, and asks before throwing away a long one', async () => {
    const game = await loadedGame('mg-2048', 'seed="ask"');
    const events = listen(game);
    await game.start();
    await press('r');
    await until(() => typesOf(events).length === 2);
    await slideUntil(() => game.score > 60);
    await press('r');
    expect(textOf(game)).to.contain('Give up this round?');
    await press('Escape');
    expect(game.status).to.equal('playing');
    const { score } = game;
    expect(score).to.be.above(60);
    await press('r', 'Enter');
    await until(() => game.status === 'playing' && game.score === 0);
    expect(game.best).to.equal(score);
  });

  it('rebinds keys with keymap, and names a command that does not exist', async () => {
    const game = await loadedGame('mg-snake', 'difficulty="easy"');
    const events = listen(game);
    game.keymap = { up: ['KeyI'], pause: ['KeyQ'] };
    await game.start();
    await press('ArrowUp', 'p');
    expect(await actionsOf(game)).to.eql([]);
    await press('i', 'q');
    expect(await actionsOf(game)).to.eql(['turn up']);
    expect(game.status).to.equal('paused');
    game.keymap = { fly: ['KeyF'] };
    await game.updateComplete;
    expect(`${events.at(-1).error}`).to.contain('"fly" is not one of');
  });

  it('reads attributes in any letter case, and names a bad one until it is mended', async () => {
    const game = await loadedGame('mg-game', 'game=" Snake " difficulty="brutal"');
    expect(game.status).to.equal('error');
    expect(textOf(game)).to.contain('"brutal" is not one of: easy, normal, hard');
    game.setAttribute('difficulty', ' HARD');
    await until(() => game.status === 'ready');
    expect((await game.getReplay()).options).to.eql({ difficulty: 'hard' });
  });

  it('shows a label as text', async () => {
    const game = await loadedGame('mg-snake', 'label="<img src=x> {score}"');
    expect(inside(game, '.title').textContent).to.equal('<img src=x> {score}');
    expect(inside(game, 'img')).to.be.null;
  });

  it('lets the difficulty be chosen by keyboard on the start screen', async () => {
    const game = await loadedGame('mg-snake');
    inside(game, 'input[value=normal]:checked').focus();
    await press('ArrowRight');
    await until(() => game.status === 'ready');
    await press('Enter');
    expect(game.status).to.equal('playing');
    expect((await game.getReplay()).options).to.eql({ difficulty: 'hard' });
  });

  it('keeps its round when it is moved in the page', async () => {
    const game = await loadedGame('mg-2048');
    await game.start();
    await press(...SLIDES);
    const before = await actionsOf(game);
    (await fixture('<div></div>')).append(game);
    await game.resume();
    await until(() => game.status === 'playing');
    expect(before).not.to.be.empty;
    expect(await actionsOf(game)).to.eql(before);
    await press('ArrowUp', 'ArrowDown');
    expect((await actionsOf(game)).length).to.be.above(before.length);
  });

  it('follows the language of the page, its own lang, and a registered language', async () => {
    const game = await loadedGame('mg-snake');
    game.parentElement.lang = 'zh-CN';
    await until(() => textOf(game).includes('贪吃蛇') && textOf(game).includes('转向'));
    game.lang = 'zh-Hant-HK';
    await until(() => textOf(game).includes('貪食蛇'));
    game.lang = 'it-CH';
    registerLanguage('IT', { start: 'Gioca', 'snake.title': 'Serpente' });
    await until(
      () => buttonOf(game, 'Gioca') && textOf(game).includes('Serpente') && textOf(game).includes('Score'),
    );
  });

  it('repaints its canvas when the colour scheme or a token changes', async () => {
    const game = await loadedGame('mg-2048');
    const corner = () => inside(game, 'canvas').getContext('2d').getImageData(3, 3, 1, 1).data;
    await until(() => corner()[0] > 200);
    game.parentElement.style.colorScheme = 'dark';
    await until(() => corner()[0] < 50);
    game.setAttribute('theme', 'Light');
    await until(() => corner()[0] > 200);
    game.style.setProperty('--mg-board', 'rgb(1, 2, 3)');
    await until(() => `${corner()}` === '1,2,3,255');
  });

  it('plays a replay with pause, speed and seek, and then goes back to the round that was on', async () => {
    const round = createRound(game2048, { seed: 'watch' });
    for (let move = 0; move < 40; move++) {
      round.step(600);
      round.act(['slide', ['left', 'down', 'right'][move % 3]]);
    }
    const game = await loadedGame('mg-2048', 'seed="mine"');
    await game.start();
    await press(...SLIDES);
    const mine = await actionsOf(game);
    const myScore = game.score;
    const events = listen(game);

    await game.playReplay(JSON.stringify(round.replay()));
    await until(() => inside(game, '[type=range]'));
    const seek = (value: number) =>
      Object.assign(inside(game, '[type=range]'), { value }).dispatchEvent(new Event('input'));
    await press('p');
    expect(game.status).to.equal('paused');
    seek(round.ticks);
    await until(() => game.score === round.score);
    seek(0);
    await until(() => game.score === 0);
    buttonOf(game, 'Speed 1×').click();
    await until(() => buttonOf(game, 'Speed 2×'));
    seek(round.ticks - 30);
    await game.resume();
    await until(() => game.status === 'ended');
    expect(typesOf(events)).to.eql([]);
    expect(round.score).to.be.above(myScore);
    expect(getScores(game.storageKey)[2048].normal.best).to.equal(myScore);

    await press('Escape');
    await until(() => game.status === 'paused');
    expect(await actionsOf(game)).to.eql(mine);
  });

  it('refuses a false replay with the reason, and plays on', async () => {
    const game = await loadedGame('mg-2048');
    await game.start();
    const refusal = await game
      .playReplay({ ...(await game.getReplay()), score: 8 })
      .catch((error) => error.message);
    expect(refusal).to.contain('the actions earn 0');
    expect(game.status).to.equal('playing');
  });
});
