//! Each kind of reason, as it reads.

use boardmath::mines::{Cell, Rule};

use super::hint;

#[test]
fn a_clue_that_takes_every_mine_leaves_the_rest_safe() {
    let hint = hint("2???/????", Some(2));
    assert_eq!((hint.steps[0].rule, hint.steps[0].safe.len()), (Rule::Total, 4));
    assert_eq!(
        hint.reason,
        "The board has 2 mines. The 2 at [1,1] needs 2 mines. That takes both, so every other \
         covered cell is safe, including [1,3]."
    );
}

#[test]
fn patterns_are_named_after_known_mines_are_taken_off() {
    for (text, name) in [
        ("???/11?", "1-1"),
        ("????/.12.", "1-2"),
        ("?????/.121./.....", "1-2-1"),
        ("??????/.1221./......", "1-2-2-1"),
        ("?????/.232./..*..", "1-2-1"),
    ] {
        let mut options = boardmath::mines::ReadOptions::default();
        options.legend = ".=safe".parse().unwrap();
        let position = &boardmath::mines::read(text.as_bytes(), &options).unwrap().value[0];
        let column = if name == "1-1" { 2 } else { 0 };
        let hint = position.hint_for(Cell::new(0, column), &Default::default()).unwrap();
        assert_eq!((hint.steps.len(), hint.steps[0].pattern), (1, Some(name)), "{text}");
        assert!(hint.reason.contains(name), "{}", hint.reason);
    }
}

#[test]
fn a_certain_flag_is_taken_as_known_and_a_wrong_one_is_not() {
    let flagged = hint("F??/121", None);
    assert_eq!(flagged.given, [Cell::new(0, 0)]);
    assert_eq!(flagged.reason, "The 1 at [2,1] has its mine at [1,1], so [1,2] is safe.");

    let wrong = hint("?F?/121", None);
    assert!(wrong.given.is_empty() && wrong.reason.ends_with("The flag on [1,2] is wrong."));
}
