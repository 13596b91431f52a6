import type { StepResult } from "../bindings/StepResult";
import type { SystemRef } from "../bindings/SystemRef";

export const LabView = () => null;
export const LabStatus = () => null;
export const ProfilePicker = () => null;
export const showSystem: (system: SystemRef) => void = () => undefined;
export const showSystemOfStep: (
  stepType: string,
  params: StepResult["resolvedParams"],
) => Promise<void> = () => Promise.resolve();
