import { useState } from "react";
import { Dialog } from "../common/Dialog";
import { Picker } from "../common/Picker";
import { t } from "../text/catalogue";
import { KeyHint } from "./KeyHint";
import { runCommand, useActions, useCommand } from "./store";
import { COMMAND_IDS, COMMANDS } from "./table";

/** The command palette, and the list of keys. */
export function Palette() {
  const [shown, show] = useState<"palette" | "keys">();
  const actions = useActions();
  const close = () => show(undefined);
  useCommand("palette", () => show("palette"));
  useCommand("showKeys", () => show("keys"));

  if (shown === "palette") {
    const items = COMMAND_IDS.filter((id) => id !== "palette" && actions[id]).map((id) => ({
      id,
      label: t(COMMANDS[id].label),
      aside: <KeyHint id={id} />,
    }));
    return (
      <Picker
        title={t("app-palette")}
        placeholder={t("app-palette-hint")}
        items={items}
        onPick={({ id }) => runCommand(id)}
        onClose={close}
      />
    );
  }
  return (
    shown === "keys" && (
      <Dialog title={t("app-show-keys")} onClose={close} wide>
        <ul className="key-list">
          {COMMAND_IDS.filter((id) => COMMANDS[id].keys).map((id) => (
            <li key={id}>
              {t(COMMANDS[id].label)}
              <KeyHint id={id} />
            </li>
          ))}
        </ul>
      </Dialog>
    )
  );
}
