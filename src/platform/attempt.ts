/** The action's result, or `otherwise` if it throws. */
export function attempt<Result, Otherwise>(action: () => Result, otherwise: Otherwise): Result | Otherwise {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
