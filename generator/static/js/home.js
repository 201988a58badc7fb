// The cover's search box settles "flush vs straight" on the spot, and the next step stands under it.

import "./next-step.js";
import { answerAsTyped } from "./quick-answer.js";

answerAsTyped(document.querySelector(".cover input"));
