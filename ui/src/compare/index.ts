export { useCompareCommand } from "./command";
export { RunsOrComparison } from "./RunsOrComparison";
