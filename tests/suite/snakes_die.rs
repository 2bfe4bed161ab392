//! Dice as they are written.

use boardmath::ErrorKind;
use boardmath::snakes::Die;

#[test]
fn dice_have_their_exact_chances() {
    let chances = |text: &str| {
        let die: Die = text.parse().unwrap();
        (1..=die.highest()).map(|roll| die.chance(roll)).collect::<Vec<_>>()
    };
    assert_eq!(chances("d2"), [0.5, 0.5]);
    assert_eq!(chances("2d2"), [0.0, 0.25, 0.5, 0.25]);
    assert_eq!(chances("0.1, .3, 0"), [0.25, 0.75]);
    assert!((chances("333d3").iter().sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn bad_dice_are_refused() {
    for text in ["0", "0d6", "2d0", "-1", "1,-1", "0,0", "", "six", "1,,1", "1.5", "2d6d6", "1e3,1"]
    {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Input, "{text}");
    }
    for text in ["1001", "167d6", "99999999999999999999999999999999999999999d99999999999"] {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
}
