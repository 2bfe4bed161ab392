//! A long replay is held to the budget's memory.

use boardmath::Budget;
use boardmath::mines::{Action, Cell, Effort, Layout, Move, ReplayFile};

use super::files::Script;
use super::record;

#[test]
fn events_moves_and_verdicts_each_count_against_the_memory() {
    let clicks = |step: &str| format!("left 1,1{}; left 2,3", step.repeat(2000)).leak();
    let idle = Script::new(&["..*", "..."], clicks("; left 1,1"));
    let flags = Script::new(&["..*", "..."], clicks("; right 1,3"));
    let layout = Layout::new(3, 2, [Cell::new(0, 2)]).unwrap();
    let saved = record(layout, vec![Move::new(Action::Flag, Cell::new(0, 2)); 2000]);
    let within = |kib: u64| Budget::default().with_memory(kib << 10);
    let read = |file: &[u8], kib| ReplayFile::new(file, "").unwrap().read(None, &within(kib));

    for file in [idle.evf(3), idle.avf(), idle.rawvf().into(), serde_json::to_vec(&saved).unwrap()]
    {
        assert_eq!(read(&file, 100).unwrap_err().code(), "out_of_memory");
        assert!(read(&file, 250).is_ok());
    }
    assert_eq!(read(&flags.evf(3), 250).unwrap_err().code(), "out_of_memory");
    let error = flags.replay().review(Effort::Fast, &within(250)).unwrap_err();
    assert_eq!(error.code(), "out_of_memory");
}
