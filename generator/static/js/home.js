// The cover's search box settles "flush vs straight" on the spot.

import { answerAsTyped } from "./quick-answer.js";

answerAsTyped(document.querySelector(".cover input"));
