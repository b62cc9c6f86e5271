import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { getGame, getGames, getScores, registerGame } from '../../components/index.js';
import { buttonOf, inside, listen, loadedGame, textOf, typesOf, until } from './support.js';

const registered: (() => void)[] = [];
afterEach(() => registered.splice(0).forEach((unregister) => unregister()));

/** Registers a plugin that records what is done to it. */
function probe(id: string, overrides = {}) {
  const seen = { calls: [] as string[], keys: [] as string[], host: undefined, options: undefined };
  const onKey = ({ key }) => seen.host.contains(document.activeElement) && seen.keys.push(key);
  const record = (name: string) => () => void seen.calls.push(name);
  const create = (host, options) => {
    Object.assign(seen, { host, options }).calls.push('create');
    addEventListener('keydown', onKey);
    const destroy = () => (removeEventListener('keydown', onKey), seen.calls.push('destroy'));
    return {
      start: record('start'),
      pause: record('pause'),
      resume: record('resume'),
      destroy,
      ...overrides,
    };
  };
  registered.push(
    registerGame({
      id,
      title: `<b>${id}</b>`,
      icon: '🎯',
      description: 'A probe',
      controls: ['X: poke'],
      create,
    }),
  );
  return seen;
}

async function panelWith(id: string) {
  const panel = await fixture('<mini-games-panel no-storage></mini-games-panel>');
  const events = listen(panel);
  await panel.show(id);
  const game = inside(panel, 'mg-game');
  await until(() => game.status !== 'loading');
  return { panel, events, game };
}

describe('a canvas plugin', () => {
  it('is created, started, paused on collapse, resumed, and destroyed before the next is created', async () => {
    const first = probe('first');
    const second = probe('second', { start: () => second.calls.push(`first was ${first.calls.at(-1)}ed`) });
    const { panel, game } = await panelWith('first');
    await until(() => game.status === 'playing');
    await panel.hide();
    await until(() => game.status === 'paused');
    await panel.show();
    await until(() => game.status === 'playing');
    await panel.show('second');
    await until(() => second.calls.length === 2);
    expect(first.calls).to.eql(['create', 'start', 'pause', 'resume', 'pause', 'destroy']);
    expect(second.calls).to.eql(['create', 'first was destroyed']);
  });

  it('finds the focus in its own box, hears keys on the window, and is paused by P', async () => {
    const seen = probe('keys');
    const { game } = await panelWith('keys');
    await until(() => seen.host.contains(document.activeElement));
    expect(seen.options.hasFocus()).to.be.true;
    expect(seen.host.clientHeight).to.be.above(200);
    for (const key of ['x', 'ArrowUp', 'r', 'p']) await sendKeys({ press: key });
    expect(seen.keys).to.eql(['x', 'ArrowUp', 'r', 'p']);
    expect(game.status).to.equal('paused');
    expect(textOf(game)).to.contain('X: poke').and.contain('<b>keys</b>');
  });

  it('reports scores and an end, and can be played again', async () => {
    const seen = probe('scores');
    const game = await loadedGame('mg-game', 'game="scores"');
    const events = listen(game);
    await game.start();
    for (let score = 1; score <= 500; score++) seen.options.onScore(score);
    seen.options.onEnd('won');
    expect(events.filter(({ type }) => type === 'score').length).to.be.at.most(3);
    expect(events.at(-2)).to.include({ type: 'score', score: 500 });
    expect(events.at(-1)).to.include({ type: 'end', outcome: 'won', replay: null });
    expect(getScores(game.storageKey).scores.normal).to.include({ best: 500, won: 1 });
    await game.restart();
    expect(seen.calls.slice(-3)).to.eql(['destroy', 'create', 'start']);
  });

  it('survives a move, and is destroyed when its element is removed', async () => {
    const seen = probe('moved');
    const game = await loadedGame('mg-game', 'game="moved"');
    await game.start();
    (await fixture('<div></div>')).append(game);
    await game.updateComplete;
    expect(seen.calls).not.to.contain('destroy');
    game.remove();
    await until(() => seen.calls.includes('destroy'));
  });

  it('is refused with the name of a bad field', () => {
    const good = { id: 'a', title: 'A', create: () => ({}) };
    for (const [field, value] of [
      ['id', ' '],
      ['title', 3],
      ['create', undefined],
      ['controls', 'Space'],
    ]) {
      expect(() => registerGame({ ...good, [field]: value })).to.throw(`"${field}"`);
    }
    expect(getGame('a')).to.be.undefined;
  });

  it('that throws shows the error in its own frame, and the panel goes on', async () => {
    probe('broken', {
      start() {
        throw new Error('<i>no paint</i>');
      },
    });
    const { panel, events, game } = await panelWith('broken');
    await until(() => textOf(game).includes('<i>no paint</i>'));
    expect(typesOf(events).filter((type) => type === 'error')).to.have.length(1);
    buttonOf(panel, 'Choose game').click();
    await panel.show('snake');
    await until(() => inside(panel, 'mg-game').status === 'ready');
  });

  it('replaces a built-in game until it is unregistered, with scores of its own', async () => {
    const game = await loadedGame('mg-snake');
    const count = getGames().length;
    const seen = probe('snake');
    await until(() => seen.host);
    await game.start();
    seen.options.onScore(900);
    expect(getGames()).to.have.length(count);
    registered.pop()();
    await until(() => game.status === 'ready' && textOf(game).includes('Steer'));
    expect(game.best).to.equal(0);
    expect(getScores(game.storageKey)['plugin.snake'].normal.best).to.equal(900);
  });
});
