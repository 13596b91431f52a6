export { LabStatus } from "./LabStatus";
export { LabView } from "./LabView";
export { ProfilePicker } from "./ProfilePicker";
export { showSystem, showSystemOfStep } from "./showing";
export { agreesToLoseLabEdits, agreesToSavedLab } from "./unsaved";
