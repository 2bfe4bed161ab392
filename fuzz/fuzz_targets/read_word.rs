//! Any text as each kind of argument. A size is then dealt and played.
#![no_main]

use boardmath::Modulus;
use boardmath::mines::{Autoplay, Cell, Effort, Generator, Legend, Opening, Size, count_field};
use boardmath::snakes::Die;
use boardmath_fuzz::{check_refusal, on_a_small_budget};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = text.parse::<Legend>().inspect_err(check_refusal);
    let _ = text.parse::<Effort>().inspect_err(check_refusal);
    if let Ok(cell) = text.parse::<Cell>().inspect_err(check_refusal) {
        assert_eq!(cell.to_string().parse(), Ok(cell));
    }
    if let Ok(die) = text.parse::<Die>().inspect_err(check_refusal) {
        assert!((die.rolls().iter().map(|&roll| die.chance(roll)).sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!(die.to_string().parse(), Ok(die));
    }
    if let Ok(modulus) = text.parse::<Modulus>().inspect_err(check_refusal) {
        let count = count_field(&[b'?'; 100], Some(modulus)).unwrap().layouts().to_u64();
        assert_eq!(count.map(u128::from), Some((1 << 100) % u128::from(modulus.get())));
    }
    if let Ok(size) = text.parse::<Size>().inspect_err(check_refusal)
        && size.width() * size.height() <= 400
    {
        let _ =
            on_a_small_budget(|budget| Generator::new(size, None, None)?.generate(1, 0, budget));
        let _ = on_a_small_budget(|budget| {
            Autoplay::new(size, Opening::Classic, 1)?.play(1, Effort::Normal, budget)
        });
    }
});
