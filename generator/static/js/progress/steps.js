// Which one thing a player should do next.

import { today } from "../today/days.js";
import { counted, isEmpty } from "./format.js";
import { due } from "./mistakes.js";

const GOES_COLD = 14 * 86_400_000; // a course that was left this long ago is not pressed on anybody

const PLAY = { kicker: "All caught up", title: "Play a hand", line: "Pretend nickels, and a coach.", address: "play/" };

function lessonStep(mine, lessons) {
  const course = lessons.map(([id, title], at) => ({ id, title, number: at + 1, ...mine.lessons[id] }));
  const left = course.filter((each) => !each.isDone);
  const [latest] = course.filter((each) => "at" in each).sort((a, b) => b.at - a.at);
  const lesson = left.find((each) => each.number >= latest?.number) ?? left[0];
  if (!lesson) return null;
  const isBegun = "at" in lesson;
  return {
    kicker: latest ? `${course.length - left.length} of ${course.length} lessons done` : "New to poker?",
    title: `${isBegun ? "Go on with" : "Start"} lesson ${lesson.number}`,
    line: lesson.title,
    address: `learn/${lesson.id}/`,
    isBegun,
    isWarm: Date.now() - latest?.at < GOES_COLD,
  };
}

function mistakesStep(mine) {
  const { length } = due(mine);
  const title = `${counted(length, "mistake")} to try again`;
  return length && { kicker: "Due today", title, line: "The same trap, with new cards.", address: "quiz/#mistakes" };
}

const dayStep = ({ days }) =>
  !days[today()] && {
    kicker: "Today",
    title: "The hand of the day",
    line: "One hard puzzle, and one go at it.",
    address: "today/",
  };

/** {kicker, title, line, address}. `lessons` are [id, title], in order. */
export function nextStep(mine, lessons, { courseFirst }) {
  const lesson = lessonStep(mine, lessons);
  const course = (courseFirst || isEmpty(mine) || lesson?.isWarm) && lesson;
  return (course?.isBegun && course) || mistakesStep(mine) || course || dayStep(mine) || PLAY;
}
