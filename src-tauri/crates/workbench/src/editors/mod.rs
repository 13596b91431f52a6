//! What other editors need to help with scenarios, made from the steps' declarations.

mod schema;
mod types;

use std::path::Path;

use idmtest_engine::load::grammar::{FLOW, TOP_LEVEL};
use idmtest_messages::Locale;
use idmtest_workspace::{WrittenFile, write_missing};
use serde_json::json;

use crate::{Problem, Workbench};

#[derive(Clone, Copy, Debug)]
pub enum EditorFile {
    ScenarioSchema,
    FlowSchema,
    ProgramTypes,
}

const SCENARIO_SCHEMA: &str = ".vscode/scenario.schema.json";
const FLOW_SCHEMA: &str = ".vscode/flow.schema.json";
const PROGRAM_TYPES: &str = ".vscode/idmtest.d.ts";

impl Workbench {
    pub fn editor_file(&self, file: EditorFile, locale: Locale) -> String {
        match file {
            EditorFile::ScenarioSchema => format!("{:#}\n", schema::of(TOP_LEVEL, self.specs(), locale)),
            EditorFile::FlowSchema => format!("{:#}\n", schema::of(FLOW, self.specs(), locale)),
            EditorFile::ProgramTypes => types::of(self.specs(), locale),
        }
    }

    pub(crate) fn write_editor_files(
        &self,
        folder: &Path,
        locale: Locale,
    ) -> Result<Vec<WrittenFile>, Problem> {
        let settings = json!({ "yaml.schemas": {
            format!("./{SCENARIO_SCHEMA}"): ["scenarios/**/*.yaml", "scenarios/**/*.yml"],
            format!("./{FLOW_SCHEMA}"): ["flows/**/*.yaml", "flows/**/*.yml"],
        } });
        // Each program is a scope of its own, and has nothing of a browser.
        let programs = json!({
            "compilerOptions": { "checkJs": true, "noImplicitAny": false, "lib": ["es2022"], "moduleDetection": "force", "types": [] },
            "include": ["scenarios/**/*.scenario.js", PROGRAM_TYPES],
        });
        let files = [
            (SCENARIO_SCHEMA, self.editor_file(EditorFile::ScenarioSchema, locale)),
            (FLOW_SCHEMA, self.editor_file(EditorFile::FlowSchema, locale)),
            (PROGRAM_TYPES, self.editor_file(EditorFile::ProgramTypes, locale)),
            (".vscode/settings.json", format!("{settings:#}\n")),
            (
                ".vscode/extensions.json",
                format!("{:#}\n", json!({ "recommendations": ["redhat.vscode-yaml"] })),
            ),
            ("jsconfig.json", format!("{programs:#}\n")),
        ];
        Ok(write_missing(folder, files.iter().map(|(name, text)| (*name, text.as_str())))?)
    }
}
