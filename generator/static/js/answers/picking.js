// An answer that is picked from a puzzle's choices. It is written as the choice's place.

export function picking(puzzle, give) {
  const choices = [...puzzle.querySelectorAll(".puzzle-choices button")];
  for (const [at, choice] of choices.entries()) choice.onclick = () => give(String(at));

  function mark(answer) {
    for (const [at, choice] of choices.entries()) {
      const isRight = choice.hasAttribute("data-correct");
      choice.setAttribute("aria-disabled", "true");
      choice.classList.toggle("right", isRight);
      choice.classList.toggle("wrong", !isRight && String(at) === answer);
    }
    return Boolean(choices[answer]?.hasAttribute("data-correct"));
  }

  return { keys: choices, mark };
}
