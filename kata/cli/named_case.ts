export * from "../actions/common/named_case.ts";
