use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::run_example::{example, run_example};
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
        for variant in [
            &crlf,
            &input.replace('\n', "\r"),
            &tabs,
            input.trim_end(),
            &format!("\u{feff}{input}"),
        ] {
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

/// Every prompt: the program, its flags, the input that leads there, and words from its help.
const PROMPTS: [(&str, &[&str], &str, &str); 9] = [
    ("bulls", &[], "", "x to exit"),
    ("bulls", &[], "0\n", "x to exit"),
    ("bulls", &["--seed", "1"], "0\n-1\n", "x to exit"),
    ("newton", &[], "", "x to exit"),
    ("newton", &[], "r\n", "x to exit"),
    ("newton_vs_ai", &[], "", "x to exit"),
    ("codebreaker", &[], "", "undo the last score"),
    ("codebreaker", &[], "3 1\n", "undo the last score"),
    ("connect_four", &[], "", "exit"),
];

#[test]
fn every_prompt_gives_help_and_a_way_out() {
    for (name, flags, before, help) in PROMPTS {
        let run = |input: &str| dialogue(name, flags, format!("{before}{input}"));
        let asked = run("x\n");
        assert_eq!(run(""), format!("{asked}\n"), "{name}");
        for word in ["Q", " quit ", "exit"] {
            assert_eq!(run(&format!("{word}\n1\n")), asked, "{name} {word}");
        }
        for word in ["HELP", "?"] {
            let output = run(&format!("{word}\nx\n"));
            let (shown, prompt) = output.strip_prefix(&asked).unwrap().rsplit_once('\n').unwrap();
            assert!(shown.contains(help) && asked.ends_with(prompt), "{name}: {output}");
        }
    }
}

#[test]
fn batch_tools_read_lines_as_load_does() {
    let tools: [(&str, &[&str], &str); 3] = [
        ("newton_analyze", &["--depth", "2"], "3 2 r2\n\n1 3\n"),
        ("newton_solve", &["--nodes", "2", "--memory", "1"], "3 2 r2\n\n1 3\n"),
        ("connect_four", &["--solve"], "445566\n\n112233\n"),
    ];
    for (name, flags, input) in tools {
        let expected = run_example(name, flags, input);
        assert_eq!((expected.status, expected.stdout.lines().count()), (0, 3), "{name}");
        for ending in ["\r", "\r\n"] {
            let text = format!("\u{feff}{}", input.replace('\n', ending));
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in
                [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()]
            {
                assert_eq!(run_example(name, flags, &bytes), expected, "{name} {bytes:?}");
            }
        }
    }
}

#[test]
fn a_batch_tool_answers_each_line_before_the_next_is_sent() {
    let mut child = example("newton_analyze").args(["--depth", "1"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for line in ["\n", "3\r", "\n4\r\n"] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains('\t'));
    }
    assert!(child.wait().unwrap().success() && answers.next().is_none());
}
