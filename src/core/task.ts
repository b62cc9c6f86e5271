/** Long work that can be put down and picked up: it yields about every millisecond and returns its result. */
export type Task<T> = Generator<void, T, void>;

/** Runs a task to its end without a break. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
