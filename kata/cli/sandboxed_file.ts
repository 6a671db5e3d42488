export * from "../actions/common/sandboxed_file.ts";
