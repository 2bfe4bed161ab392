//! What was released must keep working. Add to `tests/released/`, but never change what is there.
//! The page's tests open the links in it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::run;

#[test]
fn a_version_1_board_opens_whole() {
    let stored = include_str!("../../released/board-1.json");
    let game: boardmath::snakes::Game = stored.parse().unwrap();
    let (board, rules) = (game.board(), game.rules());
    assert_eq!((board.title(), board.squares(), board.columns()), (Some("Café & co"), 30, Some(6)));
    assert_eq!(
        json!(board.jumps().collect::<Vec<_>>()),
        json!([[2, 15], [15, 22], [17, 3], [29, 11]])
    );
    assert_eq!(
        (rules.start, rules.chain, rules.roll_again, &rules.enter_on),
        (0, true, true, &[2].into())
    );
    assert_eq!((rules.overshoot.to_string().as_str(), rules.die.chance(3)), ("bounce", 1.0 / 9.0));
    assert_eq!(run("snakes solve", stored).stdout, "4\n");
}

#[test]
fn version_1_positions_open_whole() {
    let stored = include_bytes!("../../released/positions-1.mine");
    let positions = boardmath::mines::read(&stored[..], &Default::default()).unwrap().value;
    let printed: Vec<String> = positions.iter().map(ToString::to_string).collect();
    assert_eq!(printed, ["4x3x3\n1??F\n12*?\n01??", "6x1x2\n?01???", "3x1x1\n[[\"?\",12,\"?\"]]"]);
    assert_eq!(run("mines count tests/released/positions-1.mine", "").stdout, "3\n2\n2\n");
}

/// The path and type of every value, as in `/route[]/roll:number`.
fn collect_shapes(value: &Value, path: &str, shapes: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(entries) => {
            return entries
                .iter()
                .for_each(|(key, value)| collect_shapes(value, &format!("{path}/{key}"), shapes));
        }
        Value::Array(items) => {
            return items
                .iter()
                .for_each(|item| collect_shapes(item, &format!("{path}[]"), shapes));
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    shapes.insert(format!("{path}:{kind}"));
}

#[test]
fn every_command_keeps_its_exit_status_and_json_keys() {
    let samples = [
        include_str!("../../released/json-keys-1.tsv"),
        include_str!("../../released/json-keys-2.tsv"),
        include_str!("../../released/json-keys-3.tsv"),
        include_str!("../../released/json-keys-4.tsv"),
        include_str!("../../released/json-keys-5.tsv"),
        include_str!("../../released/json-keys-6.tsv"),
        include_str!("../../released/json-keys-7.tsv"),
    ];
    for line in samples.into_iter().flat_map(str::lines) {
        let [arguments, status, keys] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let ran = run(&format!("{arguments} --json --quiet"), "");
        let mut shapes = BTreeSet::new();
        collect_shapes(
            &serde_json::from_str(&(ran.stdout + &ran.stderr)).unwrap(),
            "",
            &mut shapes,
        );
        let lost: Vec<&str> = keys.split(' ').filter(|&key| !shapes.contains(key)).collect();
        assert_eq!((ran.status.to_string().as_str(), lost), (status, vec![]), "{arguments}");
    }
}
