export * from "../actions/common/judging.ts";
