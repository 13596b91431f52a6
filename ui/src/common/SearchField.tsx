import { Search, X } from "lucide-react";
import type { KeyboardEvent, Ref } from "react";
import { t } from "../text/catalogue";
import { IconButton } from "./IconButton";

interface Props {
  ref?: Ref<HTMLInputElement>;
  label: string;
  value: string;
  onChange: (value: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Narrows the list under it. Escape empties it. */
export function SearchField({ ref, label, value, onChange, onKeyDown }: Props) {
  return (
    <div className="search-field">
      <Search aria-hidden />
      <input
        ref={ref}
        aria-label={label}
        placeholder={t("app-filter")}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") onChange("");
          onKeyDown(event);
        }}
      />
      {value !== "" && <IconButton Icon={X} label={t("app-clear-filter")} onClick={() => onChange("")} />}
    </div>
  );
}
