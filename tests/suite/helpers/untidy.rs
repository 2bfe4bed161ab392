//! The ways in which people save and paste a text, and what a reader must say of a bad one.

use boardmath::{Error, ErrorKind};

/// `clean` again in each way that must read the same, with a name for each.
pub(crate) fn variants(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{clean}\r\n").encode_utf16().flat_map(to_bytes).collect()
    };
    let full_width = |c: char| {
        if c.is_ascii_graphic() && c != '"' {
            char::from_u32(c as u32 + 0xFEE0).unwrap()
        } else {
            c
        }
    };
    let padded: String = clean.lines().map(|line| format!("\u{A0} {line} \u{A0}\n")).collect();
    vec![
        ("clean", clean.into()),
        ("BOM", format!("\u{FEFF}{clean}\n").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", [b"Caf\xE9 puzzle\r\n", clean.as_bytes()].concat()),
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("blank lines", format!("\n \n{clean}\n\n\n").into()),
        ("no-break spaces", padded.into()),
        ("title", format!("My puzzle 3 (draft)\n\n{clean}").into()),
        ("heading", format!("# Snakes and Ladders, or mines\n{clean}").into()),
        (
            "example",
            format!(
                "Example 1:\n\nInput: {clean}\nOutput: 4\nExplanation: move to 2, then 15.\n[1]"
            )
            .into(),
        ),
        ("judge's example", format!("InputCopy\n{clean}\nOutputCopy\n4\n").into()),
        ("Baekjoon's example", format!("예제 입력 1 복사\n{clean}\n예제 출력 1 복사\n3").into()),
        ("leetcode.cn's example", format!("输入：{clean}\n输出：1").into()),
        ("fence", format!("Try this one:\n```text\n{clean}\n```\nGood luck\n").into()),
        ("full width", clean.chars().map(full_width).collect::<String>().into()),
    ]
}

#[track_caller]
pub(crate) fn assert_input_error(error: &Error, (line, column): (u64, u64), words: &str) {
    assert_eq!(error.kind(), ErrorKind::Input, "{error}");
    assert_eq!(
        error.place().map(|place| (place.line(), place.column())),
        Some((line, column)),
        "{error}"
    );
    assert!(error.to_string().contains(words), "no `{words}` in: {error}");
}
