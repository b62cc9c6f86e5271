const SIZE = 720;
const RADIUS = 270;
const TURN = 2 * Math.PI;

/** @type {import('mini-games-panel').MiniGameDefinition} */
export default {
  id: 'example.bullseye',
  title: 'Bullseye',
  icon: '🎯',
  description: 'Stop the dot inside the arc',
  controls: ['Space or tap: stop the dot'],

  create(host, { onScore, onEnd, hasFocus }) {
    const canvas = host.appendChild(document.createElement('canvas'));
    canvas.width = canvas.height = SIZE;
    canvas.style.cssText = 'width:100%;height:100%;object-fit:contain';
    const context = canvas.getContext('2d');
    let [dot, target, score, frame, lastTime] = [0, TURN / 2, 0, 0, 0];
    const reach = () => Math.max(0.15, 0.5 - 0.02 * score);

    function arc(colour, width, from, to) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
      context.beginPath();
      context.arc(SIZE / 2, SIZE / 2, RADIUS, from, to);
      context.stroke();
    }

    function draw() {
      context.clearRect(0, 0, SIZE, SIZE);
      arc('#8884', 72, 0, TURN);
      arc('#4cc678', 72, target - reach() + 0.1, target + reach() - 0.1);
      arc('#f4645f', 48, dot, dot + 0.001);
    }

    function loop(time) {
      dot += (Math.min(time - (lastTime || time), 50) / 1000) * (2 + 0.15 * score);
      lastTime = time;
      draw();
      frame = requestAnimationFrame(loop);
    }

    function shoot(event) {
      if (!frame) return;
      event.preventDefault();
      if (Math.cos(dot - target) < Math.cos(reach())) return onEnd('lost');
      target = dot + TURN * (0.3 + 0.5 * Math.random());
      onScore(++score);
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    canvas.addEventListener('pointerdown', shoot, { signal });
    addEventListener('keydown', (event) => hasFocus() && event.key === ' ' && shoot(event), { signal });
    draw();

    const run = () => void (frame = requestAnimationFrame(loop));
    function pause() {
      cancelAnimationFrame(frame);
      frame = lastTime = 0;
    }
    function destroy() {
      pause();
      listeners.abort();
    }
    return { start: run, resume: run, pause, destroy };
  },
};
