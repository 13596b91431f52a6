//! The masker alone, on many more secrets than a run could carry.

use fastrand::Rng;
use idmtest_engine::mask::{Masker, Secrets};

use crate::awkward;
use crate::forms::FORMS;
use crate::search::Searcher;

const CASES: u64 = 150;

/// For each seed: its generator, a secret, a function that masks it, and one that says whether a text shows it.
fn for_each_secret(test: impl Fn(&mut Rng, &str, &dyn Fn(&str) -> String, &dyn Fn(&str) -> bool)) {
    for seed in 0..CASES {
        let random = &mut Rng::with_seed(seed);
        let secret = if seed % 25 == 0 { awkward::long_secret(random, 80) } else { awkward::secret(random) };
        let secrets = Secrets::default();
        secrets.add(&secret);
        let masked = |text: &str| {
            let mut text = text.to_owned();
            Masker::new(&secrets).known_secrets(&mut text);
            text
        };
        let searcher = Searcher::new([("secret", secret.as_str())]);
        test(random, &secret, &masked, &|text| !searcher.found_in(text).is_empty());
    }
}

#[test]
fn every_form_of_a_secret_is_found_by_the_searcher_and_hidden_by_the_masker() {
    for_each_secret(|_, secret, masked, shows| {
        for (name, form) in FORMS {
            let text = format!("before «{}» after", form(secret));
            let hidden = masked(&text);
            assert!(shows(&text), "the searcher missed {secret:?} as {name}: {text}");
            assert!(!shows(&hidden), "{secret:?} as {name}: {text} became {hidden}");
            assert!(hidden.starts_with("before «") && hidden.ends_with("» after"), "{hidden}");
            assert_eq!(hidden.matches("****").count(), 1, "{secret:?} as {name}: {text} became {hidden}");
        }
    });
}

#[test]
fn any_form_inside_any_other_is_hidden() {
    for_each_secret(|random, secret, masked, shows| {
        for _ in 0..8 {
            let [(inner, first), (outer, second)] = [(); 2].map(|()| random.choice(FORMS).unwrap());
            let text = second(&first(secret));
            let hidden = masked(&text);
            assert!(
                !shows(&hidden) && hidden.contains("****"),
                "{secret:?}, {inner} in {outer}: {text} became {hidden}"
            );
        }
    });
}

#[test]
fn the_start_or_end_of_a_secret_that_a_server_cut_is_hidden() {
    for_each_secret(|random, secret, masked, shows| {
        for (name, form) in FORMS {
            let (start, end) = secret.split_at(secret.floor_char_boundary(random.usize(..secret.len())));
            let whole = form(secret);
            let cut_once_encoded = &whole[..whole.floor_char_boundary(random.usize(..whole.len()))];
            for text in
                [format!("{}...", form(start)), format!("…{}", form(end)), cut_once_encoded.to_owned()]
            {
                let hidden = masked(&text);
                assert!(!shows(&hidden), "{secret:?} as {name}: {text} became {hidden}");
            }
        }
    });
}

#[test]
fn text_without_the_secret_stays_as_it_is() {
    for_each_secret(|random, _, masked, _| {
        let other = awkward::secret(random);
        let text: String = FORMS.iter().map(|(_, form)| form(&other) + "\n").collect();
        assert_eq!(masked(&text), text);
    });
}
