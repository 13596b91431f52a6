export { LabStatus } from "./LabStatus";
export { LabView } from "./LabView";
export { ProfilePicker } from "./ProfilePicker";
export { showSystem, showSystemOfStep } from "./showing";
export { useIsUnconnected } from "./store";
export { agreesToLoseLabEdits, agreesToSavedLab } from "./unsaved";
