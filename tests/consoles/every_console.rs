use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::run_example::example;
use crate::{dialogue, refuses_flags};

/// A program, its flags, a dialogue whose last line is a move, and the end of its first prompt.
const PROGRAMS: [(&str, &[&str], &str, &str); 3] = [
    ("bulls", &["--secret", "3675"], "0\n1234\n3 6 5 7\n", "(0/1)? "),
    ("newton", &[], "3\nr 3\n", "to rotate: "),
    ("newton_vs_ai", &["--seed", "1"], "3\nr 3\n", "to rotate: "),
];

/// Reads from a running program until its output ends with `prompt`.
pub fn wait_for(child: &mut Child, prompt: &str) {
    let mut reader = BufReader::with_capacity(1, child.stdout.as_mut().unwrap());
    let mut seen = Vec::new();
    while !seen.ends_with(prompt.as_bytes()) {
        assert_ne!(reader.read_until(b' ', &mut seen).unwrap(), 0, "no {prompt:?} came");
    }
}

#[test]
fn line_endings_tabs_and_a_byte_order_mark_change_nothing() {
    for (name, flags, input, _) in PROGRAMS {
        let expected = dialogue(name, flags, input);
        assert!(!expected.contains(['\x1b', '*']), "{expected}");
        let crlf = input.replace('\n', "\r\n");
        let tabs = input.replace(' ', "\t");
        for variant in [&crlf, &tabs, input.trim_end(), &format!("\u{feff}{input}")] {
            assert_eq!(dialogue(name, flags, variant), expected, "{name} {variant:?}");
        }
    }
}

#[test]
fn the_line_limit_is_4_kib_and_the_next_line_is_unaffected() {
    for (name, flags, input, _) in PROGRAMS {
        let (before, last) = input.trim_end().rsplit_once('\n').unwrap();
        let clean = dialogue(name, flags, input);
        for ending in ["\n", "\r\n"] {
            assert_eq!(dialogue(name, flags, format!("{before}\n{last:4096}{ending}")), clean);
        }
        let too_long = [4097, 4098, 4099, 5 << 20]
            .map(|length| format!("{last}{}", " ".repeat(length - last.len())).into_bytes());
        for bad in too_long.into_iter().chain([b"3\xff\xfe".to_vec()]) {
            let input = [before.as_bytes(), &bad, last.as_bytes()].join(&b'\n');
            let output = dialogue(name, flags, input);
            let (refusals, rest): (Vec<_>, Vec<_>) =
                output.lines().partition(|l| l.contains("***"));
            assert_eq!((refusals.len(), rest), (1, clean.lines().collect()), "{name}");
        }
    }
}

#[test]
fn prompts_are_flushed_and_a_closed_pipe_ends_the_program_quietly() {
    for (name, flags, input, prompt) in PROGRAMS {
        let mut child = example(name).args(flags).spawn().unwrap();
        wait_for(&mut child, prompt);
        drop(child.stdout.take());
        // Input stays open, so only the closed pipe can end the program.
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(input.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{name}");
    }
}

#[test]
fn help_is_given_and_unknown_flags_are_refused() {
    for (name, ..) in PROGRAMS {
        assert!(dialogue(name, &["--help"], "").contains("--save <FILE>"));
        refuses_flags(name, &["--nonsense"], "--nonsense");
    }
}
