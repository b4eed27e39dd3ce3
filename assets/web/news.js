// What happens outside the canvas waits here for the game's next frame.

const news = [];
let askForFrame = () => {};

export function start(wakeGame) {
  askForFrame = wakeGame;
}

export function wakeNow() {
  askForFrame();
}

export function wake() {
  requestAnimationFrame(wakeNow);
}

export function tell(kind, details = {}) {
  news.push({ kind, ...details });
  wake();
}

export function nextNews() {
  return news.shift();
}
