//! Generated test data. One seed gives a scenario the same people again, whatever else runs beside it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use serde_json::{Map, Value};

const FIRST_NAMES: [&str; 16] = [
    "Alma", "Bruno", "Celia", "Dario", "Elin", "Farid", "Greta", "Hugo", "Ines", "Jonas", "Kira", "Lars",
    "Mina", "Nico", "Olga", "Pavel",
];
const LAST_NAMES: [&str; 16] = [
    "Aalto", "Berger", "Castro", "Dunne", "Eriksen", "Ferrari", "Gomez", "Haddad", "Ito", "Jansen", "Kovacs",
    "Lund", "Moreau", "Novak", "Okafor", "Petrov",
];
const DEPARTMENTS: [&str; 12] = [
    "Accounting",
    "Customer Service",
    "Engineering",
    "Facilities",
    "Finance",
    "Human Resources",
    "Legal",
    "Logistics",
    "Marketing",
    "Purchasing",
    "Research",
    "Sales",
];
const JOB_TITLES: [&str; 12] = [
    "Accountant",
    "Administrator",
    "Analyst",
    "Architect",
    "Buyer",
    "Consultant",
    "Coordinator",
    "Designer",
    "Engineer",
    "Manager",
    "Team Lead",
    "Technician",
];

pub(crate) const PASSWORD: &str = "password";
/// No three letters stand together, so it cannot contain a part of a name, which Active Directory
/// refuses. It has all four kinds of character, and none that needs escaping in a DN, a URL, XML or CSV.
const PASSWORD_SHAPE: &str = "Aa0-Aa0-Aa0-Aa0a";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GeneratorKind {
    RandomUser,
}

pub(crate) const RANDOM_USER: &str = "random-user";
pub(crate) const GENERATORS: [(&str, GeneratorKind); 1] = [(RANDOM_USER, GeneratorKind::RandomUser)];

/// The keys that a generator makes, with values like those of a run. Empty if there is no such generator.
pub fn sample(generator: &str) -> Map<String, Value> {
    let known = GENERATORS.iter().find(|(name, _)| *name == generator);
    known.map(|(_, kind)| Generator::new(0).generate(*kind, "", "")).unwrap_or_default()
}

/// A new seed: the time in milliseconds, which user ids then show, and three random digits.
pub fn fresh_seed() -> u64 {
    jiff::Timestamp::now().as_millisecond().unsigned_abs() * 1000 + fastrand::u64(..1000)
}

#[derive(Debug)]
pub struct Generator {
    seed: u64,
    /// The identifying values given out in this run.
    taken: Mutex<HashSet<String>>,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { seed, taken: Mutex::default() }
    }

    pub(crate) fn generate(&self, kind: GeneratorKind, scenario: &str, fixture: &str) -> Map<String, Value> {
        // FNV-1a: the standard hasher may change between releases, and seeds must not.
        let bytes =
            self.seed.to_le_bytes().into_iter().chain(scenario.bytes()).chain([0]).chain(fixture.bytes());
        let mixed = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        match kind {
            GeneratorKind::RandomUser => self.random_user(&mut Rng::with_seed(mixed)),
        }
    }

    fn random_user(&self, random: &mut Rng) -> Map<String, Value> {
        let mut pick = |pool: &[&'static str]| random.choice(pool).copied().unwrap_or_default();
        let [first, last] = [pick(&FIRST_NAMES), pick(&LAST_NAMES)];
        let [department, job_title] = [pick(&DEPARTMENTS), pick(&JOB_TITLES)];
        let phone =
            format!("({}) {}-{}", random.u32(200..1000), random.u32(200..1000), random.u32(1000..10_000));
        // Any seed maps to 13 digits; a fresh one keeps its time.
        let millis = 10_u64.pow(12)
            + (self.seed / 1000 + 8 * 10_u64.pow(12) + random.u64(..1000)) % (9 * 10_u64.pow(12));
        let mailbox = format!("{first}.{last}").to_lowercase();
        [
            ("userId", self.unique(random, 1000, |number| format!("test.user.{millis}.{number}"))),
            ("firstName", first.into()),
            ("lastName", last.into()),
            ("email", self.unique(random, 100, |number| format!("{mailbox}@test-{number}.com"))),
            ("department", department.into()),
            ("jobTitle", job_title.into()),
            ("phoneNumber", phone),
            ("employeeId", self.unique(random, 10_000, |number| format!("EMP{number}"))),
            (PASSWORD, password()),
        ]
        .into_iter()
        .map(|(key, value)| (key.to_owned(), value.into()))
        .collect()
    }

    /// Draws a number with as many digits as `lowest` until the value is new. When nearly all are
    /// taken, it adds a digit.
    fn unique(&self, random: &mut Rng, mut lowest: u64, value: impl Fn(u64) -> String) -> String {
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let mut draws = std::iter::repeat_with(|| value(random.u64(lowest..lowest * 10))).take(200);
            if let Some(new) = draws.find(|drawn| taken.insert(drawn.clone())) {
                return new;
            }
            lowest *= 10;
        }
    }
}

/// Never from the run's seed, which reports print. The standard hasher's keys come from the operating system.
fn password() -> String {
    let mut random = Rng::with_seed(RandomState::new().hash_one(PASSWORD));
    let draw = |place| {
        let pool = match place {
            'A' => "ABCDEFGHJKLMNPQRSTUVWXYZ",
            'a' => "abcdefghijkmnopqrstuvwxyz",
            '0' => "23456789",
            _ => "-_.",
        };
        random.choice(pool.bytes()).map(char::from)
    };
    PASSWORD_SHAPE.chars().filter_map(draw).collect()
}
