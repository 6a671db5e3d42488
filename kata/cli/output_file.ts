export * from "../actions/common/output_file.ts";
