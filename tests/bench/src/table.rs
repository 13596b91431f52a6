//! The figures beside their targets, and the machine that they came from.

use std::{env, fs, thread};

pub struct Row {
    what: String,
    unit: &'static str,
    limit: Option<f64>,
    /// From least to most.
    samples: Vec<f64>,
}

impl Row {
    pub fn new(
        what: &str,
        unit: &'static str,
        limit: Option<f64>,
        samples: impl Iterator<Item = f64>,
    ) -> Self {
        let mut samples: Vec<_> = samples.collect();
        samples.sort_by(f64::total_cmp);
        Self { what: what.to_owned(), unit, limit, samples }
    }

    fn median(&self) -> f64 {
        self.samples[self.samples.len() / 2]
    }

    pub fn is_missed(&self) -> bool {
        self.limit.is_some_and(|limit| self.median() > limit)
    }
}

pub fn print(rows: &[Row]) {
    let line = |[what, target, median, range, verdict]: [&str; 5]| {
        println!("{}", format!("{what:<42}{target:>10}{median:>12}{range:>20}  {verdict}").trim_end());
    };
    line(["", "target", "median", "range", ""]);
    for row in rows {
        let Row { what, unit, limit, samples } = row;
        let target = limit.map(|limit| format!("{limit} {unit}")).unwrap_or_default();
        let range = format!("{:.1} to {:.1}", samples[0], samples[samples.len() - 1]);
        let verdict = limit.map_or("", |_| if row.is_missed() { "MISSED" } else { "met" });
        line([what, &target, &format!("{:.1} {unit}", row.median()), &range, verdict]);
    }
}

pub fn hardware() -> String {
    let fact = |file, name| {
        let text = fs::read_to_string(file).ok()?;
        Some(text.lines().find(|line| line.starts_with(name))?.split_once(':')?.1.trim().to_owned())
    };
    let kibibytes =
        fact("/proc/meminfo", "MemTotal").and_then(|size| size.strip_suffix(" kB")?.parse::<f64>().ok());
    let facts = [
        fact("/proc/cpuinfo", "model name"),
        thread::available_parallelism().ok().map(|cores| format!("{cores} cores")),
        kibibytes.map(|size| format!("{:.0} GiB", size / 1024.0 / 1024.0)),
        Some(format!("{} {}", env::consts::OS, env::consts::ARCH)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
