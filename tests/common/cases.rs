//! The tables of expected values in `tests/cases`.

use std::collections::HashMap;
use std::fmt::Debug;
use std::ops::Index;
use std::str::FromStr;

/// One row of a table. `case["moves"]` is the text under that heading.
#[derive(Debug)]
pub struct Case(HashMap<String, String>);

impl Case {
    /// The value under a heading.
    pub fn parse<T: FromStr<Err: Debug>>(&self, heading: &str) -> T {
        self[heading].parse().unwrap_or_else(|error| panic!("{heading} in {self:?}: {error:?}"))
    }
}

impl Index<&str> for Case {
    type Output = str;

    fn index(&self, heading: &str) -> &str {
        self.0.get(heading).unwrap_or_else(|| panic!("no {heading} in {self:?}"))
    }
}

/// Every row of a table such as `newton-games.tsv`.
pub fn read(name: &str) -> Vec<Case> {
    // Some of the tests are in packages below the root.
    let roots = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let cases = roots.map(|root| root.join("tests/cases")).find(|cases| cases.is_dir());
    let path = cases.expect("tests/cases is there").join(name).display().to_string();
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut rows = text.lines().map(|line| line.split('\t').map(String::from));
    let headings = rows.next().expect("a line of headings");
    let cases: Vec<_> = rows.map(|row| Case(headings.clone().zip(row).collect())).collect();
    assert!(!cases.is_empty(), "{path} has no rows");
    cases
}
