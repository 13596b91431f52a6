import { Languages } from "lucide-react";
import { Menu } from "../common/Menu";
import { t } from "../text/catalogue";
import { useLanguageItems } from "./menu";

/** For the start page, which has no toolbar. */
export function LanguageMenu() {
  return (
    <Menu items={useLanguageItems()} align="end">
      <button type="button" className="quiet">
        <Languages aria-hidden />
        {t("language-title")}
      </button>
    </Menu>
  );
}
