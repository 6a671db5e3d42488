export { answersFrom } from "../../judge/answers.ts";
