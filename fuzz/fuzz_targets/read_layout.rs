//! Any bytes as layouts, which must read back as they are written, and are then checked.
#![no_main]

use boardmath::mines::{LayoutFormat, Verdict, read_layouts};
use boardmath_fuzz::{check_refusal, on_a_small_budget};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(parsed) = read_layouts(bytes, None).inspect_err(check_refusal) else { return };
    for found in parsed.value.iter().take(3) {
        let again = read_layouts(found.layout.to_string().as_bytes(), None).unwrap().value;
        assert_eq!(again[0].layout, found.layout);
        for format in [LayoutFormat::Tatham, LayoutFormat::Pttacg, LayoutFormat::Discord] {
            let Ok(written) = found.layout.write(format, found.start) else { continue };
            assert_eq!(read_layouts(&written, None).unwrap().value[0].layout, found.layout);
        }
        on_a_small_budget(|budget| {
            if let Ok(Verdict::Stuck(position)) = found.layout.check(found.start, budget)
                && let Ok(odds) = position.odds(budget)
            {
                assert_eq!(odds.safe().next(), None);
            }
        });
    }
});
