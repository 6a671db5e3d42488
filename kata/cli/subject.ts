export * from "../actions/common/subject.ts";
