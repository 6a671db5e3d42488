export { LONGEST } from "./draw.ts";
